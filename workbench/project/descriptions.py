"""The standard's descriptions of ops, inputs and attributes as plain text, for a terminal or a comment."""

import html
import re
import textwrap
from collections.abc import Iterator

from workbench.text import printable

_FENCE = "```"
_LINK = re.compile(r"\[([^]\n]+)]\((https?://[^)\s]+|[\w./-]+\.md(?:#[^)\s]*)?)\)")
#: Stands in the description of many ops, and says nothing about any of them.
_OPTIONAL_BOILERPLATE = re.compile(r"This operator has \*\*optional\*\* inputs/outputs\..*?simply omitted\.", re.DOTALL)
_BULLET = re.compile(r" *(?:[*-] |\d+[.)] )?")
_FULL_LINE = 60  # characters; a shorter line was ended on purpose


def plain_text(doc: str) -> str:
    """A description without its HTML and links, and with each sentence on one line. Lists and formulas keep theirs."""
    text = _OPTIONAL_BOILERPLATE.sub("", html.unescape(doc)).replace('\\"', '"').expandtabs(4)
    text = re.sub(r"</?i>", "", re.sub(r"<br ?/?>\n?", "\n", text))
    text = _LINK.sub(lambda link: f"{link[1]} ({link[2]})" if link[2].startswith("http") else link[1], text)
    first, _, rest = text.partition("\n")
    lines = [line.rstrip() for line in printable(f"{first.strip()}\n{textwrap.dedent(rest)}").split("\n")]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(_rejoined(lines))).strip()


def first_sentence(doc: str) -> str:
    paragraph = _LINK.sub(r"\1", doc).strip().split("\n\n")[0].replace("<br>", " ")
    return re.split(r"(?<=[a-z)]{2}\.) ", " ".join(paragraph.split()))[0]


def summary(doc: str) -> str:
    """The first sentence, made whole: with the formula that it announces, and with mathematics as code."""
    sentence = re.sub(r"\$([^$]+)\$", r"`\1`", first_sentence(doc))
    following = " ".join("".join(doc.strip().split("\n\n")[1:2]).replace(_FENCE, "").split()).strip("`$")
    if sentence.endswith((":", "equation")) and "=" in following and len(following) < 160 and "`" not in following:
        return f"{sentence.removesuffix(':')}: `{following}`."
    return sentence and f"{sentence.rstrip(':.')}."


def wrapped(text: str, width: int) -> list[str]:
    """The lines of a text, with each long one broken and continued below its own first word."""
    lines = []
    for line in text.split("\n"):
        indent = " " * min(len(_BULLET.findall(line)[0]), width // 2)
        broken = textwrap.wrap(line, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)
        lines += broken or [""]
    return lines


def _rejoined(lines: list[str]) -> Iterator[str]:
    """Joins what the source broke in mid-sentence, since it would be ragged once wrapped to another width."""
    joined, previous, in_code = lines[0], lines[0], lines[0].startswith(_FENCE)
    for line in lines[1:]:
        is_cut = len(previous) >= _FULL_LINE and re.search(r"[\w,`']$", previous) and " = " not in previous
        if is_cut and not in_code and re.match(r" *[`'\"(]?[A-Za-z]", line) and " = " not in line:
            joined += f" {line.lstrip()}"
        else:
            yield joined
            joined = line
        previous = line
        in_code ^= line.count(_FENCE) == 1
    yield joined
