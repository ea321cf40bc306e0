"""Multilingual sentence vectors."""

import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor

from keepword.language.encoder_files import TOKENIZER_FILE

DIMENSIONS = 384
_MAX_PIECES = 126
_PIECES_PER_BATCH = 512
_START, _END, _UNKNOWN = 0, 2, 3


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._workers = min(os.cpu_count() or 1, 4)
        self._pieces = SentencePieceProcessor(model_proto=(folder / TOKENIZER_FILE).read_bytes())
        self._model = ctranslate2.Encoder(
            str(folder), compute_type="int8", inter_threads=self._workers, intra_threads=1
        )

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each text. Only texts of one length share a batch, so nothing is padded."""
        ids = [self._ids(text) for text in texts]
        by_length = defaultdict(list)
        for row, sequence in enumerate(ids):
            by_length[len(sequence)].append(row)
        batches = [
            rows[start : start + _PIECES_PER_BATCH // length]
            for length, rows in by_length.items()
            for start in range(0, len(rows), _PIECES_PER_BATCH // length)
        ]
        vectors = np.empty((len(texts), DIMENSIONS), dtype=np.float32)

        def run(rows: list[int]) -> None:
            states = self._model.forward_batch([ids[row] for row in rows]).last_hidden_state
            vectors[rows] = np.asarray(states).mean(axis=1)

        with ThreadPoolExecutor(self._workers) as pool:
            list(pool.map(run, batches))
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def _ids(self, text: str) -> list[int]:
        # The model numbers SentencePiece's pieces from one higher, and has its own id for an unknown piece.
        pieces = self._pieces.encode(text)[:_MAX_PIECES]
        return [_START, *(piece + 1 if piece else _UNKNOWN for piece in pieces), _END]
