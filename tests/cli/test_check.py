"""check: its options, its reports, and what it leaves behind. test_check_programs.py has the verdicts."""
import contextlib
import json
import os
import pty
import shlex
import shutil
import signal
import subprocess
import sys
import time
import unicodedata
import unittest
from pathlib import Path

from support import GRIDSTEP, HANGUL, PROBLEMS, ROOT, InFolder, output, run, started

PROGRAMS = ROOT / "tests" / "programs"
RIGHT, WRONG = (ROOT / "examples" / "shark" / name for name in ("solution.c", "wrong.c"))
SOLVE = f"{shlex.quote(GRIDSTEP)} solve shark"
SEA = "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n"
FEW = ("--cases", 3)


def shell(script):
    return "--", "sh", "-c", script


def width(line):
    return sum(1 + (unicodedata.east_asian_width(character) == "W") for character in line)


def warnings_of(report):
    return {warning["id"]: warning["message"] for warning in report["warnings"]}


def default_signals():
    """A test runner in the background, or under nohup, hands these down ignored."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def is_running(pid):
    """A zombie has ended, though a container's first process may never collect it."""
    try:
        os.kill(pid, 0)
        return sys.platform != "linux" or Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (ProcessLookupError, FileNotFoundError):
        return False


class Checking(InFolder):
    def check(self, *args, **options):
        return run("check", *args, **{"cwd": self.folder, "timeout": 300, **options})

    def report(self, verdict, *args, **options):
        done = self.check("--json", *args, **options)
        self.assertEqual((done.returncode, done.stderr), (int(verdict != "AC"), ""), done.stdout)
        report = json.loads(done.stdout)
        self.assertEqual(report["verdict"], verdict, report)
        return report

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def forget(self):
        shutil.rmtree(self.folder / ".gridstep")

    def inputs_given(self, *options):
        """The inputs that a right command is given, in the order in which they were logged."""
        log = self.write("log", "")
        script = f'text=$(cat); echo $text >>{shlex.quote(str(log))}; echo "$text" | {SOLVE}'
        report = self.report("AC", "shark", *options, *shell(script))
        inputs = log.read_text().splitlines()
        self.assertEqual(report["cases"], len(inputs))
        return inputs


class Search(Checking):
    def test_cases_runs_that_many(self):
        for count in (1, 2, 45):
            self.assertEqual(len(self.inputs_given("--cases", count)), count)

    def test_a_seed_gives_the_same_inputs_whatever_the_jobs(self):
        one, three, other = (sorted(self.inputs_given("--cases", 50, "--seed", seed, "--jobs", jobs))
                             for seed, jobs in [(7, 1), (7, 3), (8, 3)])
        self.assertEqual(one, three)
        self.assertNotEqual(one, other)

    def test_a_seed_gives_the_same_failure_whatever_the_jobs(self):
        found = []
        for jobs in (1, 4):
            report = self.report("WA", "shark", PROGRAMS / "shark/short-sighted.c", "--seed", 5, "--jobs", jobs)
            found.append([report[field] for field in ("seed", "cases", "counterexample", "diagnosis", "rules")])
            self.forget()
        self.assertEqual(*found)

    def test_the_largest_seed_survives_json(self):
        self.assertEqual(int(self.report("AC", "shark", RIGHT, *FEW, "--seed", 2**64 - 1)["seed"]), 2**64 - 1)

    def test_earlier_failures_come_first(self):
        first, again = (self.report("WA", "shark", PROGRAMS / "shark/tie-by-search-order.c") for _ in range(2))
        self.assertGreater(first["cases"], 1)
        self.assertEqual(again["cases"], 1)
        self.assertEqual(first["counterexample"], again["counterexample"])

    def test_own_tests_are_run(self):
        self.write("내 시험/1.in", SEA.replace("\n", "\r\n"))
        self.write("내 시험/notes.txt", "not an input")
        self.assertEqual(self.inputs_given("--tests", "내 시험", "--cases", 1), [" ".join(SEA.split())])

    def test_own_tests_that_are_illegal_are_skipped_aloud(self):
        self.write("mine/no-shark.in", "2\n0 0\n0 0\n")
        warnings = warnings_of(self.report("AC", "shark", RIGHT, *FEW, "--tests", "mine"))
        self.assertEqual(set(warnings), {"skipped-test", "no-tests"})
        self.assertIn("no-shark.in", warnings["skipped-test"])

    def test_many_skipped_tests_do_not_hide_another_warning(self):
        for number in range(30):
            self.write(f"mine/{number}.in", "2\n0 0\n0 0\n")
        report = self.report("AC", "shark", PROGRAMS / "shark/out-of-bounds.c", "--cases", 40, "--tests", "mine")
        self.assertIn("sanitizer", warnings_of(report))


class Languages(Checking):
    def test_each_language_gets_the_judges_allowance(self):
        for language, source, options, seconds, megabytes in [
            ("c", RIGHT, (), 2, 512),
            ("cpp", PROGRAMS / "dice/bom-crlf.cpp", (), 2, 1024),
            ("java", PROGRAMS / "shark/BabyShark.java", (), 5, 1040),
            ("python", PROGRAMS / "shark/cp949.py", (), 8, 1056),
            ("pypy", PROGRAMS / "shark/cp949.py", ("--language", "pypy"), 8, 1152),
            ("node", PROGRAMS / "dice/right.js", (), 8, 2048),
        ]:
            with self.subTest(language):
                report = self.report("AC", source.parent.name, source, *FEW, *options)
                self.assertEqual((report["language"], report["time_limit_seconds"], report["memory_limit_bytes"]),
                                 (language, seconds, megabytes << 20))

    def test_pypy_is_the_interpreter_that_runs(self):
        source = self.write("a.py", "import sys\nprint(2 if sys.implementation.name == 'pypy' else 1 // 0)\n")
        self.write(".gridstep/shark/two.in", "2\n9 0\n0 1\n")
        self.report("AC", "shark", source, "--cases", 1, "--language", "pypy")
        self.report("AC", "shark", source, "--cases", 1, "--compiler", "pypy3")

    def test_language_overrides_the_extension(self):
        self.write("my $(answer) '1'.txt", RIGHT.read_text())
        self.report("AC", "shark", "my $(answer) '1'.txt", *FEW, "--language", "c")

    def test_flags_and_the_judges_macros_reach_the_compiler(self):
        self.write("a.c", "#if !(ONLINE_JUDGE && BOJ && A && B)\n#error no macro\n#endif\n" + RIGHT.read_text())
        self.assertIn("a.c:2", self.report("CE", "shark", "a.c", *FEW)["cause"])
        self.report("AC", "shark", "a.c", *FEW, "--flags", "-DA -DB")

    def test_compiler_by_a_relative_path(self):
        self.write("tools/my cc", '#!/bin/sh\nexec cc -DMINE "$@"\n').chmod(0o755)
        self.write("a.c", "#ifndef MINE\n#error another compiler\n#endif\n" + RIGHT.read_text())
        self.report("AC", "shark", "a.c", *FEW, "--compiler", "tools/my cc")

    def test_a_missing_compiler_says_how_to_install_it(self):
        for name, options, package in [("a.c", (), "gcc"), ("a.cpp", (), "g++"), ("a.java", (), "default-jdk"),
                                       ("a.py", (), "python3"), ("a.py", ("--language", "pypy"), "pypy3"),
                                       ("a.js", (), "nodejs")]:
            with self.subTest(package):
                done = self.check("shark", self.write(name, "class Main {}"), *options, env={"PATH": self.folder})
                self.assertEqual((done.returncode, done.stdout), (3, ""))
                self.assertIn(f"apt install {package}", done.stderr)

    def test_a_command_keeps_its_own_options(self):
        report = self.report("AC", "shark", *FEW, "--", GRIDSTEP, "solve", "shark", "--lang", "ko")
        self.assertEqual(report["language"], "command")

    def test_a_command_may_name_files_in_the_current_folder(self):
        self.write("mine.sh", f"#!/bin/sh\nexec {SOLVE}\n").chmod(0o755)
        self.report("AC", "shark", *FEW, "--", "./mine.sh")
        self.report("AC", "shark", *FEW, "--", "sh", "mine.sh")

    def test_a_wrong_command_is_diagnosed(self):
        subprocess.run(["cc", "-w", PROGRAMS / "shark/equal-blocks.c", "-o", self.folder / "mine"], check=True)
        self.assertEqual(self.report("WA", "shark", "--", "./mine")["diagnosis"]["mistake"], "equal-blocks")

    def test_bad_requests_get_one_line(self):
        for args, status, message in [
            ((), 2, "source"),
            (("--",), 2, "command"),
            ((RIGHT, "--", "true"), 2, "either"),
            (("a.rb",), 2, "--language"),
            ((RIGHT, "--language", "pyton"), 2, "python"),
            (("--flags", "-O0", "--", "true"), 2, "--flags"),
            ((RIGHT, "--report", "why.txt"), 2, ".html"),
            *(((RIGHT, option, value), 2, option) for value in ("0", "-1", "x", "nan", "")
              for option in ("--cases", "--jobs", "--time-limit", "--memory-limit")),
            (("absent.c",), 3, "absent.c"),
            ((RIGHT, "--tests", "absent"), 3, "absent"),
            ((RIGHT, "--compiler", "absent"), 3, "absent"),
            (("--", "./absent"), 3, "absent"),
        ]:
            with self.subTest(args=args):
                done = self.check("shark", *args)
                self.assertEqual((done.returncode, done.stdout, done.stderr.count("\n")), (status, "", 1), done.stderr)
                self.assertIn(message, done.stderr)


class Limits(Checking):
    def after(self, work):
        """A right command that first does some work in C."""
        source = self.write("first.c", "#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n"
                            f"int main(int argc, char **argv) {{ {work} return execv(argv[1], argv + 1); }}\n")
        subprocess.run(["cc", source, "-o", self.folder / "first"], check=True)
        return "--", self.folder / "first", GRIDSTEP, "solve", "shark"

    def test_once_to_twice_the_time_is_a_warning(self):
        command = self.after("while (clock() < 0.55 * CLOCKS_PER_SEC) {}")
        report = self.report("AC", "shark", "--cases", 1, "--time-limit", 0.5, *command)
        self.assertEqual(set(warnings_of(report)), {"near-time-limit"})
        self.assertEqual(report["time_limit_seconds"], 0.5)
        self.assertGreater(report["cpu_seconds"], 0.5)

    def test_over_twice_the_time_is_a_time_out(self):
        command = self.after("while (clock() < 0.15 * CLOCKS_PER_SEC) {}")
        self.report("TLE", "shark", "--cases", 1, "--time-limit", 0.05, *command)

    def test_waiting_is_not_cpu_time(self):
        report = self.report("AC", "shark", "--cases", 1, "--time-limit", 0.3, *shell(f"sleep 0.7; exec {SOLVE}"))
        self.assertEqual(report["warnings"], [])

    def test_memory_limit(self):
        command = self.after("volatile char *p = malloc(80 << 20); for (int i = 0; i < 80 << 20; i += 4096) p[i] = 1;")
        report = self.report("AC", "shark", "--cases", 1, "--memory-limit", 200, *command)
        self.assertEqual(report["memory_limit_bytes"], 200 << 20)
        self.assertGreater(report["memory_bytes"], 80 << 20)
        self.report("MLE", "shark", "--cases", 1, "--memory-limit", 8, *command)

    def test_trailing_space_crlf_and_standard_error_do_not_matter(self):
        self.report("AC", "shark", *FEW, *shell(f'echo thinking >&2; printf "%s \\r\\n\\r\\n" $({SOLVE})'))

    def test_the_right_answer_with_a_failing_status_is_a_crash(self):
        self.assertIn("status 7", self.report("RE", "shark", *FEW, *shell(f"{SOLVE}; exit 7"))["cause"])


class Reports(Checking):
    def test_json_of_a_pass(self):
        report = self.report("AC", "shark", RIGHT, *FEW, "--seed", 9)
        self.assertEqual([report[field] for field in ("problem", "cases", "seed", "diagnosis", "first_wrong_step")],
                         ["shark", 3, 9, None, None])
        self.assertNotIn("counterexample", report)

    def test_json_of_a_failure(self):
        report = self.report("WA", "dice", PROGRAMS / "dice/roll-table.c")
        example, saved = report["counterexample"], Path(report["counterexample"]["path"])
        self.assertTrue(saved.is_absolute())
        self.assertEqual(example["input"], saved.read_text())
        self.assertEqual(example["expected"], output("solve", "dice", saved))
        subprocess.run(["cc", "-w", PROGRAMS / "dice/roll-table.c", "-o", self.folder / "mine"], check=True)
        self.assertEqual(example["actual"],
                         subprocess.check_output([self.folder / "mine"], input=example["input"], text=True))
        self.assertIn("north", report["diagnosis"]["summary"])
        self.assertEqual(report["first_wrong_step"]["step"], int(example["input"].split()[2]))

    def test_json_leaves_out_long_texts(self):
        example = self.report("WA", "shark", *FEW, *shell("seq 1000 20000"))["counterexample"]
        self.assertEqual(set(example), {"path", "input", "expected"})

    def test_a_step_is_observed_or_inferred(self):
        for program, observed in [("bomb/not-centred.c", True), ("dice/mirrored-die.c", True),
                                  ("shark/equal-blocks.c", False), ("tornado/skips-last-leg.c", False)]:
            with self.subTest(program):
                args = program.split("/")[0], PROGRAMS / program
                self.assertIs(self.report("WA", *args)["first_wrong_step"]["observed"], observed)
                self.assertEqual("inferred" in self.check(*args).stdout, not observed)

    def test_the_step_line_to_add_is_in_the_learners_language(self):
        self.assertIn('fprintf(stderr, "step ', self.check("shark", PROGRAMS / "shark/short-sighted.c").stdout)
        self.assertIn("file=sys.stderr", self.check("shark", self.write("a.py", "print(-1)"), *FEW).stdout)

    def test_rules_point_at_a_bug_without_a_name(self):
        report = self.report("WA", "dice", PROGRAMS / "dice/one-diagonal.c")
        self.assertIsNone(report["diagnosis"])
        failed = [rule["id"] for rule in report["rules"] if not rule["passed"]]
        self.assertIn("region-corner", failed)
        self.assertLess(len(failed), len(report["rules"]) / 2)

    def test_rules_notice_each_wrong_roll(self):
        for program in ("roll-table.c", "roll-table-3.c"):
            rules = self.report("WA", "dice", PROGRAMS / "dice" / program)["rules"]
            self.assertFalse(all(rule["passed"] for rule in rules), program)

    def test_rules_are_listed_when_nothing_is_named(self):
        text = self.check("shark", *FEW, *shell("echo 0")).stdout
        self.assertRegex(" ".join(text.split()), "none is named.*Rules that fail: .*Rules that hold: .*nothing to eat")

    def test_a_pass_claims_no_proof(self):
        done = self.check("shark", RIGHT, *FEW)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertRegex(" ".join(done.stdout.split()), "^AC.* 3 cases.*CPU time.*memory.*not proof")

    def test_a_failure_fits_a_screen_and_ends_with_a_command_that_works(self):
        for problem in PROBLEMS:
            for language, verdict, advice in [("en", "Wrong answer", "Next: "), ("ko", "틀렸습니다", "다음 할 일: ")]:
                with self.subTest(problem=problem, language=language):
                    done = self.check(problem, ROOT / "examples" / problem / "wrong.c", "--lang", language)
                    lines = done.stdout.splitlines()
                    self.assertEqual((done.returncode, done.stderr, lines[0]), (1, "", f"WA: {verdict}"))
                    self.assertLessEqual(len(lines), 24, done.stdout)
                    self.assertLessEqual(max(map(width, lines)), 80, done.stdout)
                    self.assertIn("^", done.stdout)
                    self.assertIn(advice, "\n".join(lines[-3:]))
                    self.assertEqual(lines[-1].split()[:3], ["gridstep", "show", problem])
                    output(*shlex.split(lines[-1])[1:], cwd=self.folder)
                    self.forget()

    def test_korean_changes_the_words_and_not_the_ids(self):
        english, korean = (self.report("WA", "shark", WRONG, env={"LC_ALL": name}) for name in ("C", "ko_KR.UTF-8"))
        self.assertEqual(english["diagnosis"]["mistake"], korean["diagnosis"]["mistake"])
        self.assertNotRegex(json.dumps(english, ensure_ascii=False), HANGUL)
        for text in (korean["diagnosis"]["summary"], korean["first_wrong_step"]["summary"],
                     *(rule["rule"] for rule in korean["rules"])):
            self.assertRegex(text, HANGUL)
        self.assertIn("AC: 맞았습니다", self.check("shark", RIGHT, *FEW, "--lang", "ko").stdout)

    def test_control_characters_are_escaped(self):
        noise = r"\033[2J\007\r\010\302\233\377"
        self.write("a.c", "#error \033[2J\007\n")
        for args in (shell(f"printf '{noise}'"), shell(f"printf 'Error {noise}' >&2; exit 1"), ("a.c",)):
            with self.subTest(args=args):
                text = self.check("shark", *FEW, *args).stdout
                self.assertIn("[2J", text)
                self.assertNotRegex(text, "[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffd]")
        example = self.report("WA", "shark", *FEW, *shell(r"printf '\033\000\377'"))["counterexample"]
        self.assertEqual(example["actual"], "\033\0\ufffd")

    def test_progress_shows_on_a_terminal(self):
        master, slave = pty.openpty()
        self.addCleanup(os.close, master)
        done = self.check("shark", "--cases", 4, "--jobs", 1, *shell(f"sleep 0.5; exec {SOLVE}"), stderr=slave,
                          env={"TERM": "xterm"})
        os.write(slave, b".")  # so that the read cannot wait
        os.close(slave)
        self.assertEqual(done.returncode, 0)
        self.assertRegex(os.read(master, 4096).decode(), r"Testing .*\d%")

    def test_a_page_is_written_only_for_a_failure(self):
        done = self.check("shark", RIGHT, *FEW, "--report", "why.html")
        self.assertEqual(done.returncode, 0)
        self.assertIn("why.html", done.stderr)
        self.assertFalse((self.folder / "why.html").exists())
        done = self.check("shark", WRONG, "--report", "why.html", "--json")
        self.assertEqual(done.returncode, 1)
        page = (self.folder / "why.html").read_text(encoding="utf-8")
        self.assertIn(json.loads(done.stdout)["diagnosis"]["mistake"], page)
        self.assertNotRegex(page, r"(src|href)=.?(https?:)?//")

    def test_a_page_that_cannot_be_written_does_not_lose_the_report(self):
        self.write("file", "")
        done = self.check("shark", WRONG, "--report", "file/why.html")
        self.assertEqual(done.returncode, 3)
        self.assertIn("file/why.html", done.stderr)
        self.assertIn("gridstep show shark", done.stdout)


class Saving(Checking):
    def test_home_stands_in_for_a_folder_that_cannot_be_written(self):
        self.write(".gridstep", "mine")
        (self.folder / "home").mkdir()
        report = self.report("WA", "shark", WRONG, env={"HOME": self.folder / "home"})
        saved = Path(report["counterexample"]["path"])
        self.assertIn((self.folder / "home").resolve(), saved.resolve().parents)
        self.assertEqual(saved.read_text(), report["counterexample"]["input"])
        self.assertIn("not-saved-here", warnings_of(report))
        self.assertEqual((self.folder / ".gridstep").read_text(), "mine")

    def test_the_counterexample_is_reported_with_nowhere_to_save_it(self):
        self.write(".gridstep", "")
        report = self.report("WA", "shark", WRONG, env={"HOME": self.folder})
        self.assertIsNone(report["counterexample"]["path"])
        self.assertIn("not saved", warnings_of(report)["not-saved-here"])
        output("validate", "shark", input=report["counterexample"]["input"])

    def test_checks_at_once_in_one_folder_lose_nothing(self):
        mistakes = ("equal-blocks", "equal-blocks", "ignores-walls")
        with contextlib.ExitStack() as stack:
            checks = [stack.enter_context(started("check", "shark", PROGRAMS / "shark" / f"{mistake}.c", "--json",
                                                  cwd=self.folder)) for mistake in mistakes]
            reports = [json.loads(check.communicate()[0]) for check in checks]
        kept = set()
        for mistake, report in zip(mistakes, reports):
            self.assertEqual((report["diagnosis"]["mistake"], report["warnings"]), (mistake, []))
            saved = Path(report["counterexample"]["path"])
            for path, field in [(saved, "input"), (saved.with_suffix(".out"), "expected")]:
                self.assertEqual(path.read_text(), report["counterexample"][field])
                kept.add(path.name)
        self.assertEqual(set(os.listdir(self.folder / ".gridstep" / "shark")), kept)


class NothingOutlives(Checking):
    """The program leaves a file, a forked child and a child in a session of its own, and logs every process id."""

    SOURCE = r"""
        #include <stdio.h>
        #include <unistd.h>
        int main(void) {
            int ready[2];
            pid_t children[2];
            fclose(fopen("litter", "w"));
            for (int i = 0; i < 2; i++) {
                if (pipe(ready) != 0) return 1;
                if ((children[i] = fork()) == 0) {
                    if (i == 1) setsid();
                    close(ready[1]);
                    sleep(300);
                    _exit(0);
                }
                close(ready[1]);
                if (read(ready[0], &(char){0}, 1) != 0) return 1;
            }
            FILE *log = fopen(LOG, "a");
            fprintf(log, "%d %d %d %d\n", getppid(), getpid(), children[0], children[1]);
            fclose(log);
            ENDING;
        }
    """

    def setUp(self):
        super().setUp()
        self.log, self.temporary = self.write("log", ""), self.folder / "tmp"
        self.temporary.mkdir()
        self.options = {"cwd": self.folder, "env": {"TMPDIR": self.temporary}}

    def source(self, ending):
        return self.write("a.c", self.SOURCE.replace("LOG", json.dumps(str(self.log))).replace("ENDING", ending))

    def leftovers(self):
        logged = set(self.log.read_text().split())
        self.assertTrue(logged)
        return [pid for pid in logged if is_running(int(pid))] + os.listdir(self.temporary)

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition() and time.monotonic() < deadline:
            time.sleep(0.05)

    def test_after_each_verdict(self):
        for verdict, ending, seconds in [("WA", 'puts("-1")', 2), ("RE", "return 1", 2), ("TLE", "for (;;) {}", 0.02),
                                         ("OLE", 'for (;;) printf("%4000d", 1)', 2)]:
            with self.subTest(verdict):
                self.report(verdict, "shark", self.source(ending), *FEW, "--time-limit", seconds, **self.options)
                self.assertEqual(self.leftovers(), [])

    def test_after_a_signal(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL):
            self.log.write_text("")
            with self.subTest(number.name), started(
                    "check", "shark", self.source("sleep(300)"), "--jobs", 2, "--time-limit", 100,
                    start_new_session=True, preexec_fn=default_signals, **self.options) as process:
                self.wait_until(lambda: self.log.read_text().count("\n") == 2)
                self.assertTrue(os.listdir(self.temporary))
                os.killpg(process.pid, number)  # as a terminal does
                self.assertIn(process.wait(), (-number, 128 + number))
                self.wait_until(lambda: not self.leftovers())
                self.assertEqual(self.leftovers(), [])

    def test_after_a_compile_error(self):
        self.report("CE", "shark", self.source("not C"), **self.options)
        self.assertEqual(os.listdir(self.temporary), [])

    def test_the_sources_folder_stays_clean(self):
        for name in ("BabyShark.java", "cp949.py"):
            shutil.copy(PROGRAMS / "shark" / name, self.folder)
            before = {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}
            self.report("AC", "shark", name, "--cases", 1, **self.options)
            self.assertEqual({path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}, before)


if __name__ == "__main__":
    unittest.main()
