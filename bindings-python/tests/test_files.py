"""Saving and writing lose nothing."""

import json
import os
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
import underdelve as ud

COMMAND = [sys.executable, "-m", "underdelve"]


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words):
    subprocess.run([*COMMAND, *words], check=True, capture_output=True)


def copies():
    return len(list(Path().glob(".*.undo/*.save")))


def played(path="c.json"):
    site = ud.mine(9)
    site.edit(1, note="Brom fell here")
    site.save(path)
    return site


@pytest.mark.parametrize(
    ("path", "replace"),
    [
        ("c.json", lambda: ud.mine(9).save("c.json")),
        ("c.json", lambda: ud.cat(9).write("c.json")),
        ("game", lambda: ud.load("game").write("game", format="html")),
        ("game.png", lambda: ud.mine(9).write("game.png", cell_size=4)),
    ],
)
def test_a_replaced_game_can_be_undone(path, replace):
    site = played(path)
    replace()
    assert Path(path).read_bytes() != site.to_json().encode()
    run("undo", path)
    assert ud.load(path) == site


def test_a_game_that_went_another_way_is_kept():
    played()
    one, other = ud.load("c.json"), ud.load("c.json")
    for site, note in [(one, "left"), (other, "right")]:
        site.edit(2, note=note)
        site.save("c.json")
    run("undo", "c.json")
    assert ud.load("c.json") == one


def test_autosaves_leave_no_copies():
    site = played()
    for turn in range(6):
        site.wait(turns=1)
        (site.save if turn % 3 else site.write)(f"slot-{turn % 2}.json")
    for reopen in (ud.load, lambda path: ud.loads(Path(path).read_text())):
        site = reopen("c.json")
        site.wait(turns=1)
        site.save("c.json")
    ud.mine(3).save("same.json")
    ud.mine(3).save("same.json")
    assert sorted(os.listdir()) == ["c.json", "same.json", "slot-0.json", "slot-1.json"]


def test_autosaves_after_a_mistake_do_not_lose_the_way_back():
    campaign, fresh = played(), ud.mine(9)
    for _ in range(4):
        fresh.wait(turns=1)
        fresh.save("c.json")
    assert copies() == 1
    run("undo", "c.json")
    assert ud.load("c.json") == campaign
    run("redo", "c.json")
    assert ud.load("c.json") == fresh


def test_a_programs_play_is_one_step_after_those_of_the_command():
    first = played()
    run("edit", "c.json", "2", "--name", "Well")
    second, site = ud.load("c.json"), ud.load("c.json")
    for _ in range(4):
        site.wait(turns=1)
        site.save("c.json")
    for state in (second, first):
        run("undo", "c.json")
        assert ud.load("c.json") == state


def test_no_input_is_written_over():
    texts = {
        "k.csv": "room,monster,count\n1,goblin,2\n",
        "t.md": "# Sights\n\n- A brass owl.\n- A tin cup.\n",
    }
    for name, text in texts.items():
        Path(name).write_text(text)
    os.link("k.csv", "hard.csv")
    tables = ud.Tables.load("mine.scenery=t.md#Sights")
    for site, path in [
        (ud.import_site("k.csv"), "./k.csv"),
        (ud.import_site(Path("k.csv")), "hard.csv"),
        (ud.mine(1, tables="mine.scenery=t.md"), "t.md"),
        (ud.mine(1, tables=tables), "t.md"),
        (ud.mine(1, tables=[tables]), "t.md"),
        (ud.region(1, sites=1, tables=tables).site(1), "t.md"),
    ]:
        for write in (site.write, site.save):
            with pytest.raises(ud.Error, match="would replace the input"):
                write(path)
    assert {name: Path(name).read_text() for name in texts} == texts


def test_the_packages_command_can_start_the_servers_workers():
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            url = server.stdout.readline().decode().strip()
            Path("underdelve.py").write_text("raise SystemExit(1)")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(url, b'{"op": "roll", "dice": "3d1"}') as reply:
                assert json.load(reply)["result"]["total"] == 3
        finally:
            server.kill()
