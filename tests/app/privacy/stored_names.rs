//! Who can read pupils' names, and for how long.

use std::fs;
use std::path::PathBuf;

use serde_json::json;

use crate::support::{PUZZLE, Server, board, eventually, save};

fn files(server: &Server) -> [PathBuf; 3] {
    ["", "-wal", "-shm"].map(|suffix| server.folder.path().join(format!("sudoku-saga.db{suffix}")))
}

fn is_in_files(server: &Server, text: &str) -> bool {
    let has_text = |path| memchr::memmem::find(&fs::read(path).unwrap(), text.as_bytes()).is_some();
    files(server).iter().any(has_text)
}

#[test]
fn deleted_names_leave_the_files_while_the_server_runs() {
    let server = Server::start();
    let [(join, teach), (other_join, other_teach)] = [(); 2].map(|()| server.class(json!({})));
    let teacher = server.browser();
    let _live_view = teacher.agent.get(format!("{}{other_teach}/events", server.origin)).call().unwrap();
    for name in ["Wilhelmina", "Bartholomew", "Rudeword"] {
        server.pupil(&join, name);
    }
    let ((leo, saves), moved) = (server.pupil(&other_join, "Leopold"), board(&[(0, '4')]));
    leo.post(&saves, &save("tab", 1, 0, &moved));

    let assert_erases = |path: &str, fields: &[(&str, &str)], name: &str| {
        assert!(is_in_files(&server, name));
        teacher.form(&format!("{teach}{path}"), fields);
        eventually(|| !is_in_files(&server, name));
    };
    assert_erases("/pupils/1", &[("action", "remove")], "Wilhelmina");
    assert_erases("/pupils/3", &[("action", "rename"), ("name", "Bo")], "Rudeword");
    assert_erases("", &[("action", "delete")], "Bartholomew");
    assert_eq!(leo.get(&format!("{other_join}/1")).assert_has("Leopold").board(), moved);
}

#[test]
fn no_copy_of_a_name_stays_in_a_page_that_is_still_in_use() {
    let server = Server::start();
    let [(_, teach), _] = [(); 2].map(|()| server.class(json!({})));
    // Rows that grow are moved between pages, which leaves copies of them behind.
    server.sql(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 2000)
         INSERT INTO pupils (class_id, token, name, joined_at)
         SELECT 1 + n % 2, n, iif(n % 2, 'Leopold ', 'Wilhelmina ') || n, 0 FROM numbers",
    );
    server.sql("UPDATE pupils SET return_code = 'CDFHJK', return_until = 1 << 40 WHERE id % 3 = 0");
    server.browser().form(&teach, &[("action", "delete")]);
    eventually(|| !is_in_files(&server, "Wilhelmina"));
    assert_eq!(server.sql("SELECT count(*) FROM pupils"), Some(1000));
}

#[cfg(unix)]
#[test]
fn the_database_and_its_backups_are_private() {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;

    let mode = |path: PathBuf| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let mut server = Server::start();
    assert_eq!(files(&server).map(mode), [0o600; 3]);
    let backup = Command::new(crate::support::BINARY).current_dir(&server.folder).args(["backup", "copy.db"]).output();
    assert!(backup.unwrap().status.success());
    assert_eq!(mode(server.folder.path().join("copy.db")), 0o600);

    for (before, after) in [(0o644, 0o600), (0o640, 0o640)] {
        for path in files(&server) {
            fs::set_permissions(path, PermissionsExt::from_mode(before)).unwrap();
        }
        server.crash_and_restart();
        assert_eq!(files(&server).map(mode), [after; 3]);
    }
}

#[test]
fn no_list_separator_makes_a_formula_and_titles_read_back() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    server.pupil(&join, "x;=1+1;");
    let browser = server.browser();
    browser.get(&format!("{teach}/results.csv")).assert_has("\nx;'=1+1;,1,");

    for (in_link, title) in [("x%3B%3D1%2B1%3B", "x;=1+1;"), ("a%3Bsudoku%3B-b", "a;sudoku;-b")] {
        let file = browser.get(&format!("/export?format=csv&puzzle={PUZZLE}&title={in_link}"));
        file.assert_lacks(title);
        browser.upload("/import/preview", &file.text).assert_has(title);
    }
}
