# Written by `cargo xtask generate` from the core's schemas. Do not edit.
"""The parts of documents, and the results of operations."""

from __future__ import annotations

import dataclasses as _dataclasses
import typing as _typing

from ._grid import Grid as Grid
from ._survey import Survey as Survey
from ._values import DiceRoll as DiceRoll
from ._values import Keyed as _Keyed
from ._values import Record as Record
from ._values import Tiled as _Tiled
from ._values import Told as _Told

if _typing.TYPE_CHECKING:
    from ._api import Cat, Region, Site


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Aim(Record):
    """What a group means to do, to what, and why.

    Attributes:
        kind: What it would do.
        subject: To what.
        why: Its reason, as a clause.
    """

    kind: _typing.Literal["recover", "slay", "hunt", "free", "reach", "guard"]
    subject: Subject
    why: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Battle(Record):
    """A recent fight that cost lives.

    Attributes:
        day: The day.
        factions: The attacker and the defender.
        hex: The place.
        slain: The chits lost on both sides.
    """

    day: int
    factions: tuple[int, int]
    hex: tuple[int, int]
    slain: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Benefits(Record):
    """What a companion gains. A bonus means "better by so much", whichever way a game
    counts.

    Attributes:
        ac: The bonus to armour class.
        all_languages: Whether they speak and understand every language.
        climb_walls: Their percentage chance to climb walls.
        extra_spells: The extra spells that they memorise today, at each spell level that
            they can cast.
        falling_damage_percent: The percentage of falling damage that they take, rounded
            down.
        hear_noise: On how many faces of a d6 they hear noise, if they are no thief.
        hearing: The faces of a d6 added to a thief's chance to hear noise.
        hide_in_shadows: Their percentage chance to hide in shadows, if they are no thief.
        hp: The hit points gained.
        infravision: The feet of infravision gained, or added to what they have.
        move_silently: Their percentage chance to move silently, if they are no thief.
        reaction: The bonus to reaction rolls.
        saves: The bonus to every saving throw.
        saves_against_fear: The bonus to saving throws against fear.
        shared_senses: Whether they can use the cat's senses and cast touch spells through
            it, at any distance.
        stealth: The percentage added to a thief's chance to move silently and to hide in
            shadows.
        to_hit_together: The bonus to hit a foe that the cat is also fighting.
    """

    ac: int
    all_languages: bool
    climb_walls: int | None = None
    extra_spells: int
    falling_damage_percent: int
    hear_noise: int | None = None
    hearing: int
    hide_in_shadows: int | None = None
    hp: int
    infravision: int
    move_silently: int | None = None
    reaction: int
    saves: int
    saves_against_fear: int
    shared_senses: bool
    stealth: int
    to_hit_together: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Briefing(_Told):
    """What changed while the party was last away, and why. It is for the game master.

    Attributes:
        days: The days that the party was away. It is absent if it has not been.
        news: The changes, the most important first.
        omitted: How many lesser pieces of news were left out.
        text: All of it, in at most twelve lines.
    """

    days: int | None = None
    news: list[News]
    omitted: int
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Census(Record):
    """One faction's totals on one day.

    Attributes:
        cavalry: Its cavalry chits, likewise.
        day: The day.
        faction: The faction.
        farmland: Its hexes of farmland.
        fights: The fights that it has had so far.
        groups: Its groups in the field.
        infantry: Its infantry chits: at home, on its farms and in the field.
        slain: The chits that it has lost in them so far.
        villages: Its villages.
    """

    cavalry: int
    day: int
    faction: int
    farmland: int
    fights: int
    groups: int
    infantry: int
    slain: int
    villages: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Character(Record):
    """A character who mutates. Give back the one that a mutation returns, to mutate them
    again.

    Attributes:
        charisma: Their charisma.
        constitution: Their constitution.
        dead: Whether a mutation killed them. Only a wish or a resurrection brings them
            back.
        dexterity: Their dexterity.
        hp: Their present hit points.
        intelligence: Their intelligence.
        max_hp: Their maximum hit points.
        mutations: The mutations that they bear, oldest first, which a negation undoes.
        name: Their name.
        spells: The spells that they cast at will.
        strength: Their strength.
        tentacles: How many tentacles they have.
        wisdom: Their wisdom.
    """

    charisma: int | None = None
    constitution: int | None = None
    dead: bool = False
    dexterity: int | None = None
    hp: int | None = None
    intelligence: int | None = None
    max_hp: int
    mutations: list[MutationEffect] = _dataclasses.field(default_factory=list)
    name: str | None = None
    spells: list[str] = _dataclasses.field(default_factory=list)
    strength: int | None = None
    tentacles: int = 0
    wisdom: int | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Choice(Record):
    """One thing that a party can do with a special.

    Attributes:
        damage: The dice for the damage that it does.
        ends: Whether it spends the special.
        how: What `interact` calls it, such as "drink".
        item: The treasure that it leaves in the room.
        noise: Whether it brings wandering monsters.
        tells: What the party learns.
        text: What follows.
    """

    damage: str | None = None
    ends: bool = False
    how: str
    item: Item | None = None
    noise: bool = False
    tells: Claim | None = None
    text: str = ""


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Claim(Record):
    """Something that is written or said about a site. Its words never change, but play can
    outdate them.

    Attributes:
        anywhere: Whether it stays true when its subject moves to another room.
        groups: The groups that it names, and is true only while they live.
        lie: Whether it was never true.
        said: Its words alone.
        subject: The entry that it tells of.
        text: Its words, and then what has since become of its subject.
        true: Whether it is true now.
    """

    anywhere: bool = False
    groups: list[int] = _dataclasses.field(default_factory=list)
    lie: bool = False
    said: str
    subject: Subject | None = None
    text: str
    true: bool


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Companion(Record):
    """The character whom a cat chooses.

    Attributes:
        ancestry: Their ancestry.
        banned: Whether they betrayed a cat. No other will have them, and all felines
            attack them.
        character_class: Their class.
        has_cat: Whether a cat is bonded to them. They can have only one.
        hp_lost: The hit points that losing cats has cost them for good.
        level: Their level. It is 0 once a Sending has drained them to death.
        max_hp: Their maximum hit points, with what cats have given and cost.
        name: Their name.
        sex: Their sex, which sways that of an alley cat or a caitshee.
    """

    ancestry: _typing.Literal["human", "elf", "half_elf", "fey", "dwarf", "halfling", "other"] | None = None
    banned: bool = False
    character_class: _typing.Literal["fighter", "thief", "cleric", "druid", "magic_user", "caster", "other"] | None = None
    has_cat: bool = False
    hp_lost: int = 0
    level: int
    max_hp: int | None = None
    name: str | None = None
    sex: _typing.Literal["female", "male"] | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Concern(Record):
    """Something that a village fears or needs.

    Attributes:
        faction: The faction that it is about.
        hex: The hex that it points to.
        site: The id of the site that it is about.
        text: What it is, as a phrase that follows "it fears" or "it needs".
    """

    faction: int | None = None
    hex: tuple[int, int] | None = None
    site: int | None = None
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Content(_Told):
    """One thing in a room: scenery, a trap, a group of monsters, a treasure or a way out.

    Attributes:
        asleep: Whether the monsters are asleep.
        blocks: The way that a collapse's rubble still blocks.
        brood: A tag that allies share. Those who rise from one pile, or come as one band,
            have the same one.
        cells: Where it is. Monsters have one cell each, in the order of `hp`.
        checked: Whether corpses have had their one roll for breeding.
        count: The number of monsters or of pieces of treasure.
        creature: The monsters' id in the site's `creatures`.
        damage: A trap's damage dice.
        dig_turns: The ten-minute turns that free a treasure from the rock. Loose treasure
            has none.
        effect: What a trap does besides damage.
        encumbrance: The number of encumbering items that a treasure counts as.
        group: The group that the monsters belong to, in the site's `territories`.
        hoarding: Whether immigrants have yet to gather their hoard.
        holder: The creature in this room that carries the key or the treasure.
        hp: Each monster's hit points.
        id: Its id.
        items: The pieces of a treasure.
        kind: What sort of thing it is.
        lethal: Whether blackdamp kills.
        level: A fallen character's level.
        man_hours: The hours that one worker needs to clear a collapse.
        max_hp: Each monster's hit points when unhurt. It is absent while none of them is
            hurt.
        members: Each monster's id, in the order of `hp`.
        name: The own name of a fallen character, or of the first of the monsters.
        opens: The first door that a key fits. A key outlasts a reroll.
        origin: How it came here, if play brought it.
        prey: The kind that the monsters are eating. Its remains breed nothing.
        risen_from: The names of those whose bodies the monsters rose from.
        rising: What will rise from the corpses, if that roll passed.
        role: The standing of the first of the monsters.
        rolls: The dice that made it.
        row: The table row that made it.
        save: The saving throw that a trap allows.
        shape: How it shaped the map. Such an entry outlasts a reroll.
        sign: What a careful party can notice of a trap.
        since: The game time when the monsters came, or when the corpses died.
        special: What a special is, and what can be done with it.
        sprung: Whether a trap has gone off. Traps do not reset.
        symbol: How it is drawn.
        terms: The saves, checks and bonuses that its text states.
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
    group: int | None = None
    hoarding: bool = False
    holder: int | None = None
    hp: list[int] = _dataclasses.field(default_factory=list)
    id: int
    items: list[Item] = _dataclasses.field(default_factory=list)
    kind: _typing.Literal["scenery", "trap", "monster", "treasure", "exit", "corpse", "special"]
    lethal: bool = False
    level: int | None = None
    man_hours: int | None = None
    max_hp: list[int] = _dataclasses.field(default_factory=list)
    members: list[int] = _dataclasses.field(default_factory=list)
    name: str | None = None
    opens: int | None = None
    origin: _typing.Literal["moved", "vermin", "wildlife", "immigrant", "spawned", "added"] | None = None
    prey: str | None = None
    risen_from: list[str] = _dataclasses.field(default_factory=list)
    rising: Rising | None = None
    role: _typing.Literal["leader", "shaman"] | None = None
    rolls: list[Roll] = _dataclasses.field(default_factory=list)
    row: str | None = None
    save: str | None = None
    shape: _typing.Literal["pool", "waterfall", "squeeze", "winding", "fall", "exit"] | None = None
    sign: str | None = None
    since: int | None = None
    special: Special | None = None
    sprung: bool = False
    symbol: _typing.Literal["props", "timbers", "cracks", "barrow", "lantern", "hollow", "ladder", "rubble", "rails", "ore", "gems", "fossil", "stalagmites", "low_roof", "waterfall", "puddle", "hut", "hearth", "cliff", "slope", "pit", "lava", "platform", "window", "statue", "altar", "pillar", "coffin", "bones", "tree", "painting", "winch", "eggs", "tools", "candle", "stairs", "slime_pit", "dais", "throne", "tomb", "well", "fountain", "pool", "table", "bench", "bed", "shelves", "crates", "barrels", "brazier", "cage", "anvil", "rack", "cauldron", "circle", "grate", "chains", "lectern", "channel", "mirror", "machine", "straw", "webs", "fungus"] | None = None
    terms: list[Term] = _dataclasses.field(default_factory=list)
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
        terms: The saves, checks and speeds that `special` states.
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
    terms: list[Term] = _dataclasses.field(default_factory=list)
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
        key: The id of the entry that is its key. One key may fit several doors.
        key_room: The room where that key is, until the party takes it.
        level: The id of its level.
        lock: What it has to fasten it. Whether it is fastened now is its `state`.
        material: What it is made of.
        rolls: The dice that made it.
        room: The room whose wall it is in.
        secret: Whether it is a secret door.
        side: The side of that room.
        state: How it stands now.
        text: How it is found or opened, in a sentence.
    """

    at: tuple[int, int]
    bar_side: _typing.Literal["north", "east", "south", "west"] | None = None
    dc: int | None = None
    found: bool = False
    id: int
    key: int | None = None
    key_room: int | None = None
    level: int
    lock: _typing.Literal["unlocked", "barred", "locked"]
    material: _typing.Literal["rotting_wood", "heavy_wood", "stone", "metal"]
    rolls: list[Roll] = _dataclasses.field(default_factory=list)
    room: int
    secret: bool = False
    side: _typing.Literal["north", "east", "south", "west"]
    state: _typing.Literal["open", "shut", "locked", "barred", "broken"]
    text: str = ""


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Downfall(Record):
    """What closed a mine. The site's `description` tells it.

    Attributes:
        cause: What sort of thing it was.
        content: The entry that shows it. Play may have removed it since.
    """

    cause: _typing.Literal["beast", "blackdamp", "collapse", "fall", "madness", "worked_out"]
    content: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Entrance(Record):
    """A way between the surface and a room.

    Attributes:
        at: Its `<` tile.
        blocked: Whether rubble has closed it.
        kind: What sort of way it is.
        room: The room that it opens into.
        to: Where it leads, where a hand-made site says so.
    """

    at: tuple[int, int] | None = None
    blocked: bool = False
    kind: _typing.Literal["adit", "shaft", "mouth", "exit", "gate", "hidden", "stairs"]
    room: int
    to: str | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Errand(Record):
    """What a patron wants from a mine or cavern.

    Attributes:
        content: The entry that it is about. Play may have removed it since.
        kind: What sort of thing is wanted.
        text: The offer, as the party hears it.
    """

    content: int | None = None
    kind: _typing.Literal["rescue", "bounty", "assay", "curio", "passage", "survey"]
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Event(_Told):
    """Something that happened, or a roll that came to nothing.

    Attributes:
        changed_contents: The ids of the entries that it made, changed or took away.
        changed_doors: The ids of the doors that it changed.
        changed_features: The ids of the features, such as rubble, that it made or took
            away.
        changed_members: The ids of the creatures that it brought, hurt, healed, woke,
            moved or took away.
        changed_rooms: The ids of the rooms that it changed in any way.
        content: The entry that it made or changed.
        day: The day when it happened, in a region.
        details: Its figures and ids by name, such as `count` or `damage`. Each kind has
            its own.
        hex: The hex where it happened.
        kind: What sort of thing happened, such as `"trap"` or `"moved_in"`. Later
            versions add kinds.
        rolls: The dice behind it.
        room: The room where it happened.
        seconds: When it happened, in a site's or a cat's game time.
        text: What happened, in a sentence.
    """

    changed_contents: list[int] = _dataclasses.field(default_factory=list)
    changed_doors: list[int] = _dataclasses.field(default_factory=list)
    changed_features: list[int] = _dataclasses.field(default_factory=list)
    changed_members: list[int] = _dataclasses.field(default_factory=list)
    changed_rooms: list[int] = _dataclasses.field(default_factory=list)
    content: int | None = None
    day: int | None = None
    details: dict[str, _typing.Any] = _dataclasses.field(default_factory=dict)
    hex: tuple[int, int] | None = None
    kind: str
    rolls: list[Roll] = _dataclasses.field(default_factory=list)
    room: int | None = None
    seconds: int | None = None
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Explored(Record):
    """The part of a level that a party went through.

    Attributes:
        level: The level's id.
        names: The names of those that are called after what they were built for.
        rooms: How many of its rooms.
    """

    level: int
    names: list[str]
    rooms: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Faction(Record):
    """A people. Its villages share their friends and enemies.

    Attributes:
        fell: The day when it lost its last village and group.
        fights: The fights that it has had in all.
        id: Its id.
        menace: Whether it came up from below, and makes war on all whom it meets.
        name: Its name as it stands within a sentence, such as "the Amber League".
        slain: The chits that it has lost in them.
    """

    fell: int | None = None
    fights: int = 0
    id: int
    menace: bool = False
    name: str
    slain: int = 0


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Farmers(Record):
    """The chits that live on a hex of farmland.

    Attributes:
        cavalry: Its cavalry chits.
        hex: The hex.
        infantry: Its infantry chits.
    """

    cavalry: int
    hex: tuple[int, int]
    infantry: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Fate(Record):
    """How a group ended.

    Attributes:
        kind: What became of the last of them.
        seconds: The game time when it did.
    """

    kind: _typing.Literal["slain", "gone"]
    seconds: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Feature(Record):
    """Something laid over the tiles, such as furniture, rails or rubble.

    Attributes:
        blocks: Whether it stops anyone from walking there.
        cells: The cells that it covers.
        content: The trap that left it.
        facing: The way that its front faces. Where it has none, furniture has its back to
            the wall.
        id: Its id.
        kind: What it is.
        level: The id of its level.
    """

    blocks: bool = False
    cells: list[tuple[int, int]]
    content: int | None = None
    facing: _typing.Literal["north", "east", "south", "west"] | None = None
    id: int
    kind: _typing.Literal["props", "timbers", "cracks", "barrow", "lantern", "hollow", "ladder", "rubble", "rails", "ore", "gems", "fossil", "stalagmites", "low_roof", "waterfall", "puddle", "hut", "hearth", "cliff", "slope", "pit", "lava", "platform", "window", "statue", "altar", "pillar", "coffin", "bones", "tree", "painting", "winch", "eggs", "tools", "candle", "stairs", "slime_pit", "dais", "throne", "tomb", "well", "fountain", "pool", "table", "bench", "bed", "shelves", "crates", "barrels", "brazier", "cage", "anvil", "rack", "cauldron", "circle", "grate", "chains", "lectern", "channel", "mirror", "machine", "straw", "webs", "fungus"]
    level: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Goal(Record):
    """What a party goes down for.

    Attributes:
        bane: The thing that the weakness needs.
        clues: The entries that point to the leader and the prize.
        hook: Who sends the party, and what they pay.
        leader: The leader's entry. It keeps this id after the leader is gone.
        leader_name: The leader's name.
        prize: The prize's entry, likewise.
        prize_name: The prize's name, with its article.
        room: The room where the leader and the prize were placed.
        scheme: What the leader means to do, as a sentence.
        text: How the leader and the prize stand now.
        weakness: How the leader can be hindered, as a sentence with its rule.
    """

    bane: Subject | None = None
    clues: list[int]
    hook: str
    leader: int
    leader_name: str
    prize: int
    prize_name: str
    room: int
    scheme: str
    text: str
    weakness: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Group(Record):
    """Chits in the field.

    Attributes:
        cavalry: Its cavalry chits.
        faction: Whose it is.
        hex: Where it is.
        home: The village that it belongs to, unless it is homeless.
        id: Its id.
        infantry: Its infantry chits.
        origin: The name of the village that it set out from.
        purpose: What it set out to do.
        returning: Whether it is on its way home.
        route: The hexes that it has yet to walk, from its goal back to its next step.
        since: The day when it set out.
        until: The day when it turns for home.
    """

    cavalry: int
    faction: int
    hex: tuple[int, int]
    home: int | None = None
    id: int
    infantry: int
    origin: str
    purpose: _typing.Literal["patrol", "hunters", "settlers", "investigators"]
    returning: bool = False
    route: list[tuple[int, int]] = _dataclasses.field(default_factory=list)
    since: int
    until: int | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class HexKey(_Told):
    """What is in a hex today, for the game master.

    Attributes:
        events: The latest of the chronicle's entries for it, and of its fights, oldest
            first.
        faction: The faction whose village or farmland it is.
        groups: The groups in it.
        hex: The hex.
        seen: The day when the party last saw it.
        site: The id of the site there.
        terrain: Its terrain.
        text: All of it, in lines to read out.
        village: The village there.
    """

    events: list[Event]
    faction: int | None = None
    groups: list[int]
    hex: tuple[int, int]
    seen: int | None = None
    site: int | None = None
    terrain: _typing.Literal["water", "plain", "forest", "hills", "wooded_hills", "mountains", "swamp", "desert", "tundra", "jungle"]
    text: str
    village: VillageKey | None = None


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
        power: What it does, if it is magic or otherwise of use.
        terms: The saves, checks and bonuses that its name and power state.
        value_cp: Their total worth in copper. An item with no listed price has none.
    """

    coin: _typing.Literal["cp", "sp", "gp", "pp"] | None = None
    count: int
    name: str
    power: str | None = None
    terms: list[Term] = _dataclasses.field(default_factory=list)
    value_cp: int | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Landing(Record):
    """The far end of stairs, or of a climb between levels.

    Attributes:
        at: Its cell.
        blocked: Whether rubble has closed the way.
        level: The id of its level.
        room: Its room.
    """

    at: tuple[int, int]
    blocked: bool
    level: int
    room: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Landmark(Record):
    """What an imported map says of a hex beyond its terrain.

    Attributes:
        hex: The hex.
        label: Its label.
        words: Its words in the file, known or not.
    """

    hex: tuple[int, int]
    label: str = ""
    words: list[str] = _dataclasses.field(default_factory=list)


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Ledger(Record):
    """What play keeps track of between actions.

    Attributes:
        actions: How many actions have rolled dice. Each takes its stream from this count.
        party: The room that the party last entered on this visit.
        party_size: The number of people who last entered a room.
        population: The bounds on its growth, fixed when play first changes who lives
            here.
        raid_losses: The hit dice that raids between groups have killed, and that are not
            yet made good.
        region_rolls: For each region, by its first room, the time of its last roll for a
            take-over.
        restocked_on: The game day of the last restocking roll.
    """

    actions: int = 0
    party: int | None = None
    party_size: int | None = None
    population: Population | None = None
    raid_losses: int = 0
    region_rolls: list[tuple[int, int]] = _dataclasses.field(default_factory=list)
    restocked_on: int | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Level(_Tiled):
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
class Line(Record):
    """A river, road or other line across the map. Roads and trails speed the party.

    Attributes:
        hexes: The hexes that it runs through, which may lie off the map. A generated
            river starts at its source.
        kind: What it is, such as `"river"`, `"road"`, `"trail"` or a map's own word.
        label: Its label.
    """

    hexes: list[tuple[int, int]]
    kind: str
    label: str = ""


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
        remark: What a key with no map says of it, such as "locked".
        to: The room at the other.
        to_at: Where it reaches `to`, likewise.
    """

    blocked: bool = False
    from_: int
    from_at: tuple[int, int] | None = None
    id: int
    kind: _typing.Literal["passage", "side_path", "secret", "window", "stairs", "descent", "fall"]
    remark: str = ""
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
class Lore(Record):
    """What a dungeon's rooms remember of its past.

    Attributes:
        builder: Who built it, such as "Queen Maud".
        depth: The depth that its first level was stocked for.
        emblem: The beast that was the builder's badge.
        scars: The id of the table of the marks that its fall left.
    """

    builder: str
    depth: int
    emblem: str
    scars: str | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Member(Record):
    """One living creature, gathered from its group's entry.

    Attributes:
        asleep: Whether it is asleep.
        at: Its cell, where the level has a map.
        content: Its group's entry.
        creature: Its kind's id in the site's `creatures`.
        hp: Its hit points.
        id: Its id.
        level: The id of its level.
        max_hp: Its hit points when unhurt.
        name: Its own name, if it has one.
        room: The room whose key lists it. In a passage, that is the room that it last
            left.
    """

    asleep: bool = False
    at: tuple[int, int] | None = None
    content: int
    creature: str
    hp: int
    id: int
    level: int
    max_hp: int
    name: str | None = None
    room: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Mutation(_Told):
    """One use of the mutation table, which may give several results.

    Attributes:
        character: The character afterwards, if one was given.
        effects: The results, in the order in which they apply.
        revision: The revision of the generator that made it.
        rolls: The dice behind it.
        seed: The seed that rolls it again.
        text: All that happens, in words.
    """

    character: Character | None = None
    effects: list[MutationEffect]
    revision: int
    rolls: list[Roll]
    seed: str
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class MutationEffect(Record):
    """One result of the table.

    Attributes:
        amount: The change in hit points, stat or tentacles. A loss is negative.
        kind: What it does.
        negated: Whether a negation later in the same roll undid it.
        spell: The spell that is gained.
        stat: The stat that changes.
        text: What happens, in words.
    """

    amount: int | None = None
    kind: _typing.Literal["gain_hp", "lose_hp", "gain_stat", "lose_stat", "spell", "negation", "tentacles", "other"]
    negated: bool = False
    spell: str | None = None
    stat: _typing.Literal["strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"] | None = None
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Nearby(Record):
    """What is near a hex today. Each list has the nearest or the newest first.

    Attributes:
        groups: The groups that a party would meet.
        hex: The hex.
        news: What people there would tell of the last 30 days.
        sites: The sites.
        terrain: Its terrain.
        text: All of it, to read out.
        villages: The villages.
    """

    groups: list[Sighting]
    hex: tuple[int, int]
    news: list[Event]
    sites: list[Sighting]
    terrain: _typing.Literal["water", "plain", "forest", "hills", "wooded_hills", "mountains", "swamp", "desert", "tundra", "jungle"]
    text: str
    villages: list[Sighting]


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class News(Record):
    """One line of a briefing.

    Attributes:
        kind: What sort of change it tells of.
        rooms: The rooms that it concerns.
        text: The change and its cause.
    """

    kind: _typing.Literal["fallen", "newcomers", "ending", "defence", "leader", "annexation", "pursuit", "brood", "raid", "want", "spread", "recruits", "hoard", "vermin", "stirring", "fruit"]
    rooms: list[int]
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Party(Record):
    """The players' characters.

    Attributes:
        bound_for: Where it was going, if something stopped it on the way.
        hex: Where it is.
        hours: The hours that it has already marched towards the next hex on that way.
        met: The groups in the field that it has met, and does not stop for again.
        seen: The hexes that it has seen, in order, each as it last saw it.
    """

    bound_for: tuple[int, int] | None = None
    hex: tuple[int, int]
    hours: int = 0
    met: list[int] = _dataclasses.field(default_factory=list)
    seen: list[Seen]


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
class PlacedSite(Record):
    """A site and its place in the countryside.

    Attributes:
        emerged: The day when they last came out.
        faction: The faction that its troglodytes came out as.
        hex: Where it opens.
        id: Its id.
        midnight: The time on the site's own clock at which the region's present day
            began.
        site: The whole site, to read. Only the region's `play` changes it in place.
    """

    emerged: int | None = None
    faction: int | None = None
    hex: tuple[int, int]
    id: int
    midnight: int
    site: Site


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
class Recap(_Told):
    """What the party did on its last visit. It holds no secret.

    Attributes:
        day: The day when the visit began. It is absent if there has been none.
        experience: The experience for the monsters, and a point for each gold piece.
        explored: Where they went, from the top.
        lost: The names of those who fell.
        partial: Whether the visit began before the oldest event that the history keeps.
        party: The number of people who share.
        share_cp: Each one's share of the worth, in copper.
        share_experience: Each one's share of the experience.
        slain: What they killed, smashed or took alive, the greatest first.
        taken: What they took, in words. Magic is not named, as they may not know what it
            is.
        text: All of it, a sentence or two to a line.
        value_cp: The worth in copper of what they took.
    """

    day: int | None = None
    experience: int
    explored: list[Explored]
    lost: list[str]
    partial: bool
    party: int
    share_cp: int
    share_experience: int
    slain: list[Slain]
    taken: list[str]
    text: str
    value_cp: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Relation(Record):
    """How one group stands towards another.

    Attributes:
        group: The other group.
        kind: How they stand.
        text: The same as a phrase that follows "they are".
    """

    group: int
    kind: _typing.Literal["war", "truce", "trade", "allied", "wary", "fears", "menaces", "serves", "commands"]
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Relation2(Record):
    """How two factions that have met stand with each other.

    Attributes:
        factions: Their ids, the lower first.
        modifier: What is added to their next roll.
        since: The day when it was last rolled or set.
        standing: How they stand.
    """

    factions: tuple[int, int]
    modifier: int = 0
    since: int
    standing: _typing.Literal["war", "hostile", "friendly", "alliance"]


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Relief(Record):
    """A room's odd floor or ceiling, with its measure.

    Attributes:
        feet: The height of the ceiling or the cliff, or the depth of the water. A slope
            has none.
        kind: What is odd.
        low: The low side of a cliff or a slope.
    """

    feet: int = 0
    kind: _typing.Literal["tall", "short", "cliff", "slope", "water"]
    low: _typing.Literal["north", "east", "south", "west"] | None = None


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
class Room(_Keyed):
    """A keyed place on a level.

    Attributes:
        at: A cell near its middle. Every room tile that joins it edge to edge belongs to
            the room.
        bounds: The smallest rectangle that holds it.
        changed: Whether something moved in, grew or rose here while the party was last
            away.
        cleared_at: The game time when its last monster, other than vermin or wildlife,
            died or left. It may be before the site's first second.
        columns: Other columns of an imported key, as heading and value.
        contents: What it holds.
        data: The game's own JSON, which is kept and never read.
        entered: Whether the party has been here.
        facing: The side where its head is: the end that has its apse, altar or throne.
        id: Its id.
        keep_clear: Whether measures are taken to keep vermin out.
        kind: What sort of room it is.
        label: What the map shows.
        level: The id of its level.
        name: Its title in the key.
        note: The game master's own note.
        pinned: Whether `reroll` must leave it alone.
        purpose: The table row that says what it was built for.
        region: The region that it restocks with in a megadungeon, where its key names
            one.
        relief: What is odd about its floor or ceiling.
        renamed: Whether the game master named it, so that a reroll keeps the name.
        rolls: The rolls that made the room itself.
        shape: The shape that it was built in. A cave or a room drawn by hand has none.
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
    data: _typing.Any | None = None
    entered: bool = False
    facing: _typing.Literal["north", "east", "south", "west"] | None = None
    id: int
    keep_clear: bool = False
    kind: _typing.Literal["keyed", "hub", "shaft", "cave", "hamlet", "village", "normal", "lair", "empty", "trapped", "stairs"]
    label: str
    level: int
    name: str = ""
    note: str = ""
    pinned: bool = False
    purpose: str | None = None
    region: str | None = None
    relief: Relief | None = None
    renamed: bool = False
    rolls: list[Roll] = _dataclasses.field(default_factory=list)
    shape: _typing.Literal["rectangle", "round", "octagon", "cross", "apse", "alcoves", "cut_corners"] | None = None
    shrine: bool = False
    text: str = ""


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Route(Record):
    """A way across the map.

    Attributes:
        days: The days that it takes if nothing stops the party.
        hexes: The hexes that it enters, in order.
        text: All of it, in a sentence.
    """

    days: int
    hexes: list[tuple[int, int]]
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Ruin(Record):
    """Where a village once stood.

    Attributes:
        day: The day when it fell.
        hex: Its hex.
        name: The village's name.
    """

    day: int
    hex: tuple[int, int]
    name: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Rumour(Record):
    """Something that people say.

    Attributes:
        day: The day that it tells of. It is 0 for what has always been in a site.
        hex: The place that it tells of.
        site: The id of the site that it tells of.
        text: What they say, to read to the players.
        true: Whether it is so.
        truth: What is really so, if it is false.
    """

    day: int
    hex: tuple[int, int]
    site: int | None = None
    text: str
    true: bool
    truth: str | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Seen(Record):
    """A hex as the party last saw it.

    Attributes:
        day: The day.
        farm: The faction that farmed it.
        hex: The hex.
        ruin: The name of the village whose ruins were there.
        site: The site that the party found there.
        village: The village that stood there.
    """

    day: int
    farm: int | None = None
    hex: tuple[int, int]
    ruin: str | None = None
    site: SeenSite | None = None
    village: SeenVillage | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class SeenSite(Record):
    """A site that the party has found.

    Attributes:
        id: Its id.
        kind: What sort of site it is.
        name: Its name.
    """

    id: int
    kind: _typing.Literal["mine", "cavern", "temple", "imported", "dungeon"]
    name: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class SeenVillage(Record):
    """A village as the party last saw it.

    Attributes:
        faction: Whose it was.
        kind: How it is drawn.
        name: Its name.
    """

    faction: int
    kind: _typing.Literal["village", "town", "city", "keep", "lair"]
    name: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Sending(Record):
    """The assassin that the King of the Cats sends after a betrayer.

    Attributes:
        day: The day on which it finds them.
        fights_as: What it fights as, though it is the size of a cat.
        hp: Its hit points.
    """

    day: int
    fights_as: Creature
    hp: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Settings(Record):
    """How a site restocks and how its corpses breed.

    Attributes:
        groups_act: Whether a dungeon's groups act while the party is away. Usually they
            do.
        restock_as: The restocking rule, in place of the one that its size implies.
        roll_once: Whether a return makes one roll, however long the party was away.
            Usually there is one for each full 30 days.
        spawn: How corpses breed.
    """

    groups_act: bool | None = None
    restock_as: _typing.Literal["quick", "small_lair", "small_dungeon", "tomb", "cursed_tomb", "large_dungeon", "megadungeon"] | None = None
    roll_once: bool = False
    spawn: SpawnRules | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Sighting(Record):
    """A group, village or site within reach.

    Attributes:
        distance: How many hexes away.
        faction: Whose it is.
        hex: Where it is.
        id: Its id.
        text: Where and what it is, in a sentence.
    """

    distance: int
    faction: int | None = None
    hex: tuple[int, int]
    id: int
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Slain(Record):
    """Creatures of one kind that a party defeated.

    Attributes:
        count: How many.
        experience: The experience for them all.
        text: They in words, such as "six goblins".
    """

    count: int
    experience: int
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Spark(Record):
    """The meeting that started a war.

    Attributes:
        grudge: Whether earlier meetings had gone badly.
        hex: Where it was.
        text: What happened, as a clause such as "hunters from Ashby poach at the gates of
            Elmley".
        village: The name of the village whose people were wronged.
    """

    grudge: bool
    hex: tuple[int, int]
    text: str
    village: str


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
class Spawning(_Told):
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
class Special(Record):
    """A trick, puzzle, captive, oracle or clue, which `interact` works.

    Attributes:
        choices: What the party can do. A clue has one choice, which tells what it has to
            tell.
        chosen: The choice that spent it.
        kind: What sort it is.
        look: What the party sees.
        name: What `interact` calls it.
    """

    choices: list[Choice]
    chosen: str | None = None
    kind: _typing.Literal["trick", "puzzle", "captive", "oracle", "clue"]
    look: str
    name: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Spell(Record):
    """A spell that a caitshee casts in elven form.

    Attributes:
        druid: Whether it is a druid's, and not a magic-user's.
        level: Its spell level.
        name: Its name.
    """

    druid: bool
    level: int
    name: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Subject(Record):
    """An entry, as it was when something was said of it.

    Attributes:
        content: Its id.
        creature: Whether it is a creature, which is known by that name in whatever entry
            it is.
        item: The name of the one piece that is meant, of a treasure.
        name: What it is called, such as "Grik" or "the tin idol".
        room: The room that it was in.
    """

    content: int
    creature: bool = False
    item: str | None = None
    name: str
    room: int


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class TableResult(Record):
    """One result from a table.

    Attributes:
        roll: The total of the dice, with any modifier.
        text: The row's words, with its dice and references rolled.
    """

    roll: int
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class TableRolls(_Told):
    """What was rolled on a table.

    Attributes:
        assumptions: What had to be assumed or left out when the files were read, one
            sentence each.
        dice: Its dice.
        others: The ids of the file's other tables, when none was asked for by name.
        results: The results, in order.
        seed: The seed that rolls this again.
        table: The table's id.
        text: The results, one a line.
    """

    assumptions: list[str] = _dataclasses.field(default_factory=list)
    dice: str
    others: list[str] = _dataclasses.field(default_factory=list)
    results: list[TableResult]
    seed: str
    table: str
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Term(Record):
    """A save, check or bonus that a record's text states.

    Attributes:
        ability: The ability that a check tests.
        against: What a save is made against.
        amount: The bonus to a save, how much better armour is, or a speed in feet a turn.
        dc: The d20 difficulty class of a save or check, with any bonus counted in.
        kind: What it is.
    """

    ability: _typing.Literal["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] | None = None
    against: _typing.Literal["poison", "death", "wands", "paralysis", "petrification", "breath", "spells"] | None = None
    amount: int = 0
    dc: int | None = None
    kind: _typing.Literal["save", "check", "armour", "speed", "quality"]


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Territory(Record):
    """A group: creatures of one kind on one level. Its entries name it as their `group`.

    Attributes:
        aim: The facts that `want` is made from.
        creature: Their id in the site's `creatures`.
        errands: What those who are met wandering may be doing.
        fate: How the group ended. It is absent while any of them lives.
        id: Its id.
        lair: Their chief room, or the last that they had.
        leader: The entry whose first creature leads them, and has the `name`.
        name: What they are called, such as "the Split Tooth goblins".
        offer: What they give for help, as a phrase that follows "they offer".
        relations: How they stand towards each living neighbour, which says the converse
            of them.
        rooms: All the rooms that they hold now.
        stance: Those relations as phrases that follow "they are", with semicolons
            between.
        want: What they want, as a phrase that follows "they want".
        want_content: The entry that they want, while it is in a room or with the party.
    """

    aim: Aim | None = None
    creature: str
    errands: list[str] = _dataclasses.field(default_factory=list)
    fate: Fate | None = None
    id: int
    lair: int
    leader: int | None = None
    name: str
    offer: Claim | None = None
    relations: list[Relation] = _dataclasses.field(default_factory=list)
    rooms: list[int]
    stance: str
    want: str
    want_content: int | None = None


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
class Trait(Record):
    """A rule of a cat, in words.

    Attributes:
        name: What it is called.
        text: What it does.
    """

    name: str
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Treasure(_Told):
    """One roll of treasure, which may come to nothing.

    Attributes:
        items: Its coins and pieces.
        level: The dungeon level that it was rolled for.
        revision: The revision of the generator that made it.
        rolls: The dice behind its items.
        seed: The seed that rolls it again.
        text: What it is, in a sentence, and then what each magic item does.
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
class Village(Record):
    """A settlement.

    Attributes:
        cavalry: The cavalry chits at home.
        faction: Whose it is.
        farmers: The people on those hexes. A hex whose people are gone has no entry.
        farmland: The neighbouring hexes that it farms.
        founded: The day when it was founded.
        hex: Where it stands.
        id: Its id.
        infantry: The infantry chits at home.
        kind: How it is drawn.
        name: Its name.
    """

    cavalry: int
    faction: int
    farmers: list[Farmers] = _dataclasses.field(default_factory=list)
    farmland: list[tuple[int, int]] = _dataclasses.field(default_factory=list)
    founded: int
    hex: tuple[int, int]
    id: int
    infantry: int
    kind: _typing.Literal["village", "town", "city", "keep", "lair"]
    name: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class VillageKey(Record):
    """The lines to play a village by, which follow from its state today.

    Attributes:
        fears: What it fears most.
        id: The village.
        leader: Who leads it, such as "Reeve Maud Tanner, who trusts nobody".
        needs: What it would ask of the party.
    """

    fears: Concern
    id: int
    leader: str
    needs: Concern


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Wandering(Record):
    """A wandering monster table, as the key prints it.

    Attributes:
        dice: The dice for its rows.
        from_groups: Whether its rows are made from the groups that live on its levels.
        levels: The ids of the levels where it applies.
        multiply: What the number met is multiplied by, where it is.
        name: Where it applies, such as "Mine".
        rows: Its rows.
        table: The id of the table that newcomers are rolled on, and wanderers too unless
            `from_groups`.
    """

    dice: str
    from_groups: bool = False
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
        doing: What they are doing.
        group: The group that they come from.
        high: The highest roll that gives it.
        low: The lowest roll that gives it.
        number: The dice for how many of that group come.
        text: What comes, such as "2d4 goblins".
    """

    creature: str | None = None
    doing: str | None = None
    group: int | None = None
    high: int
    low: int
    number: str | None = None
    text: str


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class War(Record):
    """A war between two factions.

    Attributes:
        began: The day when it began.
        cause: What it is about.
        ended: The day when it ended.
        factions: The side that started it, and the other.
        fights: Its fights so far.
        slain: The chits that each side has lost in them.
        spark: The meeting that started it, unless its cause is untold.
        worst: The first of its bloodiest fights.
    """

    began: int
    cause: _typing.Literal["hunting", "border", "land", "spying", "menace", "untold"]
    ended: int | None = None
    factions: tuple[int, int]
    fights: int
    slain: tuple[int, int]
    spark: Spark | None = None
    worst: Battle | None = None


@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Working(Record):
    """A moving part, which `interact` works.

    Attributes:
        aliases: Other names for it.
        alive_cp: Its worth in copper alive.
        content: The treasure that holds the relics, or the group that a swarm or crop
            last added to.
        creature: The id, in the site's `creatures`, of the kind that it brings.
        dead_cp: The worth in copper of a crop's creature, dead and whole.
        dice: The dice for how many come at once, or for a hazard's damage.
        door: The secret door that a cover hides.
        falls: The fruit that falls each day.
        item: The name of one fruit or relic.
        kind: How it works.
        left: The creatures still to come from a swarm, or the fruit still on a crop.
        lethal: Whether a hazard kills and leaves no body.
        name: What `interact` calls it.
        news: What happens when it is worked, as a clause.
        open: Whether a gate stands open.
        room: Its room.
        table: The id of the table that is rolled, in place of the mutation table.
        terms: The saves, checks and bonuses that its text and news state.
        text: Its sentences in the key.
        to_room: The room that sentries come out into.
    """

    aliases: list[str] = _dataclasses.field(default_factory=list)
    alive_cp: int | None = None
    content: int | None = None
    creature: str | None = None
    dead_cp: int | None = None
    dice: str | None = None
    door: int | None = None
    falls: int = 0
    item: str | None = None
    kind: _typing.Literal["gate", "cover", "swarm", "crop", "sentries", "relic", "table", "hazard"]
    left: int = 0
    lethal: bool = False
    name: str
    news: str = ""
    open: bool = False
    room: int
    table: str | None = None
    terms: list[Term] = _dataclasses.field(default_factory=list)
    text: str
    to_room: int | None = None
