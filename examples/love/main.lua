-- Walk a mine by torchlight, with underdelve.so in the current folder: love examples/love [SEED]
local Delve, torch = require("delve"), require("torch")
local graphics = love.graphics

local CELL, PANEL, MARGIN = 48, 340, 22
local STEPS = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }
local KEYS = "Arrows: walk    Enter: climb\nK: fight    L: loot    D: dig\nR: come back in a month"
local COLOURS = { monster = { 0.75, 0.15, 0.1 }, treasure = { 0.95, 0.75, 0.1 }, corpse = { 0.5, 0.5, 0.5 } }

---@type Delve
local delve
---@type {level: integer, x: number, y: number}
local eye
---@alias Sheet {map: love.Image, seen: love.Canvas, features: integer}
---@type table<integer, Sheet>
local sheets = {}
local light, fonts

---The library draws the floor, and draws it again when rubble falls or is cleared.
---@return Sheet
local function sheet()
  local old, features = sheets[delve.level], #delve.site.features
  if not old or old.features ~= features then
    local png = delve.site:render("png", { view = "vtt", level = delve.level, cell_size = CELL })
    local map = graphics.newImage(love.filesystem.newFileData(png, "level.png"))
    local seen = old and old.seen or graphics.newCanvas(map:getDimensions())
    sheets[delve.level] = { map = map, seen = seen, features = features }
  end
  return sheets[delve.level]
end

---@param arguments string[]
function love.load(arguments)
  delve, eye = Delve.new(arguments[1]), { level = 0, x = 0, y = 0 }
  light = graphics.newCanvas(graphics.getWidth() - PANEL, graphics.getHeight())
  fonts = { title = graphics.newFont(22), text = graphics.newFont(14) }
  love.keyboard.setKeyRepeat(true)
end

---@param key string
function love.keypressed(key)
  local action = ({ k = "clear", l = "loot", d = "dig" })[key]
  if STEPS[key] then
    delve:step(unpack(STEPS[key]))
  elseif action then
    delve:act(action, delve.room)
  elseif key == "return" then
    delve:climb()
  elseif key == "r" then
    delve:come_back_later()
  elseif key == "escape" then
    love.event.quit()
  end
end

---@param seconds number
function love.update(seconds)
  local x, y = delve.x + 0.5, delve.y + 0.5
  local is_far = eye.level ~= delve.level or math.abs(x - eye.x) + math.abs(y - eye.y) > 3
  local part = is_far and 1 or math.min(1, seconds * 16)
  eye = { level = delve.level, x = eye.x + (x - eye.x) * part, y = eye.y + (y - eye.y) * part }
end

---Draws in cells, with the party in the middle of the view.
---@param draw fun()
local function round_party(draw)
  graphics.push("all")
  graphics.translate(light:getWidth() / 2, light:getHeight() / 2)
  graphics.scale(CELL)
  graphics.translate(-eye.x, -eye.y)
  draw()
  graphics.pop()
end

---@param is_rock fun(x: number, y: number): boolean
local function draw_contents(is_rock)
  graphics.setLineWidth(0.06)
  local function token(colour, x, y, radius)
    graphics.setColor(colour)
    graphics.circle("fill", x, y, radius, 24)
    graphics.setColor(0.1, 0.1, 0.1)
    graphics.circle("line", x, y, radius, 24)
  end
  for _, room in ipairs(delve.site.rooms) do
    for _, content in ipairs(room.level == delve.level and room.contents or {}) do
      for _, cell in ipairs(COLOURS[content.kind] and content.cells or {}) do
        local across, down = cell[1] + 0.5 - eye.x, cell[2] + 0.5 - eye.y
        if torch.throw(is_rock, eye.x, eye.y, math.atan2(down, across)) ^ 2 > across ^ 2 + down ^ 2 then
          token(COLOURS[content.kind], cell[1] + 0.5, cell[2] + 0.5, 0.26)
        end
      end
    end
  end
  token({ 0.2, 0.45, 0.9 }, eye.x, eye.y, 0.32)
end

local function draw_view()
  local rows, level = delve.site.levels[delve.level].tiles, sheet()
  local function is_rock(x, y)
    local row, column = rows[math.floor(y) + 1], math.floor(x) + 1
    return not row or column < 1 or not row:sub(column, column):find("[^#S]")
  end
  local fan = torch.shine(is_rock, eye.x, eye.y)
  level.seen:renderTo(function()
    graphics.setBlendMode("lighten", "premultiplied")
    graphics.draw(fan, 0, 0, 0, CELL)
  end)
  light:renderTo(function()
    graphics.clear(0, 0, 0)
    graphics.setBlendMode("add")
    round_party(function()
      graphics.setColor(0.13, 0.16, 0.24)
      graphics.draw(level.seen, 0, 0, 0, 1 / CELL)
      local flicker = 0.85 + 0.15 * love.math.noise(love.timer.getTime() * 5)
      graphics.setColor(flicker, 0.72 * flicker, 0.36 * flicker)
      graphics.draw(fan)
    end)
  end)
  graphics.setBlendMode("alpha")
  round_party(function()
    graphics.draw(level.map, 0, 0, 0, 1 / CELL)
    draw_contents(is_rock)
  end)
  graphics.setBlendMode("multiply", "premultiplied")
  graphics.draw(light)
  graphics.setBlendMode("alpha")
end

local function draw_panel()
  local left, top, width = light:getWidth() + MARGIN, MARGIN, PANEL - 2 * MARGIN
  local function write(text, font, colour)
    if not text or text == "" then return end
    graphics.setColor(colour)
    graphics.printf(text, font, left, top, width)
    top = top + #select(2, font:getWrap(text, width)) * font:getHeight() + 12
  end
  local room, dim, pale = delve.site.rooms[delve.room], { 0.6, 0.56, 0.5 }, { 0.9, 0.86, 0.78 }
  graphics.setColor(0.09, 0.08, 0.07)
  graphics.rectangle("fill", light:getWidth(), 0, PANEL, light:getHeight())
  write(("%s, seed %s"):format(delve.site.name, delve.site.seed), fonts.text, dim)
  write(KEYS, fonts.text, dim)
  write(room.name, fonts.title, { 1, 0.78, 0.4 })
  write(room.text, fonts.text, pale)
  for _, content in ipairs(room.contents) do
    if content.kind ~= "trap" or content.sprung then write(content.text, fonts.text, pale) end
  end
  write(delve.news, fonts.text, { 0.6, 0.78, 1 })
  graphics.setColor(1, 1, 1)
end

function love.draw()
  draw_view()
  draw_panel()
end
