---@meta underdelve
-- Written by `cargo xtask generate` from the core's schemas. Do not edit.

---@class underdelve
---@field version string
local ud = {}

---What `pcall` catches.
---@class underdelve.Error
---@field kind string What was at fault, such as "option".
---@field message string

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
---@field format? "text"|"md"|"json"|"html"|"svg"|"png" # The kind of file.
---@field cell_size? integer # The pixels across a five-foot square, from 4 to 600. The default is 24, and 96 prints as an inch.
---@field level? integer # Show only this level, counted from 1 at the top.
---@field show_dice? boolean # Print the dice behind each entry of the key.
---@field style? "ink"|"blue" # The look of a drawn map.
---@field view? "gm"|"player"|"explored"|"vtt" # Whom it is for. Only the gm view holds secrets.

---Render a document as one file.
---@param format? "text"|"md"|"json"|"html"|"svg"|"png" # The kind of file.
---@param options? underdelve.options.Document.render
---@return string
---@overload fun(self: underdelve.Document, options: underdelve.options.Document.render): string
function Document:render(format, options) end

---One thing in a room: scenery, a trap, a group of monsters, a treasure or a way out.
---@class underdelve.Content
---@field cells? [integer, integer][] # Where it is. Monsters have one cell each, in the order of `hp`.
---@field count? integer # The number of monsters or of pieces of treasure.
---@field creature? string # The monsters' id in the site's `creatures`.
---@field damage? string # A trap's damage dice.
---@field dig_turns? integer # The ten-minute turns that free a treasure from the rock. Loose treasure has none.
---@field effect? "collapse"|"fall"|"blackdamp" # What a trap does besides damage.
---@field encumbrance? integer # The number of encumbering items that a treasure counts as.
---@field hp? integer[] # Each monster's hit points.
---@field id integer # Its id.
---@field items? underdelve.Item[] # The pieces of a treasure.
---@field kind "scenery"|"trap"|"monster"|"treasure"|"exit"|"corpse" # What sort of thing it is.
---@field lethal? boolean # Whether blackdamp kills.
---@field man_hours? integer # The hours that one worker needs to clear a collapse.
---@field prey? string # The kind that the monsters are eating. Its remains breed nothing.
---@field rolls? underdelve.Roll[] # The dice that made it.
---@field row? string # The table row that made it.
---@field save? string # The saving throw that a trap allows.
---@field shape? "pool"|"waterfall"|"squeeze"|"winding"|"fall"|"exit" # How it shaped the map. Such an entry outlasts a reroll.
---@field sprung? boolean # Whether a trap has gone off. Traps do not reset.
---@field symbol? "props"|"timbers"|"cracks"|"barrow"|"lantern"|"hollow"|"ladder"|"rubble"|"rails"|"ore"|"gems"|"fossil"|"stalagmites"|"low_roof"|"waterfall"|"puddle"|"hut"|"hearth"|"cliff"|"slope"|"pit"|"lava"|"platform"|"window"|"statue"|"altar"|"pillar"|"coffin"|"bones"|"tree"|"painting"|"winch"|"eggs"|"tools"|"candle"|"stairs"|"slime_pit" # How it is drawn.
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
---@field found? boolean # Whether the party has found a secret door.
---@field id integer # Its id.
---@field level integer # The id of its level.
---@field lock "unlocked"|"barred"|"locked" # How it is fastened.
---@field material "rotting_wood"|"heavy_wood"|"stone"|"metal" # What it is made of.
---@field rolls? underdelve.Roll[] # The dice that made it.
---@field room integer # The room whose wall it is in.
---@field secret? boolean # Whether it is a secret door.
---@field side "north"|"east"|"south"|"west" # The side of that room.
---@field text? string # How it is found or opened, in a sentence.

---A way between the surface and a room.
---@class underdelve.Entrance
---@field at? [integer, integer] # Its `<` tile.
---@field blocked? boolean # Whether rubble has closed it.
---@field kind "adit"|"shaft"|"mouth"|"exit" # What sort of way it is.
---@field room integer # The room that it opens into.

---Something that happened, or a roll that came to nothing.
---@class underdelve.Event
---@field content? integer # The entry that it made or changed.
---@field details? table<string, any> # Its figures and ids by name, such as `count` or `damage`. Each kind has its own.
---@field kind string # What sort of thing happened, such as `"trap"` or `"moved_in"`. Later versions add kinds.
---@field rolls? underdelve.Roll[] # The dice behind it.
---@field room? integer # The room where it happened.
---@field seconds? integer # When it happened, in a site's or a cat's game time.
---@field text string # What happened, in a sentence.

---Something laid over the tiles, such as rails or rubble.
---@class underdelve.Feature
---@field blocks? boolean # Whether it stops anyone from walking there.
---@field cells [integer, integer][] # The cells that it covers.
---@field id integer # Its id.
---@field kind "props"|"timbers"|"cracks"|"barrow"|"lantern"|"hollow"|"ladder"|"rubble"|"rails"|"ore"|"gems"|"fossil"|"stalagmites"|"low_roof"|"waterfall"|"puddle"|"hut"|"hearth"|"cliff"|"slope"|"pit"|"lava"|"platform"|"window"|"statue"|"altar"|"pillar"|"coffin"|"bones"|"tree"|"painting"|"winch"|"eggs"|"tools"|"candle"|"stairs"|"slime_pit" # What it is.
---@field level integer # The id of its level.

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
---@field value_cp? integer # Their total worth in copper. An item with no listed price has none.

---One floor of a site.
---@class underdelve.Level
---@field height? integer # The number of rows.
---@field id integer # Its id, which is its depth counted from 1.
---@field name string # Its name.
---@field tiles? string[] # One string a row and one character a cell. Tiles never change.
---@field walls? "natural"|"dug"|"worked" # How its walls were made.
---@field width? integer # The number of columns. A level with no map has none.

---A way between two rooms. One between levels runs from the upper room to the lower.
---@class underdelve.Link
---@field blocked? boolean # Whether rubble has closed it.
---@field from integer # The room at one end.
---@field from_at? [integer, integer] # Where it leaves `from`: on a level the passage cell beside the room, else a room cell.
---@field id integer # Its id.
---@field kind "passage"|"side_path"|"secret"|"window"|"stairs"|"descent"|"fall" # What sort of way it is.
---@field to integer # The room at the other.
---@field to_at? [integer, integer] # Where it reaches `to`, likewise.

---One roll behind an entry or an event.
---@class underdelve.Roll
---@field dice string # The dice.
---@field purpose? string # What the roll decided, when it was not on a table.
---@field result integer # Their total.
---@field table? string # The table that was rolled on.

---A keyed place on a level.
---@class underdelve.Room
---@field at? [integer, integer] # A cell near its middle. The room is the side-connected patch of room tiles round it.
---@field bounds? [integer, integer, integer, integer] # The smallest rectangle that holds it.
---@field changed? boolean # Whether something moved in, grew or rose here while the party was last away.
---@field contents underdelve.Content[] # What it holds.
---@field entered? boolean # Whether the party has been here.
---@field id integer # Its id.
---@field kind "hub"|"shaft"|"cave"|"hamlet"|"village" # What sort of room it is.
---@field label string # What the map shows.
---@field level integer # The id of its level.
---@field name? string # Its title in the key.
---@field note? string # The game master's own note.
---@field rolls? underdelve.Roll[] # The rolls that made the room itself.
---@field text? string # What the room itself is like, apart from what it holds.

---What a site holds in all.
---@class underdelve.Totals
---@field dig_turns integer # The ten-minute turns that one worker needs to dig it all out.
---@field embedded_cp integer # The worth in copper of the treasure that must be dug out.
---@field hit_dice integer # Their whole hit dice.
---@field loose_cp integer # The worth in copper of the treasure that can be picked up.
---@field monsters integer # The number of living monsters.
---@field unpriced integer # The number of pieces of treasure that have no listed price.

---A wandering monster table, as the key prints it.
---@class underdelve.Wandering
---@field dice string # That table's dice.
---@field levels integer[] # The ids of the levels where it applies.
---@field name string # Where it applies, such as "Mine".
---@field rows underdelve.WanderingRow[] # Its rows.
---@field table string # The id of the table that is rolled.

---A row of a wandering monster table.
---@class underdelve.WanderingRow
---@field creature? string # Its id in the site's `creatures`, when the row names one.
---@field high integer # The highest roll that gives it.
---@field low integer # The lowest roll that gives it.
---@field text string # What comes, such as "2d4 goblins".

---A mapped and stocked place. It holds its whole state, so a save never needs regenerating.
---@class underdelve.Site: underdelve.Document
---@field creatures table<string, underdelve.Creature> # The statistics of every creature that it names, by id.
---@field description? string # What this place is, in a paragraph.
---@field doors underdelve.Door[] # Its doors.
---@field entrances underdelve.Entrance[] # The ways in and out.
---@field features underdelve.Feature[] # What is laid over the tiles.
---@field format "underdelve.site" # Always `"underdelve.site"`.
---@field history? underdelve.Event[] # What has happened here, oldest first.
---@field inhabitants? underdelve.Inhabitant[] # The kinds that live in its caverns.
---@field kind "mine"|"cavern" # What made it.
---@field last_content integer # The last id given to an entry, so that none is reused.
---@field last_feature integer # The last id given to a feature.
---@field levels underdelve.Level[] # Its levels, from the top.
---@field links underdelve.Link[] # The ways between rooms.
---@field name string # Its name.
---@field options table<string, any> # The options that it was made with, where they differ from the defaults.
---@field ore? string # What a mine was dug for.
---@field revision integer # The revision of the generator that made it.
---@field rolls? underdelve.Roll[] # The rolls that set its layout.
---@field rooms underdelve.Room[] # Its rooms, in order of id.
---@field seconds integer # The game time since it was made.
---@field seed string # The seed that makes it again.
---@field version integer # The version of the save format.
---@field wandering? underdelve.Wandering[] # Its wandering monster tables.
local Site = {}

---The options of `edit`.
---@class underdelve.options.Site.edit
---@field room? integer|string # The room.
---@field name? string # Its new name.
---@field note? string # Its new note. An empty one removes the note.

---Rename a room, or set the game master's note on it.
---@param room integer|string # The room.
---@param options? underdelve.options.Site.edit
---@return underdelve.Event[]
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.edit): underdelve.Event[]
function Site:edit(room, options) end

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

---The options of `totals`.
---@class underdelve.options.Site.totals

---Add up the living monsters and the treasure.
---@param options? underdelve.options.Site.totals
---@return underdelve.Totals
---@overload fun(self: underdelve.Site, options: underdelve.options.Site.totals): underdelve.Totals
function Site:totals(options) end

---The options of `mine`.
---@class underdelve.options.ud.mine
---@field seed? integer|string # Any text or whole number. The same seed gives the same result.
---@field larger? boolean # Lay the top level out as a mine, but make it of caves.
---@field name? string # A name for the site, in place of a seeded one.
---@field ore? string # What the mine was dug for, such as "iron", in place of a roll. It changes no value.
---@field revision? integer # The revision of the generator. Pin it to keep a seed's result in later versions.
---@field rolls_per_room? integer # How often the content table is rolled for each room, from 1 to 8.
---@field sentient? boolean # Each lesser and greater inhabitant has a 1 in 6 chance to think and speak.
---@field skin_wearers? boolean # Each lesser inhabitant has a 1 in 6 chance to be people in its skin. Adds a hidden hamlet.
---@field troglodytes? boolean # Each lesser inhabitant has a 1 in 6 chance to be a people in its likeness. Adds a hidden village.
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
---@field revision? integer # The revision of the generator. Pin it to keep a seed's result in later versions.
---@field rolls_per_room? integer # How often the content table is rolled for each room, from 1 to 8.
---@field sentient? boolean # Each lesser and greater inhabitant has a 1 in 6 chance to think and speak.
---@field skin_wearers? boolean # Each lesser inhabitant has a 1 in 6 chance to be people in its skin. Adds a hidden hamlet.
---@field troglodytes? boolean # Each lesser inhabitant has a 1 in 6 chance to be a people in its likeness. Adds a hidden village.
---@field tunnels? integer # The number of tunnels, from 2 to 4, in place of a roll. More tunnels also mean more caves.

---Generate caverns with no mine above them.
---@param seed? integer|string # Any text or whole number. The same seed gives the same result.
---@param options? underdelve.options.ud.cavern
---@return underdelve.Site
---@overload fun(options: underdelve.options.ud.cavern): underdelve.Site
function ud.cavern(seed, options) end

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

---Read a save from its JSON.
---@param text string
---@return underdelve.Site
function ud.loads(text) end

---Read a save from a file.
---@param path string
---@return underdelve.Site
function ud.load(path) end

return ud
