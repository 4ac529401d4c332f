"""Searches seeds for the mine with the most treasure for its danger, and writes its handout."""

import argparse
from pathlib import Path

import underdelve as ud


def haul(site: ud.Site) -> tuple[int, int]:
    """The gold pieces to be won, and the hit points that guard them."""
    contents = [content for room in site.rooms for content in room.contents]
    gold = sum(content.value_cp or 0 for content in contents) // 100
    return gold, sum(sum(content.hp) for content in contents)


def promise(site: ud.Site) -> float:
    gold, hit_points = haul(site)
    return gold / max(hit_points, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=500, help="how many seeds to try")
    parser.add_argument("--output", type=Path, default=Path("richest.html"), help="the handout")
    arguments = parser.parse_args()
    if arguments.count < 1:
        parser.error("--count must be at least 1")

    mines = (ud.mine(seed) for seed in range(arguments.count))
    best = sorted(mines, key=promise, reverse=True)[:5]
    print(f"{'seed':>6} {'rooms':>6} {'gp':>8} {'hp':>6}  name")
    for site in best:
        gold, hit_points = haul(site)
        print(f"{site.seed:>6} {len(site.rooms):>6} {gold:>8,} {hit_points:>6}  {site.name}")
    for path in best[0].write(arguments.output):
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
