std = "min"
max_line_length = 110
exclude_files = { "target", ".venv", ".wasm-env", "**/node_modules" }

-- Declarations only: no function has a body, and descriptions are not wrapped.
files["bindings-lua/types"] = { unused = false, max_line_length = false }

files["bindings-lua/tabletop"] = {
  globals = { "onChat", "onLoad", "onSave" },
  read_globals = {
    "Global", "Notes", "Player", "WebRequest", "getObjectsWithTag", "printToColor", "spawnObject",
  },
}
files["examples/love"] = { std = "luajit+love" }
files["bindings-lua/tests/love"] = { std = "luajit+love" }
