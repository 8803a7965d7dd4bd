//! `/play` beside nginx serving the same bytes as a file, both uncompressed.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Server, board, save};

pub fn run() {
    let server = Server::start_with(&["--rate-limit", "0"]);
    let player = server.visitor();
    let page = player.get("/play").text;
    player.post("/api/games", &save("tab", 1, 0, &board(&[(0, '4')])));
    let cookie = format!("Cookie: saga_visitor={}", player.cookies.lock().unwrap()["saga_visitor"]);

    let folder = TempDir::new().unwrap();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(folder.path().join("play"), &page).unwrap();
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let root = folder.path().display();
    let config = format!(
        "worker_processes auto; pid {root}/pid; error_log {root}/log; events {{}}
         http {{ access_log off; sendfile on; tcp_nopush on; server {{ listen {address}; root {root}; }} }}"
    );
    fs::write(folder.path().join("nginx.conf"), config).unwrap();
    let nginx = |arguments: &[&str]| {
        assert!(
            Command::new("nginx")
                .args(["-c", &format!("{root}/nginx.conf")])
                .args(arguments)
                .status()
                .unwrap()
                .success()
        )
    };

    nginx(&[]);
    let theirs = requests_a_second(&format!("http://{address}/play"), &[]);
    nginx(&["-s", "stop"]);
    let theirs = theirs.unwrap();
    println!("/play, {} bytes: nginx {theirs:.0} requests a second", page.len());
    for (who, arguments) in [("a new visitor", &[][..]), ("a visitor with a game", &["-H", &cookie])] {
        let ours = requests_a_second(&format!("{}/play", server.origin), arguments).unwrap();
        println!("  {who}: {ours:.0} ({:.2}x)", ours / theirs);
    }
}

/// `None` if wrk is missing or any request failed.
fn requests_a_second(url: &str, arguments: &[&str]) -> Option<f64> {
    let report = Command::new("wrk").args(["-t1", "-c64", "-d8s"]).args(arguments).arg(url).output().ok()?.stdout;
    let report = String::from_utf8(report).ok().filter(|report| !report.contains("Non-2xx"))?;
    report.lines().find_map(|line| line.strip_prefix("Requests/sec:"))?.trim().parse().ok()
}
