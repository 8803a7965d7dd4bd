//! A school at work: every pupil moves every two seconds, and every teacher watches.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::flood::Flood;
use crate::support::{Browser, SOLUTION, Server, save};
use crate::{percentile, support};

const PUPILS_A_CLASS: f64 = 1000.0 / 30.0;
const MOVES: u32 = 15;
const THINKING: Duration = Duration::from_secs(2);

struct Move {
    /// Times count from when the move was due, so that a slow answer cannot hide the wait of the next.
    due: Instant,
    acknowledged: Option<Instant>,
}

pub fn run(pupil_count: usize, flood: Option<&Flood>) {
    // All come from one address, as a school does. The default rate limit is for a school of a few thousand.
    let server = Server::start_with(if pupil_count > 3000 { &["--rate-limit", "100000"] } else { &[] });
    let classes: Vec<_> =
        (0..(pupil_count as f64 / PUPILS_A_CLASS).round().max(1.0) as usize).map(|_| server.class(json!({}))).collect();
    let join = |number: usize| server.pupil(&classes[number % classes.len()].0, &format!("Pupil {number}"));
    let pupils: Vec<_> = (0..pupil_count).map(join).collect();

    let start = Instant::now() + Duration::from_secs(2);
    let end = start + THINKING * (MOVES + 1);
    let (moves, sightings, stored) = thread::scope(|scope| {
        let teachers: Vec<_> = classes.iter().map(|(_, teach)| scope.spawn(|| watch(&server, teach))).collect();
        let flooding = flood.map(|flood| scope.spawn(|| flood.run(&server, end)));
        let first_move = |number: usize| start + THINKING.mul_f64(number as f64 / pupil_count as f64);
        let players: Vec<_> = pupils
            .iter()
            .enumerate()
            .map(|(number, (browser, path))| scope.spawn(move || play(browser, path, first_move(number))))
            .collect();
        let moves: Vec<Vec<Move>> = players.into_iter().map(|player| player.join().unwrap()).collect();
        flooding.into_iter().for_each(|flooding| flooding.join().unwrap());
        sleep(THINKING);
        let stored = server.sql("SELECT sum(hints) FROM games").unwrap();
        // Deleting a class ends its stream.
        classes.iter().for_each(|(_, teach)| _ = server.browser().form(teach, &[("action", "delete")]));
        (moves, teachers.into_iter().flat_map(|teacher| teacher.join().unwrap()).collect::<HashMap<_, _>>(), stored)
    });

    let wait = |from: Instant, to: Option<Instant>| to.map_or(f64::INFINITY, |to| (to - from).as_secs_f64() * 1e3);
    let (mut acknowledged, mut shown) = (Vec::new(), Vec::new());
    for (id, moves) in (1..).zip(&moves) {
        for (number, made) in (1..).zip(moves) {
            acknowledged.push(wait(made.due, made.acknowledged));
            shown.push(wait(made.due, sightings[&id].iter().find(|&&(seen, _)| seen >= number).map(|&(_, at)| at)));
        }
    }
    println!("{pupil_count} pupils in {} classes, {} moves:", classes.len(), acknowledged.len());
    for (name, waits) in [("acknowledged", &mut acknowledged), ("shown to the teacher", &mut shown)] {
        println!("  {name}: median {:.1} ms, 99% within {:.1} ms", percentile(waits, 0.5), percentile(waits, 0.99));
    }
    let refused = acknowledged.iter().filter(|wait| wait.is_infinite()).count();
    println!(
        "  refused {refused}, lost {}, peak resident {} MB",
        acknowledged.len() as i64 - stored,
        peak_megabytes(&server)
    );
}

/// The count of hints carries the move's number, because the teacher's card shows it.
fn play(browser: &Browser, path: &str, first_move: Instant) -> Vec<Move> {
    let blanks = support::PUZZLE.match_indices('.').map(|(cell, _)| (cell, char::from(SOLUTION.as_bytes()[cell])));
    let make = |number: u32| {
        let mut body =
            save("tab", number, 0, &support::board(&blanks.clone().take(number as usize).collect::<Vec<_>>()));
        body["progress"]["hints"] = number.into();
        // As long as they are in the middle of a game with pencil marks.
        body["progress"]["history"] = "[0,1234567],".repeat(150 + number as usize).into();
        body["progress"]["notes"] = "1ab,".repeat(50).into();
        body["progress"]["facts"] = r#""12":"d345 t345 m678","#.repeat(80 + number as usize).into();
        let due = first_move + THINKING * (number - 1);
        sleep(due.saturating_duration_since(Instant::now()));
        Move { due, acknowledged: (browser.post(path, &body).status == 200).then(Instant::now) }
    };
    (1..=MOVES).map(make).collect()
}

/// For each pupil's id: the moves that were seen, and when.
fn watch(server: &Server, teacher_path: &str) -> HashMap<u32, Vec<(u32, Instant)>> {
    let request = server.browser().agent.get(format!("{}{teacher_path}/events", server.origin));
    // Ends the run even if it fails before the class is deleted.
    let stream = request.config().timeout_global(Some(THINKING * MOVES * 4)).build().call().unwrap();
    let mut sightings: HashMap<u32, Vec<_>> = HashMap::new();
    for line in BufReader::new(stream.into_body().into_reader()).lines().map_while(Result::ok) {
        let Some(event) = line.strip_prefix("data: ").and_then(|data| serde_json::from_str::<Value>(data).ok()) else {
            continue;
        };
        for (id, card) in event["cards"].as_object().into_iter().flatten() {
            let hints = card.as_str().unwrap().split(" hint").next().unwrap().rsplit(' ').next().unwrap();
            sightings.entry(id.parse().unwrap()).or_default().push((hints.parse().unwrap(), Instant::now()));
        }
    }
    sightings
}

fn peak_megabytes(server: &Server) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    kilobytes.trim().trim_end_matches(" kB").parse::<u64>().unwrap() * 1024 / 1_000_000
}
