import pytest

from workbench.cases.user_model.dimensions import choose_sizes


def decoder(total, past="past_sequence_length", new="sequence_length"):
    return {"input_ids": ["batch", new], "attention_mask": ["batch", total], "past.0.key": ["batch", 2, past, 8]}


@pytest.mark.parametrize(
    "total", ["total_sequence_length", "past_sequence_length + 1", "past_sequence_length + sequence_length", "s77"]
)
def test_a_mask_spans_the_cache_and_the_new_tokens(total):
    assert choose_sizes(decoder(total), {})[total] == 16
    assert choose_sizes(decoder(total), {"past_sequence_length": 5})[total] == 21
    assert choose_sizes(decoder(total), {"past_sequence_length": 5, "sequence_length": 1})[total] == 6
    assert choose_sizes(decoder(total), {total: 9, "sequence_length": 2})["past_sequence_length"] == 7


def test_a_cache_is_known_by_its_inputs_when_its_dimensions_have_no_telling_names():
    assert choose_sizes(decoder("s3", "s2", 1), {"s2": 4}) == {"batch": 1, "s2": 4, "s3": 5}


def test_the_encoders_length_is_no_part_of_the_cache():
    inputs = {**decoder("total"), "encoder_attention_mask": ["batch", "encoder_sequence_length"]}
    assert choose_sizes(inputs, {"past_sequence_length": 5})["encoder_sequence_length"] == 16
