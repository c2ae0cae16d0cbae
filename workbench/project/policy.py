"""What a project aims at and what it excuses: its profile, and a backend's tolerance and waivers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NamedTuple

import onnx

from workbench.dtypes import COMMON, DTYPES, dtype_of, dtype_rank
from workbench.errors import did_you_mean
from workbench.project.catalogue import Catalogue, Op
from workbench.project.document import Located

FORMS = ("runtime", "const", "symbolic")

_ROUNDING_DTYPES = ("float64", "float32", "float16", "bfloat16")

#: Old and new releases of every runtime read this opset, and exporters wrote it for years.
USUAL_OPSET = 17


@dataclass(frozen=True)
class Profile:
    """The opsets, dtypes, forms and ops that a project aims at."""

    opsets: range = range(13, 24)
    dtypes: tuple[str, ...] = COMMON
    forms: tuple[str, ...] = FORMS
    ops: frozenset[str] = frozenset()  # all, when empty
    only: bool = False  # nothing else is run or listed

    def __str__(self) -> str:
        first, last = self.opsets[0], self.opsets[-1]
        opsets = f"opset {first}" if first == last else f"opsets {first}-{last}"
        forms = f", in the {' and '.join(self.forms)} form{'s' * (len(self.forms) > 1)}" * (self.forms != FORMS)
        return f"{opsets} with {', '.join(self.dtypes)}{forms}"

    @property
    def usual_opset(self) -> int:
        """The opset of the cases that are tried in just one. It moves so that `only` does not drop them all."""
        return min(max(USUAL_OPSET, self.opsets[0]), self.opsets[-1]) if self.only else USUAL_OPSET

    def has_op(self, name: str) -> bool:
        return not self.ops or name in self.ops

    def has_version(self, op: Op, version: int) -> bool:
        """Whether this version of the op is in force in one of the opsets. Ops of other domains always are."""
        return bool(op.domain) or (version < self.opsets.stop and self.opsets.start < op.opsets(version).stop)


class Bounds(NamedTuple):
    dtype: str
    rtol: float
    atol: float


@dataclass(frozen=True)
class Waiver:
    """A project's reason why some cases do not count."""

    cases: str  # a glob over case ids, or the name of an op or another subject
    reason: str
    flaky: bool = False  # the cases fall either way, so not even their passes count
    place: str = ""  # the file and the line

    def may_touch(self, subject: str) -> bool:
        """Whether the waiver could cover any case of the subject. This is much quicker than matching each case."""
        start = re.split(r"[*?[]", self.cases)[0]
        return subject.startswith(start) or start.startswith(subject)

    def covers(self, case_id: str) -> bool:
        """A name such as `Neg` or `Neg-13`, or a glob over such names, stands for all the cases under it."""
        if "/" in self.cases:
            return fnmatchcase(case_id, self.cases) or fnmatchcase(case_id, f"{self.cases.rstrip('/')}/*")
        version = case_id.partition("/")[0]
        return any(fnmatchcase(name, self.cases) for name in (case_id, version, version.rpartition("-")[0]))


def waiver_for(waivers: Sequence[Waiver], case_id: str, passed: bool) -> Waiver | None:
    """The waiver that excuses a case. A flaky one comes first, since it decides how the case is recorded."""
    found = [waiver for waiver in waivers if (waiver.flaky or not passed) and waiver.covers(case_id)]
    return max(found, key=lambda waiver: waiver.flaky, default=None)


def read_profile(node: Located, catalogue: Catalogue) -> Profile:
    fields = node.fields(("opsets", "dtypes", "forms", "ops", "only"))
    for key in sorted(fields.keys() & {"dtypes", "forms", "ops"}):
        if not fields[key].items():
            raise fields[key].error(f"the profile needs at least one {key[:-1]}.")

    def listed(key: str) -> list[Located]:
        return fields[key].items() if key in fields else []

    forms = {item.choice(*FORMS) for item in listed("forms")}
    return Profile(
        _opsets(fields["opsets"]) if "opsets" in fields else Profile.opsets,
        tuple(sorted({_dtype(item, item.text()) for item in listed("dtypes")}, key=dtype_rank)) or COMMON,
        tuple(form for form in FORMS if form in forms) or FORMS,
        frozenset(_op(item, catalogue) for item in listed("ops")),
        "only" in fields and fields["only"].flag(),
    )


def read_tolerance(node: Located) -> tuple[Bounds, ...]:
    found = []
    for name, entry in node.mapping().items():
        if name.lower() in ("rtol", "atol"):
            raise entry.error("a tolerance is given by dtype, such as `tolerance: {float32: {rtol: 1e-3}}`.")
        if (dtype := _dtype(entry, name)) not in _ROUNDING_DTYPES:
            raise entry.error(
                f"{dtype} is always compared exactly. Only {', '.join(_ROUNDING_DTYPES)} take a tolerance."
            )
        fields = entry.fields(("rtol", "atol"))
        if not fields:
            raise entry.error(f"the tolerance for {dtype} needs `rtol`, `atol` or both.")
        for key, value in fields.items():
            if not 0 <= value.number() < float("inf"):
                raise value.error(f"{key} is a number from 0 up.")
        found.append(Bounds(dtype, *(fields[key].number() if key in fields else 0.0 for key in ("rtol", "atol"))))
    return tuple(found)


def read_waivers(node: Located, catalogue: Catalogue) -> tuple[Waiver, ...]:
    """An entry with a list under `cases` gives a waiver for each glob. An op may be named in any of its spellings."""
    found = []
    for entry in [node] if isinstance(node.value, dict) else node.items():
        fields = entry.fields(("cases", "reason", "flaky"))
        if "cases" not in fields or not fields["cases"].texts():
            raise entry.error('a waiver needs `cases`, a glob over case ids such as "Einsum-12/*".')
        if "reason" not in fields or not (reason := " ".join(fields["reason"].texts()).strip()):
            raise entry.error("a waiver needs a `reason`, which the table shows.")
        flaky = "flaky" in fields and fields["flaky"].flag()
        for item in fields["cases"].items():
            op = catalogue.find(item.text()) if re.fullmatch(r"[\w.]+", item.text()) else None
            found.append(Waiver(op.name if op else item.text(), reason, flaky, f"{item.file}:{item.line}"))
    return tuple(found)


def _opsets(node: Located) -> range:
    if len(listed := node.texts()) > 2:
        raise node.error(f"the opsets are a range and not a list. Write `opsets: {listed[0]}-{listed[-1]}`.")
    written = "-".join(listed)
    match = re.fullmatch(r"\s*(\d{1,4})\s*(?:(?:-|\N{EN DASH}|\.\.)\s*(\d{1,4})\s*)?", written)
    if not match or not (opsets := range(int(match[1]), int(match[2] or match[1]) + 1)):
        raise node.error(f'expected an opset or a range such as 13-23, but found "{written}".')
    if opsets.start > (newest := onnx.defs.onnx_opset_version()):
        raise node.error(f"there is no opset {opsets.start}: the newest in onnx {onnx.__version__} is {newest}.")
    if opsets.stop <= 1:
        raise node.error("there is no opset 0.")
    return opsets


def _dtype(node: Located, name: str) -> str:
    try:
        return dtype_of(name.lower()).name
    except ValueError:
        raise node.error(f'unknown dtype "{name}".{did_you_mean(name, DTYPES)}') from None


def _op(node: Located, catalogue: Catalogue) -> str:
    if (op := catalogue.find(node.text())) is None:
        raise node.error(catalogue.unknown(node.text()))
    return op.name
