"""onnx's checker and shape inference, in a process of their own: on an odd model their C++ may crash or never end."""

import math
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

import onnx
from onnx import ModelProto, TensorProto

from workbench.graph.file.reader import expanded_size
from workbench.oracle.external_data import tensors
from workbench.processes import ctrl_c_deferred, start_context
from workbench.project.project import Project
from workbench.scan.inference import has_many_subgraphs
from workbench.scan.survey import MAX_EXPANDED, Survey, survey

T = TypeVar("T")

SECONDS = 20.0  # and as many again for every 5 MB of graph


def examine(project: Project, model: ModelProto) -> tuple[Survey, list[str]]:
    """A model's survey, and warnings."""
    seconds = SECONDS * (1 + model.ByteSize() / 5e6)
    problem = in_own_process(_checker_problem, model, seconds)
    found = in_own_process(partial(survey, project), model, seconds) or survey(project, model, infer=False)
    warnings = []
    if problem != "":
        warnings.append(f"It fails onnx's checker: {problem or 'the checker crashed or ran out of time.'}")
    if not found.is_typed:
        warnings.append("onnx's shape inference gave up on it, so some nodes are judged without their dtypes.")
    return found, warnings


def in_own_process(function: Callable[[ModelProto], T], model: ModelProto, seconds: float) -> T | None:
    """None when the function crashes, raises or takes too long."""
    context = start_context()
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_answer, args=(theirs, function, model), daemon=True)
    with ctrl_c_deferred():
        process.start()
    theirs.close()
    try:
        with ours, suppress(EOFError, OSError):
            return ours.recv() if ours.poll(seconds) else None
        return None
    finally:
        process.kill()
        process.join()


def _answer(connection: Connection, function: Callable[[ModelProto], Any], model: ModelProto) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    quiet = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(quiet, stream)
    connection.send(function(model))


def _checker_problem(model: ModelProto) -> str:
    """It changes the model, of which it has a copy."""
    for tensor in tensors(model):
        has_values = any(field.name.endswith("_data") for field, _ in tensor.ListFields())
        if tensor.data_location == TensorProto.EXTERNAL or (math.prod(tensor.dims) > 1 and not has_values):
            tensor.data_location = TensorProto.EXTERNAL
            del tensor.external_data[:]
            tensor.external_data.add(key="location", value="#unread")  # the checker does not look for such a file
    try:
        is_quick = expanded_size(model) <= MAX_EXPANDED and not has_many_subgraphs(model.graph)
        onnx.checker.check_model(model, full_check=is_quick)
    except Exception as error:
        if "external tensors" not in str(error):  # else it needs values that were left unread
            return " ".join(str(error).split())[:300] or type(error).__name__
    return ""
