//! The time of a game without JavaScript, and wins that set no record.

use std::time::Duration;

use serde_json::json;

use crate::support::{Answer, Browser, PUZZLE, SOLUTION, Server, board, save, save_with_wins, win};

const NOON: &str = "2027-03-08T12:00Z";

fn wait(server: &Server, minutes: u64) {
    server.run_for(Duration::from_secs(60 * minutes));
}

/// Posts the page's form, and gives the whole minutes on the clock of the answer.
fn minutes_after(browser: &Browser, page: &Answer, action: &str) -> u64 {
    let shown_at = page.between(r#"name="shown_at" value=""#, "\"");
    let answer = browser.form("/play", &[("shown_at", shown_at), ("shown", &page.board()), ("action", action)]);
    answer.setup()["stored"]["progress"]["elapsed_ms"].as_u64().unwrap() / 60_000
}

#[test]
fn a_plain_page_counts_a_long_sitting_across_a_reload_and_a_reset() {
    let server = Server::start_at(NOON, &[]);
    let browser = server.browser();
    browser.get("/play");
    wait(&server, 10);
    let reloaded = browser.get("/play");
    wait(&server, 40);
    assert_eq!(minutes_after(&browser, &reloaded, "save"), 50);

    // Neither the time away nor a glance long ago is play.
    wait(&server, 20);
    browser.get("/play");
    wait(&server, 90);
    let page = browser.get("/play");
    wait(&server, 5);
    assert_eq!(minutes_after(&browser, &page, "reset"), 55);
}

#[test]
fn an_untimed_win_keeps_the_streak_and_sets_no_record() {
    let server = Server::start_at(NOON, &[]);
    let browser = server.visitor();
    let puzzle = browser.get("/daily/2027-03-08/easy").board();
    let solution = browser.post("/api/solve", &json!({"puzzle": puzzle})).json()["solution"].clone();
    let send = |serial: u32, seconds, untimed: bool| {
        let mut won = win(&serial.to_string(), seconds, "", 0);
        (won["board"], won["untimed"]) = (solution.clone(), untimed.into());
        let mut body = save_with_wins(serial, 0, solution.as_str().unwrap(), &[won]);
        body["puzzle"] = json!(puzzle);
        browser.post("/api/games", &body).json()
    };
    let review = format!("/games/{}/review", puzzle.replace('.', "0"));

    send(1, 1, true);
    for path in ["/", "/daily", "/games", "/progress", &review] {
        browser.get(path).assert_lacks("0:01");
    }
    browser.get("/daily").assert_has("1-day streak").assert_has("Solved</p>");
    browser.get("/games").assert_has("Finished").assert_has("partly off the clock").assert_lacks("Best");
    browser.get(&review).assert_has("I solved the Easy Sudoku of Mar 8. http");

    assert_eq!(send(2, 300, false)["result"]["best_ms"], 300_000);
    browser.get("/games").assert_has("Best 5:00").assert_lacks("0:01");
    browser.get("/daily").assert_has("Solved in 5:00");
}

#[test]
fn a_game_stays_untimed_when_the_form_finishes_it_and_the_next_attempt_is_timed() {
    let server = Server::start();
    let browser = server.visitor();
    let mut from_paper = save("tab", 1, 0, &board(&[(0, '4')]));
    from_paper["progress"]["untimed"] = true.into();
    browser.post("/api/games", &from_paper);
    let names: Vec<_> = (0..81).map(|cell| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)).collect();
    let mut fields: Vec<_> = (0..81).map(|cell| (names[cell].as_str(), &SOLUTION[cell..=cell])).collect();
    fields.push(("shown", PUZZLE));

    browser.form("/play", &fields).assert_has("Solved!").assert_lacks("Your time is");
    browser.get("/games").assert_lacks("Best");
    browser.form("/play", &[("action", "reset")]);
    browser.form("/play", &fields).assert_has("Your time is");
    browser.get("/games").assert_has("Best 0:00");
}
