"""What a subject does not pass, and what it passes, in a line of text."""

from collections.abc import Iterable, Sequence

from workbench.dtypes import dtype_rank
from workbench.project.catalogue import Op
from workbench.project.project import Project
from workbench.results.causes import Cause, causes_in, worth_telling
from workbench.results.columns import Column
from workbench.results.record import Recorded
from workbench.results.status import StatusSummary
from workbench.results.verdicts import Blocker, Scope, Verdict
from workbench.text import count
from workbench.traits.trait import OPEN_SIZES
from workbench.traits.words import conditions_text, does, opsets_text

MAX_NAMED = 6  # of the ops in a group
SCOPE_WORDS = {
    Scope.NODE: "the op",
    Scope.GROUP: "these nodes together",
    Scope.OPEN_SIZES: OPEN_SIZES.name,
    Scope.OPSET: "every op in the model's opset",
    Scope.MODEL: "the model as a whole",
}


def reasons(op: Op | None, summary: StatusSummary, limit: int = 3) -> str:
    """Why an op is not supported, the deciding reason first, and then any faults outside the profile."""
    return first_of(told(op, causes_in(summary), summary.left_out), limit)


def told(op: Op | None, causes: Iterable[Cause], left_out: int) -> list[str]:
    return [*(cause.sentence(op) for cause in worth_telling(causes)), *left_out_sentences(left_out)]


def left_out_sentences(number: int) -> list[str]:
    return [f"A node fails alone, or nothing can be judged ({count(number, 'case')})."] if number else []


def first_of(sentences: Sequence[str], limit: int) -> str:
    more = [f"({count(len(sentences) - limit, 'more reason')})"] if len(sentences) > limit else []
    return " ".join([*sentences[:limit], *more])


def passing_opsets(op: Op, cases: Iterable[Recorded]) -> str:
    return opsets_text(op, {case.id.version for case in cases if case.passed})


def passing_dtypes(cases: Sequence[Recorded]) -> str:
    tried = sorted({case.id.dtype for case in cases}, key=dtype_rank)
    passing = {case.id.dtype for case in cases if case.passed}
    failing = [dtype for dtype in tried if dtype not in passing]
    if len(passing) > 4 and len(failing) < len(passing) - 1:
        return f"all but {', '.join(failing)}" if failing else "all"
    return ", ".join(dtype for dtype in tried if dtype in passing)


def with_recorded_cause(column: Column, blocker: Blocker) -> Blocker:
    """Of the traits of a node that fails alone, keep those that set apart a recorded cause, if it has one."""
    if blocker.scope is not Scope.NODE:
        return blocker
    causes = [c for c in causes_in(column.summary(blocker.ops[0])) if c.verdict.is_fault == blocker.verdict.is_fault]
    conditions = (cause.met_by(blocker.traits) for cause in sorted(causes, key=lambda c: c.verdict != blocker.verdict))
    return blocker._replace(traits=next(filter(None, conditions), frozenset()))


def blocker_clause(project: Project, blocker: Blocker) -> str:
    """What a backend does with a part of a model, such as "refuses mode=cubic"."""
    op = project.catalogue.ops.get(blocker.ops[0]) if blocker.ops else None
    is_plain = blocker.scope is Scope.NODE and blocker.verdict is not Verdict.UNSUPPORTED
    return does(
        blocker.verdict, conditions_text(op, [blocker.traits]) or ("" if is_plain else SCOPE_WORDS[blocker.scope])
    )


def blocker_line(project: Project, blocker: Blocker) -> str:
    """Such as "Resize: refuses mode=cubic"."""
    return ": ".join(filter(None, [group_name(blocker.ops), blocker_clause(project, blocker)]))


def blocker_lines(column: Column, model: str) -> list[str]:
    """All that is recorded as blocking a model."""
    blockers = (blocker for case in column.cases(model) if case.counts for blocker in case.blockers)
    return list(dict.fromkeys(blocker_line(column.project, with_recorded_cause(column, each)) for each in blockers))


def blocker_name(blocker: Blocker) -> str:
    """What it goes by in a ranking, in which all the blockers of one op count as one."""
    return group_name(blocker.ops) if blocker.scope in (Scope.NODE, Scope.GROUP) else SCOPE_WORDS[blocker.scope]


def group_name(ops: Sequence[str]) -> str:
    """A long group goes by its last nodes, which is where it fails."""
    return "+".join(["..."] * (len(ops) > MAX_NAMED) + list(ops[-MAX_NAMED:]))
