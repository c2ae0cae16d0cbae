"""What a model asks of a backend besides its ops: opsets, input and output types, and features."""

from collections.abc import Iterator

import onnx
from onnx import ModelProto, helper

from workbench.cases.features import feature_id, feature_samples, features
from workbench.graph.file.reader import as_text
from workbench.oracle.protos import fed_inputs, model_nodes, opsets_of
from workbench.project.schema import NEWEST_OPSETS, why_too_new
from workbench.report.wanted import is_absent
from workbench.results.columns import Column
from workbench.results.record import Results
from workbench.results.verdicts import FEATURE, CaseId, Verdict
from workbench.scan.obstacles import Level, Obstacle, Trouble, failure, unmeasured
from workbench.scan.survey import Survey
from workbench.scan.uses import declared
from workbench.traits.operand import Operand
from workbench.traits.words import does

#: So many ops that work otherwise must all refuse a dtype before the backend is said to lack it.
WITNESSES = 3

#: The features that many backends lack, so that it is worth saying when one was not measured.
_OFTEN_MISSING = ("local-functions", "external-data", "sequence-inputs", "optional-inputs")


def ports(model: ModelProto) -> dict[str, list[tuple[str, Operand]]]:
    """The model's inputs and outputs, by name."""
    sides = {"input": fed_inputs(model.graph), "output": list(model.graph.output)}
    return {side: [(as_text(value.name), declared(value.type)) for value in values] for side, values in sides.items()}


class Reach:
    """How far a backend's results go, over all ops."""

    def __init__(self, column: Column) -> None:
        self.column = column
        self.results = column.source if isinstance(column.source, Results) else Results(column.name)
        self.newest: dict[str, int] = {}  # by domain: the highest opset at which a case passes
        self.lost: dict[str, set[int]] = {}  # by domain: the versions at which an op that worked stops working
        self.taken: set[str] = set()  # dtypes
        self.refusing: dict[str, set[str]] = {}  # by dtype: the ops that work, but not with it
        for op in filter(None, map(column.project.catalogue.ops.get, self.results.ops)):
            worked = False
            for version, samples in sorted(self.results.ops[op.name].items()):
                cells = {
                    cell for each in samples.values() for cell in each.verdicts.items() if cell[0] not in each.disputed
                }
                tried = {cell.partition("/")[0] for cell, verdict in cells if verdict is not Verdict.UNTESTABLE}
                if passing := {cell.partition("/")[0] for cell, verdict in cells if verdict is Verdict.PASS}:
                    worked = True
                    self.newest[op.domain] = max(version, self.newest.get(op.domain, 0))
                    self.taken |= passing
                    for dtype in tried - passing:
                        self.refusing.setdefault(dtype, set()).add(op.name)
                elif worked and tried:
                    self.lost.setdefault(op.domain, set()).add(version)

    def obstacles(self, model: ModelProto, survey: Survey, has_external_data: bool) -> Iterator[Obstacle]:
        yield from self._opsets(model, {use.domain for use in survey.uses})
        for side, values in ports(model).items():
            for name, operand in values:
                yield from self._port(f'{side} "{name}"', operand)
        for feature in sorted(survey.features | _features_of(model, has_external_data)):
            yield from self._feature(*feature.split("/"))

    def _opsets(self, model: ModelProto, used: set[str]) -> Iterator[Obstacle]:
        judged = NEWEST_OPSETS.keys() & {"", *used}
        opsets = {domain: opset for domain, opset in opsets_of(model).items() if domain in judged}
        is_too_new = False
        for domain, opset in opsets.items():
            subject, newest = f"{domain} opset {opset}".strip(), self.newest.get(domain)
            if newest is None or opset <= newest:
                if why := why_too_new(domain, opset):
                    yield unmeasured(why.removeprefix(f"{subject} "), subject)
            # A backend with few ops may have none that changed lately, and that alone says nothing against an opset.
            elif opset > NEWEST_OPSETS[domain] or any(
                newest < version <= opset for version in self.lost.get(domain, ())
            ):
                is_too_new = True
                hint = f"Export the model again for opset {newest} or older."
                yield Obstacle(
                    Trouble.MISSING, f"is too new: no case passes above opset {newest}", hint=hint, subject=subject
                )
            else:
                yield unmeasured(f"is above opset {newest}, the newest at which a case passes", subject)
        if "" in self.newest and not is_too_new:
            stamped = helper.find_min_ir_version_for([helper.make_opsetid("", self.newest[""])], ignore_unknown=True)
            if model.ir_version > stamped:
                yield unmeasured(
                    f"is above {stamped}, that of the newest opset that passes", f"IR version {model.ir_version}"
                )

    def _port(self, subject: str, operand: Operand) -> Iterator[Obstacle]:
        refusing = self.refusing.get(operand.element, set())
        if "opaque" in operand.container:
            yield Obstacle(Trouble.MISSING, "has an opaque type, which no standard op takes", subject=subject)
        elif "sparse" in operand.container or "map" in operand.container:
            yield unmeasured(f"is of the type {operand}, which no feature covers", subject)
        elif operand.element not in self.taken and (len(refusing) >= WITNESSES or "Identity" in refusing):
            yield Obstacle(Trouble.MISSING, f"is {operand.element}, with which no case passes", subject=subject)

    def _feature(self, feature: str, sample: str) -> Iterator[Obstacle]:
        subject = FEATURE + feature
        case = feature_id(subject, sample)
        verdict = self.results.verdict(case)
        if verdict in (None, Verdict.UNTESTABLE):
            if feature in _OFTEN_MISSING:
                yield unmeasured("has no recorded cases", subject)
        elif verdict and verdict is not Verdict.PASS:
            if absent := self._absent_ops(case):
                if feature in _OFTEN_MISSING:
                    yield unmeasured(f"cannot be judged, since its cases need {', '.join(absent)}", subject)
            else:
                # Only a feature that never works is sure to be in the way.
                works = verdict is Verdict.WRONG or any(each.passed for each in self.results.cases(subject))
                level = Level.CAUTION if works else Level.BLOCKER
                yield failure(verdict, does(verdict, f'the sample "{sample}"'), case, subject=subject, level=level)

    def _absent_ops(self, case: CaseId) -> list[str]:
        """A feature's case is made of ops, and fails without them."""
        project = self.column.project
        samples = feature_samples(project, case.op) if case.op in features(project) else []
        models = [onnx.parser.parse_model(sample.text) for sample in samples if sample.name == case.sample]
        names = {node.op_type for model in models for node in model_nodes(model) if not node.domain}
        return sorted(name for name in names if is_absent(self.column, name))


def _features_of(model: ModelProto, has_external_data: bool) -> set[str]:
    inputs, outputs = ([operand for _, operand in values] for values in ports(model).values())
    sizes = {type(size) for x in inputs if x.container == "tensor" for size in x.shape or ()}
    applying = {
        "external-data/one-tensor": has_external_data,
        "initializers/plain": model.graph.initializer,
        "initializers/listed-as-input": len(inputs) < len(model.graph.input),
        "symbolic-dimensions/named-batch": str in sizes,
        "symbolic-dimensions/unnamed": type(None) in sizes,
        "sequence-inputs/same-shapes": any(x.container == "sequence" for x in inputs),
        "sequence-inputs/sequence-output": any(x.container == "sequence" for x in outputs),
        "optional-inputs/present": any(x.container.startswith("optional") for x in inputs),
    }
    return {feature for feature, applies in applying.items() if applies}
