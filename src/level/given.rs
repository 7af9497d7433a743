//! The options that a text gives: their values, and the line that gave each.

use super::layout::option_line::OptionLine;
use super::model::fault::Fault;
use super::model::key::Key;
use super::model::options::{Options, bad_part};
use super::text::findings::Findings;

/// The line that first gave each option.
#[derive(Debug, Clone, Default)]
pub(super) struct Given<'a> {
    pub lines: Vec<(Key, OptionLine<'a>)>,
}

impl<'a> Given<'a> {
    /// Reads the value of `key` on `line` into `options`.
    pub fn read(
        &mut self,
        key: Key,
        line: OptionLine<'a>,
        options: &mut Options,
        faults: &mut Findings<Fault>,
    ) {
        if options.read(key, &line.value()).is_none() {
            let bad = bad_part(key, line.value_span());
            faults.add(bad, || Fault::bad_value(key, bad));
        }
        match self.line_of(key) {
            None => self.lines.push((key, line)),
            Some(_) if key.may_repeat() => {}
            Some(first) => faults.add(line.word, || Fault::Repeated {
                key,
                first_line: first.word.place().line,
            }),
        }
    }

    pub fn line_of(&self, wanted: Key) -> Option<OptionLine<'a>> {
        let given = self.lines.iter().find(|(key, _)| *key == wanted);
        given.map(|&(_, line)| line)
    }
}
