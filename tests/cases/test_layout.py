import io
import json
import re
from itertools import count

import numpy as np
import onnx
import pytest
from onnx import numpy_helper, parser

from workbench.cases.layout import FolderSuite, case_files, read_case
from workbench.cases.validity import why_invalid
from workbench.errors import WorkbenchError

HEAD = '<ir_version: 8, opset_import: ["" : 16]>\ng '
SUB = HEAD + "(float[1] a, float[1] b) => (float[1] y) { y = Sub(a, b) }"
DEFAULTS = (
    HEAD
    + "(float[1] w, float[1] v, float[1] a) => (float[1] y) <float[1] w = {8}, float[1] v = {9}> { y = Sum(w, v, a) }"
)


def binary(text=SUB):
    return parser.parse_model(text).SerializeToString()


def pb(number, name="", dtype=np.float32):
    return numpy_helper.from_array(np.array([number], dtype), name).SerializeToString()


def npz(**arrays):
    np.savez(buffer := io.BytesIO(), **{key: np.float32(x) if isinstance(x, list) else x for key, x in arrays.items()})
    return buffer.getvalue()


def data(*inputs, folder="test_data_set_0", y=2):
    return {**{f"{folder}/input_{i}.pb": x for i, x in enumerate(inputs)}, f"{folder}/output_0.pb": pb(y)}


def read(files, text=SUB):
    files = {"model.onnx": binary(text), **files}
    return read_case("case", files, files.__getitem__)


def numbers(case):
    return {name: x.item() for name, x in case.inputs.items()}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


GOOD = data(pb(5), pb(3))


@pytest.mark.parametrize(
    "files",
    [
        GOOD,
        data(pb(3, "b"), pb(5, "a")),
        data(pb(3, "b"), pb(5)),
        data(pb(5, "stale"), pb(3, "names")),
        data(pb(5), pb(3), folder="test_data_set1"),
        data(pb(5), pb(3), folder="first"),
        {"input_a.pb": pb(5), "input_b.pb": pb(3), "output.pb": pb(2)},
        {"test_data_0.npz": npz(inputs=[[5], [3]], outputs=[[2]])},
        {"data.npz": npz(b=[3], y=[2], a=np.array([5], ">f4"))},
        {"test_data_set_0/inputs.npz": npz(arr_1=[3], arr_0=[5]), "test_data_set_0/outputs.npz": npz(y=[2])},
        {**GOOD, "tolerance.npz": npz(other=[1]), "actual_0.pb": pb(7)},
        {"test_data_set_0/b.pb": pb(3), "test_data_set_0/first.pb": pb(5, "a"), "test_data_set_0/last.pb": pb(2, "y")},
        {"Input-0.PB": pb(5), "inputs_1.pb": pb(3), "OUTPUT0.pb": pb(2), "DATA.JSON": b'{"rtol": 0, "RTOL ": 0.0}'},
        {"test_data_set_0/a.pb": pb(3, "b"), "test_data_set_0/b.pb": pb(5, "a"), "test_data_set_0/y.pb": pb(2)},
        {"input_0.pb": pb(5), "input_1.pb": pb(3), "output_0.pb": pb(2), "logs/other.npz": b""},
        {"input_a.pb": pb(3, "b"), "input_b.pb": pb(5, "a"), "output.pb": pb(2)},
    ],
    ids=count(),
)
def test_data_as_other_projects_keep_it(files):
    case = read(files)
    assert (list(numbers(case).items()), case.expected[0].item(), case.further) == ([("a", 5), ("b", 3)], 2, [])


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ([pb(1)], {"a": 1}),
        ([pb(1), pb(2), pb(3)], {"w": 1, "v": 2, "a": 3}),
        ([pb(1, "a"), pb(2, "v")], {"a": 1, "w": 8, "v": 2}),
    ],
)
def test_inputs_with_defaults_that_come_first(inputs, expected):
    case = read(data(*inputs), DEFAULTS)
    assert numbers(case) == numbers(read(case_files(case), DEFAULTS)) == expected


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (data(pb(5)), 'input_1.pb, for "b", is missing'),
        (data(pb(5), pb(3), pb(1)), "input_2.pb is one too many"),
        (data(pb(5, "a"), pb(3, "a")), 'are both the input "a"'),
        (data(pb(5), pb(3, dtype=np.float64)), r'holds float64\[1\], but the input "b" is float32\[1\]'),
        ({**GOOD, "test_data_set_0/output_0.pb": pb(2, dtype=np.int32)}, 'but the output "y" is float32'),
        ({**GOOD, "test_data_set_0/output_1.pb": pb(1)}, "output_1.pb is one too many"),
        ({**GOOD, "test_data_set_0/extra.pb": pb(1)}, "extra.pb is named like no input"),
        ({**GOOD, "test_data_set_1/input_0.bin": b""}, "test_data_set_1 holds no"),
        ({"test_data_0.npz": npz(inputs=np.array([None]))}, "pickled"),
        ({"test_data_0.npz": npz(a=[5, 5], b=[3], y=[2])}, r"holds float32\[2\]"),
        ({**GOOD, "data.json": b'{"rtol": -1}'}, "rtol is a number from 0 up"),
        ({**GOOD, "data.json": b'{"rtol": 1, "rtol": 2}'}, "twice"),
        ({**GOOD, "data.json": b"[]"}, "must be an object"),
        ({**GOOD, "data.json": b'{"atol": true}'}, "atol is a number from 0 up"),
        ({**GOOD, "data.json": b'{"atol": Infinity}'}, "atol is a number from 0 up"),
        ({**GOOD, "model.onnx": b"\xff"}, "model.onnx is not an ONNX model"),
        ({"logs/other.npz": b""}, "there is no test_data_set_0"),
        ({"test_data_0.npz": npz(a=[5], b=[3])}, 'output 0 in test_data_0.npz, for "y", is missing'),
        ({"test_data_0.npz": npz(arr_0=[5])}, "arr_0 in test_data_0.npz is named like no input"),
        ({"test_data_0.npz": b"PK\3\4"}, "test_data_0.npz cannot be read: File is not a zip"),
        ({"input_1.pb": pb(3), "output_0.pb": pb(2)}, '^input_0.pb, for "a", is missing'),
        ({**GOOD, "test_data_set_0/input_c.pb": pb(1)}, "input_c.pb has no number"),
        ({**GOOD, "test_data_set_0/input_00.pb": pb(1)}, 'are both the input "a"'),
        (data(pb(5), b"\xff"), "input_1.pb holds no valid value"),
    ],
    ids=count(),
)
def test_data_that_does_not_fit_is_named(files, message):
    with pytest.raises(ValueError, match=message):
        read(files)


@pytest.mark.parametrize(
    ("notes", "tolerance"),
    [
        ({"rtol": 0.1}, (0.1, 1e-7)),
        ({"atol": 0.1}, (1e-3, 0.1)),
        ({"atol": "1e-2", "rtol": None}, (1e-3, 0.01)),
        ({"rtol": 0}, (0, 1e-7)),
        ({"url": "", "disputed": "Why?"}, None),
    ],
)
def test_onnx_s_defaults_complete_a_tolerance(notes, tolerance):
    assert read({**GOOD, "data.json": json.dumps(notes).encode("utf-16")}).stated_tolerance == tolerance


def test_every_case_in_a_tree_is_run_or_named(workbench, tmp_path):
    bad = data(pb(5), pb(3), y=7)
    write(tmp_path / "tree/good", {"model.onnx": binary(), "._model.onnx": b"", "small.onnx": binary(), **GOOD})
    write(tmp_path / "tree/renamed", {"sub.onnx": binary(), **bad})
    write(tmp_path / "tree/text", {"model.onnxtxt": SUB.replace("\n", "\r\n").encode("utf-8-sig"), **bad})
    write(tmp_path / "tree/sets", {"model.onnx": binary(), **GOOD, **data(pb(5), pb(3), folder="test_data_set1", y=7)})
    write(tmp_path / "tree/bare", {"lonely.onnx": binary()})
    write(tmp_path / "outside", {"model.onnx": binary(), **bad})
    for link, target in {"linked": "../outside", "up": "..", "broken": "nowhere"}.items():
        (tmp_path / "tree" / link).symlink_to(target)
    done = workbench("test", "--cases", "tree", "-j1", "--json", status=1)
    verdicts = {case["id"]: case["verdict"] for case in json.loads(done.stdout)["cases"]}
    assert verdicts == {"good": "pass", **dict.fromkeys(["renamed", "text", "sets", "linked"], "wrong")}
    assert all(f"{name} is not run" in done.stderr for name in ("small.onnx", "lonely.onnx", "broken"))


@pytest.mark.parametrize("command", [("test", "--cases", "tree"), ("coverage", "cases.tree")], ids=["test", "coverage"])
def test_a_bad_case_is_named_and_costs_no_other_its_verdict(workbench, tmp_path, command):
    pointer = b"version https://git-lfs.github.com/spec/v1\n"
    bad = {
        "lacking": ({"model.onnx": binary(), **data(pb(5), pb(3))}, 'output_0.pb, for "y", is missing'),
        "pointer": ({"model.onnx": pointer, **GOOD}, "model.onnx is a Git LFS pointer"),
        "invalid": ({"model.onnx": binary(SUB.replace("(a, b)", "(a, c)")), **GOOD}, "its model is invalid"),
    }
    del bad["lacking"][0]["test_data_set_0/output_0.pb"]
    for name, (files, _) in {**bad, "well-made": ({"model.onnx": binary(), **GOOD}, "")}.items():
        write(tmp_path / "tree" / name, files)
    (tmp_path / "ops.yaml").write_text("cases: [tree]")
    done = workbench(*command, "-j1", "--junit", "out.xml", status=2)
    assert all(re.search(f"{name}: .*{cause}", done.stderr) for name, (_, cause) in bad.items())
    assert 'tests="2" errors="0"' in (junit := (tmp_path / "out.xml").read_text())
    assert 'failures="0" skipped="1"' in junit


@pytest.mark.parametrize(
    ("graph", "is_valid"),
    [
        ("(float[1] a) => (y) { y = Neg(a) }", True),
        ("(float[] a) => (float[] y) { b = NoSuchOp(a) y = Neg(b) }", True),
        ("(float[1] a) => (y) { b = NoSuchOp(c) y = Neg(b) }", False),
        ("(float[1] a, int64[1] b) => (y) { y = Add(a, b) }", False),
        ("(float[2] a, float[3] b) => (y) { y = Add(a, b) }", False),
        ("(float[1] a) => (y) { y = Neg <axis = 1> (a) }", False),
        ("(float[1] a) => (z) { y = Neg(a) }", False),
    ],
)
def test_a_model_is_invalid_only_for_what_no_runtime_need_take(graph, is_valid):
    model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["" : 18]> g {graph}')
    assert (not why_invalid(model)) == is_valid


@pytest.mark.parametrize(
    ("models", "message"),
    [
        ({}, "has test data, but no model"),
        ({"a.onnx": binary(), "b.onnx": binary()}, "a.onnx or b.onnx"),
        ({"model.onnxtxt": SUB.replace("=>", "->").encode()}, "model.onnxtxt is not ONNX text, at line 2"),
        ({"model.onnxtxt": SUB.partition("\n")[2].encode()}, "lacks a header"),
        ({"model.onnxtxt": DEFAULTS.replace("{8}", "{8,5}").encode()}, "do not fill its shape"),
    ],
)
def test_a_case_without_one_readable_model_is_refused(tmp_path, models, message):
    write(tmp_path / "case", {**models, **GOOD})
    suite = FolderSuite(tmp_path)
    with pytest.raises(WorkbenchError, match=message):
        list(suite.cases(*suite.units(), bool))


@pytest.mark.parametrize("command", ["scan", "verify"])
def test_a_model_in_text_is_a_model_to_other_commands_too(workbench, tmp_path, command):
    (tmp_path / "sub.onnxtxt").write_text(SUB)
    assert "sub.onnxtxt" in workbench(command, "sub.onnxtxt", "--json").stdout


def test_a_number_in_a_files_name_is_a_position_and_one_in_an_archives_key_may_be_a_name():
    text = SUB.replace(" a,", " input_1,").replace("(a,", "(input_1,")
    for files in (GOOD, {"test_data_0.npz": npz(input_1=[5], b=[3], y=[2])}):
        assert numbers(read(files, text)) == {"input_1": 5, "b": 3}


def test_data_sets_come_in_the_order_of_their_numbers():
    sets = [data(pb(n), pb(3), folder=f"test_data_set_{n}") for n in (10, 9)]
    case = read({**sets[0], **sets[1], "test_data_z.npz": npz(a=[11], b=[3], y=[2])})
    assert [numbers(each)["a"] for each in (case, *case.further)] == [9, 10, 11]


def test_an_open_size_takes_any_data_and_an_output_may_have_another_shape_than_declared():
    text = SUB.replace("float[1] a", "float[n] a").replace("float[1] b", "float[] b")
    case = read({"test_data_0.npz": npz(a=[5, 5], b=[[3]], y=[[2, 2]])}, text)
    assert [x.shape for x in (*case.inputs.values(), *case.expected)] == [(2,), (1, 1), (1, 2)]


def model_of(inputs, outputs="y", defaults=""):
    """A graph without nodes, which is enough to read data for. Each letter is the name of a value."""
    declared = [", ".join(f"float[1] {name}" for name in names) for names in (inputs, outputs)]
    stored = ", ".join(f"float[1] {name} = {{0}}" for name in defaults)
    return HEAD + f"({declared[0]}) => ({declared[1]}) <{stored}> {{}}"


def test_many_values_reach_their_places_however_they_are_stored():
    names = {"input": "kcjaiblhdgef", "output": "ymxnwovpuqtr"}
    text, values = model_of(*names.values()), [(kind, *each) for kind in names for each in enumerate(names[kind])]
    for files in (
        {f"{kind}_{i}.pb": pb(ord(name)) for kind, i, name in values},
        {f"{kind}_{(i + 5) % 12}.pb": pb(ord(name), name) for kind, i, name in values},
        {f"{kind}_{name}.pb": pb(ord(name)) for kind, _, name in values},
        {"data.npz": npz(**{name: [ord(name)] for _, _, name in reversed(values)})},
        {"data.npz": npz(**{f"{kind}s": [[ord(name)] for name in names[kind]] for kind in names})},
        {f"{kind}s.npz": npz(**{f"arr_{i}": [ord(n)] for i, n in enumerate(names[kind])}) for kind in names},
    ):
        for case in (first := read(files, text), read(case_files(first), text)):
            assert list(numbers(case).items()) == [(name, ord(name)) for name in names["input"]]
            assert [y.item() for y in case.expected] == list(map(ord, names["output"]))


@pytest.mark.parametrize(
    ("inputs", "files", "expected"),
    [
        ("awb", [pb(1), pb(2)], {"a": 1, "b": 2}),
        ("awb", [pb(1), pb(2), pb(3)], {"a": 1, "b": 3, "w": 2}),
        ("abw", [pb(1), pb(2)], {"a": 1, "b": 2}),
        ("wabc", [pb(1, "c"), pb(2), pb(3)], {"a": 3, "b": 2, "c": 1}),
    ],
)
def test_an_input_with_a_default_gets_a_file_only_if_there_are_enough(inputs, files, expected):
    assert list(numbers(read(data(*files), model_of(inputs, defaults="w"))).items()) == list(expected.items())


def test_a_file_whose_place_is_taken_is_not_given_one_of_two_others():
    with pytest.raises(ValueError, match='are both the input "b"'):
        read(data(pb(1, "b"), pb(2), pb(3)), model_of("abc"))


def test_an_output_may_be_an_input_too_or_be_given_twice():
    assert read({"inputs.npz": npz(a=[5]), "outputs.npz": npz(a=[7])}, model_of("a", "a")).expected == [7]
    assert read({"data.npz": npz(inputs=[[5]], outputs=[[1], [2], [1]])}, model_of("a", "yzy")).expected == [1, 2, 1]


def test_a_sequence_goes_by_its_own_name_as_a_tensor_does():
    sequence = numpy_helper.from_list([np.float32([3]), np.float32([4])], "b").SerializeToString()
    case = read(data(sequence, pb(5, "a")), SUB.replace("float[1] b", "seq(float[1]) b"))
    assert case.inputs == {"a": 5, "b": [3, 4]}


def test_an_array_that_was_stored_by_columns_is_fed_by_rows():
    x = np.float32([[1, 2, 3], [4, 5, 6]])
    case = read({"data.npz": npz(a=np.asfortranarray(x), b=[3], y=[2])}, SUB.replace("float[1] a", "float[2, 3] a"))
    assert case.inputs["a"].tobytes("A") == x.tobytes()
