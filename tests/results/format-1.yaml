format: 1
backend: "mine"
version: "1.0"
onnx: "1.24.0"
ops:
  Cast-21:
    samples:
    - plain / bfloat16 / runtime
    - plain / float32 / runtime const
    - to-int4 unclear / float32 / runtime
    outcome:
      pass: float32
      unsupported: bfloat16
    except:
      wrong:
      - plain / float32 / const
    disputed: "unclear"
    uses:
    - to-int4 / int4
