"""The multilingual encoder: a vector for each piece of a text."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor
from threadpoolctl import threadpool_limits

from keepword.language.encoder_files import TOKENIZER_FILE
from keepword.language.spelling import to_latin, to_macedonian_cyrillic

DIMENSIONS = 384
THREADS = min(os.cpu_count() or 1, 4)
_MAX_PIECES = 126
_PIECES_PER_BATCH = 512
_START, _END, _UNKNOWN = 0, 2, 3


def spelled_for_encoder(text: str, language: str) -> str:
    """The encoder knows Macedonian only in Cyrillic, and one script for Serbian halves what there is to learn."""
    if language == "mk":
        return to_macedonian_cyrillic(text)
    return to_latin(text) if language == "sr" else text.lower()


class Encoder:
    """Each call runs on one core, and up to `THREADS` threads may call at once."""

    def __init__(self, folder: Path) -> None:
        # The classifiers' matrices are small, and a BLAS thread that waits for work would take a core from the encoder.
        threadpool_limits(1, "blas")
        self._pieces = SentencePieceProcessor(model_proto=(folder / TOKENIZER_FILE).read_bytes())
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=THREADS, intra_threads=1)
        # Several classifiers read the same line.
        self.states_of = lru_cache(maxsize=32)(self._states_of)

    def _states_of(self, text: str) -> NDArray[np.float32]:
        return next(self.states([text]))[1]

    def states(self, texts: Sequence[str]) -> Iterator[tuple[list[int], NDArray[np.float32]]]:
        """Batches, as the texts' positions and an array of text by piece by dimension.

        Only texts of one length share a batch. Nothing is padded, so a text's vectors never depend on its company.
        """
        ids = [self._ids(text) for text in texts]
        by_length = defaultdict(list)
        for row, sequence in enumerate(ids):
            by_length[len(sequence)].append(row)
        for length, rows in by_length.items():
            size = _PIECES_PER_BATCH // length
            for start in range(0, len(rows), size):
                batch = rows[start : start + size]
                yield batch, np.array(self._model.forward_batch([ids[row] for row in batch]).last_hidden_state)

    def _ids(self, text: str) -> list[int]:
        # The model numbers SentencePiece's pieces from one higher, and has its own id for an unknown piece.
        pieces = self._pieces.encode(text)[:_MAX_PIECES]
        return [_START, *(piece + 1 if piece else _UNKNOWN for piece in pieces), _END]
