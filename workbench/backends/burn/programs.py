"""Compiling many generated models into a few programs, which are kept for as long as their sources stay the same."""

import json
import os
import re
import shutil
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from workbench.backends.base import Failure
from workbench.backends.batches import BatchResult, settle
from workbench.backends.burn.generated import Generated
from workbench.backends.burn.workspace import Workspace, digest, render
from workbench.backends.cargo import Build, CompileError
from workbench.errors import WorkbenchError
from workbench.files import write_files
from workbench.results.verdicts import Verdict
from workbench.text import count

MODELS_PER_PROGRAM = 150  # rustc checks a crate on one core, but each crate costs a link
MAX_KEPT_BYTES = 2 * 2**30

_CALLERS = "main.rs"


class Programs:
    """The compiler's work is remembered, by source: the program that holds a model, or the error that it gave."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.cargo = workspace, workspace.cargo
        self.kept = workspace.folder / "programs"
        self.index = self.kept / f"{workspace.library}.json"

    def holding(self, models: Collection[Generated]) -> dict[str, Path | Failure]:
        """For each model's name, a program that can run it, or why there is none."""
        by_name = {model.name: model for model in models}
        try:
            if len(found := self._recall(by_name)) == len(by_name):
                return found
            with self.cargo.turn():
                found = self._recall(by_name)  # whoever had the turn before may have compiled some
                found |= settle([name for name in by_name if name not in found], partial(self._attempt, by_name))
                self._evict(spared={self.index, *found.values()})
        except OSError as error:
            raise WorkbenchError(f"cannot build in {self.workspace.folder}: {error.strerror}.") from None
        return found

    def _attempt(self, by_name: dict[str, Generated], names: Sequence[str]) -> BatchResult[Path]:
        parts = -(-len(names) // MODELS_PER_PROGRAM)
        crates = {f"models-{number}": names[number::parts] for number in range(parts)}
        build = self._build({crate: [by_name[name] for name in members] for crate, members in crates.items()})
        answers: dict[str, Path | Failure] = {}
        # An error in a model may cause another in its caller, so those in the models go first.
        for error in sorted(build.errors, key=_is_in_a_caller):
            if (name := self._model_at(error)) in names:
                answers.setdefault(name, _failure(error))
        for crate in crates.keys() & build.artifacts.keys():
            answers |= dict.fromkeys(crates[crate], self._keep(build.artifacts[crate], crates[crate]))
        self._remember(answers)
        return BatchResult(answers, None if answers else self._unexplained(build))

    def _model_at(self, error: CompileError) -> str:
        """The model whose file or whose caller has the error. Each caller follows the line that declares its model."""
        if error.file and _is_in_a_caller(error):
            above = (self.workspace.folder / error.file).read_text("utf-8").splitlines()[: error.line]
            return next((match[1] for line in reversed(above) if (match := re.match(r"mod (\w+);", line))), "")
        return error.file.stem if error.file else ""

    def _unexplained(self, build: Build) -> Failure:
        """Why a build failed without an error in any model's own file. It holds for a model that fails so alone."""
        if build.status is None:
            return Failure(Verdict.TIMEOUT, f"the generated code does not compile within {self.cargo.timeout:g} s")
        for error in build.errors:
            if error.file:  # in a generic function of Burn's, as some model instantiates it
                return _failure(error)
        # The linker failed or the compiler died: a full disk, too little memory or a broken toolchain.
        said = "".join(error.rendered for error in build.errors[:1]) or build.stderr
        raise WorkbenchError(f"Burn's models cannot be built: cargo {self.cargo.how_it_failed(build.status, said)}")

    def _build(self, crates: dict[str, list[Generated]]) -> Build:
        folder = self.workspace.folder / "runner" / "src" / "bin"
        shutil.rmtree(folder, ignore_errors=True)
        for crate, models in crates.items():
            (folder / crate).mkdir(parents=True)
            (folder / crate / _CALLERS).write_text(render("callers.rs.jinja", models=models), "utf-8")
            for model in models:
                (folder / crate / f"{model.name}.rs").write_text(model.source, "utf-8")
        doing = f"compiling {count(sum(map(len, crates.values())), 'model')}"
        return self.cargo.build(self.workspace.manifest, ["--workspace", *(f"--bin={name}" for name in crates)], doing)

    def _keep(self, built: Path, names: Sequence[str]) -> Path:
        program = self.kept / (digest(self.workspace.library, *names) + built.suffix)
        self.kept.mkdir(exist_ok=True)
        Path(shutil.copy(built, self.kept / "draft")).replace(program)
        return program

    def _entries(self) -> dict[str, dict[str, str]]:
        with suppress(OSError, ValueError):
            return json.loads(self.index.read_bytes())
        return {}

    def _recall(self, names: Collection[str]) -> dict[str, Path | Failure]:
        entries = self._entries()
        found: dict[str, Path | Failure] = {}
        for name in entries.keys() & names:
            if "error" in entries[name]:
                found[name] = Failure(Verdict.ERROR, entries[name]["error"])
            elif (program := self.kept / entries[name]["program"]).is_file():
                found[name] = program
        for path in {path for path in (*found.values(), self.index) if isinstance(path, Path)}:
            with suppress(FileNotFoundError):
                os.utime(path)  # what is in use is evicted last
        return found

    def _remember(self, answers: dict[str, Path | Failure]) -> None:
        entries = self._entries()
        for name, answer in answers.items():
            if isinstance(answer, Path):
                entries[name] = {"program": answer.name}
            elif answer.verdict is Verdict.ERROR:
                entries[name] = {"error": answer.detail}
        write_files({self.index: json.dumps(entries)})

    def _evict(self, spared: Collection[Path | Failure]) -> None:
        """Remove what has gone unused for longest, once there is too much."""
        total = 0
        for path in sorted(self.kept.glob("*"), key=lambda path: -path.stat().st_mtime):
            total += path.stat().st_size
            if total > MAX_KEPT_BYTES and path not in spared:
                path.unlink()


def _is_in_a_caller(error: CompileError) -> bool:
    return error.file is not None and error.file.name == _CALLERS


def _failure(error: CompileError) -> Failure:
    if _is_in_a_caller(error):
        return Failure(Verdict.UNTESTABLE, f"the workbench's caller does not compile: {error.message}")
    return Failure(Verdict.ERROR, f"the generated code does not compile: {error.message}")
