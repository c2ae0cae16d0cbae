from xml.etree import ElementTree

from workbench.report.junit import junit
from workbench.results.verdicts import Outcome, Verdict


def test_one_case_on_two_backends_is_two_tests():
    outcomes = [Outcome("Neg-13/plain/float32/runtime", "Neg", Verdict.PASS)]
    tests = ElementTree.fromstring(junit({"one": outcomes, "two": outcomes})).iter("testcase")
    assert [test.get("classname") for test in tests] == ["one.Neg", "two.Neg"]
