//! The rules, written once.

mod food;
mod history;
mod render;
mod resume;
mod snake;
mod status;
#[cfg(test)]
mod tests;

use self::snake::Snake;
use crate::board::{Board, Direction, Position, Spot, Tile};
use crate::level::{Food, Level, Rules, Tail};

pub use history::{TooLongToSave, UndoError};
pub use status::{Cause, Status};

/// A game in progress. Its [`Display`](std::fmt::Display) draws the board.
#[derive(Debug, Clone)]
pub struct Game {
    /// The level at move 0.
    level: Level,
    board: Board,
    snake: Snake,
    status: Status,
    moves: u64,
    /// Kept apart from the snake's moves, since it changed nothing on the board.
    fatal_move: Option<Direction>,
    /// One for each point of the score.
    meals: Vec<Meal>,
    /// How many cells walls do not cut off.
    room: usize,
    /// How much food lies on those cells.
    food: usize,
    cut_off_food: usize,
}

/// What undo must know about a move that ate.
#[derive(Debug, Clone, Copy)]
struct Meal {
    at_move: u64,
    /// Where the food that replaced it landed.
    served: Option<Spot>,
}

impl Game {
    /// Starts `level`, and plays the moves that it holds.
    pub fn new(level: &Level) -> Self {
        let mut board = level.board().clone();
        let start = board.spot(level.start());
        board.mark_cut_off(start, level.rules().edges);
        let food = board.count(Tile::Food);
        let mut game = Self {
            level: level.without_moves(),
            snake: Snake::new(start, level.rules().edges),
            status: Status::Playing,
            moves: 0,
            fatal_move: None,
            meals: Vec::new(),
            room: board.count(Tile::Empty) + food + 1,
            food,
            cut_off_food: board.count(Tile::CutOffFood),
            board,
        };
        game.serve_food(0);
        game.check_for_win();
        game.go_along(level.moves());
        game
    }

    /// Makes one move, and says how the game stands. After the end it does nothing.
    ///
    /// It takes constant time, except that placing new food on a crowded board scans the board.
    #[inline]
    pub fn go_ahead(&mut self, direction: Direction) -> Status {
        if self.status != Status::Playing {
            return self.status;
        }
        self.moves += 1;
        let target = self
            .board
            .step(self.snake.head(), direction, self.rules().edges);
        match self.board[target] {
            Tile::Edge => self.die(direction, Cause::Edge),
            Tile::Wall => self.die(direction, Cause::Wall),
            Tile::Snake if !self.tail_leaves(target) => self.die(direction, Cause::Body),
            Tile::Food => self.eat(direction, target),
            _ if self.is_growing() => {
                self.snake.grow(&mut self.board, direction, target);
                self.check_for_win();
            }
            _ => self.snake.slide(&mut self.board, direction, target),
        }
        self.status
    }

    /// Makes `moves` until the game ends, and says how many it made.
    ///
    /// The result is that of [`go_ahead`](Self::go_ahead) for each, at a fraction of the cost.
    pub fn go_along(&mut self, moves: &[Direction]) -> usize {
        let mut done = 0;
        while self.status == Status::Playing {
            if !self.is_growing() {
                let glided = self.snake.glide(&mut self.board, &moves[done..]);
                self.moves += glided as u64;
                done += glided;
            }
            let Some(&direction) = moves.get(done) else {
                break;
            };
            self.go_ahead(direction);
            done += 1;
        }
        done
    }

    /// Whether the snake has yet to reach the length that the rules start it with.
    #[inline]
    fn is_growing(&self) -> bool {
        self.length() < self.rules().length as usize + self.meals.len()
    }

    fn tail_leaves(&self, spot: Spot) -> bool {
        self.rules().tail == Tail::Vacates && spot == self.snake.tail() && !self.is_growing()
    }

    fn die(&mut self, direction: Direction, cause: Cause) {
        self.fatal_move = Some(direction);
        self.status = Status::Dead(cause);
    }

    fn eat(&mut self, direction: Direction, target: Spot) {
        self.snake.grow(&mut self.board, direction, target);
        self.food -= 1;
        let served = self.serve_food(self.score() + 1);
        self.meals.push(Meal {
            at_move: self.moves,
            served,
        });
        self.check_for_win();
    }

    fn serve_food(&mut self, score: u32) -> Option<Spot> {
        if self.rules().food == Food::Fixed {
            return None;
        }
        let free = self.room - self.length() - self.food;
        let spot = food::choose(&self.board, free, self.seed(), score)?;
        self.board[spot] = Tile::Food;
        self.food += 1;
        Some(spot)
    }

    fn check_for_win(&mut self) {
        let finished = match self.rules().food {
            Food::Respawn => self.length() == self.room,
            Food::Fixed => self.score() > 0 && self.food + self.cut_off_food == 0,
        };
        if finished || self.rules().goal == Some(self.score()) {
            self.status = Status::Won;
        }
    }
}

/// What a game shows of itself.
impl Game {
    /// The level as it is at move 0.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The board as it is now.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.level.rules()
    }

    /// The seed that places new food: the level's, or else 0.
    pub fn seed(&self) -> u64 {
        self.level.seed().unwrap_or(0)
    }

    /// Whether the game goes on.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// How many moves have been made, a fatal one included.
    #[inline]
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The latest move, if there is one and it is still remembered.
    pub fn last_move(&self) -> Option<Direction> {
        self.fatal_move.or(self.snake.trail().back().copied())
    }

    /// How much food has been eaten.
    #[inline]
    pub fn score(&self) -> u32 {
        self.meals.len() as u32
    }

    /// How many cells the snake covers.
    #[inline]
    pub fn length(&self) -> usize {
        self.snake.length()
    }

    /// Where the head is.
    #[inline]
    pub fn head(&self) -> Position {
        self.board.position(self.snake.head())
    }

    /// Where the tail is. At length 1 that is the head's cell.
    #[inline]
    pub fn tail(&self) -> Position {
        self.board.position(self.snake.tail())
    }

    /// The snake's cells, head first.
    pub fn snake(&self) -> impl Iterator<Item = Position> + '_ {
        self.snake
            .spots(&self.board)
            .map(|spot| self.board.position(spot))
    }

    /// How many cells walls do not cut off from the start: the most that the snake can cover.
    pub fn room(&self) -> usize {
        self.room
    }

    /// Whether `position` is an empty or food cell that walls cut off from the start.
    pub fn is_cut_off(&self, position: Position) -> bool {
        self.board.contains(position) && self.board[self.board.spot(position)].is_cut_off()
    }
}
