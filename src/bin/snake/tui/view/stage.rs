//! The game's page: the board, the panel beside it and the lines below it.

use snake::{Cell, Game, Position};

use super::canvas::{Canvas, Ink, TooSmall};
use super::{board, panel};
use crate::os::printable::clipped;
use crate::playthrough::Best;
use crate::playthrough::viewport::Viewport;
use crate::tui::round::Round;

/// The fewest rows and columns of a board that leave room to steer.
const FEWEST_CELLS: usize = 7;
/// The narrowest canvas on which the lines below the board can be read.
const NARROWEST: usize = 29;
/// The narrowest canvas on which the panel leaves a scrolling board enough room.
const NARROWEST_WITH_PANEL: usize = 64;
const BORDER: usize = 2;

/// What the page remembers from one frame to the next.
#[derive(Debug, Default)]
pub struct Stage {
    pub best: Option<Best>,
    view: Viewport,
    /// The nearest food when the score last changed, with that score. Finding it scans the board.
    beacon: Option<(u32, Option<Position>)>,
}

impl Stage {
    pub fn new(best: Option<Best>) -> Self {
        Self {
            best,
            ..Self::default()
        }
    }

    pub fn draw(&mut self, round: &Round, canvas: &mut Canvas) -> Result<(), TooSmall> {
        let game = &round.play.game;
        let (rows, cols) = (game.board().rows(), game.board().cols());
        let whole_width = 2 * cols + BORDER;
        // The panel gives way to one line on top where that lets the whole width be seen.
        let has_panel = whole_width + panel::WIDTH <= canvas.width
            || (whole_width > canvas.width && canvas.width >= NARROWEST_WITH_PANEL);
        let (beside, above) = if has_panel { (panel::WIDTH, 0) } else { (0, 1) };
        let below = if canvas.width >= NARROWEST_WITH_PANEL {
            2
        } else {
            5
        };
        let not_board = above + BORDER + below;
        canvas.require(NARROWEST, not_board + rows.min(FEWEST_CELLS))?;
        self.view = self.view.follow_head(
            game,
            canvas.height - not_board,
            (canvas.width - beside - BORDER) / 2,
        );

        let (width, height) = (
            2 * self.view.cols.len() + BORDER,
            self.view.rows.len() + BORDER,
        );
        let tall = if has_panel {
            height.max(panel::HEIGHT).min(canvas.height - below)
        } else {
            height
        };
        let (x, y) = (
            (canvas.width - width - beside) / 2,
            above + (canvas.height - above - tall - below) / 2,
        );
        let beacon = self.beacon(game);
        board::draw(game, &self.view, beacon, (x, y), canvas);
        if has_panel {
            panel::draw(round, self.best, (x + width + 1, y), tall, canvas);
        } else {
            canvas.put_centred(
                y - 1,
                &clipped(&panel::one_line(round, self.best), canvas.width),
                Ink::Heading,
            );
        }
        let (news, keys) = panel::status_lines(round);
        let next_line = canvas.put_centred(y + tall, &news, Ink::Alert);
        canvas.put_centred(next_line, &keys, Ink::Plain);
        Ok(())
    }

    fn beacon(&mut self, game: &Game) -> Option<Position> {
        if self.view.is_whole(game) {
            return None;
        }
        if self.beacon.is_none_or(|(score, _)| score != game.score()) {
            let head = game.head();
            let distance =
                |food: &Position| food.row.abs_diff(head.row) + food.col.abs_diff(head.col);
            let within_reach = game
                .board()
                .positions_of(Cell::Food)
                .filter(|&food| !game.is_cut_off(food));
            self.beacon = Some((game.score(), within_reach.min_by_key(distance)));
        }
        self.beacon?.1
    }
}
