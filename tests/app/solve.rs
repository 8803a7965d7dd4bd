//! The solver's page, from a player's marks and under a title.

use serde_json::{Value, json};

use crate::support::{Answer, Browser, PUZZLE, SOLUTION, Server, board};

fn steps_of(page: &Answer) -> Vec<Value> {
    serde_json::from_str(page.between(r#"id="steps">"#, "</script>")).unwrap()
}

fn solve(browser: &Browser, puzzle: &str, board: &str, marks: &[String]) -> Answer {
    browser.get(&format!("/solve?puzzle={puzzle}&board={board}&candidates={}&mode=expert", marks.join("-")))
}

/// The marks of a player who has found every digit of `PUZZLE`, and written none.
fn right_marks() -> Vec<String> {
    SOLUTION.chars().map(String::from).collect()
}

fn cell_of(mark: &Value) -> usize {
    (mark["row"].as_u64().unwrap() * 9 + mark["col"].as_u64().unwrap() - 10) as usize
}

fn has_ruled_out_in(page: &Answer, cell: usize) -> bool {
    page.setup()["ruled_out"].as_array().unwrap().iter().any(|mark| cell_of(mark) == cell)
}

#[test]
fn the_solve_goes_on_from_marks_at_every_point_of_a_hard_puzzle() {
    let server = Server::start();
    let browser = server.browser();
    let generated = browser.post("/api/generate", &json!({"technique": "x-wing", "seed": 1})).json();
    let puzzle = generated["puzzle"].as_str().unwrap();
    let steps = steps_of(&browser.get(&format!("/solve?puzzle={puzzle}&mode=expert")));
    assert!(steps.iter().any(|step| step["technique"] == "x-wing"));

    let (mut board, mut marks) = (puzzle.to_owned(), vec!["123456789".to_owned(); 81]);
    for (index, step) in steps.iter().enumerate() {
        for mark in step["placements"].as_array().into_iter().flatten() {
            board.replace_range(cell_of(mark)..=cell_of(mark), &mark["digit"].to_string());
        }
        let Some(eliminations) = step["eliminations"].as_array() else { continue };
        for mark in eliminations {
            marks[cell_of(mark)] = marks[cell_of(mark)].replace(&mark["digit"].to_string(), "");
        }
        let page = solve(&browser, puzzle, &board, &marks);
        assert_eq!(steps_of(page.assert_has("starts from your marks")), steps[index + 1..]);
    }
}

#[test]
fn marks_that_lost_the_right_digit_are_named_and_set_aside() {
    let server = Server::start();
    let browser = server.browser();
    assert!(has_ruled_out_in(&solve(&browser, PUZZLE, PUZZLE, &right_marks()), 0));

    let mut marks = right_marks();
    marks[0] = "1".to_owned();
    let page = solve(&browser, PUZZLE, &board(&[(3, '9')]), &marks);
    page.assert_has("Your marks in r1c1 have lost the right digit").assert_has("The digit in r1c4 is not");
    assert_eq!([0, 3, 6].map(|cell| has_ruled_out_in(&page, cell)), [false, false, true]);
    let mut solved = PUZZLE.to_owned();
    for mark in steps_of(&page).iter().map(|step| &step["placements"][0]) {
        solved.replace_range(cell_of(mark)..=cell_of(mark), &mark["digit"].to_string());
    }
    assert_eq!(solved, SOLUTION);
}

#[test]
fn the_page_says_when_it_does_not_use_the_marks() {
    let server = Server::start();
    let browser = server.browser();
    let mut marks = right_marks();
    let classic = browser.get(&format!("/solve?puzzle={PUZZLE}&candidates={}", marks.join("-")));
    assert_eq!(classic.assert_has("does not use your marks").setup()["ruled_out"], json!([]));
    marks[0].clear();
    let partial = solve(&browser, PUZZLE, PUZZLE, &marks);
    assert_eq!(partial.assert_has("Some blanks have no marks").setup()["ruled_out"], json!([]));
    assert_eq!(solve(&browser, PUZZLE, PUZZLE, &marks[1..]).assert_has("81 strings").status, 400);
}

#[test]
fn a_title_names_only_an_unsaved_puzzle_and_stays_text() {
    let server = Server::start();
    let browser = server.browser();
    let page = browser.get(&format!("/solve?puzzle={PUZZLE}&title=%3Cb%3E%26+x"));
    page.assert_has("<title>AI Solver: &#60;b&#62;&#38; x").assert_lacks("<b>&");
    page.assert_has(&format!("/play?puzzle={}&#38;title=%3Cb%3E%26%20x", PUZZLE.replace('.', "0")));
    let long = browser.get(&format!("/solve?puzzle={PUZZLE}&title={}", "x".repeat(81)));
    long.assert_has(&format!("AI Solver: {}… ·", "x".repeat(79)));
    let id = browser.save_puzzle(PUZZLE, "Saved");
    browser.get(&format!("/p/{id}/solve?title=Other")).assert_has("<title>AI Solver: Saved");
}
