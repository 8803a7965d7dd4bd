//! A small convolutional network that tells what a cell holds. The trainer shares this file.

use ndarray::{Array1, Array2};

use super::patch::{Patch, SIDE};

/// The classes are a blank, the printed digits 1 to 9, and those that follow here.
pub const CLASSES: usize = 22;
pub const BLANK: usize = 0;
/// A blot, a letter, or a printed digit that is not upright.
pub const UNREADABLE: usize = 10;
/// Handwriting that is no digit.
pub const SCRIBBLE: usize = 20;
/// A killer's cell, whatever else it holds.
pub const CAGED: usize = 21;

/// The class of a handwritten digit.
pub const fn written(digit: usize) -> usize {
    UNREADABLE + digit
}

/// A weight is stored in 16 bits, as a multiple of this.
pub const WEIGHT_STEP: f32 = 1.0 / 8192.0;

/// A convolution without padding. One whose window covers its input is a dense layer.
#[derive(Clone, Copy)]
pub struct Shape {
    pub side: usize,
    pub inputs: usize,
    pub window: usize,
    pub stride: usize,
    pub outputs: usize,
}

const SHAPES: [Shape; 5] = [
    Shape { side: SIDE, inputs: 1, window: 6, stride: 2, outputs: 24 },
    Shape { side: 14, inputs: 24, window: 4, stride: 2, outputs: 48 },
    Shape { side: 6, inputs: 48, window: 3, stride: 1, outputs: 64 },
    Shape { side: 4, inputs: 64, window: 4, stride: 1, outputs: 80 },
    Shape { side: 1, inputs: 80, window: 1, stride: 1, outputs: CLASSES },
];

impl Shape {
    /// How many values a window holds.
    pub const fn window_len(self) -> usize {
        self.window * self.run_len()
    }

    /// How many values one row of a window holds. They lie side by side in the input.
    pub const fn run_len(self) -> usize {
        self.window * self.inputs
    }

    /// Where each row of each window starts, in an input of this many values.
    pub fn run_starts(self, input_len: usize) -> Vec<usize> {
        let row_len = self.side * self.inputs;
        let places = (0..=self.side - self.window).step_by(self.stride);
        let mut starts = Vec::new();
        for picture in (0..input_len).step_by(self.side * row_len) {
            for y in places.clone() {
                for x in places.clone() {
                    starts.extend((y..y + self.window).map(|row| picture + row * row_len + x * self.inputs));
                }
            }
        }
        starts
    }

    /// A row for each window, which turns the convolution into one product of matrices.
    pub fn windows(self, input: &[f32]) -> Array2<f32> {
        let starts = self.run_starts(input.len());
        let mut values = Vec::with_capacity(starts.len() * self.run_len());
        starts.iter().for_each(|&start| values.extend_from_slice(&input[start..start + self.run_len()]));
        Array2::from_shape_vec((starts.len() / self.window, self.window_len()), values).expect("windows are whole")
    }
}

pub struct Layer {
    pub shape: Shape,
    pub weights: Array2<f32>,
    pub biases: Array1<f32>,
}

impl Layer {
    /// The outputs by picture, row, column and channel.
    pub fn apply(&self, windows: &Array2<f32>) -> Vec<f32> {
        let (mut outputs, _) = windows.dot(&self.weights).into_raw_vec_and_offset();
        let floor = if self.shape.outputs == CLASSES { f32::MIN } else { 0.0 };
        let biases = self.biases.to_vec();
        for place in outputs.chunks_exact_mut(biases.len()) {
            place.iter_mut().zip(&biases).for_each(|(output, bias)| *output = (*output + bias).max(floor));
        }
        outputs
    }
}

pub struct Network(pub Vec<Layer>);

impl Network {
    /// Takes each layer's weights and then its biases from `next`, which is told the layer's shape.
    pub fn from_fn(mut next: impl FnMut(Shape) -> f32) -> Self {
        let layer = |shape: Shape| Layer {
            shape,
            weights: Array2::from_shape_simple_fn((shape.window_len(), shape.outputs), || next(shape)),
            biases: Array1::from_shape_simple_fn(shape.outputs, || next(shape)),
        };
        Self(SHAPES.map(layer).into())
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut steps = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        Self::from_fn(|_| f32::from(steps.next().expect("the model fits the shapes")) * WEIGHT_STEP)
    }

    /// For each patch, the chance of each class.
    pub fn chances(&self, patches: &[Patch]) -> Vec<[f32; CLASSES]> {
        let pixels = patches.iter().map(|patch| patch.0).collect::<Vec<_>>().into_flattened();
        let scores = self.0.iter().fold(pixels, |input, layer| layer.apply(&layer.shape.windows(&input)));
        scores.as_chunks().0.iter().map(softmax).collect()
    }
}

pub fn softmax(scores: &[f32; CLASSES]) -> [f32; CLASSES] {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let powers = scores.map(|score| (score - highest).exp());
    let sum: f32 = powers.iter().sum();
    powers.map(|power| power / sum)
}

pub fn likeliest<const N: usize>(chances: &[f32; N]) -> usize {
    (0..N).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(BLANK)
}
