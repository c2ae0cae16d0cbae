"""Whether what torch exported is still a test of the sample. Each check raises NotExportedError."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import numpy as np
import onnx

from workbench.authoring.torch_scripts import NotExportedError
from workbench.cases.node_case import Draft
from workbench.dtypes import dtype_of
from workbench.errors import describe
from workbench.graph.case import Case
from workbench.kit.tolerance import mismatch
from workbench.kit.values import Value
from workbench.oracle import binding
from workbench.oracle.interpreter import Interpreter, Step
from workbench.oracle.loader import reference_kernels
from workbench.oracle.protos import attribute_value, known_sizes, opsets_of

#: A sample with one of these words in its name tests what happens when an attribute or an input is left out.
_ABOUT_DEFAULTS = {"default", "defaults"}
_ABOUT_OMITTING = {*_ABOUT_DEFAULTS, "no", "without", "omitted"}


def check_export(draft: Draft, case: Case, opset: int, beside: Sequence[str]) -> None:
    """`case` holds the exported model and the kernel's answer to the sample."""
    _check_graph(draft, case, opset, beside)
    steps: list[Step] = []
    kernels = reference_kernels(draft.project)

    def note(step: Step) -> Sequence[Value]:
        steps.append(step)
        return step.run()

    try:
        outputs = Interpreter(case.model, kernels, draft.project.catalogue, hook=note).run(case.inputs)
    except Exception as error:
        raise NotExportedError(f"the kernels cannot run torch's export ({describe(error)})") from None
    _check_node(draft, next(step for step in steps if not step.path and step.node.op_type == draft.op.op_type))
    # The comparison is exact, since the same kernel has computed both from the same inputs.
    if len(outputs) != len(case.expected) or not all(map(_same, outputs, case.expected)):
        raise NotExportedError("torch's export does not give the kernel's answer")
    if not all(map(_declares, case.model.graph.output, outputs)):
        raise NotExportedError("torch declares a wrong type or shape for an output")


def _check_graph(draft: Draft, case: Case, opset: int, beside: Sequence[str]) -> None:
    """Require a valid model that holds the op and nothing unrelated, since a test could fail in another op."""
    graph, op = case.model.graph, draft.op.op_type
    if (stamped := opsets_of(case.model).get("")) != opset:
        raise NotExportedError(f"torch exports it at opset {stamped}, not {opset}")
    found = [node.op_type for node in graph.node if node.op_type != "Constant"]
    if op not in found:
        raise NotExportedError(f"torch exports it as {', '.join(sorted(set(found))) or 'a constant'}")
    if found.count(op) > 1:
        raise NotExportedError("torch splits it into several nodes")
    if others := sorted(set(found) - {op, *beside}):
        raise NotExportedError(f"torch adds {', '.join(others)}")
    try:
        onnx.checker.check_model(case.model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        raise NotExportedError("torch exports an invalid model") from None


def _check_node(draft: Draft, step: Step) -> None:
    """The node has the sample's attributes and inputs. It may spell out what the sample leaves to a default."""
    written = {attribute.name: attribute_value(attribute) for attribute in step.node.attribute}
    in_force = defaultdict(list, binding.defaults(draft.schema) | written)
    for attribute in draft.node.attribute:
        if not attribute.HasField("g") and not np.array_equal(in_force[attribute.name], attribute_value(attribute)):
            raise NotExportedError(f"torch does not keep the attribute {attribute.name}")
    words = set(draft.sample.name.split("-"))
    if words & _ABOUT_DEFAULTS and written.keys() - draft.placed.attributes.keys():
        raise NotExportedError("torch spells out the defaults that are to be tested")
    for name, received in zip_longest(draft.node.input, step.inputs):
        if name and not _same(received, draft.inputs[name], floats_too=False):
            raise NotExportedError(f"torch does not keep the input {name}")
        if not name and received is not None and words & _ABOUT_OMITTING:
            raise NotExportedError("torch spells out the defaults that are to be tested")


def _same(actual: Any, expected: Any, floats_too: bool = True) -> bool:
    """Whether two tensors are equal. Without `floats_too`, float tensors need only have one dtype and shape."""
    if not (isinstance(actual, np.ndarray) and (actual.dtype, actual.shape) == (expected.dtype, expected.shape)):
        return False
    return (dtype_of(expected).is_float and not floats_too) or not mismatch(actual, expected)


def _declares(declared: onnx.ValueInfoProto, value: Any) -> bool:
    sizes = known_sizes(declared.type)
    fits = len(sizes) == value.ndim and all(size in (None, real) for size, real in zip(sizes, value.shape, strict=True))
    return fits and declared.type.tensor_type.elem_type == dtype_of(value).code
