"""`scan` beside `onnx.load` on a 1.5 GB model, and its time as the number of nodes grows.

    python benchmarks/scan.py

`scan --no-probe` runs no backend, and uses the onnxruntime results that ship with the workbench.
Every figure is of whole processes, and only the ratios within one run mean anything. Needs Linux or macOS, 1.5 GB of
temporary disk space and 5 GB of memory.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper
from stopwatch import WORKBENCH, cost

LAYERS, WIDTH = 360, 1024  # 4 MB a layer
RUNS = 3
SCAN = [*WORKBENCH, "scan", "--no-probe"]


def write_layers(folder: Path, layers: int, width: int) -> str:
    """Four nodes and one weight for each layer."""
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
    path = folder / f"{layers}x{width}.onnx"
    path.write_bytes(model.SerializeToString())
    return str(path)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        large = write_layers(folder, LAYERS, WIDTH)
        first = cost(folder, [*SCAN, large])
        scan = cost(folder, [*SCAN, large], repeat=RUNS, is_warm=True)
        load = cost(folder, [sys.executable, "-c", "import onnx, sys; onnx.load(sys.argv[1])", large], repeat=RUNS)
        print(f"A model of {Path(large).stat().st_size / 1e9:.2f} GB")
        print(f"  the first scan  {first}\n  a later scan    {scan}\n  onnx.load       {load}")
        speed, memory = load.seconds / scan.seconds, scan.megabytes / load.megabytes
        print(f"  a later scan is {speed:.1f} times as fast, in {memory:.1%} of the memory")

        print("Time by nodes; what each adds is counted from a model of four")
        floor = cost(folder, [*SCAN, write_layers(folder, 1, 4)], repeat=RUNS, is_warm=True)
        for nodes in (1_000, 10_000, 30_000, 100_000):
            scan = cost(folder, [*SCAN, write_layers(folder, nodes // 4, 4)], repeat=RUNS, is_warm=True)
            each = (scan.cpu_seconds - floor.cpu_seconds) / nodes
            print(f"  {nodes:>7,}  {scan}  {each * 1e6:5.0f} µs of CPU a node")


if __name__ == "__main__":
    main()
