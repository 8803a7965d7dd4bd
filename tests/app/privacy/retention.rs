//! When idle classes and visitors are deleted, and above all when they are not.

use std::fs;
use std::process::Command;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{BINARY, PUZZLE, SOLUTION, Server, eventually, logging, save};

const START: &str = "2027-03-01T09:00Z";

fn restart(server: &mut Server, flags: &[&str]) {
    server.restart_as(logging().args(flags));
}

fn days_run(server: &Server) -> i64 {
    server.sql("SELECT days_run FROM status").unwrap()
}

fn run_an_hour(server: &Server) {
    let ran_at = || server.sql("SELECT ran_at FROM status");
    let before = ran_at();
    server.run_for(Duration::from_hours(1));
    eventually(|| ran_at() != before);
}

fn exists(server: &Server, join: &str) -> bool {
    server.browser().get(join).status == 200
}

#[test]
fn a_start_with_a_wrong_clock_deletes_nothing() {
    let mut server = Server::start_at(START, &[]);
    let (join, _) = server.class(json!({}));
    server.visitor().post("/api/games", &save("tab", 1, 0, SOLUTION));
    for time in ["2029-03-01T09:00Z", "1999-01-01T00:00Z", "2060-01-01T00:00Z"] {
        server.set_clock(time);
        restart(&mut server, &["--class-days", "2", "--visitor-days", "2"]);
        run_an_hour(&server);
        assert!(exists(&server, &join));
    }
    assert_eq!((exists(&server, &join), server.sql("SELECT count(*) FROM wins")), (true, Some(1)));
}

#[test]
fn an_hour_a_day_counts_but_restarts_and_a_flapping_clock_do_not() {
    let mut server = Server::start_at(START, &[]);
    for day in 2..=4 {
        server.set_clock(&format!("2027-03-0{day}T09:00Z"));
        server.crash_and_restart();
        run_an_hour(&server);
        run_an_hour(&server);
    }
    assert_eq!(days_run(&server), 3);
    for day in [2, 4, 2, 4, 3] {
        server.set_clock(&format!("2027-03-0{day}T12:00Z"));
        run_an_hour(&server);
    }
    assert_eq!(days_run(&server), 3);
    for day in 5..=9 {
        server.set_clock(&format!("2027-03-0{day}T09:00Z"));
        server.crash_and_restart();
    }
    assert_eq!(days_run(&server), 3);
}

#[test]
fn an_idle_class_gets_a_warning_and_goes_after_400_days() {
    let mut server = Server::start_at(START, &[]);
    restart(&mut server, &[]);
    let [(idle, teach), (played, _), (due, due_teach)] = [(); 3].map(|()| server.class(json!({})));
    server.pupil(&idle, "Wilhelmina");
    let (pupil, _) = server.pupil(&played, "Leo");
    let puzzles = [server.browser().save_puzzle(PUZZLE, "")];
    let work = json!({"title": "Summer", "puzzles": puzzles, "due": "2027-09-01"});
    assert_eq!(server.browser().post(&format!("{due_teach}/assignments"), &work).status, 201);

    server.run_for_days(369);
    server.admin().get("/admin/classes").assert_lacks("Will be deleted");
    pupil.win(&format!("{played}/1"), 60);
    server.run_for_days(1);
    let page = server.admin().get("/admin/classes");
    assert_eq!(page.assert_has("Will be deleted in 30 days").text.matches("Will be deleted").count(), 1);
    server.run_for_days(30);
    assert!(exists(&server, &idle));

    server.run_for_days(1);
    eventually(|| !server.files_hold("Wilhelmina"));
    assert_eq!([&idle, &played, &due].map(|join| exists(&server, join)), [false, true, true]);
    let log = server.log();
    assert!(log.contains("idle_days=401") && log.contains("deleted a class"), "{log}");
    assert!(["Year 5", "Wilhelmina", &idle[3..], &teach[3..]].iter().all(|private| !log.contains(private)), "{log}");

    // It was due on day 184, and has a day more for its time zone.
    server.run_for_days(174);
    server.admin().get("/admin/classes").assert_has("Will be deleted in 10 days");
}

#[test]
fn a_teacher_who_only_reads_the_results_keeps_her_class() {
    let server = Server::start_at(START, &[]);
    let [(read, teach), (forgotten, _)] = [(); 2].map(|()| server.class(json!({})));
    server.run_for_days(399);
    assert_eq!(server.browser().get(&format!("{teach}/results.csv")).status, 200);
    server.run_for_days(399);
    eventually(|| !exists(&server, &forgotten));
    assert!(exists(&server, &read));
}

#[test]
fn a_restored_database_gets_the_whole_warning_period() {
    let mut server = Server::start_at(START, &[]);
    let (join, _) = server.class(json!({}));
    server.run_for_days(398);
    let backup = Command::new(BINARY).current_dir(&server.folder).args(["backup", "backup.db"]).status();
    assert!(backup.unwrap().success());
    server.sql("PRAGMA wal_checkpoint(TRUNCATE)");
    fs::copy(server.database(), server.folder.path().join("copy.db")).unwrap();
    server.crash_and_restart();
    server.admin().get("/admin/classes").assert_has("Will be deleted in 2 days");

    for copy in ["backup.db", "copy.db"] {
        server.process.kill().unwrap();
        server.process.wait().unwrap();
        fs::remove_file(server.folder.path().join("sudoku-saga.db-wal")).unwrap();
        fs::copy(server.folder.path().join(copy), server.database()).unwrap();
        server.crash_and_restart();
        server.admin().get("/admin/classes").assert_has("Will be deleted in 30 days");
        server.run_for_days(31);
        eventually(|| !exists(&server, &join));
        server.set_clock("2028-04-03T09:00Z");
    }
}

#[test]
fn an_upgraded_class_starts_with_no_idle_days() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("sudoku-saga.db"), include_bytes!("../../fixtures/1.1.0.sqlite3")).unwrap();
    fs::write(folder.path().join("clock"), r#"{"wall_ms": 100000000000, "running_ms": 0}"#).unwrap();
    let server = Server::launch(&mut Command::new(BINARY), folder);
    server.run_for_days(390);
    server.admin().get("/admin/classes").assert_has("Will be deleted in 10 days");
}

#[test]
fn idle_visitors_games_go_only_when_the_operator_asks() {
    let mut server = Server::start_at(START, &[]);
    let (pupil, saves) = server.pupil(&server.class(json!({})).0, "Mia");
    pupil.post(&saves, &save("tab", 1, 0, SOLUTION));
    server.visitor().post("/api/games", &save("idle", 1, 0, SOLUTION));
    server.run_for_days(200);
    server.visitor().post("/api/games", &save("active", 1, 0, SOLUTION));
    server.browser().get("/privacy").assert_lacks("without play");

    restart(&mut server, &["--visitor-days", "100"]);
    let counts = || ["SELECT count(*) FROM games", "SELECT count(*) FROM wins"].map(|sql| server.sql(sql).unwrap());
    server.run_for_days(29);
    server.run_for_days(1);
    assert_eq!(counts(), [3, 3]);
    server.run_for_days(1);
    eventually(|| server.log().contains("visitors=1"));
    assert_eq!((counts(), server.sql("SELECT count(*) FROM games WHERE writer = 'idle'")), ([2, 2], Some(0)));
    server.browser().get("/privacy").assert_has("100 days");
}
