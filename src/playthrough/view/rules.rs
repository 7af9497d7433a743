//! A level's rules and its author's texts, in a player's words.

use super::View;
use crate::playthrough::pack::Census;
use crate::text::{counted, shortened};
use crate::{Edges, Food, Game, Tail};

/// The rule of an exit.
pub const EXIT_RULE: &str = "An exit opens once the food is eaten; until then it is just floor.";
/// The rule of a gate.
pub const GATE_RULE: &str = "Entering a gate kills unless the snake covers every plate just before \
                             the move. A gate never shuts on the body.";

/// A note or a hint is cut to this many characters, which fill a few screens.
const LONGEST_TEXT: usize = 4000;

/// A paragraph for each rule that most levels lack, and for the growth still to come.
fn unusual_rules(game: &Game) -> Vec<String> {
    let mut paragraphs = Vec::new();
    let length_without_food = game.length() + game.growth();
    if game.rules().edges == Edges::Wrap {
        paragraphs.push("The edges wrap.".to_owned());
    }
    if game.rules().tail == Tail::Vacates {
        let rule = "The head may enter the cell that the tail is leaving";
        paragraphs.push(match length_without_food {
            ..=2 => format!("{rule}, even to turn back."),
            _ => format!("{rule}."),
        });
    }
    if game.growth() > 0 {
        paragraphs.push(format!(
            "Even without food the snake grows {} more as it moves, to length {length_without_food}.",
            counted(game.growth(), "cell"),
        ));
    }
    paragraphs
}

/// How the level is won, and the rules of its pieces and of a solid tail.
fn standing_rules(game: &Game, census: &Census) -> Vec<String> {
    let mut paragraphs = Vec::new();
    let mut text = objective(game, census);
    if census.exits > 0 && census.food > 0 {
        text += " A shut exit is just floor.";
    }
    if census.gates > 0 {
        paragraphs.push(text);
        text = GATE_RULE.to_owned();
    } else if census.plates > 0 {
        text += " With no gate, a plate is just floor.";
    }
    if game.rules().tail == Tail::Solid {
        text += " Moving onto the tail kills.";
    }
    paragraphs.push(text);
    paragraphs
}

fn objective(game: &Game, census: &Census) -> String {
    let goal = game.rules().goal.map(|goal| goal as usize);
    if game.rules().food == Food::Respawn {
        return match goal {
            Some(goal) if goal < game.room() => {
                format!("Eat {}. New food keeps coming.", counted(goal, "food"))
            }
            _ => "Eat until the snake fills the board.".to_owned(),
        };
    }
    let meal = match (census.food, goal) {
        (0, _) => None,
        (1, _) => Some("the food".to_owned()),
        (food, Some(goal)) if goal < food => Some(format!("any {goal} of the {food} foods")),
        (2, _) => Some("both foods".to_owned()),
        (food, _) => Some(format!("all {food} foods")),
    };
    let exit = match census.exits {
        0 => None,
        1 => Some("the exit"),
        _ => Some("an exit"),
    };
    match (meal, exit) {
        (Some(meal), Some(exit)) => format!("Eat {meal}, then enter {exit}."),
        (Some(meal), None) => format!("Eat {meal}."),
        (None, Some(exit)) => format!("Reach {exit}."),
        (None, None) => "There is no food, so nothing wins.".to_owned(),
    }
}

impl View<'_> {
    /// The level's rules in paragraphs. The unusual ones come first, where they are seen.
    pub fn rules(self) -> Vec<String> {
        let standing = standing_rules(self.game(), self.entry().census());
        [unusual_rules(self.game()), standing].concat()
    }

    /// The author's note as one paragraph. It is empty if there is none.
    pub fn note(self) -> String {
        paragraph(self.game().level().note().unwrap_or_default())
    }

    /// The author's hint as one paragraph, once the player has asked for it.
    pub fn authors_hint(self) -> Option<String> {
        let hint = self.game().level().hint()?;
        self.play
            .attempt
            .has_seen_authors_hint
            .then(|| paragraph(hint))
    }
}

fn paragraph(lines: &str) -> String {
    // Only the start is copied, because this runs for every screen and a note may be huge.
    let start: String = lines.chars().take(LONGEST_TEXT + 1).collect();
    shortened(&start.replace('\n', " "), LONGEST_TEXT)
}
