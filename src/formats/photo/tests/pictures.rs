//! Pictures that hold a puzzle.

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GrayAlphaImage, ImageEncoder, ImageFormat, LumaA};

use super::scene::{BLACK, CELL, Camera, Page, WHITE, file};
use crate::formats::photo::{Reading, is_picture, read};
use crate::sudoku::grid::{Cell, CellSet};

pub const PUZZLE: &str = ".28.36..57..4..1835....7....9....5..65.....38..7....2....7....6876..3..22..61.85.";
pub const SOLUTION: &str = "428136795769425183531897264394268571652971438187354629915782346876543912243619857";

pub fn reading_of(picture: &DynamicImage) -> Reading {
    read(&file(picture, ImageFormat::Png)).unwrap()
}

#[track_caller]
fn assert_sure(reading: &Reading) {
    assert!(reading.is_sure() && reading.grid.to_string() == PUZZLE, "{reading:?}");
}

#[track_caller]
fn assert_reads(picture: &DynamicImage) {
    assert_sure(&reading_of(picture));
}

/// The top left corner of a cell in `Page::of`.
const fn corner(cell: Cell) -> (i32, i32) {
    ((cell.col() as i32 + 1) * CELL, (cell.row() as i32 + 1) * CELL)
}

#[test]
fn each_codec_is_read() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let bytes = file(&Page::of(PUZZLE).screenshot().into_rgb8().into(), format);
        assert!(is_picture(&bytes));
        assert_sure(&read(&bytes).unwrap());
    }
}

#[test]
fn a_tilted_photo_is_read_in_each_quarter_turn() {
    for degrees in [32.0, 80.0, 195.0, 265.0] {
        assert_reads(&Page::of(PUZZLE).photo(Camera { degrees, slant: 0.12, ..Camera::default() }));
    }
}

#[test]
fn a_blurred_photo_of_curved_paper_in_poor_light_is_read() {
    assert_reads(&Page::of(PUZZLE).photo(Camera { degrees: -4.0, slant: 0.0, curl: 10.0, blur: 1.6, shade: 0.75 }));
}

#[test]
fn light_print_on_dark_is_read() {
    let mut picture = Page::of(PUZZLE).photo(Camera { degrees: 5.0, blur: 0.8, ..Camera::default() });
    picture.invert();
    assert_reads(&picture);
}

#[test]
fn exif_orientation_is_applied() {
    // One entry, which says that the picture is stored mirrored. No turn would make up for that.
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(exif.into()).unwrap();
    Page::of(PUZZLE).screenshot().fliph().write_with_encoder(encoder).unwrap();
    assert_sure(&read(&jpeg).unwrap());
}

#[test]
fn print_and_part_of_a_second_grid_are_passed_over() {
    let mut page = Page::blank(15 * CELL, 13 * CELL);
    page.text((10, 12), (52, 3));
    page.text((10, 11 * CELL + 16), (52, 3));
    page.grid((CELL, 2 * CELL), CELL, PUZZLE, BLACK);
    page.grid((10 * CELL + 8, 2 * CELL), CELL, &PUZZLE.chars().rev().collect::<String>(), BLACK);
    assert_reads(&page.photo(Camera { degrees: 2.0, blur: 0.8, ..Camera::default() }));
}

#[test]
fn a_smaller_solution_beside_the_puzzle_is_passed_over() {
    let mut page = Page::blank(17 * CELL, 11 * CELL);
    page.grid((CELL / 2, CELL), CELL, PUZZLE, BLACK);
    page.grid((10 * CELL, CELL), CELL * 2 / 3, SOLUTION, BLACK);
    assert_reads(&page.screenshot());
}

#[test]
fn an_app_with_shaded_cells_faint_lines_pencil_marks_and_no_margin_is_read() {
    let mut page = Page::blank(9 * CELL, 9 * CELL);
    page.fill((0, 4 * CELL), (9 * CELL, CELL), 215);
    page.fill((CELL, 0), (CELL, 9 * CELL), 215);
    page.fill((CELL, 4 * CELL), (CELL, CELL), 160);
    page.grid((0, 0), CELL, PUZZLE, 228);
    for (index, _) in (0..).zip(PUZZLE.chars()).filter(|&(_, digit)| digit == '.') {
        for (mark, digit) in (0..).zip('1'..='9').filter(|(mark, _)| (index + mark * mark) % 4 < 2) {
            let center = (index % 9 * CELL + 8 + mark % 3 * 10, index / 9 * CELL + 8 + mark / 3 * 10);
            page.letter(center, 12.0, digit, 90);
        }
    }
    assert_reads(&page.screenshot());
}

#[test]
fn a_small_screenshot_is_read() {
    assert_reads(&Page::of(PUZZLE).screenshot().thumbnail(176, 176));
}

#[test]
fn a_transparent_picture_is_read_in_dark_and_in_light_ink() {
    let Page(page) = Page::of(PUZZLE);
    for ink in [0, u8::MAX] {
        let pixel = |x, y| LumaA([ink, WHITE.saturating_sub(page[(x, y)][0])]);
        assert_reads(&GrayAlphaImage::from_fn(page.width(), page.height(), pixel).into());
    }
}

#[test]
fn the_straightened_picture_is_the_upright_grid_alone() {
    let photo = Page::of(PUZZLE).photo(Camera { degrees: 100.0, slant: 0.1, curl: 6.0, ..Camera::default() });
    let jpeg = reading_of(&photo).straightened_jpeg();
    let shown = image::load_from_memory(&jpeg).unwrap().into_luma8();
    assert!(shown.dimensions() == (540, 540) && jpeg.len() < 80_000, "{} bytes", jpeg.len());
    for (index, given) in (0..).zip(PUZZLE.chars()) {
        let mut middle = (0..900).map(|at| shown[(index % 9 * 60 + 15 + at % 30, index / 9 * 60 + 15 + at / 30)][0]);
        assert_eq!(middle.any(|level| level < 128), given != '.', "cell {index}");
    }
}

#[test]
fn a_smudged_given_stays_blank_and_is_doubtful() {
    let smudged = Cell::at(0, 1);
    let (mut page, (left, top)) = (Page::of(PUZZLE), corner(smudged));
    page.letter((left + CELL / 2, top + CELL / 2), CELL as f32, '●', BLACK);
    let reading = reading_of(&page.photo(Camera { degrees: 90.0, blur: 1.0, ..Camera::default() }));
    assert_eq!(reading.grid.to_string(), PUZZLE.replacen('2', ".", 1));
    assert!(!reading.is_sure() && reading.doubtful == CellSet::only(smudged), "{reading:?}");
}

#[test]
fn a_cell_under_a_glare_or_a_thumb_is_doubtful_although_the_rest_has_one_solution() {
    let covered = Cell::at(4, 4);
    for level in [WHITE, 110] {
        let (mut page, (left, top)) = (Page::of(SOLUTION), corner(covered));
        page.fill((left - 6, top - 6), (CELL + 12, CELL + 12), level);
        let reading = reading_of(&page.screenshot());
        assert!(reading.grid.get(covered).is_none() && reading.doubtful.contains(covered), "{reading:?}");
    }
}

#[test]
fn a_blot_that_fills_most_of_a_cell_is_not_taken_for_shaded_paper() {
    let blotted = Cell::at(4, 4);
    let (mut page, (left, top)) = (Page::of(SOLUTION), corner(blotted));
    page.fill((left + 9, top), (CELL, CELL), BLACK);
    let reading = reading_of(&page.screenshot());
    assert!(reading.grid.get(blotted).is_none() && reading.doubtful.contains(blotted), "{reading:?}");
}

#[test]
fn erased_givens_are_not_made_up() {
    // Without any 2 or 3, the two digits can be swapped.
    let erased = PUZZLE.replace(['2', '3'], ".");
    let reading = reading_of(&Page::of(&erased).screenshot());
    assert_eq!((reading.grid.to_string(), reading.is_sure()), (erased, false));
}

#[test]
fn a_misprint_is_kept_and_its_clash_is_doubtful() {
    let misprinted = PUZZLE.replacen('2', "3", 1);
    let reading = reading_of(&Page::of(&misprinted).screenshot());
    assert_eq!((reading.grid.to_string(), reading.is_sure()), (misprinted, false));
    assert_eq!(reading.doubtful, CellSet::from_iter([Cell::at(0, 1), Cell::at(0, 4)]));
}

#[test]
fn cells_outside_the_picture_are_doubtful() {
    // With every other cell given, the rest has one solution.
    let cropped = Page::of(SOLUTION).screenshot().crop_imm(0, 0, 11 * CELL as u32, 9 * CELL as u32 + 8);
    let reading = reading_of(&cropped.rotate90());
    assert_eq!(reading.grid.to_string()[..72], SOLUTION[..72]);
    assert_eq!(reading.doubtful, (0..9).map(|col| Cell::at(8, col)).collect());
}
