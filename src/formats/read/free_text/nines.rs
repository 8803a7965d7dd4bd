//! Cuts the rows of a block, or the columns of nine rows, into the nines that make grids.
//!
//! Lines with content must all be accounted for. Spare lines may be blank lines of a grid, or may lie around one.

use std::ops::Range;

/// Groups of line numbers, in order. A group of nine is a grid. Any other group is content that makes none.
pub fn split(is_content: &[bool], is_sound: &dyn Fn(&[usize]) -> bool) -> Vec<Vec<usize>> {
    let count = is_content.len();
    if count == 9 || count.is_multiple_of(9) && is_content.iter().all(|&is_content| is_content) {
        let has_content = is_content.contains(&true);
        return (0..count).step_by(9).filter(|_| has_content).map(nine_from).collect();
    }
    // Sound grids fix where their neighbors end, so that one bad grid does not take the others with it.
    let (mut groups, mut done, mut next) = (Vec::new(), 0, 0);
    while let Some(line) = (next..count).find(|&line| is_content[line]) {
        // A sound grid starts with one empty line at most, since two could be swapped.
        let earliest = if line > done && !is_content[line - 1] { line - 1 } else { line };
        let mut starts = (earliest..=line).filter(|&start| start + 9 <= count && is_sound(&nine_from(start)));
        next = line + 1;
        if let (Some(start), None) = (starts.next(), starts.next()) {
            groups.extend(split_by_count(done..start, is_content, is_sound));
            groups.push(nine_from(start));
            (done, next) = (start + 9, start + 9);
        }
    }
    groups.extend(split_by_count(done..count, is_content, is_sound));
    groups
}

fn split_by_count(lines: Range<usize>, is_content: &[bool], is_sound: &dyn Fn(&[usize]) -> bool) -> Vec<Vec<usize>> {
    let content: Vec<usize> = lines.clone().filter(|&line| is_content[line]).collect();
    let (Some(&first), Some(&last)) = (content.first(), content.last()) else { return Vec::new() };
    let length = (last + 1 - first).next_multiple_of(9);
    let covers_content = |&start: &usize| start + length > last && start + length <= lines.end;
    let mut starts: Vec<usize> = (lines.start..=first).filter(covers_content).collect();
    if starts.len() > 1 {
        starts.retain(|&start| is_sound(&nine_from(start)));
    }
    if content.len().is_multiple_of(9) && content.chunks(9).all(|nine| is_evenly_spaced(nine) || is_sound(nine)) {
        content.chunks(9).map(<[usize]>::to_vec).collect()
    } else if let [start] = starts[..] {
        (start..start + length).step_by(9).map(nine_from).collect()
    } else {
        vec![content]
    }
}

/// Spare lines may part all lines of a grid, or its boxes. Elsewhere they are more likely its own empty lines.
fn is_evenly_spaced(nine: &[usize]) -> bool {
    let step = nine[1] - nine[0];
    nine.chunks(3).all(|three| three[1] - three[0] == step && three[2] - three[1] == step)
}

fn nine_from(start: usize) -> Vec<usize> {
    (start..start + 9).collect()
}
