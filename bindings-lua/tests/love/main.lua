-- Plays the LÖVE example by its keys, from the root: love bindings-lua/tests/love SEED SCREENSHOT
package.path = "examples/love/?.lua;" .. package.path
local ud, Delve, delve = require("underdelve"), require("delve"), nil
local new = Delve.new
function Delve.new(...)
  delve = new(...)
  return delve
end
dofile("examples/love/main.lua")

local KEYS = { w = "up", a = "left", s = "down", d = "right", c = "return", t = "t", e = "s" }

-- The game's saves are kept here, and not among the user's own.
local saves = {}
function love.filesystem.read(name) return saves[name] end -- luacheck: ignore 122
function love.filesystem.write(name, text) -- luacheck: ignore 122
  saves[name] = text
  return true
end

local function frame()
  local screen = love.graphics.newCanvas()
  love.update(1)
  screen:renderTo(function()
    love.graphics.clear(0, 0, 0)
    love.draw()
  end)
  return screen
end

local function press(keys)
  for key in keys:gmatch(".") do love.keypressed(KEYS[key]) end
  frame():release()
end

local function start_in_the_cellar()
  saves[love.data.encode("string", "hex", "cellar") .. ".json"] =
    ud.import_site("tests/sites/cellar.toml", { seed = 1 }):to_json()
  love.load({ "cellar" })
end

---The key lies in the first room, and three goblins wait behind the locked door.
local function play_the_cellar(between)
  start_in_the_cellar()
  local function leg(keys)
    press(keys)
    between()
  end
  leg("tsdddddd")
  assert(delve.site:door(2).state == "locked" and delve.site.carried[1].opens == 2)
  local before = delve.site:member(2).at[1]
  leg("d")
  assert(delve.hero.news[1]:find("opened with its key"))
  leg("ee")
  assert(delve.site:member(2).at[1] < before, "the goblins do not give chase")
  for _ = 1, 40 do
    local is_beside = false
    for _, member in ipairs(delve.site:members()) do
      is_beside = is_beside or member.at[1] == delve.hero.x + 1
    end
    love.keypressed(is_beside and "right" or "s")
  end
  assert(#delve.site:members() == 0)
  leg("ddddddsc")
  assert(delve.hero.level == 2)
  leg("cw" .. ("a"):rep(11) .. "sessst")
  leg("wwwwac")
  assert(delve.hero.gold == 300 and delve.site.seconds >= 30 * 86400)
  return delve.site:to_json()
end

---Walks up to the nearest monsters, and fights until one is wounded.
local function go_looking()
  local goal, least = nil, math.huge
  for _, member in ipairs(delve.site:members(1)) do
    local steps = #delve.site:path(1, { delve.hero.x, delve.hero.y }, member.at, { doors = "unlocked" })
    if steps > 0 and steps < least then goal, least = member.id, steps end
  end
  for _ = 1, 200 do
    local hero, foe = delve.hero, goal and delve.site:member(goal)
    local step = foe and delve.site:path(1, { hero.x, hero.y }, foe.at, { doors = "unlocked" })[2]
    if not step or table.concat(hero.news):find("damage, and has") then return end
    love.keypressed(step[1] > hero.x and "right" or step[1] < hero.x and "left"
      or step[2] > hero.y and "down" or "up")
  end
end

function love.run()
  local unbroken = play_the_cellar(function() end)
  assert(unbroken == play_the_cellar(function()
    love.quit()
    love.load({ "cellar" })
  end), "a resumed game differs")

  love.load({ arg[2] })
  go_looking()
  local picture = frame():newImageData()
  local file = assert(io.open(arg[3], "wb"))
  file:write(picture:encode("png"):getString())
  file:close()
  -- Any one corner of the hero's cell may be under the map's ink.
  local warm = 0
  for _, corner in ipairs({ { 16, 16 }, { -16, 16 }, { 16, -16 }, { -16, -16 } }) do
    local red, _, blue = picture:getPixel(380 + corner[1], 350 + corner[2])
    if red > blue + 0.15 then warm = warm + 1 end
  end
  assert(warm >= 2, "the floor by the torch is not warm")
  assert(picture:getPixel(2, 2) < 0.2, "the far corner is not dark")
  print("unlocked, fought, climbed, resumed and came back")
  return function() return 0 end
end
