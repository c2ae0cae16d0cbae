"""Cases for what is not an op: whole models that a feature recipe gives as ONNX text."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import onnx
from onnx import numpy_helper

from workbench.cases.generated import drafts, fullest
from workbench.cases.run_recipe import drawn
from workbench.dtypes import DTYPES
from workbench.files import BUILTIN_ROOT
from workbench.graph.case import Case
from workbench.graph.edits.forms import Edit, external_data, name_of, typed_fields
from workbench.graph.graph import FedGraph
from workbench.graph.notation import move_initializers_out
from workbench.kit.draw import Draw, Stream
from workbench.kit.registry import Feature
from workbench.kit.sample import ModelSample
from workbench.oracle.interpreter import Interpreter
from workbench.oracle.loader import load_marked, location, reference_kernels
from workbench.project.policy import USUAL_OPSET
from workbench.project.project import Project, builtin_project
from workbench.results.verdicts import CONST, FEATURE, RUNTIME, CaseId

FEATURE_VERSION = 1
_BUILTIN = BUILTIN_ROOT / "test_graphs"
#: These features are tried on every op too, since each op reads its own constants, and often by its own code.
_STORAGES: dict[str, Edit] = {f"{FEATURE}external-data": external_data, f"{FEATURE}initializers": typed_fields}


def features(project: Project) -> dict[str, Feature]:
    return {FEATURE + found.name: found for found in load_marked(project, "test_graphs/recipes", Feature)}


def feature_samples(project: Project, name: str) -> list[ModelSample]:
    return drawn(
        features(project)[name].function, Draw(name, FEATURE_VERSION, DTYPES["float32"], lambda _: (), Stream())
    )


def feature_id(name: str, sample: str) -> CaseId:
    """A feature has no versions, dtypes or forms, so those parts of its ids never vary."""
    return CaseId(name, FEATURE_VERSION, sample, "float32", RUNTIME)


def feature_cases(project: Project, name: str, wanted: Callable[[str], bool] = lambda _: True) -> Iterator[Case]:
    for sample in feature_samples(project, name):
        if wanted(str(case_id := feature_id(name, sample.name))):
            yield _case(project, case_id, sample)
    if (edit := _STORAGES.get(name)) and location(features(project)[name].function)[0].is_relative_to(_BUILTIN):
        for word, graph in _graphs_with_constants():
            case_id = feature_id(name, f"{word}+{name_of(edit)}")
            if wanted(str(case_id)) and (edited := edit(graph, {})):
                yield edited.case(str(case_id), name)


def _graphs_with_constants() -> Iterator[tuple[str, FedGraph]]:
    """A node of each standard op that can have constants, and a constant of each dtype, each with a name."""
    project = builtin_project()
    for op in (op for op in project.catalogue if op.is_standard and op.live_schemas):
        schema = next((each for each in op.live_schemas[::-1] if each.version <= USUAL_OPSET), op.live_schemas[0])
        found = next(drafts(project, op, schema), [])
        if draft := fullest([draft for draft in found if draft.has_form(CONST)]):
            yield op.name.lower(), draft.graph(CONST)
    identity = project.catalogue["Identity"]
    for draft, *_ in drafts(
        project, identity, identity.schema_at(project.profile.opsets[-1]) or identity.live_schemas[0]
    ):
        yield draft.dtype.name, replace(draft.graph(), constants=frozenset(draft.inputs))


def _case(project: Project, case_id: CaseId, sample: ModelSample) -> Case:
    model = onnx.parser.parse_model(sample.text)
    model.graph.initializer.extend(numpy_helper.from_array(x, name) for name, x in sample.initializers.items())
    expected = Interpreter(model, reference_kernels(project), project.catalogue).run(sample.inputs)
    files = move_initializers_out(model) if sample.external else {}
    return Case(str(case_id), case_id.op, model, sample.inputs, expected, files=files)
