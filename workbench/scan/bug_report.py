"""A scan in Markdown, ready to be filed with a backend's maintainers."""

from collections.abc import Sequence

from workbench.files import shown
from workbench.report.markdown import table
from workbench.results.columns import Column
from workbench.scan.advice import NextSteps
from workbench.scan.obstacles import Level, Obstacle
from workbench.scan.scanner import Scan
from workbench.text import count, markdown

NOTHING_RUN = "This is a prediction: nothing was run."


def summary(scan: Scan) -> str:
    opsets = ", ".join(f"{domain} {opset}".strip() for domain, opset in scan.opsets.items()) or "none"
    parts = [count(scan.nodes, "node"), count(len(scan.ops), "op"), f"opset {opsets}", f"IR version {scan.ir_version}"]
    return ", ".join([*parts, *([f"made by {scan.producer}"] if scan.producer else [])])


def conclusion(scan: Scan, column: Column) -> str:
    """It says no more than is known."""
    if scan.runs and not scan.blockers:
        is_judged = scan.probed and scan.probed.is_judged
        return f"It runs on {column.title}, " + (
            "with the right answers." if is_judged else "but its answers were not judged."
        )
    if scan.blockers:
        verdict = f"{count(len(scan.blockers), 'blocker')} on {column.title}."
    elif scan.at(Level.UNKNOWN) or column.claimed:
        verdict = f"No known blockers on {column.title}, but not everything was measured."
    elif scan.warnings:
        verdict = f"No known blockers on {column.title}, but the warning may keep it from loading."
    else:
        verdict = f"No known blockers on {column.title}."
    return verdict if scan.probed else f"{verdict} {NOTHING_RUN}"


def sections(scan: Scan) -> list[tuple[str, Sequence[Obstacle]]]:
    titles = zip(Level, ("Blockers", "Cautions", "Only on rare data", "Not measured"), strict=True)
    return [(title, obstacles) for level, title in titles if (obstacles := scan.at(level))]


def bug_report(scan: Scan, column: Column) -> str:
    parts = [
        f"## {markdown(shown(scan.path))} on {markdown(column.title)}",
        markdown(f"{conclusion(scan, column)} The model has {summary(scan)}."),
        *(f"> {markdown(warning)}" for warning in scan.warnings),
        _table(
            ["", "name", "type"], [[side, name, str(x)] for side, values in scan.ports.items() for name, x in values]
        ),
    ]
    for title, obstacles in sections(scan):
        rows = [[f.title, f.kind, f"{f.reason}. {f.hint}", f.where, f.case] for f in obstacles]
        parts += [f"### {title}", _table(["what", "kind", "problem", "where", "case"], rows)]
    rows = [[op.domain, op.op, f"{op.nodes:,}", op.status] for op in scan.ops]
    parts += ["### Ops", _table(["domain", "op", "nodes", "status, as used here"], rows)]
    return "\n\n".join(parts) + "\n\n"


def next_steps(advice: NextSteps) -> str:
    """Indented code, which no text inside can end."""
    blocks = ["\n".join(f"    {line}" for line in lines) for lines in (advice.declarations, advice.commands)]
    parts = [*advice.notes, blocks[0], "Run:" if advice.commands else "", blocks[1]]
    return "\n\n".join(["## Next steps", *filter(None, parts)]) + "\n" if any(parts) else ""


def _table(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return table(headers, ([markdown(cell) for cell in row] for row in rows))
