//! The menu's page.

use super::canvas::{Canvas, Ink, TooSmall};
use crate::os::printable::{aligned, clipped, width_of};
use crate::playthrough::{Best, Entry};
use crate::tui::menu::{Menu, Row};

/// The lines above the levels, and those below them.
const ABOVE: usize = 6;
const BELOW: usize = 2;
const FOOTER: &str = "arrows: choose  Enter: start  Tab: play or watch  q: quit";

/// `bests` holds the best result at each of the menu's levels.
pub fn draw_menu(
    menu: &Menu,
    bests: &[Option<Best>],
    open_board_best: Option<Best>,
    canvas: &mut Canvas,
) -> Result<(), TooSmall> {
    canvas.require(29, ABOVE + 2 + BELOW)?;
    let levels = level_lines(menu, bests);
    let width = levels
        .iter()
        .map(|line| width_of(line) + 2)
        .fold(FOOTER.len(), usize::max);
    let shown = levels.len().min(canvas.height - ABOVE - BELOW);
    let (x, y) = (
        canvas.width.saturating_sub(width) / 2,
        (canvas.height - ABOVE - shown - BELOW) / 2,
    );
    let selected_level = if let Row::Level(index) = menu.selected() {
        index
    } else {
        0
    };
    let first = selected_level
        .saturating_sub(shown / 2)
        .min(levels.len() - shown);

    canvas.put(x, y, "══════@", Ink::Snake);
    canvas.put(x + 10, y, "SNAKE", Ink::Heading);
    canvas.put(x + 18, y, "$", Ink::Food);
    let mut put_row = |line: usize, row: Row, text: &str| {
        let (mark, ink) = if row == menu.selected() {
            (">", Ink::Snake)
        } else {
            (" ", Ink::Plain)
        };
        canvas.put(x, y + line, &format!("{mark} {text}"), ink);
    };
    for (line, (row, text)) in setting_lines(menu, open_board_best).into_iter().enumerate() {
        put_row(2 + line, row, &text);
    }
    for (line, text) in levels[first..first + shown].iter().enumerate() {
        put_row(ABOVE + line, Row::Level(first + line), text);
    }

    let more = |hidden: usize, side: &str| {
        if hidden > 0 {
            format!("  ({hidden} more {side})")
        } else {
            String::new()
        }
    };
    canvas.put(x, y + ABOVE - 1, &more(first, "above"), Ink::Faint);
    canvas.put(
        x,
        y + ABOVE + shown,
        &more(levels.len() - first - shown, "below"),
        Ink::Faint,
    );
    match &menu.notice {
        Some(notice) => canvas.put(x, y + ABOVE + shown + 1, notice, Ink::Alert),
        None => {
            let back = if menu.has_game { "  m: back" } else { "" };
            canvas.put(
                x,
                y + ABOVE + shown + 1,
                &format!("{FOOTER}{back}"),
                Ink::Faint,
            );
        }
    }
    Ok(())
}

fn setting_lines(menu: &Menu, open_board_best: Option<Best>) -> Vec<(Row, String)> {
    let settings = menu.settings;
    let line = |name: &str, value: &str| format!("{name:<12}< {value} >");
    let pace = settings
        .tick
        .map_or(settings.difficulty.name().to_owned(), |tick| {
            format!("{} ms a move", tick.as_millis())
        });
    let mut lines = vec![
        (
            Row::Mode,
            line("Mode", if settings.watch { "watch" } else { "play" }),
        ),
        (Row::Difficulty, line("Difficulty", &pace)),
    ];
    if let Some(board) = menu.open_board() {
        let [name, .., best] = board.listing(open_board_best);
        lines.push((
            Row::OpenBoard,
            format!("{}  {best}", line("Open board", &name)),
        ));
    }
    lines
}

/// A level goes by its title here, or by its name if it has none.
fn level_lines(menu: &Menu, bests: &[Option<Best>]) -> Vec<String> {
    let row = |(entry, &best): (&Entry, _)| {
        let [name, size, kind, par, title, best] = entry.listing(best);
        [
            clipped(if title.is_empty() { &name } else { &title }, 28),
            size,
            kind,
            par,
            best,
        ]
    };
    aligned(
        &menu
            .catalog
            .levels
            .iter()
            .zip(bests)
            .map(row)
            .collect::<Vec<_>>(),
    )
}
