"""The command line."""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parents[2]
QUICK_DIVISOR = 25

T = TypeVar("T")


class Missing(Exception):
    """Some rows need data that was not given. The message is the flag."""


def given(value: T | None, flag: str) -> T:
    if not value:
        raise Missing(flag)
    return value


@dataclass(frozen=True)
class Options:
    wordnet: list[Path]
    text: Path | None
    walk_sets: list[Path]
    text_sets: list[Path]
    rows: list[str]
    walk_learning_rate: float
    text_learning_rate: float
    gensim_learning_rate: float
    gensim_full_decay: bool
    threads: int
    runs: int
    work: Path
    driver: Path | None
    quick: bool

    def size(self, full: int) -> int:
        """A number of tokens or words, cut down for a quick run."""
        return full // QUICK_DIVISOR if self.quick else full


def existing(argument: str) -> Path:
    path = Path(argument).resolve()
    if not path.exists():
        raise argparse.ArgumentTypeError(f"{argument} does not exist")
    return path


def positive(argument: str) -> int:
    if int(argument) < 1:
        raise argparse.ArgumentTypeError(f"{argument} is not 1 or more")
    return int(argument)


def parse(groups: list[str]) -> Options:
    parser = argparse.ArgumentParser(
        prog="python benches/compare",
        description="Compares lexwalk with gensim, numpy and wn. See docs/performance.md.",
    )
    add = parser.add_argument
    for flag, meaning in [
        ("--wordnet", "English as uncompressed WN-LMF, then Spanish"),
        ("--walk-sets", "English-Spanish similarity sets, to score the walk models"),
        ("--text-sets", "English similarity sets, to score the text models"),
    ]:
        add(flag, type=existing, nargs="+", default=[], metavar="FILE", help=meaning)
    add("--text", type=existing, metavar="FILE", help="raw English text, uncompressed")
    add("--rows", nargs="+", choices=groups, default=groups, help="default: all")
    for flag, whose in [
        ("--walk-learning-rate", "lexwalk's, on walks"),
        ("--text-learning-rate", "lexwalk's, on text"),
        ("--gensim-learning-rate", "gensim's, on both"),
    ]:
        add(flag, type=float, default=0.025, metavar="X", help=f"{whose} (default: 0.025)")
    add(
        "--gensim-full-decay",
        action="store_true",
        help="make gensim's learning rate fall to about 0, as lexwalk's and word2vec's do",
    )
    add(
        "--threads",
        type=positive,
        default=2,
        metavar="N",
        help="lexwalk's and gensim's (default: 2)",
    )
    add("--runs", type=positive, default=3, metavar="N", help="for lexwalk's medians (default: 3)")
    add(
        "--work",
        type=Path,
        default=ROOT / "target" / "compare",
        metavar="FOLDER",
        help="where prepared inputs are kept (default: target/compare)",
    )
    add("--driver", type=existing, metavar="FILE", help="a built driver, in place of running cargo")
    add("--quick", action="store_true", help="tiny inputs, only to see that everything runs")
    return Options(**vars(parser.parse_args()))
