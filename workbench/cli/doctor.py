"""workbench doctor"""

from dataclasses import asdict

import typer

from workbench import __version__
from workbench.cli import console, options

_STYLES = {"ok": "green", "warning": "yellow", "problem": "red"}


def doctor(
    context: typer.Context,
    backend: options.BackendNames = None,
    timeout: options.Timeout = None,
    json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Check that each backend starts, answers and refuses cleanly, and explain one that does not.

    Example: workbench doctor --backend onnxruntime
    """
    import onnx

    from workbench.measure.doctor import examine

    opened = options.open_project(context, project)
    found = {spec.name: examine(opened, spec) for spec in options.choose_backends(opened, backend, timeout)}
    healthy = {name: all(finding.level != "problem" for finding in findings) for name, findings in found.items()}
    if json:
        console.write_json(
            backends=[{"backend": n, "ok": healthy[n], "findings": [*map(asdict, found[n])]} for n in found]
        )
    else:
        where = f"the project in {opened.root}" if opened.exists else "no project here"
        console.say(f"workbench {__version__}, onnx {onnx.__version__}, {where}")
        for name, findings in found.items():
            console.say("\n", (name, "bold"))
            console.table(([(f.level, _STYLES[f.level]), f.message] for f in findings), indent=2)
    raise typer.Exit(0 if all(healthy.values()) else 1)
