-- Builds the module from the native functions and the names of the core's operations.
local native, about, List, null = ...

-- A document's own keys, which no field's name can clash with.
local HANDLE, FIELDS, SOME_FIELDS = {}, {}, {}

local Error = {
  __tostring = function(self) return self.message end,
  __concat = function(left, right) return tostring(left) .. tostring(right) end,
}

---@param message string
local function refuse(message)
  error(setmetatable({ kind = "option", message = message }, Error))
end

---@type table<string, table>
local metatables = {}

---Takes what a native function returned, and gives it to the caller or raises it.
---@param sort string "value", "error" or a kind of document
---@param value any
---@return any
local function receive(sort, value)
  if sort == "value" then return value end
  if sort == "error" then error(setmetatable(value, Error)) end
  return setmetatable({ [HANDLE] = value }, metatables[sort])
end

---@param document any
---@return userdata
local function handle(document)
  return type(document) == "table" and rawget(document, HANDLE)
    or refuse("call a document's methods with a colon, as in site:to_json()")
end

---The fields are converted at first use, and kept until the next action.
---@param document table
---@return table
local function fields(document)
  local known = rawget(document, FIELDS) or receive(native.to_table(handle(document)))
  rawset(document, FIELDS, known)
  return known
end

---A field that a game reads often is converted alone.
---@param document table
---@param key any
---@return any
local function field(document, key)
  local some = rawget(document, SOME_FIELDS) or {}
  rawset(document, SOME_FIELDS, some)
  if some[key] == nil and type(key) == "string" and not rawget(document, FIELDS) then
    some[key] = receive(native.field(handle(document), key))
    if some[key] == nil then return nil end
  end
  return some[key] or fields(document)[key]
end

for kind, operations in pairs(about.kinds) do
  local methods = {}
  for _, name in ipairs({ "save", "to_json", "to_table", "write" }) do
    methods[name] = function(self, ...) return receive(native[name](handle(self), ...)) end
  end
  for _, name in ipairs(operations.readings) do
    methods[name] = function(self, ...) return receive(native.call(handle(self), name, ...)) end
  end
  for _, name in ipairs(operations.actions) do
    methods[name] = function(self, ...)
      local events = receive(native.call(handle(self), name, ...))
      rawset(self, FIELDS, nil)
      rawset(self, SOME_FIELDS, nil)
      return events
    end
  end
  metatables[kind] = {
    __index = function(self, key) return methods[key] or field(self, key) end,
    __newindex = function(_, key)
      refuse(("%s cannot be set; a %s changes only through its actions"):format(tostring(key), kind))
    end,
    __pairs = function(self) return next, fields(self), nil end,
    __tostring = function(self)
      local known = fields(self)
      return ("%s %s(seed %s)"):format(kind, known.name and known.name .. " " or "", tostring(known.seed))
    end,
  }
end

local ud = { version = about.version, null = null }
function ud.list(items)
  if items ~= nil and type(items) ~= "table" then refuse("list takes a table") end
  return setmetatable(items or {}, List)
end
for _, name in ipairs({ "load", "loads" }) do
  ud[name] = function(given) return receive(native[name](given)) end
end
ud.Tables = {
  load = function(...) return receive(native.tables({ ... })) end,
  loads = function(text, name) return receive(native.tables({ name = name or "the text", text = text })) end,
}
for _, name in ipairs(about.requests) do
  ud[name] = function(...) return receive(native.run(name, ...)) end
end
return ud
