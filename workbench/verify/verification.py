"""Running a whole model on a backend and on our kernels, and finding where they part."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from onnx import ModelProto

from workbench.backends.base import Answer, Failure
from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.graph.case import Case
from workbench.graph.file.reader import expanded_size
from workbench.graph.file.text import is_text
from workbench.graph.graph import Graph, subject
from workbench.graph.parts import part
from workbench.judge.provenance import Provenance
from workbench.judge.ruling import Doubt, Ruling
from workbench.kit.values import Value
from workbench.localize.shrink import Failing, Shrinker
from workbench.measure.backend_session import BackendSession
from workbench.measure.memory import memory_limit
from workbench.measure.outcomes import rule
from workbench.oracle.interpreter import label
from workbench.results.verdicts import Verdict
from workbench.verify.load_model import load_model, read_model, whole_file
from workbench.verify.node_checks import NodeChecks, Remark, StuckError
from workbench.verify.sites import Site, site_of

MAX_NODES = 10**6  # with every call of a function written out
MAX_CASE_BYTES = 2**30  # protobuf holds no more than twice that
LOOP_PATIENCE = 4  # timeouts, since numpy is slower at a loop than a runtime is


_JUDGED = (Doubt.RANDOM, Doubt.TIE, Doubt.BOUNDARY, Doubt.DISPUTED)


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
    sites: Sequence[Site]  # one node, or nodes that fail only together
    ruling: Ruling
    is_alone: bool  # whether a node shows it when run by itself
    case: Case | None = None
    answer: Answer = ()


@dataclass(frozen=True)
class Verification:
    version: str
    outputs: Ruling | None  # on those of the model's outputs that our kernels give; None when there are none
    uncompared: Mapping[str, Site]  # the outputs whose values were not compared, each with the node that makes it so
    right: int  # nodes
    remarks: Sequence[Remark]
    fault: Fault | None
    lacks_kernels: bool

    @property
    def conclusion(self) -> Conclusion:
        """It is about the model, as the verdict of `test` is. One that does not run has no answer to be wrong."""
        if self.outputs and self.outputs.is_refusal:
            return Conclusion.REFUSED
        if self.fault and self.fault.ruling.is_fault:
            return Conclusion(self.fault.ruling.verdict)
        if not self.outputs or self.lacks_kernels:
            return Conclusion.INCONCLUSIVE
        if self.outputs.verdict is Verdict.PASS:
            return Conclusion.DRIFT if self.outputs.doubt is Doubt.DRIFT else Conclusion.PASS
        # Behind a node with several right answers, it is the checks of the single nodes that say something.
        is_judged = self.right or not self.uncompared or any(remark.why in _JUDGED for remark in self.remarks)
        return Conclusion.PASS if self.outputs.doubt and is_judged else Conclusion.INCONCLUSIVE


def verify(
    session: BackendSession,
    path: Path,
    skeleton: ModelProto,
    inputs: Mapping[str, Value],
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Verification:
    if expanded_size(skeleton) > MAX_NODES:
        raise WorkbenchError(f"{shown(path)}: has more than {MAX_NODES:,} nodes, counting each call of a function.")
    if not skeleton.graph.output:
        raise WorkbenchError(f"{shown(path)}: has no outputs to verify.")
    with memory_limit() as limit:
        try:
            return _verify(session, path, skeleton, inputs, progress)
        except MemoryError:
            raise WorkbenchError(
                f"{shown(path)}: verifying it takes more memory than the limit of {limit / 2**30:.1f} GiB. That is no "
                "fault of the model or the backend. Try smaller inputs, with --dim."
            ) from None


def _verify(
    session: BackendSession,
    path: Path,
    skeleton: ModelProto,
    inputs: Mapping[str, Value],
    progress: Callable[[int, int], None],
) -> Verification:
    on_disk = Case("model", "", ModelProto(), inputs, (), path=path.absolute())
    answer = session.answer(replace(on_disk, model=read_model(path), path=None) if is_text(path.name) else on_disk)
    model = load_model(session.project, path, skeleton, inputs)
    checks = NodeChecks(model, session, LOOP_PATIENCE * session.backend.timeout, progress)
    expected, borrowed = _run_kernels(model, checks, path)
    whole = _rule_outputs(model, expected, answer, borrowed)
    if whole and whole.ruling.uncompared and not whole.ruling.is_fault:
        whole = _with_our_noise(session, whole) or whole
    outputs = whole.ruling if whole else Ruling(answer.verdict, answer.detail) if isinstance(answer, Failure) else None

    sites = {site.name: site for site in map(site_of, model.nodes)}
    uncompared = {name: sites[node] for name, node in outputs.uncompared.items()} if outputs else {}
    fault = _find_fault(session, checks, model, whole, outputs, path)
    return Verification(
        session.version, outputs, uncompared | borrowed, len(checks.right), checks.remarks, fault, bool(borrowed)
    )


def _run_kernels(model: Graph, checks: NodeChecks, path: Path) -> tuple[Sequence[Value], dict[str, Site]]:
    """Our outputs, and those among them that our kernels could not give by themselves."""
    try:
        expected = checks.run()
    except StuckError as stuck:
        if stuck.is_missing or checks.fault:
            return [None] * len(model.outputs), dict.fromkeys(model.outputs, stuck.site)
        raise WorkbenchError(
            f"{shown(path)}: {stuck}. Either the model is invalid, or these inputs do not suit it: "
            "set them with --input and --dim."
        ) from None
    except ValueError as error:  # the graph itself does not hold together
        raise WorkbenchError(f"{shown(path)}: is not a valid model: {error}.") from None
    return expected, {name: checks.borrowed[name] for name in model.outputs if name in checks.borrowed}


def _rule_outputs(
    model: Graph, expected: Sequence[Value], answer: Answer, borrowed: Mapping[str, Site]
) -> Failing | None:
    """The backend is never compared with itself, so the outputs that it had a hand in are left out."""
    if not (kept := [index for index, name in enumerate(model.outputs) if name not in borrowed]):
        return None
    graph = model.giving(model.outputs[index] for index in kept) if borrowed else model
    if not isinstance(answer, Failure) and len(answer) == len(expected):
        answer = [answer[index] for index in kept]
    case = Case("the model", subject(graph.nodes), graph.skeleton, {}, [expected[index] for index in kept])
    return Failing(graph, case, rule(model.project, case, answer, graph), answer)


def _with_our_noise(session: BackendSession, whole: Failing) -> Failing | None:
    """Ask again with what our random nodes drew as inputs, so that the outputs behind them can be compared."""
    graph, drawn = whole.graph, set(Provenance(whole.graph, {}).random_nodes)
    if not drawn or graph.size > MAX_CASE_BYTES:
        return None
    fixed = part(graph, [node for node in graph.nodes if label(node) not in drawn])
    if not (fixed := fixed.giving(name for name in graph.outputs if name in fixed.outputs)).outputs:
        return None
    ruling, answer = session.ruling(case := fixed.case(), fixed)
    # The noise has the shapes of our own run, which a backend's rounding may rightly have changed.
    if isinstance(answer, Failure):
        return None
    dropped = set(graph.outputs) - set(fixed.outputs)
    left_out = {name: node for name, node in whole.ruling.uncompared.items() if name in dropped}
    return Failing(fixed, case, replace(ruling, uncompared={**left_out, **ruling.uncompared}), answer)


def _find_fault(
    session: BackendSession, checks: NodeChecks, model: Graph, whole: Failing | None, outputs: Ruling | None, path: Path
) -> Fault | None:
    if checks.fault:
        site, failing = checks.fault
        smallest = Shrinker(session, failing).shrink()
        return Fault([site], smallest.ruling, True, _unless_huge(smallest), smallest.answer)
    if not outputs:
        return None
    if outputs.is_fault and checks.deaths:  # without a kernel, only the whole model shows that the node was valid
        return Fault([checks.deaths[0][0]], checks.deaths[0][1], is_alone=True)
    is_refused_alone = any(remark.why in (Verdict.UNSUPPORTED, Verdict.ERROR) for remark in checks.remarks)
    all_run_alone = whole and not is_refused_alone and not checks.borrowed
    if not (outputs.is_fault or (outputs.is_refusal and all_run_alone)):
        return None
    if not whole:
        return Fault(_sites(model), outputs, is_alone=False)
    if outputs.is_fault and len(model.nodes) == 1 and model.invalidity():
        return None
    smallest = Shrinker(session, whole).shrink()
    if smallest is whole:  # only the file itself is known to show it
        case = _unless_huge(whole) if whole.graph is not model and not checks.borrowed else None
        if whole.graph is model and _unless_huge(whole):
            case = whole_file(path, model, whole.case.expected)
        return Fault(_sites(whole.graph), outputs, False, case and replace(case, op=whole.case.op), whole.answer)
    return Fault(_sites(smallest.graph), smallest.ruling, False, _unless_huge(smallest), smallest.answer)


def _sites(graph: Graph) -> list[Site]:
    return [site_of(node) for node in graph.nodes if node.op_type != "Constant"]


def _unless_huge(failing: Failing) -> Case | None:
    return failing.case if failing.graph.size <= MAX_CASE_BYTES else None
