-- Walks in from a mine's entrance, and shows the first rooms as the torch reaches them.
--   lua torchlight.lua [SEED]
local ud = require("underdelve")

local ROOMS_SHOWN, TORCH_CELLS = 5, 6
local STEPS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

local site = ud.mine(arg[1])
local entrance = site.entrances[1]
local level = site.rooms[entrance.room].level

---Prints the round patch of map that a torch lights.
---@param at [integer, integer]
local function look(at)
  for down = -TORCH_CELLS, TORCH_CELLS do
    local row = {}
    for across = -TORCH_CELLS, TORCH_CELLS do
      local lit = across * across + down * down <= TORCH_CELLS * (TORCH_CELLS + 1)
      local tile = lit and site:tile(level, at[1] + across, at[2] + down) or " "
      row[#row + 1] = across == 0 and down == 0 and "@" or tile
    end
    print("  " .. table.concat(row, " "))
  end
end

print(("%s (seed %s)"):format(site.name, site.seed))

-- A breadth-first walk meets the rooms in order of distance.
local queue, reached, met, shown = { { at = entrance.at, feet = 0 } }, {}, {}, 0
for _, here in ipairs(queue) do
  local id = site:room_at(level, here.at[1], here.at[2])
  if id and not met[id] then
    met[id], shown = true, shown + 1
    local room = site.rooms[id]
    print(("\n%d feet in: %s. %s"):format(here.feet, room.label, room.name or ""))
    look(here.at)
    for _, content in ipairs(room.contents) do print("  " .. content.text) end
    if shown == ROOMS_SHOWN then break end
  end
  for _, step in ipairs(STEPS) do
    local x, y = here.at[1] + step[1], here.at[2] + step[2]
    if not reached[x .. "," .. y] and site:walkable(level, x, y) then
      reached[x .. "," .. y] = true
      queue[#queue + 1] = { at = { x, y }, feet = here.feet + 5 }
    end
  end
end
