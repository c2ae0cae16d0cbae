"""The shrinkers on their own, outside a run of the fuzzer."""

import shutil
from pathlib import Path

import numpy as np
import onnx

from workbench.fuzz.nodes import lone_node
from workbench.fuzz.planning import make_plan
from workbench.fuzz.simpler_choices import lower_choices
from workbench.fuzz.steering import Steering
from workbench.fuzz.suite import draw
from workbench.graph.graph import FedGraph
from workbench.graph.load import graph_from
from workbench.judge.ruling import Ruling
from workbench.localize.data_passes import cut_large_data, shorten_axes
from workbench.localize.node_passes import drop_each_node, simplify_forms
from workbench.localize.shrink import Shrinker
from workbench.localize.trial import Trial
from workbench.measure.backend_session import BackendSession
from workbench.oracle.protos import nested_nodes
from workbench.project.project import load_project
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import Verdict


def test_shrinking_runs_a_generator_once_for_each_sequence_of_choices(project):
    steering = Steering(project, make_plan(project, project.backend("reference"), ["Conv"], False, seed=0))
    drawn, runs = draw(steering, 0), []

    def replay(choices):
        runs.append(choices.made)
        return lone_node(steering, choices, "Conv")

    with BackendSession(project, project.backend("reference")) as session:
        first = Trial(drawn.examined.graph, drawn.case, Ruling(Verdict.WRONG), None)
        lower_choices(replay, drawn.choices, Shrinker(session, first))
    assert len({tuple(run) for run in runs}) == len(runs) > 20


def test_a_length_is_shrunk_although_most_shorter_ones_pass(project, tmp_path):
    shutil.copy(Path(__file__).with_name("planted.py"), tmp_path)
    graph = FedGraph(project, [onnx.parser.parse_node("y = Neg(x)")], {"": 17}, {"x": np.ones(513, np.float32)}, ["y"])
    with BackendSession(load_project(tmp_path), BackendSpec("planted", "module", ("planted:WrongTail",))) as session:
        shrinker = Shrinker(session, Trial(graph, graph.case(), *session.ruling(graph.case())))
        shrinker.shrink([simplify_forms, drop_each_node, shorten_axes])
    assert shrinker.smallest.graph.values["x"].shape == (9,)


def test_a_branch_is_emptied_of_what_its_fault_does_not_need(project, tmp_path):
    shutil.copy(Path(__file__).with_name("planted.py"), tmp_path)
    node = onnx.parser.parse_node(
        """y = If(c) <then_branch = t () => (float[3] a) { a = Constant<value_floats = [0.0, 0.0, 0.0]>() },
                      else_branch = e () => (float[3] b) { n = Neg(x) b = Add(n, n) }>"""
    )
    graph = FedGraph(project, [node], {"": 17}, {"c": np.array(False), "x": np.ones(3, np.float32)}, ["y"])
    with BackendSession(load_project(tmp_path), BackendSpec("planted", "module", ("planted:WrongBranch",))) as session:
        shrinker = Shrinker(session, Trial(graph, graph.case(), *session.ruling(graph.case())))
        shrinker.shrink([simplify_forms, drop_each_node, shorten_axes])
    assert {node.op_type for node in nested_nodes(shrinker.smallest.graph.nodes)} == {"If", "Constant", "Identity"}


def test_data_is_not_cut_below_the_size_that_a_branch_declares(project, tmp_path):
    shutil.copy(Path(__file__).with_name("planted.py"), tmp_path)
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["": 17]> g (bool c, float[N] x) => (float[N] y) {
        y = If(c) <then_branch = a () => (float[99] p) { p = Abs(x) },
                   else_branch = b () => (float[99] q) { q = Neg(x) }>
    }""")
    graph = graph_from(project, model, {"c": np.array(False), "x": np.ones(99, np.float32)})
    with BackendSession(load_project(tmp_path), BackendSpec("planted", "module", ("planted:WrongBranch",))) as session:
        shrinker = Shrinker(session, Trial(graph, graph.case(), *session.ruling(graph.case())))
        assert shrinker.shrink([cut_large_data]).graph.values["x"].shape == (99,)
