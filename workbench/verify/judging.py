"""What a backend's answer to an excerpt amounts to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np
import onnx

from workbench.cases.case import Case
from workbench.cases.generated import our_fault
from workbench.kit.tolerance import mismatch
from workbench.kit.values import Value
from workbench.results.verdicts import Outcome, Verdict
from workbench.verify.ambiguity import ambiguity
from workbench.verify.excerpt import Excerpt
from workbench.verify.rounding import is_drift, is_like, is_on_a_boundary


class Doubt(StrEnum):
    """Why an answer that is not ours is no fault."""

    RANDOM = "random"
    DISPUTED = "disputed"
    TIE = "tie"
    BOUNDARY = "boundary"
    DRIFT = "drift"
    NO_KERNEL = "no kernel"


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict | Doubt
    detail: str = ""
    actual: Sequence[Value] = ()
    excused: Verdict | Doubt | None = None  # what the verdict would have been but for a dispute

    @property
    def is_fault(self) -> bool:
        return isinstance(self.verdict, Verdict) and self.verdict.is_fault

    @property
    def is_refusal(self) -> bool:
        return self.verdict in (Verdict.UNSUPPORTED, Verdict.ERROR, Verdict.UNTESTABLE)


def rule(excerpt: Excerpt, outcome: Outcome) -> Ruling:
    with our_fault(excerpt.project, f"judging the answer to {outcome.op}"):
        if outcome.outputs is None:
            ruling = Ruling(outcome.verdict, outcome.detail)
        elif excerpt.is_single:
            ruling = replace(_rule_node(excerpt, outcome.outputs), actual=outcome.outputs)
        else:
            ruling = replace(rule_graph(excerpt, outcome.outputs), actual=outcome.outputs)
        if ruling.is_fault and excerpt.is_single and (reason := ambiguity(excerpt) or invalidity(excerpt.case())):
            return Ruling(Doubt.DISPUTED, f"{reason} ({ruling.verdict}: {ruling.detail})", excused=ruling.verdict)
        return ruling


def rule_graph(graph: Excerpt, actual: Sequence[Value]) -> Ruling:
    """For nodes that are each right alone."""
    if (problem := graph.problem(actual)) is None:
        return Ruling(Verdict.PASS)
    if problem.startswith(("count:", "type:", "dtype:")):
        return Ruling(Verdict.WRONG, problem)
    try:
        return Ruling(Doubt.DRIFT if is_drift(graph, actual) else Verdict.WRONG, problem)
    except NotImplementedError:
        return Ruling(Doubt.NO_KERNEL, problem)


def invalidity(case: Case) -> str | None:
    """A kernel may be more lenient than the standard, and an invalid node has no right answer."""
    try:
        onnx.shape_inference.infer_shapes(case.model, check_type=True, strict_mode=True)
    except onnx.shape_inference.InferenceError as error:
        return f"onnx finds the node invalid: {' '.join(str(error).split())}"
    return None


def _rule_node(node: Excerpt, actual: Sequence[Value]) -> Ruling:
    expected = node.outputs.values()
    if node.is_random and len(actual) == len(expected) and all(map(is_like, actual, expected)):
        return Ruling(Doubt.RANDOM, "Its values are random, so only their type and shape were checked.")
    if (problem := node.problem(actual)) is None:
        if _is_another_answer(node, actual):
            return Ruling(Doubt.TIE, "The standard allows more than one answer, and the backend gives another.")
        return Ruling(Verdict.PASS)
    if is_on_a_boundary(node, actual):
        return Ruling(Doubt.BOUNDARY, f"The last bits of its inputs decide the answer ({problem}).")
    return Ruling(Verdict.WRONG, problem)


def _is_another_answer(node: Excerpt, actual: Sequence[Value]) -> bool:
    """Whether it took the kernel's judge to accept the outputs."""
    _, kernel = node.kernel()
    return bool(kernel.judge) and any(
        isinstance(expected, np.ndarray) and mismatch(np.asarray(got), expected, kernel.tolerance, node.values.values())
        for got, expected in zip(actual, node.outputs.values(), strict=True)
    )
