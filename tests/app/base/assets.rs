//! How long browsers may keep the bundled files.

use crate::support::Server;

#[test]
fn a_file_may_be_kept_only_under_the_hash_that_pages_and_the_worker_name() {
    let server = Server::start();
    let browser = server.browser();
    let worker = browser.get("/service-worker.js");
    let hash = worker.between(r#"self.ASSETS="/static/"#, "\"");
    assert!(hash.len() == 10 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()), "{hash}");
    let page = browser.get("/rules");
    page.assert_has(&format!("/static/{hash}/css/site.css")).assert_has(&format!("/static/{hash}/icons.svg#"));

    let current = browser.get(&format!("/static/{hash}/css/site.css"));
    assert_eq!((current.status, current.header("cache-control")), (200, "public, max-age=31536000, immutable"));
    for version in ["latest", "0123456789"] {
        let other = browser.get(&format!("/static/{version}/css/site.css"));
        assert_eq!((other.header("cache-control"), &other.text), ("no-cache", &current.text));
    }
}
