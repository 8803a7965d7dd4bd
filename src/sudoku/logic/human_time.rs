//! Estimates how long people take, by simulating how they scan. docs/reference/solver.md gives the fit.
//!
//! People spend their time looking for the next single. That takes longer the more blanks there are to
//! look at, and less time the more singles there are to find.

use super::{Position, Step, Technique};
use crate::sudoku::grid::{Cell, CellSet, Digit, Givens, Mark};
use crate::sudoku::random::Random;

/// How readily each kind of single is seen, where a hidden single in a box counts 1.
const IN_A_LINE: f64 = 0.5;
const NAKED: f64 = 0.1;
/// A single in a box that shows once another box's pointing is taken into account.
const AFTER_POINTING: f64 = 0.5;
/// Added for a single in a line of three blanks or fewer, and for each digit that has a single in some box.
const CONSPICUOUS: f64 = 0.3;

/// Going on with the same digit costs this share of a fresh search.
const SAME_DIGIT: f64 = 0.45;
/// The effort of a step beyond singles, for each point of its rating over 2.
const PER_RATING_POINT: f64 = 0.8;
/// Seconds are `SCALE * effort ^ EXPONENT`.
const SCALE: f64 = 200.0;
const EXPONENT: f64 = 0.43;

/// The order in which a player happens to take the singles matters, so several orders are averaged.
const PLAYERS: u32 = 16;

/// Takes the expert solver's steps from these givens.
pub fn seconds(givens: &Givens, steps: &[Step]) -> u32 {
    let mut random = Random::new(0);
    let effort = (0..PLAYERS).map(|_| simulate(givens, steps, &mut random)).sum::<f64>() / f64::from(PLAYERS);
    (SCALE * effort.powf(EXPONENT)).round() as u32
}

fn simulate(givens: &Givens, steps: &[Step], random: &mut Random) -> f64 {
    let mut position = Position::new(givens);
    // Singles run out in the same position whatever their order, so the harder steps apply as they stand.
    let mut harder = steps.iter().filter(|step| step.technique > Technique::NakedSingle);
    let mut hidden = [HiddenSingles::default(); 9];
    let (mut effort, mut last_digit) = (0.0, None);
    while !position.blanks().is_empty() {
        Digit::all().for_each(|digit| hidden[digit.index()].refresh(&position, digit));
        let of_all = |kind: fn(&HiddenSingles) -> CellSet| {
            hidden.iter().fold(CellSet::EMPTY, |cells, singles| cells | kind(singles))
        };
        let (in_boxes, in_lines) = (of_all(|singles| singles.in_boxes), of_all(|singles| singles.in_lines));
        let (once, twice) = hidden.iter().fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), singles| {
            (once | singles.places, twice | (once & singles.places))
        });
        let naked = once - twice;
        let same_digit = last_digit.map_or(CellSet::EMPTY, |digit: Digit| hidden[digit.index()].in_boxes);

        let Some(easiest) = [same_digit, in_boxes, in_lines, naked].into_iter().find(|cells| !cells.is_empty()) else {
            let step = harder.next().expect("the solver took a harder step wherever singles run out");
            effort += PER_RATING_POINT * (step.rating().value() - 2.0);
            position.apply(step);
            continue;
        };
        let short_lines = position
            .layout()
            .lines()
            .filter(|line| in_lines.meets(line.cells()) && (line.cells() & position.blanks()).len() <= 3);
        let in_short_lines = short_lines.fold(CellSet::EMPTY, |cells, line| cells | line.cells()) & in_lines;
        let conspicuous = in_short_lines.len() + hidden.iter().filter(|singles| !singles.in_boxes.is_empty()).count();
        let available = in_boxes.len() as f64
            + IN_A_LINE * in_lines.len() as f64
            + NAKED * naked.len() as f64
            + AFTER_POINTING * of_all(|singles| singles.after_pointing).len() as f64
            + CONSPICUOUS * conspicuous as f64;
        let search = (position.blanks().len() as f64 / 40.0).powf(1.5) / available;
        effort += if same_digit.is_empty() { search } else { SAME_DIGIT * search };

        let cell = easiest.iter().nth(random.below(easiest.len())).expect("the index is below the length");
        let mark = single_in(&position, &hidden, cell);
        position.place(mark);
        last_digit = Some(mark.digit);
    }
    effort
}

fn single_in(position: &Position, hidden: &[HiddenSingles; 9], cell: Cell) -> Mark {
    let is_hidden = |digit: &Digit| (hidden[digit.index()].in_boxes | hidden[digit.index()].in_lines).contains(cell);
    let digits = position.digits(cell);
    let digit = digits.single().or_else(|| digits.iter().find(is_hidden));
    Mark::new(cell, digit.expect("the cell holds a naked or a hidden single"))
}

/// The hidden singles of one digit.
#[derive(Clone, Copy, Default)]
struct HiddenSingles {
    /// The digit's places when the other fields were last computed.
    places: CellSet,
    in_boxes: CellSet,
    in_lines: CellSet,
    after_pointing: CellSet,
}

impl HiddenSingles {
    fn refresh(&mut self, position: &Position, digit: Digit) {
        let places = position.cells(digit);
        if places == self.places {
            return;
        }
        let (layout, mut pointed_at) = (position.layout(), CellSet::EMPTY);
        let mut in_boxes = CellSet::EMPTY;
        for boxed in layout.boxes() {
            let in_unit = places & boxed.cells();
            if in_unit.is_empty() || in_unit.single().is_some() {
                in_boxes |= in_unit;
                continue;
            }
            for line in layout.common_units(in_unit).filter(|unit| !unit.kind().is_box()) {
                pointed_at |= line.cells() - boxed.cells();
            }
        }
        let in_lines = layout.lines().filter_map(|unit| (places & unit.cells()).single()).collect();
        let later: CellSet =
            layout.boxes().filter_map(|unit| ((places - pointed_at) & unit.cells()).single()).collect();
        *self = Self { places, in_boxes, in_lines, after_pointing: later - in_boxes };
    }
}
