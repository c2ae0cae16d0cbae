"""What a profile leaves of the suite, and what a broken kernel or recipe does to it."""

from dataclasses import replace

import pytest

from workbench.cases.generated import GeneratedSuite, UnwrittenError, deep_drafts, is_provable, sample_disputes
from workbench.cases.own_samples import own_case_test
from workbench.errors import WorkbenchError
from workbench.files import write_files
from workbench.oracle.loader import is_own
from workbench.project.project import load_project
from workbench.results.verdicts import CaseId

KERNELS = """
from workbench.kit import kernel

@kernel("Neg")
def neg(x):
    x *= -1
    return x

@kernel("Gradient", domain="ai.onnx.preview.training")
def gradient(*inputs):
    return inputs
"""
RECIPES = """
from workbench.kit import Sample, deep_recipe, int64, recipe

@recipe("Abs")
def unwritten(draw):
    raise NotImplementedError("to do")
    yield

@recipe("Floor")
def floor(draw):
    yield Sample("mine", draw(2))

@deep_recipe("Floor")
def deep(draw):
    yield Sample("mine", draw(9))
    yield Sample("twice", draw(3))
    yield Sample("blank-past-the-last-input", draw(3), None)

@deep_recipe("Floor")
def deeper(draw):
    yield Sample("twice", draw(4))

@recipe("ConstantOfShape")
def filled(draw):
    yield Sample("mine", int64([2]), value=draw(1)).every_dtype()
    if draw.dtype.name == "int8":
        yield Sample("my-bytes", int64([2]), value=draw(1))

@deep_recipe("ConstantOfShape")
def deeply_filled(draw):
    yield Sample("my-deep", int64([9]), value=draw(1))

@recipe("Ceil")
def ceil(draw):
    for name, dtype in (("doubted-first", "float32"), ("doubted-later", "float64")):
        yield Sample(name, draw(2)).every_dtype().disputed("Why?" * (draw.dtype.name == dtype))
    if draw.version == 1:
        yield Sample("my-oldest", draw(2))

@deep_recipe("Clip")
def clip(draw):
    yield Sample("mine", draw(2))
    yield Sample("my-blanks", draw(2), None, None)
"""
PATTERNS = """
from workbench.kit import pattern

@pattern("aimed")
def aimed(g):
    def negated(x):
        return -x

    x = g.fed([1, 2]) * g.const([3, 4])
    if g.when("branch"):
        return g.If(g.fed(True, "bool"), then_branch=g.body(lambda: -x), else_branch=g.body(lambda: g.Abs(x)))
    return g.call(negated, x) if g.when("call") else g.pick(g.Neg, other_op=g.Abs)(x)
"""


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    files = {"ops.yaml": "format: 1\n", "reference/mine.py": KERNELS, "test_graphs/recipes/mine.py": RECIPES}
    files["test_graphs/patterns/mine.py"] = PATTERNS
    write_files({root / name: text for name, text in files.items()})
    return load_project(root)


def aimed(project, ops=(), **profile):
    return GeneratedSuite(replace(project, profile=replace(project.profile, **{"only": True, **profile})), ops)


def test_a_kernel_that_writes_to_its_input_stops_the_run_and_is_named(own):
    with pytest.raises(WorkbenchError, match=r"kernel, on Neg-13/.* failed: .*read-only.*mine\.py") as raised:
        list(GeneratedSuite(own).cases("Neg-13", bool))
    assert not isinstance(raised.value, UnwrittenError)


def test_an_op_whose_recipe_is_unwritten_has_no_samples_and_cannot_be_run(own):
    assert (GeneratedSuite(own).ids("Abs-13"), sample_disputes(own, own.catalogue["Abs"])) == ([], {})
    with pytest.raises(UnwrittenError, match="recipe for Abs-13 with float32 is not written yet"):
        list(GeneratedSuite(own).cases("Abs-13", bool))


def test_an_op_needs_a_recipe_beside_its_kernel(own):
    assert (is_provable(own, "Gradient"), is_provable(own, "Floor")) == (False, True)
    assert GeneratedSuite(own).ids("Gradient-1") == []


def test_a_name_goes_to_an_ordinary_sample_and_else_to_the_last_deep_one(own):
    cases = GeneratedSuite(own).cases("Floor-13", lambda name: name.split("/")[1] in ("mine", "twice"))
    sizes = [(case.id, case.expected[0].size) for case in cases if "/float32/" in case.id]
    assert sizes == [("Floor-13/mine/float32/runtime", 2), ("Floor-13/twice/float32/runtime", 4)]
    assert not [name for name in GeneratedSuite(own).ids("Floor-13") if "blank" in name]


def test_only_a_strict_profile_leaves_ops_out_and_never_one_that_is_asked_for(project):
    def ops(suite):
        return {unit for unit in suite.units() if "." not in unit}

    not_only = replace(project, profile=replace(project.profile, ops=frozenset(["Not"])))
    assert ops(aimed(not_only)) == {"Not-1"} < ops(aimed(not_only, only=False))
    assert aimed(not_only, ["Trilu", "pattern.relu-clip"]).units() == ["Trilu-14", "pattern.relu-clip"]
    assert aimed(not_only, ["Det"]).ids("Det-11")


def test_a_strict_profile_keeps_the_cases_that_need_only_its_dtypes_and_forms(project):
    suite = aimed(project, dtypes=("float32",), forms=("const",))
    assert {name.split("/", 2)[2] for name in suite.ids("Trilu-14")} == {"float32/const"}
    assert [case.id for case in suite.cases("Trilu-14", lambda name: "/upper" in name and "runtime" in name)] == []
    assert {case.uses for case in suite.cases("CastLike-15", bool)} == {()}


@pytest.mark.parametrize(
    ("unit", "profile", "named", "is_run"),
    [
        ("pattern.relu-clip", {"ops": frozenset(["Relu", "Clip"])}, False, True),
        ("pattern.relu-clip", {"ops": frozenset(["Relu"])}, False, False),
        ("pattern.relu-clip", {"ops": frozenset(["Relu"])}, True, True),
        ("feature.symbolic-dimensions", {}, False, True),
        ("feature.symbolic-dimensions", {"forms": ("runtime",)}, False, False),
        ("feature.external-data", {"forms": ("runtime",)}, False, True),
        ("feature.external-data", {"ops": frozenset(["Not"])}, False, False),
    ],
)
def test_a_strict_profile_runs_a_graph_only_if_it_aims_at_all_of_it(project, unit, profile, named, is_run):
    strict = replace(project, profile=replace(project.profile, only=True, **profile))
    assert bool(GeneratedSuite(strict, [unit] * named).ids(unit)) == is_run


def test_listing_ids_runs_no_kernel(own):
    assert "Neg-13/matrix/float32/runtime" in GeneratedSuite(own).ids("Neg-13")


def test_a_strict_profile_looks_at_each_near_miss_and_into_its_subgraphs_and_functions(own):
    found = {name.split("/")[1] for name in aimed(own).ids("pattern.aimed")}
    strict = replace(own, profile=replace(own.profile, only=True, ops=frozenset(["Mul", "Neg", "If"])))
    kept = {name.split("/")[1] for name in GeneratedSuite(strict).ids("pattern.aimed")}
    assert kept >= {"plain", "call", "constant-nodes"}
    assert {name for name in found - kept if "+" not in name} == {"branch", "other-op", "no-ops"}


def test_the_built_in_recipe_says_which_dtype_varies_and_that_no_input_is_data(own):
    ids = set(GeneratedSuite(own).ids("ConstantOfShape-9"))
    samples = "mine/float16/runtime", "mine/float32/const", "my-bytes/int8/runtime", "my-deep/float32/const"
    for case_id in (f"ConstantOfShape-9/{sample}" for sample in samples):
        assert case_id in ids
        assert own_case_test(own)(CaseId.parse(case_id))


def test_a_sample_is_disputed_or_a_projects_own_if_it_is_so_in_any_dtype_or_version(own):
    reasons = sample_disputes(own, own.catalogue["Ceil"])
    assert (reasons["doubted-first"], reasons["doubted-later"]) == ("Why?", "Why?")
    assert own_case_test(own)(CaseId.parse("Ceil-1/my-oldest/float32/runtime"))


def my_deep_clips(project):
    op = project.catalogue["Clip"]
    found = (deep_drafts(project, op, schema, lambda recipe: is_own(project, recipe.function)) for schema in op.schemas)
    return {(draft.sample.name, draft.schema.version): draft.placed.inputs for each in found for draft in each}


def test_deep_samples_move_with_a_strict_profile_and_keep_every_blank(own):
    plain, blanks = ("input",), ("input", "", "")
    assert my_deep_clips(own) == {("mine", 13): plain, ("my-blanks", 13): blanks}
    assert my_deep_clips(aimed(own, opsets=range(7, 11)).project) == {("mine", 6): plain, ("my-blanks", 11): blanks}
