"""Which tests `make test` leaves to `make test-all`."""
import pytest

from support import KEPT, PROBLEMS

exhaustive = pytest.mark.exhaustive

# What is too costly to do for every problem, `make test` does for these: a grid of numbers and one of characters.
SAMPLE = [problem for problem in PROBLEMS if problem in ("shark", "marbles")]
THE_REST = [problem for problem in PROBLEMS if problem not in SAMPLE]


def sampled(problems):
    return [pytest.param(problem, marks=[] if problem in SAMPLE else exhaustive) for problem in problems]


def kept_programs(is_wanted, is_quick):
    """Rows of tests/programs/expected.tsv, as parameters."""
    return [pytest.param(row, id=f"{row['group']}-{row['program']}", marks=[] if is_quick(row) else exhaustive)
            for row in KEPT if is_wanted(row)]
