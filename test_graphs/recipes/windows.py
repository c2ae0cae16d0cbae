"""The ways to place windows that convolutions and pools must all get right."""

from collections.abc import Callable, Iterator

from workbench.kit import Sample

#: Called as make(name, image_sizes, kernel_shape, **attributes).
Maker = Callable[..., Sample]


def placements(make: Maker, *, strided_same_since: int = 1) -> Iterator[Sample]:
    """Some early versions say that SAME keeps the input's size, whatever the stride."""
    yield make("1d", (7,), (3,))
    yield make("1d-strides-pads", (7,), (3,), strides=[2], pads=[1, 0])
    yield make("3d", (3, 4, 5), (2, 3, 2))
    yield make("3d-strides-pads", (3, 4, 5), (2, 3, 2), strides=[1, 2, 2], pads=[0, 1, 1, 1, 2, 0])
    yield make("strides", (6, 7), (3, 2), strides=[2, 3])
    yield make("asymmetric-pads", (4, 5), (3, 3), pads=[0, 1, 2, 0])
    yield make("kernel-larger-than-image", (2, 2), (3, 4), pads=[1, 2, 1, 1])
    yield make("dilations", (6, 6), (2, 3), dilations=[3, 2])
    yield make("dilations-strides-pads", (7, 6), (3, 2), dilations=[2, 3], strides=[2, 1], pads=[2, 0, 1, 1])
    yield make("valid", (6, 6), (3, 1), auto_pad="VALID", strides=[2, 3])
    yield make("same-upper", (4, 5), (2, 4), auto_pad="SAME_UPPER")
    yield make("same-lower", (4, 5), (2, 4), auto_pad="SAME_LOWER")
    yield make("same-dilated", (5, 6), (2, 3), auto_pad="SAME_UPPER", dilations=[3, 2])
    yield make("same-strided", (6, 6), (3, 4), auto_pad="SAME_LOWER", strides=[2, 3]).since(strided_same_since)
