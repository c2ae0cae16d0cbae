"""Taking a hand-kept support table into a project, as claims."""

from pathlib import Path

from workbench.claims.claims import read_claims
from workbench.errors import WorkbenchError
from workbench.project.project import CATALOGUE_FILE
from workbench.report.support_table import FILE_NAME
from workbench.report.write_results import table_path
from workbench.results.status import Status
from workbench.scaffold.plan import Scaffolding
from workbench.scaffold.settings import add_claims
from workbench.text import count

BACKEND = "hand-kept"


def adopt_table(plan: Scaffolding, table: Path, column: str = "") -> None:
    project, tree, source = plan.project, plan.tree, table.resolve()
    claims = read_claims(BACKEND, table, project.catalogue, column)
    is_in_the_way = source == table_path(project)
    if source.is_relative_to(project.root) and not is_in_the_way:
        path = source.relative_to(project.root).as_posix()
    else:
        path = f"docs/old-support-table{source.suffix.lower()}"
        if tree.exists(path) and tree.locate(path).read_bytes() != source.read_bytes():
            raise WorkbenchError(f"{path} exists already and differs, so the table was not copied there.")
        tree.create(path, source.read_bytes())
    if (taken := project.declared_backends.get(BACKEND)) and taken.target != (path,):
        raise WorkbenchError(f"{CATALOGUE_FILE} has a backend called {BACKEND} already. Add this table there by hand.")
    if taken and column and taken.column != column:
        raise WorkbenchError(f"{CATALOGUE_FILE} has this table already. Set `column:` there, beside `table:`.")

    stated = {op: "missing" if status is Status.MISSING else "present" for op, status in claims.framework.items()}
    frameworks = {op: word for op, word in stated.items() if word != (project.catalogue[op].framework or "present")}
    if not taken:
        add_claims(tree, project, BACKEND, path, column, frameworks)
    plan.notes += [claims.taken, *claims.unread]
    plan.notes += [f"The backend `{BACKEND}` shows what {path} says of {count(len(claims.ops), 'op')}."]
    if is_in_the_way:
        plan.notes.append(f"That is a copy of {FILE_NAME}, which `workbench coverage --force` may now replace.")
        plan.next = f"{plan.next or 'workbench coverage'} --force"
