"""The book's GitHub workflows must work for a pull request from a fork."""

import re

import pytest
import yaml

from workbench.files import BUILTIN_ROOT

BOOK = "\n".join(page.read_text("utf-8") for page in sorted((BUILTIN_ROOT / "docs/contributor-book").glob("*.md")))

WORKFLOWS = [block for block in re.findall(r"(?ms)^```yaml\n(.*?)^```", BOOK) if "runs-on" in block]


@pytest.mark.parametrize("text", WORKFLOWS, ids=lambda text: text.partition("\n")[0])
def test_a_workflow_needs_nothing_that_a_fork_lacks(text):
    workflow = yaml.safe_load(text)
    assert not re.search(r"\b(vars|secrets)\.", text)
    assert workflow["permissions"]["contents"] == "read"
    if "write" in workflow["permissions"].values() or "gh pr comment" in text:
        assert list(workflow[True]) == ["workflow_run"]  # YAML reads `on` as true
        assert "checkout" not in text


def test_the_comment_follows_a_workflow_that_uploads_the_summary():
    by_name = {yaml.safe_load(text)["name"]: text for text in WORKFLOWS}
    [followed] = yaml.safe_load(by_name["ONNX ops comment"])[True]["workflow_run"]["workflows"]
    assert "{name: summary, path: summary.md}" in by_name[followed]
