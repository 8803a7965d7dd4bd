//! Trains the digit classifier on cells that it draws itself. docs/reference/photos.md tells how to run it.

mod canvas;
mod cells;
mod dice;
mod fonts;
mod learn;
#[path = "../network.rs"]
mod network;
#[path = "../patch.rs"]
mod patch;
mod pen;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::dice::Dice;
use crate::fonts::Typeface;
use crate::learn::Learner;
use crate::network::{Network, likeliest};

/// The system allocator hands each large matrix back to the kernel, which takes a quarter of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const BATCH: usize = 64;
const PEAK_RATE: f32 = 0.002;
const TEST_BATCHES: usize = 200;

#[derive(Parser)]
struct Options {
    /// Where to write the model
    model: PathBuf,
    /// The folder that Debian's font packages fill
    #[arg(long, default_value = "/usr/share/fonts")]
    fonts: PathBuf,
    /// How many batches to learn from
    #[arg(long, default_value_t = 42_000)]
    steps: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let fonts = fonts::load(&options.fonts)?;
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(options.seed));
    let mut learner = Learner::new(&mut dice.0);
    let mut loss = 0.0;
    for step in 1..=options.steps {
        let (patches, classes) = batch(&fonts, &mut dice);
        loss += learner.learn(&patches, &classes, rate(step as f32 / options.steps as f32));
        if step % 1000 == 0 {
            println!("step {step}: loss {:.4}", std::mem::take(&mut loss) / 1000.0);
        }
    }
    let model = learner.into_bytes();
    fs::write(&options.model, &model)?;
    let share = share_right(&Network::from_bytes(&model), &fonts, &mut dice);
    println!("{} bytes, {:.2}% right on new cells", model.len(), share * 100.0);
    Ok(())
}

/// A short climb, and then a straight fall to nothing.
fn rate(progress: f32) -> f32 {
    PEAK_RATE * (progress * 30.0).min(1.0 - progress)
}

fn batch(fonts: &[Typeface], dice: &mut Dice) -> (Vec<patch::Patch>, Vec<usize>) {
    (0..BATCH).map(|_| cells::draw(fonts, dice)).unzip()
}

fn share_right(network: &Network, fonts: &[Typeface], dice: &mut Dice) -> f32 {
    let mut right = 0;
    for _ in 0..TEST_BATCHES {
        let (patches, classes) = batch(fonts, dice);
        right += network.chances(&patches).iter().map(likeliest).zip(classes).filter(|(a, b)| a == b).count();
    }
    right as f32 / (TEST_BATCHES * BATCH) as f32
}
