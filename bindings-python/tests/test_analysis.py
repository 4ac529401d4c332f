"""Surveys by level and over time, flat columns and graphs, each checked against play by hand."""

import networkx as nx
import pandas as pd
import pytest
import underdelve as ud

SITES = [lambda: ud.dungeon(3), lambda: ud.mine(42), lambda: ud.cavern(5), lambda: ud.temple(1)]


@pytest.mark.parametrize("kind", ["dungeon", "mine"])
def test_a_row_is_what_playing_its_seed_by_hand_gives(kind):
    options = {"by": "level", "play": [{"op": "clear", "level": 1}], "days": 100, "every": 45}
    surveyed = pd.DataFrame(ud.survey(kind, n=3, seed=1, **options))
    plain = pd.DataFrame(ud.survey(kind, n=3, seed=1))
    expected = []
    for seed, tunnels in zip(plain.seed, plain.tunnels, strict=True):
        site = getattr(ud, kind)(seed)
        site.clear(level=1)
        for day in (0, 45, 90):
            if day:
                site.restock(days=45)
            for level in site.levels:
                rooms = [room for room in site.rooms if room.level == level.id]
                held = [content for room in rooms for content in room.contents]
                monsters = sum(it.count for it in held if it.kind == "monster")
                worth = sum(it.value_cp or 0 for it in held)
                expected.append([seed, day, level.id, tunnels, len(rooms), monsters, worth])
    surveyed["worth"] = surveyed.loose_cp + surveyed.embedded_cp
    names = ["seed", "day", "level", "tunnels", "rooms", "monsters", "worth"]
    assert surveyed[names].to_numpy().tolist() == expected
    assert not surveyed.query("day == 0 and level == 1").monsters.any()


def test_a_region_s_row_is_what_advancing_it_gives():
    rows = pd.DataFrame(ud.survey("region", n=2, seed=1, villages=4, days=200, every=100))
    assert list(rows.day) == [0, 100, 200] * 2
    for row in rows.itertuples():
        land = ud.region(row.seed, villages=4)
        if row.day:
            land.advance(days=row.day)
        held = pd.Series(village.faction for village in land.villages).value_counts()
        assert (row.villages, row.factions, row.largest) == (held.sum(), len(held), held.max())


def test_parts_and_threads_give_the_same_rows():
    def rows(**options):
        return pd.DataFrame(ud.survey("dungeon", seed=2, rooms=6, by="level", days=30, **options))

    parts = pd.concat([rows(n=2, threads=1), rows(n=3, start=2, threads=1)], ignore_index=True)
    assert parts.equals(rows(n=5, threads=3))


def test_a_refused_action_names_its_seed_and_place():
    with pytest.raises(ud.Error, match=r"the site with seed \d+: play\[1\]: .*99"):
        ud.survey("mine", n=2, play=[{"op": "wait", "turns": 1}, {"op": "clear", "level": 99}])


@pytest.mark.parametrize("make", SITES)
def test_columns_are_flat_and_add_up(make):
    site = make()
    site.clear(level=1)
    site.restock(days=60)
    tables = {it: site.columns(it) for it in ("rooms", "doors", "contents", "members", "history")}
    for columns in tables.values():
        assert {"room", "level"} <= columns.keys()
        assert len({len(column) for column in columns.values()}) == 1
        assert not any(isinstance(it, list | dict) for column in columns.values() for it in column)
    totals = site.totals()
    assert len(tables["members"]["id"]) == sum(tables["rooms"]["monsters"]) == totals.monsters
    assert sum(tables["contents"]["hit_dice"]) == totals.hit_dice
    assert tables["doors"]["id"] == [door.id for door in site.doors]
    assert tables["history"]["text"] == [event.text for event in site.history]


@pytest.mark.parametrize("make", SITES)
def test_the_graph_joins_what_the_links_join_and_has_each_door_once(make):
    site = make()
    graph = nx.node_link_graph(site.graph())
    for link in site.links:
        assert nx.shortest_path_length(graph, link.from_, link.to) <= 2
    doors = sorted(door for *_, door in graph.edges(data="door") if door)
    assert doors == [door.id for door in site.doors]
    top = nx.node_link_graph(site.graph(1))
    assert set(dict(top.nodes(data="level")).values()) == {1}
    assert all(top.degree(node) >= 2 for node, kind in top.nodes(data="kind") if kind == "corridor")
