"""Whether `scan`, `scan --no-probe` and `verify` are right about some models.

    python benchmarks/foresight.py BACKEND FOLDER [--project DIR]

Each model is FOLDER/NAME/model.onnx. What really happens is found by giving the file to the backend, and comparing its
answer with onnxruntime's, with no judge and no localizer.
"""

import argparse
from collections import Counter
from pathlib import Path

from adapt import LIMIT, error

from workbench.cases.user_model.inputs import Wishes
from workbench.cases.user_model.model import PAST_LENGTH, UserModel
from workbench.files import BUILTIN_ROOT
from workbench.measure.backend_session import BackendSession
from workbench.project.project import load_project
from workbench.results.columns import column
from workbench.scan.obstacles import Level
from workbench.scan.probe import probe
from workbench.scan.scanner import Scanner
from workbench.verify.verification import verify


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backend")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--project", type=Path, default=BUILTIN_ROOT)
    given = parser.parse_args()
    project, recorded = load_project(given.project), column(load_project(BUILTIN_ROOT), given.backend)
    counts, predicting = Counter[str](), Scanner(recorded)
    with BackendSession(project, project.backend(given.backend)) as session:
        asking = Scanner(recorded, lambda model: probe(session, recorded, model, Wishes()))
        for path in sorted(given.folder.glob("*/model.onnx")):
            model = UserModel(project, path)
            fed = model.feed(Wishes(), PAST_LENGTH)
            works = (error(project, given.backend, model, model, fed.values) or 0) <= LIMIT
            asked, predicted, verified = asking.scan(model), predicting.scan(model), verify(session, model, fed)
            found = {
                "work": works,
                "fail": not works,
                "scan is wrong": works == bool(asked.blockers),
                "--no-probe blocks falsely": works and bool(predicted.blockers),
                "--no-probe cautions one that works": works and bool(predicted.at(Level.CAUTION)),
                "--no-probe misses": not (works or predicted.blockers or predicted.at(Level.CAUTION)),
                "verify blames one that works": works and not verified.conclusion.is_fine,
                "verify misses": not works and verified.conclusion.is_fine,
            }
            counts.update(words for words, holds in found.items() if holds)
            causes = [f"{each.title}: {each.reason}" for each in (*asked.blockers, *predicted.blockers)]
            fault = verified.fault and f"{verified.fault.ops}: {verified.fault.ruling.detail[:120]}"
            print(path.parent.name, [words for words in found if found[words]], causes, fault or "", flush=True)
    print(given.backend, {words: counts[words] for words in found})


if __name__ == "__main__":
    main()
