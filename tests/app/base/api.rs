use serde_json::{Value, json};

use crate::support::{PUZZLE, SOLUTION, Server, board};

#[test]
fn a_bad_grid_is_refused_with_its_cause_everywhere() {
    let server = Server::start();
    let browser = server.browser();
    let cases = [
        (PUZZLE[..80].to_owned(), 400, "bad_grid", "cut off"),
        (board(&[(0, 'x')]), 400, "bad_grid", "r1c1"),
        (board(&[(0, '2')]), 422, "conflict", "r1c1 and r1c2"),
        (board(&[(0, '9')]), 422, "no_solution", "no solution"),
        (".".repeat(81), 422, "many_solutions", "differ in r"),
    ];
    for (grid, status, code, cause) in cases {
        for path in ["/api/solve", "/api/puzzles", "/api/hint", "/api/check", "/api/rate", "/api/steps"] {
            let answer = browser.post(path, &json!({"puzzle": grid}));
            assert_eq!(answer.assert_has(cause).refusal(), (status, code.to_owned()), "{path}");
        }
        for path in ["/play", "/solve", "/vim"] {
            assert_eq!(
                browser.get(&format!("{path}?puzzle={grid}")).assert_has(cause).assert_has("mainNav").status,
                status
            );
        }
    }
}

#[test]
fn a_request_that_cannot_be_read_gets_a_json_error() {
    let server = Server::start();
    let browser = server.browser();
    let answers = [
        browser.send("POST", "/api/solve", "application/json", b"{"),
        browser.send("POST", "/api/solve", "text/plain", b"{}"),
        browser.post("/api/solve", &json!({"puzzle": PUZZLE, "mode": "psychic"})),
        browser.post("/api/generate", &json!({"difficulty": "brutal"})),
        browser.post("/api/generate", &json!({"difficulty": "easy", "grade": "hard"})),
        browser.post("/api/generate", &json!({"seed": 1_u64 << 53})),
        browser.post("/api/hint", &json!({"puzzle": PUZZLE, "board": ".".repeat(81)})),
        browser.post("/api/steps", &json!({"puzzle": PUZZLE, "candidates": ["12"]})),
        browser.post("/api/puzzles", &json!({"puzzle": PUZZLE, "title": "x".repeat(81)})),
    ];
    for answer in answers {
        assert_eq!(answer.refusal(), (400, "bad_request".to_owned()), "{}", answer.text);
    }
    for unknown in ["/api", "/api/", "/api/nothing", "/api/puzzles/a/b"] {
        assert_eq!(browser.get(unknown).refusal(), (404, "not_found".to_owned()));
    }
    let wrong_method = browser.get("/api/solve");
    assert_eq!((wrong_method.refusal().0, wrong_method.header("allow")), (405, "POST"));
}

#[test]
fn a_hint_names_a_wrong_digit_before_anything_else() {
    let server = Server::start();
    let hint = |board: &str| server.browser().post("/api/hint", &json!({"puzzle": PUZZLE, "board": board})).json();
    assert_eq!(hint(&board(&[(0, '9')])), json!({"kind": "mistake", "cells": [{"row": 1, "col": 1}]}));
    assert_eq!(hint(PUZZLE)["steps"][0]["placements"].as_array().unwrap().len(), 1);
    assert_eq!(hint(SOLUTION), json!({"kind": "solved"}));
}

#[test]
fn saves_at_the_same_moment_get_ids_of_their_own() {
    let server = Server::start();
    let mut ids: Vec<String> = std::thread::scope(|scope| {
        let savers: Vec<_> = (0..30).map(|_| scope.spawn(|| server.browser().save_puzzle(PUZZLE, ""))).collect();
        savers.into_iter().map(|saver| saver.join().unwrap()).collect()
    });
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 30);
    assert!(ids.iter().all(|id| id.starts_with("custom-") && id.len() == "custom-".len() + 13 + 1 + 18));
}

#[test]
fn a_vim_best_needs_the_solution_and_only_ever_rises() {
    let server = Server::start();
    let browser = server.visitor();
    let made = browser.post("/api/generate", &json!({"difficulty": "easy", "method": "pattern", "seed": 1})).json();
    let hand_in = |board: &Value, seconds: u32, keystrokes: u32| {
        browser.post(
            "/api/vim/results",
            &json!({"puzzle": made["puzzle"], "board": board, "seconds": seconds, "keystrokes": keystrokes}),
        )
    };
    assert_eq!(hand_in(&made["puzzle"], 1, 100).status, 400);
    let par = if made["puzzle"].as_str().unwrap().starts_with('.') { 158 } else { 159 };
    let (first, slower) = (hand_in(&made["solution"], 60, par + 2).json(), hand_in(&made["solution"], 90, par).json());
    assert_eq!((&first["score"], &first["is_best"], &slower["is_best"]), (&json!(99_300), &json!(true), &json!(false)));
    browser.get("/vim").assert_has("99300");
}
