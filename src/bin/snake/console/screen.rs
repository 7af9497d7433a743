//! What the typed game shows at a terminal: a heading, the board, and the lines below it.

use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};
use snake::playthrough::names::file_name;
use snake::playthrough::{Entry, Figure, Member, Sequel, View};

use super::drawing::{Drawing, Extras};
use super::legend;
use crate::catalog::pack::WIDEST_TITLE;
use crate::os::terminal_info::TerminalInfo;
use crate::player::Opening;
use crate::text::{clipped, width_of, wrapped};
use crate::viewport::Viewport;

const PROMPT: &str = "Type moves and press Enter (? for help, q to quit) >";
const OTHER_GAMES: &str =
    "Also: `snake campaign` for puzzles, and `snake live` to play in real time.";
/// The fewest rows of the board that long messages leave in view.
const FEWEST_ROWS: usize = 5;
/// The most lines of a note that are shown with the board. `help` shows all.
const MOST_NOTE_LINES: usize = 4;
/// A wider path is shown without its folders.
const WIDEST_PATH: usize = 40;

pub struct Screen<'a> {
    view: View<'a>,
    opening: Opening,
    is_in_pack: bool,
    /// Control characters are already escaped.
    messages: &'a [String],
    terminal: TerminalInfo,
    drawing: Drawing<'a>,
}

impl<'a> Screen<'a> {
    pub fn new(view: View<'a>, opening: Opening, messages: &'a [String]) -> Self {
        let terminal = TerminalInfo::now();
        let is_in_pack = opening == Opening::Pack || view.is_task();
        Self {
            view,
            opening,
            is_in_pack,
            messages,
            terminal,
            drawing: Drawing::new(view, is_in_pack, terminal.colour),
        }
    }

    /// The screen that waits for a line.
    pub fn prompting(&self) -> String {
        let mut rules = Vec::new();
        let mut note = Vec::new();
        if !self.view.is_won() {
            rules = self.rules();
            note = self.note();
        }
        let legend = self.wrap(&self.legend());
        let short_legend = self.wrap(&self.short_legend());
        let last_lines = self.wrap(&self.last_lines());

        // The legend shrinks, then it goes, and then the note goes, if that keeps the board whole.
        let layouts = [
            [rules.as_slice(), &note, &legend, &last_lines].concat(),
            [rules.as_slice(), &note, &short_legend, &last_lines].concat(),
            [rules.as_slice(), &note, &last_lines].concat(),
            [rules.as_slice(), &last_lines].concat(),
        ];
        for extras in [self.extras(), Extras::default()] {
            if let Some(below) = layouts.iter().find(|below| self.fits(extras, below)) {
                return self.board_above(below, extras) + " ";
            }
        }
        // A board that cannot be whole keeps the note and the short legend.
        self.board_above(&layouts[1], Extras::default()) + " "
    }

    /// A frame of a replay.
    pub fn replaying(&self) -> String {
        let below = ["This is a replay; any key ends it.".to_owned()];
        let extras = self.extras();
        self.board_above(&below, extras) + " "
    }

    /// The screen that stays when the game has stopped.
    pub fn closing(&self) -> String {
        let mut below = self.wrap(self.messages);
        below.extend(self.view.closing_lines().split('\n').map(str::to_owned));
        let extras = self.extras();
        if self.fits(extras, &below) {
            self.board_above(&below, extras)
        } else {
            self.board_above(&below, Extras::default())
        }
    }

    /// The drawing's extras, if they leave room for the rules, the note and the short legend.
    /// Messages are not counted, so that the board does not change its shape when one appears.
    fn extras(&self) -> Extras {
        let extras = self.drawing.extras(self.terminal.width);
        let rules = self.rules();
        let last_lines = self.wrap(&[legend::short(&self.drawing), PROMPT.to_owned()]);
        if self.fits(extras, &[rules, self.note(), last_lines].concat()) {
            extras
        } else {
            Extras::default()
        }
    }

    /// Whether the window holds the whole board with `extras`, and the lines `below` it.
    fn fits(&self, extras: Extras, below: &[String]) -> bool {
        let rows = self.view.game().board().rows();
        self.rows_above(below) >= rows + extras.lines_added(rows)
    }

    fn rules(&self) -> Vec<String> {
        let rules = self.view.briefing().into_iter();
        self.wrap(&rules.map(|rule| rule.text).collect::<Vec<_>>())
    }

    fn note(&self) -> Vec<String> {
        let mut note = self.wrap(&[self.view.note()]);
        if note.len() > MOST_NOTE_LINES {
            note.truncate(MOST_NOTE_LINES - 1);
            note.push("... (? shows the whole note)".to_owned());
        }
        note
    }

    /// The longest legend that the screen may show.
    fn legend(&self) -> Vec<String> {
        if self.is_in_pack || self.view.is_over() {
            return self.short_legend();
        }
        let mut lines = legend::long(&self.drawing);
        if self.opening == Opening::Default {
            lines.push(OTHER_GAMES.to_owned());
        }
        lines
    }

    fn short_legend(&self) -> Vec<String> {
        if self.view.is_over() {
            return Vec::new();
        }
        vec![legend::short(&self.drawing)]
    }

    /// How the game ended, if it has, then the messages, what the win leads to, and the prompt.
    fn last_lines(&self) -> Vec<String> {
        let mut lines = self.view.ending();
        lines.extend_from_slice(self.messages);
        lines.extend(self.view.milestone());
        lines.extend(self.sequel());
        if self.view.offers_daily() {
            lines.push("There is a new puzzle every day: type play daily.".to_owned());
        }
        lines.push(self.prompt().to_owned());
        lines
    }

    fn sequel(&self) -> Option<String> {
        let heading = || self.view.next_level().map(Member::heading);
        Some(match self.view.sequel()? {
            Sequel::Level(index) if Some(index) < self.view.index() => {
                format!("Next, as it is still unsolved: {}", heading()?)
            }
            Sequel::Level(_) => format!("Next level: {}", heading()?),
            Sequel::NotInPar(_) => format!("Next, as it is not yet in par: {}", heading()?),
            Sequel::Random(grade) => format!("Next: a random {grade} puzzle"),
        })
    }

    fn prompt(&self) -> &'static str {
        let is_puzzle = self.view.entry().is_puzzle();
        let has_next = self.view.sequel().is_some();
        if !self.view.is_over() {
            PROMPT
        } else if self.view.is_dead() && is_puzzle {
            "Press Enter to take that move back, or type hint, restart or quit >"
        } else if has_next && self.opening == Opening::Pack {
            "Press Enter to go on, or type replay, share, restart or quit >"
        } else if has_next {
            "Type next, replay, share, restart or save FILE, or press Enter to quit >"
        } else if self.view.completes_pack() {
            "Type levels, play NAME, replay, share or restart, or press Enter to quit >"
        } else if is_puzzle {
            "Type undo, restart, replay, share or save FILE, or press Enter to quit >"
        } else {
            "Type undo, restart, new, replay, share or save FILE, or press Enter to quit >"
        }
    }

    /// The paragraphs in lines that fit the window. An empty one takes no line.
    fn wrap(&self, paragraphs: &[String]) -> Vec<String> {
        paragraphs
            .iter()
            .flat_map(|text| wrapped(text, self.terminal.width - 1))
            .collect()
    }

    /// The lines above the board: the chapter, if there is one, and the level.
    fn heading(&self) -> Vec<String> {
        let entry = self.view.entry();
        let mut level = match self.view.member() {
            Some(member) if self.is_in_pack => member.heading(),
            _ if entry.series().is_some() => self.view.title().to_owned(),
            _ => name_and_title(entry),
        };
        if let Some(author) = entry.level().author() {
            level += &format!(", by {}", clipped(author, 40));
        }
        if self.view.is_task()
            && let Some(tally) = self.view.tally()
        {
            let count = format!("   ({tally})");
            let room = self.terminal.width.saturating_sub(count.len());
            level = clipped(&level, room.max(20)) + &count;
        }
        let lines = [self.view.place_in_chapter(), Some(level)];
        let clip = |line: String| clipped(&line, self.terminal.width);
        lines.into_iter().flatten().map(clip).collect()
    }

    /// The figures below the board, and how the pieces stand.
    fn status(&self) -> Vec<String> {
        let text = |figure: Figure| format!("{}: {}", figure.name, figure.value);
        let major = self
            .view
            .figures()
            .into_iter()
            .filter(|figure| !figure.is_minor);
        let mut figures: Vec<_> = major.map(text).collect();
        if !self.view.is_won() {
            figures.push(self.view.standing().mark().to_owned());
        }

        let mut pieces: Vec<_> = self.view.piece_states().into_iter().map(text).collect();
        pieces.extend(legend::under_snake(&self.drawing));
        self.wrap(&[figures.join("   "), pieces.join("   ")])
    }

    /// How many rows of the window the heading, the status and `below` leave to the board.
    fn rows_above(&self, below: &[String]) -> usize {
        let rows_of = |line: &String| width_of(line) / self.terminal.width + 1;
        let text_rows: usize = self.status().iter().chain(below).map(rows_of).sum();
        let taken = self.heading().len() + text_rows;
        self.terminal.height.saturating_sub(taken)
    }

    fn board_above(&self, below: &[String], extras: Extras) -> String {
        let rows = self.rows_above(below).max(FEWEST_ROWS);
        let cols = self.drawing.cells_in(self.terminal.width, extras);
        let around_head = |rows| Viewport::default().following(self.view.game(), rows, cols);
        let mut lines = self.heading();
        let mut viewport = around_head(rows);
        if !viewport.is_whole() {
            viewport = around_head(rows - 1);
            lines.push(clipped(&viewport.to_string(), self.terminal.width));
        }
        lines.extend(self.drawing.lines(&viewport, extras));
        lines.extend(self.status());
        lines.extend_from_slice(below);
        blank_screen() + &lines.join("\n")
    }
}

/// What clears the window. A terminal that cannot be cleared gets an empty line between two screens.
pub fn blank_screen() -> String {
    if TerminalInfo::now().is_dumb {
        "\n".to_owned()
    } else {
        format!("{}{}", MoveTo(0, 0), Clear(ClearType::All))
    }
}

/// The level's name, with its title where that says more.
fn name_and_title(entry: &Entry) -> String {
    let name = match width_of(entry.name()) {
        ..=WIDEST_PATH => entry.name(),
        _ => file_name(entry.name()),
    };
    match entry.level().title() {
        Some(title) if !title.eq_ignore_ascii_case(entry.name()) => {
            format!("{name}: {}", clipped(title, WIDEST_TITLE))
        }
        _ => name.to_owned(),
    }
}
