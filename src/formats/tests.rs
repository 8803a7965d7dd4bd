//! Files that we write.

use clap::ValueEnum;
use proptest::prelude::*;

use super::read::tests::entries;
use super::write::{Extras, Format, Writer};
use crate::sudoku::generate::minimal_puzzle;
use crate::sudoku::grid::Givens;
use crate::sudoku::random::Random;
use crate::testing::{every_killer_layout, every_layout, minimal_under, puzzles_with_groups, seeded};

fn grids(seed: u64) -> Vec<Givens> {
    let mut random = Random::new(seed);
    (0..3).map(|_| *minimal_puzzle(&mut random, false).givens()).collect()
}

fn assert_reads_back(grids: &[Givens], title: &str) {
    for &format in Format::value_variants() {
        let grids = &grids[..if format == Format::Svg { 1 } else { grids.len() }];
        let file = format.file(grids.iter().map(|grid| (grid, title, super::write::Extras::default())));
        if !grids.iter().all(|givens| format.can_hold(&givens.rules)) {
            assert!(file.unwrap_err().to_string().contains("cannot hold the rules"));
            continue;
        }
        let back = entries(&file.unwrap());
        assert_eq!(back.iter().map(|entry| entry.givens.clone().unwrap()).collect::<Vec<_>>(), grids, "{format:?}");
        let keeps_titles = !matches!(format, Format::Line | Format::Grid | Format::Sdm | Format::Solo);
        assert!(!keeps_titles || back.iter().all(|entry| entry.title == title), "{format:?} {back:?}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whatever_is_exported_imports_back(seed: u64, title in "[-=+@'\"<>&,;#a-zé小0-9]([ ,\"a-z]{0,9}[a-z²])?") {
        assert_reads_back(&grids(seed), &title);
    }
}

#[test]
fn a_title_may_look_like_a_header_a_comment_or_a_puzzle() {
    let grids = grids(1);
    for title in ["Quiz", "Board", "puzzle", "#1", "// two", "[State]", "123456789", "/p/easy-1", &grids[0].to_string()]
    {
        assert_reads_back(&grids, title);
    }
}

#[test]
fn an_admins_export_keeps_the_featured_mark() {
    for format in [Format::Csv, Format::Json] {
        let mut writer = Writer::start_with_marks(format, Vec::new()).unwrap();
        for (grid, is_featured) in grids(2).iter().zip([false, true, false]) {
            writer.add_with(grid, "yes", Extras { is_featured, ..Extras::default() }).unwrap();
        }
        let marks: Vec<bool> = entries(&writer.finish().unwrap()).iter().map(|entry| entry.is_featured).collect();
        assert_eq!(marks, [false, true, false]);
    }
}

#[test]
fn every_kind_comes_back_as_it_was_or_is_refused() {
    let mut random = Random::new(1);
    let layouts = every_layout().into_iter().chain(every_killer_layout(&mut random));
    let mut mixed: Vec<Givens> = layouts.map(|rules| *minimal_under(rules, &mut random).givens()).collect();
    mixed.extend(puzzles_with_groups(&mut random).iter().map(|puzzle| *puzzle.givens()));
    for givens in &mixed {
        assert_reads_back(&[*givens, *givens], "Monday");
    }
    assert_reads_back(&mixed, "Monday");
    assert_reads_back(&mixed.into_iter().rev().collect::<Vec<_>>(), "Monday");
}
