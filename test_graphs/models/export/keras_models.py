"""The models that tf2onnx converts from Keras. Their channels come last, and some recurrent layers become loops."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import tensorflow as tf
import tf2onnx
import tf_keras as keras
from archive import Exported
from inputs import VOCABULARY, Input, data_sets, floats, ids
from tf_keras import layers


@dataclass(frozen=True)
class Keras:
    """A row of the table."""

    name: str
    task: str
    network: Callable  # from the input to the output
    input: Input
    opset: int
    open: bool = False
    also: Sequence[str] = ()

    def export(self) -> Exported:
        keras.backend.clear_session()
        keras.utils.set_random_seed(0)
        data = data_sets({"input": self.input}, self.open)
        first = data[0]["input"]
        shape = [
            None if self.open and isinstance(dim, str) else n
            for dim, n in zip(self.input.dims, first.shape, strict=True)
        ]
        x = keras.Input(shape[1:], shape[0], dtype=first.dtype)
        network = keras.Model(x, self.network(x))
        for weight in network.weights:  # no bias of zero or scale of one, and no tiny embeddings
            if len(weight.shape) == 1 or "embedding" in weight.name or "depthwise" in weight.name:
                weight.assign_add(tf.random.uniform(weight.shape, -0.3, 0.3))
        signature = [tf.TensorSpec(shape, first.dtype, "input")]
        model, _ = tf2onnx.convert.from_function(tf.function(network), signature, opset=self.opset)
        return Exported(self.name, self.task, "tf2onnx", model, data)


def mobilenet(x):
    from tf_keras.src.applications import mobilenet as blocks

    blocks.layers = layers  # which only the builder of the whole network sets
    x = blocks._conv_block(x, 8, 1.0, strides=(2, 2))
    x = blocks._depthwise_conv_block(x, 16, 1.0, strides=(2, 2))
    return layers.Dense(10, "softmax")(layers.GlobalAveragePooling2D()(x))


def resnet_v2(x):
    from tf_keras.src.applications import resnet as blocks

    blocks.layers = layers
    x = layers.MaxPooling2D(3, 2, "same")(layers.Conv2D(8, 7, 2, "same")(x))
    return layers.Dense(10)(layers.GlobalAveragePooling2D()(blocks.stack2(x, 4, 2, name="stack")))


def efficientnet(x):
    from tf_keras.src.applications import efficientnet as blocks

    x = blocks.block(layers.Conv2D(8, 3, 2, "same")(x), "swish", 0, "block", 8, 8, expand_ratio=3, se_ratio=0.25)
    return layers.Dense(10)(layers.GlobalAveragePooling2D()(x))


def unet(x):
    skip = layers.Conv2D(4, 3, padding="same", activation="relu")(x)
    x = layers.SeparableConv2D(8, 3, padding="same", activation="elu")(layers.MaxPooling2D()(skip))
    ups = [layers.Conv2DTranspose(4, 3, 2, "same")(x), layers.UpSampling2D(interpolation="bilinear")(x)]
    return layers.Conv2D(2, 1, activation="sigmoid")(layers.Concatenate()([skip, *ups]))


def transformer(x):
    x = layers.Embedding(VOCABULARY, 16)(x)
    x = layers.LayerNormalization()(x + layers.MultiHeadAttention(2, 8)(x, x))
    return layers.LayerNormalization()(x + layers.Dense(16)(tf.nn.gelu(layers.Dense(24)(x), approximate=True)))


def lstm(x):
    x = layers.Bidirectional(layers.LSTM(8, return_sequences=True))(layers.Embedding(VOCABULARY, 12)(x))
    return layers.Dense(5)(x)


def masked_gru(x):
    return layers.Dense(5)(layers.GRU(8)(layers.Embedding(VOCABULARY, 12, mask_zero=True)(x)))


def wavenet(x):
    for rate in (1, 2):
        gates = [
            layers.Conv1D(6, 2, padding="causal", dilation_rate=rate, activation=f)(x) for f in ("tanh", "sigmoid")
        ]
        x += layers.Conv1D(4, 1)(gates[0] * gates[1])
    return x


IMAGE, TOKENS = floats("batch", 32, 32, 3), ids("batch", "sequence")

MODELS = [
    Keras("mobilenetv1-keras", "image classification", mobilenet, IMAGE, 13, open=True),
    Keras("resnetv2-keras", "image classification", resnet_v2, IMAGE, 15),
    Keras("efficientnet-keras", "image classification", efficientnet, IMAGE, 17, open=True),
    Keras("unet-keras", "segmentation", unet, floats("batch", 12, 12, 3), 16, open=True),
    Keras("transformer-keras", "text encoding", transformer, TOKENS, 18, open=True),
    Keras("transformer-keras-fixed", "text encoding", transformer, TOKENS, 13),
    Keras("lstm-keras", "tagging", lstm, TOKENS, 15, open=True),
    Keras("gru-keras", "text classification", masked_gru, ids("batch", "sequence", low=0, high=5), 15, open=True),
    Keras("wavenet-keras", "speech", wavenet, floats("batch", 24, 4), 14),
]
