"""The standard's descriptions as plain text."""

import re

import pytest

from workbench.project.descriptions import plain_text, wrapped

LONG = "This sentence is long enough to have been broken by its author, and"


@pytest.mark.parametrize(
    ("doc", "text"),
    [
        (f"\n    {LONG}\n    goes on.\n", f"{LONG} goes on."),
        (f"{LONG}\ny = x", f"{LONG}\ny = x"),
        (f"```\n{LONG}\nz\n```", f"```\n{LONG}\nz\n```"),
        ("See [the doc](IR.md) and [numpy](https://numpy.org).", "See the doc and numpy (https://numpy.org)."),
        ("a[i](x) &lt; <i>b</i><br>Tensor<bool>", "a[i](x) < b\nTensor<bool>"),
    ],
)
def test_markup_goes_and_formulas_stay(doc, text):
    assert plain_text(doc) == text


def test_no_word_of_an_attributes_description_is_lost(project):
    for op in project.catalogue:
        for attribute in op.schemas[-1].attributes.values():
            source = re.sub(r"</?i>|<br>|\(\S+\.md\S*\)", " ", attribute.doc)
            shown = "\n".join(wrapped(plain_text(attribute.doc), 40))
            assert re.findall(r"\w+", shown) == re.findall(r"\w+", source), (op.name, attribute.name)
