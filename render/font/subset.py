"""Cuts the map font from Vollkorn SemiBold, as Debian's fonts-vollkorn ships it.

Usage: python subset.py Vollkorn-SemiBold.ttf   (needs fonttools and brotli)
"""

import sys
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped,import-not-found,unused-ignore]
from fontTools.pens import ttGlyphPen  # type: ignore[import-untyped,import-not-found,unused-ignore]

NAMES = {1: "Underdelve Map", 6: "UnderdelveMap"}
WESTERN = "20-7e,a0-ff,2013-2014,2018-2019,201c-201d,2026"
# The small WOFF2 goes into every SVG, where a browser can fall back on other fonts. A PNG cannot.
CUTS = {"map.woff2": WESTERN, "map.ttf": "20-ffff"}
DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def box() -> object:
    """What stands for a letter that the font lacks. It is a full em wide, as it is measured."""
    pen = ttGlyphPen.TTGlyphPen(None)
    outside = [(160, 0), (160, 680), (840, 680), (840, 0)]
    inside = [(220, 60), (780, 60), (780, 620), (220, 620)]
    for first, *others in (outside, inside):
        pen.moveTo(first)
        for corner in others:
            pen.lineTo(corner)
        pen.closePath()
    glyph = pen.glyph()
    glyph.recalcBounds(None)
    return glyph


def cut(source: str, name: str, unicodes: str) -> None:
    # With no kerning or ligatures, a text's width is the sum of its advances.
    options = subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 2, 6, 13, 14])
    options.flavor = "woff2" if name.endswith(".woff2") else None
    font = subset.load_font(source, options)
    # Room numbers read better in figures of one height.
    for table in font["cmap"].tables:
        table.cmap.update({ord("0") + value: f"{digit}.lf" for value, digit in enumerate(DIGITS)})
    for record in font["name"].names:
        if record.nameID in NAMES:
            record.string = NAMES[record.nameID]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(unicodes))
    subsetter.subset(font)
    if not options.flavor:
        font["glyf"][".notdef"], font["hmtx"][".notdef"] = box(), (1000, 160)
        # With a tilde for its circumflex, polytonic Greek is put together from letters and accents.
        for table in font["cmap"].tables:
            table.cmap[0x342] = table.cmap[0x303]
    subset.save_font(font, str(Path(__file__).with_name(name)), options)


def keep_metrics() -> None:
    font = subset.load_font(str(Path(__file__).with_name("map.ttf")), subset.Options())
    for table in ("glyf", "loca"):
        del font[table]
    font.save(Path(__file__).with_name("metrics.ttf"))


if __name__ == "__main__":
    for file_name, characters in CUTS.items():
        cut(sys.argv[1], file_name, characters)
    keep_metrics()
