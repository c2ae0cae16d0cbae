"""Which cases are ordinary, and that results/ keeps the answer."""

import pytest

from workbench.cases.generated import GeneratedSuite
from workbench.results import file


@pytest.mark.parametrize(
    ("case_id", "edges"),
    [
        ("Abs-13/matrix/float32/runtime", ""),
        ("Abs-13/scalar/float32/runtime", ""),
        ("Abs-13/empty/float32/runtime", "empty"),
        ("Abs-13/nan-and-infinity/float32/runtime", "nonfinite"),
        ("Abs-13/above-2pow53/int64/runtime", "above_2pow53"),
        ("ScatterND-18/no-indices/float32/runtime", "empty"),
        ("ScatterND-18/no-indices/float32/const", "empty empty_initializer"),
        ("Conv-11/same-stride-above-kernel/float32/const", "degenerate"),
        ("Conv-11/kernel-larger-than-image/float32/runtime", "degenerate"),
        ("Conv-11/dilations/float32/runtime", ""),
        ("Conv-11/strides/float32/runtime", ""),
        ("IsNaN-13/matrix/float32/runtime", ""),
        ("Clip-13/min-above-max/float32/const", "degenerate"),
        ("Pad-19/wrap-more-than-once/float32/runtime", "degenerate"),
        ("Pad-19/negative-pads-crop/float32/runtime", ""),
        ("Slice-13/to-int64-max/float32/const", ""),  # how every exporter writes x[1:]
        ("Reshape-14/to-scalar/float32/const", ""),  # its empty input is a shape, not data
    ],
)
def test_a_case_is_at_the_edge_by_what_it_holds(project, case_id, edges):
    (case,) = GeneratedSuite(project).cases(case_id.partition("/")[0], case_id.__eq__)
    assert case.edges == set(edges.split())


@pytest.mark.parametrize(("key", "edges"), [("", {"empty"}), ("    edges: {}\n", set())])
def test_names_are_read_only_in_a_file_that_records_no_edges(key, edges):
    block = "  Abs-13:\n    samples: [empty-axis plain / float32 / runtime]\n    outcome: {pass: float32}\n"
    results = file.parse(f"format: 1\nbackend: old\nops:\n{block}{key}", "old.yaml")
    assert [case.edges for case in results] == [edges, set()]


def test_shards_bring_their_edges_into_the_results(workbench, tmp_path):
    for shard in ("1/2", "2/2"):
        workbench("coverage", "Abs", "--backend", "onnx-reference", "--shard", shard, "-j", "1")
    workbench("merge", "results/shards")
    found = {case.id.sample: case.edges for case in file.read(tmp_path / "results/onnx-reference.yaml")}
    assert (found["empty"], found["matrix"]) == ({"empty"}, set())
