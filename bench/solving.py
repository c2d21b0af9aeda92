"""Times gridstep beside the baseline, the plain solutions, cat and any peer: solving.py BUILD

Contestants take turns, and each figure is the median wall time of the whole process, reading a file and writing to
/dev/null. PEER='command {problem}' adds a solver. These are benchmarks: only differing answers make them fail.
"""
import contextlib
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SECONDS_A_ROW = 4
LEAST_ROUNDS = 21


@dataclass
class Row:
    name: str
    problem: str
    recipe: str
    rivals: str  # which of baseline, empty and plain take part


ROWS = [
    Row("tornado N=499", "tornado", "--size 499", "baseline plain"),
    Row("tornado N=4999", "tornado", "--size 4999", "baseline"),
    Row("bomb N=2000 M=5", "bomb", "--size 2000 --set M=5 --shape deep", "baseline plain"),
    Row("bomb N=2000 M=101", "bomb", "--size 2000 --set M=101", "baseline plain"),
    Row("shark N=20", "shark", "--size 20 --shape full", "empty plain"),
    Row("dice 20x20 K=1000", "dice", "--size 20 --shape roaming", "empty plain"),
    Row("shark N=500", "shark", "--size 500 --shape full", ""),
    Row("shark N=2000", "shark", "--size 2000 --shape full", ""),
    Row("dice 500x500", "dice", "--size 500 --shape one-region --set K=1000000000000000000", ""),
    Row("dice 2000x2000", "dice", "--size 2000 --shape one-region --set K=1000000000000000000", ""),
]


@dataclass
class Result:
    seconds: list[float]
    peak_megabytes: float = 0

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)


@contextlib.contextmanager
def on_cores(count: int) -> Iterator[None]:
    """Virtual cores can differ in speed for seconds on end, so contestants share them where the system allows."""
    with contextlib.ExitStack() as stack:
        if sys.platform == "linux":
            cores = os.sched_getaffinity(0)
            os.sched_setaffinity(0, sorted(cores)[-count:])
            stack.callback(os.sched_setaffinity, 0, cores)
        yield


class Bench:
    def __init__(self, build: Path, folder: Path) -> None:
        self.gridstep = str(build.resolve() / "gridstep")
        self.folder = folder
        self.stopwatch = self.compile(ROOT / "bench/stopwatch.c")
        self.baseline = self.compile(ROOT / "bench/baseline.c")
        (folder / "empty.c").write_text("int main(void) { return 0; }\n")
        self.empty = self.compile(folder / "empty.c")

    def compile(self, source: Path) -> str:
        program = self.folder / f"{source.parent.name}-{source.stem}"
        subprocess.run(["cc", "-O2", "-w", source, "-o", program], check=True)
        return str(program)

    def contestants(self, row: Row) -> dict[str, list[str]]:
        solve = [self.gridstep, "solve", row.problem]
        known = {
            "baseline": [self.baseline, row.problem],
            "empty": [self.empty],
            "plain": [self.compile(ROOT / "examples" / row.problem / "solution.c")],
        }
        commands = {"gridstep": solve, "two cores": solve, "portable": ["GRIDSTEP_PORTABLE=1", *solve], "cat": ["cat"]}
        commands |= {name: known[name] for name in row.rivals.split()}
        if "PEER" in os.environ and row.rivals:
            commands["peer"] = shlex.split(os.environ["PEER"].replace("{problem}", row.problem))
        return commands

    def time_once(self, command: list[str], source: Path, sink: Path, result: Result) -> None:
        seconds, kilobytes = subprocess.check_output([self.stopwatch, source, sink, *command]).split()
        result.seconds.append(float(seconds))
        result.peak_megabytes = max(result.peak_megabytes, int(kilobytes) / 1024)

    def race(self, row: Row) -> dict[str, Result]:
        source, answer = self.folder / "input", self.folder / "answer"
        with source.open("wb") as file:
            subprocess.run([self.gridstep, "gen", row.problem, *row.recipe.split()], stdout=file, check=True)
        commands, answers = self.contestants(row), {}
        for name, command in commands.items():
            self.time_once(command, source, answer, Result([]))
            answers[name] = [line.strip() for line in answer.read_bytes().splitlines()]
            if name not in ("cat", "empty") and answers[name] != answers["gridstep"]:
                sys.exit(f"{row.name}: the answer of {name} differs")
        results = {name: Result([]) for name in commands}
        deadline = time.monotonic() + SECONDS_A_ROW
        while time.monotonic() < deadline or len(results["gridstep"].seconds) < LEAST_ROUNDS:
            for name, command in commands.items():
                with on_cores(2 if name == "two cores" else 1):
                    self.time_once(command, source, Path(os.devnull), results[name])
        return results

    def solving(self) -> None:
        print(f"{'':19} {'':9} {'ms':>9} {'/one core':>9} {'/two':>9} {'peak MB':>8}")
        ours: dict[str, float] = {}
        for row in ROWS:
            results = self.race(row)
            ours[row.name] = results["gridstep"].median
            for name, result in results.items():
                print(f"{row.name if name == 'gridstep' else '':19} {name:9} {result.median * 1000:9.2f} "
                      f"{result.median / ours[row.name]:9.2f} {result.median / results['two cores'].median:9.2f} "
                      f"{result.peak_megabytes:8.1f}", flush=True)
        print(f"side 500 -> 2000: shark takes {ours['shark N=2000'] / ours['shark N=500']:.1f} times as long, "
              f"dice {ours['dice 2000x2000'] / ours['dice 500x500']:.1f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Bench(Path(sys.argv[1]), Path(folder)).solving()


if __name__ == "__main__":
    main()
