//! The work and the memory that reading one workbook may take.

use std::cell::Cell;
use std::io::{self, Read, Seek, SeekFrom};

use crate::formats::read::entry::Pause;

/// About what a cell or a string takes in memory beside its text.
const ITEM_BYTES: usize = 64;

pub struct Budget<'a> {
    /// In bytes that are unpacked, copied or made into lines. Nothing gives them back.
    work: Cell<usize>,
    memory: Cell<usize>,
    is_spent: Cell<bool>,
    pause: Pause<'a>,
}

impl<'a> Budget<'a> {
    /// Real sheets pack to between a fifth and a twentieth.
    pub fn for_file_of(bytes: usize, pause: Pause<'a>) -> Self {
        let (work, memory) = ((bytes * 40).clamp(5 << 20, 96 << 20), (bytes * 9).clamp(16 << 20, 64 << 20));
        Self { work: work.into(), memory: memory.into(), is_spent: false.into(), pause }
    }

    pub fn spend(&self, bytes: usize) -> io::Result<()> {
        self.take_from(&self.work, bytes)?;
        (self.pause)()
    }

    /// Pays for a copy of the text, and returns what to `release` once that is dropped.
    pub fn hold(&self, text: &str) -> io::Result<usize> {
        self.take_from(&self.memory, ITEM_BYTES + text.len())?;
        self.spend(text.len())?;
        Ok(ITEM_BYTES + text.len())
    }

    pub fn release(&self, bytes: usize) {
        self.memory.update(|left| left + bytes);
    }

    /// For an error from the ZIP or XML reader, which may be the budget's own refusal.
    pub fn cause_of(&self, error: impl std::fmt::Display) -> io::Error {
        if self.is_spent.get() { too_large() } else { damaged(error) }
    }

    pub const fn meter<R>(&'a self, input: R) -> Metered<'a, R> {
        Metered { input, budget: self }
    }

    fn take_from(&self, left: &Cell<usize>, bytes: usize) -> io::Result<()> {
        self.is_spent.update(|is_spent| is_spent || bytes > left.get());
        left.update(|left| left.saturating_sub(bytes));
        if self.is_spent.get() { Err(too_large()) } else { Ok(()) }
    }
}

/// Spends each byte that is read.
pub struct Metered<'a, R> {
    input: R,
    budget: &'a Budget<'a>,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.budget.spend(length).map(|()| length)
    }
}

impl<R: Seek> Seek for Metered<'_, R> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.input.seek(position)
    }
}

pub fn too_large() -> io::Error {
    io::Error::other(t!("file-workbook-too-large"))
}

pub fn damaged(error: impl std::fmt::Display) -> io::Error {
    io::Error::other(t!("file-workbook-damaged", detail = error.to_string()))
}
