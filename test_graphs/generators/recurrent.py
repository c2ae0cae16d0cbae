"""RNN, GRU and LSTM. Weights are small, since large ones let a rounding error grow with every step."""

from typing import Any

from workbench.kit import Pick, Sample, Tensor, generator

from .parts import keep_small, moderate, some_outputs, whole, width

#: The number of gates, and of activations in one direction.
_CELLS = {"RNN": (1, 1), "GRU": (3, 2), "LSTM": (4, 3)}

#: Functions that take the same parameters, so that it is clear which value in a list is meant for which.
_ACTIVATIONS = {
    (): ("Tanh", "Sigmoid", "Relu", "Softsign", "Softplus", "HardSigmoid", "LeakyRelu", "Elu"),
    ("activation_alpha",): ("LeakyRelu", "Elu"),
    ("activation_alpha", "activation_beta"): ("HardSigmoid", "ScaledTanh", "Affine"),
}


def _activations(pick: Pick, count: int) -> dict[str, Any]:
    parameters = pick.one_of((), *_ACTIVATIONS)
    names = [pick.one_of(*_ACTIVATIONS[parameters]) for _ in range(count)]
    return {"activations": names} | {each: [pick.real(0.25, 0.75) for _ in names] for each in parameters}


@generator(*_CELLS)
def recurrent(pick: Pick) -> Sample:
    shape, layout = pick.shape(3, 3, low=1), pick.option("layout", None, 0, 1)
    (steps, batch), hidden = shape[1::-1] if layout else shape[:2], width(pick)
    pick.assume(steps <= 70)
    keep_small(pick, *shape, hidden)
    direction = pick.option("direction", "forward", "reverse", "bidirectional", "bidirectional")
    passes, (gates, functions) = 2 if direction == "bidirectional" else 1, _CELLS[pick.op]

    def weights(columns: int) -> Tensor:
        return pick.of(moderate(pick, passes, gates * hidden, columns, limit=1) / columns)

    def state() -> Tensor:
        return moderate(pick, *((batch, passes) if layout else (passes, batch)), hidden, limit=1)

    x, w, r = moderate(pick, *shape, limit=4), weights(shape[2]), weights(hidden)
    b = pick.maybe(moderate(pick, passes, 2 * gates * hidden, limit=1))
    lengths = pick.maybe(whole(pick, batch, low=pick.one_of(steps, 1, 1), high=steps).astype("int32"), 0.35)
    inputs = [x, w, r, b, lengths, pick.maybe(state())]
    if pick.op == "LSTM":
        inputs += [pick.maybe(state()), pick.maybe(moderate(pick, passes, 3 * hidden, limit=0.5), 0.3)]
    attributes = _activations(pick, passes * functions) if steps <= 3 and pick.chance() else {}  # some are unbounded
    attributes |= {"clip": pick.maybe(pick.one_of(0.5, 1.0, 3.0), 0.2), "direction": direction, "layout": layout}
    for name, values in {"linear_before_reset": (0, 1, 1), "input_forget": (None, None, 0, 0, 1)}.items():
        attributes |= {name: pick.option(name, *values)} if pick.has(name) else {}
    wanted = some_outputs(pick, 0, 3 if pick.op == "LSTM" else 2) if pick.version >= 7 else [True, True]
    attributes["output_sequence"] = 1 if pick.has("output_sequence") else None
    return Sample("random", *inputs, hidden_size=hidden, **attributes).outputs(*wanted)
