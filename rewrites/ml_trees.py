"""Ensembles of decision trees as lookups in tables. All examples descend all trees together, a level at a time."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.kit import Rewriter, Tensor, Wire, require, rewrite

from .layout import cast, counting, merged, with_axes
from .ml_features import as_floats, as_rows
from .ml_linear import both_classes, label_of, transformed

#: Whether each test holds for a value below the split, at it and above it. TreeEnsemble numbers them in this order.
_TESTS = {"LEQ": (1, 1, 0), "LT": (1, 0, 0), "GTE": (0, 1, 1), "GT": (0, 0, 1), "EQ": (0, 1, 0), "NEQ": (1, 0, 1)}


@dataclass(frozen=True)
class Forest:
    """Parallel arrays, with an entry for each node or each vote. A leaf is a node that is its own child."""

    roots: Tensor
    features: Tensor
    splits: Tensor
    tests: Tensor
    missing_is_true: Tensor
    children: Tensor  # as [node, whether the test holds]
    voters: Tensor
    targets: Tensor
    weights: Tensor

    def leaves(self, g: Rewriter, x: Wire) -> Wire:
        """The node at which each example ends in each tree."""
        rows = as_rows(g, as_floats(g, x))
        require(not np.isnan(self.splits).any())
        splits = self.splits.astype(rows.dtype.numpy)
        holds = np.array(list(_TESTS.values()))[self.tests]
        # A value that equals a rounded split lies on that side of the true one.
        holds[:, 1] = holds[np.arange(len(holds)), 1 + (splits > self.splits).astype(int) - (splits < self.splits)]
        outcomes = np.column_stack([self.missing_is_true, holds])
        tables = self.features, splits, np.take_along_axis(self.children, outcomes, axis=1).ravel()
        features, bounds, following = map(g.const, tables)
        cells, starts = merged(g, rows, 0), with_axes(g, counting(g, rows.shape[0]) * rows.shape[1], after=1)
        node = g.const(self.roots[None])
        for _ in range(self.depth()):
            value, bound = g.Gather(cells, starts + g.Gather(features, node)), g.Gather(bounds, node)
            below, at, above = (cast(g, test(value, bound), "int64") for test in (g.Less, g.Equal, g.Greater))
            node = g.Gather(following, node * 4 + below + at * 2 + above * 3)  # NaN is none of the three
        return node

    def depth(self) -> int:
        """It is at least 1, which gives the result a row for each example."""
        level = self.roots
        for depth in range(1, len(self.children) + 1):
            level = np.unique(self.children[level])
            if (self.children[level] == level[:, None]).all():
                return depth
        raise ValueError("a tree has a cycle")

    def scores(self, g: Rewriter, x: Wire, targets: int | None, aggregate: str) -> Wire:
        """Examples by targets. A target that gets no vote scores 0."""
        require(np.isfinite(self.weights).all())
        combine, unvoted = {"MIN": (np.minimum, np.inf), "MAX": (np.maximum, -np.inf)}.get(aggregate, (np.add, 0))
        by_leaf = np.full((len(self.children), targets or self.targets.max() + 1), unvoted, np.float64)
        combine.at(by_leaf, (self.voters, self.targets), self.weights)
        votes = g.Gather(g.const(by_leaf, as_floats(g, x).dtype), self.leaves(g, x))
        scores = g.node(f"Reduce{aggregate.capitalize()}" if unvoted else "ReduceSum", votes, axes=[1], keepdims=0)
        scores = g.Where(g.Equal(scores, unvoted), 0, scores) if unvoted else scores
        return scores / len(self.roots) if aggregate == "AVERAGE" else scores


def _numbers(trees: dict[str, Any], name: str) -> Tensor:
    return np.asarray(trees.get(f"{name}_as_tensor", trees.get(name, [])), np.float64)


def _missing_is_true(trees: dict[str, Any]) -> Tensor:
    return np.array(trees.get("nodes_missing_value_tracks_true") or [0] * len(trees["nodes_modes"]), bool).astype(int)


def _forest_by_ids(trees: dict[str, Any], votes: str) -> Forest:
    """The older encoding, in which a node goes by its tree's id and its own."""
    tree_ids, is_leaf = trees["nodes_treeids"], np.array(trees["nodes_modes"]) == "LEAF"
    place = {key: at for at, key in enumerate(zip(tree_ids, trees["nodes_nodeids"], strict=True))}
    branches = zip(tree_ids, trees["nodes_falsenodeids"], trees["nodes_truenodeids"], strict=True)
    children = np.array(
        [
            [at, at] if is_leaf[at] else [place[tree, no], place[tree, yes]]
            for at, (tree, no, yes) in enumerate(branches)
        ]
    )
    orphans = np.setdiff1d(np.arange(len(children)), children[~is_leaf])
    tests = {"LEAF": 0} | {f"BRANCH_{name}": number for number, name in enumerate(_TESTS)}
    return Forest(
        roots=orphans[np.unique(np.array(tree_ids)[orphans], return_index=True)[1]],
        features=np.where(is_leaf, 0, trees["nodes_featureids"]),
        splits=np.where(is_leaf, 0, _numbers(trees, "nodes_values")),
        tests=np.array([tests[mode] for mode in trees["nodes_modes"]]),
        missing_is_true=_missing_is_true(trees),
        children=children,
        voters=np.array([place[key] for key in zip(trees[f"{votes}_treeids"], trees[f"{votes}_nodeids"], strict=True)]),
        targets=np.array(trees[f"{votes}_ids"]),
        weights=_numbers(trees, f"{votes}_weights"),
    )


@rewrite("TreeEnsembleRegressor")
def votes_of_the_leaves(
    g: Rewriter, x: Wire, *, aggregate_function: str, post_transform: str, n_targets: int | None, **trees: Any
) -> Wire:
    """Gathers and comparisons for each level of the trees, and a reduction of the votes of the leaves."""
    scores, base = (
        _forest_by_ids(trees, "target").scores(g, x, n_targets, aggregate_function),
        _numbers(trees, "base_values"),
    )
    return transformed(g, scores + base.tolist() if base.size else scores, post_transform)


@rewrite("TreeEnsembleClassifier")
def highest_vote_of_the_leaves(g: Rewriter, x: Wire, *, post_transform: str, **trees: Any) -> list[Wire]:
    """Gathers and comparisons for each level of the trees, and the label at the ArgMax of the leaves' votes."""
    labels, forest = trees.get("classlabels_int64s") or trees["classlabels_strings"], _forest_by_ids(trees, "class")
    scores, base = forest.scores(g, x, len(labels), "SUM"), _numbers(trees, "base_values").tolist() or [0.0]
    if len(labels) == 2 and np.ptp(forest.targets) == 0:  # the votes are for one class, and are meant for the second
        score = g.ReduceSum(scores, axes=[1]) + base[-1]
        is_probability = post_transform == "NONE" and forest.weights.min() >= 0
        scores = g.Concat(1 - score, score, axis=1) if is_probability else both_classes(g, score)
    elif any(base):
        scores = scores + base
    return [label_of(g, scores, labels), transformed(g, scores, post_transform)]


@rewrite("TreeEnsemble")
def votes_of_the_listed_leaves(
    g: Rewriter, x: Wire, *, aggregate_function: int, post_transform: int, n_targets: int | None, **trees: Any
) -> Wire:
    """Gathers and comparisons for each level of the trees, and a reduction of the votes of the leaves."""
    require((tests := trees["nodes_modes"]).max() < len(_TESTS), "it tests for membership of a set")
    leaves = len(tests) + np.arange(len(trees["leaf_targetids"]))
    sides = [
        np.add(trees[f"nodes_{side}nodeids"], np.multiply(trees[f"nodes_{side}leafs"], len(tests)))
        for side in ("false", "true")
    ]
    columns = trees["nodes_featureids"], trees["nodes_splits"].astype(np.float64), tests, _missing_is_true(trees)
    features, splits, tests, missing_is_true = (np.pad(column, (0, len(leaves))) for column in columns)
    children = np.column_stack([np.concatenate([side, leaves]) for side in sides])
    votes = leaves, np.array(trees["leaf_targetids"]), trees["leaf_weights"].astype(np.float64)
    forest = Forest(np.array(trees["tree_roots"]), features, splits, tests, missing_is_true, children, *votes)
    scores = forest.scores(g, x, n_targets, ["AVERAGE", "SUM", "MIN", "MAX"][aggregate_function])
    return transformed(g, scores, ["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"][post_transform])
