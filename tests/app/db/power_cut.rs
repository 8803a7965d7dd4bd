//! Watches the server's system calls: a save is answered only after the disk has it.

use std::collections::{HashMap, HashSet};
use std::process::Command;
use std::{fs, thread};

use serde_json::json;
use tempfile::TempDir;

use crate::support::{BINARY, PUZZLE, Server, eventually, save};

const PUPILS: usize = 12;
const SAVES: u32 = 10;

/// The text between two others.
fn between<'a>(line: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(line.split_once(start)?.1.split_once(end)?.0)
}

#[test]
fn every_save_is_synced_before_its_answer_and_saves_share_syncs() {
    let mut strace = Command::new("strace");
    // With -D the server keeps this process's id, so ending that ends both.
    strace.args(["-D", "-f", "-y", "-s", "5000", "-o", "calls", "-e", "trace=pwrite64,fsync,fdatasync,write,writev"]);
    let server = Server::launch(strace.arg(BINARY), TempDir::new().unwrap());
    let (join, _) = server.class(json!({}));
    let pupils: Vec<_> = (0..PUPILS).map(|number| server.pupil(&join, &format!("P{number}"))).collect();
    thread::scope(|scope| {
        for (number, (browser, path)) in pupils.iter().enumerate() {
            scope.spawn(move || {
                for serial in 1..=SAVES {
                    let mut body = save("tab", serial, serial - 1, PUZZLE);
                    body["progress"]["notes"] = format!("<<P{number} {serial}>>").into();
                    assert_eq!(browser.post(path, &body).json()["revision"], serial);
                }
            });
        }
    });
    let calls = || fs::read_to_string(server.folder.path().join("calls")).unwrap().replace(r#"\""#, "'");
    eventually(|| calls().matches("'saved':true").count() == PUPILS * SAVES as usize);

    let calls = calls();
    let (mut written, mut on_disk, mut useful_syncs) = (HashSet::new(), HashSet::new(), 0);
    // By thread: what had been written when its sync of the log began.
    let mut syncing: HashMap<&str, HashSet<&str>> = HashMap::new();
    for line in calls.lines() {
        let (thread, is_of_log) = (line.split(' ').next().unwrap(), line.contains(".db-wal>"));
        if is_of_log && line.contains("pwrite64(") {
            written.extend(line.split("<<").skip(1).filter_map(|rest| Some(rest.split_once(">>")?.0)));
        } else if is_of_log && line.contains("sync(") {
            syncing.insert(thread, written.clone());
        }
        if let Some(synced) = line.ends_with("= 0").then(|| syncing.remove(thread)).flatten() {
            useful_syncs += u32::from(!synced.is_subset(&on_disk));
            on_disk.extend(synced);
        }
        if let Some(revision) = between(line, "'saved':true,'revision':", ",") {
            let save = format!("{} {revision}", between(line, "'name':'", "'").unwrap());
            assert!(on_disk.contains(save.as_str()), "save {save} was answered before its sync");
        }
    }
    assert!(useful_syncs < PUPILS as u32 * SAVES, "each save had a sync of its own");
}
