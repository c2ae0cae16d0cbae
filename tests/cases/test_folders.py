"""Finding, reading and writing the folders of cases."""

import io
import json
from dataclasses import replace
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from onnx import external_data_helper, printer

from workbench.cases.case_folders import files_of, find_cases
from workbench.cases.generated import GeneratedSuite
from workbench.cases.layout import FolderSuite, case_files, external_data, read_case, write_case
from workbench.cases.subjects import matching_subjects, subject_cases
from workbench.errors import WorkbenchError
from workbench.files import write_files
from workbench.graph.load import graph_of
from workbench.kit import float32
from workbench.results.verdicts import FOLDER

DATA = "test_data_set_0/input_0.pb"


@pytest.fixture
def case(graph):
    return graph("y = Neg(x)", x=float32([1])).case()


def tree(root, names):
    write_files({root / name: b"" for name in names.split()})
    return root


@pytest.mark.parametrize(
    ("names", "cases", "passed_over"),
    [
        ("a/model.onnx", "a", ""),
        (f"a/{DATA} b/test_data_0.npz", "a b", ""),  # so that the missing model is reported
        ("a/input_0.pb b/notes.txt c/weights.npz d/run/input_0.pb", "", ""),
        ("a/net.ONNX a/input_0.pb b/net.onnxtxt b/run/input_0.pb", "a b", ""),
        ("a/net.onnx a/.hidden.onnx", "", "net.onnx is not run: there is no test_data_set_0"),
        ("a/model.onnx a/small.onnx a/transformed.onnx a/model.onnxtxt a/dir.onnx/x", "a", "the data beside it is"),
        ("a/model.onnx a/b/model.onnx .git/c/model.onnx .old/model.onnx", ".old a a/b", ""),
        ("a/Test_Data_Set_0/x.pb b/Test_Data_0.npz c/input_0.pb c/test_data_0.npz", "a b c", ""),
        ("a/model.onnx a/small.ONNX", "a", "the data beside it is"),
        ("a/net.onnx a/net.onnxtxt", "", "net.onnx is not run"),
        ("a/model.onnx a/run/output_0.pb a/data.json a/tolerance.npz", "a", ""),
        ("a/model.onnx a/runs/1/input_0.pb a/runs/1/output_0.pb", "a", "output_0.pb is not run: there is no model"),
        (f"a/model.onnx a/{DATA} a/second.npz", "a", "second.npz is not run"),
        ("real/data.json", "", "there is no model"),
        ("zoo/net.tar.gz", "", "must be unpacked"),
    ],
)
def test_what_makes_a_folder_a_case(tmp_path, names, cases, passed_over):
    found = find_cases(tree(tmp_path, names))
    assert [folder.relative_to(tmp_path).as_posix() for folder in found.cases] == cases.split()
    assert [passed_over in message for message in found.passed_over] == [True] * bool(passed_over)


def test_links_are_followed_unless_they_lead_up_or_nowhere(tmp_path):
    root = tree(tmp_path, "tree/a/model.onnx outside/model.onnx") / "tree"
    for link, target in {"a/up": "..", "top": "..", "linked": "../outside", "broken": "nowhere"}.items():
        (root / link).symlink_to(target)
    assert FolderSuite(root).units() == ["a", "linked"]
    [message] = FolderSuite(root).passed_over()
    assert message.endswith("broken is not run: it is a link that leads nowhere.")


def test_folders_that_link_to_each_other_are_entered_once_from_each_side(tmp_path):
    tree(tmp_path, "a/model.onnx b/model.onnx")
    (tmp_path / "a/next").symlink_to("../b")
    (tmp_path / "b/next").symlink_to("../a")
    assert FolderSuite(tmp_path).units() == ["a", "a/next", "b", "b/next"]


def test_the_files_of_a_case_leave_out_hidden_ones_and_other_cases(tmp_path):
    tree(tmp_path, "model.onnx .x .old/input_0.pb inner/model.onnx inner/input_0.pb run/input_0.pb")
    (tmp_path / "Test_Data_Set_1").mkdir()
    (tmp_path / "empty").mkdir()
    assert sorted(files_of(tmp_path)) == ["Test_Data_Set_1/", "model.onnx", "run/input_0.pb"]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("x", "tree: no such folder"),
        ("tree/x", "no case. A case is a"),
        ("tree/a.onnx", "no case. .*a.onnx is not run"),
    ],
)
def test_a_tree_without_cases_says_why(tmp_path, names, cause):
    with pytest.raises(WorkbenchError, match=cause):
        FolderSuite(tree(tmp_path, names) / "tree").units()


def test_a_written_case_reads_back_whole(case, tmp_path):
    second = replace(case, inputs={"x": float32([2])}, expected=[float32([-2])])
    folder = write_case(replace(case, dispute="Why?", stated_tolerance=(0.5, 0), further=[second]), tmp_path, "a")
    [found] = FolderSuite(tmp_path).cases("a", bool)
    assert json.loads((folder / "data.json").read_text()) == {"rtol": 0.5, "atol": 0, "disputed": "Why?"}
    assert [
        (each.id, each.op, each.dispute, each.stated_tolerance, each.path, each.inputs["x"], each.expected)
        for each in (found, *found.further)
    ] == [("a", "Neg", "Why?", (0.5, 0), folder / "model.onnx", x, [-x]) for x in (1, 2)]
    assert sorted(case_files(case)) == ["model.onnx", DATA, "test_data_set_0/output_0.pb"]


def test_writing_reuses_a_folder_with_the_same_content_and_overwrites_no_other(case, tmp_path):
    (tmp_path / "a-b-3").symlink_to("nowhere")
    notes = [b"1", b"1", b"2", b"3", b"2"]
    found = [write_case(case, tmp_path, "/a + b.", {"note": note}) for note in notes]
    assert [folder.name for folder in found] == ["a-b", "a-b", "a-b-2", "a-b-4", "a-b-2"]
    assert [(folder / "note").read_bytes() for folder in found] == notes
    assert write_case(case, tmp_path, "x" * 99).name == "x" * 80


@pytest.mark.parametrize(
    ("ops", "wanted", "count"), [([], "a", 1), (["Abs", "Neg"], "a", 1), (["Abs"], "a", 0), ([], "", 0)]
)
def test_cases_are_chosen_by_id_and_by_op(case, tmp_path, ops, wanted, count):
    write_case(case, tmp_path, "a")
    assert len(list(FolderSuite(tmp_path, ops).cases("a", wanted.__eq__))) == count


@pytest.mark.parametrize(("op", "count"), [("If", 1), ("com.microsoft.Gelu", 1), ("Gelu", 0)])
def test_an_op_counts_wherever_it_stands_and_with_its_domain(graph, tmp_path, op, count):
    x, branch = float32([1]), "b () => (o) { o = com.microsoft.Gelu(x) }"
    choice = graph(f"y = If<then_branch={branch}, else_branch={branch}>(w)", x=x, w=np.array(True))
    write_case(choice.case(solution=([x], "")), tmp_path, "a")
    assert len(list(FolderSuite(tmp_path, [op]).cases("a", bool))) == count


def test_a_case_knows_where_its_model_is_whatever_its_name_and_the_working_folder(case, tmp_path, monkeypatch):
    folder = write_case(case, tmp_path / "tree", "a")
    (folder / "model.onnx").rename(folder / "net.onnx")
    monkeypatch.chdir(tmp_path)
    assert [each.path for each in FolderSuite(Path("tree")).cases("a", bool)] == [folder / "net.onnx"]


def test_a_model_in_text_brings_its_weights_to_every_data_set(project, graph, tmp_path):
    case = graph("y = Sub(x, w)", x=float32([1]), w=float32([5])).case()
    external_data_helper.set_external_data(weight := case.model.graph.initializer[0], "weights/w.bin")
    files = {"model.onnxtxt": printer.to_text(case.model).encode(), "weights/w.bin": weight.raw_data}
    (write_case(replace(case, further=[case]), tmp_path, "a", files) / "model.onnx").unlink()
    [found] = FolderSuite(tmp_path).cases("a", bool)
    assert [graph_of(project, each).run() for each in (found, *found.further)] == [[-4], [-4]]


def test_weights_come_from_the_case_or_its_folder_and_never_from_above_it(project, tmp_path):
    case = next(case for case in subject_cases(project, "feature.external-data", bool) if case.files)
    folder = write_case(case, tmp_path, "a")
    for each in (case, *FolderSuite(tmp_path).cases("a", bool)):
        np.testing.assert_equal(graph_of(project, each).run(), case.expected)
        assert external_data(each.model, folder) == case.files
    assert external_data(case.model, tmp_path) == {}
    model = type(case.model).FromString(case.model.SerializeToString())
    for location in ("../a/model.data", str(folder / "model.data")):
        for tensor in model.graph.initializer:
            tensor.raw_data = b"x"
            external_data_helper.set_external_data(tensor, location)
        assert external_data(model, folder) == {}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (Path.unlink, "model.data: no such file"),
        (lambda file: file.write_bytes(b"x"), "model.data: seems to be truncated"),
        (lambda file: file.symlink_to(file.rename(file.parents[1] / "blob")), "outside its own folder"),
    ],
)
def test_a_case_without_all_its_weights_reaches_no_backend(project, tmp_path, damage, cause):
    case = next(case for case in subject_cases(project, "feature.external-data", bool) if case.files)
    damage(write_case(case, tmp_path, "a") / "model.data")
    with pytest.raises(WorkbenchError, match=cause):
        list(FolderSuite(tmp_path).cases("a", bool))


@pytest.mark.parametrize(
    ("stored", "cause"), [(float32([1]), "stored as SequenceProto"), ([np.float64([1])], r"holds float64\[1\]")]
)
def test_a_sequence_must_be_stored_as_one_of_its_dtype(graph, stored, cause):
    files = case_files(graph("y = Identity(x)", x=[float32([1])]).case())
    files[DATA] = case_files(graph("y = Identity(x)", x=stored).case())[DATA]
    with pytest.raises(ValueError, match=f"input_0.pb .*{cause}"):
        read_case("", files, files.get)


def test_a_listed_folder_may_be_one_case_or_hold_only_notes(project, case, tmp_path):
    write_case(case, tree(tmp_path, "empty/README.md"), "bug")
    own = replace(project, root=tmp_path, case_folders=("bug", "empty"))
    asked = ("bug", bool), ("bug", "other".__eq__), ("empty", bool)
    found = [[each.id for each in subject_cases(own, FOLDER + name, wanted)] for name, wanted in asked]
    assert found == [[f"{FOLDER}bug-1/bug/float32/runtime"], [], []]


def test_a_listed_folder_is_read_afresh_each_time(project, case, tmp_path):
    own = replace(project, root=tree(tmp_path, "tests/bugs/README.md"), case_folders=("tests/bugs",))
    [name] = matching_subjects(own, f"{FOLDER}tests.bugs")
    for count, folder in enumerate("ab", 1):
        write_case(case, tmp_path / "tests/bugs", folder)
        assert len(list(GeneratedSuite(own).cases(name, bool))) == count


def npy(x):
    np.save(file := io.BytesIO(), x)
    return file.getvalue()


@pytest.mark.parametrize(
    ("x", "stored"),
    [
        (np.array([1.5], ml_dtypes.bfloat16), np.uint16([0x3FC0])),
        (np.array([1.5], ml_dtypes.bfloat16), np.array([1.5], ml_dtypes.bfloat16)),
        (np.array(["é"], object), np.array(["é"])),
        (np.array(["é"], object), np.array(["é".encode()])),
    ],
)
def test_an_array_file_holds_what_numpy_has_no_dtype_for(graph, x, stored):
    files = {"model.onnx": graph("y = Identity(x)", x=x).model([x]).SerializeToString()}
    files |= {"input.npy": npy(stored), "output_y.npy": npy(stored)}
    np.testing.assert_array_equal(read_case("", files, files.get).inputs["x"], x, strict=True)


@pytest.mark.parametrize(
    ("x", "stored", "cause"),
    [
        (np.ones(1, np.float16), np.uint16([1]), "holds uint16"),
        (np.ones(1, ml_dtypes.bfloat16), np.uint8([1, 1]), "holds uint8"),
        (np.ones(1, ml_dtypes.bfloat16), np.int16([1]), "holds int16"),
        (np.ones(1, ml_dtypes.int4), np.uint8([1]), "holds uint8"),
        (float32([1]), float32([[1]]), r"holds float32\[1, 1\]"),
        (float32([[1, 2]]), float32([[1, 2, 3]]), r"holds float32\[1, 3\]"),
        (float32(1), float32([1]), r"holds float32\[1\]"),
        (float32([]), float32([1]), r"holds float32\[1\]"),
        ([float32([1])], float32([1]), '"x" is no tensor'),
    ],
)
def test_no_other_array_is_taken_for_the_declared_type(graph, x, stored, cause):
    files = {"model.onnx": graph("y = Identity(x)", x=x).model([x]).SerializeToString()}
    files |= {"input.npy": npy(stored), "output.npy": npy(stored)}
    with pytest.raises(ValueError, match=f"input.npy .*{cause}"):
        read_case("", files, files.get)
