"""The kernels that move elements about, against torch and against their inverses."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes

from reference.matrix import eye_like, trilu
from reference.rearranging import concat, depth_to_space, expand, reverse_sequence, space_to_depth, tile, transpose
from reference.shapes import flatten, reshape, squeeze, unsqueeze
from reference.slicing import center_crop_pad, pad, slice_, split_
from tests.reference.nodes import node, op_of
from workbench.kit import int64

quick = settings(derandomize=True, database=None, deadline=None, max_examples=25)


def numbered(shape):
    return np.arange(1, np.prod(shape, dtype=int) + 1, dtype=np.float32).reshape(shape)


X = numbered((2, 8, 4, 6))
PADS, TORCH_PADS = [0, 0, 1, 2, 0, 0, 3, 0], (2, 0, 1, 3)

LIKE_TORCH = {
    "reshape": (lambda: reshape(X, [0, -1, 3]), lambda torch, x: x.reshape(2, -1, 3)),
    "flatten": (lambda: flatten(X, axis=-2), lambda torch, x: x.flatten(2).flatten(0, 1)),
    "unsqueeze": (lambda: unsqueeze(X, [-1, 1]), lambda torch, x: x.unsqueeze(1).unsqueeze(-1)),
    "transpose": (lambda: transpose(X, perm=[0, 2, 3, 1]), lambda torch, x: x.permute(0, 2, 3, 1)),
    "expand": (lambda: expand(X, int64([3, 1, 8, 1, 1])), lambda torch, x: x.expand(3, -1, -1, -1, -1)),
    "tile": (lambda: tile(X, int64([2, 1, 3, 1])), lambda torch, x: x.repeat(2, 1, 3, 1)),
    "depth-to-space": (lambda: depth_to_space(X, blocksize=2, mode="CRD"), lambda torch, x: torch.pixel_shuffle(x, 2)),
    "split": (lambda: split_(X, axis=1, num_outputs=3)[-1], lambda torch, x: x.chunk(3, 1)[-1]),
    "slice": (lambda: slice_(X, [-1], [-(2**63)], [3], [-2]), lambda torch, x: x.flip(3)[..., ::2]),
    "triu": (lambda: trilu(X, int64(-1), upper=1), lambda torch, x: x.triu(-1)),
    "tril": (lambda: trilu(X, int64(2), upper=0), lambda torch, x: x.tril(2)),
    "eye-like": (lambda: eye_like(X[0, 0], dtype=None, k=2), lambda torch, x: torch.eye(6).diagonal().diag(2)[:4, :6]),
}


@pytest.mark.parametrize("name", LIKE_TORCH)
def test_agrees_with_torch(name):
    torch = pytest.importorskip("torch")
    ours, theirs = LIKE_TORCH[name]
    np.testing.assert_array_equal(ours(), theirs(torch, torch.from_numpy(X)).numpy(), strict=True)


@pytest.mark.parametrize(
    ("mode", "torch_mode"),
    [("constant", "constant"), ("reflect", "reflect"), ("edge", "replicate"), ("wrap", "circular")],
)
def test_pad_agrees_with_torch(mode, torch_mode):
    torch = pytest.importorskip("torch")
    expected = torch.nn.functional.pad(torch.from_numpy(X), TORCH_PADS, torch_mode)
    np.testing.assert_array_equal(pad(X, PADS, mode=mode), expected.numpy(), strict=True)


def test_a_negative_pad_can_reach_into_the_padding_of_the_other_side():
    assert pad(int64([1, 2]), [-3, 3], int64(7), mode="constant").tolist() == [7, 7]


@settings(quick, max_examples=200)
@given(st.integers(1, 5), st.integers(-8, 8), st.integers(-8, 8), st.integers(-3, 3).filter(bool))
def test_slice_clamps_as_the_standard_says(n, start, end, step):
    first, last = (bound + n if bound < 0 else bound for bound in (start, end))
    if step > 0:
        expected = range(np.clip(first, 0, n), np.clip(last, 0, n), step)
    else:
        expected = range(np.clip(first, 0, n - 1), np.clip(last, -1, n - 1), step)
    assert slice_(np.arange(n), [start], [end], None, [step]).tolist() == list(expected)


@quick
@given(array_shapes(min_side=0), st.data())
def test_squeeze_undoes_unsqueeze(shape, data):
    axes = data.draw(st.lists(st.integers(0, len(shape) + 1), min_size=2, max_size=2, unique=True))
    assert squeeze(unsqueeze(numbered(shape), axes), axes).shape == shape


@quick
@given(st.lists(st.integers(0, 3), min_size=1, max_size=4))
def test_concat_undoes_split(lengths):
    x = numbered((2, sum(lengths), 3))
    parts = split_(x, lengths, axis=-2, num_outputs=None)
    assert [part.shape[1] for part in parts] == lengths
    np.testing.assert_array_equal(concat(*parts, axis=1), x)


@quick
@given(array_shapes(min_dims=4, max_dims=4, max_side=3), st.integers(1, 3), st.sampled_from(["DCR", "CRD"]))
def test_space_to_depth_undoes_depth_to_space(shape, blocksize, mode):
    x = numbered(np.multiply(shape, (1, blocksize**2, 1, 1)))
    y = depth_to_space(x, blocksize=blocksize, mode=mode)
    np.testing.assert_array_equal(space_to_depth(y, blocksize=blocksize, mode=mode), x)


@quick
@given(array_shapes(min_dims=2, max_dims=2), st.tuples(st.integers(0, 3), st.integers(0, 3)))
def test_cropping_to_the_center_undoes_padding(shape, growth):
    x = numbered(shape)
    padded = center_crop_pad(x, np.add(shape, growth), axes=None)
    assert padded[growth[0] // 2, growth[1] // 2] == x[0, 0]
    np.testing.assert_array_equal(center_crop_pad(padded, int64(shape), axes=None), x)


@quick
@given(st.lists(st.integers(0, 4), min_size=1, max_size=3))
def test_each_sequence_is_reversed_up_to_its_own_length(lengths):
    x = numbered((len(lengths), 4, 2))
    expected = [row[:n][::-1] + row[n:] for row, n in zip(x.tolist(), lengths, strict=True)]
    assert reverse_sequence(x, int64(lengths), batch_axis=0, time_axis=1).tolist() == expected


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tile(X, int64([2])), "1 repeats were given for 4 axes"),
        (lambda: split_(X, [1, 2], axis=1, num_outputs=None), "add up to 8"),
        (lambda: pad(X, PADS, mode="symmetric"), "not a mode"),
    ],
)
def test_what_numpy_would_let_through_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("shape", [(), (2, 2)])
def test_one_pair_of_pads_does_not_serve_for_another_rank(shape):
    with pytest.raises(ValueError, match="reshape"):
        pad(np.ones(shape), int64([0, 0]), mode="constant")


BOX = numbered((2, 3, 5))

# fmt: off
EXAMPLES = [
    *((node("Shape", BOX, **bounds), int64(y)) for bounds, y in [
        ({"end": 0}, []), ({"start": -2}, [3, 5]), ({"start": -9, "end": -1}, [2, 3]), ({"start": 2, "end": 1}, [])]),
    (node("Reshape", BOX, int64([-1, 0, 1])), BOX.reshape(10, 3, 1)),
    (node("Reshape", BOX[:, :0], int64([0, 7]), allowzero=1), numbered((0, 7))),
    *((node("Flatten", BOX, axis=axis), BOX.reshape(y)) for axis, y in {0: (1, 30), 3: (30, 1), -1: (6, 5)}.items()),
    (node("Squeeze", BOX[None, :, None], int64([0])), BOX[:, None]),
    (node("Squeeze", BOX[None], int64([])), BOX[None]),
    (node("Unsqueeze", BOX, int64([-2, 0])), BOX[None, :, :, None]),
    (node("Transpose", BOX), BOX.T),
    (node("Tile-1", BOX, np.float32([3]), np.float32([1])), np.concatenate([BOX] * 3, axis=1)),
    (node("DepthToSpace", X, blocksize=2),
        X.reshape(2, 2, 2, 2, 4, 6).transpose(0, 3, 4, 1, 5, 2).reshape(2, 2, 8, 12)),
    (node("ReverseSequence", numbered((3, 2)), int64([2, 3])), np.float32([[3, 6], [1, 4], [5, 2]])),
    (node("Slice", BOX, int64([-4, -9]), int64([9, -9]), int64([-1, 1]), int64([2, -1])), BOX[:, :1, 1::2]),
    (node("Slice", BOX, int64([1, -1]), int64([2, 0]), None, int64([1, -1])), BOX[1:, :0:-1]),
    (node("Slice-1", BOX, starts=[1, 0], ends=[-1, 1], axes=[2, 0]), BOX[:1, :, 1:-1]),
    (node("Pad", BOX, int64([1, -1, -2, 2]), np.float32([7]), int64([-1, 0])),
        np.pad(BOX[1:, :, :3], [(0, 2), (0, 0), (1, 0)], constant_values=7)),
    (node("Pad", numbered(5), int64([-2, 2]), mode="wrap"), np.float32([3, 4, 5, 3, 4])),
    (node("Pad-1", numbered(2), paddings=[1, 0], value=7.0), np.float32([7, 1, 2])),
    (node("Pad-1", numbered(2), paddings=[0, 1], mode="edge"), np.float32([1, 2, 2])),
    (node("CenterCropPad", BOX, int64([2, 5]), axes=[-1, 0]), np.pad(BOX[..., 1:3], [(1, 2), (0, 0), (0, 0)])),
    (node("Trilu", BOX, upper=0), np.tril(BOX)),
    (node("Trilu", BOX.T, int64(-1), upper=0), np.tril(BOX.T, -1)),
    (node("EyeLike", BOX[0].T, k=-1, dtype=7), np.eye(5, 3, -1, np.int64)),
]
# fmt: on


@pytest.mark.parametrize(("graph", "expected"), EXAMPLES, ids=op_of)
def test_axes_of_unequal_lengths_may_come_in_any_order(graph, expected):
    np.testing.assert_array_equal(graph.run()[0], expected, strict=True)


@pytest.mark.parametrize(("total", "lengths"), [(7, [3, 3, 1]), (10, [3, 3, 3, 1]), (4, [2, 2, 0]), (6, [2, 2, 2])])
def test_only_the_last_of_equal_parts_is_shorter(total, lengths):
    assert [part.shape[1] for part in split_(numbered((2, total)), axis=-1, num_outputs=len(lengths))] == lengths
