import json

import pandas as pd
import underdelve as ud


def test_history_goes_straight_into_a_data_frame():
    land = ud.region(7)
    land.advance(days=90)
    today = pd.DataFrame(land.history()).query("day == 90")
    assert today.villages.sum() == len(land.villages)
    assert set(today.name) <= {faction.name for faction in land.factions}


def test_a_site_is_read_and_played_through_its_region():
    land = ud.region(7, sites=1)
    land.play(1, "enter", {"room": 1})
    [placed] = land.sites
    assert placed.site == land.site(1) and placed.site.rooms[0].entered
    assert placed.to_dict() == json.loads(land.to_json())["sites"][0]
    assert land.near(placed.hex, radius=0).sites[0].id == placed.id
