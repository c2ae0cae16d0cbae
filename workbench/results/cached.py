"""Reading a large results file a second time, without parsing it again. Parsing is most of the time of a table."""

import hashlib
from functools import cache
from pathlib import Path

from workbench.files import read_text, shown
from workbench.results import file
from workbench.results.record import Results
from workbench.store import Store, digest_of

MIN_CHARACTERS = 100_000


def read_cached(path: Path) -> Results:
    """One copy is kept for each backend, with the hash of the text that it was read from."""
    if len(text := read_text(path)) < MIN_CHARACTERS:
        return file.parse(text, shown(path))
    store, digest = Store("results", _reader_digest()), hashlib.sha256(text.encode()).digest()
    results: Results | None = (store.load(path.stem) or {}).get(digest)
    if results is None:
        results = file.parse(text, shown(path))
        store.save(path.stem, {digest: results})
    return results


@cache
def _reader_digest() -> str:
    here = Path(__file__).parent
    return digest_of([here, here.with_name("traits")])
