-- A stand-in for Tabletop Simulator: its sandbox, and the few calls of its API that the script
-- makes, as its public documentation gives them. Requests really go to `server`, whatever address
-- the script names. It has no JSON, since the game's is too slow and loses letters.
local http, ltn12 = require("socket.http"), require("ltn12")
local strings = dofile("bindings-lua/tests/game_strings.lua")

local LIBRARIES = [[assert collectgarbage error print select type tonumber tostring bit32 coroutine pcall
  xpcall _VERSION math setmetatable getmetatable rawset rawget rawequal rawlen string table
  next ipairs pairs]]

local function vector(given)
  assert(#given == 3, "not a vector")
  for _, part in ipairs(given) do assert(math.abs(part) < 1000, "not a place on the table") end
end

---`saved` is an earlier game, whose script state, notebook and objects are carried over.
return function(server, saved)
  local game = { chat = {}, pending = {}, lines = {}, requests = 0 }
  game.tabs, game.objects = saved and saved.tabs or {}, saved and saved.objects or {}
  local env = { os = { clock = os.clock, date = os.date, difftime = os.difftime, time = os.time } }
  for name in LIBRARIES:gmatch("%S+") do env[name] = _G[name] end
  setmetatable(env, { __index = function(_, name) error("the sandbox has no " .. name, 2) end })

  env.string = strings.library
  env.table = setmetatable({}, { __index = table })
  function env.table.remove(list, place)
    assert(not place or place <= #list, "bad argument #2 to 'remove' (position out of bounds)")
    return table.remove(list, place)
  end
  env.Player = { Black = { seated = true } }
  function env.printToColor(text, colour)
    assert(colour == "Black", "a player was told")
    game.chat[#game.chat + 1] = strings.from_game(text)
  end
  env.WebRequest = {}
  function env.WebRequest.custom(url, method, download, body, headers, callback)
    assert(url:find("^http://127%.0%.0%.1:") and method == "POST" and download == true)
    assert(not string.find(body, "[\128-\255]"), "how the game sends more than ASCII is not known")
    game.requests = game.requests + 1
    table.insert(game.pending, function()
      if game.outage then return strings.run(callback, game.outage) end
      local parts, sent = {}, { ["Content-Length"] = #body }
      for name, value in pairs(headers) do sent[name] = value end
      local _, status = assert(http.request({
        url = server, method = method, headers = sent,
        source = ltn12.source.string(body), sink = ltn12.sink.table(parts),
      }))
      local text = strings.to_game(table.concat(parts))
      strings.run(callback, { is_error = false, response_code = status, text = text })
    end)
  end
  env.Global = {}
  function env.Global.setVectorLines(lines)
    for _, line in ipairs(lines) do
      assert(#line.points > 1 and line.thickness > 0)
      vector(line.color)
      for _, point in ipairs(line.points) do vector(point) end
    end
    game.lines = lines
  end
  env.Notes = {}
  function env.Notes.getNotebookTabs()
    local tabs = {}
    for place, tab in ipairs(game.tabs) do
      tabs[place] = { index = tab.index, title = tab.title, body = strings.to_game(tab.body) }
    end
    return tabs
  end
  function env.Notes.addNotebookTab(tab)
    local colour, body = tab.color or "Grey", strings.from_game(tab.body)
    table.insert(game.tabs, { index = #game.tabs, title = tab.title, body = body, color = colour })
  end
  function env.Notes.editNotebookTab(tab)
    for name, value in pairs(tab) do game.tabs[tab.index + 1][name] = value end
    game.tabs[tab.index + 1].body = strings.from_game(tab.body)
  end
  function env.spawnObject(given)
    assert(given.type == "3DText")
    vector(given.position)
    local object = { position = given.position }
    object.TextTool = { setFontSize = assert }
    function object.TextTool.setValue(text) object.text = strings.from_game(text) end
    function object.addTag(tag) object.tag = tag end
    function object.destruct() game.objects[object] = nil end
    game.objects[object] = true
    return object
  end
  function env.getObjectsWithTag(tag)
    local found = {}
    for object in pairs(game.objects) do found[#found + 1] = object.tag == tag and object or nil end
    return found
  end

  ---Types each message before any is answered, and gives what the game master was told.
  function game.say(...)
    game.chat = {}
    for _, message in ipairs({ ... }) do
      assert(strings.run(env.onChat, strings.to_game(message), { color = "Black" }) == false)
    end
    while game.pending[1] do table.remove(game.pending, 1)() end
    return table.concat(game.chat, "\n")
  end

  assert(loadfile("bindings-lua/tabletop/tabletop_simulator.lua", "t", env))()
  game.script, game.strings = env, strings
  strings.run(env.onLoad, saved and saved.script.onSave() or "")
  return game
end
