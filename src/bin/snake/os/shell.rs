//! Words as they have to be typed in the platform's shell, for the commands that messages suggest.

use std::ffi::OsStr;

/// `word`, quoted if a POSIX shell would split or expand it.
#[cfg(unix)]
pub fn quoted(word: impl AsRef<OsStr>) -> String {
    // Only a NUL cannot be quoted, and no argument or path holds one.
    shlex::try_quote(&word.as_ref().to_string_lossy())
        .unwrap_or_default()
        .into()
}

/// `word`, quoted if the Command Prompt or PowerShell would split it.
#[cfg(windows)]
pub fn quoted(word: impl AsRef<OsStr>) -> String {
    windows::quoted(&word.as_ref().to_string_lossy())
}

/// On Windows a command line is read twice: by the shell, and then by the program, which splits
/// it into arguments itself. In `snake` that is done by `wild`.
#[cfg(any(windows, test))]
mod windows {
    /// Double quotes are the form that both shells read, though each still expands its own
    /// variables inside them. They share no way to write a double quote itself, so a word that
    /// holds one is written for the Command Prompt.
    pub fn quoted(word: &str) -> String {
        let is_plain = |symbol: char| symbol.is_alphanumeric() || r"-_.:/\+".contains(symbol);
        if !word.is_empty() && word.chars().all(is_plain) {
            return word.to_owned();
        }
        for_command_prompt(&for_program(word))
    }

    /// A quote is written `\"`, because after `""` `wild` reads on as if outside the quotes.
    /// Backslashes that come before a quote would escape it, so they are doubled.
    fn for_program(word: &str) -> String {
        let mut pieces = Vec::new();
        for piece in word.split('"') {
            let backslashes = &piece[piece.trim_end_matches('\\').len()..];
            pieces.push(format!("{piece}{backslashes}"));
        }
        format!("\"{}\"", pieces.join(r#"\""#))
    }

    /// The Command Prompt takes `\"` for a quote like any other. What it would then act on gets
    /// its escape character, `^`, and so does a last quote that it would take to open a string.
    fn for_command_prompt(argument: &str) -> String {
        let mut escaped = String::new();
        let mut is_in_quotes = false;
        for (offset, symbol) in argument.char_indices() {
            let is_last = offset + 1 == argument.len();
            if !is_in_quotes && (is_last || "&|<>^".contains(symbol)) {
                escaped.push('^');
            }
            if symbol == '"' {
                is_in_quotes = !is_in_quotes;
            }
            escaped.push(symbol);
        }
        escaped
    }
}

#[cfg(test)]
mod tests {
    use super::windows::quoted;

    #[test]
    fn on_windows_only_a_word_that_needs_them_gets_double_quotes() {
        assert_eq!(quoted(r"C:\lost\höhle-1.txt"), r"C:\lost\höhle-1.txt");
        assert_eq!(quoted(""), r#""""#);
        assert_eq!(quoted("a&b"), r#""a&b""#);
        assert_eq!(quoted(r"my levels\"), r#""my levels\\""#);
    }

    #[test]
    fn on_windows_a_quote_is_escaped_for_the_program_and_the_command_prompt() {
        assert_eq!(quoted(r#"print("d", 1)"#), r#""print(\"d\", 1)""#);
        assert_eq!(quoted(r#"a\"b c""#), r#""a\\\"b c\"""#);
        assert_eq!(quoted(r#"a&"b&c""#), r#""a&\"b^&c\"""#);
        assert_eq!(quoted(r#"5" disk"#), r#""5\" disk^""#);
    }

    /// `wild` has its parser only on Windows.
    #[cfg(windows)]
    #[test]
    fn wild_reads_every_short_word_back() {
        use wild::parser::{CharCode, CommandLineWParser};

        let alphabet = ['a', ' ', '"', '\\', '*', '&'];
        for length in 0..=6 {
            for number in 0..alphabet.len().pow(length) {
                let digit = |place| number / alphabet.len().pow(place) % alphabet.len();
                let word: String = (0..length).map(|place| alphabet[digit(place)]).collect();
                // The Command Prompt takes its escape characters out.
                let line = format!("{} next", quoted(&word)).replace('^', "");
                let units: Vec<u16> = line.encode_utf16().collect();
                let mut parser = CommandLineWParser::new(&units);
                for expected in [word.as_str(), "next"] {
                    let mut argument = Vec::new();
                    parser.accumulate_next(|code| {
                        assert_ne!(code, CharCode::Unquoted(b'*'.into()), "{line}");
                        let (CharCode::Quoted(unit) | CharCode::Unquoted(unit)) = code;
                        argument.push(unit);
                    });
                    assert_eq!(String::from_utf16_lossy(&argument), expected, "{line}");
                }
            }
        }
    }
}
