//! A level as the text of a level file.

use std::fmt::{self, Write};

use super::options::{Options, SAVED_VERSION};
use super::{Key, Level, Rules};
use crate::board::Cell;

const MOVES_PER_LINE: usize = 70;

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.board.rows(), self.board.cols())?;
        self.board
            .write_matrix(f, digit, (self.start, digit(Cell::Snake)))?;
        write_options(f, &self.options)?;
        for moves in self.moves.chunks(MOVES_PER_LINE) {
            write!(f, "{}: ", Key::Moves)?;
            moves
                .iter()
                .try_for_each(|direction| f.write_char(direction.letter()))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

fn digit(cell: Cell) -> char {
    match cell {
        Cell::Empty => '0',
        Cell::Snake => '1',
        Cell::Food => '2',
        Cell::Wall => '3',
    }
}

fn write_options(f: &mut fmt::Formatter<'_>, options: &Options) -> fmt::Result {
    let Options {
        rules,
        seed,
        par,
        title,
        author,
        saved,
    } = options;
    let usual = Rules::default();
    // A saved game spells out even the default rules, so that it stands alone.
    let rule = |differs: bool, value: &dyn ToString| (differs || *saved).then(|| value.to_string());
    let values = [
        (Key::Title, title.clone()),
        (Key::Author, author.clone()),
        (Key::Saved, saved.then(|| SAVED_VERSION.to_string())),
        (
            Key::Food,
            rule(rules.food != usual.food, &rules.food.name()),
        ),
        (
            Key::Tail,
            rule(rules.tail != usual.tail, &rules.tail.name()),
        ),
        (
            Key::Edges,
            rule(rules.edges != usual.edges, &rules.edges.name()),
        ),
        (Key::Goal, rules.goal.map(|goal| goal.to_string())),
        (
            Key::Length,
            rule(rules.length != usual.length, &rules.length),
        ),
        (Key::Seed, seed.map(|seed| seed.to_string())),
        (Key::Par, par.map(|par| par.to_string())),
    ];
    for (key, value) in values {
        if let Some(value) = value {
            writeln!(f, "{key}: {value}")?;
        }
    }
    Ok(())
}
