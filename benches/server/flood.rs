//! Clients that ask for the heaviest work as fast as they can, and ignore Retry-After.

use std::collections::BTreeMap;
use std::process::Command;
use std::thread;
use std::time::Instant;

use serde_json::json;

use crate::support::{BINARY, Server};

/// Enough to overflow the queues.
const CLIENTS: usize = 120;

pub struct Flood {
    puzzles: Vec<String>,
}

impl Flood {
    pub fn new(file: Option<&String>) -> Self {
        let generate = ["generate", "--technique", "forcing-net", "--count", "20", "--seed", "1"];
        let arguments = file.map_or(generate.to_vec(), |file| vec!["convert", file]);
        let lines = String::from_utf8(Command::new(BINARY).args(arguments).output().unwrap().stdout).unwrap();
        Self { puzzles: lines.lines().map(str::to_owned).collect() }
    }

    pub fn run(&self, server: &Server, end: Instant) {
        let mut statuses = BTreeMap::new();
        thread::scope(|scope| {
            let clients: Vec<_> =
                (0..CLIENTS).map(|client| scope.spawn(move || self.ask(server, client, end))).collect();
            for status in clients.into_iter().flat_map(|client| client.join().unwrap()) {
                *statuses.entry(status).or_insert(0) += 1;
            }
        });
        println!("{CLIENTS} flooding clients got these statuses: {statuses:?}");
    }

    fn ask(&self, server: &Server, client: usize, end: Instant) -> Vec<u16> {
        let browser = server.browser().with_header("accept-encoding", "gzip");
        let request = |turn: usize| {
            let puzzle = &self.puzzles[(client + turn) % self.puzzles.len()];
            let answer = match client % 8 {
                0 => browser.get("/worksheet.pdf?count=200&grade=hard&answers=1"),
                1 | 2 => browser.post("/api/generate", &json!({"technique": "hidden-quad"})),
                3 | 4 => browser.post("/api/solve", &json!({"puzzle": puzzle})),
                _ => browser.post("/api/solve", &json!({"puzzle": puzzle, "mode": "expert"})),
            };
            assert!(!matches!(answer.status, 429 | 503) || !answer.header("retry-after").is_empty());
            answer.status
        };
        (0..).take_while(|_| Instant::now() < end).map(request).collect()
    }
}
