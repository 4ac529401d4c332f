"""Turns lines of a name and a value into the tables of docs/performance.md."""

import sys

BSP = "mapgen_bsp", "mapgen BSP"
READINGS = [line.split() for line in sys.stdin]
FIGURES = {
    name: min(float(value) for other, value in READINGS if other == name) for name, _ in READINGS
}


def time(name: str) -> str:
    micros = FIGURES[name]
    return f"{micros / 1000:,.1f} ms" if micros >= 1000 else f"{micros:.3g} µs"


def count(name: str, unit: str) -> str:
    return f"{FIGURES[name]:,.0f} {unit}"


def ratio(one: str, other: str, per_one: float = 1, per_other: float = 1) -> float:
    return (FIGURES[one] / per_one) / (FIGURES[other] / per_other)


def speed(times_faster: float) -> str:
    if times_faster >= 1:
        return f"{times_faster:.1f}× faster"
    return f"{1 / times_faster:.2f}× slower"


def table(*rows: tuple[str, ...]) -> None:
    print("| " + " | ".join(rows[0]) + " |\n" + "|---" * len(rows[0]) + "|")
    print("".join("| " + " | ".join(row) + " |\n" for row in rows[1:]))


def level(ours: str, rooms: int, peer: str, name: str) -> tuple[str, str, str]:
    theirs = f"{name}: {time(peer)}, {count(peer + '_rooms', 'rooms')}"
    return time(ours), theirs, speed(ratio(peer, ours, FIGURES[peer + "_rooms"], rooms))


def beside(ours: str, peer: str, name: str) -> tuple[str, str, str]:
    return time(ours), f"{name}: {time(peer)}", speed(ratio(peer, ours))


table(
    ("Ours", "Time", "Beside", "Result", "Target"),
    ("A bare level of 20 rooms, per room", *level("bare_20", 20, *BSP), "as fast"),
    ("The same with its story, per room", *level("level_20", 20, *BSP), "within 5×"),
    ("A whole cavern", *beside("cavern", "mapgen_cave", "mapgen automata"), "15×"),
    ("20 bare rooms in wasm, per room", *level("wasm_20", 20, "rot_64", "rot.js Digger"), "20×"),
    (
        "340 stocked rooms in wasm, per room",
        *level("wasm_340", 340, "rot_256", "rot.js Digger"),
        "100×",
    ),
    ("`3d6+2` in Python", *beside("roll_python", "roll_d20", "d20"), "10×"),
    ("`visible` in Python", *beside("visible", "visible_tcod", "python-tcod"), "as fast"),
    ("`path` in Python", *beside("path", "path_tcod", "python-tcod"), "as fast"),
    ("A survey, per mine", *beside("survey_1", "mine", "a whole mine"), "10×"),
    ("A survey on two threads", *beside("survey_2", "survey_1", "one thread"), "1.7×"),
    ("A mine from C, built for speed", *beside("mine_release", "mine", "Rust"), "within 1.3×"),
    ("A mine from C, built for size", *beside("mine_c", "mine", "Rust"), "within 1.3×"),
    ("A mine from Python", *beside("mine_python", "mine", "Rust"), "within 1.3×"),
    ("A mine from Lua", *beside("mine_lua", "mine", "Rust"), "within 1.3×"),
)

village_days = FIGURES["village_days_200"], FIGURES["village_days_20"]
table(
    ("What", "Result", "Target"),
    (f"A whole mine of {count('mine_rooms', 'rooms')}", time("mine"), "under 300 µs"),
    (
        "The first call, which reads the tables that it needs",
        ", ".join(f"{name[6:]} {time(name)}" for name in FIGURES if name.startswith("first_")),
        "under 3 ms",
    ),
    (
        "A mine's SVG",
        f"{time('svg')}, {FIGURES['svg_bytes'] / 1000:.0f} KB",
        "under 10 ms and 300 KB",
    ),
    (
        f"A mine's {FIGURES['json_bytes'] / 1000:.0f} KB of JSON",
        f"{time('to_json')} to write, {time('from_json')} to read and check",
        "",
    ),
    (
        f"A survey's row, against its {count('survey_dice', 'dice')} rolled bare",
        f"{ratio('survey_1', 'survey_floor'):.0f}× their {time('survey_floor')}",
        "",
    ),
    (
        "Peak memory of Python surveying a million mines",
        f"{FIGURES['memory_survey'] / 1e6:.0f} MB",
        "under 200 MB",
    ),
    ("Time per room at 200 rooms, against 20", f"{ratio('level_200', 'level_20', 10):.2f}×", ""),
    (
        "Time per room at 2,000 rooms, against 200",
        f"{ratio('level_2000', 'level_200', 10):.2f}×",
        "within 1.5×",
    ),
    (
        "Memory per room at 2,000 rooms, against 200",
        f"{ratio('memory_2000', 'memory_200', 10):.2f}×",
        "within 1.5×",
    ),
    *(
        (
            f"`{action}` from C on 60 rooms, and on 4,000",
            f"{time(f'{action}_60')}, and {ratio(f'{action}_4000', f'{action}_60'):.1f}× that",
            "under 10 µs, and within 3×",
        )
        for action in ("wait", "hurt", "set_door", "enter")
    ),
    (
        "`wait` and then `room(id)` on 4,000 rooms, from Lua and from Python",
        f"{time('act_and_read_lua')} and {time('act_and_read_python')}",
        "under 100 µs",
    ),
    ("A year in a 20 by 20 region", time("year_20"), "under 30 ms"),
    (
        "Time per village-day at 200 by 200, against 20 by 20",
        f"{ratio('year_200', 'year_20', *village_days):.2f}×",
        "within 2×",
    ),
    ("The stripped C library, built for size", f"{FIGURES['library_c'] / 1e6:.2f} MB", ""),
    ("The wasm, gzipped", f"{FIGURES['wasm_gzipped'] / 1e6:.2f} MB", ""),
)
