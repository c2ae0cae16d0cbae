"""Ruling on all the outputs of a graph under one reading of the standard."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.graph.case import Case
from workbench.judge.compare import Mismatch, Pair, compare, paired
from workbench.judge.exposed import exposed_steps
from workbench.judge.provenance import Provenance, is_random
from workbench.judge.rounding import Trials
from workbench.judge.ruling import Doubt, Ruling
from workbench.judge.spread import Spread
from workbench.kit.leeway import Leeway
from workbench.kit.tolerance import ACCUMULATED, EXACT, ROUNDED, Tolerance, agreement, allowance, differences
from workbench.kit.values import Tensor, Value
from workbench.oracle.interpreter import label
from workbench.results.verdicts import Difference, Verdict

_ABOUT_SIZE = (Difference.SHAPE, Difference.LENGTH)


class Comparison:
    """A backend's outputs for a case, held against one run of the kernels."""

    def __init__(self, provenance: Provenance, case: Case, actual: Sequence[Value]) -> None:
        self._provenance, self._case = provenance, case
        self._expected: dict[str, Value] = {}
        self._actual: dict[str, Value] = {}
        self._doubt: Doubt | None = None
        self._detail = ""
        self._uncompared: dict[str, str] = {}
        for name, got, stated, ours in zip(
            provenance.graph.outputs, actual, case.expected, provenance.outputs, strict=True
        ):
            origin = provenance.origin(name)
            self._expected[name] = ours if self._provenance.is_reread(name) else stated
            self._actual[name] = _in_rank_of(got, self._expected[name]) if origin.any_rank else got

    def ruling(self) -> Ruling:
        if problem := self._problem():
            return Ruling(Verdict.WRONG, str(problem), problem.kind)
        if self._uncompared.keys() == self._actual.keys():
            detail = f"its values cannot be judged, since they all depend on {next(iter(self._uncompared.values()))}"
            return Ruling(Verdict.UNTESTABLE, detail, doubt=self._doubt, uncompared=self._uncompared)
        return Ruling(Verdict.PASS, self._detail, doubt=self._doubt, uncompared=self._uncompared)

    def _problem(self) -> Mismatch | None:
        forms = {name: paired(name, self._actual[name], expected) for name, expected in self._expected.items()}
        left = dict.fromkeys(forms)
        for name, form in forms.items():
            origin, leeway = self._provenance.origin(name), self._provenance.leeway(name)
            if isinstance(form, Mismatch) and not (form.kind in _ABOUT_SIZE and (leeway.any_shape or origin.roundings)):
                return form
        shown: dict[str, tuple[str, Value]] = {}  # by each free value, the first output that shows it and what it shows
        for exposed in exposed_steps(self._provenance):
            names = list(filter(None, exposed.outputs))
            if any(isinstance(forms[name], Mismatch) or self._provenance.is_reread(name) for name in names):
                continue
            actual, expected = exposed.undone(self._actual), exposed.undone(self._expected)
            problem = exposed.step.ask_judge(actual, expected)
            if problem and not all(map(self._is_within_backend_tolerance, names)):
                return Mismatch(Difference.VALUES, problem)
            for value, output, got in zip(exposed.step.node.output, exposed.outputs, actual, strict=True):
                if output and value in self._provenance.leeways:
                    first, other = shown.setdefault(value, (output, got))
                    if compare(output, got, other, self._provenance.loosened(ACCUMULATED)):
                        return Mismatch(Difference.VALUES, f"{first} and {output} show the same value, but differ")
            for name in names:
                left.pop(name, None)
                if name in self._provenance.leeways and compare(name, self._actual[name], self._expected[name]):
                    self._doubt = Doubt.RANDOM if is_random(exposed.step) else Doubt.TIE
        # A node that rounds alone is held to its own tolerance, whatever other outputs make of its result.
        for is_chain in (False, True):
            names = [name for name in left if (len(self._provenance.origin(name).roundings) > 1) == is_chain]
            if mismatch := self._problem_in({name: forms[name] for name in names}, is_chain):
                return mismatch
        return None

    def _problem_in(self, forms: dict[str, list[Pair] | Mismatch], is_chain: bool) -> Mismatch | None:
        problems = {name: found for name, form in forms.items() if (found := self._beyond(name, form, None))}
        origins = {name: self._provenance.origin(name) for name in problems}
        if hopeless := [name for name, origin in origins.items() if origin.is_unknown or not origin.roundings]:
            return problems[hopeless[0]]
        if not problems:
            return None
        trials, first, rounds = Trials(self._provenance, list(problems), is_chain), problems, 0
        while problems and trials.run_more():
            rounds += 1
            problems = {name: found for name in problems if (found := self._beyond(name, forms[name], trials))}
        for name, problem in problems.items():
            if self._beyond(name, forms[name], trials, is_last=True):
                return problem
        for name in first:
            plain = compare(name, self._actual[name], self._expected[name], self._provenance.loosened(ACCUMULATED))
            if plain and (is_chain or rounds > 1):
                self._doubt, self._detail = Doubt.DRIFT if is_chain else Doubt.BOUNDARY, str(plain)
        return None

    def _beyond(
        self, name: str, form: list[Pair] | Mismatch, trials: Trials | None, is_last: bool = False
    ) -> Mismatch | None:
        """How an output differs by more than its leeway and the rounding trials so far allow, if it does."""
        origin, leeway = self._provenance.origin(name), self._provenance.leeway(name)
        if origin.doubts and np.all(leeway.free) and (leeway.any_shape or not isinstance(form, Mismatch)):
            if isinstance(form, Mismatch) or any(pair.expected.size for pair in form):
                self._doubt, self._uncompared[name] = origin.doubts[0]
            return None
        if trials and trials.gave_in_open_shape(name, self._actual[name]):
            return None
        if isinstance(form, Mismatch):
            if trials and is_last and trials.spans_the_shape(name, self._actual[name]):
                node = next(node for node in self._provenance.graph.nodes if name in node.output)
                self._doubt, self._uncompared[name] = Doubt.BOUNDARY, label(node)
                return None
            return form
        spreads = trials.spreads[name] if trials and len(trials.spreads[name]) == len(form) else []
        for index, pair in enumerate(form):
            spread: Spread | None = spreads[index] if spreads else None
            spread = spread if spread and spread.ours.shape == pair.expected.shape else None
            agrees = spread.allows(pair.actual, pair.expected) if spread else agreement(pair.actual, pair.expected)
            agrees = agrees | self._within_flat_bounds(name, pair, leeway)
            if (problem := differences(pair.actual, pair.expected, agrees)) and not (
                is_last and spread and spread.could_be_a_trial(pair.actual, pair.expected, agrees)
            ):
                return Mismatch(Difference.VALUES, f"{pair.name}: {problem}")
        return None

    def _within_flat_bounds(self, name: str, pair: Pair, leeway: Leeway) -> Tensor | bool:
        """The elements that are right for a reason other than the rounding of the kernels' own answer."""
        origin = self._provenance.origin(name)
        is_exact = not (origin.roundings or origin.is_unknown)

        def near(expected: Tensor, tolerance: Tolerance) -> Tensor:
            return agreement(
                pair.actual,
                expected,
                allowance(expected, self._provenance.loosened(tolerance), self._case.inputs.values()),
            )

        found = [near(choice, EXACT if is_exact else ACCUMULATED) for choice in leeway.choices]
        if leeway.is_range:
            ends = np.array([pair.expected, *leeway.choices])
            found.append((ends.min(0) <= pair.actual) & (pair.actual <= ends.max(0)))
        if origin.is_unknown or isinstance(self._expected[name], dict) or _holds_maps(self._expected[name]):
            found.append(near(pair.expected, EXACT if is_exact else ACCUMULATED))
        if self._case.stated_tolerance and not is_exact:
            # Someone else's expected values are only as precise as the tolerance that they state for them.
            found.append(near(pair.expected, as_stated(self._case.stated_tolerance)))
        return np.any(found, 0) | leeway.free

    def _is_within_backend_tolerance(self, name: str) -> bool:
        """Whether an output is within what ops.yaml grants this backend, which overrules a kernel's own judge."""
        origin, tolerance = self._provenance.origin(name), self._provenance.loosened(ROUNDED)
        applies = bool(tolerance.at_least and origin.roundings)
        return applies and compare(name, self._actual[name], self._expected[name], tolerance) is None


def as_stated(bounds: tuple[float, float]) -> Tolerance:
    """The tolerance for the rtol and atol that a case's folder states."""
    return replace(ACCUMULATED, bounds=dict.fromkeys(ACCUMULATED.bounds, bounds), scaled=False)


def _holds_maps(value: Value) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _in_rank_of(actual: Value, expected: Value) -> Value:
    if isinstance(actual, np.ndarray) and isinstance(expected, np.ndarray):
        return actual.reshape(expected.shape) if actual.squeeze().shape == expected.squeeze().shape else actual
    return actual
