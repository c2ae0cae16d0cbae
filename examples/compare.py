"""Compares a runtime's answers with the cases that `workbench make-graph` wrote. It needs only numpy and onnx.

    python compare.py CASES ANSWERS

ANSWERS is a tree like CASES, in which your runner has written its own output_N.pb files for each data set.
"""

import json
import sys
from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper

READERS = {
    "tensor_type": (onnx.TensorProto, numpy_helper.to_array),
    "sequence_type": (onnx.SequenceProto, numpy_helper.to_list),
    "optional_type": (onnx.OptionalProto, numpy_helper.to_optional),
    "map_type": (onnx.MapProto, numpy_helper.to_dict),
}


def read_outputs(graph, data_set):
    """The values in a folder's output_N.pb files. Only the graph tells which message each file holds."""
    readers = (READERS[output.type.WhichOneof("value")] for output in graph.output)
    return [
        to_value(message.FromString((data_set / f"output_{index}.pb").read_bytes()))
        for index, (message, to_value) in enumerate(readers)
    ]


def agrees(actual, expected, notes):
    """Whether a value is right, given the case's data.json."""
    if expected is None or actual is None:
        return actual is expected
    if isinstance(expected, dict):
        has_same_keys = isinstance(actual, dict) and actual.keys() == expected.keys()
        return has_same_keys and all(agrees(actual[key], expected[key], notes) for key in expected)
    if isinstance(expected, list):
        is_as_long = isinstance(actual, list) and len(actual) == len(expected)
        return is_as_long and all(agrees(*pair, notes) for pair in zip(actual, expected, strict=True))
    if isinstance(actual, list | dict) or (actual.dtype, actual.shape) != (expected.dtype, expected.shape):
        return False
    if notes.get("compare") == "shape":
        return True
    if "float" in expected.dtype.name:  # bfloat16 and the narrower ones too
        actual, expected = actual.astype(np.float64), expected.astype(np.float64)
    elif "complex" not in expected.dtype.name:
        return np.array_equal(actual, expected)
    return np.allclose(actual, expected, notes["rtol"], notes["atol"], equal_nan=True)


def passes(case, answers):
    """Whether the folder `answers` holds the right outputs for every data set of a case."""
    graph = onnx.load(case / "model.onnx", load_external_data=False).graph
    notes = json.loads((case / "data.json").read_bytes())
    try:
        return all(
            agrees(read_outputs(graph, answers / data_set.name), read_outputs(graph, data_set), notes)
            for data_set in case.glob("test_data_set_*")
        )
    except FileNotFoundError:  # the runtime refused the model, or crashed
        return False


def main(cases, answers):
    names = sorted(path.parent.relative_to(cases) for path in cases.rglob("data.json"))
    failing = [name for name in names if not passes(cases / name, answers / name)]
    print(*failing, f"{len(names) - len(failing)} of {len(names)} cases pass.", sep="\n")
    return 1 if failing or not names else 0


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])) if len(sys.argv) == 3 else __doc__)
