"""What the marks mean, in the same words for the table and the pages."""

from workbench.report.assessment import Assessment
from workbench.results.status import Grade
from workbench.text import count

MEANINGS = {
    Grade.SUPPORTED: "Every case in the profile passes.",
    Grade.PARTIAL: "Some pass. The backend refuses the rest, or fails on them with an error.",
    Grade.EDGE: (
        "A wrong result, a crash or a hang, but only in edge cases, which exported models seldom meet: empty tensors, "
        "NaN and infinities, huge integers, extreme values or sizes, degenerate or rare settings."
    ),
    Grade.FAULTY: "A wrong result, a crash or a hang on ordinary data.",
    Grade.MISSING: "No case in the profile runs.",
    Grade.NOT_MEASURED: "No case was run, or none counts.",
}
OUTSIDE = "There is a wrong result, a crash or a hang outside the profile."
SHARED = "Every backend here that runs the case has the fault too."
WAIVED = "A waiver keeps some of its cases from counting."
CLAIMED = "A hand-kept table says so. Nothing was run."
PROFILE = "An op with nothing in the profile is judged on its own first version and dtype."
OPSETS = (
    "An opset or a dtype is listed when some case passes in it, in the profile or not. Each version of an op is tried "
    "in one opset, so `13+` means every version from opset 13 on."
)

MODELS = (
    "Tiny exports of real architectures. A model runs if the backend gives the right answers, at two sizes where they "
    "are open. A cause unblocks the models that have no other."
)
APART = "Optimized and quantized models contain these. They are not in the standard, and count in no total."
PATTERNS = (
    "Graphs of a few nodes that exporters write or optimizers rewrite. A case in which a node fails alone is no "
    "fault of the pattern, and no pass either."
)


def tolerance_note(found: Assessment) -> str:
    bounds = [f"{each.dtype} (rtol {each.rtol:g}, atol {each.atol:g})" for each in found.column.tolerance]
    note = f"{found.column.name} is judged with a looser tolerance for arithmetic in {', '.join(bounds)}."
    return note if bounds else ""


def unaimed_note(found: Assessment) -> str:
    """The ops that the profile leaves out have no rows, so this is all that the table says of them."""
    running, faulty = (
        sum(map(bool, each)) for each in ([e.dtypes for e in found.unaimed], [e.faults for e in found.unaimed])
    )
    tried = f"Of {count(len(found.unaimed), 'op')} outside the profile, {found.column.name}"
    return f"{tried} passes cases in {running} and has faults in {faulty}." if found.unaimed else ""
