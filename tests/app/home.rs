//! The home page leads on from where a visitor was.

use crate::support::{PUZZLE, SOLUTION, Server, board, save};

#[test]
fn home_leads_with_a_first_puzzle_then_the_game_and_then_a_new_one() {
    let server = Server::start();
    let browser = server.visitor();
    let next = || browser.follow(&browser.get("/play/next"));
    browser.get("/").assert_has("Your first puzzle").assert_has("Today&#39;s puzzles").assert_has("Join a class");
    next().assert_has("<h1>Demo 2 — First Steps");

    let moved = board(&[(0, '4')]);
    browser.post("/api/games", &save("tab", 1, 0, &moved));
    browser.get("/").assert_has("Continue").assert_has("Demo 1");
    assert_eq!(next().board(), moved);

    browser.post("/api/games", &save("tab", 2, 1, SOLUTION));
    browser.get("/").assert_has("Ready for another?");
    let fresh = browser.follow(&next()).board();
    assert!(fresh.contains('.') && fresh != PUZZLE);
}

#[test]
fn menus_offer_grades_and_levels_stay_with_their_givens() {
    let server = Server::start();
    let browser = server.browser();
    for path in ["/play", "/new", "/worksheet", "/class"] {
        browser.get(path).assert_has("Master").assert_lacks("Difficult");
    }
    browser.get("/worksheet.pdf?difficulty=difficult&count=0").assert_has("selected>Difficult, 28 givens");
    browser.get("/generate").assert_has("Difficult, 21 givens");
    browser.get("/vim").assert_has("21 givens");
}

#[test]
fn a_win_without_a_name_is_not_called_by_its_kind() {
    let server = Server::start();
    let browser = server.visitor();
    browser.win(&format!("/play?puzzle=0{}", &SOLUTION[1..]), 5);
    browser.get("/").assert_has("You solved your last puzzle.");
}
