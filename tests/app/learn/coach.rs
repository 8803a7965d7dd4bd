//! The look back over a win, the progress page and the path of lessons.

use serde_json::{Value, json};

use crate::support::{Browser, Server, eventually, save_with_wins};

/// Wins a puzzle in the solver's order, a digit a second, but for a minute before the digit that needs a naked pair.
/// Returns the puzzle, and the board at that pause.
fn win_with_a_pair(browser: &Browser, seed: u32, takes_hint: bool) -> (String, String) {
    let made = browser.post("/api/generate", &json!({"technique": "naked-pair", "seed": seed})).json();
    let [puzzle, solution] = ["puzzle", "solution"].map(|field| made[field].as_str().unwrap().to_owned());
    let solve = browser.post("/api/solve", &json!({"puzzle": puzzle, "mode": "expert"})).json();
    let (mut board, mut ms, mut placed, mut pause) = (puzzle.clone(), 0, Vec::new(), None);
    for step in solve["steps"].as_array().unwrap() {
        if step["technique"] == "naked-pair" && pause.is_none() {
            ms += 60_000;
            pause = Some((ms, board.clone()));
        }
        for mark in step["placements"].as_array().into_iter().flatten() {
            let cell = (mark["row"].as_u64().unwrap() * 9 + mark["col"].as_u64().unwrap() - 10) as usize;
            board.replace_range(cell..=cell, &solution[cell..=cell]);
            ms += 1000;
            placed.push((cell, ms));
        }
    }
    let (hint_at, paused_board) = pause.unwrap();
    let hints: Vec<u32> = takes_hint.then_some(hint_at).into_iter().collect();
    let win = json!({"id": "a", "board": solution, "tried": "", "elapsed_ms": ms, "hints": hints.len(), "at": 0,
                     "timeline": {"placed": placed, "hints": hints, "span_ms": ms}});
    let mut body: Value = save_with_wins(1, 0, &solution, &[win]);
    body["puzzle"] = puzzle.clone().into();
    assert_eq!(browser.post("/api/games", &body).json()["saved"], true);
    (puzzle, paused_board)
}

fn practice_next(browser: &Browser) -> String {
    let page = browser.get("/progress");
    page.between("practice-next", "Practice next").rsplit('"').nth(1).unwrap().to_owned()
}

fn answer_rightly(browser: &Browser, technique: &str) {
    let answers = (1..=9).flat_map(|row| (1..=9).flat_map(move |col| (1..=9).map(move |digit| (row, col, digit))));
    let mut paths = answers.map(|(row, col, digit)| format!("/learn/{technique}?row={row}&col={col}&digit={digit}"));
    assert!(paths.any(|path| browser.get(&path).text.contains("Right!")));
}

#[test]
fn the_look_back_names_the_step_at_the_longest_pause_and_links_to_its_position() {
    let server = Server::start();
    let browser = server.visitor();
    let (puzzle, paused_board) = win_with_a_pair(&browser, 1, false);
    let path = format!("/games/{puzzle}/review");
    let review = browser.get(&path);
    review.assert_has("1:01 on one digit").assert_has("Naked Pair").assert_lacks("took a hint");
    review.assert_has(&format!("board={}", paused_board.replace('.', "0")));
    assert_eq!(server.visitor().get(&path).status, 404);
}

#[test]
fn a_win_without_times_claims_nothing() {
    let server = Server::start();
    let browser = server.visitor();
    browser.win("/play", 200);
    browser.get(&format!("/games/{}/review", crate::support::PUZZLE)).assert_has("without their times");
    browser.get("/progress").assert_has("3:20").assert_has("0 of 43").assert_lacks("Games unaided");
}

#[test]
fn practice_next_goes_from_a_hint_to_its_lesson_to_a_puzzle_and_on() {
    let server = Server::start();
    let browser = server.visitor();
    assert_eq!(practice_next(&browser), "/learn/full-house");
    win_with_a_pair(&browser, 1, true);
    eventually(|| practice_next(&browser) == "/learn/naked-pair");
    browser.get("/rules").assert_has("Took a hint").assert_has("Ticked");

    answer_rightly(&browser, "naked-pair");
    assert_eq!(practice_next(&browser), "/play/new?technique=naked-pair");
    win_with_a_pair(&browser, 2, false);
    eventually(|| !practice_next(&browser).contains("naked-pair"));

    browser.get("/privacy/my-data").assert_has("lesson_practice").assert_has(r#""hinted":["naked-pair"]"#);
    browser.form("/privacy/my-data", &[]);
    assert_eq!(server.sql("SELECT count(*) FROM lesson_practice"), Some(0));
}

#[test]
fn a_lesson_that_was_practiced_during_the_game_keeps_its_tick() {
    let server = Server::start();
    let browser = server.visitor();
    answer_rightly(&browser, "naked-pair");
    win_with_a_pair(&browser, 1, true);
    eventually(|| practice_next(&browser) == "/play/new?technique=naked-pair");
    server.sql("UPDATE lesson_practice SET practiced_at = practiced_at - 3600000");
    assert!(practice_next(&browser).starts_with("/learn/naked-pair"));
}

#[test]
fn weeks_show_a_player_getting_quicker_and_leave_replays_out() {
    let server = Server::start();
    let browser = server.visitor();
    let path = |seed| browser.get(&format!("/play/new?grade=easy&seed={seed}")).header("location").to_owned();
    browser.win(&path(1), 600);
    server.sql("UPDATE wins SET finished_at = finished_at - 14 * 86400000");
    browser.win(&path(2), 300);
    browser.play(&path(2), 0, 0, |givens, _| givens.to_owned());
    browser.win(&path(2), 10);
    browser.get("/progress").assert_has("2 solved · best 5:00").assert_has("50% quicker");
}
