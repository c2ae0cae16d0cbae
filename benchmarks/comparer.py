"""Whether examples/compare.py, which knows only the written files, passes the same answers as `test --cases`.

    workbench make-graph --all --compact --out DIR
    python benchmarks/comparer.py DIR BACKEND...

Each case is run once, and both rule on that answer. `test --cases` honours the bounds in data.json, so the script also
counts the answers that those let through, and that the judge finds wrong without them.
"""

import argparse
import json
import runpy
from collections import Counter
from dataclasses import replace
from pathlib import Path

from workbench.cases.layout import FolderSuite
from workbench.files import BUILTIN_ROOT
from workbench.judge.compare import Foreign
from workbench.measure.outcomes import rule
from workbench.measure.pool import Pool
from workbench.measure.setup import Setup
from workbench.oracle.protos import encode
from workbench.project.project import load_project
from workbench.results.verdicts import Verdict

COMPARER = runpy.run_path(str(BUILTIN_ROOT / "examples/compare.py"))


def comparer_passes(case, answers):
    if any(isinstance(value, Foreign) for answer in answers for value in answer):
        return False  # it could not have been written to a file
    notes = json.loads((case.folder / "data.json").read_bytes())
    folders = (case.folder / f"test_data_set_{number}" for number in range(len(answers)))
    expected = [COMPARER["read_outputs"](case.model.graph, folder) for folder in folders]
    actual = [list(map(as_read_from_a_file, answer, case.model.graph.output)) for answer in answers]
    return COMPARER["agrees"](actual, expected, notes)


def as_read_from_a_file(value, declared):
    """A binding gives a map with Python's strings and numbers, which a file cannot hold."""
    if not (isinstance(value, list) and any(isinstance(item, dict) for item in value)):
        return value
    message, to_value = COMPARER["READERS"]["sequence_type"]
    return to_value(message.FromString(encode(value, declared.type)))


def judge_passes(project, data_sets, answers):
    return all(rule(project, *pair).verdict is Verdict.PASS for pair in zip(data_sets, answers, strict=True))


def compare(project, spec, suite):
    tally, judging = Counter(), project.judging(spec)
    with Pool(Setup(project, spec, [suite], relay=True), None) as pool:
        for outcome in pool.run():
            tally["cases"] += 1
            if outcome.verdict is not Verdict.PASS:
                continue
            [case] = suite.cases(outcome.id, bool)
            ours = judge_passes(judging, case.data_sets, outcome.outputs)
            theirs = comparer_passes(case, outcome.outputs)
            unbound = [replace(each, stated_tolerance=None) for each in case.data_sets]
            tally["answered"] += 1
            tally["wrong"] += not ours
            tally["disagreements"] += ours != theirs
            tally["passed only by the bounds"] += ours and not judge_passes(judging, unbound, outcome.outputs)
            if ours != theirs:
                print(f"  only the {'judge' if ours else 'comparer'} passes {outcome.id}")
    print(f"{spec.name}:", ", ".join(f"{number:,} {what}" for what, number in tally.items()))
    print(f"  they agree on {1 - tally['disagreements'] / tally['cases']:.2%}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", type=Path, metavar="DIR")
    parser.add_argument("backends", nargs="+", metavar="BACKEND")
    arguments, project = parser.parse_args(), load_project()
    for name in arguments.backends:
        compare(project, project.backend(name), FolderSuite(arguments.cases))
