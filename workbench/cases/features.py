"""Cases for what is not an op: whole models that a feature recipe gives as ONNX text."""

from collections.abc import Callable, Iterator

import onnx
from onnx import external_data_helper, numpy_helper

from workbench.cases.run_recipe import drawn
from workbench.dtypes import DTYPES
from workbench.graph.case import Case
from workbench.kit.draw import Draw, Stream
from workbench.kit.registry import Feature
from workbench.kit.sample import ModelSample
from workbench.oracle.interpreter import Interpreter
from workbench.oracle.loader import load_marked, reference_kernels
from workbench.project.project import Project
from workbench.results.verdicts import FEATURE, RUNTIME, CaseId

DATA_FILE = "model.data"
FEATURE_VERSION = 1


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


def _case(project: Project, case_id: CaseId, sample: ModelSample) -> Case:
    model = onnx.parser.parse_model(sample.text)
    model.graph.initializer.extend(numpy_helper.from_array(x, name) for name, x in sample.initializers.items())
    expected = Interpreter(model, reference_kernels(project), project.catalogue).run(sample.inputs)
    files = {DATA_FILE: _move_out(model)} if sample.external else {}
    return Case(str(case_id), case_id.op, model, sample.inputs, expected, files=files)


def _move_out(model: onnx.ModelProto) -> bytes:
    """Take the initializers' data out of the model, as the content of one file."""
    data = b""
    for tensor in model.graph.initializer:
        external_data_helper.set_external_data(tensor, DATA_FILE, offset=len(data), length=len(tensor.raw_data))
        data += tensor.raw_data
        tensor.ClearField("raw_data")
    return data
