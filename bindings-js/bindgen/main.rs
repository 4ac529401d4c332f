//! Runs wasm-bindgen: `underdelve-bindgen COMPILED_WASM FOLDER`. It builds much sooner than
//! wasm-bindgen's own command, which brings a test runner and a web server with it.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, compiled, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give the compiled wasm and a folder for the output".into());
    };
    Bindgen::new()
        .input_path(compiled)
        .out_name("wasm")
        .web(true)?
        .typescript(true)
        // The entry points load the module, each in its own way.
        .omit_default_module_path(true)
        // The engine starts a fresh instance after a panic.
        .reset_state_function(true)
        .generate(folder)?;
    Ok(())
}
