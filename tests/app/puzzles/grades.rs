//! What is said about how hard a puzzle is agrees everywhere.

use serde_json::json;

use crate::support::{PUZZLE, SOLUTION, Server, board, eventually};

/// No technique of ours finishes it.
const NEEDS_TRIALS: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn an_untitled_puzzle_is_labeled_by_its_grade_and_not_its_level() {
    let server = Server::start();
    let browser = server.visitor();
    let made = browser.post("/api/generate", &json!({"difficulty": "medium", "method": "pattern", "seed": 1})).json();
    let saving = browser.form("/puzzles", &[("puzzle", made["puzzle"].as_str().unwrap()), ("level", "medium")]);
    browser.follow(&saving).assert_has("<h1>Live-Beginner</h1>").assert_has("Beginner · ");
    let found = |search: &str| server.admin().get(&format!("/api/admin/puzzles?q={search}")).json();
    assert_eq!([&found("Live-Beginner")["total"], &found("Live-Medium")["total"]], [1, 0]);
    assert_eq!(found("medium-")["puzzles"][0]["level"], "medium");
}

#[test]
fn next_puzzle_keeps_the_grade_after_a_restart() {
    let mut server = Server::start();
    let path = server.browser().get("/play/new?grade=hard&seed=1").header("location").to_owned();
    server.crash_and_restart();
    let browser = server.browser();
    let page = browser.get(&path);
    let link = page.text.split_once(">Next puzzle").unwrap().0.rsplit_once("href=\"").unwrap().1;
    let mut next = browser.get(link.split_once('"').unwrap().0);
    while next.status == 303 {
        next = browser.follow(&next);
    }
    assert_eq!(browser.post("/api/rate", &json!({"puzzle": next.setup()["puzzle"]})).json()["grade"], "hard");
}

#[test]
fn a_puzzle_that_needs_trials_has_no_estimate_of_time() {
    let server = Server::start();
    let browser = server.visitor();
    let rated = browser.post("/api/rate", &json!({"puzzle": NEEDS_TRIALS})).json();
    assert_eq!(json!([rated["technique"], rated["seconds"], rated["text"]]), json!(["trial", null, "Master 11.0"]));
    let id = browser.save_puzzle(NEEDS_TRIALS, "");
    eventually(|| browser.get(&format!("/api/puzzles/{id}")).json()["grade"] == "master");
    assert!(!browser.get(&format!("/p/{id}")).between(r#"class="facts""#, "</p>").contains("about"));
}

#[test]
fn a_check_says_whether_the_board_is_solved() {
    let server = Server::start();
    let solved = |board: &str| {
        server.browser().post("/api/check", &json!({"puzzle": PUZZLE, "board": board})).json()["solved"].clone()
    };
    let full_but_wrong = format!("9{}", &SOLUTION[1..]);
    assert_eq!([PUZZLE, &board(&[(0, '4')]), &full_but_wrong, SOLUTION].map(solved), [false, false, false, true]);
}
