//! The loop that the importer and the runner share: a handshake, then one line of JSON for each request.

use serde_json::{Value, json};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

/// Why a request has no result, other than a panic. `status` is one of the protocol's.
pub struct Stop {
    pub status: &'static str,
    pub message: String,
}

/// The machine's trouble says nothing about Burn.
impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Self {
        Stop { status: "untestable", message: format!("the workbench's caller failed: {error}") }
    }
}

static FIRST_PANIC: Mutex<Option<Value>> = Mutex::new(None);

/// Replies with the handler's `result`, or with its `panic`, which the workbench turns into a verdict.
pub fn serve(handle: &dyn Fn(&Value) -> Result<Value, Stop>) {
    panic::set_hook(Box::new(|info| {
        let payload = info.payload();
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        let (file, line) = info.location().map_or(("", 0), |place| (place.file(), place.line()));
        let message = message.unwrap_or_default();
        eprintln!("{message}"); // all that is left if the panic aborts the process
        FIRST_PANIC.lock().unwrap().get_or_insert(json!({"message": message, "file": file, "line": line}));
    }));
    println!("{}", json!({"protocol": 1}));
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| handle(&request)));
        let (id, panic) = (&request["id"], FIRST_PANIC.lock().unwrap().take());
        let reply = match outcome {
            Ok(Ok(result)) => json!({"id": id, "status": "ok", "result": result}),
            Ok(Err(Stop { status, message })) => json!({"id": id, "status": status, "message": message}),
            Err(_) => json!({"id": id, "status": "ok", "panic": panic}),
        };
        println!("\n{reply}");
    }
}
