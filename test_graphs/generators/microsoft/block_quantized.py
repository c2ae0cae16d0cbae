"""Weights that are quantized in blocks, and packed into bytes."""

from workbench.kit import Pick, Sample, generator

from ..parts import index_type, keep_small, moderate, width
from ..quantization import codes


@generator("com.microsoft.MatMulNBits")
def mat_mul_n_bits(pick: Pick) -> Sample:
    rows, packed = pick.shape(1, 2, low=1, high=70), pick.as_type("uint8")
    size, bits, n = pick.one_of(32, 16, 32, 64, 128, 256), pick.one_of(4, 4, 8, 2), width(pick)
    blocks = pick.one_of(1, 2, 3, 4, 5, 9)
    k = blocks * size - pick.one_of(0, 0, pick.integer(1, size - 1))
    keep_small(pick, *rows, k)
    a, scales = moderate(pick, *rows, k, limit=8), moderate(pick, n, blocks, limit=2 ** (1 - bits))
    zero_points = pick.one_of(None, codes(packed, n, -(-blocks * bits // 8)), pick(n, blocks, low=0, high=2**bits - 1))
    inputs = (
        a,
        codes(packed, n, blocks, size * bits // 8),
        scales,
        zero_points,
        None,
        pick.maybe(moderate(pick, n), 0.3),
    )
    level = pick.option("accuracy_level", 4, 4, 1, 2)
    return Sample("random", *inputs, K=k, N=n, bits=bits, block_size=size, accuracy_level=level)


@generator("com.microsoft.GatherBlockQuantized")
def gather_block_quantized(pick: Pick) -> Sample:
    """Only uint8 is packed, and its rows are whole bytes."""
    is_packed, rows, size = pick.dtype.name == "uint8", pick.size(1, 20), pick.one_of(16, 32, 128)
    bits, blocks = pick.one_of(4, 8, 2) if is_packed else None, pick.integer(1, 5)
    per_byte = 8 // (bits or 8)
    data = codes(pick, rows, (blocks * size - pick.one_of(0, 0, 4, 8)) // per_byte)
    scales = moderate(pick.as_type(pick.one_of("float32", "float32", "float16")), rows, blocks, limit=0.5)
    zero_points = pick.maybe(codes(pick, rows, -(-blocks // per_byte))) if pick.dtype.is_integer else None
    indices = index_type(pick).indices(rows, *pick.shape(max_rank=2, low=1, high=9), negative_since=1)
    return Sample("random", data, indices, scales, zero_points, bits=bits, block_size=size)
