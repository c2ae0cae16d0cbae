"""Printing what did not pass."""

from collections import Counter
from collections.abc import Callable, Sequence

from workbench.cli.console import Part, coloured, say
from workbench.explain.causes import Cause, causes, extent
from workbench.results.verdicts import CaseId, Evidence, Outcome, Verdict
from workbench.text import count, some

MAX_CAUSES = 25


def print_failures(outcomes: Sequence[Outcome], rerun: Callable[[Outcome], str], everything: bool) -> None:
    found = causes(outcomes)
    for cause in found if everything else found[:MAX_CAUSES]:
        _print_cause(cause, rerun, everything)
    if len(found) > MAX_CAUSES and not everything:
        say((f"... and {count(len(found) - MAX_CAUSES, 'more cause')}. Name an op, or add --verbose.", "dim"), "\n")


def _print_cause(cause: Cause, rerun: Callable[[Outcome], str], everything: bool) -> None:
    first = cause.outcomes[0]
    verdict: Part = (f"{cause.excuse[0]} ({cause.verdict})", "dim") if cause.excuse else coloured(cause.verdict)
    ops = some(list(dict.fromkeys(outcome.op for outcome in cause.outcomes)), 6)
    say(verdict, (f" {ops}", "bold"), f", {count(len(cause.outcomes), 'case')}")
    if cause.excuse:
        say(f"  not counted: {cause.excuse[1]}")
    if len(cause.outcomes) > 1:
        for line in [outcome.id for outcome in cause.outcomes] if everything else _extent(cause):
            say(f"  {line}")
    say(f"  {first.id}: ", first.detail)
    if first.evidence and not cause.excuse:
        print_evidence(first.evidence)
    say(("  rerun: ", "dim"), rerun(first), "\n")


def _extent(cause: Cause) -> list[str]:
    try:
        ids = [CaseId.parse(outcome.id) for outcome in cause.outcomes]
    except ValueError:
        return [f"cases: {some([outcome.id for outcome in cause.outcomes], 8)}"]
    words = [f"{key}: {text}" for key, text in extent(ids).items()]
    return list(filter(None, ["; ".join(words[:-3]), "; ".join(words[-3:])]))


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
