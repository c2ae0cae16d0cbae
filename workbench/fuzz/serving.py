"""How a drawn graph is run: once or with a history, and with which of the runtime's own switches."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from onnx import shape_inference

from workbench.cases.history import with_history
from workbench.dtypes import dtype_of
from workbench.graph.case import Case
from workbench.graph.graph import FedGraph, bytes_in
from workbench.kit.choices import Choices
from workbench.kit.values import Tensor
from workbench.oracle.interpreter import BAD_VALUES
from workbench.oracle.protos import known_sizes, subgraphs
from workbench.project.adapters import THREADS, Switch
from workbench.traits.trait import SEVERAL_RUNS

HISTORY_CHANCE, SWITCH_CHANCE = 0.08, 0.03
REPEATS = 8  # runs of a case on several threads, since a race is lost only now and then
#: Runtimes split work from about the first of these sizes. Threads overlap for long enough to race at the second.
SPLIT_ELEMENTS = {2**16: 3, 2**20: 1}
MAX_ELEMENTS = 2**21


@dataclass(frozen=True)
class Serving:
    has_history: bool = False
    switches: Mapping[str, str] = field(default_factory=dict)

    @property
    def may_race(self) -> bool:
        return THREADS in self.switches

    @property
    def words(self) -> str:
        """What a fault needs of it, to follow the fault's own words."""
        needs = [f" with {name}={value}" for name, value in self.switches.items()]
        return "".join([*needs, *[f" in {SEVERAL_RUNS.name}"] * self.has_history])

    def case(self, case: Case, graph: FedGraph) -> Case:
        """A case that is run so, from one that is run once in the usual way."""
        case = replace(case, switches=self.switches)
        if self.may_race:
            return replace(case, further=[case] * (REPEATS - 1))
        return with_history(case, graph) if self.has_history else case


def random_serving(switches: Sequence[Switch], choices: Choices) -> Serving:
    """It differs from the usual in one way at most, so a fault needs either that or nothing."""
    for switch in switches:
        if choices.chance(SWITCH_CHANCE if switch.is_general else 0):
            return Serving(switches={switch.name: choices.among(switch.values)})
    return Serving(has_history=choices.chance(HISTORY_CHANCE))


def enlarged(graph: FedGraph, choices: Choices) -> FedGraph:
    """Up to two of its lengths grow, in every tensor that has them, until there is work for several threads."""
    if any(any(subgraphs(node)) for node in graph.nodes):  # a subgraph declares sizes of its own
        return graph
    if not all(
        isinstance(x, np.ndarray) and x.dtype != object for x in (*graph.values.values(), *graph.solve().outputs)
    ):
        return graph  # strings and containers are compared an item at a time, and a million take seconds
    most = choices.by_weight(SPLIT_ELEMENTS)
    for elements in (most // 256, most):
        tensors = {name: x for name, x in graph.values.items() if isinstance(x, np.ndarray) and x.size}
        if not (lengths := sorted({size for x in tensors.values() for size in x.shape if size > 1})):
            break
        old = choices.among(lengths)
        having = {name: x for name, x in tensors.items() if old in x.shape}
        factor = min((elements / x.size) ** (1 / x.shape.count(old)) for x in having.values())
        slices = choices.state.randint(old, size=old * max(1, int(factor)))
        places = {name: [slices if size == old else range(size) for size in x.shape] for name, x in having.items()}
        larger = graph.fed({name: _summable(x)[np.ix_(*places[name])] for name, x in having.items()})
        graph = larger if _is_clear_and_bounded(larger) else graph
    return graph


def _summable(x: Tensor) -> Tensor:
    """Each float becomes 1 or 2 with its sign, so that a long sum is exact and a lost term stands out."""
    if not dtype_of(x).is_float or dtype_of(x).bits < 16:
        return x
    return np.asarray(np.sign(x) * np.where(abs(x) > 1, 2, 1)).astype(x.dtype)


def _is_clear_and_bounded(graph: FedGraph) -> bool:
    """The inferred sizes are looked at first, since a product of two grown lengths may not fit in memory."""
    inferred = shape_inference.infer_shapes(graph.model(), data_prop=True).graph
    sizes = [known_sizes(value.type) for value in (*inferred.value_info, *inferred.output)]
    if graph.invalidity() or any(math.prod(filter(None, shape)) > MAX_ELEMENTS for shape in sizes):
        return False
    try:
        outputs, dispute = graph.solve()
    except BAD_VALUES:
        return False
    return not dispute and bytes_in(list(outputs)) <= 4 * MAX_ELEMENTS
