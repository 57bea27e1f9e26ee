"""The files that both sides read. Each is prepared when first wanted, and kept for later runs."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

import peers
from driver import Driver, job
from options import Options, given

SENTENCE_TOKENS = 20
# Beside a vector's own spread. With less, every translation would be right.
MAPPING_NOISE = 2.5


class MappingFiles(NamedTuple):
    source: Path
    target: Path
    train: Path
    test: Path


class Inputs:
    def __init__(self, options: Options, driver: Driver) -> None:
        self.options, self.driver = options, driver
        sources = [*options.wordnet, *filter(None, [options.text])]
        identity = [(str(path), path.stat().st_mtime_ns) for path in sources], options.quick
        self.folder = options.work / hashlib.sha256(repr(identity).encode()).hexdigest()[:12]
        self.folder.mkdir(parents=True, exist_ok=True)

    def output(self, name: str) -> Path:
        """A place for what a measured job writes."""
        return self.folder / f"output-{name}"

    def _kept(self, name: str, write: Callable[[Path], object]) -> Path:
        path = self.folder / name
        if not path.exists():
            partial = self.folder / f"partial-{name}"
            write(partial)
            partial.replace(path)
        return path

    def _written_by(self, name: str, job_name: str, **flags: object) -> Path:
        return self._kept(name, lambda path: self.driver.once(job(job_name, **flags, output=path)))

    def wordnets(self) -> list[Path]:
        return given(self.options.wordnet, "--wordnet")

    def raw_text(self) -> Path:
        return given(self.options.text, "--text")

    def walks(self, tokens: int = 15_000_000) -> Path:
        tokens = self.options.size(tokens)
        return self._written_by(
            f"walks-{tokens}.txt", "walk", wordnet=self.wordnets(), tokens=tokens
        )

    def text(self) -> Path:
        tokens = self.options.size(12_000_000)
        return self._written_by("text.txt", "tokenise", text=self.raw_text(), tokens=tokens)

    def zipf(self, words: int, draws: int) -> Path:
        """Every word once and some draws with Zipf's frequencies, shuffled into sentences."""

        def write(path: Path) -> None:
            random = np.random.default_rng(1)
            ranks = (words ** random.random(draws)).astype(int)
            shuffled = random.permutation(np.concatenate([np.arange(words), ranks]))
            tokens = [f"w{rank}" for rank in shuffled.tolist()]
            starts = range(0, len(tokens), SENTENCE_TOKENS)
            path.write_text(
                "".join(" ".join(tokens[at : at + SENTENCE_TOKENS]) + "\n" for at in starts)
            )

        return self._kept(f"zipf-{words}-{draws}.txt", write)

    def generated(self, kind: str, size: int, extension: str) -> Path:
        return self._written_by(f"{kind}-{size}.{extension}", "generate", kind=kind, size=size)

    def model(self) -> Path:
        """Vectors trained on the walks, as word2vec binary."""
        return self._written_by("model.bin", "train", corpus=self.walks(), epochs=2)

    def converted(self, binary: Path, extension: str) -> Path:
        return self._written_by(f"{binary.stem}.{extension}", "convert", vectors=binary)

    def lines(self, name: str, lines: list[str]) -> Path:
        return self._kept(name, lambda path: path.write_text("\n".join(lines) + "\n", "utf-8"))

    def dictionary(self, start: int, stop: int, step: int = 1) -> Path:
        """Pairs each of the words `w0`, `w1` and so on with itself."""
        pairs = [f"w{row} w{row}" for row in range(start, stop, step)]
        return self.lines(f"dictionary-{start}-{stop}-{step}.txt", pairs)

    def text_vectors(self, words: int, rotated: bool = False) -> Path:
        """The model's first rows, named `w0`, `w1` and so on; if rotated, with noise too."""

        def write(path: Path) -> None:
            rows = peers.read_vectors(self.model(), limit=words).vectors
            if rotated:
                random = np.random.default_rng(1)
                rotation = np.linalg.qr(random.normal(size=(rows.shape[1],) * 2)).Q
                spread = MAPPING_NOISE * rows.std(axis=1, keepdims=True)
                rows = (rows + spread * random.normal(size=rows.shape)) @ rotation
            peers.write_vectors(peers.vectors_of([f"w{row}" for row in range(words)], rows), path)

        name = f"{'rotated' if rotated else 'vectors'}-{words}.bin"
        return self.converted(self._kept(name, write), "vec")

    def mapping(self, words: int) -> MappingFiles:
        """Two fifths of the words are to fit on, and 3% more to test on."""
        fitted = 2 * words // 5
        return MappingFiles(
            self.text_vectors(words, rotated=True),
            self.text_vectors(words),
            self.dictionary(0, fitted),
            self.dictionary(fitted, words, step=20),
        )
