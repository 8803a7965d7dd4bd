//! Two entries that are one child.

use serde_json::json;

use crate::classroom::records::Class;
use crate::support::{Answer, SOLUTION, board, eventually, save, with_its_win};

fn merge(class: &Class, kept: u32, other: u32) -> Answer {
    class.teacher.form(&class.page(&format!("pupils/{kept}/merge?other={other}")), &[])
}

fn undo(class: &Class, kept: u32, other: &str) -> Answer {
    class.teacher.form(&class.page(&format!("pupils/{kept}")), &[("action", "unmerge"), ("other", other)])
}

#[test]
fn a_merge_names_both_keeps_every_attempt_and_can_be_undone() {
    for (is_varied, kept, other) in [(false, 1, 2), (false, 2, 1), (true, 1, 2), (true, 2, 1)] {
        let class = Class::start(json!({"varied": is_varied}));
        let [first, second] = ["Mia", "Mimi"].map(|name| class.server.pupil(&class.join, name).0);
        let puzzle = format!("{}/1", class.join);
        first.play(&puzzle, 600, 4, |_, solution| solution.to_owned());
        class.server.set_clock("2027-03-02T09:00-08:00");
        second.win(&puzzle, 45);
        let rows = || class.results(&["seconds", "hints", "date", "wins", "best_seconds"]);
        let apart = class.server.browser().get(&class.page("results.csv")).text;

        let question = class.teacher.get(&class.page(&format!("pupils/{kept}/merge?other={other}")));
        question.assert_has(">Mia<").assert_has(">Mimi<").assert_has("1 solved, last played Mar 2");
        assert_eq!(rows().len(), 2);
        let page = class.teacher.follow(&merge(&class, kept, other));
        page.assert_has("solved in 10:00").assert_has("solved in 0:45");
        assert_eq!(rows(), ["600|4|2027-03-01|2|45"]);
        class.teacher.get(&class.page("work")).assert_has("1 of 1 finished");
        assert_eq!(class.teacher.get(&class.teach).text.matches("data-pupil=").count(), 1);

        class.teacher.follow(&undo(&class, kept, &other.to_string())).assert_has("separate again");
        assert_eq!(class.server.browser().get(&class.page("results.csv")).text, apart);
        first.get(&class.join).assert_has(">Mia<");
        second.get(&class.join).assert_has(">Mimi<");
    }
}

#[test]
fn merges_are_undone_in_any_order_and_a_removal_takes_them_all() {
    let class = Class::start(json!({}));
    let moves = [(0, '4'), (3, '1'), (6, '7')];
    for (count, name) in (1..).zip(["Mia", "Mimi", "Wilhelmina"]) {
        class.server.pupil(&class.join, name).0.play(&format!("{}/1", class.join), 5, 0, |_, _| board(&moves[..count]));
    }
    let rows = || class.results(&["name", "right"]);
    merge(&class, 1, 2);
    merge(&class, 3, 1).assert_has("Another entry was merged into “Mia”");
    merge(&class, 1, 3);
    assert_eq!(rows(), ["Mia|3"]);
    assert_eq!(class.teacher.get(&class.page("pupils/1")).text.matches("unfinished after").count(), 3);

    assert_eq!(["2", "3", "2"].map(|other| undo(&class, 1, other).status), [303, 303, 400]);
    assert_eq!(rows(), ["Mia|1", "Mimi|2", "Wilhelmina|3"]);

    merge(&class, 1, 3);
    class.teacher.form(&class.page("pupils/1"), &[("action", "remove")]);
    assert_eq!(rows(), ["Mimi|2"]);
    eventually(|| !class.server.files_hold("Wilhelmina"));
}

#[test]
fn a_board_that_was_open_during_a_merge_is_still_saved_and_won() {
    let class = Class::start(json!({"varied": true}));
    let [(first, _), (second, saves)] = ["Mia", "Mimi"].map(|name| class.server.pupil(&class.join, name));
    let path = format!("{}/1", class.join);
    first.play(&path, 5, 0, |givens, solution| format!("{}{}", &solution[..40], &givens[40..]));
    let puzzle = second.get(&path).setup()["puzzle"].take();
    let solution = class.server.browser().post("/api/solve", &json!({"puzzle": puzzle})).json()["solution"].take();
    merge(&class, 1, 2);

    for (serial, board, result) in [(1, &puzzle, "in progress|5"), (2, &solution, "finished|61")] {
        let mut moved = save("tab", serial, serial - 1, board.as_str().unwrap());
        moved["puzzle"] = puzzle.clone();
        let moved = if *board == solution { with_its_win(moved) } else { moved };
        assert_eq!(second.post(&saves, &moved).json()["saved"], true);
        assert_eq!(class.results(&["status", "seconds"]), [result]);
    }
    undo(&class, 1, "2");
    assert_eq!(class.results(&["name", "status"]), ["Mia|in progress", "Mimi|finished"]);
}

#[test]
fn open_boards_of_one_grid_stay_apart_through_a_wrong_merge() {
    let class = Class::start(json!({}));
    let [(mia, mias), (leo, leos)] = ["Mia", "Leo"].map(|name| class.server.pupil(&class.join, name));
    let (further, wrong) = (board(&[(0, '4'), (3, '1')]), board(&[(0, '9')]));
    mia.post(&mias, &save("mia", 1, 0, &wrong));
    leo.post(&leos, &save("leo", 1, 0, &further));
    merge(&class, 1, 2);
    assert_eq!(class.teacher.get(&class.page("pupils/1/merge?other=2")).status, 303);

    let replies = [mia.post(&mias, &save("mia", 2, 1, &wrong)), leo.post(&leos, &save("leo", 2, 1, &further))];
    let outcomes = replies.map(|reply| ["saved", "set_aside"].map(|field| reply.json()[field] == true));
    assert_eq!(outcomes, [[true, true], [true, false]]);
    let path = format!("{}/1", class.join);
    assert_eq!(mia.play(&path, 9, 0, |_, _| further.clone()).json()["set_aside"], false);
    undo(&class, 1, "2");
    assert_eq!([mia, leo].map(|pupil| pupil.get(&path).board()), [wrong, further]);
}

#[test]
fn undoing_a_merge_gives_only_work_that_is_still_due() {
    let class = Class::start(json!({"pupils": ["Mia", "Leo"]}));
    merge(&class, 1, 2);
    class.assign(json!({"title": "Week 2", "due": "2027-03-19"}));
    class.assign(json!({"title": "Overdue", "due": "2027-03-05"}));
    class.server.set_clock("2027-03-10T09:00-08:00");
    undo(&class, 1, "2");
    assert_eq!(class.results(&["name", "assignment"])[3..], ["Leo|Year 5", "Leo|Week 2"]);
}

#[test]
fn a_board_that_was_opened_during_a_merge_is_handed_in_after_its_undoing() {
    let class = Class::start(json!({}));
    let [(mia, _), (leo, _)] = ["Mia", "Leo"].map(|name| class.server.pupil(&class.join, name));
    let path = format!("{}/1", class.join);
    leo.play(&path, 5, 0, |_, _| board(&[(0, '4')]));
    merge(&class, 1, 2);
    let page = mia.get(&path);
    undo(&class, 1, "2");

    let unsent = page.setup()["endpoints"]["save"].as_str().unwrap().replace("games", "unsent");
    mia.post(&unsent, &json!({"pass": page.between(r#""pass":""#, "\""), "save": save("mia", 1, 1, SOLUTION)}));
    assert_eq!(class.results(&["name", "status"]), ["Mia|not started", "Leo|finished"]);
}
