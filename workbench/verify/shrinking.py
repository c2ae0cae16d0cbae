"""Making a faulty excerpt small: fewer nodes, and less data."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from workbench.kit.values import Value
from workbench.results.verdicts import Verdict
from workbench.verify.asking import Asker
from workbench.verify.excerpt import Excerpt, reads
from workbench.verify.judging import Ruling, invalidity, rule

SMALL_BYTES = 256
SHORT_AXIS = 4  # a shorter one may well be a list of sizes or of axes
MAX_TRIES = 60
MAX_HANGS = 6  # each costs a whole timeout
MAX_NARROWED_BYTES = 2**29  # every try copies the weights


@dataclass
class Shrinker:
    """Holds the smallest excerpt so far that is valid and has the same fault."""

    asker: Asker
    excerpt: Excerpt
    ruling: Ruling
    _tries: int = 0
    _hangs: int = 0

    def drop_nodes(self) -> None:
        """Bisect for the earliest end, and then for the latest start."""
        whole = self.excerpt
        if whole.size > MAX_NARROWED_BYTES:
            return
        count = len(whole.nodes)
        stop = bisect_left(range(count), True, lo=1, key=lambda stop: self._keeps_nodes(whole, 0, stop))
        bisect_left(range(stop), True, lo=1, key=lambda start: not self._keeps_nodes(whole, start, stop))
        for name in list(self.excerpt.outputs):
            if len(self.excerpt.outputs) > 1:
                self._keeps(self.excerpt.giving([name]), {})

    def cut_data(self) -> None:
        while self.excerpt.size > SMALL_BYTES and any(self._keeps(self.excerpt, cut) for cut in _cuts(self.excerpt)):
            pass

    def _keeps_nodes(self, whole: Excerpt, start: int, stop: int) -> bool:
        nodes = whole.nodes[start:stop]
        made = [name for node in nodes for name in node.output if name]
        wanted = {*whole.outputs, *(name for node in whole.nodes[stop:] for name in reads(node))}
        needed = dict.fromkeys(name for node in nodes for name in reads(node) if name not in made)
        try:
            values = whole.giving(needed).run()
        except Exception:  # an op without a kernel
            return False
        constants = whole.constants.union(node.output[0] for node in whole.nodes if node.op_type == "Constant")
        outputs = dict.fromkeys(name for name in made if name in wanted)
        part = replace(whole, nodes=nodes, values=values, constants=constants, outputs=outputs)
        return bool(outputs) and self._keeps(part.giving(outputs), {})

    def _keeps(self, excerpt: Excerpt, values: Mapping[str, Value]) -> bool:
        if self._tries >= MAX_TRIES or self._hangs >= MAX_HANGS:
            return False
        try:
            excerpt = excerpt.fed(values)
            case = excerpt.case()
        except Exception:  # the cut values do not fit together
            return False
        if values and invalidity(case):
            return False
        ruling = rule(excerpt, self.asker.ask(case))
        self._tries += 1
        self._hangs += ruling.verdict is Verdict.TIMEOUT
        if ruling.verdict is not self.ruling.verdict:
            return False
        self.excerpt, self.ruling = excerpt, ruling
        return True


def _cuts(excerpt: Excerpt) -> Iterator[dict[str, Value]]:
    """Smaller values, the boldest first. Axes of one length are cut together, since most must go on matching."""
    tensors = {name: x for name, x in excerpt.values.items() if isinstance(x, np.ndarray)}
    node = excerpt.nodes[0]
    if excerpt.is_single and node.op_type == "Gather":
        table, indices = (tensors[name] for name in node.input)
        axis = next((attribute.i for attribute in node.attribute), 0)
        # Negative indices stay negative, since that may be the fault.
        rows, renumbered = np.unique(indices % max(table.shape[axis], 1), return_inverse=True)
        if 0 < len(rows) < table.shape[axis]:
            renumbered = renumbered.reshape(indices.shape) - len(rows) * (indices < 0)
            yield {node.input[0]: table.take(rows, axis), node.input[1]: np.asarray(renumbered, indices.dtype)}
    for length in sorted({n for x in tensors.values() for n in x.shape if n > SHORT_AXIS}, reverse=True):
        holders = {name: x for name, x in tensors.items() if length in x.shape}
        for part in (slice(SHORT_AXIS), slice(length // 2), slice(length // 2, None)):
            yield {
                name: x[tuple(part if n == length else slice(None) for n in x.shape)].copy()
                for name, x in holders.items()
            }
