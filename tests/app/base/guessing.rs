//! Codes, tokens and ids cannot be found by trying, one after another or all at once.

use std::process::Command;
use std::sync::Barrier;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use crate::admin::access::distinct_puzzles;
use crate::support::{Answer, BINARY, Browser, PUZZLE, SOLUTION, Server, save};

/// Two puzzles in the database of release 1.0.0. The first is featured.
const FEATURED_OLD_ID: &str = "custom-1798203500482";
const OLD_ID: &str = "easy-1798203500555";

fn upgraded_server() -> Server {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("sudoku-saga.db"), include_bytes!("../../fixtures/1.0.0.sqlite3")).unwrap();
    let server = Server::launch(&mut Command::new(BINARY), folder);
    server.admin().form(&format!("/admin/puzzles/{OLD_ID}"), &[("action", "restore")]);
    server
}

fn wrong_id(number: usize) -> String {
    format!("easy-{}", 1_700_000_000_000 + number)
}

/// Sends the requests together, each with the cookies of `sender`, and counts those that were not throttled.
fn answered_at_once(
    server: &Server,
    sender: &Browser,
    count: usize,
    request: impl Fn(&Browser, usize) -> Answer + Sync,
) -> usize {
    let (start, request) = (&Barrier::new(count), &request);
    std::thread::scope(|scope| {
        let send = |number| {
            let tab = server.browser();
            tab.cookies.lock().unwrap().clone_from(&sender.cookies.lock().unwrap());
            scope.spawn(move || {
                tab.get("/robots.txt");
                start.wait();
                request(&tab, number).status != 429
            })
        };
        let senders: Vec<_> = (0..count).map(send).collect();
        senders.into_iter().map(|sender| usize::from(sender.join().unwrap())).sum()
    })
}

#[test]
fn parallel_guesses_stop_at_the_limit_and_right_ones_all_pass() {
    let server = Server::start();
    let (join, _) = server.class(json!({"pupils": ["Mia"]}));
    let answered = |sender: Browser, count, request: &(dyn Fn(&Browser, usize) -> Answer + Sync)| {
        answered_at_once(&server, &sender, count, request)
    };
    assert_eq!(answered(server.visitor(), 100, &|tab, _| tab.get(&join)), 100);
    for field in ["card_code", "return_code"] {
        let guess = |tab: &Browser, _| tab.form(&format!("{join}/return"), &[(field, "CCCCC")]);
        assert_eq!(answered(server.visitor(), 50, &guess), 15);
    }
    assert_eq!(answered(server.visitor(), 100, &|tab, _| tab.get("/c/CCCCC")), 15);
    assert_eq!(answered(server.browser(), 250, &|tab, _| tab.get("/c/CCCCC")), 200 - 15);
    assert_eq!(answered(server.visitor(), 100, &|tab, number| tab.get(&format!("/p/{}", wrong_id(number)))), 15);
    assert_eq!(answered(server.browser(), 100, &|tab, _| tab.form("/admin/sign-in", &[("token", "guess")])), 10);
}

#[test]
fn a_throttled_guesser_may_try_again_a_minute_later() {
    let server = Server::start_at("2027-03-08T12:00Z", &[]);
    let (guesser, (join, _)) = (server.visitor(), server.class(json!({})));
    assert!((0..20).any(|_| guesser.get("/c/CCCCC").status == 429));
    server.run_for(Duration::from_secs(60));
    assert_eq!(guesser.get(&join).status, 200);
}

#[test]
fn the_time_of_saving_does_not_lead_to_a_puzzle() {
    let server = Server::start();
    let admin = server.admin();
    admin.save_puzzle(PUZZLE, "Private");
    admin.upload("/admin/import", &distinct_puzzles(2).join("\n")).assert_has("Added 2");
    let list = admin.get("/api/admin/puzzles").json();
    let mut endings = Vec::new();
    for saved in list["puzzles"].as_array().unwrap() {
        let (id, by_time) = (saved["id"].as_str().unwrap(), format!("custom-{}", saved["created_at"]));
        assert_eq!([id, &by_time].map(|id| server.browser().get(&format!("/p/{id}")).status), [200, 404]);
        endings.push(id.strip_prefix(&by_time).unwrap());
    }
    assert!(endings[0] != endings[1] && endings[1] != endings[2] && endings.iter().all(|ending| ending.len() > 16));
}

#[test]
fn misses_count_wherever_an_id_is_taken() {
    let link = |id: &str| format!("https://example.org/p/{id}");
    type Way<'a> = &'a dyn Fn(&Browser, &str) -> Answer;
    let ways: [Way; 8] = [
        &|browser, id| browser.get(&format!("/p/{id}")),
        &|browser, id| browser.get(&format!("/p/{id}/solve")),
        &|browser, id| browser.get(&format!("/api/puzzles/{id}")),
        &|browser, id| browser.post("/api/classes", &json!({"title": "Year 5", "puzzles": [id]})),
        &|browser, id| browser.form("/class", &[("title", "Year 5"), ("pasted", &link(id))]),
        &|browser, id| browser.form("/worksheet.pdf", &[("puzzles", &link(id))]),
        &|browser, id| browser.post("/api/worksheets/prepare", &json!({"form": {"puzzles": link(id)}, "ready": 0})),
        &|browser, id| browser.upload("/import/preview", &link(id)),
    ];
    let server = upgraded_server();
    let guesser = server.visitor();
    for number in 0..15 {
        assert_ne!(ways[number % ways.len()](&guesser, &wrong_id(number)).status, 429);
    }
    for way in ways {
        assert_eq!([OLD_ID, &wrong_id(99)].map(|id| way(&guesser, id).status), [429; 2]);
    }
    assert_eq!(server.visitor().get(&format!("/p/{OLD_ID}")).status, 200);
}

#[test]
fn saves_cannot_try_ids_and_are_never_refused_for_it() {
    let server = upgraded_server();
    let (old, guesser) = (server.admin().get("/api/admin/puzzles?q=easy-1798203500555").json(), server.visitor());
    let save_as = |browser: &Browser, puzzle: &str, id: &str| {
        let mut body = save("tab", 1, 0, puzzle);
        (body["puzzle"], body["id"], body["progress"]["notes"]) = (puzzle.into(), id.into(), "g".into());
        assert_eq!(browser.post("/api/games", &body).json()["saved"], true);
    };
    for (number, puzzle) in distinct_puzzles(15).iter().enumerate() {
        save_as(&guesser, puzzle, &wrong_id(number));
    }
    let (puzzle, player) = (old["puzzles"][0]["puzzle"].as_str().unwrap(), server.visitor());
    save_as(&guesser, puzzle, OLD_ID);
    guesser.get("/games").assert_lacks(OLD_ID);
    save_as(&player, puzzle, OLD_ID);
    player.get("/games").assert_has(OLD_ID);
}

#[test]
fn a_school_keeps_its_good_links_while_someone_there_guesses() {
    let mut server = upgraded_server();
    let (new_id, player) = (server.browser().save_puzzle(SOLUTION, ""), server.visitor());
    let status = |browser: &Browser, id: &str| browser.get(&format!("/p/{id}")).status;
    let use_up_guesses = |server: &Server| assert!((0..70).any(|n| status(&server.browser(), &wrong_id(n)) == 429));

    assert!((0..70).all(|_| status(&server.browser(), &wrong_id(99)) == 404));
    let setup = player.get(&format!("/p/{OLD_ID}")).setup();
    let mut body = save("tab", 1, 0, setup["puzzle"].as_str().unwrap());
    (body["puzzle"], body["id"]) = (setup["puzzle"].clone(), OLD_ID.into());
    assert_eq!(player.post("/api/games", &body).json()["saved"], true);
    use_up_guesses(&server);
    assert_eq!([&new_id, FEATURED_OLD_ID, OLD_ID].map(|id| status(&server.browser(), id)), [200; 3]);

    server.crash_and_restart();
    let returning = server.browser();
    returning.cookies.lock().unwrap().clone_from(&player.cookies.lock().unwrap());
    use_up_guesses(&server);
    assert_eq!([&server.browser(), &returning].map(|browser| status(browser, OLD_ID)), [429, 200]);
}
