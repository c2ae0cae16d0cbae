"""Tiny image files. Lossless formats are written here, so that their bytes depend on no library's version."""

import base64
import struct
import zlib

import numpy as np

from workbench.kit import Tensor


def png(pixels: Tensor, palette: Tensor | None = None) -> bytes:
    """Grey, RGB or RGBA by the number of channels, or indices into a palette. The data is stored, not compressed."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    height, width, channels = pixels.shape
    colour_type = {1: 0, 3: 2, 4: 6}[channels] if palette is None else 3
    rows = b"".join(b"\0" + row.tobytes() for row in pixels)
    stored = b"\x78\x01\x01" + struct.pack("<2H", len(rows), len(rows) ^ 0xFFFF) + rows
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">2I2B3x", width, height, 8, colour_type))
        + (b"" if palette is None else chunk(b"PLTE", palette.tobytes()))
        + chunk(b"IDAT", stored + struct.pack(">I", zlib.adler32(rows)))
        + chunk(b"IEND", b"")
    )


def bmp(pixels: Tensor) -> bytes:
    """Rows go from the bottom up, in BGR order, each padded to four bytes."""
    height, width, _ = pixels.shape
    rows = b"".join(row.tobytes() + bytes(-row.size % 4) for row in pixels[::-1, :, ::-1])
    return struct.pack("<2sI4xIIiiHH4xI16x", b"BM", 54 + len(rows), 54, 40, width, height, 1, 24, len(rows)) + rows


def tiff(pixels: Tensor) -> bytes:
    """The header, the bits of each channel, one strip of RGB, and then the directory."""
    height, width, _ = pixels.shape
    strip = pixels.tobytes() + bytes(pixels.size % 2)
    tags = {256: width, 257: height, 258: 8, 259: 1, 262: 2, 273: 14, 277: 3, 278: height, 279: pixels.size}
    entries = b"".join(struct.pack("<2H2I", tag, 3, 3 if tag == 258 else 1, value) for tag, value in tags.items())
    header = struct.pack("<2sHI3H", b"II", 42, 14 + len(strip), 8, 8, 8)
    return header + strip + struct.pack("<H", len(tags)) + entries + bytes(4)


def pnm(pixels: Tensor) -> bytes:
    """PGM for one channel, PPM for three."""
    height, width, channels = pixels.shape
    return f"P{5 if channels == 1 else 6}\n{width} {height}\n255\n".encode() + pixels.tobytes()


def pbm(black: Tensor) -> bytes:
    height, width = black.shape
    return f"P4\n{width} {height}\n".encode() + np.packbits(black, axis=1).tobytes()


# One picture, 12 wide and 10 high: red rises to the right, green falls downwards, and blue is a chequerboard.
JPEG = base64.b64decode(
    "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAUDBAQEAwUEBAQFBQUGBwwIBwcHBw8LCwkMEQ8SEhEPERETFhwXExQaFRERGCEYGh0dHx8fExciJCIe"
    "JBweHx7/2wBDAQUFBQcGBw4ICA4eFBEUHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh7/wAARCAAKAAwD"
    "AREAAhEBAxEB/8QAFgABAQEAAAAAAAAAAAAAAAAABgAH/8QAIhAAAAMHBQAAAAAAAAAAAAAAAAECBAUREyIjQQYSUmGR/8QAFgEBAQEAAAAAAAAA"
    "AAAAAAAABQcG/8QAKhEAAAQDAw0AAAAAAAAAAAAAAAECIQQFEhExUQMGExUiIzJBgZGhweH/2gAMAwEAAhEDEQA/AJ06hkwr3R7B+XlWr+VVXS7v"
    "iAZTLK7GCdmfdorwJXmo/F4+igw0BuyYYy4Vq5HjIpECkttsPYMlqSZghZ1rlFUr0ZFaStuFEhkloyYf/9k="
)
JPEG_SUBSAMPLED = base64.b64decode(
    "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAMCAgMCAgMDAwMEAwMEBQgFBQQEBQoHBwYIDAoMDAsKCwsNDhIQDQ4RDgsLEBYQERMUFRUVDA8XGBYU"
    "GBIUFRT/2wBDAQMEBAUEBQkFBQkUDQsNFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBT/wAARCAAKAAwD"
    "ASIAAhEBAxEB/8QAFwAAAwEAAAAAAAAAAAAAAAAAAAYHCP/EACQQAAACCAcAAAAAAAAAAAAAAAACAwQGEhQiJEEHESEjYZGh/8QAFQEBAQAAAAAA"
    "AAAAAAAAAAAABQb/xAAgEQAABQQDAQAAAAAAAAAAAAABAgURIQADEjEEBlET/9oADAMBAAIRAxEAPwAZ7EKEd3X3uchQFJtqctR4MrMklPrOa1w8"
    "KaU8OWc3YPU0NPKS2c9tyi+JXbFhmdi4zOqqepIXH+LB55X/2Q=="
)
JPEG_PROGRESSIVE = base64.b64decode(
    "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAUDBAQEAwUEBAQFBQUGBwwIBwcHBw8LCwkMEQ8SEhEPERETFhwXExQaFRERGCEYGh0dHx8fExciJCIe"
    "JBweHx7/2wBDAQUFBQcGBw4ICA4eFBEUHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh4eHh7/wgARCAAKAAwD"
    "AREAAhEBAxEB/8QAFgABAQEAAAAAAAAAAAAAAAAABQAG/8QAFgEBAQEAAAAAAAAAAAAAAAAABAYF/9oADAMBAAIQAxAAAAGOBMlBjKQyORRf/8QA"
    "GhAAAgIDAAAAAAAAAAAAAAAAAAMCBBEhMf/aAAgBAQABBQJVjBF2kEef/8QAGREAAgMBAAAAAAAAAAAAAAAAAAMBBCIR/9oACAEDAQE/AalbotGS"
    "tAuMn//EAB0RAAIABwEAAAAAAAAAAAAAAAABAgMEBREUYTH/2gAIAQIBAT8BjpdfuR2rpIXo0f/EABYQAAMAAAAAAAAAAAAAAAAAAAAQMf/aAAgB"
    "AQAGPwIr/8QAGRABAAIDAAAAAAAAAAAAAAAAAQBREBFB/9oACAEBAAE/Ibu8K24npn//2gAMAwEAAgADAAAAEBYP/8QAFxEBAQEBAAAAAAAAAAAA"
    "AAAAIQABEf/aAAgBAwEBPxAZGLALLgv/xAAfEQABAwMFAAAAAAAAAAAAAAAAATFRESFBkaHB0eH/2gAIAQIBAT8QjbDayX+nohjHIlVj/8QAGhAA"
    "AgIDAAAAAAAAAAAAAAAAAEERIVFhsf/aAAgBAQABPxCk7ZXGUTIfof/Z"
)
JPEG_2000 = base64.b64decode(
    "AAAADGpQICANCocKAAAAFGZ0eXBqcDIgAAAAAGpwMiAAAAAtanAyaAAAABZpaGRyAAAACgAAAAwAAwcHAAAAAAAPY29scgEAAAAAABAAAAD6anAy"
    "Y/9P/1EALwAAAAAADAAAAAoAAAAAAAAAAAAAAAwAAAAKAAAAAAAAAAAAAwcBAQcBAQcBAf9SAAwAAAABAAEEBAAB/1wAB0BASEhQ/2QABQABLf+Q"
    "AAoAAAAAAJ8AAf+Tz7RYEWeYbLBp+6u9kpH1qkwic4/tB0h2pcfUKBOMSTsesPIFp58zs80+WDJgJAZSz7R8FxBb8KL5/hOHdeKFaiOZZZvZSV2m"
    "I7CSDcI/XzWLf8D5AYAsYAagfIEAM9B6McPqDofUIwPnEBXYl5/0zYTrEw9+NCN/FdiXn+/l59VbuhVqZvy5U18V2Kk+wXjUn//Z"
)
WEBP_LOSSLESS = base64.b64decode(
    "UklGRlQAAABXRUJQVlA4TEgAAAAvC0ACALkyRPQ/dsWP6H/AINtI9Yd6qTlcHkEgkOIARtowG0mluteCLcKCHVhMwH0iooiIXkQC618CgAGgAALr"
    "Xx4ABcAABFY="
)
