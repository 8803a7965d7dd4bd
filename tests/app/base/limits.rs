use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::support::{ADMIN_TOKEN, Browser, PUZZLE, SOLUTION, Server, board, save};

fn is_throttled(browser: &Browser) -> bool {
    (0..200)
        .map(|_| browser.get("/robots.txt"))
        .any(|answer| answer.status == 429 && !answer.header("retry-after").is_empty())
}

#[test]
fn a_proxys_header_counts_only_when_it_is_configured() {
    let from = |server: &Server, addresses| server.browser().with_header("x-forwarded-for", addresses);
    let trusting = Server::start_with(&["--rate-limit", "1", "--client-ip-header", "X-Forwarded-For"]);
    assert!(is_throttled(&from(&trusting, "192.0.2.1")));
    assert_eq!(from(&trusting, "192.0.2.1, 192.0.2.2").get("/robots.txt").status, 200);

    assert!(is_throttled(&from(&trusting, "192.0.2.3:50000")) && is_throttled(&from(&trusting, "[2001:db8::1]:443")));
    for other in ["192.0.2.4:50000", "[2001:db8:1::1]:443", "[2001:db8:2::1]"] {
        assert_eq!(from(&trusting, other).get("/robots.txt").status, 200);
    }

    let direct = Server::start_with(&["--rate-limit", "1"]);
    let forged: Vec<String> = (0..200).map(|host| format!("192.0.2.{host}")).collect();
    assert!(forged.iter().any(|address| from(&direct, address).get("/robots.txt").status == 429));
    assert!(!is_throttled(&Server::start_with(&["--rate-limit", "0"]).browser()));
}

#[test]
fn guesses_are_throttled_but_seated_pupils_play_on() {
    let server = Server::start();
    let (join, _) = server.class(json!({}));
    let ((pupil, _), guesser) = (server.pupil(&join, "Mia"), server.browser());
    assert!((0..500).any(|_| guesser.get("/c/CCCCC").status == 429));
    assert_eq!([guesser.get(&join).status, pupil.get(&format!("{join}/1")).status], [429, 200]);

    assert!((0..30).any(|_| guesser.form("/admin/sign-in", &[("token", "guess")]).status == 429));
    assert_eq!(
        server
            .browser()
            .with_header("authorization", &format!("Bearer {ADMIN_TOKEN}"))
            .get("/api/admin/puzzles")
            .status,
        429
    );
}

#[test]
fn a_body_over_the_limit_is_refused() {
    let server = Server::start();
    let answer = server.browser().post("/api/solve", &json!({"puzzle": ".".repeat(256 * 1024)}));
    assert_eq!(answer.refusal(), (413, "too_large".to_owned()));
}

#[test]
fn a_half_sent_request_is_cut_off() {
    let server = Server::start();
    let mut stream = TcpStream::connect(server.origin.trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    stream.write_all(b"GET / HTTP/1.1\r\nHost: x").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(!answer.contains("200 OK"));
}

#[test]
fn a_visitors_games_stop_at_their_share_and_none_is_deleted() {
    let server = Server::start_with(&["--visitor-megabytes", "1"]);
    let (browser, blanks) = (server.visitor(), PUZZLE.match_indices('.').map(|(cell, _)| cell).collect::<Vec<_>>());
    let puzzle = |number: usize| board(&[(blanks[number], SOLUTION.as_bytes()[blanks[number]].into())]);
    let big_save = |number: usize, serial: u32| {
        let mut body = save("tab", serial, 0, &puzzle(number));
        (body["puzzle"], body["progress"]["facts"]) = (puzzle(number).into(), "f".repeat(60_000).into());
        body["progress"]["notes"] = "1".repeat(serial as usize * 500).into();
        body
    };
    let statuses: Vec<u16> = (0..18).map(|number| browser.post("/api/games", &big_save(number, 1)).status).collect();
    assert_eq!(statuses, [vec![200; 16], vec![413; 2]].concat());
    assert_eq!(server.sql("SELECT count(*) FROM games"), Some(16));
    browser.post("/api/games", &big_save(16, 1)).assert_has("1 MB").assert_has("My games");
    assert_eq!(browser.post("/api/games", &big_save(0, 2)).status, 200);
    assert_eq!(server.visitor().post("/api/games", &big_save(16, 1)).status, 200);

    assert_eq!(browser.form(&format!("/games/{}", puzzle(0)), &[("action", "delete")]).status, 303);
    assert_eq!(browser.post("/api/games", &big_save(16, 1)).status, 200);
}
