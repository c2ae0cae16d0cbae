"""The backends that the interpreter runs: our kernels, and a project's own."""

from collections.abc import Sequence

from workbench import __version__
from workbench.backends.base import Backend, Task
from workbench.errors import WorkbenchError, describe
from workbench.kit.values import Value
from workbench.oracle.interpreter import Interpreter
from workbench.oracle.loader import Kernels, local_kernels, reference_kernels
from workbench.project.project import Project
from workbench.project.settings import BackendSpec


class Reference(Backend):
    version = __version__
    folder = "reference"

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        super().__init__(spec, project)
        self.kernels = self.load()

    def load(self) -> Kernels:
        return reference_kernels(self.project)

    def run(self, task: Task) -> Sequence[Value]:
        return Interpreter(task.whole_model(), self.kernels, self.project.catalogue).run(task.inputs)

    def explain(self, error: Exception) -> str:
        text = describe(error, self.project.root / self.folder)
        return text.removeprefix("NotImplementedError: ").replace("NotImplementedError", "not implemented", 1)


class Local(Reference):
    """The project's ops/ folder, with no fallback to our kernels."""

    version = ""
    folder = "ops"

    def load(self) -> Kernels:
        if not self.project.has_local_ops:
            raise WorkbenchError("the local backend runs a project's ops/ folder. `workbench new-op OP` starts one.")
        return local_kernels(self.project)
