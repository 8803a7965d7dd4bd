//! The random stream behind every seed.
//!
//! Seeds must give the same puzzle in every release, and `rand` promises that only of its raw ChaCha
//! output. The range and the shuffle are therefore our own, and must never change.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::grid::{Cell, CellSet};

/// The largest seed: JavaScript holds whole numbers exactly up to here.
pub const MAX_SEED: u64 = (1 << 53) - 1;

#[derive(Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self::with_stream(seed, 0)
    }

    /// One of several unrelated streams from the same seed.
    pub fn with_stream(seed: u64, stream: u8) -> Self {
        let mut key = [0; 32];
        key[8] = stream;
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to, but not including, a small `bound`. The bias is under `bound / 2^32`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// One of these cells, if there are any.
    pub fn pick(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len()))
    }

    /// The Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers below `N` in a random order.
    pub fn permutation<const N: usize>(&mut self) -> [usize; N] {
        let mut order = std::array::from_fn(|index| index);
        self.shuffle(&mut order);
        order
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_order_is_about_as_likely() {
        let mut random = Random::new(1);
        let mut counts = HashMap::new();
        for _ in 0..6000 {
            *counts.entry(random.permutation::<3>()).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
