//! What is said of a command line that clap refuses.

use std::env;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};

use crate::catalog::named::Named;
use crate::catalog::rule_flags::RuleFlags;
use crate::os::shell::quoted;

/// The most words of a title that are tried.
const MOST_WORDS: usize = 6;

pub fn explain(usage: &clap::Error, commands: &[String]) -> String {
    // After a level or a flag, clap takes any further word for a command, whatever it is.
    let extra_word = match usage.kind() {
        ErrorKind::ArgumentConflict => usage.get(ContextKind::InvalidSubcommand),
        ErrorKind::UnknownArgument => usage.get(ContextKind::InvalidArg),
        _ => None,
    };
    let Some(word) = extra_word.map(ToString::to_string) else {
        return usage.render().to_string();
    };
    if let Some(level) = level_in_words(&word) {
        let level = quoted(&level);
        format!("error: unexpected argument '{word}': a LEVEL is one word; did you mean `{level}`?")
    } else if usage.kind() == ErrorKind::ArgumentConflict {
        format!(
            "error: unexpected argument '{word}': a game takes one LEVEL, and a command must come first\n\n\
             Commands: {}\n\nFor more information, try '--help'.",
            commands.join(", ")
        )
    } else {
        usage.render().to_string()
    }
}

/// The level that `extra_word` names together with the arguments around it, as in `campaign 26` and
/// `Master Key`.
fn level_in_words(extra_word: &str) -> Option<String> {
    let arguments: Vec<String> = env::args_os()
        .skip(1)
        .map(|argument| argument.to_string_lossy().into_owned())
        .collect();
    let at = arguments.iter().rposition(|word| word == extra_word)?;
    let first = &arguments[at.checked_sub(1)?];
    let last_words = at..arguments.len().min(at + MOST_WORDS);
    for last in last_words.rev() {
        let rest = arguments[at..=last].join(" ");
        let pack = first.trim_end_matches('/');
        for name in [format!("{pack}/{rest}"), format!("{first} {rest}")] {
            if Named::find(Path::new(&name), &RuleFlags::default()).is_ok() {
                return Some(name);
            }
        }
    }
    None
}
