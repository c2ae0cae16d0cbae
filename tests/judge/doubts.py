"""Made-up ambiguities, which test_readings.py copies into a project."""

import numpy as np

from workbench.kit import ANY_RESULT, INVALID, ambiguity, anything, either


@ambiguity("Abs", reason="Doubled?")
def doubled(node):
    if node.x.max() > 100:
        yield node.changed(node.x * 2)


@ambiguity("Floor", reason="Which way?")
def which_way(node):
    yield either(np.ceil(node.x))


@ambiguity("Ceil", reason="Negatives?")
def negatives(node):
    yield anything(where=node.x < 0)


@ambiguity("Hardmax", reason="Whatever?")
@ambiguity("Round", reason="Whatever?", since=11, before=22)
def whatever(node):
    yield ANY_RESULT


@ambiguity("Reciprocal", reason="Of a large one?")
def of_a_large_one(node):
    if node.x.max() > 1000:
        yield -node.y


@ambiguity("Reciprocal", reason="Of zero?")
def of_zero(node):
    if not node.x.all():
        yield INVALID


@ambiguity("Sign", reason="How much more?")
def how_much_more(node):
    yield from (node.y + more for more in range(1, int(node.x.max()) + 1))


@ambiguity("Floor", reason="Too large?")
def too_large(node):
    if node.x.max() > 1000:
        yield node.x


@ambiguity("TopK", reason="Which values?")
def which_values(node):
    yield (node.y + 1, node.outputs[1]) if node["largest"] else (node.y[:1], node.outputs[1][:1])


@ambiguity("SequenceConstruct", reason="Which items?")
def which_items(node):
    yield [node.x.copy(), node.x.copy()]


@ambiguity("LayerNormalization", reason="Which mean?")
def which_mean(node):
    yield node.y, node.outputs[1] + 1


@ambiguity("Softsign", reason="Which of three?")
def which_of_three(node):
    yield from (node.y, node.y + 1, node.y)


@ambiguity("Mul", reason="A neighbour?")
def a_neighbour(node):
    yield either(node.y - 2, node.y + 1)


@ambiguity("Softplus", reason="Zero or anything?")
def zero_or_anything(node):
    yield anything(where=node.x < 0, elsewhere=0 * node.y)


@ambiguity("Not", reason="Which dtype or rank?")
def which_dtype_or_rank(node):
    yield node.y.astype(np.uint8) if node.y.ndim else node.y[None]


@ambiguity("Reciprocal", reason="Of a negative?")
def of_a_negative(node):
    if node.x.min() < -1000:
        yield -node.y


@ambiguity("Atan", reason="Valid at all?")
def valid_at_all(node):
    yield from (-node.y, INVALID, 2 * node.y)


@ambiguity("Tile", reason="Not at all?")
def not_at_all(node):
    yield anything(where=node.x < 0, elsewhere=node.x)
