"""The installed library through ctypes, with every type taken from its header."""

import ctypes as c
import json

from header import CONSTANTS, FUNCTIONS, STRUCTS
from support import SHARED

TYPES = {
    "void": None,
    "bool": c.c_bool,
    "size_t": c.c_size_t,
    "int32_t": c.c_int32,
    "int64_t": c.c_int64,
    "const char *": c.c_char_p,
    "const uint32_t *": c.POINTER(c.c_uint32),
}


def ctype(kind):
    return TYPES.get(kind, c.c_void_p if "*" in kind else c.c_uint32)


for struct, fields in STRUCTS.items():
    layout = [(name, ctype(kind)) for kind, name in fields]
    TYPES[struct] = type(struct, (c.Structure,), {"_fields_": layout})

lib = c.CDLL(str(SHARED))
for function, (returns, takes) in FUNCTIONS.items():
    getattr(lib, function).restype = ctype(returns)
    getattr(lib, function).argtypes = [ctype(kind) for kind in takes]
ERROR = lib.ud_error_new()


class RefusedError(Exception):
    pass


def constant(prefix, value):
    """The lower-case name that a value has among the constants with a prefix."""
    [name] = [n for n, v in CONSTANTS.items() if n.startswith(prefix.upper()) and v == value]
    return name[len(prefix) :].lower()


def call(function, *arguments):
    arguments = [one.encode() if isinstance(one, str) else one for one in arguments]
    if status := getattr(lib, function)(*arguments, ERROR):
        message = lib.ud_error_message(ERROR).decode()
        raise RefusedError({"kind": constant("ud_error_", status), "message": message})


def get(function, *arguments):
    """Calls a function that ends with an out-parameter, and returns what it put there."""
    kind = FUNCTIONS[function][1][-2]
    out = ctype(kind[:-1].strip())()
    if hasattr(out, "struct_size"):
        out.struct_size = c.sizeof(out)
    call(function, *arguments, c.byref(out))
    if kind == "char **":
        text = c.string_at(out).decode()
        lib.ud_string_free(out)
        return text
    return out if isinstance(out, c.Structure) else out.value


def settings(value, name=""):
    """The calls that build options."""
    if isinstance(value, dict | list):
        members = value.items() if isinstance(value, dict) else enumerate(value)
        for key, member in members:
            if isinstance(value, list) and type(member) in (int, str):
                yield f"ud_options_add_{'int' if type(member) is int else 'string'}", name, member
            else:
                yield from settings(member, f"{name}.{key}" if name else key)
    else:
        kind = {bool: "bool", int: "int", str: "string"}[type(value)]
        yield f"ud_options_set_{kind}", name, value


def can_build(value):
    """Whether C can say it without JSON: no fraction, null, empty list, huge number or NUL."""
    if isinstance(value, dict):
        return all(key and "." not in key for key in value) and can_build(list(value.values()))
    if isinstance(value, list):
        return bool(value) and all(map(can_build, value))
    if isinstance(value, int):
        return abs(value) < 2**63
    return isinstance(value, str) and "\\u0000" not in json.dumps(value)


def options(named):
    built = lib.ud_options_new()
    for setter, name, value in settings(named):
        call(setter, built, name, value)
    return built


def rebuilt(reader, *owner, path=""):
    """Everything under a path, read field by field."""
    field = get(reader, *owner, path)
    kind = constant("ud_type_", field.type)
    if kind == "list":
        return [rebuilt(reader, *owner, path=f"{path}{i}.") for i in range(field.count)]
    if kind == "record":
        paths = [f"{path}#{i}." for i in range(field.count)]
        return {
            get(reader, *owner, p).name.decode(): rebuilt(reader, *owner, path=p) for p in paths
        }
    if kind == "other":
        return json.loads(field.string)
    plain = {"absent": None, "bool": field.integer == 1, "int": field.integer}
    return plain.get(kind, field.string.decode())


def event(events, index):
    record = get("ud_events_get", events, index)
    paths = [f"#{i}." for i in range(record.detail_count)]
    names = [get("ud_events_detail", events, index, path).name.decode() for path in paths]
    rolls = [f"rolls.{i}." for i in range(record.roll_count)]
    return {
        "kind": record.kind.decode(),
        "text": record.text.decode(),
        "seconds": None if record.seconds == -1 else record.seconds,
        "day": None if record.day == -1 else record.day,
        "hex": [record.hex.column, record.hex.row] if record.has_hex else None,
        "room": record.room or None,
        "content": record.content or None,
        "details": {n: rebuilt("ud_events_detail", events, index, path=f"{n}.") for n in names}
        or None,
        **{
            f"changed_{sort}s": getattr(record, f"changed_{sort}s")[
                : getattr(record, f"changed_{sort}_count")
            ]
            or None
            for sort in ["room", "door", "content", "member", "feature"]
        },
        "rolls": [rebuilt("ud_events_detail", events, index, path=path) for path in rolls] or None,
    }
