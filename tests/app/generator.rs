//! The forms of the generator's page.

use crate::support::Server;

#[test]
fn symmetric_with_a_level_gives_a_symmetric_puzzle() {
    let server = Server::start();
    let browser = server.browser();
    let is_symmetric =
        |grid: String| grid.chars().zip(grid.chars().rev()).all(|(one, other)| (one == '.') == (other == '.'));
    for kind in ["difficulty:easy", "pattern:medium"] {
        let page = browser.follow(&browser.get(&format!("/generate?kind={kind}&seed=&symmetric=1")));
        assert!(is_symmetric(page.assert_has("nearest grade").board()));
    }
    assert!(is_symmetric(browser.follow(&browser.get("/play/new?symmetric=1&seed=1")).board()));
}

#[test]
fn a_refused_order_comes_back_with_its_choices_and_cause() {
    let server = Server::start();
    let browser = server.browser();
    let page = browser.get("/generate?kind=grade:hard&seed=9999999999999999&symmetric=1");
    assert_eq!(page.assert_has("The seed must be").assert_has(r#"value="9999999999999999""#).status, 400);
    page.assert_has(r#"value="grade:hard" selected"#).assert_has(r#"name="symmetric" value="1" checked"#);
    browser
        .get("/generate?grade=hard&method=pattern&seed=1")
        .assert_has("goes with a difficulty")
        .assert_has("Make to order");
}
