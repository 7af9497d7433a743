//! The level being drawn, and its undo history.

mod origins;
mod reshape;
#[cfg(test)]
mod tests;

use anyhow::Result;
use snake::level::Key;
use snake::{Cell, LevelBuilder, Position, Rules};

use super::par::ParSource;
use origins::Origins;
use reshape::set_snake;
pub use reshape::{Axis, Reshape, Transform, copy_options, snake_of};

#[derive(Debug, Clone)]
pub enum Edit {
    Paint(Position, Cell),
    /// Lays the body, from the neck to the tail, on cells that hold nothing else.
    Body(Vec<Position>),
    Reshape(Reshape),
    /// Sets an option from its text. Blank text gives it its default.
    Set(Key, String),
    /// Puts another level in the place of this one.
    Replace(Box<LevelBuilder>, ParSource),
}

/// Whether an edit is undone by itself, or together with the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    New,
    Continued,
}

/// One part of taking an edit back. The history holds these, and not copies of the board, which
/// may take 16 MB each.
#[derive(Debug)]
enum Restore {
    Cell(Position, Cell),
    Snake(Vec<Position>),
    Shape(Reshape),
    Rules(Rules),
    Option(Key, String),
    Level(Box<LevelBuilder>),
    Origins(Origins),
    Par(Option<u64>, ParSource),
}

/// An edit that was made, and what takes it back, in order.
#[derive(Debug)]
struct Done {
    edit: Edit,
    restores: Vec<Restore>,
}

#[derive(Debug)]
pub struct Draft {
    pub level: LevelBuilder,
    pub origins: Origins,
    pub par_source: ParSource,
    /// The steps that can be undone, oldest first.
    done: Vec<Vec<Done>>,
    /// The steps that can be redone, with the next one last.
    undone: Vec<Vec<Edit>>,
}

impl Draft {
    pub fn new(level: LevelBuilder, par_source: ParSource) -> Self {
        Self {
            origins: Origins::of(level.board()),
            level,
            par_source,
            done: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// Applies `edit`, and says whether there was anything to change.
    pub fn edit(&mut self, edit: Edit, step: Step) -> Result<bool> {
        if self.is_already_so(&edit) {
            return Ok(false);
        }
        let done = self.apply(edit)?;
        match self.done.last_mut() {
            Some(last) if step == Step::Continued => last.push(done),
            _ => self.done.push(vec![done]),
        }
        self.undone.clear();
        Ok(true)
    }

    /// Takes back a step, and says whether there was one.
    pub fn undo(&mut self) -> Result<bool> {
        let Some(step) = self.done.pop() else {
            return Ok(false);
        };
        let mut edits = Vec::new();
        for done in step.into_iter().rev() {
            for restore in done.restores {
                self.restore(restore)?;
            }
            edits.push(done.edit);
        }
        edits.reverse();
        self.undone.push(edits);
        Ok(true)
    }

    /// Makes the step that was last undone again, and says whether there was one.
    pub fn redo(&mut self) -> Result<bool> {
        let Some(edits) = self.undone.pop() else {
            return Ok(false);
        };
        let mut step = Vec::new();
        for edit in edits {
            step.push(self.apply(edit)?);
        }
        self.done.push(step);
        Ok(true)
    }

    /// Takes the par that a save wrote. That is no step of its own, but undoing the last step
    /// brings the earlier par back, together with the board that it was for.
    pub fn settle_par(&mut self, par: Option<u64>, source: ParSource) {
        let earlier = Restore::Par(self.level.par(), self.par_source.clone());
        if let Some(last) = self.done.last_mut().and_then(|step| step.last_mut()) {
            last.restores.insert(0, earlier);
        }
        self.level.set_par(par);
        self.par_source = source;
    }

    fn is_already_so(&self, edit: &Edit) -> bool {
        let level = &self.level;
        match edit {
            Edit::Paint(at, Cell::Snake) => level.start() == Some(*at),
            Edit::Paint(at, cell) => level.board().get(*at) == Some(*cell),
            Edit::Body(body) => level.body() == body,
            // Typing the par that is there already makes it the author's.
            Edit::Set(Key::Par, text) => text.is_empty() && level.par().is_none(),
            Edit::Set(key, text) => level.option(*key).unwrap_or_default() == *text,
            Edit::Replace(other, _) => level == &**other,
            Edit::Reshape(_) => false,
        }
    }

    fn apply(&mut self, edit: Edit) -> Result<Done> {
        let restores = self.restores_for(&edit);
        match &edit {
            Edit::Paint(at, cell) => self.level.set_cell(*at, *cell)?,
            Edit::Body(body) => self.level.set_body(body)?,
            Edit::Reshape(reshape) => {
                reshape.apply(&mut self.level)?;
                self.origins.follow(*reshape);
            }
            Edit::Set(key, text) => {
                self.level.set_option(*key, text)?;
                if *key == Key::Par {
                    self.par_source = ParSource::Author;
                }
            }
            Edit::Replace(level, par_source) => {
                self.origins
                    .follow_replacement(self.level.board(), level.board());
                self.level = LevelBuilder::clone(level);
                self.par_source = par_source.clone();
            }
        }
        Ok(Done { edit, restores })
    }

    /// What brings back the draft as it is now, once `edit` has been applied.
    fn restores_for(&self, edit: &Edit) -> Vec<Restore> {
        let level = &self.level;
        let snake = || Restore::Snake(snake_of(level).collect());
        let origins = || Restore::Origins(self.origins.clone());
        let par = || Restore::Par(level.par(), self.par_source.clone());
        let mut restores = Vec::new();
        match *edit {
            Edit::Paint(at, new) => match level.board().get(at) {
                Some(Cell::Snake) => restores.push(snake()),
                Some(old) if new == Cell::Snake => {
                    restores.extend([snake(), Restore::Cell(at, old)]);
                }
                Some(old) => restores.push(Restore::Cell(at, old)),
                None => {}
            },
            Edit::Body(_) => restores.push(snake()),
            Edit::Reshape(reshape) => {
                // The snake is taken off first, or the change back could stretch it over other cells.
                restores.push(Restore::Snake(Vec::new()));
                restores.push(Restore::Shape(reshape.inverse()));
                for at in reshape.removed_cells(level.board()) {
                    match level.board().get(at) {
                        None | Some(Cell::Empty | Cell::Snake) => {}
                        Some(cell) => restores.push(Restore::Cell(at, cell)),
                    }
                }
                restores.extend([snake(), origins()]);
            }
            // The rules, which are restored below, hold the length.
            Edit::Set(Key::Length, _) => {}
            Edit::Set(Key::Par, _) => restores.push(par()),
            Edit::Set(key, _) => {
                restores.push(Restore::Option(key, level.option(key).unwrap_or_default()));
            }
            Edit::Replace(..) => {
                let level = Restore::Level(Box::new(level.clone()));
                restores.extend([level, origins(), par()]);
            }
        }
        // The rules come last, because putting a piece back sets the food to fixed.
        restores.push(Restore::Rules(level.rules()));
        restores
    }

    fn restore(&mut self, restore: Restore) -> Result<()> {
        match restore {
            Restore::Cell(at, cell) => self.level.set_cell(at, cell)?,
            Restore::Snake(snake) => set_snake(&mut self.level, &snake)?,
            Restore::Shape(reshape) => reshape.apply(&mut self.level)?,
            Restore::Rules(rules) => self.level.set_rules(rules),
            Restore::Option(key, text) => self.level.set_option(key, &text)?,
            Restore::Level(level) => self.level = *level,
            Restore::Origins(origins) => self.origins = origins,
            Restore::Par(par, source) => {
                self.level.set_par(par);
                self.par_source = source;
            }
        }
        Ok(())
    }
}
