"""Download a pinned NLI classifier and write it as a folder that `--classifier` reads.

Usage: export.py FOLDER, whose last part is a name in PINS
"""

import shutil
import sys
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from transformers import AutoModelForSequenceClassification, AutoTokenizer

PINS = {
    "nli-deberta-v3-xsmall": ("cross-encoder", "a150876415327c80daeff35ca6f68f5ed8cf5c24"),
    "roberta-large-mnli": ("FacebookAI", "2a8f12d27941090092df78e4ba6f0928eb5eac98"),
}
FILES = ["*.json", "model.safetensors"]
INPUTS = ["input_ids", "attention_mask"]


def main(folder: Path) -> None:
    source = folder.with_name(folder.name + "-source")
    maker, revision = PINS[folder.name]
    snapshot_download(
        f"{maker}/{folder.name}", revision=revision, local_dir=source, allow_patterns=FILES
    )
    folder.mkdir(exist_ok=True)
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(source / name, folder / name)
    # The export follows the model through one batch; its sizes are then declared free.
    batch = AutoTokenizer.from_pretrained(source)(
        ["It rains.", "It rains a lot."], ["It is wet."] * 2, padding=True, return_tensors="pt"
    )
    partial = folder / "model.part"
    torch.onnx.export(
        AutoModelForSequenceClassification.from_pretrained(source).eval(),
        tuple(batch[name] for name in INPUTS),
        partial,
        input_names=INPUTS,
        output_names=["logits"],
        dynamic_axes={name: {0: "pair", 1: "token"} for name in INPUTS} | {"logits": {0: "pair"}},
        dynamo=False,
    )
    partial.replace(folder / "model.onnx")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
