"""A covering design: a few sets of features among which every pair of features occurs."""

from collections.abc import Callable, Iterable, Iterator, Sequence


def covering(
    features: Sequence[str], pairs: Iterable[tuple[str, str]], fits: Callable[[frozenset[str]], bool]
) -> Iterator[list[str]]:
    """Sets that `fits` accepts, each in the order of `features`, which hold all the `pairs` that it accepts.

    A set starts from a pair that is still missing, and takes in whichever feature covers the most further ones.
    """
    missing = dict.fromkeys(map(frozenset, pairs))

    def gain(row: frozenset[str], feature: str) -> int:
        return sum(frozenset((feature, other)) in missing for other in row)

    while missing:
        del missing[row := next(iter(missing))]
        if not fits(row):
            continue
        left = [feature for feature in features if feature not in row]
        while left and gain(row, best := max(left, key=lambda feature: gain(row, feature))):
            left.remove(best)
            if fits(row | {best}):
                row |= {best}
        missing = {pair: None for pair in missing if not pair <= row}
        yield [feature for feature in features if feature in row]
