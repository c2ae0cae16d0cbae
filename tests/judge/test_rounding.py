"""An output's tolerance follows from the nodes that feed it."""

from dataclasses import replace

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ml_dtypes import bfloat16

from workbench.graph.load import graph_from
from workbench.judge.judge import judge
from workbench.judge.provenance import Provenance
from workbench.judge.rounding import Trials
from workbench.kit import float32, int32, int64

RANDOM = np.random.default_rng(0)
X = RANDOM.uniform(0.5, 2, (4, 6)).astype(np.float32)
W = RANDOM.uniform(-1, 1, (6, 6)).astype(np.float32)

#: Exact nodes, each with what it does to the value that passes through it.
EXACT_STEPS = {
    "Identity({})": lambda x: x,
    "Neg({})": np.negative,
    "Transpose({})": np.transpose,
    "Abs({})": np.abs,
    "Concat<axis=0>({0}, {0})": lambda x: np.concatenate([x, x]),
    "Flatten({})": lambda x: x,
}
#: Nodes that round, each with a relative error that its tolerance allows and one that it does not.
ROUNDING_STEPS = {
    "Add({}, x)": (3e-7, 1e-6),
    "Erf({})": (8e-5, 2e-4),
    "Softmax({})": (8e-5, 1e-2),
    "Max({}, x)": (0, 3e-7),
}


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(
    step=st.sampled_from(sorted(ROUNDING_STEPS)),
    before=st.integers(0, 2),
    after=st.lists(st.sampled_from(sorted(EXACT_STEPS)), max_size=3),
    neighbour=st.sampled_from(["Exp(x)", "RandomNormalLike(x)", "MatMul(v, w)", "Add(v, v)"]),
    place=st.integers(0, X.size - 1),
    sign=st.sampled_from([1, -1]),
)
def test_exact_nodes_and_neighbours_change_no_verdict(ask, step, before, after, neighbour, place, sign):
    lines = ["v0 = Identity(x)", *(f"v{i + 1} = Identity(v{i})" for i in range(before))]
    lines += [f"v = {step.format(f'v{before}')}", "a0 = Identity(v)"]
    lines += [f"a{i + 1} = {each.format(f'a{i}')}" for i, each in enumerate(after)]
    question = ask(" ".join([*lines, f"y1 = Identity(a{len(after)}) y2 = {neighbour}"]), x=X, w=W)
    for error, verdict in zip(ROUNDING_STEPS[step], ("pass", "wrong"), strict=True):
        alone = ask(f"y = {step.format('x')}", x=X)
        y = alone.expected[0].copy()
        y.flat[place] *= 1 + sign * error
        assert alone.verdict(y) == verdict
        for each in after:
            y = EXACT_STEPS[each](y)
        assert question.verdict(y, question.expected[1]) == verdict


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_the_last_value_allowed_is_the_same_behind_an_exact_node(ask, dtype):
    x = np.array([1.3, 77.7], dtype)
    alone, wrapped = ask("y = Mul(x, x)", x=x), ask("a = Mul(x, x) y = Identity(a)", x=x)
    y, verdicts = alone.expected[0], []
    for _ in range(10):
        y = np.nextafter(y, np.array(np.inf, dtype))
        verdicts.append(alone.verdict(y))
        assert wrapped.verdict(y) == verdicts[-1]
    assert verdicts[:4] == ["pass"] * 4
    assert verdicts[-2:] == ["wrong"] * 2


@pytest.mark.parametrize("body", ["y = Add(x, z)", "a = Identity(x) y = Add(a, z)", "a = Add(x, z) y = Add(a, z)"])
def test_a_large_element_excuses_nothing_in_a_small_one(ask, body):
    question = ask(body, x=float32([1000.1, 0.01]), z=float32([0, 0]))
    assert question.verdict(float32([1000.1, 0.01001])) == "wrong"


def test_an_absolute_tolerance_holds_behind_an_exact_node(ask):
    question = ask("a = Erf(x) y = Identity(a)", x=float32([1e-4, 2e-4]))
    assert question.verdict(question.expected[0] + float32(5e-6)) == "pass"
    assert question.verdict(question.expected[0] + float32(5e-5)) == "wrong"


def test_a_graph_of_exact_nodes_stays_exact(ask):
    question = ask("a = Transpose(x) b = Relu(a) y = Neg(b)", x=X)
    assert question.verdict(np.nextafter(question.expected[0], float32(0))) == "wrong"


def test_the_exact_part_of_an_output_stays_exact(ask):
    question = ask("a = Tanh(x) b = Exp(a) y = Concat<axis=0>(b, x)", x=X)
    for rows, verdict in ((slice(4), "pass"), (slice(7, 8), "wrong")):
        y = question.expected[0].copy()
        y[rows] *= float32(1.00001)
        assert question.verdict(y) == verdict


def test_an_error_may_grow_as_far_as_later_nodes_make_it_and_little_further(ask):
    question = ask("a = Tanh(x) b = Sub(a, near) y = Mul(b, gain)", x=X, near=np.tanh(X) - 0.001, gain=float32(1000))
    ruling = question.ruling(question.expected[0] + float32(0.03))
    assert (ruling.verdict, ruling.doubt) == ("pass", "drift")
    assert question.verdict(question.expected[0] + float32(0.5)) == "wrong"
    assert question.ruling(question.expected[0] + float32(1e-5)).doubt is None


def test_neighbouring_arithmetic_may_be_regrouped(ask):
    x, big, small = float32([1000.003, 1000.007]), float32(-1000.001), float32(0.0001)
    question = ask("a = Add(x, big) y = Add(a, small)", x=x, big=big, small=small)
    assert question.verdict(x + (big + small)) == "pass"
    assert ask("y = Add(x, big)", x=x, big=big).verdict(x + (big + small)) == "wrong"


def test_a_cast_to_half_may_be_left_out_only_beside_arithmetic(ask):
    assert ask("a = Cast<to=10>(x) y = Cast<to=1>(a)", x=X).verdict(X) == "wrong"
    assert ask("e = Exp(x) a = Cast<to=10>(e) y = Cast<to=1>(a)", x=X).verdict(np.exp(X)) == "pass"


def test_a_sum_that_is_all_cancellation_is_held_to_the_size_of_its_terms(ask):
    question = ask("y = ReduceSum(x)", x=float32([1234567.1, -1234567.0, 0.3]))
    ruling = question.ruling(question.expected[0] + float32(0.1))
    assert (ruling.verdict, ruling.doubt) == ("pass", "boundary")
    assert question.verdict(question.expected[0] + float32(10)) == "wrong"


def test_our_own_bug_in_a_trial_is_raised(ask, monkeypatch):
    question = ask("y = Exp(x)", x=X)
    trials = Trials(Provenance(question.graph, {}), ["y"], is_chain=False)
    monkeypatch.setattr(type(question.graph), "run", lambda *_: 1 + "")
    with pytest.raises(TypeError):
        trials.run_more()


def test_a_root_of_little_more_than_cancellation_may_err_either_way(ask):
    x = float32([[-0.7, 0.3, 1.3, -0.9]])
    question = ask("m = ReduceMean(x) s = Add(m, e) y = Sqrt(s)", x=x, e=float32(1e-5))
    [y] = question.expected
    assert [question.verdict(y * np.float32(factor)) for factor in (0.998, 1.002, 30)] == ["pass", "pass", "wrong"]


@pytest.mark.parametrize(
    ("dtype", "size", "error"),
    [(np.float64, 2**40, 2**-50), (np.float32, 2**13, 2**-21), (np.float16, 2**13, 2**-10), (bfloat16, 2**13, 2**-7)],
)
def test_each_term_of_a_sum_may_be_a_few_last_places_off(ask, dtype, size, error):
    """Both terms may err the same way, and the reach of such trials is doubled."""
    question = ask("y = ReduceSum(x)", x=np.array([1.02 * size, -1.02 * size], dtype))
    beyond = 1.9 if np.dtype(dtype).itemsize > 2 else 2.6  # a single last place is a step that tips, and may stray
    found = [question.verdict(np.array([share * 4 * size * error], dtype)) for share in (-1, 1, beyond)]
    assert found == ["pass", "pass", "wrong"]


@pytest.mark.parametrize(
    ("term", "verdict"),
    [(4096, "wrong"), (4097, "pass"), (4000 + 1 / 16, "wrong"), (4000 + 1 / 32, "pass")],
)
def test_sixteenths_up_to_4096_are_never_moved(ask, term, verdict):
    assert ask("y = ReduceSum(x)", x=float32([term, -term])).verdict(float32([0.006])) == verdict


def test_rounding_moves_no_infinity_and_makes_none(ask):
    largest = np.finfo(np.float32).max
    question = ask("a = Mul(x, one) y = Identity(a)", x=float32([largest, -largest, np.inf]), one=float32(1))
    for place, value in enumerate([np.inf, -np.inf, largest]):
        y = question.expected[0].copy()
        y[place] = value
        assert question.verdict(y) == "wrong"


def test_a_node_that_rounds_alone_gains_nothing_from_a_chain_that_reads_it(ask):
    question = ask("y1 = Add(x, x) y2 = Exp(y1)", x=X)
    y1, y2 = question.expected
    assert [question.verdict(y1 * float32(n), y2 * float32(1.00015)) for n in (1.0000003, 1.000001)] == [
        "pass",
        "wrong",
    ]


def test_rounding_inside_a_function_counts_like_any_other(project):
    imports = 'opset_import: ["": 18, "local": 1]'
    model = onnx.parser.parse_model(f"""<ir_version: 9, {imports}> g (float[4, 6] x) => (y) {{ y = local.F(x) }}
        <domain: "local", {imports}> F (a) => (c) {{ b = Tanh(a) c = Exp(b) }}""")
    case = graph_from(project, model, {"x": X}).case()
    found = [judge(project, case, [case.expected[0] * float32(n)]).verdict for n in (1.00015, 1.001)]
    assert found == ["pass", "wrong"]


@pytest.mark.parametrize(
    ("body", "x", "within", "beyond"),
    [
        ("a = Add(x, x) y = Identity(a)", 1, 3e-7, 1e-6),  # a tidy result may be off like any other
        ("a = ReduceSum(x) y = Identity(a)", 1.3, 1.9e-4, 2.1e-4),  # its operands' errors are not added to its own
        ("a = Exp(x) y = Add(a, zero)", 5.3, 1.9e-4, 2.2e-4),  # a chain gets twice what its trials reach
        ("a = Add(x, zero) b = Cast<to=10>(a) y = Cast<to=1>(b)", 1.02, 1.9e-3, 5e-3),  # a last place of a half
        ("a = Add(x, zero) b = Neg(a) c = Neg(b) y = Add(c, zero)", 1.02, 3.6e-6, 4.1e-6),  # 2 * (2 + 2) * 2 ** -21
        ('a = Resize<mode="linear">(x, "", "", size) y = Add(a, zero)', 1.3, 3.9e-4, 4.4e-4),
    ],
)
@pytest.mark.parametrize("sign", [1, -1])
def test_how_far_a_result_may_be_off(ask, body, x, within, beyond, sign):
    question = ask(body, x=float32([x]), zero=float32(0), size=int64([1]))
    found = [question.verdict(question.expected[0] * float32(1 + sign * error)) for error in (within, beyond)]
    assert found == ["pass", "wrong"]


def test_the_terms_of_a_difference_may_err_in_opposite_directions(ask):
    question = ask("y = MatMul(x, w)", x=float32([2**20 + 0.1] * 2), w=float32([1, -1]))
    assert [question.verdict(float32(error)) for error in (-1, 1, 9)] == ["pass", "pass", "wrong"]


def test_an_exact_node_beside_a_chain_moves_nothing(ask):
    question = ask("a = Exp(x) b = Exp(a) c = Neg(x) y = Concat<axis=0>(b, c)", x=float32([0.3]))
    assert question.verdict(question.expected[0] * float32([1, 1.0000002])) == "wrong"


def test_an_output_of_another_shape_than_the_kernels_is_compared_as_the_case_states_it(ask, project):
    for body, stated in (("y = Exp(x)", float32([5, 5])), ("a = Exp(x) y = SequenceConstruct(a)", [float32([5])] * 2)):
        case = replace(ask(body, x=float32([1, 2, 3])).case, expected=[stated])
        wrong = stated + 1 if isinstance(stated, np.ndarray) else [stated[0], stated[1] + 1]
        assert [judge(project, case, [y]).verdict for y in (stated, wrong)] == ["pass", "wrong"]


@pytest.mark.parametrize(("is_chain", "pairs"), [(True, 7), (False, 12)])
def test_there_are_four_random_pairs_of_trials_of_each_kind_between_the_plain_ones_and_the_coarse_one(
    ask, is_chain, pairs
):
    trials = Trials(Provenance(ask("y = Exp(x)", x=X).graph, {}), ["y"], is_chain)
    assert len(list(iter(trials.run_more, False))) == pairs


def test_a_pass_within_a_nodes_own_tolerance_names_no_doubt_however_wide_that_is(ask):
    question = ask("a = DequantizeLinear(q, s, q) y = Identity(a)", q=int32([2**20]), s=float32(1.1))
    ruling = question.ruling(float32([0.1]))
    assert (ruling.verdict, ruling.doubt) == ("pass", None)


@pytest.mark.parametrize("body", ["y = ReduceSum(x)", "a = ReduceSum(x) y = Neg(a)"])
@pytest.mark.parametrize("size", [0.003, 0.3])
def test_a_sum_of_small_terms_is_held_to_their_size(ask, body, size):
    question = ask(body, x=float32([size, -size]))
    assert [question.verdict(float32([n * size * 1e-4])) for n in (0.9, 1.1)] == ["pass", "wrong"]


@pytest.mark.parametrize("place", range(3))
def test_each_output_of_a_node_may_round(ask, place):
    question = ask("a, b, c = LayerNormalization(x, w) y1 = Neg(a) y2 = Neg(b) y3 = Neg(c)", x=X, w=W[0])
    for error, verdict in ((5e-5, "pass"), (1e-2, "wrong")):
        answer = [y * float32(1 + error * (index == place)) for index, y in enumerate(question.expected)]
        assert question.verdict(*answer) == verdict


def test_sizes_that_are_worked_out_in_floats_widen_no_tolerance(ask):
    question = ask(
        """shape = Shape(x) sizes = Cast<to=1>(shape) two = Constant<value_float=2.0>() half = Div(sizes, two)
        up = Ceil(half) ends = Cast<to=7>(up) starts = Constant<value_ints=[0, 0]>() part = Slice(x, starts, ends)
        squares = Mul(part, part) y = ReduceSum(squares)""",
        x=X,
    )
    assert [question.verdict(question.expected[0] * np.float32(gain)) for gain in (1.00001, 1.1)] == ["pass", "wrong"]


def test_a_short_float_that_follows_from_constants_may_stay_unrounded(ask):
    question = ask(
        "one = Constant<value=float16 {15360}>() sum = Add(one, one) y = Cast<to=1>(sum)",
    )
    assert question.verdict(np.array(2.0001, np.float32)) == "pass"
