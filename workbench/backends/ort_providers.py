"""The `providers:` and `plugin:` of the onnxruntime backend: choosing them, and seeing that the work ran on them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import onnxruntime as ort
from onnx import ModelProto, NodeProto

from workbench.backends.base import Failure
from workbench.errors import WorkbenchError, describe, did_you_mean
from workbench.files import shown
from workbench.oracle.protos import reads, subgraphs
from workbench.text import some
from workbench.verdict import Verdict

if TYPE_CHECKING:
    from workbench.project.settings import BackendSpec

CPU = "CPUExecutionProvider"

#: Options that keep a provider from computing float32 with fewer bits, which would read as wrong answers.
_FULL_PRECISION = {"CUDAExecutionProvider": {"use_tf32": "0"}}
_SHAPE_ARITHMETIC = "shape-arithmetic~"  # in the name of such a node, where it survives onnxruntime's rewrites
_MAKES_DATA_FROM_SIZES = ("ConstantOfShape", "Expand", "Range", "Tile")


class Providers:
    """The providers that a backend lists. Unless the CPU's is among them, they must run each model without its help."""

    def __init__(self, spec: BackendSpec, root: Path) -> None:
        self._devices = _plugin_devices(spec.plugin, root) if spec.plugin else {}
        names = list(spec.providers or self._devices or [CPU])
        self.options = {name: dict(_FULL_PRECISION.get(name, {})) for name in names}
        for name, key, value in spec.provider_options:
            self.options[name][key] = value
        self.excludes_cpu = CPU not in names
        if spec.providers:
            _require_available(names, [*self._devices, CPU] if spec.plugin else ort.get_available_providers())
        if any("tensorrt" in name.lower() for name in names):  # it has no option for this
            os.environ.setdefault("NVIDIA_TF32_OVERRIDE", "0")

    def session(self, model: str | bytes, options: Any) -> Any:
        for name in filter(self._devices.__contains__, self.options):
            options.add_provider_for_devices([self._devices[name]], self.options[name])
        listed = None if self._devices else list(self.options.items())
        session = ort.InferenceSession(model, options, listed, enable_fallback=False)
        if dropped := [name for name in self.options if name not in session.get_providers()]:
            raise WorkbenchError(f"onnxruntime could not load {dropped[0]}. Are its device and libraries installed?")
        return session

    def session_without_cpu(self, model: ModelProto, folder: Path, options: Any) -> Any:
        """Raises Failure unless the providers take the model. It is changed, and `folder` holds its external data."""
        # onnxruntime folds constants and static shapes on the CPU, before any provider sees the node.
        is_one_node = sum(node.op_type != "Constant" for node in model.graph.node) == 1
        if is_one_node:
            options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
        exempt = [] if is_one_node and not model.functions else list(_all_shape_arithmetic(model))
        for number, node in enumerate(exempt):
            node.name = f"{_SHAPE_ARITHMETIC}{number}"
        if not exempt:  # then not even an error of one of the CPU's kernels can reach us
            options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
        options.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(folder))
        try:
            session = self.session(model.SerializeToString(), options)
        except Exception as error:
            if "fallback to CPU EP has been explicitly disabled" in str(error):
                raise _falls_back("it") from None
            raise
        parts = session.get_provider_graph_assignment_info()
        on_cpu = [node for part in parts if part.ep_name == CPU for node in part.get_nodes()]
        ran_there = any(part.ep_name != CPU for part in parts)
        if fallen := {node.op_type for node in on_cpu if not (ran_there and _SHAPE_ARITHMETIC in node.name)}:
            raise _falls_back(some(sorted(fallen)))
        if not ran_there:
            raise Failure(Verdict.UNTESTABLE, "onnxruntime folds the whole graph away, so no provider gets a node")
        return session


def _falls_back(what: str) -> Failure:
    return Failure(Verdict.UNSUPPORTED, f"{what} would fall back to {CPU}, which is not among the providers")


def _require_available(names: Iterable[str], available: list[str]) -> None:
    for name in names:
        if name not in available:
            known = [*ort.get_all_providers(), *available]
            hint = "" if name in known else did_you_mean(name, known)
            raise WorkbenchError(f"this onnxruntime has no {name}, only {', '.join(available)}.{hint}")


def _plugin_devices(plugin: str, root: Path) -> dict[str, Any]:
    """Load a plugin, and give the first device of each provider in it, by the provider's name."""
    if not (library := root / Path(plugin).expanduser()).is_file():
        try:
            library = Path(import_module(plugin.replace("-", "_")).get_library_path())
        except Exception as error:
            raise WorkbenchError(
                f'the plugin "{plugin}" is no file, and no package with a get_library_path(): {describe(error)}'
            ) from None
    before = len(ort.get_ep_devices())
    try:
        ort.register_execution_provider_library(library.stem, str(library))
    except Exception as error:
        raise WorkbenchError(f"{shown(library)}: cannot be loaded: {error}") from None
    devices: dict[str, Any] = {}
    for device in ort.get_ep_devices()[before:]:
        devices.setdefault(device.ep_name, device)
    if not devices:
        raise WorkbenchError(f'the plugin "{plugin}" finds no device on this machine. Is its driver installed?')
    return devices


def _all_shape_arithmetic(model: ModelProto) -> Iterator[NodeProto]:
    constants = {tensor.name for tensor in model.graph.initializer}
    yield from _shape_arithmetic(model.graph.node, set(), constants)
    for function in model.functions:
        yield from _shape_arithmetic(function.node, set(), set())


def _shape_arithmetic(nodes: Iterable[NodeProto], sizes: set[str], constants: set[str]) -> Iterator[NodeProto]:
    """The nodes that compute with nothing but the sizes of tensors, which onnxruntime keeps on the CPU by design.

    `sizes` and `constants` name the values of each kind so far, and grow as the nodes are read.
    """
    for node in nodes:
        for graph in subgraphs(node):
            yield from _shape_arithmetic(graph.node, set(sizes), constants | {each.name for each in graph.initializer})
        varying = set(reads(node)) - constants - {""}
        if not varying:
            constants.update(node.output)
        elif node.op_type in ("Shape", "Size") or (varying <= sizes and node.op_type not in _MAKES_DATA_FROM_SIZES):
            sizes.update(node.output)
            yield node
