"""The cases that every host shares."""

import json
import zlib
from pathlib import Path

import pytest
import underdelve as ud

FILES = sorted((Path(__file__).parents[2] / "tests/corpus").glob("*.json"))
CASES = [case for path in FILES for case in json.loads(path.read_text(encoding="utf-8"))]
assert CASES


def take(step, document):
    options = dict(step)
    return getattr(document or ud, options.pop("op"))(**options)


def checksum(data):
    return {"crc32": f"{zlib.crc32(data.encode() if isinstance(data, str) else data):08x}"}


def plain(value):
    return json.loads(json.dumps(value, default=lambda record: record.to_dict()))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_python_gives_what_the_case_expects(case):
    *earlier, last = case["steps"]
    document = None
    for step in earlier:
        result = take(step, document)
        document = result if isinstance(result, ud.Document) else document
    try:
        result = take(last, document)
    except ud.Error as error:
        outcome = {"error": {"kind": error.kind, "message": str(error)}}
    else:
        if last["op"] == "render":
            outcome = checksum(result)
        elif "crc32" in case["expect"]:
            outcome = checksum((result if isinstance(result, ud.Document) else document).to_json())
        else:
            outcome = {"value": plain(result.to_dict() if hasattr(result, "to_dict") else result)}
    assert outcome == case["expect"]
