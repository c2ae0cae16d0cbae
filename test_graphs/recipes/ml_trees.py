"""Ensembles of decision trees. The same forests are written in both of the standard's encodings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, recipe

from .ml_scores import transform_samples

#: In the order in which TreeEnsemble numbers them.
_MODES = ["LEQ", "LT", "GTE", "GT", "EQ", "NEQ", "MEMBER"]
_AGGREGATES = ["AVERAGE", "SUM", "MIN", "MAX"]
_TRANSFORMS = ["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]


@dataclass(frozen=True, eq=False)
class Leaf:
    target: int
    weight: float


@dataclass(frozen=True, eq=False)
class Branch:
    feature: int
    mode: str
    split: float
    true: "Branch | Leaf"
    false: "Branch | Leaf"
    missing_is_true: bool = False
    members: Sequence[float] = ()


Tree = Branch | Leaf


def nodes_of(tree: Tree) -> list[Tree]:
    return [tree] if isinstance(tree, Leaf) else [tree, *nodes_of(tree.true), *nodes_of(tree.false)]


def by_index(draw: Draw, forest: Sequence[Tree]) -> dict[str, Any]:
    """The attributes of TreeEnsemble, where a lone leaf needs a branch that leads to it both ways."""
    roots = [Branch(0, "LEQ", 0, tree, tree) if isinstance(tree, Leaf) else tree for tree in forest]
    nodes = list(dict.fromkeys(node for root in roots for node in nodes_of(root)))
    branches, leaves = [n for n in nodes if isinstance(n, Branch)], [n for n in nodes if isinstance(n, Leaf)]
    index = {node: place for group in (branches, leaves) for place, node in enumerate(group)}
    members = [value for branch in branches if branch.members for value in (*branch.members, np.nan)]
    missing = [branch.missing_is_true for branch in branches]
    return {
        "tree_roots": [index[root] for root in roots],
        "nodes_featureids": [branch.feature for branch in branches],
        "nodes_modes": np.array([_MODES.index(branch.mode) for branch in branches], np.uint8),
        "nodes_splits": draw.of([branch.split for branch in branches]),
        "nodes_truenodeids": [index[branch.true] for branch in branches],
        "nodes_trueleafs": [isinstance(branch.true, Leaf) for branch in branches],
        "nodes_falsenodeids": [index[branch.false] for branch in branches],
        "nodes_falseleafs": [isinstance(branch.false, Leaf) for branch in branches],
        "nodes_missing_value_tracks_true": missing if any(missing) else None,
        "membership_values": draw.of(members) if members else None,
        "leaf_targetids": [leaf.target for leaf in leaves],
        "leaf_weights": draw.of([leaf.weight for leaf in leaves]),
    }


def by_ids(forest: Sequence[Tree], votes: str) -> dict[str, Any]:
    """The attributes of the older ops. `votes` is "class" or "target"."""
    columns: dict[str, list[Any]] = {}
    for tree_id, tree in enumerate(forest):
        ids = {node: place for place, node in enumerate(nodes_of(tree))}
        for node, node_id in ids.items():
            branch = node if isinstance(node, Branch) else Branch(0, "", 0, tree, tree)
            row = {
                "nodes_treeids": tree_id,
                "nodes_nodeids": node_id,
                "nodes_featureids": branch.feature,
                "nodes_modes": f"BRANCH_{branch.mode}" if branch.mode else "LEAF",
                "nodes_values": branch.split,
                "nodes_truenodeids": ids[branch.true],
                "nodes_falsenodeids": ids[branch.false],
                "nodes_missing_value_tracks_true": branch.missing_is_true,
            }
            if isinstance(node, Leaf):
                vote = {"treeids": tree_id, "nodeids": node_id, "ids": node.target, "weights": node.weight}
                row |= {f"{votes}_{name}": value for name, value in vote.items()}
            for name, value in row.items():
                columns.setdefault(name, []).append(value)
    if not any(columns["nodes_missing_value_tracks_true"]):
        del columns["nodes_missing_value_tracks_true"]
    return columns


def stump(target: int, mode: str = "LEQ", weights: tuple[float, float] = (1, 2), **named: Any) -> Branch:
    return Branch(0, mode, 1, Leaf(target, weights[0]), Leaf(target, weights[1]), **named)


_ROWS = [[0, 3], [1, -1], [2, 0], [3, 2], [-2, 1]]
_DEEP = [
    Branch(0, "LEQ", 1.5, Branch(1, "LEQ", 0.5, Leaf(0, 1), Leaf(1, 2.5)), Leaf(2, 3)),
    Branch(1, "LEQ", 1.5, Leaf(1, -0.5), Branch(0, "LEQ", 2.5, Leaf(0, 4), Leaf(2, 0.25))),
]
_ONE_TARGET = [stump(0, "LEQ", (1, -2)), stump(0, "LT", (4, -0.5)), stump(0, "GT", (-3, 2))]
_NEAR_ONE_HALF = [stump(0, "LEQ", (0.375, 0.625)), stump(1, "LT", (0.5625, 0.4375)), stump(2, "GT", (0.5, 0.40625))]


def forest_sample(draw: Draw, name: str, forest: Sequence[Tree], rows: Any = _ROWS, **named: Any) -> Sample:
    """Keywords are as the older ops spell them."""
    targets = 1 + max(node.target for tree in forest for node in nodes_of(tree) if isinstance(node, Leaf))
    if draw.op == "TreeEnsembleClassifier":
        attributes = {**by_ids(forest, "class"), "classlabels_int64s": [7, -1, 3][: max(2, targets)], **named}
    elif draw.op == "TreeEnsembleRegressor":
        attributes = {**by_ids(forest, "target"), "n_targets": targets, **named}
    else:
        attributes = {**by_index(draw, forest), "n_targets": targets, **named}
        for attribute, choices in (("aggregate_function", _AGGREGATES), ("post_transform", _TRANSFORMS)):
            attributes[attribute] = choices.index(named[attribute]) if attribute in named else None
    return Sample(name, draw.of(rows), **attributes)


@recipe("TreeEnsemble", "TreeEnsembleClassifier", "TreeEnsembleRegressor")
def any_ensemble(draw: Draw) -> Iterator[Sample]:
    yield forest_sample(draw, "two-trees", _DEEP)
    if draw.dtype.is_integer:
        return
    for mode in _MODES[:-1]:  # one row is below the split, one on it and one above
        yield forest_sample(draw, f"branch-{mode.lower()}", [Branch(0, mode, 1, Leaf(0, 1), Leaf(2, 2))], _ROWS[:3])
    yield forest_sample(draw, "tree-of-one-leaf", [Leaf(1, 0.75), *_DEEP])
    nans = [[np.nan, 0], [0, np.nan], [2, 0]]
    routed = [stump(0, weights=(8, 2), missing_is_true=True), stump(1, weights=(3, 4)), stump(2, "GT", (5, 6))]
    yield forest_sample(draw, "nan-follows-its-flag", routed, nans)
    yield forest_sample(draw, "nan-at-not-equal", [Branch(0, "NEQ", 0, Leaf(0, 1), Leaf(2, 2))], nans)
    yield forest_sample(draw, "empty", _DEEP, draw(0, 2))
    yield from transform_samples(lambda name, how: forest_sample(draw, name, _NEAR_ONE_HALF, post_transform=how))
    if draw.op != "TreeEnsembleClassifier":
        for aggregate in ("AVERAGE", "MIN", "MAX"):
            yield forest_sample(draw, aggregate.lower(), _ONE_TARGET, aggregate_function=aggregate)
        yield forest_sample(draw, "target-without-votes", _ONE_TARGET, n_targets=2)
        yield forest_sample(draw, "average-of-some-trees", _DEEP, aggregate_function="AVERAGE")
    yield from newer_samples(draw) if draw.op == "TreeEnsemble" else older_samples(draw)


def newer_samples(draw: Draw) -> Iterator[Sample]:
    sets = [stump(0, "MEMBER", members=[3, 0]), stump(1), stump(2, "MEMBER", members=[-2, 2, 5])]
    yield forest_sample(draw, "branch-member", sets)
    yield forest_sample(draw, "hit-rates", _DEEP, nodes_hitrates=draw.of([1, 0.5, 1, 0.25]))


def older_samples(draw: Draw) -> Iterator[Sample]:
    votes = "class" if draw.op == "TreeEnsembleClassifier" else "target"
    yield forest_sample(draw, "base-values", _NEAR_ONE_HALF, base_values=[0.5, -2, 1.25])
    yield forest_sample(draw, "base-value-without-votes", _DEEP, base_values=[0.5, -2, 1.25])
    yield forest_sample(draw, "hit-rates", _DEEP, nodes_hitrates=[1, 0.5, 0.25, 0.25, 0.5] * 2)
    ballots = {"treeids": [0] * 4, "nodeids": [1, 1, 2, 2], "ids": [0, 2, 1, 2], "weights": [0.75, 0.25, 0.125, 0.875]}
    renamed: dict[str, Any] = {f"{votes}_{name}": column for name, column in ballots.items()}
    yield forest_sample(draw, "several-votes-in-a-leaf", [stump(2)], **renamed)
    if draw.dtype.name == "float64":  # in single precision the split would equal the first row
        doubles: dict[str, Any] = {
            "nodes_values_as_tensor": draw.of([1 - 2**-40, 0, 0] * 3),
            f"{votes}_weights_as_tensor": draw.of([1, 2, 3, 6, 5, 0.5]),
            "base_values_as_tensor": draw.of([0.5, -2, 1.25]),
            **dict.fromkeys(["nodes_values", f"{votes}_weights"]),
        }
        yield forest_sample(draw, "double-attributes", _NEAR_ONE_HALF, [[1, 0], [0, 0]], **doubles)
    if votes == "target":
        shifted = forest_sample(draw, "base-value-after-max", _ONE_TARGET, aggregate_function="MAX", base_values=[8])
        yield shifted.since(3)
        return
    yield forest_sample(draw, "string-labels", _DEEP, classlabels_int64s=None, classlabels_strings=["dog", "猫", "cat"])
    yield forest_sample(draw, "two-classes", [stump(0, weights=(1, 0)), stump(1, weights=(0, 1))])
    positive = [stump(0, weights=(3, 1)), stump(1, weights=(2, 4))]
    yield forest_sample(draw, "both-scores-positive", positive, classlabels_int64s=[0, 1])
    yield forest_sample(draw, "one-probability", [stump(0, weights=(0.25, 0.875))])
    margins = [stump(0, weights=(-1, 2))]
    yield forest_sample(draw, "one-margin", margins, post_transform="LOGISTIC")
