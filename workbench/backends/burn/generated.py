"""What the caller needs to know of the source that burn-onnx generated for a model."""

import re
from dataclasses import dataclass

from workbench.backends.base import Failure
from workbench.backends.burn.workspace import digest
from workbench.results.verdicts import Verdict

_STRUCT = re.compile(r"pub struct Model(<[^>]*>)? \{(.*?)\n\}", re.DOTALL)
_FORWARD = re.compile(r"pub fn forward\(\s*&self([^)]*)\)\s*(?:->([^{]*))?\{")
_FIELD = re.compile(r"(?m)^\s*(\w+):")


@dataclass(frozen=True)
class Generated:
    name: str  # of its module. It follows from the source, so cases with the same source are compiled once.
    source: str
    is_generic: bool  # over the backend
    has_weights: bool  # the code that loads them takes longer to compile than most models do
    inputs: int
    outputs: int


def read_generated(text: str) -> Generated:
    source = re.sub(r"\A(//.*\n)*", "", text)  # the comment at the top names the model's file
    struct, forwards = _STRUCT.search(source), _FORWARD.findall(source)
    if not struct or not forwards:
        raise Failure(Verdict.UNTESTABLE, "the workbench's caller finds no Model with a forward in the generated code")
    parameters, returned = forwards[-1]  # the submodules of a large model come first
    return Generated(
        name=f"model_{digest(source)}",
        source=source,
        is_generic=bool(struct[1]),
        has_weights=not {"device", "phantom"}.issuperset(_FIELD.findall(struct[2])),
        inputs=_length(parameters),
        outputs=_length(returned),
    )


def _length(types: str) -> int:
    """How many parameters or tuple members there are, not counting the commas between a tensor's angle brackets."""
    return sum(bool(item.strip("() \n")) for item in re.sub(r"<[^<>]*>", "", types).split(","))
