//! The kinds of event, each with its own figures.

use crate::base::Hex;
use crate::kinds::Order;
use crate::model::cat::Form;
use crate::model::mutation::{Character, MutationEffect};
use crate::model::region::FactionId;
use crate::model::site::{
    ContentId, Disposal, DoorId, DoorState, FateKind, GroupId, RestockClass, RoomId,
};
use serde::{Deserialize, Serialize};

/// What sort of thing happened. In JSON its name is the event's `kind`, and its fields are among
/// the event's `details`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum EventKind {
    // In a site
    /// A roll came to nothing, or there was nothing to do.
    NoChange,
    /// The party entered a room.
    Entered,
    /// The room's air is bad.
    #[non_exhaustive]
    Blackdamp {
        /// Whether it can kill.
        lethal: bool,
    },
    /// Nobody set off a trap.
    TrapMissed,
    /// A trap went off.
    #[non_exhaustive]
    Trap {
        /// Who set it off, by their place in the marching order.
        victim: u32,
        /// The damage.
        damage: Option<i64>,
    },
    /// The roof came down.
    #[non_exhaustive]
    Collapse {
        /// Who set it off, by their place in the marching order.
        victim: u32,
        /// The damage.
        damage: Option<i64>,
        /// The work of clearing the rubble.
        man_hours: u32,
    },
    /// The floor gave way.
    #[non_exhaustive]
    Fall {
        /// Who set it off, by their place in the marching order.
        victim: u32,
        /// The damage.
        damage: Option<i64>,
        /// The room below.
        to_room: RoomId,
    },
    /// A secret door was found.
    #[non_exhaustive]
    Revealed {
        /// The door.
        door: DoorId,
    },
    /// A door was opened, shut, locked, barred or broken.
    #[non_exhaustive]
    DoorSet {
        /// The door.
        door: DoorId,
        /// Its state now.
        state: DoorState,
        /// Its state before.
        was: DoorState,
    },
    /// A creature was put on a cell.
    #[non_exhaustive]
    Stepped {
        /// The level's id.
        level: u32,
        /// The column.
        x: i32,
        /// The row.
        y: i32,
    },
    /// The party put down or gave up something that it carried.
    Dropped,
    /// The game's own data was replaced, and nothing else changed.
    DataSet,
    /// Wandering monsters came.
    #[non_exhaustive]
    Wanderers {
        /// Their kind, by its id in the site's `creatures`.
        creature: String,
        /// How many.
        count: u32,
        /// Each one's hit points.
        hp: Vec<u32>,
        /// The level's id.
        level: u32,
    },
    /// Monsters were killed.
    #[non_exhaustive]
    Killed {
        /// Their kind, by its id in the site's `creatures`.
        creature: String,
        /// How many.
        count: u32,
    },
    /// Corpses were got rid of.
    #[non_exhaustive]
    Disposed {
        /// How many.
        count: u32,
        /// What was done with them.
        how: Disposal,
    },
    /// The party took treasure or relics.
    #[non_exhaustive]
    Looted {
        /// The worth in copper.
        value_cp: i64,
        /// How many.
        count: Option<u32>,
        /// How many remain.
        left: Option<u32>,
    },
    /// Treasure was freed from the rock.
    #[non_exhaustive]
    Dug {
        /// The time that it took.
        seconds: i64,
    },
    /// Rubble was dug away.
    #[non_exhaustive]
    RubbleCleared {
        /// The time that it took.
        seconds: i64,
    },
    /// Time passed: `seconds` in a site and `days` for a cat.
    #[non_exhaustive]
    Waited {
        /// The time that it took.
        seconds: Option<i64>,
        /// The days that passed.
        days: Option<u32>,
    },
    /// Wounded monsters rested while the party was away.
    Rested,
    /// The game master added an entry.
    #[non_exhaustive]
    Added {
        /// The name of the character whose body it is.
        fallen: Option<String>,
    },
    /// The game master moved an entry.
    #[non_exhaustive]
    Moved {
        /// The room that they left.
        from_room: RoomId,
    },
    /// The game master removed an entry or a village.
    #[non_exhaustive]
    Removed {
        /// The chits gained, or lost if it is negative.
        change: Option<i64>,
    },
    /// The game master edited a room or a village.
    #[non_exhaustive]
    Edited {
        /// The chits gained, or lost if it is negative.
        change: Option<i64>,
    },
    /// A room was pinned or unpinned.
    #[non_exhaustive]
    Pinned {
        /// Whether it is now pinned.
        pinned: bool,
    },
    /// A room was rolled afresh.
    Rerolled,
    /// A site's bare rooms were stocked.
    #[non_exhaustive]
    Stocked {
        /// How many rooms were bare.
        rooms: u32,
        /// The theme that they were stocked by.
        theme: String,
        /// The dungeon level that the first level was stocked as.
        depth: u32,
    },
    /// The site's settings changed.
    #[non_exhaustive]
    Configured {
        /// The restocking rule.
        restock_as: RestockClass,
    },

    // Moving parts
    /// A gate was opened.
    GateOpened,
    /// A gate was shut.
    GateShut,
    /// Fruit was picked, and became creatures.
    #[non_exhaustive]
    Picked {
        /// How many.
        count: u32,
        /// How many remain.
        left: u32,
    },
    /// A crop's creatures were smashed.
    #[non_exhaustive]
    Smashed {
        /// How many.
        count: u32,
    },
    /// A crop's creatures were taken alive.
    #[non_exhaustive]
    Captured {
        /// How many.
        count: u32,
    },
    /// Fruit fell and shattered.
    #[non_exhaustive]
    FruitFell {
        /// How many.
        count: u32,
        /// How many remain.
        left: u32,
    },
    /// Sentries came out to look.
    #[non_exhaustive]
    CameOut {
        /// How many.
        count: u32,
        /// The room that they left.
        from_room: RoomId,
    },
    /// Creatures came out of a swarm, or troglodytes out of a site into a region.
    #[non_exhaustive]
    Emerged {
        /// How many.
        count: Option<u32>,
        /// How many remain.
        left: Option<u32>,
        /// The chits gained, or lost if it is negative.
        change: Option<i64>,
    },
    /// A relic was used up.
    #[non_exhaustive]
    RelicUsed {
        /// How many.
        count: u32,
        /// How many remain.
        left: u32,
    },
    /// The party made a choice at a special.
    #[non_exhaustive]
    Chose {
        /// The choice.
        how: String,
        /// The damage.
        damage: Option<i64>,
        /// The treasure that it left in the room.
        treasure: Option<ContentId>,
    },
    /// A hazard took effect.
    #[non_exhaustive]
    Hazard {
        /// The damage.
        damage: Option<i64>,
        /// Whether it can kill.
        lethal: bool,
    },
    /// A platform rolled on its table.
    #[non_exhaustive]
    Mutation {
        /// The results.
        effects: Vec<MutationEffect>,
        /// The character afterwards.
        character: Option<Box<Character>>,
    },

    // Restocking and breeding
    /// The party came back.
    #[non_exhaustive]
    Returned {
        /// The days that passed.
        days: u32,
        /// The restocking rule.
        restock_as: RestockClass,
    },
    /// The roll for the whole site passed.
    Stirring,
    /// The roll for the whole site failed.
    Quiet,
    /// Survivors gained recruits.
    #[non_exhaustive]
    Recruited {
        /// Their kind, by its id in the site's `creatures`.
        creature: String,
        /// How many.
        count: u32,
    },
    /// Survivors spread to a room, or a new monster came by the quick rule.
    #[non_exhaustive]
    MovedIn {
        /// Their kind, by its id in the site's `creatures`.
        creature: String,
        /// How many.
        count: u32,
        /// Their order.
        order: Option<Order>,
        /// The room that they left.
        from_room: Option<RoomId>,
    },
    /// Vermin crept in.
    #[non_exhaustive]
    Vermin {
        /// Their kind, by its id in the site's `creatures`.
        creature: String,
        /// How many.
        count: u32,
        /// Their order.
        order: Order,
    },
    /// Wild animals made a den.
    #[non_exhaustive]
    Wildlife {
        /// Their kind, by its id in the site's `creatures`.
        creature: String,
        /// How many.
        count: u32,
        /// Their order.
        order: Order,
    },
    /// A tomb's curse raised undead.
    #[non_exhaustive]
    Cursed {
        /// Their kind, by its id in the site's `creatures`.
        creature: String,
        /// How many.
        count: u32,
        /// Their order.
        order: Order,
    },
    /// Outsiders took over an area.
    #[non_exhaustive]
    TakeOver {
        /// Their kind, by its id in the site's `creatures`.
        creature: String,
        /// How many.
        count: u32,
        /// Their order.
        order: Order,
    },
    /// Those who lived there were driven out.
    #[non_exhaustive]
    DrivenOut {
        /// How many.
        count: u32,
        /// Their kind, by its id in the site's `creatures`.
        creature: Option<String>,
        /// The kind that drove them out.
        by: Option<String>,
    },
    /// Immigrants gathered a hoard.
    #[non_exhaustive]
    Hoard {
        /// The worth in copper.
        value_cp: i64,
    },
    /// Corpses passed their roll for breeding.
    #[non_exhaustive]
    Quickened {
        /// The game time when the brood rises.
        at: i64,
    },
    /// A brood rose.
    #[non_exhaustive]
    Spawned {
        /// The hit dice that the brood could have.
        budget: u32,
        /// Their order.
        order: Order,
        /// How many orders above the corpses' own it is.
        raised: u32,
    },
    /// A brood came to nothing.
    #[non_exhaustive]
    Withered {
        /// The hit dice that the brood could have.
        budget: u32,
        /// Their order.
        order: Order,
        /// How many orders above the corpses' own it is.
        raised: u32,
    },
    /// Corpses rotted away.
    Rotted,

    // A dungeon's groups
    /// Newcomers became a group.
    #[non_exhaustive]
    GroupFormed {
        /// The group, by its id in the site's `territories`.
        territory: GroupId,
    },
    /// The last of a group died or left.
    #[non_exhaustive]
    GroupEnded {
        /// The group, by its id in the site's `territories`.
        territory: GroupId,
        /// How.
        fate: FateKind,
    },
    /// A group took a new leader.
    #[non_exhaustive]
    NewLeader {
        /// The group, by its id in the site's `territories`.
        territory: GroupId,
        /// The leader's name.
        name: String,
    },
    /// A group found something else to want.
    #[non_exhaustive]
    NewWant {
        /// The group, by its id in the site's `territories`.
        territory: GroupId,
    },
    /// A group moved into the room of one that has ended.
    #[non_exhaustive]
    Annexed {
        /// The group, by its id in the site's `territories`.
        territory: GroupId,
        /// The group that had it.
        from: GroupId,
    },
    /// A group raided another.
    #[non_exhaustive]
    Raided {
        /// The group, by its id in the site's `territories`.
        territory: GroupId,
        /// The group that was raided.
        enemy: GroupId,
        /// How many of those died.
        killed: u32,
        /// How many of the raiders died.
        lost: u32,
    },
    /// A group carried off the treasure that it wanted.
    #[non_exhaustive]
    Seized {
        /// The group, by its id in the site's `territories`.
        territory: GroupId,
        /// The room that it is now in.
        to_room: RoomId,
    },
    /// A group freed a captive.
    #[non_exhaustive]
    Freed {
        /// The group, by its id in the site's `territories`.
        territory: GroupId,
    },
    /// A group moved to the special that it wanted to reach.
    #[non_exhaustive]
    Reached {
        /// The group, by its id in the site's `territories`.
        territory: GroupId,
    },
    /// A brood rose in a group's room.
    #[non_exhaustive]
    Crowded {
        /// The group, by its id in the site's `territories`.
        territory: GroupId,
        /// The room that it fled to, if it did.
        to_room: Option<RoomId>,
    },
    /// A group barred a door against the party.
    #[non_exhaustive]
    Barred {
        /// The group, by its id in the site's `territories`.
        territory: GroupId,
        /// The door.
        door: DoorId,
    },
    /// A group rigged a trap for the party.
    #[non_exhaustive]
    TrapSet {
        /// The group, by its id in the site's `territories`.
        territory: GroupId,
    },

    // In a region
    /// A day ended.
    #[non_exhaustive]
    Day {
        /// The villages.
        villages: u32,
        /// The groups in the field.
        groups: u32,
        /// The infantry chits.
        infantry: u32,
        /// The cavalry chits.
        cavalry: u32,
    },
    /// A group left its village.
    SetOut,
    /// A group came home.
    CameHome,
    /// A homeless group scattered.
    #[non_exhaustive]
    Disbanded {
        /// The chits gained, or lost if it is negative.
        change: i64,
    },
    /// A village gained a chit.
    #[non_exhaustive]
    Grew {
        /// The chits gained, or lost if it is negative.
        change: i64,
    },
    /// A village lost a chit.
    #[non_exhaustive]
    Shrank {
        /// The chits gained, or lost if it is negative.
        change: i64,
    },
    /// A village cleared farmland.
    #[non_exhaustive]
    Farmed {
        /// The chits that moved there.
        count: u32,
        /// The chits gained or lost, which is 0.
        change: i64,
    },
    /// Farmland went wild, or was burnt.
    #[non_exhaustive]
    FarmLost {
        /// The chits gained, or lost if it is negative.
        change: i64,
    },
    /// Settlers founded a village.
    #[non_exhaustive]
    Founded {
        /// The new village's name.
        name: String,
    },
    /// Settlers founded a village, and a faction of their own.
    #[non_exhaustive]
    Seceded {
        /// The new village's name.
        name: String,
    },
    /// An empty village fell into ruin.
    #[non_exhaustive]
    Collapsed {
        /// Its name.
        name: Option<String>,
    },
    /// A village was razed.
    #[non_exhaustive]
    Razed {
        /// The attackers.
        by: FactionId,
        /// The village's name.
        name: Option<String>,
    },
    /// Two sides fought. One that is only heard of has no figures.
    #[non_exhaustive]
    Fight {
        /// The two factions.
        factions: Option<[FactionId; 2]>,
        /// What the attacker and the defender lost.
        slain: Option<[u32; 2]>,
        /// The chits gained, or lost if it is negative.
        change: Option<i64>,
    },
    /// Two factions went to war.
    #[non_exhaustive]
    War {
        /// The two factions.
        factions: [FactionId; 2],
    },
    /// Two factions parted on bad terms.
    #[non_exhaustive]
    Hostile {
        /// The two factions.
        factions: [FactionId; 2],
    },
    /// Two factions parted as friends.
    #[non_exhaustive]
    Friendly {
        /// The two factions.
        factions: [FactionId; 2],
    },
    /// Two factions became allies.
    #[non_exhaustive]
    Alliance {
        /// The two factions.
        factions: [FactionId; 2],
    },
    /// Two factions became strangers again.
    #[non_exhaustive]
    Lapsed {
        /// The two factions.
        factions: [FactionId; 2],
    },
    /// A faction lost its last village and group.
    FactionFell,
    /// The game master placed a village.
    #[non_exhaustive]
    Placed {
        /// The chits gained, or lost if it is negative.
        change: i64,
    },
    /// The game master renamed a faction.
    Renamed,
    /// The game master placed a site.
    SitePlaced,
    /// The game master removed a site.
    SiteRemoved,
    /// A village's men took over a site.
    #[non_exhaustive]
    Occupied {
        /// The chits gained, or lost if it is negative.
        change: i64,
    },
    /// Monsters took over a site.
    Infested,
    /// A troglodytes' camp was abandoned.
    #[non_exhaustive]
    Silenced {
        /// The chits gained, or lost if it is negative.
        change: i64,
    },
    /// The party marched for a day.
    #[non_exhaustive]
    Travelled {
        /// The hexes that it entered, in order.
        hexes: Vec<Hex>,
    },
    /// The party met a group in the field.
    MetGroup,
    /// The party came to a village.
    ReachedVillage,
    /// The party came to a site.
    ReachedSite,
    /// The party came within sight of a fight.
    #[non_exhaustive]
    SawBattle {
        /// The attacker and the defender.
        factions: [FactionId; 2],
    },
    /// The party reached its goal, which has no village or site.
    Arrived,
    /// The game master moved the party.
    PartyPlaced,
    /// The game master added to the players' map.
    #[non_exhaustive]
    Charted {
        /// How many hexes.
        count: u32,
    },

    // For a cat
    /// It was cared for, and is still deciding.
    #[non_exhaustive]
    Cared {
        /// The days of care in a row.
        days_of_care: u32,
    },
    /// It forgot the care that it had.
    Lapse,
    /// The bond was made.
    #[non_exhaustive]
    Bonded {
        /// The hit points that the companion gained.
        hp_gained: u32,
    },
    /// The companion's level changed.
    #[non_exhaustive]
    Level {
        /// The new level.
        level: u32,
    },
    /// A cat or a monster was wounded.
    #[non_exhaustive]
    Hurt {
        /// The damage.
        damage: i64,
        /// Its hit points now.
        hp: u32,
    },
    /// A cat or a monster was healed.
    #[non_exhaustive]
    Healed {
        /// Its hit points now.
        hp: u32,
    },
    /// It changed shape.
    #[non_exhaustive]
    Transformed {
        /// Its shape now.
        form: Form,
        /// Its hit points now.
        hp: u32,
        /// The changes of shape that are left.
        changes: u32,
    },
    /// A caitshee took a soul.
    #[non_exhaustive]
    SoulStolen {
        /// The changes of shape that are left.
        changes: u32,
    },
    /// It licked someone's wounds.
    #[non_exhaustive]
    Licked {
        /// The most damage that it heals.
        hp: u32,
        /// The rounds that it takes.
        rounds: u32,
    },
    /// It spent a life on its companion.
    #[non_exhaustive]
    Revived {
        /// The companion's hit points.
        hp: u32,
        /// The lives that it has left.
        lives: u32,
    },
    /// A spellcat slept on its companion's head.
    #[non_exhaustive]
    Slept {
        /// The extra spells of each level.
        extra_spells: u32,
    },
    /// It died.
    Died,
    /// It left for good.
    Left,
    /// It was betrayed.
    Betrayed,
    /// The bond ended.
    #[non_exhaustive]
    BondBroken {
        /// The hit points that the companion lost for good.
        hp_lost: u32,
    },
    /// No cat will have the companion again.
    Banned,
    /// The King of the Cats sent no one.
    NoSending,
    /// The King of the Cats sent an assassin.
    #[non_exhaustive]
    Sending {
        /// The day when it comes.
        day: u32,
    },
    /// The Sending found the betrayer.
    SendingArrived,
    /// The Sending attacked.
    SendingAttack,
    /// The Sending drained a level.
    #[non_exhaustive]
    Drained {
        /// The betrayer's level now.
        level: u32,
    },
    /// The betrayer woke.
    Woke,
    /// The betrayer never woke.
    CompanionDied,
}

impl EventKind {
    /// The spelling in JSON and in every host.
    pub fn name(&self) -> &'static str {
        serde_variant::to_variant_name(self).expect("it is an enum")
    }
}
