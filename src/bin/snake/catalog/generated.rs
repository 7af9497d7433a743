//! The levels `daily` and `random`, which are generated when they are asked for.

use std::iter;

use anyhow::{Context, Result, bail, ensure};
use jiff::ZonedDateTime;
use jiff::civil::Date;
use snake::generate::varied;
use snake::grade::Grade;
use snake::level::Key;
use snake::playthrough::{Entry, Results, Series};

use super::document::Document;
use super::rule_flags::RuleFlags;
use crate::os::seed::fresh_seed;
use crate::os::terminal_info::at_terminal;
use crate::text::{clipped, counted};

/// The seed of the puzzle of 1970-01-01. It lies far above the fresh seeds, so that no random puzzle
/// gives a daily one away.
const FIRST_DAILY_SEED: u64 = 1 << 40;
const FIRST_DAY: Date = Date::constant(1970, 1, 1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Generated {
    Daily(Date),
    Random {
        grade: Grade,
        seed: u64,
        /// Whether the user chose the seed.
        is_repeat: bool,
    },
}

/// The local date.
fn today() -> Date {
    ZonedDateTime::now().date()
}

/// Whether today's puzzle is solved, and for how many days in a row the daily puzzles are. The run
/// is not broken until today has passed.
pub fn daily_standing(results: &Results) -> String {
    let is_solved = |date: &Date| results.has_won(&Generated::Daily(*date).name());
    let today = today();
    let earlier = iter::successors(today.yesterday().ok(), |date| date.yesterday().ok());
    let run = earlier.take_while(is_solved).count() + usize::from(is_solved(&today));
    let standing = if is_solved(&today) {
        "Today's puzzle is solved."
    } else {
        "Today's puzzle is not solved yet."
    };
    match run {
        0 => standing.to_owned(),
        _ => format!("{standing} Your run: {}.", counted(run, "day")),
    }
}

impl Generated {
    /// The next puzzle of `series` for a person.
    pub fn next_of(series: Series) -> Self {
        match series {
            Series::Daily => Self::Daily(today()),
            Series::Random(grade) => Self::Random {
                grade,
                seed: fresh_seed(),
                is_repeat: false,
            },
        }
    }

    /// The puzzle that `name` asks for, if it starts with `daily` or `random`.
    pub fn named(name: &str, flags: &RuleFlags) -> Result<Option<Self>> {
        let (first, rest) = match name.split_once('/') {
            Some((first, rest)) => (first, Some(rest)),
            None => (name, None),
        };
        let generated = match (Series::named(first), rest) {
            (None, _) => return Ok(None),
            (Some(Series::Daily), None) => Self::Daily(today()),
            (Some(Series::Daily), Some(date)) => Self::Daily(date_of(date)?),
            (Some(Series::Random(grade)), None) => Self::random(grade, flags.seed),
            (Some(Series::Random(_)), Some(rest)) => Self::random_named(rest, flags.seed)?,
        };
        ensure!(
            flags.words().is_empty(),
            "`{first}` takes no rule flag but --seed, because its rules are part of the puzzle"
        );
        Ok(Some(generated))
    }

    /// Reads the `hard` or the `hard/7` that follows `random/`.
    fn random_named(rest: &str, seed_flag: Option<u64>) -> Result<Self> {
        let (grade, seed) = match rest.split_once('/') {
            Some((grade, seed)) => (grade, seed.parse().ok().map(Some)),
            None => (rest, Some(seed_flag)),
        };
        let (Ok(grade), Some(seed)) = (grade.parse(), seed) else {
            bail!(
                "there is no `random/{}`; expected random/easy, random/medium or random/hard",
                clipped(rest, 40)
            );
        };
        Ok(Self::random(grade, seed))
    }

    fn random(grade: Grade, seed: Option<u64>) -> Self {
        match seed {
            None if at_terminal() => Self::next_of(Series::Random(grade)),
            _ => Self::Random {
                grade,
                seed: seed.unwrap_or(0),
                is_repeat: true,
            },
        }
    }

    pub fn series(self) -> Series {
        match self {
            Self::Daily(_) => Series::Daily,
            Self::Random { grade, .. } => Series::Random(grade),
        }
    }

    /// The argument that names this very puzzle.
    pub fn name(self) -> String {
        match self {
            Self::Daily(date) => format!("{}/{date}", self.series()),
            Self::Random { seed, .. } => format!("{}/{seed}", self.series()),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Daily(date) => format!("Daily puzzle {date}"),
            Self::Random { grade, seed, .. } => format!("Random {grade} puzzle, seed {seed}"),
        }
    }

    pub fn generate(self) -> Result<Document> {
        let seed = match self {
            Self::Daily(date) => {
                let days = date.since(FIRST_DAY)?.get_days();
                FIRST_DAILY_SEED.saturating_add_signed(days.into())
            }
            Self::Random { seed, .. } => seed,
        };
        let mut level = varied(self.series().grade(), seed, || true)?.to_builder();
        level.set_option(Key::Title, &self.title())?;
        let mut document = Document::without_text(self.name(), level.build()?);
        document.series = Some(self.series());
        Ok(document)
    }

    /// The puzzle, ready to be played.
    pub fn entry(self) -> Option<Entry> {
        let document = self.generate().ok()?;
        let reading = document.load(&RuleFlags::default()).ok()?;
        Some(reading.into_opened().entry)
    }
}

fn date_of(text: &str) -> Result<Date> {
    let date = Date::strptime("%Y-%m-%d", text).ok();
    date.with_context(|| {
        let text = clipped(text, 40);
        format!(
            "`{text}` is no date; expected one such as daily/{}",
            today()
        )
    })
}
