//! What the lists of levels show of each.

use snake::playthrough::{Pack, Results, Summary};

/// The columns of a level's line. One that does not apply is empty.
#[derive(Debug)]
pub struct Columns {
    pub size: String,
    pub kind: String,
    pub par: String,
    pub mark: String,
    pub best: String,
}

impl Columns {
    pub fn of(level: &Summary, results: &Results) -> Self {
        let kind = match level.key.rules.goal {
            _ if level.is_saved => "saved".to_owned(),
            _ if level.is_puzzle() => "puzzle".to_owned(),
            Some(goal) => format!("goal {goal}"),
            None => "arena".to_owned(),
        };
        let par = level.par.map(|par| format!("par {par}"));
        let best = results.best(level).map(|best| format!("best: {best}"));
        Self {
            size: format!("{}x{}", level.rows, level.cols),
            kind,
            par: par.unwrap_or_default(),
            mark: results.mark(level).to_owned(),
            best: best.unwrap_or_default(),
        }
    }
}

/// The number of each member of `pack`. Plain ones are padded, so that their digits line up.
pub fn numbers(pack: &Pack) -> Vec<String> {
    let numbers = || pack.members().iter().map(|member| member.number);
    let mut plain = numbers()
        .flatten()
        .filter(|number| number.in_chapter.is_none());
    let digits = plain.next_back().map_or(0, |last| last.to_string().len());
    numbers()
        .map(|number| number.map_or(String::new(), |number| format!("{number:>digits$}")))
        .collect()
}

/// `lines`, one for each member of `pack`, with a heading above each chapter.
pub fn under_chapters(mut lines: Vec<String>, pack: &Pack, results: &Results) -> Vec<String> {
    // The last heading goes in first, so that it does not move the lines before it.
    for (index, chapter) in pack.chapters().iter().enumerate().rev() {
        let heading = results.chapter_heading(pack, index).unwrap_or_default();
        lines.insert(chapter.members.start, heading);
    }
    lines
}
