"""Decoding image files."""

import io
from collections.abc import Iterator

import numpy as np

from workbench.kit import EXACT, Node, Reading, Tensor, ambiguity, anything, either, kernel, mismatch

_FORMATS = ("BMP", "JPEG", "JPEG2000", "TIFF", "PNG", "WEBP", "PPM")

#: Sound decoders of a lossy format differ by a level in each plane, which grows on the way to RGB.
_LOSSY_LEVELS = 4
_JPEG, _JPEG_2000 = (b"\xff\xd8",), (b"\xff\x4f\xff\x51", b"\0\0\0\x0cjP  ")


def _decoded(stream: Tensor, mode: str, *, stored_luma: bool = False) -> Tensor:
    """Height, width and channels, in a mode of Pillow's. What cannot be decoded has no pixels."""
    from PIL import Image  # here, since few runs decode an image

    try:
        with Image.open(io.BytesIO(stream.tobytes()), formats=_FORMATS) as file:
            if stored_luma:
                file.draft(mode, None)
            is_deep = file.mode.startswith("I")  # Pillow would clip 16-bit grey instead of scaling it
            image = Image.fromarray((np.asarray(file) >> 8).astype(np.uint8)) if is_deep else file
            return np.atleast_3d(np.array(image.convert(mode)))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return np.zeros((0, 0, len(mode)), np.uint8)


def _may_be_lossy(data: bytes) -> bool:
    return data.startswith(_JPEG + _JPEG_2000) or (data[8:12] == b"WEBP" and data[12:16] != b"VP8L")


def judge_image(actual: list[Tensor], expected: list[Tensor], stream: Tensor, *, pixel_format: str) -> str | None:
    """Lossless formats are exact, but for the rounding of grey. A JPEG's grey may also be the luma that it stores."""
    is_grey = pixel_format == "Grayscale"
    levels = _LOSSY_LEVELS if _may_be_lossy(stream.tobytes()) else int(is_grey)
    answers = [expected[0], _decoded(stream, "L", stored_luma=True)] if is_grey else expected
    near = [np.abs(actual[0].astype(np.int16) - answer) <= levels for answer in answers]
    return None if any(map(np.all, near)) else mismatch(np.where(near[0], expected[0], actual[0]), expected[0])


def _nearby_levels(node: Node) -> Reading:
    if _may_be_lossy(node.x.tobytes()):
        return anything()
    steps = (-1, 1) if node["pixel_format"] == "Grayscale" else ()
    return either(*(np.clip(node.y.astype(np.int16) + step, 0, 255).astype(np.uint8) for step in steps))


@kernel("ImageDecoder", since=20, tolerance=EXACT, judge=judge_image, leeway=_nearby_levels, is_data_shaped=True)
def image_decoder(stream: Tensor, *, pixel_format: str) -> Tensor:
    pixels = _decoded(stream, {"RGB": "RGB", "BGR": "RGB", "Grayscale": "L"}[pixel_format])
    return pixels[..., ::-1] if pixel_format == "BGR" else pixels


@ambiguity("ImageDecoder", reason="The standard does not say how much each colour counts towards grey.")
def colour_to_grey(node: Node) -> Iterator[Reading]:
    """A JPEG stores its own grey."""
    if node["pixel_format"] == "Grayscale" and not node.x.tobytes().startswith(_JPEG) and node.y.size:
        yield anything(where=np.ptp(_decoded(node.x, "RGB"), axis=2, keepdims=True) > 0)


@ambiguity("ImageDecoder", reason="The standard does not say whether alpha is dropped or blended.")
def transparency(node: Node) -> Iterator[Reading]:
    if not node.x.tobytes().startswith(_JPEG) and (alpha := _decoded(node.x, "RGBA")[..., 3:]).size:
        yield anything(where=np.broadcast_to(alpha < 255, node.y.shape))


@ambiguity("ImageDecoder", reason="What cannot be decoded gives an empty matrix, of a shape that is not given.")
def not_an_image(node: Node) -> Iterator[Reading]:
    if not node.y.size:
        yield from (np.zeros((0,) * rank, np.uint8) for rank in (1, 2, 3))
