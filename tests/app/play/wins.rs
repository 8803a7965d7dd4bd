//! A finished attempt is a record that later play never changes.

use serde_json::json;

use crate::support::{PUZZLE, SOLUTION, Server, board, plain_save, save, save_with_wins, win, with_its_win};

#[test]
fn my_games_pairs_the_best_time_with_that_attempts_counts() {
    let server = Server::start();
    let browser = server.visitor();
    for (serial, (board, ms, tried, hints)) in
        (1..).zip([(SOLUTION, 60_000, "49", 2), (PUZZLE, 0, "", 0), (SOLUTION, 90_000, "4", 0)])
    {
        let mut body = save("tab", serial, 0, board);
        let progress = &mut body["progress"];
        (progress["elapsed_ms"], progress["tried"], progress["hints"]) = (json!(ms), json!(tried), json!(hints));
        browser.post("/api/games", &if board == SOLUTION { with_its_win(body) } else { body });
    }
    browser.get("/games").assert_has("Best 1:00").assert_has("1 mistake · 2 hints");
    assert_eq!(server.sql("SELECT count(*) FROM wins"), Some(2));
}

#[test]
fn a_plain_save_wins_by_solving_the_board_and_keeps_the_stored_facts() {
    let server = Server::start();
    let browser = server.visitor();
    browser.post("/api/games", &save("tab", 1, 0, PUZZLE));
    for (revision, (board, wins)) in (1..).zip([(SOLUTION, 1), (SOLUTION, 1), (PUZZLE, 1), (SOLUTION, 2)]) {
        assert_eq!(browser.post("/api/games", &plain_save("program", revision, revision, board)).json()["saved"], true);
        assert_eq!(server.sql("SELECT count(*) FROM wins"), Some(wins));
    }
    browser.get("/games").assert_has("Best 1:01");
    assert_eq!(browser.get("/play").setup()["stored"]["progress"]["facts"], "[]");
}

#[test]
fn a_win_that_comes_late_or_twice_is_stored_once_with_its_own_date() {
    let server = Server::start();
    let browser = server.visitor();
    let mut two_days_old = win("first", 70, "49", 1);
    two_days_old["at"] = json!(-2 * 86_400_000);
    browser.post("/api/games", &save_with_wins(1, 0, PUZZLE, &[two_days_old]));
    let reply = browser
        .post("/api/games", &save_with_wins(2, 1, SOLUTION, &[win("first", 10, "4", 0), win("second", 80, "4", 0)]));
    assert_eq!(reply.json()["result"]["best_ms"], 70_000);
    assert_eq!(server.sql("SELECT (max(finished_at) - min(finished_at)) / 86400000 * count(*) FROM wins"), Some(2 * 2));

    let mut unearned = win("third", 1, "", 0);
    unearned["board"] = PUZZLE.into();
    let refused = browser.post("/api/games", &save_with_wins(3, 2, PUZZLE, &[unearned]));
    assert_eq!(refused.assert_has("not this puzzle's solution").status, 400);
}

#[test]
fn a_pupils_result_is_their_first_win_and_reset_keeps_their_time() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    let (pupil, saves) = server.pupil(&join, "Mia");
    let results = || server.browser().get(&format!("{teach}/results.csv"));
    let reset = || pupil.form(&format!("{join}/1"), &[("action", "reset")]);

    pupil.post(&saves, &save("tab", 1, 0, &board(&[(0, '4')])));
    assert_eq!(reset().board(), PUZZLE);
    results().assert_has("in progress,0,49,0,0,61");

    pupil.post(&saves, &save_with_wins(2, 2, SOLUTION, &[win("first", 100, "419", 1)]));
    assert_eq!(reset().board(), PUZZLE);
    results().assert_has("finished,49,49,2,1,100");
    pupil.post(&saves, &save_with_wins(3, 4, SOLUTION, &[win("second", 20, "4", 0)]));
    results().assert_has("finished,49,49,2,1,100");

    server.browser().form(&teach, &[("action", "delete")]);
    assert_eq!(server.sql("SELECT count(*) FROM wins"), Some(0));
}

#[test]
fn a_closed_class_takes_the_moves_of_a_page_that_had_not_heard() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    let (pupil, saves) = server.pupil(&join, "Mia");
    server.browser().form(&teach, &[("action", "close")]);
    let reply = pupil.post(&saves, &save("tab", 1, 0, &board(&[(0, '4')]))).json();
    assert_eq!(
        (&reply["saved"], &reply["pupil"]),
        (&json!(true), &json!({"name": "Mia", "closed": true, "paused": false, "hides_clock": false}))
    );
    server.browser().get(&format!("{teach}/results.csv")).assert_has("in progress,1,49");

    let typed = pupil.form(&format!("{join}/1"), &[("shown", PUZZLE), ("r1c4", "1")]);
    pupil.follow(&typed).assert_has("closed this class");
    pupil.form(&format!("{join}/1"), &[("action", "reset")]);
    server.browser().get(&format!("{teach}/results.csv")).assert_has("in progress,2,49");
}
