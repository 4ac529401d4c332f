"""The tables that a notebook shows."""

import html
from collections.abc import Iterable, Sequence

MOST_ROWS = 60
_LEFT = ' style="text-align:left"'


def table(head: Iterable[str], rows: Iterable[Sequence[str]], left_out: int = 0) -> str:
    """An HTML table of plain text, which says how many more rows there are."""
    lines = [_row("th", head), *(_row("td", row) for row in rows)]
    more = f"<p>and {left_out:,} more</p>" if left_out > 0 else ""
    return f"<table><thead>{lines[0]}</thead><tbody>{''.join(lines[1:])}</tbody></table>{more}"


def framed(page: str, height: int) -> str:
    """A whole page in a frame, which keeps its styles out of the notebook."""
    style = f"width:100%;max-width:50rem;height:{height}px;border:0"
    return f'<div><iframe sandbox style="{style}" srcdoc="{html.escape(page)}"></iframe></div>'


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(f'<{tag}{_LEFT}>{html.escape(cell)}</{tag}>' for cell in cells)}</tr>"
