//! Adds up what a site holds.
use super::{Content, Room, SiteKind};
use crate::base::Coin;
use crate::kinds::Category;
use crate::model::Site;
use std::collections::BTreeMap;

/// What a site holds in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Totals {
    /// The number of living monsters.
    pub monsters: u64,
    /// Their whole hit dice.
    pub hit_dice: u64,
    /// The worth in copper of the treasure that can be picked up.
    pub loose_cp: i64,
    /// The worth in copper of the treasure that must be dug out.
    pub embedded_cp: i64,
    /// The ten-minute turns that one worker needs to dig it all out.
    pub dig_turns: u64,
    /// The number of pieces of treasure that have no listed price.
    pub unpriced: u64,
}

impl Site {
    /// Every entry, with its room.
    pub fn contents(&self) -> impl Iterator<Item = (&Room, &Content)> {
        self.rooms.iter().flat_map(|room| room.contents.iter().map(move |content| (room, content)))
    }

    /// The hit dice of a room's living monsters.
    pub(crate) fn hit_dice_in(&self, room: &Room) -> u64 {
        self.totals_of(&room.contents).hit_dice
    }

    /// Adds up the monsters and the treasure.
    pub fn totals(&self) -> Totals {
        self.totals_of(self.contents().map(|(_, content)| content))
    }

    pub(crate) fn totals_of<'c>(&self, contents: impl IntoIterator<Item = &'c Content>) -> Totals {
        let mut totals = Totals::default();
        for content in contents {
            if content.category() == Category::Monster {
                let each = content
                    .creature()
                    .and_then(|id| self.creatures.get(id))
                    .map_or(1, |creature| creature.hd.whole());
                totals.monsters += content.hp().len() as u64;
                totals.hit_dice += content.hp().len() as u64 * u64::from(each);
            }
            let heap = if content.dig_turns.is_some() {
                &mut totals.embedded_cp
            } else {
                &mut totals.loose_cp
            };
            *heap = heap.saturating_add(content.value_cp().unwrap_or(0));
            totals.dig_turns += u64::from(content.dig_turns.unwrap_or(0));
            totals.unpriced += content
                .items()
                .iter()
                .filter(|item| item.value_cp.is_none())
                .map(|item| u64::from(item.count))
                .sum::<u64>();
        }
        totals
    }

    /// The coin that the site's key prices things in. Mines and caverns are poor, and use silver.
    pub(crate) fn currency(&self) -> Coin {
        if matches!(self.kind, SiteKind::Mine | SiteKind::Cavern) {
            Coin::Silver
        } else {
            Coin::Gold
        }
    }
}

impl Site {
    /// The number of each kind among the entries that are `wanted`.
    pub(crate) fn census(&self, wanted: impl Fn(&Content) -> bool) -> BTreeMap<String, u32> {
        let mut census = BTreeMap::new();
        for (_, content) in self.contents().filter(|(_, content)| wanted(content)) {
            *census.entry(content.creature().unwrap_or_default().into()).or_default() +=
                content.size();
        }
        census
    }
}
