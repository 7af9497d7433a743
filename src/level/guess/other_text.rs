//! Sorts the text that is no part of a level, and warns of what may have been meant as a rule.

use super::suggest::{holds_several_rules, resembles_rule, similar_key};
use crate::level::code::is_surely_code;
use crate::level::layout::line::Line;
use crate::level::model::fault::{Fault, Warning};
use crate::level::text::findings::Findings;
use crate::level::text::matrix::Matrix;
use crate::level::text::span::Span;

/// The lines that the loader skipped.
pub(in crate::level) struct OtherText {
    pub warnings: Findings<Warning>,
    /// Text that deserves no warning, such as a title.
    pub ignored: Findings<()>,
    /// A fault for each line of text that breaks the run of rows.
    pub between_rows: Findings<Fault>,
}

impl OtherText {
    pub fn new() -> Self {
        Self {
            warnings: Findings::new(),
            ignored: Findings::up_to(100),
            between_rows: Findings::new(),
        }
    }

    /// Takes a line that is not the header, a row or a known option.
    pub fn skip(&mut self, line: Span<'_>, matrix: Option<&Matrix<'_>>) {
        match Line::sort(line) {
            Line::Blank | Line::Comment => {}
            Line::Markup => self.ignored.add(line.content(), || ()),
            Line::Option(option) => self.warn_of_unknown_option(option.word),
            Line::Content(content) => self.skip_text(content, matrix),
        }
    }

    fn skip_text(&mut self, content: Span<'_>, matrix: Option<&Matrix<'_>>) {
        if is_surely_code(content) {
            self.warnings.add(content, || Warning::CodeBesideBoard);
        } else if resembles_rule(content.text()) {
            self.warn(content);
        } else if holds_several_rules(content.text()) {
            self.warnings.add(content, || Warning::RulesInText);
        } else if matrix.is_some_and(|matrix| matrix.surrounds(content)) {
            self.between_rows.add(content, || Fault::TextBetweenRows);
        } else if matrix.is_some_and(|matrix| matrix.top().offset() < content.offset()) {
            // Below the header, it may be a rule that its author believes is in force.
            self.warn(content);
        } else {
            self.ignored.add(content, || ());
        }
    }

    fn warn_of_unknown_option(&mut self, word: Span<'_>) {
        self.warnings.add(word, || {
            let found = word.excerpt();
            let nearest = similar_key(&found);
            Warning::UnknownOption { found, nearest }
        });
    }

    fn warn(&mut self, content: Span<'_>) {
        self.warnings.add(content, || {
            let from_word = content.skip_while(|symbol| !symbol.is_alphabetic());
            let nearest = similar_key(&from_word.take_while(char::is_alphabetic).excerpt());
            Warning::StrayText { nearest }
        });
    }
}
