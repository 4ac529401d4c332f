rockspec_format = "3.0"
package = "underdelve"
version = "dev-1"
source = { url = "git+file://." }
description = {
  summary = "Old-school underworlds from a seed: mapped, stocked, keyed and alive",
  detailed = "Install it from a checkout with `luarocks make`, which needs Rust's cargo.",
  license = "(MIT OR Apache-2.0) AND OFL-1.1",
}
supported_platforms = { "unix" }
dependencies = { "lua >= 5.1, ~= 5.2, ~= 5.3, < 5.5" }
build = {
  type = "command",
  build_command = "$(LUA) bindings-lua/rock.lua",
  install = {
    lib = { underdelve = "target/rock/underdelve.so" },
    conf = { "LICENSE-APACHE", "LICENSE-MIT", "render/font/OFL.txt" },
  },
  copy_directories = { "bindings-lua/types" },
}
