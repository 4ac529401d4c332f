use super::*;
use crate::model::Event;
use crate::model::mutation::Character;
use crate::model::site::{EntranceKind, LinkKind, RestockClass, RoomId};
use crate::play::site::Turn;
use crate::play::site::{Clear, Enter, Interact, Kill, Loot, Restock, Wait};
use crate::stock::mutation;
use crate::testing::{SAMPLES, assert_mean, assert_sound};

fn site(seed: u32) -> Site {
    temple(&TempleOptions::new(seed)).unwrap()
}

fn work(site: &mut Site, room: u32, words: &[&str]) -> Result<Event> {
    let [part, how] = [0, 1].map(|index| words.get(index).map(|word| word.to_string()));
    site.interact(&Interact { part, how, ..Interact::new(room) }).map(|mut events| events.remove(0))
}

fn alive(site: &Site, room: u32) -> u32 {
    let contents = site[RoomId(room)].contents.iter();
    contents.filter(|content| content.is_monster()).map(|group| group.size()).sum()
}

fn left(site: &Site, name: &str) -> u32 {
    site.workings.iter().find(|working| working.name == name).unwrap().left
}

fn rounds(rounds: u32) -> Wait {
    Wait { rounds, ..Wait::default() }
}

#[test]
fn the_map_has_the_thirteen_rooms_and_their_ways() {
    let site = site(1);
    assert_sound(&site, 2);
    assert_eq!((site.rooms.len(), site.assumptions.len()), (13, 0));
    let of = |kind| {
        let links = site.links.iter().filter(|link| link.kind == kind);
        let mut ends: Vec<_> = links.map(|link| (link.from.0, link.to.0)).collect();
        ends.sort();
        ends
    };
    assert_eq!(
        of(LinkKind::Passage),
        [
            (1, 2),
            (2, 3),
            (2, 4),
            (2, 6),
            (3, 5),
            (4, 7),
            (4, 11),
            (6, 13),
            (7, 8),
            (7, 9),
            (9, 10),
            (12, 13)
        ]
    );
    assert_eq!((of(LinkKind::Secret), of(LinkKind::Window)), (vec![(1, 12)], vec![(11, 12)]));
}

#[test]
fn every_room_is_reached_from_the_forest_with_the_gate_shut() {
    let site = site(1);
    let open: Vec<_> = site.entrances.iter().filter(|way| !site.is_shut(way)).collect();
    assert_eq!(
        open.iter().map(|way| (way.room.0, way.kind)).collect::<Vec<_>>(),
        [(8, EntranceKind::Hidden)]
    );
    let mut reached = std::collections::BTreeSet::from([RoomId(8)]);
    for _ in 0..13 {
        let passages = site.links.iter().filter(|link| link.kind == LinkKind::Passage);
        let next: Vec<_> = passages
            .flat_map(|link| reached.iter().filter_map(|&room| link.other_end(room)))
            .collect();
        reached.extend(next);
    }
    assert_eq!(reached.len(), 13);
}

#[test]
fn the_gate_opens_only_by_its_winch() {
    let mut site = site(1);
    assert!(site.clone().enter(&Enter::new(1)).unwrap()[1].text.contains("only from inside"));
    assert!(work(&mut site, 1, &["winch", "shut"]).is_err());
    assert_eq!(work(&mut site, 1, &["winch"]).unwrap().kind.name(), "gate_opened");
    site.restock(&Restock::new(1)).unwrap();
    assert_eq!(site.enter(&Enter::new(1)).unwrap().len(), 1);
    assert_eq!(work(&mut site, 1, &["door"]).unwrap().kind.name(), "gate_shut");
}

#[test]
fn the_painting_hides_the_way_to_the_pit() {
    let mut site = site(1);
    let at = site.doors.iter().find(|door| door.secret).unwrap().at;
    assert!(!site.walkable(1, at.x, at.y));
    work(&mut site, 1, &["painting"]).unwrap();
    assert!(site.walkable(1, at.x, at.y));
    assert!(work(&mut site, 1, &["painting"]).is_err());
}

#[test]
fn the_raven_has_two_eyes_with_no_price() {
    let mut site = site(1);
    assert_eq!((site.totals().unpriced, site.totals().loose_cp), (2, 0));
    assert!(work(&mut site, 2, &["eyes", "use"]).unwrap().text.contains("evil cleric"));
    assert!(site.clone().loot(&Loot::new(2)).unwrap()[0].text.ends_with("takes a ruby eye."));
    work(&mut site, 2, &[]).unwrap();
    assert_eq!(
        work(&mut site, 2, &[]).unwrap_err().to_string(),
        "room 2: there are no ruby eyes left"
    );
}

#[test]
fn skeletons_come_each_round_that_the_party_stays_up_to_36_in_all() {
    let mut site = site(2);
    site.wait(&rounds(50)).unwrap();
    assert_eq!(alive(&site, 3), 0);
    site.enter(&Enter::new(3)).unwrap();
    site.wait(&rounds(1)).unwrap();
    let first = alive(&site, 3);
    assert!((1..=6).contains(&first));
    site.clear(&Clear::new([3])).unwrap();
    site.enter(&Enter::new(2)).unwrap();
    site.wait(&rounds(50)).unwrap();
    assert_eq!(alive(&site, 3), 0);
    assert_eq!(work(&mut site, 3, &[]).unwrap().kind.name(), "emerged");
    site.wait(&rounds(50)).unwrap();
    assert_eq!(alive(&site, 3), 36 - first);
    assert!(work(&mut site, 3, &[]).is_err());
    assert_sound(&site, 2);
}

#[test]
fn the_ossuary_empties_in_the_expected_number_of_rounds() {
    let mut site = site(1);
    let site = Turn::begin(&mut site);
    let part = site.workings.iter().position(|working| working.name == "ossuary").unwrap();
    let rounds = (0..i64::from(SAMPLES)).map(|visit| {
        let (mut to_come, mut rounds) = (i64::from(left(&site, "ossuary")), 0);
        while to_come > 0 {
            rounds += 1;
            to_come -= site.swarm_roll(part, (visit * 100 + rounds) * 10).unwrap().0.result;
        }
        rounds as f64
    });
    assert_mean("rounds to 36", rounds, 10.761904997432149, 1.6007360175864633);
}

#[test]
fn one_long_wait_equals_many_short_ones_with_saves_between() {
    let mut long = site(3);
    long.clear(&Clear::new([9])).unwrap();
    long.enter(&Enter::new(3)).unwrap();
    let mut short = long.clone();
    long.wait(&Wait { days: 3, rounds: 7, ..Wait::default() }).unwrap();
    for wait in [rounds(3), rounds(4), rounds(8_640), rounds(2 * 8_640)] {
        short.wait(&wait).unwrap();
        short = Site::from_json(&short.to_json()).unwrap();
    }
    assert_eq!(short, long);
}

#[test]
fn the_tree_drops_three_rubies_a_day_from_the_first_visit_and_never_regrows() {
    let crops: Vec<u32> = (0..30).map(|seed| left(&site(seed), "tree")).collect();
    assert!(
        crops.iter().all(|crop| (15..=30).contains(crop))
            && crops.iter().any(|&crop| crop != crops[0])
    );
    let mut site = site(0);
    site.restock(&Restock::new(20)).unwrap();
    assert_eq!(left(&site, "tree"), crops[0]);
    site.enter(&Enter::new(8)).unwrap();
    site.wait(&Wait { days: 2, ..Wait::default() }).unwrap();
    assert_eq!(
        (left(&site, "tree"), alive(&site, 6), site.totals().loose_cp),
        (crops[0] - 6, 0, 0)
    );
    site.restock(&Restock::new(400)).unwrap();
    assert!(work(&mut site, 6, &["tree"]).unwrap_err().to_string().contains("is bare"));
}

#[test]
fn a_picked_ruby_is_a_scorpion_worth_100_alive_50_dead_and_nothing_smashed() {
    let mut site = site(1);
    let crop = left(&site, "tree");
    site.interact(&Interact { count: Some(3), ..Interact::new(6) }).unwrap();
    assert_eq!(
        (alive(&site, 6), left(&site, "tree"), site.creatures["ruby_scorpion"].ac),
        (3, crop - 3, 6)
    );
    work(&mut site, 6, &["scorpion", "smash"]).unwrap();
    assert_eq!(site.totals().loose_cp, 0);
    site.kill(&Kill::new(6)).unwrap();
    assert_eq!(site.totals().loose_cp, 5_000);
    work(&mut site, 6, &["scorpion", "capture"]).unwrap();
    assert_eq!((alive(&site, 6), site.totals().loose_cp), (0, 15_000));
    assert_sound(&site, 2);
}

#[test]
fn a_noise_draws_kobolds_out_of_the_twenty_but_no_egg_guard() {
    let mut site = site(1);
    let event = work(&mut site, 7, &["noise"]).unwrap();
    assert_eq!(
        (event.rolls[0].dice.as_str(), event.rolls[0].result),
        ("1d6", alive(&site, 7).into())
    );
    (0..20).for_each(|_| drop(work(&mut site, 9, &["light"]).unwrap()));
    assert_eq!([7, 9, 10].map(|room| alive(&site, room)), [20, 0, 8]);
    let guard = &site.creatures["kobold_egg_guard"];
    assert_eq!((guard.ac, guard.morale, site[RoomId(10)].contents[0].hp()), (3, 12, &[4; 8][..]));
}

#[test]
fn the_platform_mutates_each_time_or_rolls_on_another_table() {
    let mut site = site(1);
    let step = Interact {
        part: Some("platform".into()),
        character: Some(Character::new(9)),
        ..Interact::new(12)
    };
    let events: Vec<Event> = (0..8).map(|_| site.interact(&step).unwrap().remove(0)).collect();
    assert!(events.iter().all(|event| event.rolls[0].table.as_deref() == Some(mutation::TABLE)));
    assert!(
        events.iter().any(|event| event.details()["character"] != events[0].details()["character"])
    );

    let mut options = TempleOptions { platform: Some("boons".into()), ..TempleOptions::new(1) };
    assert!(temple(&options).unwrap_err().to_string().contains("no table \"boons\""));
    options.tables = Tables::with("tables.boons.rows = ['You grow feathers.']").unwrap();
    let mut site = Site::from_json(&temple(&options).unwrap().to_json()).unwrap();
    assert!(work(&mut site, 12, &["platform"]).unwrap().text.ends_with("You grow feathers."));
}

#[test]
fn the_pit_hurts_the_lava_kills_and_the_window_is_for_the_small() {
    let mut site = site(1);
    let fall = work(&mut site, 12, &["pit"]).unwrap();
    assert_eq!((fall.rolls[0].dice.as_str(), &fall.details()["lethal"]), ("1d6", &false.into()));
    assert_eq!(work(&mut site, 13, &[]).unwrap().details()["lethal"], true);
    assert!(work(&mut site, 11, &[]).unwrap().text.contains("only a small creature"));
    let events = site.enter(&Enter { via: Some(11.into()), ..Enter::new(12) }).unwrap();
    assert!(events[1].text.contains("only small creatures"));
}

#[test]
fn it_restocks_as_a_tomb_whose_skeletons_never_come_back() {
    let mut site = site(1);
    assert_eq!((site.restock_class(), alive(&site, 5)), (RestockClass::Tomb, 8));
    site.clear(&Clear::new([5])).unwrap();
    let events: Vec<Event> =
        (0..30).flat_map(|_| site.restock(&Restock::new(20)).unwrap()).collect();
    assert!(events.iter().any(|event| ["wildlife", "take_over"].contains(&event.kind.name())));
    assert!(!site.census(|content| content.is_monster()).contains_key("honoured_skeleton"));
    assert_sound(&site, 2);
}

#[test]
fn a_refused_interaction_says_why_and_changes_nothing() {
    let mut site = site(1);
    let before = site.clone();
    for (room, words, fault) in [
        (4, &[][..], "room 4 has no moving part"),
        (1, &[], "name one of winch and painting"),
        (6, &["tre"], "did you mean \"tree\"?"),
        (6, &["tree", "burn"], "the choices are pick, capture, smash"),
        (6, &["tree", "smash"], "there are no ruby scorpions here"),
        (13, &["lava", "open"], "how: it does not apply to the lava"),
    ] {
        let error = work(&mut site, room, words).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
    assert_eq!(site, before);
}

#[test]
fn a_hook_joins_the_overview() {
    let options = TempleOptions { hook: Some("A boy is missing.".into()), ..TempleOptions::new(1) };
    assert!(temple(&options).unwrap().description.ends_with(". A boy is missing."));
}

#[test]
fn a_host_can_give_the_platform_a_table_that_nothing_else_rolls_on() {
    let call =
        r#"{"op": "temple", "platform": "boons", "tables": "tables.boons.rows = ['Wings.']"}"#;
    let (name, arguments) = crate::api::parse_call(call).unwrap();
    assert!(crate::api::run(&name, arguments, || 1).unwrap().to_json().contains("Wings."));
}
