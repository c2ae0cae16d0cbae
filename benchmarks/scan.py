"""`scan` beside `onnx.load` on a 1.5 GB model, and its time as the number of nodes grows.

    python benchmarks/scan.py

`scan` uses the onnxruntime results that ship with the workbench.
Every figure is of whole processes, and only the ratios within one run mean anything. Needs Linux or macOS, 1.5 GB of
temporary disk space and 5 GB of memory.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

WORKBENCH = [sys.executable, "-m", "workbench"]
LAYERS, WIDTH = 360, 1024  # 4 MB a layer
RUNS = 3


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:6.2f} s  {self.cpu_seconds:6.2f} s of CPU  {self.megabytes:6,.0f} MB"


def cost(command: list[str], folder: Path) -> Cost:
    """The least of a few runs. The memory is the peak of the process or of any child."""
    runs = []
    for _ in range(RUNS):
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{' '.join(command)} failed")
        peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        runs.append((time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak))
    return Cost(*map(min, zip(*runs, strict=True)))


def write_layers(path: Path, layers: int, width: int) -> None:
    """Four nodes and one weight for each layer."""
    import numpy as np
    from onnx import ModelProto, TensorProto, helper, numpy_helper

    ends = [helper.make_tensor_value_info(f"x{n}", TensorProto.FLOAT, ["batch", width]) for n in (0, layers)]
    graph = helper.make_graph([], "layers", ends[:1], ends[1:])
    weights = np.ones((width, width), np.float32)
    for n in range(layers):
        graph.initializer.append(numpy_helper.from_array(weights, f"w{n}"))
        graph.node.append(helper.make_node("MatMul", [f"x{n}", f"w{n}"], [f"a{n}"], f"matmul{n}"))
        graph.node.append(helper.make_node("Softmax", [f"a{n}"], [f"b{n}"], f"softmax{n}", axis=-1))
        graph.node.append(helper.make_node("Add", [f"b{n}", f"x{n}"], [f"c{n}"], f"add{n}"))
        graph.node.append(helper.make_node("Relu", [f"c{n}"], [f"x{n + 1}"], f"relu{n}"))
    model = ModelProto(ir_version=7, opset_import=[helper.make_opsetid("", 13)], graph=graph)
    path.write_bytes(model.SerializeToString())


def made(folder: Path, layers: int, width: int) -> str:
    """In another process, since a child's peak memory starts from its parent's."""
    path = folder / f"{layers}x{width}.onnx"
    process = multiprocessing.Process(target=write_layers, args=(path, layers, width))
    process.start()
    process.join()
    return str(path)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        large = made(folder, LAYERS, WIDTH)
        scan = cost([*WORKBENCH, "scan", large], folder)
        load = cost([sys.executable, "-c", "import onnx, sys; onnx.load(sys.argv[1])", large], folder)
        print(f"A model of {Path(large).stat().st_size / 1e9:.2f} GB")
        print(f"  workbench scan  {scan}\n  onnx.load       {load}")
        speed, memory = load.seconds / scan.seconds, scan.megabytes / load.megabytes
        print(f"  scan is {speed:.1f} times as fast, in {memory:.1%} of the memory")

        print("Time by nodes; what each adds is counted from a model of four")
        floor = cost([*WORKBENCH, "scan", made(folder, 1, 4)], folder)
        for nodes in (1_000, 10_000, 30_000, 100_000):
            scan = cost([*WORKBENCH, "scan", made(folder, nodes // 4, 4)], folder)
            print(
                f"  {nodes:>7,}  {scan}  {(scan.cpu_seconds - floor.cpu_seconds) / nodes * 1e6:5.0f} µs of CPU a node"
            )


if __name__ == "__main__":
    main()
