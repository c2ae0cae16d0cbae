"""The one error that users see, and the wording that its messages share."""

import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class WorkbenchError(Exception):
    """Bad usage or input. The command line prints the message, without a traceback, and exits with 2.

    A note added to it is text to copy, and is printed as it stands.
    """


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing when no choice is close."""
    by_lower = {choice.lower(): choice for choice in choices}
    close = [by_lower[match] for match in get_close_matches(word.lower(), by_lower, n=3, cutoff=0.7)]
    return f" Did you mean {' or '.join(close)}?" if close else ""


def describe(error: BaseException, within: Path | None = None) -> str:
    """An exception in one message, with the deepest line of the folder `within` that it passed through."""
    text = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    if within:
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if (file := Path(frame.filename)).is_relative_to(within):
                return f"{text} ({file.relative_to(within.parent).as_posix()}:{frame.lineno})"
    return text
