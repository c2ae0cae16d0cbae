"""The ids and the cases of what is not an op: features, patterns and folders."""

import re
from dataclasses import replace

import onnx
import pytest

from workbench.cases.layout import case_files
from workbench.cases.pattern_outline import pattern_outline
from workbench.cases.subjects import matching_subjects, subject_cases, subjects
from workbench.errors import WorkbenchError
from workbench.kit import float32
from workbench.results.verdicts import FOLDER


def test_a_subject_is_named_in_full_or_by_a_start_and_a_star(project):
    assert matching_subjects(project, "pattern.relu-clip") == ["pattern.relu-clip"]
    assert matching_subjects(project, "feature.*") == [name for name in subjects(project) if name[:8] == "feature."]
    assert matching_subjects(project, "feature.o*") == [name for name in subjects(project) if name[:9] == "feature.o"]
    with pytest.raises(WorkbenchError, match=r'unknown pattern "pattern.relu-cli". Did you mean pattern.relu-clip'):
        matching_subjects(project, "pattern.relu-cli")


def test_external_data_leaves_the_model_and_fills_its_file(project):
    case = next(case for case in subject_cases(project, "feature.external-data", lambda _: True) if case.files)
    assert re.fullmatch(r"feature\.external-data-1/[a-z-]+/float32/runtime", case.id)
    end = 0
    for tensor in case.model.graph.initializer:
        place = {entry.key: entry.value for entry in tensor.external_data}
        assert (tensor.raw_data, place["location"], int(place["offset"])) == (b"", "model.data", end)
        end += int(place["length"])
    assert len(case.files["model.data"]) == end > 0
    assert [each.id for each in subject_cases(project, case.op, case.id.__eq__)] == [case.id]


def test_the_cases_of_a_folder_get_ids_that_keep_their_paths_apart(project, graph, tmp_path):
    files = case_files(graph("y = Neg(x)", x=float32([1])).case())
    for folder in ("a/b", "a.b", "a b", "a+b"):
        for name, content in files.items():
            (path := tmp_path / "bugs" / folder / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    own, name = replace(project, root=tmp_path, case_folders=("bugs", "gone")), f"{FOLDER}bugs"
    cases = list(subject_cases(own, name, lambda _: True))
    samples = {re.fullmatch(rf"{name}-1/(.+)/float32/runtime", case.id)[1] for case in cases}
    assert sorted(re.sub("[0-9a-f]{8}", "SUM", each) for each in samples) == ["a.b", "a.b.SUM", "a_b.SUM", "a_b.SUM"]
    assert {case.op for case in cases} == {name}
    with pytest.raises(WorkbenchError, match="gone: no such folder"):
        list(subject_cases(own, f"{FOLDER}gone", lambda _: True))


def test_an_outline_describes_the_cases_of_its_pattern(project):
    outline = pattern_outline(project, "pattern.relu-clip")
    plain = next(subject_cases(project, "pattern.relu-clip", lambda _: True))
    assert outline.nodes == [onnx.printer.to_text(node).strip() for node in plain.model.graph.node]
    assert (outline.samples[0], outline.samples.count("no-min")) == ("plain", 1)
    assert 17 in outline.opsets
    assert outline.opsets == sorted(set(outline.opsets))
    assert "int8" in outline.dtypes
    assert re.search(r"patterns/\w+\.py:\d+$", outline.source)
    assert pattern_outline(project, "pattern.gone") is None
