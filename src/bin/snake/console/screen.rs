//! What the typed game shows at a terminal.

use crossterm::cursor::MoveTo;
use crossterm::style::{Color, Stylize};
use crossterm::terminal::{Clear, ClearType};
use snake::{Cell, Game, Position};

use crate::os::printable::{clipped, width_of};
use crate::os::terminal_info::{TerminalInfo, colour};
use crate::playthrough::Playthrough;
use crate::playthrough::viewport::Viewport;

const LEGEND: &str = "\
direction: W(up) A(left) S(down) D(right)
$: food
@: snake head
#: snake tail
";

/// The fewest rows of the board that long messages leave in view.
const FEWEST_ROWS: usize = 5;

pub struct Screen<'a> {
    play: &'a Playthrough,
    messages: String,
    terminal: TerminalInfo,
}

impl<'a> Screen<'a> {
    /// Control characters in `messages` are already escaped.
    pub fn new(play: &'a Playthrough, messages: &[String]) -> Self {
        Self {
            play,
            messages: messages.iter().map(|line| format!("{line}\n")).collect(),
            terminal: TerminalInfo::now(),
        }
    }

    /// The screen that waits for a line.
    pub fn prompting(&self) -> String {
        let mut below = self.messages.clone();
        if let Some(ending) = self.play.attempt.ending() {
            below += &format!("{ending}\n");
            below.extend(self.play.attempt.ending_detail().map(|line| line + "\n"));
            let next = self.play.next_level();
            below.extend(next.map(|next| format!("Next level: snake {}\n", next.name)));
            below += "Type undo, restart or save FILE, or press Enter to quit > ";
        } else {
            below += LEGEND;
            let mut walls = self.play.game().board().positions_of(Cell::Wall);
            below.extend(walls.next().map(|_| "X: wall\n"));
            below += "Type moves and press Enter (? for help, q to quit) > ";
        }
        self.board_above(&below)
    }

    /// The screen that stays when the game has stopped.
    pub fn closing(&self) -> String {
        self.board_above(&(self.messages.clone() + &self.play.closing_lines()))
    }

    fn status(&self) -> String {
        let game = self.play.game();
        let mut status = format!("score: {}", game.score());
        status.extend(game.rules().goal.map(|goal| format!(" of {goal}")));
        status += &format!("   moves: {}", game.moves());
        status.extend(game.level().par().map(|par| format!("   par: {par}")));
        status.extend(self.play.best().map(|best| format!("   best: {best}")));
        status + &format!("   seed: {}", game.seed())
    }

    fn board_above(&self, below: &str) -> String {
        let (game, TerminalInfo { width, height, .. }) = (self.play.game(), self.terminal);
        let below = format!("{}\n{below}", self.status());
        let text_rows: usize = below
            .split('\n')
            .map(|line| width_of(line) / width + 1)
            .sum();
        let rows = height.saturating_sub(text_rows + 1).max(FEWEST_ROWS);
        let around_head = |rows| Viewport::default().following(game, rows, width.div_ceil(2));
        let mut view = around_head(rows);

        let mut screen = self.blank() + &clipped(&self.play.attempt.entry.heading(), width) + "\n";
        if !view.is_whole() {
            view = around_head(rows - 1);
            screen += &(clipped(&view.to_string(), width) + "\n");
        }
        for line in view.lines() {
            let cells: Vec<_> = line.map(|position| self.cell(position)).collect();
            screen += &(cells.join(" ") + "\n");
        }
        screen + &below
    }

    /// A terminal that cannot be cleared gets an empty line between two screens.
    fn blank(&self) -> String {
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
