//! Writes digits as a hand does, along strokes that wander.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use crate::canvas::Setting;
use crate::dice::Dice;
use crate::patch::{Patch, SIDE};

type Place = (f32, f32);
type Stroke = Vec<Place>;

/// In the file, a line is one way to write a digit: the digit, and then its strokes as points from 0,0 to 99,99.
static SHAPES: LazyLock<Vec<(usize, Vec<Stroke>)>> = LazyLock::new(|| {
    let number = |text: &str| text.parse::<u8>().expect("the strokes are numbers");
    let place = |(x, y)| (f32::from(number(x)) / 99.0 - 0.5, f32::from(number(y)) / 99.0 - 0.5);
    let stroke = |text: &'static str| text.split(' ').filter_map(|pair| pair.split_once(',')).map(place).collect();
    let lines = include_str!("strokes.txt").lines().filter_map(|line| line.split_once(' '));
    lines.map(|(digit, strokes)| (number(digit).into(), strokes.split('/').map(stroke).collect())).collect()
});

/// The digit alone, with strokes that are `width` pixels wide.
pub fn write(digit: usize, setting: Setting, width: f32, dice: &mut Dice) -> Patch {
    let shapes: Vec<_> = SHAPES.iter().filter(|(shown, _)| *shown == digit).collect();
    let (_, strokes) = dice.pick(&shapes);
    let [across, down] = [0.13, 0.09].map(|reach| wave(reach, dice));
    let (sin, cos) = setting.angle.sin_cos();
    let on_cell = |(x, y): Place| {
        let (x, y) = (x + across((x, y)), y + down((x, y)) + setting.waist * (1.0 - 4.0 * y * y));
        let x = x * 0.62 * setting.stretch * (1.0 + setting.taper * y) - setting.slant * y;
        let (x, y) = (x * setting.height, y * setting.height);
        (setting.center.0 + x * cos - y * sin, setting.center.1 + x * sin + y * cos)
    };
    let (tremble, unevenness) = (dice.within(0.02..0.1), dice.within(0.0..0.25));
    let mut patch = Patch::EMPTY;
    for stroke in strokes {
        let shaken = |&(x, y): &Place| on_cell((x + dice.around(1.4 * tremble), y + dice.around(tremble)));
        let points = curve(&stroke.iter().map(shaken).collect::<Stroke>());
        let (phase, pace) = (dice.within(0.0..TAU), dice.within(0.1..0.7));
        for (step, ends) in points.windows(2).enumerate() {
            let pressure = 1.0 - unevenness * (1.0 + (phase + pace * step as f32).sin());
            draw_segment(&mut patch, (ends[0], ends[1]), width, pressure);
        }
    }
    patch
}

/// A smooth shift that differs from place to place.
fn wave(reach: f32, dice: &mut Dice) -> impl Fn(Place) -> f32 + use<> {
    let (height, phase) = (dice.within(0.0..reach), dice.within(0.0..TAU));
    let (across, down) = (dice.within(-4.0..4.0), dice.within(-6.0..6.0));
    move |(x, y)| height * (phase + across * x + down * y).sin()
}

/// The Catmull-Rom spline through the points.
fn curve(points: &[Place]) -> Stroke {
    const STEPS: usize = 4;
    let at = |step: usize| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|next| points[(step / STEPS + next).clamp(1, points.len()) - 1]);
        let t = (step % STEPS) as f32 / STEPS as f32;
        let blend = |a: f32, b: f32, c: f32, d: f32| {
            b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
        };
        (blend(a.0, b.0, c.0, d.0), blend(a.1, b.1, c.1, d.1))
    };
    (0..=STEPS * (points.len() - 1)).map(at).collect()
}

/// With round ends. Ink does not get darker where strokes cross.
pub fn draw_segment(patch: &mut Patch, (from, to): (Place, Place), width: f32, strength: f32) {
    let span = |a: f32, b: f32| (a.min(b) - width) as usize..((a.max(b) + width + 1.0) as usize).min(SIDE);
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    for row in span(from.1, to.1) {
        for col in span(from.0, to.0) {
            let (x, y) = (col as f32 + 0.5 - from.0, row as f32 + 0.5 - from.1);
            let share = ((x * right + y * down) / (right * right + down * down).max(f32::EPSILON)).clamp(0.0, 1.0);
            let distance = ((x - share * right).powi(2) + (y - share * down).powi(2)).sqrt();
            let pixel = &mut patch.0[row * SIDE + col];
            *pixel = pixel.max((width / 2.0 + 0.5 - distance).clamp(0.0, 1.0) * strength);
        }
    }
}
