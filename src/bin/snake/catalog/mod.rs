//! Finding levels and packs, and reporting what is wrong with them.

pub mod built_in;
pub mod columns;
pub mod diagnostic;
pub mod document;
pub mod folder;
pub mod pack;
pub mod rule_flags;
pub mod rule_names;
pub mod source;
