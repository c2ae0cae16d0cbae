"""Getting an answer for every member of a batch, when one member can make the whole batch fail."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from workbench.backends.base import Failure

T = TypeVar("T")


@dataclass(frozen=True)
class BatchResult(Generic[T]):
    """What one try at a batch gave.

    `failure` says why the other members have no answer, when any one of them may be the cause. Without it the cause
    is known to be gone, as when a compiler has named the members at fault, and the others are simply tried again.
    """

    answers: Mapping[str, T | Failure]
    failure: Failure | None = None


def settle(keys: Sequence[str], attempt: Callable[[Sequence[str]], BatchResult[T]]) -> dict[str, T | Failure]:
    """An answer for each key. What a failure leaves unanswered is halved until the member at fault stands alone."""
    answers: dict[str, T | Failure] = {}
    batches = [keys] if keys else []
    while batches:
        batch = batches.pop()
        tried = attempt(batch)
        answers |= tried.answers
        left = [key for key in batch if key not in answers]
        if tried.failure and left and len(batch) == 1:
            answers[batch[0]] = tried.failure
        else:
            middle = len(left) // 2 if tried.failure else 0
            batches += filter(None, (left[middle:], left[:middle]))
    return answers
