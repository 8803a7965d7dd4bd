//! A visitor's dates in Los Angeles, where summer time begins on March 14, 2027.

use crate::support::{Browser, PUZZLE, Server};

const LOS_ANGELES: &str = "America/Los_Angeles";

fn win_daily(browser: &Browser, day: u32) {
    browser.win(&format!("/daily/2027-03-{day:02}/beginner"), 90);
}

#[test]
fn in_the_evening_yesterdays_daily_counts_and_the_one_before_does_not() {
    let server = Server::start_at("2027-03-08T17:15-08:00", &[]);
    let browser = server.visitor().in_zone(LOS_ANGELES);
    for day in [6, 7, 8] {
        win_daily(&browser, day);
    }
    browser.get("/daily").assert_has("2-day streak").assert_has("Today is done");

    // In Tokyo those wins came on the 9th, but a journey does not change the past.
    let browser = browser.in_zone("Asia/Tokyo");
    browser.get("/daily").assert_has("2-day streak").assert_has("Solve any one today");
}

#[test]
fn dates_and_the_streak_hold_across_a_change_of_the_clocks() {
    let server = Server::start_at("2027-03-13T23:30-08:00", &[]);
    let browser = server.visitor().in_zone(LOS_ANGELES);
    let id = browser.save_puzzle(PUZZLE, "Late at night");
    win_daily(&browser, 13);
    server.set_clock("2027-03-14T23:30-07:00");
    win_daily(&browser, 14);

    server.set_clock("2027-03-15T00:30-07:00");
    browser.get("/daily").assert_has(r#"data-today="2027-03-15""#).assert_has("2-day streak");
    let games = browser.get("/games");
    assert_eq!([13, 14, 15].map(|day| games.text.matches(&format!(">March {day}, 2027<")).count()), [2, 1, 0]);
    browser.get(&format!("/p/{id}")).assert_has("March 13, 2027");
    // Sunday night is still the week of the 8th.
    browser.get("/progress").assert_has(">Mar 8<").assert_lacks(">Mar 15<");
}

#[test]
fn a_puzzle_saved_under_a_wrong_clock_misdates_no_later_one() {
    let server = Server::start_at("2028-06-01T12:00Z", &[]);
    server.visitor().save_puzzle(PUZZLE, "Early");
    server.set_clock("2027-03-01T12:00Z");
    let visitor = server.visitor();
    visitor.save_puzzle(PUZZLE, "Later");
    visitor.get("/games").assert_has("March 1, 2027").assert_lacks("2028");
}
