"""The judge's runs of the kernels are kept between runs, and never decide what a new answer gets."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from workbench.cases.cache import CaseCache
from workbench.graph.graph import FedGraph
from workbench.judge.judge import judge
from workbench.kit import float32

X = np.linspace(0.1, 0.9, 12, dtype=np.float32)


@pytest.fixture
def verdict(project, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path))

    def verdict(question, factor, project=project):
        answer = [question.expected[0] * np.float32(factor)]
        return judge(project, question.case, answer, cache=CaseCache(project)).verdict

    return verdict


def test_a_second_time_no_kernel_runs_and_each_answer_gets_its_own_verdict(ask, verdict, monkeypatch):
    question = ask("t = Tanh(x) y = Neg(t)", x=X)
    assert verdict(question, 1.00005) == "pass"
    assert verdict(question, 1.01) == "wrong"
    monkeypatch.delattr(FedGraph, "run")
    assert [verdict(question, factor) for factor in (0.99995, 0.99, 1.00005)] == ["pass", "wrong", "pass"]


def test_other_inputs_have_workings_of_their_own(ask, verdict):
    assert verdict(ask("t = Tanh(x) y = Neg(t)", x=X / 1000), 1.01) == "pass"
    assert verdict(ask("t = Tanh(x) y = Neg(t)", x=X), 1.01) == "wrong"


def test_one_backends_tolerance_is_not_kept_for_another(project, ask, verdict):
    question = ask("t = Tanh(x) y = Neg(t)", x=X)
    assert verdict(question, 1.01, replace(project, tolerance=(("float32", 0.02, 0),))) == "pass"
    assert verdict(question, 1.01) == "wrong"


def test_a_kernels_own_judge_is_asked_every_time(ask, project, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path))
    case, kept = ask("y = RandomUniformLike(x)", x=float32([0])).case, CaseCache(project)
    assert [judge(project, case, [float32([y])], cache=kept).verdict for y in (0.5, 2)] == ["pass", "wrong"]
    assert not kept.folder.exists()


@pytest.mark.parametrize("place", [{"files": {"weights": b""}}, {"path": Path("model.onnx")}])
def test_nothing_is_kept_for_a_case_whose_weights_may_change_beside_it(ask, project, tmp_path, monkeypatch, place):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path))
    case, kept = replace(ask("y = Exp(x)", x=float32([1])).case, **place), CaseCache(project)
    assert judge(project, case, [float32([9])], cache=kept).verdict == "wrong"
    assert not kept.folder.exists()


def test_the_trials_of_one_output_are_not_taken_for_those_of_another(ask, project, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path))
    case, kept = ask("a = Tanh(x) y1 = Neg(a) b = Add(x, x) y2 = Neg(b)", x=X).case, CaseCache(project)
    (loose, tight), near = case.expected, float32(1.00005)
    answers = [loose * near, tight], [loose, tight * near], [loose * near, np.nextafter(tight, float32(0))]
    assert [judge(project, case, answer, cache=kept).verdict for answer in answers] == ["pass", "wrong", "pass"]
