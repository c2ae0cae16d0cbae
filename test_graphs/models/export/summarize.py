"""Writes variants.yaml again, after a change to the models: python summarize.py, where the workbench is installed."""

import yaml

from workbench.cases.models import models, read_archive
from workbench.oracle.facts import facts_of, node_schema
from workbench.oracle.protos import model_nodes, opsets_of
from workbench.project.project import builtin_project
from workbench.traits.rare import SUMMARY, variants

HEADING = (
    "# The ops that the models use, each with its variants other than the default. export/summarize.py writes this.\n"
)


def summary() -> str:
    project, seen = builtin_project(), {}
    for model, _ in map(read_archive, models(project).values()):
        opsets = opsets_of(model)
        for node in model_nodes(model):
            schema = node_schema(project, node, opsets)
            seen.setdefault(schema.op, set()).update(
                variants(schema, facts_of(project, schema.op, schema.version), node)
            )
    return HEADING + yaml.safe_dump({op: sorted(each) for op, each in seen.items()}, default_flow_style=None, width=120)


if __name__ == "__main__":
    SUMMARY.write_text(summary(), encoding="utf-8", newline="\n")
