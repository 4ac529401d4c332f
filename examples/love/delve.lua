-- A party's walk through a site. It knows nothing of LÖVE, and every rule is the library's.
local ud = require("underdelve")

---@class Delve
---@field site underdelve.Site
---@field level integer
---@field x integer
---@field y integer
---@field room integer The room that the party was last in.
---@field news string
local Delve = {}
Delve.__index = Delve

---@param seed string?
---@return Delve
function Delve.new(seed)
  local self = setmetatable({ site = ud.mine(seed) }, Delve)
  self:go_in()
  return self
end

---Plays an action, and keeps what it reports or why it was refused.
---@param action string
function Delve:act(action, ...)
  local ok, result = pcall(self.site[action], self.site, ...)
  local lines = { not ok and tostring(result) or nil }
  for _, event in ipairs(ok and result or {}) do lines[#lines + 1] = event.text end
  self.news = table.concat(lines, " ")
end

---@param level integer
---@param at [integer, integer]
function Delve:arrive(level, at)
  self.level, self.x, self.y = level, at[1], at[2]
  local room = self.site:room_at(level, self.x, self.y)
  if room and room ~= self.room then
    self.room = room
    self:act("enter", room)
  end
end

function Delve:go_in()
  local entrance = self.site.entrances[1]
  self:arrive(self.site.rooms[entrance.room].level, entrance.at)
end

---@param across integer
---@param down integer
function Delve:step(across, down)
  local x, y = self.x + across, self.y + down
  if self.site:walkable(self.level, x, y) then self:arrive(self.level, { x, y }) end
end

---Takes the way between levels that the party stands on.
function Delve:climb()
  for _, link in ipairs(self.site.links) do
    local is_down = link.from == self.room
    local here = is_down and link.from_at or link.to == self.room and link.to_at
    local is_climb = (link.kind == "descent" or link.kind == "stairs") and not link.blocked
    if is_climb and here and here[1] == self.x and here[2] == self.y then
      local room = self.site.rooms[is_down and link.to or link.from]
      return self:arrive(room.level, is_down and link.to_at or link.from_at)
    end
  end
  self.news = "There is no way up or down here."
end

function Delve:come_back_later()
  self:act("restock", 30)
  local news = self.news
  self:go_in()
  self.news = news
end

return Delve
