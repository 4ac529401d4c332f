"""Measures what needs a process of its own: the first call, and peak memory in bytes."""

import os
import subprocess
import sys

BENCH = sys.argv[1]


def peak_memory(*command: str) -> int:
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ), 0)
    if status:
        raise SystemExit(f"{command} failed")
    return usage.ru_maxrss * 1024


for generator in ("mine", "cavern", "dungeon", "temple", "region", "cat", "treasure"):
    firsts = [subprocess.check_output([BENCH, "first", generator]) for _ in range(21)]
    print(f"first_{generator}", min(map(float, firsts)))

for rooms in ("200", "2000"):
    print(f"memory_{rooms}", int(subprocess.check_output([BENCH, "hold", rooms])))

survey = "import underdelve; underdelve.survey('mine', n=1_000_000, seed=1, progress=False)"
print("memory_survey", peak_memory(sys.executable, "-c", survey))
