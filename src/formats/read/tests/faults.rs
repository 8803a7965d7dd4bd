//! Whatever looks like a puzzle is read, or reported with its line and cause.

use super::samples::{LINE, outcome, rows, rows_of, solution};

#[track_caller]
fn assert_starts(found: &[String], expected: &[&str]) {
    let agrees = found.len() == expected.len() && found.iter().zip(expected).all(|(one, start)| one.starts_with(start));
    assert!(agrees, "{found:?} is not {expected:?}");
}

#[test]
fn a_fault_is_reported_by_line_and_the_rest_come_through() {
    let mut short_row = rows(".", "");
    short_row[2].pop();
    for (damaged, cause) in [
        (LINE[1..].to_owned(), "Line 3: The puzzle has 80 cells"),
        (format!("{} 4", &LINE[1..]), "Line 3: The puzzle has 80 cells"),
        (LINE.replacen('5', "S", 1), "Line 3: The puzzle holds 'S'"),
        ("4.3E+78".to_owned(), "Line 3: A spreadsheet turned the puzzle into the number 4.3E+78"),
        (format!("{:0<81}", "820095000500700"), "Line 3: A spreadsheet rounded the puzzle"),
        ("https://example.org/play?id=12".to_owned(), "Line 3: This link holds no puzzle"),
        ("https://example.org/p/easy-1798203500555".to_owned(), "Line 3: This link names a puzzle that is saved"),
        ("3x3db#123456789012345".to_owned(), "Line 3: This is a Solo random seed"),
        ("3x3k:zzzc,aaaa___a,15a7a3".to_owned(), "Line 3: The cages of this Solo game do not fit"),
        ("4x4:a1b2c3d4".to_owned(), "Line 3: This Solo game is of the kind 4x4"),
        ("4j:2b3c4_4c3b2,b__b".to_owned(), "Line 3: The regions of this Solo game do not fit"),
        (format!("{LINE}jAAABBB"), "Line 3: The regions have 6 characters"),
        ("1...2.....3....4".to_owned(), "Line 3: The puzzle has 16 cells"),
        (short_row.join("\n"), "Line 5: This row has 8 cells"),
        (rows(".", "")[1..].join("\n"), "Line 3: The grid from here to line 10 has 8 of 9 rows"),
    ] {
        assert_starts(&outcome(format!("{LINE}\n\n{damaged}\n\n{}", rows(".", "").join("\n"))), &[LINE, cause, LINE]);
    }
}

#[test]
fn a_line_cut_at_any_length_is_never_taken_for_a_title() {
    for line in [LINE.to_owned(), LINE.replace('.', "0")] {
        for length in 3..81 {
            assert_starts(&outcome(format!("{line}\n{}\n{line}", &line[..length])), &[LINE, "Line 2: ", LINE]);
        }
    }
}

#[test]
fn a_bad_row_among_stacked_grids_costs_only_its_grid() {
    let other: String = LINE.chars().rev().collect();
    for bad in 0..9 {
        let mut stack = [rows(".", ""), rows_of(&other, ".", ""), rows(".", "")].concat();
        stack[9 + bad].pop();
        let cause = format!("Line {}: This row has 8 cells", 10 + bad);
        assert_starts(&outcome(stack.join("\n")), &[LINE, &cause, LINE]);
        stack.remove(9 + bad);
        assert_starts(&outcome(stack.join("\n")), &[LINE, "Line 10: The grid from here to line 17 has 8", LINE]);
    }
}

#[test]
fn rows_that_lost_their_leading_tabs_are_not_shifted() {
    let trimmed: Vec<String> = rows("", "\t").iter().map(|row| row.trim().to_owned()).collect();
    let found = outcome(trimmed.join("\n"));
    assert!(
        found.len() == 1 && found[0].contains("lost") && found[0].ends_with("Write 0 for each blank."),
        "{found:?}"
    );
    assert_eq!(outcome(rows("", "\t").join("\n").trim()), [LINE]);
}

#[test]
fn a_damaged_puzzle_column_is_not_replaced_by_the_solution() {
    let solution = solution();
    assert_starts(&outcome(format!("quizzes,solutions\n4.3E+78,{solution}")), &["Line 2: A spreadsheet"]);
    assert_starts(&outcome(format!("puzzle,solution\n,{solution}")), &["Line 2: The puzzle column is empty."]);
    assert_starts(&outcome(format!("{},{solution}", &LINE[1..])), &["Line 1: The puzzle has 80 cells"]);
}

#[test]
fn deep_and_cut_off_documents_are_refused() {
    assert_starts(&outcome(format!("<opensudoku>{}", "<a>".repeat(100))), &["Line 1: The XML is nested more than 16"]);
    assert_starts(&outcome("<opensudoku>\n<folder>"), &["Line 2: The file is cut off"]);
    assert_starts(&outcome("[".repeat(1000)), &["No puzzle was found"]);
    assert_starts(
        &outcome(format!("{{\"puzzles\":[\n{{\"puzzle\":\"{LINE}\"}},\n{{\"puz")),
        &["Line 3: The JSON is damaged", LINE],
    );
}

#[test]
fn another_kind_of_file_is_named_with_what_to_do() {
    assert_starts(&outcome(b"%PDF-1.7\n"), &["This is a PDF"]);
    assert_starts(&outcome(b"\x1f\x8b\x08\x00"), &["This is an archive"]);
    assert_starts(&outcome(b"PK\x03\x04"), &["The file is damaged or cut off"]);
}
