//! A browser keeps its identity, whichever requests leave its cookies out.

use serde_json::json;

use crate::support::{Browser, Server, board, save};

/// As Safari opens a link from a frame: it sends no cookies, and keeps those of the answer.
fn open_from_a_frame(server: &Server, browser: &Browser, path: &str) {
    let without_cookies = server.browser();
    assert!(without_cookies.get(path).status < 400);
    browser.cookies.lock().unwrap().extend(without_cookies.cookies.into_inner().unwrap());
}

#[test]
fn a_page_that_is_asked_for_without_the_cookie_replaces_no_identity() {
    let server = Server::start();
    let ((join, _), moved) = (server.class(json!({})), board(&[(0, '4')]));
    let browser = server.browser();
    browser.get("/play");
    browser.post("/api/games", &save("tab", 1, 0, &moved));
    for path in ["/", "/play", "/solve", "/vim", "/learn/x-wing", "/start/grid", &join] {
        open_from_a_frame(&server, &browser, path);
        assert_eq!(browser.get("/play").board(), moved, "after {path}");
    }
}

#[test]
fn erasing_leaves_a_browser_neither_cookie() {
    let server = Server::start();
    let (newcomer, known) = (server.browser(), server.visitor());
    for browser in [newcomer, known] {
        open_from_a_frame(&server, &browser, "/play");
        assert_eq!(browser.form("/privacy/my-data", &[]).status, 200);
        assert!(browser.cookies.lock().unwrap().values().all(String::is_empty));
    }
}
