//! The flags that override a level's options.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use snake::level::LevelError;
use snake::{Edges, Food, Level, ParseError, Rules, Tail};

#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Rules (each overrides the level's option)")]
pub struct RuleFlags {
    /// Whether eaten food is replaced; `fixed` makes a puzzle
    #[arg(long, ignore_case = true, value_parser = choice(Food::ALL, Food::name))]
    pub food: Option<Food>,
    /// Whether the head may enter the cell that the tail is leaving
    #[arg(long, ignore_case = true, value_parser = choice(Tail::ALL, Tail::name))]
    tail: Option<Tail>,
    /// Whether the edges kill or lead to the opposite side
    #[arg(long, ignore_case = true, value_parser = choice(Edges::ALL, Edges::name))]
    edges: Option<Edges>,
    /// The score that wins, or `none`
    #[arg(long, value_name = "N", value_parser = goal)]
    goal: Option<Goal>,
    /// The length that the snake grows to over its first moves
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    length: Option<u32>,
    /// Where new food lands
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Debug, Clone, Copy)]
struct Goal(Option<u32>);

impl RuleFlags {
    /// `rules`, with whatever the flags name changed.
    pub fn over(&self, mut rules: Rules) -> Rules {
        rules.food = self.food.unwrap_or(rules.food);
        rules.tail = self.tail.unwrap_or(rules.tail);
        rules.edges = self.edges.unwrap_or(rules.edges);
        rules.goal = self.goal.map_or(rules.goal, |goal| goal.0);
        rules.length = self.length.unwrap_or(rules.length);
        rules
    }

    /// The flags as they would be typed again, without `--seed`.
    pub fn words(&self) -> Vec<String> {
        let goal = |goal: Goal| goal.0.map_or("none".to_owned(), |goal| goal.to_string());
        let flags = [
            self.food.map(|food| format!("--food {food}")),
            self.tail.map(|tail| format!("--tail {tail}")),
            self.edges.map(|edges| format!("--edges {edges}")),
            self.goal.map(|value| format!("--goal {}", goal(value))),
            self.length.map(|length| format!("--length {length}")),
        ];
        flags.into_iter().flatten().collect()
    }

    pub fn apply(&self, level: Level) -> Result<Level, LevelError> {
        let rules = self.over(level.rules());
        let level = level.with_rules(rules)?;
        match self.seed {
            Some(seed) => level.with_seed(seed),
            None => Ok(level),
        }
    }
}

/// Reads one of `all` by its name. clap lists the names in its help and its errors.
pub fn choice<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + FromStr<Err = ParseError>,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|word| word.parse())
}

fn goal(word: &str) -> Result<Goal, &'static str> {
    match word.parse() {
        Ok(score @ 1..) => Ok(Goal(Some(score))),
        _ if word.eq_ignore_ascii_case("none") => Ok(Goal(None)),
        _ => Err("expected a whole number from 1 to 4294967295, or `none`"),
    }
}
