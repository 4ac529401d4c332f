-- The words beside the map.
local graphics = love.graphics

local panel = { WIDTH = 340 }
local MARGIN = 22
local KEYS = "Arrows: move, open or strike    Enter: climb\nT: take    S: search    D: dig    Esc: save"
local DIM, PALE, GOLD, BLUE = { 0.6, 0.56, 0.5 }, { 0.9, 0.86, 0.78 }, { 1, 0.78, 0.4 }, { 0.6, 0.78, 1 }
local large, small

function panel.load() large, small = graphics.newFont(22), graphics.newFont(13) end

---@param delve Delve
function panel.draw(delve)
  local site, hero = delve.site, delve.hero
  local left, top, width = graphics.getWidth() - panel.WIDTH, MARGIN, panel.WIDTH - 2 * MARGIN
  local function write(text, font, colour)
    if not text or text == "" then return end
    graphics.setColor(colour)
    graphics.printf(text, font, left + MARGIN, top, width)
    top = top + #select(2, font:getWrap(text, width)) * font:getHeight() + 12
  end
  graphics.push("all")
  graphics.setColor(0.09, 0.08, 0.07)
  graphics.rectangle("fill", left, 0, panel.WIDTH, graphics.getHeight())
  local day, carried = math.floor(site.seconds / 86400) + 1, #(site.carried or {})
  write(("%s\nLevel %d, day %d"):format(site.name, hero.level, day), small, DIM)
  write(KEYS, small, DIM)
  write(("%d hp, %d carried, %d gp won"):format(hero.hp, carried, hero.gold), small, GOLD)
  local room = delve:room() and site:room(delve:room()) or { name = "A passage" }
  write(room.name, large, GOLD)
  write(room.text, small, PALE)
  write(table.concat(hero.news, "\n"), small, BLUE)
  graphics.pop()
end

return panel
