import pytest

from workbench.errors import WorkbenchError
from workbench.results.claims import read_claims

MARKDOWN = """# Our ops

Some prose | with a bar in it.

| Mark | Meaning |
|---|---|
| ✅ | done |

| ONNX op | Import Support | Framework Support |
|:--|:-:|:-:|
| Linear | ✅ | ✅ |
| [Abs][1] | ✅ | ✅ |
| [Conv1d](https://example.org/conv) | ✔️ | ✅ |
| `Conv3d` | ❌ | ✅ |
| **Split** | ❌ | ❌ |
<!-- | Tile | ✅ | ✅ | -->

[1]: https://example.org/abs
"""
CSV = "op,import,framework\nLinear,yes,yes\nAbs,yes,yes\nConv1d,yes,yes\nConv3d,no,yes\nSplit,no,no\n"


@pytest.fixture
def read(project, tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_claims("theirs", tmp_path / name, project.catalogue)

    return read


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("ops.md", MARKDOWN),
        ("mes opérations.MD", MARKDOWN.replace("\n", "\r\n").encode("utf-16")),
        ("ops.md", MARKDOWN.replace("| `Conv3d`", "\x1b[31m| `Conv3d`")),
        ("ops.csv", CSV),
        ("ops.csv", CSV.upper().replace(",", ";").encode("utf-8-sig")),
        ("ops.csv", "Our ops, by hand\n\n" + CSV.replace("\n", "\n,,\n")),
        ("ops.txt", CSV.replace(",", "\t").replace("yes", "TRUE").replace("no", "FALSE")),
        ("ops.csv", "framework,import,op\n1,1,Linear\n1,1,Abs\n1,1,Conv1d\n1,0,Conv3d\n0,0,Split\n"),
    ],
    ids=range(8),
)
def test_tables_as_people_keep_them(read, name, content):
    claims = read(name, content)
    assert claims.ops == {"Abs": "supported", "Conv": "partial", "Split": "missing"}
    assert claims.framework == {"Abs": "supported", "Conv": "supported", "Split": "missing"}
    assert [message.lower().split(": ")[-1] for message in claims.unread] == ['"linear" names no op.']


def test_a_header_that_reads_like_a_mark_is_no_row(read):
    claims = read("ops.csv", "Our ops\nOperator,Supported\nAbs,yes\nNeg,\n")
    assert (claims.ops, claims.unread) == ({"Abs": "supported", "Neg": "missing"}, [])


@pytest.mark.parametrize(
    ("content", "message"),
    [("op,done\nAbs,x\n", 'ops.csv:2: "x" is neither yes nor no'), ("Just prose.", "holds no support table")],
)
def test_nothing_is_guessed(read, content, message):
    with pytest.raises(WorkbenchError, match=message):
        read("ops.csv", content)
