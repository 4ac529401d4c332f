-- Tabletop Simulator's strings, which are made of UTF-16 units. So that # and sub count as they do
-- there, each unit beyond ASCII is given a byte of its own when it is first met.
local json = require("dkjson")

local byte_of, unit_of, next_byte = {}, {}, 128

local function char(unit)
  if unit < 128 then return string.char(unit) end
  if not byte_of[unit] then
    byte_of[unit], next_byte = string.char(next_byte), next_byte + 1
    unit_of[byte_of[unit]] = unit
  end
  return byte_of[unit]
end

local function unicode(letter) return unit_of[letter] or string.byte(letter) end

---The start and end of each match. The game's patterns compare only a unit's low byte.
local function places(text, pattern)
  local low = string.gsub(text, "[\128-\255]", function(byte) return string.char(unicode(byte) % 256) end)
  return string.gmatch(low, "()" .. pattern .. "()")
end

local library = setmetatable({ char = char, unicode = unicode }, { __index = string })

function library.gmatch(text, pattern)
  local next_place = places(text, pattern)
  return function()
    local from, past = next_place()
    return from and string.sub(text, from, past - 1)
  end
end

function library.gsub(text, pattern, by)
  local parts, start = {}, 1
  for from, past in places(text, pattern) do
    local old, new = string.sub(text, from, past - 1), by
    if type(by) == "function" then new = by(old) elseif type(by) == "table" then new = by[old] end
    parts[#parts + 1], start = string.sub(text, start, from - 1) .. (new or old), past
  end
  return table.concat(parts) .. string.sub(text, start), #parts
end

local strings = { library = library, copied = 0 }

-- Each of these copies all of its text, so a script that calls one in a loop stalls the game.
for _, name in ipairs({ "find", "match" }) do
  library[name] = function(text, ...)
    strings.copied = strings.copied + #text
    return string[name](text, ...)
  end
end

---@param text string UTF-8
function strings.to_game(text)
  return (string.gsub(text, "[\194-\244][\128-\191]+", function(bytes)
    local point = string.byte(bytes) % 2 ^ (7 - #bytes)
    for index = 2, #bytes do point = point * 64 + string.byte(bytes, index) % 64 end
    if point < 0x10000 then return char(point) end
    return char(0xd7c0 + math.floor(point / 1024)) .. char(0xdc00 + point % 1024)
  end))
end

---@return string UTF-8
function strings.from_game(text)
  return (string.gsub(text, "[\128-\255]+", function(run)
    local escapes = string.gsub(run, ".", function(byte) return string.format("\\u%04x", unicode(byte)) end)
    return (json.decode('"' .. escapes .. '"'))
  end))
end

---Calls the script, with the game's methods on every string.
function strings.run(callback, ...)
  getmetatable("").__index = library
  local ok, result = pcall(callback, ...)
  getmetatable("").__index = string
  if not ok then error(result, 0) end
  return result
end

return strings
