//! Streams work through all cores in batches: constant memory, and results in input order.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use super::outcome::Outcome;
use crate::formats::read::{self, Entry};
use crate::sudoku::grid::Grid;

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

/// The entries of the input, and a count of those that were refused.
pub struct Source {
    pub entries: Box<dyn Iterator<Item = io::Result<Entry>>>,
    pub report: Report,
    is_interactive: bool,
}

pub struct Report {
    progress: ProgressBar,
    refused: usize,
}

impl Input {
    pub fn open(&self) -> io::Result<Source> {
        let path = self.file.as_ref().filter(|path| path.as_os_str() != "-");
        let is_interactive = path.is_none() && io::stdin().is_terminal();
        let named = |error: io::Error| match path {
            Some(path) => io::Error::other(format!("cannot read {}: {error}", path.display())),
            None => error,
        };
        let (reader, length): (Box<dyn Read>, _) = match path {
            Some(path) => {
                let file = File::open(path).map_err(named)?;
                let length = file.metadata()?.len();
                (Box::new(file), Some(length).filter(|&length| length > 0))
            }
            None => (Box::new(io::stdin().lock()), None),
        };
        let progress = if is_interactive { ProgressBar::hidden() } else { progress_bar(length) };
        let mut entries = read::entries(progress.wrap_read(reader)).map_err(named)?.peekable();
        if entries.peek().is_none() {
            return Err(io::Error::other(read::NO_PUZZLE));
        }
        Ok(Source { entries: Box::new(entries), report: Report { progress, refused: 0 }, is_interactive })
    }

    /// Prints what `job` makes of each grid. An unreadable puzzle keeps its line, so that lines still match up.
    pub fn print_each(&self, threads: &Threads, batch_size: usize, job: impl Fn(&Grid) -> String + Sync) -> Outcome {
        let Source { mut entries, mut report, is_interactive } = self.open()?;
        let workers = threads.start()?;
        let batch_size = if is_interactive { 1 } else { batch_size };
        loop {
            let batch = entries.by_ref().take(batch_size).collect::<io::Result<Vec<Entry>>>()?;
            if batch.is_empty() {
                return report.finish();
            }
            for entry in &batch {
                if let Err(cause) = &entry.grid {
                    report.refuse(entry, cause);
                }
            }
            let lines = workers.map(&batch, |entry| entry.grid.as_ref().map_or_else(|_| "unreadable".to_owned(), &job));
            print_lines(&report.progress, &lines)?;
        }
    }
}

impl Report {
    pub fn refuse(&mut self, entry: &Entry, cause: &str) {
        self.refused += 1;
        self.progress.suspend(|| writeln!(io::stderr(), "{}: {cause}", entry.place).ok());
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
