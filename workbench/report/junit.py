"""Outcomes as JUnit XML, which CI systems show."""

from collections.abc import Callable, Mapping, Sequence
from xml.etree import ElementTree

from workbench.results.verdicts import Outcome, Verdict
from workbench.text import printable


def junit(by_backend: Mapping[str, Sequence[Outcome]], excuse: Callable[[str, Outcome], str] = lambda *_: "") -> bytes:
    """A case that does not pass is a failure, unless it does not count or `excuse` gives a reason to skip it."""
    root = ElementTree.Element("testsuites", name="workbench")
    for backend, outcomes in by_backend.items():
        suite = ElementTree.SubElement(root, "testsuite", name=backend, tests=str(len(outcomes)), errors="0")
        for outcome in sorted(outcomes, key=lambda outcome: outcome.id):
            # CI systems tell tests apart by class and name alone, whatever suite they stand in.
            classname = _text(f"{backend}.{outcome.op}")
            case = ElementTree.SubElement(suite, "testcase", classname=classname, name=_text(outcome.id))
            case.set("time", f"{outcome.seconds:.6f}")
            message = _text(f"{outcome.verdict}: {outcome.detail}")
            if outcome.verdict is Verdict.PASS:
                continue
            if reason := excuse(backend, outcome) if outcome.counts else ": ".join(outcome.excuse or ["not counted"]):
                ElementTree.SubElement(case, "skipped", message=f"{message} ({_text(reason)})")
            else:
                ElementTree.SubElement(case, "failure", type=str(outcome.verdict), message=message).text = message
        suite.set("time", f"{sum(outcome.seconds for outcome in outcomes):.3f}")
        suite.set("failures", str(len(suite.findall("*/failure"))))
        suite.set("skipped", str(len(suite.findall("*/skipped"))))
    root.set("time", f"{sum(outcome.seconds for each in by_backend.values() for outcome in each):.3f}")
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n"


def _text(text: str) -> str:
    return printable(text).replace("\ufffe", "").replace("\uffff", "")  # XML has no way to spell these two
