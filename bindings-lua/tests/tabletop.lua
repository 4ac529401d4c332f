-- The Tabletop Simulator script against a real server: lua5.2 tabletop.lua URL SCRATCH_FOLDER
local json, stand_in = require("dkjson"), dofile("bindings-lua/tests/stand_in.lua")
local server, folder = assert(arg[1]), assert(arg[2])
local tests = {}

local function has(text, words) return text:find(words, 1, true) ~= nil end

local function started(...)
  local game = stand_in(server)
  game.say(...)
  return game
end

local function tab(game, title)
  for _, each in ipairs(game.tabs) do
    if each.title == title then return each end
  end
end

local function save_of(game)
  game.say("!ud save")
  return tab(game, "Underdelve save").body
end

local function labels(game)
  local all, count = {}, 0
  for object in pairs(game.objects) do all[object.text], count = object.position, count + 1 end
  return all, count
end

---The save that the command line leaves, when FILE in each command stands for it.
local function typed(...)
  local path = folder .. "/typed.json"
  for _, command in ipairs({ ... }) do
    assert(os.execute(("underdelve %s >/dev/null 2>&1"):format((command:gsub("FILE", path)))))
  end
  return assert(io.open(path)):read("*a")
end

function tests.a_site_is_drawn_for_all_and_keyed_for_the_game_master()
  local game = stand_in(server)
  local told = game.say("!ud dungeon 7 --levels 2")
  local site, key = json.decode(save_of(game)), tab(game, "Underdelve key")
  assert(has(told, site.name) and key.color == "Black" and not has(key.body, "###"))
  for _, room in ipairs(site.rooms) do assert(has(key.body, room.name)) end
  assert(#game.lines > 20)
  for _, line in ipairs(game.lines) do
    for _, at in ipairs(line.points) do assert(math.abs(at[1]) <= 25 and math.abs(at[3]) <= 16) end
  end
  local places, first, second = labels(game), site.rooms[1], site.rooms[2]
  assert((places["1"][1] < places["2"][1]) == (first.at[1] < second.at[1]), "east is to the right")
  assert((places["1"][3] > places["2"][3]) == (first.at[2] < second.at[2]), "north is away")
  game.say("!ud view gm", "!ud level 2")
  assert(not labels(game)["1"] and labels(game)[site.rooms[#site.rooms].label])
end

function tests.players_see_no_hidden_room_and_the_explored_map_stays_in_place()
  local game = started("!ud mine 42 --troglodytes", "!ud level 3")
  local village
  for _, room in ipairs(json.decode(save_of(game)).rooms) do
    village = room.kind == "village" and room or village
  end
  game.say("!ud level " .. village.level)
  assert(next(game.objects) and not labels(game)[village.label])
  game.say("!ud view gm")
  assert(labels(game)[village.label])
  game.say("!ud level 1")
  local whole = labels(game)["1"]
  game.say("!ud view explored")
  assert(#game.lines == 0)
  game.say("!ud enter 1")
  local seen, count = labels(game)
  assert(count == 1 and seen["1"][1] == whole[1] and seen["1"][3] == whole[3])
end

function tests.commands_typed_at_once_across_a_reload_play_as_the_command_line_does()
  local game = started("!ud dungeon 7 --levels 1", "!ud clear 1 2 3 4 5",
    '!ud edit 2 --note "Bröm [b] \\ fell"')
  game = stand_in(server, game)
  assert(#game.say("!ud restock 30") > 0)
  assert(save_of(game) == typed("dungeon 7 --levels 1 -o FILE --force", "clear FILE 1 2 3 4 5",
    "edit FILE 2 --note 'Bröm [b] \\ fell'", "restock FILE 30"))
  assert(#game.tabs == 2 and has(tab(game, "Underdelve key").body, "Bröm (b) \\ fell"))
  assert(select(2, labels(game)) <= 20, "old labels were left")
end

function tests.every_letter_survives_a_note_a_label_and_a_pasted_save()
  local words = "“Gęś” – it’s 地下 🐀, {a: 1} \\u0041/"
  local game = started("!ud mine 42", ('!ud edit 1 --note "%s"'):format(words))
  local save = save_of(game)
  assert(json.decode(save).rooms[1].note == words and has(tab(game, "Underdelve key").body, words))
  local other = stand_in(server)
  other.tabs[1] = { index = 0, title = "Underdelve save", body = save, color = "Grey" }
  other.say("!ud load")
  assert(save_of(other) == save)
  assert(has(game.say('!ud clear "Gęś’🐀\\"'), '"Gęś’🐀'))

  local land = save_of(started("!ud region 7"))
  other.tabs[1].body = land:gsub(json.decode(land).villages[1].name:gsub("%p", "%%%0"), "Gęś’🐀")
  other.say("!ud load")
  assert(labels(other)["Gęś’🐀"])
end

function tests.a_long_reply_is_read_in_one_pass()
  local game = started("!ud dungeon 1 --levels 1 --rooms 200")
  game.strings.copied = 0
  game.say("!ud restock 30")
  assert(#game.lines > 400 and game.strings.copied < 2 * #game.script.onSave())
end

function tests.a_game_saved_by_release_0_1_0_plays_on()
  local path = "tests/saves/0.1.0/dungeon.json"
  local save = json.encode(assert(io.open(path)):read("*a"))
  local stored = ("Underdelve\nsite\n1\nplayer\n%s\n\n\n"):format(save)
  local script = { onSave = function() return stored end }
  local game = stand_in(server, { tabs = {}, objects = {}, script = script })
  game.say("!ud restock 30")
  assert(os.execute(("cp %s %s/old.json"):format(path, folder)))
  assert(os.execute(("underdelve restock %s/old.json 30 >/dev/null 2>&1"):format(folder)))
  assert(#game.lines > 0 and save_of(game) == assert(io.open(folder .. "/old.json")):read("*a"))
end

function tests.a_region_advances_beside_a_site()
  local game = started("!ud mine 42", "!ud region 7", "!ud advance 60")
  local land = save_of(game)
  assert(land == typed("region 7 -o FILE --force", "advance FILE 60"))
  local village = json.decode(land).villages[1].name
  assert(labels(game)[village] and has(tab(game, "Underdelve key").body, village))
  game.say("!ud show site")
  assert(labels(game)["1"] and save_of(game) == typed("mine 42 -o FILE --force"))
end

function tests.undo_brings_back_a_replaced_site_and_a_pasted_save_loads()
  local game = started("!ud mine 42")
  local first = save_of(game)
  assert(has(game.say("!ud cavern"), "!ud undo") and save_of(game) ~= first)
  game.say("!ud undo")
  assert(save_of(game) == first)
  local other = stand_in(server)
  other.tabs[1] = { index = 0, title = "Underdelve save", body = first, color = "Grey" }
  other.say("!ud load")
  assert(other.script.onSave() == game.script.onSave())
end

function tests.a_refusal_or_an_outage_is_told_and_changes_nothing()
  local game = stand_in(server)
  assert(has(game.say("!ud"), "!ud mine") and has(game.say("!ud level 2"), "nothing on the table"))
  game.say("!ud mine 42")
  local before = game.script.onSave()
  assert(has(game.say("!ud clear 999"), "999") and has(game.say("!ud level 9"), "no level 9"))
  assert(has(game.say("!ud view secret"), "view") and has(game.say("!ud restock --help"), "DAYS"))
  game.outage = { is_error = true, error = "Cannot connect" }
  assert(has(game.say("!ud restock 30"), "underdelve serve"))
  game.outage = { is_error = false, response_code = 404, text = "<html>" }
  assert(has(game.say("!ud restock 30"), "not Underdelve"))
  game.outage = nil
  assert(game.say("!ud roll 3d1") == "3" and game.script.onSave() == before)
end

function tests.only_the_game_master_commands()
  local game, told = stand_in(server), nil
  local player = { color = "Red", print = function(text) told = text end }
  assert(game.script.onChat("hello", player) == true and not told)
  assert(game.script.onChat("!ud mine", player) == false and has(told, "game master") and game.requests == 0)
end

local failed = false
for name, test in pairs(tests) do
  local ok, err = xpcall(test, debug.traceback)
  print(ok and "ok" or "FAILED", name, err or "")
  failed = failed or not ok
end
os.exit(not failed)
