//! What a running game does with doors, creatures, keys and its own data.

use crate::api;
use crate::base::{Cell, Source};
use crate::model::site::{Content, ContentId, Data, Door, DoorState, Grid, Item, MemberId, RoomId};
use crate::model::{Document, EventKind, Site};
use crate::play::{Configure, Edit};
use crate::site::{Doors, Path, Visible};
use crate::{ImportOptions, import_site};
use serde_json::json;

pub(super) fn cellar() -> Site {
    let text = include_str!("../../../../../tests/sites/cellar.toml");
    import_site(&ImportOptions::new(Source::new("cellar.toml", text), 1)).unwrap()
}

impl Site {
    fn locked_door(&self) -> Door {
        self.doors.iter().find(|door| !door.secret).unwrap().clone()
    }

    /// A cell as the cellar's file counts them.
    fn cell(&self, x: i32, y: i32) -> Cell {
        self.entrances[0].at.unwrap().shifted(x, y)
    }

    fn goblins(&self) -> Vec<MemberId> {
        self.members(None).unwrap().iter().map(|member| member.id).collect()
    }

    fn step(&mut self, member: MemberId, x: i32, y: i32) -> Vec<crate::Event> {
        let Cell { x, y } = self.cell(x, y);
        self.act("place", json!({"member": member, "level": 1, "x": x, "y": y}))
    }

    fn door_note(&self) -> String {
        let exits = self.exits(&self[RoomId(2)]);
        exits.into_iter().find_map(|exit| exit.note).unwrap()
    }
}

#[test]
fn a_key_is_taken_and_its_door_follows() {
    let mut site = cellar();
    let door = site.locked_door();
    let key = door.key.unwrap();
    assert_eq!((door.state, site.room_of(key)), (DoorState::Locked, Some(RoomId(1))));
    assert_eq!(site.door_note(), "heavy wood, locked, key in 1");

    let events = site.act("loot", json!({"room": 1}));
    assert_eq!(events[0].text, "Room 1: the party takes the key to the west door of room 2.");
    assert_eq!((&events[0].changed.doors[..], site.carried[0].id), (&[door.id][..], key));
    assert_eq!(site.door_note(), "heavy wood, locked, and the party has the key");

    let events = site.act("set_door", json!({"door": door.id, "state": "open"}));
    assert_eq!(events[0].text, "Room 2: the west door is opened with its key.");
    assert_eq!(site.door_note(), "heavy wood, open");

    site.act("drop", json!({"content": key, "room": 3}));
    assert_eq!((site.locked_door().key_room, site.carried.len()), (Some(RoomId(3)), 0));
    site.act("loot", json!({"room": 3, "content": key}));
    site.act("drop", json!({"content": key}));
    assert_eq!((site.locked_door().key, site.content(key)), (None, None));
    assert_eq!(Site::from_json(&site.to_json()).unwrap(), site);
}

#[test]
fn a_wounded_creature_keeps_its_id_and_leaves_a_whole_corpse() {
    let mut site = cellar();
    let [first, second, third] = site.goblins()[..] else { panic!("there are three") };
    let events = site.act("hurt", json!({"member": second, "damage": 2}));
    assert_eq!(events[0].text, "Room 2: a goblin takes 2 damage, and has 3 of 5 hit points.");
    assert_eq!(events[0].changed.members, [second]);

    site.act("kill", json!({"member": first}));
    let hurt = site.member(second).unwrap();
    assert_eq!((hurt.hp, hurt.max_hp, site.goblins()), (3, 5, vec![second, third]));
    assert_eq!(
        site.refusal("hurt", json!({"member": first, "damage": 1})),
        "member 1 is dead or gone"
    );

    let events = site.act("hurt", json!({"member": second, "damage": 9}));
    assert!(matches!(events[1].kind, EventKind::Killed { count: 1, .. }));
    let corpse = site.content(events[1].content.unwrap()).unwrap();
    assert_eq!((corpse.hp(), &corpse.cells[..]), (&[5][..], hurt.at.as_slice()));
    assert!(!site[RoomId(2)].entered, "a death in a passage must not show players the room");

    site.act("hurt", json!({"member": third, "damage": 4}));
    site.act("heal", json!({"member": third, "hp": 1}));
    site.act("restock", json!({"days": 1}));
    assert_eq!(site.member(third).unwrap().hp, 4);
    site.act("heal", json!({"member": third}));
    assert!(!site.to_json().contains("max_hp"));
}

#[test]
fn creatures_that_cross_to_another_room_gather_there_with_what_they_hold() {
    let mut site = cellar();
    let (door, goblins) = (site.locked_door(), site.goblins());
    let key = door.key.unwrap();
    site.act("move", json!({"room": 1, "to": 2, "content": key}));
    site[RoomId(2)].contents.last_mut().unwrap().holder = Some(goblins[0]);
    assert!(site.refusal("loot", json!({"room": 2})).contains("what a creature holds"));
    let onto_door = json!({"member": goblins[0], "level": 1, "x": door.at.x, "y": door.at.y});
    assert!(site.refusal("place", onto_door).ends_with("is not open"));

    site.step(goblins[0], 6, 1);
    assert_eq!(site.member(goblins[0]).unwrap().room, RoomId(2));
    site.act("hurt", json!({"member": goblins[1], "damage": 1}));
    let events = site.step(goblins[0], 4, 1);
    assert_eq!(events[0].changed.rooms, [RoomId(1), RoomId(2)]);
    site.step(goblins[1], 3, 1);
    let [group, held] = &site[RoomId(1)].contents[..] else { panic!("a group and a key") };
    assert_eq!((group.members(), group.hp()), (&goblins[..2], &[5, 4][..]));
    assert_eq!((&*group.text, &held.cells[..]), ("Two goblins.", &[site.cell(4, 1)][..]));
    assert_eq!(site.locked_door().key_room, Some(RoomId(1)));

    site.act("kill", json!({"member": goblins[0]}));
    let dropped = site.content(key).unwrap();
    assert_eq!((dropped.holder, &*dropped.text), (None, "The key to the west door of room 2."));
    assert_eq!(Site::from_json(&site.to_json()).unwrap(), site);
}

#[test]
fn part_of_a_hoard_is_taken_and_no_worth_is_lost() {
    let mut site = cellar();
    let item = |name: &str, count, worth| Item {
        name: name.into(),
        count,
        value_cp: Some(worth),
        ..Item::default()
    };
    let hoard = Content::treasure(vec![item("comb", 1, 700), item("garnet", 3, 1_000)]);
    let id = site.put_as_placed(RoomId(4), hoard).unwrap();
    let take = |item, count| json!({"room": 4, "content": id, "item": item, "count": count});
    let refusal = site.refusal("loot", take(json!(0), 1));
    assert_eq!(refusal, "item: there is no item 0; they are 1 (comb) and 2 (garnet)");
    assert!(site.refusal("loot", take(json!(2), 4)).starts_with("count: 4"));

    let events = site.act("loot", take(json!(2), 1));
    assert_eq!(events[0].changed.contents, [id, ContentId(id.0 + 1)]);
    site.act("loot", take(json!("Comb"), 1));
    assert_eq!(site.content(id).unwrap().items(), [item("garnet", 2, 667)]);
    site.act("loot", json!({"room": 4}));
    assert_eq!(site.carried.iter().filter_map(Content::value_cp).sum::<i64>(), 1_700);
}

#[test]
fn a_games_data_comes_back_letter_for_letter() {
    let exact =
        r#"{"z":3.0,"big":123456789012345678901234567890,"a":[[],{},null,1e-7],"s":"a \" b"}"#;
    let mut document = Document::from(cellar());
    for call in [r#""op": "configure""#, r#""op": "edit", "room": 2"#] {
        let spaced = exact.replace(',', " ,\n ");
        let (name, arguments) =
            api::parse_call(&format!(r#"{{{call}, "data": {spaced}}}"#)).unwrap();
        api::apply(&mut document, &name, arguments).unwrap();
    }
    let mut site = Site::from_json(&document.to_json()).unwrap();
    assert!(site.history.is_empty());
    site.act("clear", json!({"rooms": [2]}));
    site.act("restock", json!({"days": 400}));
    for data in [&site.data, &site[RoomId(2)].data] {
        assert_eq!(data.as_ref().unwrap().json(), exact);
    }
    site.act("configure", json!({"data": {"loose": [3.0, null, {}]}}));
    assert_eq!(site.data.as_ref().unwrap().json(), r#"{"loose":[3.0,null,{}]}"#);
    site.act("configure", json!({"data": api::verbatim("null")}));
    assert_eq!(site.data, None);

    let deep = "[".repeat(33) + &"]".repeat(33);
    let long = format!("\"{}\"", "x".repeat(1 << 20));
    for (text, fault) in
        [(&*deep, "33 deep"), (&long, "1048578 bytes"), ("1e999", "range"), ("{} 1", "not JSON")]
    {
        let refusal = site.refusal("configure", json!({"data": api::verbatim(text)}));
        assert!(refusal.starts_with("data: ") && refusal.contains(fault), "{refusal}");
    }
}

#[test]
fn no_action_leaves_a_save_too_large_to_open() {
    const LIMIT: usize = 256 << 20;
    let data = Data::from_json(&format!("\"{}\"", "x".repeat((1 << 20) - 2))).ok();
    let fill = |room| Edit { data: data.clone(), ..Edit::new(room) };
    let mut site = super::chain(1, &[300]);
    let refused = (1..=300).find(|&room| site.edit(&fill(room)).is_err());
    assert_eq!((refused, &site[RoomId(256)].data), (Some(256), &None));
    let refusal = site.configure(&Configure { data: data.clone(), ..Configure::default() });
    assert!(refusal.unwrap_err().to_string().contains("could not be opened"));

    // Smaller and smaller notes use up the last of the room.
    let (mut rooms, mut size) = (1..=300, 20_000);
    while size > 0 {
        let note = Edit { note: Some("n".repeat(size)), ..Edit::new(rooms.next().unwrap()) };
        size /= if site.edit(&note).is_ok() { 1 } else { 4 };
    }
    assert!((LIMIT - 300..=LIMIT).contains(&site.to_json().len()));

    // A region counts all its sites.
    let options = crate::RegionOptions { sites: 2, ..crate::RegionOptions::new(1) };
    let mut land = crate::region(&options).unwrap();
    land.sites.iter_mut().for_each(|placed| placed.site = super::chain(1, &[200]));
    let mut rooms = (1..=200).flat_map(|room| [(1, room), (2, room)]);
    let refused =
        rooms.find(|&(id, room)| land.play(&id.into(), |it| it.edit(&fill(room))).is_err());
    assert_eq!((refused, &land.sites[1].site[RoomId(128)].data), (Some((2, 128)), &None));
    let mut third = cellar();
    third.edit(&fill(1)).unwrap();
    let mut document = Document::from(land);
    let source = json!({"name": "third.json", "text": third.to_json()});
    let mut place = |row| {
        let call = json!({"op": "place_site", "hex": [2, row], "source": source});
        let (name, arguments) = api::parse_call(&call.to_string()).unwrap();
        api::apply(&mut document, &name, arguments).unwrap_err().to_string()
    };
    assert!((1..=20).any(|row| place(row).contains("could not be opened")));
    assert!(document.to_json().len() <= LIMIT);
}

#[test]
fn the_grid_sight_and_paths_heed_doors_and_pillars() {
    let mut site = cellar();
    site.add_feature(crate::kinds::Symbol::Pillar, 1, vec![site.cell(9, 2)], true);
    let (door, [hall, beyond, closet]) =
        (site.locked_door(), [(2, 1), (10, 1), (1, 4)].map(|(x, y)| site.cell(x, y)));
    let grid = site.grid(1).unwrap();
    let at = |x, y| {
        grid.index(site.cell(x, y)).map(|it| (grid.flags[it], grid.rooms[it], grid.doors[it]))
    };
    assert_eq!(at(0, 2), Some((Grid::WALKABLE | Grid::WATER, 1, 0)));
    assert_eq!(at(5, 1), Some((Grid::WALKABLE, 0, 0)));
    assert_eq!(at(7, 1), Some((Grid::OPAQUE, 0, door.id.0)));
    assert_eq!(at(9, 2), Some((Grid::OPAQUE | Grid::BLOCKED, 2, 0)));
    assert_eq!(at(1, 3).unwrap().0, Grid::OPAQUE | Grid::SECRET);

    let sees = |site: &Site, cell| site.visible(&Visible::new(1, hall)).unwrap().contains(&cell);
    let steps = |site: &Site, goal, doors| {
        site.path(&Path { doors, ..Path::new(1, hall, goal) }).unwrap().len()
    };
    let ways =
        |site: &Site| [Doors::Open, Doors::Unlocked, Doors::All].map(|it| steps(site, beyond, it));
    assert!(sees(&site, door.at) && !sees(&site, beyond));
    assert_eq!((ways(&site), steps(&site, closet, Doors::All)), ([0, 0, 9], 0));
    site.act("set_door", json!({"door": door.id, "state": "shut"}));
    assert_eq!(ways(&site), [0, 9, 9]);
    site.act("set_door", json!({"door": door.id, "state": "broken"}));
    assert!(sees(&site, beyond) && ways(&site) == [9; 3]);

    let length = |path: Path| site.path(&path).unwrap().len();
    let plain = || Path::new(1, hall, beyond);
    assert_eq!([8, 7].map(|most| length(Path { limit: Some(most), ..plain() })), [9, 0]);
    let avoiding = |x| length(Path { avoid: vec![site.cell(x, 1), hall, beyond], ..plain() });
    assert_eq!([avoiding(3), avoiding(5)], [11, 0]);
    let landing = site.stairs(1, site.cell(12, 2)).unwrap().unwrap();
    assert_eq!(site.stairs(2, landing.at).unwrap().unwrap().at, site.cell(12, 2));
    assert_eq!(site.stairs(1, hall).unwrap(), None);
}

fn open_cells(grid: &Grid) -> Vec<Cell> {
    let open = (0..).zip(&grid.flags).filter(|&(_, flags)| flags & Grid::WALKABLE != 0);
    open.map(|(index, _)| grid.cell(index)).collect()
}

#[test]
fn sight_is_mutual() {
    for (seed, radius) in [(1, None), (2, Some(7))] {
        let site = crate::cavern(&crate::CavernOptions::new(seed)).unwrap();
        let level = site.levels[0].id;
        let cells = open_cells(site.grid(level).unwrap());
        let view =
            |&cell: &Cell| site.visible(&Visible { radius, ..Visible::new(level, cell) }).unwrap();
        let views: std::collections::BTreeMap<_, _> =
            cells.iter().map(|cell| (cell, view(cell))).collect();
        for (&&eye, seen) in &views {
            assert!(eye.neighbours().iter().all(|beside| seen.contains(beside)));
            assert!(radius.is_none() || seen.iter().all(|cell| cell.distance_squared(eye) <= 56));
            for back in seen.iter().filter_map(|cell| views.get(cell)) {
                assert!(back.binary_search_by_key(&(eye.y, eye.x), |it| (it.y, it.x)).is_ok());
            }
        }
    }
}

#[test]
fn a_path_is_as_short_as_a_plain_search_finds() {
    let site = crate::cavern(&crate::CavernOptions::new(3)).unwrap();
    let (level, grid) = (site.levels[0].id, site.grid(site.levels[0].id).unwrap());
    let cells = open_cells(grid);
    let is_open = |cell| grid.index(cell).is_some_and(|it| grid.flags[it] & Grid::WALKABLE != 0);
    for (diagonal, start) in [(false, cells[0]), (true, cells[cells.len() / 2])] {
        let cost = |from: Cell, to: Cell| {
            let is_clear =
                [to, Cell::new(from.x, to.y), Cell::new(to.x, from.y)].into_iter().all(is_open);
            [None, Some(2), diagonal.then_some(3)]
                .get(from.distance_squared(to) as usize)?
                .filter(|_| is_clear)
        };
        let mut least = std::collections::BTreeMap::new();
        let mut queue = std::collections::BTreeSet::from([(0, start)]);
        while let Some((so_far, cell)) = queue.pop_first() {
            if *least.entry(cell).or_insert(so_far) == so_far {
                let round =
                    crate::Rect { x: cell.x - 1, y: cell.y - 1, width: 3, height: 3 }.cells();
                queue.extend(round.filter_map(|next| Some((so_far + cost(cell, next)?, next))));
            }
        }
        for &goal in cells.iter().step_by(3) {
            let way = site.path(&Path { diagonal, ..Path::new(level, start, goal) }).unwrap();
            let total = way.windows(2).map(|step| cost(step[0], step[1]).unwrap()).sum::<u32>();
            let found = way.first().zip(way.last()).map(|(&first, &last)| (first, last, total));
            assert_eq!(found, least.get(&goal).map(|&cost| (start, goal, cost)));
        }
    }
}
