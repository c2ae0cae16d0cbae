"""Results as they were in a git revision."""

import subprocess
from pathlib import PurePosixPath

from workbench.errors import WorkbenchError
from workbench.files import decoded
from workbench.project.project import Project
from workbench.results import file
from workbench.results.record import Results


def results_at(project: Project, revision: str) -> list[Results] | None:
    """None when git knows no such revision."""
    commit = _git(project, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    if commit is None:
        return None
    found = []
    for name in (_git(project, "ls-tree", "-z", "--name-only", commit.strip(), "results/") or "").split("\0"):
        if name.endswith(".yaml") and file.is_results(
            text := _git(project, "show", f"{commit.strip()}:./{name}") or ""
        ):
            found.append(file.parse(text, f"{revision}:{name}"))
            found[-1].backend = PurePosixPath(name).stem
    return [results for results in found if not results.shard]


def _git(project: Project, *arguments: str) -> str | None:
    try:
        done = subprocess.run(["git", *arguments], cwd=project.root, capture_output=True, check=False)
    except FileNotFoundError:
        raise WorkbenchError("comparing revisions needs git, which is not installed. Name two results files.") from None
    return decoded(done.stdout, "replace")[0] if done.returncode == 0 else None
