"""Runs lexwalk's side, which is benches/driver."""

import json
import os
import statistics
import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from options import ROOT

Figures = dict[str, Any]
Job = list[str]
T = TypeVar("T")


def job(name: str, **flags: object) -> Job:
    """The arguments for a job. A list gives a flag several values, and True gives it none."""
    arguments = [name]
    for flag, value in flags.items():
        values = value if isinstance(value, list) else [] if value is True else [value]
        arguments += ["--" + flag.replace("_", "-"), *map(str, values)]
    return arguments


def build() -> Path:
    command = "cargo bench --no-run --bench driver --message-format=json-render-diagnostics"
    output = subprocess.check_output(command.split(), cwd=ROOT, text=True)
    messages = [json.loads(line) for line in output.splitlines()]
    built = [message for message in messages if message.get("executable")]
    return next(Path(it["executable"]) for it in built if it["target"]["name"] == "driver")


def medians(runs: list[Figures]) -> Figures:
    """Each measurement's median. Other values come from the last run."""
    return {
        name: statistics.median(run[name] for run in runs)
        if isinstance(last, int | float)
        else last
        for name, last in runs[-1].items()
    }


class Driver:
    def __init__(self, program: Path | None, threads: int, runs: int) -> None:
        self.program = program or build()
        self.environment = {**os.environ, "RAYON_NUM_THREADS": str(threads)}
        self.runs = runs

    def once(self, arguments: Job) -> Figures:
        command = [str(self.program), "--measure", *arguments]
        done = subprocess.run(
            command, check=False, env=self.environment, capture_output=True, text=True
        )
        if done.returncode != 0:
            raise RuntimeError(f"{arguments[0]} ended with {done.returncode}: {done.stderr}")
        figures: Figures = json.loads(done.stdout)
        return figures

    def around(
        self, peer: Callable[[], T], jobs: Mapping[str, Job]
    ) -> tuple[dict[str, Figures], T]:
        """Runs the jobs in turn, several times, with the peer's one run in the middle.

        A machine's speed drifts, and this way all of them meet the same drift.
        """

        def rounds(count: int) -> list[dict[str, Figures]]:
            return [{name: self.once(it) for name, it in jobs.items()} for _ in range(count)]

        ours = rounds(self.runs // 2)
        theirs = peer()
        ours += rounds(self.runs - len(ours))
        return {name: medians([runs[name] for runs in ours]) for name in jobs}, theirs

    def against(self, peer: Callable[[], T], arguments: Job) -> tuple[Figures, T]:
        """`around`, for one job."""
        ours, theirs = self.around(peer, {"": arguments})
        return ours[""], theirs
