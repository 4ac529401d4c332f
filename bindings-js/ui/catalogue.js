// Written by `cargo xtask generate` from the core's schemas. Do not edit.

/** @typedef {import("./operations.js").Operation} Operation */

/** @type {Operation[]} */
export const GENERATORS = [
  { name: "mine", method: "mine", makes: "site", doc: "Generate an abandoned mine and the caverns below it.", fields: [
    {"doc":"Any text or whole number. The same seed gives the same result.","name":"seed","type":"text"},
    {"doc":"Lay the top level out as a mine, but make it of caves.","name":"larger","type":"flag","usual":false},
    {"doc":"A name for the site, in place of a seeded one.","name":"name","type":"text"},
    {"doc":"What the mine was dug for, such as \"iron\", in place of a roll. It changes no value.","name":"ore","type":"text"},
    {"doc":"The revision of the generator. Pin it to get an error, and not another result, once it changes.","name":"revision","type":"number","usual":2},
    {"doc":"How often the content table is rolled for each room, from 1 to 8.","name":"rolls_per_room","type":"number","usual":2},
    {"doc":"One kind of cave dweller in six, lesser or greater, can think and speak.","name":"sentient","type":"flag","usual":false},
    {"doc":"One lesser kind in six turns out to be people who wear its skin. Adds a hidden hamlet.","name":"skin_wearers","type":"flag","usual":false},
    {"doc":"Your own tables, creatures and odds, over the built-in ones.","list":true,"name":"tables","type":"file"},
    {"doc":"One lesser kind in six is replaced by a people in its likeness. Adds a hidden village.","name":"troglodytes","type":"flag","usual":false},
    {"doc":"The number of tunnels, from 2 to 4, in place of a roll. More tunnels also mean more caves.","name":"tunnels","type":"number"},
  ] },
  { name: "cavern", method: "cavern", makes: "site", doc: "Generate caverns with no mine above them.", fields: [
    {"doc":"Any text or whole number. The same seed gives the same result.","name":"seed","type":"text"},
    {"doc":"Lay the top level out as a mine, but make it of caves.","name":"larger","type":"flag","usual":false},
    {"doc":"A name for the site, in place of a seeded one.","name":"name","type":"text"},
    {"doc":"The revision of the generator. Pin it to get an error, and not another result, once it changes.","name":"revision","type":"number","usual":2},
    {"doc":"How often the content table is rolled for each room, from 1 to 8.","name":"rolls_per_room","type":"number","usual":2},
    {"doc":"One kind of cave dweller in six, lesser or greater, can think and speak.","name":"sentient","type":"flag","usual":false},
    {"doc":"One lesser kind in six turns out to be people who wear its skin. Adds a hidden hamlet.","name":"skin_wearers","type":"flag","usual":false},
    {"doc":"Your own tables, creatures and odds, over the built-in ones.","list":true,"name":"tables","type":"file"},
    {"doc":"One lesser kind in six is replaced by a people in its likeness. Adds a hidden village.","name":"troglodytes","type":"flag","usual":false},
    {"doc":"The number of tunnels, from 2 to 4, in place of a roll. More tunnels also mean more caves.","name":"tunnels","type":"number"},
  ] },
  { name: "import_site", method: "importSite", makes: "site", doc: "Read your own dungeon: a key as a table or prose, a TOML site, or a map from Watabou, donjon or a bare grid.", fields: [
    {"doc":"The file, or from a program the rows of a grid.","name":"source","required":true,"type":"file"},
    {"doc":"Any text or whole number. The same seed gives the same result.","name":"seed","type":"text"},
    {"doc":"In a bare grid, the values that are floor, such as `0` or `.~`. Usually they are plain to see.","name":"floor","type":"any"},
    {"doc":"A name for the site, in place of the file's.","name":"name","type":"text"},
    {"choices":[["quick","One roll for each empty room, and a pass brings a new monster."],["small_lair","Wildlife moves in, and immigrants may after a season. Implied by up to 3 rooms."],["small_dungeon","Survivors recruit and spread. Implied by up to 50 rooms."],["tomb","Each cleared area is a lair, unless undead that breed survive."],["cursed_tomb","A tomb that makes new undead by itself."],["large_dungeon","Each level restocks from itself or a neighbour. Implied by up to 200 rooms."],["megadungeon","Each region restocks from itself or a neighbour, and any may be taken over."]],"doc":"The restocking rule, in place of the one that the site's size implies.","name":"restock_as","type":"choice"},
    {"doc":"The revision of the generator. Pin it to get an error, and not another result, once it changes.","name":"revision","type":"number","usual":2},
    {"doc":"Fill the bare rooms as a dungeon's are. For a depth or a theme, use the action `stock` instead.","name":"stock","type":"flag","usual":false},
    {"doc":"Your own tables, creatures and odds, over the built-in ones.","list":true,"name":"tables","type":"file"},
  ] },
  { name: "temple", method: "temple", makes: "site", doc: "Make the Temple of Death: thirteen fixed rooms, with moving parts to interact with.", fields: [
    {"doc":"Any text or whole number. The same seed gives the same result.","name":"seed","type":"text"},
    {"doc":"Why the party has come, which is added to the overview.","name":"hook","type":"text"},
    {"doc":"The id of the table that the platform rolls on, in place of the mutation table.","name":"platform","type":"text"},
    {"doc":"The revision of the generator. Pin it to get an error, and not another result, once it changes.","name":"revision","type":"number","usual":1},
    {"doc":"Your own tables, creatures and odds, over the built-in ones.","list":true,"name":"tables","type":"file"},
  ] },
  { name: "region", method: "region", makes: "region", doc: "Generate a hex countryside of rival villages, or settle your own map.", fields: [
    {"doc":"Any text or whole number. The same seed gives the same result.","name":"seed","type":"text"},
    {"doc":"The number of rows, from 3 to 500. The default is 20.","name":"height","type":"number"},
    {"doc":"Your own map in Text Mapper's format, in place of a generated one.","name":"map","type":"file"},
    {"doc":"A name for the region, in place of a seeded one.","name":"name","type":"text"},
    {"choices":[["standard","Groups come home, two chits stay behind, and colonies are few and keep their distance."],["literal","Only the bare table. Nobody comes home, so the villages soon die out."],["long_campaign","As standard, but wars and alliances lapse after a year, and one colony in six breaks away."]],"doc":"The rules that the villages live by.","name":"preset","type":"choice","usual":"standard"},
    {"doc":"The revision of the generator. Pin it to get an error, and not another result, once it changes.","name":"revision","type":"number","usual":2},
    {"doc":"The mines, dungeons, caverns and temples to add, up to 100.","name":"sites","type":"number","usual":0},
    {"doc":"The fewest hexes from a new village to any other, from 1 to 10, in place of the preset's.","name":"spacing","type":"number"},
    {"doc":"Your own tables, for its names and its sites.","list":true,"name":"tables","type":"file"},
    {"doc":"The villages to add, each a faction of its own. The default is one for every 66 hexes, or none if the map has its own.","name":"villages","type":"number"},
    {"doc":"The number of columns, from 3 to 500. The default is 20.","name":"width","type":"number"},
  ] },
  { name: "cat", method: "cat", makes: "cat", doc: "Make a magical cat, which comes to a character and can be won as a companion.", fields: [
    {"doc":"Any text or whole number. The same seed gives the same result.","name":"seed","type":"text"},
    {"choices":[["human","A human."],["elf","An elf."],["half_elf","A half-elf."],["fey","Anyone else of elven or fey blood."],["dwarf","A dwarf."],["halfling","A halfling."],["other","Anyone else."]],"doc":"The character's ancestry, which sways the kind.","name":"ancestry","type":"choice"},
    {"doc":"Start with the bond already made.","name":"bonded","type":"flag","usual":false},
    {"choices":[["fighter","A fighter."],["thief","A thief."],["cleric","A cleric."],["druid","A druid."],["magic_user","A magic-user."],["caster","Any other class that casts spells."],["other","Any other class that does not."]],"doc":"The character's class, which sways the kind.","name":"character_class","type":"choice"},
    {"doc":"The whole character, such as the `companion` of an earlier cat. The options above override it.","fields":[{"choices":[["human","A human."],["elf","An elf."],["half_elf","A half-elf."],["fey","Anyone else of elven or fey blood."],["dwarf","A dwarf."],["halfling","A halfling."],["other","Anyone else."]],"doc":"Their ancestry.","name":"ancestry","type":"choice"},{"doc":"Whether they betrayed a cat. No other will have them, and all felines attack them.","name":"banned","type":"flag"},{"choices":[["fighter","A fighter."],["thief","A thief."],["cleric","A cleric."],["druid","A druid."],["magic_user","A magic-user."],["caster","Any other class that casts spells."],["other","Any other class that does not."]],"doc":"Their class.","name":"character_class","type":"choice"},{"doc":"Whether a cat is bonded to them. They can have only one.","name":"has_cat","type":"flag"},{"doc":"The hit points that losing cats has cost them for good.","name":"hp_lost","type":"number"},{"doc":"Their level. It is 0 once a Sending has drained them to death.","name":"level","required":true,"type":"number"},{"doc":"Their maximum hit points, with what cats have given and cost.","name":"max_hp","type":"number"},{"doc":"Their name.","name":"name","type":"text"},{"choices":[["female","Female."],["male","Male."]],"doc":"Their sex, which sways that of an alley cat or a caitshee.","name":"sex","type":"choice"}],"name":"companion","type":"record"},
    {"choices":[["alley","Lends its companion a thief's skills."],["battle","Turns into a sabre-toothed tiger."],["caitshee","Turns into a spell-casting elf."],["nine_lives","Heals wounds, and dies in its companion's place."],["chatty","Lends its companion every language."],["lionheart","Fights on two legs with a rapier."],["lucky","Betters its companion's saves and armour class."],["spellcat","Gives its companion more spells."],["wild","Fights at its companion's side."]],"doc":"Its kind, in place of one that suits the character.","name":"kind","type":"choice"},
    {"doc":"The character's level, from 1 to 100. The default is 1.","name":"level","type":"number"},
    {"doc":"The character's maximum hit points, for the cat to keep track of.","name":"max_hp","type":"number"},
    {"doc":"A name for the cat, in place of a seeded one.","name":"name","type":"text"},
    {"doc":"The revision of the generator. Pin it to get an error, and not another result, once it changes.","name":"revision","type":"number","usual":2},
    {"doc":"Your own tables, creatures and odds, over the built-in ones.","list":true,"name":"tables","type":"file"},
  ] },
  { name: "dungeon", method: "dungeon", makes: "site", doc: "Generate a dungeon of worked stone, from one level to a megadungeon.", fields: [
    {"doc":"Any text or whole number. The same seed gives the same result.","name":"seed","type":"text"},
    {"doc":"The depth of the first level, from 1 to 100. It sets monsters, traps, locks and treasure.","name":"depth","type":"number","usual":1},
    {"doc":"The cell of the stairs into the first level, as [x, y].","name":"entrance","type":"cell"},
    {"doc":"The exact number of rows, from 12 to 1,000. It needs `width`.","name":"height","type":"number"},
    {"doc":"The number of levels, from 1 to 20.","name":"levels","type":"number","usual":3},
    {"doc":"The loops to add to each level, as far as they fit, beyond those that its corridors make by themselves. The default is one for every seven rooms, rounded up.","name":"loops","type":"number"},
    {"doc":"A name for the site, in place of a seeded one.","name":"name","type":"text"},
    {"doc":"Give the last level one open stair down, whose cell is the next level's `entrance`.","name":"open_bottom","type":"flag","usual":false},
    {"doc":"Hand-made rooms in TOML files. The first is set into the first level, the next into the second, and so on round.","list":true,"name":"prefabs","type":"file"},
    {"doc":"The revision of the generator. Pin it to get an error, and not another result, once it changes.","name":"revision","type":"number","usual":2},
    {"doc":"The exact number of rooms on each level, from 1 to 2,000.","name":"rooms","type":"number","usual":20},
    {"doc":"Fill the rooms. Without it there is only the map and its doors, with the same walls.","name":"stock","type":"flag","usual":true},
    {"doc":"Your own tables, creatures and odds, over the built-in ones.","list":true,"name":"tables","type":"file"},
    {"doc":"Move the rolled encounters so that like creatures hold neighbouring rooms.","name":"territories","type":"flag","usual":true},
    {"doc":"Who built it: tomb, temple, stronghold, prison, laboratory, sewer, library, palace or a theme of your own. It is rolled if not given, and `plain` is the bare d20 procedure.","name":"theme","type":"text"},
    {"doc":"The exact number of columns, from 12 to 1,000. It needs `height`.","name":"width","type":"number"},
  ] },
];

/** @type {Operation[]} */
export const OUTPUTS = [
  { name: "render", method: "render", makes: "", doc: "Render a document as one file.", fields: [
    {"choices":[["text","The map and key as plain text."],["md","The map and key as Markdown."],["json","The save."],["html","The handout: drawn maps and the key in one web page."],["svg","The map as a vector drawing."],["png","The map as an image."],["uvtt","One level with its walls and doors, for a virtual tabletop."],["csv","A site's key or a region's monthly totals, for a spreadsheet."],["lua","The save as a plain Lua table."]],"doc":"The kind of file.","name":"format","type":"choice","usual":"text"},
    {"doc":"The pixels across a five-foot square, from 4 to 600. The default is 24, and 96 prints as an inch. In a region it is the pixels across a hex, and the default is 72.","name":"cell_size","type":"number"},
    {"doc":"Leave the doors off a drawn map, for a game that draws its own.","name":"hide_doors","type":"flag","usual":false},
    {"choices":[["booklet","Large maps and the whole key, on as many pages as they take."],["sheet","Each level on one A4 or Letter page, with a terse key, stat lines and wandering monsters."]],"doc":"How a site's web page is set out. A sheet prints each level on one page.","name":"layout","type":"choice","usual":"booklet"},
    {"doc":"Show only this level, counted from 1 at the top.","name":"level","type":"number"},
    {"doc":"Make a region's web page a replay of its next so many days. The region itself does not move.","name":"replay","type":"number"},
    {"doc":"Print the dice behind each entry of the key.","name":"show_dice","type":"flag","usual":false},
    {"choices":[["ink","Hatched black ink on white, which is light on a printer."],["blue","White rooms in solid blue, like an early printed module."]],"doc":"The look of a drawn map.","name":"style","type":"choice","usual":"ink"},
    {"choices":[["bx","Basic and Expert, and the games that follow it: descending armour class and THAC0."],["d20","The d20 system: attack bonuses, and Fortitude, Reflex and Will against a DC."],["5e","Fifth edition: attack bonuses, and ability saves against a DC."]],"doc":"The game whose stat lines, saves and checks the key uses.","name":"system","type":"choice","usual":"bx"},
    {"choices":[["gm","Everything."],["player","The bare rooms and passages, up to the secret doors that are still hidden."],["explored","Of the player view, only the rooms that the party has entered."],["vtt","The bare floor plan for a virtual tabletop, with secret doors drawn as wall."]],"doc":"Whom it is for. Only the gm view holds secrets.","name":"view","type":"choice","usual":"gm"},
  ] },
  { name: "export", method: "export", makes: "", doc: "Export a site as a set of files for another program.", fields: [
    {"choices":[["foundry","Foundry VTT: a scene for each level, the key as a journal, and roll tables."],["tiled","Tiled: a map for each level, and their tileset."],["uvtt","Universal VTT: one file for each level, with its image, walls and doors."]],"doc":"The program that the files are for.","name":"format","required":true,"type":"choice"},
    {"doc":"The pixels across a five-foot square. The default is 100, or less for a very large level, and 32 for Tiled.","name":"cell_size","type":"number"},
    {"doc":"Where the images will be kept within Foundry's Data folder. The default is \"underdelve\".","name":"folder","type":"text"},
    {"doc":"Export only this level's map, counted from 1 at the top.","name":"level","type":"number"},
    {"doc":"What the files' names start with. The default comes from the site's name.","name":"name","type":"text"},
    {"choices":[["ink","Hatched black ink on white, which is light on a printer."],["blue","White rooms in solid blue, like an early printed module."]],"doc":"The look of the images.","name":"style","type":"choice","usual":"ink"},
    {"choices":[["bx","Basic and Expert, and the games that follow it: descending armour class and THAC0."],["d20","The d20 system: attack bonuses, and Fortitude, Reflex and Will against a DC."],["5e","Fifth edition: attack bonuses, and ability saves against a DC."]],"doc":"The game whose stat lines, saves and checks the key uses.","name":"system","type":"choice","usual":"bx"},
  ] },
];

/** @type {Record<string, Operation[]>} */
export const ACTIONS = {
site: [
  { name: "enter", method: "enter", makes: "", doc: "Take the party into a room, which reveals it and may spring its traps.", fields: [
    {"doc":"The room.","name":"room","required":true,"type":"room"},
    {"doc":"The number of people, each of whom may set off a trap.","name":"party","type":"number","usual":4},
    {"doc":"Whether to roll for traps. Turn it off for a party that has found and avoids them.","name":"traps","type":"flag","usual":true},
    {"doc":"The room that they come from. Usually it is the one that they last entered.","name":"via","type":"room"},
  ] },
  { name: "wander", method: "wander", makes: "", doc: "Check for wandering monsters. Whatever comes is reported, and can be kept with add.", fields: [
    {"doc":"The level's id. Usually it is the level of the room that the party last entered.","name":"level","type":"number"},
    {"doc":"Skip the check, and roll what comes.","name":"certain","type":"flag","usual":false},
  ] },
  { name: "reveal", method: "reveal", makes: "", doc: "Find a secret door, by its id or by a room on either side of it.", fields: [
    {"doc":"The door's id.","name":"door","type":"number"},
    {"doc":"A room that it leads to or from.","name":"room","type":"room"},
  ] },
  { name: "set_door", method: "setDoor", makes: "", doc: "Open, shut, lock, bar or break a door. It records what happened, and so asks for no key.", fields: [
    {"doc":"The door's id.","name":"door","required":true,"type":"number"},
    {"choices":[["open","It stands open."],["shut","It is shut, and anyone can open it."],["locked","It is shut and locked."],["barred","It is shut and barred."],["broken","It is broken down, and stops nothing."]],"doc":"How it stands from now on. A secret door that is opened or broken has been found.","name":"state","required":true,"type":"choice"},
  ] },
  { name: "hurt", method: "hurt", makes: "", doc: "Wound one creature. At no hit points it dies, and leaves its corpse.", fields: [
    {"doc":"Its id, from its group's `members`.","name":"member","required":true,"type":"number"},
    {"doc":"The hit points that it loses. Even none wakes its group.","name":"damage","required":true,"type":"number"},
  ] },
  { name: "heal", method: "heal", makes: "", doc: "Give a wounded creature its hit points back.", fields: [
    {"doc":"Its id, from its group's `members`.","name":"member","required":true,"type":"number"},
    {"doc":"How many, in place of all that it has lost.","name":"hp","type":"number"},
  ] },
  { name: "place", method: "place", makes: "", doc: "Put one creature on a cell, and wake its group. In another room it joins that room's entries.", fields: [
    {"doc":"Its id, from its group's `members`.","name":"member","required":true,"type":"number"},
    {"doc":"The level's id.","name":"level","required":true,"type":"number"},
    {"doc":"The column, from 0 at the left.","name":"x","required":true,"type":"number"},
    {"doc":"The row, from 0 at the top.","name":"y","required":true,"type":"number"},
  ] },
  { name: "kill", method: "kill", makes: "", doc: "Kill some of a room's monsters, or one by its id, leaving their corpses.", fields: [
    {"doc":"The room.","name":"room","type":"room"},
    {"doc":"The id of the group, where the room has more than one.","name":"content","type":"number"},
    {"doc":"How many die. They are taken from the end of the entry's hit points.","name":"count","type":"number","usual":1},
    {"doc":"The id of one creature, in place of a room.","name":"member","type":"number"},
  ] },
  { name: "clear", method: "clear", makes: "", doc: "Kill every monster in some rooms or on a level, leaving their corpses.", fields: [
    {"doc":"The rooms.","list":true,"name":"rooms","type":"room"},
    {"doc":"A level's id, for every room on it that has monsters.","name":"level","type":"number"},
  ] },
  { name: "dispose", method: "dispose", makes: "", doc: "Get rid of corpses, so that nothing rises from them.", fields: [
    {"doc":"The room.","name":"room","required":true,"type":"room"},
    {"choices":[["burn","Burn them to ashes."],["bury","Bury them with rites."],["destroy","Destroy them utterly."],["eat","Let something eat them whole."]],"doc":"What is done with them.","name":"how","type":"choice","usual":"burn"},
    {"doc":"The id of one entry of corpses, in place of all.","name":"content","type":"number"},
    {"doc":"How many of that entry, in place of all.","name":"count","type":"number"},
  ] },
  { name: "loot", method: "loot", makes: "", doc: "Take a room's loose treasure and keys, or a part of them, into the site's `carried`.", fields: [
    {"doc":"The room.","name":"room","required":true,"type":"room"},
    {"doc":"The id of one treasure or key, in place of all. Only this takes what a creature holds.","name":"content","type":"number"},
    {"doc":"How many pieces of that item, in place of all.","name":"count","type":"number"},
    {"doc":"One of that treasure's `items`, by its name or by its number counted from 1.","name":"item","type":"any"},
  ] },
  { name: "drop", method: "drop", makes: "", doc: "Put down a treasure or key that the party carries, or give it up for good.", fields: [
    {"doc":"Its id, which `carried` gives.","name":"content","required":true,"type":"number"},
    {"doc":"The room where it is left. With none, it is spent, sold or lost.","name":"room","type":"room"},
  ] },
  { name: "dig", method: "dig", makes: "", doc: "Free ore, gems or a fossil from the rock, or clear rubble. It moves the clock.", fields: [
    {"doc":"The room. Rubble can be dug from either side.","name":"room","required":true,"type":"room"},
    {"doc":"The id of the treasure, or of the trap that left the rubble.","name":"content","type":"number"},
    {"doc":"The number of people digging. More clear rubble sooner, but only one can work a vein.","name":"workers","type":"number","usual":1},
  ] },
  { name: "interact", method: "interact", makes: "", doc: "Make a choice at a room's special, or work a moving part such as the temple's winch.", fields: [
    {"doc":"The room.","name":"room","required":true,"type":"room"},
    {"doc":"The name of the special or the part, where the room has more than one.","name":"part","type":"text"},
    {"doc":"What is done: one of a special's choices; open or shut; pick, capture or smash; take or use.","name":"how","type":"text"},
    {"doc":"Who steps on a platform: their `max_hp`, and any of `name`, `hp` and the six stats.","fields":[{"doc":"Their charisma.","name":"charisma","type":"number"},{"doc":"Their constitution.","name":"constitution","type":"number"},{"doc":"Whether a mutation killed them. Only a wish or a resurrection brings them back.","name":"dead","type":"flag"},{"doc":"Their dexterity.","name":"dexterity","type":"number"},{"doc":"Their present hit points.","name":"hp","type":"number"},{"doc":"Their intelligence.","name":"intelligence","type":"number"},{"doc":"Their maximum hit points.","name":"max_hp","required":true,"type":"number"},{"doc":"The mutations that they bear, oldest first, which a negation undoes.","list":true,"name":"mutations","type":"any"},{"doc":"Their name.","name":"name","type":"text"},{"doc":"The spells that they cast at will.","list":true,"name":"spells","type":"text"},{"doc":"Their strength.","name":"strength","type":"number"},{"doc":"How many tentacles they have.","name":"tentacles","type":"number"},{"doc":"Their wisdom.","name":"wisdom","type":"number"}],"name":"character","type":"record"},
    {"doc":"How many fruit, creatures or relics, if more than one.","name":"count","type":"number"},
  ] },
  { name: "wait", method: "wait", makes: "", doc: "Let time pass within a visit. Corpses breed, but nothing restocks.", fields: [
    {"doc":"Days.","name":"days","type":"number","usual":0},
    {"doc":"Hours.","name":"hours","type":"number","usual":0},
    {"doc":"Rounds of ten seconds.","name":"rounds","type":"number","usual":0},
    {"doc":"Turns of ten minutes.","name":"turns","type":"number","usual":0},
  ] },
  { name: "restock", method: "restock", makes: "", doc: "Return to the site after some days away, and learn what has changed.", fields: [
    {"doc":"The days from now until the return.","name":"days","type":"number","usual":1},
    {"choices":[["quick","One roll for each empty room, and a pass brings a new monster."],["small_lair","Wildlife moves in, and immigrants may after a season. Implied by up to 3 rooms."],["small_dungeon","Survivors recruit and spread. Implied by up to 50 rooms."],["tomb","Each cleared area is a lair, unless undead that breed survive."],["cursed_tomb","A tomb that makes new undead by itself."],["large_dungeon","Each level restocks from itself or a neighbour. Implied by up to 200 rooms."],["megadungeon","Each region restocks from itself or a neighbour, and any may be taken over."]],"doc":"The restocking rule from now on, in place of the one that the site's size implies.","name":"restock_as","type":"choice"},
  ] },
  { name: "add", method: "add", makes: "", doc: "Add a fallen character, a monster or a treasure to a room.", fields: [
    {"doc":"The room.","name":"room","required":true,"type":"room"},
    {"doc":"A body, which may breed like any other.","fields":[{"doc":"How many there are, if more than one.","name":"count","type":"number"},{"doc":"Its kind in the bestiary. With none, it is a human or demi-human.","name":"creature","type":"text"},{"doc":"Each body's maximum hit points in life. For a creature they can be left to a roll.","name":"hp","type":"number"},{"doc":"A fallen character's level.","name":"level","type":"number"},{"doc":"A fallen character's name.","name":"name","type":"text"}],"name":"corpse","type":"record"},
    {"doc":"Living monsters, which restock like any others.","fields":[{"doc":"How many there are, if more than one.","name":"count","type":"number"},{"doc":"Their kind: one in the bestiary, or any name if `hd` is given. It may be a phrase, such as `2d4 goblins and an ogre` or `4 bandits (AC 6, hp 4)`.","name":"creature","required":true,"type":"text"},{"doc":"The hit dice of a kind that is not in the bestiary.","name":"hd","type":"any"},{"doc":"Each one's hit points, in place of a roll.","name":"hp","type":"number"},{"doc":"The own name of the first of them.","name":"name","type":"text"},{"choices":[["slime","Slimes, moulds and jellies."],["vermin","Rats, insects and the like."],["animal","Natural beasts."],["humanoid","Goblins, orcs and the like."],["man","Humans and demi-humans. They rank with humanoids, but no corpse breeds them."],["monster","Monsters with no special ability."],["monster*","Monsters with one."],["monster**","Monsters with two."],["monster***","Monsters with three or more."]],"doc":"The order of a kind that is not in the bestiary.","name":"order","type":"choice"},{"choices":[["leader","It leads them."],["shaman","While it lives, its tribe's slime pits work."]],"doc":"The standing of the first of them.","name":"role","type":"choice"}],"name":"monster","type":"record"},
    {"doc":"Loose treasure.","fields":[{"choices":[["cp","A copper piece."],["sp","A silver piece, worth 10 cp."],["gp","A gold piece, worth 100 cp."],["pp","A platinum piece, worth 1,000 cp."]],"doc":"The coin of that value. Usually it is the one that the site's key uses.","name":"coin","type":"choice"},{"doc":"How many pieces there are, if more than one.","name":"count","type":"number"},{"doc":"The name of one piece. With none, the treasure is `value` coins. With no `value`, it may be a phrase with its own sums, such as `3 gems worth 50 gp each and 2d6 sp`.","name":"name","type":"text"},{"doc":"The worth of each piece, in `coin`.","name":"value","type":"number"}],"name":"treasure","type":"record"},
  ] },
  { name: "move", method: "move", makes: "", doc: "Move monsters, corpses, loose treasure or a key to another room.", fields: [
    {"doc":"The room that they are in.","name":"room","required":true,"type":"room"},
    {"doc":"The room that they go to.","name":"to","required":true,"type":"room"},
    {"doc":"The id of the entry, where the room has more than one.","name":"content","type":"number"},
    {"doc":"How many of its creatures, bodies or pieces, in place of all.","name":"count","type":"number"},
  ] },
  { name: "remove", method: "remove", makes: "", doc: "Take an entry out of the key, leaving no corpse.", fields: [
    {"doc":"The room.","name":"room","required":true,"type":"room"},
    {"doc":"The id of the entry, where the room has more than one.","name":"content","type":"number"},
    {"doc":"How many of its creatures, bodies or pieces, in place of all.","name":"count","type":"number"},
  ] },
  { name: "stock", method: "stock", makes: "", doc: "Fill the bare rooms as a dungeon's are, with groups, a goal, keys and wandering monsters. All that is written stays.", fields: [
    {"doc":"The dungeon level to stock the first level as, from 1 to 100. The default is its own number.","name":"depth","type":"number"},
    {"doc":"A dungeon's theme, such as tomb. If the site has none it is rolled, and `plain` is the bare d20 procedure.","name":"theme","type":"text"},
  ] },
  { name: "reroll", method: "reroll", makes: "", doc: "Roll a room's contents afresh. What shaped the map stays, and so does what play brought.", fields: [
    {"doc":"The room.","name":"room","required":true,"type":"room"},
  ] },
  { name: "pin", method: "pin", makes: "", doc: "Protect a room from being rerolled.", fields: [
    {"doc":"The room.","name":"room","required":true,"type":"room"},
    {"doc":"Turn this off to unpin it.","name":"pinned","type":"flag","usual":true},
  ] },
  { name: "edit", method: "edit", makes: "", doc: "Rename a room, set its note or a game's data, or change how it takes part in restocking and spawning.", fields: [
    {"doc":"The room.","name":"room","required":true,"type":"room"},
    {"doc":"The game's own JSON for this room, in place of what it had.","name":"data","type":"any"},
    {"doc":"Whether measures are taken to keep vermin out.","name":"keep_clear","type":"flag"},
    {"doc":"Its new name.","name":"name","type":"text"},
    {"doc":"Its new note. An empty one removes the note.","name":"note","type":"text"},
    {"doc":"Whether it is a shrine of the underworld, where corpses breed more readily.","name":"shrine","type":"flag"},
    {"doc":"Whether it has a slime pit. While a shaman lives on its level, every corpse here breeds that tribe.","name":"slime_pit","type":"flag"},
  ] },
  { name: "configure", method: "configure", makes: "", doc: "Set how the site restocks, how its corpses breed, or a game's data. What is not given stays as it is.", fields: [
    {"doc":"The game's own JSON for the site, in place of what it had.","name":"data","type":"any"},
    {"doc":"Whether a dungeon's groups raid, move, and guard the way in while the party is away.","name":"groups_act","type":"flag"},
    {"choices":[["quick","One roll for each empty room, and a pass brings a new monster."],["small_lair","Wildlife moves in, and immigrants may after a season. Implied by up to 3 rooms."],["small_dungeon","Survivors recruit and spread. Implied by up to 50 rooms."],["tomb","Each cleared area is a lair, unless undead that breed survive."],["cursed_tomb","A tomb that makes new undead by itself."],["large_dungeon","Each level restocks from itself or a neighbour. Implied by up to 200 rooms."],["megadungeon","Each region restocks from itself or a neighbour, and any may be taken over."]],"doc":"The restocking rule, in place of the one that the site's size implies.","name":"restock_as","type":"choice"},
    {"doc":"Make one roll on each return, in place of one for each full 30 days away.","name":"roll_once","type":"flag"},
    {"doc":"Changes to how corpses breed.","fields":[{"doc":"Whether drow, duergar and soulless berserkers and cultists can rise. Usually not.","name":"dark_folk","type":"flag"},{"doc":"Both rolls are 1 better for each so many levels below the first. Usually 0, for no bonus.","name":"depth_step","type":"number"},{"doc":"The hit points of corpse that make one hit die of brood. Usually 2.","name":"hp_per_die","type":"number"},{"doc":"The corpses in each pile when there are more than five: 5 or 10. Usually 5.","name":"pile","type":"number"},{"doc":"The highest d6 roll that continues the run to a higher order, from 0 to 5. Usually 1.","name":"raise_on","type":"number"},{"doc":"How much better both rolls are in a shrine. Usually 1.","name":"shrine_bonus","type":"number"},{"doc":"The highest d6 roll on which a corpse breeds, from 0 to 6. Usually 3.","name":"spawn_on","type":"number"}],"name":"spawn","type":"record"},
  ] },
],
region: [
  { name: "advance", method: "advance", makes: "", doc: "Let days pass in the countryside, and in the sites below it.", fields: [
    {"doc":"The number of days, from 1 to 36,500.","name":"days","type":"number","usual":1},
    {"choices":[["news","What enters the chronicle, and the totals on the last day."],["changes","Also every gain and loss of a chit, every roll for relations, and each day's totals."],["all","Also every departure and homecoming."]],"doc":"Which events to give back. The command line prints only the news unless told otherwise.","name":"report","type":"choice","usual":"changes"},
  ] },
  { name: "travel", method: "travel", makes: "", doc: "Take the party towards a hex. It stops early for a group, a village, a site or a battle.", fields: [
    {"doc":"The hex to make for, such as 0304. With none, it goes on to where it was bound.","name":"hex","type":"hex"},
    {"doc":"The most days to spend, from 1 to 365.","name":"days","type":"number"},
  ] },
  { name: "play", method: "play", makes: "", doc: "Play an action in one of the region's sites. Each midnight there is a day in the region.", fields: [
    {"doc":"The site's id or name.","name":"site","required":true,"type":"any"},
    {"doc":"Any action on a site, such as enter, clear, wait or restock.","name":"action","required":true,"type":"text"},
    {"doc":"That action's options by name, such as room=3,party=5.","name":"options","type":"any"},
  ] },
  { name: "place_party", method: "placeParty", makes: "", doc: "Put the party on a hex at once, as if by boat or by magic.", fields: [
    {"doc":"A land hex, such as 0304.","name":"hex","required":true,"type":"hex"},
  ] },
  { name: "chart", method: "chart", makes: "", doc: "Add some land to the players' map as it is today, as when they buy a chart.", fields: [
    {"doc":"The hex in the middle, such as 0304.","name":"hex","required":true,"type":"hex"},
    {"doc":"How many hexes round it, from 0 to 1,000.","name":"radius","type":"number","usual":0},
    {"doc":"Show the sites there too.","name":"sites","type":"flag","usual":false},
  ] },
  { name: "place_village", method: "placeVillage", makes: "", doc: "Put a village on the map.", fields: [
    {"doc":"A land hex with no village or site, such as 0304.","name":"hex","required":true,"type":"hex"},
    {"doc":"Its name, in place of a seeded one.","name":"name","type":"text"},
    {"doc":"Its cavalry chits, up to 1,000. The default is 2.","name":"cavalry","type":"number"},
    {"doc":"Its faction's id or name. With none, or with a new name, it starts a faction.","name":"faction","type":"any"},
    {"doc":"Its infantry chits, up to 1,000. The default is 6.","name":"infantry","type":"number"},
  ] },
  { name: "edit_village", method: "editVillage", makes: "", doc: "Change a village's name, faction or chits.", fields: [
    {"doc":"The village's id or name.","name":"village","required":true,"type":"any"},
    {"doc":"Its cavalry chits at home, up to 1,000.","name":"cavalry","type":"number"},
    {"doc":"The id or name of the faction that it and its groups join. A new name starts a faction.","name":"faction","type":"any"},
    {"doc":"Its infantry chits at home, up to 1,000.","name":"infantry","type":"number"},
    {"doc":"Its new name.","name":"name","type":"text"},
  ] },
  { name: "remove_village", method: "removeVillage", makes: "", doc: "Take a village and its farmland off the map. Its groups look for another home.", fields: [
    {"doc":"The village's id or name.","name":"village","required":true,"type":"any"},
  ] },
  { name: "edit_faction", method: "editFaction", makes: "", doc: "Rename a faction.", fields: [
    {"doc":"The faction's id or name.","name":"faction","required":true,"type":"any"},
    {"doc":"Its new name, as it should stand within a sentence.","name":"name","required":true,"type":"text"},
  ] },
  { name: "relate", method: "relate", makes: "", doc: "Set how two factions stand.", fields: [
    {"doc":"One faction's id or name.","name":"faction","required":true,"type":"any"},
    {"doc":"The other's.","name":"other","required":true,"type":"any"},
    {"choices":[["war","They fight whenever they meet, and roll no more."],["hostile","Their last meeting went badly."],["friendly","Their last meeting went well."],["alliance","They never fight, and roll no more."]],"doc":"How they stand. With none, they are strangers again.","name":"standing","type":"choice"},
  ] },
  { name: "place_site", method: "placeSite", makes: "", doc: "Put a site on the map: a saved one of your own, or a new one.", fields: [
    {"doc":"A land hex with no village or site, such as 0304.","name":"hex","required":true,"type":"hex"},
    {"choices":[["mine","An abandoned mine over caverns."],["cavern","Caverns on their own."],["temple","The Temple of Death."],["imported","A user's own key or hand-made site."],["dungeon","A dungeon of worked stone."]],"doc":"The kind of site to generate: a mine, cavern, dungeon or temple.","name":"kind","type":"choice"},
    {"doc":"The save of a site, in place of a generated one.","name":"source","type":"file"},
  ] },
  { name: "remove_site", method: "removeSite", makes: "", doc: "Take a site off the map.", fields: [
    {"doc":"The site's id or name.","name":"site","required":true,"type":"any"},
  ] },
],
cat: [
  { name: "care", method: "care", makes: "", doc: "Spend days feeding, guarding and playing with the cat. Enough in a row make the bond.", fields: [
    {"doc":"Days.","name":"days","type":"number","usual":1},
  ] },
  { name: "wait", method: "wait", makes: "", doc: "Let days pass. Daily powers come back, and a cat not yet won forgets the care that it had.", fields: [
    {"doc":"Days.","name":"days","type":"number","usual":1},
  ] },
  { name: "set_level", method: "setLevel", makes: "", doc: "Record the companion's new level. The cat's hit points, saves and spells follow it.", fields: [
    {"doc":"The level, from 1 to 100.","name":"level","required":true,"type":"number"},
    {"doc":"The companion's new maximum hit points, with the one that the cat gives.","name":"max_hp","type":"number"},
  ] },
  { name: "hurt", method: "hurt", makes: "", doc: "Take hit points from the cat. At 0 it dies.", fields: [
    {"doc":"The hit points lost.","name":"damage","required":true,"type":"number"},
  ] },
  { name: "heal", method: "heal", makes: "", doc: "Give hit points back to the cat.", fields: [
    {"doc":"The hit points regained. The default is all of them.","name":"hp","type":"number"},
  ] },
  { name: "transform", method: "transform", makes: "", doc: "Change a battle cat or a caitshee into its other shape, or back.", fields: [
  ] },
  { name: "steal_soul", method: "stealSoul", makes: "", doc: "Have a caitshee pass over an unburied human corpse. That restores its changes of shape.", fields: [
  ] },
  { name: "lick", method: "lick", makes: "", doc: "Have a cat-o'-nine-lives lick someone's wounds. It works once a day for each of them.", fields: [
    {"doc":"Their name. The default is the companion.","name":"who","type":"text"},
  ] },
  { name: "revive", method: "revive", makes: "", doc: "Spend a life of a cat-o'-nine-lives on its companion, who is at 0 hit points.", fields: [
  ] },
  { name: "sleep", method: "sleep", makes: "", doc: "Pass a night with a spellcat on its companion's head, for extra spells the next day.", fields: [
  ] },
  { name: "die", method: "die", makes: "", doc: "Record the cat's death. It costs the companion hit points, but another cat may come.", fields: [
  ] },
  { name: "drive_away", method: "driveAway", makes: "", doc: "Send the cat away for good. It costs the companion hit points, but another cat may come.", fields: [
  ] },
  { name: "betray", method: "betray", makes: "", doc: "Be rid of the cat by cruelty, so as to get another. None will come, and a Sending may.", fields: [
    {"doc":"Have it killed.","name":"killed","type":"flag","usual":false},
  ] },
  { name: "sending_attack", method: "sendingAttack", makes: "", doc: "Have the Sending come upon the sleeping betrayer. It drains a level for each failed save.", fields: [
    {"doc":"What they need on a d20 to save against death.","name":"save","required":true,"type":"number"},
  ] },
],
};

/** @type {Record<string, Operation[]>} */
export const QUESTIONS = {
site: [
  { name: "room", method: "room", makes: "", doc: "One room, with what it holds.", fields: [
    {"doc":"The room.","name":"room","required":true,"type":"room"},
  ] },
  { name: "door", method: "door", makes: "", doc: "One door.", fields: [
    {"doc":"The door's id.","name":"door","required":true,"type":"number"},
  ] },
  { name: "content", method: "content", makes: "", doc: "One entry, in a room or carried.", fields: [
    {"doc":"The entry's id.","name":"content","required":true,"type":"number"},
  ] },
  { name: "briefing", method: "briefing", makes: "", doc: "Tell the game master what changed while the party was last away, and why, in at most twelve lines.", fields: [
  ] },
  { name: "recap", method: "recap", makes: "", doc: "Tell the players what they did on their last visit, with no secret in it.", fields: [
    {"doc":"The number of people who share. Usually it is the party that last entered a room.","name":"party","type":"number"},
  ] },
],
region: [
  { name: "hex", method: "hex", makes: "", doc: "The key to a hex: what is there, who holds it and what has happened.", fields: [
    {"doc":"The hex, such as 0304. The default is the party's.","name":"hex","type":"hex"},
  ] },
  { name: "rumours", method: "rumours", makes: "", doc: "What people at a hex have heard, true or not.", fields: [
    {"doc":"The hex, such as 0304. The default is the party's.","name":"hex","type":"hex"},
  ] },
  { name: "route", method: "route", makes: "", doc: "The party's quickest way to a hex, and how long it takes if nothing stops it.", fields: [
    {"doc":"The hex, such as 0304.","name":"hex","required":true,"type":"hex"},
  ] },
  { name: "near", method: "near", makes: "", doc: "Say what is near a hex today: groups, villages, sites and recent news.", fields: [
    {"doc":"The hex, such as 0304.","name":"hex","required":true,"type":"hex"},
    {"doc":"How many hexes to look out, from 0 to 20.","name":"radius","type":"number","usual":2},
  ] },
],
cat: [
],
};

/** @type {Record<string, string[]>} */
export const DEEDS = {"cover":[],"crop":["pick","capture","smash"],"gate":["open","shut"],"hazard":[],"relic":["take","use"],"sentries":[],"swarm":[],"table":[]};

export const THEMES = ["laboratory","library","palace","prison","sewer","stronghold","temple","tomb","plain"];

export const CREATURES = ["acolyte","air elemental","amber golem","suit of animated armour","armoured trilobite","bandit","banished jotun","basilisk","bat","swarm of bats","berserker","black bear","black dragon","black pudding","blink dog","blue dragon","boar","bone golem","brigand","bronze golem","bugbear","caecilia","camel","carcass crawler","white cave ape","giant cave bat","cave bear","giant cave centipede","cave-fisher","cave locust","centaur","chimera","claw shrimp","cloud giant","cockatrice","commoner","crab spider","crazed miner","crocodile","crystal statue","cultist","cyclops","dervish","devil swine","dire wolf","djinni","dog","doppelganger","dragon turtle","drow","dryad","duergar","dwarf","earth elemental","efreeti","elephant","elf","fire beetle","fire elemental","fire giant","flame salamander","frost giant","frost salamander","gargoyle","gelatinous cube","ghast","ghost","ghoul","giant ant","giant bat","giant black widow","giant catfish","giant centipede","giant crab","giant crocodile","giant draco","giant ferret","giant frog","giant gecko","giant hawk","giant leech","giant octopus","giant piranha","giant rat","giant rattlesnake","giant scorpion","giant shrew","giant spider","giant squid","giant tick","giant toad","giant tuatara","giant vampire bat","giant wasp","giant weasel","gnoll","gnome","goblin","gold dragon","gorgon","greater basilisk","green dragon","green slime","grey ooze","griffon","grizzly bear","guard","halfling","harpy","hawk","hellhound","hill giant","hippogriff","hobgoblin","horned chameleon","horse","hydra","insect swarm","invisible stalker","iron statue","killer bee","kobold","large crocodile","large roc","lion","lizard man","manticore","mastodon","medium","medusa","merchant","merman","mimic","minotaur","mountain lion","mule","mummy","neanderthal","nixie","noble","nomad","ochre jelly","ogre","oil beetle","opilion","orc","owlbear","panther","pegasus","pirate","pit viper","pixie","polar bear","pteranodon","pterodactyl","purple worm","rat","red dragon","rhagodessa","rhinoceros","robber fly","rock baboon","rock python","rock statue","rust monster","sabre-toothed tiger","scythe trilobite","sea serpent","sea snake","serpent bat","shadow","shark","shrieker","skeleton","small roc","snapping salamander","soulless berserker","soulless cultist","spectre","spitting cobra","sprite","stegosaurus","stirge","stone giant","stone mimic","storm giant","tarantella","terror mole","thoul","tiger","tiger beetle","trader","treant","triceratops","troglodyte","troll","tyrannosaurus","unicorn","vampire","veteran","war dog","war horse","warp beast","water elemental","werebear","wereboar","wererat","weretiger","werewolf","white ape","white dragon","wight","wolf","wood golem","wraith","wyvern","patch of yellow mould","zombie"];
