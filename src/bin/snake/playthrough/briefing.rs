//! A level's rules and its note, in a player's words.

use snake::{Edges, Food, Tail};

use super::attempt::Attempt;
use crate::text::{clipped, counted};

/// More of a note than a few screens would hold.
const LONGEST_NOTE: usize = 4000;

impl Attempt {
    /// How the level is won, each rule that is not the default, and the growth still to come.
    pub fn briefing(&self) -> String {
        let rules = self.game.rules();
        let goal = rules.goal.map(|goal| goal as usize);
        let mut sentences = vec![match (rules.food, goal) {
            (Food::Fixed, _) => match (self.entry.food_cells(), goal) {
                (0, _) => "There is no food, so nothing wins.".to_owned(),
                (1, _) => "Eat the food.".to_owned(),
                (food, Some(goal)) if goal < food => format!("Eat any {goal} of the {food} foods."),
                (2, _) => "Eat both foods.".to_owned(),
                (food, _) => format!("Eat all {food} foods."),
            },
            (_, Some(goal)) if goal < self.game.room() => {
                format!("Eat {}. New food keeps coming.", counted(goal, "food"))
            }
            _ => "Eat until the snake fills the board.".to_owned(),
        }];
        if rules.edges == Edges::Wrap {
            sentences.push("The edges wrap.".to_owned());
        }
        if rules.tail == Tail::Vacates {
            sentences.push("The head may enter the cell that the tail is leaving.".to_owned());
        }
        sentences.extend(match (rules.length, self.game.growth()) {
            (1, _) => None,
            (length, 0) => Some(format!(
                "The snake has grown to its starting length of {length}."
            )),
            (_, cells) => Some(format!(
                "The snake grows {} more as it moves, to length {}.",
                counted(cells, "cell"),
                self.game.length() + cells
            )),
        });
        sentences.join(" ")
    }

    /// The author's note as one paragraph, with control characters escaped.
    pub fn note(&self) -> String {
        let note = self.game.level().note().unwrap_or_default();
        let start = note.chars().take(2 * LONGEST_NOTE);
        let joined = start.map(|symbol| if symbol == '\n' { ' ' } else { symbol });
        clipped(&String::from_iter(joined), LONGEST_NOTE)
    }
}
