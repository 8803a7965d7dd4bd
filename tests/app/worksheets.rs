use serde_json::json;

use crate::support::{PUZZLE, Server};

#[test]
fn a_new_worksheet_gets_an_address_that_gives_it_again() {
    let server = Server::start();
    let browser = server.browser().with_header("accept", "text/html,*/*");
    let asked = "/worksheet.pdf?kind=grade:easy&symmetric=1&count=3&per_page=2&paper=letter&title=A%26B+%23%C3%A9";
    let redirect = browser.get(&format!("{asked}&seed="));
    let (address, sheet) = (redirect.header("location"), browser.follow(&redirect));
    let seed = address.split_once("seed=").unwrap().1.split('&').next().unwrap();
    sheet.assert_has("%PDF").assert_has("/Count 2");
    assert!(browser.get(address).text == sheet.text);
    assert!(browser.get(&format!("{asked}&seed={seed}")).text == sheet.text, "the redirect keeps every choice");
    assert_ne!(browser.get(asked).header("location"), address);

    let with_key = browser.get(&format!("{address}&answers=1"));
    assert!(with_key.assert_has("/Count 3").text == browser.get(&format!("{asked}&seed={seed}&answers=1")).text);
    browser.follow(&browser.get("/worksheet.pdf?answers=1")).assert_has("/Count 2");
}

#[test]
fn a_sheet_is_in_the_language_of_its_request() {
    let server = Server::start();
    let sheet = |language| server.browser().get(&format!("/worksheet.pdf?seed=1&title=A&lang={language}"));
    sheet("en-XA").assert_has("/Lang(en-XA)").assert_has("Šúďóķú Šáĝá");
    sheet("en").assert_has("/Lang(en)").assert_has("/Title(A)").assert_has("/Creator(Sudoku Saga)");
}

#[test]
fn only_a_browser_is_redirected_and_only_for_new_puzzles() {
    let server = Server::start();
    server.browser().get("/worksheet.pdf").assert_has("%PDF");
    let browser = server.browser().with_header("accept", "text/html,*/*");
    assert!(browser.form("/worksheet.pdf", &[("puzzles", " \n")]).header("location").contains("seed="));
    browser.form("/worksheet.pdf", &[("puzzles", PUZZLE)]).assert_has("%PDF");
}

#[test]
fn every_download_keeps_the_letters_of_its_title() {
    let server = Server::start();
    let browser = server.browser();
    let class = json!({"title": "Élan", "puzzles": [browser.save_puzzle(PUZZLE, "")]});
    let teach =
        browser.post("/api/classes", &class).json()["teacher_url"].as_str().unwrap().replace(&server.origin, "");
    let export = |title: &str| {
        let title: String = form_urlencoded::byte_serialize(title.as_bytes()).collect();
        format!("/export?puzzle={PUZZLE}&format=sdk&title={title}")
    };
    for (path, ascii, encoded) in [
        ("/worksheet.pdf?seed=1&count=1&title=Caf%C3%A9+5".to_owned(), "cafe-5.pdf", "caf%C3%A9-5.pdf"),
        (format!("{teach}/worksheet.pdf"), "elan.pdf", "%C3%A9lan.pdf"),
        (format!("{teach}/results.csv"), "elan-results.csv", "%C3%A9lan-results.csv"),
        (export("数独"), "sudoku.sdk", "%E6%95%B0%E7%8B%AC.sdk"),
        (export("क्"), "sudoku.sdk", "%E0%A4%95%E0%A5%8D.sdk"),
        (export("❤\u{fe0f} ../a;'%\\b"), "a-b.sdk", "a-b.sdk"),
    ] {
        let download = browser.get(&path);
        let names = download.header("content-disposition").split_once("; ").unwrap().1;
        assert_eq!(names, format!("filename=\"{ascii}\"; filename*=UTF-8''{encoded}"));
    }
}
