import io

import numpy as np
import pytest
from PIL import Image

from reference.images import image_decoder, judge_image
from test_graphs.recipes import image_files

PIXELS = np.random.RandomState(0).randint(0, 250, (4, 5, 3)).astype(np.uint8)


def decoded(data, pixel_format="RGB"):
    return image_decoder(np.frombuffer(data, np.uint8), pixel_format=pixel_format)


@pytest.mark.parametrize("write", [image_files.png, image_files.bmp, image_files.tiff, image_files.pnm])
def test_a_written_file_decodes_to_its_pixels(write):
    np.testing.assert_array_equal(decoded(write(PIXELS)), PIXELS)
    np.testing.assert_array_equal(decoded(write(PIXELS), "BGR"), PIXELS[..., ::-1])


@pytest.mark.parametrize("name", ["JPEG", "JPEG_SUBSAMPLED", "JPEG_PROGRESSIVE", "JPEG_2000"])
def test_the_embedded_files_show_one_picture(name):
    picture = decoded(image_files.WEBP_LOSSLESS).astype(int)
    assert picture.shape == (10, 12, 3)
    assert np.abs(decoded(getattr(image_files, name)) - picture).mean() < 12


def written(pixels, kind, **options):
    Image.fromarray(pixels).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "PPM"])
def test_grey_of_16_bits_is_scaled_to_8(kind):
    assert decoded(written(np.uint16([[0, 0x4040, 0xFFFF]]), kind), "Grayscale").tolist() == [[[0], [0x40], [0xFF]]]


def test_a_format_that_the_standard_does_not_list_has_no_pixels():
    assert decoded(written(PIXELS, "GIF")).size == 0


def test_a_cut_file_has_no_pixels():
    assert decoded(image_files.png(PIXELS)[:60]).size == 0


@pytest.mark.parametrize(
    ("data", "error", "is_right"),
    [
        pytest.param(image_files.JPEG, 2, True, id="near-jpeg"),
        pytest.param(image_files.JPEG, 9, False, id="far-jpeg"),
        pytest.param(written(PIXELS, "JPEG2000", no_jp2=True), 2, True, id="near-bare-codestream"),
        pytest.param(written(np.full_like(PIXELS, 255), "JPEG"), 1, False, id="white-wrapped-to-black"),
        pytest.param(image_files.WEBP_LOSSLESS, 1, False, id="near-lossless"),
    ],
)
def test_only_a_lossy_format_may_be_a_little_off(data, error, is_right):
    right, stream = decoded(data), np.frombuffer(data, np.uint8)
    assert (judge_image([right + error], [right], stream, pixel_format="RGB") is None) == is_right
