"""A generator's decisions cover what they promise, no more, and shrink to the plainest."""

from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from workbench.dtypes import DTYPES
from workbench.errors import WorkbenchError
from workbench.kit import Pick, float32
from workbench.kit.choices import Choices, RejectedError, rejecting
from workbench.kit.pick import Surroundings
from workbench.kit.random_data import STYLES, Request


def picker(seed=0, dtype="float32", version=13, replay=None, **around):
    choices = Choices(seed, replay)
    return Pick("Op", version, DTYPES[dtype], lambda _: (), choices, frozenset(["axis"]), Surroundings(**around))


def outcomes(decide, **settings):
    return [decide(picker(seed, **settings)) for seed in range(300)]


#: Each decision, with all that it may give. The plainest comes first.
DECISIONS = {
    "across-zero": (lambda pick: pick.integer(-2, 3), [0, -2, -1, 1, 2, 3]),
    "positive": (lambda pick: pick.integer(0, 2), [0, 1, 2]),
    "negative": (lambda pick: pick.integer(-4, -2), [-2, -3, -4]),
    "real": (lambda pick: round(pick.real(1, 5)), [1, 2, 3, 4, 5]),
    "maybe": (lambda pick: pick.maybe(3), [None, 3]),
    "option": (lambda pick: pick.option("axis", 1, 2), [None, 1, 2]),
    "lacking-option": (lambda pick: pick.option("other", 1), [None]),
    "divisor": (lambda pick: pick.divisor(36), [1, 2, 3, 4, 6, 9, 12, 18, 36]),
    "shuffled": (lambda pick: tuple(pick.shuffled("abc")), list(permutations("abc"))),
    "size": (lambda pick: pick.size(2, 4), [2, 3, 4]),
    "size-from-zero": (lambda pick: pick.size(0, 2), [1, 0, 2]),
    "rank": (lambda pick: len(pick.shape(1, 3, high=4)), [1, 2, 3]),
    "images": (lambda pick: pick.images(1, 2, high=1)[2:], [(1,), (1, 1)]),
    "broadcastable": (lambda pick: pick.broadcastable((2, 3)), [(2, 3), (1, 3), (2, 1), (1, 1), (3,), (1,), ()]),
    "axis": (lambda pick: pick.axis(2, negative_since=13), [0, 1, -1, -2]),
    "old-axis": (lambda pick: pick.axis(2, negative_since=14), [0, 1]),
    "axes": (lambda pick: tuple(pick.axes(2, negative_since=14)), [(0,), (1,), (0, 1), (1, 0)]),
    "offset": (lambda pick: min(abs(pick.offset(1)), 9), [0, 1, 2, 3, 9]),
    "indices": (lambda pick: tuple(np.unique(pick.indices(2, 99))), [(0, 1), (-2, -1, 0, 1)]),
    "old-indices": (lambda pick: tuple(np.unique(pick.indices(2, 99, negative_since=14))), [(0, 1)]),
}


@pytest.mark.parametrize("name", DECISIONS)
def test_a_decision_covers_its_options_and_shrinks_to_the_first(name):
    decide, options = DECISIONS[name]
    assert set(outcomes(decide, dtype="int64")) == set(options)
    assert decide(picker(dtype="int64", replay=[])) == options[0]
    assert decide(picker(dtype="int64", replay=[10**6] * 20)) in options


def test_likelihoods_are_honoured():
    assert 40 < sum(outcomes(lambda pick: pick.chance(0.2))) < 80
    assert 200 < sum(Choices(seed).weighted([1, 3]) for seed in range(300)) < 250


def test_a_partner_broadcasts_either_way():
    found = {np.broadcast_shapes(shape, (3, 1)) for shape in outcomes(lambda pick: pick.partner((3, 1)))}
    assert {(len(shape), shape[-2], shape[-1] > 1) for shape in found} == {(n, 3, w) for n in (2, 3) for w in (0, 1)}


@pytest.mark.parametrize(
    "decide",
    [
        lambda pick: pick.one_of(),
        lambda pick: pick.size(3, 2),
        lambda pick: pick(2, low=0.2, high=0.8),
        lambda pick: pick(2**12, 2**12),
        lambda pick: pick.indices(0, 2),
    ],
)
def test_what_cannot_be_drawn_is_rejected(decide):
    with pytest.raises(RejectedError):
        decide(picker(dtype="int32"))


@pytest.mark.parametrize(("dtype", "low", "high"), [("float32", 0.5, 3), ("int32", -2.5, 40), ("int8", -128, -100)])
def test_limits_are_hard(dtype, low, high):
    values = np.concatenate(outcomes(lambda pick: pick(9, low=low, high=high), dtype=dtype))
    assert low <= values.min() < low + 1
    assert high - 1 < values.max() <= high


@pytest.mark.parametrize("dtype", ["float16", "float32", "int8", "uint64"])
def test_every_style_stays_within_its_dtype(dtype):
    dtype, state = DTYPES[dtype], np.random.RandomState(0)
    for style in [*STYLES] * 10:
        values = style(Request(dtype, (2, 9), dtype.min, dtype.max, state))
        assert values.shape == (2, 9)
        assert dtype.min <= values.min().item() <= values.max().item() <= dtype.max


def test_special_values_come_only_on_request_and_never_in_a_tame_node():
    assert np.isfinite(outcomes(lambda pick: pick(9))).all()
    assert 10 < (~np.isfinite(outcomes(lambda pick: pick(9, finite=False)))).any(1).sum() < 50
    assert np.abs(outcomes(lambda pick: pick(9, finite=False), is_tame=True)).max() <= 9
    assert 0 not in outcomes(lambda pick: pick.size(0), is_tame=True)


def test_the_sizes_of_a_node_share_a_budget():
    assert max(outcomes(lambda pick: pick.size())) > 100
    assert max(outcomes(lambda pick: pick.size() * pick.size(), room=64)) < 400


def test_the_anchor_is_handed_out_once_and_only_where_it_fits():
    anchor = float32([[1, 2, 3]])
    pick = picker(anchor=anchor)
    assert pick.shape() == (1, 3)
    unfit = pick(3), pick(1, 3, low=1.5), pick(1, 3, high=2.5), pick.as_type("float64")(1, 3)
    assert not any(x is anchor for x in unfit)
    assert [pick(1, 3, low=1, high=3) is anchor for _ in range(2)] == [True, False]
    for limits in ({"min_rank": 3}, {"max_rank": 1}, {"low": 2}, {"high": 2}):
        with pytest.raises(RejectedError):
            picker(anchor=anchor).shape(**limits)


def test_only_the_first_shape_is_the_anchors():
    pick = picker(anchor=float32([[1, 2, 3]]))
    assert [len(shape) for shape in (pick.shape(), pick.shape(3, 3), pick.images(2))] == [2, 3, 4]


def test_other_values_of_the_graph_are_read_often_where_they_fit():
    other = float32([1, 2])
    assert 150 < sum(outcomes(lambda pick: pick(2) is other, others=[other])) < 210
    assert not any(outcomes(lambda pick: pick(3) is other, others=[other]))


def test_an_anchor_is_an_image_only_if_it_has_cells_and_fits():
    assert picker(anchor=np.zeros((0, 2, 3))).images(1, high=3) == (0, 2, 3)
    for shape in ((1, 2, 3, 3), (1, 0, 3), (1, 2, 4)):
        with pytest.raises(RejectedError):
            picker(anchor=np.zeros(shape)).images(1, high=3)


def test_indices_fit_their_dtype_and_an_empty_axis_has_none():
    assert np.ptp(outcomes(lambda pick: pick.indices(3, 9), dtype="uint8")) == 2
    assert picker(dtype="int8", replay=[]).indices(1000, 99).min() >= 0
    assert picker(dtype="int64").indices(0, 2, 0).shape == (2, 0)


def test_a_replay_is_capped_and_goes_on_with_zeros():
    choices = Choices(replay=[1, 9])
    assert [choices.below(3) for _ in range(3)] == choices.made == [1, 2, 0]
    assert len({Choices(replay=[seed]).state.rand() for seed in (1, 1, 2)}) == 2


def test_a_tame_node_gets_small_integers_too():
    assert {x for values in outcomes(lambda pick: pick(9), dtype="int32", is_tame=True) for x in values} == {
        *range(-9, 10)
    }


def test_only_a_kernels_refusal_is_a_rejection():
    for raised, found in ((KeyError, RejectedError), (WorkbenchError, WorkbenchError)):
        with pytest.raises(found, match="the cause"), rejecting():
            raise raised("the cause")
    with pytest.raises(RejectedError):
        Choices().weighted([])


def test_booleans_are_drawn_or_read_from_the_graph():
    anchor = np.array([True])
    pick = picker(dtype="bool", anchor=anchor)
    assert (pick(1) is anchor, set(pick(99).tolist())) == (True, {False, True})


def test_dtypes_lean_to_the_most_used():
    allowed = {"T": ("tensor(float)", "tensor(int8)")}.get
    found = outcomes(lambda pick: replace(pick, _allowed=allowed).dtype_for("T").name)
    assert (found.count("float32"), found.count("int8")) == pytest.approx((180, 120), abs=15)


def test_a_far_offset_lies_at_the_limits_of_32_or_64_bits():
    far = {picker(replay=[1, n]).offset(1) for n in range(9)}
    assert far == {2**31 - 1, -(2**31), 2**32 + 1, 2**63 - 1, -(2**63), 1 - 2**63}


def test_a_real_is_one_of_65_even_steps_that_float32_holds():
    assert [picker(replay=[n]).real(0.1, 6.5) for n in (0, 1, 64, 65)] == float32([0.1, 0.2, 6.5, 6.5]).tolist()


def test_zero_has_a_divisor_and_a_range_that_ends_at_zero_shrinks_to_it():
    assert set(outcomes(lambda pick: pick.divisor(0))) == {1}
    assert [picker(replay=[n]).integer(-2, 0) for n in range(3)] == [0, -1, -2]
    assert [picker().integer(n, n) for n in (-1, 0, 1)] == [-1, 0, 1]


@pytest.mark.parametrize(("asked", "volume"), [(6, 6), (2**30, 2**24)])
def test_the_limit_on_a_nodes_volume_may_be_lowered_but_not_raised(asked, volume):
    pick = replace(picker(), _stream=Choices(replay=[volume // 2 - 1, 1, 1], max_volume=asked))
    assert pick.size() * pick.size() == volume
    with pytest.raises(RejectedError):
        pick.size()


def test_no_replay_makes_a_node_of_more_than_2pow24_elements():
    pick = picker(replay=[2**12 - 1, 2**12 - 1, 0, 1])
    assert [pick.size() for _ in range(3)] == [2**12, 2**12, 1]
    with pytest.raises(RejectedError):
        pick.size()


@pytest.mark.parametrize(
    ("decide", "share"),
    [
        (lambda pick: pick.chance(), 0.5),
        (lambda pick: pick.maybe(1) == 1, 0.5),
        (lambda pick: pick.integer(-1, 3) < 0, 0.2),
        (lambda pick: pick.axis(3) < 0, 0.4),
        (lambda pick: pick.axes(2, 2, negative_since=99) == [1, 0], 0.3 / 2),
        (lambda pick: abs(pick.offset(1)) > 3, 0.12),
        (lambda pick: pick.size(0) == 0, 0.025),
        (lambda pick: pick.broadcastable([2]) == (), 0.6 / 2),
        (lambda pick: pick.broadcastable([2]) == (1,), 0.6 / 2 * 0.35),
        (lambda pick: len(pick.partner([])), 0.3 / 2),
        (lambda pick: len(pick.partner([2] * 5)) > 5, 0),
        (lambda pick: pick.images(1)[0] > 3, 0),
        *((lambda pick, n=n: len(pick.shape()) == n, weight / 21) for n, weight in enumerate([1, 3, 5, 5, 5, 2])),
    ],
)
def test_how_often_a_decision_falls_one_way(decide, share):
    pick = picker()
    found = [decide(replace(pick, _around=Surroundings())) for _ in range(1000)]
    assert np.mean(found) == pytest.approx(share, abs=3 * (share * (1 - share) / 1000) ** 0.5)


def test_the_limits_of_integers_are_rounded_inward():
    assert set(np.ravel(outcomes(lambda pick: pick(9, low=-2.5, high=-0.5), dtype="int32"))) == {-2, -1}
    with pytest.raises(RejectedError):
        picker(dtype="int32")(1, low=1.5, high=1.9)


def test_a_size_below_its_limit_keeps_its_lean_and_no_axis_gets_more_of_the_budget():
    assert np.median(outcomes(lambda pick: pick.size(1, 1000))) < 9
    first, _, last = np.log(outcomes(lambda pick: pick.shape(3, 3, low=1), room=40)).mean(0)
    assert first == pytest.approx(last, abs=0.2)


@pytest.mark.parametrize("version", [10, 11])
def test_axes_and_indices_count_from_the_end_since_version_11(version):
    for decide in (lambda pick: pick.axis(2), lambda pick: pick.axes(2, 2), lambda pick: pick.indices(2, 9)):
        assert (np.min(outcomes(decide, dtype="int64", version=version)) < 0) == (version == 11)
