//! A browser in many classes, and one that keeps no cookies.

use serde_json::json;

use crate::base::repeated_forms::key_of;
use crate::support::{Browser, PUZZLE, Server};

fn cookie_count(browser: &Browser, prefix: &str) -> usize {
    let mut cookies = browser.cookies.lock().unwrap();
    cookies.retain(|_, value| !value.is_empty());
    cookies.keys().filter(|name| name.starts_with(prefix)).count()
}

#[test]
fn a_browser_joins_any_number_of_classes_and_keeps_the_latest() {
    let server = Server::start_with(&["--rate-limit", "0"]);
    let tablet = server.browser();
    let classes: Vec<_> = (0..70).map(|_| server.class(json!({}))).collect();
    for (join, _) in &classes {
        tablet.follow(&tablet.form(join, &[("name", "Mia")])).assert_has(">Mia</bdi>");
    }
    assert_eq!(cookie_count(&tablet, "saga_pupil_"), 60);
    for (join, _) in &classes[10..] {
        tablet.get(join).assert_has(">Mia</bdi>");
    }

    for (_, teach) in &classes[65..] {
        server.browser().form(teach, &[("action", "delete")]);
    }
    tablet.form(&classes[0].0, &[("name", "Leo")]);
    assert_eq!(cookie_count(&tablet, "saga_pupil_"), 56);
}

#[test]
fn a_teachers_list_keeps_the_latest_classes_and_says_so() {
    let server = Server::start_with(&["--rate-limit", "0"]);
    let teacher = server.browser();
    let create = |_| {
        let created = teacher.form("/class", &[("title", "Club"), ("pasted", PUZZLE)]);
        teacher.follow(&created);
        created.header("location").to_owned()
    };
    let links: Vec<String> = (0..90).map(create).collect();
    let list = teacher.get("/class");
    list.assert_has("remembers the 80 most recently active");
    assert!(links[10..].iter().all(|link| list.text.contains(link)));
    assert_eq!(cookie_count(&teacher, "saga_teacher_"), 80);

    server.admin().form(&format!("/admin/classes/{}/delete", &links[89]["/class/".len()..]), &[]);
    teacher.get("/class");
    assert_eq!(cookie_count(&teacher, "saga_teacher_"), 79);
}

#[test]
fn a_browser_that_refuses_cookies_is_told_and_uses_nothing_up() {
    let server = Server::start();
    let (join, teach) = server.class(json!({}));
    server.pupil(&join, "Leo");
    let offer = server.browser().form(&format!("{teach}/pupils/1"), &[("action", "return")]);
    let code = offer.between("data-return-code>", "<");

    for (path, field) in [(join.clone(), ("name", "Mia")), (format!("{join}/return"), ("back", code))] {
        let (browser, key) = (server.browser(), key_of(&server.browser().get(&join), 0));
        let pupils = server.sql("SELECT count(*) FROM pupils");
        let refusal = browser.form(&path, &[("form_key", &key), field]);
        refusal.assert_has("Allow cookies");
        assert_eq!(server.sql("SELECT count(*) FROM pupils"), pupils);
        // This browser has kept the cookie that came with the refusal.
        browser.follow(&browser.form(&path, &[("form_key", &key_of(&refusal, 0)), field])).assert_has("pupil-badge");
    }
}

#[test]
fn a_pupils_cookie_is_renewed_in_use() {
    let server = Server::start();
    let (join, _) = server.class(json!({}));
    let (pupil, _) = server.pupil(&join, "Mia");
    let name = format!("saga_pupil_{}", &join[3..]);
    let cookie = format!("{name}={};", pupil.cookies.lock().unwrap()[&name]);
    for path in [join.clone(), format!("{join}/1")] {
        let page = pupil.get(&path);
        assert!(page.header("set-cookie").starts_with(&cookie), "{path}");
        assert!(page.header("set-cookie").contains("Max-Age=34560000"), "{path}");
    }
}
