# Written by `workbench coverage`. A block `samples / dtypes / forms` stands for every combination.
format: 1
backend: "openvino"
version: "2026.5.1"
onnx: "1.24.0"
ops:
  Abs-1:
    samples:
    - empty nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Abs-6:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - nan-and-infinity / float32 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 int16 uint16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Abs-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 / int64 / runtime
    - above-2pow53 / int64 uint64 / runtime
    - digits-past-float32 / float64 / runtime
    - empty scalar / float32 int64 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - long-sweep nan-and-infinity wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - overflows / int32 int8 / runtime
    - top-bit / uint8 uint16 uint32 uint64 / runtime
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32
      wrong: float64 uint64
    except:
      pass:
      - matrix / uint64 / runtime
      - past-the-range-of-exp / float64 / runtime
      wrong:
      - above-2pow31 above-2pow53 / int64 / runtime
      - overflows / int8 / runtime
      - top-bit / uint32 / runtime
    disputed: "overflows"
    edges:
      above_2pow24:
      - "above-2pow24"
      - overflows / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      - top-bit / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      - top-bit / uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - "digits-past-float32 huge largest-finite"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Acos-7:
    samples:
    - digits-past-float32 / float64 / runtime
    - empty ends-and-beyond long-sweep nan-and-infinity near-one scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - digits-past-float32 / float64 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity wide-nan-and-infinity"
  Acos-22:
    samples:
    - empty ends-and-beyond nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity"
  Acosh-9:
    samples:
    - empty ends-and-beyond long-sweep nan-and-infinity near-one scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - largest-finite / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "ends-and-beyond nan-and-infinity wide-nan-and-infinity"
  Acosh-22:
    samples:
    - empty ends-and-beyond nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity"
  Adagrad-1:
    samples:
    - decay-factor empty epsilon-outside-the-root later-step norm-coefficient two-variables / float32 / runtime const
    - first-step / float32 float64 / runtime const
    - float32-rate / float64 / runtime
    outcome:
      unsupported: float32 float64
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Adam-1:
    samples:
    - alpha-and-beta empty epsilon-outside-the-root later-step norm-coefficient norm-coefficient-post two-variables / float32 / runtime const
    - first-step / float32 float64 / runtime const
    - float32-rate / float64 / runtime
    outcome:
      unsupported: float32 float64
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Add-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty nan-and-infinity scalars / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "nan-and-infinity"
  Add-6:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Add-7:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Add-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 bfloat16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Add-14:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element tiny-scalar wide-column-first wide-column-second wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first / float32 / runtime
    - empty-last-axis / int32 float64 float16 / runtime const
    - ends-of-the-dtype / int64 int32 int8 int16 / runtime const
    - huge-and-tiny / float32 float64 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - overflows / int32 uint8 int8 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      wrong: float64
    except:
      pass:
      - empty-last-axis / float64 / runtime const
      wrong:
      - above-2pow31 above-2pow53 ends-of-the-dtype / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
      - overflows / uint8 int8 / runtime const
    disputed: "overflows"
    edges:
      above_2pow24:
      - "above-2pow24"
      - ends-of-the-dtype overflows / int32 / runtime const
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      - ends-of-the-dtype / int64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty empty-last-axis"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      - empty-last-axis / int32 float64 float16 / const
      magnitude:
      - "huge-and-tiny tiny-scalar"
      nonfinite:
      - "nan-and-infinity"
  AffineGrid-20:
    samples:
    - 2d / float32 / runtime const symbolic
    - 2d / float64 float16 bfloat16 / runtime const
    - 2d-align-corners 3d 3d-align-corners empty-batch one-row one-row-align-corners / float32 / runtime const
    outcome:
      pass: float32
      error: float64 float16 bfloat16
    except:
      wrong:
      - one-row-align-corners / float32 / runtime const
    edges:
      empty:
      - "empty-batch"
  And-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty same-shape scalars / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / bool / const
  And-7:
    samples:
    - broadcast-alternate-axes-rank-6 broadcast-both-ways broadcast-first-operand broadcast-last-axis-to-empty broadcast-middle-axis broadcast-one-to-empty broadcast-scalar broadcast-suffix channels-last empty long one-element-raises-the-rank per-channel per-channel-first same-shape scalar-with-one-element scalars wide wide-column-first wide-column-second wide-scalar-first wide-scalar-second / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
    except:
      wrong:
      - broadcast-one-to-empty / bool / const
    edges:
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / bool / const
  ArgMax-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - first-axis / float32 / runtime symbolic
    - first-axis / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - middle-axis-dropped vector-to-scalar / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow53:
      - "above-2pow53"
      nonfinite:
      - "infinity nan"
  ArgMax-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - first-axis / float32 / runtime symbolic
    - first-axis / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - middle-axis-dropped negative-axis vector-to-scalar / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow53:
      - "above-2pow53"
      nonfinite:
      - "infinity nan"
  ArgMax-12:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - first-axis / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - first-axis ties-take-the-last / float32 / runtime symbolic
    - infinity nan / float32 / runtime
    - last-on-an-outer-axis middle-axis-dropped negative-axis ties-take-the-first vector-to-scalar / float32 int64 / runtime
    - ties-take-the-last / int64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow53:
      - "above-2pow53"
      nonfinite:
      - "infinity nan"
  ArgMax-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 low-half-above-2pow31 ties-take-the-last / int64 / runtime
    - above-2pow53 / int64 uint64 / runtime
    - all-infinite axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last infinity last-axis-of-one last-on-negative-axis-dropped last-tie-in-wide-columns last-tie-in-wide-rows long-first-axis long-last-axis nan rank-5-first-axis rank-6-inner-axis ties-in-wide-columns ties-in-wide-rows wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime
    - first-axis / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - first-axis ties-take-the-last / float32 / runtime symbolic
    - last-on-an-outer-axis middle-axis-dropped negative-axis ties-take-the-first vector-to-scalar / float32 int64 / runtime
    - position-past-the-dtype / float16 uint8 / runtime
    - ties-in-a-wide-vector / int64 int32 float16 uint8 / runtime
    - top-bit / uint8 uint16 uint32 uint64 / runtime
    - wide-columns wide-rows / int64 int32 float64 float16 uint8 int8 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow31 low-half-above-2pow31 / int64 / runtime
      - nan / float32 / runtime
      - top-bit / uint32 uint64 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      - top-bit / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      - top-bit / uint64 / runtime
      empty:
      - "axis-0-empty axis-2-empty"
      nonfinite:
      - "all-infinite infinity nan"
  ArgMin-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - first-axis / float32 / runtime symbolic
    - first-axis / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - middle-axis-dropped vector-to-scalar / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow53:
      - "above-2pow53"
      nonfinite:
      - "infinity nan"
  ArgMin-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - first-axis / float32 / runtime symbolic
    - first-axis / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - middle-axis-dropped negative-axis vector-to-scalar / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow53:
      - "above-2pow53"
      nonfinite:
      - "infinity nan"
  ArgMin-12:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - first-axis / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - first-axis ties-take-the-last / float32 / runtime symbolic
    - infinity nan / float32 / runtime
    - last-on-an-outer-axis middle-axis-dropped negative-axis ties-take-the-first vector-to-scalar / float32 int64 / runtime
    - ties-take-the-last / int64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow53:
      - "above-2pow53"
      nonfinite:
      - "infinity nan"
  ArgMin-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 low-half-above-2pow31 ties-take-the-last / int64 / runtime
    - above-2pow53 / int64 uint64 / runtime
    - all-infinite axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last infinity last-axis-of-one last-on-negative-axis-dropped last-tie-in-wide-columns last-tie-in-wide-rows long-first-axis long-last-axis nan rank-5-first-axis rank-6-inner-axis ties-in-wide-columns ties-in-wide-rows wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime
    - first-axis / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - first-axis ties-take-the-last / float32 / runtime symbolic
    - last-on-an-outer-axis middle-axis-dropped negative-axis ties-take-the-first vector-to-scalar / float32 int64 / runtime
    - position-past-the-dtype / float16 uint8 / runtime
    - ties-in-a-wide-vector / int64 int32 float16 uint8 / runtime
    - top-bit / uint8 uint16 uint32 uint64 / runtime
    - wide-columns wide-rows / int64 int32 float64 float16 uint8 int8 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow31 low-half-above-2pow31 / int64 / runtime
      - nan / float32 / runtime
      - top-bit / uint32 uint64 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      - top-bit / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      - top-bit / uint64 / runtime
      empty:
      - "axis-0-empty axis-2-empty"
      nonfinite:
      - "all-infinite infinity nan"
  ArrayFeatureExtractor-1:
    samples:
    - columns / float32 / runtime const symbolic
    - columns / int64 int32 float64 string / runtime const
    - empty last-axis-of-three one-column repeated-indices vector / float32 int64 / runtime const
    outcome:
      unsupported: float32 int64 int32 float64 string
    disputed: "vector"
    edges:
      empty:
      - "empty"
  Asin-7:
    samples:
    - digits-past-float32 / float64 / runtime
    - empty ends-and-beyond long-sweep nan-and-infinity near-one scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - digits-past-float32 / float64 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity wide-nan-and-infinity"
  Asin-22:
    samples:
    - empty ends-and-beyond nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity"
  Asinh-9:
    samples:
    - empty large long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - largest-finite / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Asinh-22:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Atan-7:
    samples:
    - empty large long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Atan-22:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Atanh-9:
    samples:
    - digits-past-float32 / float64 / runtime
    - empty ends-and-beyond long-sweep nan-and-infinity near-one scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - digits-past-float32 / float64 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity wide-nan-and-infinity"
  Atanh-22:
    samples:
    - empty ends-and-beyond nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity"
  Attention-23:
    samples:
    - axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one axis-4-of-one boolean-mask causal causal-and-mask causal-more-keys causal-with-mask causal-with-one-row-of-mask causal-with-past causal-with-scale causal-with-softcap empty float-mask fully-masked-row grouped-query grouped-query-with-causal grouped-query-with-mask grouped-query-with-past grouped-query-with-scale grouped-query-with-softcap integer-mask large-scores long-causal mask-broadcast-over-queries mask-per-head mask-with-past mask-with-scale mask-with-softcap multi-query one-column-mask one-token-after-a-long-past outputs-0 outputs-0-1-2 outputs-0-1-2-3 outputs-0-1-2-then-blanks outputs-0-3 outputs-0-then-blanks packed-grouped-query packed-heads packed-value-size-differs past past-and-mask past-empty past-packed-grouped-query past-shifts-causal qk-output-capped qk-output-masked qk-output-of-boolean-mask qk-output-of-fully-masked-row qk-output-raw qk-output-softmax row-of-minus-infinity scale scale-with-past softcap-before-mask softcap-with-past softcap-with-scale softmax-in-float64 value-size-differs wide / float32 / runtime const
    - float32-values / float16 / runtime
    - multi-head / float32 / runtime const symbolic
    - multi-head / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      unsupported:
      - float32-values / float16 / runtime
      error:
      - integer-mask / float32 / runtime const
      - past-empty / float32 / const
      untestable:
      - outputs-0-1-2 outputs-0-1-2-3 outputs-0-1-2-then-blanks / float32 / runtime
    disputed: "integer-mask"
    edges:
      empty:
      - "empty past-empty"
      empty_initializer:
      - past-empty / float32 / const
      nonfinite:
      - "qk-output-of-boolean-mask row-of-minus-infinity"
  Attention-24:
    samples:
    - boolean-mask causal causal-and-mask causal-more-keys empty float-mask fully-masked-row grouped-query integer-mask mask-broadcast-over-queries mask-per-head multi-query one-column-mask packed-grouped-query packed-heads packed-value-size-differs padded-keys padded-keys-fewer-than-queries padded-keys-shift-causal past past-and-mask past-empty past-packed-grouped-query past-shifts-causal qk-output-capped qk-output-masked qk-output-of-boolean-mask qk-output-of-fully-masked-row qk-output-raw qk-output-softmax row-of-minus-infinity scale short-mask softcap-before-mask softmax-in-float64 value-size-differs / float32 / runtime const
    - float32-values / float16 / runtime
    - multi-head / float32 / runtime const symbolic
    - multi-head / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      unsupported:
      - float32-values / float16 / runtime
      error:
      - integer-mask / float32 / runtime const
      - past-empty / float32 / const
    disputed: "integer-mask one-column-mask"
    edges:
      empty:
      - "empty past-empty"
      empty_initializer:
      - past-empty / float32 / const
      nonfinite:
      - "qk-output-of-boolean-mask row-of-minus-infinity"
  Attention-25:
    samples:
    - boolean-mask causal causal-and-mask causal-more-keys empty float-mask fully-masked-row grouped-query integer-mask mask-broadcast-over-queries mask-per-head multi-query one-column-mask packed-grouped-query packed-heads packed-value-size-differs padded-keys padded-keys-fewer-than-queries padded-keys-shift-causal past past-and-mask past-empty past-packed-grouped-query past-shifts-causal qk-output-capped qk-output-masked qk-output-of-boolean-mask qk-output-of-fully-masked-row qk-output-raw qk-output-softmax row-of-minus-infinity scale short-mask softcap-before-mask softmax-in-float64 value-size-differs window-both-sides window-of-zero window-padded-keys window-past / float32 / runtime const
    - float32-values / float16 / runtime
    - multi-head / float32 / runtime const symbolic
    - multi-head / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      unsupported:
      - float32-values / float16 / runtime
      error:
      - integer-mask / float32 / runtime const
      - past-empty / float32 / const
      wrong:
      - window-both-sides window-of-zero window-padded-keys window-past / float32 / runtime const
    disputed: "integer-mask one-column-mask"
    edges:
      empty:
      - "empty past-empty"
      empty_initializer:
      - past-empty / float32 / const
      nonfinite:
      - "qk-output-of-boolean-mask row-of-minus-infinity"
  AveragePool-1:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads empty-batch kernel-larger-than-image same-lower same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - plain / float64 float16 / runtime
    - plain same-uneven-stride / float32 / runtime symbolic
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty-batch / float32 / runtime
    disputed: "same-negative-padding"
    edges:
      degenerate:
      - "kernel-larger-than-image same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
  AveragePool-7:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads count-pads count-pads-same empty-batch kernel-larger-than-image same-lower same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - plain / float64 float16 / runtime
    - plain same-uneven-stride / float32 / runtime symbolic
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty-batch / float32 / runtime
    disputed: "same-negative-padding"
    edges:
      degenerate:
      - "kernel-larger-than-image same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
  AveragePool-10:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-exact-fit ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding count-pads count-pads-ceil count-pads-same empty-batch kernel-larger-than-image same-lower same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty-batch / float32 / runtime
      wrong:
      - ceil-valid count-pads-ceil / float32 / runtime
    disputed: "ceil-window-in-padding count-pads-ceil same-negative-padding"
    edges:
      degenerate:
      - "kernel-larger-than-image same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
  AveragePool-11:
    samples:
    - 1d 1d-count-uneven-pads 1d-strides-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d 3d-count-uneven-pads 3d-strides-pads 3d-strides-with-same-lower 3d-strides-with-same-upper asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-exact-fit ceil-kernel-exceeds-image ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding ceil-without-strides constant-image-ceil-window-past-the-end count-pads count-pads-3d count-pads-ceil count-pads-ceil-exact-fit count-pads-same empty-batch infinity-stays-in-its-windows kernel-is-the-image kernel-is-the-image-with-pads kernel-is-the-padded-image kernel-larger-than-image kernel-of-one kernel-of-one-strided large-kernel no-window-fits pads-with-count-pads same-lower same-lower-with-count-pads same-negative-padding same-stride-above-kernel same-strided same-upper same-upper-with-count-pads stride-above-image stride-above-kernel strides strides-with-count-pads strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid valid-with-count-pads wide-1d wide-2x2-halves wide-3d wide-3x3 wide-3x3-halves wide-ceil wide-ceil-pads wide-count-pads / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - ceil-kernel-exceeds-image empty-batch no-window-fits / float32 / runtime
      wrong:
      - ceil-valid count-pads-ceil / float32 / runtime
    disputed: "3d-strides-with-same-lower 3d-strides-with-same-upper ceil-window-in-padding constant-image-ceil-window-past-the-end count-pads-ceil same-negative-padding same-uneven-stride strides-with-same-lower strides-with-same-upper"
    edges:
      degenerate:
      - "axis-2-of-one axis-3-of-one ceil-kernel-exceeds-image constant-image-ceil-window-past-the-end kernel-is-the-padded-image kernel-larger-than-image no-window-fits same-negative-padding same-stride-above-kernel stride-above-image stride-above-kernel valid"
      empty:
      - "empty-batch no-window-fits"
      nonfinite:
      - "infinity-stays-in-its-windows"
  AveragePool-19:
    samples:
    - 1d 1d-dilations-with-pads 1d-strides-pads 3d 3d-dilations-with-pads 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-dilations-pads ceil-exact-fit ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding count-pads count-pads-ceil count-pads-dilated count-pads-same dilations dilations-strides-pads dilations-with-count-pads dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid empty-batch kernel-larger-than-image no-dilated-window-fits same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper strides strides-with-dilations valid / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty-batch no-dilated-window-fits / float32 / runtime
      wrong:
      - ceil-valid / float32 / runtime
    disputed: "ceil-window-in-padding count-pads-ceil same-negative-padding"
    edges:
      degenerate:
      - "kernel-larger-than-image no-dilated-window-fits same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch no-dilated-window-fits"
  AveragePool-22:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding count-pads count-pads-ceil count-pads-dilated count-pads-same dilations dilations-strides-pads empty-batch kernel-larger-than-image same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    - plain / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - empty-batch / float32 / runtime
      wrong:
      - ceil-valid / float32 / runtime
    disputed: "count-pads-ceil same-negative-padding"
    edges:
      degenerate:
      - "kernel-larger-than-image same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
  BatchNormalization-1:
    samples:
    - empty epsilon training-saved-statistics zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - training-saved-statistics / float32 / runtime const
    disputed: "training-saved-statistics"
    edges:
      empty:
      - "empty"
  BatchNormalization-6:
    samples:
    - empty epsilon matrix sequence training-saved-statistics zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - training-saved-statistics / float32 / runtime const
    disputed: "training-saved-statistics"
    edges:
      empty:
      - "empty"
  BatchNormalization-7:
    samples:
    - empty epsilon matrix per-feature sequence training-saved-statistics zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - per-feature / float32 / runtime const
    disputed: "training-saved-statistics"
    edges:
      empty:
      - "empty"
  BatchNormalization-9:
    samples:
    - empty epsilon matrix sequence training-saved-statistics vector zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - vector / float32 / runtime const
    disputed: "training-saved-statistics"
    edges:
      empty:
      - "empty"
  BatchNormalization-14:
    samples:
    - empty epsilon matrix sequence training training-epsilon training-matrix training-momentum vector zero-variance / float32 / runtime const
    - float32-statistics training-float32-statistics / float16 / runtime
    - image / float32 / runtime const symbolic
    - image / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - float32-statistics / float16 / runtime
      - vector / float32 / runtime const
    edges:
      empty:
      - "empty"
  BatchNormalization-15:
    samples:
    - empty epsilon epsilon-below-the-default epsilon-of-zero long-sequence matrix one-cell one-column one-row rank-6 sequence training training-blank-running-variance training-epsilon training-matrix training-momentum vector whole-blocks-of-channels wide-channels wide-image zero-variance / float32 / runtime const
    - float32-parameters float32-statistics training-float32-statistics / float16 / runtime
    - image / float32 / runtime const symbolic
    - image / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - float32-parameters float32-statistics / float16 / runtime
      - vector / float32 / runtime const
    edges:
      empty:
      - "empty"
      magnitude:
      - "epsilon-below-the-default epsilon-of-zero"
  Bernoulli-15:
    samples:
    - biased biased-to-certainty empty scalar seed to-bfloat16 to-bool to-float16 to-float64 to-int16 to-int32 to-int64 to-int8 to-uint16 to-uint32 to-uint64 to-uint8 / float32 / runtime
    - fair / float32 / runtime symbolic
    - fair / float64 float16 / runtime
    outcome:
      unsupported: float32 float64 float16
    uses:
    - to-bfloat16 / bfloat16
    - to-float16 / float16
    - to-float64 / float64
    - to-int16 / int16
    - to-int8 / int8
    - to-uint16 / uint16
    - to-uint32 / uint32
    - to-uint64 / uint64
    - to-uint8 / uint8
    edges:
      empty:
      - "empty"
  Bernoulli-22:
    samples:
    - biased biased-to-certainty empty scalar seed to-bfloat16 to-bool to-float16 to-float64 to-int16 to-int32 to-int64 to-int8 to-uint16 to-uint32 to-uint64 to-uint8 / float32 / runtime
    - fair / float32 / runtime symbolic
    - fair / float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
    uses:
    - to-bfloat16 / bfloat16
    - to-float16 / float16
    - to-float64 / float64
    - to-int16 / int16
    - to-int8 / int8
    - to-uint16 / uint16
    - to-uint32 / uint32
    - to-uint64 / uint64
    - to-uint8 / uint8
    edges:
      empty:
      - "empty"
  Binarizer-1:
    samples:
    - default-threshold / float32 / runtime symbolic
    - default-threshold / int64 int32 float64 / runtime
    - empty equal-is-zero fractional-threshold / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  BitCast-26:
    samples:
    - empty keeps-signed-zero-and-nan same-dtype scalar / float32 / runtime
    - keeps-nan-payload / int32 / runtime
    - same-width / float32 / runtime symbolic
    - same-width / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    - to-bfloat16 to-int16 / uint16 / runtime
    - to-bool to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 / uint8 / runtime
    - to-complex64 to-float64 / uint64 / runtime
    - to-int32 / uint32 / runtime
    - to-int4 / uint4 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2
    uses:
    - same-width / float64 float16 uint8 int8 bfloat16 float4e2m1 int4 int2 uint2
    - to-bfloat16 / bfloat16
    - to-complex64 / complex64
    - to-float64 / float64
    - to-float8e4m3fn / float8e4m3fn
    - to-float8e4m3fnuz / float8e4m3fnuz
    - to-float8e5m2 / float8e5m2
    - to-float8e5m2fnuz / float8e5m2fnuz
    - to-float8e8m0 / float8e8m0
    - to-int16 / int16
    - to-int4 / int4
    edges:
      above_2pow24:
      - "keeps-nan-payload"
      above_2pow31:
      - "to-int32"
      above_2pow53:
      - "to-complex64 to-float64"
      empty:
      - "empty"
      nonfinite:
      - "keeps-signed-zero-and-nan"
  BitShift-11:
    samples:
    - above-2pow24 / uint32 uint64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty left-to-the-top-bit right right-from-the-top-bit scalars / uint8 / runtime const
    - left-to-the-top-bit right right-from-the-top-bit / uint16 uint32 uint64 / runtime
    - same-shape / uint16 uint32 uint64 / runtime const
    - same-shape / uint8 / runtime const symbolic
    - scalar-by-many wide-left wide-right-by-a-scalar / uint8 uint32 uint64 / runtime const
    outcome:
      pass: uint8 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow24 / uint32 uint64 / runtime const
      - broadcast-one-to-empty / uint8 / const
      - left-to-the-top-bit / uint64 / runtime
      - right-from-the-top-bit / uint32 uint64 / runtime
      - scalars / uint8 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - left-to-the-top-bit right-from-the-top-bit / uint32 / runtime
      above_2pow53:
      - left-to-the-top-bit right-from-the-top-bit / uint64 / runtime
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / uint8 / const
  BitShift-28:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix drops-high-bits empty extends-the-sign left-negative-amount left-past-the-width left-to-the-top-bit right right-from-the-top-bit right-negative-amount right-past-the-width scalars / int64 / runtime const
    - left-past-the-width left-to-the-top-bit right right-from-the-top-bit right-past-the-width / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - same-shape / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - same-shape / int64 / runtime const symbolic
    outcome:
      pass: int64 int32 uint8 int8 int16 uint16 uint32
      wrong: uint64
    except:
      pass:
      - right / uint64 / runtime
      - same-shape / uint64 / runtime const
      wrong:
      - broadcast-one-to-empty / int64 / const
      - drops-high-bits extends-the-sign left-past-the-width left-to-the-top-bit right-from-the-top-bit right-negative-amount right-past-the-width scalars / int64 / runtime const
      - left-past-the-width / int32 uint8 int8 uint32 / runtime
      - right-from-the-top-bit / int32 uint32 / runtime
      - right-past-the-width / int32 uint8 int8 int16 uint16 uint32 / runtime
    edges:
      above_2pow24:
      - left-past-the-width left-to-the-top-bit right-from-the-top-bit right-past-the-width / int32 / runtime
      above_2pow31:
      - left-past-the-width left-to-the-top-bit right-from-the-top-bit right-past-the-width / uint32 / runtime
      above_2pow53:
      - "drops-high-bits extends-the-sign left-negative-amount right-negative-amount"
      - left-past-the-width left-to-the-top-bit right-from-the-top-bit right-past-the-width / int64 / runtime const
      - left-past-the-width left-to-the-top-bit right-from-the-top-bit right-past-the-width / uint64 / runtime
      degenerate:
      - "left-negative-amount left-past-the-width right-negative-amount right-past-the-width"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / int64 / const
  BitwiseAnd-18:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 broadcast-alternate-axes-rank-6 broadcast-both-ways broadcast-first-operand broadcast-last-axis-to-empty broadcast-middle-axis broadcast-one-to-empty broadcast-scalar broadcast-suffix channels-last empty every-bit long one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element scalars wide-column-first wide-column-second wide-scalar-first wide-scalar-second / int64 / runtime const
    - every-bit / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - same-shape / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - same-shape / int64 / runtime const symbolic
    - wide / int64 int32 uint8 int8 / runtime const
    outcome:
      pass: int64 int32 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow31 every-bit / int64 / runtime const
      - broadcast-one-to-empty / int64 / const
      - every-bit / uint64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      - every-bit / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      - every-bit / uint32 / runtime
      above_2pow53:
      - every-bit / int64 / runtime const
      - every-bit / uint64 / runtime
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / int64 / const
  BitwiseNot-18:
    samples:
    - empty scalar / int64 / runtime
    - every-bit / int64 int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - matrix / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - matrix / int64 / runtime symbolic
    - wide / int64 int32 uint8 int8 / runtime
    outcome:
      pass: int64 int32 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - every-bit / int64 uint64 / runtime
    edges:
      above_2pow24:
      - every-bit / int32 / runtime
      above_2pow31:
      - every-bit / uint32 / runtime
      above_2pow53:
      - every-bit / int64 uint64 / runtime
      empty:
      - "empty"
  BitwiseOr-18:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 broadcast-alternate-axes-rank-6 broadcast-both-ways broadcast-first-operand broadcast-last-axis-to-empty broadcast-middle-axis broadcast-one-to-empty broadcast-scalar broadcast-suffix channels-last empty every-bit long one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element scalars wide-column-first wide-column-second wide-scalar-first wide-scalar-second / int64 / runtime const
    - every-bit / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - same-shape / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - same-shape / int64 / runtime const symbolic
    - wide / int64 int32 uint8 int8 / runtime const
    outcome:
      pass: int64 int32 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow31 every-bit / int64 / runtime const
      - broadcast-one-to-empty / int64 / const
      - every-bit / uint64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      - every-bit / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      - every-bit / uint32 / runtime
      above_2pow53:
      - every-bit / int64 / runtime const
      - every-bit / uint64 / runtime
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / int64 / const
  BitwiseXor-18:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 broadcast-alternate-axes-rank-6 broadcast-both-ways broadcast-first-operand broadcast-last-axis-to-empty broadcast-middle-axis broadcast-one-to-empty broadcast-scalar broadcast-suffix channels-last empty every-bit long one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element scalars wide-column-first wide-column-second wide-scalar-first wide-scalar-second / int64 / runtime const
    - every-bit / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - same-shape / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - same-shape / int64 / runtime const symbolic
    - wide / int64 int32 uint8 int8 / runtime const
    outcome:
      pass: int64 int32 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow31 every-bit / int64 / runtime const
      - broadcast-one-to-empty / int64 / const
      - every-bit / uint64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      - every-bit / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      - every-bit / uint32 / runtime
      above_2pow53:
      - every-bit / int64 / runtime const
      - every-bit / uint64 / runtime
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / int64 / const
  BlackmanWindow-17:
    samples:
    - int32-size periodic-even symmetric symmetric-even / float32 / runtime const
    - periodic / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    disputed_cases:
    - periodic / int64 int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    edges: {}
  Cast-1:
    samples:
    - above-2pow53 high-bits-are-true wraps-to-int32 / int64 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty huge-to-float16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 same-dtype scalar to-bool to-float16 to-float64 to-int16 to-int32 to-int64 to-int8 to-uint16 to-uint32 to-uint64 to-uint8 / float32 / runtime
    - float16-specials / float16 / runtime
    - overflows-float16 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - truncates / float32 / runtime symbolic
    - zero-extends / uint8 / runtime
    outcome:
      error: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    uses:
    - above-2pow53 to-uint64 / uint64
    - huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - nan-and-infinity-to-float64 to-float64 / float64
    - sign-extends to-uint32 / uint32
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime
      above_2pow53:
      - "above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - "double-above-2pow24 huge-to-float16 overflows-float32 tiny-is-true to-float64 to-int32 to-int64 to-uint32 to-uint64"
      - to-float32 / int64 int32 float64 float16 uint32 uint64 / runtime
      nonfinite:
      - "float16-specials huge-to-float16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 overflows-float16 overflows-float32"
  Cast-6:
    samples:
    - above-2pow53 high-bits-are-true wraps-to-int32 / int64 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty huge-to-float16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 same-dtype scalar to-bool to-float16 to-float64 to-int16 to-int32 to-int64 to-int8 to-uint16 to-uint32 to-uint64 to-uint8 / float32 / runtime
    - float16-specials / float16 / runtime
    - overflows-float16 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - truncates / float32 / runtime symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - nan-and-infinity-to-bool nan-and-infinity-to-float64 to-int64 to-uint64 / float32 / runtime
    uses:
    - above-2pow53 to-uint64 / uint64
    - huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - nan-and-infinity-to-float64 to-float64 / float64
    - sign-extends to-uint32 / uint32
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime
      above_2pow53:
      - "above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - "double-above-2pow24 huge-to-float16 overflows-float32 tiny-is-true to-float64 to-int32 to-int64 to-uint32 to-uint64"
      - to-float32 / int64 int32 float64 float16 uint32 uint64 / runtime
      nonfinite:
      - "float16-specials huge-to-float16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 overflows-float16 overflows-float32"
  Cast-9:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty huge-to-float16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string same-dtype scalar to-bool to-float16 to-float64 to-int16 to-int32 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint64 to-uint8 / float32 / runtime
    - float16-specials / float16 / runtime
    - overflows-float16 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string / runtime
    - truncates / float32 / runtime symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime
      unsupported:
      - integer-to-string / int64 / runtime
      - nan-and-infinity-to-string to-string / float32 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - nan-and-infinity-to-bool nan-and-infinity-to-float64 to-int64 to-uint64 / float32 / runtime
    uses:
    - above-2pow53 to-uint64 / uint64
    - huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - integer-to-string nan-and-infinity-to-string to-string / string
    - nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - sign-extends to-uint32 / uint32
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - "double-above-2pow24 huge-to-float16 overflows-float32 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64"
      - to-float32 / int64 int32 float64 float16 uint32 uint64 string / runtime
      nonfinite:
      - "float16-specials huge-to-float16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 text-specials"
  Cast-13:
    samples:
    - above-2pow24-to-float32 above-2pow24-to-float64 wide-wraps-to-uint8 / int64 int32 / runtime
    - above-2pow24-to-int32 above-2pow31-to-float32 above-2pow31-to-float64 above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - above-2pow24-to-int64 overflows-float16 wraps-to-int8 / int32 / runtime
    - above-2pow31-to-int64 empty huge-to-bfloat16 huge-to-float16 nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string same-dtype scalar to-bfloat16 to-bool to-float16 to-float64 to-int16 to-int32 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint64 to-uint8 wide-ties-to-bfloat16 wide-ties-to-float16 / float32 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - float16-specials / float16 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string / runtime
    - top-bit / uint8 uint16 uint32 uint64 / runtime
    - truncates / float32 / runtime symbolic
    - wide-to-bool / float32 int64 int32 float64 float16 uint8 int8 / runtime
    - wide-to-float16 / float32 int64 int32 bool float64 uint8 int8 / runtime
    - wide-to-float32 / int64 int32 bool float64 float16 uint8 int8 / runtime
    - wide-to-float64 / float32 int64 int32 bool float16 uint8 int8 / runtime
    - wide-to-int32 / float32 int64 bool float64 float16 uint8 int8 / runtime
    - wide-to-int64 / float32 int32 bool float64 float16 uint8 int8 / runtime
    - wide-to-int8 / float32 int64 int32 bool float64 float16 uint8 / runtime
    - wide-to-uint8 / float32 int64 int32 bool float64 float16 int8 / runtime
    - wide-truncates-to-int32 wide-truncates-to-int64 wide-truncates-to-int8 / float32 float64 float16 / runtime
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
    except:
      unsupported:
      - integer-to-string / int64 / runtime
      - nan-and-infinity-to-string to-string / float32 / runtime
      wrong:
      - above-2pow24-to-float64 / int64 int32 / runtime
      - above-2pow31-to-float64 above-2pow53 high-bits-are-true / int64 / runtime
      - above-2pow31-to-int64 nan-and-infinity-to-bool nan-and-infinity-to-float64 to-int64 to-uint64 / float32 / runtime
      - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    uses:
    - above-2pow24-to-float64 above-2pow31-to-float64 nan-and-infinity-to-float64 text-to-float64 to-float64 top-bit wide-to-float64 / float64
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 wide-ties-to-float16 wide-to-float16 / float16
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 wide-ties-to-bfloat16 / bfloat16
    - integer-to-string nan-and-infinity-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - to-int16 / int16
    - to-int8 wide-to-int8 wide-truncates-to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 wide-to-uint8 wide-wraps-to-uint8 / uint8
    edges:
      above_2pow24:
      - "above-2pow24-to-float32 above-2pow24-to-float64 above-2pow24-to-int32 above-2pow24-to-int64 to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "above-2pow31-to-float32 above-2pow31-to-float64 double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 top-bit / uint32 / runtime
      above_2pow53:
      - "above-2pow31-to-int64 above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime
      - top-bit / uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - "above-2pow24-to-float32 above-2pow24-to-float64 above-2pow31-to-float32 above-2pow31-to-float64 above-2pow31-to-int64 double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string / runtime
      - top-bit / uint32 uint64 / runtime
      nonfinite:
      - "bfloat16-to-float16 float16-specials huge-to-bfloat16 huge-to-float16 nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 text-specials"
  Cast-19:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz scalar to-bfloat16 to-bool to-float16 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int32 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime
    - float16-specials / float16 / runtime
    - float8-infinity / float8e5m2 / runtime
    - float8-nan-and-subnormal / float8e4m3fn / runtime
    - overflows-float16 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    - truncates / float32 / runtime symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2
      unsupported: string float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime
      unsupported:
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz nan-and-infinity-to-string saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-string unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime
      - integer-to-string / int64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 nan-and-infinity-to-bool nan-and-infinity-to-float64 saturates-float8e4m3fn saturates-float8e5m2 to-int64 to-uint64 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    disputed: "infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 / bfloat16
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string nan-and-infinity-to-string to-string / string
    - nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - sign-extends to-uint32 / uint32
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - "double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string / runtime
      nonfinite:
      - "bfloat16-to-float16 float16-specials float8-infinity float8-nan-and-subnormal huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz text-specials unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz"
  Cast-21:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty fraction-to-int4 huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz scalar to-bfloat16 to-bool to-float16 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime
    - float16-specials / float16 / runtime
    - float8-infinity / float8e5m2 / runtime
    - float8-nan-and-subnormal / float8e4m3fn / runtime
    - int4-sign-extends / int4 / runtime
    - overflows-float16 wraps-to-int4 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    - truncates / float32 / runtime symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 int4 uint4
      unsupported: string float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime
      unsupported:
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz nan-and-infinity-to-string saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-string unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime
      - integer-to-string / int64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 nan-and-infinity-to-bool nan-and-infinity-to-float64 saturates-float8e4m3fn saturates-float8e5m2 to-int64 to-uint64 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    disputed: "fraction-to-int4 infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 / bfloat16
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string nan-and-infinity-to-string to-string / string
    - nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - sign-extends to-uint32 / uint32
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint4 / uint4
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - "double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string / runtime
      nonfinite:
      - "bfloat16-to-float16 float16-specials float8-infinity float8-nan-and-subnormal huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz text-specials unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz"
  Cast-23:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty fraction-to-int4 huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime
    - float16-specials / float16 / runtime
    - float8-infinity / float8e5m2 / runtime
    - float8-nan-and-subnormal / float8e4m3fn / runtime
    - int4-sign-extends / int4 / runtime
    - overflows-float16 wraps-to-int4 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    - truncates / float32 / runtime symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: string float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime
      unsupported:
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz nan-and-infinity-to-string saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-string unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime
      - integer-to-string / int64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 nan-and-infinity-to-bool nan-and-infinity-to-float64 saturates-float8e4m3fn saturates-float8e5m2 to-int64 to-uint64 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    disputed: "fraction-to-int4 infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 / bfloat16
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string nan-and-infinity-to-string to-string / string
    - nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - sign-extends to-uint32 / uint32
    - to-float4e2m1 / float4e2m1
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint4 / uint4
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - "double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string / runtime
      nonfinite:
      - "bfloat16-to-float16 float16-specials float8-infinity float8-nan-and-subnormal huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz text-specials unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz"
  Cast-24:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty fraction-to-int4 huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string round-mode-down round-mode-nearest same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 to-int16 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0 / float32 / runtime
    - float16-specials / float16 / runtime
    - float8-infinity / float8e5m2 / runtime
    - float8-nan-and-subnormal / float8e4m3fn / runtime
    - int4-sign-extends / int4 / runtime
    - overflows-float16 wraps-to-int4 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    - truncates / float32 / runtime symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: string float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime
      unsupported:
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz nan-and-infinity-to-string saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-string unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime
      - integer-to-string / int64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 nan-and-infinity-to-bool nan-and-infinity-to-float64 round-mode-down saturates-float8e4m3fn saturates-float8e5m2 to-float8e8m0 to-int64 to-uint64 unsaturated-float8e8m0 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    disputed: "fraction-to-int4"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 / bfloat16
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string nan-and-infinity-to-string to-string / string
    - nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - round-mode-down round-mode-nearest saturates-float8e8m0 to-float8e8m0 unsaturated-float8e8m0 / float8e8m0
    - sign-extends to-uint32 / uint32
    - to-float4e2m1 / float4e2m1
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint4 / uint4
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - "double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 saturates-float8e8m0 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64 unsaturated-float8e8m0"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string float8e8m0 / runtime
      nonfinite:
      - "bfloat16-to-float16 float16-specials float8-infinity float8-nan-and-subnormal huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 text-specials unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0"
  Cast-25:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty fraction-to-int4 huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string round-mode-down round-mode-nearest same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 to-int16 to-int2 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint2 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0 / float32 / runtime
    - float16-specials / float16 / runtime
    - float8-infinity / float8e5m2 / runtime
    - float8-nan-and-subnormal / float8e4m3fn / runtime
    - int4-sign-extends / int4 / runtime
    - overflows-float16 wraps-to-int4 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    - truncates / float32 / runtime symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: string float8e4m3fnuz float8e5m2fnuz int2 uint2
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime
      unsupported:
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz nan-and-infinity-to-string saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-int2 to-string to-uint2 unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime
      - integer-to-string / int64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 nan-and-infinity-to-bool nan-and-infinity-to-float64 round-mode-down saturates-float8e4m3fn saturates-float8e5m2 to-float8e8m0 to-int64 to-uint64 unsaturated-float8e8m0 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    disputed: "fraction-to-int4"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 / bfloat16
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string nan-and-infinity-to-string to-string / string
    - nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - round-mode-down round-mode-nearest saturates-float8e8m0 to-float8e8m0 unsaturated-float8e8m0 / float8e8m0
    - sign-extends to-uint32 / uint32
    - to-float4e2m1 / float4e2m1
    - to-int16 / int16
    - to-int2 / int2
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint2 / uint2
    - to-uint4 / uint4
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - "double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 saturates-float8e8m0 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64 unsaturated-float8e8m0"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string float8e8m0 / runtime
      nonfinite:
      - "bfloat16-to-float16 float16-specials float8-infinity float8-nan-and-subnormal huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 text-specials unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0"
  Cast-28:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty fraction-to-int4 huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string round-mode-down round-mode-nearest same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float6e2m3 to-float6e3m2 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 to-int16 to-int2 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint2 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0 / float32 / runtime
    - float16-specials / float16 / runtime
    - float8-infinity / float8e5m2 / runtime
    - float8-nan-and-subnormal / float8e4m3fn / runtime
    - int4-sign-extends / int4 / runtime
    - overflows-float16 wraps-to-int4 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    - truncates / float32 / runtime symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: string float8e4m3fnuz float8e5m2fnuz float6e2m3 float6e3m2 int2 uint2
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime
      unsupported:
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz nan-and-infinity-to-string saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float6e2m3 to-float6e3m2 to-float8e4m3fnuz to-float8e5m2fnuz to-int2 to-string to-uint2 unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime
      - integer-to-string / int64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 nan-and-infinity-to-bool nan-and-infinity-to-float64 round-mode-down saturates-float8e4m3fn saturates-float8e5m2 to-float8e8m0 to-int64 to-uint64 unsaturated-float8e8m0 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    disputed: "fraction-to-int4"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 / bfloat16
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string nan-and-infinity-to-string to-string / string
    - nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - round-mode-down round-mode-nearest saturates-float8e8m0 to-float8e8m0 unsaturated-float8e8m0 / float8e8m0
    - sign-extends to-uint32 / uint32
    - to-float4e2m1 / float4e2m1
    - to-float6e2m3 / float6e2m3
    - to-float6e3m2 / float6e3m2
    - to-int16 / int16
    - to-int2 / int2
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint2 / uint2
    - to-uint4 / uint4
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - "double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 saturates-float8e8m0 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64 unsaturated-float8e8m0"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string float8e8m0 / runtime
      nonfinite:
      - "bfloat16-to-float16 float16-specials float8-infinity float8-nan-and-subnormal huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 text-specials unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0"
  CastLike-15:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime const
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty empty-target huge-to-bfloat16 huge-to-float16 nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string same-dtype scalar to-bfloat16 to-bool to-float16 to-float64 to-int16 to-int32 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint64 to-uint8 / float32 / runtime const
    - float16-specials / float16 / runtime
    - overflows-float16 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string / runtime const
    - truncates / float32 / runtime const symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime const
      unsupported:
      - integer-to-string / int64 / runtime const
      - nan-and-infinity-to-string to-string / float32 / runtime const
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime const
      - nan-and-infinity-to-bool nan-and-infinity-to-float64 to-int64 to-uint64 / float32 / runtime const
      untestable:
      - to-bfloat16 / float32 / runtime const
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - empty-target nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 / bfloat16
    - integer-to-string nan-and-infinity-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime const
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime const
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime const
      empty:
      - "empty empty-target"
      empty_initializer:
      - empty-target / float32 / const
      magnitude:
      - "double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string / runtime const
      nonfinite:
      - "bfloat16-to-float16 float16-specials huge-to-bfloat16 huge-to-float16 nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 text-specials"
  CastLike-19:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime const
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty empty-target huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz scalar to-bfloat16 to-bool to-float16 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int32 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime const
    - float16-specials / float16 / runtime
    - float8-infinity / float8e5m2 / runtime
    - float8-nan-and-subnormal / float8e4m3fn / runtime
    - overflows-float16 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    - truncates / float32 / runtime const symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2
      unsupported: string float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime const
      unsupported:
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz nan-and-infinity-to-string saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-string unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime const
      - integer-to-string / int64 / runtime const
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime const
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 nan-and-infinity-to-bool nan-and-infinity-to-float64 saturates-float8e4m3fn saturates-float8e5m2 to-int64 to-uint64 / float32 / runtime const
      untestable:
      - to-bfloat16 / float32 / runtime const
    disputed: "infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - empty-target nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 / bfloat16
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string nan-and-infinity-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime const
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime const
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime const
      empty:
      - "empty empty-target"
      empty_initializer:
      - empty-target / float32 / const
      magnitude:
      - "double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string / runtime const
      nonfinite:
      - "bfloat16-to-float16 float16-specials float8-infinity float8-nan-and-subnormal huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz text-specials unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz"
  CastLike-21:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime const
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty empty-target fraction-to-int4 huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz scalar to-bfloat16 to-bool to-float16 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime const
    - float16-specials / float16 / runtime
    - float8-infinity / float8e5m2 / runtime
    - float8-nan-and-subnormal / float8e4m3fn / runtime
    - int4-sign-extends / int4 / runtime
    - overflows-float16 wraps-to-int4 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    - truncates / float32 / runtime const symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 int4 uint4
      unsupported: string float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime const
      unsupported:
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz nan-and-infinity-to-string saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-string unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime const
      - integer-to-string / int64 / runtime const
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime const
      - fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e5m2 nan-and-infinity-to-bool nan-and-infinity-to-float64 saturates-float8e4m3fn saturates-float8e5m2 to-int64 to-uint64 / float32 / runtime const
      untestable:
      - to-bfloat16 / float32 / runtime const
    disputed: "fraction-to-int4 infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - empty-target nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 / bfloat16
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string nan-and-infinity-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint4 / uint4
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime const
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime const
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime const
      empty:
      - "empty empty-target"
      empty_initializer:
      - empty-target / float32 / const
      magnitude:
      - "double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string / runtime const
      nonfinite:
      - "bfloat16-to-float16 float16-specials float8-infinity float8-nan-and-subnormal huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz text-specials unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz"
  CastLike-23:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime const
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty empty-target fraction-to-int4 huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime const
    - float16-specials / float16 / runtime
    - float8-infinity / float8e5m2 / runtime
    - float8-nan-and-subnormal / float8e4m3fn / runtime
    - int4-sign-extends / int4 / runtime
    - overflows-float16 wraps-to-int4 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    - truncates / float32 / runtime const symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: string float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime const
      unsupported:
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz nan-and-infinity-to-string saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-string unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime const
      - integer-to-string / int64 / runtime const
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime const
      - fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e5m2 nan-and-infinity-to-bool nan-and-infinity-to-float64 saturates-float8e4m3fn saturates-float8e5m2 to-int64 to-uint64 / float32 / runtime const
      untestable:
      - to-bfloat16 / float32 / runtime const
    disputed: "fraction-to-int4 infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - empty-target nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 / bfloat16
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string nan-and-infinity-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - to-float4e2m1 / float4e2m1
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint4 / uint4
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime const
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime const
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime const
      empty:
      - "empty empty-target"
      empty_initializer:
      - empty-target / float32 / const
      magnitude:
      - "double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string / runtime const
      nonfinite:
      - "bfloat16-to-float16 float16-specials float8-infinity float8-nan-and-subnormal huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz text-specials unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz"
  CastLike-24:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime const
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty empty-target fraction-to-int4 huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string round-mode-down round-mode-nearest same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 to-int16 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0 / float32 / runtime const
    - float16-specials / float16 / runtime
    - float8-infinity / float8e5m2 / runtime
    - float8-nan-and-subnormal / float8e4m3fn / runtime
    - int4-sign-extends / int4 / runtime
    - overflows-float16 wraps-to-int4 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    - truncates / float32 / runtime const symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: string float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime const
      unsupported:
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz nan-and-infinity-to-string saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-string unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime const
      - integer-to-string / int64 / runtime const
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime const
      - fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e5m2 nan-and-infinity-to-bool nan-and-infinity-to-float64 round-mode-down saturates-float8e4m3fn saturates-float8e5m2 to-float8e8m0 to-int64 to-uint64 unsaturated-float8e8m0 / float32 / runtime const
      untestable:
      - to-bfloat16 / float32 / runtime const
    disputed: "fraction-to-int4"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - empty-target nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 / bfloat16
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string nan-and-infinity-to-string to-string / string
    - round-mode-down round-mode-nearest saturates-float8e8m0 to-float8e8m0 unsaturated-float8e8m0 / float8e8m0
    - sign-extends to-uint32 / uint32
    - to-float4e2m1 / float4e2m1
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint4 / uint4
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime const
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime const
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime const
      empty:
      - "empty empty-target"
      empty_initializer:
      - empty-target / float32 / const
      magnitude:
      - "double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 saturates-float8e8m0 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64 unsaturated-float8e8m0"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string float8e8m0 / runtime const
      nonfinite:
      - "bfloat16-to-float16 float16-specials float8-infinity float8-nan-and-subnormal huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 text-specials unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0"
  CastLike-25:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime const
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty empty-target fraction-to-int4 huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string round-mode-down round-mode-nearest same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 to-int16 to-int2 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint2 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0 / float32 / runtime const
    - float16-specials / float16 / runtime
    - float8-infinity / float8e5m2 / runtime
    - float8-nan-and-subnormal / float8e4m3fn / runtime
    - int4-sign-extends / int4 / runtime
    - overflows-float16 wraps-to-int4 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    - truncates / float32 / runtime const symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: string float8e4m3fnuz float8e5m2fnuz int2 uint2
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime const
      unsupported:
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz nan-and-infinity-to-string saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-int2 to-string to-uint2 unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime const
      - integer-to-string / int64 / runtime const
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime const
      - fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e5m2 nan-and-infinity-to-bool nan-and-infinity-to-float64 round-mode-down saturates-float8e4m3fn saturates-float8e5m2 to-float8e8m0 to-int64 to-uint64 unsaturated-float8e8m0 / float32 / runtime const
      untestable:
      - to-bfloat16 / float32 / runtime const
    disputed: "fraction-to-int4"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity huge-to-float16 nan-and-infinity-to-float16 overflows-float16 to-float16 / float16
    - empty-target nan-and-infinity-to-float64 text-to-float64 to-float64 / float64
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - huge-to-bfloat16 nan-and-infinity-to-bfloat16 to-bfloat16 / bfloat16
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string nan-and-infinity-to-string to-string / string
    - round-mode-down round-mode-nearest saturates-float8e8m0 to-float8e8m0 unsaturated-float8e8m0 / float8e8m0
    - sign-extends to-uint32 / uint32
    - to-float4e2m1 / float4e2m1
    - to-int16 / int16
    - to-int2 / int2
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint2 / uint2
    - to-uint4 / uint4
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime const
      above_2pow31:
      - "double-above-2pow24 high-bits-are-true sign-extends to-uint32 wraps-to-int32"
      - to-float32 / uint32 / runtime const
      above_2pow53:
      - "above-2pow53 integer-to-string text-above-2pow53 to-int64 to-uint64"
      - to-float32 / int64 uint64 / runtime const
      empty:
      - "empty empty-target"
      empty_initializer:
      - empty-target / float32 / const
      magnitude:
      - "double-above-2pow24 huge-to-bfloat16 huge-to-float16 overflows-float32 saturates-float8e8m0 text-to-float64 tiny-is-true to-float64 to-int32 to-int64 to-string to-uint32 to-uint64 unsaturated-float8e8m0"
      - to-float32 / int64 int32 float64 float16 bfloat16 uint32 uint64 string float8e8m0 / runtime const
      nonfinite:
      - "bfloat16-to-float16 float16-specials float8-infinity float8-nan-and-subnormal huge-to-bfloat16 huge-to-float16 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz nan-and-infinity-to-bfloat16 nan-and-infinity-to-bool nan-and-infinity-to-float16 nan-and-infinity-to-float64 nan-and-infinity-to-string overflows-float16 overflows-float32 saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 text-specials unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0"
  CastMap-1:
    samples:
    - float-to-string sparse / float32 / runtime
    - ordered-by-key to-int64 / float32 string / runtime
    - to-string / string / runtime
    outcome:
      unsupported: float32 string
    disputed: "float-to-string"
    uses:
    - float-to-string / string
    edges: {}
  CategoryMapper-1:
    samples:
    - empty / int64 / runtime
    - known / int64 / runtime symbolic
    - known / string / runtime
    - unknown / int64 string / runtime
    outcome:
      unsupported: int64 string
    uses:
    - empty known unknown / string
    edges:
      empty:
      - "empty"
  CausalConvWithState-27:
    samples:
    - bias input-shorter-than-state one-tap-has-empty-state past-state silu-after-bias state-keeps-zero-padding swish / float32 / runtime const
    - zero-history / float16 bfloat16 / runtime const
    - zero-history / float32 / runtime const symbolic
    outcome:
      unsupported: float32 float16 bfloat16
    edges:
      empty:
      - "one-tap-has-empty-state"
  CausalConvWithState-29:
    samples:
    - bias dilation dilation-past-state empty input-shorter-than-state one-tap-has-empty-state past-state silu-after-bias state-keeps-zero-padding swish / float32 / runtime const
    - zero-history / float16 bfloat16 / runtime const
    - zero-history / float32 / runtime const symbolic
    outcome:
      unsupported: float32 float16 bfloat16
    edges:
      empty:
      - "empty one-tap-has-empty-state"
  Ceil-1:
    samples:
    - empty halves-and-wholes last-bit-and-huge scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      magnitude:
      - "last-bit-and-huge"
  Ceil-6:
    samples:
    - empty halves-and-wholes last-bit-and-huge scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      magnitude:
      - "last-bit-and-huge"
  Ceil-13:
    samples:
    - digits-past-float32 / float64 / runtime
    - empty halves-and-wholes last-bit-and-huge long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - huge largest-finite past-the-range-of-exp tiny / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - digits-past-float32 huge largest-finite / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "digits-past-float32 huge largest-finite last-bit-and-huge tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Celu-12:
    samples:
    - alpha alpha-below-zero empty huge large largest-finite long-sweep past-the-range-of-exp scalar wide wide-channels wide-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "wide-infinity"
  Celu-28:
    samples:
    - alpha empty large scalar / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float64 float16 / runtime
    outcome:
      pass: float32
      error: float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
  CenterCropPad-18:
    samples:
    - crop / float32 / runtime const symbolic
    - crop / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - crop-and-pad empty int32-shape negative-axis odd-crop odd-pad unsorted-axes / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      error: string
      wrong: float64
    edges:
      empty:
      - "empty"
  Clip-1:
    samples:
    - both-bounds / float32 / runtime symbolic
    - both-bounds / float64 float16 / runtime
    - empty infinity infinity-without-bounds no-bounds only-max only-min scalar / float32 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      wrong:
      - infinity-without-bounds / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "infinity-without-bounds"
      nonfinite:
      - "infinity infinity-without-bounds"
  Clip-6:
    samples:
    - both-bounds / float32 / runtime symbolic
    - both-bounds / float64 float16 / runtime
    - empty infinity infinity-without-bounds no-bounds only-max only-min scalar / float32 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      wrong:
      - infinity-without-bounds / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "infinity-without-bounds"
      nonfinite:
      - "infinity infinity-without-bounds"
  Clip-11:
    samples:
    - both-bounds / float32 / runtime const symbolic
    - both-bounds / float64 float16 / runtime const
    - empty infinity only-max only-min scalar / float32 / runtime const
    - infinity-without-bounds no-bounds / float32 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
      magnitude:
      - "infinity-without-bounds"
      nonfinite:
      - "infinity infinity-without-bounds"
  Clip-12:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - both-bounds / float32 / runtime const symbolic
    - both-bounds / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - empty only-max only-min scalar / float32 int64 / runtime const
    - infinity / float32 / runtime const
    - infinity-without-bounds / float32 / runtime
    - no-bounds / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 int16 uint16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "infinity-without-bounds"
      nonfinite:
      - "infinity infinity-without-bounds"
  Clip-13:
    samples:
    - above-2pow24 bounds-above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 bounds-above-2pow31 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - blank-bounds infinity-without-bounds max-at-run-time min-at-run-time / float32 / runtime
    - blank-max equal-bounds infinite-bounds infinity max-of-zero zero-to-six / float32 / runtime const
    - both-bounds / float32 / runtime const symbolic
    - both-bounds / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - empty min-above-max only-max only-min scalar / float32 int64 / runtime const
    - no-bounds / float32 int64 / runtime
    - top-bit / uint8 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32
      wrong: float64 uint64
    except:
      pass:
      - both-bounds / uint64 / runtime const
      wrong:
      - above-2pow31 above-2pow53 bounds-above-2pow31 / int64 / runtime const
      - top-bit / uint32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24 bounds-above-2pow24"
      above_2pow31:
      - "above-2pow31 bounds-above-2pow31"
      - top-bit / uint32 / runtime const
      above_2pow53:
      - "above-2pow53"
      - top-bit / uint64 / runtime const
      degenerate:
      - "min-above-max"
      empty:
      - "empty"
      magnitude:
      - "infinity-without-bounds"
      nonfinite:
      - "infinity infinity-without-bounds"
  Col2Im-18:
    samples:
    - 3d 3d-dilations asymmetric-pads combined dilations empty-batch gaps-are-zero overlaps-add / float32 int64 / runtime const
    - tiles / float32 / runtime const symbolic
    - tiles / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: string
    except:
      error:
      - 3d 3d-dilations / float32 int64 / runtime const
    edges:
      empty:
      - "empty-batch"
  com.microsoft.Attention-1:
    samples:
    - attention-bias causal causal-after-past ends-and-starts lengths mask-and-attention-bias mask-filter-value mask-per-query narrower-values no-mask one-token / float32 / runtime const
    - bert / float16 bfloat16 / runtime const
    - bert / float32 / runtime const symbolic
    outcome:
      pass: float32 float16 bfloat16
    except:
      wrong:
      - attention-bias mask-filter-value / float32 / runtime const
    edges: {}
  com.microsoft.BiasGelu-1:
    samples:
    - square wide / float32 / runtime const
    - tokens / float32 / runtime const symbolic
    - tokens / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    edges: {}
  com.microsoft.DequantizeLinear-1:
    samples:
    - float16-scale no-zero-point per-axis / uint8 / runtime
    - per-tensor / int32 / runtime const symbolic
    - per-tensor / uint8 int8 int16 uint16 int4 uint4 / runtime const
    outcome:
      pass: int32 uint8 int8 int16 uint16 int4 uint4
    uses:
    - float16-scale / float16
    edges: {}
  com.microsoft.DynamicQuantizeMatMul-1:
    samples:
    - all-positive pairs-overflow-int16 per-column unsigned-weights / float32 / runtime const
    - tokens / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - all-positive pairs-overflow-int16 per-column tokens / int8
    - unsigned-weights / uint8
    edges: {}
  com.microsoft.EmbedLayerNormalization-1:
    samples:
    - bert / float16 / runtime const
    - bert / float32 / runtime const symbolic
    - left-padding no-mask no-segments positions shared-positions sum / float32 / runtime const
    outcome:
      error: float32 float16
    except:
      pass:
      - no-segments / float32 / runtime const
    disputed: "left-padding"
    edges: {}
  com.microsoft.FastGelu-1:
    samples:
    - bias / float32 / runtime const
    - far-from-zero long / float32 / runtime
    - tokens / float32 / runtime symbolic
    - tokens / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
    edges: {}
  com.microsoft.FusedConv-1:
    samples:
    - clip hard-sigmoid leaky-relu residual-alone residual-before-the-activation sigmoid-strided tanh-depthwise-1d / float32 / runtime const
    - relu / float32 / runtime const symbolic
    - relu / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    edges: {}
  com.microsoft.FusedGemm-1:
    samples:
    - hard-sigmoid leaky-relu scaled-before-the-activation selu sigmoid-without-c / float32 / runtime const
    - relu / float32 / runtime const symbolic
    - relu / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: int64 int32 float64 float16 uint32 uint64
      wrong: float32
    except:
      pass:
      - leaky-relu / float32 / runtime const
      - relu / float32 / runtime const symbolic
    edges: {}
  com.microsoft.FusedMatMul-1:
    samples:
    - attention-scores / float32 / runtime const symbolic
    - attention-scores / float64 float16 bfloat16 / runtime const
    - broadcast-batch plain transposed-a transposed-a-times-vector transposed-batch-a transposed-batch-and-matrix-b vector vector-times-transposed-b / float32 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - transposed-batch-a transposed-batch-and-matrix-b / float32 / runtime const
    edges: {}
  com.microsoft.GatherBlockQuantized-1:
    samples:
    - 2-bits 8-bits float16-scales negative-int32-indices odd-count-of-packed-zero-points / uint8 / runtime const
    - along-the-blocks other-axes unpacked-zero-points / int4 uint4 / runtime
    - embedding / float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    - embedding / uint8 / runtime const symbolic
    outcome:
      unsupported: uint8 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    uses:
    - float16-scales / float16
    edges: {}
  com.microsoft.Gelu-1:
    samples:
    - far-from-zero long / float32 / runtime
    - tokens / float32 / runtime symbolic
    - tokens / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    edges: {}
  com.microsoft.GroupQueryAttention-1:
    samples:
    - attention-bias bidirectional cache-with-room-to-spare head-sink local-window padded-chunks positions prompt prompt-padded prompt-rotary-packed scale-and-softcap second-prompt smooth-softmax uneven-sequences / float32 / runtime const
    - next-token / float16 bfloat16 / runtime const
    - next-token / float32 / runtime const symbolic
    outcome:
      pass: float32
      error: float16 bfloat16
    except:
      error:
      - attention-bias next-token positions second-prompt uneven-sequences / float32 / const
      wrong:
      - attention-bias positions second-prompt uneven-sequences / float32 / runtime
      - next-token / float16 bfloat16 / runtime
      - next-token / float32 / runtime symbolic
      - prompt-padded / float32 / runtime const
    disputed: "local-window"
    edges: {}
  com.microsoft.MatMulIntegerToFloat-1:
    samples:
    - no-zero-points pairs-overflow-int16 per-column unsigned-weights / uint8 / runtime const
    - tokens / int8 / runtime const
    - tokens / uint8 / runtime const symbolic
    outcome:
      pass: uint8 int8
    uses:
    - no-zero-points pairs-overflow-int16 per-column tokens / int8
    edges: {}
  com.microsoft.MatMulNBits-1:
    samples:
    - 2-bits 8-bits accuracy-of-float16 accuracy-of-int8 accuracy-of-int8-8-bits accuracy-of-int8-one-token bias float-zero-points group-indices odd-count-of-packed-zero-points one-token partial-block / float32 / runtime const
    - accuracy-of-int8 / float16 bfloat16 / runtime
    - accuracy-of-int8-late-zero-points accuracy-of-int8-only-b-is-constant only-b-is-constant / float32 / runtime
    - tokens / float16 bfloat16 / runtime const
    - tokens / float32 / runtime const symbolic
    outcome:
      pass: float32
      error: float16 bfloat16
    except:
      pass:
      - tokens / float16 bfloat16 / const
      error:
      - 2-bits 8-bits accuracy-of-float16 accuracy-of-int8 accuracy-of-int8-8-bits accuracy-of-int8-late-zero-points accuracy-of-int8-one-token bias float-zero-points group-indices odd-count-of-packed-zero-points one-token partial-block tokens / float32 / runtime
      wrong:
      - group-indices / float32 / const
    uses:
    - 2-bits 8-bits accuracy-of-float16 accuracy-of-int8 accuracy-of-int8-8-bits accuracy-of-int8-late-zero-points accuracy-of-int8-one-token accuracy-of-int8-only-b-is-constant bias float-zero-points group-indices odd-count-of-packed-zero-points one-token only-b-is-constant partial-block tokens / uint8
    edges: {}
  com.microsoft.MultiHeadAttention-1:
    samples:
    - attention-bias causal causal-after-past cross-from-a-cache cross-narrower-values lengths mask-and-attention-bias mask-filter-value mask-per-query one-token packed-kv / float32 / runtime const
    - packed-qkv / float32 / runtime
    - self / float16 bfloat16 / runtime const
    - self / float32 / runtime const symbolic
    outcome:
      pass: float32 float16 bfloat16
    edges: {}
  com.microsoft.QAttention-1:
    samples:
    - bert / int8 / runtime const
    - bert / uint8 / runtime const symbolic
    - causal-after-past mask-filter-value per-column / uint8 / runtime const
    outcome:
      unsupported: uint8 int8
    uses:
    - bert causal-after-past mask-filter-value per-column / int8
    edges: {}
  com.microsoft.QGemm-1:
    samples:
    - alpha-scales-c-too float-result pairs-overflow-int16 per-column / uint8 / runtime const
    - layer / int8 / runtime const
    - layer / uint8 / runtime const symbolic
    outcome:
      unsupported: uint8 int8
    uses:
    - alpha-scales-c-too float-result layer pairs-overflow-int16 per-column / int8
    edges: {}
  com.microsoft.QLinearAdd-1:
    samples:
    - broadcast-both-ways no-zero-points saturates scalar-first / uint8 / runtime const
    - constant-result-scale / uint8 / runtime
    - same-shape / int8 / runtime const
    - same-shape / uint8 / runtime const symbolic
    - saturates / int8 / runtime
    outcome:
      wrong: uint8 int8
    edges: {}
  com.microsoft.QLinearAveragePool-1:
    samples:
    - ceil-1d channels-last count-pads pads same-lower / uint8 / runtime const
    - strided / int8 / runtime const
    - strided / uint8 / runtime const symbolic
    outcome:
      wrong: uint8 int8
    edges: {}
  com.microsoft.QLinearConcat-1:
    samples:
    - constant-result-scale / uint8 / runtime
    - first-keeps-its-scale negative-axis / uint8 / runtime const
    - requantized / uint8 int8 / runtime const
    outcome:
      wrong: uint8 int8
    edges: {}
  com.microsoft.QLinearGlobalAveragePool-1:
    samples:
    - channels-last / uint8 / runtime const
    - image / int8 / runtime const
    - image / uint8 / runtime const symbolic
    outcome:
      unsupported: uint8 int8
    edges: {}
  com.microsoft.QLinearLeakyRelu-1:
    samples:
    - alpha / int8 / runtime const
    - alpha / uint8 / runtime const symbolic
    - default-alpha / uint8 / runtime const
    outcome:
      wrong: uint8 int8
    except:
      error:
      - default-alpha / uint8 / runtime const
    edges: {}
  com.microsoft.QLinearMul-1:
    samples:
    - broadcast-both-ways no-zero-points saturates scalar-first / uint8 / runtime const
    - constant-result-scale / uint8 / runtime
    - same-shape / int8 / runtime const
    - same-shape / uint8 / runtime const symbolic
    - saturates / int8 / runtime
    outcome:
      wrong: uint8 int8
    edges: {}
  com.microsoft.QLinearSigmoid-1:
    samples:
    - no-zero-points / uint8 / runtime const
    - whole-range / int8 / runtime const
    - whole-range / uint8 / runtime const symbolic
    outcome:
      wrong: uint8 int8
    except:
      error:
      - no-zero-points / uint8 / runtime const
    edges: {}
  com.microsoft.QLinearSoftmax-1:
    samples:
    - flattened-before-opset-13 middle-axis / uint8 / runtime const
    - last-axis / int8 / runtime const
    - last-axis / uint8 / runtime const symbolic
    outcome:
      wrong: uint8 int8
    edges: {}
  com.microsoft.QLinearWhere-1:
    samples:
    - broadcast / uint8 / runtime const
    - constant-result-scale / uint8 / runtime
    - requantized / int8 / runtime const
    - requantized / uint8 / runtime const symbolic
    outcome:
      wrong: uint8 int8
    edges: {}
  com.microsoft.QuantizeLinear-1:
    samples:
    - no-zero-point per-axis ties-to-even to-int16 to-int4 to-uint16 to-uint4 / float32 / runtime const
    - per-tensor / float16 / runtime const
    - per-tensor / float32 / runtime const symbolic
    outcome:
      pass: float32 float16
    except:
      wrong:
      - ties-to-even / float32 / runtime const
    uses:
    - no-zero-point per-tensor / uint8
    - per-axis ties-to-even / int8
    - to-int16 / int16
    - to-int4 / int4
    - to-uint16 / uint16
    - to-uint4 / uint4
    edges: {}
  com.microsoft.QuickGelu-1:
    samples:
    - alpha far-from-zero long silu / float32 / runtime
    - tokens / float32 / runtime symbolic
    - tokens / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32
      error: float64 float16 bfloat16
    edges: {}
  com.microsoft.RotaryEmbedding-1:
    samples:
    - heads-from-the-cache / float16 bfloat16 / runtime const
    - heads-from-the-cache / float32 / runtime const symbolic
    - interleaved offset offset-one-head part-of-each-head rank-4 / float32 / runtime const
    outcome:
      error: float32 float16 bfloat16
    except:
      pass:
      - interleaved / float32 / runtime const
    edges: {}
  com.microsoft.SkipLayerNormalization-1:
    samples:
    - bias-before-normalizing epsilon skip-of-one-sequence skip-without-a-batch statistics sum wide / float32 / runtime const
    - sum / float16 bfloat16 / runtime
    - tokens / float16 bfloat16 / runtime const
    - tokens / float32 / runtime const symbolic
    outcome:
      pass: float32 float16 bfloat16
    except:
      unsupported:
      - sum / float16 bfloat16 / runtime
      - sum / float32 / runtime const
    edges: {}
  com.microsoft.SkipSimplifiedLayerNormalization-1:
    samples:
    - bias-before-normalizing epsilon rank-2 statistics sum wide / float32 / runtime const
    - sum / float16 bfloat16 / runtime
    - tokens / float16 bfloat16 / runtime const
    - tokens / float32 / runtime const symbolic
    outcome:
      pass: float32 float16 bfloat16
    edges: {}
  Compress-9:
    samples:
    - empty middle-axis no-axis-flattens nothing-selected short-condition / float32 int64 / runtime const
    - rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      crash:
      - empty nothing-selected / float32 int64 / const
    edges:
      empty:
      - "empty nothing-selected"
  Compress-11:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 / int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last last-axis-of-one long-first-axis long-last-axis rank-5-first-axis rank-6-inner-axis wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - empty middle-axis negative-axis no-axis-flattens nothing-selected short-condition / float32 int64 / runtime const
    - rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow31 / int64 / runtime const
      crash:
      - axis-0-empty axis-2-empty / float32 / const
      - axis-1-empty / float32 / runtime const
      - empty nothing-selected / float32 int64 / const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty nothing-selected"
      empty_initializer:
      - axis-1-empty / float32 / const
  Compress-28:
    samples:
    - empty middle-axis negative-axis no-axis-flattens nothing-selected short-condition / float32 int64 / runtime const
    - rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      crash:
      - empty nothing-selected / float32 int64 / const
    edges:
      empty:
      - "empty nothing-selected"
  Concat-1:
    samples:
    - columns / float32 / runtime const symbolic
    - columns / float64 float16 / runtime const
    - default-axis empty one-is-empty three-inputs / float32 / runtime const
    - one-input / float32 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      error:
      - default-axis / float32 / runtime const
      wrong:
      - empty / float32 / const
    edges:
      empty:
      - "empty one-is-empty"
      empty_initializer:
      - empty one-is-empty / float32 / const
  Concat-4:
    samples:
    - above-2pow53 / int64 / runtime const
    - columns / float32 / runtime const symbolic
    - columns / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty one-is-empty three-inputs / float32 int64 / runtime const
    - one-input / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - empty / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty one-is-empty"
      empty_initializer:
      - empty one-is-empty / float32 int64 / const
  Concat-11:
    samples:
    - above-2pow53 / int64 / runtime const
    - columns / float32 / runtime const symbolic
    - columns / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty negative-axis one-is-empty three-inputs / float32 int64 / runtime const
    - one-input / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - empty / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty one-is-empty"
      empty_initializer:
      - empty one-is-empty / float32 int64 / const
  Concat-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last forty-inputs last-axis-of-one last-is-empty long-first-axis long-last-axis lowest-negative-axis rank-5-first-axis rank-6-inner-axis whole-blocks-of-channels wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - columns / float32 / runtime const symbolic
    - columns / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - constant-at-both-ends constant-first constant-in-the-middle / float32 / runtime
    - empty negative-axis one-is-empty three-inputs / float32 int64 / runtime const
    - high-bits / uint16 / runtime const
    - one-input / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow31 above-2pow53 / int64 / runtime const
      - axis-0-empty axis-2-empty / float32 / const
      - empty / float32 int64 / const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty last-is-empty one-is-empty"
      empty_initializer:
      - axis-0-empty axis-2-empty last-is-empty / float32 / const
      - empty one-is-empty / float32 int64 / const
  ConcatFromSequence-11:
    samples:
    - empty-item negative-axis new-axis new-axis-at-rank new-axis-lowest new-axis-minus-one one-item stacks-scalars / float32 int64 / runtime
    - ragged / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "empty-item"
  Constant-1:
    samples:
    - empty nan-and-infinity scalar / float32 / runtime
    - tensor / float32 float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      wrong:
      - empty / float32 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Constant-9:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - empty / float32 int64 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Constant-11:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      error:
      - sparse-value / float32 / runtime
      wrong:
      - empty / float32 int64 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Constant-12:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-above-2pow31 value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      error: int64 string
      wrong: float64
    except:
      pass:
      - scalar / int64 / runtime
      - tensor / int64 string / runtime
      error:
      - sparse-value value-float value-floats / float32 / runtime
      wrong:
      - empty / float32 int64 / runtime
    edges:
      above_2pow31:
      - "value-ints-above-2pow31"
      above_2pow53:
      - "value-int-above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Constant-13:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-above-2pow31 value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      error: string
      wrong: float64
    except:
      pass:
      - tensor / string / runtime
      wrong:
      - empty / float32 int64 / runtime
      - value-int-above-2pow53 value-ints-above-2pow31 / int64 / runtime
    edges:
      above_2pow31:
      - "value-ints-above-2pow31"
      above_2pow53:
      - "value-int-above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Constant-19:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-above-2pow31 value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      error: string
      wrong: float64
    except:
      pass:
      - tensor / string / runtime
      wrong:
      - empty / float32 int64 / runtime
      - value-int-above-2pow53 value-ints-above-2pow31 / int64 / runtime
    edges:
      above_2pow31:
      - "value-ints-above-2pow31"
      above_2pow53:
      - "value-int-above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Constant-21:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-above-2pow31 value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      error: string
      wrong: float64
    except:
      pass:
      - tensor / string / runtime
      wrong:
      - empty / float32 int64 / runtime
      - value-int-above-2pow53 value-ints-above-2pow31 / int64 / runtime
    edges:
      above_2pow31:
      - "value-ints-above-2pow31"
      above_2pow53:
      - "value-int-above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Constant-23:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-above-2pow31 value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      error: string
      wrong: float64
    except:
      pass:
      - tensor / string / runtime
      wrong:
      - empty / float32 int64 / runtime
      - value-int-above-2pow53 value-ints-above-2pow31 / int64 / runtime
    edges:
      above_2pow31:
      - "value-ints-above-2pow31"
      above_2pow53:
      - "value-int-above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Constant-24:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-above-2pow31 value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      error: string
      wrong: float64
    except:
      pass:
      - tensor / string / runtime
      wrong:
      - empty / float32 int64 / runtime
      - value-int-above-2pow53 value-ints-above-2pow31 / int64 / runtime
    edges:
      above_2pow31:
      - "value-ints-above-2pow31"
      above_2pow53:
      - "value-int-above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Constant-25:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-above-2pow31 value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      error: string
      wrong: float64
    except:
      pass:
      - tensor / string / runtime
      wrong:
      - empty / float32 int64 / runtime
      - value-int-above-2pow53 value-ints-above-2pow31 / int64 / runtime
    edges:
      above_2pow31:
      - "value-ints-above-2pow31"
      above_2pow53:
      - "value-int-above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  ConstantOfShape-9:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 bool float64 float16 uint8 int8 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow31 above-2pow53 / int64 / runtime const
      - wide / float64 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "minus-infinity"
  ConstantOfShape-20:
    samples:
    - above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2
      unsupported: float8e4m3fnuz float8e5m2fnuz
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "minus-infinity"
  ConstantOfShape-21:
    samples:
    - above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 int4 uint4
      unsupported: float8e4m3fnuz float8e5m2fnuz
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - filled / int4 uint4 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "minus-infinity"
  ConstantOfShape-23:
    samples:
    - above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 int4 uint4
      unsupported: float8e4m3fnuz float8e5m2fnuz
      wrong: float4e2m1
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - filled / int4 uint4 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "minus-infinity"
  ConstantOfShape-24:
    samples:
    - above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 int4 uint4
      unsupported: float8e4m3fnuz float8e5m2fnuz
      wrong: float4e2m1
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - filled / int4 uint4 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "minus-infinity"
  ConstantOfShape-25:
    samples:
    - above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 int4 uint4
      unsupported: float8e4m3fnuz float8e5m2fnuz int2 uint2
      wrong: float4e2m1
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - filled / int4 uint4 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "minus-infinity"
  Conv-1:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads bias blocks-of-channels blocks-of-channels-pads depthwise depthwise-dilations-strides depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups groups-bias kernel-larger-than-image pads-wider-than-kernel pointwise same-dilated same-lower same-upper strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    edges:
      degenerate:
      - "kernel-larger-than-image pads-wider-than-kernel valid"
      empty:
      - "empty-batch"
  Conv-11:
    samples:
    - 1d 1d-dilations-with-pads 1d-strides-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d 3d-dilations-with-pads 3d-strides-pads 3d-strides-with-same-lower 3d-strides-with-same-upper asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one bias blank-bias blocks-of-channels blocks-of-channels-pads causal-depthwise-1d depthwise depthwise-3d depthwise-dilations-strides depthwise-multiplier-1d depthwise-on-one-column depthwise-on-one-row depthwise-pads-past-the-kernel depthwise-pointwise dilated-3d dilations dilations-strides-pads dilations-with-depthwise dilations-with-groups dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid empty-batch groups groups-bias kernel-is-the-image kernel-larger-than-image many-input-channels one-output-channel pads-wider-than-kernel pads-with-depthwise pads-with-groups patches pointwise same-dilated same-lower same-lower-with-depthwise same-lower-with-groups same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper same-upper-with-depthwise same-upper-with-groups stem-7x7 strides strides-with-depthwise strides-with-dilations strides-with-groups strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid valid-with-depthwise valid-with-groups whole-blocks-3x3 wide-1d wide-1x7 wide-3d wide-3x3-dilated wide-3x3-end-pads wide-3x3-on-one-cell wide-3x3-strided wide-3x3-unpadded wide-5x5 wide-7x1 wide-depthwise-5x5 wide-depthwise-dilated wide-depthwise-end-pads wide-depthwise-multiplier wide-depthwise-strided wide-depthwise-unpadded wide-groups wide-pointwise-groups wide-pointwise-padded wide-pointwise-strided / float32 / runtime const
    - only-constant-bias only-constant-weights / float32 / runtime
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    - wide-3x3 wide-depthwise wide-pointwise / float32 float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    edges:
      degenerate:
      - "axis-2-of-one axis-3-of-one depthwise-on-one-column depthwise-on-one-row depthwise-pads-past-the-kernel kernel-larger-than-image pads-wider-than-kernel same-never-crops same-stride-above-kernel strides-with-same-lower strides-with-same-upper valid wide-3x3-on-one-cell wide-pointwise-padded"
      empty:
      - "empty-batch"
  Conv-22:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads bias blocks-of-channels blocks-of-channels-pads depthwise depthwise-dilations-strides depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups groups-bias kernel-larger-than-image pads-wider-than-kernel pointwise same-dilated same-lower same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      degenerate:
      - "kernel-larger-than-image pads-wider-than-kernel same-never-crops same-stride-above-kernel valid"
      empty:
      - "empty-batch"
  ConvInteger-10:
    samples:
    - 1d 1d-dilations-with-pads 1d-strides-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d 3d-dilations-with-pads 3d-strides-pads 3d-strides-with-same-lower 3d-strides-with-same-upper asymmetric-pads blocks-of-channels blocks-of-channels-pads depthwise depthwise-dilations-strides depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups kernel-larger-than-image only-w-zero-point pads-hold-the-zero-point pads-wider-than-kernel per-channel-zero-point pointwise same-dilated same-lower same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper strides sums-past-16-bits-int8-weights sums-past-16-bits-uint8-weights valid wide-3x3 wide-3x3-dilated wide-3x3-end-pads wide-3x3-on-one-cell wide-3x3-strided wide-3x3-unpadded wide-depthwise wide-depthwise-5x5 wide-depthwise-dilated wide-depthwise-end-pads wide-depthwise-multiplier wide-depthwise-strided wide-depthwise-unpadded wide-pointwise wide-pointwise-groups wide-pointwise-padded wide-pointwise-strided zero-points / uint8 / runtime const
    - only-constant-weights / uint8 / runtime
    - plain / int8 / runtime const
    - plain / uint8 / runtime const symbolic
    - sums-past-16-bits-int8-weights sums-past-16-bits-uint8-weights zero-points / int8 / runtime
    outcome:
      pass: uint8 int8
    except:
      unsupported:
      - only-w-zero-point per-channel-zero-point / uint8 / runtime const
    uses:
    - sums-past-16-bits-int8-weights / int8
    - sums-past-16-bits-uint8-weights / uint8
    edges:
      degenerate:
      - "kernel-larger-than-image pads-wider-than-kernel same-never-crops same-stride-above-kernel valid wide-3x3-on-one-cell wide-pointwise-padded"
      empty:
      - "empty-batch"
  ConvTranspose-1:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads bias dilations empty-batch groups groups-bias groups-dilations-1d groups-dilations-strides-pads output-padding-gets-bias output-padding-undoes-pads output-shape output-shape-and-padding output-shape-odd-padding output-shape-overrides-pads pads-wider-than-kernel strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - output-shape-odd-padding / float32 / runtime const
    disputed: "output-shape-odd-padding"
    edges:
      degenerate:
      - "pads-wider-than-kernel"
      empty:
      - "empty-batch"
  ConvTranspose-11:
    samples:
    - 1d 1d-dilations-with-pads 1d-strides-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d 3d-dilations-with-pads 3d-strides-pads 3d-strides-with-same-lower 3d-strides-with-same-upper asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one bias blank-bias dilations dilations-with-depthwise dilations-with-groups dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid empty-batch groups groups-bias groups-dilations-1d groups-dilations-strides-pads output-padding-below-dilation output-padding-gets-bias output-padding-undoes-pads output-padding-with-dilations output-padding-with-groups output-padding-with-same output-padding-with-same-and-shape output-shape output-shape-and-padding output-shape-odd-padding output-shape-overrides-pads output-shape-same-upper output-shape-with-dilations output-shape-with-groups pads-wider-than-kernel pads-with-depthwise pads-with-groups same-dilated same-lower-strided same-lower-with-depthwise same-lower-with-groups same-stride-above-kernel same-upper same-upper-with-depthwise same-upper-with-groups stride-above-kernel strides strides-with-depthwise strides-with-dilations strides-with-groups strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid valid-with-depthwise valid-with-groups wide-1d wide-2x2-doubles wide-3x3-doubles wide-4x4-doubles wide-bias wide-depthwise-doubles wide-pointwise / float32 / runtime const
    - only-constant-bias only-constant-weights / float32 / runtime
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - blank-bias / float32 / runtime const
      wrong:
      - output-padding-with-same-and-shape output-shape-same-upper output-shape-with-groups same-stride-above-kernel / float32 / runtime const
    disputed: "output-padding-below-dilation same-stride-above-kernel"
    edges:
      degenerate:
      - "pads-wider-than-kernel same-stride-above-kernel"
      empty:
      - "empty-batch"
  ConvTranspose-22:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads bias dilations empty-batch groups groups-bias groups-dilations-1d groups-dilations-strides-pads output-padding-gets-bias output-padding-undoes-pads output-shape output-shape-and-padding output-shape-odd-padding output-shape-overrides-pads output-shape-same-upper pads-wider-than-kernel same-dilated same-lower-strided same-stride-above-kernel same-upper strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - output-shape-same-upper same-stride-above-kernel / float32 / runtime const
    disputed: "same-stride-above-kernel"
    edges:
      degenerate:
      - "pads-wider-than-kernel same-stride-above-kernel"
      empty:
      - "empty-batch"
  Cos-7:
    samples:
    - digits-past-float32 / float64 / runtime
    - empty long-sweep many-periods nan-and-infinity scalar thousands-of-periods wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - digits-past-float32 / float64 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Cos-22:
    samples:
    - empty many-periods nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Cosh-9:
    samples:
    - digits-past-float32 / float64 / runtime
    - empty exp-overflows just-below-overflow large long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - digits-past-float32 / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "digits-past-float32 exp-overflows just-below-overflow large"
      nonfinite:
      - "large nan-and-infinity wide-nan-and-infinity"
  Cosh-22:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      magnitude:
      - "large"
      nonfinite:
      - "large nan-and-infinity"
  CumProd-26:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 reverse / int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last exclusive-on-negative-axis exclusive-reverse-on-negative-axis exclusive-zero-and-infinity last-axis-of-one long-first-axis long-last-axis nan-and-infinity-spread-forward rank-5-first-axis rank-6-inner-axis reverse-on-negative-axis wide-channels wide-exclusive wide-exclusive-reverse wide-first-axis wide-last-axis wide-middle-axis wide-reverse / float32 / runtime const
    - empty exclusive exclusive-axis-of-one exclusive-empty exclusive-reverse first-axis int32-axis negative-axis negative-int32-axis / float32 int64 / runtime const
    - last-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    - last-axis reverse / float32 / runtime const symbolic
    outcome:
      unsupported: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty exclusive-empty"
      nonfinite:
      - "exclusive-zero-and-infinity nan-and-infinity-spread-forward"
  CumSum-11:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 reverse / int64 / runtime const
    - empty exclusive exclusive-axis-of-one exclusive-empty exclusive-reverse first-axis int32-axis negative-axis negative-int32-axis / float32 int64 / runtime const
    - exclusive-zero-and-infinity / float32 / runtime const
    - last-axis / int64 int32 float64 uint32 uint64 / runtime const
    - last-axis reverse / float32 / runtime const symbolic
    outcome:
      pass: float32 int64 int32 float64 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty exclusive-empty"
      nonfinite:
      - "exclusive-zero-and-infinity"
  CumSum-14:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 reverse / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last exclusive-on-negative-axis exclusive-reverse-on-negative-axis exclusive-zero-and-infinity last-axis-of-one long-first-axis long-last-axis nan-and-infinity-spread-forward rank-5-first-axis rank-6-inner-axis reverse-on-negative-axis wide-channels wide-exclusive wide-exclusive-reverse wide-first-axis wide-last-axis wide-middle-axis wide-reverse / float32 / runtime const
    - empty exclusive exclusive-axis-of-one exclusive-empty exclusive-reverse first-axis int32-axis negative-axis negative-int32-axis / float32 int64 / runtime const
    - last-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    - last-axis reverse / float32 / runtime const symbolic
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      wrong:
      - above-2pow31 above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty exclusive-empty"
      nonfinite:
      - "exclusive-zero-and-infinity nan-and-infinity-spread-forward"
  DeformConv-19:
    samples:
    - 1d 3d asymmetric-pads bias both-groups both-groups-mask-bias dilations empty-batch groups just-outside mask-without-bias offset-groups strides / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - 1d 3d / float32 / runtime const
      - empty-batch / float32 / const
    disputed: "just-outside"
    edges:
      empty:
      - "empty-batch"
      empty_initializer:
      - empty-batch / float32 / const
  DeformConv-22:
    samples:
    - 1d 3d asymmetric-pads bias both-groups both-groups-mask-bias dilations empty-batch groups just-outside mask-without-bias offset-groups strides / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - 1d 3d / float32 / runtime const
      - empty-batch / float32 / const
    disputed: "just-outside"
    edges:
      empty:
      - "empty-batch"
      empty_initializer:
      - empty-batch / float32 / const
  DepthToSpace-1:
    samples:
    - batch-in-blocks-of-3 blocks-of-1 empty / float32 int64 / runtime
    - blocks-of-2 / float32 / runtime symbolic
    - blocks-of-2 / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    edges:
      empty:
      - "empty"
  DepthToSpace-11:
    samples:
    - batch-in-blocks-of-3 blocks-of-1 crd empty / float32 int64 / runtime
    - blocks-of-2 / float32 / runtime symbolic
    - blocks-of-2 / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    edges:
      empty:
      - "empty"
  DepthToSpace-13:
    samples:
    - batch-in-blocks-of-3 blocks-of-1 crd empty / float32 int64 / runtime
    - blocks-of-2 / float32 / runtime symbolic
    - blocks-of-2 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - blocks-of-4 crd-blocks-of-4 crd-one-block crd-wide crd-wide-channels one-block wide wide-channels / float32 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    edges:
      empty:
      - "empty"
  DepthToSpace-28:
    samples:
    - batch-in-blocks-of-3 blocks-of-1 crd empty / float32 int64 / runtime
    - blocks-of-2 / float32 / runtime symbolic
    - blocks-of-2 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    edges:
      empty:
      - "empty"
  DequantizeLinear-10:
    samples:
    - difference-overflows / uint8 / runtime
    - empty no-zero-point scalar / int8 / runtime
    - per-tensor / int32 / runtime const symbolic
    - per-tensor / uint8 int8 / runtime const
    outcome:
      pass: int32 uint8 int8
    edges:
      empty:
      - "empty"
      magnitude:
      - per-tensor / int32 / runtime const symbolic
  DequantizeLinear-13:
    samples:
    - axis-0 empty negative-axis no-zero-point per-axis scalar / int8 / runtime
    - axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last last-axis-of-one long-first-axis long-last-axis rank-5-first-axis rank-6-inner-axis uint8-by-columns uint8-by-rows wide-channels wide-first-axis wide-last-axis wide-middle-axis / int8 / runtime const
    - blank-zero-point every-value per-tensor / uint8 int8 / runtime const
    - difference-overflows / uint8 / runtime
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    outcome:
      pass: int32 uint8 int8
    uses:
    - uint8-by-columns uint8-by-rows / uint8
    edges:
      empty:
      - "axis-0-empty axis-2-empty empty"
      magnitude:
      - per-tensor / int32 / runtime const symbolic
  DequantizeLinear-19:
    samples:
    - axis-0 bfloat16-scale empty float16-scale negative-axis no-zero-point per-axis scalar / int8 / runtime
    - difference-overflows / uint8 / runtime
    - float8-zero-point / float8e4m3fn / runtime
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor / uint8 int8 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    outcome:
      pass: int32 uint8 int8 float8e4m3fn float8e5m2
      unsupported: float8e4m3fnuz float8e5m2fnuz
    disputed: "per-axis-bias"
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale / float16
    edges:
      empty:
      - "empty"
      magnitude:
      - per-tensor / int32 / runtime const symbolic
  DequantizeLinear-21:
    samples:
    - axis-0 bfloat16-scale blocked blocked-partial blocked-partial-axis-0 empty float16-scale negative-axis no-zero-point per-axis scalar / int8 / runtime
    - block-as-long-as-the-axis block-longer-than-the-axis blocks-of-one blocks-on-middle-axis blocks-without-zero-point int4-by-columns int4-by-rows uint16-by-columns uint16-by-rows uint4-by-columns uint4-by-rows wide-blocks / int8 / runtime const
    - blocked-int4 / int4 / runtime
    - difference-overflows / uint8 int16 / runtime
    - float8-zero-point / float8e4m3fn / runtime
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor / uint8 int8 int16 uint16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: int32 uint8 int8 int16 uint16 float8e4m3fn float8e5m2 int4 uint4
      unsupported: float8e4m3fnuz float8e5m2fnuz
    except:
      unsupported:
      - block-longer-than-the-axis blocks-on-middle-axis blocks-without-zero-point wide-blocks / int8 / runtime const
      - blocked-int4 / int4 / runtime
      - blocked-partial blocked-partial-axis-0 / int8 / runtime
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale / float16
    - int4-by-columns int4-by-rows / int4
    - uint16-by-columns uint16-by-rows / uint16
    - uint4-by-columns uint4-by-rows / uint4
    edges:
      empty:
      - "empty"
      magnitude:
      - per-tensor / int32 / runtime const symbolic
  DequantizeLinear-23:
    samples:
    - axis-0 bfloat16-scale blocked blocked-partial blocked-partial-axis-0 empty float16-scale negative-axis no-zero-point output-dtype per-axis scalar / int8 / runtime
    - blocked-int4 / int4 / runtime
    - difference-overflows / uint8 int16 / runtime
    - float8-zero-point / float8e4m3fn / runtime
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor / uint8 int8 int16 uint16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: int32 uint8 int8 int16 uint16 float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: float8e4m3fnuz float8e5m2fnuz
    except:
      unsupported:
      - blocked-int4 / int4 / runtime
      - blocked-partial blocked-partial-axis-0 / int8 / runtime
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale output-dtype / float16
    edges:
      empty:
      - "empty"
      magnitude:
      - per-tensor / int32 / runtime const symbolic
  DequantizeLinear-24:
    samples:
    - axis-0 bfloat16-scale blocked blocked-partial blocked-partial-axis-0 empty float16-scale float8e8m0-scale negative-axis no-zero-point output-dtype per-axis scalar / int8 / runtime
    - blocked-int4 / int4 / runtime
    - difference-overflows / uint8 int16 / runtime
    - float8-zero-point / float8e4m3fn / runtime
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor / uint8 int8 int16 uint16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: int32 uint8 int8 int16 uint16 float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: float8e4m3fnuz float8e5m2fnuz
    except:
      unsupported:
      - blocked-int4 / int4 / runtime
      - blocked-partial blocked-partial-axis-0 / int8 / runtime
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale output-dtype / float16
    - float8e8m0-scale / float8e8m0
    edges:
      empty:
      - "empty"
      magnitude:
      - per-tensor / int32 / runtime const symbolic
  DequantizeLinear-25:
    samples:
    - axis-0 bfloat16-scale blocked blocked-partial blocked-partial-axis-0 empty float16-scale float8e8m0-scale negative-axis no-zero-point output-dtype per-axis scalar / int8 / runtime
    - blocked-int4 / int4 / runtime
    - difference-overflows / uint8 int16 / runtime
    - float8-zero-point / float8e4m3fn / runtime
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor / uint8 int8 int16 uint16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: int32 uint8 int8 int16 uint16 float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: float8e4m3fnuz float8e5m2fnuz int2 uint2
    except:
      unsupported:
      - blocked-int4 / int4 / runtime
      - blocked-partial blocked-partial-axis-0 / int8 / runtime
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale output-dtype / float16
    - float8e8m0-scale / float8e8m0
    edges:
      empty:
      - "empty"
      magnitude:
      - per-tensor / int32 / runtime const symbolic
  DequantizeLinear-28:
    samples:
    - axis-0 bfloat16-scale blocked blocked-partial blocked-partial-axis-0 empty float16-scale float8e8m0-scale negative-axis no-zero-point output-dtype per-axis scalar / int8 / runtime
    - blocked-int4 / int4 / runtime
    - difference-overflows / uint8 int16 / runtime
    - float8-zero-point / float8e4m3fn / runtime
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor / uint8 int8 int16 uint16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: int32 uint8 int8 int16 uint16 float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: float8e4m3fnuz float8e5m2fnuz float6e2m3 float6e3m2 int2 uint2
    except:
      unsupported:
      - blocked-int4 / int4 / runtime
      - blocked-partial blocked-partial-axis-0 / int8 / runtime
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale output-dtype / float16
    - float8e8m0-scale / float8e8m0
    edges:
      empty:
      - "empty"
      magnitude:
      - per-tensor / int32 / runtime const symbolic
  DequantizePacked-29:
    samples:
    - blocks-in-a-row empty iq4_nl iq4_xs mxfp4 nvfp4 q1_0 q2_0 q2_k q3_k q4_1 q4_k q5_0 q5_1 q5_k q6_k q8_0 q8_1 q8_k tq1_0 tq2_0 / float32 / runtime
    - q4_0 / float32 / runtime symbolic
    - q4_0 / float64 float16 bfloat16 / runtime
    - rank-3 / float32 float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
    uses:
    - blocks-in-a-row empty iq4_nl iq4_xs mxfp4 nvfp4 q1_0 q2_0 q2_k q3_k q4_0 q4_1 q4_k q5_0 q5_1 q5_k q6_k q8_0 q8_1 q8_k rank-3 tq1_0 tq2_0 / uint8
    edges:
      empty:
      - "empty"
  Det-11:
    samples:
    - batch empty five-by-five one-by-one row-swap-flips-sign singular size-19 size-19-rows-rotated size-4 size-4-rows-rotated size-9 size-9-rows-rotated / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      unsupported: float32 float64 float16
    edges:
      empty:
      - "empty"
  Det-22:
    samples:
    - batch empty five-by-five one-by-one row-swap-flips-sign singular / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  DFT-17:
    samples:
    - axis-0 axis-1 axis-2 complex default-axis empty inverse inverse-of-real inverse-wide length-100 length-2 length-256 length-3 length-67 length-one negative-axis onesided onesided-before-another-axis onesided-inverse onesided-length-100 onesided-length-2 onesided-length-256 onesided-length-3 onesided-length-67 onesided-odd / float32 / runtime
    - half-spectrum-cut half-spectrum-cut-to-one half-spectrum-padded int32-length inverse-padded inverse-truncated onesided-inverse-odd onesided-padded onesided-truncated padded padded-to-odd truncated truncated-to-odd / float32 / runtime const
    - odd-length / float32 float64 float16 bfloat16 / runtime
    - real / float32 / runtime symbolic
    - real / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
    except:
      error:
      - half-spectrum-cut half-spectrum-cut-to-one half-spectrum-padded onesided-inverse-odd onesided-padded onesided-truncated / float32 / runtime
      wrong:
      - half-spectrum-cut half-spectrum-cut-to-one half-spectrum-padded onesided-inverse-odd onesided-padded onesided-truncated / float32 / const
      - negative-axis onesided onesided-before-another-axis onesided-inverse onesided-length-100 onesided-length-2 onesided-length-256 onesided-length-3 onesided-length-67 onesided-odd / float32 / runtime
      - real / float32 / symbolic
    edges:
      empty:
      - "empty"
  DFT-20:
    samples:
    - axis-0 axis-1 axis-2 int32-length inverse-padded negative-axis onesided-inverse-odd onesided-padded padded padded-to-odd truncated truncated-to-odd / float32 / runtime const
    - complex default-axis empty inverse inverse-of-real length-one no-batch onesided onesided-inverse onesided-odd / float32 / runtime
    - odd-length / float32 float64 float16 bfloat16 / runtime
    - real / float32 / runtime symbolic
    - real / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
    except:
      error:
      - no-batch onesided-inverse-odd onesided-padded / float32 / runtime
      wrong:
      - axis-0 axis-2 / float32 / runtime const
      - default-axis onesided onesided-inverse onesided-odd / float32 / runtime
      - onesided-inverse-odd onesided-padded / float32 / const
      - real / float32 / symbolic
    edges:
      empty:
      - "empty"
  DictVectorizer-1:
    samples:
    - absent-keys-are-zero / float32 int64 / runtime
    - int64-keys / float32 float64 string / runtime
    - keys-above-2pow31 / float32 / runtime
    - string-keys / float32 int64 float64 / runtime
    outcome:
      unsupported: float32 int64 float64 string
    edges: {}
  Div-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix by-zero empty nan-and-infinity scalars / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "by-zero nan-and-infinity"
  Div-6:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 truncates-toward-zero / int64 / runtime const
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - by-zero nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint32 uint64 / runtime const
    - truncates-toward-zero / int32 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 int64 / const
      nonfinite:
      - "by-zero nan-and-infinity"
  Div-7:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 truncates-toward-zero / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - by-zero nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint32 uint64 / runtime const
    - truncates-toward-zero / int32 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "by-zero nan-and-infinity"
  Div-13:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 truncates-toward-zero / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - by-zero nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    - truncates-toward-zero / int32 / runtime
    outcome:
      pass: float32 int64 int32 float16 bfloat16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "by-zero nan-and-infinity"
  Div-14:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 truncates-toward-zero / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis by-zero channels-last long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - by-largest-finite huge-and-tiny / float32 float64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first / float32 / runtime
    - ends-of-the-dtype / int64 int32 int8 int16 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - negative-by-a-power-of-two whole-quotients wide-mixed-signs / int64 int32 int8 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - top-bit / uint8 uint16 uint32 uint64 / runtime const
    - truncates-toward-zero / int32 int8 int16 / runtime
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32
      wrong: float64 uint64
    except:
      pass:
      - same-shape / uint64 / runtime const
      wrong:
      - above-2pow24 ends-of-the-dtype / int64 int32 / runtime const
      - above-2pow31 above-2pow53 / int64 / runtime const
      - broadcast-one-to-empty / float32 int64 / const
      - top-bit / uint32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      - ends-of-the-dtype / int32 / runtime const
      above_2pow31:
      - "above-2pow31"
      - top-bit / uint32 / runtime const
      above_2pow53:
      - "above-2pow53"
      - ends-of-the-dtype / int64 / runtime const
      - top-bit / uint64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "by-largest-finite huge-and-tiny"
      nonfinite:
      - "by-zero nan-and-infinity"
  Dropout-1:
    samples:
    - empty inference-ignores-ratio scalar training-default-ratio training-mask training-ratio-zero / float32 / runtime
    - inference / float32 / runtime symbolic
    - inference / float64 float16 / runtime
    - training / float32 float64 float16 / runtime
    outcome:
      unsupported: float64 float16
      untestable: float32
    except:
      unsupported:
      - training training-default-ratio training-mask training-ratio-zero / float32 / runtime
      untestable:
      - inference / float64 float16 / runtime
    disputed: "training-mask training-ratio-zero"
    edges:
      empty:
      - "empty"
  Dropout-6:
    samples:
    - empty inference-ignores-ratio scalar training-default-ratio training-mask training-ratio-zero / float32 / runtime
    - inference / float32 / runtime symbolic
    - inference / float64 float16 / runtime
    - training / float32 float64 float16 / runtime
    outcome:
      unsupported: float64 float16
      untestable: float32
    except:
      unsupported:
      - training training-default-ratio training-mask training-ratio-zero / float32 / runtime
      untestable:
      - inference / float64 float16 / runtime
    disputed: "training-mask training-ratio-zero"
    edges:
      empty:
      - "empty"
  Dropout-7:
    samples:
    - empty inference-ignores-ratio inference-mask scalar / float32 / runtime
    - inference / float32 / runtime symbolic
    - inference / float64 float16 / runtime
    outcome:
      untestable: float32 float64 float16
    disputed: "inference-mask"
    edges:
      empty:
      - "empty"
  Dropout-10:
    samples:
    - empty inference-ignores-ratio inference-mask scalar / float32 / runtime
    - inference / float32 / runtime symbolic
    - inference / float64 float16 / runtime
    outcome:
      untestable: float32 float64 float16
    disputed: "inference-mask"
    edges:
      empty:
      - "empty"
  Dropout-12:
    samples:
    - empty inference-mask scalar / float32 / runtime
    - float16-ratio float64-ratio inference-ignores-ratio training training-default-ratio training-mask training-mode-false training-ratio-zero training-seed / float32 / runtime const
    - inference / float32 / runtime symbolic
    - inference training / float64 float16 / runtime
    outcome:
      unsupported: float32 float64 float16
    except:
      untestable:
      - empty inference-mask scalar / float32 / runtime
      - inference / float32 / runtime symbolic
      - inference / float64 float16 / runtime
      - inference-ignores-ratio / float32 / runtime const
      - training-mode-false / float32 / const
    disputed: "training-default-ratio"
    uses:
    - float16-ratio / float16
    - float64-ratio / float64
    edges:
      empty:
      - "empty"
  Dropout-13:
    samples:
    - empty inference-mask outputs-0 outputs-0-1 outputs-0-then-blanks scalar / float32 / runtime
    - float16-ratio float64-ratio inference-ignores-ratio training training-default-ratio training-mask training-mode-false training-ratio-zero training-seed / float32 / runtime const
    - inference / float32 / runtime symbolic
    - inference training / float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
    except:
      untestable:
      - empty inference-mask outputs-0 outputs-0-1 outputs-0-then-blanks scalar / float32 / runtime
      - inference / float32 / runtime symbolic
      - inference / float64 float16 bfloat16 / runtime
      - inference-ignores-ratio / float32 / runtime const
      - training-mode-false / float32 / const
    disputed: "training-default-ratio"
    uses:
    - float16-ratio / float16
    - float64-ratio / float64
    edges:
      empty:
      - "empty"
  Dropout-22:
    samples:
    - bfloat16-ratio float16-ratio float64-ratio float8e4m3fn-ratio float8e4m3fnuz-ratio float8e5m2-ratio float8e5m2fnuz-ratio inference-ignores-ratio training training-default-ratio training-mask training-mode-false training-ratio-zero training-seed / float32 / runtime const
    - empty inference-mask scalar / float32 / runtime
    - inference / float32 / runtime symbolic
    - inference / float64 float16 bfloat16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    - training / float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16 float8e4m3fnuz float8e5m2fnuz
      untestable: float8e4m3fn float8e5m2
    except:
      untestable:
      - empty inference-mask scalar / float32 / runtime
      - inference / float32 / runtime symbolic
      - inference / float64 float16 bfloat16 / runtime
      - inference-ignores-ratio / float32 / runtime const
      - training-mode-false / float32 / const
    uses:
    - bfloat16-ratio / bfloat16
    - float16-ratio / float16
    - float64-ratio / float64
    - float8e4m3fn-ratio / float8e4m3fn
    - float8e4m3fnuz-ratio / float8e4m3fnuz
    - float8e5m2-ratio / float8e5m2
    - float8e5m2fnuz-ratio / float8e5m2fnuz
    edges:
      empty:
      - "empty"
  DynamicQuantizeLinear-11:
    samples:
    - all-negative all-positive all-zero long long-huge long-tiny rank-4 scalar ties-to-even zero-point-rounds / float32 / runtime
    - mixed-signs / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - all-zero ties-to-even / float32 / runtime
    uses:
    - all-negative all-positive all-zero long long-huge long-tiny mixed-signs rank-4 scalar ties-to-even zero-point-rounds / uint8
    edges:
      magnitude:
      - "long-huge long-tiny"
  Einsum-12:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - attention-scores dot ellipsis ellipsis-broadcasts empty empty-inner-axis implicit-output-is-sorted outer scalar-operand spaces three-operands upper-case-is-distinct / float32 int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one axis-3-empty axis-3-of-one axis-shared-by-three axis-summed-in-one-operand batch-axis-last channels-last-attention diagonal-in-second-operand diagonal-times-vector elementwise elementwise-transposed ellipsis-in-the-middle ellipsis-of-no-axes four-operands implicit-outer-product transposed-result two-scalars two-summed-axes-in-other-order vector-times-empty-axis wide / float32 / runtime const
    - batch-trace constant-first diagonal-of-three-axes diagonal-then-transpose identity sum-of-an-empty-axis sum-of-everything sum-then-transpose / float32 / runtime
    - diagonal ellipsis-leads-implicit-output sum trace transpose upper-case-sorts-first / float32 int64 / runtime
    - matmul / float32 / runtime const symbolic
    - matmul / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - sum-above-2pow53 / int64 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      error:
      - axis-0-empty axis-1-empty axis-2-empty axis-3-empty vector-times-empty-axis / float32 / const
      - empty-inner-axis / float32 int64 / const
      - trace / float32 int64 / runtime
      wrong:
      - above-2pow24 / int64 int32 / runtime const
      - above-2pow31 above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - sum-above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53 sum-above-2pow53"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty axis-3-empty empty empty-inner-axis sum-of-an-empty-axis vector-times-empty-axis"
      empty_initializer:
      - axis-0-empty axis-2-empty axis-3-empty vector-times-empty-axis / float32 / const
      - empty-inner-axis / float32 int64 / const
  Einsum-28:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - attention-scores dot ellipsis ellipsis-broadcasts empty empty-inner-axis implicit-output-is-sorted outer scalar-operand spaces three-operands upper-case-is-distinct / float32 int64 / runtime const
    - diagonal ellipsis-leads-implicit-output sum trace transpose upper-case-sorts-first / float32 int64 / runtime
    - matmul / float32 / runtime const symbolic
    - matmul / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - sum-above-2pow53 / int64 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      error:
      - empty-inner-axis / float32 int64 / const
      - trace / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - sum-above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53 sum-above-2pow53"
      empty:
      - "empty empty-inner-axis"
      empty_initializer:
      - empty-inner-axis / float32 int64 / const
  Elu-1:
    samples:
    - alpha empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
  Elu-6:
    samples:
    - alpha alpha-below-zero alpha-of-zero empty large long-sweep minus-infinity nan-stays-nan plus-infinity scalar wide-channels / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - largest-finite / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "minus-infinity nan-stays-nan plus-infinity"
  Elu-22:
    samples:
    - alpha empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  Equal-1:
    samples:
    - above-2pow53 broadcast-at-axis broadcast-scalar broadcast-suffix empty scalars / int64 / runtime const
    - extremes / int32 / runtime
    - same-shape / int32 bool / runtime const
    - same-shape / int64 / runtime const symbolic
    outcome:
      pass: int64 int32 bool
    except:
      wrong:
      - above-2pow53 / int64 / const
      - broadcast-at-axis / int64 / runtime const
    edges:
      above_2pow24:
      - "extremes"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      empty_initializer:
      - empty / int64 / const
  Equal-7:
    samples:
    - above-2pow53 broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / int64 / runtime const
    - extremes / int32 / runtime
    - same-shape / int32 bool / runtime const
    - same-shape / int64 / runtime const symbolic
    outcome:
      pass: int64 int32 bool
    except:
      wrong:
      - above-2pow53 broadcast-one-to-empty / int64 / const
    edges:
      above_2pow24:
      - "extremes"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / int64 / const
  Equal-11:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 uint32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
    edges:
      above_2pow24:
      - extremes / int32 / runtime
      above_2pow31:
      - extremes / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Equal-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last last-bit-and-zeros long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second wide-nan-and-infinity wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 uint32 / runtime
    - huge-and-tiny / float32 float64 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 bool float64 float16 uint8 int8 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow31 above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - huge-and-tiny / float64 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      - extremes / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      - extremes / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Equal-19:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 uint32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
    except:
      wrong:
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
    edges:
      above_2pow24:
      - extremes / int32 / runtime
      above_2pow31:
      - extremes / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Erf-9:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - integers / int64 int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
      wrong: int64 int32 uint8 int8 int16 uint16 uint32 uint64
    disputed: "integers"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Erf-13:
    samples:
    - empty large long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - image-near-zero / float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - image-near-zero matrix / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Exp-1:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan-and-infinity / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "large"
      nonfinite:
      - "large nan-and-infinity"
  Exp-6:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan-and-infinity / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "large"
      nonfinite:
      - "large nan-and-infinity"
  Exp-13:
    samples:
    - digits-past-float32 / float64 / runtime
    - empty just-below-overflow large long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - empty-last-axis / float64 float16 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - digits-past-float32 / float64 / runtime
      - just-below-overflow nan-and-infinity wide-nan-and-infinity / float32 / runtime
    edges:
      empty:
      - "empty empty-last-axis"
      magnitude:
      - "digits-past-float32 just-below-overflow large"
      nonfinite:
      - "large nan-and-infinity wide-nan-and-infinity"
  Expand-8:
    samples:
    - column / float32 / runtime const symbolic
    - column / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty middle-axis new-leading-axes one-keeps-the-dimension one-to-empty scalar shape-of-no-axes shape-shorter-than-rank / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - column / string / runtime
      - empty / float32 int64 / const
      wrong:
      - one-to-empty / float32 int64 / const
      - shape-of-no-axes / float32 int64 / runtime
    edges:
      empty:
      - "empty one-to-empty"
  Expand-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 / int64 / runtime const
    - alternate-axes-rank-6 last-axis-to-empty nan-and-infinity one-element ones-raise-the-rank per-channel scalar-to-scalar wide-last-axis wide-rows / float32 / runtime const
    - column / float32 / runtime const symbolic
    - column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty middle-axis new-leading-axes one-keeps-the-dimension one-to-empty scalar shape-of-no-axes shape-shorter-than-rank / float32 int64 / runtime const
    - high-bits / uint16 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - column / string / runtime
      - empty / float32 int64 / const
      wrong:
      - above-2pow31 / int64 / runtime const
      - last-axis-to-empty / float32 / const
      - one-to-empty / float32 int64 / const
      - scalar-to-scalar / float32 / runtime const
      - shape-of-no-axes / float32 int64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "empty last-axis-to-empty one-to-empty"
      nonfinite:
      - "nan-and-infinity"
  Expm1-29:
    samples:
    - empty minus-one-and-large nan-and-infinity scalar signed-zeros / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - tiny / float32 float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      magnitude:
      - tiny / float32 float64 / runtime
      nonfinite:
      - "minus-one-and-large nan-and-infinity"
  EyeLike-9:
    samples:
    - empty k-past-the-edge other-dtype tall-negative-k wide-positive-k / float32 int64 / runtime
    - ignores-the-values many-columns one-row tall-positive-k wide-negative-k / float32 / runtime
    - square / float32 / runtime symbolic
    - square / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ignores-the-values"
  EyeLike-22:
    samples:
    - empty k-past-the-edge other-dtype tall-negative-k wide-positive-k / float32 int64 / runtime
    - ignores-the-values / float32 / runtime
    - square / float32 / runtime symbolic
    - square / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ignores-the-values"
  feature.external-data-1:
    samples:
    - offsets-in-one-file one-tensor / float32 / runtime
    outcome:
      pass: float32
    edges: {}
  feature.initializers-1:
    samples:
    - float-data-field is-an-output listed-as-input plain scalar unused used-twice / float32 / runtime
    outcome:
      pass: float32
    edges: {}
  feature.local-functions-1:
    samples:
    - attribute-default attribute-left-out attribute-reference constants-to-fold names-are-local nested nested-attribute-reference plain two-outputs / float32 / runtime
    outcome:
      unsupported: float32
    edges: {}
  feature.omitted-optional-input-1:
    samples:
    - empty-name-at-the-end empty-name-in-the-middle left-off-the-end / float32 / runtime
    outcome:
      pass: float32
    edges: {}
  feature.optional-inputs-1:
    samples:
    - absent absent-in-a-branch present present-in-a-branch / float32 / runtime
    outcome:
      unsupported: float32
    edges: {}
  feature.outer-scope-capture-1:
    samples:
    - branch-not-taken graph-input initializer node-output two-levels-up used-again-later / float32 / runtime
    outcome:
      pass: float32
    edges: {}
  feature.sequence-inputs-1:
    samples:
    - empty-sequence ragged same-shapes sequence-output / float32 / runtime
    outcome:
      unsupported: float32
    edges: {}
  feature.symbolic-dimensions-1:
    samples:
    - all-named empty-batch named-batch one-against-a-fixed-size one-against-another-name shape-read-at-run-time shared-by-inputs unnamed / float32 / runtime
    outcome:
      pass: float32
    edges: {}
  FeatureVectorizer-1:
    samples:
    - empty other-widths vectors-are-rows / float32 int64 / runtime const
    - one-input / float32 int64 / runtime
    - three-inputs / float32 / runtime const symbolic
    - three-inputs / int64 int32 float64 / runtime const
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "other-widths"
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 int64 / const
  Flatten-1:
    samples:
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
  Flatten-9:
    samples:
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
  Flatten-11:
    samples:
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 int64 / runtime
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - keeps-the-batch negative-axis / float32 / runtime symbolic
    - negative-axis / int64 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
  Flatten-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 negative-axis / int64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one lowest-negative-axis rank-8 vector / float32 / runtime
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 int64 / runtime
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - keeps-the-batch negative-axis / float32 / runtime symbolic
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow31 / int64 / runtime
      - axis-0-empty axis-1-empty / float32 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      size:
      - "rank-8"
  Flatten-21:
    samples:
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 int64 / runtime
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    - keeps-the-batch negative-axis / float32 / runtime symbolic
    - negative-axis / int64 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "empty"
  Flatten-23:
    samples:
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 int64 / runtime
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    - keeps-the-batch negative-axis / float32 / runtime symbolic
    - negative-axis / int64 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "empty"
  Flatten-24:
    samples:
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 int64 / runtime
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    - keeps-the-batch negative-axis / float32 / runtime symbolic
    - negative-axis / int64 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "empty"
  Flatten-25:
    samples:
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 int64 / runtime
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    - keeps-the-batch negative-axis / float32 / runtime symbolic
    - negative-axis / int64 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      wrong: float64
    edges:
      empty:
      - "empty"
  FlexAttention-1:
    samples:
    - both-mods both-mods-grouped-query empty grouped-query multi-query prob-mod-not-renormalized scale score-mod-after-scale score-mod-masks softmax-in-float64 value-size-differs / float32 / runtime const
    - multi-head / float32 / runtime const symbolic
    - multi-head / float64 float16 bfloat16 / runtime const
    - score-mod-after-scale / float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  Floor-1:
    samples:
    - empty halves-and-wholes last-bit-and-huge scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      magnitude:
      - "last-bit-and-huge"
  Floor-6:
    samples:
    - empty halves-and-wholes last-bit-and-huge scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      magnitude:
      - "last-bit-and-huge"
  Floor-13:
    samples:
    - digits-past-float32 / float64 / runtime
    - empty halves-and-wholes last-bit-and-huge long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - huge largest-finite past-the-range-of-exp tiny / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - digits-past-float32 huge largest-finite / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "digits-past-float32 huge largest-finite last-bit-and-huge tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Gather-1:
    samples:
    - above-2pow53 / int64 / runtime const
    - empty int32-indices matrix-of-indices-on-inner-axis negative-axis no-indices scalar-index-drops-the-axis scalar-result / float32 int64 / runtime const
    - rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - no-indices / float32 int64 / const
      crash:
      - empty / float32 int64 / runtime const
      - no-indices / float32 int64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  Gather-11:
    samples:
    - above-2pow53 negative-indices / int64 / runtime const
    - empty int32-indices matrix-of-indices-on-inner-axis negative-axis no-indices scalar-index-drops-the-axis scalar-result / float32 int64 / runtime const
    - negative-indices rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - no-indices / float32 int64 / const
      crash:
      - empty / float32 int64 / runtime const
      - no-indices / float32 int64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  Gather-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 negative-indices / int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last consecutive-indices embedding empty-matrix-of-indices index-above-2pow16 indices-of-rank-3 last-axis-of-one long-first-axis long-last-axis nan-and-infinity negative-indices-on-negative-axis negative-int32-indices negative-scalar-index one-index-keeps-the-axis rank-5-first-axis rank-6-inner-axis wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-negative-indices / float32 / runtime const
    - constant-table constant-table-negative-indices / float32 / runtime
    - empty int32-indices matrix-of-indices-on-inner-axis negative-axis no-indices scalar-index-drops-the-axis scalar-result / float32 int64 / runtime const
    - high-bits / uint16 / runtime const
    - negative-indices rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow31 above-2pow53 / int64 / runtime const
      - empty-matrix-of-indices / float32 / const
      - no-indices / float32 int64 / const
      crash:
      - axis-0-empty axis-2-empty / float32 / runtime const
      - empty / float32 int64 / runtime const
      - empty-matrix-of-indices / float32 / runtime
      - no-indices / float32 int64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "axis-0-empty axis-2-empty empty empty-matrix-of-indices no-indices"
      empty_initializer:
      - empty-matrix-of-indices / float32 / const
      - no-indices / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
      size:
      - "index-above-2pow16"
  GatherElements-11:
    samples:
    - indices-do-not-broadcast indices-longer-on-the-axis indices-smaller-off-the-axis int32-indices long-axis middle-axis negative-axis no-indices / float32 int64 / runtime const
    - negative-indices / int64 / runtime const
    - negative-indices per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - indices-do-not-broadcast indices-smaller-off-the-axis / float32 int64 / runtime const
      - no-indices / float32 int64 / const
    edges:
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  GatherElements-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 negative-indices / int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last index-above-2pow16 last-axis-of-one long-first-axis long-last-axis nan-and-infinity negative-indices-on-negative-axis negative-int32-indices rank-5-first-axis rank-6-inner-axis wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-negative-indices / float32 / runtime const
    - constant-table constant-table-negative-indices / float32 / runtime
    - high-bits / uint16 / runtime const
    - indices-do-not-broadcast indices-longer-on-the-axis indices-smaller-off-the-axis int32-indices long-axis middle-axis negative-axis no-indices / float32 int64 / runtime const
    - negative-indices per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - axis-0-empty axis-2-empty / float32 / const
      - constant-table constant-table-negative-indices / float32 / runtime
      - indices-do-not-broadcast indices-smaller-off-the-axis / float32 int64 / runtime const
      - no-indices / float32 int64 / const
      wrong:
      - above-2pow31 / int64 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-2-empty no-indices"
      empty_initializer:
      - axis-0-empty axis-2-empty / float32 / const
      - no-indices / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
      size:
      - "index-above-2pow16"
  GatherND-11:
    samples:
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - negative-indices no-indices one-tuple-gives-a-scalar slices / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - no-indices / float32 int64 / const
    edges:
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  GatherND-12:
    samples:
    - batch batch-negative-indices negative-indices no-indices one-tuple-gives-a-scalar slices two-batch-axes / float32 int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - no-indices / float32 int64 / const
    edges:
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  GatherND-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 / int64 / runtime const
    - batch batch-negative-indices negative-indices no-indices one-tuple-gives-a-scalar slices two-batch-axes / float32 int64 / runtime const
    - batch-of-one empty-slices many-tuples tuples-of-1-after-0-batch-axes tuples-of-1-after-1-batch-axes tuples-of-1-after-2-batch-axes tuples-of-2-after-0-batch-axes tuples-of-2-after-1-batch-axes tuples-of-2-after-2-batch-axes tuples-of-3-after-1-batch-axes tuples-of-4-after-0-batch-axes / float32 / runtime const
    - constant-table constant-table-negative-indices / float32 / runtime
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - high-bits / uint16 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - no-indices / float32 int64 / const
      wrong:
      - above-2pow31 / int64 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "empty-slices no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  GatherND-29:
    samples:
    - batch batch-negative-indices int32-indices negative-indices negative-int32-indices no-indices one-tuple-gives-a-scalar slices two-batch-axes / float32 int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - no-indices / float32 int64 / const
    edges:
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  GeGLU-29:
    samples:
    - approximate-none approximate-tanh empty large scalars / float32 / runtime const
    - matrix / float32 / runtime const symbolic
    - matrix / float64 float16 bfloat16 / runtime const
    outcome:
      unsupported: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Gelu-20:
    samples:
    - approximate-none approximate-tanh approximate-tanh-large approximate-tanh-sweep empty large long-sweep nan-stays-nan plus-infinity scalar wide-channels / float32 / runtime
    - huge past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - matrix wide / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "approximate-tanh-large huge"
      nonfinite:
      - "nan-stays-nan plus-infinity"
  Gemm-1:
    samples:
    - all-attributes alpha beta empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias linear-layer scalar-bias transposed-a / float32 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty-inner-axis empty-inner-axis-beta / float32 / const
    edges:
      empty:
      - "empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias"
      empty_initializer:
      - empty empty-inner-axis empty-inner-axis-beta / float32 / const
  Gemm-6:
    samples:
    - all-attributes alpha beta empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias linear-layer scalar-bias transposed-a / float32 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - empty-inner-axis empty-inner-axis-beta / float32 / const
    edges:
      empty:
      - "empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias"
      empty_initializer:
      - empty empty-inner-axis empty-inner-axis-beta / float32 / const
  Gemm-7:
    samples:
    - all-attributes alpha beta column-bias empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias linear-layer scalar-bias transposed-a / float32 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - empty-inner-axis empty-inner-axis-beta / float32 / const
    edges:
      empty:
      - "empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias"
      empty_initializer:
      - empty empty-inner-axis empty-inner-axis-beta / float32 / const
  Gemm-9:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-attributes alpha beta column-bias empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias linear-layer scalar-bias transposed-a / float32 int64 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      unsupported:
      - empty-inner-axis empty-inner-axis-beta / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias"
      empty_initializer:
      - empty empty-inner-axis empty-inner-axis-beta / float32 int64 / const
  Gemm-11:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-attributes alpha beta column-bias empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias linear-layer no-bias scalar-bias transposed-a / float32 int64 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      unsupported:
      - empty-inner-axis empty-inner-axis-beta / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias"
      empty_initializer:
      - empty empty-inner-axis empty-inner-axis-beta / float32 int64 / const
  Gemm-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-attributes alpha beta column-bias empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias linear-layer no-bias scalar-bias transposed-a / float32 int64 / runtime const
    - alpha-with-beta alpha-with-zero-beta alpha-without-bias beta-with-column-bias beta-with-one-by-one-bias beta-with-one-element-bias beta-with-row-bias beta-with-zero-alpha blank-bias long-inner-axis long-inner-axis-transposed-b many-columns many-columns-transposed-b many-rows many-rows-transposed-b no-columns no-columns-transposed-b one-by-one one-by-one-transposed-b transposed-a-with-alpha transposed-a-with-beta transposed-a-with-transposed-b transposed-a-with-zero-alpha transposed-a-with-zero-beta transposed-b-with-alpha transposed-b-with-beta transposed-b-with-zero-alpha transposed-b-with-zero-beta whole-tiles whole-tiles-transposed-b wide-one-column wide-one-column-transposed-b wide-one-row wide-one-row-transposed-b wide-outer-product wide-outer-product-transposed-b wide-transposed-a wide-transposed-b zero-alpha-with-zero-beta / float32 / runtime const
    - constant-first constant-first-transposed only-constant-bias only-constant-weights / float32 / runtime
    - empty-last-axis / int32 float64 float16 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      unsupported:
      - blank-bias / float32 / runtime const
      - empty-inner-axis empty-inner-axis-beta / float32 int64 / const
      - empty-last-axis / int32 float64 float16 / const
      - no-columns no-columns-transposed-b / float32 / const
      wrong:
      - above-2pow24 / int64 int32 / runtime const
      - above-2pow31 above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty empty-inner-axis empty-inner-axis-beta empty-last-axis empty-with-row-bias no-columns no-columns-transposed-b"
      empty_initializer:
      - empty empty-inner-axis empty-inner-axis-beta / float32 int64 / const
      - empty-last-axis / int32 float64 float16 / const
      - no-columns no-columns-transposed-b / float32 / const
  Gemm-29:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-attributes alpha batch batch-column-bias batch-transposed-a beta column-bias empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias linear-layer no-bias scalar-bias transposed-a vector vector-ignores-transpose / float32 int64 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    - zero-beta-ignores-nan / float32 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      unsupported:
      - empty-inner-axis empty-inner-axis-beta / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - zero-beta-ignores-nan / float32 / runtime const
    disputed: "zero-beta-ignores-nan"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias"
      empty_initializer:
      - empty empty-inner-axis empty-inner-axis-beta / float32 int64 / const
      nonfinite:
      - "zero-beta-ignores-nan"
  GlobalAveragePool-1:
    samples:
    - 1d 3d 4d all-negative axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one empty-batch infinity-stays-in-its-channel long long-1d long-sum-keeps-growing no-channels one-cell whole-blocks-of-channels wide-channels / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    - sum-overflows-float16 / float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - long-sum-keeps-growing / float32 / runtime
    edges:
      empty:
      - "empty-batch no-channels"
      nonfinite:
      - "infinity-stays-in-its-channel"
      size:
      - "long-sum-keeps-growing"
  GlobalAveragePool-22:
    samples:
    - 1d 3d all-negative empty-batch one-cell / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty-batch"
  GlobalLpPool-1:
    samples:
    - 1d 3d all-negative empty-batch fractional-p one-cell p1 p3 / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - plain / float32 / symbolic
      wrong:
      - fractional-p / float32 / runtime
    edges:
      empty:
      - "empty-batch"
  GlobalLpPool-2:
    samples:
    - 1d 3d 4d all-negative axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one empty-batch infinity-stays-in-its-channel long long-1d long-sum-keeps-growing no-channels one-cell p1 p3 whole-blocks-of-channels wide-channels / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - plain / float32 / symbolic
      wrong:
      - long-sum-keeps-growing / float32 / runtime
      crash:
      - no-channels / float32 / runtime
    edges:
      empty:
      - "empty-batch no-channels"
      nonfinite:
      - "infinity-stays-in-its-channel"
      size:
      - "long-sum-keeps-growing"
  GlobalLpPool-22:
    samples:
    - 1d 3d all-negative empty-batch one-cell p1 p3 / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      unsupported:
      - plain / float32 / symbolic
    edges:
      empty:
      - "empty-batch"
  GlobalMaxPool-1:
    samples:
    - 1d 3d 4d all-negative axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one empty-batch infinity-stays-in-its-channel long long-1d minus-infinity nan no-channels one-cell whole-blocks-of-channels wide-channels / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      wrong:
      - minus-infinity nan / float32 / runtime
    disputed: "nan"
    edges:
      empty:
      - "empty-batch no-channels"
      nonfinite:
      - "infinity-stays-in-its-channel minus-infinity nan"
  GlobalMaxPool-22:
    samples:
    - 1d 3d all-negative empty-batch minus-infinity nan one-cell / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    except:
      wrong:
      - minus-infinity nan / float32 / runtime
    disputed: "nan"
    edges:
      empty:
      - "empty-batch"
      nonfinite:
      - "minus-infinity nan"
  Greater-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty last-bit-and-zeros nan-and-infinity scalars / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - broadcast-at-axis / float32 / runtime const
      untestable:
      - nan-and-infinity / float32 / runtime const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "nan-and-infinity"
  Greater-7:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty last-bit-and-zeros nan-and-infinity scalars / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - broadcast-one-to-empty / float32 / const
      untestable:
      - nan-and-infinity / float32 / runtime const
    edges:
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 / const
      nonfinite:
      - "nan-and-infinity"
  Greater-9:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 uint32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - extremes / uint32 / runtime
      untestable:
      - nan-and-infinity / float32 / runtime const
    edges:
      above_2pow24:
      - extremes / int32 / runtime
      above_2pow31:
      - extremes / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Greater-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last last-bit-and-zeros long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second wide-nan-and-infinity / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first / float32 / runtime
    - extremes / int32 uint32 / runtime
    - huge-and-tiny / float32 float64 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - top-bit / uint8 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint64
      wrong: uint32
    except:
      pass:
      - same-shape / uint32 / runtime const
      wrong:
      - above-2pow31 / int64 / runtime const
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - huge-and-tiny / float64 / runtime const
      - top-bit / uint64 / runtime const
      untestable:
      - nan-and-infinity / float32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      - extremes / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      - extremes / uint32 / runtime
      - top-bit / uint32 / runtime const
      above_2pow53:
      - "above-2pow53"
      - top-bit / uint64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  GreaterOrEqual-12:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 uint32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - extremes / uint32 / runtime
      untestable:
      - nan-and-infinity / float32 / runtime const
    edges:
      above_2pow24:
      - extremes / int32 / runtime
      above_2pow31:
      - extremes / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  GreaterOrEqual-16:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last last-bit-and-zeros long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second wide-nan-and-infinity wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first / float32 / runtime
    - extremes / int32 uint32 / runtime
    - huge-and-tiny / float32 float64 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - top-bit / uint8 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint64
      wrong: uint32
    except:
      pass:
      - same-shape / uint32 / runtime const
      wrong:
      - above-2pow31 / int64 / runtime const
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - huge-and-tiny / float64 / runtime const
      - top-bit / uint64 / runtime const
      untestable:
      - nan-and-infinity / float32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      - extremes / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      - extremes / uint32 / runtime
      - top-bit / uint32 / runtime const
      above_2pow53:
      - "above-2pow53"
      - top-bit / uint64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  GridSample-16:
    samples:
    - align-corners border cubic cubic-border cubic-past-the-border cubic-reflection empty-grid far-outside-border far-outside-zeros float16-grid float64-grid nearest-border nearest-reflection nearest-zeros on-the-corners-border on-the-corners-border-align-corners on-the-corners-reflection on-the-corners-reflection-align-corners on-the-corners-zeros on-the-corners-zeros-align-corners one-cell-border one-cell-zeros reflection reflection-align-corners reflection-many-times reflection-one-row wide-border wide-border-align-corners wide-reflection wide-reflection-align-corners wide-zeros wide-zeros-align-corners zeros zeros-align-corners / float32 / runtime const
    - linear / float32 / runtime const symbolic
    - linear / float64 float16 / runtime const
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - linear-integers / int64 / runtime const
    - nearest / float32 int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      error:
      - empty-grid / float32 / const
    disputed: "cubic-past-the-border"
    uses:
    - float16-grid / float16
    - float64-grid / float64
    edges:
      empty:
      - "empty-grid"
      empty_initializer:
      - empty-grid / float32 / const
      magnitude:
      - "far-outside-border far-outside-zeros"
  GridSample-20:
    samples:
    - 1d 3d 3d-border-align-corners 3d-cubic align-corners border cubic cubic-border cubic-past-the-border cubic-reflection empty-grid float16-grid float64-grid nearest-border nearest-reflection nearest-ties-go-to-even nearest-zeros reflection reflection-align-corners reflection-many-times reflection-one-row zeros zeros-align-corners / float32 / runtime const
    - linear / float32 / runtime const symbolic
    - linear / float64 float16 / runtime const
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - linear-integers / int64 / runtime const
    - nearest / float32 int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      unsupported:
      - 1d 3d 3d-border-align-corners 3d-cubic / float32 / runtime const
      error:
      - empty-grid / float32 / const
    disputed: "cubic-past-the-border"
    uses:
    - float16-grid / float16
    - float64-grid / float64
    edges:
      empty:
      - "empty-grid"
      empty_initializer:
      - empty-grid / float32 / const
  GridSample-22:
    samples:
    - 1d 3d 3d-border-align-corners 3d-cubic align-corners bfloat16-grid border cubic cubic-border cubic-past-the-border cubic-reflection empty-grid float16-grid float64-grid nearest-border nearest-reflection nearest-ties-go-to-even nearest-zeros reflection reflection-align-corners reflection-many-times reflection-one-row zeros zeros-align-corners / float32 / runtime const
    - linear / float32 / runtime const symbolic
    - linear / float64 float16 bfloat16 / runtime const
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - linear-integers / int64 / runtime const
    - nearest / float32 int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      unsupported:
      - 1d 3d 3d-border-align-corners 3d-cubic / float32 / runtime const
      error:
      - empty-grid / float32 / const
    disputed: "cubic-past-the-border"
    uses:
    - bfloat16-grid / bfloat16
    - float16-grid / float16
    - float64-grid / float64
    edges:
      empty:
      - "empty-grid"
      empty_initializer:
      - empty-grid / float32 / const
  GroupedMatMul-29:
    samples:
    - bias empty empty-selection int32-indices repeated-and-unused-groups transposed-square transposed-with-bias / float32 / runtime const
    - two-of-three-groups / float32 / runtime const symbolic
    - two-of-three-groups / float64 float16 bfloat16 / runtime const
    outcome:
      unsupported: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty empty-selection"
      empty_initializer:
      - empty empty-selection / float32 / const
  GroupNormalization-21:
    samples:
    - empty epsilon epsilon-below-the-default epsilon-of-zero group-per-channel huge long-sequence mean-far-above-spread nan-stays-in-its-slice one-cell one-column one-group one-row rank-6 sequence stash-float64-holds-squares variance-below-epsilon volume whole-blocks-of-channels wide-channels wide-image zero-variance / float32 / runtime const
    - scale-per-channel / float32 / runtime const symbolic
    - scale-per-channel / float64 float16 bfloat16 / runtime const
    - squares-overflow-float16 / float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - stash-float64-holds-squares / float32 / runtime const
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge stash-float64-holds-squares"
      nonfinite:
      - "nan-stays-in-its-slice"
  GRU-1:
    samples:
    - activation-alpha-beta activation-per-direction activation-roles bidirectional bidirectional-bias-state both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-alpha-beta activation-roles / float32 / runtime const
      error:
      - empty / float32 / const
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction / float32 / runtime const
      - empty / float32 / runtime
    disputed: "sequence-lens-padding"
    edges:
      empty:
      - "empty"
  GRU-3:
    samples:
    - activation-alpha-beta activation-per-direction activation-roles bidirectional bidirectional-bias-state both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state linear-before-reset linear-before-reset-bidirectional linear-before-reset-no-bias reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-alpha-beta activation-roles / float32 / runtime const
      error:
      - empty / float32 / const
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction / float32 / runtime const
      - empty / float32 / runtime
    disputed: "sequence-lens-padding"
    edges:
      empty:
      - "empty"
  GRU-7:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded bidirectional bidirectional-bias-state both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state linear-before-reset linear-before-reset-bidirectional linear-before-reset-no-bias reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-roles activation-scaled-tanh activation-softplus activation-thresholded / float32 / runtime const
      error:
      - empty / float32 / const
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction activation-skips-alpha / float32 / runtime const
      - empty / float32 / runtime
    disputed: "sequence-lens-padding"
    edges:
      empty:
      - "empty"
  GRU-14:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-with-bias batch-first-with-linear-before-reset batch-first-with-sequence-lens batch-first-with-state bias-with-linear-before-reset bidirectional bidirectional-bias-state bidirectional-with-batch-first bidirectional-with-bias bidirectional-with-linear-before-reset bidirectional-with-sequence-lens bidirectional-with-state blank-inputs-and-output both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state linear-before-reset linear-before-reset-bidirectional linear-before-reset-no-bias long-sequence outputs-0 outputs-0-1 outputs-0-then-blanks outputs-1 reverse reverse-with-batch-first reverse-with-bias reverse-with-linear-before-reset reverse-with-sequence-lens reverse-with-state sequence-lens sequence-lens-padding sequence-lens-reverse sequence-lens-with-bias sequence-lens-with-linear-before-reset sequence-lens-with-state state-with-bias state-with-linear-before-reset wide / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    - only-constant-r only-constant-w state-at-run-time / float32 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-roles activation-scaled-tanh activation-softplus activation-thresholded / float32 / runtime const
      error:
      - empty / float32 / const
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction activation-skips-alpha / float32 / runtime const
      - empty / float32 / runtime
    disputed: "sequence-lens-padding"
    edges:
      empty:
      - "empty"
  GRU-22:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded batch-first batch-first-bidirectional batch-first-bidirectional-state bidirectional bidirectional-bias-state both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state linear-before-reset linear-before-reset-bidirectional linear-before-reset-no-bias reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-roles activation-scaled-tanh activation-softplus activation-thresholded / float32 / runtime const
      error:
      - empty / float32 / const
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction activation-skips-alpha / float32 / runtime const
      - empty / float32 / runtime
    disputed: "sequence-lens-padding"
    edges:
      empty:
      - "empty"
  HammingWindow-17:
    samples:
    - int32-size periodic-even symmetric symmetric-even / float32 / runtime const
    - periodic / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    disputed_cases:
    - periodic / int64 int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    edges: {}
  HammingWindow-29:
    samples:
    - alpha-and-beta / float32 int64 / runtime const
    - int32-size periodic-even symmetric symmetric-even / float32 / runtime const
    - periodic / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      wrong: float32 float64
    except:
      wrong:
      - alpha-and-beta / int64 / runtime const
    disputed_cases:
    - periodic / int64 int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    edges: {}
  HannWindow-17:
    samples:
    - int32-size periodic-even symmetric symmetric-even / float32 / runtime const
    - periodic / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    disputed_cases:
    - periodic / int64 int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    edges: {}
  Hardmax-1:
    samples:
    - all-minus-infinity all-negative default-axis-flattens empty first-axis-flattens last-axis middle-axis-flattens ties-take-the-first vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "all-minus-infinity"
  Hardmax-11:
    samples:
    - all-minus-infinity all-negative default-axis-flattens empty first-axis-flattens last-axis middle-axis-flattens negative-axis-flattens ties-take-the-first vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "all-minus-infinity"
  Hardmax-13:
    samples:
    - all-minus-infinity all-negative axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last default-axis empty first-axis last-axis last-axis-of-one long-first-axis long-last-axis middle-axis negative-axis rank-5-first-axis rank-6-inner-axis ties-take-the-first vector wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-ties / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - wide-ties / float32 / runtime
    edges:
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      nonfinite:
      - "all-minus-infinity"
  HardSigmoid-1:
    samples:
    - alpha-and-beta empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
  HardSigmoid-6:
    samples:
    - alpha-and-beta alpha-below-zero alpha-of-zero beta-below-zero beta-of-zero empty large long-sweep scalar wide-channels wide-infinity / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - alpha-of-zero beta-of-zero / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "wide-infinity"
  HardSigmoid-22:
    samples:
    - alpha-and-beta empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  HardSwish-14:
    samples:
    - empty large long-sweep nan-stays-nan plus-infinity scalar wide-channels / float32 / runtime
    - huge past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge"
      nonfinite:
      - "nan-stays-nan plus-infinity"
  HardSwish-22:
    samples:
    - empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  Identity-1:
    samples:
    - empty scalar / float32 int64 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      crash: string
    edges:
      empty:
      - "empty"
  Identity-13:
    samples:
    - empty scalar / float32 int64 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      crash: string
    edges:
      empty:
      - "empty"
  Identity-14:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-sequence sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      crash: string
    except:
      untestable:
      - empty-sequence sequence / float32 / runtime
    edges:
      empty:
      - "empty"
  Identity-16:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 / int64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor rank-8 sequence / float32 / runtime
    - empty scalar / float32 int64 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      crash: string
    except:
      wrong:
      - above-2pow31 / int64 / runtime
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      size:
      - "rank-8"
  Identity-19:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      crash: string
    except:
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
    edges:
      empty:
      - "empty"
  Identity-21:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      crash: string
    except:
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
    edges:
      empty:
      - "empty"
  Identity-23:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      crash: string
    except:
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
    edges:
      empty:
      - "empty"
  Identity-24:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      crash: string
    except:
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
    edges:
      empty:
      - "empty"
  Identity-25:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence / float32 / runtime
    - optional-sequence optional-tensor sequence / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      crash: string
    except:
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence / float32 / runtime
      - optional-sequence sequence / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string / runtime
    edges:
      empty:
      - "empty"
  If-1:
    samples:
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - empty / float32 / const
      crash:
      - then-branch / string / runtime
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  If-11:
    samples:
    - branches-differ-in-shape / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - empty / float32 / const
      crash:
      - then-branch / string / runtime
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  If-13:
    samples:
    - branches-differ-in-shape / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - empty / float32 / const
      crash:
      - then-branch / string / runtime
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  If-16:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - empty / float32 / const
      crash:
      - then-branch / string / runtime
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  If-19:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      wrong:
      - empty / float32 / const
      crash:
      - then-branch / string / runtime
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  If-21:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      wrong:
      - empty / float32 / const
      crash:
      - then-branch / string / runtime
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  If-23:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      wrong:
      - empty / float32 / const
      crash:
      - then-branch / string / runtime
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  If-24:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      wrong:
      - empty / float32 / const
      crash:
      - then-branch / string / runtime
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  If-25:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - optional-sequence optional-tensor sequence / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - optional-sequence-through-loop / bfloat16 / runtime
    - optional-tensor-through-loop sequence-through-loop / bfloat16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      error: bfloat16
      wrong: float64
      crash: string
    except:
      pass:
      - then-branch / bfloat16 / runtime const
      - then-branch / string / const
      error:
      - optional-tensor-through-loop sequence-through-loop / float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4 / runtime
      wrong:
      - empty / float32 / const
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence / float32 / runtime
      - optional-sequence sequence / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string / runtime
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  ImageDecoder-20:
    samples:
    - bgr bmp-padded-rows color-file-to-grayscale gray-file-to-rgb grayscale jpeg jpeg-2000 jpeg-chroma-upsampling jpeg-progressive not-an-image pbm pgm png-alpha png-palette ppm tiff webp / uint8 / runtime
    - png / uint8 / runtime symbolic
    outcome:
      unsupported: uint8
    disputed: "color-file-to-grayscale not-an-image png-alpha"
    edges:
      empty:
      - "not-an-image"
  Imputer-1:
    samples:
    - empty features-on-last-axis value-per-feature zero-by-default / float32 int64 / runtime
    - keeps-nan replaces-nan / float32 / runtime
    - one-value / float32 / runtime symbolic
    - one-value / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    edges:
      empty:
      - "empty"
      nonfinite:
      - "keeps-nan replaces-nan"
  InstanceNormalization-1:
    samples:
    - empty epsilon zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
  InstanceNormalization-6:
    samples:
    - empty epsilon epsilon-below-the-default epsilon-of-zero huge long-sequence mean-far-above-spread nan-stays-in-its-slice one-column one-row rank-6 sequence variance-below-epsilon volume whole-blocks-of-channels wide-channels wide-image zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image wide / float64 float16 / runtime const
    - only-constant-bias only-constant-weights / float32 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge"
      nonfinite:
      - "nan-stays-in-its-slice"
  InstanceNormalization-22:
    samples:
    - empty epsilon sequence volume zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  IsInf-10:
    samples:
    - empty finite-scalar neither-sign only-negative only-positive scalar wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 / runtime
    outcome:
      pass: float32
      wrong: float64
    edges:
      empty:
      - "empty"
  IsInf-20:
    samples:
    - empty finite-scalar neither-sign only-negative only-positive scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "empty"
  IsNaN-9:
    samples:
    - empty finite-scalar scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
  IsNaN-13:
    samples:
    - empty finite-scalar scalar wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  IsNaN-20:
    samples:
    - empty finite-scalar scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
      unsupported: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
    edges:
      empty:
      - "empty"
  LabelEncoder-1:
    samples:
    - empty / int64 / runtime
    - known / int64 / runtime symbolic
    - known / string / runtime
    - unknown / int64 string / runtime
    outcome:
      unsupported: int64 string
    uses:
    - empty known unknown / string
    edges:
      empty:
      - "empty"
  LabelEncoder-2:
    samples:
    - default-int64 default-string empty scalar to-int64-above-2pow53 / float32 int64 / runtime
    - nan-key / float32 / runtime
    - to-float to-string / float32 int64 string / runtime
    - to-int64 / float32 / runtime symbolic
    - to-int64 / int64 string / runtime
    outcome:
      unsupported: float32 int64 string
    uses:
    - default-string to-string / string
    edges:
      above_2pow53:
      - "to-int64-above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-key"
  LabelEncoder-4:
    samples:
    - default-int64 default-string empty last-repeated-key-wins scalar to-int64-above-2pow53 / float32 int64 / runtime
    - nan-key / float32 / runtime
    - tensor-attributes / float32 int64 int32 float64 int16 string / runtime
    - to-float to-string / float32 int64 string / runtime
    - to-int64 / float32 / runtime symbolic
    - to-int64 / int64 string / runtime
    outcome:
      unsupported: float32 int64 int32 float64 int16 string
    uses:
    - default-string to-string / string
    edges:
      above_2pow53:
      - "to-int64-above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-key"
  LayerNormalization-17:
    samples:
    - all-zeros axis-0-of-one axis-1-of-one axis-2-of-one axis-spans-the-rest bias blank-bias channels-last empty epsilon epsilon-below-the-default epsilon-of-zero huge large-mean long-first-axis long-last-axis mean-far-above-spread mean-left-out nan-stays-in-its-slice negative-axis outputs-0 outputs-0-1 outputs-0-1-2 outputs-0-1-then-blanks outputs-0-2 outputs-0-then-blanks rank-5-first-axis rank-6-inner-axis scale-broadcasts scale-per-row statistics statistics-of-two-axes variance-below-epsilon vector whole-tensor wide-bias wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis / float64 float16 bfloat16 / runtime const
    - only-constant-bias only-constant-weights / float32 / runtime
    - squares-overflow-float16 / float16 / runtime
    - stash-bfloat16 / bfloat16 / runtime
    - statistics / float64 float16 bfloat16 / runtime
    - wide / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - scale-broadcasts scale-per-row / float32 / runtime const
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge"
      nonfinite:
      - "nan-stays-in-its-slice"
  LeakyRelu-1:
    samples:
    - alpha alpha-above-one empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
  LeakyRelu-6:
    samples:
    - alpha alpha-above-one empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
  LeakyRelu-16:
    samples:
    - alpha alpha-above-one alpha-below-zero alpha-of-zero empty large long-sweep minus-infinity nan-stays-nan plus-infinity scalar wide-channels / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - largest-finite / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "minus-infinity nan-stays-nan plus-infinity"
  Less-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty last-bit-and-zeros nan-and-infinity scalars / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - broadcast-at-axis / float32 / runtime const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "nan-and-infinity"
  Less-7:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty last-bit-and-zeros nan-and-infinity scalars / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - broadcast-one-to-empty / float32 / const
    edges:
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 / const
      nonfinite:
      - "nan-and-infinity"
  Less-9:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 uint32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - extremes / uint32 / runtime
    edges:
      above_2pow24:
      - extremes / int32 / runtime
      above_2pow31:
      - extremes / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Less-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last last-bit-and-zeros long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second wide-nan-and-infinity / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first / float32 / runtime
    - extremes / int32 uint32 / runtime
    - huge-and-tiny / float32 float64 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - top-bit / uint8 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint64
      wrong: uint32
    except:
      pass:
      - same-shape / uint32 / runtime const
      wrong:
      - above-2pow31 / int64 / runtime const
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - huge-and-tiny / float64 / runtime const
      - top-bit / uint64 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      - extremes / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      - extremes / uint32 / runtime
      - top-bit / uint32 / runtime const
      above_2pow53:
      - "above-2pow53"
      - top-bit / uint64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  LessOrEqual-12:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 uint32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - extremes / uint32 / runtime
    edges:
      above_2pow24:
      - extremes / int32 / runtime
      above_2pow31:
      - extremes / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  LessOrEqual-16:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last last-bit-and-zeros long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second wide-nan-and-infinity wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first / float32 / runtime
    - extremes / int32 uint32 / runtime
    - huge-and-tiny / float32 float64 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - top-bit / uint8 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint64
      wrong: uint32
    except:
      pass:
      - same-shape / uint32 / runtime const
      wrong:
      - above-2pow31 / int64 / runtime const
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - huge-and-tiny / float64 / runtime const
      - top-bit / uint64 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      - extremes / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      - extremes / uint32 / runtime
      - top-bit / uint32 / runtime const
      above_2pow53:
      - "above-2pow53"
      - top-bit / uint64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  LinearAttention-27:
    samples:
    - beta-shared-by-heads decay-per-key-element delta empty gated grouped-query linear multi-query one-token partial-last-chunk past-state scale / float32 / runtime const
    - float32-state / float16 bfloat16 / runtime
    - gated-delta / float16 bfloat16 / runtime const
    - gated-delta / float32 / runtime const symbolic
    outcome:
      unsupported: float32 float16 bfloat16
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  LinearAttention-29:
    samples:
    - beta-shared-by-heads decay-per-key-element delta empty empty-keeps-past-state gated grouped-query linear more-value-heads multi-query one-token partial-last-chunk past-state scale state-after-each-token / float32 / runtime const
    - float32-state / float16 bfloat16 / runtime
    - gated-delta / float16 bfloat16 / runtime const
    - gated-delta / float32 / runtime const symbolic
    outcome:
      unsupported: float32 float16 bfloat16
    edges:
      empty:
      - "empty empty-keeps-past-state"
      empty_initializer:
      - empty empty-keeps-past-state / float32 / const
  LinearClassifier-1:
    samples:
    - empty logistic multinomial no-intercepts one-score probit softmax softmax-zero string-labels two-classes / float32 int64 / runtime
    - three-classes / float32 / runtime symbolic
    - three-classes / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "one-score softmax-zero"
    uses:
    - string-labels / string
    edges:
      empty:
      - "empty"
  LinearRegressor-1:
    samples:
    - empty logistic logistic-of-one-target no-intercepts probit softmax softmax-zero three-targets / float32 int64 / runtime
    - one-target / float32 / runtime symbolic
    - one-target / int64 int32 float64 / runtime
    - wide / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "softmax-zero"
    edges:
      empty:
      - "empty"
  Log-1:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity zero-and-negative"
  Log-6:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity zero-and-negative"
  Log-13:
    samples:
    - empty long-sweep nan-and-infinity near-one scalar wide-channels wide-nan-and-infinity zero-and-negative / float32 / runtime
    - huge largest-finite past-the-range-of-exp tiny / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - largest-finite / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity zero-and-negative"
  Log1p-29:
    samples:
    - empty minus-one-and-large nan-and-infinity scalar signed-zeros / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - tiny / float32 float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      magnitude:
      - tiny / float32 float64 / runtime
      nonfinite:
      - "minus-one-and-large nan-and-infinity"
  LogCumSumExp-29:
    samples:
    - accumulates-in-float32 / float16 bfloat16 / runtime
    - empty exp-overflows late-maximum middle-axis negative-axis / float32 / runtime
    - first-axis / float32 / runtime symbolic
    - first-axis / float64 float16 bfloat16 / runtime
    - nan-and-infinity / float32 float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  LogSoftmax-1:
    samples:
    - default-axis-flattens empty first-axis-flattens large-logits last-axis masked-by-minus-infinity middle-axis-flattens vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "masked-by-minus-infinity"
  LogSoftmax-11:
    samples:
    - default-axis-flattens empty first-axis-flattens large-logits last-axis masked-by-minus-infinity middle-axis-flattens negative-axis-flattens vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "masked-by-minus-infinity"
  LogSoftmax-13:
    samples:
    - all-very-negative axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last default-axis empty first-axis large-logits large-logits-on-first-axis largest-finite last-axis last-axis-of-one long-first-axis long-last-axis masked-by-minus-infinity middle-axis nan-spreads-along-its-row negative-axis rank-5-first-axis rank-6-inner-axis vector wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-minus-infinity-mask / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide-spread-logits / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - nan-spreads-along-its-row / float32 / runtime
    edges:
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      magnitude:
      - "all-very-negative largest-finite"
      nonfinite:
      - "masked-by-minus-infinity nan-spreads-along-its-row wide-minus-infinity-mask"
  Loop-1:
    samples:
    - captures-outer-value condition-ends-it-early condition-only false-from-the-start for-loop-ignores-condition trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      wrong:
      - for-loop-ignores-condition / float32 / runtime const
    edges:
      empty:
      - "zero-trips-scan-output"
  Loop-11:
    samples:
    - captures-outer-value condition-ends-it-early condition-only false-from-the-start for-loop-ignores-condition scans-iteration-number trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      wrong:
      - for-loop-ignores-condition / float32 / runtime const
    edges:
      empty:
      - "zero-trips-scan-output"
  Loop-13:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-sequence false-from-the-start for-loop-ignores-condition scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - empty-sequence sequence / float32 / runtime const
      wrong:
      - for-loop-ignores-condition / float32 / runtime const
    edges:
      empty:
      - "zero-trips-scan-output"
  Loop-16:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      wrong:
      - for-loop-ignores-condition / float32 / runtime const
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime const
    edges:
      empty:
      - "zero-trips-scan-output"
  Loop-19:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2
      unsupported: string complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      wrong:
      - for-loop-ignores-condition / float32 / runtime const
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime const
    edges:
      empty:
      - "zero-trips-scan-output"
  Loop-21:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 int4 uint4
      unsupported: string complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      wrong:
      - for-loop-ignores-condition / float32 / runtime const
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime const
    edges:
      empty:
      - "zero-trips-scan-output"
  Loop-23:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 int4 uint4
      unsupported: string complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64 float4e2m1
    except:
      wrong:
      - for-loop-ignores-condition / float32 / runtime const
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime const
    edges:
      empty:
      - "zero-trips-scan-output"
  Loop-24:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 int4 uint4
      unsupported: string complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64 float8e8m0 float4e2m1
    except:
      wrong:
      - for-loop-ignores-condition / float32 / runtime const
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime const
    edges:
      empty:
      - "zero-trips-scan-output"
  Loop-25:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition scans-iteration-number trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    - optional-sequence / int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - optional-sequence optional-tensor sequence / float32 int64 / runtime const
    - optional-tensor sequence / int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 int4 uint4
      unsupported: string complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      error: bfloat16 float8e8m0 float4e2m1
      wrong: float64
    except:
      pass:
      - carries-and-scans / bfloat16 / runtime const
      error:
      - optional-tensor / string float8e4m3fn float8e5m2 int4 uint4 / runtime
      - sequence / float8e4m3fn float8e5m2 int4 uint4 / runtime
      wrong:
      - carries-and-scans / float8e8m0 float4e2m1 / runtime const
      - for-loop-ignores-condition / float32 / runtime const
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence / float32 / runtime const
      - optional-sequence sequence / float32 int64 / runtime const
      - optional-sequence sequence / int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string / runtime
    edges:
      empty:
      - "zero-trips-scan-output"
  LpNormalization-1:
    samples:
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last columns empty huge l1-middle-axis l1-takes-magnitudes l1-zero-norm last-axis-of-one long-first-axis long-last-axis rank-5-first-axis rank-6-inner-axis tiny wide-channels wide-first-axis wide-l1 wide-last-axis wide-middle-axis zero-norm / float32 / runtime
    - rows / float32 / runtime symbolic
    - rows / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - tiny / float32 / runtime
    edges:
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      magnitude:
      - "huge tiny"
  LpNormalization-22:
    samples:
    - columns empty l1-middle-axis l1-takes-magnitudes l1-zero-norm zero-norm / float32 / runtime
    - rows / float32 / runtime symbolic
    - rows / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  LpPool-1:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads empty-batch fractional-p kernel-larger-than-image p1-of-negatives p3-padded same-lower same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty-batch / float32 / runtime
    edges:
      degenerate:
      - "kernel-larger-than-image valid"
      empty:
      - "empty-batch"
  LpPool-2:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads empty-batch kernel-larger-than-image p1-of-negatives p3-padded same-lower same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty-batch / float32 / runtime
    edges:
      degenerate:
      - "kernel-larger-than-image valid"
      empty:
      - "empty-batch"
  LpPool-11:
    samples:
    - 1d 1d-strides-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d 3d-strides-pads 3d-strides-with-same-lower 3d-strides-with-same-upper asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one blocks-of-channels blocks-of-channels-pads empty-batch infinity-stays-in-its-windows kernel-is-the-image kernel-is-the-image-with-pads kernel-is-the-padded-image kernel-larger-than-image kernel-of-one kernel-of-one-strided large-kernel no-window-fits p1-of-negatives p3-padded pads-with-p3 same-lower same-lower-with-p3 same-negative-padding same-stride-above-kernel same-strided same-upper same-upper-with-p3 stride-above-image stride-above-kernel strides strides-with-p3 strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid valid-with-p3 wide-1d wide-2x2-halves wide-3d wide-3x3 wide-3x3-halves / float32 / runtime
    - plain / float64 float16 / runtime
    - plain same-uneven-stride / float32 / runtime symbolic
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty-batch no-window-fits / float32 / runtime
    disputed: "same-negative-padding"
    edges:
      degenerate:
      - "axis-2-of-one axis-3-of-one kernel-is-the-padded-image kernel-larger-than-image no-window-fits same-negative-padding same-stride-above-kernel stride-above-image stride-above-kernel valid"
      empty:
      - "empty-batch no-window-fits"
      nonfinite:
      - "infinity-stays-in-its-windows"
  LpPool-18:
    samples:
    - 1d 1d-dilations-with-pads 1d-strides-pads 3d 3d-dilations-with-pads 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-dilations-pads ceil-exact-fit ceil-kernel-exceeds-image ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding ceil-without-strides dilations dilations-strides-pads dilations-with-p3 dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid empty-batch kernel-larger-than-image no-dilated-window-fits p1-of-negatives p3-padded same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper strides strides-with-dilations valid wide-ceil wide-ceil-pads / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - ceil-kernel-exceeds-image empty-batch no-dilated-window-fits / float32 / runtime
      wrong:
      - ceil ceil-3d ceil-dilations ceil-overhang-of-two ceil-valid wide-ceil / float32 / runtime
    disputed: "ceil-window-in-padding same-negative-padding"
    edges:
      degenerate:
      - "ceil-kernel-exceeds-image kernel-larger-than-image no-dilated-window-fits same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch no-dilated-window-fits"
  LpPool-22:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding dilations dilations-strides-pads empty-batch kernel-larger-than-image p1-of-negatives p3-padded same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    - plain / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - empty-batch / float32 / runtime
      wrong:
      - ceil ceil-3d ceil-dilations ceil-overhang-of-two ceil-valid / float32 / runtime
    disputed: "ceil-window-in-padding same-negative-padding"
    edges:
      degenerate:
      - "kernel-larger-than-image same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
  LRN-1:
    samples:
    - alpha-beta-bias empty even-size sequence size-above-channels size-one / float32 / runtime
    - image / float32 / runtime symbolic
    - image / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - alpha-beta-bias even-size / float32 / runtime
    edges:
      degenerate:
      - "size-above-channels"
      empty:
      - "empty"
  LRN-13:
    samples:
    - alpha-beta-bias empty even-size long-sequence one-cell one-column one-row rank-6 sequence size-above-channels size-one whole-blocks-of-channels wide-channels wide-image / float32 / runtime
    - image / float32 / runtime symbolic
    - image / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      unsupported:
      - rank-6 / float32 / runtime
      wrong:
      - alpha-beta-bias even-size / float32 / runtime
    edges:
      degenerate:
      - "long-sequence rank-6 size-above-channels wide-image"
      empty:
      - "empty"
  LSTM-1:
    samples:
    - activation-alpha-beta activation-per-direction activation-roles bidirectional bidirectional-bias-state both-biases clip clip-cell-state empty final-state-only gate-order hidden-size-omitted initial-cell initial-state input-forget input-forget-sums-to-one peephole-order peepholes peepholes-per-direction reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-alpha-beta activation-roles / float32 / runtime const
      error:
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction clip-cell-state input-forget input-forget-sums-to-one peephole-order peepholes peepholes-per-direction / float32 / runtime const
      - empty / float32 / runtime
      crash:
      - empty / float32 / const
    disputed: "clip-cell-state sequence-lens-padding"
    edges:
      empty:
      - "empty"
  LSTM-7:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded bidirectional bidirectional-bias-state both-biases clip clip-cell-state empty final-state-only gate-order hidden-size-omitted initial-cell initial-state input-forget input-forget-sums-to-one peephole-order peepholes peepholes-per-direction reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-roles activation-scaled-tanh activation-softplus activation-thresholded / float32 / runtime const
      error:
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction activation-skips-alpha clip-cell-state input-forget input-forget-sums-to-one peephole-order peepholes peepholes-per-direction / float32 / runtime const
      - empty / float32 / runtime
      crash:
      - empty / float32 / const
    disputed: "clip-cell-state sequence-lens-padding"
    edges:
      empty:
      - "empty"
  LSTM-14:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-initial-cell batch-first-with-bias batch-first-with-peepholes batch-first-with-sequence-lens batch-first-with-state bias-with-peepholes bidirectional bidirectional-bias-state bidirectional-with-batch-first bidirectional-with-bias bidirectional-with-peepholes bidirectional-with-sequence-lens bidirectional-with-state blank-inputs-and-output both-biases clip clip-cell-state empty final-state-only gate-order hidden-size-omitted initial-cell initial-state input-forget input-forget-sums-to-one long-sequence outputs-0 outputs-0-1 outputs-0-1-2 outputs-0-1-then-blanks outputs-0-2 outputs-0-then-blanks outputs-1 outputs-1-2 outputs-1-then-blanks outputs-2 peephole-order peepholes peepholes-per-direction reverse reverse-with-batch-first reverse-with-bias reverse-with-peepholes reverse-with-sequence-lens reverse-with-state sequence-lens sequence-lens-padding sequence-lens-reverse sequence-lens-with-bias sequence-lens-with-peepholes sequence-lens-with-state state-with-bias state-with-peepholes wide / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    - only-constant-r only-constant-w state-at-run-time / float32 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-roles activation-scaled-tanh activation-softplus activation-thresholded / float32 / runtime const
      error:
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction activation-skips-alpha batch-first-with-peepholes bias-with-peepholes bidirectional-with-peepholes clip-cell-state input-forget input-forget-sums-to-one peephole-order peepholes peepholes-per-direction reverse-with-peepholes sequence-lens-with-peepholes state-with-peepholes / float32 / runtime const
      - empty / float32 / runtime
      crash:
      - empty / float32 / const
    disputed: "clip-cell-state sequence-lens-padding"
    edges:
      empty:
      - "empty"
  LSTM-22:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-initial-cell bidirectional bidirectional-bias-state both-biases clip clip-cell-state empty final-state-only gate-order hidden-size-omitted initial-cell initial-state input-forget input-forget-sums-to-one peephole-order peepholes peepholes-per-direction reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-roles activation-scaled-tanh activation-softplus activation-thresholded / float32 / runtime const
      error:
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction activation-skips-alpha clip-cell-state input-forget input-forget-sums-to-one peephole-order peepholes peepholes-per-direction / float32 / runtime const
      - empty / float32 / runtime
      crash:
      - empty / float32 / const
    disputed: "clip-cell-state sequence-lens-padding"
    edges:
      empty:
      - "empty"
  MatMul-1:
    samples:
    - batch batch-broadcast-both-ways batch-times-matrix batch-times-vector empty empty-inner-axis matrix-times-batch matrix-times-vector nan-and-infinity odd-sizes operand-order vector-times-batch vector-times-matrix vector-times-vector / float32 / runtime const
    - matrices / float32 / runtime const symbolic
    - matrices / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - empty-inner-axis / float32 / const
    edges:
      empty:
      - "empty empty-inner-axis"
      empty_initializer:
      - empty-inner-axis / float32 / const
      nonfinite:
      - "nan-and-infinity"
  MatMul-9:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - batch batch-broadcast-both-ways batch-times-matrix batch-times-vector empty empty-inner-axis matrix-times-batch matrix-times-vector odd-sizes operand-order vector-times-batch vector-times-matrix vector-times-vector / float32 int64 / runtime const
    - matrices / float32 / runtime const symbolic
    - matrices / int64 int32 float64 float16 uint32 uint64 / runtime const
    - nan-and-infinity / float32 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      unsupported:
      - empty-inner-axis / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty empty-inner-axis"
      empty_initializer:
      - empty-inner-axis / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  MatMul-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - batch batch-broadcast-both-ways batch-times-matrix batch-times-vector empty empty-inner-axis matrix-times-batch matrix-times-vector odd-sizes operand-order vector-times-batch vector-times-matrix vector-times-vector / float32 int64 / runtime const
    - batch-of-columns batch-of-one-first batch-of-one-raises-the-rank batch-of-one-second batch-of-one-to-empty batch-of-rows batch-rank-5 batch-with-empty-inner-axis empty-batch empty-times-vector empty-vectors huge-times-tiny inner-batch-axis-broadcasts long-inner-axis many-columns many-rows mostly-zero-weights nan-and-infinity no-columns one-by-one outer-batch-axis-broadcasts whole-tiles wide-batch wide-batch-times-vector wide-one-column wide-one-row wide-outer-product wide-vector-times-batch / float32 / runtime const
    - constant-first constant-times-batch constant-vector-first / float32 / runtime
    - matrices / float32 / runtime const symbolic
    - matrices / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      unsupported:
      - batch-of-one-to-empty batch-with-empty-inner-axis empty-batch empty-vectors no-columns / float32 / const
      - empty-inner-axis / float32 int64 / const
      wrong:
      - above-2pow24 / int64 int32 / runtime const
      - above-2pow31 above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "batch-of-one-to-empty batch-with-empty-inner-axis empty empty-batch empty-inner-axis empty-times-vector empty-vectors no-columns"
      empty_initializer:
      - batch-of-one-to-empty batch-with-empty-inner-axis empty-batch empty-vectors no-columns / float32 / const
      - empty-inner-axis / float32 int64 / const
      magnitude:
      - "huge-times-tiny"
      nonfinite:
      - "nan-and-infinity"
  MatMulInteger-10:
    samples:
    - batch batch-per-column batch-per-row broadcast-batch empty empty-inner matrix-by-vector mixed-signs no-zero-points only-b-zero-point pairs-overflow-int16 per-column-zero-point per-row-zero-point sum-above-2pow24 vector-by-matrix whole-range / uint8 / runtime const
    - batch-of-one-first batch-of-one-raises-the-rank batch-of-one-second long-inner-axis many-columns many-rows whole-tiles wide wide-batch wide-batch-times-vector wide-one-column wide-one-row wide-outer-product wide-vector-times-batch / uint8 int8 / runtime const
    - mixed-signs pairs-overflow-int16 whole-range / int8 / runtime
    - only-constant-weights / uint8 / runtime
    - zero-points / int8 / runtime const
    - zero-points / uint8 / runtime const symbolic
    outcome:
      pass: uint8 int8
    except:
      unsupported:
      - empty-inner / uint8 / const
      - only-b-zero-point / uint8 / runtime const
      wrong:
      - sum-above-2pow24 / uint8 / runtime const
    uses:
    - mixed-signs pairs-overflow-int16 / uint8 int8
    edges:
      above_2pow24:
      - "sum-above-2pow24"
      empty:
      - "empty empty-inner"
      empty_initializer:
      - empty-inner / uint8 / const
  Max-1:
    samples:
    - empty four-inputs infinity nan scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      error:
      - empty scalars / float32 / const
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "infinity nan"
  Max-6:
    samples:
    - empty four-inputs infinity nan scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      error:
      - empty scalars / float32 / const
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "infinity nan"
  Max-8:
    samples:
    - broadcast-three-ways empty four-inputs infinity nan scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "infinity nan"
  Max-12:
    samples:
    - above-2pow53 low-half-above-2pow31 / int64 / runtime const
    - above-2pow53 low-half-above-2pow31 / uint64 / runtime
    - broadcast-three-ways empty four-inputs scalars / float32 int64 / runtime const
    - infinity nan / float32 / runtime const
    - one-input / float32 int64 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 int16 uint16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 low-half-above-2pow31 / int64 / runtime const
      - above-2pow53 low-half-above-2pow31 / uint64 / runtime
      - nan / float32 / runtime const
    disputed: "nan"
    edges:
      above_2pow31:
      - "low-half-above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 int64 / const
      nonfinite:
      - "infinity nan"
  Max-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 low-half-above-2pow31 / int64 / runtime const
    - above-2pow53 low-half-above-2pow31 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last eleven-inputs infinity last-input-is-largest long nan one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element third-input-is-infinite wide-column-first wide-column-second / float32 / runtime const
    - broadcast-three-ways empty four-inputs scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first / float32 / runtime
    - ends-of-the-dtype / int64 int32 int8 int16 / runtime const
    - huge-and-tiny / float32 float64 / runtime const
    - one-input / float32 int64 / runtime
    - top-bit / uint8 uint16 uint32 uint64 / runtime const
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32
      wrong: float64 uint64
    except:
      pass:
      - two-inputs / uint64 / runtime const
      wrong:
      - above-2pow31 above-2pow53 ends-of-the-dtype low-half-above-2pow31 / int64 / runtime const
      - nan / float32 / runtime const
      - top-bit / uint32 / runtime const
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      - ends-of-the-dtype / int32 / runtime const
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      - top-bit / uint32 / runtime const
      above_2pow53:
      - "above-2pow53"
      - ends-of-the-dtype / int64 / runtime const
      - top-bit / uint64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty empty"
      empty_initializer:
      - empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny"
      nonfinite:
      - "infinity nan third-input-is-infinite"
  MaxPool-1:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads empty-batch kernel-larger-than-image minus-infinity-beside-padding nan same-lower same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - minus-infinity padding-is-not-zero / float32 float64 float16 / runtime
    - plain / float64 float16 / runtime
    - plain same-uneven-stride / float32 / runtime symbolic
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      pass:
      - plain / float64 / runtime
      error:
      - empty-batch / float32 / runtime
      wrong:
      - minus-infinity minus-infinity-beside-padding nan / float32 / runtime
    disputed: "nan same-negative-padding"
    edges:
      degenerate:
      - "kernel-larger-than-image same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
      nonfinite:
      - "minus-infinity minus-infinity-beside-padding nan"
  MaxPool-8:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads column-major column-major-3d column-major-channels empty-batch indices-1d indices-of-ties indices-skip-padding kernel-larger-than-image minus-infinity-beside-padding nan same-lower same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - indices-of-lowest-value indices-of-lowest-value-beside-padding indices-span-the-batch minus-infinity padding-is-not-zero / float32 float64 float16 / runtime
    - plain / float64 float16 / runtime
    - plain same-uneven-stride / float32 / runtime symbolic
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      pass:
      - indices-span-the-batch plain / float64 / runtime
      error:
      - empty-batch / float32 / runtime
      wrong:
      - column-major column-major-3d column-major-channels minus-infinity minus-infinity-beside-padding nan / float32 / runtime
      - indices-of-lowest-value indices-of-lowest-value-beside-padding / float32 float16 / runtime
    disputed: "nan same-negative-padding"
    edges:
      degenerate:
      - "kernel-larger-than-image same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
      nonfinite:
      - "indices-of-lowest-value indices-of-lowest-value-beside-padding minus-infinity minus-infinity-beside-padding nan"
  MaxPool-10:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels dilations dilations-strides-pads empty-batch indices-1d indices-dilations-ceil indices-of-ties indices-skip-padding kernel-larger-than-image minus-infinity-beside-padding nan same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    - indices-of-lowest-value indices-of-lowest-value-beside-padding indices-span-the-batch minus-infinity padding-is-not-zero / float32 float64 float16 / runtime
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      pass:
      - indices-span-the-batch plain / float64 / runtime
      error:
      - empty-batch / float32 / runtime
      wrong:
      - ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels minus-infinity minus-infinity-beside-padding nan / float32 / runtime
      - indices-of-lowest-value indices-of-lowest-value-beside-padding / float32 float16 / runtime
    disputed: "ceil-window-in-padding nan same-negative-padding"
    edges:
      degenerate:
      - "kernel-larger-than-image same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
      nonfinite:
      - "indices-of-lowest-value indices-of-lowest-value-beside-padding minus-infinity minus-infinity-beside-padding nan"
  MaxPool-11:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels dilations dilations-strides-pads empty-batch indices-1d indices-dilations-ceil indices-of-ties indices-skip-padding kernel-larger-than-image minus-infinity-beside-padding nan same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    - indices-of-lowest-value indices-of-lowest-value-beside-padding indices-span-the-batch minus-infinity padding-is-not-zero / float32 float64 float16 / runtime
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      pass:
      - indices-span-the-batch plain / float64 / runtime
      error:
      - empty-batch / float32 / runtime
      wrong:
      - ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels minus-infinity minus-infinity-beside-padding nan / float32 / runtime
      - indices-of-lowest-value indices-of-lowest-value-beside-padding / float32 float16 / runtime
    disputed: "ceil-window-in-padding nan same-negative-padding"
    edges:
      degenerate:
      - "kernel-larger-than-image same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
      nonfinite:
      - "indices-of-lowest-value indices-of-lowest-value-beside-padding minus-infinity minus-infinity-beside-padding nan"
  MaxPool-12:
    samples:
    - 1d 1d-dilations-with-pads 1d-strides-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d 3d-dilations-with-pads 3d-strides-pads 3d-strides-with-same-lower 3d-strides-with-same-upper asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one blank-indices blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-dilations-pads ceil-exact-fit ceil-kernel-exceeds-image ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding ceil-without-strides column-major column-major-3d column-major-channels dilations dilations-strides-pads dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid empty-batch indices-1d indices-3d indices-3d-strides-pads indices-dilations-ceil indices-of-ties indices-skip-padding indices-wide indices-with-ceil indices-with-dilations indices-with-pads indices-with-same-lower indices-with-same-upper indices-with-strides indices-with-valid infinity-stays-in-its-windows kernel-is-the-image kernel-is-the-image-with-pads kernel-is-the-padded-image kernel-larger-than-image kernel-of-one kernel-of-one-strided large-kernel minus-infinity-beside-padding nan no-dilated-window-fits no-window-fits same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper stride-above-image stride-above-kernel strides strides-with-dilations strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid wide-1d wide-2x2-halves wide-3d wide-3x3 wide-3x3-halves wide-ceil wide-ceil-pads / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    - indices-of-lowest-value indices-of-lowest-value-beside-padding indices-span-the-batch wide-far-from-zero / float32 float64 float16 uint8 int8 / runtime
    - minus-infinity / float32 float64 float16 / runtime
    - padding-is-not-zero / float32 float64 float16 int8 / runtime
    - plain / float64 float16 uint8 int8 / runtime
    outcome:
      pass: float32 float16 uint8 int8
      wrong: float64
    except:
      pass:
      - indices-span-the-batch plain / float64 / runtime
      error:
      - ceil-kernel-exceeds-image empty-batch no-dilated-window-fits no-window-fits / float32 / runtime
      wrong:
      - ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels minus-infinity minus-infinity-beside-padding nan / float32 / runtime
      - indices-of-lowest-value indices-of-lowest-value-beside-padding / float32 float16 uint8 int8 / runtime
    disputed: "ceil-window-in-padding nan same-negative-padding"
    edges:
      degenerate:
      - "axis-2-of-one axis-3-of-one ceil-kernel-exceeds-image kernel-is-the-padded-image kernel-larger-than-image no-dilated-window-fits no-window-fits same-negative-padding same-stride-above-kernel stride-above-image stride-above-kernel valid"
      empty:
      - "empty-batch no-dilated-window-fits no-window-fits"
      nonfinite:
      - "infinity-stays-in-its-windows minus-infinity minus-infinity-beside-padding nan"
      - indices-of-lowest-value indices-of-lowest-value-beside-padding / float32 float64 float16 / runtime
  MaxPool-22:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels dilations dilations-strides-pads empty-batch indices-1d indices-dilations-ceil indices-of-ties indices-skip-padding kernel-larger-than-image minus-infinity-beside-padding nan same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    - indices-of-lowest-value indices-of-lowest-value-beside-padding indices-span-the-batch / float32 float64 float16 uint8 int8 bfloat16 / runtime
    - minus-infinity / float32 float64 float16 bfloat16 / runtime
    - padding-is-not-zero / float32 float64 float16 int8 bfloat16 / runtime
    - plain / float64 float16 uint8 int8 bfloat16 / runtime
    outcome:
      pass: float32 float16 uint8 int8 bfloat16
      wrong: float64
    except:
      pass:
      - indices-span-the-batch plain / float64 / runtime
      error:
      - empty-batch / float32 / runtime
      wrong:
      - ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels minus-infinity minus-infinity-beside-padding nan / float32 / runtime
      - indices-of-lowest-value indices-of-lowest-value-beside-padding / float32 float16 uint8 int8 / runtime
      untestable:
      - indices-of-lowest-value indices-of-lowest-value-beside-padding indices-span-the-batch / bfloat16 / runtime
    disputed: "nan same-negative-padding"
    edges:
      degenerate:
      - "kernel-larger-than-image same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
      nonfinite:
      - "minus-infinity minus-infinity-beside-padding nan"
      - indices-of-lowest-value indices-of-lowest-value-beside-padding / float32 float64 float16 bfloat16 / runtime
  MaxRoiPool-1:
    samples:
    - all-negative fractional-corners no-rois one-cell past-the-edge spatial-scale uneven-bins / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - no-rois / float32 / const
    disputed: "fractional-corners past-the-edge uneven-bins"
    edges:
      empty:
      - "no-rois"
      empty_initializer:
      - no-rois / float32 / const
  MaxRoiPool-22:
    samples:
    - all-negative fractional-corners no-rois one-cell past-the-edge spatial-scale uneven-bins / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16
      unsupported: bfloat16
    except:
      error:
      - no-rois / float32 / const
    disputed: "fractional-corners past-the-edge uneven-bins"
    edges:
      empty:
      - "no-rois"
      empty_initializer:
      - no-rois / float32 / const
  MaxUnpool-9:
    samples:
    - 1d 3d asymmetric-pads default-strides empty-batch indices-span-the-batch output-shape output-shape-overrides-pads / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      error:
      - empty-batch / float32 / const
    edges:
      empty:
      - "empty-batch"
      empty_initializer:
      - empty-batch / float32 / const
  MaxUnpool-11:
    samples:
    - 1d 3d asymmetric-pads default-strides empty-batch indices-span-the-batch output-shape output-shape-overrides-pads / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      error:
      - empty-batch / float32 / const
    edges:
      empty:
      - "empty-batch"
      empty_initializer:
      - empty-batch / float32 / const
  MaxUnpool-22:
    samples:
    - 1d 3d asymmetric-pads default-strides empty-batch indices-span-the-batch output-shape output-shape-overrides-pads / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    except:
      error:
      - empty-batch / float32 / const
    edges:
      empty:
      - "empty-batch"
      empty_initializer:
      - empty-batch / float32 / const
  Mean-1:
    samples:
    - empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Mean-6:
    samples:
    - empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Mean-8:
    samples:
    - broadcast-three-ways empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Mean-13:
    samples:
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis broadcast-three-ways channels-last eleven-inputs empty four-inputs last-input-is-largest later-inputs-add-axes long one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element scalars third-input-is-infinite wide-column-first wide-column-second wide-scalar-first wide-scalar-second / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 bfloat16 / runtime const
    - wide / float32 float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "broadcast-last-axis-to-empty empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "third-input-is-infinite"
  MeanVarianceNormalization-9:
    samples:
    - empty one-axis per-instance / float32 / runtime
    - per-channel / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
  MeanVarianceNormalization-13:
    samples:
    - empty one-axis per-instance zero-variance / float32 / runtime
    - per-channel / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
  MeanVarianceNormalization-29:
    samples:
    - empty epsilon-outside-the-root large-mean negative-axes no-axes-means-all one-axis per-instance zero-variance / float32 / runtime
    - per-channel / float32 / runtime symbolic
    - per-channel / float64 float16 bfloat16 / runtime
    - squares-overflow-float16 / float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - epsilon-outside-the-root no-axes-means-all / float32 / runtime
    edges:
      empty:
      - "empty"
  MelWeightMatrix-17:
    samples:
    - band-limited bfloat16-edges float16-edges float64-edges int32-sizes more-bands-than-bins odd-dft-length / float32 / runtime const
    - full-range / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      unsupported: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    disputed_cases:
    - full-range / int64 int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    uses:
    - bfloat16-edges / bfloat16
    - float16-edges / float16
    - float64-edges / float64
    edges: {}
  Min-1:
    samples:
    - empty four-inputs infinity nan scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      error:
      - empty scalars / float32 / const
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "infinity nan"
  Min-6:
    samples:
    - empty four-inputs infinity nan scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      error:
      - empty scalars / float32 / const
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "infinity nan"
  Min-8:
    samples:
    - broadcast-three-ways empty four-inputs infinity nan scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "infinity nan"
  Min-12:
    samples:
    - above-2pow53 low-half-above-2pow31 / int64 / runtime const
    - above-2pow53 low-half-above-2pow31 / uint64 / runtime
    - broadcast-three-ways empty four-inputs scalars / float32 int64 / runtime const
    - infinity nan / float32 / runtime const
    - one-input / float32 int64 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 int16 uint16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 low-half-above-2pow31 / int64 / runtime const
      - above-2pow53 low-half-above-2pow31 / uint64 / runtime
      - nan / float32 / runtime const
    disputed: "nan"
    edges:
      above_2pow31:
      - "low-half-above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 int64 / const
      nonfinite:
      - "infinity nan"
  Min-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 low-half-above-2pow31 / int64 / runtime const
    - above-2pow53 low-half-above-2pow31 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last eleven-inputs infinity last-input-is-largest long nan one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element third-input-is-infinite wide-column-first wide-column-second / float32 / runtime const
    - broadcast-three-ways empty four-inputs scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first / float32 / runtime
    - ends-of-the-dtype / int64 int32 int8 int16 / runtime const
    - huge-and-tiny / float32 float64 / runtime const
    - one-input / float32 int64 / runtime
    - top-bit / uint8 uint16 uint32 uint64 / runtime const
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32
      wrong: float64 uint64
    except:
      pass:
      - two-inputs / uint64 / runtime const
      wrong:
      - above-2pow31 above-2pow53 ends-of-the-dtype low-half-above-2pow31 / int64 / runtime const
      - nan / float32 / runtime const
      - top-bit / uint32 / runtime const
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      - ends-of-the-dtype / int32 / runtime const
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      - top-bit / uint32 / runtime const
      above_2pow53:
      - "above-2pow53"
      - ends-of-the-dtype / int64 / runtime const
      - top-bit / uint64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty empty"
      empty_initializer:
      - empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny"
      nonfinite:
      - "infinity nan third-input-is-infinite"
  Mish-18:
    samples:
    - empty large long-sweep nan-stays-nan plus-infinity scalar wide-channels / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - largest-finite wide / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-stays-nan plus-infinity"
  Mish-22:
    samples:
    - empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  Mod-10:
    samples:
    - above-2pow53 fmod-above-2pow53 / uint64 / runtime
    - above-2pow53 fmod-above-2pow53 sign-of-divisor / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars sign-of-dividend / float32 int64 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - sign-of-dividend / int32 float64 float16 int8 int16 / runtime
    - sign-of-divisor / int32 int8 int16 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 fmod-above-2pow53 / int64 / runtime const
      - above-2pow53 fmod-above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53 fmod-above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
  Mod-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 sign-of-divisor / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last fmod-nan-and-infinity long one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element sign-of-dividend wide-column-first wide-column-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first / float32 / runtime
    - ends-of-the-dtype lowest-by-minus-one / int64 int32 int8 int16 / runtime const
    - huge-quotient / float32 float64 / runtime const
    - negative-by-a-power-of-two whole-quotients wide-mixed-signs / int64 int32 int8 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - sign-of-dividend / float64 float16 bfloat16 / runtime
    - sign-of-divisor / int32 int8 int16 / runtime
    - top-bit / uint8 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32
      wrong: uint64
    except:
      pass:
      - same-shape / uint64 / runtime const
      wrong:
      - above-2pow24 ends-of-the-dtype / int64 int32 / runtime const
      - above-2pow31 above-2pow53 / int64 / runtime const
      - broadcast-one-to-empty / float32 int64 / const
      - fmod-nan-and-infinity / float32 / runtime const
      - huge-quotient / float32 float64 / runtime const
      - top-bit / uint32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      - ends-of-the-dtype lowest-by-minus-one / int32 / runtime const
      above_2pow31:
      - "above-2pow31"
      - top-bit / uint32 / runtime const
      above_2pow53:
      - "above-2pow53"
      - ends-of-the-dtype lowest-by-minus-one / int64 / runtime const
      - top-bit / uint64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-quotient"
      nonfinite:
      - "fmod-nan-and-infinity"
  Mod-28:
    samples:
    - above-2pow53 fmod-above-2pow53 / uint64 / runtime
    - above-2pow53 fmod-above-2pow53 sign-of-divisor / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars sign-of-dividend / float32 int64 / runtime const
    - float-sign-of-divisor / float64 float16 bfloat16 / runtime
    - float-sign-of-divisor floored-nan-and-infinity fmod-nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - sign-of-dividend / int32 float64 float16 int8 bfloat16 int16 / runtime
    - sign-of-divisor / int32 int8 int16 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      error:
      - float-sign-of-divisor / float64 float16 bfloat16 / runtime
      - float-sign-of-divisor floored-nan-and-infinity / float32 / runtime const
      wrong:
      - above-2pow53 fmod-above-2pow53 / int64 / runtime const
      - above-2pow53 fmod-above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
      - fmod-nan-and-infinity / float32 / runtime const
    edges:
      above_2pow53:
      - "above-2pow53 fmod-above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "floored-nan-and-infinity fmod-nan-and-infinity"
  Momentum-1:
    samples:
    - empty later-step nesterov nesterov-first-step norm-coefficient two-variables / float32 / runtime const
    - first-step / float32 float64 / runtime const
    - float32-rate / float64 / runtime
    outcome:
      unsupported: float32 float64
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Mul-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty nan-and-infinity scalars / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "nan-and-infinity"
  Mul-6:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Mul-7:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Mul-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 bfloat16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Mul-14:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first / float32 / runtime
    - ends-of-the-dtype / int64 int32 int8 int16 / runtime const
    - huge-and-tiny / float32 float64 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - overflows / int32 uint8 int8 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow31 above-2pow53 ends-of-the-dtype / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
      - overflows / uint8 int8 / runtime const
    disputed: "overflows"
    edges:
      above_2pow24:
      - "above-2pow24"
      - ends-of-the-dtype overflows / int32 / runtime const
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      - ends-of-the-dtype / int64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny"
      nonfinite:
      - "nan-and-infinity"
  Multinomial-7:
    samples:
    - empty impossible-class int64 large-logits one-class one-draw seed / float32 / runtime
    - log-probabilities / float32 / runtime symbolic
    - log-probabilities / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - large-logits / float32 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "impossible-class"
  Multinomial-22:
    samples:
    - empty impossible-class int64 large-logits one-class one-draw seed / float32 / runtime
    - log-probabilities / float32 / runtime symbolic
    - log-probabilities / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - large-logits / float32 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "impossible-class"
  Neg-1:
    samples:
    - empty nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Neg-6:
    samples:
    - above-2pow53 / int64 / runtime
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 int8 int16 / runtime
    - nan-and-infinity / float32 / runtime
    outcome:
      pass: float32 int64 int32 float16 int8 int16
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Neg-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 above-2pow53 / int64 / runtime
    - digits-past-float32 / float64 / runtime
    - empty scalar / float32 int64 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - long-sweep nan-and-infinity wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 int8 bfloat16 int16 / runtime
    - overflows / int32 int8 / runtime
    - wide / float32 int64 int32 float64 float16 int8 / runtime
    outcome:
      pass: float32 int64 int32 float16 int8 bfloat16 int16
      wrong: float64
    except:
      pass:
      - past-the-range-of-exp / float64 / runtime
      wrong:
      - above-2pow31 above-2pow53 / int64 / runtime
      - overflows / int8 / runtime
    disputed: "overflows"
    edges:
      above_2pow24:
      - "above-2pow24"
      - overflows / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "digits-past-float32 huge largest-finite"
      nonfinite:
      - "nan-and-infinity"
  NegativeLogLikelihoodLoss-12:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored weighted-mean-skips-out-of-range weighted-negative-ignore-index weights-per-pixel-no-reduction / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty / float32 / const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "other-classes-at-minus-infinity"
  NegativeLogLikelihoodLoss-13:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels many-classes-mean many-classes-none mean-divides-by-weights mean-skips-ignored no-reduction one-class-mean one-class-none one-row-mean one-row-none other-classes-at-minus-infinity sum weighted-mean-skips-ignored weighted-mean-skips-out-of-range weighted-negative-ignore-index weights-per-pixel-no-reduction wide-pixels-mean wide-pixels-none / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty / float32 / const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "other-classes-at-minus-infinity"
  NegativeLogLikelihoodLoss-22:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored weighted-mean-skips-out-of-range weighted-negative-ignore-index weights-per-pixel-no-reduction / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - empty / float32 / const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "other-classes-at-minus-infinity"
  NonMaxSuppression-10:
    samples:
    - batches-and-classes centre-and-size default-iou-is-zero default-limit-is-zero equal-scores flipped-corners iou-at-the-threshold limit-is-per-class negative-scores no-boxes nothing-selected scalar-limits score-at-the-threshold score-threshold suppressed-boxes-suppress-nothing / float32 / runtime const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      error:
      - no-boxes / float32 / const
      wrong:
      - default-iou-is-zero iou-at-the-threshold score-at-the-threshold / float32 / runtime const
    disputed: "equal-scores"
    edges:
      empty:
      - "default-limit-is-zero no-boxes nothing-selected"
      empty_initializer:
      - no-boxes / float32 / const
  NonMaxSuppression-11:
    samples:
    - batches-and-classes centre-and-size default-iou-is-zero default-limit-is-zero equal-scores flipped-corners iou-at-the-threshold limit-is-per-class limit-of-int64-max many-boxes many-boxes-limited negative-scores no-boxes nothing-selected scalar-limits score-at-the-threshold score-threshold suppressed-boxes-suppress-nothing / float32 / runtime const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      error:
      - no-boxes / float32 / const
      wrong:
      - default-iou-is-zero iou-at-the-threshold score-at-the-threshold / float32 / runtime const
      - limit-of-int64-max / float32 / runtime
    disputed: "equal-scores"
    edges:
      above_2pow53:
      - "limit-of-int64-max"
      empty:
      - "default-limit-is-zero no-boxes nothing-selected"
      empty_initializer:
      - no-boxes / float32 / const
  NonZero-9:
    samples:
    - all-zero empty row-major-order scalar scalar-zero vector / float32 int64 / runtime
    - imaginary / complex64 complex128 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 complex64 complex128 / runtime
    - nan-counts-and-minus-zero-does-not / float32 float64 float16 / runtime
    - only-high-bits / int64 / runtime
    - strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      wrong:
      - only-high-bits / int64 / runtime
      - scalar scalar-zero / float32 int64 / runtime
    disputed: "strings"
    edges:
      above_2pow31:
      - "only-high-bits"
      empty:
      - "all-zero empty scalar scalar-zero"
      nonfinite:
      - "nan-counts-and-minus-zero-does-not"
  NonZero-13:
    samples:
    - all-zero empty row-major-order scalar scalar-zero vector / float32 int64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one rank-6 tiny-values-count / float32 / runtime
    - imaginary / complex64 complex128 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 complex64 complex128 / runtime
    - nan-counts-and-minus-zero-does-not / float32 float64 float16 bfloat16 / runtime
    - only-high-bits / int64 / runtime
    - strings / string / runtime
    - wide / float32 int64 int32 bool float64 float16 uint8 int8 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      wrong:
      - only-high-bits / int64 / runtime
      - scalar scalar-zero / float32 int64 / runtime
    disputed: "strings"
    edges:
      above_2pow31:
      - "only-high-bits"
      empty:
      - "all-zero axis-0-empty axis-1-empty axis-2-empty empty scalar scalar-zero"
      magnitude:
      - "tiny-values-count"
      nonfinite:
      - "nan-counts-and-minus-zero-does-not"
  Normalizer-1:
    samples:
    - empty l1 l2 max-is-signed max-of-zero vector zero-row / float32 int64 / runtime
    - max / float32 / runtime symbolic
    - max / int64 int32 float64 / runtime
    outcome:
      pass: float32 int64 int32 float64
    except:
      wrong:
      - max-is-signed max-of-zero / float32 int64 / runtime
    edges:
      empty:
      - "empty"
  Not-1:
    samples:
    - empty scalar wide / bool / runtime
    - matrix / bool / runtime symbolic
    outcome:
      pass: bool
    edges:
      empty:
      - "empty"
  OneHot-9:
    samples:
    - depth-as-vector empty first-axis off-and-on-values too-high-is-all-off / float32 int64 / runtime const
    - float16-indices-and-depth float32-indices-and-depth float64-indices-and-depth infinite-off-value int16-indices-and-depth int32-indices-and-depth int8-indices-and-depth uint16-indices-and-depth uint32-indices-and-depth uint64-indices-and-depth uint8-indices-and-depth / float32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      crash: string
    uses:
    - float16-indices-and-depth / float16
    - float64-indices-and-depth / float64
    - int16-indices-and-depth / int16
    - int8-indices-and-depth / int8
    - uint16-indices-and-depth / uint16
    - uint32-indices-and-depth / uint32
    - uint64-indices-and-depth / uint64
    - uint8-indices-and-depth / uint8
    edges:
      degenerate:
      - "too-high-is-all-off"
      empty:
      - "empty"
      nonfinite:
      - "infinite-off-value"
  OneHot-11:
    samples:
    - depth-as-vector empty first-axis negative-axis negative-indices off-and-on-values too-high-is-all-off too-low-is-all-off / float32 int64 / runtime const
    - depth-of-one float16-indices-and-depth float32-indices-and-depth float64-indices-and-depth fractions-truncate index-above-2pow31-is-all-off infinite-off-value int16-indices-and-depth int32-indices-and-depth int8-indices-and-depth negative-indices-on-first-axis off-value-far-above-on uint16-indices-and-depth uint32-indices-and-depth uint64-indices-and-depth uint8-indices-and-depth wide-at-axis-0 wide-at-axis-1 wide-at-axis-2 wide-at-axis-3 / float32 / runtime const
    - high-bits / int64 int32 int8 uint16 uint32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      crash: string
    except:
      wrong:
      - high-bits / int64 / runtime const
      - high-bits / uint32 / const
      - index-above-2pow31-is-all-off / float32 / runtime const
    uses:
    - float16-indices-and-depth / float16
    - float64-indices-and-depth / float64
    - int16-indices-and-depth / int16
    - int8-indices-and-depth / int8
    - uint16-indices-and-depth / uint16
    - uint32-indices-and-depth / uint32
    - uint64-indices-and-depth / uint64
    - uint8-indices-and-depth / uint8
    edges:
      above_2pow24:
      - high-bits / int32 / runtime const
      above_2pow31:
      - "index-above-2pow31-is-all-off"
      - high-bits / uint32 / runtime const
      above_2pow53:
      - high-bits / int64 / runtime const
      degenerate:
      - "index-above-2pow31-is-all-off too-high-is-all-off too-low-is-all-off"
      empty:
      - "empty"
      magnitude:
      - "off-value-far-above-on"
      nonfinite:
      - "infinite-off-value"
  OneHot-28:
    samples:
    - depth-as-vector empty first-axis negative-axis negative-indices off-and-on-values too-high-is-all-off too-low-is-all-off / float32 int64 / runtime const
    - float16-indices-and-depth float32-indices-and-depth float64-indices-and-depth fractions-truncate infinite-off-value int16-indices-and-depth int32-indices-and-depth int8-indices-and-depth uint16-indices-and-depth uint32-indices-and-depth uint64-indices-and-depth uint8-indices-and-depth / float32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      crash: string
    uses:
    - float16-indices-and-depth / float16
    - float64-indices-and-depth / float64
    - int16-indices-and-depth / int16
    - int8-indices-and-depth / int8
    - uint16-indices-and-depth / uint16
    - uint32-indices-and-depth / uint32
    - uint64-indices-and-depth / uint64
    - uint8-indices-and-depth / uint8
    edges:
      degenerate:
      - "too-high-is-all-off too-low-is-all-off"
      empty:
      - "empty"
      nonfinite:
      - "infinite-off-value"
  OneHotEncoder-1:
    samples:
    - empty rank-3 strict / float32 int64 / runtime
    - fractions-are-cut / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 string / runtime
    - unknown-is-all-zeros / float32 int64 int32 float64 string / runtime
    outcome:
      unsupported: float32 int64 int32 float64 string
    edges:
      empty:
      - "empty"
  Optional-15:
    samples:
    - holds-empty-sequence holds-empty-tensor no-sequence no-tensor / float32 int64 / runtime
    - sequence / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "holds-empty-tensor"
  Optional-28:
    samples:
    - holds-empty-sequence holds-empty-tensor no-sequence no-tensor / float32 int64 / runtime
    - sequence / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2
    edges:
      empty:
      - "holds-empty-tensor"
  OptionalGetElement-15:
    samples:
    - holds-empty-tensor / float32 int64 / runtime
    - holds-zero optional-sequence / float32 / runtime
    - optional-tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "holds-empty-tensor"
  OptionalGetElement-18:
    samples:
    - empty-sequence holds-zero optional-sequence sequence / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - plain-tensor / float32 / runtime symbolic
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "holds-empty-tensor"
  OptionalGetElement-28:
    samples:
    - empty-sequence holds-zero / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-sequence optional-tensor sequence / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    - plain-tensor / float32 / runtime symbolic
    - plain-tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2
    edges:
      empty:
      - "holds-empty-tensor"
  OptionalHasElement-15:
    samples:
    - empty-optional-sequence empty-optional-tensor holds-zero optional-sequence / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "holds-empty-tensor"
  OptionalHasElement-18:
    samples:
    - empty-optional-sequence empty-optional-tensor empty-sequence holds-zero no-input optional-sequence sequence / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - plain-tensor / float32 / runtime symbolic
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "holds-empty-tensor"
  OptionalHasElement-28:
    samples:
    - empty-optional-sequence empty-optional-tensor empty-sequence holds-zero no-input / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-sequence optional-tensor sequence / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    - plain-tensor / float32 / runtime symbolic
    - plain-tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2
    edges:
      empty:
      - "holds-empty-tensor"
  Or-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty same-shape scalars / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
    except:
      wrong:
      - broadcast-at-axis / bool / runtime const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / bool / const
  Or-7:
    samples:
    - broadcast-alternate-axes-rank-6 broadcast-both-ways broadcast-first-operand broadcast-last-axis-to-empty broadcast-middle-axis broadcast-one-to-empty broadcast-scalar broadcast-suffix channels-last empty long one-element-raises-the-rank per-channel per-channel-first same-shape scalar-with-one-element scalars wide wide-column-first wide-column-second wide-scalar-first wide-scalar-second / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
    except:
      wrong:
      - broadcast-one-to-empty / bool / const
    edges:
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / bool / const
  Pack-29:
    samples:
    - across-words group-above-2pow53 ternary whole-bytes / uint8 uint32 / runtime
    - axis-0 empty empty-axis groups-across-words negative-axis power-of-two-radix single-bits / uint8 / runtime
    - nibbles / uint32 / runtime
    - nibbles / uint8 / runtime symbolic
    outcome:
      unsupported: uint8 uint32
    uses:
    - across-words group-above-2pow53 nibbles ternary whole-bytes / uint8
    edges:
      above_2pow24:
      - whole-bytes / uint32 / runtime
      above_2pow31:
      - across-words group-above-2pow53 nibbles / uint32 / runtime
      empty:
      - "empty empty-axis"
  Pad-1:
    samples:
    - constant-value edge empty / float32 / runtime
    - reflect zeros / float32 / runtime symbolic
    - zeros / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
  Pad-2:
    samples:
    - all-starts-then-all-ends constant-value crop-and-reflect edge empty negative-pads-crop / float32 / runtime
    - reflect zeros / float32 / runtime symbolic
    - zeros / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      wrong:
      - crop-and-reflect / float32 / runtime
    disputed: "crop-and-reflect"
    edges:
      empty:
      - "empty"
  Pad-11:
    samples:
    - above-2pow53 reflect / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge empty negative-pads-crop reflect-more-than-once / float32 int64 / runtime const
    - reflect zeros / float32 / runtime const symbolic
    - zeros / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 int16 uint16 uint32 uint64
      wrong: float64
    except:
      error:
      - reflect-more-than-once / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - crop-and-reflect / float32 int64 / runtime const
      - reflect-more-than-once / float32 int64 / runtime
    disputed: "crop-and-reflect"
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once"
      empty:
      - "empty"
  Pad-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 reflect / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge empty negative-pads-crop reflect-more-than-once / float32 int64 / runtime const
    - blank-value constant-beside-an-empty-axis constant-channels constant-channels-last constant-crops-another-axis constant-every-axis-rank-5 constant-first-axis-only constant-nothing constant-wide crops-to-empty edge-beside-an-empty-axis edge-channels edge-channels-last edge-crops-another-axis edge-every-axis-rank-5 edge-first-axis-only edge-ignores-the-value edge-nothing edge-of-an-axis-of-one edge-wide minus-infinity nan-and-infinity reflect-beside-an-empty-axis reflect-channels reflect-channels-last reflect-crops-another-axis reflect-every-axis-rank-5 reflect-first-axis-only reflect-nothing reflect-wide / float32 / runtime const
    - high-bits / uint16 / runtime const
    - pads-at-run-time value-at-run-time / float32 / runtime
    - reflect zeros / float32 / runtime const symbolic
    - wide-reflect wide-value / bool float64 float16 uint8 / runtime const
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      error: string
      wrong: float64
    except:
      error:
      - reflect-beside-an-empty-axis / float32 / const
      - reflect-more-than-once / float32 int64 / const
      wrong:
      - above-2pow24 / int64 int32 / runtime const
      - above-2pow31 above-2pow53 / int64 / runtime const
      - crop-and-reflect / float32 int64 / runtime const
      - reflect-beside-an-empty-axis value-at-run-time / float32 / runtime
      - reflect-more-than-once / float32 int64 / runtime
    disputed: "crop-and-reflect"
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-beside-an-empty-axis reflect-more-than-once"
      empty:
      - "constant-beside-an-empty-axis crops-to-empty edge-beside-an-empty-axis empty reflect-beside-an-empty-axis"
      nonfinite:
      - "minus-infinity nan-and-infinity"
  Pad-18:
    samples:
    - above-2pow53 reflect / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect-more-than-once unsorted-axes unsorted-negative-axes / float32 int64 / runtime const
    - constant-on-negative-axis edge-on-negative-axis reflect-on-negative-axis / float32 / runtime const
    - reflect zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      error: string
      wrong: float64
    except:
      error:
      - reflect-more-than-once / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - crop-and-reflect / float32 int64 / runtime const
      - reflect-more-than-once / float32 int64 / runtime
    disputed: "crop-and-reflect"
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once"
      empty:
      - "empty"
  Pad-19:
    samples:
    - above-2pow53 reflect / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect-more-than-once unsorted-axes unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - reflect zeros / float32 / runtime const symbolic
    - wrap-beside-an-empty-axis wrap-channels wrap-channels-last wrap-crops-another-axis wrap-every-axis-rank-5 wrap-first-axis-only wrap-nothing wrap-on-negative-axis wrap-rows-more-than-once wrap-wide / float32 / runtime const
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: float32 complex64 complex128
      error: string
      wrong: float64
    except:
      pass:
      - all-starts-then-all-ends constant-value edge edge-on-one-axis empty negative-pads-crop unsorted-axes unsorted-negative-axes / float32 / runtime const
      - reflect zeros / float32 / runtime const symbolic
      unsupported:
      - wrap wrap-more-than-once / int64 / runtime const
      error:
      - reflect-more-than-once / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - crop-and-reflect / float32 int64 / runtime const
      - reflect-more-than-once / float32 int64 / runtime
    disputed: "crop-and-reflect"
    disputed_cases:
    - reflect-more-than-once / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once wrap-more-than-once wrap-rows-more-than-once"
      empty:
      - "empty wrap-beside-an-empty-axis"
  Pad-21:
    samples:
    - above-2pow53 reflect / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect-more-than-once unsorted-axes unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - reflect zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      error: string
      wrong: float64
    except:
      unsupported:
      - wrap wrap-more-than-once / float32 int64 / runtime const
      error:
      - reflect-more-than-once / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - crop-and-reflect / float32 int64 / runtime const
      - reflect-more-than-once / float32 int64 / runtime
    disputed: "crop-and-reflect"
    disputed_cases:
    - reflect-more-than-once / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once wrap-more-than-once"
      empty:
      - "empty"
  Pad-23:
    samples:
    - above-2pow53 reflect / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect-more-than-once unsorted-axes unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - reflect zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      error: string
      wrong: float64
    except:
      unsupported:
      - wrap wrap-more-than-once / float32 int64 / runtime const
      error:
      - reflect-more-than-once / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - crop-and-reflect / float32 int64 / runtime const
      - reflect-more-than-once / float32 int64 / runtime
    disputed: "crop-and-reflect"
    disputed_cases:
    - reflect-more-than-once / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once wrap-more-than-once"
      empty:
      - "empty"
  Pad-24:
    samples:
    - above-2pow53 reflect / int64 / runtime const
    - all-starts-then-all-ends crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect-more-than-once unsorted-axes unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - constant-value / float32 int64 float8e8m0 / runtime const
    - reflect zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      error: string
      wrong: float64
    except:
      unsupported:
      - wrap wrap-more-than-once / float32 int64 / runtime const
      error:
      - reflect-more-than-once / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - crop-and-reflect / float32 int64 / runtime const
      - reflect-more-than-once / float32 int64 / runtime
    disputed: "crop-and-reflect"
    disputed_cases:
    - reflect-more-than-once / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once wrap-more-than-once"
      empty:
      - "empty"
  Pad-25:
    samples:
    - above-2pow53 reflect / int64 / runtime const
    - all-starts-then-all-ends crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect-more-than-once unsorted-axes unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - constant-value / float32 int64 float8e8m0 / runtime const
    - reflect zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      error: string
      wrong: float64
    except:
      unsupported:
      - wrap wrap-more-than-once / float32 int64 / runtime const
      error:
      - reflect-more-than-once / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - crop-and-reflect / float32 int64 / runtime const
      - reflect-more-than-once / float32 int64 / runtime
    disputed: "crop-and-reflect"
    disputed_cases:
    - reflect-more-than-once / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once wrap-more-than-once"
      empty:
      - "empty"
  pattern.activation-pool-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.activation-pool-17:
    samples:
    - absolute average inner-outputs negated negative-scale no-ops normalized second-readers stated-defaults / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.add-zero-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.add-zero-17:
    samples:
    - adds-an-axis constant-nodes empty inner-outputs nearly-zero no-ops one-differs one-element overridden second-readers subtracted subtracted-from swapped widens / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    except:
      untestable:
      - empty overridden / float32 / const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - "empty"
      magnitude:
      - "nearly-zero"
  pattern.affine-conv-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.affine-conv-17:
    samples:
    - along-width auto-pad constant-nodes grouped inner-outputs no-ops omitted-defaults padded per-channel pointwise second-readers shared-constants stated-defaults widens-channels / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.any-per-channel-17:
    samples:
    - average-pool batched-product blank-names constant-nodes gathered global-pool inner-outputs joined max-pool nearest no-ops second-readers shared-constants softmax standardized stated-defaults three-axes-product unit-length upsampled upsampled-blank-names / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - upsampled-blank-names / float32 / const
    edges: {}
  pattern.any-per-channel-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.any-slice-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.any-slice-17:
    samples:
    - blank-names both-broadcast centred constant-nodes expanded grouped-conv inner-outputs mean no-ops opposite-axis-signs other-order padded padded-blank-names reshaped running-sum second-readers shared-constants softmax tiled triangle triangle-blank-names / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.attention-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.attention-17:
    samples:
    - constant-nodes inner-outputs key-untransposed no-ops omitted-defaults one-key-head operands-scaled opposite-axis-signs other-scale other-value-size over-queries scale-per-head second-readers soft-cap unscaled / float32 / const
    - plain / float16 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32 float16
    edges: {}
  pattern.attention-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.attention-cache-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.attention-cache-17:
    samples:
    - constant-nodes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order second-readers sliding-window-blank-names / float32 / const
    - first-step new-first several-tokens sliding-window / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "first-step"
  pattern.attention-cache-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.attention-mask-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.attention-mask-17:
    samples:
    - chosen constant-nodes inner-outputs inverted matrix nan-guard no-ops omitted-defaults opposite-axis-signs per-head per-query scaled-after second-readers small-fill swapped / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.attention-mask-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.attention-op-cache-23:
    samples:
    - blank-names causal constant-nodes heads-tiled inner-outputs no-ops opposite-axis-signs other-order scale second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.batched-matmul-add-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.batched-matmul-add-17:
    samples:
    - column constant-nodes empty four-axes inner-outputs no-ops one-element per-batch per-position second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
  pattern.batchnorm-affine-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.batchnorm-affine-17:
    samples:
    - affine-first along-batch along-width constant-nodes inner-outputs no-ops relu-between second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.batchnorm-by-parts-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.batchnorm-by-parts-17:
    samples:
    - channels-last constant-nodes inner-outputs no-ops other-order second-readers shared-constants stated-defaults swapped / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.batchnorm-by-parts-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.batchnorm-conv-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.batchnorm-conv-17:
    samples:
    - auto-pad constant-nodes grouped inner-outputs no-ops omitted-defaults padded relu-between second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.bias-gelu-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.bias-gelu-17:
    samples:
    - column constant-nodes inner-outputs no-ops one-element second-readers shared-constants swapped vectors widens / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    edges: {}
  pattern.bias-gelu-op-20:
    samples:
    - constant-nodes no-ops one-element second-readers shared-constants stated-defaults tanh widens / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.bias-softmax-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.bias-softmax-17:
    samples:
    - adds-an-axis column middle-axis no-ops omitted-defaults opposite-axis-signs second-readers / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.box-decoding-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.box-decoding-17:
    samples:
    - constant-nodes inner-outputs no-ops opposite-axis-signs other-order second-readers shared-constants slices slices-blank-names stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.box-decoding-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.broadcast-to-fixed-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.broadcast-to-fixed-17:
    samples:
    - constant-nodes no-ops second-readers shared-constants stated-defaults / float32 / const
    - expanded is-one / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.broadcast-to-fixed-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.cached-keys-transposed-18:
    samples:
    - blank-names constant-nodes declared-shapes inner-outputs no-ops opposite-axis-signs other-order second-readers stated-defaults / float32 / const
    - no-cache / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.captured-value-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.captured-value-17:
    samples:
    - constant-nodes constant-passed-on folded folded-output identity no-op-cast omitted-defaults other-order same-inner-names stated-defaults transpose twin / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - folded-output / float32 / const
    edges: {}
  pattern.captured-value-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.cast-around-12:
    samples:
    - plain / float16 / const
    outcome:
      pass: float16
    edges: {}
  pattern.cast-around-17:
    samples:
    - cast-like inner-outputs moved narrowed-and-widened no-ops second-readers truncated / float16 / const
    - plain / float16 / const symbolic
    - plain / float32 / const
    outcome:
      pass: float32 float16
    except:
      wrong:
      - narrowed-and-widened / float16 / const
    uses:
    - cast-like / float64
    edges: {}
  pattern.cast-around-21:
    samples:
    - plain / float16 / const
    outcome:
      pass: float16
    edges: {}
  pattern.cast-chain-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / float64
    edges: {}
  pattern.cast-chain-17:
    samples:
    - inner-outputs no-ops same-type second-readers through-bfloat16 through-bool through-float16 through-int32 to-a-third-type / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - through-float16 / float32 / const
      untestable:
      - through-bfloat16 / float32 / const
    uses:
    - inner-outputs no-ops plain second-readers to-a-third-type / float64
    - through-bfloat16 / bfloat16
    - through-float16 / float16
    edges: {}
  pattern.cast-chain-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / float64
    edges: {}
  pattern.cast-compare-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.cast-compare-17:
    samples:
    - constant-nodes equal halved inner-outputs no-ops second-readers truncated / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.cast-compare-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.cast-to-truth-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.cast-to-truth-17:
    samples:
    - chooses low-byte low-word no-ops plain second-readers three-casts through-int64 underflow / float32 / const
    outcome:
      pass: float32
    except:
      wrong:
      - underflow / float32 / const
    uses:
    - low-byte / int8
    - underflow / float16
    edges:
      above_2pow31:
      - "low-word"
  pattern.cast-to-truth-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.causal-conv-state-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.causal-conv-state-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops oldest-kept opposite-axis-signs other-order second-readers shared-constants short-kernel stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.causal-mask-17:
    samples:
    - compared one-ahead stored / float32 / const symbolic
    - constant-nodes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order second-readers stated-defaults stored-blank-names / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.causal-mask-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.channel-shuffle-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.channel-shuffle-17:
    samples:
    - across-batch constant-nodes image-too inner-outputs no-ops other-result second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.channel-shuffle-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.channels-last-conv-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.channels-last-conv-17:
    samples:
    - batchnorm constant-nodes dense inner-outputs no-ops not-the-inverse omitted-defaults pointwise pool second-readers shared-constants stated-defaults two-convs / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.channels-last-conv-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.clip-attributes-10:
    samples:
    - inner-outputs min-above-zero no-max no-min no-ops second-readers two-clips / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.clip-clip-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.clip-clip-17:
    samples:
    - below-zero constant-nodes disjoint-above disjoint-below inside no-max no-max-blank-names no-min no-ops pairs-share-first-constants pairs-share-second-constants second-readers / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    edges: {}
  pattern.clip-quantize-17:
    samples:
    - constant-nodes fed-max inner-outputs int8 max-inside min-inside negative-scale no-min no-ops one-step-inside second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - negative-scale / float32 / const
    uses:
    - constant-nodes fed-max inner-outputs max-inside min-inside negative-scale no-min no-ops one-step-inside plain second-readers stated-defaults / uint8
    - int8 / int8
    edges: {}
  pattern.clip-quantize-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8
    edges: {}
  pattern.common-factor-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.common-factor-17:
    samples:
    - cancelled cancelled-widens common-numerator difference doubled inner-outputs negated-difference no-ops other-order second-readers / float32 / const
    - plain / float32 / const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    edges: {}
  pattern.concat-concat-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.concat-concat-17:
    samples:
    - constant empty inner-outputs itself negative-axis no-ops opposite-axis-signs other-axis repeated second-readers / float32 / const
    - plain / float32 / const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    edges:
      empty:
      - "empty"
      empty_initializer:
      - "empty"
  pattern.concat-empty-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges:
      empty:
      - "plain"
  pattern.concat-empty-17:
    samples:
    - all-empty constant empty-on-other-axis empty-slice empty-slice-blank-names inner-outputs no-ops opposite-axis-signs second-readers / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "all-empty constant empty-on-other-axis inner-outputs no-ops opposite-axis-signs plain second-readers"
      empty_initializer:
      - "constant"
  pattern.concat-in-place-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.concat-in-place-17:
    samples:
    - batch constant-nodes growing inner-outputs no-ops omitted-defaults opposite-axis-signs other-order parts-changed resized-between resized-between-blank-names rows second-readers shared-constants stated-defaults two-concats / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.concat-matmul-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.concat-matmul-17:
    samples:
    - constant-nodes constant-part inner-outputs no-ops opposite-axis-signs rows second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.concat-reduce-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.concat-reduce-17:
    samples:
    - all-axes keepdims mean no-ops opposite-axis-signs other-axis second-readers three-parts uneven-parts / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.concat-reduce-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.concat-split-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.concat-split-17:
    samples:
    - constant-nodes gather gather-across inner-outputs no-ops opposite-axis-signs other-axis other-order other-sizes second-readers shared-constants slice-across slice-of-one slice-of-one-blank-names slice-strided / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.concat-split-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.constant-chain-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.constant-chain-17:
    samples:
    - column constant-nodes constants-divided differences from-constants no-ops pairs-share-first-constants pairs-share-second-constants products quotients second-readers shared-constants shift-then-scale two-affines unsigned-differences / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    uses:
    - unsigned-differences / uint8
    edges: {}
  pattern.conv-activation-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-activation-17:
    samples:
    - constant-nodes elu hard-sigmoid hard-sigmoid-default hard-swish inner-outputs leaky leaky-default no-ops omitted-defaults prelu prelu-along-width second-readers shared-constants stated-defaults steep-leaky tanh two-activations / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    edges: {}
  pattern.conv-add-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-add-17:
    samples:
    - adds-an-axis along-batch along-width constant-nodes no-bias no-bias-blank-names no-ops omitted-defaults pairs-share-first-constants pairs-share-second-constants scalar second-readers shared-constants stated-defaults swapped whole widens-channels / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    edges: {}
  pattern.conv-affine-ranks-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-affine-ranks-17:
    samples:
    - along-width constant-nodes depthwise full-rank grouped image-constant inner-outputs no-ops omitted-defaults second-readers shared-constants stated-defaults three-axes / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.conv-batchnorm-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-batchnorm-17:
    samples:
    - constant-nodes depthwise fed-bias grouped inner-outputs large-epsilon no-bias no-bias-blank-names no-ops omitted-defaults one-axis pairs-share-first-constants pairs-share-second-constants relu-between residual-between second-readers shared-constants shift-between stated-defaults three-axes training training-blank-names two-norms weight-overridden / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    except:
      untestable:
      - weight-overridden / float32 / const
    edges: {}
  pattern.conv-blocked-layout-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-blocked-layout-17:
    samples:
    - average-pool average-with-pads channel-mean channel-pad channel-pad-blank-names channel-slice channel-slice-blank-names channel-sum channels-last concat-rows constant-nodes corners-aligned dilated-pool global-max inner-outputs linear max-pool nearest nearest-blank-names nearest-ceil no-ops normalized-after-pool omitted-defaults one-channel-added opposite-axis-signs other-order partial-block partial-blocks-joined product second-readers shared-constants softmax squeezed squeezed-blank-names stated-defaults through-if / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - squeezed-blank-names / float32 / const
    edges: {}
  pattern.conv-clip-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-clip-17:
    samples:
    - constant-nodes fed-max max-overridden min-above-zero negative-min no-max no-max-blank-names no-min no-ops omitted-defaults second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - max-overridden / float32 / const
    edges: {}
  pattern.conv-conv-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-conv-17:
    samples:
    - constant-nodes inner-outputs no-ops omitted-defaults padded-pointwise partial-block second-readers shared-constants sigmoid-between stated-defaults strided / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges:
      degenerate:
      - "padded-pointwise"
  pattern.conv-mul-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-mul-17:
    samples:
    - adds-an-axis along-batch along-width constant-nodes no-bias no-bias-blank-names no-ops omitted-defaults pairs-share-first-constants pairs-share-second-constants relu-between scalar second-readers shared-constants stated-defaults swapped whole widens-channels / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    edges: {}
  pattern.conv-on-added-axis-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-on-added-axis-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops one-position opposite-axis-signs padded second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.conv-on-added-axis-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-residual-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-residual-17:
    samples:
    - broadcast constant constant-nodes grouped inner-outputs itself no-bias no-bias-blank-names no-ops omitted-defaults relu-first residual-read-later second-conv second-readers shared-constants stated-defaults swapped wider-batch / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    edges: {}
  pattern.conv-sub-div-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-sub-div-17:
    samples:
    - constant-nodes divides-constant inner-outputs no-ops omitted-defaults second-readers shared-constants stated-defaults subtracted-from-constant / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.conv-subsample-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-subsample-17:
    samples:
    - backwards channels constant-nodes inner-outputs no-ops offset omitted-defaults opposite-axis-signs padded pool second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.conv-trivial-bias-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.conv-trivial-bias-17:
    samples:
    - constant-nodes modulated no-kernel-shape no-ops one-not-zero second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.convtranspose-batchnorm-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.convtranspose-batchnorm-17:
    samples:
    - constant-nodes grouped more-channels no-bias no-bias-blank-names no-ops omitted-defaults scale second-readers shared-constants shift stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - no-bias-blank-names / float32 / const
    edges: {}
  pattern.dequantized-weight-17:
    samples:
    - any-activations by-cast constant-nodes no-ops per-input per-output second-readers shared-constants transposed unsigned-weights weight-zero-point / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      wrong:
      - per-input / float32 / const
    uses:
    - any-activations constant-nodes no-ops per-input per-output plain second-readers shared-constants transposed weight-zero-point / int8
    - by-cast unsigned-weights / uint8
    edges: {}
  pattern.dequantized-weight-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / int8
    edges: {}
  pattern.dynamic-quantized-matmul-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8 int8
    edges: {}
  pattern.dynamic-quantized-matmul-17:
    samples:
    - column-bias constant-nodes inner-outputs matrix-bias no-ops other-order per-column per-row scalar-bias second-readers shared-constants swapped weight-zero-point zero-point-unused / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - zero-point-unused / float32 / const
    uses:
    - column-bias constant-nodes inner-outputs matrix-bias no-ops other-order per-column per-row plain scalar-bias second-readers shared-constants swapped weight-zero-point zero-point-unused / uint8 int8
    edges: {}
  pattern.einsum-neighbours-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.einsum-neighbours-17:
    samples:
    - constant-nodes inner-outputs no-ops result-swapped second-readers shared-constants summed transposed / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.einsum-neighbours-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.elementwise-chain-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.elementwise-chain-17:
    samples:
    - inner-outputs input-read-last long-rows no-ops scalar second-readers view / float32 / const
    - plain / float16 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32 float16
    edges: {}
  pattern.elementwise-reduce-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.elementwise-reduce-17:
    samples:
    - constant-nodes expanded log-sum-exp negative-scale no-ops opposite-axis-signs other-count padded padded-blank-names second-readers shifted squares stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.embedding-layernorm-17:
    samples:
    - constant-nodes inner-outputs negative-ids no-ops no-segments other-order positions-offset second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.expand-elementwise-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.expand-elementwise-17:
    samples:
    - adds-an-axis both-expanded constant-nodes matmul-on-added-axis mod no-ops ones other-narrow other-scalar prelu second-readers shared-constants where / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.expand-no-op-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.expand-no-op-17:
    samples:
    - adds-an-axis constant-nodes empty-shape inner-outputs no-ops ones second-readers shared-constants to-nothing two-expands widens / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - to-nothing / float32 / const
    edges:
      empty:
      - "to-nothing"
  pattern.fake-quantize-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.fake-quantize-17:
    samples:
    - constant-nodes floor-of-half-more inner-outputs no-ops second-readers truncated / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.filled-like-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.filled-like-17:
    samples:
    - default-value inner-outputs joined no-ops nonzero-to-bool second-readers stated-defaults truncated widens / float32 / const
    - plain / float32 / const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    edges: {}
  pattern.filled-like-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.flat-indexing-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.flat-indexing-17:
    samples:
    - constant-nodes inner-outputs no-ops opposite-axis-signs other-order outer second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.flat-indexing-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.flatten-reshape-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.flatten-reshape-17:
    samples:
    - axis-zero constant-nodes inner-outputs negative-axis no-ops omitted-defaults opposite-axis-signs past-the-last second-readers shared-constants side-by-side stated-defaults two-flattens / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.flatten-reshape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.floor-division-12:
    samples:
    - plain / int64 / const
    outcome:
      pass: int64
    edges: {}
  pattern.floor-division-17:
    samples:
    - constant-nodes inner-outputs negative-constant no-ops other-order second-readers stated-defaults / int64 / const
    - plain / int32 / const
    - plain / int64 / runtime const symbolic
    outcome:
      pass: int64 int32
    edges: {}
  pattern.floor-division-21:
    samples:
    - plain / int64 / const
    outcome:
      pass: int64
    edges: {}
  pattern.folded-arithmetic-12:
    samples:
    - plain / int64 / const
    outcome:
      pass: int64
    edges: {}
  pattern.folded-arithmetic-17:
    samples:
    - c-remainder constant-nodes counted-down inner-outputs large no-ops remainder rounded second-readers shared-constants summed summed-blank-names truncated / int64 / const
    - plain / int32 / const
    - plain / int64 / runtime const
    outcome:
      pass: int64 int32
    except:
      untestable:
      - large summed-blank-names / int64 / const
    edges:
      above_2pow53:
      - "large"
  pattern.folded-if-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.folded-if-17:
    samples:
    - captured-result constant-branch-not-taken constant-nodes constant-result false nested outer-constant overridden passed-through result-is-an-output same-inner-names two-ifs undecided / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - overridden / float32 / const
    edges: {}
  pattern.folded-if-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.folded-if-outputs-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.folded-if-outputs-17:
    samples:
    - both-are-outputs constant constant-nodes constant-read-twice first-passed-on first-read-again first-unused last-read-again no-op-captured only-copy-read same-inner-names / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.folded-if-outputs-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.folded-ifs-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.folded-ifs-17:
    samples:
    - constant-nodes same-inner-names side-by-side / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.folded-ifs-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.folded-movement-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.folded-movement-17:
    samples:
    - both-parts constant-nodes copied-length expanded gathered half-precision inner-outputs no-ops one-part-is-an-output overridden ranked reversed running-sum scalar scalar-blank-names second-readers shared-constants softmax split stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - overridden scalar-blank-names / float32 / const
    uses:
    - half-precision / float16
    edges: {}
  pattern.folded-movement-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.function-attributes-19:
    samples:
    - defaults inner-outputs names-crossed no-ops other-order second-readers / float32 / const
    - plain / float32 / const symbolic
    outcome:
      unsupported: float32
    edges: {}
  pattern.gated-feed-forward-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.gated-feed-forward-17:
    samples:
    - broadcast constant-nodes crossed inner-outputs no-ops other-input other-order second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.gated-linear-unit-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.gated-linear-unit-17:
    samples:
    - broadcast-gate constant-nodes gelu halves-swapped inner-outputs middle-axis no-ops opposite-axis-signs second-readers shared-constants sigmoid / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.gated-linear-unit-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.gather-gather-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.gather-gather-17:
    samples:
    - constant-nodes matrix no-ops opposite-axis-signs other-axis scalar second-readers second-scalar shared-constants unsqueezed / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.gathers-as-split-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.gathers-as-split-17:
    samples:
    - beside-a-slice beside-a-slice-blank-names constant-nodes incomplete inner-outputs mixed negative negative-axis no-ops other-order reordered repeated second-readers vectors / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.gelu-erf-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.gelu-erf-17:
    samples:
    - constant-nodes gate-halved halved-first inner-outputs multiplied-by-root no-ops other-divisor other-factor other-operand other-shift reciprocal-factor second-readers swapped uneven-factor uneven-shift wider-divisor / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - wider-divisor / float32 / const
    edges: {}
  pattern.gelu-tanh-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.gelu-tanh-17:
    samples:
    - constant-nodes cube-by-products factored inner-outputs no-ops other-coefficient other-factor other-operand other-order other-root other-shift second-readers square / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    edges: {}
  pattern.gemm-activation-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.gemm-activation-17:
    samples:
    - clip constant-nodes elu hard-sigmoid leaky-default no-ops no-terms second-readers selu shared-constants softplus stated-defaults two-alphas / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    except:
      untestable:
      - no-terms / float32 / const
    edges:
      empty:
      - "no-terms"
      empty_initializer:
      - "no-terms"
  pattern.gemm-affine-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.gemm-affine-17:
    samples:
    - alpha-and-beta constant-nodes inner-outputs no-bias no-bias-blank-names no-ops per-row reshape-between scalar-bias second-readers shared-constants shift-only stated-defaults weight-untransposed zero-bias / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - no-bias-blank-names / float32 / const
    edges: {}
  pattern.gemm-batchnorm-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.gemm-batchnorm-17:
    samples:
    - alpha beta column-bias constant-nodes matrix-bias no-bias no-bias-blank-names no-ops omitted-defaults second-readers shared-constants stated-defaults trans-b / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - no-bias-blank-names / float32 / const
    edges: {}
  pattern.gemm-sum-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.gemm-sum-17:
    samples:
    - add adds-an-axis blank-names constant-nodes itself no-ops own-bias row second-readers shared-constants stated-defaults three-terms unused-beta widens-rows / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - blank-names / float32 / const
    edges: {}
  pattern.gemm-transpose-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.gemm-transpose-17:
    samples:
    - alpha bias blank-names constant-nodes identity inner-outputs no-ops omitted-defaults second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - blank-names / float32 / const
    edges: {}
  pattern.gemm-transpose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.graph-outputs-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.graph-outputs-17:
    samples:
    - cancelled chain folded inner-outputs input-passed-on no-op-cast no-op-reshape no-ops other-order second-readers shape-only / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.graph-outputs-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.grouped-query-attention-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.grouped-query-attention-17:
    samples:
    - constant-nodes heads-tiled inner-outputs no-ops omitted-defaults opposite-axis-signs other-order second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.grouped-query-attention-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.grouped-query-cache-18:
    samples:
    - absolute first-step keys-transposed / float32 / const symbolic
    - blank-names constant-nodes declared-shapes inner-outputs keys-transposed-blank-names no-ops omitted-defaults opposite-axis-signs other-order second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - blank-names keys-transposed-blank-names / float32 / const
      - plain / float32 / runtime
    edges:
      empty:
      - "first-step"
  pattern.groupnorm-by-instancenorm-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.groupnorm-by-instancenorm-17:
    samples:
    - along-width constant-nodes declared-shapes inner-bias inner-outputs inner-scale large-epsilon no-ops omitted-defaults other-order other-shape second-readers shared-constants stated-defaults swish / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.groupnorm-by-instancenorm-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.growing-loop-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.growing-loop-17:
    samples:
    - constant-nodes declared-shapes measured / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.growing-loop-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.hardsigmoid-mul-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.hardsigmoid-mul-17:
    samples:
    - close-alpha default-alpha inner-outputs no-ops omitted-defaults other-beta other-operand second-readers swapped / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.hardswish-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.hardswish-17:
    samples:
    - constant-nodes gate-divided gate-only inner-outputs no-ops other-divisor other-max other-min other-operand other-shift relu-and-min second-readers shift-adds-an-axis times-a-sixth / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float16
      untestable: float64
    except:
      wrong:
      - shift-adds-an-axis / float32 / const
    edges: {}
  pattern.inferred-types-18:
    samples:
    - constant-nodes empty-axes empty-part inner-outputs no-ops opposite-axis-signs running-mean running-mean-blank-names second-readers stated-defaults unread-mean unread-mean-blank-names unread-outputs unread-outputs-blank-names unreduced-loss unreduced-loss-blank-names wide-log-probabilities wide-log-probabilities-blank-names / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - unreduced-loss-blank-names / float32 / const
    uses:
    - wide-log-probabilities wide-log-probabilities-blank-names / float64
    edges:
      empty:
      - "empty-axes"
      empty_initializer:
      - "empty-axes"
  pattern.instancenorm-activation-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.instancenorm-activation-17:
    samples:
    - batch channels-last constant-nodes no-ops scaled second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.integer-cast-chain-12:
    samples:
    - plain / int64 / const
    outcome:
      pass: int64
    uses:
    - plain / int8
    edges:
      above_2pow24:
      - "plain"
  pattern.integer-cast-chain-17:
    samples:
    - no-ops second-readers sign-gained sign-lost through-bool through-float16 through-float32 through-int32 to-float unsigned / int64 / const
    - plain / int64 int32 / const
    outcome:
      pass: int64 int32
    except:
      wrong:
      - through-float16 / int64 / const
    uses:
    - no-ops plain second-readers / int8
    - sign-gained sign-lost / uint8 int8
    - through-float16 / float16
    - to-float / float64 int8
    - unsigned / uint8
    edges:
      above_2pow24:
      - "no-ops plain second-readers through-bool through-float32 through-int32 to-float unsigned"
  pattern.integer-cast-chain-21:
    samples:
    - plain / int64 / const
    outcome:
      pass: int64
    uses:
    - plain / int8
    edges:
      above_2pow24:
      - "plain"
  pattern.integer-conv-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8
    edges: {}
  pattern.integer-conv-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops second-readers shared-constants stated-defaults zero-point zero-point-blank-names / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - blank-names zero-point-blank-names / float32 / const
    uses:
    - blank-names constant-nodes inner-outputs no-ops plain second-readers shared-constants stated-defaults zero-point zero-point-blank-names / uint8
    edges: {}
  pattern.integer-division-12:
    samples:
    - plain / int64 / const
    outcome:
      pass: int64
    edges: {}
  pattern.integer-division-17:
    samples:
    - common-divisor constant-nodes inner-outputs negative-by-power-of-two no-ops product-divided remainder scaled-first second-readers square-in-disguise two-remainders / int64 / const
    - plain / int32 / const
    - plain / int64 / runtime const symbolic
    outcome:
      pass: int64 int32
    edges: {}
  pattern.integers-between-floats-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.integers-between-floats-17:
    samples:
    - bytes compared constant-nodes divided floored-first inner-outputs large no-ops rounded-first second-readers summed truth-counted / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - bytes / uint8
    edges: {}
  pattern.integers-between-floats-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.interpolate-to-fixed-size-17:
    samples:
    - blank-names constant-nodes declared-shapes inner-outputs no-ops opposite-axis-signs scales-joined-blank-names second-readers shared-constants stated-defaults / float32 / const
    - nearest plain scales-joined / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.interpolate-to-fixed-size-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.interpolate-to-size-17:
    samples:
    - align-corners empty-scales fraction like-another plain sizes-swapped / float32 / const symbolic
    - blank-names constant-nodes declared-shapes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order second-readers stated-defaults / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.interpolate-to-size-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.inverse-functions-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.inverse-functions-17:
    samples:
    - abs-of-negation arcsine-of-sine inner-outputs log-of-exp no-ops relu-of-negation root-of-power second-readers square-of-root two-reciprocals / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.l2-normalize-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.l2-normalize-17:
    samples:
    - added-floor all-axes blank-names ceiling constant-nodes inner-outputs l1 large-floor middle-axis no-keepdims no-ops omitted-defaults opposite-axis-signs other-order outer-axes second-readers stated-defaults two-axes unbounded / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.l2-normalize-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.l2-normalize-by-sum-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.l2-normalize-by-sum-17:
    samples:
    - added-floor constant-nodes first-axis fourth-power inner-outputs large-floor negative-power no-ops opposite-axis-signs power second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.layernorm-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.layernorm-17:
    samples:
    - all-axes constant-nodes deviation-over-input epsilon-first epsilon-outside epsilon-per-row fourth-power inner-outputs large-epsilon mean-minus-input middle-axis no-keepdims no-ops omitted-defaults opposite-axis-signs other-numerator outer-axes second-readers shared-constants square-by-product two-axes variance-on-other-axis / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - epsilon-per-row no-keepdims / float32 / const
    edges: {}
  pattern.layernorm-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.layernorm-affine-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.layernorm-affine-17:
    samples:
    - adds-an-axis bias-subtracted column-bias column-scale constant-nodes fed-scale inner-outputs no-bias no-ops one-element opposite-axis-signs residual scalar-scale second-readers shared-constants squared stated-defaults swapped vector wider-scale / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.layernorm-affine-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.layernorm-by-moments-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.layernorm-by-moments-17:
    samples:
    - constant-nodes inner-outputs instance mean-of-squares no-ops opposite-axis-signs other-order second-readers shared-constants stated-defaults swapped / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.layernorm-by-moments-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.layernorm-op-affine-17:
    samples:
    - blank-names column constant-nodes no-ops own-bias per-batch projected scaled second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.layernorm-upcast-12:
    samples:
    - plain / float16 / const
    outcome:
      pass: float16
    edges: {}
  pattern.layernorm-upcast-17:
    samples:
    - cast-last constant-nodes from-integers inner-outputs no-cast-back no-ops opposite-axis-signs second-readers shared-constants stated-defaults / float16 / const
    - plain / float16 / runtime const symbolic
    - plain / float64 / const
    outcome:
      pass: float64 float16
    edges: {}
  pattern.layernorm-upcast-21:
    samples:
    - plain / float16 / const
    outcome:
      pass: float16
    edges: {}
  pattern.leaky-relu-by-max-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.leaky-relu-by-max-17:
    samples:
    - constant-nodes negative no-ops other-operand per-column second-readers smaller steep swapped / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.local-function-12:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    edges: {}
  pattern.local-function-17:
    samples:
    - branch-inside constant-input folded-inside input-passed-on inside-a-branch nested no-ops other-ranks same-input-twice second-readers unused-input / float32 / const
    - plain / float32 / const symbolic
    outcome:
      unsupported: float32
    except:
      untestable:
      - inside-a-branch / float32 / const
    edges: {}
  pattern.local-function-21:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    edges: {}
  pattern.logic-laws-17:
    samples:
    - absorbed constant-nodes de-morgan false-widens no-ops or-true second-readers true-widens xor-itself / bool / const
    - plain / bool / runtime const
    outcome:
      pass: bool
    edges: {}
  pattern.loop-carried-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.loop-carried-17:
    samples:
    - constant-nodes declared-shapes nested-if never-starts no-trips same-start swapped / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - never-starts / float32 / const
    edges: {}
  pattern.loop-carried-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.loop-folding-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.loop-folding-17:
    samples:
    - by-size constant-nodes constant-start counter declared-shapes last-unused once other-order row start-captured steps-unused stops-early unchanged / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.loop-folding-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.mask-select-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.mask-select-17:
    samples:
    - constant-nodes counted declared-shapes inner-outputs joined no-ops none-chosen omitted-defaults second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "none-chosen"
  pattern.mask-select-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.masked-fill-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.masked-fill-17:
    samples:
    - by-product constant-nodes indicator nan-to-zero no-ops / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - nan-to-zero / float32 / const
    edges: {}
  pattern.matmul-activation-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.matmul-activation-17:
    samples:
    - clip constant inner-outputs no-ops prelu second-readers / float32 / const
    - plain / float32 / const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    edges: {}
  pattern.matmul-add-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.matmul-add-17:
    samples:
    - adds-an-axis batched batched-weight column constant-first constant-nodes empty fed-bias identity-transpose input-transposed itself no-ops scalar second-readers shared-constants swapped vector vector-weight weight-transposed widens-columns widens-rows / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int32 float64 float16 / const
    outcome:
      pass: float32 int32 float64 float16
    edges:
      empty:
      - "empty"
  pattern.matmul-batchnorm-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.matmul-batchnorm-17:
    samples:
    - batched constant-nodes default-epsilon large-epsilon no-ops pairs-share-first-constants pairs-share-second-constants reshaped second-readers shared-constants stated-defaults transposed / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    edges: {}
  pattern.matmul-chain-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.matmul-chain-17:
    samples:
    - constant-first constant-nodes inner-outputs no-ops other-order second-readers shared-constants through-a-vector two-linears / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.matmul-scale-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.matmul-scale-17:
    samples:
    - adds-an-axis both-operands constant-nodes divided divides-constant no-ops operand-divides-constant overridden per-column same-operand-twice scalar-made-vector second-readers zero / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int32 float64 float16 / const
    outcome:
      pass: float32 int32 float64 float16
    except:
      untestable:
      - overridden / float32 / const
    edges: {}
  pattern.matmul-slice-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.matmul-slice-17:
    samples:
    - blank-names column constant-nodes gap inner-outputs no-ops one-element opposite-axis-signs other-order overlapping rows second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.matmul-transpose-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.matmul-transpose-17:
    samples:
    - batched default-perm identity inner-outputs no-ops plain second-readers transposed-operand / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.matmul-transpose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.meshgrid-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.meshgrid-17:
    samples:
    - constant-nodes inner-outputs no-offset no-ops omitted-defaults opposite-axis-signs other-order second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.meshgrid-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.min-max-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.min-max-17:
    samples:
    - adds-an-axis behind-if-and-relu both-max constant-first constant-nodes crossed crossed-min-first min-first no-ops pairs-share-first-constants pairs-share-second-constants per-column second-readers three-operands / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    except:
      wrong:
      - adds-an-axis / float32 / const
    edges: {}
  pattern.mish-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.mish-17:
    samples:
    - by-log inner-outputs no-ops other-operand other-shift second-readers swapped / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.monotone-argmax-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.monotone-argmax-17:
    samples:
    - exp floor inner-outputs negated no-ops opposite-axis-signs plain relu second-readers softmax-on-other-axis stated-defaults / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.multi-head-attention-17:
    samples:
    - constant-nodes cross gap-in-mask heads-merged-otherwise inner-outputs no-ops opposite-axis-signs other-order other-scale over-queries second-readers shared-constants small-fill stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.multi-head-attention-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.multiply-sum-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.multiply-sum-17:
    samples:
    - broadcast-terms constant-nodes keepdims lower-rank no-ops opposite-axis-signs outer-axis second-readers stated-defaults two-axes / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.nested-variadic-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.nested-variadic-17:
    samples:
    - inner-outputs max-in-min means no-ops repeated second-readers single / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.no-op-nodes-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.no-op-nodes-17:
    samples:
    - blank-names concat gather gather-reordered gather-repeats-one-row inner-outputs mask-read mask-read-blank-names mode-computed no-ops not-training pad pad-blank-names pads-that-cancel second-readers split tile unbounded-clip unbounded-clip-blank-names / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - mode-computed / float32 / const
    edges: {}
  pattern.no-op-windows-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.no-op-windows-17:
    samples:
    - inner-outputs no-ops resize resize-blank-names second-readers stated-defaults strided two-pools whole-image whole-image-padded / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.not-compare-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.not-compare-17:
    samples:
    - at-least constant-nodes equal greater is-nan less-or-equal nan no-ops other-bound second-readers / float32 / const
    - plain / float32 / runtime const
    - plain / int64 / const
    outcome:
      pass: float32 int64
    edges:
      nonfinite:
      - "is-nan nan"
  pattern.not-where-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.not-where-17:
    samples:
    - mask-read-as-data no-ops row-mask scalar second-readers two-nots two-wheres / float32 / const
    - plain / float32 / const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    edges: {}
  pattern.one-hot-by-compare-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.one-hot-by-compare-17:
    samples:
    - constant-nodes inner-outputs no-ops op opposite-axis-signs other-order second-readers shared-constants smoothed / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.one-hot-by-compare-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.packed-qkv-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.packed-qkv-17:
    samples:
    - constant-nodes inner-outputs key-first no-ops omitted-defaults opposite-axis-signs other-order second-readers shared-constants split stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.packed-qkv-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-averagepool-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-averagepool-17:
    samples:
    - batch blank-names ceil-mode channels constant-nodes cropping no-ops omitted-defaults other-value own-pads own-pads-counted reflect same second-readers shared-constants stated-defaults uneven / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.pad-averagepool-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-conv-10:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-conv-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-conv-17:
    samples:
    - batch blank-names channels constant-nodes conv-and-pool cropping fed-weights-padded no-ops omitted-defaults one-axis other-value own-pads reflect same second-readers shared-constants stated-defaults strided two-convs uneven valid weights-padded weights-padded-blank-names / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.pad-conv-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-conv-axes-18:
    samples:
    - backwards channels constant-nodes fed-pads fed-value negative no-ops omitted-defaults opposite-axis-signs second-readers shared-constants stated-defaults value-overridden / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - fed-value value-overridden / float32 / const
    edges: {}
  pattern.pad-convtranspose-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-convtranspose-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops omitted-defaults second-readers shared-constants stated-defaults strided / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - blank-names / float32 / const
    edges: {}
  pattern.pad-convtranspose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-maxpool-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-maxpool-17:
    samples:
    - batch blank-names cast-between ceil-mode channels constant-nodes cropping indices no-ops omitted-defaults other-value own-pads reflect second-readers shared-constants stated-defaults uneven window-within-padding / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - cast-between / float64
    edges: {}
  pattern.pad-maxpool-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-pad-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-pad-17:
    samples:
    - blank-names constant-nodes cropped-first no-ops other-value pairs-share-first-constants pairs-share-second-constants reflect second-readers shared-constants sliced-back sliced-back-blank-names sliced-elsewhere stated-defaults undone / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.pad-pad-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-to-multiple-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pad-to-multiple-17:
    samples:
    - already-a-multiple / float32 / const symbolic
    - blank-names constant-nodes declared-shapes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.pad-to-multiple-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.parallel-convs-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.parallel-convs-17:
    samples:
    - constant-nodes dilated inner-outputs no-ops omitted-defaults one-bias one-bias-blank-names opposite-axis-signs other-order other-pads second-readers shared-constants stated-defaults summed / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.parallel-matmuls-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.parallel-matmuls-17:
    samples:
    - constant-nodes inner-outputs left matrix no-bias no-ops other-order other-width second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.pixel-shuffle-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pixel-shuffle-17:
    samples:
    - blocks-swapped constant-nodes depth-first inner-outputs no-ops other-result second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.pixel-shuffle-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pixel-unshuffle-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pixel-unshuffle-17:
    samples:
    - blocks-first constant-nodes inner-outputs no-ops second-readers shared-constants stated-defaults windows / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.pixel-unshuffle-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pool-flatten-linear-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.pool-flatten-linear-17:
    samples:
    - batch-of-one batch-of-one-blank-names constant-nodes inner-outputs mean no-ops over-channels second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - batch-of-one-blank-names / float32 / const
    edges: {}
  pattern.pool-flatten-linear-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.position-ids-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.position-ids-17:
    samples:
    - after-a-cache from-a-mask / float32 / const symbolic
    - constant-nodes inner-outputs no-ops omitted-defaults opposite-axis-signs second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.position-ids-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.prelu-by-parts-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.prelu-by-parts-17:
    samples:
    - added by-abs by-where constant-nodes inner-outputs last-axis no-ops other-order other-threshold second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - last-axis / float32 / const
    edges: {}
  pattern.qdq-activation-17:
    samples:
    - absolute constant-nodes inner-outputs int8 no-ops second-readers sigmoid stated-defaults tanh / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - absolute constant-nodes inner-outputs no-ops plain second-readers sigmoid stated-defaults tanh / uint8
    - int8 / int8
    edges: {}
  pattern.qdq-activation-21:
    samples:
    - plain uint16 / float32 / const
    outcome:
      pass: float32
    except:
      wrong:
      - uint16 / float32 / const
    uses:
    - plain / uint8
    - uint16 / uint16
    edges: {}
  pattern.qdq-averagepool-17:
    samples:
    - constant-nodes inner-outputs mean no-ops padded second-readers stated-defaults whole / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      wrong: float32
    except:
      pass:
      - mean whole / float32 / const
      - plain / float32 / runtime
    uses:
    - constant-nodes inner-outputs mean no-ops padded plain second-readers stated-defaults whole / uint8
    edges: {}
  pattern.qdq-averagepool-21:
    samples:
    - dilated plain / float32 / const
    outcome:
      pass: float32
    except:
      wrong:
      - plain / float32 / const
    uses:
    - dilated plain / uint8
    edges: {}
  pattern.qdq-binary-17:
    samples:
    - broadcast constant-nodes difference inner-outputs int8 itself no-ops other-order other-type per-axis product scalar second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - broadcast constant-nodes difference inner-outputs itself no-ops other-order per-axis plain product scalar second-readers stated-defaults / uint8
    - int8 / int8
    - other-type / uint8 int8
    edges: {}
  pattern.qdq-binary-21:
    samples:
    - plain / float32 float16 / const
    - uint16 / float32 / const
    outcome:
      pass: float32 float16
    except:
      wrong:
      - uint16 / float32 / const
    uses:
    - plain / uint8
    - uint16 / uint16
    edges: {}
  pattern.qdq-channels-last-17:
    samples:
    - blank-names constant-nodes inner-outputs int8 no-ops other-order pad pad-blank-names pool second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - blank-names constant-nodes inner-outputs no-ops other-order pad pad-blank-names plain pool second-readers shared-constants stated-defaults / uint8 int8
    - int8 / int8
    edges: {}
  pattern.qdq-channels-last-21:
    samples:
    - plain uint16 / float32 / const
    outcome:
      pass: float32
    except:
      wrong:
      - uint16 / float32 / const
    uses:
    - plain / uint8 int8
    - uint16 / int8 uint16
    edges: {}
  pattern.qdq-concat-split-17:
    samples:
    - constant-nodes inner-outputs int8 negative-axis no-ops opposite-axis-signs other-order other-scale other-zero-point second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - constant-nodes inner-outputs negative-axis no-ops opposite-axis-signs other-order other-scale other-zero-point plain second-readers shared-constants stated-defaults / uint8
    - int8 / int8
    edges: {}
  pattern.qdq-concat-split-21:
    samples:
    - plain / float32 float16 / const
    - uint16 / float32 / const
    outcome:
      pass: float32 float16
    except:
      error:
      - uint16 / float32 / const
    uses:
    - plain / uint8
    - uint16 / uint16
    edges: {}
  pattern.qdq-conv-17:
    samples:
    - blank-names constant-nodes float-bias halves-differ halves-differ-blank-names inner-outputs int8 no-bias no-bias-blank-names no-ops other-bias-scale other-order padded per-input per-output second-readers shared-constants stated-defaults unsigned-weights weight-zero-point / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - blank-names constant-nodes float-bias halves-differ halves-differ-blank-names inner-outputs no-bias no-bias-blank-names no-ops other-bias-scale other-order padded per-input per-output plain second-readers shared-constants stated-defaults weight-zero-point / uint8 int8
    - int8 / int8
    - unsigned-weights / uint8
    edges: {}
  pattern.qdq-conv-21:
    samples:
    - plain / float32 float16 / const
    - uint16 / float32 / const
    outcome:
      pass: float32 float16
    except:
      wrong:
      - uint16 / float32 / const
    uses:
    - plain / uint8 int8
    - uint16 / int8 uint16
    edges: {}
  pattern.qdq-conv-activation-17:
    samples:
    - blank-names clip constant-nodes depthwise float-result inner-outputs no-ops omitted-defaults other-order residual second-readers shared-constants stated-defaults zero-point-inside / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - blank-names clip constant-nodes depthwise float-result inner-outputs no-ops omitted-defaults other-order plain residual second-readers shared-constants stated-defaults zero-point-inside / uint8 int8
    edges: {}
  pattern.qdq-conv-activation-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8 int8
    edges: {}
  pattern.qdq-convtranspose-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops other-order per-input per-output second-readers shared-constants stated-defaults unsigned-weights weight-zero-point / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - blank-names / float32 / const
    uses:
    - blank-names constant-nodes inner-outputs no-ops other-order per-input per-output plain second-readers shared-constants stated-defaults weight-zero-point / uint8 int8
    - unsigned-weights / uint8
    edges: {}
  pattern.qdq-convtranspose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8 int8
    edges: {}
  pattern.qdq-extreme-11:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8
    edges: {}
  pattern.qdq-extreme-17:
    samples:
    - constant-nodes inner-outputs largest negative-scale no-ops opposite-axis-signs second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - negative-scale / float32 / const
    uses:
    - constant-nodes inner-outputs largest negative-scale no-ops opposite-axis-signs plain second-readers stated-defaults / uint8
    edges: {}
  pattern.qdq-gemm-17:
    samples:
    - alpha beta blank-names constant-nodes float-bias float-result inner-outputs no-bias no-bias-blank-names no-ops other-bias-scale other-order per-input per-output second-readers shared-constants stated-defaults trans-a unsigned-weights weight-zero-point / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - per-input / float32 / const
      untestable:
      - no-bias-blank-names / float32 / const
    uses:
    - alpha beta blank-names constant-nodes float-bias float-result inner-outputs no-bias no-bias-blank-names no-ops other-bias-scale other-order per-input per-output plain second-readers shared-constants stated-defaults trans-a weight-zero-point / uint8 int8
    - unsigned-weights / uint8
    edges: {}
  pattern.qdq-gemm-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8 int8
    edges: {}
  pattern.qdq-int8-movement-17:
    samples:
    - clip codes-flattened codes-padded constant-nodes flatten inner-outputs no-ops pad pad-blank-names pad-conv pad-conv-blank-names pad-of-nothing pad-with-value pooled-and-flattened relu scale-computed second-readers shared-constants stated-defaults top-k / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    uses:
    - clip codes-flattened codes-padded constant-nodes flatten inner-outputs no-ops pad pad-blank-names pad-conv pad-conv-blank-names pad-of-nothing pad-with-value plain pooled-and-flattened relu scale-computed second-readers shared-constants stated-defaults top-k / int8
    edges: {}
  pattern.qdq-int8-movement-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / int8
    edges: {}
  pattern.qdq-int8-movement-23:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / int8
    edges: {}
  pattern.qdq-matmul-17:
    samples:
    - constant-nodes float-bias float-result inner-outputs int8 no-ops other-order per-input per-output second-readers shared-constants stated-defaults two-activations unsigned-weights weight-zero-point / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - constant-nodes float-bias float-result inner-outputs no-ops other-order per-input per-output plain second-readers shared-constants stated-defaults weight-zero-point / uint8 int8
    - int8 / int8
    - two-activations unsigned-weights / uint8
    edges: {}
  pattern.qdq-matmul-21:
    samples:
    - plain uint16 / float32 / const
    outcome:
      pass: float32
    except:
      wrong:
      - uint16 / float32 / const
    uses:
    - plain / uint8 int8
    - uint16 / int8 uint16
    edges: {}
  pattern.qdq-maxpool-11:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8
    edges: {}
  pattern.qdq-maxpool-17:
    samples:
    - constant-nodes inner-outputs int8 negative-scale no-ops other-scale other-zero-point padded second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - negative-scale / float32 / const
    uses:
    - constant-nodes inner-outputs negative-scale no-ops other-scale other-zero-point padded plain second-readers stated-defaults / uint8
    - int8 / int8
    edges: {}
  pattern.qdq-maxpool-21:
    samples:
    - plain uint16 / float32 / const
    outcome:
      pass: float32
    except:
      error:
      - uint16 / float32 / const
    uses:
    - plain / uint8
    - uint16 / uint16
    edges: {}
  pattern.qdq-movement-17:
    samples:
    - constant-nodes expand gather inner-outputs int8 nearest nearest-blank-names no-ops other-scale other-type pad pad-blank-names second-readers shared-constants slice slice-blank-names stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    uses:
    - constant-nodes expand gather inner-outputs nearest nearest-blank-names no-ops other-scale pad pad-blank-names plain second-readers shared-constants slice slice-blank-names stated-defaults / uint8
    - int8 / int8
    - other-type / uint8 int8
    edges: {}
  pattern.qdq-movement-21:
    samples:
    - plain uint16 / float32 / const
    outcome:
      pass: float32
    except:
      wrong:
      - uint16 / float32 / const
    uses:
    - plain / uint8
    - uint16 / uint16
    edges: {}
  pattern.qdq-pairs-17:
    samples:
    - coarser constant-nodes finer halves-differ inner-outputs no-ops second-readers shifted signed stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - coarser constant-nodes finer halves-differ inner-outputs no-ops plain second-readers shifted stated-defaults / uint8
    - signed / uint8 int8
    edges: {}
  pattern.qdq-pairs-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8
    edges: {}
  pattern.qdq-per-axis-movement-17:
    samples:
    - constant constant-nodes default-axis gather inner-outputs negative-axis no-ops opposite-axis-signs requantized second-readers shared-constants unsqueeze / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    uses:
    - constant constant-nodes default-axis gather inner-outputs negative-axis no-ops opposite-axis-signs plain requantized second-readers shared-constants unsqueeze / uint8
    edges: {}
  pattern.qdq-per-axis-movement-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8
    edges: {}
  pattern.qdq-propagation-17:
    samples:
    - constant-nodes inner-outputs int32 no-ops no-zero-point no-zero-point-blank-names quantized-after second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    uses:
    - constant-nodes inner-outputs no-ops plain quantized-after second-readers shared-constants stated-defaults / uint8
    - no-zero-point no-zero-point-blank-names / int8
    edges: {}
  pattern.qdq-propagation-21:
    samples:
    - output-dtype output-dtype-blank-names plain / float32 / const
    outcome:
      pass: float32
    uses:
    - output-dtype output-dtype-blank-names / int8
    - plain / uint8
    edges: {}
  pattern.qdq-resize-17:
    samples:
    - constant-nodes inner-outputs no-ops other-scale second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - constant-nodes inner-outputs no-ops other-scale plain second-readers shared-constants stated-defaults / uint8
    edges: {}
  pattern.qdq-resize-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8
    edges: {}
  pattern.qdq-softmax-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8
    edges: {}
  pattern.qdq-softmax-17:
    samples:
    - constant-nodes inner-outputs middle-axis no-ops other-grid second-readers stated-defaults whole-steps / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - constant-nodes inner-outputs middle-axis no-ops other-grid plain second-readers stated-defaults whole-steps / uint8
    edges: {}
  pattern.qdq-where-compare-17:
    samples:
    - constant-nodes float-constant inner-outputs negative-scale no-ops opposite-axis-signs other-grid other-order second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - negative-scale / float32 / const
    uses:
    - constant-nodes float-constant inner-outputs negative-scale no-ops opposite-axis-signs other-grid other-order plain second-readers stated-defaults / uint8
    edges: {}
  pattern.qdq-where-compare-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8
    edges: {}
  pattern.qlinear-chain-17:
    samples:
    - blank-names constant-nodes flattened indices inner-outputs joined no-ops padded padded-blank-names second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - blank-names constant-nodes flattened indices inner-outputs joined no-ops padded padded-blank-names plain second-readers shared-constants stated-defaults / uint8
    edges: {}
  pattern.qlinear-chain-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8
    edges: {}
  pattern.range-gather-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.range-gather-17:
    samples:
    - across-zero backwards constant-nodes declared-shapes negative no-ops opposite-axis-signs second-readers strided / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.reciprocal-mul-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reciprocal-mul-17:
    samples:
    - adds-an-axis after-cast after-dropout after-dropout-blank-names constant-divisor constant-nodes itself no-ops one-differs second-readers swapped two / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int64 float16 / const
    outcome:
      pass: float32 int64 float16
    except:
      untestable:
      - after-dropout after-dropout-blank-names / float32 / const
    edges: {}
  pattern.recurrent-layer-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.recurrent-layer-17:
    samples:
    - bidirectional blank-names constant-nodes gru gru-blank-names inner-outputs last-state last-state-blank-names last-step no-ops omitted-defaults opposite-axis-signs second-readers shared-constants stated-defaults warm / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.recurrent-layer-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reduce-per-channel-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reduce-per-channel-17:
    samples:
    - batch-dropped channels-dropped constant-nodes images keepdims largest long-rows mean no-ops norm opposite-axis-signs prelu scaled second-readers shared-constants square stated-defaults truncated weighted / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int32 / const
    outcome:
      pass: float32 int32
    except:
      wrong:
      - square / float32 / const
    edges: {}
  pattern.reduce-reduce-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reduce-reduce-17:
    samples:
    - all-axes all-axes-blank-names constant-nodes first-keeps max-then-min means negative no-ops opposite-axis-signs second-keeps second-readers squares stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - all-axes-blank-names / float32 / const
    edges: {}
  pattern.reduce-reduce-21:
    samples:
    - second-reduces-nothing second-reduces-nothing-blank-names / float32 / const
    outcome:
      pass: float32
    except:
      untestable:
      - second-reduces-nothing-blank-names / float32 / const
    edges: {}
  pattern.reduce-transpose-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reduce-transpose-17:
    samples:
    - kept no-ops no-unit-axes opposite-axis-signs rotated second-readers transpose-first / float32 / const
    - plain / float32 / const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    edges: {}
  pattern.reduce-transpose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reduce-unsqueeze-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reduce-unsqueeze-17:
    samples:
    - all-axes already-kept constant-nodes negative no-ops opposite-axis-signs other-axis reshape reshape-otherwise second-readers squeeze / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.reduce-unsqueeze-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.relative-position-bias-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.relative-position-bias-17:
    samples:
    - constant-nodes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order second-readers shared-constants stated-defaults / float32 / const
    - decoder / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.relative-position-bias-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.relu-clip-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.relu-clip-17:
    samples:
    - all-negative clip-first constant-nodes fed-min min-above-zero min-overridden no-max no-max-blank-names no-min no-ops second-readers / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int32 float64 float16 int8 / const
    outcome:
      pass: float32 int32 float16 int8
      untestable: float64
    except:
      untestable:
      - min-overridden / float32 / const
    edges: {}
  pattern.relu-quantize-17:
    samples:
    - constant-nodes int8 negative-scale no-ops no-zero-point no-zero-point-blank-names per-axis second-readers symmetric zero-point-inside / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - constant-nodes negative-scale no-ops no-zero-point no-zero-point-blank-names per-axis plain second-readers zero-point-inside / uint8
    - int8 symmetric / int8
    edges: {}
  pattern.relu-quantize-21:
    samples:
    - int16 output-dtype plain / float32 / const
    outcome:
      pass: float32
    uses:
    - int16 / int16
    - output-dtype / int8
    - plain / uint8
    edges: {}
  pattern.repeat-interleave-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.repeat-interleave-17:
    samples:
    - constant-nodes expand inner-outputs no-ops opposite-axis-signs second-readers shared-constants stated-defaults whole-copies / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.repeat-interleave-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.repeated-function-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.repeated-function-17:
    samples:
    - ceil inner-outputs leaky negation no-ops second-readers sigmoid softmax / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.requantize-17:
    samples:
    - constant-nodes no-ops other-scale other-zero-point second-readers signed stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    uses:
    - constant-nodes no-ops other-scale other-zero-point plain second-readers stated-defaults / uint8
    - signed / uint8 int8
    edges: {}
  pattern.requantize-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    uses:
    - plain / uint8
    edges: {}
  pattern.reshape-as-shape-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-as-shape-17:
    samples:
    - constant-nodes declared-shapes expand inner-outputs no-ops second-readers squeezed stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-as-shape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-elementwise-reshape-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-elementwise-reshape-17:
    samples:
    - bias constant-nodes inner-outputs no-ops prelu second-readers shared-constants softmax stated-defaults two-reshaped / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-elementwise-reshape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-empty-17:
    samples:
    - constant-nodes copies flattened inner-outputs like-another no-ops second-readers shared-constants unsqueezed / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "constant-nodes copies flattened inner-outputs like-another no-ops plain second-readers shared-constants unsqueezed"
  pattern.reshape-empty-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges:
      empty:
      - "plain"
  pattern.reshape-gemm-reshape-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-gemm-reshape-17:
    samples:
    - alpha constant-nodes flatten inner-outputs matrix-bias no-ops omitted-defaults second-readers shared-constants stated-defaults trans-a trans-b / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-gemm-reshape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-like-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-like-17:
    samples:
    - another expand plain transposed / float32 / const symbolic
    - declared-shapes inner-outputs no-ops other-order second-readers stated-defaults / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-like-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-matmul-reshape-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-matmul-reshape-17:
    samples:
    - both-reshaped constant-nodes inner-outputs no-ops other-result rows-regrouped second-readers shared-constants stated-defaults weight-reshaped / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-matmul-reshape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-reshape-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.reshape-reshape-17:
    samples:
    - back constant-nodes copies copies-and-infers fed first-copies inferred no-ops second-readers shape-shared shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    - plain / int64 / const
    outcome:
      pass: float32 int64
    edges: {}
  pattern.reshape-reshape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.rmsnorm-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.rmsnorm-17:
    samples:
    - all-axes constant-nodes epsilon-first epsilon-overridden fed-epsilon fed-power fourth-power inner-outputs middle-axis no-keepdims no-ops omitted-defaults opposite-axis-signs other-numerator outer-axes power-adds-an-axis root-over-input second-readers shared-constants square-by-product sum two-axes / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - no-keepdims power-adds-an-axis / float32 / const
      untestable:
      - epsilon-overridden / float32 / const
    edges: {}
  pattern.rmsnorm-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.rmsnorm-scale-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.rmsnorm-scale-17:
    samples:
    - adds-an-axis column-scale constant-nodes inner-outputs no-ops one-element one-over one-plus-scale opposite-axis-signs reciprocal scalar-scale second-readers shared-constants stated-defaults swapped two-over vector wider-scale / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - wider-scale / float32 / const
    edges: {}
  pattern.rmsnorm-scale-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.rmsnorm-upcast-12:
    samples:
    - plain / float16 / const
    outcome:
      pass: float16
    edges: {}
  pattern.rmsnorm-upcast-17:
    samples:
    - constant-nodes exponent-cast inner-outputs no-ops opposite-axis-signs reciprocal second-readers shared-constants stated-defaults / float16 / const
    - plain / float16 / runtime const symbolic
    - plain / float64 / const
    outcome:
      pass: float64 float16
    edges: {}
  pattern.rmsnorm-upcast-21:
    samples:
    - plain / float16 / const
    outcome:
      pass: float16
    edges: {}
  pattern.rotary-halves-17:
    samples:
    - blank-names constant-nodes halves-differ inner-outputs no-ops not-rotated opposite-axis-signs other-half-negated other-order partial second-readers uneven-halves waves-swapped / float32 / const
    - plain / float16 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32 float16
    except:
      wrong:
      - uneven-halves / float32 / const
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.rotary-halves-23:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.rotary-pairs-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.rotary-pairs-17:
    samples:
    - constant-nodes halves-out inner-outputs no-ops opposite-axis-signs other-order pairs-swapped second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.rotary-pairs-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.rotary-tables-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.rotary-tables-17:
    samples:
    - batches-differ constant-nodes inner-outputs no-ops opposite-axis-signs other-order scaled second-readers shared-constants / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.rotary-tables-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.scan-linear-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.scan-linear-17:
    samples:
    - backwards constant-nodes other-order steps-unused / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.scan-linear-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.scatter-whole-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.scatter-whole-17:
    samples:
    - added constant-nodes inner-outputs no-ops reordered second-readers shared-constants some stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.scatter-whole-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.sequence-round-trip-17:
    samples:
    - constant-nodes constructed counted counted-blank-names declared-shapes inserted-from-the-end keepdims-ignored no-ops omitted-defaults opposite-axis-signs rows rows-blank-names shared-constants stacked stated-defaults uneven-chunks / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - counted-blank-names / float32 / const
    edges: {}
  pattern.shape-as-data-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.shape-as-data-17:
    samples:
    - as-axes blank-names constant-nodes inner-outputs no-ops prelu second-readers shared-constants stated-defaults through-if / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.shape-as-data-21:
    samples:
    - bits plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.shape-of-result-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.shape-of-result-17:
    samples:
    - concat nonzero pad pool resize slice squeeze transposed-conv vector-product / float32 / const symbolic
    - constant-nodes inner-outputs no-ops pad-blank-names rank resize-blank-names second-readers size squeeze-blank-names stated-defaults transposed-conv-blank-names / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - squeeze / float32 / symbolic
      - squeeze-blank-names / float32 / const
    edges: {}
  pattern.shape-of-result-21:
    samples:
    - plain uneven-split-blank-names / float32 / const
    - resize-axes uneven-split / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.shared-buffers-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.shared-buffers-17:
    samples:
    - constant-nodes inner-outputs no-ops opposite-axis-signs other-order reshaped running-statistics second-readers shared-constants slice slice-blank-names source-read-last / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.shared-weights-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.shared-weights-17:
    samples:
    - bound-shared constant-nodes inner-outputs no-ops normalized-otherwise other-order passed-by-identities scaled-otherwise second-readers shared-constants stated-defaults transposed weight-is-an-output / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - transposed / float32 / const
    edges: {}
  pattern.sigmoid-by-exp-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.sigmoid-by-exp-17:
    samples:
    - constant-nodes inner-outputs no-ops not-negated other-numerator other-operand other-shift scaled second-readers sigmoid / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.size-arithmetic-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.size-arithmetic-17:
    samples:
    - absolute absolute-of-sum compared elements fraction halved-and-doubled negative-quotient root to-window / float32 / const symbolic
    - constant-nodes inner-outputs no-ops omitted-defaults opposite-axis-signs second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.size-arithmetic-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.skip-layernorm-17:
    samples:
    - bias column-bias constant-nodes four-axes large-epsilon matrix no-bias no-bias-blank-names no-ops omitted-defaults opposite-axis-signs scale-of-last-axis second-readers shared-constants skip-per-batch skip-widens skip-without-batch stated-defaults statistics two-axes / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    except:
      untestable:
      - scale-of-last-axis / float32 / const
    edges: {}
  pattern.skip-rmsnorm-23:
    samples:
    - constant-nodes no-ops omitted-defaults opposite-axis-signs second-readers shared-constants skip-per-batch stated-defaults two-axes / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.slice-assign-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.slice-assign-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops old-value-read opposite-axis-signs second-readers stated-defaults / float32 / const
    - length-of-other-axis whole / float32 / const symbolic
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.slice-assign-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.slice-no-op-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.slice-no-op-17:
    samples:
    - all-but-last exact-end fixed-axis from-before-the-start reversed strided / float32 / const symbolic
    - constant-nodes inner-outputs no-ops opposite-axis-signs second-readers / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.slice-slice-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.slice-slice-17:
    samples:
    - blank-names constant-nodes empty from-the-end no-axes no-axes-blank-names no-ops opposite-axis-signs other-axis past-the-end reversed same-axis-negative second-readers second-strided strided / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    edges:
      empty:
      - "empty"
  pattern.slice-slice-steps-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.slice-slice-steps-17:
    samples:
    - constant-nodes fork no-ops opposite-axis-signs pairs-share-first-constants pairs-share-second-constants same-axis same-axis-negative second-readers second-strided strided three / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.slice-to-size-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.slice-to-size-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops omitted-defaults opposite-axis-signs second-readers shared-constants stated-defaults / float32 / const
    - last offset / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.slice-to-size-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.slices-as-split-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.slices-as-split-17:
    samples:
    - backwards blank-names constant-nodes incomplete inner-outputs no-ops opposite-axis-signs other-axis other-order same second-readers strided / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.slices-concat-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.slices-concat-17:
    samples:
    - blank-names constant-nodes gap inner-outputs no-ops opposite-axis-signs other-axis other-order overlapping rolled second-readers strided / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.softmax-by-parts-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.softmax-by-parts-17:
    samples:
    - constant-nodes inner-outputs logarithm max-on-other-axis middle-axis no-keepdims no-ops no-shift omitted-defaults opposite-axis-signs other-numerator outer-axes second-readers stated-defaults two-axes / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - no-keepdims other-numerator / float32 / const
    edges: {}
  pattern.softmax-by-parts-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.softmax-log-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.softmax-log-17:
    samples:
    - first-axis inner-outputs middle-axis no-ops second-readers stated-defaults / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.softmax-reshape-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.softmax-reshape-13:
    samples:
    - declared-shapes first-axis inner-outputs no-flatten no-ops omitted-defaults opposite-axis-signs other-order other-shape second-readers / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.softsign-by-abs-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.softsign-by-abs-17:
    samples:
    - constant-nodes inner-outputs no-ops other-operand other-shift second-readers / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.space-to-batch-conv-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.space-to-batch-conv-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops omitted-defaults phases-apart second-readers shared-constants stated-defaults uneven / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.space-to-batch-conv-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.space-to-depth-by-slices-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.space-to-depth-by-slices-17:
    samples:
    - along-rows constant-nodes cropped inner-outputs no-ops omitted-defaults opposite-axis-signs other-order repeated row-major second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.special-powers-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.special-powers-17:
    samples:
    - adds-an-axis constant-base constant-nodes inner-outputs inverse inverse-root mixed no-ops root second-readers widens zero / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.split-concat-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.split-concat-17:
    samples:
    - constant-nodes inner-outputs no-ops one-changed one-left-out opposite-axis-signs other-axis reordered repeated second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.split-concat-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.squeeze-excite-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.squeeze-excite-17:
    samples:
    - constant-nodes inner-outputs mean no-ops omitted-defaults rows second-readers shared-constants stated-defaults swapped / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.squeeze-if-one-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.squeeze-if-one-17:
    samples:
    - constant-nodes other-branch same-inner-names scalar shape-start stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.squeeze-if-one-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.squeeze-squeeze-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.squeeze-squeeze-17:
    samples:
    - constant-nodes first-negative no-axes no-axes-blank-names no-ops opposite-axis-signs pairs-share-first-constants pairs-share-second-constants second-negative second-readers unsorted / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - no-axes-blank-names / float32 / const
    edges: {}
  pattern.squeeze-squeeze-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.squeeze-unsqueeze-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.squeeze-unsqueeze-17:
    samples:
    - constant-nodes no-axes no-axes-blank-names no-ops opposite-axis-signs other-axis second-readers softmax-between squeezes-all squeezes-another unsqueeze-first / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - no-axes-blank-names / float32 / const
      - plain / float32 / runtime
    edges: {}
  pattern.squeeze-unsqueeze-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.stack-unstack-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.stack-unstack-17:
    samples:
    - constant-nodes inner-outputs interleaved itself last-axis no-ops omitted-defaults opposite-axis-signs other-order second-readers shared-constants summed / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.stack-unstack-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.suppress-gather-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.suppress-gather-17:
    samples:
    - constant-nodes declared-shapes inner-outputs no-ops none-left opposite-axis-signs other-order second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges:
      empty:
      - "none-left"
  pattern.suppress-gather-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.swish-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.swish-17:
    samples:
    - factor-adds-an-axis factor-overridden factor-per-column fed-factor inner-outputs negative-factor no-ops other-operand quick-gelu second-readers swapped / float32 / const
    - plain / float32 / const symbolic
    - plain / float64 float16 / const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - factor-adds-an-axis / float32 / const
      untestable:
      - factor-overridden / float32 / const
    edges: {}
  pattern.tile-tile-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.tile-tile-17:
    samples:
    - broadcast constant-nodes inner-outputs no-ops product reduced second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.times-one-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.times-one-17:
    samples:
    - adds-an-axis constant-nodes divided empty inner-outputs inverted nearly-one no-ops one-differs one-element overridden second-readers swapped widens / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    except:
      untestable:
      - empty overridden / float32 / const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - "empty"
  pattern.times-zero-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.times-zero-17:
    samples:
    - adds-an-axis constant-nodes empty minus-itself no-ops one-differs one-element overridden second-readers widens zero-divided / float32 / const
    - plain / float32 / runtime const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    except:
      untestable:
      - empty overridden / float32 / const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - "empty"
  pattern.topk-gather-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.topk-gather-17:
    samples:
    - constant-nodes indices-unused inner-outputs negated no-ops omitted-defaults opposite-axis-signs second-readers smallest stated-defaults values-unused / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.torch-chunk-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.torch-chunk-17:
    samples:
    - blank-names constant-nodes declared-shapes inner-outputs no-ops opposite-axis-signs other-order second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    - uneven / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.torch-chunk-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.torch-expand-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.torch-expand-17:
    samples:
    - computed constant-nodes declared-shapes inner-outputs no-ops nothing-kept only-ones-added rank-fed rank-folded scalar second-readers shared-constants stated-defaults vector / float32 / const
    - plain / bool / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32 bool
    edges: {}
  pattern.torch-expand-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.torch-pad-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.torch-pad-17:
    samples:
    - blank-names constant-nodes cropping declared-shapes inner-outputs no-ops omitted-defaults one-axis opposite-axis-signs reflect second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      error:
      - no-ops / float32 / const
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.torch-pad-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.torch-repeat-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.torch-repeat-17:
    samples:
    - constant-nodes declared-shapes inner-outputs no-ops same-rank second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.torch-repeat-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-along-axis-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-along-axis-17:
    samples:
    - cumsum default-axis gather hardmax inner-outputs layernorm layernorm-blank-names no-ops not-the-inverse opposite-axis-signs second-readers top-k trilu trilu-blank-names / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-along-axis-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-batch-matmul-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-batch-matmul-17:
    samples:
    - batches-swapped broadcast heads lower-rank no-ops plain rotated scaled second-readers / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-batch-matmul-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-concat-split-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-concat-split-17:
    samples:
    - constant inner-outputs itself negative-axis no-ops not-the-inverse opposite-axis-signs other-order second-readers split untransposed / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-concat-split-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-elementwise-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-elementwise-17:
    samples:
    - adds-an-axis constant-nodes constant-shared fed-matrix inner-outputs no-ops not-the-inverse prelu second-readers shared-constants transposed-alike transposed-otherwise vector where / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-elementwise-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-gemm-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-gemm-17:
    samples:
    - alpha already-transposed both constant-nodes default-perm folded-weight folded-weight-blank-names identity inner-outputs no-ops omitted-defaults second second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - folded-weight-blank-names / float32 / const
    edges: {}
  pattern.transpose-gemm-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-matmul-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-matmul-17:
    samples:
    - batch-moved both cast-between default-perm identity matrix no-ops rotated second second-readers vector vector-first / float32 / const
    - plain / float32 / const symbolic
    - plain / int64 float64 float16 / const
    outcome:
      pass: float32 int64 float64 float16
    edges: {}
  pattern.transpose-matmul-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-pad-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-pad-17:
    samples:
    - blank-names constant-nodes edge expand fed-pads fed-repeats inner-outputs no-ops not-the-inverse second-readers shared-constants stated-defaults tile / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-pad-21:
    samples:
    - axes plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-reduce-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-reduce-17:
    samples:
    - all-axes argmax argmax-default-axis inner-outputs negative no-keepdims no-ops not-the-inverse nothing-reduced nothing-reduced-blank-names opposite-axis-signs second-readers stated-defaults unsorted / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - nothing-reduced-blank-names / float32 / const
    edges: {}
  pattern.transpose-reduce-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-reshape-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-reshape-17:
    samples:
    - constant-nodes copied flat inner-outputs moves-data no-ops same-sizes second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-reshape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-resize-17:
    samples:
    - blank-names constant-nodes inner-outputs linear no-ops not-the-inverse omitted-defaults second-readers shared-constants sizes stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-resize-21:
    samples:
    - axes plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-slice-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-slice-17:
    samples:
    - axes-shared blank-names constant-nodes inner-outputs int32 negative no-axes no-axes-blank-names no-ops not-the-inverse opposite-axis-signs second-readers / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-slice-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-squeeze-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-squeeze-17:
    samples:
    - constant-nodes inner-outputs negative no-axes no-axes-blank-names no-ops opposite-axis-signs part-of-shape scalar-gather second-readers shape unsqueeze / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - no-axes-blank-names / float32 / const
    edges: {}
  pattern.transpose-squeeze-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-transpose-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-transpose-17:
    samples:
    - both-default first-default inner-outputs no-ops same second-default second-readers unrelated / float32 / const
    - plain / float32 / const symbolic
    - plain / int64 / const
    outcome:
      pass: float32 int64
    edges: {}
  pattern.transpose-transpose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-view-transpose-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-view-transpose-17:
    samples:
    - batch-merged constant-nodes copied inner-outputs merged-across no-ops second-readers shared-constants split stated-defaults unit-axis / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    edges: {}
  pattern.transpose-view-transpose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.twin-constants-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.twin-constants-17:
    samples:
    - constant-nodes nearly-equal no-ops one-overridden other-order other-rank other-shape same-bytes shared-constants signed-zeros / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - one-overridden / float32 / const
    edges:
      magnitude:
      - "same-bytes"
  pattern.twin-ifs-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.twin-ifs-17:
    samples:
    - negated other-capture other-order same-inner-names / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.twin-ifs-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.twin-nodes-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.twin-nodes-17:
    samples:
    - both-are-outputs constant-nodes constants-swapped inner-outputs no-ops one-default only-bias-shared only-bounds-shared only-bounds-shared-blank-names only-weight-shared operands-swapped other-float other-input-omitted other-input-omitted-blank-names other-list other-order other-string other-string-blank-names other-tensor rank-only-declared second-readers / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - rank-only-declared / float32 / const
    edges: {}
  pattern.twin-splits-18:
    samples:
    - blank-names inner-outputs no-ops opposite-axis-signs optional-output other-count other-count-blank-names other-order second-readers / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.unsqueeze-reduce-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.unsqueeze-reduce-17:
    samples:
    - argmax both constant-nodes keepdims l1 l2 no-ops opposite-axis-signs other-axis regrouped second-readers softmax squares stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.unsqueeze-reduce-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.unsqueeze-unsqueeze-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.unsqueeze-unsqueeze-17:
    samples:
    - constant-nodes earlier first-negative no-ops opposite-axis-signs pairs-share-first-constants pairs-share-second-constants same second-negative second-readers unsorted / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.unsqueeze-unsqueeze-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.unsqueezed-constant-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.unsqueezed-constant-17:
    samples:
    - also-read-plain constant-nodes negative no-ops opposite-axis-signs scalar second-readers shared-constants / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.unsqueezed-constant-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.upcast-softmax-12:
    samples:
    - plain / float16 / const
    outcome:
      pass: float16
    edges: {}
  pattern.upcast-softmax-17:
    samples:
    - inner-outputs middle-axis no-ops omitted-defaults opposite-axis-signs other-result second-readers / float16 / const
    - plain / float16 / const symbolic
    - plain / float64 / const
    outcome:
      pass: float64 float16
    uses:
    - other-result / float64
    edges: {}
  pattern.upcast-softmax-21:
    samples:
    - plain / float16 / const
    outcome:
      pass: float16
    edges: {}
  pattern.upsample-by-ratio-9:
    samples:
    - constant-nodes declared-shapes inner-outputs no-ops omitted-defaults second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    - uneven / float32 / const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.view-by-scalar-sizes-18:
    samples:
    - blank-names constant-nodes declared-shapes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order second-readers shared-constants stated-defaults / float32 / const
    - empty product swapped / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - blank-names / float32 / const
    edges:
      empty:
      - "empty"
  pattern.view-by-shape-slices-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.view-by-shape-slices-17:
    samples:
    - allowzero from-the-end gathered reversed shape-end shape-start strided through-int32 / float32 / const symbolic
    - blank-names constant-nodes declared-shapes inner-outputs no-ops opposite-axis-signs second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      unsupported:
      - plain / float32 / runtime
    edges: {}
  pattern.view-by-shape-slices-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.view-by-sizes-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.view-by-sizes-17:
    samples:
    - constant-nodes declared-shapes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order second-readers stated-defaults / float32 / const
    - halved inferred negative-index of-another-tensor product product-and-inferred shifted swapped / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
    edges: {}
  pattern.view-by-sizes-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.weight-only-matmul-21:
    samples:
    - any-activations bias blank-names blocks-along-outputs constant-nodes int8 no-ops opposite-axis-signs partial-block second-readers shared-constants uint4 zero-points / float32 / const
    - plain / float16 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32 float16
    except:
      untestable:
      - blank-names blocks-along-outputs partial-block / float32 / const
    uses:
    - any-activations bias blank-names blocks-along-outputs constant-nodes no-ops opposite-axis-signs partial-block plain second-readers shared-constants / int4
    - int8 / int8
    - uint4 zero-points / uint4
    edges: {}
  pattern.weight-scale-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.weight-scale-17:
    samples:
    - adds-an-axis before constant-nodes no-ops per-row second-readers shared-constants widens / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  pattern.where-decided-12:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges: {}
  pattern.where-decided-17:
    samples:
    - constant-nodes false mask-widens mixed no-ops other-widens same-branches second-readers / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges: {}
  Pow-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty negative-base scalars square zero-and-no-real-root / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - broadcast-at-axis / float32 / runtime const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "zero-and-no-real-root"
  Pow-7:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty negative-base scalars square zero-and-no-real-root / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - broadcast-one-to-empty / float32 / const
    edges:
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 / const
      nonfinite:
      - "zero-and-no-real-root"
  Pow-12:
    samples:
    - above-2pow53 float-exponent negative-exponent / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty negative-base scalars / float32 int64 / runtime const
    - exponent-float16 exponent-float64 exponent-int16 exponent-int32 exponent-int64 exponent-int8 exponent-uint16 exponent-uint32 exponent-uint64 exponent-uint8 square zero-and-no-real-root / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - broadcast-one-to-empty / float32 int64 / const
    disputed: "negative-exponent"
    uses:
    - exponent-float16 / float16
    - exponent-float64 / float64
    - exponent-int16 / int16
    - exponent-int8 / int8
    - exponent-uint16 / uint16
    - exponent-uint32 / uint32
    - exponent-uint64 / uint64
    - exponent-uint8 / uint8
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "zero-and-no-real-root"
  Pow-13:
    samples:
    - above-2pow53 float-exponent negative-exponent / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty negative-base scalars / float32 int64 / runtime const
    - exponent-float16 exponent-float64 exponent-int16 exponent-int32 exponent-int64 exponent-int8 exponent-uint16 exponent-uint32 exponent-uint64 exponent-uint8 square zero-and-no-real-root / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - broadcast-one-to-empty / float32 int64 / const
    disputed: "negative-exponent"
    uses:
    - exponent-float16 / float16
    - exponent-float64 / float64
    - exponent-int16 / int16
    - exponent-int8 / int8
    - exponent-uint16 / uint16
    - exponent-uint32 / uint32
    - exponent-uint64 / uint64
    - exponent-uint8 / uint8
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "zero-and-no-real-root"
  Pow-15:
    samples:
    - above-2pow24 fractional-exponent / int64 int32 / runtime const
    - above-2pow31 above-2pow53 float-exponent negative-exponent / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last exponent-bfloat16 exponent-float16 exponent-float64 exponent-int16 exponent-int32 exponent-int64 exponent-int8 exponent-uint16 exponent-uint32 exponent-uint64 exponent-uint8 large-exponent long nan-and-infinity no-real-root odd-exponent-above-2pow24 one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element square to-the-four to-the-half to-the-minus-half to-the-minus-one to-the-minus-two to-the-one to-the-one-and-a-half to-the-three to-the-zero wide-column-first wide-column-second wide-negative-base zero-and-no-real-root / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty negative-base scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first / float32 / runtime
    - empty-last-axis / int32 float64 float16 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 bfloat16 / runtime const
    - wide / float32 int64 int32 float64 float16 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16
    except:
      wrong:
      - above-2pow24 / int64 int32 / runtime const
      - above-2pow31 above-2pow53 / int64 / runtime const
      - broadcast-one-to-empty / float32 int64 / const
      - odd-exponent-above-2pow24 / float32 / runtime const
    disputed: "fractional-exponent negative-exponent"
    uses:
    - exponent-bfloat16 / bfloat16
    - exponent-float16 / float16
    - exponent-float64 / float64
    - exponent-int16 / int16
    - exponent-int8 / int8
    - exponent-uint16 / uint16
    - exponent-uint32 / uint32
    - exponent-uint64 / uint64
    - exponent-uint8 / uint8
    edges:
      above_2pow24:
      - "above-2pow24 odd-exponent-above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty empty-last-axis"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      - empty-last-axis / int32 float64 float16 / const
      magnitude:
      - "large-exponent"
      nonfinite:
      - "nan-and-infinity no-real-root zero-and-no-real-root"
  PRelu-1:
    samples:
    - empty list-of-slopes / float32 / runtime const
    - shared-slope / float32 / runtime const symbolic
    - shared-slope / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    disputed: "list-of-slopes"
    edges:
      empty:
      - "empty"
  PRelu-6:
    samples:
    - empty list-of-slopes / float32 / runtime const
    - shared-slope / float32 / runtime const symbolic
    - shared-slope / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    disputed: "list-of-slopes"
    edges:
      empty:
      - "empty"
  PRelu-7:
    samples:
    - empty scalars shared-slope slope-on-last-axis slope-per-element / float32 / runtime const
    - slope-per-channel / float32 / runtime const symbolic
    - slope-per-channel / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
  PRelu-9:
    samples:
    - empty scalars shared-slope slope-on-last-axis slope-per-element / float32 int64 / runtime const
    - slope-per-channel / float32 / runtime const symbolic
    - slope-per-channel / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint32 uint64
      wrong: float64
    edges:
      empty:
      - "empty"
  PRelu-16:
    samples:
    - broadcast-last-axis-to-empty broadcast-middle-axis channels-last huge last-axis-as-long-as-channels long nan-and-infinity per-channel slope-per-row wide-column-second wide-scalar-second / float32 / runtime const
    - empty scalars shared-slope slope-on-last-axis slope-per-element / float32 int64 / runtime const
    - slope-per-channel / float32 / runtime const symbolic
    - slope-per-channel / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 bfloat16 uint32 uint64
      wrong: float64
    edges:
      empty:
      - "broadcast-last-axis-to-empty empty"
      magnitude:
      - "huge"
      nonfinite:
      - "nan-and-infinity"
  QLinearConv-10:
    samples:
    - 1d 1d-per-channel-scale 1d-strides-pads 3d 3d-per-channel-scale 3d-strides-pads asymmetric-pads bias blank-bias blocks-of-channels blocks-of-channels-pads depthwise depthwise-dilations-strides depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups groups-of-nine-signed-weights kernel-larger-than-image output-of-other-sign pads-wider-than-kernel pairs-overflow-int16 per-channel-scale per-channel-zero-point pointwise same-dilated same-lower same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper saturates strides valid w-zero-point weights-of-other-sign wide-3x3 wide-3x3-dilated wide-3x3-end-pads wide-3x3-on-one-cell wide-3x3-strided wide-3x3-unpadded wide-depthwise wide-depthwise-5x5 wide-depthwise-dilated wide-depthwise-end-pads wide-depthwise-multiplier wide-depthwise-strided wide-depthwise-unpadded wide-pointwise wide-pointwise-groups wide-pointwise-padded wide-pointwise-strided / uint8 / runtime const
    - bias output-of-other-sign saturates w-zero-point weights-of-other-sign / int8 / runtime
    - only-constant-weights / uint8 / runtime
    - plain / int8 / runtime const
    - plain / uint8 / runtime const symbolic
    outcome:
      pass: uint8 int8
    except:
      error:
      - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads bias blank-bias blocks-of-channels blocks-of-channels-pads depthwise depthwise-dilations-strides depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups kernel-larger-than-image output-of-other-sign pads-wider-than-kernel pointwise same-dilated same-lower same-stride-above-kernel same-strided same-uneven-stride same-upper saturates strides valid wide-3x3 wide-3x3-dilated wide-3x3-end-pads wide-3x3-on-one-cell wide-3x3-strided wide-3x3-unpadded wide-depthwise wide-depthwise-5x5 wide-depthwise-dilated wide-depthwise-end-pads wide-depthwise-multiplier wide-depthwise-strided wide-depthwise-unpadded wide-pointwise wide-pointwise-groups wide-pointwise-padded / uint8 / const
      - 1d-per-channel-scale 3d-per-channel-scale per-channel-scale per-channel-zero-point / uint8 / runtime const
      - plain / uint8 / const symbolic
      wrong:
      - pairs-overflow-int16 / uint8 / const
    uses:
    - groups-of-nine-signed-weights pairs-overflow-int16 / int8
    - output-of-other-sign weights-of-other-sign / uint8 int8
    edges:
      degenerate:
      - "kernel-larger-than-image pads-wider-than-kernel same-never-crops same-stride-above-kernel valid wide-3x3-on-one-cell wide-pointwise-padded"
      empty:
      - "empty-batch"
  QLinearMatMul-10:
    samples:
    - batch batch-per-row-and-column broadcast-batch empty empty-inner matrix-by-vector mixed-signs other-output-type pairs-overflow-int16 per-column per-row saturates ties-to-even vector-by-matrix / uint8 / runtime const
    - batch-of-one-first batch-of-one-raises-the-rank batch-of-one-second long-inner-axis many-columns many-rows whole-tiles wide wide-batch wide-batch-times-vector wide-one-column wide-one-row wide-outer-product wide-vector-times-batch / uint8 int8 / runtime const
    - mixed-signs saturates / int8 / runtime
    - only-constant-weights / uint8 / runtime
    - per-tensor / int8 / runtime const
    - per-tensor / uint8 / runtime const symbolic
    outcome:
      pass: uint8 int8
    except:
      error:
      - batch-of-one-raises-the-rank / uint8 int8 / const
      - batch-per-row-and-column matrix-by-vector per-column per-row vector-by-matrix / uint8 / runtime const
      - empty-inner / uint8 / const
      - wide-batch-times-vector wide-vector-times-batch / uint8 int8 / runtime const
      wrong:
      - pairs-overflow-int16 / uint8 / const
      - ties-to-even / uint8 / runtime const
    uses:
    - mixed-signs / uint8 int8
    - other-output-type pairs-overflow-int16 / int8
    edges:
      empty:
      - "empty empty-inner"
      empty_initializer:
      - empty-inner / uint8 / const
  QLinearMatMul-21:
    samples:
    - batch batch-per-row-and-column bfloat16-scales broadcast-batch empty empty-inner float16-scales matrix-by-vector mixed-signs other-output-type pairs-overflow-int16 per-column per-row saturates ties-to-even vector-by-matrix / uint8 / runtime const
    - mixed-signs saturates / int8 / runtime
    - per-tensor / int8 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    - per-tensor / uint8 / runtime const symbolic
    outcome:
      pass: uint8 int8 float8e4m3fn float8e5m2
      unsupported: float8e4m3fnuz float8e5m2fnuz
    except:
      error:
      - batch-per-row-and-column matrix-by-vector per-column per-row vector-by-matrix / uint8 / runtime const
      - empty-inner / uint8 / const
      wrong:
      - pairs-overflow-int16 / uint8 / const
      - ties-to-even / uint8 / runtime const
      untestable:
      - bfloat16-scales / uint8 / runtime const
    uses:
    - bfloat16-scales / bfloat16
    - float16-scales / float16
    - mixed-signs / uint8 int8
    - other-output-type pairs-overflow-int16 / int8
    edges:
      empty:
      - "empty empty-inner"
      empty_initializer:
      - empty-inner / uint8 / const
  QuantizeLinear-10:
    samples:
    - empty no-zero-point saturates-beyond-int32 scalar ties-to-even to-int8 to-uint8 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 / runtime const
    outcome:
      pass: float32 int32
    except:
      wrong:
      - ties-to-even / float32 / runtime const
    uses:
    - empty saturates-beyond-int32 scalar ties-to-even to-int8 / int8
    - no-zero-point per-tensor to-uint8 / uint8
    edges:
      empty:
      - "empty"
      magnitude:
      - "saturates-beyond-int32"
      nonfinite:
      - "saturates-beyond-int32"
  QuantizeLinear-13:
    samples:
    - axis-0 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one blank-zero-point channels-last empty last-axis-of-one long-first-axis long-last-axis negative-axis no-zero-point per-axis rank-5-first-axis rank-6-inner-axis saturates-beyond-int32 scalar ties-to-even to-int8 to-uint8 uint8-by-columns uint8-by-rows wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-saturates-int8 wide-saturates-uint8 wide-ties-to-int8 wide-ties-to-uint8 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 / runtime const
    outcome:
      pass: float32 int32
    except:
      wrong:
      - ties-to-even wide-ties-to-int8 wide-ties-to-uint8 / float32 / runtime const
    uses:
    - axis-0 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last empty last-axis-of-one long-first-axis long-last-axis negative-axis per-axis rank-5-first-axis rank-6-inner-axis saturates-beyond-int32 scalar ties-to-even to-int8 wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-saturates-int8 wide-ties-to-int8 / int8
    - blank-zero-point no-zero-point per-tensor to-uint8 uint8-by-columns uint8-by-rows wide-saturates-uint8 wide-ties-to-uint8 / uint8
    edges:
      empty:
      - "axis-0-empty axis-2-empty empty"
      magnitude:
      - "saturates-beyond-int32"
      nonfinite:
      - "saturates-beyond-int32"
  QuantizeLinear-19:
    samples:
    - axis-0 empty float8-zero-point negative-axis no-zero-point per-axis saturates-beyond-int32 scalar ties-to-even to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int8 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float16 bfloat16
    except:
      unsupported:
      - to-float8e4m3fnuz to-float8e5m2fnuz / float32 / runtime const
      error:
      - float8-zero-point / float32 / const
      wrong:
      - float8-zero-point / float32 / runtime
      - ties-to-even unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    uses:
    - axis-0 empty negative-axis per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
    - float8-zero-point to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - no-zero-point per-tensor to-uint8 / uint8
    - to-float8e4m3fnuz / float8e4m3fnuz
    - to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - to-float8e5m2fnuz / float8e5m2fnuz
    edges:
      empty:
      - "empty"
      magnitude:
      - "saturates-beyond-int32"
      nonfinite:
      - "saturates-beyond-int32 unsaturated-float8e4m3fn unsaturated-float8e5m2"
  QuantizeLinear-21:
    samples:
    - axis-0 block-as-long-as-the-axis block-longer-than-the-axis blocked blocked-int4 blocked-partial blocked-partial-axis-0 blocks-of-one blocks-on-middle-axis blocks-without-zero-point empty float8-zero-point int4-by-columns int4-by-rows negative-axis no-zero-point output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int4 to-int8 to-uint16 to-uint4 to-uint8 uint16-by-columns uint16-by-rows uint4-by-columns uint4-by-rows unsaturated-float8e4m3fn unsaturated-float8e5m2 wide-blocks wide-saturates-int16 wide-saturates-uint16 wide-ties-to-int16 wide-ties-to-uint16 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float16 bfloat16
    except:
      unsupported:
      - to-float8e4m3fnuz to-float8e5m2fnuz / float32 / runtime const
      error:
      - block-longer-than-the-axis blocked-int4 blocked-partial blocked-partial-axis-0 blocks-on-middle-axis blocks-without-zero-point wide-blocks / float32 / runtime const
      - float8-zero-point / float32 / const
      wrong:
      - float8-zero-point / float32 / runtime
      - ties-to-even unsaturated-float8e4m3fn unsaturated-float8e5m2 wide-ties-to-int16 wide-ties-to-uint16 / float32 / runtime const
    uses:
    - axis-0 block-as-long-as-the-axis block-longer-than-the-axis blocked blocked-partial blocked-partial-axis-0 blocks-of-one blocks-on-middle-axis empty negative-axis output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-int8 wide-blocks / int8
    - blocked-int4 int4-by-columns int4-by-rows to-int4 / int4
    - blocks-without-zero-point no-zero-point per-tensor to-uint8 / uint8
    - float8-zero-point to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - to-float8e4m3fnuz / float8e4m3fnuz
    - to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - to-float8e5m2fnuz / float8e5m2fnuz
    - to-int16 wide-saturates-int16 wide-ties-to-int16 / int16
    - to-uint16 uint16-by-columns uint16-by-rows wide-saturates-uint16 wide-ties-to-uint16 / uint16
    - to-uint4 uint4-by-columns uint4-by-rows / uint4
    edges:
      empty:
      - "empty"
      magnitude:
      - "saturates-beyond-int32"
      nonfinite:
      - "saturates-beyond-int32 unsaturated-float8e4m3fn unsaturated-float8e5m2"
  QuantizeLinear-23:
    samples:
    - axis-0 bfloat16-scale blocked blocked-int4 blocked-partial blocked-partial-axis-0 empty float16-scale float8-zero-point int32-scale negative-axis no-zero-point output-dtype per-axis precision-float16 precision-float32 saturates-beyond-int32 scalar ties-to-even to-float4e2m1 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int4 to-int8 to-uint16 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float16 bfloat16
    except:
      unsupported:
      - to-float8e4m3fnuz to-float8e5m2fnuz / float32 / runtime const
      error:
      - blocked-int4 blocked-partial blocked-partial-axis-0 to-float4e2m1 / float32 / runtime const
      - float8-zero-point / float32 / const
      wrong:
      - float8-zero-point / float32 / runtime
      - precision-float16 ties-to-even unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    uses:
    - axis-0 blocked blocked-partial blocked-partial-axis-0 empty int32-scale negative-axis output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
    - bfloat16-scale / int8 bfloat16
    - blocked-int4 to-int4 / int4
    - float16-scale / float16 int8
    - float8-zero-point to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - no-zero-point per-tensor to-uint8 / uint8
    - precision-float16 to-int16 / int16
    - precision-float32 / float16 int16
    - to-float4e2m1 / float4e2m1
    - to-float8e4m3fnuz / float8e4m3fnuz
    - to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - to-float8e5m2fnuz / float8e5m2fnuz
    - to-uint16 / uint16
    - to-uint4 / uint4
    edges:
      empty:
      - "empty"
      magnitude:
      - "saturates-beyond-int32"
      nonfinite:
      - "saturates-beyond-int32 unsaturated-float8e4m3fn unsaturated-float8e5m2"
  QuantizeLinear-24:
    samples:
    - axis-0 bfloat16-scale blocked blocked-int4 blocked-partial blocked-partial-axis-0 empty float16-scale float8-zero-point float8e8m0-scale int32-scale negative-axis no-zero-point output-dtype per-axis precision-float16 precision-float32 saturates-beyond-int32 scalar ties-to-even to-float4e2m1 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int4 to-int8 to-uint16 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float16 bfloat16
    except:
      unsupported:
      - to-float8e4m3fnuz to-float8e5m2fnuz / float32 / runtime const
      error:
      - blocked-int4 blocked-partial blocked-partial-axis-0 to-float4e2m1 / float32 / runtime const
      - float8-zero-point / float32 / const
      wrong:
      - float8-zero-point / float32 / runtime
      - precision-float16 ties-to-even unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    uses:
    - axis-0 blocked blocked-partial blocked-partial-axis-0 empty int32-scale negative-axis output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
    - bfloat16-scale / int8 bfloat16
    - blocked-int4 to-int4 / int4
    - float16-scale / float16 int8
    - float8-zero-point to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - float8e8m0-scale / int8 float8e8m0
    - no-zero-point per-tensor to-uint8 / uint8
    - precision-float16 to-int16 / int16
    - precision-float32 / float16 int16
    - to-float4e2m1 / float4e2m1
    - to-float8e4m3fnuz / float8e4m3fnuz
    - to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - to-float8e5m2fnuz / float8e5m2fnuz
    - to-uint16 / uint16
    - to-uint4 / uint4
    edges:
      empty:
      - "empty"
      magnitude:
      - "saturates-beyond-int32"
      nonfinite:
      - "saturates-beyond-int32 unsaturated-float8e4m3fn unsaturated-float8e5m2"
  QuantizeLinear-25:
    samples:
    - axis-0 bfloat16-scale blocked blocked-int4 blocked-partial blocked-partial-axis-0 empty float16-scale float8-zero-point float8e8m0-scale int32-scale negative-axis no-zero-point output-dtype per-axis precision-float16 precision-float32 saturates-beyond-int32 scalar ties-to-even to-float4e2m1 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int2 to-int4 to-int8 to-uint16 to-uint2 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float16 bfloat16
    except:
      unsupported:
      - to-float8e4m3fnuz to-float8e5m2fnuz to-int2 to-uint2 / float32 / runtime const
      error:
      - blocked-int4 blocked-partial blocked-partial-axis-0 to-float4e2m1 / float32 / runtime const
      - float8-zero-point / float32 / const
      wrong:
      - float8-zero-point / float32 / runtime
      - precision-float16 ties-to-even unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    uses:
    - axis-0 blocked blocked-partial blocked-partial-axis-0 empty int32-scale negative-axis output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
    - bfloat16-scale / int8 bfloat16
    - blocked-int4 to-int4 / int4
    - float16-scale / float16 int8
    - float8-zero-point to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - float8e8m0-scale / int8 float8e8m0
    - no-zero-point per-tensor to-uint8 / uint8
    - precision-float16 to-int16 / int16
    - precision-float32 / float16 int16
    - to-float4e2m1 / float4e2m1
    - to-float8e4m3fnuz / float8e4m3fnuz
    - to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - to-float8e5m2fnuz / float8e5m2fnuz
    - to-int2 / int2
    - to-uint16 / uint16
    - to-uint2 / uint2
    - to-uint4 / uint4
    edges:
      empty:
      - "empty"
      magnitude:
      - "saturates-beyond-int32"
      nonfinite:
      - "saturates-beyond-int32 unsaturated-float8e4m3fn unsaturated-float8e5m2"
  QuantizeLinear-28:
    samples:
    - axis-0 bfloat16-scale blocked blocked-int4 blocked-partial blocked-partial-axis-0 empty float16-scale float8-zero-point float8e8m0-scale int32-scale negative-axis no-zero-point output-dtype per-axis precision-float16 precision-float32 saturates-beyond-int32 scalar ties-to-even to-float4e2m1 to-float6e2m3 to-float6e3m2 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int2 to-int4 to-int8 to-uint16 to-uint2 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float16 bfloat16
    except:
      unsupported:
      - to-float6e2m3 to-float6e3m2 to-float8e4m3fnuz to-float8e5m2fnuz to-int2 to-uint2 / float32 / runtime const
      error:
      - blocked-int4 blocked-partial blocked-partial-axis-0 to-float4e2m1 / float32 / runtime const
      - float8-zero-point / float32 / const
      wrong:
      - float8-zero-point / float32 / runtime
      - precision-float16 ties-to-even unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    uses:
    - axis-0 blocked blocked-partial blocked-partial-axis-0 empty int32-scale negative-axis output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
    - bfloat16-scale / int8 bfloat16
    - blocked-int4 to-int4 / int4
    - float16-scale / float16 int8
    - float8-zero-point to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - float8e8m0-scale / int8 float8e8m0
    - no-zero-point per-tensor to-uint8 / uint8
    - precision-float16 to-int16 / int16
    - precision-float32 / float16 int16
    - to-float4e2m1 / float4e2m1
    - to-float6e2m3 / float6e2m3
    - to-float6e3m2 / float6e3m2
    - to-float8e4m3fnuz / float8e4m3fnuz
    - to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - to-float8e5m2fnuz / float8e5m2fnuz
    - to-int2 / int2
    - to-uint16 / uint16
    - to-uint2 / uint2
    - to-uint4 / uint4
    edges:
      empty:
      - "empty"
      magnitude:
      - "saturates-beyond-int32"
      nonfinite:
      - "saturates-beyond-int32 unsaturated-float8e4m3fn unsaturated-float8e5m2"
  RandomNormal-1:
    samples:
    - empty mean mean-and-scale rank-4 scalar scale seed / float32 / runtime
    - standard / float32 float64 float16 / runtime
    outcome:
      wrong: float32 float64 float16
    except:
      pass:
      - empty rank-4 seed / float32 / runtime
    edges:
      empty:
      - "empty"
  RandomNormal-22:
    samples:
    - empty mean mean-and-scale rank-4 scalar scale seed / float32 / runtime
    - standard / float32 float64 float16 bfloat16 / runtime
    outcome:
      wrong: float32 float64 float16 bfloat16
    except:
      pass:
      - empty rank-4 seed / float32 / runtime
    edges:
      empty:
      - "empty"
  RandomNormalLike-1:
    samples:
    - empty mean mean-and-scale other-dtype scalar scale seed / float32 / runtime
    - shape-of-another-type / int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - standard / float32 / runtime symbolic
    - standard / float64 float16 / runtime
    outcome:
      pass: int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float32 float64 float16
    except:
      pass:
      - empty seed / float32 / runtime
    uses:
    - other-dtype / float64
    edges:
      empty:
      - "empty"
  RandomNormalLike-22:
    samples:
    - empty mean mean-and-scale other-dtype scalar scale seed / float32 / runtime
    - shape-of-another-type / int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - standard / float32 / runtime symbolic
    - standard / float64 float16 bfloat16 / runtime
    outcome:
      pass: int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float32 float64 float16 bfloat16
    except:
      pass:
      - empty seed / float32 / runtime
    uses:
    - other-dtype / float64
    edges:
      empty:
      - "empty"
  RandomUniform-1:
    samples:
    - empty high low negative-range rank-4 scalar seed / float32 / runtime
    - standard / float32 float64 float16 / runtime
    outcome:
      pass: float32
      error: float64 float16
    except:
      untestable:
      - scalar / float32 / runtime
    edges:
      empty:
      - "empty"
  RandomUniform-22:
    samples:
    - empty high low negative-range rank-4 scalar seed / float32 / runtime
    - standard / float32 float64 float16 bfloat16 / runtime
    outcome:
      pass: float32
      error: float64 float16 bfloat16
    except:
      untestable:
      - scalar / float32 / runtime
    edges:
      empty:
      - "empty"
  RandomUniformLike-1:
    samples:
    - empty high low negative-range other-dtype scalar seed / float32 / runtime
    - shape-of-another-type / int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - standard / float32 / runtime symbolic
    - standard / float64 float16 / runtime
    outcome:
      pass: float32 int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      error: float64 float16
    except:
      error:
      - other-dtype / float32 / runtime
      untestable:
      - scalar / float32 / runtime
    uses:
    - other-dtype / float64
    edges:
      empty:
      - "empty"
  RandomUniformLike-22:
    samples:
    - empty high low negative-range other-dtype scalar seed / float32 / runtime
    - shape-of-another-type / int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - standard / float32 / runtime symbolic
    - standard / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      error: float64 float16 bfloat16
    except:
      error:
      - other-dtype / float32 / runtime
      untestable:
      - scalar / float32 / runtime
    uses:
    - other-dtype / float64
    edges:
      empty:
      - "empty"
  Range-11:
    samples:
    - above-2pow24 span-overflows step-above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 step-above-2pow31 / int64 / runtime const
    - count-rounds-up downward empty wrong-direction-is-empty / float32 int64 / runtime const
    - downward-through-zero long step-past-the-limit / float32 int64 int32 / runtime const
    - fractional-delta / float64 / runtime
    - fractional-delta huge-start-and-step-of-one / float32 / runtime const
    - limit-is-excluded / float32 int64 int32 float64 int16 / runtime const
    - span-exceeds-the-dtype / int16 / runtime
    outcome:
      pass: float32 int64 int32 float64 int16
    except:
      wrong:
      - above-2pow31 above-2pow53 step-above-2pow31 / int64 / runtime const
      - huge-start-and-step-of-one / float32 / runtime
      - span-overflows / int32 / runtime
      - span-overflows / int64 / const
      - wrong-direction-is-empty / float32 int64 / runtime
      crash:
      - span-overflows / int64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24 step-above-2pow24"
      - span-overflows / int32 / runtime const
      above_2pow31:
      - "above-2pow31 step-above-2pow31"
      above_2pow53:
      - "above-2pow53"
      - span-overflows / int64 / runtime const
      empty:
      - "empty wrong-direction-is-empty"
      magnitude:
      - "huge-start-and-step-of-one"
  Range-27:
    samples:
    - above-2pow53 / int64 / runtime const
    - count-rounds-up downward empty wrong-direction-is-empty / float32 int64 / runtime const
    - does-not-stall / float16 bfloat16 / runtime
    - fractional-delta / float32 / runtime const
    - fractional-delta / float64 float16 bfloat16 / runtime
    - limit-is-excluded / float32 int64 int32 float64 float16 bfloat16 int16 / runtime const
    - span-exceeds-the-dtype / int16 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 int16
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - wrong-direction-is-empty / float32 int64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty wrong-direction-is-empty"
  Reciprocal-1:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity zero-and-negative"
  Reciprocal-6:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity zero-and-negative"
  Reciprocal-13:
    samples:
    - empty long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity zero-and-negative / float32 / runtime
    - huge past-the-range-of-exp tiny / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity zero-and-negative"
  ReduceL1-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "nan-and-infinity"
  ReduceL1-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "nan-and-infinity"
  ReduceL1-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 / int64 / runtime
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last channels-last-spatial-axes empty-result-dropped empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed last-axis-of-one long-first-axis long-last-axis long-sum-keeps-growing nan-and-infinity negative-axes-dropped one-element rank-5-first-axis rank-6-inner-axis vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      wrong:
      - above-2pow24 / int64 int32 / runtime
      - above-2pow31 / int64 / runtime
      - above-2pow53 / int64 uint64 / runtime
      - long-sum-keeps-growing / float32 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis"
      nonfinite:
      - "nan-and-infinity"
      size:
      - "long-sum-keeps-growing"
  ReduceL1-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - blank-axes / float32 / runtime
    - nan-and-infinity noop-ignores-keepdims scalar-with-empty-axes / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      unsupported:
      - unsorted-axes-dropped / float32 int64 / runtime
      error:
      - blank-axes / float32 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - noop-ignores-keepdims / float32 / runtime const
      - noop-with-empty-axes / float32 int64 / runtime const
      - noop-without-axes / float32 int64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-with-empty-axes / float32 int64 / const
      - noop-ignores-keepdims scalar-with-empty-axes / float32 / const
      nonfinite:
      - "nan-and-infinity"
  ReduceL2-1:
    samples:
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set scalar unsorted-axes-dropped / float32 / runtime
    - fractional-result / int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    disputed: "fractional-result"
    edges:
      empty:
      - "empty-result empty-set"
  ReduceL2-11:
    samples:
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 / runtime
    - fractional-result / int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    disputed: "fractional-result"
    edges:
      empty:
      - "empty-result empty-set"
  ReduceL2-13:
    samples:
    - all-axes all-axes-dropped alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one axis-of-one axis-of-one-dropped channels-last channels-last-spatial-axes empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed huge infinity-spreads last-axis-of-one long-first-axis long-last-axis long-sum-keeps-growing nan-spreads negative-axes-dropped negative-axis one-element rank-5-first-axis rank-6-inner-axis scalar tiny unsorted-axes-dropped vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - fractional-result / int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 bfloat16 / runtime
    - sum-overflows / int64 int32 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      wrong:
      - long-sum-keeps-growing / float32 / runtime
      - sum-overflows / int64 int32 / runtime
    disputed: "fractional-result"
    edges:
      above_2pow24:
      - sum-overflows / int32 / runtime
      above_2pow53:
      - sum-overflows / int64 / runtime
      empty:
      - "axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis"
      magnitude:
      - "huge tiny"
      nonfinite:
      - "infinity-spreads nan-spreads"
      size:
      - "long-sum-keeps-growing"
  ReduceL2-18:
    samples:
    - all-axes all-axes-dropped blank-axes noop-without-axes scalar / float32 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes scalar-with-empty-axes unsorted-axes-dropped / float32 / runtime const
    - fractional-result / int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / float64 float16 bfloat16 / runtime const
    - whole-result / int64 int32 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      unsupported:
      - fractional-result / int64 / runtime
      - unsorted-axes-dropped / float32 / runtime
      - whole-result / int64 int32 uint32 uint64 / runtime
      error:
      - blank-axes / float32 / runtime
      wrong:
      - noop-ignores-keepdims noop-with-empty-axes / float32 / runtime const
      - noop-without-axes / float32 / runtime
    disputed: "fractional-result"
    edges:
      empty:
      - "empty-axes empty-result empty-set noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes / float32 / const
  ReduceLogSum-1:
    samples:
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set scalar unsorted-axes-dropped zero-and-negative-terms / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
      wrong: int64 int32 uint32 uint64
    disputed: "integers"
    edges:
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "empty-set zero-and-negative-terms"
  ReduceLogSum-11:
    samples:
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set negative-axis scalar unsorted-axes-dropped zero-and-negative-terms / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
      wrong: int64 int32 uint32 uint64
    disputed: "integers"
    edges:
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "empty-set zero-and-negative-terms"
  ReduceLogSum-13:
    samples:
    - all-axes all-axes-dropped alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one axis-of-one axis-of-one-dropped channels-last channels-last-spatial-axes empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed huge infinity-spreads last-axis-of-one long-first-axis long-last-axis long-sum-keeps-growing nan-spreads negative-axes-dropped negative-axis one-element rank-5-first-axis rank-6-inner-axis scalar tiny unsorted-axes-dropped vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes zero-and-negative-terms / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16 uint32 uint64
      wrong: int64 int32
    except:
      wrong:
      - long-sum-keeps-growing / float32 / runtime
    disputed: "integers"
    edges:
      empty:
      - "axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis"
      magnitude:
      - "huge tiny"
      nonfinite:
      - "empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis infinity-spreads nan-spreads zero-and-negative-terms"
      size:
      - "long-sum-keeps-growing"
  ReduceLogSum-18:
    samples:
    - all-axes all-axes-dropped blank-axes noop-without-axes scalar / float32 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes scalar-with-empty-axes unsorted-axes-dropped zero-and-negative-terms / float32 / runtime const
    - integers / int64 int32 uint32 uint64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float64 float16
      wrong: int64 uint32 uint64
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 / runtime
      error:
      - blank-axes / float32 / runtime
      wrong:
      - noop-ignores-keepdims noop-with-empty-axes / float32 / runtime const
      - noop-without-axes / float32 / runtime
    disputed: "integers"
    edges:
      empty:
      - "empty-axes empty-result empty-set noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes / float32 / const
      nonfinite:
      - "empty-set zero-and-negative-terms"
  ReduceLogSum-28:
    samples:
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped zero-and-negative-terms / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 / runtime
      wrong:
      - noop-with-empty-axes / float32 / runtime const
      - noop-without-axes / float32 / runtime
    edges:
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
      empty_initializer:
      - empty-axes noop-with-empty-axes / float32 / const
      nonfinite:
      - "empty-set zero-and-negative-terms"
  ReduceLogSumExp-1:
    samples:
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set exp-overflows-float32 exp-overflows-float64 infinity scalar unsorted-axes-dropped / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    outcome:
      pass: float32 int64 float64 float16 uint32 uint64
      wrong: int32
    disputed: "integers"
    edges:
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "empty-set infinity"
  ReduceLogSumExp-11:
    samples:
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set exp-overflows-float32 exp-overflows-float64 infinity negative-axis scalar unsorted-axes-dropped / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    outcome:
      pass: float32 int32 float64 float16 uint32
      wrong: int64 uint64
    disputed: "integers"
    edges:
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "empty-set infinity"
  ReduceLogSumExp-13:
    samples:
    - all-axes all-axes-dropped alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one axis-of-one axis-of-one-dropped channels-last channels-last-spatial-axes empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed exp-overflows-float32 exp-overflows-float64 exp-overflows-on-all-axes exp-underflows-on-first-axis huge infinity infinity-spreads last-axis-of-one long-first-axis long-last-axis long-sum-keeps-growing nan-spreads negative-axes-dropped negative-axis one-element rank-5-first-axis rank-6-inner-axis scalar unsorted-axes-dropped vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 int32 float64 float16 bfloat16 uint32 uint64
      wrong: int64
    except:
      wrong:
      - long-sum-keeps-growing nan-spreads / float32 / runtime
    disputed: "integers"
    edges:
      empty:
      - "axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis"
      nonfinite:
      - "empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis infinity infinity-spreads nan-spreads"
      size:
      - "long-sum-keeps-growing"
  ReduceLogSumExp-18:
    samples:
    - all-axes all-axes-dropped blank-axes noop-without-axes scalar / float32 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set exp-overflows-float32 exp-overflows-float64 infinity negative-axis noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes scalar-with-empty-axes unsorted-axes-dropped / float32 / runtime const
    - integers / int64 int32 uint32 uint64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float64 float16 uint64
      wrong: int64 uint32
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 / runtime
      error:
      - blank-axes / float32 / runtime
    disputed: "integers"
    edges:
      empty:
      - "empty-axes empty-result empty-set noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes / float32 / const
      nonfinite:
      - "empty-set infinity"
  ReduceLogSumExp-28:
    samples:
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set exp-overflows-float32 exp-overflows-float64 infinity negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 / runtime
    edges:
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
      empty_initializer:
      - empty-axes noop-with-empty-axes / float32 / const
      nonfinite:
      - "empty-set infinity"
  ReduceMax-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint32
      wrong: float64 uint64
    except:
      pass:
      - one-axis / uint64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
      - empty-set / float32 int64 uint32 / runtime
      - infinity nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - empty-set / int32 / runtime
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 / runtime
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
      - empty-set / float32 float64 float16 / runtime
  ReduceMax-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint32
      wrong: float64 uint64
    except:
      pass:
      - one-axis / uint64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
      - empty-set / float32 int64 uint32 / runtime
      - infinity nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - empty-set / int32 / runtime
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 / runtime
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
      - empty-set / float32 float64 float16 / runtime
  ReduceMax-12:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint8 int8 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint32
      unsupported: uint8 int8
      wrong: float64 uint64
    except:
      pass:
      - one-axis / uint64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
      - empty-set / float32 int64 uint32 / runtime
      - infinity nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - empty-set / int32 / runtime
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 / runtime
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
      - empty-set / float32 float64 float16 / runtime
  ReduceMax-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 low-half-above-2pow31 / int64 / runtime
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last channels-last-spatial-axes empty-result-dropped empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed infinity last-axis-of-one long-first-axis long-last-axis nan negative-axes-dropped one-element rank-5-first-axis rank-6-inner-axis vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - top-bit / uint8 uint32 uint64 / runtime
    - wide-all-past-zero / float32 int32 float64 int8 / runtime
    - wide-columns wide-rows / int64 int32 float64 float16 uint8 int8 / runtime
    - wide-columns-of-infinity wide-rows-of-infinity / float32 float64 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16
      wrong: float64 uint32 uint64
    except:
      pass:
      - one-axis / uint32 uint64 / runtime
      wrong:
      - above-2pow24 / int64 int32 / runtime
      - above-2pow31 above-2pow53 low-half-above-2pow31 / int64 / runtime
      - empty-set / float32 int64 / runtime
      - empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis infinity nan wide-columns-of-infinity wide-rows-of-infinity / float32 / runtime
      untestable:
      - empty-set / bfloat16 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      - empty-set / int32 / runtime
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      - top-bit / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 / runtime
      - top-bit / uint64 / runtime
      empty:
      - "axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis"
      nonfinite:
      - "empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis infinity nan wide-columns-of-infinity wide-rows-of-infinity"
      - empty-set / float32 float64 float16 bfloat16 / runtime
  ReduceMax-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - blank-axes / float32 / runtime
    - empty-set / int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - infinity nan noop-ignores-keepdims scalar-with-empty-axes / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 uint32 uint64
      wrong: float64
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 int64 / runtime
      error:
      - blank-axes / float32 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - empty-set / float32 int64 / runtime const
      - empty-set / uint32 uint64 / runtime
      - infinity nan / float32 / runtime const
    disputed: "nan"
    edges:
      above_2pow24:
      - empty-set / int32 / runtime
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 / runtime const
      empty:
      - "empty-axes empty-result empty-set noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-with-empty-axes / float32 int64 / const
      - noop-ignores-keepdims scalar-with-empty-axes / float32 / const
      nonfinite:
      - "infinity nan"
      - empty-set / float32 / runtime const
      - empty-set / float64 float16 bfloat16 / runtime
  ReduceMax-20:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - empty-set / int32 bool float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime const
    - truth-table wide-columns wide-rows / bool / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 uint32 uint64
      wrong: float64
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - empty-set / float32 int64 / runtime const
      - empty-set / uint32 uint64 / runtime
      - infinity nan / float32 / runtime const
    disputed: "nan"
    edges:
      above_2pow24:
      - empty-set / int32 / runtime
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 / runtime const
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
      empty_initializer:
      - empty-axes noop-with-empty-axes / float32 int64 / const
      nonfinite:
      - "infinity nan"
      - empty-set / float32 / runtime const
      - empty-set / float64 float16 bfloat16 / runtime
  ReduceMean-1:
    samples:
    - above-2pow53 fractional-result / int64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set nan-and-infinity scalar unsorted-axes-dropped / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / runtime
      - empty-set / float32 / runtime
    disputed: "empty-set fractional-result"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "empty-set nan-and-infinity"
  ReduceMean-11:
    samples:
    - above-2pow53 fractional-result / int64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set nan-and-infinity negative-axis scalar unsorted-axes-dropped / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / runtime
      - empty-set / float32 / runtime
    disputed: "empty-set fractional-result"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "empty-set nan-and-infinity"
  ReduceMean-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 above-2pow53 fractional-result / int64 / runtime
    - all-axes all-axes-dropped alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one axis-of-one axis-of-one-dropped channels-last channels-last-spatial-axes empty-result empty-result-dropped empty-set every-axis-listed last-axis-of-one long-first-axis long-last-axis long-sum-keeps-growing nan-and-infinity negative-axes-dropped negative-axis one-element rank-5-first-axis rank-6-inner-axis scalar unsorted-axes-dropped vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 bfloat16 / runtime
    - sum-overflows / float32 int64 int32 / runtime
    - sum-overflows-float16 / float16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16 uint32 uint64
      wrong: int64 int32
    except:
      pass:
      - fractional-result / int64 / runtime
      - whole-result / int64 int32 / runtime
      wrong:
      - empty-set long-sum-keeps-growing sum-overflows / float32 / runtime
    disputed: "empty-set fractional-result"
    disputed_cases:
    - sum-overflows / float32 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      - sum-overflows / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      - sum-overflows / int64 / runtime
      empty:
      - "axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set"
      magnitude:
      - sum-overflows / float32 / runtime
      nonfinite:
      - "empty-set nan-and-infinity"
      size:
      - "long-sum-keeps-growing"
  ReduceMean-18:
    samples:
    - above-2pow53 fractional-result / int64 / runtime const
    - all-axes all-axes-dropped blank-axes noop-without-axes scalar / float32 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set nan-and-infinity negative-axis noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes scalar-with-empty-axes unsorted-axes-dropped / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / float64 float16 bfloat16 / runtime const
    - whole-result / int64 int32 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 / runtime
      error:
      - blank-axes / float32 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - empty-set / float32 / runtime const
    disputed: "empty-set fractional-result"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes / float32 / const
      nonfinite:
      - "empty-set nan-and-infinity"
  ReduceMin-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint32
      wrong: float64 uint64
    except:
      pass:
      - one-axis / uint64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
      - empty-set / float32 int64 uint32 / runtime
      - infinity nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - empty-set / int32 / runtime
      above_2pow31:
      - empty-set / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 uint64 / runtime
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
      - empty-set / float32 float64 float16 / runtime
  ReduceMin-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint32
      wrong: float64 uint64
    except:
      pass:
      - one-axis / uint64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
      - empty-set / float32 int64 uint32 / runtime
      - infinity nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - empty-set / int32 / runtime
      above_2pow31:
      - empty-set / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 uint64 / runtime
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
      - empty-set / float32 float64 float16 / runtime
  ReduceMin-12:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint8 int8 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint32
      unsupported: uint8 int8
      wrong: float64 uint64
    except:
      pass:
      - one-axis / uint64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
      - empty-set / float32 int64 uint32 / runtime
      - infinity nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - empty-set / int32 / runtime
      above_2pow31:
      - empty-set / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 uint64 / runtime
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
      - empty-set / float32 float64 float16 / runtime
  ReduceMin-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 low-half-above-2pow31 / int64 / runtime
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last channels-last-spatial-axes empty-result-dropped empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed infinity last-axis-of-one long-first-axis long-last-axis nan negative-axes-dropped one-element rank-5-first-axis rank-6-inner-axis vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - top-bit / uint8 uint32 uint64 / runtime
    - wide-all-past-zero / float32 int32 float64 int8 / runtime
    - wide-columns wide-rows / int64 int32 float64 float16 uint8 int8 / runtime
    - wide-columns-of-infinity wide-rows-of-infinity / float32 float64 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16
      wrong: float64 uint32 uint64
    except:
      pass:
      - one-axis / uint32 uint64 / runtime
      wrong:
      - above-2pow24 / int64 int32 / runtime
      - above-2pow31 above-2pow53 low-half-above-2pow31 / int64 / runtime
      - empty-set / float32 int64 / runtime
      - empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis infinity nan wide-columns-of-infinity wide-rows-of-infinity / float32 / runtime
      untestable:
      - empty-set / bfloat16 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      - empty-set / int32 / runtime
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      - empty-set top-bit / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 uint64 / runtime
      - top-bit / uint64 / runtime
      empty:
      - "axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis"
      nonfinite:
      - "empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis infinity nan wide-columns-of-infinity wide-rows-of-infinity"
      - empty-set / float32 float64 float16 bfloat16 / runtime
  ReduceMin-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - blank-axes / float32 / runtime
    - empty-set / int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - infinity nan noop-ignores-keepdims scalar-with-empty-axes / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 uint32 uint64
      wrong: float64
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 int64 / runtime
      error:
      - blank-axes / float32 / runtime
      wrong:
      - above-2pow53 / uint64 / runtime
      - above-2pow53 empty-set / int64 / runtime const
      - empty-set / uint32 uint64 / runtime
      - empty-set infinity / float32 / const
      - nan / float32 / runtime const
    disputed: "nan"
    edges:
      above_2pow24:
      - empty-set / int32 / runtime
      above_2pow31:
      - empty-set / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 / runtime const
      - empty-set / uint64 / runtime
      empty:
      - "empty-axes empty-result empty-set noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-with-empty-axes / float32 int64 / const
      - noop-ignores-keepdims scalar-with-empty-axes / float32 / const
      nonfinite:
      - "infinity nan"
      - empty-set / float32 / runtime const
      - empty-set / float64 float16 bfloat16 / runtime
  ReduceMin-20:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - empty-set / int32 bool float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime const
    - truth-table wide-columns wide-rows / bool / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 uint32 uint64
      wrong: float64
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 int64 / runtime
      wrong:
      - above-2pow53 / uint64 / runtime
      - above-2pow53 empty-set / int64 / runtime const
      - empty-set / uint32 uint64 / runtime
      - empty-set infinity / float32 / const
      - nan / float32 / runtime const
    disputed: "nan"
    edges:
      above_2pow24:
      - empty-set / int32 / runtime
      above_2pow31:
      - empty-set / uint32 / runtime
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 / runtime const
      - empty-set / uint64 / runtime
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
      empty_initializer:
      - empty-axes noop-with-empty-axes / float32 int64 / const
      nonfinite:
      - "infinity nan"
      - empty-set / float32 / runtime const
      - empty-set / float64 float16 bfloat16 / runtime
  ReduceProd-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set scalar unsorted-axes-dropped zero-factor / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
  ReduceProd-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set negative-axis scalar unsorted-axes-dropped zero-factor / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
  ReduceProd-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 / int64 / runtime
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set negative-axis scalar unsorted-axes-dropped zero-factor / float32 int64 / runtime
    - alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last channels-last-spatial-axes empty-result-dropped empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed huge infinity-spreads last-axis-of-one long-first-axis long-last-axis nan-spreads negative-axes-dropped one-element rank-5-first-axis rank-6-inner-axis tiny vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      wrong:
      - above-2pow31 / int64 / runtime
      - above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis"
      magnitude:
      - "huge tiny"
      nonfinite:
      - "infinity-spreads nan-spreads"
  ReduceProd-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped zero-factor / float32 int64 / runtime const
    - blank-axes / float32 / runtime
    - noop-ignores-keepdims scalar-with-empty-axes / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 int64 / runtime
      error:
      - blank-axes / float32 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-with-empty-axes / float32 int64 / const
      - noop-ignores-keepdims scalar-with-empty-axes / float32 / const
  ReduceSum-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "nan-and-infinity"
  ReduceSum-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "nan-and-infinity"
  ReduceSum-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last channels-last-spatial-axes empty-result-dropped empty-set-dropped empty-set-on-negative-axis every-axis-listed last-axis-of-one long-first-axis long-last-axis nan-and-infinity negative-axes-dropped noop-ignores-keepdims rank-5-first-axis rank-6-inner-axis scalar-with-empty-axes vector-to-scalar wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime const
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - blank-axes empty-set-of-all-axes long-sum-keeps-growing one-element wide-all-axes / float32 / runtime
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    - wide-columns wide-rows / int64 int32 float64 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
      untestable: bfloat16
    except:
      unsupported:
      - alternate-axes-rank-5 channels-last-spatial-axes every-axis-listed negative-axes-dropped / float32 / runtime
      - unsorted-axes-dropped / float32 int64 / runtime
      error:
      - blank-axes / float32 / runtime
      wrong:
      - above-2pow24 / int64 int32 / const
      - above-2pow31 above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - long-sum-keeps-growing / float32 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "axis-0-empty axis-2-empty empty-axes empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-with-empty-axes / float32 int64 / const
      - noop-ignores-keepdims scalar-with-empty-axes / float32 / const
      nonfinite:
      - "nan-and-infinity"
      size:
      - "long-sum-keeps-growing"
  ReduceSumSquare-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "nan-and-infinity"
  ReduceSumSquare-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "nan-and-infinity"
  ReduceSumSquare-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last channels-last-spatial-axes empty-result-dropped empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed last-axis-of-one long-first-axis long-last-axis long-sum-keeps-growing nan-and-infinity negative-axes-dropped one-element rank-5-first-axis rank-6-inner-axis vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      wrong:
      - above-2pow24 / int64 int32 / runtime
      - above-2pow53 / int64 uint64 / runtime
      - long-sum-keeps-growing / float32 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis"
      nonfinite:
      - "nan-and-infinity"
      size:
      - "long-sum-keeps-growing"
  ReduceSumSquare-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - blank-axes / float32 / runtime
    - nan-and-infinity noop-ignores-keepdims scalar-with-empty-axes / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 int64 / runtime
      error:
      - blank-axes / float32 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-with-empty-axes / float32 int64 / const
      - noop-ignores-keepdims scalar-with-empty-axes / float32 / const
      nonfinite:
      - "nan-and-infinity"
  RegexFullMatch-20:
    samples:
    - alternatives dot-is-one-character empty empty-string ignore-case-flag perl-classes-are-ascii posix-class quoted-text scalar unicode-class whole-string-only / string / runtime
    - classes-and-repeats / string / runtime symbolic
    outcome:
      unsupported: string
    edges:
      empty:
      - "empty"
  Relu-1:
    samples:
    - empty infinity nan scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "infinity nan"
  Relu-6:
    samples:
    - empty infinity nan scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "infinity nan"
  Relu-13:
    samples:
    - empty infinity nan scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "infinity nan"
  Relu-14:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 above-2pow53 / int64 / runtime
    - digits-past-float32 / float64 / runtime
    - empty scalar / float32 int64 / runtime
    - empty-last-axis / int32 float64 float16 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - infinity long-sweep nan wide-channels wide-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 int8 bfloat16 int16 / runtime
    - wide / float32 int64 int32 float64 float16 int8 / runtime
    outcome:
      pass: float32 int64 int32 float16 int8 bfloat16 int16
      wrong: float64
    except:
      pass:
      - empty-last-axis past-the-range-of-exp / float64 / runtime
      wrong:
      - above-2pow24 / int64 int32 / runtime
      - above-2pow31 above-2pow53 / int64 / runtime
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty empty-last-axis"
      magnitude:
      - "digits-past-float32 huge largest-finite"
      nonfinite:
      - "infinity nan wide-infinity"
  Reshape-1:
    samples:
    - empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 / runtime
    - explicit-shape / float64 float16 / runtime
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime symbolic
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty minus-one-infers-empty"
  Reshape-5:
    samples:
    - empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    - zero-copies-and-minus-one-infers / int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty minus-one-infers-empty"
  Reshape-13:
    samples:
    - empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    - zero-copies-and-minus-one-infers / int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty minus-one-infers-empty"
  Reshape-14:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 zero-copies-and-minus-one-infers / int64 / runtime const
    - allowzero empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - allowzero-without-zeros axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one every-size-copied rank-8 / float32 / runtime const
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow31 / int64 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "allowzero axis-0-empty axis-1-empty axis-2-empty empty minus-one-infers-empty"
      size:
      - "rank-8"
  Reshape-19:
    samples:
    - allowzero empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    - zero-copies-and-minus-one-infers / int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "allowzero empty minus-one-infers-empty"
  Reshape-21:
    samples:
    - allowzero empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    - zero-copies-and-minus-one-infers / int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "allowzero empty minus-one-infers-empty"
  Reshape-23:
    samples:
    - allowzero empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    - zero-copies-and-minus-one-infers / int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "allowzero empty minus-one-infers-empty"
  Reshape-24:
    samples:
    - allowzero empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    - zero-copies-and-minus-one-infers / int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "allowzero empty minus-one-infers-empty"
  Reshape-25:
    samples:
    - allowzero empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    - zero-copies-and-minus-one-infers / int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      wrong: float64
    edges:
      empty:
      - "allowzero empty minus-one-infers-empty"
  Resize-10:
    samples:
    - 1d empty-batch every-axis floors-the-length nearest-fractional-scale shrink / float32 int64 / runtime const
    - above-2pow53 / int64 / runtime const
    - linear / float64 float16 / runtime
    - linear linear-3d / float32 / runtime const
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8
      unsupported: bool int16 uint16 uint32 uint64 string complex64 complex128
      wrong: float64
    except:
      pass:
      - linear / float64 / runtime
      unsupported:
      - every-axis / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - every-axis / float32 int64 / runtime
    disputed: "nearest-fractional-scale"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-batch"
  Resize-11:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 linear-integers / int64 / runtime const
    - crop crop-by-scales crop-extrapolates crop-flipped crop-flipped-float64-roi crop-to-one-column crop-to-same-size cubic cubic-align-corners cubic-coefficient cubic-exclude-outside empty-batch every-axis floors-the-length fractional-length linear linear-1d linear-3d linear-align-corners linear-asymmetric linear-channels-last linear-shrink nearest-align-corners nearest-asymmetric nearest-ceil nearest-floor nearest-sizes nearest-ties-go-down nearest-ties-go-up pytorch-length-one roi-is-only-for-crops tf-half-pixel-for-nn / float32 / runtime const
    - linear / float64 float16 / runtime
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8
      unsupported: bool int16 uint16 uint32 uint64 string complex64 complex128
    except:
      unsupported:
      - crop crop-by-scales crop-extrapolates crop-flipped crop-flipped-float64-roi crop-to-one-column crop-to-same-size / float32 / runtime const
      wrong:
      - above-2pow53 / int64 / runtime const
      - cubic-exclude-outside / float32 / runtime const
    disputed: "crop-by-scales fractional-length"
    uses:
    - crop-flipped-float64-roi / float64
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-batch"
  Resize-13:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 linear-integers / int64 / runtime const
    - blank-sizes ceil-align-corners ceil-asymmetric ceil-half-pixel ceil-pytorch-half-pixel crop crop-by-scales crop-extrapolates crop-flipped crop-flipped-float64-roi crop-to-one-column crop-to-same-size cubic cubic-align-corners cubic-align-corners-from-one-row cubic-align-corners-shrinks cubic-align-corners-wide cubic-asymmetric-from-one-row cubic-asymmetric-shrinks cubic-asymmetric-to-one-row cubic-asymmetric-wide cubic-coefficient cubic-crop-extrapolates cubic-exclude-outside cubic-extrapolates-channels-last cubic-half-pixel-from-one-row cubic-half-pixel-shrinks cubic-half-pixel-to-one-row cubic-half-pixel-wide cubic-height-only cubic-matrix cubic-pytorch-half-pixel-from-one-row cubic-pytorch-half-pixel-shrinks cubic-pytorch-half-pixel-to-one-row cubic-pytorch-half-pixel-wide cubic-same-size cubic-swaps-the-sizes cubic-whole-blocks-of-channels cubic-wide-channels cubic-wide-channels-last empty-batch empty-roi every-axis floor-align-corners floor-asymmetric floor-half-pixel floor-pytorch-half-pixel floors-the-length fractional-length linear linear-1d linear-3d linear-3d-align-corners linear-align-corners linear-align-corners-channels-last linear-align-corners-from-one-row linear-align-corners-shrinks linear-align-corners-wide linear-asymmetric linear-asymmetric-from-one-row linear-asymmetric-shrinks linear-asymmetric-to-one-row linear-asymmetric-wide linear-channels-last linear-channels-only linear-every-axis linear-half-pixel-from-one-row linear-half-pixel-shrinks linear-half-pixel-to-one-row linear-half-pixel-wide linear-height-only linear-matrix linear-pytorch-half-pixel-from-one-row linear-pytorch-half-pixel-shrinks linear-pytorch-half-pixel-to-one-row linear-pytorch-half-pixel-wide linear-same-size linear-shrink linear-swaps-the-sizes linear-whole-blocks-of-channels linear-wide-channels linear-wide-channels-last nearest-3d nearest-align-corners nearest-asymmetric nearest-ceil nearest-copies-nan-and-infinity nearest-crop-extrapolates nearest-floor nearest-height-only nearest-matrix nearest-pytorch-to-one-row nearest-same-size nearest-sizes nearest-swaps-the-sizes nearest-ties-go-down nearest-ties-go-up nearest-whole-blocks-of-channels nearest-wide-channels nearest-wide-channels-last pytorch-length-one roi-is-only-for-crops round-prefer-ceil-align-corners round-prefer-ceil-asymmetric round-prefer-ceil-half-pixel round-prefer-ceil-pytorch-half-pixel round-prefer-floor-align-corners round-prefer-floor-asymmetric round-prefer-floor-half-pixel round-prefer-floor-pytorch-half-pixel / float32 / runtime const
    - linear / float64 float16 bfloat16 / runtime
    - linear-channels-last-doubles linear-wide-doubles nearest-channels-last-doubles nearest-wide-doubles / int32 float16 uint8 int8 / runtime const
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16
      unsupported: bool int16 uint16 uint32 uint64 string complex64 complex128
    except:
      unsupported:
      - crop crop-by-scales crop-extrapolates crop-flipped crop-flipped-float64-roi crop-to-one-column crop-to-same-size cubic-crop-extrapolates cubic-extrapolates-channels-last nearest-crop-extrapolates / float32 / runtime const
      - linear-every-axis / float32 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - cubic-exclude-outside cubic-wide-channels-last / float32 / runtime const
      - linear-every-axis / float32 / runtime
    disputed: "crop-by-scales fractional-length"
    uses:
    - crop-flipped-float64-roi / float64
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-batch"
      nonfinite:
      - "nearest-copies-nan-and-infinity"
  Resize-18:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 linear-integers / int64 / runtime const
    - antialias-3d antialias-align-corners antialias-coefficient antialias-cubic antialias-cubic-channels-last antialias-cubic-wide antialias-edges antialias-grows antialias-linear antialias-linear-channels-last antialias-linear-wide antialias-scale-keeps-a-length aspect-of-negative-axes aspect-rounds-half-up axes-negative axes-unsorted crop crop-by-scales crop-extrapolates crop-flipped crop-flipped-float64-roi crop-to-one-column crop-to-same-size cubic cubic-align-corners cubic-coefficient cubic-exclude-outside empty-batch every-axis floors-the-length fractional-length linear linear-1d linear-3d linear-align-corners linear-asymmetric linear-channels-last linear-shrink nearest-align-corners nearest-asymmetric nearest-ceil nearest-floor nearest-sizes nearest-ties-go-down nearest-ties-go-up not-larger not-smaller pytorch-length-one roi-is-only-for-crops / float32 / runtime const
    - linear / float64 float16 bfloat16 / runtime
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16
      unsupported: bool int16 uint16 uint32 uint64 string complex64 complex128
    except:
      unsupported:
      - crop crop-by-scales crop-extrapolates crop-flipped crop-flipped-float64-roi crop-to-one-column crop-to-same-size / float32 / runtime const
      wrong:
      - above-2pow53 / int64 / runtime const
      - antialias-3d antialias-align-corners antialias-coefficient antialias-cubic antialias-cubic-channels-last antialias-cubic-wide antialias-edges antialias-linear antialias-linear-channels-last antialias-linear-wide antialias-scale-keeps-a-length aspect-of-negative-axes aspect-rounds-half-up cubic-exclude-outside not-larger not-smaller / float32 / runtime const
    disputed: "crop-by-scales fractional-length"
    uses:
    - crop-flipped-float64-roi / float64
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-batch"
  Resize-19:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 linear-integers / int64 / runtime const
    - antialias-cubic antialias-edges antialias-linear aspect-of-negative-axes aspect-rounds-half-up axes-negative axes-unsorted crop crop-by-scales crop-extrapolates crop-flipped crop-flipped-float64-roi crop-to-one-column crop-to-same-size cubic cubic-align-corners cubic-coefficient cubic-exclude-outside empty-batch every-axis floors-the-length fractional-length half-pixel-symmetric linear linear-1d linear-3d linear-align-corners linear-asymmetric linear-channels-last linear-shrink nearest-align-corners nearest-asymmetric nearest-ceil nearest-floor nearest-sizes nearest-ties-go-down nearest-ties-go-up not-larger not-smaller pytorch-length-one roi-is-only-for-crops / float32 / runtime const
    - linear / float64 float16 bfloat16 / runtime
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16
      unsupported: bool int16 uint16 uint32 uint64 string complex64 complex128
    except:
      unsupported:
      - crop crop-by-scales crop-extrapolates crop-flipped crop-flipped-float64-roi crop-to-one-column crop-to-same-size half-pixel-symmetric / float32 / runtime const
      wrong:
      - above-2pow53 / int64 / runtime const
      - antialias-cubic antialias-edges antialias-linear aspect-of-negative-axes aspect-rounds-half-up cubic-exclude-outside not-larger not-smaller / float32 / runtime const
    disputed: "crop-by-scales fractional-length"
    uses:
    - crop-flipped-float64-roi / float64
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-batch"
  ReverseSequence-10:
    samples:
    - batch-first empty feature-axes length-zero-is-copied / float32 int64 / runtime const
    - one-step wide wide-batch-first / float32 / runtime const
    - time-first / float32 / runtime const symbolic
    - time-first / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - empty / float32 int64 / const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 int64 / const
  ReverseSequence-28:
    samples:
    - batch-first empty feature-axes length-zero-is-copied / float32 int64 / runtime const
    - time-first / float32 / runtime const symbolic
    - time-first / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - empty / float32 int64 / const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 int64 / const
  RMSNormalization-23:
    samples:
    - all-zeros axis-0-of-one axis-1-of-one axis-2-of-one axis-spans-the-rest channels-last empty epsilon epsilon-below-the-default epsilon-of-zero huge long-first-axis long-last-axis mean-far-above-spread nan-stays-in-its-slice negative-axis rank-5-first-axis rank-6-inner-axis scale-broadcasts stash-float64-holds-squares variance-below-epsilon vector whole-tensor wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - float32-scale squares-overflow-float16 / float16 / runtime
    - last-axis / float32 / runtime const symbolic
    - last-axis / float64 float16 bfloat16 / runtime const
    - wide / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - float32-scale / float16 / runtime
      wrong:
      - stash-float64-holds-squares / float32 / runtime const
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge stash-float64-holds-squares"
      nonfinite:
      - "nan-stays-in-its-slice"
  RNN-1:
    samples:
    - activation-alpha-beta activation-per-direction bidirectional bidirectional-bias-state both-biases clip empty final-state-only hidden-size-omitted initial-state reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-alpha-beta / float32 / runtime const
      error:
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction / float32 / runtime const
      - empty / float32 / runtime
      crash:
      - empty / float32 / const
    disputed: "sequence-lens-padding"
    edges:
      empty:
      - "empty"
  RNN-7:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded bidirectional bidirectional-bias-state both-biases clip empty final-state-only hidden-size-omitted initial-state reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-scaled-tanh activation-softplus activation-thresholded / float32 / runtime const
      error:
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction activation-skips-alpha / float32 / runtime const
      - empty / float32 / runtime
      crash:
      - empty / float32 / const
    disputed: "sequence-lens-padding"
    edges:
      empty:
      - "empty"
  RNN-14:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-with-bias batch-first-with-sequence-lens batch-first-with-state bidirectional bidirectional-bias-state bidirectional-with-batch-first bidirectional-with-bias bidirectional-with-sequence-lens bidirectional-with-state blank-inputs-and-output both-biases clip empty final-state-only hidden-size-omitted initial-state long-sequence outputs-0 outputs-0-1 outputs-0-then-blanks outputs-1 reverse reverse-with-batch-first reverse-with-bias reverse-with-sequence-lens reverse-with-state sequence-lens sequence-lens-padding sequence-lens-reverse sequence-lens-with-bias sequence-lens-with-state state-with-bias wide / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    - only-constant-r only-constant-w state-at-run-time / float32 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-scaled-tanh activation-softplus activation-thresholded / float32 / runtime const
      error:
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction activation-skips-alpha / float32 / runtime const
      - empty / float32 / runtime
      crash:
      - empty / float32 / const
    disputed: "sequence-lens-padding"
    edges:
      empty:
      - "empty"
  RNN-22:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded batch-first batch-first-bidirectional batch-first-bidirectional-state bidirectional bidirectional-bias-state both-biases clip empty final-state-only hidden-size-omitted initial-state reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-scaled-tanh activation-softplus activation-thresholded / float32 / runtime const
      error:
      - hidden-size-omitted / float32 / runtime const
      wrong:
      - activation-per-direction activation-skips-alpha / float32 / runtime const
      - empty / float32 / runtime
      crash:
      - empty / float32 / const
    disputed: "sequence-lens-padding"
    edges:
      empty:
      - "empty"
  RoiAlign-10:
    samples:
    - max max-between-cells no-rois one-bin-by-default past-the-edge sampling-ratio spatial-scale / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      wrong: float32 float64 float16
    except:
      pass:
      - no-rois / float32 / runtime
      - sampling-ratio / float32 / runtime const
      error:
      - no-rois / float32 / const
    edges:
      empty:
      - "no-rois"
      empty_initializer:
      - no-rois / float32 / const
  RoiAlign-16:
    samples:
    - max max-between-cells no-rois one-bin-by-default output-half-pixel past-the-edge sampling-ratio smaller-than-a-cell spatial-scale wide wide-sampling-ratio / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      wrong: float32 float64 float16
    except:
      pass:
      - no-rois / float32 / runtime
      - sampling-ratio smaller-than-a-cell wide wide-sampling-ratio / float32 / runtime const
      error:
      - no-rois / float32 / const
    edges:
      empty:
      - "no-rois"
      empty_initializer:
      - no-rois / float32 / const
  RoiAlign-22:
    samples:
    - max max-between-cells no-rois one-bin-by-default output-half-pixel past-the-edge sampling-ratio smaller-than-a-cell spatial-scale / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      wrong: float32 float64 float16 bfloat16
    except:
      pass:
      - no-rois / float32 / runtime
      - sampling-ratio smaller-than-a-cell / float32 / runtime const
      error:
      - no-rois / float32 / const
    edges:
      empty:
      - "no-rois"
      empty_initializer:
      - no-rois / float32 / const
  RotaryEmbedding-23:
    samples:
    - all-attributes cache-shorter-than-sequence empty interleaved no-position-ids packed-heads partial wide-halves wide-interleaved wide-partial-halves wide-partial-interleaved / float32 / runtime const
    - halves / float16 bfloat16 / runtime const
    - halves / float32 / runtime const symbolic
    outcome:
      pass: float32 float16 bfloat16
    except:
      error:
      - empty / float32 / const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Round-11:
    samples:
    - digits-past-float32 / float64 / runtime
    - empty halves-and-wholes last-bit-and-huge long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide wide-halves wide-last-bit / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - digits-past-float32 wide-last-bit / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "digits-past-float32 last-bit-and-huge"
      - wide-last-bit / float32 float64 / runtime
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Round-22:
    samples:
    - empty halves-and-wholes last-bit-and-huge nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      magnitude:
      - "last-bit-and-huge"
      nonfinite:
      - "nan-and-infinity"
  Scaler-1:
    samples:
    - empty one-for-all one-for-all-rank-3 / float32 int64 / runtime
    - per-feature / float32 / runtime symbolic
    - per-feature / int64 int32 float64 / runtime
    - wide / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    edges:
      empty:
      - "empty"
  Scan-8:
    samples:
    - captures-outer-value no-state-two-directions reverse-input running-sum scalar-state sequence-lens / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32
      unsupported: string complex64 complex128
      wrong: int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      unsupported:
      - sequence-lens / float32 / runtime const
      error:
      - captures-outer-value / float32 / runtime
      - scalar-state / float32 / runtime const
      wrong:
      - delays-by-one-step / float32 / runtime const symbolic
    edges: {}
  Scan-9:
    samples:
    - captures-outer-value input-axis no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32
      unsupported: string complex64 complex128
      wrong: int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      error:
      - captures-outer-value / float32 / runtime
      - zero-steps / float32 / runtime const
      wrong:
      - delays-by-one-step / float32 / runtime const symbolic
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  Scan-11:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32
      unsupported: string complex64 complex128
      wrong: int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      error:
      - captures-outer-value / float32 / runtime
      - zero-steps / float32 / runtime const
      wrong:
      - delays-by-one-step / float32 / runtime const symbolic
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  Scan-16:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32
      unsupported: string complex64 complex128
      wrong: int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      error:
      - captures-outer-value / float32 / runtime
      - zero-steps / float32 / runtime const
      wrong:
      - delays-by-one-step / float32 / runtime const symbolic
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  Scan-19:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    outcome:
      pass: float32
      unsupported: string complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2
    except:
      error:
      - captures-outer-value / float32 / runtime
      - zero-steps / float32 / runtime const
      wrong:
      - delays-by-one-step / float32 / runtime const symbolic
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  Scan-21:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32
      unsupported: string complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 int4 uint4
    except:
      error:
      - captures-outer-value / float32 / runtime
      - zero-steps / float32 / runtime const
      wrong:
      - delays-by-one-step / float32 / runtime const symbolic
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  Scan-23:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32
      unsupported: string complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float4e2m1 int4 uint4
    except:
      error:
      - captures-outer-value / float32 / runtime
      - zero-steps / float32 / runtime const
      wrong:
      - delays-by-one-step / float32 / runtime const symbolic
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  Scan-24:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32
      unsupported: string complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
    except:
      error:
      - captures-outer-value / float32 / runtime
      - zero-steps / float32 / runtime const
      wrong:
      - delays-by-one-step / float32 / runtime const symbolic
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  Scan-25:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32
      unsupported: string complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      wrong: int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
    except:
      error:
      - captures-outer-value / float32 / runtime
      - zero-steps / float32 / runtime const
      wrong:
      - delays-by-one-step / float32 / runtime const symbolic
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  Scatter-9:
    samples:
    - indices-smaller-off-the-axis int32-indices middle-axis negative-axis no-indices / float32 int64 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - no-indices / float32 int64 / const
    edges:
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  ScatterElements-11:
    samples:
    - indices-smaller-off-the-axis int32-indices middle-axis negative-axis negative-indices no-indices / float32 int64 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - no-indices / float32 int64 / const
    edges:
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  ScatterElements-13:
    samples:
    - indices-smaller-off-the-axis int32-indices middle-axis negative-axis negative-indices no-indices / float32 int64 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - no-indices / float32 int64 / const
    edges:
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  ScatterElements-16:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 add-above-2pow53 / int64 / runtime const
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-negative-indices add-on-inner-axis indices-smaller-off-the-axis int32-indices middle-axis mul negative-axis negative-indices no-indices / float32 int64 / runtime const
    - add-on-negative-axis add-wide-columns add-wide-rows axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last last-axis-of-one long-first-axis long-last-axis mul-on-negative-axis mul-wide-columns mul-wide-rows nan-and-infinity rank-5-first-axis rank-6-inner-axis replaces-huge-values wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - constant-data constant-indices / float32 / runtime
    - high-bits / uint16 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      pass:
      - add / float64 / runtime
      error:
      - axis-0-empty axis-2-empty / float32 / const
      - no-indices / float32 int64 / const
      wrong:
      - above-2pow31 add-above-2pow53 / int64 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "add-above-2pow53"
      empty:
      - "axis-0-empty axis-2-empty no-indices"
      empty_initializer:
      - axis-0-empty axis-2-empty / float32 / const
      - no-indices / float32 int64 / const
      magnitude:
      - "replaces-huge-values"
      nonfinite:
      - "nan-and-infinity"
  ScatterElements-18:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-negative-indices add-on-inner-axis indices-smaller-off-the-axis int32-indices max middle-axis min mul negative-axis negative-indices no-indices / float32 int64 / runtime const
    - add-above-2pow53 / int64 / runtime const
    - max-on-negative-axis max-wide-columns max-wide-rows min-on-negative-axis min-wide-columns min-wide-rows / float32 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      pass:
      - add / float64 / runtime
      error:
      - no-indices / float32 int64 / const
      wrong:
      - add-above-2pow53 / int64 / runtime const
    edges:
      above_2pow53:
      - "add-above-2pow53"
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  ScatterElements-29:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-negative-indices add-on-inner-axis indices-smaller-off-the-axis int32-indices max mean-counts-the-original middle-axis min mul negative-axis negative-indices no-indices / float32 int64 / runtime const
    - add-above-2pow53 mean-rounds-down / int64 / runtime const
    - mean-of-infinities / float32 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      pass:
      - add / float64 / runtime
      unsupported:
      - mean-counts-the-original / float32 int64 / runtime const
      - mean-of-infinities / float32 / runtime const
      - mean-rounds-down / int64 / runtime const
      error:
      - no-indices / float32 int64 / const
      wrong:
      - add-above-2pow53 / int64 / runtime const
    edges:
      above_2pow53:
      - "add-above-2pow53"
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
      nonfinite:
      - "mean-of-infinities"
  ScatterND-11:
    samples:
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - no-indices / float32 int64 / const
    edges:
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  ScatterND-13:
    samples:
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - no-indices / float32 int64 / const
    edges:
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  ScatterND-16:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 add-above-2pow53 / int64 / runtime const
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-negative-indices add-slices add-to-every-row mul negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    - add-wide-slices empty-slices many-tuples mul-wide-slices nan-and-infinity replaces-huge-values tuples-of-1 tuples-of-2 tuples-of-3 tuples-of-4 / float32 / runtime const
    - constant-data constant-indices / float32 / runtime
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - high-bits / uint16 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      pass:
      - add / float64 / runtime
      error:
      - empty-slices / float32 / const
      - no-indices / float32 int64 / const
      wrong:
      - above-2pow31 add-above-2pow53 / int64 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "add-above-2pow53"
      empty:
      - "empty-slices no-indices"
      empty_initializer:
      - empty-slices / float32 / const
      - no-indices / float32 int64 / const
      magnitude:
      - "replaces-huge-values"
      nonfinite:
      - "nan-and-infinity"
  ScatterND-18:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-negative-indices add-slices add-to-every-row max min mul negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    - add-above-2pow53 / int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - max-wide-slices min-wide-slices / float32 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      pass:
      - add / float64 / runtime
      error:
      - no-indices / float32 int64 / const
      wrong:
      - add-above-2pow53 / int64 / runtime const
    edges:
      above_2pow53:
      - "add-above-2pow53"
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  ScatterND-29:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-negative-indices add-slices add-to-every-row int32-indices max mean-counts-the-original min mul negative-indices negative-int32-indices no-indices one-tuple-and-a-scalar slices tuple-of-no-indices / float32 int64 / runtime const
    - add-above-2pow53 mean-rounds-down / int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - mean-of-infinities / float32 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      pass:
      - add / float64 / runtime
      unsupported:
      - mean-counts-the-original / float32 int64 / runtime const
      - mean-of-infinities / float32 / runtime const
      - mean-rounds-down / int64 / runtime const
      error:
      - no-indices tuple-of-no-indices / float32 int64 / const
      wrong:
      - add-above-2pow53 / int64 / runtime const
      - tuple-of-no-indices / float32 int64 / runtime
    edges:
      above_2pow53:
      - "add-above-2pow53"
      empty:
      - "no-indices tuple-of-no-indices"
      empty_initializer:
      - no-indices tuple-of-no-indices / float32 int64 / const
      nonfinite:
      - "mean-of-infinities"
  Selu-1:
    samples:
    - alpha-and-gamma empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
  Selu-6:
    samples:
    - alpha-and-gamma alpha-below-zero alpha-of-zero empty gamma-below-zero gamma-of-zero large long-sweep minus-infinity nan-stays-nan plus-infinity scalar wide-channels / float32 / runtime
    - huge past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - alpha-of-zero gamma-of-zero / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge"
      nonfinite:
      - "minus-infinity nan-stays-nan plus-infinity"
  Selu-22:
    samples:
    - alpha-and-gamma empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  SequenceAt-11:
    samples:
    - empty-item int32-position lowest-position minus-one negative-position only-item / float32 int64 / runtime const
    - middle / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "empty-item"
  SequenceConstruct-11:
    samples:
    - empty-item mixed-ranks ragged / float32 int64 / runtime const
    - one-item / float32 int64 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "empty-item"
  SequenceEmpty-11:
    samples:
    - default-dtype / float32 / runtime
    - given-dtype / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges: {}
  SequenceErase-11:
    samples:
    - empty-item int32-position lowest-position minus-one negative-position only-item / float32 int64 / runtime const
    - last-by-default / float32 int64 / runtime
    - middle / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "empty-item"
  SequenceInsert-11:
    samples:
    - appends-by-default / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty-item front int32-position into-empty-sequence lowest-position minus-one-is-before-last position-equals-length / float32 int64 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "empty-item"
      empty_initializer:
      - empty-item / float32 int64 / const
  SequenceLength-11:
    samples:
    - counts-empty-items empty-sequence / float32 int64 / runtime
    - ragged / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "counts-empty-items"
  SequenceMap-17:
    samples:
    - captures-outer-value tensor-goes-to-every-item / float32 / runtime const
    - each-item / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - empty-sequence two-outputs zips-sequences / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges: {}
  Shape-1:
    samples:
    - empty scalar / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
    edges:
      empty:
      - "empty scalar"
  Shape-13:
    samples:
    - empty scalar / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
    edges:
      empty:
      - "empty scalar"
  Shape-15:
    samples:
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one rank-8 / float32 / runtime
    - bounds-clamped empty end-of-zero negative-end scalar start-after-end start-and-end / float32 int64 / runtime
    - negative-start / int64 / runtime
    - negative-start whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
    edges:
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty end-of-zero scalar start-after-end"
      size:
      - "rank-8"
  Shape-19:
    samples:
    - bounds-clamped empty end-of-zero negative-end scalar start-after-end start-and-end / float32 int64 / runtime
    - negative-start / int64 / runtime
    - negative-start whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    edges:
      empty:
      - "empty end-of-zero scalar start-after-end"
  Shape-21:
    samples:
    - bounds-clamped empty end-of-zero negative-end scalar start-after-end start-and-end / float32 int64 / runtime
    - negative-start / int64 / runtime
    - negative-start whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    edges:
      empty:
      - "empty end-of-zero scalar start-after-end"
  Shape-23:
    samples:
    - bounds-clamped empty end-of-zero negative-end scalar start-after-end start-and-end / float32 int64 / runtime
    - negative-start / int64 / runtime
    - negative-start whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    edges:
      empty:
      - "empty end-of-zero scalar start-after-end"
  Shape-24:
    samples:
    - bounds-clamped empty end-of-zero negative-end scalar start-after-end start-and-end / float32 int64 / runtime
    - negative-start / int64 / runtime
    - negative-start whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    edges:
      empty:
      - "empty end-of-zero scalar start-after-end"
  Shape-25:
    samples:
    - bounds-clamped empty end-of-zero negative-end scalar start-after-end start-and-end / float32 int64 / runtime
    - negative-start / int64 / runtime
    - negative-start whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
    edges:
      empty:
      - "empty end-of-zero scalar start-after-end"
  Shrink-9:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - at-the-threshold empty lambd-and-bias scalar / float32 int64 / runtime
    - bias-below-zero lambd-of-zero long-sweep wide-channels wide-infinity / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 uint64 / runtime
      - largest-finite / float64 / runtime
      - wide-infinity / float32 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "wide-infinity"
  Sigmoid-1:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Sigmoid-6:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Sigmoid-13:
    samples:
    - empty large long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Sign-9:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - nan / float32 / runtime
    - zero-and-extremes / float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - zero-and-extremes / int64 uint32 uint64 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - zero-and-extremes / int32 / runtime
      above_2pow31:
      - zero-and-extremes / uint32 / runtime
      above_2pow53:
      - zero-and-extremes / int64 uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - zero-and-extremes / float32 float64 float16 / runtime
      nonfinite:
      - "nan"
  Sign-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 / int64 / runtime
    - empty scalar / float32 int64 / runtime
    - huge largest-finite past-the-range-of-exp tiny / float32 float64 / runtime
    - long-sweep nan wide-channels wide-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime
    - zero-and-extremes / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow31 / int64 / runtime
      - zero-and-extremes / int64 uint32 uint64 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      - zero-and-extremes / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      - zero-and-extremes / uint32 / runtime
      above_2pow53:
      - zero-and-extremes / int64 uint64 / runtime
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite tiny"
      - zero-and-extremes / float32 float64 float16 bfloat16 / runtime
      nonfinite:
      - "nan wide-infinity"
  SimplifiedLayerNormalization-1:
    samples:
    - axis epsilon inverse-deviation wide / float32 / runtime const
    - not-centred / float32 / runtime const symbolic
    - not-centred / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    except:
      error:
      - axis / float32 / runtime const
    edges: {}
  Sin-7:
    samples:
    - digits-past-float32 / float64 / runtime
    - empty long-sweep many-periods nan-and-infinity scalar thousands-of-periods wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      pass:
      - matrix / float64 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Sin-22:
    samples:
    - empty many-periods nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Sinh-9:
    samples:
    - digits-past-float32 / float64 / runtime
    - empty exp-overflows just-below-overflow large long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - digits-past-float32 / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "digits-past-float32 exp-overflows just-below-overflow large"
      nonfinite:
      - "large nan-and-infinity wide-nan-and-infinity"
  Sinh-22:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      magnitude:
      - "large"
      nonfinite:
      - "large nan-and-infinity"
  Size-1:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
    edges:
      empty:
      - "empty"
  Size-13:
    samples:
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one rank-8 / float32 / runtime
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
    edges:
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      size:
      - "rank-8"
  Size-19:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    edges:
      empty:
      - "empty"
  Size-21:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    edges:
      empty:
      - "empty"
  Size-23:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    edges:
      empty:
      - "empty"
  Size-24:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    edges:
      empty:
      - "empty"
  Size-25:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
    edges:
      empty:
      - "empty"
  Slice-1:
    samples:
    - bounds-clamped negative-bounds / int64 / runtime
    - bounds-clamped negative-bounds window / float32 / runtime symbolic
    - empty start-after-end start-past-the-edge to-int64-max unsorted-axes / float32 int64 / runtime
    - window / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64
      crash: string
    edges:
      empty:
      - "empty start-after-end start-past-the-edge"
  Slice-10:
    samples:
    - backward backward-from-before-the-start backward-from-minus-one backward-to-minus-one-is-empty empty int32-backward int32-indices start-after-end start-past-the-edge to-int32-max to-int64-max unsorted-axes / float32 int64 / runtime const
    - backward-from-past-the-edge bounds-clamped negative-bounds step-of-one steps-without-axes / int64 / runtime const
    - backward-from-past-the-edge bounds-clamped negative-bounds step-of-one steps-without-axes window / float32 / runtime const symbolic
    - window / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64
      crash: string
    except:
      wrong:
      - to-int64-max / float32 int64 / runtime
    disputed: "backward-from-before-the-start"
    edges:
      empty:
      - "backward-to-minus-one-is-empty empty start-after-end start-past-the-edge"
  Slice-11:
    samples:
    - backward backward-from-before-the-start backward-from-minus-one backward-to-int64-min backward-to-minus-one-is-empty empty int32-backward int32-indices negative-axis start-after-end start-past-the-edge to-int32-max to-int64-max unsorted-axes / float32 int64 / runtime const
    - backward-from-past-the-edge bounds-clamped negative-bounds step-of-one steps-without-axes / int64 / runtime const
    - backward-from-past-the-edge bounds-clamped negative-bounds step-of-one steps-without-axes window / float32 / runtime const symbolic
    - window / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64
      crash: string
    except:
      wrong:
      - backward-to-int64-min to-int64-max / float32 int64 / runtime
    disputed: "backward-from-before-the-start"
    edges:
      empty:
      - "backward-to-minus-one-is-empty empty start-after-end start-past-the-edge"
  Slice-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 backward-from-past-the-edge bounds-clamped negative-bounds step-of-one steps-without-axes / int64 / runtime const
    - axes-at-run-time bounds-at-run-time end-at-run-time steps-at-run-time / float32 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one backward-by-1-on-first-axis backward-by-2-on-first-axis backward-by-3-on-first-axis backward-by-int64-min backward-by-steps-to-int64-min backward-from-minus-one-to-int64-min backward-on-every-axis backward-over-an-axis-of-one backward-over-an-empty-axis blank-axes-and-steps channels-last end-above-2pow31 from-int64-min last-axis-of-one long-first-axis long-last-axis mixed-steps-rank-5 rank-5-first-axis rank-6-inner-axis start-after-end-by-steps step-2-on-first-axis step-3-on-first-axis step-above-2pow31 step-of-int64-max step-past-the-end to-int64-max-by-steps whole-tensor wide-backward-by-1 wide-backward-by-2 wide-backward-by-3 wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-step-2 wide-step-3 / float32 / runtime const
    - backward backward-from-before-the-start backward-from-minus-one backward-to-int32-max-is-empty backward-to-int64-max-is-empty backward-to-int64-min backward-to-minus-one-is-empty empty int32-backward int32-indices negative-axis start-after-end start-past-the-edge to-int32-max to-int64-max unsorted-axes / float32 int64 / runtime const
    - backward-by-2 / bool float64 float16 uint8 / runtime const
    - backward-from-past-the-edge bounds-clamped negative-bounds step-of-one steps-without-axes window / float32 / runtime const symbolic
    - high-bits / uint16 / runtime const
    - window / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64
      crash: string
    except:
      wrong:
      - above-2pow31 / int64 / runtime const
      - backward-by-int64-min / float32 / runtime const
      - backward-by-steps-to-int64-min backward-from-minus-one-to-int64-min end-above-2pow31 step-above-2pow31 step-of-int64-max to-int64-max-by-steps / float32 / runtime
      - backward-to-int64-min to-int64-max / float32 int64 / runtime
      crash:
      - axes-at-run-time / float32 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31 step-above-2pow31"
      above_2pow53:
      - "backward-by-int64-min step-of-int64-max"
      empty:
      - "axis-0-empty axis-1-empty axis-1-of-one axis-2-empty backward-over-an-empty-axis backward-to-int32-max-is-empty backward-to-int64-max-is-empty backward-to-minus-one-is-empty empty last-axis-of-one start-after-end start-after-end-by-steps start-past-the-edge"
  Softmax-1:
    samples:
    - default-axis-flattens empty first-axis-flattens large-logits last-axis masked-by-minus-infinity middle-axis-flattens vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "masked-by-minus-infinity"
  Softmax-11:
    samples:
    - default-axis-flattens empty first-axis-flattens large-logits last-axis masked-by-minus-infinity middle-axis-flattens negative-axis-flattens vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "masked-by-minus-infinity"
  Softmax-13:
    samples:
    - all-very-negative axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last default-axis empty first-axis large-logits large-logits-on-first-axis largest-finite last-axis last-axis-of-one long-first-axis long-last-axis masked-by-minus-infinity middle-axis nan-spreads-along-its-row negative-axis rank-5-first-axis rank-6-inner-axis vector wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-minus-infinity-mask / float32 / runtime
    - empty-last-axis / float64 float16 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide-spread-logits / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - nan-spreads-along-its-row / float32 / runtime
    edges:
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty empty-last-axis"
      magnitude:
      - "all-very-negative largest-finite"
      nonfinite:
      - "masked-by-minus-infinity nan-spreads-along-its-row wide-minus-infinity-mask"
  SoftmaxCrossEntropyLoss-12:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels large-logits log-probabilities mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored weighted-mean-skips-out-of-range weighted-negative-ignore-index weights-per-pixel-no-reduction / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty / float32 / const
    disputed: "mean-skips-ignored weighted-mean-skips-ignored"
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "other-classes-at-minus-infinity"
  SoftmaxCrossEntropyLoss-13:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels large-logits log-probabilities many-classes-mean many-classes-none mean-divides-by-weights mean-skips-ignored no-reduction one-class-mean one-class-none one-row-mean one-row-none other-classes-at-minus-infinity outputs-0 outputs-0-1 outputs-0-then-blanks sum weighted-mean-skips-ignored weighted-mean-skips-out-of-range weighted-negative-ignore-index weights-per-pixel-no-reduction wide-pixels-mean wide-pixels-none / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - empty / float32 / const
    disputed: "mean-skips-ignored weighted-mean-skips-ignored"
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "other-classes-at-minus-infinity"
  Softplus-1:
    samples:
    - empty exp-overflows large long-sweep minus-infinity nan-stays-nan plus-infinity scalar wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - wide / float64 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "minus-infinity nan-stays-nan plus-infinity"
  Softplus-22:
    samples:
    - empty exp-overflows large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    edges:
      empty:
      - "empty"
  Softsign-1:
    samples:
    - empty large long-sweep nan-stays-nan scalar wide-channels / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-stays-nan"
  Softsign-22:
    samples:
    - empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  SpaceToDepth-1:
    samples:
    - blocks-of-1 channels-vary-fastest empty / float32 int64 / runtime
    - one-channel / float32 / runtime symbolic
    - one-channel / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    edges:
      empty:
      - "empty"
  SpaceToDepth-13:
    samples:
    - blocks-of-1 channels-vary-fastest empty / float32 int64 / runtime
    - blocks-of-4 one-block wide wide-channels / float32 / runtime
    - one-channel / float32 / runtime symbolic
    - one-channel / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    edges:
      empty:
      - "empty"
  SpaceToDepth-28:
    samples:
    - blocks-of-1 channels-vary-fastest crd empty / float32 int64 / runtime
    - crd-blocks-of-4 crd-one-block crd-wide crd-wide-channels / float32 / runtime
    - one-channel / float32 / runtime symbolic
    - one-channel / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    except:
      wrong:
      - crd / float32 int64 / runtime
      - crd-blocks-of-4 crd-one-block crd-wide crd-wide-channels / float32 / runtime
    edges:
      empty:
      - "empty"
  Split-1:
    samples:
    - empty lengths one-output thirds-of-inner-axis / float32 / runtime
    - halves / float32 / runtime symbolic
    - halves / float64 float16 / runtime
    - lengths-as-input / float32 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      wrong:
      - lengths-as-input / float32 / runtime const
    edges:
      empty:
      - "empty"
  Split-2:
    samples:
    - empty lengths one-output thirds-of-inner-axis / float32 int64 / runtime
    - halves / float32 / runtime symbolic
    - halves / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    edges:
      empty:
      - "empty"
  Split-11:
    samples:
    - empty length-zero lengths negative-axis one-output thirds-of-inner-axis / float32 int64 / runtime
    - halves / float32 / runtime symbolic
    - halves / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    edges:
      empty:
      - "empty length-zero"
  Split-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 / int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last last-axis-of-one lengths-on-the-default-axis long-first-axis long-last-axis rank-5-first-axis rank-6-inner-axis twenty-outputs wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - blank-lengths-without-num-outputs / float32 / runtime
    - empty one-output thirds-of-inner-axis / float32 int64 / runtime
    - halves / float32 / runtime symbolic
    - halves / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - length-zero lengths negative-axis / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    except:
      wrong:
      - above-2pow31 / int64 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty length-zero"
  Split-18:
    samples:
    - blank-lengths uneven-on-negative-axis / float32 / runtime
    - empty last-is-smaller nothing-left-for-the-last one-output thirds-of-inner-axis / float32 int64 / runtime
    - halves / float32 / runtime symbolic
    - halves / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - length-zero lengths negative-axis / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    except:
      error:
      - nothing-left-for-the-last / float32 int64 / runtime
      - uneven-on-negative-axis / float32 / runtime
    disputed: "nothing-left-for-the-last"
    edges:
      empty:
      - "empty length-zero nothing-left-for-the-last"
  SplitToSequence-11:
    samples:
    - drops-the-axis empty vector-to-scalars / float32 int64 / runtime
    - int32-sizes keepdims-ignored-with-scalar keepdims-ignored-with-sizes listed-sizes negative-axis part-larger-than-axis part-of-size-zero shorter-last-part / float32 int64 / runtime const
    - rows / float32 / runtime symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    except:
      error:
      - rows / float32 / symbolic
    disputed: "part-of-size-zero"
    edges:
      empty:
      - "empty part-of-size-zero"
  SplitToSequence-24:
    samples:
    - drops-the-axis empty vector-to-scalars / float32 int64 / runtime
    - int32-sizes keepdims-ignored-with-scalar keepdims-ignored-with-sizes listed-sizes negative-axis part-larger-than-axis part-of-size-zero shorter-last-part / float32 int64 / runtime const
    - rows / float32 / runtime symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128
    except:
      error:
      - rows / float32 / symbolic
    disputed: "part-of-size-zero"
    edges:
      empty:
      - "empty part-of-size-zero"
  Sqrt-1:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity zero-and-negative"
  Sqrt-6:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity zero-and-negative"
  Sqrt-13:
    samples:
    - empty long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity zero-and-negative / float32 / runtime
    - huge largest-finite past-the-range-of-exp tiny / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - largest-finite / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity zero-and-negative"
  Squeeze-1:
    samples:
    - axes-omitted / int64 / runtime
    - axes-omitted one-axis / float32 / runtime symbolic
    - axes-omitted-keeps-empty-axis axes-omitted-to-scalar empty to-scalar / float32 int64 / runtime
    - one-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      unsupported:
      - axes-omitted / float32 / symbolic
    edges:
      empty:
      - "axes-omitted-keeps-empty-axis empty"
  Squeeze-11:
    samples:
    - axes-omitted / int64 / runtime
    - axes-omitted one-axis / float32 / runtime symbolic
    - axes-omitted-keeps-empty-axis axes-omitted-to-scalar empty negative-axes to-scalar unsorted-axes / float32 int64 / runtime
    - one-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      unsupported:
      - axes-omitted / float32 / symbolic
    edges:
      empty:
      - "axes-omitted-keeps-empty-axis empty"
  Squeeze-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 axes-omitted / int64 / runtime
    - axes-omitted / float32 / runtime symbolic
    - axes-omitted-keeps-empty-axis axes-omitted-to-scalar / float32 int64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one blank-axes nothing-to-squeeze rank-8 / float32 / runtime
    - empty negative-axes no-axes-listed to-scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      unsupported:
      - axes-omitted / float32 / symbolic
      - blank-axes / float32 / runtime
      - negative-axes no-axes-listed to-scalar unsorted-axes / float32 int64 / runtime
      wrong:
      - above-2pow31 / int64 / runtime
      - no-axes-listed / float32 int64 / const
    disputed: "no-axes-listed"
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axes-omitted-keeps-empty-axis axis-0-empty axis-1-empty axis-2-empty empty no-axes-listed"
      empty_initializer:
      - no-axes-listed / float32 int64 / const
      size:
      - "rank-8"
  Squeeze-21:
    samples:
    - axes-omitted / float32 / runtime symbolic
    - axes-omitted / int64 / runtime
    - axes-omitted-keeps-empty-axis axes-omitted-to-scalar / float32 int64 / runtime
    - empty negative-axes no-axes-listed to-scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      unsupported:
      - axes-omitted / float32 / symbolic
      - negative-axes no-axes-listed to-scalar unsorted-axes / float32 int64 / runtime
      wrong:
      - no-axes-listed / float32 int64 / const
    disputed: "no-axes-listed"
    edges:
      empty:
      - "axes-omitted-keeps-empty-axis empty no-axes-listed"
      empty_initializer:
      - no-axes-listed / float32 int64 / const
  Squeeze-23:
    samples:
    - axes-omitted / float32 / runtime symbolic
    - axes-omitted / int64 / runtime
    - axes-omitted-keeps-empty-axis axes-omitted-to-scalar / float32 int64 / runtime
    - empty negative-axes no-axes-listed to-scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      unsupported:
      - axes-omitted / float32 / symbolic
      - negative-axes no-axes-listed to-scalar unsorted-axes / float32 int64 / runtime
      wrong:
      - no-axes-listed / float32 int64 / const
    disputed: "no-axes-listed"
    edges:
      empty:
      - "axes-omitted-keeps-empty-axis empty no-axes-listed"
      empty_initializer:
      - no-axes-listed / float32 int64 / const
  Squeeze-24:
    samples:
    - axes-omitted / float32 / runtime symbolic
    - axes-omitted / int64 / runtime
    - axes-omitted-keeps-empty-axis axes-omitted-to-scalar / float32 int64 / runtime
    - empty negative-axes no-axes-listed to-scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      unsupported:
      - axes-omitted / float32 / symbolic
      - negative-axes no-axes-listed to-scalar unsorted-axes / float32 int64 / runtime
      wrong:
      - no-axes-listed / float32 int64 / const
    disputed: "no-axes-listed"
    edges:
      empty:
      - "axes-omitted-keeps-empty-axis empty no-axes-listed"
      empty_initializer:
      - no-axes-listed / float32 int64 / const
  Squeeze-25:
    samples:
    - axes-omitted / float32 / runtime symbolic
    - axes-omitted / int64 / runtime
    - axes-omitted-keeps-empty-axis axes-omitted-to-scalar / float32 int64 / runtime
    - empty negative-axes no-axes-listed to-scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      wrong: float64
    except:
      unsupported:
      - axes-omitted / float32 / symbolic
      - negative-axes no-axes-listed to-scalar unsorted-axes / float32 int64 / runtime
      wrong:
      - no-axes-listed / float32 int64 / const
    disputed: "no-axes-listed"
    edges:
      empty:
      - "axes-omitted-keeps-empty-axis empty no-axes-listed"
      empty_initializer:
      - no-axes-listed / float32 int64 / const
  STFT-17:
    samples:
    - complex complex-with-window drops-the-tail empty int32-step long no-window odd-length step-of-one step-past-the-frame twosided whole-signal window-and-length / float32 / runtime const
    - window / float32 / runtime const symbolic
    - window / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  StringConcat-20:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty keeps-spaces scalars / string / runtime const
    - same-shape / string / runtime const symbolic
    outcome:
      unsupported: string
    except:
      error:
      - broadcast-one-to-empty empty / string / const
    edges:
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / string / const
  StringNormalizer-10:
    samples:
    - all-dropped all-dropped-from-row case-sensitive-stopwords drops-before-changing keeps-empty-strings lower non-ascii one-row stopwords-in-any-case upper / string / runtime
    - unchanged / string / runtime symbolic
    outcome:
      unsupported: string
    disputed: "non-ascii"
    edges: {}
  StringSplit-20:
    samples:
    - consecutive-delimiters empty empty-delimiter empty-string-with-delimiter long-delimiter maxsplit maxsplit-on-spaces maxsplit-trailing-space maxsplit-zero non-ascii-delimiter only-spaces runs-of-spaces scalar space-as-delimiter tabs-and-newlines / string / runtime
    - words / string / runtime symbolic
    outcome:
      unsupported: string
    disputed: "empty empty-string-with-delimiter maxsplit-trailing-space"
    edges:
      empty:
      - "empty"
  Sub-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty nan-and-infinity scalars / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "nan-and-infinity"
  Sub-6:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Sub-7:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Sub-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 bfloat16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Sub-14:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first / float32 / runtime
    - ends-of-the-dtype / int64 int32 int8 int16 / runtime const
    - huge-and-tiny / float32 float64 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - overflows / int32 uint8 int8 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow31 above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
      - ends-of-the-dtype / int64 int8 / runtime const
      - overflows / uint8 int8 / runtime const
    disputed: "overflows"
    edges:
      above_2pow24:
      - "above-2pow24"
      - ends-of-the-dtype overflows / int32 / runtime const
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      - ends-of-the-dtype / int64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny"
      nonfinite:
      - "nan-and-infinity"
  Sum-1:
    samples:
    - empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty scalars / float32 / const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Sum-6:
    samples:
    - empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty scalars / float32 / const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Sum-8:
    samples:
    - broadcast-three-ways empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Sum-13:
    samples:
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis broadcast-three-ways channels-last eleven-inputs empty four-inputs last-input-is-largest later-inputs-add-axes long one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element scalars third-input-is-infinite wide-column-first wide-column-second wide-scalar-first wide-scalar-second / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 bfloat16 / runtime const
    - wide / float32 float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "broadcast-last-axis-to-empty empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "third-input-is-infinite"
  SVMClassifier-1:
    samples:
    - no-support-vectors poly-kernel probabilities rbf-kernel rho-is-added sigmoid-kernel softmax string-labels three-probabilities two-classes / float32 int64 / runtime
    - three-classes / float32 / runtime symbolic
    - three-classes / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "no-support-vectors rho-is-added three-probabilities"
    uses:
    - string-labels / string
    edges: {}
  SVMRegressor-1:
    samples:
    - empty logistic no-support-vectors one-class poly-kernel rbf-kernel rho-is-added sigmoid-kernel / float32 int64 / runtime
    - linear-kernel / float32 / runtime symbolic
    - linear-kernel / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "no-support-vectors one-class rho-is-added"
    edges:
      empty:
      - "empty"
  SwiGLU-28:
    samples:
    - alpha empty large scalars / float32 / runtime const
    - matrix / float32 / runtime const symbolic
    - matrix / float64 float16 bfloat16 / runtime const
    outcome:
      unsupported: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Swish-24:
    samples:
    - alpha alpha-below-zero alpha-of-zero empty large long-sweep nan-stays-nan plus-infinity scalar wide-channels / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - largest-finite / float64 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-stays-nan plus-infinity"
  Tan-7:
    samples:
    - digits-past-float32 / float64 / runtime
    - empty long-sweep many-periods nan-and-infinity scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - digits-past-float32 / float64 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Tan-22:
    samples:
    - empty many-periods nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Tanh-1:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Tanh-6:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Tanh-13:
    samples:
    - empty large long-sweep nan-and-infinity scalar wide-channels wide-nan-and-infinity / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  TensorScatter-24:
    samples:
    - axis-1 circular circular-wraps-only-time empty last-axis negative-axis prefill several-steps / float32 int64 / runtime const
    - decode / float32 / runtime const symbolic
    - decode / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: string complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      error:
      - decode / int4 uint4 / const
      - empty / float32 int64 / const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 int64 / const
  TfIdfVectorizer-9:
    samples:
    - counts / int32 string / runtime
    - counts / int64 / runtime symbolic
    - empty-rows idf idf-without-weights only-2-grams row-shorter-than-n-gram scattered-indexes skips skips-count-1-grams-once tf-ignores-weights tfidf vector weights-follow-the-pool / int64 / runtime
    outcome:
      unsupported: int64 int32 string
    edges:
      empty:
      - "empty-rows"
  ThresholdedRelu-10:
    samples:
    - alpha-below-zero alpha-of-zero at-the-threshold empty long-sweep negative-alpha scalar wide-channels wide-infinity / float32 / runtime
    - huge largest-finite past-the-range-of-exp / float32 float64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      pass:
      - past-the-range-of-exp / float64 / runtime
      wrong:
      - wide-infinity / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "wide-infinity"
  ThresholdedRelu-22:
    samples:
    - at-the-threshold empty negative-alpha scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    edges:
      empty:
      - "empty"
  Tile-1:
    samples:
    - longer-axis / float32 / runtime const
    - unit-axis / float32 / runtime const symbolic
    - unit-axis / float64 float16 / runtime const
    outcome:
      error: float32 float64 float16
    disputed: "longer-axis"
    edges: {}
  Tile-6:
    samples:
    - both-axes / float32 / runtime const symbolic
    - both-axes / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty leading-axis middle-axis no-repeats scalar zero-repeats / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty scalar zero-repeats"
      empty_initializer:
      - scalar / float32 int64 / const
  Tile-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 / int64 / runtime const
    - alternate-axes-rank-6 axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one last-axis-to-empty nan-and-infinity one-element per-channel wide-last-axis wide-rows / float32 / runtime const
    - both-axes / float32 / runtime const symbolic
    - both-axes / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty leading-axis middle-axis no-repeats scalar zero-repeats / float32 int64 / runtime const
    - high-bits / uint16 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow31 / int64 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty last-axis-to-empty scalar zero-repeats"
      empty_initializer:
      - scalar / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  TopK-1:
    samples:
    - empty first-axis infinities k-of-one k-of-one-among-ties nan negative-axis ties-lower-index-first ties-on-a-long-axis whole-axis / float32 / runtime
    - largest / float32 / runtime symbolic
    - largest / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan ties-on-a-long-axis / float32 / runtime
    disputed: "nan"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "infinities nan"
  TopK-10:
    samples:
    - empty first-axis infinities k-of-one k-of-one-among-ties nan negative-axis ties-lower-index-first ties-on-a-long-axis whole-axis / float32 / runtime const
    - largest / float32 / runtime const symbolic
    - largest / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - infinities ties-lower-index-first / float32 / runtime
      - nan ties-on-a-long-axis / float32 / runtime const
    disputed: "nan"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "infinities nan"
  TopK-11:
    samples:
    - 1-of-300 3-of-300 300-of-300 40-of-300 all-negative axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last infinities last-axis-of-one long-first-axis long-last-axis nan rank-5-first-axis rank-6-inner-axis smallest-1-of-300-with-ties smallest-3-of-300-with-ties smallest-300-of-300-with-ties smallest-40-of-300-with-ties smallest-unsorted ties-on-first-axis wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 integer-limits low-half-above-2pow31 smallest-above-2pow53 / int64 / runtime const
    - empty first-axis k-of-one k-of-one-among-ties negative-axis smallest smallest-on-negative-axis smallest-ties-lower-index-first ties-lower-index-first ties-on-a-long-axis unsorted whole-axis / float32 int64 / runtime const
    - integer-limits / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - largest / float32 / runtime const symbolic
    - largest / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - top-bit / uint8 uint16 uint32 uint64 / runtime const
    - wide-ties / int64 int32 float64 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16
      wrong: uint32 uint64
    except:
      pass:
      - largest / uint32 uint64 / runtime const
      wrong:
      - above-2pow31 above-2pow53 integer-limits low-half-above-2pow31 smallest-above-2pow53 / int64 / runtime const
      - infinities / float32 / runtime
      - nan smallest-300-of-300-with-ties smallest-40-of-300-with-ties / float32 / runtime const
      - smallest-1-of-300-with-ties / float32 / const
      - smallest-ties-lower-index-first ties-lower-index-first / float32 int64 / runtime
      - ties-on-a-long-axis / float32 int64 / runtime const
      - top-bit / uint8 uint16 / runtime
      - wide-ties / int64 int32 float64 float16 / runtime const
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      - integer-limits / int32 / runtime
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      - integer-limits / uint32 / runtime
      - top-bit / uint32 / runtime const
      above_2pow53:
      - "above-2pow53 smallest-above-2pow53"
      - integer-limits / int64 / runtime const
      - integer-limits / uint64 / runtime
      - top-bit / uint64 / runtime const
      empty:
      - "axis-0-empty axis-2-empty empty"
      nonfinite:
      - "infinities nan"
  TopK-24:
    samples:
    - above-2pow53 integer-limits smallest-above-2pow53 / int64 / runtime const
    - empty first-axis k-of-one k-of-one-among-ties negative-axis smallest smallest-on-negative-axis smallest-ties-lower-index-first ties-lower-index-first ties-on-a-long-axis unsorted whole-axis / float32 int64 / runtime const
    - infinities nan / float32 / runtime const
    - integer-limits / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - largest / float32 / runtime const symbolic
    - largest / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 integer-limits smallest-above-2pow53 / int64 / runtime const
      - infinities / float32 / runtime
      - integer-limits / uint32 uint64 / runtime
      - nan / float32 / runtime const
      - smallest-ties-lower-index-first ties-lower-index-first / float32 int64 / runtime
      - ties-on-a-long-axis / float32 int64 / runtime const
    disputed: "nan"
    edges:
      above_2pow24:
      - integer-limits / int32 / runtime
      above_2pow31:
      - integer-limits / uint32 / runtime
      above_2pow53:
      - "above-2pow53 smallest-above-2pow53"
      - integer-limits / int64 / runtime const
      - integer-limits / uint64 / runtime
      empty:
      - "empty"
      nonfinite:
      - "infinities nan"
  Transpose-1:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
  Transpose-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 / int64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channel-shuffle perm-012 perm-0123 perm-0132 perm-021 perm-0213 perm-0231 perm-0312 perm-0321 perm-102 perm-1023 perm-1032 perm-120 perm-1203 perm-1230 perm-1302 perm-1320 perm-201 perm-2013 perm-2031 perm-210 perm-2103 perm-2130 perm-2301 perm-2310 perm-3012 perm-3021 perm-3102 perm-3120 perm-3201 perm-3210 rank-8 / float32 / runtime
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - from-channels-last to-channels-last wide / float32 int64 int32 bool float64 float16 uint8 int8 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow31 / int64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      size:
      - "rank-8"
  Transpose-21:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "empty"
  Transpose-23:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64 float4e2m1
    edges:
      empty:
      - "empty"
  Transpose-24:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64 float4e2m1
    edges:
      empty:
      - "empty"
  Transpose-25:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      wrong: float64 float4e2m1
    edges:
      empty:
      - "empty"
  TreeEnsemble-5:
    samples:
    - average average-of-some-trees branch-eq branch-gt branch-gte branch-leq branch-lt branch-member branch-neq empty hit-rates logistic many-of-both many-of-both-three-targets many-rows many-rows-three-targets many-trees many-trees-three-targets max min nan-at-not-equal nan-follows-its-flag probit softmax softmax-zero target-without-votes tree-of-one-leaf / float32 / runtime
    - two-trees / float32 / runtime symbolic
    - two-trees / float64 float16 / runtime
    outcome:
      unsupported: float32 float64 float16
    disputed: "average-of-some-trees softmax-zero"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-at-not-equal nan-follows-its-flag"
  TreeEnsembleClassifier-1:
    samples:
    - base-value-without-votes base-values both-scores-positive branch-eq branch-gt branch-gte branch-leq branch-lt branch-neq empty hit-rates logistic nan-at-not-equal nan-follows-its-flag one-margin one-probability probit several-votes-in-a-leaf softmax softmax-zero string-labels tree-of-one-leaf two-classes / float32 / runtime
    - two-trees / float32 / runtime symbolic
    - two-trees / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "one-margin one-probability softmax-zero"
    uses:
    - string-labels / string
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-at-not-equal nan-follows-its-flag"
  TreeEnsembleClassifier-3:
    samples:
    - base-value-without-votes base-values both-scores-positive branch-eq branch-gt branch-gte branch-leq branch-lt branch-neq empty hit-rates logistic nan-at-not-equal nan-follows-its-flag one-margin one-probability probit several-votes-in-a-leaf softmax softmax-zero string-labels tree-of-one-leaf two-classes / float32 / runtime
    - double-attributes / float64 / runtime
    - two-trees / float32 / runtime symbolic
    - two-trees / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "one-margin one-probability softmax-zero"
    uses:
    - string-labels / string
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-at-not-equal nan-follows-its-flag"
  TreeEnsembleRegressor-1:
    samples:
    - average average-of-some-trees base-value-without-votes base-values branch-eq branch-gt branch-gte branch-leq branch-lt branch-neq empty hit-rates logistic max min nan-at-not-equal nan-follows-its-flag probit several-votes-in-a-leaf softmax softmax-zero target-without-votes tree-of-one-leaf / float32 / runtime
    - two-trees / float32 / runtime symbolic
    - two-trees / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "average-of-some-trees softmax-zero"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-at-not-equal nan-follows-its-flag"
  TreeEnsembleRegressor-3:
    samples:
    - average average-of-some-trees base-value-after-max base-value-without-votes base-values branch-eq branch-gt branch-gte branch-leq branch-lt branch-neq empty hit-rates logistic many-of-both many-of-both-three-targets many-rows many-rows-three-targets many-trees many-trees-three-targets max min nan-at-not-equal nan-follows-its-flag probit several-votes-in-a-leaf softmax softmax-zero target-without-votes tree-of-one-leaf / float32 / runtime
    - double-attributes / float64 / runtime
    - two-trees / float32 / runtime symbolic
    - two-trees / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "average-of-some-trees softmax-zero"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-at-not-equal nan-follows-its-flag"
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
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      error: string
      wrong: float64
    except:
      error:
      - k-of-int64-max / float32 int64 / const
      wrong:
      - above-2pow31 / int64 / runtime
      - above-2pow53 / int64 uint64 / runtime
      - k-of-int64-max / float32 int64 / runtime
      - lower-k-above-2pow31 upper-k-above-2pow31 / float32 / runtime
    disputed: "strings"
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
  Unique-11:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 above-2pow53 / int64 / runtime
    - all-equal long-sorted long-unsorted many-rows-sorted many-rows-unsorted nan negatives-and-infinities one-element outputs-0 outputs-0-1 outputs-0-1-2 outputs-0-1-2-3 outputs-0-1-2-then-blanks outputs-0-1-3 outputs-0-1-then-blanks outputs-0-2 outputs-0-2-3 outputs-0-2-then-blanks outputs-0-3 outputs-0-then-blanks / float32 / runtime
    - columns-in-first-occurrence-order empty empty-rows middle-axis negative-axis no-axis-flattens rows values-and-counts values-only values-only-in-first-occurrence-order / float32 int64 / runtime
    - first-occurrence-order / float32 int64 complex64 complex128 / runtime
    - sorted / float32 / runtime symbolic
    - sorted / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      wrong:
      - above-2pow31 above-2pow53 / int64 / runtime
      - empty-rows values-only-in-first-occurrence-order / float32 int64 / runtime
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty empty-rows"
      nonfinite:
      - "nan negatives-and-infinities"
  Unique-28:
    samples:
    - above-2pow53 / int64 / runtime
    - columns-in-first-occurrence-order empty empty-rows middle-axis negative-axis no-axis-flattens rows values-and-counts values-only values-only-in-first-occurrence-order / float32 int64 / runtime
    - first-occurrence-order / float32 int64 complex64 complex128 / runtime
    - nan negatives-and-infinities / float32 / runtime
    - sorted / float32 / runtime symbolic
    - sorted / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      wrong:
      - above-2pow53 / int64 / runtime
      - empty-rows values-only-in-first-occurrence-order / float32 int64 / runtime
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty empty-rows"
      nonfinite:
      - "nan negatives-and-infinities"
  Unpack-29:
    samples:
    - across-words axis-0 count-zero empty group-above-2pow53 groups-across-words negative-axis single-bits ternary whole-bytes / uint8 / runtime const
    - across-words group-above-2pow53 ternary whole-bytes / uint32 / runtime
    - nibbles / uint32 / runtime const
    - nibbles / uint8 / runtime const symbolic
    outcome:
      unsupported: uint8 uint32
    uses:
    - across-words group-above-2pow53 nibbles ternary whole-bytes / uint8
    edges:
      above_2pow31:
      - across-words group-above-2pow53 whole-bytes / uint32 / runtime
      - nibbles / uint32 / runtime const
      empty:
      - "count-zero empty"
  Unsqueeze-1:
    samples:
    - axes-index-the-output empty scalar unsorted-axes / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
  Unsqueeze-11:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
  Unsqueeze-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 / int64 / runtime const
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one positive-and-negative-axes rank-8 scalar-on-negative-axis / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: int64 float64 complex64 complex128
    except:
      pass:
      - above-2pow24 axes-index-the-output empty negative-axes one-axis scalar unsorted-axes / int64 / const
      unsupported:
      - above-2pow24 / int32 / runtime
      - axes-index-the-output axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one empty negative-axes positive-and-negative-axes rank-8 scalar scalar-on-negative-axis unsorted-axes / float32 / runtime
      - one-axis / float32 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string / runtime
      wrong:
      - above-2pow31 / int64 / const
      - one-axis / float64 / const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      size:
      - "rank-8"
  Unsqueeze-21:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: float64 complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    except:
      unsupported:
      - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime
      - one-axis / float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4 / runtime
      wrong:
      - one-axis / float64 / const
    edges:
      empty:
      - "empty"
  Unsqueeze-23:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: float64 complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    except:
      unsupported:
      - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime
      - one-axis / float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float4e2m1 int4 uint4 / runtime
      wrong:
      - one-axis / float64 / const
    edges:
      empty:
      - "empty"
  Unsqueeze-24:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: float64 complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    except:
      unsupported:
      - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime
      - one-axis / float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4 / runtime
      wrong:
      - one-axis / float64 / const
    edges:
      empty:
      - "empty"
  Unsqueeze-25:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: float64 complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
    except:
      unsupported:
      - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime
      - one-axis / float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4 / runtime
      wrong:
      - one-axis / float64 / const
    edges:
      empty:
      - "empty"
  Upsample-1:
    samples:
    - above-2pow53 / int64 / runtime
    - empty-batch floors-the-length nearest-fractional-scale / float32 int64 / runtime
    - linear / float32 float64 float16 / runtime
    - nearest / float32 / runtime symbolic
    - nearest / int64 int32 bool float64 float16 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: bool
    except:
      wrong:
      - above-2pow53 / int64 / runtime
      - nearest / float64 / runtime
      - nearest-fractional-scale / float32 int64 / runtime
    disputed: "nearest-fractional-scale"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-batch"
  Upsample-7:
    samples:
    - 1d empty-batch every-axis floors-the-length nearest-fractional-scale / float32 int64 / runtime
    - above-2pow53 / int64 / runtime
    - linear / float32 float64 float16 / runtime
    - linear-3d / float32 / runtime
    - nearest / float32 / runtime symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8
      unsupported: bool int16 uint16 uint32 uint64 string complex64 complex128
    except:
      unsupported:
      - every-axis / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
      - nearest / float64 / runtime
      - nearest-fractional-scale / float32 int64 / runtime
    disputed: "nearest-fractional-scale"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-batch"
  Upsample-9:
    samples:
    - 1d empty-batch every-axis floors-the-length nearest-fractional-scale / float32 int64 / runtime const
    - above-2pow53 / int64 / runtime const
    - linear / float64 float16 / runtime
    - linear linear-3d / float32 / runtime const
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8
      unsupported: bool int16 uint16 uint32 uint64 string complex64 complex128
      wrong: float64
    except:
      pass:
      - linear / float64 / runtime
      unsupported:
      - every-axis / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - every-axis / float32 int64 / runtime
      - nearest-fractional-scale / float32 int64 / runtime const
    disputed: "nearest-fractional-scale"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-batch"
  Where-9:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-condition broadcast-one-to-empty broadcast-scalar-branches broadcast-three-ways empty scalars / float32 int64 / runtime const
    - masks-nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "masks-nan-and-infinity"
  Where-16:
    samples:
    - above-2pow24 above-2pow31 above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last long masks-nan-and-infinity one-element-raises-the-rank only-x-is-full only-y-is-full per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-condition broadcast-one-to-empty broadcast-scalar-branches broadcast-three-ways empty scalars / float32 int64 / runtime const
    - constant-condition constant-scalar-x constant-scalar-y constant-true-condition-widens / float32 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      wrong:
      - above-2pow31 above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-last-axis-to-empty / float32 / const
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "masks-nan-and-infinity"
  Xor-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty same-shape scalars / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
    except:
      wrong:
      - broadcast-at-axis / bool / runtime const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / bool / const
  Xor-7:
    samples:
    - broadcast-alternate-axes-rank-6 broadcast-both-ways broadcast-first-operand broadcast-last-axis-to-empty broadcast-middle-axis broadcast-one-to-empty broadcast-scalar broadcast-suffix channels-last empty long one-element-raises-the-rank per-channel per-channel-first same-shape scalar-with-one-element scalars wide wide-column-first wide-column-second wide-scalar-first wide-scalar-second / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
    except:
      wrong:
      - broadcast-one-to-empty / bool / const
    edges:
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / bool / const
  ZipMap-1:
    samples:
    - empty one-row string-keys / float32 / runtime
    - int64-keys / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
