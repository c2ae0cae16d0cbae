"""Exporting a torch module, with either exporter and with weights under which every layer matters."""

import io
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import onnx
import torch
from archive import Exported
from inputs import Input, data_sets


@dataclass(frozen=True)
class Network:
    task: str
    build: Callable[[], torch.nn.Module]
    inputs: Mapping[str, Input]
    call: Callable = lambda module, **inputs: module(**inputs)


@dataclass(frozen=True)
class Torch:
    """A row of the table."""

    name: str
    network: Network
    opset: int
    open: bool = False
    dynamo: bool = False
    also: Sequence[str] = ()  # conversions; a hyphen chains two

    def export(self) -> Exported:
        torch.manual_seed(0)
        module, inputs = _Flat(self.network).eval(), self.network.inputs
        make_telling(module)
        data = data_sets(inputs, self.open)
        arguments = tuple(map(torch.from_numpy, data[0].values()))
        axes = {
            name: {axis: dim for axis, dim in enumerate(x.dims) if self.open and isinstance(dim, str)}
            for name, x in inputs.items()
        }
        with torch.no_grad():
            names = {"input_names": list(inputs), "output_names": list(module.named_outputs(arguments))}
            options = {**names, "opset_version": self.opset, "dynamo": self.dynamo}
            if self.dynamo:
                shapes = (tuple(axes.values()),) if self.open else None
                model = torch.onnx.export(
                    module, arguments, dynamic_shapes=shapes, verbose=False, **options
                ).model_proto
            else:
                torch.onnx.export(module, arguments, file := io.BytesIO(), dynamic_axes=axes, **options)
                model = onnx.load_from_string(file.getvalue())
        return Exported(self.name, self.network.task, "torch dynamo" if self.dynamo else "torch legacy", model, data)


class _Flat(torch.nn.Module):
    """Takes and gives plain tensors."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.model, self.names, self.call = network.build(), list(network.inputs), network.call

    def named_outputs(self, arguments: Sequence[torch.Tensor]) -> dict[str, torch.Tensor]:
        result = self.call(self.model, **dict(zip(self.names, arguments, strict=True)))
        named = {"output": result} if isinstance(result, torch.Tensor) else result
        return {name: y for name, y in named.items() if isinstance(y, torch.Tensor)}

    def forward(self, *arguments: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return tuple(self.named_outputs(arguments).values())


@torch.no_grad()
def make_telling(module: torch.nn.Module) -> None:
    """Libraries start with tiny matrices, biases of zero and scales of one, behind which a fault would hide."""
    for name, x in [*module.named_parameters(), *module.named_buffers()]:
        if isinstance(x, torch.nn.Parameter) and x.ndim > 1:
            gain = 2 if x.ndim > 3 else 1  # an activation that halves the variance follows most convolutions
            reach = math.sqrt(3 * gain / math.prod(x.shape[1:]))
            x.uniform_(-reach, reach)
        elif x.is_floating_point() and (isinstance(x, torch.nn.Parameter) or "running_" in name):
            x += torch.empty_like(x).uniform_(-0.3, 0.3)
