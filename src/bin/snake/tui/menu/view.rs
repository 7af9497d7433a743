//! The menu on the screen: the names of the lists, one list, and below it the settings and keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::list::Row;
use super::state::Menu;
use crate::tui::keys::Intent;
use crate::tui::style;

const NARROWEST: u16 = 29;
/// The menu fills a usual window, and stands in the middle of a larger one.
const WIDEST: u16 = 90;
const HEADER_HEIGHT: u16 = 3;
/// The lines above and below a list, which say whether it goes on.
const MORE_LINES: u16 = 2;

impl Menu {
    pub fn draw(&self, frame: &mut Buffer) {
        let footer = self.footer(frame.area.width.clamp(NARROWEST, WIDEST));
        let footer_height = footer.len() as u16;
        let fixed_height = HEADER_HEIGHT + MORE_LINES + footer_height;
        if !style::has_room(NARROWEST, fixed_height + 1, frame) {
            return;
        }
        // The longest list sets the height, so that the menu holds still from list to list.
        let most_rows = self.lists.iter().map(|list| list.rows.len()).max();
        let rows = most_rows.unwrap_or(0).min(frame.area.height.into()) as u16;
        let area = frame
            .area
            .centered(Length(WIDEST), Length(fixed_height + rows));
        let heights = [Length(HEADER_HEIGHT), Fill(1), Length(footer_height)];
        let [top, middle, bottom] = Layout::vertical(heights).areas(area);
        Text::from(self.header()).render(top, frame);
        self.draw_list(middle, frame);
        Text::from(footer).render(bottom, frame);
    }

    fn header(&self) -> Vec<Line<'static>> {
        let mut logo = Span::styled("o═════@", style::SNAKE)
            + Span::styled("   SNAKE   ", style::HEADING)
            + Span::styled("$   ", style::FOOD);
        if let Some(tally) = &self.list().tally {
            logo.push_span(tally.to_string());
        }
        let mut names = Line::default();
        for (index, list) in self.lists.iter().enumerate() {
            names.push_span(if index == self.shown {
                Span::styled(format!("[{}] ", list.name), style::HEADING)
            } else {
                Span::styled(format!(" {}  ", list.name), style::FAINT)
            });
        }
        vec![logo, Line::default(), names]
    }

    /// Draws as many rows as fit, with the selected one as near the middle as the ends allow.
    fn draw_list(&self, area: Rect, frame: &mut Buffer) {
        let list = self.list();
        let room = usize::from(area.height.saturating_sub(MORE_LINES));
        let shown = room.min(list.rows.len());
        let hidden = list.rows.len() - shown;
        let above = list.selected_row().saturating_sub(shown / 2).min(hidden);

        let more = |count, side| match count {
            0 => Line::default(),
            _ => Line::styled(format!("  (more {side})"), style::FAINT),
        };
        let mut lines = vec![more(above, "above")];
        for row in &list.rows[above..above + shown] {
            lines.push(match row {
                Row::Heading(heading) => Line::styled(heading, style::HEADING),
                Row::Level { index, text } if *index == list.selected => {
                    Line::styled(format!("> {text}"), style::SELECTED)
                }
                Row::Level { text, .. } => Line::raw(format!("  {text}")),
            });
        }
        lines.push(more(hidden - above, "below"));
        Text::from(lines).render(area, frame);
    }

    fn footer(&self, width: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        if let Some(notice) = &self.notice {
            lines.extend(style::paragraph(notice, style::ALERT, width));
        }
        lines.extend(style::paragraph(&self.settings_line(), style::PLAIN, width));
        lines.extend(style::paragraph(&self.keys_line(), style::FAINT, width));
        lines
    }

    fn settings_line(&self) -> String {
        let settings = self.settings;
        let mode = if settings.watch { "watch" } else { "play" };
        let difficulty = match settings.tick {
            Some(tick) => format!("{} ms a move", tick.as_millis()),
            None => settings.difficulty.name().to_owned(),
        };
        let harder = settings.keymap.name(Intent::Faster);
        let easier = settings.keymap.name(Intent::Slower);
        format!("Tab: play or watch < {mode} >  {harder} {easier}: difficulty < {difficulty} >")
    }

    fn keys_line(&self) -> String {
        let keymap = self.settings.keymap;
        let mut keys = vec!["Up Down 0-9: choose".to_owned()];
        if self.lists.len() > 1 {
            keys.push("Left Right: other lists".to_owned());
        }
        keys.push("Enter: start".to_owned());
        if self.has_game {
            keys.push(format!("{}: back", keymap.name(Intent::Menu)));
        }
        keys.push(format!("{}: quit", keymap.name(Intent::Quit)));
        keys.join("  ")
    }
}
