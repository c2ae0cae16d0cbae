"""The ai.onnx.ml models on many rows, features and trees, where runtimes change the order of their loops."""

from collections.abc import Iterator

from workbench.kit import Draw, Sample, deep_recipe

from ..ml_trees import Branch, Leaf, Tree, forest_sample
from .families import WIDE


def _tree(draw: Draw, depth: int, targets: int) -> Tree:
    """Splits and weights are whole or half numbers, so that sums are exact and no row lies on a split."""
    feature, split, weight = draw.as_type("int64")(3, low=0, high=4).tolist()
    if not depth:
        return Leaf(feature % targets, weight - 1.5)
    return Branch(feature, "LEQ", split - 0.5, _tree(draw, depth - 1, targets), _tree(draw, depth - 1, targets))


@deep_recipe("TreeEnsemble", "TreeEnsembleRegressor")
def forest(draw: Draw) -> Iterator[Sample]:
    for name, rows, trees, depth in (("many-rows", 131, 3, 4), ("many-trees", 1, 83, 1), ("many-of-both", 53, 83, 1)):
        for suffix, targets in (("", 1), ("-three-targets", 3)):
            grown = [_tree(draw, depth, targets) for _ in range(trees)]
            yield forest_sample(draw, name + suffix, grown, draw(rows, 5, low=0, high=4).round())


@deep_recipe("LinearRegressor")
def linear_regressor(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide", draw(35, WIDE), coefficients=draw(19 * WIDE), intercepts=draw(19), targets=19)


@deep_recipe("Scaler")
def scaler(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide", draw(35, WIDE), offset=draw(WIDE).round(), scale=draw(WIDE))
