//! The moving parts of a hand-made site.

use super::check::ensure;
use super::{ContentId, DoorId, Entrance, RoomId};
use crate::base::dice::Dice;
use crate::base::seed::MAX_EXACT;
use crate::base::writing::is_default;
use crate::base::{ErrorKind, Result, english};
use crate::model::Site;
use crate::model::site::check::check_creature;
use crate::model::site::check::known_room;
use serde::{Deserialize, Serialize};

pub(crate) const MAX_PARTS: usize = 200;

/// A moving part, which `interact` works.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Working {
    /// Its room.
    pub room: RoomId,
    /// How it works.
    pub kind: WorkingKind,
    /// What `interact` calls it.
    pub name: String,
    /// Other names for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aliases: Vec<String>,
    /// Its sentences in the key.
    pub text: String,
    /// What happens when it is worked, as a clause.
    #[serde(default, skip_serializing_if = "is_default")]
    pub news: String,
    /// The saves, checks and bonuses that its text and news state.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: Vec<crate::kinds::Term>,
    /// The id, in the site's `creatures`, of the kind that it brings.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creature: Option<String>,
    /// The name of one fruit or relic.
    #[serde(default, skip_serializing_if = "is_default")]
    pub item: Option<String>,
    /// The dice for how many come at once, or for a hazard's damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: Option<String>,
    /// The creatures still to come from a swarm, or the fruit still on a crop.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: u32,
    /// The fruit that falls each day.
    #[serde(default, skip_serializing_if = "is_default")]
    pub falls: u32,
    /// The worth in copper of a crop's creature, dead and whole.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dead_cp: Option<i64>,
    /// Its worth in copper alive.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alive_cp: Option<i64>,
    /// The room that sentries come out into.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_room: Option<RoomId>,
    /// The secret door that a cover hides.
    #[serde(default, skip_serializing_if = "is_default")]
    pub door: Option<DoorId>,
    /// The treasure that holds the relics, or the group that a swarm or crop last added to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub content: Option<ContentId>,
    /// The id of the table that is rolled, in place of the mutation table.
    #[serde(default, skip_serializing_if = "is_default")]
    pub table: Option<String>,
    /// Whether a gate stands open.
    #[serde(default, skip_serializing_if = "is_default")]
    pub open: bool,
    /// Whether a hazard kills and leaves no body.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lethal: bool,
}

named_enum! {
    /// How a moving part works.
    #[derive(Default)]
    pub enum WorkingKind {
        /// It opens and shuts the room's entrance, from inside only.
        Gate = "gate",
        /// It hides a secret door until it is moved.
        Cover = "cover",
        /// Creatures come out each round while the party is in the room, until none is left.
        Swarm = "swarm",
        /// Its fruit falls day by day, and each one that is picked becomes a creature.
        Crop = "crop",
        /// Some of the room's monsters come out to look.
        Sentries = "sentries",
        /// It holds treasures that are used up one by one.
        Relic = "relic",
        /// Each use is a roll on a table.
        Table = "table",
        /// It has the same effect on whoever tries it.
        #[default]
        Hazard = "hazard",
    }
}

impl Working {
    pub(crate) const MAX_LEFT: u32 = 500;

    pub(crate) fn answers_to(&self, typed: &str) -> bool {
        let typed = typed.trim().to_lowercase();
        self.aliases.iter().chain([&self.name]).any(|name| name.to_lowercase() == typed)
    }

    /// "a ruby" or "three rubies".
    pub(crate) fn items(&self, count: u32) -> String {
        let name = self.item.as_deref().unwrap_or("thing");
        english::some(count, name, &english::plural(name))
    }
}

impl Site {
    /// A moving part as the key tells it: how it works, and how it stands now.
    pub fn working_text(&self, working: &Working) -> String {
        let is_moved = self.doors.iter().any(|door| Some(door.id) == working.door && door.found);
        let state = match working.kind {
            WorkingKind::Gate if working.open => " It stands open.".into(),
            WorkingKind::Gate => " It is shut.".into(),
            WorkingKind::Cover if is_moved => " The way behind it has been found.".into(),
            WorkingKind::Swarm => format!(" Still to come: {}.", working.left),
            WorkingKind::Crop if working.left == 0 => " It is now bare.".into(),
            WorkingKind::Crop => format!(" It now bears {}.", working.items(working.left)),
            _ => String::new(),
        };
        [working.text.as_str(), &state].concat()
    }

    /// Whether a gate closes an entrance.
    pub(crate) fn is_shut(&self, entrance: &Entrance) -> bool {
        let shuts = |working: &Working| working.kind == WorkingKind::Gate && !working.open;
        self.workings.iter().any(|working| working.room == entrance.room && shuts(working))
    }

    pub(super) fn check_workings(&self) -> Result<()> {
        ensure(self.workings.len() <= MAX_PARTS, || {
            format!("workings: it is over the limit of {MAX_PARTS}")
        })?;
        self.workings.iter().enumerate().try_for_each(|(index, working)| {
            self.check_working(working).map_err(|error| error.at(format!("workings[{index}]")))
        })
    }

    pub(crate) fn check_working(&self, working: &Working) -> Result<()> {
        const MOST: u32 = Working::MAX_LEFT;
        working
            .to_room
            .into_iter()
            .chain([working.room])
            .try_for_each(|room| known_room(self, room).map(drop))?;
        working.creature.iter().try_for_each(|id| check_creature(self, id))?;
        super::check::check_terms(&working.terms)?;
        let dice = working.dice.as_deref().map(str::parse::<Dice>).transpose();
        let dice = dice.map_err(|error| error.with_kind(ErrorKind::Save))?;
        ensure(
            working.kind == WorkingKind::Hazard || dice.is_none_or(|dice| dice.min() >= 1),
            || "dice: they must give 1 or more".into(),
        )?;
        ensure(working.left <= MOST, || format!("left: it is over the limit of {MOST}"))?;
        let mut worths = working.dead_cp.iter().chain(&working.alive_cp);
        ensure(worths.all(|worth| (0..=MAX_EXACT / 10_000).contains(worth)), || {
            "its worth is below nothing, or too great to add up".into()
        })?;
        let hides = |id| self.doors.iter().any(|door| door.id == id && door.secret);
        ensure(working.door.is_none_or(hides), || {
            "the door that it hides must be a secret door".into()
        })
    }
}
