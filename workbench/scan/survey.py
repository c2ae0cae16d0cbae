"""Walking a model, through its subgraphs and function calls, to find each distinct use of an op."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from onnx import FunctionProto, GraphProto, ModelProto, NodeProto, TypeProto, helper, shape_inference

from workbench.graph.file.reader import as_text, expanded_size
from workbench.kit.facts import Flow
from workbench.oracle.facts import node_facts
from workbench.oracle.interpreter import bound_body
from workbench.oracle.protos import FunctionKey, call_key, called_functions, functions_by_key, known_sizes, opsets_of
from workbench.project.project import Project
from workbench.project.schema import canonical_domain
from workbench.scan.inference import has_many_subgraphs, in_slices
from workbench.scan.uses import Use, declared, encoded, stored
from workbench.traits.operand import MAX_LISTED, Operand

#: Functions that call functions can stand for billions of nodes. Past this many, calls are no longer told apart.
MAX_EXPANDED = 300_000

_UNTYPED = Operand()
_UNKNOWN = Operand(is_known=True)


class Place(NamedTuple):
    within: tuple[str, ...]  # from the outermost function or subgraph inwards
    position: int
    name: str

    def __str__(self) -> str:
        return " in ".join([f'node "{self.name}"' if self.name else f"node {self.position}", *self.within[::-1]])


@dataclass
class Survey:
    uses: dict[Use, list[Place]] = field(default_factory=dict)
    uncalled: dict[Use, list[Place]] = field(default_factory=dict)  # in functions that nothing calls
    features: set[str] = field(default_factory=set)  # each a feature's name and that of its sample, joined by "/"
    is_typed: bool = True  # False when shape inference gave up somewhere


def survey(project: Project, model: ModelProto, infer: bool = True) -> Survey:
    """Without `infer`, only the types that the model declares are known."""
    return _Walk(project, model, infer).run()


class _Walk:
    def __init__(self, project: Project, model: ModelProto, infer: bool) -> None:
        self.project, self.model, self.infer = project, model, infer
        self.found = Survey(is_typed=infer)
        self.uses = self.found.uses
        self.functions = functions_by_key(model.functions)
        self.follows_calls = bool(self.functions) and expanded_size(model) <= MAX_EXPANDED
        self.calls: set[object] = set()
        self.called: set[FunctionKey] = set()
        self.types: dict[bytes, Operand] = {}
        self.has_open_sizes = any(None in known_sizes(value.type) for value in model.graph.input)

    def run(self) -> Survey:
        opsets = opsets_of(self.model)
        self.graph(self.inferred(self.model.graph, opsets), ChainMap(), opsets, ())
        # What only an uncalled function holds is kept apart, and asks for no feature.
        self.uses, features = self.found.uncalled, set(self.found.features)
        for key, function in self.functions.items():
            if key not in self.called:
                self.call(key, NodeProto(), [_UNKNOWN] * len(function.input), opsets)
        self.found.features = features
        return self.found

    def inferred(self, graph: GraphProto, opsets: Mapping[str, int]) -> GraphProto:
        if not self.infer:
            return graph
        if has_many_subgraphs(graph):
            return in_slices(graph, lambda part: self.inferred(part, opsets))
        imports = [helper.make_opsetid(as_text(domain), version) for domain, version in opsets.items()]
        model = ModelProto(ir_version=max(4, self.model.ir_version), opset_import=imports)
        model.graph.CopyFrom(graph)
        if self.follows_calls:
            model.functions.extend(called_functions(graph.node, self.functions))
        try:
            return shape_inference.infer_shapes(model, data_prop=True).graph
        except Exception:  # its C++ throws many kinds
            self.found.is_typed = False
            return graph

    def graph(
        self,
        graph: GraphProto,
        outer: ChainMap[str, Operand | None],
        opsets: Mapping[str, int],
        within: tuple[str, ...],
    ) -> None:
        types = {}
        for value in (*graph.input, *graph.output, *graph.value_info):
            if key := value.type.SerializeToString():
                types[value.name] = self.types.get(key) or self.types.setdefault(key, self.declared(value.type))
        own: dict[str, Operand | None] = {"": None}
        own |= {value.name: types.get(value.name, Operand()) for value in graph.input}
        own |= {tensor.name: stored(tensor) for tensor in graph.initializer}
        own |= {
            s.values.name: stored(s.values)._replace(shape=tuple(s.dims), values=None) for s in graph.sparse_initializer
        }
        self.nodes(graph.node, outer.new_child(own), types, opsets, within)

    def declared(self, type_: TypeProto) -> Operand:
        """A size that inference does not find is open only if the model's inputs leave some open."""
        is_open = self.has_open_sizes and (None in known_sizes(type_) or not type_.tensor_type.HasField("shape"))
        return declared(type_)._replace(is_open=is_open)

    def nodes(
        self,
        nodes: Iterable[NodeProto],
        scope: ChainMap[str, Operand | None],
        types: Mapping[str, Operand],
        opsets: Mapping[str, int],
        within: tuple[str, ...],
    ) -> None:
        own = scope.maps[0]
        for position, node in enumerate(nodes):
            place = Place(within, position, as_text(node.name))
            inputs = [own[name] if name in own else self.captured(name, scope) for name in node.input]
            outputs = [types.get(name, _UNTYPED) if name else None for name in node.output]
            has_subgraphs = False
            for attribute in node.attribute:
                for graph in [attribute.g] if attribute.HasField("g") else attribute.graphs:
                    has_subgraphs = True
                    owner = f'"{place.name}"' if place.name else f"node {position}"
                    self.graph(graph, scope, opsets, (*within, f"{as_text(attribute.name)} of {node.op_type} {owner}"))
            if not has_subgraphs:
                outputs = [output and _produced(self.project, node, inputs, output) for output in outputs]
            if self.functions and (key := call_key(node)) in self.functions:
                self.note_call(self.functions[key], node, within)
                self.call(key, node, inputs, opsets)
            else:
                self.note(node, inputs, outputs, opsets, place)
            own.update(zip(node.output, outputs, strict=True))

    def captured(self, name: str, scope: ChainMap[str, Operand | None]) -> Operand | None:
        if any(name in enclosing for enclosing in scope.maps[1:-1]):  # the last map holds a function's arguments
            self.found.features.add("outer-scope-capture/node-output")
        return scope.get(name, _UNKNOWN)

    def note(
        self,
        node: NodeProto,
        inputs: list[Operand | None],
        outputs: list[Operand | None],
        opsets: Mapping[str, int],
        place: Place,
    ) -> None:
        if None in inputs:
            where = "at-the-end" if inputs[-1] is None else "in-the-middle"
            self.found.features.add(f"omitted-optional-input/empty-name-{where}")
        domain = canonical_domain(node.domain)
        use = Use(domain, node.op_type, opsets.get(domain), tuple(inputs), tuple(outputs), encoded(node.attribute))
        self.uses.setdefault(use, []).append(place)

    def note_call(self, function: FunctionProto, node: NodeProto, within: tuple[str, ...]) -> None:
        given = {attribute.name for attribute in node.attribute}
        samples = {
            "plain": True,
            "nested": bool(within) and within[0].startswith("function "),
            "attribute-reference": bool(given),
            "attribute-left-out": not given.issuperset(function.attribute),
            "attribute-default": any(default.name not in given for default in function.attribute_proto),
        }
        self.found.features.update(f"local-functions/{sample}" for sample, applies in samples.items() if applies)

    def call(self, key: FunctionKey, node: NodeProto, inputs: list[Operand | None], opsets: Mapping[str, int]) -> None:
        """A body is walked once for each distinct way in which it is called."""
        arguments = tuple(a.SerializeToString() for a in node.attribute)
        signature = (key, tuple(inputs), arguments) if self.follows_calls else key
        if signature in self.calls:
            return
        self.calls.add(signature)
        self.called.add(key)
        function = self.functions[key]
        passed: dict[str, Operand | None] = dict.fromkeys(function.input)
        passed.update(zip(function.input, inputs, strict=False))
        body = GraphProto(name="body", node=bound_body(function, node), value_info=function.value_info)
        for name, operand in passed.items():
            if operand and operand.dtype and operand.container == "tensor":
                body.input.append(helper.make_tensor_value_info(as_text(name), operand.dtype.code, operand.shape))
        opsets = {**opsets, **opsets_of(function)}
        body = self.inferred(body, opsets)
        del body.input[:]  # `passed` knows more of them
        self.graph(body, ChainMap(passed), opsets, (f"function {'.'.join(filter(None, key))}",))


def _produced(project: Project, node: NodeProto, inputs: list[Operand | None], output: Operand) -> Operand:
    """An output, with what its node tells of whether it is known before the run."""
    if node.op_type == "Constant" and node.attribute:
        attribute = node.attribute[0]
        values = (attribute.i,) if attribute.HasField("i") else tuple(attribute.ints[: MAX_LISTED + 1])
        listed = output._replace(is_known=True, values=values if 0 < len(values) <= MAX_LISTED else None)
        return stored(attribute.t) if attribute.HasField("t") else listed
    facts, given = node_facts(project, node), [x for x in inputs if x]
    follows = given and all(x.is_known for x in given) and not facts.is_random
    # A mask that is as long as the input follows from shapes, and yet cannot be made before the run.
    is_known = facts.flow is Flow.SHAPE or (follows and not any(isinstance(size, str) for size in output.shape or ()))
    return output._replace(is_known=True, is_open=False) if is_known else output
