"""The burn backend up to its first build, with a stand-in for cargo. test_burn_released.py has the rest."""

import os
import sys
import tomllib
from pathlib import Path

import pytest

from workbench import activity
from workbench.backends import open_backend
from workbench.backends.base import Failure
from workbench.backends.burn.generated import read_generated
from workbench.errors import WorkbenchError
from workbench.measure.doctor import examine
from workbench.project.project import load_project, parse_project
from workbench.results.verdicts import Verdict
from workbench.scaffold.plan import plan_init

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for cargo is a shell script")


@pytest.fixture
def cargo(tmp_path, monkeypatch):
    program = tmp_path / "bin" / "cargo"
    program.parent.mkdir()
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "{Path(__file__).with_name("fake_cargo.py")}" "$@"\n')
    program.chmod(0o755)
    for name, value in {"PATH": program.parent, "HOME": tmp_path, "WORKBENCH_CACHE": tmp_path / "cache"}.items():
        monkeypatch.setenv(name, os.fspath(value))
    monkeypatch.setenv("CARGO_IS", "1.95.0")
    return program


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "crates/burn-onnx").mkdir(parents=True)
    (tmp_path / "crates/burn-onnx/Cargo.toml").touch()
    (tmp_path / "Cargo.toml").write_text('[patch.crates-io]\nhalf = {path = "vendor/half"}\n')


def complaint(folder, settings="{}"):
    def start():
        project = parse_project(folder, f"backends: {{burn: {settings}}}")
        open_backend(project.backend("burn"), project)

    with pytest.raises(WorkbenchError) as raised:
        start()
    return str(raised.value)


def test_without_cargo_it_says_where_to_get_it(cargo, tmp_path):
    cargo.unlink()
    assert "rustup.rs" in complaint(tmp_path)


@pytest.mark.parametrize(
    ("variables", "settings", "said"),
    [
        ({"CARGO_IS": "1.70.0"}, "{}", "needs Rust 1.85, but cargo is 1.70.0"),
        ({"CARGO_IS": "1.90.0"}, "{}", "burn-onnx 0.21.0 needs Rust 1.92, but cargo is 1.90.0"),
        ({}, "{release: 0.23.0}", "burn-onnx 0.23.0 needs Rust 1.99"),
        ({"CARGO_FAILS": "network"}, "{}", "the first build needs the network"),
        ({"CARGO_FAILS": "index"}, "{}", "a typo"),  # it got as far as the build
        ({}, "{path: elsewhere}", "must be a checkout of burn-onnx"),
        ({}, "{path: ., release: 0.21.0}", "Keep one"),
        ({}, "{release: newest}", "expected a version"),
        ({}, "{build_timeout: 0}", "a timeout is a number of seconds"),
        ({}, "{use: tract, path: .}", "only the burn or onnx-jl backend takes `path`"),
    ],
)
def test_what_stops_it_is_named(cargo, tmp_path, monkeypatch, variables, settings, said):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert said in complaint(tmp_path, settings)


@pytest.mark.parametrize(
    ("rust", "release"), [("1.99.0-nightly", "0.23.0"), ("1.95.0", "0.22.0"), ("1.94.1", "0.21.0")]
)
def test_it_takes_the_newest_release_that_the_toolchain_can_build(cargo, tmp_path, monkeypatch, rust, release):
    monkeypatch.setenv("CARGO_IS", rust)
    assert f"burn-onnx {release} (burn {release}, flex)" in complaint(tmp_path)
    (runner,) = tmp_path.glob("cache/burn/*/runner/Cargo.toml")
    assert ("generic" in tomllib.loads(runner.read_text())["features"]["default"]) == (release == "0.21.0")


def test_a_checkout_is_built_with_its_own_burn_and_patches_and_shows_its_compile_error(
    cargo, checkout, tmp_path, monkeypatch
):
    monkeypatch.setenv("CARGO_IS", "1.99.0")
    assert complaint(tmp_path, "{path: .}").endswith("checkout (burn 0.23.0, flex):\nerror: a typo\n --> abs.rs:3")
    (manifest,) = (tomllib.loads(path.read_text()) for path in tmp_path.glob("cache/burn/*/Cargo.toml"))
    burn = manifest["workspace"]["dependencies"]["burn"]
    assert (burn["git"], burn["rev"], burn["features"]) == ("https://example.org/burn", "abc", ["std", "flex"])
    assert manifest["patch"] == {"crates-io": {"half": {"path": str(tmp_path / "vendor/half")}}}


def test_a_slow_build_is_announced_and_has_its_own_timeout(cargo, tmp_path, monkeypatch):
    project = parse_project(tmp_path, "backends: {burn: {build_timeout: 2}}")
    complaint(tmp_path)  # chooses the crates, so that only the build is up against the time
    monkeypatch.setenv("CARGO_FAILS", "slowly")
    heard = []
    with activity.listening(lambda *news: heard.append(news)):
        (finding,) = examine(project, project.backend("burn"))
    assert "did not finish within 2 s" in finding.message
    assert ("burn", "building burn-onnx") in heard


def test_init_in_a_checkout_measures_that_checkout(checkout, tmp_path):
    (backend,) = plan_init(load_project(tmp_path)).project.backends
    assert (backend.kind, backend.path) == ("burn", ".")


def model_source(generics, fields, signature):
    return f"pub struct Model{generics} {{\n{fields}\n}}\nimpl Model {{\n    pub fn forward{signature} {{\n}}\n}}\n"


@pytest.mark.parametrize(
    ("signature", "inputs", "outputs"),
    [
        ("(&self) -> f32", 0, 1),
        ("(&self, a: Tensor<B, 2, Int>, b: [i64; 3]) -> Tensor<B, 2, Bool>", 2, 1),
        ("(\n&self,\na: half::f16,\n) -> (\nTensor<2, Int>,\n[i64; 2],\nbool,\n)", 1, 3),
    ],
)
def test_the_caller_follows_the_signature_of_the_last_forward(signature, inputs, outputs):
    submodule = "pub fn forward(&self, a: f32, b: f32, c: f32, d: f32) -> f32 {\n}\n"
    model = read_generated(submodule + model_source("", "device: Device,", signature))
    assert (model.inputs, model.outputs) == (inputs, outputs)


def test_weights_are_loaded_unless_the_model_has_no_field_for_any():
    bare = "phantom: core::marker::PhantomData<B>,\n#[module(skip)]\ndevice: Device,"
    assert not read_generated(model_source("<B: Backend>", bare, "(&self) -> f32")).has_weights
    assert read_generated(model_source("", f"conv1: Conv2d,\n{bare}", "(&self) -> f32")).has_weights


def test_the_same_code_from_two_files_is_one_model():
    source = model_source("", "device: Device,", "(&self) -> f32")
    assert read_generated(f"// From a.onnx\n{source}") == read_generated(f"// From b.onnx\n{source}")


def test_code_of_an_unknown_form_is_not_held_against_burn():
    with pytest.raises(Failure) as raised:
        read_generated("pub struct Network;")
    assert raised.value.verdict is Verdict.UNTESTABLE
