//! Opens the database that an earlier release left behind. The fixture is never changed.

use std::fs;
use std::process::Command;

use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use crate::support::{BINARY, PUZZLE, SOLUTION, Server, block_on, board, save};

#[test]
fn a_database_of_release_1_0_0_opens_whole() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("sudoku-saga.db"), include_bytes!("../fixtures/1.0.0.sqlite3")).unwrap();
    // Its class has been idle since the fixture was made.
    let server = Server::launch(Command::new(BINARY).args(["--class-days", "60000"]), folder);
    let browser = server.admin();
    let cookies = [
        ("saga_visitor", "98e75cc092daba6b62401f94b41e271f"),
        ("saga_pupil_TR9RY3", "7e691b9b8f32f165c8b7cdf5155199a4"),
    ];
    browser.cookies.lock().unwrap().extend(cookies.map(|(name, value)| (name.to_owned(), value.to_owned())));

    let game = browser.get("/p/custom-1798203500482");
    assert_eq!(game.assert_has("Café crème").board(), board(&[(0, '4')]));
    let stored = &game.setup()["stored"];
    assert_eq!(stored["progress"]["notes"], ",,,18y6o");
    assert_eq!(stored["progress"]["history"], "[[[0,729],[0,1053],[0,1299],[0,169869315]],[[0,573]]]");
    let next = save("a new tab", 1, stored["revision"].as_u64().unwrap() as u32, PUZZLE);
    assert_eq!(browser.post("/api/games", &next).json()["saved"], true);

    assert_eq!(
        browser.get("/daily/2026-12-25/beginner").board(),
        "342156879981742563657983124176235948235894617498617352814529736729361485563478291"
    );
    browser.get("/games").assert_has("Beginner · 1 won");
    browser.get("/vim").assert_has(">98000<");
    browser.get("/admin?show=featured&q=crème").assert_has("1 in this list").assert_has("1 play, 0 finishes");
    for search in ["cafe+CREME", "fe"] {
        browser.get(&format!("/admin?q={search}")).assert_has("Café crème");
    }
    browser.get("/admin?show=deleted").assert_has("easy-1798203500555");
    assert_eq!(browser.get("/c/TR9RY3/1").board(), board(&[(0, '9'), (3, '1')]));
    browser
        .get("/t/690c4b6909dd44b12e6e96f0c3a67e85/results.csv")
        .assert_has("Pupil 1,1,easy,in progress,1,49,1,0")
        .assert_has("Pupil 1,2,");
}

#[test]
fn wins_of_release_1_0_0_become_records_with_only_the_counts_that_are_known() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("sudoku-saga.db");
    fs::write(&file, include_bytes!("../fixtures/1.0.0.sqlite3")).unwrap();
    let full_but_wrong = format!("9{}", &SOLUTION[1..]);
    let games = [
        ("won", SOLUTION, 60_000),
        ("playing again", PUZZLE, 5_000),
        ("won again", SOLUTION, 90_000),
        ("nearly won again", &full_but_wrong, 90_000),
    ];
    block_on(async {
        let mut connection = SqliteConnection::connect(file.to_str().unwrap()).await.unwrap();
        for (owner, board, elapsed_ms) in games {
            let insert = sqlx::query(
                "INSERT INTO games (owner, givens, board, elapsed_ms, best_ms, mistakes, hints, finished_at, updated_at,
                                    notes, tried, history, revision, writer, serial, advanced_at)
                 VALUES (?, ?, ?, ?, 60000, 3, 2, 1000, 2000, '', '', '', 1, 'tab', 1, 0)",
            );
            insert.bind(owner).bind(PUZZLE).bind(board).bind(elapsed_ms).execute(&mut connection).await.unwrap();
        }
        connection.close().await.unwrap();
    });

    let server = Server::launch(&mut Command::new(BINARY), folder);
    let wins: Vec<(String, u32, Option<u32>, i64)> = block_on(async {
        let mut connection = SqliteConnection::connect(server.database().to_str().unwrap()).await.unwrap();
        let query = "SELECT owner, elapsed_ms, mistakes, finished_at FROM wins WHERE finished_at < 3000 ORDER BY 1, 2";
        sqlx::query_as(query).fetch_all(&mut connection).await.unwrap()
    });
    let expected = [
        ("nearly won again", 60_000, None, 1000),
        ("playing again", 60_000, None, 1000),
        ("won", 60_000, Some(3), 1000),
        ("won again", 60_000, None, 1000),
        ("won again", 90_000, Some(3), 2000),
    ];
    assert_eq!(wins, expected.map(|(owner, ms, mistakes, at)| (owner.to_owned(), ms, mistakes, at)));
}
