//! The ceiling over the whole database, and a disk that is full.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Answer, BINARY, Browser, PUZZLE, SOLUTION, Server, board, eventually, save};

fn used(server: &Server) -> i64 {
    let used = "SELECT (page_count - freelist_count) * 4096 FROM pragma_page_count, pragma_freelist_count";
    server.sql(used).unwrap()
}

fn game_of(bytes: usize, serial: u32) -> Value {
    let mut body = save("tab", serial, serial - 1, &board(&[(0, '4')]));
    body["progress"]["facts"] = "f".repeat(bytes).into();
    body
}

/// Repeats a request until it is refused for lack of room.
#[track_caller]
fn until_full(cause: &str, mut request: impl FnMut(u32) -> Answer) {
    let refusal = (1..500).map(&mut request).find(|answer| answer.status >= 400).expect("nothing was refused");
    assert_eq!(refusal.assert_has(cause).status, 503);
}

/// Each game comes with a new cookie. Returns the first.
fn fill_with_games(server: &Server, cause: &str) -> Browser {
    let first = server.visitor();
    assert_eq!(first.post("/api/games", &game_of(60_000, 1)).status, 200);
    for bytes in [60_000, 4000] {
        until_full(cause, |_| server.visitor().post("/api/games", &game_of(bytes, 1)));
    }
    first
}

#[test]
fn strangers_stop_at_the_ceiling_and_a_class_plays_on() {
    const FULL: &str = "database is full";
    let server = Server::start_at("2027-03-01T09:00Z", &["--db-megabytes", "10"]);
    let (join, _) = server.class(json!({}));
    let (pupil, saves) = server.pupil(&join, "Mia");
    server.run_for_days(2);
    let stranger = server.visitor();
    let puzzles = [stranger.save_puzzle(PUZZLE, "")];
    let strangers_classes = [(); 4].map(|()| server.class(json!({})));
    let first = fill_with_games(&server, FULL);
    assert!((7_900_000..=8_000_000).contains(&used(&server)));
    assert_eq!(server.browser().get("/healthz").assert_has("nearly full").status, 200);
    server.admin().get("/admin").assert_has("nearly full").assert_has("--db-megabytes");

    // Each of these takes room that is kept for classes, until it has had its share.
    for (join, teach) in &strangers_classes {
        until_full(FULL, |number| {
            let joiner = server.browser();
            let joined = joiner.form(join, &[("name", &format!("P{number}"))]);
            if joined.status != 303 {
                return joined;
            }
            let setup = joiner.follow(&joined).setup();
            joiner.post(setup["endpoints"]["save"].as_str().unwrap(), &game_of(30_000, 1))
        });
        let work = json!({"title": "More", "puzzles": puzzles});
        until_full(FULL, |_| stranger.post(&format!("{teach}/assignments"), &work));
        until_full(FULL, |number| server.browser().form(join, &[("name", &format!("Q{number}"))]));
    }
    for (path, body) in [
        ("/api/games", save("tab", 1, 0, SOLUTION)),
        ("/api/puzzles", json!({"puzzle": PUZZLE, "title": "Another"})),
        ("/api/handovers", json!({"path": "/play"})),
        ("/api/classes", json!({"title": "Another", "puzzles": puzzles})),
    ] {
        assert_eq!(stranger.post(path, &body).assert_has(FULL).status, 503);
    }
    first.post("/api/games", &game_of(60_100, 2)).assert_has(FULL);
    assert!(used(&server) < 8_800_000);

    assert_eq!(pupil.post(&saves, &save("tab", 1, 0, SOLUTION)).json()["saved"], true);
    server.pupil(&join, "Leo");

    assert_eq!(first.form(&format!("/games/{PUZZLE}"), &[("action", "delete")]).status, 303);
    for (_, teach) in &strangers_classes {
        assert_eq!(stranger.form(teach, &[("action", "delete")]).status, 303);
    }
    assert_eq!(stranger.post("/api/games", &game_of(100, 1)).status, 200);
}

#[test]
fn a_database_over_its_ceiling_is_unhealthy_and_can_be_emptied() {
    let mut server = Server::start();
    let visitors = [(); 20].map(|()| server.visitor());
    for visitor in &visitors {
        visitor.post("/api/games", &game_of(60_000, 1));
    }
    server.restart_as(Command::new(BINARY).args(["--db-megabytes", "1"]));
    assert_eq!(server.browser().get("/healthz").assert_has("database is full").status, 503);
    for mut visitor in visitors {
        visitor.origin.clone_from(&server.origin);
        visitor.form("/privacy/my-data", &[]).assert_has("is erased");
    }
    eventually(|| server.browser().get("/healthz").status == 200);
}

/// A limit on file size stands in for the disk.
#[cfg(target_os = "linux")]
#[test]
fn erasing_and_deleting_work_on_a_full_disk() {
    let mut shell = Command::new("/bin/sh");
    let server =
        Server::launch(shell.args(["-c", "trap '' XFSZ; ulimit -S -f 6000; exec $0", BINARY]), TempDir::new().unwrap());
    let (_, teach) = server.class(json!({"pupils": ["Wilhelmina"]}));
    let first = fill_with_games(&server, "disk is full");
    let cookie = first.cookies.lock().unwrap()["saga_visitor"].clone();

    first.form("/privacy/my-data", &[]).assert_has("is erased");
    assert_eq!(first.form(&teach, &[("action", "delete")]).status, 303);
    eventually(|| !server.files_hold(&cookie) && !server.files_hold("Wilhelmina"));
    assert_eq!(server.visitor().post("/api/games", &game_of(30_000, 1)).status, 200);
}
