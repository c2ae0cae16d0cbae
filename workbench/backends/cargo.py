"""Running cargo, for any importer that is written in Rust or that generates it."""

import json
import re
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from workbench.backends.program import Program, with_stderr
from workbench.errors import WorkbenchError
from workbench.processes import how_it_ended
from workbench.text import count

Version = tuple[int, ...]

OLDEST_RUST = (1, 85)  # the first with edition 2024, and with a resolver that heeds `rust-version`
REPORT_SECONDS = 1.0


def parse_version(text: str) -> Version:
    """The leading numbers of a version such as 0.21.0-pre.2."""
    return tuple(map(int, re.findall(r"\d+", text.partition("-")[0])))


def version_text(version: Version) -> str:
    return ".".join(map(str, version))


@dataclass(frozen=True)
class CompileError:
    message: str  # in one line
    rendered: str  # as the compiler prints it
    file: Path | None  # where the fault is: if inside a macro, where that is called
    line: int


@dataclass
class Build:
    """What a `cargo build` made, by the name of each target, and what went wrong."""

    status: int | None  # None if its time ran out
    stderr: str
    artifacts: dict[str, Path] = field(default_factory=dict)
    errors: list[CompileError] = field(default_factory=list)


class Cargo:
    """Runs cargo in `folder`, so that the toolchain and settings there apply, with all output below `target`."""

    def __init__(self, folder: Path, target: Path, timeout: float, report: Callable[[str], None]) -> None:
        self.folder, self.target, self.timeout, self.report = folder, target, timeout, report
        self.program = shutil.which("cargo") or shutil.which("cargo", path=Path.home() / ".cargo" / "bin") or ""
        if not self.program:
            raise WorkbenchError("it needs Rust's cargo, which is not on the PATH. Install it from https://rustup.rs.")
        asked = subprocess.run([self.program, "-vV"], cwd=folder, capture_output=True, text=True, errors="replace")
        about = dict(re.findall(r"(?m)^(release|host): (\S+)", asked.stdout))
        if asked.returncode or "release" not in about:
            raise WorkbenchError(with_stderr("`cargo -vV` did not give cargo's version", asked.stderr))
        self.release, self.host = about["release"], about.get("host", "")
        self.require(OLDEST_RUST, "it")

    def has_rust(self, version: Version) -> bool:
        return parse_version(self.release) >= version

    def require(self, version: Version, who: str) -> None:
        if not self.has_rust(version):
            raise WorkbenchError(
                f"{who} needs Rust {version_text(version)}, but cargo is {self.release}. Run `rustup update`."
            )

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Wait until nothing else writes sources for this target folder or builds in it. One build fills every core."""
        lock = FileLock(self.target.with_suffix(".lock"))
        while not lock.is_locked:
            try:
                lock.acquire(timeout=REPORT_SECONDS)
            except Timeout:
                self.report("waiting for another build")
        try:
            yield
        finally:
            lock.release()

    def packages(self, manifest: Path) -> list[dict[str, Any]]:
        """Resolve and download what a manifest depends on, and return cargo's description of each package."""
        arguments = ["metadata", "--format-version=1", f"--filter-platform={self.host}", f"--manifest-path={manifest}"]
        status, stdout, stderr = self._run(arguments, lambda _: "fetching crates")
        if status:  # only the index may be out of reach, with every crate at hand from an earlier build
            offline = self._run([*arguments, "--offline"], lambda _: "fetching crates")
            status, stdout, stderr = offline if offline[0] == 0 else (status, stdout, stderr)
        if status != 0:
            cause = self.how_it_failed(status, stderr)
            raise WorkbenchError(
                f"cargo cannot get the crates, for which the first build needs the network. It {cause}"
            )
        return json.loads(stdout)["packages"]

    def build(self, manifest: Path, arguments: Sequence[str], doing: str) -> Build:
        """Build all that can be built. `doing` describes it in the progress reports."""

        def describe(stdout: bytearray) -> str:
            done = stdout.count(b'"fresh":false')
            return f"{doing} ({count(done, 'crate')} done)" if done else doing

        paths = [f"--manifest-path={manifest}", f"--target-dir={self.target}"]
        status, stdout, stderr = self._run(
            ["build", "--keep-going", "--message-format=json", *paths, *arguments], describe
        )
        build = Build(status, stderr)
        for event in _events(stdout):
            if event["reason"] == "compiler-artifact":
                build.artifacts[event["target"]["name"]] = Path(event["executable"] or event["filenames"][0])
            elif event["reason"] == "compiler-message" and event["message"]["level"].startswith("error"):
                build.errors.append(_compile_error(event["message"]))
        return build

    def how_it_failed(self, status: int | None, stderr: str) -> str:
        if status is None:
            return f"did not finish within {self.timeout:g} s. Run this again to go on, or raise `build_timeout:`."
        return with_stderr(how_it_ended(status), stderr)

    def _run(self, arguments: Sequence[str], describe: Callable[[bytearray], str]) -> tuple[int | None, bytes, str]:
        stdout = bytearray()
        program = Program([self.program, "--quiet", "--color=never", *arguments], self.folder, stdout.extend)
        deadline = time.monotonic() + self.timeout
        try:
            while program.process.poll() is None and (left := deadline - time.monotonic()) > 0:
                self.report(describe(stdout))
                with suppress(subprocess.TimeoutExpired):
                    program.process.wait(min(left, REPORT_SECONDS))
        finally:
            status = program.stop()
        return status, bytes(stdout), program.stderr


def _events(stdout: bytes) -> Iterator[dict[str, Any]]:
    for line in stdout.splitlines():
        if line.startswith(b'{"reason"'):  # a macro may print too
            with suppress(ValueError):  # a timeout cuts the last line short
                yield json.loads(line)


def _compile_error(diagnostic: dict[str, Any]) -> CompileError:
    code = f"[{diagnostic['code']['code']}]" if diagnostic["code"] else ""
    message, rendered = f"error{code}: {diagnostic['message']}", diagnostic["rendered"] or ""
    span = next((span for span in diagnostic["spans"] if span["is_primary"]), None)
    if span is None:
        return CompileError(message, rendered, None, 0)
    message += f": {span['label']}" if span["label"] else ""
    while span["expansion"]:
        span = span["expansion"]["span"]
    return CompileError(message, rendered, Path(span["file_name"]), span["line_start"])
