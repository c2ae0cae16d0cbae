"""How a sample's values become one version's inputs, outputs and attributes."""

import numpy as np
import pytest

from workbench.graph.bind_sample import place, spelled_type
from workbench.kit import ModelSample, Sample, empty_optional, empty_sequence, float32, int32, int64, optional

X = float32([[1, 2]])


@pytest.fixture
def placed(project):
    def bind(unit, sample):
        name, version = unit.split("-")
        return place(sample, project.catalogue[name], project.catalogue[name].schema_at(int(version)))

    return bind


@pytest.mark.parametrize(
    ("unit", "sample", "inputs", "outputs", "attributes"),
    [
        ("ReduceSum-11", Sample("s", X, axes=[0], keepdims=None), "data", "reduced", "axes"),
        ("ReduceSum-13", Sample("s", X, axes=[0]), "data,axes", "reduced", ""),
        ("TopK-10", Sample("s", X, k=[1]), "X,K", "Values,Indices", ""),
        ("Clip-13", Sample("s", X, max=1), "input,,max", "output", ""),
        ("Clip-13", Sample("s", X, None, None).since(13), "input", "output", ""),
        ("Sum-13", Sample("s", X, X), "data_0_0,data_0_1", "sum", ""),
        ("Split-13", Sample("s", X).outputs(2), "input", "outputs_0,outputs_1", ""),
        ("GRU-14", Sample("s", X, X, X).outputs(False, True), "X,W,R", ",Y_h", ""),
        ("GRU-14", Sample("s", X, X, X), "X,W,R", "Y", ""),
        ("LSTM-14", Sample("s", X, X, X).outputs(True, False, True), "X,W,R", "Y,,Y_c", ""),
        (
            "Loop-13",
            Sample("s", 1, None, X, X, body=""),
            "M,,v_initial_0,v_initial_1",
            "v_final_and_scan_outputs_0",
            "body",
        ),
        ("ReduceSum-11", Sample("s", X, axes=[], keepdims=0), "data", "reduced", "axes,keepdims"),
    ],
)
def test_values_find_their_places(placed, unit, sample, inputs, outputs, attributes):
    found = placed(unit, sample)
    assert [",".join(each) for each in (found.inputs, found.outputs, found.attributes)] == [inputs, outputs, attributes]


@pytest.mark.parametrize(
    ("unit", "sample"),
    [
        ("Abs-6", Sample("too-old", X).since(13)),
        ("Abs-13", Sample("extra-input", X, X)),
        ("Abs-13", Sample("extra-output", X).outputs(2)),
        ("Add-14", Sample("missing-input", X)),
        ("Concat-13", Sample("missing-attribute", X)),
        ("ArgMax-11", Sample("later-attribute", X, select_last_index=1)),
        ("Sqrt-13", Sample("other-dtype", int64([1]))),
        ("TopK-11", Sample("missing-output", X, int64([1])).outputs(1)),
        ("TopK-11", Sample("missing-first-output", X, int64([1])).outputs(False, True)),
    ],
    ids=lambda each: getattr(each, "name", each),
)
def test_what_a_version_cannot_express_is_left_out(placed, unit, sample):
    assert placed(unit, sample) is None


def test_a_name_that_no_version_has_is_a_mistake(placed):
    with pytest.raises(ValueError, match="sets axes, which no version of Abs has"):
        placed("Abs-13", Sample("s", X, axes=[0]))


def test_plain_numbers_get_the_dtype_that_their_input_asks_for(placed):
    assert placed("Clip-13", Sample("s", X.astype(np.float16), min=1)).values["min"].dtype == np.float16
    assert placed("Pow-15", Sample("s", X, 0.5)).values["Y"].dtype == np.float32
    assert placed("Pow-15", Sample("s", X, 2)).values["Y"].dtype == np.int64
    assert placed("Pow-15", Sample("s", X, np.int8(2))).values["Y"].dtype == np.int8
    assert placed("Identity-13", Sample("s", np.array(["a"]))).values["input"].dtype == object


@pytest.mark.parametrize(
    ("value", "spelling"),
    [
        ([X], "seq(tensor(float))"),
        (empty_sequence(X), "seq(tensor(float))"),
        (optional([X]), "optional(seq(tensor(float)))"),
        (empty_optional(X), "optional(tensor(float))"),
        ({1: np.float32(2)}, "map(int64, float)"),
    ],
)
def test_types_are_spelled_as_in_schemas(value, spelling):
    assert spelled_type(value) == spelling


@pytest.mark.parametrize("name", ["", "Upper", "two words", "a/b", "a-", "a--b"])
def test_a_samples_name_must_suit_a_folder_and_a_command(name):
    with pytest.raises(ValueError, match="must be lower-case"):
        Sample(name)
    with pytest.raises(ValueError, match="must be lower-case"):
        ModelSample(name, "", {})


def test_an_output_that_is_named_like_an_input_or_a_captured_value_is_renamed(placed):
    found = placed("Identity-13", Sample("s", X).capturing(output=X))
    assert (list(found.values), found.inputs, found.outputs) == (["input", "output"], ("input",), ("output_out",))


def test_containers_stay_as_they_are_and_an_empty_list_is_of_integers(placed):
    for value in ([X], optional(X)):
        assert placed("Identity-16", Sample("s", value)).values["input"] is value
    assert placed("Pow-15", Sample("s", X, [])).values["Y"].dtype == np.int64
    assert placed("Sqrt-13", Sample("s", 4)).values["X"].dtype == np.float32
    with pytest.raises(ValueError, match="use empty_sequence"):
        spelled_type([])


def test_inputs_are_bound_in_their_order_whatever_that_of_the_keywords(placed):
    assert list(placed("Clip-13", Sample("s", max=1, min=0, input=X)).values) == ["input", "min", "max"]


def test_the_helpers_of_recipes_hold_what_they_say():
    assert [make([1]).dtype for make in (int64, int32, float32)] == [np.int64, np.int32, np.float32]
    assert (optional(X).value is X, empty_optional(X).value, empty_sequence(X).value) == (True, None, [])
