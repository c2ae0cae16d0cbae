"""Model-local functions, which runtimes and optimizers inline or fold before they do anything else."""

from workbench.kit import Builder, Wire, Wires, pattern

from .parts import branch, cast, linear


@pattern("local-function")
def local_function(g: Builder) -> Wires:
    """Every call needs names of its own for the body's values, and a body can hold constants only as nodes."""

    def layer(x: Wire) -> Wire:
        bias = g.pick(g.weight(3), folded_inside=cast(g, g.const([1, 2, 3], "int64")))
        return g.pick(g.Relu(x @ g.weight(3, 3) + bias), input_passed_on=g.Identity(x))

    def block(x: Wire, y: Wire) -> Wire:
        return g.call(layer, x) - g.call(layer, y)

    def scaled(x: Wire, unused: Wire) -> Wire:
        return x * 2

    def choice(x: Wire, chosen: Wire) -> Wire:
        return branch(g, chosen, lambda: linear(g, x, 3), lambda: -x)

    x, yes = g.input(2, 3), g.const(True, "bool")
    return g.pick(
        g.call(layer, g.call(layer, x)),
        nested=g.call(block, x, -x),
        same_input_twice=g.call(block, x, x) + x,
        constant_input=g.call(layer, g.weight(2, 3)) + x,
        other_ranks=g.call(layer, x) + g.call(layer, g.input(2, 1, 3)),
        unused_input=g.call(scaled, x, -x),
        branch_inside=g.call(choice, g.call(choice, x, yes), g.fed(True, "bool")),
        inside_a_branch=branch(g, yes, lambda: g.call(layer, x), lambda: -x),
    )


@pattern("function-attributes", opsets=(19,))
def function_attributes(g: Builder) -> Wires:
    """A body refers to the attributes of each call, by other names than its nodes have for them."""

    def gate(x: Wire, *, slope: float, along: int) -> Wire:
        return g.Softmax(g.LeakyRelu(x, alpha=slope), axis=along)

    def with_default(x: Wire, *, slope: float = 0.25) -> Wire:
        return -g.LeakyRelu(x, alpha=slope)

    def outer(x: Wire, *, along: float, slope: int) -> Wire:
        return g.call(gate, x, slope=along, along=slope)

    x = g.input(3, 3)
    return g.pick(
        g.call(gate, x, slope=0.5, along=0) + g.call(gate, x, slope=2.0, along=1),
        defaults=g.call(with_default, x) + g.call(with_default, x, slope=2.0),
        names_crossed=g.call(outer, x, along=0.5, slope=0),
    )
