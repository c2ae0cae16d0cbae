"""The one graph type: nodes together with the values that they read. Every model that the workbench makes is one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import onnx
from onnx import FunctionProto, ModelProto, NodeProto, TypeProto, ValueInfoProto, numpy_helper

from workbench.graph.case import Case
from workbench.graph.declarations import OPSET_BESIDE_OTHER_DOMAINS, declare, declare_outputs, open_dims, stamp
from workbench.graph.notation import Notation, move_initializers_out, name_output_axes, use_typed_fields
from workbench.kit.values import Tensor, Value
from workbench.oracle.interpreter import Hook, Interpreter, Step
from workbench.oracle.loader import reference_kernels
from workbench.oracle.protos import (
    called_functions,
    dtypes_in,
    functions_by_key,
    known_sizes,
    model_nodes,
    reads,
    subgraphs,
)
from workbench.oracle.readings import dispute_at
from workbench.project.project import Project
from workbench.project.schema import canonical_domain, op_name


class UntypedError(Exception):
    """An empty sequence or optional does not show its type, and the graph does not declare it."""


class Solution(NamedTuple):
    """The outputs of a graph by our kernels, and why the standard may be read to allow others."""

    outputs: Sequence[Value]
    dispute: str = ""


@dataclass(frozen=True)
class FedGraph:
    project: Project
    nodes: Sequence[NodeProto]  # in the order in which they can run
    opsets: Mapping[str, int]
    values: Mapping[str, Value]  # all that the nodes read from outside
    outputs: Sequence[str]
    constants: frozenset[str] = frozenset()  # the values that are initializers; the others are inputs
    #: What values do not show of their types: open dimensions, being optional, or what an empty sequence could hold.
    types: Mapping[str, TypeProto] = field(default_factory=dict)
    functions: Sequence[FunctionProto] = ()
    defaults: Mapping[str, Tensor] = field(default_factory=dict)  # the initializers that inputs override
    notation: Notation = Notation.USUAL  # of the model in its case

    def run(self, hook: Hook = Step.run, inputs: Mapping[str, Value] | None = None) -> list[Value]:
        """The outputs by our kernels. `inputs` take the place of some of its values."""
        kernels = reference_kernels(self.project)
        return Interpreter(self.skeleton, kernels, self.project.catalogue, hook=hook).run(
            {**self.values, **inputs} if inputs else self.values
        )

    def knowing(self, outputs: Sequence[Value]) -> "FedGraph":
        """Spare this graph, but none that is made from it, a run for outputs that are known already."""
        vars(self)["_known"] = Solution(outputs)
        return self

    def solve(self) -> Solution:
        if known := vars(self).get("_known"):
            return known
        reasons: list[str] = []

        def note_dispute(step: Step) -> Sequence[Value]:
            outputs = step.run()
            if not reasons and (dispute := dispute_at(self.project, step, outputs)):
                reasons.append(dispute.reason)
            return outputs

        return Solution(self.run(note_dispute), "".join(reasons))

    def case(self, case_id: str = "", op: str = "", solution: Solution | None = None) -> Case:
        """Raises UntypedError. `op` is what the case is about, by default the graph's ops."""
        expected, dispute = solution or self.solve()
        model = self.model(expected)
        inputs = {value.name: self.values[value.name] for value in model.graph.input}
        if Notation.VALUE_INFO in self.notation:
            model.graph.value_info.extend(self._value_info())
        if Notation.OUTPUT_AXIS_NAMES in self.notation:
            name_output_axes(model)
        if Notation.TYPED_FIELDS in self.notation:
            use_typed_fields(model)
        files = move_initializers_out(model) if Notation.EXTERNAL_DATA in self.notation else {}
        return Case(case_id, op or model.graph.name, model, inputs, expected, dispute, files=files)

    def model(self, expected: Sequence[Value] | None = None) -> ModelProto:
        """Raises UntypedError. An output is declared by its expected value, or without one by `types`."""
        model = ModelProto()
        model.CopyFrom(self.skeleton)
        graph = model.graph
        for name, value in self.values.items():
            if self._is_stored(name):
                graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
                continue
            self._declare(graph.input.add(name=name).type, name, value)
            if name in self.defaults:
                graph.initializer.append(numpy_helper.from_array(self.defaults[name], name))
        stamp(model, dtypes_in([*self.values.values(), *(expected or ())]))
        for output in graph.output:
            if (type_ := self.types.get(output.name)) and not (expected and type_.HasField("tensor_type")):
                output.type.CopyFrom(type_)
        if expected:
            declare_outputs(model, expected)
        return model

    def giving(self, outputs: Iterable[str]) -> "FedGraph":
        """The part that these values depend on, with them as its outputs."""
        outputs = list(outputs)
        needed, nodes = set(outputs), []
        for node in reversed(self.nodes):
            if needed.intersection(node.output):
                nodes.append(node)
                needed.update(reads(node))
        values = {name: value for name, value in self.values.items() if name in needed}
        return replace(self, nodes=nodes[::-1], values=values, outputs=outputs)

    def fed(self, values: Mapping[str, Value]) -> "FedGraph":
        return replace(self, values={**self.values, **values})

    @property
    def stored(self) -> dict[str, Tensor]:
        """The tensors that are its initializers."""
        return {name: x for name, x in self.values.items() if name in self.constants and isinstance(x, np.ndarray)}

    @property
    def size(self) -> int:
        """The bytes in its values."""
        return bytes_in(list(self.values.values()))

    def invalidity(self) -> str | None:
        """What onnx finds wrong with it. A kernel may be more lenient, but an invalid node has no right answer."""
        try:
            with suppress(UntypedError):
                onnx.shape_inference.infer_shapes(self.model(), check_type=True, strict_mode=True)
        except (onnx.shape_inference.InferenceError, ValueError) as error:  # the latter for an undefined dtype
            return " ".join(str(error).split())
        return next(self._misfits(), None)

    def _value_info(self) -> list[ValueInfoProto]:
        """The tensors between its nodes, declared as they would be if they were outputs."""
        names = [name for node in self.nodes for name in node.output if name and name not in self.outputs]
        inner = replace(self, outputs=names)
        return [value for value in inner.model(inner.run()).graph.output if value.type.HasField("tensor_type")]

    def _misfits(self) -> Iterator[str]:
        """onnx sees no value of an optional, and does not hold a Loop's first values to what its body declares."""
        declared = [(name, type_.optional_type.elem_type) for name, type_ in self.types.items()]
        for loop, body in ((node, body) for node in self.nodes if node.op_type == "Loop" for body in subgraphs(node)):
            declared += [(name, value.type) for name, value in zip(loop.input[2:], body.input[2:], strict=False)]
        for name, type_ in declared:
            x, sizes = self.values.get(name), known_sizes(type_)
            if isinstance(x, np.ndarray) and any(n not in (None, m) for n, m in zip(sizes, x.shape, strict=False)):
                yield f'"{name}" has the shape {list(x.shape)}, which its declared type does not take'

    def _is_stored(self, name: str) -> bool:
        is_container = name in self.types and not self.types[name].HasField("tensor_type")
        return name in self.constants and isinstance(self.values[name], np.ndarray) and not is_container

    def _declare(self, type_: TypeProto, name: str, value: Value) -> None:
        declared = self.types.get(name)
        if isinstance(value, np.ndarray) and (declared is None or declared.HasField("tensor_type")):
            declare(type_, value, open_dims(declared, value.shape) if declared else None)
        elif declared:
            type_.CopyFrom(declared)
        elif value:
            declare(type_, value)
        else:
            raise UntypedError(f'the type of "{name}" is not known')

    @cached_property
    def skeleton(self) -> ModelProto:
        """A model without values or types, which is all that the interpreter needs."""
        model = ModelProto(producer_name="onnx-workbench")
        model.functions.extend(called_functions(self.nodes, functions_by_key(self.functions)))
        model.graph.node.extend(self.nodes)
        model.graph.name = subject(self.nodes) or "empty"
        for name in self.outputs:
            model.graph.output.add(name=name)
        opsets = {"": OPSET_BESIDE_OTHER_DOMAINS, **self.opsets}
        if len(opsets) > 1:
            used = {"", *(canonical_domain(node.domain) for node in model_nodes(model))}
            opsets = {domain: version for domain, version in opsets.items() if domain in used}
        for domain, version in opsets.items():
            model.opset_import.add(domain=domain, version=version)
        return model


def subject(nodes: Iterable[NodeProto]) -> str:
    """The op that some nodes are about, or their ops joined by "+" when there are several."""
    ops = list(dict.fromkeys(op_name(node.domain, node.op_type) for node in nodes))
    ops = [op for op in ops if op != "Constant"] or ops
    return "+".join(ops[:3]) + ("+..." if len(ops) > 3 else "")


def bytes_in(value: Value) -> int:
    if isinstance(value, list):
        return sum(map(bytes_in, value))
    return value.nbytes if isinstance(value, np.ndarray) else 0
