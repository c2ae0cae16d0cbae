"""What a user's model needs mended, in the terms in which `next` ranks."""

from workbench.report.ranking import Need
from workbench.report.wanted import is_absent
from workbench.results.columns import Column
from workbench.results.verdicts import Scope
from workbench.scan.obstacles import Level
from workbench.scan.scanner import Scan


def needs_of(column: Column, scan: Scan) -> frozenset[Need]:
    """What blocks a model, and the ops of which the backend has no record at all."""
    found = set()
    for each in scan.obstacles:
        op = column.project.catalogue.of_node(each.domain, each.op_type)
        if each.blocks or (op and each.level is Level.UNKNOWN and is_absent(column, op.name)):
            scope = Scope.MODEL if each.subject and each.scope is Scope.NODE else each.scope
            found.add(Need(scope.value if scope is Scope.OPEN_SIZES else each.title, scope))
    return frozenset(found)
