//! Writes puzzles in formats that `read` takes back.

use std::io::{self, Write};

use quick_xml::escape::escape;
use serde::Deserialize;

use super::{formula_guard, svg};
use crate::sudoku::grid::Grid;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// 81 characters a puzzle, with . for a blank
    #[default]
    Line,
    /// Nine rows with borders
    Grid,
    /// Nine plain rows under a title
    Sdk,
    /// 81 digits a puzzle, with 0 for a blank
    Sdm,
    Csv,
    Json,
    Opensudoku,
    /// A picture of one puzzle
    Svg,
}

impl Format {
    /// The file extension and the media type.
    pub const fn file_type(self) -> (&'static str, &'static str) {
        const TEXT: &str = "text/plain; charset=utf-8";
        match self {
            Self::Line | Self::Grid => ("txt", TEXT),
            Self::Sdk => ("sdk", TEXT),
            Self::Sdm => ("sdm", TEXT),
            Self::Csv => ("csv", "text/csv; charset=utf-8"),
            Self::Json => ("json", "application/json"),
            Self::Opensudoku => ("opensudoku", "application/xml"),
            Self::Svg => ("svg", "image/svg+xml"),
        }
    }

    /// A whole file of puzzles and their titles.
    pub fn file<'a>(self, puzzles: impl IntoIterator<Item = (&'a Grid, &'a str)>) -> io::Result<Vec<u8>> {
        let mut writer = Writer::start(self, Vec::new())?;
        puzzles.into_iter().try_for_each(|(grid, title)| writer.add(grid, title))?;
        writer.finish()
    }
}

pub struct Writer<W> {
    format: Format,
    out: W,
    count: usize,
    /// Whether CSV has a `featured` column.
    has_marks: bool,
}

impl<W: Write> Writer<W> {
    pub fn start(format: Format, out: W) -> io::Result<Self> {
        Self::new(format, out, false)
    }

    /// For an admin's export. CSV and JSON can say which puzzles are featured.
    pub fn start_with_marks(format: Format, out: W) -> io::Result<Self> {
        Self::new(format, out, true)
    }

    fn new(format: Format, mut out: W, has_marks: bool) -> io::Result<Self> {
        let opening = match format {
            Format::Csv if has_marks => "\u{feff}puzzle,title,featured\r\n",
            Format::Csv => "\u{feff}puzzle,title\r\n",
            Format::Json => "{\"puzzles\":[",
            Format::Opensudoku => {
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n<folder name=\"Sudoku Saga\">\n"
            }
            _ => "",
        };
        out.write_all(opening.as_bytes())?;
        Ok(Self { format, out, count: 0, has_marks })
    }

    pub fn add(&mut self, grid: &Grid, title: &str) -> io::Result<()> {
        self.add_marked(grid, title, false)
    }

    pub fn add_marked(&mut self, grid: &Grid, title: &str, is_featured: bool) -> io::Result<()> {
        let (out, is_first) = (&mut self.out, self.count == 0);
        self.count += 1;
        let (line, title) = (grid.to_string(), title.replace(char::is_control, " "));
        let rows = || (0..9).map(|row| &line[row * 9..][..9]);
        if !is_first && matches!(self.format, Format::Grid | Format::Sdk) {
            writeln!(out)?;
        }
        match self.format {
            Format::Line => writeln!(out, "{line}"),
            Format::Sdm => writeln!(out, "{}", line.replace('.', "0")),
            Format::Grid => rows().enumerate().try_for_each(|(index, row)| {
                let spaced = |from: usize| row[from..from + 3].chars().map(String::from).collect::<Vec<_>>().join(" ");
                let border = if index == 3 || index == 6 { "------+-------+------\n" } else { "" };
                writeln!(out, "{border}{}", [0, 3, 6].map(spaced).join(" | "))
            }),
            Format::Sdk => {
                if !title.is_empty() {
                    writeln!(out, "#D{title}")?;
                }
                rows().try_for_each(|row| writeln!(out, "{row}"))
            }
            Format::Csv if self.has_marks => {
                out.write_all(&csv_row([line.as_str(), &title, if is_featured { "yes" } else { "" }])?)
            }
            Format::Csv => out.write_all(&csv_row([line.as_str(), &title])?),
            Format::Json => {
                let mut item = serde_json::json!({"puzzle": line, "title": title});
                if is_featured {
                    item["featured"] = true.into();
                }
                write!(
                    out,
                    "{}
{item}",
                    if is_first { "" } else { "," }
                )
            }
            Format::Opensudoku => {
                writeln!(out, r#"<game data="{}" note="{}"/>"#, line.replace('.', "0"), escape(&title))
            }
            Format::Svg if is_first => out.write_all(svg::picture(grid, &title).as_bytes()),
            Format::Svg => Err(io::Error::other("An SVG picture holds one puzzle, and there are more.")),
        }
    }

    pub fn finish(mut self) -> io::Result<W> {
        let closing = match self.format {
            Format::Json => "\n]}\n",
            Format::Opensudoku => "</folder>\n</opensudoku>\n",
            _ => "",
        };
        self.out.write_all(closing.as_bytes())?;
        self.out.flush()?;
        Ok(self.out)
    }
}

/// One line of CSV in which no field can be taken for a formula.
pub fn csv_row<T: AsRef<str>>(fields: impl IntoIterator<Item = T>) -> io::Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(fields.into_iter().map(|field| formula_guard::add(field.as_ref())))?;
    writer.into_inner().map_err(|error| error.into_error())
}
