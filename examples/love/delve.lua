-- The game's rules. They know nothing of LÖVE, and all their state is the site, with the hero in `data`.
local ud = require("underdelve")

local FULL_HP, HERO_AC, USUAL_DC = 60, 2, 15
local TORCH, EARSHOT, DAYS_AWAY = 7, 10, 30
local WALKABLE, BLOCKED, SECRET = 1, 8, 16
local BEHIND = { north = { 0, 1 }, south = { 0, -1 }, west = { 1, 0 }, east = { -1, 0 } }

---@class Hero
---@field level integer
---@field x integer
---@field y integer
---@field hp integer
---@field gold integer
---@field seen table<string, string> For each level's id, a 1 for each cell that the hero has seen.
---@field news string[] What happened in the last round.

---@class Delve
---@field site underdelve.Site
---@field hero Hero
---@field on_event fun(event: underdelve.Event)
local Delve = { TORCH = TORCH }
Delve.__index = Delve

---Resumes the game that a site holds, or starts one in it.
---@param site underdelve.Site
---@param on_event fun(event: underdelve.Event) Hears of every change.
---@return Delve
function Delve.new(site, on_event)
  local self = setmetatable({ site = site, hero = site.data, on_event = on_event }, Delve)
  if not self.hero then
    self.hero = { hp = FULL_HP, gold = 0, seen = {}, news = {} }
    self:come_in()
    self:remember()
  end
  return self
end

function Delve:say(text, ...) table.insert(self.hero.news, text:format(...)) end

---Plays an action that the hero does not hear of.
---@param action string
---@return underdelve.Event[]
function Delve:quietly(action, ...)
  local events = self.site[action](self.site, ...)
  for _, event in ipairs(events) do self.on_event(event) end
  return events
end

---Plays an action, and tells what it reports or why it was refused.
---@param action string
---@return underdelve.Event[]
function Delve:act(action, ...)
  local ok, events = pcall(self.quietly, self, action, ...)
  if not ok then
    self:say("No: %s.", tostring(events))
    return {}
  end
  for _, event in ipairs(events) do self:say("%s", event.text) end
  return events
end

---The clock seeds the dice, so a resumed game rolls what an unbroken one would.
---@param dice string
---@param member integer? Who rolls, if not the hero.
---@return integer
function Delve:roll(dice, member)
  return ud.roll(dice, { seed = ("%d %d %s"):format(self.site.seconds, member or 0, dice) }).total
end

---@return integer?
function Delve:room() return self.site:room_at(self.hero.level, self.hero.x, self.hero.y) end

---@return [integer, integer][]
function Delve:in_sight()
  return self.site:visible(self.hero.level, self.hero.x, self.hero.y, { radius = TORCH })
end

---Adds what the torch lights to the hero's map, and keeps the hero in the site.
function Delve:remember()
  local hero, grid = self.hero, self.site:grid(self.hero.level)
  local seen = hero.seen[tostring(hero.level)] or ("0"):rep(grid.width * grid.height)
  for _, cell in ipairs(self:in_sight()) do
    local place = cell[2] * grid.width + cell[1] + 1
    if seen:sub(place, place) == "0" then seen = seen:sub(1, place - 1) .. "1" .. seen:sub(place + 1) end
  end
  hero.seen[tostring(hero.level)] = seen
  self:quietly("configure", { data = hero })
end

---Puts the hero on a cell. In another room, its traps may wound, or drop the hero into a third.
---@param level integer
---@param at [integer, integer]
---@param from integer? The room that the hero stood in.
function Delve:arrive(level, at, from)
  local hero = self.hero
  hero.level, hero.x, hero.y = level, at[1], at[2]
  local room = self:room()
  if not room or room == from then return end
  for _, event in ipairs(self:act("enter", room, { party = 1 })) do
    hero.hp = hero.hp - (event.details and event.details.damage or 0)
    if event.kind == "fall" then
      local below = self.site:room(event.details.to_room)
      self:arrive(below.level, below.at)
    end
  end
end

function Delve:come_in()
  local entrance = self.site.entrances[1]
  self:arrive(self.site:room(entrance.room).level, entrance.at)
end

---Leaves all the hero's treasure in a room, or with none parts with it.
---@param room integer?
---@return integer gold Its worth.
function Delve:unload(room)
  local copper = 0
  for _, content in ipairs(self.site.carried or {}) do
    if not content.opens then
      copper = copper + (content.value_cp or 0)
      self:act("drop", content.id, { room = room })
    end
  end
  return math.floor(copper / 100)
end

function Delve:come_back_later()
  self:say("You rest in town for %d days, and go back.", DAYS_AWAY)
  self:quietly("restock", DAYS_AWAY)
  self.hero.hp = FULL_HP
  self:come_in()
end

---The library records what happens to a door. Whether it gives is the game's own rule.
---@param door underdelve.Door
function Delve:try_door(door)
  local step = BEHIND[door.bar_side]
  local at_bar = step and self.hero.x + step[1] == door.at[1] and self.hero.y + step[2] == door.at[2]
  local opens = { shut = true, locked = door.key and not door.key_room, barred = at_bar }
  if opens[door.state] then
    self:act("set_door", door.id, "open")
  elseif self:roll("1d20+2") >= (door.dc or USUAL_DC) then
    self:act("set_door", door.id, "broken")
  else
    self:say("The door is %s, and holds.", door.state)
  end
end

---@param member underdelve.Member
function Delve:strike(member)
  local kind = self.site.creatures[member.creature]
  if member.asleep or self:roll("1d20+7") >= 19 - kind.ac then
    self:act("hurt", member.id, self:roll("1d8+2"))
  else
    self:say("You miss the %s.", kind.name)
  end
end

---@param grid underdelve.Grid
---@param x integer
---@param y integer
---@return fun(flag: integer): boolean has
---@return integer door Its id, or 0.
local function cell_of(grid, x, y)
  local place = x >= 0 and x < grid.width and y * grid.width + x + 1
  local flags = grid.flags[place] or 0
  return function(flag) return flags % (2 * flag) >= flag end, grid.doors[place] or 0
end

---Strikes, opens or steps into whatever is beside the hero.
---@param across integer
---@param down integer
function Delve:push(across, down)
  local level, x, y = self.hero.level, self.hero.x + across, self.hero.y + down
  for _, member in ipairs(self.site:members(level)) do
    if member.at and member.at[1] == x and member.at[2] == y then return self:strike(member) end
  end
  local has, door = cell_of(self.site:grid(level), x, y)
  if has(WALKABLE) then
    self:arrive(level, { x, y }, self:room())
  elseif door ~= 0 and not has(SECRET) and not has(BLOCKED) then
    self:try_door(self.site:door(door))
  end
end

function Delve:climb()
  local hero, entrance = self.hero, self.site.entrances[1]
  local landing = self.site:stairs(hero.level, hero.x, hero.y)
  local is_at_top = hero.level == self.site:room(entrance.room).level
  if landing and not landing.blocked then
    self:arrive(landing.level, landing.at)
  elseif is_at_top and hero.x == entrance.at[1] and hero.y == entrance.at[2] then
    hero.gold = hero.gold + self:unload()
    self:come_back_later()
  else
    self:say("There is no way up or down here.")
  end
end

---Finds the secret doors within two cells.
function Delve:search()
  local grid = self.site:grid(self.hero.level)
  for y = self.hero.y - 2, self.hero.y + 2 do
    for x = self.hero.x - 2, self.hero.x + 2 do
      local has, door = cell_of(grid, x, y)
      if has(SECRET) then self:act("reveal", door) end
    end
  end
end

---@param action "loot"|"dig"
function Delve:act_here(action)
  if self:room() then self:act(action, self:room()) else self:say("There is nothing in this passage.") end
end

---@param member underdelve.Member
---@param kind underdelve.Creature
function Delve:suffer_attack(member, kind)
  local hit_dice = tonumber(kind.hd:match("^%d+"))
  if self:roll("1d20", member.id) + hit_dice < 19 - HERO_AC then
    return self:say("The %s misses.", kind.name)
  end
  local damage = self:roll("1d6", member.id)
  self.hero.hp = self.hero.hp - damage
  self:say("The %s hits you for %d.", kind.name, damage)
end

---Each monster that is awake and has a short way to the hero takes a step along it, or attacks.
function Delve:move_monsters()
  local hero, kinds, near, cells = self.hero, self.site.creatures, {}, {}
  for _, member in ipairs(self.site:members(hero.level)) do
    if member.at and math.abs(member.at[1] - hero.x) + math.abs(member.at[2] - hero.y) <= EARSHOT then
      near[#near + 1], cells[#cells + 1] = member, member.at
    end
  end
  for index, member in ipairs(near) do
    local kind = kinds[member.creature]
    local way = not member.asleep and kind.movement > 0
      and self.site:path(hero.level, member.at, { hero.x, hero.y }, { limit = EARSHOT, avoid = cells })
    if way and #way > 2 then
      self:quietly("place", member.id, hero.level, way[2][1], way[2][2])
      cells[index] = way[2]
    elseif way and #way > 0 then
      self:suffer_attack(member, kind)
    end
  end
end

---Plays a round in which the hero does one thing.
---@param deed "push"|"climb"|"search"|"act_here"
function Delve:play(deed, ...)
  self.hero.news = {}
  self[deed](self, ...)
  self:move_monsters()
  self:quietly("wait", { rounds = 1 })
  if self.hero.hp <= 0 then
    self:say("You fall, and crawl out with nothing but your keys.")
    self:unload(self:room())
    self:come_back_later()
  end
  self:remember()
end

return Delve
