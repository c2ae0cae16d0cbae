"""Backends that run the reference kernels, each with a planted fault."""

import json
import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import onnx
from onnx import numpy_helper

from workbench.files import BUILTIN_ROOT
from workbench.oracle.interpreter import Interpreter
from workbench.oracle.loader import reference_kernels
from workbench.oracle.protos import fed_inputs
from workbench.project.project import load_project

PROJECT = load_project(BUILTIN_ROOT)


class Sound:
    @classmethod
    def prepare(cls, model, device):
        cls.load(model)
        interpreter = Interpreter(model, reference_kernels(PROJECT), PROJECT.catalogue, hook=cls.run_node)
        names = [value.name for value in fed_inputs(model.graph)]
        return SimpleNamespace(run=lambda inputs: interpreter.run(dict(zip(names, inputs, strict=True))))

    @staticmethod
    def load(model):
        pass

    @staticmethod
    def run_node(step):
        return step.run()


def feeds(model, first, second):
    given = {name for node in model.graph.node if node.op_type == first for name in node.output}
    return any(given.intersection(node.input) for node in model.graph.node if node.op_type == second)


class TwoFaults(Sound):
    """It rounds large integers, and is wrong on long rows of floats."""

    @staticmethod
    def run_node(step):
        [y] = step.run()
        if y.dtype == np.int64:
            return [np.asarray(np.where(y < 2**62, y.astype(np.float32), y.astype(np.float32) / 2)).astype(np.int64)]
        if y.dtype == np.float32 and y.ndim and y.shape[-1] > 40:
            return [y + 1]
        return [y]


class Unfair(Sound):
    """Its Bernoulli draws other numbers than ours, and from nine values on gives what no coin does."""

    @staticmethod
    def run_node(step):
        [x], [y] = step.inputs, step.run()
        if x.size > 8:
            return [np.full(x.shape, 2, np.float32)]
        return [np.where((x > 0.1) & (x < 0.9), y == 0, y).astype(y.dtype)]


class Crashes(Sound):
    @staticmethod
    def run_node(step):
        if step.node.op_type == "Neg" and step.inputs[0].ndim > 3:
            os._exit(134)
        return step.run()


class Hangs(Sound):
    @staticmethod
    def run_node(step):
        if not Path("hung").exists():
            Path("hung").touch()
            time.sleep(600)
        return step.run()


class Tires(Sound):
    """Wrong on whatever comes after its twentieth case, and so never in a fresh process."""

    runs = 0

    @staticmethod
    def run_node(step):
        Tires.runs += 1
        return [np.expand_dims(y, 0) if Tires.runs > 20 else y for y in step.run()]


class Refuses(Sound):
    @staticmethod
    def run_node(step):
        if step.node.op_type == "Neg":
            raise NotImplementedError("no Neg")
        if step.node.op_type == "Floor":
            raise IndexError("out of range")
        return step.run()


class Old(Sound):
    @staticmethod
    def load(model):
        if model.opset_import[0].version > 17:
            raise NotImplementedError("the opset is too new")


class WrongBranch(Sound):
    @staticmethod
    def run_node(step):
        return step.run([np.array(True)] if step.node.op_type == "If" else None)


class WrongLoop(Sound):
    @staticmethod
    def run_node(step):
        return [y + 1 if step.node.op_type == "Loop" and isinstance(y, np.ndarray) else y for y in step.run()]


class BadFusion(Sound):
    @staticmethod
    def load(model):
        if feeds(model, "Abs", "Neg"):
            raise KeyError("a dangling input")


class WrongFusion(Sound):
    @staticmethod
    def load(model):
        if feeds(model, "Conv", "BatchNormalization"):
            for node in model.graph.node:
                for attribute in node.attribute:
                    if attribute.name == "epsilon":
                        attribute.f = 1e-5


class WrongIfShared(Sound):
    @staticmethod
    def load(model):
        for node in model.graph.node:
            if node.op_type == "Neg" and sum(node.output[0] in other.input for other in model.graph.node) > 1:
                node.op_type = "Abs"


class WrongTail(Sound):
    @staticmethod
    def run_node(step):
        return [y + 1 if y.dtype == np.float32 and y.size > 8 and y.size % 8 == 1 else y for y in step.run()]


def serve_in_batches():
    """As a program, this is a compiling backend whose Neg does nothing from rank 3 on. It logs each build's size."""
    print(json.dumps({"protocol": 1, "name": "compiler", "version": "1", "batch": 64}), flush=True)
    for message in map(json.loads, sys.stdin):
        requests = message.get("batch", [message])
        with Path("builds").open("a") as log:
            log.write(f"{len(requests)}\n")
        for request in requests:
            stored = onnx.load(request["model"]).graph.initializer
            x = numpy_helper.to_array(stored[0] if stored else onnx.load_tensor(Path(request["inputs"], "input_0.pb")))
            y = numpy_helper.from_array(np.asarray(x if x.ndim > 2 else -x))
            onnx.save_tensor(y, Path(request["outputs"], "output_0.pb"))
            print(json.dumps({"id": request["id"], "status": "ok"}), flush=True)


if __name__ == "__main__":
    serve_in_batches()


class Stale(Sound):
    """From its second run on, it answers with the outputs of the run before."""

    @classmethod
    def prepare(cls, model, device):
        sound, answers = super().prepare(model, device), []
        return SimpleNamespace(run=lambda inputs: answers.append(sound.run(inputs)) or answers[-2:][0])
