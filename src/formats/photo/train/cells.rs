//! Makes up cells as cameras and screens show them, each with its class.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::canvas::Setting;
use crate::dice::{CELL, Dice, MIDDLE};
use crate::fonts::{Glyph, Typeface};
use crate::network::{BLANK, CAGED, SCRIBBLE, UNREADABLE, written};
use crate::patch::Patch;
use crate::pen;

pub fn draw(fonts: &[Typeface], dice: &mut Dice) -> (Patch, usize) {
    Painter { font: dice.pick(fonts), dice }.cell()
}

struct Painter<'a> {
    font: &'a Typeface,
    dice: &'a mut Dice,
}

impl<'a> Painter<'a> {
    fn any_glyph(&mut self) -> &'a Glyph {
        self.dice.pick(&self.font.digits)
    }

    fn cell(&mut self) -> (Patch, usize) {
        let setting = self.setting();
        let mut blur = self.blur(setting.height);
        let digit = self.dice.whole(1..10);
        let kind = self.dice.whole(0..100);
        // Thin strokes and dashes are lost in the blur that print can bear.
        if kind >= 69 {
            blur = (blur.0.min(1.4), blur.1.min(1.4));
        }
        let mut print = Patch::EMPTY;
        let glyph =
            if digit == 1 && self.dice.by_chance(0.08) { &self.font.plain_one } else { &self.font.digits[digit - 1] };
        print.add_glyph(glyph, setting, 1.0);
        // A blank needs the digit too: it stands for the other digits of the grid.
        let ink = print.blurred(blur).levels().light.max(0.1);
        let (mut cell, class) = match kind {
            0..16 => (self.blank(), BLANK),
            16..20 => (self.turned(print, digit), UNREADABLE),
            20..22 => (self.smudge(print, setting), UNREADABLE),
            22 => (self.letter(setting), UNREADABLE),
            23..69 => (print, digit),
            69..72 => (self.caged(print), CAGED),
            72..77 => (self.notes(), BLANK),
            77..79 => (self.scribble(), SCRIBBLE),
            _ => (self.handwriting(digit), written(digit)),
        };
        if kind >= 72 {
            // From a soft pencil to a black pen.
            let strength = (ink * self.dice.within(0.33..1.25) / cell.blurred(blur).levels().light.max(0.1)).min(1.5);
            cell = Patch(cell.0.map(|pixel| pixel * strength));
        }
        self.add_lines(&mut cell);
        self.add_stains(&mut cell, ink);
        let mut cell = cell.blurred(blur);
        self.add_camera_faults(&mut cell, ink);
        // Glare or a shadow makes one digit paler than the others.
        let is_pale = (16..69).contains(&kind) && self.dice.by_chance(0.2);
        let usual_ink = ink * if is_pale { self.dice.within(1.5..5.0) } else { self.dice.within(0.8..1.6) };
        (Patch(cell.0.map(|pixel| -pixel)).as_ink(usual_ink), class)
    }

    fn by_hand(&mut self, digit: usize, center: (f32, f32), height: f32) -> Patch {
        let setting = Setting {
            center,
            height,
            stretch: self.dice.within(0.65..1.4),
            waist: self.dice.around(0.14),
            taper: self.dice.around(0.6),
            slant: 0.08 + self.dice.around(0.4),
            angle: self.dice.around(0.2),
            ..Setting::PLAIN
        };
        let widest = height * if self.dice.by_chance(0.2) { 0.12 } else { 0.06 };
        pen::write(digit, setting, 0.7 + self.dice.within(0.0..widest), self.dice)
    }

    /// A digit, at times beside the notes that led to it.
    fn handwriting(&mut self, digit: usize) -> Patch {
        let height = CELL * self.dice.within(0.44..0.9);
        let center = self.dice.place(2.0 + (CELL - height) * 0.25);
        let mut cell = self.by_hand(digit, center, height);
        if self.dice.by_chance(0.15) {
            cell.add_patch(&self.notes(), self.dice.within(0.2..1.0));
        }
        cell
    }

    /// Small written candidates, mostly along the edges.
    fn notes(&mut self) -> Patch {
        let mut cell = Patch::EMPTY;
        let (height, first) = (CELL * self.dice.within(0.18..0.38), self.dice.whole(0..8));
        let is_row = height < 0.3 * CELL && self.dice.by_chance(0.2);
        let (count, reach) = (*self.dice.pick(&[1, 1, 2, 2, 3, 4]), MIDDLE - height / 2.0 - self.dice.within(1.5..4.0));
        let step = self.dice.whole(1..3);
        for index in 0..count {
            const AROUND: [(f32, f32); 8] =
                [(-1.0, -1.0), (0.0, -1.0), (1.0, -1.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (-1.0, 1.0), (-1.0, 0.0)];
            let (right, down) = AROUND[(first + index * step) % 8];
            let in_row = (index as f32 - (count - 1) as f32 / 2.0) * height * 0.85;
            let (right, down) = if is_row { (in_row, 0.0) } else { (right * reach, down * reach) };
            let ((x, y), digit) = (self.dice.place(2.0), self.dice.whole(1..10));
            cell.add_patch(&self.by_hand(digit, (x + right, y + down), height), 1.0);
        }
        cell
    }

    /// Digits written over each other, or one on its side.
    fn scribble(&mut self) -> Patch {
        let mut cell = Patch::EMPTY;
        let count = self.dice.whole(1..4);
        for _ in 0..count {
            let digit = self.dice.whole(2..10);
            cell.add_patch(&self.handwriting(digit), 1.0);
        }
        let cell = Patch(cell.0.map(|pixel| pixel.min(1.0)));
        if count == 1 { self.turned(cell, 1) } else { cell }
    }

    /// A killer's cell, with a sum in its corner or dashes inside its lines.
    fn caged(&mut self, print: Patch) -> Patch {
        let mut cell = if self.dice.by_chance(0.35) { print } else { self.blank() };
        let has_dashes = self.dice.by_chance(0.75);
        let (inset, height) = (self.dice.within(2.0..4.5), CELL * self.dice.within(0.15..0.28));
        let (mut corner, mut dashes) = ((0.0, 0.0), Patch::EMPTY);
        if !has_dashes || self.dice.by_chance(0.4) {
            let (left, top) = (self.dice.within(1.5..5.0), self.dice.within(1.5..5.0));
            let tens = &self.font.digits[*self.dice.pick(&[0, 0, 0, 1, 1, 2])];
            let glyphs = [tens, self.any_glyph()];
            let count = if has_dashes && self.dice.by_chance(0.3) { 1 } else { 2 };
            for (index, glyph) in glyphs[2 - count..].iter().enumerate() {
                let center = (left + height * (0.35 + 0.72 * index as f32), top + height / 2.0);
                cell.add_glyph(glyph, Setting { center, height, ..Setting::PLAIN }, 1.0);
            }
            corner = (left + height * 0.8 * count as f32, top + height);
        }
        let (pitch, width, strength) =
            (self.dice.within(2.0..6.0), self.dice.within(0.4..1.2), self.dice.within(0.5..1.0));
        let sides: &[usize] =
            if has_dashes { self.dice.pick::<&[usize]>(&[&[0, 1], &[0, 2], &[0, 1, 2]]) } else { &[] };
        let turns = self.dice.whole(0..4);
        for side in sides.iter().map(|side| (side + turns) % 4) {
            let across = if side < 2 { inset } else { CELL - inset } + self.dice.around(0.8);
            let at = |along: f32| if side % 2 == 0 { (along, across) } else { (across, along) };
            let start = self.dice.within(0.0..4.0);
            for along in (0..16).map(|dash| start + dash as f32 * pitch).filter(|along| *along < CELL - 3.0) {
                if at(along).0 > corner.0 || at(along).1 > corner.1 {
                    pen::draw_segment(&mut dashes, (at(along), at(along + pitch * 0.4)), width, strength);
                }
            }
        }
        cell.add_patch(&dashes, 1.0);
        cell
    }

    fn setting(&mut self) -> Setting {
        let height = CELL * self.dice.within(0.35..0.82);
        let is_italic = self.dice.by_chance(0.05);
        Setting {
            center: self.dice.place((CELL - height) * 0.3),
            height,
            stretch: 0.97 + self.dice.around(0.33),
            waist: self.dice.around(0.12),
            taper: self.dice.around(0.4),
            slant: self.dice.around(0.08) + if is_italic { 0.18 } else { 0.0 },
            angle: self.dice.around(0.08),
            weight: self.dice.within(1.0..1.8),
        }
    }

    /// At its strongest, a person can only just read a digit of this height.
    fn blur(&mut self, height: f32) -> (f32, f32) {
        let most = if self.dice.by_chance(0.3) { 0.7 } else { (height * 0.135).min(2.3) };
        let (deviation, shake) = (self.dice.within(0.25..most), self.dice.around(0.4));
        (deviation * (1.0 + shake), deviation * (1.0 - shake))
    }

    /// Nothing, or a player's pencil marks.
    fn blank(&mut self) -> Patch {
        let mut cell = Patch::EMPTY;
        let (height, strength) = (CELL * self.dice.within(0.14..0.29), self.dice.within(0.4..1.0));
        let mark = |center| Setting { center, height, ..Setting::PLAIN };
        match self.dice.whole(0..10) {
            0..4 => {
                let (share, pitch, (x, y)) =
                    (self.dice.within(0.1..0.9), CELL * self.dice.within(0.25..0.34), self.dice.place(1.5));
                for (index, glyph) in self.font.digits.iter().enumerate() {
                    let center = (x + pitch * ((index % 3) as f32 - 1.0), y + pitch * ((index / 3) as f32 - 1.0));
                    if self.dice.by_chance(share.into()) {
                        cell.add_glyph(glyph, mark(center), strength);
                    }
                }
            }
            4 => {
                let count = self.dice.whole(1..5);
                let y =
                    if self.dice.by_chance(0.6) { MIDDLE + self.dice.around(2.0) } else { self.dice.within(5.0..9.0) };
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
        let turns = if !looks_upright_on_its_head && self.dice.by_chance(0.6) {
            2
        } else if self.dice.by_chance(0.5) {
            1
        } else {
            3
        };
        (0..turns).fold(print, |print, _| print.turned())
    }

    fn letter(&mut self, setting: Setting) -> Patch {
        let (mut cell, letters) = (Patch::EMPTY, &self.font.letters);
        cell.add_glyph(self.dice.pick(letters), setting, 1.0);
        cell
    }

    /// A digit under a blot or a scribble.
    fn smudge(&mut self, mut print: Patch, setting: Setting) -> Patch {
        let (x, y) = setting.center;
        if self.dice.by_chance(0.6) {
            for _ in 0..self.dice.whole(1..4) {
                let center = (x + self.dice.around(2.5), y + self.dice.around(2.5));
                print.add_disk(center, setting.height * self.dice.within(0.42..0.65), 1.0);
            }
        } else {
            for _ in 0..self.dice.whole(3..6) {
                let stroke = Setting { angle: self.dice.within(0.0..PI), center: self.dice.place(5.0), ..setting };
                print.add_glyph(self.any_glyph(), stroke, 1.0);
            }
        }
        Patch(print.0.map(|pixel| pixel.min(1.0)))
    }

    /// The four grid lines, a little out of place.
    fn add_lines(&mut self, cell: &mut Patch) {
        let sign = if self.dice.by_chance(0.06) { -0.5 } else { 1.0 };
        let mut lines = Patch::EMPTY;
        for (edge, angle) in [(0.0, 0.0), (CELL, 0.0), (0.0, FRAC_PI_2), (CELL, FRAC_PI_2)] {
            let reach = if self.dice.by_chance(0.15) { 5.0 } else { 1.5 };
            let edge = edge + self.dice.around(reach);
            let through = if angle == 0.0 { (MIDDLE, edge) } else { (edge, MIDDLE) };
            let (width, strength) = if self.dice.by_chance(0.35) { (1.5..5.0, 0.6..1.6) } else { (0.2..1.6, 0.0..1.2) };
            lines.add_line(
                through,
                angle + self.dice.around(0.06),
                self.dice.within(width),
                self.dice.within(strength),
            );
        }
        cell.add_patch(&Patch(lines.0.map(|pixel| pixel.min(1.6))), sign);
    }

    /// What paper and apps add: print from the back, creases, specks, a disk behind the digit, and a frame around it.
    fn add_stains(&mut self, cell: &mut Patch, ink: f32) {
        if self.dice.by_chance(0.25) {
            let (setting, mut back) = (self.setting(), Patch::EMPTY);
            let setting = Setting { stretch: -1.0, center: self.dice.place(14.0), ..setting };
            back.add_glyph(self.any_glyph(), setting, 1.0);
            cell.add_patch(&back.blurred((0.9, 0.9)), ink * self.dice.within(0.03..0.25));
        }
        if self.dice.by_chance(0.1) {
            cell.add_line(
                self.dice.place(16.0),
                self.dice.within(0.0..PI),
                self.dice.within(0.5..4.0),
                ink * self.dice.within(-0.3..0.4),
            );
        }
        if self.dice.by_chance(0.1) {
            cell.add_disk(self.dice.place(16.0), self.dice.within(0.3..1.6), self.dice.within(-0.3..1.0));
        }
        if self.dice.by_chance(0.03) {
            cell.add_disk(self.dice.place(1.5), self.dice.within(12.5..15.0), ink * self.dice.within(-0.6..0.6));
        }
        if self.dice.by_chance(0.03) {
            let (inset, width, strength) =
                (self.dice.within(1.0..3.0), self.dice.within(1.0..3.5), self.dice.within(-0.5..1.0));
            let corners = [(inset, inset), (CELL - inset, inset), (CELL - inset, CELL - inset), (inset, CELL - inset)];
            let mut frame = Patch::EMPTY;
            (0..4).for_each(|side| pen::draw_segment(&mut frame, (corners[side], corners[(side + 1) % 4]), width, 1.0));
            cell.add_patch(&frame, strength);
        }
    }

    /// Uneven light, the edge of a shadow, grain, and the halos of sharpening.
    fn add_camera_faults(&mut self, cell: &mut Patch, ink: f32) {
        if self.dice.by_chance(0.12) {
            return;
        }
        let (across, down) = (self.dice.around(0.35) * ink / CELL, self.dice.around(0.35) * ink / CELL);
        cell.add(|x, y| x * across + y * down);
        if self.dice.by_chance(0.12) {
            let (mut shadow, angle) = (Patch::EMPTY, self.dice.within(0.0..2.0 * PI));
            let reach = self.dice.within(10.0..36.0);
            // Near the edge it may be as dark as the table beside the page.
            let strength = self.dice.within(0.1..if reach > 29.0 { 2.0 } else { 0.6 });
            shadow.add_line((MIDDLE - reach * angle.sin(), MIDDLE + reach * angle.cos()), angle, 40.0, 1.0);
            cell.add_patch(&shadow.blurred((1.5, 1.5)), ink * strength);
        }
        let size = self.dice.within(0.3..1.3);
        let grain = Patch::from_fn(|_, _| self.dice.within(-1.0..1.0)).blurred((size, size));
        cell.add_patch(&grain, ink * size * self.dice.within(0.0..0.75).powi(2));
        if self.dice.by_chance(0.3) {
            let (soft, amount) = (cell.blurred((1.5, 1.5)), self.dice.within(0.1..0.5));
            cell.add_patch(&soft, -amount);
            *cell = Patch(cell.0.map(|pixel| pixel / (1.0 - amount * 0.6)));
        }
    }
}
