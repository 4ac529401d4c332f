//! What immigrants bring with them, and what they gather once they have stayed a season.

use super::Visit;
use crate::base::rng::{Key, Rng};
use crate::base::time::SEASON;
use crate::base::{Coin, Result, Roll, english};
use crate::kinds::{Category, Creature, Intelligence, Order};
use crate::model::EventKind;
use crate::model::site::{Content, Item, Origin, RoomId};
use crate::stock::Stocker;
use crate::stock::describe::{Describer, Setting};
use crate::stock::spawn::brood::Group;

/// The tables of a kind's hoard, and what their values and chance of magic are divided by.
pub(super) fn type_of(creature: &Creature) -> Option<(&'static str, u32)> {
    match creature.order {
        Order::Man => Some(("hoard.a", 10)),
        Order::Humanoid => Some(("hoard.d", 10)),
        order => (order >= Order::Monster && creature.intelligence >= Intelligence::Semi)
            .then_some(("hoard.i", 1)),
    }
}

/// A d6 of gold for each hit die, and ten times that for a leader.
pub(super) fn pocket_money(group: &Group, is_led: bool, rng: &mut Rng) -> Content {
    let (each, followers) = (group.creature.hd.whole(), group.size() - u32::from(is_led));
    let mut roll = |dice: u32| (0..dice).map(|_| rng.die(6)).sum::<u32>();
    let (shared, leaders) = (roll(each * followers), if is_led { 10 * roll(each) } else { 0 });
    let mut rolls = vec![Roll::new("pocket money", format!("{}d6", each * followers), shared)];
    rolls.extend(is_led.then(|| Roll::new("leader's money", format!("{each}d6*10"), leaders)));
    let (count, name) = (
        shared + leaders,
        if group.size() == 1 { group.creature.name.clone() } else { group.creature.plural_name() },
    );
    let share = if is_led {
        format!(", of which their leader has {}", english::thousands(leaders.into()))
    } else {
        String::new()
    };
    let coins = Item {
        name: Coin::Gold.piece().into(),
        count,
        coin: Some(Coin::Gold),
        value_cp: Some(i64::from(count) * Coin::Gold.in_copper()),
        ..Item::default()
    };
    let text = format!("{} gp came here with the {name}{share}.", english::thousands(count.into()));
    Content { text, origin: Some(Origin::Immigrant), rolls, ..Content::treasure(vec![coins]) }
}

impl Visit<'_, '_> {
    pub(super) fn gather_hoards(&mut self) -> Result<()> {
        let is_due = |content: &Content| {
            content.monsters().is_some_and(|group| group.hoarding)
                && self.site.seconds - content.since().unwrap_or(0) >= SEASON
        };
        let due: Vec<_> = self
            .site
            .contents()
            .filter(|(_, content)| is_due(content))
            .map(|(room, content)| (room.id, content.clone()))
            .collect();
        for (room, group) in due {
            self.site[room]
                .contents
                .iter_mut()
                .filter(|content| content.id == group.id)
                .filter_map(Content::monsters_mut)
                .for_each(|group| group.hoarding = false);
            let Some((table, divisor)) = self.site.kind_of(&group).and_then(type_of) else {
                continue;
            };
            let key = self.key.child("hoard").index(group.id.0);
            let (hoard, who) =
                (self.roll_hoard(room, table, divisor, key)?, self.site.summary(&group));
            let rolls = hoard.rolls.clone();
            let event = if hoard.items().is_empty() {
                self.site.room_event(
                    EventKind::NoChange,
                    room,
                    format!("a season of looting has brought {who} nothing"),
                )
            } else {
                let news = format!(
                    "a season of looting has brought {who} a hoard of {}",
                    self.site.summary(&hoard)
                );
                self.site[room].changed = true;
                let event = self.site.room_event(
                    EventKind::Hoard { value_cp: hoard.value_cp().unwrap_or(0) },
                    room,
                    news,
                );
                event.about(self.site.put(room, hoard, &mut key.child("cell").rng())?)
            };
            self.events.push(event.rolled(rolls));
        }
        Ok(())
    }

    pub(super) fn roll_hoard(
        &mut self,
        room: RoomId,
        table: &str,
        divisor: u32,
        key: Key,
    ) -> Result<Content> {
        let (stocker, mut rng, mut entries) =
            (Stocker { tables: self.tables, residents: &[] }, key.rng(), Vec::new());
        stocker.roll(self.tables.get(table), 1, &mut rng, &mut entries)?;
        if rng.chance(1, divisor) {
            stocker.roll(self.tables.get(&format!("{table}.magic")), 1, &mut rng, &mut entries)?;
        }
        let (mut describer, level) = (Describer::new(self.tables, key), self.site[room].level);
        let (mut items, mut rolls) = (Vec::new(), Vec::new());
        for (number, entry) in
            (0_u32..).zip(&entries).filter(|(_, entry)| entry.kind == Category::Treasure)
        {
            let part = describer.content(
                self.site.site_for_creatures(),
                entry,
                Setting { key: key.index(number), level, to_room: None },
            )?;
            items.extend(part.items().iter().cloned().filter_map(|item| reduced(item, divisor)));
            rolls.extend(part.rolls);
        }
        Ok(Content { origin: Some(Origin::Immigrant), rolls, ..Content::treasure(items) })
    }
}

/// Fewer coins, or a poorer piece.
fn reduced(item: Item, divisor: u32) -> Option<Item> {
    let Some(coin) = item.coin else {
        return Some(Item {
            value_cp: item.value_cp.map(|value| value / i64::from(divisor)),
            ..item
        });
    };
    let count = item.count / divisor;
    (count > 0).then(|| Item { count, value_cp: Some(i64::from(count) * coin.in_copper()), ..item })
}
