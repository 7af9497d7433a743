//! What the words of a script mean, however it arrives.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn is_save(word: &str) -> bool {
    word.eq_ignore_ascii_case("save")
}

/// Moves as letters, and a command as `<word|argument line:column>`.
fn written(word: Word<'_>) -> String {
    match word {
        Word::Moves(moves) => moves.iter().map(|way| way.letter()).collect(),
        Word::Command(Command {
            word,
            argument,
            line,
            column,
        }) => format!("<{word}|{argument} {line}:{column}>"),
        Word::End => String::new(),
    }
}

fn heard<'a>(pieces: impl IntoIterator<Item = &'a str>) -> String {
    let mut words = Tokeniser::default();
    let mut pieces = pieces.into_iter();
    let mut heard = String::new();
    loop {
        match words.next_word(is_save) {
            Some(Word::End) => return heard,
            Some(word) => heard += &written(word),
            None => {
                let mut read = |text: &mut String| pieces.next().map(|piece| *text += piece);
                words
                    .refill(|text| Ok::<_, ()>(read(text).is_some()))
                    .unwrap();
            }
        }
    }
}

#[test]
fn words_mean_what_the_manual_says() {
    for (script, expected) in [
        ("w A,s;D\twwdds", "wasdwwdds"),
        ("Up LEFT\u{a0}down\u{3000}right", "wasd"),
        ("w#d d\rs # a", "ws"),
        ("wwZzd", "ww<Z| 1:3><z| 1:4>d"),
        ("w\r\n pause d", "w<pause| 2:2>d"),
        ("undo ? Q", "<undo| 1:1><?| 1:6><Q| 1:8>"),
        ("w\x1b[Ad\x1bOB\x1b[C\x1b[D", "wwdsda"),
        ("oops\x1b[B", "<oops| 1:1>s"),
        ("\x1b[3~", "<\x1b[3~| 1:1>"),
        ("w SAVE My Game, #2.txt \nd", "w<SAVE|My Game, #2.txt 1:3>d"),
        ("save\nd", "<save| 1:1>d"),
        ("[UP, 'a', \"sd\"]", "wasd"),
        ("[['w'],[\"a\"]]", "wa"),
        ("[\"wzd\"]", "w<z| 1:4>d"),
        ("↑←↓→ '→d'", "wasddd"),
        ("'q' w'd [] →x", "<'q'| 1:1><w'd| 1:5><[]| 1:9><→x| 1:12>"),
        ("'save' d", "<'save'| 1:1>d"),
    ] {
        assert_eq!(heard([script]), expected, "{script:?}");
    }
}

#[test]
fn a_long_run_is_played_up_to_what_does_not_belong() {
    let run = "wd".repeat(32);
    assert_eq!(
        heard([&*format!("{run}szquit a")]),
        format!("{run}s<z| 1:66><quit| 1:67>a")
    );
    assert_eq!(heard([&*format!("{run}\x1b[Bd")]), format!("{run}sd"));
    let short = &run[1..];
    assert_eq!(
        heard([&*format!("{short}xww a")]),
        format!("<{short}xww| 1:1>a")
    );
}

#[test]
fn brackets_and_quotes_are_dropped_around_a_run_of_any_length() {
    for length in 1..300 {
        let run = "d".repeat(length);
        assert_eq!(heard([&*format!("[[\"{run}\"]] a")]), format!("{run}a"));
        assert_eq!(heard([&*"→".repeat(length)]), run);
    }
    let run = "d".repeat(LONG_RUN);
    assert_eq!(heard([&*format!("'{run}'w")]), format!("{run}<'w| 1:66>"));
}

#[test]
fn the_librarys_own_host_plays_a_list() {
    let mut game = crate::Game::new(&"1 3\n1 0 2\nfood: fixed".parse().unwrap());
    let list = "[\n  \"d\",\n  \"d\"\n]";
    crate::repl::play(&mut game, list.as_bytes(), std::io::sink()).unwrap();
    assert_eq!(game.status(), crate::Status::Won);
}

#[test]
fn a_word_waits_for_its_separator_unless_it_is_very_long() {
    assert_eq!(heard(["w d", "own\n"]), "ws");
    let junk = "x".repeat(LONGEST_WORD);
    assert_eq!(heard([&*junk, "www\x1b[B a"]), format!("<{junk}| 1:1>sa"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_fast_path_and_the_cuts_change_nothing(
        script in "([wasdWASD]{1,90}|([wasd]\r?\n){1,60}|[ ,;\t\r\n]{1,3}|z|#|[\\[\\]'\"]{1,3}|[↑←↓→]|up|save |\x1b\\[[A-E]|\\PC|[\0-~]){0,30}",
        piece_length in 1..200_usize,
    ) {
        let mut words = Tokeniser::default();
        script.chars().chain(['\n']).for_each(|symbol| words.take(symbol, is_save));
        let slowly: String = words.ready.into_iter().map(written).collect();
        let symbols: Vec<char> = script.chars().collect();
        let pieces: Vec<String> = symbols.chunks(piece_length).map(String::from_iter).collect();
        prop_assert_eq!(&heard([&*script]), &slowly);
        prop_assert_eq!(&heard(pieces.iter().map(String::as_str)), &slowly);
    }
}
