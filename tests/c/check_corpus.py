"""The cases that every host runs."""

import ctypes as c
import json
import unittest
import zlib

from library import RefusedError, can_build, event, get, lib, options, rebuilt
from support import ROOT


def cases():
    files = sorted((ROOT / "tests" / "corpus").glob("*.json"))
    return [case for file in files for case in json.loads(file.read_text(encoding="utf-8"))]


def is_document(value):
    return isinstance(value, dict) and str(value.get("format")).startswith("underdelve.")


def by_json(document, step):
    """Takes a step, and gives the document to go on with and the step's result."""
    call = json.dumps(step)
    text = get("ud_apply_json", document, call) if document else get("ud_run_json", call)
    result = json.loads(text)
    return get("ud_from_json", text) if is_document(result) else document, result


def by_name(document, step):
    name, built = step["op"], options({key: step[key] for key in step if key != "op"})
    try:
        value = get("ud_ask", document, name, built) if document else get("ud_run", name, built)
    except RefusedError as refusal:
        if not (document and str(refusal.args[0]["message"]).startswith("unknown operation")):
            raise
        events = get("ud_apply", document, name, built)
        return document, [event(events, i) for i in range(lib.ud_events_count(events))]
    if get("ud_value_field", value, "format").string.startswith(b"underdelve."):
        return get("ud_value_document", value), None
    return document, rebuilt("ud_value_field", value)


def rendering(document, step):
    named = {key: step[key] for key in step if key not in ("op", "format")}
    files = get("ud_render", document, step.get("format", "text"), options(named))
    file = get("ud_files_get", files, 0)
    # The field itself would end at a PNG's first NUL.
    return c.string_at(c.c_void_p.from_buffer(file, type(file).bytes.offset), file.size)


def outcomes(steps, take):
    document = result = None
    try:
        for step in steps:
            if step["op"] == "loads":
                document = get("ud_from_json", step["text"])
            elif step["op"] == "render":
                return {"crc32": f"{zlib.crc32(rendering(document, step)):08x}"}
            elif step["op"] == "export":
                named = {key: step[key] for key in step if key not in ("op", "format")}
                lib.ud_files_free(get("ud_export", document, step.get("format"), options(named)))
            else:
                document, result = take(document, step)
    except RefusedError as refusal:
        return {"error": refusal.args[0]}
    saved = get("ud_to_json", document) if document else ""
    lib.ud_document_free(document)
    return {"value": result, "crc32": f"{zlib.crc32(saved.encode()):08x}"}


def like(read, expected):
    """Events as `event` reads them have every field, where their JSON leaves some out."""
    if isinstance(read, list) and read and isinstance(read[0], dict) and "seconds" in read[0]:
        return [{key: one.get(key) for key in read[0]} for one in expected]
    return expected


class Corpus(unittest.TestCase):
    def check(self, chosen, take, expected_value):
        self.assertGreater(len(chosen), 10)
        for case in chosen:
            with self.subTest(case["name"]):
                got = outcomes(case["steps"], take)
                for key, expected in case["expect"].items():
                    self.assertIn(key, got, got)
                    wanted = expected_value(got[key], expected) if key == "value" else expected
                    self.assertEqual(got[key], wanted)

    def test_the_corpus_passes_through_json(self):
        self.check(cases(), by_json, lambda _, expected: expected)

    def test_the_corpus_passes_with_no_json(self):
        self.check([case for case in cases() if can_build(case["steps"])], by_name, like)
