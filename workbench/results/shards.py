"""The parts that `coverage --shard` writes, and joining them."""

from collections.abc import Sequence
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.project.project import Project
from workbench.results import file
from workbench.results.record import Results
from workbench.text import spans


def shard_path(project: Project, part: Results) -> Path:
    assert part.shard
    return project.results_dir / "shards" / f"{part.backend}-{part.shard[0]}-of-{part.shard[1]}.yaml"


def merge(paths: Sequence[Path]) -> list[Results]:
    """Whole results for each backend. A folder stands for the parts in and below it."""
    by_backend: dict[str, dict[Path, Results]] = {}
    for path in paths:
        files = sorted(path.rglob("*-of-*.yaml")) if path.is_dir() else [path]
        if not files:
            raise WorkbenchError(f"{shown(path)}: holds no part. `workbench coverage --shard I/N` writes them.")
        for each in files:
            if (part := file.read(each)).shard is None:
                raise WorkbenchError(f"{shown(each)}: is a whole results file, not a part from `coverage --shard`.")
            by_backend.setdefault(part.backend, {})[each.resolve()] = part
    return [_joined(parts) for parts in by_backend.values()]


def _joined(parts: dict[Path, Results]) -> Results:
    first_path, first = next(iter(parts.items()))
    assert first.shard
    count = first.shard[1]
    whole = Results(first.backend, first.version, first.onnx, only=first.only)
    seen: dict[int, Path] = {}
    for path, part in parts.items():
        assert part.shard
        if (part.version, part.onnx, part.only, part.shard[1]) != (first.version, first.onnx, first.only, count):
            raise WorkbenchError(
                f"{shown(path)} and {shown(first_path)} come from different runs: "
                "their backend versions, onnx versions, ops or numbers of shards differ."
            )
        if (twin := seen.setdefault(part.shard[0], path)) != path:
            raise WorkbenchError(f"{shown(path)} and {shown(twin)} are both shard {part.shard[0]}/{count}.")
        for case in part:
            whole.put(case)
    if lacking := set(range(1, count + 1)) - seen.keys():
        raise WorkbenchError(f"{first.backend}: shard {spans(lacking)} of {count} is missing, so nothing was merged.")
    return whole
