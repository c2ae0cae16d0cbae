"""A user's model file: its weights, and inputs that it can take."""

import math
import mmap
import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from onnx import ModelProto, TensorProto, TypeProto, numpy_helper

from workbench.cases.seeded_values import Seeder
from workbench.cases.user_model.dimensions import SIZES_TO_TRY, choose_sizes, dims_of, free_dims
from workbench.cases.user_model.inputs import MAX_SEEDED, Feed, Wishes, feed
from workbench.dtypes import dtype_of
from workbench.errors import WorkbenchError, describe
from workbench.files import shown
from workbench.graph.case import Case
from workbench.graph.file.reader import expanded_size, external_files, read_skeleton
from workbench.graph.file.text import is_text, parse_text
from workbench.graph.graph import FedGraph
from workbench.graph.load import graph_from
from workbench.kit.values import Value
from workbench.oracle.external_data import load_external_data, tensors
from workbench.oracle.interpreter import Step
from workbench.oracle.protos import fed_inputs, model_nodes, subgraphs
from workbench.project.project import Project

DATA_SET = "test_data_set_0"
MAX_NODES = 10**6  # with every call of a function written out
PAST_LENGTH = 3  # of a cache that is to be filled
MAX_STEPS = 10**5  # inside loops, in a run that only shows whether some inputs suit the model


#: The sizes to try for an open axis, given its size and a small number that no other axis gets.
SizeChoices = Callable[[int, int], Sequence[int]]


def nearby_sizes(size: int, step: int) -> Sequence[int]:
    return size + step, 2 * size, size + 32


class UnrunnableError(WorkbenchError):
    """Our kernels cannot run a model, or not with the inputs that it was given."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{shown(path)}: {cause}")
        self.cause = cause


class UserModel:
    def __init__(self, project: Project, path: Path, seeds_absent_weights: bool = False) -> None:
        self.project, self.path, self.skeleton = project, path, read_skeleton(path)
        self.data_files = external_files(self.skeleton)
        self.absent_files = [name for name in self.data_files if not os.access(path.parent / name, os.F_OK)]
        self.has_seeded_weights = seeds_absent_weights and bool(self.absent_files)
        self._graph: FedGraph | None = None

    @property
    def name(self) -> str:
        """A word for it. Many models are called model.onnx, and then it is the folder that tells them apart."""
        return ((self.path.stem == "model" and self.path.absolute().parent.name) or self.path.stem)[:40]

    @property
    def bytes_on_disk(self) -> int:
        there = (self.path.parent / name for name in self.data_files if name not in self.absent_files)
        return sum(path.stat().st_size for path in (self.path, *there))

    @cached_property
    def _dims(self) -> dict[str, list[int | str]]:
        return {value.name: dims_of(value.name, value.type) for value in fed_inputs(self.skeleton.graph)}

    @property
    def free_dims(self) -> list[str]:
        return free_dims(self._dims)

    @property
    def open_dims(self) -> list[str]:
        return list(dict.fromkeys(dim for dims in self._dims.values() for dim in dims if isinstance(dim, str)))

    @contextmanager
    def encoded(self) -> Iterator[bytes | mmap.mmap]:
        """The model in protobuf's binary encoding."""
        if is_text(self.path.name):
            yield self.skeleton.SerializeToString()
            return
        with self.path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            yield data

    def read(self) -> ModelProto:
        model = (parse_text if is_text(self.path.name) else ModelProto.FromString)(self.path.read_bytes())
        if self.has_seeded_weights:
            self._seed_weights(model)
        else:
            load_external_data(model, self.path.parent)
        return model

    def graph(self, inputs: Mapping[str, Value]) -> FedGraph:
        """The weights are read once, however many inputs the model is given."""
        if self._graph is None:
            if expanded_size(self.skeleton) > MAX_NODES:
                raise self.error(f"has more than {MAX_NODES:,} nodes, counting each call of a function.")
            if not self.skeleton.graph.output:
                raise self.error("has no outputs.")
            try:
                graph = graph_from(self.project, self.read(), inputs)
            except (DecodeError, ValueError, TypeError, KeyError, IndexError) as error:
                raise self.error(f"its weights cannot be read: {describe(error)}") from None
            self._graph = replace(graph, types={**_container_types(self.skeleton), **graph.types})
        return self._graph.fed(inputs)

    def as_given(self, inputs: Mapping[str, Value]) -> Case:
        """The case in which a backend gets the file itself."""
        if self.has_seeded_weights or is_text(self.path.name):
            return Case("model", "", self.read(), inputs, ())
        return Case("model", "", ModelProto(), inputs, (), path=self.path.absolute())

    def feed(self, wishes: Wishes, past: int = 0) -> Feed:
        """The data set beside the model if it fits, and otherwise the first sizes at which our kernels run it."""
        names = [value.name for value in fed_inputs(self.skeleton.graph)]
        if names and not (wishes.files or wishes.seed):
            with suppress(WorkbenchError):  # there is none, or it is for another model or for other sizes
                files = {name: self.path.parent / DATA_SET / f"input_{n}.pb" for n, name in enumerate(names)}
                return feed(self.skeleton, self.project, replace(wishes, files=files))
        wanted = [replace(wishes, usual=usual._replace(past=past)) for usual in SIZES_TO_TRY]
        try:
            first = feed(self.skeleton, self.project, wanted[0])
        except WorkbenchError as error:
            raise self.error(str(error)) from None
        if all(choose_sizes(self._dims, wishes.dims, each.usual) == first.dims for each in wanted) or self.takes(first):
            return first
        return next(filter(None, map(self.taken, wanted[1:])), first)

    def at_other_sizes(
        self, fed: Feed, kept: Collection[str] = (), choices: SizeChoices = nearby_sizes, seed: int = 1
    ) -> Feed | None:
        """Other inputs, with a new size for every open axis that can have one. Axes that must agree change together."""
        sizes, found = {dim: fed.dims[dim] for dim in (*self.free_dims, *kept)}, None
        left = [dim for dim in sizes if dim not in kept]
        equal = [[dim for dim in left if sizes[dim] == size] for size in sorted({sizes[dim] for dim in left})]
        at_once = sizes | {dim: max(choices(sizes[dim], step)[0], 1) for step, dim in enumerate(left, 1)}
        if at_once != sizes and (found := self.taken(Wishes(dims=at_once, seed=seed))):
            return found
        for step, dims in enumerate([*([dim] for dim in left), *(dims for dims in equal if dims[1:])], 1):
            for other in filter(None, choices(size := fed.dims[dims[0]], step)):
                wanted = sizes | {dim: other for dim in dims if sizes[dim] == size}
                if wanted != sizes and (taken := self.taken(Wishes(dims=wanted, seed=seed))):
                    sizes, found = wanted, taken
                    break
        return found

    def with_an_empty_cache(self, fed: Feed, kept: Collection[str] = ()) -> Feed | None:
        """The inputs for a decoder's first step, if it is a decoder and its cache has an open length."""
        pasts = [dim for dim, size in choose_sizes(self._dims, {}).items() if not size and fed.dims[dim]]
        sizes = {dim: 0 if dim in pasts else fed.dims[dim] for dim in self.free_dims}
        sizes |= {dim: fed.dims[dim] for dim in kept}
        return self.taken(Wishes(dims=sizes)) if set(pasts) - set(kept) else None

    def other_inputs(self, fed: Feed) -> Mapping[str, Value] | None:
        return other.values if (other := self.at_other_sizes(fed)) else None

    def takes(self, fed: Feed) -> bool:
        """Whether our kernels get through the model, as far as they can tell, with no data dwindling to nothing."""
        steps, has_empty_input = 0, any(np.size(x) == 0 for x in fed.values.values() if isinstance(x, np.ndarray))

        def watch(step: Step) -> Sequence[Value]:
            nonlocal steps
            if (steps := steps + bool(step.path)) > MAX_STEPS:
                raise NotImplementedError
            outputs = step.run()
            has_window = any(attribute.name in ("kernel_shape", "strides") for attribute in step.node.attribute)
            if has_window and not has_empty_input and not np.asarray(outputs[0]).size:
                raise ValueError("the window is larger than the data")
            return outputs

        graph = self.graph(fed.values)
        try:
            graph.run(watch)
        except (WorkbenchError, MemoryError):
            raise
        except Exception as error:
            return isinstance(error, NotImplementedError)
        return True

    def error(self, cause: str) -> UnrunnableError:
        return UnrunnableError(self.path, cause)

    def taken(self, wishes: Wishes) -> Feed | None:
        with suppress(WorkbenchError):  # it is too large to seed
            return fed if self.takes(fed := feed(self.skeleton, self.project, wishes)) else None
        return None

    def _seed_weights(self, model: ModelProto) -> None:
        absent = [tensor for tensor in tensors(model) if tensor.data_location == TensorProto.EXTERNAL]
        if sum(abs(math.prod(tensor.dims)) for tensor in absent) > MAX_SEEDED:
            raise self.error(f"its weights are not there, and over {MAX_SEEDED:,} values are too many to seed.")
        seeder, random = Seeder(model, self.project), np.random.default_rng(0)
        for tensor in absent:
            try:
                x, _ = seeder.tensor(tensor.name, dtype_of(tensor.data_type), tuple(tensor.dims), random)
            except ValueError:
                raise self.error(f'its weights are not there, and "{tensor.name}" cannot be seeded.') from None
            tensor.CopyFrom(numpy_helper.from_array(x, tensor.name))


def _container_types(model: ModelProto) -> dict[str, TypeProto]:
    """A value does not show that it is optional, nor what it would hold when it is empty."""
    with suppress(Exception):  # a model that fails the checker is verified all the same
        model = onnx.shape_inference.infer_shapes(model)
    graphs = [model.graph, *(graph for node in model_nodes(model) for graph in subgraphs(node))]
    values = (value for graph in graphs for value in (*graph.value_info, *graph.output, *graph.input))
    types = {v.name: v.type for v in values if v.type.WhichOneof("value") not in (None, "tensor_type")}
    return {name: _without_shape(TypeProto.FromString(type_.SerializeToString())) for name, type_ in types.items()}


def _without_shape(type_: TypeProto) -> TypeProto:
    """What is inferred for the first run of a loop does not hold for the later ones."""
    match type_.WhichOneof("value"):
        case "tensor_type":
            type_.tensor_type.ClearField("shape")
        case "sequence_type" | "optional_type" as kind:
            _without_shape(getattr(type_, kind).elem_type)
    return type_
