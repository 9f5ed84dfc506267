//! Does the work of `wasm-bindgen MODULE --target web`. That command takes far longer to compile,
//! since it comes with a test runner and a web server.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let module = std::env::args_os().nth(1).ok_or("name the module")?;
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .out_name("soundoku")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false);
    Ok(bindgen.generate("wasm")?)
}
