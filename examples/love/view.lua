-- Draws a delve. All that it keeps can be made again from the site.
local Delve, panel = require("delve"), require("panel")
local graphics = love.graphics

local CELL = 48
local COLOURS = {
  hero = { 0.2, 0.45, 0.9 },
  monster = { 0.75, 0.15, 0.1 },
  wound = { 0.25, 0.05, 0.05 },
  treasure = { 0.95, 0.75, 0.1 },
  key = { 0.2, 0.8, 0.7 },
  corpse = { 0.5, 0.5, 0.5 },
  shut = { 0.55, 0.35, 0.15 },
  locked = { 0.75, 0.6, 0.2 },
  barred = { 0.3, 0.3, 0.35 },
}

local view = {}
local eye, floor, scene, letters

function view.load()
  eye, floor, scene, letters = { level = 0, x = 0, y = 0 }, nil, nil, graphics.newFont(18)
  panel.load()
end

---The floor is drawn again only when an event says that it has changed.
---@param event underdelve.Event
function view.hear(event)
  scene = nil
  if event.changed_features or event.kind == "revealed" then floor = nil end
end

---@param hero Hero
---@param seconds number
function view.follow(hero, seconds)
  local is_far = eye.level ~= hero.level or math.abs(hero.x - eye.x) + math.abs(hero.y - eye.y) > 3
  local part = is_far and 1 or math.min(1, seconds * 16)
  eye = { level = hero.level, x = eye.x + (hero.x - eye.x) * part, y = eye.y + (hero.y - eye.y) * part }
end

---@param delve Delve
local function make_floor(delve)
  local level = delve.hero.level
  local png = delve.site:render("png", { view = "vtt", level = level, cell_size = CELL, hide_doors = true })
  return { level = level, image = graphics.newImage(love.filesystem.newFileData(png, "a.png")) }
end

---The light, at one pixel a cell, with the doors that are known and the things that are lit.
---@param delve Delve
local function make_scene(delve)
  local site, hero, grid = delve.site, delve.hero, delve.site:grid(delve.hero.level)
  local light, seen = love.image.newImageData(grid.width, grid.height), hero.seen[tostring(hero.level)]
  local made, lit, rooms = { doors = {}, things = {}, monsters = {} }, {}, {}
  local function place_of(cell) return cell[2] * grid.width + cell[1] + 1 end
  light:mapPixel(function(x, y)
    local place = place_of({ x, y })
    if seen:sub(place, place) == "0" then return 0, 0, 0, 1 end
    local door = grid.doors[place] ~= 0 and site:door(grid.doors[place])
    if door and (door.found or not door.secret) then table.insert(made.doors, door) end
    return 0.16, 0.19, 0.28, 1
  end)
  for _, cell in ipairs(delve:in_sight()) do
    local glow = 1 - ((cell[1] - hero.x) ^ 2 + (cell[2] - hero.y) ^ 2) / (Delve.TORCH + 1) ^ 2
    light:setPixel(cell[1], cell[2], 0.16 + 0.84 * glow, 0.19 + 0.66 * glow, 0.28 + 0.3 * glow, 1)
    lit[place_of(cell)], rooms[grid.rooms[place_of(cell)]] = true, true
  end
  rooms[0] = nil
  for room in pairs(rooms) do
    for _, content in ipairs(site:room(room).contents) do
      local colour = content.opens and COLOURS.key or content.kind ~= "monster" and COLOURS[content.kind]
      for _, cell in ipairs(colour and content.cells or {}) do
        if lit[place_of(cell)] then table.insert(made.things, { colour = colour, at = cell }) end
      end
    end
  end
  for _, member in ipairs(site:members(hero.level)) do
    if member.at and lit[place_of(member.at)] then table.insert(made.monsters, member) end
  end
  made.light = graphics.newImage(light)
  return made
end

local function token(colour, x, y, radius)
  graphics.setColor(colour)
  graphics.circle("fill", x + 0.5, y + 0.5, radius, 24)
  graphics.setColor(0.1, 0.1, 0.1)
  graphics.circle("line", x + 0.5, y + 0.5, radius, 24)
end

---@param door underdelve.Door
local function draw_door(door)
  if not COLOURS[door.state] then return end
  local width, height = 0.9, 0.34
  if door.side == "east" or door.side == "west" then width, height = height, width end
  graphics.setColor(COLOURS[door.state])
  graphics.rectangle("fill", door.at[1] + (1 - width) / 2, door.at[2] + (1 - height) / 2, width, height)
end

---@param member underdelve.Member
local function draw_monster(member)
  local x, y, lost = member.at[1], member.at[2], 1 - member.hp / member.max_hp
  token(COLOURS.monster, x, y, 0.34)
  graphics.setColor(COLOURS.wound)
  graphics.arc("fill", x + 0.5, y + 0.5, 0.34, -math.pi / 2, (2 * lost - 0.5) * math.pi, 24)
  graphics.setColor(1, 1, 1)
  local letter = member.asleep and "z" or member.creature:sub(1, 1):upper()
  graphics.printf(letter, letters, x, y + 0.28, CELL, "center", 0, 1 / CELL)
end

---@param delve Delve
function view.draw(delve)
  floor = floor and floor.level == delve.hero.level and floor or make_floor(delve)
  scene = scene or make_scene(delve)

  -- From here, lengths are in cells and the hero is in the middle.
  graphics.push("all")
  graphics.translate((graphics.getWidth() - panel.WIDTH) / 2, graphics.getHeight() / 2)
  graphics.scale(CELL)
  graphics.translate(-eye.x - 0.5, -eye.y - 0.5)
  graphics.setLineWidth(0.06)
  graphics.setLineStyle("rough")
  graphics.draw(floor.image, 0, 0, 0, 1 / CELL)
  for _, door in ipairs(scene.doors) do draw_door(door) end
  for _, thing in ipairs(scene.things) do token(thing.colour, thing.at[1], thing.at[2], 0.2) end
  for _, member in ipairs(scene.monsters) do draw_monster(member) end
  token(COLOURS.hero, eye.x, eye.y, 0.34)
  local flicker = 0.9 + 0.1 * love.math.noise(love.timer.getTime() * 5)
  graphics.setColor(flicker, flicker, flicker)
  graphics.setBlendMode("multiply", "premultiplied")
  graphics.draw(scene.light)
  graphics.pop()
  panel.draw(delve)
end

return view
