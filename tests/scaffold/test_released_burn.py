"""The burn pack on the published crates of burn-onnx, with a real build. WORKBENCH_TEST_BURN_RELEASE chooses them."""

import os
import re
import shlex
import subprocess
import textwrap

import pytest

from tests.scaffold.released_burn import lay_out_released_burn
from workbench.files import BUILTIN_ROOT, cache_dir

pytestmark = pytest.mark.skipif(not os.environ.get("WORKBENCH_TEST_BURN"), reason="set WORKBENCH_TEST_BURN=1")

#: They have optional and variadic inputs, several outputs, each kind of attribute, other domains, and strings alone.
UNLIKE_OPS = ("Unique", "RoiAlign", "Adagrad", "LabelEncoder", "StringSplit")
NODE = "crates/onnx-ir/src/node/reverse_sequence.rs"
CODEGEN = "crates/burn-onnx/src/import/burn/node/reverse_sequence.rs"


def test_the_books_op_goes_from_failing_to_passing_beside_the_stubs_of_unlike_ops(workbench, tmp_path):
    def cargo_test(command):
        """The names of the tests that pass, and of those that fail."""
        # Inline snapshots are written into the source by cargo-insta alone, so here insta only lets them pass.
        variables = {"CARGO_TARGET_DIR": str(cache_dir() / "burn/target"), "INSTA_FORCE_PASS": "1"}
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True)
        assert done.stdout.count("test result:") == 3, done.stderr
        return [re.findall(rf"(?m)^test (\S+) \.\.\. {word}$", done.stdout) for word in ("ok", "FAILED")]

    def fill_in(path, pattern, code):
        source = (tmp_path / path).read_text("utf-8")
        (tmp_path / path).write_text(re.sub(pattern, lambda _: textwrap.indent(code, " " * 8), source), "utf-8")

    page = (BUILTIN_ROOT / "docs/contributor-book/burn.md").read_text("utf-8")
    command = shlex.split(re.search(r"(?m)^cargo test .*", page)[0], comments=True)
    infer_types, forward = re.findall(r"(?ms)^```rust\n(.*?)^```", page)
    lay_out_released_burn(tmp_path, os.environ.get("WORKBENCH_TEST_BURN_RELEASE"))
    for op in UNLIKE_OPS:
        workbench("new-op", op)
    assert shlex.join(command) in " ".join(workbench("new-op", "ReverseSequence").stdout.split())
    _, failed = cargo_test(command)
    assert len(failed) == 6

    fill_in(NODE, r"(?s) +// TODO: check the inputs.*?Ok\(\(\)\)\n", infer_types)
    fill_in(CODEGEN, r"(?s) +// TODO: emit.*?\n        }\n", forward)
    passed, still_failing = cargo_test(command)
    assert (set(failed) - set(passed), still_failing) == (set(), [])
    workbench("test", "ReverseSequence")
