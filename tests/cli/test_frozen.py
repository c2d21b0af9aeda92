"""What users build on. tests/fixtures/frozen.json may gain entries; one that changes or goes breaks a promise."""
import hashlib
import json
import re
import unittest

from support import GRIDSTEP, ROOT, InFolder, output, run, trace

FROZEN = json.loads((ROOT / "tests" / "fixtures" / "frozen.json").read_text(encoding="utf-8"))
PROBLEMS = FROZEN["problems"]
TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}


def fields(value, prefix=""):
    """Every field that is not null, at any depth, as in 'rules[].id: string'."""
    if isinstance(value, list):
        return {field for item in value for field in fields(item, prefix + "[]")}
    found = set()
    for name, item in value.items() if isinstance(value, dict) else ():
        path = f"{prefix}.{name}".lstrip(".")
        if item is not None:
            found |= {f"{path}: {TYPES[type(item)]}"} | fields(item, path)
    return found


class Frozen(InFolder):
    def assert_kept(self, released, present):
        self.assertTrue(released)
        self.assertEqual(set(released) - set(present), set())

    def check(self, problem, *args):
        return json.loads(run("check", problem, "--json", *args, cwd=self.folder).stdout)

    def test_commands_and_flags(self):
        for command, flags in FROZEN["flags"].items():
            with self.subTest(command):
                text = output(*command.split()[1:], "--help")
                self.assert_kept(flags, re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))

    def test_exit_codes(self):
        (self.folder / "illegal.in").write_text("2\n0 0\n0 0\n")
        for line, status in FROZEN["exit_codes"].items():
            with self.subTest(line):
                args = [GRIDSTEP if word == "gridstep" else word for word in line.split()]
                self.assertEqual(run(*args, cwd=self.folder).returncode, status)

    def test_problem_numbers(self):
        self.assert_kept([(name, problem["number"]) for name, problem in PROBLEMS.items()],
                         [tuple(line.split()[:2]) for line in output("list").splitlines()])

    def test_trace_fields(self):
        for name, problem in PROBLEMS.items():
            with self.subTest(name):
                start, steps, end = trace(name, "--example")
                self.assertEqual(start["version"], FROZEN["trace_version"])
                for part, line in [("start", start), ("step", steps[0]), ("end", end)]:
                    self.assert_kept(problem["trace"][part], fields(line))

    def test_check_fields(self):
        for program, released in FROZEN["check_fields"].items():
            with self.subTest(program):
                self.assert_kept(released, fields(self.check("shark", ROOT / program, "--cases", 40)))

    def test_mistake_ids(self):
        for name, problem in PROBLEMS.items():
            with self.subTest(name):
                self.assert_kept(problem["mistakes"], re.findall(r"^- `([\w-]+)`", output("explain", name), re.M))

    def test_rule_ids(self):
        for name, problem in PROBLEMS.items():
            with self.subTest(name):
                self.assert_kept(problem["rules"], [rule["id"] for rule in self.check(name, "--", "true")["rules"]])

    def test_every_shape_gives_the_same_bytes(self):
        for line, digest in FROZEN["gen_sha256"].items():
            with self.subTest(line):
                self.assertEqual(hashlib.sha256(output("gen", *line.split()).encode()).hexdigest(), digest)

    def test_a_stored_case_is_picked_up(self):
        for name, problem in PROBLEMS.items():
            with self.subTest(name):
                (self.folder / ".gridstep" / name).mkdir(parents=True)
                (self.folder / ".gridstep" / name / "x.in").write_text(problem["stored_case"])
                seen = self.folder / "seen"
                report = self.check(name, "--cases", 1, "--", "sh", "-c", 'tee "$0" | "$1" solve "$2"', seen, GRIDSTEP,
                                    name)
                self.assertEqual((report["verdict"], seen.read_text()), ("AC", problem["stored_case"]))


if __name__ == "__main__":
    unittest.main()
