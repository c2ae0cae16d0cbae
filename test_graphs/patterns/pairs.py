"""Near misses for rewrites that merge a pair of nodes: two such pairs, which share only some of their constants."""

from collections.abc import Callable, Sequence
from typing import Any

from workbench.kit import Builder, Wire, Wires

#: Two nodes of one op, each still to be given its first input.
Twins = Sequence[Callable[[Wire], Wire]]


def twins(g: Builder, op: str, constants: Sequence[Wire], others: Sequence[Wire], **attributes: Any) -> Twins:
    """Two nodes that differ in the constants behind their first input."""
    return (lambda x: g.node(op, x, *constants, **attributes)), (lambda x: g.node(op, x, *others, **attributes))


def or_two_pairs(g: Builder, usual: Wires, x: Wire, firsts: Twins, seconds: Twins) -> Wires:
    """The usual outputs, or in two near misses a pair of nodes beside another that shares the constants of just one.

    A rewrite that keeps a merged constant under the name of an old one gives both pairs the same.
    """
    pair = seconds[0](firsts[0](x))
    return g.pick(
        usual,
        pairs_share_first_constants=[pair, seconds[1](firsts[0](-x))],
        pairs_share_second_constants=[pair, seconds[0](firsts[1](-x))],
    )


def batchnorm_twins(g: Builder, channels: int) -> Twins:
    """With `epsilon` stated, since some rewrites match no other form."""
    constants, others = ([g.weight(channels, low=0.25) for _ in range(4)] for _ in range(2))
    return twins(g, "BatchNormalization", constants, others, epsilon=1e-5)
