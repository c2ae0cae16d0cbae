"""What must hold of a transformed model, whatever its answers: it is valid, and can be called as the original was."""

from collections.abc import Callable, Collection, Iterator, Mapping

import numpy as np
import onnx
from onnx import ModelProto, TypeProto

from workbench.backends.base import Failure
from workbench.kit.values import Value
from workbench.oracle.protos import (
    call_key,
    fed_inputs,
    functions_by_key,
    known_sizes,
    model_nodes,
    opsets_of,
    type_string,
)
from workbench.project.catalogue import Catalogue
from workbench.project.schema import why_too_new
from workbench.results.verdicts import Verdict


def require_known_standard(result: ModelProto) -> None:
    """The installed onnx's checker would call a model of a later standard invalid."""
    if result.ir_version > onnx.IR_VERSION:
        raise Failure(Verdict.UNTESTABLE, f"its IR version, {result.ir_version}, is newer than the installed onnx")
    for domain, opset in opsets_of(result).items():
        if opset > onnx.defs.C.schema_version_map().get(domain, (0, opset))[1] and (why := why_too_new(domain, opset)):
            raise Failure(Verdict.UNTESTABLE, f"the result is not measured: {why}")


def require_functions(original: ModelProto, result: ModelProto, catalogue: Catalogue) -> None:
    """A function of the original that is still called must still be there, unless an op has its name."""
    deleted = functions_by_key(original.functions).keys() - functions_by_key(result.functions).keys()
    for node in model_nodes(result) if deleted else ():
        if call_key(node) in deleted and not catalogue.of_node(node.domain, node.op_type):
            raise Failure(Verdict.WRONG, f"the result calls the function {node.op_type}, which it no longer holds")


def require_valid(original: ModelProto, result: ModelProto) -> None:
    """The result must pass each of onnx's two checks that the original passes."""
    for full_check in (False, True):
        if (problem := _invalidity(result, full_check)) and not _invalidity(original, full_check):
            raise Failure(Verdict.WRONG, f"the result is not valid: {problem}")


def _invalidity(model: ModelProto, full_check: bool) -> str | None:
    try:
        onnx.checker.check_model(model, full_check=full_check)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError, ValueError, RuntimeError) as error:
        return str(error)
    return None


def require_same_ports(original: ModelProto, result: ModelProto, fed: Collection[str]) -> list[str]:
    """Gives the inputs that were dropped, since it is the answers that tell whether they mattered."""
    before, after = ([value.name for value in model.graph.output] for model in (original, result))
    if before != after:
        raise Failure(Verdict.WRONG, f"the outputs were {', '.join(before)}, and are now {', '.join(after) or 'none'}")
    if new := [value.name for value in fed_inputs(result.graph) if value.name not in fed]:
        raise Failure(Verdict.WRONG, f"the result needs the input {new[0]}, which the original does not")

    inputs = {value.name: value.type for value in result.graph.input}
    types = {**inputs, **{value.name: value.type for value in result.graph.output}}
    for value in (*original.graph.input, *original.graph.output):
        old, now = type_string(value.type), type_string(types.get(value.name, value.type))
        if old != now and value.type.WhichOneof("value"):
            raise Failure(Verdict.WRONG, f"{value.name} was declared as {old}, and is now {now}")

    dropped = [name for name in fed if name not in inputs]
    needed = {value.name for value in fed_inputs(original.graph)}
    if frozen := [name for name in dropped if name not in needed]:
        raise Failure(Verdict.UNSUPPORTED, f"the input {frozen[0]} has a default, which can no longer be overridden")
    return dropped


def require_same_shapes(
    original: ModelProto, result: ModelProto, fed: Mapping[str, Value], runs: Callable[[dict[str, Value]], bool]
) -> None:
    """An open axis may become fixed only where the original `runs` at no other length, as before a fixed Reshape."""
    kept = {value.name: value.type for value in result.graph.input}
    narrowed = [value for value in original.graph.input if _is_narrowed(value.type, kept.get(value.name, value.type))]
    if not narrowed:
        return
    misfits = [value for value in narrowed if not _fits(fed.get(value.name), kept[value.name])]
    if misfits or any(map(runs, _at_other_lengths(original, kept, fed))):
        value = (misfits or narrowed)[0]
        old, now = (onnx.helper.printable_type(type_) for type_ in (value.type, kept[value.name]))
        raise Failure(Verdict.WRONG, f"the input {value.name} took {old}, and now takes {now}")


def _fits(x: Value, declared: TypeProto) -> bool:
    sizes = known_sizes(declared)
    if not isinstance(x, np.ndarray) or x.ndim != len(sizes):
        return False
    return all(size in (None, length) for size, length in zip(sizes, x.shape, strict=True))


def _at_other_lengths(
    original: ModelProto, kept: Mapping[str, TypeProto], fed: Mapping[str, Value]
) -> Iterator[dict[str, Value]]:
    """The inputs with the newly fixed dimensions, each alone and all together, cut to 1 or doubled."""
    places: dict[object, list[tuple[str, int]]] = {}
    fixed = []
    for value in original.graph.input:
        was, now = known_sizes(value.type), known_sizes(kept.get(value.name, value.type))
        for axis, dim in enumerate(value.type.tensor_type.shape.dim):
            if value.name in fed and was[axis] is None:
                places.setdefault(key := dim.dim_param or (value.name, axis), []).append((value.name, axis))
                if now and now[axis] is not None and key not in fixed:
                    fixed.append(key)
    for keys in (fixed, *([key] for key in fixed)):
        for factor in (0, 2):
            inputs = dict(fed)
            for name, axis in (place for key in keys for place in places[key]):
                x = np.asarray(inputs[name])
                shape = [max(n * factor, 1) if index == axis else n for index, n in enumerate(x.shape)]
                inputs[name] = np.resize(x, shape)
            if any(
                np.asarray(inputs[name]).shape != np.asarray(fed[name]).shape for key in keys for name, _ in places[key]
            ):
                yield inputs


def _is_narrowed(before: TypeProto, after: TypeProto) -> bool:
    """Whether an input is declared to take fewer shapes than it was."""
    if not (before.tensor_type.HasField("shape") and after.tensor_type.HasField("shape")):
        return False
    old, new = known_sizes(before), known_sizes(after)
    return len(old) != len(new) or any(now not in (None, was) for was, now in zip(old, new, strict=True))
