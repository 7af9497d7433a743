//! What the turn-based game shows at a terminal.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Color, Stylize};
use crossterm::terminal::{Clear, ClearType};
use snake::{Cell, Game, Position, Status};

use crate::os::printable::{clipped, width_of};
use crate::playthrough::viewport::Viewport;
use crate::playthrough::{Best, Playthrough};

const LEGEND: &str = "\
direction: W(up) A(left) S(down) D(right)
$: food
@: snake head
#: snake tail
";

/// The fewest rows of the board that long messages leave in view.
const FEWEST_ROWS: usize = 5;

/// A terminal's size in characters, and whether to use colour on it.
#[derive(Debug, Clone, Copy)]
pub struct TerminalInfo {
    pub width: usize,
    pub height: usize,
    pub colour: bool,
}

pub struct Screen<'a> {
    pub play: &'a Playthrough,
    pub best: Option<Best>,
    /// Printable already.
    pub messages: &'a [String],
    pub look: TerminalInfo,
}

impl Screen<'_> {
    /// The screen that waits for a line.
    pub fn draw(&self, out: &mut impl Write) -> io::Result<()> {
        let mut below = self.message_lines();
        if let Some(ending) = self.play.ending() {
            below += &format!("{ending}\n{}", self.outcome());
            below += "Type undo, restart or save FILE, or press Enter to quit > ";
        } else {
            below += LEGEND;
            if self
                .play
                .game
                .board()
                .positions_of(Cell::Wall)
                .next()
                .is_some()
            {
                below += "X: wall\n";
            }
            below += "Type moves and press Enter (? for help, q to quit) > ";
        }
        self.draw_above(&below, out)
    }

    /// The screen that stays when the game has stopped.
    pub fn draw_last(&self, out: &mut impl Write) -> io::Result<()> {
        self.draw_above(&(self.message_lines() + &self.play.closing_lines()), out)
    }

    fn message_lines(&self) -> String {
        self.messages
            .iter()
            .map(|message| format!("{message}\n"))
            .collect()
    }

    fn outcome(&self) -> String {
        let mut lines = String::new();
        if let Status::Dead(cause) = self.play.game.status() {
            lines += &format!("{}\n", crate::playthrough::death(cause));
        }
        if let Some(against_par) = self.play.against_par() {
            lines += &format!("{against_par}\n");
        }
        if let Some(next) = self.play.next_level() {
            lines += &format!("Next level: snake {next}\n");
        }
        lines
    }

    fn status(&self) -> String {
        let game = &self.play.game;
        let mut status = format!("score: {}", game.score());
        status.extend(game.rules().goal.map(|goal| format!(" of {goal}")));
        status += &format!("   moves: {}", game.moves());
        status.extend(game.level().par().map(|par| format!("   par: {par}")));
        status.extend(self.best.map(|best| format!("   best: {best}")));
        status + &format!("   seed: {}", game.seed())
    }

    fn draw_above(&self, below: &str, out: &mut impl Write) -> io::Result<()> {
        let (game, TerminalInfo { width, height, .. }) = (&self.play.game, self.look);
        let below = format!("{}\n{below}", self.status());
        let text_rows: usize = below
            .split('\n')
            .map(|line| width_of(line) / width + 1)
            .sum();
        let rows = height.saturating_sub(text_rows + 1).max(FEWEST_ROWS);
        let mut view = Viewport::around_head(game, rows, width.div_ceil(2));

        let mut screen = Vec::new();
        queue!(screen, MoveTo(0, 0), Clear(ClearType::All))?;
        writeln!(screen, "{}", clipped(&self.play.heading(), width))?;
        if !view.is_whole(game) {
            view = Viewport::around_head(game, rows - 1, width.div_ceil(2));
            writeln!(screen, "{}", clipped(&describe(&view, game), width))?;
        }
        for line in view.lines() {
            let cells: Vec<_> = line.map(|position| self.cell(position)).collect();
            writeln!(screen, "{}", cells.join(" "))?;
        }
        screen.extend(below.as_bytes());
        out.write_all(&screen)?;
        out.flush()
    }

    fn cell(&self, position: Position) -> String {
        let game = &self.play.game;
        let cell = game.board().get(position).unwrap_or(Cell::Wall);
        let (symbol, colour) = match cell {
            _ if position == game.head() => (Game::HEAD_SYMBOL, Color::Yellow),
            Cell::Snake => (cell.symbol(), Color::Green),
            Cell::Food => (cell.symbol(), Color::Red),
            Cell::Wall => (cell.symbol(), Color::Blue),
            _ => return cell.symbol().to_string(),
        };
        if self.look.colour {
            symbol.with(colour).bold().to_string()
        } else {
            symbol.to_string()
        }
    }
}

fn describe(view: &Viewport, game: &Game) -> String {
    let (rows, cols) = (game.board().rows(), game.board().cols());
    let Viewport {
        rows: shown_rows,
        cols: shown_cols,
    } = view;
    format!(
        "(rows {}-{} of {rows}, columns {}-{} of {cols})",
        shown_rows.start + 1,
        shown_rows.end,
        shown_cols.start + 1,
        shown_cols.end
    )
}
