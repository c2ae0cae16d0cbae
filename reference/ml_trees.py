"""Ensembles of decision trees, in both of the standard's encodings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from workbench.kit import Tensor, kernel

from .ml_scores import POST_TRANSFORMS, as_rows, both_classes, class_labels, transformed

#: Both in the order in which TreeEnsemble numbers them.
_COMPARISONS = {
    "BRANCH_LEQ": np.less_equal,
    "BRANCH_LT": np.less,
    "BRANCH_GTE": np.greater_equal,
    "BRANCH_GT": np.greater,
    "BRANCH_EQ": np.equal,
    "BRANCH_NEQ": np.not_equal,
}
_AGGREGATES: dict[str, np.ufunc] = {"AVERAGE": np.add, "SUM": np.add, "MIN": np.fmin, "MAX": np.fmax}
_BRANCH_MEMBER = len(_COMPARISONS)


@dataclass(frozen=True)
class Forest:
    """Branches and votes, as parallel arrays. A root or a child is the index of a branch, or ~index of a leaf."""

    roots: Tensor
    features: Tensor
    modes: Tensor
    splits: Tensor
    true_children: Tensor
    false_children: Tensor
    missing_is_true: Tensor
    vote_leaves: Tensor
    vote_targets: Tensor
    vote_weights: Tensor
    members: Mapping[int, Tensor] = field(default_factory=dict)  # by branch

    def scores(self, x: Tensor, targets: int | None, aggregate_function: str) -> Tensor:
        """Examples by targets. A target that gets no vote scores 0."""
        leaves, combine = self.leaves(as_rows(x)), _AGGREGATES[aggregate_function]
        no_vote = 0.0 if combine is np.add else np.nan
        leaf_count = max(leaves.max(initial=0), self.vote_leaves.max()) + 1
        by_leaf = np.full((leaf_count, targets or self.vote_targets.max() + 1), no_vote)
        combine.at(by_leaf, (self.vote_leaves, self.vote_targets), self.vote_weights)
        scores = combine.reduce(by_leaf[leaves], axis=1)
        return np.where(np.isnan(scores), 0, scores / len(self.roots) if aggregate_function == "AVERAGE" else scores)

    def leaves(self, rows: Tensor) -> Tensor:
        """Where each example ends in each tree. All of them descend together, a level at a time."""
        places = np.tile(self.roots, (len(rows), 1))
        for _ in range(len(self.modes) + 1):
            examples, trees = np.nonzero(places >= 0)
            if not examples.size:
                return ~places
            branches = places[examples, trees]
            holds = self.holds(branches, rows[examples, self.features[branches]])
            places[examples, trees] = np.where(holds, self.true_children[branches], self.false_children[branches])
        raise ValueError("a tree has a cycle")

    def holds(self, branches: Tensor, values: Tensor) -> Tensor:
        modes, splits = self.modes[branches], self.splits[branches]
        holds = np.choose(modes, [*(compare(values, splits) for compare in _COMPARISONS.values()), False])
        for branch in np.unique(branches[modes == _BRANCH_MEMBER]):
            holds[branches == branch] = np.isin(values[branches == branch], self.members[branch])
        return np.where(np.isnan(values), self.missing_is_true[branches], holds)


@kernel("TreeEnsemble", since=5, enumerations=("aggregate_function", "post_transform"))
def tree_ensemble(
    x: Tensor, *, aggregate_function: int, post_transform: int, n_targets: int | None, **trees: Any
) -> Tensor:
    def children(side: str) -> Tensor:
        indices = np.array(trees[f"nodes_{side}nodeids"])
        return np.where(trees[f"nodes_{side}leafs"], ~indices, indices)

    modes, values = trees["nodes_modes"], trees.get("membership_values", np.empty(0))
    sets = np.split(values, np.flatnonzero(np.isnan(values))) if values.size else []
    forest = Forest(
        roots=np.array(trees["tree_roots"]),
        features=np.array(trees["nodes_featureids"]),
        modes=modes,
        splits=trees["nodes_splits"],
        true_children=children("true"),
        false_children=children("false"),
        missing_is_true=missing_is_true(trees),
        vote_leaves=np.arange(len(trees["leaf_targetids"])),
        vote_targets=np.array(trees["leaf_targetids"]),
        vote_weights=trees["leaf_weights"],
        members=dict(zip(np.flatnonzero(modes == _BRANCH_MEMBER).tolist(), sets, strict=False)),
    )
    scores = forest.scores(x, n_targets, list(_AGGREGATES)[aggregate_function])
    return list(POST_TRANSFORMS.values())[post_transform](scores).astype(x.dtype)


@kernel("TreeEnsembleRegressor")
def tree_ensemble_regressor(
    x: Tensor, *, aggregate_function: str, post_transform: str, n_targets: int | None, **trees: Any
) -> Tensor:
    scores = forest_by_ids(trees, "target").scores(x, n_targets, aggregate_function)
    return transformed(scores + base_values(trees), post_transform)


@kernel("TreeEnsembleClassifier", exported=("post_transform=LOGISTIC",))
def tree_ensemble_classifier(
    x: Tensor,
    *,
    classlabels_int64s: list[int] | None,
    classlabels_strings: list[str] | None,
    post_transform: str,
    **trees: Any,
) -> tuple[Tensor, Tensor]:
    """Converters write a binary model with votes for one class only, and mean them for the second.

    Such a score is a probability if no weight is negative and no transform follows, and a margin otherwise.
    """
    labels, forest = class_labels(classlabels_int64s, classlabels_strings), forest_by_ids(trees, "class")
    scores = forest.scores(x, len(labels), "SUM")
    if len(labels) == 2 and np.ptp(forest.vote_targets) == 0:
        score = scores.sum(axis=1, keepdims=True) + base_values(trees)[-1]
        is_probability = post_transform == "NONE" and forest.vote_weights.min() >= 0
        scores = np.hstack([1 - score, score]) if is_probability else both_classes(score)
    else:
        scores += base_values(trees)
    return labels[scores.argmax(axis=1)], transformed(scores, post_transform)


def forest_by_ids(trees: Mapping[str, Any], votes: str) -> Forest:
    """The older encoding, in which leaves are nodes too, and a node goes by its tree's id and its own."""
    tree_ids, modes = trees["nodes_treeids"], np.array(trees["nodes_modes"])
    index = {key: place for place, key in enumerate(zip(tree_ids, trees["nodes_nodeids"], strict=True))}
    is_leaf = modes == "LEAF"
    references = np.where(is_leaf, ~np.arange(len(modes)), np.arange(len(modes)))

    def children(side: str) -> Tensor:
        keys = zip(tree_ids, trees[f"nodes_{side}nodeids"], strict=True)
        return references[[0 if leaf else index[key] for key, leaf in zip(keys, is_leaf, strict=True)]]

    true_children, false_children = children("true"), children("false")
    parentless = ~np.isin(references, [true_children[~is_leaf], false_children[~is_leaf]])
    _, first_of_each_tree = np.unique(np.array(tree_ids)[parentless], return_index=True)
    mode_numbers = {"LEAF": 0} | {name: number for number, name in enumerate(_COMPARISONS)}
    voters = zip(trees[f"{votes}_treeids"], trees[f"{votes}_nodeids"], strict=True)
    return Forest(
        roots=references[parentless][first_of_each_tree],
        features=np.array(trees["nodes_featureids"]),
        modes=np.array([mode_numbers[mode] for mode in trees["nodes_modes"]]),
        splits=numbers(trees, "nodes_values"),
        true_children=true_children,
        false_children=false_children,
        missing_is_true=missing_is_true(trees),
        vote_leaves=np.array([index[key] for key in voters]),
        vote_targets=np.array(trees[f"{votes}_ids"]),
        vote_weights=numbers(trees, f"{votes}_weights"),
    )


def numbers(trees: Mapping[str, Any], name: str) -> Tensor:
    """A list of floats, or the tensor that stands in for it in double precision."""
    return np.asarray(trees.get(f"{name}_as_tensor", trees.get(name, [])), np.float64)


def base_values(trees: Mapping[str, Any]) -> Tensor:
    given = numbers(trees, "base_values")
    return given if given.size else np.zeros(1)


def missing_is_true(trees: Mapping[str, Any]) -> Tensor:
    return np.array(trees.get("nodes_missing_value_tracks_true") or [0] * len(trees["nodes_modes"]), bool)
