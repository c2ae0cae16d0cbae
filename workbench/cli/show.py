"""workbench show"""

import shutil
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.cli import console, options, scaffolding
from workbench.cli.console import Part, say
from workbench.text import command

if TYPE_CHECKING:
    from workbench.project.catalogue import Op
    from workbench.project.project import Project
    from workbench.results.columns import Column

MAX_TEXT_WIDTH = 120

_START, _FINISH = ("Start it", "new-op"), ("Add tests for what fails", "new-op")
#: By the op's status in the project's own code.
_NEXT_STEPS = {"partial": _FINISH, "faulty": _FINISH, "supported": ("Test it", "test")}


def show(
    context: typer.Context,
    op: Annotated[str, options.op_argument("OP", "A name or alias, in any letter case, pattern.NAME or model.NAME.")],
    backend: options.BackendName = None,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Tell how much work an op is: its definition, signature, history, samples and status.

    Example: workbench show GRU
    """
    from workbench.results.verdicts import MODEL, PATTERN

    if op.startswith((PATTERN, MODEL)):
        from workbench.cli.show_model import show_model
        from workbench.cli.show_pattern import show_pattern

        opened = options.open_project(context, project)
        (show_model if op.startswith(MODEL) else show_pattern)(opened, op, options.open_column(opened, backend), json)
        return
    opened = options.open_project(context, project).including(op)
    column, is_own = scaffolding.column_to_work_on(opened, backend)
    facts = _facts(opened, opened.catalogue.resolve(op), column)
    if json:
        console.write_json(**facts)
        return
    _print(facts)
    label, verb = _NEXT_STEPS.get(column.status(facts["op"]), _START) if is_own else _START
    say("\n", (f"{label}: ", "dim"), command(verb, facts["op"], *options.project_option(context, project)))


def _facts(project: "Project", op: "Op", own: "Column") -> dict[str, Any]:
    from workbench.cases.deep import deep_recipes
    from workbench.cases.generated import recipes, sample_disputes
    from workbench.cli.show_pattern import status_json
    from workbench.files import shown
    from workbench.graph.rewriting import rewrites_of
    from workbench.oracle.loader import location, reference_kernels
    from workbench.project.history import signature, versions
    from workbench.report.wanted import similar
    from workbench.results.columns import known_columns

    def places(functions: Sequence[Callable[..., Any]]) -> list[str]:
        return list(dict.fromkeys(f"{shown(file)}:{line}" for file, line in map(location, functions)))

    kernels = reference_kernels(project).of(op.name)
    columns = [own, *(column for column in known_columns(project) if column.name != own.name)]
    return {
        **op.as_json(),
        **signature(op, described=True),
        "versions": [{"version": version, "changes": changes} for version, changes in versions(op)],
        "similar": similar(own, op),
        "samples": [{"name": name, "disputed": dispute} for name, dispute in sample_disputes(project, op).items()],
        "backends": [status_json(column, op.name) for column in columns],
        "tolerance": next(
            ("a judge" if k.judge else getattr(k.tolerance, "name", "by the node") for k in reversed(kernels)), None
        ),
        "rewrites": [
            {"name": each.name, "summary": each.summary, "place": places([each.function])[0]}
            for each in rewrites_of(project, op.name)
            if each.ops
        ],
        "kernels": places([kernel.function for kernel in kernels]),
        "recipes": places([recipe.function for find in (recipes, deep_recipes) for recipe in find(project, op.name)]),
    }


def _print(facts: dict[str, Any]) -> None:
    from workbench.cli.show_pattern import status_row

    def section(title: str, rows: Sequence[Sequence[Part]]) -> None:
        if rows:
            say("\n", (title, "bold"))
            console.table(rows, indent=2)

    say((facts["op"], "bold"), f": {facts['difficulty']}{', top requested' if facts['top_requested'] else ''}")
    if facts["url"]:
        say(facts["url"])
    for text in filter(None, (facts["description"], " ".join(facts["note"].split()))):
        say()
        _print_text(text, indent=0)
    for key in ("inputs", "attributes", "outputs"):
        _print_described(f"Inputs (version {facts['version']})" if key == "inputs" else key.capitalize(), facts[key])
    section("Types", [[entry["name"], entry["types"]] for entry in facts["types"]])
    section("Versions", [[str(entry["version"]), "; ".join(entry["changes"])] for entry in facts["versions"]])
    section("Status", [*map(status_row, facts["backends"])])
    section("Rewrites", [[each["name"], each["summary"], (each["place"], "dim")] for each in facts["rewrites"]])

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


def _print_described(title: str, entries: Sequence[dict[str, str]]) -> None:
    if entries:
        say("\n", (title, "bold"))
    for entry in entries:
        kind = "; ".join(entry[key] for key in ("type", "default") if key in entry)
        say("  ", (entry["name"], "cyan"), f" ({kind})")
        if entry["description"]:
            _print_text(entry["description"], indent=6)


def _print_text(text: str, indent: int) -> None:
    from workbench.project.descriptions import wrapped

    columns = min(shutil.get_terminal_size((MAX_TEXT_WIDTH, 0)).columns, MAX_TEXT_WIDTH)
    for line in wrapped(text, max(columns - indent, 20)):
        say(f"{'':{indent}}{line}".rstrip())
