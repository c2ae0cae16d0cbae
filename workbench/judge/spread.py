"""How far the trials of `rounding` have moved one tensor, and whether a backend's answer lies within that."""

from collections.abc import Sequence

import numpy as np

from workbench.dtypes import dtype_of
from workbench.kit.tolerance import ACCUMULATED, agreement, allowance
from workbench.kit.values import Tensor

MARGIN = 2  # a few random trials do not find the worst case


class Spread:
    """The errors that the trials gave one tensor, measured from the kernels' own value."""

    def __init__(self, ours: Tensor) -> None:
        self.ours = ours
        self._bounded: list[Tensor] = []  # the errors of trials that stay within the tolerances, and reach their ends
        self._sampled: list[Tensor] = []  # the errors of trials that are only samples of what can happen
        self._unmeasurable: list[Tensor] = []  # values at no finite distance, such as an overflow or another label
        self._near_a_limit: Tensor | bool = False  # the elements that a trial took out of a function's domain
        self._is_measured: Tensor | bool = False  # the elements that a trial moved by a finite distance

    def add(self, value: Tensor, is_sampled: bool) -> None:
        if dtype_of(value).kind in ("string", "complex"):
            self._unmeasurable.append(value)
            return
        error = value.astype(np.float64) - self.ours.astype(np.float64)
        if not (is_finite := np.isfinite(error)).all():
            self._unmeasurable.append(value)
            self._near_a_limit = self._near_a_limit | np.isnan(error)
        self._is_measured = self._is_measured | (is_finite & (error != 0))
        (self._sampled if is_sampled else self._bounded).append(np.where(is_finite, error, 0))

    def allows(self, actual: Tensor, expected: Tensor) -> Tensor:
        """Which elements are as near the expected ones as the trials came to ours."""
        agrees = agreement(actual, expected, *self._reach(self._sampled))
        for value in self._unmeasurable:
            agrees = agrees | (agreement(actual, value) & ~agreement(value, self.ours))
            if dtype_of(value).is_float:
                agrees = agrees | self._is_nearer_the_pole(actual, value)
        is_tied, tied = self._near_ties()
        return agrees | (is_tied & np.isin(actual, tied)) if tied.size else agrees

    def _is_nearer_the_pole(self, actual: Tensor, value: Tensor) -> Tensor:
        """Where a trial made an infinity finite, a smaller error than the trial's gives anything further out."""
        actual, value, ours = (x.astype(np.float64) for x in (actual, value, self.ours))
        return np.asarray(np.isinf(ours) & np.isfinite(value) & (value != 0) & (actual / value >= 1))

    def _near_ties(self) -> tuple[Tensor, Tensor]:
        """The positions, which are int64, that trials moved, and all the values that those took.

        Values that tie within rounding may come in any order, and a few trials show only some of the orders.
        """
        if self.ours.dtype != np.int64:
            return np.array(False), np.empty(0)
        errors = np.array([np.zeros(self.ours.shape), *self._bounded, *self._sampled])
        is_moved = np.asarray(errors.any(0))
        return is_moved, np.unique((self.ours + errors)[:, is_moved])

    def could_be_a_trial(self, actual: Tensor, expected: Tensor, agrees: Tensor) -> bool:
        """Whether the answer has no more outliers, and none further out, than one trial has against the other trials.

        Long after a quantizer rounds the other way, each trial moves different elements, and a few cannot cover all.
        """
        if not (trials := self._sampled):
            return False
        usual = self._usual_excesses()
        found = self._excess(actual.astype(np.float64) - expected.astype(np.float64), trials)
        is_as_few = np.count_nonzero(~agrees) <= max(np.count_nonzero(each.any(0)) for each in usual)
        furthest = np.max([each.reshape(2, -1).max(1) for each in usual], 0)
        return bool(is_as_few and found[:, ~agrees].any(0).all() and np.all(MARGIN * furthest >= found[:, ~agrees].T))

    def furthest(self) -> Tensor:
        """How far from ours each element can be in an answer that is allowed. Infinite where no number says that."""
        below, above = self._reach(self._sampled)
        usual = [each.reshape(2, -1).max(1, initial=0) for each in self._usual_excesses()]
        relative, absolute = MARGIN * np.max([np.zeros(2), *usual], 0)
        found = np.maximum(below, above) + np.where(below + above > 0, relative * (below + above), absolute)
        for value in self._unmeasurable:
            found = np.where(agreement(value, self.ours, found), found, np.inf)
        is_tied, tied = self._near_ties()
        if tied.size:
            found = np.maximum(found, is_tied * np.maximum(tied.max() - self.ours, self.ours - tied.min()))
        return np.asarray(found)

    def _usual_excesses(self) -> list[Tensor]:
        """How far each sampled trial is out of the reach of the others."""
        trials = self._sampled
        return [self._excess(error, [*trials[:index], *trials[index + 1 :]]) for index, error in enumerate(trials)]

    def _excess(self, error: Tensor, sampled: Sequence[Tensor]) -> Tensor:
        """How far each element is out of reach: first relatively, where trials moved it, and then absolutely."""
        below, above = self._reach(sampled)
        excess, width = np.maximum(np.maximum(error - above, -below - error), 0), below + above
        return np.stack([np.where(width > 0, excess / width, 0), np.where(width > 0, 0, excess)])

    def _reach(self, sampled: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        below, above = self._sides(self._bounded, 1)
        lower, higher = self._sides(sampled, MARGIN) if sampled else (below, above)
        # Where every trial gave NaN, none tells how far the element moves.
        least = np.where(self._near_a_limit & ~self._is_measured, allowance(self.ours, ACCUMULATED, ()), 0)
        least = np.where(np.isfinite(least), least, 0)
        return np.maximum(np.maximum(below, lower), least), np.maximum(np.maximum(above, higher), least)

    def _sides(self, errors: Sequence[Tensor], margin: float) -> tuple[Tensor, Tensor]:
        """How far each element may be below and above ours, given these errors of trials.

        A quantized element jumps one way, by a whole step, in at most half of the trials, and may go just that far.
        An element that moves in more of them varies smoothly. It gets the margin, and on both sides, since near a
        peak or a kink a smaller error than a trial's takes it the other way. So does one that trials turned into NaN,
        since they say nothing of how far a smaller error takes it on that side.
        """
        stack = np.array([np.zeros(self.ours.shape), *errors])
        below, above = -stack.min(0), stack.max(0)
        is_smooth = (2 * (stack != 0).sum(0) > len(errors)) | self._near_a_limit
        either_side = margin * np.maximum(below, above)
        return np.where(is_smooth, either_side, below), np.where(is_smooth, either_side, above)
