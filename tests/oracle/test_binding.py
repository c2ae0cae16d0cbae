import numpy as np
import pytest

from workbench.oracle.binding import as_outputs, call, keywords_for, refuse_ignored


@pytest.fixture
def gemm(project):
    """Its alpha and beta are 1 by default, and its transA and transB 0."""
    return project.catalogue["Gemm"].schema_at(13)


def test_a_keyword_is_the_nodes_attribute_else_the_schemas_default_else_the_kernels_own_else_none(gemm):
    def kernel(a, b, c=None, *, alpha=7, beta=7, own=7, given=7, lacking, output_count=1): ...

    found = keywords_for(kernel, gemm, {"alpha": 0.0, "given": 0, "transA": 1}, 3)
    assert found == {"alpha": 0, "beta": 1, "given": 0, "lacking": None, "output_count": 3}


def test_a_kernel_that_takes_any_keyword_gets_all_but_the_legacy_hint_and_leaves_no_trace(gemm):
    defaults = {"alpha": 1, "beta": 1, "transA": 0, "transB": 0}
    assert keywords_for(lambda **_: None, gemm, {"beta": 5, "consumed_inputs": [0]}, 1) == defaults | {"beta": 5}
    assert keywords_for(lambda **_: None, gemm, {}, 1) == defaults


@pytest.mark.parametrize(("name", "value"), [("beta", 0.0), ("transB", 1), ("unheard", 0), ("unheard", [])])
def test_an_unread_attribute_is_refused_also_behind_harmless_ones(gemm, name, value):
    harmless = {"alpha": 5.0, "transA": 0, "consumed_inputs": [0]}
    refuse_ignored(gemm, harmless, {"alpha": 5.0})
    with pytest.raises(NotImplementedError, match=f"attribute {name}"):
        refuse_ignored(gemm, {**harmless, name: value}, {"alpha": 5.0})


def test_omitted_inputs_are_none_unless_the_kernel_has_a_default_for_them():
    def kernel(a, /, b, c, d=4, *rest, k):
        return a, b, c, d, rest, k

    assert call(kernel, [1], {"k": 9}) == (1, None, None, 4, (), 9)
    assert call(kernel, [1, None, 3, 5, 6], {"k": 9}) == (1, None, 3, 5, (6,), 9)


def test_a_list_is_one_output_and_scalars_and_texts_become_tensors_also_inside_it():
    [[scalar, texts]] = as_outputs([np.float16(1), np.array(["a"])])
    assert (type(scalar), scalar.dtype, texts.dtype) == (np.ndarray, np.float16, object)
    assert as_outputs((None, {1: 2.0}, [])) == (None, {1: 2.0}, [])
