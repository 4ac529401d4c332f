# Written by `cargo xtask generate` from the core's schemas. Do not edit.
# mypy: disable-error-code="empty-body, return"
"""Every operation's signature. The decorators pass each call to the core, which checks it."""

from __future__ import annotations

import collections.abc as _abc
import os as _os
import pathlib as _pathlib
import typing as _typing

from . import _forward, records

__all__ = [
    "Site",
    "Document",
    "mine",
    "cavern",
    "roll",
]


class Document(_forward.Saved):
    """Something that can be saved, rendered and played on."""

    @_typing.overload
    def render(
        self,
        format: _typing.Literal["text", "md", "json", "html", "svg"] = "text",
        *,
        cell_size: int | None = None,
        level: int | None = None,
        show_dice: bool = False,
        style: _typing.Literal["ink", "blue"] = "ink",
        view: _typing.Literal["gm", "player", "explored", "vtt"] = "gm",
    ) -> str: ...

    @_typing.overload
    def render(
        self,
        format: _typing.Literal["png"],
        *,
        cell_size: int | None = None,
        level: int | None = None,
        show_dice: bool = False,
        style: _typing.Literal["ink", "blue"] = "ink",
        view: _typing.Literal["gm", "player", "explored", "vtt"] = "gm",
    ) -> bytes: ...

    @_forward.render
    def render(
        self,
        format: _typing.Literal["text", "md", "json", "html", "svg", "png"] = "text",
        *,
        cell_size: int | None = None,
        level: int | None = None,
        show_dice: bool = False,
        style: _typing.Literal["ink", "blue"] = "ink",
        view: _typing.Literal["gm", "player", "explored", "vtt"] = "gm",
    ) -> str | bytes:
        """Render a document as one file.

        Args:
            format: The kind of file.
            cell_size: The pixels across a five-foot square, from 4 to 600. The default is 24,
                and 96 prints as an inch.
            level: Show only this level, counted from 1 at the top.
            show_dice: Print the dice behind each entry of the key.
            style: The look of a drawn map.
            view: Whom it is for. Only the gm view holds secrets.
        """

    @_forward.write
    def write(
        self,
        path: str | _os.PathLike[str],
        *,
        cell_size: int | None = None,
        level: int | None = None,
        show_dice: bool = False,
        style: _typing.Literal["ink", "blue"] = "ink",
        view: _typing.Literal["gm", "player", "explored", "vtt"] = "gm",
        format: _typing.Literal["text", "md", "json", "html", "svg", "png"] | None = None,
    ) -> list[_pathlib.Path]:
        """Write a file in the format of its extension, with any that belong beside it, and
        return their paths.

        Args:
            cell_size: The pixels across a five-foot square, from 4 to 600. The default is 24,
                and 96 prints as an inch.
            level: Show only this level, counted from 1 at the top.
            show_dice: Print the dice behind each entry of the key.
            style: The look of a drawn map.
            view: Whom it is for. Only the gm view holds secrets.
            format: The kind of file.
        """


class Site(Document, kind="site"):
    """A mapped and stocked place. It holds its whole state, so a save never needs
    regenerating.
    """

    @property
    @_forward.field
    def creatures(self) -> dict[str, records.Creature]:
        """The statistics of every creature that it names, by id."""

    @property
    @_forward.field
    def description(self) -> str:
        """What this place is, in a paragraph."""

    @property
    @_forward.field
    def doors(self) -> list[records.Door]:
        """Its doors."""

    @property
    @_forward.field
    def entrances(self) -> list[records.Entrance]:
        """The ways in and out."""

    @property
    @_forward.field
    def features(self) -> list[records.Feature]:
        """What is laid over the tiles."""

    @property
    @_forward.field
    def format(self) -> _typing.Literal["underdelve.site"]:
        """Always `"underdelve.site"`."""

    @property
    @_forward.field
    def history(self) -> list[records.Event]:
        """What has happened here, oldest first."""

    @property
    @_forward.field
    def inhabitants(self) -> list[records.Inhabitant]:
        """The kinds that live in its caverns."""

    @property
    @_forward.field
    def kind(self) -> _typing.Literal["mine", "cavern"]:
        """What made it."""

    @property
    @_forward.field
    def last_content(self) -> int:
        """The last id given to an entry, so that none is reused."""

    @property
    @_forward.field
    def last_feature(self) -> int:
        """The last id given to a feature."""

    @property
    @_forward.field
    def levels(self) -> list[records.Level]:
        """Its levels, from the top."""

    @property
    @_forward.field
    def links(self) -> list[records.Link]:
        """The ways between rooms."""

    @property
    @_forward.field
    def name(self) -> str:
        """Its name."""

    @property
    @_forward.field
    def options(self) -> dict[str, _typing.Any]:
        """The options that it was made with, where they differ from the defaults."""

    @property
    @_forward.field
    def ore(self) -> str | None:
        """What a mine was dug for."""

    @property
    @_forward.field
    def revision(self) -> int:
        """The revision of the generator that made it."""

    @property
    @_forward.field
    def rolls(self) -> list[records.Roll]:
        """The rolls that set its layout."""

    @property
    @_forward.field
    def rooms(self) -> list[records.Room]:
        """Its rooms, in order of id."""

    @property
    @_forward.field
    def seconds(self) -> int:
        """The game time since it was made."""

    @property
    @_forward.field
    def seed(self) -> str:
        """The seed that makes it again."""

    @property
    @_forward.field
    def version(self) -> int:
        """The version of the save format."""

    @property
    @_forward.field
    def wandering(self) -> list[records.Wandering]:
        """Its wandering monster tables."""

    @_forward.action
    def edit(
        self,
        room: int | str,
        *,
        name: str | None = None,
        note: str | None = None,
    ) -> list[records.Event]:
        """Rename a room, or set the game master's note on it.

        Args:
            room: The room.
            name: Its new name.
            note: Its new note. An empty one removes the note.
        """

    @_forward.question
    def tile(
        self,
        level: int,
        x: int,
        y: int,
    ) -> str:
        """The character of the tile at a cell. Everything off the map is rock.

        Args:
            level: The level's id.
            x: The column, from 0 at the left.
            y: The row, from 0 at the top.
        """

    @_forward.question
    def walkable(
        self,
        level: int,
        x: int,
        y: int,
    ) -> bool:
        """Whether a party can stand on a cell.

        Args:
            level: The level's id.
            x: The column, from 0 at the left.
            y: The row, from 0 at the top.
        """

    @_forward.question
    def room_at(
        self,
        level: int,
        x: int,
        y: int,
    ) -> int | None:
        """The id of the room that a cell belongs to, if any.

        Args:
            level: The level's id.
            x: The column, from 0 at the left.
            y: The row, from 0 at the top.
        """

    @_forward.question
    def totals(
        self,
    ) -> records.Totals:
        """Add up the living monsters and the treasure."""


@_forward.request
def mine(
    seed: int | str | None = None,
    *,
    larger: bool = False,
    name: str | None = None,
    ore: str | None = None,
    revision: int = 1,
    rolls_per_room: int = 2,
    sentient: bool = False,
    skin_wearers: bool = False,
    troglodytes: bool = False,
    tunnels: int | None = None,
) -> Site:
    """Generate an abandoned mine and the caverns below it.

    Args:
        seed: Any text or whole number. The same seed gives the same result.
        larger: Lay the top level out as a mine, but make it of caves.
        name: A name for the site, in place of a seeded one.
        ore: What the mine was dug for, such as "iron", in place of a roll. It changes no
            value.
        revision: The revision of the generator. Pin it to keep a seed's result in later
            versions.
        rolls_per_room: How often the content table is rolled for each room, from 1 to 8.
        sentient: Each lesser and greater inhabitant has a 1 in 6 chance to think and
            speak.
        skin_wearers: Each lesser inhabitant has a 1 in 6 chance to be people in its skin.
            Adds a hidden hamlet.
        troglodytes: Each lesser inhabitant has a 1 in 6 chance to be a people in its
            likeness. Adds a hidden village.
        tunnels: The number of tunnels, from 2 to 4, in place of a roll. More tunnels also
            mean more caves.
    """


@_forward.request
def cavern(
    seed: int | str | None = None,
    *,
    larger: bool = False,
    name: str | None = None,
    revision: int = 1,
    rolls_per_room: int = 2,
    sentient: bool = False,
    skin_wearers: bool = False,
    troglodytes: bool = False,
    tunnels: int | None = None,
) -> Site:
    """Generate caverns with no mine above them.

    Args:
        seed: Any text or whole number. The same seed gives the same result.
        larger: Lay the top level out as a mine, but make it of caves.
        name: A name for the site, in place of a seeded one.
        revision: The revision of the generator. Pin it to keep a seed's result in later
            versions.
        rolls_per_room: How often the content table is rolled for each room, from 1 to 8.
        sentient: Each lesser and greater inhabitant has a 1 in 6 chance to think and
            speak.
        skin_wearers: Each lesser inhabitant has a 1 in 6 chance to be people in its skin.
            Adds a hidden hamlet.
        troglodytes: Each lesser inhabitant has a 1 in 6 chance to be a people in its
            likeness. Adds a hidden village.
        tunnels: The number of tunnels, from 2 to 4, in place of a roll. More tunnels also
            mean more caves.
    """


@_forward.request
def roll(
    dice: str,
    seed: int | str | None = None,
) -> records.DiceRoll:
    """Roll dice, such as 3d6+2, 2d4 x 1,000, d% or 4d6kh3.

    Args:
        dice: The dice to roll.
        seed: Any text or whole number. The same seed gives the same result.
    """
