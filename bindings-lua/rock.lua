-- Builds the module for the interpreter that runs this, and leaves it where the rockspec looks.
-- CARGO_FLAGS replaces the choice of profile and packages.
local FEATURES = { ["Lua 5.1"] = "lua51", ["Lua 5.4"] = "lua54" }

local feature = rawget(_G, "jit") and "luajit" or FEATURES[_VERSION]
assert(feature, "Underdelve builds for Lua 5.1, Lua 5.4 and LuaJIT, and this is " .. _VERSION)
local cargo = assert(io.popen(table.concat({
  "cargo build --locked --message-format=json-render-diagnostics",
  os.getenv("CARGO_FLAGS") or "--release -p underdelve-lua",
  "--no-default-features --features underdelve-lua/" .. feature,
}, " ")))
local built
for message in cargo:lines() do
  built = message:match('"filenames":%["([^"]*libunderdelve_lua%.%a+)"') or built
end
cargo:close()
assert(built, "cargo built no module; if it is missing, install Rust from https://rustup.rs")

os.execute("mkdir -p target/rock")
local source, copy = assert(io.open(built, "rb")), assert(io.open("target/rock/underdelve.so", "wb"))
assert(copy:write(source:read("*a")))
assert(copy:close())
