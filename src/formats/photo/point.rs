//! Plane geometry, in pixels.

use std::ops::{Add, Mul, Sub};

/// A place or a step. `y` runs downward.
#[derive(Clone, Copy, Debug, Default)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area that two steps span. It is positive if `other` points clockwise from this one.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// A corner of a cell, with the steps from it to the next corners.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub corner: Point,
    pub right: Point,
    pub down: Point,
}

impl Frame {
    /// The nearest parallelogram to four corners, which come clockwise from the top left.
    pub fn between([a, b, c, d]: [Point; 4]) -> Self {
        let (right, down) = ((b - a).toward(c - d, 0.5), (d - a).toward(c - b, 0.5));
        Self { corner: (a + b + c + d) * 0.25 - (right + down) * 0.5, right, down }
    }

    pub fn at(self, col: f32, row: f32) -> Point {
        self.corner + self.right * col + self.down * row
    }

    /// The middle cell, if this is a box.
    pub fn middle_ninth(self) -> Self {
        const THIRD: f32 = 1.0 / 3.0;
        Self { corner: self.at(THIRD, THIRD), right: self.right * THIRD, down: self.down * THIRD }
    }

    /// Whether both are of one size, and at most two cells apart.
    pub fn is_near(self, other: Self) -> bool {
        let size = self.size();
        (other.corner - self.corner).length() < 2.5 * size && (0.8..1.25).contains(&(other.size() / size))
    }

    /// The side of a square as large as the cell.
    pub fn size(self) -> f32 {
        self.right.cross(self.down).abs().sqrt()
    }

    /// Whether this could be a square seen at a slant.
    pub fn is_squarish(self) -> bool {
        let (width, height) = (self.right.length(), self.down.length());
        width.max(height) < 1.9 * width.min(height) && self.right.cross(self.down) > 0.75 * width * height
    }
}
