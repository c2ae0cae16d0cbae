"""Recognising a real node on which the standard is ambiguous, or which it leaves undefined.

The recipes say which versions are disputed and why. The rules here say which nodes are like a disputed sample, and
err on the side of doubt.
"""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import chain
from pathlib import Path

import numpy as np

from workbench.cases.generated import drafts
from workbench.dtypes import dtype_of
from workbench.kit.values import Tensor
from workbench.oracle.binding import defaults
from workbench.oracle.protos import attribute_value
from workbench.project.project import Project
from workbench.project.schema import Schema
from workbench.verify.excerpt import Excerpt
from workbench.verify.undefined import UNDEFINED, Facts, Rule, holds, is_fractional, is_integer


def ambiguity(node: Excerpt) -> str | None:
    """Why more than one answer to this node may be right."""
    schema, _ = node.kernel()
    proto = node.nodes[0]
    inputs = [node.values.get(name) for name in proto.input]
    named = {parameter.name: value for parameter, value in zip(schema.inputs, inputs, strict=False)}
    attributes = {attribute.name: attribute_value(attribute) for attribute in proto.attribute}
    facts = Facts(inputs, list(node.outputs.values()), {**named, **defaults(schema), **attributes})
    with np.errstate(all="ignore"):
        for name, reason in _disputes(node.project, schema).items():
            if any(fnmatchcase(name, pattern) and rule(facts) for pattern, rule in LIKE_SAMPLE.items()):
                return reason
        for ops, rule, what in UNDEFINED:
            if schema.op in ops and rule(facts):
                return f"The standard leaves {what} undefined."
    return None


_known_disputes: dict[tuple[Path, Schema], dict[str, str]] = {}


def _disputes(project: Project, schema: Schema) -> dict[str, str]:
    """A version's disputed samples, with the reasons."""
    if (key := (project.root, schema)) not in _known_disputes:
        found = chain.from_iterable(drafts(project, project.catalogue[schema.op], schema))
        _known_disputes[key] = {draft.sample.name: draft.sample.dispute for draft in found if draft.sample.dispute}
    return _known_disputes[key]


def _is_empty(n: Facts) -> bool:
    return not n.x.size


def _windows(n: Facts) -> Iterator[tuple[int, int, int, int, int]]:
    """For each axis: the image's size, a window's span, the stride, and the padding before and after."""
    kernel = n["kernel_shape"] or n["W"].shape[2:]
    rank = len(kernel)
    pads, strides, dilations = n["pads"] or [0] * 2 * rank, n["strides"] or [1] * rank, n["dilations"] or [1] * rank
    for axis, size in enumerate(n.x.shape[2:]):
        yield size, (kernel[axis] - 1) * dilations[axis] + 1, strides[axis], pads[axis], pads[rank + axis]


def _is_same(n: Facts) -> bool:
    return str(n["auto_pad"]).startswith("SAME")


def _overhangs(n: Facts) -> bool:
    return n["ceil_mode"] and any((size + a + b - span) % stride for size, span, stride, a, b in _windows(n))


def _starts_in_padding(n: Facts) -> bool:
    return n["ceil_mode"] and any(
        -((span - size - a - b) // stride) * stride >= size + a for size, span, stride, a, b in _windows(n)
    )


def _scales(n: Facts) -> Tensor:
    given = [n["height_scale"], n["width_scale"]] if n["height_scale"] else n["scales"]
    return np.asarray([] if given is None else given, np.float64)


def _has_fractional_length(n: Facts) -> bool:
    if not _scales(n).size:
        return n["keep_aspect_ratio_policy"] not in (None, "stretch")
    return is_fractional(_scales(n) * np.take(n.x.shape, n["axes"] or range(n.x.ndim)))


def _corners(n: Facts) -> Tensor:
    return np.asarray(n["rois"][:, -4:].astype(np.float64) * n["spatial_scale"])


def _leaves_the_image(n: Facts) -> bool:
    corners = _corners(n) - (0.5 if n["coordinate_transformation_mode"] == "half_pixel" else 0)
    return bool(np.any((corners < 0) | (corners > np.tile(n.x.shape[:1:-1], 2) - 1)))


def _starts_before_the_start(n: Facts) -> bool:
    axes = range(len(n["starts"])) if n["axes"] is None else n["axes"]
    steps = () if n["steps"] is None else n["steps"]
    return any(step < 0 and at < -n.x.shape[axis] for at, axis, step in zip(n["starts"], axes, steps, strict=False))


def _reflects_twice(n: Facts) -> bool:
    sizes = np.take(n.x.shape, range(n.x.ndim) if n["axes"] is None else n["axes"])
    return n["mode"] == "reflect" and bool(np.any(np.reshape(n["pads"], (2, -1)) >= sizes))


def _has_large_mean(n: Facts) -> bool:
    rows = n.x.astype(np.float64).reshape(*n.x.shape[: n["axis"]], -1)
    return bool(np.any(np.abs(rows.mean(-1)) > 30 * rows.std(-1)))


def _has_equal_scores(n: Facts) -> bool:
    scores = np.sort(n["scores"])
    floor = -np.inf if n["score_threshold"] is None else n["score_threshold"]
    return bool(np.any((np.diff(scores) == 0) & (scores[..., 1:] >= floor)))


def _is_binary_with_one_score(n: Facts) -> bool:
    labels = n["classlabels_int64s"] or n["classlabels_ints"] or n["classlabels_strings"]
    return len(labels) == 2 and (len(set(n["class_ids"])) if n["class_ids"] else len(n["intercepts"] or [0])) == 1


def _scale_broadcasts(n: Facts) -> bool:
    return any(x is not None and x.shape != n.x.shape[n["axis"] :] for x in n.inputs[1:])


#: By a disputed sample's name, in which * stands for any text.
LIKE_SAMPLE: dict[str, Rule] = {
    "nan": holds(np.isnan),
    "empty": _is_empty,
    "empty-set": _is_empty,
    "strings": lambda n: n.x.dtype == object,
    # Arithmetic and activations
    "integers": is_integer,
    "fractional-result": is_integer,
    "negative-exponent": lambda n: is_integer(n) and (np.any(n.inputs[1] < 0) or is_fractional(n.inputs[1])),
    "infinity-without-bounds": holds(np.isinf),
    "exp-overflows": lambda n: np.any(n.x.astype(np.float64) > np.log(dtype_of(n.x).max)),
    "list-of-slopes": lambda n: n["slope"].size > 1 and n["slope"].shape != n.x.shape,
    "span-exceeds-the-dtype": lambda n: abs(n["limit"].item() - n["start"].item()) > dtype_of(n.x).max,
    # Windows
    "same-uneven-stride": lambda n: _is_same(n) and any(size % stride for size, _, stride, *_ in _windows(n)),
    "same-negative-padding": lambda n: (
        _is_same(n) and any(span <= (size - 1) % stride for size, span, stride, *_ in _windows(n))
    ),
    "same-stride-above-kernel": lambda n: _is_same(n) and any(stride > span for _, span, stride, *_ in _windows(n)),
    "ceil-valid": lambda n: n["auto_pad"] == "VALID" and _overhangs(n),
    "ceil-window-in-padding": _starts_in_padding,
    "count-pads-ceil": lambda n: n["count_include_pad"] and _overhangs(n),
    "column-major-channels": lambda n: n["storage_order"] and len(n.outputs) > 1,
    "output-shape-odd-padding": lambda n: n["output_shape"] or _is_same(n),
    "just-outside": lambda n: is_fractional(n["offset"]),
    # Interpolation and boxes
    "fractional-length": _has_fractional_length,
    "crop-by-scales": lambda n: n["coordinate_transformation_mode"] == "tf_crop_and_resize" and _scales(n).size,
    "nearest-fractional-scale": lambda n: n["mode"] == "nearest" and is_fractional(_scales(n)),
    "cubic-past-the-border": lambda n: "cubic" in n["mode"] and n["padding_mode"] == "border",
    "one-row-align-corners": lambda n: n["align_corners"] and 1 in n["size"][2:],
    "max-between-cells": lambda n: n["mode"] == "max",
    "past-the-edge": _leaves_the_image,
    "fractional-corners": lambda n: is_fractional(_corners(n)),
    "uneven-bins": lambda n: np.any((_corners(n)[:, 2:] - _corners(n)[:, :2] + 1) % n["pooled_shape"][::-1]),
    "equal-scores": _has_equal_scores,
    # Layers
    "integer-mask": lambda n: n["attn_mask"] is not None and dtype_of(n["attn_mask"]).is_integer,
    "one-column-mask": lambda n: n["attn_mask"] is not None and n["attn_mask"].shape[-1:] == (1,),
    "float32-values": lambda n: n["V"].dtype != n["Q"].dtype,
    "training-saved-statistics": lambda n: len(n.outputs) > 1,
    "scale-broadcasts": _scale_broadcasts,
    "scale-per-row": _scale_broadcasts,
    "large-mean": lambda n: n.x.size and _has_large_mean(n),
    "sequence-lens-padding": lambda n: (
        n["sequence_lens"] is not None and np.any(n["sequence_lens"] < n.x.shape[n["layout"] or 0])
    ),
    "activation-skips-alpha": lambda n: 0 < len(n["activation_alpha"] or ()) < len(n["activations"] or ()),
    "clip-cell-state": lambda n: n["clip"] is not None,
    "input-forget": lambda n: n["input_forget"],
    "mean-skips-ignored": lambda n: n["reduction"] == "mean" and np.any(n["labels"] == n["ignore_index"]),
    # Shapes
    "backward-from-before-the-start": _starts_before_the_start,
    "reflect-more-than-once": _reflects_twice,
    "crop-and-reflect": lambda n: n["mode"] != "constant" and min(n["pads"], default=0) < 0,
    "nothing-left-for-the-last": lambda n: n["split"] is None and n.outputs[-1].size == 0,
    "part-of-size-zero": lambda n: n["split"] is not None and np.any(n["split"] == 0),
    "no-axes-listed": lambda n: n["axes"] is not None and len(n["axes"]) == 0,
    "int32-shape": lambda n: n["shape"].dtype == np.int32,
    "longer-axis": lambda n: n.x.shape[int(n["axis"].item())] > 1,
    # Conversions and chance
    "infinity-to-*fnuz": lambda n: dtype_of(n.y).name.endswith("fnuz") and holds(np.isinf)(n),
    "fraction-to-int4": lambda n: dtype_of(n.y).is_integer and dtype_of(n.y).bits < 8 and dtype_of(n.x).is_float,
    "round-mode-*": lambda n: dtype_of(n.y).name == "float8e8m0" and n["round_mode"] != "up",
    "per-axis-bias": lambda n: n.x.ndim == 1 and n.inputs[1].size > 1,
    "inference-mask": lambda n: len(n.outputs) > 1,
    "training-default-ratio": lambda n: n["ratio"] is None and n["training_mode"],
    # Images
    "color-file-to-grayscale": lambda n: n["pixel_format"] == "Grayscale",
    "png-alpha": lambda n: n.x[1:4].tobytes() == b"PNG" and n.x[25] in (4, 6),  # the header's colour type
    "not-an-image": lambda n: n.y.size == 0,
    # Strings
    "non-ascii": lambda n: not "".join([*n.x.flat, *(n["stopwords"] or ())]).isascii(),
    "maxsplit-trailing-space": lambda n: n["maxsplit"] is not None and any(s != s.rstrip() for s in n.x.flat),
    "empty-string-with-delimiter": lambda n: n["delimiter"] and "" in n.x,
    # ai.onnx.ml
    "vector": lambda n: n.x.ndim == 1,
    "float-to-string": lambda n: n["cast_to"] == "TO_STRING",
    "other-widths": lambda n: [x.shape[-1] for x in n.inputs] != n["inputdimensions"],
    "no-intercepts": lambda n: not n["intercepts"],
    "softmax-zero": lambda n: n["post_transform"] in ("SOFTMAX_ZERO", 3),
    "one-score": _is_binary_with_one_score,
    "one-probability": _is_binary_with_one_score,
    "one-margin": _is_binary_with_one_score,
    "rho-is-added": lambda n: any(n["rho"] or ()),
    "no-support-vectors": lambda n: not n["n_supports"],
    "one-class": lambda n: n["one_class"],
    "average-of-some-trees": lambda n: n["aggregate_function"] in ("AVERAGE", 0) and n.y.shape[-1] > 1,
}
