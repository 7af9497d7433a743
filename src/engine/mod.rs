//! The rules of the game. [`Game::go_ahead`] makes one move, in constant time.
//!
//! `snake.rs` takes the tail to the new head. `food.rs` places new food, `pieces.rs` has the rules
//! of exits, plates and gates, and `history.rs` goes back.

mod food;
mod history;
mod pieces;
mod snake;
mod state;
mod status;
#[cfg(test)]
mod tests;

use self::pieces::Pieces;
use self::snake::Snake;
use crate::board::{Board, Direction, Spot, Tile};
use crate::level::{Food, Level, Tail};

pub use history::{TooLongToSave, UndoError};
pub use status::{Cause, Effect, Status};

/// A game in progress. Its [`Display`](std::fmt::Display) draws the board.
#[derive(Debug, Clone)]
pub struct Game {
    /// The level at move 0.
    level: Level,
    board: Board,
    snake: Snake,
    /// The length that the snake reaches without eating.
    unfed_length: usize,
    /// `None` on a level without exits, plates or gates.
    pieces: Option<Pieces>,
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
    new_food: Option<Spot>,
}

impl Game {
    /// Starts `level`, and plays the moves that it holds.
    pub fn new(level: &Level) -> Self {
        let mut board = level.board().clone();
        board.mark_cut_off(level.snake(), level.rules().edges);
        let snake = Snake::new(level);
        let pieces = Pieces::of(level);
        let food = board.count(Tile::Food);
        let mut room = board.count(Tile::Empty) + food + snake.length();
        if pieces.is_some() {
            for piece in Tile::PIECES {
                room += board.count(piece);
            }
        }
        let mut game = Self {
            level: level.without_moves(),
            unfed_length: snake.length().max(level.rules().length as usize),
            snake,
            pieces,
            status: Status::Playing,
            moves: 0,
            fatal_move: None,
            meals: Vec::new(),
            room,
            food,
            cut_off_food: board.count(Tile::CutOffFood),
            board,
        };
        game.place_food(0);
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
        let target = self.target(direction);
        match self.effect_at(target) {
            Effect::Slide => self.slide(direction, target),
            Effect::Grow => self.grow(direction, target),
            Effect::Eat => self.eat(direction, target),
            Effect::Die(cause) => self.die(direction, cause),
        }
        self.status
    }

    /// What [`go_ahead`](Self::go_ahead) would do, without doing it. `None` after the end.
    #[inline]
    pub fn effect_of(&self, direction: Direction) -> Option<Effect> {
        (self.status == Status::Playing).then(|| self.effect_at(self.target(direction)))
    }

    /// The moves that do not kill at once, in the order of `wasd`. There are none after the end.
    pub fn safe_moves(&self) -> impl Iterator<Item = Direction> + '_ {
        let is_safe = |&way: &_| !matches!(self.effect_of(way), None | Some(Effect::Die(_)));
        Direction::ALL.into_iter().filter(is_safe)
    }

    /// Makes `moves` until the game ends, and says how many it made.
    ///
    /// The result is that of [`go_ahead`](Self::go_ahead) for each, at a fraction of the cost.
    pub fn go_along(&mut self, moves: &[Direction]) -> usize {
        let mut done = 0;
        while self.status == Status::Playing {
            // The fast loop knows only empty cells and a snake that keeps its length.
            if self.growth() == 0 && self.pieces.is_none() {
                let slid = self.snake.slide_along(&mut self.board, &moves[done..]);
                self.moves += slid as u64;
                done += slid;
            }
            let Some(&direction) = moves.get(done) else {
                break;
            };
            self.go_ahead(direction);
            done += 1;
        }
        done
    }

    #[inline]
    fn target(&self, direction: Direction) -> Spot {
        self.board
            .step(self.snake.head(), direction, self.rules().edges)
    }

    #[inline]
    fn effect_at(&self, target: Spot) -> Effect {
        match self.board[target] {
            Tile::Edge => Effect::Die(Cause::Edge),
            Tile::Wall => Effect::Die(Cause::Wall),
            Tile::Snake if !self.tail_leaves(target) => Effect::Die(Cause::Body),
            Tile::Gate | Tile::Snake if self.is_closed_gate(target) => Effect::Die(Cause::Gate),
            Tile::Food => Effect::Eat,
            _ if self.growth() > 0 => Effect::Grow,
            _ => Effect::Slide,
        }
    }

    fn tail_leaves(&self, spot: Spot) -> bool {
        self.rules().tail == Tail::Vacates && spot == self.snake.tail() && self.growth() == 0
    }

    fn die(&mut self, direction: Direction, cause: Cause) {
        self.fatal_move = Some(direction);
        self.status = Status::Dead(cause);
    }

    #[inline]
    fn slide(&mut self, direction: Direction, target: Spot) {
        let old_tail = self.snake.tail();
        self.snake.slide(&mut self.board, direction, target);
        self.uncover_piece(old_tail);
        self.enter_piece(target);
    }

    fn grow(&mut self, direction: Direction, target: Spot) {
        self.snake.grow(&mut self.board, direction, target);
        self.enter_piece(target);
        self.check_for_win();
    }

    fn eat(&mut self, direction: Direction, target: Spot) {
        self.snake.grow(&mut self.board, direction, target);
        self.food -= 1;
        let new_food = self.place_food(self.score() + 1);
        self.meals.push(Meal {
            at_move: self.moves,
            new_food,
        });
        self.check_for_win();
    }

    fn check_for_win(&mut self) {
        let is_finished = match self.rules().food {
            Food::Respawn => self.length() == self.room,
            Food::Fixed => self.score() > 0 && self.has_eaten_all(),
        };
        if (is_finished || self.has_reached_goal()) && !self.has_exit() {
            self.status = Status::Won;
        }
    }

    fn has_eaten_all(&self) -> bool {
        self.food + self.cut_off_food == 0
    }

    fn has_reached_goal(&self) -> bool {
        self.rules().goal.is_some_and(|goal| self.score() >= goal)
    }
}
