"""Growing a valid graph, one node or one pattern at a time, with every value computed as it goes."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np
from onnx import NodeProto, TypeProto

from workbench.dtypes import DType, dtype_of
from workbench.fuzz.nodes import node_among
from workbench.fuzz.outline import examine
from workbench.fuzz.steering import Steering
from workbench.graph.graph import FedGraph
from workbench.kit.choices import Choices, RejectedError, rejecting
from workbench.kit.pick import Surroundings
from workbench.kit.values import Tensor, Value
from workbench.oracle.protos import reads, renamed
from workbench.project.project import Project

MAX_NODES = 30
MAX_VALUES = 2**15  # in one tensor
MAX_MAGNITUDE = 1e4
ATTEMPTS = 8  # at one step


@dataclass
class GrowingGraph:
    project: Project
    steering: Steering
    choices: Choices
    opset: int
    dtype: DType  # of the first piece
    nodes: list[NodeProto] = field(default_factory=list)
    sources: dict[str, Value] = field(default_factory=dict)  # inputs and constants
    results: dict[str, Value] = field(default_factory=dict)  # what the nodes give
    constants: set[str] = field(default_factory=set)
    types: dict[str, TypeProto] = field(default_factory=dict)
    opsets: dict[str, int] = field(default_factory=dict)
    exposed: list[str] = field(default_factory=list)  # outputs that nodes read as well
    makers: dict[str, str] = field(default_factory=dict)  # the op that gives each result
    _pieces: int = 0

    def graph(self) -> FedGraph:
        """Every result that no node reads is an output."""
        read = {name for node in self.nodes for name in reads(node)}
        outputs = [name for name in self.results if name not in read or name in self.exposed]
        values = {name: value for name, value in self.sources.items() if name in read}
        opsets = {**self.opsets, "": self.opset}
        return FedGraph(self.project, [*self.nodes], opsets, values, outputs, frozenset(self.constants), {**self.types})

    def value(self, name: str) -> Value:
        return self.results[name] if name in self.results else self.sources[name]

    def tensors(self) -> dict[str, Tensor]:
        return {name: x for name, x in (self.sources | self.results).items() if isinstance(x, np.ndarray)}

    def attempt(self, step: Callable[["GrowingGraph"], object], attempts: int = ATTEMPTS) -> bool:
        """Try a step until it is not rejected."""
        for _ in range(attempts):
            with suppress(RejectedError):
                step(self)
                return True
        return False

    def choose_anchor(self) -> str:
        """A value to go on from: mostly the latest, else any, which so gets a second reader."""
        names = [name for name, x in self.results.items() if isinstance(x, np.ndarray) and x.size]
        if self.choices.chance(0.25):
            names = [*(name for name in self.tensors() if name in self.sources and name not in self.constants), *names]
            return self.choices.among(names)
        return self.choices.among(names[-1:])

    def add_node(self, anchor: str | None = None) -> None:
        """A node that reads the anchor, and whichever other values fit. The first node reads only new inputs."""
        if not self.nodes:
            around = Surroundings(room=self.choices.random.choice((64, 256, 1024)), is_tame=True)
            op = self.steering.choose_successor(self.choices, self.opset, "")
            self.graft(node_among(self.steering, self.choices, op, self.opset, self.dtype, around), {})
            return
        anchor = anchor or self.choose_anchor()
        tensors = self.tensors()
        # Each gets an object of its own, by which it is recognised among the node's inputs.
        views = {name: x.view() for name, x in tensors.items()}
        around = Surroundings(2048, views[anchor], list(views.values()), is_tame=True)
        op = self.steering.choose_successor(self.choices, self.opset, self.makers.get(anchor, ""))
        dtype = dtype_of(tensors[anchor])
        piece = node_among(self.steering, self.choices, op, self.opset, dtype, around)
        names = {id(view): name for name, view in views.items()}
        wiring = {formal: names[id(x)] for formal, x in piece.values.items() if id(x) in names}
        if anchor not in wiring.values():
            raise RejectedError(f"{op} does not read the value that it was offered")
        self.graft(piece, wiring)

    def graft(self, piece: FedGraph, wiring: Mapping[str, str], position: int | None = None) -> list[str]:
        """Add a piece, some of whose values are replaced by the graph's own. Returns its outputs' new names."""
        if self.nodes and len(self.nodes) + len(piece.nodes) > MAX_NODES:
            raise RejectedError("the graph is full")
        constants = (piece.constants - wiring.keys()) | {f for f, name in wiring.items() if name in self.constants}
        piece = replace(piece.fed({formal: self.value(name) for formal, name in wiring.items()}), constants=constants)
        with rejecting():
            found = examine(piece, self.steering.has_advice_on)
        self.steering.require_allowed(found)
        if self.steering.shuns(found.outline, self.choices):
            raise RejectedError("the backend is known to fail on this")
        if found.may_be_invalid or (found.solution.dispute and self.choices.chance(0.8)):
            raise RejectedError("it would leave the nodes behind it unjudged")
        self._require_meaning([found.results[name] for name in piece.outputs if name in found.results])

        self._pieces += 1

        def new_name(name: str) -> str:
            return name and wiring.get(name, f"{name}_{self._pieces}")

        nodes = [renamed(node, new_name) for node in piece.nodes]
        place = len(self.nodes) if position is None else position
        self.nodes[place:place] = nodes
        self.sources |= {new_name(name): x for name, x in piece.values.items() if name not in wiring}
        self.results |= {new_name(name): y for name, y in found.results.items()}
        self.constants |= {new_name(name) for name in piece.constants if name not in wiring}
        self.types |= {new_name(name): type_ for name, type_ in piece.types.items() if name not in wiring}
        self.makers |= {name: node.op_type for node in nodes for name in node.output}
        self.opsets |= piece.opsets
        return [new_name(name) for name in piece.outputs]

    def interpose(self, piece: FedGraph, source: str, position: int, slot: int) -> None:
        """One input of a node comes from a piece instead, whose only input is `source`."""
        [formal] = piece.values.keys() - piece.constants
        node = renamed(self.nodes[position], str)  # an earlier graph may hold the node as it was
        [node.input[slot]] = self.graft(piece, {formal: source}, position)
        self.nodes[position + len(piece.nodes)] = node

    def _require_meaning(self, outputs: Sequence[Value]) -> None:
        """A fault in an earlier node would be lost in infinities, in nothing at all, or in one value throughout."""
        for y in outputs:
            if not isinstance(y, np.ndarray):
                continue
            if not 0 < y.size <= MAX_VALUES or y.ndim > 6:
                raise RejectedError("an output is empty or too large")
            if y.dtype == object:
                continue
            sizes = np.abs(y) if y.dtype.kind == "c" else y if y.dtype.kind in "biuf" else y.astype(np.float32)
            least, most = sizes.min().item(), sizes.max().item()
            if dtype_of(y).is_float and not -MAX_MAGNITUDE <= least <= most <= MAX_MAGNITUDE:
                raise RejectedError("an output is huge or not finite")
            if least == most and y.size > 4 and self.nodes and self.choices.chance(0.8):
                raise RejectedError("an output is one value throughout")
