//! The short codes that pupils type, to join a class or to return to it.

use unicode_normalization::UnicodeNormalization;

/// No two look alike, and without vowels they spell no word.
const ALPHABET: &[u8] = b"CDFHJKMNPRTWXY3479";
const LENGTH: usize = 6;

pub fn random() -> String {
    (0..LENGTH).map(|_| char::from(ALPHABET[rand::random_range(0..ALPHABET.len())])).collect()
}

/// Forgives letter case, spaces, dashes and full-width characters.
pub fn normalize(typed: &str) -> String {
    typed.nfkc().filter(char::is_ascii_alphanumeric).take(LENGTH + 1).collect::<String>().to_ascii_uppercase()
}
