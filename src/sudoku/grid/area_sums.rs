//! What a killer's cages leave over of whole rows, columns and boxes, whose sums are known.

use std::collections::HashSet;

use super::{Cage, CellSet, Size, Unit};

/// Units that share no cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub units: Vec<Unit>,
    pub cells: CellSet,
    pub total: usize,
}

/// Cells whose sum follows from an area and its cages. Their digits may repeat where they do not see each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AreaSum {
    pub area: Area,
    /// For innies, the cages inside the area. For outies, all that touch it.
    pub cages: Vec<Cage>,
    /// Innies are the area's cells outside those cages. Outies are the cells of those cages outside the area.
    pub cells: CellSet,
    pub sum: usize,
    pub are_outies: bool,
}

/// Each run of rows or of columns, and each set of up to three boxes that touch. Those of fewer units come first.
pub(super) fn areas(size: Size, units: &[Unit]) -> Vec<Area> {
    let side = size.side();
    let (lines, boxes) = (units[..2 * side].chunks(side), &units[2 * side..3 * side]);
    let mut groups: Vec<Vec<Unit>> = units[2 * side..].iter().map(|&unit| vec![unit]).collect();
    groups.extend(lines.flat_map(|lines| (1..side).flat_map(move |count| lines.windows(count))).map(<[Unit]>::to_vec));

    let around = |unit: &Unit| unit.cells().iter().fold(CellSet::EMPTY, |cells, cell| cells | size.neighbors(cell));
    let surroundings: Vec<CellSet> = boxes.iter().map(around).collect();
    let touch = |one: usize, other: usize| surroundings[one].meets(boxes[other].cells());
    for (a, b) in (0..side).flat_map(|a| (a + 1..side).map(move |b| (a, b))) {
        groups.extend(touch(a, b).then(|| vec![boxes[a], boxes[b]]));
        let is_joined = |&c: &usize| [touch(a, b), touch(a, c), touch(b, c)].into_iter().filter(|&is| is).count() > 1;
        groups.extend((b + 1..side).filter(is_joined).map(|c| vec![boxes[a], boxes[b], boxes[c]]));
    }
    groups.sort_by_key(Vec::len);
    let area = |units: Vec<Unit>| Area {
        cells: units.iter().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells()),
        total: units.len() * size.digits().sum(),
        units,
    };
    groups.into_iter().map(area).collect()
}

/// The innies and outies of each area. Cells that several areas leave over are listed with the first.
pub(super) fn area_sums(areas: &[Area], cages: &[Cage]) -> Vec<AreaSum> {
    let mut seen = HashSet::new();
    let mut sums = Vec::new();
    for (area, are_outies) in areas.iter().flat_map(|area| [(area, false), (area, true)]) {
        let counts =
            |cage: &&Cage| if are_outies { cage.cells.meets(area.cells) } else { cage.cells.is_within(area.cells) };
        let covered = cages.iter().filter(counts).fold(CellSet::EMPTY, |cells, cage| cells | cage.cells);
        let made: usize = cages.iter().filter(counts).map(|cage| cage.sum).sum();
        // Wrong sums may leave less than nothing. No digits add up to 0, so that ends in no solution too.
        let (cells, sum) = match are_outies {
            true => (covered - area.cells, made.saturating_sub(area.total)),
            false => (area.cells - covered, area.total.saturating_sub(made)),
        };
        let is_known = !are_outies || area.cells.is_within(covered);
        if is_known && !covered.is_empty() && !cells.is_empty() && seen.insert(cells) {
            let cages = cages.iter().filter(counts).copied().collect();
            sums.push(AreaSum { area: area.clone(), cages, cells, sum, are_outies });
        }
    }
    sums
}
