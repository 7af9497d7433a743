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

/// `word`, quoted if the Command Prompt or PowerShell would split it. Double quotes are the form
/// that both read, though each still expands its own variables inside them.
#[cfg(windows)]
pub fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain = |symbol: char| symbol.is_alphanumeric() || r"-_.:/\+".contains(symbol);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    // A program splits its own command line, and there backslashes escape the quote after them.
    // So those are doubled. A quote is doubled too, because neither shell reads `\"` as one.
    let pieces: Vec<String> = word
        .split('"')
        .map(|piece| {
            let backslashes = &piece[piece.trim_end_matches('\\').len()..];
            format!("\"{piece}{backslashes}\"")
        })
        .collect();
    pieces.concat()
}

#[cfg(all(test, windows))]
mod tests {
    use super::quoted;

    #[test]
    fn only_a_word_that_needs_them_gets_double_quotes() {
        assert_eq!(quoted(r"C:\lost\höhle-1.txt"), r"C:\lost\höhle-1.txt");
        assert_eq!(quoted(""), r#""""#);
        assert_eq!(quoted("a&b"), r#""a&b""#);
        assert_eq!(quoted(r"my levels\"), r#""my levels\\""#);
        assert_eq!(quoted(r#"print("d")"#), r#""print(""d"")""#);
    }
}
