"""Writes the book's list of disputed samples from the recipes: python docs/write_disputed.py"""

from workbench.cases.generated import sample_disputes
from workbench.files import BUILTIN_ROOT, write_files
from workbench.project.project import Project, load_project
from workbench.report.markdown import table
from workbench.text import markdown

PAGE = BUILTIN_ROOT / "docs/contributor-book/disputed.md"

INTRODUCTION = """\
<!-- Generated from the recipes by docs/write_disputed.py. -->

# Disputed samples

On these samples the standard is silent, ambiguous or at odds with itself, in some or all versions of the op. They are
run and shown, and never counted against a backend. The expected value is one reasonable reading.
`workbench test OP -k SAMPLE` shows whether a backend takes another.
"""


def page(project: Project) -> str:
    by_reason: dict[str, dict[str, list[str]]] = {}
    for op in project.catalogue:
        for sample, reason in sample_disputes(project, op).items():
            if reason:
                by_reason.setdefault(reason, {}).setdefault(op.name, []).append(sample)
    rows = (
        [", ".join(ops), ", ".join(dict.fromkeys(f"`{s}`" for each in ops.values() for s in each)), markdown(reason)]
        for reason, ops in by_reason.items()
    )
    return f"{INTRODUCTION}\n{table(['Op', 'Samples', 'What the standard leaves open'], rows)}\n"


if __name__ == "__main__":
    write_files({PAGE: page(load_project(BUILTIN_ROOT))})
