"""The nodes and graphs that the fuzzer draws, and what it steers away from. No backend runs here."""

from collections import Counter
from dataclasses import replace

import numpy as np
import onnx
import pytest

from workbench.cases.built_pattern import build_pattern
from workbench.cases.layout import write_case
from workbench.dtypes import dtype_of
from workbench.fuzz import suite
from workbench.fuzz.changes import _inside_a_branch, add_a_twin_chain, compute_the_inputs
from workbench.fuzz.grow import GrowingGraph
from workbench.fuzz.knowledge import Knowledge
from workbench.fuzz.outline import NodeOutline, Outline
from workbench.fuzz.planning import make_plan
from workbench.fuzz.steering import Steering
from workbench.fuzz.suite import draw
from workbench.fuzz.vary_patterns import built, perturbed
from workbench.graph.builder import InexpressibleError
from workbench.graph.graph import FedGraph
from workbench.kit.choices import Choices
from workbench.kit.registry import Pattern
from workbench.results.columns import Column
from workbench.results.record import Recorded, Results
from workbench.results.verdicts import CaseId, Verdict
from workbench.traits.trait import Topic, Trait, id_traits


def test_graphs_are_valid_and_varied(project, tmp_path):
    steering = Steering(project, make_plan(project, project.backend("reference"), [], graphs=True, seed=1))
    ops = Counter()
    for number in range(120):
        case = draw(steering, number).case
        model = onnx.load(write_case(case, tmp_path, str(number)) / "model.onnx") if case.files else case.model
        onnx.checker.check_model(model, full_check=True)
        assert 2 <= len(model.graph.node) <= 30
        ops.update(node.op_type for node in model.graph.node)
    assert len(ops) > 60
    assert {"If", "Constant", "Conv"} <= ops.keys()


def test_every_op_with_a_kernel_can_be_fuzzed(project):
    plan = make_plan(project, project.backend("reference"), [], graphs=False, seed=0)
    assert {op.name for op in project.catalogue if op.difficulty != "untagged"} - set(plan.ops) == {"Gradient"}
    for op in plan.ops:
        assert draw(Steering(project, replace(plan, ops=[op])), 0).examined.outline.nodes[0].op == op


def test_varied_samples_keep_the_factors_that_belong_together(project):
    steering = Steering(project, make_plan(project, project.backend("reference"), ["RandomUniform"], False, seed=0))
    nodes = [draw(steering, number).case.model.graph.node[0] for number in range(200)]
    limits = [{"low": 0, "high": 1} | {each.name: each.f for each in node.attribute} for node in nodes]
    assert all(each["low"] <= each["high"] for each in limits)
    assert len({each["low"] for each in limits}) > 1


def test_recorded_faults_and_refusals_are_steered_away_from(project):
    results, scalar = Results("old"), frozenset([Trait(Topic.SHAPE, "operands of rank 0")])
    for sample, dtype, verdict in [
        ("matrix", "float32", "pass"),
        ("scalar", "float32", "crash"),
        ("other-scalar", "float32", "crash"),
        ("matrix", "int64", "unsupported"),
    ]:
        case_id, traits = CaseId("Abs", 13, sample, dtype, "runtime"), scalar if "scalar" in sample else frozenset()
        results.put(Recorded(case_id, Verdict(verdict), False, frozenset(), traits=traits))
    plan, knowledge = make_plan(project, project.backend("reference"), ["Abs"], graphs=False, seed=0), Knowledge()

    def seen():
        steering = Steering(project, plan, knowledge.advice([]))
        nodes = [draw(steering, number).examined.outline.nodes[0].traits for number in range(400)]
        return [sum(wanted <= node for node in nodes) for wanted in (scalar, id_traits(13, ["int64"], "runtime"))]

    before = seen()
    knowledge.note_recorded(Column(project, results), ["Abs"])
    assert all(4 * new < old for new, old in zip(seen(), before, strict=True))


def test_computing_the_inputs_keeps_the_answer(project):
    steering = Steering(project, make_plan(project, project.backend("reference"), [], graphs=True, seed=1))
    growing = GrowingGraph(project, steering, Choices(0), 17, dtype_of("float32"))
    growing.graft(built(growing, growing.dtype, lambda g: g.Relu(g.fed([1, -2])) - g.fed([3, 5])), {})
    compute_the_inputs(growing)
    assert [node.op_type for node in growing.nodes] == ["Neg", "Neg", "Relu", "Sub"]
    assert [y.tolist() for y in growing.graph().run()] == [[-2, -5]]


def test_a_branch_captures_a_constant_that_was_added_after_the_graph_had_grown(project):
    steering = Steering(project, make_plan(project, project.backend("reference"), ["Add", "Neg"], False, seed=0))
    growing = GrowingGraph(project, steering, Choices(replay=()), 17, dtype_of("float32"))
    growing.graft(built(growing, growing.dtype, lambda g: -(g.fed([1, 2]) + 1)), {})
    [one] = growing.constants
    graph = growing.graph()
    del growing.sources[one]
    branched = _inside_a_branch(graph, growing)
    assert [node.op_type for node in branched.nodes] == ["If", "Neg"]
    assert [y.tolist() for y in branched.run()] == [[-2, -3]]


def test_a_twin_chain_shares_all_but_one_setting_of_its_first_node(project):
    steering = Steering(project, make_plan(project, project.backend("reference"), [], graphs=True, seed=1))
    growing = GrowingGraph(project, steering, Choices(0), 17, dtype_of("float32"))
    piece = built(growing, growing.dtype, lambda g: g.Slice(g.Slice(g.fed(list(range(12))), [2], [8]), [1], [9]))
    growing.graft(piece, {})
    assert growing.attempt(add_a_twin_chain)
    first, second, first_twin, second_twin = (node.input for node in growing.nodes)
    assert len(set(first) - set(first_twin)) == 1
    assert second[1:] == second_twin[1:]
    original, twin = (y.tolist() for y in growing.graph().run())
    assert original == [3, 4, 5, 6, 7]
    assert twin in ([4, 5, 6, 7], [3, 4, 5, 6, 7, 8])


@pytest.mark.parametrize(("families", "is_shunned"), [((0, 0, 0), False), ((0, 1, 2), True)])
def test_an_op_whose_first_nodes_were_refused_is_still_tried_in_graphs(project, families, is_shunned):
    knowledge, outline = Knowledge(), Outline((NodeOutline("Relu"),), frozenset(), 17)
    for family in families:
        knowledge.note_refused(outline, family)
    advice = knowledge.advice([])
    assert (frozenset() in advice.refused.get("Relu", ())) == is_shunned
    plan = make_plan(project, project.backend("reference"), ["pattern.relu-clip"], graphs=True, seed=0)
    steering = Steering(project, plan, advice)
    assert sum(not steering.shuns(outline, Choices(seed)) for seed in range(100)) > 15


def test_a_node_with_an_empty_constant_is_changed_in_another_way(project):
    values = {"x": np.zeros(0, np.float32), "c": np.zeros(0, np.float32)}
    graph = FedGraph(project, [onnx.helper.make_node("Add", ["x", "c"], ["y"])], {"": 18}, values, ["y"])
    graph = replace(graph, constants=frozenset("c"))
    assert all(set(perturbed(graph, Choices(str(seed))).values) == {"x", "c"} for seed in range(60))


def test_an_edit_that_fails_costs_one_attempt_and_not_the_run(project, monkeypatch):
    failures, sound = [ValueError("cannot reshape")], suite.random_graphs

    def failing_once(*arguments):
        if failures:
            raise failures.pop()
        return sound(*arguments)

    monkeypatch.setattr(suite, "random_graphs", failing_once)
    plan = make_plan(project, project.backend("reference"), ["Add", "Neg"], True, 0)
    assert suite.draw(Steering(project, plan), 0).examined.graph.nodes
    assert not failures


def test_a_resized_pattern_is_refused_before_its_data_fills_the_memory(project):
    cube = Pattern("cube", lambda g: g.Relu(g.input(3, 3, 3, 3)), (), (), False)
    with pytest.raises(InexpressibleError, match="too large"):
        build_pattern(project, cube, 18, "float32", seed="", resize=lambda _: 64)
