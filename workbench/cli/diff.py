"""workbench diff"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import console, options
from workbench.errors import WorkbenchError

if TYPE_CHECKING:
    from workbench.project.project import Project
    from workbench.results.columns import Column

_SIDE = "A results file, a support table, a backend's name or a git revision."


def diff(
    context: typer.Context,
    old: Annotated[str, typer.Argument(help=_SIDE)] = "HEAD",
    new: Annotated[str | None, typer.Argument(help=f"{_SIDE} Default: results/ as it is now.")] = None,
    backend: Annotated[str | None, typer.Option("--backend", "-b", metavar="NAME", help="Only this backend.")] = None,
    column: options.TableColumn = "",
    format: options.OutputFormat = options.Format.text,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Show what changed between two sets of results, or which ticks of a support table do not hold.

    Example: workbench diff origin/main --format markdown
    """
    from workbench.cli.recording import print_sections
    from workbench.report.comparison import comment, compare_columns

    opened = options.open_project(context, project)
    if column and not any(map(_is_table, (old, new))):
        raise WorkbenchError("--column is about a support table that is named as a file. In ops.yaml it is `column:`.")
    before, after = (_side(opened, name, column, may_ask=not json) for name in (old, new))
    comparisons = [compare_columns(*pair) for pair in _pairs(before, after, backend)]
    for comparison in comparisons:
        options.warn_of_unread_rows(comparison.old)
    if json or format is options.Format.json:
        console.write_json(comparisons=[comparison.as_json() for comparison in comparisons])
    elif format is options.Format.markdown:
        console.write(comment(comparisons))
    else:
        for comparison in comparisons:
            print_sections(comparison.title, comparison.sections, limit=None)
            if not comparison.sections:
                console.say((comparison.title, "bold"), ": no change")
    raise typer.Exit(1 if any(comparison.is_finding for comparison in comparisons) else 0)


def _is_table(name: str | None) -> bool:
    path = Path(name or "")
    return path.is_file() and path.suffix.lower() in (".md", ".markdown", ".csv", ".tsv", ".txt")


def _side(project: "Project", name: str | None, title: str, may_ask: bool) -> "Column | list[Column]":
    """One column for a file or a backend; all that are measured for a revision or for the present."""
    from workbench.claims.claims import read_claims
    from workbench.results import file
    from workbench.results.columns import Column, column, columns, is_column
    from workbench.results.revisions import results_at

    if name is None:
        return [each for each in columns(project) if not each.claimed]
    path = Path(name)
    if _is_table(name):
        title = options.choose_column(path, project, title, may_ask)
        return Column(project, read_claims(path.stem, path, project.catalogue, title))
    if path.is_file():
        return Column(project, file.read(path))
    if is_column(project, name):
        if not (found := column(project, name)).source.ops:
            raise WorkbenchError(f"{name} has no recorded results. Run `workbench coverage --backend {name}`.")
        return found
    if (committed := results_at(project, name)) is None:
        hint = " With nothing committed to git, name the two sides to compare." * (name == "HEAD")
        raise WorkbenchError(f'"{name}" is no file, backend or git revision here.{hint}')
    return [Column(project, results) for results in committed]


def _pairs(
    old: "Column | list[Column]", new: "Column | list[Column]", only: str | None
) -> "list[tuple[Column, Column]]":
    from workbench.results.columns import Column
    from workbench.results.record import Results

    if isinstance(old, Column) and isinstance(new, Column):
        return [(old, new)]
    olds, news = ({c.name: c for c in (side if isinstance(side, list) else [side])} for side in (old, new))
    single = next((side for side in (old, new) if isinstance(side, Column)), None)
    names = (
        [single.name] if single and not single.claimed else [n for n, c in {**news, **olds}.items() if not c.claimed]
    )
    if not (names := [name for name in names if only in (None, name)]):
        raise WorkbenchError(
            f"there are no results{f' for {only}' if only else ''} to compare. Run `workbench coverage`."
        )
    project = next(iter({**olds, **news}.values())).project

    def pick(side: dict[str, Column], name: str) -> Column:
        if single and single.claimed and side.get(single.name) is single:
            return single
        return side.get(name) or Column(project, Results(name))

    return [(pick(olds, name), pick(news, name)) for name in names]
