"""The kernels against onnx's own cases."""

import json

#: The official cases that the kernels miss, each with what the standard's text says instead.
MISSES = {
    "test_roialign_mode_max": "the text interpolates and then pools; the case takes the largest weighted neighbour",
}
#: Their outputs lie behind a random node, so that nothing can judge them.
BY_CHANCE = ("test_bernoulli_expanded", "test_bernoulli_double_expanded", "test_bernoulli_seed_expanded")


def test_the_kernels_pass_the_official_cases(workbench):
    cases = json.loads(workbench("test", "--suite", "official", "-b", "reference", "--json", status=None).stdout)[
        "cases"
    ]
    assert len(cases) >= 2228
    others = {case["id"].rpartition("/")[2]: case["verdict"] for case in cases if case["verdict"] != "pass"}
    assert others == dict.fromkeys(MISSES, "wrong") | dict.fromkeys(BY_CHANCE, "untestable")
