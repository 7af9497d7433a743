//! Codes, and packs in one file.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use snake::level::{Key, PackFile};
use snake::{Food, Level};

use crate::careful_moves;
use crate::levels::level_text;

prop_compose! {
    /// A level that has only what a code can hold.
    fn codable()(
        text in level_text(),
        choices in vec(any::<u8>(), 0..6),
        par in "none|[0-9]{1,2}",
    ) -> Level {
        let level: Level = text.parse().unwrap();
        let mut game = snake::Game::new(&level);
        let moves = careful_moves(&level, &choices);
        let made = game.go_along(&moves);
        let letters: String = moves[..made].iter().map(|way| way.letter()).collect();
        let mut builder = level.to_builder();
        builder.set_option(Key::Moves, &letters).unwrap();
        builder.set_option(Key::Par, &par).unwrap();
        if level.rules().food == Food::Fixed {
            builder.clear_option(Key::Seed);
        }
        builder.build().unwrap()
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_level_goes_to_a_code_and_back_unchanged(level in codable()) {
        let code = level.code();
        prop_assert!(code.chars().all(|c| c.is_ascii_alphanumeric() || ":=-".contains(c)));
        prop_assert_eq!(&code.parse::<Level>().unwrap(), &level);
        prop_assert_eq!(&code.to_uppercase().parse::<Level>().unwrap(), &level);
    }

    #[test]
    fn a_code_that_is_cut_short_is_refused(level in codable()) {
        let code = level.code();
        for length in 0..code.len() {
            prop_assert!(code[..length].parse::<Level>().is_err(), "{}", &code[..length]);
        }
    }

    #[test]
    fn a_damaged_code_is_refused_or_is_a_valid_level(
        level in codable(),
        slips in vec((any::<Index>(), 0..3_usize, "[-:=0-9a-zEPG@ \n#é×`]{0,2}"), 1..4),
    ) {
        let mut symbols: Vec<char> = level.code().chars().collect();
        for (at, removed, added) in slips {
            let at = at.index(symbols.len() + 1);
            symbols.splice(at..symbols.len().min(at + removed), added.chars());
        }
        let file = PackFile::new(symbols.into_iter().collect());
        for index in 0..file.level_count() {
            match file.load(index) {
                Ok(loaded) => prop_assert_eq!(loaded.level.to_builder().build(), Ok(loaded.level)),
                Err(error) => {
                    let offset = error.faults.listed()[0].place.offset;
                    prop_assert!(file.text_of(index).is_char_boundary(offset));
                }
            }
        }
    }

    #[test]
    fn levels_in_one_file_load_as_they_do_alone(
        levels in vec((codable(), any::<bool>()), 1..5),
        changed in any::<Index>(),
        new in codable(),
    ) {
        let text = |(level, is_code): &(Level, bool)| match is_code {
            true => level.code() + "\n",
            false => level.to_string(),
        };
        let all = |file: &PackFile| -> Vec<Level> {
            let indexes = 0..file.level_count();
            indexes.map(|index| file.load(index).unwrap().level).collect()
        };
        let file = PackFile::new(levels.iter().map(text).collect::<Vec<_>>().join("---\n"));
        let mut expected: Vec<_> = levels.into_iter().map(|(level, _)| level).collect();
        prop_assert_eq!(&all(&file), &expected);

        let index = changed.index(expected.len() + 1);
        let rewritten = PackFile::new(file.rewrite(index, &new, &[]).unwrap());
        expected.splice(index..expected.len().min(index + 1), [new]);
        prop_assert_eq!(all(&rewritten), expected);
    }
}
