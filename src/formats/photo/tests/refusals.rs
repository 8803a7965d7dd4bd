//! Files that hold no puzzle, or are beyond the limits.

use image::{DynamicImage, GrayImage, ImageFormat, Luma};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::pictures::PUZZLE;
use super::scene::{BLACK, CELL, Page, file, in_color};
use crate::formats::photo::error::Encoding;
use crate::formats::photo::{MAX_BYTES, PhotoError, is_picture, read};

fn refusal(bytes: &[u8]) -> PhotoError {
    read(bytes).unwrap_err()
}

fn refusal_of(picture: &DynamicImage) -> PhotoError {
    refusal(&file(picture, ImageFormat::Png))
}

/// A small JPEG whose header claims this size.
fn jpeg_claiming(width: u16, height: u16) -> Vec<u8> {
    let mut jpeg = file(&Page::blank(8, 8).screenshot(), ImageFormat::Jpeg);
    let frame = memchr::memmem::find(&jpeg, &[0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice([height.to_be_bytes(), width.to_be_bytes()].as_flattened());
    jpeg
}

#[test]
fn other_formats_are_refused_by_name() {
    let files: [(&[u8], &str); 5] = [
        (b"%PDF-1.7\n", "PDF"),
        (b"GIF89a\x10\0\x10\0", "GIF"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x18ftypavif\0\0\0\0mif1avif", "AVIF"),
        (b"BM\x46\0\0\0\0\0\0\0\x36\0\0\0", "BMP"),
    ];
    for (bytes, name) in files {
        let error = refusal(bytes);
        assert!(is_picture(bytes) && error.to_string().contains(name) && !error.is_too_large(), "{name}: {error}");
    }
}

#[test]
fn text_is_no_picture_even_if_it_starts_like_one() {
    for text in ["", PUZZLE, "BMX club puzzle\n", "GIFT puzzle\n"] {
        assert_eq!((is_picture(text.as_bytes()), refusal(text.as_bytes())), (false, PhotoError::NoPicture));
    }
}

#[test]
fn a_file_that_is_cut_off_is_damaged() {
    let picture = Page::of(PUZZLE).screenshot();
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let bytes = file(&picture, format);
        for length in [20, bytes.len() / 2, bytes.len() * 9 / 10] {
            assert_eq!(refusal(&bytes[..length]), PhotoError::Damaged, "{format:?} at {length}");
        }
    }
}

#[test]
fn the_limits_are_checked_before_decoding() {
    let mut long = jpeg_claiming(8, 8);
    long.resize(MAX_BYTES + 1, 0);
    for (bytes, error) in [
        (long, PhotoError::TooManyBytes),
        (jpeg_claiming(10_000, 5001), PhotoError::TooManyPixels(Encoding::PlainJpeg)),
    ] {
        assert!(refusal(&bytes) == error && error.is_too_large());
    }
    assert_eq!(refusal(&jpeg_claiming(1, 60_000)), PhotoError::TooSmall);
}

#[test]
fn noise_and_plain_print_have_no_grid() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    assert_eq!(refusal_of(&GrayImage::from_fn(200, 200, |_, _| Luma([random.random()])).into()), PhotoError::NoGrid);
    let mut page = Page::blank(400, 300);
    page.text((10, 10), (38, 16));
    assert_eq!(refusal_of(&page.screenshot()), PhotoError::NoGrid);
}

#[test]
fn an_empty_grid_has_no_digits() {
    assert_eq!(refusal_of(&Page::of("").screenshot()), PhotoError::NoDigits);
}

/// A grid with a thick line wherever the regions of two cells differ, and a number in every third cell.
fn grid_of(side: i32, cell: i32, region: impl Fn(i32, i32) -> i32) -> Page {
    let mut page = Page::blank((side + 2) * cell, (side + 2) * cell);
    for (line, part) in (0..=side).flat_map(|line| (0..side).map(move |part| (line, part))) {
        let reach = |before, after| i32::from(line % side == 0 || before != after);
        let (across, along) = ((line + 1) * cell, (part + 1) * cell);
        let upright = reach(region(part, line - 1), region(part, line));
        let level = reach(region(line - 1, part), region(line, part));
        page.fill((across - upright, along), (1 + 2 * upright, cell), BLACK);
        page.fill((along, across - level), (cell, 1 + 2 * level), BLACK);
        if line < side && (line + part) % 3 == 0 {
            let digit = char::from(b'1' + ((line * 2 + part) % side.min(9)) as u8);
            page.letter((across + cell / 2, along + cell / 2), cell as f32 * 0.8, digit, BLACK);
        }
    }
    page
}

#[test]
fn another_size_is_named() {
    for (side, (height, width)) in [(4, (2, 2)), (6, (2, 3)), (12, (3, 4)), (16, (4, 4))] {
        let page = grid_of(side, 420 / side, |row, col| row / height * side + col / width);
        assert_eq!(refusal_of(&page.screenshot()), PhotoError::OtherSize(side as usize));
    }
}

/// The colors of the page, the cells, the tinted boxes, the thin lines, the thick lines, the digits and the keys' rims.
type Theme = [[u8; 3]; 7];
const LIGHT: Theme =
    [[244, 245, 240], [253, 253, 248], [232, 245, 233], [140, 185, 145], [46, 125, 50], [26, 32, 48], [212, 214, 204]];
const DARK: Theme =
    [[14, 18, 28], [20, 27, 40], [31, 42, 64], [60, 100, 85], [120, 200, 135], [235, 238, 245], [60, 70, 92]];

/// A begun game on a phone, with a selected cell, and with a key right under each column.
fn small_game(side: i32, theme: Theme) -> DynamicImage {
    let (cell, box_width, left, top) = (372 / side, side / 2, 9, 60);
    in_color(|part| {
        let [around, paper, tint, thin, thick, ink, rim] = theme.map(|color| color[part]);
        let mut page = Page::blank(390, 680);
        page.fill((0, 0), (390, 680), around);
        for (row, col) in (0..side).flat_map(|row| (0..side).map(move |col| (row, col))) {
            let (x, y) = (left + col * cell, top + row * cell);
            let (rim, width) = if (row, col) == (1, 1) { (thick, 2) } else { (thin, 1) };
            let shade = if (row / 2 + col / box_width) % 2 == 0 { tint } else { paper };
            page.fill((x, y), (cell + 1, cell + 1), rim);
            page.fill((x + width, y + width), (cell + 1 - 2 * width, cell + 1 - 2 * width), shade);
            if (row + 2 * col) % 3 != 0 {
                let digit = char::from(b'1' + ((row % 2 * box_width + row / 2 + col) % side) as u8);
                page.letter((x + cell / 2, y + cell / 2), cell as f32 * 0.7, digit, ink);
            }
        }
        (0..=2).for_each(|line| page.fill((left + line * box_width * cell - 1, top), (3, 372), thick));
        (0..=side / 2).for_each(|line| page.fill((left, top + line * 2 * cell - 1), (372, 3), thick));
        for (y, keys) in [(top + 378, side), (top + 438, 3)] {
            for (key, digit) in (0..keys).zip('1'..) {
                let (x, width) = (left + key * 372 / keys + 1, 372 / keys - 2);
                page.fill((x, y), (width, 56), rim);
                page.fill((x + 1, y + 1), (width - 2, 52), paper);
                page.letter((x + width / 2, y + 24), 30.0, digit, ink);
            }
        }
        page.text((left, top + 520), (36, 3));
        page.screenshot()
    })
}

#[test]
fn a_small_game_is_named_with_its_keypad_and_without_its_border() {
    for (side, theme) in [(4, LIGHT), (4, DARK), (6, LIGHT), (6, DARK)] {
        let screen = small_game(side, theme);
        for picture in [screen.crop_imm(12, 63, 366, 366), screen] {
            let case = format!("{side} on {:?}, {} high", theme[0], picture.height());
            assert_eq!(refusal_of(&picture), PhotoError::OtherSize(side as usize), "{case}");
        }
    }
}

#[test]
fn a_part_of_a_classic_grid_is_no_other_size() {
    let whole = Page::of(PUZZLE).screenshot();
    for (columns, rows) in [(6, 7), (8, 6), (4, 9)] {
        let part = whole.crop_imm(0, 0, (columns + 1) * CELL as u32 + 3, (rows + 1) * CELL as u32 + 3);
        let result = read(&file(&part, ImageFormat::Png));
        assert!(!matches!(result, Err(PhotoError::OtherSize(_))), "{columns} by {rows}: {result:?}");
    }
}

#[test]
fn a_jigsaw_is_named() {
    // In each band, the rows of the boxes are shifted against each other.
    let region = |row: i32, col: i32| row / 3 * 3 + ((col + row % 3 - 1) / 3).clamp(0, 2);
    assert_eq!(refusal_of(&grid_of(9, CELL, region).screenshot()), PhotoError::Jigsaw);
}

#[test]
fn a_killer_is_named_even_if_its_givens_alone_have_one_solution() {
    const SIDE: i32 = 54;
    for givens in ["", PUZZLE] {
        let mut page = Page::blank(11 * SIDE, 11 * SIDE);
        page.grid((SIDE, SIDE), SIDE, givens, 150);
        for (left, top) in (0..27).map(|cage| ((1 + cage % 3 * 3) * SIDE + 5, (1 + cage / 3) * SIDE + 5)) {
            let (width, height) = (3 * SIDE - 10, SIDE - 10);
            for along in (0..width - 3).step_by(7) {
                page.fill((left + along.max(21), top), (4, 1), BLACK);
                page.fill((left + along, top + height), (4, 1), BLACK);
            }
            for along in (0..height - 3).step_by(7) {
                page.fill((left, top + along.max(14)), (1, 4), BLACK);
                page.fill((left + width, top + along), (1, 4), BLACK);
            }
            page.letter((left + 3, top + 4), 14.0, '1', BLACK);
            page.letter((left + 11, top + 4), 14.0, '5', BLACK);
        }
        assert_eq!(refusal_of(&page.screenshot()), PhotoError::Killer);
    }
}
