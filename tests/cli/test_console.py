import io
from types import SimpleNamespace

from rich.console import Console

from workbench.cli import console, options


def test_a_name_cannot_start_a_line_of_its_own(capsys):
    console.say("\n", ("a\nrerun: rm", "bold"), " [red]\x1b[2J\n")
    console.note("unknown op a\nrerun: rm")
    assert capsys.readouterr() == ("\na\\nrerun: rm [red]\\x1b[2J\\n\n", "unknown op a\n  rerun: rm\n")


def test_a_narrow_terminal_wraps_the_prose_and_keeps_the_names(monkeypatch):
    narrow = Console(file=io.StringIO(), width=40)
    monkeypatch.setattr(console, "_console", lambda: narrow)
    monkeypatch.setattr(console, "_is_terminal", lambda: True)
    console.table([["onnx-reference", "supported", "some words " * 9]], indent=2)
    lines = narrow.file.getvalue().splitlines()
    assert lines[0].split()[:2] == ["onnx-reference", "supported"]
    assert " ".join(lines).count("words") == 9


def test_a_log_gets_a_line_of_progress_now_and_then(monkeypatch, capsys):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(console, "time", clock)
    now = 0
    with console.progress("mine") as update:
        for now in range(40):
            update(now, 60)
    assert capsys.readouterr() == ("", "mine: 25% done after 15 s\nmine: 50% done after 30 s\n")


def test_op_names_complete_and_a_broken_project_is_quiet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert options.complete_op("Tri") == ["Trilu"]
    (tmp_path / "ops.yaml").write_text("ops: [")
    assert options.complete_op("Tri") == []


def test_a_redirected_document_is_utf_8_on_any_code_page(monkeypatch):
    redirected = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr("sys.stdout", redirected)
    console.write("pass → wrong")
    assert redirected.buffer.getvalue().decode() == "pass → wrong"
