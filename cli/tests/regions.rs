//! A region's sites, reached with `--site`.

#[expect(dead_code, reason = "other tests use the rest of it")]
mod desk;

use desk::Desk;

#[test]
fn a_sites_verbs_and_questions_reach_it_in_a_region() {
    let desk = Desk::new("site-in-region");
    desk.ok("region --seed 1 --width 5 --height 5 --villages 0 -o land.json");
    let near: serde_json::Value =
        serde_json::from_str(&desk.ok("hex land.json --format json")).unwrap();
    desk.ok(&format!("place-site land.json {},{} temple", near["hex"][0], near["hex"][1]));
    desk.ok("site land.json 1 -o alone.json");
    for verb in [
        "enter @ 8 --party 5",
        "clear @ 9 10",
        "edit @ 7 --name 12",
        "wait @ --hours 30",
        "totals @",
    ] {
        let alone = desk.ok(&verb.replace('@', "alone.json"));
        assert_eq!(desk.ok(&(verb.replace('@', "land.json") + " --site 1")), alone, "{verb}");
    }
    assert_eq!(desk.ok("render land.json --site 1"), desk.ok("render alone.json"));
    assert!(desk.ok("hex land.json").contains("on day 1:"));
    desk.ok("undo land.json");
    assert!(desk.ok("hex land.json").contains("on day 0:"));

    desk.refused("enter land.json 8", 6, "name one of its sites with --site");
    desk.refused("enter land.json 8 --site 2", 2, "there is no site with the id 2");
    desk.refused("enter alone.json 8 --site 1", 2, "this save holds a site");
    desk.refused("render land.json --site 1 -o land.json", 7, "land.json");
}
