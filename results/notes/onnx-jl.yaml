codebase: ONNX.jl
guide: onnx-jl
