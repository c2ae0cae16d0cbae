"""The decorators that mark kernels and recipes. A mark stays on its function, where the loader finds it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any, Literal, TypeVar

from workbench.dtypes import dtype_of
from workbench.kit.builder import Builder, Wires
from workbench.kit.draw import Draw
from workbench.kit.facts import NO_FACTS, Facts
from workbench.kit.leeway import Reading
from workbench.kit.node import Node
from workbench.kit.pick import Pick
from workbench.kit.sample import ModelSample, Sample, checked_name
from workbench.kit.tolerance import ACCUMULATED, Tolerance

F = TypeVar("F", bound=Callable[..., Any])
M = TypeVar("M")

#: Called as judge(actual, expected, *inputs, **attributes), with lists of outputs whose dtypes and shapes agree, and
#: with only those attributes that it names. Returns what is wrong, or None.
Judge = Callable[..., str | None]


@dataclass(frozen=True)
class Kernel:
    op: str
    since: int
    function: Callable[..., Any]
    tolerance: Tolerance | Callable[[Node], Tolerance]
    judge: Judge | None
    any_rank: bool = False
    leeway: Callable[[Node], Reading | None] | None = None
    facts: Facts = NO_FACTS


@dataclass(frozen=True)
class Ambiguity:
    op: str
    reason: str
    readings: Callable[[Node], Iterator[Reading]]
    versions: range


@dataclass(frozen=True)
class Recipe:
    op: str
    function: Callable[[Draw], Iterator[Sample]]
    varies: str | None
    settings_only: bool


@dataclass(frozen=True)
class DeepRecipe:
    op: str
    function: Callable[[Draw], Iterator[Sample]]
    dtypes: tuple[str, ...]


@dataclass(frozen=True)
class Generator:
    op: str
    function: Callable[[Pick], Sample]
    varies: str | None


@dataclass(frozen=True)
class Feature:
    name: str
    function: Callable[[Draw], Iterator[ModelSample]]


@dataclass(frozen=True)
class Pattern:
    name: str
    function: Callable[[Builder], Wires]
    opsets: tuple[int, ...]
    dtypes: tuple[str, ...]
    symbolic: bool


@dataclass(frozen=True)
class Rewrite:
    ops: tuple[str, ...]  # empty when it is for any op
    function: Callable[..., Wires]
    against: str
    widens: bool
    defines: bool = False

    @property
    def name(self) -> str:
        return self.function.__name__.strip("_").replace("_", "-")

    @property
    def summary(self) -> str:
        return (self.function.__doc__ or "").strip().partition("\n")[0]


@dataclass(frozen=True)
class TorchRecipe:
    op: str
    function: Callable[..., Any]
    dynamo: bool
    fold: bool
    beside: tuple[str, ...]
    dtype: str | None


def kernel(
    op: str,
    *,
    since: int = 1,
    domain: str = "",
    tolerance: Tolerance | Callable[[Node], Tolerance] = ACCUMULATED,
    judge: Judge | None = None,
    leeway: Callable[[Node], Reading | None] | None = None,
    any_rank: bool = False,
    facts: Facts = NO_FACTS,
    **own_facts: Any,
) -> Callable[[F], F]:
    """Mark a function as computing `op` from version `since` on, until a kernel with a later `since` takes over.

    Inputs are positional, and an omitted one is None. Attributes are keyword-only, keep their ONNX names and get
    their defaults from the schema. A keyword `output_count` receives the number of outputs that the node has. Return
    a tuple for several outputs, and raise NotImplementedError to refuse.

    `tolerance` is how far a backend may be from the result, or a function that tells this for a node. An op with more
    than one right answer has a `judge`. Where later nodes hide its outputs from the judge, what depends on them is not
    compared; `leeway` narrows that down, by giving what a node may answer, or None if it has no choice.
    With `any_rank`, a result may have more or fewer axes of size 1, because the standard gives it no shape.

    Any other keyword is a field of `Facts`, such as `flow=Flow.ELEMENTWISE`. `facts` gives those that a family shares.
    """
    name = f"{domain}.{op}" if domain else op
    facts = replace(facts, **own_facts) if own_facts else facts
    return lambda function: mark(function, Kernel(name, since, function, tolerance, judge, any_rank, leeway, facts))


def ambiguity(*ops: str, reason: str, since: int = 1, before: int = 2**31) -> Callable[[F], F]:
    """Mark a generator that takes a Node, and yields each other answer that the standard can be read to allow.

    It yields nothing for a node on which the standard is clear, and applies to the versions from `since` to `before`.
    A case with such a node is disputed: it is not counted, unless the backend crashes, hangs or fits no reading.
    """
    return lambda function: mark(function, *(Ambiguity(op, reason, function, range(since, before)) for op in ops))


def recipe(*ops: str, varies: str | None = None, settings_only: bool = False) -> Callable[[F], F]:
    """Mark a generator of samples for `ops`. It runs once for each schema version and dtype.

    The dtypes are those of the type parameter `varies`, by default the schema's first. The first sample is tried with
    every dtype, so make it the op's plainest real use.

    `settings_only` is for an op such as Range, whose first input is no data either, and is as often a constant.
    """
    return lambda function: mark(function, *(Recipe(op, function, varies, settings_only) for op in ops))


def generator(*ops: str, varies: str | None = None) -> Callable[[F], F]:
    """Mark a function that draws one random valid node of any of `ops`, for `workbench fuzz`.

    It belongs in test_graphs/generators/, takes a `Pick`, reads like the op's constraints and returns a `Sample`:

        @generator("Trilu")
        def trilu(pick: Pick) -> Sample:
            x = pick(*pick.shape(min_rank=2))
            k = pick.maybe(int64(pick.offset(max(x.shape[-2:]))))
            return Sample("random", x, k, upper=pick.option("upper", 0, 1))

    The fuzzer chooses the version, the dtype (of the type parameter `varies`, by default the recipe's) and which
    inputs are constants. A sample that the version cannot express is dropped, as is a `disputed` one. Keep clear of
    undefined behaviour, such as integer overflow. Of several generators for one op, each gets its share of the nodes.
    """
    return lambda function: mark(function, *(Generator(op, function, varies) for op in ops))


def deep_recipe(*ops: str, dtypes: tuple[str, ...] = ()) -> Callable[[F], F]:
    """Mark a generator of further samples for `ops`, which are too many to try in every version and dtype.

    Each runs in one version: that of opset 17, or else the first later one that can express it. It runs in those of
    `dtypes` that the op allows, by default in its commonest. The op needs an ordinary recipe too.
    """
    return lambda function: mark(function, *(DeepRecipe(op, function, dtypes) for op in ops))


def feature(name: str) -> Callable[[F], F]:
    """Mark a generator of whole models that try something other than an op, such as external data."""
    return lambda function: mark(function, Feature(name, function))


def pattern(
    name: str, *, opsets: tuple[int, ...] = (17, 21, 12), dtypes: str = "float32", symbolic: bool = False
) -> Callable[[F], F]:
    """Mark a function that builds a graph of a few nodes, and returns its outputs.

    It runs once as the sample `plain`, and once for each near miss that it offers with `g.pick` or `g.when`. The plain
    sample is tried in all `opsets` and `dtypes`, which are names with spaces between them. A near miss is tried in the
    first dtype, and in the first opset that can express it.

    `symbolic` is for arithmetic on shapes, which fixed sizes fold away: the near misses then have open axes too.
    """
    if not (opsets and (names := tuple(dtype_of(each).name for each in dtypes.split()))):
        raise ValueError(f'the pattern "{name}" needs an opset and a dtype')
    return lambda function: mark(function, Pattern(checked_name(name, "pattern"), function, opsets, names, symbolic))


def rewrite(
    *ops: str,
    against: Literal["the node", "fusion", "open sizes"] = "the node",
    widens: bool = True,
    defines: bool = False,
) -> Callable[[F], F]:
    """Mark a function that says a node of one of `ops`, or without them of any op, with other nodes.

    It belongs in rewrites/, takes a `Rewriter` and then what the op's kernel takes, and returns the node's outputs:

        @rewrite("Softsign")
        def as_a_quotient(g: Rewriter, x: Wire) -> Wire:
            return x / (g.Abs(x) + 1)

    It must give the kernel's answers for all values and sizes, or else decline with `require`. A node that sets an
    attribute which the function does not name is declined. Floats of 16 bits arrive as float32, unless the op is exact
    or `widens` is off, and each result is cast to the dtype that the node gives.

    One that is `against` fusion or open sizes is not tried for a node that fails alone. A built-in one that
    `defines` a fused op gives the parts that it stands for, and the op then allows whatever they allow.
    """
    return lambda function: mark(function, Rewrite(ops, function, against, widens, defines))


def torch_recipe(
    op: str, *, dynamo: bool = False, fold: bool = False, beside: tuple[str, ...] = (), dtype: str | None = None
) -> Callable[[F], F]:
    """Mark a function that torch exports as `op`. Like a kernel, it takes a sample's inputs and attributes.

    A parameter annotated as a Tensor becomes an input of the graph; any other gets plain numbers, which torch stores as
    constants. Raise NotImplementedError, with the reason, for what torch cannot express. The function is copied into
    a standalone script with what it uses of its module, so it may use nothing of the workbench or of a sibling module.

    `dynamo` picks the newer and far slower exporter. `fold` folds away the arithmetic on constants that the legacy
    one leaves in front of some ops. `beside` names the ops that torch puts around this one all the same. `dtype` is
    the one to export in, where torch lacks the op's first.
    """
    return lambda function: mark(function, TorchRecipe(op, function, dynamo, fold, beside, dtype))


def mark(function: F, *marks: object) -> F:
    vars(function)["_marks"] = (*vars(function).get("_marks", ()), *marks)
    return function


def marks_in(module: ModuleType, kind: type[M]) -> Iterator[M]:
    """The marks of one kind on the functions that a module defines."""
    for value in vars(module).values():
        if callable(value) and getattr(value, "__module__", None) == module.__name__:
            yield from (found for found in getattr(value, "_marks", ()) if isinstance(found, kind))
