from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.errors import WorkbenchError
from workbench.project.policy import Profile
from workbench.results import file
from workbench.results.differences import differences
from workbench.results.record import Recorded, Results
from workbench.results.status import summarize
from workbench.results.verdicts import FORMS, CaseId, Verdict
from workbench.traits.trait import Edge, Topic, Trait


def results(*lines):
    """Each line is an id, a verdict, and perhaps "disputed" or a dtype that the sample uses."""
    made = Results("mine", "1.0", "1.24.0")
    for case_id, verdict, *rest in map(str.split, lines):
        made.put(Recorded(CaseId.parse(case_id), Verdict(verdict), "disputed" in rest, frozenset(rest) - {"disputed"}))
    return made


IDS = st.builds(
    CaseId,
    st.sampled_from(["Add", "my.do-main.Op"]),
    st.sampled_from([1, 13]),
    st.sampled_from(["a", "no", "1e-5", "null"]),
    st.sampled_from(["float32", "int64", "float128"]),
    st.sampled_from(FORMS),
)
TRAITS = [*(edge.trait for edge in Edge), Trait(Topic.SETTING, "mode=a: b, #c"), Trait(Topic.SHAPE, "no")]
USES, EDGES = st.frozensets(st.just("int4")), st.frozensets(st.sampled_from(TRAITS), max_size=2)
RECORDS = st.builds(Recorded, IDS, st.sampled_from(Verdict), st.booleans(), USES, st.none(), EDGES, st.just(()))


@settings(derandomize=True, database=None, deadline=None, max_examples=50)
@given(st.lists(RECORDS, max_size=60, unique_by=lambda case: case.id))
def test_the_file_loses_nothing_and_ignores_order(cases):
    forward, backward = Results("no", "1.10"), Results("no", "1.10")
    for first, last in zip(cases, reversed(cases), strict=True):
        forward.put(first)
        backward.put(last)
    text = file.dump(forward)
    assert text == file.dump(backward)
    assert file.parse(text, "file") == forward
    assert yaml.safe_load(text)["version"] == "1.10"


def test_format_1_still_opens_whole():
    """This file is what users have stored. Never regenerate it."""
    assert file.read(Path(__file__).with_name("format-1.yaml")) == results(
        "Cast-21/plain/float32/runtime pass",
        "Cast-21/plain/float32/const wrong",
        "Cast-21/plain/bfloat16/runtime unsupported",
        "Cast-21/to-int4/float32/runtime pass int4",
        "Cast-21/unclear/float32/runtime pass disputed",
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", "Upgrade"),
        ("    outcome:", "<<<<<<< HEAD\n    outcome:", "invalid YAML"),
        ("pass: float32", "passed: float32", 'unknown key "passed"'),
        ("- plain / float32 / const", "- other / float32 / const", "not under `samples`"),
    ],
)
def test_a_damaged_file_is_explained(old, new, message):
    with pytest.raises(WorkbenchError, match=rf"mine.yaml:\d+: .*{message}"):
        file.parse(Path(__file__).with_name("format-1.yaml").read_text().replace(old, new), "mine.yaml")


@pytest.mark.parametrize(
    ("status", "lines"),
    [
        ("not measured", ["Trilu-14/a/float32/runtime untestable"]),
        ("missing", ["Trilu-14/a/float32/runtime unsupported", "Trilu-14/b/float32/runtime error"]),
        ("supported", ["Trilu-14/a/float32/runtime pass", "Trilu-14/b/float32/runtime wrong disputed"]),
        ("supported", ["Cast-21/a/float32/runtime pass", "Cast-21/b/float32/runtime unsupported int4"]),
        ("supported", ["Add-14/a/float32/runtime pass", "Add-6/a/float32/runtime unsupported"]),
        ("supported", ["Swish-24/a/float32/runtime pass", "Swish-24/a/float16/runtime unsupported"]),
        ("supported", ["Upsample-9/a/float32/runtime pass", "Upsample-1/a/float32/runtime unsupported"]),
        ("supported", ["StringSplit-20/a/string/runtime pass"]),
        ("supported", ["Trilu-14/a/float32/runtime pass", "Trilu-14/a/uint8/runtime crash"]),
        ("partial", ["Add-13/a/float32/runtime pass", "Add-14/a/float32/runtime error"]),
        ("faulty", ["Add-14/a/float32/runtime pass", "Add-14/b/int64/runtime wrong"]),
    ],
)
def test_status(project, status, lines):
    op = project.catalogue[CaseId.parse(lines[0].split()[0]).op]
    assert summarize(op, results(*lines).cases(op.name), Profile()).status == status


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("pass", "unsupported", "regressions"),
        ("unsupported", "crash", "regressions"),
        ("wrong", "pass", "improvements"),
        ("wrong", "unsupported", "others"),
        ("pass disputed", "wrong disputed", "others"),
        (None, "wrong", "added"),
        ("pass", None, "removed"),
    ],
)
def test_kinds_of_change(old, new, kind):
    before, after = (results(*[f"Add-14/a/float32/runtime {verdict}"] * bool(verdict)) for verdict in (old, new))
    assert [name for name, changes in vars(differences(before, after)).items() if changes] == [kind]


@pytest.mark.parametrize(
    "verdicts",
    [
        "outcome: {crash: float32, pass: float32}",
        "outcome: {error: float32}, except: {crash: a / float32 / const, pass: a / float32 / const}",
    ],
)
def test_two_verdicts_for_one_case_are_refused(verdicts):
    with pytest.raises(WorkbenchError, match=r"r.yaml:3: .*float32.* is under both `crash` and `pass`"):
        file.parse(f"format: 1\nbackend: b\nops: {{Neg-13: {{samples: a / float32 / const, {verdicts}}}}}", "r.yaml")
