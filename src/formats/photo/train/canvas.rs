//! Draws on a patch. Here 0 is paper and 1 is full ink, and lengths are in pixels.

use image::imageops::interpolate_bilinear;
use ndarray::{Array2, ArrayView2};

use crate::fonts::Glyph;
use crate::patch::{Patch, SIDE};

/// Where and how a glyph is set.
#[derive(Clone, Copy)]
pub struct Setting {
    pub center: (f32, f32),
    pub height: f32,
    /// Widens the glyph. Below zero it also mirrors it.
    pub stretch: f32,
    /// Moves the middle up or down, as a share of the height. With `taper`, it stands in for other typefaces.
    pub waist: f32,
    /// Widens the bottom and narrows the top.
    pub taper: f32,
    pub slant: f32,
    pub angle: f32,
    /// Above 1, the strokes grow as if the ink had spread.
    pub weight: f32,
}

impl Setting {
    pub const PLAIN: Self = Self {
        center: (0.0, 0.0),
        height: 1.0,
        stretch: 1.0,
        waist: 0.0,
        taper: 0.0,
        slant: 0.0,
        angle: 0.0,
        weight: 1.2,
    };
}

impl Patch {
    pub const EMPTY: Self = Self([0.0; SIDE * SIDE]);

    /// Adds `ink` at the center of each pixel.
    pub fn add(&mut self, mut ink: impl FnMut(f32, f32) -> f32) {
        for (y, row) in self.0.chunks_exact_mut(SIDE).enumerate() {
            row.iter_mut().enumerate().for_each(|(x, pixel)| *pixel += ink(x as f32 + 0.5, y as f32 + 0.5));
        }
    }

    pub fn add_patch(&mut self, other: &Self, strength: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(pixel, ink)| *pixel += ink * strength);
    }

    pub fn add_glyph(&mut self, glyph: &Glyph, setting: Setting, strength: f32) {
        let (width, height) = (glyph.width() as f32 - 1.0, glyph.height() as f32 - 1.0);
        let scale = (height - 2.0) / setting.height;
        let (sin, cos) = setting.angle.sin_cos();
        let cover = |x: f32, y: f32| {
            let (right, down) = (x * cos + y * sin, y * cos - x * sin);
            let level = down / setting.height;
            let right = (right + setting.slant * down) / (setting.stretch * (1.0 + setting.taper * level));
            let down = down + setting.waist * setting.height * (1.0 - 4.0 * level * level);
            interpolate_bilinear(glyph, right * scale + width / 2.0, down * scale + height / 2.0)
                .map_or(0.0, |at| at[0])
        };
        self.add(|x, y| {
            let (x, y) = (x - setting.center.0, y - setting.center.1);
            if x.abs().max(y.abs()) > setting.height * 0.6 + 1.0 {
                return 0.0;
            }
            let samples = [(-0.35, -0.12), (0.12, -0.35), (0.35, 0.12), (-0.12, 0.35)];
            let sum: f32 = samples.iter().map(|(right, down)| cover(x + right, y + down)).sum();
            (sum / 4.0 * setting.weight).min(1.0) * strength
        });
    }

    /// An endless straight line.
    pub fn add_line(&mut self, through: (f32, f32), angle: f32, width: f32, strength: f32) {
        let (sin, cos) = angle.sin_cos();
        self.add(|x, y| {
            let distance = ((y - through.1) * cos - (x - through.0) * sin).abs();
            (width / 2.0 + 0.5 - distance).clamp(0.0, 1.0) * strength
        });
    }

    pub fn add_disk(&mut self, center: (f32, f32), radius: f32, strength: f32) {
        let distance = |x: f32, y: f32| ((x - center.0).powi(2) + (y - center.1).powi(2)).sqrt();
        self.add(|x, y| (radius + 0.5 - distance(x, y)).clamp(0.0, 1.0) * strength);
    }

    /// A Gaussian blur, with a deviation of its own for each direction.
    pub fn blurred(&self, (across, down): (f32, f32)) -> Self {
        let pixels = ArrayView2::from_shape((SIDE, SIDE), &self.0).expect("a patch is square");
        let blurred = blurring(down).dot(&pixels).dot(&blurring(across).t());
        Self::from_fn(|x, y| blurred[(y, x)])
    }
}

/// For each place on a line, the share that it takes from each other place. The ends go on forever.
fn blurring(deviation: f32) -> Array2<f32> {
    let reach = (deviation * 2.2).ceil() as usize;
    let mut shares = Array2::zeros((SIDE, SIDE));
    for (step, height) in bell(deviation, reach as i32).into_iter().enumerate() {
        (0..SIDE).for_each(|to| shares[(to, (to + step).saturating_sub(reach).min(SIDE - 1))] += height);
    }
    shares
}

fn bell(deviation: f32, reach: i32) -> Vec<f32> {
    let heights: Vec<f32> = (-reach..=reach).map(|step| (-0.5 * (step as f32 / deviation).powi(2)).exp()).collect();
    let sum: f32 = heights.iter().sum();
    heights.iter().map(|height| if *height < 1e-6 { 0.0 } else { height / sum }).collect()
}
