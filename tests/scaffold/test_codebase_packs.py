"""The burn and onnx-jl packs, on skeletons that have those codebases' registration points and little else."""

import json
import re
import shutil
import subprocess

import numpy as np
import onnx
import pytest

from workbench.errors import WorkbenchError

IR, CODEGEN, TESTS = "crates/onnx-ir/src", "crates/burn-onnx/src/burn", "crates/onnx-tests"
BURN = {
    f"{IR}/ir/node.rs": """\
define_node_enum! {
    Abs => abs::AbsNode,
    Conv2d => conv2d::Conv2dNode,
    Conv => unsupported::ConvNode,
    Lrn => unsupported::LrnNode,
    Trilu => unsupported::TriluNode,
}
""",
    f"{IR}/node/mod.rs": "pub mod abs;\npub mod unsupported;\n",
    f"{IR}/node/unsupported.rs": """\
placeholders! {
    ConvNode,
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
fn standard() -> Registry {
    let mut registry = Registry::new();
    registry.register(NodeType::Abs, Box::new(AbsProcessor));
    registry.register(
        NodeType::Trilu,
        Box::new(UnsupportedProcessor),
    );

    registry
}
""",
    f"{CODEGEN}/node/mod.rs": "pub(crate) mod abs;\n",
    f"{CODEGEN}/node_codegen.rs": "impl_node_codegen_dispatch! {\n    Abs,\n    Conv2d,\n}\n",
    f"{TESTS}/tests/test_mod.rs": "pub mod abs;\n",
    f"{TESTS}/build.rs": 'fn add_all_inputs(model_gen: &mut ModelGen) {\n    model_gen\n        .input("abs");\n}\n',
}
ONNX_JL = {
    "src/ONNX.jl": "module ONNX end\n",
    "src/ops.jl": "absolute(x) = abs.(x)\n",
    "src/load.jl": "load_node!(tape, ::OpConfig{:ONNX, :Abs}, args, attrs) = nothing\n\n"
    "function load_node!(tape::Tape, nd::NodeProto, backend)\nend\n",
    "src/save.jl": "function save_node!(g, ::OpConfig{:ONNX, typeof(tuple)}, op)\nend\n",
    "test/saveload.jl": '@testset "All" begin\nend',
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
        f"{CODEGEN}/node/{module}.rs": f"onnx_ir::node::{module}::{variant}Node",
        f"{CODEGEN}/node_codegen.rs": f"{variant},",
        f"{TESTS}/tests/test_mod.rs": f"pub mod {module};",
    }.items():
        assert files[path].decode().count(line) == 1, path
    assert variant.encode() not in files[f"{IR}/node/unsupported.rs"]
    assert files[f"{IR}/registry.rs"].count(f"NodeType::{variant},".encode()) == 1
    assert all(files[path].count(b"\n") == files[path].count(b"\r\n") for path in BURN)

    models = re.findall(r'\.input\("(tests/.*?)"\)', files[f"{TESTS}/build.rs"].decode())
    assert len(models) == files[f"{TESTS}/tests/{module}/mod.rs"].count(b"#[test]") > 1
    assert {onnx.load(tmp_path / TESTS / model).graph.node[0].op_type for model in models} == {op}
    assert not (tmp_path / "ops").exists()
    new_op(op)
    assert snapshot() == files


@pytest.mark.parametrize(("files", "op"), [(BURN, "Abs"), (BURN, "Conv"), (ONNX_JL, "Abs")])
def test_an_op_that_the_codebase_has_is_left_alone(lay_out, new_op, snapshot, files, op):
    lay_out(files)
    assert "already" in new_op(op).notes[0]
    assert {path: data.decode() for path, data in snapshot().items() if path != "ops.yaml"} == files


@pytest.mark.parametrize(("files", "pack"), [(BURN, "burn"), (ONNX_JL, "onnx-jl")])
def test_a_namesake_is_refused_where_domains_are_ignored(lay_out, new_op, files, pack):
    lay_out({**files, "ops.yaml": "ops: {my.Abs: {signature: {outputs: {y: float32}}}}"})
    with pytest.raises(WorkbenchError, match="by their names alone"):
        new_op("my.Abs", pack)


@pytest.mark.parametrize(
    ("files", "pack", "tests"),
    [(BURN, "burn", f"{TESTS}/tests/my_twice/mod.rs"), (ONNX_JL, "onnx-jl", "test/saveload.jl")],
)
def test_a_custom_op_gets_its_tests_once_it_has_a_kernel(workbench, lay_out, snapshot, tmp_path, files, pack, tests):
    signature = "{inputs: {x: int64}, outputs: {y: int64}}"
    lay_out({**files, "ops.yaml": f"pack: {pack}\nops: {{my.Twice: {{signature: {signature}}}}}"})
    workbench("new-op", "Twice")
    assert b"basic" not in snapshot().get(tests, b"")
    kernel = tmp_path / "reference/my_twice.py"
    kernel.write_text(kernel.read_text().replace("raise NotImplementedError", "return 0 * x + 42"))
    workbench("new-op", "Twice")
    assert b"[42, 42, 42, 42, 42, 42]" in snapshot()[tests]


def test_rustfmt_parses_burn_and_a_run_after_it_changes_nothing(lay_out, new_op, snapshot, tmp_path, awkward_catalogue):
    rustfmt, ops = tool("rustfmt"), ("Trilu", "LRN", "TopK", "Where", "Odd")
    lay_out({**BURN, "ops.yaml": "pack: burn" + awkward_catalogue})
    for op in ops:
        new_op(op)
    for file in tmp_path.rglob("*.rs"):
        file.write_bytes(subprocess.check_output([rustfmt, "--edition", "2024"], input=file.read_bytes()))
    odd = (tmp_path / IR / "node/my_odd.rs").read_text(encoding="utf-8")
    assert "BROKE_OUT" not in re.sub(r'//.*|"(\\.|[^"\\])*"', "", odd)
    before = snapshot()
    for op in ops[:-1]:
        new_op(op)
    assert snapshot() == before


def test_onnx_jl_gets_its_methods_and_reversed_arrays(lay_out, new_op, snapshot, tmp_path):
    lay_out(ONNX_JL)
    new_op("Trilu")
    files = {path: (tmp_path / path).read_text(encoding="utf-8") for path in ONNX_JL}
    assert "function onnx_trilu(input, k=nothing; upper=1)" in files["src/ops.jl"]
    assert "reverses the dimensions" in files["src/ops.jl"]
    assert "OpConfig{:ONNX, :Trilu}" in files["src/load.jl"]
    assert "@opconfig_kw(:ONNX, onnx_trilu)" in files["src/save.jl"]
    wide = files["test/saveload.jl"].partition('"non-square-wide"')[2]
    values, size = re.search(r"expected = reshape\(Float32(\[.*\]), (\(.*\))\)", wide).groups()
    (saved,) = tmp_path.glob("test/graphs/Trilu/non-square-wide-*/test_data_set_0/output_0.pb")
    expected = onnx.numpy_helper.to_array(onnx.load_tensor(saved))
    assert (size, np.float32(json.loads(values)).tolist()) == (str(expected.shape[::-1]), expected.ravel().tolist())

    lay_out({"src/ops.jl": files["src/ops.jl"].replace('error("Trilu is not implemented")', "input")})
    before = snapshot()
    new_op("Trilu")
    assert snapshot() == before


def test_julia_parses_onnx_jl(lay_out, new_op, tmp_path, awkward_catalogue):
    julia = tool("julia")
    lay_out({**ONNX_JL, "ops.yaml": "pack: onnx-jl" + awkward_catalogue})
    for op in ("Trilu", "Shape", "Split", "Odd"):
        new_op(op)
    subprocess.run([julia, "--startup-file=no", "-e", JULIA_CHECK, *ONNX_JL], cwd=tmp_path, check=True)
