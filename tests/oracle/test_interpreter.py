import numpy as np
import onnx
import pytest

from workbench.kit import float32
from workbench.kit.registry import Kernel
from workbench.kit.tolerance import EXACT
from workbench.oracle.interpreter import Interpreter, Step, StepCounter, label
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
    [
        ("slope", "<slope = 0.5>", 0.5),
        ("slope: float = 0.25", "<slope = 0.0>", 0),
        ("slope: float = 0.25", "", 0.25),
        ("slope", "", 0.01),
    ],
    ids=["given", "given-over-default", "function-default", "schema-default"],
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


def test_a_call_binds_its_inputs_and_outputs_by_position_and_may_leave_some_blank(run):
    function = "F (a, b) => (d, q, s) { d = Sub(a, b) q = Div(a, b) s = Add(d, b) }"
    assert run(of_x('t = Mul(x, x) u, "", v = local.F(t, x) y = Div(v, u)', function)) == [9 / 6]
    assert run(of_x('t = Neg(x) y = local.F(x, "", t)', "F (a, low, high) => (b) { b = Clip(a, low, high) }")) == [-3]


def test_each_call_has_its_own_attributes_and_may_leave_out_several(run):
    function = "F <p, q> (a) => (b) { b = HardSigmoid <alpha: float = @p, beta: float = @q> (a) }"
    calls = "a = local.F <p = 0.125, q = 0.25> (x) b = local.F <q = 0.0> (x) c = local.F(x)"
    model = parse(f"main (float x) => (float a, float b, float c) {{ {calls} }}", function)
    assert run(model, x=1) == pytest.approx([0.375, 0.2, 0.7])


def test_a_function_runs_in_its_own_opset_and_else_in_its_callers(run):
    model = of_x("y = local.F(x)", "F (a) => (b) { b = Clip <max = 1.0> (a) }")
    model.functions[0].opset_import[0].version = 10
    assert run(model) == [1]
    del model.functions[0].opset_import[:]
    model.opset_import[0].version = 10
    assert run(model) == [1]


def test_a_value_outlives_its_last_reader_if_it_is_an_output_or_belongs_to_an_outer_graph(run):
    body = "b (int64 i, bool c, float s) => (bool c, float r) { u = Add(s, t) r = Neg(u) }"
    nodes = f'n = Constant <value_int = 3> () t = Add(x, x) y = Loop(n, "", x) <body = {body}>'
    assert run(parse(f"main (float x) => (float y, float t, float x) {{ {nodes} }}")) == [-9, 6, 3]


def test_a_run_leaves_its_callers_inputs_alone(project):
    inputs = {"x": float32(3)}
    Interpreter(of_x("t = Neg(x) y = Neg(t)"), reference_kernels(project), project.catalogue).run(inputs)
    assert inputs == {"x": 3}


def test_a_fed_value_replaces_a_sparse_initializer(run):
    model = of_x("y = Add(x, w)")
    values, indices = onnx.numpy_helper.from_array(float32([10]), "w"), onnx.numpy_helper.from_array(np.int64([1]))
    model.graph.sparse_initializer.append(onnx.helper.make_sparse_tensor(values, indices, [2]))
    assert (run(model), run(model, w=float32(1))) == ([[3, 13]], [4])


def test_a_kernel_must_give_every_output_that_has_a_name(run):
    kernels = Kernels(lambda op: [Kernel(op, 1, lambda x: x, EXACT, None)])
    assert run(of_x('y, "" = Unique(x)'), kernels=kernels) == [3]
    for outputs in ("y, i", 'y, "", i'):
        with pytest.raises(ValueError, match="gave 1 of"):
            run(of_x(f"{outputs} = Unique(x)"), kernels=kernels)


@pytest.mark.parametrize(("opset", "since"), [(12, 6), (13, 13), (18, 13)])
def test_the_kernel_is_that_of_the_ops_version_and_not_of_the_opset(run, opset, since):
    kernels = Kernels(lambda op: [Kernel(op, n, lambda x, n=n: np.array(n), EXACT, None) for n in (1, 6, 13, 15)])
    model = of_x("y = ai.onnx.Neg(x)")
    model.opset_import[0].version = opset
    assert run(model, kernels=kernels) == [since]


def test_only_layer_normalization_runs_in_an_opset_before_its_own(run):
    early, other = of_x("y = LayerNormalization(x, x)"), of_x("y = HardSwish(x)")
    early.opset_import[0].version = other.opset_import[0].version = 13
    assert run(early, x=[2, 2]) == [[0, 0]]
    with pytest.raises(ValueError, match="HardSwish does not exist in opset 13"):
        run(other)


def test_steps_inside_subgraphs_count_towards_a_limit(run):
    model = of_x(branching("r = Neg(x)"))
    assert run(model, hook=StepCounter(3)) == [-3]
    with pytest.raises(ValueError, match="more than 2 steps"):
        run(model, hook=StepCounter(2))


def test_a_node_goes_by_its_name_or_else_by_its_first_output_that_has_one():
    nodes = [onnx.helper.make_node("LSTM", [], ["", "h", "c"], name) for name in ("mine", "")]
    assert list(map(label, nodes)) == ["mine", "LSTM:h"]


@pytest.fixture
def node_of(run):
    """The last node of some nodes, as conditions see it."""

    def node_of(nodes, **values):
        steps = []
        run(of_x(nodes), hook=lambda step: steps.append(step) or step.run(), **values)
        return steps[-1].with_outputs(steps[-1].run())

    return node_of


def test_a_condition_sees_inputs_attributes_and_defaults_by_name(node_of):
    node = node_of('y, "", s = LayerNormalization <epsilon = 0.0> (x, w)', x=[1, 5], w=float32([2, 3]))
    assert (node.op, node.version, node.wanted) == ("LayerNormalization", 17, (True, False, True))
    assert [node[name] for name in ("epsilon", "axis", "B", "unheard")] == [0, -1, None, None]
    assert [x.tolist() for x in (node.x, node["Scale"], node.y, node.outputs[2])] == [[1, 5], [2, 3], [-2, 3], [0.5]]


def test_a_condition_may_change_some_of_a_node_and_the_rest_stays(node_of):
    a, b, other = float32([[1, 2], [3, 4]]), float32([[5, 6], [7, 9]]), float32([[0, 1], [2, 0]])
    node = node_of("y = Gemm <alpha = 2.0, transB = 1> (x, b)", x=a, b=b)
    np.testing.assert_array_equal(node.changed(other), [2 * other @ b.T])
    np.testing.assert_array_equal(node.changed(B=other), [2 * a @ other.T])
    np.testing.assert_array_equal(node.changed(b, a, C=other, transB=0), [2 * b @ a + other])
    np.testing.assert_array_equal(node.changed(), [2 * a @ b.T])
    assert node_of("y = Clip(x)").changed(max=float32(2)) == (2,)
    assert node_of("y = Clip(x)").changed(min=float32(4)) == (4,)
