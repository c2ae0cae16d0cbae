"""Invented inputs suit the nodes that read them."""

import numpy as np
import onnx
import pytest

from workbench.cases.seeded_values import Seeder
from workbench.dtypes import DTYPES

MOVES = "Cast Expand Flatten Gather Identity Reshape Slice Squeeze Tile Transpose Unsqueeze"


@pytest.fixture
def seeded(project):
    def tensor(body, dtype, count, name="v"):
        head = '<ir_version: 9, opset_import: ["": 18, "com.microsoft": 1]> g (float[6] row, float[4, 7, 1, 5] x, '
        head += "float[3, 2] table, float[n, 3] open, float[1, 4, 9, 5] past)"
        model = onnx.parser.parse_model(f"{head} => () {{ {body} }}")
        values, _ = Seeder(model, project).tensor(name, DTYPES[dtype], (count,), np.random.default_rng(0))
        assert (values.dtype, values.shape) == (DTYPES[dtype].numpy, (count,))
        return values.tolist()

    return tensor


@pytest.mark.parametrize(
    ("body", "allowed"),
    [
        ("y = Gather(x, v)", range(4)),
        ("y = GatherElements<axis=-1>(x, v)", range(5)),
        ("y = ScatterElements<axis=-4>(x, v, x)", range(4)),
        ("a = Concat<axis=0>(x, v) b = Flatten(a) y = Gather<axis=1>(x, b)", range(7)),
        ("y = Gather(x, v) z = Gather(table, v)", range(3)),
        ("y = GatherND(table, v)", range(2)),
        ("y = Gather(unknown, v)", [0]),
        ("y = RoiAlign(x, table, v)", range(4)),
        ("y = NegativeLogLikelihoodLoss(x, v)", range(7)),
        ("y = SequenceAt(s, v)", [0]),
        ("y = com.microsoft.GatherBlockQuantized<gather_axis=1>(x, v, table)", range(7)),
        ("y = Div(x, v)", [1, 2, 3]),
        *((f"y = {op}", [0]) for op in ("Gather<axis=4>(x, v)", "Gather<axis=-5>(x, v)", "GatherND(unknown, v)")),
        *((f"y = {op}", [0]) for op in ("RoiAlign(unknown, x, v)", "NegativeLogLikelihoodLoss(unknown, v)")),
        ("y = com.microsoft.GatherBlockQuantized(x, v, table)", range(4)),
        ("y = com.microsoft.GatherBlockQuantized(unknown, v, table)", [0]),
        ("y = com.microsoft.EmbedLayerNormalization(v, other, table, x)", range(3)),
        ("y = com.microsoft.EmbedLayerNormalization(v, other, unknown, x)", [0]),
        ("y = com.microsoft.RotaryEmbedding(x, v, table, table)", range(3)),
        ("y = If<then_branch = b () => (o) <float[2] inner = {1, 2}> { o = Gather(inner, v) }>(c)", range(2)),
        ("y = Unheard(x, v)", [1, 2, 3]),
        ("y = Gather(table, v) z = Gather(x, v)", range(3)),
        ("y = Scatter<axis=1>(x, v, x)", range(7)),
        ("y = ScatterND(x, v, x)", [0]),
        ("y = SoftmaxCrossEntropyLoss(x, v)", range(7)),
        ("y = SequenceErase(s, v)", [0]),
        ("y = SequenceInsert(s, x, v)", [0]),
        ("y = com.microsoft.EmbedLayerNormalization(other, v, table, row, x)", range(4)),
        ('y = com.microsoft.EmbedLayerNormalization(other, "", table, row, x, a, b, "", v)', range(6)),
        ("a, b = Split(v) y = Gather(x, b)", range(4)),
        *((f"a = {op}(v) y = Gather(x, a)", range(4)) for op in MOVES.split()),
        ("a = Tile(row, v) y = Gather(x, a)", [1, 2, 3]),  # the counts do not come out again
    ],
)
def test_indices_cover_their_table_and_stay_within_it(seeded, body, allowed):
    assert set(seeded(body, "int64", 200)) == set(allowed)


@pytest.mark.parametrize(
    ("body", "values"),
    [
        ("y = Reshape(x, v)", [7, 1, -1]),
        ("y = Expand(x, v)", [1, 4, 7, 1, 5]),
        ("y = Expand(open, v)", [1, 3]),
        ("y = Squeeze(table, v)", [0, 0]),
        ("y, z = Split(x, v)", [2, 2]),
        ('y = RNN(unknown, w, r, "", v)', [1]),
        ("y = Slice(x, starts, ends, axes, v)", [1, 1]),
        ('y = com.microsoft.GroupQueryAttention(unknown, x, x, "", "", lengths, v)', [1]),
        ("y = Squeeze(x, v)", [2]),
        ("y = ReduceSum(x, v)", [0, 1]),
        ("y, z = Split<axis=1>(x, v)", [4, 3]),
        ('y = RNN(x, w, r, "", v)', [4, 4]),
        ('y = RNN<layout=1>(x, w, r, "", v)', [7]),
        ("y = ReverseSequence<time_axis=1>(x, v)", [7]),
        ('y = Resize(x, "", v)', [1, 1, 2, 2]),
        ('y = Resize(x, "", "", v)', [4, 7, 2, 10]),
        ("y = Slice(x, v, ends)", [0, 0]),
        ("y, i = TopK(x, v)", [1]),
        ("y = OneHot(x, v, table)", [5]),
        ("y = Range(v, b, c)", [0]),
        ("y = Range(a, v, c)", [5]),
        ("y = Pad(table, v)", [1, 1, 1, 1]),
        ("y = CumSum(x, v)", [0]),
        ("y = Upsample(x, v)", [1, 1, 2, 2]),
        ("y = ReverseSequence(x, v)", [4]),
        ("y = com.microsoft.GroupQueryAttention(table, x, x, past, x, lengths, v)", [11]),
        ('y = com.microsoft.GroupQueryAttention(x, x, x, "", "", v, total)', [6]),
        ("y = com.microsoft.GroupQueryAttention(x, x, x, x, x, lengths, v)", [8]),
    ],
)
def test_an_input_that_steers_its_op_gets_values_that_suit_the_data(seeded, body, values):
    assert seeded(body, "int64", len(values)) == values


@pytest.mark.parametrize(
    ("name", "dtype", "low", "high"),
    [
        ("Attention_Mask", "float32", 1, 1),
        ("seq_len", "int64", 7, 7),
        *((name, "int64", 7, 7) for name in ("Lengths", "text_lens", "input_length")),
        *((name, "int64", 1, 3) for name in ("fallen", "len_ids")),
        ("mask", "bool", 1, 1),
        ("sr", "int64", 16000, 16000),
        ("sample_rate", "int64", 16000, 16000),
        ("sampling_rate", "int64", 16000, 16000),
        ("pixels", "uint8", 0, 255),
        ("codes", "int8", -128, 127),
        ("ids", "int16", 1, 3),
        ("exponents", "float8e8m0", 0.5, 1),
        ("flags", "bool", 0, 1),
        ("out_scale", "float32", 0.5, 1),
        ("rooted", "float32", 0.5, 1),
        ("variance", "float32", 0.5, 1),
    ],
)
def test_other_inputs_are_told_by_their_name_dtype_or_role(seeded, name, dtype, low, high):
    values = seeded("y = Sqrt(rooted) z = BatchNormalization(x, a, b, c, variance)", dtype, 4000, name)
    assert (min(values), max(values)) == pytest.approx((low, high), abs=0.01)


@pytest.mark.parametrize(
    "node",
    [
        *(f"{op}(v)" for op in ("Bernoulli", "Log", "Pow", "Reciprocal", "ReduceLogSum")),
        *("Dropout(x, v)", "Range(a, b, v)", "QuantizeLinear(x, v)"),
    ],
)
def test_one_reader_that_needs_positive_values_is_enough(seeded, node):
    assert min(seeded(f"a = Relu(v) y = {node} b = Neg(v)", "float32", 50)) >= 0.5


def test_inner_shapes_count_and_a_weight_gives_no_length(project):
    model = onnx.parser.parse_model(
        """<ir_version: 9, opset_import: ["": 18]> g (float[1, 2] w, float[3, 8] x) => ()
        <float[1, 2] w = {1, 2}, float[8, 3] t> { t = Transpose(x) y = Gather(t, v) z = ReverseSequence(t, n) }"""
    )

    def values(name, *shape):
        return Seeder(model, project).tensor(name, DTYPES["int64"], shape, np.random.default_rng(0))[0]

    assert set(values("v", 200)) == set(range(8))
    assert (values("length").tolist(), values("n").tolist(), values("n", 1, 2).tolist()) == (8, 8, [[8, 8]])


def test_plain_data_has_both_signs(seeded):
    assert min(values := seeded("y = Relu(v)", "float32", 200)) < -1 < 1 < max(values)


def test_indices_stay_within_their_dtype_too(seeded):
    assert set(seeded("y = Gather<axis=1>(x, v)", "uint2", 200)) == {0, 1, 2, 3}


def test_strings_are_words_and_doubles_have_all_their_digits(seeded):
    assert set(seeded("y = Identity(v)", "string", 50)) == {"alpha", "Beta", "gamma delta", "7"}
    assert all(x != float(np.float32(x)) for x in seeded("y = Relu(v)", "float64", 9))


def test_floats_that_become_indices_get_a_whole_bound(project):
    model = onnx.parser.parse_model(
        '<ir_version: 9, opset_import: ["": 18]> g (float[70000] x) => () { i = Cast<to=7>(v) y = Gather(x, i) }'
    )
    _, words = Seeder(model, project).tensor("v", DTYPES["float16"], (1,), np.random.default_rng(0))
    assert words == "indices below 65505"
