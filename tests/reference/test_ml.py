from itertools import combinations
from statistics import NormalDist

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference.ml_encoding import label_encoder, label_encoder_bitwise, look_up, one_hot_encoder
from reference.ml_linear import coupled, judge_svm, linear_classifier
from reference.ml_preprocessing import imputer, scaler
from reference.ml_scores import POST_TRANSFORMS, probit, softmax_zero
from reference.ml_trees import tree_ensemble, tree_ensemble_regressor
from test_graphs.recipes.ml_trees import Branch, Leaf, by_ids, by_index
from workbench.cases.generated import GeneratedSuite
from workbench.judge.judge import judge
from workbench.kit import Draw, dtype_of, float32, int64
from workbench.kit.draw import Stream

quick = settings(derandomize=True, database=None, deadline=None, max_examples=25)
small = st.integers(-2, 2)
trees = st.recursive(
    st.builds(Leaf, st.just(0), small),
    lambda child: st.builds(Branch, st.integers(0, 1), st.sampled_from(["LEQ", "GT"]), small, child, child),
    max_leaves=6,
)


def walk(tree, row):
    if isinstance(tree, Leaf):
        return tree.weight
    return walk(tree.true if (row[tree.feature] <= tree.split) == (tree.mode == "LEQ") else tree.false, row)


@quick
@given(st.lists(trees, min_size=1, max_size=3), st.lists(st.tuples(small, small), min_size=1, max_size=4))
def test_both_encodings_of_a_forest_agree_with_walking_it(forest, rows):
    expected = [[sum(walk(tree, row) for tree in forest)] for row in rows]
    indexed = by_index(Draw("", 1, dtype_of("float32"), lambda _: (), Stream()), forest)
    indexed = {name: value for name, value in indexed.items() if value is not None}
    newer = tree_ensemble(float32(rows), aggregate_function=1, post_transform=0, n_targets=1, **indexed)
    backward = {name: column[::-1] for name, column in by_ids(forest, "target").items()}  # roots need not come first
    older = tree_ensemble_regressor(
        float32(rows), aggregate_function="SUM", post_transform="NONE", n_targets=1, **backward
    )
    assert newer.tolist() == older.tolist() == expected


@quick
@given(st.lists(small, max_size=6), st.lists(small, max_size=6))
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
