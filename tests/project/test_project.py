import os
import re

import pytest

from workbench.errors import WorkbenchError
from workbench.project import schema
from workbench.project.history import versions
from workbench.project.project import load_project, parse_project

CLEAN = """format: 1
profile: {opsets: 13-18, dtypes: [float32, int64]}
backends:
  mine: {run: [./runner, "{model}"], unsupported: no}
ops:
  Trilu: {difficulty: hard, aliases: [triangle], note: "é"}
"""


def load(folder, content):
    (folder / "ops.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_project(folder)


def test_the_catalogue_tags_every_op_of_onnx_1_24(project):
    assert sum(op.difficulty != "untagged" for op in project.catalogue) == 235


def test_ops_that_were_not_listed_follow_the_stated_rule(project):
    text = (project.root / "ops.yaml").read_text()
    reasons = re.findall(r"^#   (\w+)  ", text, re.MULTILINE)
    marks = dict(re.findall(r"^  (\w+):.*# (\w+)$", text, re.MULTILINE))
    for op in project.catalogue:
        if marks.get(op.name) == "listed" or op.difficulty == "untagged":
            continue
        assert (op.difficulty == "hard") == (marks.get(op.name) in reasons), op.name
        newest = op.schemas[-1]
        takes_a_graph = any(attribute.type == "graph" for attribute in newest.attributes.values())
        takes_no_numbers = any(
            not any(re.match(r"tensor\((?!string)", allowed) for allowed in newest.allowed(parameter.type))
            for parameter in newest.inputs + newest.outputs
        )
        assert op.difficulty == "hard" or not (takes_a_graph or takes_no_numbers), op.name


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("XOr", "Xor"),
        ("Floort", "Floor"),
        ("AveragePool1d", "AveragePool"),
        ("conv_transpose_1d", "ConvTranspose"),
        ("MAXPOOL1D", "MaxPool"),
        ("is_nan", "IsNaN"),
        ("PERMUTE", "Transpose"),
        ("pow", "Pow"),
        ("Scatter", "Scatter"),
        ("ai.onnx.ml.ZipMap", "ZipMap"),
    ],
)
def test_spellings_resolve(project, spelling, name):
    assert project.catalogue.resolve(spelling).name == name


def test_an_unknown_name_gets_a_suggestion(project):
    with pytest.raises(WorkbenchError, match=r'unknown op "Triluu"\. Did you mean Trilu'):
        project.catalogue.resolve("Triluu")


def test_an_op_of_a_newer_onnx_is_untagged(project, monkeypatch):
    monkeypatch.setitem(schema.standard_history(), "Frobnicate", schema.standard_history()["Abs"])
    newer = parse_project(project.root, (project.root / "ops.yaml").read_text())
    assert newer.catalogue.resolve("frobnicate").difficulty == "untagged"


def test_a_project_is_laid_over_the_built_in_ops_and_inherits_nothing_else(tmp_path):
    project = load(tmp_path, CLEAN)
    assert project.catalogue.resolve("triangle").difficulty == "hard"
    assert project.catalogue.resolve("tril").name == "Trilu"
    assert project.catalogue["Tile"].top_requested
    assert [(spec.name, spec.unsupported) for spec in project.backends] == [("mine", "no")]


def test_a_project_is_found_from_below(tmp_path, monkeypatch):
    load(tmp_path, CLEAN)
    (tmp_path / "a/b").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "a/b")
    assert load_project().root == tmp_path.resolve()


@pytest.mark.skipif(os.name != "posix", reason="files have no such owners")
def test_another_users_project_is_used_only_when_it_is_named(tmp_path, monkeypatch):
    load(tmp_path, CLEAN)
    (tmp_path / "below").mkdir()
    monkeypatch.chdir(tmp_path / "below")
    monkeypatch.setattr(os, "geteuid", lambda: tmp_path.stat().st_uid + 1)
    with pytest.raises(WorkbenchError, match=r"belongs to another user.*--project"):
        load_project()
    assert load_project(tmp_path).exists


def test_a_project_that_is_found_above_is_announced(workbench, tmp_path):
    (tmp_path / "ops.yaml").write_text("format: 1")
    (tmp_path / "below").mkdir()
    assert f"Using the project in {tmp_path}" in workbench("show", "Neg", cwd=tmp_path / "below").stderr
    assert "Using the project" not in workbench("show", "Neg").stderr


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\n\n") + "---\n",
        CLEAN.replace("difficulty: hard", "Difficulty: HARD").replace("Trilu", "trilu").replace("int64", "Int64"),
    ],
)
def test_files_as_people_save_them(tmp_path, saved):
    assert load(tmp_path, saved) == load(tmp_path, CLEAN)


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 8}]\n" for n in range(1, 30))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ops:\n  Trilu: {difficulty: easy\n  Tile: {}\n", "3: invalid YAML"),
        ("ops:\n\tTrilu: {}\n", "2: invalid YAML"),
        ("ops:\n  Trilu: {note: Slow, and rare.}\n", "2: .*put text that has one in quotes"),
        ("format: 1\nopps: {}\n", '2: unknown key "opps". Did you mean ops'),
        ("ops:\n  Trilu:\n    dificulty: easy\n", '3: unknown key "dificulty"'),
        ("ops:\n  Trilu: {}\n  Trilu: {}\n", '3: duplicate key "Trilu"; it is also on line 2'),
        ("ops:\n  Trilu: {}\n  tril: {}\n", "3: duplicate op"),
        ("ops:\n  Triluu: {}\n", '2: unknown op "Triluu". Did you mean Trilu'),
        ("ops:\n  Abs: {needs: [Nope]}\n", '2: unknown op "Nope" in `needs`'),
        ("ops:\n  Abs: {needs: [Neg]}\n  Neg: {needs: [Abs]}\n", "3: a cycle in `needs`"),
        ("ops:\n  Expand: {needs: [Tile]}\n", "2: a cycle in `needs`"),
        ("ops:\n  Abs: {difficulty: medium}\n", "2: expected one of easy, hard"),
        ("ops:\n  Abs: {aliases: [permute]}\n", '2: the alias "permute" already stands for Transpose'),
        ("ops: [Abs]\n", "1: expected `key: value` pairs"),
        ("format: 2\nnew_key: 1\n", "1: this workbench reads format 1, not 2"),
        ("profile: {opsets: 23-13}\n", "1: expected an opset or a range"),
        ("profile: {opsets: [13, 17, 21]}\n", "1: the opsets are a range and not a list. Write `opsets: 13-21`"),
        ("profile: {opsets: 99, only: true}\n", "1: there is no opset 99"),
        ("profile: {dtypes: [flaot32]}\n", '1: unknown dtype "flaot32". Did you mean float32'),
        ("backends:\n  onnxruntim: {}\n", "2: .* Did you mean onnxruntime"),
        ("backends:\n  ../x: {run: [x]}\n", "2: .* is no backend name"),
        ("backends:\n  x: {run: ./x --fast}\n", "2: a command is a list"),
        ("backends:\n  x: {run: [x], serve: [x]}\n", "2: .* both `run` and `serve`"),
        ("backends:\n  x: {run: [x], unsupported: '('}\n", "2: not a valid regular expression"),
        ("a: 1\nb: é".encode("latin-1"), " is not UTF-8"),
        (BOMB, r"\d+: more values than the limit"),
        ("a: " + "[" * 100_000, "1: .*(nested deeper than the limit|nesting depth)"),
        ("a: " + "[" * 40 + "]" * 40, "1: nested deeper than the limit"),
        ("#" * 3_000_000, " is larger than the limit"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_broken_catalogue_gets_file_line_and_cause(tmp_path, text, message):
    with pytest.raises(WorkbenchError, match=f"ops.yaml:{message}"):
        load(tmp_path, text)


def test_history_tells_when_an_attribute_became_an_input(project):
    assert "the attribute k becomes an input" in dict(versions(project.catalogue["TopK"]))[10]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("ops:\n\tTile: {}", "not tabs"),
        ("waive:\n  - cases: */float32/*", "in quotes"),
        ("waive: [{cases: [*/float32/*], reason: x}]", "in quotes"),
        ("cases: *float32", "in quotes"),
        ("format:\xa01\nops: {}", "no-break space"),
        ('backends: {old: {table: "a\\0"}}', "NUL character"),
        ("format: 1\n<<<<<<< HEAD\npack: burn\n=======\n>>>>>>> main\n", "merge conflict starts on line 2"),
    ],
)
def test_the_cause_behind_a_syntax_error_is_named(tmp_path, content, message):
    with pytest.raises(WorkbenchError, match=message):
        load(tmp_path, content)


@pytest.mark.parametrize(
    ("cases", "count"), [("Neg", 2), ("neg", 2), ("Neg-13", 1), ("Neg-13/plain", 1), ("Neg*", 3), ("pattern.neg", 1)]
)
def test_a_name_in_a_waiver_means_the_cases_under_it(tmp_path, cases, count):
    [waiver] = load(tmp_path, f"backends: {{tract: {{waive: {{cases: {cases}, reason: x}}}}}}").backend().waivers
    subjects = ("Neg-13", "Neg-6", "NegativeLogLikelihoodLoss-13", "pattern.neg-1", "pattern.neg-neg-1")
    assert sum(waiver.covers(f"{subject}/plain/float32/runtime") for subject in subjects) == count
