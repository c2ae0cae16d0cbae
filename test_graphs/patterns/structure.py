"""What folding, merging and inlining do to a graph's structure: constants, twins, outputs and subgraphs."""

import numpy as np

from workbench.kit import Builder, Wire, Wires, int64, pattern

from .parts import batchnorm, branch, cast, conv, size_of


def condition(g: Builder) -> Wire:
    """One that folding can decide, in all but one sample."""
    return g.pick(
        g.const(True, "bool"),
        false=g.const(False, "bool"),
        undecided=g.fed(True, "bool"),
        overridden=g.fed(False, "bool", default=True),
    )


@pattern("twin-nodes")
def twin_nodes(g: Builder) -> Wires:
    """Two nodes are one only if their inputs, the order of those, and all their attributes agree."""
    x, y = g.input(3, 3), g.input(3, 3)
    w, bias, bounds = g.weight(3, 3), g.weight(3, 3), (g.const([1], "int64"), g.const([2], "int64"))
    first, second = g.pick(
        (g.Relu(x), g.Relu(x)),
        other_float=(g.LeakyRelu(x, alpha=0.5), g.LeakyRelu(x, alpha=0.25)),
        one_default=(g.Softmax(x), g.Softmax(x, axis=0)),
        other_list=(g.Transpose(x, perm=[0, 1]), g.Transpose(x, perm=[1, 0])),
        other_string=(g.Pad(x, pads=[1] * 4, mode="edge"), g.Pad(x, pads=[1] * 4, mode="reflect")),
        other_tensor=tuple(g.ConstantOfShape(g.Shape(x), value=g.draw.of([n])) for n in (1, 2)),
        operands_swapped=(x - y, y - x),
        other_input_omitted=(g.Clip(x, 0.5, None), g.Clip(x, None, 0.5)),
        only_weight_shared=(g.Gemm(x, w, bias), g.Gemm(x, w, g.weight(3, 3))),
        only_bias_shared=(g.Gemm(x, w, bias), g.Gemm(x, g.weight(3, 3), bias)),
        constants_swapped=(g.Gemm(x, w, bias), g.Gemm(x, bias, w)),
        only_bounds_shared=(g.Slice(x, *bounds, [0]), g.Slice(x, *bounds, [1])),
    )
    if g.when("rank-only-declared"):  # inference finds none, so the twin that stays must take the output's
        axes = g.fed([0], "int64")
        return [-g.Unsqueeze(x, axes=axes), g.Unsqueeze(x, axes=axes)]
    return [first, second] if g.when("both-are-outputs") else first * 2 + second


@pattern("twin-splits", opsets=(18,))
def twin_splits(g: Builder) -> Wires:
    x = g.input(1, 1, 6)
    halves, parts = (g.several(n, "Split", x, axis=2, num_outputs=n) for n in (2, g.pick(2, other_count=3)))
    pools = [g.several(n, "MaxPool", x, kernel_shape=[2]) for n in (1, 2)]
    return g.pick([-halves[0], -parts[1]], optional_output=[-pools[0][0], -pools[1][1]])


@pattern("twin-constants")
def twin_constants(g: Builder) -> Wires:
    """Two constants are one only if their shapes and dtypes agree too, and their values to the last bit."""
    x = g.input(2, 2)
    first, second = g.pick(
        (g.const([1, 2]), g.const([1, 2])),
        other_shape=(g.const([[1, 2]]), g.const([[1], [2]])),
        one_overridden=(g.const([1, 2]), g.fed([3, 4], default=[1, 2])),
        other_rank=(g.const(2), g.const([[[2]]])),
        nearly_equal=(g.const(1e-9), g.const(2e-9)),
        same_bytes=(g.const(1), cast(g, g.const(np.float32(1).view(np.int32), "int32"))),
    )
    zeros = [g.Clip(x / g.const(zero), -9, 9) for zero in (0.0, -0.0)]
    return g.pick([x * first, x * second], signed_zeros=zeros)


@pattern("shared-weights")
def shared_weights(g: Builder) -> Wires:
    """Folding something into a constant must leave its other readers alone."""
    x, w, bias = g.input(1, 2, 3, 3), g.weight(2, 2, 1, 1), g.weight(2)
    first = g.BatchNormalization(g.Conv(x, w, bias), g.weight(2), bias, g.weight(2), g.weight(2, low=0.25))
    square = g.weight(3, 3)
    return g.pick(
        [first, g.Conv(g.Relu(x), w, bias)],
        normalized_otherwise=[first, batchnorm(g, g.Conv(-x, w, bias))],
        bound_shared=[g.Clip(g.Relu(x), low := g.const(-1), 1), g.Clip(x, low, 1)],
        passed_by_identities=[first, batchnorm(g, g.Conv(-x, g.Identity(w), g.Identity(bias)))],
        scaled_otherwise=[g.Conv(x, w, bias) * 2, g.Conv(-x, w, bias) * 3],
        transposed=x @ square @ g.Transpose(square),
        weight_is_an_output=[first, g.Identity(w)],
    )


@pattern("graph-outputs")
def graph_outputs(g: Builder) -> Wires:
    """A node that gives a graph output its name cannot simply go."""
    x = g.input(2, 3)
    y = g.Relu(x)
    return g.pick(
        [g.Identity(y), g.Identity(y)],
        input_passed_on=[g.Identity(x), y],
        chain=[y, same := g.Identity(y), g.Identity(same)],
        no_op_cast=[cast(g, x), cast(g, y)],
        no_op_reshape=[y, g.Reshape(y, [2, 3])],
        cancelled=g.Transpose(g.Transpose(x)),
        folded=[y, g.weight(3) * 2],
        shape_only=g.Shape(y),
    )


@pattern("folded-arithmetic", dtypes="int64 int32")
def folded_arithmetic(g: Builder) -> Wires:
    """Constants are often folded by other code than the kernels, such as numpy, whose rules differ."""
    a, b = g.const([7, -7, 7, -7]), g.const([2, 2, -2, -2])
    folded = g.pick(
        a / b,
        remainder=g.Mod(a, b),
        c_remainder=g.Mod(a, b, fmod=1),
        truncated=cast(g, g.const([1.5, -1.5, 2.75, -0.5], "float32")),
        rounded=cast(g, g.Round(g.const([0.5, 1.5, 2.5, -2.5], "float32"))),
        large=g.const([2**53 + 1] * 4) / 1,
        summed=g.ReduceSum(a * b, keepdims=0),
        counted_down=g.Range(g.const(7), g.const(0), g.const(-2)),
    )
    return g.input(4) + folded


@pattern("folded-movement")
def folded_movement(g: Builder) -> Wires:
    w = g.pick(g.weight(3, 3), overridden=g.fed(g.draw(3, 3), default=g.draw(3, 3)))
    folded = g.pick(
        g.Transpose(w),
        reversed=g.Slice(w, [-1], [-9], [1], [-1]),
        gathered=g.Gather(w, int64(-1), axis=1),
        scalar=g.Squeeze(g.weight(1, 1)),
        copied_length=g.Reshape(w, [0, 1, -1]),
        expanded=g.Expand(g.weight(3, 1), [1, 3]),
        split=g.several(2, "Split", w, split=[2, 1], axis=0)[1],
        both_parts=g.Concat(*g.several(2, "Split", w, split=[2, 1], axis=0)[::-1], axis=0),
        softmax=g.Softmax(w, axis=0),
        running_sum=g.CumSum(w, int64(1), exclusive=1, reverse=1),
        ranked=cast(g, g.several(2, "TopK", w, k=[3])[1]),
        half_precision=cast(g, cast(g, w, "float16")),
    )
    if g.when("one-part-is-an-output"):
        first, second = g.several(2, "Split", w, split=[2, 1], axis=0)
        return [first, g.input(3, 3) * -second]
    return g.input(3, 3) * folded


@pattern("folded-if")
def folded_if(g: Builder) -> Wires:
    """The branch that is taken moves into the outer graph, with all that it owns and captures."""
    x, outer = g.input(2, 3), g.weight(3)
    captured = g.Relu(x)
    then = g.pick(
        lambda: x * g.weight(3),
        outer_constant=lambda: x * outer,
        captured_result=lambda: captured + 1,
        passed_through=lambda: g.Identity(x),
        constant_result=lambda: g.weight(2, 3) * 2,
        nested=lambda: branch(g, g.const(False, "bool"), lambda: -x, lambda: captured * g.weight(3)),
    )
    y = branch(g, condition(g), then, lambda: x - g.weight(3))
    if g.when("constant-branch-not-taken"):
        y = branch(g, g.fed(False, "bool"), lambda: g.Constant(value=g.draw(2, 3)), lambda: -x)
    y = g.pick(y, two_ifs=branch(g, condition(g), lambda: y * g.weight(3), lambda: -y))
    return g.pick(y + outer, result_is_an_output=y)


@pattern("folded-if-outputs")
def folded_if_outputs(g: Builder) -> Wires:
    """Each output of the taken branch gets the If's name for it, and the branch's own readers must follow."""
    x = g.pick(g.input(2, 3), no_op_captured=g.Transpose(g.input(2, 3), perm=[0, 1]))

    def then() -> Wires:
        first = g.Relu(x)
        second = g.pick(
            -x,
            first_read_again=first * 2,
            first_passed_on=g.Identity(first),
            only_copy_read=g.Identity(first),
            constant=g.weight(2, 3) * 2,
        )
        if g.when("constant-read-twice"):
            w = g.weight(3)
            return [x + w, x * w]
        return g.pick([first, second], last_read_again=[first * 2, first])

    bodies = {"then_branch": g.body(then), "else_branch": g.body(lambda: [g.Abs(x), x + 1])}
    first, second = g.several(2, "If", g.const(True, "bool"), **bodies)
    return g.pick(first - second, both_are_outputs=[first, second], first_unused=-second, only_copy_read=second)


@pattern("squeeze-if-one")
def squeeze_if_one(g: Builder) -> Wires:
    """What torch writes for `squeeze(axis)`. The ranks of the branches agree here, which keeps the model valid."""
    x = g.input(2, 3, 1, open_axes=3)
    size = g.pick(g.Gather(g.Shape(x), int64([-1])), shape_start=g.Shape(x, start=2), scalar=size_of(g, x, 2))
    is_one = g.Equal(size, g.pick(1, other_branch=2))
    return g.Relu(branch(g, is_one, lambda: g.Squeeze(x, axes=[2]), lambda: g.Gather(x, int64(-1), axis=2)))


@pattern("captured-value")
def captured_value(g: Builder) -> Wires:
    """A subgraph is a reader that no edge shows, so what it captures must not be fused or dropped."""
    x = g.input(1, 2, 3, 3)
    inner = g.pick(
        conv(g, x, 2, 1),
        identity=g.Identity(x),
        no_op_cast=cast(g, -x),
        transpose=g.Transpose(x, perm=[0, 1, 3, 2]),
        folded=g.weight(1, 2, 3, 3) * 2,
        twin=g.Abs(x),
    )
    after = g.pick(g.Relu(inner), transpose=g.Transpose(inner, perm=[0, 1, 3, 2]), twin=-g.Abs(x))
    if g.when("constant-passed-on"):
        w = g.weight(3)
        return [g.Concat(w, axis=0), branch(g, g.const(True, "bool"), lambda: -w, lambda: g.Abs(w))]
    if g.when("folded-output"):
        folded = g.Transpose(g.weight(3, 3))
        return [folded, branch(g, g.const(True, "bool"), lambda: g.Relu(folded), lambda: g.Abs(folded))]
    return [after, branch(g, g.fed(True, "bool"), lambda: inner + x, lambda: -x)]


@pattern("twin-ifs")
def twin_ifs(g: Builder) -> Wires:
    x, chosen = g.input(2, 3), g.fed(True, "bool")
    first = branch(g, chosen, lambda: x + 1, lambda: -x)
    then = g.pick(lambda: x + 2, other_capture=lambda: first + 1)
    return first * branch(g, g.pick(chosen, negated=g.Not(chosen)), then, lambda: -x)


@pattern("loop-folding")
def loop_folding(g: Builder) -> Wires:
    """A loop may be unrolled or have work hoisted out of it, and what it carries is no constant."""
    x = g.input(2, 3)
    outer = g.Relu(x)

    def step(index: Wire, going: Wire, carried: Wire) -> Wires:
        term = g.pick(outer * g.weight(3), counter=cast(g, index), row=g.Gather(x, index))
        still = g.pick(g.Identity(going), stops_early=g.Less(index, 0))
        if g.when("start-captured"):  # a loop that works in place overwrites it
            return [still, total := carried + outer, g.Identity(total)]
        return [still, g.pick(carried + term, unchanged=g.Identity(carried)), -carried]

    trips = g.pick(g.const(2, "int64"), once=g.const(1, "int64"), by_size=size_of(g, x, 0))
    start = g.pick(x, constant_start=g.weight(2, 3), start_captured=outer)
    body = g.body(step, int64(0), np.array(True), start)
    last, steps = g.several(2, "Loop", trips, g.const(True, "bool"), start, body=body)
    return g.pick([last * 2, -steps], steps_unused=last * 2, last_unused=-steps)


@pattern("loop-carried")
def loop_carried(g: Builder) -> Wires:
    """All carried values take their next state at once, which a loop that is unrolled or works in place can miss."""
    a, b = g.Relu(g.input(2, 3)), g.input(2, 3)

    def step(index: Wire, going: Wire, first: Wire, second: Wire) -> Wires:
        chosen = branch(g, g.Less(index, 1), lambda: first + a, lambda: first * b)
        return [
            g.Identity(going),
            g.Identity(second),
            g.pick(first + second, swapped=g.Identity(first), nested_if=chosen),
        ]

    trips, going = g.const(g.pick(3, no_trips=0), "int64"), g.const(g.pick(True, never_starts=False), "bool")
    body = g.body(step, int64(0), np.array(True), a, b)
    first, second = g.several(2, "Loop", trips, going, a, g.pick(b, same_start=a), body=body)
    return first * 2 - second + a


@pattern("growing-loop")
def growing_loop(g: Builder) -> Wires:
    """What a loop carries may change its shape, so the first shape must not be folded into the body."""
    x = g.Relu(g.input(1, 2))

    def step(_: Wire, going: Wire, rows: Wire) -> Wires:
        return [g.Identity(going), g.Concat(rows, x * cast(g, size_of(g, rows, 0)), axis=0)]

    y = g.Loop(int64(3), g.const(True, "bool"), x, body=g.body(step, int64(0), np.array(True), x))
    return g.pick(-y, measured=g.Shape(y))


@pattern("scan-linear")
def scan_linear(g: Builder) -> Wires:
    """A product with the scanned input may be moved out of the body."""
    state, steps, w = g.input(2, 3), g.input(4, 2, 3), g.weight(3, 3)

    def step(hidden: Wire, x: Wire) -> Wires:
        new = g.Tanh(x @ w + hidden * g.weight(3, low=-1, high=1))
        return [new, -new]

    directions = g.pick(None, backwards=[1])
    body = g.body(step, state, state)
    last, ys = g.several(
        2, "Scan", state, g.Relu(steps), body=body, num_scan_inputs=1, scan_input_directions=directions
    )
    return g.pick([-last, g.Transpose(ys, perm=[1, 0, 2])], steps_unused=-last)


@pattern("folded-ifs")
def folded_ifs(g: Builder) -> Wires:
    """Both taken branches move into one graph, where what they own must stay apart."""
    x = g.input(2, 3)
    first = branch(g, g.const(True, "bool"), lambda: g.Relu(x * g.weight(3)), lambda: -x)
    second = g.pick(first, side_by_side=x)
    return first + branch(g, g.const(True, "bool"), lambda: g.Relu(second * g.weight(3)), lambda: -x)
