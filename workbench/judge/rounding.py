"""How far rounding may move an output, found by rounding differently ourselves and watching what the output does.

Each trial runs the graph with every node erring within its own tolerance. So an output's tolerance follows from the
nodes that feed it, element by element, and an exact node adds nothing to it and takes nothing from it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from workbench.dtypes import dtype_of
from workbench.judge.compare import Mismatch, compare, paired, tensors_in
from workbench.judge.provenance import Provenance, chosen, narrows, tolerance_of
from workbench.kit.tolerance import ACCUMULATED, Tolerance, agreement, allowance
from workbench.kit.values import Tensor, Value
from workbench.oracle.interpreter import Step
from workbench.oracle.readings import dispute_at

RANDOM_PAIRS = 4  # of trials with errors of random signs. Each pair has every error once upward and once downward.
MARGIN = 2  # so few trials do not find the worst case

#: How far, relatively, an operand may have been rounded on its way into a node.
_OPERAND_ERRORS = {"float64": 2.0**-50, "float32": 2.0**-21, "float16": 2.0**-10, "bfloat16": 2.0**-7}

#: How kernels refuse values. Anything else is our own bug, which must neither blame nor excuse a backend.
_BAD_VALUES = (ValueError, LookupError, ArithmeticError, MemoryError, NotImplementedError)


@dataclass
class _Trial:
    """A hook that makes nodes err. Without `random`, all errors are as large as they may be and have one sign."""

    provenance: Provenance
    sign: int
    random: np.random.Generator | None = None
    moves_results: bool = True
    moves_operands: bool = True
    is_chain: bool = False  # several nodes round, so a backend may regroup their arithmetic

    def __call__(self, step: Step) -> Sequence[Value]:
        outputs: Sequence[Value] = step.run() if step.is_call or not self.moves_operands else self._from_moved(step)
        choice = self.provenance.choice
        if (
            choice
            and (dispute := dispute_at(self.provenance.graph.project, step, outputs))
            and dispute.reason in choice
        ):
            outputs = [leeway.value for leeway in chosen(dispute, choice)]
        if self.is_chain and narrows(step, outputs[0]):
            return [self._operand(outputs[0], 1)]
        tolerance = tolerance_of(step, outputs)
        return [self._result(y, tolerance, step) for y in outputs] if self.moves_results else outputs

    def _from_moved(self, step: Step) -> Sequence[Value]:
        tolerance = step.kernel.tolerance
        tolerance = tolerance if isinstance(tolerance, Tolerance) else tolerance_of(step, step.run())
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
        return self._moved(y, allowance(y, tolerance, step.inputs))

    def _moved(self, x: Tensor, error: Tensor | float) -> Tensor:
        wide = x.astype(np.float64)
        if self.random:
            error = error * self.random.uniform(0.5, 1, x.shape) * (2 * self.random.integers(0, 2, x.shape) - 1)
        target = np.clip(wide + self.sign * error, dtype_of(x).min, dtype_of(x).max)
        moved = target.astype(x.dtype)
        moved = np.where(np.abs(moved.astype(np.float64) - wide) > np.abs(error), np.nextafter(moved, x), moved)
        stays = ~np.isfinite(wide) | (self.moves_operands and _is_tidy(wide))
        return np.asarray(np.where(stays, x, moved), x.dtype)


def _is_tidy(x: Tensor) -> Tensor:
    """Sizes, scales, zeros and halves come out exact on every backend, and decide shapes and ties."""
    return np.asarray((x * 16 % 1 == 0) & (np.abs(x) <= 4096))


@dataclass
class Spread:
    """The errors that the trials have given one tensor."""

    center: Tensor
    extremes: list[Tensor] = field(default_factory=list)  # with every node at the end of its tolerance
    errors: list[Tensor] = field(default_factory=list)
    values: list[Tensor] = field(default_factory=list)

    def add(self, value: Tensor, is_extreme: bool) -> None:
        kind = dtype_of(self.center).kind
        if is_extreme and kind != "float":  # these trials move tidy values too, which would tip a count or an index
            return
        self.values.append(value)
        if kind not in ("string", "complex"):
            error = value.astype(np.float64) - self.center.astype(np.float64)
            (self.extremes if is_extreme else self.errors).append(np.where(np.isfinite(error), error, 0))

    def allows(self, actual: Tensor, expected: Tensor) -> Tensor:
        """Which elements are as near the expected ones as the trials came to ours."""
        agrees = agreement(actual, expected, *self._bounds(self.errors))
        for value in self.values:  # such as an overflow, or another label
            agrees = agrees | (agreement(actual, value) & ~agreement(value, self.center))
        return agrees

    def could_be_a_trial(self, actual: Tensor, expected: Tensor, agrees: Tensor) -> bool:
        """Whether the elements that do not agree are no more, and no further out, than a trial's are from the others'.

        Far behind a step that tips, each trial moves other elements, so that no few trials cover them all.
        """
        if not self.errors:
            return False
        error = actual.astype(np.float64) - expected.astype(np.float64)
        excess = self._excess(error, self.errors)[~agrees]
        usual = [self._excess(each, [*self.errors[:i], *self.errors[i + 1 :]]) for i, each in enumerate(self.errors)]
        most, furthest = max(map(np.count_nonzero, usual)), max(each.max() for each in usual)
        return bool(excess.size <= most and np.all(excess <= MARGIN * furthest))

    def _bounds(self, errors: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        zero = np.zeros(self.center.shape)
        below, above = -np.min([zero, *errors], 0), np.max([zero, *errors], 0)
        margin = (MARGIN - 1) * np.minimum(below, above)  # a step that tips goes one way only, and gets no margin
        return -np.min([-below - margin, *self.extremes], 0), np.max([above + margin, *self.extremes], 0)

    def _excess(self, error: Tensor, errors: Sequence[Tensor]) -> Tensor:
        below, above = self._bounds(errors)
        return np.asarray(np.maximum(np.maximum(error - above, -below - error), 0))


class Trials:
    """The trials for some outputs of a graph. They are run a pair at a time, and only while there is need."""

    def __init__(self, provenance: Provenance, names: Sequence[str], is_chain: bool) -> None:
        self._graph, self._pairs = provenance.graph.giving(names), _trial_pairs(provenance, is_chain)
        self._ours = dict(zip(provenance.graph.outputs, provenance.outputs, strict=True))
        self._reshaped: dict[str, list[Value]] = {name: [] for name in names}
        self.spreads = {name: [Spread(x) for x in tensors_in(self._ours[name])] for name in names}

    def run_more(self) -> bool:
        """False when all have been run."""
        for trial in (pair := next(self._pairs, ())):
            try:
                outputs = self._graph.run(trial)
            except _BAD_VALUES:  # the values lie on the edge of what is valid
                continue
            for name, y in zip(self._graph.outputs, outputs, strict=True):
                if not isinstance(pairs := paired(name, y, self._ours[name]), Mismatch):
                    for spread, each in zip(self.spreads[name], pairs, strict=True):
                        spread.add(each.actual, is_extreme=not trial.moves_operands)
                elif trial.moves_operands:
                    self._reshaped[name].append(y)
        return bool(pair)

    def gave_another_shape(self, name: str, actual: Value) -> bool:
        """Whether rounding decides an output's shape, and a trial gave this output."""
        return any(compare(name, actual, y, ACCUMULATED) is None for y in self._reshaped[name])


def _trial_pairs(provenance: Provenance, is_chain: bool) -> Iterator[list[_Trial]]:
    yield [_Trial(provenance, sign, moves_operands=False) for sign in (1, -1)]
    for seed in range(RANDOM_PAIRS + 1):
        yield [
            _Trial(provenance, sign, np.random.default_rng(seed) if seed else None, is_chain, is_chain=is_chain)
            for sign in (1, -1)
        ]
