import json
import sys
from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper

print(json.dumps({"protocol": 1, "name": "mine", "version": "0.4"}), flush=True)
for request in map(json.loads, sys.stdin):
    node = onnx.load(request["model"]).graph.node[0]
    x = numpy_helper.to_array(onnx.load_tensor(Path(request["inputs"], "input_0.pb")))
    reply = {"id": request["id"], "status": "error", "message": "no kernel"}
    if node.op_type in ("Sign", "SoftClip") and x.dtype == np.float32:
        y = np.sign(x) if node.op_type == "Sign" else x / (1 + abs(x) / node.attribute[0].f)
        onnx.save_tensor(numpy_helper.from_array(np.asarray(y)), Path(request["outputs"], "output_0.pb"))
        reply = {"id": request["id"], "status": "ok"}
    print(json.dumps(reply), flush=True)
