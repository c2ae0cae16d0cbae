# The ops of onnxruntime's own that have kernels. Each has a summary and a signature, which is written as in ops.yaml.
# An attribute has a default here if onnxruntime's docs/ContribOperators.md gives one, be it only in words.
com.microsoft.Attention:
  summary: Projects its input to queries, keys and values with one matrix, and attends with several heads.
  signature:
    inputs: {input: T, weights: T, bias: optional T, mask_index: optional int32, past: optional T, attention_bias: optional T, past_sequence_length: optional int32}
    outputs: {output: T, present: optional T}
    attributes:
      do_rotary: &zero {type: int, default: 0}
      mask_filter_value: &filter {type: float, default: -10000}
      num_heads: int
      past_present_share_buffer: *zero
      qkv_hidden_sizes: &ints {type: ints, required: false}
      rotary_embedding_dim: &int {type: int, required: false}
      scale: &float {type: float, required: false}
      unidirectional: *zero
    types: {T: &narrow [float32, float16, bfloat16]}
com.microsoft.BiasGelu:
  summary: Adds a bias along the last axis, and applies Gelu.
  signature:
    inputs: {A: T, B: T}
    outputs: {C: T}
    types: {T: &floats [float32, float64, float16, bfloat16]}
com.microsoft.DequantizeLinear:
  summary: Subtracts a zero point and multiplies by a scale, per tensor or along one axis.
  signature:
    inputs: {x: T1, x_scale: T2, x_zero_point: optional T1}
    outputs: {y: T2}
    attributes: {axis: *int}
    types: {T1: [uint8, int8, uint16, int16, int32, uint4, int4], T2: &usual [float32, float16]}
com.microsoft.DynamicQuantizeMatMul:
  summary: Quantizes a matrix by its own range, and multiplies it by quantized weights.
  signature:
    inputs: {A: T1, B: T2, b_scale: T1, b_zero_point: optional T2, bias: optional T1}
    outputs: {Y: T1}
    types: {T1: [float32], T2: &bytes [uint8, int8]}
com.microsoft.EmbedLayerNormalization:
  summary: Adds up the word, position and segment embeddings of each token, and normalizes the sum.
  signature:
    inputs: {input_ids: int32, segment_ids: optional int32, word_embedding: T, position_embedding: T, segment_embedding: optional T, gamma: T, beta: T, mask: optional int32, position_ids: optional int32}
    outputs: {output: T, mask_index: optional int32, embedding_sum: optional T}
    attributes: {epsilon: &tiny {type: float, default: 1e-12}, mask_index_type: *int}
    types: {T: *usual}
com.microsoft.FastGelu:
  summary: Adds an optional bias, and applies the approximation of Gelu by tanh.
  signature:
    inputs: {X: T, bias: optional T}
    outputs: {Y: T}
    types: {T: *floats}
com.microsoft.FusedConv:
  summary: A Conv, to which another tensor may be added, followed by an activation.
  signature:
    inputs: {X: T, W: T, B: optional T, Z: optional T}
    outputs: {Y: T}
    attributes:
      activation: &string {type: string, required: false}
      activation_params: {type: floats, required: false}
      auto_pad: &notset {type: string, default: NOTSET}
      dilations: *ints
      group: &one {type: int, default: 1}
      kernel_shape: *ints
      pads: *ints
      strides: *ints
    types: {T: [float32, float64, float16]}
com.microsoft.FusedGemm:
  summary: A Gemm followed by an activation.
  signature:
    inputs: {A: T, B: T, C: optional T}
    outputs: {Y: T}
    attributes:
      activation: *string
      activation_alpha: *float
      activation_beta: *float
      activation_gamma: *float
      alpha: &unit {type: float, default: 1}
      beta: *unit
      transA: *zero
      transB: *zero
    types: {T: [float32, float64, float16, int32, int64, uint32, uint64]}
com.microsoft.FusedMatMul:
  summary: A MatMul that may transpose its operands and scale the product.
  signature:
    inputs: {A: T, B: T}
    outputs: {Y: T}
    attributes: {alpha: *unit, transA: *zero, transB: *zero, transBatchA: *zero, transBatchB: *zero}
    types: {T: *floats}
com.microsoft.GatherBlockQuantized:
  summary: Gathers from a table that is quantized in blocks, and dequantizes the result.
  signature:
    inputs: {data: T1, indices: Tind, scales: T2, zero_points: optional T1}
    outputs: {output: T2}
    attributes: {bits: &four {type: int, default: 4}, block_size: {type: int, default: 128}, gather_axis: *zero, quantize_axis: *one}
    types:
      T1: [uint8, int4, uint4, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float4e2m1]
      T2: *narrow
      Tind: [int64, int32]
com.microsoft.Gelu:
  summary: The Gaussian error linear unit.
  signature:
    inputs: {X: T}
    outputs: {Y: T}
    types: {T: *floats}
com.microsoft.GroupQueryAttention:
  summary: Attention in which several query heads share a key and value head, with a cache and rotary embeddings.
  signature:
    inputs:
      query: T
      key: optional T
      value: optional T
      past_key: optional T_CACHE
      past_value: optional T_CACHE
      seqlens_k: int32
      total_sequence_length: int32
      cos_cache: optional T
      sin_cache: optional T
      position_ids: optional int64
      attention_bias: optional T
      head_sink: optional T
      k_scale: optional float32
      v_scale: optional float32
      q_norm_weight: optional T
      k_norm_weight: optional T
      query_seqlens: optional int32
    outputs: {output: T, present_key: optional T_CACHE, present_value: optional T_CACHE, output_qk: optional T}
    attributes:
      causal: *one
      do_rotary: *zero
      k_norm_epsilon: *float
      k_quant_type: &none {type: string, default: NONE}
      kv_cache_bit_width: *int
      kv_num_heads: int
      local_window_size: &last {type: int, default: -1}
      num_heads: int
      q_norm_epsilon: *float
      qk_norm_epsilon: {type: float, default: 1e-6}
      qk_output: *zero
      rotary_interleaved: *zero
      scale: *float
      sliding_window_cache: *zero
      smooth_softmax: *last
      softcap: {type: float, default: 0}
      v_quant_type: *none
    types: {T: *narrow, T_CACHE: [float32, float16, bfloat16, uint8, int8, float8e4m3fn]}
com.microsoft.MatMulIntegerToFloat:
  summary: Multiplies two quantized matrices, and gives the product as floats.
  signature:
    inputs: {A: T1, B: T2, a_scale: T3, b_scale: T3, a_zero_point: optional T1, b_zero_point: optional T2, bias: optional T3}
    outputs: {Y: T3}
    types: {T1: *bytes, T2: *bytes, T3: *usual}
com.microsoft.MatMulNBits:
  summary: Multiplies by weights that are quantized in blocks and packed into 2, 4 or 8 bits.
  signature:
    inputs: {A: T1, B: uint8, scales: T1, zero_points: optional T3, g_idx: optional int32, bias: optional T1}
    outputs: {Y: T1}
    attributes: {K: int, N: int, accuracy_level: *zero, bits: *four, block_size: int, weight_prepacked: *zero}
    types: {T1: *narrow, T3: [uint8, float32, float16, bfloat16]}
com.microsoft.MultiHeadAttention:
  summary: Attention with several heads, on queries, keys and values that are projected but for their bias.
  signature:
    inputs:
      query: T
      key: optional T
      value: optional T
      bias: optional T
      key_padding_mask: optional int32
      attention_bias: optional T
      past_key: optional T
      past_value: optional T
      past_sequence_length: optional int32
      cache_indirection: optional int32
    outputs: {output: T, present_key: optional T, present_value: optional T, qk: optional QK}
    attributes: {mask_filter_value: *filter, num_heads: int, scale: *float, unidirectional: *zero}
    types: {T: *narrow, QK: *narrow}
com.microsoft.QAttention:
  summary: The Attention of this domain, with a quantized input and quantized weights.
  signature:
    inputs: {input: T1, weight: T2, bias: T3, input_scale: T3, weight_scale: T3, mask_index: optional int32, input_zero_point: optional T1, weight_zero_point: optional T2, past: optional T3}
    outputs: {output: T3, present: optional T3}
    attributes: {do_rotary: *zero, mask_filter_value: *filter, num_heads: int, past_present_share_buffer: *zero, scale: *float, unidirectional: *zero}
    types: {T1: *bytes, T2: *bytes, T3: *usual}
com.microsoft.QGemm:
  summary: A Gemm of quantized matrices, whose result is quantized if it is given a scale.
  signature:
    inputs: {A: TA, a_scale: float32, a_zero_point: TA, B: TB, b_scale: float32, b_zero_point: TB, C: optional int32, y_scale: optional float32, y_zero_point: optional TYZ}
    outputs: {Y: TY}
    attributes: {alpha: *unit, transA: *zero, transB: *zero}
    types: {TA: *bytes, TB: *bytes, TYZ: *bytes, TY: [float32, uint8, int8]}
com.microsoft.QLinearAdd:
  summary: Adds two quantized tensors, and quantizes the sum.
  signature: &binary
    inputs: {A: T, A_scale: float32, A_zero_point: optional T, B: T, B_scale: float32, B_zero_point: optional T, C_scale: float32, C_zero_point: optional T}
    outputs: {C: T}
    types: {T: *bytes}
com.microsoft.QLinearAveragePool:
  summary: An AveragePool of quantized images, with their channels first or last.
  signature:
    inputs: {X: T, x_scale: float32, x_zero_point: optional T, y_scale: float32, y_zero_point: optional T}
    outputs: {Y: T}
    attributes: {auto_pad: *notset, ceil_mode: *zero, channels_last: *zero, count_include_pad: *zero, kernel_shape: ints, pads: *ints, strides: *ints}
    types: {T: *bytes}
com.microsoft.QLinearConcat:
  summary: Joins quantized tensors, each of which is followed by its own scale and zero point.
  signature:
    inputs: {Y_scale: float32, Y_zero_point: T8, inputs: variadic TV}
    outputs: {Y: T8}
    attributes: {axis: int}
    types: {T8: *bytes, TV: [float32, uint8, int8]}
com.microsoft.QLinearGlobalAveragePool:
  summary: A GlobalAveragePool of quantized images, with their channels first or last.
  signature:
    inputs: {X: T, x_scale: float32, x_zero_point: T, y_scale: float32, y_zero_point: T}
    outputs: {Y: T}
    attributes: {channels_last: *zero}
    types: {T: *bytes}
com.microsoft.QLinearLeakyRelu:
  summary: A LeakyRelu from one quantized tensor to another.
  signature:
    inputs: &unary {X: T, X_scale: float32, X_zero_point: optional T, Y_scale: float32, Y_zero_point: optional T}
    outputs: {Y: T}
    attributes: {alpha: {type: float, default: 0.01}}
    types: {T: *bytes}
com.microsoft.QLinearMul:
  summary: Multiplies two quantized tensors element by element, and quantizes the product.
  signature: *binary
com.microsoft.QLinearSigmoid:
  summary: A Sigmoid from one quantized tensor to another.
  signature:
    inputs: *unary
    outputs: {Y: T}
    types: {T: *bytes}
com.microsoft.QLinearSoftmax:
  summary: The Softmax of a given opset, from one quantized tensor to another.
  signature:
    inputs: {X: T, X_scale: float32, x_zero_point: optional T, y_scale: float32, y_zero_point: T}
    outputs: {Y: T}
    attributes: {axis: *last, opset: int}
    types: {T: *bytes}
com.microsoft.QLinearWhere:
  summary: Chooses between two quantized tensors, and gives the result a scale of its own.
  signature:
    inputs: {condition: bool, X: T, x_scale: float32, x_zero_point: T, Y: T, y_scale: float32, y_zero_point: T, z_scale: float32, z_zero_point: T}
    outputs: {Z: T}
    types: {T: *bytes}
com.microsoft.QuantizeLinear:
  summary: Divides by a scale, rounds and adds a zero point, per tensor or along one axis.
  signature:
    inputs: {x: T1, y_scale: T1, y_zero_point: optional T2}
    outputs: {y: T2}
    attributes: {axis: *int}
    types: {T1: *usual, T2: [uint8, int8, uint16, int16, uint4, int4]}
com.microsoft.QuickGelu:
  summary: Multiplies each value by the sigmoid of alpha times that value.
  signature:
    inputs: {X: T}
    outputs: {Y: T}
    attributes: {alpha: {type: float, default: 1.702}}
    types: {T: *floats}
com.microsoft.RotaryEmbedding:
  summary: Rotates pairs of each head's elements by angles that are looked up by position.
  signature:
    inputs: {input: T, position_ids: int64, cos_cache: T, sin_cache: T}
    outputs: {output: T}
    attributes: {interleaved: *zero, is_packed_batching: *zero, num_heads: *zero, rotary_embedding_dim: *zero, scale: *unit}
    types: {T: *narrow}
com.microsoft.SkipLayerNormalization:
  summary: Adds a residual and a bias to its input, and normalizes the last axis of the sum.
  signature:
    inputs: {input: T, skip: T, gamma: T, beta: optional T, bias: optional T}
    outputs: &skipped {output: T, mean: optional float32, inv_std_var: optional float32, input_skip_bias_sum: optional T}
    attributes: {epsilon: *tiny}
    types: {T: *narrow}
com.microsoft.SkipSimplifiedLayerNormalization:
  summary: Adds a residual and a bias to its input, and divides the sum by the root mean square of its last axis.
  signature:
    inputs: {input: T, skip: T, gamma: T, bias: optional T}
    outputs: *skipped
    attributes: {epsilon: *tiny}
    types: {T: *narrow}
SimplifiedLayerNormalization:
  summary: The forerunner of RMSNormalization, which onnxruntime adds to the default domain.
  signature:
    inputs: {X: T, scale: V}
    outputs: {Y: V, inv_std_var: optional U}
    attributes: {axis: *last, epsilon: {type: float, default: 1e-5}, stash_type: *one}
    types: {T: *floats, U: [float32, float64], V: *floats}
