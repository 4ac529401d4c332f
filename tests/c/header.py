"""Reads the installed header. Run it to print the ABI as abi.txt pins it."""

import re
import tempfile
from pathlib import Path

from support import PREFIX, build, run

TEXT = (PREFIX / "include" / "underdelve.h").read_text(encoding="utf-8")
CODE = re.sub(r"//.*", "", TEXT)


def declared(declaration):
    kind, name = re.fullmatch(r"(.*?) ?(\w+)", " ".join(declaration.split())).groups()
    return kind, name


CONSTANTS = {name: int(value) for name, value in re.findall(r"(UD_\w+) (?:= )?(\d+)\b", CODE)}
STRUCTS = {
    name: [declared(field) for field in body.split(";")[:-1]]
    for body, name in re.findall(r"typedef struct \{(.*?)\} (\w+);", CODE, re.DOTALL)
}
FUNCTIONS = {
    name: (returns.strip(), [declared(one)[0] for one in listed.split(",") if one != "void"])
    for returns, name, listed in re.findall(r"(?m)^([\w ]+[ *])(ud_\w+)\(([^)]*)\);", CODE)
}


def layouts():
    """Each struct's size and its fields' offsets, as the C compiler sees them."""
    lines = []
    for struct, fields in STRUCTS.items():
        lines.append(f'printf("{struct}: %zu bytes\\n", sizeof({struct}));')
        lines += [
            f'printf("{struct}.{name}: {kind} at %zu\\n", offsetof({struct}, {name}));'
            for kind, name in fields
        ]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "layouts.c"
        body = "\n".join(lines)
        source.write_text(
            f"#include <stdio.h>\n#include <underdelve.h>\nint main(void) {{{body}}}\n"
        )
        return run(build(source, folder)).splitlines()


def abi():
    functions = [
        f"{name}({', '.join(takes)}): {returns}" for name, (returns, takes) in FUNCTIONS.items()
    ]
    return functions + layouts() + [f"{name} = {value}" for name, value in CONSTANTS.items()]


if __name__ == "__main__":
    print("\n".join(abi()))
