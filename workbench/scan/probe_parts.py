"""Obstacle every reason why a backend does not run a model: first in nodes alone, and then in groups of them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from onnx import NodeProto

from workbench.backends.base import Failure
from workbench.errors import WorkbenchError, describe
from workbench.graph.graph import Graph, Solution
from workbench.graph.parts import Extractor, part, second_try
from workbench.judge.ruling import Ruling
from workbench.kit.values import Value
from workbench.localize.shrink import MAX_COPIED_BYTES, Failing, Shrinker
from workbench.measure.backend_session import BackendSession
from workbench.oracle.binding import as_outputs
from workbench.oracle.interpreter import Step
from workbench.oracle.protos import known_sizes, nested_nodes, reads, subgraphs
from workbench.project.schema import canonical_domain
from workbench.results.verdicts import Verdict
from workbench.scan.obstacles import Obstacle, failure
from workbench.scan.survey import Place, Survey
from workbench.scan.uses import MAX_LISTED

MAX_DETAIL = 300
MAX_GROUPS = 8
MAX_NAMED = 8  # of the last nodes in a group
MAX_STEPS = 10**5  # since seeded inputs may keep a loop going

_UNKNOWN = np.zeros(0)  # stands for what neither our kernels nor the backend could compute


class _Alike(NamedTuple):
    """Nodes with the same op, attributes, shapes and settings, of which the first is run for all."""

    graph: Graph
    solution: Solution
    places: dict[Place, None]


def when_probed(answer: Failure | Ruling, circumstances: str = "when probed", **details: Any) -> Obstacle:
    return failure(answer.verdict, circumstances, hint=answer.detail[:MAX_DETAIL], **details)


class PartProbes:
    def __init__(self, session: BackendSession, survey: Survey, judges: bool) -> None:
        self.session, self.survey, self.judges = session, survey, judges
        self.obstacles: list[Obstacle] = []
        self.tried: set[Place] = set()
        self.unsuited = ""  # a node that neither our kernels nor the backend could run
        self._alike: dict[Hashable, _Alike] = {}
        self._places = defaultdict[Hashable, list[Place]](list)
        self._refused: set[Place] = set()
        self._steps = self._gaps = 0

    def search(self, model: Graph) -> None:
        """Parts are cut out with fixed sizes, since an open size on one side of a cut would not fit the other side."""
        fixed = replace(model, types={name: t for name, t in model.types.items() if not _is_open(model, name)})
        for use, places in self.survey.uses.items():
            for place in places:
                self._places[use.op_type, place.name, place.outputs].append(place)
        extractor = Extractor(fixed)
        fixed.run(lambda step: self._step(step, extractor))
        cases = [each.graph.case(solution=each.solution) for each in self._alike.values()]
        for each, ruling in zip(self._alike.values(), list(self.session.rulings(cases)), strict=True):
            if self._fails(ruling) and (other := second_try(each.graph)):
                ruling, _ = self.session.ruling(other.case(solution=each.solution))
            if not (ruling.verdict is Verdict.WRONG and each.graph.invalidity()):
                self._conclude(each.graph.nodes[0], ruling, alike=list(each.places))
        is_in_function = any(place.within[0].startswith("function ") for place in self._refused if place.within)
        if not (self._gaps or is_in_function) and model.size <= MAX_COPIED_BYTES:
            with suppress(NotImplementedError):  # the backend stood in for a kernel
                self._search_groups(fixed)
                if len(fixed.types) < len(model.types):
                    self._search_open_sizes(model)

    def _step(self, step: Step, extractor: Extractor) -> Sequence[Value]:
        """Our kernels compute what each node is given, and the backend stands in where they cannot."""
        self._steps, gaps, unknown = self._steps + 1, self._gaps, [_UNKNOWN] * len(step.node.output)
        if self._steps > MAX_STEPS and step.path:
            raise ValueError(f"it takes more than {MAX_STEPS:,} steps")
        if any(step.scope.get(name) is _UNKNOWN for name in reads(step.node)):
            return unknown
        try:
            outputs: Sequence[Value] = step.run()
        except (WorkbenchError, MemoryError):
            raise
        except Exception as error:
            given = None if step.is_call or any(subgraphs(step.node)) else self._stand_in(extractor.alone(step), error)
            self._gaps += given is None
            return unknown if given is None else [given.get(name) for name in step.node.output]
        if self._gaps > gaps:
            return unknown
        outputs = extractor.follow(step, outputs)
        if not step.is_call and step.node.op_type != "Constant":
            node = extractor.alone(step)
            wanted = Solution([y for name, y in zip(step.node.output, outputs, strict=False) if name])
            if all(isinstance(x, np.ndarray) or x or name in node.types for name, x in node.values.items()):
                alike = self._alike.setdefault(_likeness(node), _Alike(node, wanted, {}))
                alike.places.update(dict.fromkeys(self._places_of([step.node])))
        return outputs

    def _stand_in(self, node: Graph, error: Exception) -> dict[str, Value] | None:
        answer = self.session.answer(node.case(solution=Solution(())))
        if not isinstance(answer, Failure):
            self.tried.update(self._places_of(node.nodes))
            return dict(zip(node.outputs, as_outputs(tuple(answer)), strict=False))
        if isinstance(error, NotImplementedError) or answer.verdict is Verdict.UNSUPPORTED:
            self._conclude(node.nodes[0], Ruling(answer.verdict, answer.detail))
        else:
            self.unsuited = self.unsuited or f"{node.nodes[0].op_type} fails with {describe(error)}"[:MAX_DETAIL]
        return None

    def _fails(self, ruling: Ruling) -> bool:
        if ruling.verdict is Verdict.WRONG:
            return self.judges and ruling.is_fault
        return ruling.verdict not in (Verdict.PASS, Verdict.UNTESTABLE)

    def _conclude(self, node: NodeProto, ruling: Ruling, how: str = "when probed", alike: Sequence[Place] = ()) -> None:
        """A node is not blamed for those in its subgraphs, which come before it."""
        places = alike or self._places_of([node])
        self.tried.update(places if ruling.verdict is not Verdict.UNTESTABLE else ())
        if self._fails(ruling):
            if self._refused.isdisjoint(self._places_of(list(nested_nodes([node]))[1:])):
                domain = canonical_domain(node.domain)
                self.obstacles.append(when_probed(ruling, how, domain=domain, op_type=node.op_type, places=places))
            self._refused.update(places if ruling.verdict is not Verdict.WRONG else ())

    def _search_groups(self, model: Graph) -> None:
        """Cut out what is known to fail and bisect the rest, until that runs. Layers repeat, and are cut together."""
        makers = {name: node.op_type for node in model.nodes for name in node.output}

        def role(node: NodeProto) -> Hashable:
            return node.op_type, *map(makers.get, node.input)

        for _ in range(MAX_GROUPS):
            if not (failing := self._failing(model, [node for node in model.nodes if not self._is_refused(node)])):
                return
            (shrinker := Shrinker(self.session, failing)).drop_nodes()
            nodes = shrinker.smallest.graph.nodes
            group = [node for node in nodes if node.op_type != "Constant"] or nodes
            subject = "+".join(["..."] * (len(group) > MAX_NAMED) + [node.op_type for node in group[-MAX_NAMED:]])
            places, ruling = self._places_of(group[::-1]), shrinker.smallest.ruling
            self.obstacles.append(when_probed(ruling, "as a group when probed", subject=subject, places=places))
            self._refused.update(self._places_of(node for node in model.nodes if role(node) == role(group[-1])))

    def _search_open_sizes(self, model: Graph) -> None:
        """Bisect for the first node at which the model fails as it is, and then again without what follows from it."""
        for _ in range(MAX_GROUPS):
            nodes, lost = [], set[str]()
            for node in model.nodes:
                if self._is_refused(node) or not lost.isdisjoint(reads(node)):
                    lost.update(node.output)
                else:
                    nodes.append(node)
            if not (failing := self._failing(model, nodes)):
                return
            runs, fails = 0, len(nodes)
            while fails - runs > 1:
                shorter = self._failing(model, nodes[: (middle := (runs + fails) // 2)])
                runs, fails, failing = (runs, middle, shorter) if shorter else (middle, fails, failing)
            self._conclude(nodes[fails - 1], failing.ruling, "with open sizes when probed")

    def _failing(self, model: Graph, nodes: Sequence[NodeProto]) -> Failing | None:
        """A part without inputs is not asked about, since some backends take no such model."""
        if (graph := part(model, nodes)).constants.issuperset(graph.values):
            return None
        answer = self.session.answer(case := graph.case())
        if isinstance(answer, Failure) and answer.verdict is not Verdict.UNTESTABLE:
            return Failing(graph, case, Ruling(answer.verdict, answer.detail), answer)
        return None

    def _is_refused(self, node: NodeProto) -> bool:
        return not self._refused.isdisjoint(self._places_of(nested_nodes([node])))

    def _places_of(self, nodes: Iterable[NodeProto]) -> list[Place]:
        return [place for node in nodes for place in self._places[node.op_type, node.name, tuple(node.output)]]


def _is_open(model: Graph, name: str) -> bool:
    return name in model.values and None in known_sizes(model.types[name])


def _likeness(graph: Graph) -> Hashable:
    def of_value(name: str) -> Hashable:
        if not isinstance(x := graph.values.get(name), np.ndarray):
            return name
        is_setting = name in graph.constants and x.size <= MAX_LISTED and (x.dtype.kind == "i" or x.ndim < 2)
        return x.dtype, x.shape, name in graph.constants, is_setting and x.tobytes()

    [node] = graph.nodes
    attributes = tuple(attribute.SerializeToString() for attribute in node.attribute)
    return node.domain, node.op_type, attributes, *map(of_value, (*node.input, *reads(node))), *map(bool, node.output)
