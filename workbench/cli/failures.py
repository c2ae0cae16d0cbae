"""Printing what did not pass."""

from collections import Counter
from collections.abc import Callable, Sequence

from workbench.cli.console import Part, coloured, say
from workbench.dtypes import dtype_rank
from workbench.report.live_failures import Failures
from workbench.results.verdicts import FORMS, CaseId, Evidence, Outcome, Verdict
from workbench.text import count, some, spans

MAX_CAUSES, MAX_EXAMPLES = 25, 3


def print_failures(
    found: Sequence[Failures],
    rerun: Callable[[Outcome], str],
    blockers: Callable[[Outcome], list[str]],
    everything: bool,
) -> None:
    for failures in found if everything else found[:MAX_CAUSES]:
        verdict, excuse, outcomes = failures.verdict, failures.excuse, failures.outcomes
        ops = some(list(dict.fromkeys(outcome.op for outcome in outcomes)), 6)
        title: Part = (f"{excuse[0]} ({verdict})", "dim") if excuse else coloured(verdict)
        say(
            title,
            (f" {ops}", "bold"),
            f": {failures.reason}" if failures.reason else f", {count(len(outcomes), 'case')}",
        )
        lines = [f"not counted: {excuse[1]}"] if excuse else []
        lines += [] if len(outcomes) == 1 else [each.id for each in outcomes] if everything else _extent(outcomes)
        for line in (*lines, *blockers(outcomes[0])):
            say(f"  {line}")
        for example in failures.examples[: None if everything else MAX_EXAMPLES]:
            say(f"  {example.id}: ", example.detail)
            if example.evidence and not excuse:
                print_evidence(example.evidence)
        say(("  rerun: ", "dim"), rerun(outcomes[0]), "\n")
    if len(found) > MAX_CAUSES and not everything:
        say((f"... and {count(len(found) - MAX_CAUSES, 'more cause')}. Name an op, or add --verbose.", "dim"), "\n")


def _extent(outcomes: Sequence[Outcome]) -> list[str]:
    """What some cases span. Samples and versions are left out for cases of several ops."""
    try:
        cases = [CaseId.parse(outcome.id) for outcome in outcomes]
    except ValueError:
        return [f"cases: {some([outcome.id for outcome in outcomes], 8)}"]
    dtypes = some(sorted({case.dtype for case in cases}, key=dtype_rank), 6)
    line = f"dtypes: {dtypes}; forms: {', '.join(form for form in FORMS if any(c.form == form for c in cases))}"
    if len({case.op for case in cases}) > 1:
        return [line]
    samples = some(list(dict.fromkeys(case.sample for case in cases)), 12)
    return [f"samples: {samples}", f"versions: {spans(case.version for case in cases)}; {line}"]


def print_evidence(evidence: Evidence) -> None:
    for label, lines in zip(("node", "attribute", "input", "expected", "actual"), evidence, strict=True):
        for name, text in lines:
            first, *rest = text.split("\n")
            say((f"    {label:<10}", "dim"), f"{name} = {first}")
            for line in rest:
                say(f"{'':14}{line}".rstrip())


def print_totals(backend: str, outcomes: Sequence[Outcome]) -> None:
    totals = Counter(outcome.excuse[0] if outcome.excuse else outcome.verdict for outcome in outcomes)
    parts: list[Part] = []
    for word in (*Verdict, "disputed", "waived"):
        if totals[word]:
            parts += [", " if parts else "", f"{totals[word]:,} ", coloured(word)]
    say((backend, "bold"), f": {count(len(outcomes), 'case')}: ", *parts)
