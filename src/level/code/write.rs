//! A level as a code.

use super::KEYS;
use crate::level::model::key::Key;
use crate::level::model::level::Level;
use crate::level::model::options::Options;
use crate::level::model::rules::Food;
use crate::level::model::symbols::arrow_direction;

impl Level {
    /// The level on one line, which loads as any level's text does. It holds the board, the rules,
    /// the seed, the par and the moves, and no title or other text.
    ///
    /// ```
    /// use snake::Level;
    ///
    /// let level: Level = "@ $ _ X _\n_ _ _ G E\n$ P _ X _".parse()?;
    /// assert_eq!(level.code(), "3x5:12030-000GE-2P030");
    /// assert_eq!(level.code().parse::<Level>()?, level);
    /// # Ok::<(), snake::level::LoadError>(())
    /// ```
    pub fn code(&self) -> String {
        self.code_without(&[])
    }

    /// The [code](Self::code), with the options `left_out` left out. Without the par and the
    /// moves, equal codes mean the same game.
    pub fn code_without(&self, left_out: &[Key]) -> String {
        let mut code = format!("{}x{}:", self.board.rows(), self.board.cols());
        for key in KEYS {
            if !left_out.contains(&key)
                && let Some(value) = self.value_in_code(key)
            {
                code += &format!("{key}={value}:");
            }
        }
        let mut matrix = String::new();
        // Writing to a string cannot fail.
        let _ = self.write_cells(&mut matrix);
        code.extend(matrix.trim_end().chars().filter_map(symbol_in_code));
        code
    }

    /// The value of an option, unless it says nothing.
    fn value_in_code(&self, key: Key) -> Option<String> {
        let value = self.options.value(key);
        let says_nothing = match key {
            Key::Seed => self.rules().food == Food::Fixed,
            Key::Food if self.board.has_pieces() => true,
            _ => value == Options::default().value(key),
        };
        if says_nothing { None } else { value }
    }
}

/// What stands in a code for this character of a level file's matrix.
fn symbol_in_code(symbol: char) -> Option<char> {
    match (symbol, arrow_direction(symbol)) {
        (' ', _) => None,
        ('\n', _) => Some('-'),
        (_, Some(direction)) => Some(direction.letter()),
        (_, None) => Some(symbol),
    }
}
