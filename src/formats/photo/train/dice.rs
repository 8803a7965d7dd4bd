//! The seeded chances that the drawn cells depend on.

use std::ops::Range;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::patch::SIDE;

pub const CELL: f32 = SIDE as f32;
pub const MIDDLE: f32 = CELL / 2.0;

pub struct Dice(pub ChaCha8Rng);

impl Dice {
    pub fn within(&mut self, range: Range<f32>) -> f32 {
        self.0.random_range(range)
    }

    pub fn whole(&mut self, range: Range<usize>) -> usize {
        self.0.random_range(range)
    }

    /// Up to `reach` either way, and mostly near zero.
    pub fn around(&mut self, reach: f32) -> f32 {
        self.within(0.0..reach) - self.within(0.0..reach)
    }

    pub fn by_chance(&mut self, chance: f64) -> bool {
        self.0.random_bool(chance)
    }

    /// Around the middle of the cell.
    pub fn place(&mut self, reach: f32) -> (f32, f32) {
        (MIDDLE + self.around(reach), MIDDLE + self.around(reach))
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.whole(0..items.len())]
    }
}
