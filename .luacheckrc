std = "min"
max_line_length = 110
exclude_files = { "target", ".venv", ".wasm-env", "**/node_modules" }

-- Declarations only: no function has a body, and descriptions are not wrapped.
files["bindings-lua/types"] = { unused = false, max_line_length = false }
