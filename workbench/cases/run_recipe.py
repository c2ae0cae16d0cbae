"""Running a recipe so that each sample's data is seeded from its own id."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, repeat
from typing import TypeVar

from workbench.kit.draw import Draw
from workbench.kit.sample import ModelSample, Sample

S = TypeVar("S", Sample, ModelSample)


def drawn(recipe: Callable[[Draw], Iterator[S]], draw: Draw, likely_names: Sequence[str] = ()) -> list[S]:
    """A recipe's samples. Adding one leaves the data of the others as it was.

    A sample's data is drawn before its name is known, so the recipe runs again unless `likely_names` were right.
    """
    samples = _run(recipe, draw, likely_names)
    names = [sample.name for sample in samples]
    if len(set(names)) < len(names):
        raise ValueError(f'two samples are named "{next(name for name in names if names.count(name) > 1)}"')
    return samples if names == list(likely_names) else _run(recipe, draw, names)


def _run(recipe: Callable[[Draw], Iterator[S]], draw: Draw, names: Sequence[str]) -> list[S]:
    samples: list[S] = []
    generator = recipe(draw)
    for name in chain(names, repeat("")):
        draw._stream.restart(f"{draw.op}-{draw.version}/{name}/{draw.dtype.name}")
        if (sample := next(generator, None)) is None:
            break
        samples.append(sample)
    return samples
