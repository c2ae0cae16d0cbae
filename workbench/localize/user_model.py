"""The localizer at work on a user's model, which may be invalid, too large, or given inputs that it cannot take."""

from collections.abc import Iterator
from contextlib import contextmanager

from workbench.cases.user_model.model import UserModel
from workbench.localize.node_checks import StuckError
from workbench.measure.memory import memory_limit


@contextmanager
def blaming_no_backend(model: UserModel) -> Iterator[None]:
    """Turns whatever stops our own run of a model into one message."""
    with memory_limit() as limit:
        try:
            yield
        except MemoryError:
            raise model.error(
                f"running it takes more memory than the limit of {limit / 2**30:.1f} GiB. That is no fault of the "
                "model or the backend. Try smaller inputs, with --dim."
            ) from None
        except StuckError as stuck:
            advice = "Either the model is invalid, or these inputs do not suit it: set them with --input and --dim."
            raise model.error(f"{stuck}. {advice}") from None
        except ValueError as error:  # the graph itself does not hold together
            raise model.error(f"is not a valid model: {error}.") from None
