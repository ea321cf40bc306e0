"""Prints the seconds that sentence-transformers takes to encode the lines of a file, after its model is loaded."""

import sys
import time
from pathlib import Path

from sentence_transformers import SentenceTransformer

model = SentenceTransformer(sys.argv[1], device="cpu")
lines = Path(sys.argv[2]).read_text("utf-8").split("\n")
start = time.perf_counter()
model.encode(lines)
print(time.perf_counter() - start)
