//! The grid editor as a plain form, and the forms of its page.

use serde_json::json;

use crate::support::{Answer, Browser, PUZZLE, SOLUTION, Server, board};

/// Posts the editor's form with these digits in the cells' fields.
pub fn submit(browser: &Browser, cells: &str, others: &[(&str, &str)]) -> Answer {
    let names: Vec<String> = (0..81).map(|index| format!("r{}c{}", index / 9 + 1, index % 9 + 1)).collect();
    let mut fields: Vec<_> = names.iter().enumerate().map(|(at, name)| (name.as_str(), &cells[at..=at])).collect();
    fields.extend(others);
    browser.form("/import", &fields)
}

fn hint(browser: &Browser, board: &str) -> Answer {
    submit(browser, board, &[("puzzle", PUZZLE), ("layer", "own"), ("action", "hint")])
}

pub fn paste(browser: &Browser, path: &str, text: &str) -> Answer {
    let body = format!("--edge\r\nContent-Disposition: form-data; name=\"text\"\r\n\r\n{text}\r\n--edge--\r\n");
    browser.send("POST", path, "multipart/form-data; boundary=edge", body.as_bytes())
}

#[test]
fn a_spoiled_grid_is_sent_back_to_the_paper_with_its_possible_typos() {
    let server = Server::start();
    let browser = server.browser();
    for (moves, text) in [
        (&[(1, '1')][..], "The 1 in r1c2 may be a typo for 2."),
        (&[(8, '.'), (7, '5')], "The 5 in r1c8 may belong in r1c9."),
        (&[(4, '6'), (5, '3')], "The 6 in r1c5 and the 3 in r1c6 may be swapped."),
        (&[(0, '2'), (1, '8'), (2, '.')], "The digits in r1c1 and r1c2 may each belong one cell to the right."),
        (&[(0, '9')], "The 9 in r1c1 may not be a given at all."),
    ] {
        let typed = board(moves);
        let verdict = browser.post("/api/inspect", &json!({"puzzle": typed})).json();
        let true_typo = verdict["typos"].as_array().unwrap().iter().find(|typo| typo["puzzle"] == PUZZLE);
        assert_eq!(true_typo.expect(text)["text"], text);
        let page = submit(&browser, &typed, &[]);
        page.assert_has("First compare the grid with the paper.").assert_has(text).assert_has("possible typo");
        let fix = format!("/import?puzzle={PUZZLE}&#38;before={typed}\">Fix it");
        page.assert_has(&fix.replace('.', "0"));
    }
}

/// The page behind the first link with this text.
pub fn follow_link(browser: &Browser, page: &Answer, text: &str) -> Answer {
    let before = page.between("<main", "</main>").split_once(&format!("\">{text}</a>")).expect(text).0;
    browser.get(&before.rsplit_once("href=\"").unwrap().1.replace("&#38;", "&"))
}

#[test]
fn a_suggested_change_stays_in_view_until_it_is_kept_taken_back_or_typed_over() {
    let server = Server::start();
    let (browser, typed) = (server.browser(), board(&[(1, '1')]));
    let changed = browser.get(&format!("/import?puzzle={PUZZLE}&before={typed}&title=Monday"));
    changed.assert_has("Changed r1c2 from 1 to 2.").assert_has("data-has-changes").assert_has("cell changed");
    for (link, board) in [("Take it back", typed.as_str()), ("Keep it", PUZZLE)] {
        let page = follow_link(&browser, &changed, link);
        assert_eq!(page.assert_lacks("data-has-changes").assert_has("value=\"Monday\"").board(), board);
    }
    let check = |cells: &str| submit(&browser, cells, &[("puzzle", PUZZLE), ("before", &typed)]);
    check(&board(&[(0, '4')])).assert_has("Changed r1c2 from 1 to 2.").assert_lacks("Added 4");
    check(&board(&[(1, '9')])).assert_lacks("data-has-changes");

    let sparse = browser.get(&format!("/import?puzzle={:.<81}", &PUZZLE[..45]));
    follow_link(&browser, &sparse, "Add a clue").assert_has("data-changes>Added ");
}

#[test]
fn mendings_in_doubted_cells_come_first_and_a_cut_list_says_so() {
    let server = Server::start();
    let browser = server.browser();
    let made = browser.post("/api/generate", &json!({"difficulty": "difficult", "seed": 1})).json();
    let puzzle = made["puzzle"].as_str().unwrap();
    let mut cut_lists = 0;
    for (at, _) in puzzle.match_indices(|sign| sign != '.').take(8) {
        let typed = format!("{}.{}", &puzzle[..at], &puzzle[at + 1..]);
        let cells = json!([{"row": at / 9 + 1, "col": at % 9 + 1}]);
        let verdict = browser.post("/api/inspect", &json!({"puzzle": typed, "doubtful": cells})).json();
        assert!(verdict["solutions"] == "one" || verdict["typos"][0]["cells"] == cells, "{verdict}");
        if verdict["more_typos"] == true {
            submit(&browser, &typed, &[]).assert_has("more would fit");
            cut_lists += 1;
        }
    }
    assert!(cut_lists > 0);
    let outside = browser.post("/api/inspect", &json!({"puzzle": puzzle, "doubtful": [{"row": 10, "col": 1}]}));
    assert_eq!(outside.assert_has("r10c1").refusal(), (400, "bad_request".to_owned()));
}

#[test]
fn a_skipped_or_doubled_blank_is_named() {
    let server = Server::start();
    for (typed, text) in [
        (format!("{}{}.", &PUZZLE[..20], &PUZZLE[21..]), "skipped, so that the digits from r3c5 to r9c7"),
        (format!("{}.{}", &PUZZLE[..20], &PUZZLE[20..80]), "typed twice, so that the digits from r3c7 to r9c9"),
    ] {
        let browser = server.browser();
        let mended = follow_link(&browser, submit(&browser, &typed, &[]).assert_has(text), "Fix it");
        assert_eq!(mended.assert_has(" cells, from r3c").board(), PUZZLE);
    }
}

#[test]
fn a_doubled_digit_is_named_and_the_key_after_the_last_cell_is_used() {
    let server = Server::start();
    let (browser, puzzle) = (server.browser(), board(&[(80, '7')]));
    let typed = format!("{}{}", &puzzle[..19], &puzzle[18..80]);
    let inspect = |overrun: u8| browser.post("/api/inspect", &json!({"puzzle": typed, "overrun": overrun}));
    let typos = inspect(7).assert_has("The 5 in r3c2 may have been typed twice").json()["typos"].clone();
    assert_eq!([&typos[0]["puzzle"], &typos[0]["marked"]], [&json!(puzzle), &json!([{"row": 3, "col": 2}])]);
    assert_eq!(inspect(10).assert_has("up to 9").status, 400);
    let page = submit(&browser, &typed, &[]);
    assert_eq!(page.assert_has("clash differs").text.matches(" differs").count(), 1);
}

#[test]
fn own_digits_go_on_to_play_and_a_saved_puzzle_and_never_replace_a_game() {
    let server = Server::start();
    let own = board(&[(0, '4'), (3, '1')]);
    for action in ["play", "save"] {
        let browser = server.visitor();
        let redirect = submit(&browser, &own, &[("puzzle", PUZZLE), ("layer", "own"), ("action", action)]);
        assert_eq!(browser.follow(&redirect).assert_has("name=\"paper\"").board(), own);
        let saved = browser.form(redirect.header("location"), &[("shown", PUZZLE), ("paper", ""), ("r1c1", "9")]);
        assert_eq!(saved.board(), board(&[(0, '9')]));
        assert_eq!(saved.setup()["stored"]["progress"]["untimed"], true);
        let again = browser.follow(&redirect);
        assert_eq!(again.assert_has("other digits in r1c1,").board(), board(&[(0, '9'), (3, '1')]));
    }
    for left_out in [format!("{own}&shared=1"), SOLUTION.to_owned(), "1".repeat(81)] {
        assert_eq!(server.browser().get(&format!("/play?puzzle={PUZZLE}&board={left_out}")).board(), PUZZLE);
    }
    let (join, _) = server.class(json!({}));
    let (pupil, _) = server.pupil(&join, "Ada");
    assert_eq!(pupil.follow(&pupil.get(&format!("/play?puzzle={PUZZLE}&board={own}"))).board(), own);
}

#[test]
fn digits_are_moved_between_printed_and_own() {
    let server = Server::start();
    let (browser, own) = (server.browser(), board(&[(0, '4')]));
    let moved = |cells| submit(&browser, &own, &[("puzzle", PUZZLE), ("layer", "own"), ("move", cells)]);
    let page = moved("R1C1, r1c2 r1c4");
    assert_eq!(page.between("name=\"puzzle\" value=\"", "\""), board(&[(0, '4'), (1, '.')]));
    assert_eq!(page.assert_lacks("data-has-changes").board(), own);
    let refused = moved("r1c1 b7");
    assert_eq!((refused.assert_has("“b7” is no cell").status, refused.board()), (400, own.clone()));
}

#[test]
fn groups_and_tall_boxes_outlast_the_form_and_go_only_with_their_lines() {
    const TALL: &str = "AABBCCAABBCCAABBCCDDEEFFDDEEFFDDEEFF";
    let server = Server::start();
    let browser = server.visitor();
    let grouped = ".2.1....5.........2.6....1...3.....1_d13142425_d212231324142_d3243545566";
    for puzzle in [grouped.to_owned(), format!("1.3.563456.25612.421436543652165214.j{TALL}")] {
        let editor = follow_link(&browser, &paste(&browser, "/import/preview", &puzzle), "Edit");
        let text_of = |name: &str| editor.between(&format!("name=\"{name}\" rows=\"4\" spellcheck=\"false\">"), "<");
        let cells: String =
            (0..9).map(|row| format!("{:.<9}", puzzle[..36].get(row * 6..row * 6 + 6).unwrap_or(""))).collect();
        let post = |cages: &str, action: &str| {
            let rules =
                [("puzzle", puzzle.as_str()), ("regions", text_of("regions")), ("cages", cages), ("action", action)];
            submit(&browser, &cells, &rules)
        };
        for action in ["play", "save"] {
            assert_eq!(browser.follow(&post(text_of("cages"), action)).setup()["puzzle"], puzzle);
        }
        post("", "check").assert_lacks("data-constraints");
        post("r1c1 r1c2\n0: r2c1 r2c2\n?: r3c1 r3c2", "check").assert_has("data-constraints=\"_d1112_d2122_d3132\"");
        post("r1c1", "play").assert_has("has no sum");
    }
    let unfinished = browser.get(&format!("/import?puzzle={}", grouped.replacen('_', "jAAB_", 1)));
    unfinished.assert_has("jAAB_d13142425_").assert_has("r1c3 r1c4 r2c4 r2c5");
}

#[test]
fn a_title_goes_on_to_play_the_solver_and_a_saved_puzzle() {
    let server = Server::start();
    let browser = server.browser();
    let press = |action| submit(&browser, PUZZLE, &[("title", "Tom & <Zoë>"), ("action", action)]);
    for action in ["play", "save"] {
        let page = browser.follow(&press(action));
        page.assert_has("<title>Tom &#38; &#60;Zoë&#62;");
        assert_eq!(page.board(), PUZZLE);
    }
    let solver = press("solve").header("location").to_owned();
    assert!(solver.starts_with("/solve?") && solver.ends_with("&title=Tom%20%26%20%3CZo%C3%AB%3E"), "{solver}");
    browser.follow(&press("play")).assert_has(&solver.replace('&', "&#38;"));
}

#[test]
fn a_refused_editor_comes_back_with_its_grid_and_title() {
    let server = Server::start();
    let browser = server.browser();
    let (long, clashing) = ("x".repeat(81), board(&[(0, '2')]));
    for action in ["save", "play", "solve"] {
        for (cells, title, status, cause) in [
            (PUZZLE, long.as_str(), 400, "The title has 81 characters"),
            (&clashing, "Monday", 422, "The digit 2 is in row 1 twice"),
            (&board(&[(0, 'x')]), "Monday", 400, "these were left blank: r1c1."),
        ] {
            let page = submit(&browser, cells, &[("title", title), ("action", action)]);
            page.assert_has(cause).assert_has(&format!("value=\"{title}\""));
            assert_eq!((page.status, page.board()), (status, cells.replace('x', ".")));
        }
    }
    assert_eq!(server.sql("SELECT count(*) FROM puzzles"), Some(0));
}

#[test]
fn own_digits_get_a_hint_and_outlast_a_switch() {
    let server = Server::start();
    let browser = server.visitor();
    hint(&browser, &board(&[(0, '9')])).assert_has("The solution has something else in r1c1.");
    hint(&browser, SOLUTION).assert_has("You have solved it.");
    let own = board(&[(0, '4')]);
    assert_eq!(hint(&browser, &own).assert_has("<summary>Explain").board(), own);
    assert_eq!(server.sql("SELECT count(*) FROM games"), Some(0));

    let printed = submit(&browser, &own, &[("puzzle", PUZZLE), ("layer", "own"), ("switch", "printed")]);
    assert_eq!((printed.board().as_str(), printed.between("name=\"board\" value=\"", "\"")), (PUZZLE, own.as_str()));
    assert_eq!(submit(&browser, PUZZLE, &[("puzzle", PUZZLE), ("board", &own), ("switch", "own")]).board(), own);
}

#[test]
fn a_class_without_hints_gets_none_from_the_editor() {
    let server = Server::start();
    let teacher = server.browser();
    let created = teacher.form("/class", &[("title", "Club"), ("pasted", PUZZLE)]);
    let code = teacher.follow(&created).between(r#"class="code">"#, "<").to_owned();
    let (pupil, _) = server.pupil(&format!("/c/{code}"), "Mia");
    for digit in ['4', '9'] {
        let typed = board(&[(0, digit)]);
        for page in [hint(&pupil, &typed), submit(&pupil, &typed, &[])] {
            page.assert_has("has turned off").assert_lacks("Fix this first").assert_lacks("Fix it");
            assert_eq!((page.status, page.board()), (403, typed.clone()));
        }
    }
}

#[test]
fn a_refused_import_comes_back_with_the_text_and_the_editors_grid() {
    let server = Server::start();
    let browser = server.browser();
    let editor = browser.get(&format!("/import?puzzle={PUZZLE}"));
    let path = format!("/import/preview{}", editor.between("action=\"/import/preview", "\""));
    for (text, status) in [("", 400), ("Dear Ann", 400), (&board(&[(0, '2')]), 422)] {
        let page = paste(&browser, &path, text);
        page.assert_has("notice-bad");
        assert_eq!((page.status, page.board().as_str()), (status, PUZZLE));
        assert_eq!(page.between("rows=\"3\" spellcheck=\"false\">", "</textarea>").trim(), text);
    }
    let page = browser.upload(&path, &"1".repeat((1 << 20) + 5000));
    assert_eq!((page.assert_has("1 MB at most").status, page.board().as_str()), (413, PUZZLE));
}

#[test]
fn a_refused_preview_comes_back_with_its_puzzles_and_ticks() {
    let server = Server::start();
    let browser = server.browser();
    let (monday, long) = (format!("{PUZZLE} Monday"), format!("{} {}", board(&[(0, '4')]), "x".repeat(81)));
    for path in ["/import/save", "/import/save?then=class", "/import/save?then=worksheet"] {
        let page = browser.form(path, &[("listed", &monday)]);
        page.assert_has("No puzzle is ticked.").assert_has("<strong>Monday").assert_lacks("checked");
        assert_eq!(page.status, 400);
    }
    let page = browser.form("/import/save", &[("listed", &monday), ("listed", &long), ("chosen", &long)]);
    page.assert_has("The title has 81 characters").assert_has("2 puzzles found");
    assert_eq!(page.text.matches("checked").count(), 1);
}

#[test]
fn a_link_to_a_saved_puzzle_is_read_wherever_puzzles_are_pasted() {
    let server = Server::start();
    let browser = server.browser();
    let link = format!("{}/p/{}", server.origin, server.browser().save_puzzle(PUZZLE, "Linked"));
    let (first, last) = (board(&[(0, '4')]), board(&[(3, '1')]));
    let preview = paste(&browser, "/import/preview", &format!("{first}\nTry {link}/solve!\n{link}0\n{last}"));
    preview.assert_has("3 puzzles found").assert_has("Line 3: No puzzle custom-");
    assert!(preview.between("<strong>Line 1", "<strong>Line 4").contains("<strong>Linked"));

    browser.form("/worksheet.pdf", &[("puzzles", &link)]).assert_has("%PDF");
    assert_eq!(browser.form("/class", &[("title", "Club"), ("pasted", &link)]).status, 303);
    server.admin().upload("/admin/import", &link).assert_has("Already saved: 1");
}

#[test]
fn a_forum_post_is_one_puzzle_with_its_position() {
    let (server, solved) = (Server::start(), board(&[(0, '4')]));
    let cells: Vec<String> = solved.chars().map(|cell| cell.to_string().replace('.', "123456789")).collect();
    let grid: Vec<String> = cells.chunks(9).map(|row| row.join("\t")).collect();
    let preview = paste(&server.browser(), "/import/preview", &format!("{PUZZLE}\n\n{}", grid.join("\n")));
    preview.assert_has("1 puzzle found").assert_has("keep your digits and pencil marks");
    let link = preview.between("href=\"/play?puzzle=", "\"").replace('0', ".");
    assert!(link.starts_with(PUZZLE) && link.contains(&format!("board={solved}")), "{link}");
    assert_eq!(follow_link(&server.browser(), &preview, "Edit").assert_has("data-layer=\"own\"").board(), solved);
}
