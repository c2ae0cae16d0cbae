from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from workbench.errors import WorkbenchError
from workbench.files import write_files
from workbench.scaffold.tree import Tree
from workbench.text import markdown, printable, spans


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_write_leaves_every_file_as_it_was(tmp_path, monkeypatch, failure):
    write_files({tmp_path / "a": "old", tmp_path / "b": "old"})
    write_bytes = Path.write_bytes

    def fail_on_b(path, data):
        write_bytes(path, data[:1])
        if path.name.startswith(".b"):
            raise failure

    monkeypatch.setattr(Path, "write_bytes", fail_on_b)
    with pytest.raises((WorkbenchError, KeyboardInterrupt)):
        write_files({tmp_path / "a": "new", tmp_path / "b": "new"})
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"a": "old", "b": "old"}


@pytest.mark.parametrize(
    "text",
    [
        "<script>x</script>",
        "[a](b) ![c](d)",
        "a | b",
        "*a* **b** _c_ `d` ~~e~~",
        "2**53 and 2**53",
        "1*2 3*4",
        "&amp; \\",
    ],
)
def test_markdown_renders_as_the_text_itself(text):
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(f"| h |\n| - |\n| {markdown(text)} |")
    cell = [token for token in tokens if token.type == "inline"][-1]
    assert [(child.type, child.content) for child in cell.children] == [("text", text)]


def test_control_characters_are_spelled_out():
    assert printable("a\x1b[31m\rb\n") == "a\\x1b[31m\\rb\n"


def test_spans():
    assert spans([14, 7, 8, 9]) == "7-9, 14"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_an_edited_file_keeps_its_encoding(tmp_path, encoding):
    (tmp_path / "f").write_bytes("\ufeffé\r\nb\r\n".encode(encoding))
    tree = Tree(tmp_path)
    tree.splice("f", 2, 2, "a\n")
    tree.write()
    assert (tmp_path / "f").read_bytes() == "\ufeffé\r\na\r\nb\r\n".encode(encoding)
