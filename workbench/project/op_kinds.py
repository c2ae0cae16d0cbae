"""What the standard's ops do with their inputs, as far as the engine needs to know it."""

from workbench.project.schema import Schema


def op_set(names: str) -> frozenset[str]:
    return frozenset(names.split())


RANDOM_OPS = op_set("Bernoulli Multinomial RandomNormal RandomNormalLike RandomUniform RandomUniformLike")
#: They read nothing of their input but its shape.
SHAPE_OPS = op_set("Shape Size")
#: They give every element of their first input once, and in the same order.
RESHAPING_OPS = op_set("Flatten Identity Reshape Squeeze Unsqueeze")
#: Each element that they give is an element of their first input or, for Concat, of any input.
MOVING_OPS = RESHAPING_OPS | op_set("Concat Expand Gather GatherElements GatherND Slice Split Tile Transpose")
#: Each element that they give follows from the elements in the same place of their inputs, after broadcasting.
ELEMENTWISE_OPS = op_set(
    "Abs Acos Acosh Add And Asin Asinh Atan Atanh BitShift BitwiseAnd BitwiseNot BitwiseOr BitwiseXor Cast Ceil Celu "
    "Clip Cos Cosh Div Elu Equal Erf Exp Floor Gelu Greater GreaterOrEqual HardSigmoid HardSwish IsInf IsNaN LeakyRelu "
    "Less LessOrEqual Log Max Mean Min Mish Mod Mul Neg Not Or Pow Reciprocal Relu Round Selu Shrink Sigmoid Sign Sin "
    "Sinh Softplus Softsign Sqrt Sub Sum Tan Tanh ThresholdedRelu Where Xor"
)
#: Their formulas are plain arithmetic, so that a whole number that they give is meant, and not a result of rounding.
ARITHMETIC_OPS = op_set(
    "Add AveragePool Col2Im Conv ConvTranspose CumProd CumSum DequantizeLinear Div DynamicQuantizeLinear Einsum Gemm "
    "GlobalAveragePool HardSigmoid HardSwish LeakyRelu MatMul Mean Mod Mul Pow PRelu Range Reciprocal ReduceL1 "
    "ReduceL2 ReduceMean ReduceProd ReduceSum ReduceSumSquare Resize ScatterElements ScatterND Shrink Sqrt Sub Sum "
    "Upsample"
)
#: The shapes that they give depend on their data, and not only on their settings.
DATA_SHAPED_OPS = op_set(
    "Compress If ImageDecoder Loop NonMaxSuppression NonZero Scan SequenceMap StringNormalizer StringSplit Unique"
)

#: The inputs that steer an op although their type is that of data, or they come first.
_SETTINGS = op_set("delta depth limit max min ratio roi scales split start training_mode")
_SETTING_COMES_FIRST = op_set("BlackmanWindow ConstantOfShape HammingWindow HannWindow MelWeightMatrix OneHot")
_INDEX_TYPES = frozenset(["tensor(int32)", "tensor(int64)"])


def is_setting(schema: Schema, index: int) -> bool:
    """Whether an input steers its op, as axes, shapes and indices do, and so cannot take just any value."""
    if (parameter := schema.input_at(index)) is None:
        return False
    if parameter.name in _SETTINGS:
        return True
    return schema.allowed(parameter.type) <= _INDEX_TYPES if index else schema.name in _SETTING_COMES_FIRST
