"""Decoding image files."""

from collections.abc import Iterator

import numpy as np

from workbench.kit import Draw, Sample, Tensor, recipe

from . import image_files
from .image_files import bmp, pbm, png, pnm, tiff


@recipe("ImageDecoder")
def image_decoder(draw: Draw) -> Iterator[Sample]:
    def pixels(channels: int) -> Tensor:
        return draw(4, 5, channels, low=0, high=255)

    def file(name: str, data: bytes, pixel_format: str | None = None) -> Sample:
        return Sample(name, np.frombuffer(data, np.uint8), pixel_format=pixel_format)

    yield file("png", png(pixels(3)))
    yield file("bgr", png(pixels(3)), "BGR")
    yield file("grayscale", png(pixels(1)), "Grayscale")
    yield file("gray-file-to-rgb", png(pixels(1)))
    yield file("color-file-to-grayscale", png(pixels(3)), "Grayscale")
    yield file("png-palette", png(draw(4, 5, 1, low=0, high=5), palette=draw(6, 3, low=0, high=255)))
    yield file("png-alpha", png(pixels(4)))
    yield file("bmp-padded-rows", bmp(pixels(3)))
    yield file("tiff", tiff(pixels(3)))
    yield file("ppm", pnm(pixels(3)))
    yield file("pgm", pnm(pixels(1)), "Grayscale")
    yield file("pbm", pbm(draw.as_type("bool")(3, 11)), "Grayscale")
    yield file("jpeg", image_files.JPEG)
    yield file("jpeg-chroma-upsampling", image_files.JPEG_SUBSAMPLED)
    yield file("jpeg-progressive", image_files.JPEG_PROGRESSIVE, "BGR")
    yield file("jpeg-2000", image_files.JPEG_2000)
    yield file("webp", image_files.WEBP_LOSSLESS)
    yield file("not-an-image", b"plain text")
