"""workbench show"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.cli import console, options
from workbench.cli.console import Part, say
from workbench.text import command

if TYPE_CHECKING:
    from workbench.project.catalogue import Op
    from workbench.project.project import Project
    from workbench.results.columns import Column


def show(
    context: typer.Context,
    op: Annotated[str, options.op_argument("OP", "A name or alias, in any letter case.")],
    backend: options.BackendName = None,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Tell how much work an op is: its signature, history, samples and status.

    Example: workbench show GRU
    """
    opened = options.open_project(context, project).including(op)
    facts = _facts(opened, opened.catalogue.resolve(op), options.open_column(opened, backend))
    if json:
        console.write_json(**facts)
    else:
        _print(facts)


def _facts(project: "Project", op: "Op", own: "Column") -> dict[str, Any]:
    from workbench.cases.generated import recipes, sample_disputes
    from workbench.files import shown
    from workbench.oracle.loader import location, reference_kernels
    from workbench.project.history import signature, versions
    from workbench.report.gaps import gaps
    from workbench.report.wanted import similar
    from workbench.results.columns import known_columns

    def places(functions: Sequence[Callable[..., Any]]) -> list[str]:
        return list(dict.fromkeys(f"{shown(file)}:{line}" for file, line in map(location, functions)))

    kernels = reference_kernels(project).of(op.name)
    columns = [own, *(column for column in known_columns(project) if column.name != own.name)]
    return {
        **op.as_json(),
        **signature(op),
        "versions": [{"version": version, "changes": changes} for version, changes in versions(op)],
        "similar": similar(own, op),
        "samples": [{"name": name, "disputed": dispute} for name, dispute in sample_disputes(project, op).items()],
        "backends": [
            {"backend": c.name, "status": c.label(op.name), "gaps": gaps(op, c.summary(op.name))} for c in columns
        ],
        "tolerance": next(
            ("a judge" if k.judge else getattr(k.tolerance, "name", "by the node") for k in reversed(kernels)), None
        ),
        "kernels": places([kernel.function for kernel in kernels]),
        "recipes": places([recipe.function for recipe in recipes(project, op.name)]),
    }


def _print(facts: dict[str, Any]) -> None:
    def section(title: str, rows: Sequence[Sequence[Part]]) -> None:
        if rows:
            say("\n", (title, "bold"))
            console.table(rows, indent=2)

    say((facts["op"], "bold"), f": {facts['difficulty']}{', top requested' if facts['top_requested'] else ''}")
    console.table([text] for text in (facts["summary"], facts["note"]) if text)
    if facts["url"]:
        say(facts["url"])
    for key in ("inputs", "attributes", "outputs", "types"):
        title = f"Inputs (version {facts['version']})" if key == "inputs" else key.capitalize()
        section(title, [[str(value) for value in entry.values()] for entry in facts[key]])
    section("Versions", [[str(entry["version"]), "; ".join(entry["changes"])] for entry in facts["versions"]])
    section("Status", [[b["backend"], console.coloured(b["status"]), b["gaps"]] for b in facts["backends"]])

    function = "no" if not facts["function"] else f"yes{': ' if facts['built_from'] else ''}"
    work = {
        "function of other ops": function + ", ".join(facts["built_from"]),
        "needs": ", ".join(facts["needs"]),
        "framework": facts["framework"],
        "requests": ", ".join(facts["requests"]),
        f"similar, supported by {facts['backends'][0]['backend']}": ", ".join(facts["similar"]) or "none",
        "samples": ", ".join(s["name"] + " (disputed)" * bool(s["disputed"]) for s in facts["samples"]) or "none",
        "tolerance": facts["tolerance"],
        "kernel": ", ".join(facts["kernels"]) or "none",
        "recipe": ", ".join(facts["recipes"]) or "none",
    }
    section("The work", [[(label, "dim"), text] for label, text in work.items() if text])
    say("\n", ("Start it: ", "dim"), command("new-op", facts["op"]))
