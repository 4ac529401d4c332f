use super::{chain, mine_with, of_kind};
use crate::base::time::{HOUR, TURN};
use crate::generate::mine::MineOptions;
use crate::kinds::{Category, Effect, Symbol};
use crate::model::Site;
use crate::model::site::{Content, Room, RoomId, RoomKind};
use crate::play::site::enter::first_to_trigger;
use crate::testing::{assert_chance, keys};
use serde_json::json;

fn is_only_trap(room: &Room, trap: &Content, effect: Effect) -> bool {
    let traps = room.contents.iter().filter(|content| content.category() == Category::Trap);
    trap.effect() == Some(effect) && traps.count() == 1
}

#[test]
fn each_person_sets_off_a_trap_two_times_in_six() {
    let odds = chain(1, &[1]).tables().odds(crate::tables::Odds::Trap);
    let triggers = |party| {
        keys("traps").map(move |key| first_to_trigger(party, odds, &mut key.rng()).0.is_some())
    };
    assert_chance("one", triggers(1), 1.0 / 3.0);
    assert_chance("six", triggers(6), 665.0 / 729.0);
}

#[test]
fn a_collapse_blocks_the_way_back_until_it_is_dug_out() {
    let (mut site, room, trap) = mine_with(|room, trap| {
        room.kind == RoomKind::Shaft && is_only_trap(room, trap, Effect::Collapse)
    });
    let link = site.links.iter().position(|link| link.to.0 == room).unwrap();
    let (via, doorway) = (site.links[link].from.0, site.links[link].to_at.unwrap());
    let is_open = |site: &Site| site.walkable(1, doorway.x, doorway.y);
    assert!(is_open(&site));

    let events = site.act("enter", json!({"room": room, "via": via, "party": 100}));
    assert!(of_kind(&events, "collapse")[0].text.contains(&format!("back to room {via}")));
    assert!(site.links[link].blocked && !is_open(&site));
    assert!(site.features.iter().any(|heap| heap.kind == Symbol::Rubble && heap.blocks));
    let again = site.act("enter", json!({"room": room, "party": 100}));
    assert!(of_kind(&again, "collapse").is_empty(), "traps do not reset");

    site.act("dig", json!({"room": via, "workers": 4, "content": trap.id}));
    assert!(!site.links[link].blocked && is_open(&site));
    assert_eq!(site.seconds, i64::from(trap.man_hours.unwrap()) * HOUR / 4);
}

#[test]
fn a_collapse_in_the_hub_seals_the_entrance() {
    let (mut site, room, _) = mine_with(|room, trap| {
        room.kind == RoomKind::Hub && is_only_trap(room, trap, Effect::Collapse)
    });
    site.act("enter", json!({"room": room, "party": 100}));
    assert!(site.entrances[0].blocked);
}

#[test]
fn a_falling_floor_drops_someone_into_its_cave() {
    let (mut site, room, trap) = mine_with(|room, trap| is_only_trap(room, trap, Effect::Fall));
    let cave = trap.trap().unwrap().to_room.unwrap();
    site.act("enter", json!({"room": room, "party": 100, "traps": false}));
    assert!(site[RoomId(room)].entered && !site[cave].entered);

    let events = site.act("enter", json!({"room": room, "party": 100}));
    let fall = of_kind(&events, "fall")[0];
    assert_eq!(fall.details()["to_room"], cave.0);
    assert!((2..=12).contains(&fall.details()["damage"].as_i64().unwrap()));
    assert!(site[cave].entered);
}

#[test]
fn blackdamp_meets_every_entry() {
    let (mut site, room, _) = mine_with(|room, trap| is_only_trap(room, trap, Effect::Blackdamp));
    for _ in 0..2 {
        assert_eq!(of_kind(&site.act("enter", json!({"room": room})), "blackdamp").len(), 1);
    }
}

#[test]
fn a_party_cannot_come_from_a_room_that_does_not_lead_there() {
    let message = chain(1, &[4]).refusal("enter", json!({"room": 2, "via": 4}));
    assert_eq!(message, "via: no way leads from room 4 to room 2; it is reached from: 1 and 3");
}

#[test]
fn ore_must_be_dug_before_it_is_looted() {
    let (mut site, room, ore) = mine_with(|room, content| {
        let treasures = room.contents.iter().filter(|other| other.category() == Category::Treasure);
        content.dig_turns.is_some() && treasures.count() == 1
    });
    assert!(site.refusal("loot", json!({"room": room})).contains("use dig"));
    site.act("dig", json!({"room": room}));
    assert_eq!(site.seconds, i64::from(ore.dig_turns.unwrap()) * TURN);
    let events = site.act("loot", json!({"room": room}));
    assert_eq!(events[0].details()["value_cp"], ore.value_cp().unwrap());
    assert!(site.entries(room, Category::Treasure).is_empty());
}

#[test]
fn a_secret_door_is_found_once() {
    let mut options = MineOptions::new(42);
    options.troglodytes = true;
    let mut site = crate::generate::mine::mine(&options).unwrap();
    let door = site.doors.iter().position(|door| door.secret).unwrap();
    site.act("reveal", json!({"door": site.doors[door].id}));
    assert!(site.doors[door].found);
    assert!(site.refusal("reveal", json!({"door": site.doors[door].id})).contains("no unfound"));
}

#[test]
fn wanderers_come_from_the_level_s_table() {
    let mut site = crate::generate::mine::mine(&MineOptions::new(42)).unwrap();
    let listed: Vec<_> =
        site.wandering[1].rows.iter().flat_map(|row| row.creature.clone()).collect();
    for _ in 0..20 {
        let events = site.act("wander", json!({"level": 2, "certain": true}));
        assert!(listed.iter().any(|creature| events[0].details()["creature"] == **creature));
    }
    let checks = (0..60).flat_map(|_| site.act("wander", json!({"level": 1})));
    let outcomes: Vec<_> =
        checks.map(|event| (event.kind.name() == "wanderers", event.rolls[0].result)).collect();
    assert!(outcomes.iter().all(|&(came, face)| came == (face == 1)));
    assert!(outcomes.iter().any(|&(came, _)| came));
}

#[test]
fn a_site_with_no_table_sends_its_own_monsters() {
    let events = chain(1, &[2]).with(2, 3, "orcs").act("wander", json!({"certain": true}));
    assert_eq!(events[0].details()["creature"], "orc");
}

#[test]
fn the_killed_become_corpses_with_their_hit_points() {
    let mut site = chain(1, &[2]).with(1, 5, "Goblins");
    let hp = site.entries(1, Category::Monster)[0].hp().to_vec();
    assert_eq!(
        site.act("kill", json!({"room": 1, "count": 2}))[0].text,
        "Room 1: two goblins are killed."
    );
    assert_eq!(site.entries(1, Category::Monster)[0].hp(), &hp[..3]);
    assert_eq!(site.entries(1, Category::Corpse)[0].hp(), &hp[3..]);
    assert!(site.refusal("kill", json!({"room": 1, "count": 4})).contains("from 1 to 3"));

    site.act("clear", json!({"rooms": [1, "2"]}));
    assert_eq!((site.number_of("goblin"), site.entries(1, Category::Corpse).len()), (0, 2));
    site.act("dispose", json!({"room": 1, "how": "bury"}));
    assert!(site[RoomId(1)].contents.is_empty());
}

#[test]
fn a_call_that_could_mean_two_entries_lists_them() {
    let mut site = chain(1, &[1]).with(1, 2, "goblin").with(1, 1, "wolf");
    assert_eq!(
        site.refusal("kill", json!({"room": 1})),
        "room 1 has more than one group of monsters; \
         pick with the option \"content\": 1 (two goblins), 2 (a wolf)"
    );
    site.act("kill", json!({"room": 1, "content": 2}));
    assert_eq!((site.number_of("goblin"), site.number_of("wolf")), (2, 0));
}

#[test]
fn what_is_added_can_be_moved_and_removed() {
    let mut site = chain(1, &[2]).with(1, 4, "orc");
    site.act("move", json!({"room": 1, "to": 2, "count": 3}));
    let size = |site: &Site, room| site.entries(room, Category::Monster)[0].size();
    assert_eq!((size(&site, 1), size(&site, 2)), (1, 3));
    site.act("remove", json!({"room": 1}));
    assert!(site[RoomId(1)].contents.is_empty());

    site.act(
        "add",
        json!({"room": 1, "treasure": {"name": "ruby", "value": 50, "count": 2, "coin": "gp"}}),
    );
    assert_eq!(site.entries(1, Category::Treasure)[0].value_cp(), Some(10_000));
    let unknown = json!({"room": 1, "monster": {"creature": "snark"}});
    assert!(site.refusal("add", unknown).contains("a new kind needs \"hd\""));
    site.act("add", json!({"room": 1, "monster": {"creature": "snark", "hd": 3}}));
    assert_eq!(site.creatures["snark"].hd.whole(), 3);
}

#[test]
fn a_reroll_changes_one_room_and_no_wall() {
    for seed in 0..20 {
        let before = crate::generate::mine::mine(&MineOptions::new(seed)).unwrap();
        let mut site = before.clone();
        site.act("edit", json!({"room": 2, "name": "The Sump", "note": "wet"}));
        site.act("reroll", json!({"room": 2}));
        let changed =
            before.rooms.iter().zip(&site.rooms).filter(|(old, new)| old.contents != new.contents);
        assert!(changed.map(|(room, _)| room.id.0).all(|id| id == 2));
        assert_eq!((&site.levels, &site.links), (&before.levels, &before.links));
        assert_eq!((site.rooms[1].name.as_str(), site.rooms[1].note.as_str()), ("The Sump", "wet"));
        let kept =
            before.rooms[1].contents.iter().filter(|old| site.rooms[1].contents.contains(old));
        assert!(kept.eq(before.rooms[1].contents.iter().filter(|old| old.shape.is_some())));
    }
}

#[test]
fn a_pinned_room_is_not_rerolled() {
    let mut site = crate::generate::mine::mine(&MineOptions::new(1)).unwrap();
    site.act("pin", json!({"room": 2}));
    assert!(site.refusal("reroll", json!({"room": 2})).contains("pinned"));
    site.act("pin", json!({"room": 2, "pinned": false}));
    assert_eq!(site.act("reroll", json!({"room": 2}))[0].kind.name(), "rerolled");
}

#[test]
fn a_save_with_a_corpse_to_dig_is_refused() {
    let mut site = chain(1, &[1]);
    site.act("add", json!({"room": 1, "corpse": {"hp": 5}}));
    site.rooms[0].contents[0].dig_turns = Some(100_000);
    let error = Site::from_json(&site.to_json()).unwrap_err();
    assert!(
        error.kind() == crate::base::ErrorKind::Save && error.to_string().contains("dig_turns")
    );
}

#[test]
fn nobody_walks_through_rubble() {
    let mut site =
        crate::generate::mine::mine(&crate::generate::mine::MineOptions::new(1)).unwrap();
    let events = site.act("enter", json!({"room": 4, "via": 1, "party": 100}));
    let trap = of_kind(&events, "collapse")[0].content;
    for call in [json!({"room": 1, "via": 4}), json!({"room": 1}), json!({"room": 4, "via": 1})] {
        let refusal = site.refusal("enter", call);
        assert!(refusal.contains("rubble blocks the way from room"), "{refusal}");
    }
    site.act("dig", json!({"room": 4, "content": trap}));
    site.act("enter", json!({"room": 1, "via": 4}));
}

#[test]
fn rubble_cuts_off_all_that_lies_beyond_it() {
    let mut site = super::chain(1, &[4]);
    site.act("enter", json!({"room": 1}));
    site.links[1].blocked = true;
    assert_eq!(
        site.refusal("enter", json!({"room": 4})),
        "rubble blocks every way from room 1 to room 4; dig it out first"
    );
    site.act("enter", json!({"room": 2}));
}

#[test]
fn a_count_takes_that_many_pieces_of_a_treasure() {
    let whole = crate::generate::mine::mine(&crate::generate::mine::MineOptions::new(9)).unwrap();
    let nodules = |site: &Site, room| {
        let found = site.entries(room, Category::Treasure).into_iter().last().unwrap();
        (found.count().unwrap(), found.value_cp().unwrap())
    };
    let (mut removed, mut moved) = (whole.clone(), whole.clone());
    removed.act("remove", json!({"room": 18, "content": 36, "count": 1}));
    assert_eq!((nodules(&whole, 18).0, nodules(&removed, 18).0), (5, 4));
    moved.act("move", json!({"room": 18, "to": 1, "content": 36, "count": 2}));
    let (left, gone) = (nodules(&moved, 18), nodules(&moved, 1));
    assert_eq!((left.0, gone.0, left.1 + gone.1), (3, 2, nodules(&whole, 18).1));
    let refusal = moved.refusal("remove", json!({"room": 18, "content": 36, "count": 4}));
    assert!(refusal.ends_with("it must be from 1 to 3"), "{refusal}");
}

#[test]
fn a_count_of_a_mixed_hoard_is_refused() {
    let mut site =
        crate::generate::dungeon::dungeon(&crate::generate::dungeon::DungeonOptions::new(1))
            .unwrap();
    let is_mixed = |(_, hoard): &(&Room, &Content)| hoard.items().len() > 1;
    let (room, hoard) = site.contents().find(is_mixed).unwrap();
    let call = json!({"room": room.id, "content": hoard.id, "count": 1});
    assert!(site.refusal("remove", call).contains("does not say which pieces"));
}
