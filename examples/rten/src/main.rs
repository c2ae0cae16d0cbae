//! A `serve:` adapter for rten: a handshake, then one line of JSON for each request.
//! A panic ends the process, which the workbench records as a crash before it starts the adapter again.

mod onnx;
mod values;

use prost::Message;
use rten::Model;
use serde_json::{Value, json};
use std::{error::Error, fs, path::Path};

/// A status of the protocol, with its message.
pub struct Failure(&'static str, String);

/// The `unsupported:` pattern in ops.yaml picks the refusals out of these.
impl<E: Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Failure("error", error.to_string())
    }
}

fn text<'a>(message: &'a Value, key: &str) -> &'a str {
    message[key].as_str().unwrap()
}

/// Loads the model once, and runs it on the request's own data and then on any further.
fn run(request: &Value) -> Result<(), Failure> {
    let path = text(request, "model");
    let runs: Vec<_> = [request].into_iter().chain(request["further"].as_array().into_iter().flatten()).collect();
    let model = Model::load_file(path)?;
    let graph = onnx::Model::decode(&*fs::read(path)?)?.graph;

    // The files hold the inputs that have no initializer, then any that override one.
    let mut declared: Vec<_> = graph.input.iter().collect();
    declared.sort_by_key(|input| graph.initializer.iter().any(|tensor| tensor.name == input.name));
    let mut answers = Vec::new();
    for inputs in runs.iter().map(|run| text(run, "inputs")) {
        let mut feed = Vec::new();
        let files = (0..).map(|index| format!("{inputs}/input_{index}.pb")).take_while(|file| Path::new(file).exists());
        for (input, file) in declared.iter().zip(files) {
            let value = values::decode(&fs::read(file)?, &input.r#type)?;
            feed.push((model.node_id(&input.name)?, value.into()));
        }
        answers.push(model.run(feed, model.output_ids(), None)?);
    }
    for (outputs, results) in runs.iter().map(|run| text(run, "outputs")).zip(&answers) {
        for (index, (value, declared)) in results.iter().zip(&graph.output).enumerate() {
            fs::write(format!("{outputs}/output_{index}.pb"), values::encode(value, &declared.r#type)?)?;
        }
    }
    Ok(())
}

fn main() {
    // SAFETY: there is no other thread yet.
    unsafe {
        std::env::set_var("RTEN_NUM_THREADS", "1"); // the workbench starts one adapter per core
        std::env::set_var("RUST_BACKTRACE", "0"); // a backtrace would push the panic's message out of the report
    }
    println!("{}", json!({"protocol": 1, "name": "rten", "version": env!("CARGO_PKG_VERSION"), "histories": true}));
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let reply = match run(&request) {
            Ok(()) => json!({"id": request["id"], "status": "ok"}),
            Err(Failure(status, message)) => json!({"id": request["id"], "status": status, "message": message}),
        };
        println!("{reply}");
    }
}
