//! Figures that a few stray values do not move.

/// The value with `rank` smaller ones before it.
pub fn ranked(values: impl IntoIterator<Item = f32>, rank: usize) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

/// Zero if there are no values.
pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let values: Vec<f32> = values.into_iter().collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { ranked(values, middle) }
}
