//! A level's rules, the state of its pieces, and its author's texts, in a player's words.

use snake::{Cell, Edges, Food, Game, Tail};

use super::attempt::Attempt;
use crate::catalog::entry::Census;
use crate::text::{clipped, counted};

pub const EXIT_RULE: &str = "An exit opens once the food is eaten; until then it is just floor.";
pub const GATE_RULE: &str = "A gate is open while the snake lies on every plate. \
                             Entering a shut gate kills, but it never shuts on the body.";

/// More of a note or a hint than a few screens would hold.
const LONGEST_TEXT: usize = 4000;

/// How the level is won, the rules of its edges and its tail, and the growth still to come.
fn basic_rules(game: &Game, census: &Census) -> String {
    let mut sentences = vec![objective(game, census)];
    if game.rules().edges == Edges::Wrap {
        sentences.push("The edges wrap.".to_owned());
    }
    let tail_rule = match game.rules().tail {
        Tail::Vacates => "The head may enter the cell that the tail is leaving.",
        _ => "Moving onto the tail kills.",
    };
    sentences.push(tail_rule.to_owned());
    if game.growth() > 0 {
        sentences.push(format!(
            "The snake grows {} more as it moves, to length {}.",
            counted(game.growth(), "cell"),
            game.length() + game.growth()
        ));
    }
    sentences.join(" ")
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

impl Attempt {
    /// The level's rules in paragraphs: the basic ones, and then one for each kind of piece.
    pub fn rules(&self) -> Vec<String> {
        let census = self.entry.census();
        let mut paragraphs = vec![basic_rules(&self.game, census)];
        if census.exits > 0 && census.food > 0 {
            paragraphs.push(EXIT_RULE.to_owned());
        }
        if census.gates > 0 {
            paragraphs.push(GATE_RULE.to_owned());
        } else if census.plates > 0 {
            paragraphs.push("With no gate, a plate is just floor.".to_owned());
        }
        paragraphs
    }

    /// Each kind of piece that the level has, and how it stands: `("gate", "shut")`.
    pub fn piece_states(&self) -> Vec<(&'static str, String)> {
        let mut states = Vec::new();
        let census = self.entry.census();
        let open_or_shut = |is_open| if is_open { "open" } else { "shut" }.to_owned();
        if census.gates > 0 {
            let covered = census.plates - self.uncovered_plates();
            states.push(("plates", format!("{covered} of {}", census.plates)));
            let name = if census.gates == 1 { "gate" } else { "gates" };
            states.push((name, open_or_shut(self.game.gates_are_open())));
        }
        if census.exits > 0 {
            let name = if census.exits == 1 { "exit" } else { "exits" };
            states.push((name, open_or_shut(self.game.exits_are_open())));
        }
        states
    }

    pub(super) fn uncovered_plates(&self) -> usize {
        let below = self.game.level().board();
        let covered = self.game.snake().filter(|&at| below[at] == Cell::Plate);
        self.entry.census().plates - covered.count()
    }

    /// The author's note as one paragraph, with control characters escaped.
    pub fn note(&self) -> String {
        paragraph(self.game.level().note().unwrap_or_default())
    }

    /// The author's hint in the same form, if there is one.
    pub fn nudge(&self) -> Option<String> {
        self.game.level().hint().map(paragraph)
    }
}

fn paragraph(lines: &str) -> String {
    let start: String = lines.chars().take(2 * LONGEST_TEXT).collect();
    clipped(&start.replace('\n', " "), LONGEST_TEXT)
}
