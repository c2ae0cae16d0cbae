"""A model in ONNX's textual syntax."""

import re

from onnx import ModelProto, parser

from workbench.errors import WorkbenchError
from workbench.files import decoded


def parse_text(data: bytes, file: str) -> ModelProto:
    """Raises ValueError, naming the file and the line."""
    try:
        text = decoded(data, file)
    except WorkbenchError as error:
        raise ValueError(str(error).rstrip(".")) from None
    try:
        return parser.parse_model(text)
    except (parser.ParseError, ValueError, IndexError, RuntimeError, TypeError) as error:
        words = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
        line = match[1] if (match := re.search(r"line: (\d+)", words)) else None
        cause = words.strip().rpartition("\n")[2].rstrip(".")
        raise ValueError(f"{file}{f':{line}' if line else ''} is not ONNX text: {cause}") from None
