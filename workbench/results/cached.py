"""Reading a large results file a second time, without parsing it again. Parsing is most of the time of a table."""

import hashlib
import pickle
from contextlib import suppress
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.files import cache_dir, read_text, shown, write_files
from workbench.results import file
from workbench.results.record import Results

MIN_CHARACTERS = 100_000


def read_cached(path: Path) -> Results:
    """One copy is kept for each backend, under the hash of the file, of the code that read it, and of the copy."""
    if len(text := read_text(path)) < MIN_CHARACTERS:
        return file.parse(text, shown(path))
    sources = b"".join(each.read_bytes() for each in sorted(Path(__file__).parent.glob("*.py")))
    key, kept = hashlib.sha256(text.encode() + sources).digest(), cache_dir() / "results" / path.stem
    with suppress(OSError):
        data = kept.read_bytes()
        if data[:32] == hashlib.sha256(key + data[32:]).digest():
            results: Results = pickle.loads(data[32:])
            return results
    data = pickle.dumps(results := file.parse(text, shown(path)), pickle.HIGHEST_PROTOCOL)
    with suppress(WorkbenchError, OSError):  # a cache that cannot be written only costs time
        write_files({kept: hashlib.sha256(key + data).digest() + data})
    return results
