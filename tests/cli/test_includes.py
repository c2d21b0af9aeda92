"""scripts/check-includes passes the tree, and fails each kind of include that the design forbids."""
import shutil
import subprocess
import unittest

from support import ROOT, InFolder

FORBIDDEN = (
    ("check/check.c", "os/files.h", "src/check includes against"),
    ("problems/dice/steps.c", "problems/shark/shark.h", "src/problems/dice includes against"),
    ("os/posix/files.c", "check/runner.h", "src/os/posix includes against"),
    ("schema/formula.c", "schema/input.h", "cycle"),
    ("os/posix/terminal.c", "os/progress.h", "cycle"),
)


class Includes(InFolder):
    def check(self):
        return subprocess.run([ROOT / "scripts" / "check-includes", self.folder], capture_output=True, text=True)

    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "src", self.folder / "src")

    def test_the_tree_keeps_to_the_design(self):
        done = self.check()
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))

    def test_a_forbidden_include_fails(self):
        for name, header, complaint in FORBIDDEN:
            with self.subTest(name):
                path = self.folder / "src" / name
                clean = path.read_bytes()
                path.write_bytes(clean + f'#include "{header}"\n'.encode())
                done = self.check()
                path.write_bytes(clean)
                self.assertEqual(done.returncode, 1)
                self.assertIn(complaint, done.stdout)

    def test_an_unknown_folder_fails(self):
        (self.folder / "src" / "misc").mkdir()
        self.assertIn("src/misc is not in the design", self.check().stderr)


if __name__ == "__main__":
    unittest.main()
