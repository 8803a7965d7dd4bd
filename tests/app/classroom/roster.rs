//! The teacher's list, cards, shared devices and merging.

use serde_json::json;

use crate::support::{Browser, Server, board, save};

/// The path in a pupil's QR code, and their short code.
fn card(teacher: &Browser, teach: &str, pupil_id: u32) -> (String, String) {
    let page = teacher.get(&format!("{teach}/cards?pupil={pupil_id}"));
    let link = page.between("data-card-link=\"", "\"").replace(&teacher.origin, "");
    (link, page.between("data-card-code>", "<").to_owned())
}

#[test]
fn a_card_signs_its_pupil_in_anywhere_until_it_is_replaced() {
    let server = Server::start();
    let (teacher, (join, teach)) = (server.visitor(), server.class(json!({"pupils": ["Amina", "Leo"]})));
    teacher.form(&teach, &[("action", "lock")]);
    let (link, code) = card(&teacher, &teach, 1);
    let (school, home) = (server.visitor(), server.visitor());
    school.get(&link).assert_has("Amina");
    school.get(&join).assert_lacks("Amina");
    school.follow(&school.form(&link, &[])).assert_has("Amina");
    school.play(&format!("{join}/1"), 5, 0, |_, _| board(&[(0, '4')]));

    let type_code = |code: &str| home.form(&format!("{join}/return"), &[("card", code)]).status;
    assert_eq!(type_code(&code.to_lowercase()), 303);
    assert_eq!(home.get(&format!("{join}/1")).board(), board(&[(0, '4')]));

    teacher.form(&format!("{teach}/pupils/1"), &[("action", "card")]);
    home.get(&join).assert_lacks("Amina");
    assert_eq!([type_code(&code), school.form(&link, &[]).status], [404, 404]);
    assert_eq!(type_code(&card(&teacher, &teach, 1).1), 303);
}

#[test]
fn guessing_cards_shuts_out_the_guesser_and_not_the_school() {
    let server = Server::start();
    let [(join, teach), (other_join, _)] = [(); 2].map(|()| server.class(json!({"pupils": ["Amina"]})));
    let (link, code) = card(&server.browser(), &teach, 1);
    let type_code = |browser: &Browser, code: &str| browser.form(&format!("{join}/return"), &[("card", code)]).status;
    let guesser = server.visitor();
    assert_eq!((0..17).filter(|_| type_code(&guesser, "CDFHCDFH") == 404).count(), 15);
    assert_eq!([type_code(&guesser, &code), type_code(&server.visitor(), &code)], [429, 303]);

    assert!((0..250).any(|_| type_code(&server.browser(), "CDFHCDFH") == 429));
    assert_eq!(server.visitor().form(&link, &[]).status, 303);
    server.pupil(&other_join, "Leo");
}

#[test]
fn names_can_be_tapped_only_once_the_teacher_allows_it() {
    let server = Server::start();
    let (teacher, (join, teach)) = (server.visitor(), server.class(json!({"pupils": ["Amina", "Leo"]})));
    server.class(json!({"pupils": ["Outsider"]}));
    let tablet = server.visitor();
    let tap = |id| tablet.form(&format!("{join}/name"), &[("pupil", id)]);
    assert_eq!(tap("1").assert_lacks("Amina").status, 403);

    teacher.form(&format!("{teach}/pupils"), &[("action", "settings"), ("allow", "tap"), ("allow", "no-clock")]);
    assert_eq!(tap("3").status, 404);
    tablet.follow(&tap("1")).assert_has("Amina").assert_lacks("Leo").assert_lacks("AI Solver");
    tablet.get(&format!("{join}/1")).assert_has("hides-clock").assert_lacks("AI Solver");
    tablet.get(&join).assert_has("Tap your name").assert_lacks("to go").assert_lacks("Only your teacher sees");
}

#[test]
fn the_first_lesson_has_the_sites_links_only_outside_a_class() {
    let server = Server::start();
    let browser = server.visitor();
    for (query, has_links) in [("", true), ("?class=CDF", false)] {
        let grid = browser.follow(&browser.get(&format!("/start/grid{query}")));
        for page in [browser.get(&format!("/start/row{query}")), grid] {
            assert_eq!(["AI Solver", "Worksheets"].map(|link| page.text.contains(link)), [has_links; 2], "{query}");
        }
    }
}

#[test]
fn merging_keeps_the_further_attempt_and_both_devices() {
    let server = Server::start();
    let (teacher, (join, teach)) = (server.visitor(), server.class(json!({})));
    teacher.form(&format!("{teach}/work/1"), &[("action", "repeat")]);
    let [(first, _), (second, old_saves)] = ["Amina", "Amina"].map(|name| server.pupil(&join, name));
    first.win(&format!("{join}/2"), 70);
    first.play(&format!("{join}/1"), 5, 0, |_, _| board(&[(0, '4')]));
    second.play(&format!("{join}/1"), 5, 0, |_, _| board(&[(0, '4'), (3, '1')]));

    teacher.form(&format!("{teach}/pupils/1/merge?other=2"), &[]);
    teacher.get(&format!("{teach}/results.csv")).assert_lacks("Amina (2)").assert_has("finished");
    let moved = board(&[(0, '4'), (3, '1'), (6, '7')]);
    assert_eq!(second.get(&format!("{join}/1")).board(), board(&[(0, '4'), (3, '1')]));
    assert_eq!(second.post(&old_saves, &save("tab", 2, 1, &moved)).json()["saved"], true);
    assert_eq!(first.get(&format!("{join}/1")).board(), moved);
}

#[test]
fn animal_names_stay_within_the_limit() {
    let server = Server::start();
    let (teacher, (_, teach)) = (server.visitor(), server.class(json!({"pupils": ["Mia", "Leo", "mia", "Sam"]})));
    let submit =
        |action, field, value: &str| teacher.form(&format!("{teach}/pupils"), &[("action", action), (field, value)]);
    teacher.get(&format!("{teach}/pupils")).assert_has("mia (2)");
    submit("animals", "count", "197").assert_has("That makes 201 pupils");
    teacher.follow(&submit("animals", "count", "196")).assert_has("200 pupils").assert_has("Otter");
}
