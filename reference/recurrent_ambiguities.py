"""What the standard leaves open about recurrent layers."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from workbench.kit import Node, Reading, ambiguity, anything, either

from .recurrent import ACTIVATIONS


def _any_of(*answers: Sequence[Any]) -> Reading:
    return tuple(either(*choices) for choices in zip(*answers, strict=True))


@ambiguity("RNN", "GRU", "LSTM", reason="The standard does not say what the outputs hold past the end of a sequence.")
def past_the_end(node: Node) -> Iterator[Reading]:
    """The final states are clear, unless a sequence has no step at all: then they are the initial ones, or zero."""
    if (lengths := node["sequence_lens"]) is None:
        return
    is_past = np.arange(node.x.shape[node["layout"] or 0])[:, None] >= lengths
    is_past = is_past.T[..., None] if node["layout"] else is_past[:, None]
    is_empty = (lengths[:, None] if node["layout"] else lengths) == 0
    states = (either(np.where(is_empty[..., None], np.zeros_like(state), state)) for state in node.outputs[1:])
    yield anything(where=np.broadcast_to(is_past[..., None], node.y.shape)), *states


@ambiguity(
    "RNN", "GRU", "LSTM", reason="The standard does not say whether an activation that takes no alpha consumes one."
)
def parameters_by_position(node: Node) -> Iterator[Reading]:
    def by_position(name: str) -> list[float]:
        given = dict(enumerate(node[f"activation_{name}"] or ()))
        defaults = (ACTIVATIONS[activation.lower()][1] for activation in node["activations"])
        return [given.get(place, each[name]) for place, each in enumerate(defaults) if name in each]

    if node["activations"] and (node["activation_alpha"] or node["activation_beta"]):
        yield _any_of(node.changed(activation_alpha=by_position("alpha"), activation_beta=by_position("beta")))


@ambiguity("LSTM", reason="The standard does not say whether clip bounds the cell state.")
def clipped_cell_state(node: Node) -> Iterator[Reading]:
    if node["clip"] is not None:
        yield _any_of(node.changed(clips_cell="never"), node.changed(clips_cell="when stored"))


@ambiguity("LSTM", reason="The standard does not say which of the coupled gates follows the other.")
def coupled_gates(node: Node) -> Iterator[Reading]:
    if node["input_forget"]:
        yield _any_of(node.changed(forget_gate_leads=True))
