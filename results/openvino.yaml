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
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      wrong: float64
    except:
      pass:
      - past-the-range-of-exp / float64 / runtime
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
      - "empty"
      magnitude:
      - "digits-past-float32 huge largest-finite"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Acos-7:
    samples:
    - empty ends-and-beyond long-sweep nan-and-infinity scalar wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity"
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
    - empty ends-and-beyond long-sweep nan-and-infinity scalar wide-channels / float32 / runtime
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
      - "ends-and-beyond nan-and-infinity"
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
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - huge-and-tiny / float32 float64 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow31 above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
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
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny"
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
    - first-axis / float32 / runtime symbolic
    - first-axis / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - last-on-an-outer-axis middle-axis-dropped negative-axis ties-take-the-first ties-take-the-last vector-to-scalar / float32 int64 / runtime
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
    - above-2pow31 / int64 / runtime
    - above-2pow53 / int64 uint64 / runtime
    - all-infinite axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last infinity last-axis-of-one last-on-negative-axis-dropped last-tie-in-wide-columns last-tie-in-wide-rows long-first-axis long-last-axis nan rank-5-first-axis rank-6-inner-axis ties-in-wide-columns ties-in-wide-rows wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime
    - first-axis / float32 / runtime symbolic
    - first-axis / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - last-on-an-outer-axis middle-axis-dropped negative-axis ties-take-the-first ties-take-the-last vector-to-scalar / float32 int64 / runtime
    - wide-columns wide-rows / int64 int32 float64 float16 uint8 int8 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow31 / int64 / runtime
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
    - first-axis / float32 / runtime symbolic
    - first-axis / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - last-on-an-outer-axis middle-axis-dropped negative-axis ties-take-the-first ties-take-the-last vector-to-scalar / float32 int64 / runtime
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
    - above-2pow31 / int64 / runtime
    - above-2pow53 / int64 uint64 / runtime
    - all-infinite axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last infinity last-axis-of-one last-on-negative-axis-dropped last-tie-in-wide-columns last-tie-in-wide-rows long-first-axis long-last-axis nan rank-5-first-axis rank-6-inner-axis ties-in-wide-columns ties-in-wide-rows wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime
    - first-axis / float32 / runtime symbolic
    - first-axis / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - last-on-an-outer-axis middle-axis-dropped negative-axis ties-take-the-first ties-take-the-last vector-to-scalar / float32 int64 / runtime
    - wide-columns wide-rows / int64 int32 float64 float16 uint8 int8 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow31 / int64 / runtime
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
    - empty ends-and-beyond long-sweep nan-and-infinity scalar wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity"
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
    - empty large long-sweep nan-and-infinity scalar wide-channels / float32 / runtime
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
      - "nan-and-infinity"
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
    - empty large long-sweep nan-and-infinity scalar wide-channels / float32 / runtime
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
      - "nan-and-infinity"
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
    - empty ends-and-beyond long-sweep nan-and-infinity scalar wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    - wide / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity"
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
    - axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one axis-4-of-one boolean-mask causal causal-and-mask causal-more-keys causal-with-mask causal-with-past causal-with-scale causal-with-softcap empty float-mask fully-masked-row grouped-query grouped-query-with-causal grouped-query-with-mask grouped-query-with-past grouped-query-with-scale grouped-query-with-softcap integer-mask large-scores long-causal mask-broadcast-over-queries mask-per-head mask-with-past mask-with-scale mask-with-softcap multi-query one-column-mask one-token-after-a-long-past outputs-0 outputs-0-1-2 outputs-0-1-2-3 outputs-0-1-2-then-blanks outputs-0-3 outputs-0-then-blanks packed-grouped-query packed-heads packed-value-size-differs past past-and-mask past-empty past-packed-grouped-query past-shifts-causal qk-output-capped qk-output-masked qk-output-of-boolean-mask qk-output-of-fully-masked-row qk-output-raw qk-output-softmax row-of-minus-infinity scale scale-with-past softcap-before-mask softcap-with-past softcap-with-scale softmax-in-float64 value-size-differs wide / float32 / runtime const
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
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads empty-batch kernel-larger-than-image same-lower same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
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
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads count-pads count-pads-same empty-batch kernel-larger-than-image same-lower same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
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
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding count-pads count-pads-ceil count-pads-same empty-batch kernel-larger-than-image same-lower same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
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
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-exact-fit ceil-kernel-exceeds-image ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding ceil-without-strides count-pads count-pads-3d count-pads-ceil count-pads-ceil-exact-fit count-pads-same empty-batch kernel-is-the-image kernel-is-the-image-with-pads kernel-is-the-padded-image kernel-larger-than-image kernel-of-one kernel-of-one-strided large-kernel no-window-fits pads-with-count-pads same-lower same-lower-with-count-pads same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper same-upper-with-count-pads stride-above-image stride-above-kernel strides strides-with-count-pads strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid valid-with-count-pads wide-1d wide-2x2-halves wide-3d wide-3x3 wide-3x3-halves wide-ceil wide-ceil-pads wide-count-pads / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - ceil-kernel-exceeds-image empty-batch no-window-fits / float32 / runtime
      wrong:
      - ceil-valid count-pads-ceil / float32 / runtime
    disputed: "ceil-window-in-padding count-pads-ceil same-negative-padding same-uneven-stride strides-with-same-lower strides-with-same-upper"
    edges:
      degenerate:
      - "axis-2-of-one axis-3-of-one ceil-kernel-exceeds-image kernel-is-the-padded-image kernel-larger-than-image no-window-fits same-negative-padding same-stride-above-kernel stride-above-image stride-above-kernel valid"
      empty:
      - "empty-batch no-window-fits"
  AveragePool-19:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-dilations-pads ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding count-pads count-pads-ceil count-pads-dilated count-pads-same dilations dilations-strides-pads dilations-with-count-pads dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid empty-batch kernel-larger-than-image no-dilated-window-fits same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides strides-with-dilations valid / float32 / runtime
    - plain / float32 / runtime symbolic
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
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding count-pads count-pads-ceil count-pads-dilated count-pads-same dilations dilations-strides-pads empty-batch kernel-larger-than-image same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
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
    - float32-statistics / float16 / runtime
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
    - empty epsilon long-sequence matrix one-cell one-column one-row rank-6 sequence training training-epsilon training-matrix training-momentum vector whole-blocks-of-channels wide-channels wide-image zero-variance / float32 / runtime const
    - float32-parameters float32-statistics / float16 / runtime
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
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty every-bit scalars / int64 / runtime const
    - every-bit / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - same-shape / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - same-shape / int64 / runtime const symbolic
    outcome:
      pass: int64 int32 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - broadcast-one-to-empty / int64 / const
      - every-bit / int64 / runtime const
      - every-bit / uint64 / runtime
    edges:
      empty:
      - "broadcast-one-to-empty empty"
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
    - empty same-dtype scalar to-bool to-float16 to-float64 to-int16 to-int32 to-int64 to-int8 to-uint16 to-uint32 to-uint64 to-uint8 / float32 / runtime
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
    - overflows-float16 to-float16 / float16
    - sign-extends to-uint32 / uint32
    - to-float64 / float64
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "double-above-2pow24"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "tiny-is-true"
  Cast-6:
    samples:
    - above-2pow53 high-bits-are-true wraps-to-int32 / int64 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty same-dtype scalar to-bool to-float16 to-float64 to-int16 to-int32 to-int64 to-int8 to-uint16 to-uint32 to-uint64 to-uint8 / float32 / runtime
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
      - to-bool to-float64 to-int64 to-uint64 / float32 / runtime
    uses:
    - above-2pow53 to-uint64 / uint64
    - overflows-float16 to-float16 / float16
    - sign-extends to-uint32 / uint32
    - to-float64 / float64
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "double-above-2pow24"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "tiny-is-true"
  Cast-9:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty same-dtype scalar to-bool to-float16 to-float64 to-int16 to-int32 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint64 to-uint8 / float32 / runtime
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
      - to-string / float32 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - to-bool to-float64 to-int64 to-uint64 / float32 / runtime
    uses:
    - above-2pow53 to-uint64 / uint64
    - integer-to-string to-string / string
    - overflows-float16 to-float16 / float16
    - sign-extends to-uint32 / uint32
    - text-to-float64 to-float64 / float64
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "double-above-2pow24"
      above_2pow53:
      - "above-2pow53 text-above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "tiny-is-true"
  Cast-13:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty same-dtype scalar to-bfloat16 to-bool to-float16 to-float64 to-int16 to-int32 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint64 to-uint8 / float32 / runtime
    - float16-specials / float16 / runtime
    - overflows-float16 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string / runtime
    - truncates / float32 / runtime symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      wrong: float64
    except:
      pass:
      - to-float32 / float64 / runtime
      unsupported:
      - integer-to-string / int64 / runtime
      - to-string / float32 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - to-bool to-float64 to-int64 to-uint64 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 overflows-float16 to-float16 / float16
    - integer-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - text-to-float64 to-float64 / float64
    - to-bfloat16 / bfloat16
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "double-above-2pow24"
      above_2pow53:
      - "above-2pow53 text-above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "tiny-is-true"
  Cast-19:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz scalar to-bfloat16 to-bool to-float16 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int32 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime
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
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-string unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime
      - integer-to-string / int64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 saturates-float8e4m3fn saturates-float8e5m2 to-bool to-float64 to-int64 to-uint64 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    disputed: "infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity overflows-float16 to-float16 / float16
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - text-to-float64 to-float64 / float64
    - to-bfloat16 / bfloat16
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "double-above-2pow24"
      above_2pow53:
      - "above-2pow53 text-above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "tiny-is-true"
      nonfinite:
      - "float8-infinity float8-nan-and-subnormal infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz"
  Cast-21:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz scalar to-bfloat16 to-bool to-float16 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime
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
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-string unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime
      - integer-to-string / int64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 saturates-float8e4m3fn saturates-float8e5m2 to-bool to-float64 to-int64 to-uint64 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    disputed: "fraction-to-int4 infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity overflows-float16 to-float16 / float16
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - text-to-float64 to-float64 / float64
    - to-bfloat16 / bfloat16
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint4 / uint4
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "double-above-2pow24"
      above_2pow53:
      - "above-2pow53 text-above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "tiny-is-true"
      nonfinite:
      - "float8-infinity float8-nan-and-subnormal infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz"
  Cast-23:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime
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
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-string unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime
      - integer-to-string / int64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 saturates-float8e4m3fn saturates-float8e5m2 to-bool to-float64 to-int64 to-uint64 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    disputed: "fraction-to-int4 infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity overflows-float16 to-float16 / float16
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - text-to-float64 to-float64 / float64
    - to-bfloat16 / bfloat16
    - to-float4e2m1 / float4e2m1
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint4 / uint4
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "double-above-2pow24"
      above_2pow53:
      - "above-2pow53 text-above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "tiny-is-true"
      nonfinite:
      - "float8-infinity float8-nan-and-subnormal infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz"
  Cast-24:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz round-mode-down round-mode-nearest same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 to-int16 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0 / float32 / runtime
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
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-string unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime
      - integer-to-string / int64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 round-mode-down saturates-float8e4m3fn saturates-float8e5m2 to-bool to-float64 to-float8e8m0 to-int64 to-uint64 unsaturated-float8e8m0 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    disputed: "fraction-to-int4"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity overflows-float16 to-float16 / float16
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string to-string / string
    - round-mode-down round-mode-nearest saturates-float8e8m0 to-float8e8m0 unsaturated-float8e8m0 / float8e8m0
    - sign-extends to-uint32 / uint32
    - text-to-float64 to-float64 / float64
    - to-bfloat16 / bfloat16
    - to-float4e2m1 / float4e2m1
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint4 / uint4
    - to-uint8 / uint8
    edges:
      above_2pow24:
      - "double-above-2pow24"
      above_2pow53:
      - "above-2pow53 text-above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "tiny-is-true"
      nonfinite:
      - "float8-infinity float8-nan-and-subnormal infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz"
  Cast-25:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz round-mode-down round-mode-nearest same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 to-int16 to-int2 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint2 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0 / float32 / runtime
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
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float8e4m3fnuz to-float8e5m2fnuz to-int2 to-string to-uint2 unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime
      - integer-to-string / int64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 round-mode-down saturates-float8e4m3fn saturates-float8e5m2 to-bool to-float64 to-float8e8m0 to-int64 to-uint64 unsaturated-float8e8m0 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    disputed: "fraction-to-int4"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity overflows-float16 to-float16 / float16
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string to-string / string
    - round-mode-down round-mode-nearest saturates-float8e8m0 to-float8e8m0 unsaturated-float8e8m0 / float8e8m0
    - sign-extends to-uint32 / uint32
    - text-to-float64 to-float64 / float64
    - to-bfloat16 / bfloat16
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
      - "double-above-2pow24"
      above_2pow53:
      - "above-2pow53 text-above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "tiny-is-true"
      nonfinite:
      - "float8-infinity float8-nan-and-subnormal infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz"
  Cast-28:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz round-mode-down round-mode-nearest same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float6e2m3 to-float6e3m2 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 to-int16 to-int2 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint2 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0 / float32 / runtime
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
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz saturates-float8e4m3fnuz saturates-float8e5m2fnuz to-float6e2m3 to-float6e3m2 to-float8e4m3fnuz to-float8e5m2fnuz to-int2 to-string to-uint2 unsaturated-float8e4m3fnuz unsaturated-float8e5m2fnuz / float32 / runtime
      - integer-to-string / int64 / runtime
      wrong:
      - above-2pow53 high-bits-are-true / int64 / runtime
      - infinity-to-float8e4m3fn infinity-to-float8e5m2 round-mode-down saturates-float8e4m3fn saturates-float8e5m2 to-bool to-float64 to-float8e8m0 to-int64 to-uint64 unsaturated-float8e8m0 / float32 / runtime
      untestable:
      - to-bfloat16 / float32 / runtime
    disputed: "fraction-to-int4"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity overflows-float16 to-float16 / float16
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string to-string / string
    - round-mode-down round-mode-nearest saturates-float8e8m0 to-float8e8m0 unsaturated-float8e8m0 / float8e8m0
    - sign-extends to-uint32 / uint32
    - text-to-float64 to-float64 / float64
    - to-bfloat16 / bfloat16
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
      - "double-above-2pow24"
      above_2pow53:
      - "above-2pow53 text-above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "tiny-is-true"
      nonfinite:
      - "float8-infinity float8-nan-and-subnormal infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz"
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
  Celu-12:
    samples:
    - alpha empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
  Celu-28:
    samples:
    - alpha empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32
      error: float64 float16 bfloat16
    edges:
      empty:
      - "empty"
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
    disputed: "int32-shape"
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
    - blank-bounds infinity-without-bounds / float32 / runtime
    - blank-max equal-bounds infinite-bounds infinity max-of-zero zero-to-six / float32 / runtime const
    - both-bounds / float32 / runtime const symbolic
    - both-bounds / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - empty min-above-max only-max only-min scalar / float32 int64 / runtime const
    - no-bounds / float32 int64 / runtime
    - wide / float32 int64 int32 float64 float16 uint8 int8 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      wrong: float64
    except:
      wrong:
      - above-2pow31 above-2pow53 bounds-above-2pow31 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow24:
      - "above-2pow24 bounds-above-2pow24"
      above_2pow31:
      - "above-2pow31 bounds-above-2pow31"
      above_2pow53:
      - "above-2pow53"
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
    - 3d asymmetric-pads combined dilations empty-batch gaps-are-zero overlaps-add / float32 int64 / runtime const
    - tiles / float32 / runtime const symbolic
    - tiles / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: string
    except:
      error:
      - 3d / float32 int64 / runtime const
    edges:
      empty:
      - "empty-batch"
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
    - empty middle-axis negative-axis no-axis-flattens nothing-selected short-condition / float32 int64 / runtime const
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
  Concat-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - columns / float32 / runtime const symbolic
    - columns / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty negative-axis one-is-empty three-inputs / float32 int64 / runtime const
    - one-input / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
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
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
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
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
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
      - value-int-above-2pow53 value-ints / int64 / runtime
    edges:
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
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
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
      - value-int-above-2pow53 value-ints / int64 / runtime
    edges:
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
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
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
      - value-int-above-2pow53 value-ints / int64 / runtime
    edges:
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
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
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
      - value-int-above-2pow53 value-ints / int64 / runtime
    edges:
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
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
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
      - value-int-above-2pow53 value-ints / int64 / runtime
    edges:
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
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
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
      - value-int-above-2pow53 value-ints / int64 / runtime
    edges:
      above_2pow53:
      - "value-int-above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  ConstantOfShape-9:
    samples:
    - above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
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
    - 1d 3d asymmetric-pads bias blocks-of-channels depthwise depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups groups-bias kernel-larger-than-image pads-wider-than-kernel pointwise same-dilated same-lower same-upper strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    edges:
      degenerate:
      - "kernel-larger-than-image"
      empty:
      - "empty-batch"
  Conv-11:
    samples:
    - 1d 3d asymmetric-pads bias blocks-of-channels depthwise depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups groups-bias kernel-larger-than-image pads-wider-than-kernel pointwise same-dilated same-lower same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    edges:
      degenerate:
      - "kernel-larger-than-image same-stride-above-kernel"
      empty:
      - "empty-batch"
  Conv-22:
    samples:
    - 1d 3d asymmetric-pads bias blocks-of-channels depthwise depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups groups-bias kernel-larger-than-image pads-wider-than-kernel pointwise same-dilated same-lower same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      degenerate:
      - "kernel-larger-than-image same-stride-above-kernel"
      empty:
      - "empty-batch"
  ConvInteger-10:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels depthwise depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups kernel-larger-than-image only-w-zero-point pads-hold-the-zero-point pads-wider-than-kernel per-channel-zero-point pointwise same-dilated same-lower same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper strides sums-past-16-bits-int8-weights sums-past-16-bits-uint8-weights valid zero-points / uint8 / runtime const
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
      - "kernel-larger-than-image same-stride-above-kernel"
      empty:
      - "empty-batch"
  ConvTranspose-1:
    samples:
    - 1d 3d asymmetric-pads bias dilations empty-batch groups groups-bias groups-dilations-1d output-padding-gets-bias output-padding-undoes-pads output-shape output-shape-and-padding output-shape-odd-padding output-shape-overrides-pads pads-wider-than-kernel strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - output-shape-odd-padding / float32 / runtime const
    disputed: "output-shape-odd-padding"
    edges:
      empty:
      - "empty-batch"
  ConvTranspose-11:
    samples:
    - 1d 3d asymmetric-pads bias dilations empty-batch groups groups-bias groups-dilations-1d output-padding-gets-bias output-padding-undoes-pads output-shape output-shape-and-padding output-shape-odd-padding output-shape-overrides-pads output-shape-same-upper pads-wider-than-kernel same-dilated same-lower-strided same-stride-above-kernel same-upper strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - output-shape-same-upper same-stride-above-kernel / float32 / runtime const
    disputed: "same-stride-above-kernel"
    edges:
      degenerate:
      - "same-stride-above-kernel"
      empty:
      - "empty-batch"
  ConvTranspose-22:
    samples:
    - 1d 3d asymmetric-pads bias dilations empty-batch groups groups-bias groups-dilations-1d output-padding-gets-bias output-padding-undoes-pads output-shape output-shape-and-padding output-shape-odd-padding output-shape-overrides-pads output-shape-same-upper pads-wider-than-kernel same-dilated same-lower-strided same-stride-above-kernel same-upper strides valid / float32 / runtime const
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
      - "same-stride-above-kernel"
      empty:
      - "empty-batch"
  Cos-7:
    samples:
    - empty many-periods nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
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
      nonfinite:
      - "nan-and-infinity"
  CumProd-26:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - empty exclusive exclusive-axis-of-one exclusive-reverse first-axis negative-int32-axis reverse / float32 int64 / runtime const
    - exclusive-zero-and-infinity / float32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      unsupported: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "exclusive-zero-and-infinity"
  CumSum-11:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - empty exclusive exclusive-axis-of-one exclusive-reverse first-axis negative-int32-axis reverse / float32 int64 / runtime const
    - exclusive-zero-and-infinity / float32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis / int64 int32 float64 uint32 uint64 / runtime const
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
      - "empty"
      nonfinite:
      - "exclusive-zero-and-infinity"
  CumSum-14:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - empty exclusive exclusive-axis-of-one exclusive-reverse first-axis negative-int32-axis reverse / float32 int64 / runtime const
    - exclusive-zero-and-infinity / float32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "exclusive-zero-and-infinity"
  DeformConv-19:
    samples:
    - 1d 3d asymmetric-pads bias both-groups dilations empty-batch groups just-outside mask-without-bias offset-groups strides / float32 / runtime const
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
  DeformConv-22:
    samples:
    - 1d 3d asymmetric-pads bias both-groups dilations empty-batch groups just-outside mask-without-bias offset-groups strides / float32 / runtime const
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
  DequantizeLinear-13:
    samples:
    - axis-0 empty negative-axis no-zero-point per-axis scalar / int8 / runtime
    - difference-overflows / uint8 / runtime
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor / uint8 int8 / runtime const
    outcome:
      pass: int32 uint8 int8
    edges:
      empty:
      - "empty"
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
  DequantizeLinear-21:
    samples:
    - axis-0 bfloat16-scale blocked blocked-partial empty float16-scale negative-axis no-zero-point per-axis scalar / int8 / runtime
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
      - blocked-int4 / int4 / runtime
      - blocked-partial / int8 / runtime
    disputed: "per-axis-bias"
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale / float16
    edges:
      empty:
      - "empty"
  DequantizeLinear-23:
    samples:
    - axis-0 bfloat16-scale blocked blocked-partial empty float16-scale negative-axis no-zero-point output-dtype per-axis scalar / int8 / runtime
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
      - blocked-partial / int8 / runtime
    disputed: "per-axis-bias"
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale output-dtype / float16
    edges:
      empty:
      - "empty"
  DequantizeLinear-24:
    samples:
    - axis-0 bfloat16-scale blocked blocked-partial empty float16-scale float8e8m0-scale negative-axis no-zero-point output-dtype per-axis scalar / int8 / runtime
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
      - blocked-partial / int8 / runtime
    disputed: "per-axis-bias"
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale output-dtype / float16
    - float8e8m0-scale / float8e8m0
    edges:
      empty:
      - "empty"
  DequantizeLinear-25:
    samples:
    - axis-0 bfloat16-scale blocked blocked-partial empty float16-scale float8e8m0-scale negative-axis no-zero-point output-dtype per-axis scalar / int8 / runtime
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
      - blocked-partial / int8 / runtime
    disputed: "per-axis-bias"
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale output-dtype / float16
    - float8e8m0-scale / float8e8m0
    edges:
      empty:
      - "empty"
  DequantizeLinear-28:
    samples:
    - axis-0 bfloat16-scale blocked blocked-partial empty float16-scale float8e8m0-scale negative-axis no-zero-point output-dtype per-axis scalar / int8 / runtime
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
      - blocked-partial / int8 / runtime
    disputed: "per-axis-bias"
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale output-dtype / float16
    - float8e8m0-scale / float8e8m0
    edges:
      empty:
      - "empty"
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
    - batch empty five-by-five one-by-one row-swap-flips-sign singular / float32 / runtime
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
    - axis-0 axis-1 axis-2 complex default-axis empty inverse inverse-of-real length-one negative-axis onesided onesided-inverse onesided-odd / float32 / runtime
    - int32-length inverse-padded onesided-inverse-odd onesided-padded padded padded-to-odd truncated truncated-to-odd / float32 / runtime const
    - odd-length / float32 float64 float16 bfloat16 / runtime
    - real / float32 / runtime symbolic
    - real / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
    except:
      error:
      - onesided-inverse-odd onesided-padded / float32 / runtime
      wrong:
      - negative-axis onesided onesided-inverse onesided-odd / float32 / runtime
      - onesided-inverse-odd onesided-padded / float32 / const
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
      nonfinite:
      - "by-zero nan-and-infinity"
  Div-14:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 truncates-toward-zero / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - by-zero nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - truncates-toward-zero / int32 int8 int16 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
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
    - empty inference-mask scalar / float32 / runtime
    - float16-ratio float64-ratio inference-ignores-ratio training training-default-ratio training-mask training-mode-false training-ratio-zero training-seed / float32 / runtime const
    - inference / float32 / runtime symbolic
    - inference training / float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
    except:
      untestable:
      - empty inference-mask scalar / float32 / runtime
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
    - all-negative all-positive all-zero rank-4 scalar ties-to-even zero-point-rounds / float32 / runtime
    - mixed-signs / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - all-zero ties-to-even / float32 / runtime
    uses:
    - all-negative all-positive all-zero mixed-signs rank-4 scalar ties-to-even zero-point-rounds / uint8
    edges: {}
  Einsum-12:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - attention-scores dot ellipsis ellipsis-broadcasts empty empty-inner-axis implicit-output-is-sorted outer scalar-operand spaces three-operands upper-case-is-distinct / float32 int64 / runtime const
    - diagonal ellipsis-leads-implicit-output sum trace transpose upper-case-sorts-first / float32 int64 / runtime
    - matmul / float32 / runtime const symbolic
    - matmul / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      error:
      - empty-inner-axis / float32 int64 / const
      - trace / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty empty-inner-axis"
  Einsum-28:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - attention-scores dot ellipsis ellipsis-broadcasts empty empty-inner-axis implicit-output-is-sorted outer scalar-operand spaces three-operands upper-case-is-distinct / float32 int64 / runtime const
    - diagonal ellipsis-leads-implicit-output sum trace transpose upper-case-sorts-first / float32 int64 / runtime
    - matmul / float32 / runtime const symbolic
    - matmul / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      error:
      - empty-inner-axis / float32 int64 / const
      - trace / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty empty-inner-axis"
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
    - alpha empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "extremes"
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      magnitude:
      - "extremes"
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      magnitude:
      - "extremes"
      nonfinite:
      - "nan-and-infinity"
  Equal-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 uint32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      magnitude:
      - "extremes"
      nonfinite:
      - "nan-and-infinity"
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      magnitude:
      - "extremes"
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
    - empty large nan-and-infinity scalar / float32 / runtime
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
      nonfinite:
      - "nan-and-infinity"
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
      nonfinite:
      - "nan-and-infinity"
  Exp-13:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - nan-and-infinity / float32 / runtime
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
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
    - column / float32 / runtime const symbolic
    - column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty middle-axis new-leading-axes one-keeps-the-dimension one-to-empty scalar shape-of-no-axes shape-shorter-than-rank / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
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
      - "tiny"
      nonfinite:
      - "nan-and-infinity"
  EyeLike-9:
    samples:
    - empty k-past-the-edge other-dtype tall-negative-k wide-positive-k / float32 int64 / runtime
    - ignores-the-values / float32 / runtime
    - square / float32 / runtime symbolic
    - square / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    edges:
      empty:
      - "empty"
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
    - attribute-default attribute-left-out attribute-reference names-are-local nested nested-attribute-reference plain two-outputs / float32 / runtime
    outcome:
      unsupported: float32
    edges: {}
  feature.omitted-optional-input-1:
    samples:
    - empty-name-at-the-end empty-name-in-the-middle left-off-the-end / float32 / runtime
    outcome:
      pass: float32
    edges:
      empty:
      - "empty-name-at-the-end empty-name-in-the-middle"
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
    edges:
      empty:
      - "empty-sequence"
  feature.symbolic-dimensions-1:
    samples:
    - all-named empty-batch named-batch shape-read-at-run-time shared-by-inputs unnamed / float32 / runtime
    outcome:
      pass: float32
    edges:
      empty:
      - "empty-batch"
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
    - axis-equals-rank axis-zero empty inner-axis negative-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
  Flatten-13:
    samples:
    - axis-equals-rank axis-zero empty inner-axis negative-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
  Flatten-21:
    samples:
    - axis-equals-rank axis-zero empty inner-axis negative-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "empty"
  Flatten-23:
    samples:
    - axis-equals-rank axis-zero empty inner-axis negative-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "empty"
  Flatten-24:
    samples:
    - axis-equals-rank axis-zero empty inner-axis negative-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "empty"
  Flatten-25:
    samples:
    - axis-equals-rank axis-zero empty inner-axis negative-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      wrong: float64
    edges:
      empty:
      - "empty"
  FlexAttention-1:
    samples:
    - both-mods empty grouped-query multi-query prob-mod-not-renormalized scale score-mod-after-scale score-mod-masks softmax-in-float64 value-size-differs / float32 / runtime const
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
  Gather-11:
    samples:
    - above-2pow53 / int64 / runtime const
    - empty int32-indices matrix-of-indices-on-inner-axis negative-axis negative-indices no-indices scalar-index-drops-the-axis scalar-result / float32 int64 / runtime const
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
  Gather-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - empty int32-indices matrix-of-indices-on-inner-axis negative-axis negative-indices no-indices scalar-index-drops-the-axis scalar-result / float32 int64 / runtime const
    - rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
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
  GatherElements-11:
    samples:
    - indices-do-not-broadcast indices-longer-on-the-axis indices-smaller-off-the-axis int32-indices long-axis middle-axis negative-axis negative-indices no-indices / float32 int64 / runtime const
    - per-column / float32 / runtime const symbolic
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
  GatherElements-13:
    samples:
    - indices-do-not-broadcast indices-longer-on-the-axis indices-smaller-off-the-axis int32-indices long-axis middle-axis negative-axis negative-indices no-indices / float32 int64 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    except:
      error:
      - indices-do-not-broadcast indices-smaller-off-the-axis / float32 int64 / runtime const
      - no-indices / float32 int64 / const
    edges:
      empty:
      - "no-indices"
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
  GatherND-12:
    samples:
    - batch negative-indices no-indices one-tuple-gives-a-scalar slices two-batch-axes / float32 int64 / runtime const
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
  GatherND-13:
    samples:
    - batch negative-indices no-indices one-tuple-gives-a-scalar slices two-batch-axes / float32 int64 / runtime const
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
  GatherND-29:
    samples:
    - batch int32-indices negative-indices no-indices one-tuple-gives-a-scalar slices two-batch-axes / float32 int64 / runtime const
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
  Gelu-20:
    samples:
    - approximate-none approximate-tanh empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    edges:
      empty:
      - "empty"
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
    - full-bias / float32 / runtime const symbolic
    - full-bias / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    - wide / float32 int64 int32 float64 float16 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      unsupported:
      - blank-bias / float32 / runtime const
      - empty-inner-axis empty-inner-axis-beta / float32 int64 / const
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
      - "empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias no-columns no-columns-transposed-b"
      empty_initializer:
      - empty empty-inner-axis empty-inner-axis-beta / float32 int64 / const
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
    - 1d 3d all-negative empty-batch one-cell / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty-batch"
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
    - 1d 3d all-negative empty-batch one-cell p1 p3 / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - plain / float32 / symbolic
    edges:
      empty:
      - "empty-batch"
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
    - 1d 3d all-negative empty-batch minus-infinity nan one-cell / float32 / runtime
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
      - "empty-batch"
      nonfinite:
      - "minus-infinity nan"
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      magnitude:
      - "extremes"
      nonfinite:
      - "nan-and-infinity"
  Greater-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 uint32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - extremes / uint32 / runtime
      untestable:
      - nan-and-infinity / float32 / runtime const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      magnitude:
      - "extremes"
      nonfinite:
      - "nan-and-infinity"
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      magnitude:
      - "extremes"
      nonfinite:
      - "nan-and-infinity"
  GreaterOrEqual-16:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 uint32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - extremes / uint32 / runtime
      untestable:
      - nan-and-infinity / float32 / runtime const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      magnitude:
      - "extremes"
      nonfinite:
      - "nan-and-infinity"
  GridSample-16:
    samples:
    - align-corners border cubic cubic-border cubic-past-the-border cubic-reflection empty-grid float16-grid float64-grid nearest-border nearest-reflection nearest-zeros reflection reflection-many-times reflection-one-row zeros / float32 / runtime const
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
  GridSample-20:
    samples:
    - 1d 3d 3d-border-align-corners 3d-cubic align-corners border cubic cubic-border cubic-past-the-border cubic-reflection empty-grid float16-grid float64-grid nearest-border nearest-reflection nearest-ties-go-to-even nearest-zeros reflection reflection-many-times reflection-one-row zeros / float32 / runtime const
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
  GridSample-22:
    samples:
    - 1d 3d 3d-border-align-corners 3d-cubic align-corners bfloat16-grid border cubic cubic-border cubic-past-the-border cubic-reflection empty-grid float16-grid float64-grid nearest-border nearest-reflection nearest-ties-go-to-even nearest-zeros reflection reflection-many-times reflection-one-row zeros / float32 / runtime const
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
  GroupNormalization-21:
    samples:
    - empty epsilon group-per-channel one-group sequence stash-float64-holds-squares volume zero-variance / float32 / runtime const
    - scale-per-channel / float32 / runtime const symbolic
    - scale-per-channel / float64 float16 bfloat16 / runtime const
    - squares-overflow-float16 / float16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - stash-float64-holds-squares / float32 / runtime const
    disputed: "empty"
    edges:
      empty:
      - "empty"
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
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-with-bias batch-first-with-linear-before-reset batch-first-with-sequence-lens batch-first-with-state bias-with-linear-before-reset bidirectional bidirectional-bias-state bidirectional-with-batch-first bidirectional-with-bias bidirectional-with-linear-before-reset bidirectional-with-sequence-lens bidirectional-with-state both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state linear-before-reset linear-before-reset-bidirectional linear-before-reset-no-bias long-sequence outputs-0 outputs-0-1 outputs-0-then-blanks outputs-1 reverse reverse-with-batch-first reverse-with-bias reverse-with-linear-before-reset reverse-with-sequence-lens reverse-with-state sequence-lens sequence-lens-padding sequence-lens-reverse sequence-lens-with-bias sequence-lens-with-linear-before-reset sequence-lens-with-state state-with-bias state-with-linear-before-reset wide / float32 / runtime const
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
    - all-negative default-axis-flattens empty first-axis-flattens last-axis middle-axis-flattens ties-take-the-first vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
  Hardmax-11:
    samples:
    - all-negative default-axis-flattens empty first-axis-flattens last-axis middle-axis-flattens negative-axis-flattens ties-take-the-first vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
  Hardmax-13:
    samples:
    - all-negative default-axis empty first-axis last-axis middle-axis negative-axis ties-take-the-first vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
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
    - alpha-and-beta empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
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
    - empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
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
      - "empty empty-sequence"
  Identity-16:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      crash: string
    except:
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
    edges:
      empty:
      - "empty empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty empty-optional-sequence empty-optional-tensor empty-sequence"
  ImageDecoder-20:
    samples:
    - bgr bmp-padded-rows color-file-to-grayscale gray-file-to-rgb grayscale jpeg jpeg-2000 jpeg-chroma-upsampling jpeg-progressive not-an-image pbm pgm png-alpha png-palette ppm tiff webp / uint8 / runtime
    - png / uint8 / runtime symbolic
    outcome:
      unsupported: uint8
    disputed: "color-file-to-grayscale not-an-image png-alpha"
    edges: {}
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
    - empty epsilon sequence volume zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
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
    - empty neither-sign only-negative only-positive scalar / float32 / runtime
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
    - empty neither-sign only-negative only-positive scalar / float32 / runtime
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
    - empty scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
  IsNaN-13:
    samples:
    - empty scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  IsNaN-20:
    samples:
    - empty scalar / float32 / runtime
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
    - default-int64 default-string empty scalar / float32 int64 / runtime
    - nan-key / float32 / runtime
    - to-float to-string / float32 int64 string / runtime
    - to-int64 / float32 / runtime symbolic
    - to-int64 / int64 string / runtime
    outcome:
      unsupported: float32 int64 string
    uses:
    - default-string to-string / string
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-key"
  LabelEncoder-4:
    samples:
    - default-int64 default-string empty last-repeated-key-wins scalar / float32 int64 / runtime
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
      empty:
      - "empty"
      nonfinite:
      - "nan-key"
  LayerNormalization-17:
    samples:
    - all-zeros axis-spans-the-rest bias empty epsilon large-mean mean-left-out negative-axis scale-broadcasts scale-per-row statistics whole-tensor / float32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis / float64 float16 bfloat16 / runtime const
    - squares-overflow-float16 / float16 / runtime
    - stash-bfloat16 / bfloat16 / runtime
    - statistics / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - scale-broadcasts scale-per-row / float32 / runtime const
    disputed: "large-mean scale-broadcasts scale-per-row"
    edges:
      empty:
      - "empty"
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
    - alpha alpha-above-one empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      magnitude:
      - "extremes"
      nonfinite:
      - "nan-and-infinity"
  Less-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 uint32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - extremes / uint32 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      magnitude:
      - "extremes"
      nonfinite:
      - "nan-and-infinity"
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      magnitude:
      - "extremes"
      nonfinite:
      - "nan-and-infinity"
  LessOrEqual-16:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 uint32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / const
      - broadcast-one-to-empty / float32 int64 / const
      - extremes / uint32 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      magnitude:
      - "extremes"
      nonfinite:
      - "nan-and-infinity"
  LinearAttention-27:
    samples:
    - beta-shared-by-heads decay-per-key-element delta gated grouped-query linear multi-query one-token partial-last-chunk past-state scale / float32 / runtime const
    - float32-state / float16 bfloat16 / runtime
    - gated-delta / float16 bfloat16 / runtime const
    - gated-delta / float32 / runtime const symbolic
    outcome:
      unsupported: float32 float16 bfloat16
    edges: {}
  LinearAttention-29:
    samples:
    - beta-shared-by-heads decay-per-key-element delta empty gated grouped-query linear more-value-heads multi-query one-token partial-last-chunk past-state scale state-after-each-token / float32 / runtime const
    - float32-state / float16 bfloat16 / runtime
    - gated-delta / float16 bfloat16 / runtime const
    - gated-delta / float32 / runtime const symbolic
    outcome:
      unsupported: float32 float16 bfloat16
    edges:
      empty:
      - "empty"
  LinearClassifier-1:
    samples:
    - empty logistic multinomial no-intercepts one-score probit softmax softmax-zero string-labels two-classes / float32 int64 / runtime
    - three-classes / float32 / runtime symbolic
    - three-classes / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "no-intercepts one-score softmax-zero"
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
      - "nan-and-infinity"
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
      - "nan-and-infinity"
  Log-13:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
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
      - "tiny"
      nonfinite:
      - "nan-and-infinity"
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
    - default-axis empty first-axis large-logits last-axis masked-by-minus-infinity middle-axis negative-axis vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "masked-by-minus-infinity"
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
    edges: {}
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
    edges: {}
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
      - "empty-sequence"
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
      - "empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty-optional-sequence empty-optional-tensor empty-sequence"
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
      - "empty-optional-sequence empty-optional-tensor empty-sequence"
  LpNormalization-1:
    samples:
    - columns empty l1-middle-axis l1-takes-magnitudes l1-zero-norm zero-norm / float32 / runtime
    - rows / float32 / runtime symbolic
    - rows / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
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
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one blocks-of-channels blocks-of-channels-pads empty-batch kernel-is-the-image kernel-is-the-image-with-pads kernel-is-the-padded-image kernel-larger-than-image kernel-of-one kernel-of-one-strided large-kernel no-window-fits p1-of-negatives p3-padded pads-with-p3 same-lower same-lower-with-p3 same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper same-upper-with-p3 stride-above-image stride-above-kernel strides strides-with-p3 strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid valid-with-p3 wide-1d wide-2x2-halves wide-3d wide-3x3 wide-3x3-halves / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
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
  LpPool-18:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-dilations-pads ceil-exact-fit ceil-kernel-exceeds-image ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding ceil-without-strides dilations dilations-strides-pads dilations-with-p3 dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid empty-batch kernel-larger-than-image no-dilated-window-fits p1-of-negatives p3-padded same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides strides-with-dilations valid wide-ceil wide-ceil-pads / float32 / runtime
    - plain / float32 / runtime symbolic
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
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding dilations dilations-strides-pads empty-batch kernel-larger-than-image p1-of-negatives p3-padded same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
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
    - alpha-beta-bias empty even-size sequence size-above-channels size-one / float32 / runtime
    - image / float32 / runtime symbolic
    - image / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - alpha-beta-bias even-size / float32 / runtime
    edges:
      degenerate:
      - "size-above-channels"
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
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-initial-cell batch-first-with-bias batch-first-with-peepholes batch-first-with-sequence-lens batch-first-with-state bias-with-peepholes bidirectional bidirectional-bias-state bidirectional-with-batch-first bidirectional-with-bias bidirectional-with-peepholes bidirectional-with-sequence-lens bidirectional-with-state both-biases clip clip-cell-state empty final-state-only gate-order hidden-size-omitted initial-cell initial-state input-forget input-forget-sums-to-one long-sequence outputs-0 outputs-0-1 outputs-0-1-2 outputs-0-1-then-blanks outputs-0-2 outputs-0-then-blanks outputs-1 outputs-1-2 outputs-1-then-blanks outputs-2 peephole-order peepholes peepholes-per-direction reverse reverse-with-batch-first reverse-with-bias reverse-with-peepholes reverse-with-sequence-lens reverse-with-state sequence-lens sequence-lens-padding sequence-lens-reverse sequence-lens-with-bias sequence-lens-with-peepholes sequence-lens-with-state state-with-bias state-with-peepholes wide / float32 / runtime const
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
      nonfinite:
      - "nan-and-infinity"
  MatMul-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - batch batch-broadcast-both-ways batch-times-matrix batch-times-vector empty empty-inner-axis matrix-times-batch matrix-times-vector odd-sizes operand-order vector-times-batch vector-times-matrix vector-times-vector / float32 int64 / runtime const
    - matrices / float32 / runtime const symbolic
    - matrices / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    - nan-and-infinity / float32 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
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
      nonfinite:
      - "nan-and-infinity"
  MatMulInteger-10:
    samples:
    - batch batch-per-column batch-per-row broadcast-batch empty empty-inner matrix-by-vector mixed-signs no-zero-points only-b-zero-point pairs-overflow-int16 per-column-zero-point per-row-zero-point sum-above-2pow24 vector-by-matrix whole-range / uint8 / runtime const
    - mixed-signs pairs-overflow-int16 whole-range / int8 / runtime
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
      nonfinite:
      - "infinity nan"
  Max-13:
    samples:
    - above-2pow53 low-half-above-2pow31 / int64 / runtime const
    - above-2pow53 low-half-above-2pow31 / uint64 / runtime
    - broadcast-three-ways empty four-inputs scalars / float32 int64 / runtime const
    - infinity nan / float32 / runtime const
    - one-input / float32 int64 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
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
      nonfinite:
      - "infinity nan"
  MaxPool-1:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads empty-batch kernel-larger-than-image minus-infinity-beside-padding nan same-lower same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - minus-infinity padding-is-not-zero / float32 float64 float16 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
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
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads column-major column-major-3d column-major-channels empty-batch indices-1d indices-of-ties indices-skip-padding kernel-larger-than-image minus-infinity-beside-padding nan same-lower same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - indices-of-lowest-value indices-of-lowest-value-beside-padding indices-span-the-batch minus-infinity padding-is-not-zero / float32 float64 float16 / runtime
    - plain / float32 / runtime symbolic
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
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels dilations dilations-strides-pads empty-batch indices-1d indices-dilations-ceil indices-of-ties indices-skip-padding kernel-larger-than-image minus-infinity-beside-padding nan same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - indices-of-lowest-value indices-of-lowest-value-beside-padding indices-span-the-batch minus-infinity padding-is-not-zero / float32 float64 float16 / runtime
    - plain / float32 / runtime symbolic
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
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels dilations dilations-strides-pads empty-batch indices-1d indices-dilations-ceil indices-of-ties indices-skip-padding kernel-larger-than-image minus-infinity-beside-padding nan same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - indices-of-lowest-value indices-of-lowest-value-beside-padding indices-span-the-batch minus-infinity padding-is-not-zero / float32 float64 float16 / runtime
    - plain / float32 / runtime symbolic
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
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one blank-indices blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-dilations-pads ceil-exact-fit ceil-kernel-exceeds-image ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding ceil-without-strides column-major column-major-3d column-major-channels dilations dilations-strides-pads dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid empty-batch indices-1d indices-3d indices-dilations-ceil indices-of-ties indices-skip-padding indices-wide indices-with-ceil indices-with-dilations indices-with-pads indices-with-same-lower indices-with-same-upper indices-with-strides indices-with-valid kernel-is-the-image kernel-is-the-image-with-pads kernel-is-the-padded-image kernel-larger-than-image kernel-of-one kernel-of-one-strided large-kernel minus-infinity-beside-padding nan no-dilated-window-fits no-window-fits same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper stride-above-image stride-above-kernel strides strides-with-dilations strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid wide-1d wide-2x2-halves wide-3d wide-3x3 wide-3x3-halves wide-ceil wide-ceil-pads / float32 / runtime
    - indices-of-lowest-value indices-of-lowest-value-beside-padding indices-span-the-batch wide-far-from-zero / float32 float64 float16 uint8 int8 / runtime
    - minus-infinity / float32 float64 float16 / runtime
    - padding-is-not-zero / float32 float64 float16 int8 / runtime
    - plain / float32 / runtime symbolic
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
      - "minus-infinity minus-infinity-beside-padding nan"
      - indices-of-lowest-value indices-of-lowest-value-beside-padding / float32 float64 float16 / runtime
  MaxPool-22:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels dilations dilations-strides-pads empty-batch indices-1d indices-dilations-ceil indices-of-ties indices-skip-padding kernel-larger-than-image minus-infinity-beside-padding nan same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - indices-of-lowest-value indices-of-lowest-value-beside-padding indices-span-the-batch / float32 float64 float16 uint8 int8 bfloat16 / runtime
    - minus-infinity / float32 float64 float16 bfloat16 / runtime
    - padding-is-not-zero / float32 float64 float16 int8 bfloat16 / runtime
    - plain / float32 / runtime symbolic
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
    edges: {}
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
    edges: {}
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
  Mean-13:
    samples:
    - broadcast-three-ways empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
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
      nonfinite:
      - "infinity nan"
  Min-13:
    samples:
    - above-2pow53 low-half-above-2pow31 / int64 / runtime const
    - above-2pow53 low-half-above-2pow31 / uint64 / runtime
    - broadcast-three-ways empty four-inputs scalars / float32 int64 / runtime const
    - infinity nan / float32 / runtime const
    - one-input / float32 int64 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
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
      nonfinite:
      - "infinity nan"
  Mish-18:
    samples:
    - empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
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
    - sign-of-dividend sign-of-divisor / int32 int8 int16 / runtime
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
  Mod-13:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 sign-of-divisor / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - fmod-nan-and-infinity sign-of-dividend / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - sign-of-divisor / int32 int8 int16 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - broadcast-one-to-empty / float32 int64 / const
      - fmod-nan-and-infinity / float32 / runtime const
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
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
    - sign-of-dividend sign-of-divisor / int32 int8 int16 / runtime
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
      nonfinite:
      - "nan-and-infinity"
  Mul-14:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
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
    - above-2pow53 / int64 / runtime
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 int8 bfloat16 int16 / runtime
    - nan-and-infinity / float32 / runtime
    outcome:
      pass: float32 int64 int32 float16 int8 bfloat16 int16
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
  NegativeLogLikelihoodLoss-12:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored / float32 / runtime const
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
      nonfinite:
      - "other-classes-at-minus-infinity"
  NegativeLogLikelihoodLoss-13:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored / float32 / runtime const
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
      nonfinite:
      - "other-classes-at-minus-infinity"
  NegativeLogLikelihoodLoss-22:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored / float32 / runtime const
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
      - "nothing-selected"
  NonMaxSuppression-11:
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
      - "nothing-selected"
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
      empty:
      - "empty"
      nonfinite:
      - "nan-counts-and-minus-zero-does-not"
  NonZero-13:
    samples:
    - all-zero empty row-major-order scalar scalar-zero vector / float32 int64 / runtime
    - imaginary / complex64 complex128 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 complex64 complex128 / runtime
    - nan-counts-and-minus-zero-does-not / float32 float64 float16 bfloat16 / runtime
    - only-high-bits / int64 / runtime
    - strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      wrong:
      - only-high-bits / int64 / runtime
      - scalar scalar-zero / float32 int64 / runtime
    disputed: "strings"
    edges:
      empty:
      - "empty"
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
    - empty scalar / bool / runtime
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
      empty:
      - "empty"
      nonfinite:
      - "infinite-off-value"
  OneHot-11:
    samples:
    - depth-as-vector empty first-axis negative-axis negative-indices off-and-on-values too-high-is-all-off too-low-is-all-off / float32 int64 / runtime const
    - float16-indices-and-depth float32-indices-and-depth float64-indices-and-depth fractions-truncate infinite-off-value int16-indices-and-depth int32-indices-and-depth int8-indices-and-depth uint16-indices-and-depth uint32-indices-and-depth uint64-indices-and-depth uint8-indices-and-depth / float32 / runtime const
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
      empty:
      - "empty"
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
      - "holds-empty-sequence holds-empty-tensor"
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
      - "holds-empty-sequence holds-empty-tensor"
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
      - "empty-sequence holds-empty-tensor"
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
      - "empty-sequence holds-empty-tensor"
  OptionalHasElement-15:
    samples:
    - empty-optional-sequence empty-optional-tensor holds-zero optional-sequence / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "empty-optional-sequence empty-optional-tensor holds-empty-tensor"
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
      - "empty-optional-sequence empty-optional-tensor empty-sequence holds-empty-tensor"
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
      - "empty-optional-sequence empty-optional-tensor empty-sequence holds-empty-tensor"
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
  Or-7:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty same-shape scalars / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
    except:
      wrong:
      - broadcast-one-to-empty / bool / const
    edges:
      empty:
      - "broadcast-one-to-empty empty"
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
      above_2pow53:
      - "group-above-2pow53"
      empty:
      - "empty empty-axis"
  Pad-1:
    samples:
    - constant-value edge empty reflect / float32 / runtime
    - zeros / float32 / runtime symbolic
    - zeros / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
  Pad-2:
    samples:
    - all-starts-then-all-ends constant-value crop-and-reflect edge empty negative-pads-crop reflect / float32 / runtime
    - zeros / float32 / runtime symbolic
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
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge empty negative-pads-crop reflect reflect-more-than-once / float32 int64 / runtime const
    - zeros / float32 / runtime const symbolic
    - zeros / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 int16 uint16 uint32 uint64
      wrong: float64
    except:
      error:
      - reflect-more-than-once / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - crop-and-reflect / float32 / runtime const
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
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge empty negative-pads-crop reflect reflect-more-than-once / float32 int64 / runtime const
    - zeros / float32 / runtime const symbolic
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
  Pad-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect reflect-more-than-once unsorted-negative-axes / float32 int64 / runtime const
    - zeros / float32 / runtime const symbolic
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
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect reflect-more-than-once unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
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
    disputed: "crop-and-reflect reflect-more-than-once"
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once wrap-more-than-once"
      empty:
      - "empty"
  Pad-21:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect reflect-more-than-once unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - zeros / float32 / runtime const symbolic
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
    disputed: "crop-and-reflect reflect-more-than-once"
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once wrap-more-than-once"
      empty:
      - "empty"
  Pad-23:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect reflect-more-than-once unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - zeros / float32 / runtime const symbolic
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
      - crop-and-reflect / float32 / runtime const
      - reflect-more-than-once / float32 int64 / runtime
    disputed: "crop-and-reflect reflect-more-than-once"
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once wrap-more-than-once"
      empty:
      - "empty"
  Pad-24:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect reflect-more-than-once unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - constant-value / float32 int64 float8e8m0 / runtime const
    - zeros / float32 / runtime const symbolic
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
    disputed: "crop-and-reflect reflect-more-than-once"
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once wrap-more-than-once"
      empty:
      - "empty"
  Pad-25:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect reflect-more-than-once unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - constant-value / float32 int64 float8e8m0 / runtime const
    - zeros / float32 / runtime const symbolic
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
    disputed: "crop-and-reflect reflect-more-than-once"
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once wrap-more-than-once"
      empty:
      - "empty"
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
  Pow-15:
    samples:
    - above-2pow53 float-exponent negative-exponent / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty negative-base scalars / float32 int64 / runtime const
    - exponent-bfloat16 exponent-float16 exponent-float64 exponent-int16 exponent-int32 exponent-int64 exponent-int8 exponent-uint16 exponent-uint32 exponent-uint64 exponent-uint8 square zero-and-no-real-root / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - broadcast-one-to-empty / float32 int64 / const
    disputed: "negative-exponent"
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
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
    - empty scalars shared-slope slope-on-last-axis slope-per-element / float32 int64 / runtime const
    - slope-per-channel / float32 / runtime const symbolic
    - slope-per-channel / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 bfloat16 uint32 uint64
      wrong: float64
    edges:
      empty:
      - "empty"
  QLinearConv-10:
    samples:
    - 1d 3d asymmetric-pads bias blocks-of-channels depthwise depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups kernel-larger-than-image output-of-other-sign pads-wider-than-kernel per-channel-scale per-channel-zero-point pointwise same-dilated same-lower same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper saturates strides valid w-zero-point weights-of-other-sign / uint8 / runtime const
    - bias output-of-other-sign saturates w-zero-point weights-of-other-sign / int8 / runtime
    - plain / int8 / runtime const
    - plain / uint8 / runtime const symbolic
    outcome:
      pass: uint8 int8
    except:
      error:
      - per-channel-scale per-channel-zero-point / uint8 / runtime const
    uses:
    - output-of-other-sign weights-of-other-sign / uint8 int8
    edges:
      degenerate:
      - "kernel-larger-than-image same-stride-above-kernel"
      empty:
      - "empty-batch"
  QLinearMatMul-10:
    samples:
    - batch batch-per-row-and-column broadcast-batch empty empty-inner matrix-by-vector mixed-signs other-output-type per-column per-row saturates ties-to-even vector-by-matrix / uint8 / runtime const
    - mixed-signs saturates / int8 / runtime
    - per-tensor / int8 / runtime const
    - per-tensor / uint8 / runtime const symbolic
    outcome:
      pass: uint8 int8
    except:
      error:
      - batch-per-row-and-column matrix-by-vector per-column per-row vector-by-matrix / uint8 / runtime const
      - empty-inner / uint8 / const
      wrong:
      - ties-to-even / uint8 / runtime const
    uses:
    - mixed-signs / uint8 int8
    - other-output-type / int8
    edges:
      empty:
      - "empty empty-inner"
  QLinearMatMul-21:
    samples:
    - batch batch-per-row-and-column bfloat16-scales broadcast-batch empty empty-inner float16-scales matrix-by-vector mixed-signs other-output-type per-column per-row saturates ties-to-even vector-by-matrix / uint8 / runtime const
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
      - ties-to-even / uint8 / runtime const
      untestable:
      - bfloat16-scales / uint8 / runtime const
    uses:
    - bfloat16-scales / bfloat16
    - float16-scales / float16
    - mixed-signs / uint8 int8
    - other-output-type / int8
    edges:
      empty:
      - "empty empty-inner"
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
  QuantizeLinear-13:
    samples:
    - axis-0 empty negative-axis no-zero-point per-axis saturates-beyond-int32 scalar ties-to-even to-int8 to-uint8 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 / runtime const
    outcome:
      pass: float32 int32
    except:
      wrong:
      - ties-to-even / float32 / runtime const
    uses:
    - axis-0 empty negative-axis per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
    - no-zero-point per-tensor to-uint8 / uint8
    edges:
      empty:
      - "empty"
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
  QuantizeLinear-21:
    samples:
    - axis-0 blocked blocked-int4 blocked-partial empty float8-zero-point negative-axis no-zero-point output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int4 to-int8 to-uint16 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float16 bfloat16
    except:
      unsupported:
      - to-float8e4m3fnuz to-float8e5m2fnuz / float32 / runtime const
      error:
      - blocked-int4 blocked-partial / float32 / runtime const
      - float8-zero-point / float32 / const
      wrong:
      - float8-zero-point / float32 / runtime
      - ties-to-even unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    uses:
    - axis-0 blocked blocked-partial empty negative-axis output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
    - blocked-int4 to-int4 / int4
    - float8-zero-point to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - no-zero-point per-tensor to-uint8 / uint8
    - to-float8e4m3fnuz / float8e4m3fnuz
    - to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - to-float8e5m2fnuz / float8e5m2fnuz
    - to-int16 / int16
    - to-uint16 / uint16
    - to-uint4 / uint4
    edges:
      empty:
      - "empty"
  QuantizeLinear-23:
    samples:
    - axis-0 bfloat16-scale blocked blocked-int4 blocked-partial empty float16-scale float8-zero-point int32-scale negative-axis no-zero-point output-dtype per-axis precision-float16 precision-float32 saturates-beyond-int32 scalar ties-to-even to-float4e2m1 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int4 to-int8 to-uint16 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float16 bfloat16
    except:
      unsupported:
      - to-float8e4m3fnuz to-float8e5m2fnuz / float32 / runtime const
      error:
      - blocked-int4 blocked-partial to-float4e2m1 / float32 / runtime const
      - float8-zero-point / float32 / const
      wrong:
      - float8-zero-point / float32 / runtime
      - precision-float16 ties-to-even unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    uses:
    - axis-0 blocked blocked-partial empty int32-scale negative-axis output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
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
  QuantizeLinear-24:
    samples:
    - axis-0 bfloat16-scale blocked blocked-int4 blocked-partial empty float16-scale float8-zero-point float8e8m0-scale int32-scale negative-axis no-zero-point output-dtype per-axis precision-float16 precision-float32 saturates-beyond-int32 scalar ties-to-even to-float4e2m1 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int4 to-int8 to-uint16 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float16 bfloat16
    except:
      unsupported:
      - to-float8e4m3fnuz to-float8e5m2fnuz / float32 / runtime const
      error:
      - blocked-int4 blocked-partial to-float4e2m1 / float32 / runtime const
      - float8-zero-point / float32 / const
      wrong:
      - float8-zero-point / float32 / runtime
      - precision-float16 ties-to-even unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    uses:
    - axis-0 blocked blocked-partial empty int32-scale negative-axis output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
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
  QuantizeLinear-25:
    samples:
    - axis-0 bfloat16-scale blocked blocked-int4 blocked-partial empty float16-scale float8-zero-point float8e8m0-scale int32-scale negative-axis no-zero-point output-dtype per-axis precision-float16 precision-float32 saturates-beyond-int32 scalar ties-to-even to-float4e2m1 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int2 to-int4 to-int8 to-uint16 to-uint2 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float16 bfloat16
    except:
      unsupported:
      - to-float8e4m3fnuz to-float8e5m2fnuz to-int2 to-uint2 / float32 / runtime const
      error:
      - blocked-int4 blocked-partial to-float4e2m1 / float32 / runtime const
      - float8-zero-point / float32 / const
      wrong:
      - float8-zero-point / float32 / runtime
      - precision-float16 ties-to-even unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    uses:
    - axis-0 blocked blocked-partial empty int32-scale negative-axis output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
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
  QuantizeLinear-28:
    samples:
    - axis-0 bfloat16-scale blocked blocked-int4 blocked-partial empty float16-scale float8-zero-point float8e8m0-scale int32-scale negative-axis no-zero-point output-dtype per-axis precision-float16 precision-float32 saturates-beyond-int32 scalar ties-to-even to-float4e2m1 to-float6e2m3 to-float6e3m2 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int2 to-int4 to-int8 to-uint16 to-uint2 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float16 bfloat16
    except:
      unsupported:
      - to-float6e2m3 to-float6e3m2 to-float8e4m3fnuz to-float8e5m2fnuz to-int2 to-uint2 / float32 / runtime const
      error:
      - blocked-int4 blocked-partial to-float4e2m1 / float32 / runtime const
      - float8-zero-point / float32 / const
      wrong:
      - float8-zero-point / float32 / runtime
      - precision-float16 ties-to-even unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    uses:
    - axis-0 blocked blocked-partial empty int32-scale negative-axis output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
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
    - above-2pow53 / int64 / runtime const
    - count-rounds-up downward empty wrong-direction-is-empty / float32 int64 / runtime const
    - fractional-delta / float32 / runtime const
    - fractional-delta / float64 / runtime
    - limit-is-excluded / float32 int64 int32 float64 int16 / runtime const
    - span-exceeds-the-dtype / int16 / runtime
    outcome:
      pass: float32 int64 int32 float64 int16
    except:
      wrong:
      - above-2pow53 / int64 / runtime const
      - wrong-direction-is-empty / float32 int64 / runtime
    disputed: "span-exceeds-the-dtype"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty wrong-direction-is-empty"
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
    disputed: "span-exceeds-the-dtype"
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
      - "nan-and-infinity"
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
      - "nan-and-infinity"
  Reciprocal-13:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  ReduceL1-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set scalar unsorted-axes-dropped / float32 int64 / runtime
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
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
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
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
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
  ReduceL1-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      unsupported:
      - unsorted-axes-dropped / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - noop-with-empty-axes / float32 int64 / runtime const
      - noop-without-axes / float32 int64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
      nonfinite:
      - "nan-and-infinity"
  ReduceL2-1:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set scalar unsorted-axes-dropped / float32 / runtime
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
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 / runtime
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
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 / runtime
    - fractional-result / int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 bfloat16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    disputed: "fractional-result"
    edges:
      empty:
      - "empty-result empty-set"
  ReduceL2-18:
    samples:
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 / runtime const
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
      wrong:
      - noop-with-empty-axes / float32 / runtime const
      - noop-without-axes / float32 / runtime
    disputed: "fractional-result"
    edges:
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
  ReduceLogSum-1:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set scalar unsorted-axes-dropped zero-and-negative-terms / float32 / runtime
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
  ReduceLogSum-11:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped zero-and-negative-terms / float32 / runtime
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
  ReduceLogSum-13:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped zero-and-negative-terms / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16 uint32 uint64
      wrong: int64 int32
    disputed: "integers"
    edges:
      empty:
      - "empty-result empty-set"
  ReduceLogSum-18:
    samples:
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped zero-and-negative-terms / float32 / runtime const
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
      wrong:
      - noop-with-empty-axes / float32 / runtime const
      - noop-without-axes / float32 / runtime
    disputed: "integers"
    edges:
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
  ReduceLogSum-28:
    samples:
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped zero-and-negative-terms / float32 / runtime const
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
  ReduceLogSumExp-1:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set exp-overflows-float32 infinity scalar unsorted-axes-dropped / float32 / runtime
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
      - "infinity"
  ReduceLogSumExp-11:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set exp-overflows-float32 infinity negative-axis scalar unsorted-axes-dropped / float32 / runtime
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
      - "infinity"
  ReduceLogSumExp-13:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set exp-overflows-float32 infinity negative-axis scalar unsorted-axes-dropped / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 int32 float64 float16 bfloat16 uint32 uint64
      wrong: int64
    disputed: "integers"
    edges:
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity"
  ReduceLogSumExp-18:
    samples:
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one empty-axes empty-result empty-set exp-overflows-float32 infinity negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 / runtime const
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
    disputed: "integers"
    edges:
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
      nonfinite:
      - "infinity"
  ReduceLogSumExp-28:
    samples:
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one empty-axes empty-result empty-set exp-overflows-float32 infinity negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 / runtime const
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
      nonfinite:
      - "infinity"
  ReduceMax-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result scalar unsorted-axes-dropped / float32 int64 / runtime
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
  ReduceMax-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
  ReduceMax-12:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
  ReduceMax-13:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 uint32
      wrong: float64 uint64
    except:
      pass:
      - one-axis / uint64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
      - empty-set / float32 int64 uint32 / runtime
      - infinity nan / float32 / runtime
      untestable:
      - empty-set / bfloat16 / runtime
    disputed: "nan"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
  ReduceMax-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - empty-set / int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 uint32 uint64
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
      nonfinite:
      - "infinity nan"
  ReduceMax-20:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - empty-set / int32 bool float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime const
    - truth-table / bool / runtime const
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
      nonfinite:
      - "infinity nan"
  ReduceMean-1:
    samples:
    - above-2pow53 fractional-result / int64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set nan-and-infinity scalar unsorted-axes-dropped / float32 / runtime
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
      - "nan-and-infinity"
  ReduceMean-11:
    samples:
    - above-2pow53 fractional-result / int64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set nan-and-infinity negative-axis scalar unsorted-axes-dropped / float32 / runtime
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
      - "nan-and-infinity"
  ReduceMean-13:
    samples:
    - above-2pow53 fractional-result / int64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set nan-and-infinity negative-axis scalar unsorted-axes-dropped / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 bfloat16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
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
      - "nan-and-infinity"
  ReduceMean-18:
    samples:
    - above-2pow53 fractional-result / int64 / runtime const
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one empty-axes empty-result empty-set nan-and-infinity negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / float64 float16 bfloat16 / runtime const
    - whole-result / int64 int32 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - empty-set / float32 / runtime const
    disputed: "empty-set fractional-result"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
      nonfinite:
      - "nan-and-infinity"
  ReduceMin-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result scalar unsorted-axes-dropped / float32 int64 / runtime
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
  ReduceMin-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
  ReduceMin-12:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
  ReduceMin-13:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 uint32
      wrong: float64 uint64
    except:
      pass:
      - one-axis / uint64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
      - empty-set / float32 int64 uint32 / runtime
      - infinity nan / float32 / runtime
      untestable:
      - empty-set / bfloat16 / runtime
    disputed: "nan"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
      nonfinite:
      - "infinity nan"
  ReduceMin-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - empty-set / int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 uint32 uint64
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
      nonfinite:
      - "infinity nan"
  ReduceMin-20:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - empty-set / int32 bool float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime const
    - truth-table / bool / runtime const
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
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
      nonfinite:
      - "infinity nan"
  ReduceProd-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set scalar unsorted-axes-dropped zero-factor / float32 int64 / runtime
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
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped zero-factor / float32 int64 / runtime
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
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped zero-factor / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-result empty-set"
  ReduceProd-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped zero-factor / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
  ReduceSum-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set scalar unsorted-axes-dropped / float32 int64 / runtime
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
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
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
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
      nonfinite:
      - "nan-and-infinity"
  ReduceSumSquare-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set scalar unsorted-axes-dropped / float32 int64 / runtime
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
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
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
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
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
  ReduceSumSquare-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
      untestable: bfloat16
    except:
      unsupported:
      - unsorted-axes-dropped / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-with-empty-axes"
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
      - "empty empty-string"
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
    - above-2pow53 / int64 / runtime
    - empty scalar / float32 int64 / runtime
    - infinity nan / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 int8 bfloat16 int16 / runtime
    outcome:
      pass: float32 int64 int32 float16 int8 bfloat16 int16
      wrong: float64
    except:
      wrong:
      - above-2pow53 / int64 / runtime
      - nan / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "infinity nan"
  Reshape-1:
    samples:
    - empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 / runtime
    - explicit-shape / float32 / runtime symbolic
    - explicit-shape / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
  Reshape-5:
    samples:
    - empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
  Reshape-13:
    samples:
    - empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
  Reshape-14:
    samples:
    - allowzero empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
  Reshape-19:
    samples:
    - allowzero empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "empty"
  Reshape-21:
    samples:
    - allowzero empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "empty"
  Reshape-23:
    samples:
    - allowzero empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "empty"
  Reshape-24:
    samples:
    - allowzero empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    edges:
      empty:
      - "empty"
  Reshape-25:
    samples:
    - allowzero empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      wrong: float64
    edges:
      empty:
      - "empty"
  Resize-10:
    samples:
    - 1d empty-batch every-axis floors-the-length nearest-fractional-scale shrink / float32 int64 / runtime const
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
      - every-axis / float32 int64 / runtime
    disputed: "nearest-fractional-scale"
    edges:
      empty:
      - "empty-batch"
  Resize-11:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 linear-integers / int64 / runtime const
    - crop crop-by-scales crop-extrapolates crop-flipped-float64-roi crop-to-same-size cubic cubic-coefficient cubic-exclude-outside empty-batch every-axis floors-the-length fractional-length linear linear-1d linear-3d linear-align-corners linear-asymmetric linear-channels-last linear-shrink nearest-align-corners nearest-asymmetric nearest-ceil nearest-floor nearest-sizes nearest-ties-go-down nearest-ties-go-up pytorch-length-one roi-is-only-for-crops tf-half-pixel-for-nn / float32 / runtime const
    - linear / float64 float16 / runtime
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8
      unsupported: bool int16 uint16 uint32 uint64 string complex64 complex128
    except:
      unsupported:
      - crop crop-by-scales crop-extrapolates crop-flipped-float64-roi crop-to-same-size / float32 / runtime const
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
    - crop crop-by-scales crop-extrapolates crop-flipped-float64-roi crop-to-same-size cubic cubic-coefficient cubic-exclude-outside empty-batch every-axis floors-the-length fractional-length linear linear-1d linear-3d linear-align-corners linear-asymmetric linear-channels-last linear-shrink nearest-align-corners nearest-asymmetric nearest-ceil nearest-floor nearest-sizes nearest-ties-go-down nearest-ties-go-up pytorch-length-one roi-is-only-for-crops / float32 / runtime const
    - linear / float64 float16 bfloat16 / runtime
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16
      unsupported: bool int16 uint16 uint32 uint64 string complex64 complex128
    except:
      unsupported:
      - crop crop-by-scales crop-extrapolates crop-flipped-float64-roi crop-to-same-size / float32 / runtime const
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
  Resize-18:
    samples:
    - above-2pow53 / uint64 / runtime
    - above-2pow53 linear-integers / int64 / runtime const
    - antialias-cubic antialias-edges antialias-linear aspect-rounds-half-up axes-negative axes-unsorted crop crop-by-scales crop-extrapolates crop-flipped-float64-roi crop-to-same-size cubic cubic-coefficient cubic-exclude-outside empty-batch every-axis floors-the-length fractional-length linear linear-1d linear-3d linear-align-corners linear-asymmetric linear-channels-last linear-shrink nearest-align-corners nearest-asymmetric nearest-ceil nearest-floor nearest-sizes nearest-ties-go-down nearest-ties-go-up not-larger not-smaller pytorch-length-one roi-is-only-for-crops / float32 / runtime const
    - linear / float64 float16 bfloat16 / runtime
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16
      unsupported: bool int16 uint16 uint32 uint64 string complex64 complex128
    except:
      unsupported:
      - crop crop-by-scales crop-extrapolates crop-flipped-float64-roi crop-to-same-size / float32 / runtime const
      wrong:
      - above-2pow53 / int64 / runtime const
      - antialias-cubic antialias-edges antialias-linear aspect-rounds-half-up cubic-exclude-outside not-larger not-smaller / float32 / runtime const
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
    - antialias-cubic antialias-edges antialias-linear aspect-rounds-half-up axes-negative axes-unsorted crop crop-by-scales crop-extrapolates crop-flipped-float64-roi crop-to-same-size cubic cubic-coefficient cubic-exclude-outside empty-batch every-axis floors-the-length fractional-length half-pixel-symmetric linear linear-1d linear-3d linear-align-corners linear-asymmetric linear-channels-last linear-shrink nearest-align-corners nearest-asymmetric nearest-ceil nearest-floor nearest-sizes nearest-ties-go-down nearest-ties-go-up not-larger not-smaller pytorch-length-one roi-is-only-for-crops / float32 / runtime const
    - linear / float64 float16 bfloat16 / runtime
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16
      unsupported: bool int16 uint16 uint32 uint64 string complex64 complex128
    except:
      unsupported:
      - crop crop-by-scales crop-extrapolates crop-flipped-float64-roi crop-to-same-size half-pixel-symmetric / float32 / runtime const
      wrong:
      - above-2pow53 / int64 / runtime const
      - antialias-cubic antialias-edges antialias-linear aspect-rounds-half-up cubic-exclude-outside not-larger not-smaller / float32 / runtime const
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
  RMSNormalization-23:
    samples:
    - all-zeros axis-spans-the-rest empty epsilon negative-axis scale-broadcasts stash-float64-holds-squares whole-tensor / float32 / runtime const
    - float32-scale squares-overflow-float16 / float16 / runtime
    - last-axis / float32 / runtime const symbolic
    - last-axis / float64 float16 bfloat16 / runtime const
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
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-with-bias batch-first-with-sequence-lens batch-first-with-state bidirectional bidirectional-bias-state bidirectional-with-batch-first bidirectional-with-bias bidirectional-with-sequence-lens bidirectional-with-state both-biases clip empty final-state-only hidden-size-omitted initial-state long-sequence outputs-0 outputs-0-1 outputs-0-then-blanks outputs-1 reverse reverse-with-batch-first reverse-with-bias reverse-with-sequence-lens reverse-with-state sequence-lens sequence-lens-padding sequence-lens-reverse sequence-lens-with-bias sequence-lens-with-state state-with-bias wide / float32 / runtime const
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
    disputed: "max-between-cells past-the-edge"
    edges: {}
  RoiAlign-16:
    samples:
    - max max-between-cells no-rois one-bin-by-default output-half-pixel past-the-edge sampling-ratio smaller-than-a-cell spatial-scale / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      wrong: float32 float64 float16
    except:
      pass:
      - no-rois / float32 / runtime
      - sampling-ratio smaller-than-a-cell / float32 / runtime const
      error:
      - no-rois / float32 / const
    disputed: "max-between-cells past-the-edge"
    edges: {}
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
    disputed: "max-between-cells past-the-edge"
    edges: {}
  RotaryEmbedding-23:
    samples:
    - all-attributes cache-shorter-than-sequence empty interleaved no-position-ids packed-heads partial / float32 / runtime const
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
  Round-11:
    samples:
    - empty halves-and-wholes last-bit-and-huge nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      magnitude:
      - "last-bit-and-huge"
      nonfinite:
      - "nan-and-infinity"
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
    edges: {}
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
    edges: {}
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
    edges: {}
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
    edges: {}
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
    edges: {}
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
    edges: {}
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
    edges: {}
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
    edges: {}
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
  ScatterElements-16:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-on-inner-axis indices-smaller-off-the-axis int32-indices middle-axis mul negative-axis negative-indices no-indices / float32 int64 / runtime const
    - add-above-2pow53 / int64 / runtime const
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
  ScatterElements-18:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-on-inner-axis indices-smaller-off-the-axis int32-indices max middle-axis min mul negative-axis negative-indices no-indices / float32 int64 / runtime const
    - add-above-2pow53 / int64 / runtime const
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
  ScatterElements-29:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-on-inner-axis indices-smaller-off-the-axis int32-indices max mean-counts-the-original middle-axis min mul negative-axis negative-indices no-indices / float32 int64 / runtime const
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
  ScatterND-16:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-slices mul negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    - add-above-2pow53 / int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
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
  ScatterND-18:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-slices max min mul negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    - add-above-2pow53 / int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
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
  ScatterND-29:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-slices int32-indices max mean-counts-the-original min mul negative-indices no-indices one-tuple-and-a-scalar slices tuple-of-no-indices / float32 int64 / runtime const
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
    - alpha-and-gamma empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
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
      - "empty-item into-empty-sequence"
  SequenceLength-11:
    samples:
    - counts-empty-items empty-sequence / float32 int64 / runtime
    - ragged / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "counts-empty-items empty-sequence"
  SequenceMap-17:
    samples:
    - captures-outer-value tensor-goes-to-every-item / float32 / runtime const
    - each-item / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - empty-sequence two-outputs zips-sequences / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    edges:
      empty:
      - "empty-sequence"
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
      - "empty"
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
      - "empty"
  Shape-15:
    samples:
    - bounds-clamped empty end-of-zero negative-end negative-start scalar start-after-end start-and-end / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
    edges:
      empty:
      - "empty"
  Shape-19:
    samples:
    - bounds-clamped empty end-of-zero negative-end negative-start scalar start-after-end start-and-end / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    edges:
      empty:
      - "empty"
  Shape-21:
    samples:
    - bounds-clamped empty end-of-zero negative-end negative-start scalar start-after-end start-and-end / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    edges:
      empty:
      - "empty"
  Shape-23:
    samples:
    - bounds-clamped empty end-of-zero negative-end negative-start scalar start-after-end start-and-end / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    edges:
      empty:
      - "empty"
  Shape-24:
    samples:
    - bounds-clamped empty end-of-zero negative-end negative-start scalar start-after-end start-and-end / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
    edges:
      empty:
      - "empty"
  Shape-25:
    samples:
    - bounds-clamped empty end-of-zero negative-end negative-start scalar start-after-end start-and-end / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
    edges:
      empty:
      - "empty"
  Shrink-9:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - at-the-threshold empty lambd-and-bias scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / int64 uint64 / runtime
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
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
      empty:
      - "empty"
      magnitude:
      - "zero-and-extremes"
      nonfinite:
      - "nan"
  Sign-13:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - nan / float32 / runtime
    - zero-and-extremes / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - zero-and-extremes / int64 uint32 uint64 / runtime
    disputed: "nan"
    edges:
      empty:
      - "empty"
      magnitude:
      - "zero-and-extremes"
      nonfinite:
      - "nan"
  Sin-7:
    samples:
    - empty many-periods nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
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
      nonfinite:
      - "nan-and-infinity"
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
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
    edges:
      empty:
      - "empty"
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
    - bounds-clamped empty negative-bounds start-after-end start-past-the-edge to-int64-max unsorted-axes / float32 int64 / runtime
    - window / float32 / runtime symbolic
    - window / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64
      crash: string
    edges:
      empty:
      - "empty"
  Slice-10:
    samples:
    - backward backward-from-before-the-start backward-from-past-the-edge backward-to-minus-one-is-empty bounds-clamped empty int32-indices negative-bounds start-after-end start-past-the-edge steps-without-axes to-int64-max unsorted-axes / float32 int64 / runtime const
    - window / float32 / runtime const symbolic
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
      - "backward-to-minus-one-is-empty empty"
  Slice-11:
    samples:
    - backward backward-from-before-the-start backward-from-past-the-edge backward-to-int64-min backward-to-minus-one-is-empty bounds-clamped empty int32-indices negative-axis negative-bounds start-after-end start-past-the-edge steps-without-axes to-int64-max unsorted-axes / float32 int64 / runtime const
    - window / float32 / runtime const symbolic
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
      - "backward-to-minus-one-is-empty empty"
  Slice-13:
    samples:
    - backward backward-from-before-the-start backward-from-past-the-edge backward-to-int64-max-is-empty backward-to-int64-min backward-to-minus-one-is-empty bounds-clamped empty int32-indices negative-axis negative-bounds start-after-end start-past-the-edge steps-without-axes to-int64-max unsorted-axes / float32 int64 / runtime const
    - window / float32 / runtime const symbolic
    - window / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64
      crash: string
    except:
      wrong:
      - backward-to-int64-min to-int64-max / float32 int64 / runtime
    disputed: "backward-from-before-the-start"
    edges:
      empty:
      - "backward-to-int64-max-is-empty backward-to-minus-one-is-empty empty"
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
    - default-axis empty first-axis large-logits last-axis masked-by-minus-infinity middle-axis negative-axis vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "masked-by-minus-infinity"
  SoftmaxCrossEntropyLoss-12:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels large-logits log-probabilities mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty / float32 / const
    disputed: "empty mean-skips-ignored"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "other-classes-at-minus-infinity"
  SoftmaxCrossEntropyLoss-13:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels large-logits log-probabilities mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - empty / float32 / const
    disputed: "empty mean-skips-ignored"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "other-classes-at-minus-infinity"
  Softplus-1:
    samples:
    - empty exp-overflows large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    disputed: "exp-overflows"
    edges:
      empty:
      - "empty"
  Softplus-22:
    samples:
    - empty exp-overflows large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    disputed: "exp-overflows"
    edges:
      empty:
      - "empty"
  Softsign-1:
    samples:
    - empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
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
    - one-channel / float32 / runtime symbolic
    - one-channel / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    except:
      wrong:
      - crd / float32 int64 / runtime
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
      - "empty"
  Split-13:
    samples:
    - empty one-output thirds-of-inner-axis / float32 int64 / runtime
    - halves / float32 / runtime symbolic
    - halves / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - length-zero lengths negative-axis / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: complex64 complex128
      wrong: float64 string
    edges:
      empty:
      - "empty"
  Split-18:
    samples:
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
    disputed: "nothing-left-for-the-last"
    edges:
      empty:
      - "empty"
  SplitToSequence-11:
    samples:
    - drops-the-axis empty vector-to-scalars / float32 int64 / runtime
    - int32-sizes keepdims-ignored-with-scalar keepdims-ignored-with-sizes listed-sizes part-larger-than-axis part-of-size-zero shorter-last-part / float32 int64 / runtime const
    - rows / float32 / runtime symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    except:
      error:
      - rows / float32 / symbolic
    disputed: "part-of-size-zero"
    edges:
      degenerate:
      - "part-larger-than-axis"
      empty:
      - "empty part-of-size-zero"
  SplitToSequence-24:
    samples:
    - drops-the-axis empty vector-to-scalars / float32 int64 / runtime
    - int32-sizes keepdims-ignored-with-scalar keepdims-ignored-with-sizes listed-sizes part-larger-than-axis part-of-size-zero shorter-last-part / float32 int64 / runtime const
    - rows / float32 / runtime symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128
    except:
      error:
      - rows / float32 / symbolic
    disputed: "part-of-size-zero"
    edges:
      degenerate:
      - "part-larger-than-axis"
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
      - "nan-and-infinity"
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
      - "nan-and-infinity"
  Sqrt-13:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Squeeze-1:
    samples:
    - axes-omitted empty to-scalar / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
  Squeeze-11:
    samples:
    - axes-omitted empty negative-axes to-scalar unsorted-axes / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
  Squeeze-13:
    samples:
    - axes-omitted empty to-scalar / float32 int64 / runtime
    - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    except:
      unsupported:
      - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime
      wrong:
      - no-axes-listed / float32 int64 / const
    disputed: "no-axes-listed"
    edges:
      empty:
      - "empty"
  Squeeze-21:
    samples:
    - axes-omitted empty to-scalar / float32 int64 / runtime
    - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      unsupported:
      - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime
      wrong:
      - no-axes-listed / float32 int64 / const
    disputed: "no-axes-listed"
    edges:
      empty:
      - "empty"
  Squeeze-23:
    samples:
    - axes-omitted empty to-scalar / float32 int64 / runtime
    - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      unsupported:
      - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime
      wrong:
      - no-axes-listed / float32 int64 / const
    disputed: "no-axes-listed"
    edges:
      empty:
      - "empty"
  Squeeze-24:
    samples:
    - axes-omitted empty to-scalar / float32 int64 / runtime
    - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz
      wrong: float64
    except:
      unsupported:
      - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime
      wrong:
      - no-axes-listed / float32 int64 / const
    disputed: "no-axes-listed"
    edges:
      empty:
      - "empty"
  Squeeze-25:
    samples:
    - axes-omitted empty to-scalar / float32 int64 / runtime
    - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string float8e4m3fn float8e5m2 float8e8m0 float4e2m1 int4 uint4
      unsupported: complex64 complex128 float8e4m3fnuz float8e5m2fnuz int2 uint2
      wrong: float64
    except:
      unsupported:
      - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime
      wrong:
      - no-axes-listed / float32 int64 / const
    disputed: "no-axes-listed"
    edges:
      empty:
      - "empty"
  STFT-17:
    samples:
    - complex complex-with-window drops-the-tail empty int32-step no-window odd-length step-past-the-frame twosided whole-signal window-and-length / float32 / runtime const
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
  StringNormalizer-10:
    samples:
    - all-dropped all-dropped-from-row case-sensitive-stopwords drops-before-changing keeps-empty-strings lower non-ascii one-row stopwords-in-any-case upper / string / runtime
    - unchanged / string / runtime symbolic
    outcome:
      unsupported: string
    disputed: "non-ascii"
    edges:
      empty:
      - "keeps-empty-strings"
  StringSplit-20:
    samples:
    - consecutive-delimiters empty empty-delimiter empty-string-with-delimiter long-delimiter maxsplit maxsplit-on-spaces maxsplit-trailing-space maxsplit-zero non-ascii-delimiter only-spaces runs-of-spaces scalar space-as-delimiter tabs-and-newlines / string / runtime
    - words / string / runtime symbolic
    outcome:
      unsupported: string
    disputed: "empty empty-string-with-delimiter maxsplit-trailing-space"
    edges:
      empty:
      - "empty empty-delimiter empty-string-with-delimiter"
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
      nonfinite:
      - "nan-and-infinity"
  Sub-14:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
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
  Sum-13:
    samples:
    - broadcast-three-ways empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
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
  Swish-24:
    samples:
    - alpha empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    edges:
      empty:
      - "empty"
  Tan-7:
    samples:
    - empty many-periods nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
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
  TensorScatter-24:
    samples:
    - axis-1 circular circular-wraps-only-time empty last-axis prefill several-steps / float32 int64 / runtime const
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
    - at-the-threshold empty negative-alpha scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    edges:
      empty:
      - "empty"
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
      - "empty zero-repeats"
  Tile-13:
    samples:
    - both-axes / float32 / runtime const symbolic
    - both-axes / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty leading-axis middle-axis no-repeats scalar zero-repeats / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty zero-repeats"
  TopK-1:
    samples:
    - empty first-axis infinities k-of-one nan ties-lower-index-first ties-on-a-long-axis whole-axis / float32 / runtime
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
    - empty first-axis infinities k-of-one nan ties-lower-index-first ties-on-a-long-axis whole-axis / float32 / runtime const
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
    - above-2pow53 integer-limits / int64 / runtime const
    - empty first-axis k-of-one smallest smallest-on-negative-axis smallest-ties-lower-index-first ties-lower-index-first ties-on-a-long-axis unsorted whole-axis / float32 int64 / runtime const
    - infinities nan / float32 / runtime const
    - integer-limits / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - largest / float32 / runtime const symbolic
    - largest / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 integer-limits / int64 / runtime const
      - infinities / float32 / runtime
      - integer-limits / uint32 uint64 / runtime
      - nan / float32 / runtime const
      - smallest-ties-lower-index-first ties-lower-index-first / float32 int64 / runtime
      - ties-on-a-long-axis / float32 int64 / runtime const
    disputed: "nan"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "infinities nan"
  TopK-24:
    samples:
    - above-2pow53 integer-limits / int64 / runtime const
    - empty first-axis k-of-one smallest smallest-on-negative-axis smallest-ties-lower-index-first ties-lower-index-first ties-on-a-long-axis unsorted whole-axis / float32 int64 / runtime const
    - infinities nan / float32 / runtime const
    - integer-limits / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - largest / float32 / runtime const symbolic
    - largest / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 integer-limits / int64 / runtime const
      - infinities / float32 / runtime
      - integer-limits / uint32 uint64 / runtime
      - nan / float32 / runtime const
      - smallest-ties-lower-index-first ties-lower-index-first / float32 int64 / runtime
      - ties-on-a-long-axis / float32 int64 / runtime const
    disputed: "nan"
    edges:
      above_2pow53:
      - "above-2pow53"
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
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: complex64 complex128
      wrong: float64
    edges:
      empty:
      - "empty"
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
    - average average-of-some-trees branch-eq branch-gt branch-gte branch-leq branch-lt branch-member branch-neq empty hit-rates logistic max min nan-at-not-equal nan-follows-its-flag probit softmax softmax-zero target-without-votes tree-of-one-leaf / float32 / runtime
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
    - average average-of-some-trees base-value-after-max base-value-without-votes base-values branch-eq branch-gt branch-gte branch-leq branch-lt branch-neq empty hit-rates logistic max min nan-at-not-equal nan-follows-its-flag probit several-votes-in-a-leaf softmax softmax-zero target-without-votes tree-of-one-leaf / float32 / runtime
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
    - above-2pow53 / int64 uint64 / runtime
    - batch empty lower non-square-tall non-square-wide / float32 int64 / runtime
    - k-of-int64-max k-past-the-edge lower-shifted negative-k positive-k / float32 int64 / runtime const
    - masks-nan-and-infinity / float32 / runtime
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
      - above-2pow53 / int64 uint64 / runtime
      - k-of-int64-max / float32 int64 / runtime
    disputed: "strings"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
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
      above_2pow53:
      - "group-above-2pow53"
      empty:
      - "empty"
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
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string
      unsupported: float64 complex64 complex128
    except:
      unsupported:
      - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime
      - one-axis / float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string / runtime
      wrong:
      - one-axis / float64 / const
    edges:
      empty:
      - "empty"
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
    - empty-batch floors-the-length nearest-fractional-scale / float32 int64 / runtime
    - linear / float32 float64 float16 / runtime
    - nearest / float32 / runtime symbolic
    - nearest / int64 int32 bool float64 float16 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: bool
    except:
      wrong:
      - nearest / float64 / runtime
      - nearest-fractional-scale / float32 int64 / runtime
    disputed: "nearest-fractional-scale"
    edges:
      empty:
      - "empty-batch"
  Upsample-7:
    samples:
    - 1d empty-batch every-axis floors-the-length nearest-fractional-scale / float32 int64 / runtime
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
      - nearest / float64 / runtime
      - nearest-fractional-scale / float32 int64 / runtime
    disputed: "nearest-fractional-scale"
    edges:
      empty:
      - "empty-batch"
  Upsample-9:
    samples:
    - 1d empty-batch every-axis floors-the-length nearest-fractional-scale / float32 int64 / runtime const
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
      - every-axis / float32 int64 / runtime
      - nearest-fractional-scale / float32 int64 / runtime const
    disputed: "nearest-fractional-scale"
    edges:
      empty:
      - "empty-batch"
  Where-9:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-condition broadcast-scalar-branches broadcast-three-ways empty scalars / float32 int64 / runtime const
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
      - "empty"
      nonfinite:
      - "masks-nan-and-infinity"
  Where-16:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-condition broadcast-scalar-branches broadcast-three-ways empty scalars / float32 int64 / runtime const
    - masks-nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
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
      - "empty"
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
  Xor-7:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty same-shape scalars / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
    except:
      wrong:
      - broadcast-one-to-empty / bool / const
    edges:
      empty:
      - "broadcast-one-to-empty empty"
  ZipMap-1:
    samples:
    - empty one-row string-keys / float32 / runtime
    - int64-keys / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
