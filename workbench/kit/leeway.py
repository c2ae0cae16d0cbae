"""How to say that an output has more than one right value."""

from dataclasses import dataclass
from enum import Enum
from typing import Any

from workbench.kit.values import Tensor


@dataclass(frozen=True, eq=False)
class Leeway:
    """What an output may hold besides `value`. Without a value of its own, it starts from the kernel's."""

    value: Any = None
    free: Tensor | bool = False  # the elements that may hold anything
    choices: tuple[Tensor, ...] = ()  # each element may also be that of one of these
    any_shape: bool = False
    is_range: bool = False  # each element may also lie between its value and its choices


def anything(where: Tensor | bool = True, elsewhere: Tensor | None = None) -> Leeway:
    """An output that may hold any values `where` this is true. The rest are the kernel's, or those of `elsewhere`."""
    return Leeway(elsewhere, free=where)


def either(*choices: Tensor) -> Leeway:
    """An output in which each element is the kernel's or that of one of the choices, whatever the others are."""
    return Leeway(choices=choices)


def between(*others: Tensor) -> Leeway:
    """An output in which each element may be anywhere from the kernel's value to any of these."""
    return Leeway(choices=others, is_range=True)


#: The reason of the ambiguities about long sums. A ruling that rests on it has the difference `precision`.
LOST_PRECISION = "Lost precision: the standard fixes no order for a long sum, and a running float32 sum stops growing."


class Unsettled(Enum):
    """The readings of the standard that give no answer to compare with."""

    ANY_RESULT = "The node is valid, and its outputs may have any shapes and values."
    INVALID = "The node is invalid or its behaviour undefined, so that not even a crash is a fault."


ANY_RESULT, INVALID = Unsettled.ANY_RESULT, Unsettled.INVALID

#: What a node may give: one output or a tuple of them, each a value or a Leeway; or ANY_RESULT or INVALID. Outputs
#: past the end of the tuple are the kernel's.
Reading = Any
