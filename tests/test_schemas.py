"""Checks real output against the published JSON Schemas, with a validator that is not ours."""

import json
import subprocess
from pathlib import Path

import jsonschema
import pytest

ROOT = Path(__file__).resolve().parent.parent
ICE = ROOT / "examples/ice-mine.toml"


def faults(name, value):
    schema = json.loads((ROOT / "schemas" / f"{name}.json").read_text(encoding="utf-8"))
    jsonschema.Draft202012Validator.check_schema(schema)
    errors = jsonschema.Draft202012Validator(schema).iter_errors(value)
    return [f"{error.json_path}: {error.message[:200]}" for error in errors]


def save_faults(path):
    save = json.loads(path.read_text(encoding="utf-8"))
    return faults(save["format"].removeprefix("underdelve."), save)


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/saves/*/*.json")), ids=lambda p: p.stem)
def test_a_kept_save_fits_its_schema_once_opened(path, tmp_path):
    subprocess.run(["underdelve", "render", path, "-o", tmp_path / "opened.json"], check=True)
    assert save_faults(tmp_path / "opened.json") == []


@pytest.mark.parametrize(
    ("make", "play"),
    [
        (["mine", "--tables", ICE], ["restock", "--days", "60"]),
        (["cavern", "--skin-wearers"], ["enter", "1"]),
        (["dungeon", "--levels", "2"], ["clear", "1", "2"]),
        (["temple"], ["wait", "--turns", "3"]),
        (["region"], ["advance", "--days", "200"]),
        (["cat"], ["care", "9"]),
    ],
    ids=lambda words: words[0],
)
def test_a_new_save_fits_its_schema(make, play, tmp_path):
    save = tmp_path / "save.json"
    subprocess.run(["underdelve", *make, "--seed", "5", "-o", save], check=True)
    assert save_faults(save) == []
    subprocess.run(["underdelve", play[0], save, *play[1:]], check=True)
    assert save_faults(save) == []


def test_the_built_in_tables_fit_theirs(tmp_path):
    tables = tmp_path / "all.toml"
    tables.write_bytes(subprocess.check_output(["underdelve", "tables", "export"]))
    save = subprocess.check_output(["underdelve", "mine", "--tables", tables, "--format", "json"])
    assert faults("tables", json.loads(save)["tables"]) == []
    assert faults("tables", {"tables": {"mine.ore": {"rows": [{"txet": "salt"}]}}}) != []


def test_a_damaged_save_does_not_fit():
    save = json.loads(next(ROOT.glob("tests/saves/*/mine.json")).read_text(encoding="utf-8"))
    assert faults("region", save) != []
    save["rooms"][0]["kind"] = "ballroom"
    assert [fault.split(":")[0] for fault in faults("site", save)] == ["$.rooms[0].kind"]
