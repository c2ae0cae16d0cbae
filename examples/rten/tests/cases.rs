//! Runs written cases without Python, and holds the failures against `expected-failures.txt` in their folder.
//!
//!     workbench make-graph --all --compact --out cases    # once; commit the folder
//!     REWRITE=1 cargo test --release                      # writes the list
//!     cargo test --release                                # CASES names another folder
//!
//! Each case has a process of its own, so that a crash or a hang costs only that case.

#[allow(dead_code)]
#[path = "../src/onnx.rs"]
mod onnx;

use half::f16;
use onnx::{DOUBLE, FLOAT, FLOAT16, Model, Sequence, Tensor};
use prost::Message;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::{env, error::Error, fs, sync::mpsc, thread, time::Duration};

const TIMEOUT: Duration = Duration::from_secs(60);

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

#[test]
fn only_the_expected_cases_fail() -> Outcome {
    let root = PathBuf::from(env::var_os("CASES").unwrap_or("cases".into()));
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join(process::id().to_string());
    let mut outcomes = BTreeMap::new();
    for case in folders(&root).flat_map(|subject| folders(&subject)) {
        outcomes.insert(case.strip_prefix(&root)?.to_string_lossy().replace('\\', "/"), check(&case, &scratch));
        fs::remove_dir_all(&scratch).ok();
    }
    assert!(!outcomes.is_empty(), "{root:?} holds no case. `workbench make-graph --all --compact` writes them.");

    let list = root.join("expected-failures.txt");
    if env::var_os("REWRITE").is_some() {
        let failing = outcomes.iter().filter(|(_, outcome)| outcome.is_err());
        fs::write(&list, failing.map(|(name, _)| format!("{name}\n")).collect::<String>())?;
    }
    let expected = fs::read_to_string(&list).unwrap_or_default();
    let news = outcomes.iter().filter_map(|(name, outcome)| match (outcome, expected.lines().any(|x| x == name)) {
        (Err(why), false) => Some(format!("{name} fails: {why}\n")),
        (Ok(()), true) => Some(format!("{name} passes now\n")),
        _ => None,
    });
    let news: String = news.collect();
    assert!(news.is_empty(), "{news}If that is as it should be, REWRITE=1 updates {list:?}.");
    Ok(())
}

fn folders(parent: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(parent).into_iter().flatten().flatten().map(|entry| entry.path()).filter(|path| path.is_dir())
}

fn check(case: &Path, scratch: &Path) -> Outcome {
    let names = (0..).map(|number| format!("test_data_set_{number}")).take_while(|name| case.join(name).exists());
    let data_sets: Vec<_> = names.map(|name| (case.join(&name), scratch.join(&name))).collect();
    run(&case.join("model.onnx"), &data_sets)?;

    let notes: Value = serde_json::from_slice(&fs::read(case.join("data.json"))?)?;
    for (index, output) in Model::decode(&*fs::read(case.join("model.onnx"))?)?.graph.output.iter().enumerate() {
        let read = |folder: &Path| -> Outcome<Vec<Tensor>> {
            let bytes = &*fs::read(folder.join(format!("output_{index}.pb")))?;
            Ok(if output.r#type.sequence.is_some() {
                Sequence::decode(bytes)?.tensors
            } else {
                vec![Tensor::decode(bytes)?]
            })
        };
        for (given, answers) in &data_sets {
            let (actual, expected) = (read(answers)?, read(given)?);
            if actual.len() != expected.len() || !actual.iter().zip(&expected).all(|(x, y)| agrees(x, y, &notes)) {
                return Err(format!("{} differs from that in {given:?}", output.name).into());
            }
        }
    }
    Ok(())
}

/// Has the adapter load the model once, and write the outputs for each data set into the folder that is paired with it.
fn run(model: &Path, data_sets: &[(PathBuf, PathBuf)]) -> Outcome {
    data_sets.iter().try_for_each(|(_, answers)| fs::create_dir_all(answers))?;
    let runs: Vec<_> = data_sets.iter().map(|(given, answers)| json!({"inputs": given, "outputs": answers})).collect();
    let (first, further) = runs.split_first().ok_or("it has no data set")?;
    let request = json!({"model": model, "inputs": first["inputs"], "outputs": first["outputs"], "further": further});

    let mut adapter = Command::new(env!("CARGO_BIN_EXE_rten-adapter"));
    let mut child = adapter.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    writeln!(child.stdin.take().unwrap(), "{request}")?;
    let (lines, (sender, receiver)) = (BufReader::new(child.stdout.take().unwrap()).lines(), mpsc::channel());
    thread::spawn(move || sender.send(lines.skip(1).next())); // the first line is the handshake
    let line = receiver.recv_timeout(TIMEOUT);
    child.kill().and(child.wait())?;
    let reply: Value = serde_json::from_str(&line.or(Err("it hangs"))?.ok_or("it crashes")??)?;
    if reply["status"] == "ok" { Ok(()) } else { Err(reply["message"].to_string().into()) }
}

fn agrees(actual: &Tensor, expected: &Tensor, notes: &Value) -> bool {
    let [rtol, atol] = ["rtol", "atol"].map(|key| notes[key].as_f64().unwrap());
    let is_near = |(x, y): (f64, f64)| {
        x == y || (x.is_nan() && y.is_nan()) || (y.is_finite() && (x - y).abs() <= atol + rtol * y.abs())
    };
    let has_same_values = match floats(actual).zip(floats(expected)) {
        Some((xs, ys)) => xs.into_iter().zip(ys).all(is_near),
        None => actual.raw_data == expected.raw_data,
    };
    let has_same_form = actual.data_type == expected.data_type && actual.dims == expected.dims;
    has_same_form && (has_same_values || notes["compare"] == "shape")
}

fn floats(tensor: &Tensor) -> Option<Vec<f64>> {
    let data = &tensor.raw_data;
    match tensor.data_type {
        FLOAT16 => Some(data.as_chunks().0.iter().map(|&x| f16::from_le_bytes(x).into()).collect()),
        FLOAT => Some(data.as_chunks().0.iter().map(|&x| f32::from_le_bytes(x).into()).collect()),
        DOUBLE => Some(data.as_chunks().0.iter().map(|&x| f64::from_le_bytes(x)).collect()),
        _ => None,
    }
}
