"""Arithmetic on shapes, as exporters write it for models whose sizes are open."""

from workbench.kit import Builder, Wires, float32, int64, pattern

from .parts import END, branch, cast, shape_from, size_of, sliced


@pattern("torch-expand", dtypes="float32 bool")
def torch_expand(g: Builder) -> Wires:
    """torch's -1 keeps a length, so its exporter replaces each with 1 before the Expand."""
    x = g.input(*g.pick((3, 1), vector=(4,), scalar=()))
    wanted = g.pick([2, -1, 4], nothing_kept=[2, 3, 4], only_ones_added=[1, 1, 3, 1], vector=[1, 1, -1], scalar=[2, 3])
    shape = g.pick(g.const(wanted, "int64"), computed=shape_from(g, size_of(g, g.input(2, 5), 0), -1, 4))
    rank = g.pick(g.Shape(shape), rank_folded=int64([len(wanted)]), rank_fed=g.fed([len(wanted)], "int64"))
    ones = g.ConstantOfShape(rank, value=int64([1]))
    return g.Expand(x, g.Where(g.Equal(shape, ones * -1), ones, shape))


@pattern("torch-pad")
def torch_pad(g: Builder) -> Wires:
    """torch lists pads from the last axis on, in pairs, and its exporter reorders them in the graph."""
    pads = g.const(g.pick([1, 2, 0, 1], one_axis=[2, 0], cropping=[-1, 1, 0, -1]), "int64")
    zeros = g.ConstantOfShape(g.const([8], "int64") - g.Shape(pads), value=int64([0]))
    pairs = sliced(g, g.Reshape(g.Concat(pads, zeros, axis=0), [-1, 2]), -1, -END, 0, -1)
    pads = cast(g, g.Reshape(g.Transpose(pairs, perm=[1, 0]), [-1]), "int64")
    return g.Pad(g.input(1, 2, 3, 4), pads, mode=g.pick("constant", reflect="reflect"))


@pattern("torch-repeat")
def torch_repeat(g: Builder) -> Wires:
    repeats = g.const(g.pick([2, 1, 2], same_rank=[1, 3]), "int64")
    return g.Tile(g.Expand(g.input(2, 3), g.ConstantOfShape(g.Shape(repeats), value=int64([1]))), repeats)


@pattern("view-by-sizes", symbolic=True)
def view_by_sizes(g: Builder) -> Wires:
    """A length may become Reshape's 0 only if it is the same tensor's, at the same position."""
    x = g.input(2, 3, 4, open_axes=2)
    batch, length = size_of(g, x, 0), size_of(g, x, 1)
    sizes = g.pick(
        (batch, length, 2, 2),
        inferred=(batch, -1),
        swapped=(length, batch, 4),
        shifted=(1, batch, length, 4),
        product=(batch * length, 4),
        product_and_inferred=(batch * length, -1),
        negative_index=(size_of(g, x, -1), -1),
        of_another_tensor=(size_of(g, g.input(6, 2), 0), -1),
        halved=(batch, length, size_of(g, x, 2) / 2, 2),
    )
    return g.Reshape(x, shape_from(g, *sizes))


@pattern("view-by-shape-slices", symbolic=True)
def view_by_shape_slices(g: Builder) -> Wires:
    x = g.input(2, 3, 4, open_axes=2)
    shape = g.Shape(x)
    leading = g.pick(
        sliced(g, shape, 0, 2, 0),
        from_the_end=sliced(g, shape, -3, -1, 0),
        reversed=sliced(g, shape, 1, -END, 0, -1),
        strided=sliced(g, shape, 0, END, 0, 2),
        shape_end=g.Shape(x, end=-1),
        shape_start=g.Shape(x, start=-2),
        gathered=g.Gather(shape, int64([1, 0])),
        through_int32=cast(g, sliced(g, cast(g, shape, "int32"), 0, 2, 0), "int64"),
    )
    return g.Reshape(x, g.Concat(leading, [-1], axis=0), allowzero=g.pick(None, allowzero=1))


@pattern("reshape-like", symbolic=True)
def reshape_like(g: Builder) -> Wires:
    x = g.input(2, 3, open_axes=2)
    like = g.pick(x, transposed=g.Transpose(x), another=g.input(3, 2, open_axes=2))
    return g.pick(g.Reshape(g.Relu(x), g.Shape(like)), expand=g.Expand(g.ReduceMax(x, axes=[0]), g.Shape(x)))


@pattern("broadcast-to-fixed", symbolic=True)
def broadcast_to_fixed(g: Builder) -> Wires:
    """An open length that is broadcast against a fixed one gives that one, and may itself be 1 or the same."""
    x = g.input(g.pick(3, is_one=1), 4, open_axes=2)
    return g.Reshape(g.pick(x + g.weight(3, 4), expanded=g.Expand(x, [3, 4])), [2, -1])


@pattern("shape-of-result", symbolic=True)
def shape_of_result(g: Builder) -> Wires:
    """A Shape is folded from inferred sizes, so a slip in inference becomes a wrong answer."""
    x = g.input(1, 2, 5, 5)
    y = g.pick(
        x + g.input(3, 1, 1, 1),
        pool=g.MaxPool(x, kernel_shape=[2, 2], strides=[2, 2], ceil_mode=1),
        resize=g.Resize(x, scales=[1.0, 1.0, 2.0, 3.0]),
        slice=sliced(g, x, -1, -END, 3, -2),
        squeeze=g.Squeeze(x),
        concat=g.Concat(x, x, axis=0),
        pad=g.Pad(x, pads=[1, 0, 0, -1, 0, 0, 2, 0]),
        resize_axes=g.Resize(x, sizes=[3, 10], axes=[3, 2]),
        vector_product=x @ g.weight(5),
        transposed_conv=g.ConvTranspose(x, g.weight(2, 1, 2, 2), strides=[2, 2], output_padding=[1, 0], group=2),
        uneven_split=g.several(2, "Split", x, axis=3, num_outputs=2)[1],
        nonzero=g.NonZero(g.Relu(x)),
    )
    return g.pick(g.Shape(y) * 2, size=g.Size(y), rank=g.Size(g.Shape(y)))


@pattern("size-arithmetic", symbolic=True)
def size_arithmetic(g: Builder) -> Wires:
    """Lengths are never negative, but their differences are."""
    x = g.input(5, 3, open_axes=2)
    rows, columns = size_of(g, x, 0), size_of(g, x, 1)
    number = g.pick(
        (rows + 1) / 2,
        halved_and_doubled=rows / 2 * 2,
        absolute=g.Abs(columns - rows),
        absolute_of_sum=g.Abs(rows + -7),
        negative_quotient=(columns - rows - 1) / 2,
        to_window=g.Mod(4 - g.Mod(rows, 4), 4),
        elements=g.ReduceProd(g.Shape(x), keepdims=0),
        compared=g.Equal(rows, columns),
    )
    return g.pick(x * cast(g, number), fraction=x * (cast(g, rows) / 2), root=x / g.Sqrt(cast(g, columns)))


@pattern("shape-as-data")
def shape_as_data(g: Builder) -> Wires:
    """A backend may keep sizes in a type of its own, which every op on int64 must then take."""
    x = g.input(5, 3)
    shape = g.Shape(x)
    return g.pick(
        g.Pad(shape, pads=[1, 0]),
        prelu=g.PRelu(shape - 4, int64([2])),
        bits=g.BitwiseOr(shape, g.fed([2, 4], "int64")),
        through_if=branch(g, g.fed(True, "bool"), lambda: shape * 2, lambda: g.Constant(value=int64([0, 1]))),
        as_axes=g.ReduceSum(x, axes=g.Shape(g.input(1))),
    )


@pattern("slice-to-size", symbolic=True)
def slice_to_size(g: Builder) -> Wires:
    x = g.input(2, 3, 4, open_axes=2)
    length = shape_from(g, size_of(g, x, 1))
    start, end = g.pick(([0], length), last=(-length, [END]), offset=(length - 1, length * 2 - 1))
    return x + g.Slice(g.weight(1, 8, 4), start, end, [1])


@pattern("torch-chunk", symbolic=True)
def torch_chunk(g: Builder) -> Wires:
    x = g.input(g.pick(6, uneven=5), 2)
    step = (g.Gather(g.Shape(x), int64([0])) + 1) / 2
    return [g.Slice(x, [0], step * 1, [0]), g.Relu(g.Slice(x, step * 1, step * 2, [0]))]


@pattern("interpolate-to-size", symbolic=True)
def interpolate_to_size(g: Builder) -> Wires:
    x = g.input(1, 2, 3, 4, open_axes=4)
    height, width = (
        cast(g, g.Floor(cast(g, size_of(g, x, axis), "float32") * factor), "int64")
        for axis, factor in zip(g.pick((2, 3), sizes_swapped=(3, 2)), g.pick((2, 2), fraction=(1.5, 2.5)), strict=True)
    )
    image = g.pick(shape_from(g, height, width), like_another=sliced(g, g.Shape(g.input(1, 1, 5, 7)), 2, 4, 0))
    sizes = g.Concat(sliced(g, g.Shape(x), 0, 2, 0), image, axis=0)
    mode = g.pick("half_pixel", align_corners="align_corners")
    unused = g.pick(None, empty_scales=float32([]))
    return g.Resize(x, unused, unused, sizes, mode="linear", coordinate_transformation_mode=mode)


@pattern("interpolate-to-fixed-size", symbolic=True)
def interpolate_to_fixed_size(g: Builder) -> Wires:
    """Only the batch is open, so it is the one size that is read from the input."""
    x = g.input(2, 2, 3, 4)
    sizes = g.Concat(sliced(g, g.Shape(x), 0, 2, 0), int64([6, 8]), axis=0)
    nearest = {"mode": "nearest", "coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    if g.when("scales-joined"):
        return g.Resize(x, None, g.Concat(g.const([1, 1]), g.const([2, 2]), axis=0), **nearest)
    return g.Resize(x, None, None, sizes, **g.pick({"mode": "linear"}, nearest=nearest))


@pattern("upsample-by-ratio", opsets=(9,), symbolic=True)
def upsample_by_ratio(g: Builder) -> Wires:
    x = g.input(1, 2, 2, 4)
    ratios = g.const(g.pick([4, 8], uneven=[4, 4])) / cast(g, g.Slice(g.Shape(x), starts=[2], ends=[4], axes=[0]))
    return g.Upsample(x, g.Concat([1, 1], ratios, axis=0), mode="nearest")


@pattern("filled-like", dtypes="float32 int64")
def filled_like(g: Builder) -> Wires:
    x = g.input(2, 3)
    value = g.pick(g.draw.of([1]), default_value=None, truncated=float32([2.75]), nonzero_to_bool=float32([0.5]))
    filled = g.ConstantOfShape(g.Shape(x), value=value)
    filled = cast(g, g.pick(filled, truncated=cast(g, filled, "int32"), nonzero_to_bool=cast(g, filled, "bool")))
    return g.pick(x + filled, widens=g.input(3) * filled, joined=g.Concat(x, filled, axis=1))


@pattern("position-ids", symbolic=True)
def position_ids(g: Builder) -> Wires:
    x = g.input(2, 3, 4, open_axes=2)
    start = g.pick(g.const(0, "int64"), after_a_cache=size_of(g, g.input(2, 2, open_axes=2), 1))
    ids = g.Unsqueeze(g.Range(start, start + size_of(g, x, 1), int64(1)), axes=[0])
    counted = g.CumSum(g.fed([[1, 1, 0], [0, 1, 1]], "int64"), int64(1))
    return x + g.Gather(g.weight(6, 4), g.pick(ids, from_a_mask=counted))


@pattern("meshgrid")
def meshgrid(g: Builder) -> Wires:
    x = g.input(2, 3, 2, open_axes=2)
    height, width = size_of(g, x, 0), size_of(g, x, 1)
    rows, columns = (g.Range(g.const(0), cast(g, size), g.const(1)) for size in (height, width))
    lines = g.Reshape(columns + g.pick(0.5, no_offset=0), [1, -1]), g.Reshape(rows, [-1, 1])
    return x + g.Concat(*(g.Unsqueeze(g.Expand(n, shape_from(g, height, width)), axes=[-1]) for n in lines), axis=-1)


@pattern("flat-indexing")
def flat_indexing(g: Builder) -> Wires:
    """What torch writes for `x[rows, columns]`."""
    x = g.input(3, 4, 2, open_axes=2)
    rows, columns = g.fed(g.pick([2, 0], outer=[[2], [0]]), "int64"), g.fed([1, 3], "int64")
    return g.Gather(g.Flatten(x, axis=2), rows * g.Gather(g.Shape(x), int64([1])) + columns)


@pattern("one-hot-by-compare")
def one_hot_by_compare(g: Builder) -> Wires:
    ids = g.fed([2, 0, 3], "int64")
    hot = cast(g, g.Equal(g.Unsqueeze(ids, axes=[-1]), g.Range(int64(0), int64(4), int64(1))))
    values = g.const(g.pick([0, 1], op=[0, 1], smoothed=[0.25, 0.5]))
    return g.pick(hot, op=g.OneHot(ids, int64(4), values), smoothed=g.OneHot(ids, int64(4), values)) @ g.weight(4, 2)


@pattern("box-decoding")
def box_decoding(g: Builder) -> Wires:
    x = g.Sigmoid(g.Transpose(g.Reshape(g.input(1, 10, 2, 2), [1, 2, 5, 2, 2]), perm=[0, 1, 3, 4, 2]))
    parts = g.several(3, "Split", x, split=[2, 2, 1], axis=4)
    centre, size, score = g.pick(parts, slices=[sliced(g, x, start, start + 2, 4) for start in (0, 2, 4)])
    boxes = (centre * 2 + g.weight(1, 1, 2, 2, 2)) * 8, (size * 2) ** 2 * g.weight(1, 2, 1, 1, 2)
    return g.Reshape(g.Concat(*boxes, score, axis=4), [1, -1, 5])


@pattern("view-by-scalar-sizes", opsets=(18,), symbolic=True)
def view_by_scalar_sizes(g: Builder) -> Wires:
    """torch's newer exporter squeezes each length to a scalar, and reshapes it to a vector again."""
    x = g.input(2, g.pick(3, empty=0), 4, open_axes=2)
    batch, length = (g.Squeeze(g.Shape(x, start=axis, end=axis + 1)) for axis in (0, 1))
    sizes = g.pick((batch, length), swapped=(length, batch), product=(batch * length,))
    return g.Reshape(x, g.Concat(*(g.Reshape(size, [-1]) for size in sizes), [2, 2], axis=0), allowzero=1)


@pattern("pad-to-multiple", symbolic=True)
def pad_to_multiple(g: Builder) -> Wires:
    """The lengths before and after the last Slice are both unknown, which does not make them equal."""
    x = g.input(2, g.pick(5, already_a_multiple=4), open_axes=2)
    length = size_of(g, x, 1)
    y = g.Relu(g.Pad(x, shape_from(g, 0, 0, 0, g.Mod(4 - g.Mod(length, 4), 4))))
    return g.Slice(y, [0], shape_from(g, length), [1], [1])


@pattern("inferred-types", opsets=(18,))
def inferred_types(g: Builder) -> Wires:
    """Optimizers infer the types of inner values with code of their own, and store them in the model."""
    x = g.input(2, 3, 4)
    statistics = (g.weight(3, low=0.25) for _ in range(4))
    labels = g.input(2, 4, dtype="int64", low=0, high=2)
    distinct, _, _, counts = g.several(4, "Unique", g.fed([2, 1, 2]))
    y = g.pick(
        g.Resize(x, sizes=[8], axes=[2]),
        empty_part=g.Concat(*g.several(2, "Split", x, split=[0, 3], axis=1), axis=1),
        unreduced_loss=g.SoftmaxCrossEntropyLoss(x, labels, reduction="none"),
        running_mean=g.several(3, "BatchNormalization", x, *statistics, training_mode=1)[1],
        unread_mean=sliced(g, g.several(3, "LayerNormalization", x, g.weight(4), g.weight(4))[2], 0, 1, 1),
        wide_log_probabilities=g.several(2, "SoftmaxCrossEntropyLoss", cast(g, x, "float64"), labels)[1] + 1,
        empty_axes=g.ReduceSum(x, axes=int64([])),
        unread_outputs=g.Resize(distinct * cast(g, counts), None, float32([2])),
    )
    return -y
