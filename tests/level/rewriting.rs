//! Writing a changed level back into its file.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use snake::level::Key;
use snake::{Cell, Level, LevelBuilder, Position};

/// Files in many styles. Each `KEEP` stands in text that no level owns.
const FILES: [&str; 8] = [
    "2 3\n1 0 2\n0 3 0\nfood: fixed\npar: 2\n",
    "\u{feff}My KEEP level\r\n2x3 # KEEP\r\n102 # KEEP\r\n# KEEP\r\n030\r\nGOAL = 1 # KEEP\r\nKEEP: x",
    "sep=;\r\"2\";\"3\";\"\"\r\"1\";\"0\";\"2\"\r\"0\";\"3\";\"0\"\r\"title: A, b\";\"\"\r\"par\";\"4\"\r",
    ",,,\n,2,3,\n,1,0,2\n,0,3,0\n,food,fixed,\n,author,Ada,\nnote: a,\n# KEEP\nnote: b,,,",
    "Title Fight\n```\n@.$\n.x.\n```\nSome KEEP words.\nlength 2\nmoves: s # KEEP\nmoves:",
    "# KEEP this\n  _ _\n  @ $",
    "v < e # KEEP\n2 4\n> > v E\np 1 < G # KEEP\nhint: a\nchapter: A\nchapter: B",
    "2 1\nKEEP\n1\n2\nseed: 1",
];

fn rewritten(text: &str, change: impl FnOnce(&mut LevelBuilder)) -> String {
    let loaded = Level::load(text).unwrap();
    let mut draft = loaded.level.to_builder();
    change(&mut draft);
    loaded.rewrite(&draft.build().unwrap())
}

#[test]
fn a_new_par_changes_no_other_byte() {
    for text in FILES {
        assert_eq!(rewritten(text, |_| ()), text);
        let new = rewritten(text, |draft| draft.set_par(Some(987)));
        let old_par = text.parse::<Level>().unwrap().par();
        let restored = match old_par {
            Some(par) => vec![new.replace("987", &par.to_string())],
            None => ["\n", "\r\n"]
                .map(|end| new.replace(&format!("{end}par: 987"), ""))
                .into(),
        };
        assert!(
            new != text && restored.contains(&text.to_owned()),
            "{new:?}"
        );
    }
}

#[test]
fn rows_keep_their_style_and_their_comments() {
    let text = "3x2\r\n@,. # top\r\nx,$ # middle\r\n.,.  # bottom";
    let inserted = rewritten(text, |draft| {
        draft.insert_row(1).unwrap();
        draft.set_cell(Position::new(3, 0), Cell::Wall).unwrap();
    });
    assert_eq!(
        inserted,
        "4x2\r\n@,. # top\r\n.,.\r\nx,$ # middle\r\nx,.  # bottom"
    );
    let removed = rewritten(text, |draft| draft.remove_row(1).unwrap());
    assert_eq!(removed, "2x2\r\n@,. # top\r\n# middle\r\n.,.  # bottom");
    let widened = rewritten("@ $\n_ X\n", |draft| draft.insert_col(1).unwrap());
    assert_eq!(widened, "@ _ $\n_ _ X\n");
}

#[test]
fn a_comment_follows_its_row_where_the_rows_origins_are_known() {
    let loaded = Level::load("3 2\n0 0 # top\n# below\n0 0 # middle\n1 2 # bottom").unwrap();
    let level = |text: &str| text.parse::<Level>().unwrap();
    assert_eq!(
        loaded.rewrite_with_rows(
            &level("4 2\n00\n00\n00\n12"),
            &[Some(0), None, Some(1), Some(2)]
        ),
        "4 2\n0 0 # top\n0 0\n# below\n0 0 # middle\n1 2 # bottom"
    );
    assert_eq!(
        loaded.rewrite_with_rows(&level("3 2\n12\n00\n00"), &[Some(2), Some(1), Some(0)]),
        "3 2\n1 2 # bottom\n# below\n0 0 # middle\n0 0 # top"
    );
    let changed = level("2 2\n00\n12");
    for origins in [&[Some(0), Some(0)][..], &[Some(0), Some(3)], &[None]] {
        assert_eq!(
            loaded.rewrite_with_rows(&changed, origins),
            loaded.rewrite(&changed)
        );
    }
}

#[test]
fn options_change_in_place_and_new_ones_follow_the_last() {
    let text = "Title = Old\n1 2\n1 2\nnote: a\ngoal: 1 # why\nnote: b\n# The end\n";
    let new = rewritten(text, |draft| {
        draft.set_option(Key::Title, "New #2").unwrap();
        draft.set_option(Key::Note, "c").unwrap();
        draft.set_option(Key::Food, "fixed").unwrap();
        draft.clear_option(Key::Goal);
    });
    assert_eq!(
        new,
        "Title = New #2\n1 2\n1 2\nnote: c\n# why\nfood: fixed\n# The end\n"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_built_level_reads_back_from_its_own_text_and_from_a_rewritten_file(
        text in select(&FILES[..]),
        edits in vec((0..9, 0..4_usize, 0..4_usize, select(Key::ALL), "fixed|wrap|vacates|none|[1-3]|[wasd]{1,2}|[a\"#,;: \t\n\r]{0,6}"), 0..8),
    ) {
        let loaded = Level::load(text).unwrap();
        let mut draft = loaded.level.to_builder();
        for (kind, row, col, key, value) in edits {
            let cell = [Cell::Empty, Cell::Snake, Cell::Food, Cell::Wall, Cell::Exit, Cell::Plate, Cell::Gate][key as usize % 7];
            // An edit that is refused changes nothing.
            _ = match kind {
                0 => draft.insert_row(row).ok(),
                1 => draft.remove_row(row).ok(),
                2 => draft.insert_col(col).ok(),
                3 => draft.remove_col(col).ok(),
                4 => draft.set_cell(Position::new(row, col), cell).ok(),
                5 => draft.set_body(&[draft.body(), &[Position::new(row, col)]].concat()).ok(),
                _ => draft.set_option(key, &value).ok(),
            };
        }
        if let Ok(level) = draft.build() {
            prop_assert_eq!(&level.to_string().parse(), &Ok(level.clone()));
            let new = loaded.rewrite(&level);
            prop_assert_eq!(&new.parse(), &Ok(level));
            prop_assert_eq!(new.matches("KEEP").count(), text.matches("KEEP").count());
            // Only the last file has prose that a wider board would take for a row.
            let is_afresh = ["# sep", "# ```", "# My", "# ,,,"].iter().any(|mark| new.contains(mark));
            prop_assert!(!is_afresh, "{:?}", new);
        }
    }
}
