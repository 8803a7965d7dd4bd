//! A pupil's own pages, and the ways from the rest of the site back to them.

use serde_json::{Value, json};

use crate::support::{Answer, PUZZLE, SOLUTION, Server, board, save, save_with_wins, win};

/// What a page holds for following its class.
pub fn watch_of(page: &Answer) -> Value {
    serde_json::from_str(page.between(r#"id="class-watch">"#, "</script>")).unwrap()
}

#[test]
fn every_address_of_a_pupils_grid_leads_to_the_classs_board() {
    let server = Server::start();
    let (join, teach) = server.class(json!({"solver": true}));
    let (pupil, _) = server.pupil(&join, "Mia");
    let (own_board, id) = (format!("{join}/1"), pupil.save_puzzle(PUZZLE, "Mine"));
    let copies = [
        format!("/play?puzzle={PUZZLE}"),
        format!("/play?puzzle={}", board(&[(0, '4')])),
        format!("/vim?puzzle={PUZZLE}"),
        format!("/p/{id}"),
        "/custom".to_owned(),
    ];
    for path in &copies {
        assert_eq!(pupil.get(path).header("location"), own_board, "{path}");
        assert_eq!(server.visitor().get(path).status, 200, "{path}");
    }
    for solver in [format!("/solve?puzzle={PUZZLE}"), format!("/p/{id}/solve")] {
        pupil.get(&solver).assert_has(&format!(r#"<a href="{own_board}">"#));
    }
    let posted = pupil.form(&copies[0], &[("r1c1", "4")]);
    assert_eq!(posted.status, 307);
    pupil.form(posted.header("location"), &[("r1c1", "4")]);
    assert_eq!(pupil.get(&own_board).board(), board(&[(0, '4')]));

    // Work that is closed or done leaves the grid free.
    server.browser().form(&teach, &[("action", "close")]);
    assert_eq!(pupil.get(&copies[0]).status, 200);
    server.browser().form(&teach, &[("action", "reopen")]);
    pupil.win(&own_board, 60);
    assert_eq!(pupil.get(&copies[0]).status, 200);
}

#[test]
fn a_pass_hands_in_one_puzzle_and_reads_nothing() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    let (mia, saves) = server.pupil(&join, "Mia");
    let (leo, _) = server.pupil(&join, "Leo");
    let [pass, leos_pass] =
        [&mia, &leo].map(|pupil| watch_of(&pupil.get(&format!("{join}/1")))["work"]["pass"].clone());
    let hand_in = |pass: &Value, save: &Value| {
        leo.post(&saves.replace("/games", "/unsent"), &json!({"pass": pass, "save": save}))
    };
    // Mia has gone on with the puzzle on another device.
    let elsewhere = board(&[(0, '4')]);
    mia.post(&saves, &save("home", 1, 0, &elsewhere));
    let won = save_with_wins(1, 0, SOLUTION, &[win("attempt", 75, "", 0)]);
    let mut other_puzzle = won.clone();
    other_puzzle["puzzle"] = elsewhere.clone().into();
    assert_eq!([hand_in(&leos_pass, &won).status, hand_in(&pass, &other_puzzle).status], [403, 403]);

    for _ in 0..2 {
        assert_eq!(hand_in(&pass, &won).json(), json!({"saved": true}));
    }
    let results = server.browser().get(&format!("{teach}/results.csv"));
    assert!(results.between("Mia,", "\n").contains(",finished,"));
    let stored = mia.get(&format!("{join}/1")).setup()["stored"].clone();
    assert_eq!(stored["progress"]["board"], elsewhere);
    let waiting: Vec<_> =
        stored["unmerged"].as_array().unwrap().iter().map(|copy| &copy["progress"]["board"]).collect();
    assert_eq!(waiting, [SOLUTION]);

    for (action, status) in [("card", 403), ("remove", 404)] {
        server.browser().form(&format!("{teach}/pupils/1"), &[("action", action)]);
        assert_eq!(hand_in(&pass, &won).status, status, "{action}");
    }
}

#[test]
fn asking_after_a_class_is_no_way_to_guess_its_code() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    let (browser, whose) = (server.visitor(), json!({"class_id": 1}));
    let statuses: Vec<u16> = (0..16).map(|_| browser.post("/api/classes/CCCCCC/state", &whose).status).collect();
    assert_eq!(statuses[14..], [404, 429]);

    let browser = server.visitor();
    server.browser().form(&teach, &[("action", "delete")]);
    for _ in 0..20 {
        assert_eq!(
            browser.post(&format!("/api/classes/{}/state", &join[3..]), &whose).json()["ending"],
            "class_deleted"
        );
    }
}

#[test]
fn the_list_shows_no_digit_of_a_puzzle_until_it_is_solved() {
    let server = Server::start();
    let (join, _) = server.class(json!({}));
    let (pupil, _) = server.pupil(&join, "Mia");
    let digits_shown = || {
        let list = pupil.get(&join);
        let texts = list.between(r#"<svg class="thumbnail""#, "</svg>").split("</text>");
        texts.flat_map(|text| text.rsplit('>').next().unwrap().chars()).filter(char::is_ascii_digit).count()
    };
    assert_eq!(digits_shown(), 0);
    pupil.play(&format!("{join}/1"), 1, 0, |_, _| board(&[(0, '4')]));
    assert_eq!(digits_shown(), 0);
    pupil.win(&format!("{join}/1"), 60);
    assert_eq!(digits_shown(), 81);
}

#[test]
fn the_work_due_soonest_comes_first() {
    let server = Server::start_at("2027-03-01T09:00Z", &[]);
    let (join, teach) = server.class(json!({}));
    let teacher = server.browser();
    let id = teacher.save_puzzle(PUZZLE, "");
    for day in [2, 9, 4, 5, 6, 7, 8] {
        let work = json!({"title": format!("Day {day}"), "puzzles": [id], "due": format!("2027-03-0{day}")});
        assert_eq!(teacher.post(&format!("{teach}/assignments"), &work).status, 201);
    }
    let pupil = server.browser();
    assert_eq!(pupil.form(&join, &[("name", "Mia")]).header("location"), format!("{join}/2"));
    let list = pupil.get(&join);
    let days: String = list.text.split("<h2>Day ").skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!(days, "245678");
}

#[test]
fn each_start_of_the_tutorial_has_an_empty_grid_and_no_review() {
    let server = Server::start();
    let tablet = server.visitor();
    let first = tablet.get("/start/grid").header("location").to_owned();
    let blank = tablet.get(&first).board().find('.').unwrap();
    tablet.form(&first, &[(&format!("r{}c{}", blank / 4 + 1, blank % 4 + 1), "1")]);
    assert_eq!(&tablet.get(&first).board()[blank..=blank], "1");
    let next = tablet.follow(&tablet.get("/start/grid"));
    assert_eq!(next.setup()["puzzle"], next.board());
    next.assert_lacks("data-review-place");
}

#[test]
fn a_wrong_class_code_keeps_the_cards_code() {
    let server = Server::start();
    let refusal = server.visitor().form("/c/CCCCCC/return", &[("card", "CDFHCDFH")]);
    refusal.assert_has("no class with this code").assert_has(r#"name="card" value="CDFHCDFH""#);
}

#[test]
fn a_game_of_the_browsers_own_stays_open_unless_the_device_is_shared() {
    let server = Server::start();
    let ((join, teach), browser, moved) = (server.class(json!({})), server.visitor(), board(&[(0, '4')]));
    browser.play("/play", 5, 0, |_, _| moved.clone());
    browser.form(&join, &[("name", "Mia")]);
    assert_eq!(browser.get("/play").board(), moved);
    server.browser().form(&format!("{teach}/pupils"), &[("action", "settings"), ("allow", "tap")]);
    assert_eq!(browser.get("/play").header("location"), format!("{join}/1"));
}
