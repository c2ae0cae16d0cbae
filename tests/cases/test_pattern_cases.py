"""Which opsets, dtypes and forms a pattern is tried in, and what each form leaves open."""

from dataclasses import replace
from itertools import combinations

import pytest

from workbench.cases.covering import covering
from workbench.cases.generated import GeneratedSuite
from workbench.cases.own_samples import own_case_test
from workbench.cases.pattern_outline import pattern_outline
from workbench.cases.patterns import pattern_cases
from workbench.cases.subjects import subject_cases
from workbench.errors import WorkbenchError
from workbench.files import write_files
from workbench.graph.edits.forms import EDITS
from workbench.kit import pattern
from workbench.oracle.protos import known_sizes
from workbench.project.project import load_project
from workbench.results.verdicts import CaseId
from workbench.traits.trait import edges_in

PATTERNS = """
from workbench.traits.trait import edges_in
from workbench.kit import pattern

@pattern("usual", dtypes="float32 int8")
def usual(g):
    '''A note
    on two lines.'''
    x = g.input(2, 3)
    if g.when("outer"):
        x = g.pick(g.Abs, inner_too=g.Neg)(x)
    return g.Identity(x + g.weight(3))

@pattern("unchanged")
def unchanged(g):
    return g.Not(g.Not(g.input(2, dtype="bool")))

@pattern("late", symbolic=True)
def late(g):
    return g.pick(g.Gelu, tanh=g.Tanh)(-g.input(2))

@pattern("old", opsets=(11, 13))
def old(g):
    return g.Neg(g.input(2))

@pattern("batches")
def batches(g):
    inputs = g.input(2, 3), g.input(2, 1), g.input(1, 3), g.input(3), g.input(), g.input(1, open_axes=0)
    return g.Sum(*inputs)

@pattern("square")
def square(g):
    return g.input(3, 3) + g.input(3)

@pattern("newer", opsets=(17, 21))
def newer(g):
    return g.Neg(g.input(2))

@pattern("relu-clip")
def replaced(g):
    return g.input(3) + g.pick(1, more=2, more_still=3, no_more=0)

@pattern("fixed-batch")
def fixed_batch(g):
    return g.input(2, 3) + g.weight(2, 3)

@pattern("open-axes")
def open_axes(g):
    return g.input(2, 3) + g.input(1, 2, 3, open_axes=2) + g.weight(2, 3)

@pattern("casts")
def casts(g):
    return g.Cast(g.Cast(g.Cast(g.fed([2e6, 1]), to=16), to=11), to=7)

@pattern("omissions")
def omissions(g):
    x = g.Clip(g.input(2, 2), *g.pick([-1], again=[-2], neither=[], both=[-1, 1], neither_again=[]))
    return g.Gemm(x, g.Neg(x), *g.pick([1], no_bias=[]))

@pattern("spelled-out")
def spelled_out(g):
    return g.Softmax(-g.input(2, 3), axis=g.pick(None, last=-1, first=0))

@pattern("data-shaped")
def data_shaped(g):
    x = g.fed([1, 0, 2])
    return [-x, g.NonZero(x)]

@pattern("shouting")
def shouting(g):
    return g.pick(g.Abs, LOUD=g.Neg)(g.input(2))

@pattern("reserved")
def reserved(g):
    return g.pick(g.Abs, no_ops=g.Neg)(g.input(2))

@pattern("impossible", opsets=(12,))
def impossible(g):
    return g.Gelu(g.input(2))
"""
FEATURES = """
from workbench.traits.trait import edges_in
from workbench.kit import ModelSample, feature

@feature("initializers")
def replaced_feature(draw):
    text = '<ir_version: 8, opset_import: ["": 17]> g (float[1] x) => (float[1] y) { y = Sub(x, w) }'
    yield ModelSample("mine", text, {"x": draw.of([1])}, {"w": draw.of([5])})
"""


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    write_files({root / "ops.yaml": "format: 1\n", root / "test_graphs/patterns/mine.py": PATTERNS})
    write_files({root / "test_graphs/recipes/mine.py": FEATURES})
    return load_project(root)


def planned(project, name):
    """Without the edits, which every pattern has."""
    ids = (case.id.removeprefix(f"pattern.{name}-") for case in pattern_cases(project, f"pattern.{name}"))
    alone = [each for each in ids if "+" not in each]
    return [each.replace("/float32", "").replace("/const", "") for each in alone if each.split("/")[1] not in EDITS]


@pytest.mark.parametrize(
    ("name", "cases"),
    [
        ("usual", "17/plain 17/plain/runtime 17/plain/symbolic 17/plain/int8 21/plain 12/plain 17/outer"),
        ("unchanged", "17/plain 17/plain/symbolic"),
        ("late", "21/plain 21/plain/symbolic 17/tanh 17/tanh/symbolic"),
        ("old", "11/plain 11/plain/symbolic 13/plain"),
        ("fixed-batch", "17/plain 17/plain/runtime 12/plain"),
    ],
)
def test_each_case_differs_in_one_way_from_the_plain_one(own, name, cases):
    assert planned(own, name)[:7] == cases.split()


def test_every_pair_that_fits_is_covered_by_fewer_sets_than_there_are_pairs():
    def fits(row):
        return len(row) <= 3 and not {"a", "b"} <= row

    pairs = list(combinations("abcdefg", 2))
    rows = list(covering("abcdefg", pairs, fits))
    assert {pair for row in rows for pair in combinations(row, 2)} == set(pairs) - {("a", "b")}
    assert len(rows) < len(pairs) / 2


def test_a_near_miss_may_offer_another_which_is_then_taken_with_it(own):
    assert planned(own, "usual")[-2:] == ["17/outer", "17/inner-too"]
    cases = samples(own, "usual")
    assert [cases[name].model.graph.node[0].op_type for name in ("plain", "outer", "inner-too")] == [
        "Add",
        "Abs",
        "Neg",
    ]


@pytest.mark.parametrize(
    ("name", "opsets", "first"),
    [
        ("usual", range(12, 13), 12),
        ("usual", range(11, 12), 17),
        ("old", range(13, 14), 11),
        ("usual", range(19, 22), 19),
        ("newer", range(13, 14), 13),
        ("newer", range(12, 13), 17),
    ],
)
def test_a_projects_usual_opset_comes_first_unless_it_is_too_old(own, name, opsets, first):
    aimed = replace(own, profile=replace(own.profile, opsets=opsets, only=True))
    assert planned(aimed, name)[0] == f"{first}/plain"


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("batches", [["d0_2", 3], ["d0_2", 1], [1, 3], [3], [], [1]]),
        ("square", [["d0_3", 3], [3]]),
        ("open-axes", [["d0_2", 3], ["d0_1", "d1_2", 3]]),
    ],
)
def test_the_symbolic_form_opens_the_batch_and_what_the_pattern_asks_for(own, name, inputs):
    [case] = pattern_cases(own, f"pattern.{name}", lambda case_id: case_id.endswith("/plain/float32/symbolic"))
    found = [[dim.dim_param or dim.dim_value for dim in x.type.tensor_type.shape.dim] for x in case.model.graph.input]
    assert found == inputs


def test_a_case_knows_its_inner_dtypes_its_edges_and_whose_it_is(own):
    case = next(pattern_cases(own, "pattern.casts"))
    assert (case.op, case.uses, edges_in(case.traits)) == ("pattern.casts", ("float64", "bfloat16"), {"magnitude"})
    assert own_case_test(own)(CaseId.parse(case.id))


@pytest.mark.parametrize(
    ("name", "cause"),
    [("reserved", 'a sample "no-ops"'), ("shouting", "must be lower-case"), ("impossible", "opset 12 has no Gelu")],
)
def test_a_mistake_in_a_pattern_stops_the_run(own, name, cause):
    with pytest.raises(WorkbenchError, match=f"the recipe for pattern.{name} failed: .*{cause}"):
        list(GeneratedSuite(own).cases(f"pattern.{name}", bool))


@pytest.mark.parametrize("lacking", [{"opsets": ()}, {"dtypes": ""}])
def test_a_pattern_needs_an_opset_and_a_dtype(lacking):
    with pytest.raises(ValueError, match="needs an opset and a dtype"):
        pattern("p", **lacking)


def samples(project, name):
    return {case.id.split("/")[1]: case for case in pattern_cases(project, f"pattern.{name}")}


def test_each_kind_of_omission_gets_blank_names_once(own):
    found = [name for name in samples(own, "omissions") if name.endswith("blank-names")]
    assert found == ["blank-names", "neither-blank-names", "no-bias-blank-names"]


def test_a_twist_that_a_near_miss_has_written_already_is_left_out(own):
    assert {"stated-defaults", "no-ops"} & samples(own, "spelled-out").keys() == {"no-ops"}


def test_only_one_sample_declares_the_sizes_that_depend_on_the_data(own):
    sizes = {name: known_sizes(case.model.graph.output[1].type) for name, case in samples(own, "data-shaped").items()}
    assert (sizes["plain"], sizes["declared-shapes"]) == ([1, None], [1, 2])


def test_only_the_runtime_form_feeds_the_weights(own):
    cases = pattern_cases(own, "pattern.usual", lambda name: "-17/plain/float32/" in name)
    found = {case.id.split("/")[3]: (len(case.inputs), len(case.model.graph.initializer)) for case in cases}
    assert found == {"const": (1, 1), "runtime": (2, 0), "symbolic": (1, 1)}


def test_a_near_miss_has_the_plain_samples_data_and_no_change_but_its_own(own):
    cases = samples(own, "relu-clip")  # the project's, which replaces the built-in one
    [x] = cases["plain"].inputs.values()
    for name, added in {"plain": 1, "more": 2, "more-still": 3, "no-more": 0}.items():
        assert cases[name].expected[0].tolist() == (x + added).tolist()


def test_a_projects_feature_replaces_the_built_in_one_and_is_its_own(own):
    [case] = subject_cases(own, "feature.initializers", bool)
    assert (case.expected, case.files, own_case_test(own)(CaseId.parse(case.id))) == ([-4], {}, True)
    assert not own_case_test(own)(CaseId.parse("feature.external-data-1/any/float32/runtime"))


def test_an_outline_has_a_patterns_whole_note_and_all_its_opsets_and_dtypes(own):
    outline = pattern_outline(own, "pattern.usual")
    assert (outline.note, outline.opsets, outline.dtypes) == ("A note on two lines.", [12, 17, 21], ["float32", "int8"])
