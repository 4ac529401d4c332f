-- Plays the LÖVE example by its keys, from the root: love bindings-lua/tests/love SEED SCREENSHOT
package.path = "examples/love/?.lua;" .. package.path
local Delve, delve = require("delve"), nil
local new = Delve.new
function Delve.new(...)
  delve = new(...)
  return delve
end
dofile("examples/love/main.lua")

local STEPS = { { "up", 0, -1 }, { "down", 0, 1 }, { "left", -1, 0 }, { "right", 1, 0 } }

local function frame()
  local screen = love.graphics.newCanvas()
  love.update(1)
  screen:renderTo(function()
    love.graphics.clear(0, 0, 0)
    love.draw()
  end)
  return screen
end

---Walks to the nearest cell of a kind.
local function walk(is_goal)
  local queue, reached = { { x = delve.x, y = delve.y, keys = {} } }, {}
  for _, here in ipairs(queue) do
    if is_goal(here.x, here.y) then
      for index, key in ipairs(here.keys) do
        love.keypressed(key)
        if index % 3 == 0 then frame():release() end
      end
      return assert(delve.x == here.x and delve.y == here.y, "the party was stopped")
    end
    for _, step in ipairs(STEPS) do
      local x, y = here.x + step[2], here.y + step[3]
      if not reached[x * 1000 + y] and delve.site:walkable(delve.level, x, y) then
        local keys = { unpack(here.keys) }
        keys[#keys + 1], reached[x * 1000 + y] = step[1], true
        queue[#queue + 1] = { x = x, y = y, keys = keys }
      end
    end
  end
  error("there is no such cell within reach")
end

local function monsters_at(x, y)
  local room = delve.site.rooms[delve.site:room_at(delve.level, x, y) or 0]
  for _, content in ipairs(room and room.contents or {}) do
    if content.kind == "monster" then return x == room.at[1] and y == room.at[2] end
  end
end

function love.run()
  love.load({ arg[2] })
  for _ = 1, 100 do love.keypressed("up") end
  assert(delve.site:walkable(1, delve.x, delve.y) and not delve.site:walkable(1, delve.x, delve.y - 1))
  walk(function(x, y) return delve.site:tile(1, x, y) == ">" end)
  love.keypressed("return")
  assert(delve.level == 2 and delve.site.rooms[delve.room].entered)
  walk(monsters_at)

  local picture = frame():newImageData()
  local file = assert(io.open(arg[3], "wb"))
  file:write(picture:encode("png"):getString())
  file:close()
  local red, _, blue = picture:getPixel(380 + 20, 350)
  assert(red > 0.6 and red > blue + 0.15, "the floor by the torch is not warm and bright")
  assert(picture:getPixel(2, 2) < 0.15, "the far corner is not dark")

  love.keypressed("k")
  assert(not monsters_at(delve.x, delve.y))
  love.keypressed("r")
  assert(delve.level == 1 and delve.site.seconds >= 30 * 86400)
  frame()
  print("walked, climbed, fought and came back")
  return function() return 0 end
end
