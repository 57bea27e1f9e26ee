"""Compares lexwalk with gensim, numpy and wn in one run, and prints Markdown tables."""

import os

# These pin OpenBLAS to a slower kernel than it would choose. It reads them when numpy loads.
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)

import sys
import time
import traceback

import options
import rows_files
import rows_scaling
import rows_training
from driver import Driver
from inputs import Inputs
from table import HEADER, Row, line

COMPARISONS = {
    "walks": rows_training.walks,
    "text": rows_training.text,
    "dimensions": rows_training.dimensions,
    "vocabularies": rows_training.vocabularies,
    "wordnet": rows_files.wordnet,
    "files": rows_files.files,
    "queries": rows_files.queries,
    "mapping": rows_files.mapping,
    "limits": rows_training.limits,
}
GROUPS = {**COMPARISONS, "scaling": rows_scaling.scaling}


def main() -> int:
    chosen = options.parse(list(GROUPS))
    driver = Driver(chosen.driver, chosen.threads, chosen.runs)
    inputs = Inputs(chosen, driver)
    failed, last_header = False, None
    for name, group in GROUPS.items():
        if name not in chosen.rows:
            continue
        header = HEADER if name in COMPARISONS else rows_scaling.HEADER
        if header != last_header:
            print(f"\n{line(header)}\n{line(['---'] * len(header))}", flush=True)
            last_header = header
        began = time.perf_counter()
        try:
            for row in group(chosen, driver, inputs):
                print(row, flush=True)
        except options.Missing as missing:
            print(Row(name, f"skipped: needs {missing}"), flush=True)
        except Exception as error:  # The other groups are still worth their time.
            traceback.print_exc()
            print(Row(name, f"failed: {error}"), flush=True)
            failed = True
        print(f"{name}: {time.perf_counter() - began:.0f} s", file=sys.stderr)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
