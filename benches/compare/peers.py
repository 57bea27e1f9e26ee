"""The peers' side: gensim, numpy and wn, each used in its fastest ordinary way."""

import json
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from numpy.typing import NDArray

CSLS_NEIGHBOURS = 10
CSLS_BLOCK = 500
# gensim's default.
LAST_LEARNING_RATE = 0.0001

# A process of its own, without gensim, so that the peak memory is wn's alone.
LOAD_LMF = """
import json, pathlib, sys, time, wn.lmf
began = time.perf_counter()
resource = wn.lmf.load(sys.argv[1], progress_handler=None)
seconds = time.perf_counter() - began
status = pathlib.Path("/proc/self/status")
peak = 1024 * int(status.read_text().split("VmHWM:")[1].split()[0]) if status.exists() else None
print(json.dumps({"seconds": seconds, "peak_bytes": peak}))
"""

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[T, float]:
    began = time.perf_counter()
    result = work()
    return result, time.perf_counter() - began


class TimedWord2Vec(Word2Vec):  # type: ignore[misc]
    """Times the workers alone: `train` copies the whole vocabulary before it starts them."""

    moments: list[float]

    def _do_train_epoch(self, *arguments: Any, **keywords: Any) -> Any:
        self.moments.append(time.perf_counter())
        tallies = super()._do_train_epoch(*arguments, **keywords)
        self.moments.append(time.perf_counter())
        return tallies


def train(
    corpus: Path,
    threads: int,
    learning_rate: float,
    full_decay: bool,
    dimensions: int = 300,
    tokens: int | None = None,
    output: Path | None = None,
) -> float:
    """One pass of skipgram, or only `tokens` of it. Writes W + C, and returns tokens a second."""
    counts: Counter[str] = Counter()
    with corpus.open(encoding="utf-8") as file:
        while lines := file.readlines(1 << 20):
            counts.update("".join(lines).split())
    # Each worker sets its own share of the corpus against the whole, so the rate falls only
    # 1 / threads of the way to `min_alpha`.
    fall = (learning_rate - LAST_LEARNING_RATE) * (threads if full_decay else 1)
    model = TimedWord2Vec(
        sg=1,
        vector_size=dimensions,
        window=5,
        negative=5,
        sample=0,
        min_count=1,
        alpha=learning_rate,
        min_alpha=learning_rate - fall,
        workers=threads,
    )
    _set_vocabulary(model, counts)
    # Fresh zeros have no pages yet, and getting them is no part of training.
    model.syn1neg.fill(0)
    model.moments = []
    _, trained = model.train(
        corpus_file=str(corpus), total_words=tokens or counts.total(), epochs=1
    )
    if output:
        model.wv.vectors += model.syn1neg
        write_vectors(model.wv, output)
    return float(trained / (max(model.moments) - min(model.moments)))


def _set_vocabulary(model: Word2Vec, counts: Counter[str]) -> None:
    """What `build_vocab` does without subsampling, in arrays, for millions of words."""
    words, frequencies = zip(*counts.most_common())
    model.wv.index_to_key = list(words)
    model.wv.key_to_index = {word: row for row, word in enumerate(words)}
    model.wv.expandos["count"] = np.array(frequencies)
    model.wv.expandos["sample_int"] = np.full(len(words), 2**32 - 1, dtype=np.uint32)
    noise = np.cumsum(model.wv.expandos["count"] ** model.ns_exponent)
    model.cum_table = np.round(noise / noise[-1] * (2**31 - 1)).astype(np.uint32)
    model.prepare_weights()


def load_lmf(path: Path) -> dict[str, Any]:
    output = subprocess.check_output([sys.executable, "-", str(path)], input=LOAD_LMF, text=True)
    return dict(json.loads(output))


def read_vectors(path: Path, limit: int | None = None) -> KeyedVectors:
    return KeyedVectors.load_word2vec_format(str(path), binary=path.suffix == ".bin", limit=limit)


def write_vectors(model: KeyedVectors, path: Path) -> None:
    model.save_word2vec_format(str(path), binary=path.suffix == ".bin")


def vectors_of(words: list[str], rows: NDArray[np.floating[Any]]) -> KeyedVectors:
    model = KeyedVectors(rows.shape[1])
    model.index_to_key, model.vectors = words, rows.astype(np.float32, copy=False)
    model.key_to_index = {word: row for row, word in enumerate(words)}
    model.expandos["count"] = np.arange(len(words), 0, -1)
    return model


def _columns(dictionary: Path) -> tuple[list[str], list[str]]:
    words = dictionary.read_text("utf-8").split()
    return words[0::2], words[1::2]


def procrustes(source: Path, target: Path, dictionary: Path, output: Path) -> None:
    spanish, english = read_vectors(source), read_vectors(target)
    words, translations = _columns(dictionary)
    left, _, right = np.linalg.svd(spanish[words].T @ english[translations])
    keys = [f"en/{word}" for word in english.index_to_key]
    keys += [f"es/{word}" for word in spanish.index_to_key]
    rows = np.vstack([english.vectors, spanish.vectors @ (left @ right)])
    write_vectors(vectors_of(keys, rows), output)


def csls_accuracy(vectors: Path, dictionary: Path) -> float:
    """Accuracy at 1, on a file that `procrustes` wrote."""
    model = read_vectors(vectors)
    targets, sources = np.split(model.get_normed_vectors(), 2)
    radii = []
    for start in range(0, len(targets), CSLS_BLOCK):
        cosines = targets[start : start + CSLS_BLOCK] @ sources.T
        cosines.partition(-CSLS_NEIGHBOURS, axis=1)
        radii.append(cosines[:, -CSLS_NEIGHBOURS:].mean(axis=1))
    words, translations = _columns(dictionary)
    queries = sources[[model.key_to_index[f"es/{word}"] - len(targets) for word in words]]
    best = (2 * queries @ targets.T - np.concatenate(radii)).argmax(axis=1)
    return float(np.mean(best == [model.key_to_index[f"en/{word}"] for word in translations]))
