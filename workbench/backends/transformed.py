"""What must hold of a transformed model, whatever its answers: it is valid, and can be called as the original was."""

from collections.abc import Collection

import onnx
from onnx import ModelProto, TypeProto

from workbench.backends.base import Failure
from workbench.oracle.protos import fed_inputs, known_sizes, type_string
from workbench.results.verdicts import Verdict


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
    for value in original.graph.input:
        if _is_narrowed(value.type, kept := inputs.get(value.name, value.type)):
            old, now = (onnx.helper.printable_type(type_) for type_ in (value.type, kept))
            raise Failure(Verdict.WRONG, f"the input {value.name} took {old}, and now takes {now}")

    dropped = [name for name in fed if name not in inputs]
    needed = {value.name for value in fed_inputs(original.graph)}
    if frozen := [name for name in dropped if name not in needed]:
        raise Failure(Verdict.UNSUPPORTED, f"the input {frozen[0]} has a default, which can no longer be overridden")
    return dropped


def _is_narrowed(before: TypeProto, after: TypeProto) -> bool:
    """Whether an input no longer takes every shape that it did."""
    if not (before.tensor_type.HasField("shape") and after.tensor_type.HasField("shape")):
        return False
    old, new = known_sizes(before), known_sizes(after)
    return len(old) != len(new) or any(now not in (None, was) for was, now in zip(old, new, strict=True))
