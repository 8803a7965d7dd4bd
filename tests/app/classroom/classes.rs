use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::support::{PUZZLE, SOLUTION, Server, board, save};

#[test]
fn the_form_makes_puzzles_on_the_spot_and_keeps_what_was_typed() {
    let server = Server::start();
    let teacher = server.browser();
    let fields = |pasted| [("title", "Club"), ("count", "2"), ("kind", "technique:naked-pair"), ("pasted", pasted)];
    assert_eq!(
        teacher.form("/class", &fields(&PUZZLE[1..])).assert_has("80 cells").assert_has(r#"value="Club""#).status,
        400
    );
    let created = teacher.form("/class", &fields(PUZZLE));
    let page = teacher.follow(&created);
    assert_eq!(page.assert_has("Puzzle 3").assert_lacks("Puzzle 4").text.matches("Medium · about").count(), 2);
    teacher.get("/class").assert_has(created.header("location"));
}

#[test]
fn a_code_forgives_case_and_spaces_and_never_shows_the_teacher_link() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    let typed = format!("%20{}%20{}", join[3..6].to_lowercase(), &join[6..]);
    let (pupil, _) = server.pupil(&format!("/c/{typed}"), "Mia");
    assert_eq!(pupil.get(&format!("/c?code={typed}")).header("location"), join);
    for page in ["", "/1", "/projector"] {
        pupil.get(&format!("{join}{page}")).assert_has("Year 5").assert_lacks(&teach[3..]);
    }
}

#[test]
fn names_are_told_apart_and_never_become_markup_or_formulas() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    for name in ["Mia", " mia ", "小明", "=1+1", "<b>x"] {
        server.pupil(&join, name);
    }
    assert_eq!(server.browser().form(&join, &[("name", " \u{200b} ")]).status, 400);
    server.browser().get(&teach).assert_has("mia (2)").assert_lacks("<b>x");
    let results = server.browser().get(&format!("{teach}/results.csv"));
    let names: Vec<&str> = results.text.lines().map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(names, ["\u{feff}name", "Mia", "mia (2)", "小明", "'=1+1", "<b>x"]);
}

#[test]
fn the_server_enforces_the_help_that_the_teacher_allows() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    let (pupil, _) = server.pupil(&join, "Mia");
    let statuses = |puzzle: &str| {
        let api = ["/api/hint", "/api/check", "/api/solve", "/api/steps"]
            .map(|path| pupil.post(path, &json!({"puzzle": puzzle})).status);
        (api, pupil.get(&format!("/solve?puzzle={puzzle}")).status)
    };
    assert_eq!(statuses(PUZZLE), ([200, 200, 403, 403], 403));
    server.browser().form(&teach, &[("action", "help"), ("allow", "solver")]);
    assert_eq!(statuses(&board(&[(0, '4')])), ([403, 403, 200, 200], 200));
    pupil
        .form(&format!("{join}/1"), &[("r1c1", "9"), ("action", "check")])
        .assert_has("turned off Check")
        .assert_lacks("cell wrong");
    let other = pupil.post("/api/generate", &json!({"seed": 1})).json();
    assert_eq!(statuses(other["puzzle"].as_str().unwrap()), ([200; 4], 200));
}

#[test]
fn varied_puzzles_look_different_and_are_equally_hard() {
    let server = Server::start();
    let (join, _) = server.class(json!({"varied": true}));
    let puzzles = ["Mia", "Leo"].map(|name| server.pupil(&join, name).0.get(&format!("{join}/1")).board());
    assert_ne!(puzzles[0], puzzles[1]);
    let rating = |puzzle: &str| server.browser().post("/api/rate", &json!({"puzzle": puzzle})).json()["rating"].clone();
    assert_eq!(puzzles.map(|puzzle| rating(&puzzle)), [rating(PUZZLE), rating(PUZZLE)]);
}

#[test]
fn the_live_view_puts_the_stuck_first_and_says_why() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    let [(ana, ana_saves), _, (zed, zed_saves)] = ["Ana", "Bo", "Zed"].map(|name| server.pupil(&join, name));
    let teacher = server.browser();
    let stream =
        teacher.agent.get(format!("{}{teach}/events", server.origin)).call().unwrap().into_body().into_reader();
    let mut events = BufReader::new(stream)
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line.unwrap().strip_prefix("data: ")?).ok());
    assert_eq!(events.next().unwrap()["order"], json!([1, 2, 3]));

    zed.post(&zed_saves, &save("tab", 1, 0, &board(&[(0, '9')])));
    let news = events.next().unwrap();
    assert_eq!((&news["order"], news["cards"].as_object().unwrap().len()), (&json!([3, 1, 2]), 1));
    assert!(news["cards"]["3"].as_str().unwrap().contains("Wrong: 9 in r1c1"));

    ana.post(&ana_saves, &save("tab", 1, 0, SOLUTION));
    assert_eq!(events.next().unwrap()["summary"], "3 joined · 1 stuck · 1 done");
    // A change of settings makes the view read the database again.
    server.sql("UPDATE pupils SET joined_at = joined_at - 180000 WHERE name = 'Bo'");
    teacher.form(&teach, &[("action", "lock")]);
    let news = events.next().unwrap();
    assert_eq!((&news["order"], &news["summary"]), (&json!([3, 2, 1]), &json!("3 joined · 2 stuck · 1 done")));
    assert!(news["cards"]["2"].as_str().unwrap().contains("/learn/hidden-single"));

    teacher.form(&teach, &[("action", "delete")]);
    assert_eq!(events.collect::<Vec<_>>(), [json!({})]);
    assert_eq!(
        server.sql(
            "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM pupils) + (SELECT count(*) FROM assignments)"
        ),
        Some(0)
    );
}

#[test]
fn a_teacher_locks_gives_back_renames_closes_and_removes() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    let ((pupil, saves), teacher, moved) = (server.pupil(&join, "Mia"), server.browser(), board(&[(0, '4')]));
    let pupil_path = format!("{teach}/pupils/1");
    pupil.post(&saves, &save("tab", 1, 0, &moved));
    teacher.form(&teach, &[("action", "lock")]);
    let new_device = server.browser();
    assert_eq!(new_device.form(&join, &[("name", "Mia")]).status, 403);

    let code = teacher.form(&pupil_path, &[("action", "return")]).between("data-return-code>", "<").to_lowercase();
    teacher.form(&pupil_path, &[("action", "rename"), ("name", "Mia K")]);
    new_device.follow(&new_device.form(&format!("{join}/return"), &[("back", &code)])).assert_has("Mia K");
    assert_eq!(new_device.get(&format!("{join}/1")).board(), moved);
    assert_eq!(server.browser().form(&format!("{join}/return"), &[("back", &code)]).status, 404);
    new_device.follow(&new_device.form(&format!("{join}/leave"), &[])).assert_lacks("Mia K");

    teacher.form(&teach, &[("action", "close")]);
    let results = || teacher.get(&format!("{teach}/results.csv"));
    results().assert_has("Mia K,1,easy,in progress,1,49,0,0,61").assert_lacks(" late,");
    assert_eq!(pupil.post(&saves, &save("tab", 2, 1, SOLUTION)).json()["saved"], true);
    results().assert_has("Mia K,1,easy,finished,49,49,0,0,61").assert_has(" late,");
    teacher.form(&pupil_path, &[("action", "remove")]);
    assert_eq!(
        (pupil.post(&saves, &save("tab", 2, 1, SOLUTION)).status, server.sql("SELECT count(*) FROM games")),
        (401, Some(0))
    );
}

#[test]
fn an_idle_class_is_deleted_and_an_active_one_stays() {
    let server = Server::start_at("2027-03-01T09:00Z", &[]);
    let [(_, idle), (active, _)] = [(); 2].map(|()| server.class(json!({})));
    let teacher = server.browser();
    let mut live_view = teacher.agent.get(format!("{}{idle}/events", server.origin)).call().unwrap();
    server.run_for_days(200);
    server.pupil(&active, "Mia");
    server.run_for_days(201);
    // The stream ends when the class goes.
    live_view.body_mut().read_to_vec().unwrap();
    assert_eq!((teacher.get(&idle).status, teacher.get(&active).status), (404, 200));
}
