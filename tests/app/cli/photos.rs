//! `convert` on pictures.

#[allow(dead_code, reason = "shared with the reader's own tests")]
#[path = "../../../src/formats/photo/tests/scene.rs"]
pub mod scene;

use std::fs::{self, File};
use std::process::Command;

use image::ImageFormat;
use tempfile::NamedTempFile;

use self::scene::{BLACK, CELL, Camera, Page, file};
use crate::support::{BINARY, PUZZLE};

fn saved(bytes: &[u8]) -> NamedTempFile {
    let saved = NamedTempFile::new().unwrap();
    fs::write(&saved, bytes).unwrap();
    saved
}

/// The exit status, standard output and standard error.
fn run(command: &mut Command) -> (Option<i32>, String, String) {
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn refusal(bytes: &[u8]) -> String {
    let photo = saved(bytes);
    let (status, output, errors) = run(Command::new(BINARY).args(["convert", "--to", "json"]).arg(photo.path()));
    assert_eq!((status, output.as_str()), (Some(1), ""));
    errors
}

#[test]
fn a_photo_is_converted_from_a_file_and_from_standard_input() {
    let camera = Camera { degrees: 8.0, blur: 1.0, ..Camera::default() };
    let photo = saved(&file(&Page::of(PUZZLE).photo(camera), ImageFormat::Jpeg));
    assert_eq!(
        run(Command::new(BINARY).arg("convert").arg(photo.path())),
        (Some(0), format!("{PUZZLE}\n"), String::new())
    );
    let piped = run(Command::new(BINARY).args(["convert", "--to", "sdm"]).stdin(File::open(&photo).unwrap()));
    assert_eq!(piped, (Some(0), PUZZLE.replace('.', "0") + "\n", String::new()));
}

#[test]
fn the_givens_are_printed_without_the_players_digits() {
    let mut page = Page::of(PUZZLE);
    for ((index, _), digit) in (0..).zip(PUZZLE.chars()).filter(|&(_, given)| given == '.').zip("472".chars()) {
        page.letter((index % 9 * CELL + CELL * 3 / 2, index / 9 * CELL + CELL * 3 / 2), CELL as f32 * 0.85, digit, 130);
    }
    let screenshot = saved(&file(&page.screenshot(), ImageFormat::Png));
    assert_eq!(
        run(Command::new(BINARY).arg("convert").arg(screenshot.path())),
        (Some(0), format!("{PUZZLE}\n"), String::new())
    );
}

#[test]
fn a_doubtful_reading_is_not_printed_and_its_cells_are_named() {
    let mut page = Page::of(PUZZLE);
    page.letter((CELL * 5 / 2, CELL * 3 / 2), CELL as f32, '●', BLACK);
    let errors = refusal(&file(&page.screenshot(), ImageFormat::Png));
    assert!(errors.contains("doubtful: r1c2."), "{errors}");
}

#[test]
fn a_picture_that_cannot_be_read_gets_its_cause() {
    let blank = file(&Page::blank(100, 100).screenshot(), ImageFormat::Png);
    let huge = [blank.as_slice(), &vec![0; 20 << 20]].concat();
    for (bytes, cause) in
        [(&blank[..], "Lay the page flat"), (&blank[..60], "damaged"), (&huge, "20 MB"), (b"%PDF-1.7\n", "a PDF")]
    {
        let errors = refusal(bytes);
        assert!(errors.contains(cause), "{errors}");
    }
}
