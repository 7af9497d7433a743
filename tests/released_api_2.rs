//! A downstream user of all that the library gained between 65e12e8 and 8ccf51a. It must keep
//! compiling and passing with every later release, so it is never edited.
//!
//! Like `released_api.rs`, it asserts what the API docs promise. It does not pin the wording of
//! messages, the autopilot's route, or a generated layout.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::ops::ControlFlow;
use std::str::FromStr;

use snake::autopilot::{Autopilot, Obstacle, Sight, Stop, dead_ends, play_until_stop, unfillable};
use snake::generate::{GenerateError, Request, generate};
use snake::grade::{Analysis, Change, Grade, analyse, hardest_change, idle_rules, most_food};
use snake::level::{Fault, Findings, Key, LevelError, Remark, Warning};
use snake::repl::{self, BoardPrinter, Command, Host};
use snake::solver::{Limit, Progress, Solution, Undos, Verdict, count_undos, solve};
use snake::{
    Board, Cause, Cell, Direction, Edges, Effect, Food, Game, Level, LevelBuilder, ParseError,
    Position, Rules, StateKey, Status, Tail,
};

type Outcome = Result<(), Box<dyn Error>>;

/// The nearer food lies in a dead end, so it has to come last.
const NOOK: &str = "$ @ _ _ $\nX X _ _ _\nfood: fixed\n";
const CORRIDOR: &str = "1 4\n1 0 0 2\nfood: fixed\n";

fn at(row: usize, col: usize) -> Position {
    Position::new(row, col)
}

fn game(text: &str) -> Game {
    Game::new(&text.parse().unwrap())
}

fn game_after(text: &str, letters: &str) -> Game {
    game(&format!("{text}\nmoves: {letters}"))
}

fn only_fault(text: &str) -> Fault {
    let error = Level::load(text).unwrap_err();
    let [finding] = error.faults.listed() else {
        panic!("expected one fault in {text:?}: {error}")
    };
    finding.what.clone()
}

/// The trait impls, which are checked when this file compiles.
const _: fn() = || {
    fn shared<T: Debug + Send + Sync + Unpin>() {}
    fn value<T: Clone + Eq + Debug + Send + Sync + Unpin + 'static>() {}
    fn copy<T: Copy>() {}
    fn hash<T: Hash>() {}
    fn ord<T: Ord>() {}
    fn default<T: Default>() {}
    fn display<T: Display>() {}
    fn parsed<T: FromStr<Err = ParseError>>() {}
    fn error<T: Error + Send + Sync + 'static>() {}
    macro_rules! all {
        ($check:ident: $($t:ty),+) => { $($check::<$t>();)+ };
    }
    all!(value: Analysis, Change, Command, Effect, Grade, LevelBuilder, Limit, ParseError, Remark,
        StateKey, Stop);
    all!(copy: Effect, Grade, Limit, Stop);
    all!(hash: Effect, Grade, StateKey);
    all!(ord: Grade);
    all!(default: BoardPrinter);
    all!(shared: BoardPrinter);
    all!(display: Cause, Direction, Edges, Food, Grade, Limit, Position, Remark, Rules, Status,
        Tail);
    all!(parsed: Direction, Edges, Food, Grade, Key, Rules, Tail);
    all!(error: ParseError, Stop);
    // It takes a long search to get this error.
    let _ = |error: GenerateError| -> Option<(Grade, bool)> {
        match error {
            GenerateError::GradeNotFound {
                grade, is_too_open, ..
            } => Some((grade, is_too_open)),
            _ => None,
        }
    };
    // Both paths to the builder.
    let _: fn(&Level) -> snake::level::LevelBuilder = Level::to_builder;
};

#[test]
fn values_are_written_and_read_as_words() -> Outcome {
    const WON: &str = Status::Won.name();
    const NOTE: &str = Key::Note.name();
    const HARD: &str = Grade::Hard.name();
    assert_eq!([WON, NOTE, HARD], ["won", "note", "hard"]);
    assert_eq!(Status::Playing.to_string(), "playing");
    assert_eq!(Status::Dead(Cause::Wall).name(), "dead");
    assert_eq!(Cause::Body.to_string(), "self");
    assert_eq!(at(1, 2).to_string(), "(1, 2)");

    for direction in Direction::ALL {
        assert_eq!(direction.to_string(), direction.name());
        assert_eq!(direction.name().parse::<Direction>()?, direction);
    }
    let keys: &[Key] = Key::ALL;
    assert!(keys.contains(&Key::Food) && keys.contains(&Key::Note));
    for &key in keys {
        assert_eq!(key.name().parse::<Key>()?, key);
        let expected: &'static str = key.expected();
        assert!(!expected.is_empty());
    }
    let grades: &[Grade] = Grade::ALL;
    assert!(grades.starts_with(&[Grade::Easy, Grade::Medium, Grade::Hard]));
    assert!(Grade::Easy < Grade::Medium && Grade::Medium < Grade::Hard);
    assert_eq!("Medium".parse::<Grade>()?.to_string(), "medium");
    assert_eq!("FIXED".parse::<Food>()?.to_string(), "fixed");
    assert_eq!("vacates".parse::<Tail>()?.to_string(), "vacates");
    assert_eq!("wrap".parse::<Edges>()?.to_string(), "wrap");
    let error: ParseError = "warp".parse::<Edges>().unwrap_err();
    assert!(error.to_string().contains("warp"));

    let rules: Rules = "edges: wrap, goal: 3".parse()?;
    assert_eq!((rules.edges, rules.goal), (Edges::Wrap, Some(3)));
    assert_eq!(rules.to_string().parse::<Rules>()?, rules);
    assert!("title: none".parse::<Rules>().is_err());
    Ok(())
}

#[test]
fn a_drawn_board_loads_with_its_note_and_remarks() -> Outcome {
    let level: Level = format!("{NOOK}note: one\nnote: two").parse()?;
    assert_eq!(level.note(), Some("one\ntwo"));
    let board: &Board = level.board();
    assert_eq!(board[at(0, 0)], Cell::Food);
    assert_eq!(board[at(1, 1)], Cell::Wall);

    let loaded = Level::load("Title Fight\n2 2\n1 3\n0 2\npar: 2\nweather: fine")?;
    let remarks: &Findings<Remark> = &loaded.remarks;
    let [title, par] = remarks.listed() else {
        panic!("expected two remarks")
    };
    assert_eq!(title.what, Remark::ReadAsOption(Key::Title));
    assert_eq!(par.what, Remark::ParWithoutFixedFood);
    assert!(matches!(&loaded.warnings.listed()[0].what,
        Warning::UnrelatedOption { found, .. } if found == "weather"));
    Ok(())
}

#[test]
fn common_mistakes_have_faults_of_their_own() {
    assert_eq!(only_fault("2 3\n1 0 #\n0 0 2"), Fault::HashCell);
    assert_eq!(only_fault("2,2\n1.0,0.0\n0.0,2.0"), Fault::DecimalPoint);
    assert_eq!(only_fault("1 3\n1 0 2\n\n1 3\n2 0 1"), Fault::SecondLevel);
    assert!(matches!(
        only_fault("2 4\n1 0 0 0\n0 7 7 2"),
        Fault::UnknownSymbol {
            symbol: '7',
            count: 2_usize,
            ..
        }
    ));
    assert!(matches!(
        only_fault("@ _ $\n_ _ _ _\n_ _ _"),
        Fault::UnevenRow {
            found: 4_usize,
            expected: 3_usize,
            ..
        }
    ));
    assert!(matches!(
        only_fault("3 4\n1 1 1 1\n1 0 2 1\n1 1 1 1"),
        Fault::ManyHeads {
            symbol: '1',
            count: 10_usize,
            ..
        }
    ));
}

#[test]
fn a_rewrite_keeps_the_style_of_the_file() -> Outcome {
    let loaded = Level::load("@ _ $\r\nfood = fixed\r\npar = 9 # a guess")?;
    let text: String = loaded.rewrite(&loaded.level.clone().with_par(2));
    assert_eq!(text, "@ _ $\r\nfood = fixed\r\npar = 2 # a guess");
    Ok(())
}

#[test]
fn a_builder_shapes_the_board() -> Outcome {
    assert_eq!(LevelBuilder::new(0, 3), Err(LevelError::Size));
    let mut builder = LevelBuilder::new(1, 3)?;
    assert_eq!(builder.build()?, Level::open(1, 3)?);
    assert_eq!(builder.start(), Some(at(0, 1)));
    builder.set_start(at(0, 0))?;
    builder.set_cell(at(0, 2), Cell::Food)?;
    assert_eq!(
        builder.set_cell(at(1, 0), Cell::Wall),
        Err(LevelError::Outside)
    );

    builder.insert_row(0)?;
    builder.insert_col(1)?;
    assert_eq!(builder.start(), Some(at(1, 0)));
    assert_eq!(builder.board()[at(1, 3)], Cell::Food);
    builder.remove_row(0)?;
    builder.remove_col(1)?;
    assert_eq!(builder.remove_row(0), Err(LevelError::Size));
    assert_eq!(builder.build()?, "1 3\n1 0 2".parse()?);

    builder.set_cell(at(0, 1), Cell::Snake)?;
    assert_eq!(builder.board()[at(0, 0)], Cell::Empty);
    builder.set_cell(at(0, 1), Cell::Wall)?;
    assert_eq!(builder.start(), None);
    assert_eq!(builder.build(), Err(LevelError::NoHead));
    Ok(())
}

#[test]
fn a_builder_sets_the_options() -> Outcome {
    let level: Level = CORRIDOR.parse()?;
    let mut builder: LevelBuilder = level.to_builder();
    assert_eq!(builder.build()?, level);

    let mut rules: Rules = builder.rules();
    rules.edges = Edges::Wrap;
    builder.set_rules(rules);
    builder.set_par(Some(1_u64));
    builder.set_seed(Some(7_u64));
    assert_eq!((builder.par(), builder.seed()), (Some(1), Some(7)));
    builder.set_option(Key::Note, "Go\nleft.")?;
    assert_eq!(builder.option(Key::Edges), Some("wrap".to_owned()));
    assert!(matches!(
        builder.set_option(Key::Goal, "many"),
        Err(Fault::BadValue { key: Key::Goal, .. })
    ));
    let built = builder.build()?;
    assert_eq!((built.rules(), built.note()), (rules, Some("Go\nleft.")));
    assert_eq!(built.to_string().parse::<Level>()?, built);

    builder.set_option(Key::Title, "two\nlines")?;
    assert_eq!(builder.build(), Err(LevelError::Text(Key::Title)));
    builder.clear_option(Key::Title);
    assert_eq!(builder.option(Key::Title), None);
    builder.set_option(Key::Moves, "aa")?;
    assert!(matches!(
        builder.build(),
        Err(LevelError::MoveAfterEnd {
            played: 1_usize,
            ..
        })
    ));
    Ok(())
}

#[test]
fn a_game_says_what_a_move_would_do() {
    let mut game = game("@ _ _ $\nX _ _ _\nfood: fixed\nlength: 2");
    assert_eq!(game.growth(), 1_usize);
    assert_eq!(
        Direction::ALL.map(|direction| game.effect_of(direction)),
        [
            Some(Effect::Die(Cause::Edge)),
            Some(Effect::Die(Cause::Edge)),
            Some(Effect::Die(Cause::Wall)),
            Some(Effect::Grow),
        ]
    );
    game.go_ahead(Direction::Right);
    assert_eq!(game.growth(), 0);
    assert_eq!(game.effect_of(Direction::Right), Some(Effect::Slide));
    let safe: Vec<Direction> = game.safe_moves().collect();
    assert_eq!(safe, [Direction::Down, Direction::Right]);
    game.go_ahead(Direction::Right);
    assert_eq!(game.effect_of(Direction::Right), Some(Effect::Eat));
    game.go_ahead(Direction::Right);
    assert_eq!(game.new_food(), None);
    assert_eq!(game.effect_of(Direction::Down), None);
    assert_eq!(game.safe_moves().count(), 0);
}

#[test]
fn new_food_is_pointed_at() {
    let game = game_after("1 9\n120000000", "d");
    assert_eq!(game.board()[game.new_food().unwrap()], Cell::Food);
}

#[test]
fn a_key_leaves_out_the_moves_that_led_to_a_state() {
    let keys: HashSet<StateKey> = ["d", "dda", "dd"]
        .map(|letters| game_after(CORRIDOR, letters).key())
        .into();
    assert_eq!(keys.len(), 2);
}

#[test]
fn a_sight_shows_the_game() {
    let game = game_after(&format!("{NOOK}length: 9"), "ddd");
    let sight = Sight::of(&game);
    assert_eq!(sight.board(), game.board());
    assert_eq!(sight.rules(), game.rules());
    assert_eq!(sight.status(), Status::Playing);
    assert_eq!(sight.head(), at(0, 4));
    assert!(sight.snake().eq(game.snake()));
    assert_eq!(sight.growth(), game.growth());
    assert_eq!(sight.score(), 1_u32);
    assert_eq!(sight.moves(), 3_u64);
    assert_eq!(sight.room(), 8_usize);
    assert_eq!(sight.effect_of(Direction::Down), Some(Effect::Grow));
    assert!(sight.safe_moves().eq([Direction::Down]));

    // What a sight hands out may outlive it.
    let board = Sight::of(&game).board();
    let snake = Sight::of(&game).snake();
    let safe_moves = Sight::of(&game).safe_moves();
    assert_eq!((board.rows(), safe_moves.count()), (2, 1));
    assert_eq!(snake.count(), 4);
}

#[test]
fn the_autopilot_says_why_it_stops() {
    let stop = |mut game: Game| -> Stop {
        let on_move = |_: Direction, _: &Game| ControlFlow::Continue(());
        play_until_stop(&mut game, on_move, || true)
    };
    assert_eq!(stop(game("2 2\n10\n00")), Stop::GameOver);
    assert_eq!(stop(game("1 4\n1032\nfood: fixed")), Stop::NoFood);
    let coiled = game_after("3 3\n010\n000\n000\nlength: 6", "dsaaw");
    assert_eq!(stop(coiled), Stop::Trapped);
    let alcove = "3 6\n100033\n000022\n000033\nfood: fixed\nlength: 5";
    let dead_end = stop(game_after(alcove, "ssdd"));
    assert_eq!(dead_end, Stop::DeadEnd(at(1, 4)));
    assert_eq!(dead_end.position(), Some(at(1, 4)));
    assert_eq!(Stop::NoSafeRoute.position(), None);

    let walled = game("3 4\n1000\n0300\n0000");
    let sight = Sight::of(&walled);
    let cancelled = Autopilot::new().try_next_move(&sight, || false);
    assert_eq!(cancelled, Err(Stop::Cancelled));
    let direction = Autopilot::new().try_next_move(&sight, || true).unwrap();
    assert!(walled.safe_moves().any(|safe| safe == direction));
}

#[test]
fn the_autopilot_names_what_keeps_a_board_from_being_filled() {
    let cells: Vec<Position> = dead_ends(&game("2 6\n100030\n003330"));
    assert_eq!(cells, [at(0, 3)]);
    let obstacle: Option<Obstacle> = unfillable(&game("3 3\n303\n010\n303"), || true);
    assert!(obstacle.is_some());
    assert_eq!(unfillable(&game("2 2\n10\n00"), || true), None);
}

#[test]
fn the_solver_counts_undos_and_names_its_limit() {
    let lost = game_after(NOOK, "a");
    assert_eq!(count_undos(&lost, |_: &Progress| true), Undos::Exactly(1));
    assert_eq!(solve(&game(NOOK), |_| true).limit, None);

    let mut request = Request::new(30, 30);
    request.rules.food = Food::Fixed;
    request.food_cells = Some(40);
    request.wall_cells = Some(0);
    let large = Game::new(&generate(&request, || true).unwrap());
    let stopped = solve(&large, |_| false);
    assert!(matches!(stopped.verdict, Verdict::Won | Verdict::GaveUp));
    assert_eq!(stopped.limit, Some(Limit::Cancelled));
    for limit in [Limit::Memory, Limit::TooMuchFood, Limit::Moves] {
        assert_ne!(limit.to_string(), Limit::Cancelled.to_string());
    }
}

#[test]
fn a_puzzle_is_graded_and_advised_on() -> Outcome {
    let level: Level = format!("{NOOK}goal: 2").parse()?;
    let analysis: Analysis = analyse(&Game::new(&level), || true);
    let solution: &Solution = &analysis.solution;
    assert_eq!(solution.moves.len(), 9);
    assert_eq!(analysis.ways, Some(4_u64));
    assert_eq!(analysis.grade, Some(Grade::Medium));
    assert_eq!(analysis.detours, Some(0_u32));
    let idle: Vec<Key> = idle_rules(&level, || true);
    assert_eq!(idle, [Key::Goal]);

    let change: Change = hardest_change(&level, || true).unwrap();
    assert_eq!(change.undecided, 0_usize);
    let mut builder = level.to_builder();
    builder.set_cell(change.position, change.cell)?;
    let changed = Game::new(&builder.build()?);
    assert_eq!(analyse(&changed, || true), change.analysis);

    let hopeless = game("$ _ @ _ $\nfood: fixed");
    assert_eq!(most_food(&hopeless, || true), Some(1_u32));
    Ok(())
}

#[test]
fn a_puzzle_of_a_grade_is_generated() -> Outcome {
    let graded = |rows, cols, grade| {
        let mut request = Request::new(rows, cols);
        assert_eq!(request.grade, None);
        request.grade = Some(grade);
        request
    };
    let level = generate(&graded(4, 5, Grade::Medium), || true)?;
    let analysis = analyse(&Game::new(&level), || true);
    assert_eq!(analysis.grade, Some(Grade::Medium));
    assert!(analysis.ways.is_some_and(|ways| ways <= 4));

    assert!(matches!(
        generate(&graded(500, 500, Grade::Easy), || true),
        Err(GenerateError::TooLargeToGrade {
            most: 1_usize..,
            ..
        })
    ));
    let mut one_meal = graded(4, 5, Grade::Hard);
    one_meal.food_cells = Some(1);
    assert_eq!(generate(&one_meal, || true), Err(GenerateError::AlwaysEasy));
    Ok(())
}

#[test]
fn a_script_plays_over_a_reader_and_a_writer() -> Outcome {
    let mut game = game("1 3\n1 0 2\nfood: fixed");
    let mut boards = Vec::new();
    repl::play(&mut game, "d undo".as_bytes(), &mut boards)?;
    let opening = "@ _ $\nscore: 0\n\n";
    assert_eq!(
        String::from_utf8(boards)?,
        format!("{opening}_ @ $\nscore: 0\n\n{opening}")
    );
    let mut board = Vec::new();
    BoardPrinter::default().print(&game, &mut board)?;
    assert_eq!(board, opening.as_bytes());

    let error: io::Error = repl::play(&mut game, "oops".as_bytes(), io::sink()).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::InvalidData);
    repl::play(&mut game, "d restart right quit d".as_bytes(), io::sink())?;
    assert_eq!(game.moves(), 1);
    Ok(())
}

/// A host with only the methods that are required.
struct PlainHost {
    game: Game,
    script: Option<&'static str>,
    boards_shown: usize,
}

impl Host for PlainHost {
    type Error = Command;

    fn game(&mut self) -> &mut Game {
        &mut self.game
    }

    fn read(&mut self, text: &mut String) -> Result<bool, Command> {
        let Some(script) = self.script.take() else {
            return Ok(false);
        };
        text.push_str(script);
        Ok(true)
    }

    fn show_move(&mut self) -> Result<(), Command> {
        self.boards_shown += 1;
        Ok(())
    }

    fn obey(&mut self, command: &Command) -> Result<(), Command> {
        Err(command.clone())
    }
}

fn plain_host(script: &'static str) -> PlainHost {
    PlainHost {
        game: game(CORRIDOR),
        script: Some(script),
        boards_shown: 0,
    }
}

#[test]
fn the_loop_runs_until_the_game_ends_or_the_host_fails() {
    let mut host = plain_host("ddd d oops");
    assert_eq!(repl::run(&mut host), Ok(()));
    assert_eq!((host.game.status(), host.boards_shown), (Status::Won, 3));

    let command = repl::run(&mut plain_host("d\n  oops d")).unwrap_err();
    assert_eq!(command.locate("why"), "line 2, column 3: why");
    assert_eq!((command.line, command.column), (2_u64, 3_u64));
    let words: [String; 2] = [command.word, command.argument];
    assert_eq!(words, ["oops", ""]);
}

/// A host that overrides every other method too.
struct WholeHost {
    plain: PlainHost,
    said: Option<String>,
    moves_refused: usize,
}

impl Host for WholeHost {
    type Error = Command;

    fn game(&mut self) -> &mut Game {
        self.plain.game()
    }

    fn read(&mut self, text: &mut String) -> Result<bool, Command> {
        self.plain.read(text)
    }

    fn show_move(&mut self) -> Result<(), Command> {
        self.plain.show_move()
    }

    fn obey(&mut self, command: &Command) -> Result<(), Command> {
        self.said = Some(command.argument.clone());
        Ok(())
    }

    fn takes_moves(&mut self) -> bool {
        self.game().moves() == 0
    }

    fn is_finished(&mut self) -> bool {
        self.said.is_some()
    }

    fn refuse_move(&mut self) -> Result<(), Command> {
        self.moves_refused += 1;
        Ok(())
    }

    fn takes_rest_of_line(&self, word: &str) -> bool {
        word == "say"
    }

    fn fast_forward(&mut self, moves: &[Direction]) -> usize {
        if !self.takes_moves() {
            return 0;
        }
        self.game().go_along(&moves[..moves.len().min(1)])
    }
}

#[test]
fn a_host_decides_which_moves_are_made_and_when_the_loop_ends() {
    let mut host = WholeHost {
        plain: plain_host("ddd say  two words \nd"),
        said: None,
        moves_refused: 0,
    };
    assert_eq!(repl::run(&mut host), Ok(()));
    assert_eq!(host.said.as_deref(), Some("two words"));
    assert_eq!(host.plain.game.moves(), 1);
    assert_eq!((host.plain.boards_shown, host.moves_refused), (0, 2));
}
