//! The lessons that are measured.

use std::thread;
use std::time::{Duration, Instant};

use crate::flood::Flood;
use crate::lesson::{ARRIVAL, Lesson, MOVES, THINKING};
use crate::school::School;
use crate::support::{BINARY, board, save};

/// Few enough that release 1.0.0 keeps up with them.
const COMPARED_PUPILS: usize = 1500;

pub fn school(pupil_count: usize) {
    Lesson::run(&School::set_up(BINARY, pupil_count, 20), THINKING);
}

/// `baseline` is the binary of another release.
pub fn cost(baseline: Option<&String>) {
    let cost = |binary, puzzles| Lesson::run(&School::set_up(binary, COMPARED_PUPILS, puzzles), THINKING);
    let [one, three, twenty] = [1, 3, 20].map(|puzzles| cost(BINARY, puzzles));
    println!("With 20 puzzles a move costs {:.2} times what it does with one.", twenty / one);
    if let Some(baseline) = baseline {
        println!("With three it costs {:.2} times what it does in {baseline}.", three / cost(baseline, 3));
    }
}

pub fn flood(flood: &Flood) {
    let school = School::set_up(BINARY, 1000, 20);
    let end = Instant::now() + ARRIVAL + THINKING * MOVES as u32;
    thread::scope(|scope| {
        scope.spawn(|| flood.run(&school.server, end));
        Lesson::run(&school, THINKING);
    });
}

/// Pupils who move twenty times as fast as real ones, with no rate limit in the way.
pub fn overload() {
    let mut school = School::set_up(BINARY, 5000, 20);
    school.server.restart_as(crate::support::logging(BINARY).args(["--rate-limit", "0"]));
    Lesson::run(&school, Duration::from_millis(100));
    let (player, start) = (school.server.visitor(), Instant::now());
    assert_eq!(player.post("/api/games", &save("tab", 1, 0, &board(&[(0, '4')]))).status, 200);
    println!("  a move just afterward: {:.1} ms", start.elapsed().as_secs_f64() * 1e3);
}
