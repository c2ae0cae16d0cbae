"""The ops that somebody is working on."""

from workbench.oracle.loader import local_kernels
from workbench.project.project import Project
from workbench.results.columns import column
from workbench.results.status import Status

GRAPHS_FOLDER = "test_graphs"


def ops_in_progress(project: Project) -> list[str]:
    """The ops that have a kernel in ops/ or a folder of test graphs, and are not yet recorded as supported."""
    kernels = local_kernels(project) if project.has_local_ops else ()
    folders = {path.name for path in (project.root / GRAPHS_FOLDER).glob("*") if path.is_dir()}
    started = [op.name for op in project.catalogue if op.name in kernels or op.name in folders]
    if not started:
        return []
    recorded = column(project)
    return [name for name in started if recorded.status(name) is not Status.SUPPORTED]
