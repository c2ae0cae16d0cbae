"""Layer normalization, fused with the sum or the embeddings before it."""

from collections.abc import Iterator

from workbench.kit import Draw, Sample, int32, recipe


@recipe("SimplifiedLayerNormalization")
def simplified_layer_normalization(draw: Draw) -> Iterator[Sample]:
    yield Sample("not-centred", draw(2, 3, 8, low=0, high=3), draw(8))
    yield Sample("axis", draw(2, 3, 4), draw(3, 4), axis=1)
    yield Sample("epsilon", draw(3, 8), draw(8), epsilon=0.5, stash_type=1)
    yield Sample("inverse-deviation", draw(2, 3, 8), draw(8)).outputs(2)
    yield Sample("wide", draw(2, 515), draw(515))


@recipe("com.microsoft.SkipLayerNormalization", "com.microsoft.SkipSimplifiedLayerNormalization")
def skip_layer_normalization(draw: Draw) -> Iterator[Sample]:
    x, skip, gamma = draw(2, 3, 8, low=0, high=3), draw(2, 3, 8), draw(8)
    beta = {} if "Simplified" in draw.op else {"beta": draw(8)}
    yield Sample("tokens", x, skip, gamma, **beta)
    yield Sample("bias-before-normalizing", x, skip, gamma, bias=draw(8), **beta)
    yield Sample("sum", x, skip, gamma, bias=draw(8)).outputs(True, False, False, True).every_dtype()
    yield Sample("statistics", x, skip, gamma).outputs(True, bool(beta), True)
    yield Sample("epsilon", x, skip, gamma, epsilon=0.5)
    yield Sample("wide", draw(1, 2, 515), draw(1, 2, 515), draw(515))
    if beta:
        yield Sample("skip-of-one-sequence", x, draw(1, 3, 8), gamma, **beta)
        yield Sample("skip-without-a-batch", x, draw(3, 8), gamma, **beta)
    else:
        yield Sample("rank-2", draw(5, 8), draw(5, 8), gamma)


@recipe("com.microsoft.EmbedLayerNormalization")
def embed_layer_normalization(draw: Draw) -> Iterator[Sample]:
    words, segments = int32([[3, 1, 6], [0, 5, 5]]), int32([[0, 1, 1], [0, 0, 1]])
    tables, affine = (draw(7, 8), draw(5, 8)), (draw(8), draw(8))
    with_segments, without = (words, segments, *tables, draw(2, 8), *affine), (words, None, *tables, None, *affine)
    mask = int32([[1, 1, 1], [1, 1, 0]])
    yield Sample("bert", *with_segments, mask, mask_index_type=1).outputs(2)
    yield Sample("no-mask", *with_segments, mask_index_type=0)
    yield Sample("no-segments", *without, mask, epsilon=0.5).outputs(2)
    yield Sample("positions", *without, mask, int32([[4, 2, 0], [1, 2, 3]])).outputs(2)
    yield Sample("shared-positions", *without, mask, int32([[2, 3, 4]])).outputs(2)
    yield Sample("sum", *without, mask).outputs(3)
    yield Sample("left-padding", *without, int32([[0, 1, 1], [1, 1, 1]])).outputs(2)
