use std::sync::LazyLock;

use super::DigitSet;

const MAX_SUM: usize = 45;

/// By count of digits, and then by sum.
static COMBINATIONS: LazyLock<[[Vec<DigitSet>; MAX_SUM + 1]; 10]> = LazyLock::new(|| {
    let mut table = [const { [const { Vec::new() }; MAX_SUM + 1] }; 10];
    let mut sets: Vec<DigitSet> = (0..=DigitSet::ALL.bits()).map(DigitSet::from_bits).collect();
    sets.sort_by_key(|digits| digits.to_string());
    sets.into_iter().for_each(|digits| table[digits.len()][digits.sum()].push(digits));
    table
});

/// Every way to make the sum from so many different digits of 1 to 9.
pub fn combinations(count: usize, sum: usize) -> &'static [DigitSet] {
    COMBINATIONS.get(count).and_then(|by_sum| by_sum.get(sum)).map_or(&[], Vec::as_slice)
}
