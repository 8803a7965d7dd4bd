//! Unpacks the Base64 form of the JavaScript library lz-string.
//!
//! Its output can grow with the square of its input: a link of 8 kB, which real puzzles reach, to ten million characters.
//! The crate `lz-str` has no limit for that, and does not tell where in a text the data ended.

use std::ops::Range;

/// Real puzzles grow about five times.
const MAX_GROWTH: usize = 50;
/// The codes below this announce a new 8-bit unit, a new 16-bit unit and the end. The others name an earlier phrase.
const FIRST_PHRASE: usize = 3;

/// The text, and how many bytes of the input held it. `None` if the data is damaged, is cut off or grows too much.
pub fn unpack(input: &str) -> Option<(String, usize)> {
    let mut bits = Bits { input: input.as_bytes(), position: 0 };
    // A phrase is a stretch of the output.
    let (mut output, mut phrases) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = output.len();
        // The next phrase is the previous one and one more unit, and may be named before that unit is known.
        let pending = previous.map(|previous| previous.start..previous.end + 1);
        let highest_code = FIRST_PHRASE + phrases.len() + usize::from(pending.is_some()) - 1;
        let code = bits.take(highest_code.ilog2() + 1)?;
        phrases.extend(pending.clone().filter(|_| code >= FIRST_PHRASE));
        match code {
            0 | 1 => {
                output.push(bits.take(8 << code)? as u16);
                phrases.push(start..start + 1);
                phrases.extend(pending);
            }
            2 => return Some((String::from_utf16_lossy(&output), bits.position.div_ceil(6).min(input.len()))),
            _ => phrases.get(code - FIRST_PHRASE)?.clone().for_each(|index| output.push(output[index])),
        }
        if output.len() > MAX_GROWTH * bits.position.div_ceil(6) {
            return None;
        }
        previous = Some(start..output.len());
    }
}

/// A space is a `+` that a browser has decoded. The form for addresses has `-` in place of `/`.
pub const fn value_of(byte: u8) -> Option<u8> {
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

struct Bits<'a> {
    input: &'a [u8],
    position: usize,
}

impl Bits<'_> {
    /// A character's highest bit comes first, and a number's lowest.
    fn take(&mut self, count: u32) -> Option<usize> {
        (0..count).try_fold(0, |number, place| {
            let bit = value_of(*self.input.get(self.position / 6)?)? >> (5 - self.position % 6) & 1;
            self.position += 1;
            Some(number | usize::from(bit) << place)
        })
    }
}
