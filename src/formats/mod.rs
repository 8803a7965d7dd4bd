//! Puzzle files in and out, worksheets and QR codes.

pub mod qr;
pub mod worksheet;
