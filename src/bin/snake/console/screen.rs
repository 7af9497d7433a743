//! What the typed game shows at a terminal.

use crossterm::cursor::MoveTo;
use crossterm::style::{Color, Stylize};
use crossterm::terminal::{Clear, ClearType};
use snake::{Cell, Game, Position};

use crate::os::terminal_info::{TerminalInfo, colour};
use crate::playthrough::Playthrough;
use crate::playthrough::viewport::Viewport;
use crate::text::{clipped, width_of, wrapped};

const SHORT_LEGEND: &str = "W(up) A(left) S(down) D(right)  $ food  @ head  # body  o tail  X wall";
const PROMPT: &str = "Type moves and press Enter (? for help, q to quit) >";
const TAIL_SYMBOL: char = 'o';
/// The fewest rows of the board that long messages leave in view.
const FEWEST_ROWS: usize = 5;
/// The most lines of a note that are shown with the board. `help` shows all.
const MOST_NOTE_LINES: usize = 4;

pub struct Screen<'a> {
    play: &'a Playthrough,
    /// Control characters are already escaped.
    messages: &'a [String],
    terminal: TerminalInfo,
}

impl<'a> Screen<'a> {
    pub fn new(play: &'a Playthrough, messages: &'a [String]) -> Self {
        Self {
            play,
            messages,
            terminal: TerminalInfo::now(),
        }
    }

    /// The screen that waits for a line. If the pack `leads_on`, so does Enter after a win.
    pub fn prompting(&self, leads_on: bool) -> String {
        let attempt = &self.play.attempt;
        let (briefing, mut note) = (self.wrap([attempt.briefing()]), self.wrap([attempt.note()]));
        note.truncate(MOST_NOTE_LINES);
        let messages = self.wrap(self.messages);
        let (legend, mut ending) = match attempt.ending() {
            Some(ending) => (Vec::new(), self.after_the_end(ending, leads_on)),
            None => (self.legend(), vec![PROMPT.to_owned()]),
        };
        let (prompt, ending) = (self.wrap(ending.pop()), self.wrap(ending));
        let short_legend = self.wrap(legend.first().map(|_| SHORT_LEGEND));
        // The legend shrinks, then it goes, and then the note goes, if that keeps the board whole.
        let choices = [
            (&*note, &*legend),
            (&note, &short_legend),
            (&note, &[]),
            (&[], &[]),
        ]
        .map(|(note, legend)| [&*briefing, note, legend, &ending, &messages, &prompt].concat());
        let rows = self.play.game().board().rows();
        let fitting = choices.iter().find(|below| self.rows_above(below) >= rows);
        self.board_above(fitting.unwrap_or(&choices[1])) + " "
    }

    /// The screen that stays when the game has stopped.
    pub fn closing(&self) -> String {
        let mut below = self.wrap(self.messages);
        below.extend(self.play.closing_lines().split('\n').map(str::to_owned));
        self.board_above(&below)
    }

    fn legend(&self) -> Vec<String> {
        let snake = if self.marks_tail() {
            "#: body  o: tail"
        } else {
            "#: snake tail"
        };
        let lines = [
            "direction: W(up) A(left) S(down) D(right)",
            "$: food",
            "@: snake head",
            snake,
        ];
        let wall = self.play.game().board().positions_of(Cell::Wall).next();
        lines
            .into_iter()
            .chain(wall.map(|_| "X: wall"))
            .map(str::to_owned)
            .collect()
    }

    /// In a shorter snake the tail is plain to see, and after a win it no longer matters.
    fn marks_tail(&self) -> bool {
        self.play.game().length() > 2 && !self.play.attempt.is_won()
    }

    /// The lines on how the game ended, and last the prompt.
    fn after_the_end(&self, ending: &str, leads_on: bool) -> Vec<String> {
        let (attempt, finale) = (&self.play.attempt, self.play.finale());
        let next = self
            .play
            .next_level()
            .filter(|_| attempt.is_won() && finale.is_none());
        let prompt = match next {
            Some(_) if leads_on => "Press Enter to go on, or type restart, levels or quit >",
            Some(_) => "Type next, restart or save FILE, or press Enter to quit >",
            None if finale.is_some() => {
                "Type levels, play NAME or restart, or press Enter to quit >"
            }
            None if attempt.entry.is_puzzle() => {
                "Type undo, hint, restart or save FILE, or press Enter to quit >"
            }
            None => "Type undo, restart, new or save FILE, or press Enter to quit >",
        };
        let next = next.map(|next| format!("Next level: {}", next.heading()));
        let lines = [
            Some(ending.to_owned()),
            attempt.ending_detail(),
            finale,
            next,
            Some(prompt.to_owned()),
        ];
        lines.into_iter().flatten().collect()
    }

    fn wrap(&self, paragraphs: impl IntoIterator<Item: AsRef<str>>) -> Vec<String> {
        let wrap = |text: &str| wrapped(text, self.terminal.width - 1);
        paragraphs
            .into_iter()
            .flat_map(|text| wrap(text.as_ref()))
            .collect()
    }

    fn heading(&self) -> String {
        let entry = &self.play.attempt.entry;
        let tally = self
            .play
            .pack
            .is_task(entry)
            .then(|| self.play.tally())
            .flatten();
        let count = String::from_iter(tally.map(|tally| format!("   ({tally})")));
        let room = self.terminal.width.saturating_sub(count.len());
        clipped(
            &(clipped(&entry.heading(), room.max(20)) + &count),
            self.terminal.width,
        )
    }

    fn status(&self) -> Vec<String> {
        let (game, entry) = (self.play.game(), &self.play.attempt.entry);
        let mut status = format!("score: {}", game.score());
        status.extend(game.rules().goal.map(|goal| format!(" of {goal}")));
        status += &format!("   moves: {}", game.moves());
        status.extend(game.level().par().map(|par| format!("   par: {par}")));
        status.extend(self.play.best().map(|best| format!("   best: {best}")));
        status.extend((!entry.is_puzzle()).then(|| format!("   seed: {}", game.seed())));
        self.wrap([status + "   " + self.play.scores.standing(entry).mark()])
    }

    /// How many rows of the window the heading, the status and `below` leave to the board.
    fn rows_above(&self, below: &[String]) -> usize {
        let rows_of = |line: &String| width_of(line) / self.terminal.width + 1;
        let text_rows: usize = self.status().iter().chain(below).map(rows_of).sum();
        self.terminal.height.saturating_sub(text_rows + 1)
    }

    fn board_above(&self, below: &[String]) -> String {
        let (rows, width) = (self.rows_above(below).max(FEWEST_ROWS), self.terminal.width);
        let around_head =
            |rows| Viewport::default().following(self.play.game(), rows, width.div_ceil(2));
        let (mut lines, mut view) = (vec![self.heading()], around_head(rows));
        if !view.is_whole() {
            view = around_head(rows - 1);
            lines.push(clipped(&view.to_string(), width));
        }
        lines.extend(
            view.lines()
                .map(|line| Vec::from_iter(line.map(|at| self.cell(at))).join(" ")),
        );
        self.blank() + &[&lines, &self.status(), below].concat().join("\n")
    }

    /// A terminal that cannot be cleared gets an empty line between two screens.
    pub fn blank(&self) -> String {
        if self.terminal.is_dumb {
            "\n".to_owned()
        } else {
            format!("{}{}", MoveTo(0, 0), Clear(ClearType::All))
        }
    }

    fn cell(&self, position: Position) -> String {
        let game = self.play.game();
        let cell = game.board().get(position).unwrap_or(Cell::Wall);
        let (symbol, colour) = match cell {
            _ if position == game.head() => (Game::HEAD_SYMBOL, colour::ORANGE),
            _ if position == game.tail() && self.marks_tail() => (TAIL_SYMBOL, colour::GREEN),
            Cell::Snake => (cell.symbol(), colour::GREEN),
            Cell::Food => (cell.symbol(), colour::RED),
            Cell::Wall => (cell.symbol(), colour::BLUE),
            _ => return cell.symbol().to_string(),
        };
        if self.terminal.colour {
            symbol.with(Color::AnsiValue(colour)).bold().to_string()
        } else {
            symbol.to_string()
        }
    }
}
