"""The pack engine, with small packs of a project's own."""

import pytest

from workbench.errors import WorkbenchError
from workbench.project.project import load_project
from workbench.scaffold.settings import add_library
from workbench.scaffold.tree import Tree


@pytest.fixture
def run(lay_out, new_op):
    def with_edits(*edits, files=None):
        manifest = "format: 1\nedits:\n" + "".join(f"  - {edit}\n" for edit in edits)
        lay_out({"ops.yaml": "pack: mine\n", "packs/mine/pack.yaml": manifest, **(files or {})})
        return new_op("EyeLike")

    return with_edits


@pytest.mark.parametrize(
    ("edit", "before", "after"),
    [
        ("{insert: f, text: new, before: ^b}", b"a\nb\n", b"a\nnew\nb\n"),
        ("{insert: f, text: new, after: ^a}", b"ax\nb\n", b"ax\nnew\nb\n"),
        ("{insert: f, text: new}", b"a", b"a\nnew\n"),
        ("{insert: f, text: new}", b"// new\nrenew\n", b"// new\nrenew\nnew\n"),
        ("{insert: f, text: 'use m', among: '^use .*'}", b"use z\n\nuse a\nuse x\n", b"use z\n\nuse a\nuse m\nuse x\n"),
        ("{insert: f, text: b = a, among: ^.+}", b"a = z\nc = y\nd = x\n", b"a = z\nb = a\nc = y\nd = x\n"),
        ("{insert: f, text: LRN, among: ^.+}", b"Less\nLog\nLSTM\n", b"Less\nLog\nLRN\nLSTM\n"),
        ("{insert: f, text: '{{ none | literal(''rust'') }}'}", b"", b"None\n"),
        ("{insert: f, text: M 0, among: ^.+, by: ^.}", b"a\nz\nb\nc\nx\n\nd\n", b"a\nz\nb\nc\nM 0\nx\n\nd\n"),
        ("{insert: f, text: 'f(a, b);'}", b"  f(\n  a,\n  b,\n);\n", b"  f(\n  a,\n  b,\n);\n"),
        ("{insert: f, text: new, unless: ^old$}", b"old\n", b"old\n"),
        ("{replace: f, find: old, text: '\\1 {{ op.snake }}'}", b"an old one\n", b"an \\1 eye_like one\n"),
        ("{delete: f, find: '^x\\n'}", b"x\ny\nx\n", b"y\n"),
        ("{delete: f, find: y, when: not op.is_standard}", b"y\n", b"y\n"),
        ("{insert: f, text: '{{ item.name }}', each: op.attributes}", b"", b"dtype\nk\n"),
        ("{insert: f, text: new, after: ^b$}", b"a\r\nb\r\nc\r\n", b"a\r\nb\r\nnew\r\nc\r\n"),
        ("{insert: f, text: new, after: ^b$}", b"a\r\nb\nc\r\n", b"a\r\nb\nnew\r\nc\r\n"),
        ("{insert: f, text: new, before: ^a}", b"\xef\xbb\xbfa\n", b"\xef\xbb\xbfnew\na\n"),
    ],
)
def test_an_edit_is_made_once(run, new_op, tmp_path, edit, before, after):
    run(edit, files={"f": before})
    new_op("EyeLike")
    assert (tmp_path / "f").read_bytes() == after


def test_a_list_in_no_order_gets_the_line_at_its_end_with_a_note(run, tmp_path):
    plan = run("{insert: f, text: b, among: ^.+}", files={"f": "z\na\nm\nc\n"})
    assert (tmp_path / "f").read_text() == "z\na\nm\nc\nb\n"
    assert "f:1 are not sorted" in plan.notes[0]


def test_create_never_overwrites(run, tmp_path):
    run("{create: f, text: new}", files={"f": "mine"})
    assert (tmp_path / "f").read_text() == "mine"


def test_stop_skips_the_remaining_edits(run, tmp_path):
    assert run("{stop: enough}", "{create: f, text: new}").notes == ["enough"]
    assert not (tmp_path / "f").exists()


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ("{insert: f, text: x, after: nowhere}", r"f: the anchor `nowhere` is missing \(.*pack.yaml:4"),
        ("{replace: f, text: x, find: nowhere}", "f: the anchor `nowhere` is missing"),
        ("{insert: absent, text: x}", "absent: no such file"),
        ("{create: f/g, text: x}", "f is a file"),
        ("{create: ../outside, text: x}", "pack.yaml:4: .* not inside the project"),
        ("{create: /outside, text: x}", "not inside the project"),
        ("{create: .git/config, text: x}", "belongs to git"),
        ("{create: g, template: ../../f}", "no template"),
        ("{create: g, text: '{{ op.__class__.__mro__ }}'}", "pack.yaml:4: SecurityError"),
        ("{create: g, text: '{{ nonsense }}'}", "pack.yaml:4: .*'nonsense' is undefined"),
        ("{create: g, text: x, when: nonsense}", "'nonsense' is undefined"),
        ("{create: g, template: undefined.jinja}", "undefined.jinja:2: .*'nonsense' is undefined"),
        ("{create: g, template: broken.jinja}", "broken.jinja:2: TemplateSyntaxError"),
        ("{create: g, copy: op.name}", "`copy` takes"),
        ("{create: g}", "needs exactly one of"),
        ("{delete: f, find: '('}", "not a valid regular expression"),
        ("{insert: f, text: x, by: x}", "`by` needs `among`"),
        ("{rename: f}", "an edit has exactly one of"),
        ("{fail: 'not {{ op.name }}'}", "not EyeLike"),
    ],
)
def test_a_bad_edit_is_named_and_nothing_is_written(run, tmp_path, edit, message):
    templates = {"packs/mine/undefined.jinja": "\n{{ nonsense }}", "packs/mine/broken.jinja": "\n{% if %}"}
    with pytest.raises(WorkbenchError, match=message):
        run("{create: first, text: x}", edit, files={"f": "text\n", **templates})
    assert not (tmp_path / "first").exists()


def test_a_link_does_not_lead_out_of_the_project(run, tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    try:
        (tmp_path / "link").symlink_to(outside, target_is_directory=True)
    except OSError:
        pytest.skip("symbolic links need a privilege here")
    with pytest.raises(WorkbenchError, match="not inside the project"):
        run("{create: link/f, text: x}")
    assert not list(outside.iterdir())


def test_a_newer_format_is_refused(run):
    with pytest.raises(WorkbenchError, match="reads format 1, not 2"):
        run(files={"packs/mine/pack.yaml": "format: 2\nsteps: []\n"})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# only a comment", "# only a comment\nbackends:\n  onnxruntime:\n    libraries: [new.py]\n"),
        (
            "# top\n---\nbackends:\n    onnxruntime:\n        libraries:\n        - 'a.so'  # mine\npack: x\n",
            "# top\n---\nbackends:\n    onnxruntime:\n        libraries:\n        - 'a.so'  # mine\n"
            "        - new.py\npack: x\n",
        ),
        (
            "Backends:\r\n  # ours\r\n  onnxruntime: {libraries: a.so}\r\n\r\nops: {Abs: {note: no}}\r\n",
            "Backends:\r\n  # ours\r\n  onnxruntime: {libraries: [a.so, new.py]}\r\n\r\nops: {Abs: {note: no}}\r\n",
        ),
    ],
)
def test_ops_yaml_keeps_its_comments_and_order(lay_out, tmp_path, before, after):
    lay_out({"ops.yaml": before})
    tree = Tree(tmp_path)
    add_library(tree, "new.py")
    add_library(tree, "new.py")
    tree.write()
    assert (tmp_path / "ops.yaml").read_bytes().decode() == after
    assert load_project(tmp_path).backend("onnxruntime").libraries[-1] == "new.py"
