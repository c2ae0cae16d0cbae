# The op catalogue, and this repository's own settings. A project's `ops:` is laid over the `ops:` here.
format: 1
pack: python
profile: {opsets: 13-23, dtypes: [float32, int64, int32, bool]}
backends:
  onnxruntime:
    waive:
      - cases:
          - ConvInteger-10/sums-past-16-bits-uint8-weights/int8/*
          - "*/pairs-overflow-int16/uint8/*"
          - com.microsoft.DynamicQuantizeMatMul-1/pairs-overflow-int16/*
        reason: Sums of two products stop at 16 bits on an x86 processor without VNNI, and are right on one with it.
        flaky: true
      - cases: [MatMulInteger-10/empty-inner/*, QLinearMatMul-*/empty-inner/*]
        reason: The output is left unwritten, so it holds whatever was in memory.
        flaky: true
      - cases:
          - com.microsoft.MatMulNBits-1/accuracy-of-int8-only-b-is-constant/*
          - com.microsoft.MatMulNBits-1/accuracy-of-int8-late-zero-points/*
        reason: How the weights are packed ahead of time depends on the processor.
        flaky: true
  onnx-reference: {on_request: true}
  opencv:
    on_request: true
    waive:
      - cases:
          - ConvInteger-10/empty-batch/*
          - Einsum-*/upper-case-*
          - LSTM-*/hidden-size-omitted/float32/*
        reason: Whether the process dies depends on what is in memory.
        flaky: true
  openvino:
    on_request: true
    waive:
      - cases:
          - Cast*/to-bfloat16/float32/*
          - MaxPool-22/indices-*/bfloat16/*
          - QLinearMatMul-21/bfloat16-scales/*
          - ReduceLogSum*-[12]8/*/bfloat16/*
          - ReduceM*-13/empty-set/bfloat16/*
          - ReduceM*-20/*/bfloat16/*
          - Reduce[MPS]*-18/*/bfloat16/*
          - ReduceSum-13/*/bfloat16/*
        reason: The verdict depends on whether the processor has bfloat16 instructions.
        flaky: true
      - cases: Greater*/nan-and-infinity/float32/*
        reason: The answer is right on some processors and wrong on others.
        flaky: true
      - cases: RandomUniform*/scalar/float32/*
        reason: The answer is right in some runs and wrong in others.
        flaky: true
  tract: {on_request: true}
  # The WebGPU provider without a GPU, on lavapipe, which is Mesa's Vulkan driver in software.
  webgpu-lavapipe:
    use: onnxruntime
    plugin: onnxruntime_ep_webgpu
    on_request: true
    waive:
      - cases: [And-7/broadcast-both-ways/*, InstanceNormalization-*/epsilon*]
        reason: The answer is right alone, and wrong while a session of a similar model is open.
        flaky: true
      - cases: [LayerNormalization-17/outputs-0-1/*, LayerNormalization-17/outputs-0-1-then-blanks/*]
        reason: The mean is right alone, and wrong after other models have run.
        flaky: true

# The top-requested ops, and the difficulty of those marked "listed", come from Burn's help-wanted list, where easy
# meant "like an op that the importer already has". Every other op is tagged by the work that it takes in an importer
# that has an ordinary tensor library. It is easy if it is a formula or a rearrangement: a few calls of that library,
# however many attributes choose between them. It is hard if it takes one of these, which its comment names:
#   graph      running or differentiating a graph
#   values     strings, sequences, maps or optionals, which such a library does not hold
#   geometry   placing windows, regions or sampling points, with their padding, strides and rounding
#   bits       quantized or packed numbers, right to the last bit
#   algorithm  an algorithm of its own: a parser, a decoder, a transform, a decomposition, a search or a recurrence
# Which of them applies is a reading of the op's definition, and is model-labelled.
ops:
  Abs: {difficulty: easy}
  Acos: {difficulty: easy}
  Acosh: {difficulty: easy}
  Add: {difficulty: easy}
  AffineGrid: {difficulty: easy}
  And: {difficulty: easy, aliases: [logical_and]}  # listed
  ArgMax: {difficulty: easy}  # listed
  ArgMin: {difficulty: easy}  # listed
  Asin: {difficulty: easy}
  Asinh: {difficulty: easy}
  Atan: {difficulty: easy}
  Atanh: {difficulty: easy}
  Attention: {difficulty: easy, aliases: [scaled_dot_product_attention], needs: [MatMul, Softmax]}  # listed
  AveragePool: {difficulty: easy, aliases: [avg_pool]}  # listed
  BatchNormalization: {difficulty: easy, aliases: [batch_norm]}
  Bernoulli: {difficulty: easy, needs: [RandomUniformLike]}  # listed
  BitCast: {difficulty: easy}
  BitShift:  # listed
    difficulty: easy
    aliases: [bitwise_left_shift, bitwise_right_shift]
    note: "torch may export it as Cast, Pow and Mul: check that a test graph holds the op itself."
  BitwiseAnd: {difficulty: easy}  # listed
  BitwiseNot: {difficulty: easy, note: "Needs opset 18. The legacy torch exporter refuses it for integers."}  # listed
  BitwiseOr: {difficulty: easy}  # listed
  BitwiseXor: {difficulty: easy}  # listed
  BlackmanWindow: {difficulty: easy}
  Cast: {difficulty: easy}
  CastLike: {difficulty: easy, needs: [Cast]}
  CausalConvWithState: {difficulty: hard}  # geometry
  Ceil: {difficulty: easy}  # listed
  Celu: {difficulty: easy}
  CenterCropPad: {difficulty: easy}
  Clip: {difficulty: easy, aliases: [clamp]}
  Col2Im: {difficulty: hard}  # geometry
  Compress: {difficulty: easy}
  Concat: {difficulty: easy, aliases: [cat]}
  ConcatFromSequence: {difficulty: hard}  # values
  Constant: {difficulty: easy}
  ConstantOfShape: {difficulty: easy}
  Conv: {difficulty: hard}  # geometry
  ConvInteger: {difficulty: hard, needs: [Conv]}  # geometry
  ConvTranspose: {difficulty: easy}  # listed
  Cos: {difficulty: easy}
  Cosh: {difficulty: easy}
  CumProd: {difficulty: easy}
  CumSum: {difficulty: easy}
  DeformConv: {difficulty: hard}  # geometry
  DepthToSpace: {difficulty: easy, aliases: [pixel_shuffle]}
  DequantizeLinear: {difficulty: hard}  # bits
  DequantizePacked: {difficulty: hard}  # bits
  Det: {difficulty: hard}  # algorithm
  DFT: {difficulty: hard}  # algorithm
  Div: {difficulty: easy}
  Dropout: {difficulty: easy}
  DynamicQuantizeLinear: {difficulty: hard}  # bits
  Einsum: {difficulty: hard}  # algorithm
  Elu: {difficulty: easy}
  Equal: {difficulty: easy, aliases: [eq]}
  Erf: {difficulty: easy}
  Exp: {difficulty: easy}
  Expand: {difficulty: easy, top_requested: true, aliases: [broadcast_to]}
  Expm1: {difficulty: easy}
  EyeLike: {difficulty: easy}  # listed
  Flatten: {difficulty: easy}
  Floor: {difficulty: easy, aliases: [Floort]}  # listed
  Gather:  # listed
    difficulty: easy
    aliases: [index_select]
    note: "This is torch.index_select. torch.gather is GatherElements."
  GatherElements: {difficulty: easy}
  GatherND: {difficulty: easy}
  GeGLU: {difficulty: easy}
  Gelu: {difficulty: easy}
  Gemm: {difficulty: easy, aliases: [addmm]}
  GlobalAveragePool: {difficulty: easy, aliases: [global_avg_pool]}
  GlobalLpPool: {difficulty: easy}
  GlobalMaxPool: {difficulty: easy}
  Greater: {difficulty: easy, aliases: [gt]}  # listed
  GreaterOrEqual: {difficulty: easy, aliases: [ge]}  # listed
  GridSample: {difficulty: hard}  # geometry
  GroupedMatMul: {difficulty: easy}
  GroupNormalization: {difficulty: hard, aliases: [group_norm]}  # listed
  GRU:  # listed
    difficulty: hard
    requests: [Burn]
    needs: [MatMul, Sigmoid, Tanh]
    note: "The gates are stored in the order z, r, h; torch stores r, z, n."
  HammingWindow: {difficulty: easy}
  HannWindow: {difficulty: easy}
  Hardmax: {difficulty: easy}
  HardSigmoid: {difficulty: easy}
  HardSwish: {difficulty: easy}
  Identity: {difficulty: easy}
  If: {difficulty: hard, needs: [Constant, Identity]}  # listed
  ImageDecoder: {difficulty: hard}  # algorithm
  InstanceNormalization: {difficulty: hard, aliases: [instance_norm]}  # listed
  IsInf: {difficulty: easy}
  IsNaN: {difficulty: easy}  # listed
  LayerNormalization: {difficulty: easy, aliases: [layer_norm]}
  LeakyRelu: {difficulty: easy}
  Less: {difficulty: easy, aliases: [lt]}  # listed
  LessOrEqual: {difficulty: easy, aliases: [le]}  # listed
  LinearAttention: {difficulty: hard}  # algorithm
  Log: {difficulty: easy}
  Log1p: {difficulty: easy}
  LogCumSumExp: {difficulty: easy}
  LogSoftmax: {difficulty: easy}
  Loop: {difficulty: hard, needs: [Add, Identity]}  # graph
  LpNormalization: {difficulty: easy}
  LpPool: {difficulty: hard}  # geometry
  LRN: {difficulty: easy, aliases: [local_response_norm]}
  LSTM:  # listed
    difficulty: hard
    needs: [MatMul, Sigmoid, Tanh]
    note: "The gates are stored in the order i, o, f, c; torch stores i, f, g, o."
  MatMul:
    difficulty: easy
    aliases: [mm, bmm]
    requests: [ONNX.jl]
    note: "Not 2-D only: a 1-D operand gains and loses an axis, and batch axes broadcast."
  MatMulInteger: {difficulty: hard, needs: [MatMul]}  # listed
  Max: {difficulty: easy, aliases: [maximum]}  # listed
  MaxPool: {difficulty: easy}  # listed
  MaxRoiPool: {difficulty: hard}  # geometry
  MaxUnpool: {difficulty: hard}  # geometry
  Mean: {difficulty: easy}  # listed
  MeanVarianceNormalization: {difficulty: easy}
  MelWeightMatrix: {difficulty: hard}  # algorithm
  Min: {difficulty: easy, aliases: [minimum]}  # listed
  Mish: {difficulty: easy}
  Mod: {difficulty: easy, aliases: [remainder, fmod]}
  Mul: {difficulty: easy}
  Multinomial: {difficulty: easy}
  Neg: {difficulty: easy}
  NegativeLogLikelihoodLoss: {difficulty: easy, aliases: [nll_loss]}
  NonMaxSuppression: {difficulty: hard, aliases: [nms]}  # algorithm
  NonZero: {difficulty: easy}  # listed
  Not: {difficulty: easy, aliases: [logical_not]}  # listed
  OneHot: {difficulty: hard}  # listed
  Optional: {difficulty: hard}  # values
  OptionalGetElement: {difficulty: hard}  # values
  OptionalHasElement: {difficulty: hard}  # values
  Or: {difficulty: easy, aliases: [logical_or]}  # listed
  Pack: {difficulty: hard}  # bits
  Pad: {difficulty: easy}  # listed
  Pow: {difficulty: easy, aliases: [power], requests: [onnxscript]}
  PRelu: {difficulty: easy}  # listed
  QLinearConv: {difficulty: hard, needs: [ConvInteger]}  # geometry
  QLinearMatMul: {difficulty: hard, needs: [MatMulInteger]}  # bits
  QuantizeLinear: {difficulty: hard}  # bits
  RandomNormal: {difficulty: hard, aliases: [randn]}  # listed
  RandomNormalLike: {difficulty: hard, aliases: [randn_like], needs: [RandomNormal]}  # listed
  RandomUniform: {difficulty: hard, aliases: [rand]}  # listed
  RandomUniformLike: {difficulty: hard, aliases: [rand_like], needs: [RandomUniform]}  # listed
  Range: {difficulty: easy, aliases: [arange]}  # listed
  Reciprocal: {difficulty: easy}
  ReduceL1: {difficulty: easy}
  ReduceL2: {difficulty: easy}
  ReduceLogSum: {difficulty: easy}
  ReduceLogSumExp: {difficulty: easy}
  ReduceMax: {difficulty: easy}
  ReduceMean: {difficulty: easy}
  ReduceMin: {difficulty: easy}  # listed
  ReduceProd: {difficulty: easy}  # listed
  ReduceSum: {difficulty: easy}  # listed
  ReduceSumSquare: {difficulty: easy}
  RegexFullMatch: {difficulty: hard}  # values
  Relu: {difficulty: easy}
  Reshape: {difficulty: easy}
  Resize: {difficulty: hard, aliases: [interpolate]}  # listed
  ReverseSequence: {difficulty: easy}
  RMSNormalization: {difficulty: easy, aliases: [rms_norm]}
  RNN: {difficulty: hard, needs: [MatMul, Tanh]}  # listed
  RoiAlign: {difficulty: hard}  # geometry
  RotaryEmbedding: {difficulty: easy}
  Round: {difficulty: easy, note: "Halves round to even."}  # listed
  Scan: {difficulty: hard, needs: [Add, Identity]}  # graph
  Scatter: {difficulty: easy, note: "Deprecated since opset 11, where ScatterElements does the same."}  # listed
  ScatterElements: {difficulty: easy}
  ScatterND: {difficulty: easy}
  Selu: {difficulty: easy}
  SequenceAt: {difficulty: hard}  # values
  SequenceConstruct: {difficulty: hard}  # values
  SequenceEmpty: {difficulty: hard}  # values
  SequenceErase: {difficulty: hard}  # values
  SequenceInsert: {difficulty: hard}  # values
  SequenceLength: {difficulty: hard}  # values
  SequenceMap: {difficulty: hard, needs: [Add, Identity]}  # graph
  Shape: {difficulty: easy}
  Shrink: {difficulty: easy}
  Sigmoid: {difficulty: easy, requests: [ONNX.jl]}
  Sign: {difficulty: easy}
  Sin: {difficulty: easy}
  Sinh: {difficulty: easy}
  Size: {difficulty: easy, aliases: [numel]}  # listed
  Slice: {difficulty: easy, top_requested: true}
  Softmax: {difficulty: easy, note: "Before opset 13 it normalises all axes from the given one on, together."}
  SoftmaxCrossEntropyLoss: {difficulty: easy, aliases: [cross_entropy]}
  Softplus: {difficulty: easy}
  Softsign: {difficulty: easy}
  SpaceToDepth: {difficulty: easy}
  Split:
    difficulty: easy
    requests: [Burn]
    framework: missing
    note: "Burn lacked it in the framework as well as in the importer. Check yours first."
  SplitToSequence: {difficulty: hard}  # values
  Sqrt: {difficulty: easy}
  Squeeze: {difficulty: easy}  # listed
  STFT: {difficulty: hard, needs: [DFT]}  # algorithm
  StringConcat: {difficulty: hard}  # values
  StringNormalizer: {difficulty: hard}  # values
  StringSplit: {difficulty: hard}  # values
  Sub: {difficulty: easy}
  Sum: {difficulty: easy}  # listed
  SwiGLU: {difficulty: easy}
  Swish: {difficulty: easy, aliases: [silu]}
  Tan: {difficulty: easy}
  Tanh: {difficulty: easy}
  TensorScatter: {difficulty: easy}
  TfIdfVectorizer: {difficulty: hard}  # algorithm
  ThresholdedRelu: {difficulty: easy}
  Tile: {difficulty: easy, top_requested: true, aliases: [repeat], needs: [Expand]}
  TopK: {difficulty: easy}  # listed
  Transpose: {difficulty: easy, aliases: [permute], requests: [onnxscript]}
  Trilu:  # listed
    difficulty: easy
    aliases: [triu, tril]
    note: "k is an input, not an attribute, so it may arrive at run time."
  Unique: {difficulty: hard}  # algorithm
  Unpack: {difficulty: hard}  # bits
  Unsqueeze: {difficulty: easy}
  Upsample: {difficulty: hard, note: "Deprecated since opset 10 in favour of Resize."}  # geometry
  Where: {difficulty: easy}
  Xor: {difficulty: easy, aliases: [logical_xor]}  # listed
  ArrayFeatureExtractor: {difficulty: easy}
  Binarizer: {difficulty: easy}
  CastMap: {difficulty: hard}  # values
  CategoryMapper: {difficulty: hard}  # values
  DictVectorizer: {difficulty: hard}  # values
  FeatureVectorizer: {difficulty: easy}
  Imputer: {difficulty: easy}
  LabelEncoder: {difficulty: hard}  # values
  LinearClassifier: {difficulty: hard}  # values
  LinearRegressor: {difficulty: easy}
  Normalizer: {difficulty: easy}
  OneHotEncoder: {difficulty: easy}
  Scaler: {difficulty: easy}
  SVMClassifier: {difficulty: hard}  # algorithm
  SVMRegressor: {difficulty: hard}  # algorithm
  TreeEnsemble: {difficulty: hard}  # algorithm
  TreeEnsembleClassifier: {difficulty: hard}  # algorithm
  TreeEnsembleRegressor: {difficulty: hard}  # algorithm
  ZipMap: {difficulty: hard}  # values
  FlexAttention: {difficulty: hard}  # graph
  Adagrad: {difficulty: easy}
  Adam: {difficulty: easy}
  Gradient:  # graph
    difficulty: hard
    note: "It differentiates the graph around it, which no kernel can see, so it has no cases."
  Momentum: {difficulty: easy}
