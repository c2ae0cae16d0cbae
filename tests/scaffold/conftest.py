import pytest

from workbench.project.project import load_project
from workbench.scaffold.plan import plan_new_op


@pytest.fixture
def lay_out(tmp_path):
    """Writes files into the test's folder, byte for byte."""

    def write(files):
        for path, content in files.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_bytes(content.encode() if isinstance(content, str) else content)

    return write


@pytest.fixture
def snapshot(tmp_path):
    return lambda: {f.relative_to(tmp_path).as_posix(): f.read_bytes() for f in tmp_path.rglob("*") if f.is_file()}


@pytest.fixture
def new_op(tmp_path):
    """`new-op` in this process, which is quicker than the command. It does not see later edits to Python files."""

    def run(op, pack=None, reference=False):
        plan = plan_new_op(load_project(tmp_path), op, pack, reference)
        plan.write()
        return plan

    return run


@pytest.fixture
def awkward_catalogue():
    """A custom op whose every text would break out of a string or a comment, and whose names are keywords."""
    return r"""
ops:
  my.Odd:
    note: "\"\"\"; BROKE_OUT() # \\\nBROKE_OUT()\r*/ =# {{ 7 * 7 }} \u202e \\N{ \""
    signature:
      inputs: {in: T, end: optional T}
      outputs: {y: T}
      attributes:
        type: {type: string, default: "\"); BROKE_OUT(\"$(x) \\ \n \u202e {{ 7 * 7 }}"}
        global: {type: float, default: -inf}
        words: {type: strings, default: ["a\"", "$b"]}
        sizes: {type: ints, default: []}
      types: {T: [float32]}
"""
