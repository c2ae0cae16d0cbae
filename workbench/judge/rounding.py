"""How far rounding may move an output, found by rounding differently ourselves and watching what the output does.

Each trial runs the graph with every node erring within its own tolerance. So an output's tolerance follows from the
nodes that feed it, element by element, and an exact node adds nothing to it and takes nothing from it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from workbench.dtypes import dtype_of
from workbench.graph.graph import FedGraph
from workbench.judge.compare import Mismatch, compare, paired, tensors_in
from workbench.judge.provenance import Provenance, chosen, narrows
from workbench.judge.spread import Spread
from workbench.kit.tolerance import ACCUMULATED, Tolerance, allowance
from workbench.kit.values import Tensor, Value
from workbench.oracle.interpreter import BAD_VALUES, Step
from workbench.oracle.protos import first_output
from workbench.oracle.readings import dispute_at

RANDOM_PAIRS = 4  # of trials with errors of random signs. Each pair has every error once upward and once downward.
MAX_SIZES = 8  # elements in a list of sizes or pads

#: How far, relatively, an operand may have been rounded on its way into a node.
_OPERAND_ERRORS = {"float64": 2.0**-50, "float32": 2.0**-21, "float16": 2.0**-10, "bfloat16": 2.0**-7}


@dataclass
class _Trial:
    """A hook that makes nodes err. Without `random`, all errors are as large as they may be and have one sign."""

    provenance: Provenance
    sign: int
    random: np.random.Generator | None = None
    moves_results: bool = True
    moves_operands: bool = False
    is_chain: bool = False  # several nodes round, so a backend may regroup their arithmetic
    spares_tidy: bool = True
    is_coarse: bool = False  # values are rounded as coarsely as they may be, so that near ones become equal

    def __call__(self, step: Step) -> Sequence[Value]:
        if not self.spares_tidy and first_output(step.node) in self.provenance.known_before_the_run:
            outputs: Sequence[Value] = step.run()
            if all(isinstance(y, np.ndarray) and y.size <= MAX_SIZES and y.itemsize >= 4 for y in outputs):
                return replace(self, spares_tidy=True)(step)  # a pad or a size that tipped would move every element
        outputs = step.run() if step.is_call or not self.moves_operands else self._from_moved(step)
        choice = self.provenance.choice
        if (
            choice
            and (dispute := dispute_at(self.provenance.graph.project, step, outputs))
            and dispute.reason in choice
        ):
            outputs = [leeway.value for leeway in chosen(dispute, choice)]
        if self.is_chain and narrows(step, outputs[0]):
            return [self._operand(outputs[0], 1)]
        tolerance = self.provenance.loosened(step.tolerance(outputs))
        return [self._result(y, tolerance, step) for y in outputs] if self.moves_results else outputs

    def speaks_for(self, y: Tensor) -> bool:
        """A coarse trial is there for counts and positions. One that moves tidy values may have tipped those."""
        return y.dtype == np.int64 if self.is_coarse else self.spares_tidy or dtype_of(y).is_float

    def _from_moved(self, step: Step) -> Sequence[Value]:
        tolerance = step.tolerance()
        if not (tolerance.backward or (self.is_chain and tolerance.bounds)):
            return step.run()
        # Against each other, or the errors of a quotient or of a difference would cancel.
        return step.run([self._operand(x, -1 if index else 1) for index, x in enumerate(step.inputs)])

    def _operand(self, x: Any, side: int) -> Any:
        if not isinstance(x, np.ndarray) or dtype_of(x).name not in _OPERAND_ERRORS:
            return x
        return self._moved(x, side * _OPERAND_ERRORS[dtype_of(x).name] * np.abs(x.astype(np.float64)))

    def _result(self, y: Any, tolerance: Tolerance, step: Step) -> Any:
        if isinstance(y, list):
            return [self._result(item, tolerance, step) for item in y]
        if isinstance(y, dict) or y is None or dtype_of(y).name not in tolerance.bounds:
            return y
        # Tanh rounds to 1 long before it gets there, and another sound Tanh stays just below.
        return self._moved(y, allowance(y, tolerance, step.inputs), step.facts.is_arithmetic)

    def _moved(self, x: Tensor, error: Tensor | float, may_be_exact: bool = True) -> Tensor:
        wide, dtype = x.astype(np.float64), dtype_of(x)
        if self.is_coarse:
            unit = 2 ** np.floor(np.log2(error))
            error = np.rint(wide / unit) * unit - wide
        if self.random:
            error = error * self.random.uniform(0.5, 1, x.shape) * (2 * self.random.integers(0, 2, x.shape) - 1)
        moved = np.array(np.minimum(np.maximum(wide + self.sign * error, dtype.min), dtype.max), x.dtype)
        np.nextafter(moved, x, out=moved, where=np.abs(moved.astype(np.float64) - wide) > np.abs(error))
        np.copyto(moved, x, where=~np.isfinite(wide) | (self.spares_tidy and may_be_exact and _is_tidy(wide)))
        return moved


def _is_tidy(x: Tensor) -> Tensor:
    """Which elements are sixteenths up to 4,096. Every backend gets those exactly, and they decide shapes and ties."""
    return np.asarray((np.rint(x * 16) == x * 16) & (np.abs(x) <= 4096))


class Trials:
    """The trials for some outputs of a graph. They are run a pair at a time, and only while there is need."""

    def __init__(self, provenance: Provenance, names: Sequence[str], is_chain: bool) -> None:
        self._provenance, self._names, self._is_chain = provenance, tuple(names), is_chain
        self._pairs, self._count = _trial_pairs(provenance, is_chain), 0
        self._ours = dict(zip(provenance.graph.outputs, provenance.outputs, strict=True))
        self._reshaped: dict[str, list[Value]] = {name: [] for name in names}
        self.spreads = {name: [Spread(x) for x in tensors_in(self._ours[name])] for name in names}

    def run_more(self) -> bool:
        """Run the next pair of trials. Returns False if none was left."""
        for trial in (pair := next(self._pairs, ())):
            for name, y in zip(self._names, self._outputs(trial) or (), strict=False):
                if not isinstance(pairs := paired(name, y, self._ours[name]), Mismatch):
                    for spread, each in zip(self.spreads[name], pairs, strict=True):
                        if trial.speaks_for(each.actual):
                            spread.add(each.actual, is_sampled=trial.moves_operands)
                elif trial.spares_tidy:
                    self._reshaped[name].append(y)
        return bool(pair)

    def _outputs(self, trial: _Trial) -> Sequence[Value] | None:
        """A trial's outputs, or None if its errors took some value out of what a kernel accepts."""
        self._count += 1
        runs = {} if self._provenance.trial_runs is None else self._provenance.trial_runs
        if (key := (self._names, self._is_chain, self._count)) not in runs:
            try:
                runs[key] = self._graph.run(trial)
            except BAD_VALUES:
                runs[key] = None
        return runs[key]

    @cached_property
    def _graph(self) -> FedGraph:
        return self._provenance.graph.giving(self._names)

    def has_open_shape(self, name: str) -> bool:
        return bool(self._reshaped[name])

    def gave_in_open_shape(self, name: str, actual: Value) -> bool:
        """Whether a trial or the kernels gave about this output, where rounding decides its shape."""
        given = [*self._reshaped[name], self._ours[name]] if self.has_open_shape(name) else []
        return any(compare(name, actual, y, ACCUMULATED) is None for y in given)

    def spans_the_shape(self, name: str, actual: Value) -> bool:
        """Whether its shape lies inside the range that we found, and so does not tell which ties tipped."""
        found = [actual, self._ours[name], *self._reshaped[name]]
        tensors = [y for y in found if isinstance(y, np.ndarray)]
        if len(tensors) < len(found) or len({(y.dtype, y.ndim) for y in tensors}) > 1:
            return False
        shape, *others = (y.shape for y in tensors)
        least, most = np.min(others, 0), np.max(others, 0)
        return shape not in (tuple(least), tuple(most)) and bool(np.all((least <= shape) & (most >= shape)))


def runs_only_as_we_round(graph: FedGraph) -> bool:
    """Whether other rounding can make a graph invalid, as when a count of distinct sums must fit another size."""
    provenance = Provenance(graph, {})
    try:
        with np.errstate(all="ignore"):
            for trial in (each for pair in _trial_pairs(provenance, True) for each in pair if each.spares_tidy):
                provenance.graph.run(trial)
    except BAD_VALUES:
        return True
    return False


def _trial_pairs(provenance: Provenance, is_chain: bool) -> Iterator[list[_Trial]]:
    """The trials to run, in pairs of opposite sign, and last a coarse one.

    Where several nodes round, results and operands err in the same trial. For a single node they err in separate
    trials, so that it gets no more than its own tolerance.
    """
    yield [_Trial(provenance, sign, spares_tidy=False) for sign in (1, -1)]
    kinds = [(True, True)] if is_chain else [(False, True), (True, False)]
    for seed, (results, operands) in product(range(RANDOM_PAIRS + 1), kinds):
        yield [
            _Trial(provenance, sign, np.random.default_rng(seed) if seed else None, results, operands, is_chain)
            for sign in (1, -1)
        ]
    yield [_Trial(provenance, 1, is_coarse=True)]
