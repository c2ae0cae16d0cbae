# Written by `workbench coverage`. A block `samples / dtypes / forms` stands for every combination.
format: 1
backend: "mine"
version: "0.4"
onnx: "1.24.0"
ops:
  my.audio.SoftClip-1:
    samples:
    - negative-limit / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 / runtime
    outcome:
      pass: float32
      unsupported: float64
    disputed: "negative-limit"
  Sign-9:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - nan / float32 / runtime
    - zero-and-extremes / float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    outcome:
      pass: float32
      unsupported: int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    disputed: "nan"
  Sign-13:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - nan / float32 / runtime
    - zero-and-extremes / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    outcome:
      pass: float32
      unsupported: int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    disputed: "nan"
