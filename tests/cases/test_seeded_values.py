"""Invented inputs suit the nodes that read them."""

import numpy as np
import onnx
import pytest

from workbench.cases.seeded_values import Seeder
from workbench.dtypes import DTYPES


@pytest.fixture
def seeded(project):
    def tensor(body, dtype, count, name="v"):
        head = '<ir_version: 9, opset_import: ["": 18, "com.microsoft": 1]> g (float[6] row, float[4, 7, 1, 5] x, '
        head += "float[3, 2] table, float[n, 3] open)"
        model = onnx.parser.parse_model(f"{head} => () {{ {body} }}")
        values, _ = Seeder(model, project.catalogue).tensor(name, DTYPES[dtype], (count,), np.random.default_rng(0))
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
    _, words = Seeder(model, project.catalogue).tensor("v", DTYPES["float16"], (1,), np.random.default_rng(0))
    assert words == "indices below 65505"
