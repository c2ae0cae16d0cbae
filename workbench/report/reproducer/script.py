"""The script that shows a fault with only the backend, numpy and onnx, and the data that it judges by."""

import io
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from workbench.backends.binding import is_native
from workbench.backends.transform_function import function_of, opset_of
from workbench.cases.case_folders import TOLERANCE_FILE
from workbench.dtypes import DTYPES
from workbench.graph.case import Case
from workbench.judge.envelope import envelopes
from workbench.oracle.facts import node_facts
from workbench.oracle.protos import dtypes_in, encode
from workbench.project.adapters import THREADS
from workbench.project.project import Project
from workbench.project.settings import TRANSFORM_KINDS
from workbench.report.reproducer.observation import ACTUAL_FILE, SCRIPT_FILE, Observation
from workbench.results.verdicts import Verdict

TEMPLATES = Path(__file__).with_name("templates")

_ENVIRONMENT = Environment(
    loader=FileSystemLoader(TEMPLATES),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters["literal"] = ascii  # all that comes from the user goes through this


def script_files(project: Project, fault: Observation, parent: Path) -> dict[str, bytes]:
    """The files by their names; none for a backend that Python does not drive. The case is to be put below `parent`."""
    kind = "transform" if fault.backend.kind in TRANSFORM_KINDS else fault.backend.kind
    if not (TEMPLATES / f"{kind}.py.jinja").is_file():
        return {}
    tolerances, open_shapes = _tolerances(project, fault)
    files = {} if kind == "transform" else _actual_files(fault)
    dtypes = {dtype for each in fault.data_sets for dtype in dtypes_in([*each.inputs.values(), *each.expected])}
    script = _ENVIRONMENT.get_template(f"{kind}.py.jinja").render(
        spec=fault.backend,
        switches=fault.case.switches,
        threads=int(fault.case.switches.get(THREADS, 1)),
        project=_way_to(project.root, parent / "case"),
        data_sets=len(fault.data_sets),
        wrong_data_set=fault.data_set if files else None,
        has_tolerances=bool(tolerances),
        open_shapes=open_shapes,
        has_foreign_dtypes=any(not is_native(dtype.numpy) and dtype != DTYPES["string"] for dtype in dtypes),
        tinygrad_device=os.environ.get("DEV", "CPU"),
        function=function_of(fault.backend) if kind == "transform" else "",
        opset=opset_of(fault.backend),
        is_random=_is_one_random_node(project, fault.case),
        checks_memory=fault.backend.adapter.overruns_buffers,
        may_hang=fault.ruling.verdict is Verdict.TIMEOUT,
        may_die=fault.ruling.verdict is Verdict.CRASH,
    )
    if tolerances:
        np.savez_compressed(archive := io.BytesIO(), **tolerances)
        files[TOLERANCE_FILE] = archive.getvalue()
    return {**files, SCRIPT_FILE: script.encode()}


def _tolerances(project: Project, fault: Observation) -> tuple[dict[str, Any], list[str]]:
    """The bounds of the tensors that are not exact, and the outputs whose shape is open, by the script's keys."""
    tolerances, open_shapes = dict[str, Any](), []
    for number, case in enumerate(fault.data_sets):
        for index, envelope in enumerate(envelopes(project.judging(fault.backend), case)):
            key = f"set{number}_output{index}"
            if envelope is None:
                open_shapes.append(key)
            tolerances |= {f"{key}_{item}": bound for item, bound in enumerate(envelope or ()) if bound.any()}
    return tolerances, open_shapes


def _is_one_random_node(project: Project, case: Case) -> bool:
    """Only then are the elements of an output known to be independent draws."""
    return [node_facts(project, node).is_random for node in case.model.graph.node if node.op_type != "Constant"] == [
        True
    ]


def _actual_files(fault: Observation) -> dict[str, bytes]:
    """The wrong answer, unless it is of a kind that ONNX cannot store as these outputs."""
    with suppress(ValueError, TypeError, AttributeError, KeyError, NotImplementedError):
        pairs = zip(fault.outputs, fault.case.model.graph.output, strict=True)
        return {ACTUAL_FILE.format(i): encode(y, output.type, output.name) for i, (y, output) in enumerate(pairs)}
    return {}


def _way_to(target: Path, start: Path) -> str:
    """Relative, so that a script that is sent away does not tell where the user keeps their files."""
    try:
        return Path(os.path.relpath(target, start.resolve())).as_posix()
    except ValueError:  # they are on different drives
        return target.as_posix()
