// Written by `cargo xtask generate` from the core's schemas. Do not edit.

import { Document, type Seed, type Source, type TablesFile } from "./index.js";

/** The options of `render`. */
export interface RenderOptions {
  /** The pixels across a five-foot square, from 4 to 600. The default is 24, and 96 prints as an inch. In a region it is the pixels across a hex, and the default is 72. */
  cell_size?: number;
  /** The kind of file. */
  format?: "text" | "md" | "json" | "html" | "svg" | "png" | "uvtt" | "csv" | "lua";
  /** Leave the doors off a drawn map, for a game that draws its own. */
  hide_doors?: boolean;
  /** How a site's web page is set out. A sheet prints each level on one page. */
  layout?: "booklet" | "sheet";
  /** Show only this level, counted from 1 at the top. */
  level?: number;
  /** Make a region's web page a replay of its next so many days. The region itself does not move. */
  replay?: number;
  /** Print the dice behind each entry of the key. */
  show_dice?: boolean;
  /** The look of a drawn map. */
  style?: "ink" | "blue";
  /** The game whose stat lines, saves and checks the key uses. */
  system?: "bx" | "d20" | "5e";
  /** Whom it is for. Only the gm view holds secrets. */
  view?: "gm" | "player" | "explored" | "vtt";
}

/** The options of `export`. */
export interface ExportOptions {
  /** The pixels across a five-foot square. The default is 100, or less for a very large level, and 32 for Tiled. */
  cell_size?: number;
  /** Where the images will be kept within Foundry's Data folder. The default is "underdelve". */
  folder?: string;
  /** The program that the files are for. */
  format: "foundry" | "tiled" | "uvtt";
  /** Export only this level's map, counted from 1 at the top. */
  level?: number;
  /** What the files' names start with. The default comes from the site's name. */
  name?: string;
  /** The look of the images. */
  style?: "ink" | "blue";
  /** The game whose stat lines, saves and checks the key uses. */
  system?: "bx" | "d20" | "5e";
}

/** A character who mutates. Give back the one that a mutation returns, to mutate them again. */
export interface CharacterInput {
  /** Their charisma. */
  charisma?: number;
  /** Their constitution. */
  constitution?: number;
  /** Whether a mutation killed them. Only a wish or a resurrection brings them back. */
  dead?: boolean;
  /** Their dexterity. */
  dexterity?: number;
  /** Their present hit points. */
  hp?: number;
  /** Their intelligence. */
  intelligence?: number;
  /** Their maximum hit points. */
  max_hp: number;
  /** The mutations that they bear, oldest first, which a negation undoes. */
  mutations?: MutationEffectInput[];
  /** Their name. */
  name?: string;
  /** The spells that they cast at will. */
  spells?: string[];
  /** Their strength. */
  strength?: number;
  /** How many tentacles they have. */
  tentacles?: number;
  /** Their wisdom. */
  wisdom?: number;
}

/** The character whom a cat chooses. */
export interface CompanionInput {
  /** Their ancestry. */
  ancestry?: "human" | "elf" | "half_elf" | "fey" | "dwarf" | "halfling" | "other";
  /** Whether they betrayed a cat. No other will have them, and all felines attack them. */
  banned?: boolean;
  /** Their class. */
  character_class?: "fighter" | "thief" | "cleric" | "druid" | "magic_user" | "caster" | "other";
  /** Whether a cat is bonded to them. They can have only one. */
  has_cat?: boolean;
  /** The hit points that losing cats has cost them for good. */
  hp_lost?: number;
  /** Their level. It is 0 once a Sending has drained them to death. */
  level: number;
  /** Their maximum hit points, with what cats have given and cost. */
  max_hp?: number;
  /** Their name. */
  name?: string;
  /** Their sex, which sways that of an alley cat or a caitshee. */
  sex?: "female" | "male";
}

/** One result of the table. */
export interface MutationEffectInput {
  /** The change in hit points, stat or tentacles. A loss is negative. */
  amount?: number;
  /** What it does. */
  kind: "gain_hp" | "lose_hp" | "gain_stat" | "lose_stat" | "spell" | "negation" | "tentacles" | "other";
  /** Whether a negation later in the same roll undid it. */
  negated?: boolean;
  /** The spell that is gained. */
  spell?: string;
  /** The stat that changes. */
  stat?: "strength" | "intelligence" | "wisdom" | "dexterity" | "constitution" | "charisma";
  /** What happens, in words. */
  text: string;
}

/** A body, or several of one kind. */
export interface NewCorpseInput {
  /** How many there are, if more than one. */
  count?: number;
  /** Its kind in the bestiary. With none, it is a human or demi-human. */
  creature?: string;
  /** Each body's maximum hit points in life. For a creature they can be left to a roll. */
  hp?: number;
  /** A fallen character's level. */
  level?: number;
  /** A fallen character's name. */
  name?: string;
}

/** Living monsters of one kind. */
export interface NewMonsterInput {
  /** How many there are, if more than one. */
  count?: number;
  /** Their kind: one in the bestiary, or any name if `hd` is given. It may be a phrase, such as `2d4 goblins and an ogre` or `4 bandits (AC 6, hp 4)`. */
  creature: string;
  /** The hit dice of a kind that is not in the bestiary. */
  hd?: string | number;
  /** Each one's hit points, in place of a roll. */
  hp?: number;
  /** The own name of the first of them. */
  name?: string;
  /** The order of a kind that is not in the bestiary. */
  order?: "slime" | "vermin" | "animal" | "humanoid" | "man" | "monster" | "monster*" | "monster**" | "monster***";
  /** The standing of the first of them. */
  role?: "leader" | "shaman";
}

/** Coins, or pieces of one kind. */
export interface NewTreasureInput {
  /** The coin of that value. Usually it is the one that the site's key uses. */
  coin?: "cp" | "sp" | "gp" | "pp";
  /** How many pieces there are, if more than one. */
  count?: number;
  /** The name of one piece. With none, the treasure is `value` coins. With no `value`, it may be a phrase with its own sums, such as `3 gems worth 50 gp each and 2d6 sp`. */
  name?: string;
  /** The worth of each piece, in `coin`. */
  value?: number;
}

/** Changes to the rules by which corpses breed. What is absent has its usual value. */
export interface SpawnRulesInput {
  /** Whether drow, duergar and soulless berserkers and cultists can rise. Usually not. */
  dark_folk?: boolean;
  /** Both rolls are 1 better for each so many levels below the first. Usually 0, for no bonus. */
  depth_step?: number;
  /** The hit points of corpse that make one hit die of brood. Usually 2. */
  hp_per_die?: number;
  /** The corpses in each pile when there are more than five: 5 or 10. Usually 5. */
  pile?: number;
  /** The highest d6 roll that continues the run to a higher order, from 0 to 5. Usually 1. */
  raise_on?: number;
  /** How much better both rolls are in a shrine. Usually 1. */
  shrine_bonus?: number;
  /** The highest d6 roll on which a corpse breeds, from 0 to 6. Usually 3. */
  spawn_on?: number;
}

/** What a group means to do, to what, and why. */
export interface Aim {
  /** What it would do. */
  kind: "recover" | "slay" | "hunt" | "free" | "reach" | "guard";
  /** To what. */
  subject: Subject;
  /** Its reason, as a clause. */
  why: string;
}

/** A recent fight that cost lives. */
export interface Battle {
  /** The day. */
  day: number;
  /** The attacker and the defender. */
  factions: [number, number];
  /** The place. */
  hex: [number, number];
  /** The chits lost on both sides. */
  slain: number;
}

/** What a companion gains. A bonus means "better by so much", whichever way a game counts. */
export interface Benefits {
  /** The bonus to armour class. */
  ac: number;
  /** Whether they speak and understand every language. */
  all_languages: boolean;
  /** Their percentage chance to climb walls. */
  climb_walls?: number;
  /** The extra spells that they memorise today, at each spell level that they can cast. */
  extra_spells: number;
  /** The percentage of falling damage that they take, rounded down. */
  falling_damage_percent: number;
  /** On how many faces of a d6 they hear noise, if they are no thief. */
  hear_noise?: number;
  /** The faces of a d6 added to a thief's chance to hear noise. */
  hearing: number;
  /** Their percentage chance to hide in shadows, if they are no thief. */
  hide_in_shadows?: number;
  /** The hit points gained. */
  hp: number;
  /** The feet of infravision gained, or added to what they have. */
  infravision: number;
  /** Their percentage chance to move silently, if they are no thief. */
  move_silently?: number;
  /** The bonus to reaction rolls. */
  reaction: number;
  /** The bonus to every saving throw. */
  saves: number;
  /** The bonus to saving throws against fear. */
  saves_against_fear: number;
  /** Whether they can use the cat's senses and cast touch spells through it, at any distance. */
  shared_senses: boolean;
  /** The percentage added to a thief's chance to move silently and to hide in shadows. */
  stealth: number;
  /** The bonus to hit a foe that the cat is also fighting. */
  to_hit_together: number;
}

/** What changed while the party was last away, and why. It is for the game master. */
export interface Briefing {
  /** The days that the party was away. It is absent if it has not been. */
  days?: number;
  /** The changes, the most important first. */
  news: News[];
  /** How many lesser pieces of news were left out. */
  omitted: number;
  /** All of it, in at most twelve lines. */
  text: string;
}

/** One faction's totals on one day. */
export interface Census {
  /** Its cavalry chits, likewise. */
  cavalry: number;
  /** The day. */
  day: number;
  /** The faction. */
  faction: number;
  /** Its hexes of farmland. */
  farmland: number;
  /** The fights that it has had so far. */
  fights: number;
  /** Its groups in the field. */
  groups: number;
  /** Its infantry chits: at home, on its farms and in the field. */
  infantry: number;
  /** The chits that it has lost in them so far. */
  slain: number;
  /** Its villages. */
  villages: number;
}

/** A character who mutates. Give back the one that a mutation returns, to mutate them again. */
export interface Character {
  /** Their charisma. */
  charisma?: number;
  /** Their constitution. */
  constitution?: number;
  /** Whether a mutation killed them. Only a wish or a resurrection brings them back. */
  dead?: boolean;
  /** Their dexterity. */
  dexterity?: number;
  /** Their present hit points. */
  hp?: number;
  /** Their intelligence. */
  intelligence?: number;
  /** Their maximum hit points. */
  max_hp: number;
  /** The mutations that they bear, oldest first, which a negation undoes. */
  mutations?: MutationEffect[];
  /** Their name. */
  name?: string;
  /** The spells that they cast at will. */
  spells?: string[];
  /** Their strength. */
  strength?: number;
  /** How many tentacles they have. */
  tentacles?: number;
  /** Their wisdom. */
  wisdom?: number;
}

/** One thing that a party can do with a special. */
export interface Choice {
  /** The dice for the damage that it does. */
  damage?: string;
  /** Whether it spends the special. */
  ends?: boolean;
  /** What `interact` calls it, such as "drink". */
  how: string;
  /** The treasure that it leaves in the room. */
  item?: Item;
  /** Whether it brings wandering monsters. */
  noise?: boolean;
  /** What the party learns. */
  tells?: Claim;
  /** What follows. */
  text?: string;
}

/** Something that is written or said about a site. Its words never change, but play can outdate them. */
export interface Claim {
  /** Whether it stays true when its subject moves to another room. */
  anywhere?: boolean;
  /** The groups that it names, and is true only while they live. */
  groups?: number[];
  /** Whether it was never true. */
  lie?: boolean;
  /** Its words alone. */
  said: string;
  /** The entry that it tells of. */
  subject?: Subject;
  /** Its words, and then what has since become of its subject. */
  text: string;
  /** Whether it is true now. */
  true: boolean;
}

/** The character whom a cat chooses. */
export interface Companion {
  /** Their ancestry. */
  ancestry?: "human" | "elf" | "half_elf" | "fey" | "dwarf" | "halfling" | "other";
  /** Whether they betrayed a cat. No other will have them, and all felines attack them. */
  banned?: boolean;
  /** Their class. */
  character_class?: "fighter" | "thief" | "cleric" | "druid" | "magic_user" | "caster" | "other";
  /** Whether a cat is bonded to them. They can have only one. */
  has_cat?: boolean;
  /** The hit points that losing cats has cost them for good. */
  hp_lost?: number;
  /** Their level. It is 0 once a Sending has drained them to death. */
  level: number;
  /** Their maximum hit points, with what cats have given and cost. */
  max_hp?: number;
  /** Their name. */
  name?: string;
  /** Their sex, which sways that of an alley cat or a caitshee. */
  sex?: "female" | "male";
}

/** Something that a village fears or needs. */
export interface Concern {
  /** The faction that it is about. */
  faction?: number;
  /** The hex that it points to. */
  hex?: [number, number];
  /** The id of the site that it is about. */
  site?: number;
  /** What it is, as a phrase that follows "it fears" or "it needs". */
  text: string;
}

/** One thing in a room: scenery, a trap, a group of monsters, a treasure or a way out. */
export interface Content {
  /** Whether the monsters are asleep. */
  asleep?: boolean;
  /** The way that a collapse's rubble still blocks. */
  blocks?: Record<string, unknown>;
  /** A tag that allies share. Those who rise from one pile, or come as one band, have the same one. */
  brood?: number;
  /** Where it is. Monsters have one cell each, in the order of `hp`. */
  cells?: [number, number][];
  /** Whether corpses have had their one roll for breeding. */
  checked?: boolean;
  /** The number of monsters or of pieces of treasure. */
  count?: number;
  /** The monsters' id in the site's `creatures`. */
  creature?: string;
  /** A trap's damage dice. */
  damage?: string;
  /** The ten-minute turns that free a treasure from the rock. Loose treasure has none. */
  dig_turns?: number;
  /** What a trap does besides damage. */
  effect?: "collapse" | "fall" | "blackdamp";
  /** The number of encumbering items that a treasure counts as. */
  encumbrance?: number;
  /** The group that the monsters belong to, in the site's `territories`. */
  group?: number;
  /** Whether immigrants have yet to gather their hoard. */
  hoarding?: boolean;
  /** The creature in this room that carries the key or the treasure. */
  holder?: number;
  /** Each monster's hit points. */
  hp?: number[];
  /** Its id. */
  id: number;
  /** The pieces of a treasure. */
  items?: Item[];
  /** What sort of thing it is. */
  kind: "scenery" | "trap" | "monster" | "treasure" | "exit" | "corpse" | "special";
  /** Whether blackdamp kills. */
  lethal?: boolean;
  /** A fallen character's level. */
  level?: number;
  /** The hours that one worker needs to clear a collapse. */
  man_hours?: number;
  /** Each monster's hit points when unhurt. It is absent while none of them is hurt. */
  max_hp?: number[];
  /** Each monster's id, in the order of `hp`. */
  members?: number[];
  /** The own name of a fallen character, or of the first of the monsters. */
  name?: string;
  /** The first door that a key fits. A key outlasts a reroll. */
  opens?: number;
  /** How it came here, if play brought it. */
  origin?: "moved" | "vermin" | "wildlife" | "immigrant" | "spawned" | "added";
  /** The kind that the monsters are eating. Its remains breed nothing. */
  prey?: string;
  /** The names of those whose bodies the monsters rose from. */
  risen_from?: string[];
  /** What will rise from the corpses, if that roll passed. */
  rising?: Rising;
  /** The standing of the first of the monsters. */
  role?: "leader" | "shaman";
  /** The dice that made it. */
  rolls?: Roll[];
  /** The table row that made it. */
  row?: string;
  /** The saving throw that a trap allows. */
  save?: string;
  /** How it shaped the map. Such an entry outlasts a reroll. */
  shape?: "pool" | "waterfall" | "squeeze" | "winding" | "fall" | "exit";
  /** What a careful party can notice of a trap. */
  sign?: string;
  /** The game time when the monsters came, or when the corpses died. */
  since?: number;
  /** What a special is, and what can be done with it. */
  special?: Special;
  /** Whether a trap has gone off. Traps do not reset. */
  sprung?: boolean;
  /** How it is drawn. */
  symbol?: "props" | "timbers" | "cracks" | "barrow" | "lantern" | "hollow" | "ladder" | "rubble" | "rails" | "ore" | "gems" | "fossil" | "stalagmites" | "low_roof" | "waterfall" | "puddle" | "hut" | "hearth" | "cliff" | "slope" | "pit" | "lava" | "platform" | "window" | "statue" | "altar" | "pillar" | "coffin" | "bones" | "tree" | "painting" | "winch" | "eggs" | "tools" | "candle" | "stairs" | "slime_pit" | "dais" | "throne" | "tomb" | "well" | "fountain" | "pool" | "table" | "bench" | "bed" | "shelves" | "crates" | "barrels" | "brazier" | "cage" | "anvil" | "rack" | "cauldron" | "circle" | "grate" | "chains" | "lectern" | "channel" | "mirror" | "machine" | "straw" | "webs" | "fungus";
  /** The saves, checks and bonuses that its text states. */
  terms?: Term[];
  /** Its sentences in the key. */
  text: string;
  /** The room that a falling floor drops into. */
  to_room?: number;
  /** The total worth of its priced pieces, in copper. */
  value_cp?: number;
}

/** A kind of creature. */
export interface Creature {
  /** Its descending armour class. The ascending one is 19 minus this. */
  ac: number;
  /** Its attacks and their damage. */
  attacks: string;
  /** Whether its victims rise as more of its kind. */
  breeds?: boolean;
  /** Its hit dice, such as `"3+1"` or `"1/2*"`. */
  hd: string;
  /** Its hit points, where they are not rolled. */
  hp?: number;
  /** How well it thinks. */
  intelligence: "mindless" | "animal" | "semi" | "intelligent";
  /** Whether it is the size of an ogre or more. */
  large?: boolean;
  /** Whether it comes only where a table names it, never by a draw from the whole bestiary. */
  local?: boolean;
  /** Its morale, from 2 to 12. */
  morale: number;
  /** The feet that it moves in a turn. */
  movement: number;
  /** Its name in the singular, as in the middle of a sentence. */
  name: string;
  /** Its rank among the things that corpses breed. */
  order: "slime" | "vermin" | "animal" | "humanoid" | "man" | "monster" | "monster*" | "monster**" | "monster***";
  /** Its plural, where adding an ending does not give it. */
  plural?: string;
  /** Its special abilities, in a sentence or two. */
  special?: string;
  /** Whether it cannot gain recruits. */
  sterile?: boolean;
  /** The saves, checks and speeds that `special` states. */
  terms?: Term[];
  /** Whether it is undead. */
  undead?: boolean;
  /** Whether it is undead or a construct, whose remains breed nothing. */
  unliving?: boolean;
}

/** The result of `roll`. */
export interface DiceRoll {
  /** The expression in its normal spelling. */
  dice: string;
  /** What each die showed, in order, dropped dice included. */
  faces: number[];
  /** The seed that rolls this again. */
  seed: string;
  /** The value of the whole expression. */
  total: number;
}

/** A door in a room's wall. */
export interface Door {
  /** Its `+` or `S` tile. */
  at: [number, number];
  /** The side of the door that its bar is on. */
  bar_side?: "north" | "east" | "south" | "west";
  /** The difficulty class of picking its lock or forcing its bar. */
  dc?: number;
  /** Whether the party has found a secret door. */
  found?: boolean;
  /** Its id. */
  id: number;
  /** The id of the entry that is its key. One key may fit several doors. */
  key?: number;
  /** The room where that key is, until the party takes it. */
  key_room?: number;
  /** The id of its level. */
  level: number;
  /** What it has to fasten it. Whether it is fastened now is its `state`. */
  lock: "unlocked" | "barred" | "locked";
  /** What it is made of. */
  material: "rotting_wood" | "heavy_wood" | "stone" | "metal";
  /** The dice that made it. */
  rolls?: Roll[];
  /** The room whose wall it is in. */
  room: number;
  /** Whether it is a secret door. */
  secret?: boolean;
  /** The side of that room. */
  side: "north" | "east" | "south" | "west";
  /** How it stands now. */
  state: "open" | "shut" | "locked" | "barred" | "broken";
  /** How it is found or opened, in a sentence. */
  text?: string;
}

/** What closed a mine. The site's `description` tells it. */
export interface Downfall {
  /** What sort of thing it was. */
  cause: "beast" | "blackdamp" | "collapse" | "fall" | "madness" | "worked_out";
  /** The entry that shows it. Play may have removed it since. */
  content: number;
}

/** A way between the surface and a room. */
export interface Entrance {
  /** Its `<` tile. */
  at?: [number, number];
  /** Whether rubble has closed it. */
  blocked?: boolean;
  /** What sort of way it is. */
  kind: "adit" | "shaft" | "mouth" | "exit" | "gate" | "hidden" | "stairs";
  /** The room that it opens into. */
  room: number;
  /** Where it leads, where a hand-made site says so. */
  to?: string;
}

/** What a patron wants from a mine or cavern. */
export interface Errand {
  /** The entry that it is about. Play may have removed it since. */
  content?: number;
  /** What sort of thing is wanted. */
  kind: "rescue" | "bounty" | "assay" | "curio" | "passage" | "survey";
  /** The offer, as the party hears it. */
  text: string;
}

/** Something that happened, or a roll that came to nothing. */
export interface Event {
  /** The ids of the entries that it made, changed or took away. */
  changed_contents?: number[];
  /** The ids of the doors that it changed. */
  changed_doors?: number[];
  /** The ids of the features, such as rubble, that it made or took away. */
  changed_features?: number[];
  /** The ids of the creatures that it brought, hurt, healed, woke, moved or took away. */
  changed_members?: number[];
  /** The ids of the rooms that it changed in any way. */
  changed_rooms?: number[];
  /** The entry that it made or changed. */
  content?: number;
  /** The day when it happened, in a region. */
  day?: number;
  /** Its figures and ids by name, such as `count` or `damage`. Each kind has its own. */
  details?: Record<string, unknown>;
  /** The hex where it happened. */
  hex?: [number, number];
  /** What sort of thing happened, such as `"trap"` or `"moved_in"`. Later versions add kinds. */
  kind: string;
  /** The dice behind it. */
  rolls?: Roll[];
  /** The room where it happened. */
  room?: number;
  /** When it happened, in a site's or a cat's game time. */
  seconds?: number;
  /** What happened, in a sentence. */
  text: string;
}

/** The part of a level that a party went through. */
export interface Explored {
  /** The level's id. */
  level: number;
  /** The names of those that are called after what they were built for. */
  names: string[];
  /** How many of its rooms. */
  rooms: number;
}

/** A people. Its villages share their friends and enemies. */
export interface Faction {
  /** The day when it lost its last village and group. */
  fell?: number;
  /** The fights that it has had in all. */
  fights?: number;
  /** Its id. */
  id: number;
  /** Whether it came up from below, and makes war on all whom it meets. */
  menace?: boolean;
  /** Its name as it stands within a sentence, such as "the Amber League". */
  name: string;
  /** The chits that it has lost in them. */
  slain?: number;
}

/** The chits that live on a hex of farmland. */
export interface Farmers {
  /** Its cavalry chits. */
  cavalry: number;
  /** The hex. */
  hex: [number, number];
  /** Its infantry chits. */
  infantry: number;
}

/** How a group ended. */
export interface Fate {
  /** What became of the last of them. */
  kind: "slain" | "gone";
  /** The game time when it did. */
  seconds: number;
}

/** Something laid over the tiles, such as furniture, rails or rubble. */
export interface Feature {
  /** Whether it stops anyone from walking there. */
  blocks?: boolean;
  /** The cells that it covers. */
  cells: [number, number][];
  /** The trap that left it. */
  content?: number;
  /** The way that its front faces. Where it has none, furniture has its back to the wall. */
  facing?: "north" | "east" | "south" | "west";
  /** Its id. */
  id: number;
  /** What it is. */
  kind: "props" | "timbers" | "cracks" | "barrow" | "lantern" | "hollow" | "ladder" | "rubble" | "rails" | "ore" | "gems" | "fossil" | "stalagmites" | "low_roof" | "waterfall" | "puddle" | "hut" | "hearth" | "cliff" | "slope" | "pit" | "lava" | "platform" | "window" | "statue" | "altar" | "pillar" | "coffin" | "bones" | "tree" | "painting" | "winch" | "eggs" | "tools" | "candle" | "stairs" | "slime_pit" | "dais" | "throne" | "tomb" | "well" | "fountain" | "pool" | "table" | "bench" | "bed" | "shelves" | "crates" | "barrels" | "brazier" | "cage" | "anvil" | "rack" | "cauldron" | "circle" | "grate" | "chains" | "lectern" | "channel" | "mirror" | "machine" | "straw" | "webs" | "fungus";
  /** The id of its level. */
  level: number;
}

/** What a party goes down for. */
export interface Goal {
  /** The thing that the weakness needs. */
  bane?: Subject;
  /** The entries that point to the leader and the prize. */
  clues: number[];
  /** Who sends the party, and what they pay. */
  hook: string;
  /** The leader's entry. It keeps this id after the leader is gone. */
  leader: number;
  /** The leader's name. */
  leader_name: string;
  /** The prize's entry, likewise. */
  prize: number;
  /** The prize's name, with its article. */
  prize_name: string;
  /** The room where the leader and the prize were placed. */
  room: number;
  /** What the leader means to do, as a sentence. */
  scheme: string;
  /** How the leader and the prize stand now. */
  text: string;
  /** How the leader can be hindered, as a sentence with its rule. */
  weakness: string;
}

/** A level as it stands now. Each list has one number a cell, at `y * width + x`. */
export interface Grid {
  /** The id of its door, or 0. */
  doors: number[];
  /** The sum of 1 if it can be walked on now, 2 if it blocks sight, 4 if it is water, 8 if furniture or rubble fills it, and 16 if it is a secret door that has not been found. */
  flags: number[];
  /** The number of rows. */
  height: number;
  /** The level's id. */
  level: number;
  /** The id of its room, or 0 for rock, a passage or a door. */
  rooms: number[];
  /** The number of columns. */
  width: number;
}

/** Chits in the field. */
export interface Group {
  /** Its cavalry chits. */
  cavalry: number;
  /** Whose it is. */
  faction: number;
  /** Where it is. */
  hex: [number, number];
  /** The village that it belongs to, unless it is homeless. */
  home?: number;
  /** Its id. */
  id: number;
  /** Its infantry chits. */
  infantry: number;
  /** The name of the village that it set out from. */
  origin: string;
  /** What it set out to do. */
  purpose: "patrol" | "hunters" | "settlers" | "investigators";
  /** Whether it is on its way home. */
  returning?: boolean;
  /** The hexes that it has yet to walk, from its goal back to its next step. */
  route?: [number, number][];
  /** The day when it set out. */
  since: number;
  /** The day when it turns for home. */
  until?: number;
}

/** What is in a hex today, for the game master. */
export interface HexKey {
  /** The latest of the chronicle's entries for it, and of its fights, oldest first. */
  events: Event[];
  /** The faction whose village or farmland it is. */
  faction?: number;
  /** The groups in it. */
  groups: number[];
  /** The hex. */
  hex: [number, number];
  /** The day when the party last saw it. */
  seen?: number;
  /** The id of the site there. */
  site?: number;
  /** Its terrain. */
  terrain: "water" | "plain" | "forest" | "hills" | "wooded_hills" | "mountains" | "swamp" | "desert" | "tundra" | "jungle";
  /** All of it, in lines to read out. */
  text: string;
  /** The village there. */
  village?: VillageKey;
}

/** One of the six kinds that a cavern complex rolls for itself. */
export interface Inhabitant {
  /** Its id in the site's `creatures`. */
  creature: string;
  /** What that number is multiplied by. */
  multiply: number;
  /** The dice for the number met. */
  number: string;
  /** The rolls that chose it. */
  rolls: Roll[];
  /** The row that gives its number and its descriptions. */
  row: string;
  /** Its place in the cavern tables. */
  slot: "lesser_1" | "lesser_2" | "lesser_3" | "greater_1" | "greater_2" | "terrible";
  /** How it differs from the plain creature of its row. */
  strain?: "sentient" | "skin_wearer" | "troglodyte";
}

/** One piece of a treasure, or several that are alike. */
export interface Item {
  /** The denomination, when they are coins. */
  coin?: "cp" | "sp" | "gp" | "pp";
  /** How many there are. */
  count: number;
  /** Its name in the singular. */
  name: string;
  /** What it does, if it is magic or otherwise of use. */
  power?: string;
  /** The saves, checks and bonuses that its name and power state. */
  terms?: Term[];
  /** Their total worth in copper. An item with no listed price has none. */
  value_cp?: number;
}

/** The far end of stairs, or of a climb between levels. */
export interface Landing {
  /** Its cell. */
  at: [number, number];
  /** Whether rubble has closed the way. */
  blocked: boolean;
  /** The id of its level. */
  level: number;
  /** Its room. */
  room: number;
}

/** What an imported map says of a hex beyond its terrain. */
export interface Landmark {
  /** The hex. */
  hex: [number, number];
  /** Its label. */
  label?: string;
  /** Its words in the file, known or not. */
  words?: string[];
}

/** What play keeps track of between actions. */
export interface Ledger {
  /** How many actions have rolled dice. Each takes its stream from this count. */
  actions?: number;
  /** The room that the party last entered on this visit. */
  party?: number;
  /** The number of people who last entered a room. */
  party_size?: number;
  /** The bounds on its growth, fixed when play first changes who lives here. */
  population?: Population;
  /** The hit dice that raids between groups have killed, and that are not yet made good. */
  raid_losses?: number;
  /** For each region, by its first room, the time of its last roll for a take-over. */
  region_rolls?: [number, number][];
  /** The game day of the last restocking roll. */
  restocked_on?: number;
}

/** One floor of a site. */
export interface Level {
  /** The number of rows. */
  height?: number;
  /** Its id, which is its depth counted from 1. */
  id: number;
  /** Its name. */
  name: string;
  /** The `>` of an open bottom, which leads to a level that is not part of this site. */
  stairs_down?: [number, number];
  /** One string a row and one character a cell. Tiles never change. */
  tiles?: string[];
  /** How its walls were made. */
  walls?: "natural" | "dug" | "worked";
  /** The number of columns. A level with no map has none. */
  width?: number;
}

/** A river, road or other line across the map. Roads and trails speed the party. */
export interface Line {
  /** The hexes that it runs through, which may lie off the map. A generated river starts at its source. */
  hexes: [number, number][];
  /** What it is, such as `"river"`, `"road"`, `"trail"` or a map's own word. */
  kind: string;
  /** Its label. */
  label?: string;
}

/** A way between two rooms. One between levels runs from the upper room to the lower. */
export interface Link {
  /** Whether rubble has closed it. */
  blocked?: boolean;
  /** The room at one end. */
  from: number;
  /** Where it leaves `from`: on a level the passage cell beside the room, else a room cell. */
  from_at?: [number, number];
  /** Its id. */
  id: number;
  /** What sort of way it is. */
  kind: "passage" | "side_path" | "secret" | "window" | "stairs" | "descent" | "fall";
  /** What a key with no map says of it, such as "locked". */
  remark?: string;
  /** The room at the other. */
  to: number;
  /** Where it reaches `to`, likewise. */
  to_at?: [number, number];
}

/** Creatures of one kind in a brood. */
export interface Litter {
  /** How many there are. */
  count: number;
  /** Their id in `creatures`. */
  creature: string;
  /** Each one's hit points. */
  hp: number[];
  /** The name of the character who has risen as this. */
  name?: string;
}

/** What a dungeon's rooms remember of its past. */
export interface Lore {
  /** Who built it, such as "Queen Maud". */
  builder: string;
  /** The depth that its first level was stocked for. */
  depth: number;
  /** The beast that was the builder's badge. */
  emblem: string;
  /** The id of the table of the marks that its fall left. */
  scars?: string;
}

/** One living creature, gathered from its group's entry. */
export interface Member {
  /** Whether it is asleep. */
  asleep?: boolean;
  /** Its cell, where the level has a map. */
  at?: [number, number];
  /** Its group's entry. */
  content: number;
  /** Its kind's id in the site's `creatures`. */
  creature: string;
  /** Its hit points. */
  hp: number;
  /** Its id. */
  id: number;
  /** The id of its level. */
  level: number;
  /** Its hit points when unhurt. */
  max_hp: number;
  /** Its own name, if it has one. */
  name?: string;
  /** The room whose key lists it. In a passage, that is the room that it last left. */
  room: number;
}

/** One use of the mutation table, which may give several results. */
export interface Mutation {
  /** The character afterwards, if one was given. */
  character?: Character;
  /** The results, in the order in which they apply. */
  effects: MutationEffect[];
  /** The revision of the generator that made it. */
  revision: number;
  /** The dice behind it. */
  rolls: Roll[];
  /** The seed that rolls it again. */
  seed: string;
  /** All that happens, in words. */
  text: string;
}

/** One result of the table. */
export interface MutationEffect {
  /** The change in hit points, stat or tentacles. A loss is negative. */
  amount?: number;
  /** What it does. */
  kind: "gain_hp" | "lose_hp" | "gain_stat" | "lose_stat" | "spell" | "negation" | "tentacles" | "other";
  /** Whether a negation later in the same roll undid it. */
  negated?: boolean;
  /** The spell that is gained. */
  spell?: string;
  /** The stat that changes. */
  stat?: "strength" | "intelligence" | "wisdom" | "dexterity" | "constitution" | "charisma";
  /** What happens, in words. */
  text: string;
}

/** What is near a hex today. Each list has the nearest or the newest first. */
export interface Nearby {
  /** The groups that a party would meet. */
  groups: Sighting[];
  /** The hex. */
  hex: [number, number];
  /** What people there would tell of the last 30 days. */
  news: Event[];
  /** The sites. */
  sites: Sighting[];
  /** Its terrain. */
  terrain: "water" | "plain" | "forest" | "hills" | "wooded_hills" | "mountains" | "swamp" | "desert" | "tundra" | "jungle";
  /** All of it, to read out. */
  text: string;
  /** The villages. */
  villages: Sighting[];
}

/** One line of a briefing. */
export interface News {
  /** What sort of change it tells of. */
  kind: "fallen" | "newcomers" | "ending" | "defence" | "leader" | "annexation" | "pursuit" | "brood" | "raid" | "want" | "spread" | "recruits" | "hoard" | "vermin" | "stirring" | "fruit";
  /** The rooms that it concerns. */
  rooms: number[];
  /** The change and its cause. */
  text: string;
}

/** The players' characters. */
export interface Party {
  /** Where it was going, if something stopped it on the way. */
  bound_for?: [number, number];
  /** Where it is. */
  hex: [number, number];
  /** The hours that it has already marched towards the next hex on that way. */
  hours?: number;
  /** The groups in the field that it has met, and does not stop for again. */
  met?: number[];
  /** The hexes that it has seen, in order, each as it last saw it. */
  seen: Seen[];
}

/** What became of one corpse or pile. */
export interface PileResult {
  /** What rises. They are allies. */
  brood: Litter[];
  /** The hit dice that the brood can have. */
  budget?: number;
  /** The number of corpses. */
  corpses: number;
  /** The hours until the brood rises, if one does. */
  hours?: number;
  /** Their maximum hit points in all. */
  hp: number;
  /** The order that the dice gave the brood. */
  order?: "slime" | "vermin" | "animal" | "humanoid" | "man" | "monster" | "monster*" | "monster**" | "monster***";
  /** The dice behind it. */
  rolls: Roll[];
  /** The result in a sentence. */
  text: string;
}

/** A site and its place in the countryside. */
export interface PlacedSite {
  /** The day when they last came out. */
  emerged?: number;
  /** The faction that its troglodytes came out as. */
  faction?: number;
  /** Where it opens. */
  hex: [number, number];
  /** Its id. */
  id: number;
  /** The time on the site's own clock at which the region's present day began. */
  midnight: number;
  /** The whole site, to read. Only the region's `play` changes it in place. */
  site: Site;
}

/** The bounds on a site's growth. */
export interface Population {
  /** For each kind, the number at which recruits stop. */
  ceilings: Record<string, number>;
  /** The hit dice that it was first stocked with. */
  hit_dice: number;
}

/** What the party did on its last visit. It holds no secret. */
export interface Recap {
  /** The day when the visit began. It is absent if there has been none. */
  day?: number;
  /** The experience for the monsters, and a point for each gold piece. */
  experience: number;
  /** Where they went, from the top. */
  explored: Explored[];
  /** The names of those who fell. */
  lost: string[];
  /** Whether the visit began before the oldest event that the history keeps. */
  partial: boolean;
  /** The number of people who share. */
  party: number;
  /** Each one's share of the worth, in copper. */
  share_cp: number;
  /** Each one's share of the experience. */
  share_experience: number;
  /** What they killed, smashed or took alive, the greatest first. */
  slain: Slain[];
  /** What they took, in words. Magic is not named, as they may not know what it is. */
  taken: string[];
  /** All of it, a sentence or two to a line. */
  text: string;
  /** The worth in copper of what they took. */
  value_cp: number;
}

/** How one group stands towards another. */
export interface Relation {
  /** The other group. */
  group: number;
  /** How they stand. */
  kind: "war" | "truce" | "trade" | "allied" | "wary" | "fears" | "menaces" | "serves" | "commands";
  /** The same as a phrase that follows "they are". */
  text: string;
}

/** How two factions that have met stand with each other. */
export interface Relation2 {
  /** Their ids, the lower first. */
  factions: [number, number];
  /** What is added to their next roll. */
  modifier?: number;
  /** The day when it was last rolled or set. */
  since: number;
  /** How they stand. */
  standing: "war" | "hostile" | "friendly" | "alliance";
}

/** A room's odd floor or ceiling, with its measure. */
export interface Relief {
  /** The height of the ceiling or the cliff, or the depth of the water. A slope has none. */
  feet?: number;
  /** What is odd. */
  kind: "tall" | "short" | "cliff" | "slope" | "water";
  /** The low side of a cliff or a slope. */
  low?: "north" | "east" | "south" | "west";
}

/** A passed roll for breeding, which every corpse in one pile shares. */
export interface Rising {
  /** The game time when the brood rises. */
  at: number;
  /** The pile's tag, which becomes the `brood` of what rises. */
  pile: number;
  /** How many orders above the corpses' own the brood is. */
  raised?: number;
  /** The kind that a slime pit assures. */
  tribe?: string;
}

/** One roll behind an entry or an event. */
export interface Roll {
  /** The dice. */
  dice: string;
  /** What the roll decided, when it was not on a table. */
  purpose?: string;
  /** Their total. */
  result: number;
  /** The table that was rolled on. */
  table?: string;
}

/** A keyed place on a level. */
export interface Room {
  /** A cell near its middle. Every room tile that joins it edge to edge belongs to the room. */
  at?: [number, number];
  /** The smallest rectangle that holds it. */
  bounds?: [number, number, number, number];
  /** Whether something moved in, grew or rose here while the party was last away. */
  changed?: boolean;
  /** The game time when its last monster, other than vermin or wildlife, died or left. It may be before the site's first second. */
  cleared_at?: number;
  /** Other columns of an imported key, as heading and value. */
  columns?: [string, string][];
  /** What it holds. */
  contents: Content[];
  /** The game's own JSON, which is kept and never read. */
  data?: unknown;
  /** Whether the party has been here. */
  entered?: boolean;
  /** The side where its head is: the end that has its apse, altar or throne. */
  facing?: "north" | "east" | "south" | "west";
  /** Its id. */
  id: number;
  /** Whether measures are taken to keep vermin out. */
  keep_clear?: boolean;
  /** What sort of room it is. */
  kind: "keyed" | "hub" | "shaft" | "cave" | "hamlet" | "village" | "normal" | "lair" | "empty" | "trapped" | "stairs";
  /** What the map shows. */
  label: string;
  /** The id of its level. */
  level: number;
  /** Its title in the key. */
  name?: string;
  /** The game master's own note. */
  note?: string;
  /** Whether `reroll` must leave it alone. */
  pinned?: boolean;
  /** The table row that says what it was built for. */
  purpose?: string;
  /** The region that it restocks with in a megadungeon, where its key names one. */
  region?: string;
  /** What is odd about its floor or ceiling. */
  relief?: Relief;
  /** Whether the game master named it, so that a reroll keeps the name. */
  renamed?: boolean;
  /** The rolls that made the room itself. */
  rolls?: Roll[];
  /** The shape that it was built in. A cave or a room drawn by hand has none. */
  shape?: "rectangle" | "round" | "octagon" | "cross" | "apse" | "alcoves" | "cut_corners";
  /** Whether it is a shrine of the underworld, where corpses breed more readily. */
  shrine?: boolean;
  /** What the room itself is like, apart from what it holds. */
  text?: string;
}

/** A way across the map. */
export interface Route {
  /** The days that it takes if nothing stops the party. */
  days: number;
  /** The hexes that it enters, in order. */
  hexes: [number, number][];
  /** All of it, in a sentence. */
  text: string;
}

/** Where a village once stood. */
export interface Ruin {
  /** The day when it fell. */
  day: number;
  /** Its hex. */
  hex: [number, number];
  /** The village's name. */
  name: string;
}

/** Something that people say. */
export interface Rumour {
  /** The day that it tells of. It is 0 for what has always been in a site. */
  day: number;
  /** The place that it tells of. */
  hex: [number, number];
  /** The id of the site that it tells of. */
  site?: number;
  /** What they say, to read to the players. */
  text: string;
  /** Whether it is so. */
  true: boolean;
  /** What is really so, if it is false. */
  truth?: string;
}

/** A hex as the party last saw it. */
export interface Seen {
  /** The day. */
  day: number;
  /** The faction that farmed it. */
  farm?: number;
  /** The hex. */
  hex: [number, number];
  /** The name of the village whose ruins were there. */
  ruin?: string;
  /** The site that the party found there. */
  site?: SeenSite;
  /** The village that stood there. */
  village?: SeenVillage;
}

/** A site that the party has found. */
export interface SeenSite {
  /** Its id. */
  id: number;
  /** What sort of site it is. */
  kind: "mine" | "cavern" | "temple" | "imported" | "dungeon";
  /** Its name. */
  name: string;
}

/** A village as the party last saw it. */
export interface SeenVillage {
  /** Whose it was. */
  faction: number;
  /** How it is drawn. */
  kind: "village" | "town" | "city" | "keep" | "lair";
  /** Its name. */
  name: string;
}

/** The assassin that the King of the Cats sends after a betrayer. */
export interface Sending {
  /** The day on which it finds them. */
  day: number;
  /** What it fights as, though it is the size of a cat. */
  fights_as: Creature;
  /** Its hit points. */
  hp: number;
}

/** How a site restocks and how its corpses breed. */
export interface Settings {
  /** Whether a dungeon's groups act while the party is away. Usually they do. */
  groups_act?: boolean;
  /** The restocking rule, in place of the one that its size implies. */
  restock_as?: "quick" | "small_lair" | "small_dungeon" | "tomb" | "cursed_tomb" | "large_dungeon" | "megadungeon";
  /** Whether a return makes one roll, however long the party was away. Usually there is one for each full 30 days. */
  roll_once?: boolean;
  /** How corpses breed. */
  spawn?: SpawnRules;
}

/** A group, village or site within reach. */
export interface Sighting {
  /** How many hexes away. */
  distance: number;
  /** Whose it is. */
  faction?: number;
  /** Where it is. */
  hex: [number, number];
  /** Its id. */
  id: number;
  /** Where and what it is, in a sentence. */
  text: string;
}

/** Creatures of one kind that a party defeated. */
export interface Slain {
  /** How many. */
  count: number;
  /** The experience for them all. */
  experience: number;
  /** They in words, such as "six goblins". */
  text: string;
}

/** The meeting that started a war. */
export interface Spark {
  /** Whether earlier meetings had gone badly. */
  grudge: boolean;
  /** Where it was. */
  hex: [number, number];
  /** What happened, as a clause such as "hunters from Ashby poach at the gates of Elmley". */
  text: string;
  /** The name of the village whose people were wronged. */
  village: string;
}

/** Changes to the rules by which corpses breed. What is absent has its usual value. */
export interface SpawnRules {
  /** Whether drow, duergar and soulless berserkers and cultists can rise. Usually not. */
  dark_folk?: boolean;
  /** Both rolls are 1 better for each so many levels below the first. Usually 0, for no bonus. */
  depth_step?: number;
  /** The hit points of corpse that make one hit die of brood. Usually 2. */
  hp_per_die?: number;
  /** The corpses in each pile when there are more than five: 5 or 10. Usually 5. */
  pile?: number;
  /** The highest d6 roll that continues the run to a higher order, from 0 to 5. Usually 1. */
  raise_on?: number;
  /** How much better both rolls are in a shrine. Usually 1. */
  shrine_bonus?: number;
  /** The highest d6 roll on which a corpse breeds, from 0 to 6. Usually 3. */
  spawn_on?: number;
}

/** What `spawn`(crate::spawn) rolled. */
export interface Spawning {
  /** The statistics of every creature that it names, by id. */
  creatures: Record<string, Creature>;
  /** Each corpse or pile, in order. */
  piles: PileResult[];
  /** The revision of the generator. */
  revision: number;
  /** The seed that rolls this again. */
  seed: string;
  /** The whole result, one line a pile. */
  text: string;
}

/** A trick, puzzle, captive, oracle or clue, which `interact` works. */
export interface Special {
  /** What the party can do. A clue has one choice, which tells what it has to tell. */
  choices: Choice[];
  /** The choice that spent it. */
  chosen?: string;
  /** What sort it is. */
  kind: "trick" | "puzzle" | "captive" | "oracle" | "clue";
  /** What the party sees. */
  look: string;
  /** What `interact` calls it. */
  name: string;
}

/** A spell that a caitshee casts in elven form. */
export interface Spell {
  /** Whether it is a druid's, and not a magic-user's. */
  druid: boolean;
  /** Its spell level. */
  level: number;
  /** Its name. */
  name: string;
}

/** An entry, as it was when something was said of it. */
export interface Subject {
  /** Its id. */
  content: number;
  /** Whether it is a creature, which is known by that name in whatever entry it is. */
  creature?: boolean;
  /** The name of the one piece that is meant, of a treasure. */
  item?: string;
  /** What it is called, such as "Grik" or "the tin idol". */
  name: string;
  /** The room that it was in. */
  room: number;
}

/** One result from a table. */
export interface TableResult {
  /** The total of the dice, with any modifier. */
  roll: number;
  /** The row's words, with its dice and references rolled. */
  text: string;
}

/** What was rolled on a table. */
export interface TableRolls {
  /** What had to be assumed or left out when the files were read, one sentence each. */
  assumptions?: string[];
  /** Its dice. */
  dice: string;
  /** The ids of the file's other tables, when none was asked for by name. */
  others?: string[];
  /** The results, in order. */
  results: TableResult[];
  /** The seed that rolls this again. */
  seed: string;
  /** The table's id. */
  table: string;
  /** The results, one a line. */
  text: string;
}

/** A save, check or bonus that a record's text states. */
export interface Term {
  /** The ability that a check tests. */
  ability?: "strength" | "dexterity" | "constitution" | "intelligence" | "wisdom" | "charisma";
  /** What a save is made against. */
  against?: "poison" | "death" | "wands" | "paralysis" | "petrification" | "breath" | "spells";
  /** The bonus to a save, how much better armour is, or a speed in feet a turn. */
  amount?: number;
  /** The d20 difficulty class of a save or check, with any bonus counted in. */
  dc?: number;
  /** What it is. */
  kind: "save" | "check" | "armour" | "speed" | "quality";
}

/** A group: creatures of one kind on one level. Its entries name it as their `group`. */
export interface Territory {
  /** The facts that `want` is made from. */
  aim?: Aim;
  /** Their id in the site's `creatures`. */
  creature: string;
  /** What those who are met wandering may be doing. */
  errands?: string[];
  /** How the group ended. It is absent while any of them lives. */
  fate?: Fate;
  /** Its id. */
  id: number;
  /** Their chief room, or the last that they had. */
  lair: number;
  /** The entry whose first creature leads them, and has the `name`. */
  leader?: number;
  /** What they are called, such as "the Split Tooth goblins". */
  name: string;
  /** What they give for help, as a phrase that follows "they offer". */
  offer?: Claim;
  /** How they stand towards each living neighbour, which says the converse of them. */
  relations?: Relation[];
  /** All the rooms that they hold now. */
  rooms: number[];
  /** Those relations as phrases that follow "they are", with semicolons between. */
  stance: string;
  /** What they want, as a phrase that follows "they want". */
  want: string;
  /** The entry that they want, while it is in a room or with the party. */
  want_content?: number;
}

/** What a site holds in all. */
export interface Totals {
  /** The ten-minute turns that one worker needs to dig it all out. */
  dig_turns: number;
  /** The worth in copper of the treasure that must be dug out. */
  embedded_cp: number;
  /** Their whole hit dice. */
  hit_dice: number;
  /** The worth in copper of the treasure that can be picked up. */
  loose_cp: number;
  /** The number of living monsters. */
  monsters: number;
  /** The number of pieces of treasure that have no listed price. */
  unpriced: number;
}

/** A rule of a cat, in words. */
export interface Trait {
  /** What it is called. */
  name: string;
  /** What it does. */
  text: string;
}

/** One roll of treasure, which may come to nothing. */
export interface Treasure {
  /** Its coins and pieces. */
  items: Item[];
  /** The dungeon level that it was rolled for. */
  level: number;
  /** The revision of the generator that made it. */
  revision: number;
  /** The dice behind its items. */
  rolls: Roll[];
  /** The seed that rolls it again. */
  seed: string;
  /** What it is, in a sentence, and then what each magic item does. */
  text: string;
  /** The number of pieces that have no listed price. */
  unpriced: number;
  /** The total worth of those that have a price, in copper. */
  value_cp: number;
}

/** A settlement. */
export interface Village {
  /** The cavalry chits at home. */
  cavalry: number;
  /** Whose it is. */
  faction: number;
  /** The people on those hexes. A hex whose people are gone has no entry. */
  farmers?: Farmers[];
  /** The neighbouring hexes that it farms. */
  farmland?: [number, number][];
  /** The day when it was founded. */
  founded: number;
  /** Where it stands. */
  hex: [number, number];
  /** Its id. */
  id: number;
  /** The infantry chits at home. */
  infantry: number;
  /** How it is drawn. */
  kind: "village" | "town" | "city" | "keep" | "lair";
  /** Its name. */
  name: string;
}

/** The lines to play a village by, which follow from its state today. */
export interface VillageKey {
  /** What it fears most. */
  fears: Concern;
  /** The village. */
  id: number;
  /** Who leads it, such as "Reeve Maud Tanner, who trusts nobody". */
  leader: string;
  /** What it would ask of the party. */
  needs: Concern;
}

/** A wandering monster table, as the key prints it. */
export interface Wandering {
  /** The dice for its rows. */
  dice: string;
  /** Whether its rows are made from the groups that live on its levels. */
  from_groups?: boolean;
  /** The ids of the levels where it applies. */
  levels: number[];
  /** What the number met is multiplied by, where it is. */
  multiply?: number;
  /** Where it applies, such as "Mine". */
  name: string;
  /** Its rows. */
  rows: WanderingRow[];
  /** The id of the table that newcomers are rolled on, and wanderers too unless `from_groups`. */
  table: string;
}

/** A row of a wandering monster table. */
export interface WanderingRow {
  /** Its id in the site's `creatures`, when the row names one. */
  creature?: string;
  /** What they are doing. */
  doing?: string;
  /** The group that they come from. */
  group?: number;
  /** The highest roll that gives it. */
  high: number;
  /** The lowest roll that gives it. */
  low: number;
  /** The dice for how many of that group come. */
  number?: string;
  /** What comes, such as "2d4 goblins". */
  text: string;
}

/** A war between two factions. */
export interface War {
  /** The day when it began. */
  began: number;
  /** What it is about. */
  cause: "hunting" | "border" | "land" | "spying" | "menace" | "untold";
  /** The day when it ended. */
  ended?: number;
  /** The side that started it, and the other. */
  factions: [number, number];
  /** Its fights so far. */
  fights: number;
  /** The chits that each side has lost in them. */
  slain: [number, number];
  /** The meeting that started it, unless its cause is untold. */
  spark?: Spark;
  /** The first of its bloodiest fights. */
  worst?: Battle;
}

/** A moving part, which `interact` works. */
export interface Working {
  /** Other names for it. */
  aliases?: string[];
  /** Its worth in copper alive. */
  alive_cp?: number;
  /** The treasure that holds the relics, or the group that a swarm or crop last added to. */
  content?: number;
  /** The id, in the site's `creatures`, of the kind that it brings. */
  creature?: string;
  /** The worth in copper of a crop's creature, dead and whole. */
  dead_cp?: number;
  /** The dice for how many come at once, or for a hazard's damage. */
  dice?: string;
  /** The secret door that a cover hides. */
  door?: number;
  /** The fruit that falls each day. */
  falls?: number;
  /** The name of one fruit or relic. */
  item?: string;
  /** How it works. */
  kind: "gate" | "cover" | "swarm" | "crop" | "sentries" | "relic" | "table" | "hazard";
  /** The creatures still to come from a swarm, or the fruit still on a crop. */
  left?: number;
  /** Whether a hazard kills and leaves no body. */
  lethal?: boolean;
  /** What `interact` calls it. */
  name: string;
  /** What happens when it is worked, as a clause. */
  news?: string;
  /** Whether a gate stands open. */
  open?: boolean;
  /** Its room. */
  room: number;
  /** The id of the table that is rolled, in place of the mutation table. */
  table?: string;
  /** The saves, checks and bonuses that its text and news state. */
  terms?: Term[];
  /** Its sentences in the key. */
  text: string;
  /** The room that sentries come out into. */
  to_room?: number;
}

/** The options of `enter`. */
export interface SiteEnterOptions {
  /** The number of people, each of whom may set off a trap. */
  party?: number;
  /** The room. */
  room: number | string;
  /** Whether to roll for traps. Turn it off for a party that has found and avoids them. */
  traps?: boolean;
  /** The room that they come from. Usually it is the one that they last entered. */
  via?: number | string;
}

/** The options of `wander`. */
export interface SiteWanderOptions {
  /** Skip the check, and roll what comes. */
  certain?: boolean;
  /** The level's id. Usually it is the level of the room that the party last entered. */
  level?: number;
}

/** The options of `reveal`. */
export interface SiteRevealOptions {
  /** The door's id. */
  door?: number;
  /** A room that it leads to or from. */
  room?: number | string;
}

/** The options of `setDoor`. */
export interface SiteSetDoorOptions {
  /** The door's id. */
  door: number;
  /** How it stands from now on. A secret door that is opened or broken has been found. */
  state: "open" | "shut" | "locked" | "barred" | "broken";
}

/** The options of `hurt`. */
export interface SiteHurtOptions {
  /** The hit points that it loses. Even none wakes its group. */
  damage: number;
  /** Its id, from its group's `members`. */
  member: number;
}

/** The options of `heal`. */
export interface SiteHealOptions {
  /** How many, in place of all that it has lost. */
  hp?: number;
  /** Its id, from its group's `members`. */
  member: number;
}

/** The options of `place`. */
export interface SitePlaceOptions {
  /** The level's id. */
  level: number;
  /** Its id, from its group's `members`. */
  member: number;
  /** The column, from 0 at the left. */
  x: number;
  /** The row, from 0 at the top. */
  y: number;
}

/** The options of `kill`. */
export interface SiteKillOptions {
  /** The id of the group, where the room has more than one. */
  content?: number;
  /** How many die. They are taken from the end of the entry's hit points. */
  count?: number;
  /** The id of one creature, in place of a room. */
  member?: number;
  /** The room. */
  room?: number | string;
}

/** The options of `clear`. */
export interface SiteClearOptions {
  /** A level's id, for every room on it that has monsters. */
  level?: number;
  /** The rooms. */
  rooms?: (number | string)[];
}

/** The options of `dispose`. */
export interface SiteDisposeOptions {
  /** The id of one entry of corpses, in place of all. */
  content?: number;
  /** How many of that entry, in place of all. */
  count?: number;
  /** What is done with them. */
  how?: "burn" | "bury" | "destroy" | "eat";
  /** The room. */
  room: number | string;
}

/** The options of `loot`. */
export interface SiteLootOptions {
  /** The id of one treasure or key, in place of all. Only this takes what a creature holds. */
  content?: number;
  /** How many pieces of that item, in place of all. */
  count?: number;
  /** One of that treasure's `items`, by its name or by its number counted from 1. */
  item?: number | string;
  /** The room. */
  room: number | string;
}

/** The options of `drop`. */
export interface SiteDropOptions {
  /** Its id, which `carried` gives. */
  content: number;
  /** The room where it is left. With none, it is spent, sold or lost. */
  room?: number | string;
}

/** The options of `dig`. */
export interface SiteDigOptions {
  /** The id of the treasure, or of the trap that left the rubble. */
  content?: number;
  /** The room. Rubble can be dug from either side. */
  room: number | string;
  /** The number of people digging. More clear rubble sooner, but only one can work a vein. */
  workers?: number;
}

/** The options of `interact`. */
export interface SiteInteractOptions {
  /** Who steps on a platform: their `max_hp`, and any of `name`, `hp` and the six stats. */
  character?: CharacterInput;
  /** How many fruit, creatures or relics, if more than one. */
  count?: number;
  /** What is done: one of a special's choices; open or shut; pick, capture or smash; take or use. */
  how?: string;
  /** The name of the special or the part, where the room has more than one. */
  part?: string;
  /** The room. */
  room: number | string;
}

/** The options of `wait`. */
export interface SiteWaitOptions {
  /** Days. */
  days?: number;
  /** Hours. */
  hours?: number;
  /** Rounds of ten seconds. */
  rounds?: number;
  /** Turns of ten minutes. */
  turns?: number;
}

/** The options of `restock`. */
export interface SiteRestockOptions {
  /** The days from now until the return. */
  days?: number;
  /** The restocking rule from now on, in place of the one that the site's size implies. */
  restock_as?: "quick" | "small_lair" | "small_dungeon" | "tomb" | "cursed_tomb" | "large_dungeon" | "megadungeon";
}

/** The options of `add`. */
export interface SiteAddOptions {
  /** A body, which may breed like any other. */
  corpse?: NewCorpseInput;
  /** Living monsters, which restock like any others. */
  monster?: NewMonsterInput;
  /** The room. */
  room: number | string;
  /** Loose treasure. */
  treasure?: NewTreasureInput;
}

/** The options of `move`. */
export interface SiteMoveOptions {
  /** The id of the entry, where the room has more than one. */
  content?: number;
  /** How many of its creatures, bodies or pieces, in place of all. */
  count?: number;
  /** The room that they are in. */
  room: number | string;
  /** The room that they go to. */
  to: number | string;
}

/** The options of `remove`. */
export interface SiteRemoveOptions {
  /** The id of the entry, where the room has more than one. */
  content?: number;
  /** How many of its creatures, bodies or pieces, in place of all. */
  count?: number;
  /** The room. */
  room: number | string;
}

/** The options of `stock`. */
export interface SiteStockOptions {
  /** The dungeon level to stock the first level as, from 1 to 100. The default is its own number. */
  depth?: number;
  /** A dungeon's theme, such as tomb. If the site has none it is rolled, and `plain` is the bare d20 procedure. */
  theme?: string;
}

/** The options of `reroll`. */
export interface SiteRerollOptions {
  /** The room. */
  room: number | string;
}

/** The options of `pin`. */
export interface SitePinOptions {
  /** Turn this off to unpin it. */
  pinned?: boolean;
  /** The room. */
  room: number | string;
}

/** The options of `edit`. */
export interface SiteEditOptions {
  /** The game's own JSON for this room, in place of what it had. */
  data?: unknown;
  /** Whether measures are taken to keep vermin out. */
  keep_clear?: boolean;
  /** Its new name. */
  name?: string;
  /** Its new note. An empty one removes the note. */
  note?: string;
  /** The room. */
  room: number | string;
  /** Whether it is a shrine of the underworld, where corpses breed more readily. */
  shrine?: boolean;
  /** Whether it has a slime pit. While a shaman lives on its level, every corpse here breeds that tribe. */
  slime_pit?: boolean;
}

/** The options of `configure`. */
export interface SiteConfigureOptions {
  /** The game's own JSON for the site, in place of what it had. */
  data?: unknown;
  /** Whether a dungeon's groups raid, move, and guard the way in while the party is away. */
  groups_act?: boolean;
  /** The restocking rule, in place of the one that the site's size implies. */
  restock_as?: "quick" | "small_lair" | "small_dungeon" | "tomb" | "cursed_tomb" | "large_dungeon" | "megadungeon";
  /** Make one roll on each return, in place of one for each full 30 days away. */
  roll_once?: boolean;
  /** Changes to how corpses breed. */
  spawn?: SpawnRulesInput;
}

/** The options of `room`. */
export interface SiteRoomOptions {
  /** The room. */
  room: number | string;
}

/** The options of `door`. */
export interface SiteDoorOptions {
  /** The door's id. */
  door: number;
}

/** The options of `content`. */
export interface SiteContentOptions {
  /** The entry's id. */
  content: number;
}

/** The options of `roomOf`. */
export interface SiteRoomOfOptions {
  /** The entry's id. */
  content: number;
}

/** The options of `member`. */
export interface SiteMemberOptions {
  /** Its id, from its group's `members`. */
  member: number;
}

/** The options of `members`. */
export interface SiteMembersOptions {
  /** The id of one level, in place of all. */
  level?: number;
}

/** The options of `stairs`. */
export interface SiteStairsOptions {
  /** The level's id. */
  level: number;
  /** The column, from 0 at the left. */
  x: number;
  /** The row, from 0 at the top. */
  y: number;
}

/** The options of `grid`. */
export interface SiteGridOptions {
  /** The level's id. */
  level: number;
}

/** The options of `visible`. */
export interface SiteVisibleOptions {
  /** The level's id. */
  level: number;
  /** How many cells the light reaches, if it has a limit. */
  radius?: number;
  /** The column, from 0 at the left. */
  x: number;
  /** The row, from 0 at the top. */
  y: number;
}

/** The options of `path`. */
export interface SitePathOptions {
  /** Cells that it must keep off, such as those where others stand. The goal is never one. */
  avoid?: [number, number][];
  /** Whether it may step diagonally, which counts as a step and a half and never cuts a corner. */
  diagonal?: boolean;
  /** Which doors it may pass. It never passes rubble, furniture or an unfound secret door. */
  doors?: "open" | "unlocked" | "all";
  /** The last cell. */
  goal: [number, number];
  /** The level's id. */
  level: number;
  /** The most steps that it may take, which bounds the search. */
  limit?: number;
  /** The first cell. */
  start: [number, number];
}

/** The options of `tile`. */
export interface SiteTileOptions {
  /** The level's id. */
  level: number;
  /** The column, from 0 at the left. */
  x: number;
  /** The row, from 0 at the top. */
  y: number;
}

/** The options of `walkable`. */
export interface SiteWalkableOptions {
  /** The level's id. */
  level: number;
  /** The column, from 0 at the left. */
  x: number;
  /** The row, from 0 at the top. */
  y: number;
}

/** The options of `roomAt`. */
export interface SiteRoomAtOptions {
  /** The level's id. */
  level: number;
  /** The column, from 0 at the left. */
  x: number;
  /** The row, from 0 at the top. */
  y: number;
}

/** The options of `columns`. */
export interface SiteColumnsOptions {
  /** The records. */
  of: "rooms" | "doors" | "contents" | "members" | "history";
}

/** The options of `graph`. */
export interface SiteGraphOptions {
  /** The level's id. The default is every level, with the stairs between them. */
  level?: number;
}

/** The options of `briefing`. */
export interface SiteBriefingOptions {
}

/** The options of `recap`. */
export interface SiteRecapOptions {
  /** The number of people who share. Usually it is the party that last entered a room. */
  party?: number;
}

/** The options of `totals`. */
export interface SiteTotalsOptions {
}

/** A mapped and stocked place. It holds its whole state, so a save never needs regenerating. */
export class Site extends Document {
  /** What an import had to assume, one sentence each. */
  readonly assumptions?: string[];
  /** The treasure and keys that the party has taken, oldest first. */
  readonly carried?: Content[];
  /** The statistics of every creature that it names, by id. */
  readonly creatures: Record<string, Creature>;
  /** The game's own JSON, which is kept and never read. */
  readonly data?: unknown;
  /** What this place is, in a paragraph. */
  readonly description?: string;
  /** Its doors. */
  readonly doors: Door[];
  /** What closed a mine, where something in it shows that. */
  readonly downfall?: Downfall;
  /** The ways in and out. */
  readonly entrances: Entrance[];
  /** The hook of a mine or cavern. */
  readonly errand?: Errand;
  /** What is laid over the tiles. */
  readonly features: Feature[];
  /** Always `"underdelve.site"`. */
  readonly format: "underdelve.site" | "underdelve.region" | "underdelve.cat";
  /** The leader and the prize that a party goes down for. */
  readonly goal?: Goal;
  /** What has happened here, oldest first. */
  readonly history?: Event[];
  /** The kinds that live in its caverns. */
  readonly inhabitants?: Inhabitant[];
  /** What made it. */
  readonly kind: "mine" | "cavern" | "temple" | "imported" | "dungeon";
  /** The last id given to an entry, so that none is reused. */
  readonly last_content: number;
  /** The last id given to a feature. */
  readonly last_feature: number;
  /** The last id given to a creature. */
  readonly last_member: number;
  /** What play keeps track of between actions. */
  readonly ledger?: Ledger;
  /** Its levels, from the top. */
  readonly levels: Level[];
  /** The ways between rooms. */
  readonly links: Link[];
  /** What its rooms remember of its past. */
  readonly lore?: Lore;
  /** Its name. */
  readonly name: string;
  /** The options that it was made with, where they differ from the defaults. */
  readonly options: Record<string, unknown>;
  /** What a mine was dug for. */
  readonly ore?: string;
  /** The revision of the generator that made it. */
  readonly revision: number;
  /** The rolls that set its layout. */
  readonly rolls?: Roll[];
  /** Its rooms, in order of id. */
  readonly rooms: Room[];
  /** What is said of it above ground. */
  readonly rumours?: Claim[];
  /** The game time since it was made. */
  readonly seconds: number;
  /** The seed that makes it again. */
  readonly seed: string;
  /** How it restocks and how its corpses breed. */
  readonly settings?: Settings;
  /** The changes to the built-in tables that it was made with, and plays by. */
  readonly tables?: Record<string, unknown>;
  /** The groups that hold a dungeon's rooms, and those that once did. */
  readonly territories?: Territory[];
  /** The theme that it was built or stocked by, such as "tomb". */
  readonly theme?: string;
  /** The version of the save format. */
  readonly version: number;
  /** Its wandering monster tables. */
  readonly wandering?: Wandering[];
  /** The state of its moving parts. */
  readonly workings?: Working[];
  /** Take the party into a room, which reveals it and may spring its traps. */
  enter(room: number | string, options?: Omit<SiteEnterOptions, "room">): Event[];
  /** Take the party into a room, which reveals it and may spring its traps. */
  enter(options: SiteEnterOptions): Event[];
  /** Check for wandering monsters. Whatever comes is reported, and can be kept with add. */
  wander(level: number | undefined, options?: Omit<SiteWanderOptions, "level">): Event[];
  /** Check for wandering monsters. Whatever comes is reported, and can be kept with add. */
  wander(options?: SiteWanderOptions): Event[];
  /** Find a secret door, by its id or by a room on either side of it. */
  reveal(door: number | undefined, options?: Omit<SiteRevealOptions, "door">): Event[];
  /** Find a secret door, by its id or by a room on either side of it. */
  reveal(options?: SiteRevealOptions): Event[];
  /** Open, shut, lock, bar or break a door. It records what happened, and so asks for no key. */
  setDoor(door: number, state: "open" | "shut" | "locked" | "barred" | "broken"): Event[];
  /** Open, shut, lock, bar or break a door. It records what happened, and so asks for no key. */
  setDoor(door: number, options: Omit<SiteSetDoorOptions, "door">): Event[];
  /** Open, shut, lock, bar or break a door. It records what happened, and so asks for no key. */
  setDoor(options: SiteSetDoorOptions): Event[];
  /** Wound one creature. At no hit points it dies, and leaves its corpse. */
  hurt(member: number, damage: number): Event[];
  /** Wound one creature. At no hit points it dies, and leaves its corpse. */
  hurt(member: number, options: Omit<SiteHurtOptions, "member">): Event[];
  /** Wound one creature. At no hit points it dies, and leaves its corpse. */
  hurt(options: SiteHurtOptions): Event[];
  /** Give a wounded creature its hit points back. */
  heal(member: number, hp: number | undefined): Event[];
  /** Give a wounded creature its hit points back. */
  heal(member: number, options?: Omit<SiteHealOptions, "member">): Event[];
  /** Give a wounded creature its hit points back. */
  heal(options: SiteHealOptions): Event[];
  /** Put one creature on a cell, and wake its group. In another room it joins that room's entries. */
  place(member: number, level: number, x: number, y: number): Event[];
  /** Put one creature on a cell, and wake its group. In another room it joins that room's entries. */
  place(member: number, level: number, x: number, options: Omit<SitePlaceOptions, "member" | "level" | "x">): Event[];
  /** Put one creature on a cell, and wake its group. In another room it joins that room's entries. */
  place(member: number, level: number, options: Omit<SitePlaceOptions, "member" | "level">): Event[];
  /** Put one creature on a cell, and wake its group. In another room it joins that room's entries. */
  place(member: number, options: Omit<SitePlaceOptions, "member">): Event[];
  /** Put one creature on a cell, and wake its group. In another room it joins that room's entries. */
  place(options: SitePlaceOptions): Event[];
  /** Kill some of a room's monsters, or one by its id, leaving their corpses. */
  kill(room: number | string | undefined, options?: Omit<SiteKillOptions, "room">): Event[];
  /** Kill some of a room's monsters, or one by its id, leaving their corpses. */
  kill(options?: SiteKillOptions): Event[];
  /** Kill every monster in some rooms or on a level, leaving their corpses. */
  clear(...rooms: (number | string)[]): Event[];
  /** Kill every monster in some rooms or on a level, leaving their corpses. */
  clear(options?: SiteClearOptions): Event[];
  /** Get rid of corpses, so that nothing rises from them. */
  dispose(room: number | string, how: "burn" | "bury" | "destroy" | "eat" | undefined, options?: Omit<SiteDisposeOptions, "room" | "how">): Event[];
  /** Get rid of corpses, so that nothing rises from them. */
  dispose(room: number | string, options?: Omit<SiteDisposeOptions, "room">): Event[];
  /** Get rid of corpses, so that nothing rises from them. */
  dispose(options: SiteDisposeOptions): Event[];
  /** Take a room's loose treasure and keys, or a part of them, into the site's `carried`. */
  loot(room: number | string, options?: Omit<SiteLootOptions, "room">): Event[];
  /** Take a room's loose treasure and keys, or a part of them, into the site's `carried`. */
  loot(options: SiteLootOptions): Event[];
  /** Put down a treasure or key that the party carries, or give it up for good. */
  drop(content: number, room: number | string | undefined): Event[];
  /** Put down a treasure or key that the party carries, or give it up for good. */
  drop(content: number, options?: Omit<SiteDropOptions, "content">): Event[];
  /** Put down a treasure or key that the party carries, or give it up for good. */
  drop(options: SiteDropOptions): Event[];
  /** Free ore, gems or a fossil from the rock, or clear rubble. It moves the clock. */
  dig(room: number | string, options?: Omit<SiteDigOptions, "room">): Event[];
  /** Free ore, gems or a fossil from the rock, or clear rubble. It moves the clock. */
  dig(options: SiteDigOptions): Event[];
  /** Make a choice at a room's special, or work a moving part such as the temple's winch. */
  interact(room: number | string, part: string | undefined, how: string | undefined, options?: Omit<SiteInteractOptions, "room" | "part" | "how">): Event[];
  /** Make a choice at a room's special, or work a moving part such as the temple's winch. */
  interact(room: number | string, part: string | undefined, options?: Omit<SiteInteractOptions, "room" | "part">): Event[];
  /** Make a choice at a room's special, or work a moving part such as the temple's winch. */
  interact(room: number | string, options?: Omit<SiteInteractOptions, "room">): Event[];
  /** Make a choice at a room's special, or work a moving part such as the temple's winch. */
  interact(options: SiteInteractOptions): Event[];
  /** Let time pass within a visit. Corpses breed, but nothing restocks. */
  wait(options?: SiteWaitOptions): Event[];
  /** Return to the site after some days away, and learn what has changed. */
  restock(days: number | undefined, options?: Omit<SiteRestockOptions, "days">): Event[];
  /** Return to the site after some days away, and learn what has changed. */
  restock(options?: SiteRestockOptions): Event[];
  /** Add a fallen character, a monster or a treasure to a room. */
  add(room: number | string, options?: Omit<SiteAddOptions, "room">): Event[];
  /** Add a fallen character, a monster or a treasure to a room. */
  add(options: SiteAddOptions): Event[];
  /** Move monsters, corpses, loose treasure or a key to another room. */
  move(room: number | string, to: number | string, options?: Omit<SiteMoveOptions, "room" | "to">): Event[];
  /** Move monsters, corpses, loose treasure or a key to another room. */
  move(room: number | string, options: Omit<SiteMoveOptions, "room">): Event[];
  /** Move monsters, corpses, loose treasure or a key to another room. */
  move(options: SiteMoveOptions): Event[];
  /** Take an entry out of the key, leaving no corpse. */
  remove(room: number | string, options?: Omit<SiteRemoveOptions, "room">): Event[];
  /** Take an entry out of the key, leaving no corpse. */
  remove(options: SiteRemoveOptions): Event[];
  /** Fill the bare rooms as a dungeon's are, with groups, a goal, keys and wandering monsters. All that is written stays. */
  stock(options?: SiteStockOptions): Event[];
  /** Roll a room's contents afresh. What shaped the map stays, and so does what play brought. */
  reroll(room: number | string): Event[];
  /** Roll a room's contents afresh. What shaped the map stays, and so does what play brought. */
  reroll(options: SiteRerollOptions): Event[];
  /** Protect a room from being rerolled. */
  pin(room: number | string, options?: Omit<SitePinOptions, "room">): Event[];
  /** Protect a room from being rerolled. */
  pin(options: SitePinOptions): Event[];
  /** Rename a room, set its note or a game's data, or change how it takes part in restocking and spawning. */
  edit(room: number | string, options?: Omit<SiteEditOptions, "room">): Event[];
  /** Rename a room, set its note or a game's data, or change how it takes part in restocking and spawning. */
  edit(options: SiteEditOptions): Event[];
  /** Set how the site restocks, how its corpses breed, or a game's data. What is not given stays as it is. */
  configure(options?: SiteConfigureOptions): Event[];
  /** One room, with what it holds. */
  room(room: number | string): Room;
  /** One room, with what it holds. */
  room(options: SiteRoomOptions): Room;
  /** One door. */
  door(door: number): Door;
  /** One door. */
  door(options: SiteDoorOptions): Door;
  /** One entry, in a room or carried. */
  content(content: number): Content;
  /** One entry, in a room or carried. */
  content(options: SiteContentOptions): Content;
  /** The id of the room that an entry is in, unless it is carried or gone. */
  roomOf(content: number): number | undefined;
  /** The id of the room that an entry is in, unless it is carried or gone. */
  roomOf(options: SiteRoomOfOptions): number | undefined;
  /** One creature, unless it is dead or gone. */
  member(member: number): Member | undefined;
  /** One creature, unless it is dead or gone. */
  member(options: SiteMemberOptions): Member | undefined;
  /** The living creatures, in order of id. */
  members(level: number | undefined): Member[];
  /** The living creatures, in order of id. */
  members(options?: SiteMembersOptions): Member[];
  /** Where the stairs on a cell lead, if it has any that stay within the site. */
  stairs(level: number, x: number, y: number): Landing | undefined;
  /** Where the stairs on a cell lead, if it has any that stay within the site. */
  stairs(level: number, x: number, options: Omit<SiteStairsOptions, "level" | "x">): Landing | undefined;
  /** Where the stairs on a cell lead, if it has any that stay within the site. */
  stairs(level: number, options: Omit<SiteStairsOptions, "level">): Landing | undefined;
  /** Where the stairs on a cell lead, if it has any that stay within the site. */
  stairs(options: SiteStairsOptions): Landing | undefined;
  /** A level as flat arrays: each cell's flags, room and door. */
  grid(level: number): Grid;
  /** A level as flat arrays: each cell's flags, room and door. */
  grid(options: SiteGridOptions): Grid;
  /** The cells that can be seen from one, row by row, with the walls and doors that end the view. If one open cell sees another, then that sees it too. */
  visible(level: number, x: number, y: number, options?: Omit<SiteVisibleOptions, "level" | "x" | "y">): [number, number][];
  /** The cells that can be seen from one, row by row, with the walls and doors that end the view. If one open cell sees another, then that sees it too. */
  visible(level: number, x: number, options: Omit<SiteVisibleOptions, "level" | "x">): [number, number][];
  /** The cells that can be seen from one, row by row, with the walls and doors that end the view. If one open cell sees another, then that sees it too. */
  visible(level: number, options: Omit<SiteVisibleOptions, "level">): [number, number][];
  /** The cells that can be seen from one, row by row, with the walls and doors that end the view. If one open cell sees another, then that sees it too. */
  visible(options: SiteVisibleOptions): [number, number][];
  /** The cells of a shortest way on one level, with both its ends. It is empty if there is no way. */
  path(level: number, start: [number, number], goal: [number, number], options?: Omit<SitePathOptions, "level" | "start" | "goal">): [number, number][];
  /** The cells of a shortest way on one level, with both its ends. It is empty if there is no way. */
  path(level: number, start: [number, number], options: Omit<SitePathOptions, "level" | "start">): [number, number][];
  /** The cells of a shortest way on one level, with both its ends. It is empty if there is no way. */
  path(level: number, options: Omit<SitePathOptions, "level">): [number, number][];
  /** The cells of a shortest way on one level, with both its ends. It is empty if there is no way. */
  path(options: SitePathOptions): [number, number][];
  /** The character of the tile at a cell. Everything off the map is rock. */
  tile(level: number, x: number, y: number): string;
  /** The character of the tile at a cell. Everything off the map is rock. */
  tile(level: number, x: number, options: Omit<SiteTileOptions, "level" | "x">): string;
  /** The character of the tile at a cell. Everything off the map is rock. */
  tile(level: number, options: Omit<SiteTileOptions, "level">): string;
  /** The character of the tile at a cell. Everything off the map is rock. */
  tile(options: SiteTileOptions): string;
  /** Whether a party can stand on a cell. */
  walkable(level: number, x: number, y: number): boolean;
  /** Whether a party can stand on a cell. */
  walkable(level: number, x: number, options: Omit<SiteWalkableOptions, "level" | "x">): boolean;
  /** Whether a party can stand on a cell. */
  walkable(level: number, options: Omit<SiteWalkableOptions, "level">): boolean;
  /** Whether a party can stand on a cell. */
  walkable(options: SiteWalkableOptions): boolean;
  /** The id of the room that a cell belongs to, if any. */
  roomAt(level: number, x: number, y: number): number | undefined;
  /** The id of the room that a cell belongs to, if any. */
  roomAt(level: number, x: number, options: Omit<SiteRoomAtOptions, "level" | "x">): number | undefined;
  /** The id of the room that a cell belongs to, if any. */
  roomAt(level: number, options: Omit<SiteRoomAtOptions, "level">): number | undefined;
  /** The id of the room that a cell belongs to, if any. */
  roomAt(options: SiteRoomAtOptions): number | undefined;
  /** A site's records as flat columns of equal length, which a data frame takes. */
  columns(of: "rooms" | "doors" | "contents" | "members" | "history"): Record<string, unknown[]>;
  /** A site's records as flat columns of equal length, which a data frame takes. */
  columns(options: SiteColumnsOptions): Record<string, unknown[]>;
  /** Rooms, corridors and the ways between them, as node-link data that networkx loads. */
  graph(level: number | undefined): Record<string, unknown>;
  /** Rooms, corridors and the ways between them, as node-link data that networkx loads. */
  graph(options?: SiteGraphOptions): Record<string, unknown>;
  /** Tell the game master what changed while the party was last away, and why, in at most twelve lines. */
  briefing(): Briefing;
  /** Tell the players what they did on their last visit, with no secret in it. */
  recap(party: number | undefined): Recap;
  /** Tell the players what they did on their last visit, with no secret in it. */
  recap(options?: SiteRecapOptions): Recap;
  /** Add up the living monsters and the treasure. */
  totals(): Totals;
}

/** The options of `advance`. */
export interface RegionAdvanceOptions {
  /** The number of days, from 1 to 36,500. */
  days?: number;
  /** Which events to give back. The command line prints only the news unless told otherwise. */
  report?: "news" | "changes" | "all";
}

/** The options of `travel`. */
export interface RegionTravelOptions {
  /** The most days to spend, from 1 to 365. */
  days?: number;
  /** The hex to make for, such as 0304. With none, it goes on to where it was bound. */
  hex?: string | number[];
}

/** The options of `play`. */
export interface RegionPlayOptions {
  /** Any action on a site, such as enter, clear, wait or restock. */
  action: string;
  /** That action's options by name, such as room=3,party=5. */
  options?: Record<string, unknown>;
  /** The site's id or name. */
  site: number | string;
}

/** The options of `placeParty`. */
export interface RegionPlacePartyOptions {
  /** A land hex, such as 0304. */
  hex: string | number[];
}

/** The options of `chart`. */
export interface RegionChartOptions {
  /** The hex in the middle, such as 0304. */
  hex: string | number[];
  /** How many hexes round it, from 0 to 1,000. */
  radius?: number;
  /** Show the sites there too. */
  sites?: boolean;
}

/** The options of `placeVillage`. */
export interface RegionPlaceVillageOptions {
  /** Its cavalry chits, up to 1,000. The default is 2. */
  cavalry?: number;
  /** Its faction's id or name. With none, or with a new name, it starts a faction. */
  faction?: number | string;
  /** A land hex with no village or site, such as 0304. */
  hex: string | number[];
  /** Its infantry chits, up to 1,000. The default is 6. */
  infantry?: number;
  /** Its name, in place of a seeded one. */
  name?: string;
}

/** The options of `editVillage`. */
export interface RegionEditVillageOptions {
  /** Its cavalry chits at home, up to 1,000. */
  cavalry?: number;
  /** The id or name of the faction that it and its groups join. A new name starts a faction. */
  faction?: number | string;
  /** Its infantry chits at home, up to 1,000. */
  infantry?: number;
  /** Its new name. */
  name?: string;
  /** The village's id or name. */
  village: number | string;
}

/** The options of `removeVillage`. */
export interface RegionRemoveVillageOptions {
  /** The village's id or name. */
  village: number | string;
}

/** The options of `editFaction`. */
export interface RegionEditFactionOptions {
  /** The faction's id or name. */
  faction: number | string;
  /** Its new name, as it should stand within a sentence. */
  name: string;
}

/** The options of `relate`. */
export interface RegionRelateOptions {
  /** One faction's id or name. */
  faction: number | string;
  /** The other's. */
  other: number | string;
  /** How they stand. With none, they are strangers again. */
  standing?: "war" | "hostile" | "friendly" | "alliance";
}

/** The options of `placeSite`. */
export interface RegionPlaceSiteOptions {
  /** A land hex with no village or site, such as 0304. */
  hex: string | number[];
  /** The kind of site to generate: a mine, cavern, dungeon or temple. */
  kind?: "mine" | "cavern" | "temple" | "imported" | "dungeon";
  /** The save of a site, in place of a generated one. */
  source?: Source;
}

/** The options of `removeSite`. */
export interface RegionRemoveSiteOptions {
  /** The site's id or name. */
  site: number | string;
}

/** The options of `hex`. */
export interface RegionHexOptions {
  /** The hex, such as 0304. The default is the party's. */
  hex?: string | number[];
}

/** The options of `rumours`. */
export interface RegionRumoursOptions {
  /** The hex, such as 0304. The default is the party's. */
  hex?: string | number[];
}

/** The options of `route`. */
export interface RegionRouteOptions {
  /** The hex, such as 0304. */
  hex: string | number[];
}

/** The options of `near`. */
export interface RegionNearOptions {
  /** The hex, such as 0304. */
  hex: string | number[];
  /** How many hexes to look out, from 0 to 20. */
  radius?: number;
}

/** The options of `terrain`. */
export interface RegionTerrainOptions {
  /** The hex, such as 0304. */
  hex: string | number[];
}

/** The options of `history`. */
export interface RegionHistoryOptions {
}

/** The options of `site`. */
export interface RegionSiteOptions {
  /** The site's id or name. */
  site: number | string;
}

/** A countryside of rival settlements. It holds its whole state, and that of its sites. */
export class Region extends Document {
  /** What an import had to assume, one sentence each. */
  readonly assumptions?: string[];
  /** The fights of the last 30 days that cost lives. */
  readonly battles?: Battle[];
  /** The events that matter, oldest first. */
  readonly chronicle: Event[];
  /** The days that have passed since it was made. */
  readonly day: number;
  /** Every faction that there has been, in order of id. */
  readonly factions: Faction[];
  /** Always `"underdelve.region"`. */
  readonly format: "underdelve.site" | "underdelve.region" | "underdelve.cat";
  /** The groups in the field, in order of id. */
  readonly groups: Group[];
  /** The number of rows. */
  readonly height: number;
  /** The terrain, as one string for each row and one letter for each hex. A space is off the map. */
  readonly hexes: string[];
  /** The words and labels of an imported map, in order of hex. */
  readonly landmarks?: Landmark[];
  /** The last id given to a group. */
  readonly last_group: number;
  /** The last id given to a site. */
  readonly last_site: number;
  /** The last id given to a village, so that none is reused. */
  readonly last_village: number;
  /** Its rivers, roads and other lines. */
  readonly lines?: Line[];
  /** Each faction's totals at the start and on every 30th day. */
  readonly months: Census[];
  /** Its name. */
  readonly name: string;
  /** The options that it was made with, where they differ from the defaults. */
  readonly options: Record<string, unknown>;
  /** The hex at the top left. */
  readonly origin: [number, number];
  /** The players' characters. */
  readonly party: Party;
  /** The rules that it lives by. */
  readonly preset: "standard" | "literal" | "long_campaign";
  /** How the factions that have met stand with each other. */
  readonly relations: Relation2[];
  /** The revision of the generator that made it. */
  readonly revision: number;
  /** Where villages once stood. */
  readonly ruins?: Ruin[];
  /** The seed that makes it again. */
  readonly seed: string;
  /** Its mines, caverns, dungeons and temples, in order of id. */
  readonly sites: PlacedSite[];
  /** The fewest hexes from a new colony to any village. */
  readonly spacing: number;
  /** The changes to the built-in tables that it was made with. */
  readonly tables?: Record<string, unknown>;
  /** The version of the save format. */
  readonly version: number;
  /** Its villages, in order of id. */
  readonly villages: Village[];
  /** Its wars, past and present, in the order that they began. */
  readonly wars?: War[];
  /** The number of columns. */
  readonly width: number;
  /** Let days pass in the countryside, and in the sites below it. */
  advance(days: number | undefined, options?: Omit<RegionAdvanceOptions, "days">): Event[];
  /** Let days pass in the countryside, and in the sites below it. */
  advance(options?: RegionAdvanceOptions): Event[];
  /** Take the party towards a hex. It stops early for a group, a village, a site or a battle. */
  travel(hex: string | number[] | undefined, days: number | undefined): Event[];
  /** Take the party towards a hex. It stops early for a group, a village, a site or a battle. */
  travel(hex: string | number[] | undefined, options?: Omit<RegionTravelOptions, "hex">): Event[];
  /** Take the party towards a hex. It stops early for a group, a village, a site or a battle. */
  travel(options?: RegionTravelOptions): Event[];
  /** Play an action in one of the region's sites. Each midnight there is a day in the region. */
  play(site: number | string, action: string, options: Record<string, unknown> | undefined): Event[];
  /** Play an action in one of the region's sites. Each midnight there is a day in the region. */
  play(site: number | string, action: string, options?: Omit<RegionPlayOptions, "site" | "action">): Event[];
  /** Play an action in one of the region's sites. Each midnight there is a day in the region. */
  play(site: number | string, options: Omit<RegionPlayOptions, "site">): Event[];
  /** Play an action in one of the region's sites. Each midnight there is a day in the region. */
  play(options: RegionPlayOptions): Event[];
  /** Put the party on a hex at once, as if by boat or by magic. */
  placeParty(hex: string | number[]): Event[];
  /** Put the party on a hex at once, as if by boat or by magic. */
  placeParty(options: RegionPlacePartyOptions): Event[];
  /** Add some land to the players' map as it is today, as when they buy a chart. */
  chart(hex: string | number[], radius: number | undefined, options?: Omit<RegionChartOptions, "hex" | "radius">): Event[];
  /** Add some land to the players' map as it is today, as when they buy a chart. */
  chart(hex: string | number[], options?: Omit<RegionChartOptions, "hex">): Event[];
  /** Add some land to the players' map as it is today, as when they buy a chart. */
  chart(options: RegionChartOptions): Event[];
  /** Put a village on the map. */
  placeVillage(hex: string | number[], name: string | undefined, options?: Omit<RegionPlaceVillageOptions, "hex" | "name">): Event[];
  /** Put a village on the map. */
  placeVillage(hex: string | number[], options?: Omit<RegionPlaceVillageOptions, "hex">): Event[];
  /** Put a village on the map. */
  placeVillage(options: RegionPlaceVillageOptions): Event[];
  /** Change a village's name, faction or chits. */
  editVillage(village: number | string, options?: Omit<RegionEditVillageOptions, "village">): Event[];
  /** Change a village's name, faction or chits. */
  editVillage(options: RegionEditVillageOptions): Event[];
  /** Take a village and its farmland off the map. Its groups look for another home. */
  removeVillage(village: number | string): Event[];
  /** Take a village and its farmland off the map. Its groups look for another home. */
  removeVillage(options: RegionRemoveVillageOptions): Event[];
  /** Rename a faction. */
  editFaction(faction: number | string, name: string): Event[];
  /** Rename a faction. */
  editFaction(faction: number | string, options: Omit<RegionEditFactionOptions, "faction">): Event[];
  /** Rename a faction. */
  editFaction(options: RegionEditFactionOptions): Event[];
  /** Set how two factions stand. */
  relate(faction: number | string, other: number | string, standing: "war" | "hostile" | "friendly" | "alliance" | undefined): Event[];
  /** Set how two factions stand. */
  relate(faction: number | string, other: number | string, options?: Omit<RegionRelateOptions, "faction" | "other">): Event[];
  /** Set how two factions stand. */
  relate(faction: number | string, options: Omit<RegionRelateOptions, "faction">): Event[];
  /** Set how two factions stand. */
  relate(options: RegionRelateOptions): Event[];
  /** Put a site on the map: a saved one of your own, or a new one. */
  placeSite(hex: string | number[], kind: "mine" | "cavern" | "temple" | "imported" | "dungeon" | undefined, options?: Omit<RegionPlaceSiteOptions, "hex" | "kind">): Event[];
  /** Put a site on the map: a saved one of your own, or a new one. */
  placeSite(hex: string | number[], options?: Omit<RegionPlaceSiteOptions, "hex">): Event[];
  /** Put a site on the map: a saved one of your own, or a new one. */
  placeSite(options: RegionPlaceSiteOptions): Event[];
  /** Take a site off the map. */
  removeSite(site: number | string): Event[];
  /** Take a site off the map. */
  removeSite(options: RegionRemoveSiteOptions): Event[];
  /** The key to a hex: what is there, who holds it and what has happened. */
  hex(hex: string | number[] | undefined): HexKey;
  /** The key to a hex: what is there, who holds it and what has happened. */
  hex(options?: RegionHexOptions): HexKey;
  /** What people at a hex have heard, true or not. */
  rumours(hex: string | number[] | undefined): Rumour[];
  /** What people at a hex have heard, true or not. */
  rumours(options?: RegionRumoursOptions): Rumour[];
  /** The party's quickest way to a hex, and how long it takes if nothing stops it. */
  route(hex: string | number[]): Route;
  /** The party's quickest way to a hex, and how long it takes if nothing stops it. */
  route(options: RegionRouteOptions): Route;
  /** Say what is near a hex today: groups, villages, sites and recent news. */
  near(hex: string | number[], radius: number | undefined): Nearby;
  /** Say what is near a hex today: groups, villages, sites and recent news. */
  near(hex: string | number[], options?: Omit<RegionNearOptions, "hex">): Nearby;
  /** Say what is near a hex today: groups, villages, sites and recent news. */
  near(options: RegionNearOptions): Nearby;
  /** The terrain of a hex. */
  terrain(hex: string | number[]): "water" | "plain" | "forest" | "hills" | "wooded_hills" | "mountains" | "swamp" | "desert" | "tundra" | "jungle";
  /** The terrain of a hex. */
  terrain(options: RegionTerrainOptions): "water" | "plain" | "forest" | "hills" | "wooded_hills" | "mountains" | "swamp" | "desert" | "tundra" | "jungle";
  /** Each faction's totals on every 30th day, as columns that a data frame takes. */
  history(): Record<string, unknown[]>;
  /** A copy of one of the region's sites, as a save of its own. */
  site(site: number | string): Site;
  /** A copy of one of the region's sites, as a save of its own. */
  site(options: RegionSiteOptions): Site;
}

/** The options of `care`. */
export interface CatCareOptions {
  /** Days. */
  days?: number;
}

/** The options of `wait`. */
export interface CatWaitOptions {
  /** Days. */
  days?: number;
}

/** The options of `setLevel`. */
export interface CatSetLevelOptions {
  /** The level, from 1 to 100. */
  level: number;
  /** The companion's new maximum hit points, with the one that the cat gives. */
  max_hp?: number;
}

/** The options of `hurt`. */
export interface CatHurtOptions {
  /** The hit points lost. */
  damage: number;
}

/** The options of `heal`. */
export interface CatHealOptions {
  /** The hit points regained. The default is all of them. */
  hp?: number;
}

/** The options of `transform`. */
export interface CatTransformOptions {
}

/** The options of `stealSoul`. */
export interface CatStealSoulOptions {
}

/** The options of `lick`. */
export interface CatLickOptions {
  /** Their name. The default is the companion. */
  who?: string;
}

/** The options of `revive`. */
export interface CatReviveOptions {
}

/** The options of `sleep`. */
export interface CatSleepOptions {
}

/** The options of `die`. */
export interface CatDieOptions {
}

/** The options of `driveAway`. */
export interface CatDriveAwayOptions {
}

/** The options of `betray`. */
export interface CatBetrayOptions {
  /** Have it killed. */
  killed?: boolean;
}

/** The options of `sendingAttack`. */
export interface CatSendingAttackOptions {
  /** What they need on a d20 to save against death. */
  save: number;
}

/** A magical cat and its companion. It holds its whole state, so a save never needs regenerating. */
export class Cat extends Document {
  /** Its descending armour class. The ascending one is 19 minus this. */
  readonly ac: number;
  /** How many actions it has had, which keys the dice of the next. */
  readonly actions: number;
  /** Its attacks and their damage, if it has any. */
  readonly attacks?: string;
  /** What its companion gains, in figures. Present only while they are bonded. */
  readonly benefits?: Benefits;
  /** How it stands with its companion. */
  readonly bond: "courting" | "bonded" | "gone" | "dead";
  /** The changes of shape left: today for a battle cat, and before it needs a soul for a caitshee. */
  readonly changes?: number;
  /** The colour and pattern of its fur. */
  readonly coat: string;
  /** The character whom it has chosen. */
  readonly companion: Companion;
  /** The day, from 1 when the two met. */
  readonly day: number;
  /** The days of care in a row that it has had towards that. */
  readonly days_of_care: number;
  /** The days of care in a row that win it over. */
  readonly days_to_bond: number;
  /** Its looks and habits, in a paragraph. */
  readonly description: string;
  /** The colour of its eyes. */
  readonly eyes: string;
  /** What it needs on a d20 for every save, where that is fixed. */
  readonly fixed_save?: number;
  /** The shape that it is in. */
  readonly form: "cat" | "tiger" | "elf";
  /** Always `"underdelve.cat"`. */
  readonly format: "underdelve.site" | "underdelve.region" | "underdelve.cat";
  /** What a bond with it gives, in words. */
  readonly gifts: Trait[];
  /** The hit dice that it attacks with. */
  readonly hit_dice?: number;
  /** Its hit points now. */
  readonly hp: number;
  /** The feet that it sees in the dark. */
  readonly infravision: number;
  /** Its kind. */
  readonly kind: "alley" | "battle" | "caitshee" | "nine_lives" | "chatty" | "lionheart" | "lucky" | "spellcat" | "wild";
  /** What it speaks. Its companion understands it in any case. */
  readonly languages: string[];
  /** Whose wounds it has licked today. */
  readonly licked?: string[];
  /** The lives that a cat-o'-nine-lives has left. */
  readonly lives?: number;
  /** Its maximum hit points in this shape. */
  readonly max_hp: number;
  /** Its name. */
  readonly name: string;
  /** What it can do, in words. */
  readonly powers: Trait[];
  /** The revision of the generator that made it. */
  readonly revision: number;
  /** The rolls that made it. */
  readonly rolls: Roll[];
  /** It saves as its companion would at this level. */
  readonly save_level?: number;
  /** The seed that makes it again. */
  readonly seed: string;
  /** The assassin that hunts a companion who betrayed it. */
  readonly sending?: Sending;
  /** Its sex. */
  readonly sex: "female" | "male";
  /** Whether a spellcat slept all last night on its companion's head. */
  readonly slept?: boolean;
  /** A caitshee's spells. */
  readonly spells?: Spell[];
  /** The changes to the built-in tables that it was made with, and plays by. */
  readonly tables?: Record<string, unknown>;
  /** The version of the save format. */
  readonly version: number;
  /** Spend days feeding, guarding and playing with the cat. Enough in a row make the bond. */
  care(days: number | undefined): Event[];
  /** Spend days feeding, guarding and playing with the cat. Enough in a row make the bond. */
  care(options?: CatCareOptions): Event[];
  /** Let days pass. Daily powers come back, and a cat not yet won forgets the care that it had. */
  wait(options?: CatWaitOptions): Event[];
  /** Record the companion's new level. The cat's hit points, saves and spells follow it. */
  setLevel(level: number, options?: Omit<CatSetLevelOptions, "level">): Event[];
  /** Record the companion's new level. The cat's hit points, saves and spells follow it. */
  setLevel(options: CatSetLevelOptions): Event[];
  /** Take hit points from the cat. At 0 it dies. */
  hurt(damage: number): Event[];
  /** Take hit points from the cat. At 0 it dies. */
  hurt(options: CatHurtOptions): Event[];
  /** Give hit points back to the cat. */
  heal(hp: number | undefined): Event[];
  /** Give hit points back to the cat. */
  heal(options?: CatHealOptions): Event[];
  /** Change a battle cat or a caitshee into its other shape, or back. */
  transform(): Event[];
  /** Have a caitshee pass over an unburied human corpse. That restores its changes of shape. */
  stealSoul(): Event[];
  /** Have a cat-o'-nine-lives lick someone's wounds. It works once a day for each of them. */
  lick(who: string | undefined): Event[];
  /** Have a cat-o'-nine-lives lick someone's wounds. It works once a day for each of them. */
  lick(options?: CatLickOptions): Event[];
  /** Spend a life of a cat-o'-nine-lives on its companion, who is at 0 hit points. */
  revive(): Event[];
  /** Pass a night with a spellcat on its companion's head, for extra spells the next day. */
  sleep(): Event[];
  /** Record the cat's death. It costs the companion hit points, but another cat may come. */
  die(): Event[];
  /** Send the cat away for good. It costs the companion hit points, but another cat may come. */
  driveAway(): Event[];
  /** Be rid of the cat by cruelty, so as to get another. None will come, and a Sending may. */
  betray(options?: CatBetrayOptions): Event[];
  /** Have the Sending come upon the sleeping betrayer. It drains a level for each failed save. */
  sendingAttack(save: number): Event[];
  /** Have the Sending come upon the sleeping betrayer. It drains a level for each failed save. */
  sendingAttack(options: CatSendingAttackOptions): Event[];
}

/** The options of `mine`. */
export interface MineOptions {
  /** Lay the top level out as a mine, but make it of caves. */
  larger?: boolean;
  /** A name for the site, in place of a seeded one. */
  name?: string;
  /** What the mine was dug for, such as "iron", in place of a roll. It changes no value. */
  ore?: string;
  /** The revision of the generator. Pin it to get an error, and not another result, once it changes. */
  revision?: number;
  /** How often the content table is rolled for each room, from 1 to 8. */
  rolls_per_room?: number;
  /** Any text or whole number. The same seed gives the same result. */
  seed?: Seed;
  /** One kind of cave dweller in six, lesser or greater, can think and speak. */
  sentient?: boolean;
  /** One lesser kind in six turns out to be people who wear its skin. Adds a hidden hamlet. */
  skin_wearers?: boolean;
  /** Your own tables, creatures and odds, over the built-in ones. */
  tables?: TablesFile | TablesFile[];
  /** One lesser kind in six is replaced by a people in its likeness. Adds a hidden village. */
  troglodytes?: boolean;
  /** The number of tunnels, from 2 to 4, in place of a roll. More tunnels also mean more caves. */
  tunnels?: number;
}

/** Generate an abandoned mine and the caverns below it. */
export function mine(seed: Seed | undefined, options?: Omit<MineOptions, "seed">): Site;
/** Generate an abandoned mine and the caverns below it. */
export function mine(options?: MineOptions): Site;

/** The options of `cavern`. */
export interface CavernOptions {
  /** Lay the top level out as a mine, but make it of caves. */
  larger?: boolean;
  /** A name for the site, in place of a seeded one. */
  name?: string;
  /** The revision of the generator. Pin it to get an error, and not another result, once it changes. */
  revision?: number;
  /** How often the content table is rolled for each room, from 1 to 8. */
  rolls_per_room?: number;
  /** Any text or whole number. The same seed gives the same result. */
  seed?: Seed;
  /** One kind of cave dweller in six, lesser or greater, can think and speak. */
  sentient?: boolean;
  /** One lesser kind in six turns out to be people who wear its skin. Adds a hidden hamlet. */
  skin_wearers?: boolean;
  /** Your own tables, creatures and odds, over the built-in ones. */
  tables?: TablesFile | TablesFile[];
  /** One lesser kind in six is replaced by a people in its likeness. Adds a hidden village. */
  troglodytes?: boolean;
  /** The number of tunnels, from 2 to 4, in place of a roll. More tunnels also mean more caves. */
  tunnels?: number;
}

/** Generate caverns with no mine above them. */
export function cavern(seed: Seed | undefined, options?: Omit<CavernOptions, "seed">): Site;
/** Generate caverns with no mine above them. */
export function cavern(options?: CavernOptions): Site;

/** The options of `importSite`. */
export interface ImportSiteOptions {
  /** In a bare grid, the values that are floor, such as `0` or `.~`. Usually they are plain to see. */
  floor?: string | number;
  /** A name for the site, in place of the file's. */
  name?: string;
  /** The restocking rule, in place of the one that the site's size implies. */
  restock_as?: "quick" | "small_lair" | "small_dungeon" | "tomb" | "cursed_tomb" | "large_dungeon" | "megadungeon";
  /** The revision of the generator. Pin it to get an error, and not another result, once it changes. */
  revision?: number;
  /** Any text or whole number. The same seed gives the same result. */
  seed?: Seed;
  /** The file, or from a program the rows of a grid. */
  source: Source | (string | (string | number | boolean)[])[];
  /** Fill the bare rooms as a dungeon's are. For a depth or a theme, use the action `stock` instead. */
  stock?: boolean;
  /** Your own tables, creatures and odds, over the built-in ones. */
  tables?: TablesFile | TablesFile[];
}

/** Read your own dungeon: a key as a table or prose, a TOML site, or a map from Watabou, donjon or a bare grid. */
export function importSite(source: Source | (string | (string | number | boolean)[])[], seed: Seed | undefined, options?: Omit<ImportSiteOptions, "source" | "seed">): Site;
/** Read your own dungeon: a key as a table or prose, a TOML site, or a map from Watabou, donjon or a bare grid. */
export function importSite(source: Source | (string | (string | number | boolean)[])[], options?: Omit<ImportSiteOptions, "source">): Site;
/** Read your own dungeon: a key as a table or prose, a TOML site, or a map from Watabou, donjon or a bare grid. */
export function importSite(options: ImportSiteOptions): Site;

/** The options of `temple`. */
export interface TempleOptions {
  /** Why the party has come, which is added to the overview. */
  hook?: string;
  /** The id of the table that the platform rolls on, in place of the mutation table. */
  platform?: string;
  /** The revision of the generator. Pin it to get an error, and not another result, once it changes. */
  revision?: number;
  /** Any text or whole number. The same seed gives the same result. */
  seed?: Seed;
  /** Your own tables, creatures and odds, over the built-in ones. */
  tables?: TablesFile | TablesFile[];
}

/** Make the Temple of Death: thirteen fixed rooms, with moving parts to interact with. */
export function temple(seed: Seed | undefined, options?: Omit<TempleOptions, "seed">): Site;
/** Make the Temple of Death: thirteen fixed rooms, with moving parts to interact with. */
export function temple(options?: TempleOptions): Site;

/** The options of `region`. */
export interface RegionOptions {
  /** The number of rows, from 3 to 500. The default is 20. */
  height?: number;
  /** Your own map in Text Mapper's format, in place of a generated one. */
  map?: Source;
  /** A name for the region, in place of a seeded one. */
  name?: string;
  /** The rules that the villages live by. */
  preset?: "standard" | "literal" | "long_campaign";
  /** The revision of the generator. Pin it to get an error, and not another result, once it changes. */
  revision?: number;
  /** Any text or whole number. The same seed gives the same result. */
  seed?: Seed;
  /** The mines, dungeons, caverns and temples to add, up to 100. */
  sites?: number;
  /** The fewest hexes from a new village to any other, from 1 to 10, in place of the preset's. */
  spacing?: number;
  /** Your own tables, for its names and its sites. */
  tables?: TablesFile | TablesFile[];
  /** The villages to add, each a faction of its own. The default is one for every 66 hexes, or none if the map has its own. */
  villages?: number;
  /** The number of columns, from 3 to 500. The default is 20. */
  width?: number;
}

/** Generate a hex countryside of rival villages, or settle your own map. */
export function region(seed: Seed | undefined, options?: Omit<RegionOptions, "seed">): Region;
/** Generate a hex countryside of rival villages, or settle your own map. */
export function region(options?: RegionOptions): Region;

/** The options of `cat`. */
export interface CatOptions {
  /** The character's ancestry, which sways the kind. */
  ancestry?: "human" | "elf" | "half_elf" | "fey" | "dwarf" | "halfling" | "other";
  /** Start with the bond already made. */
  bonded?: boolean;
  /** The character's class, which sways the kind. */
  character_class?: "fighter" | "thief" | "cleric" | "druid" | "magic_user" | "caster" | "other";
  /** The whole character, such as the `companion` of an earlier cat. The options above override it. */
  companion?: CompanionInput;
  /** Its kind, in place of one that suits the character. */
  kind?: "alley" | "battle" | "caitshee" | "nine_lives" | "chatty" | "lionheart" | "lucky" | "spellcat" | "wild";
  /** The character's level, from 1 to 100. The default is 1. */
  level?: number;
  /** The character's maximum hit points, for the cat to keep track of. */
  max_hp?: number;
  /** A name for the cat, in place of a seeded one. */
  name?: string;
  /** The revision of the generator. Pin it to get an error, and not another result, once it changes. */
  revision?: number;
  /** Any text or whole number. The same seed gives the same result. */
  seed?: Seed;
  /** Your own tables, creatures and odds, over the built-in ones. */
  tables?: TablesFile | TablesFile[];
}

/** Make a magical cat, which comes to a character and can be won as a companion. */
export function cat(seed: Seed | undefined, options?: Omit<CatOptions, "seed">): Cat;
/** Make a magical cat, which comes to a character and can be won as a companion. */
export function cat(options?: CatOptions): Cat;

/** The options of `mutation`. */
export interface MutationOptions {
  /** Who mutates: their `max_hp`, and any of `name`, `hp` and the six stats by their full names. */
  character?: CharacterInput;
  /** The revision of the generator. Pin it to get an error, and not another result, once it changes. */
  revision?: number;
  /** Any text or whole number. The same seed gives the same result. */
  seed?: Seed;
  /** Your own tables, creatures and odds, over the built-in ones. */
  tables?: TablesFile | TablesFile[];
}

/** Roll a mutation, and apply it to a character if one is given. */
export function mutation(seed: Seed | undefined, options?: Omit<MutationOptions, "seed">): Mutation;
/** Roll a mutation, and apply it to a character if one is given. */
export function mutation(options?: MutationOptions): Mutation;

/** The options of `spawn`. */
export interface SpawnOptions {
  /** The dead, in order of death. */
  corpses?: NewCorpseInput[];
  /** The dungeon level that they lie on. */
  depth?: number;
  /** The revision of the generator. Pin it to get an error, and not another result, once it changes. */
  revision?: number;
  /** Changes to how corpses breed. */
  rules?: SpawnRulesInput;
  /** Any text or whole number. The same seed gives the same result. */
  seed?: Seed;
  /** Whether they lie in a shrine of the underworld. */
  shrine?: boolean;
  /** Your own tables, creatures and odds, over the built-in ones. */
  tables?: TablesFile | TablesFile[];
}

/** Roll what rises from corpses left in a dungeon. */
export function spawn(corpses: NewCorpseInput[] | undefined, seed: Seed | undefined, options?: Omit<SpawnOptions, "corpses" | "seed">): Spawning;
/** Roll what rises from corpses left in a dungeon. */
export function spawn(corpses: NewCorpseInput[] | undefined, options?: Omit<SpawnOptions, "corpses">): Spawning;
/** Roll what rises from corpses left in a dungeon. */
export function spawn(options?: SpawnOptions): Spawning;

/** The options of `dungeon`. */
export interface DungeonOptions {
  /** The depth of the first level, from 1 to 100. It sets monsters, traps, locks and treasure. */
  depth?: number;
  /** The cell of the stairs into the first level, as [x, y]. */
  entrance?: [number, number];
  /** The exact number of rows, from 12 to 1,000. It needs `width`. */
  height?: number;
  /** The number of levels, from 1 to 20. */
  levels?: number;
  /** The loops to add to each level, as far as they fit, beyond those that its corridors make by themselves. The default is one for every seven rooms, rounded up. */
  loops?: number;
  /** A name for the site, in place of a seeded one. */
  name?: string;
  /** Give the last level one open stair down, whose cell is the next level's `entrance`. */
  open_bottom?: boolean;
  /** Hand-made rooms in TOML files. The first is set into the first level, the next into the second, and so on round. */
  prefabs?: Source[];
  /** The revision of the generator. Pin it to get an error, and not another result, once it changes. */
  revision?: number;
  /** The exact number of rooms on each level, from 1 to 2,000. */
  rooms?: number;
  /** Any text or whole number. The same seed gives the same result. */
  seed?: Seed;
  /** Fill the rooms. Without it there is only the map and its doors, with the same walls. */
  stock?: boolean;
  /** Your own tables, creatures and odds, over the built-in ones. */
  tables?: TablesFile | TablesFile[];
  /** Move the rolled encounters so that like creatures hold neighbouring rooms. */
  territories?: boolean;
  /** Who built it: tomb, temple, stronghold, prison, laboratory, sewer, library, palace or a theme of your own. It is rolled if not given, and `plain` is the bare d20 procedure. */
  theme?: string;
  /** The exact number of columns, from 12 to 1,000. It needs `height`. */
  width?: number;
}

/** Generate a dungeon of worked stone, from one level to a megadungeon. */
export function dungeon(seed: Seed | undefined, options?: Omit<DungeonOptions, "seed">): Site;
/** Generate a dungeon of worked stone, from one level to a megadungeon. */
export function dungeon(options?: DungeonOptions): Site;

/** The options of `treasure`. */
export interface TreasureOptions {
  /** The dungeon level, from 1 to 20. */
  level?: number;
  /** The revision of the generator. Pin it to get an error, and not another result, once it changes. */
  revision?: number;
  /** Any text or whole number. The same seed gives the same result. */
  seed?: Seed;
  /** Your own tables, creatures and odds, over the built-in ones. */
  tables?: TablesFile | TablesFile[];
}

/** Roll one treasure of coins, gems, art, gear and magic for a dungeon level. */
export function treasure(level: number | undefined, seed: Seed | undefined, options?: Omit<TreasureOptions, "level" | "seed">): Treasure;
/** Roll one treasure of coins, gems, art, gear and magic for a dungeon level. */
export function treasure(level: number | undefined, options?: Omit<TreasureOptions, "level">): Treasure;
/** Roll one treasure of coins, gems, art, gear and magic for a dungeon level. */
export function treasure(options?: TreasureOptions): Treasure;

/** The options of `table`. */
export interface TableOptions {
  /** Added to each roll. A total past either end of the table gives the row at that end. */
  modifier?: number;
  /** The table's id or heading. The default is the first table in the file. */
  name?: string;
  /** A total that you rolled yourself, whose row is looked up. */
  roll?: number;
  /** Any text or whole number. The same seed gives the same result. */
  seed?: Seed;
  /** A page of Markdown or HTML, a spreadsheet, list, Foundry roll table or TOML file. */
  table?: Source;
  /** Your own tables, creatures and odds, over the built-in ones. */
  tables?: TablesFile | TablesFile[];
  /** How many results to roll. */
  times?: number;
  /** Draw without repeats, so that no row or result comes twice. */
  unique?: boolean;
}

/** Roll on a table of your own, or on a built-in one. */
export function table(table: Source | undefined, seed: Seed | undefined, options?: Omit<TableOptions, "table" | "seed">): TableRolls;
/** Roll on a table of your own, or on a built-in one. */
export function table(table: Source | undefined, options?: Omit<TableOptions, "table">): TableRolls;
/** Roll on a table of your own, or on a built-in one. */
export function table(options?: TableOptions): TableRolls;

/** The options of `roll`. */
export interface RollOptions {
  /** The dice to roll. */
  dice: string;
  /** Any text or whole number. The same seed gives the same result. */
  seed?: Seed;
}

/** Roll dice, such as 3d6+2, 2d4 x 1,000, d% or 4d6kh3. */
export function roll(dice: string, seed: Seed | undefined): DiceRoll;
/** Roll dice, such as 3d6+2, 2d4 x 1,000, d% or 4d6kh3. */
export function roll(dice: string, options?: Omit<RollOptions, "dice">): DiceRoll;
/** Roll dice, such as 3d6+2, 2d4 x 1,000, d% or 4d6kh3. */
export function roll(options: RollOptions): DiceRoll;

/** The options of `survey`. */
export interface SurveyOptions {
  /** Gives a row for each level, in place of each site. */
  by?: "level";
  /** The days to let pass after that. Rows start at day 0. */
  days?: number;
  /** The days in each step, which is a site's restock or a region's advance. The default is all. */
  every?: number;
  /** The generator. */
  kind: "mine" | "cavern" | "dungeon" | "region";
  /** The number of seeds. Each gives one row, or one for each day and level. */
  n?: number;
  /** Actions to play before counting, each with its name as `op`, such as op=clear,level=1. */
  play?: Record<string, unknown>[];
  /** Whether Python and the command show progress. The default is to, in a terminal or notebook. */
  progress?: boolean;
  /** Any text or whole number. The same seed gives the same rows. */
  seed?: Seed;
  /** The index of the first seed, for splitting a survey into parts. */
  start?: number;
  /** Your own tables, creatures and odds, over the built-in ones. */
  tables?: TablesFile | TablesFile[];
  /** How many threads Python and the command use. The default is one for each core. */
  threads?: number;
  /** Lay the top level out as a mine, but make it of caves. */
  larger?: boolean;
  /** A name for the site, in place of a seeded one. */
  name?: string;
  /** What the mine was dug for, such as "iron", in place of a roll. It changes no value. */
  ore?: string;
  /** The revision of the generator. Pin it to get an error, and not another result, once it changes. */
  revision?: number;
  /** How often the content table is rolled for each room, from 1 to 8. */
  rolls_per_room?: number;
  /** One kind of cave dweller in six, lesser or greater, can think and speak. */
  sentient?: boolean;
  /** One lesser kind in six turns out to be people who wear its skin. Adds a hidden hamlet. */
  skin_wearers?: boolean;
  /** One lesser kind in six is replaced by a people in its likeness. Adds a hidden village. */
  troglodytes?: boolean;
  /** The number of tunnels, from 2 to 4, in place of a roll. More tunnels also mean more caves. */
  tunnels?: number;
  /** The number of rows, from 3 to 500. The default is 20. */
  height?: number;
  /** Your own map in Text Mapper's format, in place of a generated one. */
  map?: Source;
  /** The rules that the villages live by. */
  preset?: "standard" | "literal" | "long_campaign";
  /** The mines, dungeons, caverns and temples to add, up to 100. */
  sites?: number;
  /** The fewest hexes from a new village to any other, from 1 to 10, in place of the preset's. */
  spacing?: number;
  /** The villages to add, each a faction of its own. The default is one for every 66 hexes, or none if the map has its own. */
  villages?: number;
  /** The number of columns, from 3 to 500. The default is 20. */
  width?: number;
  /** The depth of the first level, from 1 to 100. It sets monsters, traps, locks and treasure. */
  depth?: number;
  /** The cell of the stairs into the first level, as [x, y]. */
  entrance?: [number, number];
  /** The number of levels, from 1 to 20. */
  levels?: number;
  /** The loops to add to each level, as far as they fit, beyond those that its corridors make by themselves. The default is one for every seven rooms, rounded up. */
  loops?: number;
  /** Give the last level one open stair down, whose cell is the next level's `entrance`. */
  open_bottom?: boolean;
  /** Hand-made rooms in TOML files. The first is set into the first level, the next into the second, and so on round. */
  prefabs?: Source[];
  /** The exact number of rooms on each level, from 1 to 2,000. */
  rooms?: number;
  /** Fill the rooms. Without it there is only the map and its doors, with the same walls. */
  stock?: boolean;
  /** Move the rolled encounters so that like creatures hold neighbouring rooms. */
  territories?: boolean;
  /** Who built it: tomb, temple, stronghold, prison, laboratory, sewer, library, palace or a theme of your own. It is rolled if not given, and `plain` is the bare d20 procedure. */
  theme?: string;
}

/** Roll many sites or regions, and give rows of figures. It also takes that generator's options. */
export function survey(kind: "mine" | "cavern" | "dungeon" | "region", n: number | undefined, seed: Seed | undefined, options?: Omit<SurveyOptions, "kind" | "n" | "seed">): Record<string, number[]>;
/** Roll many sites or regions, and give rows of figures. It also takes that generator's options. */
export function survey(kind: "mine" | "cavern" | "dungeon" | "region", n: number | undefined, options?: Omit<SurveyOptions, "kind" | "n">): Record<string, number[]>;
/** Roll many sites or regions, and give rows of figures. It also takes that generator's options. */
export function survey(kind: "mine" | "cavern" | "dungeon" | "region", options?: Omit<SurveyOptions, "kind">): Record<string, number[]>;
/** Roll many sites or regions, and give rows of figures. It also takes that generator's options. */
export function survey(options: SurveyOptions): Record<string, number[]>;
