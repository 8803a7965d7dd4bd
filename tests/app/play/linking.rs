//! "Continue on another device".

use serde_json::json;

use crate::support::{Browser, PUZZLE, SOLUTION, Server, board, save, with_its_win};

fn offer(browser: &Browser) -> String {
    let link = browser.post("/api/handovers", &json!({"path": "/play"})).json();
    link["url"].as_str().unwrap().replace(&browser.origin, "")
}

#[test]
fn a_private_link_works_for_one_browser_and_only_after_a_click() {
    let server = Server::start();
    let (first, second, moved) = (server.visitor(), server.visitor(), board(&[(0, '4')]));
    first.post("/api/games", &save("tab", 1, 0, &moved));
    second.save_puzzle(PUZZLE, "From the second device");
    let link = offer(&first);

    second.get(&link).assert_has("Continue here");
    assert_eq!(second.get("/play").board(), PUZZLE);
    assert_eq!(second.follow(&second.form(&link, &[])).board(), moved);
    first.get("/play").assert_has("From the second device");
    assert_eq!([server.visitor().get(&link).status, server.visitor().form(&link, &[]).status], [404, 404]);
    for elsewhere in ["//example.org", "/\\example.org", "https://example.org"] {
        assert_eq!(first.post("/api/handovers", &json!({"path": elsewhere})).status, 400);
    }
}

#[test]
fn a_double_tap_whose_first_answer_is_dropped_loses_nothing() {
    let server = Server::start();
    let (first, second, moved) = (server.visitor(), server.browser(), board(&[(0, '4')]));
    first.post("/api/games", &save("tab", 1, 0, &moved));
    let link = offer(&first);
    second.get(&link);
    let cookies_before = second.cookies.lock().unwrap().clone();
    second.form(&link, &[]);
    *second.cookies.lock().unwrap() = cookies_before;
    assert_eq!(second.follow(&second.form(&link, &[])).board(), moved);
    assert_eq!(second.follow(&second.get(&link)).board(), moved);
}

#[test]
fn both_games_of_one_puzzle_are_kept_until_a_script_has_merged_them() {
    let server = Server::start();
    let (first, second) = (server.visitor(), server.visitor());
    let (fuller, later) = (board(&[(0, '4'), (3, '1')]), board(&[(6, '7')]));
    first.post("/api/games", &save("one", 1, 0, &fuller));
    second.post("/api/games", &save("two", 1, 0, &later));
    second.form(&offer(&first), &[]);

    let unmerged = |browser: &Browser| browser.get("/play").setup()["stored"]["unmerged"].clone();
    assert_eq!([first.get("/play").board(), second.get("/play").board()], [fuller.clone(), fuller.clone()]);
    assert_eq!(first.post("/api/games", &save("one", 2, 1, PUZZLE)).json()["saved"], false);
    second.form("/play", &[("shown", &fuller), ("r1c1", "4"), ("r1c4", "1"), ("r1c8", "9")]);
    assert_eq!(unmerged(&first)[0]["progress"]["board"], later);
    assert_eq!(first.post("/api/games", &save("tab", 1, 3, &fuller)).json()["saved"], true);
    assert!(unmerged(&second).is_null());
}

#[test]
fn a_won_daily_keeps_its_time_and_streak_whichever_device_offers() {
    let server = Server::start();
    for winner_offers in [true, false] {
        let (winner, other) = (server.visitor(), server.visitor());
        let path = format!("/daily/{}", winner.get("/daily").between(r#"href="/daily/"#, "\""));
        let puzzle = winner.get(&path).board();
        let solution = winner.post("/api/solve", &json!({"puzzle": puzzle})).json()["solution"].clone();
        for (browser, board) in [(&winner, solution.as_str().unwrap()), (&other, &puzzle)] {
            let mut body = save("tab", 1, 0, board);
            body["puzzle"] = json!(puzzle);
            browser.post("/api/games", &if board == puzzle { body } else { with_its_win(body) });
        }
        let (offers, accepts) = if winner_offers { (&winner, &other) } else { (&other, &winner) };
        accepts.form(&offer(offers), &[]);
        for browser in [&winner, &other] {
            browser.get("/daily").assert_has("1-day streak").assert_has("Solved in 1:01");
            browser.get("/games").assert_has("Best 1:01");
        }
    }
}

#[test]
fn devices_linked_in_a_chain_all_share_everything() {
    let server = Server::start();
    let [a, b, c] = [(); 3].map(|()| server.visitor());
    a.post("/api/games", &save("tab", 1, 0, &board(&[(0, '4')])));
    b.form(&offer(&a), &[]);
    b.form(&offer(&c), &[]);
    a.save_puzzle(PUZZLE, "Saved after linking");
    let made = a.post("/api/generate", &json!({"method": "pattern", "seed": 1})).json();
    a.post(
        "/api/vim/results",
        &json!({"puzzle": made["puzzle"], "board": made["solution"], "seconds": 1, "keystrokes": 99}),
    );
    a.post("/api/games", &save("tab", 2, 1, SOLUTION));
    for browser in [&a, &b, &c] {
        assert_eq!(browser.get("/play").assert_has("Saved after linking").board(), SOLUTION);
        browser.get("/vim").assert_has("99990");
    }
}

#[test]
fn an_unfinished_game_stays_on_the_board_when_a_device_that_won_is_linked() {
    let server = Server::start();
    for winner_offers in [true, false] {
        let (winner, other, begun) = (server.visitor(), server.visitor(), board(&[(0, '4'), (3, '1')]));
        other.post("/api/games", &save("one", 1, 0, &begun));
        winner.post("/api/games", &save("two", 1, 0, SOLUTION));
        let (offers, accepts) = if winner_offers { (&winner, &other) } else { (&other, &winner) };
        accepts.form(&offer(offers), &[]);
        for browser in [&winner, &other] {
            assert_eq!(browser.get("/play").board(), begun);
            browser.get("/games").assert_has("In progress").assert_has("47 to go").assert_has("Best 1:01");
        }
    }
}

#[test]
fn a_look_on_another_device_does_not_bring_a_deleted_game_back() {
    let server = Server::start();
    let (first, second) = (server.visitor(), server.visitor());
    first.win("/play", 60);
    first.form(&format!("/games/{}", PUZZLE.replace('.', "0")), &[("action", "delete")]);
    second.post("/api/games", &save("tab", 1, 0, PUZZLE));
    second.form(&offer(&first), &[]);
    second.get("/games").assert_has("No games yet");
}
