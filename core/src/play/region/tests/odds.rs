//! The dice give the chances that the rules imply.

use crate::base::rng::Key;
use crate::model::region::Standing;
use crate::model::region::Standing::{Alliance, Friendly, Hostile, War};
use crate::play::region::run::fighting::hits;
use crate::play::region::run::meetings::treat;
use crate::stock::land::rules::rules;
use crate::testing::{assert_chance, assert_mean, assert_shares, keys};

/// How a pair's rolls end from a modifier, and after how many meetings.
fn lock_in(mut modifier: i32, key: Key) -> (Standing, u32) {
    let mut rng = key.rng();
    let meeting = |count| {
        let standing;
        (standing, modifier, _) = treat(modifier, &mut rng);
        standing.is_settled().then_some((standing, count))
    };
    (1..1_000).find_map(meeting).unwrap()
}

#[test]
fn first_and_second_meetings_fall_as_the_table_says() {
    let (sixth, third) = (1.0 / 6.0, 1.0 / 3.0);
    let rolls = |modifier| keys("meeting").map(move |key| treat(modifier, &mut key.rng()).0);
    assert_shares(
        "first",
        rolls(0),
        &[(War, sixth), (Hostile, third), (Friendly, third), (Alliance, sixth)],
    );
    assert_shares(
        "second",
        rolls(-1),
        &[(War, third), (Hostile, third), (Friendly, third), (Alliance, 0.0)],
    );
}

#[test]
fn modifiers_add_up_until_war_or_alliance() {
    assert_chance("war", keys("pair").map(|key| lock_in(0, key).0 == War), 0.5);
    assert_chance(
        "war after hostility",
        keys("pair").map(|key| lock_in(-1, key).0 == War),
        14.0 / 17.0,
    );
    assert_mean(
        "meetings",
        keys("pair").map(|key| lock_in(0, key).1.into()),
        941.0 / 351.0,
        1.8257,
    );
}

#[test]
fn parties_hits_and_settling_have_their_means() {
    let party = |key: Key| rules().party.roll(&mut key.rng()).1.total().into();
    assert_mean("party", keys("party").map(party), 2.0, 1.1547);
    assert_mean("hits", keys("hits").map(|key| hits(8, &mut key.rng()).into()), 8.0 / 3.0, 1.3334);
    let rolls = |key: Key| {
        let mut rng = key.rng();
        f64::from(
            (1..1_000).find(|_| rules().settle.roll(&mut rng) >= rules().settle_from).unwrap(),
        )
    };
    assert_mean("settling", keys("settling").map(rolls), 4.0, 3.4642);
}
