"""The burn and onnx-jl packs, on skeletons that have those codebases' registration points and little else."""

import json
import re
import shutil
import subprocess
import sys

import numpy as np
import onnx
import pytest

from workbench.authoring.author import author
from workbench.errors import WorkbenchError
from workbench.project.project import load_project

IR, CODEGEN, TESTS = "crates/onnx-ir/src", "crates/burn-onnx/src/import/burn", "crates/onnx-tests"
TABLE = "SUPPORTED-ONNX-OPS.md"
BURN = {
    f"{IR}/ir/node.rs": """\
define_node_enum! {
    Abs => abs::AbsNode,
    Conv2d => conv2d::Conv2dNode,
    Conv => unsupported::ConvNode,
    Dft => unsupported::DftNode,
    Lrn => unsupported::LrnNode,
    Trilu => unsupported::TriluNode,
}
""",
    f"{IR}/proto_conversion.rs": 'fn is_standard(domain: &str) -> bool {\n    matches!(domain, "" | "ai.onnx.ml")\n}\n',
    f"{IR}/node/mod.rs": "pub mod abs;\npub mod unsupported;\n",
    f"{IR}/node/unsupported.rs": """\
define_placeholder_node! {
    ConvNode,
    DftNode,
    SequenceMapNode,
    LrnNode,
    TriluNode,
}

fn build(raw: RawNode) -> Node {
    match raw.node_type {
        NodeType::Trilu => Node::Trilu(TriluNode {
            name: raw.name,
        }),
        _ => unreachable!(),
    }
}
""",
    f"{IR}/registry.rs": """\
impl Registry {
    fn standard() -> Self {
        let mut registry = Self::new();
        registry.register(NodeType::LayerNormalization, Box::new(LayerNormProcessor));

        registry.register(NodeType::Abs, Box::new(AbsProcessor));
        registry.register(
            NodeType::Trilu,
            Box::new(crate::node::unsupported::UnsupportedProcessor),
        );

        registry
    }
}
""",
    f"{CODEGEN}/node/mod.rs": "pub(crate) mod abs;\n",
    f"{IR}/phases/type_inference.rs": """\
mod tests {
    fn test_unsupported_ops() {
        refuses(NodeType::Dft, "dft1");
    }
}
""",
    f"{CODEGEN}/node_codegen.rs": """\
impl_node_codegen_dispatch! {
    // Normalization
    LayerNormalization,
    GroupNormalization,

    // Others
    Abs,
    Conv2d,
}
""",
    f"{TESTS}/tests/test_mod.rs": "pub mod abs;\n",
    f"{TESTS}/build.rs": """\
fn add_all_inputs(model_gen: &mut ModelGen) {
    model_gen
        .input("tests/abs/abs.onnx")
        .input("tests/where_op/astray.onnx")
        .input("tests/conv/conv1d.onnx")
        .input("tests/conv/conv2d.onnx")
        .input("tests/xor/xor.onnx")
        // Later additions
        .input("tests/if_op/if.onnx")
        .input("tests/loop/loop.onnx");
}
""",
    TABLE: """\
| ONNX OP                          | Import Support | Burn Support |
|----------------------------------|:--------------:|:------------:|
| [Abs][1]                         | ✅             | ✅           |
| [LpPool][2]                      | ❌             | ❌           |
| [LRN][3]                         | ❌             | ❌           |

[1]: https://example.org/Abs
[2]: https://example.org/LpPool
[3]: https://example.org/LRN
""",
}
ONNX_JL = {
    "src/ONNX.jl": "module ONNX end\n",
    "src/ops.jl": "absolute(x) = abs.(x)\n",
    "src/load.jl": """\
struct ONNXCtx
    exec::Bool
end
ONNXCtx(backends; exec) = nothing
const AttrDict = Dict

load_node!(tape, ::OpConfig{:ONNX, :Abs}, args, attrs) = nothing
load_node!(tape, ::OpConfig{:ONNX, :MatMul}, args, attrs) = nothing

function load_node!(tape::Tape, nd::NodeProto, backend)
    args = [tape.c.name2var[name] for name in nd.input]
    out = load_node!(tape, conf, args, attrs)
end

function load(io)
    tape = Tape(ONNXCtx())
    tape.result = Umlaut.bound(tape, V(length(tape)))
end
""",
    "src/save.jl": """\
onnx_name(v::Variable) = "x$(v.id)"

function save_node!(g, ::OpConfig{:ONNX, typeof(tuple)}, op)
end

function save(io, tape)
    for op in tape
        if op isa Umlaut.Input
        elseif op isa Umlaut.Constant
        end
    end
    m = modelproto(g)
end
""",
    "test/runtests.jl": 'include("saveload.jl")',
}
JULIA_CHECK = """
broken(e) = e isa Expr ? e.head in (:error, :incomplete) || any(broken, e.args) : e === :BROKE_OUT
exit(any(file -> broken(Meta.parseall(read(file, String))), ARGS))
"""


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


@pytest.mark.parametrize(("files", "inside", "pack"), [(BURN, IR, "burn"), (ONNX_JL, "src", "onnx-jl")])
def test_init_recognises_a_checkout_from_inside_it(workbench, lay_out, tmp_path, files, inside, pack):
    lay_out(files)
    assert json.loads(workbench("init", "--json", cwd=tmp_path / inside).stdout)["pack"] == pack
    assert (tmp_path / "ops.yaml").exists()


@pytest.mark.parametrize(
    ("op", "variant", "module"), [("Trilu", "Trilu", "trilu"), ("LRN", "Lrn", "lrn"), ("Mod", "Mod", "mod_")]
)
def test_burn_gets_every_registration_once(lay_out, new_op, snapshot, tmp_path, op, variant, module):
    lay_out({path: text.replace("\n", "\r\n") for path, text in BURN.items()})
    new_op(op)
    files = snapshot()
    for path, line in {
        f"{IR}/ir/node.rs": f"{variant} => {module}::{variant}Node,",
        f"{IR}/node/mod.rs": f"pub mod {module};",
        f"{IR}/node/{module}.rs": f"pub(crate) struct {variant}Processor;",
        f"{IR}/registry.rs": f"crate::node::{module}::{variant}Processor",
        f"{CODEGEN}/node/mod.rs": f"pub(crate) mod {module};",
        f"{CODEGEN}/node/{module}.rs": f"for onnx_ir::{module}::{variant}Node",
        f"{CODEGEN}/node_codegen.rs": f"{variant},",
        f"{TESTS}/tests/test_mod.rs": f"pub mod {module};",
    }.items():
        assert files[path].decode().count(line) == 1, path
    assert variant.encode() not in files[f"{IR}/node/unsupported.rs"]
    assert files[f"{IR}/registry.rs"].count(f"NodeType::{variant},".encode()) == 1
    assert all(files[path].count(b"\n") == files[path].count(b"\r\n") for path in BURN)

    models = re.findall(rf'\.input\("(tests/{module}/.*?)"\)', files[f"{TESTS}/build.rs"].decode())
    assert len(models) == files[f"{TESTS}/tests/{module}/mod.rs"].count(b"#[test]") == 3
    assert {onnx.load(tmp_path / TESTS / model).graph.node[0].op_type for model in models} == {op}
    assert not (tmp_path / "ops").exists()
    new_op(op)
    assert snapshot() == files


@pytest.mark.parametrize(("files", "op"), [(BURN, "Abs"), (BURN, "Conv"), (ONNX_JL, "Abs")])
def test_the_code_of_an_op_that_the_codebase_has_is_left_alone(lay_out, new_op, snapshot, files, op):
    lay_out(files)
    new_op(op)
    sources = {path: text for path, text in files.items() if "src/" in path}
    assert {path: data.decode() for path, data in snapshot().items() if "src/" in path} == sources


@pytest.mark.parametrize(("files", "pack"), [(BURN, "burn"), (ONNX_JL, "onnx-jl")])
def test_a_namesake_is_refused_where_domains_are_ignored(lay_out, new_op, files, pack):
    lay_out({**files, "ops.yaml": "ops: {my.Abs: {signature: {outputs: {y: float32}}}}"})
    with pytest.raises(WorkbenchError, match="by their names alone"):
        new_op("my.Abs", pack)


@pytest.mark.parametrize(
    ("files", "pack", "tests"),
    [(BURN, "burn", f"{TESTS}/tests/my_twice/mod.rs"), (ONNX_JL, "onnx-jl", "test/operators/my_twice.jl")],
)
def test_a_custom_op_gets_its_tests_once_it_has_a_kernel(workbench, lay_out, snapshot, tmp_path, files, pack, tests):
    signature = "{inputs: {x: int64}, outputs: {y: int64}}"
    lay_out({**files, "ops.yaml": f"pack: {pack}\nops: {{my.Twice: {{signature: {signature}}}}}"})
    workbench("new-op", "Twice")
    assert b"basic" not in snapshot().get(tests, b"")
    kernel = tmp_path / "reference/my_twice.py"
    kernel.write_text(kernel.read_text().replace("raise NotImplementedError", "return 0 * x + 42"))
    workbench("new-op", "Twice")
    assert b"42, 42, 42]" in snapshot()[tests]


def test_burn_entries_stand_where_a_maintainer_would_put_them(lay_out, new_op, snapshot):
    lay_out(BURN)
    for op in ("LRN", "Log1p", "DFT"):
        new_op(op)
    files = {path: data.decode() for path, data in snapshot().items() if path in BURN}
    assert "GroupNormalization,\n    Lrn,\n\n" in files[f"{CODEGEN}/node_codegen.rs"]
    assert re.findall(r"NodeType::(\w+)", files[f"{IR}/registry.rs"])[:3] == ["LayerNormalization", "Lrn", "Abs"]
    folders = dict.fromkeys(re.findall(r"tests/(\w+)/", files[f"{TESTS}/build.rs"]))
    assert list(folders) == ["abs", "where_op", "conv", "dft", "log1p", "lrn", "xor", "if_op", "loop"]
    rows = re.findall(r"^\| \[(\w+)\]\[(\d)\] +\| (.)", files[TABLE], re.MULTILINE)
    assert [" ".join(row) for row in rows] == ["Abs 1 ✅", "DFT 5 ✅", "Log1p 4 ✅", "LpPool 2 ❌", "LRN 3 ✅"]
    assert len({len(line) for line in files[TABLE].splitlines() if line.startswith("| [")}) == 1
    assert files[TABLE].endswith('[5]: https://onnx.ai/onnx/operators/onnx__DFT.html "ONNX DFT"\n')
    assert 'refuses(NodeType::SequenceMap, "sequence_map1")' in files[f"{IR}/phases/type_inference.rs"]


@pytest.mark.parametrize(("op", "module"), [("LRN", "lrn"), ("TreeEnsemble", "tree_ensemble")])
def test_one_script_rebuilds_burns_models_byte_for_byte(lay_out, new_op, snapshot, tmp_path, op, module):
    lay_out(BURN)
    new_op(op)
    files, script = snapshot(), tmp_path / TESTS / "tests" / module / f"{module}.py"
    assert script.read_text().startswith("#!/usr/bin/env -S uv run --script\n\n# /// script\n")
    for model in script.parent.glob("*.onnx"):
        assert "" in [opset.domain for opset in onnx.load(model).opset_import], "burn-onnx refuses a model without it"
        assert onnx.load(model).graph.output[0].name == "y", "burn-onnx would lose the type of Y"
        model.unlink()
    assert "Test input data" in subprocess.check_output([sys.executable, script], text=True)
    assert snapshot() == files


@pytest.mark.parametrize(("op", "is_compared"), [("Log1p", True), ("CastLike", True), ("Multinomial", False)])
def test_values_are_compared_unless_several_are_right(lay_out, new_op, tmp_path, op, is_compared):
    lay_out(BURN)
    new_op(op)
    (tests,) = tmp_path.glob(f"{TESTS}/tests/*/mod.rs")
    assert ("values are not compared" not in tests.read_text()) == is_compared


def test_burns_reviewers_are_told_where_onnx_reference_gives_other_values(workbench, lay_out, snapshot):
    kernel = "from workbench.kit import kernel\n\n@kernel('Shrink')\ndef mine(x, *, bias, lambd):\n    return -x\n"
    lay_out({**BURN, "ops.yaml": "pack: burn", "reference/mine.py": kernel})
    workbench("new-op", "Shrink")
    workbench("new-op", "Log1p")
    told = [b"ReferenceEvaluator does not" in snapshot()[f"{TESTS}/tests/{op}/mod.rs"] for op in ("shrink", "log1p")]
    assert told == [True, False]


@pytest.mark.parametrize("inside", ["", "vendored [copy]/"])
def test_nothing_of_ours_reaches_burns_commit(workbench, lay_out, tmp_path, inside):
    def git(*arguments):
        return subprocess.check_output([tool("git"), *arguments], cwd=root, text=True)

    root = tmp_path / inside
    lay_out({inside + path: text for path, text in BURN.items()})
    git("init", "--quiet", tmp_path)
    git("add", ".")
    for command in (["init", "--from", TABLE], ["new-op", "LRN"], ["coverage", "Abs", "-b", "reference", "--force"]):
        workbench(*command, cwd=root)
    git("add", ".")
    staged = git("ls-files").splitlines()
    assert [path for path in staged if not path.startswith("crates/")] == [TABLE]
    assert [path for path in staged if b"workbench" in (root / path).read_bytes().lower()] == []
    assert (root / TABLE).read_text(encoding="utf-8").count("\n") == BURN[TABLE].count("\n")
    assert (root / "results" / TABLE).exists()
    assert (tmp_path / ".git/info/exclude").read_text().count("ops.yaml") == 1


def test_burns_table_is_safe_even_before_init(workbench, lay_out, snapshot):
    lay_out(BURN)
    workbench("coverage", "Abs", "-b", "reference", "--force")
    assert snapshot()[TABLE].decode() == BURN[TABLE]


def test_a_codebase_that_has_committed_its_settings_has_nothing_hidden(lay_out, new_op, tmp_path):
    lay_out({**ONNX_JL, "ops.yaml": "pack: onnx-jl"})
    for arguments in (["init", "--quiet"], ["add", "."]):
        subprocess.run([tool("git"), *arguments], cwd=tmp_path, check=True)
    assert new_op("Shrink").exclusion is None


def test_burn_is_rustfmt_clean_and_its_text_stays_text(lay_out, new_op, snapshot, tmp_path, awkward_catalogue):
    rustfmt = tool("rustfmt")
    lay_out({**BURN, "ops.yaml": "pack: burn" + awkward_catalogue})
    for op in ("Trilu", "LRN", "TopK", "Where", "NegativeLogLikelihoodLoss", "StringSplit", "Resize", "Odd"):
        new_op(op)
    for path, source in snapshot().items():
        if path.endswith(".rs"):
            formatted = subprocess.check_output([rustfmt, "--edition", "2024"], input=source, cwd=tmp_path)
            assert formatted.decode() == source.decode()
    odd = (tmp_path / IR / "node/my_odd.rs").read_text(encoding="utf-8")
    assert "BROKE_OUT" not in re.sub(r'//.*|"(\\.|[^"\\])*"', "", odd)
    resize = (tmp_path / IR / "node/resize.rs").read_text(encoding="utf-8")
    assert "tf_crop_and_resize" in resize.split("//! ````")[1], "its own fences would make doc tests of its formulas"


def test_burn_is_written_without_rustfmt_too(lay_out, new_op, snapshot, monkeypatch):
    monkeypatch.setenv("PATH", "")
    lay_out(BURN)
    new_op("Shrink")
    assert b"impl Default for ShrinkConfig" in snapshot()[f"{IR}/node/shrink.rs"]


def test_onnx_jl_gets_its_methods_and_reversed_arrays(lay_out, new_op, snapshot, tmp_path):
    lay_out(ONNX_JL)
    new_op("Trilu")
    files = {path: (tmp_path / path).read_text(encoding="utf-8") for path in ONNX_JL}
    assert "function onnx_trilu(input, k=nothing; upper=1)" in files["src/ops.jl"]
    assert "reverses the dimensions" in files["src/ops.jl"]
    assert "OpConfig{:ONNX, :Trilu}" in files["src/load.jl"]
    assert "@opconfig_kw(:ONNX, onnx_trilu)" in files["src/save.jl"]
    tests = (tmp_path / "test/operators/trilu.jl").read_text(encoding="utf-8")
    name, values, size = re.findall(r'(?s)    @testset "(.*?)".*?expected=.*?Float32(\[.*?\]), (\(.*?\))\)', tests)[-1]
    graphs = author(load_project(tmp_path), "Trilu", torch="never")
    (expected,) = next(graph for graph in graphs if graph.name == name).case.expected
    assert {file.name for file in tmp_path.glob("test/*/*")} == {"trilu.jl", "test_node.jl"}
    assert 'include("operators/trilu.jl")' in files["test/runtests.jl"]
    assert (size, np.float32(json.loads(values)).tolist()) == (str(expected.shape[::-1]), expected.ravel().tolist())

    lay_out({"src/ops.jl": files["src/ops.jl"].replace('error("Trilu is not implemented")', "input")})
    before = snapshot()
    new_op("Trilu")
    assert snapshot() == before


def test_julia_parses_onnx_jl(lay_out, new_op, tmp_path, awkward_catalogue):
    julia = tool("julia")
    lay_out({**ONNX_JL, "ops.yaml": "pack: onnx-jl" + awkward_catalogue})
    for op in ("Trilu", "Shape", "Split", "Clip", "Softmax", "Odd"):
        new_op(op)
    files = list(tmp_path.rglob("*.jl"))
    subprocess.run([julia, "--startup-file=no", "-e", JULIA_CHECK, *files], cwd=tmp_path, check=True)


def test_a_julia_stub_is_told_the_opset_and_hides_none_of_julias_functions(lay_out, new_op, snapshot):
    lay_out(ONNX_JL)
    for op in ("Softmax", "Clip", "LayerNormalization"):
        assert new_op(op).next.startswith("julia --project test/operators/")
    stubs, loader = (snapshot()[f"src/{name}.jl"].decode() for name in ("ops", "load"))
    assert "onnx_softmax(input; opset=14, axis=(opset < 13 ? 1 : -1))" in stubs
    assert not {"min", "max"} & set(re.findall(r"\w+", re.search(r"function onnx_clip.*", stubs)[0]))
    assert loader.count("opsets::Dict") == 1
    assert "tape.result = tape.c.name2var[only(g.output).name]" in loader


def test_a_burn_of_the_old_layout_is_refused(workbench, lay_out, snapshot):
    lay_out({path.replace("/import/", "/"): text for path, text in BURN.items()})
    before = snapshot()
    assert "0.22 or later" in " ".join(workbench("new-op", "Trilu", status=2).stderr.split())
    assert snapshot() == before


def test_a_checkout_that_we_recognise_gets_no_python_stub(lay_out, new_op):
    lay_out({**BURN, "ops.yaml": "pack: python"})
    with pytest.raises(WorkbenchError, match="a checkout for the burn pack"):
        new_op("Trilu")
    lay_out({"ops.yaml": "format: 1"})
    assert new_op("Trilu").pack == "burn"


def test_burns_parser_learns_a_new_domain_once(lay_out, new_op, snapshot):
    lay_out(BURN)
    for op in ("Adam", "Momentum", "Binarizer"):
        new_op(op)
    assert b'(domain, "" | "ai.onnx.ml" | "ai.onnx.preview.training")\n' in snapshot()[f"{IR}/proto_conversion.rs"]


@pytest.mark.parametrize(("files", "backend"), [(BURN, "burn"), (ONNX_JL, "onnx-jl")])
def test_after_new_op_test_runs_the_checkout_and_no_other_runtime(workbench, lay_out, new_op, files, backend):
    lay_out({**files, "ops.yaml": f"pack: {backend}\nbackends:\n  onnxruntime: {{}}\n"})
    assert "no backend is set up" in workbench("test", "Trilu", status=2).stderr
    new_op("Trilu")
    assert "must be a checkout of" in " ".join(workbench("test", "Trilu", status=2).stderr.split())
