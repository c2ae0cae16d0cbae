"""Randomness and ties reach only the outputs, and the elements, that depend on them."""

import numpy as np
import onnx
import pytest

from workbench.graph.load import graph_from
from workbench.judge.envelope import envelopes
from workbench.judge.judge import judge
from workbench.kit import float32, int64

X = float32([[3, 1, 4], [5, 9, 2]])


def test_a_sorted_top_k_is_compared_behind_any_node(ask):
    question = ask("v, i = TopK(x, k) y = Neg(v)", x=X, k=int64([2]))
    assert question.verdict(question.expected[0][:, ::-1]) == "wrong"


def test_a_random_node_excuses_only_the_outputs_that_depend_on_it(ask):
    question = ask("[dice] r = RandomNormalLike(x) y1 = Mul(r, x) y2 = Neg(x) y3 = Shape(r)", x=X)
    ruling = question.ruling(X, -X, int64([2, 3]))
    assert (ruling.verdict, ruling.uncompared) == ("pass", {"y1": "dice"})
    assert question.verdict(X, X, int64([2, 3])) == "wrong"
    assert question.verdict(X, -X, int64([3, 2])) == "wrong"
    assert question.verdict(X.T, -X, int64([2, 3])) == "wrong"


def test_a_random_node_excuses_only_the_elements_that_depend_on_it(ask):
    question = ask("r = RandomNormalLike(x) c = Concat<axis=0>(r, x) y = Neg(c)", x=X)
    assert question.verdict(np.concatenate([X * 7, -X])) == "pass"
    assert question.verdict(np.concatenate([X * 7, X])) == "wrong"


def test_an_answer_of_which_no_value_was_judged_is_no_pass(ask):
    ruling = ask("[dice] r = RandomNormalLike(x) y = Mul(r, x)", x=X).ruling(X)
    assert (ruling.verdict, ruling.doubt) == ("untestable", "random")
    assert ruling.detail.endswith("they all depend on dice")


def test_a_shape_that_comes_by_chance_is_not_held_against_a_backend(ask):
    question = ask("b = Bernoulli(p) y1 = NonZero(b) y2 = Neg(p)", p=np.full(40, 0.5, np.float32))
    assert question.verdict(int64([[0]]), question.expected[1]) == "pass"
    assert question.verdict(float32([[0]]), question.expected[1]) == "wrong"


def test_chance_inside_a_subgraph_reaches_its_outputs(ask):
    branch = "b () => (float[2, 3] o) { o = RandomNormalLike(x) }"
    question = ask(f"y1 = If<then_branch={branch}, else_branch={branch}>(c) y2 = Neg(x)", x=X, c=np.array(True))
    assert [question.verdict(X, -X), question.verdict(X, X)] == ["pass", "wrong"]


@pytest.mark.parametrize(
    ("opset", "dropout", "draws"),
    [
        (13, "kept = Dropout(x, half, yes)", True),
        (13, 'kept = Dropout(x, "", yes)', True),
        (13, "computed = Not(no) kept = Dropout(x, half, computed)", True),
        (6, "kept = Dropout(x)", True),
        (13, "kept = Dropout(x, half, no)", False),
        (13, "kept = Dropout(x, zero, yes)", False),
        (13, "kept = Dropout(x, half)", False),
        (10, "kept = Dropout <ratio = 0.5> (x)", False),
        (6, "kept = Dropout <is_test = 1> (x)", False),
    ],
)
def test_the_values_after_a_dropout_are_compared_unless_it_draws_a_mask(ask, opset, dropout, draws):
    settings = {"half": float32(0.5), "zero": float32(0), "yes": np.array(True), "no": np.array(False)}
    question = ask(f"{dropout} y = Relu(kept)", opset, x=X, **settings)
    assert question.verdict(X * 3) == ("untestable" if draws else "wrong")


def test_only_the_tied_windows_of_a_max_pool_may_name_another_cell(ask):
    question = ask("m, i = MaxPool<kernel_shape=[2], strides=[2]>(x) y = Neg(i)", x=float32([[[7, 7, 1, 2]]]))
    assert [question.verdict(int64([[pair]])) for pair in ([-1, -3], [0, -2])] == ["pass", "wrong"]


def test_a_setting_that_comes_by_chance_leaves_the_shape_open(ask):
    body = "b = Bernoulli<dtype=7>(p) y1 = ConstantOfShape(b) y2 = Shape(y1) y3 = Neg(p)"
    question = ask(body, p=float32([0.5]))
    for size in (0, 1):
        assert question.verdict(np.zeros(size, np.float32), int64([size]), float32([-0.5])) == "pass"


def test_chance_in_two_operands_frees_the_elements_of_both(ask):
    body = "r = RandomNormalLike(x) a = Concat<axis=0>(r, x, x) b = Concat<axis=0>(x, r, x) y = Max(a, b)"
    question = ask(body, x=float32([1]))
    assert [question.verdict(float32(y)) for y in ([9, 9, 1], [9, 9, 9])] == ["pass", "wrong"]


@pytest.mark.parametrize(
    ("tail", "opset", "answer", "verdict"),
    [
        ("Clip(x, r)", 18, X[:1], "wrong"),  # a setting, but of an op that keeps its shape
        ("Add<broadcast=1, axis=0>(x, c)", 6, X + 7, "untestable"),
        ("SequenceConstruct(r, x)", 18, [X[0, 0, ...], X], "untestable"),
        ("Identity(s)", 18, [float32([9])], "untestable"),
        ("Identity(s)", 18, [], "wrong"),
    ],
)
def test_where_elements_cannot_be_followed_only_the_shape_is_checked(ask, tail, opset, answer, verdict):
    head = "r = RandomNormalLike(one) v = RandomNormalLike(row) c = Concat<axis=0>(v, row) s = SequenceConstruct(v)"
    question = ask(
        f"{head if opset > 6 else head.partition(' s =')[0]} y = {tail}", opset, x=X, one=float32(0), row=float32([1])
    )
    assert question.verdict(answer) == verdict


def test_an_attribute_of_an_elementwise_op_does_not_hide_its_elements(ask):
    question = ask("r = RandomNormalLike(x) c = Concat<axis=0>(r, x) y = Cast<to=11>(c)", x=float32([1]))
    assert [question.verdict(np.float64(y)) for y in ([9, 1], [9, 9])] == ["pass", "wrong"]


def test_a_tie_is_named_only_for_an_output_that_takes_it(ask):
    question = ask("y1, y2 = MaxPool<kernel_shape=[2]>(x) a = Exp(x) y3 = Neg(a)", x=float32([[[7, 7]]]))
    assert question.ruling(*question.expected[:2], question.expected[2] * float32(1.00001)).doubt is None


@pytest.mark.parametrize(
    "tail",
    [
        "y = Transpose(c)",
        "y = Reshape(c, k)",
        "y = Gather(c, picks)",
        "y = Slice(c, one, three)",
        "y = Tile(c, k)",
        "y = Concat<axis=0>(x, c, x, r)",
        "y1, y2 = Split(c, sizes)",
        "y = Max(c, c)",
        "a = Add(column, row) y = Transpose(a)",
        "a = Add(row, column) y = Gather(a, one)",
        "a = Add(tower, row) y = Flatten<axis=0>(a)",
    ],
)
def test_exactly_the_elements_that_depend_on_chance_may_hold_anything(ask, tail):
    """They are those that change when the same graph is fed other numbers in place of the random ones."""
    body = f"""c = Concat<axis=0>(x, r, x) row = Concat<axis=1>(r, x) flat = Concat<axis=0>(x, r)
        column = Reshape(flat, tall) {tail}"""
    settings = {"k": [2, 3], "picks": [1, 2, 1], "one": [1], "three": [3], "sizes": [1, 2], "tall": [4, 1]}
    values = {
        "x": float32([[1, 2]]),
        "tower": float32([[3], [4]]),
        **{name: int64(each) for name, each in settings.items()},
    }
    question = ask(f"r = RandomNormalLike(x) {body}", **values)
    one, other = (ask(body, r=float32(r), **values).expected for r in ([[10, 20]], [[300, 500]]))
    assert [question.verdict(*(y + n for y in one)) for n in (0, 1)] == ["pass", "wrong"]
    free = [np.isinf(bounds).tolist() for (bounds,) in envelopes(question.project, question.case)]
    assert free == [(a != b).tolist() for a, b in zip(one, other, strict=True)]


def test_a_subgraph_passes_on_the_chance_that_it_captures(ask):
    branch = "b () => (float[2, 3] o) { o = Neg(r) }"
    question = ask(f"r = RandomNormalLike(x) y = If<then_branch={branch}, else_branch={branch}>(c)", x=X, c=True)
    assert question.verdict(X) == "untestable"


@pytest.mark.parametrize(
    ("tail", "answer"),
    [
        ("y = Unsqueeze(r, n)", float32([[1, 2]] * 3)),
        ("a = Tile(x, n) y = Add(r, a)", float32([1, 2])),
        ("a = Tile(x, n) y = Add(a, r)", float32([1, 2])),
        ("a = Tile(x, n) y = SplitToSequence(a)", [float32([1])] * 5),
    ],
)
def test_one_input_that_leaves_a_shape_or_a_length_open_is_enough(ask, tail, answer):
    assert (
        ask(f"r = RandomNormalLike(x) n = Bernoulli<dtype=7>(x) {tail}", x=float32([1])).verdict(answer) == "untestable"
    )


def test_a_tie_in_a_later_output_of_a_node_inside_a_subgraph_reaches_the_outside(ask):
    branch = "b () => (int64[1, 1, 1] i) { m, i = MaxPool<kernel_shape=[2]>(x) }"
    question = ask(f"y = If<then_branch={branch}, else_branch={branch}>(c)", x=float32([[[7, 7]]]), c=True)
    assert question.verdict(int64([[[1]]])) == "untestable"


def test_chance_that_enters_a_function_may_decide_its_shapes(project):
    imports = 'opset_import: ["": 18, "local": 1]'
    model = onnx.parser.parse_model(f"""<ir_version: 9, {imports}> g (float[2] p) => (y) {{
        b = Bernoulli(p) y = local.F(b) }} <domain: "local", {imports}> F (a) => (c) {{ c = NonZero(a) }}""")
    case = graph_from(project, model, {"p": float32([0.5, 0.5])}).case()
    assert not any(judge(project, case, [np.arange(n, dtype=np.int64)[None]]).is_fault for n in range(3))
