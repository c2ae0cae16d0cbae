"""Each decorator leaves what it was given on its function, where the loader finds it."""

from types import ModuleType

import pytest

from workbench import kit
from workbench.kit.registry import Ambiguity, Kernel, Recipe, marks_in


def module_with(*decorators, defined_in="mine"):
    def function():
        pass

    module, function.__module__ = ModuleType("mine"), defined_in
    for decorator in decorators:
        module.function = decorator(function)
    assert module.function is function
    return module


@pytest.mark.parametrize(
    ("decorator", "names", "options"),
    [
        (kit.kernel, ["A"], {"since": 9, "tolerance": kit.EXACT, "judge": min, "leeway": max, "any_rank": True}),
        (kit.recipe, ["A", "B"], {"varies": "T2", "settings_only": True}),
        (kit.deep_recipe, ["A", "B"], {"dtypes": ("int8", "bool")}),
        (kit.generator, ["A", "B"], {"varies": "T2"}),
        (kit.torch_recipe, ["A"], {"dynamo": True, "fold": False, "beside": ("B",), "dtype": "int8"}),
    ],
)
def test_each_op_gets_a_mark_with_every_option(decorator, names, options):
    module = module_with(decorator(*names, **options))
    found = [
        (each.op, each.function, {key: getattr(each, key) for key in options}) for each in marks_in(module, object)
    ]
    assert found == [(name, module.function, options) for name in names]


def test_a_kernel_is_for_every_version_of_its_domains_op_unless_it_says_otherwise():
    [found] = marks_in(module_with(kit.kernel("A", domain="my.domain")), Kernel)
    assert (found.op, found.since, found.tolerance, found.any_rank) == ("my.domain.A", 1, kit.ACCUMULATED, False)


def test_an_ambiguity_holds_from_one_version_up_to_but_not_in_another():
    module = module_with(kit.ambiguity("A", "B", reason="Why?", since=9, before=11), kit.ambiguity("C", reason="How?"))
    found = [
        (x.op, x.reason, [n for n in (1, 8, 9, 10, 11, 99) if n in x.versions]) for x in marks_in(module, Ambiguity)
    ]
    assert found == [("A", "Why?", [9, 10]), ("B", "Why?", [9, 10]), ("C", "How?", [1, 8, 9, 10, 11, 99])]


def test_a_pattern_keeps_the_order_of_its_opsets_and_dtypes_and_takes_onnxs_names_for_those():
    [found] = marks_in(module_with(kit.pattern("p", opsets=(18, 11), dtypes="int8 double", symbolic=True)), object)
    assert (found.name, found.opsets, found.dtypes, found.symbolic) == ("p", (18, 11), ("int8", "float64"), True)
    with pytest.raises(ValueError, match='the pattern name "P" must be lower-case'):
        module_with(kit.pattern("P"))


def test_marks_add_up_and_count_only_in_the_module_that_defines_their_function():
    decorators = kit.recipe("A"), kit.kernel("B"), kit.recipe("C")
    assert [each.op for each in marks_in(module_with(*decorators), Recipe)] == ["A", "C"]
    assert list(marks_in(module_with(*decorators, defined_in="another"), Recipe)) == []
