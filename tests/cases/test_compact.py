"""The choice of the compact suite. tests/suite holds its size."""

from dataclasses import replace

from workbench.authoring.author import author_compact
from workbench.cases.generated import GeneratedSuite
from workbench.files import write_files
from workbench.project.policy import Profile
from workbench.project.project import load_project
from workbench.results.verdicts import CaseId

MORE_SAMPLES = """
from workbench.kit import Sample, recipe

@recipe("Neg")
def neg(draw):
    yield Sample("of-rank-seven", draw(1, 2, 1, 2, 1, 2, 1))
"""


def ids(project, *ops, is_compact=True):
    suite = GeneratedSuite(project, ops, is_compact)
    return [case_id for unit in suite.units() for case_id in suite.ids(unit)]


def test_it_is_a_small_part_that_tries_every_dtype_of_the_profile_and_every_form(project):
    few, every = ids(project, "Trilu"), ids(project, "Trilu", is_compact=False)
    assert set(few) <= set(every)
    assert len(few) < len(every) / 3
    assert {CaseId.parse(each).dtype for each in few} >= set(project.profile.dtypes)
    assert {CaseId.parse(each).form for each in few} == set(project.profile.forms)


def test_a_new_sample_changes_the_choice_for_no_other_op(project, tmp_path):
    write_files({tmp_path / "ops.yaml": "format: 1\n", tmp_path / "test_graphs/recipes/more.py": MORE_SAMPLES})
    grown = ids(load_project(tmp_path), "Neg", "Trilu")
    assert any("/of-rank-seven/" in each for each in grown)
    assert [each for each in grown if each.startswith("Trilu")] == ids(project, "Trilu")


def test_it_follows_the_profile(project):
    def dtypes(**profile):
        aimed = replace(project, profile=Profile(dtypes=("float16",), **profile))
        return [CaseId.parse(each).dtype for each in ids(aimed, "Trilu")]

    usual = [CaseId.parse(each).dtype for each in ids(project, "Trilu")]
    assert dtypes().count("float16") > usual.count("float16")
    assert set(dtypes(only=True)) == {"float16"}


def test_no_pattern_is_written_that_a_strict_profile_leaves_out(project):
    subjects = author_compact(replace(project, profile=Profile(ops=frozenset({"Neg"}), only=True)), [])
    assert "Trilu" not in subjects
    assert list(subjects["Neg"])
    assert not list(subjects["pattern.gelu-erf"])
