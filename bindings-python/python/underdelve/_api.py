# Written by `cargo xtask generate` from the core's schemas. Do not edit.
# mypy: disable-error-code="empty-body, return"
"""Every operation's signature. The decorators pass each call to the core, which checks it."""

from __future__ import annotations

import collections.abc as _abc
import os as _os
import pathlib as _pathlib
import typing as _typing

from . import _forward, _tables, records

__all__ = [
    "Site",
    "Region",
    "Cat",
    "Document",
    "mine",
    "cavern",
    "import_site",
    "temple",
    "region",
    "cat",
    "mutation",
    "spawn",
    "dungeon",
    "treasure",
    "roll",
]


class Document(_forward.Saved):
    """Something that can be saved, rendered and played on."""

    @_typing.overload
    def render(
        self,
        format: _typing.Literal["text", "md", "json", "html", "svg", "uvtt", "lua"] = "text",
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
        format: _typing.Literal["text", "md", "json", "html", "svg", "png", "uvtt", "lua"] = "text",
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

    @_forward.export
    def export(
        self,
        format: _typing.Literal["foundry", "tiled", "uvtt"],
        *,
        cell_size: int | None = None,
        folder: str | None = None,
        level: int | None = None,
        name: str | None = None,
        style: _typing.Literal["ink", "blue"] = "ink",
    ) -> dict[str, bytes]:
        """Export a site as a set of files for another program.

        Args:
            format: The program that the files are for.
            cell_size: The pixels across a five-foot square. The default is 100, or less for a
                very large level, and 32 for Tiled.
            folder: Where the images will be kept within Foundry's Data folder. The default is
                "underdelve".
            level: Export only this level's map, counted from 1 at the top.
            name: What the files' names start with. The default comes from the site's name.
            style: The look of the images.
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
        format: _typing.Literal["text", "md", "json", "html", "svg", "png", "uvtt", "lua"] | None = None,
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
    def assumptions(self) -> list[str]:
        """What an import had to assume, one sentence each."""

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
    def format(self) -> _typing.Literal["underdelve.site", "underdelve.region", "underdelve.cat"]:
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
    def kind(self) -> _typing.Literal["mine", "cavern", "temple", "imported", "dungeon"]:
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
    def ledger(self) -> records.Ledger | None:
        """What play keeps track of between actions."""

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
    def settings(self) -> records.Settings | None:
        """How it restocks and how its corpses breed."""

    @property
    @_forward.field
    def tables(self) -> dict[str, _typing.Any] | None:
        """The changes to the built-in tables that it was made with, and plays by."""

    @property
    @_forward.field
    def territories(self) -> list[records.Territory]:
        """The groups that held a dungeon's rooms when it was made."""

    @property
    @_forward.field
    def version(self) -> int:
        """The version of the save format."""

    @property
    @_forward.field
    def wandering(self) -> list[records.Wandering]:
        """Its wandering monster tables."""

    @property
    @_forward.field
    def workings(self) -> list[records.Working]:
        """The state of its moving parts."""

    @_forward.action
    def enter(
        self,
        room: int | str,
        *,
        party: int = 4,
        traps: bool = True,
        via: int | str | None = None,
    ) -> list[records.Event]:
        """Take the party into a room, which reveals it and may spring its traps.

        Args:
            room: The room.
            party: The number of people, each of whom may set off a trap.
            traps: Whether to roll for traps. Turn it off for a party that has found and
                avoids them.
            via: The room that they come from. Usually it is the one that they last entered.
        """

    @_forward.action
    def wander(
        self,
        level: int | None = None,
        *,
        certain: bool = False,
    ) -> list[records.Event]:
        """Check for wandering monsters. Whatever comes is reported, and can be kept with add.

        Args:
            level: The level's id. Usually it is the level of the room that the party last
                entered.
            certain: Skip the check, and roll what comes.
        """

    @_forward.action
    def reveal(
        self,
        door: int | None = None,
        *,
        room: int | str | None = None,
    ) -> list[records.Event]:
        """Find a secret door, by its id or by a room on either side of it.

        Args:
            door: The door's id.
            room: A room that it leads to or from.
        """

    @_forward.action
    def kill(
        self,
        room: int | str,
        *,
        content: int | None = None,
        count: int = 1,
    ) -> list[records.Event]:
        """Kill some of a room's monsters, leaving their corpses.

        Args:
            room: The room.
            content: The id of the group, where the room has more than one.
            count: How many die. They are taken from the end of the entry's hit points.
        """

    @_forward.action
    def clear(
        self,
        *rooms: int | str,
    ) -> list[records.Event]:
        """Kill every monster in one or more rooms, leaving their corpses.

        Args:
            rooms: The rooms.
        """

    @_forward.action
    def dispose(
        self,
        room: int | str,
        how: _typing.Literal["burn", "bury", "destroy", "eat"] = "burn",
        *,
        content: int | None = None,
        count: int | None = None,
    ) -> list[records.Event]:
        """Get rid of corpses, so that nothing rises from them.

        Args:
            room: The room.
            how: What is done with them.
            content: The id of one entry of corpses, in place of all.
            count: How many of that entry, in place of all.
        """

    @_forward.action
    def loot(
        self,
        room: int | str,
        *,
        content: int | None = None,
    ) -> list[records.Event]:
        """Take a room's loose treasure.

        Args:
            room: The room.
            content: The id of one treasure, in place of all.
        """

    @_forward.action
    def dig(
        self,
        room: int | str,
        *,
        content: int | None = None,
        workers: int = 1,
    ) -> list[records.Event]:
        """Free ore, gems or a fossil from the rock, or clear rubble. It moves the clock.

        Args:
            room: The room. Rubble can be dug from either side.
            content: The id of the treasure, or of the trap that left the rubble.
            workers: The number of people digging. More clear rubble sooner, but only one can
                work a vein.
        """

    @_forward.action
    def wait(
        self,
        *,
        days: int = 0,
        hours: int = 0,
        rounds: int = 0,
        turns: int = 0,
    ) -> list[records.Event]:
        """Let time pass within a visit. Corpses breed, but nothing restocks.

        Args:
            days: Days.
            hours: Hours.
            rounds: Rounds of ten seconds.
            turns: Turns of ten minutes.
        """

    @_forward.action
    def restock(
        self,
        days: int = 1,
        *,
        restock_as: _typing.Literal["quick", "small_lair", "small_dungeon", "tomb", "cursed_tomb", "large_dungeon", "megadungeon"] | None = None,
    ) -> list[records.Event]:
        """Return to the site after some days away, and learn what has changed.

        Args:
            days: The days from now until the return.
            restock_as: The restocking rule from now on, in place of the one that the site's
                size implies.
        """

    @_forward.action
    def add(
        self,
        room: int | str,
        *,
        corpse: _abc.Mapping[str, object] | records.Record | None = None,
        monster: _abc.Mapping[str, object] | records.Record | None = None,
        treasure: _abc.Mapping[str, object] | records.Record | None = None,
    ) -> list[records.Event]:
        """Add a fallen character, a monster or a treasure to a room.

        Args:
            room: The room.
            corpse: A body, which may breed like any other. Its keys are count, creature, hp,
                level, name.
            monster: Living monsters, which restock like any others. Its keys are count,
                creature, hd, hp, name, order, role.
            treasure: Loose treasure. Its keys are coin, count, name, value.
        """

    @_forward.action
    def move(
        self,
        room: int | str,
        to: int | str,
        *,
        content: int | None = None,
        count: int | None = None,
    ) -> list[records.Event]:
        """Move monsters, corpses or loose treasure to another room.

        Args:
            room: The room that they are in.
            to: The room that they go to.
            content: The id of the entry, where the room has more than one.
            count: How many of its creatures or bodies, in place of all.
        """

    @_forward.action
    def remove(
        self,
        room: int | str,
        *,
        content: int | None = None,
        count: int | None = None,
    ) -> list[records.Event]:
        """Take an entry out of the key, leaving no corpse.

        Args:
            room: The room.
            content: The id of the entry, where the room has more than one.
            count: How many of its creatures or bodies, in place of all.
        """

    @_forward.action
    def reroll(
        self,
        room: int | str,
    ) -> list[records.Event]:
        """Roll a room's contents afresh. What shaped the map stays, and so does what play
        brought.

        Args:
            room: The room.
        """

    @_forward.action
    def pin(
        self,
        room: int | str,
        *,
        pinned: bool = True,
    ) -> list[records.Event]:
        """Protect a room from being rerolled.

        Args:
            room: The room.
            pinned: Turn this off to unpin it.
        """

    @_forward.action
    def edit(
        self,
        room: int | str,
        *,
        keep_clear: bool | None = None,
        name: str | None = None,
        note: str | None = None,
        shrine: bool | None = None,
        slime_pit: bool | None = None,
    ) -> list[records.Event]:
        """Rename a room, set its note, or change how it takes part in restocking and spawning.

        Args:
            room: The room.
            keep_clear: Whether measures are taken to keep vermin out.
            name: Its new name.
            note: Its new note. An empty one removes the note.
            shrine: Whether it is a shrine of the underworld, where corpses breed more
                readily.
            slime_pit: Whether it has a slime pit. While a shaman lives on its level, every
                corpse here breeds that tribe.
        """

    @_forward.action
    def configure(
        self,
        *,
        restock_as: _typing.Literal["quick", "small_lair", "small_dungeon", "tomb", "cursed_tomb", "large_dungeon", "megadungeon"] | None = None,
        spawn: _abc.Mapping[str, object] | records.Record | None = None,
    ) -> list[records.Event]:
        """Set how the site restocks and how its corpses breed. What is not given stays as it is.

        Args:
            restock_as: The restocking rule, in place of the one that the site's size implies.
            spawn: Changes to how corpses breed. Its keys are dark_folk, depth_step,
                hp_per_die, pile, raise_on, shrine_bonus, spawn_on.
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


class Region(Document, kind="region"):
    """A region."""

    @property
    @_forward.field
    def seed(self) -> str:
        """Its seed."""


class Cat(Document, kind="cat"):
    """A cat."""

    @property
    @_forward.field
    def seed(self) -> str:
        """Its seed."""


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
    tables: _tables.Given | None = None,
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
        tables: Your own tables, creatures and odds, over the built-in ones.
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
    tables: _tables.Given | None = None,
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
        tables: Your own tables, creatures and odds, over the built-in ones.
        troglodytes: Each lesser inhabitant has a 1 in 6 chance to be a people in its
            likeness. Adds a hidden village.
        tunnels: The number of tunnels, from 2 to 4, in place of a roll. More tunnels also
            mean more caves.
    """


@_forward.request
def import_site(
    source: str | _os.PathLike[str] | _abc.Mapping[str, str],
    seed: int | str | None = None,
) -> Site:
    """Users' own sites.

    Args:
        source: The file.
        seed: Any text or whole number. The same seed gives the same result.
    """


@_forward.request
def temple(
    seed: int | str | None = None,
) -> Site:
    """The Temple of Death.

    Args:
        seed: Any text or whole number. The same seed gives the same result.
    """


@_forward.request
def region(
    seed: int | str | None = None,
) -> Region:
    """A hex countryside.

    Args:
        seed: Any text or whole number. The same seed gives the same result.
    """


@_forward.request
def cat(
    seed: int | str | None = None,
) -> Cat:
    """Cat companions.

    Args:
        seed: Any text or whole number. The same seed gives the same result.
    """


@_forward.request
def mutation(
    seed: int | str | None = None,
) -> records.Mutation:
    """Mutations.

    Args:
        seed: Any text or whole number. The same seed gives the same result.
    """


@_forward.request
def spawn(
    corpses: _abc.Iterable[_abc.Mapping[str, object] | records.Record] | None = None,
    seed: int | str | None = None,
    *,
    depth: int = 1,
    revision: int = 1,
    rules: _abc.Mapping[str, object] | records.Record | None = None,
    shrine: bool = False,
    tables: _tables.Given | None = None,
) -> records.Spawning:
    """Roll what rises from corpses left in a dungeon.

    Args:
        corpses: The dead, in order of death. Its keys are count, creature, hp, level,
            name.
        seed: Any text or whole number. The same seed gives the same result.
        depth: The dungeon level that they lie on.
        revision: The revision of the generator. Pin it to keep a seed's result in later
            versions.
        rules: Changes to how corpses breed. Its keys are dark_folk, depth_step,
            hp_per_die, pile, raise_on, shrine_bonus, spawn_on.
        shrine: Whether they lie in a shrine of the underworld.
        tables: Your own tables, creatures and odds, over the built-in ones.
    """


@_forward.request
def dungeon(
    seed: int | str | None = None,
    *,
    depth: int = 1,
    entrance: tuple[int, int] | None = None,
    height: int | None = None,
    levels: int = 3,
    loops: int | None = None,
    name: str | None = None,
    open_bottom: bool = False,
    revision: int = 1,
    rooms: int = 20,
    tables: _tables.Given | None = None,
    territories: bool = True,
    width: int | None = None,
) -> Site:
    """Generate a dungeon of worked stone, from one level to a megadungeon.

    Args:
        seed: Any text or whole number. The same seed gives the same result.
        depth: The depth of the first level, from 1 to 100. It sets monsters, traps, locks
            and treasure.
        entrance: The cell of the stairs into the first level, as [x, y].
        height: The exact number of rows, from 12 to 1,000. It needs `width`.
        levels: The number of levels, from 1 to 20.
        loops: The loops to add to each level, as far as they fit, beyond those that its
            corridors make by themselves. The default is one for every seven rooms,
            rounded up.
        name: A name for the site, in place of a seeded one.
        open_bottom: Give the last level one open stair down, whose cell is the next
            level's `entrance`.
        revision: The revision of the generator. Pin it to keep a seed's result in later
            versions.
        rooms: The exact number of rooms on each level, from 1 to 2,000.
        tables: Your own tables, creatures and odds, over the built-in ones.
        territories: Move the rolled encounters so that like creatures hold neighbouring
            rooms.
        width: The exact number of columns, from 12 to 1,000. It needs `height`.
    """


@_forward.request
def treasure(
    level: int = 1,
    seed: int | str | None = None,
    *,
    revision: int = 1,
    tables: _tables.Given | None = None,
) -> records.Treasure:
    """Roll one treasure of coins, gems, art, gear and potions for a dungeon level.

    Args:
        level: The dungeon level, from 1 to 20.
        seed: Any text or whole number. The same seed gives the same result.
        revision: The revision of the generator. Pin it to keep a seed's result in later
            versions.
        tables: Your own tables, creatures and odds, over the built-in ones.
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
