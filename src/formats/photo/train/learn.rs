//! Backpropagation, with Adam's rule for the steps.

use ndarray::{Array, Array2, Axis, Dimension, Ix1, Ix2, Zip};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::network::{CLASSES, Network, Shape, WEIGHT_STEP, softmax};
use crate::patch::Patch;

/// Pulls the weights toward zero, so that no stroke counts for too much.
const DECAY: f32 = 0.05;

pub struct Learner {
    network: Network,
    /// For each layer's weights and biases.
    averages: Vec<(Averages<Ix2>, Averages<Ix1>)>,
}

/// Running means of a gradient and of its square.
struct Averages<D>(Array<(f32, f32), D>);

impl<D: Dimension> Averages<D> {
    fn like(values: &Array<f32, D>) -> Self {
        Self(Array::default(values.raw_dim()))
    }

    fn step(&mut self, values: &mut Array<f32, D>, gradient: &Array<f32, D>, rate: f32) {
        // Keeps the means of an idle weight clear of subnormal numbers, which are slow.
        const TINY: f32 = 1e-15;
        Zip::from(values).and(&mut self.0).and(gradient).for_each(|value, (mean, square), &slope| {
            *mean += 0.1 * (slope - *mean) + TINY;
            *square += 0.01 * (slope * slope - *square) + TINY;
            *value -= rate * (*mean / square.sqrt() + DECAY * *value);
        });
    }
}

impl Learner {
    pub fn new(random: &mut ChaCha8Rng) -> Self {
        let network =
            Network::from_fn(|shape| random.random_range(-1.0..1.0) * (3.0 / shape.window_len() as f32).sqrt());
        let averages = network.0.iter().map(|layer| (Averages::like(&layer.weights), Averages::like(&layer.biases)));
        Self { averages: averages.collect(), network }
    }

    /// Takes one step, and gives the mean cross entropy before it.
    pub fn learn(&mut self, patches: &[Patch], classes: &[usize], rate: f32) -> f32 {
        let mut values: Vec<f32> = patches.iter().flat_map(|patch| patch.0).collect();
        let mut inputs = Vec::new();
        for layer in &self.network.0 {
            let windows = layer.shape.windows(&values);
            let outputs = layer.apply(&windows);
            inputs.push((std::mem::replace(&mut values, outputs), windows));
        }
        let (loss, mut gradient) = cross_entropy(&values, classes);
        let layers = self.network.0.iter_mut().zip(&mut self.averages).zip(inputs);
        for (depth, ((layer, averages), (input, windows))) in layers.enumerate().rev() {
            let by_output =
                Array2::from_shape_vec((windows.nrows(), layer.shape.outputs), std::mem::take(&mut gradient))
                    .expect("there is a slope for each output");
            if depth > 0 {
                gradient = by_input(layer.shape, &by_output.dot(&layer.weights.t()), &input);
            }
            averages.0.step(&mut layer.weights, &windows.t().dot(&by_output), rate);
            averages.1.step(&mut layer.biases, &by_output.sum_axis(Axis(0)), rate);
        }
        loss
    }

    pub fn into_bytes(self) -> Vec<u8> {
        let values = self.network.0.iter().flat_map(|layer| layer.weights.iter().chain(&layer.biases));
        values.flat_map(|value| ((value / WEIGHT_STEP).round() as i16).to_le_bytes()).collect()
    }
}

/// The mean loss, and its slope for each score.
fn cross_entropy(scores: &[f32], classes: &[usize]) -> (f32, Vec<f32>) {
    /// Each class gets this much of every label, so that the network never becomes certain.
    const SMOOTHING: f32 = 1e-5;
    let share = 1.0 / classes.len() as f32;
    let (mut loss, mut gradient) = (0.0, Vec::new());
    for (scores, &class) in scores.as_chunks().0.iter().zip(classes) {
        let mut chances = softmax(scores);
        loss -= chances[class].max(f32::MIN_POSITIVE).ln() * share;
        chances[class] -= 1.0 - SMOOTHING * CLASSES as f32;
        gradient.extend(chances.map(|error| (error - SMOOTHING) * share));
    }
    (loss, gradient)
}

/// Adds the slopes of the windows back onto the input that they were cut from.
fn by_input(shape: Shape, by_window: &Array2<f32>, input: &[f32]) -> Vec<f32> {
    let by_window = by_window.as_standard_layout();
    let runs = by_window.as_slice().expect("the layout is standard").chunks_exact(shape.run_len());
    let mut gradient = vec![0.0; input.len()];
    for (start, run) in shape.run_starts(input.len()).into_iter().zip(runs) {
        gradient[start..].iter_mut().zip(run).for_each(|(sum, slope)| *sum += slope);
    }
    // An input that was cut off at zero passes nothing back.
    gradient.iter_mut().zip(input).for_each(|(slope, &value)| *slope = if value > 0.0 { *slope } else { 0.0 });
    gradient
}
