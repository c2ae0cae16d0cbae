"""A case, and a source of cases."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from onnx import ModelProto

from workbench.kit.values import Value
from workbench.oracle.protos import encode
from workbench.traits.trait import Traits


@dataclass(frozen=True)
class Case:
    id: str
    op: str
    model: ModelProto
    inputs: Mapping[str, Value]
    expected: Sequence[Value]
    dispute: str = ""
    uses: tuple[str, ...] = ()  # uncommon dtypes that it needs besides its own
    files: Mapping[str, bytes] = field(default_factory=dict)  # external data, by name
    path: Path | None = None  # of the model, when it is already on disk with its external data
    folder: Path | None = None  # the user's folder that it was read from; such a model may be invalid
    stated_tolerance: tuple[float, float] | None = None  # (rtol, atol) from the case's own data.json
    compares_shape: bool = False  # its data.json says that only dtypes and shapes can be compared
    further: Sequence["Case"] = ()  # its history: the data sets that the same loaded model gets after this one
    switches: Mapping[str, str] = field(default_factory=dict)  # the runtime's own settings that it is run with
    tag: object = None  # whatever its suite wants to have back with its outcome
    traits: Traits = frozenset()  # those that its id does not show

    @property
    def data_sets(self) -> list["Case"]:
        return [self, *self.further]

    def digest(self, *more: object) -> str:
        """A name for its model and inputs."""
        digest = hashlib.sha256(repr(more).encode() + self.model.SerializeToString())
        for declared in self.model.graph.input:
            if declared.name in self.inputs:
                digest.update(encode(self.inputs[declared.name], declared.type, declared.name))
        return digest.hexdigest()[:32]


class Suite(Protocol):
    """Cases in units of work. A suite is sent to each worker, which builds the cases of the units that it is given."""

    def units(self) -> Sequence[str]: ...

    def cases(self, unit: Any, wanted: Callable[[str], bool]) -> Iterator[Case]:
        """The cases of one unit whose ids are `wanted`."""
        ...
