"""Linear attention and the causal convolution that feeds it."""

from collections.abc import Iterator
from typing import Any

from workbench.kit import Draw, Sample, Tensor, recipe

BATCH, LENGTH, HEADS, KEY_SIZE, VALUE_SIZE = 2, 3, 2, 4, 3


@recipe("LinearAttention")
def linear_attention(draw: Draw) -> Iterator[Sample]:
    def decay(width: int, length: int = LENGTH) -> Tensor:
        return draw(BATCH, length, width, low=-1, high=0)

    def beta(width: int, length: int = LENGTH) -> Tensor:
        return draw(BATCH, length, width, low=0.25, high=1)

    def state(dtype: str = draw.dtype.name) -> Tensor:
        return draw.as_type(dtype)(BATCH, HEADS, KEY_SIZE, VALUE_SIZE)

    def sample(name: str, length: int = LENGTH, q_heads: int = HEADS, kv_heads: int = HEADS, **named: Any) -> Sample:
        """The gated delta rule, unless `named` says otherwise. Keys no longer than 1 keep it stable."""
        v_heads = named.get("v_num_heads", kv_heads)
        return Sample(
            name,
            draw(BATCH, length, q_heads * KEY_SIZE),
            draw(BATCH, length, kv_heads * KEY_SIZE, low=-0.5, high=0.5),
            draw(BATCH, length, v_heads * VALUE_SIZE),
            q_num_heads=q_heads,
            kv_num_heads=kv_heads,
            **{"decay": decay(v_heads, length), "beta": beta(v_heads, length)} | named,
        )

    yield sample("gated-delta")
    yield sample("linear", update_rule="linear", decay=None, beta=None)
    yield sample("gated", update_rule="gated", beta=None)
    yield sample("delta", update_rule="delta", decay=None)
    yield sample("decay-per-key-element", decay=decay(HEADS * KEY_SIZE))
    yield sample("beta-shared-by-heads", beta=beta(1))
    yield sample("past-state", past_state=state())
    yield sample("one-token", length=1, past_state=state())
    yield sample("grouped-query", q_heads=4)
    yield sample("multi-query", kv_heads=1)
    yield sample("more-value-heads", v_num_heads=4)
    yield sample("scale", scale=2)
    yield sample("partial-last-chunk", length=5, chunk_size=2)
    yield sample("state-after-each-token", past_state=state()).outputs(3)
    yield sample("empty", length=0)
    yield sample("empty-keeps-past-state", length=0, past_state=state()).outputs(3)
    if draw.dtype.bits == 16:
        yield sample("float32-state", past_state=state("float32"))


@recipe("CausalConvWithState")
def causal_conv_with_state(draw: Draw) -> Iterator[Sample]:
    yield Sample("zero-history", draw(2, 3, 5), draw(3, 1, 3))
    yield Sample("bias", draw(2, 3, 3), draw(3, 1, 2), draw(3))
    yield Sample("past-state", draw(2, 3, 5), draw(3, 1, 3), past_state=draw(2, 3, 2))
    yield Sample("input-shorter-than-state", draw(2, 3, 1), draw(3, 1, 4), past_state=draw(2, 3, 3))
    yield Sample("state-keeps-zero-padding", draw(2, 3, 1), draw(3, 1, 4))
    yield Sample("one-tap-has-empty-state", draw(2, 3, 4), draw(3, 1, 1))
    yield Sample("silu-after-bias", draw(2, 3, 4), draw(3, 1, 3), draw(3), activation="silu")
    yield Sample("swish", draw(2, 3, 4), draw(3, 1, 3), activation="swish")
    yield Sample("dilation", draw(2, 3, 5), draw(3, 1, 3), dilation=2)
    yield Sample("dilation-past-state", draw(2, 3, 2), draw(3, 1, 3), draw(3), draw(2, 3, 4), dilation=2)
    yield Sample("empty", draw(2, 3, 0), draw(3, 1, 3), past_state=draw(2, 3, 2)).since(29)
