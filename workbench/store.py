"""The one way to keep things on disk between runs. Whatever is kept can be made again, so no failure here is an error.

Values are pickled, and unpickling runs code. So they lie in a folder that no other user may enter, and a folder or a
file that is not private in that way is never read.
"""

import hashlib
import os
import pickle
import shutil
import tempfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from workbench.files import cache_dir, files_in

MAX_BYTES = 2**29  # for all stores together


class Store:
    """Named values in one folder. The key is all that they depend on, so a change of it starts an empty store."""

    def __init__(self, kind: str, *key: object) -> None:
        self.folder = _root() / f"{kind}-{hashlib.sha256(repr(key).encode()).hexdigest()[:24]}"
        with suppress(OSError):
            os.utime(self.folder)  # tells `prune` that it is in use

    def load(self, name: str) -> Any:
        """The value, or None if it is absent, damaged or not to be trusted."""
        with suppress(Exception), self._path(name).open("rb") as file:  # an old pickle can raise anything
            if _is_private(self.folder.parent.lstat()) and _is_private(os.fstat(file.fileno())):
                checksum, data = file.read(4), file.read()
                return pickle.loads(data) if checksum == _checksum(data) else None
        return None

    def save(self, name: str, value: object) -> None:
        """Keep the value, unless it would push out much else."""
        data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        with suppress(OSError):
            self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if len(data) < MAX_BYTES // 4 and _is_private(self.folder.parent.lstat()):
                self.folder.mkdir(exist_ok=True)
                with tempfile.NamedTemporaryFile(dir=self.folder, delete=False) as draft:
                    draft.writelines((_checksum(data), data))
                Path(draft.name).replace(self._path(name))

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.{zlib.crc32(name.encode()):08x}"  # two names may differ in letter case alone


def prune() -> None:
    """Remove the stores that were used longest ago, until the rest fit the limit."""
    stores = []
    for folder in _root().glob("*"):
        with suppress(OSError):  # a stray file, or a store that another run has just removed
            size = sum(entry.stat().st_size + 4096 for entry in os.scandir(folder))
            stores.append((folder.stat().st_mtime, size, folder))
    total = 0
    for _, size, folder in sorted(stores, reverse=True):
        if (total := total + size) > MAX_BYTES and _is_private(folder.parent.lstat()):
            shutil.rmtree(folder, ignore_errors=True)


def digest_of(paths: Iterable[Path]) -> str:
    """For a key: a hash of the names and contents of these files, and of all files in these folders."""
    digest = hashlib.sha256()
    for path in paths:
        for name, file in files_in(path, without=["__pycache__"]) if path.is_dir() else [(path.name, path)]:
            with suppress(OSError):
                digest.update(os.fsencode(name) + file.read_bytes())
    return digest.hexdigest()


def _root() -> Path:
    return cache_dir() / f"user-{os.getuid() if os.name == 'posix' else 0}"


def _is_private(status: os.stat_result) -> bool:
    """Windows has no such owners and modes, and keeps each user's cache folder private itself."""
    return os.name != "posix" or (status.st_uid == os.getuid() and not status.st_mode & 0o077)


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)
