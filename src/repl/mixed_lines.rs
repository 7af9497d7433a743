//! The lines of a script that hold both moves and unknown words. Such a line is often a remark
//! whose `a` or `up` was played, as in "Here is a solution".

/// Follows a script, and finds each such line once.
#[derive(Debug, Default)]
pub(super) struct MixedLines {
    line_of_move: Option<u64>,
    line_of_unknown_word: Option<u64>,
    last_found: Option<u64>,
}

impl MixedLines {
    pub fn note_move(&mut self, line: u64) {
        self.line_of_move = Some(line);
    }

    pub fn note_unknown_word(&mut self, line: u64) {
        self.line_of_unknown_word = Some(line);
    }

    /// The line that has just turned out to be mixed, if one has.
    pub fn take_new(&mut self) -> Option<u64> {
        let line = self.line_of_move;
        if line != self.line_of_unknown_word || line == self.last_found {
            return None;
        }
        self.last_found = line;
        line
    }
}
