-- A small dungeon crawl by torchlight. With underdelve.so in the current folder: love examples/love [SEED]
local ud, Delve, view = require("underdelve"), require("delve"), require("view")

local DEEDS = {
  up = { "push", 0, -1 },
  down = { "push", 0, 1 },
  left = { "push", -1, 0 },
  right = { "push", 1, 0 },
  ["return"] = { "climb" },
  s = { "search" },
  t = { "act_here", "loot" },
  d = { "act_here", "dig" },
}

---@type Delve
local delve
---@type string
local save_name

---Each seed has its own save, which is resumed if it is there.
---@param arguments string[]
function love.load(arguments)
  local seed = arguments[1] or "1"
  save_name = love.data.encode("string", "hex", seed) .. ".json"
  local save = love.filesystem.read(save_name)
  view.load()
  delve = Delve.new(save and ud.loads(save) or ud.dungeon(seed), view.hear)
  love.keyboard.setKeyRepeat(true)
end

function love.quit() assert(love.filesystem.write(save_name, delve.site:to_json())) end

---@param key string
function love.keypressed(key)
  if DEEDS[key] then delve:play(unpack(DEEDS[key])) end
  if key == "escape" then love.event.quit() end
end

---@param seconds number
function love.update(seconds) view.follow(delve.hero, seconds) end

function love.draw() view.draw(delve) end
