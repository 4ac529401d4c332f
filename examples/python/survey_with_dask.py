"""Spreads a survey over a Dask cluster, and checks it against the same survey in one piece."""

import argparse

import pandas as pd
import underdelve as ud
from dask.distributed import Client

HOUSE_RULES = "tables.'mine.ore'.rows = ['salt']"


def part(rows: range, tables: ud.Tables) -> pd.DataFrame:
    # Dask shares out the cores, so each part keeps to one thread.
    columns = ud.survey("mine", n=len(rows), seed=1, start=rows.start, tables=tables, threads=1)
    return pd.DataFrame(columns, index=rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200_000, help="how many mines to roll")
    parser.add_argument("--scheduler", help="a cluster's address; the default starts a local one")
    arguments = parser.parse_args()
    if arguments.count < 1:
        parser.error("--count must be at least 1")

    rows, tables = range(arguments.count), ud.Tables.loads(HOUSE_RULES)
    size = -(-len(rows) // 16)
    local = {} if arguments.scheduler else {"n_workers": 2, "dashboard_address": None}
    with Client(arguments.scheduler, **local) as client:
        parts = [client.submit(part, rows[at : at + size], tables) for at in rows[::size]]
        mines = pd.concat(client.gather(parts))

    print(mines.groupby("tunnels")[["rooms", "monsters", "loose_cp"]].mean().round(1))
    whole = ud.survey("mine", n=len(rows), seed=1, tables=tables)
    pd.testing.assert_frame_equal(mines, pd.DataFrame(whole))
    print(f"{len(parts)} parts gave the same rows as one survey.")


if __name__ == "__main__":
    main()
