"""Fresh results hold every trait of every case. A results file keeps only those that explain a failure."""

from workbench.report.reasons import with_recorded_cause
from workbench.results.causes import causes_in
from workbench.results.columns import Column
from workbench.results.record import Results
from workbench.results.verdicts import MODEL
from workbench.traits.trait import Topic, Traits


def thin(column: Column, fresh: Results) -> None:
    """Drop the other traits from `fresh`, whose records the column holds. Its causes stay the same."""
    for name in sorted(fresh.ops, key=lambda name: name.startswith(MODEL)):
        records = [record for samples in fresh.ops[name].values() for record in samples.values()]
        telling = {trait for cause in causes_in(column.summary(name)) for each in cause.conditions for trait in each}
        kept: dict[Traits, Traits] = {}
        for record in records:
            for traits in set(record.traits.values()) - kept.keys():
                kept[traits] = frozenset(each for each in traits if each.topic is Topic.EDGE or each in telling)
            record.traits = {cell: kept[traits] for cell, traits in record.traits.items() if kept[traits]}
            record.blockers = tuple(dict.fromkeys(with_recorded_cause(column, each) for each in record.blockers))
