"""Filters for templates of Rust: layout, doc comments and array literals."""

import math
import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from workbench.scaffold.graph_views import TensorView
from workbench.scaffold.spelling import literal


def rustfmt(code: str, depth: int = 0) -> str:
    """A file, or statements that lie within `depth` blocks, as rustfmt lays them out. Without rustfmt, unchanged."""
    whole = "fn f() {\n" * depth + code + "}\n" * depth
    try:
        # burn-onnx has the default style, and rustfmt would take another from the current folder or the user's home.
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "rustfmt.toml").write_text('edition = "2024"\nnewline_style = "Unix"\n', encoding="utf-8")
            done = subprocess.run(["rustfmt"], input=whole.encode(), cwd=folder, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return code
    lines = done.stdout.decode().split("\n")[:-1]
    return "".join(f"{line}\n" for line in lines[depth : len(lines) - depth])


def rustdoc(text: str) -> str:
    """A line of prose in which rustdoc finds no link and no HTML tag, since it fails on a broken one."""

    def escaped(match: re.Match[str]) -> str:
        return match["code"] or (f"<{match['url']}>" if match["url"] else f"\\{match[0]}")

    return re.sub(r"(?P<code>`[^`]+`)|(?P<url>https?://[^\s()<>]*\w)|[][`\\]|<(?=[\w/])|\*(?! )", escaped, text)


def fence(text: str) -> str:
    """Backticks that open and close a block around this text. Nothing in it can then become a doc test."""
    return "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))


def rust_type(dtype: str) -> str:
    """float32 as f32, uint8 as u8."""
    return re.sub(r"(?<=.)[a-z]+(?=\d)", "", dtype)


def rust_dtype(dtype: str) -> str:
    """Burn's name for an element type."""
    return "DType::Bool(BoolStore::Native)" if dtype == "bool" else f"DType::{rust_type(dtype).upper()}"


def rust_array(tensor: TensorView, flat: bool = False) -> str:
    """A tensor as nested arrays, or as a number if it has no axes. The first element states the type."""
    type_ = rust_type(tensor.dtype)
    elements = [literal(value, "rust").replace("f32", type_) for value in tensor.values]
    if elements and tensor.dtype != "bool" and math.isfinite(tensor.values[0]):
        elements[0] += type_
    return str(elements if flat else np.array(elements, object).reshape(tensor.shape).tolist()).replace("'", "")
