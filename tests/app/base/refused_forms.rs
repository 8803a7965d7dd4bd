//! A refused form comes back with its input and the cause.

use serde_json::json;

use crate::support::{Answer, PUZZLE, Server, board};

#[track_caller]
fn assert_refused(answer: &Answer, status: u16, cause: &str, kept: &[&str]) {
    let alert = answer.between(r#"notice-bad" role="alert">"#, "</p>");
    assert!(answer.status == status && alert.contains(cause), "{}: {alert}", answer.status);
    let markup = answer.text.split_whitespace().collect::<Vec<_>>().join(" ");
    for text in kept {
        assert!(markup.contains(text), "no {text:?} in {markup}");
    }
}

fn first_pupil_page(server: &Server, teach: &str) -> String {
    format!("{teach}/pupils/{}", server.browser().get(teach).between("/pupils/", "\""))
}

#[test]
fn the_worksheet_form() {
    let server = Server::start();
    let browser = server.browser();
    let ask = |query: &str| browser.get(&format!("/worksheet.pdf?{query}"));
    let answer = ask("title=%22%3E%F0%9F%8E%89&grade=hard&symmetric=1&count=7&per_page=6&paper=letter&answers=1");
    let kept = [
        r#"value="&#34;&#62;🎉""#,
        r#""grade:hard" selected"#,
        r#"name="symmetric" value="1" checked"#,
        r#"value="7""#,
        r#""6" checked"#,
        r#""letter" checked"#,
        r#"name="answers" value="1" checked"#,
        r#"value="" aria-describedby="seed-help""#,
    ];
    assert_refused(&answer, 400, "cannot print “🎉”", &kept);
    for (query, cause, kept) in [
        ("count=0", "from 1 to 200", r#"value="0""#),
        ("seed=9999999999999999", "The seed must", r#"value="9999999999999999""#),
        ("per_page=3", "1, 2, 4 or 6", r#""4" checked"#),
        ("paper=a3", "A4 or Letter", r#""a4" checked"#),
        ("kind=grade:odd", "no such grade", "Make the PDF"),
    ] {
        assert_refused(&ask(&format!("title=Mine&{query}")), 400, cause, &[r#"value="Mine""#, kept]);
    }
    assert_refused(&ask("answers=1&answers=1"), 400, "answers", &["Make the PDF"]);
    assert_refused(&browser.form("/worksheet", &[]), 400, "No puzzle is ticked", &["Make the PDF"]);

    let puzzles = format!("\n{PUZZLE}\n{}", board(&[(0, '2')]));
    let answer = browser.form("/worksheet.pdf", &[("title", "Mine"), ("puzzles", &puzzles)]);
    assert_refused(answer.assert_has(&format!(">\n{puzzles}</textarea>")), 400, "Line 3", &[r#"value="Mine""#]);
}

#[test]
fn the_teachers_worksheet_form() {
    let server = Server::start();
    let browser = server.browser();
    let teach = browser.form("/class", &[("title", "Club 🎉"), ("pasted", PUZZLE)]).header("location").to_owned();
    let ask = |query: &str| browser.get(&format!("{teach}/worksheet.pdf?{query}"));
    let action = format!(r#"action="{teach}/worksheet.pdf""#);

    let answer = ask("title=Go+%F0%9F%9A%80&per_page=2&paper=letter");
    let kept = [&action, r#"value="Go 🚀""#, r#""2" checked"#, r#""letter" checked"#, r#"name="answers" value="1">"#];
    assert_refused(&answer, 400, "cannot print “🚀”", &kept);
    assert_refused(&ask("title="), 400, "cannot print “🎉”", &[r#"value="Club 🎉""#]);
    assert_refused(&ask("title=Club&paper=a3"), 400, "A4 or Letter", &[r#"value="Club""#]);
    assert_refused(&ask("title=a&title=b"), 400, "title", &[&action]);
}

#[test]
fn the_class_form() {
    let server = Server::start();
    let browser = server.browser();
    let (clash, long_title) = (board(&[(0, '2')]), "x".repeat(81));
    for (title, count, pasted, cause) in [
        (" ", "1", "", "needs a title"),
        (&long_title, "1", "", "81 characters"),
        ("Club", "21", "", "from 0 to 20"),
        ("Club", "20", "", "That makes 21 puzzles"),
        ("Club", "1", &clash, "Line 1"),
    ] {
        let typed = [("title", title), ("count", count), ("pasted", pasted)];
        let chosen = [("kind", "grade:hard"), ("saved", PUZZLE), ("allow", "varied")];
        let kept: [&str; 6] = [
            &format!(r#"value="{title}""#),
            &format!(r#"value="{count}""#),
            &format!("{pasted}</textarea>"),
            &format!(r#"value="{PUZZLE}" checked"#),
            r#""grade:hard" selected"#,
            r#""varied" checked"#,
        ];
        assert_refused(&browser.form("/class", &[typed, chosen].concat()), 400, cause, &kept);
    }
    assert_refused(&browser.form("/class/draft", &[]), 400, "No puzzle is ticked", &["Create the class"]);
    assert_refused(
        &browser.form("/class", &[("pasted", &"1".repeat(256 << 10))]),
        413,
        "larger",
        &["Create the class"],
    );
}

#[test]
fn the_teachers_changes_to_a_class_and_a_pupil() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    server.pupil(&join, "Ada");
    let (browser, pupil) = (server.browser(), first_pupil_page(&server, &teach));
    let rename = |name: &str| browser.form(&pupil, &[("action", "rename"), ("name", name)]);

    let long_name = "y".repeat(31);
    assert_refused(&rename(&long_name), 400, "31 characters", &[&format!(r#"value="{long_name}""#)]);
    assert_refused(&browser.form(&pupil, &[("action", "promote")]), 400, "promote", &[r#"value="Ada""#]);
    assert_refused(&browser.form(&teach, &[("action", "promote")]), 400, "promote", &["Projector view"]);

    server.sql("CREATE TRIGGER no_class_edits BEFORE UPDATE ON classes BEGIN SELECT raise(FAIL, 'no'); END");
    server.sql("CREATE TRIGGER no_pupil_edits BEFORE UPDATE ON pupils BEGIN SELECT raise(FAIL, 'no'); END");
    assert_refused(&rename("Grace"), 500, "went wrong", &[r#"value="Grace""#]);
    let answer = browser.form(&teach, &[("action", "help"), ("allow", "solver")]);
    assert_refused(&answer, 500, "went wrong", &[r#""solver" checked"#, r#"value="hints">"#]);
}
