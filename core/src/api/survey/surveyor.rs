//! Makes, plays and counts what each of a survey's seeds gives.

use super::{Per, SurveyKind, SurveyOptions};
use crate::api::{self, Arguments, Operation, Watch, from_value};
use crate::base::error::within;
use crate::base::rng::Key;
use crate::base::{Error, Result};
use crate::generate::figures::{Figures, RegionFigures};
use crate::generate::generator::Tally;
use crate::generate::region::RegionOptions;
use crate::model::site::SiteKind;
use crate::model::{Document, DocumentKind, Reply};
use serde_json::{Map, Value};
use std::ops::Range;

const MAX_ROWS: u64 = 10_000_000;
const MAX_START: u64 = 1_000_000_000_000;
const MAX_THREADS: u32 = 1_024;
const MAX_DAYS: u32 = 100_000;
const MAX_ACTIONS: usize = 10_000;
/// A row's seed is below this, so that it has at most the 15 digits that a spreadsheet keeps.
const SEEDS: u64 = 1_000_000_000_000_000;

/// A checked survey, from which any thread can take any seed's rows.
#[derive(Clone)]
pub struct Surveyor {
    options: SurveyOptions,
    /// The quickest way to count a new site.
    tally: Option<Tally>,
    script: Vec<(&'static str, Arguments)>,
    first_seed: u64,
}

impl Surveyor {
    /// Checks the options, those of the generator among them.
    pub fn new(options: &SurveyOptions) -> Result<Self> {
        let SurveyOptions { kind, seed, days, every, .. } = options;
        seed.check()?;
        within("start", options.start, 0..=MAX_START)?;
        within("threads", options.threads.unwrap_or(1), 1..=MAX_THREADS)?;
        within("days", days.unwrap_or(0), 0..=MAX_DAYS)?;
        match (*days, *every) {
            (None, Some(_)) => return Err(Error::option("every: it needs `days` as well")),
            (Some(days), Some(every)) => within("every", every, 1..=days.max(1))?,
            _ => {}
        }
        options.check_rows(MAX_ROWS)?;
        if options.play.len() > MAX_ACTIONS {
            let given = options.play.len();
            return Err(Error::option(format!("play: {given} actions are over {MAX_ACTIONS}")));
        }
        let given = Value::from(options.options.clone());
        let (tally, document) = match *kind {
            SurveyKind::Site(site) => {
                let check = crate::generate::maker_of(site).and_then(|rules| rules.survey);
                let refuse = || Error::option(SurveyKind::refusal(kind.name())).at("kind");
                (
                    Some(check.ok_or_else(refuse)?(given, options.tables.clone())?),
                    DocumentKind::Site,
                )
            }
            SurveyKind::Region if options.by.is_some() => {
                return Err(Error::option("by: a region has no levels, so leave it out"));
            }
            SurveyKind::Region => {
                from_value::<RegionOptions>(given).map(|_| (None, DocumentKind::Region))?
            }
        };
        let script = options.play.iter().enumerate().map(|(place, call)| {
            read_call(call, api::actions(document)).map_err(|it| it.at(format!("play[{place}]")))
        });
        let script = script.collect::<Result<_>>()?;
        let first_seed = Key::new(seed).child("survey").rng().bits() % SEEDS;
        Ok(Self { options: options.clone(), tally, script, first_seed })
    }

    /// What was asked for.
    pub fn options(&self) -> &SurveyOptions {
        &self.options
    }

    /// The indices of the seeds that were asked for.
    pub fn indices(&self) -> Range<u64> {
        self.options.start..self.options.start + self.options.n
    }

    /// The names of the columns of [`rows`](Self::rows).
    pub fn columns(&self) -> Vec<&'static str> {
        let figures = if self.tally.is_some() { Figures::COLUMNS } else { RegionFigures::COLUMNS };
        let mut columns = figures.to_vec();
        let keys = self.options.days.map(|_| "day").into_iter();
        columns.splice(1..1, keys.chain(self.options.by.map(Per::name)));
        columns
    }

    /// Whether each seed has one row, of a site as it was made.
    pub fn is_plain(&self) -> bool {
        let SurveyOptions { by, days, .. } = self.options;
        self.tally.is_some() && by.is_none() && days.is_none() && self.script.is_empty()
    }

    /// The figures of one whole site as it was made, whatever `by`, `play` and `days` say.
    pub fn row(&self, index: u64) -> Result<Figures> {
        let tally = self.tally.as_ref().ok_or_else(|| Error::option("a region has only `rows`"))?;
        let seed = self.seed(index);
        let figures = tally(seed.into()).map_err(|error| self.blame(error, seed))?;
        Ok(Figures { seed, ..figures })
    }

    /// Appends all of one seed's rows to `out`, figure after figure. `watch` may stop a long one.
    pub fn rows(&self, index: u64, out: &mut Vec<i64>, watch: Watch<'_>) -> Result<()> {
        if self.is_plain() {
            return self.row(index).map(|row| out.extend(row.values()));
        }
        let seed = self.seed(index);
        self.play(seed, out, watch).map_err(|error| self.blame(error, seed))
    }

    /// It depends on nothing but the survey's seed and `index`.
    fn seed(&self, index: u64) -> i64 {
        ((self.first_seed + index % SEEDS) % SEEDS) as i64
    }

    fn blame(&self, error: Error, seed: i64) -> Error {
        let what = if self.tally.is_some() { "site" } else { "region" };
        error.at(format!("the {what} with seed {seed}"))
    }

    fn play(&self, seed: i64, out: &mut Vec<i64>, watch: Watch<'_>) -> Result<()> {
        let SurveyOptions { kind, options, tables, .. } = &self.options;
        let mut arguments = Arguments { named: options.clone(), ..Arguments::default() };
        arguments.named.insert("seed".into(), seed.into());
        arguments.tables = Some(tables.clone());
        let Reply::Document(mut document) = api::run(kind.name(), arguments, || 0)? else {
            unreachable!("each kind of survey names the generator of a document");
        };
        for (place, (name, arguments)) in self.script.iter().enumerate() {
            api::apply_watched(&mut document, name, arguments.clone(), watch)
                .map_err(|error| error.at(format!("play[{place}]")))?;
        }
        let (steps, every) = self.options.steps();
        let pass_time = if self.tally.is_some() { "restock" } else { "advance" };
        // A finished mine does not say how many tunnels it rolled.
        let tunnels = match (&self.tally, kind) {
            (Some(tally), SurveyKind::Site(SiteKind::Mine | SiteKind::Cavern)) => {
                tally(seed.into())?.tunnels
            }
            _ => 0,
        };
        self.count(&document, seed, tunnels, 0, out);
        for step in 1..=steps {
            watch(step - 1, steps)?;
            let days = Arguments { positional: vec![every.into()], ..Arguments::default() };
            api::apply_watched(&mut document, pass_time, days, watch)?;
            self.count(&document, seed, tunnels, step * every, out);
        }
        Ok(())
    }

    fn count(&self, document: &Document, seed: i64, tunnels: i64, day: u32, out: &mut Vec<i64>) {
        let day = self.options.days.map(|_| day);
        let mut push = |level: Option<u32>, figures: &mut dyn Iterator<Item = i64>| {
            let keys = day.into_iter().chain(level).map(i64::from);
            out.extend([seed].into_iter().chain(keys).chain(figures.skip(1)));
        };
        match (document, self.options.by) {
            (Document::Site(site), None) => {
                push(None, &mut Figures { tunnels, ..Figures::of(site) }.values())
            }
            (Document::Site(site), Some(Per::Level)) => {
                for level in &site.levels {
                    let rooms = site.rooms.iter().filter(|room| room.level == level.id);
                    let figures = Figures { tunnels, ..Figures::of_rooms(site, rooms) };
                    push(Some(level.id), &mut figures.values());
                }
            }
            (Document::Region(land), _) => push(None, &mut RegionFigures::of(land).values()),
            (Document::Cat(_), _) => unreachable!("cats are not surveyed"),
        }
    }
}

fn read_call(call: &Map<String, Value>, known: &[Operation]) -> Result<(&'static str, Arguments)> {
    let mut named = call.clone();
    let Some(Value::String(name)) = named.remove("op") else {
        let example = r#"{"op": "clear", "level": 1}"#;
        return Err(Error::option(format!("an action needs its name as \"op\", as in {example}")));
    };
    Ok((known[Operation::place(known, &name)?].name, Arguments { named, ..Arguments::default() }))
}
