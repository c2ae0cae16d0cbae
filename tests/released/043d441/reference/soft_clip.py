from workbench.kit import ACCUMULATED, Graph, Tensor, kernel, mismatch, widened


def judge(actual, expected, x, *, limit):
    return mismatch(actual[0], expected[0], ACCUMULATED, [x])


@kernel("SoftClip", since=1, domain="my.audio", judge=judge)
@widened
def soft_clip(x: Tensor, *, limit: float, unused: Graph | None = None) -> Tensor:
    return x / (1 + abs(x) / limit)
