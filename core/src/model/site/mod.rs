//! A site: its levels, its rooms and what they hold.

pub(crate) mod check;
mod complete;
mod content;
mod data;
mod errand;
mod footprint;
mod grid;
mod journal;
mod map;
mod member;
mod memo;
mod relief;
mod room_ref;
mod state;
mod story;
mod territory;
mod totals;
mod ways;
pub(crate) mod workings;

pub use content::{
    Blockage, Content, ContentId, ContentKind, Corpses, Disposal, Item, MemberId, Monsters, Origin,
    Rising, Role, Trap, Valuables,
};
pub use content::{Choice, Special};
pub(crate) use content::{MAX_GROUP, share};
pub use data::Data;
pub use errand::{Cause, Downfall, Errand, ErrandKind};
pub use footprint::Footprint;
pub use grid::Grid;
pub(crate) use journal::Journal;
pub use map::{Feature, FeatureId, Level, Walls};
pub use member::Member;
pub(crate) use member::Seat;
pub(crate) use memo::Memo;
pub use relief::{Relief, ReliefKind};
pub use room_ref::RoomRef;
pub(crate) use state::{KEPT_EVENTS, Ledger, Population};
pub use state::{RestockClass, Settings, SpawnRules};
pub use story::{Claim, Goal, Lore, Subject};
pub use territory::{Aim, Fate, FateKind, GroupId, Relation, Territory};
pub use totals::Totals;
pub use ways::{
    Door, DoorId, DoorState, Entrance, EntranceKind, Link, LinkId, LinkKind, Lock, Material,
};
pub use workings::{Working, WorkingKind};

use super::Event;
use super::document::{FORMAT_VERSION, Format};
use crate::base::writing::is_default;
use crate::base::{Cell, Rect, Roll, Seed, Side};
use crate::kinds::{Category, RoomShape};
use crate::kinds::{Creature, Slot, Strain, System};
use crate::tables::Tables;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

id! {
    /// Identifies a room within its site.
    RoomId
}

/// A mapped and stocked place. It holds its whole state, so a save never needs regenerating.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Site {
    /// Always `"underdelve.site"`.
    pub(crate) format: Format,
    /// The version of the save format.
    pub(crate) version: u32,
    /// The revision of the generator that made it.
    pub revision: u32,
    /// What made it.
    pub kind: SiteKind,
    /// The seed that makes it again.
    pub seed: Seed,
    /// Its name.
    pub name: String,
    /// The options that it was made with, where they differ from the defaults.
    pub options: BTreeMap<String, serde_json::Value>,
    /// The game time since it was made.
    pub seconds: i64,
    /// What this place is, in a paragraph.
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: String,
    /// The theme that it was built or stocked by, such as "tomb".
    #[serde(default, skip_serializing_if = "is_default")]
    pub theme: Option<String>,
    /// What its rooms remember of its past.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lore: Option<Lore>,
    /// The leader and the prize that a party goes down for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<Goal>,
    /// What is said of it above ground.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rumours: Vec<Claim>,
    /// What a mine was dug for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ore: Option<String>,
    /// What closed a mine, where something in it shows that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub downfall: Option<Downfall>,
    /// The hook of a mine or cavern.
    #[serde(default, skip_serializing_if = "is_default")]
    pub errand: Option<Errand>,
    /// The rolls that set its layout.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rolls: Vec<Roll>,
    /// Its levels, from the top.
    pub levels: Vec<Level>,
    /// The ways in and out.
    pub entrances: Vec<Entrance>,
    /// Its rooms, in order of id.
    pub rooms: Vec<Room>,
    /// The ways between rooms.
    pub links: Vec<Link>,
    /// Its doors.
    pub doors: Vec<Door>,
    /// What is laid over the tiles.
    pub features: Vec<Feature>,
    /// The kinds that live in its caverns.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inhabitants: Vec<Inhabitant>,
    /// The groups that hold a dungeon's rooms, and those that once did.
    #[serde(default, skip_serializing_if = "is_default")]
    pub territories: Vec<Territory>,
    /// Its wandering monster tables.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wandering: Vec<Wandering>,
    /// What an import had to assume, one sentence each.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assumptions: Vec<String>,
    /// The state of its moving parts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub workings: Vec<Working>,
    /// How it restocks and how its corpses breed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub settings: Settings,
    /// The treasure and keys that the party has taken, oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub carried: Vec<Content>,
    /// The game's own JSON, which is kept and never read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub data: Option<Data>,
    /// What play keeps track of between actions.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) ledger: Ledger,
    /// What has happened here, oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub history: Vec<Event>,
    /// The statistics of every creature that it names, by id.
    pub creatures: BTreeMap<String, Creature>,
    /// The changes to the built-in tables that it was made with, and plays by.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tables: Tables,
    /// The last id given to an entry, so that none is reused.
    pub(crate) last_content: u32,
    /// The last id given to a feature.
    pub(crate) last_feature: u32,
    /// The last id given to a creature.
    #[serde(default)]
    pub(crate) last_member: u32,
    #[serde(skip)]
    pub(crate) memo: Memo,
    /// The game whose words it is in. Only a copy made to be read has another than the default.
    #[serde(skip)]
    pub(crate) system: System,
}

named_enum! {
    /// What made a site.
    pub enum SiteKind {
        /// An abandoned mine over caverns.
        Mine = "mine",
        /// Caverns on their own.
        Cavern = "cavern",
        /// The Temple of Death.
        Temple = "temple",
        /// A user's own key or hand-made site.
        Imported = "imported",
        /// A dungeon of worked stone.
        Dungeon = "dungeon",
    }
}

/// A keyed place on a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Room {
    /// Its id.
    pub id: RoomId,
    /// What the map shows.
    pub label: String,
    /// Its title in the key.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// The id of its level.
    pub level: u32,
    /// What sort of room it is.
    pub kind: RoomKind,
    /// A cell near its middle. Every room tile that joins it edge to edge belongs to the room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<Cell>,
    /// The smallest rectangle that holds it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bounds: Option<Rect>,
    /// The shape that it was built in. A cave or a room drawn by hand has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shape: Option<RoomShape>,
    /// The side where its head is: the end that has its apse, altar or throne.
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Option<Side>,
    /// What is odd about its floor or ceiling.
    #[serde(default, skip_serializing_if = "is_default")]
    pub relief: Option<Relief>,
    /// The table row that says what it was built for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub purpose: Option<String>,
    /// What the room itself is like, apart from what it holds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    /// The rolls that made the room itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rolls: Vec<Roll>,
    /// The game master's own note.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: String,
    /// Whether the party has been here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub entered: bool,
    /// Whether something moved in, grew or rose here while the party was last away.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changed: bool,
    /// Whether the game master named it, so that a reroll keeps the name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) renamed: bool,
    /// Whether `reroll` must leave it alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pinned: bool,
    /// Whether measures are taken to keep vermin out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub keep_clear: bool,
    /// Whether it is a shrine of the underworld, where corpses breed more readily.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shrine: bool,
    /// The game time when its last monster, other than vermin or wildlife, died or left.
    /// It may be before the site's first second.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cleared_at: Option<i64>,
    /// The region that it restocks with in a megadungeon, where its key names one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub region: Option<String>,
    /// Other columns of an imported key, as heading and value.
    #[serde(default, skip_serializing_if = "is_default")]
    pub columns: Vec<(String, String)>,
    /// The game's own JSON, which is kept and never read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub data: Option<Data>,
    /// What it holds.
    pub contents: Vec<Content>,
}

named_enum! {
    /// What sort of place a room is.
    pub enum RoomKind {
        /// A room keyed by hand.
        Keyed = "keyed",
        /// The room that a mine's tunnels start from.
        Hub = "hub",
        /// A chamber along a mine tunnel.
        Shaft = "shaft",
        /// A natural cave.
        Cave = "cave",
        /// The hidden home of the skin-wearers.
        Hamlet = "hamlet",
        /// The hidden home of the troglodytes.
        Village = "village",
        /// A dungeon room with monsters and their treasure.
        Normal = "normal",
        /// A dungeon room of twice the size, with twice the monsters and treasure.
        Lair = "lair",
        /// A dungeon room with no monster, trap or treasure.
        Empty = "empty",
        /// A dungeon room with a trap.
        Trapped = "trapped",
        /// A dungeon room built for stairs down.
        Stairs = "stairs",
    }
}

/// One of the six kinds that a cavern complex rolls for itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Inhabitant {
    /// Its place in the cavern tables.
    pub slot: Slot,
    /// The row that gives its number and its descriptions.
    pub row: String,
    /// Its id in the site's `creatures`.
    pub creature: String,
    /// The dice for the number met.
    pub number: String,
    /// What that number is multiplied by.
    pub multiply: u32,
    /// How it differs from the plain creature of its row.
    #[serde(default, skip_serializing_if = "is_default")]
    pub strain: Option<Strain>,
    /// The rolls that chose it.
    pub rolls: Vec<Roll>,
}

/// A wandering monster table, as the key prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Wandering {
    /// Where it applies, such as "Mine".
    pub name: String,
    /// The ids of the levels where it applies.
    pub levels: Vec<u32>,
    /// The id of the table that newcomers are rolled on, and wanderers too unless `from_groups`.
    pub table: String,
    /// Whether its rows are made from the groups that live on its levels.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from_groups: bool,
    /// The dice for its rows.
    pub dice: String,
    /// What the number met is multiplied by, where it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub multiply: Option<u32>,
    /// Its rows.
    pub rows: Vec<WanderingRow>,
}

/// A row of a wandering monster table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WanderingRow {
    /// The lowest roll that gives it.
    pub low: i64,
    /// The highest roll that gives it.
    pub high: i64,
    /// What comes, such as "2d4 goblins".
    pub text: String,
    /// Its id in the site's `creatures`, when the row names one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creature: Option<String>,
    /// The group that they come from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub group: Option<GroupId>,
    /// The dice for how many of that group come.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: Option<String>,
    /// What they are doing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub doing: Option<String>,
}

impl Site {
    /// A site with nothing in it yet.
    pub(crate) fn new(kind: SiteKind, seed: &Seed, revision: u32) -> Self {
        Self {
            format: Format::Site,
            version: FORMAT_VERSION,
            revision,
            kind,
            seed: seed.clone(),
            name: String::new(),
            options: BTreeMap::new(),
            seconds: 0,
            description: String::new(),
            theme: None,
            lore: None,
            goal: None,
            rumours: Vec::new(),
            ore: None,
            downfall: None,
            errand: None,
            rolls: Vec::new(),
            levels: Vec::new(),
            entrances: Vec::new(),
            rooms: Vec::new(),
            links: Vec::new(),
            doors: Vec::new(),
            features: Vec::new(),
            inhabitants: Vec::new(),
            territories: Vec::new(),
            wandering: Vec::new(),
            assumptions: Vec::new(),
            workings: Vec::new(),
            settings: Settings::default(),
            carried: Vec::new(),
            data: None,
            ledger: Ledger::default(),
            history: Vec::new(),
            creatures: BTreeMap::new(),
            tables: Tables::default(),
            last_content: 0,
            last_feature: 0,
            last_member: 0,
            memo: Memo::default(),
            system: System::Bx,
        }
    }

    /// The room with an id.
    pub fn room(&self, id: RoomId) -> Option<&Room> {
        self.rooms.get((id.0 as usize).checked_sub(1)?)
    }

    /// The level with an id.
    pub fn level(&self, id: u32) -> Option<&Level> {
        self.levels.iter().find(|level| level.id == id)
    }

    /// The tables that it plays by, as a handle that outlives a borrow of the site.
    pub(crate) fn tables(&self) -> Tables {
        self.tables.clone()
    }

    /// Keeps a creature's statistics, so that the save can name it.
    pub(crate) fn know(&mut self, id: &str, creature: &Creature) {
        if !self.creatures.contains_key(id) {
            self.creatures.insert(id.into(), creature.clone());
        }
    }

    pub(crate) fn next_content_id(&mut self) -> ContentId {
        self.last_content += 1;
        ContentId(self.last_content)
    }
}

/// Room ids count from 1 with no gaps, which loading checks.
impl std::ops::Index<RoomId> for Site {
    type Output = Room;

    fn index(&self, id: RoomId) -> &Room {
        &self.rooms[id.0 as usize - 1]
    }
}

impl std::ops::IndexMut<RoomId> for Site {
    fn index_mut(&mut self, id: RoomId) -> &mut Room {
        &mut self.rooms[id.0 as usize - 1]
    }
}

impl Room {
    /// An empty room, labelled with its id and not yet on a map.
    pub(crate) fn new(id: RoomId, level: u32, kind: RoomKind) -> Self {
        Self {
            id,
            label: id.to_string(),
            name: String::new(),
            level,
            kind,
            at: None,
            bounds: None,
            shape: None,
            facing: None,
            relief: None,
            purpose: None,
            text: String::new(),
            note: String::new(),
            entered: false,
            changed: false,
            renamed: false,
            pinned: false,
            keep_clear: false,
            shrine: false,
            cleared_at: None,
            region: None,
            columns: Vec::new(),
            data: None,
            rolls: Vec::new(),
            contents: Vec::new(),
        }
    }

    /// The entries as the key prints them: a scenery result that repeats is read once.
    pub fn keyed_contents(&self) -> impl Iterator<Item = &Content> {
        let repeats = |index: usize, content: &Content| {
            content.category() == Category::Scenery
                && self.contents[..index].iter().any(|earlier| earlier.text == content.text)
        };
        self.contents
            .iter()
            .enumerate()
            .filter(move |&(index, content)| !repeats(index, content))
            .map(|(_, content)| content)
    }
}
