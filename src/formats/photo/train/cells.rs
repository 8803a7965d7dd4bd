//! Makes up cells as cameras and screens show them, each with its class.

use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::Range;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::canvas::Setting;
use crate::fonts::{Glyph, Typeface};
use crate::network::{BLANK, UNREADABLE};
use crate::patch::{Patch, SIDE};

const CELL: f32 = SIDE as f32;
const MIDDLE: f32 = CELL / 2.0;

pub fn draw(fonts: &[Typeface], random: &mut ChaCha8Rng) -> (Patch, usize) {
    let font = &fonts[random.random_range(0..fonts.len())];
    Painter { font, random }.cell()
}

struct Painter<'a> {
    font: &'a Typeface,
    random: &'a mut ChaCha8Rng,
}

impl<'a> Painter<'a> {
    fn within(&mut self, range: Range<f32>) -> f32 {
        self.random.random_range(range)
    }

    /// Up to `reach` either way, and mostly near zero.
    fn around(&mut self, reach: f32) -> f32 {
        self.within(0.0..reach) - self.within(0.0..reach)
    }

    fn by_chance(&mut self, chance: f64) -> bool {
        self.random.random_bool(chance)
    }

    fn place(&mut self, reach: f32) -> (f32, f32) {
        (MIDDLE + self.around(reach), MIDDLE + self.around(reach))
    }

    fn any_glyph(&mut self) -> &'a Glyph {
        &self.font.digits[self.random.random_range(0..9)]
    }

    fn cell(&mut self) -> (Patch, usize) {
        let setting = self.setting();
        let blur = self.blur(setting.height);
        let digit = self.random.random_range(1..=9);
        let mut print = Patch::EMPTY;
        let glyph =
            if digit == 1 && self.by_chance(0.08) { &self.font.plain_one } else { &self.font.digits[digit - 1] };
        print.add_glyph(glyph, setting, 1.0);
        // A blank needs the digit too: it stands for the other digits of the grid.
        let ink = print.blurred(blur).levels().light.max(0.1);
        let (mut cell, class) = match self.random.random_range(0..100) {
            0..22 => (self.blank(), BLANK),
            22..28 => (self.turned(print, digit), UNREADABLE),
            28..31 => (self.smudge(print, setting), UNREADABLE),
            31 => (self.letter(setting), UNREADABLE),
            _ => (print, digit),
        };
        self.add_lines(&mut cell);
        self.add_stains(&mut cell, ink);
        let mut cell = cell.blurred(blur);
        self.add_camera_faults(&mut cell, ink);
        // Glare or a shadow makes one digit paler than the others.
        let is_pale = class != BLANK && self.by_chance(0.15);
        let usual_ink = ink * if is_pale { self.within(1.5..5.0) } else { self.within(0.8..1.6) };
        (Patch(cell.0.map(|pixel| -pixel)).as_ink(usual_ink), class)
    }

    fn setting(&mut self) -> Setting {
        let height = CELL * self.within(0.35..0.8);
        let is_italic = self.by_chance(0.05);
        Setting {
            center: self.place((CELL - height) * 0.3),
            height,
            stretch: 0.97 + self.around(0.33),
            waist: self.around(0.12),
            taper: self.around(0.4),
            slant: self.around(0.08) + if is_italic { 0.18 } else { 0.0 },
            angle: self.around(0.08),
            weight: self.within(1.0..1.8),
        }
    }

    /// At its strongest, a person can only just read a digit of this height.
    fn blur(&mut self, height: f32) -> (f32, f32) {
        let most = if self.by_chance(0.3) { 0.7 } else { (height * 0.135).min(2.3) };
        let (deviation, shake) = (self.within(0.25..most), self.around(0.4));
        (deviation * (1.0 + shake), deviation * (1.0 - shake))
    }

    /// Nothing, or a player's pencil marks.
    fn blank(&mut self) -> Patch {
        let mut cell = Patch::EMPTY;
        let (height, strength) = (CELL * self.within(0.14..0.27), self.within(0.4..1.0));
        let mark = |center| Setting { center, height, ..Setting::PLAIN };
        match self.random.random_range(0..10) {
            0..3 => {
                let (share, pitch, (x, y)) = (self.within(0.1..0.9), CELL * self.within(0.26..0.33), self.place(1.5));
                for (index, glyph) in self.font.digits.iter().enumerate() {
                    let center = (x + pitch * ((index % 3) as f32 - 1.0), y + pitch * ((index / 3) as f32 - 1.0));
                    if self.by_chance(share.into()) {
                        cell.add_glyph(glyph, mark(center), strength);
                    }
                }
            }
            3 => {
                let count = self.random.random_range(1..=4);
                let y = if self.by_chance(0.6) { MIDDLE + self.around(2.0) } else { self.within(5.0..9.0) };
                for index in 0..count {
                    let x = MIDDLE + (index as f32 - (count - 1) as f32 / 2.0) * height * 0.8;
                    cell.add_glyph(self.any_glyph(), mark((x, y)), strength);
                }
            }
            _ => {}
        }
        cell
    }

    /// A digit on its side or on its head. The reader tells from these which way is up.
    fn turned(&mut self, print: Patch, digit: usize) -> Patch {
        let looks_upright_on_its_head = matches!(digit, 1 | 6 | 8 | 9);
        let turns = if !looks_upright_on_its_head && self.by_chance(0.6) {
            2
        } else if self.by_chance(0.5) {
            1
        } else {
            3
        };
        (0..turns).fold(print, |print, _| print.turned())
    }

    fn letter(&mut self, setting: Setting) -> Patch {
        let (mut cell, letters) = (Patch::EMPTY, &self.font.letters);
        cell.add_glyph(&letters[self.random.random_range(0..letters.len())], setting, 1.0);
        cell
    }

    /// A digit under a blot or a scribble.
    fn smudge(&mut self, mut print: Patch, setting: Setting) -> Patch {
        let (x, y) = setting.center;
        if self.by_chance(0.6) {
            for _ in 0..self.random.random_range(1..4) {
                let center = (x + self.around(2.5), y + self.around(2.5));
                print.add_disk(center, setting.height * self.within(0.42..0.65), 1.0);
            }
        } else {
            for _ in 0..self.random.random_range(3..6) {
                let stroke = Setting { angle: self.within(0.0..PI), center: self.place(5.0), ..setting };
                print.add_glyph(self.any_glyph(), stroke, 1.0);
            }
        }
        Patch(print.0.map(|pixel| pixel.min(1.0)))
    }

    /// The four grid lines, a little out of place.
    fn add_lines(&mut self, cell: &mut Patch) {
        let sign = if self.by_chance(0.06) { -0.5 } else { 1.0 };
        let mut lines = Patch::EMPTY;
        for (edge, angle) in [(0.0, 0.0), (CELL, 0.0), (0.0, FRAC_PI_2), (CELL, FRAC_PI_2)] {
            let reach = if self.by_chance(0.15) { 5.0 } else { 1.5 };
            let edge = edge + self.around(reach);
            let through = if angle == 0.0 { (MIDDLE, edge) } else { (edge, MIDDLE) };
            let (width, strength) = if self.by_chance(0.35) { (1.5..5.0, 0.6..1.6) } else { (0.2..1.6, 0.0..1.2) };
            lines.add_line(through, angle + self.around(0.06), self.within(width), self.within(strength));
        }
        cell.add_patch(&Patch(lines.0.map(|pixel| pixel.min(1.6))), sign);
    }

    /// What paper and apps add: print from the back, creases, specks, and a disk behind the digit.
    fn add_stains(&mut self, cell: &mut Patch, ink: f32) {
        if self.by_chance(0.25) {
            let (setting, mut back) = (self.setting(), Patch::EMPTY);
            let setting = Setting { stretch: -1.0, center: self.place(14.0), ..setting };
            back.add_glyph(self.any_glyph(), setting, 1.0);
            cell.add_patch(&back.blurred((0.9, 0.9)), ink * self.within(0.03..0.25));
        }
        if self.by_chance(0.1) {
            cell.add_line(self.place(16.0), self.within(0.0..PI), self.within(0.5..4.0), ink * self.within(-0.3..0.4));
        }
        if self.by_chance(0.1) {
            cell.add_disk(self.place(16.0), self.within(0.3..1.6), self.within(-0.3..1.0));
        }
        if self.by_chance(0.03) {
            cell.add_disk(self.place(1.5), self.within(12.5..15.0), ink * self.within(-0.6..0.6));
        }
    }

    /// Uneven light, the edge of a shadow, grain, and the halos of sharpening.
    fn add_camera_faults(&mut self, cell: &mut Patch, ink: f32) {
        if self.by_chance(0.12) {
            return;
        }
        let (across, down) = (self.around(0.35) * ink / CELL, self.around(0.35) * ink / CELL);
        cell.add(|x, y| x * across + y * down);
        if self.by_chance(0.12) {
            let (mut shadow, angle) = (Patch::EMPTY, self.within(0.0..2.0 * PI));
            let reach = self.within(10.0..36.0);
            // Near the edge it may be as dark as the table beside the page.
            let strength = self.within(0.1..if reach > 29.0 { 2.0 } else { 0.6 });
            shadow.add_line((MIDDLE - reach * angle.sin(), MIDDLE + reach * angle.cos()), angle, 40.0, 1.0);
            cell.add_patch(&shadow.blurred((1.5, 1.5)), ink * strength);
        }
        let size = self.within(0.3..1.3);
        let grain = Patch::from_fn(|_, _| self.within(-1.0..1.0)).blurred((size, size));
        cell.add_patch(&grain, ink * size * self.within(0.0..0.75).powi(2));
        if self.by_chance(0.3) {
            let (soft, amount) = (cell.blurred((1.5, 1.5)), self.within(0.1..0.5));
            cell.add_patch(&soft, -amount);
            *cell = Patch(cell.0.map(|pixel| pixel / (1.0 - amount * 0.6)));
        }
    }
}
