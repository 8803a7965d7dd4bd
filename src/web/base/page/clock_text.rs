//! Playing time as pages show it.

/// `4:07`, or `1:04:07` past an hour.
pub fn clock_text(ms: impl std::borrow::Borrow<u32>) -> String {
    let seconds = ms.borrow() / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
