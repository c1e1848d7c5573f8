"""Downloads a SmolLM2 model by name, and writes it as the 8-bit GGUF file that llama.cpp reads.

Usage: to-gguf.py MODEL OUTPUT. conda-forge's llama.cpp comes without its converter, which needs PyTorch.
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (teaches NumPy bfloat16)
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open

model, output = sys.argv[1], Path(sys.argv[2])


def download(name):
    return Path(hf_hub_download(model, name))


config = json.loads(download("config.json").read_text("utf8"))
tokenizer = json.loads(download("tokenizer.json").read_text("utf8"))
layers, width = config["num_hidden_layers"], config["hidden_size"]
heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

partial = output.with_suffix(".partial")
writer = gguf.GGUFWriter(partial, "llama")
writer.add_block_count(layers)
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(width)
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads["q_proj"])
writer.add_head_count_kv(heads["k_proj"])
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

vocabulary = tokenizer["model"]["vocab"]
tokens = sorted(vocabulary, key=vocabulary.get)
special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
writer.add_bos_token_id(config["bos_token_id"])
writer.add_eos_token_id(config["eos_token_id"])
writer.add_add_bos_token(False)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
with safe_open(download("model.safetensors"), "numpy") as weights:
    for key in weights.keys():
        tensor = weights.get_tensor(key).astype(np.float32)
        count = heads.get(key.split(".")[-2])
        if count:
            # Transformers rotates the two halves of a head against each other, and llama.cpp neighbouring rows.
            tensor = tensor.reshape(count, 2, -1, width).swapaxes(1, 2).reshape(tensor.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if tensor.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(key, [".weight"]), gguf.quantize(tensor, kind), raw_dtype=kind)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
partial.replace(output)
