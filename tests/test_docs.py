"""Runs every example in the README and the manual. Start it with `tests/run docs`.

Each page has one scratch folder. Its sh, python, lua and js blocks are joined into one script a
language. Each c, cpp or rust block is a program, and a rust block may leave out `fn main`.
"""

import functools
import json
import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/**/*.md")])
FENCE = re.compile(r"^( *)(`{3,})(\w*)[^\n]*\n(.*?)^\1\2$", re.MULTILINE | re.DOTALL)

SCRIPTS = {
    "sh": ("sh", ["bash", "-eo", "pipefail"]),
    "python": ("py", [sys.executable]),
    "lua": ("lua", ["lua5.4"]),
    "js": ("mjs", ["node"]),
}
COMPILERS = {"c": ["cc", "-std=c99"], "cpp": ["c++", "-std=c++17"]}
# These would look like examples and never be run.
MISSPELT = {"bash", "shell", "py", "javascript", "rs"}


def run(command, folder):
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=900
    )
    printed, complaint = (text.decode(errors="replace") for text in (done.stdout, done.stderr))
    assert done.returncode == 0, f"{command}\n{printed[-1000:]}\n{complaint[-3000:]}"
    return printed


@functools.cache
def built(*cargo_words):
    """The files that a cargo command makes, by the name of their target."""
    lines = run(["cargo", *cargo_words, "--message-format=json"], ROOT).splitlines()
    messages = [json.loads(line) for line in lines]
    return {
        message["target"]["name"]: message["filenames"][0]
        for message in messages
        if message["reason"] == "compiler-artifact" and "bin" not in message["target"]["kind"]
    }


def compile_c(language, code, folder):
    words = "build -p underdelve-host --example underdelve --features png,underdelve/capi"
    # The example is the last target of this name.
    library = Path(built(*words.split(), "--profile=quick")["underdelve"]).with_suffix(".a")
    (folder / f"example.{language}").write_text(code)
    flags = ["-Wall", "-Wextra", "-Werror", f"-I{ROOT / 'include'}", "-o", "example"]
    libraries = [library, "-lpthread", "-lm", "-ldl"]
    run([*COMPILERS[language], *flags, f"example.{language}", *libraries], folder)


def compile_rust(code, folder):
    if "fn main" not in code:
        code = f"fn main() -> Result<(), Box<dyn std::error::Error>> {{\n{code}\nOk(())\n}}"
    (folder / "example.rs").write_text(code)
    crates = built("build", "--workspace", "--lib")
    command = ["rustc", "--edition=2024", "example.rs", f"-L{Path(crates['serde_json']).parent}"]
    for name in ("underdelve", "underdelve_render", "serde_json"):
        command += ["--extern", f"{name}={crates[name]}"]
    run(command, folder)


def run_page(text, folder):
    blocks = {}
    for _, _, language, code in FENCE.findall(text):
        blocks.setdefault(language, []).append(textwrap.dedent(code))
    assert not MISSPELT & blocks.keys(), "tag examples sh, python, lua, js, c, cpp or rust"
    if "js" in blocks:
        run([ROOT / "bindings-js/scripts/build-wasm"], ROOT)
        (folder / "node_modules").mkdir()
        (folder / "node_modules/underdelve").symlink_to(ROOT / "bindings-js")
    for language, codes in blocks.items():
        if language in SCRIPTS:
            extension, interpreter = SCRIPTS[language]
            (folder / f"example.{extension}").write_text("\n".join(codes))
            run([*interpreter, f"example.{extension}"], folder)
        elif language in (*COMPILERS, "rust"):
            for code in codes:
                if language == "rust":
                    compile_rust(code, folder)
                else:
                    compile_c(language, code, folder)
                run([folder / "example"], folder)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: os.path.relpath(page, ROOT))
def test_every_example_on_the_page_runs(page, tmp_path):
    run_page(page.read_text(encoding="utf-8"), tmp_path)


@pytest.mark.parametrize(
    "language, code",
    [
        ("sh", "underdelve roll 0d0\ntrue"),
        ("python", "import underdelve\nunderdelve.roll('0d0')"),
        ("lua", "require('underdelve').roll('0d0')"),
        ("js", "import { roll } from 'underdelve';\nroll('0d0');"),
        ("rust", 'underdelve::roll("0d0", 1)?;'),
    ],
)
def test_an_example_that_fails_is_noticed(language, code, tmp_path):
    with pytest.raises(AssertionError, match=r"kind: Dice|0d0\W*:"):
        run_page(f"```{language}\n{code}\n```\n", tmp_path)


def test_the_readme_s_first_command_prints_a_mine():
    command = re.search(r"^\$ (cargo run [^#]*)", (ROOT / "README.md").read_text(), re.MULTILINE)
    # The debug build is already made, and gives the same bytes.
    printed = run([word for word in command[1].split() if word != "--release"], ROOT)
    assert "seed 42" in printed and "Exits:" in printed


def test_the_readme_s_briefing_is_what_its_commands_print(tmp_path):
    blocks = [block[2:] for block in FENCE.findall((ROOT / "README.md").read_text("utf-8"))]
    place = [language for language, _ in blocks].index("text")
    script = "".join(code for language, code in blocks[:place] if language == "sh")
    assert run([*SCRIPTS["sh"][1], "-c", script], tmp_path).endswith("\n" + blocks[place][1])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: os.path.relpath(page, ROOT))
def test_every_link_on_the_page_leads_somewhere(page):
    prose = FENCE.sub("", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings]
            assert anchor in slugs, f"{path}#{anchor}"
