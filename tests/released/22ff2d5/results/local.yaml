# Written by `workbench coverage`. A block `samples / dtypes / forms` stands for every combination.
format: 1
backend: "local"
version: ""
onnx: "1.24.0"
ops:
  pattern.relu-clip-12:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
    edges: {}
  pattern.relu-clip-17:
    samples:
    - all-negative clip-first constant-nodes fed-min min-above-zero min-overridden no-max no-max-blank-names no-min no-ops second-readers / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int32 float64 float16 int8 / const
    outcome:
      untestable: float32 int32 float64 float16 int8
    edges: {}
  Trilu-14:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 / int64 / runtime
    - above-2pow53 / int64 uint64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one blank-k masks-nan-and-infinity / float32 / runtime
    - batch empty lower lower-tall non-square-tall non-square-wide / float32 int64 / runtime
    - high-bits / uint16 / runtime
    - k-of-int64-max k-past-the-edge lower-shifted negative-k positive-k / float32 int64 / runtime const
    - lower-k-above-2pow31 lower-negative-k-past-the-edge lower-tall-negative-k lower-wide upper-k-above-2pow31 upper-negative-k-past-the-edge upper-tall-negative-k upper-wide / float32 / runtime const
    - strings / string / runtime
    - upper / float32 / runtime symbolic
    - upper / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 complex64 complex128 / runtime
    outcome:
      pass: int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 complex64 complex128
      wrong: float32 string
    except:
      pass:
      - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one batch blank-k empty lower lower-tall masks-nan-and-infinity non-square-tall non-square-wide / float32 / runtime
      - upper / float32 / runtime symbolic
      wrong:
      - k-of-int64-max k-past-the-edge lower-shifted negative-k positive-k / int64 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31 lower-k-above-2pow31 upper-k-above-2pow31"
      above_2pow53:
      - "above-2pow53 k-of-int64-max"
      degenerate:
      - "k-of-int64-max k-past-the-edge lower-k-above-2pow31 lower-negative-k-past-the-edge upper-k-above-2pow31 upper-negative-k-past-the-edge"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      nonfinite:
      - "masks-nan-and-infinity"
