//! What the words of a script mean, however it arrives.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Writes down moves as letters, and commands as `<Command line:column>`.
impl Listener for String {
    fn moves(&mut self, moves: &[Direction]) -> Result<(), Stop> {
        self.extend(moves.iter().map(|direction| direction.letter()));
        Ok(())
    }

    fn command(&mut self, command: Command, place: Place) -> Result<(), Stop> {
        *self += &format!("<{command:?} {}:{}>", place.line, place.column);
        Ok(())
    }
}

fn heard<'a>(pieces: impl IntoIterator<Item = &'a str>) -> String {
    let (mut words, mut heard) = (Words::new(), String::new());
    pieces
        .into_iter()
        .for_each(|piece| words.feed(piece, &mut heard).unwrap());
    words.finish(&mut heard).unwrap();
    heard
}

#[test]
fn words_mean_what_the_manual_says() {
    for (script, expected) in [
        ("w A,s;D\twwdds", "wasdwwdds"),
        ("Up LEFT\u{a0}down\u{3000}right", "wasd"),
        ("w#d d\rs # a", "ws"),
        ("wwZzd", "ww<Undo 1:3><Undo 1:4>d"),
        ("w\r\n pause d", "w<Unknown(\"pause\") 2:2>d"),
        ("undo ? Q", "<Undo 1:1><Help 1:6><Quit 1:8>"),
        ("w\x1b[Ad\x1bOB\x1b[C\x1b[D", "wwdsda"),
        ("oops\x1b[B", "<Unknown(\"oops\") 1:1>s"),
        ("\x1b[3~", "<Unknown(\"\\u{1b}[3~\") 1:1>"),
        (
            "w SAVE My Game, #2.txt \nd",
            "w<Save(\"My Game, #2.txt\") 1:3>d",
        ),
        ("save\nd", "<Save(\"\") 1:1>d"),
    ] {
        assert_eq!(heard([script]), expected, "{script:?}");
    }
}

#[test]
fn a_long_run_is_played_up_to_what_does_not_belong() {
    let run = "wd".repeat(32);
    assert_eq!(
        heard([&*format!("{run}szquit a")]),
        format!("{run}s<Undo 1:66><Unknown(\"quit\") 1:67>a")
    );
    assert_eq!(heard([&*format!("{run}\x1b[Bd")]), format!("{run}sd"));
    let short = &run[1..];
    assert_eq!(
        heard([&*format!("{short}xww a")]),
        format!("<Unknown(\"{short}x\") 1:1>a")
    );
}

#[test]
fn a_short_word_waits_for_its_separator() {
    let (mut words, mut heard) = (Words::new(), String::new());
    words.feed("w d", &mut heard).unwrap();
    assert_eq!(heard, "w");
    words.feed("own\n", &mut heard).unwrap();
    assert_eq!(heard, "ws");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_fast_path_and_the_cuts_change_nothing(
        script in "([wasdWASD]{1,90}|([wasd]\r?\n){1,60}|[ ,;\t\r\n]{1,3}|z|#|up|save |\x1b\\[[A-E]|\\PC|[\0-~]){0,30}",
        piece_length in 1..200_usize,
    ) {
        let (mut words, mut slowly) = (Words::new(), String::new());
        script.chars().chain(['\n']).for_each(|symbol| words.take(symbol, &mut slowly).unwrap());
        let symbols: Vec<char> = script.chars().collect();
        let pieces: Vec<String> = symbols.chunks(piece_length).map(String::from_iter).collect();
        prop_assert_eq!(&heard([&*script]), &slowly);
        prop_assert_eq!(&heard(pieces.iter().map(String::as_str)), &slowly);
    }
}
