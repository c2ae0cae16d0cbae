"""The grouping of recorded failures, and the table and reports that are written from it."""

import json
import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.errors import WorkbenchError
from workbench.files import BUILTIN_ROOT
from workbench.project.policy import Profile
from workbench.project.project import parse_project
from workbench.report import support_table
from workbench.report.assessment import assess
from workbench.report.badge import badge_text
from workbench.report.reasons import reasons
from workbench.report.write_results import record, refuse_to_overwrite, stale_files
from workbench.results import file
from workbench.results.causes import Severity, all_traits, causes_in
from workbench.results.columns import Column
from workbench.results.record import Recorded, Results
from workbench.results.status import Grade, summarize
from workbench.results.verdicts import FORMS, CaseId, Verdict
from workbench.traits.trait import Edge

UNARY = ["Abs", "Neg", "Sign", "Ceil", "Floor", "Exp"]


def results(*lines, backend="mine"):
    """Each line is an id, a verdict and the case's kinds of edge. In an id, `a,b` stands for both."""
    made = Results(backend, "1.0")
    for pattern, verdict, *edges in map(str.split, lines):
        for parts in product(*(part.split(",") for part in pattern.split("/"))):
            case_id = CaseId.parse("/".join(parts))
            made.put(
                Recorded(
                    case_id, Verdict(verdict), False, frozenset(), traits=frozenset(Edge(each).trait for each in edges)
                )
            )
    return made


@pytest.fixture
def written(tmp_path):
    """Records some results in a project with these settings, and returns the table."""

    def write(settings, *measured):
        (tmp_path / "ops.yaml").write_text(settings)
        record(parse_project(tmp_path, settings), measured)
        return (tmp_path / support_table.FILE_NAME).read_text(encoding="utf-8")

    return write


def row(table, op):
    return next(line for line in table.splitlines() if line.startswith(f"| [{op}]("))


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("", ["Trilu-14/a/float32/runtime unsupported"]),
        ("Fails with an error on every case.", ["Trilu-14/a/float32/runtime error"]),
        (
            "Refuses run-time operands (2 cases).",
            ["Trilu-14/a,b/float32/runtime unsupported", "Trilu-14/a,b/float32/const pass"],
        ),
        (
            'Fails with an error on the sample "a" with initializers (1 case).',
            ["Add-14/a,b/float32/runtime,const pass", "Add-14/a/float32/const error"],
        ),
        (
            'Outside the profile, gives a wrong result on the sample "a" in opsets 2-10 (1 case).',
            ["Pad-13/a/float32/runtime,const pass", "Pad-2/b/float32/runtime pass", "Pad-2/a/float32/runtime wrong"],
        ),
        ("Refuses opsets 14+ (1 case).", ["Add-13/a/float32/runtime pass", "Add-14/a/float32/runtime unsupported"]),
        (
            "Gives a wrong result on empty tensors (1 of 2 cases).",
            ["Abs-13/a/float32/runtime wrong empty", "Abs-13/b/float32/runtime pass empty"],
        ),
        (
            "Refuses int64 (1 case). Outside the profile, crashes on uint8 (1 case).",
            ["Abs-13/a/float32/runtime pass", "Abs-13/a/uint8/runtime crash", "Abs-13/a/int64/runtime unsupported"],
        ),
        (
            "Gives a wrong result on int64 in opset 18 (1 case). Gives a wrong result on int32 in opsets 19+ (1 case).",
            [
                "Resize-18,Resize-19/a/float32,int32,int64/runtime pass",
                "Resize-18/a/int64/runtime wrong",
                "Resize-19/a/int32/runtime wrong",
            ],
        ),
    ],
)
def test_reasons_are_sentences_with_the_deciding_one_first(project, words, lines):
    op = project.catalogue[lines[0].partition("-")[0]]
    found = reasons(op, summarize(op, results(*lines).cases(op.name), Profile()))
    assert found == words


CELLS = list(product([7, 13, 14], "abc", ["float32", "int64", "uint8"], FORMS[:2]))
SAMPLE_EDGES = {"a": frozenset(), "b": frozenset(), "c": frozenset([Edge.EMPTY.trait])}
#: A backend's weakness: a verdict for the cases that have some of the parts of one id.
WEAKNESSES = st.tuples(st.sampled_from(CELLS), st.sets(st.integers(0, 3), min_size=1), st.sampled_from(Verdict))


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(WEAKNESSES, max_size=6))
def test_a_reason_never_claims_more_than_the_grid(project, weaknesses):
    def verdict(cell):
        return next((word for like, parts, word in weaknesses if all(cell[i] == like[i] for i in parts)), Verdict.PASS)

    op = project.catalogue["Add"]
    cases = [Recorded(CaseId("Add", *c), verdict(c), False, frozenset(), traits=SAMPLE_EDGES[c[1]]) for c in CELLS]
    summary = summarize(op, cases, Profile())
    groups = causes_in(summary)
    assert sorted(c.id for g in groups for c in g.cases) == sorted(c.id for c in summary.counted if not c.passed)
    for group in groups:
        named = [case for case in summary.counted if group.met_by(all_traits(case)) is not None]
        failing = [case for case in named if case.verdict is group.verdict]
        assert set(group.cases) <= set(failing)
        assert not any(case.passed for case in named) or f"{len(group.cases)} of " in group.sentence(op)
    deciding = {Grade.FAULTY: Severity.ORDINARY_FAULT, Grade.EDGE: Severity.EDGE_FAULT, Grade.PARTIAL: Severity.NOT_RUN}
    assert summary.grade not in deciding or groups[0].severity is deciding[summary.grade]


def test_a_fault_at_the_edge_is_told_from_one_on_ordinary_data(written, workbench, project):
    mine = results(
        "Abs-13,Neg-13/a,b/float32/runtime pass",
        "Abs-13,Neg-13/none/float32/runtime wrong empty",
        "Neg-13/b/float32/runtime wrong",
    )
    table = written("backends: {mine: {module: x}}", mine)
    assert "| 🔶 faulty at the edge 2/3 |" in row(table, "Abs")
    assert "| 🐞 faulty 1/3 |" in row(table, "Neg")
    assert re.search(r"\(results/mine.md\) \| 0 \| 0 \| 1 \| 1 \| 0 \| \d+ \| 3/4 \| 0/2 \|", table)
    assert badge_text(*assess([Column(project, mine)])).endswith(" ONNX ops, 1 faulty, 1 faulty at the edge")
    (report,) = json.loads(workbench("coverage", "--no-run", "--json").stdout)["backends"]
    assert (report["totals"]["faulty"], report["ops"]["Abs"]) == (2, "faulty")
    assert report["faults"] == {"Abs": "edge", "Neg": "ordinary"}


def test_a_cause_that_runs_through_many_ops_is_stated_once(written, tmp_path):
    ops = ",".join(f"{op}-13" for op in UNARY)
    mine = results(
        f"{ops}/a/int64/runtime pass",
        f"{ops}/big/int64/runtime pass above_2pow24",
        f"{ops}/huge/int64/runtime wrong above_2pow53",
        f"{ops.removeprefix('Abs-13,')}/bigger/int64/runtime wrong above_2pow31",
    )
    for text in (written("", mine), (tmp_path / "results/mine.md").read_text(encoding="utf-8")):
        assert text.count("Gives a wrong result") == 1
        assert "beyond 32 bits, as if it held them in 32 bits. | 6 ops: Abs, Ceil, Exp, Floor, Neg, Sign |" in text
        assert text.count("See cause 1: integers beyond 32 bits.") == len(UNARY)


@pytest.mark.parametrize(
    ("others", "is_marked"),
    [("wrong crash", True), ("wrong unsupported", True), ("wrong pass", False), ("unsupported error", False)],
)
def test_a_fault_is_shared_when_no_backend_gets_the_case_right(written, others, is_marked):
    measured = [
        results(f"Abs-13/a/float32/runtime {v}", backend=f"b{i}") for i, v in enumerate(["wrong", *others.split()])
    ]
    assert ("†" in row(written("", *measured), "Abs").split("|")[3]) is is_marked


def test_waivers_tolerances_and_folders_are_shown(written, tmp_path):
    waiver = '{cases: "Abs-*/b/*", reason: "Too <b>odd</b> | rare."}'
    mine = results(
        "Abs-13/a/float32/runtime pass", "Abs-13/b/float32,int64/runtime wrong", "cases.bugs-1/x/float32/runtime crash"
    )
    table = written(
        f"backends: {{mine: {{module: x, tolerance: {{float32: {{rtol: 1e-3}}}}, waive: [{waiver}]}}}}", mine
    )
    assert "| ✅ supported 1/1 ‡ |" in row(table, "Abs")
    assert "[1 of mine](results/mine.md#waivers-and-tolerances)" in table
    assert r"| Too &lt;b&gt;odd&lt;/b&gt; \| rare. | 2 | Abs |" in (tmp_path / "results/mine.md").read_text("utf-8")
    assert "float32 (rtol 0.001, atol 0)" in table
    assert "| bugs | 🐞 faulty 0/1 | Crashes on every case. |" in table


@pytest.mark.parametrize("only", ["true", "false"])
def test_ops_outside_the_profile_take_no_rows(written, only):
    mine = results("Abs-13,Neg-13/a/float32/runtime pass", "Exp-13/a/float32/runtime wrong")
    table = written(f"profile: {{ops: [Abs, Sign], only: {only}}}", mine)
    assert set(re.findall(r"^\| \[(\w+)\]\(http", table, re.MULTILINE)) == {"Abs", "Sign"}
    assert ("Of 2 ops outside the profile, mine passes cases in 1 and has faults in 1." in table) is (only == "false")


@pytest.mark.parametrize("number", [1, 3, 7, 10])
def test_the_table_of_real_results_stays_within_its_size(project, number):
    source = file.read(BUILTIN_ROOT / "results/openvino.yaml")
    found = assess([Column(project, Results(f"backend-{i}", ops=source.ops)) for i in range(number)])
    table = support_table.render(project, found, {each.column.name: "results/backend-0.md" for each in found})
    assert len(table.encode()) <= 64_000
    assert len(re.findall(r" \d+/\d+", next(line for line in table.splitlines() if "Abs" in line[:7]))) == number


def test_the_reports_are_held_to_the_results_and_never_replace_a_users_file(written, tmp_path):
    written("", *(results("Abs-13/a/float32/runtime pass", backend=name) for name in ("mine", "gone")))
    project, mine, gone = parse_project(tmp_path, ""), tmp_path / "results/mine.md", tmp_path / "results/gone.md"
    (copy := tmp_path / "results/mine-last-week.md").write_bytes(mine.read_bytes())
    assert stale_files(project) == []
    mine.write_bytes(mine.read_bytes() + b"An edit.")
    assert stale_files(project) == [mine]
    (tmp_path / "results/gone.yaml").unlink()
    assert gone in stale_files(project)
    written("")
    assert (stale_files(project), gone.exists(), copy.exists()) == ([], False, True)
    mine.write_text("My notes.")
    with pytest.raises(WorkbenchError, match=r"mine\.md was not generated"):
        refuse_to_overwrite(project, [])


def test_a_backend_that_runs_less_of_a_pattern_does_not_look_better(written, tmp_path):
    lines = ["pattern.qdq-conv-17/a/float32/const pass", "pattern.qdq-conv-17/b,c/float32/const untestable"]
    table = written("", results(*lines, "pattern.mish-17/a/float32/const untestable", "Abs-13/a/float32/const pass"))
    assert "| mine | 0 | 1 | 0 | 0 | 1 | 0 | 1/4 |" in table
    assert "100%" not in table
    assert "| pattern.qdq-conv | 🟡 1/3 | A node fails alone" in (tmp_path / "results/mine.md").read_text("utf-8")
