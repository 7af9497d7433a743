//! A file of one level or of many, with a `---` line between each two, or a code on each line.

mod part;
mod section;

use std::collections::BTreeMap;

use super::layout::option_line::OptionLine;
use super::layout::wrapping::Unwrapped;
use super::loaded::Loaded;
use super::model::fault::{Fault, LoadError, Warning};
use super::model::key::Key;
use super::model::level::Level;
use super::model::options::Options;
use super::parse::{parse, parse_unwrapped};
use super::rewrite::{as_lines_of, line_end};
use super::text::span::{Span, lines};
use part::{Division, Part, divide};
use section::{Extent, sections};

/// The text of a file, divided into its levels. A file that is no pack holds one.
///
/// ```
/// use snake::level::PackFile;
///
/// let file = PackFile::new("@ _ $\n---\n$ @\ntitle: Left\n".to_owned());
/// assert_eq!(file.level_count(), 2);
/// assert_eq!(file.load(1)?.level.title(), Some("Left"));
/// # Ok::<(), snake::level::LoadError>(())
/// ```
#[derive(Debug, Clone)]
pub struct PackFile {
    text: String,
    /// There is at least one.
    parts: Vec<Part>,
    /// The line of a drawing that is taken for a picture, and may have been meant as a level.
    doubt: Option<usize>,
}

impl PackFile {
    /// The line that stands between two levels.
    pub const DIVIDER: &str = "---";

    /// The most levels of one file.
    pub const MOST_LEVELS: usize = 100_000;

    /// Divides `text`. No level is loaded until it is asked for, so a broken one keeps its place.
    pub fn new(text: String) -> Self {
        let sections = sections(&text, Self::MOST_LEVELS + 1);
        let mut whole = Part::of(Extent {
            range: 0..text.len(),
            first_line: 1,
            quote_depth: 0,
        });
        let division = match sections.get(Self::MOST_LEVELS) {
            Some(extra) => {
                whole.fault = Some((extra.extent.first_line, Fault::TooManyLevels));
                Division::Whole { doubt: None }
            }
            None => divide(&sections, || parse(&text).is_ok()),
        };
        let (parts, doubt) = match division {
            Division::Pack(parts) => (parts, None),
            Division::Whole { doubt } => (vec![whole], doubt),
        };
        Self { text, parts, doubt }
    }

    /// How many levels it holds, with the broken ones. That is at least 1.
    pub fn level_count(&self) -> usize {
        self.parts.len()
    }

    /// The text of the level at `index`, which is empty past the last. A finding's line is that of
    /// the whole file, and its offset is in this text.
    pub fn text_of(&self, index: usize) -> &str {
        match self.parts.get(index) {
            Some(part) => &self.text[part.extent.range.clone()],
            None => "",
        }
    }

    fn source(&self, index: usize) -> Unwrapped<'_> {
        match self.parts.get(index) {
            Some(part) => part.extent.source(&self.text),
            None => Unwrapped::new(""),
        }
    }

    /// Reads the level at `index`. Whether its `moves` fit the game is checked in `load.rs`.
    pub(crate) fn parse(&self, index: usize) -> Result<Loaded<'_>, LoadError> {
        let source = self.source(index);
        let line_at = |number| {
            let line = source.lines().find(|line| line.line_number() == number);
            line.map_or(Span::of(""), Span::content)
        };
        if let Some((number, fault)) = self.parts.get(index).and_then(|part| part.fault.clone()) {
            return Err(LoadError::single(line_at(number), fault));
        }
        let mut loaded = parse_unwrapped(source)?;
        if let Some(number) = self.doubt {
            loaded
                .warnings
                .add(line_at(number), || Warning::TakenForPicture);
        }
        Ok(loaded)
    }

    /// The chapter that the level at `index` opens, even if it does not load.
    pub fn chapter(&self, index: usize) -> Option<String> {
        let mut options = Options::default();
        for option in self.source(index).lines().filter_map(OptionLine::split) {
            if option.key == Some(Key::Chapter) {
                options.read(Key::Chapter, &option.value());
            }
        }
        options.chapter
    }

    /// The whole file with `level` at `index`, and all other levels as they are. `origins` is as for
    /// [`Loaded::rewrite_with_rows`]. Past the last level, `level` is added at the end.
    ///
    /// # Errors
    ///
    /// Where the level that is at `index` does not load, or the file cannot become a pack.
    pub fn rewrite(
        &self,
        index: usize,
        level: &Level,
        origins: &[Option<usize>],
    ) -> Result<String, LoadError> {
        // A level by itself has no neighbour to spoil, and may be too large to write three times.
        if index == 0 && self.level_count() == 1 && !self.text.contains(Self::DIVIDER) {
            return Ok(self.parse(0)?.rewrite_with_rows(level, origins));
        }
        // A drawing and digits of one size may pass for a board and its picture. A level that has
        // a header and drawn cells is neither.
        let texts = match self.parts.get(index) {
            Some(part) => {
                let old = self.parse(index)?;
                let afresh = old.write_afresh(level);
                let drawn = with_drawn_cells(&afresh, level);
                [old.rewrite_with_rows(level, origins), afresh, drawn]
                    .map(|text| self.with_text(part, &text))
                    .to_vec()
            }
            None => {
                let digits = level.to_string();
                let drawn = with_drawn_cells(&digits, level);
                vec![self.with_last(&digits), self.with_last(&drawn)]
            }
        };
        let index = index.min(self.level_count());
        let mut fault = LoadError::single(Span::of(""), Fault::DividedBoard);
        for text in texts {
            let changed = Self::new(text);
            // A file of one level may have options across a `---`, and a pack may not.
            if self.parse(0).is_ok()
                && let Err(error) = changed.parse(0)
            {
                fault = error;
            } else if changed.level_count() >= self.level_count().max(index + 1)
                && changed.parse(index).is_ok_and(|new| new.level == *level)
            {
                return Ok(changed.text);
            }
        }
        Err(fault)
    }

    /// The whole file with a new par for the level at each index of `pars`. A level that does not
    /// load stays as it is.
    pub fn with_pars(&self, pars: &BTreeMap<usize, u64>) -> String {
        let mut text = String::new();
        let mut done = 0;
        for (&index, &par) in pars {
            if let Some(part) = self.parts.get(index)
                && let Ok(old) = self.parse(index)
            {
                text += &self.text[done..part.extent.range.start];
                text += &old.rewrite(&old.level.clone().with_par(par));
                done = part.extent.range.end;
            }
        }
        text + &self.text[done..]
    }

    /// The whole file with `new` in the place of `part`.
    fn with_text(&self, part: &Part, new: &str) -> String {
        let before = &self.text[..part.extent.range.start];
        let after = &self.text[part.extent.range.end..];
        let source = part.extent.source(&self.text).with_text(&self.text);
        if part.is_line && new.contains(['\n', '\r']) {
            let divider = as_lines_of(source, Self::DIVIDER);
            return format!("{before}{divider}{new}{}{after}", divider.trim_end());
        }
        format!("{before}{new}{after}")
    }

    fn with_last(&self, new: &str) -> String {
        let mut text = self.text.clone();
        if !text.ends_with(['\n', '\r']) {
            text += line_end(&self.text);
        }
        let source = self.source(self.level_count() - 1).with_text(&self.text);
        text + &as_lines_of(source, &format!("{}\n{new}", Self::DIVIDER))
    }
}

/// `text`, which starts with the header and the digits of `level`, with those cells drawn.
fn with_drawn_cells(text: &str, level: &Level) -> String {
    let draw = |symbol| match symbol {
        '0' => '_',
        '1' => '@',
        '2' => '$',
        '3' => 'X',
        other => other,
    };
    let mut lines = lines(text, 1).skip(1);
    let start = lines.clone().next().map_or(0, Span::offset);
    let end = lines
        .nth(level.board().rows())
        .map_or(text.len(), Span::offset);
    let cells: String = text[start..end].chars().map(draw).collect();
    format!("{}{cells}{}", &text[..start], &text[end..])
}
