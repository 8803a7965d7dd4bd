//! What the teacher's windows and the projector show and change.

use serde_json::json;

use crate::support::{Browser, PUZZLE, SOLUTION, Server, board, save, with_its_win};

/// A class of two puzzles, with Mia at the first.
struct Lesson {
    server: Server,
    join: String,
    teach: String,
    mia: Browser,
    saves: String,
}

impl Lesson {
    fn start() -> Self {
        let server = Server::start();
        let teacher = server.browser();
        let puzzles = format!("{PUZZLE}\n{}", board(&[(0, '4')]));
        let created = teacher.form("/class", &[("title", "Club"), ("pasted", &puzzles)]);
        let join = format!("/c/{}", teacher.follow(&created).between(r#"class="code">"#, "<"));
        let (mia, saves) = server.pupil(&join, "Mia");
        Self { join, teach: teacher.teacher_link(created.header("location")), mia, saves, server }
    }

    fn open(&self, number: u32) {
        assert_eq!(self.mia.get(&format!("{}/{number}", self.join)).status, 200);
    }

    #[track_caller]
    fn assert_card(&self, texts: &[&str]) {
        let page = self.server.browser().get(&self.teach);
        let card = page.between(r#"<li class="pupil"#, "</li>");
        assert!(texts.iter().all(|text| card.contains(text)), "not all of {texts:?} in {card}");
    }
}

#[test]
fn a_card_follows_the_pupil_to_the_puzzle_that_they_open() {
    let lesson = Lesson::start();
    let wrong = board(&[(0, '9')]);
    lesson.mia.post(&lesson.saves, &save("tab", 1, 0, &wrong));
    lesson.assert_card(&["Puzzle 1 of 2", "Stuck"]);
    lesson.open(2);
    // The first board's last save arrives late.
    lesson.mia.post(&lesson.saves, &save("tab", 2, 1, &wrong));
    lesson.assert_card(&["Puzzle 2 of 2", "Working"]);
    lesson.mia.post(&lesson.saves, &save("tab", 3, 2, &board(&[(0, '4')])));
    lesson.assert_card(&["Puzzle 1 of 2", "Working"]);
}

#[test]
fn coming_back_ends_away_but_a_reload_does_not_end_stuck() {
    let lesson = Lesson::start();
    lesson.server.sql("UPDATE pupils SET joined_at = joined_at - 180000");
    lesson.open(1);
    lesson.assert_card(&["Stuck"]);
    lesson.server.sql("UPDATE pupils SET joined_at = joined_at - 3600000");
    lesson.assert_card(&["Away"]);
    lesson.open(1);
    lesson.assert_card(&["Puzzle 1 of 2", "Working"]);
}

#[test]
fn a_done_card_counts_every_puzzle() {
    let lesson = Lesson::start();
    for puzzle in [PUZZLE.to_owned(), board(&[(0, '4')])] {
        let mut win = save("tab", 1, 0, SOLUTION);
        win["puzzle"] = puzzle.into();
        win["progress"]["hints"] = 2.into();
        win["progress"]["tried"] = ",,,9".into();
        assert_eq!(lesson.mia.post(&lesson.saves, &with_its_win(win)).status, 200);
    }
    lesson.assert_card(&["Done", "All 2 solved", "97/97", "2 mistakes", "4 hints", "2:02"]);
}

#[test]
fn a_form_changes_only_the_ticks_that_were_flipped_on_it() {
    let server = Server::start();
    let (_, teach) = server.class(json!({}));
    let teacher = server.browser();
    let shown = || teacher.get(&teach).between(r#"name="shown" value=""#, "\"").to_owned();
    let apply = |fields: &[(&str, &str)]| teacher.form(&teach, &[&[("action", "help")], fields].concat());
    assert_eq!(shown(), "hints check");
    apply(&[("shown", "hints check"), ("allow", "check")]);
    apply(&[("shown", "hints check"), ("allow", "hints"), ("allow", "check"), ("allow", "solver")]);
    assert_eq!(shown(), "check solver");
    apply(&[("shown", ""), ("allow", "hints")]);
    assert_eq!(shown(), "hints check solver");
    apply(&[("allow", "solver")]);
    assert_eq!(shown(), "solver");
}

#[test]
fn edits_that_arrive_together_all_stay() {
    let server = Server::start();
    let (_, teach) = server.class(json!({}));
    let edits: [&[(&str, &str)]; 3] = [&[("action", "lock")], &[("action", "close")], &[("action", "help")]];
    for _ in 0..20 {
        server.sql("UPDATE classes SET locked = 0, closed = 0; UPDATE assignments SET hints = 1");
        std::thread::scope(|scope| {
            for edit in edits {
                scope.spawn(|| server.browser().form(&teach, edit));
            }
        });
        assert_eq!(server.sql("SELECT locked AND c.closed AND NOT hints FROM classes c, assignments"), Some(1));
    }
}

#[test]
fn the_projector_invites_only_while_pupils_can_join() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    let teacher = server.browser();
    let after = |action| {
        teacher.form(&teach, &[("action", action)]);
        teacher.get(&format!("{join}/projector"))
    };
    after("lock").assert_has("Joining is locked").assert_lacks("Scan the code");
    after("unlock").assert_has("Scan the code");
    after("close").assert_has("This class is closed").assert_lacks("Scan the code");
}

#[test]
fn wrong_codes_do_not_shut_the_teacher_out_of_the_projector() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    let (teacher, guesser) = (server.browser(), server.browser());
    let projector = format!("{join}/projector");
    let link = format!("{projector}{}", teacher.get(&teach).between(&projector, "\""));
    assert!((0..500).any(|_| guesser.get("/c/CCCCC").status == 429));
    teacher.get(&link).assert_has("Scan the code");
    assert!(!link.contains(&teach[3..11]));
    for guess in [projector.clone(), format!("{projector}?pass=0000000000000000")] {
        assert_eq!(guesser.get(&guess).status, 429);
    }
}

#[test]
fn a_teacher_who_joined_their_own_class_is_told_so_and_can_leave() {
    let Lesson { server: _server, mia: teacher, teach, .. } = Lesson::start();
    let page = teacher.get(&teach);
    page.assert_has("also in the class as <bdi>Mia</bdi>");
    teacher.form(page.between(r#"notice-with-button" method="post" action=""#, "\""), &[]);
    teacher.get(&teach).assert_lacks("also in the class");
}
