//! The board as every screen draws it: the look of each cell, and the joins of the body.

use std::iter;

use crate::{Board, Cell, Direction, Edges, Game, LevelBuilder, Position, Status, Tail};

/// What lies in a cell, apart from the snake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// An empty cell.
    Floor,
    /// A wall.
    Wall,
    /// Food.
    Food,
    /// A plate.
    Plate,
    /// A gate that kills.
    ShutGate,
    /// A gate that the head may enter.
    OpenGate,
    /// An exit that is only floor so far.
    ShutExit,
    /// An exit that wins.
    OpenExit,
}

impl Look {
    /// How it is written in one or two columns, so that it can be told apart without colour.
    pub fn text(self) -> &'static str {
        match self {
            Self::Floor => "_",
            Self::Wall => "X",
            Self::Food => "$",
            Self::Plate => "P",
            Self::ShutGate => "G",
            Self::OpenGate => "g*",
            Self::ShutExit => "E",
            Self::OpenExit => "E*",
        }
    }

    /// What a legend calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Food => "food",
            Self::Plate => "plate",
            Self::ShutGate | Self::OpenGate => "gate",
            Self::ShutExit | Self::OpenExit => "exit",
        }
    }

    /// The letter that shows it while the snake lies on it. Only a piece has one.
    pub fn letter_under_snake(self) -> Option<char> {
        match self {
            Self::Plate => Some('p'),
            Self::ShutGate | Self::OpenGate => Some('g'),
            Self::ShutExit | Self::OpenExit => Some('e'),
            Self::Floor | Self::Wall | Self::Food => None,
        }
    }
}

/// A cell of the snake, and the sides on which it joins the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Segment {
    /// Where it is.
    pub position: Position,
    /// The side toward the head, across a wrapping edge too. The head has none.
    pub ahead: Option<Direction>,
    /// The side toward the tail. The tail has none.
    pub behind: Option<Direction>,
}

impl Segment {
    /// Whether the body goes on from it on this `side`.
    pub fn joins(self, side: Direction) -> bool {
        self.ahead == Some(side) || self.behind == Some(side)
    }
}

/// A board to draw: that of a game, or of a level that is being edited.
#[derive(Debug, Clone, Copy)]
pub struct Picture<'a> {
    subject: Subject<'a>,
    gates_are_open: bool,
    exits_are_open: bool,
}

#[derive(Debug, Clone, Copy)]
enum Subject<'a> {
    Game(&'a Game),
    Draft(&'a LevelBuilder),
}

impl<'a> Picture<'a> {
    pub(super) fn of_game(game: &'a Game) -> Self {
        Self {
            subject: Subject::Game(game),
            gates_are_open: game.gates_are_open(),
            exits_are_open: game.exits_are_open(),
        }
    }

    /// A level at move 0. The caller says whether it `has_food`, to spare a pass over the board.
    pub fn of_draft(draft: &'a LevelBuilder, has_food: bool) -> Self {
        Self {
            subject: Subject::Draft(draft),
            gates_are_open: false,
            exits_are_open: !has_food,
        }
    }

    /// The board, with the snake on it.
    pub fn board(self) -> &'a Board {
        match self.subject {
            Subject::Game(game) => game.board(),
            Subject::Draft(draft) => draft.board(),
        }
    }

    /// Whether the edges kill or wrap.
    pub fn edges(self) -> Edges {
        match self.subject {
            Subject::Game(game) => game.rules().edges,
            Subject::Draft(draft) => draft.rules().edges,
        }
    }

    /// What lies at `position`, under the snake if that is there.
    pub fn look(self, position: Position) -> Look {
        match (self.board().get(position), self.subject) {
            (Some(Cell::Snake), Subject::Game(game)) => match game.level().board()[position] {
                // The snake has eaten it.
                Cell::Food => Look::Floor,
                below => self.look_of(below),
            },
            (Some(cell), _) => self.look_of(cell),
            (None, _) => Look::Wall,
        }
    }

    /// How a `cell` of this kind looks at this move.
    pub(super) fn look_of(self, cell: Cell) -> Look {
        match cell {
            Cell::Empty | Cell::Snake => Look::Floor,
            Cell::Wall => Look::Wall,
            Cell::Food => Look::Food,
            Cell::Plate => Look::Plate,
            Cell::Gate if self.gates_are_open => Look::OpenGate,
            Cell::Gate => Look::ShutGate,
            Cell::Exit if self.exits_are_open => Look::OpenExit,
            Cell::Exit => Look::ShutExit,
        }
    }

    /// The snake, head first.
    pub fn segments(self) -> impl Iterator<Item = Segment> + 'a {
        let cells: Box<dyn Iterator<Item = Position> + 'a> = match self.subject {
            Subject::Game(game) => Box::new(game.snake()),
            Subject::Draft(draft) => match draft.start() {
                Some(head) => Box::new(iter::once(head).chain(draft.body().iter().copied())),
                None => Box::new(iter::empty()),
            },
        };
        let mut cells = cells.peekable();
        let mut ahead = None;
        iter::from_fn(move || {
            let position = cells.next()?;
            let behind = cells.peek().map(|&next| side_towards(position, next));
            let segment = Segment {
                position,
                ahead,
                behind,
            };
            ahead = behind.map(Direction::opposite);
            Some(segment)
        })
    }

    /// Whether the head may enter the tail's cell on the next move. A tail stays where it is while
    /// the snake grows, whatever the rule.
    pub fn tail_is_leaving(self) -> bool {
        match self.subject {
            Subject::Game(game) => game.rules().tail == Tail::Vacates && game.growth() == 0,
            Subject::Draft(draft) => draft.rules().tail == Tail::Vacates,
        }
    }

    /// `~` for a tail that is leaving, and `o` for one whose cell kills.
    pub fn tail_symbol(self) -> char {
        if self.tail_is_leaving() { '~' } else { 'o' }
    }

    /// The way that the head faces: that of the last move, even a fatal one, or else away from the
    /// neck. A snake of one cell that has not moved faces no way.
    pub fn heading(self) -> Option<Direction> {
        if let Subject::Game(game) = self.subject
            && let Some(last_move) = game.last_move()
        {
            return Some(last_move);
        }
        let neck = self.segments().next()?.behind?;
        Some(neck.opposite())
    }

    /// The move that killed the snake, if it is dead.
    pub fn fatal_move(self) -> Option<Direction> {
        match self.subject {
            Subject::Game(game) if matches!(game.status(), Status::Dead(_)) => game.last_move(),
            _ => None,
        }
    }
}

/// The side of `cell` on which its neighbour lies, across a wrapping edge too.
fn side_towards(cell: Position, neighbour: Position) -> Direction {
    let is_after = |from: usize, to: usize| to == from + 1 || to + 1 < from;
    if cell.row == neighbour.row {
        if is_after(cell.col, neighbour.col) {
            Direction::Right
        } else {
            Direction::Left
        }
    } else if is_after(cell.row, neighbour.row) {
        Direction::Down
    } else {
        Direction::Up
    }
}
