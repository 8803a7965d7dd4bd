//! A visitor's saved puzzles and games: reusing, renaming and deleting them.

use std::thread;

use serde_json::json;

use crate::support::{Answer, Browser, PUZZLE, SOLUTION, Server, board, save};

fn save_from_page(browser: &Browser, puzzle: &str, title: &str) -> String {
    browser.form("/puzzles", &[("puzzle", puzzle), ("title", title)]).header("location")[3..].to_owned()
}

fn edit(browser: &Browser, path: &str, action: &str, title: &str) -> Answer {
    browser.form(path, &[("action", action), ("title", title)])
}

fn linked_to(server: &Server, first: &Browser) -> Browser {
    let (second, link) = (server.visitor(), first.post("/api/handovers", &json!({"path": "/play"})).json());
    assert_eq!(second.form(&link["url"].as_str().unwrap().replace(&server.origin, ""), &[]).status, 303);
    second
}

#[test]
fn every_page_reuses_the_visitors_puzzle_and_a_program_gets_a_copy() {
    let server = Server::start();
    let browser = server.visitor();
    let id = save_from_page(&browser, PUZZLE, "Monday");
    save_from_page(&browser, &board(&[(0, '4')]), "Later");
    assert_eq!(save_from_page(&linked_to(&server, &browser), PUZZLE, ""), id);
    browser.get("/custom").assert_has("<h1>Monday</h1>");
    browser.form("/import/save", &[("chosen", PUZZLE)]);
    assert_eq!(
        browser.post("/api/puzzles", &json!({"puzzle": PUZZLE, "title": "Tuesday", "reuse": true})).json()["id"],
        id
    );
    browser.get("/games").assert_has("Tuesday").assert_lacks("Monday");
    assert_eq!(server.sql("SELECT count(*) FROM puzzles"), Some(2));

    assert_ne!(save_from_page(&server.visitor(), PUZZLE, ""), id);
    assert_ne!(browser.save_puzzle(PUZZLE, ""), id);
    assert_eq!(save_from_page(&browser, PUZZLE, ""), id);
}

#[test]
fn saves_at_the_same_moment_make_one_puzzle() {
    let server = Server::start();
    let cookies = server.visitor().cookies.into_inner().unwrap();
    let save_from_tab = || {
        let tab = server.browser();
        tab.cookies.lock().unwrap().clone_from(&cookies);
        save_from_page(&tab, PUZZLE, "")
    };
    thread::scope(|scope| (0..8).for_each(|_| drop(scope.spawn(save_from_tab))));
    assert_eq!(server.sql("SELECT count(*) FROM puzzles"), Some(1));
}

#[test]
fn a_refused_title_comes_back_with_its_cause() {
    let server = Server::start();
    let (browser, title) = (server.visitor(), "x".repeat(81));
    let id = save_from_page(&browser, PUZZLE, "");
    browser.post("/api/games", &save("tab", 1, 0, &board(&[(0, '4')])));
    let saving =
        browser.form("/puzzles", &[("puzzle", PUZZLE), ("title", &title), ("level", "easy"), ("then", "solve")]);
    saving.assert_has(PUZZLE).assert_has(r#"name="level" value="easy""#).assert_has(r#"name="then" value="solve""#);
    let renaming =
        [format!("/games/saved/{id}"), format!("/games/{PUZZLE}")].map(|path| edit(&browser, &path, "rename", &title));
    for answer in renaming.iter().chain([&saving]) {
        assert_eq!(
            answer.assert_has("The title has 81 characters").assert_has(&format!(r#"value="{title}""#)).status,
            400
        );
    }
}

#[test]
fn only_its_visitor_renames_and_deletes_a_puzzle_and_its_class_and_game_go_on() {
    let server = Server::start();
    let (browser, stranger) = (server.visitor(), server.visitor());
    let id = save_from_page(&browser, PUZZLE, "Mine");
    let (path, other_device) = (format!("/games/saved/{id}"), linked_to(&server, &browser));
    let class = browser.post("/api/classes", &json!({"title": "Club", "puzzles": [id]})).json();
    let mut moved = save("tab", 1, 0, &board(&[(0, '4')]));
    moved["id"] = id.as_str().into();
    browser.post("/api/games", &moved);

    for action in ["rename", "delete"] {
        stranger.follow(&edit(&stranger, &path, action, "Theirs")).assert_has("not in your list");
    }
    browser.get("/play").assert_has("Mine");
    edit(&other_device, &path, "rename", "<i>Ours");
    browser.get("/play").assert_has("Ours").assert_lacks("Mine");
    browser.get(&path).assert_has("share link stops working").assert_lacks("<i>");

    other_device.follow(&edit(&other_device, &path, "delete", "")).assert_has("In progress").assert_lacks("Ours");
    browser.get("/play").assert_lacks("Ours");
    assert_eq!(browser.get(&format!("/p/{id}")).status, 404);
    let join = format!("/c/{}", class["code"].as_str().unwrap());
    assert_ne!(server.pupil(&join, "Leo").0.get(&format!("{join}/1")).board(), ".".repeat(81));
    assert_ne!(save_from_page(&browser, PUZZLE, ""), id);
}

#[test]
fn a_visitor_cannot_change_what_everyone_sees_of_a_featured_puzzle() {
    let server = Server::start();
    let browser = server.visitor();
    let id = save_from_page(&browser, PUZZLE, "Approved");
    let path = format!("/games/saved/{id}");
    edit(&server.admin(), &format!("/admin/puzzles/{id}"), "feature", "Approved");
    assert_eq!(edit(&browser, &path, "rename", "Rude").assert_has("only an admin").status, 403);
    assert_eq!(save_from_page(&browser, PUZZLE, "Rude"), id);
    browser.follow(&edit(&browser, &path, "delete", "")).assert_lacks("Approved");
    server.browser().get("/play").assert_has("Approved").assert_lacks("Rude");
}

#[test]
fn a_game_keeps_its_title_until_it_is_deleted() {
    let server = Server::start();
    let (browser, path) = (server.visitor(), format!("/games/{PUZZLE}"));
    browser.post("/api/games", &save("tab", 1, 0, &board(&[(0, '4')])));
    browser.follow(&edit(&browser, &path, "rename", "On the train")).assert_has("On the train");
    assert_eq!(browser.post("/api/games", &save("tab", 2, 1, &board(&[(3, '1')]))).json()["saved"], true);
    browser.get("/play").assert_has("<h1>On the train</h1>");

    let other_device = linked_to(&server, &browser);
    other_device.follow(&edit(&other_device, &path, "delete", "")).assert_has("is deleted").assert_has("No games yet");
    let late = browser.post("/api/games", &save("tab", 3, 2, &board(&[(3, '1')]))).json();
    assert_eq!([&late["saved"], &late["newer"]["deleted"]], [false, true]);
    assert_eq!(browser.get("/play").assert_lacks("On the train").board(), PUZZLE);
}

#[test]
fn reloading_a_plain_board_does_not_bring_a_deleted_game_back() {
    let server = Server::start();
    let browser = server.visitor();
    let post_board = || browser.form("/play", &[("r1c1", "4"), ("shown", PUZZLE), ("shown_at", "1")]);
    assert_eq!(post_board().board(), board(&[(0, '4')]));
    edit(&browser, &format!("/games/{PUZZLE}"), "delete", "");
    assert_eq!(post_board().assert_has("out of date").board(), PUZZLE);
    browser.get("/games").assert_has("No games yet");
}

#[test]
fn deleting_a_won_game_keeps_its_win() {
    let server = Server::start();
    let browser = server.visitor();
    browser.post("/api/games", &save("tab", 1, 0, SOLUTION));
    let list = browser.follow(&edit(&browser, &format!("/games/{PUZZLE}"), "delete", ""));
    list.assert_has("1 won").assert_lacks("Finished");
    assert_eq!(server.sql("SELECT count(*) FROM wins"), Some(1));

    // A tab that is left open saves only its clock.
    assert_eq!(browser.post("/api/games", &save("tab", 2, 2, PUZZLE)).json()["saved"], true);
    browser.get("/games").assert_lacks("Finished");
    browser.post("/api/games", &save("tab", 3, 3, &board(&[(0, '4')])));
    browser.get("/games").assert_has("In progress").assert_has("Best 1:01");
}

#[test]
fn a_title_from_the_address_names_a_game_that_has_no_name() {
    let server = Server::start();
    let browser = server.visitor();
    let play = |digit| browser.form(&format!("/play?puzzle={PUZZLE}&title=Monday"), &[("r1c1", digit)]);
    play("4");
    browser.get("/games").assert_has("Monday");
    edit(&browser, &format!("/games/{PUZZLE}"), "rename", "Tuesday");
    play("9");
    browser.get("/games").assert_has("Tuesday").assert_lacks("Monday");
}
