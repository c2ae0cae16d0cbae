"""The book's walkthroughs, run exactly as they are written."""

import re
import shlex
import subprocess
import sys

import pytest

from workbench.files import BUILTIN_ROOT

BLOCK = re.compile(r'^```(\w+)(?: title="(.+)")?\n((?:.*\n)*?)```$', re.MULTILINE)


def blocks(page):
    return BLOCK.findall((BUILTIN_ROOT / "docs" / "contributor-book" / page).read_text(encoding="utf-8"))


@pytest.fixture
def follow(workbench, lay_out, tmp_path, monkeypatch):
    """A block with a title is a file, `sh` holds commands, and each line of `text` is in what those printed.

    The tutorial shows lines whole and true. Elsewhere numbers may differ, since the suite grows.
    """
    monkeypatch.setenv("PYTHONPATH", str(BUILTIN_ROOT))

    def command(line):
        program, *arguments = shlex.split(line, comments=True)
        if program == "workbench":
            return workbench(*arguments, status=1 if line.endswith("# fails") else 0).stdout
        return subprocess.check_output([sys.executable, "-m", program, *arguments], cwd=tmp_path, text=True)

    def run(page):
        printed = ""
        for language, title, body in blocks(page):
            if title:
                assert title == "ops.yaml" or (tmp_path / title).exists(), "the page fills in what new-op wrote"
                lay_out({title: body})
            elif language == "sh":
                printed = "".join(map(command, body.splitlines())).replace("\\", "/")
            else:
                shown, said = (text if page == "tutorial.md" else re.sub(r"\d+", "#", text) for text in (body, printed))
                among = [*said.splitlines(), ""] if page == "tutorial.md" else said
                assert [line for line in shown.splitlines() if line.strip() != "..." and line not in among] == [], (
                    printed
                )

    return run


def test_the_tutorial_takes_trilu_from_missing_to_supported(follow, tmp_path):
    follow("tutorial.md")
    assert "local" in (tmp_path / "SUPPORTED-ONNX-OPS.md").read_text(encoding="utf-8")


def test_a_custom_op_turns_supported_beside_one_of_onnxruntime_extensions(follow, tmp_path):
    pytest.importorskip("onnxruntime_extensions")
    follow("custom-ops.md")
    table = (tmp_path / "SUPPORTED-ONNX-OPS.md").read_text(encoding="utf-8")
    assert "my.audio.SoftClip" in table
    assert "ai.onnx.contrib.StringLower" in table


def test_the_example_pack_works(lay_out, new_op, tmp_path):
    ((_, title, manifest),) = blocks("packs.md")
    lay_out({title: manifest, "packs/mine/op.c.jinja": "// {{ op.name }}\n", "src/registry.c": "// end of ops\n"})
    plan = new_op("Trilu", "mine")
    assert (tmp_path / "src/trilu.c").read_text() == "// Trilu\n"
    assert (tmp_path / "src/registry.c").read_text() == "REGISTER(Trilu)\n// end of ops\n"
    assert list(tmp_path.glob("testdata/Trilu/*/test_data_set_0/output_0.pb"))
    assert plan.next == "make test"
