"""The commands and declarations that would unblock some models."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from workbench.project.catalogue import DOMAIN
from workbench.project.custom import IDENTIFIER, MICROSOFT
from workbench.project.schema import is_standard_domain
from workbench.report.wanted import is_absent
from workbench.results.columns import Column
from workbench.scan.libraries import library_of, onnxruntime_ops
from workbench.scan.obstacles import Obstacle
from workbench.text import command

_SIGNATURE = "{signature: {inputs: {x: float32}, outputs: {y: float32}}}"
_LOAD_EXTENSIONS = "For onnxruntime-extensions, give the backend `libraries: [onnxruntime_extensions]` in ops.yaml."
_NAMELESS = "An op outside the standard can be declared only under a name like my.domain.Name. Export it as one."


@dataclass(frozen=True)
class NextSteps:
    notes: Sequence[str]
    declarations: Sequence[str]  # lines for ops.yaml
    commands: Sequence[str]


def _can_be_declared(domain: str, op_type: str) -> bool:
    return bool(DOMAIN.fullmatch(domain) and IDENTIFIER.fullmatch(op_type)) and not is_standard_domain(domain)


def advise(
    column: Column, blockers: Iterable[Obstacle], options: Sequence[str] = (), last: Sequence[str] = ()
) -> NextSteps:
    """Only a well-formed name gets into a command or into YAML, so a model cannot slip in an option or a key."""
    notes, undeclared, tests, additions = [], [], [], []
    for blocker in blockers:
        op = column.project.catalogue.of_node(blocker.domain, blocker.op_type)
        if blocker.subject:
            continue
        if op and not is_absent(column, op.name):
            if blocker.case:
                tests.append(command("test", op.name, "--backend", column.name, "-k", blocker.case, *options))
        elif op or (blocker.domain == MICROSOFT and (MICROSOFT, blocker.op_type) in onnxruntime_ops()):
            additions.append(blocker.title)
        elif _can_be_declared(blocker.domain, blocker.op_type):
            undeclared.append(blocker.title)
            additions.append(blocker.title)
            if library_of(blocker.domain) == "onnxruntime-extensions":
                notes.append(_LOAD_EXTENSIONS)
        else:
            notes.append(_NAMELESS)
    if undeclared:
        notes.append("Declare each custom op in ops.yaml first, with its real inputs, outputs and attributes:")
    declarations = ["ops:", *(f"  {name}: {_SIGNATURE}" for name in undeclared)] if undeclared else []
    commands = [*tests, *(command("new-op", name, *options) for name in additions), *last]
    return NextSteps(*(list(dict.fromkeys(lines)) for lines in (notes, declarations, commands)))
