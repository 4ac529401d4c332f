-- Times `mine` from Lua, by the method of src/main.rs.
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
