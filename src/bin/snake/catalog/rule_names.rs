//! A level's rules in the form that is written as JSON.

use serde::{Deserialize, Serialize};
use snake::Rules;

/// The rules as the JSON output and the scores file spell them.
#[derive(Debug, Serialize, Deserialize)]
pub struct RuleNames {
    food: String,
    tail: String,
    edges: String,
    goal: Option<u32>,
    length: u32,
}

impl From<Rules> for RuleNames {
    fn from(rules: Rules) -> Self {
        Self {
            food: rules.food.name().to_owned(),
            tail: rules.tail.name().to_owned(),
            edges: rules.edges.name().to_owned(),
            goal: rules.goal,
            length: rules.length,
        }
    }
}

impl RuleNames {
    /// The rules, unless a name is unknown.
    pub fn to_rules(&self) -> Option<Rules> {
        let mut rules = Rules::default();
        rules.food = self.food.parse().ok()?;
        rules.tail = self.tail.parse().ok()?;
        rules.edges = self.edges.parse().ok()?;
        rules.goal = self.goal;
        rules.length = self.length;
        Some(rules)
    }
}
