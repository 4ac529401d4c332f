# Written by `cargo xtask generate` from the core's schemas. Do not edit.
"""The parts of documents, and the results of operations."""

from __future__ import annotations

import dataclasses as _dataclasses
import typing as _typing

from ._values import DiceRoll as DiceRoll
from ._values import Record as Record


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Content(Record):
    """One thing in a room: scenery, a trap, a group of monsters, a treasure or a way out.

    Attributes:
        cells: Where it is. Monsters have one cell each, in the order of `hp`.
        count: The number of monsters or of pieces of treasure.
        creature: The monsters' id in the site's `creatures`.
        damage: A trap's damage dice.
        dig_turns: The ten-minute turns that free a treasure from the rock. Loose treasure
            has none.
        effect: What a trap does besides damage.
        encumbrance: The number of encumbering items that a treasure counts as.
        hp: Each monster's hit points.
        id: Its id.
        items: The pieces of a treasure.
        kind: What sort of thing it is.
        lethal: Whether blackdamp kills.
        man_hours: The hours that one worker needs to clear a collapse.
        prey: The kind that the monsters are eating. Its remains breed nothing.
        rolls: The dice that made it.
        row: The table row that made it.
        save: The saving throw that a trap allows.
        shape: How it shaped the map. Such an entry outlasts a reroll.
        sprung: Whether a trap has gone off. Traps do not reset.
        symbol: How it is drawn.
        text: Its sentences in the key.
        to_room: The room that a falling floor drops into.
        value_cp: The total worth of its priced pieces, in copper.
    """

    cells: list[tuple[int, int]] = _dataclasses.field(default_factory=list)
    count: int | None = None
    creature: str | None = None
    damage: str | None = None
    dig_turns: int | None = None
    effect: _typing.Literal["collapse", "fall", "blackdamp"] | None = None
    encumbrance: int | None = None
    hp: list[int] = _dataclasses.field(default_factory=list)
    id: int
    items: list[Item] = _dataclasses.field(default_factory=list)
    kind: _typing.Literal["scenery", "trap", "monster", "treasure", "exit", "corpse"]
    lethal: bool = False
    man_hours: int | None = None
    prey: str | None = None
    rolls: list[Roll] = _dataclasses.field(default_factory=list)
    row: str | None = None
    save: str | None = None
    shape: _typing.Literal["pool", "waterfall", "squeeze", "winding", "fall", "exit"] | None = None
    sprung: bool = False
    symbol: _typing.Literal["props", "timbers", "cracks", "barrow", "lantern", "hollow", "ladder", "rubble", "rails", "ore", "gems", "fossil", "stalagmites", "low_roof", "waterfall", "puddle", "hut", "hearth", "cliff", "slope", "pit", "lava", "platform", "window", "statue", "altar", "pillar", "coffin", "bones", "tree", "painting", "winch", "eggs", "tools", "candle", "stairs", "slime_pit"] | None = None
    text: str
    to_room: int | None = None
    value_cp: int | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Creature(Record):
    """A kind of creature.

    Attributes:
        ac: Its descending armour class. The ascending one is 19 minus this.
        attacks: Its attacks and their damage.
        breeds: Whether its victims rise as more of its kind.
        hd: Its hit dice, such as `"3+1"` or `"1/2*"`.
        hp: Its hit points, where they are not rolled.
        intelligence: How well it thinks.
        large: Whether it is the size of an ogre or more.
        local: Whether it comes only where a table names it, never by a draw from the
            whole bestiary.
        morale: Its morale, from 2 to 12.
        movement: The feet that it moves in a turn.
        name: Its name in the singular, as in the middle of a sentence.
        order: Its rank among the things that corpses breed.
        plural: Its plural, where adding an ending does not give it.
        special: Its special abilities, in a sentence or two.
        undead: Whether it is undead.
        unliving: Whether it is undead or a construct, whose remains breed nothing.
    """

    ac: int
    attacks: str
    breeds: bool = False
    hd: str
    hp: int | None = None
    intelligence: _typing.Literal["mindless", "animal", "semi", "intelligent"]
    large: bool = False
    local: bool = False
    morale: int
    movement: int
    name: str
    order: _typing.Literal["slime", "vermin", "animal", "humanoid", "man", "monster", "monster*", "monster**", "monster***"]
    plural: str | None = None
    special: str | None = None
    undead: bool = False
    unliving: bool = False


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Door(Record):
    """A door in a room's wall.

    Attributes:
        at: Its `+` or `S` tile.
        found: Whether the party has found a secret door.
        id: Its id.
        level: The id of its level.
        lock: How it is fastened.
        material: What it is made of.
        rolls: The dice that made it.
        room: The room whose wall it is in.
        secret: Whether it is a secret door.
        side: The side of that room.
        text: How it is found or opened, in a sentence.
    """

    at: tuple[int, int]
    found: bool = False
    id: int
    level: int
    lock: _typing.Literal["unlocked", "barred", "locked"]
    material: _typing.Literal["rotting_wood", "heavy_wood", "stone", "metal"]
    rolls: list[Roll] = _dataclasses.field(default_factory=list)
    room: int
    secret: bool = False
    side: _typing.Literal["north", "east", "south", "west"]
    text: str = ""


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Entrance(Record):
    """A way between the surface and a room.

    Attributes:
        at: Its `<` tile.
        blocked: Whether rubble has closed it.
        kind: What sort of way it is.
        room: The room that it opens into.
    """

    at: tuple[int, int] | None = None
    blocked: bool = False
    kind: _typing.Literal["adit", "shaft", "mouth", "exit"]
    room: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Event(Record):
    """Something that happened, or a roll that came to nothing.

    Attributes:
        content: The entry that it made or changed.
        details: Its figures and ids by name, such as `count` or `damage`. Each kind has
            its own.
        kind: What sort of thing happened, such as `"trap"` or `"moved_in"`. Later
            versions add kinds.
        rolls: The dice behind it.
        room: The room where it happened.
        seconds: When it happened, in a site's or a cat's game time.
        text: What happened, in a sentence.
    """

    content: int | None = None
    details: dict[str, _typing.Any] = _dataclasses.field(default_factory=dict)
    kind: str
    rolls: list[Roll] = _dataclasses.field(default_factory=list)
    room: int | None = None
    seconds: int | None = None
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Feature(Record):
    """Something laid over the tiles, such as rails or rubble.

    Attributes:
        blocks: Whether it stops anyone from walking there.
        cells: The cells that it covers.
        id: Its id.
        kind: What it is.
        level: The id of its level.
    """

    blocks: bool = False
    cells: list[tuple[int, int]]
    id: int
    kind: _typing.Literal["props", "timbers", "cracks", "barrow", "lantern", "hollow", "ladder", "rubble", "rails", "ore", "gems", "fossil", "stalagmites", "low_roof", "waterfall", "puddle", "hut", "hearth", "cliff", "slope", "pit", "lava", "platform", "window", "statue", "altar", "pillar", "coffin", "bones", "tree", "painting", "winch", "eggs", "tools", "candle", "stairs", "slime_pit"]
    level: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Inhabitant(Record):
    """One of the six kinds that a cavern complex rolls for itself.

    Attributes:
        creature: Its id in the site's `creatures`.
        multiply: What that number is multiplied by.
        number: The dice for the number met.
        rolls: The rolls that chose it.
        row: The row that gives its number and its descriptions.
        slot: Its place in the cavern tables.
        strain: How it differs from the plain creature of its row.
    """

    creature: str
    multiply: int
    number: str
    rolls: list[Roll]
    row: str
    slot: _typing.Literal["lesser_1", "lesser_2", "lesser_3", "greater_1", "greater_2", "terrible"]
    strain: _typing.Literal["sentient", "skin_wearer", "troglodyte"] | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Item(Record):
    """One piece of a treasure, or several that are alike.

    Attributes:
        coin: The denomination, when they are coins.
        count: How many there are.
        name: Its name in the singular.
        value_cp: Their total worth in copper. An item with no listed price has none.
    """

    coin: _typing.Literal["cp", "sp", "gp", "pp"] | None = None
    count: int
    name: str
    value_cp: int | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Level(Record):
    """One floor of a site.

    Attributes:
        height: The number of rows.
        id: Its id, which is its depth counted from 1.
        name: Its name.
        tiles: One string a row and one character a cell. Tiles never change.
        walls: How its walls were made.
        width: The number of columns. A level with no map has none.
    """

    height: int = 0
    id: int
    name: str
    tiles: list[str] = _dataclasses.field(default_factory=list)
    walls: _typing.Literal["natural", "dug", "worked"] | None = None
    width: int = 0


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Link(Record):
    """A way between two rooms. One between levels runs from the upper room to the lower.

    Attributes:
        blocked: Whether rubble has closed it.
        from_: The room at one end.
        from_at: Where it leaves `from`: on a level the passage cell beside the room, else
            a room cell.
        id: Its id.
        kind: What sort of way it is.
        to: The room at the other.
        to_at: Where it reaches `to`, likewise.
    """

    blocked: bool = False
    from_: int
    from_at: tuple[int, int] | None = None
    id: int
    kind: _typing.Literal["passage", "side_path", "secret", "window", "stairs", "descent", "fall"]
    to: int
    to_at: tuple[int, int] | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Roll(Record):
    """One roll behind an entry or an event.

    Attributes:
        dice: The dice.
        purpose: What the roll decided, when it was not on a table.
        result: Their total.
        table: The table that was rolled on.
    """

    dice: str
    purpose: str | None = None
    result: int
    table: str | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Room(Record):
    """A keyed place on a level.

    Attributes:
        at: A cell near its middle. The room is the side-connected patch of room tiles
            round it.
        bounds: The smallest rectangle that holds it.
        changed: Whether something moved in, grew or rose here while the party was last
            away.
        contents: What it holds.
        entered: Whether the party has been here.
        id: Its id.
        kind: What sort of room it is.
        label: What the map shows.
        level: The id of its level.
        name: Its title in the key.
        note: The game master's own note.
        rolls: The rolls that made the room itself.
        text: What the room itself is like, apart from what it holds.
    """

    at: tuple[int, int] | None = None
    bounds: tuple[int, int, int, int] | None = None
    changed: bool = False
    contents: list[Content]
    entered: bool = False
    id: int
    kind: _typing.Literal["hub", "shaft", "cave", "hamlet", "village"]
    label: str
    level: int
    name: str = ""
    note: str = ""
    rolls: list[Roll] = _dataclasses.field(default_factory=list)
    text: str = ""


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Totals(Record):
    """What a site holds in all.

    Attributes:
        dig_turns: The ten-minute turns that one worker needs to dig it all out.
        embedded_cp: The worth in copper of the treasure that must be dug out.
        hit_dice: Their whole hit dice.
        loose_cp: The worth in copper of the treasure that can be picked up.
        monsters: The number of living monsters.
        unpriced: The number of pieces of treasure that have no listed price.
    """

    dig_turns: int
    embedded_cp: int
    hit_dice: int
    loose_cp: int
    monsters: int
    unpriced: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Wandering(Record):
    """A wandering monster table, as the key prints it.

    Attributes:
        dice: That table's dice.
        levels: The ids of the levels where it applies.
        name: Where it applies, such as "Mine".
        rows: Its rows.
        table: The id of the table that is rolled.
    """

    dice: str
    levels: list[int]
    name: str
    rows: list[WanderingRow]
    table: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class WanderingRow(Record):
    """A row of a wandering monster table.

    Attributes:
        creature: Its id in the site's `creatures`, when the row names one.
        high: The highest roll that gives it.
        low: The lowest roll that gives it.
        text: What comes, such as "2d4 goblins".
    """

    creature: str | None = None
    high: int
    low: int
    text: str
