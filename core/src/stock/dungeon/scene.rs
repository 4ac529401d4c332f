//! What the words of one room may speak of.

use crate::base::rng::Key;
use crate::kinds::{Condition, Creature, Intelligence, Order, RoomShape, Truths};
use crate::model::Site;
use crate::model::site::{Content, Lore, Room, RoomKind};
use crate::stock::story::teller::About;
use crate::stock::theme::Theme;
use crate::tables::{Facts, Row};

/// A room, its past and its tenants.
#[derive(Clone, Copy)]
pub(super) struct Scene<'s, 't> {
    pub theme: Theme<'t>,
    pub lore: &'s Lore,
    /// The depth that it is stocked for.
    pub level: u32,
    pub truths: Truths,
    pub purpose: Option<&'t Row>,
    /// What stands in for the purpose's fixture.
    pub litter: Option<&'t str>,
    pub tenants: Option<&'t Creature>,
    /// The tenants' group, such as "the Red Hand goblins".
    pub tribe: &'s str,
    /// The goal's leader and prize, or nothing where there is no goal.
    pub leader: &'s str,
    pub prize: &'s str,
}

impl<'s, 't> Scene<'s, 't> {
    /// A room with nobody in it.
    pub fn of(site: &Site, room: &Room, theme: Theme<'t>, lore: &'s Lore) -> Self {
        Self::with(
            site,
            room,
            theme,
            lore,
            room.purpose.as_ref().and_then(|id| theme.tables.row(id)),
        )
    }

    /// As [`Self::of`], where the room's purpose has been looked up.
    pub fn with(
        site: &Site,
        room: &Room,
        theme: Theme<'t>,
        lore: &'s Lore,
        purpose: Option<&'t Row>,
    ) -> Self {
        Self {
            theme,
            lore,
            level: site.depth_of(room.level),
            truths: truths(room),
            purpose,
            litter: None,
            tenants: None,
            tribe: "",
            leader: "",
            prize: "",
        }
    }

    /// The same room with so many of a creature in it, or known to have none.
    pub fn held_by(self, tenants: Option<(&'t Creature, usize)>) -> Self {
        let truths = self.truths.either(tenants.is_some(), Condition::Occupied, Condition::Vacant);
        let truths = tenants.map_or(truths, |(creature, count)| {
            About { facts: &[], truths }.creatures(creature, count > 1).truths
        });
        Self { truths, tenants: tenants.map(|(creature, _)| creature), ..self }
    }

    /// The room's chief fitting, such as "the altar".
    pub fn fixture(&self) -> &'t str {
        let own = || self.purpose?.fixture.as_deref();
        self.litter.or_else(own).unwrap_or("a fallen stone")
    }

    /// The room as it is for one more entry. If `earlier` ones name its fixture, or it has none,
    /// some litter serves instead, so that the key does not harp on one thing.
    pub fn after(self, earlier: &[Content], key: Key) -> Self {
        let fixture = self.fixture();
        if self.is_furnished() && !earlier.iter().any(|content| content.text.contains(fixture)) {
            return self;
        }
        let rng = &mut key.child("litter").index(earlier.len() as u64).rng();
        let (_, row) = self.theme.tables.get("dungeon.litter").roll(rng, 0);
        Self { litter: row.fixture.as_deref(), ..self }
    }

    /// Whether its purpose names a fitting.
    pub fn is_furnished(&self) -> bool {
        self.purpose.is_some_and(|row| row.fixture.is_some())
    }

    /// How the tenants use a room, if they are of a sort that shared words can be true of.
    pub fn manner(&self) -> Option<&'static str> {
        let Creature { order, intelligence, unliving, undead, .. } = *self.tenants?;
        match (order, intelligence) {
            (_, Intelligence::Mindless) => undead.then_some("dead"),
            _ if unliving => None,
            (Order::Humanoid | Order::Man, Intelligence::Intelligent) => Some("folk"),
            (_, Intelligence::Intelligent) => None,
            _ => Some("beast"),
        }
    }
}

/// What is true of a room itself. One with no map counts as small.
pub(super) fn truths(room: &Room) -> Truths {
    let (width, height) = room.bounds.map_or((0, 0), |bounds| (bounds.width, bounds.height));
    Truths::of_size(width, height)
        .of_relief(room.relief.map(|relief| (relief.kind, relief.feet)))
        .and(Condition::Stairs, room.kind == RoomKind::Stairs)
        .and(Condition::Corners, room.shape != Some(RoomShape::Round))
}

impl Facts for Scene<'_, '_> {
    fn write(&self, fact: &str, out: &mut String) {
        match fact {
            "builder" => out.push_str(&self.lore.builder),
            "emblem" => out.push_str(&self.lore.emblem),
            "fixture" => out.push_str(self.fixture()),
            "tribe" => out.push_str(self.tribe),
            "leader" => out.push_str(self.leader),
            "prize" => out.push_str(self.prize),
            "name" if self.is_plural() => out.extend(self.tenants.map(Creature::plural_name)),
            "name" => out.extend(self.tenants.map(|creature| creature.name.as_str())),
            // It counts dice, of which a table rolls at most 100.
            "level" => out.push_str(&self.level.min(100).to_string()),
            "half_level" => out.push_str(&(self.level / 2).max(1).to_string()),
            "dc" => out.push_str(&(self.level + 10).to_string()),
            _ => {}
        }
    }

    fn is_plural(&self) -> bool {
        self.truths.has(Condition::Several)
    }
}

/// A scene with further facts, which come first.
impl<const N: usize> Facts for (&Scene<'_, '_>, [(&str, &str); N]) {
    fn write(&self, fact: &str, out: &mut String) {
        match self.1.iter().find(|(name, _)| *name == fact) {
            Some((_, text)) => out.push_str(text),
            None => self.0.write(fact, out),
        }
    }

    fn is_plural(&self) -> bool {
        self.0.is_plural()
    }
}
