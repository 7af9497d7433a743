//! The bytes that turn the last frame into the next.

use std::ops::Range;

use super::canvas::{Canvas, Glyph, Ink};

/// With more changed runs than this, they are painted in reading order and not nearest first.
const MOST_ROUTED: usize = 8;

/// Knows what the terminal shows, where its cursor is, and which ink it holds.
#[derive(Debug)]
pub struct Painter {
    colour: bool,
    shown: Canvas,
    cursor: Option<Point>,
    ink: Ink,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Point {
    x: usize,
    y: usize,
}

/// Neighbouring glyphs of one line that have changed.
#[derive(Debug)]
struct Run {
    y: usize,
    columns: Range<usize>,
}

impl Run {
    fn start(&self) -> Point {
        Point {
            x: self.columns.start,
            y: self.y,
        }
    }
}

impl Painter {
    pub fn new(colour: bool) -> Self {
        Self {
            colour,
            shown: Canvas::default(),
            cursor: None,
            ink: Ink::Plain,
        }
    }

    /// Makes the next frame a whole one, since something else may have drawn on the screen.
    pub fn forget_screen(&mut self) {
        *self = Self::new(self.colour);
    }

    /// What to send so that the terminal shows `canvas`: nothing, if it already does.
    pub fn paint(&mut self, canvas: Canvas) -> String {
        let mut bytes = String::new();
        if (canvas.width, canvas.height) != (self.shown.width, self.shown.height) {
            self.forget_screen();
            self.shown.glyphs = vec![Glyph::BLANK; canvas.glyphs.len()];
            bytes += "\x1b[m\x1b[2J";
        }
        let mut runs = changed_runs(&self.shown.glyphs, &canvas);
        runs.reverse();
        // Nearest first, a tick starts at the end of the snake where the last one stopped, so
        // the cursor makes one long jump and not two.
        while !runs.is_empty() {
            let mut next = runs.len() - 1;
            if runs.len() <= MOST_ROUTED {
                next = (0..runs.len())
                    .rev()
                    .min_by_key(|&run| self.way_to(runs[run].start(), &canvas).len())
                    .unwrap_or(next);
            }
            self.paint_run(&runs.remove(next), &canvas, &mut bytes);
        }
        self.shown = canvas;
        bytes
    }

    fn paint_run(&mut self, run: &Run, canvas: &Canvas, bytes: &mut String) {
        *bytes += &self.way_to(run.start(), canvas);
        self.cursor = Some(Point {
            x: run.columns.end,
            y: run.y,
        });
        for &glyph in &canvas.glyphs[run.y * canvas.width..][run.columns.clone()] {
            let Some(symbol) = glyph.symbol else {
                // Terminals disagree on the width of some wide characters.
                self.cursor = None;
                continue;
            };
            if self.colour && glyph != Glyph::BLANK && glyph.ink != self.ink {
                self.ink = glyph.ink;
                *bytes += style(glyph.ink);
            }
            bytes.push(symbol);
        }
    }

    /// The shortest sequence that takes the cursor to `to`.
    fn way_to(&self, to: Point, canvas: &Canvas) -> String {
        let absolute = format!("\x1b[{};{}H", to.y + 1, to.x + 1);
        let Some(from) = self.cursor else {
            return absolute;
        };
        // A vertical tab goes down like a line feed, but does not make the standard library
        // split the write. Only Unix terminals are sure to keep the column.
        let down = if cfg!(unix) { "\x0b" } else { "" };
        let mut passed = (from.x..to.x).map(|x| canvas.glyphs[to.y * canvas.width + x]);
        let right = if passed.all(|glyph| glyph == Glyph::BLANK) {
            " "
        } else {
            ""
        };
        let relative = [
            steps(from.y.saturating_sub(to.y), 'A', "\x1bM"),
            steps(to.y.saturating_sub(from.y), 'B', down),
            steps(to.x.saturating_sub(from.x), 'C', right),
            steps(from.x.saturating_sub(to.x), 'D', "\x08"),
        ]
        .concat();
        if relative.len() < absolute.len() {
            relative
        } else {
            absolute
        }
    }
}

/// `count` steps, by the cursor command that ends in `letter` or by repeating `one_step`.
fn steps(count: usize, letter: char, one_step: &str) -> String {
    let command = match count {
        0 => return String::new(),
        1 => format!("\x1b[{letter}"),
        _ => format!("\x1b[{count}{letter}"),
    };
    if !one_step.is_empty() && count * one_step.len() < command.len() {
        one_step.repeat(count)
    } else {
        command
    }
}

fn changed_runs(shown: &[Glyph], canvas: &Canvas) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for at in (0..shown.len()).filter(|&at| shown[at] != canvas.glyphs[at]) {
        let (x, y) = (at % canvas.width, at / canvas.width);
        // A wide character is painted whole, whichever half has changed.
        let is_second_half = |at: usize| {
            canvas
                .glyphs
                .get(at)
                .is_some_and(|glyph| glyph.symbol.is_none())
        };
        let columns =
            x - usize::from(is_second_half(at))..x + 1 + usize::from(is_second_half(at + 1));
        match runs.last_mut() {
            Some(run) if run.y == y && columns.start <= run.columns.end => {
                run.columns.end = columns.end
            }
            _ => runs.push(Run { y, columns }),
        }
    }
    runs
}

fn style(ink: Ink) -> &'static str {
    match ink {
        Ink::Plain => "\x1b[m",
        Ink::Faint => "\x1b[0;2m",
        Ink::Heading => "\x1b[0;1m",
        Ink::Snake => "\x1b[0;1;32m",
        Ink::Food => "\x1b[0;1;31m",
        Ink::Wall => "\x1b[0;34m",
        Ink::Alert => "\x1b[0;1;33m",
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_terminal_shows_each_frame_exactly(edits in vec(vec((0..6_usize, "[  ab●蛇]{0,14}"), 0..4), 1..12)) {
            let (mut painter, mut terminal) = (Painter::new(true), vt100::Parser::default());
            let mut lines = vec![String::new(); 6];
            for edit in edits {
                edit.into_iter().for_each(|(y, text)| lines[y] = text);
                let mut canvas = Canvas::new(30, 6);
                lines.iter().enumerate().for_each(|(y, text)| canvas.put(0, y, text, [Ink::Snake, Ink::Food][y % 2]));
                terminal.process(painter.paint(canvas.clone()).as_bytes());
                for (shown, line) in terminal.screen().rows(0, 30).zip(&lines) {
                    prop_assert_eq!(shown.trim_end(), line.trim_end());
                }
                prop_assert_eq!(painter.paint(canvas), "");
            }
        }
    }
}
