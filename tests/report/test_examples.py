"""What `coverage` keeps of failing cases for the book's pages."""

from workbench.report.examples import Example, keep_examples, kept_examples
from workbench.results.record import Results
from workbench.results.verdicts import Evidence, Verdict


def test_a_run_of_some_ops_adds_to_what_is_kept_for_that_version(project, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path))
    refused = Example(Verdict.UNSUPPORTED, "no kernel", None)
    wrong = Example(Verdict.WRONG, "values", Evidence((), (("axis", "1"),), (), (("y", "[1]"),), (("y", "[2]"),)))
    results = Results("mine", "1.0")
    keep_examples(project, results, {"a": refused, "b": wrong, "c": refused}, is_whole=True)
    keep_examples(project, results, {"c": wrong}, is_whole=False)
    assert kept_examples(project, results) == {"a": refused, "b": wrong, "c": wrong}
    assert kept_examples(project, Results("mine", "2.0")) == {}
