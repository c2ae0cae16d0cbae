"""The `burn` backend: burn-onnx generates Rust for each model, which is compiled in batches and run on the CPU."""
