//! What to generate, and why it may be impossible.

use thiserror::Error;

use crate::board::named_values;
use crate::level::LevelError;
use crate::search::budget::Cancelled;
use crate::search::grade::Grade;
use crate::{Board, Food, Rules};

/// The goal of a respawning level that probably cannot be filled, where there is room for it.
const MODEST_GOAL: usize = 20;

/// The fewest cells of a drawn body, less the head.
pub(super) const SHORTEST_BODY: usize = 2;

/// What kind of level to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Food and walls are scattered at random.
    #[default]
    Plain,
    /// Fixed food and a proven par, which heading for the nearest food does not reach.
    Puzzle,
}

/// A kind of piece that a generated puzzle can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// A drawn body.
    Body,
    /// An exit.
    Exit,
    /// A gate, with one or two plates.
    Gate,
}

named_values!(Piece { Body => "body", Exit => "exit", Gate => "gate" });

/// The fewest cells that `pieces` take.
pub(super) fn cells_for(pieces: &[Piece]) -> usize {
    let cells = |piece: &Piece| match piece {
        Piece::Body => SHORTEST_BODY,
        Piece::Exit => 1,
        Piece::Gate => 2,
    };
    let each_once = Piece::ALL.iter().filter(|piece| pieces.contains(piece));
    each_once.map(cells).sum()
}

/// A description of the level to make. Start from [`Request::new`] and set the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The board's height.
    pub rows: usize,
    /// The board's width.
    pub cols: usize,
    /// Chooses among the levels that fit. It is not written into the level.
    pub seed: u64,
    /// How much food. By default none where food respawns, and otherwise enough for the size.
    pub food_cells: Option<usize>,
    /// How many walls. By default a sixth of a puzzle, and none in a plain level.
    pub wall_cells: Option<usize>,
    /// The level's rules. A puzzle's food is always fixed. A respawning level with walls, or
    /// one cell wide, can seldom be filled, so it gets a modest goal if it has none.
    pub rules: Rules,
    /// A plain level or a puzzle.
    pub kind: Kind,
    /// Asks for a puzzle of this grade with at most 4 ways to win in par, whatever `kind` says.
    /// The search then chooses any count of food or walls that is not given.
    pub grade: Option<Grade>,
    /// Asks for a puzzle in which each of these [matters](crate::grade::Part), whatever `kind`
    /// says. It has at most 4 ways to win in par. Without a `grade`, the search aims at a hard one.
    pub pieces: Vec<Piece>,
}

/// Why a [`Request`] cannot be met.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// No level at all has this size or these rules.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// The head, the food, the walls and any pieces do not fit.
    #[error("what is asked for needs {needed} cells with the head, and the board has {cells}")]
    Crowded {
        /// The cells asked for. Where food respawns, the first one needs a cell too.
        needed: usize,
        /// The cells of the board.
        cells: usize,
    },
    /// The snake's length is zero, or leaves it no room.
    #[error("the length must be from 1 to {most} on this board")]
    Length {
        /// The greatest length that fits.
        most: usize,
    },
    /// Food is fixed, and there is neither food nor an exit.
    #[error("a level with fixed food needs at least one food cell")]
    NoFood,
    /// The goal is zero, or more than the snake can eat.
    #[error("{}", describe_goals(*.most))]
    Goal {
        /// The highest score that the level allows.
        most: usize,
    },
    /// The solver could not prove the fewest moves of any candidate.
    #[error("no puzzle was found whose par could be proven; ask for less food")]
    Unproven,
    /// Every candidate was won in par by heading for the nearest food.
    #[error("no puzzle was found that takes thought; ask for more food or more room")]
    TooEasy,
    /// A grade or pieces were asked for on a board with too many cells to search.
    #[error(
        "a puzzle of a given grade, or with pieces, can have at most {most} cells; \
         ask for a smaller board"
    )]
    #[non_exhaustive]
    TooLargeToDesign {
        /// The most cells.
        most: usize,
    },
    /// With a single meal, heading for the nearest food always wins.
    #[error("a puzzle that one meal wins is always easy; ask for more food or a higher goal")]
    AlwaysEasy,
    /// The search ended without a puzzle of this grade and few ways.
    #[error(
        "no {grade} puzzle with few ways was found; {}",
        if *.is_too_open {
            "most boards had too many states to grade, so ask for less food, more walls or a shorter snake"
        } else {
            "try another seed, a larger board, or other counts of food and walls"
        }
    )]
    #[non_exhaustive]
    GradeNotFound {
        /// The grade that was asked for.
        grade: Grade,
        /// Whether most of the boards that were tried had too many states to grade.
        is_too_open: bool,
    },
    /// The search ended without a puzzle that has few ways, any grade that was asked for, and
    /// pieces that all matter.
    #[error(
        "no such puzzle was found in which every piece matters; \
         try another seed, size or grade, or other counts of food and walls"
    )]
    PiecesNotFound,
    /// The caller said to stop.
    #[error("stopped before a level was found")]
    Stopped,
}

fn describe_goals(most: usize) -> String {
    if most == 0 {
        "a level without food can have no goal".to_owned()
    } else {
        format!("the goal must be from 1 to {most}, the most that can be eaten here")
    }
}

impl From<Cancelled> for GenerateError {
    fn from(_: Cancelled) -> Self {
        Self::Stopped
    }
}

/// A request that can be met, with its defaults filled in.
pub(super) struct Spec {
    pub rows: usize,
    pub cols: usize,
    pub food: usize,
    pub walls: usize,
    pub rules: Rules,
    pub kind: Kind,
}

impl Spec {
    /// Whether a single food wins.
    pub fn takes_one_meal(&self) -> bool {
        self.food == 1 || self.rules.goal == Some(1)
    }
}

impl Request {
    /// An empty board with the default rules.
    pub fn new(rows: usize, cols: usize) -> Self {
        Self {
            rows,
            cols,
            seed: 0,
            food_cells: None,
            wall_cells: None,
            rules: Rules::default(),
            kind: Kind::Plain,
            grade: None,
            pieces: Vec::new(),
        }
    }

    /// Whether the puzzle has to be searched for, because random boards would not meet the request.
    pub(super) fn needs_design(&self) -> bool {
        self.grade.is_some() || !self.pieces.is_empty()
    }

    pub(super) fn spec(&self) -> Result<Spec, GenerateError> {
        let sides = 1..=Board::MAX_SIDE;
        if !sides.contains(&self.rows) || !sides.contains(&self.cols) {
            return Err(LevelError::Size.into());
        }
        let cells = self.rows * self.cols;
        let mut rules = self.rules;
        let kind = if self.needs_design() {
            Kind::Puzzle
        } else {
            self.kind
        };
        if kind == Kind::Puzzle {
            rules.food = Food::Fixed;
        }
        let walls = self.wall_cells.unwrap_or(match kind {
            Kind::Plain => 0,
            Kind::Puzzle => cells.saturating_sub(self.food_cells.unwrap_or(0)) / 6,
        });
        let for_pieces = cells_for(&self.pieces);
        let free = cells.saturating_sub(walls).saturating_sub(for_pieces);
        let food = self.food_cells.unwrap_or(match rules.food {
            Food::Respawn => 0,
            Food::Fixed => default_food(free, rules.goal),
        });
        let has_exit = self.pieces.contains(&Piece::Exit);
        let for_food = if has_exit { food } else { food.max(1) };
        let needed = walls
            .saturating_add(for_food)
            .saturating_add(1 + for_pieces);
        if needed > cells {
            return Err(GenerateError::Crowded { needed, cells });
        }
        let longest = match rules.food {
            Food::Respawn => free - 1,
            Food::Fixed if food == 0 && !has_exit => return Err(GenerateError::NoFood),
            Food::Fixed => cells,
        };
        if !(1..=longest).contains(&(rules.length as usize)) {
            return Err(GenerateError::Length { most: longest });
        }
        let most = match rules.food {
            Food::Respawn => free - rules.length as usize,
            Food::Fixed => food,
        };
        if let Some(goal) = rules.goal
            && !(1..=most).contains(&(goal as usize))
        {
            return Err(GenerateError::Goal { most });
        }
        if rules.food == Food::Respawn && rules.goal.is_none() {
            rules.goal = self.modest_goal(walls, most);
        }
        Ok(Spec {
            rows: self.rows,
            cols: self.cols,
            food,
            walls,
            rules,
            kind,
        })
    }

    fn modest_goal(&self, walls: usize, most: usize) -> Option<u32> {
        if self.rows.min(self.cols) == 1 {
            // The snake cannot turn round, so only the first food is sure to be within reach.
            return Some(1);
        }
        (walls > 0).then(|| (most / 6).clamp(1, MODEST_GOAL) as u32)
    }
}

/// Enough to make the order matter, few enough to hold in one's head.
fn default_food(free: usize, goal: Option<u32>) -> usize {
    let for_size = (free.isqrt() + 1).min(12);
    let for_goal = goal.unwrap_or(0) as usize;
    for_size.max(for_goal).min(free.saturating_sub(1))
}
