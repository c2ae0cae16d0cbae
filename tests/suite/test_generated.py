"""What must hold for every op's kernel and recipe. Check one op with `pytest tests/suite -k "[Trilu]"`."""

from copy import deepcopy
from fnmatch import fnmatchcase
from functools import lru_cache

import numpy as np
import onnx
import pytest

from workbench.cases.features import features
from workbench.cases.generated import GeneratedSuite, provable
from workbench.files import BUILTIN_ROOT
from workbench.graph.declarations import check_model
from workbench.judge.judge import judge
from workbench.oracle.binding import keywords_for
from workbench.oracle.interpreter import Interpreter
from workbench.oracle.loader import reference_kernels
from workbench.project.project import load_project
from workbench.results.verdicts import FEATURE, CaseId

PROJECT = load_project(BUILTIN_ROOT)

#: Attributes that no right answer depends on, so that no case can notice their removal.
INERT = {
    "TopK.sorted": "without it any order is right, the sorted one included",
    "FeatureVectorizer.inputdimensions": "it repeats the widths of the inputs",
    "LinearClassifier.multi_class": "it tells how the model was trained; the highest score wins either way",
    "OneHotEncoder.zeros": "it only decides whether an unknown category is an error",
    "SVMRegressor.one_class": "the standard gives it no effect",
    "SequenceEmpty.dtype": "an empty sequence has no element to show it",
    "StringNormalizer.locale": "the standard leaves its meaning to the environment",
    "nodes_hitrates": "it is a tuning hint",
    "nodes_hitrates_as_tensor": "it is a tuning hint",
    "seed": "the standard names no generator, so any numbers of the right distribution are right",
    "kernel_shape": "a convolution's weights give the same shape, and the pools require it",
    "Range.stash_type": "it sets the precision of intermediate values, and computing wider is sound",
    "hidden_size": "it repeats the last dimension of R",
    "output_sequence": "it only says whether the node may leave Y out",
    "chunk_size": "it is a tuning hint",
    "softmax_precision": "it sets the precision of intermediate values, and computing wider is sound",
    "accuracy_level": "it allows rounding A, and computing wider is sound",
    "local_window_size": "its every use is disputed, by one token",
    "mask_index_type": "it serves only shape inference",
    "SimplifiedLayerNormalization.stash_type": "the output that it types is float32 in every model",
}
#: Attributes that the schema calls optional, but without which the cases that have them are no valid nodes.
NEEDED = {
    "CategoryMapper.cats_*": "the two lists are the mapping",
    "LabelEncoder.classes_strings": "it is the mapping",
    "RegexFullMatch.pattern": "there is no default pattern",
    "SVM*.rho": "it is part of the trained model",
    "SVMRegressor.coefficients": "likewise",
    "SVMClassifier.prob_?": "each needs the other",
    "TreeEnsemble.membership_values": "the nodes that test membership need their sets",
    "TreeEnsemble?*.nodes_*": "they are the trees",
    "TreeEnsemble?*.*ids": "they tie the weights to the leaves",
    "GatherElements.axis": "the indices are out of range on the default axis",
    "Scatter.axis": "likewise",
    "TensorScatter.mode": "the positions are out of range unless they wrap",
}


@lru_cache(maxsize=1)
def cases_of(op):
    suite = GeneratedSuite(PROJECT, [op])
    return [case for unit in suite.units() for case in suite.cases(unit, lambda _: True)]


@pytest.fixture(scope="module", params=[*provable(PROJECT), *features(PROJECT)])
def op(request):
    return request.param


def outputs_of(case, model):
    return Interpreter(model, reference_kernels(PROJECT), PROJECT.catalogue).run(case.inputs)


def problem(case, outputs):
    ruling = judge(PROJECT, case, outputs)
    return ruling.detail if ruling.verdict.is_fault else None


def test_cases_are_valid_models(op, tmp_path):
    for case in cases_of(op):
        try:
            if not case.files:
                check_model(case.model)
                continue
            for name, content in {"model.onnx": case.model.SerializeToString(), **case.files}.items():
                (tmp_path / name).write_bytes(content)
            onnx.checker.check_model(tmp_path / "model.onnx")
            check_model(onnx.load(tmp_path / "model.onnx"))  # shape inference does not read external settings
        except Exception as error:
            pytest.fail(f"{case.id}: {error}")


def test_every_form_gives_the_same_answer_and_satisfies_the_judge(op):
    problems = {case.id: problem(case, outputs_of(case, case.model)) for case in cases_of(op) if not case.files}
    assert {name: found for name, found in problems.items() if found} == {}


def test_every_version_has_cases(op):
    versions = {1} if op.startswith(FEATURE) else {schema.version for schema in PROJECT.catalogue[op].live_schemas}
    assert {CaseId.parse(case.id).version for case in cases_of(op) if not case.dispute} == versions


def test_answers_agree_with_shape_inference(op):
    for case in cases_of(op):
        if case.dispute or op.startswith(FEATURE):
            continue
        if "window-fits/" in case.id:  # shape inference truncates the negative quotient that the text floors
            continue
        if "/ceil-valid/" in case.id:  # it rounds up, where the text's formula for VALID does not
            continue
        if "/output-padding-with-same/" in case.id:  # it adds the padding to the size * stride that SAME must give
            continue
        if case.id.startswith("LinearClassifier-1/no-intercepts/"):  # it counts the classes by the optional intercepts
            continue
        inferred = onnx.shape_inference.infer_shapes(case.model).graph.output
        for output, expected in zip(inferred, case.expected, strict=True):
            if isinstance(expected, np.ndarray):
                for dim, size in zip(output.type.tensor_type.shape.dim, expected.shape, strict=False):
                    assert not dim.HasField("dim_value") or dim.dim_value == size, case.id


def is_inert(op, name):
    return name in INERT or f"{op}.{name}" in INERT


def is_needed(op, name):
    return any(fnmatchcase(f"{op}.{name}", pattern) for pattern in NEEDED)


def removal_is_noticed(case, name):
    model = deepcopy(case.model)
    attributes = model.graph.node[0].attribute
    names = [attribute.name for attribute in attributes]
    if case.dispute or name not in names:
        return False
    if PROJECT.catalogue[case.op].schema_at(CaseId.parse(case.id).version).attributes[name].required:
        return True
    del attributes[names.index(name)]
    try:
        outputs = outputs_of(case, model)
    except (ValueError, NotImplementedError):  # how a kernel refuses a node, and numpy the shapes that no longer fit
        return True
    except (TypeError, LookupError, AttributeError):  # the kernel tripped, which shows nothing about the case
        return is_needed(case.op, name)
    return problem(case, outputs) is not None


def test_removing_any_attribute_fails_some_case(op):
    schemas = () if op.startswith(FEATURE) else PROJECT.catalogue[op].live_schemas
    attributes = [attribute for schema in schemas for attribute in schema.attributes.values()]
    names = {a.name for a in attributes if a.required or not is_inert(op, a.name)}
    if schemas and PROJECT.catalogue[op].is_apart:  # their kernels refuse what is not described well enough
        function = reference_kernels(PROJECT).at(op, 1).function
        names &= keywords_for(function, schemas[0], dict.fromkeys(names), 1).keys()
    assert {name for name in names if not any(removal_is_noticed(case, name) for case in cases_of(op))} == set()


def test_few_attributes_are_exempt_from_the_removal_test():
    """Counted over the newest version of each ai.onnx op. A required attribute cannot be removed unnoticed."""
    newest = [op.schemas[-1] for op in PROJECT.catalogue if not op.domain and not op.schemas[-1].deprecated]
    attributes = [(schema.name, attribute) for schema in newest for attribute in schema.attributes.values()]
    held = [a for op, a in attributes if a.required or not is_inert(op, a.name)]
    assert len(held) >= 325, f"{len(held)} of {len(attributes)}"
