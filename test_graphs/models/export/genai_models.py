"""The decoders that onnxruntime-genai's model builder writes straight in onnxruntime's own ops."""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

import onnx
import tokenizers
import torch
import transformers
from archive import Exported
from inputs import VOCABULARY, data_sets, floats, ids, positions
from torch_export import make_telling

CONFIG = {"hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 16}
CONFIG |= {"intermediate_size": 96, "vocab_size": VOCABULARY, "max_position_embeddings": 32}
CONFIG |= {"pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}

# Its attention takes several new tokens after a past only in a batch of one, and knows no padding.
INPUTS = {
    "input_ids": ids(1, "sequence"),
    "attention_mask": ids(1, "total", low=1, high=2),
    "position_ids": positions(1, "sequence"),
    "past_key_values.0.key": floats(1, 2, "past", 16),
    "past_key_values.0.value": floats(1, 2, "past", 16),
}


@dataclass(frozen=True)
class Built:
    """A row of the table."""

    name: str
    kind: str
    also: Sequence[str] = ()

    def export(self) -> Exported:
        torch.manual_seed(0)
        module = transformers.AutoModelForCausalLM.from_config(transformers.AutoConfig.for_model(self.kind, **CONFIG))
        make_telling(module)
        words = tokenizers.Tokenizer(tokenizers.models.BPE({"a": 0}, []))
        builder = distribution("onnxruntime-genai").locate_file("onnxruntime_genai/models/builder.py")
        with tempfile.TemporaryDirectory() as folder:
            module.save_pretrained(folder)
            transformers.PreTrainedTokenizerFast(tokenizer_object=words).save_pretrained(folder)
            options = ["-i", ".", "-o", "out", "-p", "fp32", "-e", "cpu", "--extra_options", "hf_token=false"]
            subprocess.run([sys.executable, builder, *options], cwd=folder, check=True)
            model = onnx.load(Path(folder, "out", "model.onnx"))
        model.graph.ClearField("value_info")  # it declares lists of constants to be scalars, which is invalid
        return Exported(self.name, "text generation", "onnxruntime-genai", model, data_sets(INPUTS, True))


MODELS = [
    Built("llama-genai", "llama"),
    Built("qwen3-genai", "qwen3", also=["int4"]),
]
