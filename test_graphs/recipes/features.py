"""What a model may use besides ops. Each model keeps to the commonest ops, and to the lowest versions that fit."""

from collections.abc import Iterator

from workbench.kit import Draw, ModelSample, feature, int64

from .containers import ragged
from .control_flow import FALSE, TRUE

_PLAIN = '<ir_version: 7, opset_import: ["" : 13]>'
_WITH_OPTIONALS = '<ir_version: 8, opset_import: ["" : 15]>'
_IMPORTS = 'opset_import: ["" : 16, "local" : 1]'
_X_TO_Y = "main (float[2, 3] x) => (float[2, 3] y)"


def with_functions(nodes: str, *functions: str, ir_version: int = 8) -> str:
    definitions = "".join(f'<domain: "local", {_IMPORTS}> {function}\n' for function in functions)
    return f"<ir_version: {ir_version}, {_IMPORTS}> {_X_TO_Y} {{ {nodes} }}\n{definitions}"


@feature("local-functions")
def local_functions(draw: Draw) -> Iterator[ModelSample]:
    def sample(name: str, nodes: str, *functions: str, ir_version: int = 8) -> ModelSample:
        x = draw.of([[-2, -0.5, 1], [3, -1, 0.25]])
        return ModelSample(name, with_functions(nodes, *functions, ir_version=ir_version), {"x": x})

    twice = "Twice (a) => (b) { b = Add(a, a) }"
    leaky = "Leaky <slope> (a) => (b) { b = LeakyRelu <alpha: float = @slope> (a) }"
    outer = "Outer <leak> (a) => (b) { b = local.Leaky <slope: float = @leak> (a) }"
    both_slopes = "t = local.Leaky <slope = 0.5> (x) y = local.Leaky (t)"
    yield sample("plain", "y = local.Twice(x)", twice)
    yield sample(
        "names-are-local",
        "t = local.Square(x) u = local.Square(t) y = Add(t, u)",
        "Square (y) => (x) { t = Add(y, y) x = Mul(t, y) }",
    )
    yield sample(
        "two-outputs",
        "p, q = local.Both(x) y = Sub(p, q)",
        "Both (a) => (b, c) { c = Mul(a, a) b = Add(a, a) }",
    )
    folded = "Less1 (a) => (b) { n = Constant <value_int = 1> () one = Cast <to = 1> (n) b = Sub(a, one) }"
    yield sample("constants-to-fold", "y = local.Less1(x)", folded)
    yield sample("nested", "y = local.Thrice(x)", twice, "Thrice (a) => (b) { t = local.Twice(a) b = Add(t, a) }")
    yield sample("attribute-reference", "y = local.Leaky <slope = 0.5> (x)", leaky)
    yield sample("nested-attribute-reference", "y = local.Outer <leak = 0.5> (x)", leaky, outer)
    yield sample("attribute-left-out", both_slopes, leaky)
    yield sample("attribute-default", both_slopes, leaky.replace("<slope>", "<slope: float = 0.25>"), ir_version=9)


@feature("outer-scope-capture")
def outer_scope_capture(draw: Draw) -> Iterator[ModelSample]:
    def model(before: str, then_nodes: str, after: str = "", result: str = "y") -> str:
        return f"""{_PLAIN} main (bool cond, float[2, 3] x) => (float[2, 3] y) {{
            {before}
            {result} = If(cond) <
                then_branch = yes () => (float[2, 3] a) {{ {then_nodes} }},
                else_branch = no () => (float[2, 3] b) {{ b = Identity(x) }}>
            {after}
        }}"""

    yield ModelSample("graph-input", model("", "a = Add(x, x)"), {"cond": TRUE, "x": draw(2, 3)})
    yield ModelSample("node-output", model("t = Mul(x, x)", "a = Add(t, x)"), {"cond": TRUE, "x": draw(2, 3)})
    yield ModelSample("initializer", model("", "a = Add(w, x)"), {"cond": TRUE, "x": draw(2, 3)}, {"w": draw(3)})
    later = model("t = Mul(x, x)", "a = Add(t, x)", "y = Sub(chosen, t)", "chosen")
    yield ModelSample("used-again-later", later, {"cond": TRUE, "x": draw(2, 3)})
    inner = """u = Add(x, x) a = If(cond) <
        then_branch = inner_yes () => (float[2, 3] c) { c = Sub(t, u) },
        else_branch = inner_no () => (float[2, 3] d) { d = Identity(x) }>"""
    yield ModelSample("two-levels-up", model("t = Mul(x, x)", inner), {"cond": TRUE, "x": draw(2, 3)})
    yield ModelSample("branch-not-taken", model("t = Mul(x, x)", "a = Add(t, x)"), {"cond": FALSE, "x": draw(2, 3)})


@feature("initializers")
def initializers(draw: Draw) -> Iterator[ModelSample]:
    add = "{ y = Add(x, w) }"
    listed = f"{_PLAIN} main (float[2, 3] x, float[3] w) => (float[2, 3] y) {add}"
    returned = f"{_PLAIN} main (float[2, 3] x) => (float[2, 3] y, float[3] w) {add}"
    yield ModelSample("plain", f"{_PLAIN} {_X_TO_Y} {add}", {"x": draw(2, 3)}, {"w": draw(3)})
    yield ModelSample("scalar", f"{_PLAIN} {_X_TO_Y} {add}", {"x": draw(2, 3)}, {"w": draw()})
    typed = f"{_PLAIN} {_X_TO_Y} <float[3] w = {{1.5, -2, 3}}> {add}"
    yield ModelSample("float-data-field", typed, {"x": draw(2, 3)})
    shared = f"{_PLAIN} {_X_TO_Y} {{ t = Sub(w, x) y = Mul(t, w) }}"
    yield ModelSample("used-twice", shared, {"x": draw(2, 3)}, {"w": draw(3)})
    yield ModelSample("unused", f"{_PLAIN} {_X_TO_Y} {add}", {"x": draw(2, 3)}, {"spare": draw(2), "w": draw(3)})
    yield ModelSample("listed-as-input", listed, {"x": draw(2, 3)}, {"w": draw(3)})
    yield ModelSample("is-an-output", returned, {"x": draw(2, 3)}, {"w": draw(3)})


@feature("external-data")
def external_data(draw: Draw) -> Iterator[ModelSample]:
    one = f"{_PLAIN} {_X_TO_Y} {{ y = Add(x, w) }}"
    yield ModelSample("one-tensor", one, {"x": draw(2, 3)}, {"w": draw(2, 3)}, external=True)
    two = f"{_PLAIN} {_X_TO_Y} {{ t = Mul(x, w) y = Add(t, b) }}"
    yield ModelSample("offsets-in-one-file", two, {"x": draw(2, 3)}, {"w": draw(2, 3), "b": draw(3)}, external=True)


@feature("symbolic-dimensions")
def symbolic_dimensions(draw: Draw) -> Iterator[ModelSample]:
    def doubling(dims: str) -> str:
        return f"{_PLAIN} main (float[{dims}] x) => (float[{dims}] y) {{ y = Add(x, x) }}"

    yield ModelSample("named-batch", doubling("batch, 3"), {"x": draw(4, 3)})
    yield ModelSample("all-named", doubling("rows, columns"), {"x": draw(4, 3)})
    yield ModelSample("unnamed", doubling("?, ?"), {"x": draw(4, 3)})
    yield ModelSample("empty-batch", doubling("batch, 3"), {"x": draw(0, 3)})
    product = f"{_PLAIN} main (float[m, k] a, float[k, n] b) => (float[m, n] y) {{ y = MatMul(a, b) }}"
    yield ModelSample("shared-by-inputs", product, {"a": draw(2, 3), "b": draw(3, 4)})
    like = f"{_PLAIN} main (float[n] a, float[r, c] b) => (float[r, c] y) {{ s = Shape(b) y = Reshape(a, s) }}"
    yield ModelSample("shape-read-at-run-time", like, {"a": draw(6), "b": draw(2, 3)})
    spread = f"{_PLAIN} main (float[n, 3] a, float[2, 3] b) => (float[2, 3] y) {{ y = Add(a, b) }}"
    yield ModelSample("one-against-a-fixed-size", spread, {"a": draw(1, 3), "b": draw(2, 3)})
    crossed = f"{_PLAIN} main (float[m, n] a, float[r, c] b) => (float[?, ?] y) {{ y = Add(a, b) }}"
    yield ModelSample("one-against-another-name", crossed, {"a": draw(1, 3), "b": draw(2, 1)})


@feature("sequence-inputs")
def sequence_inputs(draw: Draw) -> Iterator[ModelSample]:
    def picking(dims: str) -> str:
        return f"{_PLAIN} main (seq(float[{dims}]) s) => (float[{dims}] y) {{ y = SequenceAt(s, position) }}"

    yield ModelSample("same-shapes", picking("2, 3"), {"s": [draw(2, 3), draw(2, 3)]}, {"position": int64(1)})
    yield ModelSample("ragged", picking("?, 3"), {"s": ragged(draw)}, {"position": int64(1)})
    append = f"{_PLAIN} main (seq(float[?, 3]) s, float[2, 3] x) => (seq(float[?, 3]) y) {{ y = SequenceInsert(s, x) }}"
    yield ModelSample("sequence-output", append, {"s": ragged(draw), "x": draw(2, 3)})
    yield ModelSample("empty-sequence", append, {"s": [], "x": draw(2, 3)})


@feature("optional-inputs")
def optional_inputs(draw: Draw) -> Iterator[ModelSample]:
    biased = f"""{_WITH_OPTIONALS} main (float[2, 3] x, optional(float[3]) bias) => (float[2, 3] y) {{
        given = OptionalHasElement(bias)
        y = If(given) <
            then_branch = yes () => (float[2, 3] a) {{ w = OptionalGetElement(bias) a = Add(x, w) }},
            else_branch = no () => (float[2, 3] b) {{ b = Identity(x) }}>
    }}"""
    asking = f"{_WITH_OPTIONALS} main (optional(float[3]) x) => (bool y) {{ y = OptionalHasElement(x) }}"
    yield ModelSample("present", asking, {"x": draw(3)})
    yield ModelSample("absent", asking, {"x": None})
    yield ModelSample("present-in-a-branch", biased, {"x": draw(2, 3), "bias": draw(3)})
    yield ModelSample("absent-in-a-branch", biased, {"x": draw(2, 3), "bias": None})


@feature("omitted-optional-input")
def omitted_optional_input(draw: Draw) -> Iterator[ModelSample]:
    for name, inputs in (
        ("empty-name-in-the-middle", 'x, "", bound'),
        ("empty-name-at-the-end", 'x, bound, ""'),
        ("left-off-the-end", "x, bound"),
    ):
        text = f"{_PLAIN} {_X_TO_Y} {{ y = Clip({inputs}) }}"
        yield ModelSample(name, text, {"x": draw.of([[-2, -0.5, 1], [3, -1, 0.25]])}, {"bound": draw.of(0.5)})
