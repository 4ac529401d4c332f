-- What a torch lights. Lengths are in cells.
local torch = { REACH = 7.5 }

local RAYS, STEP = 360, 0.05
-- Light goes a little way into the rock, so that the drawn wall shows.
local INTO_ROCK = 0.5

---How far light travels along a ray.
---@param is_rock fun(x: number, y: number): boolean
---@param x number
---@param y number
---@param angle number
---@return number
function torch.throw(is_rock, x, y, angle)
  local across, down, struck = math.cos(angle), math.sin(angle), nil
  for far = 0, torch.REACH, STEP do
    local blocked = is_rock(x + across * far, y + down * far)
    struck = struck or blocked and far or nil
    if struck and (not blocked or far > struck + INTO_ROCK) then return far end
  end
  return torch.REACH
end

local fan = love.graphics.newMesh(RAYS + 2, "fan", "stream")

---A fan of light that fades with distance.
---@param is_rock fun(x: number, y: number): boolean
---@param x number
---@param y number
---@return love.Mesh
function torch.shine(is_rock, x, y)
  fan:setVertex(1, x, y, 0, 0, 1, 1, 1, 1)
  for ray = 0, RAYS do
    local angle = ray / RAYS * 2 * math.pi
    local far = torch.throw(is_rock, x, y, angle)
    local left = 1 - far / torch.REACH
    fan:setVertex(ray + 2, x + math.cos(angle) * far, y + math.sin(angle) * far, 0, 0, left, left, left, 1)
  end
  return fan
end

return torch
