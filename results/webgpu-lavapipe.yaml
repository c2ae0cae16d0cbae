# Written by `workbench coverage`. A block `samples / dtypes / forms` stands for every combination.
format: 1
backend: "webgpu-lavapipe"
version: "1.32.0"
onnx: "1.24.0"
ops:
  Abs-13:
    samples:
    - above-2pow24 matrix / int64 int32 / runtime
    - above-2pow31 above-2pow53 / int64 / runtime
    - empty scalar / float32 int64 / runtime
    - huge largest-finite long-sweep matrix+again nan-and-infinity past-the-range-of-exp subnormal wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - overflows / int32 / runtime
    - wide / float32 int64 int32 / runtime
    outcome:
      pass: float32
      unsupported: int64 int32
    disputed: "overflows subnormal"
    edges:
      above_2pow24:
      - "above-2pow24 overflows"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite subnormal"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Acos-7:
    samples:
    - empty ends-and-beyond long-sweep nan-and-infinity near-one scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity wide-nan-and-infinity"
  Acos-22:
    samples:
    - empty ends-and-beyond matrix+again nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity"
  Acosh-9:
    samples:
    - empty ends-and-beyond huge largest-finite long-sweep nan-and-infinity near-one past-the-range-of-exp scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - huge largest-finite / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "ends-and-beyond nan-and-infinity wide-nan-and-infinity"
  Acosh-22:
    samples:
    - empty ends-and-beyond matrix+again nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity"
  Adagrad-1:
    samples:
    - decay-factor empty epsilon-outside-the-root first-step later-step norm-coefficient two-variables / float32 / runtime const
    - two-variables+again / float32 / runtime
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Adam-1:
    samples:
    - alpha-and-beta empty epsilon-outside-the-root first-step later-step norm-coefficient norm-coefficient-post two-variables / float32 / runtime const
    - two-variables+again / float32 / runtime
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Add-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 / runtime const
    - same-shape+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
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
    - above-2pow24 ends-of-the-dtype same-shape / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last huge-and-tiny long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element tiny-scalar wide-column-first wide-column-second wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first same-shape+again / float32 / runtime
    - empty-last-axis overflows / int32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - wide / float32 int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    disputed: "overflows"
    edges:
      above_2pow24:
      - "above-2pow24 overflows"
      - ends-of-the-dtype / int32 / runtime const
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      - ends-of-the-dtype / int64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty empty-last-axis"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      - empty-last-axis / int32 / const
      magnitude:
      - "huge-and-tiny tiny-scalar"
      nonfinite:
      - "nan-and-infinity"
  AffineGrid-20:
    samples:
    - 2d / float32 / runtime const symbolic
    - 2d+again / float32 / runtime
    - 2d-align-corners 3d 3d-align-corners empty-batch one-row one-row-align-corners / float32 / runtime const
    outcome:
      unsupported: float32
    disputed: "one-row-align-corners"
    edges:
      empty:
      - "empty-batch"
  And-7:
    samples:
    - broadcast-alternate-axes-rank-6 broadcast-both-ways broadcast-first-operand broadcast-last-axis-to-empty broadcast-middle-axis broadcast-one-to-empty broadcast-scalar broadcast-suffix channels-last empty long one-element-raises-the-rank per-channel per-channel-first same-shape scalar-with-one-element scalars wide wide-column-first wide-column-second wide-scalar-first wide-scalar-second / bool / runtime const
    - truth-table / bool / runtime const symbolic
    - truth-table+again / bool / runtime
    outcome:
      pass: bool
    except:
      untestable:
      - broadcast-both-ways / bool / runtime const
    edges:
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / bool / const
  ArgMax-13:
    samples:
    - above-2pow24 first-axis ties-in-a-wide-vector wide-columns wide-rows / int64 int32 / runtime
    - above-2pow31 above-2pow53 low-half-above-2pow31 ties-take-the-last / int64 / runtime
    - all-infinite axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last first-axis+again infinity last-axis-of-one last-on-negative-axis-dropped last-tie-in-wide-columns last-tie-in-wide-rows long-first-axis long-last-axis nan rank-5-first-axis rank-6-inner-axis subnormal ties-in-wide-columns ties-in-wide-rows wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime
    - first-axis ties-take-the-last / float32 / runtime symbolic
    - last-on-an-outer-axis middle-axis-dropped negative-axis ties-take-the-first vector-to-scalar / float32 int64 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - nan subnormal / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "axis-0-empty axis-2-empty"
      magnitude:
      - "subnormal"
      nonfinite:
      - "all-infinite infinity nan"
      rare:
      - "last-on-an-outer-axis last-on-negative-axis-dropped last-tie-in-wide-columns last-tie-in-wide-rows ties-take-the-last"
  ArgMin-13:
    samples:
    - above-2pow24 first-axis ties-in-a-wide-vector wide-columns wide-rows / int64 int32 / runtime
    - above-2pow31 above-2pow53 low-half-above-2pow31 ties-take-the-last / int64 / runtime
    - all-infinite axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last first-axis+again infinity last-axis-of-one last-on-negative-axis-dropped last-tie-in-wide-columns last-tie-in-wide-rows long-first-axis long-last-axis nan rank-5-first-axis rank-6-inner-axis subnormal ties-in-wide-columns ties-in-wide-rows wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime
    - first-axis ties-take-the-last / float32 / runtime symbolic
    - last-on-an-outer-axis middle-axis-dropped negative-axis ties-take-the-first vector-to-scalar / float32 int64 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - nan subnormal / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "axis-0-empty axis-2-empty"
      magnitude:
      - "subnormal"
      nonfinite:
      - "all-infinite infinity nan"
      rare:
      - "last-on-an-outer-axis last-on-negative-axis-dropped last-tie-in-wide-columns last-tie-in-wide-rows ties-take-the-last"
  ArrayFeatureExtractor-1:
    samples:
    - columns / float32 / runtime const symbolic
    - columns / int64 int32 / runtime const
    - columns+again / float32 / runtime
    - empty last-axis-of-three one-column repeated-indices vector / float32 int64 / runtime const
    outcome:
      unsupported: float32 int64 int32
    disputed: "vector"
    edges:
      empty:
      - "empty"
  Asin-7:
    samples:
    - empty ends-and-beyond long-sweep nan-and-infinity near-one scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - long-sweep wide wide-channels / float32 / runtime
      - matrix / float32 / runtime symbolic
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity wide-nan-and-infinity"
    traits:
      "shape: operands of rank 2":
      - "empty matrix wide"
  Asin-22:
    samples:
    - empty ends-and-beyond matrix+again nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity"
    traits:
      "shape: operands of rank 2":
      - "empty matrix matrix+again"
  Asinh-9:
    samples:
    - empty huge large largest-finite long-sweep nan-and-infinity past-the-range-of-exp scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - huge largest-finite / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Asinh-22:
    samples:
    - empty large matrix+again nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Atan-7:
    samples:
    - empty huge large largest-finite long-sweep nan-and-infinity past-the-range-of-exp scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Atan-22:
    samples:
    - empty large matrix+again nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Atanh-9:
    samples:
    - empty ends-and-beyond long-sweep nan-and-infinity near-one scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity wide-nan-and-infinity"
  Atanh-22:
    samples:
    - empty ends-and-beyond matrix+again nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ends-and-beyond nan-and-infinity"
  Attention-23:
    samples:
    - axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one axis-4-of-one boolean-mask causal causal-and-mask causal-more-keys causal-with-mask causal-with-one-row-of-mask causal-with-past causal-with-scale causal-with-softcap empty first-token-boolean-mask first-token-causal-boolean-mask first-token-causal-grouped-query first-token-causal-packed-heads first-token-causal-plain first-token-causal-softcap-and-float-mask first-token-grouped-query first-token-packed-heads first-token-plain first-token-softcap-and-float-mask float-mask fully-masked-row grouped-query grouped-query-with-causal grouped-query-with-mask grouped-query-with-past grouped-query-with-scale grouped-query-with-softcap integer-mask large-scores long-causal mask-broadcast-over-queries mask-per-head mask-with-past mask-with-scale mask-with-softcap multi-query next-token-boolean-mask next-token-causal-boolean-mask next-token-causal-grouped-query next-token-causal-packed-heads next-token-causal-plain next-token-causal-softcap-and-float-mask next-token-grouped-query next-token-packed-heads next-token-plain next-token-softcap-and-float-mask one-column-mask one-query-of-two-new-keys-boolean-mask one-query-of-two-new-keys-causal-boolean-mask one-query-of-two-new-keys-causal-grouped-query one-query-of-two-new-keys-causal-packed-heads one-query-of-two-new-keys-causal-plain one-query-of-two-new-keys-causal-softcap-and-float-mask one-query-of-two-new-keys-grouped-query one-query-of-two-new-keys-packed-heads one-query-of-two-new-keys-plain one-query-of-two-new-keys-softcap-and-float-mask one-query-without-past-boolean-mask one-query-without-past-causal-boolean-mask one-query-without-past-causal-grouped-query one-query-without-past-causal-packed-heads one-query-without-past-causal-plain one-query-without-past-causal-softcap-and-float-mask one-query-without-past-grouped-query one-query-without-past-packed-heads one-query-without-past-plain one-query-without-past-softcap-and-float-mask one-token-after-a-long-past outputs-0 outputs-0-1-2 outputs-0-1-2-3 outputs-0-1-2-then-blanks outputs-0-3 outputs-0-then-blanks packed-grouped-query packed-heads packed-value-size-differs past past-and-mask past-empty past-packed-grouped-query past-shifts-causal qk-output-capped qk-output-masked qk-output-of-boolean-mask qk-output-of-fully-masked-row qk-output-raw qk-output-softmax row-of-minus-infinity scale scale-with-past softcap-before-mask softcap-with-past softcap-with-scale softmax-in-float64 two-next-tokens-boolean-mask two-next-tokens-causal-boolean-mask two-next-tokens-causal-grouped-query two-next-tokens-causal-packed-heads two-next-tokens-causal-plain two-next-tokens-causal-softcap-and-float-mask two-next-tokens-grouped-query two-next-tokens-packed-heads two-next-tokens-plain two-next-tokens-softcap-and-float-mask two-queries-of-one-new-key-boolean-mask two-queries-of-one-new-key-causal-boolean-mask two-queries-of-one-new-key-causal-grouped-query two-queries-of-one-new-key-causal-packed-heads two-queries-of-one-new-key-causal-plain two-queries-of-one-new-key-causal-softcap-and-float-mask two-queries-of-one-new-key-grouped-query two-queries-of-one-new-key-packed-heads two-queries-of-one-new-key-plain two-queries-of-one-new-key-softcap-and-float-mask value-size-differs wide / float32 / runtime const
    - multi-head / float32 / runtime const symbolic
    - past-and-mask+again / float32 / runtime
    outcome:
      unsupported: float32
    disputed: "integer-mask"
    edges:
      empty:
      - "empty past-empty"
      empty_initializer:
      - past-empty / float32 / const
      nonfinite:
      - "qk-output-of-boolean-mask row-of-minus-infinity"
      rare:
      - "outputs-0-1-2-then-blanks outputs-0-then-blanks qk-output-capped qk-output-masked qk-output-of-boolean-mask qk-output-of-fully-masked-row qk-output-softmax"
  AveragePool-11:
    samples:
    - 1d 1d-count-uneven-pads 1d-strides-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d 3d-count-uneven-pads 3d-strides-pads 3d-strides-with-same-lower 3d-strides-with-same-upper asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-exact-fit ceil-kernel-exceeds-image ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding ceil-without-strides constant-image-ceil-window-past-the-end count-pads count-pads-3d count-pads-ceil count-pads-ceil-exact-fit count-pads-same empty-batch infinity-stays-in-its-windows kernel-is-the-image kernel-is-the-image-with-pads kernel-is-the-padded-image kernel-larger-than-image kernel-of-one kernel-of-one-strided large-kernel no-window-fits pads-with-count-pads same-lower same-lower-with-count-pads same-negative-padding same-stride-above-kernel same-strided same-upper same-upper-with-count-pads stride-above-image stride-above-kernel strides strides-with-count-pads strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid valid-with-count-pads wide-1d wide-2x2-halves wide-3d wide-3x3 wide-3x3-halves wide-ceil wide-ceil-pads wide-count-pads / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      error:
      - empty-batch / float32 / runtime
      wrong:
      - ceil-valid no-window-fits same-negative-padding / float32 / runtime
    disputed: "3d-strides-with-same-lower 3d-strides-with-same-upper ceil-window-in-padding constant-image-ceil-window-past-the-end count-pads-ceil same-negative-padding same-uneven-stride strides-with-same-lower strides-with-same-upper"
    edges:
      degenerate:
      - "axis-2-of-one axis-3-of-one ceil-kernel-exceeds-image ceil-same ceil-valid constant-image-ceil-window-past-the-end kernel-is-the-padded-image kernel-larger-than-image no-window-fits same-negative-padding same-stride-above-kernel stride-above-image stride-above-kernel valid"
      empty:
      - "empty-batch no-window-fits"
      nonfinite:
      - "infinity-stays-in-its-windows"
    traits:
      "oddity: auto_pad with dilations or ceil_mode":
      - "ceil-same ceil-valid"
      "setting: auto_pad=SAME_LOWER":
      - "1d-strides-with-same-lower 3d-strides-with-same-lower ceil-same count-pads-same same-lower same-lower-with-count-pads same-strided strides-with-same-lower"
      "setting: auto_pad=SAME_UPPER":
      - "1d-strides-with-same-upper 3d-strides-with-same-upper same-negative-padding same-stride-above-kernel same-uneven-stride same-upper same-upper-with-count-pads strides-with-same-upper"
  AveragePool-19:
    samples:
    - 1d 1d-dilations-with-pads 1d-strides-pads 3d 3d-dilations-with-pads 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-dilations-pads ceil-exact-fit ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding count-pads count-pads-ceil count-pads-dilated count-pads-same dilations dilations-strides-pads dilations-with-count-pads dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid empty-batch kernel-larger-than-image no-dilated-window-fits same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper strides strides-with-dilations valid / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      error:
      - empty-batch / float32 / runtime
      wrong:
      - ceil-valid count-pads-ceil dilations-with-same-lower dilations-with-same-upper no-dilated-window-fits same-dilated same-lower-dilated-strided same-negative-padding / float32 / runtime
    disputed: "ceil-window-in-padding count-pads-ceil same-negative-padding"
    edges:
      degenerate:
      - "ceil-same ceil-valid dilations-with-same-lower dilations-with-same-upper dilations-with-valid kernel-larger-than-image no-dilated-window-fits same-dilated same-lower-dilated-strided same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch no-dilated-window-fits"
    traits:
      "oddity: auto_pad with dilations or ceil_mode":
      - "ceil-same ceil-valid dilations-with-same-lower dilations-with-same-upper dilations-with-valid same-dilated same-lower-dilated-strided"
      "setting: auto_pad=SAME_LOWER":
      - "ceil-same count-pads-same dilations-with-same-lower same-lower same-lower-dilated-strided same-strided"
      "setting: auto_pad=SAME_UPPER":
      - "dilations-with-same-upper same-dilated same-negative-padding same-stride-above-kernel same-uneven-stride same-upper"
      "setting: dilations set":
      - "1d-dilations-with-pads 3d-dilations-with-pads ceil-dilations ceil-dilations-pads count-pads-dilated dilations dilations-strides-pads dilations-with-count-pads dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid no-dilated-window-fits same-dilated same-lower-dilated-strided strides-with-dilations"
  AveragePool-22:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding count-pads count-pads-ceil count-pads-dilated count-pads-same dilations dilations-strides-pads empty-batch kernel-larger-than-image plain+again same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      error:
      - empty-batch / float32 / runtime
      wrong:
      - ceil-valid count-pads-ceil same-dilated same-lower-dilated-strided same-negative-padding / float32 / runtime
    disputed: "count-pads-ceil same-negative-padding"
    edges:
      degenerate:
      - "ceil-same ceil-valid kernel-larger-than-image same-dilated same-lower-dilated-strided same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
    traits:
      "oddity: auto_pad with dilations or ceil_mode":
      - "ceil-same ceil-valid same-dilated same-lower-dilated-strided"
      "setting: auto_pad=SAME_LOWER":
      - "ceil-same count-pads-same same-lower same-lower-dilated-strided same-strided"
      "setting: auto_pad=SAME_UPPER":
      - "same-dilated same-negative-padding same-stride-above-kernel same-uneven-stride same-upper"
      "setting: dilations set":
      - "ceil-dilations count-pads-dilated dilations dilations-strides-pads same-dilated same-lower-dilated-strided"
  BatchNormalization-9:
    samples:
    - empty epsilon matrix sequence training-saved-statistics vector zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image+again / float32 / runtime
    outcome:
      pass: float32
    except:
      unsupported:
      - training-saved-statistics / float32 / runtime const
      error:
      - vector / float32 / runtime const
    disputed: "training-saved-statistics"
    edges:
      empty:
      - "empty"
  BatchNormalization-14:
    samples:
    - empty epsilon matrix sequence training training-epsilon training-matrix training-momentum vector zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image+again / float32 / runtime
    outcome:
      pass: float32
    except:
      unsupported:
      - training training-epsilon training-matrix training-momentum / float32 / runtime const
      error:
      - vector / float32 / runtime const
    edges:
      empty:
      - "empty"
      rare:
      - "training training-epsilon training-matrix training-momentum"
    traits:
      "setting: training_mode=1":
      - "training training-epsilon training-matrix training-momentum"
  BatchNormalization-15:
    samples:
    - empty epsilon epsilon-below-the-default epsilon-of-zero long-sequence matrix one-cell one-column one-row rank-6 sequence training training-blank-running-variance training-epsilon training-matrix training-momentum vector whole-blocks-of-channels wide-channels wide-image zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image+again / float32 / runtime
    outcome:
      pass: float32
    except:
      unsupported:
      - training training-blank-running-variance training-epsilon training-matrix training-momentum / float32 / runtime const
      error:
      - vector / float32 / runtime const
    edges:
      empty:
      - "empty"
      magnitude:
      - "epsilon-below-the-default epsilon-of-zero"
      rare:
      - "training training-blank-running-variance training-epsilon training-matrix training-momentum"
    traits:
      "setting: training_mode=1":
      - "training training-blank-running-variance training-epsilon training-matrix training-momentum"
  Bernoulli-15:
    samples:
    - biased biased-to-certainty empty scalar seed to-bool to-int32 to-int64 / float32 / runtime
    - fair / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  Bernoulli-22:
    samples:
    - biased biased-to-certainty empty fair+again scalar seed to-bool to-int32 to-int64 / float32 / runtime
    - fair / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  Binarizer-1:
    samples:
    - default-threshold / float32 / runtime symbolic
    - default-threshold / int64 int32 / runtime
    - default-threshold+again nan-and-infinity / float32 / runtime
    - empty equal-is-zero fractional-threshold / float32 int64 / runtime
    outcome:
      unsupported: float32 int64 int32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  BitwiseAnd-18:
    samples:
    - above-2pow24 wide / int64 int32 / runtime const
    - above-2pow31 broadcast-alternate-axes-rank-6 broadcast-both-ways broadcast-first-operand broadcast-last-axis-to-empty broadcast-middle-axis broadcast-one-to-empty broadcast-scalar broadcast-suffix channels-last empty every-bit long one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element scalars wide-column-first wide-column-second wide-scalar-first wide-scalar-second / int64 / runtime const
    - every-bit / int32 / runtime
    - same-shape / int32 / runtime const
    - same-shape / int64 / runtime const symbolic
    - same-shape+again / int64 / runtime
    outcome:
      unsupported: int64 int32
    edges:
      above_2pow24:
      - "above-2pow24"
      - every-bit / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - every-bit / int64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / int64 / const
  BitwiseNot-18:
    samples:
    - empty matrix+again scalar / int64 / runtime
    - every-bit wide / int64 int32 / runtime
    - matrix / int32 / runtime
    - matrix / int64 / runtime symbolic
    outcome:
      unsupported: int64 int32
    edges:
      above_2pow24:
      - every-bit / int32 / runtime
      above_2pow53:
      - every-bit / int64 / runtime
      empty:
      - "empty"
  BitwiseOr-18:
    samples:
    - above-2pow24 wide / int64 int32 / runtime const
    - above-2pow31 broadcast-alternate-axes-rank-6 broadcast-both-ways broadcast-first-operand broadcast-last-axis-to-empty broadcast-middle-axis broadcast-one-to-empty broadcast-scalar broadcast-suffix channels-last empty every-bit long one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element scalars wide-column-first wide-column-second wide-scalar-first wide-scalar-second / int64 / runtime const
    - every-bit / int32 / runtime
    - same-shape / int32 / runtime const
    - same-shape / int64 / runtime const symbolic
    - same-shape+again / int64 / runtime
    outcome:
      unsupported: int64 int32
    edges:
      above_2pow24:
      - "above-2pow24"
      - every-bit / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - every-bit / int64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / int64 / const
  BitwiseXor-18:
    samples:
    - above-2pow24 wide / int64 int32 / runtime const
    - above-2pow31 broadcast-alternate-axes-rank-6 broadcast-both-ways broadcast-first-operand broadcast-last-axis-to-empty broadcast-middle-axis broadcast-one-to-empty broadcast-scalar broadcast-suffix channels-last empty every-bit long one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element scalars wide-column-first wide-column-second wide-scalar-first wide-scalar-second / int64 / runtime const
    - every-bit / int32 / runtime
    - same-shape / int32 / runtime const
    - same-shape / int64 / runtime const symbolic
    - same-shape+again / int64 / runtime
    outcome:
      unsupported: int64 int32
    edges:
      above_2pow24:
      - "above-2pow24"
      - every-bit / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - every-bit / int64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / int64 / const
  BlackmanWindow-17:
    samples:
    - int32-size periodic-even symmetric symmetric-even / float32 / runtime const
    - periodic / float32 int64 int32 / runtime const
    - periodic+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed_cases:
    - periodic / int64 int32 / runtime const
  Cast-13:
    samples:
    - above-2pow24-to-float32 / int64 int32 / runtime
    - above-2pow24-to-int32 above-2pow31-to-float32 high-bits-are-true wraps-to-int32 / int64 / runtime
    - above-2pow24-to-int64 / int32 / runtime
    - above-2pow31-to-int64 empty nan-and-infinity-to-bool same-dtype scalar to-bool to-int32 to-int64 wide-truncates-to-int32 wide-truncates-to-int64 / float32 / runtime
    - bool-to-int64 / bool / runtime
    - to-float32 wide-to-float32 / int64 int32 bool / runtime
    - truncates / float32 / runtime symbolic
    - wide-to-bool / float32 int64 int32 / runtime
    - wide-to-int32 / float32 int64 bool / runtime
    - wide-to-int64 / float32 int32 bool / runtime
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      above_2pow24:
      - "above-2pow24-to-float32 above-2pow24-to-int32 above-2pow24-to-int64 to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "above-2pow31-to-float32 high-bits-are-true wraps-to-int32"
      above_2pow53:
      - "above-2pow31-to-int64 to-int64"
      - to-float32 / int64 / runtime
      empty:
      - "empty"
      magnitude:
      - "above-2pow24-to-float32 above-2pow31-to-float32 above-2pow31-to-int64 to-int32 to-int64"
      - to-float32 / int64 int32 / runtime
      nonfinite:
      - "nan-and-infinity-to-bool"
  Cast-19:
    samples:
    - bool-to-int64 / bool / runtime
    - empty nan-and-infinity-to-bool same-dtype scalar to-bool to-int32 to-int64 / float32 / runtime
    - high-bits-are-true wraps-to-int32 / int64 / runtime
    - to-float32 / int64 int32 bool / runtime
    - truncates / float32 / runtime symbolic
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "high-bits-are-true wraps-to-int32"
      above_2pow53:
      - "to-int64"
      - to-float32 / int64 / runtime
      empty:
      - "empty"
      magnitude:
      - "to-int32 to-int64"
      - to-float32 / int64 int32 / runtime
      nonfinite:
      - "nan-and-infinity-to-bool"
  Cast-21:
    samples:
    - bool-to-int64 / bool / runtime
    - empty nan-and-infinity-to-bool same-dtype scalar to-bool to-int32 to-int64 / float32 / runtime
    - high-bits-are-true wraps-to-int32 / int64 / runtime
    - to-float32 / int64 int32 bool / runtime
    - truncates / float32 / runtime symbolic
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "high-bits-are-true wraps-to-int32"
      above_2pow53:
      - "to-int64"
      - to-float32 / int64 / runtime
      empty:
      - "empty"
      magnitude:
      - "to-int32 to-int64"
      - to-float32 / int64 int32 / runtime
      nonfinite:
      - "nan-and-infinity-to-bool"
  Cast-23:
    samples:
    - bool-to-int64 / bool / runtime
    - empty nan-and-infinity-to-bool same-dtype scalar to-bool to-int32 to-int64 / float32 / runtime
    - high-bits-are-true wraps-to-int32 / int64 / runtime
    - to-float32 / int64 int32 bool / runtime
    - truncates / float32 / runtime symbolic
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime
      above_2pow31:
      - "high-bits-are-true wraps-to-int32"
      above_2pow53:
      - "to-int64"
      - to-float32 / int64 / runtime
      empty:
      - "empty"
      magnitude:
      - "to-int32 to-int64"
      - to-float32 / int64 int32 / runtime
      nonfinite:
      - "nan-and-infinity-to-bool"
  CastLike-15:
    samples:
    - bool-to-int64 / bool / runtime
    - empty nan-and-infinity-to-bool same-dtype scalar to-bool to-int32 to-int64 / float32 / runtime const
    - high-bits-are-true wraps-to-int32 / int64 / runtime const
    - to-float32 / int64 int32 bool / runtime const
    - truncates / float32 / runtime const symbolic
    - truncates+again / float32 / runtime
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime const
      above_2pow31:
      - "high-bits-are-true wraps-to-int32"
      above_2pow53:
      - "to-int64"
      - to-float32 / int64 / runtime const
      empty:
      - "empty"
      magnitude:
      - "to-int32 to-int64"
      - to-float32 / int64 int32 / runtime const
      nonfinite:
      - "nan-and-infinity-to-bool"
  CastLike-19:
    samples:
    - bool-to-int64 / bool / runtime
    - empty nan-and-infinity-to-bool same-dtype scalar to-bool to-int32 to-int64 / float32 / runtime const
    - high-bits-are-true wraps-to-int32 / int64 / runtime const
    - to-float32 / int64 int32 bool / runtime const
    - truncates / float32 / runtime const symbolic
    - truncates+again / float32 / runtime
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime const
      above_2pow31:
      - "high-bits-are-true wraps-to-int32"
      above_2pow53:
      - "to-int64"
      - to-float32 / int64 / runtime const
      empty:
      - "empty"
      magnitude:
      - "to-int32 to-int64"
      - to-float32 / int64 int32 / runtime const
      nonfinite:
      - "nan-and-infinity-to-bool"
  CastLike-21:
    samples:
    - bool-to-int64 / bool / runtime
    - empty nan-and-infinity-to-bool same-dtype scalar to-bool to-int32 to-int64 / float32 / runtime const
    - high-bits-are-true wraps-to-int32 / int64 / runtime const
    - to-float32 / int64 int32 bool / runtime const
    - truncates / float32 / runtime const symbolic
    - truncates+again / float32 / runtime
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime const
      above_2pow31:
      - "high-bits-are-true wraps-to-int32"
      above_2pow53:
      - "to-int64"
      - to-float32 / int64 / runtime const
      empty:
      - "empty"
      magnitude:
      - "to-int32 to-int64"
      - to-float32 / int64 int32 / runtime const
      nonfinite:
      - "nan-and-infinity-to-bool"
  CastLike-23:
    samples:
    - bool-to-int64 / bool / runtime
    - empty nan-and-infinity-to-bool same-dtype scalar to-bool to-int32 to-int64 / float32 / runtime const
    - high-bits-are-true wraps-to-int32 / int64 / runtime const
    - to-float32 / int64 int32 bool / runtime const
    - truncates / float32 / runtime const symbolic
    - truncates+again / float32 / runtime
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      above_2pow24:
      - "to-int32"
      - to-float32 / int32 / runtime const
      above_2pow31:
      - "high-bits-are-true wraps-to-int32"
      above_2pow53:
      - "to-int64"
      - to-float32 / int64 / runtime const
      empty:
      - "empty"
      magnitude:
      - "to-int32 to-int64"
      - to-float32 / int64 int32 / runtime const
      nonfinite:
      - "nan-and-infinity-to-bool"
  CastMap-1:
    samples:
    - ordered-by-key ordered-by-key+again sparse to-int64 / float32 / runtime
    outcome:
      unsupported: float32
  Ceil-13:
    samples:
    - empty halves-and-wholes huge largest-finite last-bit-and-huge long-sweep matrix+again nan-and-infinity past-the-range-of-exp scalar subnormal tiny wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - subnormal / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite last-bit-and-huge subnormal tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Celu-12:
    samples:
    - alpha alpha-below-zero empty huge large largest-finite long-sweep past-the-range-of-exp scalar wide wide-channels wide-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "wide-infinity"
  CenterCropPad-18:
    samples:
    - crop / float32 / runtime const symbolic
    - crop / int64 int32 bool / runtime const
    - crop+again / float32 / runtime
    - crop-and-pad empty int32-shape negative-axis odd-crop odd-pad unsorted-axes / float32 int64 / runtime const
    - subnormal / float32 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool
    except:
      error:
      - int32-shape / float32 int64 / runtime const
    edges:
      empty:
      - "empty"
      magnitude:
      - "subnormal"
  Clip-13:
    samples:
    - above-2pow24 both-bounds bounds-above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 bounds-above-2pow31 / int64 / runtime const
    - blank-bounds both-bounds+again infinity-without-bounds max-at-run-time min-at-run-time / float32 / runtime
    - blank-max equal-bounds infinite-bounds infinity max-of-zero subnormal zero-to-six / float32 / runtime const
    - both-bounds / float32 / runtime const symbolic
    - empty min-above-max only-max only-min scalar / float32 int64 / runtime const
    - no-bounds / float32 int64 / runtime
    - wide / float32 int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - subnormal / float32 / runtime const
    disputed: "subnormal"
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
      - "infinity-without-bounds subnormal"
      nonfinite:
      - "infinity infinity-without-bounds"
  Col2Im-18:
    samples:
    - 3d 3d-dilations asymmetric-pads combined dilations empty-batch gaps-are-zero overlaps-add / float32 int64 / runtime const
    - tiles / float32 / runtime const symbolic
    - tiles / int64 int32 bool / runtime const
    - tiles+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty-batch"
  com.microsoft.Attention-1:
    samples:
    - attention-bias causal causal-after-past ends-and-starts first-token-attention-bias first-token-causal-attention-bias first-token-causal-mask first-token-causal-scale first-token-mask first-token-scale lengths mask-and-attention-bias mask-filter-value mask-per-query narrower-values next-token-causal-mask next-token-causal-scale next-token-mask next-token-scale no-mask one-token two-next-tokens-causal-mask two-next-tokens-causal-scale two-next-tokens-mask two-next-tokens-scale / float32 / runtime const
    - bert / float32 / runtime const symbolic
    - one-token+again / float32 / runtime
    outcome:
      unsupported: float32
    except:
      pass:
      - attention-bias narrower-values no-mask / float32 / runtime const
    traits:
      "setting: the input mask_index":
      - "bert ends-and-starts first-token-causal-mask first-token-mask lengths mask-and-attention-bias mask-filter-value mask-per-query next-token-causal-mask next-token-mask one-token one-token+again two-next-tokens-causal-mask two-next-tokens-mask"
      "setting: the output present":
      - "causal causal-after-past first-token-attention-bias first-token-causal-attention-bias first-token-causal-mask first-token-causal-scale first-token-mask first-token-scale next-token-causal-mask next-token-causal-scale next-token-mask next-token-scale one-token one-token+again two-next-tokens-causal-mask two-next-tokens-causal-scale two-next-tokens-mask two-next-tokens-scale"
  com.microsoft.BiasGelu-1:
    samples:
    - square wide / float32 / runtime const
    - tokens / float32 / runtime const symbolic
    - tokens+again / float32 / runtime
    outcome:
      pass: float32
  com.microsoft.DequantizeLinear-1:
    samples:
    - per-tensor / int32 / runtime const symbolic
    - per-tensor+again / int32 / runtime
    outcome:
      unsupported: int32
  com.microsoft.EmbedLayerNormalization-1:
    samples:
    - bert / float32 / runtime const symbolic
    - bert+again / float32 / runtime
    - left-padding no-mask no-segments positions shared-positions sum / float32 / runtime const
    outcome:
      unsupported: float32
    disputed: "left-padding"
  com.microsoft.FastGelu-1:
    samples:
    - bias / float32 / runtime const
    - bias+again far-from-zero long / float32 / runtime
    - tokens / float32 / runtime symbolic
    outcome:
      pass: float32
  com.microsoft.FusedConv-1:
    samples:
    - clip hard-sigmoid leaky-relu residual-alone residual-before-the-activation sigmoid-strided tanh-depthwise-1d / float32 / runtime const
    - relu / float32 / runtime const symbolic
    - residual-before-the-activation+again / float32 / runtime
    outcome:
      pass: float32
    except:
      wrong:
      - residual-before-the-activation / float32 / runtime const
      - residual-before-the-activation+again / float32 / runtime
      crash:
      - residual-alone / float32 / runtime const
    edges:
      rare:
      - "sigmoid-strided"
    traits:
      "setting: activation left out":
      - "residual-alone"
      "setting: the input Z":
      - "residual-alone residual-before-the-activation residual-before-the-activation+again"
  com.microsoft.FusedGemm-1:
    samples:
    - hard-sigmoid leaky-relu scaled-before-the-activation selu sigmoid-without-c / float32 / runtime const
    - relu / float32 / runtime const symbolic
    - relu / int64 int32 / runtime const
    - relu+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32
  com.microsoft.FusedMatMul-1:
    samples:
    - attention-scores / float32 / runtime const symbolic
    - attention-scores+again / float32 / runtime
    - broadcast-batch plain transposed-a transposed-a-times-vector transposed-batch-a transposed-batch-and-matrix-b vector vector-times-transposed-b / float32 / runtime const
    outcome:
      unsupported: float32
    edges:
      rare:
      - "transposed-batch-a transposed-batch-and-matrix-b"
  com.microsoft.Gelu-1:
    samples:
    - far-from-zero long tokens+again / float32 / runtime
    - tokens / float32 / runtime symbolic
    outcome:
      pass: float32
  com.microsoft.GroupQueryAttention-1:
    samples:
    - attention-bias bidirectional cache-with-room-to-spare first-token-attention-bias first-token-head-sink first-token-local-window first-token-scale-and-softcap first-token-smooth-softmax head-sink local-window next-token-attention-bias next-token-head-sink next-token-local-window next-token-scale-and-softcap next-token-smooth-softmax padded-chunks positions prompt prompt-padded prompt-rotary-packed scale-and-softcap second-prompt smooth-softmax two-next-tokens-attention-bias two-next-tokens-head-sink two-next-tokens-local-window two-next-tokens-scale-and-softcap two-next-tokens-smooth-softmax uneven-sequences / float32 / runtime const
    - next-token / float32 / runtime const symbolic
    - positions+again / float32 / runtime
    outcome:
      pass: float32
    except:
      unsupported:
      - bidirectional / float32 / runtime const
      error:
      - padded-chunks / float32 / runtime const
      wrong:
      - first-token-smooth-softmax next-token-scale-and-softcap positions scale-and-softcap smooth-softmax two-next-tokens-scale-and-softcap / float32 / runtime const
      - positions+again / float32 / runtime
    disputed: "local-window next-token-local-window two-next-tokens-local-window"
    edges:
      rare:
      - "bidirectional second-prompt"
    traits:
      "setting: causal=0":
      - "bidirectional"
      "setting: past_value left out":
      - "bidirectional first-token-attention-bias first-token-head-sink first-token-local-window first-token-scale-and-softcap first-token-smooth-softmax head-sink local-window prompt prompt-padded prompt-rotary-packed scale-and-softcap smooth-softmax"
      "setting: smooth_softmax=1":
      - "first-token-smooth-softmax next-token-smooth-softmax smooth-softmax two-next-tokens-smooth-softmax"
      "setting: softcap away from its default":
      - "first-token-scale-and-softcap next-token-scale-and-softcap scale-and-softcap two-next-tokens-scale-and-softcap"
      "setting: the input position_ids":
      - "positions positions+again"
      "setting: the input query_seqlens":
      - "padded-chunks"
      "detail: total_sequence_length above 1":
      - "attention-bias bidirectional cache-with-room-to-spare head-sink local-window next-token next-token-attention-bias next-token-head-sink next-token-local-window next-token-scale-and-softcap next-token-smooth-softmax padded-chunks positions positions+again prompt prompt-padded prompt-rotary-packed scale-and-softcap second-prompt smooth-softmax two-next-tokens-attention-bias two-next-tokens-head-sink two-next-tokens-local-window two-next-tokens-scale-and-softcap two-next-tokens-smooth-softmax uneven-sequences"
  com.microsoft.MultiHeadAttention-1:
    samples:
    - attention-bias causal causal-after-past cross-from-a-cache cross-narrower-values first-token-attention-bias first-token-causal-attention-bias first-token-causal-mask first-token-causal-scale first-token-mask first-token-scale lengths mask-and-attention-bias mask-filter-value mask-per-query next-token-attention-bias next-token-causal-attention-bias next-token-causal-mask next-token-causal-scale next-token-mask next-token-scale one-token packed-kv two-next-tokens-attention-bias two-next-tokens-causal-attention-bias two-next-tokens-causal-mask two-next-tokens-causal-scale two-next-tokens-mask two-next-tokens-scale / float32 / runtime const
    - causal-after-past+again packed-qkv / float32 / runtime
    - self / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      unsupported:
      - first-token-causal-mask first-token-mask lengths mask-and-attention-bias mask-filter-value mask-per-query next-token-causal-mask next-token-mask packed-kv two-next-tokens-causal-mask two-next-tokens-mask / float32 / runtime const
      - packed-qkv / float32 / runtime
      - self / float32 / runtime const symbolic
    traits:
      "setting: the input key_padding_mask":
      - "first-token-causal-mask first-token-mask lengths mask-and-attention-bias mask-filter-value mask-per-query next-token-causal-mask next-token-mask self two-next-tokens-causal-mask two-next-tokens-mask"
      "setting: value left out":
      - "packed-kv packed-qkv"
  com.microsoft.QuickGelu-1:
    samples:
    - alpha far-from-zero long silu tokens+again / float32 / runtime
    - tokens / float32 / runtime symbolic
    outcome:
      pass: float32
  com.microsoft.RotaryEmbedding-1:
    samples:
    - heads-from-the-cache / float32 / runtime const symbolic
    - heads-from-the-cache+again / float32 / runtime
    - interleaved offset offset-one-head part-of-each-head rank-4 / float32 / runtime const
    outcome:
      pass: float32
  com.microsoft.SkipLayerNormalization-1:
    samples:
    - bias-before-normalizing epsilon skip-of-one-sequence skip-without-a-batch statistics sum wide / float32 / runtime const
    - bias-before-normalizing+again / float32 / runtime
    - tokens / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      unsupported:
      - statistics / float32 / runtime const
    traits:
      "setting: the output mean":
      - "statistics"
  com.microsoft.SkipSimplifiedLayerNormalization-1:
    samples:
    - bias-before-normalizing epsilon rank-2 statistics sum wide / float32 / runtime const
    - bias-before-normalizing+again / float32 / runtime
    - tokens / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      unsupported:
      - statistics / float32 / runtime const
    traits:
      "setting: the output inv_std_var":
      - "statistics"
  Compress-11:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 / int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last last-axis-of-one long-first-axis long-last-axis rank-5-first-axis rank-6-inner-axis subnormal wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - empty middle-axis negative-axis no-axis-flattens nothing-selected short-condition / float32 int64 / runtime const
    - rows / float32 / runtime const symbolic
    - rows / int64 int32 bool / runtime const
    - rows+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty nothing-selected"
      empty_initializer:
      - axis-1-empty / float32 / const
      magnitude:
      - "subnormal"
  Concat-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last forty-inputs last-axis-of-one last-is-empty long-first-axis long-last-axis lowest-negative-axis rank-5-first-axis rank-6-inner-axis subnormal whole-blocks-of-channels wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - columns / float32 / runtime const symbolic
    - columns / int64 int32 bool / runtime const
    - constant-at-both-ends constant-first constant-in-the-middle three-inputs+again / float32 / runtime
    - empty negative-axis one-is-empty three-inputs / float32 int64 / runtime const
    - one-input / float32 int64 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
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
      magnitude:
      - "subnormal"
  ConcatFromSequence-11:
    samples:
    - empty-item negative-axis new-axis new-axis-at-rank new-axis-lowest new-axis-minus-one one-item stacks-scalars / float32 int64 / runtime
    - ragged / float32 int64 int32 bool / runtime
    - ragged+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty-item"
  Constant-13:
    samples:
    - empty scalar / float32 int64 / runtime
    - nan-and-infinity sparse-value tensor+again value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-above-2pow31 value-ints-of-one / int64 / runtime
    outcome:
      untestable: float32 int64 int32 bool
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
    - nan-and-infinity sparse-value tensor+again value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-above-2pow31 value-ints-of-one / int64 / runtime
    outcome:
      untestable: float32 int64 int32 bool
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
    - nan-and-infinity sparse-value tensor+again value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-above-2pow31 value-ints-of-one / int64 / runtime
    outcome:
      untestable: float32 int64 int32 bool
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
    - nan-and-infinity sparse-value tensor+again value-float value-floats / float32 / runtime
    - tensor / float32 int64 int32 bool / runtime
    - value-int-above-2pow53 value-int-zero value-ints value-ints-above-2pow31 value-ints-of-one / int64 / runtime
    outcome:
      untestable: float32 int64 int32 bool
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
    - filled wide / float32 int64 int32 bool / runtime const
    - filled+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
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
    - filled / float32 int64 int32 bool / runtime const
    - filled+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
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
    - filled / float32 int64 int32 bool / runtime const
    - filled+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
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
    - filled / float32 int64 int32 bool / runtime const
    - filled+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "minus-infinity"
  Conv-11:
    samples:
    - 1d 1d-dilations-with-pads 1d-strides-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d 3d-dilations-with-pads 3d-strides-pads 3d-strides-with-same-lower 3d-strides-with-same-upper asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one bias blank-bias blocks-of-channels blocks-of-channels-pads causal-depthwise-1d depthwise depthwise-3d depthwise-dilations-strides depthwise-multiplier-1d depthwise-on-one-column depthwise-on-one-row depthwise-pads-past-the-kernel depthwise-pointwise dilated-3d dilations dilations-strides-pads dilations-with-depthwise dilations-with-groups dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid empty-batch groups groups-bias kernel-is-the-image kernel-larger-than-image many-input-channels one-output-channel pads-wider-than-kernel pads-with-depthwise pads-with-groups patches pointwise same-dilated same-lower same-lower-with-depthwise same-lower-with-groups same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper same-upper-with-depthwise same-upper-with-groups stem-7x7 strides strides-with-depthwise strides-with-dilations strides-with-groups strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid valid-with-depthwise valid-with-groups whole-blocks-3x3 wide-1d wide-1x7 wide-3d wide-3x3 wide-3x3-dilated wide-3x3-end-pads wide-3x3-on-one-cell wide-3x3-strided wide-3x3-unpadded wide-5x5 wide-7x1 wide-depthwise wide-depthwise-5x5 wide-depthwise-dilated wide-depthwise-end-pads wide-depthwise-multiplier wide-depthwise-strided wide-depthwise-unpadded wide-groups wide-pointwise wide-pointwise-groups wide-pointwise-padded wide-pointwise-strided / float32 / runtime const
    - bias+again only-constant-bias only-constant-weights / float32 / runtime
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      unsupported:
      - 3d-dilations-with-pads 3d-strides-with-same-lower 3d-strides-with-same-upper depthwise-3d dilations-with-same-lower dilations-with-same-upper same-dilated / float32 / runtime const
      error:
      - empty-batch / float32 / runtime const
      wrong:
      - same-never-crops / float32 / runtime const
      crash:
      - blank-bias / float32 / runtime const
    edges:
      degenerate:
      - "axis-2-of-one axis-3-of-one depthwise-on-one-column depthwise-on-one-row depthwise-pads-past-the-kernel kernel-larger-than-image pads-wider-than-kernel same-never-crops same-stride-above-kernel strides-with-same-lower strides-with-same-upper valid wide-3x3-on-one-cell wide-pointwise-padded"
      empty:
      - "empty-batch"
    traits:
      "oddity: a stride or padding beyond the kernel, or a kernel beyond the input":
      - "axis-2-of-one axis-3-of-one depthwise-on-one-column depthwise-on-one-row depthwise-pads-past-the-kernel kernel-larger-than-image pads-wider-than-kernel same-never-crops same-stride-above-kernel strides-with-same-lower strides-with-same-upper valid wide-3x3-on-one-cell wide-pointwise-padded"
      "setting: an empty name as the last input":
      - "blank-bias"
      "setting: auto_pad=SAME_UPPER":
      - "1d-strides-with-same-upper 3d-strides-with-same-upper dilations-with-same-upper same-dilated same-never-crops same-stride-above-kernel same-uneven-stride same-upper same-upper-with-depthwise same-upper-with-groups strides-with-same-upper"
      "setting: dilations set":
      - "1d-dilations-with-pads 3d-dilations-with-pads depthwise-dilations-strides dilated-3d dilations dilations-strides-pads dilations-with-depthwise dilations-with-groups dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid same-dilated strides-with-dilations wide-3x3-dilated wide-depthwise-dilated"
      "setting: group above 1":
      - "1d-dilations-with-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d-dilations-with-pads 3d-strides-with-same-lower 3d-strides-with-same-upper causal-depthwise-1d depthwise depthwise-3d depthwise-dilations-strides depthwise-multiplier-1d depthwise-on-one-column depthwise-on-one-row depthwise-pads-past-the-kernel depthwise-pointwise dilations-with-depthwise dilations-with-groups groups groups-bias pads-with-depthwise pads-with-groups same-lower-with-depthwise same-lower-with-groups same-upper-with-depthwise same-upper-with-groups strides-with-depthwise strides-with-groups valid-with-depthwise valid-with-groups wide-depthwise wide-depthwise-5x5 wide-depthwise-dilated wide-depthwise-end-pads wide-depthwise-multiplier wide-depthwise-strided wide-depthwise-unpadded wide-groups wide-pointwise-groups"
      "shape: operands of rank 5":
      - "3d 3d-dilations-with-pads 3d-strides-pads 3d-strides-with-same-lower 3d-strides-with-same-upper depthwise-3d dilated-3d wide-3d"
  Conv-22:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads bias blocks-of-channels blocks-of-channels-pads depthwise depthwise-dilations-strides depthwise-multiplier-1d dilations dilations-strides-pads empty-batch groups groups-bias kernel-larger-than-image pads-wider-than-kernel pointwise same-dilated same-lower same-never-crops same-stride-above-kernel same-strided same-uneven-stride same-upper strides valid / float32 / runtime const
    - bias+again / float32 / runtime
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      unsupported:
      - same-dilated / float32 / runtime const
      error:
      - empty-batch / float32 / runtime const
      wrong:
      - same-never-crops / float32 / runtime const
    edges:
      degenerate:
      - "kernel-larger-than-image pads-wider-than-kernel same-never-crops same-stride-above-kernel valid"
      empty:
      - "empty-batch"
    traits:
      "oddity: a stride or padding beyond the kernel, or a kernel beyond the input":
      - "kernel-larger-than-image pads-wider-than-kernel same-never-crops same-stride-above-kernel valid"
      "setting: auto_pad=SAME_UPPER":
      - "same-dilated same-never-crops same-stride-above-kernel same-uneven-stride same-upper"
      "setting: dilations set":
      - "depthwise-dilations-strides dilations dilations-strides-pads same-dilated"
      "setting: group above 1":
      - "depthwise depthwise-dilations-strides depthwise-multiplier-1d groups groups-bias"
      "shape: operands of rank 5":
      - "3d 3d-strides-pads"
  ConvTranspose-11:
    samples:
    - 1d 1d-dilations-with-pads 1d-strides-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d 3d-dilations-with-pads 3d-strides-pads 3d-strides-with-same-lower 3d-strides-with-same-upper asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one bias blank-bias dilations dilations-with-depthwise dilations-with-groups dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid empty-batch groups groups-bias groups-dilations-1d groups-dilations-strides-pads output-padding-below-dilation output-padding-gets-bias output-padding-undoes-pads output-padding-with-dilations output-padding-with-groups output-padding-with-same output-padding-with-same-and-shape output-shape output-shape-and-padding output-shape-odd-padding output-shape-overrides-pads output-shape-same-upper output-shape-with-dilations output-shape-with-groups pads-wider-than-kernel pads-with-depthwise pads-with-groups same-dilated same-lower-strided same-lower-with-depthwise same-lower-with-groups same-stride-above-kernel same-upper same-upper-with-depthwise same-upper-with-groups stride-above-kernel strides strides-with-depthwise strides-with-dilations strides-with-groups strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid valid-with-depthwise valid-with-groups wide-1d wide-2x2-doubles wide-3x3-doubles wide-4x4-doubles wide-bias wide-depthwise-doubles wide-pointwise / float32 / runtime const
    - bias+again only-constant-bias only-constant-weights / float32 / runtime
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      error:
      - empty-batch output-padding-below-dilation / float32 / runtime const
      wrong:
      - 1d-dilations-with-pads 1d-strides-with-same-lower 1d-strides-with-same-upper groups-dilations-1d groups-dilations-strides-pads same-stride-above-kernel / float32 / runtime const
      crash:
      - blank-bias / float32 / runtime const
    disputed: "output-padding-below-dilation same-stride-above-kernel"
    edges:
      degenerate:
      - "pads-wider-than-kernel same-stride-above-kernel"
      empty:
      - "empty-batch"
    traits:
      "setting: an empty name as the last input":
      - "blank-bias"
      "setting: group above 1":
      - "1d-dilations-with-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d-dilations-with-pads 3d-strides-with-same-lower 3d-strides-with-same-upper dilations-with-depthwise dilations-with-groups groups groups-bias groups-dilations-1d groups-dilations-strides-pads output-padding-with-groups output-shape-with-groups pads-with-depthwise pads-with-groups same-lower-with-depthwise same-lower-with-groups same-upper-with-depthwise same-upper-with-groups strides-with-depthwise strides-with-groups valid-with-depthwise valid-with-groups wide-depthwise-doubles"
      "shape: operands of rank 3":
      - "1d 1d-dilations-with-pads 1d-strides-pads 1d-strides-with-same-lower 1d-strides-with-same-upper groups-dilations-1d groups-dilations-strides-pads output-shape-and-padding output-shape-overrides-pads output-shape-same-upper same-stride-above-kernel wide-1d"
  ConvTranspose-22:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads bias dilations empty-batch groups groups-bias groups-dilations-1d groups-dilations-strides-pads output-padding-gets-bias output-padding-undoes-pads output-shape output-shape-and-padding output-shape-odd-padding output-shape-overrides-pads output-shape-same-upper pads-wider-than-kernel same-dilated same-lower-strided same-stride-above-kernel same-upper strides valid / float32 / runtime const
    - bias+again / float32 / runtime
    - plain / float32 / runtime const symbolic
    outcome:
      unsupported: float32
    disputed: "same-stride-above-kernel"
    edges:
      degenerate:
      - "pads-wider-than-kernel same-stride-above-kernel"
      empty:
      - "empty-batch"
    traits:
      "setting: group above 1":
      - "groups groups-bias groups-dilations-1d groups-dilations-strides-pads"
      "shape: operands of rank 3":
      - "1d 1d-strides-pads groups-dilations-1d groups-dilations-strides-pads output-shape-and-padding output-shape-overrides-pads output-shape-same-upper same-stride-above-kernel"
  Cos-7:
    samples:
    - empty long-sweep many-periods nan-and-infinity scalar thousands-of-periods wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Cos-22:
    samples:
    - empty many-periods matrix+again nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Cosh-9:
    samples:
    - empty exp-overflows just-below-overflow large long-sweep nan-and-infinity scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - exp-overflows / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "exp-overflows just-below-overflow large"
      nonfinite:
      - "large nan-and-infinity wide-nan-and-infinity"
  Cosh-22:
    samples:
    - empty large matrix+again nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "large"
      nonfinite:
      - "large nan-and-infinity"
  CumSum-11:
    samples:
    - above-2pow53 reverse / int64 / runtime const
    - empty exclusive exclusive-axis-of-one exclusive-empty exclusive-reverse first-axis int32-axis negative-axis negative-int32-axis / float32 int64 / runtime const
    - exclusive-zero-and-infinity / float32 / runtime const
    - last-axis / int64 int32 / runtime const
    - last-axis reverse / float32 / runtime const symbolic
    - last-axis+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty exclusive-empty"
      nonfinite:
      - "exclusive-zero-and-infinity"
  CumSum-14:
    samples:
    - above-2pow24 last-axis / int64 int32 / runtime const
    - above-2pow31 above-2pow53 reverse / int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last exclusive-on-negative-axis exclusive-reverse-on-negative-axis exclusive-zero-and-infinity last-axis-of-one long-first-axis long-last-axis nan-and-infinity-spread-forward rank-5-first-axis rank-6-inner-axis reverse-on-negative-axis wide-channels wide-exclusive wide-exclusive-reverse wide-first-axis wide-last-axis wide-middle-axis wide-reverse / float32 / runtime const
    - empty exclusive exclusive-axis-of-one exclusive-empty exclusive-reverse first-axis int32-axis negative-axis negative-int32-axis / float32 int64 / runtime const
    - last-axis reverse / float32 / runtime const symbolic
    - last-axis+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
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
    - both-groups-mask-bias+again / float32 / runtime
    - plain / float32 / runtime const symbolic
    outcome:
      unsupported: float32
    disputed: "just-outside"
    edges:
      empty:
      - "empty-batch"
      empty_initializer:
      - empty-batch / float32 / const
  DeformConv-22:
    samples:
    - 1d 3d asymmetric-pads bias both-groups both-groups-mask-bias dilations empty-batch groups just-outside mask-without-bias offset-groups strides / float32 / runtime const
    - both-groups-mask-bias+again / float32 / runtime
    - plain / float32 / runtime const symbolic
    outcome:
      unsupported: float32
    disputed: "just-outside"
    edges:
      empty:
      - "empty-batch"
      empty_initializer:
      - empty-batch / float32 / const
  DepthToSpace-13:
    samples:
    - batch-in-blocks-of-3 blocks-of-1 crd empty / float32 int64 / runtime
    - blocks-of-2 / float32 / runtime symbolic
    - blocks-of-2 / int64 int32 bool / runtime
    - blocks-of-4 crd-blocks-of-4 crd-one-block crd-wide crd-wide-channels one-block subnormal wide wide-channels / float32 / runtime
    outcome:
      pass: float32
      unsupported: int64 int32 bool
    edges:
      empty:
      - "empty"
      magnitude:
      - "subnormal"
  DequantizeLinear-13:
    samples:
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor+again / int32 / runtime
    outcome:
      pass: int32
    edges:
      magnitude:
      - "per-tensor per-tensor+again"
  DequantizeLinear-19:
    samples:
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor+again / int32 / runtime
    outcome:
      pass: int32
    disputed: "per-axis-bias"
    edges:
      magnitude:
      - "per-tensor per-tensor+again"
  DequantizeLinear-21:
    samples:
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor+again / int32 / runtime
    outcome:
      pass: int32
    edges:
      magnitude:
      - "per-tensor per-tensor+again"
  DequantizeLinear-23:
    samples:
    - per-axis-bias / int32 / runtime const
    - per-tensor / int32 / runtime const symbolic
    - per-tensor+again / int32 / runtime
    outcome:
      pass: int32
    edges:
      magnitude:
      - "per-tensor per-tensor+again"
  Det-11:
    samples:
    - batch empty five-by-five one-by-one row-swap-flips-sign singular size-19 size-19-rows-rotated size-4 size-4-rows-rotated size-9 size-9-rows-rotated / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  Det-22:
    samples:
    - batch empty five-by-five matrix+again one-by-one row-swap-flips-sign singular / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  DFT-17:
    samples:
    - axis-0 axis-1 axis-2 complex default-axis empty inverse inverse-of-real inverse-padded+again inverse-wide length-100 length-2 length-256 length-3 length-67 length-one negative-axis odd-length onesided onesided-before-another-axis onesided-inverse onesided-length-100 onesided-length-2 onesided-length-256 onesided-length-3 onesided-length-67 onesided-odd / float32 / runtime
    - half-spectrum-cut half-spectrum-cut-to-one half-spectrum-padded int32-length inverse-padded inverse-truncated onesided-inverse-odd onesided-padded onesided-truncated padded padded-to-odd truncated truncated-to-odd / float32 / runtime const
    - real / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
  DFT-20:
    samples:
    - axis-0 axis-1 axis-2 int32-length inverse-padded negative-axis onesided-inverse-odd onesided-padded padded padded-to-odd truncated truncated-to-odd / float32 / runtime const
    - complex default-axis empty inverse inverse-of-real length-one no-batch odd-length onesided onesided-inverse onesided-inverse-odd+again onesided-odd / float32 / runtime
    - real / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
  DictVectorizer-1:
    samples:
    - absent-keys-are-zero string-keys / float32 int64 / runtime
    - int64-keys keys-above-2pow31 string-keys+again / float32 / runtime
    outcome:
      unsupported: float32 int64
  Div-13:
    samples:
    - above-2pow53 truncates-toward-zero / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - by-zero nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 / runtime const
    - same-shape+again / float32 / runtime
    - truncates-toward-zero / int32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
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
    - above-2pow24 ends-of-the-dtype negative-by-a-power-of-two same-shape whole-quotients wide-mixed-signs / int64 int32 / runtime const
    - above-2pow31 above-2pow53 truncates-toward-zero / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis by-largest-finite by-zero channels-last huge-and-tiny long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first same-shape+again / float32 / runtime
    - same-shape / float32 / runtime const symbolic
    - truncates-toward-zero / int32 / runtime
    - wide / float32 int64 int32 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    edges:
      above_2pow24:
      - "above-2pow24"
      - ends-of-the-dtype / int32 / runtime const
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
      - "by-largest-finite huge-and-tiny"
      nonfinite:
      - "by-zero nan-and-infinity"
  Dropout-13:
    samples:
    - empty inference-mask outputs-0 outputs-0-1 outputs-0-then-blanks scalar training+again / float32 / runtime
    - inference / float32 / runtime symbolic
    - inference-ignores-ratio training training-default-ratio training-mask training-mode-false training-ratio-zero training-seed / float32 / runtime const
    outcome:
      unsupported: float32
    disputed: "training-default-ratio"
    edges:
      empty:
      - "empty"
      rare:
      - "outputs-0-then-blanks"
  Dropout-22:
    samples:
    - empty inference-mask scalar training+again / float32 / runtime
    - inference / float32 / runtime symbolic
    - inference-ignores-ratio training training-default-ratio training-mask training-mode-false training-ratio-zero training-seed / float32 / runtime const
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  Einsum-12:
    samples:
    - above-2pow24 matmul / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - attention-scores dot ellipsis ellipsis-broadcasts empty empty-inner-axis implicit-output-is-sorted outer scalar-operand spaces three-operands upper-case-is-distinct / float32 int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one axis-3-empty axis-3-of-one axis-shared-by-three axis-summed-in-one-operand batch-axis-last channels-last-attention diagonal-in-second-operand diagonal-times-vector elementwise elementwise-transposed ellipsis-in-the-middle ellipsis-of-no-axes four-operands implicit-outer-product transposed-result two-scalars two-summed-axes-in-other-order vector-times-empty-axis wide / float32 / runtime const
    - batch-trace constant-first diagonal-of-three-axes diagonal-then-transpose identity sum-of-an-empty-axis sum-of-everything sum-then-transpose three-operands+again / float32 / runtime
    - diagonal ellipsis-leads-implicit-output sum trace transpose upper-case-sorts-first / float32 int64 / runtime
    - matmul / float32 / runtime const symbolic
    - sum-above-2pow53 / int64 / runtime
    outcome:
      pass: float32
      unsupported: int64 int32
    except:
      error:
      - ellipsis-broadcasts / float32 / runtime const
      wrong:
      - ellipsis-in-the-middle / float32 / runtime const
      crash:
      - axis-2-empty empty-inner-axis vector-times-empty-axis / float32 / runtime const
      - sum-of-an-empty-axis / float32 / runtime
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
    traits:
      "setting: equation=...i,...i->...":
      - "ellipsis-broadcasts"
      "setting: equation=i...j,j->i...":
      - "ellipsis-in-the-middle"
      "setting: equation=ij->i":
      - "sum-of-an-empty-axis"
      "setting: equation=j,ij->i":
      - "vector-times-empty-axis"
  Elu-6:
    samples:
    - alpha alpha-below-zero alpha-of-zero empty huge large largest-finite long-sweep minus-infinity nan-stays-nan past-the-range-of-exp plus-infinity scalar wide wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "minus-infinity nan-stays-nan plus-infinity"
      rare:
      - "alpha-below-zero"
  Elu-22:
    samples:
    - alpha empty large matrix+again scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  Equal-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last huge-and-tiny last-bit-and-zeros long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element subnormal wide-column-first wide-column-second wide-nan-and-infinity wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool / runtime const
    - same-shape+again / float32 / runtime
    - wide / float32 int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      wrong:
      - subnormal / float32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24 extremes"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny subnormal"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Equal-19:
    samples:
    - above-2pow53 / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool / runtime const
    - same-shape+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      above_2pow24:
      - "extremes"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "nan-and-infinity"
  Erf-13:
    samples:
    - empty huge large largest-finite long-sweep matrix+again nan-and-infinity past-the-range-of-exp scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Exp-13:
    samples:
    - empty just-below-overflow large long-sweep matrix+again nan-and-infinity scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "just-below-overflow large"
      nonfinite:
      - "large nan-and-infinity wide-nan-and-infinity"
  Expand-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 / int64 / runtime const
    - alternate-axes-rank-6 last-axis-to-empty nan-and-infinity one-element ones-raise-the-rank per-channel scalar-to-scalar subnormal wide-last-axis wide-rows / float32 / runtime const
    - column / float32 / runtime const symbolic
    - column / int64 int32 bool / runtime const
    - column+again / float32 / runtime
    - empty middle-axis new-leading-axes one-keeps-the-dimension one-to-empty scalar shape-of-no-axes shape-shorter-than-rank / float32 int64 / runtime const
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "empty last-axis-to-empty one-to-empty"
      magnitude:
      - "subnormal"
      nonfinite:
      - "nan-and-infinity"
  EyeLike-9:
    samples:
    - empty k-past-the-edge other-dtype tall-negative-k wide-positive-k / float32 int64 / runtime
    - ignores-the-values many-columns one-row subnormal tall-positive-k wide-negative-k / float32 / runtime
    - square / float32 / runtime symbolic
    - square / int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
      magnitude:
      - "subnormal"
      nonfinite:
      - "ignores-the-values"
  EyeLike-22:
    samples:
    - empty k-past-the-edge other-dtype tall-negative-k wide-positive-k / float32 int64 / runtime
    - ignores-the-values square+again / float32 / runtime
    - square / float32 / runtime symbolic
    - square / int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
      nonfinite:
      - "ignores-the-values"
  feature.external-data-1:
    samples:
    - adagrad+external-data adam+external-data add+external-data affinegrid+external-data and+external-data arrayfeatureextractor+external-data attention+external-data batchnormalization+external-data bfloat16+external-data bitshift+external-data bitwiseand+external-data bitwiseor+external-data bitwisexor+external-data blackmanwindow+external-data bool+external-data castlike+external-data causalconvwithstate+external-data centercroppad+external-data clip+external-data col2im+external-data complex128+external-data complex64+external-data compress+external-data concat+external-data constantofshape+external-data conv+external-data convinteger+external-data convtranspose+external-data cumprod+external-data cumsum+external-data deformconv+external-data dequantizelinear+external-data dft+external-data div+external-data dropout+external-data einsum+external-data equal+external-data expand+external-data featurevectorizer+external-data flexattention+external-data float16+external-data float32+external-data float4e2m1+external-data float64+external-data float8e4m3fn+external-data float8e4m3fnuz+external-data float8e5m2+external-data float8e5m2fnuz+external-data gather+external-data gatherelements+external-data gathernd+external-data geglu+external-data gemm+external-data greater+external-data greaterorequal+external-data gridsample+external-data groupedmatmul+external-data groupnormalization+external-data gru+external-data hammingwindow+external-data hannwindow+external-data if+external-data instancenormalization+external-data int16+external-data int32+external-data int4+external-data int64+external-data int8+external-data layernormalization+external-data less+external-data lessorequal+external-data linearattention+external-data loop+external-data lstm+external-data matmul+external-data matmulinteger+external-data max+external-data maxroipool+external-data maxunpool+external-data mean+external-data melweightmatrix+external-data min+external-data mod+external-data momentum+external-data mul+external-data negativeloglikelihoodloss+external-data nonmaxsuppression+external-data offsets-in-one-file one-tensor onehot+external-data or+external-data pad+external-data pow+external-data prelu+external-data qlinearconv+external-data qlinearmatmul+external-data quantizelinear+external-data range+external-data reducesum+external-data reshape+external-data resize+external-data reversesequence+external-data rmsnormalization+external-data rnn+external-data roialign+external-data rotaryembedding+external-data scan+external-data scatter+external-data scatterelements+external-data scatternd+external-data sequenceat+external-data sequenceconstruct+external-data sequenceerase+external-data sequenceinsert+external-data sequencemap+external-data slice+external-data softmaxcrossentropyloss+external-data split+external-data splittosequence+external-data squeeze+external-data stft+external-data string+external-data stringconcat+external-data sub+external-data sum+external-data swiglu+external-data tensorscatter+external-data tile+external-data topk+external-data trilu+external-data uint16+external-data uint32+external-data uint4+external-data uint64+external-data uint8+external-data unpack+external-data unsqueeze+external-data upsample+external-data where+external-data xor+external-data / float32 / runtime
    outcome:
      untestable: float32
    except:
      pass:
      - add+external-data and+external-data batchnormalization+external-data castlike+external-data clip+external-data concat+external-data conv+external-data convtranspose+external-data cumsum+external-data dequantizelinear+external-data div+external-data einsum+external-data equal+external-data float16+external-data float32+external-data gather+external-data gatherelements+external-data gathernd+external-data gemm+external-data greater+external-data greaterorequal+external-data gridsample+external-data gru+external-data instancenormalization+external-data int32+external-data layernormalization+external-data less+external-data lessorequal+external-data lstm+external-data matmul+external-data max+external-data min+external-data mul+external-data offsets-in-one-file one-tensor pow+external-data prelu+external-data rmsnormalization+external-data rotaryembedding+external-data scatterelements+external-data scatternd+external-data sub+external-data trilu+external-data uint32+external-data where+external-data / float32 / runtime
      error:
      - dft+external-data expand+external-data pad+external-data range+external-data reducesum+external-data reshape+external-data resize+external-data slice+external-data split+external-data squeeze+external-data tile+external-data topk+external-data unsqueeze+external-data / float32 / runtime
  feature.initializers-1:
    samples:
    - adagrad+typed-fields adam+typed-fields add+typed-fields affinegrid+typed-fields and+typed-fields arrayfeatureextractor+typed-fields attention+typed-fields batchnormalization+typed-fields bfloat16+typed-fields bitshift+typed-fields bitwiseand+typed-fields bitwiseor+typed-fields bitwisexor+typed-fields blackmanwindow+typed-fields bool+typed-fields castlike+typed-fields causalconvwithstate+typed-fields centercroppad+typed-fields clip+typed-fields col2im+typed-fields complex128+typed-fields complex64+typed-fields compress+typed-fields concat+typed-fields constantofshape+typed-fields conv+typed-fields convinteger+typed-fields convtranspose+typed-fields cumprod+typed-fields cumsum+typed-fields deformconv+typed-fields dequantizelinear+typed-fields dft+typed-fields div+typed-fields dropout+typed-fields einsum+typed-fields equal+typed-fields expand+typed-fields featurevectorizer+typed-fields flexattention+typed-fields float-data-field float16+typed-fields float32+typed-fields float4e2m1+typed-fields float64+typed-fields float8e4m3fn+typed-fields float8e4m3fnuz+typed-fields float8e5m2+typed-fields float8e5m2fnuz+typed-fields gather+typed-fields gatherelements+typed-fields gathernd+typed-fields geglu+typed-fields gemm+typed-fields greater+typed-fields greaterorequal+typed-fields gridsample+typed-fields groupedmatmul+typed-fields groupnormalization+typed-fields gru+typed-fields hammingwindow+typed-fields hannwindow+typed-fields if+typed-fields instancenormalization+typed-fields int16+typed-fields int32+typed-fields int4+typed-fields int64+typed-fields int8+typed-fields is-an-output layernormalization+typed-fields less+typed-fields lessorequal+typed-fields linearattention+typed-fields listed-as-input loop+typed-fields lstm+typed-fields matmul+typed-fields matmulinteger+typed-fields max+typed-fields maxroipool+typed-fields maxunpool+typed-fields mean+typed-fields melweightmatrix+typed-fields min+typed-fields mod+typed-fields momentum+typed-fields mul+typed-fields negativeloglikelihoodloss+typed-fields nonmaxsuppression+typed-fields onehot+typed-fields or+typed-fields pad+typed-fields plain pow+typed-fields prelu+typed-fields qlinearconv+typed-fields qlinearmatmul+typed-fields quantizelinear+typed-fields range+typed-fields reducesum+typed-fields reshape+typed-fields resize+typed-fields reversesequence+typed-fields rmsnormalization+typed-fields rnn+typed-fields roialign+typed-fields rotaryembedding+typed-fields scalar scan+typed-fields scatter+typed-fields scatterelements+typed-fields scatternd+typed-fields sequenceat+typed-fields sequenceconstruct+typed-fields sequenceerase+typed-fields sequenceinsert+typed-fields sequencemap+typed-fields slice+typed-fields softmaxcrossentropyloss+typed-fields split+typed-fields splittosequence+typed-fields squeeze+typed-fields stft+typed-fields string+typed-fields stringconcat+typed-fields sub+typed-fields sum+typed-fields swiglu+typed-fields tensorscatter+typed-fields tile+typed-fields topk+typed-fields trilu+typed-fields uint16+typed-fields uint32+typed-fields uint4+typed-fields uint64+typed-fields uint8+typed-fields unpack+typed-fields unsqueeze+typed-fields unused upsample+typed-fields used-twice where+typed-fields xor+typed-fields / float32 / runtime
    outcome:
      untestable: float32
    except:
      pass:
      - add+typed-fields and+typed-fields batchnormalization+typed-fields castlike+typed-fields clip+typed-fields concat+typed-fields conv+typed-fields convtranspose+typed-fields cumsum+typed-fields dequantizelinear+typed-fields dft+typed-fields div+typed-fields einsum+typed-fields equal+typed-fields expand+typed-fields float-data-field float16+typed-fields float32+typed-fields gather+typed-fields gatherelements+typed-fields gathernd+typed-fields gemm+typed-fields greater+typed-fields greaterorequal+typed-fields gridsample+typed-fields gru+typed-fields instancenormalization+typed-fields int32+typed-fields is-an-output layernormalization+typed-fields less+typed-fields lessorequal+typed-fields listed-as-input lstm+typed-fields matmul+typed-fields max+typed-fields min+typed-fields mul+typed-fields pad+typed-fields plain pow+typed-fields prelu+typed-fields range+typed-fields reducesum+typed-fields reshape+typed-fields resize+typed-fields rmsnormalization+typed-fields rotaryembedding+typed-fields scalar scatterelements+typed-fields scatternd+typed-fields slice+typed-fields split+typed-fields squeeze+typed-fields sub+typed-fields tile+typed-fields topk+typed-fields trilu+typed-fields uint32+typed-fields unsqueeze+typed-fields unused used-twice where+typed-fields / float32 / runtime
  feature.local-functions-1:
    samples:
    - attribute-default attribute-left-out attribute-reference constants-to-fold names-are-local nested nested-attribute-reference plain two-outputs / float32 / runtime
    outcome:
      pass: float32
    except:
      unsupported:
      - constants-to-fold / float32 / runtime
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
    - all-named empty-batch named-batch one-against-a-fixed-size one-against-another-name shape-read-at-run-time shared-by-inputs unnamed / float32 / runtime
    outcome:
      pass: float32
  FeatureVectorizer-1:
    samples:
    - empty other-widths vectors-are-rows / float32 int64 / runtime const
    - one-input / float32 int64 / runtime
    - three-inputs / float32 / runtime const symbolic
    - three-inputs / int64 int32 / runtime const
    - three-inputs+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed: "other-widths"
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 int64 / const
  Flatten-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 negative-axis / int64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one lowest-negative-axis rank-8 subnormal vector / float32 / runtime
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 int64 / runtime
    - keeps-the-batch / int64 int32 bool / runtime
    - keeps-the-batch negative-axis / float32 / runtime symbolic
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      magnitude:
      - "subnormal"
      size:
      - "rank-8"
  Flatten-21:
    samples:
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 int64 / runtime
    - keeps-the-batch / int64 int32 bool / runtime
    - keeps-the-batch negative-axis / float32 / runtime symbolic
    - negative-axis / int64 / runtime
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      empty:
      - "empty"
  Flatten-23:
    samples:
    - axis-equals-rank axis-zero empty inner-axis scalar / float32 int64 / runtime
    - keeps-the-batch / int64 int32 bool / runtime
    - keeps-the-batch negative-axis / float32 / runtime symbolic
    - negative-axis / int64 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
  FlexAttention-1:
    samples:
    - both-mods both-mods-grouped-query empty grouped-query multi-query prob-mod-not-renormalized scale score-mod-after-scale score-mod-masks softmax-in-float64 value-size-differs / float32 / runtime const
    - multi-head / float32 / runtime const symbolic
    - multi-head+again / float32 / runtime
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  Floor-13:
    samples:
    - empty halves-and-wholes huge largest-finite last-bit-and-huge long-sweep matrix+again nan-and-infinity past-the-range-of-exp scalar subnormal tiny wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - subnormal / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite last-bit-and-huge subnormal tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Gather-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 negative-indices / int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last consecutive-indices embedding empty-matrix-of-indices index-above-2pow16 indices-of-rank-3 last-axis-of-one long-first-axis long-last-axis nan-and-infinity negative-indices-on-negative-axis negative-int32-indices negative-scalar-index one-index-keeps-the-axis rank-5-first-axis rank-6-inner-axis subnormal wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-negative-indices / float32 / runtime const
    - constant-table constant-table-negative-indices rows+again / float32 / runtime
    - empty int32-indices matrix-of-indices-on-inner-axis negative-axis no-indices scalar-index-drops-the-axis scalar-result / float32 int64 / runtime const
    - negative-indices rows / float32 / runtime const symbolic
    - rows / int64 int32 bool / runtime const
    outcome:
      pass: float32 int32 bool
      unsupported: int64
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
      magnitude:
      - "subnormal"
      nonfinite:
      - "nan-and-infinity"
      size:
      - "index-above-2pow16"
  GatherElements-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 negative-indices / int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last index-above-2pow16 last-axis-of-one long-first-axis long-last-axis nan-and-infinity negative-indices-on-negative-axis negative-int32-indices rank-5-first-axis rank-6-inner-axis subnormal wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-negative-indices / float32 / runtime const
    - constant-table constant-table-negative-indices per-column+again / float32 / runtime
    - indices-do-not-broadcast indices-longer-on-the-axis indices-smaller-off-the-axis int32-indices long-axis middle-axis negative-axis no-indices / float32 int64 / runtime const
    - negative-indices per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool / runtime const
    outcome:
      pass: float32
      unsupported: int64 int32 bool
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
      magnitude:
      - "subnormal"
      nonfinite:
      - "nan-and-infinity"
      size:
      - "index-above-2pow16"
  GatherND-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 / int64 / runtime const
    - batch batch-negative-indices negative-indices no-indices one-tuple-gives-a-scalar slices two-batch-axes / float32 int64 / runtime const
    - batch-of-one empty-slices many-tuples subnormal tuples-of-1-after-0-batch-axes tuples-of-1-after-1-batch-axes tuples-of-1-after-2-batch-axes tuples-of-2-after-0-batch-axes tuples-of-2-after-1-batch-axes tuples-of-2-after-2-batch-axes tuples-of-3-after-1-batch-axes tuples-of-4-after-0-batch-axes / float32 / runtime const
    - constant-table constant-table-negative-indices elements+again / float32 / runtime
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "empty-slices no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
      magnitude:
      - "subnormal"
  Gelu-20:
    samples:
    - approximate-none approximate-tanh approximate-tanh-large approximate-tanh-sweep empty huge large long-sweep matrix+again nan-stays-nan past-the-range-of-exp plus-infinity scalar wide wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "approximate-tanh-large huge"
      nonfinite:
      - "nan-stays-nan plus-infinity"
  Gemm-13:
    samples:
    - above-2pow24 full-bias / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - all-attributes alpha beta column-bias empty empty-inner-axis empty-inner-axis-beta empty-with-row-bias linear-layer no-bias scalar-bias transposed-a / float32 int64 / runtime const
    - alpha-with-beta alpha-with-zero-beta alpha-without-bias beta-with-column-bias beta-with-one-by-one-bias beta-with-one-element-bias beta-with-row-bias beta-with-zero-alpha blank-bias long-inner-axis long-inner-axis-transposed-b many-columns many-columns-transposed-b many-rows many-rows-transposed-b no-columns no-columns-transposed-b one-by-one one-by-one-transposed-b transposed-a-with-alpha transposed-a-with-beta transposed-a-with-transposed-b transposed-a-with-zero-alpha transposed-a-with-zero-beta transposed-b-with-alpha transposed-b-with-beta transposed-b-with-zero-alpha transposed-b-with-zero-beta whole-tiles whole-tiles-transposed-b wide-one-column wide-one-column-transposed-b wide-one-row wide-one-row-transposed-b wide-outer-product wide-outer-product-transposed-b wide-transposed-a wide-transposed-b zero-alpha-with-zero-beta / float32 / runtime const
    - constant-first constant-first-transposed full-bias+again only-constant-bias only-constant-weights / float32 / runtime
    - empty-last-axis / int32 / runtime const
    - full-bias / float32 / runtime const symbolic
    - wide / float32 int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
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
      - empty-last-axis / int32 / const
      - no-columns no-columns-transposed-b / float32 / const
      rare:
      - all-attributes beta empty-inner-axis-beta / float32 / runtime const
  GlobalAveragePool-1:
    samples:
    - 1d 3d 4d all-negative axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one empty-batch infinity-stays-in-its-channel long long-1d long-sum-keeps-growing no-channels one-cell whole-blocks-of-channels wide-channels / float32 / runtime
    - plain / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      error:
      - empty-batch no-channels / float32 / runtime
      wrong:
      - long-sum-keeps-growing / float32 / runtime
    disputed: "long-sum-keeps-growing"
    edges:
      empty:
      - "empty-batch no-channels"
      nonfinite:
      - "infinity-stays-in-its-channel"
      size:
      - "long-sum-keeps-growing"
  GlobalAveragePool-22:
    samples:
    - 1d 3d all-negative empty-batch one-cell plain+again / float32 / runtime
    - plain / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty-batch"
  GlobalLpPool-2:
    samples:
    - 1d 3d 4d all-negative axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one empty-batch infinity-stays-in-its-channel long long-1d long-sum-keeps-growing no-channels one-cell p1 p3 whole-blocks-of-channels wide-channels / float32 / runtime
    - plain / float32 / runtime symbolic
    outcome:
      unsupported: float32
    disputed: "long-sum-keeps-growing"
    edges:
      empty:
      - "empty-batch no-channels"
      nonfinite:
      - "infinity-stays-in-its-channel"
      size:
      - "long-sum-keeps-growing"
  GlobalLpPool-22:
    samples:
    - 1d 3d all-negative empty-batch one-cell p1 p3 plain+again / float32 / runtime
    - plain / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty-batch"
  GlobalMaxPool-1:
    samples:
    - 1d 3d 4d all-negative axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one empty-batch infinity-stays-in-its-channel long long-1d minus-infinity nan no-channels one-cell subnormal whole-blocks-of-channels wide-channels / float32 / runtime
    - plain / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      error:
      - empty-batch no-channels / float32 / runtime
      wrong:
      - minus-infinity nan subnormal / float32 / runtime
    disputed: "nan subnormal"
    edges:
      empty:
      - "empty-batch no-channels"
      magnitude:
      - "subnormal"
      nonfinite:
      - "infinity-stays-in-its-channel minus-infinity nan"
  GlobalMaxPool-22:
    samples:
    - 1d 3d all-negative empty-batch minus-infinity nan one-cell plain+again / float32 / runtime
    - plain / float32 / runtime symbolic
    outcome:
      unsupported: float32
    disputed: "nan"
    edges:
      empty:
      - "empty-batch"
      nonfinite:
      - "minus-infinity nan"
  Greater-13:
    samples:
    - above-2pow24 same-shape / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last huge-and-tiny last-bit-and-zeros long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element subnormal wide-column-first wide-column-second wide-nan-and-infinity / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first same-shape+again / float32 / runtime
    - extremes / int32 / runtime
    - same-shape / float32 / runtime const symbolic
    - wide / float32 int64 int32 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - subnormal / float32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24 extremes"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny subnormal"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  GreaterOrEqual-12:
    samples:
    - above-2pow53 / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 / runtime const
    - same-shape+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
    edges:
      above_2pow24:
      - "extremes"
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
    - above-2pow24 same-shape / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last huge-and-tiny last-bit-and-zeros long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element subnormal wide-column-first wide-column-second wide-nan-and-infinity wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first same-shape+again / float32 / runtime
    - extremes / int32 / runtime
    - same-shape / float32 / runtime const symbolic
    - wide / float32 int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - subnormal / float32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24 extremes"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny subnormal"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  GridSample-16:
    samples:
    - align-corners border cubic cubic-border cubic-past-the-border cubic-reflection empty-grid far-outside-border far-outside-zeros nearest-border nearest-reflection nearest-zeros on-the-corners-border on-the-corners-border-align-corners on-the-corners-reflection on-the-corners-reflection-align-corners on-the-corners-zeros on-the-corners-zeros-align-corners one-cell-border one-cell-zeros reflection reflection-align-corners reflection-many-times reflection-one-row wide-border wide-border-align-corners wide-reflection wide-reflection-align-corners wide-zeros wide-zeros-align-corners zeros zeros-align-corners / float32 / runtime const
    - linear / float32 / runtime const symbolic
    - linear+again / float32 / runtime
    - linear-integers / int32 / runtime
    - linear-integers / int64 / runtime const
    - nearest / float32 int64 int32 bool / runtime const
    outcome:
      pass: float32
      unsupported: int64 int32 bool
    except:
      wrong:
      - far-outside-border / float32 / runtime const
    disputed: "cubic-past-the-border"
    edges:
      empty:
      - "empty-grid"
      empty_initializer:
      - empty-grid / float32 / const
      magnitude:
      - "far-outside-border far-outside-zeros"
  GridSample-20:
    samples:
    - 1d 3d 3d-border-align-corners 3d-cubic align-corners border cubic cubic-border cubic-past-the-border cubic-reflection empty-grid nearest-border nearest-reflection nearest-ties-go-to-even nearest-zeros reflection reflection-align-corners reflection-many-times reflection-one-row zeros zeros-align-corners / float32 / runtime const
    - linear / float32 / runtime const symbolic
    - linear+again / float32 / runtime
    - linear-integers / int32 / runtime
    - linear-integers / int64 / runtime const
    - nearest / float32 int64 int32 bool / runtime const
    outcome:
      unsupported: float32 int64 int32 bool
    disputed: "cubic-past-the-border"
    edges:
      empty:
      - "empty-grid"
      empty_initializer:
      - empty-grid / float32 / const
  GridSample-22:
    samples:
    - 1d 3d 3d-border-align-corners 3d-cubic align-corners border cubic cubic-border cubic-past-the-border cubic-reflection empty-grid nearest-border nearest-reflection nearest-ties-go-to-even nearest-zeros reflection reflection-align-corners reflection-many-times reflection-one-row zeros zeros-align-corners / float32 / runtime const
    - linear / float32 / runtime const symbolic
    - linear+again / float32 / runtime
    - linear-integers / int32 / runtime
    - linear-integers / int64 / runtime const
    - nearest / float32 int64 int32 bool / runtime const
    outcome:
      unsupported: float32 int64 int32 bool
    disputed: "cubic-past-the-border"
    edges:
      empty:
      - "empty-grid"
      empty_initializer:
      - empty-grid / float32 / const
  GroupNormalization-21:
    samples:
    - empty epsilon epsilon-below-the-default epsilon-of-zero group-per-channel huge long-sequence mean-far-above-spread nan-stays-in-its-slice one-cell one-column one-group one-row rank-6 sequence stash-float64-holds-squares variance-below-epsilon volume whole-blocks-of-channels wide-channels wide-image zero-variance / float32 / runtime const
    - scale-per-channel / float32 / runtime const symbolic
    - scale-per-channel+again / float32 / runtime
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge stash-float64-holds-squares"
      nonfinite:
      - "nan-stays-in-its-slice"
  GRU-7:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded bidirectional bidirectional-bias-state both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state linear-before-reset linear-before-reset-bidirectional linear-before-reset-no-bias reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - bidirectional-bias-state+again / float32 / runtime
    - forward / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded / float32 / runtime const
      error:
      - empty hidden-size-omitted / float32 / runtime const
    disputed: "activation-skips-alpha sequence-lens-padding"
    edges:
      empty:
      - "empty"
    traits:
      "setting: activation_alpha set":
      - "activation-affine activation-alpha-beta activation-elu activation-scaled-tanh activation-skips-alpha activation-thresholded"
      "setting: activations=HardSigmoid,Tanh":
      - "activation-alpha-beta activation-defaults"
      "setting: activations=LeakyRelu,Tanh":
      - "activation-default-alpha"
      "setting: activations=Relu,Tanh,Softsign,Tanh":
      - "activation-per-direction"
      "setting: activations=Softplus,Tanh":
      - "activation-softplus"
      "setting: activations=Softsign,Relu":
      - "activation-roles"
      "setting: hidden_size left out":
      - "hidden-size-omitted"
  GRU-14:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-with-bias batch-first-with-linear-before-reset batch-first-with-sequence-lens batch-first-with-state bias-with-linear-before-reset bidirectional bidirectional-bias-state bidirectional-with-batch-first bidirectional-with-bias bidirectional-with-linear-before-reset bidirectional-with-sequence-lens bidirectional-with-state blank-inputs-and-output both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state linear-before-reset linear-before-reset-bidirectional linear-before-reset-no-bias long-sequence outputs-0 outputs-0-1 outputs-0-then-blanks outputs-1 reverse reverse-with-batch-first reverse-with-bias reverse-with-linear-before-reset reverse-with-sequence-lens reverse-with-state sequence-lens sequence-lens-padding sequence-lens-reverse sequence-lens-with-bias sequence-lens-with-linear-before-reset sequence-lens-with-state state-with-bias state-with-linear-before-reset wide / float32 / runtime const
    - bidirectional-bias-state+again only-constant-r only-constant-w state-at-run-time / float32 / runtime
    - forward / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded / float32 / runtime const
      error:
      - empty hidden-size-omitted / float32 / runtime const
    disputed: "activation-skips-alpha sequence-lens-padding"
    edges:
      empty:
      - "empty"
      rare:
      - "batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-with-bias batch-first-with-linear-before-reset batch-first-with-sequence-lens batch-first-with-state bidirectional-with-batch-first outputs-0-then-blanks reverse-with-batch-first"
    traits:
      "setting: activation_alpha set":
      - "activation-affine activation-alpha-beta activation-elu activation-scaled-tanh activation-skips-alpha activation-thresholded"
      "setting: activations=HardSigmoid,Tanh":
      - "activation-alpha-beta activation-defaults"
      "setting: activations=LeakyRelu,Tanh":
      - "activation-default-alpha"
      "setting: activations=Relu,Tanh,Softsign,Tanh":
      - "activation-per-direction"
      "setting: activations=Softplus,Tanh":
      - "activation-softplus"
      "setting: activations=Softsign,Relu":
      - "activation-roles"
      "setting: hidden_size left out":
      - "hidden-size-omitted"
  GRU-22:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded batch-first batch-first-bidirectional batch-first-bidirectional-state bidirectional bidirectional-bias-state both-biases clip empty final-state-only gate-order hidden-size-omitted initial-state linear-before-reset linear-before-reset-bidirectional linear-before-reset-no-bias reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - bidirectional-bias-state+again / float32 / runtime
    - forward / float32 / runtime const symbolic
    outcome:
      unsupported: float32
    disputed: "activation-skips-alpha sequence-lens-padding"
    edges:
      empty:
      - "empty"
      rare:
      - "batch-first batch-first-bidirectional batch-first-bidirectional-state"
    traits:
      "setting: activation_alpha set":
      - "activation-affine activation-alpha-beta activation-elu activation-scaled-tanh activation-skips-alpha activation-thresholded"
      "setting: activations=HardSigmoid,Tanh":
      - "activation-alpha-beta activation-defaults"
      "setting: activations=LeakyRelu,Tanh":
      - "activation-default-alpha"
      "setting: activations=Relu,Tanh,Softsign,Tanh":
      - "activation-per-direction"
      "setting: activations=Softplus,Tanh":
      - "activation-softplus"
      "setting: activations=Softsign,Relu":
      - "activation-roles"
      "setting: hidden_size left out":
      - "hidden-size-omitted"
  HammingWindow-17:
    samples:
    - int32-size periodic-even symmetric symmetric-even / float32 / runtime const
    - periodic / float32 int64 int32 / runtime const
    - periodic+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed_cases:
    - periodic / int64 int32 / runtime const
  HannWindow-17:
    samples:
    - int32-size periodic-even symmetric symmetric-even / float32 / runtime const
    - periodic / float32 int64 int32 / runtime const
    - periodic+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed_cases:
    - periodic / int64 int32 / runtime const
  Hardmax-13:
    samples:
    - all-minus-infinity all-negative axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last default-axis empty first-axis last-axis last-axis-of-one long-first-axis long-last-axis matrix+again middle-axis negative-axis rank-5-first-axis rank-6-inner-axis subnormal ties-take-the-first vector wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-ties / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      magnitude:
      - "subnormal"
      nonfinite:
      - "all-minus-infinity"
  HardSigmoid-6:
    samples:
    - alpha-and-beta alpha-below-zero alpha-of-zero beta-below-zero beta-of-zero empty huge large largest-finite long-sweep past-the-range-of-exp scalar wide wide-channels wide-infinity / float32 / runtime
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
  HardSigmoid-22:
    samples:
    - alpha-and-beta empty large matrix+again scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  HardSwish-14:
    samples:
    - empty huge large long-sweep nan-stays-nan past-the-range-of-exp plus-infinity scalar wide wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge"
      nonfinite:
      - "nan-stays-nan plus-infinity"
  HardSwish-22:
    samples:
    - empty large matrix+again scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  Identity-13:
    samples:
    - empty scalar / float32 int64 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      empty:
      - "empty"
  Identity-14:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-sequence sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      unsupported:
      - empty-sequence sequence / float32 / runtime
    edges:
      empty:
      - "empty"
    traits:
      "setting: the sequence input":
      - "empty-sequence sequence"
  Identity-16:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 / int64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor rank-8 sequence subnormal / float32 / runtime
    - empty scalar / float32 int64 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      unsupported:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      magnitude:
      - "subnormal"
      size:
      - "rank-8"
    traits:
      "setting: the optional input":
      - "empty-optional-sequence empty-optional-tensor"
      "setting: the sequence input":
      - "empty-sequence optional-sequence sequence"
  Identity-19:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool / runtime
    outcome:
      pass: int32
      unsupported: float32 int64 bool
    except:
      pass:
      - empty scalar / float32 / runtime
      - tensor / float32 / runtime symbolic
    edges:
      empty:
      - "empty"
    traits:
      "setting: the optional input":
      - "empty-optional-sequence empty-optional-tensor"
      "setting: the sequence input":
      - "empty-sequence optional-sequence sequence"
  Identity-21:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool / runtime
    outcome:
      pass: int32
      unsupported: float32 int64 bool
    except:
      pass:
      - empty scalar / float32 / runtime
      - tensor / float32 / runtime symbolic
    edges:
      empty:
      - "empty"
    traits:
      "setting: the optional input":
      - "empty-optional-sequence empty-optional-tensor"
      "setting: the sequence input":
      - "empty-sequence optional-sequence sequence"
  Identity-23:
    samples:
    - empty scalar / float32 int64 / runtime
    - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool / runtime
    outcome:
      pass: int32
      unsupported: float32 int64 bool
    except:
      pass:
      - empty scalar / float32 / runtime
      - tensor / float32 / runtime symbolic
    edges:
      empty:
      - "empty"
    traits:
      "setting: the optional input":
      - "empty-optional-sequence empty-optional-tensor"
      "setting: the sequence input":
      - "empty-sequence optional-sequence sequence"
  If-13:
    samples:
    - branches-differ-in-shape two-outputs+again / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      unsupported:
      - two-outputs / float32 / runtime const
      - two-outputs+again / float32 / runtime
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  If-16:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence two-outputs+again / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      unsupported:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence two-outputs+again / float32 / runtime
      - two-outputs / float32 / runtime const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  If-19:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence two-outputs+again / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      unsupported:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence two-outputs+again / float32 / runtime
      - two-outputs / float32 / runtime const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  If-21:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence two-outputs+again / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      unsupported:
      - empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence two-outputs+again / float32 / runtime
      - two-outputs / float32 / runtime const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  If-23:
    samples:
    - branches-differ-in-shape empty-optional-sequence empty-optional-tensor empty-sequence optional-sequence optional-tensor sequence two-outputs+again / float32 / runtime
    - condition-of-rank-1 / float32 / runtime const symbolic
    - else-branch empty nested two-outputs / float32 / runtime const
    - then-branch / float32 int64 int32 bool / runtime const
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Imputer-1:
    samples:
    - empty features-on-last-axis value-per-feature zero-by-default / float32 int64 / runtime
    - keeps-nan one-value+again replaces-nan / float32 / runtime
    - one-value / float32 / runtime symbolic
    - one-value / int64 int32 / runtime
    outcome:
      unsupported: float32 int64 int32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "keeps-nan replaces-nan"
  InstanceNormalization-6:
    samples:
    - empty epsilon epsilon-below-the-default epsilon-of-zero huge long-sequence mean-far-above-spread nan-stays-in-its-slice one-column one-row rank-6 sequence variance-below-epsilon volume whole-blocks-of-channels wide-channels wide-image zero-variance / float32 / runtime const
    - image / float32 / runtime const symbolic
    - image+again only-constant-bias only-constant-weights / float32 / runtime
    outcome:
      pass: float32
    except:
      error:
      - empty / float32 / runtime const
      wrong:
      - mean-far-above-spread / float32 / runtime const
      untestable:
      - epsilon epsilon-below-the-default epsilon-of-zero / float32 / runtime const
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
    - image+again / float32 / runtime
    outcome:
      pass: float32
    except:
      error:
      - empty / float32 / runtime const
      untestable:
      - epsilon / float32 / runtime const
    edges:
      empty:
      - "empty"
  IsInf-10:
    samples:
    - empty finite-scalar neither-sign only-negative only-positive scalar subnormal wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  IsInf-20:
    samples:
    - empty finite-scalar matrix+again neither-sign only-negative only-positive scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  IsNaN-13:
    samples:
    - empty finite-scalar scalar subnormal wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  IsNaN-20:
    samples:
    - empty finite-scalar matrix+again scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  LabelEncoder-2:
    samples:
    - default-int64 empty scalar to-float to-int64-above-2pow53 / float32 int64 / runtime
    - nan-key / float32 / runtime
    - to-int64 / float32 / runtime symbolic
    - to-int64 / int64 / runtime
    outcome:
      unsupported: float32 int64
    edges:
      above_2pow53:
      - "to-int64-above-2pow53"
      empty:
      - "empty"
      nonfinite:
      - "nan-key"
  LabelEncoder-4:
    samples:
    - default-int64 empty last-repeated-key-wins scalar to-float to-int64-above-2pow53 / float32 int64 / runtime
    - nan-key to-int64+again / float32 / runtime
    - tensor-attributes / float32 int64 int32 / runtime
    - to-int64 / float32 / runtime symbolic
    - to-int64 / int64 / runtime
    outcome:
      unsupported: float32 int64 int32
    edges:
      above_2pow53:
      - "to-int64-above-2pow53"
      degenerate:
      - "last-repeated-key-wins"
      empty:
      - "empty"
      nonfinite:
      - "nan-key"
  LayerNormalization-17:
    samples:
    - all-zeros axis-0-of-one axis-1-of-one axis-2-of-one axis-spans-the-rest bias blank-bias channels-last empty epsilon epsilon-below-the-default epsilon-of-zero huge large-mean long-first-axis long-last-axis mean-far-above-spread mean-left-out nan-stays-in-its-slice negative-axis outputs-0 outputs-0-1 outputs-0-1-2 outputs-0-1-then-blanks outputs-0-2 outputs-0-then-blanks rank-5-first-axis rank-6-inner-axis scale-broadcasts scale-per-row statistics statistics-of-two-axes variance-below-epsilon vector whole-tensor wide-bias wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - bias+again only-constant-bias only-constant-weights / float32 / runtime
    - last-axis / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      error:
      - scale-broadcasts scale-per-row / float32 / runtime const
      wrong:
      - large-mean mean-far-above-spread / float32 / runtime const
      untestable:
      - outputs-0-1 outputs-0-1-then-blanks / float32 / runtime const
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge"
      nonfinite:
      - "nan-stays-in-its-slice"
      rare:
      - "outputs-0-1-then-blanks outputs-0-then-blanks"
  LeakyRelu-6:
    samples:
    - alpha alpha-above-one empty large scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
  LeakyRelu-16:
    samples:
    - alpha alpha-above-one alpha-below-zero alpha-of-zero empty huge large largest-finite long-sweep matrix+again minus-infinity nan-stays-nan past-the-range-of-exp plus-infinity scalar wide wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "minus-infinity nan-stays-nan plus-infinity"
      rare:
      - "alpha-below-zero"
  Less-13:
    samples:
    - above-2pow24 same-shape / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last huge-and-tiny last-bit-and-zeros long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element subnormal wide-column-first wide-column-second wide-nan-and-infinity / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first same-shape+again / float32 / runtime
    - extremes / int32 / runtime
    - same-shape / float32 / runtime const symbolic
    - wide / float32 int64 int32 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - subnormal / float32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24 extremes"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny subnormal"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  LessOrEqual-12:
    samples:
    - above-2pow53 / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - extremes / int32 / runtime
    - last-bit-and-zeros nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 / runtime const
    - same-shape+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
    edges:
      above_2pow24:
      - "extremes"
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
    - above-2pow24 same-shape / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last huge-and-tiny last-bit-and-zeros long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element subnormal wide-column-first wide-column-second wide-nan-and-infinity wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first same-shape+again / float32 / runtime
    - extremes / int32 / runtime
    - same-shape / float32 / runtime const symbolic
    - wide / float32 int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - subnormal / float32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24 extremes"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny subnormal"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  LinearClassifier-1:
    samples:
    - empty logistic multinomial no-intercepts one-score probit softmax softmax-zero two-classes / float32 int64 / runtime
    - three-classes / float32 / runtime symbolic
    - three-classes / int64 int32 / runtime
    - three-classes+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed: "one-score softmax-zero"
    edges:
      empty:
      - "empty"
      rare:
      - "probit softmax-zero"
  LinearRegressor-1:
    samples:
    - empty logistic logistic-of-one-target no-intercepts probit softmax softmax-zero three-targets / float32 int64 / runtime
    - one-target / float32 / runtime symbolic
    - one-target / int64 int32 / runtime
    - one-target+again wide / float32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed: "softmax-zero"
    edges:
      empty:
      - "empty"
      rare:
      - "logistic logistic-of-one-target probit softmax softmax-zero"
  Log-13:
    samples:
    - empty huge largest-finite long-sweep matrix+again nan-and-infinity near-one past-the-range-of-exp scalar tiny wide wide-channels wide-nan-and-infinity zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity zero-and-negative"
  LogSoftmax-13:
    samples:
    - all-very-negative axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last default-axis empty first-axis large-logits large-logits-on-first-axis largest-finite last-axis last-axis-of-one long-first-axis long-last-axis masked-by-minus-infinity matrix+again middle-axis nan-spreads-along-its-row negative-axis rank-5-first-axis rank-6-inner-axis vector wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-minus-infinity-mask wide-spread-logits / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      magnitude:
      - "all-very-negative largest-finite"
      nonfinite:
      - "masked-by-minus-infinity nan-spreads-along-its-row wide-minus-infinity-mask"
  Loop-13:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-sequence false-from-the-start for-loop-ignores-condition scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool / runtime const
    - condition-ends-it-early+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "zero-trips-scan-output"
  Loop-16:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool / runtime const
    - condition-ends-it-early+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "zero-trips-scan-output"
  Loop-19:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool / runtime const
    - condition-ends-it-early+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "zero-trips-scan-output"
  Loop-21:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool / runtime const
    - condition-ends-it-early+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "zero-trips-scan-output"
  Loop-23:
    samples:
    - captures-outer-value condition-ends-it-early condition-only empty-optional-sequence empty-optional-tensor empty-sequence false-from-the-start for-loop-ignores-condition optional-sequence optional-tensor scans-iteration-number sequence trip-count-int64-max trip-count-only zero-trips zero-trips-scan-output / float32 / runtime const
    - carries-and-scans / float32 int64 int32 bool / runtime const
    - condition-ends-it-early+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "zero-trips-scan-output"
  LpNormalization-1:
    samples:
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last columns empty huge l1-middle-axis l1-takes-magnitudes l1-zero-norm last-axis-of-one long-first-axis long-last-axis rank-5-first-axis rank-6-inner-axis tiny wide-channels wide-first-axis wide-l1 wide-last-axis wide-middle-axis zero-norm / float32 / runtime
    - rows / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      magnitude:
      - "huge tiny"
  LpNormalization-22:
    samples:
    - columns empty l1-middle-axis l1-takes-magnitudes l1-zero-norm rows+again zero-norm / float32 / runtime
    - rows / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
  LpPool-11:
    samples:
    - 1d 1d-strides-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d 3d-strides-pads 3d-strides-with-same-lower 3d-strides-with-same-upper asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one blocks-of-channels blocks-of-channels-pads empty-batch infinity-stays-in-its-windows kernel-is-the-image kernel-is-the-image-with-pads kernel-is-the-padded-image kernel-larger-than-image kernel-of-one kernel-of-one-strided large-kernel no-window-fits p1-of-negatives p3-padded pads-with-p3 same-lower same-lower-with-p3 same-negative-padding same-stride-above-kernel same-strided same-upper same-upper-with-p3 stride-above-image stride-above-kernel strides strides-with-p3 strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid valid-with-p3 wide-1d wide-2x2-halves wide-3d wide-3x3 wide-3x3-halves / float32 / runtime
    - plain same-uneven-stride / float32 / runtime symbolic
    outcome:
      unsupported: float32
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
    outcome:
      unsupported: float32
    disputed: "ceil-window-in-padding same-negative-padding"
    edges:
      degenerate:
      - "ceil-kernel-exceeds-image ceil-same ceil-valid dilations-with-same-lower dilations-with-same-upper dilations-with-valid kernel-larger-than-image no-dilated-window-fits same-dilated same-lower-dilated-strided same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch no-dilated-window-fits"
  LpPool-22:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding dilations dilations-strides-pads empty-batch kernel-larger-than-image p1-of-negatives p3-padded plain+again same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    outcome:
      unsupported: float32
    disputed: "ceil-window-in-padding same-negative-padding"
    edges:
      degenerate:
      - "ceil-same ceil-valid kernel-larger-than-image same-dilated same-lower-dilated-strided same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
  LRN-13:
    samples:
    - alpha-beta-bias empty even-size image+again long-sequence one-cell one-column one-row rank-6 sequence size-above-channels size-one whole-blocks-of-channels wide-channels wide-image / float32 / runtime
    - image / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      degenerate:
      - "long-sequence rank-6 size-above-channels wide-image"
      empty:
      - "empty"
  LSTM-7:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded bidirectional bidirectional-bias-state both-biases clip clip-cell-state empty final-state-only gate-order hidden-size-omitted initial-cell initial-state input-forget input-forget-sums-to-one peephole-order peepholes peepholes-per-direction reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - gate-order+again / float32 / runtime
    outcome:
      pass: float32
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded / float32 / runtime const
      error:
      - empty hidden-size-omitted / float32 / runtime const
      wrong:
      - clip-cell-state / float32 / runtime const
    disputed: "activation-skips-alpha clip-cell-state input-forget sequence-lens-padding"
    edges:
      empty:
      - "empty"
      rare:
      - "input-forget input-forget-sums-to-one"
    traits:
      "setting: activation_alpha set":
      - "activation-affine activation-alpha-beta activation-elu activation-scaled-tanh activation-skips-alpha activation-thresholded"
      "setting: activations=HardSigmoid,Tanh,Tanh":
      - "activation-alpha-beta activation-defaults"
      "setting: activations=LeakyRelu,Tanh,Tanh":
      - "activation-default-alpha"
      "setting: activations=Relu,Tanh,Tanh,Softsign,Tanh,Tanh":
      - "activation-per-direction"
      "setting: activations=Sigmoid,Relu,Softsign":
      - "activation-roles"
      "setting: activations=Softplus,Tanh,Tanh":
      - "activation-softplus"
      "setting: hidden_size left out":
      - "hidden-size-omitted"
  LSTM-14:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-initial-cell batch-first-with-bias batch-first-with-peepholes batch-first-with-sequence-lens batch-first-with-state bias-with-peepholes bidirectional bidirectional-bias-state bidirectional-with-batch-first bidirectional-with-bias bidirectional-with-peepholes bidirectional-with-sequence-lens bidirectional-with-state blank-inputs-and-output both-biases clip clip-cell-state empty final-state-only gate-order hidden-size-omitted initial-cell initial-state input-forget input-forget-sums-to-one long-sequence outputs-0 outputs-0-1 outputs-0-1-2 outputs-0-1-then-blanks outputs-0-2 outputs-0-then-blanks outputs-1 outputs-1-2 outputs-1-then-blanks outputs-2 peephole-order peepholes peepholes-per-direction reverse reverse-with-batch-first reverse-with-bias reverse-with-peepholes reverse-with-sequence-lens reverse-with-state sequence-lens sequence-lens-padding sequence-lens-reverse sequence-lens-with-bias sequence-lens-with-peepholes sequence-lens-with-state state-with-bias state-with-peepholes wide / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - gate-order+again only-constant-r only-constant-w state-at-run-time / float32 / runtime
    outcome:
      pass: float32
    except:
      unsupported:
      - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded / float32 / runtime const
      error:
      - empty hidden-size-omitted / float32 / runtime const
      wrong:
      - clip-cell-state / float32 / runtime const
    disputed: "activation-skips-alpha clip-cell-state input-forget sequence-lens-padding"
    edges:
      empty:
      - "empty"
      rare:
      - "batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-initial-cell batch-first-with-bias batch-first-with-peepholes batch-first-with-sequence-lens batch-first-with-state bidirectional-with-batch-first input-forget input-forget-sums-to-one outputs-0-1-then-blanks outputs-0-then-blanks outputs-1-then-blanks reverse-with-batch-first"
    traits:
      "setting: activation_alpha set":
      - "activation-affine activation-alpha-beta activation-elu activation-scaled-tanh activation-skips-alpha activation-thresholded"
      "setting: activations=HardSigmoid,Tanh,Tanh":
      - "activation-alpha-beta activation-defaults"
      "setting: activations=LeakyRelu,Tanh,Tanh":
      - "activation-default-alpha"
      "setting: activations=Relu,Tanh,Tanh,Softsign,Tanh,Tanh":
      - "activation-per-direction"
      "setting: activations=Sigmoid,Relu,Softsign":
      - "activation-roles"
      "setting: activations=Softplus,Tanh,Tanh":
      - "activation-softplus"
      "setting: hidden_size left out":
      - "hidden-size-omitted"
  LSTM-22:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-roles activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-initial-cell bidirectional bidirectional-bias-state both-biases clip clip-cell-state empty final-state-only gate-order hidden-size-omitted initial-cell initial-state input-forget input-forget-sums-to-one peephole-order peepholes peepholes-per-direction reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - forward / float32 / runtime const symbolic
    - gate-order+again / float32 / runtime
    outcome:
      unsupported: float32
    disputed: "activation-skips-alpha clip-cell-state input-forget sequence-lens-padding"
    edges:
      empty:
      - "empty"
      rare:
      - "batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-initial-cell input-forget input-forget-sums-to-one"
    traits:
      "setting: activation_alpha set":
      - "activation-affine activation-alpha-beta activation-elu activation-scaled-tanh activation-skips-alpha activation-thresholded"
      "setting: activations=HardSigmoid,Tanh,Tanh":
      - "activation-alpha-beta activation-defaults"
      "setting: activations=LeakyRelu,Tanh,Tanh":
      - "activation-default-alpha"
      "setting: activations=Relu,Tanh,Tanh,Softsign,Tanh,Tanh":
      - "activation-per-direction"
      "setting: activations=Sigmoid,Relu,Softsign":
      - "activation-roles"
      "setting: activations=Softplus,Tanh,Tanh":
      - "activation-softplus"
      "setting: hidden_size left out":
      - "hidden-size-omitted"
  MatMul-13:
    samples:
    - above-2pow24 matrices / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - batch batch-broadcast-both-ways batch-times-matrix batch-times-vector empty empty-inner-axis matrix-times-batch matrix-times-vector odd-sizes operand-order vector-times-batch vector-times-matrix vector-times-vector / float32 int64 / runtime const
    - batch-of-columns batch-of-one-first batch-of-one-raises-the-rank batch-of-one-second batch-of-one-to-empty batch-of-rows batch-rank-5 batch-with-empty-inner-axis empty-batch empty-times-vector empty-vectors huge-times-tiny inner-batch-axis-broadcasts long-inner-axis many-columns many-rows mostly-zero-weights nan-and-infinity no-columns one-by-one outer-batch-axis-broadcasts whole-tiles wide-batch wide-batch-times-vector wide-one-column wide-one-row wide-outer-product wide-vector-times-batch / float32 / runtime const
    - constant-first constant-times-batch constant-vector-first matrices+again / float32 / runtime
    - matrices / float32 / runtime const symbolic
    - wide / float32 int64 int32 / runtime const
    outcome:
      pass: float32
      unsupported: int64 int32
    except:
      error:
      - batch-of-one-to-empty empty-times-vector / float32 / runtime const
      crash:
      - batch-with-empty-inner-axis empty-inner-axis empty-vectors / float32 / runtime const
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
  Max-13:
    samples:
    - above-2pow24 ends-of-the-dtype two-inputs / int64 int32 / runtime const
    - above-2pow31 above-2pow53 low-half-above-2pow31 / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last eleven-inputs huge-and-tiny infinity last-input-is-largest long nan one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element subnormal third-input-is-infinite wide-column-first wide-column-second / float32 / runtime const
    - broadcast-three-ways empty four-inputs scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first four-inputs+again larger-constant-first / float32 / runtime
    - one-input / float32 int64 / runtime
    - two-inputs / float32 / runtime const symbolic
    - wide / float32 int64 int32 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - subnormal / float32 / runtime const
    disputed: "nan subnormal"
    edges:
      above_2pow24:
      - "above-2pow24"
      - ends-of-the-dtype / int32 / runtime const
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      above_2pow53:
      - "above-2pow53"
      - ends-of-the-dtype / int64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty empty"
      empty_initializer:
      - empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny subnormal"
      nonfinite:
      - "infinity nan third-input-is-infinite"
  MaxPool-12:
    samples:
    - 1d 1d-dilations-with-pads 1d-strides-pads 1d-strides-with-same-lower 1d-strides-with-same-upper 3d 3d-dilations-with-pads 3d-strides-pads 3d-strides-with-same-lower 3d-strides-with-same-upper asymmetric-pads axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one blank-indices blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-dilations-pads ceil-exact-fit ceil-kernel-exceeds-image ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding ceil-without-strides column-major column-major-3d column-major-channels dilations dilations-strides-pads dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid empty-batch indices-1d indices-3d indices-3d-strides-pads indices-dilations-ceil indices-of-lowest-value indices-of-lowest-value-beside-padding indices-of-ties indices-skip-padding indices-span-the-batch indices-wide indices-with-ceil indices-with-dilations indices-with-pads indices-with-same-lower indices-with-same-upper indices-with-strides indices-with-valid infinity-stays-in-its-windows kernel-is-the-image kernel-is-the-image-with-pads kernel-is-the-padded-image kernel-larger-than-image kernel-of-one kernel-of-one-strided large-kernel minus-infinity minus-infinity-beside-padding nan no-dilated-window-fits no-window-fits padding-is-not-zero same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper stride-above-image stride-above-kernel strides strides-with-dilations strides-with-pads strides-with-same-lower strides-with-same-upper strides-with-valid valid wide-1d wide-2x2-halves wide-3d wide-3x3 wide-3x3-halves wide-ceil wide-ceil-pads wide-far-from-zero / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      unsupported:
      - blank-indices column-major column-major-3d column-major-channels indices-1d indices-3d indices-3d-strides-pads indices-dilations-ceil indices-of-lowest-value indices-of-lowest-value-beside-padding indices-of-ties indices-skip-padding indices-span-the-batch indices-wide indices-with-ceil indices-with-dilations indices-with-pads indices-with-same-lower indices-with-same-upper indices-with-strides indices-with-valid / float32 / runtime
      error:
      - empty-batch / float32 / runtime
      wrong:
      - ceil-valid dilations-with-same-lower dilations-with-same-upper minus-infinity minus-infinity-beside-padding nan no-dilated-window-fits no-window-fits same-dilated same-lower-dilated-strided same-negative-padding / float32 / runtime
    disputed: "ceil-window-in-padding column-major-channels nan same-negative-padding"
    edges:
      degenerate:
      - "axis-2-of-one axis-3-of-one ceil-kernel-exceeds-image ceil-same ceil-valid dilations-with-same-lower dilations-with-same-upper dilations-with-valid kernel-is-the-padded-image kernel-larger-than-image no-dilated-window-fits no-window-fits same-dilated same-lower-dilated-strided same-negative-padding same-stride-above-kernel stride-above-image stride-above-kernel valid"
      empty:
      - "empty-batch no-dilated-window-fits no-window-fits"
      nonfinite:
      - "indices-of-lowest-value indices-of-lowest-value-beside-padding infinity-stays-in-its-windows minus-infinity minus-infinity-beside-padding nan"
      rare:
      - "blank-indices column-major column-major-3d column-major-channels"
    traits:
      "oddity: auto_pad with dilations or ceil_mode":
      - "ceil-same ceil-valid dilations-with-same-lower dilations-with-same-upper dilations-with-valid same-dilated same-lower-dilated-strided"
      "setting: an empty name as the last output":
      - "blank-indices"
      "setting: auto_pad=SAME_LOWER":
      - "1d-strides-with-same-lower 3d-strides-with-same-lower ceil-same dilations-with-same-lower indices-with-same-lower same-lower same-lower-dilated-strided same-strided strides-with-same-lower"
      "setting: auto_pad=SAME_UPPER":
      - "1d-strides-with-same-upper 3d-strides-with-same-upper dilations-with-same-upper indices-with-same-upper same-dilated same-negative-padding same-stride-above-kernel same-uneven-stride same-upper strides-with-same-upper"
      "setting: dilations set":
      - "1d-dilations-with-pads 3d-dilations-with-pads ceil-dilations ceil-dilations-pads dilations dilations-strides-pads dilations-with-pads dilations-with-same-lower dilations-with-same-upper dilations-with-valid indices-dilations-ceil indices-with-dilations no-dilated-window-fits same-dilated same-lower-dilated-strided strides-with-dilations"
      "setting: the output Indices":
      - "column-major column-major-3d column-major-channels indices-1d indices-3d indices-3d-strides-pads indices-dilations-ceil indices-of-lowest-value indices-of-lowest-value-beside-padding indices-of-ties indices-skip-padding indices-span-the-batch indices-wide indices-with-ceil indices-with-dilations indices-with-pads indices-with-same-lower indices-with-same-upper indices-with-strides indices-with-valid"
  MaxPool-22:
    samples:
    - 1d 1d-strides-pads 3d 3d-strides-pads asymmetric-pads blocks-of-channels blocks-of-channels-pads ceil ceil-3d ceil-dilations ceil-exact-fit ceil-overhang-of-two ceil-same ceil-valid ceil-window-in-padding column-major column-major-3d column-major-channels dilations dilations-strides-pads empty-batch indices-1d indices-dilations-ceil indices-of-lowest-value indices-of-lowest-value-beside-padding indices-of-ties indices-skip-padding indices-span-the-batch kernel-larger-than-image minus-infinity minus-infinity-beside-padding nan padding-is-not-zero plain+again same-dilated same-lower same-lower-dilated-strided same-negative-padding same-stride-above-kernel same-strided same-upper strides valid / float32 / runtime
    - ceil-pads plain same-uneven-stride / float32 / runtime symbolic
    outcome:
      unsupported: float32
    disputed: "column-major-channels nan same-negative-padding"
    edges:
      degenerate:
      - "ceil-same ceil-valid kernel-larger-than-image same-dilated same-lower-dilated-strided same-negative-padding same-stride-above-kernel valid"
      empty:
      - "empty-batch"
      nonfinite:
      - "indices-of-lowest-value indices-of-lowest-value-beside-padding minus-infinity minus-infinity-beside-padding nan"
      rare:
      - "column-major column-major-3d column-major-channels"
    traits:
      "oddity: auto_pad with dilations or ceil_mode":
      - "ceil-same ceil-valid same-dilated same-lower-dilated-strided"
      "setting: auto_pad=SAME_LOWER":
      - "ceil-same same-lower same-lower-dilated-strided same-strided"
      "setting: auto_pad=SAME_UPPER":
      - "same-dilated same-negative-padding same-stride-above-kernel same-uneven-stride same-upper"
      "setting: dilations set":
      - "ceil-dilations dilations dilations-strides-pads indices-dilations-ceil same-dilated same-lower-dilated-strided"
      "setting: the output Indices":
      - "column-major column-major-3d column-major-channels indices-1d indices-dilations-ceil indices-of-lowest-value indices-of-lowest-value-beside-padding indices-of-ties indices-skip-padding indices-span-the-batch"
  MaxRoiPool-1:
    samples:
    - all-negative fractional-corners no-rois one-cell past-the-edge spatial-scale subnormal uneven-bins / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain+again / float32 / runtime
    outcome:
      unsupported: float32
    disputed: "fractional-corners past-the-edge subnormal uneven-bins"
    edges:
      empty:
      - "no-rois"
      empty_initializer:
      - no-rois / float32 / const
      magnitude:
      - "subnormal"
  MaxRoiPool-22:
    samples:
    - all-negative fractional-corners no-rois one-cell past-the-edge spatial-scale uneven-bins / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain+again / float32 / runtime
    outcome:
      unsupported: float32
    disputed: "fractional-corners past-the-edge uneven-bins"
    edges:
      empty:
      - "no-rois"
      empty_initializer:
      - no-rois / float32 / const
  MaxUnpool-11:
    samples:
    - 1d 3d asymmetric-pads default-strides empty-batch indices-span-the-batch output-shape output-shape-overrides-pads subnormal / float32 / runtime const
    - output-shape+again / float32 / runtime
    - plain / float32 / runtime const symbolic
    outcome:
      unsupported: float32
    disputed: "subnormal"
    edges:
      empty:
      - "empty-batch"
      empty_initializer:
      - empty-batch / float32 / const
      magnitude:
      - "subnormal"
  MaxUnpool-22:
    samples:
    - 1d 3d asymmetric-pads default-strides empty-batch indices-span-the-batch output-shape output-shape-overrides-pads / float32 / runtime const
    - output-shape+again / float32 / runtime
    - plain / float32 / runtime const symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty-batch"
      empty_initializer:
      - empty-batch / float32 / const
  Mean-13:
    samples:
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis broadcast-three-ways channels-last eleven-inputs empty four-inputs last-input-is-largest later-inputs-add-axes long one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element scalars third-input-is-infinite wide wide-column-first wide-column-second wide-scalar-first wide-scalar-second / float32 / runtime const
    - four-inputs+again one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "broadcast-last-axis-to-empty empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "third-input-is-infinite"
  MeanVarianceNormalization-13:
    samples:
    - empty one-axis per-instance zero-variance / float32 / runtime
    - per-channel / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  MelWeightMatrix-17:
    samples:
    - band-limited int32-sizes more-bands-than-bins odd-dft-length / float32 / runtime const
    - full-range / float32 int64 int32 / runtime const
    - full-range+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed_cases:
    - full-range / int64 int32 / runtime const
  Min-13:
    samples:
    - above-2pow24 ends-of-the-dtype two-inputs / int64 int32 / runtime const
    - above-2pow31 above-2pow53 low-half-above-2pow31 / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last eleven-inputs huge-and-tiny infinity last-input-is-largest long nan one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element subnormal third-input-is-infinite wide-column-first wide-column-second / float32 / runtime const
    - broadcast-three-ways empty four-inputs scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first four-inputs+again larger-constant-first / float32 / runtime
    - one-input / float32 int64 / runtime
    - two-inputs / float32 / runtime const symbolic
    - wide / float32 int64 int32 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - subnormal / float32 / runtime const
    disputed: "nan subnormal"
    edges:
      above_2pow24:
      - "above-2pow24"
      - ends-of-the-dtype / int32 / runtime const
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      above_2pow53:
      - "above-2pow53"
      - ends-of-the-dtype / int64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty empty"
      empty_initializer:
      - empty / float32 int64 / const
      magnitude:
      - "huge-and-tiny subnormal"
      nonfinite:
      - "infinity nan third-input-is-infinite"
  Mish-18:
    samples:
    - empty huge large largest-finite long-sweep nan-stays-nan past-the-range-of-exp plus-infinity scalar wide wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-stays-nan plus-infinity"
  Mish-22:
    samples:
    - empty large matrix+again scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
  Mod-13:
    samples:
    - above-2pow24 ends-of-the-dtype lowest-by-minus-one negative-by-a-power-of-two same-shape whole-quotients wide-mixed-signs / int64 int32 / runtime const
    - above-2pow31 above-2pow53 sign-of-divisor / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last fmod-nan-and-infinity huge-quotient long one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element sign-of-dividend wide-column-first wide-column-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first same-shape+again / float32 / runtime
    - same-shape / float32 / runtime const symbolic
    - sign-of-divisor / int32 / runtime
    - wide / float32 int64 int32 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 / runtime const
    outcome:
      unsupported: float32 int64 int32
    edges:
      above_2pow24:
      - "above-2pow24"
      - ends-of-the-dtype lowest-by-minus-one / int32 / runtime const
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      - ends-of-the-dtype lowest-by-minus-one / int64 / runtime const
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      magnitude:
      - "huge-quotient"
      nonfinite:
      - "fmod-nan-and-infinity"
  model.albert-15:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GreaterOrEqual"], "traits": ["dtype: int64"]}
  model.bart-14:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GreaterOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
  model.beit-16:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.bert-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
  model.bert-dynamo-20:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherND"], "traits": ["dtype: bool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["IsNaN"]}
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Add"]}
  model.bert-dynamo-rewritten-20:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherND"], "traits": ["dtype: bool"]}
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Add"]}
  model.bert-fixed-14:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GreaterOrEqual"], "traits": ["dtype: int64"]}
  model.bert-fixed-qdq-14:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["QuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GreaterOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Reshape"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Transpose"]}
  model.bert-float16-17:
    samples:
    - plain / float16 / symbolic
    outcome:
      unsupported: float16
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Gather"]}
  model.bert-fused-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.EmbedLayerNormalization"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.Attention"], "traits": ["setting: the input mask_index"]}
  model.bert-fused-int8-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.EmbedLayerNormalization"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["DynamicQuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.QAttention"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["MatMulInteger"]}
  model.bert-int8-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["DynamicQuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["MatMulInteger"]}
  model.bert-opset23-23:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherND"], "traits": ["dtype: bool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Attention"]}
  model.bert-optimized-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.FusedMatMul"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.FusedGemm"]}
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Gather"]}
  model.bloom-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["CumSum"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Sub"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Mul"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
  model.clip-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Reshape"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
  model.conformer-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Reshape"]}
  model.convbert-17:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
  model.convnext-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      pass: float32
  model.convnext-dynamo-22:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.convnextv2-20:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.debertav2-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Squeeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Mul"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Expand"], "traits": ["dtype: int64"]}
  model.deformabledetr-18:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.densenet-13:
    samples:
    - plain / float32 / symbolic
    outcome:
      pass: float32
  model.depthanything-17:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.detr-17:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.dinov2-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Reshape"]}
  model.distilbert-13:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GreaterOrEqual"], "traits": ["dtype: int64"]}
  model.distilbert-int8-13:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["DynamicQuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["MatMulInteger"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GreaterOrEqual"], "traits": ["dtype: int64"]}
  model.dit-20:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
  model.efficientnet-17:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.efficientnet-float16-17:
    samples:
    - plain / float16 / const
    outcome:
      pass: float16
  model.efficientnet-keras-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      pass: float32
  model.efficientnet-qdq-17:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["QuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "group", "ops": ["DequantizeLinear", "Conv"]}
      - {"verdict": "unsupported", "scope": "group", "ops": ["DequantizeLinear", "GlobalAveragePool"]}
  model.electra-16:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Expand"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
  model.falcon-19:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
  model.fasterrcnn-16:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Slice"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Gather"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Reshape"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Transpose"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Split"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Squeeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["NonZero"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["NonMaxSuppression"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["RoiAlign"]}
  model.gemma-cache-20:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
  model.gemma2-20:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherND"], "traits": ["dtype: bool"]}
  model.gpt2-13:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Reshape"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
  model.gpt2-cache-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Reshape"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
  model.gpt2-cache-int8-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Reshape"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["DynamicQuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["MatMulInteger"]}
  model.gpt2-cache-optimized-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Reshape"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.FusedMatMul"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
  model.gpt2-float16-13:
    samples:
    - plain / float16 / const
    outcome:
      unsupported: float16
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Reshape"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
  model.gptj-17:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
  model.gptneox-cache-16:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Mul"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
  model.gradientboosting-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["TreeEnsembleRegressor"]}
  model.gru-13:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["LogSoftmax"]}
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["GRU"]}
  model.gru-keras-15:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Equal"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Transpose"], "traits": ["dtype: bool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Loop"]}
  model.hifigan-15:
    samples:
    - plain / float32 / symbolic
    outcome:
      pass: float32
  model.hubert-17:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.kmeans-20:
    samples:
    - plain / float32 / symbolic
    outcome:
      pass: float32
  model.knn-18:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Scan"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Flatten"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["ArrayFeatureExtractor"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Reshape"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"]}
  model.lightgbm-9:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["TreeEnsembleClassifier"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Identity"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["ZipMap"]}
  model.lightgbm-regressor-8:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["TreeEnsembleRegressor"]}
  model.llama-14:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
  model.llama-cache-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
  model.llama-cache-dynamo-18:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherND"], "traits": ["dtype: bool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["IsNaN"]}
  model.llama-cache-dynamo-int4-18:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherND"], "traits": ["dtype: bool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["IsNaN"]}
  model.llama-cache-dynamo-rewritten-18:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherND"], "traits": ["dtype: bool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["IsNaN"]}
  model.llama-cache-float16-17:
    samples:
    - plain / float16 / symbolic
    outcome:
      unsupported: float16
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
  model.llama-cache-int4-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
  model.llama-cache-int8-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["DynamicQuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["MatMulInteger"]}
  model.llama-cache-opset23-23:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherND"], "traits": ["dtype: bool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cos"], "traits": ["version: 22"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Sin"], "traits": ["version: 22"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Attention"]}
  model.llama-genai-22:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["ReduceSum"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Sub"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
  model.logistic-9:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "opset"}
  model.lstm-14:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["LogSoftmax"]}
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["LSTM"]}
  model.lstm-dynamo-18:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["LogSoftmax"]}
  model.lstm-fixed-17:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["LogSoftmax"]}
  model.lstm-fixed-float16-17:
    samples:
    - plain / float16 / const
    outcome:
      unsupported: float16
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["LSTM"]}
  model.lstm-keras-15:
    samples:
    - plain / float32 / symbolic
    outcome:
      pass: float32
  model.mamba-18:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.marian-15:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GreaterOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
  model.mistral-cache-17:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
  model.mixer-13:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Reshape"]}
  model.mlp-21:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["ArrayFeatureExtractor"]}
  model.mobilebert-13:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GreaterOrEqual"], "traits": ["dtype: int64"]}
  model.mobilenetv1-keras-13:
    samples:
    - plain / float32 / symbolic
    outcome:
      pass: float32
  model.mobilenetv2-13:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.mobilenetv2-float16-13:
    samples:
    - plain / float16 / const
    outcome:
      pass: float16
  model.mobilenetv2-optimized-13:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.mobilenetv2-qdq-13:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["QuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "group", "ops": ["DequantizeLinear", "Conv"]}
      - {"verdict": "unsupported", "scope": "group", "ops": ["DequantizeLinear", "GlobalAveragePool"]}
  model.mobilenetv2-qlinear-13:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["QuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["QLinearConv"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.QLinearAdd"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.QLinearGlobalAveragePool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Flatten"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.QGemm"]}
  model.mobilenetv3-14:
    samples:
    - plain / float32 / symbolic
    outcome:
      pass: float32
  model.mobilenetv3-dynamo-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.mobilenetv3-dynamo-qdq-21:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["QuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "group", "ops": ["DequantizeLinear", "Conv"]}
  model.mobilenetv3-qdq-14:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["QuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "group", "ops": ["DequantizeLinear", "Conv"]}
      - {"verdict": "unsupported", "scope": "group", "ops": ["DequantizeLinear", "GlobalAveragePool"]}
  model.modernbert-18:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GreaterOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Mul"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
  model.mpnet-14:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Equal"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GreaterOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
  model.naivebayes-13:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["ArrayFeatureExtractor"]}
  model.opt-14:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Reshape"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["CumSum"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Mul"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Sub"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
  model.phi-cache-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
  model.phi3-cache-22:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherND"], "traits": ["dtype: bool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cos"], "traits": ["version: 22"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Sin"], "traits": ["version: 22"]}
  model.poolformer-15:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.qwen2-cache-18:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["IsNaN"]}
  model.qwen2-cache-int4-18:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["IsNaN"]}
  model.qwen3-cache-21:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherND"], "traits": ["dtype: bool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["IsNaN"]}
  model.qwen3-cache-float16-21:
    samples:
    - plain / float16 / symbolic
    outcome:
      unsupported: float16
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LessOrEqual"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherND"], "traits": ["dtype: bool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["IsNaN"]}
  model.qwen3-genai-22:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["ReduceSum"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Sub"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
  model.qwen3-genai-int4-22:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["ReduceSum"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Sub"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
  model.r2plus1d-14:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.randomforest-18:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["TreeEnsembleClassifier"]}
  model.regnet-15:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.resnet-13:
    samples:
    - plain / float32 / symbolic
    outcome:
      pass: float32
  model.resnet-dynamo-18:
    samples:
    - plain / float32 / symbolic
    outcome:
      pass: float32
  model.resnet-float16-13:
    samples:
    - plain / float16 / symbolic
    outcome:
      pass: float16
  model.resnet-optimized-13:
    samples:
    - plain / float32 / symbolic
    outcome:
      pass: float32
  model.resnet-qdq-13:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["QuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "group", "ops": ["DequantizeLinear", "Conv"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["MaxPool"]}
      - {"verdict": "unsupported", "scope": "group", "ops": ["DequantizeLinear", "GlobalAveragePool"]}
  model.resnet-qlinear-13:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["QuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["QLinearConv"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["MaxPool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.QLinearAdd"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.QLinearGlobalAveragePool"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Flatten"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["com.microsoft.QGemm"]}
  model.resnetv2-keras-15:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.resnext-17:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.retinanet-13:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Slice"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Gather"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Sub"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Reshape"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Transpose"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Div"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["NonZero"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Split"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Squeeze"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Less"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Xor"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Mod"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Equal"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["NonMaxSuppression"]}
  model.ridge-15:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Imputer"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["ArrayFeatureExtractor"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LinearRegressor"]}
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Concat"]}
  model.rnn-15:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["RNN"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["LogSoftmax"]}
  model.roberta-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Equal"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Expand"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherElements"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["IsNaN"]}
  model.roberta-fused-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Equal"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Expand"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherElements"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["IsNaN"]}
  model.roberta-int4-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Equal"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Expand"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherElements"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["IsNaN"]}
  model.roformer-17:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
  model.segformer-13:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Reshape"]}
  model.segformer-dynamo-19:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.shufflenetv2-16:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Reshape"]}
  model.siglip-19:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.starcoder2-cache-20:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"], "traits": ["dtype: int64"]}
  model.svm-16:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["SVMClassifier"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["ArrayFeatureExtractor"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Sum"]}
  model.svm-regressor-9:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["SVMRegressor"]}
  model.swin-17:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.swin-dynamo-20:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.swin2sr-17:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.t5-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Add"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
  model.t5-dynamo-18:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["GatherND"], "traits": ["dtype: bool"]}
  model.t5-int8-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Cast"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["DynamicQuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["MatMulInteger"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Unsqueeze"]}
  model.transformer-keras-18:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Reshape"]}
  model.transformer-keras-fixed-13:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.unet-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Expand"]}
  model.unet-float16-17:
    samples:
    - plain / float16 / symbolic
    outcome:
      unsupported: float16
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Expand"]}
  model.unet-keras-16:
    samples:
    - plain / float32 / symbolic
    outcome:
      pass: float32
  model.vae-14:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.vae-dynamo-21:
    samples:
    - plain / float32 / const
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["GroupNormalization"]}
  model.vit-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Reshape"]}
  model.vit-float16-17:
    samples:
    - plain / float16 / symbolic
    outcome:
      unsupported: float16
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Reshape"]}
  model.vit-fused-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Reshape"]}
  model.vit-int8-17:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["DynamicQuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["ConvInteger"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Concat"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Where"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["MatMulInteger"]}
  model.vit-opset23-23:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["Attention"]}
  model.wav2vec2-14:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Reshape"]}
  model.wav2vec2-dynamo-18:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.wav2vec2-float16-14:
    samples:
    - plain / float16 / symbolic
    outcome:
      unsupported: float16
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Reshape"]}
  model.wavenet-keras-14:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.wavlm-17:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  model.whisper-18:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Add"]}
  model.whisper-int8-18:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["DynamicQuantizeLinear"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["ConvInteger"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["MatMulInteger"]}
      - {"verdict": "unsupported", "scope": "node", "ops": ["Equal"], "traits": ["dtype: int64"]}
      - {"verdict": "unsupported", "scope": "open sizes", "ops": ["Add"]}
  model.xgboost-1:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["TreeEnsembleClassifier"]}
  model.xgboost-regressor-1:
    samples:
    - plain / float32 / symbolic
    outcome:
      unsupported: float32
    blockers:
      plain:
      - {"verdict": "unsupported", "scope": "node", "ops": ["TreeEnsembleRegressor"]}
  model.yolos-14:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  Momentum-1:
    samples:
    - empty first-step later-step nesterov nesterov-first-step norm-coefficient two-variables / float32 / runtime const
    - two-variables+again / float32 / runtime
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Mul-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 / runtime const
    - same-shape+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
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
    - above-2pow24 ends-of-the-dtype same-shape / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last huge-and-tiny long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first same-shape+again / float32 / runtime
    - overflows / int32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - wide / float32 int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    disputed: "overflows"
    edges:
      above_2pow24:
      - "above-2pow24 overflows"
      - ends-of-the-dtype / int32 / runtime const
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
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "impossible-class"
  Multinomial-22:
    samples:
    - empty impossible-class int64 large-logits log-probabilities+again one-class one-draw seed / float32 / runtime
    - log-probabilities / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "impossible-class"
  Neg-13:
    samples:
    - above-2pow24 matrix / int64 int32 / runtime
    - above-2pow31 above-2pow53 / int64 / runtime
    - empty scalar / float32 int64 / runtime
    - huge largest-finite long-sweep matrix+again nan-and-infinity past-the-range-of-exp subnormal wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    - overflows / int32 / runtime
    - wide / float32 int64 int32 / runtime
    outcome:
      pass: float32
      unsupported: int64 int32
    disputed: "overflows subnormal"
    edges:
      above_2pow24:
      - "above-2pow24 overflows"
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite subnormal"
      nonfinite:
      - "nan-and-infinity"
  NegativeLogLikelihoodLoss-13:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels many-classes-mean many-classes-none mean-divides-by-weights mean-skips-ignored no-reduction one-class-mean one-class-none one-row-mean one-row-none other-classes-at-minus-infinity sum weighted-mean-skips-ignored weighted-mean-skips-out-of-range weighted-negative-ignore-index weights-per-pixel-no-reduction wide-pixels-mean wide-pixels-none / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean-divides-by-weights+again / float32 / runtime
    outcome:
      unsupported: float32
    except:
      pass:
      - int32-labels / float32 / runtime const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "other-classes-at-minus-infinity"
    traits:
      "shape: target in int64":
      - "classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero many-classes-mean many-classes-none mean mean-divides-by-weights mean-divides-by-weights+again mean-skips-ignored no-reduction one-class-mean one-class-none one-row-mean one-row-none other-classes-at-minus-infinity sum weighted-mean-skips-ignored weighted-mean-skips-out-of-range weighted-negative-ignore-index weights-per-pixel-no-reduction wide-pixels-mean wide-pixels-none"
  NegativeLogLikelihoodLoss-22:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels mean-divides-by-weights mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored weighted-mean-skips-out-of-range weighted-negative-ignore-index weights-per-pixel-no-reduction / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean-divides-by-weights+again / float32 / runtime
    outcome:
      unsupported: float32
    except:
      pass:
      - int32-labels / float32 / runtime const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "other-classes-at-minus-infinity"
    traits:
      "shape: target in int64":
      - "classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero mean mean-divides-by-weights mean-divides-by-weights+again mean-skips-ignored no-reduction other-classes-at-minus-infinity sum weighted-mean-skips-ignored weighted-mean-skips-out-of-range weighted-negative-ignore-index weights-per-pixel-no-reduction"
  NonMaxSuppression-11:
    samples:
    - batches-and-classes centre-and-size default-iou-is-zero default-limit-is-zero equal-scores flipped-corners iou-at-the-threshold limit-is-per-class limit-of-int64-max many-boxes many-boxes-limited negative-scores no-boxes nothing-selected scalar-limits score-at-the-threshold score-threshold subnormal suppressed-boxes-suppress-nothing / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - scalar-limits+again / float32 / runtime
    outcome:
      unsupported: float32
    disputed: "equal-scores"
    edges:
      above_2pow53:
      - "limit-of-int64-max"
      degenerate:
      - "score-at-the-threshold"
      empty:
      - "default-limit-is-zero no-boxes nothing-selected"
      empty_initializer:
      - no-boxes / float32 / const
      magnitude:
      - "subnormal"
  NonZero-13:
    samples:
    - all-zero empty row-major-order scalar scalar-zero vector / float32 int64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one matrix+again nan-counts-and-minus-zero-does-not rank-6 subnormal tiny-values-count / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool / runtime
    - only-high-bits / int64 / runtime
    - wide / float32 int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      above_2pow31:
      - "only-high-bits"
      empty:
      - "all-zero axis-0-empty axis-1-empty axis-2-empty empty scalar scalar-zero"
      magnitude:
      - "subnormal tiny-values-count"
      nonfinite:
      - "nan-counts-and-minus-zero-does-not"
  Normalizer-1:
    samples:
    - empty l1 l2 max-is-signed max-of-zero vector zero-row / float32 int64 / runtime
    - max / float32 / runtime symbolic
    - max / int64 int32 / runtime
    - max+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32
    edges:
      empty:
      - "empty"
  Not-1:
    samples:
    - empty matrix+again scalar wide / bool / runtime
    - matrix / bool / runtime symbolic
    outcome:
      pass: bool
    edges:
      empty:
      - "empty"
  OneHot-11:
    samples:
    - depth-as-vector empty first-axis negative-axis negative-indices off-and-on-values too-high-is-all-off too-low-is-all-off / float32 int64 / runtime const
    - depth-of-one float32-indices-and-depth fractions-truncate index-above-2pow31-is-all-off infinite-off-value int32-indices-and-depth negative-indices-on-first-axis off-value-far-above-on subnormal wide-at-axis-0 wide-at-axis-1 wide-at-axis-2 wide-at-axis-3 / float32 / runtime const
    - high-bits / int64 int32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis / int64 int32 bool / runtime const
    - last-axis+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      above_2pow24:
      - high-bits / int32 / runtime const
      above_2pow31:
      - "index-above-2pow31-is-all-off"
      above_2pow53:
      - high-bits / int64 / runtime const
      degenerate:
      - "index-above-2pow31-is-all-off too-high-is-all-off too-low-is-all-off"
      empty:
      - "empty"
      magnitude:
      - "off-value-far-above-on subnormal"
      nonfinite:
      - "infinite-off-value"
  OneHotEncoder-1:
    samples:
    - empty rank-3 strict / float32 int64 / runtime
    - fractions-are-cut matrix+again / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 / runtime
    - unknown-is-all-zeros / float32 int64 int32 / runtime
    outcome:
      unsupported: float32 int64 int32
    edges:
      empty:
      - "empty"
  Optional-15:
    samples:
    - holds-empty-sequence holds-empty-tensor no-sequence no-tensor / float32 int64 / runtime
    - sequence / float32 int64 int32 bool / runtime
    - subnormal / float32 / runtime
    - tensor / float32 / runtime symbolic
    - tensor / int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "holds-empty-tensor"
      magnitude:
      - "subnormal"
  OptionalGetElement-15:
    samples:
    - holds-empty-tensor / float32 int64 / runtime
    - holds-zero optional-sequence optional-tensor+again / float32 / runtime
    - optional-tensor / float32 int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "holds-empty-tensor"
  OptionalGetElement-18:
    samples:
    - empty-sequence holds-zero optional-sequence optional-tensor+again sequence / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-tensor / float32 int64 int32 bool / runtime
    - plain-tensor / float32 / runtime symbolic
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "holds-empty-tensor"
  OptionalHasElement-15:
    samples:
    - empty-optional-sequence empty-optional-tensor holds-zero optional-sequence optional-tensor+again / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-tensor / float32 int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "holds-empty-tensor"
  OptionalHasElement-18:
    samples:
    - empty-optional-sequence empty-optional-tensor empty-sequence holds-zero no-input optional-sequence optional-tensor+again sequence / float32 / runtime
    - holds-empty-tensor / float32 int64 / runtime
    - optional-tensor / float32 int64 int32 bool / runtime
    - plain-tensor / float32 / runtime symbolic
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "holds-empty-tensor"
  Or-7:
    samples:
    - broadcast-alternate-axes-rank-6 broadcast-both-ways broadcast-first-operand broadcast-last-axis-to-empty broadcast-middle-axis broadcast-one-to-empty broadcast-scalar broadcast-suffix channels-last empty long one-element-raises-the-rank per-channel per-channel-first same-shape scalar-with-one-element scalars wide wide-column-first wide-column-second wide-scalar-first wide-scalar-second / bool / runtime const
    - truth-table / bool / runtime const symbolic
    - truth-table+again / bool / runtime
    outcome:
      unsupported: bool
    edges:
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / bool / const
  Pad-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 reflect / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge empty negative-pads-crop reflect-more-than-once / float32 int64 / runtime const
    - blank-value constant-beside-an-empty-axis constant-channels constant-channels-last constant-crops-another-axis constant-every-axis-rank-5 constant-first-axis-only constant-nothing constant-wide crops-to-empty edge-beside-an-empty-axis edge-channels edge-channels-last edge-crops-another-axis edge-every-axis-rank-5 edge-first-axis-only edge-ignores-the-value edge-nothing edge-of-an-axis-of-one edge-wide minus-infinity nan-and-infinity reflect-beside-an-empty-axis reflect-channels reflect-channels-last reflect-crops-another-axis reflect-every-axis-rank-5 reflect-first-axis-only reflect-nothing reflect-wide subnormal / float32 / runtime const
    - constant-value+again pads-at-run-time value-at-run-time / float32 / runtime
    - reflect zeros / float32 / runtime const symbolic
    - wide-reflect wide-value / bool / runtime const
    - zeros / int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      wrong:
      - crop-and-reflect / float32 / runtime const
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
      magnitude:
      - "subnormal"
      nonfinite:
      - "minus-infinity nan-and-infinity"
  Pad-18:
    samples:
    - above-2pow53 reflect / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect-more-than-once unsorted-axes unsorted-negative-axes / float32 int64 / runtime const
    - constant-on-negative-axis edge-on-negative-axis reflect-on-negative-axis / float32 / runtime const
    - constant-value+again / float32 / runtime
    - reflect zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      wrong:
      - crop-and-reflect / float32 / runtime const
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
    - constant-value+again / float32 / runtime
    - reflect zeros / float32 / runtime const symbolic
    - wrap-beside-an-empty-axis wrap-channels wrap-channels-last wrap-crops-another-axis wrap-every-axis-rank-5 wrap-first-axis-only wrap-nothing wrap-on-negative-axis wrap-rows-more-than-once wrap-wide / float32 / runtime const
    - zeros / int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      error:
      - wrap-beside-an-empty-axis / float32 / runtime const
      wrong:
      - crop-and-reflect / float32 / runtime const
    disputed: "crop-and-reflect reflect-more-than-once"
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
    - constant-value+again / float32 / runtime
    - reflect zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      wrong:
      - crop-and-reflect / float32 / runtime const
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
    - above-2pow53 reflect / int64 / runtime const
    - all-starts-then-all-ends constant-value crop-and-reflect edge edge-on-one-axis empty negative-pads-crop reflect-more-than-once unsorted-axes unsorted-negative-axes wrap wrap-more-than-once / float32 int64 / runtime const
    - constant-value+again / float32 / runtime
    - reflect zeros / float32 / runtime const symbolic
    - zeros / int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      wrong:
      - crop-and-reflect / float32 / runtime const
    disputed: "crop-and-reflect reflect-more-than-once"
    edges:
      above_2pow53:
      - "above-2pow53"
      degenerate:
      - "reflect-more-than-once wrap-more-than-once"
      empty:
      - "empty"
  pattern.activation-pool-17:
    samples:
    - absolute absolute+no-ops+twins average inner-outputs negated negative-scale negative-scale+no-ops+twins no-ops normalized normalized+no-ops+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.add-zero-17:
    samples:
    - adds-an-axis adds-an-axis+subtracted adds-an-axis+subtracted-from+twins constant-nodes empty inner-outputs nearly-zero no-ops one-differs one-differs+subtracted-from+stacked one-element one-element+swapped+no-ops+stacked overridden plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers subtracted subtracted-from swapped widens widens+subtracted-from / float32 / const
    - one-element+subtracted+no-ops+twins plain / int64 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
      untestable: int64
    edges:
      empty:
      - "empty"
      empty_initializer:
      - "empty"
      magnitude:
      - "nearly-zero"
  pattern.affine-conv-17:
    samples:
    - along-width along-width+auto-pad+pointwise+kept-values along-width+padded+grouped+omitted-defaults+kept-values auto-pad constant-nodes grouped inner-outputs no-ops omitted-defaults padded padded+auto-pad+pointwise+no-ops+twins per-channel plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes pointwise second-readers shared-constants stated-defaults widens-channels widens-channels+grouped+pointwise+stated-defaults+no-ops+twins / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.any-per-channel-17:
    samples:
    - average-pool average-pool+no-ops+twins batched-product batched-product+no-ops+twins blank-names constant-nodes gathered gathered+no-ops+twins global-pool global-pool+no-ops+twins inner-outputs joined joined+no-ops+twins max-pool max-pool+no-ops+twins nearest no-ops plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants softmax softmax+no-ops+twins standardized standardized+no-ops+twins stated-defaults three-axes-product three-axes-product+no-ops+twins unit-length unit-length+no-ops+twins upsampled upsampled+no-ops+twins upsampled-blank-names / float32 / const
    - plain / float32 / runtime const symbolic
    - standardized+kept-values+constant-nodes+oddly-named-nodes+value-info+output-axis-names / float32 / symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - standardized standardized+no-ops+twins upsampled-blank-names / float32 / const
      - standardized+kept-values+constant-nodes+oddly-named-nodes+value-info+output-axis-names / float32 / symbolic
  pattern.any-per-channel-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.any-slice-17:
    samples:
    - blank-names both-broadcast centred centred+no-ops+twins constant-nodes expanded expanded+no-ops+twins grouped-conv grouped-conv+no-ops+twins inner-outputs mean mean+no-ops+twins no-ops opposite-axis-signs other-order padded padded+no-ops+twins padded-blank-names plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reshaped reshaped+no-ops+twins running-sum second-readers shared-constants softmax softmax+no-ops+twins tiled tiled+no-ops+twins triangle triangle+no-ops+twins triangle-blank-names / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.attention-17:
    samples:
    - constant-nodes inner-outputs key-untransposed key-untransposed+other-scale+over-queries+kept-values no-ops omitted-defaults one-key-head operands-scaled operands-scaled+over-queries+kept-values operands-scaled+stacked opposite-axis-signs other-scale other-scale+stacked other-value-size over-queries plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scale-per-head scale-per-head+over-queries+kept-values scale-per-head+twins second-readers soft-cap soft-cap+over-queries+no-ops+twins soft-cap+stacked unscaled unscaled+over-queries+no-ops+stacked unscaled+twins / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.attention-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.attention-cache-17:
    samples:
    - constant-nodes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers sliding-window-blank-names / float32 / const
    - first-step new-first several-tokens sliding-window / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    - several-tokens+new-first+sliding-window+omitted-defaults+opposite-axis-signs+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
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
  pattern.attention-mask-17:
    samples:
    - chosen constant-nodes inner-outputs inverted matrix nan-guard no-ops omitted-defaults opposite-axis-signs per-head per-head+inverted+twins per-head+small-fill+twins per-query per-query+chosen+kept-values per-query+inverted+no-ops per-query+small-fill+kept-values plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scaled-after second-readers small-fill swapped / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - nan-guard / float32 / const
  pattern.attention-mask-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.attention-op-cache-23:
    samples:
    - blank-names causal constant-nodes heads-tiled heads-tiled+causal+scale+stated-defaults+blank-names+opposite-axis-signs+no-ops+stacked+other-order+constant-nodes inner-outputs no-ops opposite-axis-signs other-order plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scale second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      untestable: float32
  pattern.batched-matmul-add-17:
    samples:
    - column column+no-ops+twins constant-nodes empty four-axes inner-outputs no-ops one-element one-element+no-ops+twins per-batch per-batch+no-ops+twins per-position per-position+kept-values plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
  pattern.batchnorm-affine-17:
    samples:
    - affine-first along-batch along-batch+no-ops+twins along-batch+stacked along-width constant-nodes inner-outputs no-ops plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes relu-between second-readers shared-constants stated-defaults / float32 / const
    - along-width+affine-first+relu-between+stated-defaults+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.batchnorm-by-parts-17:
    samples:
    - channels-last constant-nodes inner-outputs no-ops other-order plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults swapped / float32 / const
    - channels-last+swapped+stated-defaults+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.batchnorm-by-parts-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.batchnorm-conv-17:
    samples:
    - auto-pad auto-pad+grouped+omitted-defaults+kept-values auto-pad+grouped+stated-defaults+no-ops+twins constant-nodes grouped inner-outputs no-ops omitted-defaults padded plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes relu-between second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.bias-gelu-17:
    samples:
    - column column+kept-values constant-nodes inner-outputs no-ops one-element one-element+twins plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants swapped vectors vectors+column widens / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.bias-gelu-op-20:
    samples:
    - constant-nodes no-ops one-element plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults tanh widens / float32 / const
    - plain / float32 / runtime const symbolic
    - widens+one-element+tanh+no-ops+stacked+constant-nodes / float32 / symbolic
    outcome:
      pass: float32
  pattern.bias-softmax-17:
    samples:
    - adds-an-axis adds-an-axis+no-ops+twins column middle-axis no-ops omitted-defaults opposite-axis-signs plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers / float32 / const
    - column+middle-axis+opposite-axis-signs+no-ops+stacked / float32 / symbolic
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.box-decoding-17:
    samples:
    - constant-nodes inner-outputs no-ops opposite-axis-signs other-order plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants slices slices-blank-names stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.box-decoding-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.broadcast-to-fixed-17:
    samples:
    - constant-nodes no-ops plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - expanded is-one / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.broadcast-to-fixed-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.cached-keys-transposed-18:
    samples:
    - blank-names constant-nodes declared-shapes inner-outputs no-ops opposite-axis-signs other-order plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults / float32 / const
    - no-cache / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
  pattern.captured-value-17:
    samples:
    - constant-nodes constant-passed-on folded folded-output identity no-op-cast no-op-cast+folded-output+stated-defaults omitted-defaults other-order plain+large-constants plain+oddly-named-nodes+value-info+output-axis-names same-inner-names stated-defaults transpose twin / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - constant-passed-on folded-output no-op-cast+folded-output+stated-defaults / float32 / const
  pattern.captured-value-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.cast-around-17:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.cast-chain-17:
    samples:
    - same-type through-bool through-bool+stacked through-int32 through-int32+same-type+stacked / float32 / const
    outcome:
      pass: float32
  pattern.cast-compare-17:
    samples:
    - constant-nodes equal halved halved+no-ops+twins inner-outputs no-ops plain+twins+oddly-named-nodes+value-info+output-axis-names second-readers truncated truncated+no-ops+twins / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.cast-compare-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.cast-to-truth-17:
    samples:
    - chooses low-word no-ops plain plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers three-casts through-int64 / float32 / const
    outcome:
      pass: float32
    except:
      untestable:
      - low-word through-int64 / float32 / const
    edges:
      above_2pow31:
      - "low-word"
  pattern.cast-to-truth-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.causal-conv-state-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops oldest-kept opposite-axis-signs other-order plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants short-kernel stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.causal-mask-17:
    samples:
    - compared one-ahead stored / float32 / const symbolic
    - compared+stated-defaults+no-ops+twins constant-nodes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults stored+omitted-defaults+kept-values stored+stated-defaults stored-blank-names / float32 / const
    - one-ahead+compared+omitted-defaults+opposite-axis-signs+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - compared one-ahead one-ahead+compared+omitted-defaults+opposite-axis-signs+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
      - plain / float32 / runtime symbolic
      - plain+unknown-shapes / float32 / const
  pattern.causal-mask-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.channel-shuffle-17:
    samples:
    - across-batch across-batch+image-too+other-result+stated-defaults+no-ops+constant-nodes constant-nodes image-too inner-outputs no-ops other-result plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.channel-shuffle-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.channels-last-conv-17:
    samples:
    - batchnorm batchnorm+not-the-inverse+two-convs+omitted-defaults+kept-values constant-nodes dense dense+omitted-defaults+kept-values inner-outputs no-ops not-the-inverse omitted-defaults plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes pointwise pool pool+not-the-inverse+two-convs+stated-defaults+kept-values second-readers shared-constants stated-defaults two-convs / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.channels-last-conv-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.clip-clip-17:
    samples:
    - below-zero below-zero+disjoint-above+pairs-share-first-constants+stacked constant-nodes disjoint-above disjoint-below inside no-max no-max+pairs-share-second-constants+stacked no-max-blank-names no-min no-ops pairs-share-first-constants pairs-share-second-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers / float32 / const
    - below-zero+disjoint-below+pairs-share-second-constants+kept-values below-zero+inside+pairs-share-first-constants+kept-values no-max+pairs-share-first-constants+no-ops+twins plain / int64 / const
    - disjoint-below+no-ops+stacked / float32 / symbolic
    - no-min+below-zero+disjoint-above+kept-values+constant-nodes+oddly-named-nodes+value-info+output-axis-names / int64 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
      untestable: int64
  pattern.common-factor-17:
    samples:
    - cancelled cancelled+stacked cancelled-widens common-numerator common-numerator+stacked difference doubled doubled+stacked inner-outputs negated-difference negated-difference+stacked no-ops other-order plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers / float32 / const
    - difference+no-ops+other-order / int64 / symbolic
    - plain / float32 / const symbolic
    - plain / int64 / const
    outcome:
      pass: float32
      untestable: int64
  pattern.concat-concat-17:
    samples:
    - constant empty inner-outputs itself negative-axis no-ops opposite-axis-signs other-axis plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes repeated second-readers / float32 / const
    - constant+no-ops+twins plain / int64 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
      untestable: int64
    edges:
      empty:
      - "empty"
      empty_initializer:
      - "empty"
  pattern.concat-empty-17:
    samples:
    - all-empty all-empty+kept-values constant empty-on-other-axis empty-slice empty-slice+no-ops+twins empty-slice-blank-names inner-outputs no-ops opposite-axis-signs plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "all-empty all-empty+kept-values constant empty-on-other-axis inner-outputs no-ops opposite-axis-signs plain plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers"
      empty_initializer:
      - "constant"
  pattern.concat-in-place-17:
    samples:
    - batch constant-nodes growing growing+stated-defaults+kept-values inner-outputs no-ops omitted-defaults opposite-axis-signs other-order parts-changed parts-changed+stated-defaults+no-ops+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes resized-between resized-between+omitted-defaults+no-ops+twins resized-between-blank-names rows rows+two-concats+stated-defaults+no-ops+twins second-readers shared-constants stated-defaults two-concats two-concats+omitted-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.concat-matmul-17:
    samples:
    - constant-nodes constant-part inner-outputs no-ops opposite-axis-signs plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rows second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.concat-reduce-17:
    samples:
    - all-axes keepdims mean mean+all-axes+keepdims+kept-values mean+no-ops+twins no-ops opposite-axis-signs other-axis plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers three-parts three-parts+mean+keepdims+kept-values three-parts+mean+other-axis+kept-values uneven-parts / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.concat-reduce-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.concat-split-17:
    samples:
    - constant-nodes gather gather+no-ops+twins gather-across gather-across+no-ops+twins inner-outputs no-ops opposite-axis-signs other-axis other-order other-sizes plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants slice-across slice-across+kept-values slice-of-one slice-of-one+no-ops+twins slice-of-one-blank-names slice-strided slice-strided+kept-values slice-strided+twins / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.concat-split-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.constant-chain-17:
    samples:
    - column constant-nodes constants-divided constants-divided+stacked differences from-constants from-constants+stacked no-ops pairs-share-first-constants pairs-share-second-constants plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes products products+twins quotients quotients+stacked second-readers shared-constants shift-then-scale shift-then-scale+stacked two-affines two-affines+stacked / float32 / const
    - from-constants+pairs-share-first-constants+kept-values quotients+pairs-share-second-constants+no-ops+twins / int64 / symbolic
    - plain / float32 / runtime const symbolic
    - plain / int64 / const
    outcome:
      pass: float32
      untestable: int64
  pattern.conv-activation-17:
    samples:
    - constant-nodes elu hard-sigmoid hard-sigmoid-default hard-swish inner-outputs leaky leaky-default no-ops omitted-defaults plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes prelu prelu-along-width second-readers shared-constants stated-defaults steep-leaky tanh two-activations / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.conv-add-17:
    samples:
    - adds-an-axis along-batch along-batch+no-ops+twins along-width constant-nodes no-bias no-bias-blank-names no-ops omitted-defaults pairs-share-first-constants pairs-share-second-constants plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scalar scalar+omitted-defaults second-readers shared-constants stated-defaults swapped whole widens-channels / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - no-bias-blank-names / float32 / const
  pattern.conv-affine-ranks-17:
    samples:
    - along-width along-width+stacked constant-nodes depthwise depthwise+along-width+omitted-defaults+no-ops+twins depthwise+full-rank+omitted-defaults+no-ops+twins full-rank full-rank+stacked grouped image-constant image-constant+depthwise+omitted-defaults+kept-values image-constant+depthwise+stated-defaults+stacked inner-outputs no-ops omitted-defaults plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults three-axes / float32 / const
    - plain / float32 / runtime const symbolic
    - three-axes+grouped+omitted-defaults+no-ops+stacked+constant-nodes / float32 / symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - image-constant+depthwise+omitted-defaults+kept-values image-constant+depthwise+stated-defaults+stacked / float32 / const
      - three-axes+grouped+omitted-defaults+no-ops+stacked+constant-nodes / float32 / symbolic
  pattern.conv-batchnorm-17:
    samples:
    - constant-nodes depthwise depthwise+relu-between+fed-bias+pairs-share-second-constants+kept-values depthwise+shift-between+two-norms+pairs-share-second-constants depthwise+shift-between+weight-overridden+pairs-share-first-constants fed-bias grouped inner-outputs large-epsilon no-bias no-bias+grouped+fed-bias+pairs-share-first-constants+stated-defaults no-bias-blank-names no-ops omitted-defaults one-axis pairs-share-first-constants pairs-share-second-constants plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes relu-between residual-between residual-between+pairs-share-first-constants second-readers shared-constants shift-between stated-defaults three-axes training training-blank-names two-norms weight-overridden weight-overridden+large-epsilon+pairs-share-second-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - no-bias-blank-names training training-blank-names / float32 / const
    edges:
      rare:
      - "training training-blank-names"
  pattern.conv-blocked-layout-17:
    samples:
    - average-pool average-pool+omitted-defaults+kept-values average-with-pads average-with-pads+omitted-defaults+no-ops+twins channel-mean channel-mean+omitted-defaults+no-ops+twins channel-pad channel-pad+omitted-defaults+no-ops+twins channel-pad-blank-names channel-slice channel-slice+omitted-defaults+no-ops+twins channel-slice-blank-names channel-sum channel-sum+omitted-defaults+no-ops+twins channels-last channels-last+omitted-defaults+no-ops+twins concat-rows concat-rows+no-ops+twins concat-rows+omitted-defaults+kept-values constant-nodes corners-aligned corners-aligned+omitted-defaults+no-ops+twins dilated-pool dilated-pool+stated-defaults+kept-values global-max global-max+omitted-defaults+no-ops+twins inner-outputs linear linear+omitted-defaults+no-ops+twins max-pool max-pool+omitted-defaults+no-ops+twins nearest nearest+omitted-defaults+no-ops+twins nearest-blank-names nearest-ceil no-ops normalized-after-pool normalized-after-pool+omitted-defaults+no-ops+twins omitted-defaults one-channel-added one-channel-added+omitted-defaults+no-ops+twins opposite-axis-signs other-order partial-block partial-blocks-joined partial-blocks-joined+omitted-defaults+no-ops+twins plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes product product+omitted-defaults+no-ops+twins second-readers shared-constants softmax softmax+omitted-defaults+no-ops+twins squeezed squeezed+omitted-defaults+no-ops+twins squeezed-blank-names stated-defaults through-if through-if+omitted-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - squeezed-blank-names through-if through-if+omitted-defaults / float32 / const
    edges:
      rare:
      - "nearest-ceil"
  pattern.conv-clip-17:
    samples:
    - constant-nodes fed-max max-overridden min-above-zero min-above-zero+fed-max+stated-defaults+kept-values min-above-zero+max-overridden+omitted-defaults+kept-values min-above-zero+no-max+no-ops+twins negative-min negative-min+fed-max+omitted-defaults+no-ops+twins negative-min+max-overridden no-max no-max-blank-names no-min no-ops omitted-defaults plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.conv-conv-17:
    samples:
    - constant-nodes inner-outputs no-ops omitted-defaults padded-pointwise partial-block plain+large-constants plain+omitted-defaults+kept-values plain+stated-defaults+no-ops+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants sigmoid-between stated-defaults strided / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges:
      degenerate:
      - "padded-pointwise"
  pattern.conv-mul-17:
    samples:
    - adds-an-axis along-batch along-batch+omitted-defaults+kept-values along-width along-width+stated-defaults constant-nodes no-bias no-bias-blank-names no-ops omitted-defaults pairs-share-first-constants pairs-share-second-constants plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes relu-between scalar second-readers shared-constants stated-defaults swapped whole whole+pairs-share-second-constants+no-ops+twins widens-channels / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - no-bias-blank-names / float32 / const
  pattern.conv-on-added-axis-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops one-position opposite-axis-signs padded padded+no-ops+twins plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - blank-names / float32 / const
  pattern.conv-on-added-axis-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.conv-residual-17:
    samples:
    - broadcast broadcast+stacked constant constant+twins constant-nodes grouped inner-outputs itself itself+relu-first+twins no-bias no-bias-blank-names no-ops omitted-defaults plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes relu-first residual-read-later second-conv second-conv+stacked second-readers shared-constants stated-defaults swapped wider-batch wider-batch+twins / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - no-bias-blank-names / float32 / const
  pattern.conv-sub-div-17:
    samples:
    - constant-nodes divides-constant inner-outputs no-ops omitted-defaults plain+large-constants plain+omitted-defaults+kept-values plain+stated-defaults+no-ops+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults subtracted-from-constant / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.conv-subsample-17:
    samples:
    - backwards backwards+channels+stated-defaults+kept-values channels constant-nodes inner-outputs no-ops offset offset+channels+pool+omitted-defaults+kept-values offset+channels+pool+stated-defaults+no-ops+twins omitted-defaults opposite-axis-signs padded plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes pool second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.conv-trivial-bias-17:
    samples:
    - constant-nodes modulated modulated+omitted-defaults+kept-values modulated+stated-defaults+no-ops+twins no-kernel-shape no-ops one-not-zero plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    - plain+stated-defaults+kept-values / float32 / symbolic
    outcome:
      pass: float32
  pattern.convtranspose-batchnorm-17:
    samples:
    - constant-nodes grouped more-channels no-bias no-bias+no-ops+twins no-bias+scale+stated-defaults+kept-values no-bias+shift+omitted-defaults+kept-values no-bias-blank-names no-ops omitted-defaults plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scale second-readers shared-constants shift stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - no-bias-blank-names / float32 / const
  pattern.einsum-neighbours-17:
    samples:
    - constant-nodes inner-outputs no-ops plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes result-swapped result-swapped+no-ops+twins result-swapped+stacked second-readers shared-constants summed summed+no-ops+twins transposed transposed+no-ops+stacked+constant-nodes / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.einsum-neighbours-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.elementwise-chain-17:
    samples:
    - inner-outputs input-read-last input-read-last+no-ops+twins long-rows no-ops plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scalar second-readers view view+kept-values / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.elementwise-reduce-17:
    samples:
    - constant-nodes expanded expanded+no-ops+twins log-sum-exp log-sum-exp+no-ops+twins negative-scale negative-scale+no-ops+twins no-ops opposite-axis-signs other-count padded padded+no-ops+twins padded-blank-names plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shifted shifted+no-ops+twins squares squares+no-ops+twins stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.embedding-layernorm-17:
    samples:
    - constant-nodes inner-outputs negative-ids no-ops no-segments other-order plain+again plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names positions-offset second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.expand-elementwise-17:
    samples:
    - adds-an-axis both-expanded constant-nodes matmul-on-added-axis mod no-ops ones ones+other-scalar+where+kept-values other-narrow other-scalar plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes prelu second-readers shared-constants where / float32 / const
    - ones+other-scalar+both-expanded+matmul-on-added-axis+no-ops+twins ones+other-scalar+mod+no-ops+twins / float32 / symbolic
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - mod / float32 / const
      - ones+other-scalar+mod+no-ops+twins / float32 / symbolic
  pattern.expand-like-other-17:
    samples:
    - fed-sizes narrow-other plain sizes-of-a-third vector-other / float32 / const symbolic
    - inner-outputs no-ops plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults vector-other+fed-sizes+kept-values / float32 / const
    outcome:
      pass: float32
  pattern.expand-like-other-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.expand-no-op-17:
    samples:
    - adds-an-axis adds-an-axis+no-ops+twins constant-nodes empty-shape empty-shape+no-ops+twins empty-shape+stacked inner-outputs no-ops ones plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants to-nothing two-expands widens widens+no-ops+twins / float32 / const
    - ones+two-expands+no-ops+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      wrong:
      - to-nothing / float32 / const
    edges:
      empty:
      - "to-nothing"
  pattern.fake-quantize-17:
    samples:
    - constant-nodes floor-of-half-more inner-outputs no-ops plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers truncated truncated+no-ops+twins truncated+stacked / float32 / const
    - floor-of-half-more+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      untestable: float32
    except:
      pass:
      - floor-of-half-more truncated truncated+no-ops+twins truncated+stacked / float32 / const
      - floor-of-half-more+no-ops+stacked+constant-nodes / float32 / symbolic
  pattern.filled-like-17:
    samples:
    - default-value inner-outputs joined no-ops nonzero-to-bool nonzero-to-bool+no-ops+twins nonzero-to-bool+stacked plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults truncated widens / float32 / const
    - default-value+widens+stated-defaults+no-ops plain truncated+widens+twins / int64 / const
    - plain / float32 / const symbolic
    - truncated+joined+no-ops / int64 / symbolic
    outcome:
      pass: float32
      untestable: int64
    except:
      untestable:
      - plain / float32 / symbolic
      - plain+unknown-shapes / float32 / const
  pattern.filled-like-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.flat-indexing-17:
    samples:
    - constant-nodes inner-outputs no-ops opposite-axis-signs other-order outer plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      untestable: float32
  pattern.flat-indexing-21:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
  pattern.flatten-reshape-17:
    samples:
    - axis-zero constant-nodes inner-outputs negative-axis negative-axis+side-by-side+no-ops+twins no-ops omitted-defaults opposite-axis-signs past-the-last past-the-last+side-by-side+omitted-defaults plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants side-by-side stated-defaults two-flattens / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.flatten-reshape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.floor-division-17:
    samples:
    - constant-nodes inner-outputs negative-constant no-ops other-order plain+twins+oddly-named-nodes+value-info+output-axis-names second-readers stated-defaults / int64 / const
    - plain / int32 / const
    - plain / int64 / runtime const symbolic
    outcome:
      untestable: int64 int32
  pattern.floor-division-21:
    samples:
    - plain / int64 / const
    outcome:
      untestable: int64
  pattern.folded-arithmetic-17:
    samples:
    - c-remainder c-remainder+no-ops+twins constant-nodes counted-down counted-down+no-ops+twins inner-outputs large no-ops plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names remainder rounded rounded+no-ops+twins second-readers shared-constants summed summed-blank-names truncated truncated+no-ops+twins / int64 / const
    - plain / int32 / const
    - plain / int64 / runtime const
    - summed+no-ops+twins / int64 / symbolic
    outcome:
      pass: int32
      untestable: int64
    edges:
      above_2pow53:
      - "large"
  pattern.folded-if-17:
    samples:
    - captured-result captured-result+overridden+result-is-an-output captured-result+undecided+constant-branch-not-taken+two-ifs constant-branch-not-taken constant-nodes constant-result constant-result+overridden constant-result+undecided+result-is-an-output false nested nested+overridden nested+undecided+result-is-an-output outer-constant overridden passed-through passed-through+overridden passed-through+undecided+result-is-an-output plain+large-constants plain+oddly-named-nodes+value-info+output-axis-names result-is-an-output same-inner-names two-ifs undecided / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - constant-result / float32 / const
  pattern.folded-if-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.folded-if-outputs-17:
    samples:
    - both-are-outputs constant constant-nodes constant-read-twice first-passed-on first-passed-on+constant-read-twice+both-are-outputs first-read-again first-read-again+first-unused first-read-again+last-read-again+both-are-outputs first-unused last-read-again no-op-captured only-copy-read only-copy-read+last-read-again plain+oddly-named-nodes+value-info+output-axis-names same-inner-names / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.folded-if-outputs-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.folded-ifs-17:
    samples:
    - constant-nodes plain+oddly-named-nodes+value-info+output-axis-names same-inner-names side-by-side / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.folded-ifs-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.folded-movement-17:
    samples:
    - both-parts both-parts+no-ops+twins both-parts+stacked constant-nodes copied-length copied-length+no-ops+twins expanded expanded+no-ops+twins expanded+stacked gathered gathered+kept-values gathered+stacked inner-outputs no-ops one-part-is-an-output overridden plain+again plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes ranked ranked+no-ops+twins ranked+stacked reversed reversed+no-ops+twins reversed+stacked running-sum running-sum+no-ops+twins running-sum+stacked scalar scalar+kept-values scalar+twins scalar-blank-names second-readers shared-constants softmax softmax+no-ops+twins softmax+stacked split split+no-ops+twins split+stacked stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - scalar-blank-names / float32 / const
  pattern.folded-movement-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.function-attributes-19:
    samples:
    - defaults inner-outputs names-crossed names-crossed+no-ops+twins names-crossed+stacked no-ops other-order plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers / float32 / const
    - defaults+no-ops+stacked+other-order / float32 / symbolic
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.gated-feed-forward-17:
    samples:
    - broadcast constant-nodes crossed inner-outputs no-ops other-input other-order plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants / float32 / const
    - other-input+broadcast+crossed+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.gated-linear-unit-17:
    samples:
    - broadcast-gate constant-nodes gelu halves-swapped halves-swapped+gelu+no-ops+twins halves-swapped+sigmoid+kept-values inner-outputs middle-axis no-ops opposite-axis-signs plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants sigmoid / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.gated-linear-unit-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.gather-gather-17:
    samples:
    - constant-nodes matrix matrix+other-axis+unsqueezed+kept-values no-ops opposite-axis-signs other-axis plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scalar second-readers second-scalar shared-constants unsqueezed / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.gathers-as-split-17:
    samples:
    - beside-a-slice beside-a-slice-blank-names constant-nodes incomplete inner-outputs mixed negative negative-axis negative-axis+negative+beside-a-slice+kept-values no-ops other-order plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reordered reordered+beside-a-slice+no-ops+twins repeated second-readers vectors / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.gelu-erf-17:
    samples:
    - constant-nodes gate-halved halved-first inner-outputs multiplied-by-root multiplied-by-root+uneven-shift+other-operand+halved-first+twins no-ops other-divisor other-factor other-operand other-shift plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reciprocal-factor second-readers swapped swapped+other-factor+other-operand+gate-halved+twins uneven-factor uneven-factor+gate-halved+kept-values uneven-shift wider-divisor / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.gelu-tanh-17:
    samples:
    - constant-nodes cube-by-products cube-by-products+factored+other-shift+stacked factored inner-outputs no-ops other-coefficient other-factor other-operand other-operand+other-factor+other-shift other-order other-root other-shift plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers square / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.gemm-activation-17:
    samples:
    - clip constant-nodes elu hard-sigmoid leaky-default no-ops no-terms plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers selu shared-constants softplus stated-defaults two-alphas / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - selu / float32 / const
    edges:
      empty:
      - "no-terms"
      empty_initializer:
      - "no-terms"
  pattern.gemm-affine-17:
    samples:
    - alpha-and-beta constant-nodes inner-outputs no-bias no-bias-blank-names no-ops per-row per-row+shift-only plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reshape-between scalar-bias scalar-bias+weight-untransposed+per-row+no-ops+stacked second-readers shared-constants shift-only stated-defaults weight-untransposed zero-bias zero-bias+reshape-between+shift-only+kept-values zero-bias+weight-untransposed+reshape-between+no-ops / float32 / const
    - plain / float32 / runtime const symbolic
    - scalar-bias+weight-untransposed+shift-only+twins zero-bias+alpha-and-beta+twins / float32 / symbolic
    outcome:
      pass: float32
  pattern.gemm-batchnorm-17:
    samples:
    - alpha beta column-bias column-bias+stacked column-bias+trans-b+no-ops+twins constant-nodes matrix-bias matrix-bias+beta+trans-b+kept-values matrix-bias+trans-b+stated-defaults+stacked no-bias no-bias-blank-names no-ops omitted-defaults plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults trans-b / float32 / const
    - no-bias+alpha+beta+omitted-defaults+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.gemm-reshape-scale-17:
    samples:
    - constant-nodes fed-weights inner-outputs no-bias no-bias-blank-names no-ops not-transposed not-transposed+no-ops+twins not-transposed+scalar+kept-values plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scalar second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.gemm-reshape-scale-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.gemm-sum-17:
    samples:
    - add adds-an-axis adds-an-axis+three-terms blank-names constant-nodes itself no-ops own-bias plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes row second-readers shared-constants stated-defaults three-terms unused-beta unused-beta+row+add+no-ops+twins widens-rows widens-rows+itself+three-terms+kept-values / float32 / const
    - plain / float32 / runtime const symbolic
    - unused-beta+row+itself+no-ops+twins unused-beta+row+three-terms+kept-values / float32 / symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - adds-an-axis adds-an-axis+three-terms blank-names itself own-bias plain+unknown-shapes second-readers three-terms widens-rows widens-rows+itself+three-terms+kept-values / float32 / const
      - unused-beta+row+itself+no-ops+twins unused-beta+row+three-terms+kept-values / float32 / symbolic
  pattern.gemm-transpose-17:
    samples:
    - alpha bias blank-names constant-nodes identity inner-outputs no-ops omitted-defaults plain+large-constants plain+omitted-defaults+kept-values plain+stated-defaults+no-ops+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.gemm-transpose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.graph-outputs-17:
    samples:
    - cancelled cancelled+no-ops+twins cancelled+stacked chain chain+no-ops+twins chain+stacked folded folded+no-ops+twins folded+stacked inner-outputs input-passed-on no-op-cast no-op-cast+no-ops+twins no-op-cast+stacked no-op-reshape no-op-reshape+no-ops+twins no-op-reshape+stacked no-ops other-order plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shape-only shape-only+no-ops+twins / float32 / const
    - input-passed-on+no-ops+stacked+other-order / float32 / symbolic
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - shape-only shape-only+no-ops+twins / float32 / const
  pattern.graph-outputs-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.grouped-query-attention-17:
    samples:
    - constant-nodes heads-tiled heads-tiled+stated-defaults+opposite-axis-signs+no-ops+stacked+other-order+constant-nodes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order plain+again plain+omitted-defaults+kept-values plain+omitted-defaults+stacked plain+stacked plain+stated-defaults+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.grouped-query-attention-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.grouped-query-cache-18:
    samples:
    - absolute first-step keys-transposed / float32 / const symbolic
    - blank-names constant-nodes declared-shapes inner-outputs keys-transposed-blank-names no-ops omitted-defaults opposite-axis-signs other-order plain+omitted-defaults+kept-values plain+stated-defaults+no-ops+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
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
  pattern.groupnorm-by-instancenorm-17:
    samples:
    - along-width constant-nodes declared-shapes inner-bias inner-bias+large-epsilon+other-shape+stated-defaults+no-ops+twins inner-outputs inner-scale large-epsilon large-epsilon+along-width+swish+kept-values no-ops omitted-defaults other-order other-shape other-shape+kept-values plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults swish / float32 / const
    - along-width+stated-defaults+twins inner-bias+large-epsilon+swish+stated-defaults+stacked / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.groupnorm-by-instancenorm-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.growing-loop-17:
    samples:
    - constant-nodes declared-shapes measured plain+oddly-named-nodes+value-info+output-axis-names / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      untestable: float32
  pattern.growing-loop-21:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
  pattern.halves-of-last-axis-18:
    samples:
    - blank-names constant-nodes fed-end inner-outputs no-ops odd-length opposite-axis-signs other-order plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers uneven / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.hardsigmoid-mul-17:
    samples:
    - close-alpha close-alpha+other-operand+swapped+kept-values close-alpha+swapped+stacked default-alpha inner-outputs no-ops omitted-defaults other-beta other-operand plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers swapped / float32 / const
    - default-alpha+other-beta+other-operand+no-ops+stacked / float32 / symbolic
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.hardswish-17:
    samples:
    - constant-nodes gate-divided gate-only inner-outputs no-ops other-divisor other-max other-max+other-divisor+other-operand+gate-only+kept-values other-min other-operand other-shift plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes relu-and-min relu-and-min+twins second-readers shift-adds-an-axis times-a-sixth / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.inferred-types-18:
    samples:
    - constant-nodes empty-axes empty-part inner-outputs no-ops opposite-axis-signs plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes running-mean running-mean-blank-names second-readers stated-defaults unread-mean unread-mean+no-ops+twins unread-mean-blank-names unread-outputs unread-outputs+no-ops+twins unread-outputs-blank-names unreduced-loss unreduced-loss+no-ops+twins unreduced-loss-blank-names / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - running-mean running-mean-blank-names unread-outputs unread-outputs+no-ops+twins unread-outputs-blank-names unreduced-loss unreduced-loss+no-ops+twins unreduced-loss-blank-names / float32 / const
    edges:
      empty:
      - "empty-axes"
      empty_initializer:
      - "empty-axes"
      rare:
      - "running-mean running-mean-blank-names"
  pattern.instancenorm-activation-17:
    samples:
    - batch channels-last channels-last+twins constant-nodes no-ops plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scaled scaled+kept-values scaled+stacked second-readers shared-constants stated-defaults / float32 / const
    - batch+channels-last+stated-defaults+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.integer-cast-chain-17:
    samples:
    - through-bool through-float32 through-int32 / int64 / const
    outcome:
      untestable: int64
    edges:
      above_2pow24:
      - "through-bool through-float32 through-int32"
  pattern.integer-division-17:
    samples:
    - common-divisor common-divisor+no-ops+twins constant-nodes inner-outputs negative-by-power-of-two negative-by-power-of-two+no-ops+twins no-ops plain+twins+oddly-named-nodes+value-info+output-axis-names product-divided product-divided+no-ops+twins remainder remainder+no-ops+twins scaled-first second-readers square-in-disguise square-in-disguise+no-ops+twins two-remainders two-remainders+no-ops+twins / int64 / const
    - plain / int32 / const
    - plain / int64 / runtime const symbolic
    outcome:
      pass: int32
      untestable: int64
  pattern.integers-between-floats-17:
    samples:
    - compared compared+no-ops+twins compared+stacked constant-nodes divided floored-first floored-first+no-ops+twins floored-first+stacked inner-outputs large large+no-ops+twins large+stacked no-ops plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rounded-first rounded-first+no-ops+twins rounded-first+stacked second-readers summed summed+no-ops+twins summed+stacked truth-counted truth-counted+no-ops+twins truth-counted+stacked / float32 / const
    - divided+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - rounded-first rounded-first+no-ops+twins rounded-first+stacked / float32 / const
  pattern.integers-between-floats-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.interpolate-to-fixed-size-17:
    samples:
    - blank-names constant-nodes declared-shapes inner-outputs no-ops opposite-axis-signs plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scales-joined-blank-names second-readers shared-constants stated-defaults / float32 / const
    - nearest plain scales-joined / float32 / const symbolic
    - scales-joined+stated-defaults+blank-names+opposite-axis-signs+kept-values+constant-nodes+oddly-named-nodes+value-info+output-axis-names scales-joined+stated-defaults+blank-names+opposite-axis-signs+no-ops+twins+constant-nodes+oddly-named-nodes+value-info+output-axis-names / float32 / symbolic
    outcome:
      pass: float32
  pattern.interpolate-to-fixed-size-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.interpolate-to-size-17:
    samples:
    - align-corners empty-scales fraction like-another plain sizes-swapped / float32 / const symbolic
    - align-corners+stated-defaults blank-names constant-nodes declared-shapes empty-scales+kept-values fraction+like-another+align-corners+kept-values fraction+like-another+empty-scales+stated-defaults+no-ops+twins inner-outputs no-ops omitted-defaults opposite-axis-signs other-order plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults / float32 / const
    outcome:
      pass: float32
  pattern.interpolate-to-size-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.inverse-functions-17:
    samples:
    - abs-of-negation abs-of-negation+no-ops+twins abs-of-negation+stacked arcsine-of-sine arcsine-of-sine+no-ops+twins arcsine-of-sine+stacked inner-outputs log-of-exp log-of-exp+no-ops+twins log-of-exp+stacked no-ops plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes relu-of-negation relu-of-negation+no-ops+twins relu-of-negation+stacked root-of-power second-readers square-of-root square-of-root+no-ops+twins square-of-root+stacked two-reciprocals two-reciprocals+no-ops+twins two-reciprocals+stacked / float32 / const
    - plain / float32 / const symbolic
    - root-of-power+no-ops+stacked / float32 / symbolic
    outcome:
      pass: float32
  pattern.l2-normalize-17:
    samples:
    - added-floor all-axes all-axes+added-floor+stacked all-axes+ceiling+unbounded+omitted-defaults+no-ops+twins blank-names ceiling constant-nodes inner-outputs l1 large-floor middle-axis no-keepdims no-ops omitted-defaults opposite-axis-signs other-order outer-axes outer-axes+added-floor+omitted-defaults+twins outer-axes+ceiling+unbounded+omitted-defaults+kept-values plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults two-axes two-axes+ceiling+unbounded+kept-values two-axes+no-keepdims+large-floor+added-floor+twins unbounded / float32 / const
    - plain / float32 / runtime const symbolic
    - two-axes+l1+large-floor+added-floor+kept-values / float32 / symbolic
    outcome:
      pass: float32
  pattern.l2-normalize-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.l2-normalize-by-sum-17:
    samples:
    - added-floor constant-nodes first-axis fourth-power fourth-power+added-floor+kept-values fourth-power+first-axis+large-floor+no-ops+twins fourth-power+large-floor+negative-power+stacked inner-outputs large-floor negative-power no-ops opposite-axis-signs plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes power second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    - power+first-axis+added-floor+stated-defaults+opposite-axis-signs+no-ops+stacked+constant-nodes / float32 / symbolic
    outcome:
      pass: float32
  pattern.large-folds-17:
    samples:
    - constant-nodes inner-outputs negated no-ops omitted-defaults plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes read-twice read-twice+no-ops+twins read-twice+stacked second-readers shared-constants / float32 / const
    - negated+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.large-folds-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.layernorm-17:
    samples:
    - all-axes all-axes+square-by-product+epsilon-per-row+epsilon-outside+stacked all-axes+square-by-product+other-numerator+deviation-over-input+stacked constant-nodes deviation-over-input epsilon-first epsilon-outside epsilon-per-row fourth-power inner-outputs large-epsilon mean-minus-input mean-minus-input+epsilon-first+epsilon-outside+deviation-over-input middle-axis no-keepdims no-keepdims+variance-on-other-axis+large-epsilon+deviation-over-input+stacked no-ops omitted-defaults opposite-axis-signs other-numerator outer-axes plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants square-by-product two-axes variance-on-other-axis variance-on-other-axis+other-numerator / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - deviation-over-input fourth-power mean-minus-input no-keepdims / float32 / const
  pattern.layernorm-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.layernorm-affine-17:
    samples:
    - adds-an-axis adds-an-axis+column-bias+no-bias+kept-values adds-an-axis+fed-scale+residual+twins bias-subtracted column-bias column-scale column-scale+fed-scale+column-bias+no-bias+kept-values column-scale+squared+bias-subtracted constant-nodes fed-scale inner-outputs no-bias no-ops one-element one-element+swapped+residual+bias-subtracted+kept-values opposite-axis-signs plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes residual scalar-scale scalar-scale+squared+swapped+no-bias+twins second-readers shared-constants squared stated-defaults swapped vector wider-scale wider-scale+column-scale+swapped+column-bias+no-ops+twins wider-scale+one-element+fed-scale+no-bias+no-ops / float32 / const
    - plain / float32 / runtime const symbolic
    - wider-scale+adds-an-axis+squared+swapped wider-scale+scalar-scale+column-bias+bias-subtracted+no-ops+stacked / float32 / symbolic
    outcome:
      pass: float32
    except:
      error:
      - wider-scale / float32 / const
  pattern.layernorm-affine-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.layernorm-by-moments-17:
    samples:
    - constant-nodes inner-outputs instance mean-of-squares no-ops opposite-axis-signs other-order plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults swapped / float32 / const
    - instance+mean-of-squares+swapped+stated-defaults+opposite-axis-signs+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.layernorm-by-moments-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.layernorm-op-affine-17:
    samples:
    - blank-names column column+scaled+no-ops+twins constant-nodes no-ops own-bias per-batch per-batch+projected+kept-values per-batch+scaled+stacked plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes projected scaled second-readers shared-constants stated-defaults / float32 / const
    - own-bias+column+projected+stated-defaults+no-ops+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      crash:
      - blank-names / float32 / const
  pattern.leaky-relu-by-max-17:
    samples:
    - constant-nodes negative negative+other-operand+swapped+kept-values negative+swapped+stacked no-ops other-operand per-column per-column+stacked per-column+swapped+no-ops+twins plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers smaller steep swapped / float32 / const
    - plain / float32 / runtime const symbolic
    - steep+smaller+other-operand+no-ops+stacked+constant-nodes / float32 / symbolic
    outcome:
      pass: float32
  pattern.local-function-17:
    samples:
    - branch-inside branch-inside+no-ops+twins constant-input constant-input+no-ops+twins constant-input+stacked folded-inside input-passed-on inside-a-branch nested no-ops other-ranks other-ranks+no-ops+twins plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes same-input-twice same-input-twice+no-ops+twins same-input-twice+stacked second-readers unused-input unused-input+no-ops+twins unused-input+stacked / float32 / const
    - nested+folded-inside+input-passed-on+no-ops+stacked / float32 / symbolic
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.local-function-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.logic-laws-17:
    samples:
    - absorbed absorbed+kept-values+oddly-named-nodes+value-info+output-axis-names absorbed+no-ops+twins constant-nodes de-morgan de-morgan+kept-values+oddly-named-nodes+value-info+output-axis-names de-morgan+no-ops+twins false-widens false-widens+kept-values+constant-nodes+oddly-named-nodes+value-info+output-axis-names false-widens+no-ops+twins no-ops or-true or-true+kept-values+constant-nodes+oddly-named-nodes+value-info+output-axis-names or-true+no-ops+twins plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names second-readers true-widens true-widens+kept-values+constant-nodes+oddly-named-nodes+value-info+output-axis-names true-widens+no-ops+twins+constant-nodes+oddly-named-nodes+value-info+output-axis-names xor-itself xor-itself+kept-values+oddly-named-nodes+value-info+output-axis-names xor-itself+no-ops+twins / bool / const
    - plain / bool / runtime const
    outcome:
      pass: bool
    except:
      untestable:
      - absorbed absorbed+kept-values+oddly-named-nodes+value-info+output-axis-names absorbed+no-ops+twins false-widens false-widens+kept-values+constant-nodes+oddly-named-nodes+value-info+output-axis-names false-widens+no-ops+twins or-true or-true+kept-values+constant-nodes+oddly-named-nodes+value-info+output-axis-names or-true+no-ops+twins xor-itself xor-itself+kept-values+oddly-named-nodes+value-info+output-axis-names xor-itself+no-ops+twins / bool / const
  pattern.loop-carried-17:
    samples:
    - constant-nodes declared-shapes nested-if never-starts never-starts+nested-if+same-start no-trips plain+oddly-named-nodes+value-info+output-axis-names same-start swapped swapped+same-start / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      untestable: float32
  pattern.loop-carried-21:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
  pattern.loop-folding-17:
    samples:
    - by-size constant-nodes constant-start constant-start+stops-early+unchanged+steps-unused counter declared-shapes last-unused once other-order plain+oddly-named-nodes+value-info+output-axis-names row start-captured start-captured+row+stops-early+last-unused steps-unused stops-early unchanged / float32 / const
    - by-size+counter+unchanged+steps-unused by-size+start-captured+counter+last-unused / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      untestable: float32
  pattern.loop-folding-21:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
  pattern.mask-select-17:
    samples:
    - constant-nodes counted counted+omitted-defaults+kept-values counted+stated-defaults+no-ops+twins declared-shapes inner-outputs joined joined+stated-defaults+kept-values no-ops none-chosen omitted-defaults plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      untestable: float32
    edges:
      empty:
      - "none-chosen"
  pattern.mask-select-21:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
  pattern.masked-fill-17:
    samples:
    - by-product constant-nodes indicator nan-to-zero no-ops plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - nan-to-zero / float32 / const
  pattern.matmul-activation-17:
    samples:
    - clip constant inner-outputs no-ops plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes prelu second-readers / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.matmul-add-17:
    samples:
    - adds-an-axis batched batched-weight column column+identity-transpose+itself constant-first constant-first+fed-bias constant-nodes empty fed-bias identity-transpose input-transposed itself no-ops plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scalar second-readers shared-constants swapped vector vector-weight weight-transposed widens-columns widens-rows / float32 / const
    - batched-weight+adds-an-axis+input-transposed+fed-bias plain scalar+identity-transpose+weight-transposed+swapped vector+vector-weight+input-transposed+itself+kept-values vector+vector-weight+scalar+fed-bias+no-ops+twins / int32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
      untestable: int32
    edges:
      empty:
      - "empty"
  pattern.matmul-batchnorm-17:
    samples:
    - batched constant-nodes default-epsilon default-epsilon+no-ops+twins large-epsilon large-epsilon+kept-values no-ops pairs-share-first-constants pairs-share-second-constants plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reshaped second-readers shared-constants stated-defaults transposed / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.matmul-chain-17:
    samples:
    - constant-first constant-first+no-ops+twins constant-nodes inner-outputs no-ops other-order plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants through-a-vector through-a-vector+no-ops+twins two-linears / float32 / const
    - plain / float32 / runtime const symbolic
    - two-linears+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
    outcome:
      pass: float32
  pattern.matmul-scale-17:
    samples:
    - adds-an-axis both-operands constant-nodes divided divides-constant no-ops operand-divides-constant overridden per-column plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes same-operand-twice scalar-made-vector second-readers zero / float32 / const
    - divided+no-ops+twins per-column+same-operand-twice+no-ops+twins plain zero+scalar-made-vector / int32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
      untestable: int32
  pattern.matmul-slice-17:
    samples:
    - blank-names column column+overlapping+gap+kept-values constant-nodes gap inner-outputs no-ops one-element opposite-axis-signs other-order overlapping plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rows second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.matmul-transpose-17:
    samples:
    - batched batched+transposed-operand+omitted-defaults+no-ops default-perm default-perm+kept-values default-perm+stacked identity identity+no-ops+twins identity+stacked inner-outputs no-ops plain plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers transposed-operand / float32 / const
    outcome:
      pass: float32
  pattern.matmul-transpose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.meshgrid-17:
    samples:
    - constant-nodes inner-outputs no-offset no-ops omitted-defaults opposite-axis-signs other-order plain+omitted-defaults+kept-values plain+omitted-defaults+stacked plain+stated-defaults+twins plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - no-offset+stated-defaults+opposite-axis-signs+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
  pattern.meshgrid-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.min-max-17:
    samples:
    - adds-an-axis adds-an-axis+both-max+twins adds-an-axis+constant-first+pairs-share-second-constants+kept-values adds-an-axis+min-first behind-if-and-relu both-max constant-first constant-nodes crossed crossed-min-first min-first no-ops pairs-share-first-constants pairs-share-second-constants per-column per-column+three-operands+pairs-share-first-constants+twins plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers three-operands / float32 / const
    - adds-an-axis+min-first+no-ops+twins behind-if-and-relu+per-column+constant-first+constant-nodes+oddly-named-nodes+value-info+output-axis-names / int64 / symbolic
    - crossed+three-operands+pairs-share-second-constants+no-ops+twins crossed-min-first+pairs-share-first-constants+no-ops plain / int64 / const
    - crossed-min-first+kept-values three-operands+stacked / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
      untestable: int64
  pattern.mish-17:
    samples:
    - by-log inner-outputs no-ops other-operand other-shift other-shift+no-ops+twins other-shift+stacked plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers swapped / float32 / const
    - by-log+other-operand+swapped+no-ops+stacked / float32 / symbolic
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.monotone-argmax-17:
    samples:
    - exp exp+no-ops+twins floor floor+no-ops+twins inner-outputs negated negated+no-ops+twins no-ops opposite-axis-signs plain plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes relu relu+no-ops+twins second-readers softmax-on-other-axis stated-defaults / float32 / const
    outcome:
      pass: float32
  pattern.multi-head-attention-17:
    samples:
    - constant-nodes cross gap-in-mask gap-in-mask+small-fill+other-scale+no-ops+twins gap-in-mask+small-fill+over-queries+stacked heads-merged-otherwise heads-merged-otherwise+twins inner-outputs no-ops opposite-axis-signs other-order other-scale other-scale+stacked over-queries over-queries+heads-merged-otherwise+kept-values plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants small-fill small-fill+other-scale+heads-merged-otherwise+kept-values stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      untestable: float32
  pattern.multi-head-attention-21:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
  pattern.multiply-sum-17:
    samples:
    - broadcast-terms constant-nodes keepdims lower-rank lower-rank+outer-axis+kept-values no-ops opposite-axis-signs outer-axis plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults two-axes / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.nested-variadic-17:
    samples:
    - inner-outputs max-in-min max-in-min+repeated+kept-values max-in-min+repeated+stacked means no-ops plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes repeated second-readers single / float32 / const
    - means+single+no-ops+stacked / float32 / symbolic
    - plain / float32 / const symbolic
    outcome:
      untestable: float32
    except:
      pass:
      - max-in-min max-in-min+repeated+kept-values max-in-min+repeated+stacked / float32 / const
  pattern.no-op-nodes-17:
    samples:
    - blank-names concat concat+no-ops+twins concat+stacked gather gather+no-ops+twins gather+stacked gather-reordered gather-reordered+no-ops+twins gather-reordered+stacked gather-repeats-one-row gather-repeats-one-row+no-ops+twins inner-outputs mask-read mask-read+no-ops+twins mask-read+stacked mask-read-blank-names mode-computed mode-computed+no-ops+twins mode-computed+stacked no-ops not-training pad pad+no-ops+twins pad+stacked pad-blank-names pads-that-cancel pads-that-cancel+no-ops+twins pads-that-cancel+stacked plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers split split+no-ops+twins split+stacked tile tile+no-ops+twins tile+stacked unbounded-clip unbounded-clip+no-ops+twins unbounded-clip+stacked unbounded-clip-blank-names / float32 / const
    - not-training+no-ops / float32 / symbolic
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - inner-outputs mask-read mask-read+no-ops+twins mask-read+stacked mask-read-blank-names mode-computed mode-computed+no-ops+twins mode-computed+stacked / float32 / const
  pattern.no-op-windows-17:
    samples:
    - inner-outputs no-ops plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes resize resize+no-ops+twins resize+stacked resize-blank-names second-readers stated-defaults strided two-pools two-pools+no-ops+twins whole-image whole-image+no-ops+twins whole-image-padded whole-image-padded+no-ops+twins / float32 / const
    - plain / float32 / const symbolic
    - strided+stated-defaults+no-ops / float32 / symbolic
    outcome:
      pass: float32
  pattern.not-compare-17:
    samples:
    - at-least constant-nodes equal greater is-nan less-or-equal nan no-ops other-bound plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers / float32 / const
    - plain / float32 / runtime const
    - plain / int64 / const
    outcome:
      pass: float32
      untestable: int64
    except:
      untestable:
      - less-or-equal other-bound / float32 / const
    edges:
      nonfinite:
      - "is-nan nan"
  pattern.not-where-17:
    samples:
    - mask-read-as-data no-ops plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes row-mask scalar second-readers two-nots two-wheres / float32 / const
    - plain / float32 / const symbolic
    - plain / int64 / const
    - scalar+no-ops+twins / float32 / symbolic
    outcome:
      pass: float32
      untestable: int64
  pattern.one-hot-by-compare-17:
    samples:
    - constant-nodes inner-outputs no-ops op opposite-axis-signs other-order plain+again plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names second-readers shared-constants smoothed smoothed+no-ops+twins / float32 / const
    - plain / float32 / runtime const
    outcome:
      untestable: float32
  pattern.one-hot-by-compare-21:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
  pattern.packed-qkv-17:
    samples:
    - constant-nodes inner-outputs key-first no-ops omitted-defaults opposite-axis-signs other-order plain+again plain+large-constants plain+omitted-defaults+kept-values plain+stated-defaults+no-ops+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants split stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.packed-qkv-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.pad-averagepool-17:
    samples:
    - batch batch+own-pads-counted+ceil-mode+no-ops+twins blank-names ceil-mode channels channels+own-pads-counted channels+own-pads-counted+ceil-mode+stated-defaults+kept-values channels+same+omitted-defaults+kept-values constant-nodes cropping cropping+own-pads+ceil-mode+omitted-defaults+kept-values cropping+reflect+own-pads+same+stated-defaults+no-ops+stacked no-ops omitted-defaults other-value own-pads own-pads-counted plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reflect same second-readers shared-constants stated-defaults uneven / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.pad-averagepool-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.pad-conv-17:
    samples:
    - batch batch+conv-and-pool+omitted-defaults+no-ops+twins blank-names channels channels+reflect+valid+two-convs constant-nodes conv-and-pool cropping fed-weights-padded fed-weights-padded+omitted-defaults+kept-values no-ops omitted-defaults one-axis one-axis+omitted-defaults+no-ops+twins other-value own-pads plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reflect same second-readers shared-constants stated-defaults strided two-convs uneven valid weights-padded weights-padded-blank-names / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      error:
      - fed-weights-padded weights-padded / float32 / const
      untestable:
      - weights-padded-blank-names / float32 / const
  pattern.pad-conv-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.pad-conv-axes-18:
    samples:
    - backwards channels channels+value-overridden+omitted-defaults+kept-values constant-nodes fed-pads fed-value negative negative+value-overridden+stated-defaults+no-ops+twins no-ops omitted-defaults opposite-axis-signs plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults value-overridden / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.pad-convtranspose-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops omitted-defaults plain+omitted-defaults+kept-values plain+stated-defaults+no-ops+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults strided / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - blank-names / float32 / const
  pattern.pad-convtranspose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.pad-maxpool-17:
    samples:
    - batch batch+indices+ceil-mode+own-pads+kept-values batch+twins blank-names ceil-mode channels channels+reflect+ceil-mode+own-pads+twins constant-nodes cropping indices no-ops omitted-defaults other-value own-pads plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reflect second-readers shared-constants stated-defaults uneven window-within-padding / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - batch+indices+ceil-mode+own-pads+kept-values indices / float32 / const
  pattern.pad-maxpool-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.pad-pad-17:
    samples:
    - blank-names constant-nodes cropped-first cropped-first+other-value+sliced-elsewhere+kept-values cropped-first+sliced-back+pairs-share-first-constants+kept-values no-ops other-value pairs-share-first-constants pairs-share-second-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reflect second-readers shared-constants sliced-back sliced-back-blank-names sliced-elsewhere stated-defaults undone undone+other-value+pairs-share-first-constants+no-ops+twins undone+sliced-back+pairs-share-second-constants+kept-values undone+sliced-elsewhere+pairs-share-second-constants+no-ops+twins / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.pad-pad-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.pad-to-multiple-17:
    samples:
    - already-a-multiple / float32 / const symbolic
    - already-a-multiple+stated-defaults+blank-names+opposite-axis-signs+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
    - blank-names constant-nodes declared-shapes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order plain+omitted-defaults+kept-values plain+omitted-defaults+stacked plain+stacked plain+stated-defaults+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
  pattern.pad-to-multiple-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.parallel-convs-17:
    samples:
    - constant-nodes dilated dilated+omitted-defaults+kept-values inner-outputs no-ops omitted-defaults one-bias one-bias-blank-names opposite-axis-signs other-order other-pads plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults summed / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - one-bias-blank-names / float32 / const
  pattern.parallel-matmuls-17:
    samples:
    - constant-nodes inner-outputs left left+twins matrix no-bias no-bias+kept-values no-bias+stacked no-ops other-order other-width other-width+no-ops+twins plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants / float32 / const
    - left+kept-values other-width+stacked / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.pixel-shuffle-17:
    samples:
    - blocks-swapped blocks-swapped+no-ops+twins constant-nodes depth-first inner-outputs no-ops other-result plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.pixel-shuffle-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.pixel-unshuffle-17:
    samples:
    - blocks-first constant-nodes inner-outputs no-ops plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults windows windows+no-ops+twins / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.pixel-unshuffle-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.pool-flatten-linear-17:
    samples:
    - batch-of-one batch-of-one-blank-names constant-nodes inner-outputs mean mean+no-ops+twins no-ops over-channels plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - batch-of-one-blank-names / float32 / const
  pattern.pool-flatten-linear-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.position-ids-17:
    samples:
    - after-a-cache from-a-mask / float32 / const symbolic
    - after-a-cache+from-a-mask+stated-defaults+opposite-axis-signs+no-ops+stacked+constant-nodes / float32 / symbolic
    - constant-nodes inner-outputs no-ops omitted-defaults opposite-axis-signs plain+large-constants plain+omitted-defaults+kept-values plain+omitted-defaults+stacked plain+stacked plain+stated-defaults+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - after-a-cache after-a-cache+from-a-mask+stated-defaults+opposite-axis-signs+no-ops+stacked+constant-nodes / float32 / symbolic
      - from-a-mask / float32 / const symbolic
      - plain / float32 / runtime symbolic
      - plain+unknown-shapes / float32 / const
  pattern.position-ids-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.prelu-by-parts-17:
    samples:
    - added added+no-ops+twins added+stacked by-abs by-abs+kept-values by-abs+stacked by-where by-where+kept-values by-where+twins constant-nodes inner-outputs last-axis no-ops other-order other-threshold other-threshold+no-ops+twins other-threshold+stacked plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.qdq-propagation-17:
    samples:
    - int32 int32+stated-defaults+kept-values+constant-nodes+oddly-named-nodes+value-info+output-axis-names int32+stated-defaults+no-ops+twins+constant-nodes+oddly-named-nodes+value-info+output-axis-names / float32 / const
    outcome:
      error: float32
  pattern.range-gather-17:
    samples:
    - across-zero across-zero+no-ops+twins backwards backwards+no-ops+twins constant-nodes declared-shapes negative negative+no-ops+twins no-ops opposite-axis-signs plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers strided / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      untestable: float32
  pattern.reciprocal-mul-17:
    samples:
    - adds-an-axis after-cast after-cast+kept-values after-dropout after-dropout-blank-names constant-divisor constant-nodes itself no-ops one-differs one-differs+after-cast+stacked one-differs+after-dropout+twins plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers swapped two / float32 / const
    - adds-an-axis+itself+swapped+no-ops / int64 / symbolic
    - plain / float32 / runtime const symbolic
    - plain / int64 / const
    outcome:
      pass: float32
      untestable: int64
    except:
      error:
      - after-cast no-ops / float32 / const
      wrong:
      - adds-an-axis / float32 / const
      untestable:
      - after-dropout after-dropout-blank-names / float32 / const
  pattern.recurrent-layer-17:
    samples:
    - bidirectional blank-names constant-nodes gru gru-blank-names inner-outputs last-state last-state+stated-defaults+no-ops+twins last-state-blank-names last-step last-step+kept-values no-ops omitted-defaults opposite-axis-signs plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults warm warm+last-step+stated-defaults+no-ops+twins / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime symbolic
      - plain+unknown-shapes / float32 / const
    edges:
      rare:
      - "blank-names gru-blank-names"
  pattern.recurrent-layer-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.reduce-per-channel-17:
    samples:
    - batch-dropped channels-dropped constant-nodes images keepdims largest largest+weighted+prelu long-rows long-rows+channels-dropped+mean+truncated+no-ops+twins mean no-ops norm opposite-axis-signs plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes prelu scaled second-readers shared-constants square stated-defaults truncated weighted weighted+truncated / float32 / const
    - images+largest+keepdims+prelu+kept-values plain / int32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32 int32
  pattern.reduce-reduce-17:
    samples:
    - all-axes all-axes-blank-names constant-nodes first-keeps first-keeps+second-keeps max-then-min max-then-min+first-keeps+all-axes+no-ops+twins means negative no-ops opposite-axis-signs plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-keeps second-readers squares squares+all-axes+second-keeps+kept-values stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.reduce-reduce-21:
    samples:
    - second-reduces-nothing second-reduces-nothing-blank-names / float32 / const
    outcome:
      pass: float32
    edges:
      rare:
      - "second-reduces-nothing second-reduces-nothing-blank-names"
  pattern.reduce-transpose-17:
    samples:
    - kept no-ops no-unit-axes opposite-axis-signs plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rotated second-readers transpose-first / float32 / const
    - kept+kept-values plain transpose-first+no-ops+twins / int64 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
      untestable: int64
  pattern.reduce-transpose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.reduce-unsqueeze-17:
    samples:
    - all-axes already-kept constant-nodes negative negative+reshape-otherwise+no-ops+twins no-ops opposite-axis-signs other-axis other-axis+reshape+no-ops+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reshape reshape-otherwise second-readers squeeze squeeze+all-axes+kept-values / float32 / const
    - plain / float32 / runtime const symbolic
    - squeeze+other-axis+no-ops+twins / float32 / symbolic
    outcome:
      pass: float32
  pattern.reduce-unsqueeze-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.relative-position-bias-17:
    samples:
    - constant-nodes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order plain+large-constants plain+omitted-defaults+kept-values plain+omitted-defaults+stacked plain+stacked plain+stated-defaults+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - decoder / float32 / const symbolic
    - decoder+stated-defaults+opposite-axis-signs+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - decoder decoder+stated-defaults+opposite-axis-signs+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
      - plain / float32 / runtime symbolic
      - plain+unknown-shapes / float32 / const
  pattern.relative-position-bias-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.relu-clip-17:
    samples:
    - all-negative clip-first constant-nodes fed-min min-above-zero min-overridden no-max no-max-blank-names no-min no-ops plain+unknown-shapes second-readers / float32 / const
    - fed-min+twins no-min+kept-values plain / int32 / const
    - min-above-zero+no-max+clip-first+no-ops+constant-nodes+oddly-named-nodes+value-info+output-axis-names / int32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
      untestable: int32
  pattern.repeat-interleave-17:
    samples:
    - constant-nodes expand inner-outputs no-ops opposite-axis-signs plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults whole-copies / float32 / const
    - plain / float32 / runtime const symbolic
    - plain plain+no-ops+twins / int64 / const
    outcome:
      pass: float32
      untestable: int64
  pattern.repeat-interleave-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.repeated-function-17:
    samples:
    - ceil ceil+no-ops+twins ceil+stacked inner-outputs leaky leaky+no-ops+twins leaky+stacked negation no-ops plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers sigmoid sigmoid+no-ops+twins sigmoid+stacked softmax softmax+no-ops+twins softmax+stacked / float32 / const
    - negation+no-ops+stacked / float32 / symbolic
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.reshape-as-shape-17:
    samples:
    - constant-nodes declared-shapes expand inner-outputs no-ops plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers squeezed stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      untestable: float32
  pattern.reshape-as-shape-21:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
  pattern.reshape-elementwise-reshape-17:
    samples:
    - bias bias+two-reshaped+stated-defaults+no-ops+stacked+constant-nodes constant-nodes inner-outputs no-ops plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes prelu prelu+no-ops+twins prelu+stacked second-readers shared-constants softmax softmax+no-ops+twins softmax+stacked stated-defaults two-reshaped / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.reshape-elementwise-reshape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.reshape-empty-17:
    samples:
    - constant-nodes copies flattened flattened+no-ops+twins inner-outputs like-another like-another+no-ops+twins no-ops plain+unknown-shapes second-readers shared-constants unsqueezed unsqueezed+no-ops+twins / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "constant-nodes copies flattened flattened+no-ops+twins inner-outputs like-another like-another+no-ops+twins no-ops plain plain+unknown-shapes second-readers shared-constants unsqueezed unsqueezed+no-ops+twins"
  pattern.reshape-empty-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
    edges:
      empty:
      - "plain"
  pattern.reshape-gemm-reshape-17:
    samples:
    - alpha alpha+omitted-defaults+kept-values alpha+twins constant-nodes flatten inner-outputs matrix-bias no-ops omitted-defaults plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults trans-a trans-a+omitted-defaults+no-ops+stacked trans-a+stated-defaults+twins trans-b trans-b+stacked trans-b+stated-defaults+kept-values / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.reshape-gemm-reshape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.reshape-like-17:
    samples:
    - another expand plain transposed / float32 / const symbolic
    - another+no-ops+twins declared-shapes inner-outputs no-ops other-order plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults / float32 / const
    - transposed+expand+stated-defaults+no-ops+stacked+other-order / float32 / symbolic
    outcome:
      pass: float32
  pattern.reshape-like-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.reshape-matmul-reshape-17:
    samples:
    - both-reshaped both-reshaped+no-ops+twins both-reshaped+stacked constant-nodes inner-outputs no-ops other-result plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rows-regrouped rows-regrouped+weight-reshaped+other-result+stated-defaults+no-ops+constant-nodes second-readers shared-constants stated-defaults weight-reshaped / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.reshape-matmul-reshape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.reshape-reshape-17:
    samples:
    - back constant-nodes copies copies-and-infers fed first-copies first-copies+no-ops+twins inferred no-ops plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shape-shared shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const
    - plain / int64 / const
    outcome:
      pass: float32
      untestable: int64
  pattern.reshape-reshape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.reshaped-vector-product-17:
    samples:
    - batch-on-the-right batch-on-the-right+no-ops+twins constant-nodes equal-batches equal-batches+no-ops+twins inner-outputs no-ops other-order plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes right-vector-folded right-vector-folded+no-ops+twins second-readers shared-constants stated-defaults two-vectors two-vectors+no-ops+twins vector-folded vector-folded+no-ops+twins vector-on-the-right / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.reshaped-vector-product-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.rmsnorm-17:
    samples:
    - all-axes all-axes+fed-epsilon+other-numerator constant-nodes epsilon-first epsilon-overridden fed-epsilon fed-power fourth-power inner-outputs middle-axis middle-axis+no-keepdims+epsilon-overridden+other-numerator+kept-values no-keepdims no-ops omitted-defaults opposite-axis-signs other-numerator outer-axes plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes power-adds-an-axis power-adds-an-axis+sum+all-axes+epsilon-first+kept-values root-over-input second-readers shared-constants square-by-product sum sum+middle-axis+fed-epsilon+root-over-input+twins two-axes two-axes+no-keepdims+other-numerator+root-over-input / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - power-adds-an-axis power-adds-an-axis+sum+all-axes+epsilon-first+kept-values / float32 / const
  pattern.rmsnorm-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.rmsnorm-scale-17:
    samples:
    - adds-an-axis column-scale column-scale+twins constant-nodes inner-outputs no-ops one-element one-element+stacked one-over one-over+adds-an-axis+one-plus-scale+twins one-over+column-scale+one-plus-scale+kept-values one-plus-scale opposite-axis-signs plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reciprocal reciprocal+column-scale+one-plus-scale+swapped+kept-values scalar-scale second-readers shared-constants stated-defaults swapped two-over two-over+one-element+kept-values two-over+scalar-scale+twins vector wider-scale wider-scale+one-over+scalar-scale+swapped+no-ops+stacked / float32 / const
    - plain / float32 / runtime const symbolic
    - wider-scale+two-over+adds-an-axis+swapped+kept-values / float32 / symbolic
    outcome:
      pass: float32
  pattern.rmsnorm-scale-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.rotary-halves-17:
    samples:
    - blank-names constant-nodes halves-differ inner-outputs no-ops not-rotated not-rotated+halves-differ+partial+kept-values not-rotated+halves-differ+waves-swapped+stacked opposite-axis-signs other-half-negated other-half-negated+halves-differ+waves-swapped+no-ops+twins other-order partial partial+twins plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers uneven-halves waves-swapped waves-swapped+partial+kept-values / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.rotary-halves-23:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
  pattern.rotary-pairs-17:
    samples:
    - constant-nodes halves-out inner-outputs no-ops opposite-axis-signs other-order pairs-swapped plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - pairs-swapped+halves-out+opposite-axis-signs+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.rotary-pairs-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.rotary-tables-17:
    samples:
    - batches-differ constant-nodes inner-outputs no-ops opposite-axis-signs other-order plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names scaled second-readers shared-constants / float32 / const
    - plain / float32 / runtime const
    outcome:
      untestable: float32
  pattern.rotary-tables-21:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
  pattern.scan-linear-17:
    samples:
    - backwards constant-nodes other-order plain+again plain+large-constants plain+oddly-named-nodes+value-info+output-axis-names steps-unused / float32 / const
    - plain / float32 / runtime const
    outcome:
      untestable: float32
  pattern.scan-linear-21:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
  pattern.scatter-along-axis-18:
    samples:
    - constant-nodes fed-axis fed-axis+no-ops+twins inner-outputs no-ops omitted-defaults opposite-axis-signs other-length other-order plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - fed-axis fed-axis+no-ops+twins plain+unknown-shapes / float32 / const
      - plain / float32 / runtime
  pattern.scatter-whole-17:
    samples:
    - added constant-nodes inner-outputs no-ops plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reordered reordered+added+no-ops+stacked+constant-nodes second-readers shared-constants some stated-defaults / float32 / const
    - plain / float32 / runtime const
    - some+stacked / float32 / symbolic
    outcome:
      pass: float32
  pattern.scatter-whole-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.sequence-concat-17:
    samples:
    - declared-shapes inner-outputs last-axis new-axis no-ops omitted-defaults plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers split-first / float32 / const
    - plain / float32 / const symbolic
    - plain+no-ops+twins / float32 / symbolic
    outcome:
      untestable: float32
  pattern.sequence-round-trip-17:
    samples:
    - constant-nodes constructed counted counted+omitted-defaults counted-blank-names declared-shapes inserted-from-the-end keepdims-ignored no-ops omitted-defaults opposite-axis-signs plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rows rows-blank-names shared-constants stacked stated-defaults uneven-chunks / float32 / const
    - plain / float32 / runtime const
    outcome:
      untestable: float32
  pattern.shape-as-data-17:
    samples:
    - as-axes as-axes+no-ops+twins blank-names constant-nodes inner-outputs no-ops plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes prelu second-readers shared-constants stated-defaults through-if / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      untestable: float32
    except:
      pass:
      - as-axes as-axes+no-ops+twins plain+unknown-shapes through-if / float32 / const
      - plain / float32 / symbolic
  pattern.shape-as-data-21:
    samples:
    - bits plain / float32 / const
    outcome:
      untestable: float32
  pattern.shape-of-result-17:
    samples:
    - concat nonzero pad pool resize slice squeeze transposed-conv vector-product / float32 / const symbolic
    - concat+rank+no-ops+twins constant-nodes inner-outputs no-ops nonzero+rank+no-ops+twins pad+rank+no-ops+twins pad-blank-names plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rank resize+rank+kept-values resize-blank-names second-readers size slice+rank+no-ops+twins squeeze+rank+no-ops+twins squeeze-blank-names stated-defaults transposed-conv+rank+no-ops+twins transposed-conv-blank-names vector-product+rank+no-ops+twins / float32 / const
    - plain / float32 / runtime const
    outcome:
      untestable: float32
    except:
      pass:
      - concat pad resize slice squeeze vector-product / float32 / symbolic
      - inner-outputs plain+unknown-shapes resize+rank+kept-values second-readers size / float32 / const
  pattern.shape-of-result-21:
    samples:
    - plain uneven-split-blank-names / float32 / const
    - resize-axes uneven-split / float32 / const symbolic
    outcome:
      untestable: float32
    except:
      pass:
      - resize-axes uneven-split / float32 / symbolic
  pattern.shape-rebuilt-17:
    samples:
    - constant-nodes declared-shapes fed-index+one-more+omitted-defaults+kept-values fed-index+one-more+stated-defaults inner-outputs no-ops omitted-defaults opposite-axis-signs other-order plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults / float32 / const
    - exchanged fed-index from-the-end one-more / float32 / const symbolic
    - from-the-end+exchanged+omitted-defaults+opposite-axis-signs+no-ops+other-order+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - fed-index+one-more+omitted-defaults+kept-values / float32 / const
      - plain / float32 / runtime
  pattern.shape-rebuilt-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.shared-buffers-17:
    samples:
    - constant-nodes inner-outputs no-ops opposite-axis-signs other-order plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reshaped running-statistics second-readers shared-constants slice slice+source-read-last+no-ops+twins slice-blank-names source-read-last / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - running-statistics / float32 / const
    edges:
      rare:
      - "running-statistics"
  pattern.shared-weights-17:
    samples:
    - bound-shared bound-shared+no-ops+twins bound-shared+stacked constant-nodes inner-outputs no-ops normalized-otherwise other-order passed-by-identities passed-by-identities+no-ops+twins passed-by-identities+stacked plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scaled-otherwise scaled-otherwise+no-ops+twins scaled-otherwise+stacked second-readers shared-constants stated-defaults transposed transposed+no-ops+twins transposed+stacked weight-is-an-output weight-is-an-output+no-ops+twins weight-is-an-output+stacked / float32 / const
    - normalized-otherwise+stated-defaults+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.sigmoid-by-exp-17:
    samples:
    - constant-nodes inner-outputs no-ops not-negated other-numerator other-operand other-shift plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scaled scaled+other-numerator+kept-values scaled+other-operand+sigmoid+no-ops+twins scaled+sigmoid+other-shift+stacked second-readers sigmoid / float32 / const
    - not-negated+other-operand+other-numerator+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.size-arithmetic-17:
    samples:
    - absolute absolute-of-sum compared elements fraction halved-and-doubled negative-quotient root to-window / float32 / const symbolic
    - absolute+root+omitted-defaults+kept-values absolute+root+stated-defaults+stacked absolute-of-sum+root+omitted-defaults+no-ops+twins absolute-of-sum+stacked compared+stacked constant-nodes elements+stacked inner-outputs negative-quotient+stacked no-ops omitted-defaults opposite-axis-signs plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults to-window+stacked / float32 / const
    - halved-and-doubled+fraction+omitted-defaults+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
  pattern.size-arithmetic-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.sizes-picked-from-shape-17:
    samples:
    - constant-nodes declared-shapes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order plain+omitted-defaults+kept-values plain+stated-defaults+no-ops+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - fed-order fixed-sizes / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - fed-order / float32 / const symbolic
      - plain / float32 / runtime
  pattern.sizes-picked-from-shape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.skip-layernorm-17:
    samples:
    - bias column-bias constant-nodes four-axes large-epsilon matrix no-bias no-bias-blank-names no-ops omitted-defaults opposite-axis-signs plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scale-of-last-axis scale-of-last-axis+statistics second-readers shared-constants skip-per-batch skip-per-batch+column-bias+scale-of-last-axis+large-epsilon skip-widens skip-widens+no-ops+twins skip-without-batch skip-without-batch+omitted-defaults skip-without-batch+skip-widens+two-axes+large-epsilon+stated-defaults+kept-values stated-defaults statistics two-axes two-axes+statistics / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      unsupported:
      - statistics / float32 / const
      crash:
      - no-bias-blank-names / float32 / const
      untestable:
      - scale-of-last-axis scale-of-last-axis+statistics skip-per-batch+column-bias+scale-of-last-axis+large-epsilon / float32 / const
  pattern.skip-rmsnorm-23:
    samples:
    - constant-nodes no-ops omitted-defaults opposite-axis-signs plain+large-constants plain+omitted-defaults+kept-values plain+omitted-defaults+stacked plain+stacked plain+stated-defaults+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants skip-per-batch stated-defaults two-axes / float32 / const
    - plain / float32 / runtime const symbolic
    - skip-per-batch+two-axes+stated-defaults+opposite-axis-signs+no-ops+stacked+constant-nodes / float32 / symbolic
    outcome:
      pass: float32
  pattern.slice-assign-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops old-value-read opposite-axis-signs plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults whole+no-ops+twins whole+stacked / float32 / const
    - length-of-other-axis whole / float32 / const symbolic
    - length-of-other-axis+old-value-read+stated-defaults+opposite-axis-signs+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - length-of-other-axis length-of-other-axis+old-value-read+stated-defaults+opposite-axis-signs+no-ops+stacked+constant-nodes whole / float32 / symbolic
      - plain / float32 / runtime
      - plain+unknown-shapes / float32 / const
  pattern.slice-assign-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.slice-no-op-17:
    samples:
    - all-but-last exact-end fixed-axis from-before-the-start reversed strided / float32 / const symbolic
    - all-but-last+no-ops+twins constant-nodes from-before-the-start+no-ops+twins from-before-the-start+stacked inner-outputs no-ops opposite-axis-signs plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reversed+no-ops+twins reversed+stacked second-readers strided+no-ops+twins / float32 / const
    - exact-end+fixed-axis+opposite-axis-signs+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.slice-of-all-17:
    samples:
    - constant-nodes fed-ends fed-ends+no-ops+twins fed-ends+stacked from-the-end from-the-end+no-ops+twins inner-outputs no-ops one-short opposite-axis-signs plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants / float32 / const
    - one-short+opposite-axis-signs+no-ops+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.slice-slice-17:
    samples:
    - blank-names constant-nodes empty from-the-end no-axes no-axes-blank-names no-ops opposite-axis-signs other-axis other-axis+no-ops+twins past-the-end plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reversed same-axis-negative second-readers second-strided strided / float32 / const
    - plain / float32 / runtime const symbolic
    - plain reversed+same-axis-negative+kept-values / int64 / const
    outcome:
      pass: float32
      untestable: int64
    edges:
      empty:
      - "empty"
  pattern.slice-slice-steps-17:
    samples:
    - constant-nodes fork no-ops opposite-axis-signs pairs-share-first-constants pairs-share-first-constants+no-ops+twins pairs-share-second-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes same-axis same-axis+second-strided+fork+no-ops+twins same-axis+three+pairs-share-first-constants+kept-values same-axis-negative same-axis-negative+fork+pairs-share-second-constants+kept-values second-readers second-strided strided three / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.slice-to-size-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops offset+omitted-defaults+kept-values offset+omitted-defaults+stacked omitted-defaults opposite-axis-signs plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults / float32 / const
    - last offset / float32 / const symbolic
    - last+stated-defaults+blank-names+opposite-axis-signs+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
  pattern.slice-to-size-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.slices-as-split-17:
    samples:
    - backwards blank-names constant-nodes incomplete incomplete+no-ops+twins inner-outputs no-ops opposite-axis-signs other-axis other-order plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes same same+no-ops+twins second-readers strided / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.slices-concat-17:
    samples:
    - blank-names constant-nodes gap gap+strided+other-axis gap+strided+other-axis+kept-values inner-outputs no-ops opposite-axis-signs other-axis other-order overlapping plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rolled rolled+other-axis second-readers strided / float32 / const
    - overlapping+rolled+blank-names+opposite-axis-signs+no-ops+other-order+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.softmax-by-parts-17:
    samples:
    - constant-nodes inner-outputs logarithm max-on-other-axis middle-axis no-keepdims no-ops no-shift omitted-defaults opposite-axis-signs other-numerator outer-axes outer-axes+no-keepdims+stacked outer-axes+no-shift+other-numerator+stated-defaults+twins plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults two-axes / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.softmax-by-parts-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.softmax-log-17:
    samples:
    - first-axis inner-outputs middle-axis middle-axis+no-ops+twins middle-axis+stacked no-ops plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults / float32 / const
    - first-axis+no-ops+stacked / float32 / symbolic
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.softmax-reshape-13:
    samples:
    - declared-shapes first-axis inner-outputs no-flatten no-flatten+first-axis+other-shape+opposite-axis-signs+no-ops+other-order no-ops omitted-defaults opposite-axis-signs other-order other-shape other-shape+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers / float32 / const
    - plain plain+stacked / float32 / const symbolic
    - plain+kept-values / float32 / symbolic
    outcome:
      pass: float32
  pattern.softsign-by-abs-17:
    samples:
    - constant-nodes inner-outputs no-ops other-operand other-shift plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers / float32 / const
    - other-operand+other-shift+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.space-to-batch-conv-17:
    samples:
    - blank-names constant-nodes inner-outputs no-ops omitted-defaults phases-apart plain+again plain+omitted-defaults+kept-values plain+omitted-defaults+stacked plain+stacked plain+stated-defaults+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults uneven uneven+phases-apart+stated-defaults+blank-names+no-ops+stacked+constant-nodes / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.space-to-batch-conv-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.space-to-depth-by-slices-17:
    samples:
    - along-rows constant-nodes cropped inner-outputs no-ops omitted-defaults opposite-axis-signs other-order plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes repeated repeated+omitted-defaults+kept-values row-major second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      unsupported: float32
    except:
      pass:
      - along-rows cropped plain+unknown-shapes repeated repeated+omitted-defaults+kept-values / float32 / const
      - plain / float32 / runtime
  pattern.special-powers-17:
    samples:
    - adds-an-axis adds-an-axis+no-ops+twins constant-base constant-nodes inner-outputs inverse inverse+no-ops+twins inverse+stacked inverse-root inverse-root+no-ops+twins inverse-root+stacked mixed mixed+no-ops+twins mixed+stacked no-ops plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes root root+no-ops+twins root+stacked second-readers widens widens+no-ops+twins zero / float32 / const
    - plain / float32 / runtime const symbolic
    - zero+constant-base+no-ops+stacked+constant-nodes / float32 / symbolic
    outcome:
      pass: float32
  pattern.split-concat-17:
    samples:
    - constant-nodes inner-outputs no-ops one-changed one-changed+no-ops+twins one-changed+stacked one-left-out one-left-out+no-ops+twins opposite-axis-signs other-axis plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reordered repeated repeated+no-ops+twins repeated+stacked second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    - reordered+other-axis+opposite-axis-signs+no-ops+constant-nodes / float32 / symbolic
    outcome:
      pass: float32
  pattern.split-concat-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.squeeze-excite-17:
    samples:
    - constant-nodes inner-outputs mean no-ops omitted-defaults plain+large-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rows rows+omitted-defaults+kept-values second-readers shared-constants stated-defaults swapped / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.squeeze-if-one-17:
    samples:
    - constant-nodes other-branch plain+oddly-named-nodes+value-info+output-axis-names same-inner-names scalar shape-start stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
  pattern.squeeze-if-one-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.squeeze-squeeze-17:
    samples:
    - constant-nodes first-negative no-axes no-axes+pairs-share-first-constants+no-ops+twins no-axes-blank-names no-ops opposite-axis-signs pairs-share-first-constants pairs-share-second-constants plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-negative second-readers unsorted / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
    except:
      untestable:
      - no-axes-blank-names / float32 / const
    edges:
      size:
      - "plain+unknown-shapes"
  pattern.squeeze-squeeze-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.squeeze-unsqueeze-17:
    samples:
    - constant-nodes no-axes no-axes-blank-names no-ops opposite-axis-signs other-axis other-axis+squeezes-all+twins other-axis+squeezes-another+no-ops other-axis+unsqueeze-first+no-ops+twins plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers softmax-between squeezes-all squeezes-all+kept-values squeezes-another squeezes-another+kept-values unsqueeze-first unsqueeze-first+stacked / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - no-axes-blank-names / float32 / const
  pattern.squeeze-unsqueeze-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.stack-unstack-17:
    samples:
    - constant-nodes inner-outputs interleaved interleaved+kept-values itself last-axis no-ops omitted-defaults opposite-axis-signs other-order plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants summed / float32 / const
    - last-axis+itself+summed+opposite-axis-signs+no-ops+stacked+other-order+constant-nodes summed+twins / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.stack-unstack-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.sum-unsqueeze-17:
    samples:
    - all-axes all-axes-blank-names already-kept constant-nodes fed-axes fed-axes+other-axis+no-ops+twins no-ops opposite-axis-signs other-axis plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults two-axes two-axes+no-ops+twins / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.sum-unsqueeze-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.suppress-gather-17:
    samples:
    - constant-nodes declared-shapes inner-outputs no-ops none-left opposite-axis-signs other-order plain+again plain+unknown-shapes second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      untestable: float32
    edges:
      empty:
      - "none-left"
  pattern.suppress-gather-21:
    samples:
    - plain / float32 / const
    outcome:
      untestable: float32
  pattern.swish-17:
    samples:
    - factor-adds-an-axis factor-overridden factor-overridden+stacked factor-per-column factor-per-column+stacked fed-factor fed-factor+stacked inner-outputs negative-factor negative-factor+stacked no-ops other-operand plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes quick-gelu second-readers swapped / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.tile-tile-17:
    samples:
    - broadcast constant-nodes inner-outputs no-ops plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes product product+no-ops+twins reduced second-readers shared-constants / float32 / const
    - plain / float32 / runtime const symbolic
    - reduced+no-ops+twins / float32 / symbolic
    outcome:
      pass: float32
  pattern.times-one-17:
    samples:
    - adds-an-axis adds-an-axis+inverted+kept-values adds-an-axis+nearly-one+stacked constant-nodes divided empty inner-outputs inverted nearly-one no-ops one-differs one-differs+inverted+stacked one-element overridden plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers swapped widens widens+inverted+twins / float32 / const
    - one-differs+nearly-one / float32 / symbolic
    - one-element+divided+no-ops plain / int64 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
      untestable: int64
    edges:
      empty:
      - "empty"
      empty_initializer:
      - "empty"
  pattern.times-zero-17:
    samples:
    - adds-an-axis constant-nodes empty minus-itself no-ops one-differs one-differs+stacked one-element one-element+zero-divided+stacked overridden plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers widens zero-divided / float32 / const
    - one-element+zero-divided+no-ops+twins plain / int64 / const
    - overridden+minus-itself+no-ops / int64 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
      untestable: int64
    edges:
      empty:
      - "empty"
      empty_initializer:
      - "empty"
  pattern.topk-gather-17:
    samples:
    - constant-nodes indices-unused indices-unused+stated-defaults+kept-values inner-outputs negated no-ops omitted-defaults opposite-axis-signs plain+omitted-defaults+kept-values plain+stated-defaults+no-ops+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers smallest stated-defaults values-unused / float32 / const
    - plain / float32 / runtime const symbolic
    - values-unused+omitted-defaults+no-ops+twins / float32 / symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - second-readers / float32 / const
  pattern.torch-chunk-17:
    samples:
    - blank-names constant-nodes declared-shapes inner-outputs no-ops opposite-axis-signs other-order plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    - uneven / float32 / const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
  pattern.torch-chunk-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.torch-expand-17:
    samples:
    - computed constant-nodes declared-shapes inner-outputs no-ops nothing-kept only-ones-added only-ones-added+rank-fed plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rank-fed rank-folded scalar second-readers shared-constants stated-defaults vector / float32 / const
    - plain / float32 / runtime const symbolic
    - plain scalar+rank-fed+kept-values scalar+rank-folded+no-ops+twins / bool / const
    outcome:
      pass: float32 bool
    except:
      untestable:
      - only-ones-added+rank-fed rank-fed / float32 / const
      - plain / float32 / runtime
      - scalar+rank-fed+kept-values / bool / const
  pattern.torch-expand-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.torch-pad-17:
    samples:
    - blank-names constant-nodes cropping cropping+omitted-defaults+kept-values declared-shapes inner-outputs no-ops omitted-defaults one-axis opposite-axis-signs plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes reflect second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
  pattern.torch-pad-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.torch-repeat-17:
    samples:
    - constant-nodes declared-shapes inner-outputs no-ops plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes same-rank second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.torch-repeat-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-along-axis-17:
    samples:
    - cumsum cumsum+stacked default-axis gather gather+no-ops+twins hardmax hardmax+no-ops+twins hardmax+stacked inner-outputs layernorm layernorm+no-ops+twins layernorm+stacked layernorm-blank-names no-ops not-the-inverse opposite-axis-signs plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers top-k top-k+no-ops+twins trilu trilu+no-ops+twins trilu+stacked trilu-blank-names / float32 / const
    - default-axis+not-the-inverse+no-ops+stacked / float32 / symbolic
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    except:
      crash:
      - layernorm-blank-names / float32 / const
      untestable:
      - default-axis hardmax hardmax+no-ops+twins hardmax+stacked / float32 / const
      - default-axis+not-the-inverse+no-ops+stacked / float32 / symbolic
  pattern.transpose-along-axis-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-batch-matmul-17:
    samples:
    - batches-swapped batches-swapped+broadcast+no-ops+twins broadcast heads lower-rank no-ops plain plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rotated scaled second-readers / float32 / const
    - heads+broadcast+kept-values / float32 / symbolic
    outcome:
      pass: float32
  pattern.transpose-batch-matmul-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-concat-split-17:
    samples:
    - constant constant+split+not-the-inverse+kept-values inner-outputs itself negative-axis no-ops not-the-inverse opposite-axis-signs other-order plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers split split+no-ops+twins untransposed untransposed+itself+not-the-inverse+kept-values / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.transpose-concat-split-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-elementwise-17:
    samples:
    - adds-an-axis constant-nodes constant-shared fed-matrix fed-matrix+where+not-the-inverse inner-outputs no-ops not-the-inverse plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes prelu second-readers shared-constants transposed-alike transposed-alike+stacked transposed-alike+where+constant-shared+no-ops+twins transposed-otherwise transposed-otherwise+stacked transposed-otherwise+where+constant-shared+no-ops+twins vector where / float32 / const
    - fed-matrix+where+adds-an-axis+constant-shared+kept-values vector+prelu+adds-an-axis+constant-shared+no-ops+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.transpose-elementwise-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-gemm-17:
    samples:
    - alpha already-transposed both both+alpha+omitted-defaults+twins constant-nodes default-perm default-perm+both+already-transposed+kept-values default-perm+folded-weight+stated-defaults+twins default-perm+second+alpha+stated-defaults+kept-values folded-weight folded-weight-blank-names identity inner-outputs no-ops omitted-defaults plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second second+already-transposed+alpha+stated-defaults+stacked second-readers shared-constants stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.transpose-gemm-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-matmul-17:
    samples:
    - batch-moved both cast-between default-perm identity matrix no-ops plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rotated second second-readers vector vector-first / float32 / const
    - batch-moved+matrix+vector-first+kept-values default-perm+cast-between plain rotated+both rotated+cast-between+twins / int64 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
      untestable: int64
  pattern.transpose-matmul-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-pad-17:
    samples:
    - blank-names constant-nodes edge expand expand+no-ops+twins fed-pads fed-pads+no-ops+twins fed-repeats fed-repeats+no-ops+twins inner-outputs no-ops not-the-inverse plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants stated-defaults tile tile+kept-values / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      unsupported:
      - fed-pads fed-repeats / float32 / const
      - plain / float32 / runtime
      untestable:
      - fed-pads+no-ops+twins fed-repeats+no-ops+twins / float32 / const
  pattern.transpose-pad-21:
    samples:
    - axes plain / float32 / const
    outcome:
      pass: float32
    except:
      unsupported:
      - axes / float32 / const
  pattern.transpose-reduce-17:
    samples:
    - all-axes all-axes+argmax+no-ops+twins argmax argmax-default-axis inner-outputs negative no-keepdims no-ops not-the-inverse nothing-reduced nothing-reduced-blank-names opposite-axis-signs plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers stated-defaults unsorted unsorted+argmax+kept-values unsorted+argmax-default-axis+no-ops+twins / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - all-axes+argmax+no-ops+twins argmax argmax-default-axis unsorted+argmax+kept-values unsorted+argmax-default-axis+no-ops+twins / float32 / const
    edges:
      rare:
      - "nothing-reduced nothing-reduced-blank-names"
  pattern.transpose-reduce-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-regroup-transpose-17:
    samples:
    - constant-nodes fed-shape fed-shape+no-ops+twins inner-outputs no-ops plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes regrouped regrouped+no-ops+twins reversed-by-default second-readers shared-constants split-across split-across+kept-values stated-defaults / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.transpose-regroup-transpose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-reshape-17:
    samples:
    - constant-nodes copied flat flat+no-ops+twins inner-outputs moves-data moves-data+stated-defaults+no-ops+stacked+constant-nodes no-ops plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes same-sizes same-sizes+no-ops+twins same-sizes+stacked second-readers shared-constants stated-defaults / float32 / const
    - copied+no-ops+twins / float32 / symbolic
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.transpose-reshape-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-resize-17:
    samples:
    - blank-names constant-nodes inner-outputs linear no-ops not-the-inverse omitted-defaults plain+omitted-defaults+kept-values plain+stated-defaults+no-ops+twins plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants sizes stated-defaults / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.transpose-resize-21:
    samples:
    - axes plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-slice-17:
    samples:
    - axes-shared blank-names constant-nodes inner-outputs int32 int32+no-ops+twins negative no-axes no-axes+no-ops+twins no-axes-blank-names no-ops not-the-inverse opposite-axis-signs plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.transpose-slice-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-squeeze-17:
    samples:
    - constant-nodes inner-outputs negative no-axes no-axes+part-of-shape+no-ops+twins no-axes+scalar-gather+kept-values no-axes+shape+no-ops+twins no-axes-blank-names no-ops opposite-axis-signs part-of-shape plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scalar-gather second-readers shape unsqueeze / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - no-axes+part-of-shape+no-ops+twins no-axes+shape+no-ops+twins no-axes-blank-names part-of-shape shape / float32 / const
  pattern.transpose-squeeze-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-transpose-17:
    samples:
    - both-default both-default+stacked first-default inner-outputs no-ops plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes same second-default second-default+twins second-readers unrelated / float32 / const
    - plain / float32 / const symbolic
    - plain unrelated+kept-values / int64 / const
    outcome:
      pass: float32
      untestable: int64
  pattern.transpose-transpose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.transpose-view-transpose-17:
    samples:
    - batch-merged batch-merged+unit-axis+kept-values constant-nodes copied copied+unit-axis+no-ops+twins inner-outputs merged-across no-ops plain+again plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants split stated-defaults unit-axis / float32 / const
    - plain / float32 / runtime const
    outcome:
      pass: float32
  pattern.transpose-view-transpose-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.twin-constants-17:
    samples:
    - constant-nodes nearly-equal nearly-equal+stacked no-ops one-overridden one-overridden+stacked other-order other-rank other-rank+stacked other-shape plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes same-bytes shared-constants signed-zeros / float32 / const
    - other-shape+signed-zeros+no-ops+stacked+other-order+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    edges:
      magnitude:
      - "same-bytes"
  pattern.twin-ifs-17:
    samples:
    - negated other-capture other-order plain+oddly-named-nodes+value-info+output-axis-names same-inner-names / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
  pattern.twin-ifs-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.twin-nodes-17:
    samples:
    - both-are-outputs constant-nodes constants-swapped constants-swapped+both-are-outputs+no-ops+twins constants-swapped+stacked inner-outputs no-ops one-default one-default+both-are-outputs one-default+both-are-outputs+stacked only-bias-shared only-bias-shared+both-are-outputs+no-ops+twins only-bias-shared+stacked only-bounds-shared only-bounds-shared+both-are-outputs+no-ops+twins only-bounds-shared+stacked only-bounds-shared-blank-names only-weight-shared only-weight-shared+both-are-outputs+no-ops+twins only-weight-shared+stacked operands-swapped operands-swapped+both-are-outputs+no-ops+twins operands-swapped+stacked other-float other-input-omitted other-input-omitted+both-are-outputs+no-ops+twins other-input-omitted+stacked other-input-omitted-blank-names other-list other-list+both-are-outputs+no-ops+twins other-list+stacked other-order other-string other-string+both-are-outputs+no-ops+twins other-string-blank-names other-tensor other-tensor+both-are-outputs+no-ops+twins other-tensor+stacked plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes rank-only-declared second-readers / float32 / const
    - other-float+rank-only-declared+no-ops+other-order / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - other-tensor other-tensor+both-are-outputs+no-ops+twins other-tensor+stacked / float32 / const
  pattern.twin-splits-18:
    samples:
    - blank-names inner-outputs no-ops opposite-axis-signs optional-output other-count other-count-blank-names other-order plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers / float32 / const
    - plain / float32 / const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - blank-names optional-output other-count-blank-names / float32 / const
  pattern.unsqueeze-reduce-17:
    samples:
    - argmax both constant-nodes keepdims l1 l2 l2+other-axis+regrouped+twins no-ops opposite-axis-signs other-axis plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes regrouped second-readers softmax squares squares+both+regrouped+kept-values stated-defaults / float32 / const
    - l2+both+argmax+no-ops / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.unsqueeze-reduce-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.unsqueeze-unsqueeze-17:
    samples:
    - constant-nodes earlier first-negative no-ops opposite-axis-signs pairs-share-first-constants pairs-share-second-constants plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes same second-negative second-readers unsorted unsorted+same+pairs-share-first-constants+no-ops+twins / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.unsqueeze-unsqueeze-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.unsqueezed-constant-17:
    samples:
    - also-read-plain constant-nodes negative negative+no-ops+twins negative+stacked no-ops opposite-axis-signs plain+again plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes scalar second-readers shared-constants / float32 / const
    - plain / float32 / runtime const
    - scalar+also-read-plain+opposite-axis-signs+no-ops+stacked+constant-nodes / float32 / symbolic
    outcome:
      pass: float32
  pattern.unsqueezed-constant-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.view-by-scalar-sizes-18:
    samples:
    - blank-names constant-nodes declared-shapes inner-outputs no-ops omitted-defaults opposite-axis-signs other-order plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes product+omitted-defaults+kept-values second-readers shared-constants stated-defaults / float32 / const
    - empty product swapped / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - blank-names / float32 / const
      - plain / float32 / runtime
    edges:
      empty:
      - "empty"
  pattern.view-by-shape-slices-17:
    samples:
    - allowzero from-the-end gathered reversed shape-end shape-start strided through-int32 / float32 / const symbolic
    - blank-names constant-nodes declared-shapes inner-outputs no-ops opposite-axis-signs plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shape-end+no-ops+twins shape-end+stacked shape-start+no-ops+twins stated-defaults through-int32+stacked / float32 / const
    - from-the-end+allowzero+stated-defaults+blank-names+opposite-axis-signs+no-ops+stacked+constant-nodes / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
  pattern.view-by-shape-slices-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.view-by-sizes-17:
    samples:
    - constant-nodes declared-shapes halved+omitted-defaults+no-ops+twins inner-outputs negative-index+omitted-defaults+no-ops+twins no-ops of-another-tensor+omitted-defaults+no-ops+twins omitted-defaults opposite-axis-signs other-order plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes product+omitted-defaults+no-ops+twins product-and-inferred+omitted-defaults+no-ops+twins second-readers shifted+omitted-defaults+no-ops+twins stated-defaults swapped+omitted-defaults+kept-values / float32 / const
    - halved inferred negative-index of-another-tensor product product-and-inferred shifted swapped / float32 / const symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
    except:
      untestable:
      - plain / float32 / runtime
  pattern.view-by-sizes-21:
    samples:
    - plain / float32 / const
    outcome:
      pass: float32
  pattern.weight-scale-17:
    samples:
    - adds-an-axis before constant-nodes no-ops per-row per-row+twins plain+large-constants plain+stacked plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes second-readers shared-constants widens widens+per-row+before+no-ops+constant-nodes / float32 / const
    - adds-an-axis+kept-values / float32 / symbolic
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  pattern.where-decided-17:
    samples:
    - constant-nodes false mask-widens mask-widens+no-ops+twins mixed mixed+no-ops+twins no-ops other-widens plain+twins+oddly-named-nodes+value-info+output-axis-names plain+unknown-shapes same-branches second-readers / float32 / const
    - plain / float32 / runtime const symbolic
    outcome:
      pass: float32
  Pow-13:
    samples:
    - above-2pow53 float-exponent negative-exponent / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty negative-base scalars / float32 int64 / runtime const
    - exponent-int32 exponent-int64 square zero-and-no-real-root / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 / runtime const
    - same-shape+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      unsupported:
      - exponent-int64 / float32 / runtime const
      error:
      - broadcast-both-ways / float32 / runtime const
      wrong:
      - zero-and-no-real-root / float32 / runtime const
    disputed: "negative-exponent"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / float32 int64 / const
      nonfinite:
      - "zero-and-no-real-root"
    traits:
      "shape: Y in int64":
      - "exponent-int64"
  Pow-15:
    samples:
    - above-2pow24 fractional-exponent same-shape / int64 int32 / runtime const
    - above-2pow31 above-2pow53 float-exponent negative-exponent / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last exponent-int32 exponent-int64 large-exponent long nan-and-infinity no-real-root odd-exponent-above-2pow24 one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element square to-the-four to-the-half to-the-minus-half to-the-minus-one to-the-minus-two to-the-one to-the-one-and-a-half to-the-three to-the-zero wide-column-first wide-column-second wide-negative-base zero-and-no-real-root / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty negative-base scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first same-shape+again / float32 / runtime
    - empty-last-axis / int32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - wide / float32 int64 int32 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      unsupported:
      - exponent-int64 odd-exponent-above-2pow24 / float32 / runtime const
      error:
      - broadcast-both-ways / float32 / runtime const
      wrong:
      - above-2pow24 fractional-exponent / int32 / runtime const
      - zero-and-no-real-root / float32 / runtime const
    disputed: "fractional-exponent negative-exponent"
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
      - empty-last-axis / int32 / const
      magnitude:
      - "large-exponent"
      nonfinite:
      - "nan-and-infinity no-real-root zero-and-no-real-root"
    traits:
      "shape: Y in int64":
      - "exponent-int64 odd-exponent-above-2pow24"
  PRelu-9:
    samples:
    - empty scalars shared-slope slope-on-last-axis slope-per-element / float32 int64 / runtime const
    - slope-per-channel / float32 / runtime const symbolic
    - slope-per-channel / int64 int32 / runtime const
    - slope-per-channel+again / float32 / runtime
    outcome:
      pass: float32
      unsupported: int64 int32
    edges:
      empty:
      - "empty"
  PRelu-16:
    samples:
    - broadcast-last-axis-to-empty broadcast-middle-axis channels-last huge last-axis-as-long-as-channels long nan-and-infinity per-channel slope-per-row wide-column-second wide-scalar-second / float32 / runtime const
    - empty scalars shared-slope slope-on-last-axis slope-per-element / float32 int64 / runtime const
    - slope-per-channel / float32 / runtime const symbolic
    - slope-per-channel / int64 int32 / runtime const
    - slope-per-channel+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
    edges:
      empty:
      - "broadcast-last-axis-to-empty empty"
      magnitude:
      - "huge"
      nonfinite:
      - "nan-and-infinity"
  RandomNormal-1:
    samples:
    - empty mean mean-and-scale rank-4 scalar scale seed standard standard+again / float32 / runtime
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  RandomNormal-22:
    samples:
    - empty mean mean-and-scale rank-4 scalar scale seed standard standard+again / float32 / runtime
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  RandomNormalLike-1:
    samples:
    - empty mean mean-and-scale scalar scale seed / float32 / runtime
    - shape-of-another-type / int64 int32 bool / runtime
    - standard / float32 / runtime symbolic
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
  RandomNormalLike-22:
    samples:
    - empty mean mean-and-scale scalar scale seed standard+again / float32 / runtime
    - shape-of-another-type / int64 int32 bool / runtime
    - standard / float32 / runtime symbolic
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
  RandomUniform-1:
    samples:
    - empty high low negative-range rank-4 scalar seed standard standard+again / float32 / runtime
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  RandomUniform-22:
    samples:
    - empty high low negative-range rank-4 scalar seed standard standard+again / float32 / runtime
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  RandomUniformLike-1:
    samples:
    - empty high low negative-range scalar seed / float32 / runtime
    - shape-of-another-type / int64 int32 bool / runtime
    - standard / float32 / runtime symbolic
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
  RandomUniformLike-22:
    samples:
    - empty high low negative-range scalar seed standard+again / float32 / runtime
    - shape-of-another-type / int64 int32 bool / runtime
    - standard / float32 / runtime symbolic
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
  Range-11:
    samples:
    - above-2pow24 span-overflows step-above-2pow24 / int64 int32 / runtime const
    - above-2pow31 above-2pow53 step-above-2pow31 / int64 / runtime const
    - count-rounds-up downward empty wrong-direction-is-empty / float32 int64 / runtime const
    - downward-through-zero limit-is-excluded long step-past-the-limit / float32 int64 int32 / runtime const
    - fractional-delta huge-start-and-step-of-one / float32 / runtime const
    - limit-is-excluded+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - span-overflows / int32 / runtime const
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
  Reciprocal-13:
    samples:
    - empty huge long-sweep matrix+again nan-and-infinity past-the-range-of-exp scalar tiny wide wide-channels wide-nan-and-infinity zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity zero-and-negative"
  ReduceL1-13:
    samples:
    - above-2pow24 one-axis / int64 int32 / runtime
    - above-2pow31 above-2pow53 / int64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last channels-last-spatial-axes empty-result-dropped empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed last-axis-of-one long-first-axis long-last-axis long-sum-keeps-growing nan-and-infinity negative-axes-dropped one-element rank-5-first-axis rank-6-inner-axis vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - one-axis / float32 / runtime symbolic
    outcome:
      pass: float32 int32
      unsupported: int64
    disputed: "long-sum-keeps-growing"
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
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - blank-axes one-axis+again / float32 / runtime
    - nan-and-infinity noop-ignores-keepdims scalar-with-empty-axes / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - noop-ignores-keepdims noop-with-empty-axes / float32 / runtime const
      - noop-without-axes / float32 / runtime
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
    traits:
      "setting: noop_with_empty_axes=1":
      - "noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
  ReduceL2-13:
    samples:
    - all-axes all-axes-dropped alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one axis-of-one axis-of-one-dropped channels-last channels-last-spatial-axes empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed huge infinity-spreads last-axis-of-one long-first-axis long-last-axis long-sum-keeps-growing nan-spreads negative-axes-dropped negative-axis one-element rank-5-first-axis rank-6-inner-axis scalar tiny unsorted-axes-dropped vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - fractional-result / int64 / runtime
    - one-axis / float32 / runtime symbolic
    - sum-overflows whole-result / int64 int32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - sum-overflows / int32 / runtime
    disputed: "fractional-result long-sum-keeps-growing"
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
    - all-axes all-axes-dropped blank-axes noop-without-axes one-axis+again scalar / float32 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes scalar-with-empty-axes unsorted-axes-dropped / float32 / runtime const
    - fractional-result / int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - whole-result / int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - noop-ignores-keepdims noop-with-empty-axes / float32 / runtime const
      - noop-without-axes / float32 / runtime
    disputed: "fractional-result"
    edges:
      empty:
      - "empty-axes empty-result empty-set noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes / float32 / const
      rare:
      - "noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
    traits:
      "setting: noop_with_empty_axes=1":
      - "noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
  ReduceLogSum-13:
    samples:
    - all-axes all-axes-dropped alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one axis-of-one axis-of-one-dropped channels-last channels-last-spatial-axes empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed huge infinity-spreads last-axis-of-one long-first-axis long-last-axis long-sum-keeps-growing nan-spreads negative-axes-dropped negative-axis one-element rank-5-first-axis rank-6-inner-axis scalar tiny unsorted-axes-dropped vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes zero-and-negative-terms / float32 / runtime
    - integers / int64 int32 / runtime
    - one-axis / float32 / runtime symbolic
    outcome:
      pass: float32 int32
      unsupported: int64
    disputed: "integers long-sum-keeps-growing"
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
    - all-axes all-axes-dropped blank-axes noop-without-axes one-axis+again scalar / float32 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes scalar-with-empty-axes unsorted-axes-dropped zero-and-negative-terms / float32 / runtime const
    - integers / int64 int32 / runtime const
    - one-axis / float32 / runtime const symbolic
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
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
    traits:
      "setting: noop_with_empty_axes=1":
      - "noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
  ReduceLogSumExp-13:
    samples:
    - all-axes all-axes-dropped alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one axis-of-one axis-of-one-dropped channels-last channels-last-spatial-axes empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed exp-overflows-float32 exp-overflows-float64 exp-overflows-on-all-axes exp-underflows-on-first-axis huge infinity infinity-spreads last-axis-of-one long-first-axis long-last-axis long-sum-keeps-growing nan-spreads negative-axes-dropped negative-axis one-element rank-5-first-axis rank-6-inner-axis scalar unsorted-axes-dropped vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - integers / int64 int32 / runtime
    - one-axis / float32 / runtime symbolic
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - exp-overflows-float32 exp-overflows-float64 exp-overflows-on-all-axes exp-underflows-on-first-axis huge / float32 / runtime
    disputed: "integers long-sum-keeps-growing"
    edges:
      empty:
      - "axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis"
      nonfinite:
      - "empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis infinity infinity-spreads nan-spreads"
      size:
      - "long-sum-keeps-growing"
  ReduceLogSumExp-18:
    samples:
    - all-axes all-axes-dropped blank-axes noop-without-axes one-axis+again scalar / float32 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set exp-overflows-float32 exp-overflows-float64 infinity negative-axis noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes scalar-with-empty-axes unsorted-axes-dropped / float32 / runtime const
    - integers / int64 int32 / runtime const
    - one-axis / float32 / runtime const symbolic
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - exp-overflows-float32 exp-overflows-float64 / float32 / runtime const
    disputed: "integers"
    edges:
      empty:
      - "empty-axes empty-result empty-set noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes / float32 / const
      nonfinite:
      - "empty-set infinity"
      rare:
      - "noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
  ReduceMax-13:
    samples:
    - above-2pow24 one-axis wide-columns wide-rows / int64 int32 / runtime
    - above-2pow31 above-2pow53 low-half-above-2pow31 / int64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last channels-last-spatial-axes empty-result-dropped empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed infinity last-axis-of-one long-first-axis long-last-axis nan negative-axes-dropped one-element rank-5-first-axis rank-6-inner-axis subnormal vector-to-scalar wide-all-axes wide-channels wide-columns-of-infinity wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-rows-of-infinity wide-spatial-axes / float32 / runtime
    - empty-set / float32 int64 int32 / runtime
    - one-axis / float32 / runtime symbolic
    - wide-all-past-zero / float32 int32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      error:
      - axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis / float32 / runtime
      - empty-set / float32 int32 / runtime
      wrong:
      - nan subnormal / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      - empty-set / int32 / runtime
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 / runtime
      empty:
      - "axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis"
      magnitude:
      - "subnormal"
      nonfinite:
      - "empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis infinity nan wide-columns-of-infinity wide-rows-of-infinity"
      - empty-set / float32 / runtime
    traits:
      "detail: axes above 0":
      - "above-2pow24 above-2pow31 above-2pow53 alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one axis-of-one axis-of-one-dropped channels-last channels-last-spatial-axes empty-result empty-result-dropped empty-set empty-set-dropped every-axis-listed infinity last-axis-of-one long-last-axis nan one-axis rank-6-inner-axis subnormal unsorted-axes-dropped wide-all-past-zero wide-channels wide-last-axis wide-middle-axis wide-outer-axes wide-rows wide-rows-of-infinity wide-spatial-axes"
  ReduceMax-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - blank-axes one-axis+again / float32 / runtime
    - empty-set / int32 / runtime
    - infinity nan noop-ignores-keepdims scalar-with-empty-axes / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      error:
      - empty-result empty-set / float32 / runtime const
      - empty-set / int32 / runtime
      wrong:
      - nan / float32 / runtime const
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
      rare:
      - "noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
    traits:
      "detail: axes above 0":
      - "above-2pow53 axis-of-one axis-of-one-dropped empty-result empty-set infinity nan one-axis one-axis+again unsorted-axes-dropped"
  ReduceMax-20:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - empty-set / int32 bool / runtime
    - infinity nan / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 / runtime const
    - one-axis+again / float32 / runtime
    - truth-table wide-columns wide-rows / bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      error:
      - empty-result empty-set / float32 / runtime const
      - empty-set / int32 / runtime
      wrong:
      - nan / float32 / runtime const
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
      rare:
      - "noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
    traits:
      "detail: axes above 0":
      - "above-2pow53 axis-of-one axis-of-one-dropped empty-result empty-set infinity nan one-axis one-axis+again truth-table unsorted-axes-dropped wide-rows"
  ReduceMean-13:
    samples:
    - above-2pow24 whole-result / int64 int32 / runtime
    - above-2pow31 above-2pow53 fractional-result / int64 / runtime
    - all-axes all-axes-dropped alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one axis-of-one axis-of-one-dropped channels-last channels-last-spatial-axes empty-result empty-result-dropped empty-set every-axis-listed last-axis-of-one long-first-axis long-last-axis long-sum-keeps-growing nan-and-infinity negative-axes-dropped negative-axis one-element rank-5-first-axis rank-6-inner-axis scalar unsorted-axes-dropped vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - one-axis / float32 / runtime symbolic
    - sum-overflows / float32 int64 int32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - empty-set / float32 / runtime
      - sum-overflows / float32 int32 / runtime
    disputed: "empty-set fractional-result long-sum-keeps-growing"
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
    - all-axes all-axes-dropped blank-axes noop-without-axes one-axis+again scalar / float32 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set nan-and-infinity negative-axis noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes scalar-with-empty-axes unsorted-axes-dropped / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - whole-result / int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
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
      rare:
      - "noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
  ReduceMin-13:
    samples:
    - above-2pow24 one-axis wide-columns wide-rows / int64 int32 / runtime
    - above-2pow31 above-2pow53 low-half-above-2pow31 / int64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last channels-last-spatial-axes empty-result-dropped empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed infinity last-axis-of-one long-first-axis long-last-axis nan negative-axes-dropped one-element rank-5-first-axis rank-6-inner-axis subnormal vector-to-scalar wide-all-axes wide-channels wide-columns-of-infinity wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-rows-of-infinity wide-spatial-axes / float32 / runtime
    - empty-set / float32 int64 int32 / runtime
    - one-axis / float32 / runtime symbolic
    - wide-all-past-zero / float32 int32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      error:
      - axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis / float32 / runtime
      - empty-set / float32 int32 / runtime
      wrong:
      - nan subnormal / float32 / runtime
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      - empty-set / int32 / runtime
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      above_2pow53:
      - "above-2pow53"
      - empty-set / int64 / runtime
      empty:
      - "axis-0-empty axis-2-empty empty-result empty-result-dropped empty-set empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis"
      magnitude:
      - "subnormal"
      nonfinite:
      - "empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis infinity nan wide-columns-of-infinity wide-rows-of-infinity"
      - empty-set / float32 / runtime
    traits:
      "detail: axes above 0":
      - "above-2pow24 above-2pow31 above-2pow53 alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one axis-of-one axis-of-one-dropped channels-last channels-last-spatial-axes empty-result empty-result-dropped empty-set empty-set-dropped every-axis-listed infinity last-axis-of-one long-last-axis nan one-axis rank-6-inner-axis subnormal unsorted-axes-dropped wide-all-past-zero wide-channels wide-last-axis wide-middle-axis wide-outer-axes wide-rows wide-rows-of-infinity wide-spatial-axes"
  ReduceMin-18:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - blank-axes one-axis+again / float32 / runtime
    - empty-set / int32 / runtime
    - infinity nan noop-ignores-keepdims scalar-with-empty-axes / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      error:
      - empty-result empty-set / float32 / runtime const
      - empty-set / int32 / runtime
      wrong:
      - nan / float32 / runtime const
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
      rare:
      - "noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
    traits:
      "detail: axes above 0":
      - "above-2pow53 axis-of-one axis-of-one-dropped empty-result empty-set infinity nan one-axis one-axis+again unsorted-axes-dropped"
  ReduceMin-20:
    samples:
    - above-2pow53 / int64 / runtime const
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - empty-set / int32 bool / runtime
    - infinity nan / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 / runtime const
    - one-axis+again / float32 / runtime
    - truth-table wide-columns wide-rows / bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      error:
      - empty-result empty-set / float32 / runtime const
      - empty-set / int32 / runtime
      wrong:
      - nan / float32 / runtime const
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
      rare:
      - "noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
    traits:
      "detail: axes above 0":
      - "above-2pow53 axis-of-one axis-of-one-dropped empty-result empty-set infinity nan one-axis one-axis+again truth-table unsorted-axes-dropped wide-rows"
  ReduceProd-13:
    samples:
    - above-2pow24 one-axis / int64 int32 / runtime
    - above-2pow31 above-2pow53 / int64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set negative-axis scalar unsorted-axes-dropped zero-factor / float32 int64 / runtime
    - alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last channels-last-spatial-axes empty-result-dropped empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed huge infinity-spreads last-axis-of-one long-first-axis long-last-axis nan-spreads negative-axes-dropped one-element rank-5-first-axis rank-6-inner-axis tiny vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - one-axis / float32 / runtime symbolic
    outcome:
      pass: float32 int32
      unsupported: int64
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
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped zero-factor / float32 int64 / runtime const
    - blank-axes one-axis+again / float32 / runtime
    - noop-ignores-keepdims scalar-with-empty-axes / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-axes empty-result empty-set noop-ignores-keepdims noop-with-empty-axes scalar-with-empty-axes"
      empty_initializer:
      - empty-axes noop-with-empty-axes / float32 int64 / const
      - noop-ignores-keepdims scalar-with-empty-axes / float32 / const
  ReduceSum-13:
    samples:
    - above-2pow24 one-axis wide-columns wide-rows / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last channels-last-spatial-axes empty-result-dropped empty-set-dropped empty-set-on-negative-axis every-axis-listed last-axis-of-one long-first-axis long-last-axis nan-and-infinity negative-axes-dropped noop-ignores-keepdims rank-5-first-axis rank-6-inner-axis scalar-with-empty-axes vector-to-scalar wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime const
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - blank-axes empty-set-of-all-axes long-sum-keeps-growing one-axis+again one-element wide-all-axes / float32 / runtime
    - one-axis / float32 / runtime const symbolic
    outcome:
      pass: float32 int32
      unsupported: int64
    disputed: "long-sum-keeps-growing"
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
      rare:
      - "noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
      size:
      - "long-sum-keeps-growing"
  ReduceSumSquare-13:
    samples:
    - above-2pow24 one-axis / int64 int32 / runtime
    - above-2pow53 / int64 / runtime
    - all-axes all-axes-dropped axis-of-one axis-of-one-dropped empty-result empty-set negative-axis scalar unsorted-axes-dropped / float32 int64 / runtime
    - alternate-axes-rank-5 axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last channels-last-spatial-axes empty-result-dropped empty-set-dropped empty-set-of-all-axes empty-set-on-negative-axis every-axis-listed last-axis-of-one long-first-axis long-last-axis long-sum-keeps-growing nan-and-infinity negative-axes-dropped one-element rank-5-first-axis rank-6-inner-axis vector-to-scalar wide-all-axes wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-outer-axes wide-spatial-axes / float32 / runtime
    - one-axis / float32 / runtime symbolic
    outcome:
      pass: float32 int32
      unsupported: int64
    disputed: "long-sum-keeps-growing"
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
    - all-axes all-axes-dropped noop-without-axes scalar / float32 int64 / runtime
    - axis-of-one axis-of-one-dropped empty-axes empty-result empty-set negative-axis noop-overridden-by-axes noop-with-empty-axes unsorted-axes-dropped / float32 int64 / runtime const
    - blank-axes one-axis+again / float32 / runtime
    - nan-and-infinity noop-ignores-keepdims scalar-with-empty-axes / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    except:
      wrong:
      - noop-ignores-keepdims noop-with-empty-axes / float32 / runtime const
      - noop-without-axes / float32 / runtime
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
      rare:
      - "noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
    traits:
      "setting: noop_with_empty_axes=1":
      - "noop-ignores-keepdims noop-overridden-by-axes noop-with-empty-axes noop-without-axes"
  Relu-13:
    samples:
    - empty infinity nan scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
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
    - above-2pow24 matrix / int64 int32 / runtime
    - above-2pow31 above-2pow53 / int64 / runtime
    - empty scalar / float32 int64 / runtime
    - empty-last-axis / int32 / runtime
    - huge infinity largest-finite long-sweep matrix+again nan past-the-range-of-exp subnormal wide-channels wide-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - wide / float32 int64 int32 / runtime
    outcome:
      pass: float32
      unsupported: int64 int32
    except:
      wrong:
      - nan subnormal / float32 / runtime
    disputed: "nan subnormal"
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
      - "huge largest-finite subnormal"
      nonfinite:
      - "infinity nan wide-infinity"
  Reshape-13:
    samples:
    - empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - explicit-shape / int64 int32 bool / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    - explicit-shape+again / float32 / runtime
    - zero-copies-and-minus-one-infers / int64 / runtime const
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      empty:
      - "empty minus-one-infers-empty"
  Reshape-14:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 zero-copies-and-minus-one-infers / int64 / runtime const
    - allowzero empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - allowzero-without-zeros axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one every-size-copied rank-8 subnormal / float32 / runtime const
    - explicit-shape / int64 int32 bool / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    - explicit-shape+again / float32 / runtime
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "allowzero axis-0-empty axis-1-empty axis-2-empty empty minus-one-infers-empty"
      magnitude:
      - "subnormal"
      size:
      - "rank-8"
  Reshape-19:
    samples:
    - allowzero empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - explicit-shape / int64 int32 bool / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    - explicit-shape+again / float32 / runtime
    - zero-copies-and-minus-one-infers / int64 / runtime const
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      empty:
      - "allowzero empty minus-one-infers-empty"
  Reshape-21:
    samples:
    - allowzero empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - explicit-shape / int64 int32 bool / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    - explicit-shape+again / float32 / runtime
    - zero-copies-and-minus-one-infers / int64 / runtime const
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      empty:
      - "allowzero empty minus-one-infers-empty"
  Reshape-23:
    samples:
    - allowzero empty from-scalar minus-one-from-scalar minus-one-infers minus-one-infers-empty to-scalar zero-copies / float32 int64 / runtime const
    - explicit-shape / int64 int32 bool / runtime const
    - explicit-shape zero-copies-and-minus-one-infers / float32 / runtime const symbolic
    - explicit-shape+again / float32 / runtime
    - zero-copies-and-minus-one-infers / int64 / runtime const
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      empty:
      - "allowzero empty minus-one-infers-empty"
  Resize-13:
    samples:
    - above-2pow53 linear-integers / int64 / runtime const
    - blank-sizes ceil-align-corners ceil-asymmetric ceil-half-pixel ceil-pytorch-half-pixel crop crop-by-scales crop-extrapolates crop-flipped crop-to-one-column crop-to-same-size cubic cubic-align-corners cubic-align-corners-from-one-row cubic-align-corners-shrinks cubic-align-corners-wide cubic-asymmetric-from-one-row cubic-asymmetric-shrinks cubic-asymmetric-to-one-row cubic-asymmetric-wide cubic-coefficient cubic-crop-extrapolates cubic-exclude-outside cubic-extrapolates-channels-last cubic-half-pixel-from-one-row cubic-half-pixel-shrinks cubic-half-pixel-to-one-row cubic-half-pixel-wide cubic-height-only cubic-matrix cubic-pytorch-half-pixel-from-one-row cubic-pytorch-half-pixel-shrinks cubic-pytorch-half-pixel-to-one-row cubic-pytorch-half-pixel-wide cubic-same-size cubic-swaps-the-sizes cubic-whole-blocks-of-channels cubic-wide-channels cubic-wide-channels-last empty-batch empty-roi every-axis floor-align-corners floor-asymmetric floor-half-pixel floor-pytorch-half-pixel floors-the-length fractional-length linear linear-1d linear-3d linear-3d-align-corners linear-align-corners linear-align-corners-channels-last linear-align-corners-from-one-row linear-align-corners-shrinks linear-align-corners-wide linear-asymmetric linear-asymmetric-from-one-row linear-asymmetric-shrinks linear-asymmetric-to-one-row linear-asymmetric-wide linear-channels-last linear-channels-only linear-every-axis linear-half-pixel-from-one-row linear-half-pixel-shrinks linear-half-pixel-to-one-row linear-half-pixel-wide linear-height-only linear-matrix linear-pytorch-half-pixel-from-one-row linear-pytorch-half-pixel-shrinks linear-pytorch-half-pixel-to-one-row linear-pytorch-half-pixel-wide linear-same-size linear-shrink linear-swaps-the-sizes linear-whole-blocks-of-channels linear-wide-channels linear-wide-channels-last nearest-3d nearest-align-corners nearest-asymmetric nearest-ceil nearest-copies-nan-and-infinity nearest-crop-extrapolates nearest-floor nearest-height-only nearest-matrix nearest-pytorch-to-one-row nearest-same-size nearest-sizes nearest-swaps-the-sizes nearest-ties-go-down nearest-ties-go-up nearest-whole-blocks-of-channels nearest-wide-channels nearest-wide-channels-last pytorch-length-one roi-is-only-for-crops round-prefer-ceil-align-corners round-prefer-ceil-asymmetric round-prefer-ceil-half-pixel round-prefer-ceil-pytorch-half-pixel round-prefer-floor-align-corners round-prefer-floor-asymmetric round-prefer-floor-half-pixel round-prefer-floor-pytorch-half-pixel / float32 / runtime const
    - linear-channels-last-doubles linear-wide-doubles nearest-channels-last-doubles nearest-wide-doubles / int32 / runtime const
    - linear-integers / int32 / runtime
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool / runtime const
    - roi-is-only-for-crops+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      unsupported:
      - linear-every-axis / float32 / runtime const
      wrong:
      - crop-by-scales crop-to-same-size cubic-extrapolates-channels-last cubic-wide-channels-last linear-align-corners-channels-last linear-channels-last linear-channels-only linear-wide-channels-last / float32 / runtime const
      - linear-channels-last-doubles / int32 / runtime const
    disputed: "crop-by-scales fractional-length"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-batch"
      nonfinite:
      - "nearest-copies-nan-and-infinity"
      rare:
      - "ceil-align-corners ceil-asymmetric ceil-half-pixel ceil-pytorch-half-pixel crop crop-by-scales crop-extrapolates crop-flipped crop-to-one-column crop-to-same-size cubic-crop-extrapolates cubic-extrapolates-channels-last nearest-ceil nearest-crop-extrapolates nearest-ties-go-up round-prefer-ceil-align-corners round-prefer-ceil-asymmetric round-prefer-ceil-half-pixel round-prefer-ceil-pytorch-half-pixel"
  Resize-18:
    samples:
    - above-2pow53 linear-integers / int64 / runtime const
    - antialias-3d antialias-align-corners antialias-coefficient antialias-cubic antialias-cubic-channels-last antialias-cubic-wide antialias-edges antialias-grows antialias-linear antialias-linear-channels-last antialias-linear-wide antialias-scale-keeps-a-length aspect-of-negative-axes aspect-rounds-half-up axes-negative axes-unsorted crop crop-by-scales crop-extrapolates crop-flipped crop-to-one-column crop-to-same-size cubic cubic-align-corners cubic-coefficient cubic-exclude-outside empty-batch every-axis floors-the-length fractional-length linear linear-1d linear-3d linear-align-corners linear-asymmetric linear-channels-last linear-shrink nearest-align-corners nearest-asymmetric nearest-ceil nearest-floor nearest-sizes nearest-ties-go-down nearest-ties-go-up not-larger not-smaller pytorch-length-one roi-is-only-for-crops / float32 / runtime const
    - linear-integers / int32 / runtime
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool / runtime const
    - roi-is-only-for-crops+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      unsupported:
      - antialias-3d antialias-align-corners antialias-coefficient antialias-cubic antialias-cubic-channels-last antialias-cubic-wide antialias-edges antialias-grows antialias-linear antialias-linear-channels-last antialias-linear-wide antialias-scale-keeps-a-length / float32 / runtime const
      wrong:
      - aspect-of-negative-axes crop-by-scales crop-to-same-size linear-channels-last / float32 / runtime const
    disputed: "antialias-scale-keeps-a-length crop-by-scales fractional-length"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-batch"
      rare:
      - "aspect-of-negative-axes aspect-rounds-half-up crop crop-by-scales crop-extrapolates crop-flipped crop-to-one-column crop-to-same-size nearest-ceil nearest-ties-go-up not-larger not-smaller"
    traits:
      "setting: antialias=1":
      - "antialias-3d antialias-align-corners antialias-coefficient antialias-cubic antialias-cubic-channels-last antialias-cubic-wide antialias-edges antialias-grows antialias-linear antialias-linear-channels-last antialias-linear-wide antialias-scale-keeps-a-length"
  Resize-19:
    samples:
    - above-2pow53 linear-integers / int64 / runtime const
    - antialias-cubic antialias-edges antialias-linear aspect-of-negative-axes aspect-rounds-half-up axes-negative axes-unsorted crop crop-by-scales crop-extrapolates crop-flipped crop-to-one-column crop-to-same-size cubic cubic-align-corners cubic-coefficient cubic-exclude-outside empty-batch every-axis floors-the-length fractional-length half-pixel-symmetric linear linear-1d linear-3d linear-align-corners linear-asymmetric linear-channels-last linear-shrink nearest-align-corners nearest-asymmetric nearest-ceil nearest-floor nearest-sizes nearest-ties-go-down nearest-ties-go-up not-larger not-smaller pytorch-length-one roi-is-only-for-crops / float32 / runtime const
    - linear-integers / int32 / runtime
    - nearest / float32 / runtime const symbolic
    - nearest / int64 int32 bool / runtime const
    - roi-is-only-for-crops+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      unsupported:
      - antialias-cubic antialias-edges antialias-linear / float32 / runtime const
      wrong:
      - aspect-of-negative-axes crop-by-scales crop-to-same-size linear-channels-last / float32 / runtime const
    disputed: "crop-by-scales fractional-length"
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty-batch"
      rare:
      - "aspect-of-negative-axes aspect-rounds-half-up crop crop-by-scales crop-extrapolates crop-flipped crop-to-one-column crop-to-same-size half-pixel-symmetric nearest-ceil nearest-ties-go-up not-larger not-smaller"
    traits:
      "setting: antialias=1":
      - "antialias-cubic antialias-edges antialias-linear"
  ReverseSequence-10:
    samples:
    - batch-first empty feature-axes length-zero-is-copied / float32 int64 / runtime const
    - one-step subnormal wide wide-batch-first / float32 / runtime const
    - time-first / float32 / runtime const symbolic
    - time-first / int64 int32 bool / runtime const
    - time-first+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 int64 / const
      magnitude:
      - "subnormal"
  RMSNormalization-23:
    samples:
    - all-zeros axis-0-of-one axis-1-of-one axis-2-of-one axis-spans-the-rest channels-last empty epsilon epsilon-below-the-default epsilon-of-zero huge long-first-axis long-last-axis mean-far-above-spread nan-stays-in-its-slice negative-axis rank-5-first-axis rank-6-inner-axis scale-broadcasts stash-float64-holds-squares variance-below-epsilon vector whole-tensor wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - last-axis / float32 / runtime const symbolic
    - last-axis+again / float32 / runtime
    outcome:
      pass: float32
    except:
      error:
      - scale-broadcasts / float32 / runtime const
      wrong:
      - stash-float64-holds-squares / float32 / runtime const
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge stash-float64-holds-squares"
      nonfinite:
      - "nan-stays-in-its-slice"
    traits:
      "setting: stash_type=float64":
      - "stash-float64-holds-squares"
  RNN-7:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded bidirectional bidirectional-bias-state both-biases clip empty final-state-only hidden-size-omitted initial-state reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - bidirectional-bias-state+again / float32 / runtime
    - forward / float32 / runtime const symbolic
    outcome:
      unsupported: float32
    disputed: "activation-skips-alpha sequence-lens-padding"
    edges:
      empty:
      - "empty"
  RNN-14:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded axis-0-of-one axis-1-of-one axis-2-of-one axis-3-of-one batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-with-bias batch-first-with-sequence-lens batch-first-with-state bidirectional bidirectional-bias-state bidirectional-with-batch-first bidirectional-with-bias bidirectional-with-sequence-lens bidirectional-with-state blank-inputs-and-output both-biases clip empty final-state-only hidden-size-omitted initial-state long-sequence outputs-0 outputs-0-1 outputs-0-then-blanks outputs-1 reverse reverse-with-batch-first reverse-with-bias reverse-with-sequence-lens reverse-with-state sequence-lens sequence-lens-padding sequence-lens-reverse sequence-lens-with-bias sequence-lens-with-state state-with-bias wide / float32 / runtime const
    - bidirectional-bias-state+again only-constant-r only-constant-w state-at-run-time / float32 / runtime
    - forward / float32 / runtime const symbolic
    outcome:
      unsupported: float32
    disputed: "activation-skips-alpha sequence-lens-padding"
    edges:
      empty:
      - "empty"
      rare:
      - "batch-first batch-first-bidirectional batch-first-bidirectional-state batch-first-with-bias batch-first-with-sequence-lens batch-first-with-state bidirectional-with-batch-first outputs-0-then-blanks reverse-with-batch-first"
  RNN-22:
    samples:
    - activation-affine activation-alpha-beta activation-default-alpha activation-defaults activation-elu activation-per-direction activation-scaled-tanh activation-skips-alpha activation-softplus activation-thresholded batch-first batch-first-bidirectional batch-first-bidirectional-state bidirectional bidirectional-bias-state both-biases clip empty final-state-only hidden-size-omitted initial-state reverse sequence-lens sequence-lens-padding sequence-lens-reverse / float32 / runtime const
    - bidirectional-bias-state+again / float32 / runtime
    - forward / float32 / runtime const symbolic
    outcome:
      unsupported: float32
    disputed: "activation-skips-alpha sequence-lens-padding"
    edges:
      empty:
      - "empty"
      rare:
      - "batch-first batch-first-bidirectional batch-first-bidirectional-state"
  RoiAlign-10:
    samples:
    - max max-between-cells no-rois one-bin-by-default past-the-edge sampling-ratio spatial-scale / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain+again / float32 / runtime
    outcome:
      unsupported: float32
    disputed: "max-between-cells past-the-edge"
    edges:
      empty:
      - "no-rois"
      empty_initializer:
      - no-rois / float32 / const
      rare:
      - "max max-between-cells"
  RoiAlign-16:
    samples:
    - max max-between-cells no-rois one-bin-by-default output-half-pixel past-the-edge sampling-ratio smaller-than-a-cell spatial-scale wide wide-sampling-ratio / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain+again / float32 / runtime
    outcome:
      unsupported: float32
    disputed: "max-between-cells past-the-edge"
    edges:
      empty:
      - "no-rois"
      empty_initializer:
      - no-rois / float32 / const
      rare:
      - "max max-between-cells"
  RoiAlign-22:
    samples:
    - max max-between-cells no-rois one-bin-by-default output-half-pixel past-the-edge sampling-ratio smaller-than-a-cell spatial-scale / float32 / runtime const
    - plain / float32 / runtime const symbolic
    - plain+again / float32 / runtime
    outcome:
      unsupported: float32
    disputed: "max-between-cells past-the-edge"
    edges:
      empty:
      - "no-rois"
      empty_initializer:
      - no-rois / float32 / const
      rare:
      - "max max-between-cells"
  RotaryEmbedding-23:
    samples:
    - all-attributes cache-shorter-than-sequence empty interleaved no-position-ids packed-heads partial wide-halves wide-interleaved wide-partial-halves wide-partial-interleaved / float32 / runtime const
    - halves / float32 / runtime const symbolic
    - halves+again / float32 / runtime
    outcome:
      pass: float32
    except:
      error:
      - empty / float32 / runtime const
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
  Round-11:
    samples:
    - empty halves-and-wholes last-bit-and-huge long-sweep nan-and-infinity scalar subnormal wide wide-channels wide-halves wide-last-bit wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "last-bit-and-huge subnormal wide-last-bit"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Round-22:
    samples:
    - empty halves-and-wholes last-bit-and-huge matrix+again nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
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
    - per-feature / int64 int32 / runtime
    - per-feature+again wide / float32 / runtime
    outcome:
      unsupported: float32 int64 int32
    edges:
      empty:
      - "empty"
  Scan-11:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - captures-outer-value+again / float32 / runtime
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool / runtime const
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  Scan-16:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - captures-outer-value+again / float32 / runtime
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool / runtime const
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  Scan-19:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - captures-outer-value+again / float32 / runtime
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool / runtime const
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  Scan-21:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - captures-outer-value+again / float32 / runtime
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool / runtime const
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  Scan-23:
    samples:
    - captures-outer-value input-axis negative-axes no-state-two-directions output-axis reverse-input reverse-output running-sum scalar-state zero-steps / float32 / runtime const
    - captures-outer-value+again / float32 / runtime
    - delays-by-one-step / float32 / runtime const symbolic
    - delays-by-one-step / int64 int32 bool / runtime const
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "zero-steps"
      empty_initializer:
      - zero-steps / float32 / const
  ScatterElements-13:
    samples:
    - indices-smaller-off-the-axis int32-indices middle-axis negative-axis negative-indices no-indices / float32 int64 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool / runtime const
    - per-column+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  ScatterElements-16:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 add-above-2pow53 / int64 / runtime const
    - add / int32 / runtime
    - add add-negative-indices add-on-inner-axis indices-smaller-off-the-axis int32-indices middle-axis mul negative-axis negative-indices no-indices / float32 int64 / runtime const
    - add-on-negative-axis add-wide-columns add-wide-rows axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last last-axis-of-one long-first-axis long-last-axis mul-on-negative-axis mul-wide-columns mul-wide-rows nan-and-infinity rank-5-first-axis rank-6-inner-axis replaces-huge-values wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - constant-data constant-indices per-column+again / float32 / runtime
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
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
    - add / int32 / runtime
    - add add-negative-indices add-on-inner-axis indices-smaller-off-the-axis int32-indices max middle-axis min mul negative-axis negative-indices no-indices / float32 int64 / runtime const
    - add-above-2pow53 / int64 / runtime const
    - max-on-negative-axis max-wide-columns max-wide-rows min-on-negative-axis min-wide-columns min-wide-rows / float32 / runtime const
    - per-column / float32 / runtime const symbolic
    - per-column / int64 int32 bool / runtime const
    - per-column+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      above_2pow53:
      - "add-above-2pow53"
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  ScatterND-13:
    samples:
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool / runtime const
    - elements+again / float32 / runtime
    - negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  ScatterND-16:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 add-above-2pow53 / int64 / runtime const
    - add / int32 / runtime
    - add add-negative-indices add-slices add-to-every-row mul negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    - add-wide-slices empty-slices many-tuples mul-wide-slices nan-and-infinity replaces-huge-values tuples-of-1 tuples-of-2 tuples-of-3 tuples-of-4 / float32 / runtime const
    - constant-data constant-indices elements+again / float32 / runtime
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      crash:
      - empty-slices / float32 / runtime const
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
    - add / int32 / runtime
    - add add-negative-indices add-slices add-to-every-row max min mul negative-indices no-indices one-tuple-and-a-scalar slices / float32 int64 / runtime const
    - add-above-2pow53 / int64 / runtime const
    - elements / float32 / runtime const symbolic
    - elements / int64 int32 bool / runtime const
    - elements+again / float32 / runtime
    - max-wide-slices min-wide-slices / float32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      above_2pow53:
      - "add-above-2pow53"
      empty:
      - "no-indices"
      empty_initializer:
      - no-indices / float32 int64 / const
  Selu-6:
    samples:
    - alpha-and-gamma alpha-below-zero alpha-of-zero empty gamma-below-zero gamma-of-zero huge large long-sweep minus-infinity nan-stays-nan past-the-range-of-exp plus-infinity scalar wide wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge"
      nonfinite:
      - "minus-infinity nan-stays-nan plus-infinity"
  Selu-22:
    samples:
    - alpha-and-gamma empty large matrix+again scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  SequenceAt-11:
    samples:
    - empty-item int32-position lowest-position minus-one negative-position only-item / float32 int64 / runtime const
    - middle / float32 int64 int32 bool / runtime const
    - middle+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty-item"
  SequenceConstruct-11:
    samples:
    - empty-item mixed-ranks ragged / float32 int64 / runtime const
    - one-item / float32 int64 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool / runtime const
    - same-shape+again / float32 / runtime
    - subnormal / float32 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty-item"
      magnitude:
      - "subnormal"
  SequenceEmpty-11:
    samples:
    - default-dtype given-dtype+again / float32 / runtime
    - given-dtype / float32 int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
  SequenceErase-11:
    samples:
    - empty-item int32-position lowest-position minus-one negative-position only-item / float32 int64 / runtime const
    - last-by-default / float32 int64 / runtime
    - middle / float32 int64 int32 bool / runtime const
    - middle+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty-item"
  SequenceInsert-11:
    samples:
    - appends-by-default / float32 int64 int32 bool / runtime const
    - empty-item front int32-position into-empty-sequence lowest-position minus-one-is-before-last position-equals-length / float32 int64 / runtime const
    - front+again / float32 / runtime
    - subnormal / float32 / runtime const
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty-item"
      empty_initializer:
      - empty-item / float32 int64 / const
      magnitude:
      - "subnormal"
  SequenceLength-11:
    samples:
    - counts-empty-items empty-sequence / float32 int64 / runtime
    - ragged / float32 int64 int32 bool / runtime
    - ragged+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "counts-empty-items"
  SequenceMap-17:
    samples:
    - captures-outer-value tensor-goes-to-every-item / float32 / runtime const
    - each-item / float32 int64 int32 bool / runtime
    - empty-sequence two-outputs zips-sequences zips-sequences+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
  Shape-13:
    samples:
    - empty scalar / float32 int64 / runtime
    - whole / float32 / runtime symbolic
    - whole / int64 int32 bool / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      empty:
      - "empty scalar"
  Shape-15:
    samples:
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one rank-8 subnormal / float32 / runtime
    - bounds-clamped empty end-of-zero negative-end scalar start-after-end start-and-end / float32 int64 / runtime
    - negative-start / int64 / runtime
    - negative-start whole / float32 / runtime symbolic
    - whole / int64 int32 bool / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty end-of-zero scalar start-after-end"
      magnitude:
      - "subnormal"
      size:
      - "rank-8"
  Shape-19:
    samples:
    - bounds-clamped empty end-of-zero negative-end scalar start-after-end start-and-end / float32 int64 / runtime
    - negative-start / int64 / runtime
    - negative-start whole / float32 / runtime symbolic
    - whole / int64 int32 bool / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      empty:
      - "empty end-of-zero scalar start-after-end"
  Shape-21:
    samples:
    - bounds-clamped empty end-of-zero negative-end scalar start-after-end start-and-end / float32 int64 / runtime
    - negative-start / int64 / runtime
    - negative-start whole / float32 / runtime symbolic
    - whole / int64 int32 bool / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      empty:
      - "empty end-of-zero scalar start-after-end"
  Shape-23:
    samples:
    - bounds-clamped empty end-of-zero negative-end scalar start-after-end start-and-end / float32 int64 / runtime
    - negative-start / int64 / runtime
    - negative-start whole / float32 / runtime symbolic
    - whole / int64 int32 bool / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      empty:
      - "empty end-of-zero scalar start-after-end"
  Shrink-9:
    samples:
    - above-2pow53 / int64 / runtime
    - at-the-threshold empty lambd-and-bias scalar / float32 int64 / runtime
    - bias-below-zero huge lambd-of-zero largest-finite long-sweep matrix+again past-the-range-of-exp wide-channels wide-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 / runtime
    - wide / float32 int64 int32 / runtime
    outcome:
      unsupported: float32 int64 int32
    edges:
      above_2pow53:
      - "above-2pow53"
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "wide-infinity"
  Sigmoid-13:
    samples:
    - empty huge large largest-finite long-sweep matrix+again nan-and-infinity past-the-range-of-exp scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Sign-13:
    samples:
    - above-2pow24 matrix / int64 int32 / runtime
    - above-2pow31 / int64 / runtime
    - empty scalar / float32 int64 / runtime
    - huge largest-finite long-sweep matrix+again nan past-the-range-of-exp subnormal tiny wide-channels wide-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    - wide zero-and-extremes / float32 int64 int32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      - zero-and-extremes / int32 / runtime
      above_2pow31:
      - "above-2pow31"
      above_2pow53:
      - zero-and-extremes / int64 / runtime
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite subnormal tiny"
      - zero-and-extremes / float32 / runtime
      nonfinite:
      - "nan wide-infinity"
  SimplifiedLayerNormalization-1:
    samples:
    - axis epsilon inverse-deviation wide / float32 / runtime const
    - not-centred / float32 / runtime const symbolic
    - not-centred+again / float32 / runtime
    outcome:
      pass: float32
    except:
      wrong:
      - inverse-deviation / float32 / runtime const
    traits:
      "setting: the output inv_std_var":
      - "inverse-deviation"
  Sin-7:
    samples:
    - empty long-sweep many-periods nan-and-infinity scalar thousands-of-periods wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Sin-22:
    samples:
    - empty many-periods matrix+again nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Sinh-9:
    samples:
    - empty exp-overflows just-below-overflow large long-sweep nan-and-infinity scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      wrong:
      - exp-overflows / float32 / runtime
    edges:
      empty:
      - "empty"
      magnitude:
      - "exp-overflows just-below-overflow large"
      nonfinite:
      - "large nan-and-infinity wide-nan-and-infinity"
  Sinh-22:
    samples:
    - empty large matrix+again nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "large"
      nonfinite:
      - "large nan-and-infinity"
  Size-13:
    samples:
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one rank-8 subnormal / float32 / runtime
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      magnitude:
      - "subnormal"
      size:
      - "rank-8"
  Size-19:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
  Size-21:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
  Size-23:
    samples:
    - empty scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
  Slice-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 backward-from-past-the-edge bounds-clamped negative-bounds step-of-one steps-without-axes / int64 / runtime const
    - axes-at-run-time bounds-at-run-time end-at-run-time step-of-one+again steps-at-run-time / float32 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one backward-by-1-on-first-axis backward-by-2-on-first-axis backward-by-3-on-first-axis backward-by-int64-min backward-by-steps-to-int64-min backward-from-minus-one-to-int64-min backward-on-every-axis backward-over-an-axis-of-one backward-over-an-empty-axis blank-axes-and-steps channels-last end-above-2pow31 from-int64-min last-axis-of-one long-first-axis long-last-axis mixed-steps-rank-5 rank-5-first-axis rank-6-inner-axis start-after-end-by-steps step-2-on-first-axis step-3-on-first-axis step-above-2pow31 step-of-int64-max step-past-the-end subnormal to-int64-max-by-steps whole-tensor wide-backward-by-1 wide-backward-by-2 wide-backward-by-3 wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-step-2 wide-step-3 / float32 / runtime const
    - backward backward-from-before-the-start backward-from-minus-one backward-to-int32-max-is-empty backward-to-int64-max-is-empty backward-to-int64-min backward-to-minus-one-is-empty empty int32-backward int32-indices negative-axis start-after-end start-past-the-edge to-int32-max to-int64-max unsorted-axes / float32 int64 / runtime const
    - backward-by-2 / bool / runtime const
    - backward-from-past-the-edge bounds-clamped negative-bounds step-of-one steps-without-axes window / float32 / runtime const symbolic
    - window / int64 int32 bool / runtime const
    outcome:
      pass: float32
      unsupported: int64 int32 bool
    except:
      wrong:
      - backward backward-by-int64-min backward-from-before-the-start backward-to-int32-max-is-empty backward-to-int64-max-is-empty / float32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31 step-above-2pow31"
      above_2pow53:
      - "backward-by-int64-min step-of-int64-max"
      empty:
      - "axis-0-empty axis-1-empty axis-1-of-one axis-2-empty backward-over-an-empty-axis backward-to-int32-max-is-empty backward-to-int64-max-is-empty backward-to-minus-one-is-empty empty last-axis-of-one start-after-end start-after-end-by-steps start-past-the-edge"
      magnitude:
      - "subnormal"
  Softmax-13:
    samples:
    - all-very-negative axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last default-axis empty first-axis large-logits large-logits-on-first-axis largest-finite last-axis last-axis-of-one long-first-axis long-last-axis masked-by-minus-infinity matrix+again middle-axis nan-spreads-along-its-row negative-axis rank-5-first-axis rank-6-inner-axis vector wide-channels wide-first-axis wide-last-axis wide-middle-axis wide-minus-infinity-mask wide-spread-logits / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    except:
      error:
      - axis-0-empty axis-1-empty axis-2-empty empty / float32 / runtime
      wrong:
      - nan-spreads-along-its-row / float32 / runtime
    edges:
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      magnitude:
      - "all-very-negative largest-finite"
      nonfinite:
      - "masked-by-minus-infinity nan-spreads-along-its-row wide-minus-infinity-mask"
  SoftmaxCrossEntropyLoss-13:
    samples:
    - classes-on-axis-1 empty ignore-index ignore-index-out-of-range ignore-index-zero int32-labels large-logits log-probabilities many-classes-mean many-classes-none mean-divides-by-weights mean-skips-ignored no-reduction one-class-mean one-class-none one-row-mean one-row-none other-classes-at-minus-infinity outputs-0 outputs-0-1 outputs-0-then-blanks sum weighted-mean-skips-ignored weighted-mean-skips-out-of-range weighted-negative-ignore-index weights-per-pixel-no-reduction wide-pixels-mean wide-pixels-none / float32 / runtime const
    - mean / float32 / runtime const symbolic
    - mean-divides-by-weights+again / float32 / runtime
    outcome:
      unsupported: float32
    except:
      error:
      - empty / float32 / runtime const
    disputed: "mean-skips-ignored weighted-mean-skips-ignored"
    edges:
      empty:
      - "empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "other-classes-at-minus-infinity"
      rare:
      - "outputs-0-then-blanks"
  Softplus-1:
    samples:
    - empty exp-overflows large long-sweep minus-infinity nan-stays-nan plus-infinity scalar wide wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "minus-infinity nan-stays-nan plus-infinity"
  Softplus-22:
    samples:
    - empty exp-overflows large matrix+again scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
  Softsign-1:
    samples:
    - empty huge large largest-finite long-sweep nan-stays-nan past-the-range-of-exp scalar wide wide-channels / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-stays-nan"
  Softsign-22:
    samples:
    - empty large matrix+again scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  SpaceToDepth-13:
    samples:
    - blocks-of-1 channels-vary-fastest empty / float32 int64 / runtime
    - blocks-of-4 one-block subnormal wide wide-channels / float32 / runtime
    - one-channel / float32 / runtime symbolic
    - one-channel / int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    edges:
      empty:
      - "empty"
      magnitude:
      - "subnormal"
  Split-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 / int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channels-last last-axis-of-one lengths-on-the-default-axis long-first-axis long-last-axis rank-5-first-axis rank-6-inner-axis twenty-outputs wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - blank-lengths-without-num-outputs lengths+again subnormal / float32 / runtime
    - empty one-output thirds-of-inner-axis / float32 int64 / runtime
    - halves / float32 / runtime symbolic
    - halves / int64 int32 bool / runtime
    - length-zero lengths negative-axis / float32 int64 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      error:
      - twenty-outputs / float32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty length-zero"
      magnitude:
      - "subnormal"
  Split-18:
    samples:
    - blank-lengths lengths+again subnormal uneven-on-negative-axis / float32 / runtime
    - empty last-is-smaller nothing-left-for-the-last one-output thirds-of-inner-axis / float32 int64 / runtime
    - halves / float32 / runtime symbolic
    - halves / int64 int32 bool / runtime
    - length-zero lengths negative-axis / float32 int64 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      error:
      - blank-lengths nothing-left-for-the-last / float32 / runtime
    disputed: "nothing-left-for-the-last"
    edges:
      empty:
      - "empty length-zero nothing-left-for-the-last"
      magnitude:
      - "subnormal"
  SplitToSequence-11:
    samples:
    - drops-the-axis empty vector-to-scalars / float32 int64 / runtime
    - int32-sizes keepdims-ignored-with-scalar keepdims-ignored-with-sizes listed-sizes negative-axis part-larger-than-axis part-of-size-zero shorter-last-part / float32 int64 / runtime const
    - rows / float32 / runtime symbolic
    - rows / int64 int32 bool / runtime
    - shorter-last-part+again subnormal / float32 / runtime
    outcome:
      unsupported: float32 int64 int32 bool
    disputed: "part-of-size-zero"
    edges:
      empty:
      - "empty part-of-size-zero"
      magnitude:
      - "subnormal"
  Sqrt-13:
    samples:
    - empty huge largest-finite long-sweep matrix+again nan-and-infinity past-the-range-of-exp scalar tiny wide wide-channels wide-nan-and-infinity zero-and-negative / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite tiny"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity zero-and-negative"
  Squeeze-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 axes-omitted / int64 / runtime
    - axes-omitted / float32 / runtime symbolic
    - axes-omitted-keeps-empty-axis axes-omitted-to-scalar / float32 int64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one blank-axes nothing-to-squeeze one-axis+again rank-8 / float32 / runtime
    - empty negative-axes no-axes-listed to-scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool / runtime const
    - subnormal / float32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      error:
      - blank-axes / float32 / runtime
      wrong:
      - no-axes-listed / float32 / runtime const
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
      magnitude:
      - "subnormal"
      size:
      - "rank-8"
    traits:
      "setting: an empty name as the last input":
      - "blank-axes"
  Squeeze-21:
    samples:
    - axes-omitted / float32 / runtime symbolic
    - axes-omitted / int64 / runtime
    - axes-omitted-keeps-empty-axis axes-omitted-to-scalar / float32 int64 / runtime
    - empty negative-axes no-axes-listed to-scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool / runtime const
    - one-axis+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      wrong:
      - no-axes-listed / float32 / runtime const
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
    - one-axis / int64 int32 bool / runtime const
    - one-axis+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      wrong:
      - no-axes-listed / float32 / runtime const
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
    - window-and-length+again / float32 / runtime
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  Sub-13:
    samples:
    - above-2pow53 / int64 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 / runtime const
    - same-shape+again / float32 / runtime
    outcome:
      pass: float32 int32
      unsupported: int64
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
    - above-2pow24 ends-of-the-dtype same-shape / int64 int32 / runtime const
    - above-2pow31 above-2pow53 / int64 / runtime const
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last huge-and-tiny long nan-and-infinity one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element wide-column-first wide-column-second / float32 / runtime const
    - broadcast-both-ways broadcast-first-operand broadcast-one-to-empty broadcast-scalar broadcast-suffix empty scalars / float32 int64 / runtime const
    - constant-per-channel-first constant-scalar-first constant-tensor-first larger-constant-first same-shape+again / float32 / runtime
    - overflows / int32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - wide / float32 int64 int32 / runtime const
    - wide-scalar-first wide-scalar-second / float32 int32 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64
    disputed: "overflows"
    edges:
      above_2pow24:
      - "above-2pow24 overflows"
      - ends-of-the-dtype / int32 / runtime const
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
  Sum-13:
    samples:
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis broadcast-three-ways channels-last eleven-inputs empty four-inputs last-input-is-largest later-inputs-add-axes long one-element-raises-the-rank per-channel per-channel-first scalar-with-one-element scalars third-input-is-infinite wide wide-column-first wide-column-second wide-scalar-first wide-scalar-second / float32 / runtime const
    - four-inputs+again one-input / float32 / runtime
    - two-inputs / float32 / runtime const symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "broadcast-last-axis-to-empty empty"
      empty_initializer:
      - empty / float32 / const
      nonfinite:
      - "third-input-is-infinite"
  SVMClassifier-1:
    samples:
    - no-support-vectors poly-kernel probabilities rbf-kernel rho-is-added sigmoid-kernel softmax three-probabilities two-classes / float32 int64 / runtime
    - three-classes / float32 / runtime symbolic
    - three-classes / int64 int32 / runtime
    - three-classes+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed: "no-support-vectors rho-is-added three-probabilities"
    edges:
      rare:
      - "softmax"
  SVMRegressor-1:
    samples:
    - empty logistic no-support-vectors one-class poly-kernel rbf-kernel rho-is-added sigmoid-kernel / float32 int64 / runtime
    - linear-kernel / float32 / runtime symbolic
    - linear-kernel / int64 int32 / runtime
    - linear-kernel+again / float32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed: "no-support-vectors one-class rho-is-added"
    edges:
      empty:
      - "empty"
      rare:
      - "logistic one-class"
  Tan-7:
    samples:
    - empty long-sweep many-periods nan-and-infinity scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  Tan-22:
    samples:
    - empty many-periods matrix+again nan-and-infinity scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-and-infinity"
  Tanh-13:
    samples:
    - empty huge large largest-finite long-sweep matrix+again nan-and-infinity past-the-range-of-exp scalar wide wide-channels wide-nan-and-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite"
      nonfinite:
      - "nan-and-infinity wide-nan-and-infinity"
  TfIdfVectorizer-9:
    samples:
    - counts / int32 / runtime
    - counts / int64 / runtime symbolic
    - counts+again empty-rows idf idf-without-weights only-2-grams row-shorter-than-n-gram scattered-indexes skips skips-count-1-grams-once tf-ignores-weights tfidf vector weights-follow-the-pool / int64 / runtime
    outcome:
      unsupported: int64 int32
    edges:
      empty:
      - "empty-rows"
  ThresholdedRelu-10:
    samples:
    - alpha-below-zero alpha-of-zero at-the-threshold empty huge largest-finite long-sweep negative-alpha past-the-range-of-exp scalar subnormal wide wide-channels wide-infinity / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      pass: float32
    edges:
      empty:
      - "empty"
      magnitude:
      - "huge largest-finite subnormal"
      nonfinite:
      - "wide-infinity"
  ThresholdedRelu-22:
    samples:
    - at-the-threshold empty matrix+again negative-alpha scalar / float32 / runtime
    - matrix / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
  Tile-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 / int64 / runtime const
    - alternate-axes-rank-6 axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one last-axis-to-empty nan-and-infinity one-element per-channel subnormal wide-last-axis wide-rows / float32 / runtime const
    - both-axes / float32 / runtime const symbolic
    - both-axes / int64 int32 bool / runtime const
    - both-axes+again / float32 / runtime
    - empty leading-axis middle-axis no-repeats scalar zero-repeats / float32 int64 / runtime const
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      error:
      - scalar / float32 / runtime const
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty last-axis-to-empty scalar zero-repeats"
      empty_initializer:
      - scalar / float32 int64 / const
      magnitude:
      - "subnormal"
      nonfinite:
      - "nan-and-infinity"
  TopK-11:
    samples:
    - 1-of-300 3-of-300 300-of-300 40-of-300 all-negative axis-0-empty axis-0-of-one axis-1-of-one axis-2-empty axis-2-of-one channels-last infinities last-axis-of-one long-first-axis long-last-axis nan rank-5-first-axis rank-6-inner-axis smallest-1-of-300-with-ties smallest-3-of-300-with-ties smallest-300-of-300-with-ties smallest-40-of-300-with-ties smallest-unsorted ties-on-first-axis wide-channels wide-first-axis wide-last-axis wide-middle-axis / float32 / runtime const
    - above-2pow24 largest wide-ties / int64 int32 / runtime const
    - above-2pow31 above-2pow53 integer-limits low-half-above-2pow31 smallest-above-2pow53 / int64 / runtime const
    - empty first-axis k-of-one k-of-one-among-ties negative-axis smallest smallest-on-negative-axis smallest-ties-lower-index-first ties-lower-index-first ties-on-a-long-axis unsorted whole-axis / float32 int64 / runtime const
    - integer-limits / int32 / runtime
    - largest / float32 / runtime const symbolic
    - largest+again / float32 / runtime
    outcome:
      pass: float32
      unsupported: int64 int32
    except:
      error:
      - axis-0-empty axis-2-empty empty / float32 / runtime const
      wrong:
      - infinities nan / float32 / runtime const
    disputed: "nan"
    edges:
      above_2pow24:
      - "above-2pow24"
      - integer-limits / int32 / runtime
      above_2pow31:
      - "above-2pow31 low-half-above-2pow31"
      above_2pow53:
      - "above-2pow53 smallest-above-2pow53"
      - integer-limits / int64 / runtime const
      empty:
      - "axis-0-empty axis-2-empty empty"
      nonfinite:
      - "infinities nan"
  Transpose-13:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 / int64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one channel-shuffle perm-012 perm-0123 perm-0132 perm-021 perm-0213 perm-0231 perm-0312 perm-0321 perm-102 perm-1023 perm-1032 perm-120 perm-1203 perm-1230 perm-1302 perm-1320 perm-201 perm-2013 perm-2031 perm-210 perm-2103 perm-2130 perm-2301 perm-2310 perm-3012 perm-3021 perm-3102 perm-3120 perm-3201 perm-3210 rank-8 subnormal / float32 / runtime
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - from-channels-last to-channels-last wide / float32 int64 int32 bool / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      magnitude:
      - "subnormal"
      size:
      - "rank-8"
  Transpose-21:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      empty:
      - "empty"
  Transpose-23:
    samples:
    - default-reverses-all-axes empty moves-only-unit-axes perm-is-not-its-inverse rank-6 scalar / float32 int64 / runtime
    - matrix / float32 / runtime symbolic
    - matrix / int64 int32 bool / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    edges:
      empty:
      - "empty"
  TreeEnsemble-5:
    samples:
    - average average-of-some-trees branch-eq branch-gt branch-gte branch-leq branch-lt branch-member branch-neq empty hit-rates logistic many-of-both many-of-both-three-targets many-rows many-rows-three-targets many-trees many-trees-three-targets max min nan-at-not-equal nan-follows-its-flag probit softmax softmax-zero target-without-votes tree-of-one-leaf two-trees+again / float32 / runtime
    - two-trees / float32 / runtime symbolic
    outcome:
      unsupported: float32
    disputed: "average-of-some-trees softmax-zero"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-at-not-equal nan-follows-its-flag"
  TreeEnsembleClassifier-1:
    samples:
    - base-value-without-votes base-values both-scores-positive branch-eq branch-gt branch-gte branch-leq branch-lt branch-neq empty hit-rates logistic nan-at-not-equal nan-follows-its-flag one-margin one-probability probit several-votes-in-a-leaf softmax softmax-zero tree-of-one-leaf two-classes / float32 / runtime
    - two-trees / float32 / runtime symbolic
    - two-trees / int64 int32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed: "softmax-zero"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-at-not-equal nan-follows-its-flag"
      rare:
      - "probit softmax-zero"
  TreeEnsembleClassifier-3:
    samples:
    - base-value-without-votes base-values both-scores-positive branch-eq branch-gt branch-gte branch-leq branch-lt branch-neq empty hit-rates logistic nan-at-not-equal nan-follows-its-flag one-margin one-probability probit several-votes-in-a-leaf softmax softmax-zero tree-of-one-leaf two-classes two-trees+again / float32 / runtime
    - two-trees / float32 / runtime symbolic
    - two-trees / int64 int32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed: "softmax-zero"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-at-not-equal nan-follows-its-flag"
      rare:
      - "probit softmax-zero"
  TreeEnsembleRegressor-1:
    samples:
    - average average-of-some-trees base-value-without-votes base-values branch-eq branch-gt branch-gte branch-leq branch-lt branch-neq empty hit-rates logistic max min nan-at-not-equal nan-follows-its-flag probit several-votes-in-a-leaf softmax softmax-zero target-without-votes tree-of-one-leaf / float32 / runtime
    - two-trees / float32 / runtime symbolic
    - two-trees / int64 int32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed: "average-of-some-trees softmax-zero"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-at-not-equal nan-follows-its-flag"
      rare:
      - "average average-of-some-trees logistic max min probit softmax softmax-zero"
  TreeEnsembleRegressor-3:
    samples:
    - average average-of-some-trees base-value-after-max base-value-without-votes base-values branch-eq branch-gt branch-gte branch-leq branch-lt branch-neq empty hit-rates logistic many-of-both many-of-both-three-targets many-rows many-rows-three-targets many-trees many-trees-three-targets max min nan-at-not-equal nan-follows-its-flag probit several-votes-in-a-leaf softmax softmax-zero target-without-votes tree-of-one-leaf two-trees+again / float32 / runtime
    - two-trees / float32 / runtime symbolic
    - two-trees / int64 int32 / runtime
    outcome:
      unsupported: float32 int64 int32
    disputed: "average-of-some-trees softmax-zero"
    edges:
      empty:
      - "empty"
      nonfinite:
      - "nan-at-not-equal nan-follows-its-flag"
      rare:
      - "average average-of-some-trees base-value-after-max logistic max min probit softmax softmax-zero"
  Trilu-14:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 above-2pow53 / int64 / runtime
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one blank-k masks-nan-and-infinity positive-k+again subnormal / float32 / runtime
    - batch empty lower lower-tall non-square-tall non-square-wide / float32 int64 / runtime
    - k-of-int64-max k-past-the-edge lower-shifted negative-k positive-k / float32 int64 / runtime const
    - lower-k-above-2pow31 lower-negative-k-past-the-edge lower-tall-negative-k lower-wide upper-k-above-2pow31 upper-negative-k-past-the-edge upper-tall-negative-k upper-wide / float32 / runtime const
    - upper / float32 / runtime symbolic
    - upper / int64 int32 bool / runtime
    outcome:
      pass: float32 int32
      unsupported: int64 bool
    except:
      error:
      - k-of-int64-max lower-k-above-2pow31 upper-k-above-2pow31 / float32 / runtime const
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
      magnitude:
      - "subnormal"
      nonfinite:
      - "masks-nan-and-infinity"
  Unique-11:
    samples:
    - above-2pow24 / int64 int32 / runtime
    - above-2pow31 above-2pow53 / int64 / runtime
    - all-equal long-sorted long-unsorted many-rows-sorted many-rows-unsorted nan negatives-and-infinities one-element outputs-0 outputs-0-1 outputs-0-1-2 outputs-0-1-2-3 outputs-0-1-2-then-blanks outputs-0-1-3 outputs-0-1-then-blanks outputs-0-2 outputs-0-2-3 outputs-0-2-then-blanks outputs-0-3 outputs-0-then-blanks subnormal / float32 / runtime
    - columns-in-first-occurrence-order empty empty-rows first-occurrence-order middle-axis negative-axis no-axis-flattens rows values-and-counts values-only values-only-in-first-occurrence-order / float32 int64 / runtime
    - sorted / float32 / runtime symbolic
    - sorted / int64 int32 bool / runtime
    outcome:
      unsupported: float32 int64 int32 bool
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
      magnitude:
      - "subnormal"
      nonfinite:
      - "nan negatives-and-infinities"
      rare:
      - "outputs-0-1-2-then-blanks outputs-0-1-then-blanks outputs-0-2-then-blanks outputs-0-then-blanks"
  Unsqueeze-13:
    samples:
    - above-2pow24 / int64 int32 / runtime const
    - above-2pow31 / int64 / runtime const
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - axis-0-empty axis-0-of-one axis-1-empty axis-1-of-one axis-2-empty axis-2-of-one positive-and-negative-axes rank-8 scalar-on-negative-axis subnormal / float32 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool / runtime const
    - one-axis+again / float32 / runtime
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      above_2pow24:
      - "above-2pow24"
      above_2pow31:
      - "above-2pow31"
      empty:
      - "axis-0-empty axis-1-empty axis-2-empty empty"
      magnitude:
      - "subnormal"
      size:
      - "rank-8"
  Unsqueeze-21:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool / runtime const
    - one-axis+again / float32 / runtime
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      empty:
      - "empty"
  Unsqueeze-23:
    samples:
    - axes-index-the-output empty negative-axes scalar unsorted-axes / float32 int64 / runtime const
    - one-axis / float32 / runtime const symbolic
    - one-axis / int64 int32 bool / runtime const
    - one-axis+again / float32 / runtime
    outcome:
      pass: float32 int32 bool
      unsupported: int64
    edges:
      empty:
      - "empty"
  Where-9:
    samples:
    - above-2pow53 / int64 / runtime const
    - broadcast-condition broadcast-one-to-empty broadcast-scalar-branches broadcast-three-ways empty scalars / float32 int64 / runtime const
    - masks-nan-and-infinity / float32 / runtime const
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool / runtime const
    - same-shape+again / float32 / runtime
    outcome:
      pass: float32 int32 bool
      unsupported: int64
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
    - broadcast-alternate-axes-rank-6 broadcast-last-axis-to-empty broadcast-middle-axis channels-last long masks-nan-and-infinity one-element-raises-the-rank only-x-is-full only-y-is-full per-channel per-channel-first scalar-with-one-element subnormal wide-column-first wide-column-second wide-scalar-first wide-scalar-second / float32 / runtime const
    - broadcast-condition broadcast-one-to-empty broadcast-scalar-branches broadcast-three-ways empty scalars / float32 int64 / runtime const
    - constant-condition constant-scalar-x constant-scalar-y constant-true-condition-widens same-shape+again / float32 / runtime
    - same-shape / float32 / runtime const symbolic
    - same-shape / int64 int32 bool / runtime const
    outcome:
      pass: float32 int32 bool
      unsupported: int64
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
      magnitude:
      - "subnormal"
      nonfinite:
      - "masks-nan-and-infinity"
  Xor-7:
    samples:
    - broadcast-alternate-axes-rank-6 broadcast-both-ways broadcast-first-operand broadcast-last-axis-to-empty broadcast-middle-axis broadcast-one-to-empty broadcast-scalar broadcast-suffix channels-last empty long one-element-raises-the-rank per-channel per-channel-first same-shape scalar-with-one-element scalars wide wide-column-first wide-column-second wide-scalar-first wide-scalar-second / bool / runtime const
    - truth-table / bool / runtime const symbolic
    - truth-table+again / bool / runtime
    outcome:
      unsupported: bool
    edges:
      empty:
      - "broadcast-last-axis-to-empty broadcast-one-to-empty empty"
      empty_initializer:
      - broadcast-one-to-empty empty / bool / const
  ZipMap-1:
    samples:
    - empty int64-keys+again one-row string-keys / float32 / runtime
    - int64-keys / float32 / runtime symbolic
    outcome:
      unsupported: float32
    edges:
      empty:
      - "empty"
