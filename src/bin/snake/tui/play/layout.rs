//! Where the parts of the game's page go in a window of any size.

use std::iter;

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};
use snake::Board;

use crate::tui::board::{BORDER, BoardView};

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
/// The lines below a scaled board, however short the story. A hint or an ending needs them.
const LEAST_FOOTER_LINES: u16 = 4;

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
    /// The panels that fit beside `board` at scale 1.
    fn fitting(board: &Board, is_puzzle: bool, width: u16) -> Self {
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

    /// The lines that the figures take above the board.
    fn header_lines(self) -> u16 {
        u16::from(self == Self::None)
    }
}

/// What a level has to show.
#[derive(Debug, Clone, Copy)]
pub struct Contents<'a> {
    pub board: &'a Board,
    pub is_puzzle: bool,
    pub caption_lines: u16,
    pub story_lines: u16,
}

/// How large the board is drawn, and what there is room for beside it.
#[derive(Debug, Clone, Copy)]
pub struct Fit {
    pub scale: u16,
    pub panels: Panels,
}

impl Fit {
    /// The largest board, with the most panels that leave it so large. The keys give way to the
    /// board, since another page lists them. The figures do so only in a narrow frame.
    pub fn best(contents: Contents<'_>, frame: Size) -> Self {
        let most = Panels::fitting(contents.board, contents.is_puzzle, frame.width);
        let mut best = Self::with(most, contents, frame);
        let narrow = (frame.width < NARROWEST_WITH_PANEL).then_some(Panels::None);
        for fewer in iter::once(Panels::One).chain(narrow) {
            let fit = Self::with(fewer, contents, frame);
            if fit.scale > best.scale {
                best = fit;
            }
        }
        best
    }

    /// The board grows into what the words leave, but a long story gets only a third of the frame.
    fn with(panels: Panels, contents: Contents<'_>, frame: Size) -> Self {
        let header_lines = contents.caption_lines + panels.header_lines();
        let story_lines = contents.story_lines.min(frame.height / 3);
        let footer_lines = (story_lines + status_lines(frame.width)).max(LEAST_FOOTER_LINES);
        let room = Size::new(
            frame.width.saturating_sub(panels.width()),
            frame.height.saturating_sub(header_lines + footer_lines),
        );
        let scale = BoardView::largest_scale(contents.board, room);
        Self { scale, panels }
    }
}

/// The lines kept for the status, which wraps more often in a narrow frame.
fn status_lines(width: u16) -> u16 {
    if width >= NARROWEST_WITH_PANEL { 2 } else { 5 }
}

/// What the page has to show, and the frame that it has for that.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub frame: Rect,
    pub fit: Fit,
    pub header_lines: u16,
    /// The lines that the whole board takes at its scale, without the border.
    pub board_lines: u16,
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
        self.fixed_lines() + self.board_lines.min(FEWEST_ROWS)
    }

    fn fixed_lines(&self) -> u16 {
        self.header_lines + BORDER + status_lines(self.frame.width)
    }

    /// The lines that the story gets. The board comes first: all of it if it fits, and else its
    /// fewest rows. Then come the story's first lines, then the rest of the board and the panels,
    /// and last the rest of the story.
    pub fn story_room(&self) -> u16 {
        let free = self.frame.height.saturating_sub(self.fixed_lines());
        let needed_lines = if self.board_lines <= free {
            self.board_lines
        } else {
            FEWEST_ROWS
        };
        let panel_lines = self.least_panel_height().saturating_sub(BORDER);
        let wanted_lines = self.board_lines.max(panel_lines);
        let share = free.saturating_sub(wanted_lines).max(LEAST_STORY_LINES);
        let limit = free.saturating_sub(needed_lines);
        self.story_lines.min(share).min(limit)
    }

    /// The lines that the panels keep from the story. Beside a scaled board, the keys below the
    /// figures give way to it.
    fn least_panel_height(&self) -> u16 {
        match self.fit.panels {
            Panels::One if self.fit.scale > 1 => Panels::Two.height(),
            panels => panels.height(),
        }
    }

    fn footer_lines(&self) -> u16 {
        let lines = self.story_room() + status_lines(self.frame.width);
        if self.fit.scale > 1 {
            lines.max(LEAST_FOOTER_LINES)
        } else {
            lines
        }
    }

    /// The most room that the board can have. The frame must be high and wide enough to play in.
    pub fn board_room(&self) -> Size {
        let width = self.frame.width - self.fit.panels.width();
        let height = self.frame.height - self.header_lines - self.footer_lines();
        Size::new(width, height)
    }

    /// Centres the page around a board of this size.
    pub fn areas(&self, board: Size) -> Areas {
        let middle_lines = board.height.max(self.fit.panels.height());
        let middle_lines = middle_lines.min(self.board_room().height);
        let heights = [self.header_lines, middle_lines, self.footer_lines()].map(Length);
        let [header, middle, mut footer] = Layout::vertical(heights)
            .flex(Flex::Center)
            .areas(self.frame);
        footer.height = self.frame.bottom() - footer.y;

        let panels = self.fit.panels;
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
