"""Test graphs built with onnx.helper: which are chosen, and that their scripts rebuild them."""

import ast
import runpy
import subprocess
import sys
from dataclasses import replace

import numpy as np
import onnx
import pytest

from workbench.authoring.author import TEXT_FILE, author
from workbench.authoring.scripts import SCRIPT_FILE
from workbench.authoring.source import literal, long_text, statement
from workbench.cases.features import features
from workbench.cases.generated import GeneratedSuite
from workbench.dtypes import DTYPES
from workbench.errors import WorkbenchError
from workbench.project.policy import Profile

#: Between them, every kind of attribute, type and initializer.
VARIED = ["Constant", "DictVectorizer", "If", "LabelEncoder", "Optional", "SequenceInsert", "Trilu", "ZipMap"]
AWKWARD = ['"""\nraise SystemExit\n"""', 'it\'s "so" \\', "np.x helper.y", "猫\u202e\x00\r", "word " * 60, ""]


def manual(project, op, **choices):
    return list(author(project, op, torch="never", **choices))


def opsets(graphs):
    return {graph.case.model.opset_import[0].version for graph in graphs}


def test_scripts_rebuild_their_models_and_pass_ruff(project, tmp_path):
    graphs = [graph for op in VARIED for graph in manual(project, op)]
    graphs += manual(project, "Trilu", full=True, dtype="bfloat16") + manual(project, "Add", full=True, opset=14)
    graphs += [graph for name in features(project) for graph in manual(project, name)]
    graphs += [graph for name in ("loop-folding", "torch-expand") for graph in manual(project, f"pattern.{name}")]
    graphs += [graph for graph in manual(project, "pattern.swish", full=True) if "oddly" in graph.name][:2]
    for number, graph in enumerate(graphs):
        folder = tmp_path / str(number)
        folder.mkdir()
        (folder / SCRIPT_FILE).write_bytes(graph.files[SCRIPT_FILE])
        assert b"import workbench" not in graph.files[SCRIPT_FILE]
        runpy.run_path(str(folder / SCRIPT_FILE))
        for name in ("model.onnx", *graph.case.files):
            assert (folder / name).read_bytes() == graph.files[name], graph.case.id
    for check in (["check", "--select", "E,F,I,B,UP", "--line-length", "120"], ["format", "--check"]):
        done = subprocess.run([sys.executable, "-m", "ruff", *check, "--isolated", "--no-cache", tmp_path], text=True)
        assert done.returncode == 0


def test_the_text_is_the_model(project):
    graph = manual(project, "Trilu")[1]
    (node,) = onnx.parser.parse_model(graph.files[TEXT_FILE].decode()).graph.node
    assert (node.op_type, node.attribute) == ("Trilu", graph.case.model.graph.node[0].attribute)


@pytest.mark.parametrize("text", AWKWARD)
def test_text_stays_text(text):
    assert ast.literal_eval(statement("", literal({text: [text]})).partition("  # fmt")[0]) == {text: [text]}
    assert ast.literal_eval(statement("", long_text(text))).split() == text.split()


@pytest.mark.parametrize("dtype", [dtype for dtype in DTYPES.values() if dtype.kind != "string"], ids=str)
def test_arrays_of_every_dtype_keep_their_bits(dtype):
    x = np.linspace(0.1, 1.9, 60).reshape(2, 30).astype(dtype.numpy)
    rebuilt = eval(statement("", literal(x)), {"np": np, "onnx": onnx})
    assert (rebuilt.dtype, rebuilt.shape, rebuilt.tobytes()) == (x.dtype, x.shape, x.tobytes())


def test_each_sample_comes_once_in_the_first_dtype_that_has_it(project):
    names = [graph.name for graph in manual(project, "Trilu")]
    assert {"upper-opset14-float32", "above-2pow53-opset14-int64"} <= set(names)
    assert len({name.partition("-opset")[0] for name in names}) == len(names)


@pytest.mark.parametrize(
    ("op", "profile", "opset"),
    [
        ("Softmax", range(13, 24), 13),
        ("Softmax", range(7, 13), 11),
        ("And", range(16, 24), 16),  # version 7, in an opset that the project takes
        ("BitwiseNot", range(9, 12), 18),
        ("Scatter", range(13, 24), 9),  # deprecated in 11
    ],
)
def test_the_newest_version_in_the_profile_or_else_the_nearest(project, op, profile, opset):
    assert opsets(manual(replace(project, profile=Profile(profile)), op)) == {opset}


def test_opset_and_dtype_choose(project):
    graphs = manual(project, "Add", opset=12, dtype="double")
    assert opsets(graphs) == {12}
    assert {graph.case.expected[0].dtype.name for graph in graphs} == {"float64"}


def test_a_dtype_that_the_profile_lacks_finds_the_version_that_has_it(project):
    assert opsets(manual(replace(project, profile=Profile(range(7, 9))), "Add", dtype="uint8")) == {14}


@pytest.mark.parametrize(
    ("op", "choices", "message"),
    [
        ("BitwiseNot", {"opset": 17}, "BitwiseNot is not in opset 17. Its opsets are: 18-"),
        ("Add", {"opset": 999}, "Add is not in opset 999"),
        ("Scatter", {"opset": 11}, "Its opsets are: 9-10"),
        ("BitwiseNot", {"dtype": "float32"}, "BitwiseNot has no float32 sample. Its dtypes are: int64"),
        ("Add", {"dtype": "uint8", "opset": 13, "full": True}, "Add has no uint8 sample at opset 13"),
        ("Add", {"dtype": "flaot32"}, "Did you mean float32"),
    ],
)
def test_an_impossible_choice_says_what_is_possible(project, op, choices, message):
    with pytest.raises(WorkbenchError, match=message):
        manual(project, op, **choices)


def test_full_is_the_scored_suite_even_where_torch_is_preferred(project):
    suite = GeneratedSuite(project, ["Add"])
    scored = {case.id: case.model for unit in suite.units() for case in suite.cases(unit, lambda _: True)}
    graphs = list(author(project, "Add", torch="prefer", full=True))
    assert {graph.case.id: graph.case.model for graph in graphs} == scored
    assert len({graph.name for graph in graphs}) == len(scored)
