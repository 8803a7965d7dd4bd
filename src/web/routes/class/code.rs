//! The short codes that pupils type.

use rand::seq::IndexedRandom;
use unicode_normalization::UnicodeNormalization;

/// No two look alike, and without vowels they spell no word.
const ALPHABET: &[u8] = b"CDFHJKMNPRTWXY3479";
const LENGTH: usize = 6;

pub fn random() -> String {
    (0..LENGTH).filter_map(|_| ALPHABET.choose(&mut rand::rng())).map(|&byte| char::from(byte)).collect()
}

/// Forgives letter case, spaces, dashes and full-width characters.
pub fn as_meant(typed: &str) -> String {
    typed.nfkc().filter(char::is_ascii_alphanumeric).take(LENGTH + 1).collect::<String>().to_ascii_uppercase()
}
