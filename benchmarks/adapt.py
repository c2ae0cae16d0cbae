"""How many of the models that fail on a backend `adapt` gets running, and how many of those keep every axis open.

    python benchmarks/adapt.py BACKEND [--project DIR] [--out DIR] [FOLDER_OR_MODEL]...

By default the models are those of the suite that are recorded as failing, and what became of each is kept in
results/adapted/, for the book's pages. Each gets the sizes of its first data set as `--dim`. A model that is written is
then run on the backend and the original on onnxruntime, with no judge between them, as a second opinion.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import yaml

from workbench.backends.base import Failure
from workbench.cases.layout import write_case
from workbench.cases.models import model_cases
from workbench.cases.user_model.inputs import Wishes
from workbench.cases.user_model.model import UserModel
from workbench.files import BUILTIN_ROOT
from workbench.measure.backend_session import BackendSession
from workbench.project.project import Project, load_project
from workbench.results.columns import column
from workbench.results.verdicts import MODEL

#: By how much the second opinion may differ, as a share of an output's largest element. Quantized steps can tip.
LIMIT = 0.05


def adapted(project: Project, backend: str, model: Path, out: Path) -> dict[str, Any]:
    original = UserModel(project, model)
    fed = original.feed(Wishes())
    words = [f"--dim={dim}={fed.dims[dim]}" for dim in original.open_dims]
    words += ["--backend", backend, f"--project={project.root}", "--json", "--jobs=1", f"--faults={out.parent}"]
    start = time.monotonic()
    done = subprocess.run(
        [sys.executable, "-m", "workbench", "adapt", model, "--out", out, *words], capture_output=True, text=True
    )
    report = json.loads(done.stdout or "{}") | {"seconds": time.monotonic() - start, "is_open": bool(fed.dims)}
    if report.get("path"):
        other = original.at_other_sizes(fed, list(report["fixed_dims"]), seed=99) or fed
        report["error"] = error(project, backend, original, UserModel(project, out), other.values)
    return {"verdict": "failed", "doubt": done.stderr[-300:]} | report


def error(project: Project, backend: str, original: UserModel, new: UserModel, inputs: Any) -> float | None:
    """The largest error of an output. None if onnxruntime does not run the original."""
    answers = []
    for name, model in (("onnxruntime", original), (backend, new)):
        with BackendSession(project, project.backend(name)) as session:
            answers.append(session.answer(model.as_given(inputs)))
    if isinstance(answers[0], Failure) or isinstance(answers[1], Failure):
        return None if isinstance(answers[0], Failure) else np.inf
    errors = [0.0]
    for expected, actual in zip(*answers, strict=True):
        with suppress(TypeError, ValueError):  # strings and maps
            x, y = np.asarray(expected, np.float64), np.asarray(actual, np.float64)
            errors.append(
                np.abs(x - y).max(initial=0) / (np.abs(x).max(initial=0) or 1) if x.shape == y.shape else np.inf
            )
    return float(max(errors))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backend")
    parser.add_argument("models", nargs="*")
    parser.add_argument("--project", type=Path, default=BUILTIN_ROOT)
    parser.add_argument("--out", type=Path, help="Keep the models here.")
    given = parser.parse_intermixed_args()
    project, reports = load_project(given.project), {}
    recorded = column(load_project(BUILTIN_ROOT), given.backend)
    names = given.models or [name for name in recorded.subjects(MODEL) if not recorded.cases(name)[0].passed]
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            folder = (given.out or Path(scratch)) / Path(name).name
            source = (
                write_case(next(model_cases(project, name)), folder, "case") if name.startswith(MODEL) else Path(name)
            )
            report = reports[name] = adapted(project, given.backend, source / "model.onnx", folder / "adapted.onnx")
            left = [
                f"{each['subject']}: {each['reason']} ({(each['hint'] or '')[:150]})"
                for each in report.get("blockers", ())
            ]
            changes = sorted({each["name"] for each in report.get("rewrites", ())})
            print(
                f"{name} {report['verdict']} {report['seconds']:.0f} s",
                report.get("fixed_dims") or "",
                *changes,
                flush=True,
            )
            for line in filter(
                None, [*left, report["doubt"], (report.get("error") or 0) > LIMIT and f"OFF BY {report['error']}"]
            ):
                print("    ", line, flush=True)
    summarize(given.backend, [each for each in reports.values() if each["verdict"] != "unchanged"])
    if not given.models:
        kept = {
            name: {"runs": each["verdict"] != "failed", "fixed": list(each.get("fixed_dims", ()))}
            for name, each in reports.items()
        }
        (path := BUILTIN_ROOT / "results/adapted" / f"{given.backend}.yaml").parent.mkdir(exist_ok=True)
        path.write_text(
            "# Written by benchmarks/adapt.py.\n" + yaml.safe_dump(kept, default_flow_style=None, width=200)
        )


def summarize(backend: str, reports: list[dict[str, Any]]) -> None:
    running = [each for each in reports if each["verdict"] == "adapted"]
    opened = [each for each in running if each["is_open"]]
    seconds = median([each["seconds"] for each in reports] or [0])
    print(f"{backend}: {len(running)} of {len(reports)} run, in a median of {seconds:.1f} s")
    print(f"  {sum(not each['fixed_dims'] for each in opened)} of the {len(opened)} with open sizes keep them all")
    print(f"  {sum((each['error'] or 0) > LIMIT for each in running)} differ from onnxruntime by more than {LIMIT:.0%}")


if __name__ == "__main__":
    main()
