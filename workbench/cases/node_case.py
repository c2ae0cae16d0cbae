"""From a bound sample to a case in each form, with the kernel's answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from onnx import NodeProto, TypeProto, helper

from workbench.cases.history import AGAIN, run_again, with_history
from workbench.dtypes import COMMON, DType, dtype_rank
from workbench.graph.bind_sample import BoundSample
from workbench.graph.case import Case
from workbench.graph.declarations import declare, make_attribute, opset_for
from workbench.graph.describe import case_traits
from workbench.graph.graph import FedGraph, Solution
from workbench.kit.sample import Sample, Typed
from workbench.kit.values import Tensor, Value
from workbench.oracle.protos import dtypes_in
from workbench.project.catalogue import Op
from workbench.project.project import Project
from workbench.project.schema import LEGACY_HINT, Schema
from workbench.results.verdicts import RUNTIME, SYMBOLIC, CaseId


@dataclass
class Draft:
    """A sample bound to one op version and dtype. Its inputs and outputs are computed once for all forms."""

    project: Project
    op: Op
    schema: Schema
    dtype: DType
    sample: Sample
    placed: BoundSample
    settings_only: bool = False  # no input is data, so the const form holds them all and there is no symbolic one
    runs_again: bool = False  # it has a history although its sizes are fixed

    @property
    def name(self) -> str:
        return f"{self.sample.name}+{AGAIN}" if self.runs_again else self.sample.name

    def id(self, form: str) -> CaseId:
        return CaseId(self.op.name, self.schema.version, self.name, self.dtype.name, form)

    def has_form(self, form: str) -> bool:
        if self.sample.stored:
            return form == RUNTIME
        if form == SYMBOLIC:
            first = next(iter(self.placed.values.values()), None)
            return isinstance(first, np.ndarray) and first.ndim > 0 and first.size > 0 and not self.settings_only
        return form == RUNTIME or bool(self._storable)

    def constants(self, form: str) -> dict[str, Tensor]:
        """The inputs that a form gives as initializers."""
        if self.sample.stored:
            names = (self.placed.inputs[position] for position in self.sample.stored)
            return {name: np.asarray(self.inputs[name]) for name in names}
        symbolic = self._symbolic_inputs() if form == SYMBOLIC else {}
        return {name: x for name, x in self._storable.items() if form != RUNTIME and name not in symbolic}

    def case(self, form: str, opset: int | None = None) -> Case:
        """`opset` must be one in which this version is in force. By default it is the lowest that runtimes take."""
        dtypes = {dtype.name for value in (*self.inputs.values(), *self.expected) for dtype in dtypes_in(value)}
        uses = sorted(dtypes - {self.dtype.name, *COMMON}, key=dtype_rank)
        solution = Solution(self.expected, self.dispute)
        graph = self.graph(form, opset)
        case = graph.case(str(self.id(form)), self.op.name, solution)
        case = replace(case, uses=tuple(uses), traits=case_traits(graph, self.expected))
        if self.runs_again:
            return run_again(case, graph)
        return with_history(case, graph) if form == SYMBOLIC else case

    def graph(self, form: str = RUNTIME, opset: int | None = None) -> FedGraph:
        types: dict[str, TypeProto] = {}
        symbolic = self._symbolic_inputs() if form == SYMBOLIC else {}
        for name, value in self.placed.values.items():
            if isinstance(value, Typed) or name in symbolic:
                declare(types.setdefault(name, TypeProto()), value, symbolic.get(name))
        opsets = {self.schema.domain: opset or opset_for(self.op, self.schema)}
        outputs = list(filter(None, self.placed.outputs))
        return FedGraph(self.project, [self.node], opsets, self.inputs, outputs, frozenset(self.constants(form)), types)

    @property
    def expected(self) -> Sequence[Value]:
        return self._solution.outputs

    @property
    def dispute(self) -> str:
        """Why the standard is ambiguous on this sample, if it is."""
        return self.sample.dispute or self._solution.dispute

    @cached_property
    def inputs(self) -> dict[str, Value]:
        return {name: value.value if isinstance(value, Typed) else value for name, value in self.placed.values.items()}

    @cached_property
    def node(self) -> NodeProto:
        given = sorted(self.placed.attributes.items())
        attributes = [make_attribute(self.schema.attributes[name], value) for name, value in given]
        if self.schema.requires_legacy_hint:  # it flags the inputs that an output overwrites
            in_place = {output.name for output in self.schema.outputs}
            attributes.append(helper.make_attribute(LEGACY_HINT, [int(p.name in in_place) for p in self.schema.inputs]))
        return NodeProto(
            op_type=self.schema.name,
            domain=self.schema.domain or None,
            input=self.placed.inputs,
            output=self.placed.outputs,
            attribute=attributes,
        )

    @cached_property
    def _solution(self) -> Solution:
        for value in self.inputs.values():
            if isinstance(value, np.ndarray):
                value.flags.writeable = False  # a kernel that wrote to an input would change the question
        return self.graph().solve()

    @cached_property
    def _storable(self) -> dict[str, Tensor]:
        settings = list(self.placed.values.items())[0 if self.settings_only else 1 :]
        return {name: value for name, value in settings if isinstance(value, np.ndarray)}

    def _symbolic_inputs(self) -> dict[str, list[int | str]]:
        """The first input's dimensions get names, which inputs just like it share. The rest become initializers.

        Beside initializers only the first dimension is named, since no real model leaves open what its weights fix.
        """
        name, first = next(iter(self.placed.values.items()))
        assert isinstance(first, np.ndarray)
        alike = [n for n, x in self._storable.items() if (x.shape, x.dtype) == (first.shape, first.dtype)]
        named = first.ndim if len(alike) == len(self._storable) else 1
        dims: list[int | str] = [*(f"d{axis}" for axis in range(named)), *first.shape[named:]]
        return dict.fromkeys((name, *alike), dims)
