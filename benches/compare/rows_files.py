"""The rows about reading wordnets, and about finished vectors."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean, median

import peers
from driver import Driver, job
from inputs import Inputs
from options import Options
from peers import timed
from table import Row, megabytes, scores, smaller

SINGLE_QUERIES = 101
MAPPING_WORDS = 50_000


def wordnet(options: Options, driver: Driver, inputs: Inputs) -> Iterator[Row]:
    path = inputs.wordnets()[0]
    ours, wn = driver.against(partial(peers.load_lmf, path), job("load", wordnet=path))
    work = f"Loading {path.name} without gloss links, against `wn.lmf.load`"
    yield smaller(work, ours["seconds"], wn["seconds"], 8, 20)
    if ours["peak_bytes"]:
        yield smaller("Its peak memory", ours["peak_bytes"], wn["peak_bytes"], 4, unit=megabytes)


def files(options: Options, driver: Driver, inputs: Inputs) -> Iterator[Row]:
    words = options.size(20_000)
    text, binary = inputs.text_vectors(words), inputs.model()

    def gensim_text() -> tuple[float, float]:
        model, read = timed(partial(peers.read_vectors, text))
        return read, timed(partial(peers.write_vectors, model, inputs.output("gensim.vec")))[1]

    convert = job("convert", vectors=text, output=inputs.output("lexwalk.vec"))
    ours, (read, write) = driver.against(gensim_text, convert)
    yield smaller(f"Reading {words:,} vectors as text, against gensim", ours["read"], read, 20, 40)
    yield smaller("Writing them", ours["write"], write, 10, 25)

    jobs = {
        "binary": job("convert", vectors=binary),
        "native": job("convert", mapped=inputs.converted(binary, "lexwalk")),
    }
    both, (model, read) = driver.around(lambda: timed(partial(peers.read_vectors, binary)), jobs)
    work = f"Reading {len(model):,} vectors as binary, against gensim"
    yield smaller(work, both["binary"]["read"], read, 4, 8)
    work = "Mapping them as a native file, against gensim reading the binary"
    yield smaller(work, both["native"]["read"], read, 100)


def queries(options: Options, driver: Driver, inputs: Inputs) -> Iterator[Row]:
    model, count = peers.read_vectors(inputs.model()), options.size(1000)
    english = [key for key in model.index_to_key if key.startswith("en/")]
    keys = english[:: max(1, len(english) // count)][:count]
    words = inputs.lines("queries.txt", [key.removeprefix("en/") for key in keys])
    model.fill_norms()

    ours, answers = driver.against(
        lambda: [timed(partial(model.most_similar, key, topn=10)) for key in keys],
        job("query", vectors=inputs.model(), words=words),
    )
    times = [seconds for _, seconds in answers]
    work = f"One top-10 query on {len(model):,} words, against `most_similar`"
    yield smaller(work, ours["one"], median(times[:SINGLE_QUERIES]), 2, 4)
    yield smaller(f"A batch of {len(keys):,}", ours["batch"], sum(times), 10, 20)
    shared = fmean(
        model.key_to_index[key] in rows
        for (neighbours, _), rows in zip(answers, ours["rows"], strict=True)
        for key, _ in neighbours
    )
    yield Row("Its neighbours that both sides find", f"{shared:.2%}")


def mapping(options: Options, driver: Driver, inputs: Inputs) -> Iterator[Row]:
    words = options.size(MAPPING_WORDS)
    source, target, train, test = inputs.mapping(words)
    own, theirs = inputs.output("lexwalk.vec"), inputs.output("gensim.vec")

    ours, (_, seconds) = driver.against(
        lambda: timed(partial(peers.procrustes, source, target, train, theirs)),
        job("map", source=source, target=target, dictionary=train, output=own),
    )
    work = f"Procrustes at {words:,} words a side, text file to text file, against gensim and numpy"
    yield smaller(work, ours["seconds"], seconds, 8, 15)

    ours, (accuracy, seconds) = driver.against(
        lambda: timed(partial(peers.csls_accuracy, theirs, test)),
        job("csls", vectors=own, dictionary=test),
    )
    yield smaller("CSLS accuracy from that file", ours["seconds"], seconds, 2, 4)
    yield scores("The accuracy at 1 that each side finds", ours["accuracy"], accuracy, None)
