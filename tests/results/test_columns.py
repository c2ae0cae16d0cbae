import pytest

from workbench.project.project import load_project, parse_project
from workbench.results.columns import column, known_columns


def test_an_alias_has_the_results_and_the_waivers_of_its_kind(tmp_path):
    project = parse_project(tmp_path, "backends: {ov: {use: openvino}}")
    alias, kind = column(project, "ov"), column(project, "openvino")
    assert (alias.name, alias.spec.kind, alias.shipped) == ("ov", "openvino", True)
    assert alias.cases("Greater") == kind.cases("Greater")
    assert any(case.waiver for case in alias.cases("Greater"))
    assert {"ov", "openvino"} & {each.name for each in known_columns(project)} == {"ov"}


def test_an_alias_prefers_what_the_project_recorded_for_its_kind(tmp_path):
    (tmp_path / "results").mkdir()
    (tmp_path / "results/tract.yaml").write_text("format: 1\nbackend: tract\nversion: '9'\n")
    assert column(parse_project(tmp_path, "backends: {t: {use: tract}}"), "t").title == "t 9"


@pytest.mark.parametrize("settings", ["python: env", "providers: [CUDAExecutionProvider]"])
def test_a_backend_that_is_set_up_differently_borrows_no_results(tmp_path, settings):
    project = parse_project(tmp_path, f"backends: {{mine: {{use: onnxruntime, {settings}}}}}")
    assert not column(project, "mine").source.ops


def test_a_shipped_column_can_be_named_outside_any_project(tmp_path):
    found = column(load_project(tmp_path), "rten")
    assert found.cases("Relu")
    assert found.spec is None
