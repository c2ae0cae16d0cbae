"""Running a whole model on a backend and on our kernels, and finding where they part."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from pathlib import Path

from onnx import ModelProto

from workbench.cases.case import Case
from workbench.cases.generated import our_fault
from workbench.cases.layout import case_files
from workbench.errors import WorkbenchError
from workbench.files import shown, write_files
from workbench.kit.values import Value
from workbench.model_file.reader import expanded_size
from workbench.oracle.interpreter import label
from workbench.project.project import Project
from workbench.project.schema import op_name
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import Outcome, Verdict
from workbench.verify.asking import Asker
from workbench.verify.excerpt import Excerpt, UntypedError, reads
from workbench.verify.judging import Doubt, Ruling, rule_graph
from workbench.verify.loading import load_whole
from workbench.verify.shrinking import Shrinker
from workbench.verify.tracing import Finding, Site, StuckError, Trace

MAX_NODES = 10**6  # with every call of a function written out
MAX_CASE_BYTES = 2**30  # protobuf holds no more than twice that
LOOP_PATIENCE = 4  # timeouts, since numpy is slower at a loop than a runtime is


class Conclusion(StrEnum):
    PASS = "pass"
    DRIFT = "drift"  # the outputs differ, by no more than rounding explains
    WRONG = "wrong"
    CRASH = "crash"
    TIMEOUT = "timeout"
    REFUSED = "refused"
    INCONCLUSIVE = "inconclusive"

    @property
    def is_fine(self) -> bool:
        return self in (Conclusion.PASS, Conclusion.DRIFT)


@dataclass(frozen=True)
class Fault:
    sites: Sequence[Site]  # one node, or nodes that go wrong only together
    ruling: Ruling
    case: Case | None
    is_alone: bool  # whether a node shows it when run by itself


@dataclass(frozen=True)
class Verification:
    conclusion: Conclusion
    version: str
    outputs: Ruling  # on the model as a whole
    uncompared: Mapping[str, Site]  # the outputs that may rightly differ, each with the node that makes it so
    right: int  # nodes
    remarks: Sequence[Finding]
    fault: Fault | None


def verify(
    project: Project,
    backend: BackendSpec,
    path: Path,
    skeleton: ModelProto,
    inputs: Mapping[str, Value],
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Verification:
    if expanded_size(skeleton) > MAX_NODES:
        raise WorkbenchError(f"{shown(path)}: has more than {MAX_NODES:,} nodes, counting each call of a function.")
    if not skeleton.graph.output:
        raise WorkbenchError(f"{shown(path)}: has no outputs to verify.")
    with Asker(project, backend) as asker:
        whole = asker.ask(Case("", "the model", ModelProto(), inputs, (), path=path.absolute()))
        model = load_whole(project, path, skeleton, inputs)
        trace = Trace(model, asker, LOOP_PATIENCE * backend.timeout, progress)
        uncompared: dict[str, Site] = {}
        try:
            model = replace(model, outputs=trace.run())
        except StuckError as stuck:
            if not (stuck.is_missing or trace.fault):
                raise WorkbenchError(
                    f"{shown(path)}: {stuck}. Either the model is invalid, or these inputs do not suit it: "
                    "set them with --input and --dim."
                ) from None
            outputs = Ruling(Doubt.NO_KERNEL, str(stuck))
            outputs = Ruling(whole.verdict, whole.detail) if whole.outputs is None else outputs
        except ValueError as error:  # the graph itself does not hold together
            raise WorkbenchError(f"{shown(path)}: is not a valid model: {error}.") from None
        else:
            uncompared = _open_ended(model, trace)
            outputs = _rule_outputs(model, whole, [value.name for value in skeleton.graph.output], uncompared)
        fault = _fault(asker, trace, model.giving(name for name in model.outputs if name not in uncompared), outputs)
    conclusion = _conclude(trace, outputs, fault)
    return Verification(conclusion, asker.version, outputs, uncompared, len(trace.right), trace.remarks, fault)


def _open_ended(model: Excerpt, trace: Trace) -> dict[str, Site]:
    """The outputs that depend on a node which may rightly give another answer than ours."""
    causes: dict[str, Site] = {}
    for node in model.nodes:
        own = trace.doubt_in((), label(node))
        if cause := next((causes[name] for name in reads(node) if name in causes), own.site if own else None):
            causes.update(dict.fromkeys(filter(None, node.output), cause))
    return {name: causes[name] for name in model.outputs if name in causes}


def _rule_outputs(model: Excerpt, whole: Outcome, names: Sequence[str], uncompared: Mapping[str, Site]) -> Ruling:
    if whole.outputs is None:
        return Ruling(whole.verdict, whole.detail)
    if len(whole.outputs) != len(names):
        return Ruling(Verdict.WRONG, f"count: expected {len(names)} outputs, got {len(whole.outputs)}")
    actual = {name: value for name, value in zip(names, whole.outputs, strict=True) if name not in uncompared}
    with our_fault(model.project, "comparing the model's outputs"):
        return replace(rule_graph(model.giving(actual), [*actual.values()]), actual=[*actual.values()])


def _fault(asker: Asker, trace: Trace, model: Excerpt, outputs: Ruling) -> Fault | None:
    if found := trace.fault:
        if not found.excerpt:  # without a kernel, we cannot be sure that the node alone was a fair question
            return Fault([found.site], found.ruling, None, is_alone=True) if outputs.is_fault else None
        shrinker = Shrinker(asker, found.excerpt, found.ruling)
        shrinker.cut_data()
        return Fault([found.site], shrinker.ruling, _case(shrinker.excerpt), is_alone=True)
    stops_on_a_dispute = not outputs.actual and any(r.ruling.excused is outputs.verdict for r in trace.remarks)
    if not outputs.is_fault or stops_on_a_dispute:
        return None
    shrinker = Shrinker(asker, model, outputs)
    shrinker.drop_nodes()
    if shrinker.excerpt is model:  # only the file itself is known to show it
        return Fault([], outputs, None, is_alone=False)
    shrinker.cut_data()
    nodes = [node for node in shrinker.excerpt.nodes if node.op_type != "Constant"]
    sites = [Site((), label(node), op_name(node.domain, node.op_type)) for node in nodes]
    return Fault(sites, shrinker.ruling, _case(shrinker.excerpt), is_alone=False)


def _case(excerpt: Excerpt) -> Case | None:
    try:
        return excerpt.case() if excerpt.size <= MAX_CASE_BYTES else None
    except UntypedError:
        return None


def _conclude(trace: Trace, outputs: Ruling, fault: Fault | None) -> Conclusion:
    if fault:
        return Conclusion(fault.ruling.verdict)
    if outputs.verdict in (Verdict.UNSUPPORTED, Verdict.ERROR):
        return Conclusion.REFUSED
    if outputs.verdict is Doubt.DRIFT:
        return Conclusion.DRIFT
    # Where the backend stood in for every kernel, it has been compared with nothing but itself.
    is_empty = not trace.right and {remark.ruling.verdict for remark in trace.remarks} == {Doubt.NO_KERNEL}
    return Conclusion.PASS if outputs.verdict is Verdict.PASS and not is_empty else Conclusion.INCONCLUSIVE


def write_case(case: Case, parent: Path, name: str) -> Path:
    """Write a case into a new folder below `parent`, or find the folder that already holds just that."""
    files = case_files(case)
    name = re.sub(r"[^A-Za-z0-9_]+", "-", name).strip("-")[:80]
    folders = (parent / (name if number == 1 else f"{name}-{number}") for number in count(1))
    folder = next(each for each in folders if not (each.exists() or each.is_symlink()) or _holds(each, files))
    if not folder.exists():
        write_files({folder / file: content for file, content in files.items()})
    return folder


def _holds(folder: Path, files: Mapping[str, bytes]) -> bool:
    return all((folder / name).is_file() and (folder / name).read_bytes() == data for name, data in files.items())
