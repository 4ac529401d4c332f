"""A long `advance` in a terminal shows its progress, and Ctrl-C stops it with nothing changed."""

import os
import pty
import signal
import subprocess
import sys

IN_PYTHON = """
import underdelve as ud
land = ud.load("land.json")
try:
    land.advance(36_500, report="news")
except KeyboardInterrupt:
    print("unchanged" if land == ud.load("land.json") else "changed")
"""


def interrupted(command, folder):
    """Runs a command in a terminal, interrupts it once its bar shows, and gives how it ended."""
    make = ["underdelve", "region", "--seed", "1", "--width", "160", "--height", "160"]
    subprocess.run([*make, "-o", "land.json"], cwd=folder, check=True)
    saved = (folder / "land.json").read_bytes()
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        command,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=terminal,
        # A shell ignores the signal in what it runs in the background.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while b" of 36500" not in shown:
            shown += os.read(screen, 1024)
        process.send_signal(signal.SIGINT)
        printed = process.communicate()[0]
    os.close(screen)
    assert (folder / "land.json").read_bytes() == saved
    return process.returncode, printed


def test_on_the_command_line(tmp_path):
    command = ["underdelve", "advance", "land.json", "36500"]
    assert interrupted(command, tmp_path) == (-signal.SIGINT, b"")
    subprocess.run(["underdelve", "advance", "land.json", "1"], cwd=tmp_path, check=True)


def test_in_python(tmp_path):
    assert interrupted([sys.executable, "-c", IN_PYTHON], tmp_path) == (0, b"unchanged\n")
