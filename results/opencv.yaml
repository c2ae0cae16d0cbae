# Written by `workbench coverage`. A block `samples / dtypes / forms` stands for every combination.
format: 1
backend: "opencv"
version: "5.1.0"
onnx: "1.24.0"
ops:
  Abs-1:
    samples:
    - empty nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Abs-6:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - nan-and-infinity / float32 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
  Abs-13:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - nan-and-infinity / float32 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
  Acos-7:
    samples:
    - empty ends-and-beyond nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Acos-22:
    samples:
    - empty ends-and-beyond nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Acosh-9:
    samples:
    - empty ends-and-beyond nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Acosh-22:
    samples:
    - empty ends-and-beyond nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Adagrad-1:
    samples:
    - decay-factor empty epsilon-outside-the-root later-step norm-coefficient two-variables / float32 / runtime const
    - first-step / float32 float64 / runtime const
    - float32-rate / float64 / runtime
    outcome:
      unsupported: float32 float64
  Adam-1:
    samples:
    - alpha-and-beta empty epsilon-outside-the-root later-step norm-coefficient norm-coefficient-post two-variables / float32 / runtime const
    - first-step / float32 float64 / runtime const
    - float32-rate / float64 / runtime
    outcome:
      unsupported: float32 float64
  Add-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty nan-and-infinity scalars / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - broadcast-at-axis / float32 / runtime const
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
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - broadcast-at-axis / float32 int64 / runtime const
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
      pass: float32 int64 int32 float64 float16 uint32 uint64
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
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
  Add-14:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - nan-and-infinity / float64 float16 bfloat16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
  AffineGrid-20:
    samples:
    - 2d / float32 / runtime const symbolic
    - 2d / float64 float16 bfloat16 / runtime const
    - 2d-align-corners 3d 3d-align-corners empty-batch one-row one-row-align-corners / float32 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    disputed: "one-row-align-corners"
  And-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty same-shape scalars / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
    except:
      wrong:
      - broadcast-at-axis / bool / runtime const
  And-7:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty same-shape scalars / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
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
  ArgMax-13:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - first-axis / float32 / runtime symbolic
    - first-axis / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - last-on-an-outer-axis middle-axis-dropped negative-axis ties-take-the-first ties-take-the-last vector-to-scalar / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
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
  ArgMin-13:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - first-axis / float32 / runtime symbolic
    - first-axis / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - last-on-an-outer-axis middle-axis-dropped negative-axis ties-take-the-first ties-take-the-last vector-to-scalar / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  ArrayFeatureExtractor-1:
    samples:
    - columns / float32 / runtime const symbolic
    - columns / int64 int32 float64 string / runtime const
    - empty last-axis-of-three one-column repeated-indices vector / float32 int64 / runtime const
    outcome:
      unsupported: float32 int64 int32 float64 string
    disputed: "vector"
  Asin-7:
    samples:
    - empty ends-and-beyond nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Asin-22:
    samples:
    - empty ends-and-beyond nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Asinh-9:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Asinh-22:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Atan-7:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Atan-22:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Atanh-9:
    samples:
    - empty ends-and-beyond nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Atanh-22:
    samples:
    - empty ends-and-beyond nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Attention-23:
    samples:
    - boolean-mask causal causal-and-mask causal-more-keys empty float-mask fully-masked-row grouped-query integer-mask mask-broadcast-over-queries mask-per-head multi-query one-column-mask packed-grouped-query packed-heads past past-empty past-packed-grouped-query past-shifts-causal qk-output-capped qk-output-masked qk-output-raw qk-output-softmax row-of-minus-infinity scale softcap-before-mask softmax-in-float64 value-size-differs / float32 / runtime const
    - float32-values / float16 / runtime
    - multi-head / float32 / runtime const symbolic
    - multi-head / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float16 bfloat16
      unsupported: float64
      error: float32
    except:
      pass:
      - boolean-mask causal causal-and-mask causal-more-keys float-mask fully-masked-row grouped-query mask-broadcast-over-queries mask-per-head multi-head multi-query one-column-mask packed-grouped-query packed-heads past past-empty past-packed-grouped-query past-shifts-causal qk-output-capped qk-output-masked qk-output-raw qk-output-softmax row-of-minus-infinity scale softcap-before-mask softmax-in-float64 value-size-differs / float32 / runtime
      error:
      - multi-head / float64 float16 bfloat16 / const
      wrong:
      - integer-mask / float32 / runtime
    disputed: "float32-values integer-mask"
  Attention-24:
    samples:
    - boolean-mask causal causal-and-mask causal-more-keys empty float-mask fully-masked-row grouped-query integer-mask mask-broadcast-over-queries mask-per-head multi-query one-column-mask packed-grouped-query packed-heads padded-keys padded-keys-fewer-than-queries padded-keys-shift-causal past past-empty past-packed-grouped-query past-shifts-causal qk-output-capped qk-output-masked qk-output-raw qk-output-softmax row-of-minus-infinity scale short-mask softcap-before-mask softmax-in-float64 value-size-differs / float32 / runtime const
    - float32-values / float16 / runtime
    - multi-head / float32 / runtime const symbolic
    - multi-head / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float16 bfloat16
      unsupported: float64
      error: float32
    except:
      pass:
      - boolean-mask causal causal-and-mask causal-more-keys float-mask fully-masked-row grouped-query mask-broadcast-over-queries mask-per-head multi-head multi-query packed-grouped-query packed-heads past past-empty past-packed-grouped-query past-shifts-causal qk-output-capped qk-output-masked qk-output-raw qk-output-softmax row-of-minus-infinity scale softcap-before-mask softmax-in-float64 value-size-differs / float32 / runtime
      unsupported:
      - short-mask / float32 / runtime
      error:
      - multi-head / float64 float16 bfloat16 / const
      wrong:
      - integer-mask one-column-mask / float32 / runtime
    disputed: "float32-values integer-mask one-column-mask"
  Attention-25:
    samples:
    - boolean-mask causal causal-and-mask causal-more-keys empty float-mask fully-masked-row grouped-query integer-mask mask-broadcast-over-queries mask-per-head multi-query one-column-mask packed-grouped-query packed-heads padded-keys padded-keys-fewer-than-queries padded-keys-shift-causal past past-empty past-packed-grouped-query past-shifts-causal qk-output-capped qk-output-masked qk-output-raw qk-output-softmax row-of-minus-infinity scale short-mask softcap-before-mask softmax-in-float64 value-size-differs window-both-sides window-of-zero window-padded-keys window-past / float32 / runtime const
    - float32-values / float16 / runtime
    - multi-head / float32 / runtime const symbolic
    - multi-head / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float16 bfloat16
      unsupported: float64
      error: float32
    except:
      pass:
      - boolean-mask causal causal-and-mask causal-more-keys float-mask fully-masked-row grouped-query mask-broadcast-over-queries mask-per-head multi-head multi-query packed-grouped-query packed-heads past past-empty past-packed-grouped-query past-shifts-causal qk-output-capped qk-output-masked qk-output-raw qk-output-softmax row-of-minus-infinity scale softcap-before-mask softmax-in-float64 value-size-differs window-both-sides window-of-zero window-past / float32 / runtime
      unsupported:
      - short-mask / float32 / runtime
      error:
      - multi-head / float64 float16 bfloat16 / const
      wrong:
      - integer-mask one-column-mask / float32 / runtime
    disputed: "float32-values integer-mask one-column-mask"
  AveragePool-1:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels empty-batch kernel-larger-than-image same-lower same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    disputed: "same-negative-padding"
  AveragePool-7:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels count-pads count-pads-same empty-batch kernel-larger-than-image same-lower same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    disputed: "same-negative-padding"
  AveragePool-10:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels ceil ceil-3d ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding count-pads count-pads-ceil count-pads-same empty-batch kernel-larger-than-image same-lower same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      wrong:
      - ceil-valid / float32 / runtime
    disputed: "ceil-valid ceil-window-in-padding count-pads-ceil same-negative-padding"
  AveragePool-11:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels ceil ceil-3d ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding count-pads count-pads-ceil count-pads-same empty-batch kernel-larger-than-image same-lower same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      wrong:
      - ceil-valid / float32 / runtime
    disputed: "ceil-valid ceil-window-in-padding count-pads-ceil same-negative-padding same-uneven-stride"
  AveragePool-19:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding count-pads count-pads-ceil count-pads-dilated count-pads-same dilations dilations-strides-pads empty-batch kernel-larger-than-image same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      wrong:
      - ceil-valid count-pads-ceil / float32 / runtime
    disputed: "ceil-valid ceil-window-in-padding count-pads-ceil same-negative-padding"
  AveragePool-22:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding count-pads count-pads-ceil count-pads-dilated count-pads-same dilations dilations-strides-pads empty-batch kernel-larger-than-image same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
    except:
      wrong:
      - ceil-valid count-pads-ceil / float32 / runtime
    disputed: "ceil-valid count-pads-ceil same-negative-padding"
  BatchNormalization-1:
    samples:
    - empty epsilon training-saved-statistics zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      error:
      - training-saved-statistics / float32 / runtime const
    disputed: "training-saved-statistics"
  BatchNormalization-6:
    samples:
    - empty epsilon matrix sequence training-saved-statistics zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      error:
      - training-saved-statistics / float32 / runtime const
    disputed: "training-saved-statistics"
  BatchNormalization-7:
    samples:
    - empty epsilon matrix per-feature sequence training-saved-statistics zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      error:
      - per-feature training-saved-statistics / float32 / runtime const
    disputed: "training-saved-statistics"
  BatchNormalization-9:
    samples:
    - empty epsilon matrix sequence training-saved-statistics vector zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      error:
      - training-saved-statistics vector / float32 / runtime const
    disputed: "training-saved-statistics"
  BatchNormalization-14:
    samples:
    - empty epsilon matrix sequence training training-momentum vector zero-variance / float32 / runtime const
    - float32-statistics / float16 / runtime
    - image / float32 / runtime const symbolic
    - image / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
    except:
      error:
      - training training-momentum vector / float32 / runtime const
  BatchNormalization-15:
    samples:
    - empty epsilon matrix sequence training training-momentum vector zero-variance / float32 / runtime const
    - float32-parameters float32-statistics / float16 / runtime
    - image / float32 / runtime const symbolic
    - image / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
    except:
      error:
      - training training-momentum vector / float32 / runtime const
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
  Binarizer-1:
    samples:
    - default-threshold / float32 / runtime symbolic
    - default-threshold / int64 int32 float64 / runtime
    - empty equal-is-zero fractional-threshold / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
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
      pass: float32 int64 int32 bool float64 uint8 int8 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: float16 bfloat16 int2 uint2
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      unsupported:
      - to-complex64 / uint64 / runtime
      - to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 / uint8 / runtime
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
  BitShift-11:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty left-to-the-top-bit right right-from-the-top-bit scalars / uint8 / runtime const
    - left-to-the-top-bit right right-from-the-top-bit / uint16 uint32 uint64 / runtime
    - same-shape / uint16 uint32 uint64 / runtime const
    - same-shape / uint8 / runtime const symbolic
    outcome:
      pass: uint8 uint16 uint32 uint64
    except:
      error:
      - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-suffix / uint8 / runtime const
      wrong:
      - scalars / uint8 / runtime const
  BitShift-28:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix drops-high-bits empty extends-the-sign left-negative-amount left-past-the-width left-to-the-top-bit right right-from-the-top-bit right-negative-amount right-past-the-width scalars / int64 / runtime const
    - left-past-the-width left-to-the-top-bit right right-from-the-top-bit right-past-the-width / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - same-shape / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - same-shape / int64 / runtime const symbolic
    outcome:
      pass: int64 int32 uint8 int8 int16 uint16 uint32 uint64
    except:
      error:
      - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-suffix / int64 / runtime const
      wrong:
      - scalars / int64 / runtime const
  BitwiseAnd-18:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty every-bit scalars / int64 / runtime const
    - every-bit / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - same-shape / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - same-shape / int64 / runtime const symbolic
    outcome:
      pass: int64 int32 uint8 int8 int16 uint16 uint32 uint64
  BitwiseNot-18:
    samples:
    - empty scalar / int64 / runtime
    - every-bit / int64 int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - matrix / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - matrix / int64 / runtime symbolic
    outcome:
      pass: int64 int32 uint8 int8 int16 uint16 uint32 uint64
  BitwiseOr-18:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty every-bit scalars / int64 / runtime const
    - every-bit / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - same-shape / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - same-shape / int64 / runtime const symbolic
    outcome:
      pass: int64 int32 uint8 int8 int16 uint16 uint32 uint64
  BitwiseXor-18:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty every-bit scalars / int64 / runtime const
    - every-bit / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - same-shape / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    - same-shape / int64 / runtime const symbolic
    outcome:
      pass: int64 int32 uint8 int8 int16 uint16 uint32 uint64
  BlackmanWindow-17:
    samples:
    - int32-size periodic-even symmetric symmetric-even / float32 / runtime const
    - periodic / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
      wrong: int64 int32 uint8 int8 int16 uint16 uint32 uint64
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
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    uses:
    - above-2pow53 to-uint64 / uint64
    - overflows-float16 to-float16 / float16
    - sign-extends to-uint32 / uint32
    - to-float64 / float64
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      unsupported:
      - above-2pow53 / int64 / runtime
      - sign-extends / int8 / runtime
      - to-uint32 to-uint64 / float32 / runtime
      wrong:
      - wraps-to-int32 / int64 / runtime
      - wraps-to-int8 / int32 / runtime
    uses:
    - above-2pow53 to-uint64 / uint64
    - overflows-float16 to-float16 / float16
    - sign-extends to-uint32 / uint32
    - to-float64 / float64
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime
      - sign-extends / int8 / runtime
      - to-string to-uint32 to-uint64 / float32 / runtime
      wrong:
      - wraps-to-int32 / int64 / runtime
      - wraps-to-int8 / int32 / runtime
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime
      - sign-extends / int8 / runtime
      - to-string to-uint32 to-uint64 / float32 / runtime
      wrong:
      - to-bfloat16 / float32 / runtime
      - wraps-to-int32 / int64 / runtime
      - wraps-to-int8 / int32 / runtime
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: float8e5m2 float8e5m2fnuz
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime
      - sign-extends / int8 / runtime
      - to-string to-uint32 to-uint64 / float32 / runtime
      wrong:
      - infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz to-bfloat16 / float32 / runtime
      - wraps-to-int32 / int64 / runtime
      - wraps-to-int8 / int32 / runtime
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: float8e5m2 float8e5m2fnuz int4 uint4
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime
      - sign-extends / int8 / runtime
      - to-string to-uint32 to-uint64 / float32 / runtime
      wrong:
      - fraction-to-int4 infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz to-bfloat16 / float32 / runtime
      - wraps-to-int32 / int64 / runtime
      - wraps-to-int8 / int32 / runtime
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime
      - sign-extends / int8 / runtime
      - to-string to-uint32 to-uint64 / float32 / runtime
      wrong:
      - fraction-to-int4 infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz to-bfloat16 / float32 / runtime
      - wraps-to-int32 / int64 / runtime
      - wraps-to-int8 / int32 / runtime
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime
      - sign-extends / int8 / runtime
      - to-string to-uint32 to-uint64 / float32 / runtime
      wrong:
      - fraction-to-int4 round-mode-down round-mode-nearest saturates-float8e8m0 to-bfloat16 unsaturated-float8e8m0 / float32 / runtime
      - wraps-to-int32 / int64 / runtime
      - wraps-to-int8 / int32 / runtime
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string int2 uint2
      untestable: float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime
      - sign-extends / int8 / runtime
      - to-int2 to-string to-uint2 to-uint32 to-uint64 / float32 / runtime
      wrong:
      - fraction-to-int4 round-mode-down round-mode-nearest saturates-float8e8m0 to-bfloat16 unsaturated-float8e8m0 / float32 / runtime
      - wraps-to-int32 / int64 / runtime
      - wraps-to-int8 / int32 / runtime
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string float6e2m3 float6e3m2 int2 uint2
      untestable: float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime
      - sign-extends / int8 / runtime
      - to-float6e2m3 to-float6e3m2 to-int2 to-string to-uint2 to-uint32 to-uint64 / float32 / runtime
      wrong:
      - fraction-to-int4 round-mode-down round-mode-nearest saturates-float8e8m0 to-bfloat16 unsaturated-float8e8m0 / float32 / runtime
      - wraps-to-int32 / int64 / runtime
      - wraps-to-int8 / int32 / runtime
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
  CastLike-15:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime const
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty empty-target same-dtype scalar to-bfloat16 to-bool to-float16 to-float64 to-int16 to-int32 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint64 to-uint8 / float32 / runtime const
    - float16-specials / float16 / runtime
    - overflows-float16 wraps-to-int8 / int32 / runtime
    - sign-extends / int8 / runtime
    - text-above-2pow53 text-specials text-to-float64 / string / runtime
    - to-float32 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string / runtime const
    - truncates / float32 / runtime const symbolic
    - zero-extends / uint8 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime const
      - sign-extends / int8 / runtime
      - to-string to-uint32 to-uint64 / float32 / runtime const
      wrong:
      - to-bfloat16 / float32 / runtime const
      - wraps-to-int32 / int64 / runtime const
      - wraps-to-int8 / int32 / runtime
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 overflows-float16 to-float16 / float16
    - empty-target text-to-float64 to-float64 / float64
    - integer-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - to-bfloat16 / bfloat16
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
  CastLike-19:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime const
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty empty-target infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz scalar to-bfloat16 to-bool to-float16 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int32 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime const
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: float8e5m2 float8e5m2fnuz
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime const
      - sign-extends / int8 / runtime
      - to-string to-uint32 to-uint64 / float32 / runtime const
      wrong:
      - infinity-to-float8e4m3fnuz to-bfloat16 / float32 / runtime const
      - infinity-to-float8e5m2fnuz / float32 / const
      - wraps-to-int32 / int64 / runtime const
      - wraps-to-int8 / int32 / runtime
      untestable:
      - infinity-to-float8e5m2 infinity-to-float8e5m2fnuz saturates-float8e5m2 saturates-float8e5m2fnuz to-float8e5m2 to-float8e5m2fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime
    disputed: "infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity overflows-float16 to-float16 / float16
    - empty-target text-to-float64 to-float64 / float64
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - to-bfloat16 / bfloat16
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint8 / uint8
  CastLike-21:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime const
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty empty-target fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz scalar to-bfloat16 to-bool to-float16 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime const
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: float8e5m2 float8e5m2fnuz int4 uint4
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime const
      - sign-extends / int8 / runtime
      - to-string to-uint32 to-uint64 / float32 / runtime const
      wrong:
      - fraction-to-int4 infinity-to-float8e5m2fnuz / float32 / const
      - infinity-to-float8e4m3fnuz to-bfloat16 / float32 / runtime const
      - wraps-to-int32 / int64 / runtime const
      - wraps-to-int8 / int32 / runtime
      untestable:
      - fraction-to-int4 infinity-to-float8e5m2 infinity-to-float8e5m2fnuz saturates-float8e5m2 saturates-float8e5m2fnuz to-float8e5m2 to-float8e5m2fnuz to-int4 to-uint4 unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime
      - wraps-to-int4 / int32 / runtime
    disputed: "fraction-to-int4 infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity overflows-float16 to-float16 / float16
    - empty-target text-to-float64 to-float64 / float64
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - to-bfloat16 / bfloat16
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint4 / uint4
    - to-uint8 / uint8
  CastLike-23:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime const
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty empty-target fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime const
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime const
      - sign-extends / int8 / runtime
      - to-string to-uint32 to-uint64 / float32 / runtime const
      wrong:
      - fraction-to-int4 infinity-to-float8e5m2fnuz / float32 / const
      - infinity-to-float8e4m3fnuz to-bfloat16 / float32 / runtime const
      - wraps-to-int32 / int64 / runtime const
      - wraps-to-int8 / int32 / runtime
      untestable:
      - fraction-to-int4 infinity-to-float8e5m2 infinity-to-float8e5m2fnuz saturates-float8e5m2 saturates-float8e5m2fnuz to-float4e2m1 to-float8e5m2 to-float8e5m2fnuz to-int4 to-uint4 unsaturated-float8e5m2 unsaturated-float8e5m2fnuz / float32 / runtime
      - wraps-to-int4 / int32 / runtime
    disputed: "fraction-to-int4 infinity-to-float8e4m3fnuz infinity-to-float8e5m2fnuz"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity overflows-float16 to-float16 / float16
    - empty-target text-to-float64 to-float64 / float64
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string to-string / string
    - sign-extends to-uint32 / uint32
    - to-bfloat16 / bfloat16
    - to-float4e2m1 / float4e2m1
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint4 / uint4
    - to-uint8 / uint8
  CastLike-24:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime const
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty empty-target fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz round-mode-down round-mode-nearest same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 to-int16 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0 / float32 / runtime const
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime const
      - sign-extends / int8 / runtime
      - to-string to-uint32 to-uint64 / float32 / runtime const
      wrong:
      - fraction-to-int4 round-mode-down round-mode-nearest saturates-float8e8m0 unsaturated-float8e8m0 / float32 / const
      - to-bfloat16 / float32 / runtime const
      - wraps-to-int32 / int64 / runtime const
      - wraps-to-int8 / int32 / runtime
      untestable:
      - fraction-to-int4 infinity-to-float8e5m2 infinity-to-float8e5m2fnuz round-mode-down round-mode-nearest saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 to-float4e2m1 to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 to-int4 to-uint4 unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0 / float32 / runtime
      - wraps-to-int4 / int32 / runtime
    disputed: "fraction-to-int4 round-mode-down round-mode-nearest"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity overflows-float16 to-float16 / float16
    - empty-target text-to-float64 to-float64 / float64
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string to-string / string
    - round-mode-down round-mode-nearest saturates-float8e8m0 to-float8e8m0 unsaturated-float8e8m0 / float8e8m0
    - sign-extends to-uint32 / uint32
    - to-bfloat16 / bfloat16
    - to-float4e2m1 / float4e2m1
    - to-int16 / int16
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint4 / uint4
    - to-uint8 / uint8
  CastLike-25:
    samples:
    - above-2pow53 high-bits-are-true integer-to-string wraps-to-int32 / int64 / runtime const
    - bfloat16-to-float16 / bfloat16 / runtime
    - bool-to-int64 / bool / runtime
    - double-above-2pow24 overflows-float32 tiny-is-true / float64 / runtime
    - empty empty-target fraction-to-int4 infinity-to-float8e4m3fn infinity-to-float8e4m3fnuz infinity-to-float8e5m2 infinity-to-float8e5m2fnuz round-mode-down round-mode-nearest same-dtype saturates-float8e4m3fn saturates-float8e4m3fnuz saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 scalar to-bfloat16 to-bool to-float16 to-float4e2m1 to-float64 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 to-int16 to-int2 to-int32 to-int4 to-int64 to-int8 to-string to-uint16 to-uint2 to-uint32 to-uint4 to-uint64 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e4m3fnuz unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0 / float32 / runtime const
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string int2 uint2
      untestable: float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      unsupported:
      - above-2pow53 integer-to-string / int64 / runtime const
      - sign-extends / int8 / runtime
      - to-int2 to-string to-uint2 to-uint32 to-uint64 / float32 / runtime const
      wrong:
      - fraction-to-int4 round-mode-down round-mode-nearest saturates-float8e8m0 unsaturated-float8e8m0 / float32 / const
      - to-bfloat16 / float32 / runtime const
      - wraps-to-int32 / int64 / runtime const
      - wraps-to-int8 / int32 / runtime
      untestable:
      - fraction-to-int4 infinity-to-float8e5m2 infinity-to-float8e5m2fnuz round-mode-down round-mode-nearest saturates-float8e5m2 saturates-float8e5m2fnuz saturates-float8e8m0 to-float4e2m1 to-float8e5m2 to-float8e5m2fnuz to-float8e8m0 to-int4 to-uint4 unsaturated-float8e5m2 unsaturated-float8e5m2fnuz unsaturated-float8e8m0 / float32 / runtime
      - wraps-to-int4 / int32 / runtime
    disputed: "fraction-to-int4 round-mode-down round-mode-nearest"
    uses:
    - above-2pow53 to-uint64 / uint64
    - bfloat16-to-float16 float8-infinity overflows-float16 to-float16 / float16
    - empty-target text-to-float64 to-float64 / float64
    - fraction-to-int4 to-int4 wraps-to-int4 / int4
    - infinity-to-float8e4m3fn saturates-float8e4m3fn to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - infinity-to-float8e4m3fnuz saturates-float8e4m3fnuz to-float8e4m3fnuz unsaturated-float8e4m3fnuz / float8e4m3fnuz
    - infinity-to-float8e5m2 saturates-float8e5m2 to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - infinity-to-float8e5m2fnuz saturates-float8e5m2fnuz to-float8e5m2fnuz unsaturated-float8e5m2fnuz / float8e5m2fnuz
    - integer-to-string to-string / string
    - round-mode-down round-mode-nearest saturates-float8e8m0 to-float8e8m0 unsaturated-float8e8m0 / float8e8m0
    - sign-extends to-uint32 / uint32
    - to-bfloat16 / bfloat16
    - to-float4e2m1 / float4e2m1
    - to-int16 / int16
    - to-int2 / int2
    - to-int8 wraps-to-int8 / int8
    - to-uint16 / uint16
    - to-uint2 / uint2
    - to-uint4 / uint4
    - to-uint8 / uint8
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
  CausalConvWithState-27:
    samples:
    - bias input-shorter-than-state one-tap-has-empty-state past-state silu-after-bias state-keeps-zero-padding swish / float32 / runtime const
    - zero-history / float16 bfloat16 / runtime const
    - zero-history / float32 / runtime const symbolic
    outcome:
      pass: float32 float16 bfloat16
  CausalConvWithState-29:
    samples:
    - bias dilation dilation-past-state empty input-shorter-than-state one-tap-has-empty-state past-state silu-after-bias state-keeps-zero-padding swish / float32 / runtime const
    - zero-history / float16 bfloat16 / runtime const
    - zero-history / float32 / runtime const symbolic
    outcome:
      pass: float32 float16 bfloat16
    except:
      wrong:
      - dilation dilation-past-state / float32 / runtime const
  Ceil-1:
    samples:
    - empty halves-and-wholes last-bit-and-huge scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Ceil-6:
    samples:
    - empty halves-and-wholes last-bit-and-huge scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Ceil-13:
    samples:
    - empty halves-and-wholes last-bit-and-huge nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Celu-12:
    samples:
    - alpha empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
  Celu-28:
    samples:
    - alpha empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  CenterCropPad-18:
    samples:
    - crop / float32 / runtime const symbolic
    - crop / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - crop-and-pad empty int32-shape negative-axis odd-crop odd-pad unsorted-axes / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - empty / float32 int64 / runtime const
    disputed: "int32-shape"
  Clip-1:
    samples:
    - both-bounds / float32 / runtime symbolic
    - both-bounds / float64 float16 / runtime
    - empty infinity infinity-without-bounds no-bounds only-max only-min scalar / float32 / runtime
    outcome:
      pass: float32 float64 float16
    disputed: "infinity-without-bounds"
  Clip-6:
    samples:
    - both-bounds / float32 / runtime symbolic
    - both-bounds / float64 float16 / runtime
    - empty infinity infinity-without-bounds no-bounds only-max only-min scalar / float32 / runtime
    outcome:
      pass: float32 float64 float16
    disputed: "infinity-without-bounds"
  Clip-11:
    samples:
    - both-bounds / float32 / runtime const symbolic
    - both-bounds / float64 float16 / runtime const
    - empty infinity only-max only-min scalar / float32 / runtime const
    - infinity-without-bounds no-bounds / float32 / runtime
    outcome:
      pass: float32 float64 float16
    disputed: "infinity-without-bounds"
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
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - above-2pow53 / uint64 / runtime
      - above-2pow53 scalar / int64 / runtime const
    disputed: "infinity-without-bounds"
  Clip-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - both-bounds / float32 / runtime const symbolic
    - both-bounds / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    - empty min-above-max only-max only-min scalar / float32 int64 / runtime const
    - infinity / float32 / runtime const
    - infinity-without-bounds / float32 / runtime
    - no-bounds / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      unsupported:
      - min-above-max / float32 int64 / const
      error:
      - min-above-max / float32 int64 / runtime
      wrong:
      - above-2pow53 / uint64 / runtime
      - above-2pow53 scalar / int64 / runtime const
    disputed: "infinity-without-bounds"
  Col2Im-18:
    samples:
    - 3d asymmetric-pads combined dilations empty-batch gaps-are-zero overlaps-add / float32 int64 / runtime const
    - tiles / float32 / runtime const symbolic
    - tiles / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128
  Compress-9:
    samples:
    - empty middle-axis no-axis-flattens nothing-selected short-condition / float32 int64 / runtime const
    - rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Compress-11:
    samples:
    - empty middle-axis negative-axis no-axis-flattens nothing-selected short-condition / float32 int64 / runtime const
    - rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Compress-28:
    samples:
    - empty middle-axis negative-axis no-axis-flattens nothing-selected short-condition / float32 int64 / runtime const
    - rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Concat-1:
    samples:
    - columns / float32 / runtime const symbolic
    - columns / float64 float16 / runtime const
    - default-axis empty one-is-empty three-inputs / float32 / runtime const
    - one-input / float32 / runtime
    outcome:
      pass: float32 float64 float16
  Concat-4:
    samples:
    - above-2pow53 / int64 / runtime const
    - columns / float32 / runtime const symbolic
    - columns / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty one-is-empty three-inputs / float32 int64 / runtime const
    - one-input / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      untestable:
      - columns / complex64 complex128 / runtime
  Concat-11:
    samples:
    - above-2pow53 / int64 / runtime const
    - columns / float32 / runtime const symbolic
    - columns / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty negative-axis one-is-empty three-inputs / float32 int64 / runtime const
    - one-input / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      untestable:
      - columns / complex64 complex128 / runtime
  Concat-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - columns / float32 / runtime const symbolic
    - columns / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty negative-axis one-is-empty three-inputs / float32 int64 / runtime const
    - one-input / float32 int64 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      untestable:
      - columns / complex64 complex128 / runtime
  ConcatFromSequence-11:
    samples:
    - empty-item negative-axis new-axis new-axis-at-rank new-axis-lowest new-axis-minus-one one-item stacks-scalars / float32 int64 / runtime
    - ragged / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  Constant-1:
    samples:
    - empty nan-and-infinity scalar / float32 / runtime
    - tensor / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Constant-9:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
  Constant-11:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      unsupported:
      - sparse-value / float32 / runtime
  Constant-12:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      unsupported:
      - sparse-value / float32 / runtime
      - value-int-above-2pow53 / int64 / runtime
      wrong:
      - value-float / float32 / runtime
      - value-int-zero value-ints value-ints-of-one / int64 / runtime
  Constant-13:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      unsupported:
      - sparse-value / float32 / runtime
      - value-int-above-2pow53 / int64 / runtime
      wrong:
      - value-float / float32 / runtime
      - value-int-zero value-ints value-ints-of-one / int64 / runtime
  Constant-19:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
      unsupported: string complex64 complex128
    except:
      unsupported:
      - sparse-value / float32 / runtime
      - value-int-above-2pow53 / int64 / runtime
      wrong:
      - value-float / float32 / runtime
      - value-int-zero value-ints value-ints-of-one / int64 / runtime
  Constant-21:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4
      unsupported: string complex64 complex128
    except:
      unsupported:
      - sparse-value / float32 / runtime
      - value-int-above-2pow53 / int64 / runtime
      wrong:
      - value-float / float32 / runtime
      - value-int-zero value-ints value-ints-of-one / int64 / runtime
  Constant-23:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
      unsupported: string complex64 complex128
    except:
      unsupported:
      - sparse-value / float32 / runtime
      - value-int-above-2pow53 / int64 / runtime
      wrong:
      - value-float / float32 / runtime
      - value-int-zero value-ints value-ints-of-one / int64 / runtime
  Constant-24:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
      unsupported: string complex64 complex128
    except:
      unsupported:
      - sparse-value / float32 / runtime
      - value-int-above-2pow53 / int64 / runtime
      wrong:
      - value-float / float32 / runtime
      - value-int-zero value-ints value-ints-of-one / int64 / runtime
  Constant-25:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-of-one / int64 / runtime
    - value-string value-strings / string / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
      unsupported: string complex64 complex128 int2 uint2
    except:
      unsupported:
      - sparse-value / float32 / runtime
      - value-int-above-2pow53 / int64 / runtime
      wrong:
      - value-float / float32 / runtime
      - value-int-zero value-ints value-ints-of-one / int64 / runtime
  ConstantOfShape-9:
    samples:
    - above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
  ConstantOfShape-20:
    samples:
    - above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
  ConstantOfShape-21:
    samples:
    - above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4
  ConstantOfShape-23:
    samples:
    - above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
  ConstantOfShape-24:
    samples:
    - above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
  ConstantOfShape-25:
    samples:
    - above-2pow53 / int64 / runtime const
    - default-is-float-zero minus-infinity / float32 / runtime const
    - empty scalar / float32 int64 / runtime const
    - filled / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
      unsupported: int2 uint2
  Conv-1:
    samples:
    - 1d 3d asymmetric-pads bias blocks-of-channels depthwise depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups groups-bias kernel-larger-than-image pads-wider-than-kernel pointwise same-dilated same-lower same-upper strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      unsupported: float64
  Conv-11:
    samples:
    - 1d 3d asymmetric-pads bias blocks-of-channels depthwise depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups groups-bias kernel-larger-than-image pads-wider-than-kernel pointwise same-dilated same-lower same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      unsupported: float64
  Conv-22:
    samples:
    - 1d 3d asymmetric-pads bias blocks-of-channels depthwise depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups groups-bias kernel-larger-than-image pads-wider-than-kernel pointwise same-dilated same-lower same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
  ConvInteger-10:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels depthwise depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups kernel-larger-than-image only-w-zero-point pads-hold-the-zero-point pads-wider-than-kernel per-channel-zero-point pointwise same-dilated same-lower same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper strides sums-past-16-bits-int8-weights sums-past-16-bits-uint8-weights valid zero-points / uint8 / runtime const
    - plain / int8 / runtime const
    - plain / uint8 / runtime const symbolic
    - sums-past-16-bits-int8-weights sums-past-16-bits-uint8-weights zero-points / int8 / runtime
    outcome:
      pass: uint8 int8
    uses:
    - sums-past-16-bits-int8-weights / int8
    - sums-past-16-bits-uint8-weights / uint8
  ConvTranspose-1:
    samples:
    - 1d 3d asymmetric-pads bias dilations empty-batch groups groups-bias groups-dilations-1d output-padding-gets-bias output-padding-undoes-pads output-shape output-shape-and-padding output-shape-odd-padding output-shape-overrides-pads pads-wider-than-kernel strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      error: float64
    except:
      wrong:
      - output-shape-odd-padding / float32 / runtime const
    disputed: "output-shape-odd-padding"
  ConvTranspose-11:
    samples:
    - 1d 3d asymmetric-pads bias dilations empty-batch groups groups-bias groups-dilations-1d output-padding-gets-bias output-padding-undoes-pads output-shape output-shape-and-padding output-shape-odd-padding output-shape-overrides-pads output-shape-same-upper pads-wider-than-kernel same-dilated same-lower-strided same-stride-above-kernel same-upper strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      error: float64
    disputed: "same-stride-above-kernel"
  ConvTranspose-22:
    samples:
    - 1d 3d asymmetric-pads bias dilations empty-batch groups groups-bias groups-dilations-1d output-padding-gets-bias output-padding-undoes-pads output-shape output-shape-and-padding output-shape-odd-padding output-shape-overrides-pads output-shape-same-upper pads-wider-than-kernel same-dilated same-lower-strided same-stride-above-kernel same-upper strides valid / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      error: float64
    disputed: "same-stride-above-kernel"
  Cos-7:
    samples:
    - empty many-periods nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Cos-22:
    samples:
    - empty many-periods nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Cosh-9:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Cosh-22:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  CumProd-26:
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
      crash:
      - empty / float32 int64 / runtime const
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
      crash:
      - empty / float32 int64 / runtime const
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
      crash:
      - empty / float32 int64 / runtime const
  DeformConv-19:
    samples:
    - 1d 3d asymmetric-pads bias both-groups dilations empty-batch groups just-outside mask-without-bias offset-groups strides / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      unsupported: float32 float64 float16
    disputed: "just-outside"
  DeformConv-22:
    samples:
    - 1d 3d asymmetric-pads bias both-groups dilations empty-batch groups just-outside mask-without-bias offset-groups strides / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      unsupported: float32 float64 float16 bfloat16
    disputed: "just-outside"
  DepthToSpace-1:
    samples:
    - batch-in-blocks-of-3 blocks-of-1 empty / float32 int64 / runtime
    - blocks-of-2 / float32 / runtime symbolic
    - blocks-of-2 / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 float64 float16 uint8 int8
      unsupported: int32 bool int16 uint16 uint32 uint64 string
      untestable: complex64 complex128
  DepthToSpace-11:
    samples:
    - batch-in-blocks-of-3 blocks-of-1 crd empty / float32 int64 / runtime
    - blocks-of-2 / float32 / runtime symbolic
    - blocks-of-2 / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 float64 float16 uint8 int8
      unsupported: int32 bool int16 uint16 uint32 uint64 string
      untestable: complex64 complex128
  DepthToSpace-13:
    samples:
    - batch-in-blocks-of-3 blocks-of-1 crd empty / float32 int64 / runtime
    - blocks-of-2 / float32 / runtime symbolic
    - blocks-of-2 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 float64 float16 uint8 int8 bfloat16
      unsupported: int32 bool int16 uint16 uint32 uint64 string
      untestable: complex64 complex128
  DepthToSpace-28:
    samples:
    - batch-in-blocks-of-3 blocks-of-1 crd empty / float32 int64 / runtime
    - blocks-of-2 / float32 / runtime symbolic
    - blocks-of-2 / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 float64 float16 uint8 int8 bfloat16
      unsupported: int32 bool int16 uint16 uint32 uint64 string
      untestable: complex64 complex128
  DequantizeLinear-10:
    samples:
    - difference-overflows / uint8 / runtime
    - empty no-zero-point scalar / int8 / runtime
    - per-tensor / int32 / runtime const symbolic
    - per-tensor / uint8 int8 / runtime const
    outcome:
      pass: int32 uint8 int8
  DequantizeLinear-13:
    samples:
    - axis-0 empty negative-axis no-zero-point per-axis scalar / int8 / runtime
    - difference-overflows / uint8 / runtime
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor / uint8 int8 / runtime const
    outcome:
      pass: int32 uint8 int8
  DequantizeLinear-19:
    samples:
    - axis-0 bfloat16-scale empty float16-scale negative-axis no-zero-point per-axis scalar / int8 / runtime
    - difference-overflows / uint8 / runtime
    - float8-zero-point / float8e4m3fn / runtime
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor / uint8 int8 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    outcome:
      pass: int32 uint8 int8 float8e4m3fn float8e4m3fnuz
      untestable: float8e5m2 float8e5m2fnuz
    disputed: "per-axis-bias"
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale / float16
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
      pass: int32 uint8 int8 int16 uint16 float8e4m3fn float8e4m3fnuz
      untestable: float8e5m2 float8e5m2fnuz int4 uint4
    disputed: "per-axis-bias"
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale / float16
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
      pass: int32 uint8 int8 int16 uint16 float8e4m3fn float8e4m3fnuz
      untestable: float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    disputed: "per-axis-bias"
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale output-dtype / float16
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
      pass: int32 uint8 int8 int16 uint16 float8e4m3fn float8e4m3fnuz
      untestable: float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      untestable:
      - float8e8m0-scale / int8 / runtime
    disputed: "per-axis-bias"
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale output-dtype / float16
    - float8e8m0-scale / float8e8m0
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
      pass: int32 uint8 int8 int16 uint16 float8e4m3fn float8e4m3fnuz
      unsupported: int2 uint2
      untestable: float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      untestable:
      - float8e8m0-scale / int8 / runtime
    disputed: "per-axis-bias"
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale output-dtype / float16
    - float8e8m0-scale / float8e8m0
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
      pass: int32 uint8 int8 int16 uint16 float8e4m3fn float8e4m3fnuz
      unsupported: float6e2m3 float6e3m2 int2 uint2
      untestable: float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      untestable:
      - float8e8m0-scale / int8 / runtime
    disputed: "per-axis-bias"
    uses:
    - bfloat16-scale / bfloat16
    - float16-scale output-dtype / float16
    - float8e8m0-scale / float8e8m0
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
  Det-11:
    samples:
    - batch empty five-by-five one-by-one row-swap-flips-sign singular / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Det-22:
    samples:
    - batch empty five-by-five one-by-one row-swap-flips-sign singular / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  DFT-17:
    samples:
    - axis-0 axis-1 axis-2 complex default-axis empty inverse inverse-of-real length-one negative-axis onesided onesided-inverse onesided-odd / float32 / runtime
    - int32-length inverse-padded onesided-inverse-odd onesided-padded padded padded-to-odd truncated truncated-to-odd / float32 / runtime const
    - odd-length / float32 float64 float16 bfloat16 / runtime
    - real / float32 / runtime symbolic
    - real / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - empty / float32 / runtime
      wrong:
      - inverse-of-real / float32 / runtime
      crash:
      - truncated truncated-to-odd / float32 / runtime const
  DFT-20:
    samples:
    - axis-0 axis-1 axis-2 int32-length inverse-padded negative-axis onesided-inverse-odd onesided-padded padded padded-to-odd truncated truncated-to-odd / float32 / runtime const
    - complex default-axis empty inverse inverse-of-real length-one no-batch onesided onesided-inverse onesided-odd / float32 / runtime
    - odd-length / float32 float64 float16 bfloat16 / runtime
    - real / float32 / runtime symbolic
    - real / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - empty no-batch / float32 / runtime
      wrong:
      - default-axis inverse-of-real / float32 / runtime
      crash:
      - truncated truncated-to-odd / float32 / runtime const
  DictVectorizer-1:
    samples:
    - absent-keys-are-zero / float32 int64 / runtime
    - int64-keys / float32 float64 string / runtime
    - string-keys / float32 int64 float64 / runtime
    outcome:
      unsupported: float32 int64 float64 string
  Div-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix by-zero empty nan-and-infinity scalars / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - broadcast-at-axis / float32 / runtime const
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
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - broadcast-at-axis / float32 int64 / runtime const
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
      pass: float32 int64 int32 float64 float16 uint32 uint64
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
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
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
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
  Dropout-1:
    samples:
    - empty inference-ignores-ratio scalar training-default-ratio training-mask training-ratio-zero / float32 / runtime
    - inference / float32 / runtime symbolic
    - inference / float64 float16 / runtime
    - training / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - training / float32 float64 float16 / runtime
      - training-default-ratio training-mask / float32 / runtime
  Dropout-6:
    samples:
    - empty inference-ignores-ratio scalar training-default-ratio training-mask training-ratio-zero / float32 / runtime
    - inference / float32 / runtime symbolic
    - inference / float64 float16 / runtime
    - training / float32 float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - training / float32 float64 float16 / runtime
      - training-default-ratio training-mask / float32 / runtime
  Dropout-7:
    samples:
    - empty inference-ignores-ratio inference-mask scalar / float32 / runtime
    - inference / float32 / runtime symbolic
    - inference / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    disputed: "inference-mask"
  Dropout-10:
    samples:
    - empty inference-ignores-ratio inference-mask scalar / float32 / runtime
    - inference / float32 / runtime symbolic
    - inference / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    disputed: "inference-mask"
  Dropout-12:
    samples:
    - empty inference-mask scalar / float32 / runtime
    - float16-ratio float64-ratio inference-ignores-ratio training training-default-ratio training-mask training-mode-false training-ratio-zero training-seed / float32 / runtime const
    - inference / float32 / runtime symbolic
    - inference training / float64 float16 / runtime
    outcome:
      pass: float64 float16
      wrong: float32
    except:
      pass:
      - empty inference-mask scalar / float32 / runtime
      - inference / float32 / runtime symbolic
      - inference-ignores-ratio training-mode-false training-ratio-zero / float32 / runtime const
      wrong:
      - training / float64 float16 / runtime
    disputed: "training-default-ratio"
    uses:
    - float16-ratio / float16
    - float64-ratio / float64
  Dropout-13:
    samples:
    - empty inference-mask scalar / float32 / runtime
    - float16-ratio float64-ratio inference-ignores-ratio training training-default-ratio training-mask training-mode-false training-ratio-zero training-seed / float32 / runtime const
    - inference / float32 / runtime symbolic
    - inference training / float64 float16 bfloat16 / runtime
    outcome:
      pass: float64 float16 bfloat16
      wrong: float32
    except:
      pass:
      - empty inference-mask scalar / float32 / runtime
      - inference / float32 / runtime symbolic
      - inference-ignores-ratio training-mode-false training-ratio-zero / float32 / runtime const
      wrong:
      - training / float64 float16 bfloat16 / runtime
    disputed: "training-default-ratio"
    uses:
    - float16-ratio / float16
    - float64-ratio / float64
  Dropout-22:
    samples:
    - bfloat16-ratio float16-ratio float64-ratio float8e4m3fn-ratio float8e4m3fnuz-ratio float8e5m2-ratio float8e5m2fnuz-ratio inference-ignores-ratio training training-default-ratio training-mask training-mode-false training-ratio-zero training-seed / float32 / runtime const
    - empty inference-mask scalar / float32 / runtime
    - inference / float32 / runtime symbolic
    - inference / float64 float16 bfloat16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    - training / float64 float16 bfloat16 / runtime
    outcome:
      pass: float64 float16 bfloat16 float8e4m3fn float8e4m3fnuz
      wrong: float32
      untestable: float8e5m2 float8e5m2fnuz
    except:
      pass:
      - empty inference-mask scalar / float32 / runtime
      - inference / float32 / runtime symbolic
      - inference-ignores-ratio training-mode-false training-ratio-zero / float32 / runtime const
      wrong:
      - training / float64 float16 bfloat16 / runtime
      untestable:
      - float8e5m2-ratio float8e5m2fnuz-ratio / float32 / runtime
    uses:
    - bfloat16-ratio / bfloat16
    - float16-ratio / float16
    - float64-ratio / float64
    - float8e4m3fn-ratio / float8e4m3fn
    - float8e4m3fnuz-ratio / float8e4m3fnuz
    - float8e5m2-ratio / float8e5m2
    - float8e5m2fnuz-ratio / float8e5m2fnuz
  DynamicQuantizeLinear-11:
    samples:
    - all-negative all-positive all-zero rank-4 scalar ties-to-even zero-point-rounds / float32 / runtime
    - mixed-signs / float32 / runtime symbolic
    outcome:
      pass: float32
    uses:
    - all-negative all-positive all-zero mixed-signs rank-4 scalar ties-to-even zero-point-rounds / uint8
  Einsum-12:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - attention-scores dot ellipsis ellipsis-broadcasts empty empty-inner-axis implicit-output-is-sorted outer scalar-operand spaces three-operands upper-case-is-distinct / float32 int64 / runtime const
    - diagonal ellipsis-leads-implicit-output sum trace transpose upper-case-sorts-first / float32 int64 / runtime
    - matmul / float32 / runtime const symbolic
    - matmul / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 float64 float16
      unsupported: int64 int32 uint8 int8 int16 uint16 uint32 uint64
    except:
      error:
      - empty empty-inner-axis implicit-output-is-sorted / float32 / runtime const
      - upper-case-sorts-first / float32 / runtime
      crash:
      - ellipsis-leads-implicit-output trace / float32 / runtime
      - upper-case-sorts-first / int64 / runtime
  Einsum-28:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - attention-scores dot ellipsis ellipsis-broadcasts empty empty-inner-axis implicit-output-is-sorted outer scalar-operand spaces three-operands upper-case-is-distinct / float32 int64 / runtime const
    - diagonal ellipsis-leads-implicit-output sum trace transpose upper-case-sorts-first / float32 int64 / runtime
    - matmul / float32 / runtime const symbolic
    - matmul / int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
      unsupported: int64 int32 uint8 int8 int16 uint16 uint32 uint64
    except:
      error:
      - empty empty-inner-axis implicit-output-is-sorted / float32 / runtime const
      - upper-case-sorts-first / float32 int64 / runtime
      crash:
      - ellipsis-leads-implicit-output trace / float32 / runtime
  Elu-1:
    samples:
    - alpha empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Elu-6:
    samples:
    - alpha empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Elu-22:
    samples:
    - alpha empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Equal-1:
    samples:
    - above-2pow53 broadcast-at-axis broadcast-scalar broadcast-suffix empty scalars / int64 / runtime const
    - extremes / int32 / runtime
    - same-shape / int32 bool / runtime const
    - same-shape / int64 / runtime const symbolic
    outcome:
      pass: int64 int32
      unsupported: bool
    except:
      wrong:
      - broadcast-at-axis / int64 / runtime const
  Equal-7:
    samples:
    - above-2pow53 broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / int64 / runtime const
    - extremes / int32 / runtime
    - same-shape / int32 bool / runtime const
    - same-shape / int64 / runtime const symbolic
    outcome:
      pass: int64 int32
      unsupported: bool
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
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: bool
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
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: bool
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
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: bool string
  Erf-9:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - integers / int64 int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
      unsupported: int64 int32 uint8 int8 int16 uint16 uint32 uint64
    disputed: "integers"
  Erf-13:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Exp-1:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Exp-6:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Exp-13:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Expand-8:
    samples:
    - column / float32 / runtime const symbolic
    - column / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty middle-axis new-leading-axes one-keeps-the-dimension one-to-empty scalar shape-of-no-axes shape-shorter-than-rank / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Expand-13:
    samples:
    - column / float32 / runtime const symbolic
    - column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty middle-axis new-leading-axes one-keeps-the-dimension one-to-empty scalar shape-of-no-axes shape-shorter-than-rank / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Expm1-29:
    samples:
    - empty minus-one-and-large nan-and-infinity scalar signed-zeros / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - tiny / float32 float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
  EyeLike-9:
    samples:
    - empty k-past-the-edge other-dtype tall-negative-k wide-positive-k / float32 int64 / runtime
    - ignores-the-values / float32 / runtime
    - square / float32 / runtime symbolic
    - square / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16
      unsupported: uint32 uint64
  EyeLike-22:
    samples:
    - empty k-past-the-edge other-dtype tall-negative-k wide-positive-k / float32 int64 / runtime
    - ignores-the-values / float32 / runtime
    - square / float32 / runtime symbolic
    - square / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16
      unsupported: uint32 uint64
  feature.external-data-1:
    samples:
    - offsets-in-one-file one-tensor / float32 / runtime
    outcome:
      pass: float32
  feature.initializers-1:
    samples:
    - float-data-field is-an-output listed-as-input plain scalar unused used-twice / float32 / runtime
    outcome:
      pass: float32
  feature.local-functions-1:
    samples:
    - attribute-default attribute-left-out attribute-reference names-are-local nested nested-attribute-reference plain two-outputs / float32 / runtime
    outcome:
      unsupported: float32
  feature.omitted-optional-input-1:
    samples:
    - empty-name-at-the-end empty-name-in-the-middle left-off-the-end / float32 / runtime
    outcome:
      pass: float32
  feature.optional-inputs-1:
    samples:
    - absent absent-in-a-branch present present-in-a-branch / float32 / runtime
    outcome:
      unsupported: float32
  feature.outer-scope-capture-1:
    samples:
    - branch-not-taken graph-input initializer node-output two-levels-up used-again-later / float32 / runtime
    outcome:
      pass: float32
  feature.sequence-inputs-1:
    samples:
    - empty-sequence ragged same-shapes sequence-output / float32 / runtime
    outcome:
      unsupported: float32
  feature.symbolic-dimensions-1:
    samples:
    - all-named empty-batch named-batch shape-read-at-run-time shared-by-inputs unnamed / float32 / runtime
    outcome:
      pass: float32
  FeatureVectorizer-1:
    samples:
    - empty other-widths vectors-are-rows / float32 int64 / runtime const
    - one-input / float32 int64 / runtime
    - three-inputs / float32 / runtime const symbolic
    - three-inputs / int64 int32 float64 / runtime const
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "other-widths"
  Flatten-1:
    samples:
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - scalar / float32 / runtime
  Flatten-9:
    samples:
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - scalar / float32 int64 / runtime
  Flatten-11:
    samples:
    - axis-equals-rank axis-zero empty inner-axis negative-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - scalar / float32 int64 / runtime
  Flatten-13:
    samples:
    - axis-equals-rank axis-zero empty inner-axis negative-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - scalar / float32 int64 / runtime
  Flatten-21:
    samples:
    - axis-equals-rank axis-zero empty inner-axis negative-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz int4 uint4
    except:
      error:
      - scalar / float32 int64 / runtime
  Flatten-23:
    samples:
    - axis-equals-rank axis-zero empty inner-axis negative-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      error:
      - scalar / float32 int64 / runtime
  Flatten-24:
    samples:
    - axis-equals-rank axis-zero empty inner-axis negative-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      error:
      - scalar / float32 int64 / runtime
  Flatten-25:
    samples:
    - axis-equals-rank axis-zero empty inner-axis negative-axis scalar / float32 int64 / runtime
    - keeps-the-batch / float32 / runtime symbolic
    - keeps-the-batch / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string int2 uint2
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      error:
      - scalar / float32 int64 / runtime
  FlexAttention-1:
    samples:
    - both-mods empty grouped-query multi-query prob-mod-not-renormalized scale score-mod-after-scale score-mod-masks softmax-in-float64 value-size-differs / float32 / runtime const
    - multi-head / float32 / runtime const symbolic
    - multi-head / float64 float16 bfloat16 / runtime const
    - score-mod-after-scale / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      unsupported:
      - score-mod-after-scale / float64 / runtime
      - softmax-in-float64 / float32 / runtime const
      error:
      - empty / float32 / runtime const
  Floor-1:
    samples:
    - empty halves-and-wholes last-bit-and-huge scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Floor-6:
    samples:
    - empty halves-and-wholes last-bit-and-huge scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Floor-13:
    samples:
    - empty halves-and-wholes last-bit-and-huge nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Gather-1:
    samples:
    - above-2pow53 / int64 / runtime const
    - empty int32-indices matrix-of-indices-on-inner-axis negative-axis no-indices scalar-index-drops-the-axis scalar-result / float32 int64 / runtime const
    - rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Gather-11:
    samples:
    - above-2pow53 / int64 / runtime const
    - empty int32-indices matrix-of-indices-on-inner-axis negative-axis negative-indices no-indices scalar-index-drops-the-axis scalar-result / float32 int64 / runtime const
    - rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Gather-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - empty int32-indices matrix-of-indices-on-inner-axis negative-axis negative-indices no-indices scalar-index-drops-the-axis scalar-result / float32 int64 / runtime const
    - rows / float32 / runtime const symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  GatherElements-11:
    samples:
    - indices-do-not-broadcast indices-longer-on-the-axis indices-smaller-off-the-axis int32-indices long-axis middle-axis negative-axis negative-indices no-indices / float32 int64 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - indices-do-not-broadcast indices-smaller-off-the-axis / float32 int64 / runtime const
  GatherElements-13:
    samples:
    - indices-do-not-broadcast indices-longer-on-the-axis indices-smaller-off-the-axis int32-indices long-axis middle-axis negative-axis negative-indices no-indices / float32 int64 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - indices-do-not-broadcast indices-smaller-off-the-axis / float32 int64 / runtime const
  GatherND-11:
    samples:
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - negative-indices no-indices one-tuple-gives-a-scalar slices / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - one-tuple-gives-a-scalar / float32 int64 / runtime const
      wrong:
      - negative-indices / float32 int64 / runtime const
  GatherND-12:
    samples:
    - batch negative-indices no-indices one-tuple-gives-a-scalar slices two-batch-axes / float32 int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - one-tuple-gives-a-scalar / float32 int64 / runtime const
      wrong:
      - batch negative-indices / float32 int64 / runtime const
  GatherND-13:
    samples:
    - batch negative-indices no-indices one-tuple-gives-a-scalar slices two-batch-axes / float32 int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - one-tuple-gives-a-scalar / float32 int64 / runtime const
      wrong:
      - batch negative-indices / float32 int64 / runtime const
  GatherND-29:
    samples:
    - batch int32-indices negative-indices no-indices one-tuple-gives-a-scalar slices two-batch-axes / float32 int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - one-tuple-gives-a-scalar / float32 int64 / runtime const
      wrong:
      - batch int32-indices negative-indices / float32 int64 / runtime const
  GeGLU-29:
    samples:
    - approximate-none approximate-tanh empty large scalars / float32 / runtime const
    - matrix / float32 / runtime const symbolic
    - matrix / float64 float16 bfloat16 / runtime const
    outcome:
      unsupported: float32 float64 float16 bfloat16
  Gelu-20:
    samples:
    - approximate-none approximate-tanh empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
  Gemm-1:
    samples:
    - all-attributes alpha beta empty empty-inner-axis linear-layer scalar-bias transposed-a / float32 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty empty-inner-axis / float32 / const
  Gemm-6:
    samples:
    - all-attributes alpha beta empty empty-inner-axis linear-layer scalar-bias transposed-a / float32 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty empty-inner-axis / float32 / const
  Gemm-7:
    samples:
    - all-attributes alpha beta column-bias empty empty-inner-axis linear-layer scalar-bias transposed-a / float32 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty empty-inner-axis / float32 / const
  Gemm-9:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-attributes alpha beta column-bias empty empty-inner-axis linear-layer scalar-bias transposed-a / float32 int64 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: float32 float64 float16
      unsupported: int64 int32 uint32 uint64
    except:
      error:
      - empty empty-inner-axis / float32 / const
  Gemm-11:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-attributes alpha beta column-bias empty empty-inner-axis linear-layer no-bias scalar-bias transposed-a / float32 int64 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: float32 float64 float16
      unsupported: int64 int32 uint32 uint64
    except:
      error:
      - empty empty-inner-axis / float32 / const
  Gemm-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-attributes alpha beta column-bias empty empty-inner-axis linear-layer no-bias scalar-bias transposed-a / float32 int64 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
      unsupported: int64 int32 uint32 uint64
    except:
      error:
      - empty empty-inner-axis / float32 / const
  Gemm-29:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-attributes alpha batch batch-transposed-a beta column-bias empty empty-inner-axis linear-layer no-bias scalar-bias transposed-a vector vector-ignores-transpose / float32 int64 / runtime const
    - full-bias / float32 / runtime const symbolic
    - full-bias / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    - zero-beta-ignores-nan / float32 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
      unsupported: int64 int32 uint32 uint64
    except:
      error:
      - empty empty-inner-axis / float32 / const
      - vector vector-ignores-transpose / float32 int64 / runtime const
      wrong:
      - batch batch-transposed-a / float32 / runtime const
  GlobalAveragePool-1:
    samples:
    - 1d 3d all-negative empty-batch one-cell / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
  GlobalAveragePool-22:
    samples:
    - 1d 3d all-negative empty-batch one-cell / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
  GlobalLpPool-1:
    samples:
    - 1d 3d all-negative empty-batch fractional-p one-cell p1 p3 / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      unsupported: float32 float64 float16
  GlobalLpPool-2:
    samples:
    - 1d 3d all-negative empty-batch one-cell p1 p3 / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      unsupported: float32 float64 float16
  GlobalLpPool-22:
    samples:
    - 1d 3d all-negative empty-batch one-cell p1 p3 / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
  GlobalMaxPool-1:
    samples:
    - 1d 3d all-negative empty-batch minus-infinity nan one-cell / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  GlobalMaxPool-22:
    samples:
    - 1d 3d all-negative empty-batch minus-infinity nan one-cell / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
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
  Greater-7:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty last-bit-and-zeros nan-and-infinity scalars / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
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
  GridSample-16:
    samples:
    - align-corners border cubic cubic-border cubic-past-the-border cubic-reflection empty-grid float16-grid float64-grid nearest-border nearest-reflection nearest-zeros reflection reflection-many-times reflection-one-row zeros / float32 / runtime const
    - linear / float32 / runtime const symbolic
    - linear / float64 float16 / runtime const
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - linear-integers / int64 / runtime const
    - nearest / float32 int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 float16 uint8
      unsupported: int64 int32 bool float64 int8 int16 uint16 uint32 uint64 string
      untestable: complex64 complex128
    disputed: "cubic-past-the-border"
    uses:
    - float16-grid / float16
    - float64-grid / float64
  GridSample-20:
    samples:
    - 1d 3d 3d-border-align-corners 3d-cubic align-corners border cubic cubic-border cubic-past-the-border cubic-reflection empty-grid float16-grid float64-grid nearest-border nearest-reflection nearest-ties-go-to-even nearest-zeros reflection reflection-many-times reflection-one-row zeros / float32 / runtime const
    - linear / float32 / runtime const symbolic
    - linear / float64 float16 / runtime const
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - linear-integers / int64 / runtime const
    - nearest / float32 int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 float16 uint8
      unsupported: int64 int32 bool float64 int8 int16 uint16 uint32 uint64 string
      untestable: complex64 complex128
    except:
      unsupported:
      - 3d-cubic / float32 / runtime const
      error:
      - 1d / float32 / runtime const
    disputed: "cubic-past-the-border"
    uses:
    - float16-grid / float16
    - float64-grid / float64
  GridSample-22:
    samples:
    - 1d 3d 3d-border-align-corners 3d-cubic align-corners bfloat16-grid border cubic cubic-border cubic-past-the-border cubic-reflection empty-grid float16-grid float64-grid nearest-border nearest-reflection nearest-ties-go-to-even nearest-zeros reflection reflection-many-times reflection-one-row zeros / float32 / runtime const
    - linear / float32 / runtime const symbolic
    - linear / float64 float16 bfloat16 / runtime const
    - linear-integers / int32 uint8 int8 int16 uint16 uint32 uint64 / runtime
    - linear-integers / int64 / runtime const
    - nearest / float32 int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 float16 uint8 bfloat16
      unsupported: int64 int32 bool float64 int8 int16 uint16 uint32 uint64 string
      untestable: complex64 complex128
    except:
      unsupported:
      - 3d-cubic / float32 / runtime const
      error:
      - 1d / float32 / runtime const
    disputed: "cubic-past-the-border"
    uses:
    - bfloat16-grid / bfloat16
    - float16-grid / float16
    - float64-grid / float64
  GroupedMatMul-29:
    samples:
    - bias empty empty-selection int32-indices repeated-and-unused-groups transposed-square transposed-with-bias / float32 / runtime const
    - two-of-three-groups / float32 / runtime const symbolic
    - two-of-three-groups / float64 float16 bfloat16 / runtime const
    outcome:
      unsupported: float32 float64 float16 bfloat16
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
  GRU-1:
    samples:
    - activation-alpha-beta activation-per-direction activation-roles bidirectional both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-alpha-beta activation-per-direction activation-roles / float32 / runtime const
      error:
      - empty / float32 / runtime const
    disputed: "sequence-lens-padding"
  GRU-3:
    samples:
    - activation-alpha-beta activation-per-direction activation-roles bidirectional both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state linear-before-reset linear-before-reset-no-bias reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-alpha-beta activation-per-direction activation-roles / float32 / runtime const
      error:
      - empty / float32 / runtime const
    disputed: "sequence-lens-padding"
  GRU-7:
    samples:
    - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-thresholded bidirectional both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state linear-before-reset linear-before-reset-no-bias reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-thresholded / float32 / runtime const
      error:
      - empty / float32 / runtime const
    disputed: "activation-skips-alpha sequence-lens-padding"
  GRU-14:
    samples:
    - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-thresholded batch-first batch-first-bidirectional bidirectional both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state linear-before-reset linear-before-reset-no-bias reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-thresholded batch-first batch-first-bidirectional / float32 / runtime const
      error:
      - empty / float32 / runtime const
    disputed: "activation-skips-alpha sequence-lens-padding"
  GRU-22:
    samples:
    - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-thresholded batch-first batch-first-bidirectional bidirectional both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state linear-before-reset linear-before-reset-no-bias reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-thresholded batch-first batch-first-bidirectional / float32 / runtime const
      error:
      - empty / float32 / runtime const
    disputed: "activation-skips-alpha sequence-lens-padding"
  HammingWindow-17:
    samples:
    - int32-size periodic-even symmetric symmetric-even / float32 / runtime const
    - periodic / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
      wrong: int64 int32 uint8 int8 int16 uint16 uint32 uint64
  HammingWindow-29:
    samples:
    - alpha-and-beta / float32 int64 / runtime const
    - int32-size periodic-even symmetric symmetric-even / float32 / runtime const
    - periodic / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float16 bfloat16
      wrong: float32 int64 int32 float64 uint8 int8 int16 uint16 uint32 uint64
  HannWindow-17:
    samples:
    - int32-size periodic-even symmetric symmetric-even / float32 / runtime const
    - periodic / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
      wrong: int64 int32 uint8 int8 int16 uint16 uint32 uint64
  Hardmax-1:
    samples:
    - all-negative default-axis-flattens empty first-axis-flattens last-axis middle-axis-flattens ties-take-the-first vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - all-negative default-axis-flattens first-axis-flattens middle-axis-flattens / float32 / runtime
  Hardmax-11:
    samples:
    - all-negative default-axis-flattens empty first-axis-flattens last-axis middle-axis-flattens negative-axis-flattens ties-take-the-first vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - all-negative default-axis-flattens first-axis-flattens middle-axis-flattens negative-axis-flattens / float32 / runtime
  Hardmax-13:
    samples:
    - all-negative default-axis empty first-axis last-axis middle-axis negative-axis ties-take-the-first vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - all-negative / float32 / runtime
  HardSigmoid-1:
    samples:
    - alpha-and-beta empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  HardSigmoid-6:
    samples:
    - alpha-and-beta empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  HardSigmoid-22:
    samples:
    - alpha-and-beta empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  HardSwish-14:
    samples:
    - empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  HardSwish-22:
    samples:
    - empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Identity-1:
    samples:
    - empty scalar / float32 int64 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Identity-13:
    samples:
    - empty scalar / float32 int64 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Identity-14:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-sequence sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      untestable:
      - empty-sequence sequence / float32 / runtime
  Identity-16:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: float32 complex64 complex128
    except:
      pass:
      - empty scalar / float32 / runtime
      - tensor / float32 / runtime symbolic
      unsupported:
      - optional-tensor / float32 / runtime
  Identity-19:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    outcome:
      pass: int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: float32 complex64 complex128 float8e5m2 float8e5m2fnuz
    except:
      pass:
      - empty scalar / float32 / runtime
      - tensor / float32 / runtime symbolic
      unsupported:
      - optional-tensor / float32 / runtime
  Identity-21:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    outcome:
      pass: int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: float32 complex64 complex128 float8e5m2 float8e5m2fnuz int4 uint4
    except:
      pass:
      - empty scalar / float32 / runtime
      - tensor / float32 / runtime symbolic
      unsupported:
      - optional-tensor / float32 / runtime
  Identity-23:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    outcome:
      pass: int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: float32 complex64 complex128 float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      pass:
      - empty scalar / float32 / runtime
      - tensor / float32 / runtime symbolic
      unsupported:
      - optional-tensor / float32 / runtime
  Identity-24:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    outcome:
      pass: int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: float32 complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      pass:
      - empty scalar / float32 / runtime
      - tensor / float32 / runtime symbolic
      unsupported:
      - optional-tensor / float32 / runtime
  Identity-25:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence / float32 / runtime
    - optional-sequence optional-tensor sequence / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      pass: int64 bfloat16 float8e4m3fn float8e4m3fnuz
      unsupported: int2 uint2
      untestable: float32 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      pass:
      - empty scalar / float32 / runtime
      - tensor / float32 / runtime symbolic
      - tensor / int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
      unsupported:
      - optional-tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
      - tensor / string / runtime
      untestable:
      - optional-sequence sequence / int64 / runtime
  If-1:
    samples:
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      untestable:
      - then-branch / complex64 complex128 / runtime
  If-11:
    samples:
    - branches-differ-in-shape / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      untestable:
      - then-branch / complex64 complex128 / runtime
  If-13:
    samples:
    - branches-differ-in-shape / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      untestable:
      - then-branch / complex64 complex128 / runtime
  If-16:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      unsupported:
      - optional-tensor / float32 / runtime
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
      - then-branch / complex64 complex128 / runtime
  If-19:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
      unsupported: string complex64 complex128
    except:
      unsupported:
      - optional-tensor / float32 / runtime
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
      - then-branch / complex64 complex128 float8e5m2 float8e5m2fnuz / runtime
  If-21:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4
      unsupported: string complex64 complex128
    except:
      unsupported:
      - optional-tensor / float32 / runtime
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
      - then-branch / complex64 complex128 float8e5m2 float8e5m2fnuz int4 uint4 / runtime
  If-23:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
      unsupported: string complex64 complex128
    except:
      unsupported:
      - optional-tensor / float32 / runtime
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
      - then-branch / complex64 complex128 float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
  If-24:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
      unsupported: string complex64 complex128
    except:
      unsupported:
      - optional-tensor / float32 / runtime
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime
      - then-branch / complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: int2 uint2
      untestable: string complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      pass:
      - then-branch / float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / const
      unsupported:
      - optional-tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
      - optional-tensor-through-loop / bfloat16 float8e4m3fn float8e4m3fnuz / runtime
      - then-branch / complex64 complex128 / const
      - then-branch / string / runtime const
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence / float32 / runtime
      - optional-sequence sequence / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
      - optional-sequence-through-loop / bfloat16 / runtime
      - optional-tensor-through-loop / int2 uint2 / runtime
      - sequence-through-loop / bfloat16 float8e4m3fn float8e4m3fnuz int2 uint2 / runtime
  ImageDecoder-20:
    samples:
    - bgr bmp-padded-rows color-file-to-grayscale gray-file-to-rgb grayscale jpeg jpeg-2000 jpeg-chroma-upsampling jpeg-progressive not-an-image pbm pgm png-alpha png-palette ppm tiff webp / uint8 / runtime
    - png / uint8 / runtime symbolic
    outcome:
      pass: uint8
    disputed: "color-file-to-grayscale not-an-image png-alpha"
  Imputer-1:
    samples:
    - empty features-on-last-axis value-per-feature zero-by-default / float32 int64 / runtime
    - keeps-nan replaces-nan / float32 / runtime
    - one-value / float32 / runtime symbolic
    - one-value / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
  InstanceNormalization-1:
    samples:
    - empty epsilon zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
  InstanceNormalization-6:
    samples:
    - empty epsilon sequence volume zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
  InstanceNormalization-22:
    samples:
    - empty epsilon sequence volume zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
  IsInf-10:
    samples:
    - empty neither-sign only-negative only-positive scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 / runtime
    outcome:
      pass: float32 float64
    except:
      unsupported:
      - neither-sign / float32 / runtime
  IsInf-20:
    samples:
    - empty neither-sign only-negative only-positive scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
      unsupported: float8e4m3fn float8e4m3fnuz
      untestable: float8e5m2 float8e5m2fnuz
    except:
      unsupported:
      - neither-sign / float32 / runtime
  IsNaN-9:
    samples:
    - empty scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  IsNaN-13:
    samples:
    - empty scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  IsNaN-20:
    samples:
    - empty scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
      unsupported: float8e4m3fn float8e4m3fnuz
      untestable: float8e5m2 float8e5m2fnuz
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
      - last-axis / float16 bfloat16 / const
      - scale-broadcasts scale-per-row / float32 / runtime const
      wrong:
      - large-mean / float32 / runtime const
    disputed: "large-mean scale-broadcasts scale-per-row"
  LeakyRelu-1:
    samples:
    - alpha alpha-above-one empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  LeakyRelu-6:
    samples:
    - alpha alpha-above-one empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  LeakyRelu-16:
    samples:
    - alpha alpha-above-one empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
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
  Less-7:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty last-bit-and-zeros nan-and-infinity scalars / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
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
  LinearAttention-27:
    samples:
    - beta-shared-by-heads decay-per-key-element delta gated grouped-query linear multi-query one-token partial-last-chunk past-state scale / float32 / runtime const
    - float32-state / float16 bfloat16 / runtime
    - gated-delta / float16 bfloat16 / runtime const
    - gated-delta / float32 / runtime const symbolic
    outcome:
      pass: float32 float16 bfloat16
  LinearAttention-29:
    samples:
    - beta-shared-by-heads decay-per-key-element delta empty gated grouped-query linear more-value-heads multi-query one-token partial-last-chunk past-state scale state-after-each-token / float32 / runtime const
    - float32-state / float16 bfloat16 / runtime
    - gated-delta / float16 bfloat16 / runtime const
    - gated-delta / float32 / runtime const symbolic
    outcome:
      pass: float32 float16 bfloat16
    except:
      error:
      - empty state-after-each-token / float32 / runtime const
      wrong:
      - more-value-heads / float32 / runtime const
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
  LinearRegressor-1:
    samples:
    - empty logistic logistic-of-one-target no-intercepts probit softmax softmax-zero three-targets / float32 int64 / runtime
    - one-target / float32 / runtime symbolic
    - one-target / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "softmax-zero"
  Log-1:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Log-6:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Log-13:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Log1p-29:
    samples:
    - empty minus-one-and-large nan-and-infinity scalar signed-zeros / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    - tiny / float32 float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
  LogCumSumExp-29:
    samples:
    - accumulates-in-float32 / float16 bfloat16 / runtime
    - empty exp-overflows late-maximum middle-axis negative-axis / float32 / runtime
    - first-axis / float32 / runtime symbolic
    - first-axis / float64 float16 bfloat16 / runtime
    - nan-and-infinity / float32 float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
  LogSoftmax-1:
    samples:
    - default-axis-flattens empty first-axis-flattens large-logits last-axis masked-by-minus-infinity middle-axis-flattens vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      error:
      - empty / float32 / runtime
  LogSoftmax-11:
    samples:
    - default-axis-flattens empty first-axis-flattens large-logits last-axis masked-by-minus-infinity middle-axis-flattens negative-axis-flattens vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      error:
      - empty / float32 / runtime
  LogSoftmax-13:
    samples:
    - default-axis empty first-axis large-logits last-axis masked-by-minus-infinity middle-axis negative-axis vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
    except:
      error:
      - empty / float32 / runtime
  Loop-1:
    samples:
    - captures-outer-value condition-ends-it-early condition-only false-from-the-start for-loop-ignores-condition trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: string complex64 complex128
      error: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      pass:
      - captures-outer-value / float32 / runtime const
      wrong:
      - zero-trips-scan-output / float32 / runtime const
      untestable:
      - carries-and-scans / complex64 complex128 / runtime
  Loop-11:
    samples:
    - captures-outer-value condition-ends-it-early condition-only false-from-the-start for-loop-ignores-condition scans-iteration-number trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: string complex64 complex128
      error: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      pass:
      - captures-outer-value / float32 / runtime const
      wrong:
      - scans-iteration-number zero-trips-scan-output / float32 / runtime const
      untestable:
      - carries-and-scans / complex64 complex128 / runtime
  Loop-13:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-sequence false-from-the-start for-loop-ignores-condition scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: string complex64 complex128
      error: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      pass:
      - captures-outer-value / float32 / runtime const
      wrong:
      - scans-iteration-number zero-trips-scan-output / float32 / runtime const
      untestable:
      - carries-and-scans / complex64 complex128 / runtime
      - empty-sequence sequence / float32 / runtime const
  Loop-16:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: string complex64 complex128
      error: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      pass:
      - captures-outer-value / float32 / runtime const
      unsupported:
      - optional-tensor / float32 / runtime const
      wrong:
      - scans-iteration-number zero-trips-scan-output / float32 / runtime const
      untestable:
      - carries-and-scans / complex64 complex128 / runtime
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime const
  Loop-19:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    outcome:
      unsupported: string complex64 complex128
      error: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
    except:
      pass:
      - captures-outer-value / float32 / runtime const
      unsupported:
      - optional-tensor / float32 / runtime const
      wrong:
      - scans-iteration-number zero-trips-scan-output / float32 / runtime const
      untestable:
      - carries-and-scans / complex64 complex128 float8e5m2 float8e5m2fnuz / runtime
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime const
  Loop-21:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      unsupported: string complex64 complex128
      error: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4
    except:
      pass:
      - captures-outer-value / float32 / runtime const
      unsupported:
      - optional-tensor / float32 / runtime const
      wrong:
      - scans-iteration-number zero-trips-scan-output / float32 / runtime const
      untestable:
      - carries-and-scans / complex64 complex128 float8e5m2 float8e5m2fnuz int4 uint4 / runtime
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime const
  Loop-23:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      unsupported: string complex64 complex128
      error: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      pass:
      - captures-outer-value / float32 / runtime const
      unsupported:
      - optional-tensor / float32 / runtime const
      wrong:
      - scans-iteration-number zero-trips-scan-output / float32 / runtime const
      untestable:
      - carries-and-scans / complex64 complex128 float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime const
  Loop-24:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      unsupported: string complex64 complex128
      error: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      pass:
      - captures-outer-value / float32 / runtime const
      unsupported:
      - optional-tensor / float32 / runtime const
      wrong:
      - scans-iteration-number zero-trips-scan-output / float32 / runtime const
      untestable:
      - carries-and-scans / complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime const
  Loop-25:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition scans-iteration-number trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    - optional-sequence / int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - optional-sequence optional-tensor sequence / float32 int64 / runtime const
    - optional-tensor sequence / int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      unsupported: int2 uint2
      error: float32 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      untestable: int64 string complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      pass:
      - captures-outer-value / float32 / runtime const
      unsupported:
      - carries-and-scans / complex64 complex128 / const
      - carries-and-scans / string / runtime const
      - optional-tensor / float32 int64 / runtime const
      - optional-tensor / int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz / runtime
      error:
      - carries-and-scans / float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / const
      - carries-and-scans / int64 / runtime const
      wrong:
      - scans-iteration-number zero-trips-scan-output / float32 / runtime const
      untestable:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence sequence / float32 / runtime const
      - optional-sequence / int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
      - optional-tensor / int2 uint2 / runtime
      - sequence / int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz int2 uint2 / runtime
  LpNormalization-1:
    samples:
    - columns empty l1-middle-axis l1-takes-magnitudes l1-zero-norm zero-norm / float32 / runtime
    - rows / float32 / runtime symbolic
    - rows / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      error:
      - empty / float32 / runtime
  LpNormalization-22:
    samples:
    - columns empty l1-middle-axis l1-takes-magnitudes l1-zero-norm zero-norm / float32 / runtime
    - rows / float32 / runtime symbolic
    - rows / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    except:
      error:
      - empty / float32 / runtime
  LpPool-1:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels empty-batch fractional-p kernel-larger-than-image p1-of-negatives p3-padded same-lower same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      unsupported:
      - fractional-p / float32 / runtime
  LpPool-2:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels empty-batch kernel-larger-than-image p1-of-negatives p3-padded same-lower same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
  LpPool-11:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels empty-batch kernel-larger-than-image p1-of-negatives p3-padded same-lower same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    disputed: "same-negative-padding"
  LpPool-18:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding dilations dilations-strides-pads empty-batch kernel-larger-than-image p1-of-negatives p3-padded same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      wrong:
      - ceil-valid / float32 / runtime
    disputed: "ceil-valid ceil-window-in-padding same-negative-padding"
  LpPool-22:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding dilations dilations-strides-pads empty-batch kernel-larger-than-image p1-of-negatives p3-padded same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
    except:
      wrong:
      - ceil-valid / float32 / runtime
    disputed: "ceil-valid ceil-window-in-padding same-negative-padding"
  LRN-1:
    samples:
    - alpha-beta-bias empty even-size sequence size-above-channels size-one / float32 / runtime
    - image / float32 / runtime symbolic
    - image / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
    except:
      unsupported:
      - even-size / float32 / runtime
      error:
      - sequence / float32 / runtime
  LRN-13:
    samples:
    - alpha-beta-bias empty even-size sequence size-above-channels size-one / float32 / runtime
    - image / float32 / runtime symbolic
    - image / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
    except:
      unsupported:
      - even-size / float32 / runtime
      error:
      - sequence / float32 / runtime
  LSTM-1:
    samples:
    - activation-alpha-beta activation-per-direction activation-roles bidirectional both-biases clip clip-cell-state empty final-state-only gate-order hidden-size-omitted initial-cell initial-state input-forget input-forget-sums-to-one peepholes reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-alpha-beta activation-per-direction activation-roles / float32 / runtime const
      error:
      - empty / float32 / runtime const
      wrong:
      - clip clip-cell-state input-forget input-forget-sums-to-one sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
      crash:
      - hidden-size-omitted / float32 / runtime const
    disputed: "clip-cell-state input-forget sequence-lens-padding"
  LSTM-7:
    samples:
    - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-thresholded bidirectional both-biases clip clip-cell-state empty final-state-only gate-order hidden-size-omitted initial-cell initial-state input-forget input-forget-sums-to-one peepholes reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-thresholded / float32 / runtime const
      error:
      - empty / float32 / runtime const
      wrong:
      - clip clip-cell-state input-forget input-forget-sums-to-one sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
      crash:
      - hidden-size-omitted / float32 / runtime const
    disputed: "activation-skips-alpha clip-cell-state input-forget sequence-lens-padding"
  LSTM-14:
    samples:
    - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-thresholded batch-first batch-first-bidirectional batch-first-initial-cell bidirectional both-biases clip clip-cell-state empty final-state-only gate-order hidden-size-omitted initial-cell initial-state input-forget input-forget-sums-to-one peepholes reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-thresholded / float32 / runtime const
      error:
      - empty / float32 / runtime const
      wrong:
      - batch-first-bidirectional clip clip-cell-state input-forget input-forget-sums-to-one sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
      crash:
      - hidden-size-omitted / float32 / runtime const
    disputed: "activation-skips-alpha clip-cell-state input-forget sequence-lens-padding"
  LSTM-22:
    samples:
    - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-thresholded batch-first batch-first-bidirectional batch-first-initial-cell bidirectional both-biases clip clip-cell-state empty final-state-only gate-order hidden-size-omitted initial-cell initial-state input-forget input-forget-sums-to-one peepholes reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-thresholded / float32 / runtime const
      error:
      - empty / float32 / runtime const
      wrong:
      - batch-first-bidirectional clip clip-cell-state input-forget input-forget-sums-to-one sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
      crash:
      - hidden-size-omitted / float32 / runtime const
    disputed: "activation-skips-alpha clip-cell-state input-forget sequence-lens-padding"
  MatMul-1:
    samples:
    - batch batch-broadcast-both-ways batch-times-matrix batch-times-vector empty empty-inner-axis matrix-times-batch matrix-times-vector nan-and-infinity odd-sizes operand-order vector-times-batch vector-times-matrix vector-times-vector / float32 / runtime const
    - matrices / float32 / runtime const symbolic
    - matrices / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty empty-inner-axis / float32 / const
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
      error:
      - empty empty-inner-axis / float32 / const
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
      error:
      - empty empty-inner-axis / float32 / const
  MatMulInteger-10:
    samples:
    - batch batch-per-column batch-per-row broadcast-batch empty empty-inner matrix-by-vector mixed-signs no-zero-points only-b-zero-point pairs-overflow-int16 per-column-zero-point per-row-zero-point sum-above-2pow24 vector-by-matrix whole-range / uint8 / runtime const
    - mixed-signs pairs-overflow-int16 whole-range / int8 / runtime
    - zero-points / int8 / runtime const
    - zero-points / uint8 / runtime const symbolic
    outcome:
      pass: uint8 int8
    uses:
    - mixed-signs pairs-overflow-int16 / uint8 int8
  Max-1:
    samples:
    - empty four-inputs infinity nan scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
  Max-6:
    samples:
    - empty four-inputs infinity nan scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
  Max-8:
    samples:
    - broadcast-three-ways empty four-inputs infinity nan scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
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
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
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
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
  MaxPool-1:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels empty-batch kernel-larger-than-image nan same-lower same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - minus-infinity padding-is-not-zero / float32 float64 float16 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - minus-infinity / float32 float64 / runtime
      - nan / float32 / runtime
    disputed: "nan same-negative-padding"
  MaxPool-8:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels column-major column-major-3d column-major-channels empty-batch indices-1d indices-of-ties indices-skip-padding kernel-larger-than-image nan same-lower same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - indices-of-lowest-value indices-span-the-batch minus-infinity padding-is-not-zero / float32 float64 float16 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - column-major-3d indices-1d / float32 / runtime
      wrong:
      - indices-of-lowest-value / float32 float64 float16 / runtime
      - minus-infinity / float32 float64 / runtime
      - nan / float32 / runtime
    disputed: "column-major-channels nan same-negative-padding"
  MaxPool-10:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels dilations dilations-strides-pads empty-batch indices-1d indices-dilations-ceil indices-of-ties indices-skip-padding kernel-larger-than-image nan same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - indices-of-lowest-value indices-span-the-batch minus-infinity padding-is-not-zero / float32 float64 float16 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - column-major-3d indices-1d / float32 / runtime
      wrong:
      - ceil-valid nan / float32 / runtime
      - indices-of-lowest-value / float32 float64 float16 / runtime
      - minus-infinity / float32 float64 / runtime
    disputed: "ceil-valid ceil-window-in-padding column-major-channels nan same-negative-padding"
  MaxPool-11:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels dilations dilations-strides-pads empty-batch indices-1d indices-dilations-ceil indices-of-ties indices-skip-padding kernel-larger-than-image nan same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - indices-of-lowest-value indices-span-the-batch minus-infinity padding-is-not-zero / float32 float64 float16 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - column-major-3d indices-1d / float32 / runtime
      wrong:
      - ceil-valid nan / float32 / runtime
      - indices-of-lowest-value / float32 float64 float16 / runtime
      - minus-infinity / float32 float64 / runtime
    disputed: "ceil-valid ceil-window-in-padding column-major-channels nan same-negative-padding"
  MaxPool-12:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels dilations dilations-strides-pads empty-batch indices-1d indices-dilations-ceil indices-of-ties indices-skip-padding kernel-larger-than-image nan same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - indices-of-lowest-value indices-span-the-batch / float32 float64 float16 uint8 int8 / runtime
    - minus-infinity / float32 float64 float16 / runtime
    - padding-is-not-zero / float32 float64 float16 int8 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 uint8 int8 / runtime
    outcome:
      pass: float32 float64 float16 uint8 int8
    except:
      unsupported:
      - column-major-3d indices-1d / float32 / runtime
      wrong:
      - ceil-valid nan / float32 / runtime
      - indices-of-lowest-value / float32 float64 float16 uint8 int8 / runtime
      - minus-infinity / float32 float64 / runtime
    disputed: "ceil-valid ceil-window-in-padding column-major-channels nan same-negative-padding"
  MaxPool-22:
    samples:
    - 1d 3d asymmetric-pads blocks-of-channels ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-pads ceil-same ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels dilations dilations-strides-pads empty-batch indices-1d indices-dilations-ceil indices-of-ties indices-skip-padding kernel-larger-than-image nan same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime
    - indices-of-lowest-value indices-span-the-batch / float32 float64 float16 uint8 int8 bfloat16 / runtime
    - minus-infinity / float32 float64 float16 bfloat16 / runtime
    - padding-is-not-zero / float32 float64 float16 int8 bfloat16 / runtime
    - plain / float32 / runtime symbolic
    - plain / float64 float16 uint8 int8 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 uint8 int8 bfloat16
    except:
      unsupported:
      - column-major-3d indices-1d / float32 / runtime
      wrong:
      - ceil-valid nan / float32 / runtime
      - indices-of-lowest-value / float32 float64 float16 uint8 int8 bfloat16 / runtime
      - minus-infinity / float32 float64 bfloat16 / runtime
    disputed: "ceil-valid column-major-channels nan same-negative-padding"
  MaxRoiPool-1:
    samples:
    - all-negative fractional-corners no-rois one-cell past-the-edge spatial-scale uneven-bins / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      unsupported: float32 float64 float16
    disputed: "fractional-corners past-the-edge uneven-bins"
  MaxRoiPool-22:
    samples:
    - all-negative fractional-corners no-rois one-cell past-the-edge spatial-scale uneven-bins / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      unsupported: float32 float64 float16 bfloat16
    disputed: "fractional-corners past-the-edge uneven-bins"
  MaxUnpool-9:
    samples:
    - 1d 3d asymmetric-pads default-strides empty-batch indices-span-the-batch output-shape output-shape-overrides-pads / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float64 float16
      unsupported: float32
    except:
      pass:
      - plain / float32 / runtime const symbolic
      error:
      - default-strides empty-batch indices-span-the-batch output-shape / float32 / runtime const
  MaxUnpool-11:
    samples:
    - 1d 3d asymmetric-pads default-strides empty-batch indices-span-the-batch output-shape output-shape-overrides-pads / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float64 float16
      unsupported: float32
    except:
      pass:
      - plain / float32 / runtime const symbolic
      error:
      - default-strides empty-batch indices-span-the-batch output-shape / float32 / runtime const
  MaxUnpool-22:
    samples:
    - 1d 3d asymmetric-pads default-strides empty-batch indices-span-the-batch output-shape output-shape-overrides-pads / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float64 float16 bfloat16
      unsupported: float32
    except:
      pass:
      - plain / float32 / runtime const symbolic
      error:
      - default-strides empty-batch indices-span-the-batch output-shape / float32 / runtime const
  Mean-1:
    samples:
    - empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
  Mean-6:
    samples:
    - empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
  Mean-8:
    samples:
    - broadcast-three-ways empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
  Mean-13:
    samples:
    - broadcast-three-ways empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
  MeanVarianceNormalization-9:
    samples:
    - empty one-axis per-instance / float32 / runtime
    - per-channel / float32 / runtime symbolic
    outcome:
      unsupported: float32
  MeanVarianceNormalization-13:
    samples:
    - empty one-axis per-instance zero-variance / float32 / runtime
    - per-channel / float32 / runtime symbolic
    outcome:
      unsupported: float32
  MeanVarianceNormalization-29:
    samples:
    - empty epsilon-outside-the-root large-mean negative-axes no-axes-means-all one-axis per-instance zero-variance / float32 / runtime
    - per-channel / float32 / runtime symbolic
    - per-channel / float64 float16 bfloat16 / runtime
    - squares-overflow-float16 / float16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
  MelWeightMatrix-17:
    samples:
    - band-limited bfloat16-edges float16-edges float64-edges int32-sizes more-bands-than-bins odd-dft-length / float32 / runtime const
    - full-range / float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime const
    outcome:
      unsupported: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    uses:
    - bfloat16-edges / bfloat16
    - float16-edges / float16
    - float64-edges / float64
  Min-1:
    samples:
    - empty four-inputs infinity nan scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
  Min-6:
    samples:
    - empty four-inputs infinity nan scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
  Min-8:
    samples:
    - broadcast-three-ways empty four-inputs infinity nan scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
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
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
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
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
  Mish-18:
    samples:
    - empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Mish-22:
    samples:
    - empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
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
      - fmod-above-2pow53 / int64 / runtime const
      - fmod-above-2pow53 / uint64 / runtime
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
      wrong:
      - fmod-above-2pow53 / int64 / runtime const
      - fmod-above-2pow53 / uint64 / runtime
  Momentum-1:
    samples:
    - empty later-step nesterov nesterov-first-step norm-coefficient two-variables / float32 / runtime const
    - first-step / float32 float64 / runtime const
    - float32-rate / float64 / runtime
    outcome:
      unsupported: float32 float64
  Mul-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty nan-and-infinity scalars / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - broadcast-at-axis / float32 / runtime const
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
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - broadcast-at-axis / float32 int64 / runtime const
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
      pass: float32 int64 int32 float64 float16 uint32 uint64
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
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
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
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
  Multinomial-7:
    samples:
    - empty impossible-class int64 large-logits one-class one-draw seed / float32 / runtime
    - log-probabilities / float32 / runtime symbolic
    - log-probabilities / float64 float16 / runtime
    outcome:
      unsupported: float32 float64 float16
  Multinomial-22:
    samples:
    - empty impossible-class int64 large-logits one-class one-draw seed / float32 / runtime
    - log-probabilities / float32 / runtime symbolic
    - log-probabilities / float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
  Neg-1:
    samples:
    - empty nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Neg-6:
    samples:
    - above-2pow53 / int64 / runtime
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 int8 int16 / runtime
    - nan-and-infinity / float32 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: int8 int16
  Neg-13:
    samples:
    - above-2pow53 / int64 / runtime
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 int8 bfloat16 int16 / runtime
    - nan-and-infinity / float32 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16
      unsupported: int8 int16
  NegativeLogLikelihoodLoss-12:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty / float32 / runtime const
  NegativeLogLikelihoodLoss-13:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty / float32 / runtime const
  NegativeLogLikelihoodLoss-22:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - empty / float32 / runtime const
  NonMaxSuppression-10:
    samples:
    - batches-and-classes centre-and-size default-iou-is-zero default-limit-is-zero equal-scores flipped-corners iou-at-the-threshold limit-is-per-class negative-scores no-boxes nothing-selected scalar-limits score-at-the-threshold score-threshold suppressed-boxes-suppress-nothing / float32 / runtime const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - default-limit-is-zero negative-scores score-at-the-threshold / float32 / runtime const
    disputed: "equal-scores"
  NonMaxSuppression-11:
    samples:
    - batches-and-classes centre-and-size default-iou-is-zero default-limit-is-zero equal-scores flipped-corners iou-at-the-threshold limit-is-per-class negative-scores no-boxes nothing-selected scalar-limits score-at-the-threshold score-threshold suppressed-boxes-suppress-nothing / float32 / runtime const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - default-limit-is-zero negative-scores score-at-the-threshold / float32 / runtime const
    disputed: "equal-scores"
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
      unsupported: string
      untestable: complex64 complex128
    disputed: "strings"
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
      unsupported: string
      untestable: complex64 complex128
    disputed: "strings"
  Normalizer-1:
    samples:
    - empty l1 l2 max-is-signed max-of-zero vector zero-row / float32 int64 / runtime
    - max / float32 / runtime symbolic
    - max / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
  Not-1:
    samples:
    - empty scalar / bool / runtime
    - matrix / bool / runtime symbolic
    outcome:
      pass: bool
  OneHot-9:
    samples:
    - depth-as-vector empty first-axis off-and-on-values too-high-is-all-off / float32 int64 / runtime const
    - float16-indices-and-depth float32-indices-and-depth float64-indices-and-depth infinite-off-value int16-indices-and-depth int32-indices-and-depth int8-indices-and-depth uint16-indices-and-depth uint32-indices-and-depth uint64-indices-and-depth uint8-indices-and-depth / float32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16
      unsupported: bool uint32 uint64 string complex64 complex128
    except:
      unsupported:
      - uint64-indices-and-depth / float32 / runtime const
      error:
      - empty / float32 int64 / const
      wrong:
      - empty / float32 int64 / runtime
      untestable:
      - last-axis / complex64 complex128 / runtime
    uses:
    - float16-indices-and-depth / float16
    - float64-indices-and-depth / float64
    - int16-indices-and-depth / int16
    - int8-indices-and-depth / int8
    - uint16-indices-and-depth / uint16
    - uint32-indices-and-depth / uint32
    - uint64-indices-and-depth / uint64
    - uint8-indices-and-depth / uint8
  OneHot-11:
    samples:
    - depth-as-vector empty first-axis negative-axis negative-indices off-and-on-values too-high-is-all-off too-low-is-all-off / float32 int64 / runtime const
    - float16-indices-and-depth float32-indices-and-depth float64-indices-and-depth fractions-truncate infinite-off-value int16-indices-and-depth int32-indices-and-depth int8-indices-and-depth uint16-indices-and-depth uint32-indices-and-depth uint64-indices-and-depth uint8-indices-and-depth / float32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16
      unsupported: bool uint32 uint64 string complex64 complex128
    except:
      unsupported:
      - uint64-indices-and-depth / float32 / runtime const
      error:
      - empty / float32 int64 / const
      wrong:
      - empty / float32 int64 / runtime
      - fractions-truncate / float32 / runtime const
      untestable:
      - last-axis / complex64 complex128 / runtime
    uses:
    - float16-indices-and-depth / float16
    - float64-indices-and-depth / float64
    - int16-indices-and-depth / int16
    - int8-indices-and-depth / int8
    - uint16-indices-and-depth / uint16
    - uint32-indices-and-depth / uint32
    - uint64-indices-and-depth / uint64
    - uint8-indices-and-depth / uint8
  OneHot-28:
    samples:
    - depth-as-vector empty first-axis negative-axis negative-indices off-and-on-values too-high-is-all-off too-low-is-all-off / float32 int64 / runtime const
    - float16-indices-and-depth float32-indices-and-depth float64-indices-and-depth fractions-truncate infinite-off-value int16-indices-and-depth int32-indices-and-depth int8-indices-and-depth uint16-indices-and-depth uint32-indices-and-depth uint64-indices-and-depth uint8-indices-and-depth / float32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16
      unsupported: bool uint32 uint64 string complex64 complex128
    except:
      unsupported:
      - uint64-indices-and-depth / float32 / runtime const
      error:
      - empty / float32 int64 / const
      wrong:
      - empty / float32 int64 / runtime
      - fractions-truncate / float32 / runtime const
      untestable:
      - last-axis / complex64 complex128 / runtime
    uses:
    - float16-indices-and-depth / float16
    - float64-indices-and-depth / float64
    - int16-indices-and-depth / int16
    - int8-indices-and-depth / int8
    - uint16-indices-and-depth / uint16
    - uint32-indices-and-depth / uint32
    - uint64-indices-and-depth / uint64
    - uint8-indices-and-depth / uint8
  OneHotEncoder-1:
    samples:
    - empty rank-3 strict / float32 int64 / runtime
    - fractions-are-cut / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 string / runtime
    - unknown-is-all-zeros / float32 int64 int32 float64 string / runtime
    outcome:
      unsupported: float32 int64 int32 float64 string
  Optional-15:
    samples:
    - holds-empty-sequence holds-empty-tensor no-sequence no-tensor / float32 int64 / runtime
    - sequence / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  Optional-28:
    samples:
    - holds-empty-sequence holds-empty-tensor no-sequence no-tensor / float32 int64 / runtime
    - sequence / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2
  OptionalGetElement-15:
    samples:
    - holds-empty-tensor / float32 int64 / runtime
    - holds-zero optional-sequence / float32 / runtime
    - optional-tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  OptionalGetElement-18:
    samples:
    - empty-sequence holds-zero optional-sequence sequence / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - plain-tensor / float32 / runtime symbolic
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  OptionalGetElement-28:
    samples:
    - empty-sequence holds-zero / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-sequence optional-tensor sequence / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    - plain-tensor / float32 / runtime symbolic
    - plain-tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2
  OptionalHasElement-15:
    samples:
    - empty-optional-sequence empty-optional-tensor holds-zero optional-sequence / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  OptionalHasElement-18:
    samples:
    - empty-optional-sequence empty-optional-tensor empty-sequence holds-zero no-input optional-sequence sequence / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-tensor / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - plain-tensor / float32 / runtime symbolic
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  OptionalHasElement-28:
    samples:
    - empty-optional-sequence empty-optional-tensor empty-sequence holds-zero no-input / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-sequence optional-tensor sequence / float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    - plain-tensor / float32 / runtime symbolic
    - plain-tensor / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float6e2m3 float6e3m2 float4e2m1 int4 uint4 int2 uint2
  Or-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty same-shape scalars / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
    except:
      wrong:
      - broadcast-at-axis / bool / runtime const
  Or-7:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty same-shape scalars / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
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
  Pad-1:
    samples:
    - constant-value edge empty reflect / float32 / runtime
    - zeros / float32 / runtime symbolic
    - zeros / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Pad-2:
    samples:
    - all-starts-then-all-ends constant-value crop-and-reflect edge empty negative-pads-crop reflect / float32 / runtime
    - zeros / float32 / runtime symbolic
    - zeros / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - crop-and-reflect / float32 / runtime
    disputed: "crop-and-reflect"
  Pad-11:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge empty negative-pads-crop reflect reflect-more-than-once / float32 int64 / runtime const
    - zeros / float32 / runtime const symbolic
    - zeros / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
    except:
      wrong:
      - crop-and-reflect / float32 / runtime const
    disputed: "crop-and-reflect"
  Pad-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge empty negative-pads-crop reflect reflect-more-than-once / float32 int64 / runtime const
    - zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      wrong:
      - crop-and-reflect / float32 int64 / runtime const
    disputed: "crop-and-reflect"
  Pad-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect reflect-more-than-once unsorted-negative-axes / float32 int64 / runtime const
    - zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      wrong:
      - crop-and-reflect / float32 int64 / runtime const
    disputed: "crop-and-reflect"
  Pad-19:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect reflect-more-than-once unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      wrong:
      - crop-and-reflect / float32 int64 / runtime const
    disputed: "crop-and-reflect reflect-more-than-once"
  Pad-21:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect reflect-more-than-once unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string float8e4m3fn float8e4m3fnuz
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz int4 uint4
    except:
      wrong:
      - crop-and-reflect / float32 int64 / runtime const
    disputed: "crop-and-reflect reflect-more-than-once"
  Pad-23:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect reflect-more-than-once unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string float8e4m3fn float8e4m3fnuz
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      wrong:
      - crop-and-reflect / float32 / runtime const
    disputed: "crop-and-reflect reflect-more-than-once"
  Pad-24:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect reflect-more-than-once unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - constant-value / float32 int64 float8e8m0 / runtime const
    - zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string float8e4m3fn float8e4m3fnuz
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      wrong:
      - crop-and-reflect / float32 int64 / runtime const
    disputed: "crop-and-reflect reflect-more-than-once"
  Pad-25:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-starts-then-all-ends crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect reflect-more-than-once unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - constant-value / float32 int64 float8e8m0 / runtime const
    - zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string float8e4m3fn float8e4m3fnuz int2 uint2
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      wrong:
      - crop-and-reflect / float32 int64 / runtime const
    disputed: "crop-and-reflect reflect-more-than-once"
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
  Pow-7:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty negative-base scalars square zero-and-no-real-root / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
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
      - above-2pow53 scalars / int64 / runtime const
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
      - above-2pow53 scalars / int64 / runtime const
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
  PRelu-1:
    samples:
    - empty list-of-slopes / float32 / runtime const
    - shared-slope / float32 / runtime const symbolic
    - shared-slope / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - list-of-slopes / float32 / runtime
      - shared-slope / float64 float16 / const
    disputed: "list-of-slopes"
  PRelu-6:
    samples:
    - empty list-of-slopes / float32 / runtime const
    - shared-slope / float32 / runtime const symbolic
    - shared-slope / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - list-of-slopes / float32 / runtime
      - shared-slope / float64 float16 / const
    disputed: "list-of-slopes"
  PRelu-7:
    samples:
    - empty scalars shared-slope slope-on-last-axis slope-per-element / float32 / runtime const
    - slope-per-channel / float32 / runtime const symbolic
    - slope-per-channel / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - slope-per-channel / float64 float16 / const
  PRelu-9:
    samples:
    - empty scalars shared-slope slope-on-last-axis slope-per-element / float32 int64 / runtime const
    - slope-per-channel / float32 / runtime const symbolic
    - slope-per-channel / int64 int32 float64 float16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      unsupported:
      - scalars shared-slope / int64 / const
      - slope-per-channel / int64 int32 float64 float16 uint32 uint64 / const
  PRelu-16:
    samples:
    - empty scalars shared-slope slope-on-last-axis slope-per-element / float32 int64 / runtime const
    - slope-per-channel / float32 / runtime const symbolic
    - slope-per-channel / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      unsupported:
      - scalars shared-slope / int64 / const
      - slope-per-channel / int64 int32 float64 float16 bfloat16 uint32 uint64 / const
  QLinearConv-10:
    samples:
    - 1d 3d asymmetric-pads bias blocks-of-channels depthwise depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups kernel-larger-than-image output-of-other-sign pads-wider-than-kernel per-channel-scale per-channel-zero-point pointwise same-dilated same-lower same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper saturates strides valid w-zero-point weights-of-other-sign / uint8 / runtime const
    - bias output-of-other-sign saturates w-zero-point weights-of-other-sign / int8 / runtime
    - plain / int8 / runtime const
    - plain / uint8 / runtime const symbolic
    outcome:
      pass: uint8 int8
    except:
      wrong:
      - bias / uint8 int8 / runtime
    uses:
    - output-of-other-sign weights-of-other-sign / uint8 int8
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
      - batch-per-row-and-column / uint8 / runtime const
      wrong:
      - per-row / uint8 / runtime const
    uses:
    - mixed-signs / uint8 int8
    - other-output-type / int8
  QLinearMatMul-21:
    samples:
    - batch batch-per-row-and-column bfloat16-scales broadcast-batch empty empty-inner float16-scales matrix-by-vector mixed-signs other-output-type per-column per-row saturates ties-to-even vector-by-matrix / uint8 / runtime const
    - mixed-signs saturates / int8 / runtime
    - per-tensor / int8 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    - per-tensor / uint8 / runtime const symbolic
    outcome:
      pass: uint8 int8 float8e4m3fn float8e4m3fnuz
      untestable: float8e5m2 float8e5m2fnuz
    except:
      error:
      - batch-per-row-and-column / uint8 / runtime const
      wrong:
      - per-row / uint8 / runtime const
    uses:
    - bfloat16-scales / bfloat16
    - float16-scales / float16
    - mixed-signs / uint8 int8
    - other-output-type / int8
  QuantizeLinear-10:
    samples:
    - empty no-zero-point saturates-beyond-int32 scalar ties-to-even to-int8 to-uint8 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 / runtime const
    outcome:
      pass: float32
      unsupported: int32
    uses:
    - empty saturates-beyond-int32 scalar ties-to-even to-int8 / int8
    - no-zero-point per-tensor to-uint8 / uint8
  QuantizeLinear-13:
    samples:
    - axis-0 empty negative-axis no-zero-point per-axis saturates-beyond-int32 scalar ties-to-even to-int8 to-uint8 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 / runtime const
    outcome:
      pass: float32
      unsupported: int32
    uses:
    - axis-0 empty negative-axis per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
    - no-zero-point per-tensor to-uint8 / uint8
  QuantizeLinear-19:
    samples:
    - axis-0 empty float8-zero-point negative-axis no-zero-point per-axis saturates-beyond-int32 scalar ties-to-even to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int8 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      unsupported: int32
    except:
      untestable:
      - to-float8e5m2 to-float8e5m2fnuz unsaturated-float8e5m2 / float32 / runtime
    uses:
    - axis-0 empty negative-axis per-axis saturates-beyond-int32 scalar ties-to-even to-int8 / int8
    - float8-zero-point to-float8e4m3fn unsaturated-float8e4m3fn / float8e4m3fn
    - no-zero-point per-tensor to-uint8 / uint8
    - to-float8e4m3fnuz / float8e4m3fnuz
    - to-float8e5m2 unsaturated-float8e5m2 / float8e5m2
    - to-float8e5m2fnuz / float8e5m2fnuz
  QuantizeLinear-21:
    samples:
    - axis-0 blocked blocked-int4 blocked-partial empty float8-zero-point negative-axis no-zero-point output-dtype per-axis saturates-beyond-int32 scalar ties-to-even to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int4 to-int8 to-uint16 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      unsupported: int32
    except:
      wrong:
      - blocked-partial / float32 / runtime const
      - to-int4 to-uint4 / float32 / const
      untestable:
      - blocked-int4 to-float8e5m2 to-float8e5m2fnuz to-int4 to-uint4 unsaturated-float8e5m2 / float32 / runtime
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
  QuantizeLinear-23:
    samples:
    - axis-0 bfloat16-scale blocked blocked-int4 blocked-partial empty float16-scale float8-zero-point int32-scale negative-axis no-zero-point output-dtype per-axis precision-float16 precision-float32 saturates-beyond-int32 scalar ties-to-even to-float4e2m1 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int4 to-int8 to-uint16 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      unsupported: int32
    except:
      unsupported:
      - int32-scale / float32 / runtime const
      - to-float4e2m1 / float32 / const
      wrong:
      - blocked-partial precision-float16 / float32 / runtime const
      - to-int4 to-uint4 / float32 / const
      untestable:
      - blocked-int4 to-float4e2m1 to-float8e5m2 to-float8e5m2fnuz to-int4 to-uint4 unsaturated-float8e5m2 / float32 / runtime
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
  QuantizeLinear-24:
    samples:
    - axis-0 bfloat16-scale blocked blocked-int4 blocked-partial empty float16-scale float8-zero-point float8e8m0-scale int32-scale negative-axis no-zero-point output-dtype per-axis precision-float16 precision-float32 saturates-beyond-int32 scalar ties-to-even to-float4e2m1 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int4 to-int8 to-uint16 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      unsupported: int32
    except:
      unsupported:
      - int32-scale / float32 / runtime const
      - to-float4e2m1 / float32 / const
      wrong:
      - blocked-partial precision-float16 / float32 / runtime const
      - to-int4 to-uint4 / float32 / const
      untestable:
      - blocked-int4 float8e8m0-scale to-float4e2m1 to-float8e5m2 to-float8e5m2fnuz to-int4 to-uint4 unsaturated-float8e5m2 / float32 / runtime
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
  QuantizeLinear-25:
    samples:
    - axis-0 bfloat16-scale blocked blocked-int4 blocked-partial empty float16-scale float8-zero-point float8e8m0-scale int32-scale negative-axis no-zero-point output-dtype per-axis precision-float16 precision-float32 saturates-beyond-int32 scalar ties-to-even to-float4e2m1 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int2 to-int4 to-int8 to-uint16 to-uint2 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      unsupported: int32
    except:
      unsupported:
      - int32-scale to-int2 to-uint2 / float32 / runtime const
      - to-float4e2m1 / float32 / const
      wrong:
      - blocked-partial precision-float16 / float32 / runtime const
      - to-int4 to-uint4 / float32 / const
      untestable:
      - blocked-int4 float8e8m0-scale to-float4e2m1 to-float8e5m2 to-float8e5m2fnuz to-int4 to-uint4 unsaturated-float8e5m2 / float32 / runtime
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
  QuantizeLinear-28:
    samples:
    - axis-0 bfloat16-scale blocked blocked-int4 blocked-partial empty float16-scale float8-zero-point float8e8m0-scale int32-scale negative-axis no-zero-point output-dtype per-axis precision-float16 precision-float32 saturates-beyond-int32 scalar ties-to-even to-float4e2m1 to-float6e2m3 to-float6e3m2 to-float8e4m3fn to-float8e4m3fnuz to-float8e5m2 to-float8e5m2fnuz to-int16 to-int2 to-int4 to-int8 to-uint16 to-uint2 to-uint4 to-uint8 unsaturated-float8e4m3fn unsaturated-float8e5m2 / float32 / runtime const
    - per-tensor / float32 / runtime const symbolic
    - per-tensor / int32 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      unsupported: int32
    except:
      unsupported:
      - int32-scale to-float6e2m3 to-float6e3m2 to-int2 to-uint2 / float32 / runtime const
      - to-float4e2m1 / float32 / const
      wrong:
      - blocked-partial precision-float16 / float32 / runtime const
      - to-int4 to-uint4 / float32 / const
      untestable:
      - blocked-int4 float8e8m0-scale to-float4e2m1 to-float8e5m2 to-float8e5m2fnuz to-int4 to-uint4 unsaturated-float8e5m2 / float32 / runtime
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
  RandomNormal-1:
    samples:
    - empty mean mean-and-scale rank-4 scalar scale seed / float32 / runtime
    - standard / float32 float64 float16 / runtime
    outcome:
      unsupported: float32 float64 float16
  RandomNormal-22:
    samples:
    - empty mean mean-and-scale rank-4 scalar scale seed / float32 / runtime
    - standard / float32 float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
  RandomNormalLike-1:
    samples:
    - empty mean mean-and-scale other-dtype scalar scale seed / float32 / runtime
    - shape-of-another-type / int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - standard / float32 / runtime symbolic
    - standard / float64 float16 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - empty / float32 / runtime
    uses:
    - other-dtype / float64
  RandomNormalLike-22:
    samples:
    - empty mean mean-and-scale other-dtype scalar scale seed / float32 / runtime
    - shape-of-another-type / int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - standard / float32 / runtime symbolic
    - standard / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - empty / float32 / runtime
    uses:
    - other-dtype / float64
  RandomUniform-1:
    samples:
    - empty high low negative-range rank-4 scalar seed / float32 / runtime
    - standard / float32 float64 float16 / runtime
    outcome:
      unsupported: float32 float64 float16
  RandomUniform-22:
    samples:
    - empty high low negative-range rank-4 scalar seed / float32 / runtime
    - standard / float32 float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 float64 float16 bfloat16
  RandomUniformLike-1:
    samples:
    - empty high low negative-range other-dtype scalar seed / float32 / runtime
    - shape-of-another-type / int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - standard / float32 / runtime symbolic
    - standard / float64 float16 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    uses:
    - other-dtype / float64
  RandomUniformLike-22:
    samples:
    - empty high low negative-range other-dtype scalar seed / float32 / runtime
    - shape-of-another-type / int64 int32 bool uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - standard / float32 / runtime symbolic
    - standard / float64 float16 bfloat16 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128
    uses:
    - other-dtype / float64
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
    disputed: "span-exceeds-the-dtype"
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
    disputed: "span-exceeds-the-dtype"
  Reciprocal-1:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Reciprocal-6:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Reciprocal-13:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  ReduceL1-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
  ReduceL1-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
  ReduceL1-13:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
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
      - one-axis / uint32 uint64 / const
      error:
      - empty-result empty-set / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - noop-with-empty-axes / float32 int64 / runtime const
      - noop-without-axes / float32 int64 / runtime
  ReduceL2-1:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set scalar unsorted-axes-dropped / float32 / runtime
    - fractional-result / int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 / runtime
      wrong:
      - fractional-result / int64 / runtime
    disputed: "fractional-result"
  ReduceL2-11:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 / runtime
    - fractional-result / int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 / runtime
      wrong:
      - fractional-result / int64 / runtime
    disputed: "fractional-result"
  ReduceL2-13:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 / runtime
    - fractional-result / int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 bfloat16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 / runtime
      wrong:
      - fractional-result / int64 / runtime
    disputed: "fractional-result"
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
      - whole-result / uint32 uint64 / const
      error:
      - empty-result empty-set / float32 / const
      wrong:
      - fractional-result / int64 / runtime const
      - noop-with-empty-axes / float32 / runtime const
      - noop-without-axes / float32 / runtime
    disputed: "fractional-result"
  ReduceLogSum-1:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set scalar unsorted-axes-dropped zero-and-negative-terms / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
      unsupported: uint32 uint64
      wrong: int64 int32
    except:
      error:
      - empty-result empty-set / float32 / runtime
    disputed: "integers"
  ReduceLogSum-11:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped zero-and-negative-terms / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
      unsupported: uint32 uint64
      wrong: int64 int32
    except:
      error:
      - empty-result empty-set / float32 / runtime
    disputed: "integers"
  ReduceLogSum-13:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped zero-and-negative-terms / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
      unsupported: uint32 uint64
      wrong: int64 int32
    except:
      error:
      - empty-result empty-set / float32 / runtime
    disputed: "integers"
  ReduceLogSum-18:
    samples:
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped zero-and-negative-terms / float32 / runtime const
    - integers / int64 int32 uint32 uint64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float64 float16 bfloat16
      unsupported: uint32 uint64
      wrong: int64
    except:
      error:
      - empty-result empty-set / float32 / const
      wrong:
      - integers / uint32 uint64 / runtime
      - noop-with-empty-axes / float32 / runtime const
      - noop-without-axes / float32 / runtime
    disputed: "integers"
  ReduceLogSum-28:
    samples:
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped zero-and-negative-terms / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - empty-result empty-set / float32 / const
      wrong:
      - noop-with-empty-axes / float32 / runtime const
      - noop-without-axes / float32 / runtime
  ReduceLogSumExp-1:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set exp-overflows-float32 infinity scalar unsorted-axes-dropped / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    outcome:
      pass: float32 int64 float64 float16
      unsupported: uint32 uint64
      wrong: int32
    except:
      error:
      - empty-result empty-set / float32 / runtime
    disputed: "integers"
  ReduceLogSumExp-11:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set exp-overflows-float32 infinity negative-axis scalar unsorted-axes-dropped / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    outcome:
      pass: float32 int32 float64 float16
      unsupported: uint32 uint64
      wrong: int64
    except:
      error:
      - empty-result empty-set / float32 / runtime
    disputed: "integers"
  ReduceLogSumExp-13:
    samples:
    - all-axes all-axes-dropped axis-of-one empty-result empty-set exp-overflows-float32 infinity negative-axis scalar unsorted-axes-dropped / float32 / runtime
    - integers / int64 int32 uint32 uint64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 int32 float64 float16 bfloat16
      unsupported: uint32 uint64
      wrong: int64
    except:
      error:
      - empty-result empty-set / float32 / runtime
    disputed: "integers"
  ReduceLogSumExp-18:
    samples:
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one empty-axes empty-result empty-set exp-overflows-float32 infinity negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 / runtime const
    - integers / int64 int32 uint32 uint64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 int32 float64 float16 bfloat16
      unsupported: uint32 uint64
      wrong: int64
    except:
      error:
      - empty-result empty-set / float32 / const
      wrong:
      - integers / uint32 uint64 / runtime
    disputed: "integers"
  ReduceLogSumExp-28:
    samples:
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one empty-axes empty-result empty-set exp-overflows-float32 infinity negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - empty-result empty-set / float32 / const
  ReduceMax-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result / float32 int64 / runtime
      - empty-set / float32 int64 int32 float64 float16 / runtime
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  ReduceMax-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result / float32 int64 / runtime
      - empty-set / float32 int64 int32 float64 float16 / runtime
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  ReduceMax-12:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint8 int8 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8
      unsupported: uint32 uint64
    except:
      error:
      - empty-result / float32 int64 / runtime
      - empty-set / float32 int64 int32 float64 float16 uint8 int8 / runtime
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  ReduceMax-13:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result / float32 int64 / runtime
      - empty-set / float32 int64 int32 float64 float16 uint8 int8 bfloat16 / runtime
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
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
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64
    except:
      unsupported:
      - one-axis / uint32 uint64 / const
      error:
      - empty-result empty-set / float32 int64 / const
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 uint32 uint64
    except:
      unsupported:
      - one-axis / uint32 uint64 / const
      error:
      - empty-result empty-set / float32 int64 / const
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
  ReduceMean-1:
    samples:
    - above-2pow53 fractional-result / int64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set nan-and-infinity scalar unsorted-axes-dropped / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int32 float64 float16
      unsupported: uint32 uint64
      wrong: int64
    except:
      pass:
      - whole-result / int64 / runtime
      error:
      - empty-result empty-set / float32 / runtime
    disputed: "empty-set fractional-result"
  ReduceMean-11:
    samples:
    - above-2pow53 fractional-result / int64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set nan-and-infinity negative-axis scalar unsorted-axes-dropped / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int32 float64 float16
      unsupported: uint32 uint64
      wrong: int64
    except:
      pass:
      - whole-result / int64 / runtime
      error:
      - empty-result empty-set / float32 / runtime
    disputed: "empty-set fractional-result"
  ReduceMean-13:
    samples:
    - above-2pow53 fractional-result / int64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set nan-and-infinity negative-axis scalar unsorted-axes-dropped / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / float64 float16 bfloat16 / runtime
    - whole-result / int64 int32 uint32 uint64 / runtime
    outcome:
      pass: float32 int32 float64 float16 bfloat16
      unsupported: uint32 uint64
      wrong: int64
    except:
      pass:
      - whole-result / int64 / runtime
      error:
      - empty-result empty-set / float32 / runtime
    disputed: "empty-set fractional-result"
  ReduceMean-18:
    samples:
    - above-2pow53 fractional-result / int64 / runtime const
    - all-axes all-axes-dropped noop-without-axes scalar / float32 / runtime
    - axis-of-one empty-axes empty-result empty-set nan-and-infinity negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / float64 float16 bfloat16 / runtime const
    - whole-result / int64 int32 uint32 uint64 / runtime const
    outcome:
      pass: float32 int32 float64 float16 bfloat16 uint32 uint64
      wrong: int64
    except:
      pass:
      - whole-result / int64 / runtime const
      unsupported:
      - whole-result / uint32 uint64 / const
      error:
      - empty-result empty-set / float32 / const
      wrong:
      - empty-set / float32 / runtime
    disputed: "empty-set fractional-result"
  ReduceMin-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result / float32 int64 / runtime
      - empty-set / float32 int64 int32 float64 float16 / runtime
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  ReduceMin-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result / float32 int64 / runtime
      - empty-set / float32 int64 int32 float64 float16 / runtime
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  ReduceMin-12:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint8 int8 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8
      unsupported: uint32 uint64
    except:
      error:
      - empty-result / float32 int64 / runtime
      - empty-set / float32 int64 int32 float64 float16 uint8 int8 / runtime
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  ReduceMin-13:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - empty-set / float32 int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    - infinity nan / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result / float32 int64 / runtime
      - empty-set / float32 int64 int32 float64 float16 uint8 int8 bfloat16 / runtime
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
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
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 uint32 uint64
    except:
      unsupported:
      - one-axis / uint32 uint64 / const
      error:
      - empty-result empty-set / float32 int64 / const
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 uint32 uint64
    except:
      unsupported:
      - one-axis / uint32 uint64 / const
      error:
      - empty-result empty-set / float32 int64 / const
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
  ReduceProd-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set scalar unsorted-axes-dropped zero-factor / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
  ReduceProd-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped zero-factor / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
  ReduceProd-13:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped zero-factor / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
  ReduceProd-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped zero-factor / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      unsupported:
      - one-axis / uint32 uint64 / const
      error:
      - empty-result empty-set / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
  ReduceSum-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
  ReduceSum-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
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
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      unsupported:
      - one-axis / uint32 uint64 / const
      error:
      - empty-result empty-set / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
  ReduceSumSquare-1:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
  ReduceSumSquare-11:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
  ReduceSumSquare-13:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - all-axes all-axes-dropped axis-of-one empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - nan-and-infinity / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 float64 float16 bfloat16 uint32 uint64 / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 bfloat16
      unsupported: uint32 uint64
    except:
      error:
      - empty-result empty-set / float32 int64 / runtime
      wrong:
      - above-2pow53 / int64 / runtime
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
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
    except:
      unsupported:
      - one-axis / uint32 uint64 / const
      error:
      - empty-result empty-set / float32 int64 / const
      wrong:
      - above-2pow53 / int64 / runtime const
      - above-2pow53 / uint64 / runtime
      - noop-with-empty-axes / float32 int64 / runtime const
      - noop-without-axes / float32 int64 / runtime
  RegexFullMatch-20:
    samples:
    - alternatives dot-is-one-character empty empty-string ignore-case-flag perl-classes-are-ascii posix-class quoted-text scalar unicode-class whole-string-only / string / runtime
    - classes-and-repeats / string / runtime symbolic
    outcome:
      unsupported: string
  Relu-1:
    samples:
    - empty infinity nan scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  Relu-6:
    samples:
    - empty infinity nan scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  Relu-13:
    samples:
    - empty infinity nan scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  Relu-14:
    samples:
    - above-2pow53 / int64 / runtime
    - empty scalar / float32 int64 / runtime
    - infinity nan / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 int8 bfloat16 int16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
      unsupported: int64 int32 int8 int16
    except:
      pass:
      - empty / int64 / runtime
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  Reshape-1:
    samples:
    - empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 / runtime
    - explicit-shape / float32 / runtime symbolic
    - explicit-shape / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - to-scalar / float32 / runtime
  Reshape-5:
    samples:
    - empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Reshape-13:
    samples:
    - empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Reshape-14:
    samples:
    - allowzero empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - allowzero / float32 int64 / runtime const
  Reshape-19:
    samples:
    - allowzero empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz
    except:
      error:
      - allowzero / float32 int64 / runtime const
  Reshape-21:
    samples:
    - allowzero empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz int4 uint4
    except:
      error:
      - allowzero / float32 int64 / runtime const
  Reshape-23:
    samples:
    - allowzero empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      error:
      - allowzero / float32 int64 / runtime const
  Reshape-24:
    samples:
    - allowzero empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      error:
      - allowzero / float32 int64 / runtime const
  Reshape-25:
    samples:
    - allowzero empty from-scalar to-scalar zero-copies-and-minus-one-infers / float32 int64 / runtime const
    - explicit-shape / float32 / runtime const symbolic
    - explicit-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string int2 uint2
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      error:
      - allowzero / float32 int64 / runtime const
  Resize-10:
    samples:
    - 1d empty-batch every-axis floors-the-length nearest-fractional-scale shrink / float32 int64 / runtime const
    - linear / float64 float16 / runtime
    - linear linear-3d / float32 / runtime const
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    except:
      pass:
      - linear / float16 / runtime
      - linear / float32 / runtime const
      - shrink / float32 int64 / runtime const
      error:
      - linear-3d / float32 / runtime const
      wrong:
      - linear / float64 / runtime
    disputed: "nearest-fractional-scale"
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
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    except:
      pass:
      - crop crop-extrapolates / float32 / runtime
      - cubic cubic-coefficient cubic-exclude-outside fractional-length linear linear-align-corners linear-asymmetric linear-shrink pytorch-length-one roi-is-only-for-crops / float32 / runtime const
      - linear / float64 float16 / runtime
      - linear-1d / float32 / const
      - linear-integers / int16 uint16 uint32 uint64 / runtime
      - linear-integers / int64 / runtime const
      error:
      - linear-1d linear-3d / float32 / runtime
      wrong:
      - crop-by-scales crop-to-same-size / float32 / runtime
      - linear-channels-last / float32 / runtime const
      - linear-integers / uint8 int8 / runtime
    disputed: "crop-by-scales fractional-length"
    uses:
    - crop-flipped-float64-roi / float64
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
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128
    except:
      pass:
      - crop crop-extrapolates / float32 / runtime
      - cubic cubic-coefficient cubic-exclude-outside fractional-length linear linear-align-corners linear-asymmetric linear-shrink pytorch-length-one roi-is-only-for-crops / float32 / runtime const
      - linear / float64 float16 bfloat16 / runtime
      - linear-1d / float32 / const
      - linear-integers / int16 uint16 uint32 uint64 / runtime
      - linear-integers / int64 / runtime const
      error:
      - linear-1d linear-3d / float32 / runtime
      wrong:
      - crop-by-scales crop-to-same-size / float32 / runtime
      - linear-channels-last / float32 / runtime const
      - linear-integers / uint8 int8 / runtime
    disputed: "crop-by-scales fractional-length"
    uses:
    - crop-flipped-float64-roi / float64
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
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128
    except:
      pass:
      - antialias-edges cubic cubic-coefficient cubic-exclude-outside fractional-length linear linear-align-corners linear-asymmetric linear-shrink pytorch-length-one roi-is-only-for-crops / float32 / runtime const
      - crop crop-extrapolates not-larger not-smaller / float32 / runtime
      - linear / float64 float16 bfloat16 / runtime
      - linear-1d / float32 / const
      - linear-integers / int16 uint16 uint32 uint64 / runtime
      - linear-integers / int64 / runtime const
      error:
      - linear-1d linear-3d / float32 / runtime
      wrong:
      - antialias-cubic antialias-linear linear-channels-last / float32 / runtime const
      - crop-by-scales crop-to-same-size / float32 / runtime
      - linear-integers / uint8 int8 / runtime
    disputed: "crop-by-scales fractional-length"
    uses:
    - crop-flipped-float64-roi / float64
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
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128
    except:
      pass:
      - antialias-edges cubic cubic-coefficient cubic-exclude-outside fractional-length half-pixel-symmetric linear linear-align-corners linear-asymmetric linear-shrink pytorch-length-one roi-is-only-for-crops / float32 / runtime const
      - crop crop-extrapolates not-larger not-smaller / float32 / runtime
      - linear / float64 float16 bfloat16 / runtime
      - linear-1d / float32 / const
      - linear-integers / int64 / runtime const
      - linear-integers / uint8 int16 uint16 uint32 uint64 / runtime
      error:
      - linear-1d linear-3d / float32 / runtime
      wrong:
      - antialias-cubic antialias-linear linear-channels-last / float32 / runtime const
      - crop-by-scales crop-to-same-size / float32 / runtime
      - linear-integers / int8 / runtime
    disputed: "crop-by-scales fractional-length"
    uses:
    - crop-flipped-float64-roi / float64
  ReverseSequence-10:
    samples:
    - batch-first empty feature-axes length-zero-is-copied / float32 int64 / runtime const
    - time-first / float32 / runtime const symbolic
    - time-first / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  ReverseSequence-28:
    samples:
    - batch-first empty feature-axes length-zero-is-copied / float32 int64 / runtime const
    - time-first / float32 / runtime const symbolic
    - time-first / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128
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
      - scale-broadcasts / float32 / runtime const
      wrong:
      - stash-float64-holds-squares / float32 / runtime const
  RNN-1:
    samples:
    - activation-alpha-beta activation-per-direction bidirectional both-biases clip empty final-state-only hidden-size-omitted initial-state reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      unsupported:
      - activation-alpha-beta activation-per-direction / float32 / runtime const
      error:
      - empty / float32 / runtime const
    disputed: "sequence-lens-padding"
  RNN-7:
    samples:
    - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-thresholded bidirectional both-biases clip empty final-state-only hidden-size-omitted initial-state reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-thresholded / float32 / runtime const
      error:
      - empty / float32 / runtime const
    disputed: "activation-skips-alpha sequence-lens-padding"
  RNN-14:
    samples:
    - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-thresholded batch-first batch-first-bidirectional bidirectional both-biases clip empty final-state-only hidden-size-omitted initial-state reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 / runtime const
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-thresholded / float32 / runtime const
      error:
      - empty / float32 / runtime const
    disputed: "activation-skips-alpha sequence-lens-padding"
  RNN-22:
    samples:
    - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-thresholded batch-first batch-first-bidirectional bidirectional both-biases clip empty final-state-only hidden-size-omitted initial-state reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - forward / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-thresholded / float32 / runtime const
      error:
      - empty / float32 / runtime const
    disputed: "activation-skips-alpha sequence-lens-padding"
  RoiAlign-10:
    samples:
    - max max-between-cells no-rois one-bin-by-default past-the-edge sampling-ratio spatial-scale / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - max-between-cells / float32 / runtime const
    disputed: "max-between-cells past-the-edge"
  RoiAlign-16:
    samples:
    - max max-between-cells no-rois one-bin-by-default output-half-pixel past-the-edge sampling-ratio smaller-than-a-cell spatial-scale / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - max-between-cells / float32 / runtime const
    disputed: "max-between-cells past-the-edge"
  RoiAlign-22:
    samples:
    - max max-between-cells no-rois one-bin-by-default output-half-pixel past-the-edge sampling-ratio smaller-than-a-cell spatial-scale / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - max-between-cells / float32 / runtime const
    disputed: "max-between-cells past-the-edge"
  RotaryEmbedding-23:
    samples:
    - all-attributes cache-shorter-than-sequence empty interleaved no-position-ids packed-heads partial / float32 / runtime const
    - halves / float16 bfloat16 / runtime const
    - halves / float32 / runtime const symbolic
    outcome:
      pass: float16 bfloat16
      error: float32
    except:
      pass:
      - all-attributes cache-shorter-than-sequence halves interleaved no-position-ids packed-heads partial / float32 / runtime
      error:
      - halves / float16 bfloat16 / const
  Round-11:
    samples:
    - empty halves-and-wholes last-bit-and-huge nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Round-22:
    samples:
    - empty halves-and-wholes last-bit-and-huge nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Scaler-1:
    samples:
    - empty one-for-all one-for-all-rank-3 / float32 int64 / runtime
    - per-feature / float32 / runtime symbolic
    - per-feature / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
  Scan-8:
    samples:
    - captures-outer-value no-state-two-directions reverse-input running-sum scalar-state sequence-lens / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    except:
      untestable:
      - delays-by-one-step / complex64 complex128 / runtime
  Scan-9:
    samples:
    - captures-outer-value input-axis no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      wrong:
      - zero-steps / float32 / runtime const
      untestable:
      - delays-by-one-step / complex64 complex128 / runtime
  Scan-11:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      wrong:
      - zero-steps / float32 / runtime const
      untestable:
      - delays-by-one-step / complex64 complex128 / runtime
  Scan-16:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      wrong:
      - zero-steps / float32 / runtime const
      untestable:
      - delays-by-one-step / complex64 complex128 / runtime
  Scan-19:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string complex64 complex128
      untestable: float8e5m2 float8e5m2fnuz
    except:
      wrong:
      - zero-steps / float32 / runtime const
      untestable:
      - delays-by-one-step / complex64 complex128 / runtime
  Scan-21:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string complex64 complex128
      untestable: float8e5m2 float8e5m2fnuz int4 uint4
    except:
      wrong:
      - zero-steps / float32 / runtime const
      untestable:
      - delays-by-one-step / complex64 complex128 / runtime
  Scan-23:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string complex64 complex128
      untestable: float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      wrong:
      - zero-steps / float32 / runtime const
      untestable:
      - delays-by-one-step / complex64 complex128 / runtime
  Scan-24:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string complex64 complex128
      untestable: float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      wrong:
      - zero-steps / float32 / runtime const
      untestable:
      - delays-by-one-step / complex64 complex128 / runtime
  Scan-25:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string complex64 complex128 int2 uint2
      untestable: float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      wrong:
      - zero-steps / float32 / runtime const
      untestable:
      - delays-by-one-step / complex64 complex128 / runtime
  Scatter-9:
    samples:
    - indices-smaller-off-the-axis int32-indices middle-axis negative-axis no-indices / float32 int64 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      error:
      - negative-axis / float32 int64 / runtime const
      untestable:
      - per-column / complex64 complex128 / runtime
  ScatterElements-11:
    samples:
    - indices-smaller-off-the-axis int32-indices middle-axis negative-axis negative-indices no-indices / float32 int64 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      error:
      - negative-axis / float32 int64 / runtime const
      untestable:
      - per-column / complex64 complex128 / runtime
  ScatterElements-13:
    samples:
    - indices-smaller-off-the-axis int32-indices middle-axis negative-axis negative-indices no-indices / float32 int64 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      error:
      - negative-axis / float32 int64 / runtime const
      untestable:
      - per-column / complex64 complex128 / runtime
  ScatterElements-16:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-on-inner-axis indices-smaller-off-the-axis int32-indices middle-axis mul negative-axis negative-indices no-indices / float32 int64 / runtime const
    - add-above-2pow53 / int64 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      error:
      - negative-axis / float32 int64 / runtime const
      untestable:
      - per-column / complex64 complex128 / runtime
  ScatterElements-18:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-on-inner-axis indices-smaller-off-the-axis int32-indices max middle-axis min mul negative-axis negative-indices no-indices / float32 int64 / runtime const
    - add-above-2pow53 / int64 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      error:
      - negative-axis / float32 int64 / runtime const
      untestable:
      - per-column / complex64 complex128 / runtime
  ScatterElements-29:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-on-inner-axis indices-smaller-off-the-axis int32-indices max mean-counts-the-original middle-axis min mul negative-axis negative-indices no-indices / float32 int64 / runtime const
    - add-above-2pow53 mean-rounds-down / int64 / runtime const
    - mean-of-infinities / float32 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      unsupported:
      - mean-counts-the-original / float32 int64 / runtime const
      - mean-of-infinities / float32 / runtime const
      - mean-rounds-down / int64 / runtime const
      error:
      - negative-axis / float32 int64 / runtime const
      untestable:
      - per-column / complex64 complex128 / runtime
  ScatterND-11:
    samples:
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      untestable:
      - elements / complex64 complex128 / runtime
  ScatterND-13:
    samples:
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      untestable:
      - elements / complex64 complex128 / runtime
  ScatterND-16:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-slices mul negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    - add-above-2pow53 / int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      untestable:
      - elements / complex64 complex128 / runtime
  ScatterND-18:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-slices max min mul negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    - add-above-2pow53 / int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      untestable:
      - elements / complex64 complex128 / runtime
  ScatterND-29:
    samples:
    - add / int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 / runtime
    - add add-slices int32-indices max mean-counts-the-original min mul negative-indices no-indices one-tuple-and-a-scalar slices tuple-of-no-indices / float32 int64 / runtime const
    - add-above-2pow53 mean-rounds-down / int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - mean-of-infinities / float32 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string complex64 complex128
    except:
      unsupported:
      - mean-counts-the-original / float32 int64 / runtime const
      - mean-of-infinities / float32 / runtime const
      - mean-rounds-down / int64 / runtime const
      crash:
      - tuple-of-no-indices / float32 int64 / runtime const
      untestable:
      - elements / complex64 complex128 / runtime
  Selu-1:
    samples:
    - alpha-and-gamma empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
  Selu-6:
    samples:
    - alpha-and-gamma empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Selu-22:
    samples:
    - alpha-and-gamma empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  SequenceAt-11:
    samples:
    - empty-item int32-position lowest-position minus-one negative-position only-item / float32 int64 / runtime const
    - middle / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  SequenceConstruct-11:
    samples:
    - empty-item mixed-ranks ragged / float32 int64 / runtime const
    - one-item / float32 int64 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  SequenceEmpty-11:
    samples:
    - default-dtype / float32 / runtime
    - given-dtype / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  SequenceErase-11:
    samples:
    - empty-item int32-position lowest-position minus-one negative-position only-item / float32 int64 / runtime const
    - last-by-default / float32 int64 / runtime
    - middle / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  SequenceInsert-11:
    samples:
    - appends-by-default / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty-item front int32-position into-empty-sequence lowest-position minus-one-is-before-last position-equals-length / float32 int64 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  SequenceLength-11:
    samples:
    - counts-empty-items empty-sequence / float32 int64 / runtime
    - ragged / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  SequenceMap-17:
    samples:
    - captures-outer-value tensor-goes-to-every-item / float32 / runtime const
    - each-item / float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - empty-sequence two-outputs zips-sequences / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
  Shape-1:
    samples:
    - empty scalar / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Shape-13:
    samples:
    - empty scalar / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Shape-15:
    samples:
    - bounds-clamped empty end-of-zero negative-end negative-start scalar start-after-end start-and-end / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      error:
      - start-after-end / float32 int64 / runtime
  Shape-19:
    samples:
    - bounds-clamped empty end-of-zero negative-end negative-start scalar start-after-end start-and-end / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz
    except:
      error:
      - start-after-end / float32 int64 / runtime
  Shape-21:
    samples:
    - bounds-clamped empty end-of-zero negative-end negative-start scalar start-after-end start-and-end / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz int4 uint4
    except:
      error:
      - start-after-end / float32 int64 / runtime
  Shape-23:
    samples:
    - bounds-clamped empty end-of-zero negative-end negative-start scalar start-after-end start-and-end / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      error:
      - start-after-end / float32 int64 / runtime
  Shape-24:
    samples:
    - bounds-clamped empty end-of-zero negative-end negative-start scalar start-after-end start-and-end / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      error:
      - start-after-end / float32 int64 / runtime
  Shape-25:
    samples:
    - bounds-clamped empty end-of-zero negative-end negative-start scalar start-after-end start-and-end / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string int2 uint2
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      error:
      - start-after-end / float32 int64 / runtime
  Shrink-9:
    samples:
    - above-2pow53 / int64 uint64 / runtime
    - at-the-threshold empty lambd-and-bias scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64 / runtime
    outcome:
      pass: float32 float64 float16
      unsupported: int64 int32 uint8 int8 int16 uint16 uint32 uint64
    except:
      pass:
      - empty / int64 / runtime
  Sigmoid-1:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Sigmoid-6:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Sigmoid-13:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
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
      - nan / float32 / runtime
    disputed: "nan"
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
      - nan / float32 / runtime
    disputed: "nan"
  Sin-7:
    samples:
    - empty many-periods nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Sin-22:
    samples:
    - empty many-periods nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
  Sinh-9:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Sinh-22:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Size-1:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Size-13:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Size-19:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz
  Size-21:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz int4 uint4
  Size-23:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
  Size-24:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
  Size-25:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string int2 uint2
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
  Slice-1:
    samples:
    - bounds-clamped empty negative-bounds start-after-end start-past-the-edge to-int64-max unsorted-axes / float32 int64 / runtime
    - window / float32 / runtime symbolic
    - window / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Slice-10:
    samples:
    - backward backward-from-before-the-start backward-from-past-the-edge backward-to-minus-one-is-empty bounds-clamped empty int32-indices negative-bounds start-after-end start-past-the-edge steps-without-axes to-int64-max unsorted-axes / float32 int64 / runtime const
    - window / float32 / runtime const symbolic
    - window / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    disputed: "backward-from-before-the-start"
  Slice-11:
    samples:
    - backward backward-from-before-the-start backward-from-past-the-edge backward-to-int64-min backward-to-minus-one-is-empty bounds-clamped empty int32-indices negative-axis negative-bounds start-after-end start-past-the-edge steps-without-axes to-int64-max unsorted-axes / float32 int64 / runtime const
    - window / float32 / runtime const symbolic
    - window / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    disputed: "backward-from-before-the-start"
  Slice-13:
    samples:
    - backward backward-from-before-the-start backward-from-past-the-edge backward-to-int64-max-is-empty backward-to-int64-min backward-to-minus-one-is-empty bounds-clamped empty int32-indices negative-axis negative-bounds start-after-end start-past-the-edge steps-without-axes to-int64-max unsorted-axes / float32 int64 / runtime const
    - window / float32 / runtime const symbolic
    - window / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    disputed: "backward-from-before-the-start"
  Softmax-1:
    samples:
    - default-axis-flattens empty first-axis-flattens large-logits last-axis masked-by-minus-infinity middle-axis-flattens vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      error:
      - empty / float32 / runtime
  Softmax-11:
    samples:
    - default-axis-flattens empty first-axis-flattens large-logits last-axis masked-by-minus-infinity middle-axis-flattens negative-axis-flattens vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float16
      unsupported: float64
    except:
      error:
      - empty / float32 / runtime
  Softmax-13:
    samples:
    - default-axis empty first-axis large-logits last-axis masked-by-minus-infinity middle-axis negative-axis vector / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      unsupported: float64
    except:
      error:
      - empty / float32 / runtime
  SoftmaxCrossEntropyLoss-12:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels large-logits log-probabilities mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      error:
      - empty / float32 / runtime const
    disputed: "empty mean-skips-ignored"
  SoftmaxCrossEntropyLoss-13:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels large-logits log-probabilities mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      error:
      - empty / float32 / runtime const
    disputed: "empty mean-skips-ignored"
  Softplus-1:
    samples:
    - empty exp-overflows large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - exp-overflows / float32 / runtime
    disputed: "exp-overflows"
  Softplus-22:
    samples:
    - empty exp-overflows large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
    except:
      wrong:
      - exp-overflows / float32 / runtime
    disputed: "exp-overflows"
  Softsign-1:
    samples:
    - empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Softsign-22:
    samples:
    - empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  SpaceToDepth-1:
    samples:
    - blocks-of-1 channels-vary-fastest empty / float32 int64 / runtime
    - one-channel / float32 / runtime symbolic
    - one-channel / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 float64 float16 uint8 int8
      unsupported: int32 bool int16 uint16 uint32 uint64 string
      untestable: complex64 complex128
  SpaceToDepth-13:
    samples:
    - blocks-of-1 channels-vary-fastest empty / float32 int64 / runtime
    - one-channel / float32 / runtime symbolic
    - one-channel / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 float64 float16 uint8 int8 bfloat16
      unsupported: int32 bool int16 uint16 uint32 uint64 string
      untestable: complex64 complex128
  SpaceToDepth-28:
    samples:
    - blocks-of-1 channels-vary-fastest crd empty / float32 int64 / runtime
    - one-channel / float32 / runtime symbolic
    - one-channel / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 float64 float16 uint8 int8 bfloat16
      unsupported: int32 bool int16 uint16 uint32 uint64 string
      untestable: complex64 complex128
  Split-1:
    samples:
    - empty lengths one-output thirds-of-inner-axis / float32 / runtime
    - halves / float32 / runtime symbolic
    - halves / float64 float16 / runtime
    - lengths-as-input / float32 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      unsupported:
      - lengths-as-input / float32 / runtime const
  Split-2:
    samples:
    - empty lengths one-output thirds-of-inner-axis / float32 int64 / runtime
    - halves / float32 / runtime symbolic
    - halves / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64
      unsupported: string
      wrong: int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      untestable: complex64 complex128
    except:
      wrong:
      - halves / float32 / runtime symbolic
      - halves / int64 / runtime
  Split-11:
    samples:
    - empty length-zero lengths negative-axis one-output thirds-of-inner-axis / float32 int64 / runtime
    - halves / float32 / runtime symbolic
    - halves / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64
      unsupported: string
      wrong: int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      untestable: complex64 complex128
    except:
      wrong:
      - halves / float32 / runtime symbolic
      - halves / int64 / runtime
  Split-13:
    samples:
    - empty one-output thirds-of-inner-axis / float32 int64 / runtime
    - halves / float32 / runtime symbolic
    - halves / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - length-zero lengths negative-axis / float32 int64 / runtime const
    outcome:
      pass: float32 int64
      unsupported: string
      wrong: int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      untestable: complex64 complex128
    except:
      wrong:
      - halves / float32 / runtime symbolic
      - halves / int64 / runtime
  Split-18:
    samples:
    - empty last-is-smaller nothing-left-for-the-last one-output thirds-of-inner-axis / float32 int64 / runtime
    - halves / float32 / runtime symbolic
    - halves / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    - length-zero lengths negative-axis / float32 int64 / runtime const
    outcome:
      pass: float32 int64
      unsupported: string
      wrong: int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      untestable: complex64 complex128
    except:
      wrong:
      - halves / float32 / runtime symbolic
      - halves / int64 / runtime
      - last-is-smaller / float32 int64 / runtime
    disputed: "nothing-left-for-the-last"
  SplitToSequence-11:
    samples:
    - drops-the-axis empty vector-to-scalars / float32 int64 / runtime
    - int32-sizes keepdims-ignored-with-scalar keepdims-ignored-with-sizes listed-sizes part-larger-than-axis part-of-size-zero shorter-last-part / float32 int64 / runtime const
    - rows / float32 / runtime symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    disputed: "part-of-size-zero"
  SplitToSequence-24:
    samples:
    - drops-the-axis empty vector-to-scalars / float32 int64 / runtime
    - int32-sizes keepdims-ignored-with-scalar keepdims-ignored-with-sizes listed-sizes part-larger-than-axis part-of-size-zero shorter-last-part / float32 int64 / runtime const
    - rows / float32 / runtime symbolic
    - rows / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128
    disputed: "part-of-size-zero"
  Sqrt-1:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Sqrt-6:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Sqrt-13:
    samples:
    - empty nan-and-infinity scalar zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Squeeze-1:
    samples:
    - axes-omitted empty to-scalar / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Squeeze-11:
    samples:
    - axes-omitted empty negative-axes to-scalar unsorted-axes / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Squeeze-13:
    samples:
    - axes-omitted empty to-scalar / float32 int64 / runtime
    - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      wrong:
      - no-axes-listed / float32 int64 / runtime const
    disputed: "no-axes-listed"
  Squeeze-21:
    samples:
    - axes-omitted empty to-scalar / float32 int64 / runtime
    - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz int4 uint4
    except:
      wrong:
      - no-axes-listed / float32 int64 / runtime const
    disputed: "no-axes-listed"
  Squeeze-23:
    samples:
    - axes-omitted empty to-scalar / float32 int64 / runtime
    - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
    except:
      wrong:
      - no-axes-listed / float32 int64 / runtime const
    disputed: "no-axes-listed"
  Squeeze-24:
    samples:
    - axes-omitted empty to-scalar / float32 int64 / runtime
    - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      wrong:
      - no-axes-listed / float32 int64 / runtime const
    disputed: "no-axes-listed"
  Squeeze-25:
    samples:
    - axes-omitted empty to-scalar / float32 int64 / runtime
    - negative-axes no-axes-listed unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string int2 uint2
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
    except:
      wrong:
      - no-axes-listed / float32 int64 / runtime const
    disputed: "no-axes-listed"
  STFT-17:
    samples:
    - complex complex-with-window drops-the-tail empty int32-step no-window odd-length step-past-the-frame twosided whole-signal window-and-length / float32 / runtime const
    - window / float32 / runtime const symbolic
    - window / float64 float16 bfloat16 / runtime const
    outcome:
      unsupported: float32 float64 float16 bfloat16
  StringConcat-20:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty keeps-spaces scalars / string / runtime const
    - same-shape / string / runtime const symbolic
    outcome:
      unsupported: string
  StringNormalizer-10:
    samples:
    - all-dropped all-dropped-from-row case-sensitive-stopwords drops-before-changing keeps-empty-strings lower non-ascii one-row stopwords-in-any-case upper / string / runtime
    - unchanged / string / runtime symbolic
    outcome:
      unsupported: string
    disputed: "non-ascii"
  StringSplit-20:
    samples:
    - consecutive-delimiters empty empty-delimiter empty-string-with-delimiter long-delimiter maxsplit maxsplit-on-spaces maxsplit-trailing-space maxsplit-zero non-ascii-delimiter only-spaces runs-of-spaces scalar space-as-delimiter tabs-and-newlines / string / runtime
    - words / string / runtime symbolic
    outcome:
      unsupported: string
    disputed: "empty empty-string-with-delimiter maxsplit-trailing-space"
  Sub-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty nan-and-infinity scalars / float32 / runtime const
    - nan-and-infinity / float64 float16 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - broadcast-at-axis / float32 / runtime const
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
      pass: float32 int64 int32 float64 float16 uint32 uint64
    except:
      wrong:
      - broadcast-at-axis / float32 int64 / runtime const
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
      pass: float32 int64 int32 float64 float16 uint32 uint64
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
      pass: float32 int64 int32 float64 float16 bfloat16 uint32 uint64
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
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
  Sum-1:
    samples:
    - empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
  Sum-6:
    samples:
    - empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
  Sum-8:
    samples:
    - broadcast-three-ways empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
  Sum-13:
    samples:
    - broadcast-three-ways empty four-inputs scalars / float32 / runtime const
    - one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    - two-inputs / float64 float16 bfloat16 / runtime const
    outcome:
      pass: float32 float64 float16 bfloat16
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
  SVMRegressor-1:
    samples:
    - empty logistic no-support-vectors one-class poly-kernel rbf-kernel rho-is-added sigmoid-kernel / float32 int64 / runtime
    - linear-kernel / float32 / runtime symbolic
    - linear-kernel / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "no-support-vectors one-class rho-is-added"
  SwiGLU-28:
    samples:
    - alpha empty large scalars / float32 / runtime const
    - matrix / float32 / runtime const symbolic
    - matrix / float64 float16 bfloat16 / runtime const
    outcome:
      unsupported: float32 float64 float16 bfloat16
  Swish-24:
    samples:
    - alpha empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Tan-7:
    samples:
    - empty many-periods nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Tan-22:
    samples:
    - empty many-periods nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  Tanh-1:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Tanh-6:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
  Tanh-13:
    samples:
    - empty large nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float64 float16 bfloat16
  TensorScatter-24:
    samples:
    - axis-1 circular circular-wraps-only-time empty last-axis prefill several-steps / float32 int64 / runtime const
    - decode / float32 / runtime const symbolic
    - decode / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
  TfIdfVectorizer-9:
    samples:
    - counts / int32 string / runtime
    - counts / int64 / runtime symbolic
    - empty-rows idf idf-without-weights only-2-grams row-shorter-than-n-gram scattered-indexes skips skips-count-1-grams-once tf-ignores-weights tfidf vector weights-follow-the-pool / int64 / runtime
    outcome:
      unsupported: int64 int32 string
  ThresholdedRelu-10:
    samples:
    - at-the-threshold empty negative-alpha scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 / runtime
    outcome:
      pass: float32 float16
      wrong: float64
  ThresholdedRelu-22:
    samples:
    - at-the-threshold empty negative-alpha scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / float64 float16 bfloat16 / runtime
    outcome:
      pass: float32 float16 bfloat16
      wrong: float64
  Tile-1:
    samples:
    - longer-axis / float32 / runtime const
    - unit-axis / float32 / runtime const symbolic
    - unit-axis / float64 float16 / runtime const
    outcome:
      error: float32 float64 float16
    disputed: "longer-axis"
  Tile-6:
    samples:
    - both-axes / float32 / runtime const symbolic
    - both-axes / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty leading-axis middle-axis no-repeats scalar zero-repeats / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Tile-13:
    samples:
    - both-axes / float32 / runtime const symbolic
    - both-axes / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    - empty leading-axis middle-axis no-repeats scalar zero-repeats / float32 int64 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  TopK-1:
    samples:
    - empty first-axis infinities k-of-one nan ties-lower-index-first ties-on-a-long-axis whole-axis / float32 / runtime
    - largest / float32 / runtime symbolic
    - largest / float64 float16 / runtime
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan / float32 / runtime
    disputed: "nan"
  TopK-10:
    samples:
    - empty first-axis infinities k-of-one nan ties-lower-index-first ties-on-a-long-axis whole-axis / float32 / runtime const
    - largest / float32 / runtime const symbolic
    - largest / float64 float16 / runtime const
    outcome:
      pass: float32 float64 float16
    except:
      wrong:
      - nan / float32 / runtime const
    disputed: "nan"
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
      - nan / float32 / runtime const
    disputed: "nan"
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
      - nan / float32 / runtime const
    disputed: "nan"
  Transpose-1:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Transpose-13:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Transpose-21:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz int4 uint4
  Transpose-23:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
  Transpose-24:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
  Transpose-25:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string int2 uint2
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
  TreeEnsemble-5:
    samples:
    - average average-of-some-trees branch-eq branch-gt branch-gte branch-leq branch-lt branch-member branch-neq empty hit-rates logistic max min nan-at-not-equal nan-follows-its-flag probit softmax softmax-zero target-without-votes tree-of-one-leaf / float32 / runtime
    - two-trees / float32 / runtime symbolic
    - two-trees / float64 float16 / runtime
    outcome:
      unsupported: float32 float64 float16
    disputed: "average-of-some-trees softmax-zero"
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
  TreeEnsembleRegressor-1:
    samples:
    - average average-of-some-trees base-value-without-votes base-values branch-eq branch-gt branch-gte branch-leq branch-lt branch-neq empty hit-rates logistic max min nan-at-not-equal nan-follows-its-flag probit several-votes-in-a-leaf softmax softmax-zero target-without-votes tree-of-one-leaf / float32 / runtime
    - two-trees / float32 / runtime symbolic
    - two-trees / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "average-of-some-trees softmax-zero"
  TreeEnsembleRegressor-3:
    samples:
    - average average-of-some-trees base-value-after-max base-value-without-votes base-values branch-eq branch-gt branch-gte branch-leq branch-lt branch-neq empty hit-rates logistic max min nan-at-not-equal nan-follows-its-flag probit several-votes-in-a-leaf softmax softmax-zero target-without-votes tree-of-one-leaf / float32 / runtime
    - double-attributes / float64 / runtime
    - two-trees / float32 / runtime symbolic
    - two-trees / int64 int32 float64 / runtime
    outcome:
      unsupported: float32 int64 int32 float64
    disputed: "average-of-some-trees softmax-zero"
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
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
    except:
      wrong:
      - k-of-int64-max / float32 int64 / runtime const
    disputed: "strings"
  Unique-11:
    samples:
    - above-2pow53 / int64 / runtime
    - columns-in-first-occurrence-order empty middle-axis no-axis-flattens rows values-and-counts values-only values-only-in-first-occurrence-order / float32 int64 / runtime
    - first-occurrence-order / float32 int64 complex64 complex128 / runtime
    - nan negatives-and-infinities / float32 / runtime
    - sorted / float32 / runtime symbolic
    - sorted / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: bool string
      untestable: complex64 complex128
    except:
      timeout:
      - nan / float32 / runtime
    disputed: "nan"
  Unique-28:
    samples:
    - above-2pow53 / int64 / runtime
    - columns-in-first-occurrence-order empty middle-axis no-axis-flattens rows values-and-counts values-only values-only-in-first-occurrence-order / float32 int64 / runtime
    - first-occurrence-order / float32 int64 complex64 complex128 / runtime
    - nan negatives-and-infinities / float32 / runtime
    - sorted / float32 / runtime symbolic
    - sorted / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string / runtime
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: bool string
      untestable: complex64 complex128
    except:
      timeout:
      - nan / float32 / runtime
    disputed: "nan"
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
  Unsqueeze-1:
    samples:
    - axes-index-the-output empty scalar unsorted-axes / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Unsqueeze-11:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime
    - one-axis / float32 / runtime symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Unsqueeze-13:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: string
      untestable: complex64 complex128
  Unsqueeze-21:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz int4 uint4
  Unsqueeze-23:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float4e2m1 int4 uint4
  Unsqueeze-24:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
  Unsqueeze-25:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4 int2 uint2 / runtime const
    outcome:
      pass: float32 int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 float8e4m3fn float8e4m3fnuz
      unsupported: string int2 uint2
      untestable: complex64 complex128 float8e5m2 float8e5m2fnuz float8e8m0 float4e2m1 int4 uint4
  Upsample-1:
    samples:
    - empty-batch floors-the-length nearest-fractional-scale / float32 int64 / runtime
    - linear / float32 float64 float16 / runtime
    - nearest / float32 / runtime symbolic
    - nearest / int64 int32 bool float64 float16 / runtime
    outcome:
      pass: float64 float16
      unsupported: float32 int64 int32 bool
    except:
      pass:
      - linear / float32 / runtime
      unsupported:
      - nearest / float64 float16 / runtime
    disputed: "nearest-fractional-scale"
  Upsample-7:
    samples:
    - 1d empty-batch every-axis floors-the-length nearest-fractional-scale / float32 int64 / runtime
    - linear / float32 float64 float16 / runtime
    - linear-3d / float32 / runtime
    - nearest / float32 / runtime symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    disputed: "nearest-fractional-scale"
  Upsample-9:
    samples:
    - 1d empty-batch every-axis floors-the-length nearest-fractional-scale / float32 int64 / runtime const
    - linear / float64 float16 / runtime
    - linear linear-3d / float32 / runtime const
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128
    disputed: "nearest-fractional-scale"
  Where-9:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-condition broadcast-scalar-branches broadcast-three-ways empty scalars / float32 int64 / runtime const
    - masks-nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool float64 float16 uint8 int8 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 int16 uint16 uint32 uint64
      unsupported: bool string complex64 complex128
    except:
      untestable:
      - same-shape / complex64 complex128 / runtime
  Where-16:
    samples:
    - above-2pow53 / int64 / runtime const
    - above-2pow53 / uint64 / runtime
    - broadcast-condition broadcast-scalar-branches broadcast-three-ways empty scalars / float32 int64 / runtime const
    - masks-nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64 string complex64 complex128 / runtime const
    outcome:
      pass: float32 int64 int32 float64 float16 uint8 int8 bfloat16 int16 uint16 uint32 uint64
      unsupported: bool string complex64 complex128
    except:
      untestable:
      - same-shape / complex64 complex128 / runtime
  Xor-1:
    samples:
    - broadcast-at-axis broadcast-scalar broadcast-suffix empty same-shape scalars / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
    except:
      wrong:
      - broadcast-at-axis / bool / runtime const
  Xor-7:
    samples:
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty same-shape scalars / bool / runtime const
    - truth-table / bool / runtime const symbolic
    outcome:
      pass: bool
  ZipMap-1:
    samples:
    - empty one-row string-keys / float32 / runtime
    - int64-keys / float32 / runtime symbolic
    outcome:
      unsupported: float32
