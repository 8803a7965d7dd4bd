//! What erasing costs and what it leaves, and the download of large amounts of data.

use std::fs;
use std::process::Command;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use crate::support::{BINARY, Browser, PUZZLE, SOLUTION, Server, block_on, board, eventually, save};

fn with_id(server: &Server, id: &str) -> Browser {
    let browser = server.browser();
    browser.cookies.lock().unwrap().insert("saga_visitor".to_owned(), id.to_owned());
    browser
}

/// The visitors' ids in these tests end with this if they are to be erased.
const DOOMED: &str = "deadbeef";

fn doomed_ids_in_files(server: &Server) -> usize {
    let read = |suffix| fs::read(server.folder.path().join(format!("sudoku-saga.db{suffix}"))).unwrap();
    memchr::memmem::find_iter(&[read(""), read("-wal")].concat(), DOOMED).count()
}

#[test]
fn no_copy_of_an_erased_visitor_stays_in_a_large_file() {
    let server = Server::start();
    server.sql("INSERT INTO vim_bests VALUES (printf('%.34000000c', 'v'), 'easy', 0, 0, 0)");
    let mut random = ChaCha8Rng::seed_from_u64(14);
    let id = |number| format!("{:024x}{}", random.random::<u64>(), if number % 2 == 0 { DOOMED } else { "0000cafe" });
    let ids: Vec<String> = (0..300).map(id).collect();
    let visitors: Vec<Browser> = ids.iter().map(|id| with_id(&server, id)).collect();
    // Rows that grow are moved between pages.
    for (serial, longest) in [(1, 1), (2, 1000)] {
        for visitor in &visitors {
            let mut body = save("tab", serial, serial - 1, &board(&[(0, '4')]));
            body["progress"]["facts"] = "f".repeat(random.random_range(0..longest)).into();
            assert_eq!(visitor.post("/api/games", &body).json()["saved"], true);
        }
    }
    for visitor in visitors.iter().step_by(2) {
        visitor.form("/privacy/my-data", &[]).assert_has("is erased");
    }
    eventually(|| doomed_ids_in_files(&server) == 0);

    // No page that the writer has kept in memory brings a copy back.
    for visitor in visitors.iter().skip(1).step_by(2) {
        assert_eq!(visitor.post("/api/games", &save("tab", 3, 2, &board(&[(0, '5')]))).json()["saved"], true);
    }
    assert_eq!(doomed_ids_in_files(&server), 0);
    assert_eq!(server.sql("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), Some(1));
}

#[test]
fn copies_that_an_earlier_release_left_go_at_the_upgrade() {
    let folder = TempDir::new().unwrap();
    let mut bytes = include_bytes!("../../fixtures/1.1.0.sqlite3").to_vec();
    // Right after the header and the cell pointers of each leaf of a table.
    for page in bytes.chunks_mut(4096).filter(|page| page[0] == 13) {
        let [cells, content] = [3, 5].map(|at| usize::from(u16::from_be_bytes([page[at], page[at + 1]])));
        if let Some(space) = page[8 + 2 * cells..content].get_mut(..DOOMED.len()) {
            space.copy_from_slice(DOOMED.as_bytes());
        }
    }
    assert!(memchr::memmem::find(&bytes, DOOMED.as_bytes()).is_some());
    fs::write(folder.path().join("sudoku-saga.db"), bytes).unwrap();
    assert_eq!(doomed_ids_in_files(&Server::launch(&mut Command::new(BINARY), folder)), 0);
}

#[test]
fn an_erase_or_a_rename_rewrites_few_pages_and_an_empty_one_none() {
    let server = Server::start();
    let (visitor, (_, teach)) = (server.visitor(), server.class(json!({"pupils": ["Wilhelmina"]})));
    visitor.post("/api/games", &save("tab", 1, 0, &board(&[(0, '4')])));
    // Writing the file afresh would drop these free pages.
    server.sql("INSERT INTO vim_bests VALUES (printf('%.500000c', 'v'), 'easy', 0, 0, 0)");
    server.sql("DELETE FROM vim_bests");
    let act = |action, title| visitor.form(&format!("/games/{PUZZLE}"), &[("action", action), ("title", title)]);
    act("rename", "Quillfeather");
    assert!(server.files_hold("Quillfeather"));
    act("rename", "Mine");
    eventually(|| !server.files_hold("Quillfeather"));
    visitor.form(&format!("{teach}/pupils/1"), &[("action", "rename"), ("name", "Bo")]);
    visitor.form("/privacy/my-data", &[]).assert_has("is erased");
    eventually(|| !server.files_hold("Wilhelmina"));
    assert!(server.sql("PRAGMA freelist_count") > Some(100));

    // While another program holds the lock, any write would be refused.
    block_on(async {
        let mut intruder = SqliteConnection::connect(server.database().to_str().unwrap()).await.unwrap();
        sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut intruder).await.unwrap();
        server.visitor().form("/privacy/my-data", &[]).assert_has("is erased");
    });
}

/// Copies the one game that is there.
const MANY_GAMES: &str = "
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT 3000)
    INSERT INTO games (owner, givens, pupil_id, board, notes, tried, history, elapsed_ms, hints, mistakes, revision,
                       writer, serial, updated_at, advanced_at, grade)
    SELECT owner, n || givens, pupil_id, board, '', '', printf('%.3000c', 'h'), n, 0, 0, 1, '', 1, 0, 0, 'easy'
    FROM numbers, (SELECT * FROM games LIMIT 1)";

#[test]
fn a_large_class_is_deleted_in_steps_and_finished_after_a_crash() {
    let mut server = Server::start();
    let (join, teach) = server.class(json!({}));
    let (pupil, saves) = server.pupil(&join, "Wilhelmina");
    pupil.post(&saves, &save("tab", 1, 0, &board(&[(0, '4')])));
    server.sql(MANY_GAMES);
    server.sql(
        "CREATE TRIGGER stop_halfway BEFORE DELETE ON games WHEN OLD.elapsed_ms = 1500
         BEGIN SELECT RAISE(ABORT, 'halfway'); END",
    );
    server.browser().form(&teach, &[("action", "delete")]);
    assert!((1000..2000).contains(&server.sql("SELECT count(*) FROM games").unwrap()));
    assert_eq!(server.browser().get(&join).status, 404);
    assert_eq!(server.visitor().post("/api/games", &save("tab", 1, 0, SOLUTION)).json()["saved"], true);
    eventually(|| server.browser().get("/healthz").status != 200);

    server.process.kill().unwrap();
    server.process.wait().unwrap();
    server.sql("DROP TRIGGER stop_halfway");
    server.crash_and_restart();
    eventually(|| server.sql("SELECT count(*) FROM classes") == Some(0));
    assert_eq!(server.sql("SELECT count(*) FROM games"), Some(1));
}

#[test]
fn a_download_is_streamed_whole_and_in_local_time() {
    let server = Server::start_at("2027-03-08T17:15-08:00", &[]);
    let visitor = server.visitor().in_zone("America/Los_Angeles");
    visitor.post("/api/games", &save("tab", 1, 0, SOLUTION));
    server.sql(MANY_GAMES);
    let joins = [(); 2].map(|()| server.class(json!({})).0);
    for join in &joins {
        visitor.form(join, &[("name", "Mia }")]);
    }

    let download = visitor.get("/privacy/my-data");
    assert_eq!(download.header("transfer-encoding"), "chunked");
    let data = download.json();
    assert_eq!(data["visitor"]["games"].as_array().unwrap().len(), 3001);
    let finished = data["visitor"]["wins"][0]["finished"].as_str().unwrap();
    assert!(finished.starts_with("2027-03-08 17:") && finished.ends_with("-08:00"), "{finished}");
    assert_eq!(
        (&data["classes"][1]["name"], &data["classes"][1]["puzzles"][0]["number"]),
        (&json!("Mia }"), &json!(1))
    );

    server.pupil(&joins[0], "Mia K");
    server.sql("UPDATE pupils SET merged_into = 1 WHERE id = 3");
    let pupil = server.admin().get("/admin/pupils/1");
    assert_eq!(pupil.header("transfer-encoding"), "chunked");
    assert_eq!(pupil.json()["merged_entries"][0]["assignments"][0]["title"], "Year 5");
}
