//! The figures beside the board.

use super::{Look, View};
use crate::Cell;
use crate::playthrough::results::Standing;
use crate::playthrough::setup::Player;
use crate::playthrough::store::Best;

/// A named value, such as `moves` and `12`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// One word, in small letters.
    pub name: &'static str,
    /// The value, as it is shown.
    pub value: String,
    /// Whether the level can be played as well without it, so that a small screen may drop it.
    pub is_minor: bool,
}

impl Figure {
    /// A figure that is not minor.
    pub fn new(name: &'static str, value: impl ToString) -> Self {
        Self {
            name,
            value: value.to_string(),
            is_minor: false,
        }
    }
}

impl<'a> View<'a> {
    /// The score, the length, the moves, the par, the best result and the seed, as far as they say
    /// something. A puzzle's score of 0 does not, and after a win the ending gives the par.
    pub fn figures(self) -> Vec<Figure> {
        let game = self.game();
        let entry = self.entry();
        let mut figures = Vec::new();
        if !entry.is_puzzle() || game.rules().goal.is_some() || game.score() > 0 {
            figures.push(match game.rules().goal {
                // On the way to an exit the snake may eat more than the goal.
                Some(goal) if game.score() <= goal => {
                    Figure::new("score", format!("{} of {goal}", game.score()))
                }
                _ => Figure::new("score", game.score()),
            });
        }
        let starts_long = game.rules().length > 1 || !entry.level().body().is_empty();
        figures.push(Figure {
            // The length decides whether the snake reaches from the plates to a gate, and it
            // cannot be told from the score where the snake starts long.
            is_minor: entry.census().gates == 0 && !starts_long,
            ..Figure::new("length", game.length())
        });
        figures.push(Figure::new("moves", game.moves()));
        if let Some(par) = game.level().par()
            && !self.is_won()
        {
            figures.push(Figure::new("par", par));
        }
        let is_this_win = |best: &Best| self.is_won() && best.won && best.moves == game.moves();
        if let Some(best) = self.best()
            && !is_this_win(best)
        {
            figures.push(Figure::new("best", best));
        }
        if !entry.is_puzzle() {
            figures.push(Figure::new("seed", game.seed()));
        }
        figures
    }

    /// How each kind of piece that the level has looks at this move.
    pub fn pieces(self) -> Vec<Look> {
        let census = self.entry().census();
        let counts = [
            (Cell::Plate, census.plates),
            (Cell::Gate, census.gates),
            (Cell::Exit, census.exits),
        ];
        let present = counts.into_iter().filter(|&(_, count)| count > 0);
        present
            .map(|(piece, _)| self.picture().look_of(piece))
            .collect()
    }

    /// How each kind of piece on the board stands, such as `gate` and `shut`.
    pub fn piece_states(self) -> Vec<Figure> {
        let mut states = Vec::new();
        let census = self.entry().census();
        let open_or_shut = |is_open| if is_open { "open" } else { "shut" };
        if census.gates > 0 {
            let covered = format!("{} of {}", self.covered_plates(), census.plates);
            states.push(Figure::new("plates", covered));
            let name = if census.gates == 1 { "gate" } else { "gates" };
            states.push(Figure::new(
                name,
                open_or_shut(self.game().gates_are_open()),
            ));
        }
        if census.exits > 0 {
            let name = if census.exits == 1 { "exit" } else { "exits" };
            states.push(Figure::new(
                name,
                open_or_shut(self.game().exits_are_open()),
            ));
        }
        states
    }

    pub(super) fn covered_plates(self) -> usize {
        let below = self.game().level().board();
        let covered = self.game().snake().filter(|&at| below[at] == Cell::Plate);
        covered.count()
    }

    /// Whether the level sets a task, so that the best result on it is the win in the fewest moves.
    pub fn asks_for_few_moves(self) -> bool {
        let entry = self.entry();
        let level = entry.level();
        entry.is_puzzle_to_win() || level.par().is_some() || level.rules().goal.is_some()
    }

    /// How well the player has solved this level.
    pub fn standing(self) -> Standing {
        match self.play.setup.player {
            Player::Person => self.results().standing(self.entry().summary()),
            _ => Standing::Unsolved,
        }
    }

    fn best(self) -> Option<&'a Best> {
        match self.play.setup.player {
            Player::Person => self.results().best(self.entry().summary()),
            _ => None,
        }
    }
}
