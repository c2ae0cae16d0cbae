import numpy as np

from workbench.kit import kernel


@kernel("Trilu", since=14)
def trilu(x, k=None, *, upper):
    return np.triu(x) if upper else np.tril(x)
