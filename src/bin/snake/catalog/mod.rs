//! Finding levels and packs, and reporting what is wrong with them.

pub mod built_in;
pub mod columns;
pub mod diagnostic;
pub mod document;
pub mod folder;
pub mod generated;
pub mod named;
pub mod pack;
pub mod pack_source;
pub mod rule_flags;
pub mod rule_names;
pub mod source;
pub mod unknown;
