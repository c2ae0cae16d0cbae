"""Ensembles of trees in both encodings, against walking each tree."""

import operator
from itertools import product
from random import Random
from statistics import fmean

import numpy as np
import pytest
from numpy.testing import assert_allclose

from test_graphs.recipes.ml_trees import Branch, Leaf, by_ids, by_index, stump
from tests.reference.nodes import node
from workbench.kit import Draw, dtype_of, float32
from workbench.kit.draw import Stream

#: Both in the order in which TreeEnsemble numbers them.
AGGREGATES = ["AVERAGE", "SUM", "MIN", "MAX"]
MODES = {"LEQ": "le", "LT": "lt", "GTE": "ge", "GT": "gt", "EQ": "eq", "NEQ": "ne"}

VALUES = [-1, 0, 1, 2]
ROWS = float32(list(product([*VALUES, np.nan], repeat=2)))
BASES = [0.5, -2, 1.25]


def grown(random, modes, depth=3):
    if not depth or random.random() < 0.2:
        return Leaf(random.randrange(3), random.randint(-3, 3))
    mode, children = random.choice(modes), [grown(random, modes, depth - 1) for _ in range(2)]
    members = random.sample(VALUES, random.randint(1, 3)) if mode == "MEMBER" else ()
    return Branch(random.randrange(2), mode, random.choice(VALUES), *children, random.random() < 0.5, members)


def walk(tree, row):
    if isinstance(tree, Leaf):
        return tree
    if np.isnan(x := row[tree.feature]):
        holds = tree.missing_is_true
    else:
        holds = x in tree.members if tree.members else getattr(operator, MODES[tree.mode])(x, tree.split)
    return walk(tree.true if holds else tree.false, row)


def scores(forest, aggregate):
    """A target without votes scores 0, and an average counts all trees."""

    def score(leaves, target):
        if aggregate == "AVERAGE":
            return fmean(leaf.weight * (leaf.target == target) for leaf in leaves)
        votes = [leaf.weight for leaf in leaves if leaf.target == target]
        return {"SUM": sum, "MIN": min, "MAX": max}[aggregate](votes or [0])

    reached = [[walk(tree, row) for tree in forest] for row in ROWS]
    return np.array([[score(leaves, target) for target in range(3)] for leaves in reached], float)


def scrambled(forest, votes, random):
    """The older encoding, with nodes and votes in any order, and ids that are not their positions."""
    columns = by_ids(forest, votes)
    orders = {count: random.sample(range(count), count) for count in map(len, columns.values())}
    for name, column in columns.items():
        shuffled = [column[place] for place in orders[len(column)]]
        columns[name] = [50 - 3 * each for each in shuffled] if name.endswith(("treeids", "nodeids")) else shuffled
    return columns | {name: float32(columns[name]).tolist() for name in ("nodes_values", f"{votes}_weights")}


@pytest.mark.parametrize(("seed", "aggregate"), list(enumerate(AGGREGATES * 3)))
def test_the_newer_encoding_agrees_with_walking_the_trees(seed, aggregate):
    random = Random(seed)
    forest = [grown(random, [*MODES, "MEMBER", "MEMBER"]) for _ in range(4)]
    trees = by_index(Draw("", 1, dtype_of("float32"), lambda _: (), Stream()), forest)
    [y] = node("TreeEnsemble", ROWS, n_targets=3, aggregate_function=AGGREGATES.index(aggregate), **trees).run()
    assert_allclose(y, scores(forest, aggregate))


@pytest.mark.parametrize(("seed", "aggregate"), list(enumerate(AGGREGATES * 3)))
def test_the_older_encoding_agrees_with_walking_the_trees(seed, aggregate):
    random = Random(seed)
    forest = [grown(random, list(MODES)) for _ in range(4)]
    trees = scrambled(forest, "target", random) | {"base_values": BASES, "n_targets": 3}
    [y] = node("TreeEnsembleRegressor-3", ROWS, aggregate_function=aggregate, **trees).run()
    assert_allclose(y, scores(forest, aggregate) + BASES)

    trees = scrambled(forest, "class", random) | {"base_values": BASES, "classlabels_int64s": [7, -1, 3]}
    labels, y = node("TreeEnsembleClassifier-3", ROWS, outputs=2, post_transform="LOGISTIC", **trees).run()
    margins = scores(forest, "SUM") + BASES
    assert_allclose(y, 1 / (1 + np.exp(-margins)), rtol=1e-6)
    assert labels.tolist() == [[7, -1, 3][place] for place in margins.argmax(axis=1)]


@pytest.mark.parametrize(("aggregate", "expected"), [("SUM", -3), ("AVERAGE", -3), ("MIN", -2), ("MAX", -1)])
def test_two_votes_of_one_leaf_for_one_target_both_count(aggregate, expected):
    votes = {"target_treeids": [0, 0], "target_nodeids": [1, 1], "target_ids": [0, 0], "target_weights": [-1.0, -2.0]}
    trees = by_ids([stump(0)], "target") | votes
    [y] = node("TreeEnsembleRegressor-3", float32([[0], [2]]), aggregate_function=aggregate, **trees).run()
    assert y.tolist() == [[expected], [0]]  # the last leaf has no vote


def logistic(x):
    return 1 / (1 + np.exp(-np.array(x)))


@pytest.mark.parametrize("voted_for", [0, 1])
@pytest.mark.parametrize(
    ("weights", "attributes", "labels", "expected"),
    [
        ((0.25, 0.75), {}, [7, 3], [[0.75, 0.25], [0.25, 0.75]]),
        ((0, 0.25), {}, [7, 7], [[1, 0], [0.75, 0.25]]),  # a weight of zero is a probability too
        ((0, 0.5), {"base_values": [0.25]}, [7, 3], [[0.75, 0.25], [0.25, 0.75]]),
        ((-0.5, 0.25), {}, [7, 3], [[0.5, -0.5], [-0.25, 0.25]]),
        ((-0.5, 0.25), {"base_values": [9.0, 1.0]}, [3, 3], [[-0.5, 0.5], [-1.25, 1.25]]),
        ((0, 0.25), {"post_transform": "LOGISTIC"}, [7, 3], logistic([[0, 0], [-0.25, 0.25]])),
    ],
)
def test_votes_for_one_of_two_classes_speak_for_the_second(voted_for, weights, attributes, labels, expected):
    trees = by_ids([stump(voted_for, weights=weights)], "class") | {"classlabels_int64s": [7, 3], **attributes}
    found = node("TreeEnsembleClassifier-3", float32([[0], [2]]), outputs=2, **trees).run()
    assert found[0].tolist() == labels
    assert_allclose(found[1], expected, rtol=1e-6)


def test_votes_for_one_of_three_classes_stay_with_it():
    trees = by_ids([stump(0)], "class") | {"classlabels_int64s": [7, 3, 5]}
    assert node("TreeEnsembleClassifier-3", float32([[0]]), outputs=2, **trees).run()[1].tolist() == [[1, 0, 0]]
