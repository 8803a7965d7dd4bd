//! Photos on the site: the call and the plain form.

use image::ImageFormat;
use serde_json::json;
use tempfile::TempDir;

use crate::cli::photos::scene::{Page, file};
use crate::support::{Answer, Browser, PUZZLE, Server, logging};

pub fn screenshot(puzzle: &str) -> Vec<u8> {
    file(&Page::of(puzzle).screenshot(), ImageFormat::Png)
}

fn call(browser: &Browser, picture: &[u8]) -> Answer {
    browser.send("POST", "/api/photo", "image/png", picture)
}

fn form(browser: &Browser, path: &str, picture: &[u8]) -> Answer {
    let head = b"--edge\r\nContent-Disposition: form-data; name=\"photo\"; filename=\"kitchen.png\"\r\n\r\n";
    browser.send("POST", path, "multipart/form-data; boundary=edge", &[head, picture, b"\r\n--edge--\r\n"].concat())
}

#[test]
fn the_form_opens_the_editor_beside_the_picture_and_keeps_nothing() {
    let server = Server::launch(&mut logging(), TempDir::new().unwrap());
    let page = form(&server.visitor(), "/import/photo", &screenshot(PUZZLE));
    assert_eq!(page.assert_has("Every cell was clear").assert_has("Get a hint").board(), PUZZLE);
    assert!(page.header("cache-control").contains("no-store"));
    let picture = page.between("data:image/jpeg;base64,", "\"");
    for trace in ["kitchen", "IHDR", &picture[..40], PUZZLE] {
        assert!(!server.files_hold(trace) && !server.log().contains(trace), "{trace}");
    }
}

#[test]
fn a_reading_that_is_no_puzzle_comes_back_unsure_and_unmended() {
    let server = Server::start();
    let fewer = format!("{:.<81}", &PUZZLE[..63]);
    let reading = call(&server.browser(), &screenshot(&fewer)).json();
    assert_eq!((&reading["puzzle"], &reading["sure"]), (&json!(fewer), &json!(false)));
    assert_eq!(reading["own"], ".".repeat(81));
}

#[test]
fn a_refusal_names_its_cause_and_keeps_the_draft() {
    let server = Server::start();
    let (browser, whole) = (server.visitor(), screenshot(PUZZLE));
    for (bytes, cause) in [
        (Vec::new(), "No picture came"),
        (b"%PDF-1.7\n".to_vec(), "This is a PDF"),
        (whole[..whole.len() / 2].to_vec(), "damaged or cut off"),
        (file(&Page::blank(200, 200).screenshot(), ImageFormat::Png), "Lay the page flat"),
    ] {
        assert_eq!(call(&browser, &bytes).assert_has(cause).status, 400);
        let page = form(&browser, &format!("/import/photo?puzzle={PUZZLE}"), &bytes);
        assert_eq!((page.assert_has(cause).status, page.board().as_str()), (400, PUZZLE));
    }
}

#[test]
fn pictures_past_the_limit_are_refused_and_give_their_room_back() {
    let server = Server::start();
    let (browser, too_large) = (server.browser(), vec![0; (20 << 20) + 1]);
    for _ in 0..2 {
        assert_eq!(call(&browser, &too_large).assert_has("20 MB at most").status, 413);
        assert_eq!(form(&browser, "/import/photo", &too_large).assert_has("20 MB at most").status, 413);
    }
    assert_eq!(call(&browser, &screenshot(PUZZLE)).json()["sure"], true);
}
