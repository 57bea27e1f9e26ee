"""The rows about training. Every rate is that of the training loop alone."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean

import peers
from driver import Driver, Figures, Job, job
from inputs import Inputs
from options import Options
from table import Row, digits, faster, scores, smaller, token_rate, verdict

SHORT_TOKENS = 1_000_000
# lexwalk is through a short file too soon to time one pass.
SHORT_EPOCHS = 5

# The trainer's shape at the paper's settings: see crates/lexwalk-skipgram.
DIMENSIONS, WINDOW, BLOCK, POOL = 300, 5, 4, 4
ROWS_A_TOKEN = 2.5


def _has_avx512() -> bool:
    processor = Path("/proc/cpuinfo")
    return processor.exists() and "avx512" in processor.read_text()


def _scored_run(
    options: Options,
    driver: Driver,
    inputs: Inputs,
    corpus: Path,
    learning_rate: float,
    others: dict[str, Job],
) -> tuple[dict[str, Figures], float]:
    """One pass on each side, with the models kept for `_scores`, among lexwalk's variants."""
    train = partial(job, "train", corpus=corpus, learning_rate=learning_rate)
    jobs = {"all": train(output=inputs.output("lexwalk.bin")), **others}
    if _has_avx512():
        jobs["avx2"] = train(simd="avx2")
    jobs["one thread"] = train(threads=1)
    gensim = partial(_gensim(options), corpus, output=inputs.output("gensim.bin"))
    return driver.around(gensim, jobs)


def _gensim(options: Options) -> partial[float]:
    return partial(
        peers.train,
        threads=options.threads,
        learning_rate=options.gensim_learning_rate,
        full_decay=options.gensim_full_decay,
    )


def _scores(
    driver: Driver, inputs: Inputs, sets: list[Path], language: str
) -> tuple[list[float], list[float]]:
    def of(model: str) -> list[float]:
        score = job("score", vectors=inputs.output(model), language=language, pairs=sets)
        return list(driver.once(score)["spearman"]) if sets else []

    return of("lexwalk.bin"), of("gensim.bin")


def _title(options: Options, corpus: str, run: Figures, learning_rate: float) -> str:
    rates = f"learning rate {learning_rate:g}, gensim's {options.gensim_learning_rate:g}"
    if options.gensim_full_decay:
        rates += " with full decay"
    return f"Skipgram on {corpus}, against gensim ({run['words']:,.0f} words; {rates})"


def _threads(threads: int, corpus: str, ours: dict[str, Figures]) -> Row:
    work = f"{threads} threads against one, on {corpus}"
    return faster(
        work, ours["all"]["rate"], ours["one thread"]["rate"], 0.85 * threads, 0.95 * threads
    )


def walks(options: Options, driver: Driver, inputs: Inputs) -> Iterator[Row]:
    corpus, wordnets, learning_rate = inputs.walks(), inputs.wordnets(), options.walk_learning_rate
    others = {
        "constraints": job(
            "train", corpus=corpus, learning_rate=learning_rate, constraints=wordnets
        ),
        "walking": job("walk", wordnet=wordnets, tokens=options.size(30_000_000)),
    }
    ours, gensim = _scored_run(options, driver, inputs, corpus, learning_rate, others)
    rate, constrained = ours["all"]["rate"], ours["constraints"]["rate"]
    yield faster(_title(options, "walks", ours["all"], learning_rate), rate, gensim, 35, 60)
    yield smaller("One pass over 20M walk tokens, at those rates", 20e6 / rate, 20e6 / gensim, None)
    if "avx2" in ours:
        yield faster("Skipgram on walks, AVX2 only", ours["avx2"]["rate"], gensim, 22, 40)
    yield Row(
        "Constraints on, against off",
        token_rate(constrained),
        token_rate(rate),
        f"{1 - constrained / rate:.0%} slower",
        "under 20%, aim 10%",
        verdict(constrained > 0.8 * rate),
    )
    yield _threads(options.threads, "walks", ours)
    yield faster("Walking in memory, against training", ours["walking"]["rate"], rate, 6, 12)
    own, theirs = _scores(driver, inputs, options.walk_sets, "es")
    for path, our, their in zip(options.walk_sets, own, theirs):
        yield scores(f"Spearman from walks, {path.stem}", our, their, None)
    if own:
        yield scores("Spearman from walks, mean", fmean(own), fmean(theirs), 1)


def text(options: Options, driver: Driver, inputs: Inputs) -> Iterator[Row]:
    learning_rate = options.text_learning_rate
    others = {"tokenising": job("tokenise", text=inputs.raw_text())}
    ours, gensim = _scored_run(options, driver, inputs, inputs.text(), learning_rate, others)
    rate = ours["all"]["rate"]
    yield faster(_title(options, "text", ours["all"], learning_rate), rate, gensim, 22, 40)
    if "avx2" in ours:
        yield faster("Skipgram on text, AVX2 only", ours["avx2"]["rate"], gensim, None)
    yield _threads(options.threads, "text", ours)
    yield faster(
        "Tokenising and counting, against training", ours["tokenising"]["rate"], rate, 4, 8
    )
    own, theirs = _scores(driver, inputs, options.text_sets, "en")
    for path, our, their in zip(options.text_sets, own, theirs):
        yield scores(f"Spearman from text, {path.stem}", our, their, 1.5)


def dimensions(options: Options, driver: Driver, inputs: Inputs) -> Iterator[Row]:
    corpus = inputs.walks(SHORT_TOKENS)
    for size in (50, 100, 128, 333, 768):
        ours, gensim = driver.against(
            partial(_gensim(options), corpus, dimensions=size),
            job("train", corpus=corpus, dimensions=size, epochs=SHORT_EPOCHS),
        )
        yield faster(f"Skipgram on walks, {size} dimensions", ours["rate"], gensim, 10, 20)


def vocabularies(options: Options, driver: Driver, inputs: Inputs) -> Iterator[Row]:
    tokens = options.size(SHORT_TOKENS)
    for words, epochs in ((1000, SHORT_EPOCHS), (options.size(2_000_000), 1)):
        corpus = inputs.zipf(words, tokens)
        ours, gensim = driver.against(
            partial(_gensim(options), corpus, tokens=tokens),
            job("train", corpus=corpus, epochs=epochs),
        )
        yield faster(f"Skipgram, vocabulary of {words:,}", ours["rate"], gensim, 10, 20)


def _mean_span(corpus: Path) -> float:
    """How many tokens lie from a block's first context to its last, on a sample of the corpus."""
    random = Random(1)
    windows: list[tuple[int, int]] = []
    with corpus.open(encoding="utf-8") as file:
        for sentence in islice(file, 20_000):
            first, last = len(windows), len(windows) + len(sentence.split()) - 1
            for place in range(first, last + 1):
                reach = random.randint(1, WINDOW)
                windows.append((max(first, place - reach), min(last, place + reach)))
    blocks = (zip(*windows[start : start + BLOCK]) for start in range(0, len(windows), BLOCK))
    return fmean(max(lasts) - min(firsts) + 1 for firsts, lasts in blocks)


def limits(options: Options, driver: Driver, inputs: Inputs) -> Iterator[Row]:
    corpus = inputs.walks()
    with inputs.model().open("rb") as model:
        words = int(model.readline().split()[0])
    jobs = {"train": job("train", corpus=corpus), "limits": job("limits", rows=2 * words)}
    ours, _ = driver.around(lambda: None, jobs)
    rows = ROWS_A_TOKEN * ours["train"]["rate"]
    # Each pair of a centre and a target takes a dot product and two updates.
    products = 3 * DIMENSIONS * (POOL + _mean_span(corpus)) * ours["train"]["rate"]
    for work, used, name, scale, unit in [
        ("random updates of 1,200-byte rows", rows, "rows_1200", 1e6, "M rows/s"),
        ("random updates of 640-byte rows", rows, "rows_640", 1e6, "M rows/s"),
        ("32-bit multiply-adds", products, "f32", 1e9, "G/s"),
        ("16-bit multiply-adds", products, "i16", 1e9, "G/s"),
    ]:
        limit = ours["limits"][name]
        yield Row(
            f"Training on walks, against the machine's limit for {work}",
            digits(used / scale) + unit,
            digits(limit / scale) + unit,
            f"{used / limit:.0%}",
        )
