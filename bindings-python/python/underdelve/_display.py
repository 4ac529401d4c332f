"""What a notebook shows. All text is escaped here."""

import html
from collections.abc import Iterable, Sequence

MOST_ROWS = 60
_LEFT = ' style="text-align:left"'


def table(head: Iterable[str], rows: Iterable[Sequence[str]], left_out: int = 0) -> str:
    """An HTML table of plain text, which says how many more rows there are."""
    top, body = _row("th", head), "".join(_row("td", row) for row in rows)
    return f"<table><thead>{top}</thead><tbody>{body}</tbody></table>{more(left_out)}"


def more(left_out: int) -> str:
    return f"<p>and {left_out:,} more</p>" if left_out > 0 else ""


def lines(sentences: Iterable[str]) -> str:
    return "".join(f'<p style="margin:.2em 0">{html.escape(it)}</p>' for it in sentences if it)


def fitted(svg: str) -> str:
    """A map that shrinks to the width of its cell."""
    return svg.replace("<svg ", '<svg style="max-width:100%;height:auto" ', 1)


def framed(page: str, height: int) -> str:
    """A whole page in a frame, which keeps its styles out of the notebook."""
    style = f"width:100%;max-width:50rem;height:{height}px;border:0"
    return f'<div><iframe sandbox style="{style}" srcdoc="{html.escape(page)}"></iframe></div>'


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(f'<{tag}{_LEFT}>{html.escape(cell)}</{tag}>' for cell in cells)}</tr>"
