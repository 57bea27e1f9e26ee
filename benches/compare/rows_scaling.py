"""Each stage's time and peak memory at two sizes, on generated data. One run each."""

from collections.abc import Iterator

from driver import Driver, Job, job
from inputs import Inputs
from options import Options
from table import duration, line, megabytes

HEADER = ["Stage", "Base size", "Time", "At 10x", "Growth", "Peak memory", "At 10x", "Growth"]
CONCEPTS, TOKENS, WORDS = 12_000, 1_200_000, 5000


def _stages(
    inputs: Inputs, concepts: int, tokens: int, words: int
) -> list[tuple[str, str, str, Job]]:
    """Each stage's name, its size, the figure that is its time, and its job."""
    wordnet = inputs.generated("wordnet", concepts, "xml")
    prose = inputs.generated("prose", tokens, "txt")
    binary = inputs.generated("model", words, "bin")
    text = inputs.converted(binary, "vec")
    queries = inputs.lines("generated-queries.txt", [f"w{row % 500}" for row in range(1000)])
    pairs = inputs.dictionary(0, words)

    load = job("load", wordnet=wordnet)
    walk = job("walk", wordnet=wordnet, tokens=tokens)
    write_text = job("convert", vectors=binary, output=inputs.output("scaled.vec"))
    write_native = job("convert", vectors=binary, output=inputs.output("scaled.lexwalk"))
    fit = job(
        "map", source=binary, target=binary, dictionary=pairs, output=inputs.output("scaled.bin")
    )
    graph, corpus, model = f"{concepts:,} concepts", f"{tokens:,} tokens", f"{2 * words:,} vectors"
    return [
        ("Loading a wordnet", graph, "seconds", load),
        ("The same with gloss links", graph, "seconds", [*load, "--gloss-links"]),
        ("Walking", f"{graph}, {corpus}", "seconds", walk),
        ("Tokenising", corpus, "seconds", job("tokenise", text=prose)),
        ("Training, with its set-up", corpus, "seconds", job("train", corpus=prose)),
        ("Reading text vectors", model, "read", job("convert", vectors=text)),
        ("Writing text vectors", model, "write", write_text),
        ("Writing a native file", model, "write", write_native),
        ("1,000 queries", model, "batch", job("query", vectors=binary, words=queries)),
        ("Procrustes, file to file", model, "seconds", fit),
    ]


def scaling(options: Options, driver: Driver, inputs: Inputs) -> Iterator[str]:
    # Procrustes needs more pairs than dimensions.
    base = options.size(CONCEPTS), options.size(TOKENS), max(500, options.size(WORDS))
    small, large = _stages(inputs, *base), _stages(inputs, *(10 * size for size in base))
    for (stage, size, figure, first), (*_, second) in zip(small, large):
        one, ten = driver.once(first), driver.once(second)
        cells = [stage, size]
        for name, unit in ((figure, duration), ("peak_bytes", megabytes)):
            if one[name]:
                cells += [unit(one[name]), unit(ten[name]), f"{ten[name] / one[name]:.1f}x"]
        yield line(cells)
