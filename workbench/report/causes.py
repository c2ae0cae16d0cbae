"""Failures grouped by their cause."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from workbench.results.verdicts import Outcome, Verdict

WORST_FIRST = (Verdict.WRONG, Verdict.CRASH, Verdict.TIMEOUT, Verdict.ERROR, Verdict.UNSUPPORTED, Verdict.UNTESTABLE)
_PARTICULARS = re.compile(r"tensor\(\w+\)|\b(u?int|b?float|complex)\d\w*|\b(bool|double|float|string)\b|-?\d[\d, .]*")


@dataclass(frozen=True)
class Cause:
    verdict: Verdict
    outcomes: list[Outcome]  # the first stands for all

    @property
    def dispute(self) -> str:
        return self.outcomes[0].dispute


def causes(outcomes: Iterable[Outcome]) -> list[Cause]:
    """What did not pass, the worst first and the disputed last."""
    groups: dict[tuple[bool, int, str], list[Outcome]] = {}
    for outcome in outcomes:
        if outcome.verdict is not Verdict.PASS:
            key = bool(outcome.dispute), WORST_FIRST.index(outcome.verdict), outcome.dispute + _gist(outcome)
            groups.setdefault(key, []).append(outcome)
    return [Cause(group[0].verdict, group) for _, group in sorted(groups.items())]


def _gist(outcome: Outcome) -> str:
    """A message without the numbers, dtypes and op name that differ between cases of one cause."""
    if outcome.verdict is Verdict.WRONG:
        return f"{outcome.op}: {outcome.detail.partition(':')[0]}"
    return _PARTICULARS.sub("#", outcome.detail.replace(outcome.op, "#"))
