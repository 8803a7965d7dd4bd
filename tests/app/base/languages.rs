//! The pseudo-language stands in for any language but English.

use serde_json::{Value, json};

use crate::support::{Answer, Browser, PUZZLE, Server};

fn accepting(server: &Server, languages: &str) -> Browser {
    server.browser().with_header("accept-language", languages)
}

fn language_of(page: &Answer) -> &str {
    page.between(r#" lang=""#, "\"")
}

fn is_accented(text: &Value) -> bool {
    !text.as_str().unwrap().split(' ').any(|word| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic()))
}

#[test]
fn the_address_beats_the_cookie_which_beats_the_browsers_languages() {
    let server = Server::start();
    let browser = accepting(&server, "en-XA");
    for (path, language) in [
        ("/", "en-XA"),
        ("/?lang=en", "en"),
        ("/", "en"),
        ("/?lang=unknown", "en"),
        ("/?lang=en-xa", "en-XA"),
        ("/no-such-page", "en-XA"),
    ] {
        assert_eq!(language_of(browser.get(path).assert_has(r#" dir="ltr""#)), language, "{path}");
    }
}

#[test]
fn a_scripts_request_keeps_its_pages_language_and_never_undoes_a_switch() {
    let server = Server::start();
    let ask = |name, value| {
        let answer = server.browser().with_header("cookie", "saga_lang=en-XA").with_header(name, value).get("/rules");
        let cookies = answer.headers.get_all("set-cookie");
        (language_of(&answer).to_owned(), cookies.iter().any(|cookie| cookie.as_bytes().starts_with(b"saga_lang")))
    };
    assert_eq!(ask("accept", "text/html,*/*"), ("en-XA".into(), true));
    assert_eq!(ask("accept", "*/*"), ("en-XA".into(), false));
    assert_eq!(ask("saga-language", "en"), ("en".into(), false));
}

#[test]
fn the_browsers_best_known_language_is_taken_and_not_remembered() {
    let server = Server::start();
    for (accepted, language) in [
        ("en;q=0.5, en-XA;q=0.8", "en-XA"),
        ("en-XA;q=0.5, en", "en"),
        ("en-GB, en-XA;q=0.9", "en"),
        ("xx-YY, en-XA;q=0.1", "en-XA"),
        ("en-XA;q=0", "en"),
        ("xx", "en"),
        ("*", "en"),
        (";;,q=,-;q=high", "en"),
        ("xx;q=NaN, yy;q=NaN, en;q=0.1", "en"),
        ("", "en"),
    ] {
        let browser = accepting(&server, accepted);
        assert_eq!(language_of(&browser.get("/rules")), language, "{accepted}");
        assert!(!browser.cookies.lock().unwrap().contains_key("saga_lang"));
    }
}

#[test]
fn json_has_its_sentences_in_the_readers_language_and_its_codes_in_english() {
    let server = Server::start();
    let browser = accepting(&server, "en-XA");
    let refusal = &browser.get("/api/nothing").json()["error"];
    assert!(refusal["code"] == "not_found" && is_accented(&refusal["message"]), "{refusal}");

    let puzzle = json!({"puzzle": PUZZLE});
    let rated = browser.post("/api/rate", &puzzle).json();
    let in_english = server.browser().post("/api/rate", &puzzle).json();
    assert!(is_accented(&rated["text"]) && !is_accented(&in_english["text"]), "{rated}");
    assert_eq!([&rated["grade"], &rated["technique"]], [&in_english["grade"], &in_english["technique"]]);
}

#[test]
fn readers_do_not_get_one_anothers_menu_board_or_steps() {
    let server = Server::start();
    let (english, other) = (server.browser(), accepting(&server, "en-XA"));
    let id = server.visitor().save_puzzle(PUZZLE, "");
    server.admin().form(&format!("/admin/puzzles/{id}"), &[("action", "feature")]);
    let steps = format!("/offline/steps?puzzle={PUZZLE}");
    for (browser, is_english) in [(&english, true), (&other, false), (&english, true)] {
        // Without a cookie, both have the same cached menu.
        browser.cookies.lock().unwrap().clear();
        let page = browser.get("/play");
        for text in ["Demo 2", "Live-Custom", "Row 1, column 1, blank"] {
            assert_eq!(page.text.contains(text), is_english, "{text}");
        }
        let packed = browser.get(&steps);
        assert_eq!(is_accented(&packed.json()["solve"]["guides"][0]["name"]), !is_english);
        assert_eq!([page.header("cache-control"), packed.header("cache-control")], ["private, no-cache"; 2]);
    }
}

#[test]
fn a_form_with_a_key_is_answered_in_the_readers_language() {
    let server = Server::start();
    let (key, title) = ("a".repeat(32), "x".repeat(81));
    let fields = [("form_key", key.as_str()), ("puzzle", PUZZLE), ("title", &title)];
    let refused = accepting(&server, "en-XA").form("/puzzles", &fields);
    assert_eq!((refused.status, language_of(&refused)), (400, "en-XA"));
    refused.assert_lacks("characters");
}

#[test]
fn the_pseudo_language_is_in_no_menu() {
    let server = Server::start();
    for path in ["/", "/play", "/rules", "/class", "/privacy"] {
        server.browser().get(path).assert_lacks("en-XA");
    }
}

#[test]
fn a_label_goes_along_to_the_solver_and_back_and_is_never_stored() {
    let server = Server::start();
    let browser = server.visitor();
    let link_in = |markup: &str, start: &str| {
        markup.split('"').rfind(|part| part.starts_with(start)).unwrap().replace("&#38;", "&")
    };
    let solver = browser.get(&link_in(&browser.get("/play").text, "/solve?"));
    solver.assert_has("<title>AI Solver: Demo 1 — Classic");
    let play = link_in(&solver.text, "/play?");
    assert!(play.contains("&label=Demo"), "{play}");
    browser.form(&play, &[("r1c1", "4")]);
    browser.get(&play).assert_has("<h1>Demo 1 — Classic</h1>");
    assert_eq!(server.sql("SELECT count(*) FROM games WHERE title IS NULL"), Some(1));
}
