//! A level's rules and its author's texts, in a player's words.

use super::View;
use crate::playthrough::pack::{Census, Summary};
use crate::text::{counted, shortened};
use crate::{Edges, Food, Game, Tail};

/// The rule of an exit.
pub const EXIT_RULE: &str = "An exit opens once the food is eaten; until then it is just floor.";
/// The rule of a gate.
pub const GATE_RULE: &str = "Entering a gate kills unless the snake covers every plate just before \
                             the move. A gate never shuts on the body.";

/// A note or a hint is cut to this many characters, which fill a few screens.
const LONGEST_TEXT: usize = 4000;

/// A paragraph of what a player is told of the rules.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rule {
    /// Its sentences.
    pub text: String,
    /// Whether it differs from the level before, and so must stand out.
    pub is_change: bool,
}

/// The rules of a level, told to a player who has just seen those of the levels `before`.
struct Briefing<'a> {
    game: &'a Game,
    level: &'a Summary,
    before: Vec<&'a Summary>,
    /// The paragraphs, in this order. Rules that most levels lack come early, where they are seen.
    changes: Vec<String>,
    unusual: Vec<String>,
    /// The sentences of one paragraph, which starts with the objective.
    in_brief: Vec<String>,
    gate_rule: Option<String>,
}

impl<'a> Briefing<'a> {
    fn paragraphs(view: View<'a>, before: Vec<&'a Summary>) -> Vec<Rule> {
        let level = view.entry().summary();
        let mut briefing = Self {
            game: view.game(),
            level,
            before,
            changes: Vec::new(),
            unusual: Vec::new(),
            gate_rule: None,
            in_brief: vec![objective(view.game(), &level.census)],
        };
        briefing.tell_edges();
        briefing.tell_pieces();
        briefing.tell_tail();
        briefing.tell_growth();

        let change = |text| Rule {
            text: format!("RULE CHANGE: {text}"),
            is_change: true,
        };
        let plain = |text| Rule {
            text,
            is_change: false,
        };
        let mut paragraphs: Vec<_> = briefing.changes.into_iter().map(change).collect();
        paragraphs.extend(briefing.unusual.into_iter().map(plain));
        paragraphs.push(plain(briefing.in_brief.join(" ")));
        paragraphs.extend(briefing.gate_rule.map(plain));
        paragraphs
    }

    /// Whether the player has just seen what `has` asks about.
    fn is_known(&self, has: impl Fn(&Summary) -> bool) -> bool {
        !self.before.is_empty() && self.before.iter().all(|level| has(level))
    }

    fn tell_edges(&mut self) {
        let edges = self.game.rules().edges;
        let has_changed = self
            .before
            .iter()
            .any(|level| level.key.rules.edges != edges);
        match (edges, has_changed) {
            (Edges::Wrap, true) => self.changes.push("The edges wrap.".to_owned()),
            (Edges::Wrap, _) if self.before.is_empty() => {
                self.unusual.push("The edges wrap.".to_owned())
            }
            (Edges::Wrap, false) => self.in_brief.push("The edges wrap.".to_owned()),
            (Edges::Solid, true) => self.changes.push("The edges do not wrap here.".to_owned()),
            (Edges::Solid, false) => {}
        }
    }

    fn tell_growth(&mut self) {
        let growth = self.game.growth();
        if growth == 0 {
            return;
        }
        let length = self.game.length() + growth;
        if self.is_known(|level| level.key.rules.length > 1) {
            self.in_brief
                .push(format!("Even unfed, the snake grows to length {length}."));
        } else {
            self.unusual.push(format!(
                "Even without food the snake grows {} more as it moves, to length {length}.",
                counted(growth, "cell"),
            ));
        }
    }

    fn tell_pieces(&mut self) {
        let has_shut_exit = |level: &Summary| level.census.exits > 0 && level.census.food > 0;
        if has_shut_exit(self.level) && !self.is_known(has_shut_exit) {
            self.in_brief.push("A shut exit is just floor.".to_owned());
        }
        let has_gate = |level: &Summary| level.census.gates > 0;
        if has_gate(self.level) && self.is_known(has_gate) {
            self.in_brief
                .push("Enter a gate only while you lie on every plate.".to_owned());
        } else if has_gate(self.level) {
            self.gate_rule = Some(GATE_RULE.to_owned());
        } else if self.level.census.plates > 0 {
            self.in_brief
                .push("With no gate, a plate is just floor.".to_owned());
        }
    }

    fn tell_tail(&mut self) {
        if !self.level.has_tail {
            return;
        }
        let tail = self.game.rules().tail;
        let is_short = self.game.length() + self.game.growth() <= 2;
        let in_full = match tail {
            Tail::Solid => "Moving onto the tail kills.",
            Tail::Vacates if is_short => {
                "The head may enter the cell that the tail is leaving, even to turn back."
            }
            Tail::Vacates => "The head may enter the cell that the tail is leaving.",
        };
        let is_other = |level: &&Summary| level.has_tail && level.key.rules.tail != tail;
        let is_known = self.is_known(|level| level.has_tail);
        match tail {
            _ if self.before.iter().any(is_other) => self.changes.push(in_full.to_owned()),
            Tail::Solid => match &mut self.gate_rule {
                // Its last line has room.
                Some(gate_rule) => *gate_rule += &format!(" {in_full}"),
                None => self.in_brief.push(in_full.to_owned()),
            },
            Tail::Vacates if is_known => self.in_brief.push("You may follow your tail.".to_owned()),
            Tail::Vacates => self.unusual.push(in_full.to_owned()),
        }
    }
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
        // On the way to an exit the snake may eat more.
        (food, Some(goal)) if goal < food && census.exits > 0 => {
            Some(format!("at least {goal} of the {food} foods"))
        }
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
    /// All the level's rules, in full.
    pub fn rules(self) -> Vec<Rule> {
        Briefing::paragraphs(self, Vec::new())
    }

    /// The rules to show beside the board. In a pack, one is brief if the level before has it too.
    /// That is the level above it in the list, and also the one that the player has come from.
    pub fn briefing(self) -> Vec<Rule> {
        let above = self.index().and_then(|index| index.checked_sub(1));
        let above = above.and_then(|index| self.pack().members().get(index));
        let mut before = Vec::new();
        if self.is_task() {
            before.extend(above.map(|member| &member.summary));
        }
        if self.is_task() || self.entry().series().is_some() {
            before.extend(&self.play.played_before);
        }
        Briefing::paragraphs(self, before)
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
