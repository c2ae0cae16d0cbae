"""Finding the members that make a batch fail."""

from workbench.backends.base import Failure
from workbench.backends.batches import BatchResult, settle
from workbench.results.verdicts import Verdict

KEYS = [str(number) for number in range(64)]
BROKEN = Failure(Verdict.ERROR, "it does not build")


def test_halving_blames_only_the_members_that_fail_alone():
    tried = []

    def attempt(batch):
        tried.append(batch)
        return BatchResult({}, BROKEN) if {"5", "40"} & set(batch) else BatchResult({key: int(key) for key in batch})

    assert settle(KEYS, attempt) == {key: BROKEN if key in ("5", "40") else int(key) for key in KEYS}
    assert len(tried) <= 1 + 2 * 2 * 6


def test_members_that_are_named_cost_the_others_one_more_try():
    tried = []

    def attempt(batch):
        tried.append(batch)
        return BatchResult({"5": BROKEN, "40": BROKEN} if "5" in batch else {key: int(key) for key in batch})

    assert settle(KEYS, attempt)["6"] == 6
    assert [len(batch) for batch in tried] == [64, 62]


def test_the_one_member_that_a_failed_batch_leaves_is_tried_alone_before_it_is_blamed():
    assert settle(["a", "b"], lambda batch: BatchResult({batch[0]: "ok"}, BROKEN)) == {"a": "ok", "b": "ok"}
