//! The level being drawn, and its undo history.

use std::num::NonZeroU32;

use anyhow::Result;
use snake::level::Key;
use snake::{Cell, LevelBuilder, Position};

#[derive(Debug, Clone, Copy)]
pub enum Axis {
    Row,
    Column,
}

#[derive(Debug, Clone)]
pub enum Edit {
    Paint(Position, Cell),
    Insert(Axis, usize),
    Remove(Axis, usize),
    /// With the text of the value, which is blank for the default.
    Set(Key, String),
}

/// The history holds the edits that reverse each step, and not copies of the board, which may
/// take 16 MB. A step's edits are applied from the last to the first.
#[derive(Debug)]
pub struct Draft {
    pub level: LevelBuilder,
    undo: Vec<Vec<Edit>>,
    redo: Vec<Vec<Edit>>,
}

impl Draft {
    pub fn new(level: LevelBuilder) -> Self {
        Self {
            level,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    /// Applies `edit`, as a step of its own or as more of the last, and says whether that changed
    /// anything.
    pub fn edit(&mut self, edit: Edit, extends_step: bool) -> Result<bool> {
        let reversal = self.apply(edit)?;
        match self.undo.last_mut() {
            _ if reversal.is_empty() => return Ok(false),
            Some(step) if extends_step => step.extend(reversal),
            _ => self.undo.push(reversal),
        }
        self.redo.clear();
        Ok(true)
    }

    /// Takes back a step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let reversal = self.undo.pop().map(|step| self.apply_step(step));
        reversal.map(|step| self.redo.push(step)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let reversal = self.redo.pop().map(|step| self.apply_step(step));
        reversal.map(|step| self.undo.push(step)).is_some()
    }

    /// These edits restore a state that the draft has had, so none of them can fail.
    fn apply_step(&mut self, step: Vec<Edit>) -> Vec<Edit> {
        let reversals = step
            .into_iter()
            .rev()
            .filter_map(|edit| self.apply(edit).ok());
        reversals.flatten().collect()
    }

    /// Gives the edits that reverse `edit`.
    fn apply(&mut self, edit: Edit) -> Result<Vec<Edit>> {
        let level = &mut self.level;
        let restore = |at| Some(Edit::Paint(at, level.board().get(at)?));
        let reversal = match edit {
            Edit::Paint(at, cell) if level.board().get(at) == Some(cell) => return Ok(Vec::new()),
            Edit::Paint(at, cell) => {
                let old_head = level.start().filter(|_| cell == Cell::Snake);
                old_head
                    .into_iter()
                    .chain([at])
                    .filter_map(restore)
                    .collect()
            }
            Edit::Insert(axis, index) => vec![Edit::Remove(axis, index)],
            Edit::Remove(axis, index) => {
                let line = (0..).map(|along| match axis {
                    Axis::Row => Position::new(index, along),
                    Axis::Column => Position::new(along, index),
                });
                line.map_while(restore)
                    .chain([Edit::Insert(axis, index)])
                    .collect()
            }
            Edit::Set(key, _) => vec![Edit::Set(key, level.option(key).unwrap_or_default())],
        };
        match edit {
            Edit::Paint(at, cell) => level.set_cell(at, cell)?,
            Edit::Insert(Axis::Row, index) => level.insert_row(index)?,
            Edit::Insert(Axis::Column, index) => level.insert_col(index)?,
            Edit::Remove(Axis::Row, index) => level.remove_row(index)?,
            Edit::Remove(Axis::Column, index) => level.remove_col(index)?,
            // A board that has shrunk may be too small for the length that undo brings back.
            Edit::Set(Key::Length, text) if text.parse::<NonZeroU32>().is_ok() => {
                let mut rules = level.rules();
                rules.length = text.parse()?;
                level.set_rules(rules);
            }
            Edit::Set(key, text) => level.set_option(key, &text)?,
        }
        Ok(reversal)
    }
}
