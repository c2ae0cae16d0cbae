"""What people do to an exported model with onnxruntime's tools. Each function's name ends that of its result."""

import tempfile
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from archive import Exported
from onnxruntime import quantization
from onnxruntime.quantization import QuantFormat, QuantType


def float16(source: Exported) -> Exported:
    from onnxruntime.transformers.onnx_model import OnnxModel

    converter = OnnxModel(deepcopy(source.model))
    converter.convert_float_to_float16(use_symbolic_shape_infer=False, keep_io_types=False)
    converter.topological_sort()
    data_sets = [
        {name: x.astype(np.float16) if x.dtype == np.float32 else x for name, x in inputs.items()}
        for inputs in source.data_sets
    ]
    return replace(source, model=converter.model, data_sets=data_sets, precision="float16")


def int8(source: Exported) -> Exported:
    """Weights of seven bits, as onnxruntime asks for on processors whose sums of eight would saturate."""
    options = {"reduce_range": True, "extra_options": {"DefaultTensorType": onnx.TensorProto.FLOAT}}
    options["op_types_to_quantize"] = ["Attention", "Conv", "Gather", "MatMul", "Transpose"]
    model = _through_files(source, lambda old, new: quantization.quantize_dynamic(old, new, **options))
    return replace(source, model=model, precision="dynamic int8")


def qdq(source: Exported) -> Exported:
    return replace(source, model=_calibrated(source, QuantFormat.QDQ, QuantType.QInt8), precision="QDQ int8")


def qlinear(source: Exported) -> Exported:
    return replace(source, model=_calibrated(source, QuantFormat.QOperator, QuantType.QUInt8), precision="static int8")


def int4(source: Exported) -> Exported:
    from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

    quantizer = MatMulNBitsQuantizer(deepcopy(source.model), block_size=16, is_symmetric=True)
    quantizer.process()
    quantizer.model.topological_sort()
    return replace(source, model=quantizer.model.model, precision="4 bits")


def fused(source: Exported) -> Exported:
    """The fusions of the transformer optimizer."""
    from onnxruntime.transformers.optimizer import optimize_by_fusion

    optimizer = optimize_by_fusion(deepcopy(source.model), "bert", num_heads=4, hidden_size=32)
    optimizer.topological_sort()
    optimizer.model.opset_import.add(domain="com.microsoft", version=1)
    return replace(source, model=optimizer.model)


def rewritten(source: Exported) -> Exported:
    """The fusions that onnxscript makes for onnxruntime in what dynamo exports."""
    from onnxscript import ir
    from onnxscript.rewriter.ort_fusions import optimize_for_ort

    model, _ = optimize_for_ort(ir.from_proto(deepcopy(source.model)))
    return replace(source, model=ir.to_proto(model))


def optimized(source: Exported) -> Exported:
    """The graph that a session saves, with the fusions that suit every processor."""

    def optimize(old: Path, new: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
        options.optimized_model_filepath = str(new)
        onnxruntime.InferenceSession(old, options, providers=["CPUExecutionProvider"])

    return replace(source, model=_through_files(source, optimize))


def _calibrated(source: Exported, form: QuantFormat, activations: QuantType) -> onnx.ModelProto:
    class Reader(quantization.CalibrationDataReader):
        left = iter(source.data_sets)

        def get_next(self):
            return next(self.left, None)

    options = {"quant_format": form, "activation_type": activations, "per_channel": True, "reduce_range": True}
    return _through_files(source, lambda old, new: quantization.quantize_static(old, new, Reader(), **options))


def _through_files(source: Exported, convert: Callable[[Path, Path], object]) -> onnx.ModelProto:
    with tempfile.TemporaryDirectory() as folder:
        old, new = Path(folder, "old.onnx"), Path(folder, "new.onnx")
        onnx.save(source.model, old)
        convert(old, new)
        return onnx.load(new)
