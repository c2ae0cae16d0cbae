"""A function or an If around some nodes changes no verdict, and neither does the right answer that a case holds."""

from dataclasses import replace

import numpy as np
import onnx
import pytest

from workbench.graph.load import graph_from
from workbench.judge.envelope import envelopes
from workbench.judge.judge import judge
from workbench.kit import float32, int64

X = float32([[3, 1, 4], [5, 9, 2]])
BOTH = "{0} = RandomUniformLike(x) {1} = Neg(x)"
BRANCHES = f"then_branch = t () => (p, q) {{ {BOTH.format('p', 'q')} }}, else_branch = e () => (x, x) {{}}"
FUNCTIONS = {
    "Both (x) => (a, b)": BOTH.format("a", "b"),
    "Nested (y2) => (x, y1)": "x, y1 = local.Both(y2)",
    "Branching (x, c) => (a, b)": f"a, b = If<{BRANCHES}>(c)",
    "Passing (r, x, low) => (r, b)": "n = Neg(x) b = Clip(n, low)",
}


@pytest.mark.parametrize(
    "body",
    [
        "y1, y2 = local.Both(x)",
        "y1, y2 = local.Nested(x)",
        "y1, y2 = local.Branching(x, c)",
        "r = RandomUniformLike(x) y1, y2 = local.Passing(r, x)",
        f"y1, y2 = If<{BRANCHES}>(c)",
        "y1, y2 = If<then_branch = t () => (p, q) <float k = {-1}> { p = RandomUniformLike(x) q = Mul(x, k) }, "
        "else_branch = e () => (x, x) {}>(c)",
    ],
)
def test_a_random_node_inside_is_judged_and_excuses_no_other_output(project, body):
    opsets = 'opset_import: ["": 18, "local": 1]'
    functions = "".join(f'<domain: "local", {opsets}> {head} {{ {nodes} }}' for head, nodes in FUNCTIONS.items())
    model = onnx.parser.parse_model(f"<ir_version: 9, {opsets}> g () => (y1, y2) {{ {body} }} {functions}")
    case = graph_from(project, model, {"x": X, "c": np.array(True)}).case()
    answers = (X / 10, -X), (X, -X), (X / 10, X)
    assert [judge(project, case, answer).verdict for answer in answers] == ["pass", "wrong", "wrong"]


def test_an_if_that_goes_either_way_by_chance_stays_closed(ask):
    question = ask(f"c = Bernoulli<dtype=9>(half) y1, y2 = If<{BRANCHES}>(c)", x=X, half=float32(0.5))
    assert {question.verdict(X / 10, -X), question.verdict(X + 0.5, X)} == {"untestable"}


def test_a_case_that_tips_a_step_the_other_way_binds_no_backend(ask, project):
    question = ask("a = Mul(x, w) y = QuantizeLinear(a, s)", x=float32([0.5]), w=float32(0.4999999), s=float32(0.1))

    def verdicts(stated):
        case = replace(question.case, expected=[np.uint8([stated])])
        return [judge(project, case, [np.uint8([y])]).verdict for y in (1, 2, 3)], envelopes(project, case)[0][0][0]

    assert verdicts(3) == (["wrong", "pass", "pass"], 2)
    assert verdicts(9)[0] == ["wrong"] * 3  # a case that the kernels disagree with has the last word


def test_a_case_that_breaks_a_tie_the_other_way_binds_no_backend(ask, project):
    question = ask("m, i = MaxPool<kernel_shape=[3]>(x) y = Neg(i)", x=float32([[[7, 7, 1]]]))
    case = replace(question.case, expected=[int64([[[-1]]])])
    assert [judge(project, case, [int64([[[y]]])]).is_fault for y in (0, -1)] == [False, False]


def test_too_many_readings_excuse_only_the_outputs_that_they_reach(ask, monkeypatch):
    monkeypatch.setattr("workbench.judge.judge.MAX_CHOICES", 0)
    question = ask("y1 = Erf(n) y2 = Neg(x)", 9, n=np.int32([1]), x=X)
    assert [question.verdict(np.int32([1]), y) for y in (-X, X)] == ["disputed", "wrong"]


@pytest.mark.parametrize("tail", ["y = Dropout(x, half, yes)", f"y, q = If<{BRANCHES}>(yes)"])
def test_chance_behind_a_missing_kernel_is_no_fault(ask, project, tail):
    case = ask(f"x = Abs(z) {tail}", z=X, half=float32(0.5), yes=np.array(True)).case
    case.model.graph.node[0].domain = "unheard"
    assert judge(project, case, [X * 2 + 1]).verdict == "untestable"
