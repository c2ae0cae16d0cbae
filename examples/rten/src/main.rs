//! A `serve:` adapter for rten: a handshake, then one line of JSON for each request.
//! A panic ends the process, which the workbench records as a crash before it starts the adapter again.

mod onnx;
mod values;

use prost::Message;
use rten::Model;
use serde_json::{Value, json};
use std::{error::Error, fs};

/// A status of the protocol, with its message.
pub struct Failure(&'static str, String);

/// The `unsupported:` pattern in ops.yaml picks the refusals out of these.
impl<E: Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Failure("error", error.to_string())
    }
}

fn run(path: &str, inputs: &str, outputs: &str) -> Result<(), Failure> {
    let model = Model::load_file(path)?;
    let graph = onnx::Model::decode(&*fs::read(path)?)?.graph;

    // The files hold the inputs that have no initializer, then any that override one.
    let mut declared: Vec<_> = graph.input.iter().collect();
    declared.sort_by_key(|input| graph.initializer.iter().any(|tensor| tensor.name == input.name));
    let mut feed = Vec::new();
    for (index, input) in declared.iter().enumerate().take(fs::read_dir(inputs)?.count()) {
        let value = values::decode(&fs::read(format!("{inputs}/input_{index}.pb"))?, &input.r#type)?;
        feed.push((model.node_id(&input.name)?, value.into()));
    }
    let results = model.run(feed, model.output_ids(), None)?;
    for (index, (value, declared)) in results.iter().zip(&graph.output).enumerate() {
        fs::write(format!("{outputs}/output_{index}.pb"), values::encode(value, &declared.r#type)?)?;
    }
    Ok(())
}

fn main() {
    // SAFETY: there is no other thread yet.
    unsafe {
        std::env::set_var("RTEN_NUM_THREADS", "1"); // the workbench starts one adapter per core
        std::env::set_var("RUST_BACKTRACE", "0"); // a backtrace would push the panic's message out of the report
    }
    println!("{}", json!({"protocol": 1, "name": "rten", "version": env!("CARGO_PKG_VERSION"), "batch": 1}));
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let field = |key: &str| request[key].as_str().unwrap();
        let reply = match run(field("model"), field("inputs"), field("outputs")) {
            Ok(()) => json!({"id": field("id"), "status": "ok"}),
            Err(Failure(status, message)) => json!({"id": field("id"), "status": status, "message": message}),
        };
        println!("{reply}");
    }
}
