"""Asking a backend whether it runs a whole model, and believing its answer."""

import math
from collections.abc import Mapping, Sequence, Set
from pathlib import Path
from typing import NamedTuple

import numpy as np
from onnx import ModelProto, TensorProto, numpy_helper

from workbench.backends.base import Failure
from workbench.cases.seeded_values import Seeder
from workbench.dtypes import dtype_of
from workbench.errors import WorkbenchError, describe
from workbench.graph.case import Case
from workbench.graph.file.text import is_text, parse_text
from workbench.graph.load import graph_from
from workbench.kit.values import Value
from workbench.measure.backend_session import BackendSession
from workbench.measure.memory import memory_limit
from workbench.oracle.external_data import tensors
from workbench.results.verdicts import Verdict
from workbench.scan.obstacles import Kind, Level, Obstacle
from workbench.scan.probe_parts import PartProbes, when_probed
from workbench.scan.survey import Place, Survey
from workbench.verify.load_model import load_model, read_model
from workbench.verify.model_inputs import MAX_SEEDED, feed

PAST_LENGTH = 3
MODEL = "the model"


class Probed(NamedTuple):
    runs: bool | None = None  # None when the backend could not be asked about the model as it is
    obstacles: Sequence[Obstacle] = ()
    tried: Set[Place] = frozenset()  # the recorded results still speak for the other nodes
    has_run: bool = False  # be it with seeded weights


def probe(session: BackendSession, path: Path, skeleton: ModelProto, survey: Survey, has_weights: bool) -> Probed:
    try:
        first = feed(skeleton, session.project, {}, {}, seed=0)
        empty = {dim: PAST_LENGTH for dim, size in first.dims.items() if size == 0}
        feeds = [first.values, *([feed(skeleton, session.project, {}, empty, seed=0).values] if empty else [])]
        model = (read_model(path) if is_text(path.name) else None) if has_weights else _seeded(session, path)
    except WorkbenchError as error:
        return Probed(obstacles=[_not_probed(str(error))])
    found = _probe(session, path, skeleton, model, feeds, PartProbes(session, survey, judges=has_weights))
    if has_weights:
        return found
    note = _not_probed("its weights are not there, so it was tried with seeded ones, and no answer was checked")
    return found._replace(runs=None, obstacles=[*found.obstacles, note])


def _probe(
    session: BackendSession,
    path: Path,
    skeleton: ModelProto,
    model: ModelProto | None,  # None for the file as it is
    feeds: Sequence[Mapping[str, Value]],
    parts: PartProbes,
) -> Probed:
    """A decoder is run with an empty cache, and if that fails with a filled one."""
    failures: list[Failure] = []
    for inputs in feeds:
        answer = session.answer(
            Case("", "", model or ModelProto(), inputs, (), path=None if model else path.absolute())
        )
        if not isinstance(answer, Failure):
            cautions = [
                when_probed(each, "with an empty cache", subject=MODEL, level=Level.CAUTION) for each in failures
            ]
            return Probed(True, cautions, {place for places in parts.survey.uses.values() for place in places}, True)
        failures.append(answer)
    whole, project = failures[-1], session.project
    try:
        with memory_limit():
            parts.search(graph_from(project, model, inputs) if model else load_model(project, path, skeleton, inputs))
    except Exception as error:  # an odd model can stop our kernels in any way, and the backend's answer still stands
        parts.obstacles.append(_not_probed(f"the search for causes ended early ({describe(error)})"))
    is_explained = any(each.blocks and not each.is_silent for each in parts.obstacles)
    if whole.verdict is Verdict.UNTESTABLE:
        doubt = whole.detail
    elif whole.verdict is Verdict.ERROR and parts.unsuited and parts.survey.is_valid and not is_explained:
        doubt = f"seeded inputs do not suit it ({parts.unsuited}). `workbench verify` takes your own"
    else:
        unexplained = [] if is_explained else [when_probed(whole, subject=MODEL)]
        return Probed(False, [*parts.obstacles, *unexplained], parts.tried)
    return Probed(None, [*parts.obstacles, _not_probed(doubt)], parts.tried)


def _seeded(session: BackendSession, path: Path) -> ModelProto:
    """The model, with seeded values in place of its external data."""
    model = (parse_text if is_text(path.name) else ModelProto.FromString)(path.read_bytes())
    absent = [tensor for tensor in tensors(model) if tensor.data_location == TensorProto.EXTERNAL]
    if sum(abs(math.prod(tensor.dims)) for tensor in absent) > MAX_SEEDED:
        raise WorkbenchError(f"its weights are not there, and over {MAX_SEEDED:,} values are too many to seed")
    seeder, random = Seeder(model, session.project), np.random.default_rng(0)
    for tensor in absent:
        try:
            x, _ = seeder.tensor(tensor.name, dtype_of(tensor.data_type), tuple(tensor.dims), random)
        except ValueError:
            raise WorkbenchError(f'its weights are not there, and "{tensor.name}" cannot be seeded') from None
        tensor.CopyFrom(numpy_helper.from_array(x, tensor.name))
    return model


def _not_probed(why: str) -> Obstacle:
    return Obstacle(Kind.NOT_PROBED, f"was not fully probed: {why.rstrip('.')}", Level.UNKNOWN, subject=MODEL)
