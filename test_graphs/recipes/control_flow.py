"""Ops that run subgraphs.

Bodies keep to Identity, Constant and Add where they can, so that a backend is not blamed for a loop when it lacks
something else.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor, dtype_of, empty_sequence, int64, recipe
from workbench.kit.sample import Typed

from .containers import Container, containers, ragged

TRUE, FALSE = np.array(True), np.array(False)


def type_of(value: Tensor | Container) -> str:
    """In ONNX text."""
    if isinstance(value, Typed):
        return f"optional({type_of(value.like)})" if value.is_optional else type_of(value.like)
    if isinstance(value, list):
        return f"seq({dtype_of(value[0]).onnx}[?, ?])"
    return f"{dtype_of(value).onnx}{list(value.shape) or ''}"


def loop_body(carried: str, results: str, nodes: str, going: str = "going") -> str:
    inputs = ", ".join(filter(None, ["int64 i, bool going", carried]))
    return f"body ({inputs}) => (bool go_on, {results}) {{ go_on = Identity({going}) {nodes} }}"


def branches(result: str, then_nodes: str, else_nodes: str) -> dict[str, str]:
    """Two graphs that each give `y`."""
    return {
        "then_branch": f"then_branch () => ({result} y) {{ {then_nodes} }}",
        "else_branch": f"else_branch () => ({result} y) {{ {else_nodes} }}",
    }


def choosing(name: str, cond: Tensor, a: Tensor | Container, b: Tensor | Container) -> Sample:
    graphs = branches(type_of(a), "y = Identity(a)", "y = Identity(b)")
    return Sample(name, cond, **graphs).capturing(a=a, b=b)


@recipe("If", varies="V")
def if_(draw: Draw) -> Iterator[Sample]:
    yield choosing("then-branch", TRUE, draw(2, 3), draw(2, 3))
    yield from container_branches(draw)
    if draw.dtype.name != "float32":
        return
    yield choosing("else-branch", FALSE, draw(2, 3), draw(2, 3))
    yield choosing("condition-of-rank-1", np.array([False]), draw(2, 3), draw(2, 3))
    yield choosing("empty", TRUE, draw(0, 3), draw(0, 3))
    yield Sample(
        "branches-differ-in-shape",
        FALSE,
        then_branch="then_branch () => (float[2] y) { y = Constant <value = float[2] {1, 2}> () }",
        else_branch="else_branch () => (float[3] y) { y = Constant <value = float[3] {3, 4, 5}> () }",
    ).since(11)
    yield (
        Sample(
            "two-outputs",
            FALSE,
            then_branch="then_branch () => (float[3] y, int64[2] z) { y = Identity(a) z = Identity(m) }",
            else_branch="else_branch () => (float[3] y, int64[2] z) { z = Identity(n) y = Identity(b) }",
        )
        .capturing(a=draw(3), b=draw(3), m=int64([1, 2]), n=int64([3, 4]))
        .outputs(2)
    )
    inner = """y = If(inner) <
        then_branch = inner_then () => (float[3] z) { z = Identity(a) },
        else_branch = inner_else () => (float[3] z) { z = Identity(b) }>"""
    nested = branches("float[3]", inner, "y = Identity(a)")
    yield Sample("nested", TRUE, **nested).capturing(inner=FALSE, a=draw(3), b=draw(3))


def container_branches(draw: Draw) -> Iterator[Sample]:
    if draw.version < 16:  # Identity takes no sequence in opset 13
        return
    others = dict(containers(draw, "V", every_dtype_since=25))
    for name, a in containers(draw, "V", every_dtype_since=25):
        b = others[name.removeprefix("empty-")]
        if draw.dtype.ir_version == 3:
            yield choosing(name, TRUE, a, b).every_dtype()
            continue
        # Identity takes no container of the newer dtypes. The only op that can hand one on is Loop.
        body = loop_body(f"{type_of(a)} v", f"{type_of(a)} v", "")
        graphs = branches(type_of(a), *(f"y = Loop(once, cond, {source}) <body = {body}>" for source in "ab"))
        yield Sample(f"{name}-through-loop", TRUE, **graphs).capturing(a=a, b=b, once=int64(1))


@recipe("Loop", varies="V")
def loop(draw: Draw) -> Iterator[Sample]:
    t = type_of(draw(2, 3))
    swap = loop_body(f"{t} a, {t} b", f"{t} c, {t} d, {t} seen", "c = Identity(b) d = Identity(a) seen = Identity(a)")
    yield Sample("carries-and-scans", int64(3), TRUE, draw(2, 3), draw(2, 3), body=swap).outputs(3)
    for name, value in containers(draw, "V", every_dtype_since=25):
        # Identity takes fewer kinds of container than Loop does. For the others the body returns its input.
        t, can_copy = type_of(value), draw.version >= 16 and draw.dtype.ir_version == 3
        body = loop_body(f"{t} v", f"{t} w", "w = Identity(v)") if can_copy else loop_body(f"{t} v", f"{t} v", "")
        yield Sample(name, int64(2), TRUE, value, body=body).every_dtype()
    if draw.dtype.name == "float32":
        yield from loop_endings(draw)
        yield from loop_values(draw)


def loop_endings(draw: Draw) -> Iterator[Sample]:
    double = loop_body("float[3] v", "float[3] w", "w = Add(v, v)")
    yield Sample("trip-count-only", int64(3), None, draw(3), body=double)
    yield Sample("zero-trips", int64(0), TRUE, draw(3), body=double)
    yield Sample("false-from-the-start", int64(3), FALSE, draw(3), body=double)

    # The false in `q` moves to `p` in the first iteration, and becomes the condition in the second.
    twice = loop_body(
        "float[3] v, bool p, bool q",
        "float[3] w, bool next_p, bool next_q",
        "w = Add(v, v) next_p = Identity(q) next_q = Identity(q)",
        going="p",
    )
    yield Sample("condition-only", None, TRUE, draw(3), TRUE, FALSE, body=twice).outputs(3)
    yield Sample("condition-ends-it-early", int64(5), TRUE, draw(3), TRUE, FALSE, body=twice).outputs(3)
    yield Sample("trip-count-int64-max", int64(2**63 - 1), TRUE, draw(3), TRUE, FALSE, body=twice).outputs(3)
    yield Sample("for-loop-ignores-condition", int64(4), None, draw(3), TRUE, FALSE, body=twice).outputs(3)


def loop_values(draw: Draw) -> Iterator[Sample]:
    total = loop_body("float[3] v", "float[3] w, float[3] seen", "w = Add(v, step) seen = Identity(w)")
    yield Sample("captures-outer-value", int64(4), TRUE, draw(3), body=total).capturing(step=draw(3)).outputs(2)
    yield Sample("zero-trips-scan-output", int64(0), TRUE, draw(3), body=total).capturing(step=draw(3)).outputs(2)
    counter = loop_body("", "int64 seen", "seen = Identity(i)")
    yield Sample("scans-iteration-number", int64(4), TRUE, body=counter).since(11)


def scan_body(state: str, element: str, nodes: str = "next = Add(state, x) y = Identity(next)") -> str:
    return f"body ({state} state, {element} x) => ({state} next, {state} y) {{ {nodes} }}"


@recipe("Scan", varies="V")
def scan(draw: Draw) -> Iterator[Sample]:
    batch = (2,) if draw.version == 8 else ()

    def sample(name: str, *shapes: tuple[int, ...], body: str, scans: int = 1, **named: Any) -> Sample:
        inputs = [*[None] * len(batch), *(draw(*batch, *shape) for shape in shapes)]
        return Sample(name, *inputs, body=body, num_scan_inputs=scans, **named).outputs(2)

    t = f"{draw.dtype.onnx}[3]"
    yield sample("delays-by-one-step", (3,), (4, 3), body=scan_body(t, t, "next = Identity(x) y = Identity(state)"))
    if draw.dtype.name != "float32":
        return
    total = scan_body(t, t)
    pairs = f"body ({t} a, {t} b) => ({t} y, {t} z) {{ y = Add(a, b) z = Identity(b) }}"
    reverse = "directions" if batch else "scan_input_directions"
    yield sample("running-sum", (3,), (4, 3), body=total)
    yield sample("scalar-state", (), (4,), body=scan_body("float", "float"))
    yield sample("reverse-input", (3,), (4, 3), body=total, scans=1, **{reverse: [1]})
    yield sample("no-state-two-directions", (4, 3), (4, 3), body=pairs, scans=2, **{reverse: [0, 1]})
    shifted = scan_body(t, t, "next = Add(state, x) y = Add(next, bias)")
    yield sample("captures-outer-value", (3,), (4, 3), body=shifted).capturing(bias=draw(3))
    if batch:  # scan outputs are undefined past a sequence's end, so only the state is asked for
        fold = f"body ({t} state, {t} x) => ({t} next) {{ next = Add(state, x) }}"
        yield Sample("sequence-lens", int64([2, 4]), draw(2, 3), draw(2, 4, 3), body=fold, num_scan_inputs=1)
        return
    yield sample("reverse-output", (3,), (4, 3), body=total, scan_output_directions=[1])
    yield sample("input-axis", (3,), (3, 4), body=total, scan_input_axes=[1])
    matrices = scan_body("float[2, 3]", "float[2, 3]")
    yield sample("output-axis", (2, 3), (4, 2, 3), body=matrices, scan_output_axes=[2])
    negative = sample("negative-axes", (2, 3), (2, 3, 4), body=matrices, scan_input_axes=[-1], scan_output_axes=[-2])
    yield negative.since(11)
    yield sample("zero-steps", (3,), (0, 3), body=total)


@recipe("SequenceMap")
def sequence_map(draw: Draw) -> Iterator[Sample]:
    t = f"{draw.dtype.onnx}[?, ?]"
    copy = f"body ({t} x) => ({t} y) {{ y = Identity(x) }}"
    yield Sample("each-item", ragged(draw), body=copy)
    if draw.dtype.name != "float32":
        return
    add = f"body ({t} a, {t} b) => ({t} y) {{ y = Add(a, b) }}"
    yield Sample("zips-sequences", ragged(draw), ragged(draw), body=add)
    yield Sample("tensor-goes-to-every-item", ragged(draw), draw(1, 3), body=add)
    both = f"body ({t} a, int64[?, ?] b) => (int64[?, ?] y, {t} z) {{ y = Identity(b) z = Identity(a) }}"
    yield Sample("two-outputs", ragged(draw), ragged(draw.as_type("int64")), body=both).outputs(2)
    shift = f"body ({t} x) => ({t} y) {{ y = Add(x, bias) }}"
    yield Sample("captures-outer-value", ragged(draw), body=shift).capturing(bias=draw(3))
    yield Sample("empty-sequence", empty_sequence(draw(2, 3)), body=copy)
