//! What a game master reads before the rooms, told from the site's present state.

use super::exits::{beyond, open_bottoms};
use crate::base::english;
use crate::kinds::{Effect, Slot};
use crate::model::Site;
use crate::model::site::Content;
use crate::model::site::{LinkKind, RoomKind, SiteKind};
use crate::report::territories::territories_held;
use crate::stock::wandering::appearing;
use crate::tables::Odds;

/// A headed part of a site's overview.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Section {
    /// Its heading.
    pub title: String,
    /// Its opening sentences, if any.
    pub text: String,
    /// A list that follows them.
    pub items: Vec<String>,
}

impl Section {
    pub(crate) fn new(title: &str, text: impl Into<String>, items: Vec<String>) -> Self {
        Self { title: title.into(), text: text.into(), items }
    }
}

impl Site {
    /// Who lives here, the ways in and out, the hazards and the treasure. A key prints these between
    /// `description` and `wandering`.
    pub fn overview(&self) -> Vec<Section> {
        super::errand::hook(self)
            .into_iter()
            .chain(super::goal::story(self))
            .chain([who_lives_here(self)])
            .chain(territories_held(self))
            .chain([ways_in_and_out(self), hazards(self), treasure(self)])
            .chain([Section::new("What the import assumed", "", self.assumptions.clone())])
            .filter(|section| !section.text.is_empty() || !section.items.is_empty())
            .collect()
    }

    /// How often to roll on the `wandering` tables.
    pub fn wandering_rule(&self) -> String {
        let odds = self.tables().odds(Odds::Wander);
        let losses = match self.wandering.iter().any(|table| table.from_groups) {
            true => " Take any who are killed from their group's nearest room.",
            false => "",
        };
        format!("Check every two turns: something comes on {odds} in 6.{losses}")
    }
}

/// "room 3" or "rooms 3, 5 and 8", for the rooms that hold an entry that is `wanted`.
pub(super) fn rooms_with(site: &Site, wanted: impl Fn(&Content) -> bool) -> Option<String> {
    let labels: Vec<&String> = site
        .rooms
        .iter()
        .filter(|room| room.contents.iter().any(&wanted))
        .map(|room| &room.label)
        .collect();
    (!labels.is_empty()).then(|| {
        format!("room{} {}", if labels.len() == 1 { "" } else { "s" }, english::list(labels))
    })
}

/// Those who belong to a group are told of with it.
fn who_lives_here(site: &Site) -> Section {
    let mut items = Vec::new();
    for (id, creature) in &site.creatures {
        let is_kind = |content: &Content| {
            content.is_monster() && content.group().is_none() && content.creature() == Some(id)
        };
        let count: usize = site
            .contents()
            .filter(|(_, content)| is_kind(content))
            .map(|(_, content)| content.hp().len())
            .sum();
        let line =
            |rooms| format!("{} in {rooms}.", english::capitalised(&creature.group(count as u32)));
        items.extend(
            rooms_with(site, is_kind)
                .map(|rooms| (count * creature.hd.whole() as usize, line(rooms))),
        );
    }
    items.sort_by_key(|&(strength, _)| std::cmp::Reverse(strength));
    let mut text = cavern_kinds(site);
    for home in
        site.rooms.iter().filter(|room| matches!(room.kind, RoomKind::Hamlet | RoomKind::Village))
    {
        text.push(format!("A hidden {} lies in room {}.", home.kind, home.label));
    }
    if !site.contents().any(|(_, content)| content.is_monster()) {
        text.push("No room has an occupant at present.".into());
    }
    Section::new(
        "Who lives here",
        text.join(" "),
        items.into_iter().map(|(_, line)| line).collect(),
    )
}

fn cavern_kinds(site: &Site) -> Vec<String> {
    let ranks = [
        ("The lesser inhabitants of the caves", Slot::Lesser1..=Slot::Lesser3),
        ("The greater", Slot::Greater1..=Slot::Greater2),
        ("The most terrible", Slot::Terrible..=Slot::Terrible),
    ];
    let tell = |(rank, slots): (&str, std::ops::RangeInclusive<Slot>)| {
        let mut kinds = Vec::new();
        // The others wander the caves without number, but the terrible one is only in its lair.
        let lives = |kind: &str| {
            site.contents().any(|(_, it)| it.is_monster() && it.creature() == Some(kind))
        };
        let ranked = site.inhabitants.iter().filter(|inhabitant| slots.contains(&inhabitant.slot));
        for inhabitant in ranked.filter(|it| it.slot != Slot::Terrible || lives(&it.creature)) {
            let kind = appearing(
                &inhabitant.number,
                inhabitant.multiply,
                site.creatures.get(&inhabitant.creature)?,
            );
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        (!kinds.is_empty()).then(|| format!("{rank}: {}.", english::list(kinds)))
    };
    ranks.into_iter().filter_map(tell).collect()
}

fn ways_in_and_out(site: &Site) -> Section {
    let mut items: Vec<String> = Vec::new();
    for entrance in &site.entrances {
        let state = match entrance.blocked {
            true => ", but rubble blocks it",
            false if site.is_shut(entrance) => ", but it is shut, and opens only from inside",
            false => "",
        };
        let way = english::capitalised(entrance.kind.noun());
        items.push(format!(
            "{way} joins room {} to {}{state}.",
            site[entrance.room].label,
            beyond(site, entrance)
        ));
    }
    for (room, level) in open_bottoms(site) {
        items.push(format!("Stairs lead on down from {} to {level}.", site[room].label));
    }
    for (kind, ways) in
        [(LinkKind::Descent, "Climbs lead down"), (LinkKind::Stairs, "Stairs lead down")]
    {
        let ends = site.links.iter().filter(|link| link.kind == kind);
        let ends = english::list(
            ends.map(|link| format!("from {} to {}", site[link.from].label, site[link.to].label)),
        );
        items.extend((!ends.is_empty()).then(|| format!("{ways} {ends}.")));
    }
    let only_way = site.kind == SiteKind::Mine && site.entrances.len() == 1;
    Section::new(
        "Ways in and out",
        if only_way { "The caverns have no way out of their own." } else { "" },
        items,
    )
}

fn hazards(site: &Site) -> Section {
    let is_air = |content: &Content| content.effect() == Some(Effect::Blackdamp);
    let is_set = |content: &Content| content.trap().is_some_and(|trap| !trap.sprung);
    let traps = rooms_with(site, |content| is_set(content) && !is_air(content)).map(|rooms| {
        let odds = site.tables().odds(Odds::Trap);
        format!("There is danger in {rooms}. Each person who passes sets off a trap on {odds} in 6, and it springs only once.")
    });
    let air = rooms_with(site, is_air).map(|rooms| {
        let deadly = rooms_with(site, |content| is_air(content) && content.lethal);
        let danger = match deadly {
            None => "is too thin to kill".into(),
            Some(deadly) if deadly == rooms => "is deadly".into(),
            Some(deadly) => format!("is deadly in {deadly}"),
        };
        format!("Blackdamp lies in {rooms}. It never clears, and {danger}.")
    });
    Section::new("Hazards", Vec::from_iter(traps.into_iter().chain(air)).join(" "), Vec::new())
}

fn treasure(site: &Site) -> Section {
    let (totals, coin) = (site.totals(), site.currency());
    let mut items = Vec::new();
    if let Some(rooms) =
        rooms_with(site, |content| content.value_cp().is_some() && content.dig_turns.is_none())
    {
        items.push(format!("{} can be carried off from {rooms}.", coin.price(totals.loose_cp)));
    }
    if let Some(rooms) = rooms_with(site, |content| content.dig_turns.is_some()) {
        let time = english::counted(totals.dig_turns as i64, "turn");
        items.push(format!(
            "{} is in the rock of {rooms}, and takes {time} to dig out.",
            coin.price(totals.embedded_cp)
        ));
    }
    if let Some(rooms) =
        rooms_with(site, |content| content.items().iter().any(|item| item.value_cp.is_none()))
    {
        items.push(format!(
            "{} with no listed price, in {rooms}.",
            english::counted(totals.unpriced as i64, "item")
        ));
    }
    for crop in site.workings.iter().filter(|working| working.left > 0) {
        items.extend(crop.alive_cp.max(crop.dead_cp).map(|each| {
            let (fruit, label) =
                (english::capitalised(&crop.items(crop.left)), &site[crop.room].label);
            format!(
                "{fruit} on the {} in room {label}, at up to {} each.",
                crop.name,
                coin.price(each)
            )
        }));
    }
    let text = match totals.loose_cp.saturating_add(totals.embedded_cp) {
        0 if items.is_empty() => "There is nothing of value here.".into(),
        0 => String::new(),
        total => format!("{} in all.", coin.price(total)),
    };
    Section::new("Treasure", text, items)
}
