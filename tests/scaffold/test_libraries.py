"""The ort-extensions pack, and the `libraries:` of the onnxruntime backend."""

import json
from importlib.util import find_spec
from pathlib import Path

import pytest

from workbench.errors import WorkbenchError

needs_extensions = pytest.mark.skipif(not find_spec("onnxruntime_extensions"), reason="it is not installed")

REFERENCE = """\
import numpy as np
from workbench.kit import Sample, kernel, recipe

@kernel("{name}", domain="ai.onnx.contrib")
def answer(x, **attributes):
    return {answer}

@recipe("ai.onnx.contrib.{name}")
def samples(draw):
    yield from [{samples}]
"""


def verdicts(workbench, op, status):
    cases = json.loads(workbench("test", op, "-j1", "-k", "/runtime", "--json", status=status).stdout)["cases"]
    return {"/".join(case["id"].split("/")[1:3]): (case["verdict"], case["detail"]) for case in cases}


@needs_extensions
def test_nothing_that_a_python_op_does_wrong_reads_as_a_crash(workbench, lay_out, new_op, tmp_path):
    modes = ("right", "refuses", "raises", "returns-none")
    samples = "Sample('default', draw(2)), " + ", ".join(f"Sample('{m}', draw(2), mode='{m}')" for m in modes)
    lay_out(
        {
            "ops.yaml": """
pack: ort-extensions
ops:
  ai.onnx.contrib.Same:
    signature:
      inputs: {x: T}
      outputs: {y: T}
      attributes: {mode: {type: string, default: right}}
      types: {T: [float32, float16]}
""",
            "reference/same.py": REFERENCE.format(name="Same", answer="x", samples=samples),
            "test_graphs/recipes/same.py": REFERENCE.format(name="Same", answer="x", samples=samples),
        }
    )
    new_op("Same")
    assert not (tmp_path / "ops").exists()
    stub = tmp_path / "custom_ops/ai_onnx_contrib_same.py"
    body = """if mode == "refuses":
        raise NotImplementedError
    return 1 / 0 if mode == "raises" else x if mode == "right" else None"""
    stub.write_text(stub.read_text().replace("raise NotImplementedError", body))
    found = verdicts(workbench, "Same", status=1)
    assert {case: verdict for case, (verdict, _) in found.items()} == {
        "right/float32": "pass",
        "refuses/float32": "unsupported",
        "raises/float32": "error",
        "returns-none/float32": "error",
        "default/float32": "unsupported",
        "default+again/float32": "unsupported",
        "default/float16": "unsupported",
    }
    assert "ZeroDivisionError: division by zero (custom_ops/ai_onnx_contrib_same.py:" in found["raises/float32"][1]


@needs_extensions
def test_a_shared_library_is_loaded_by_its_path(workbench, lay_out):
    folder = Path(find_spec("onnxruntime_extensions").origin).parent
    (library,) = (file for file in folder.glob("_extensions_pydll*") if file.suffix != ".pyi")
    source = REFERENCE.format(
        name="StringLower", answer="np.strings.lower(x.astype(str))", samples="Sample('words', draw.of(['A', 'b']))"
    )
    settings = {
        "backends": {"onnxruntime": {"libraries": [str(library)]}},
        "ops": {"ai.onnx.contrib.StringLower": {"signature": {"inputs": {"x": "string"}, "outputs": {"y": "string"}}}},
    }
    lay_out({"ops.yaml": json.dumps(settings), "reference/a.py": source, "test_graphs/recipes/a.py": source})
    passed = dict.fromkeys(["words/string", "words+again/string"], ("pass", ""))
    assert verdicts(workbench, "StringLower", status=0) == passed


@pytest.mark.parametrize(
    ("library", "message"),
    [
        ("absent.so", "absent.so: no such file"),
        ("text.so", "text.so: cannot be loaded"),
        pytest.param("broken.py", "broken.py:1:", marks=needs_extensions),
    ],
)
def test_a_library_that_cannot_be_loaded_is_named(workbench, lay_out, library, message):
    lay_out({"ops.yaml": f"backends: {{onnxruntime: {{libraries: [{library}]}}}}", "text.so": "x", "broken.py": "def"})
    assert message in workbench("test", "Trilu", "-j1", status=2).stderr


@pytest.mark.parametrize(("op", "message"), [("Trilu", "custom ops only"), ("Odd", "the strings attribute words")])
def test_what_a_python_op_cannot_be_is_refused(lay_out, new_op, awkward_catalogue, op, message):
    lay_out({"ops.yaml": awkward_catalogue})
    with pytest.raises(WorkbenchError, match=message):
        new_op(op, "ort-extensions")
