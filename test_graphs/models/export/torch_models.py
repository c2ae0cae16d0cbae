"""The models that torch exports: configurations of transformers, timm, torchvision and diffusers, made narrow."""

import diffusers
import timm
import transformers
from inputs import VOCABULARY, floats, ids, mask, positions
from timm.models._efficientnet_builder import decode_arch_def
from torch import nn
from torch_export import Network, Torch
from torchvision import models as vision
from torchvision.models import detection

NARROW = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 4, "intermediate_size": 48}
WORDS = {
    "vocab_size": VOCABULARY,
    "max_position_embeddings": 32,
    "pad_token_id": 0,
    "bos_token_id": 1,
    "eos_token_id": 2,
}
PATCHES = NARROW | {"image_size": 32, "patch_size": 8}
TWO_STACKS = {"d_model": 32} | {
    f"{stack}_{key}": size
    for stack in ("encoder", "decoder")
    for key, size in {"layers": 1, "attention_heads": 4, "ffn_dim": 48}.items()
}
WAVE = NARROW | {"conv_dim": (8, 8), "conv_stride": (5, 4), "conv_kernel": (10, 4), "vocab_size": 12}
WAVE |= {"num_conv_pos_embeddings": 8, "num_conv_pos_embedding_groups": 2}
RESNET = {"embedding_size": 8, "hidden_sizes": [16, 32], "depths": [1, 1]}

TOKENS = {"input_ids": ids("batch", "sequence"), "attention_mask": mask("batch", "sequence")}
SQUARE = {"pixel_values": floats("batch", 3, 32, 32)}
IMAGE = {"pixel_values": floats("batch", 3, "height", "width")}


def library(auto: str, kind: str, attention: str = "eager", **config):
    """A function that builds a model of transformers."""
    return lambda: getattr(transformers, f"AutoModel{auto}").from_config(
        transformers.AutoConfig.for_model(kind, **config), attn_implementation=attention
    )


def encoder(kind, auto="", task="text encoding", inputs=TOKENS, **config):
    return Network(task, library(auto, kind, **NARROW | WORDS | config), inputs)


def decoder(kind, **config):
    config = NARROW | WORDS | {"use_cache": False} | config
    return Network("text generation", library("ForCausalLM", kind, **config), TOKENS)


def cached(kind, heads=2, **config):
    """A decoder that takes the keys and values of earlier tokens, and gives them back with the new ones."""
    past = floats("batch", heads, "past", 8)
    inputs = TOKENS | {
        "attention_mask": mask("batch", "total", padded=0),
        "position_ids": positions("batch", "sequence"),
    }

    def call(model, past_key, past_value, **inputs):
        cache = transformers.DynamicCache([(past_key, past_value)])
        logits = model(**inputs, past_key_values=cache, use_cache=True).logits
        return {"logits": logits, "present_key": cache.layers[0].keys, "present_value": cache.layers[0].values}

    build = library("ForCausalLM", kind, **NARROW | WORDS | {"num_key_value_heads": heads, "head_dim": 8} | config)
    return Network("text generation", build, inputs | {"past_key": past, "past_value": past}, call)


def translator(kind, **config):
    inputs = {"input_ids": ids("batch", "source"), "attention_mask": mask("batch", "source")}
    build = library("ForSeq2SeqLM", kind, **WORDS, use_cache=False, decoder_start_token_id=1, **config)
    return Network("translation", build, inputs | {"decoder_input_ids": ids("batch", "sequence")})


def listener(kind, **config):
    return Network("speech", library("ForCTC", kind, **WAVE | config), {"input_values": floats("batch", "samples")})


def seer(kind, auto="ForImageClassification", task="image classification", inputs=SQUARE, **config):
    return Network(task, library(auto, kind, **{"num_labels": 10} | config), inputs)


def plain(build, task="image classification", x=IMAGE["pixel_values"]):
    return Network(task, build, {"input": x}, lambda model, input: model(input))


def mobile(kind, blocks, **options):
    """A network of timm's inverted residual blocks, each of which is given in timm's notation."""
    return plain(
        lambda: kind(decode_arch_def([[each] for each in blocks.split()]), 10, stem_size=8, num_features=32, **options)
    )


def from_timm(name, x=SQUARE["pixel_values"], **options):
    return plain(lambda: timm.create_model(name, num_classes=10, **options), x=x)


def detector(kind, **options):
    """A detector of torchvision with its resizing, anchors and suppression, on a backbone of two convolutions."""

    def build():
        backbone = nn.Sequential(nn.Conv2d(3, 8, 3, 4, 1), nn.ReLU(), nn.Conv2d(8, 8, 3, 2, 1))
        backbone.out_channels = 8
        anchors = detection.anchor_utils.AnchorGenerator(((8, 16),), ((1.0,),))
        key = "anchor_generator" if kind is detection.RetinaNet else "rpn_anchor_generator"
        return kind(
            backbone,
            min_size=32,
            max_size=48,
            **{key: anchors},
            **{k: v() if callable(v) else v for k, v in options.items()},
        )

    return Network(
        "detection", build, {"image": floats(3, 40, 40, low=0, high=1)}, lambda model, image: model([image])[0]
    )


def recurrent(kind, **options):
    """A tagger: an embedding, a recurrent layer or two, and a score for each token."""

    def build():
        width = 16 * (1 + options.get("bidirectional", False))
        return nn.ModuleList(
            [nn.Embedding(VOCABULARY, 12), kind(12, 16, batch_first=True, **options), nn.Linear(width, 9)]
        )

    def call(layers, input_ids):
        return layers[2](layers[1](layers[0](input_ids))[0]).log_softmax(-1)

    return Network("tagging", build, {"input_ids": ids("batch", "sequence")}, call)


BERT = encoder("bert", inputs=TOKENS | {"token_type_ids": ids("batch", "sequence", low=0, high=2)})
BERT_SDPA = encoder("bert", "ForQuestionAnswering", "question answering", attention="sdpa")
DISTILBERT = encoder("distilbert", "ForSequenceClassification", "text classification", hidden_dim=48, num_labels=5)
LLAMA, LLAMA_SDPA = cached("llama"), cached("llama", attention="sdpa")
T5 = translator("t5", d_model=32, d_kv=8, d_ff=48, num_layers=1, num_heads=4)
WHISPER = Network(
    "speech",
    library(
        "ForSpeechSeq2Seq",
        "whisper",
        **TWO_STACKS,
        **WORDS,
        num_mel_bins=8,
        max_source_positions=10,
        max_target_positions=16,
        decoder_start_token_id=1,
        use_cache=False,
    ),
    {"input_features": floats("batch", 8, 20), "decoder_input_ids": ids("batch", "sequence")},
)
CLIP = Network(
    "image and text",
    library("", "clip", text_config=NARROW | WORDS, vision_config=PATCHES, projection_dim=16),
    TOKENS | SQUARE,
)
VIT = seer("vit", **PATCHES)
RESNET_18 = seer("resnet", inputs=IMAGE, layer_type="basic", **RESNET)
CONVNEXT = seer("convnext", inputs=IMAGE, num_stages=2, hidden_sizes=[8, 16], depths=[1, 1])
SWIN = seer("swin", image_size=32, embed_dim=8, depths=[2, 1], num_heads=[2, 2], window_size=4)
MOBILENET_V2 = mobile(timm.models.EfficientNet, "ds_r1_k3_s1_c8 ir_r2_k3_s2_e3_c16", act_layer=nn.ReLU6)
MOBILENET_V3 = mobile(
    timm.models.MobileNetV3, "ds_r1_k3_s2_e1_c8_se0.25_nre ir_r2_k5_s2_e3_c16_se0.25", act_layer=nn.Hardswish
)
EFFICIENTNET = mobile(timm.models.EfficientNet, "ds_r1_k3_s1_e1_c8_se0.25 ir_r2_k5_s2_e3_c16_se0.25", act_layer=nn.SiLU)
SEGFORMER = seer(
    "segformer",
    "ForSemanticSegmentation",
    "segmentation",
    IMAGE,
    num_encoder_blocks=2,
    depths=[1, 1],
    sr_ratios=[2, 1],
    hidden_sizes=[8, 16],
    patch_sizes=[7, 3],
    strides=[4, 2],
    num_attention_heads=[1, 2],
    mlp_ratios=[2, 2],
    decoder_hidden_size=16,
)
BACKBONE = {"model_type": "resnet", **RESNET, "out_indices": [2]}
DINO = {
    "model_type": "dinov2",
    **PATCHES,
    "num_hidden_layers": 2,
    "out_indices": [1, 2],
    "reshape_hidden_states": False,
}
BLOCKS = {"block_out_channels": (8, 16), "layers_per_block": 1, "norm_num_groups": 4}
UNET = Network(
    "diffusion",
    lambda: diffusers.UNet2DConditionModel(
        down_block_types=("DownBlock2D", "DownBlock2D"),
        up_block_types=("UpBlock2D", "UpBlock2D"),
        cross_attention_dim=16,
        attention_head_dim=2,
        **BLOCKS,
    ),
    {
        "sample": floats("batch", 4, 8, 8),
        "timestep": floats("batch", low=1, high=20),
        "encoder_hidden_states": floats("batch", "sequence", 16),
    },
    lambda model, **inputs: model(**inputs).sample,
)
VAE = Network(
    "diffusion",
    lambda: diffusers.AutoencoderKL(
        down_block_types=("DownEncoderBlock2D",) * 2, up_block_types=("UpDecoderBlock2D",) * 2, **BLOCKS
    ),
    {"latent": floats("batch", 4, 4, 4)},
    lambda model, latent: model.decode(latent),
)
REGIONS = {
    "rpn_pre_nms_top_n_test": 12,
    "rpn_post_nms_top_n_test": 6,
    "box_detections_per_img": 4,
    "box_head": lambda: detection.faster_rcnn.TwoMLPHead(8 * 7 * 7, 16),
    "box_predictor": lambda: detection.faster_rcnn.FastRCNNPredictor(16, 3),
}

MODELS = [
    # Encoders
    Torch("bert", BERT, 17, open=True, also=["float16", "int8", "fused", "fused-int8", "optimized"]),
    Torch("bert-fixed", BERT, 14, also=["qdq"]),
    Torch("distilbert", DISTILBERT, 13, open=True, also=["int8"]),
    Torch(
        "roberta",
        encoder("roberta", "ForTokenClassification", "tagging", attention="sdpa"),
        17,
        open=True,
        also=["int4", "fused"],
    ),
    Torch("albert", encoder("albert", embedding_size=16), 15),
    Torch("electra", encoder("electra", "ForMaskedLM", embedding_size=16), 16, open=True),
    Torch(
        "debertav2",
        encoder("deberta-v2", relative_attention=True, position_buckets=8, pos_att_type=["p2c", "c2p"]),
        17,
        open=True,
    ),
    Torch("mpnet", encoder("mpnet"), 14, open=True),
    Torch(
        "mobilebert", encoder("mobilebert", embedding_size=16, intra_bottleneck_size=16, num_feedforward_networks=2), 13
    ),
    Torch("roformer", encoder("roformer"), 17),
    Torch("convbert", encoder("convbert", embedding_size=32, conv_kernel_size=3), 17),
    Torch(
        "modernbert",
        encoder("modernbert", num_hidden_layers=2, local_attention=4, cls_token_id=1, sep_token_id=2),
        18,
        open=True,
    ),
    # Decoders
    Torch("llama-cache", LLAMA, 17, open=True, also=["float16", "int8", "int4"]),
    Torch("llama", decoder("llama", num_key_value_heads=2), 14),
    Torch("gpt2-cache", cached("gpt2", heads=4), 17, open=True, also=["int8", "optimized"]),
    Torch("gpt2", decoder("gpt2"), 13, also=["float16"]),
    Torch("qwen2-cache", cached("qwen2", attention="sdpa"), 18, open=True, also=["int4"]),
    Torch("mistral-cache", cached("mistral", sliding_window=8), 17),
    Torch("gemma-cache", cached("gemma", heads=1), 20, open=True),
    Torch("phi-cache", cached("phi"), 17, open=True),
    Torch("gptneox-cache", cached("gpt_neox", heads=4), 16, open=True),
    Torch("opt", decoder("opt", ffn_dim=48, word_embed_proj_dim=16), 14, open=True),
    Torch("bloom", decoder("bloom"), 17, open=True),
    Torch("gptj", decoder("gptj", rotary_dim=4), 17),
    Torch("falcon", decoder("falcon"), 19),
    Torch("starcoder2-cache", cached("starcoder2"), 20),
    # Encoders with decoders
    Torch("t5", T5, 17, open=True, also=["int8"]),
    Torch("bart", translator("bart", **TWO_STACKS), 14, open=True),
    Torch("marian", translator("marian", **TWO_STACKS, activation_function="swish"), 15),
    # Speech
    Torch("wav2vec2", listener("wav2vec2"), 14, open=True, also=["float16"]),
    Torch("hubert", listener("hubert", feat_extract_norm="layer", do_stable_layer_norm=True), 17),
    Torch("wavlm", listener("wavlm", num_buckets=16, max_bucket_distance=20), 17),
    Torch("conformer", listener("wav2vec2-conformer", conv_depthwise_kernel_size=5), 17, open=True),
    Torch(
        "hifigan",
        plain(
            lambda: transformers.SpeechT5HifiGan(
                transformers.SpeechT5HifiGanConfig(
                    model_in_dim=8,
                    upsample_initial_channel=16,
                    upsample_rates=[4, 2],
                    upsample_kernel_sizes=[8, 4],
                    resblock_kernel_sizes=[3],
                    resblock_dilation_sizes=[[1, 3]],
                    normalize_before=False,
                )
            ),
            "speech",
            floats("batch", "sequence", 8),
        ),
        15,
        open=True,
    ),
    # Vision
    Torch("resnet", RESNET_18, 13, open=True, also=["float16", "qdq", "qlinear", "optimized"]),
    Torch(
        "resnext",
        from_timm("resnext50_32x4d", layers=(1, 1, 1, 1), channels=(8, 8, 8, 8), cardinality=2, base_width=32),
        17,
    ),
    Torch("regnet", seer("regnet", groups_width=8, **RESNET), 15),
    Torch("mobilenetv2", MOBILENET_V2, 13, also=["qdq", "qlinear", "float16", "optimized"]),
    Torch("mobilenetv3", MOBILENET_V3, 14, open=True, also=["qdq"]),
    Torch("efficientnet", EFFICIENTNET, 17, also=["qdq", "float16"]),
    Torch("densenet", plain(lambda: vision.DenseNet(4, (2, 2), 8, 2, num_classes=10)), 13, open=True),
    Torch("shufflenetv2", plain(lambda: vision.ShuffleNetV2([2, 1, 1], [8, 16, 16, 16, 32], 10)), 16, open=True),
    Torch("convnext", CONVNEXT, 17, open=True),
    Torch("convnextv2", seer("convnextv2", num_stages=2, hidden_sizes=[8, 16], depths=[1, 1]), 20),
    Torch("vit", VIT, 17, open=True, also=["float16", "int8", "fused"]),
    Torch("beit", seer("beit", use_relative_position_bias=True, **PATCHES), 16),
    Torch("dinov2", seer("dinov2", "", "image encoding", IMAGE, **PATCHES), 17, open=True),
    Torch("swin", SWIN, 17),
    Torch(
        "poolformer",
        plain(
            lambda: timm.models.MetaFormer(
                num_classes=10, depths=(1, 1), dims=(8, 16), norm_layers=timm.layers.GroupNorm1
            )
        ),
        15,
    ),
    Torch(
        "mixer",
        plain(lambda: timm.models.MlpMixer(10, 32, patch_size=8, num_blocks=1, embed_dim=16), x=SQUARE["pixel_values"]),
        13,
        open=True,
    ),
    Torch("clip", CLIP, 17, open=True),
    Torch("segformer", SEGFORMER, 13, open=True),
    Torch(
        "depthanything",
        seer(
            "depth_anything",
            "ForDepthEstimation",
            "depth",
            backbone_config=DINO,
            patch_size=8,
            reassemble_hidden_size=32,
            reassemble_factors=[2, 1],
            neck_hidden_sizes=[8, 8],
            fusion_hidden_size=8,
            head_hidden_size=8,
        ),
        17,
    ),
    Torch(
        "swin2sr",
        seer(
            "swin2sr",
            "ForImageToImage",
            "super-resolution",
            {"pixel_values": floats(1, 3, 8, 8)},
            image_size=8,
            embed_dim=8,
            depths=[1],
            num_heads=[2],
            window_size=4,
        ),
        17,
    ),
    Torch(
        "r2plus1d",
        plain(
            lambda: nn.Sequential(
                vision.video.resnet.R2Plus1dStem(), vision.video.resnet.Conv2Plus1D(64, 8, 8), nn.AdaptiveAvgPool3d(1)
            ),
            "video",
            floats("batch", 3, 4, 8, 8),
        ),
        14,
    ),
    # Detection
    Torch(
        "detr",
        seer("detr", "ForObjectDetection", "detection", backbone_config=BACKBONE, num_queries=5, **TWO_STACKS),
        17,
    ),
    Torch(
        "deformabledetr",
        seer(
            "deformable_detr",
            "ForObjectDetection",
            "detection",
            backbone_config=BACKBONE,
            num_queries=5,
            num_feature_levels=1,
            tie_word_embeddings=False,
            **TWO_STACKS,
        ),
        18,
        dynamo=True,
    ),
    Torch(
        "yolos",
        seer("yolos", "ForObjectDetection", "detection", **PATCHES | {"image_size": [48, 48]}, num_detection_tokens=5),
        14,
    ),
    Torch("fasterrcnn", detector(detection.FasterRCNN, **REGIONS), 16),
    Torch(
        "retinanet",
        detector(detection.RetinaNet, num_classes=3, score_thresh=0.0, topk_candidates=12, detections_per_img=5),
        13,
    ),
    # Diffusion
    Torch("unet", UNET, 17, open=True, also=["float16"]),
    Torch("vae", VAE, 14),
    # Recurrent
    Torch("lstm", recurrent(nn.LSTM, bidirectional=True, num_layers=2), 14, open=True),
    Torch("lstm-fixed", recurrent(nn.LSTM), 17, also=["float16"]),
    Torch("gru", recurrent(nn.GRU), 13, open=True),
    Torch("rnn", recurrent(nn.RNN), 15),
    # The same and newer ones, by dynamo
    Torch("llama-cache-dynamo", LLAMA_SDPA, 18, open=True, dynamo=True, also=["rewritten", "int4"]),
    Torch("llama-cache-opset23", LLAMA_SDPA, 23, dynamo=True),
    Torch("bert-dynamo", BERT_SDPA, 20, open=True, dynamo=True, also=["rewritten"]),
    Torch("bert-opset23", BERT_SDPA, 23, dynamo=True),
    Torch("whisper", WHISPER, 18, open=True, dynamo=True, also=["int8"]),
    Torch("qwen3-cache", cached("qwen3", attention="sdpa"), 21, open=True, dynamo=True, also=["float16"]),
    Torch(
        "gemma2",
        decoder("gemma2", num_key_value_heads=2, head_dim=8, sliding_window=4, query_pre_attn_scalar=8),
        20,
        dynamo=True,
    ),
    Torch("phi3-cache", cached("phi3"), 22, dynamo=True),
    Torch(
        "mamba",
        Network("text generation", decoder("mamba", state_size=4).build, {"input_ids": ids(1, 4)}),
        18,
        dynamo=True,
    ),
    Torch("t5-dynamo", T5, 18, dynamo=True),
    Torch("resnet-dynamo", RESNET_18, 18, open=True, dynamo=True),
    Torch("mobilenetv3-dynamo", MOBILENET_V3, 21, dynamo=True, also=["qdq"]),
    Torch("convnext-dynamo", CONVNEXT, 22, dynamo=True),
    Torch("vit-opset23", seer("vit", attention="sdpa", **PATCHES), 23, open=True, dynamo=True),
    Torch("swin-dynamo", SWIN, 20, dynamo=True),
    Torch("siglip", seer("siglip_vision_model", "", "image encoding", **PATCHES), 19, dynamo=True),
    Torch("segformer-dynamo", SEGFORMER, 19, dynamo=True),
    Torch("wav2vec2-dynamo", listener("wav2vec2"), 18, dynamo=True),
    Torch("vae-dynamo", VAE, 21, dynamo=True),
    Torch(
        "dit",
        Network(
            "diffusion",
            lambda: diffusers.DiTTransformer2DModel(2, 8, num_layers=1, sample_size=8, num_embeds_ada_norm=10),
            {
                "hidden_states": floats("batch", 4, 8, 8),
                "timestep": ids("batch", high=20),
                "class_labels": ids("batch", high=10),
            },
        ),
        20,
        dynamo=True,
    ),
    Torch("lstm-dynamo", recurrent(nn.LSTM), 18, dynamo=True),
]
