"""Which versions, dtypes and forms a recipe's samples are tried in."""

import numpy as np
import pytest

from workbench.cases.generated import GeneratedSuite, build, drafts, sample_disputes
from workbench.cases.node_case import Draft
from workbench.cases.own_samples import own_case_test, replaced_samples
from workbench.cases.run_recipe import drawn
from workbench.dtypes import DTYPES
from workbench.files import write_files
from workbench.graph.bind_sample import place
from workbench.kit import Draw, Sample, float32
from workbench.kit.draw import Stream
from workbench.oracle.protos import to_tensor
from workbench.project.project import load_project
from workbench.results.verdicts import FOLDER, CaseId

X = np.ones((2, 3), np.float32)
RECIPE = """
from workbench.kit import Sample, deep_recipe, int64, recipe

@recipe("Trilu")
def trilu(draw):
    yield Sample("upper", draw(2, 2), int64(0))
    yield Sample("usual", draw(2, 2), int64(1))
    yield Sample("everywhere", draw(2, 2), int64(1)).every_dtype()
    yield Sample("open-sizes", draw(2, 2), int64(1)).symbolic()
    yield Sample("doubtful", draw(2, 2)).disputed("Who knows?")
    if draw.dtype.name == "uint8":
        yield Sample("bytes-only", draw(2, 2))

@deep_recipe("Trilu", dtypes=("int32", "float16"))
def deep(draw):
    yield Sample("deep", draw(2, 2), int64(1))
    yield Sample("blank", draw(2, 2), None)
    yield Sample("stored-data", draw(2, 2), int64(1)).storing(0)
"""


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    write_files({root / "ops.yaml": "format: 1\n", root / "test_graphs/recipes/mine.py": RECIPE})
    return load_project(root)


@pytest.fixture(scope="module")
def ids(own):
    return [CaseId.parse(each) for each in GeneratedSuite(own).ids("Trilu-14")]


def draft_of(project, unit, sample):
    name, version = unit.split("-")
    op = project.catalogue[name]
    schema = op.schema_at(int(version))
    return Draft(project, op, schema, DTYPES["float32"], sample, place(sample, op, schema))


def case_of(project, case_id):
    (case,) = GeneratedSuite(project).cases(case_id.partition("/")[0], case_id.__eq__)
    return case


@pytest.mark.parametrize(
    ("sample", "form", "dtypes"),
    [
        ("upper", "runtime", "all"),
        ("upper", "const", "all"),
        ("upper", "symbolic", "float32"),
        ("usual", "runtime", "float32 int64"),
        ("usual", "const", "float32 int64"),
        ("usual", "symbolic", ""),
        ("open-sizes", "symbolic", "float32"),
        ("everywhere", "runtime", "all"),
        ("everywhere", "const", "float32 int64"),
        ("doubtful", "const", ""),  # it has nothing to store
        ("bytes-only", "runtime", "uint8"),
        ("deep", "runtime", "float16 int32"),
        ("deep", "const", "float16 int32"),
    ],
)
def test_the_dtypes_that_a_sample_is_tried_in(own, ids, sample, form, dtypes):
    every = [dtype.name for dtype in own.catalogue["Trilu"].schema_at(14).dtypes(None)]
    found = {each.dtype for each in ids if (each.sample, each.form) == (sample, form)}
    # Strings have a first sample of their own.
    assert found - {"string"} == set(every if dtypes == "all" else dtypes.split()) - {"string"}


def test_a_deep_sample_keeps_a_blank_last_input(own):
    assert case_of(own, "Trilu-14/blank/int32/runtime").model.graph.node[0].input == ["input", ""]


def test_a_disputed_sample_says_why(own):
    assert case_of(own, "Trilu-14/doubtful/float32/runtime").dispute == "Who knows?"
    reasons = sample_disputes(own, own.catalogue["Trilu"])
    assert (reasons["doubtful"], reasons["bytes-only"]) == ("Who knows?", "")
    assert "zero string" in reasons["strings"]


def test_a_project_knows_its_own_samples(own, ids):
    assert list(replaced_samples(own)) == ["Trilu/upper"]
    is_own = own_case_test(own)
    assert {each.sample for each in ids if is_own(each)} >= {"upper", "usual", "bytes-only", "deep"}
    assert not is_own(CaseId.parse("Pad-13/edge-wide/float32/runtime"))  # a built-in deep sample
    assert not is_own(CaseId.parse("Trilu-14/empty/float32/runtime"))
    assert not is_own(CaseId.parse("pattern.relu-clip-17/plain/float32/const"))


@pytest.mark.parametrize(
    ("case_id", "inputs", "stored"),
    [
        ("Trilu-14/upper/float32/runtime", {"input": [2, 2], "k": []}, []),
        ("Trilu-14/upper/float32/const", {"input": [2, 2]}, ["k"]),
        ("Trilu-14/upper/float16/const", {"input": [2, 2]}, ["k"]),  # the project's sample, in every dtype
        ("Trilu-14/upper/float32/symbolic", {"input": ["d0", 2]}, ["k"]),
    ],
)
def test_a_form_says_what_is_stored_and_what_is_open(own, case_id, inputs, stored):
    graph = case_of(own, case_id).model.graph
    assert {x.name: [d.dim_param or d.dim_value for d in x.type.tensor_type.shape.dim] for x in graph.input} == inputs
    assert [tensor.name for tensor in graph.initializer] == stored


def test_an_op_without_data_stores_every_input_and_has_no_symbolic_form(project):
    ids = GeneratedSuite(project).ids("ConstantOfShape-9")
    assert not [each for each in ids if each.endswith("/symbolic")]
    assert case_of(project, next(each for each in ids if each.endswith("/const"))).inputs == {}


def test_a_case_names_the_uncommon_dtypes_that_it_needs_besides_its_own(project):
    cases = GeneratedSuite(project).cases("Cast-13", lambda name: name.endswith("/float32/runtime"))
    uses = {case.expected[0].dtype.name: case.uses for case in cases}
    assert (uses["int64"], uses["bfloat16"]) == ((), ("bfloat16",))
    assert case_of(project, "Abs-13/matrix/bfloat16/runtime").uses == ()


def data_of(*names, op="Op", version=1, dtype="int32", likely=()):
    draw = Draw(op, version, DTYPES[dtype], lambda _: (), Stream())
    samples = drawn(lambda draw: (Sample(name, draw(9)) for name in names), draw, likely)
    return {sample.name: sample.inputs[0].tolist() for sample in samples}


def test_a_samples_data_follows_from_its_own_id():
    both = data_of("a", "b")
    assert both["b"] == data_of("b")["b"]
    others = data_of("a", op="Other"), data_of("a", version=2), data_of("a", dtype="int64")
    assert both["a"] not in (both["b"], *(each["a"] for each in others))
    assert all(data_of("a", "b", likely=list(guess)) == both for guess in ("ab", "ba", "a", "ac", "abc"))


def test_two_samples_may_not_share_a_name():
    with pytest.raises(ValueError, match='two samples are named "b"'):
        data_of("a", "b", "b")


def test_a_sample_that_names_its_initializers_has_just_those_and_one_form(own, ids):
    assert {each.form for each in ids if each.sample == "stored-data"} == {"runtime"}
    graph = case_of(own, "Trilu-14/stored-data/int32/runtime").model.graph
    assert ([x.name for x in graph.initializer], [x.name for x in graph.input]) == (["input"], ["k"])


@pytest.mark.parametrize(
    ("unit", "sample", "inputs"),
    [
        ("Add-14", Sample("s", X, X), [["d0", "d1"], ["d0", "d1"]]),
        ("Add-14", Sample("s", X, X[0]), [["d0", 3]]),
        ("Pow-15", Sample("s", X, X.astype(np.int32)), [["d0", 3]]),
        ("Sum-13", Sample("s", X, X, X[0]), [["d0", 3], ["d0", 3]]),
        ("Neg-13", Sample("s", X[0, :1]), [["d0"]]),
        ("Add-14", Sample("s", np.stack([X] * 4), X), [["d0", 2, 3]]),
        ("Add-14", Sample("s", X[:, :1], X[:1, :2]), [["d0", 1]]),
        *(("Identity-16", Sample("s", x), None) for x in (X[0, 0], X[:0], [X])),
    ],
)
def test_the_symbolic_form_opens_what_no_weight_fixes(project, unit, sample, inputs):
    draft = draft_of(project, unit, sample)
    assert draft.has_form("symbolic") == bool(inputs)
    declared = draft.graph("symbolic").model().graph.input if inputs else []
    assert [[d.dim_param or d.dim_value for d in x.type.tensor_type.shape.dim] for x in declared] == (inputs or [])


def test_a_case_may_be_written_for_a_later_opset_of_its_version(project):
    op = project.catalogue["Abs"]
    draft = next(drafts(project, op, op.schema_at(6)))[0]
    assert [build(draft, "runtime", opset).model.opset_import[0].version for opset in (None, 12)] == [7, 12]


def test_the_first_batch_normalization_flags_the_inputs_that_it_overwrites(project):
    case = next(GeneratedSuite(project).cases("BatchNormalization-1", bool))
    assert [each.ints for each in case.model.graph.node[0].attribute if each.name == "consumed_inputs"] == [
        [0, 0, 0, 1, 1]
    ]


def test_a_deep_sample_that_replaces_a_built_in_one_is_named(tmp_path):
    recipe = (
        RECIPE.partition("@")[0] + '@deep_recipe("Pad")\ndef f(draw): yield Sample("edge-wide", draw(2), int64([1, 1]))'
    )
    write_files({tmp_path / "ops.yaml": "format: 1\n", tmp_path / "test_graphs/recipes/mine.py": recipe})
    assert list(replaced_samples(load_project(tmp_path))) == ["Pad/edge-wide"]


def test_a_folder_is_a_projects_own_and_the_built_in_samples_replace_none(own, project):
    assert own_case_test(own)(CaseId(f"{FOLDER}bugs", 1, "a", "float32", "runtime"))
    assert not own_case_test(own)(CaseId.parse("pattern.gone-17/plain/float32/const"))
    assert list(replaced_samples(project)) == []


def test_only_a_standard_op_runs_at_other_sizes(project):
    units = "Neg-13", "com.microsoft.Gelu-1"
    cases = [case for unit in units for case in GeneratedSuite(project).cases(unit, lambda name: "/float32/" in name)]
    resized = [case for case in cases if len({run.expected[0].shape for run in case.data_sets}) > 1]
    assert {(case.op, case.id.rpartition("/")[2]) for case in resized} == {("Neg", "symbolic")}


def test_the_samples_of_the_newest_version_are_listed_first(project):
    op = project.catalogue["Clip"]
    newest = [draft.sample.name for draft in next(drafts(project, op, op.schemas[-1]))]
    assert list(sample_disputes(project, op))[: len(newest)] == newest


def test_without_a_filter_every_dtype_has_every_sample(own):
    op = own.catalogue["Trilu"]
    assert all("usual" in [draft.sample.name for draft in found] for found in drafts(own, op, op.schemas[-1]))


@pytest.mark.parametrize(
    ("unit", "sample", "form", "stored"),
    [
        ("Clip-13", Sample("s", X, 2, 3), "const", {"min": 2, "max": 3}),
        ("Clip-13", Sample("s", X, 2, 3), "symbolic", {"min": 2, "max": 3}),
        ("Clip-13", Sample("s", X, 2, 3).capturing(outer=float32(4)), "const", {"min": 2, "max": 3, "outer": 4}),
        ("Clip-13", Sample("s", float32(1), None, 3).storing(0, 2), "runtime", {"input": 1, "max": 3}),
        ("SequenceInsert-11", Sample("s", [X], float32(2), 0), "const", {"tensor": 2, "position": 0}),
    ],
)
def test_a_form_stores_all_that_it_should_and_feeds_the_rest(project, unit, sample, form, stored):
    draft = draft_of(project, unit, sample)
    case = draft.case(form)
    assert {tensor.name: to_tensor(tensor) for tensor in case.model.graph.initializer} == stored
    assert list(case.inputs) == [name for name in draft.inputs if name not in stored]


def test_a_samples_own_reason_for_a_dispute_goes_before_that_of_its_op(project):
    sample = Sample("s", float32([np.nan]))
    assert draft_of(project, "Relu-14", sample).case("runtime").dispute
    assert draft_of(project, "Relu-14", sample.disputed("Mine.")).case("runtime").dispute == "Mine."
