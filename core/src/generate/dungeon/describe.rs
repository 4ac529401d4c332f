//! The last pass: stocks each level, and gives everything its words and cells.

use super::contents::{Stock, word_room_contents};
use super::dig::Floor;
use super::dressing::Dresser;
use super::territories::Encounter;
use super::{DungeonOptions, territories};
use crate::base::rng::{Key, Rng};
use crate::base::{Result, english};
use crate::model::Site;
use crate::model::site::ContentKind;
use crate::model::site::{Content, DoorId, RoomId};
use crate::stock::Stocker;
use crate::stock::describe::{Describer, Setting};
use crate::stock::spots::Spots;
use crate::tables::{Tables, Writer};

pub(super) fn describe(
    site: &mut Site,
    key: Key,
    floors: &[Floor],
    options: &DungeonOptions,
    tables: &Tables,
) -> Result<()> {
    let roll_text = |table: &str| Writer::new(tables, &mut key.child(table).rng(), &[]).roll(table);
    site.name = options.name.clone().map_or_else(|| roll_text("names.dungeon"), Ok)?;
    site.description = [roll_text("dungeon.story")?, layout_in_words(options)].join(" ");
    add_wandering(site, floors, tables)?;
    let mut keeper = Keeper {
        tables,
        describer: Describer::new(tables, key.child("words").index(options.depth)),
        dresser: Dresser::new(tables),
    };
    floors.iter().try_for_each(|floor| {
        keeper.stock_floor(site, key.index(floor.level), floor, options.territories)
    })?;
    (1..).zip(&mut site.territories).for_each(|(id, group)| group.id.0 = id);
    Ok(())
}

fn layout_in_words(options: &DungeonOptions) -> String {
    let rooms = english::counted(options.rooms, "room");
    let extent = match options.levels {
        1 => format!("Level {} has {rooms}", options.depth),
        levels => format!("There are {} levels of {rooms} each", english::number(levels)),
    };
    format!("{extent}. Ceilings are 10 feet high unless the key says otherwise.")
}

/// Each level wanders from its own list. Deeper lists that those lead on to are printed too.
fn add_wandering(site: &mut Site, floors: &[Floor], tables: &Tables) -> Result<()> {
    let stocker = Stocker { tables, residents: &[] };
    for &Floor { level, .. } in floors {
        let name = format!("Level {level}");
        stocker.add_wandering(
            site,
            &name,
            vec![level],
            tables.monster_list(level),
            tables.crowding(level),
        )?;
    }
    let last = floors.last().map_or(0, |floor| floor.level);
    (last + 1..=crate::tables::depths::SHALLOW).try_for_each(|level| {
        let name = format!("Strays from level {level}");
        stocker.add_wandering(site, &name, Vec::new(), tables.monster_list(level), 1)
    })
}

/// Writes the key of one room after another.
struct Keeper<'t> {
    tables: &'t Tables,
    describer: Describer<'t>,
    dresser: Dresser<'t>,
}

impl<'t> Keeper<'t> {
    fn stock_floor(
        &mut self,
        site: &mut Site,
        key: Key,
        floor: &Floor,
        gather: bool,
    ) -> Result<()> {
        let (tables, stock) = (self.tables, Stock::of_level(floor.level, self.tables));
        let room_key = |room: usize| key.index(floor.chambers[room].rolled);
        let kind = |room: usize| floor.chambers[room].plan.kind;
        let rooms = 0..floor.chambers.len();
        let mut encounters: Vec<Encounter<'t>> =
            rooms.map(|room| stock.encounter(kind(room), room_key(room))).collect::<Result<_>>()?;
        if gather {
            territories::gather(floor, &mut encounters);
        }
        site.territories.extend(territories::describe(
            key.child("territories"),
            floor,
            &encounters,
            &mut self.dresser,
        )?);
        let keys = super::doors::hang(site, key.child("doors"), floor, tables)?;

        for (room, (mut entries, doors)) in encounters.into_iter().zip(keys).enumerate() {
            let (id, key) = (floor.id(room), room_key(room));
            stock.furnish(kind(room), key, &mut entries)?;
            let setting = Setting { key: key.child("words"), level: floor.level, to_room: None };
            let mut contents =
                word_room_contents(site, &mut self.describer, &entries, setting, tables)?;
            let mut rng = key.child("keys").rng();
            contents.reserve_exact(doors.len());
            for door in doors {
                contents.push(self.door_key(site, door, &mut rng)?);
            }

            let holders = entries.iter().find_map(|entry| entry.creature);
            let holders = holders.map(|(_, creature)| creature);
            self.dresser.dress(site, key.child("dressing"), (floor, room), holders)?;
            let mut spots = Spots::of(site, &site[id]);
            let mut rng = key.child("cells").rng();
            contents.iter_mut().for_each(|content| spots.place(content, &mut rng));
            site[id].contents = contents;
        }
        Ok(())
    }

    fn door_key(
        &mut self,
        site: &mut Site,
        (id, beyond): (DoorId, RoomId),
        rng: &mut Rng,
    ) -> Result<Content> {
        let door = &site.doors[id.0 as usize - 1];
        let place = [
            "the ",
            door.side.name(),
            " door of ",
            &site[door.room].label,
            ", to ",
            &site[beyond].label,
        ]
        .concat();
        let row = self.dresser.deal("dungeon.key", rng);
        let mut text = String::with_capacity(120);
        self.dresser.write(&row.texts, &[("room", place.as_str())], rng, &mut text)?;
        Ok(Content {
            id: site.next_content_id(),
            row: Some(row.id.clone()),
            text,
            ..Content::new(ContentKind::Key(id))
        })
    }
}
