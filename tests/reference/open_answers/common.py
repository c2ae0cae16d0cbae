"""The words, values and nodes that several families share."""

import numpy as np
from numpy import nan

from test_graphs.recipes import image_files
from tests.reference.nodes import node
from workbench.kit import float32 as f
from workbench.kit import int32 as i32
from workbench.kit import int64 as i64

CLEAR, ANY, INVALID = "clear", "any result", "invalid"
NANS = f([[nan, 1], [2, 3], [4, 5]])
TWO, ONE_TAP = f([[[1, 2]]]), f([[[1]]])
GREY = {"pixel_format": "Grayscale"}
JPEG = np.frombuffer(image_files.JPEG, np.uint8)


def resized(x, scales, way="half_pixel", sizes=None, op="Resize-18", mode="linear", **attributes):
    scales, sizes = scales and f(scales), sizes and i64(sizes)
    return node(op, x, None, scales, sizes, mode=mode, coordinate_transformation_mode=way, **attributes)


def embedded(mask):
    inputs = i32([[0, 0, 0]]), None, f([[1, 2]]), f([[0, 0]] * 3), None, f([1, 1]), f([0, 0]), mask
    return node("com.microsoft.EmbedLayerNormalization", *inputs, outputs=2)
