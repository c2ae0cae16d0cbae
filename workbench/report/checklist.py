"""A help-wanted checklist, ready to paste into an issue."""

from collections.abc import Sequence

from workbench.project.catalogue import Op
from workbench.report.markdown import op_link, request_links
from workbench.report.reasons import reasons
from workbench.report.wanted import want
from workbench.results.columns import Column
from workbench.results.status import Status
from workbench.text import markdown


def checklist(column: Column, ops: Sequence[Op]) -> str:
    groups: dict[str, list[Op]] = {"Top requested": [], "Easy": [], "Hard": [], "Untagged": []}
    for op in ops:
        groups["Top requested" if op.top_requested else op.difficulty.capitalize()].append(op)
    blocks = [
        f"## Help wanted: ONNX ops in {markdown(column.title)}",
        "`workbench show OP` tells how much work an op is, and `workbench new-op OP` starts it.",
    ]
    for title, members in groups.items():
        if members:
            members.sort(key=lambda op: _is_done(column, op))
            blocks += [f"### {title}", "\n".join(_item(column, op) for op in members)]
    return "\n\n".join(blocks) + "\n"


def _is_done(column: Column, op: Op) -> bool:
    return column.status(op.name) is Status.SUPPORTED


def _item(column: Column, op: Op) -> str:
    if _is_done(column, op):
        return f"- [x] {op_link(op)}"
    summary, wanted = column.summary(op.name), want(column, op)
    remarks = [
        "" if wanted.is_absent else markdown(reasons(op, summary, limit=2).removesuffix(".") or summary.label),
        markdown(f"needs {', '.join(wanted.unmet)}") if wanted.unmet else "",
        "missing from the framework too" if op.framework == "missing" and wanted.is_absent else "",
        f"requests: {request_links(op)}" if op.requests else "",
        markdown(op.note),
    ]
    return f"- [ ] {op_link(op)}{': ' if any(remarks) else ''}{'; '.join(filter(None, remarks))}"
