"""Adapting a model with as few of its open sizes fixed as will do, and only those that the user has given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from workbench.adapt.attempt import Attempt
from workbench.adapt.feeds import Feeds
from workbench.adapt.model_file import copy_file, refuse_to_overwrite, with_data_beside
from workbench.cases.user_model.inputs import Feed, Wishes
from workbench.cases.user_model.model import PAST_LENGTH, UserModel
from workbench.files import temporary_folder
from workbench.graph.file.text import is_text
from workbench.kit.registry import Rewrite
from workbench.localize.user_model import blaming_no_backend
from workbench.measure.backend_session import BackendSession


@dataclass(frozen=True)
class Adaptation:
    fed: Feed
    attempt: Attempt  # the one that was written, or else the one that got furthest with the sizes that were given
    needs_dims: Sequence[str] = ()  # with these fixed, the model would run

    @property
    def verdict(self) -> str:
        attempt = self.attempt
        return "failed" if not attempt.path else "adapted" if attempt.changes or attempt.fixed else "unchanged"


def adapt(
    session: BackendSession,
    model: UserModel,
    wishes: Wishes,
    out: Path,
    warn: Callable[[str], None],
    report: Callable[[str], None] = lambda doing: None,
) -> Adaptation:
    """Writes the model to `out` only if it is proven."""
    refuse_to_overwrite(model, out)
    mistaken: dict[tuple[Rewrite, str], bool] = {}
    attempts: dict[frozenset[str], Attempt] = {}

    def attempt(fixed: Sequence[str]) -> Attempt:
        if frozenset(fixed) not in attempts:
            attempts[frozenset(fixed)] = Attempt(session, Feeds(model, fed, fixed), folder, warn, report, mistaken)
            attempts[frozenset(fixed)].run()
        return attempts[frozenset(fixed)]

    def with_fewest(dims: Sequence[str], kept_open_first: Sequence[str]) -> Attempt:
        """Most often the first axis alone is enough."""
        if attempt(dims[:1]).path:
            return attempt(dims[:1])
        if not attempt(dims).path:
            return attempt(dims)
        for dim in kept_open_first:
            if attempt(fewer := [each for each in dims if each != dim]).path:
                dims = fewer
        return attempt(dims)

    with blaming_no_backend(model), temporary_folder() as folder:
        fed = model.feed(wishes, PAST_LENGTH)
        with_data_beside(model, folder)
        best, given = attempt(()), [dim for dim in model.open_dims if dim in wishes.dims]
        if not (best.path or best.doubt) and given:
            best = with_fewest(given, given[::-1])
        if not (best.path or best.doubt) and len(given) < len(model.open_dims):
            given_first = sorted(model.open_dims, key=lambda dim: dim not in given)
            if (other := with_fewest(model.open_dims, given_first[::-1])).path:
                return Adaptation(fed, best, list(other.fixed))
            best = other if other.left else best
        if best.path:
            if is_text((source := best.path).name):
                (source := folder / ".binary.onnx").write_bytes(model.skeleton.SerializeToString())
            with_data_beside(model, out.parent)
            copy_file(source, out)
        return Adaptation(fed, best)
