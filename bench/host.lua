-- Times `mine` and play from Lua, by the method of src/main.rs.
local ud = require("underdelve")

local SEEDS, PASSES = 200, 7

local best, total = {}, 0
for _ = 1, PASSES do
  for seed = 0, SEEDS - 1 do
    local start = os.clock()
    ud.mine(seed)
    -- The other hosts' times include freeing the mine.
    collectgarbage("step")
    best[seed] = math.min(best[seed] or math.huge, os.clock() - start)
  end
end
for _, seconds in pairs(best) do
  total = total + seconds
end
print("mine_lua " .. total / SEEDS * 1e6)

local site, least = ud.dungeon(1, { levels = 4, rooms = 1000 }), math.huge
for _ = 1, PASSES do
  local start = os.clock()
  for room = 1, 1000 do
    site:wait({ rounds = 1 })
    site:room(room)
  end
  least = math.min(least, os.clock() - start)
end
print("act_and_read_lua " .. least / 1000 * 1e6)
