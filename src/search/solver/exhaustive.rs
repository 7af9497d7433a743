//! Tries every position that can be reached, to prove that none of them wins.

use std::collections::HashMap;

use super::bound::{Stage, TourBound};
use super::distances::NEVER;
use super::food_map::FoodMap;
use super::solution::Limit;
use super::walker::{Step, Walker};
use crate::Direction;
use crate::search::budget::Budget;
use crate::search::node::Node;

/// The most words remembered, which keeps their table at 100 MB.
const MAX_WORDS: usize = 3_500_000;

/// What the search came to.
pub(super) enum Exhaustion {
    Win(Vec<Direction>),
    NoWin,
    OutOfWork,
    OutOfMemory,
}

/// The positions seen, as sequences of 64-bit words in a trie. They are stored whole, so that two
/// are never mistaken for one.
struct Sequences {
    /// From a sequence's number and a further word to the longer sequence's number.
    numbers: HashMap<(u32, u64), u32>,
}

impl Sequences {
    const EMPTY: u32 = 0;

    /// Growing a large table would keep the caller waiting, so it starts at its likely size.
    fn with_room_for(work: u64) -> Self {
        let words = (work / 32).min(MAX_WORDS as u64);
        Self {
            numbers: HashMap::with_capacity(words as usize),
        }
    }

    fn extend(&mut self, sequence: u32, word: u64) -> u32 {
        let unused = self.numbers.len() as u32 + 1;
        *self.numbers.entry((sequence, word)).or_insert(unused)
    }

    /// The number of a set of food, whatever order it was eaten in.
    fn of_food(&mut self, eaten: &[Node]) -> u32 {
        let mut eaten = eaten.to_vec();
        eaten.sort_unstable();
        let words = eaten.into_iter().map(|node| node.index() as u64);
        words.fold(Self::EMPTY, |sequence, word| self.extend(sequence, word))
    }

    /// Adds a position, and says whether it is new.
    fn insert(&mut self, eaten: u32, walker: &Walker) -> bool {
        let known = self.numbers.len();
        // A length is never 0, so this word is never taken for one more food.
        let snake = (walker.length() as u64) << 32 | walker.head().index() as u64;
        let mut sequence = self.extend(eaten, snake);
        let mut word = 0;
        for (index, direction) in walker.shape().enumerate() {
            if index % 32 == 31 {
                sequence = self.extend(sequence, std::mem::take(&mut word));
            }
            word = word << 2 | direction as u64;
        }
        self.extend(sequence, word);
        self.numbers.len() > known
    }
}

/// A position on the path of the search.
struct Frame {
    /// How much food has been eaten, and that set's number in [`Sequences`].
    meals: u32,
    eaten: u32,
    /// The same set as the tour bound knows it, if there is one.
    stage: Stage,
    sides_tried: u8,
}

/// Searches depth first from the start, for at most `work`. A tour, where there is one, rules out
/// more of the positions that dead ends and gates make hopeless.
pub(super) fn exhaust(
    walker: &mut Walker,
    food_map: &FoodMap,
    mut tour: Option<&mut TourBound>,
    work: u64,
    budget: &mut Budget,
) -> Result<Exhaustion, Limit> {
    walker.back_to(0, budget)?;
    let until = budget.work().saturating_add(work);
    let mut seen = Sequences::with_room_for(work);
    let mut eaten = Vec::new();
    let mut path = vec![Frame {
        meals: 0,
        eaten: Sequences::EMPTY,
        stage: Stage::START,
        sides_tried: 0,
    }];
    while let Some(frame) = path.last_mut() {
        if budget.work() >= until {
            return Ok(Exhaustion::OutOfWork);
        }
        if seen.numbers.len() + 2 * walker.length() >= MAX_WORDS {
            return Ok(Exhaustion::OutOfMemory);
        }
        let Some(&direction) = Direction::ALL.get(usize::from(frame.sides_tried)) else {
            path.pop();
            walker.back(budget)?;
            continue;
        };
        frame.sides_tried += 1;
        eaten.truncate(frame.meals as usize);
        let mut stage = frame.stage;
        let mut food_set = frame.eaten;
        let has_hope = match walker.step(direction, budget)? {
            Step::Won => return Ok(Exhaustion::Win(walker.moves())),
            Step::Blocked(_) => continue,
            // Between meals, only a gate can shut the snake out of anything.
            Step::Moved if !food_map.gates.exist() => true,
            Step::Moved => may_win(tour.as_deref(), stage, walker),
            Step::Ate if food_map.is_trap(walker.head(), eaten.len() + 1) => false,
            Step::Ate => {
                eaten.push(walker.head());
                budget.spend(4 * eaten.len())?;
                if let Some(tour) = &mut tour {
                    stage = tour.after_meal(stage, walker.head(), budget)?;
                }
                may_win(tour.as_deref(), stage, walker)
            }
        };
        if has_hope && eaten.len() > frame.meals as usize {
            food_set = seen.of_food(&eaten);
        }
        budget.spend(16 + walker.length() / 4)?;
        if has_hope && seen.insert(food_set, walker) {
            path.push(Frame {
                meals: eaten.len() as u32,
                eaten: food_set,
                stage,
                sides_tried: 0,
            });
        } else {
            walker.back(budget)?;
        }
    }
    Ok(Exhaustion::NoWin)
}

fn may_win(tour: Option<&TourBound>, stage: Stage, walker: &Walker) -> bool {
    tour.is_none_or(|tour| tour.estimate(stage, walker.head()) < NEVER)
}
