-- Underdelve for Tabletop Simulator. Paste this into the Global script, and run `underdelve serve`
-- on the host's computer. Then take the black seat, and type !ud in the chat.

local SERVER = "http://127.0.0.1:7420"
-- The part of the table that a map is fitted to, and the height of its surface.
local WIDTH, DEPTH, SURFACE = 50, 32, 1

local KEY_TAB, SAVE_TAB, TAG, GAME_MASTER = "Underdelve key", "Underdelve save", "Underdelve", "Black"
local MOST_UNDONE, MOST_NEWS, MOST_LABELS = 20, 25, 150
local HELP = [[
Commands are those of the command line, without the file. Add --help to one for its options.
!ud mine 42, !ud cavern, !ud dungeon --levels 2, !ud region 7: make one
!ud enter 3, !ud clear 3 4, !ud restock 30, !ud advance 90 --report news: play
!ud level 2: draw another level
!ud view explored: draw what the party has seen (or player, or gm)
!ud show region: go back to the region (or the site)
!ud undo: take back the last change
!ud save, !ud load: copy the save to or from the notebook]]

---@alias Colour [number, number, number]

-- A mark is a ring of `sides` corners. Sizes are in squares or hexes.
---@type table<string, {colour: Colour, weight: number?, sides: integer?, radius: number?, turn: number?}>
local PENS = {
  wall = { colour = { 1, 1, 1 }, weight = 0.16 },
  door = { colour = { 0.85, 0.55, 0.2 }, weight = 0.34 },
  secret_door = { colour = { 0.85, 0.3, 0.85 }, weight = 0.34 },
  water = { colour = { 0.3, 0.6, 1 }, sides = 4, radius = 0.2 },
  lava = { colour = { 1, 0.35, 0.1 }, sides = 4, radius = 0.3 },
  up = { colour = { 0.4, 1, 0.4 }, sides = 3, radius = 0.4, turn = -0.25 },
  down = { colour = { 0.4, 1, 0.4 }, sides = 3, radius = 0.4, turn = 0.25 },
  pit = { colour = { 0.1, 0.1, 0.1 }, sides = 4, radius = 0.5, turn = 0.125 },
  obstacle = { colour = { 0.7, 0.7, 0.7 }, sides = 5, radius = 0.35 },
  village = { colour = { 1, 1, 1 }, sides = 4, radius = 0.25, turn = 0.125, weight = 0.14 },
  group = { colour = { 1, 0.2, 0.2 }, sides = 3, radius = 0.2, turn = -0.25 },
  site = { colour = { 0.85, 0.3, 0.85 }, sides = 4, radius = 0.3 },
}
for terrain, colour in pairs({
  sea = { 0.3, 0.6, 1 }, plain = { 0.75, 0.85, 0.45 }, forest = { 0.1, 0.55, 0.2 },
  hills = { 0.75, 0.6, 0.35 }, wooded_hills = { 0.4, 0.5, 0.2 }, mountains = { 0.55, 0.5, 0.5 },
  swamp = { 0.3, 0.55, 0.5 }, desert = { 1, 0.85, 0.5 }, tundra = { 0.85, 0.95, 1 }, jungle = { 0, 0.4, 0.2 },
}) do
  PENS[terrain] = { colour = colour, sides = 6, radius = 0.51 }
end

-- Each save is kept just as the server wrote it, as a JSON string in its quotes, and never decoded.
---@type {shown: string, level: string, view: string, site: string, region: string, cat: string}
local state = { shown = "site", level = "1", view = "player", site = "", region = "", cat = "" }
local FIELDS = { "shown", "level", "view", "site", "region", "cat" }
---@type string[]
local earlier = {}
-- Commands wait their turn, since each needs the save that the one before it leaves.
---@type string[][]
local queue = {}

---@return string
function onSave()
  local parts = {}
  for index, field in ipairs(FIELDS) do parts[index] = state[field] end
  return TAG .. "\n" .. table.concat(parts, "\n") .. "\n"
end

---Searches are plain, since the game's patterns give up on long text.
---@param saved string
function onLoad(saved)
  if saved:sub(1, #TAG + 1) ~= TAG .. "\n" then return end
  local start = #TAG + 2
  for _, field in ipairs(FIELDS) do
    local stop = saved:find("\n", start, true)
    state[field], start = saved:sub(start, stop - 1), stop + 1
  end
end

-- The game's own JSON.encode turns most letters beyond ASCII into "?", and its JSON.decode takes
-- many seconds over an ordinary reply, so this script has its own.

---@param letter string One UTF-16 unit, as the game's strings are made of.
---@return string? escape
local function escaped(letter)
  local unit = letter:unicode()
  if unit < 32 or unit > 126 then return ("\\u%04x"):format(unit) end
  if letter == '"' or letter == "\\" then return "\\" .. letter end
end

---@param value string|number|table A table is a list, unless it is empty or has only names.
---@return string
local function encode(value)
  if type(value) == "string" then return '"' .. value:gsub(".", escaped) .. '"' end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for index, item in ipairs(value) do parts[index] = encode(item) end
  if #parts > 0 then return "[" .. table.concat(parts, ",") .. "]" end
  for name, item in pairs(value) do parts[#parts + 1] = encode(name) .. ":" .. encode(item) end
  return "{" .. table.concat(parts, ",") .. "}"
end

local UNESCAPED = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local TRUTHS = { ["true"] = true, ["false"] = false }

---Reads a string from after its opening quote.
---@param next_token fun(): string
---@return string
local function decode_string(next_token)
  local parts, token = {}, next_token()
  while token:sub(-1) ~= '"' do
    local is_escape = token:sub(-1) == "\\"
    parts[#parts + 1] = is_escape and token:sub(1, -2) or token
    token = next_token()
    if is_escape then
      local letter = token:sub(1, 1)
      parts[#parts + 1] = letter == "u" and string.char(tonumber(token:sub(2, 5), 16))
        or UNESCAPED[letter] or letter
      token = token:sub(letter == "u" and 6 or 2)
    end
  end
  return table.concat(parts) .. token:sub(1, -2)
end

---Reads the server's JSON, which is ASCII with no spaces between values. It makes one pass with
---gmatch, since the game copies the whole text for each find or match.
---@param json string
---@return table
local function decode(json)
  -- A token runs up to and including the next mark of punctuation.
  local next_token = json:gmatch('[^"\\,:%[%]{}]*.')
  local open, value
  for token in next_token do
    local word, mark = token:sub(1, -2), token:sub(-1)
    if word ~= "" then value = tonumber(word) or TRUTHS[word] end
    if mark == '"' then
      value = decode_string(next_token)
    elseif mark == ":" then
      open.name, value = value, nil
    elseif mark == "[" or mark == "{" then
      open = { items = {}, count = 0, outer = open }
    else
      open.count = open.count + 1
      if value ~= nil then open.items[open.name or open.count] = value end
      value = nil
      if mark ~= "," then value, open = open.items, open.outer end
    end
  end
  return value
end

local ROUNDED = { ["["] = "(", ["]"] = ")" }

---The game reads square brackets as markup. Its patterns compare only a letter's low byte, so that
---"ś" matches "[", and the table tells them apart.
---@param text string
---@return string
local function plain(text)
  return (text:gsub("[%[%]]", ROUNDED))
end

---@param text string
local function tell(text)
  if Player[GAME_MASTER].seated then printToColor(plain(text), GAME_MASTER, { 1, 0.9, 0.6 }) end
end

---Pauses the running command until the server answers, and stops it if the server refuses.
---@param call table
---@param save string?
---@return string
local function ask(call, save)
  local body = encode(call)
  if save and save ~= "" then body = '{"save":' .. save .. "," .. body:sub(2) end
  local response = coroutine.yield(body)
  if response.is_error then
    error(("No answer from %s (%s). Is `underdelve serve` running?"):format(SERVER, response.error), 0)
  elseif response.response_code ~= 200 then
    local ok, refusal = pcall(function() return decode(response.text).error.message end)
    error(ok and refusal or ("%s answered, but it is not Underdelve."):format(SERVER), 0)
  end
  return response.text
end

---@param reply string
---@return table answer
---@return string? save
local function unpacked(reply)
  local opening = '{"save":'
  if reply:sub(1, #opening) ~= opening then return decode(reply) end
  local stop = reply:find('","kind":', 1, true)
  return decode("{" .. reply:sub(stop + 2)), reply:sub(#opening + 1, stop)
end

---@param title string
---@return {index: integer, body: string}?
local function tab(title)
  for _, each in ipairs(Notes.getNotebookTabs()) do
    if each.title == title then return each end
  end
end

---@param title string
---@param body string
local function write_tab(title, body)
  local old, new = tab(title), { title = title, body = body, color = GAME_MASTER }
  new.index = old and old.index
  if old then Notes.editNotebookTab(new) else Notes.addNotebookTab(new) end
end

---@param sketch {size: integer[], lines: table<string, integer[][]>, marks: table, labels: table[]}
local function draw(sketch)
  local across, down = math.max(sketch.size[1], 1), math.max(sketch.size[2], 1)
  local scale = math.min(WIDTH / across, DEPTH / down)
  local function place(x, y) return { (x - across / 2) * scale, SURFACE, (down / 2 - y) * scale } end
  local lines = {}
  local function stroke(pen, points)
    local thickness = (pen.weight or 0.09) * 100 * scale
    lines[#lines + 1] = { points = points, color = pen.colour, thickness = thickness }
  end
  for kind, all in pairs(sketch.lines) do
    for _, line in ipairs(all) do
      local points = {}
      for index = 1, #line, 2 do points[#points + 1] = place(line[index], line[index + 1]) end
      stroke(PENS[kind], points)
    end
  end
  for kind, at in pairs(sketch.marks) do
    local pen = PENS[kind]
    for index = 1, pen and #at or 0, 2 do
      local points = {}
      for corner = 0, pen.sides do
        local angle, radius = (corner / pen.sides + (pen.turn or 0)) * 2 * math.pi, pen.radius * 100
        local x, y = at[index] + radius * math.cos(angle), at[index + 1] + radius * math.sin(angle)
        points[corner + 1] = place(x, y)
      end
      stroke(pen, points)
    end
  end
  Global.setVectorLines(lines)

  for _, old in ipairs(getObjectsWithTag(TAG)) do old.destruct() end
  for index = 1, math.min(#sketch.labels, MOST_LABELS) do
    local label = sketch.labels[index]
    local text = spawnObject({
      type = "3DText", position = place(label[2], label[3]), rotation = { 90, 0, 0 }, sound = false,
    })
    text.addTag(TAG)
    text.TextTool.setValue(plain(label[1]))
    text.TextTool.setFontSize(40)
  end
end

---Draws the table and writes the key. A level or view that the server refuses is not kept.
---@param level string?
---@param view string?
local function refresh(level, view)
  level, view = level or state.level, view or state.view
  local save = state[state.shown]
  if save == "" then return draw({ size = { 0, 0 }, lines = {}, marks = {}, labels = {} }) end
  draw(decode(ask({ op = "sketch", level = tonumber(level) or level, view = view }, save)).result)
  state.level, state.view = level, view
  write_tab(KEY_TAB, plain(ask({ op = "notes" }, save)))
end

---Reports a reply, and keeps the save that it brings.
---@param reply string
local function receive(reply)
  local answer, save = unpacked(reply)
  local news = answer.text or {}
  for index = 1, math.min(#news, MOST_NEWS) do tell(news[index]) end
  if #news > MOST_NEWS then tell(("And %d more lines; see the key."):format(#news - MOST_NEWS)) end
  if not save then return end
  earlier[#earlier + 1] = onSave()
  if #earlier > MOST_UNDONE then table.remove(earlier, 1) end
  if answer.new and state[answer.kind] ~= "" then
    tell(("This replaces the last %s, which !ud undo brings back."):format(answer.kind))
  end
  if answer.new and answer.kind == "site" then state.level = "1" end
  state.shown, state[answer.kind] = answer.kind, save
  refresh()
end

---@return string
local function shown_save()
  if state[state.shown] == "" then error("There is nothing on the table. Try !ud mine", 0) end
  return state[state.shown]
end

---@type table<string, fun(word: string?)>
local OWN = {}

function OWN.help() tell(HELP) end

function OWN.level(level) refresh(shown_save() and level, nil) end

function OWN.view(view) refresh(nil, shown_save() and view) end

function OWN.show(kind)
  if kind ~= "site" and kind ~= "region" and kind ~= "cat" or state[kind] == "" then
    error("Show the site, region or cat, once you have made one.", 0)
  end
  state.shown = kind
  refresh()
end

function OWN.undo()
  if #earlier == 0 then error("There is nothing to undo.", 0) end
  onLoad(table.remove(earlier))
  tell("Undone.")
  refresh()
end

function OWN.save()
  write_tab(SAVE_TAB, ask({ op = "render", format = "json" }, shown_save()))
  tell(("The save is in the notebook, under %q."):format(SAVE_TAB))
end

function OWN.load()
  local found = tab(SAVE_TAB)
  if not found then error(("Paste a save into a notebook tab called %q."):format(SAVE_TAB), 0) end
  receive(ask({ op = "load", save = found.body }))
end

---@param words string[]
local function obey(words)
  local name = #words > 0 and table.remove(words, 1) or "help"
  if OWN[name] then return OWN[name](words[1]) end
  -- An empty table would be written as an object, and "--" only ends the options.
  if #words == 0 then words = { "--" } end
  receive(ask({ op = name, words = words }, state[state.shown]))
end

local function run_queue()
  local command = coroutine.create(obey)
  local function resume(given)
    local ok, body = coroutine.resume(command, given)
    if coroutine.status(command) ~= "dead" then
      return WebRequest.custom(SERVER, "POST", true, body, { ["Content-Type"] = "application/json" }, resume)
    end
    if not ok then tell(tostring(body)) end
    table.remove(queue, 1)
    if queue[1] then run_queue() end
  end
  resume(queue[1])
end

---Splits at spaces, except between double quotes.
---@param line string
---@return string[]
local function split(line)
  local words, word, is_quoted = {}, nil, false
  for letter in (line .. " "):gmatch(".") do
    if letter == '"' then
      word, is_quoted = word or "", not is_quoted
    elseif letter ~= " " or is_quoted then
      word = (word or "") .. letter
    else
      words[#words + 1], word = word, nil
    end
  end
  words[#words + 1] = word and word:sub(1, -2)
  return words
end

---@param message string
---@param sender {color: string, print: fun(text: string)}
---@return boolean shown Whether the other players see the message.
function onChat(message, sender)
  if message ~= "!ud" and message:sub(1, 4) ~= "!ud " then return true end
  if sender.color ~= GAME_MASTER then
    sender.print("Only the game master, in the black seat, can use Underdelve.")
    return false
  end
  queue[#queue + 1] = split(message:sub(5))
  if #queue == 1 then run_queue() end
  return false
end
