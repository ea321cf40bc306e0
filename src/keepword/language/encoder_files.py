"""Fetches the publisher's encoder once and caches it as an int8 CTranslate2 model, without torch."""

import json
import logging
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from keepword.errors import KeepwordError

REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TOKENIZER_FILE = "sentencepiece.bpe.model"
_SOURCE_FILES = ("config.json", TOKENIZER_FILE, "model.safetensors")
# The early layers tell a promise from a forecast about as well as the last. Matching a question takes them all.
EARLY_LAYERS, ALL_LAYERS = 4, 12
_ROWS_AT_A_TIME = 16_384


class EncoderUnavailable(KeepwordError):
    pass


def prepare(cache: Path, source: Path | None = None, layers: int = EARLY_LAYERS) -> Path:
    """The folder of the converted model. `source` holds the publisher's files, for a machine with no network."""
    target = cache / f"minilm-{layers}-layers-int8"
    if target.is_dir():
        return target
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "encoder.lock"):
        if not target.is_dir():
            files = _local_files(source) if source else _download()
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                built = Path(scratch, "model")
                built.mkdir()
                _convert(files, built, layers)
                built.rename(target)
    return target


def _local_files(source: Path) -> dict[str, Path]:
    files = {name: source / name for name in _SOURCE_FILES}
    if missing := [name for name, path in files.items() if not path.is_file()]:
        raise EncoderUnavailable(f"KEEPWORD_ENCODER_FOLDER ({source}) lacks {', '.join(missing)} from {REPOSITORY}.")
    return files


def _download() -> dict[str, Path]:
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    class Progress(tqdm):  # type: ignore[type-arg]
        """Shown for the large file only, and also when standard error is not a terminal."""

        def __init__(self, *_: object, total: int | None = None, initial: int = 0, **__: object) -> None:
            small = (total or 0) < 50_000_000
            super().__init__(
                desc="Downloading the language model (once)",
                total=total,
                initial=initial,
                unit="B",
                unit_scale=True,
                disable=small,
                mininterval=0.2 if sys.stderr.isatty() else 5,
            )

    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)
    try:
        return {name: Path(hf_hub_download(REPOSITORY, name, tqdm_class=Progress)) for name in _SOURCE_FILES}
    except Exception as error:  # The hub lets the errors of its HTTP and Xet clients through, with no common base.
        raise EncoderUnavailable(
            "The language model (480 MB, needed once) could not be downloaded from huggingface.co: "
            "check the network and free disk space, or set KEEPWORD_ENCODER_FOLDER to a copy of it."
        ) from error


def _convert(files: dict[str, Path], target: Path, layers: int) -> None:
    from ctranslate2 import specs
    from ctranslate2.specs.common_spec import EmbeddingsMerge
    from safetensors import safe_open

    config = json.loads(files["config.json"].read_bytes())

    def tensor(name: str, rows: slice = slice(None)) -> NDArray[np.float32]:
        # Opened for each read, so that the mapped pages of a 470 MB file do not add up in memory.
        with safe_open(files["model.safetensors"], "np") as weights:
            return np.asarray(weights.get_slice(name)[rows], dtype=np.float32)

    def fill_norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = tensor(f"{name}.weight"), tensor(f"{name}.bias")

    def fill_linear(spec: Any, *names: str) -> None:
        spec.weight, spec.weight_scale = _quantize(np.concatenate([tensor(f"{name}.weight") for name in names]))
        spec.bias = np.concatenate([tensor(f"{name}.bias") for name in names])

    encoder = specs.TransformerEncoderSpec(
        layers,
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    words, token_types = encoder.embeddings
    size = config["vocab_size"]
    words.weight, words.weight_scale = map(
        np.concatenate,
        zip(
            *(
                _quantize(tensor("embeddings.word_embeddings.weight", slice(row, min(row + _ROWS_AT_A_TIME, size))))
                for row in range(0, size, _ROWS_AT_A_TIME)
            ),
            strict=True,
        ),
    )
    token_types.weight, token_types.weight_scale = _quantize(tensor("embeddings.token_type_embeddings.weight"))
    encoder.position_encodings.encodings = tensor("embeddings.position_embeddings.weight")
    fill_norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for index, layer in enumerate(encoder.layer):
        name = f"encoder.layer.{index}"
        attention = layer.self_attention
        fill_linear(attention.linear[0], *(f"{name}.attention.self.{part}" for part in ("query", "key", "value")))
        fill_linear(attention.linear[1], f"{name}.attention.output.dense")
        fill_norm(attention.layer_norm, f"{name}.attention.output.LayerNorm")
        fill_linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        fill_linear(layer.ffn.linear_1, f"{name}.output.dense")
        fill_norm(layer.ffn.layer_norm, f"{name}.output.LayerNorm")

    model = specs.TransformerEncoderModelSpec(encoder)
    # The model is given ids, never pieces, so the vocabulary only has to be of the right size.
    model.register_vocabulary(["<s>", "<pad>", "</s>", "<unk>", *map(str, range(4, size))])
    model.config.layer_norm_epsilon = config["layer_norm_eps"]
    model.validate()
    model.save(str(target))
    shutil.copyfile(files[TOKENIZER_FILE], target / TOKENIZER_FILE)


def _quantize(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """CTranslate2's own step would hold three float copies of the embeddings, over a gigabyte."""
    scale = (127 / np.abs(matrix).max(axis=1).clip(min=1e-12)).astype(np.float32)
    return np.rint(matrix * scale[:, None]).astype(np.int8), scale
