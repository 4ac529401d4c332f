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
        asleep: Whether the monsters are asleep.
        blocks: The way that a collapse's rubble still blocks.
        brood: A tag that allies share. Those who rise from one pile have the same one.
        cells: Where it is. Monsters have one cell each, in the order of `hp`.
        checked: Whether corpses have had their one roll for breeding.
        count: The number of monsters or of pieces of treasure.
        creature: The monsters' id in the site's `creatures`.
        damage: A trap's damage dice.
        dig_turns: The ten-minute turns that free a treasure from the rock. Loose treasure
            has none.
        effect: What a trap does besides damage.
        encumbrance: The number of encumbering items that a treasure counts as.
        hoarding: Whether immigrants have yet to gather their hoard.
        hp: Each monster's hit points.
        id: Its id.
        items: The pieces of a treasure.
        kind: What sort of thing it is.
        lethal: Whether blackdamp kills.
        level: A fallen character's level.
        man_hours: The hours that one worker needs to clear a collapse.
        name: The own name of a fallen character, or of the first of the monsters.
        opens: The door that a key unlocks. A key outlasts a reroll.
        origin: How it came here, if play brought it.
        prey: The kind that the monsters are eating. Its remains breed nothing.
        rising: What will rise from the corpses, if that roll passed.
        role: The standing of the first of the monsters.
        rolls: The dice that made it.
        row: The table row that made it.
        save: The saving throw that a trap allows.
        shape: How it shaped the map. Such an entry outlasts a reroll.
        since: The game time when the monsters came, or when the corpses died.
        sprung: Whether a trap has gone off. Traps do not reset.
        symbol: How it is drawn.
        text: Its sentences in the key.
        to_room: The room that a falling floor drops into.
        value_cp: The total worth of its priced pieces, in copper.
    """

    asleep: bool = False
    blocks: dict[str, _typing.Any] | None = None
    brood: int | None = None
    cells: list[tuple[int, int]] = _dataclasses.field(default_factory=list)
    checked: bool = False
    count: int | None = None
    creature: str | None = None
    damage: str | None = None
    dig_turns: int | None = None
    effect: _typing.Literal["collapse", "fall", "blackdamp"] | None = None
    encumbrance: int | None = None
    hoarding: bool = False
    hp: list[int] = _dataclasses.field(default_factory=list)
    id: int
    items: list[Item] = _dataclasses.field(default_factory=list)
    kind: _typing.Literal["scenery", "trap", "monster", "treasure", "exit", "corpse"]
    lethal: bool = False
    level: int | None = None
    man_hours: int | None = None
    name: str | None = None
    opens: int | None = None
    origin: _typing.Literal["moved", "vermin", "wildlife", "immigrant", "spawned", "added"] | None = None
    prey: str | None = None
    rising: Rising | None = None
    role: _typing.Literal["leader", "shaman"] | None = None
    rolls: list[Roll] = _dataclasses.field(default_factory=list)
    row: str | None = None
    save: str | None = None
    shape: _typing.Literal["pool", "waterfall", "squeeze", "winding", "fall", "exit"] | None = None
    since: int | None = None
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
        sterile: Whether it cannot gain recruits.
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
    sterile: bool = False
    undead: bool = False
    unliving: bool = False


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Door(Record):
    """A door in a room's wall.

    Attributes:
        at: Its `+` or `S` tile.
        bar_side: The side of the door that its bar is on.
        dc: The difficulty class of picking its lock or forcing its bar.
        found: Whether the party has found a secret door.
        id: Its id.
        key_room: The room where the key to its lock lies.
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
    bar_side: _typing.Literal["north", "east", "south", "west"] | None = None
    dc: int | None = None
    found: bool = False
    id: int
    key_room: int | None = None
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
    kind: _typing.Literal["adit", "shaft", "mouth", "exit", "gate", "hidden", "stairs"]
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
        content: The trap that left it.
        id: Its id.
        kind: What it is.
        level: The id of its level.
    """

    blocks: bool = False
    cells: list[tuple[int, int]]
    content: int | None = None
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
class Ledger(Record):
    """What play keeps track of between actions.

    Attributes:
        actions: How many actions have rolled dice. Each takes its stream from this count.
        party: The room that the party last entered on this visit.
        population: The bounds on its growth, fixed when play first changes who lives
            here.
        region_rolls: For each region, by its first room, the time of its last roll for a
            take-over.
        restocked_on: The game day of the last restocking roll.
    """

    actions: int = 0
    party: int | None = None
    population: Population | None = None
    region_rolls: list[tuple[int, int]] = _dataclasses.field(default_factory=list)
    restocked_on: int | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Level(Record):
    """One floor of a site.

    Attributes:
        height: The number of rows.
        id: Its id, which is its depth counted from 1.
        name: Its name.
        stairs_down: The `>` of an open bottom, which leads to a level that is not part of
            this site.
        tiles: One string a row and one character a cell. Tiles never change.
        walls: How its walls were made.
        width: The number of columns. A level with no map has none.
    """

    height: int = 0
    id: int
    name: str
    stairs_down: tuple[int, int] | None = None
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
class Litter(Record):
    """Creatures of one kind in a brood.

    Attributes:
        count: How many there are.
        creature: Their id in `creatures`.
        hp: Each one's hit points.
        name: The name of the character who has risen as this.
    """

    count: int
    creature: str
    hp: list[int]
    name: str | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Mutation(Record):
    """A mutation.

    Attributes:
        seed: Its seed.
    """

    seed: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class PileResult(Record):
    """What became of one corpse or pile.

    Attributes:
        brood: What rises. They are allies.
        budget: The hit dice that the brood can have.
        corpses: The number of corpses.
        hours: The hours until the brood rises, if one does.
        hp: Their maximum hit points in all.
        order: The order that the dice gave the brood.
        rolls: The dice behind it.
        text: The result in a sentence.
    """

    brood: list[Litter]
    budget: int | None = None
    corpses: int
    hours: int | None = None
    hp: int
    order: _typing.Literal["slime", "vermin", "animal", "humanoid", "man", "monster", "monster*", "monster**", "monster***"] | None = None
    rolls: list[Roll]
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Population(Record):
    """The bounds on a site's growth.

    Attributes:
        ceilings: For each kind, the number at which recruits stop.
        hit_dice: The hit dice that it was first stocked with.
    """

    ceilings: dict[str, int]
    hit_dice: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Rising(Record):
    """A passed roll for breeding, which every corpse in one pile shares.

    Attributes:
        at: The game time when the brood rises.
        pile: The pile's tag, which becomes the `brood` of what rises.
        raised: How many orders above the corpses' own the brood is.
        tribe: The kind that a slime pit assures.
    """

    at: int
    pile: int
    raised: int = 0
    tribe: str | None = None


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
        cleared_at: The game time when its last monster, other than vermin or wildlife,
            died or left. It may be before the site's first second.
        columns: Other columns of an imported key, as heading and value.
        contents: What it holds.
        entered: Whether the party has been here.
        id: Its id.
        keep_clear: Whether measures are taken to keep vermin out.
        kind: What sort of room it is.
        label: What the map shows.
        level: The id of its level.
        name: Its title in the key.
        note: The game master's own note.
        pinned: Whether `reroll` must leave it alone.
        region: The region that it restocks with in a megadungeon, where its key names
            one.
        renamed: Whether the game master named it, so that a reroll keeps the name.
        rolls: The rolls that made the room itself.
        shrine: Whether it is a shrine of the underworld, where corpses breed more
            readily.
        text: What the room itself is like, apart from what it holds.
    """

    at: tuple[int, int] | None = None
    bounds: tuple[int, int, int, int] | None = None
    changed: bool = False
    cleared_at: int | None = None
    columns: list[tuple[str, str]] = _dataclasses.field(default_factory=list)
    contents: list[Content]
    entered: bool = False
    id: int
    keep_clear: bool = False
    kind: _typing.Literal["keyed", "hub", "shaft", "cave", "hamlet", "village", "normal", "lair", "empty", "trapped", "stairs"]
    label: str
    level: int
    name: str = ""
    note: str = ""
    pinned: bool = False
    region: str | None = None
    renamed: bool = False
    rolls: list[Roll] = _dataclasses.field(default_factory=list)
    shrine: bool = False
    text: str = ""


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Settings(Record):
    """How a site restocks and how its corpses breed.

    Attributes:
        restock_as: The restocking rule, in place of the one that its size implies.
        spawn: How corpses breed.
    """

    restock_as: _typing.Literal["quick", "small_lair", "small_dungeon", "tomb", "cursed_tomb", "large_dungeon", "megadungeon"] | None = None
    spawn: SpawnRules | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class SpawnRules(Record):
    """Changes to the rules by which corpses breed. What is absent has its usual value.

    Attributes:
        dark_folk: Whether drow, duergar and soulless berserkers and cultists can rise.
            Usually not.
        depth_step: Both rolls are 1 better for each so many levels below the first.
            Usually 0, for no bonus.
        hp_per_die: The hit points of corpse that make one hit die of brood. Usually 2.
        pile: The corpses in each pile when there are more than five: 5 or 10. Usually 5.
        raise_on: The highest d6 roll that continues the run to a higher order, from 0 to
            5. Usually 1.
        shrine_bonus: How much better both rolls are in a shrine. Usually 1.
        spawn_on: The highest d6 roll on which a corpse breeds, from 0 to 6. Usually 3.
    """

    dark_folk: bool | None = None
    depth_step: int | None = None
    hp_per_die: int | None = None
    pile: int | None = None
    raise_on: int | None = None
    shrine_bonus: int | None = None
    spawn_on: int | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Spawning(Record):
    """What `spawn`(crate::spawn) rolled.

    Attributes:
        creatures: The statistics of every creature that it names, by id.
        piles: Each corpse or pile, in order.
        revision: The revision of the generator.
        seed: The seed that rolls this again.
        text: The whole result, one line a pile.
    """

    creatures: dict[str, Creature]
    piles: list[PileResult]
    revision: int
    seed: str
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Territory(Record):
    """The creatures of one kind on one level.

    Attributes:
        creature: Their id in the site's `creatures`.
        lair: Their chief room.
        name: What they are called, such as "the Split Tooth goblins".
        rooms: All their rooms.
        stance: How they stand towards their neighbours, as a phrase.
        want: What they want, as a phrase.
    """

    creature: str
    lair: int
    name: str
    rooms: list[int]
    stance: str
    want: str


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
class Treasure(Record):
    """One roll of treasure, which may come to nothing.

    Attributes:
        items: Its coins and pieces.
        level: The dungeon level that it was rolled for.
        revision: The revision of the generator that made it.
        rolls: The dice behind its items.
        seed: The seed that rolls it again.
        text: What it is, in a sentence.
        unpriced: The number of pieces that have no listed price.
        value_cp: The total worth of those that have a price, in copper.
    """

    items: list[Item]
    level: int
    revision: int
    rolls: list[Roll]
    seed: str
    text: str
    unpriced: int
    value_cp: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Wandering(Record):
    """A wandering monster table, as the key prints it.

    Attributes:
        dice: That table's dice.
        levels: The ids of the levels where it applies.
        multiply: What the number met is multiplied by, where it is.
        name: Where it applies, such as "Mine".
        rows: Its rows.
        table: The id of the table that is rolled.
    """

    dice: str
    levels: list[int]
    multiply: int | None = None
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


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Working(Record):
    """A moving part.

    Attributes:
        room: Its room.
    """

    room: int
