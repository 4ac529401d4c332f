-- What is particular to Lua: module.lua SCRATCH_FOLDER
local ud = require("underdelve")
local folder = assert(arg[1])
local tests = {}

local function refused(kind, words, ...)
  local ok, err = pcall(...)
  assert(not ok, "it was accepted")
  assert(err.kind == kind and tostring(err):find(words, 1, true), "wrong error: " .. err)
end

function tests.options_come_by_position_by_name_or_both()
  local expected = ud.mine(42, { troglodytes = true }):to_json()
  assert(ud.mine({ seed = "42", troglodytes = true }):to_json() == expected)
  assert(ud.mine({ 42, troglodytes = true }):to_json() == expected)
  assert(ud.mine(42, nil):to_json() == ud.mine(42.0, {}):to_json())
  assert(ud.mine(42):to_json() ~= expected)
end

function tests.a_drawn_seed_makes_the_site_again()
  local site = ud.cavern()
  assert(ud.cavern(site.seed):to_json() == site:to_json() and ud.cavern().seed ~= site.seed)
end

function tests.a_number_that_may_have_been_rounded_is_no_seed()
  assert(ud.mine(2 ^ 53 - 1).seed == "9007199254740991")
  refused("option", "as a string", ud.mine, 2 ^ 53)
  local largest = rawget(math, "maxinteger")
  assert(not largest or ud.mine(largest).seed == "9223372036854775807")
end

function tests.records_are_plain_tables_with_nil_for_absent_fields()
  local site = ud.mine(42)
  local room = site.rooms[1]
  assert(getmetatable(room) == nil and room.id == 1 and room.note == nil and site.unheard_of == nil)
  assert(site:room_at(room.level, room.at[1], room.at[2]) == 1 and site:room_at(1, 0, 0) == nil)
  assert(site:to_table().name == site.name and tostring(site):find(site.name, 1, true))
end

function tests.fields_show_what_an_action_did()
  local site = ud.mine(42)
  assert(site.rooms[1].name ~= "Crypt")
  assert(site:edit(1, { name = "Crypt" })[1].kind == "edited" and site.rooms[1].name == "Crypt")
end

function tests.data_comes_back_unchanged()
  local site = ud.import_site("tests/sites/cellar.toml", { seed = 1 })
  site:configure({ data = { bag = ud.list(), map = {}, gap = { ud.null, 0.1 + 0.2 }, no = false } })
  local save = site:to_json()
  assert(save:find('{"bag":[],"gap":[null,0.30000000000000004],"map":{},"no":false}', 1, true))
  site:configure({ data = ud.loads(save).data })
  assert(site:to_json() == save)
  site:edit(2, { data = { 7 } })
  assert(site:room(2).data[1] == 7 and site.rooms[2].data[1] == 7 and site:room(1).data == nil)
end

function tests.files_are_saved_loaded_and_written_by_extension()
  local site = ud.mine(42)
  site:save(folder .. "/game")
  assert(ud.load(folder .. "/game"):to_json() == ud.loads(site:to_json()):to_json())
  local file = assert(io.open(site:write(folder .. "/key.md")[1], "rb"))
  assert(file:read("*a") == site:render("md"))
  file:close()
  refused("io", "lost.json", ud.load, folder .. "/lost.json")
end

local function contents(path)
  local file = io.open(path, "rb")
  local text = file and file:read("*a")
  if file then file:close() end
  return text
end

function tests.autosaves_leave_no_copies_and_a_replaced_game_can_be_undone()
  for _, method in ipairs({ "save", "write" }) do
    local name = method .. "-" .. ud.roll("1d6").seed .. ".json"
    local path, site = folder .. "/" .. name, ud.mine(9)
    for turn = 1, 3 do
      site:edit(1, { note = "turn " .. turn })
      site[method](site, path)
    end
    assert(not contents(folder .. "/." .. name .. ".undo/log.json"))
    local fresh = ud.mine(9)
    fresh[method](fresh, path)
    assert(contents(path) == fresh:to_json())
    os.execute(("underdelve undo '%s' >/dev/null"):format(path))
    assert(contents(path) == site:to_json())
  end
end

function tests.no_input_is_written_over()
  local path, rules = folder .. "/sights.md", "- A brass owl.\n- A tin cup.\n"
  local file = assert(io.open(path, "wb"))
  file:write(rules)
  file:close()
  local named = "mine.scenery=" .. path
  for _, tables in ipairs({ named, ud.Tables.load(named), { ud.Tables.load(named) } }) do
    local site = ud.mine(1, { tables = tables })
    refused("io", "the input sights.md", site.write, site, folder .. "/./sights.md")
    refused("io", "the input sights.md", site.save, site, path)
  end
  assert(contents(path) == rules)
end

function tests.an_export_is_a_table_of_files()
  local files = ud.mine(42):export("tiled", { name = "mine", level = 1 })
  assert(files["mine-tiles.png"]:sub(1, 4) == "\137PNG" and files["mine-level-1.tmj"]:sub(1, 1) == "{")
end

function tests.misuse_is_a_named_error()
  local site, cycle = ud.mine(42), {}
  cycle[1] = cycle
  refused("option", "nested at most", ud.mine, { seed = cycle })
  refused("option", "seed: a function", ud.mine, { seed = print })
  refused("option", "finite", ud.mine, 0 / 0)
  refused("option", "UTF-8", ud.mine, "\255")
  refused("option", "no gaps", ud.mine, { seed = { [2] = 1 } })
  refused("option", "must be a string", ud.loads)
  refused("option", "with a colon", site.to_json)
  refused("option", "only through its actions", function() site.name = "x" end)
end

local passed = 0
for name, test in pairs(tests) do
  local ok, err = pcall(test)
  assert(ok, name .. ": " .. tostring(err))
  passed = passed + 1
end
print(passed .. " tests passed")
