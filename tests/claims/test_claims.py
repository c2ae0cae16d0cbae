import pytest

from workbench.claims.claims import AmbiguousTableError, claims_of, read_claims
from workbench.errors import WorkbenchError
from workbench.project.project import parse_project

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
    def read(name, content, column=""):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_claims("theirs", tmp_path / name, project.catalogue, column)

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


def table(*rows):
    """Markdown, from rows with ";" between their cells."""
    header, *rest = (f"| {row.replace(';', ' | ')} |\n" for row in rows)
    return "".join([header, "|-" * (rows[0].count(";") + 1) + "|\n", *rest, "\n"])


def short(claims):
    """A plain name is claimed, ~ is partly claimed and ! is claimed missing."""
    signs = {"supported": "", "partial": "~", "missing": "!"}
    return " ".join(signs[status] + op for op, status in sorted(claims.ops.items()))


PROVIDER = table(
    "Op Name;Parameters;OpSet Version;Types Supported",
    "**Operator Domain:** *ai.onnx*;;;",
    "Abs;*in* X;13+;tensor(float)",
    ";;[6, 12];tensor(float)",
    "Cos;*in* X;7;tensor(float)",
    "**Operator Domain:** *com.microsoft*;;;",
    "Gelu;*in* X;1+;tensor(float)",
)
SUMMARY = table("Op;Status", "Abs;yes", "Gemm;yes")

READINGS = {
    "notes-before-the-marks": ("Op,Notes,Supported\nAbs,,yes\nConv,no 3D,yes\nDet,,no\n", "Abs Conv !Det"),
    "notes-of-another-title": ("Op,Hints,CPU\nAbs,,yes\nConv,no 3D,yes\nDet,,no\n", "Abs Conv !Det"),
    "opsets-and-limits": (table("Op;Opsets;Limits", "Abs;6+;", "Conv;11+;No 3D"), "Abs Conv"),
    "ranges": (table("Op;Supported Opsets", "**Abs**;6 - *", "Cos;1, 7-12", "Det;none", "Erf;1"), "Abs Cos !Det Erf"),
    "marks-beat-opsets": (table("Op;Opset;CPU", "Abs;1;✅", "Det;11;❌"), "Abs !Det"),
    "an-opset-a-column": (table("Op;Opset 1;Opset 9", "Abs;1;6", "Cos;-;7", "Det;-;-"), "Abs Cos !Det"),
    "marked-opsets": (
        "* :small_red_triangle:: not supported yet\n\n"
        + table(";;", "Op;Opset 13;Opset 14", "Abs;**13**;13", "Cos;7;**14**:small_red_triangle:", "Det;-;14🔺"),
        "Abs ~Cos !Det",
    ),
    "a-second-table": (SUMMARY + table("Op;Constraint", "Abs;-", "Gemm;no transA"), "Abs Gemm"),
    "a-table-of-prose": (SUMMARY + table("Op;When on", "Gemm;Unsupported patterns become custom ops"), "Abs Gemm"),
    "a-table-a-family": (SUMMARY + "## Windows\n" + table("Op;Done", "Conv;no"), "Abs !Conv Gemm"),
    "reservations": (
        table("Op;Status", "Abs;✅ (partial)", "Cos;Yes, partially", "Det;yes (2D only)", "Erf;yes, no limits"),
        "~Abs ~Cos ~Det Erf",
    ),
    "a-legend": (
        "- :heavy_check_mark:: Supported :white_check_mark:: Partial support\n\n"
        + table("OP;Status", "Abs;:heavy_check_mark:", "Cos;:white_check_mark:", "Det;**Help wanted**"),
        "Abs ~Cos !Det",
    ),
    "a-legend-as-a-table": (table("Mark;Meaning", "🔵;Partly") + table("Op;CPU", "Abs;✅", "Cos;🔵"), "Abs ~Cos"),
    "a-column-of-gaps": ("Op,Unsupported\nAbs,\nDet,yes\n", "Abs !Det"),
    "providers": (
        f"## CUDAExecutionProvider\n{PROVIDER.replace('Cos', 'Det')}## CPUExecutionProvider\n{PROVIDER}",
        "Abs Cos com.microsoft.Gelu",
    ),
    "a-paragraph": (
        "### ONNX\nAdd these to a model.\nThese are implemented:\n\nAbs, Cos,\nDet and Erf.\n\nIf not, tell us.\n"
        "### TensorFlow\nAbs, AddN, Cos, Relu\n",
        "Abs Cos Det Erf",
    ),
    "a-name-a-line": ("Abs\nCos\n", "Abs Cos"),
    "bullets": ("# Supported\n- `Abs`\n- Conv (no 3D)\n\n# Not supported\n* Det\n* Erf\n", "Abs ~Conv !Det !Erf"),
    "the-others-are-missing": ("Ops not listed are unsupported.\n- Abs\n- Cos\n", "Abs Cos"),
    "labelled-lines": ("Math: Abs, Cos\nMissing: Det, Erf\n", "Abs Cos !Det !Erf"),
    "a-column-of-ones": ("Op,Opsets,Since,Tests\nAbs,6-13,1,1\nCos,7,1,1\nDet,none,11,4\n", "Abs Cos !Det"),
    "digits-from-a-spreadsheet": ("Op,Supported\nAbs,1.00E+00\nCos\u00b9,\uff11\nDet,0.0\n", "Abs Cos !Det"),
    "bare-titles": ("Unsupported\nDet\nSupported\nAbs\nCos\n", "Abs Cos !Det"),
    "a-checklist": ("- [x] Abs\n- [ ] Det\n", "Abs !Det"),
    "names-in-a-table": (table("Op;Notes", "Abs;", "Conv;no 3D", "Det;not supported"), "Abs Conv !Det"),
    "two-lists-side-by-side": (table("Supported;Unsupported", "Abs;Det", "Cos;"), "Abs Cos !Det"),
    "op-versions": (
        table("Operator;default", "Cos-22;√", "Cos-7;√", "Mul-14;√", "Mul-6;", "Erf-13;"),
        "Cos !Erf ~Mul",
    ),
    "op-versions-in-a-list": ("- Cos-22\n- Erf-13\n", "Cos Erf"),
    "pictures-before-names": ("- ![not_implemented] [Cos](u)\n- ![implemented] [Erf](u)\n", "!Cos Erf"),
    "defined-pictures": ("* ![Not supported][n] Cos\n* ![yes](y.svg) Erf\n\n[n]: n.svg\n", "!Cos Erf"),
    "pictures-as-marks": (table("Op;CPU", "Cos;![missing]", "Erf;[![done](d.svg)](u)"), "!Cos Erf"),
    "a-fenced-row": (
        SUMMARY + "```md\n| Det | yes |\n```\n\n~~~\n" + table("Op;Status", "Erf;no") + "~~~\n",
        "Abs Gemm",
    ),
    "an-indented-row": (SUMMARY + "Add a row:\n\n    | Det | yes |\n", "Abs Gemm"),
    "a-fenced-bullet": ("- Abs\n- Cos\n\n```\n- Det\n```\n", "Abs Cos"),
    "the-only-list-is-fenced": ("Supported:\n```\nAbs, Cos\nErf\n```\n", "Abs Cos Erf"),
    "the-only-table-is-indented": ("    | Op | CPU |\n    |-|-|\n    | Abs | yes |\n    | Det | no |\n", "Abs !Det"),
    "a-broken-table": (SUMMARY + "<!-- more -->\n| Det | no |\n\n| [Erf](u) | yes |\n", "Abs !Det Erf Gemm"),
    "miscounted-dashes": ("| Op | CPU |\n|---|\n| Abs | yes |\n| Det | no |\n", "Abs !Det"),
    "a-quoted-table": ("> Op | CPU\n> --|--\n> Abs | ~~no~~ yes\n", "Abs"),
    "tables-laid-out-in-html": (
        f"<table><tr><td>\n\n{SUMMARY}</td><td>\n\n{table('Op;Status', 'Det;no')}</td></tr></table>\n",
        "Abs !Det Gemm",
    ),
    "several-ops-a-row": (table("Op;Status", "Add, Sub;yes", "Det;no"), "Add !Det Sub"),
}


@pytest.mark.parametrize(("content", "expected"), READINGS.values(), ids=READINGS)
def test_tables_as_other_projects_keep_them(read, content, expected):
    claims = read("ops.csv" if content.startswith("Op,") else "ops.md", content)
    assert short(claims) == expected
    assert not claims.unread


@pytest.mark.parametrize(
    ("content", "readings"),
    [
        (table("Op;CPU;GPU", "Abs;yes;no"), {"CPU": "Abs", "GPU": "!Abs"}),
        (f"# Old\n{SUMMARY}# New\n{SUMMARY.replace('yes', 'no')}", {"Old": "Abs Gemm", "New": "!Abs !Gemm"}),
        (table("Op;;", "Abs;yes;no"), {"2": "Abs", "3": "!Abs"}),
        (SUMMARY + SUMMARY.replace("yes", "no"), {"line 1 / Status": "Abs Gemm", "line 6 / Status": "!Abs !Gemm"}),
    ],
)
def test_when_two_could_be_meant_each_can_be_named(read, content, readings):
    with pytest.raises(AmbiguousTableError, match="--column") as raised:
        read("ops.md", content)
    assert {name: short(read("ops.md", content, name)) for name in raised.value.choices} == readings


@pytest.mark.parametrize(
    "content",
    [
        table("Op;Stage", "Abs;stable", "Det;someday"),
        f"```\n{SUMMARY}```\n",
        "All are supported except:\n- Abs\n- Det\n",
    ],
)
def test_names_beside_words_that_we_cannot_read_are_no_claims(read, content):
    with pytest.raises(WorkbenchError, match="holds no support table"):
        read("ops.md", content)


def test_a_stored_table_keeps_its_first_column_and_says_so(tmp_path):
    (tmp_path / "t.md").write_text(table("Op;CPU;GPU", "Abs;yes;no"))
    project = parse_project(tmp_path, "backends: {old: {table: t.md}, gpu: {table: t.md, column: gpu}}")
    old, gpu = (claims_of(project, spec) for spec in project.backends)
    assert (short(old), short(gpu), gpu.unread) == ("Abs", "!Abs", [])
    assert '"CPU" or "GPU"' in old.unread[0]
    assert 'the column "GPU"' in gpu.taken


def test_init_asks_for_a_column_and_keeps_the_answer(workbench, tmp_path):
    (tmp_path / "t.md").write_text(table("Op;CPU;GPU", "Abs;yes;no"))
    assert '"CPU" or "GPU"' in workbench("init", "--from", "t.md", status=2).stderr
    assert not (tmp_path / "ops.yaml").exists()
    assert 'no column "TPU"' in workbench("init", "--from", "t.md", "--column", "TPU", status=2).stderr
    assert 'the column "GPU"' in workbench("init", "--from", "t.md", "--column", "GPU").stdout
    assert "column: GPU" in (tmp_path / "ops.yaml").read_text()


@pytest.mark.parametrize("content", ["Abs, Layer Norm 2, Cos\n", "- Abs\n- Layer Norm 2\n- Cos\n"])
def test_an_item_that_names_no_op_is_reported_and_costs_no_other(read, content):
    claims = read("ops.md", content)
    assert (short(claims), len(claims.unread), "Layer Norm 2" in claims.unread[0]) == ("Abs Cos", 1, True)


@pytest.mark.parametrize(
    "content",
    [
        "<table>\n<tr>\n<th>Op</th>\n<th>Done</th>\n</tr>\n"
        "<tr>\n<td>Abs</td>\n<td>&#10004;</td>\n</tr><TR><TD>ReduceMax<TD><img alt='no' src=n.svg></TD></table>",
        table("Op;Done;Op;Done", "Abs;yes;ReduceMax;no"),
        table("Torch op;ONNX op;Done", "abs;Abs;yes", "max;ReduceMax;no"),
    ],
    ids=["html", "side by side", "two formats"],
)
def test_other_layouts(read, content):
    claims = read("ops.md", content)
    assert (claims.ops, claims.unread) == ({"Abs": "supported", "ReduceMax": "missing"}, [])


@pytest.mark.parametrize("cell", ["Yes (some modes)", "yes, in part", "✅ a subset", "Yes/No"])
def test_a_yes_for_a_part_is_partial(read, cell):
    assert read("ops.md", table("Op;Supported", f"Abs;{cell}")).ops == {"Abs": "partial"}
