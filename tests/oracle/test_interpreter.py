import numpy as np
import onnx
import pytest

from workbench.kit import float32
from workbench.kit.registry import Kernel
from workbench.kit.tolerance import EXACT
from workbench.oracle.interpreter import Interpreter, Step
from workbench.oracle.loader import Kernels, reference_kernels

IMPORTS = 'opset_import: ["" : 18, "local" : 1]'


def parse(graph, *functions):
    definitions = "".join(f'<domain: "local", {IMPORTS}> {function}\n' for function in functions)
    return onnx.parser.parse_model(f"<ir_version: 10, {IMPORTS}> {graph}\n{definitions}")


def of_x(nodes, *functions):
    return parse(f"main (float x) => (float y) {{ {nodes} }}", *functions)


def branching(then_nodes, result="y"):
    return f"""yes = Constant <value = bool {{1}}> ()
        {result} = If(yes) <then_branch = a () => (float r) {{ {then_nodes} }},
                            else_branch = b () => (float r) {{ r = Missing() }}>"""


@pytest.fixture
def run(project):
    def run(model, x=3, kernels=None, hook=Step.run, **more):
        interpreter = Interpreter(model, kernels or reference_kernels(project), project.catalogue, hook=hook)
        return [y.tolist() for y in interpreter.run({"x": float32(x), **more})]

    return run


def test_a_subgraph_reads_outer_values_and_the_other_branch_never_runs(run):
    assert run(of_x("t = Add(x, x)" + branching("r = Mul(t, x)"))) == [18]


def test_a_value_lives_until_the_last_subgraph_that_reads_it(run):
    assert run(of_x("t = Add(x, x) u = Neg(t)" + branching(branching("r = Mul(t, u)", "r")))) == [-36]


def test_a_subgraph_input_shadows_an_outer_value_only_inside(run):
    nodes = """n = Constant <value_int = 2> () start = Neg(x)
        t = Loop(n, "", start) <body = b (int64 i, bool c, float x) => (bool c, float r) { r = Add(x, x) }>
        y = Add(t, x)"""
    assert run(of_x(nodes)) == [-12 + 3]


def test_a_subgraph_initializer_shadows_an_outer_value(run):
    nodes = branching("r = Identity(x)", "t").replace("(float r) {", "(float r) <float x = {10}> {", 1)
    assert run(of_x(nodes + " y = Add(t, x)")) == [13]


def test_a_subgraphs_values_do_not_leak_out(run):
    with pytest.raises(ValueError, match='"inner" is used but'):
        run(of_x(branching("inner = Neg(x) r = Neg(inner)", "t") + " y = Identity(inner)"))


def test_a_fed_value_replaces_an_initializer(run):
    model = parse("main (float x, float w) => (float y) <float w = {10}> { y = Add(x, w) }")
    assert (run(model), run(model, w=float32(1))) == ([13], [4])


def test_a_function_has_names_of_its_own(run):
    square = "F (y) => (x) { t = Identity(y) x = Mul(t, y) }"
    assert run(of_x("t = Neg(x) u = local.F(t) y = Add(u, t)", square)) == [6]


def test_a_function_cannot_read_its_callers_values(run):
    with pytest.raises(ValueError, match='"x" is used but'):
        run(of_x("y = local.F(x)", "F (a) => (b) { b = Add(a, x) }"))


def test_an_input_that_a_call_leaves_out_is_omitted_in_the_body(run):
    assert run(of_x("y = local.F(x)", "F (a, low) => (b) { b = Clip(a, low) }"), x=-3) == [-3]


@pytest.mark.parametrize(
    ("declared", "given", "slope"),
    [("slope", "<slope = 0.5>", 0.5), ("slope: float = 0.25", "", 0.25), ("slope", "", 0.01)],
    ids=["given", "function-default", "schema-default"],
)
def test_an_attribute_passes_through_functions_and_subgraphs(run, declared, given, slope):
    inner = f"Inner <k> (a) => (y) {{ {branching('r = LeakyRelu <alpha: float = @k> (a)')} }}"
    outer = f"Outer <{declared}> (a) => (b) {{ b = local.Inner <k: float = @slope> (a) }}"
    assert run(of_x(f"y = local.Outer {given} (x)", inner, outer), x=-1) == [pytest.approx(-slope)]


def test_overloads_are_told_apart(run):
    model = of_x("t = local.F(x) y = local.F(t)", "F (a) => (b) { b = Add(a, a) }", "F (a) => (b) { b = Neg(a) }")
    model.functions[1].overload = model.graph.node[1].overload = "negating"
    assert run(model) == [-6]


def test_recursion_is_refused(run):
    model = of_x("y = local.F(x)", "F (a) => (b) { b = local.G(a) }", "G (a) => (b) { b = local.F(a) }")
    with pytest.raises(ValueError, match="nested deeper"):
        run(model)


def test_an_attribute_that_the_kernel_would_ignore_is_refused_unless_it_has_its_default(run):
    kernels = Kernels(lambda op: [Kernel(op, 1, lambda x: np.ones_like(x), EXACT, None)])
    assert run(of_x("y = Softmax <axis = -1> (x)"), kernels=kernels) == [1]
    with pytest.raises(NotImplementedError, match="attribute axis"):
        run(of_x("y = Softmax <axis = 0> (x)"), kernels=kernels)


def test_an_unknown_op_is_refused(run):
    with pytest.raises(NotImplementedError, match="Missing"):
        run(of_x("y = local.Missing(x)"))


def test_a_hook_sees_where_each_node_runs(run):
    steps = []
    run(
        of_x(branching("r = local.F(x)"), "F (a) => (b) { b = Neg(a) }"),
        hook=lambda step: steps.append(step) or step.run(),
    )
    seen = [(step.node.op_type, step.path) for step in steps]
    assert seen == [("Constant", ()), ("If", ()), ("F", ("If:y.then_branch",)), ("Neg", ("If:y.then_branch", "F:r"))]
