"""A model in ONNX's textual syntax."""

import re

from onnx import ModelProto, numpy_helper, parser

from workbench.files import decoded


def is_text(name: str) -> bool:
    return name.lower().endswith((".onnxtxt", ".onnxtext"))


def parse_text(data: bytes) -> ModelProto:
    """Raises ValueError, with words that can follow the file's name."""
    try:
        model = parser.parse_model(decoded(data)[0])
    except UnicodeDecodeError:
        raise ValueError("is not UTF-8 text") from None
    except (parser.ParseError, ValueError, IndexError, RuntimeError, TypeError) as error:
        words = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
        place = f", at line {match[1]}" if (match := re.search(r"line: (\d+)", words)) else ""
        raise ValueError(f"is not ONNX text{place}: {words.strip().splitlines()[-1].rstrip('.')}") from None
    # The parser lets these two slips pass, and a backend would be blamed for them.
    if not (model.ir_version and model.opset_import):
        raise ValueError('lacks a header such as <ir_version: 8, opset_import: ["" : 18]>')
    for tensor in model.graph.initializer:
        try:
            if tensor.data_location == tensor.DEFAULT:
                numpy_helper.to_array(tensor)
        except ValueError:
            raise ValueError(f'gives "{tensor.name}" values that do not fill its shape {list(tensor.dims)}') from None
    return model
