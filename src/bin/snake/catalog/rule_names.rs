//! A level's rules in the form that is written as JSON.

use serde::{Deserialize, Serialize};
use snake::Rules;

/// The rules as the JSON output and the scores file spell them.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
