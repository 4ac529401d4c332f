"""Surveys, from Python and from the command."""

import io
import pickle
import signal
import subprocess
import sys
import threading

import numpy as np
import pandas as pd
import pytest
import underdelve as ud

COMMAND = [sys.executable, "-m", "underdelve", "survey"]
# One site in a hundred or so rolls a group that is too large.
FAULTY = """
[tables."mine.contents"]
dice = "1d2000"
rows = [{ roll = "1-1999" }, { roll = 2000, creature = "goblin", count = 1000, multiply = 9 }]
"""


def test_the_rows_are_the_same_at_any_thread_count_and_in_parts():
    whole = ud.survey("mine", n=3000, seed=1, threads=1)
    assert len(set(whole["seed"])) == 3000
    assert whole == ud.survey("mine", 3000, "1", threads=7) == ud.survey("mine", 3000, 1)
    head, tail = ud.survey("mine", 1001, 1), ud.survey("mine", 1999, 1, start=1001)
    assert {name: head[name] + tail[name] for name in whole} == whole


@pytest.mark.parametrize("kind", ["mine", "cavern", "dungeon"])
def test_a_row_of_a_data_frame_rebuilds_its_site(kind):
    row = pd.DataFrame(ud.survey(kind, n=20, seed=1)).assign(half=0.5).iloc[17]
    site = getattr(ud, kind)(row.seed)
    assert (len(site.rooms), site.totals().loose_cp) == (row.rooms, row.loose_cp)


def test_a_house_rule_is_compared_on_the_same_seeds():
    tables = ud.Tables.loads("tables.'mine.contents'.rows = [{ item = 'nugget', value = 1000 }]")
    plain, rich = (ud.survey("mine", 50, 1, tables=given) for given in (None, tables))
    assert (plain["seed"], plain["rooms"]) == (rich["seed"], rich["rooms"])
    assert np.all(np.asarray(rich["loose_cp"]) > np.asarray(plain["loose_cp"]))


def test_a_drawn_seed_is_kept_and_a_survey_pickles():
    survey = pickle.loads(pickle.dumps(ud.survey("cavern", n=30)))
    assert survey == ud.survey("cavern", n=30, seed=survey.seed)
    assert repr(survey).startswith("<Survey of 30 sites: seed, rooms")
    assert "and 20 more" in survey._repr_html_()
    assert ud.survey("mine", n=0).to_dict() == {name: [] for name in survey}


def test_the_first_faulty_site_is_named_at_any_thread_count():
    faults = set()
    for threads in (1, 8):
        with pytest.raises(ud.Error, match=r"^the site with seed \d+: ") as caught:
            ud.survey("mine", 5000, 1, tables=FAULTY, threads=threads)
        faults.add(str(caught.value))
    assert len(faults) == 1


def test_progress_goes_to_standard_error_only_when_wanted(capsys):
    ud.survey("mine", 1500, 1)
    assert capsys.readouterr() == ("", "")
    ud.survey("mine", 1500, 1, progress=True)
    assert capsys.readouterr().err.endswith("Surveyed 1,500 of 1,500\n")


def test_another_thread_can_run_and_interrupt_it():
    # The dungeons would take hours, so this ends only if the timer runs and is heard.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
            ud.survey("dungeon", n=10_000_000, levels=10)
    finally:
        signal.signal(signal.SIGINT, previous)


def test_the_command_writes_the_same_rows_as_csv(tmp_path):
    words = [*COMMAND, "mine", "-n", "1200", "--seed", "1", "--tunnels", "4", "--troglodytes"]
    printed = subprocess.run(words, capture_output=True, text=True, check=True).stdout
    expected = pd.DataFrame(ud.survey("mine", 1200, 1, tunnels=4, troglodytes=True))
    pd.testing.assert_frame_equal(pd.read_csv(io.StringIO(printed)), expected)
    subprocess.run([*words, "-o", tmp_path / "rows.csv"], check=True)
    assert (tmp_path / "rows.csv").read_text() == printed
    assert subprocess.run([*words, "-o", tmp_path / "save.json"]).returncode == 2


def test_the_command_stops_when_its_reader_does():
    with subprocess.Popen([*COMMAND, "dungeon", "10000000"], stdout=subprocess.PIPE) as command:
        assert command.stdout.readline().startswith(b"seed,rooms,")
        command.stdout.close()
        assert command.wait() == 0
