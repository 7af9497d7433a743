//! What the typed game shows at a terminal: a heading, the board, and the lines below it.

use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};
use snake::Status;

use super::drawing::{Drawing, Extras};
use super::legend;
use crate::os::terminal_info::TerminalInfo;
use crate::playthrough::Playthrough;
use crate::playthrough::viewport::Viewport;
use crate::text::{clipped, width_of, wrapped};

const PROMPT: &str = "Type moves and press Enter (? for help, q to quit) >";
const OTHER_GAMES: &str =
    "Also: `snake campaign` for puzzles, and `snake live` to play in real time.";
/// The fewest rows of the board that long messages leave in view.
const FEWEST_ROWS: usize = 5;
/// The most lines of a note that are shown with the board. `help` shows all.
const MOST_NOTE_LINES: usize = 4;

/// How the player came to the level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    /// By running `snake` with no level, as a newcomer does.
    Default,
    Level,
    /// By opening a pack or going through one, so that an empty line after a win goes on.
    Pack,
}

pub struct Screen<'a> {
    play: &'a Playthrough,
    opening: Opening,
    is_in_pack: bool,
    /// Control characters are already escaped.
    messages: &'a [String],
    terminal: TerminalInfo,
    drawing: Drawing<'a>,
}

impl<'a> Screen<'a> {
    pub fn new(play: &'a Playthrough, opening: Opening, messages: &'a [String]) -> Self {
        let terminal = TerminalInfo::now();
        let is_in_pack = opening == Opening::Pack || play.is_task();
        Self {
            play,
            opening,
            is_in_pack,
            messages,
            terminal,
            drawing: Drawing::new(play, is_in_pack, terminal.colour),
        }
    }

    /// The screen that waits for a line.
    pub fn prompting(&self) -> String {
        let attempt = &self.play.attempt;
        let mut rules = Vec::new();
        let mut note = Vec::new();
        if !attempt.is_won() {
            rules = self.wrap(&attempt.rules());
            note = self.note();
        }
        let legend = self.wrap(&self.legend());
        let short_legend = self.wrap(&self.short_legend());
        let last_lines = self.wrap(&self.last_lines());

        // The legend shrinks, then it goes, and then the note goes, if that keeps the board whole.
        let layouts = [
            [rules.as_slice(), &note, &legend, &last_lines].concat(),
            [rules.as_slice(), &note, &short_legend, &last_lines].concat(),
            [rules.as_slice(), &note, &last_lines].concat(),
            [rules.as_slice(), &last_lines].concat(),
        ];
        for extras in [self.extras(), Extras::default()] {
            if let Some(below) = layouts.iter().find(|below| self.fits(extras, below)) {
                return self.board_above(below, extras) + " ";
            }
        }
        // A board that cannot be whole keeps the note and the short legend.
        self.board_above(&layouts[1], Extras::default()) + " "
    }

    /// The screen that stays when the game has stopped.
    pub fn closing(&self) -> String {
        let mut below = self.wrap(self.messages);
        below.extend(self.play.closing_lines().split('\n').map(str::to_owned));
        let extras = self.extras();
        if self.fits(extras, &below) {
            self.board_above(&below, extras)
        } else {
            self.board_above(&below, Extras::default())
        }
    }

    /// The drawing's extras, if they leave room for the rules, the note and the short legend.
    /// Messages are not counted, so that the board does not change its shape when one appears.
    fn extras(&self) -> Extras {
        let extras = self.drawing.extras(self.terminal.width);
        let rules = self.wrap(&self.play.attempt.rules());
        let last_lines = self.wrap(&[legend::short(&self.drawing), PROMPT.to_owned()]);
        if self.fits(extras, &[rules, self.note(), last_lines].concat()) {
            extras
        } else {
            Extras::default()
        }
    }

    /// Whether the window holds the whole board with `extras`, and the lines `below` it.
    fn fits(&self, extras: Extras, below: &[String]) -> bool {
        let rows = self.play.game().board().rows();
        self.rows_above(below) >= rows + extras.lines_added(rows)
    }

    fn note(&self) -> Vec<String> {
        let mut note = self.wrap(&[self.play.attempt.note()]);
        if note.len() > MOST_NOTE_LINES {
            note.truncate(MOST_NOTE_LINES - 1);
            note.push("... (? shows the whole note)".to_owned());
        }
        note
    }

    /// A terminal that cannot be cleared gets an empty line between two screens.
    pub fn blank(&self) -> String {
        if self.terminal.is_dumb {
            "\n".to_owned()
        } else {
            format!("{}{}", MoveTo(0, 0), Clear(ClearType::All))
        }
    }

    /// The longest legend that the screen may show.
    fn legend(&self) -> Vec<String> {
        if self.is_in_pack || self.play.attempt.is_over() {
            return self.short_legend();
        }
        let mut lines = legend::long(&self.drawing);
        if self.opening == Opening::Default {
            lines.push(OTHER_GAMES.to_owned());
        }
        lines
    }

    fn short_legend(&self) -> Vec<String> {
        if self.play.attempt.is_over() {
            return Vec::new();
        }
        vec![legend::short(&self.drawing)]
    }

    /// How the game ended, if it has, then the messages, what the win leads to, and the prompt.
    fn last_lines(&self) -> Vec<String> {
        let play = self.play;
        let mut lines = Vec::new();
        lines.extend(play.attempt.ending().map(str::to_owned));
        lines.extend(play.attempt.ending_detail());
        lines.extend_from_slice(self.messages);
        lines.extend(play.chapter_ending());
        lines.extend(play.finale());
        if let Some(index) = self.next_index() {
            let next = &play.pack.members[index];
            lines.push(format!("Next level: {}. {}", next.number, next.title));
        }
        lines.push(self.prompt());
        lines
    }

    /// The level that this win leads to.
    fn next_index(&self) -> Option<usize> {
        if self.play.attempt.is_won() && self.play.finale().is_none() {
            self.play.next_index()
        } else {
            None
        }
    }

    fn prompt(&self) -> String {
        let is_puzzle = self.play.attempt.entry.is_puzzle();
        let has_next = self.next_index().is_some();
        let prompt = match self.play.game().status() {
            Status::Playing => PROMPT,
            Status::Dead(_) if is_puzzle => {
                "Press Enter to take that move back, or type hint, restart or quit >"
            }
            _ if has_next && self.opening == Opening::Pack => {
                "Press Enter to go on, or type restart, levels or quit >"
            }
            _ if has_next => "Type next, restart or save FILE, or press Enter to quit >",
            _ if self.play.finale().is_some() => {
                "Type levels, play NAME or restart, or press Enter to quit >"
            }
            _ if is_puzzle => "Type undo, restart or save FILE, or press Enter to quit >",
            _ => "Type undo, restart, new or save FILE, or press Enter to quit >",
        };
        prompt.to_owned()
    }

    /// The paragraphs in lines that fit the window. An empty one takes no line.
    fn wrap(&self, paragraphs: &[String]) -> Vec<String> {
        paragraphs
            .iter()
            .flat_map(|text| wrapped(text, self.terminal.width - 1))
            .collect()
    }

    /// The lines above the board: the chapter, if there is one, and the level.
    fn heading(&self) -> Vec<String> {
        let entry = &self.play.attempt.entry;
        let mut level = match self.play.member() {
            Some(member) if self.is_in_pack => format!("{}. {}", member.number, member.title),
            _ => entry.name_and_title(),
        };
        if let Some(author) = entry.level.author() {
            level += &format!(", by {}", clipped(author, 40));
        }
        if self.play.is_task()
            && let Some(tally) = self.play.tally()
        {
            let count = format!("   ({tally})");
            let room = self.terminal.width.saturating_sub(count.len());
            level = clipped(&level, room.max(20)) + &count;
        }
        let lines = [self.play.place_in_chapter(), Some(level)];
        let clip = |line: String| clipped(&line, self.terminal.width);
        lines.into_iter().flatten().map(clip).collect()
    }

    /// The figures below the board, and how the pieces stand.
    fn status(&self) -> Vec<String> {
        let game = self.play.game();
        let attempt = &self.play.attempt;
        let mut figures = Vec::new();
        if attempt.entry.has_food() {
            figures.push(match game.rules().goal {
                // On the way to an exit the snake may eat more than the goal.
                Some(goal) if game.score() <= goal => format!("score: {} of {goal}", game.score()),
                _ => format!("score: {}", game.score()),
            });
        }
        // The length decides whether the snake reaches from the plates to a gate.
        if attempt.entry.census().gates > 0 {
            figures.push(format!("length: {}", game.length()));
        }
        figures.push(format!("moves: {}", game.moves()));
        if let Some(par) = game.level().par() {
            figures.push(format!("par: {par}"));
        }
        if let Some(best) = self.play.best() {
            figures.push(format!("best: {best}"));
        }
        if !attempt.entry.is_puzzle() {
            figures.push(format!("seed: {}", game.seed()));
        }
        figures.push(self.play.standing().mark().to_owned());

        let mut pieces = Vec::new();
        for (piece, state) in attempt.piece_states() {
            pieces.push(format!("{piece}: {state}"));
        }
        pieces.extend(legend::under_snake(&self.drawing));
        self.wrap(&[figures.join("   "), pieces.join("   ")])
    }

    /// How many rows of the window the heading, the status and `below` leave to the board.
    fn rows_above(&self, below: &[String]) -> usize {
        let rows_of = |line: &String| width_of(line) / self.terminal.width + 1;
        let text_rows: usize = self.status().iter().chain(below).map(rows_of).sum();
        let taken = self.heading().len() + text_rows;
        self.terminal.height.saturating_sub(taken)
    }

    fn board_above(&self, below: &[String], extras: Extras) -> String {
        let rows = self.rows_above(below).max(FEWEST_ROWS);
        let cols = self.drawing.cells_in(self.terminal.width, extras);
        let around_head = |rows| Viewport::default().following(self.play.game(), rows, cols);
        let mut lines = self.heading();
        let mut view = around_head(rows);
        if !view.is_whole() {
            view = around_head(rows - 1);
            lines.push(clipped(&view.to_string(), self.terminal.width));
        }
        lines.extend(self.drawing.lines(&view, extras));
        lines.extend(self.status());
        lines.extend_from_slice(below);
        self.blank() + &lines.join("\n")
    }
}
