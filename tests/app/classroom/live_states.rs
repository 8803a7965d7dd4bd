//! What Live and Progress claim about a pupil.

use serde_json::json;

use crate::classroom::records::Class;
use crate::support::{PUZZLE, board};

fn state(class: &Class, query: &str) -> String {
    class.teacher.get(&format!("{}{query}", class.teach)).between(r#"class="pupil is-"#, "\"").to_owned()
}

#[test]
fn nobody_is_stuck_on_a_puzzle_that_they_do_not_have_open() {
    let class = Class::start(json!({}));
    class.teacher.form(&class.page("work"), &[("title", "Week 2"), ("count", "2"), ("kind", "grade:beginner")]);
    let (mia, _) = class.server.pupil(&class.join, "Mia");
    mia.win(&format!("{}/2", class.join), 60);
    let at = |time: &str| {
        class.server.set_clock(&format!("2027-03-01T{time}-08:00"));
        state(&class, "")
    };
    assert_eq!([at("09:04"), state(&class, "?assignment=1"), at("09:15")], ["between", "away", "away"]);

    mia.get(&format!("{}/3", class.join));
    assert_eq!([at("09:16"), at("09:19")], ["working", "stuck"]);
    mia.play(&format!("{}/1", class.join), 5, 0, |_, _| board(&[(0, '9')]));
    assert_eq!([at("09:20"), state(&class, "?assignment=2"), at("09:40")], ["stuck", "away", "away"]);
}

#[test]
fn a_gain_that_hints_bought_earns_no_praise() {
    let class = Class::start(json!({}));
    let [mia, leo] = ["Mia", "Leo"].map(|name| class.server.pupil(&class.join, name).0);
    let praise = |pupil: u32| class.teacher.get(&class.page(&format!("pupils/{pupil}"))).text.contains("tag-good");
    let solve = |number: u32, seconds| {
        for (pupil, hints) in [(&mia, 1), (&leo, if number == 1 { 1 } else { 16 })] {
            pupil.play(&format!("{}/{number}", class.join), seconds, hints, |_, solution| solution.to_owned());
        }
        [1, 2].map(praise)
    };
    assert_eq!(solve(1, 600), [false, false]);
    class.teacher.form(&class.page("work"), &[("title", "Again"), ("pasted", PUZZLE)]);
    assert_eq!(solve(2, 100), [true, false]);
    class.teacher.form(&class.page("work"), &[("title", "Harder"), ("count", "1"), ("kind", "grade:medium")]);
    assert_eq!(solve(3, 100), [true, false]);
}

#[test]
fn a_look_is_a_start_and_nobody_is_stuck_on_closed_work() {
    let class = Class::start(json!({}));
    class.server.pupil(&class.join, "Mia").0.play(&format!("{}/1", class.join), 0, 0, |givens, _| givens.to_owned());
    assert_eq!(class.results(&["status"]), ["in progress"]);
    class.server.set_clock("2027-03-01T09:04-08:00");
    assert_eq!(state(&class, ""), "stuck");
    class.teacher.form(&class.page("work/1"), &[("action", "close")]);
    assert_eq!(state(&class, ""), "away");
}
