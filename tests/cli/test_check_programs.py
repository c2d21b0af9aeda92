"""check, with its default settings, on every program of tests/programs. One test a row: select with -k."""
import csv
import json
import re
import unittest
from pathlib import Path

from support import ROOT, SANITIZED, InFolder, output, run

PROGRAMS = ROOT / "tests" / "programs"
AT_MOST_3_BY_3 = ("shark/tie-by-search-order.c", "dice/roll-table.c")
CRASHES = {
    "shark/null-pointer.c": ("SIGSEGV", 'printf("%d\\n", *latest);'),
    "bomb/division-by-zero.c": ("SIGFPE", "y / R"),
    "shark/index-error.py": ("IndexError", "ate[size] = 0"),
    "dice/array-index.java": ("ArrayIndexOutOfBoundsException", "!check[nx][ny]"),
    "dice/type-error.js": ("TypeError", "map[r][c] ==="),
}
CAUSES = {
    "bomb/too-slow.c": "right but too slow",
    "bomb/one-per-line.c": "numbers are right",
    "dice/sleeps.c": "asleep",
    "shark/eats-itself.c": "loops for ever",
    "shark/waits-for-unreachable.c": "loops for ever",
}
WARNINGS = {
    "shark/out-of-bounds.c": "sanitizer",
    "shark/reads-input-txt.c": "reads-a-file",
    "dice/reads-input-txt.py": "reads-a-file",
    "shark/debug-print.c": "debug-output",
    "dice/case-number.py": "case-number",
    "tornado/varies.c": "output-varies",
}


class Programs(InFolder):
    def check_row(self, program, group, verdict, mistake):
        problem = program.split("/")[0]
        done = run("check", problem, PROGRAMS / program, "--json", cwd=self.folder, timeout=900)
        self.assertEqual(done.returncode, int(verdict != "AC"), done.stdout[:2000] + done.stderr)
        report = json.loads(done.stdout)
        self.assertEqual(report["verdict"], verdict, report["cause"])
        named = report["diagnosis"]["mistake"] if report["diagnosis"] else "-"
        self.assertCountEqual(named.split("+"), mistake.split("+"))
        self.assert_warnings(program, group, {warning["id"] for warning in report["warnings"]})
        self.assert_cause(program, verdict, report["cause"] or "")
        if verdict in ("AC", "CE"):
            self.assertNotIn("counterexample", report)
            self.assertEqual(list(self.folder.iterdir()), [])
            return
        saved = Path(report["counterexample"]["path"])
        self.assert_saved(problem, saved)
        if program in AT_MOST_3_BY_3:
            grid = [line.split() for line in saved.read_text().splitlines()[1:]]
            self.assertLessEqual(max(len(grid), len(grid[0])), 3, grid)
        if group == "steps":
            self.assertTrue((report["first_wrong_step"] or {}).get("observed"), report["first_wrong_step"])

    def assert_warnings(self, program, group, warnings):
        if program in WARNINGS:
            self.assertIn(WARNINGS[program], warnings)
        elif group == "right":
            self.assertLessEqual(warnings, {"near-time-limit"})  # which depends on the machine

    def assert_cause(self, program, verdict, cause):
        self.assertEqual("too slow" in cause, program == "bomb/too-slow.c", cause)
        self.assertIn(CAUSES.get(program, ""), cause)
        if verdict == "CE":
            self.assertIn(Path(program).name, cause)
        if verdict == "RE":
            kind, culprit = CRASHES[program]
            lines = (PROGRAMS / program).read_text(encoding="utf-8").splitlines()
            number = next(number for number, line in enumerate(lines, 1) if culprit in line)
            self.assertIn(kind, cause)
            self.assertIn(f"{Path(program).name}:{number}:", cause)

    def assert_saved(self, problem, saved):
        self.assertEqual(saved.parent, self.folder.resolve() / ".gridstep" / problem)
        output("validate", problem, saved)
        self.assertTrue(saved.with_suffix(".out").read_text() == output("solve", problem, saved), "wrong .out")


with open(PROGRAMS / "expected.tsv", encoding="utf-8", newline="") as table:
    ROWS = list(csv.DictReader(table, delimiter="\t"))
for row in ROWS:
    if not SANITIZED or row["program"].endswith(".c") and row["group"] in ("listed", "pair", "steps"):
        name = re.sub(r"\W", "_", f"test_{row['group']}_{row['program']}")
        setattr(Programs, name, lambda self, row=row: self.check_row(**row))


class Table(unittest.TestCase):
    def test_lists_every_program_once(self):
        listed = [row["program"] for row in ROWS]
        self.assertCountEqual(listed, [path.relative_to(PROGRAMS).as_posix() for path in PROGRAMS.glob("*/*")])
        self.assertLessEqual({*AT_MOST_3_BY_3, *CRASHES, *CAUSES, *WARNINGS}, set(listed))

    def test_has_twenty_bugs_that_no_list_holds(self):
        self.assertGreaterEqual(sum(row["group"] == "unlisted" for row in ROWS), 20)


if __name__ == "__main__":
    unittest.main()
