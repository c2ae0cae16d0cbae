"""Linear attention and the causal convolution that feeds it. Both carry a state from call to call."""

import numpy as np

from workbench.kit import Tensor, kernel, widen, widened

from .heads import pack_heads, share_heads, split_heads

#: Whether each rule takes a decay, and whether it takes a beta.
UPDATE_RULES = {"linear": (False, False), "gated": (True, False), "delta": (False, True), "gated_delta": (True, True)}


@kernel("LinearAttention", since=27)
def linear_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    past_state: Tensor | None,
    decay: Tensor | None,
    beta: Tensor | None,
    *,
    q_num_heads: int,
    kv_num_heads: int,
    v_num_heads: int = 0,
    update_rule: str,
    scale: float,
    chunk_size: int,
    output_count: int,
) -> tuple[Tensor, ...]:
    """`chunk_size` is a tuning hint, which a token-by-token loop has no use for."""
    if UPDATE_RULES.get(update_rule) != (decay is not None, beta is not None):
        raise ValueError(f'the update rule "{update_rule}" is unknown, or does not fit the decay and beta given')
    heads = v_num_heads or kv_num_heads
    q = share_heads(split_heads(widen(query), q_num_heads), v_num_heads or q_num_heads)
    k = share_heads(split_heads(widen(key), kv_num_heads), heads)
    v = split_heads(widen(value), heads)
    kept = None if decay is None else np.exp(split_heads(widen(decay), heads))
    batch, _, length, key_size = k.shape

    state_dtype = (query if past_state is None else past_state).dtype
    state = np.zeros((batch, heads, key_size, v.shape[-1])) if past_state is None else widen(past_state)
    states = np.empty((batch, length if output_count > 2 else 0, *state.shape[1:]), state_dtype)
    output = np.empty((*q.shape[:3], v.shape[-1]))
    for t in range(length):
        update = v[:, :, t]
        if kept is not None:
            state = kept[:, :, t, :, None] * state
        if beta is not None:
            update = widen(beta[:, t, :, None]) * (update - _read(state, k[:, :, t]))
        state = state + k[:, :, t, :, None] * update[:, :, None]
        output[:, :, t] = _read(share_heads(state, q.shape[1]), q[:, :, t])
        if states.size:
            states[:, t] = state
    return pack_heads((scale or key_size**-0.5) * output).astype(query.dtype), state.astype(state_dtype), states


def _read(state: Tensor, address: Tensor) -> Tensor:
    return np.einsum("bhkv,bhk->bhv", state, address)


@kernel("CausalConvWithState", since=27)
@widened
def causal_conv_with_state(
    x: Tensor, weight: Tensor, bias: Tensor | None, past_state: Tensor | None, *, activation: str, dilation: int = 1
) -> tuple[Tensor, Tensor]:
    if activation not in ("none", "silu", "swish"):
        raise ValueError(f'the activation "{activation}" is not none, silu or swish')
    batch, channels, length = x.shape
    taps = weight.shape[2]
    history = np.zeros((batch, channels, (taps - 1) * dilation)) if past_state is None else past_state
    padded = np.concatenate([history, x], axis=2)
    z = np.zeros_like(x) if bias is None else bias[:, None]
    for tap in range(taps):
        z = z + weight[:, :, tap] * padded[:, :, tap * dilation : tap * dilation + length]
    return z if activation == "none" else z / (1 + np.exp(-z)), padded[:, :, length:]
