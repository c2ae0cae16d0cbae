"""The pieces that Markdown reports share."""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote

from workbench.project.catalogue import Op
from workbench.results.status import Status, StatusSummary
from workbench.text import markdown

_ICONS = {
    Status.SUPPORTED: "✅",
    Status.PARTIAL: "🟡",
    Status.FAULTY: "🐞",
    Status.MISSING: "❌",
    Status.NOT_MEASURED: "❔",
}
FAULT_OUTSIDE = "⚠️"


def table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Cells are not padded, so that a change to one op changes one line."""
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (headers, ["---"] * len(headers), *rows))


def badge(status: Status) -> str:
    return f"{_ICONS[status]} {status}"


def status_cell(summary: StatusSummary) -> str:
    if summary.claimed:
        return f"*{summary.label}*"
    return badge(summary.status) + (f" {FAULT_OUTSIDE}" if summary.has_fault_outside else "")


def op_link(op: Op) -> str:
    return f"[{markdown(op.name)}]({op.url})" if op.url else markdown(op.name)


def request_links(op: Op) -> str:
    """A request is a link when it is a web address, and otherwise text."""
    return ", ".join(
        f"[{number}]({quote(request, safe=':/?#=&%+@,;')})" if re.match(r"https?://", request) else markdown(request)
        for number, request in enumerate(op.requests, 1)
    )
