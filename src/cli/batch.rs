//! Streams work through all cores in batches: constant memory, and results in input order.

use crate::text::Message;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use super::outcome::Outcome;
use crate::formats::read::{self, Entry};
use crate::sudoku::cage_total::WrongTotal;
use crate::sudoku::grid::Givens;

/// Batch sizes for jobs of microseconds and of milliseconds. They keep the cores busy and the progress bar moving.
pub const FAST_JOB_BATCH: usize = 4096;
pub const SLOW_JOB_BATCH: usize = 128;

#[derive(clap::Args)]
pub struct Input {
    /// Puzzles in any supported format; standard input if absent or -
    file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many cores to use [default: all]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

/// Counts the puzzles that were refused, and tells of each.
pub struct Report {
    progress: ProgressBar,
    refused: usize,
}

impl Input {
    fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    fn is_interactive(&self) -> bool {
        self.path().is_none() && io::stdin().is_terminal()
    }

    /// The input, which moves the report's progress bar as it is read.
    pub fn open(&self) -> io::Result<(impl Read + use<>, Report)> {
        let (reader, length): (Box<dyn Read>, _) = match self.path() {
            Some(path) => {
                let named = |cause: &dyn Display| io::Error::other(format!("cannot read {}: {cause}", path.display()));
                let file = File::open(path).map_err(|error| named(&error))?;
                let metadata = file.metadata()?;
                if metadata.is_dir() {
                    return Err(named(&"it is a folder"));
                }
                (Box::new(file), Some(metadata.len()).filter(|&length| length > 0))
            }
            None => (Box::new(io::stdin().lock()), None),
        };
        let progress = if self.is_interactive() { ProgressBar::hidden() } else { progress_bar(length) };
        Ok((progress.wrap_read(reader), Report { progress, refused: 0 }))
    }

    /// Prints what `job` makes of each grid. An unreadable puzzle keeps its line, so that lines still match up.
    pub fn print_each(&self, threads: &Threads, batch_size: usize, job: impl Fn(&Givens) -> String + Sync) -> Outcome {
        let (input, mut report) = self.open()?;
        let workers = threads.start()?;
        let batch_size = if self.is_interactive() { 1 } else { batch_size };
        let progress = report.progress.clone();
        let print = |batch: &mut Vec<Option<Givens>>| {
            let lines = workers.map(batch, |givens| givens.as_ref().map_or_else(|| "unreadable".to_owned(), &job));
            batch.clear();
            if lines.is_empty() { Ok(()) } else { print_lines(&progress, &lines) }
        };
        let mut batch = Vec::new();
        let outcome = read::each_entry(input, &mut |entry| {
            let givens = checked_givens(&entry).inspect_err(|cause| report.refuse(&entry, cause));
            batch.push(givens.ok());
            if batch.len() == batch_size { print(&mut batch) } else { Ok(()) }
        });
        print(&mut batch)?;
        outcome?;
        report.finish()
    }
}

/// Refuses a killer whose sums cannot make its grid's total, as the site does.
pub fn checked_givens(entry: &Entry) -> Result<Givens, Message> {
    let givens = entry.givens.clone()?;
    match givens.rules.is_killer().then(|| WrongTotal::of(&givens)).flatten() {
        Some(total) => Err(total.with_suggested_fixes(&givens).into()),
        None => Ok(givens),
    }
}

impl Report {
    pub fn refuse(&mut self, entry: &Entry, cause: &Message) {
        self.refused += 1;
        self.progress.suspend(|| writeln!(io::stderr(), "{}", entry.place.with_cause(cause)).ok());
    }

    pub fn finish(self) -> Outcome {
        match self.refused {
            0 => Ok(()),
            1 => Err("1 puzzle could not be read".into()),
            count => Err(format!("{count} puzzles could not be read").into()),
        }
    }
}

/// A pool, or none for a single thread, which is quicker without the handoffs.
pub struct Workers(Option<rayon::ThreadPool>);

impl Threads {
    pub fn start(&self) -> Result<Workers, rayon::ThreadPoolBuildError> {
        const MAX_THREADS: usize = 1024;
        match self.threads.map_or(0, NonZeroUsize::get) {
            1 => Ok(Workers(None)),
            count => rayon::ThreadPoolBuilder::new().num_threads(count.min(MAX_THREADS)).build().map(Some).map(Workers),
        }
    }
}

impl Workers {
    pub fn map<T: Sync, R: Send>(&self, items: &[T], job: impl Fn(&T) -> R + Sync) -> Vec<R> {
        match &self.0 {
            Some(pool) => pool.install(|| items.par_iter().map(&job).collect()),
            None => items.iter().map(job).collect(),
        }
    }
}

/// It draws on standard error, and only if that is a terminal.
pub fn progress_bar(length: Option<u64>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "{wide_bar} {percent}%, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {bytes} read in {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("both templates are valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

pub fn print_lines(progress: &ProgressBar, lines: &[String]) -> io::Result<()> {
    let text = lines.join("\n") + "\n";
    progress.suspend(|| io::stdout().write_all(text.as_bytes()))
}
