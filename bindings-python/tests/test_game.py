"""What a running game needs of Python itself. The rules are in the corpus."""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest
import underdelve as ud

CELLAR = Path(__file__).parents[2] / "tests" / "sites" / "cellar.toml"


@pytest.fixture
def site():
    return ud.import_site(CELLAR, seed=1)


def test_numpy_takes_the_grid_without_copying(site):
    grid, door = site.grid(1), site.door(2)
    x, y = door.at
    assert np.shares_memory(np.asarray(grid), np.asarray(grid.flags))
    assert grid.to_numpy("doors")[y, x] == door.id
    site.set_door(door.id, "open")
    assert np.asarray(grid)[y, x] == grid.OPAQUE
    assert np.asarray(site.grid(1))[y, x] == grid.WALKABLE
    assert pickle.loads(pickle.dumps(grid)) == grid


def test_one_record_equals_the_same_in_the_whole(site):
    [event] = site.hurt(1, 2)
    assert (event.changed_members, event.changed_rooms) == ([1], [2])
    group = site.content(event.content)
    assert (group.hp, group.members) == ([3, 5, 5], [1, 2, 3])
    assert site.room(2) == site.rooms[1] and group in site.rooms[1].contents
    assert site.path(1, (2, 2), (4, 2)) == [(2, 2), (3, 2), (4, 2)]


def test_data_comes_back_unchanged(site):
    data = {"z": 1.0, "a": [None, True, 10**30, 0.1 + 0.2, {}, []], "text": "\0é"}
    site.configure(data=data)
    site.edit(2, data=data)
    site.restock(days=30)
    for game in [site, ud.loads(site.to_json())]:
        for kept in [game.data, game.room(2).data, game.rooms[1].data]:
            assert json.dumps(kept) == json.dumps(data)


@pytest.mark.parametrize("data", [{1: 2}, [float("nan")], {"a": {1}}])
def test_data_that_would_come_back_changed_is_refused(site, data):
    with pytest.raises(ud.Error, match="not allowed"):
        site.configure(data=data)


def test_a_floor_with_no_doors_stays_true_as_they_open(site):
    def floors():
        return [site.render("svg", view="vtt", level=1, hide_doors=it) for it in (False, True)]

    with_doors, without = floors()
    site.set_door(2, "open")
    assert floors()[0] != with_doors != without == floors()[1]
