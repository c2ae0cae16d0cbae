from itertools import combinations
from statistics import NormalDist

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from reference.ml_encoding import label_encoder, label_encoder_bitwise, look_up, one_hot_encoder
from reference.ml_linear import coupled, judge_svm, linear_classifier
from reference.ml_preprocessing import imputer, scaler
from reference.ml_scores import POST_TRANSFORMS, probit, softmax_zero
from tests.reference.mixtures import by_onnxruntime
from tests.reference.nodes import node, op_of
from workbench.cases.generated import GeneratedSuite
from workbench.judge.judge import judge
from workbench.kit import float32, int64

quick = settings(derandomize=True, database=None, deadline=None, max_examples=25)
small = st.integers(-2, 2)


@quick
@given(st.lists(small, max_size=40), st.lists(small, max_size=6))
def test_looking_up_is_what_a_dict_does(keys, x):
    table = {key: place for place, key in enumerate(keys)}
    assert look_up(int64(x), int64(keys), np.arange(len(keys)), -1).tolist() == [table.get(key, -1) for key in x]


def test_only_version_2_tells_one_nan_from_another():
    x, attributes = float32([np.nan, -np.nan]), {"keys_floats": [np.nan], "values_int64s": [5], "default_int64": -1}
    assert label_encoder_bitwise(x, **attributes).tolist() == [5, -1]
    assert label_encoder(x, **attributes).tolist() == [5, 5]


def test_a_strict_one_hot_encoder_refuses_an_unknown_value():
    with pytest.raises(ValueError, match="no category"):
        one_hot_encoder(int64([1, 5]), zeros=0, cats_int64s=[1, 2])


def test_transforms_agree_with_torch():
    torch = pytest.importorskip("torch")
    x = np.array([[0, 0.001, 0.5], [0.9, 1, 1.5]])
    t = torch.from_numpy(x)
    np.testing.assert_allclose(probit(x), torch.special.ndtri(t))
    np.testing.assert_allclose(POST_TRANSFORMS["LOGISTIC"](x), t.sigmoid())
    np.testing.assert_allclose(POST_TRANSFORMS["SOFTMAX"](x), t.softmax(1))
    np.testing.assert_allclose(softmax_zero(x)[0], [0, *t[0, 1:].softmax(0).tolist()])
    np.testing.assert_allclose(softmax_zero(-x)[0], [0, *(-t[0, 1:]).softmax(0).tolist()])


def test_probit_is_precise_far_into_both_tails():
    p = np.concatenate([np.logspace(-300, -1), np.linspace(0.001, 0.999, 101), 1 - np.logspace(-15, -1)])
    np.testing.assert_allclose(probit(p), [NormalDist().inv_cdf(each) for each in p], rtol=1e-12, atol=1e-14)


def test_coupling_recovers_the_probabilities_behind_the_pairs():
    p, pairs = np.array([[0.1, 0.2, 0.3, 0.4]]), np.array(list(combinations(range(4), 2)))
    np.testing.assert_allclose(coupled(p[:, pairs[:, 0]] / p[:, pairs].sum(axis=-1), pairs, 4), p)


@pytest.mark.parametrize(
    ("label", "scores", "is_right"),
    [(4, [0.71, 0.29], True), (2, [0.7, 0.3], False), (4, [0.3, 0.7], False), (4, [np.nan, 0.3], False)],
)
def test_the_svm_judge(label, scores, is_right):
    actual, expected = [int64([label]), float32([scores])], [int64([4]), float32([[0.7, 0.3]])]
    assert (judge_svm(actual, expected, float32([[1]]), vectors_per_class=[1, 1], prob_a=[1]) is None) == is_right


def test_cast_map_may_give_a_vector_but_only_in_order(project):
    case = next(GeneratedSuite(project, ["CastMap"]).cases("CastMap-1", lambda _: True))
    vector = case.expected[0].ravel()
    assert judge(project, case, [vector]).detail == ""
    assert judge(project, case, [vector[::-1]]).detail
    assert judge(project, case, [vector[1:]]).detail


def test_one_feature_does_not_take_the_settings_of_three():
    x, unset = float32([[1]]), {"imputed_value_int64s": None, "replaced_value_float": 0.0, "replaced_value_int64": 0}
    with pytest.raises(ValueError, match="broadcast"):
        imputer(x, imputed_value_floats=[7, 8, 9], **unset)
    with pytest.raises(ValueError, match="broadcast"):
        scaler(x, offset=[7, 8, 9], scale=None)
    labels = {"classlabels_ints": [0, 1], "classlabels_strings": None}
    with pytest.raises(ValueError, match="6 classes, not 2"):
        linear_classifier(x, coefficients=[1.0] * 6, intercepts=None, post_transform="NONE", **labels)


NOISE = np.random.RandomState(0).uniform(-1, 1, 200).astype(np.float32)
ROWS = NOISE[-60:].reshape(20, 3) * 2


def noise(count, start=0):
    return NOISE[start : start + count].tolist()


def machine(kernel_type, vectors):
    return {"kernel_type": kernel_type, "kernel_params": [0.7, -0.4, 3.0], "support_vectors": noise(3 * vectors, 50)}


def four_classes(kernel_type, **attributes):
    """The classes own different numbers of vectors, and their labels are in no order."""
    attributes |= {"vectors_per_class": [2, 1, 3, 2], "coefficients": noise(24), "rho": noise(6, 30)}
    attributes |= {"classlabels_ints": [5, -1, 9, 0], **machine(kernel_type, 8)}
    return node("SVMClassifier", ROWS, outputs=2, **attributes)


KERNEL_TYPES = ["LINEAR", "POLY", "RBF", "SIGMOID"]
PLANES = {"coefficients": noise(12), "intercepts": noise(4, 20)}
LINEAR_MODELS = [
    *map(four_classes, KERNEL_TYPES),
    *(
        node("SVMRegressor", ROWS, n_supports=4, coefficients=noise(4), rho=[-0.3], one_class=sign, **machine(name, 4))
        for name in KERNEL_TYPES
        for sign in (0, 1)
    ),
    node("LinearRegressor", ROWS, targets=4, **PLANES),
    *(
        node("LinearClassifier", ROWS, classlabels_strings=list("cadb"), post_transform=how, outputs=2, **PLANES)
        for how in ("NONE", "SOFTMAX", "LOGISTIC")
    ),
]


@pytest.mark.parametrize("graph", LINEAR_MODELS, ids=op_of)
def test_a_linear_model_agrees_with_onnxruntime(graph):
    (*labels, scores), (*their_labels, their_scores) = graph.run(), by_onnxruntime(graph)
    assert_array_equal(labels, their_labels)
    assert_allclose(scores, their_scores, rtol=1e-4, atol=1e-4, strict=True)


def test_the_probabilities_of_four_classes_agree_with_onnxruntime():
    """The label goes by the votes, even where another class is more probable."""
    graph = four_classes("RBF", prob_a=noise(6, 100), prob_b=noise(6, 110))
    (labels, scores), (_, their_scores) = graph.run(), by_onnxruntime(graph)
    assert_array_equal(labels, four_classes("RBF").run()[0])
    assert_allclose(scores, their_scores, atol=0.02)


def texts(*values):
    return np.array(values, object)


NAMES = {"cats_strings": ["b", "", "a"], "cats_int64s": [7, -2, 0], "default_int64": 5, "default_string": "?"}
DEFAULTS = {"default_float": 0.5, "default_int64": 5, "default_string": "?"}
SIGNED = float32([[-4, -2, -8], [3, -4, 0]])

# fmt: off
PREPARED = [
    (node("CategoryMapper", texts("a", "c", "", "b"), **NAMES), int64([0, 5, -2, 7])),
    (node("CategoryMapper", int64([0, 1, -2, 7]), **NAMES), texts("a", "?", "", "b")),
    (node("LabelEncoder-1", int64([1, -1, 0, 2]), classes_strings=["b", "a"]), texts("a", "_Unused", "b", "_Unused")),
    *((node(f"LabelEncoder-{version}", int64([3, 4]), keys_int64s=[4], **values, **DEFAULTS), y)
        for version in (2, 4) for values, y in [
            ({"values_floats": [2.0]}, float32([0.5, 2])),
            ({"values_int64s": [2]}, int64([5, 2])),
            ({"values_strings": ["a"]}, texts("?", "a")),
        ]),
    (node("LabelEncoder", int64([3, 4]), keys_int64s=[4], values_tensor=np.int16([2]), default_tensor=np.int16([0])),
        np.int16([0, 2])),
    *((node(f"LabelEncoder-{version}", float32([0, -0.0]), keys_floats=[0.0], values_int64s=[2]), int64(y))
        for version, y in {2: [2, -1], 4: [2, 2]}.items()),
    (node("OneHotEncoder", float32([-1.7, 0.7, 3]), cats_int64s=[1, -1, 0, -2]),
        float32([[0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 0]])),
    (node("OneHotEncoder", int64([2, 2]), cats_int64s=[2, 1], zeros=0), float32([[1, 0], [1, 0]])),
    (node("DictVectorizer", {1: np.float64(2), 5: np.float64(3)}, int64_vocabulary=[5, 0, 1]), np.float64([3, 0, 2])),
    (node("DictVectorizer", {1: "a"}, int64_vocabulary=[5, 1]), texts("", "a")),
    (node("CastMap", {10: "1.5", -1: "-2", 2: "3"}), float32([[-2, 3, 1.5]])),
    (node("ArrayFeatureExtractor", SIGNED[None], int64([[2, 0], [0, 1]])),
        float32([[[-8, -4, -4, -2], [0, 3, 3, -4]]])),
    (node("Binarizer", SIGNED, threshold=-4.0), float32([[0, 1, 0], [1, 0, 1]])),
    (node("Binarizer", int64([-1, 0]), threshold=-0.5), int64([0, 1])),
    (node("FeatureVectorizer", int64([[1], [2]]), int64([[3, 4], [5, 6]])), float32([[1, 3, 4], [2, 5, 6]])),
    (node("Imputer", int64([[0, 3], [3, 0]]), imputed_value_int64s=[7, 8], replaced_value_int64=3),
        int64([[0, 8], [7, 0]])),
    *((node("Imputer", float32([np.nan, 0, np.inf, 3]), imputed_value_floats=[7.0], replaced_value_float=x), float32(y))
        for x, y in [(np.nan, [7, 0, np.inf, 3]), (3.0, [np.nan, 0, np.inf, 7])]),
    *((node("Normalizer", SIGNED, norm=norm), SIGNED / float32(divisors)[:, None])
        for norm, divisors in {"MAX": [-2, 3], "L1": [14, 7]}.items()),
    (node("Normalizer", int64([3, -4]), norm="L2"), float32([0.6, -0.8])),
    (node("Scaler", int64([[1, 2], [3, 4]]), offset=[0.5, -1.0], scale=[2.0, -3.0]), float32([[1, -9], [5, -15]])),
    (node("LinearClassifier", float32([[1]]), coefficients=[0.0, 2.0, 2.0], classlabels_ints=[1, 5, 3]), int64([5])),
]
# fmt: on


@pytest.mark.parametrize(("graph", "expected"), PREPARED, ids=op_of)
def test_features_and_labels_are_what_the_text_gives(graph, expected):
    assert_array_equal(graph.run()[0], expected, strict=True)


def test_each_row_becomes_a_map_whose_keys_keep_their_columns():
    [maps] = node("ZipMap", SIGNED, classlabels_int64s=[5, 0, 2]).run()
    assert maps == [{5: -4, 0: -2, 2: -8}, {5: 3, 0: -4, 2: 0}]
