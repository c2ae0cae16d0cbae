"""Which cases are ordinary, and that results/ keeps the answer."""

import ml_dtypes
import numpy as np
import pytest

from workbench.cases.generated import GeneratedSuite
from workbench.graph.edges import edge_traits
from workbench.kit import float32, int64
from workbench.results import file
from workbench.traits.trait import edges_in


def edges_of(graph, expected):
    return edges_in(edge_traits(graph, expected))


@pytest.mark.parametrize(
    ("case_id", "edges"),
    [
        ("Abs-13/matrix/float32/runtime", ""),
        ("Abs-13/scalar/float32/runtime", ""),
        ("Abs-13/empty/float32/runtime", "empty"),
        ("Abs-13/nan-and-infinity/float32/runtime", "nonfinite"),
        ("Abs-13/above-2pow53/int64/runtime", "above_2pow53"),
        ("ScatterND-18/no-indices/float32/runtime", "empty"),
        ("ScatterND-18/no-indices/float32/const", "empty empty_initializer"),
        ("Conv-11/same-stride-above-kernel/float32/const", "degenerate"),
        ("Conv-11/kernel-larger-than-image/float32/runtime", "degenerate"),
        ("Conv-11/dilations/float32/runtime", ""),
        ("MaxPool-12/same-dilated/float32/runtime", "degenerate"),
        ("NonMaxSuppression-11/score-at-the-threshold/float32/runtime", "degenerate"),
        ("LabelEncoder-4/last-repeated-key-wins/int64/runtime", "degenerate"),
        ("BatchNormalization-15/training-blank-running-variance/float32/runtime", "rare"),
        ("Resize-19/aspect-of-negative-axes/float32/runtime", "rare"),
        ("Resize-18/antialias-scale-keeps-a-length/float32/runtime", ""),  # torch writes it, though no model has it
        ("DFT-17/half-spectrum-cut/float32/runtime", ""),  # no model has the op, so they say nothing of it
        ("Conv-11/strides/float32/runtime", ""),
        ("IsNaN-13/matrix/float32/runtime", ""),
        ("Clip-13/min-above-max/float32/const", "degenerate"),
        ("Pad-19/wrap-more-than-once/float32/runtime", "degenerate"),
        ("Pad-19/negative-pads-crop/float32/runtime", ""),
        ("Slice-13/to-int64-max/float32/const", ""),  # how every exporter writes x[1:]
        ("Reshape-14/to-scalar/float32/const", ""),  # its empty input is a shape, not data
    ],
)
def test_a_case_is_at_the_edge_by_what_it_holds(project, case_id, edges):
    (case,) = GeneratedSuite(project).cases(case_id.partition("/")[0], case_id.__eq__)
    assert edges_in(case.traits) == set(edges.split())


@pytest.mark.parametrize(
    ("ordinary", "beyond", "edge"),
    [
        (int64([2**24]), int64([2**24 + 1]), "above_2pow24"),
        (int64([-(2**31)]), int64([-(2**31) - 1]), "above_2pow31"),
        (int64([2**31 - 1]), int64([2**31]), "above_2pow31"),
        (int64([2**53]), int64([2**53 + 1]), "above_2pow53"),
        (float32([1e6]), float32([-1.1e6]), "magnitude"),
        (np.float16([16000]), np.float16([17000]), "magnitude"),
        (float32([1, 2e-12, 0]), float32([1, 5e-13, 0]), "magnitude"),
        (float32([2e-4, 1e-5]), float32([5e-5, 1e-5]), "magnitude"),
        (float32([1e-5]), float32([1e-5, 0]), "magnitude"),
        (float32([0, 0]), float32([np.inf, 1e7]), "magnitude"),
        (np.ones((1,) * 6), np.ones((1,) * 7), "size"),
        (np.ones(2**16 - 1, bool), np.ones(2**16, bool), "size"),
        (np.ones((2, 2**16 - 1, 1), bool), np.ones((2, 2**16, 1), bool), "size"),
        (int64([0, -(2**24), 5]), int64([0, -(2**25), 5]), "above_2pow24"),
        (np.ones((1023, 512), bool), np.ones((1024, 512), bool), "size"),
    ],
)
def test_where_values_stop_being_ordinary(graph, ordinary, beyond, edge):
    assert edge not in edges_of(graph("y = Identity(x)", x=ordinary), [ordinary])
    assert edges_of(graph("y = Identity(x)", x=beyond), [beyond]) - {"nonfinite"} == {edge}


@pytest.mark.parametrize(
    ("body", "ordinary", "beyond"),
    [
        ("MaxPool<kernel_shape=[2], strides=[{}]>(x)", 3, 4),
        ('MaxPool<kernel_shape=[2], strides=[{}], auto_pad="SAME_LOWER">(x)', 2, 3),
        ("MaxPool<kernel_shape=[2], pads=[0, {}]>(x)", 1, 2),
        ("MaxPool<kernel_shape=[2], dilations=[{}]>(x)", 3, 4),
        ("Conv<dilations=[{}]>(x, x)", 1, 2),
        ("ConvTranspose<dilations=[2], pads=[{}, 0]>(x, x)", 6, 7),
        ('Pad<mode="reflect", pads=[0, 0, 0, 0, 0, {}]>(x)', 3, 4),
        ('Pad<mode="wrap", pads=[0, 0, {}, 0, 0, 0]>(x)', 4, 5),
        ("LRN<size={}>(x)", 4, 5),
        ("Clip<min={}.0, max=1.0>(x)", 1, 2),
        ("Trilu(x, n)", -4, -5),
        ("BitShift(x, n)", 63, 64),
        ("BitShift(x, n)", 0, -1),
        ("OneHot(n, three)", 2, 3),
        ("OneHot(n, three)", -3, -4),
        ("MaxPool<kernel_shape=[{}]>(x)", 4, 5),
        ("QLinearConv<dilations=[{}]>(x, n, n, x)", 1, 2),
        ("Trilu(x, n)", 4, 5),
        ("Clip(x, n, three)", 3, 4),
    ],
)
def test_where_settings_become_degenerate(graph, body, ordinary, beyond):
    values = {"x": np.ones((1, 2, 4)), "three": int64(3)}
    found = [edges_of(graph(f"y = {body.format(n)}", n=int64(n), **values), []) for n in (ordinary, beyond)]
    assert found == [set(), {"degenerate"}]


@pytest.mark.parametrize(
    ("body", "ordinary", "beyond"),
    [
        *((f"{op}<pads={{}}>(x, w)", [1, 3, 1, 3], [1, 3, 2, 3]) for op in ("Conv", "ConvInteger", "DeformConv")),
        *((f"{op}<kernel_shape={{}}>(x)", [6, 4], [4, 6]) for op in ("AveragePool", "LpPool", "MaxPool")),
        ("Conv<strides={}>(x, w)", [3, 5], [4, 5]),
        ('Conv<strides={}, auto_pad="SAME_UPPER">(x, w)', [2, 4], [2, 5]),
        ('Conv<strides={}, auto_pad="VALID">(x, w)', [3, 5], [3, 6]),
        ("Conv<dilations={}>(x, w)", [5, 1], [1, 2]),
        ('Pad<mode="reflect", pads={}>(x)', [8, 0, 5, 3, 8, 0, 5, 3], [0, 0, 0, 0, 0, 1, 0, 0]),
        ("LRN<size={}>(x)", 2, 3),
        ("Trilu(x, n)", 6, 7),
    ],
)
def test_each_setting_is_held_to_its_own_axis(graph, body, ordinary, beyond):
    values = {"x": np.ones((9, 1, 6, 4)), "w": np.ones((1, 1, 2, 4))}
    found = [edges_of(graph(f"y = {body.format(n)}", n=int64(n), **values), []) for n in (ordinary, beyond)]
    assert found == [set(), {"degenerate"}]


def test_what_is_everyday_data_for_one_op_is_extreme_beside_another(graph):
    assert edges_of(graph("y1 = IsNaN(x) y2 = Neg(x)", x=float32([np.nan, 1])), []) == {"nonfinite"}
    assert edges_of(graph("a = BitwiseNot(x) y = Neg(a)", x=int64([1, 2])), [int64([2**60])]) == {"above_2pow53"}


def test_outputs_count_unless_they_are_bits_and_a_lone_number_among_several_nodes_does_not(graph):
    x, huge = int64([1, 2]), int64([2**60])
    assert edges_of(graph("y = Neg(x)", x=x), [[huge, x[:0]]]) == {"above_2pow53", "empty"}
    assert edges_of(graph("y = BitwiseNot(x)", x=x), [huge]) == set()
    assert edges_of(graph("a = Min(x, w) y = Neg(a)", x=x, w=huge), [x]) == set()


def test_the_name_of_a_sample_makes_no_edge():
    block = "  Abs-13:\n    samples: [empty-axis plain / float32 / runtime]\n    outcome: {pass: float32}\n"
    results = file.parse(f"format: 1\nbackend: old\nops:\n{block}", "old.yaml")
    assert [case.edges for case in results] == [set(), set()]


def test_shards_bring_their_edges_into_the_results(workbench, tmp_path):
    for shard in ("1/2", "2/2"):
        workbench("coverage", "Abs", "--backend", "onnx-reference", "--shard", shard, "-j", "1")
    workbench("merge", "results/shards")
    found = {case.id.sample: case.edges for case in file.read(tmp_path / "results/onnx-reference.yaml")}
    assert (found["empty"], found["matrix"]) == ({"empty"}, set())


@pytest.mark.parametrize(
    ("body", "value", "edges"),
    [
        *((body, int64([2**60]), "") for body in ("Slice(x, v, v)", "Loop(v, x)", "Clip(x, v, v)")),
        *((body, int64([2**60]), "above_2pow53") for body in ("Slice(v)", "Slice(x, x, x, v)", "Loop(x, v)")),
        *((body, int64([]), "") for body in ("Resize(x, v, v)", "Expand(x, v)", "ConstantOfShape(v)")),
        *((body, int64([]), "empty") for body in ("Resize(v)", "Resize(x, x, x, v)", "Expand(v, x)", "Reshape(v, x)")),
        ("Neg(v)", np.int32([2**24 + 1]), "above_2pow24"),
        ("Neg(v)", np.array([448], ml_dtypes.float8_e4m3fn), ""),
        ("Neg(v)", float32([np.nan]), "nonfinite"),
        ("IsInf(v)", float32([np.inf, 1e30]), ""),
        ("SequenceLength(v)", [float32([1]), float32([])], "empty"),
        ("Elu<alpha=inf>(v)", float32([1]), "nonfinite"),
        ('Pad<mode="reflect">(x, v, "", last)', int64([0, 3]), ""),
        ('Pad<mode="reflect">(x, v, "", last)', int64([0, 4]), "degenerate"),
        ('Pad<mode="edge">(x, v, "", last)', int64([0, 9]), ""),
        ("BitShift(x, v)", int64([1, 64]), "degenerate"),
        ("OneHot(v, last)", int64([0, 1]), "degenerate"),
        *(("OneHot(v, three)", int64(indices), "degenerate") for indices in ([0, 3], [0, -4])),
        ("Neg(v)", np.int32([-(2**31), 0]), "above_2pow24"),
        ("Neg(v)", float32([np.nan, 1e-5, 1e-5]), "nonfinite magnitude"),
        ("Clip(x, v)", float32(9), ""),
        ("Trilu(x)", float32(9), ""),
        ("other.LRN<size=9>(x)", float32(9), ""),
        *((f"{op}(made, made)", float32(9), "") for op in ("BitShift", "Conv", "OneHot", "Pad", "Trilu")),
    ],
)
def test_what_an_input_is_for_decides_whether_it_is_extreme(graph, body, value, edges):
    values = {"x": np.ones((1, 2, 4)), "last": int64([-1]), "three": int64(3)}
    assert edges_of(graph(f"y = {body}", v=value, **values), []) == set(edges.split())


def test_only_an_input_can_be_too_small(graph):
    assert edges_of(graph("y = Exp(x)", x=float32([-40, -50])), [float32([4e-18, 2e-22])]) == set()
