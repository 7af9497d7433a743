//! The menu on the screen: the names of the lists, one list, and below it the settings and keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::list::Row;
use super::state::Menu;
use crate::tui::keys::Intent;
use crate::tui::play::key_list::{KeyHelp, draw_page, keys_for_results};
use crate::tui::style;

const NARROWEST: u16 = 29;
/// The menu fills a usual window, and stands in the middle of a larger one.
const WIDEST: u16 = 90;
const PAR: &str = "Par is the fewest moves that can win.";
const HEADER_HEIGHT: u16 = 3;
/// The lines above and below a list, which say whether it goes on.
const MORE_LINES: u16 = 2;

impl Menu {
    pub fn draw(&self, frame: &mut Buffer) {
        if self.lists_keys {
            return self.draw_keys(frame);
        }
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
        let daily = Line::styled(self.daily.clone().unwrap_or_default(), style::FAINT);
        vec![logo, daily, names]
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
        // The line stays even when it is empty, so that the list holds still.
        let mut settings = style::paragraph(&self.settings_line(), style::PLAIN, width);
        settings.resize(settings.len().max(1), Line::default());
        lines.extend(settings);
        lines.extend(style::paragraph(&self.keys_line(), style::FAINT, width));
        lines
    }

    /// What can be done with the selected level besides playing it, and the settings that apply.
    fn settings_line(&self) -> String {
        let settings = self.settings;
        let name = |intent| settings.keymap.name(intent);
        let mut parts = Vec::new();
        if settings.watch || !self.would_spoil() {
            let mode = if settings.watch { "watch" } else { "play" };
            parts.push(format!("Tab: play or watch < {mode} >"));
        }
        if self.list().has_arena() {
            let difficulty = match settings.tick {
                Some(tick) => format!("{} ms a move", tick.as_millis()),
                None => settings.difficulty.name().to_owned(),
            };
            let keys = format!("{} {}", name(Intent::Faster), name(Intent::Slower));
            parts.push(format!("{keys}: difficulty < {difficulty} >"));
        }
        if let Some(level) = self.list().selected_facts()
            && level.is_solved
        {
            if level.is_puzzle {
                parts.push(format!("{}: replay", name(Intent::Replay)));
            }
            parts.push(format!("{}: share", name(Intent::Share)));
        }
        parts.join("  ")
    }

    fn keys_line(&self) -> String {
        let keymap = self.settings.keymap;
        let mut keys = vec!["Up Down: choose".to_owned()];
        if self.lists.len() > 1 {
            keys.push("Left Right: lists".to_owned());
        }
        keys.push("Enter: start".to_owned());
        if self.has_game {
            keys.push(format!("{}: back", keymap.name(Intent::Menu)));
        }
        keys.push(format!("{}: keys", keymap.name(Intent::Help)));
        keys.push(format!("{}: quit", keymap.name(Intent::Quit)));
        keys.join("  ")
    }

    /// The page behind `?`.
    fn draw_keys(&self, frame: &mut Buffer) {
        let keymap = self.settings.keymap;
        let key = |intent, brief, full| KeyHelp::new(&keymap.name(intent), brief, full);
        let speed_keys = [Intent::Faster, Intent::Slower].map(|intent| keymap.name(intent));
        let mut keys = vec![
            KeyHelp::new(
                "arrows",
                "choose",
                "choose a level (up, down) or a list (left, right)",
            ),
            KeyHelp::new("0-9", "number", "choose by number, such as 13 or 2-3"),
            key(
                Intent::Enter,
                "start",
                "start it, or go on with an unfinished puzzle",
            ),
            key(
                Intent::Tab,
                "watch",
                "play, or watch the autopilot or the solver",
            ),
            KeyHelp::new(
                &speed_keys.join(" "),
                "difficulty",
                "make the arenas faster or slower",
            ),
        ];
        keys.extend(keys_for_results(keymap));
        keys.push(key(Intent::Menu, "back", "go back to the game"));
        keys.push(key(Intent::Quit, "quit", "quit"));
        let mut rest = vec![
            Line::styled("Esc or Space goes back.", style::FAINT),
            Line::default(),
        ];
        rest.extend(style::paragraph(PAR, style::PLAIN, frame.area.width));
        draw_page(&keys, rest, frame);
    }
}
