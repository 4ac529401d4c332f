//! The last pass: names the site and its rooms, and gives every entry its words and cells.

use super::plan::{CavernLayout, Plan};
use super::{MineOptions, story, truths};
use crate::base::rng::Key;
use crate::base::{Result, Roll, english};
use crate::kinds::{Category, Shape, Symbol};
use crate::model::Site;
use crate::model::site::{EntranceKind, LinkKind, RoomId, RoomKind, Walls};
use crate::stock::describe::{Describer, Setting};
use crate::stock::residents;
use crate::stock::spots::Spots;
use crate::tables::{Tables, Writer};

pub(super) fn describe(
    site: &mut Site,
    key: Key,
    plan: &Plan<'_>,
    options: &MineOptions,
) -> Result<()> {
    let tables = plan.stocker.tables;
    let has_mine = plan.floors[0].walls == Walls::Dug;
    let roll_text = |table: &str, ore: &str| {
        Writer::new(tables, &mut key.child(table).rng(), &[("ore", ore)]).roll(table)
    };
    if has_mine {
        site.ore = Some(options.ore.clone().map_or_else(|| roll_text("mine.ore", ""), Ok)?);
    }
    let ore = site.ore.clone().unwrap_or_default();
    let names = if has_mine { "names.mine" } else { "names.cavern" };
    site.name = options.name.clone().map_or_else(|| roll_text(names, &ore), Ok)?;
    site.rolls = plan
        .rolls
        .iter()
        .map(|&(purpose, dice, result)| Roll::new(purpose, dice, result))
        .collect();
    name_levels(site, plan);
    record_inhabitants(site, plan, has_mine)?;
    describe_secret_doors(site, key.child("doors"), tables)?;

    let mut describer = Describer::new(tables, key);
    for index in 0..plan.rooms.len() {
        describe_room(site, key.index(index as u64), plan, index, &mut describer)?;
    }
    let past = story::past(site, key.child("past"), tables)?;
    site.description = [past, layout_in_words(plan)].join(" ");
    site.errand = Some(story::errand(site, key.child("errand"), tables)?);
    Ok(())
}

fn layout_in_words(plan: &Plan<'_>) -> String {
    let caves = english::number(plan.caves.len() as i64);
    let floors = plan.floors.len() - usize::from(plan.caves.start > 0);
    let caverns = match plan.layout {
        CavernLayout::TwoRows => format!("{caves} caves in two rows, with side paths between them"),
        CavernLayout::TwoFloors => format!("{caves} caves on two floors, which two stairways join"),
        CavernLayout::ManyFloors => {
            format!("{caves} caves on {} floors, one below another", english::number(floors as i64))
        }
    };
    if plan.caves.start == 0 {
        return format!("There are {caverns}.");
    }
    let tunnels = english::capitalised(&english::number(plan.tunnels as i64));
    let descending = if plan.tunnels == 2 { "both" } else { "the two longest" };
    format!(
        "{tunnels} tunnels run from a central hub, and {descending} end in a climb down to {caverns}."
    )
}

fn name_levels(site: &mut Site, plan: &Plan<'_>) {
    let (above, caverns) = site.levels.split_at_mut(usize::from(plan.caves.start > 0));
    for level in above {
        level.name = if level.walls == Some(Walls::Dug) { "Mine" } else { "Galleries" }.into();
    }
    let count = caverns.len();
    for (index, level) in caverns.iter_mut().enumerate() {
        level.name = match (count, index) {
            (1, _) => "Caverns",
            (_, 0) => "Upper Caverns",
            (2, _) => "Lower Caverns",
            _ if index + 1 == count => "Lowest Caverns",
            _ if 2 * index < count => "Middle Caverns",
            _ => "Deep Caverns",
        }
        .into();
    }
}

fn record_inhabitants(site: &mut Site, plan: &Plan<'_>, has_mine: bool) -> Result<()> {
    site.inhabitants = residents::record(plan.stocker.residents);
    for (id, creature) in plan.stocker.residents.iter().map(|resident| resident.kind()) {
        site.know(id, creature);
    }
    if has_mine {
        plan.stocker.add_wandering(site, "Mine", vec![1], "mine.wandering", 1)?;
    }
    let caves = (1 + u32::from(has_mine)..=site.levels.len() as u32).collect();
    plan.stocker.add_wandering(site, "Caverns", caves, "cavern.wandering", 1)
}

fn describe_secret_doors(site: &mut Site, key: Key, tables: &Tables) -> Result<()> {
    for door in &mut site.doors {
        door.text =
            Writer::new(tables, &mut key.index(door.id.0).rng(), &[]).roll("cavern.secret_door")?;
    }
    Ok(())
}

fn describe_room<'t>(
    site: &mut Site,
    key: Key,
    plan: &Plan<'t>,
    index: usize,
    describer: &mut Describer<'t>,
) -> Result<()> {
    let (id, planned) = (RoomId(index as u32 + 1), &plan.rooms[index]);
    let level = site[id].level;
    let mut rng = key.child("cells").rng();
    let mut spots = Spots::of(site, &site[id]);
    if matches!(planned.kind, RoomKind::Hamlet | RoomKind::Village) {
        let people: u32 = planned.entries.iter().map(|entry| entry.count).sum();
        site.add_feature(Symbol::Hearth, level, spots.spread(1, &mut rng), false);
        site.add_feature(
            Symbol::Hut,
            level,
            spots.spread((people / 2).clamp(3, 9), &mut rng),
            false,
        );
    }
    describer.truths = truths::of_room(site, id, std::iter::empty(), &planned.entries);
    let (mut falls, mut exits) = (0, 0);
    let mut contents: Vec<crate::model::site::Content> = Vec::with_capacity(planned.entries.len());
    for (number, entry) in planned.entries.iter().enumerate() {
        let landing = planned.landings.get(falls).filter(|_| entry.row.shape == Some(Shape::Fall));
        let setting = Setting {
            key: key.index(number as u64),
            level,
            to_room: landing.map(|&room| RoomId(room as u32 + 1)),
        };
        let mut content = describer.content(site, entry, setting)?;
        let repeated = contents
            .iter()
            .find(|earlier| earlier.category() == Category::Scenery && earlier.row == content.row);
        if let Some(earlier) = repeated {
            (content.text, content.cells) = (earlier.text.clone(), earlier.cells.clone());
        } else if content.category() == Category::Exit {
            let mut ways_out = site
                .entrances
                .iter()
                .filter(|entrance| entrance.room == id && entrance.kind == EntranceKind::Exit);
            content.cells.extend(ways_out.nth(exits).and_then(|exit| exit.at));
            exits += 1;
        } else if landing.is_some() {
            let mut holes =
                site.links.iter().filter(|link| link.from == id && link.kind == LinkKind::Fall);
            content.cells.extend(holes.nth(falls).and_then(|fall| fall.from_at));
            falls += 1;
        } else {
            spots.place(&mut content, &mut rng);
        }
        contents.push(content);
    }
    let dug = plan.floors[planned.floor].walls == Walls::Dug;
    site[id].name = match planned.kind {
        RoomKind::Hub if dug => describer.title(site, &[], "names.hub", key.child("title"))?,
        _ => describer.title(
            site,
            &planned.entries,
            if dug { "names.chamber" } else { "names.cave" },
            key.child("title"),
        )?,
    };
    site[id].contents = contents;
    Ok(())
}
