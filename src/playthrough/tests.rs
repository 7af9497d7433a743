//! The playthrough's rules, with no terminal and no file.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex};

use super::*;
use crate::Position;

/// Two foods in a row, with room to waste moves.
const PUZZLE: &str = "@ $ $\n_ _ _\nfood: fixed\npar: 2\nhint: Go right.";
const ARENA: &str = "1 9\n1 0 0 0 0 0 0 0 0";

/// A store that the test can look into.
#[derive(Debug, Clone, Default)]
pub(super) struct Shelf(Arc<Mutex<Vec<Record>>>);

impl Store for Shelf {
    fn records(&self) -> Vec<Record> {
        self.0.lock().unwrap().clone()
    }

    fn append(&mut self, record: &Record) -> io::Result<()> {
        self.0.lock().unwrap().push(record.clone());
        Ok(())
    }
}

#[derive(Debug)]
struct Text(&'static str);

impl Origin for Text {
    fn open(&self) -> Option<Entry> {
        Some(entry(self.0))
    }
}

fn entry(text: &str) -> Entry {
    Entry::from_text("level", text.parse().unwrap(), text, &[])
}

fn person(shelf: &Shelf) -> Setup {
    Setup {
        player: Player::Person,
        results: Results::new(shelf.clone()),
        ..Setup::default()
    }
}

fn pack(levels: &[&'static str]) -> Arc<Pack> {
    let mut pack = Pack::new("pack");
    for &text in levels {
        let number = pack.next_number(None);
        let member = Member {
            number: Some(number),
            title: format!("Level {number}"),
            is_task: true,
            follows_on: true,
            summary: entry(text).summary().clone(),
            origin: Box::new(Text(text)),
        };
        pack.push(member);
    }
    Arc::new(pack)
}

/// Applies a letter for each action: `wasd`, `z` undo, `y` redo, `r` restart and `h` a hint.
fn press(play: &mut Playthrough, letters: &str) {
    for letter in letters.chars() {
        play.apply(match letter {
            'z' => Action::Undo,
            'y' => Action::Redo,
            'r' => Action::Restart,
            'h' => Action::Hint,
            _ => Action::Move(Direction::from_letter(letter).unwrap()),
        });
    }
}

fn standing_after(letters: &str) -> Standing {
    let mut play = Playthrough::new(entry(PUZZLE), person(&Shelf::default()));
    press(&mut play, letters);
    play.view().standing()
}

fn hint(play: &mut Playthrough) -> String {
    match play.apply(Action::Hint) {
        Reply::Hint(request) => request.answer(|| true).to_string(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_win_counts_by_the_help_that_was_taken() {
    assert_eq!(standing_after("d"), Standing::Unsolved);
    assert_eq!(standing_after("dd"), Standing::InPar);
    assert_eq!(standing_after("swdd"), Standing::Solved);
    // The first hint is the author's, which is free.
    assert_eq!(standing_after("hdd"), Standing::InPar);
    assert_eq!(standing_after("hhdd"), Standing::Helped);
    assert_eq!(standing_after("hhdrdd"), Standing::InPar);
    assert_eq!(standing_after("hhdryd"), Standing::Helped);
}

#[test]
fn only_a_person_who_steers_sets_a_result() {
    let shelf = Shelf::default();
    for player in [Player::Program, Player::Author] {
        let setup = Setup {
            player,
            ..person(&shelf)
        };
        press(&mut Playthrough::new(entry(PUZZLE), setup), "dd");
    }
    let mut watched = Playthrough::new(entry(PUZZLE), person(&shelf));
    watched.apply(Action::HandOver);
    press(&mut watched, "dd");
    let won = format!("{PUZZLE}\nsaved: 1\nmoves: dd");
    Playthrough::new(entry(&won), person(&shelf)).apply(Action::Leave);
    assert!(shelf.records().is_empty());

    press(&mut Playthrough::new(entry(PUZZLE), person(&shelf)), "dd");
    let later = Playthrough::new(entry(PUZZLE), person(&shelf));
    assert_eq!(later.view().standing(), Standing::InPar);
}

#[test]
fn the_authors_hint_comes_first_except_for_a_program() {
    let mut typed = Playthrough::new(entry(PUZZLE), person(&Shelf::default()));
    assert_eq!(typed.view().authors_hint(), None);
    assert!(hint(&mut typed).starts_with("hint: Go right."));
    assert_eq!(typed.view().authors_hint().as_deref(), Some("Go right."));
    let by_solver = "hint: right (d); the shortest win takes 2 moves";
    assert_eq!(hint(&mut typed), by_solver);
    assert_eq!(
        hint(&mut Playthrough::new(entry(PUZZLE), Setup::default())),
        by_solver
    );
}

#[test]
fn redo_lasts_until_another_move_is_made() {
    let moves_after = |letters| {
        let mut play = Playthrough::new(entry(PUZZLE), Setup::default());
        press(&mut play, letters);
        play.view().game().moves()
    };
    assert_eq!(moves_after("sddryyy"), 3);
    assert_eq!(moves_after("sddrsyy"), 3);
    assert_eq!(moves_after("sddrdyy"), 1);
}

#[test]
fn no_move_is_made_past_the_limit_or_the_end() {
    let setup = Setup {
        max_moves: Some(3),
        ..Setup::default()
    };
    let mut play = Playthrough::new(entry(ARENA), setup);
    play.apply(Action::Moves(&[Direction::Right; 5]));
    assert_eq!(play.view().game().moves(), 3);
    assert!(matches!(
        play.apply(Action::Move(Direction::Right)),
        Reply::Refused(_)
    ));
    press(&mut play, "zw");
    assert!(play.view().is_dead());
    assert!(matches!(
        play.apply(Action::Move(Direction::Right)),
        Reply::Refused(_)
    ));
}

#[test]
fn only_an_arena_without_a_seed_takes_the_fresh_one() {
    let seed_of = |text: &str| {
        let setup = Setup {
            fresh_seed: Some(|| 7),
            ..Setup::default()
        };
        Playthrough::new(entry(text), setup).view().game().seed()
    };
    assert_eq!(seed_of(ARENA), 7);
    assert_eq!(seed_of(&format!("{ARENA}\nseed: 2")), 2);
    assert_eq!(seed_of(PUZZLE), 0);
}

#[test]
fn the_game_to_save_is_the_last_with_a_move() {
    let mut play = Playthrough::new(entry(PUZZLE), Setup::default());
    press(&mut play, "sdr");
    assert_eq!(play.last_game(false).unwrap().game.moves().len(), 2);
    press(&mut play, "d");
    assert_eq!(play.last_game(false).unwrap().game.moves().len(), 1);
}

#[test]
fn a_pack_leads_back_to_what_is_unsolved_and_then_ends() {
    let pack = pack(&["@ $\nfood: fixed", PUZZLE]);
    let mut play = Playthrough::in_pack(pack, 1, person(&Shelf::default())).unwrap();
    assert!(play.view().next_level().is_none());
    press(&mut play, "dd");
    assert_eq!(play.view().next_level().unwrap().title, "Level 1");
    assert!(matches!(play.apply(Action::Next), Reply::NewLevel));
    press(&mut play, "d");
    assert!(play.view().completes_pack() && play.view().next_level().is_none());
    assert!(matches!(
        play.apply(Action::Choose("level 2")),
        Reply::NewLevel
    ));
    assert!(matches!(
        play.apply(Action::Choose("level 9")),
        Reply::Refused(_)
    ));
}

#[test]
fn the_picture_shows_what_lies_under_the_snake_and_how_it_joins() {
    let mut play = Playthrough::new(entry("> @ P G E\nedges: wrap"), Setup::default());
    let looks =
        |play: &Playthrough| [2, 3, 4].map(|col| play.view().picture().look(Position::new(0, col)));
    assert_eq!(looks(&play), [Look::Plate, Look::ShutGate, Look::OpenExit]);
    press(&mut play, "d");
    assert_eq!(looks(&play), [Look::Plate, Look::OpenGate, Look::OpenExit]);
    let segments = play.view().picture().segments();
    let joins: Vec<_> = segments
        .map(|segment| (segment.ahead, segment.behind))
        .collect();
    assert_eq!(
        joins,
        [
            (None, Some(Direction::Left)),
            (Some(Direction::Right), None)
        ]
    );
}

#[test]
fn the_head_faces_away_from_the_neck_and_then_the_way_of_each_move() {
    let heading_after = |level, moves| {
        let mut play = Playthrough::new(entry(level), Setup::default());
        press(&mut play, moves);
        play.view().picture().heading()
    };
    assert_eq!(heading_after("_ @ _ E", ""), None);
    assert_eq!(heading_after("_ @ _ E", "a"), Some(Direction::Left));
    assert_eq!(heading_after("> @ _ E", ""), Some(Direction::Right));
    // This move is fatal.
    assert_eq!(heading_after("> @ _ E", "w"), Some(Direction::Up));
}

#[test]
fn an_authors_text_is_safe_to_print() {
    let text = "@ $\ntitle: a\x1b[2J\nnote: b\x1b[2J\nhint: c\x1b[2J";
    let mut play = Playthrough::new(entry(text), person(&Shelf::default()));
    let shown = [
        hint(&mut play),
        play.view().note(),
        play.view().title().to_owned(),
    ];
    assert!(
        shown.iter().all(|text| text.contains(r"\u{1b}[2J")),
        "{shown:?}"
    );
}

/// Attempts that the test can look into.
#[derive(Debug, Clone, Default)]
struct Drawer(Arc<Mutex<HashMap<String, String>>>);

impl AttemptStore for Drawer {
    fn read(&self, name: &str) -> Option<String> {
        self.0.lock().unwrap().get(name).cloned()
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.0.lock().unwrap().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.lock().unwrap().remove(name);
        Ok(())
    }
}

fn keeping(drawer: &Drawer) -> Setup {
    let mut setup = person(&Shelf::default());
    setup.results.attempts = Attempts::new(drawer.clone());
    setup
}

/// Makes corridors that are one cell longer each time, and counts the calls of `prepare`.
#[derive(Debug, Default)]
struct Corridors {
    made: usize,
    prepared: Arc<Mutex<usize>>,
}

impl Maker for Corridors {
    fn prepare(&mut self, _series: Series) {
        *self.prepared.lock().unwrap() += 1;
    }

    fn make(&mut self, series: Series) -> Option<Entry> {
        self.made += 1;
        Some(entry(&format!("@{}E", "_".repeat(self.made))).in_series(series))
    }
}

#[test]
fn an_attempt_is_the_same_game_after_any_actions_and_a_new_start() {
    // Every sequence of four of these letters.
    let letters = ['s', 'd', 'w', 'z', 'r', 'y', 'h'];
    for number in 0..7_usize.pow(4) {
        let letter = |place| letters[number / 7_usize.pow(place) % 7];
        let actions: String = (0..4).map(letter).collect();
        let drawer = Drawer::default();
        let mut before = Playthrough::new(entry(PUZZLE), keeping(&drawer));
        press(&mut before, &actions);
        before.apply(Action::Leave);
        if before.view().is_dead() {
            press(&mut before, "z");
        }

        let after = Playthrough::new(entry(PUZZLE), keeping(&drawer));
        if before.view().is_won() || before.view().game().moves() == 0 {
            assert!(drawer.0.lock().unwrap().is_empty(), "{actions}");
        } else {
            let text = |play: &Playthrough| play.last_game(true).unwrap().text().unwrap();
            assert_eq!(text(&after), text(&before), "{actions}");
        }
    }
}

#[test]
fn opening_a_kept_attempt_does_not_make_it_the_game_to_save() {
    let drawer = Drawer::default();
    let mut play = Playthrough::in_pack(pack(&[PUZZLE, "@ _ E"]), 0, keeping(&drawer)).unwrap();
    press(&mut play, "s");
    play.apply(Action::Choose("2"));
    press(&mut play, "d");
    play.apply(Action::Choose("1"));
    assert_eq!(play.view().game().moves(), 1);
    assert_eq!(
        play.last_game(true).unwrap().game.moves(),
        [Direction::Right]
    );
}

#[test]
fn the_next_random_puzzle_is_prepared_and_an_unfinished_one_is_given_up_only_by_next() {
    let series = Series::Random(crate::grade::Grade::Easy);
    let maker = Corridors::default();
    let prepared = Arc::clone(&maker.prepared);
    let mut setup = keeping(&Drawer::default());
    setup.maker = Some(Box::new(maker));
    let mut play = Playthrough::in_series(series, setup).unwrap();
    assert_eq!(*prepared.lock().unwrap(), 1);
    let state = |play: &Playthrough| {
        let game = play.view().game();
        (game.board().cols(), game.moves())
    };

    press(&mut play, "d");
    play.apply(Action::Open(Arc::new(entry(PUZZLE))));
    play.apply(Action::Draw(series));
    assert_eq!(state(&play), (3, 1));
    play.apply(Action::Next);
    assert_eq!(state(&play), (4, 0));
    assert!(!play.view().results().attempts.has_one_called("random/easy"));
}
