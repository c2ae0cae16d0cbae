"""Where the standard defines an op as a function of other ops, the kernel must agree with that definition."""

from copy import deepcopy

import onnx
import pytest

from workbench.cases.generated import GeneratedSuite
from workbench.files import BUILTIN_ROOT
from workbench.judge.judge import judge
from workbench.oracle.interpreter import Interpreter
from workbench.oracle.loader import reference_kernels
from workbench.oracle.protos import opsets_of
from workbench.project.project import load_project
from workbench.results.verdicts import CaseId

PROJECT = load_project(BUILTIN_ROOT)
UNITS = [f"{op.name}-{s.version}" for op in PROJECT.catalogue for s in op.live_schemas[-1:] if s.is_function]

#: Samples on which the body is at fault.
BODY_FAILS = {
    "AffineGrid-20/one-row": "it squeezes without naming axes, which also drops a batch of one",
    "Bernoulli-22/biased": "it gives 1 with probability 1 - p, where the text says p",
    "Bernoulli-22/biased-to-certainty": "likewise",
    "CastLike-25/round-mode-down": "it drops round_mode",
    "CastLike-25/round-mode-nearest": "likewise",
    "Clip-13/infinity-without-bounds": "it takes an omitted bound for none, where the text names the finite limit",
    "GroupNormalization-21/empty": "it cannot reshape an empty batch",
    "GroupNormalization-21/mean-far-above-spread": "it squares before centring, which loses the variance",
    "LayerNormalization-17/mean-far-above-spread": "likewise",
    "LayerNormalization-17/large-mean": "likewise",
    "LayerNormalization-17/scale-broadcasts": "it flattens the scale, which the text broadcasts to X",
    "LayerNormalization-17/scale-per-row": "likewise",
    "Range-27/empty": "its Loop leaves the output untyped, so zero steps give no dtype",
    "Range-27/wrong-direction-is-empty": "likewise",
    "SequenceMap-17/captures-outer-value": "a function cannot see its caller's values",
    "SoftmaxCrossEntropyLoss-13/empty": "it cannot reshape an empty batch",
    "Softplus-22/exp-overflows": "its exponential overflows where the result is finite",
}


def expanded(model):
    """The model with its one node calling the standard's function body, or None if there is no body for this node."""
    (node,) = model.graph.node
    schema = onnx.defs.get_schema(node.op_type, opsets_of(model)[node.domain], node.domain)
    if schema.has_function:
        body = schema.get_function_with_opset_version(max(schema.function_opset_versions))
    else:
        types = {value.name: value.type for value in model.graph.input}
        inputs = [types.get(name, onnx.TypeProto()).SerializeToString() for name in node.input]
        version = max(schema.context_dependent_function_opset_versions)
        body = schema.get_context_dependent_function_with_opset_version(version, node.SerializeToString(), inputs)
    function = onnx.FunctionProto.FromString(body)
    function.attribute_proto.extend(a.default_value for a in schema.attributes.values() if a.default_value.type)
    model = deepcopy(model)
    function.name, function.domain = "Body", "test"
    model.graph.node[0].op_type, model.graph.node[0].domain = "Body", "test"
    model.functions.append(function)
    return model if function.node else None


@pytest.mark.parametrize("unit", UNITS)
def test_the_kernel_agrees_with_the_function_body(unit):
    suite = GeneratedSuite(PROJECT)
    lead_dtype = CaseId.parse(suite.ids(unit)[0]).dtype
    problems = {}
    for case in suite.cases(unit, lambda name: name.endswith(f"/{lead_dtype}/runtime")):
        if not case.dispute and case.id.rsplit("/", 2)[0] not in BODY_FAILS and (model := expanded(case.model)):
            outputs = Interpreter(model, reference_kernels(PROJECT), PROJECT.catalogue).run(case.inputs)
            problems[case.id] = judge(PROJECT, case, outputs)
    assert problems
    assert {name: ruling.detail for name, ruling in problems.items() if ruling.is_fault} == {}
