# The op catalogue, and this repository's own settings. A project's `ops:` is laid over the `ops:` here.
format: 1
pack: python
profile: {opsets: 13-23, dtypes: [float32, int64, int32, bool]}
backends:
  onnxruntime: {}

# The top-requested ops, and the difficulty of those marked "listed", come from Burn's help-wanted list, where easy
# meant "like an op that the importer already has". Every other op follows one rule. It is hard if its newest version
# takes a subgraph, takes or gives something that is never a tensor, or has more than four attributes and optional
# inputs together. Otherwise it is easy.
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
  CausalConvWithState: {difficulty: easy}
  Ceil: {difficulty: easy}  # listed
  Celu: {difficulty: easy}
  CenterCropPad: {difficulty: easy}
  Clip: {difficulty: easy, aliases: [clamp]}
  Col2Im: {difficulty: easy}
  Compress: {difficulty: easy}
  Concat: {difficulty: easy, aliases: [cat]}
  ConcatFromSequence: {difficulty: hard}
  Constant: {difficulty: hard}
  ConstantOfShape: {difficulty: easy}
  Conv: {difficulty: hard}
  ConvInteger: {difficulty: hard, needs: [Conv]}
  ConvTranspose: {difficulty: easy}  # listed
  Cos: {difficulty: easy}
  Cosh: {difficulty: easy}
  CumProd: {difficulty: easy}
  CumSum: {difficulty: easy}
  DeformConv: {difficulty: hard}
  DepthToSpace: {difficulty: easy, aliases: [pixel_shuffle]}
  DequantizeLinear: {difficulty: easy}
  DequantizePacked: {difficulty: easy}
  Det: {difficulty: easy}
  DFT: {difficulty: easy}
  Div: {difficulty: easy}
  Dropout: {difficulty: easy}
  DynamicQuantizeLinear: {difficulty: easy}
  Einsum: {difficulty: easy}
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
  Gemm: {difficulty: hard, aliases: [addmm]}
  GlobalAveragePool: {difficulty: easy, aliases: [global_avg_pool]}
  GlobalLpPool: {difficulty: easy}
  GlobalMaxPool: {difficulty: easy}
  Greater: {difficulty: easy, aliases: [gt]}  # listed
  GreaterOrEqual: {difficulty: easy, aliases: [ge]}  # listed
  GridSample: {difficulty: easy}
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
  ImageDecoder: {difficulty: easy}
  InstanceNormalization: {difficulty: hard, aliases: [instance_norm]}  # listed
  IsInf: {difficulty: easy}
  IsNaN: {difficulty: easy}  # listed
  LayerNormalization: {difficulty: easy, aliases: [layer_norm]}
  LeakyRelu: {difficulty: easy}
  Less: {difficulty: easy, aliases: [lt]}  # listed
  LessOrEqual: {difficulty: easy, aliases: [le]}  # listed
  LinearAttention: {difficulty: hard}
  Log: {difficulty: easy}
  Log1p: {difficulty: easy}
  LogCumSumExp: {difficulty: easy}
  LogSoftmax: {difficulty: easy}
  Loop: {difficulty: hard, needs: [Add, Identity]}
  LpNormalization: {difficulty: easy}
  LpPool: {difficulty: hard}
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
  MaxRoiPool: {difficulty: easy}
  MaxUnpool: {difficulty: easy}
  Mean: {difficulty: easy}  # listed
  MeanVarianceNormalization: {difficulty: easy}
  MelWeightMatrix: {difficulty: easy}
  Min: {difficulty: easy, aliases: [minimum]}  # listed
  Mish: {difficulty: easy}
  Mod: {difficulty: easy, aliases: [remainder, fmod]}
  Mul: {difficulty: easy}
  Multinomial: {difficulty: easy}
  Neg: {difficulty: easy}
  NegativeLogLikelihoodLoss: {difficulty: easy, aliases: [nll_loss]}
  NonMaxSuppression: {difficulty: easy, aliases: [nms]}
  NonZero: {difficulty: easy}  # listed
  Not: {difficulty: easy, aliases: [logical_not]}  # listed
  OneHot: {difficulty: hard}  # listed
  Optional: {difficulty: hard}
  OptionalGetElement: {difficulty: easy}
  OptionalHasElement: {difficulty: easy}
  Or: {difficulty: easy, aliases: [logical_or]}  # listed
  Pack: {difficulty: hard}
  Pad: {difficulty: easy}  # listed
  Pow: {difficulty: easy, aliases: [power], requests: [onnxscript]}
  PRelu: {difficulty: easy}  # listed
  QLinearConv: {difficulty: hard, needs: [ConvInteger]}
  QLinearMatMul: {difficulty: easy, needs: [MatMulInteger]}
  QuantizeLinear: {difficulty: hard}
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
  RegexFullMatch: {difficulty: easy}
  Relu: {difficulty: easy}
  Reshape: {difficulty: easy}
  Resize: {difficulty: hard, aliases: [interpolate]}  # listed
  ReverseSequence: {difficulty: easy}
  RMSNormalization: {difficulty: easy, aliases: [rms_norm]}
  RNN: {difficulty: hard, needs: [MatMul, Tanh]}  # listed
  RoiAlign: {difficulty: hard}
  RotaryEmbedding: {difficulty: easy}
  Round: {difficulty: easy, note: "Halves round to even."}  # listed
  Scan: {difficulty: hard, needs: [Add, Identity]}
  Scatter: {difficulty: easy, note: "Deprecated since opset 11, where ScatterElements does the same."}  # listed
  ScatterElements: {difficulty: easy}
  ScatterND: {difficulty: easy}
  Selu: {difficulty: easy}
  SequenceAt: {difficulty: hard}
  SequenceConstruct: {difficulty: hard}
  SequenceEmpty: {difficulty: hard}
  SequenceErase: {difficulty: hard}
  SequenceInsert: {difficulty: hard}
  SequenceLength: {difficulty: hard}
  SequenceMap: {difficulty: hard, needs: [Add, Identity]}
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
  SplitToSequence: {difficulty: hard}
  Sqrt: {difficulty: easy}
  Squeeze: {difficulty: easy}  # listed
  STFT: {difficulty: easy, needs: [DFT]}
  StringConcat: {difficulty: easy}
  StringNormalizer: {difficulty: easy}
  StringSplit: {difficulty: easy}
  Sub: {difficulty: easy}
  Sum: {difficulty: easy}  # listed
  SwiGLU: {difficulty: easy}
  Swish: {difficulty: easy, aliases: [silu]}
  Tan: {difficulty: easy}
  Tanh: {difficulty: easy}
  TensorScatter: {difficulty: easy}
  TfIdfVectorizer: {difficulty: hard}
  ThresholdedRelu: {difficulty: easy}
  Tile: {difficulty: easy, top_requested: true, aliases: [repeat], needs: [Expand]}
  TopK: {difficulty: easy}  # listed
  Transpose: {difficulty: easy, aliases: [permute], requests: [onnxscript]}
  Trilu:  # listed
    difficulty: easy
    aliases: [triu, tril]
    note: "k is an input, not an attribute, so it may arrive at run time."
  Unique: {difficulty: easy}
  Unpack: {difficulty: easy}
  Unsqueeze: {difficulty: easy}
  Upsample: {difficulty: easy, note: "Deprecated since opset 10 in favour of Resize."}
  Where: {difficulty: easy}
  Xor: {difficulty: easy, aliases: [logical_xor]}  # listed
  ArrayFeatureExtractor: {difficulty: easy}
  Binarizer: {difficulty: easy}
  CastMap: {difficulty: hard}
  CategoryMapper: {difficulty: easy}
  DictVectorizer: {difficulty: hard}
  FeatureVectorizer: {difficulty: easy}
  Imputer: {difficulty: easy}
  LabelEncoder: {difficulty: hard}
  LinearClassifier: {difficulty: hard}
  LinearRegressor: {difficulty: easy}
  Normalizer: {difficulty: easy}
  OneHotEncoder: {difficulty: easy}
  Scaler: {difficulty: easy}
  SVMClassifier: {difficulty: hard}
  SVMRegressor: {difficulty: hard}
  TreeEnsemble: {difficulty: hard}
  TreeEnsembleClassifier: {difficulty: hard}
  TreeEnsembleRegressor: {difficulty: hard}
  ZipMap: {difficulty: hard}
  FlexAttention: {difficulty: hard}
  Adagrad: {difficulty: easy}
  Adam: {difficulty: hard}
  Gradient:
    difficulty: easy
    note: "It differentiates the graph around it, which no kernel can see, so it has no cases."
  Momentum: {difficulty: easy}
