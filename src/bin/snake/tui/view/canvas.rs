//! A screenful of characters, in memory.

use unicode_width::UnicodeWidthChar;

use crate::os::printable::{clipped, width_of};

/// How a character looks. No meaning rests on it alone, so the game is playable without colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Faint,
    Heading,
    Snake,
    Food,
    Wall,
    Alert,
}

/// What one column of one line holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Glyph {
    /// `None` in the second column of a wide character.
    pub symbol: Option<char>,
    pub ink: Ink,
}

impl Glyph {
    pub const BLANK: Self = Self {
        symbol: Some(' '),
        ink: Ink::Plain,
    };
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub glyphs: Vec<Glyph>,
}

impl Canvas {
    /// More than any screen shows, and a bound on the memory that a wrong size can take.
    const LARGEST: usize = 1000;

    /// A blank canvas for a window. Its last column stays unused, since terminals disagree on
    /// where the cursor is after a character there.
    pub fn new(window_width: usize, window_height: usize) -> Self {
        let (width, height) = (
            window_width.saturating_sub(1).min(Self::LARGEST),
            window_height.min(Self::LARGEST),
        );
        Self {
            width,
            height,
            glyphs: vec![Glyph::BLANK; width * height],
        }
    }

    /// Writes printable `text` from column `x` of line `y`, as far as it fits.
    pub fn put(&mut self, mut x: usize, y: usize, text: &str, ink: Ink) {
        for symbol in text.chars() {
            let columns = symbol.width().unwrap_or(0);
            if y >= self.height || x + columns > self.width {
                return;
            }
            let at = y * self.width + x;
            if let [first, rest @ ..] = &mut self.glyphs[at..at + columns] {
                *first = if symbol == ' ' {
                    Glyph::BLANK
                } else {
                    Glyph {
                        symbol: Some(symbol),
                        ink,
                    }
                };
                rest.fill(Glyph { symbol: None, ink });
            }
            x += columns;
        }
    }

    /// Writes `text` in centred lines from line `y` down, and gives the line below it.
    pub fn put_centred(&mut self, mut y: usize, text: &str, ink: Ink) -> usize {
        for line in wrapped(text, self.width) {
            self.put((self.width - width_of(&line)) / 2, y, &line, ink);
            y += 1;
        }
        y
    }

    pub fn require(&self, width: usize, height: usize) -> Result<(), TooSmall> {
        if self.width < width || self.height < height {
            Err(TooSmall { width, height })
        } else {
            Ok(())
        }
    }
}

/// `text`, made printable and broken at spaces into lines of at most `width` columns.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').map(|word| clipped(word, width)) {
        match lines.last_mut() {
            Some(line) if width_of(line) + 1 + width_of(&word) <= width => {
                *line += &format!(" {word}")
            }
            _ if word.is_empty() => {}
            _ => lines.push(word),
        }
    }
    lines
}

/// A page needs a canvas of this size, and has drawn nothing.
#[derive(Debug, Clone, Copy)]
pub struct TooSmall {
    width: usize,
    height: usize,
}

impl TooSmall {
    pub fn draw(self, canvas: &mut Canvas) {
        let below = canvas.put_centred(0, "Window too small.", Ink::Alert);
        let advice = format!(
            "Paused until it has {} columns and {} lines.",
            self.width + 1,
            self.height
        );
        canvas.put_centred(below, &advice, Ink::Plain);
    }
}
