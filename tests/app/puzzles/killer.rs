//! Killers, wherever a puzzle goes.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::support::{BINARY, Browser, Server};

fn made(browser: &Browser, size: u8, grade: &str, seed: u32) -> Value {
    browser.post("/api/generate", &json!({"size": size, "variant": "killer", "grade": grade, "seed": seed})).json()
}

fn asked(made: &Value) -> Value {
    json!({"puzzle": made["puzzle"], "rules": made["rules"], "mode": "expert"})
}

fn saved(browser: &Browser, made: &Value) -> String {
    browser.post("/api/puzzles", &asked(made)).json()["id"].as_str().unwrap().to_owned()
}

fn cage(sum: u32, cells: &[(u32, u32)]) -> Value {
    json!({"sum": sum, "cells": cells.iter().map(|(row, col)| json!({"row": row, "col": col})).collect::<Vec<_>>()})
}

#[test]
fn killers_with_the_same_empty_givens_are_told_apart_saved_shown_and_exported() {
    let server = Server::start();
    let browser = server.visitor();
    let killers = [1, 2].map(|seed| made(&browser, 9, "medium", seed));
    assert_eq!(killers[0]["puzzle"], killers[1]["puzzle"]);
    for killer in &killers {
        assert_eq!(browser.post("/api/solve", &asked(killer)).json()["solution"], killer["solution"]);
        assert_eq!(browser.post("/api/hint", &asked(killer)).json()["kind"], "step");
        let id = saved(&browser, killer);
        assert_eq!(browser.get(&format!("/api/puzzles/{id}")).json()["rules"], killer["rules"]);
        let first = &killer["rules"]["cages"][0];
        let label = format!("{}-cell cage of {} at r1c1", first["cells"].as_array().unwrap().len(), first["sum"]);
        browser.get(&format!("/p/{id}")).assert_has(&label);
        browser.get(&format!("/p/{id}/solve")).assert_has(&label);
    }
    let admin = server.admin();
    for format in ["csv", "json", "solo"] {
        let file = admin.get(&format!("/admin/export?format={format}")).text;
        admin.upload("/admin/import", &file).assert_has("Added 0 puzzles. Already saved: 2.");
    }
}

#[test]
fn faulty_cages_are_refused_with_the_cage_named() {
    let server = Server::start();
    let browser = server.browser();
    let pair = cage(3, &[(1, 1), (1, 2)]);
    let refusal = |puzzle: String, cages: Value| {
        browser.post("/api/solve", &json!({"puzzle": puzzle, "rules": {"cages": cages}}))
    };
    for (cages, cause) in [
        (json!([pair, cage(9, &[(1, 2), (1, 3)])]), "r1c2 is in both the cage of 3 at r1c1 and the cage of 9 at r1c2"),
        (json!([cage(18, &[(2, 1), (2, 2)])]), "the cage of 18 at r2c1 is impossible"),
        (json!([cage(5, &[(1, 10)])]), "row 1, column 10"),
        (json!([cage(5, &[])]), "The cage of 5 has no cells"),
    ] {
        assert_eq!(refusal(".".repeat(81), cages).assert_has(cause).status, 400);
    }
    refusal(format!("{:.<81}", 13), json!([pair])).assert_has("do not fit the cage of 3 at r1c1");

    let killer = made(&browser, 9, "medium", 1);
    let mut cages = killer["rules"]["cages"].clone();
    let is_middling = |cage: &&mut Value| cage["cells"][1].is_object() && cage["sum"] == 10;
    cages.as_array_mut().unwrap().iter_mut().find(is_middling).unwrap()["sum"] = json!(11);
    refusal(".".repeat(81), cages).assert_has("add up to 406").assert_has("should be 10");
}

#[test]
fn a_full_board_with_a_wrong_sum_is_no_win() {
    let server = Server::start();
    let browser = server.visitor();
    let killer = made(&browser, 6, "medium", 1);
    let path = format!("/p/{}", saved(&browser, &killer));
    let send = |board: &str| {
        let names: Vec<String> = (0..36).map(|cell| format!("r{}c{}", cell / 6 + 1, cell % 6 + 1)).collect();
        let fields: Vec<_> =
            names.iter().enumerate().map(|(cell, name)| (name.as_str(), &board[cell..=cell])).collect();
        server.visitor().form(&path, &fields)
    };
    let solution = killer["solution"].as_str().unwrap();
    send(&solution.replace('1', "x").replace('6', "1").replace('x', "6")).assert_lacks("<strong>Solved!");
    send(solution).assert_has("<strong>Solved!");
}

#[test]
fn a_varied_class_gets_sound_killers_and_a_worksheet() {
    let server = Server::start();
    let teacher = server.visitor();
    let form = [("title", "Year 4"), ("count", "1"), ("kind", "6x6-killer:easy"), ("allow", "varied")];
    let created = teacher.form("/class", &form);
    let join = format!("/c/{}", teacher.follow(&created).between(r#"class="code">"#, "<"));
    let mut versions = BTreeSet::new();
    for name in ["Owl", "Fox", "Elk", "Ant"] {
        let (pupil, _) = server.pupil(&join, name);
        let puzzle = pupil.get(&format!("{join}/1")).setup()["puzzle"].clone();
        assert_eq!(pupil.post("/api/hint", &json!({"puzzle": puzzle})).status, 403);
        assert_eq!(teacher.post("/api/hint", &json!({"puzzle": puzzle})).status, 200);
        versions.insert(puzzle.to_string());
    }
    assert!(versions.len() >= 2);
    let sheet = teacher.get(&format!("{}/worksheet.pdf?answers=1", created.header("location")));
    assert_eq!(sheet.header("content-type"), "application/pdf");
}

#[test]
fn the_editor_takes_cages_without_a_script_and_keeps_faulty_ones() {
    let server = Server::start();
    let browser = server.visitor();
    let check = |cages| browser.form("/import", &[("puzzle", "................"), ("r1c1", ""), ("cages", cages)]);
    check("3: r1c1 r1c2\r\n\r\n7: R2C1, R2C2").assert_has("data-cages=\"110022000000000037\"");
    check("3: r1c1 r1c2\nseven").assert_has("Line 2 of the cages").assert_has("seven");
    check("9: r1c1 r1c2").assert_has("the cage of 9 at r1c1 is impossible").assert_has("9: r1c1 r1c2");
}

#[test]
fn the_daily_killer_is_the_same_for_everyone_and_after_a_restart() {
    let mut server = Server::start();
    let link = |server: &Server| {
        let page = server.visitor().get("/daily");
        page.text.split('"').find(|part| part.starts_with("/daily/") && part.ends_with("/killer")).unwrap().to_owned()
    };
    let puzzle = |server: &Server| server.visitor().get(&link(server)).setup()["puzzle"].clone();
    let first = puzzle(&server);
    assert!(first.as_str().unwrap().contains('k'));
    server.crash_and_restart();
    assert_eq!(puzzle(&server), first);
}

#[test]
fn the_command_line_makes_and_solves_killers_and_names_a_wrong_sum() {
    let run = |arguments: &[&str], input: &str| {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        let output = Command::new(BINARY).args(arguments).stdin(File::open(&file).unwrap()).output().unwrap();
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap())
    };
    let [made, _] = run(&["generate", "--variant", "killer", "--size", "6", "--grade", "medium", "--seed", "1"], "");
    assert!(run(&["solve"], &made)[0].trim().bytes().filter(u8::is_ascii_digit).count() == 36);

    let (cages, sums) = made.split_at(36 + 1 + 36);
    let wrong = format!("{cages}{}", sums.replacen('7', "8", 1));
    for command in ["solve", "convert"] {
        let [_, errors] = run(&[command], &wrong);
        assert!(errors.contains("add up to 127") && errors.contains("should be 7"), "{errors}");
    }
}
