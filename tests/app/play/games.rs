use serde_json::json;

use crate::support::{PUZZLE, SOLUTION, Server, board, eventually, save, with_its_win};

#[test]
fn an_acknowledged_move_survives_a_crash_and_is_the_visitors_own() {
    let mut server = Server::start();
    let mut browser = server.visitor();
    let moved = board(&[(0, '4')]);
    assert_eq!(browser.post("/api/games", &save("tab", 1, 0, &moved)).json()["saved"], true);
    server.crash_and_restart();
    browser.origin.clone_from(&server.origin);
    assert_eq!(browser.get("/play").board(), moved);
    assert_eq!(server.visitor().get("/play").board(), PUZZLE);
}

#[test]
fn a_save_never_overwrites_what_its_tab_has_not_seen() {
    let server = Server::start();
    let browser = server.visitor();
    let (first, second, other) = (board(&[(0, '1')]), board(&[(0, '4')]), board(&[(3, '1')]));
    let send = |writer, serial, revision, board: &str| {
        browser.post("/api/games", &save(writer, serial, revision, board)).json()
    };
    send("one", 2, 0, &second);
    // An earlier save of the same tab that arrives late.
    send("one", 1, 0, &first);
    let refused = send("two", 1, 0, &other);
    assert_eq!((&refused["saved"], &refused["newer"]["progress"]["board"]), (&json!(false), &json!(second)));
    assert_eq!(send("two", 2, 1, &other)["saved"], true);
}

#[test]
fn a_save_that_does_not_fit_is_refused() {
    let server = Server::start();
    let mut long = save("tab", 1, 0, PUZZLE);
    long["progress"]["history"] = "1".repeat(40_000).into();
    assert_eq!(server.visitor().post("/api/games", &long).status, 413);
    server.visitor().post("/api/games", &save("tab", 1, 0, &board(&[(1, '9')]))).assert_has("givens in r1c2");
    assert_eq!(server.browser().post("/api/games", &save("tab", 1, 0, PUZZLE)).status, 401);
    assert_eq!(server.sql("SELECT count(*) FROM games"), Some(0));
}

#[test]
fn a_player_counts_once_for_plays_and_finishes_and_keeps_their_best() {
    let server = Server::start();
    let browser = server.visitor();
    let id = browser.save_puzzle(PUZZLE, "Counted");
    let mut reply = json!(null);
    for (serial, (board, ms)) in (1..).zip([(PUZZLE, 0), (SOLUTION, 90_000), (PUZZLE, 0), (SOLUTION, 95_000)]) {
        let mut body = save("tab", serial, 0, board);
        (body["id"], body["progress"]["elapsed_ms"], body["progress"]["tried"]) =
            (json!(id), json!(ms), json!("149,,,1"));
        reply = browser.post("/api/games", &if board == SOLUTION { with_its_win(body) } else { body }).json();
    }
    assert_eq!(reply["result"], json!({"mistakes": 2, "best_ms": 90_000}));
    let puzzle = browser.get(&format!("/api/puzzles/{id}")).json();
    assert_eq!((&puzzle["plays"], &puzzle["finishes"], &puzzle["puzzle"]), (&json!(1), &json!(1), &json!(PUZZLE)));
    browser.get("/games").assert_has("Finished").assert_has("Best 1:30");
}

#[test]
fn a_game_with_a_single_save_gets_its_grade_also_after_a_restart() {
    let mut server = Server::start();
    let mut browser = server.visitor();
    let puzzle = browser.post("/api/generate", &json!({"grade": "hard", "seed": 1})).json()["puzzle"].clone();
    let mut body = save("tab", 1, 0, puzzle.as_str().unwrap());
    (body["puzzle"], body["progress"]["notes"]) = (puzzle.clone(), json!("g"));
    browser.post("/api/games", &body);
    eventually(|| browser.get("/games").text.contains("Hard · about"));

    server.sql("UPDATE games SET grade = NULL, seconds = NULL");
    server.crash_and_restart();
    browser.origin.clone_from(&server.origin);
    eventually(|| browser.get("/games").text.contains("Hard · about"));
}

#[test]
fn the_form_applies_only_its_own_changes() {
    let server = Server::start();
    let browser = server.visitor();
    browser.post("/api/games", &save("tab", 1, 0, &board(&[(0, '4'), (3, '1')])));
    let fields = [("shown", PUZZLE), ("r1c1", "9"), ("r1c7", "9"), ("r1c8", "x"), ("action", "check")];
    let page = browser.form("/play", &fields);
    assert_eq!(page.board(), board(&[(0, '4'), (3, '1'), (6, '9')]));
    page.assert_has("as they were: r1c8").assert_has("were not saved: r1c1").assert_has("digit: r1c7");
    assert_eq!(browser.form("/play", &[("action", "reset")]).board(), PUZZLE);
}

#[test]
fn an_outdated_form_never_says_saved_and_never_clears_later_moves() {
    let server = Server::start();
    let browser = server.visitor();
    let moved = board(&[(0, '4')]);
    browser.form("/play", &[("shown", PUZZLE), ("r1c1", "4")]).assert_has("Saved.");
    let reset = [("shown", moved.as_str()), ("r1c1", "4"), ("action", "reset")];
    assert_eq!(browser.form("/play", &reset).board(), PUZZLE);

    // Back, and Save.
    let page = browser.form("/play", &[("shown", &moved), ("r1c1", "4")]);
    page.assert_lacks("Saved.").assert_has("were not saved: r1c1").assert_has(r#"name="r1c1" value="4""#);

    browser.form("/play", &[("shown", PUZZLE), ("r1c4", "1")]);
    assert_eq!(browser.form("/play", &reset).assert_has("Nothing was cleared").board(), board(&[(3, '1')]));
}

#[test]
fn a_reloaded_form_brings_back_neither_an_erased_digit_nor_a_win() {
    let server = Server::start();
    let browser = server.visitor();
    let old_save = [("shown", PUZZLE), ("shown_at", "1"), ("r1c1", "7")];
    assert_eq!(browser.form("/play", &old_save).board(), board(&[(0, '7')]));
    browser.form("/play", &[("shown", &board(&[(0, '7')]))]);
    assert_eq!(browser.form("/play", &old_save).assert_has("Put those digits back").board(), PUZZLE);

    browser.post("/api/games", &save("tab", 1, 3, SOLUTION)).assert_has("best_ms");
    browser.form("/play", &[("action", "reset")]);
    assert_eq!(browser.form("/play", &[("shown", PUZZLE), ("shown_at", "1"), ("r1c1", "4")]).board(), PUZZLE);
}

#[test]
fn a_position_or_a_hint_goes_along_to_the_board_of_a_class() {
    let server = Server::start();
    let (pupil, _) = server.pupil(&server.class(json!({})).0, "Ada");
    let goes_along = |query: String| pupil.get(&format!("/play?{query}")).header("location").ends_with(&query);
    assert!(goes_along(format!("board={}&puzzle={PUZZLE}", board(&[(0, '4')]))));
    assert!(goes_along(format!("puzzle={PUZZLE}&hint=1")));
    assert!(!goes_along(format!("puzzle={PUZZLE}&hinted=1")));
}
