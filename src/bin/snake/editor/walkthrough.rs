//! A win that the author steps through, move by move.

use std::collections::{HashMap, HashSet};

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use snake::playthrough::{Action, Entry, Look, Playthrough, Setup, View};
use snake::{Direction, Level, Position};

use crate::audit::route;
use crate::text::{ELLIPSIS, clipped, width_of};
use crate::tui::board::BoardView;
use crate::tui::glyphs::{self, Glyph};
use crate::tui::style;

/// An arrow sets its colour, or it would keep that of the dot that it is drawn over.
const ARROW: Style = style::PLAIN.fg(Color::Reset);

struct Move {
    direction: Direction,
    /// The cell that the head enters.
    to: Position,
    eats: bool,
}

pub struct Walkthrough {
    /// The game after the moves that have been stepped through.
    play: Playthrough,
    moves: Vec<Move>,
    /// The moves as letters, with a space after each meal.
    letters: String,
}

impl Walkthrough {
    pub fn new(level: &Level, win: &[Direction]) -> Self {
        let mut play = Playthrough::new(Entry::new("", level.clone()), Setup::default());
        let mut moves = Vec::new();
        for &direction in win {
            let score = play.view().game().score();
            play.apply(Action::Move(direction));
            let game = play.view().game();
            moves.push(Move {
                direction,
                to: game.head(),
                eats: game.score() > score,
            });
        }
        play.apply(Action::Restart);
        Self {
            play,
            moves,
            letters: route::letters(level, win),
        }
    }

    pub fn view(&self) -> View<'_> {
        self.play.view()
    }

    fn played(&self) -> usize {
        self.view().game().moves() as usize
    }

    /// Goes to where `played` moves have been made, but no further than the win.
    pub fn go_to(&mut self, played: usize) {
        for _ in played..self.played() {
            self.play.apply(Action::Undo);
        }
        for next in self.moves.iter().take(played).skip(self.played()) {
            self.play.apply(Action::Move(next.direction));
        }
    }

    pub fn step_on(&mut self) {
        self.go_to(self.played() + 1);
    }

    pub fn step_back(&mut self) {
        self.go_to(self.played().saturating_sub(1));
    }

    pub fn go_to_next_meal(&mut self) {
        let next = self.meal_times().find(|&time| time > self.played());
        self.go_to(next.unwrap_or(self.moves.len()));
    }

    pub fn go_to_previous_meal(&mut self) {
        let earlier = self.meal_times().take_while(|&time| time < self.played());
        self.go_to(earlier.last().unwrap_or(0));
    }

    /// For each meal, the number of moves up to it.
    fn meal_times(&self) -> impl Iterator<Item = usize> {
        let numbered = (1..).zip(&self.moves);
        numbered.filter_map(|(time, step)| step.eats.then_some(time))
    }

    /// Numbers the food that is left in eating order, and draws the next moves as arrows.
    pub fn draw_route(&self, board: &BoardView, frame: &mut Buffer) {
        let mut numbers = HashMap::new();
        for (number, time) in (1..).zip(self.meal_times()) {
            if time > self.played() {
                // A cell has room for two digits.
                numbers.insert(self.moves[time - 1].to, number % 100);
            }
        }
        for (&at, number) in &numbers {
            board.put(at, number, style::FOOD, frame);
        }
        for (at, direction) in self.arrows() {
            let arrow = glyphs::arrow(direction);
            let look = self.view().picture().look(at);
            match (numbers.get(&at), look) {
                (Some(10..), _) => {}
                (Some(number), _) => board.put(at, format!("{number}{arrow}"), style::FOOD, frame),
                (None, Look::Floor) => board.put(at, arrow, ARROW, frame),
                (None, _) => {
                    let piece = Glyph::of(look);
                    board.put(at, format!("{:.1}{arrow}", piece.text), piece.style, frame);
                }
            }
        }
    }

    /// The cells that the head enters next, each with the move that leaves it. They end where the
    /// route runs into itself or into the snake as it lies now, so no cell has two meanings.
    fn arrows(&self) -> Vec<(Position, Direction)> {
        let mut taken: HashSet<Position> = self.view().game().snake().collect();
        let to_come = &self.moves[self.played()..];
        let mut arrows = Vec::new();
        for (entering, leaving) in to_come.iter().zip(to_come.iter().skip(1)) {
            if !taken.insert(entering.to) {
                break;
            }
            arrows.push((entering.to, leaving.direction));
        }
        arrows
    }

    /// How far the steps have come, as in "Move 3 of 10. Next: left."
    pub fn progress(&self) -> String {
        let count = format!("Move {} of {}.", self.played(), self.moves.len());
        match self.moves.get(self.played()) {
            Some(next) => format!("{count} Next: {}.", next.direction),
            None => format!("{count} The puzzle is won."),
        }
    }

    /// The moves with the next one marked. If they are too many for `width`, those around it.
    pub fn letters(&self, width: usize) -> Line<'static> {
        const LABEL: &str = "solution: ";
        let mut places = self.letters.match_indices(char::is_alphabetic);
        let next = places
            .nth(self.played())
            .map_or(self.letters.len(), |(at, _)| at);
        let (made, to_come) = self.letters.split_at(next);
        let (next, rest) = to_come.split_at(to_come.len().min(1));

        let room = width.saturating_sub(LABEL.len());
        let room_for_made = room.saturating_sub(to_come.len()).max(room / 2);
        let made = if made.len() > room_for_made {
            let kept = room_for_made.saturating_sub(ELLIPSIS.len());
            format!("{ELLIPSIS}{}", &made[made.len() - kept..])
        } else {
            made.to_owned()
        };
        let room_for_rest = room.saturating_sub(width_of(&made) + 1);
        Line::from(vec![
            Span::raw(LABEL),
            Span::styled(made, style::FAINT),
            next.to_owned().reversed(),
            Span::raw(clipped(rest, room_for_rest)),
        ])
    }
}
