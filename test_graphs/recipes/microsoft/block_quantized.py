"""Weights that are quantized in blocks, and packed into bytes."""

from collections.abc import Iterator
from typing import Any

from workbench.kit import Draw, Sample, Tensor, int32, int64, recipe


def _bytes(draw: Draw, *shape: int) -> Tensor:
    return draw.as_type("uint8")(*shape, low=0, high=255)


@recipe("com.microsoft.MatMulNBits")
def mat_mul_n_bits(draw: Draw) -> Iterator[Sample]:
    def make(name: str, *shape: int, size: int = 16, bits: int = 4, **named: Any) -> Sample:
        """There are five columns."""
        blocks = -(-shape[-1] // size)
        weights, scales = _bytes(draw, 5, blocks, size * bits // 8), draw(5, blocks, low=-0.25, high=0.25)
        return Sample(name, draw(*shape), weights, scales, K=shape[-1], N=5, block_size=size, bits=bits, **named)

    yield make("tokens", 2, 3, 64, size=32)
    yield make("one-token", 1, 1, 256, size=128)
    yield make("partial-block", 3, 40)
    yield make("odd-count-of-packed-zero-points", 3, 48, zero_points=_bytes(draw, 5, 2))
    yield make("float-zero-points", 3, 48, zero_points=draw(5, 3, low=4, high=12))
    yield make("bias", 3, 32, bias=draw(5))
    yield make("group-indices", 3, 32, g_idx=int32(draw.permutation(32) % 2))
    yield make("2-bits", 3, 80, bits=2, zero_points=_bytes(draw, 5, 2))
    yield make("8-bits", 3, 32, bits=8)
    yield make("accuracy-of-float16", 3, 64, size=32, accuracy_level=2)
    yield make("accuracy-of-int8", 7, 96, size=32, accuracy_level=4).every_dtype()
    yield make("accuracy-of-int8-one-token", 1, 80, size=32, accuracy_level=4, zero_points=_bytes(draw, 5, 2))
    yield make("accuracy-of-int8-8-bits", 3, 64, size=32, accuracy_level=4, bits=8)
    yield make("only-b-is-constant", 3, 64, size=32).storing(1)
    yield make("accuracy-of-int8-only-b-is-constant", 3, 64, size=32, accuracy_level=4).storing(1)
    late = make("accuracy-of-int8-late-zero-points", 3, 64, size=32, accuracy_level=4, zero_points=_bytes(draw, 5, 1))
    yield late.storing(1, 2)


@recipe("com.microsoft.GatherBlockQuantized")
def gather_block_quantized(draw: Draw) -> Iterator[Sample]:
    def scales(*shape: int) -> Tensor:
        return draw.as_type("float32")(*shape, low=-0.5, high=0.5)

    tokens = int64([[4, 0], [2, 4]])
    if draw.dtype.name != "uint8":
        yield Sample("embedding", draw(5, 40, low=-6, high=6), tokens, scales(5, 3), block_size=16)
        if draw.dtype.is_integer:
            yield Sample("unpacked-zero-points", draw(5, 48), tokens, scales(5, 3), draw(5, 3), block_size=16)
            yield Sample("other-axes", draw(32, 5), tokens, scales(2, 5), block_size=16, gather_axis=1, quantize_axis=0)
            yield Sample("along-the-blocks", draw(2, 32), int64([17, 3]), scales(2, 2), block_size=16, gather_axis=1)
        return
    table = _bytes(draw, 5, 24)
    yield Sample("embedding", table, tokens, scales(5, 3), block_size=16)
    yield Sample("odd-count-of-packed-zero-points", table, tokens, scales(5, 3), _bytes(draw, 5, 2), block_size=16)
    yield Sample("2-bits", table, tokens, scales(5, 3), block_size=32, bits=2)
    yield Sample("8-bits", _bytes(draw, 5, 32), tokens, scales(5, 2), _bytes(draw, 5, 2), block_size=16, bits=8)
    yield Sample("negative-int32-indices", table, int32([-1, -5]), scales(5, 3), block_size=16)
    yield Sample("float16-scales", table, tokens, scales(5, 3).astype("float16"), block_size=16)
