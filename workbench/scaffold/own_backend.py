"""Which backend runs the code that `new-op` writes."""

from workbench.project.project import CATALOGUE_FILE, Project
from workbench.project.settings import BUILTIN_BACKENDS, BackendSpec
from workbench.scaffold.manifest import Pack


def own_backend(project: Project, pack: Pack) -> BackendSpec | None:
    """The backend that the pack names, or else the first that is more than a runtime as it was released."""
    if pack.backend and not pack.settings:
        return project.backend(pack.backend)
    return min(filter(_is_set_up, project.backends), key=lambda spec: spec.kind != pack.backend, default=None)


def how_to_set_one_up(pack: Pack) -> str:
    """The message for a project in which `own_backend` finds none."""
    if pack.settings:
        advice = f"`workbench new-op` adds the {pack.backend} backend to {CATALOGUE_FILE} in a checkout."
    else:
        advice = f"Add one to {CATALOGUE_FILE}, or name one as `backend:` in the {pack.name} pack."
    return f"backend is set up for this project's own code. {advice}"


def _is_set_up(spec: BackendSpec) -> bool:
    is_adapter = spec.kind not in (*BUILTIN_BACKENDS, "table")
    return is_adapter or bool(spec.path or spec.python or spec.libraries or spec.providers)
