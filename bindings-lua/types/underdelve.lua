---@meta underdelve
-- Written by `cargo xtask generate` from the core's schemas. Do not edit.

---@class underdelve
---@field version string
local ud = {}

---What `pcall` catches.
---@class underdelve.Error
---@field kind string What was at fault, such as "option".
---@field message string

---Tables, creatures and odds, loaded once for any number of calls.
---@class underdelve.Tables
---@field assumptions string[] What had to be assumed or left out when the files were read.
ud.Tables = {}

---Read files over the built-in tables. A later one wins over an earlier one.
---@param ... string|table A path, a file's text, or a table with the fields of a TOML file.
---@return underdelve.Tables
function ud.Tables.load(...) end

---Read one file's text, even if it has only one line.
---@param text string
---@param name? string What errors call it.
---@return underdelve.Tables
function ud.Tables.loads(text, name) end

---JSON's null, inside a game's `data`.
---@type lightuserdata
ud.null = nil

---Mark a table in a game's `data` as a list, so that it is saved as one even when it is empty.
---@param items? table
---@return table
function ud.list(items) end

---Something that can be saved, rendered and played on.
---@class underdelve.Document
local Document = {}

---The whole document as JSON. Every host writes the same bytes.
---@return string
function Document:to_json() end

---The whole document as one plain table.
---@return table
function Document:to_table() end

---Write the document's JSON to a file, atomically.
---@param path string
function Document:save(path) end

---Write a file in the format of its extension, with any that belong beside it.
---@param path string
---@param options? underdelve.options.Document.render
---@return string[] paths
function Document:write(path, options) end

---The options of `render`.
---@class underdelve.options.Document.render
---@field format? "text"|"md"|"json"|"html"|"svg"|"png"|"uvtt"|"csv"|"lua" # The kind of file.
---@field cell_size? integer # The pixels across a five-foot square, from 4 to 600. The default is 24, and 96 prints as an inch. In a region it is the pixels across a hex, and the default is 72.
---@field hide_doors? boolean # Leave the doors off a drawn map, for a game that draws its own.
---@field layout? "booklet"|"sheet" # How a site's web page is set out. A sheet prints each level on one page.
---@field level? integer # Show only this level, counted from 1 at the top.
---@field replay? integer # Make a region's web page a replay of its next so many days. The region itself does not move.
---@field show_dice? boolean # Print the dice behind each entry of the key.
---@field style? "ink"|"blue" # The look of a drawn map.
---@field system? "bx"|"d20"|"5e" # The game whose stat lines, saves and checks the key uses.
---@field view? "gm"|"player"|"explored"|"vtt" # Whom it is for. Only the gm view holds secrets.

---Render a document as one file.
---@param format? "text"|"md"|"json"|"html"|"svg"|"png"|"uvtt"|"csv"|"lua" # The kind of file.
---@param options? underdelve.options.Document.render
---@return string
---@overload fun(self: underdelve.Document, options: underdelve.options.Document.render): string
function Document:render(format, options) end

---The options of `export`.
---@class underdelve.options.Document.export
---@field format? "foundry"|"tiled"|"uvtt" # The program that the files are for.
---@field cell_size? integer # The pixels across a five-foot square. The default is 100, or less for a very large level, and 32 for Tiled.
---@field folder? string # Where the images will be kept within Foundry's Data folder. The default is "underdelve".
---@field level? integer # Export only this level's map, counted from 1 at the top.
---@field name? string # What the files' names start with. The default comes from the site's name.
---@field style? "ink"|"blue" # The look of the images.
---@field system? "bx"|"d20"|"5e" # The game whose stat lines, saves and checks the key uses.

---Export a site as a set of files for another program.
---@param format "foundry"|"tiled"|"uvtt" # The program that the files are for.
---@param options? underdelve.options.Document.export
---@return table<string, string>
---@overload fun(self: underdelve.Document, options: underdelve.options.Document.export): table<string, string>
function Document:export(format, options) end

---A character who mutates. Give back the one that a mutation returns, to mutate them again.
---@class underdelve.input.Character
---@field charisma? integer # Their charisma.
---@field constitution? integer # Their constitution.
---@field dead? boolean # Whether a mutation killed them. Only a wish or a resurrection brings them back.
---@field dexterity? integer # Their dexterity.
---@field hp? integer # Their present hit points.
---@field intelligence? integer # Their intelligence.
---@field max_hp integer # Their maximum hit points.
---@field mutations? underdelve.input.MutationEffect[] # The mutations that they bear, oldest first, which a negation undoes.
---@field name? string # Their name.
---@field spells? string[] # The spells that they cast at will.
---@field strength? integer # Their strength.
---@field tentacles? integer # How many tentacles they have.
---@field wisdom? integer # Their wisdom.

---The character whom a cat chooses.
---@class underdelve.input.Companion
---@field ancestry? "human"|"elf"|"half_elf"|"fey"|"dwarf"|"halfling"|"other" # Their ancestry.
---@field banned? boolean # Whether they betrayed a cat. No other will have them, and all felines attack them.
---@field character_class? "fighter"|"thief"|"cleric"|"druid"|"magic_user"|"caster"|"other" # Their class.
---@field has_cat? boolean # Whether a cat is bonded to them. They can have only one.
---@field hp_lost? integer # The hit points that losing cats has cost them for good.
---@field level integer # Their level. It is 0 once a Sending has drained them to death.
---@field max_hp? integer # Their maximum hit points, with what cats have given and cost.
---@field name? string # Their name.
---@field sex? "female"|"male" # Their sex, which sways that of an alley cat or a caitshee.

---One result of the table.
---@class underdelve.input.MutationEffect
---@field amount? integer # The change in hit points, stat or tentacles. A loss is negative.
---@field kind "gain_hp"|"lose_hp"|"gain_stat"|"lose_stat"|"spell"|"negation"|"tentacles"|"other" # What it does.
---@field negated? boolean # Whether a negation later in the same roll undid it.
---@field spell? string # The spell that is gained.
---@field stat? "strength"|"intelligence"|"wisdom"|"dexterity"|"constitution"|"charisma" # The stat that changes.
---@field text string # What happens, in words.

---A body, or several of one kind.
---@class underdelve.input.NewCorpse
---@field count? integer # How many there are, if more than one.
---@field creature? string # Its kind in the bestiary. With none, it is a human or demi-human.
---@field hp? integer # Each body's maximum hit points in life. For a creature they can be left to a roll.
---@field level? integer # A fallen character's level.
---@field name? string # A fallen character's name.

---Living monsters of one kind.
---@class underdelve.input.NewMonster
---@field count? integer # How many there are, if more than one.
---@field creature string # Their kind: one in the bestiary, or any name if `hd` is given. It may be a phrase, such as `2d4 goblins and an ogre` or `4 bandits (AC 6, hp 4)`.
---@field hd? string|integer # The hit dice of a kind that is not in the bestiary.
---@field hp? integer # Each one's hit points, in place of a roll.
---@field name? string # The own name of the first of them.
---@field order? "slime"|"vermin"|"animal"|"humanoid"|"man"|"monster"|"monster*"|"monster**"|"monster***" # The order of a kind that is not in the bestiary.
---@field role? "leader"|"shaman" # The standing of the first of them.

---Coins, or pieces of one kind.
---@class underdelve.input.NewTreasure
---@field coin? "cp"|"sp"|"gp"|"pp" # The coin of that value. Usually it is the one that the site's key uses.
---@field count? integer # How many pieces there are, if more than one.
---@field name? string # The name of one piece. With none, the treasure is `value` coins. With no `value`, it may be a phrase with its own sums, such as `3 gems worth 50 gp each and 2d6 sp`.
---@field value? integer # The worth of each piece, in `coin`.

---Changes to the rules by which corpses breed. What is absent has its usual value.
---@class underdelve.input.SpawnRules
---@field dark_folk? boolean # Whether drow, duergar and soulless berserkers and cultists can rise. Usually not.
---@field depth_step? integer # Both rolls are 1 better for each so many levels below the first. Usually 0, for no bonus.
---@field hp_per_die? integer # The hit points of corpse that make one hit die of brood. Usually 2.
---@field pile? integer # The corpses in each pile when there are more than five: 5 or 10. Usually 5.
---@field raise_on? integer # The highest d6 roll that continues the run to a higher order, from 0 to 5. Usually 1.
---@field shrine_bonus? integer # How much better both rolls are in a shrine. Usually 1.
---@field spawn_on? integer # The highest d6 roll on which a corpse breeds, from 0 to 6. Usually 3.

---What a group means to do, to what, and why.
---@class underdelve.Aim
---@field kind "recover"|"slay"|"hunt"|"free"|"reach"|"guard" # What it would do.
---@field subject underdelve.Subject # To what.
---@field why string # Its reason, as a clause.

---A recent fight that cost lives.
---@class underdelve.Battle
---@field day integer # The day.
---@field factions [integer, integer] # The attacker and the defender.
---@field hex [integer, integer] # The place.
---@field slain integer # The chits lost on both sides.

---What a companion gains. A bonus means "better by so much", whichever way a game counts.
---@class underdelve.Benefits
---@field ac integer # The bonus to armour class.
---@field all_languages boolean # Whether they speak and understand every language.
---@field climb_walls? integer # Their percentage chance to climb walls.
---@field extra_spells integer # The extra spells that they memorise today, at each spell level that they can cast.
---@field falling_damage_percent integer # The percentage of falling damage that they take, rounded down.
---@field hear_noise? integer # On how many faces of a d6 they hear noise, if they are no thief.
---@field hearing integer # The faces of a d6 added to a thief's chance to hear noise.
---@field hide_in_shadows? integer # Their percentage chance to hide in shadows, if they are no thief.
---@field hp integer # The hit points gained.
---@field infravision integer # The feet of infravision gained, or added to what they have.
---@field move_silently? integer # Their percentage chance to move silently, if they are no thief.
---@field reaction integer # The bonus to reaction rolls.
---@field saves integer # The bonus to every saving throw.
---@field saves_against_fear integer # The bonus to saving throws against fear.
---@field shared_senses boolean # Whether they can use the cat's senses and cast touch spells through it, at any distance.
---@field stealth integer # The percentage added to a thief's chance to move silently and to hide in shadows.
---@field to_hit_together integer # The bonus to hit a foe that the cat is also fighting.

---What changed while the party was last away, and why. It is for the game master.
---@class underdelve.Briefing
---@field days? integer # The days that the party was away. It is absent if it has not been.
---@field news underdelve.News[] # The changes, the most important first.
---@field omitted integer # How many lesser pieces of news were left out.
---@field text string # All of it, in at most twelve lines.

---One faction's totals on one day.
---@class underdelve.Census
---@field cavalry integer # Its cavalry chits, likewise.
---@field day integer # The day.
---@field faction integer # The faction.
---@field farmland integer # Its hexes of farmland.
---@field fights integer # The fights that it has had so far.
---@field groups integer # Its groups in the field.
---@field infantry integer # Its infantry chits: at home, on its farms and in the field.
---@field slain integer # The chits that it has lost in them so far.
---@field villages integer # Its villages.

---A character who mutates. Give back the one that a mutation returns, to mutate them again.
---@class underdelve.Character
---@field charisma? integer # Their charisma.
---@field constitution? integer # Their constitution.
---@field dead? boolean # Whether a mutation killed them. Only a wish or a resurrection brings them back.
---@field dexterity? integer # Their dexterity.
---@field hp? integer # Their present hit points.
---@field intelligence? integer # Their intelligence.
---@field max_hp integer # Their maximum hit points.
---@field mutations? underdelve.MutationEffect[] # The mutations that they bear, oldest first, which a negation undoes.
---@field name? string # Their name.
---@field spells? string[] # The spells that they cast at will.
---@field strength? integer # Their strength.
---@field tentacles? integer # How many tentacles they have.
---@field wisdom? integer # Their wisdom.

---One thing that a party can do with a special.
---@class underdelve.Choice
---@field damage? string # The dice for the damage that it does.
---@field ends? boolean # Whether it spends the special.
---@field how string # What `interact` calls it, such as "drink".
---@field item? underdelve.Item # The treasure that it leaves in the room.
---@field noise? boolean # Whether it brings wandering monsters.
---@field tells? underdelve.Claim # What the party learns.
---@field text? string # What follows.

---Something that is written or said about a site. Its words never change, but play can outdate them.
---@class underdelve.Claim
---@field anywhere? boolean # Whether it stays true when its subject moves to another room.
---@field groups? integer[] # The groups that it names, and is true only while they live.
---@field lie? boolean # Whether it was never true.
---@field said string # Its words alone.
---@field subject? underdelve.Subject # The entry that it tells of.
---@field text string # Its words, and then what has since become of its subject.
---@field true boolean # Whether it is true now.

---The character whom a cat chooses.
---@class underdelve.Companion
---@field ancestry? "human"|"elf"|"half_elf"|"fey"|"dwarf"|"halfling"|"other" # Their ancestry.
---@field banned? boolean # Whether they betrayed a cat. No other will have them, and all felines attack them.
---@field character_class? "fighter"|"thief"|"cleric"|"druid"|"magic_user"|"caster"|"other" # Their class.
---@field has_cat? boolean # Whether a cat is bonded to them. They can have only one.
---@field hp_lost? integer # The hit points that losing cats has cost them for good.
---@field level integer # Their level. It is 0 once a Sending has drained them to death.
---@field max_hp? integer # Their maximum hit points, with what cats have given and cost.
---@field name? string # Their name.
---@field sex? "female"|"male" # Their sex, which sways that of an alley cat or a caitshee.

---Something that a village fears or needs.
---@class underdelve.Concern
---@field faction? integer # The faction that it is about.
---@field hex? [integer, integer] # The hex that it points to.
---@field site? integer # The id of the site that it is about.
---@field text string # What it is, as a phrase that follows "it fears" or "it needs".

---One thing in a room: scenery, a trap, a group of monsters, a treasure or a way out.
---@class underdelve.Content
---@field asleep? boolean # Whether the monsters are asleep.
---@field blocks? table<string, any> # The way that a collapse's rubble still blocks.
---@field brood? integer # A tag that allies share. Those who rise from one pile, or come as one band, have the same one.
---@field cells? [integer, integer][] # Where it is. Monsters have one cell each, in the order of `hp`.
---@field checked? boolean # Whether corpses have had their one roll for breeding.
---@field count? integer # The number of monsters or of pieces of treasure.
---@field creature? string # The monsters' id in the site's `creatures`.
---@field damage? string # A trap's damage dice.
---@field dig_turns? integer # The ten-minute turns that free a treasure from the rock. Loose treasure has none.
---@field effect? "collapse"|"fall"|"blackdamp" # What a trap does besides damage.
---@field encumbrance? integer # The number of encumbering items that a treasure counts as.
---@field group? integer # The group that the monsters belong to, in the site's `territories`.
---@field hoarding? boolean # Whether immigrants have yet to gather their hoard.
---@field holder? integer # The creature in this room that carries the key or the treasure.
---@field hp? integer[] # Each monster's hit points.
---@field id integer # Its id.
---@field items? underdelve.Item[] # The pieces of a treasure.
---@field kind "scenery"|"trap"|"monster"|"treasure"|"exit"|"corpse"|"special" # What sort of thing it is.
---@field lethal? boolean # Whether blackdamp kills.
---@field level? integer # A fallen character's level.
---@field man_hours? integer # The hours that one worker needs to clear a collapse.
---@field max_hp? integer[] # Each monster's hit points when unhurt. It is absent while none of them is hurt.
---@field members? integer[] # Each monster's id, in the order of `hp`.
---@field name? string # The own name of a fallen character, or of the first of the monsters.
---@field opens? integer # The first door that a key fits. A key outlasts a reroll.
---@field origin? "moved"|"vermin"|"wildlife"|"immigrant"|"spawned"|"added" # How it came here, if play brought it.
---@field prey? string # The kind that the monsters are eating. Its remains breed nothing.
---@field risen_from? string[] # The names of those whose bodies the monsters rose from.
---@field rising? underdelve.Rising # What will rise from the corpses, if that roll passed.
---@field role? "leader"|"shaman" # The standing of the first of the monsters.
---@field rolls? underdelve.Roll[] # The dice that made it.
---@field row? string # The table row that made it.
---@field save? string # The saving throw that a trap allows.
---@field shape? "pool"|"waterfall"|"squeeze"|"winding"|"fall"|"exit" # How it shaped the map. Such an entry outlasts a reroll.
---@field sign? string # What a careful party can notice of a trap.
---@field since? integer # The game time when the monsters came, or when the corpses died.
---@field special? underdelve.Special # What a special is, and what can be done with it.
---@field sprung? boolean # Whether a trap has gone off. Traps do not reset.
---@field symbol? "props"|"timbers"|"cracks"|"barrow"|"lantern"|"hollow"|"ladder"|"rubble"|"rails"|"ore"|"gems"|"fossil"|"stalagmites"|"low_roof"|"waterfall"|"puddle"|"hut"|"hearth"|"cliff"|"slope"|"pit"|"lava"|"platform"|"window"|"statue"|"altar"|"pillar"|"coffin"|"bones"|"tree"|"painting"|"winch"|"eggs"|"tools"|"candle"|"stairs"|"slime_pit"|"dais"|"throne"|"tomb"|"well"|"fountain"|"pool"|"table"|"bench"|"bed"|"shelves"|"crates"|"barrels"|"brazier"|"cage"|"anvil"|"rack"|"cauldron"|"circle"|"grate"|"chains"|"lectern"|"channel"|"mirror"|"machine"|"straw"|"webs"|"fungus" # How it is drawn.
---@field terms? underdelve.Term[] # The saves, checks and bonuses that its text states.
---@field text string # Its sentences in the key.
---@field to_room? integer # The room that a falling floor drops into.
---@field value_cp? integer # The total worth of its priced pieces, in copper.

---A kind of creature.
---@class underdelve.Creature
---@field ac integer # Its descending armour class. The ascending one is 19 minus this.
---@field attacks string # Its attacks and their damage.
---@field breeds? boolean # Whether its victims rise as more of its kind.
---@field hd string # Its hit dice, such as `"3+1"` or `"1/2*"`.
---@field hp? integer # Its hit points, where they are not rolled.
---@field intelligence "mindless"|"animal"|"semi"|"intelligent" # How well it thinks.
---@field large? boolean # Whether it is the size of an ogre or more.
---@field local? boolean # Whether it comes only where a table names it, never by a draw from the whole bestiary.
---@field morale integer # Its morale, from 2 to 12.
---@field movement integer # The feet that it moves in a turn.
---@field name string # Its name in the singular, as in the middle of a sentence.
---@field order "slime"|"vermin"|"animal"|"humanoid"|"man"|"monster"|"monster*"|"monster**"|"monster***" # Its rank among the things that corpses breed.
---@field plural? string # Its plural, where adding an ending does not give it.
---@field special? string # Its special abilities, in a sentence or two.
---@field sterile? boolean # Whether it cannot gain recruits.
---@field terms? underdelve.Term[] # The saves, checks and speeds that `special` states.
---@field undead? boolean # Whether it is undead.
---@field unliving? boolean # Whether it is undead or a construct, whose remains breed nothing.

---The result of `roll`.
---@class underdelve.DiceRoll
---@field dice string # The expression in its normal spelling.
---@field faces integer[] # What each die showed, in order, dropped dice included.
---@field seed string # The seed that rolls this again.
---@field total integer # The value of the whole expression.

---A door in a room's wall.
---@class underdelve.Door
---@field at [integer, integer] # Its `+` or `S` tile.
---@field bar_side? "north"|"east"|"south"|"west" # The side of the door that its bar is on.
---@field dc? integer # The difficulty class of picking its lock or forcing its bar.
---@field found? boolean # Whether the party has found a secret door.
---@field id integer # Its id.
---@field key? integer # The id of the entry that is its key. One key may fit several doors.
---@field key_room? integer # The room where that key is, until the party takes it.
---@field level integer # The id of its level.
---@field lock "unlocked"|"barred"|"locked" # What it has to fasten it. Whether it is fastened now is its `state`.
---@field material "rotting_wood"|"heavy_wood"|"stone"|"metal" # What it is made of.
---@field rolls? underdelve.Roll[] # The dice that made it.
---@field room integer # The room whose wall it is in.
---@field secret? boolean # Whether it is a secret door.
---@field side "north"|"east"|"south"|"west" # The side of that room.
---@field state "open"|"shut"|"locked"|"barred"|"broken" # How it stands now.
---@field text? string # How it is found or opened, in a sentence.

---What closed a mine. The site's `description` tells it.
---@class underdelve.Downfall
---@field cause "beast"|"blackdamp"|"collapse"|"fall"|"madness"|"worked_out" # What sort of thing it was.
---@field content integer # The entry that shows it. Play may have removed it since.

---A way between the surface and a room.
---@class underdelve.Entrance
---@field at? [integer, integer] # Its `<` tile.
---@field blocked? boolean # Whether rubble has closed it.
---@field kind "adit"|"shaft"|"mouth"|"exit"|"gate"|"hidden"|"stairs" # What sort of way it is.
---@field room integer # The room that it opens into.
---@field to? string # Where it leads, where a hand-made site says so.

---What a patron wants from a mine or cavern.
---@class underdelve.Errand
---@field content? integer # The entry that it is about. Play may have removed it since.
---@field kind "rescue"|"bounty"|"assay"|"curio"|"passage"|"survey" # What sort of thing is wanted.
---@field text string # The offer, as the party hears it.

---Something that happened, or a roll that came to nothing.
---@class underdelve.Event
---@field changed_contents? integer[] # The ids of the entries that it made, changed or took away.
---@field changed_doors? integer[] # The ids of the doors that it changed.
---@field changed_features? integer[] # The ids of the features, such as rubble, that it made or took away.
---@field changed_members? integer[] # The ids of the creatures that it brought, hurt, healed, woke, moved or took away.
---@field changed_rooms? integer[] # The ids of the rooms that it changed in any way.
---@field content? integer # The entry that it made or changed.
---@field day? integer # The day when it happened, in a region.
---@field details? table<string, any> # Its figures and ids by name, such as `count` or `damage`. Each kind has its own.
---@field hex? [integer, integer] # The hex where it happened.
---@field kind string # What sort of thing happened, such as `"trap"` or `"moved_in"`. Later versions add kinds.
---@field rolls? underdelve.Roll[] # The dice behind it.
---@field room? integer # The room where it happened.
---@field seconds? integer # When it happened, in a site's or a cat's game time.
---@field text string # What happened, in a sentence.

---The part of a level that a party went through.
---@class underdelve.Explored
---@field level integer # The level's id.
---@field names string[] # The names of those that are called after what they were built for.
---@field rooms integer # How many of its rooms.

---A people. Its villages share their friends and enemies.
---@class underdelve.Faction
---@field fell? integer # The day when it lost its last village and group.
---@field fights? integer # The fights that it has had in all.
---@field id integer # Its id.
---@field menace? boolean # Whether it came up from below, and makes war on all whom it meets.
---@field name string # Its name as it stands within a sentence, such as "the Amber League".
---@field slain? integer # The chits that it has lost in them.

---The chits that live on a hex of farmland.
---@class underdelve.Farmers
---@field cavalry integer # Its cavalry chits.
---@field hex [integer, integer] # The hex.
---@field infantry integer # Its infantry chits.

---How a group ended.
---@class underdelve.Fate
---@field kind "slain"|"gone" # What became of the last of them.
---@field seconds integer # The game time when it did.

---Something laid over the tiles, such as furniture, rails or rubble.
---@class underdelve.Feature
---@field blocks? boolean # Whether it stops anyone from walking there.
---@field cells [integer, integer][] # The cells that it covers.
---@field content? integer # The trap that left it.
---@field facing? "north"|"east"|"south"|"west" # The way that its front faces. Where it has none, furniture has its back to the wall.
---@field id integer # Its id.
---@field kind "props"|"timbers"|"cracks"|"barrow"|"lantern"|"hollow"|"ladder"|"rubble"|"rails"|"ore"|"gems"|"fossil"|"stalagmites"|"low_roof"|"waterfall"|"puddle"|"hut"|"hearth"|"cliff"|"slope"|"pit"|"lava"|"platform"|"window"|"statue"|"altar"|"pillar"|"coffin"|"bones"|"tree"|"painting"|"winch"|"eggs"|"tools"|"candle"|"stairs"|"slime_pit"|"dais"|"throne"|"tomb"|"well"|"fountain"|"pool"|"table"|"bench"|"bed"|"shelves"|"crates"|"barrels"|"brazier"|"cage"|"anvil"|"rack"|"cauldron"|"circle"|"grate"|"chains"|"lectern"|"channel"|"mirror"|"machine"|"straw"|"webs"|"fungus" # What it is.
---@field level integer # The id of its level.

---What a party goes down for.
---@class underdelve.Goal
---@field bane? underdelve.Subject # The thing that the weakness needs.
---@field clues integer[] # The entries that point to the leader and the prize.
---@field hook string # Who sends the party, and what they pay.
---@field leader integer # The leader's entry. It keeps this id after the leader is gone.
---@field leader_name string # The leader's name.
---@field prize integer # The prize's entry, likewise.
---@field prize_name string # The prize's name, with its article.
---@field room integer # The room where the leader and the prize were placed.
---@field scheme string # What the leader means to do, as a sentence.
---@field text string # How the leader and the prize stand now.
---@field weakness string # How the leader can be hindered, as a sentence with its rule.

---A level as it stands now. Each list has one number a cell, at `y * width + x`.
---@class underdelve.Grid
---@field doors integer[] # The id of its door, or 0.
---@field flags integer[] # The sum of 1 if it can be walked on now, 2 if it blocks sight, 4 if it is water, 8 if furniture or rubble fills it, and 16 if it is a secret door that has not been found.
---@field height integer # The number of rows.
---@field level integer # The level's id.
---@field rooms integer[] # The id of its room, or 0 for rock, a passage or a door.
---@field width integer # The number of columns.

---Chits in the field.
---@class underdelve.Group
---@field cavalry integer # Its cavalry chits.
---@field faction integer # Whose it is.
---@field hex [integer, integer] # Where it is.
---@field home? integer # The village that it belongs to, unless it is homeless.
---@field id integer # Its id.
---@field infantry integer # Its infantry chits.
---@field origin string # The name of the village that it set out from.
---@field purpose "patrol"|"hunters"|"settlers"|"investigators" # What it set out to do.
---@field returning? boolean # Whether it is on its way home.
---@field route? [integer, integer][] # The hexes that it has yet to walk, from its goal back to its next step.
---@field since integer # The day when it set out.
---@field until? integer # The day when it turns for home.

---What is in a hex today, for the game master.
---@class underdelve.HexKey
---@field events underdelve.Event[] # The latest of the chronicle's entries for it, and of its fights, oldest first.
---@field faction? integer # The faction whose village or farmland it is.
---@field groups integer[] # The groups in it.
---@field hex [integer, integer] # The hex.
---@field seen? integer # The day when the party last saw it.
---@field site? integer # The id of the site there.
---@field terrain "water"|"plain"|"forest"|"hills"|"wooded_hills"|"mountains"|"swamp"|"desert"|"tundra"|"jungle" # Its terrain.
---@field text string # All of it, in lines to read out.
---@field village? underdelve.VillageKey # The village there.

---One of the six kinds that a cavern complex rolls for itself.
---@class underdelve.Inhabitant
---@field creature string # Its id in the site's `creatures`.
---@field multiply integer # What that number is multiplied by.
---@field number string # The dice for the number met.
---@field rolls underdelve.Roll[] # The rolls that chose it.
---@field row string # The row that gives its number and its descriptions.
---@field slot "lesser_1"|"lesser_2"|"lesser_3"|"greater_1"|"greater_2"|"terrible" # Its place in the cavern tables.
---@field strain? "sentient"|"skin_wearer"|"troglodyte" # How it differs from the plain creature of its row.

---One piece of a treasure, or several that are alike.
---@class underdelve.Item
---@field coin? "cp"|"sp"|"gp"|"pp" # The denomination, when they are coins.
---@field count integer # How many there are.
---@field name string # Its name in the singular.
---@field power? string # What it does, if it is magic or otherwise of use.
---@field terms? underdelve.Term[] # The saves, checks and bonuses that its name and power state.
---@field value_cp? integer # Their total worth in copper. An item with no listed price has none.

---The far end of stairs, or of a climb between levels.
---@class underdelve.Landing
---@field at [integer, integer] # Its cell.
---@field blocked boolean # Whether rubble has closed the way.
---@field level integer # The id of its level.
---@field room integer # Its room.

---What an imported map says of a hex beyond its terrain.
---@class underdelve.Landmark
---@field hex [integer, integer] # The hex.
---@field label? string # Its label.
---@field words? string[] # Its words in the file, known or not.

---What play keeps track of between actions.
---@class underdelve.Ledger
---@field actions? integer # How many actions have rolled dice. Each takes its stream from this count.
---@field party? integer # The room that the party last entered on this visit.
---@field party_size? integer # The number of people who last entered a room.
---@field population? underdelve.Population # The bounds on its growth, fixed when play first changes who lives here.
---@field raid_losses? integer # The hit dice that raids between groups have killed, and that are not yet made good.
---@field region_rolls? [integer, integer][] # For each region, by its first room, the time of its last roll for a take-over.
---@field restocked_on? integer # The game day of the last restocking roll.

---One floor of a site.
---@class underdelve.Level
---@field height? integer # The number of rows.
---@field id integer # Its id, which is its depth counted from 1.
---@field name string # Its name.
---@field stairs_down? [integer, integer] # The `>` of an open bottom, which leads to a level that is not part of this site.
---@field tiles? string[] # One string a row and one character a cell. Tiles never change.
---@field walls? "natural"|"dug"|"worked" # How its walls were made.
---@field width? integer # The number of columns. A level with no map has none.

---A river, road or other line across the map. Roads and trails speed the party.
---@class underdelve.Line
---@field hexes [integer, integer][] # The hexes that it runs through, which may lie off the map. A generated river starts at its source.
---@field kind string # What it is, such as `"river"`, `"road"`, `"trail"` or a map's own word.
---@field label? string # Its label.

---A way between two rooms. One between levels runs from the upper room to the lower.
---@class underdelve.Link
---@field blocked? boolean # Whether rubble has closed it.
---@field from integer # The room at one end.
---@field from_at? [integer, integer] # Where it leaves `from`: on a level the passage cell beside the room, else a room cell.
---@field id integer # Its id.
---@field kind "passage"|"side_path"|"secret"|"window"|"stairs"|"descent"|"fall" # What sort of way it is.
---@field remark? string # What a key with no map says of it, such as "locked".
---@field to integer # The room at the other.
---@field to_at? [integer, integer] # Where it reaches `to`, likewise.

---Creatures of one kind in a brood.
---@class underdelve.Litter
---@field count integer # How many there are.
---@field creature string # Their id in `creatures`.
---@field hp integer[] # Each one's hit points.
---@field name? string # The name of the character who has risen as this.

---What a dungeon's rooms remember of its past.
---@class underdelve.Lore
---@field builder string # Who built it, such as "Queen Maud".
---@field depth integer # The depth that its first level was stocked for.
---@field emblem string # The beast that was the builder's badge.
---@field scars? string # The id of the table of the marks that its fall left.

---One living creature, gathered from its group's entry.
---@class underdelve.Member
---@field asleep? boolean # Whether it is asleep.
---@field at? [integer, integer] # Its cell, where the level has a map.
---@field content integer # Its group's entry.
---@field creature string # Its kind's id in the site's `creatures`.
---@field hp integer # Its hit points.
---@field id integer # Its id.
---@field level integer # The id of its level.
---@field max_hp integer # Its hit points when unhurt.
---@field name? string # Its own name, if it has one.
---@field room integer # The room whose key lists it. In a passage, that is the room that it last left.

---One use of the mutation table, which may give several results.
---@class underdelve.Mutation
---@field character? underdelve.Character # The character afterwards, if one was given.
---@field effects underdelve.MutationEffect[] # The results, in the order in which they apply.
---@field revision integer # The revision of the generator that made it.
---@field rolls underdelve.Roll[] # The dice behind it.
---@field seed string # The seed that rolls it again.
---@field text string # All that happens, in words.

---One result of the table.
---@class underdelve.MutationEffect
---@field amount? integer # The change in hit points, stat or tentacles. A loss is negative.
---@field kind "gain_hp"|"lose_hp"|"gain_stat"|"lose_stat"|"spell"|"negation"|"tentacles"|"other" # What it does.
---@field negated? boolean # Whether a negation later in the same roll undid it.
---@field spell? string # The spell that is gained.
---@field stat? "strength"|"intelligence"|"wisdom"|"dexterity"|"constitution"|"charisma" # The stat that changes.
---@field text string # What happens, in words.

---What is near a hex today. Each list has the nearest or the newest first.
---@class underdelve.Nearby
---@field groups underdelve.Sighting[] # The groups that a party would meet.
---@field hex [integer, integer] # The hex.
---@field news underdelve.Event[] # What people there would tell of the last 30 days.
---@field sites underdelve.Sighting[] # The sites.
---@field terrain "water"|"plain"|"forest"|"hills"|"wooded_hills"|"mountains"|"swamp"|"desert"|"tundra"|"jungle" # Its terrain.
---@field text string # All of it, to read out.
---@field villages underdelve.Sighting[] # The villages.

---One line of a briefing.
---@class underdelve.News
---@field kind "fallen"|"newcomers"|"ending"|"defence"|"leader"|"annexation"|"pursuit"|"brood"|"raid"|"want"|"spread"|"recruits"|"hoard"|"vermin"|"stirring"|"fruit" # What sort of change it tells of.
---@field rooms integer[] # The rooms that it concerns.
---@field text string # The change and its cause.

---The players' characters.
---@class underdelve.Party
---@field bound_for? [integer, integer] # Where it was going, if something stopped it on the way.
---@field hex [integer, integer] # Where it is.
---@field hours? integer # The hours that it has already marched towards the next hex on that way.
---@field met? integer[] # The groups in the field that it has met, and does not stop for again.
---@field seen underdelve.Seen[] # The hexes that it has seen, in order, each as it last saw it.

---What became of one corpse or pile.
---@class underdelve.PileResult
---@field brood underdelve.Litter[] # What rises. They are allies.
---@field budget? integer # The hit dice that the brood can have.
---@field corpses integer # The number of corpses.
---@field hours? integer # The hours until the brood rises, if one does.
---@field hp integer # Their maximum hit points in all.
---@field order? "slime"|"vermin"|"animal"|"humanoid"|"man"|"monster"|"monster*"|"monster**"|"monster***" # The order that the dice gave the brood.
---@field rolls underdelve.Roll[] # The dice behind it.
---@field text string # The result in a sentence.

---A site and its place in the countryside.
---@class underdelve.PlacedSite
---@field emerged? integer # The day when they last came out.
---@field faction? integer # The faction that its troglodytes came out as.
---@field hex [integer, integer] # Where it opens.
---@field id integer # Its id.
---@field midnight integer # The time on the site's own clock at which the region's present day began.
---@field site underdelve.Site # The whole site, to read. Only the region's `play` changes it in place.

---The bounds on a site's growth.
---@class underdelve.Population
---@field ceilings table<string, integer> # For each kind, the number at which recruits stop.
---@field hit_dice integer # The hit dice that it was first stocked with.

---What the party did on its last visit. It holds no secret.
---@class underdelve.Recap
---@field day? integer # The day when the visit began. It is absent if there has been none.
---@field experience integer # The experience for the monsters, and a point for each gold piece.
---@field explored underdelve.Explored[] # Where they went, from the top.
---@field lost string[] # The names of those who fell.
---@field partial boolean # Whether the visit began before the oldest event that the history keeps.
---@field party integer # The number of people who share.
---@field share_cp integer # Each one's share of the worth, in copper.
---@field share_experience integer # Each one's share of the experience.
---@field slain underdelve.Slain[] # What they killed, smashed or took alive, the greatest first.
---@field taken string[] # What they took, in words. Magic is not named, as they may not know what it is.
---@field text string # All of it, a sentence or two to a line.
---@field value_cp integer # The worth in copper of what they took.

---How one group stands towards another.
---@class underdelve.Relation
---@field group integer # The other group.
---@field kind "war"|"truce"|"trade"|"allied"|"wary"|"fears"|"menaces"|"serves"|"commands" # How they stand.
---@field text string # The same as a phrase that follows "they are".

---How two factions that have met stand with each other.
---@class underdelve.Relation2
---@field factions [integer, integer] # Their ids, the lower first.
---@field modifier? integer # What is added to their next roll.
---@field since integer # The day when it was last rolled or set.
---@field standing "war"|"hostile"|"friendly"|"alliance" # How they stand.

---A room's odd floor or ceiling, with its measure.
---@class underdelve.Relief
---@field feet? integer # The height of the ceiling or the cliff, or the depth of the water. A slope has none.
---@field kind "tall"|"short"|"cliff"|"slope"|"water" # What is odd.
---@field low? "north"|"east"|"south"|"west" # The low side of a cliff or a slope.

---A passed roll for breeding, which every corpse in one pile shares.
---@class underdelve.Rising
---@field at integer # The game time when the brood rises.
---@field pile integer # The pile's tag, which becomes the `brood` of what rises.
---@field raised? integer # How many orders above the corpses' own the brood is.
---@field tribe? string # The kind that a slime pit assures.

---One roll behind an entry or an event.
---@class underdelve.Roll
---@field dice string # The dice.
---@field purpose? string # What the roll decided, when it was not on a table.
---@field result integer # Their total.
---@field table? string # The table that was rolled on.

---A keyed place on a level.
---@class underdelve.Room
---@field at? [integer, integer] # A cell near its middle. Every room tile that joins it edge to edge belongs to the room.
---@field bounds? [integer, integer, integer, integer] # The smallest rectangle that holds it.
---@field changed? boolean # Whether something moved in, grew or rose here while the party was last away.
---@field cleared_at? integer # The game time when its last monster, other than vermin or wildlife, died or left. It may be before the site's first second.
---@field columns? [string, string][] # Other columns of an imported key, as heading and value.
---@field contents underdelve.Content[] # What it holds.
---@field data? any # The game's own JSON, which is kept and never read.
---@field entered? boolean # Whether the party has been here.
---@field facing? "north"|"east"|"south"|"west" # The side where its head is: the end that has its apse, altar or throne.
---@field id integer # Its id.
---@field keep_clear? boolean # Whether measures are taken to keep vermin out.
---@field kind "keyed"|"hub"|"shaft"|"cave"|"hamlet"|"village"|"normal"|"lair"|"empty"|"trapped"|"stairs" # What sort of room it is.
---@field label string # What the map shows.
---@field level integer # The id of its level.
---@field name? string # Its title in the key.
---@field note? string # The game master's own note.
---@field pinned? boolean # Whether `reroll` must leave it alone.
---@field purpose? string # The table row that says what it was built for.
---@field region? string # The region that it restocks with in a megadungeon, where its key names one.
---@field relief? underdelve.Relief # What is odd about its floor or ceiling.
---@field renamed? boolean # Whether the game master named it, so that a reroll keeps the name.
---@field rolls? underdelve.Roll[] # The rolls that made the room itself.
---@field shape? "rectangle"|"round"|"octagon"|"cross"|"apse"|"alcoves"|"cut_corners" # The shape that it was built in. A cave or a room drawn by hand has none.
---@field shrine? boolean # Whether it is a shrine of the underworld, where corpses breed more readily.
---@field text? string # What the room itself is like, apart from what it holds.

---A way across the map.
---@class underdelve.Route
---@field days integer # The days that it takes if nothing stops the party.
---@field hexes [integer, integer][] # The hexes that it enters, in order.
---@field text string # All of it, in a sentence.

---Where a village once stood.
---@class underdelve.Ruin
---@field day integer # The day when it fell.
---@field hex [integer, integer] # Its hex.
---@field name string # The village's name.

---Something that people say.
---@class underdelve.Rumour
---@field day integer # The day that it tells of. It is 0 for what has always been in a site.
---@field hex [integer, integer] # The place that it tells of.
---@field site? integer # The id of the site that it tells of.
---@field text string # What they say, to read to the players.
---@field true boolean # Whether it is so.
---@field truth? string # What is really so, if it is false.

---A hex as the party last saw it.
---@class underdelve.Seen
---@field day integer # The day.
---@field farm? integer # The faction that farmed it.
---@field hex [integer, integer] # The hex.
---@field ruin? string # The name of the village whose ruins were there.
---@field site? underdelve.SeenSite # The site that the party found there.
---@field village? underdelve.SeenVillage # The village that stood there.

---A site that the party has found.
---@class underdelve.SeenSite
---@field id integer # Its id.
---@field kind "mine"|"cavern"|"temple"|"imported"|"dungeon" # What sort of site it is.
---@field name string # Its name.

---A village as the party last saw it.
---@class underdelve.SeenVillage
---@field faction integer # Whose it was.
---@field kind "village"|"town"|"city"|"keep"|"lair" # How it is drawn.
---@field name string # Its name.

---The assassin that the King of the Cats sends after a betrayer.
---@class underdelve.Sending
---@field day integer # The day on which it finds them.
---@field fights_as underdelve.Creature # What it fights as, though it is the size of a cat.
---@field hp integer # Its hit points.

---How a site restocks and how its corpses breed.
---@class underdelve.Settings
---@field groups_act? boolean # Whether a dungeon's groups act while the party is away. Usually they do.
---@field restock_as? "quick"|"small_lair"|"small_dungeon"|"tomb"|"cursed_tomb"|"large_dungeon"|"megadungeon" # The restocking rule, in place of the one that its size implies.
---@field roll_once? boolean # Whether a return makes one roll, however long the party was away. Usually there is one for each full 30 days.
---@field spawn? underdelve.SpawnRules # How corpses breed.

---A group, village or site within reach.
---@class underdelve.Sighting
---@field distance integer # How many hexes away.
---@field faction? integer # Whose it is.
---@field hex [integer, integer] # Where it is.
---@field id integer # Its id.
---@field text string # Where and what it is, in a sentence.

---Creatures of one kind that a party defeated.
---@class underdelve.Slain
---@field count integer # How many.
---@field experience integer # The experience for them all.
---@field text string # They in words, such as "six goblins".

---The meeting that started a war.
---@class underdelve.Spark
---@field grudge boolean # Whether earlier meetings had gone badly.
---@field hex [integer, integer] # Where it was.
---@field text string # What happened, as a clause such as "hunters from Ashby poach at the gates of Elmley".
---@field village string # The name of the village whose people were wronged.

---Changes to the rules by which corpses breed. What is absent has its usual value.
---@class underdelve.SpawnRules
---@field dark_folk? boolean # Whether drow, duergar and soulless berserkers and cultists can rise. Usually not.
---@field depth_step? integer # Both rolls are 1 better for each so many levels below the first. Usually 0, for no bonus.
---@field hp_per_die? integer # The hit points of corpse that make one hit die of brood. Usually 2.
---@field pile? integer # The corpses in each pile when there are more than five: 5 or 10. Usually 5.
---@field raise_on? integer # The highest d6 roll that continues the run to a higher order, from 0 to 5. Usually 1.
---@field shrine_bonus? integer # How much better both rolls are in a shrine. Usually 1.
---@field spawn_on? integer # The highest d6 roll on which a corpse breeds, from 0 to 6. Usually 3.

---What `spawn`(crate::spawn) rolled.
---@class underdelve.Spawning
---@field creatures table<string, underdelve.Creature> # The statistics of every creature that it names, by id.
---@field piles underdelve.PileResult[] # Each corpse or pile, in order.
---@field revision integer # The revision of the generator.
---@field seed string # The seed that rolls this again.
---@field text string # The whole result, one line a pile.

---A trick, puzzle, captive, oracle or clue, which `interact` works.
---@class underdelve.Special
---@field choices underdelve.Choice[] # What the party can do. A clue has one choice, which tells what it has to tell.
---@field chosen? string # The choice that spent it.
---@field kind "trick"|"puzzle"|"captive"|"oracle"|"clue" # What sort it is.
---@field look string # What the party sees.
---@field name string # What `interact` calls it.

---A spell that a caitshee casts in elven form.
---@class underdelve.Spell
---@field druid boolean # Whether it is a druid's, and not a magic-user's.
---@field level integer # Its spell level.
---@field name string # Its name.

---An entry, as it was when something was said of it.
---@class underdelve.Subject
---@field content integer # Its id.
---@field creature? boolean # Whether it is a creature, which is known by that name in whatever entry it is.
---@field item? string # The name of the one piece that is meant, of a treasure.
---@field name string # What it is called, such as "Grik" or "the tin idol".
---@field room integer # The room that it was in.

---One result from a table.
---@class underdelve.TableResult
---@field roll integer # The total of the dice, with any modifier.
---@field text string # The row's words, with its dice and references rolled.

---What was rolled on a table.
---@class underdelve.TableRolls
---@field assumptions? string[] # What had to be assumed or left out when the files were read, one sentence each.
---@field dice string # Its dice.
---@field others? string[] # The ids of the file's other tables, when none was asked for by name.
---@field results underdelve.TableResult[] # The results, in order.
---@field seed string # The seed that rolls this again.
---@field table string # The table's id.
---@field text string # The results, one a line.

---A save, check or bonus that a record's text states.
---@class underdelve.Term
---@field ability? "strength"|"dexterity"|"constitution"|"intelligence"|"wisdom"|"charisma" # The ability that a check tests.
---@field against? "poison"|"death"|"wands"|"paralysis"|"petrification"|"breath"|"spells" # What a save is made against.
---@field amount? integer # The bonus to a save, how much better armour is, or a speed in feet a turn.
---@field dc? integer # The d20 difficulty class of a save or check, with any bonus counted in.
---@field kind "save"|"check"|"armour"|"speed"|"quality" # What it is.

---A group: creatures of one kind on one level. Its entries name it as their `group`.
---@class underdelve.Territory
---@field aim? underdelve.Aim # The facts that `want` is made from.
---@field creature string # Their id in the site's `creatures`.
---@field errands? string[] # What those who are met wandering may be doing.
---@field fate? underdelve.Fate # How the group ended. It is absent while any of them lives.
---@field id integer # Its id.
---@field lair integer # Their chief room, or the last that they had.
---@field leader? integer # The entry whose first creature leads them, and has the `name`.
---@field name string # What they are called, such as "the Split Tooth goblins".
---@field offer? underdelve.Claim # What they give for help, as a phrase that follows "they offer".
---@field relations? underdelve.Relation[] # How they stand towards each living neighbour, which says the converse of them.
---@field rooms integer[] # All the rooms that they hold now.
---@field stance string # Those relations as phrases that follow "they are", with semicolons between.
---@field want string # What they want, as a phrase that follows "they want".
---@field want_content? integer # The entry that they want, while it is in a room or with the party.

---What a site holds in all.
---@class underdelve.Totals
---@field dig_turns integer # The ten-minute turns that one worker needs to dig it all out.
---@field embedded_cp integer # The worth in copper of the treasure that must be dug out.
---@field hit_dice integer # Their whole hit dice.
---@field loose_cp integer # The worth in copper of the treasure that can be picked up.
---@field monsters integer # The number of living monsters.
---@field unpriced integer # The number of pieces of treasure that have no listed price.

---A rule of a cat, in words.
---@class underdelve.Trait
---@field name string # What it is called.
---@field text string # What it does.

---One roll of treasure, which may come to nothing.
---@class underdelve.Treasure
---@field items underdelve.Item[] # Its coins and pieces.
---@field level integer # The dungeon level that it was rolled for.
---@field revision integer # The revision of the generator that made it.
---@field rolls underdelve.Roll[] # The dice behind its items.
---@field seed string # The seed that rolls it again.
---@field text string # What it is, in a sentence, and then what each magic item does.
---@field unpriced integer # The number of pieces that have no listed price.
---@field value_cp integer # The total worth of those that have a price, in copper.

---A settlement.
---@class underdelve.Village
---@field cavalry integer # The cavalry chits at home.
---@field faction integer # Whose it is.
---@field farmers? underdelve.Farmers[] # The people on those hexes. A hex whose people are gone has no entry.
---@field farmland? [integer, integer][] # The neighbouring hexes that it farms.
---@field founded integer # The day when it was founded.
---@field hex [integer, integer] # Where it stands.
---@field id integer # Its id.
---@field infantry integer # The infantry chits at home.
---@field kind "village"|"town"|"city"|"keep"|"lair" # How it is drawn.
---@field name string # Its name.

---The lines to play a village by, which follow from its state today.
---@class underdelve.VillageKey
---@field fears underdelve.Concern # What it fears most.
---@field id integer # The village.
---@field leader string # Who leads it, such as "Reeve Maud Tanner, who trusts nobody".
---@field needs underdelve.Concern # What it would ask of the party.

---A wandering monster table, as the key prints it.
---@class underdelve.Wandering
---@field dice string # The dice for its rows.
---@field from_groups? boolean # Whether its rows are made from the groups that live on its levels.
---@field levels integer[] # The ids of the levels where it applies.
---@field multiply? integer # What the number met is multiplied by, where it is.
---@field name string # Where it applies, such as "Mine".
---@field rows underdelve.WanderingRow[] # Its rows.
---@field table string # The id of the table that newcomers are rolled on, and wanderers too unless `from_groups`.

---A row of a wandering monster table.
---@class underdelve.WanderingRow
---@field creature? string # Its id in the site's `creatures`, when the row names one.
---@field doing? string # What they are doing.
---@field group? integer # The group that they come from.
---@field high integer # The highest roll that gives it.
---@field low integer # The lowest roll that gives it.
---@field number? string # The dice for how many of that group come.
---@field text string # What comes, such as "2d4 goblins".

---A war between two factions.
---@class underdelve.War
---@field began integer # The day when it began.
---@field cause "hunting"|"border"|"land"|"spying"|"menace"|"untold" # What it is about.
---@field ended? integer # The day when it ended.
---@field factions [integer, integer] # The side that started it, and the other.
---@field fights integer # Its fights so far.
---@field slain [integer, integer] # The chits that each side has lost in them.
---@field spark? underdelve.Spark # The meeting that started it, unless its cause is untold.
---@field worst? underdelve.Battle # The first of its bloodiest fights.

---A moving part, which `interact` works.
---@class underdelve.Working
---@field aliases? string[] # Other names for it.
---@field alive_cp? integer # Its worth in copper alive.
---@field content? integer # The treasure that holds the relics, or the group that a swarm or crop last added to.
---@field creature? string # The id, in the site's `creatures`, of the kind that it brings.
---@field dead_cp? integer # The worth in copper of a crop's creature, dead and whole.
---@field dice? string # The dice for how many come at once, or for a hazard's damage.
---@field door? integer # The secret door that a cover hides.
---@field falls? integer # The fruit that falls each day.
---@field item? string # The name of one fruit or relic.
---@field kind "gate"|"cover"|"swarm"|"crop"|"sentries"|"relic"|"table"|"hazard" # How it works.
---@field left? integer # The creatures still to come from a swarm, or the fruit still on a crop.
---@field lethal? boolean # Whether a hazard kills and leaves no body.
---@field name string # What `interact` calls it.
---@field news? string # What happens when it is worked, as a clause.
---@field open? boolean # Whether a gate stands open.
---@field room integer # Its room.
---@field table? string # The id of the table that is rolled, in place of the mutation table.
---@field terms? underdelve.Term[] # The saves, checks and bonuses that its text and news state.
---@field text string # Its sentences in the key.
---@field to_room? integer # The room that sentries come out into.

---A mapped and stocked place. It holds its whole state, so a save never needs regenerating.
---@class underdelve.Site: underdelve.Document
---@field assumptions? string[] # What an import had to assume, one sentence each.
---@field carried? underdelve.Content[] # The treasure and keys that the party has taken, oldest first.
---@field creatures table<string, underdelve.Creature> # The statistics of every creature that it names, by id.
---@field data? any # The game's own JSON, which is kept and never read.
---@field description? string # What this place is, in a paragraph.
---@field doors underdelve.Door[] # Its doors.
---@field downfall? underdelve.Downfall # What closed a mine, where something in it shows that.
---@field entrances underdelve.Entrance[] # The ways in and out.
---@field errand? underdelve.Errand # The hook of a mine or cavern.
---@field features underdelve.Feature[] # What is laid over the tiles.
---@field format "underdelve.site"|"underdelve.region"|"underdelve.cat" # Always `"underdelve.site"`.
---@field goal? underdelve.Goal # The leader and the prize that a party goes down for.
---@field history? underdelve.Event[] # What has happened here, oldest first.
---@field inhabitants? underdelve.Inhabitant[] # The kinds that live in its caverns.
---@field kind "mine"|"cavern"|"temple"|"imported"|"dungeon" # What made it.
---@field last_content integer # The last id given to an entry, so that none is reused.
---@field last_feature integer # The last id given to a feature.
---@field last_member integer # The last id given to a creature.
---@field ledger? underdelve.Ledger # What play keeps track of between actions.
---@field levels underdelve.Level[] # Its levels, from the top.
---@field links underdelve.Link[] # The ways between rooms.
---@field lore? underdelve.Lore # What its rooms remember of its past.
---@field name string # Its name.
---@field options table<string, any> # The options that it was made with, where they differ from the defaults.
---@field ore? string # What a mine was dug for.
---@field revision integer # The revision of the generator that made it.
---@field rolls? underdelve.Roll[] # The rolls that set its layout.
---@field rooms underdelve.Room[] # Its rooms, in order of id.
---@field rumours? underdelve.Claim[] # What is said of it above ground.
---@field seconds integer # The game time since it was made.
---@field seed string # The seed that makes it again.
---@field settings? underdelve.Settings # How it restocks and how its corpses breed.
---@field tables? underdelve.Tables|string|table # The changes to the built-in tables that it was made with, and plays by.
---@field territories? underdelve.Territory[] # The groups that hold a dungeon's rooms, and those that once did.
---@field theme? string # The theme that it was built or stocked by, such as "tomb".
---@field version integer # The version of the save format.
---@field wandering? underdelve.Wandering[] # Its wandering monster tables.
---@field workings? underdelve.Working[] # The state of its moving parts.
local Site = {}

---The options of `enter`.
---@class underdelve.options.Site.enter
---@field room? integer|string # The room.
---@field party? integer # The number of people, each of whom may set off a trap.
---@field traps? boolean # Whether to roll for traps. Turn it off for a party that has found and avoids them.
---@field via? integer|string # The room that they come from. Usually it is the one that they last entered.

---Take the party into a room, which reveals it and may spring its traps.
---@param room integer|string # The room.
---@param options? underdelve.options.Site.enter
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.enter): underdelve.Event[]
function Site:enter(room, options) end

---The options of `wander`.
---@class underdelve.options.Site.wander
---@field level? integer # The level's id. Usually it is the level of the room that the party last entered.
---@field certain? boolean # Skip the check, and roll what comes.

---Check for wandering monsters. Whatever comes is reported, and can be kept with add.
---@param level? integer # The level's id. Usually it is the level of the room that the party last entered.
---@param options? underdelve.options.Site.wander
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.wander): underdelve.Event[]
function Site:wander(level, options) end

---The options of `reveal`.
---@class underdelve.options.Site.reveal
---@field door? integer # The door's id.
---@field room? integer|string # A room that it leads to or from.

---Find a secret door, by its id or by a room on either side of it.
---@param door? integer # The door's id.
---@param options? underdelve.options.Site.reveal
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.reveal): underdelve.Event[]
function Site:reveal(door, options) end

---The options of `set_door`.
---@class underdelve.options.Site.set_door
---@field door? integer # The door's id.
---@field state? "open"|"shut"|"locked"|"barred"|"broken" # How it stands from now on. A secret door that is opened or broken has been found.

---Open, shut, lock, bar or break a door. It records what happened, and so asks for no key.
---@param door integer # The door's id.
---@param state "open"|"shut"|"locked"|"barred"|"broken" # How it stands from now on. A secret door that is opened or broken has been found.
---@param options? underdelve.options.Site.set_door
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.set_door): underdelve.Event[]
function Site:set_door(door, state, options) end

---The options of `hurt`.
---@class underdelve.options.Site.hurt
---@field member? integer # Its id, from its group's `members`.
---@field damage? integer # The hit points that it loses. Even none wakes its group.

---Wound one creature. At no hit points it dies, and leaves its corpse.
---@param member integer # Its id, from its group's `members`.
---@param damage integer # The hit points that it loses. Even none wakes its group.
---@param options? underdelve.options.Site.hurt
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.hurt): underdelve.Event[]
function Site:hurt(member, damage, options) end

---The options of `heal`.
---@class underdelve.options.Site.heal
---@field member? integer # Its id, from its group's `members`.
---@field hp? integer # How many, in place of all that it has lost.

---Give a wounded creature its hit points back.
---@param member integer # Its id, from its group's `members`.
---@param hp? integer # How many, in place of all that it has lost.
---@param options? underdelve.options.Site.heal
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.heal): underdelve.Event[]
function Site:heal(member, hp, options) end

---The options of `place`.
---@class underdelve.options.Site.place
---@field member? integer # Its id, from its group's `members`.
---@field level? integer # The level's id.
---@field x? integer # The column, from 0 at the left.
---@field y? integer # The row, from 0 at the top.

---Put one creature on a cell, and wake its group. In another room it joins that room's entries.
---@param member integer # Its id, from its group's `members`.
---@param level integer # The level's id.
---@param x integer # The column, from 0 at the left.
---@param y integer # The row, from 0 at the top.
---@param options? underdelve.options.Site.place
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.place): underdelve.Event[]
function Site:place(member, level, x, y, options) end

---The options of `kill`.
---@class underdelve.options.Site.kill
---@field room? integer|string # The room.
---@field content? integer # The id of the group, where the room has more than one.
---@field count? integer # How many die. They are taken from the end of the entry's hit points.
---@field member? integer # The id of one creature, in place of a room.

---Kill some of a room's monsters, or one by its id, leaving their corpses.
---@param room? integer|string # The room.
---@param options? underdelve.options.Site.kill
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.kill): underdelve.Event[]
function Site:kill(room, options) end

---The options of `clear`.
---@class underdelve.options.Site.clear
---@field rooms? (integer|string)[] # The rooms.
---@field level? integer # A level's id, for every room on it that has monsters.

---Kill every monster in some rooms or on a level, leaving their corpses.
---@param ... integer|string|underdelve.options.Site.clear # The rooms.
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.clear): underdelve.Event[]
function Site:clear(...) end

---The options of `dispose`.
---@class underdelve.options.Site.dispose
---@field room? integer|string # The room.
---@field how? "burn"|"bury"|"destroy"|"eat" # What is done with them.
---@field content? integer # The id of one entry of corpses, in place of all.
---@field count? integer # How many of that entry, in place of all.

---Get rid of corpses, so that nothing rises from them.
---@param room integer|string # The room.
---@param how? "burn"|"bury"|"destroy"|"eat" # What is done with them.
---@param options? underdelve.options.Site.dispose
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.dispose): underdelve.Event[]
function Site:dispose(room, how, options) end

---The options of `loot`.
---@class underdelve.options.Site.loot
---@field room? integer|string # The room.
---@field content? integer # The id of one treasure or key, in place of all. Only this takes what a creature holds.
---@field count? integer # How many pieces of that item, in place of all.
---@field item? integer|string # One of that treasure's `items`, by its name or by its number counted from 1.

---Take a room's loose treasure and keys, or a part of them, into the site's `carried`.
---@param room integer|string # The room.
---@param options? underdelve.options.Site.loot
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.loot): underdelve.Event[]
function Site:loot(room, options) end

---The options of `drop`.
---@class underdelve.options.Site.drop
---@field content? integer # Its id, which `carried` gives.
---@field room? integer|string # The room where it is left. With none, it is spent, sold or lost.

---Put down a treasure or key that the party carries, or give it up for good.
---@param content integer # Its id, which `carried` gives.
---@param room? integer|string # The room where it is left. With none, it is spent, sold or lost.
---@param options? underdelve.options.Site.drop
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.drop): underdelve.Event[]
function Site:drop(content, room, options) end

---The options of `dig`.
---@class underdelve.options.Site.dig
---@field room? integer|string # The room. Rubble can be dug from either side.
---@field content? integer # The id of the treasure, or of the trap that left the rubble.
---@field workers? integer # The number of people digging. More clear rubble sooner, but only one can work a vein.

---Free ore, gems or a fossil from the rock, or clear rubble. It moves the clock.
---@param room integer|string # The room. Rubble can be dug from either side.
---@param options? underdelve.options.Site.dig
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.dig): underdelve.Event[]
function Site:dig(room, options) end

---The options of `interact`.
---@class underdelve.options.Site.interact
---@field room? integer|string # The room.
---@field part? string # The name of the special or the part, where the room has more than one.
---@field how? string # What is done: one of a special's choices; open or shut; pick, capture or smash; take or use.
---@field character? underdelve.input.Character # Who steps on a platform: their `max_hp`, and any of `name`, `hp` and the six stats.
---@field count? integer # How many fruit, creatures or relics, if more than one.

---Make a choice at a room's special, or work a moving part such as the temple's winch.
---@param room integer|string # The room.
---@param part? string # The name of the special or the part, where the room has more than one.
---@param how? string # What is done: one of a special's choices; open or shut; pick, capture or smash; take or use.
---@param options? underdelve.options.Site.interact
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.interact): underdelve.Event[]
function Site:interact(room, part, how, options) end

---The options of `wait`.
---@class underdelve.options.Site.wait
---@field days? integer # Days.
---@field hours? integer # Hours.
---@field rounds? integer # Rounds of ten seconds.
---@field turns? integer # Turns of ten minutes.

---Let time pass within a visit. Corpses breed, but nothing restocks.
---@param options? underdelve.options.Site.wait
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.wait): underdelve.Event[]
function Site:wait(options) end

---The options of `restock`.
---@class underdelve.options.Site.restock
---@field days? integer # The days from now until the return.
---@field restock_as? "quick"|"small_lair"|"small_dungeon"|"tomb"|"cursed_tomb"|"large_dungeon"|"megadungeon" # The restocking rule from now on, in place of the one that the site's size implies.

---Return to the site after some days away, and learn what has changed.
---@param days? integer # The days from now until the return.
---@param options? underdelve.options.Site.restock
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.restock): underdelve.Event[]
function Site:restock(days, options) end

---The options of `add`.
---@class underdelve.options.Site.add
---@field room? integer|string # The room.
---@field corpse? underdelve.input.NewCorpse # A body, which may breed like any other.
---@field monster? underdelve.input.NewMonster # Living monsters, which restock like any others.
---@field treasure? underdelve.input.NewTreasure # Loose treasure.

---Add a fallen character, a monster or a treasure to a room.
---@param room integer|string # The room.
---@param options? underdelve.options.Site.add
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.add): underdelve.Event[]
function Site:add(room, options) end

---The options of `move`.
---@class underdelve.options.Site.move
---@field room? integer|string # The room that they are in.
---@field to? integer|string # The room that they go to.
---@field content? integer # The id of the entry, where the room has more than one.
---@field count? integer # How many of its creatures, bodies or pieces, in place of all.

---Move monsters, corpses, loose treasure or a key to another room.
---@param room integer|string # The room that they are in.
---@param to integer|string # The room that they go to.
---@param options? underdelve.options.Site.move
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.move): underdelve.Event[]
function Site:move(room, to, options) end

---The options of `remove`.
---@class underdelve.options.Site.remove
---@field room? integer|string # The room.
---@field content? integer # The id of the entry, where the room has more than one.
---@field count? integer # How many of its creatures, bodies or pieces, in place of all.

---Take an entry out of the key, leaving no corpse.
---@param room integer|string # The room.
---@param options? underdelve.options.Site.remove
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.remove): underdelve.Event[]
function Site:remove(room, options) end

---The options of `stock`.
---@class underdelve.options.Site.stock
---@field depth? integer # The dungeon level to stock the first level as, from 1 to 100. The default is its own number.
---@field theme? string # A dungeon's theme, such as tomb. If the site has none it is rolled, and `plain` is the bare d20 procedure.

---Fill the bare rooms as a dungeon's are, with groups, a goal, keys and wandering monsters. All that is written stays.
---@param options? underdelve.options.Site.stock
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.stock): underdelve.Event[]
function Site:stock(options) end

---The options of `reroll`.
---@class underdelve.options.Site.reroll
---@field room? integer|string # The room.

---Roll a room's contents afresh. What shaped the map stays, and so does what play brought.
---@param room integer|string # The room.
---@param options? underdelve.options.Site.reroll
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.reroll): underdelve.Event[]
function Site:reroll(room, options) end

---The options of `pin`.
---@class underdelve.options.Site.pin
---@field room? integer|string # The room.
---@field pinned? boolean # Turn this off to unpin it.

---Protect a room from being rerolled.
---@param room integer|string # The room.
---@param options? underdelve.options.Site.pin
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.pin): underdelve.Event[]
function Site:pin(room, options) end

---The options of `edit`.
---@class underdelve.options.Site.edit
---@field room? integer|string # The room.
---@field data? any # The game's own JSON for this room, in place of what it had.
---@field keep_clear? boolean # Whether measures are taken to keep vermin out.
---@field name? string # Its new name.
---@field note? string # Its new note. An empty one removes the note.
---@field shrine? boolean # Whether it is a shrine of the underworld, where corpses breed more readily.
---@field slime_pit? boolean # Whether it has a slime pit. While a shaman lives on its level, every corpse here breeds that tribe.

---Rename a room, set its note or a game's data, or change how it takes part in restocking and spawning.
---@param room integer|string # The room.
---@param options? underdelve.options.Site.edit
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.edit): underdelve.Event[]
function Site:edit(room, options) end

---The options of `configure`.
---@class underdelve.options.Site.configure
---@field data? any # The game's own JSON for the site, in place of what it had.
---@field groups_act? boolean # Whether a dungeon's groups raid, move, and guard the way in while the party is away.
---@field restock_as? "quick"|"small_lair"|"small_dungeon"|"tomb"|"cursed_tomb"|"large_dungeon"|"megadungeon" # The restocking rule, in place of the one that the site's size implies.
---@field roll_once? boolean # Make one roll on each return, in place of one for each full 30 days away.
---@field spawn? underdelve.input.SpawnRules # Changes to how corpses breed.

---Set how the site restocks, how its corpses breed, or a game's data. What is not given stays as it is.
---@param options? underdelve.options.Site.configure
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.configure): underdelve.Event[]
function Site:configure(options) end

---The options of `room`.
---@class underdelve.options.Site.room
---@field room? integer|string # The room.

---One room, with what it holds.
---@param room integer|string # The room.
---@param options? underdelve.options.Site.room
---@return underdelve.Room
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.room): underdelve.Room
function Site:room(room, options) end

---The options of `door`.
---@class underdelve.options.Site.door
---@field door? integer # The door's id.

---One door.
---@param door integer # The door's id.
---@param options? underdelve.options.Site.door
---@return underdelve.Door
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.door): underdelve.Door
function Site:door(door, options) end

---The options of `content`.
---@class underdelve.options.Site.content
---@field content? integer # The entry's id.

---One entry, in a room or carried.
---@param content integer # The entry's id.
---@param options? underdelve.options.Site.content
---@return underdelve.Content
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.content): underdelve.Content
function Site:content(content, options) end

---The options of `room_of`.
---@class underdelve.options.Site.room_of
---@field content? integer # The entry's id.

---The id of the room that an entry is in, unless it is carried or gone.
---@param content integer # The entry's id.
---@param options? underdelve.options.Site.room_of
---@return integer|nil
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.room_of): integer|nil
function Site:room_of(content, options) end

---The options of `member`.
---@class underdelve.options.Site.member
---@field member? integer # Its id, from its group's `members`.

---One creature, unless it is dead or gone.
---@param member integer # Its id, from its group's `members`.
---@param options? underdelve.options.Site.member
---@return underdelve.Member|nil
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.member): underdelve.Member|nil
function Site:member(member, options) end

---The options of `members`.
---@class underdelve.options.Site.members
---@field level? integer # The id of one level, in place of all.

---The living creatures, in order of id.
---@param level? integer # The id of one level, in place of all.
---@param options? underdelve.options.Site.members
---@return underdelve.Member[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.members): underdelve.Member[]
function Site:members(level, options) end

---The options of `stairs`.
---@class underdelve.options.Site.stairs
---@field level? integer # The level's id.
---@field x? integer # The column, from 0 at the left.
---@field y? integer # The row, from 0 at the top.

---Where the stairs on a cell lead, if it has any that stay within the site.
---@param level integer # The level's id.
---@param x integer # The column, from 0 at the left.
---@param y integer # The row, from 0 at the top.
---@param options? underdelve.options.Site.stairs
---@return underdelve.Landing|nil
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.stairs): underdelve.Landing|nil
function Site:stairs(level, x, y, options) end

---The options of `grid`.
---@class underdelve.options.Site.grid
---@field level? integer # The level's id.

---A level as flat arrays: each cell's flags, room and door.
---@param level integer # The level's id.
---@param options? underdelve.options.Site.grid
---@return underdelve.Grid
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.grid): underdelve.Grid
function Site:grid(level, options) end

---The options of `visible`.
---@class underdelve.options.Site.visible
---@field level? integer # The level's id.
---@field x? integer # The column, from 0 at the left.
---@field y? integer # The row, from 0 at the top.
---@field radius? integer # How many cells the light reaches, if it has a limit.

---The cells that can be seen from one, row by row, with the walls and doors that end the view. If one open cell sees another, then that sees it too.
---@param level integer # The level's id.
---@param x integer # The column, from 0 at the left.
---@param y integer # The row, from 0 at the top.
---@param options? underdelve.options.Site.visible
---@return [integer, integer][]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.visible): [integer, integer][]
function Site:visible(level, x, y, options) end

---The options of `path`.
---@class underdelve.options.Site.path
---@field level? integer # The level's id.
---@field start? [integer, integer] # The first cell.
---@field goal? [integer, integer] # The last cell.
---@field avoid? [integer, integer][] # Cells that it must keep off, such as those where others stand. The goal is never one.
---@field diagonal? boolean # Whether it may step diagonally, which counts as a step and a half and never cuts a corner.
---@field doors? "open"|"unlocked"|"all" # Which doors it may pass. It never passes rubble, furniture or an unfound secret door.
---@field limit? integer # The most steps that it may take, which bounds the search.

---The cells of a shortest way on one level, with both its ends. It is empty if there is no way.
---@param level integer # The level's id.
---@param start [integer, integer] # The first cell.
---@param goal [integer, integer] # The last cell.
---@param options? underdelve.options.Site.path
---@return [integer, integer][]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.path): [integer, integer][]
function Site:path(level, start, goal, options) end

---The options of `tile`.
---@class underdelve.options.Site.tile
---@field level? integer # The level's id.
---@field x? integer # The column, from 0 at the left.
---@field y? integer # The row, from 0 at the top.

---The character of the tile at a cell. Everything off the map is rock.
---@param level integer # The level's id.
---@param x integer # The column, from 0 at the left.
---@param y integer # The row, from 0 at the top.
---@param options? underdelve.options.Site.tile
---@return string
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.tile): string
function Site:tile(level, x, y, options) end

---The options of `walkable`.
---@class underdelve.options.Site.walkable
---@field level? integer # The level's id.
---@field x? integer # The column, from 0 at the left.
---@field y? integer # The row, from 0 at the top.

---Whether a party can stand on a cell.
---@param level integer # The level's id.
---@param x integer # The column, from 0 at the left.
---@param y integer # The row, from 0 at the top.
---@param options? underdelve.options.Site.walkable
---@return boolean
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.walkable): boolean
function Site:walkable(level, x, y, options) end

---The options of `room_at`.
---@class underdelve.options.Site.room_at
---@field level? integer # The level's id.
---@field x? integer # The column, from 0 at the left.
---@field y? integer # The row, from 0 at the top.

---The id of the room that a cell belongs to, if any.
---@param level integer # The level's id.
---@param x integer # The column, from 0 at the left.
---@param y integer # The row, from 0 at the top.
---@param options? underdelve.options.Site.room_at
---@return integer|nil
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.room_at): integer|nil
function Site:room_at(level, x, y, options) end

---The options of `columns`.
---@class underdelve.options.Site.columns
---@field of? "rooms"|"doors"|"contents"|"members"|"history" # The records.

---A site's records as flat columns of equal length, which a data frame takes.
---@param of "rooms"|"doors"|"contents"|"members"|"history" # The records.
---@param options? underdelve.options.Site.columns
---@return table<string, any[]>
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.columns): table<string, any[]>
function Site:columns(of, options) end

---The options of `graph`.
---@class underdelve.options.Site.graph
---@field level? integer # The level's id. The default is every level, with the stairs between them.

---Rooms, corridors and the ways between them, as node-link data that networkx loads.
---@param level? integer # The level's id. The default is every level, with the stairs between them.
---@param options? underdelve.options.Site.graph
---@return table<string, any>
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.graph): table<string, any>
function Site:graph(level, options) end

---The options of `briefing`.
---@class underdelve.options.Site.briefing

---Tell the game master what changed while the party was last away, and why, in at most twelve lines.
---@param options? underdelve.options.Site.briefing
---@return underdelve.Briefing
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.briefing): underdelve.Briefing
function Site:briefing(options) end

---The options of `recap`.
---@class underdelve.options.Site.recap
---@field party? integer # The number of people who share. Usually it is the party that last entered a room.

---Tell the players what they did on their last visit, with no secret in it.
---@param party? integer # The number of people who share. Usually it is the party that last entered a room.
---@param options? underdelve.options.Site.recap
---@return underdelve.Recap
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.recap): underdelve.Recap
function Site:recap(party, options) end

---The options of `totals`.
---@class underdelve.options.Site.totals

---Add up the living monsters and the treasure.
---@param options? underdelve.options.Site.totals
---@return underdelve.Totals
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.totals): underdelve.Totals
function Site:totals(options) end

---A countryside of rival settlements. It holds its whole state, and that of its sites.
---@class underdelve.Region: underdelve.Document
---@field assumptions? string[] # What an import had to assume, one sentence each.
---@field battles? underdelve.Battle[] # The fights of the last 30 days that cost lives.
---@field chronicle underdelve.Event[] # The events that matter, oldest first.
---@field day integer # The days that have passed since it was made.
---@field factions underdelve.Faction[] # Every faction that there has been, in order of id.
---@field format "underdelve.site"|"underdelve.region"|"underdelve.cat" # Always `"underdelve.region"`.
---@field groups underdelve.Group[] # The groups in the field, in order of id.
---@field height integer # The number of rows.
---@field hexes string[] # The terrain, as one string for each row and one letter for each hex. A space is off the map.
---@field landmarks? underdelve.Landmark[] # The words and labels of an imported map, in order of hex.
---@field last_group integer # The last id given to a group.
---@field last_site integer # The last id given to a site.
---@field last_village integer # The last id given to a village, so that none is reused.
---@field lines? underdelve.Line[] # Its rivers, roads and other lines.
---@field months underdelve.Census[] # Each faction's totals at the start and on every 30th day.
---@field name string # Its name.
---@field options table<string, any> # The options that it was made with, where they differ from the defaults.
---@field origin [integer, integer] # The hex at the top left.
---@field party underdelve.Party # The players' characters.
---@field preset "standard"|"literal"|"long_campaign" # The rules that it lives by.
---@field relations underdelve.Relation2[] # How the factions that have met stand with each other.
---@field revision integer # The revision of the generator that made it.
---@field ruins? underdelve.Ruin[] # Where villages once stood.
---@field seed string # The seed that makes it again.
---@field sites underdelve.PlacedSite[] # Its mines, caverns, dungeons and temples, in order of id.
---@field spacing integer # The fewest hexes from a new colony to any village.
---@field tables? underdelve.Tables|string|table # The changes to the built-in tables that it was made with.
---@field version integer # The version of the save format.
---@field villages underdelve.Village[] # Its villages, in order of id.
---@field wars? underdelve.War[] # Its wars, past and present, in the order that they began.
---@field width integer # The number of columns.
local Region = {}

---The options of `advance`.
---@class underdelve.options.Region.advance
---@field days? integer # The number of days, from 1 to 36,500.
---@field report? "news"|"changes"|"all" # Which events to give back. The command line prints only the news unless told otherwise.

---Let days pass in the countryside, and in the sites below it.
---@param days? integer # The number of days, from 1 to 36,500.
---@param options? underdelve.options.Region.advance
---@return underdelve.Event[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.advance): underdelve.Event[]
function Region:advance(days, options) end

---The options of `travel`.
---@class underdelve.options.Region.travel
---@field hex? string|integer[] # The hex to make for, such as 0304. With none, it goes on to where it was bound.
---@field days? integer # The most days to spend, from 1 to 365.

---Take the party towards a hex. It stops early for a group, a village, a site or a battle.
---@param hex? string|integer[] # The hex to make for, such as 0304. With none, it goes on to where it was bound.
---@param days? integer # The most days to spend, from 1 to 365.
---@param options? underdelve.options.Region.travel
---@return underdelve.Event[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.travel): underdelve.Event[]
function Region:travel(hex, days, options) end

---The options of `play`.
---@class underdelve.options.Region.play
---@field site? integer|string # The site's id or name.
---@field action? string # Any action on a site, such as enter, clear, wait or restock.
---@field options? table<string, any> # That action's options by name, such as room=3,party=5.

---Play an action in one of the region's sites. Each midnight there is a day in the region.
---@param site integer|string # The site's id or name.
---@param action string # Any action on a site, such as enter, clear, wait or restock.
---@param options? table<string, any> # That action's options by name, such as room=3,party=5.
---@return underdelve.Event[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.play): underdelve.Event[]
function Region:play(site, action, options) end

---The options of `place_party`.
---@class underdelve.options.Region.place_party
---@field hex? string|integer[] # A land hex, such as 0304.

---Put the party on a hex at once, as if by boat or by magic.
---@param hex string|integer[] # A land hex, such as 0304.
---@param options? underdelve.options.Region.place_party
---@return underdelve.Event[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.place_party): underdelve.Event[]
function Region:place_party(hex, options) end

---The options of `chart`.
---@class underdelve.options.Region.chart
---@field hex? string|integer[] # The hex in the middle, such as 0304.
---@field radius? integer # How many hexes round it, from 0 to 1,000.
---@field sites? boolean # Show the sites there too.

---Add some land to the players' map as it is today, as when they buy a chart.
---@param hex string|integer[] # The hex in the middle, such as 0304.
---@param radius? integer # How many hexes round it, from 0 to 1,000.
---@param options? underdelve.options.Region.chart
---@return underdelve.Event[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.chart): underdelve.Event[]
function Region:chart(hex, radius, options) end

---The options of `place_village`.
---@class underdelve.options.Region.place_village
---@field hex? string|integer[] # A land hex with no village or site, such as 0304.
---@field name? string # Its name, in place of a seeded one.
---@field cavalry? integer # Its cavalry chits, up to 1,000. The default is 2.
---@field faction? integer|string # Its faction's id or name. With none, or with a new name, it starts a faction.
---@field infantry? integer # Its infantry chits, up to 1,000. The default is 6.

---Put a village on the map.
---@param hex string|integer[] # A land hex with no village or site, such as 0304.
---@param name? string # Its name, in place of a seeded one.
---@param options? underdelve.options.Region.place_village
---@return underdelve.Event[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.place_village): underdelve.Event[]
function Region:place_village(hex, name, options) end

---The options of `edit_village`.
---@class underdelve.options.Region.edit_village
---@field village? integer|string # The village's id or name.
---@field cavalry? integer # Its cavalry chits at home, up to 1,000.
---@field faction? integer|string # The id or name of the faction that it and its groups join. A new name starts a faction.
---@field infantry? integer # Its infantry chits at home, up to 1,000.
---@field name? string # Its new name.

---Change a village's name, faction or chits.
---@param village integer|string # The village's id or name.
---@param options? underdelve.options.Region.edit_village
---@return underdelve.Event[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.edit_village): underdelve.Event[]
function Region:edit_village(village, options) end

---The options of `remove_village`.
---@class underdelve.options.Region.remove_village
---@field village? integer|string # The village's id or name.

---Take a village and its farmland off the map. Its groups look for another home.
---@param village integer|string # The village's id or name.
---@param options? underdelve.options.Region.remove_village
---@return underdelve.Event[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.remove_village): underdelve.Event[]
function Region:remove_village(village, options) end

---The options of `edit_faction`.
---@class underdelve.options.Region.edit_faction
---@field faction? integer|string # The faction's id or name.
---@field name? string # Its new name, as it should stand within a sentence.

---Rename a faction.
---@param faction integer|string # The faction's id or name.
---@param name string # Its new name, as it should stand within a sentence.
---@param options? underdelve.options.Region.edit_faction
---@return underdelve.Event[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.edit_faction): underdelve.Event[]
function Region:edit_faction(faction, name, options) end

---The options of `relate`.
---@class underdelve.options.Region.relate
---@field faction? integer|string # One faction's id or name.
---@field other? integer|string # The other's.
---@field standing? "war"|"hostile"|"friendly"|"alliance" # How they stand. With none, they are strangers again.

---Set how two factions stand.
---@param faction integer|string # One faction's id or name.
---@param other integer|string # The other's.
---@param standing? "war"|"hostile"|"friendly"|"alliance" # How they stand. With none, they are strangers again.
---@param options? underdelve.options.Region.relate
---@return underdelve.Event[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.relate): underdelve.Event[]
function Region:relate(faction, other, standing, options) end

---The options of `place_site`.
---@class underdelve.options.Region.place_site
---@field hex? string|integer[] # A land hex with no village or site, such as 0304.
---@field kind? "mine"|"cavern"|"temple"|"imported"|"dungeon" # The kind of site to generate: a mine, cavern, dungeon or temple.
---@field source? string|{name: string, text: string} # The save of a site, in place of a generated one.

---Put a site on the map: a saved one of your own, or a new one.
---@param hex string|integer[] # A land hex with no village or site, such as 0304.
---@param kind? "mine"|"cavern"|"temple"|"imported"|"dungeon" # The kind of site to generate: a mine, cavern, dungeon or temple.
---@param options? underdelve.options.Region.place_site
---@return underdelve.Event[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.place_site): underdelve.Event[]
function Region:place_site(hex, kind, options) end

---The options of `remove_site`.
---@class underdelve.options.Region.remove_site
---@field site? integer|string # The site's id or name.

---Take a site off the map.
---@param site integer|string # The site's id or name.
---@param options? underdelve.options.Region.remove_site
---@return underdelve.Event[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.remove_site): underdelve.Event[]
function Region:remove_site(site, options) end

---The options of `hex`.
---@class underdelve.options.Region.hex
---@field hex? string|integer[] # The hex, such as 0304. The default is the party's.

---The key to a hex: what is there, who holds it and what has happened.
---@param hex? string|integer[] # The hex, such as 0304. The default is the party's.
---@param options? underdelve.options.Region.hex
---@return underdelve.HexKey
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.hex): underdelve.HexKey
function Region:hex(hex, options) end

---The options of `rumours`.
---@class underdelve.options.Region.rumours
---@field hex? string|integer[] # The hex, such as 0304. The default is the party's.

---What people at a hex have heard, true or not.
---@param hex? string|integer[] # The hex, such as 0304. The default is the party's.
---@param options? underdelve.options.Region.rumours
---@return underdelve.Rumour[]
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.rumours): underdelve.Rumour[]
function Region:rumours(hex, options) end

---The options of `route`.
---@class underdelve.options.Region.route
---@field hex? string|integer[] # The hex, such as 0304.

---The party's quickest way to a hex, and how long it takes if nothing stops it.
---@param hex string|integer[] # The hex, such as 0304.
---@param options? underdelve.options.Region.route
---@return underdelve.Route
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.route): underdelve.Route
function Region:route(hex, options) end

---The options of `near`.
---@class underdelve.options.Region.near
---@field hex? string|integer[] # The hex, such as 0304.
---@field radius? integer # How many hexes to look out, from 0 to 20.

---Say what is near a hex today: groups, villages, sites and recent news.
---@param hex string|integer[] # The hex, such as 0304.
---@param radius? integer # How many hexes to look out, from 0 to 20.
---@param options? underdelve.options.Region.near
---@return underdelve.Nearby
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.near): underdelve.Nearby
function Region:near(hex, radius, options) end

---The options of `terrain`.
---@class underdelve.options.Region.terrain
---@field hex? string|integer[] # The hex, such as 0304.

---The terrain of a hex.
---@param hex string|integer[] # The hex, such as 0304.
---@param options? underdelve.options.Region.terrain
---@return "water"|"plain"|"forest"|"hills"|"wooded_hills"|"mountains"|"swamp"|"desert"|"tundra"|"jungle"
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.terrain): "water"|"plain"|"forest"|"hills"|"wooded_hills"|"mountains"|"swamp"|"desert"|"tundra"|"jungle"
function Region:terrain(hex, options) end

---The options of `history`.
---@class underdelve.options.Region.history

---Each faction's totals on every 30th day, as columns that a data frame takes.
---@param options? underdelve.options.Region.history
---@return table<string, any[]>
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.history): table<string, any[]>
function Region:history(options) end

---The options of `site`.
---@class underdelve.options.Region.site
---@field site? integer|string # The site's id or name.

---A copy of one of the region's sites, as a save of its own.
---@param site integer|string # The site's id or name.
---@param options? underdelve.options.Region.site
---@return underdelve.Site
---@overload fun(self: underdelve.Region, options: underdelve.options.Region.site): underdelve.Site
function Region:site(site, options) end

---A magical cat and its companion. It holds its whole state, so a save never needs regenerating.
---@class underdelve.Cat: underdelve.Document
---@field ac integer # Its descending armour class. The ascending one is 19 minus this.
---@field actions integer # How many actions it has had, which keys the dice of the next.
---@field attacks? string # Its attacks and their damage, if it has any.
---@field benefits? underdelve.Benefits # What its companion gains, in figures. Present only while they are bonded.
---@field bond "courting"|"bonded"|"gone"|"dead" # How it stands with its companion.
---@field changes? integer # The changes of shape left: today for a battle cat, and before it needs a soul for a caitshee.
---@field coat string # The colour and pattern of its fur.
---@field companion underdelve.Companion # The character whom it has chosen.
---@field day integer # The day, from 1 when the two met.
---@field days_of_care integer # The days of care in a row that it has had towards that.
---@field days_to_bond integer # The days of care in a row that win it over.
---@field description string # Its looks and habits, in a paragraph.
---@field eyes string # The colour of its eyes.
---@field fixed_save? integer # What it needs on a d20 for every save, where that is fixed.
---@field form "cat"|"tiger"|"elf" # The shape that it is in.
---@field format "underdelve.site"|"underdelve.region"|"underdelve.cat" # Always `"underdelve.cat"`.
---@field gifts underdelve.Trait[] # What a bond with it gives, in words.
---@field hit_dice? integer # The hit dice that it attacks with.
---@field hp integer # Its hit points now.
---@field infravision integer # The feet that it sees in the dark.
---@field kind "alley"|"battle"|"caitshee"|"nine_lives"|"chatty"|"lionheart"|"lucky"|"spellcat"|"wild" # Its kind.
---@field languages string[] # What it speaks. Its companion understands it in any case.
---@field licked? string[] # Whose wounds it has licked today.
---@field lives? integer # The lives that a cat-o'-nine-lives has left.
---@field max_hp integer # Its maximum hit points in this shape.
---@field name string # Its name.
---@field powers underdelve.Trait[] # What it can do, in words.
---@field revision integer # The revision of the generator that made it.
---@field rolls underdelve.Roll[] # The rolls that made it.
---@field save_level? integer # It saves as its companion would at this level.
---@field seed string # The seed that makes it again.
---@field sending? underdelve.Sending # The assassin that hunts a companion who betrayed it.
---@field sex "female"|"male" # Its sex.
---@field slept? boolean # Whether a spellcat slept all last night on its companion's head.
---@field spells? underdelve.Spell[] # A caitshee's spells.
---@field tables? underdelve.Tables|string|table # The changes to the built-in tables that it was made with, and plays by.
---@field version integer # The version of the save format.
local Cat = {}

---The options of `care`.
---@class underdelve.options.Cat.care
---@field days? integer # Days.

---Spend days feeding, guarding and playing with the cat. Enough in a row make the bond.
---@param days? integer # Days.
---@param options? underdelve.options.Cat.care
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.care): underdelve.Event[]
function Cat:care(days, options) end

---The options of `wait`.
---@class underdelve.options.Cat.wait
---@field days? integer # Days.

---Let days pass. Daily powers come back, and a cat not yet won forgets the care that it had.
---@param options? underdelve.options.Cat.wait
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.wait): underdelve.Event[]
function Cat:wait(options) end

---The options of `set_level`.
---@class underdelve.options.Cat.set_level
---@field level? integer # The level, from 1 to 100.
---@field max_hp? integer # The companion's new maximum hit points, with the one that the cat gives.

---Record the companion's new level. The cat's hit points, saves and spells follow it.
---@param level integer # The level, from 1 to 100.
---@param options? underdelve.options.Cat.set_level
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.set_level): underdelve.Event[]
function Cat:set_level(level, options) end

---The options of `hurt`.
---@class underdelve.options.Cat.hurt
---@field damage? integer # The hit points lost.

---Take hit points from the cat. At 0 it dies.
---@param damage integer # The hit points lost.
---@param options? underdelve.options.Cat.hurt
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.hurt): underdelve.Event[]
function Cat:hurt(damage, options) end

---The options of `heal`.
---@class underdelve.options.Cat.heal
---@field hp? integer # The hit points regained. The default is all of them.

---Give hit points back to the cat.
---@param hp? integer # The hit points regained. The default is all of them.
---@param options? underdelve.options.Cat.heal
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.heal): underdelve.Event[]
function Cat:heal(hp, options) end

---The options of `transform`.
---@class underdelve.options.Cat.transform

---Change a battle cat or a caitshee into its other shape, or back.
---@param options? underdelve.options.Cat.transform
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.transform): underdelve.Event[]
function Cat:transform(options) end

---The options of `steal_soul`.
---@class underdelve.options.Cat.steal_soul

---Have a caitshee pass over an unburied human corpse. That restores its changes of shape.
---@param options? underdelve.options.Cat.steal_soul
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.steal_soul): underdelve.Event[]
function Cat:steal_soul(options) end

---The options of `lick`.
---@class underdelve.options.Cat.lick
---@field who? string # Their name. The default is the companion.

---Have a cat-o'-nine-lives lick someone's wounds. It works once a day for each of them.
---@param who? string # Their name. The default is the companion.
---@param options? underdelve.options.Cat.lick
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.lick): underdelve.Event[]
function Cat:lick(who, options) end

---The options of `revive`.
---@class underdelve.options.Cat.revive

---Spend a life of a cat-o'-nine-lives on its companion, who is at 0 hit points.
---@param options? underdelve.options.Cat.revive
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.revive): underdelve.Event[]
function Cat:revive(options) end

---The options of `sleep`.
---@class underdelve.options.Cat.sleep

---Pass a night with a spellcat on its companion's head, for extra spells the next day.
---@param options? underdelve.options.Cat.sleep
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.sleep): underdelve.Event[]
function Cat:sleep(options) end

---The options of `die`.
---@class underdelve.options.Cat.die

---Record the cat's death. It costs the companion hit points, but another cat may come.
---@param options? underdelve.options.Cat.die
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.die): underdelve.Event[]
function Cat:die(options) end

---The options of `drive_away`.
---@class underdelve.options.Cat.drive_away

---Send the cat away for good. It costs the companion hit points, but another cat may come.
---@param options? underdelve.options.Cat.drive_away
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.drive_away): underdelve.Event[]
function Cat:drive_away(options) end

---The options of `betray`.
---@class underdelve.options.Cat.betray
---@field killed? boolean # Have it killed.

---Be rid of the cat by cruelty, so as to get another. None will come, and a Sending may.
---@param options? underdelve.options.Cat.betray
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.betray): underdelve.Event[]
function Cat:betray(options) end

---The options of `sending_attack`.
---@class underdelve.options.Cat.sending_attack
---@field save? integer # What they need on a d20 to save against death.

---Have the Sending come upon the sleeping betrayer. It drains a level for each failed save.
---@param save integer # What they need on a d20 to save against death.
---@param options? underdelve.options.Cat.sending_attack
---@return underdelve.Event[]
---@overload fun(self: underdelve.Cat, options: underdelve.options.Cat.sending_attack): underdelve.Event[]
function Cat:sending_attack(save, options) end

---The options of `mine`.
---@class underdelve.options.ud.mine
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.
---@field larger? boolean # Lay the top level out as a mine, but make it of caves.
---@field name? string # A name for the site, in place of a seeded one.
---@field ore? string # What the mine was dug for, such as "iron", in place of a roll. It changes no value.
---@field revision? integer # The revision of the generator. Pin it to get an error, and not another result, once it changes.
---@field rolls_per_room? integer # How often the content table is rolled for each room, from 1 to 8.
---@field sentient? boolean # One kind of cave dweller in six, lesser or greater, can think and speak.
---@field skin_wearers? boolean # One lesser kind in six turns out to be people who wear its skin. Adds a hidden hamlet.
---@field tables? underdelve.Tables|string|table # Your own tables, creatures and odds, over the built-in ones.
---@field troglodytes? boolean # One lesser kind in six is replaced by a people in its likeness. Adds a hidden village.
---@field tunnels? integer # The number of tunnels, from 2 to 4, in place of a roll. More tunnels also mean more caves.

---Generate an abandoned mine and the caverns below it.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.mine
---@return underdelve.Site
---@overload fun(options: underdelve.options.ud.mine): underdelve.Site
function ud.mine(seed, options) end

---The options of `cavern`.
---@class underdelve.options.ud.cavern
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.
---@field larger? boolean # Lay the top level out as a mine, but make it of caves.
---@field name? string # A name for the site, in place of a seeded one.
---@field revision? integer # The revision of the generator. Pin it to get an error, and not another result, once it changes.
---@field rolls_per_room? integer # How often the content table is rolled for each room, from 1 to 8.
---@field sentient? boolean # One kind of cave dweller in six, lesser or greater, can think and speak.
---@field skin_wearers? boolean # One lesser kind in six turns out to be people who wear its skin. Adds a hidden hamlet.
---@field tables? underdelve.Tables|string|table # Your own tables, creatures and odds, over the built-in ones.
---@field troglodytes? boolean # One lesser kind in six is replaced by a people in its likeness. Adds a hidden village.
---@field tunnels? integer # The number of tunnels, from 2 to 4, in place of a roll. More tunnels also mean more caves.

---Generate caverns with no mine above them.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.cavern
---@return underdelve.Site
---@overload fun(options: underdelve.options.ud.cavern): underdelve.Site
function ud.cavern(seed, options) end

---The options of `import_site`.
---@class underdelve.options.ud.import_site
---@field source? string|{name: string, text: string}|string[]|any[][] # The file, or from a program the rows of a grid.
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.
---@field floor? string|integer # In a bare grid, the values that are floor, such as `0` or `.~`. Usually they are plain to see.
---@field name? string # A name for the site, in place of the file's.
---@field restock_as? "quick"|"small_lair"|"small_dungeon"|"tomb"|"cursed_tomb"|"large_dungeon"|"megadungeon" # The restocking rule, in place of the one that the site's size implies.
---@field revision? integer # The revision of the generator. Pin it to get an error, and not another result, once it changes.
---@field stock? boolean # Fill the bare rooms as a dungeon's are. For a depth or a theme, use the action `stock` instead.
---@field tables? underdelve.Tables|string|table # Your own tables, creatures and odds, over the built-in ones.

---Read your own dungeon: a key as a table or prose, a TOML site, or a map from Watabou, donjon or a bare grid.
---@param source string|{name: string, text: string}|string[]|any[][] # The file, or from a program the rows of a grid.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.import_site
---@return underdelve.Site
---@overload fun(options: underdelve.options.ud.import_site): underdelve.Site
function ud.import_site(source, seed, options) end

---The options of `temple`.
---@class underdelve.options.ud.temple
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.
---@field hook? string # Why the party has come, which is added to the overview.
---@field platform? string # The id of the table that the platform rolls on, in place of the mutation table.
---@field revision? integer # The revision of the generator. Pin it to get an error, and not another result, once it changes.
---@field tables? underdelve.Tables|string|table # Your own tables, creatures and odds, over the built-in ones.

---Make the Temple of Death: thirteen fixed rooms, with moving parts to interact with.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.temple
---@return underdelve.Site
---@overload fun(options: underdelve.options.ud.temple): underdelve.Site
function ud.temple(seed, options) end

---The options of `region`.
---@class underdelve.options.ud.region
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.
---@field height? integer # The number of rows, from 3 to 500. The default is 20.
---@field map? string|{name: string, text: string} # Your own map in Text Mapper's format, in place of a generated one.
---@field name? string # A name for the region, in place of a seeded one.
---@field preset? "standard"|"literal"|"long_campaign" # The rules that the villages live by.
---@field revision? integer # The revision of the generator. Pin it to get an error, and not another result, once it changes.
---@field sites? integer # The mines, dungeons, caverns and temples to add, up to 100.
---@field spacing? integer # The fewest hexes from a new village to any other, from 1 to 10, in place of the preset's.
---@field tables? underdelve.Tables|string|table # Your own tables, for its names and its sites.
---@field villages? integer # The villages to add, each a faction of its own. The default is one for every 66 hexes, or none if the map has its own.
---@field width? integer # The number of columns, from 3 to 500. The default is 20.

---Generate a hex countryside of rival villages, or settle your own map.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.region
---@return underdelve.Region
---@overload fun(options: underdelve.options.ud.region): underdelve.Region
function ud.region(seed, options) end

---The options of `cat`.
---@class underdelve.options.ud.cat
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.
---@field ancestry? "human"|"elf"|"half_elf"|"fey"|"dwarf"|"halfling"|"other" # The character's ancestry, which sways the kind.
---@field bonded? boolean # Start with the bond already made.
---@field character_class? "fighter"|"thief"|"cleric"|"druid"|"magic_user"|"caster"|"other" # The character's class, which sways the kind.
---@field companion? underdelve.input.Companion # The whole character, such as the `companion` of an earlier cat. The options above override it.
---@field kind? "alley"|"battle"|"caitshee"|"nine_lives"|"chatty"|"lionheart"|"lucky"|"spellcat"|"wild" # Its kind, in place of one that suits the character.
---@field level? integer # The character's level, from 1 to 100. The default is 1.
---@field max_hp? integer # The character's maximum hit points, for the cat to keep track of.
---@field name? string # A name for the cat, in place of a seeded one.
---@field revision? integer # The revision of the generator. Pin it to get an error, and not another result, once it changes.
---@field tables? underdelve.Tables|string|table # Your own tables, creatures and odds, over the built-in ones.

---Make a magical cat, which comes to a character and can be won as a companion.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.cat
---@return underdelve.Cat
---@overload fun(options: underdelve.options.ud.cat): underdelve.Cat
function ud.cat(seed, options) end

---The options of `mutation`.
---@class underdelve.options.ud.mutation
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.
---@field character? underdelve.input.Character # Who mutates: their `max_hp`, and any of `name`, `hp` and the six stats by their full names.
---@field revision? integer # The revision of the generator. Pin it to get an error, and not another result, once it changes.
---@field tables? underdelve.Tables|string|table # Your own tables, creatures and odds, over the built-in ones.

---Roll a mutation, and apply it to a character if one is given.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.mutation
---@return underdelve.Mutation
---@overload fun(options: underdelve.options.ud.mutation): underdelve.Mutation
function ud.mutation(seed, options) end

---The options of `spawn`.
---@class underdelve.options.ud.spawn
---@field corpses? underdelve.input.NewCorpse[] # The dead, in order of death.
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.
---@field depth? integer # The dungeon level that they lie on.
---@field revision? integer # The revision of the generator. Pin it to get an error, and not another result, once it changes.
---@field rules? underdelve.input.SpawnRules # Changes to how corpses breed.
---@field shrine? boolean # Whether they lie in a shrine of the underworld.
---@field tables? underdelve.Tables|string|table # Your own tables, creatures and odds, over the built-in ones.

---Roll what rises from corpses left in a dungeon.
---@param corpses? underdelve.input.NewCorpse[] # The dead, in order of death.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.spawn
---@return underdelve.Spawning
---@overload fun(options: underdelve.options.ud.spawn): underdelve.Spawning
function ud.spawn(corpses, seed, options) end

---The options of `dungeon`.
---@class underdelve.options.ud.dungeon
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.
---@field depth? integer # The depth of the first level, from 1 to 100. It sets monsters, traps, locks and treasure.
---@field entrance? [integer, integer] # The cell of the stairs into the first level, as [x, y].
---@field height? integer # The exact number of rows, from 12 to 1,000. It needs `width`.
---@field levels? integer # The number of levels, from 1 to 20.
---@field loops? integer # The loops to add to each level, as far as they fit, beyond those that its corridors make by themselves. The default is one for every seven rooms, rounded up.
---@field name? string # A name for the site, in place of a seeded one.
---@field open_bottom? boolean # Give the last level one open stair down, whose cell is the next level's `entrance`.
---@field prefabs? (string|{name: string, text: string})[] # Hand-made rooms in TOML files. The first is set into the first level, the next into the second, and so on round.
---@field revision? integer # The revision of the generator. Pin it to get an error, and not another result, once it changes.
---@field rooms? integer # The exact number of rooms on each level, from 1 to 2,000.
---@field stock? boolean # Fill the rooms. Without it there is only the map and its doors, with the same walls.
---@field tables? underdelve.Tables|string|table # Your own tables, creatures and odds, over the built-in ones.
---@field territories? boolean # Move the rolled encounters so that like creatures hold neighbouring rooms.
---@field theme? string # Who built it: tomb, temple, stronghold, prison, laboratory, sewer, library, palace or a theme of your own. It is rolled if not given, and `plain` is the bare d20 procedure.
---@field width? integer # The exact number of columns, from 12 to 1,000. It needs `height`.

---Generate a dungeon of worked stone, from one level to a megadungeon.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.dungeon
---@return underdelve.Site
---@overload fun(options: underdelve.options.ud.dungeon): underdelve.Site
function ud.dungeon(seed, options) end

---The options of `treasure`.
---@class underdelve.options.ud.treasure
---@field level? integer # The dungeon level, from 1 to 20.
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.
---@field revision? integer # The revision of the generator. Pin it to get an error, and not another result, once it changes.
---@field tables? underdelve.Tables|string|table # Your own tables, creatures and odds, over the built-in ones.

---Roll one treasure of coins, gems, art, gear and magic for a dungeon level.
---@param level? integer # The dungeon level, from 1 to 20.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.treasure
---@return underdelve.Treasure
---@overload fun(options: underdelve.options.ud.treasure): underdelve.Treasure
function ud.treasure(level, seed, options) end

---The options of `table`.
---@class underdelve.options.ud.table
---@field table? string|{name: string, text: string} # A page of Markdown or HTML, a spreadsheet, list, Foundry roll table or TOML file.
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.
---@field modifier? integer # Added to each roll. A total past either end of the table gives the row at that end.
---@field name? string # The table's id or heading. The default is the first table in the file.
---@field roll? integer # A total that you rolled yourself, whose row is looked up.
---@field tables? underdelve.Tables|string|table # Your own tables, creatures and odds, over the built-in ones.
---@field times? integer # How many results to roll.
---@field unique? boolean # Draw without repeats, so that no row or result comes twice.

---Roll on a table of your own, or on a built-in one.
---@param table? string|{name: string, text: string} # A page of Markdown or HTML, a spreadsheet, list, Foundry roll table or TOML file.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.table
---@return underdelve.TableRolls
---@overload fun(options: underdelve.options.ud.table): underdelve.TableRolls
function ud.table(table, seed, options) end

---The options of `roll`.
---@class underdelve.options.ud.roll
---@field dice? string # The dice to roll.
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.

---Roll dice, such as 3d6+2, 2d4 x 1,000, d% or 4d6kh3.
---@param dice string # The dice to roll.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.roll
---@return underdelve.DiceRoll
---@overload fun(options: underdelve.options.ud.roll): underdelve.DiceRoll
function ud.roll(dice, seed, options) end

---The options of `survey`.
---@class underdelve.options.ud.survey
---@field kind? "mine"|"cavern"|"dungeon"|"region" # The generator.
---@field n? integer # The number of seeds. Each gives one row, or one for each day and level.
---@field seed? integer|string # Any text or whole number. The same seed gives the same rows.
---@field by? "level" # Gives a row for each level, in place of each site.
---@field days? integer # The days to let pass after that. Rows start at day 0.
---@field every? integer # The days in each step, which is a site's restock or a region's advance. The default is all.
---@field play? table<string, any>[] # Actions to play before counting, each with its name as `op`, such as op=clear,level=1.
---@field progress? boolean # Whether Python and the command show progress. The default is to, in a terminal or notebook.
---@field start? integer # The index of the first seed, for splitting a survey into parts.
---@field tables? underdelve.Tables|string|table # Your own tables, creatures and odds, over the built-in ones.
---@field threads? integer # How many threads Python and the command use. The default is one for each core.
---@field larger? boolean # Lay the top level out as a mine, but make it of caves.
---@field name? string # A name for the site, in place of a seeded one.
---@field ore? string # What the mine was dug for, such as "iron", in place of a roll. It changes no value.
---@field revision? integer # The revision of the generator. Pin it to get an error, and not another result, once it changes.
---@field rolls_per_room? integer # How often the content table is rolled for each room, from 1 to 8.
---@field sentient? boolean # One kind of cave dweller in six, lesser or greater, can think and speak.
---@field skin_wearers? boolean # One lesser kind in six turns out to be people who wear its skin. Adds a hidden hamlet.
---@field troglodytes? boolean # One lesser kind in six is replaced by a people in its likeness. Adds a hidden village.
---@field tunnels? integer # The number of tunnels, from 2 to 4, in place of a roll. More tunnels also mean more caves.
---@field height? integer # The number of rows, from 3 to 500. The default is 20.
---@field map? string|{name: string, text: string} # Your own map in Text Mapper's format, in place of a generated one.
---@field preset? "standard"|"literal"|"long_campaign" # The rules that the villages live by.
---@field sites? integer # The mines, dungeons, caverns and temples to add, up to 100.
---@field spacing? integer # The fewest hexes from a new village to any other, from 1 to 10, in place of the preset's.
---@field villages? integer # The villages to add, each a faction of its own. The default is one for every 66 hexes, or none if the map has its own.
---@field width? integer # The number of columns, from 3 to 500. The default is 20.
---@field depth? integer # The depth of the first level, from 1 to 100. It sets monsters, traps, locks and treasure.
---@field entrance? [integer, integer] # The cell of the stairs into the first level, as [x, y].
---@field levels? integer # The number of levels, from 1 to 20.
---@field loops? integer # The loops to add to each level, as far as they fit, beyond those that its corridors make by themselves. The default is one for every seven rooms, rounded up.
---@field open_bottom? boolean # Give the last level one open stair down, whose cell is the next level's `entrance`.
---@field prefabs? (string|{name: string, text: string})[] # Hand-made rooms in TOML files. The first is set into the first level, the next into the second, and so on round.
---@field rooms? integer # The exact number of rooms on each level, from 1 to 2,000.
---@field stock? boolean # Fill the rooms. Without it there is only the map and its doors, with the same walls.
---@field territories? boolean # Move the rolled encounters so that like creatures hold neighbouring rooms.
---@field theme? string # Who built it: tomb, temple, stronghold, prison, laboratory, sewer, library, palace or a theme of your own. It is rolled if not given, and `plain` is the bare d20 procedure.

---Roll many sites or regions, and give rows of figures. It also takes that generator's options.
---@param kind "mine"|"cavern"|"dungeon"|"region" # The generator.
---@param n? integer # The number of seeds. Each gives one row, or one for each day and level.
---@param seed? integer|string # Any text or whole number. The same seed gives the same rows.
---@param options? underdelve.options.ud.survey
---@return table<string, integer[]>
---@overload fun(options: underdelve.options.ud.survey): table<string, integer[]>
function ud.survey(kind, n, seed, options) end

---Read a save from its JSON.
---@param text string
---@return underdelve.Site|underdelve.Region|underdelve.Cat
function ud.loads(text) end

---Read a save from a file.
---@param path string
---@return underdelve.Site|underdelve.Region|underdelve.Cat
function ud.load(path) end

return ud
