//! Every form that makes or removes something, sent twice.

use std::io::Write;
use std::net::TcpStream;
use std::thread;

use serde_json::json;

use crate::support::{Answer, Browser, PUZZLE, Server, board, eventually};

/// The key of the page's form with this number, counted from 0.
pub fn key_of(page: &Answer, form: usize) -> String {
    page.text.split(r#"name="form_key" value=""#).nth(form + 1).expect("the form has a key")[..32].to_owned()
}

fn send(browser: &Browser, path: &str, key: &str, fields: &[(&str, &str)]) -> Answer {
    browser.form(path, &[&[("form_key", key)], fields].concat())
}

/// Sends the form three times at once and then again, each time with the cookies from before the first.
/// All answers must be the same. The browser gets the last.
fn send_repeatedly(server: &Server, browser: &Browser, path: &str, key: &str, fields: &[(&str, &str)]) -> Answer {
    let send_from_copy = || {
        let copy = server.browser();
        copy.cookies.lock().unwrap().clone_from(&browser.cookies.lock().unwrap());
        send(&copy, path, key, fields)
    };
    let early = thread::scope(|scope| [(); 3].map(|()| scope.spawn(send_from_copy)).map(|sent| sent.join().unwrap()));
    let last = send(browser, path, key, fields);
    let summary = |answer: &Answer| {
        let cookies: Vec<_> = answer.headers.get_all("set-cookie").iter().cloned().collect();
        (answer.status, answer.header("location").to_owned(), cookies, answer.text.clone())
    };
    for answer in &early {
        assert_eq!(summary(answer), summary(&last));
    }
    assert!(last.status < 400, "{}", last.text);
    last
}

#[test]
fn joining_returning_and_removing_happen_once() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    let [sam, teacher, new_device] = [(); 3].map(|()| server.browser());
    sam.follow(&send_repeatedly(&server, &sam, &join, &key_of(&sam.get(&join), 0), &[("name", "Sam")]));
    teacher.get(&teach).assert_has("1 joined");

    let details = format!("{}/pupils/1", join.replace("/c/", "/class/"));
    let page = teacher.get(&details);
    let offer = send_repeatedly(&server, &teacher, &details, &key_of(&page, 0), &[("action", "return")]);
    let code = [("back", offer.between("data-return-code>", "<"))];
    let return_path = format!("{join}/return");
    let returned = send_repeatedly(&server, &new_device, &return_path, &key_of(&new_device.get(&join), 1), &code);
    new_device.follow(&returned).assert_has(">Sam</bdi>");
    let stranger = server.browser();
    assert_eq!(send(&stranger, &return_path, &key_of(&stranger.get(&join), 1), &code).status, 404);

    let renewed = send(&teacher, &details, &key_of(offer.assert_has("Make a new code"), 0), &[("action", "return")]);
    assert_ne!(renewed.between("data-return-code>", "<"), code[0].1);

    let removed = send_repeatedly(&server, &teacher, &details, &key_of(&page, 1), &[("action", "remove")]);
    teacher.follow(&removed).assert_has("0 pupils");
}

#[test]
fn a_class_is_made_once_and_deleted_without_a_404() {
    let server = Server::start();
    let (teacher, admin) = (server.browser(), server.admin());
    let (key, fields) = (key_of(&teacher.get("/class"), 0), [("title", "Club"), ("count", "2")]);
    let created = send_repeatedly(&server, &teacher, "/class", &key, &fields);
    assert_eq!(server.sql("SELECT count(*) FROM classes"), Some(1));
    let delete_key = key_of(&teacher.follow(&created), 0);
    send_repeatedly(&server, &teacher, created.header("location"), &delete_key, &[("action", "delete")]);

    // Back to the first form makes a new class, and does not lead to the deleted one.
    let again = teacher.follow(&send(&teacher, "/class", &key, &fields));
    let path = format!("/admin/classes/{}/delete", again.between(r#"class="code">"#, "<"));
    send_repeatedly(&server, &admin, &path, &key_of(&admin.get("/admin/classes"), 0), &[]);
    assert_eq!(server.sql("SELECT count(*) FROM classes"), Some(0));
}

#[test]
fn puzzles_are_saved_once() {
    let server = Server::start();
    let saved = || server.sql("SELECT count(*) FROM puzzles").unwrap();
    // Until the first answer brings a cookie, only the form's key shows that the sender is the same.
    for page in ["/import", "/generate?kind=difficulty:easy&seed=1"] {
        let (browser, key, before) = (server.browser(), key_of(&server.browser().get(page), 0), saved());
        let first = send_repeatedly(&server, &browser, "/puzzles", &key, &[("puzzle", PUZZLE)]);
        send(&browser, "/puzzles", &key, &[("puzzle", PUZZLE), ("title", "Another")]);
        browser.follow(&first).assert_has("Another");
        assert_eq!(saved(), before + 1);
    }
    let key = key_of(&server.browser().upload("/import/preview", PUZZLE), 0);
    let chosen = [("chosen", PUZZLE), ("chosen", &board(&[(0, '4')]))];
    send_repeatedly(&server, &server.browser(), "/import/save", &key, &chosen);
    assert_eq!(saved(), 4);
}

#[test]
fn the_next_child_at_a_cached_form_is_somebody_new() {
    let server = Server::start();
    let (join, _) = server.class(json!({}));
    let tablet = server.browser();
    let key = key_of(&tablet.get(&join), 0);
    let join_as = |name| {
        tablet.follow(&send(&tablet, &join, &key, &[("name", name)])).between("<bdi data-pupil-name>", "<").to_owned()
    };
    assert_eq!([join_as("Sam"), join_as("Sam")], ["Sam", "Sam"]);
    tablet.form(&format!("{join}/leave"), &[]);
    assert_eq!(join_as("Sam"), "Sam (2)");
}

#[test]
fn an_old_join_page_asks_before_it_takes_or_replaces_the_pupil_who_is_signed_in() {
    let server = Server::start();
    let (join, _) = server.class(json!({}));
    let tablet = server.browser();
    let [first_tab, second_tab] = [(); 2].map(|()| key_of(&tablet.get(&join), 0));
    send(&tablet, &join, &first_tab, &[("name", "Zoe")]);
    for name in ["Zoe", "zoe", "Ali"] {
        let answer = tablet.follow(&send(&tablet, &join, &second_tab, &[("name", name)]));
        answer.assert_has("<bdi>Zoe</bdi> has already joined");
    }
    assert_eq!(server.sql("SELECT count(*) FROM pupils"), Some(1));
}

#[test]
fn a_board_left_open_does_not_save_into_the_next_pupils_game() {
    let server = Server::start();
    let (join, _) = server.class(json!({}));
    let (tablet, _) = server.pupil(&join, "Mia");
    let puzzle = format!("{join}/1");
    let mias_page = tablet.get(&puzzle);
    tablet.form(&format!("{join}/leave"), &[]);
    tablet.form(&join, &[("name", "Leo")]);

    let save = |page: &Answer| {
        tablet.form(&puzzle, &[("pupil", page.between(r#"name="pupil" value=""#, "\"")), ("r1c1", "4")])
    };
    save(&mias_page).assert_has("belongs to the pupil who was here before");
    let leos_page = tablet.get(&puzzle);
    assert_eq!([leos_page.board(), save(&leos_page).board()], [PUZZLE.to_owned(), board(&[(0, '4')])]);
}

#[test]
fn a_refused_form_can_be_tried_again() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    let (pupil, teacher) = (server.browser(), server.browser());
    let key = key_of(&pupil.get(&join), 0);
    for (action, status) in [("lock", 403), ("unlock", 303)] {
        teacher.form(&teach, &[("action", action)]);
        assert_eq!(send(&pupil, &join, &key, &[("name", "Sam")]).status, status);
    }
}

#[test]
fn a_form_whose_sender_hung_up_is_not_done_again() {
    let server = Server::start();
    let teacher = server.browser();
    let key = key_of(&teacher.get("/class"), 0);
    let body = format!("form_key={key}&title=Club&pasted={PUZZLE}");
    let mut first = TcpStream::connect(server.origin.trim_start_matches("http://")).unwrap();
    let head = "POST /class HTTP/1.1\r\nHost: x\r\nContent-Type: application/x-www-form-urlencoded";
    write!(first, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    eventually(|| server.sql("SELECT count(*) FROM classes") == Some(1));
    drop(first);
    teacher.follow(&send(&teacher, "/class", &key, &[("title", "Club"), ("pasted", PUZZLE)])).assert_has("Club");
    assert_eq!(server.sql("SELECT count(*) FROM classes"), Some(1));
}
