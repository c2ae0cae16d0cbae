"""What a rewrite is given: a builder that stands in the place of one node of a real model."""

from abc import abstractmethod
from typing import Any

from workbench.kit.builder import Builder, Wire
from workbench.kit.facts import Facts


class Rewriter(Builder):
    """A builder that shows only what holds for every run of the model, so that a rewrite cannot depend on the rest.

    Only a constant has a `value`. In a `shape`, a length that may vary is a wire, which takes part in arithmetic and in
    lists such as `[batch * length, -1]`. Asking for anything else declines the node.
    """

    op: str
    version: int
    facts: Facts
    #: For each of the node's inputs, whether it steers the op, as axes and indices do.
    settings: tuple[bool, ...]

    @abstractmethod
    def is_constant(self, wire: Wire) -> bool:
        """Whether it is the same in every run, and so has a `value`."""

    @abstractmethod
    def are_equal(self, length: Any, other: Any) -> bool:
        """Whether two lengths from a `shape` are equal in every run, although they may vary."""

    @abstractmethod
    def again(self, *inputs: Any, **changes: Any) -> list[Wire]:
        """The outputs of the same op on these inputs, with the node's attributes. A change to None drops one."""

    @abstractmethod
    def expanded(self, *inputs: Wire | None) -> list[Wire]:
        """The outputs of the function body that the standard gives for the node."""


def require(condition: object, otherwise: str = "") -> None:
    """Decline the node that is being rewritten, unless the condition holds."""
    if not condition:
        raise NotImplementedError(otherwise)
