"""Lays out the published crates of burn-onnx as the workspace that they come from.

The crate `onnx-tests` is not published, so an empty one of the same form stands in for it.

    python tests/scaffold/released_burn.py FOLDER [RELEASE]
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PUBLISHED = ("burn-onnx", "onnx-ir", "onnx-ir-derive")

# The profile and Burn's features are those of the `burn` backend, so that the two can share a target folder.
WORKSPACE = """\
[workspace]
resolver = "3"
members = ["crates/*"]

[patch.crates-io]
onnx-ir = { path = "crates/onnx-ir" }
onnx-ir-derive = { path = "crates/onnx-ir-derive" }

[profile.dev]
debug = false
debug-assertions = false
overflow-checks = false
"""
BURN_DEPENDENCIES = """\
burn = {{ version = "{0}", default-features = false, features = ["std", "simd", "linalg", "signal", "vision", "flex"] }}
burn-store = {{ version = "{0}", default-features = false, features = ["std"] }}
burn-onnx = {{ path = "../burn-onnx" }}
half = "2"
serde_json = "1"
"""
TESTS_MANIFEST = """\
[package]
name = "onnx-tests"
edition = "2024"

[dev-dependencies]
{0}
[build-dependencies]
{0}"""
BUILD_SCRIPT = """\
fn main() {
    println!("cargo:rerun-if-changed=tests");
    burn_onnx::ModelGen::new()
        .input("tests/abs/abs.onnx")
        .out_dir("model/")
        .run_from_script();
}
"""
TESTS_ROOT = """\
#![no_std]
extern crate alloc;

pub mod abs;

#[macro_export]
macro_rules! include_models {
    ($($name:ident),*) => {
        $(pub mod $name {
            include!(concat!(env!("OUT_DIR"), "/model/", stringify!($name), ".rs"));
        })*
    };
}
"""
FIRST_MODEL = '<ir_version: 8, opset_import: ["" : 16]> g (float[2] x) => (float[2] y) {y = Abs(x)}'


def published_crates(release):
    """What cargo says of each, after it has downloaded them. Without a release, they are the newest."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "lib.rs").touch()
        Path(folder, "Cargo.toml").write_text(
            '[package]\nname = "probe"\nedition = "2024"\n[lib]\npath = "lib.rs"\n'
            f'[dependencies]\nburn-onnx = "{f"={release}" if release else "*"}"\n'
        )
        host = subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()
        command = ["cargo", "metadata", "--quiet", "--format-version=1", f"--filter-platform={host}"]
        return {each["name"]: each for each in json.loads(subprocess.check_output(command, cwd=folder))["packages"]}


def lay_out_released_burn(root, release=None):
    import onnx

    packages = published_crates(release)
    for name in PUBLISHED:
        # Every published file has one old date, by which cargo would take these for the last ones that it built.
        shutil.copytree(Path(packages[name]["manifest_path"]).parent, root / "crates" / name, copy_function=shutil.copy)
    manifest = root / "crates/burn-onnx/Cargo.toml"
    # Only the tests of their exporter use `ort`, whose build downloads onnxruntime.
    manifest.write_text(re.sub(r"\[dev-dependencies\.ort\]\n(.+\n)*", "", manifest.read_text("utf-8")), "utf-8")
    tests = root / "crates/onnx-tests"
    (tests / "tests/abs").mkdir(parents=True)
    (root / "Cargo.toml").write_text(WORKSPACE)
    (tests / "Cargo.toml").write_text(TESTS_MANIFEST.format(BURN_DEPENDENCIES.format(packages["burn"]["version"])))
    (tests / "build.rs").write_text(BUILD_SCRIPT)
    (tests / "tests/test_mod.rs").write_text(TESTS_ROOT)
    (tests / "tests/abs/mod.rs").write_text("use crate::include_models;\ninclude_models!(abs);\n")
    onnx.save(onnx.parser.parse_model(FIRST_MODEL), tests / "tests/abs/abs.onnx")


if __name__ == "__main__":
    lay_out_released_burn(Path(sys.argv[1]), *sys.argv[2:])
