"""export: the three layouts, the exported validator and submissions, and the strength of the default set."""
import csv
import functools
import hashlib
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import yaml

from support import PROBLEMS, ROOT, SANITIZED, InFolder, output, run

PROGRAMS = ROOT / "tests" / "programs"
ACCEPTED, REJECTED = 42, 43
LEGAL = {
    "bomb": "3 3\n-1 -1 -1\n-1 -1 -1\n-1 -1 -1\n",
    "dice": "2 2 4\n1 4\n1 5\n",
    "shark": "2\n9 1\n0 0\n",
    "tornado": "3\n1 2 3\n4 0 5\n6 7 8\n",
}
ILLEGAL = {
    "bomb": ["3 3\n-1 -1 -1\n-1 -1 -1\n-1 -1 -2\n", "2 2\n0 0\n0 0\n", "1 3\n0\n", "1 1\n1\n", "1 1\n-2147483649\n",
             "2001 1\n" + ("0 " * 2000 + "0\n") * 2001],
    "dice": ["2 2 0\n1 4\n1 5\n", "2 2 1001\n1 4\n1 5\n", "1 2 4\n1 4\n", "2 2 4\n0 4\n1 5\n", "2 2 4\n10 4\n1 5\n"],
    "shark": ["1\n9\n", "2\n0 1\n0 0\n", "2\n9 9\n0 0\n", "2\n9 7\n0 0\n", "2\n9 -1\n0 0\n"],
    "tornado": ["1\n0\n", "3\n0 0 0\n0 1 0\n0 0 0\n", "3\n1001 0 0\n0 0 0\n0 0 0\n", "4\n" + "0 0 0 0\n" * 4],
}


def setUpModule():
    global shared
    shared = Path(tempfile.mkdtemp(prefix="gridstep-"))
    unittest.addModuleCleanup(shutil.rmtree, shared)


@functools.cache
def package(problem):
    """The default icpc package, exported once for the tests that only read it."""
    output("export", problem, shared / problem, "--format", "icpc")
    return shared / problem


def inputs_of(problem):
    return sorted(package(problem).glob("data/*/*.in"))


def digests(folder):
    return {path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
            for path in folder.rglob("*") if path.is_file()}


def cpu_cap(seconds):
    def apply():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
    return apply


class Exporting(InFolder):
    def export(self, *args):
        return run("export", *args, cwd=self.folder)

    def build(self, source, *flags):
        """The command that runs a source, which is built in the test's folder."""
        if source.suffix == ".py":
            return [sys.executable, "-B", source]
        if source.suffix == ".java":
            subprocess.run(["javac", "-encoding", "UTF-8", "-d", self.folder, shutil.copy(source, self.folder / (
                re.search(r"class (\w+)", source.read_text(encoding="utf-8"))[1] + ".java"))], check=True)
            return ["java", "-XX:+UseSerialGC", "-cp", self.folder, next(self.folder.glob("*.java")).stem]
        binary = self.folder / source.stem
        subprocess.run(["cc" if source.suffix == ".c" else "c++", "-O2", *(flags or ["-w"]), source, "-o", binary,
                        "-lm"], check=True)
        return [binary]

    def first_failure(self, command, problem, seconds=20):
        """The verdict of the first case that fails, as a judge that compares words would give it."""
        for path in inputs_of(problem):
            with path.open("rb") as case:
                done = subprocess.run(command, stdin=case, capture_output=True, cwd=self.folder, timeout=300,
                                      preexec_fn=cpu_cap(seconds))
            if done.returncode:
                return "TLE" if done.returncode == -signal.SIGXCPU else "RE"
            answer = path.with_suffix(".ans").read_bytes()
            if done.stdout != answer and done.stdout.split() != answer.split():
                return "WA"
        return "AC"


class Layouts(Exporting):
    def test_oj_is_the_secret_data_in_pairs(self):
        for problem in PROBLEMS:
            with self.subTest(problem):
                output("export", problem, self.folder / "새 폴더" / problem, "--format", "oj")
                secret = digests(package(problem) / "data" / "secret")
                self.assertEqual(digests(self.folder / "새 폴더" / problem),
                                 {name.replace(".ans", ".out"): digest for name, digest in secret.items()})

    def test_cases_are_legal_and_answered_and_reach_the_largest_size(self):
        for problem in PROBLEMS:
            sizes = set()
            for path in inputs_of(problem):
                with self.subTest(problem=problem, case=path.name):
                    output("validate", problem, path)
                    self.assertTrue(path.with_suffix(".ans").read_text() == output("solve", problem, path))
                    sizes.add(path.read_bytes().count(b"\n"))
            for shape, size in [("smallest", min(sizes)), ("largest", max(sizes))]:
                self.assertEqual(size, output("gen", problem, "--shape", shape).count("\n"), problem)

    def test_icpc_is_a_legacy_package(self):
        keys = {"problem_format_version", "name", "uuid", "author", "source", "source_url", "license", "rights_owner",
                "limits", "validation", "validator_flags", "keywords", "type"}
        for problem in PROBLEMS:
            with self.subTest(problem):
                folder = package(problem)
                metadata = yaml.safe_load((folder / "problem.yaml").read_text(encoding="utf-8"))
                self.assertLessEqual(set(metadata), keys)
                self.assertIsInstance(metadata["limits"]["memory"], int)
                longest = max(path.stat().st_size for path in folder.glob("data/*/*.ans"))
                self.assertLess(longest, metadata["limits"].get("output", 8) << 20)
                for language in ("en", "ko"):
                    statement = folder / "problem_statement" / f"problem.{language}.tex"
                    self.assertIn("\\problemname{", statement.read_text(encoding="utf-8"))
                for group in ("sample", "secret"):
                    names = os.listdir(folder / "data" / group)
                    self.assertTrue(names)
                    self.assertCountEqual(names, {Path(name).stem + end for name in names for end in (".in", ".ans")})
                for path in folder.rglob("*"):
                    self.assertRegex(path.name, r"^[a-zA-Z0-9][a-zA-Z0-9_.-]*[a-zA-Z0-9]$")

    def test_cph_is_named_for_the_sources_absolute_path(self):
        source = self.folder.resolve() / "내 풀이" / "main 1.cpp"
        source.parent.mkdir()
        source.touch()
        name = f".cph/.{source.name}_{hashlib.md5(bytes(source)).hexdigest()}.prob"
        for problem, spelling in zip(PROBLEMS, [source, "내 풀이/main 1.cpp", "./내 풀이/../내 풀이/main 1.cpp"] * 2):
            with self.subTest(problem):
                output("export", problem, "내 풀이", "--format", "cph", "--source", spelling, "--force", cwd=self.folder)
                self.assertCountEqual(digests(source.parent), [source.name, name])
                saved = json.loads((source.parent / name).read_text(encoding="utf-8"))
                self.assertLessEqual({"name", "url", "interactive", "memoryLimit", "timeLimit", "group"}, set(saved))
                self.assertEqual((saved["srcPath"], saved["local"]), (str(source), True))
                self.assertGreater(len(saved["tests"]), 10)
                self.assertEqual(len({test["id"] for test in saved["tests"]}), len(saved["tests"]))
                for test in saved["tests"]:
                    self.assertLess(len(test["input"]), 8000)
                    self.assertEqual(test["output"], output("solve", problem, input=test["input"]))

    def test_cph_says_when_the_extension_would_not_find_it(self):
        (self.folder / "a.c").touch()
        for folder, source, advice in [(".", "a.c", []), ("out", "a.c", ["beside the source"]),
                                       (".", "b.c", ["not exist"])]:
            with self.subTest(folder=folder, source=source):
                done = self.export("shark", folder, "--format", "cph", "--source", source)
                self.assertEqual((done.returncode, re.findall("beside the source|not exist", done.stderr)), (0, advice))

    def test_icpc_says_when_the_folder_is_no_package_name(self):
        for folder, warns in [("My_Dir", True), ("Some_Place/shark2/", False)]:
            self.assertEqual("Rename" in self.export("shark", folder, "--format", "icpc").stderr, warns, folder)

    def test_a_seed_repeats_a_set(self):
        for name, seed in [("a", 7), ("b", 7), ("c", 8)]:
            output("export", "dice", self.folder / name, "--format", "oj", "--seed", seed)
        self.assertEqual(digests(self.folder / "a"), digests(self.folder / "b"))
        self.assertNotEqual(digests(self.folder / "a"), digests(self.folder / "c"))

    def test_one_file_in_the_way_stops_everything_unless_forced(self):
        (self.folder / "a.c").touch()
        for name, *options in [("oj",), ("icpc",), ("cph", "--source", "a.c")]:
            args, folder = ("shark", name, "--format", name, *options), self.folder / name
            output("export", *args, cwd=self.folder)
            whole = digests(folder)
            for obstacle in {min(whole), max(whole)}:
                with self.subTest(format=name, obstacle=obstacle):
                    shutil.rmtree(folder)
                    (folder / obstacle).parent.mkdir(parents=True)
                    (folder / obstacle).write_text("mine")
                    (folder / "notes").write_text("mine")
                    before = digests(folder)
                    done = self.export(*args)
                    self.assertEqual(done.returncode, 2)
                    self.assertRegex(done.stderr, f"{re.escape(obstacle)}.*--force")
                    self.assertEqual(digests(folder), before)
                    output("export", *args, "--force", cwd=self.folder)
                    self.assertEqual(digests(folder), {**whole, "notes": before["notes"]})

    def test_bad_requests_write_nothing(self):
        (self.folder / "file").touch()
        for args, status, message in [
            (("--format", "oj"), 2, "folder|DIR"),
            (("out",), 2, "--format"),
            (("out", "--format", "ipcc"), 2, "icpc"),
            (("out", "--format", "cph"), 2, "--source"),
            (("file", "--format", "oj"), 3, "file"),
        ]:
            with self.subTest(args=args):
                done = self.export("shark", *args)
                self.assertEqual((done.returncode, done.stdout), (status, ""), done.stderr)
                self.assertRegex(done.stderr, message)
                self.assertEqual(os.listdir(self.folder), ["file"])


class Package(Exporting):
    def test_the_validator_stands_alone_and_is_strict(self):
        for problem, legal in LEGAL.items():
            [source] = (package(problem) / "input_validators").iterdir()
            command = self.build(Path(shutil.copy(source, self.folder)), "-std=c11", "-Wall", "-Wextra", "-Werror")
            loose = ["", legal[:-1], legal[:-3], legal + "\n", legal + "1\n", legal + "\0", " " + legal, "0" + legal,
                     "+" + legal, "\ufeff" + legal, "9" * 30 + legal, legal.replace("\n", "\r\n"),
                     legal.replace("\n", " \n"), legal.replace(" ", "  "), legal.replace(" ", "\t"),
                     legal.replace("\n", " ", 1), legal.replace(" ", "\n"), legal[:-1] + ".0\n"]
            for text in [legal, *loose, *ILLEGAL[problem], *{"bomb": ["1 1\n-0\n"]}.get(problem, [])]:
                with self.subTest(problem=problem, text=text[:40]):
                    done = subprocess.run(command, input=text.encode(), capture_output=True)
                    self.assertEqual(done.returncode, ACCEPTED if text == legal else REJECTED, done.stderr)
            for path in inputs_of(problem):
                with self.subTest(problem=problem, case=path.name), path.open("rb") as case:
                    self.assertEqual(subprocess.run(command, stdin=case).returncode, ACCEPTED)

    def test_submissions_get_their_folders_verdict(self):
        for problem in PROBLEMS:
            for folder, verdict in [("accepted", "AC"), ("wrong_answer", "WA")]:
                with self.subTest(problem=problem, folder=folder):
                    [source] = (package(problem) / "submissions" / folder).iterdir()
                    self.assertEqual(self.first_failure(self.build(source), problem), verdict)


class Strength(Exporting):
    """The default set fails every wrong program that we keep. One test a program: select with -k."""

    def assert_fails(self, program, verdict):
        seconds = 1 if verdict == "TLE" else 20  # those programs loop for ever; the others must not fail by time
        got = self.first_failure(self.build(PROGRAMS / program), program.split("/")[0], seconds)
        self.assertIn(got, {verdict, "WA"})


with open(PROGRAMS / "expected.tsv", encoding="utf-8", newline="") as table:
    for row in csv.DictReader(table, delimiter="\t"):
        # A sanitized build exports the same bytes, and these tests run nothing else of it.
        if row["group"] in ("listed", "pair", "unlisted", "steps") and not SANITIZED:
            setattr(Strength, re.sub(r"\W", "_", f"test_{row['program']}"),
                    lambda self, row=row: self.assert_fails(row["program"], row["verdict"]))


if __name__ == "__main__":
    unittest.main()
