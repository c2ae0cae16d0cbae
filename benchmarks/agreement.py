"""Whether `test`, `test --cases` and `verify` agree on each case, and whether Identity nodes change a verdict.

    python benchmarks/agreement.py BACKEND [OP]...

It prints each case on which they do not, and exits with 1 if there is one.
"""

import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from onnx import ModelProto, helper

from workbench.cases.generated import GeneratedSuite
from workbench.cases.layout import FolderSuite, write_case
from workbench.cases.user_model.inputs import Feed
from workbench.cases.user_model.model import UserModel
from workbench.graph.case import Case
from workbench.measure.backend_session import BackendSession
from workbench.measure.outcomes import rule
from workbench.measure.pool import Pool
from workbench.measure.setup import Setup
from workbench.project.project import load_project
from workbench.results.verdicts import Outcome
from workbench.verify.verification import Conclusion, verify

FAULTS = (Conclusion.WRONG, Conclusion.CRASH, Conclusion.TIMEOUT)


def wrapped(case: Case) -> Case:
    """The case with an Identity behind every input and before every output."""
    model = ModelProto.FromString(case.model.SerializeToString())
    graph, inner = model.graph, list(model.graph.node)
    del graph.node[:]
    stored = {tensor.name for tensor in graph.initializer}
    fed = [value for value in graph.input if value.name not in stored]
    graph.node.extend(helper.make_node("Identity", [f"{value.name} outside"], [value.name]) for value in fed)
    graph.node.extend(inner)
    for index, value in enumerate(graph.output):
        graph.node.append(helper.make_node("Identity", [value.name], [f"output {index}"]))
        value.name = f"output {index}"
    inputs = {name if name in stored else f"{name} outside": value for name, value in case.inputs.items()}
    for value in fed:
        value.name += " outside"
    return replace(case, model=model, inputs=inputs)


def disagreements(session: BackendSession, case: Case, tested: Outcome, scratch: Path) -> Iterator[str]:
    """The backend's answer to the case itself is judged both ways, since it may treat the wrapped one differently."""
    ruling, answer = session.ruling(case)
    if (ruling.verdict, ruling.dispute) != (tested.verdict, tested.dispute):
        yield f"{tested.verdict} when a worker judges it, but {ruling.verdict} when it sends the answer back"

    behind = rule(session.project, wrapped(case), answer)
    if (behind.verdict, behind.dispute) != (ruling.verdict, ruling.dispute):
        yield f"{ruling.verdict} alone, but {behind.verdict} between Identity nodes"

    folder = write_case(case, scratch, "case")
    [stored] = FolderSuite(scratch).cases(folder.name, lambda _: True)
    if (again := rule(session.project, stored, answer)).is_fault != ruling.is_fault:
        yield f"{ruling.verdict} under test, but {again.verdict} under test --cases"

    found = verify(session, UserModel(session.project, folder / "model.onnx"), Feed(case.inputs, {}, {}))
    if (found.conclusion in FAULTS) != ruling.is_fault:
        detail = found.fault.ruling.detail if found.fault else ruling.detail
        yield f"{ruling.verdict} under test, but {found.conclusion} under verify: {detail}"


def main(backend: str, *ops: str) -> int:
    project = load_project()
    suite, totals = GeneratedSuite(project, ops), Counter[str]()
    spec = project.backend(backend)
    with BackendSession(project, spec) as session, Pool(Setup(project, spec, ()), jobs=1) as pool:
        for unit in suite.units():
            cases = {case.id: replace(case, further=()) for case in suite.cases(unit, lambda _: True)}
            for tested in list(pool.run(cases.values())):
                with tempfile.TemporaryDirectory() as scratch:
                    found = list(disagreements(session, cases[tested.id], tested, Path(scratch)))
                totals.update(cases=1, disagreements=bool(found))
                for line in found:
                    print(f"{tested.id}: {line}", flush=True)
    print(f"{backend}: {totals['disagreements']:,} of {totals['cases']:,} cases disagree")
    return int(bool(totals["disagreements"]))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
