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
    "table",
    "roll",
    "survey",
]


class Document(_forward.Saved):
    """Something that can be saved, rendered and played on."""

    @_typing.overload
    def render(
        self,
        format: _typing.Literal["text", "md", "json", "html", "svg", "uvtt", "csv", "lua"] = "text",
        *,
        cell_size: int | None = None,
        hide_doors: bool = False,
        layout: _typing.Literal["booklet", "sheet"] = "booklet",
        level: int | None = None,
        replay: int | None = None,
        show_dice: bool = False,
        style: _typing.Literal["ink", "blue"] = "ink",
        system: _typing.Literal["bx", "d20", "5e"] = "bx",
        view: _typing.Literal["gm", "player", "explored", "vtt"] = "gm",
    ) -> str: ...

    @_typing.overload
    def render(
        self,
        format: _typing.Literal["png"],
        *,
        cell_size: int | None = None,
        hide_doors: bool = False,
        layout: _typing.Literal["booklet", "sheet"] = "booklet",
        level: int | None = None,
        replay: int | None = None,
        show_dice: bool = False,
        style: _typing.Literal["ink", "blue"] = "ink",
        system: _typing.Literal["bx", "d20", "5e"] = "bx",
        view: _typing.Literal["gm", "player", "explored", "vtt"] = "gm",
    ) -> bytes: ...

    @_forward.render
    def render(
        self,
        format: _typing.Literal["text", "md", "json", "html", "svg", "png", "uvtt", "csv", "lua"] = "text",
        *,
        cell_size: int | None = None,
        hide_doors: bool = False,
        layout: _typing.Literal["booklet", "sheet"] = "booklet",
        level: int | None = None,
        replay: int | None = None,
        show_dice: bool = False,
        style: _typing.Literal["ink", "blue"] = "ink",
        system: _typing.Literal["bx", "d20", "5e"] = "bx",
        view: _typing.Literal["gm", "player", "explored", "vtt"] = "gm",
    ) -> str | bytes:
        """Render a document as one file.

        Args:
            format: The kind of file.
            cell_size: The pixels across a five-foot square, from 4 to 600. The default is 24,
                and 96 prints as an inch. In a region it is the pixels across a hex, and the
                default is 72.
            hide_doors: Leave the doors off a drawn map, for a game that draws its own.
            layout: How a site's web page is set out. A sheet prints each level on one page.
            level: Show only this level, counted from 1 at the top.
            replay: Make a region's web page a replay of its next so many days. The region
                itself does not move.
            show_dice: Print the dice behind each entry of the key.
            style: The look of a drawn map.
            system: The game whose stat lines, saves and checks the key uses.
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
        system: _typing.Literal["bx", "d20", "5e"] = "bx",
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
            system: The game whose stat lines, saves and checks the key uses.
        """

    @_forward.write
    def write(
        self,
        path: str | _os.PathLike[str],
        *,
        cell_size: int | None = None,
        hide_doors: bool = False,
        layout: _typing.Literal["booklet", "sheet"] = "booklet",
        level: int | None = None,
        replay: int | None = None,
        show_dice: bool = False,
        style: _typing.Literal["ink", "blue"] = "ink",
        system: _typing.Literal["bx", "d20", "5e"] = "bx",
        view: _typing.Literal["gm", "player", "explored", "vtt"] = "gm",
        format: _typing.Literal["text", "md", "json", "html", "svg", "png", "uvtt", "csv", "lua"] | None = None,
    ) -> list[_pathlib.Path]:
        """Write a file in the format of its extension, with any that belong beside it, and
        return their paths.

        Args:
            cell_size: The pixels across a five-foot square, from 4 to 600. The default is 24,
                and 96 prints as an inch. In a region it is the pixels across a hex, and the
                default is 72.
            hide_doors: Leave the doors off a drawn map, for a game that draws its own.
            layout: How a site's web page is set out. A sheet prints each level on one page.
            level: Show only this level, counted from 1 at the top.
            replay: Make a region's web page a replay of its next so many days. The region
                itself does not move.
            show_dice: Print the dice behind each entry of the key.
            style: The look of a drawn map.
            system: The game whose stat lines, saves and checks the key uses.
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
    def carried(self) -> list[records.Content]:
        """The treasure and keys that the party has taken, oldest first."""

    @property
    @_forward.field
    def creatures(self) -> dict[str, records.Creature]:
        """The statistics of every creature that it names, by id."""

    @property
    @_forward.field
    def data(self) -> _typing.Any | None:
        """The game's own JSON, which is kept and never read."""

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
    def downfall(self) -> records.Downfall | None:
        """What closed a mine, where something in it shows that."""

    @property
    @_forward.field
    def entrances(self) -> list[records.Entrance]:
        """The ways in and out."""

    @property
    @_forward.field
    def errand(self) -> records.Errand | None:
        """The hook of a mine or cavern."""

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
    def goal(self) -> records.Goal | None:
        """The leader and the prize that a party goes down for."""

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
    def last_member(self) -> int:
        """The last id given to a creature."""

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
    def lore(self) -> records.Lore | None:
        """What its rooms remember of its past."""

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
    def rumours(self) -> list[records.Claim]:
        """What is said of it above ground."""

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
        """The groups that hold a dungeon's rooms, and those that once did."""

    @property
    @_forward.field
    def theme(self) -> str | None:
        """The theme that it was built or stocked by, such as "tomb"."""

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
    def set_door(
        self,
        door: int,
        state: _typing.Literal["open", "shut", "locked", "barred", "broken"],
    ) -> list[records.Event]:
        """Open, shut, lock, bar or break a door. It records what happened, and so asks for no
        key.

        Args:
            door: The door's id.
            state: How it stands from now on. A secret door that is opened or broken has been
                found.
        """

    @_forward.action
    def hurt(
        self,
        member: int,
        damage: int,
    ) -> list[records.Event]:
        """Wound one creature. At no hit points it dies, and leaves its corpse.

        Args:
            member: Its id, from its group's `members`.
            damage: The hit points that it loses. Even none wakes its group.
        """

    @_forward.action
    def heal(
        self,
        member: int,
        hp: int | None = None,
    ) -> list[records.Event]:
        """Give a wounded creature its hit points back.

        Args:
            member: Its id, from its group's `members`.
            hp: How many, in place of all that it has lost.
        """

    @_forward.action
    def place(
        self,
        member: int,
        level: int,
        x: int,
        y: int,
    ) -> list[records.Event]:
        """Put one creature on a cell, and wake its group. In another room it joins that room's
        entries.

        Args:
            member: Its id, from its group's `members`.
            level: The level's id.
            x: The column, from 0 at the left.
            y: The row, from 0 at the top.
        """

    @_forward.action
    def kill(
        self,
        room: int | str | None = None,
        *,
        content: int | None = None,
        count: int = 1,
        member: int | None = None,
    ) -> list[records.Event]:
        """Kill some of a room's monsters, or one by its id, leaving their corpses.

        Args:
            room: The room.
            content: The id of the group, where the room has more than one.
            count: How many die. They are taken from the end of the entry's hit points.
            member: The id of one creature, in place of a room.
        """

    @_forward.action
    def clear(
        self,
        *rooms: int | str,
        level: int | None = None,
    ) -> list[records.Event]:
        """Kill every monster in some rooms or on a level, leaving their corpses.

        Args:
            rooms: The rooms.
            level: A level's id, for every room on it that has monsters.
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
        count: int | None = None,
        item: int | str | None = None,
    ) -> list[records.Event]:
        """Take a room's loose treasure and keys, or a part of them, into the site's `carried`.

        Args:
            room: The room.
            content: The id of one treasure or key, in place of all. Only this takes what a
                creature holds.
            count: How many pieces of that item, in place of all.
            item: One of that treasure's `items`, by its name or by its number counted from 1.
        """

    @_forward.action
    def drop(
        self,
        content: int,
        room: int | str | None = None,
    ) -> list[records.Event]:
        """Put down a treasure or key that the party carries, or give it up for good.

        Args:
            content: Its id, which `carried` gives.
            room: The room where it is left. With none, it is spent, sold or lost.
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
    def interact(
        self,
        room: int | str,
        part: str | None = None,
        how: str | None = None,
        *,
        character: _abc.Mapping[str, object] | records.Record | None = None,
        count: int | None = None,
    ) -> list[records.Event]:
        """Make a choice at a room's special, or work a moving part such as the temple's winch.

        Args:
            room: The room.
            part: The name of the special or the part, where the room has more than one.
            how: What is done: one of a special's choices; open or shut; pick, capture or
                smash; take or use.
            character: Who steps on a platform: their `max_hp`, and any of `name`, `hp` and
                the six stats. Its keys are charisma, constitution, dead, dexterity, hp,
                intelligence, max_hp, mutations, name, spells, strength, tentacles, wisdom.
            count: How many fruit, creatures or relics, if more than one.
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
        """Move monsters, corpses, loose treasure or a key to another room.

        Args:
            room: The room that they are in.
            to: The room that they go to.
            content: The id of the entry, where the room has more than one.
            count: How many of its creatures, bodies or pieces, in place of all.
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
            count: How many of its creatures, bodies or pieces, in place of all.
        """

    @_forward.action
    def stock(
        self,
        *,
        depth: int | None = None,
        theme: str | None = None,
    ) -> list[records.Event]:
        """Fill the bare rooms as a dungeon's are, with groups, a goal, keys and wandering
        monsters. All that is written stays.

        Args:
            depth: The dungeon level to stock the first level as, from 1 to 100. The default
                is its own number.
            theme: A dungeon's theme, such as tomb. If the site has none it is rolled, and
                `plain` is the bare d20 procedure.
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
        data: _typing.Any | None = None,
        keep_clear: bool | None = None,
        name: str | None = None,
        note: str | None = None,
        shrine: bool | None = None,
        slime_pit: bool | None = None,
    ) -> list[records.Event]:
        """Rename a room, set its note or a game's data, or change how it takes part in
        restocking and spawning.

        Args:
            room: The room.
            data: The game's own JSON for this room, in place of what it had.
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
        data: _typing.Any | None = None,
        groups_act: bool | None = None,
        restock_as: _typing.Literal["quick", "small_lair", "small_dungeon", "tomb", "cursed_tomb", "large_dungeon", "megadungeon"] | None = None,
        roll_once: bool | None = None,
        spawn: _abc.Mapping[str, object] | records.Record | None = None,
    ) -> list[records.Event]:
        """Set how the site restocks, how its corpses breed, or a game's data. What is not given
        stays as it is.

        Args:
            data: The game's own JSON for the site, in place of what it had.
            groups_act: Whether a dungeon's groups raid, move, and guard the way in while the
                party is away.
            restock_as: The restocking rule, in place of the one that the site's size implies.
            roll_once: Make one roll on each return, in place of one for each full 30 days
                away.
            spawn: Changes to how corpses breed. Its keys are dark_folk, depth_step,
                hp_per_die, pile, raise_on, shrine_bonus, spawn_on.
        """

    @_forward.question
    def room(
        self,
        room: int | str,
    ) -> records.Room:
        """One room, with what it holds.

        Args:
            room: The room.
        """

    @_forward.question
    def door(
        self,
        door: int,
    ) -> records.Door:
        """One door.

        Args:
            door: The door's id.
        """

    @_forward.question
    def content(
        self,
        content: int,
    ) -> records.Content:
        """One entry, in a room or carried.

        Args:
            content: The entry's id.
        """

    @_forward.question
    def room_of(
        self,
        content: int,
    ) -> int | None:
        """The id of the room that an entry is in, unless it is carried or gone.

        Args:
            content: The entry's id.
        """

    @_forward.question
    def member(
        self,
        member: int,
    ) -> records.Member | None:
        """One creature, unless it is dead or gone.

        Args:
            member: Its id, from its group's `members`.
        """

    @_forward.question
    def members(
        self,
        level: int | None = None,
    ) -> list[records.Member]:
        """The living creatures, in order of id.

        Args:
            level: The id of one level, in place of all.
        """

    @_forward.question
    def stairs(
        self,
        level: int,
        x: int,
        y: int,
    ) -> records.Landing | None:
        """Where the stairs on a cell lead, if it has any that stay within the site.

        Args:
            level: The level's id.
            x: The column, from 0 at the left.
            y: The row, from 0 at the top.
        """

    @_forward.question
    def grid(
        self,
        level: int,
    ) -> records.Grid:
        """A level as flat arrays: each cell's flags, room and door.

        Args:
            level: The level's id.
        """

    @_forward.cells
    def visible(
        self,
        level: int,
        x: int,
        y: int,
        *,
        radius: int | None = None,
    ) -> list[tuple[int, int]]:
        """The cells that can be seen from one, row by row, with the walls and doors that end the
        view. If one open cell sees another, then that sees it too.

        Args:
            level: The level's id.
            x: The column, from 0 at the left.
            y: The row, from 0 at the top.
            radius: How many cells the light reaches, if it has a limit.
        """

    @_forward.cells
    def path(
        self,
        level: int,
        start: tuple[int, int],
        goal: tuple[int, int],
        *,
        avoid: _abc.Iterable[tuple[int, int]] | None = None,
        diagonal: bool = False,
        doors: _typing.Literal["open", "unlocked", "all"] = "open",
        limit: int | None = None,
    ) -> list[tuple[int, int]]:
        """The cells of a shortest way on one level, with both its ends. It is empty if there is
        no way.

        Args:
            level: The level's id.
            start: The first cell.
            goal: The last cell.
            avoid: Cells that it must keep off, such as those where others stand. The goal is
                never one.
            diagonal: Whether it may step diagonally, which counts as a step and a half and
                never cuts a corner.
            doors: Which doors it may pass. It never passes rubble, furniture or an unfound
                secret door.
            limit: The most steps that it may take, which bounds the search.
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
    def columns(
        self,
        of: _typing.Literal["rooms", "doors", "contents", "members", "history"],
    ) -> dict[str, list[_typing.Any]]:
        """A site's records as flat columns of equal length, which a data frame takes.

        Args:
            of: The records.
        """

    @_forward.question
    def graph(
        self,
        level: int | None = None,
    ) -> dict[str, _typing.Any]:
        """Rooms, corridors and the ways between them, as node-link data that networkx loads.

        Args:
            level: The level's id. The default is every level, with the stairs between them.
        """

    @_forward.question
    def briefing(
        self,
    ) -> records.Briefing:
        """Tell the game master what changed while the party was last away, and why, in at most
        twelve lines.
        """

    @_forward.question
    def recap(
        self,
        party: int | None = None,
    ) -> records.Recap:
        """Tell the players what they did on their last visit, with no secret in it.

        Args:
            party: The number of people who share. Usually it is the party that last entered a
                room.
        """

    @_forward.question
    def totals(
        self,
    ) -> records.Totals:
        """Add up the living monsters and the treasure."""


class Region(Document, kind="region"):
    """A countryside of rival settlements. It holds its whole state, and that of its sites."""

    @property
    @_forward.field
    def assumptions(self) -> list[str]:
        """What an import had to assume, one sentence each."""

    @property
    @_forward.field
    def battles(self) -> list[records.Battle]:
        """The fights of the last 30 days that cost lives."""

    @property
    @_forward.field
    def chronicle(self) -> list[records.Event]:
        """The events that matter, oldest first."""

    @property
    @_forward.field
    def day(self) -> int:
        """The days that have passed since it was made."""

    @property
    @_forward.field
    def factions(self) -> list[records.Faction]:
        """Every faction that there has been, in order of id."""

    @property
    @_forward.field
    def format(self) -> _typing.Literal["underdelve.site", "underdelve.region", "underdelve.cat"]:
        """Always `"underdelve.region"`."""

    @property
    @_forward.field
    def groups(self) -> list[records.Group]:
        """The groups in the field, in order of id."""

    @property
    @_forward.field
    def height(self) -> int:
        """The number of rows."""

    @property
    @_forward.field
    def hexes(self) -> list[str]:
        """The terrain, as one string for each row and one letter for each hex. A space is off
        the map.
        """

    @property
    @_forward.field
    def landmarks(self) -> list[records.Landmark]:
        """The words and labels of an imported map, in order of hex."""

    @property
    @_forward.field
    def last_group(self) -> int:
        """The last id given to a group."""

    @property
    @_forward.field
    def last_site(self) -> int:
        """The last id given to a site."""

    @property
    @_forward.field
    def last_village(self) -> int:
        """The last id given to a village, so that none is reused."""

    @property
    @_forward.field
    def lines(self) -> list[records.Line]:
        """Its rivers, roads and other lines."""

    @property
    @_forward.field
    def months(self) -> list[records.Census]:
        """Each faction's totals at the start and on every 30th day."""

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
    def origin(self) -> tuple[int, int]:
        """The hex at the top left."""

    @property
    @_forward.field
    def party(self) -> records.Party:
        """The players' characters."""

    @property
    @_forward.field
    def preset(self) -> _typing.Literal["standard", "literal", "long_campaign"]:
        """The rules that it lives by."""

    @property
    @_forward.field
    def relations(self) -> list[records.Relation2]:
        """How the factions that have met stand with each other."""

    @property
    @_forward.field
    def revision(self) -> int:
        """The revision of the generator that made it."""

    @property
    @_forward.field
    def ruins(self) -> list[records.Ruin]:
        """Where villages once stood."""

    @property
    @_forward.field
    def seed(self) -> str:
        """The seed that makes it again."""

    @property
    @_forward.field
    def sites(self) -> list[records.PlacedSite]:
        """Its mines, caverns, dungeons and temples, in order of id."""

    @property
    @_forward.field
    def spacing(self) -> int:
        """The fewest hexes from a new colony to any village."""

    @property
    @_forward.field
    def tables(self) -> dict[str, _typing.Any] | None:
        """The changes to the built-in tables that it was made with."""

    @property
    @_forward.field
    def version(self) -> int:
        """The version of the save format."""

    @property
    @_forward.field
    def villages(self) -> list[records.Village]:
        """Its villages, in order of id."""

    @property
    @_forward.field
    def wars(self) -> list[records.War]:
        """Its wars, past and present, in the order that they began."""

    @property
    @_forward.field
    def width(self) -> int:
        """The number of columns."""

    @_forward.action
    def advance(
        self,
        days: int = 1,
        *,
        report: _typing.Literal["news", "changes", "all"] = "changes",
    ) -> list[records.Event]:
        """Let days pass in the countryside, and in the sites below it.

        Args:
            days: The number of days, from 1 to 36,500.
            report: Which events to give back. The command line prints only the news unless
                told otherwise.
        """

    @_forward.action
    def travel(
        self,
        hex: str | _abc.Iterable[int] | None = None,
        days: int | None = None,
    ) -> list[records.Event]:
        """Take the party towards a hex. It stops early for a group, a village, a site or a
        battle.

        Args:
            hex: The hex to make for, such as 0304. With none, it goes on to where it was
                bound.
            days: The most days to spend, from 1 to 365.
        """

    @_forward.action
    def play(
        self,
        site: int | str,
        action: str,
        options: _abc.Mapping[str, _typing.Any] | None = None,
    ) -> list[records.Event]:
        """Play an action in one of the region's sites. Each midnight there is a day in the
        region.

        Args:
            site: The site's id or name.
            action: Any action on a site, such as enter, clear, wait or restock.
            options: That action's options by name, such as room=3,party=5.
        """

    @_forward.action
    def place_party(
        self,
        hex: str | _abc.Iterable[int],
    ) -> list[records.Event]:
        """Put the party on a hex at once, as if by boat or by magic.

        Args:
            hex: A land hex, such as 0304.
        """

    @_forward.action
    def chart(
        self,
        hex: str | _abc.Iterable[int],
        radius: int = 0,
        *,
        sites: bool = False,
    ) -> list[records.Event]:
        """Add some land to the players' map as it is today, as when they buy a chart.

        Args:
            hex: The hex in the middle, such as 0304.
            radius: How many hexes round it, from 0 to 1,000.
            sites: Show the sites there too.
        """

    @_forward.action
    def place_village(
        self,
        hex: str | _abc.Iterable[int],
        name: str | None = None,
        *,
        cavalry: int | None = None,
        faction: int | str | None = None,
        infantry: int | None = None,
    ) -> list[records.Event]:
        """Put a village on the map.

        Args:
            hex: A land hex with no village or site, such as 0304.
            name: Its name, in place of a seeded one.
            cavalry: Its cavalry chits, up to 1,000. The default is 2.
            faction: Its faction's id or name. With none, or with a new name, it starts a
                faction.
            infantry: Its infantry chits, up to 1,000. The default is 6.
        """

    @_forward.action
    def edit_village(
        self,
        village: int | str,
        *,
        cavalry: int | None = None,
        faction: int | str | None = None,
        infantry: int | None = None,
        name: str | None = None,
    ) -> list[records.Event]:
        """Change a village's name, faction or chits.

        Args:
            village: The village's id or name.
            cavalry: Its cavalry chits at home, up to 1,000.
            faction: The id or name of the faction that it and its groups join. A new name
                starts a faction.
            infantry: Its infantry chits at home, up to 1,000.
            name: Its new name.
        """

    @_forward.action
    def remove_village(
        self,
        village: int | str,
    ) -> list[records.Event]:
        """Take a village and its farmland off the map. Its groups look for another home.

        Args:
            village: The village's id or name.
        """

    @_forward.action
    def edit_faction(
        self,
        faction: int | str,
        name: str,
    ) -> list[records.Event]:
        """Rename a faction.

        Args:
            faction: The faction's id or name.
            name: Its new name, as it should stand within a sentence.
        """

    @_forward.action
    def relate(
        self,
        faction: int | str,
        other: int | str,
        standing: _typing.Literal["war", "hostile", "friendly", "alliance"] | None = None,
    ) -> list[records.Event]:
        """Set how two factions stand.

        Args:
            faction: One faction's id or name.
            other: The other's.
            standing: How they stand. With none, they are strangers again.
        """

    @_forward.action
    def place_site(
        self,
        hex: str | _abc.Iterable[int],
        kind: _typing.Literal["mine", "cavern", "temple", "imported", "dungeon"] | None = None,
        *,
        source: str | _os.PathLike[str] | _abc.Mapping[str, str] | None = None,
    ) -> list[records.Event]:
        """Put a site on the map: a saved one of your own, or a new one.

        Args:
            hex: A land hex with no village or site, such as 0304.
            kind: The kind of site to generate: a mine, cavern, dungeon or temple.
            source: The save of a site, in place of a generated one.
        """

    @_forward.action
    def remove_site(
        self,
        site: int | str,
    ) -> list[records.Event]:
        """Take a site off the map.

        Args:
            site: The site's id or name.
        """

    @_forward.question
    def hex(
        self,
        hex: str | _abc.Iterable[int] | None = None,
    ) -> records.HexKey:
        """The key to a hex: what is there, who holds it and what has happened.

        Args:
            hex: The hex, such as 0304. The default is the party's.
        """

    @_forward.question
    def rumours(
        self,
        hex: str | _abc.Iterable[int] | None = None,
    ) -> list[records.Rumour]:
        """What people at a hex have heard, true or not.

        Args:
            hex: The hex, such as 0304. The default is the party's.
        """

    @_forward.question
    def route(
        self,
        hex: str | _abc.Iterable[int],
    ) -> records.Route:
        """The party's quickest way to a hex, and how long it takes if nothing stops it.

        Args:
            hex: The hex, such as 0304.
        """

    @_forward.question
    def near(
        self,
        hex: str | _abc.Iterable[int],
        radius: int = 2,
    ) -> records.Nearby:
        """Say what is near a hex today: groups, villages, sites and recent news.

        Args:
            hex: The hex, such as 0304.
            radius: How many hexes to look out, from 0 to 20.
        """

    @_forward.question
    def terrain(
        self,
        hex: str | _abc.Iterable[int],
    ) -> _typing.Literal["water", "plain", "forest", "hills", "wooded_hills", "mountains", "swamp", "desert", "tundra", "jungle"]:
        """The terrain of a hex.

        Args:
            hex: The hex, such as 0304.
        """

    @_forward.question
    def history(
        self,
    ) -> dict[str, list[_typing.Any]]:
        """Each faction's totals on every 30th day, as columns that a data frame takes."""

    @_forward.question
    def site(
        self,
        site: int | str,
    ) -> Site:
        """A copy of one of the region's sites, as a save of its own.

        Args:
            site: The site's id or name.
        """


class Cat(Document, kind="cat"):
    """A magical cat and its companion. It holds its whole state, so a save never needs
    regenerating.
    """

    @property
    @_forward.field
    def ac(self) -> int:
        """Its descending armour class. The ascending one is 19 minus this."""

    @property
    @_forward.field
    def actions(self) -> int:
        """How many actions it has had, which keys the dice of the next."""

    @property
    @_forward.field
    def attacks(self) -> str | None:
        """Its attacks and their damage, if it has any."""

    @property
    @_forward.field
    def benefits(self) -> records.Benefits | None:
        """What its companion gains, in figures. Present only while they are bonded."""

    @property
    @_forward.field
    def bond(self) -> _typing.Literal["courting", "bonded", "gone", "dead"]:
        """How it stands with its companion."""

    @property
    @_forward.field
    def changes(self) -> int | None:
        """The changes of shape left: today for a battle cat, and before it needs a soul for a
        caitshee.
        """

    @property
    @_forward.field
    def coat(self) -> str:
        """The colour and pattern of its fur."""

    @property
    @_forward.field
    def companion(self) -> records.Companion:
        """The character whom it has chosen."""

    @property
    @_forward.field
    def day(self) -> int:
        """The day, from 1 when the two met."""

    @property
    @_forward.field
    def days_of_care(self) -> int:
        """The days of care in a row that it has had towards that."""

    @property
    @_forward.field
    def days_to_bond(self) -> int:
        """The days of care in a row that win it over."""

    @property
    @_forward.field
    def description(self) -> str:
        """Its looks and habits, in a paragraph."""

    @property
    @_forward.field
    def eyes(self) -> str:
        """The colour of its eyes."""

    @property
    @_forward.field
    def fixed_save(self) -> int | None:
        """What it needs on a d20 for every save, where that is fixed."""

    @property
    @_forward.field
    def form(self) -> _typing.Literal["cat", "tiger", "elf"]:
        """The shape that it is in."""

    @property
    @_forward.field
    def format(self) -> _typing.Literal["underdelve.site", "underdelve.region", "underdelve.cat"]:
        """Always `"underdelve.cat"`."""

    @property
    @_forward.field
    def gifts(self) -> list[records.Trait]:
        """What a bond with it gives, in words."""

    @property
    @_forward.field
    def hit_dice(self) -> int | None:
        """The hit dice that it attacks with."""

    @property
    @_forward.field
    def hp(self) -> int:
        """Its hit points now."""

    @property
    @_forward.field
    def infravision(self) -> int:
        """The feet that it sees in the dark."""

    @property
    @_forward.field
    def kind(self) -> _typing.Literal["alley", "battle", "caitshee", "nine_lives", "chatty", "lionheart", "lucky", "spellcat", "wild"]:
        """Its kind."""

    @property
    @_forward.field
    def languages(self) -> list[str]:
        """What it speaks. Its companion understands it in any case."""

    @property
    @_forward.field
    def licked(self) -> list[str]:
        """Whose wounds it has licked today."""

    @property
    @_forward.field
    def lives(self) -> int | None:
        """The lives that a cat-o'-nine-lives has left."""

    @property
    @_forward.field
    def max_hp(self) -> int:
        """Its maximum hit points in this shape."""

    @property
    @_forward.field
    def name(self) -> str:
        """Its name."""

    @property
    @_forward.field
    def powers(self) -> list[records.Trait]:
        """What it can do, in words."""

    @property
    @_forward.field
    def revision(self) -> int:
        """The revision of the generator that made it."""

    @property
    @_forward.field
    def rolls(self) -> list[records.Roll]:
        """The rolls that made it."""

    @property
    @_forward.field
    def save_level(self) -> int | None:
        """It saves as its companion would at this level."""

    @property
    @_forward.field
    def seed(self) -> str:
        """The seed that makes it again."""

    @property
    @_forward.field
    def sending(self) -> records.Sending | None:
        """The assassin that hunts a companion who betrayed it."""

    @property
    @_forward.field
    def sex(self) -> _typing.Literal["female", "male"]:
        """Its sex."""

    @property
    @_forward.field
    def slept(self) -> bool:
        """Whether a spellcat slept all last night on its companion's head."""

    @property
    @_forward.field
    def spells(self) -> list[records.Spell]:
        """A caitshee's spells."""

    @property
    @_forward.field
    def tables(self) -> dict[str, _typing.Any] | None:
        """The changes to the built-in tables that it was made with, and plays by."""

    @property
    @_forward.field
    def version(self) -> int:
        """The version of the save format."""

    @_forward.action
    def care(
        self,
        days: int = 1,
    ) -> list[records.Event]:
        """Spend days feeding, guarding and playing with the cat. Enough in a row make the bond.

        Args:
            days: Days.
        """

    @_forward.action
    def wait(
        self,
        *,
        days: int = 1,
    ) -> list[records.Event]:
        """Let days pass. Daily powers come back, and a cat not yet won forgets the care that it
        had.

        Args:
            days: Days.
        """

    @_forward.action
    def set_level(
        self,
        level: int,
        *,
        max_hp: int | None = None,
    ) -> list[records.Event]:
        """Record the companion's new level. The cat's hit points, saves and spells follow it.

        Args:
            level: The level, from 1 to 100.
            max_hp: The companion's new maximum hit points, with the one that the cat gives.
        """

    @_forward.action
    def hurt(
        self,
        damage: int,
    ) -> list[records.Event]:
        """Take hit points from the cat. At 0 it dies.

        Args:
            damage: The hit points lost.
        """

    @_forward.action
    def heal(
        self,
        hp: int | None = None,
    ) -> list[records.Event]:
        """Give hit points back to the cat.

        Args:
            hp: The hit points regained. The default is all of them.
        """

    @_forward.action
    def transform(
        self,
    ) -> list[records.Event]:
        """Change a battle cat or a caitshee into its other shape, or back."""

    @_forward.action
    def steal_soul(
        self,
    ) -> list[records.Event]:
        """Have a caitshee pass over an unburied human corpse. That restores its changes of
        shape.
        """

    @_forward.action
    def lick(
        self,
        who: str | None = None,
    ) -> list[records.Event]:
        """Have a cat-o'-nine-lives lick someone's wounds. It works once a day for each of them.

        Args:
            who: Their name. The default is the companion.
        """

    @_forward.action
    def revive(
        self,
    ) -> list[records.Event]:
        """Spend a life of a cat-o'-nine-lives on its companion, who is at 0 hit points."""

    @_forward.action
    def sleep(
        self,
    ) -> list[records.Event]:
        """Pass a night with a spellcat on its companion's head, for extra spells the next day."""

    @_forward.action
    def die(
        self,
    ) -> list[records.Event]:
        """Record the cat's death. It costs the companion hit points, but another cat may come."""

    @_forward.action
    def drive_away(
        self,
    ) -> list[records.Event]:
        """Send the cat away for good. It costs the companion hit points, but another cat may
        come.
        """

    @_forward.action
    def betray(
        self,
        *,
        killed: bool = False,
    ) -> list[records.Event]:
        """Be rid of the cat by cruelty, so as to get another. None will come, and a Sending may.

        Args:
            killed: Have it killed.
        """

    @_forward.action
    def sending_attack(
        self,
        save: int,
    ) -> list[records.Event]:
        """Have the Sending come upon the sleeping betrayer. It drains a level for each failed
        save.

        Args:
            save: What they need on a d20 to save against death.
        """


@_forward.request
def mine(
    seed: int | str | None = None,
    *,
    larger: bool = False,
    name: str | None = None,
    ore: str | None = None,
    revision: int = 2,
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
        revision: The revision of the generator. Pin it to get an error, and not another
            result, once it changes.
        rolls_per_room: How often the content table is rolled for each room, from 1 to 8.
        sentient: One kind of cave dweller in six, lesser or greater, can think and speak.
        skin_wearers: One lesser kind in six turns out to be people who wear its skin.
            Adds a hidden hamlet.
        tables: Your own tables, creatures and odds, over the built-in ones.
        troglodytes: One lesser kind in six is replaced by a people in its likeness. Adds
            a hidden village.
        tunnels: The number of tunnels, from 2 to 4, in place of a roll. More tunnels also
            mean more caves.
    """


@_forward.request
def cavern(
    seed: int | str | None = None,
    *,
    larger: bool = False,
    name: str | None = None,
    revision: int = 2,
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
        revision: The revision of the generator. Pin it to get an error, and not another
            result, once it changes.
        rolls_per_room: How often the content table is rolled for each room, from 1 to 8.
        sentient: One kind of cave dweller in six, lesser or greater, can think and speak.
        skin_wearers: One lesser kind in six turns out to be people who wear its skin.
            Adds a hidden hamlet.
        tables: Your own tables, creatures and odds, over the built-in ones.
        troglodytes: One lesser kind in six is replaced by a people in its likeness. Adds
            a hidden village.
        tunnels: The number of tunnels, from 2 to 4, in place of a roll. More tunnels also
            mean more caves.
    """


@_forward.request
def import_site(
    source: str | _os.PathLike[str] | _abc.Mapping[str, str] | _abc.Sequence[_abc.Sequence[object]],
    seed: int | str | None = None,
    *,
    floor: str | int | None = None,
    name: str | None = None,
    restock_as: _typing.Literal["quick", "small_lair", "small_dungeon", "tomb", "cursed_tomb", "large_dungeon", "megadungeon"] | None = None,
    revision: int = 2,
    stock: bool = False,
    tables: _tables.Given | None = None,
) -> Site:
    """Read your own dungeon: a key as a table or prose, a TOML site, or a map from Watabou,
    donjon or a bare grid.

    Args:
        source: The file, or from a program the rows of a grid.
        seed: Any text or whole number. The same seed gives the same result.
        floor: In a bare grid, the values that are floor, such as `0` or `.~`. Usually
            they are plain to see.
        name: A name for the site, in place of the file's.
        restock_as: The restocking rule, in place of the one that the site's size implies.
        revision: The revision of the generator. Pin it to get an error, and not another
            result, once it changes.
        stock: Fill the bare rooms as a dungeon's are. For a depth or a theme, use the
            action `stock` instead.
        tables: Your own tables, creatures and odds, over the built-in ones.
    """


@_forward.request
def temple(
    seed: int | str | None = None,
    *,
    hook: str | None = None,
    platform: str | None = None,
    revision: int = 1,
    tables: _tables.Given | None = None,
) -> Site:
    """Make the Temple of Death: thirteen fixed rooms, with moving parts to interact with.

    Args:
        seed: Any text or whole number. The same seed gives the same result.
        hook: Why the party has come, which is added to the overview.
        platform: The id of the table that the platform rolls on, in place of the mutation
            table.
        revision: The revision of the generator. Pin it to get an error, and not another
            result, once it changes.
        tables: Your own tables, creatures and odds, over the built-in ones.
    """


@_forward.request
def region(
    seed: int | str | None = None,
    *,
    height: int | None = None,
    map: str | _os.PathLike[str] | _abc.Mapping[str, str] | None = None,
    name: str | None = None,
    preset: _typing.Literal["standard", "literal", "long_campaign"] = "standard",
    revision: int = 2,
    sites: int = 0,
    spacing: int | None = None,
    tables: _tables.Given | None = None,
    villages: int | None = None,
    width: int | None = None,
) -> Region:
    """Generate a hex countryside of rival villages, or settle your own map.

    Args:
        seed: Any text or whole number. The same seed gives the same result.
        height: The number of rows, from 3 to 500. The default is 20.
        map: Your own map in Text Mapper's format, in place of a generated one.
        name: A name for the region, in place of a seeded one.
        preset: The rules that the villages live by.
        revision: The revision of the generator. Pin it to get an error, and not another
            result, once it changes.
        sites: The mines, dungeons, caverns and temples to add, up to 100.
        spacing: The fewest hexes from a new village to any other, from 1 to 10, in place
            of the preset's.
        tables: Your own tables, for its names and its sites.
        villages: The villages to add, each a faction of its own. The default is one for
            every 66 hexes, or none if the map has its own.
        width: The number of columns, from 3 to 500. The default is 20.
    """


@_forward.request
def cat(
    seed: int | str | None = None,
    *,
    ancestry: _typing.Literal["human", "elf", "half_elf", "fey", "dwarf", "halfling", "other"] | None = None,
    bonded: bool = False,
    character_class: _typing.Literal["fighter", "thief", "cleric", "druid", "magic_user", "caster", "other"] | None = None,
    companion: _abc.Mapping[str, object] | records.Record | None = None,
    kind: _typing.Literal["alley", "battle", "caitshee", "nine_lives", "chatty", "lionheart", "lucky", "spellcat", "wild"] | None = None,
    level: int | None = None,
    max_hp: int | None = None,
    name: str | None = None,
    revision: int = 2,
    tables: _tables.Given | None = None,
) -> Cat:
    """Make a magical cat, which comes to a character and can be won as a companion.

    Args:
        seed: Any text or whole number. The same seed gives the same result.
        ancestry: The character's ancestry, which sways the kind.
        bonded: Start with the bond already made.
        character_class: The character's class, which sways the kind.
        companion: The whole character, such as the `companion` of an earlier cat. The
            options above override it. Its keys are ancestry, banned, character_class,
            has_cat, hp_lost, level, max_hp, name, sex.
        kind: Its kind, in place of one that suits the character.
        level: The character's level, from 1 to 100. The default is 1.
        max_hp: The character's maximum hit points, for the cat to keep track of.
        name: A name for the cat, in place of a seeded one.
        revision: The revision of the generator. Pin it to get an error, and not another
            result, once it changes.
        tables: Your own tables, creatures and odds, over the built-in ones.
    """


@_forward.request
def mutation(
    seed: int | str | None = None,
    *,
    character: _abc.Mapping[str, object] | records.Record | None = None,
    revision: int = 1,
    tables: _tables.Given | None = None,
) -> records.Mutation:
    """Roll a mutation, and apply it to a character if one is given.

    Args:
        seed: Any text or whole number. The same seed gives the same result.
        character: Who mutates: their `max_hp`, and any of `name`, `hp` and the six stats
            by their full names. Its keys are charisma, constitution, dead, dexterity, hp,
            intelligence, max_hp, mutations, name, spells, strength, tentacles, wisdom.
        revision: The revision of the generator. Pin it to get an error, and not another
            result, once it changes.
        tables: Your own tables, creatures and odds, over the built-in ones.
    """


@_forward.request
def spawn(
    corpses: _abc.Iterable[_abc.Mapping[str, object] | records.Record] | None = None,
    seed: int | str | None = None,
    *,
    depth: int = 1,
    revision: int = 2,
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
        revision: The revision of the generator. Pin it to get an error, and not another
            result, once it changes.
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
    prefabs: _abc.Iterable[str | _os.PathLike[str] | _abc.Mapping[str, str]] | None = None,
    revision: int = 2,
    rooms: int = 20,
    stock: bool = True,
    tables: _tables.Given | None = None,
    territories: bool = True,
    theme: str | None = None,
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
        prefabs: Hand-made rooms in TOML files. The first is set into the first level, the
            next into the second, and so on round.
        revision: The revision of the generator. Pin it to get an error, and not another
            result, once it changes.
        rooms: The exact number of rooms on each level, from 1 to 2,000.
        stock: Fill the rooms. Without it there is only the map and its doors, with the
            same walls.
        tables: Your own tables, creatures and odds, over the built-in ones.
        territories: Move the rolled encounters so that like creatures hold neighbouring
            rooms.
        theme: Who built it: tomb, temple, stronghold, prison, laboratory, sewer, library,
            palace or a theme of your own. It is rolled if not given, and `plain` is the
            bare d20 procedure.
        width: The exact number of columns, from 12 to 1,000. It needs `height`.
    """


@_forward.request
def treasure(
    level: int = 1,
    seed: int | str | None = None,
    *,
    revision: int = 2,
    tables: _tables.Given | None = None,
) -> records.Treasure:
    """Roll one treasure of coins, gems, art, gear and magic for a dungeon level.

    Args:
        level: The dungeon level, from 1 to 20.
        seed: Any text or whole number. The same seed gives the same result.
        revision: The revision of the generator. Pin it to get an error, and not another
            result, once it changes.
        tables: Your own tables, creatures and odds, over the built-in ones.
    """


@_forward.request
def table(
    table: str | _os.PathLike[str] | _abc.Mapping[str, str] | None = None,
    seed: int | str | None = None,
    *,
    modifier: int = 0,
    name: str | None = None,
    roll: int | None = None,
    tables: _tables.Given | None = None,
    times: int = 1,
    unique: bool = False,
) -> records.TableRolls:
    """Roll on a table of your own, or on a built-in one.

    Args:
        table: A page of Markdown or HTML, a spreadsheet, list, Foundry roll table or TOML
            file.
        seed: Any text or whole number. The same seed gives the same result.
        modifier: Added to each roll. A total past either end of the table gives the row
            at that end.
        name: The table's id or heading. The default is the first table in the file.
        roll: A total that you rolled yourself, whose row is looked up.
        tables: Your own tables, creatures and odds, over the built-in ones.
        times: How many results to roll.
        unique: Draw without repeats, so that no row or result comes twice.
    """


@_forward.roll
def roll(
    dice: str,
    seed: int | str | None = None,
) -> records.DiceRoll:
    """Roll dice, such as 3d6+2, 2d4 x 1,000, d% or 4d6kh3.

    Args:
        dice: The dice to roll.
        seed: Any text or whole number. The same seed gives the same result.
    """


@_forward.survey
def survey(
    kind: _typing.Literal["mine", "cavern", "dungeon", "region"],
    n: int = 1000,
    seed: int | str | None = None,
    *,
    by: _typing.Literal["level"] | None = None,
    days: int | None = None,
    every: int | None = None,
    play: _abc.Iterable[_abc.Mapping[str, _typing.Any]] | None = None,
    progress: bool | None = None,
    start: int = 0,
    tables: _tables.Given | None = None,
    threads: int | None = None,
    larger: bool = False,
    name: str | None = None,
    ore: str | None = None,
    revision: int = 2,
    rolls_per_room: int = 2,
    sentient: bool = False,
    skin_wearers: bool = False,
    troglodytes: bool = False,
    tunnels: int | None = None,
    height: int | None = None,
    map: str | _os.PathLike[str] | _abc.Mapping[str, str] | None = None,
    preset: _typing.Literal["standard", "literal", "long_campaign"] = "standard",
    sites: int = 0,
    spacing: int | None = None,
    villages: int | None = None,
    width: int | None = None,
    depth: int = 1,
    entrance: tuple[int, int] | None = None,
    levels: int = 3,
    loops: int | None = None,
    open_bottom: bool = False,
    prefabs: _abc.Iterable[str | _os.PathLike[str] | _abc.Mapping[str, str]] | None = None,
    rooms: int = 20,
    stock: bool = True,
    territories: bool = True,
    theme: str | None = None,
) -> records.Survey:
    """Roll many sites or regions, and give rows of figures. It also takes that generator's
    options.

    Args:
        kind: The generator.
        n: The number of seeds. Each gives one row, or one for each day and level.
        seed: Any text or whole number. The same seed gives the same rows.
        by: Gives a row for each level, in place of each site.
        days: The days to let pass after that. Rows start at day 0.
        every: The days in each step, which is a site's restock or a region's advance. The
            default is all.
        play: Actions to play before counting, each with its name as `op`, such as
            op=clear,level=1.
        progress: Whether Python and the command show progress. The default is to, in a
            terminal or notebook.
        start: The index of the first seed, for splitting a survey into parts.
        tables: Your own tables, creatures and odds, over the built-in ones.
        threads: How many threads Python and the command use. The default is one for each
            core.
        larger: Lay the top level out as a mine, but make it of caves.
        name: A name for the site, in place of a seeded one.
        ore: What the mine was dug for, such as "iron", in place of a roll. It changes no
            value.
        revision: The revision of the generator. Pin it to get an error, and not another
            result, once it changes.
        rolls_per_room: How often the content table is rolled for each room, from 1 to 8.
        sentient: One kind of cave dweller in six, lesser or greater, can think and speak.
        skin_wearers: One lesser kind in six turns out to be people who wear its skin.
            Adds a hidden hamlet.
        troglodytes: One lesser kind in six is replaced by a people in its likeness. Adds
            a hidden village.
        tunnels: The number of tunnels, from 2 to 4, in place of a roll. More tunnels also
            mean more caves.
        height: The number of rows, from 3 to 500. The default is 20.
        map: Your own map in Text Mapper's format, in place of a generated one.
        preset: The rules that the villages live by.
        sites: The mines, dungeons, caverns and temples to add, up to 100.
        spacing: The fewest hexes from a new village to any other, from 1 to 10, in place
            of the preset's.
        villages: The villages to add, each a faction of its own. The default is one for
            every 66 hexes, or none if the map has its own.
        width: The number of columns, from 3 to 500. The default is 20.
        depth: The depth of the first level, from 1 to 100. It sets monsters, traps, locks
            and treasure.
        entrance: The cell of the stairs into the first level, as [x, y].
        levels: The number of levels, from 1 to 20.
        loops: The loops to add to each level, as far as they fit, beyond those that its
            corridors make by themselves. The default is one for every seven rooms,
            rounded up.
        open_bottom: Give the last level one open stair down, whose cell is the next
            level's `entrance`.
        prefabs: Hand-made rooms in TOML files. The first is set into the first level, the
            next into the second, and so on round.
        rooms: The exact number of rooms on each level, from 1 to 2,000.
        stock: Fill the rooms. Without it there is only the map and its doors, with the
            same walls.
        territories: Move the rolled encounters so that like creatures hold neighbouring
            rooms.
        theme: Who built it: tomb, temple, stronghold, prison, laboratory, sewer, library,
            palace or a theme of your own. It is rolled if not given, and `plain` is the
            bare d20 procedure.
    """
