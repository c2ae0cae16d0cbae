"""A fault in Markdown, and its graph as text."""

import platform
import re
from collections.abc import Iterator, Mapping, Sequence
from math import prod

import numpy as np
import onnx
from google.protobuf import text_format
from google.protobuf.message import DecodeError
from onnx import ModelProto, TensorProto

from workbench import __version__
from workbench.backends.other_python import versions_in
from workbench.cases.case_folders import TRANSFORMED_FILE
from workbench.graph.file.reader import as_text
from workbench.measure.evidence import evidence
from workbench.oracle.external_data import tensors
from workbench.oracle.protos import model_nodes, opsets_of
from workbench.project.project import Project
from workbench.project.schema import canonical_domain, is_standard_domain
from workbench.project.settings import BUILTIN_BACKENDS, BackendSpec
from workbench.report.reproducer.observation import GRAPH_FILE, SCRIPT_FILE, Observation
from workbench.results.verdicts import Verdict
from workbench.text import command, markdown, printable

MAX_ELEMENTS = 64  # a larger tensor is left out of the text
MAX_LINES, MAX_COLUMNS = 60, 400  # of a block in the report

_HEADLINES = {
    Verdict.WRONG: "gives a wrong result for",
    Verdict.CRASH: "crashes on",
    Verdict.TIMEOUT: "hangs on",
    Verdict.UNSUPPORTED: "refuses",
}


def graph_text(original: ModelProto) -> str:
    model = ModelProto.FromString(original.SerializeToString())
    for tensor in tensors(model):
        if prod(tensor.dims) > MAX_ELEMENTS:
            empty = TensorProto(dims=tensor.dims, data_type=tensor.data_type, data_location=TensorProto.EXTERNAL)
            empty.external_data.add(key="values", value="left out")
            for field in [field.name for field, _ in tensor.ListFields() if field.name != "name"]:
                tensor.ClearField(field)
            tensor.MergeFrom(empty)
    try:
        text = onnx.printer.to_text(model)
    except (ValueError, RuntimeError):  # such as bytes that are not UTF-8
        text = text_format.MessageToString(model)
    return printable(text).rstrip() + "\n"


def report(project: Project, fault: Observation, files: Mapping[str, bytes]) -> str:
    """`files` are those that are saved beside it."""
    name = fault.backend.kind if fault.backend.kind in BUILTIN_BACKENDS else fault.backend.name  # as upstream knows it
    backend = f"{name} {fault.version}".strip()
    headline = f"{backend} {_HEADLINES.get(fault.ruling.verdict, 'fails on')} {fault.case.op or 'a model'}"
    parts = [
        f"# {markdown(headline)}",
        _block(f"{fault.ruling.verdict}: {fault.ruling.detail}"),
        "## Model",
        _block(files[GRAPH_FILE].decode()),
        "\n".join(dict.fromkeys(_links(project, fault.case.model))),
        *_result(files.get(TRANSFORMED_FILE)),
        *_values(fault),
        "## To reproduce",
        _instructions(fault, SCRIPT_FILE in files),
        "## Versions",
        "\n".join(f"- {markdown(line)}" for line in _versions(project, fault.backend, backend)),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _links(project: Project, model: ModelProto) -> Iterator[str]:
    opsets = opsets_of(model)
    for node in model_nodes(model):
        domain = canonical_domain(as_text(node.domain))
        if (op := project.catalogue.of_node(domain, as_text(node.op_type))) and op.url:
            schema = op.schema_at(opsets.get(domain, 0)) if is_standard_domain(domain) else None
            name = f"{op.name}-{schema.version}" if schema else op.name
            anchor = f"#{name.lower().replace('.', '-')}" if schema else ""
            yield f"- [The text of {markdown(name)}]({op.url}{anchor})"


def _result(transformed: bytes | None) -> list[str]:
    try:
        return ["## Transformed model", _block(graph_text(ModelProto.FromString(transformed)))] if transformed else []
    except DecodeError:
        return []


def _values(fault: Observation) -> Iterator[str]:
    def block(lines: Sequence[tuple[str, str]]) -> str:
        return _block("\n".join(f"{name} = {text}" for name, text in lines))

    shown = evidence(fault.data_sets[fault.data_set], fault.outputs)
    if shown.inputs:
        yield from ("## Inputs" + (f" (data set {fault.data_set})" if fault.case.further else ""), block(shown.inputs))
    yield from ("## Expected", block(shown.expected))
    yield from ("## Actual", block(shown.actual) if shown.actual else _block(fault.ruling.detail))


def _instructions(fault: Observation, has_script: bool) -> str:
    layout = "This folder is a case in ONNX's standard test layout."
    if has_script:
        return f"{layout} The script exits with 0 once the fault is mended.\n\n{_block(f'python {SCRIPT_FILE}')}"
    return f"{layout}\n\n{_block(command('test', '--cases', '.', '--backend', fault.backend.name))}"


def _versions(project: Project, backend: BackendSpec, title: str) -> list[str]:
    ours = f"onnx {onnx.__version__}, numpy {np.__version__}, Python {platform.python_version()}"
    theirs = backend.python and versions_in(backend.python, project.root)
    return [
        f"{title}, in its own environment with {theirs}" if theirs else title,
        f"{platform.system()} on {platform.machine()}",
        f"Found by onnx-workbench {__version__}, running with {ours}",
    ]


def _block(text: str) -> str:
    """Fenced code, with a fence that no text inside can close."""
    lines = printable(text).rstrip().split("\n")
    kept = [line if len(line) <= MAX_COLUMNS else f"{line[:MAX_COLUMNS]} ..." for line in lines[:MAX_LINES]]
    body = "\n".join(kept + ["..."] * (len(lines) > MAX_LINES))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}text\n{body}\n{fence}"
