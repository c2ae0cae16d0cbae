"""results/<backend>.yaml: every verdict, folded so that a pull request can be reviewed.

Cases are written in blocks, `samples / dtypes / forms`, each standing for every combination of its words.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from pathlib import Path
from typing import Any

from workbench.dtypes import dtype_rank
from workbench.files import read_text, shown
from workbench.project import document
from workbench.project.document import Located
from workbench.results.record import Results, SampleRecord
from workbench.results.verdicts import FORMS, Blocker, Scope, Verdict
from workbench.traits.trait import Edge, Topic, Trait

FORMAT = 1
MAX_CASES = 5_000_000

_HEADING = "# Written by `workbench coverage`. A block `samples / dtypes / forms` stands for every combination."
_BLOCK = re.compile(r"[\w.+ /-]+")
_DESCRIBING = ("edges", "traits", "blockers")
_WORD = re.compile(r"[\w.+-]+")
_VERDICTS, _EDGES = tuple(Verdict), tuple(Edge)
_TOPICS = {topic.name.lower(): topic for topic in Topic}

Cell = tuple[str, str, str]  # sample, dtype, form


def is_results(text: str) -> bool:
    """Tells our files from whatever else a project keeps in a folder called results."""
    return all(re.search(rf"^{key}:", text, re.MULTILINE) for key in ("format", "backend"))


def dump(results: Results) -> str:
    lines = [_HEADING, f"format: {FORMAT}", f"backend: {json.dumps(results.backend)}"]
    lines += [f"version: {json.dumps(results.version)}", f"onnx: {json.dumps(results.onnx)}"]
    if results.shard:
        lines += [f"shard: {results.shard[0]}/{results.shard[1]}", f"only: {json.dumps(sorted(results.only))}"]
    lines.append("ops:")
    for op in sorted(results.ops, key=lambda name: (name.lower(), name)):
        for version, samples in sorted(results.ops[op].items()):
            lines += [f"  {op}-{version}:", *(f"    {line}" for line in _version_lines(samples))]
    return "\n".join(lines) + "\n"


def _version_lines(samples: Mapping[str, SampleRecord]) -> Iterator[str]:
    verdicts: dict[Cell, Verdict] = {}
    tallies: dict[str, Counter[Verdict]] = {}
    for name, record in samples.items():
        for cell, verdict in record.verdicts.items():
            dtype, form = cell.split("/")
            verdicts[name, dtype, form] = verdict
            tallies.setdefault(dtype, Counter())[verdict] += 1
    common = {dtype: max(Verdict, key=tally.__getitem__) for dtype, tally in tallies.items()}

    yield "samples:"
    yield from (f"- {block}" for block in _blocks(verdicts))
    yield "outcome:"
    for verdict in Verdict:
        if dtypes := sorted((dtype for dtype in common if common[dtype] is verdict), key=dtype_rank):
            yield f"  {verdict}: {' '.join(dtypes)}"
    exceptions = {cell: verdict for cell, verdict in verdicts.items() if verdict is not common[cell[1]]}
    if exceptions:
        yield "except:"
    for verdict in Verdict:
        if blocks := _blocks(cell for cell in exceptions if exceptions[cell] is verdict):
            yield from (f"  {verdict}:", *(f"  - {block}" for block in blocks))
    wholly = {name for name, record in samples.items() if record.disputed and record.disputed == _disputable(record)}
    if wholly:
        yield f"disputed: {json.dumps(_words(wholly))}"
    if singly := _blocks(c for c in verdicts if c[0] not in wholly and f"{c[1]}/{c[2]}" in samples[c[0]].disputed):
        yield from ("disputed_cases:", *(f"- {block}" for block in singly))
    if users := _grouped({name: record.uses for name, record in samples.items() if record.uses}):
        yield "uses:"
        yield from sorted(f"- {_words(names)} / {_words(uses, dtype_rank)}" for uses, names in users.items())
    yield from _trait_lines(samples)
    if blocked := {name: record.blockers for name, record in sorted(samples.items()) if record.blockers}:
        yield "blockers:"
    for name, blockers in blocked.items():
        yield from (f"  {name}:", *(f"  - {json.dumps(_blocker_entry(each))}" for each in blockers))


def _trait_lines(samples: Mapping[str, SampleRecord]) -> Iterator[str]:
    """For each trait, the samples that have it in all their cases, and then blocks of the other cases that have it."""
    having: dict[Trait, dict[str, list[str]]] = {}
    for name, record in samples.items():
        for cell, traits in record.traits.items():
            for trait in traits:
                having.setdefault(trait, {}).setdefault(name, []).append(cell)
    for key, is_edge in (("edges", True), ("traits", False)):
        traits_here = sorted(trait for trait in having if (trait.topic is Topic.EDGE) == is_edge)
        yield from [f"{key}:"] if traits_here else []
        for trait in traits_here:
            cells = having[trait]
            whole = {name for name in cells if len(cells[name]) == len(samples[name].verdicts)}
            parts = ((name, cell.partition("/")) for name in cells.keys() - whole for cell in cells[name])
            blocks = _blocks((name, dtype, form) for name, (dtype, _, form) in parts)
            yield f"  {trait.name if is_edge else json.dumps(_spelled(trait))}:"
            yield from (f"  - {block}" for block in ([json.dumps(_words(whole))] if whole else []) + blocks)


def _spelled(trait: Trait) -> str:
    return f"{trait.topic.name.lower()}: {trait.name}"


def _blocker_entry(blocker: Blocker) -> dict[str, object]:
    traits = [_spelled(trait) for trait in sorted(blocker.traits)]
    entry = {"verdict": blocker.verdict, "scope": blocker.scope, "ops": blocker.ops, "traits": traits}
    return {key: value for key, value in entry.items() if value}


def _disputable(record: SampleRecord) -> frozenset[str]:
    """The cases that `disputed` stands for. A crash or a hang is a fault however the standard is read."""
    return frozenset(
        cell for cell, verdict in record.verdicts.items() if verdict not in (Verdict.CRASH, Verdict.TIMEOUT)
    )


def _blocks(cells: Iterable[Cell]) -> list[str]:
    forms: dict[str, dict[str, set[str]]] = {}
    for sample, dtype, form in cells:
        forms.setdefault(sample, {}).setdefault(dtype, set()).add(form)
    samples: dict[str, list[str]] = {}
    for sample, by_dtype in forms.items():
        for shared, dtypes in _grouped(by_dtype).items():
            samples.setdefault(f"{_words(dtypes, dtype_rank)} / {_words(shared, _form_rank)}", []).append(sample)
    return sorted(f"{_words(names)} / {rest}" for rest, names in samples.items())


def _grouped(sets: Mapping[str, Iterable[str]]) -> dict[frozenset[str], list[str]]:
    """The keys that have each distinct set."""
    groups: dict[frozenset[str], list[str]] = {}
    for key, members in sets.items():
        groups.setdefault(frozenset(members), []).append(key)
    return groups


def _words(words: Iterable[str], key: Callable[[str], Any] = str) -> str:
    return " ".join(sorted(words, key=key))


def _form_rank(form: str) -> tuple[int, str]:
    return FORMS.index(form) if form in FORMS else len(FORMS), form


def read(path: Path) -> Results:
    return parse(read_text(path), shown(path))


def parse(text: str, file: str) -> Results:
    top = document.parse(text, file)
    if not is_results(text):
        raise top.error("this is no results file: it lacks `format` or `backend`.")
    document.check_format(top.mapping(), FORMAT)
    fields = top.fields(("format", "backend", "version", "onnx", "shard", "only", "ops"))
    if not _WORD.fullmatch(backend := fields["backend"].text()):
        raise fields["backend"].error(f'"{backend}" is no backend name.')
    version, onnx = ("".join(fields[key].texts()) if key in fields else "" for key in ("version", "onnx"))
    results = Results(backend, version, onnx, only=fields["only"].texts() if "only" in fields else ())
    if "shard" in fields:
        if not (shard := re.fullmatch(r"(\d{1,6})/(\d{1,6})", fields["shard"].text())):
            raise fields["shard"].error("expected a shard such as 2/4.")
        results.shard = int(shard[1]), int(shard[2])
    budget = MAX_CASES
    for subject, node in (fields["ops"].mapping() if "ops" in fields else {}).items():
        if not (match := re.fullmatch(r"([\w.-]+)-(\d{1,9})", subject)):
            raise node.error(f'expected an op and its version, such as Trilu-14, but found "{subject}".')
        samples = results.ops.setdefault(match[1], {})[int(match[2])] = _samples(node, budget)
        budget -= sum(len(record.verdicts) for record in samples.values())
    return results


def _samples(node: Located, budget: int) -> dict[str, SampleRecord]:
    fields = node.fields(("samples", "outcome", "except", "disputed", "disputed_cases", "uses", *_DESCRIBING))

    def field(key: str) -> Located:
        return fields.get(key) or Located(None, node.file, node.line)

    def known(name: str, where: Located) -> SampleRecord:
        if name not in samples:
            raise where.error(f'the sample "{name}" is not under `samples`.')
        return samples[name]

    stated: dict[str, Verdict] = {}  # by dtype, and by each case under `except`

    def state(key: str, verdict: Verdict, where: Located) -> Verdict:
        if stated.setdefault(key, verdict) is not verdict:
            raise where.error(f"{key} is under both `{stated[key]}` and `{verdict}`. Keep one, or record again.")
        return verdict

    outcomes = _by_verdict(field("outcome"))
    common = {dtype: state(dtype, verdict, listed) for verdict, listed in outcomes for dtype in listed.text().split()}
    samples: dict[str, SampleRecord] = {}
    for block in field("samples").items():
        names, dtypes, forms = _parts(block, 3)
        if (budget := budget - len(names) * len(dtypes) * len(forms)) < 0:
            raise block.error(f"more cases than the limit of {MAX_CASES:,}.")
        if lacking := [dtype for dtype in dtypes if dtype not in common]:
            raise block.error(f"{lacking[0]} has no entry under `outcome`.")
        cells = {sys.intern(f"{dtype}/{form}"): common[dtype] for dtype, form in product(dtypes, forms)}
        for name in names:
            if name in samples:
                samples[name].verdicts.update(cells)
            else:
                samples[name] = SampleRecord(dict(cells))
    for verdict, blocks in _by_verdict(field("except")):
        for block in blocks.items():
            for name, dtype, form in product(*_parts(block, 3)):
                if f"{dtype}/{form}" not in known(name, block).verdicts:
                    raise block.error(f"{name}/{dtype}/{form} is not under `samples`.")
                samples[name].verdicts[f"{dtype}/{form}"] = state(f"{name}/{dtype}/{form}", verdict, block)
    for name in " ".join(field("disputed").texts()).split():
        samples[name].disputed = _disputable(known(name, field("disputed")))
    for block in field("disputed_cases").items():
        for name, dtype, form in product(*_parts(block, 3)):
            known(name, block).disputed |= {f"{dtype}/{form}"}
    for block in field("uses").items():
        names, dtypes = _parts(block, 2)
        for name in names:
            known(name, block).uses = frozenset(dtypes)
    listed = {Edge(edge).trait: blocks for edge, blocks in field("edges").fields(_EDGES).items()}
    listed |= {_trait(text, blocks): blocks for text, blocks in field("traits").mapping().items()}
    for trait, blocks in listed.items():
        alone = frozenset([trait])
        for block in blocks.items():
            names, *rest = _parts(block, 3 if "/" in block.text() else 1)
            for record in (known(name, block) for name in names):
                for cell in map("/".join, product(*rest)) if rest else record.verdicts:
                    record.traits[cell] = record.traits[cell] | alone if cell in record.traits else alone
    for name, entries in field("blockers").mapping().items():
        known(name, entries).blockers = tuple(map(_blocker, entries.items()))
    return samples


def _trait(text: str, where: Located) -> Trait:
    topic, _, name = text.partition(": ")
    is_valid = {"edge": name in _EDGES, "version": name.isdecimal()}.get(topic, topic in _TOPICS)
    if not is_valid:
        raise where.error(f'expected a trait such as "setting: mode=cubic", but found "{text}".')
    return Trait(_TOPICS[topic], name)


def _blocker(node: Located) -> Blocker:
    fields = {key: value.texts() for key, value in node.fields(("verdict", "scope", "ops", "traits")).items()}
    traits = frozenset(_trait(text, node) for text in fields.get("traits", ()))
    try:
        return Blocker(Verdict(*fields["verdict"]), Scope(*fields["scope"]), tuple(fields.get("ops", ())), traits)
    except (KeyError, ValueError, TypeError):
        raise node.error(f"a blocker needs a `verdict`, and a `scope` out of: {', '.join(Scope)}.") from None


def _by_verdict(node: Located) -> Iterator[tuple[Verdict, Located]]:
    return ((Verdict(key), value) for key, value in node.fields(_VERDICTS).items())


def _parts(block: Located, count: int) -> list[list[str]]:
    parts = [part.split() for part in block.text().split("/")]
    if len(parts) != count or not all(parts) or not _BLOCK.fullmatch(block.text()):
        raise block.error(f"expected {count} lists of words with slashes between them.")
    return parts
