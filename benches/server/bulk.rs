//! Big jobs: a small worksheet beside a big one, an import of 100,000 puzzles while a player moves, and exports.

use std::fs;
use std::io::Write;
use std::net::TcpStream;
use std::process::Command;
use std::thread::{self, ScopedJoinHandle, sleep};
use std::time::{Duration, Instant};

use crate::percentile;
use crate::process::cpu_seconds;
use crate::support::{BINARY, Browser, Server, board, save};

const PUZZLES: usize = 100_000;
const BIG_SHEET: &str = "/worksheet.pdf?count=200&technique=forcing-net";
const SMALL_SHEET: &str = "/worksheet.pdf?count=4";
const MAX_RATING_TIME: Duration = Duration::from_secs(600);

pub fn run() {
    let server = Server::start_with(&["--rate-limit", "0"]);
    worksheets(&server);
    import(&server);
    exports(&server.admin());
}

fn worksheets(server: &Server) {
    let browser = server.browser();
    let alone = median_ms(&browser, SMALL_SHEET);
    let (big, mut beside) = thread::scope(|scope| {
        let big = scope.spawn(|| get_ms(&server.browser(), &format!("{BIG_SHEET}&seed=1")));
        let beside = sample_during(&big, Duration::from_millis(200), || get_ms(&browser, SMALL_SHEET));
        (big.join().unwrap(), beside)
    });
    println!("A worksheet of 200 forcing nets: {:.1} s", big / 1e3);
    println!("  4 easy puzzles alone: {alone:.1} ms; beside it: {}", spread(&mut beside));

    let mut leaving = TcpStream::connect(server.origin.trim_start_matches("http://")).unwrap();
    write!(leaving, "GET {BIG_SHEET}&seed=2 HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    sleep(Duration::from_secs(1));
    drop(leaving);
    let before = cpu_seconds(server);
    sleep(Duration::from_secs(3));
    println!("  processor time in the 3 s after its client has left: {:.0} ms", (cpu_seconds(server) - before) * 1e3);
}

fn import(server: &Server) {
    let arguments = ["generate", "--difficulty", "medium", "--seed", "1", "--count", &PUZZLES.to_string()];
    let grids = String::from_utf8(Command::new(BINARY).args(arguments).output().unwrap().stdout).unwrap();
    let rows: String = (1..).zip(grids.lines()).map(|(number, grid)| format!("{grid},Puzzle {number}\n")).collect();
    let (admin, file) = (server.admin(), format!("puzzle,title\n{rows}"));

    println!("An import of {PUZZLES} puzzles:");
    measure_beside_moves(server, "saving", || {
        _ = admin.upload("/admin/import", &file).assert_has(&format!("Added {},000", PUZZLES / 1000))
    });
    measure_beside_moves(server, "rating", || {
        let start = Instant::now();
        while server.sql("SELECT 1 FROM puzzles WHERE rating IS NULL LIMIT 1").is_some() {
            assert!(start.elapsed() < MAX_RATING_TIME);
            sleep(Duration::from_millis(200));
        }
    });
    measure_beside_moves(server, "the same file again", || {
        _ = admin.upload("/admin/import", &file).assert_has("Added 0")
    });
    println!("  database: {} MB", fs::metadata(server.database()).unwrap().len() / 1_000_000);
}

/// The bytes include those of the moves, which come 20 times a second.
fn measure_beside_moves(server: &Server, name: &str, work: impl FnOnce() + Send) {
    let (player, mut serial) = (server.visitor(), 0);
    let make_move = || {
        serial += 1;
        let body = save("tab", serial, 0, &board(&[(0, if serial % 2 == 0 { '4' } else { '9' })]));
        time_ms(|| assert_eq!(player.post("/api/games", &body).json()["saved"], true))
    };
    let before = written_megabytes(server);
    let (time, mut moves) = thread::scope(|scope| {
        let working = scope.spawn(|| time_ms(work));
        let moves = sample_during(&working, Duration::from_millis(50), make_move);
        (working.join().unwrap(), moves)
    });
    let after = written_megabytes(server);
    let [written, stored] = [0, 1].map(|index| after[index] - before[index]);
    println!(
        "  {name}: {:.1} s, {written} MB written, {stored} MB to the disk; moves: {}",
        time / 1e3,
        spread(&mut moves)
    );
}

fn exports(admin: &Browser) {
    let newest = admin.get("/api/admin/puzzles").json()["puzzles"][0]["id"].as_str().unwrap().to_owned();
    println!("Median times of exports:");
    for (name, query) in
        [("all", ""), ("a search that matches all", "q=puzzle"), ("one ticked", &format!("id={newest}"))]
    {
        println!("  {name}: {:.1} ms", median_ms(admin, &format!("/admin/export?format=csv&{query}")));
    }
}

/// At least one sample.
fn sample_during<T>(work: &ScopedJoinHandle<T>, pause: Duration, mut sample: impl FnMut() -> f64) -> Vec<f64> {
    let mut samples = Vec::new();
    while samples.is_empty() || !work.is_finished() {
        sleep(pause);
        samples.push(sample());
    }
    samples
}

fn time_ms(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn get_ms(browser: &Browser, path: &str) -> f64 {
    time_ms(|| assert_eq!(browser.get(path).status, 200))
}

fn median_ms(browser: &Browser, path: &str) -> f64 {
    percentile(&mut [(); 5].map(|()| get_ms(browser, path)), 0.5)
}

fn spread(times: &mut [f64]) -> String {
    let [median, most, longest] = [0.5, 0.99, 1.0].map(|share| percentile(times, share));
    format!("median {median:.1} ms, 99% within {most:.1} ms, longest {longest:.1} ms")
}

/// What the server has passed to `write`, and what the kernel had to store of that.
fn written_megabytes(server: &Server) -> [u64; 2] {
    let counters = fs::read_to_string(format!("/proc/{}/io", server.process.id())).unwrap();
    let bytes = |name| counters.lines().find_map(|line| line.strip_prefix(name)).unwrap().parse::<u64>().unwrap();
    ["wchar: ", "write_bytes: "].map(|name| bytes(name) / 1_000_000)
}
