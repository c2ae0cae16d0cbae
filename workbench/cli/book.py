"""workbench book"""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import console, options
from workbench.text import count

if TYPE_CHECKING:
    from workbench.book.site import BuiltBook
    from workbench.project.project import Project

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None)


@app.callback()
def book() -> None:
    """Read or publish the manual, with the project's coverage pages.

    The coverage pages show what is recorded in results/ and what the project's tables claim; nothing is run. The
    results that ship with the workbench stand beside those. Wrong values and messages are those of the last `coverage`
    on this machine, or else those in results/examples/.

    The pages and images in the project's docs/contributor-book/ join the book, under "This project". One with the
    name of a built-in page, such as index.md, takes that page's place. A README.md there is left out.

    Example: workbench book open
    """


@app.command("open")
def open_book(
    context: typer.Context,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 3011,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    project: options.ProjectFolder = None,
) -> None:
    """Build the book, serve it on 127.0.0.1 and open the browser. Writes nothing.

    Example: workbench book open --port 8000
    """
    from workbench.book.server import Server, open_browser

    with Server(port) as server:
        server.files = _build(context, options.open_project(context, project)).files
        with suppress(KeyboardInterrupt):
            console.say("The book is at ", (server.url, "bold"), " until you press Ctrl-C.")
            if not no_browser and not open_browser(server.url):
                console.note("No browser was found, so open that address yourself.")
            server.serve_forever()


@app.command("build")
def build_book(
    context: typer.Context,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: site/ in the project.")] = None,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Write the book as a static site, fit for GitHub Pages.

    The folder must be new, empty or an earlier build. Files that you add to a build, such as a CNAME, are kept. Search
    needs the site to be served: it does not work in a page opened as a file.

    Example: workbench book build --out site
    """
    from workbench.book.publish import check_folder, publish
    from workbench.files import shown

    opened = options.open_project(context, project)
    out = out or opened.root / "site"
    check_folder(opened, out)
    site = _build(context, opened)
    publish(site, out)
    pages = sum(name.endswith(".html") for name in site.files)
    if json:
        console.write_json(path=shown(out), pages=pages)
    else:
        console.say(f"Wrote {count(pages, 'page')} to {shown(out)}.")


def _build(context: typer.Context, project: "Project") -> "BuiltBook":
    from workbench.book.site import build
    from workbench.cli.command_reference import command_reference

    console.note("Building the book...")
    site = build(project, command_reference(context.find_root()))
    if site.is_all_shipped:
        console.note("Using the results that ship with the workbench. `workbench coverage` measures yours.")
    if site.warnings:
        console.note(site.warnings, "yellow")
    return site
