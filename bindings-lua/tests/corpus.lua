-- Runs the cases that every host shares: corpus.lua FILE...
local json = require("dkjson")
local ud = require("underdelve")

-- Lua 5.1 has no bit operators, so the checksum is kept as four bytes and combined by a table.
local xor = {}
for left = 0, 255 do
  xor[left] = {}
  for right = 0, 255 do
    local upper = left + right > 0 and xor[math.floor(left / 2)][math.floor(right / 2)] or 0
    xor[left][right] = upper * 2 + (left + right) % 2
  end
end

local remainders = {}
for byte = 0, 255 do
  local word = { byte, 0, 0, 0 }
  for _ = 1, 8 do
    local odd = word[1] % 2 == 1
    for place, mask in ipairs({ 0x20, 0x83, 0xb8, 0xed }) do
      local shifted = math.floor(word[place] / 2) + (word[place + 1] or 0) % 2 * 128
      word[place] = odd and xor[shifted][mask] or shifted
    end
  end
  remainders[byte] = word
end

local function crc32(text)
  local a, b, c, d = 255, 255, 255, 255
  for index = 1, #text do
    local word = remainders[xor[a][text:byte(index)]]
    a, b, c, d = xor[b][word[1]], xor[c][word[2]], xor[d][word[3]], word[4]
  end
  return ("%02x%02x%02x%02x"):format(255 - d, 255 - c, 255 - b, 255 - a)
end

local function same(left, right)
  if type(left) ~= "table" or type(right) ~= "table" then return left == right end
  for key, value in pairs(left) do
    if not same(value, right[key]) then return false end
  end
  for key in pairs(right) do
    if left[key] == nil then return false end
  end
  return true
end

local function take(step, document)
  local name = step.op
  step.op = nil
  if name == "loads" then return ud.loads(step.text) end
  if document then return document[name](document, step) end
  return ud[name](step)
end

local function outcome(case)
  local document, result, rendered
  for _, step in ipairs(case.steps) do
    rendered = step.op == "render"
    local ok, value = pcall(take, step, document)
    if not ok then return { error = value } end
    result = value
    if type(value) == "table" and value.to_json then document = value end
  end
  if not case.expect.crc32 then return { value = result } end
  return { crc32 = crc32(rendered and result or document:to_json()) }
end

local passed, failed = 0, 0
for _, path in ipairs(arg) do
  local file = assert(io.open(path, "rb"))
  for _, case in ipairs((assert(json.decode(file:read("*a"))))) do
    local got = outcome(case)
    if same(got, case.expect) then
      passed = passed + 1
    else
      failed = failed + 1
      print(("%s: expected %s, got %s"):format(case.name, json.encode(case.expect), json.encode(got)))
    end
  end
  file:close()
end
print(("%d cases passed, %d failed"):format(passed, failed))
os.exit(passed > 0 and failed == 0 and 0 or 1)
