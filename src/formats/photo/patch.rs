//! The picture of one cell, in the form that the classifier takes. The trainer shares this file.

/// Pixels along a side of a cell, from line to line.
pub const SIDE: usize = 32;
/// Pixels at each edge that may hold a grid line.
const MARGIN: usize = 6;

/// Pixels by rows.
#[derive(Clone)]
pub struct Patch(pub [f32; SIDE * SIDE]);

/// The brightness of a cell away from its lines.
#[derive(Clone, Copy)]
pub struct Levels {
    pub paper: f32,
    /// How far the darkest strokes are below the paper.
    pub dark: f32,
    /// How far the lightest strokes are above it.
    pub light: f32,
}

impl Patch {
    pub fn from_fn(mut pixel: impl FnMut(usize, usize) -> f32) -> Self {
        Self(std::array::from_fn(|index| pixel(index % SIDE, index / SIDE)))
    }

    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.0[y * SIDE + x]
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(|x, y| self.at(y, SIDE - 1 - x))
    }

    pub fn levels(&self) -> Levels {
        /// A speck of fewer pixels is no stroke.
        const SPECK: usize = 6;
        let inside = MARGIN..SIDE - MARGIN;
        let mut middle = Vec::with_capacity(SIDE * SIDE);
        inside.clone().for_each(|y| middle.extend_from_slice(&self.0[y * SIDE..][inside.clone()]));
        let count = middle.len();
        let mut ranked = |rank: usize| *middle.select_nth_unstable_by(rank, f32::total_cmp).1;
        let paper = ranked(count / 2);
        Levels { paper, dark: paper - ranked(SPECK), light: ranked(count - 1 - SPECK) - paper }
    }

    /// Paper as 0 and dark ink as about 1. `usual_ink` is how dark the digits of this grid are.
    ///
    /// A pale cell is strengthened only so far, or the grain of blank paper would look like ink.
    pub fn as_ink(&self, usual_ink: f32) -> Self {
        let Levels { paper, dark, .. } = self.levels();
        let full = dark.max(usual_ink * 0.6).max(f32::EPSILON);
        Self(self.0.map(|pixel| ((paper - pixel) / full).clamp(-1.0, 1.5)))
    }
}
