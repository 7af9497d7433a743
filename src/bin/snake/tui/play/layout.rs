//! Where the parts of the game's page go in a window of any size.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};
use snake::Board;

use crate::tui::board::BORDER;

/// The narrowest frame on which the lines below the board can be read.
pub const NARROWEST: u16 = 29;
pub const PANEL_WIDTH: u16 = 20;
/// The columns between the board and a panel.
const GAP: u16 = 1;
/// The narrowest frame on which a panel leaves a scrolling board enough room.
const NARROWEST_WITH_PANEL: u16 = 64;
/// The fewest rows of a board that leave room to steer.
const FEWEST_ROWS: u16 = 7;
/// The lines that the story keeps even if the panels must then be cut short.
const LEAST_STORY_LINES: u16 = 5;

/// What stands beside the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Panels {
    /// The figures take a line above the board.
    None,
    /// The figures and then the keys, on the right.
    One,
    /// The keys on the left and the figures on the right, which leaves more lines for the rules.
    Two,
}

impl Panels {
    pub fn fitting(board: &Board, is_puzzle: bool, width: u16) -> Self {
        let board_width = 2 * board.cols() as u16 + BORDER;
        let fits = |panels: Self| board_width + panels.width() <= width;
        let scrolls_anyway = board_width > width;
        if is_puzzle && fits(Self::Two) {
            Self::Two
        } else if fits(Self::One) || (scrolls_anyway && width >= NARROWEST_WITH_PANEL) {
            Self::One
        } else {
            Self::None
        }
    }

    fn left_width(self) -> u16 {
        if self == Self::Two { PANEL_WIDTH } else { 0 }
    }

    fn right_width(self) -> u16 {
        if self == Self::None {
            0
        } else {
            GAP + PANEL_WIDTH
        }
    }

    fn width(self) -> u16 {
        self.left_width() + self.right_width()
    }

    /// The lines that the figures and the keys usually take.
    fn height(self) -> u16 {
        match self {
            Self::None => 0,
            Self::One => 17,
            Self::Two => 11,
        }
    }
}

/// What the page has to show, and the frame that it has for that.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub frame: Rect,
    pub panels: Panels,
    pub header_lines: u16,
    pub board_rows: u16,
    pub story_lines: u16,
}

#[derive(Debug)]
pub struct Areas {
    pub header: Rect,
    pub left: Rect,
    pub board: Rect,
    pub right: Rect,
    /// It reaches the bottom of the frame, so that long news need not move the board.
    pub footer: Rect,
}

impl Plan {
    /// The height below which the game cannot be played.
    pub fn least_height(&self) -> u16 {
        self.fixed_lines() + self.board_rows.min(FEWEST_ROWS)
    }

    /// The lines kept for the status, which wraps more often in a narrow frame.
    fn status_lines(&self) -> u16 {
        if self.frame.width >= NARROWEST_WITH_PANEL {
            2
        } else {
            5
        }
    }

    fn fixed_lines(&self) -> u16 {
        self.header_lines + BORDER + self.status_lines()
    }

    /// The lines that the story gets. The board comes first: all of it if it fits, and else its
    /// fewest rows. Then come the story's first lines, then the rest of the board and the panels,
    /// and last the rest of the story.
    pub fn story_room(&self) -> u16 {
        let free = self.frame.height.saturating_sub(self.fixed_lines());
        let needed_rows = if self.board_rows <= free {
            self.board_rows
        } else {
            FEWEST_ROWS
        };
        let panel_rows = self.panels.height().saturating_sub(BORDER);
        let wanted_rows = self.board_rows.max(panel_rows);
        let share = free.saturating_sub(wanted_rows).max(LEAST_STORY_LINES);
        let limit = free.saturating_sub(needed_rows);
        self.story_lines.min(share).min(limit)
    }

    fn footer_lines(&self) -> u16 {
        self.story_room() + self.status_lines()
    }

    /// The most room that the board can have. The frame must be high and wide enough to play in.
    pub fn board_room(&self) -> Size {
        let width = self.frame.width - self.panels.width();
        let height = self.frame.height - self.header_lines - self.footer_lines();
        Size::new(width, height)
    }

    /// Centres the page around a board of this size.
    pub fn areas(&self, board: Size) -> Areas {
        let middle_lines = board.height.max(self.panels.height());
        let middle_lines = middle_lines.min(self.board_room().height);
        let heights = [self.header_lines, middle_lines, self.footer_lines()].map(Length);
        let [header, middle, mut footer] = Layout::vertical(heights)
            .flex(Flex::Center)
            .areas(self.frame);
        footer.height = self.frame.bottom() - footer.y;

        let panels = self.panels;
        let widths = [panels.left_width(), board.width, panels.right_width()].map(Length);
        let [left, centre, mut right] = Layout::horizontal(widths).flex(Flex::Center).areas(middle);
        right.x += GAP;
        right.width = right.width.saturating_sub(GAP);
        Areas {
            header,
            left,
            board: centre.resize(board),
            right,
            footer,
        }
    }
}
