"""The book's commands.md, from the same definitions as --help."""

import inspect
import re
from collections.abc import Iterator
from typing import Any

from workbench.report.markdown import table
from workbench.text import markdown

#: A command's context. typer keeps the classes of its commands and parameters private.
Context = Any


def command_reference(root: Context) -> str:
    commands = list(_below(root))
    summaries = ([f"[`{_name(each)}`](#{_name(each).replace(' ', '-')})", _summary(each)] for each in commands)
    blocks = [
        "# Commands",
        table(["Command", "What it does"], summaries),
        "The exit status is 0 when all is well, 1 for a finding (a case that does not pass, a blocker, a failed check) "
        "and 2 for bad usage or input. These options stand before a command's name:",
        *_parameters(root),
        *(block for each in commands for block in _section(each)),
    ]
    return "\n\n".join(blocks) + "\n"


def _below(parent: Context) -> Iterator[Context]:
    for name, command in getattr(parent.command, "commands", {}).items():
        if not command.hidden:
            yield (context := command.context_class(command, info_name=name, parent=parent))
            yield from _below(context)


def _name(context: Context) -> str:
    return context.command_path.partition(" ")[2]


def _paragraphs(context: Context) -> list[str]:
    return inspect.cleandoc(context.command.help or "").replace("\b", "").split("\n\n")


def _summary(context: Context) -> str:
    return _prose(_paragraphs(context)[0].partition(". ")[0].rstrip(".") + ".")


def _section(context: Context) -> Iterator[str]:
    yield f"{'#' * (2 + _name(context).count(' '))} {_name(context)}"
    usage = " ".join([context.command_path, *context.command.collect_usage_pieces(context)])
    yield f"```text\n{usage.replace('{', '').replace('}', '')}\n```"
    examples = [text for text in _paragraphs(context) if text.startswith("Example:")]
    yield from (_prose(text) for text in _paragraphs(context) if text not in examples)
    yield from _parameters(context)
    yield from (f"Example:\n\n```sh\n{text.removeprefix('Example:').strip()}\n```" for text in examples)


def _parameters(context: Context) -> Iterator[str]:
    rows = []
    for spelling, meaning in filter(None, (each.get_help_record(context) for each in context.command.params)):
        # A bar would end the table's cell, even inside a code span.
        rows.append([f"<code>{markdown(spelling)}</code>", _prose(meaning)])
    if rows:
        yield table(["Argument or option", "Meaning"], rows)


def _prose(text: str) -> str:
    """Help text as Markdown: its code spans stay, and options and commands become code."""
    parts = re.split(r"(`[^`]+`|(?<![\w-])--\w[\w-]*)", " ".join(text.split()))
    spans = (f"`{part.strip('`')}`" if index % 2 else _spaced(part) for index, part in enumerate(parts))
    return "".join(spans)


def _spaced(text: str) -> str:
    """`markdown` drops the spaces at either end, which set a code span apart."""
    return " " * text.startswith(" ") + markdown(text) + " " * (text.endswith(" ") and text != " ")
