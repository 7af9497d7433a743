//! One pass over the lines, which decides what each of them is.

use super::Level;
use super::fault::{Fault, LoadError, Warning};
use super::findings::Findings;
use super::header::Header;
use super::key::Key;
use super::lines::{Span, lines};
use super::matrix::Matrix;
use super::option_line::OptionLine;
use super::options::{Options, first_non_move, moves_in, resembles_rule};
use super::source::Loaded;
use crate::board::Direction;

/// How many faults are listed, and how many warnings.
pub(super) const MOST_FAULTS: usize = 20;
const MOST_IGNORED: usize = 100;

/// Reads a level. Whether its moves fit the game is left to the layer that has the engine.
pub(crate) fn parse(text: &str) -> Result<Loaded<'_>, LoadError> {
    let mut parser = Parser::new();
    if text.as_bytes().contains(&0) {
        let nul = lines(text).find_map(|line| Some(line.skip(line.text().find('\0')?)));
        if let Some(nul) = nul {
            parser.faults.add(nul, || Fault::NotText);
        }
        return Err(parser.refuse());
    }
    for line in lines(text) {
        parser.read(line);
        if parser
            .matrix
            .as_ref()
            .is_some_and(|matrix| matrix.header.fault() == Some(Fault::TooLarge))
        {
            return Err(parser.refuse());
        }
    }
    parser.finish(text)
}

struct Parser<'a> {
    /// There is one from the header on.
    matrix: Option<Matrix<'a>>,
    options: Options,
    moves: Vec<Direction>,
    /// The value of each option where it was first given.
    given: Vec<(Key, Span<'a>)>,
    /// The first line that starts with a digit: where a missing header belongs.
    first_number: Option<Span<'a>>,
    /// Text below an unfinished matrix, which is inside it if another row follows.
    interruption: Option<Span<'a>>,
    faults: Findings<Fault>,
    warnings: Findings<Warning>,
    ignored: Findings<()>,
}

impl<'a> Parser<'a> {
    fn new() -> Self {
        Self {
            matrix: None,
            options: Options::default(),
            moves: Vec::new(),
            given: Vec::new(),
            first_number: None,
            interruption: None,
            faults: Findings::up_to(MOST_FAULTS),
            warnings: Findings::up_to(MOST_FAULTS),
            ignored: Findings::up_to(MOST_IGNORED),
        }
    }

    fn read(&mut self, line: Span<'a>) {
        let content = line.content();
        if content.text().is_empty() {
            if let Some(matrix) = &mut self.matrix {
                matrix.note_blank(line);
            }
        } else if is_wrapping(content.text()) {
            self.ignored.add(content, || ());
        } else if OptionLine::split(line).is_some_and(|option| self.read_option(&option)) {
            // Options may stand anywhere, even between rows.
        } else if resembles_rule(content.text()) {
            self.warn_of_text(content);
        } else if self.matrix.is_none() {
            self.read_above_matrix(content);
        } else {
            self.read_below_header(line, content);
        }
    }

    /// Says whether the line was an option, if only a bad or unknown one.
    fn read_option(&mut self, line: &OptionLine<'a>) -> bool {
        let Some(key) = line.key() else {
            if line.has_colon {
                self.warnings.add(line.word, || {
                    let found = line.word.excerpt();
                    Warning::UnknownOption {
                        nearest: Key::nearest(&found),
                        found,
                    }
                });
            }
            return line.has_colon;
        };
        let value = line.value();
        if self.options.set(key, line).is_none() {
            if !line.has_colon {
                return false;
            }
            let bad = first_non_move(value)
                .filter(|_| key == Key::Moves)
                .unwrap_or(value);
            self.faults.add(bad, || Fault::BadValue {
                key,
                found: bad.excerpt(),
            });
        }
        match self.value_of(key) {
            None => self.given.push((key, value)),
            Some(_) if key == Key::Moves => {}
            Some(first) => {
                self.faults.add(line.word, || Fault::Repeated {
                    key,
                    first_line: first.place().line,
                });
            }
        }
        if key == Key::Moves {
            self.moves
                .extend(moves_in(value).map(|(_, direction)| direction));
        }
        true
    }

    fn value_of(&self, wanted: Key) -> Option<Span<'a>> {
        self.given
            .iter()
            .find(|(key, _)| *key == wanted)
            .map(|&(_, value)| value)
    }

    fn read_above_matrix(&mut self, content: Span<'a>) {
        if let Some(header) = Header::read(content) {
            if let Some(fault) = header.fault() {
                self.faults.add(content, || fault);
            }
            self.matrix = Some(Matrix::below(header));
            return;
        }
        if content
            .text()
            .starts_with(|symbol: char| symbol.is_ascii_digit())
        {
            self.first_number.get_or_insert(content);
        }
        self.ignored.add(content, || ());
    }

    fn read_below_header(&mut self, line: Span<'a>, content: Span<'a>) {
        let Some(matrix) = self
            .matrix
            .as_mut()
            .filter(|matrix| matrix.header.fault().is_none())
        else {
            return;
        };
        if matrix.claims(content) {
            matrix.add_row(line);
            let is_foreign = |(_, symbol): &(Span<'_>, char)| !symbol.is_ascii_digit();
            if let Some((at, symbol)) = self
                .interruption
                .take()
                .and_then(|text| text.symbols().find(is_foreign))
            {
                self.faults.add(at, || Fault::UnknownCell(symbol));
            }
        } else if matrix.is_complete() || matrix.rows.is_empty() {
            self.warn_of_text(content);
        } else {
            self.interruption.get_or_insert(content);
        }
    }

    fn warn_of_text(&mut self, content: Span<'a>) {
        self.warnings.add(content, || {
            let first_word = content
                .skip_while(|symbol| !symbol.is_alphabetic())
                .take_while(char::is_alphabetic);
            Warning::StrayText {
                nearest: Key::near(&first_word.excerpt()),
            }
        });
    }

    fn finish(mut self, text: &'a str) -> Result<Loaded<'a>, LoadError> {
        if let Some(text_below) = self.interruption {
            self.warn_of_text(text_below);
        }
        let Some(matrix) = self.matrix.take() else {
            if let Some(place) = self.first_number.or(lines(text).next()) {
                self.faults.add(place, || Fault::NoHeader);
            }
            return Err(self.refuse());
        };
        if matrix.header.fault().is_some() {
            return Err(self.refuse());
        }
        let (board, head) = matrix.read(&mut self.faults);
        if self.options.rules.length as usize > board.rows() * board.cols()
            && let Some(value) = self.value_of(Key::Length)
        {
            self.faults.add(value, || Fault::BadValue {
                key: Key::Length,
                found: value.excerpt(),
            });
        }
        if !self.faults.is_empty() {
            return Err(self.refuse());
        }
        Ok(Loaded {
            level: Level {
                options: self.options,
                moves: self.moves,
                ..Level::new(board, head)
            },
            warnings: self.warnings,
            ignored: self.ignored,
            text,
            header: matrix.header.span,
            rows: matrix.rows,
            given: self.given,
        })
    }

    fn refuse(self) -> LoadError {
        LoadError {
            faults: self.faults,
            warnings: self.warnings,
        }
    }
}

/// A Markdown fence, or the `sep=;` line by which a CSV file names its delimiter.
fn is_wrapping(content: &str) -> bool {
    content.starts_with("```") || content.starts_with("~~~") || content.eq_ignore_ascii_case("sep=")
}
