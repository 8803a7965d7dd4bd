//! Runs the proxy and the restore steps as docs/operations.md gives them.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use serde_json::json;
use tempfile::TempDir;

use crate::support::{BINARY, PUZZLE, Server, eventually};

fn block_with(text: &str) -> &'static str {
    let blocks = include_str!("../../../docs/operations.md").split("```").skip(1).step_by(2);
    blocks.map(|block| block.split_once('\n').unwrap().1).find(|block| block.contains(text)).unwrap()
}

struct Proxy {
    process: Child,
    origin: String,
    /// Stands for port 80.
    plain_origin: String,
    folder: TempDir,
}

impl Proxy {
    /// Over plain HTTP on a port of its own, where browsers prove their origin by `Host` alone.
    fn start(server: &Server) -> Self {
        let folder = TempDir::new().unwrap();
        let [address, plain] =
            [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap()).map(|port| port.local_addr().unwrap());
        let site = block_with("proxy_pass")
            .replace("listen [::]", "# listen [::]")
            .replace("listen 80", &format!("listen {plain}"))
            .replace("443 ssl http2", &address.to_string())
            .replace("ssl_certificate", "# ssl_certificate")
            .replace("127.0.0.1:3000", server.origin.trim_start_matches("http://"));
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path t;"));
        let config = format!(
            "daemon off; master_process off; pid pid; error_log log warn; events {{}}
             http {{ access_log log; {} {site} }}",
            temporary.join(" ")
        );
        fs::write(folder.path().join("nginx.conf"), config).unwrap();
        let mut nginx = Command::new("/usr/sbin/nginx");
        let process = nginx.arg("-p").arg(folder.path()).args(["-c", "nginx.conf", "-e", "log"]).spawn().unwrap();
        eventually(|| TcpStream::connect(address).is_ok());
        Self { process, origin: format!("http://{address}"), plain_origin: format!("http://{plain}"), folder }
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
fn a_pupil_joins_through_the_documented_proxy_which_logs_no_secret() {
    let server = Server::start_with(&["--client-ip-header", "X-Forwarded-For"]);
    let (join, teach) = server.class(json!({}));
    let proxy = Proxy::start(&server);
    let mut browser = server.browser().with_header("origin", &proxy.origin);
    browser.origin.clone_from(&proxy.origin);

    assert_eq!(browser.follow(&browser.form(&join, &[("name", "Mia")])).board(), PUZZLE);
    browser.get(&teach).assert_has(&format!("{}{join}", proxy.origin));
    let picture = browser.get(&format!("{join}/projector")).between(r#"class="qr" src=""#, r#"""#).to_owned();
    assert_eq!(browser.get(&picture).status, 200);
    drop(server);
    assert_eq!([&picture, &teach].map(|path| browser.get(path).status), [502, 502]);

    let log = fs::read_to_string(proxy.folder.path().join("log")).unwrap();
    assert!(!log.contains(&join[3..]) && !log.contains(&teach[3..]), "{log}");
}

#[test]
fn an_address_typed_without_https_is_sent_on_and_not_logged() {
    let server = Server::start();
    let (proxy, mut browser) = (Proxy::start(&server), server.browser());
    browser.origin.clone_from(&proxy.plain_origin);
    let answer = browser.get("/c/KPX7M?puzzle=2");
    assert_eq!((answer.status, answer.header("location")), (301, "https://sudoku.example.org/c/KPX7M?puzzle=2"));
    // nginx logs a request before it reads the next.
    browser.get("/");
    assert!(!fs::read_to_string(proxy.folder.path().join("log")).unwrap().contains("KPX7M"));
}

#[test]
fn a_large_upload_gets_the_sites_own_refusal_through_the_documented_proxy() {
    let server = Server::start();
    let (proxy, mut browser) = (Proxy::start(&server), server.browser());
    browser.origin.clone_from(&proxy.origin);
    for megabytes in [15, 15, 15, 30] {
        let file = "1".repeat(megabytes << 20);
        browser.upload("/import/preview", &file).assert_has("An upload may have 1 MB at most.");
        browser.upload("/admin/import", &file).assert_has("You are signed out, so nothing was imported.");
    }
}

/// Under root, the server runs as another user, as it does under systemd.
#[test]
fn the_service_can_write_what_the_documented_steps_restore() {
    const NOBODY: u32 = 65534;
    let (state, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let binary = other.path().join("sudoku-saga");
    assert!(Command::new("cp").arg(BINARY).arg(&binary).status().unwrap().success());
    fs::set_permissions(&other, PermissionsExt::from_mode(0o755)).unwrap();
    let mut service = Command::new(&binary);
    if state.path().metadata().unwrap().uid() == 0 {
        chown(&state, Some(NOBODY), Some(NOBODY)).unwrap();
        service.uid(NOBODY).gid(NOBODY);
    }
    let [state_path, other_path] = [&state, &other].map(|folder| folder.path().display().to_string());
    let run = |steps: &str| {
        let steps = steps.replace("/var/lib/sudoku-saga", &state_path).replace("/var/backups", &other_path);
        let script = format!("PATH={other_path}:$PATH; systemctl() {{ :; }}; date() {{ echo 2027-01-31; }}; {steps}");
        assert!(Command::new("sh").args(["-ec", &script]).status().unwrap().success(), "{steps}");
    };

    let mut server = Server::launch(&mut service, state);
    let kept = server.browser().save_puzzle(PUZZLE, "Kept");
    run(block_with("sudoku-saga backup"));
    let later = server.browser().save_puzzle(PUZZLE, "Later");
    server.process.kill().unwrap();
    server.process.wait().unwrap();
    run(block_with("systemctl stop"));
    server.restart_as(&mut service);

    let browser = server.browser();
    assert_eq!([kept, later].map(|id| browser.get(&format!("/api/puzzles/{id}")).status), [200, 404]);
    browser.save_puzzle(PUZZLE, "Afterward");
}
