"""The `onnx-jl` backend: a `serve:` program in Julia that runs each model with ONNX.jl."""

from dataclasses import replace
from pathlib import Path

from workbench.backends.serve import ServeBackend
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.project.project import Project
from workbench.project.settings import BackendSpec

ADAPTER = Path(__file__).with_name("onnx_jl.jl")


class OnnxJl(ServeBackend):
    refusals = r"\bunsupported\b|(\bnot|n't) (\w+ )?(support|implemented)|Don't know how to|Unhandled case"
    start_seconds = 900.0  # Julia compiles the package and its dependencies when it first loads them

    def __init__(self, spec: BackendSpec, project: Project) -> None:
        # Nearly every case compiles a method of its own and runs it once, so optimising costs more than it saves.
        command = ["julia", "--startup-file=no", "--optimize=0"]
        if spec.path:
            checkout = (project.root / Path(spec.path).expanduser()).resolve()
            for needed in (checkout / "Project.toml", checkout / "src" / "ONNX.jl"):
                if not needed.is_file():
                    raise WorkbenchError(f"its `path:` must be a checkout of ONNX.jl, but there is no {shown(needed)}.")
            command.append(f"--project={checkout}")
        super().__init__(replace(spec, target=(*command, str(ADAPTER))), project)
        self.version += " checkout" if spec.path else ""
