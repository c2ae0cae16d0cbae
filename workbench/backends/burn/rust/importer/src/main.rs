//! Turns each requested model into Rust source and a weights file, as a user's build script does.

#[path = "../../serve.rs"]
mod serve;

use burn_onnx::ModelGen;
use serde_json::Value;

fn main() {
    // Otherwise ModelGen installs a logger that prints every step.
    let _ = tracing_core::dispatcher::set_global_default(tracing_core::Dispatch::none());
    serve::serve(&|request| {
        // The source names its weights file. With a relative path, equal models give equal sources.
        std::env::set_current_dir(request["folder"].as_str().unwrap())?;
        ModelGen::new().input(request["model"].as_str().unwrap()).out_dir(".").run_from_cli();
        Ok(Value::Null)
    });
}
