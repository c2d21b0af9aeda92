"""export: where files go, and what is refused. test_every_export.py looks at what is in them."""
import hashlib
import json
import os
import re
import shutil
import unittest

from support import InFolder, digests, output, run


class Layouts(InFolder):
    def export(self, *args):
        return run("export", *args, cwd=self.folder)

    def test_cph_is_named_for_the_sources_absolute_path(self):
        source = self.folder.resolve() / "내 풀이" / "main 1.cpp"
        source.parent.mkdir()
        source.touch()
        name = f".cph/.{source.name}_{hashlib.md5(bytes(source)).hexdigest()}.prob"
        for spelling in source, "내 풀이/main 1.cpp", "./내 풀이/../내 풀이/main 1.cpp":
            with self.subTest(spelling):
                output("export", "dice", "내 풀이", "--format", "cph", "--source", spelling, "--force", cwd=self.folder)
                self.assertCountEqual(digests(source.parent), [source.name, name])
                saved = json.loads((source.parent / name).read_text(encoding="utf-8"))
                self.assertEqual((saved["srcPath"], saved["local"]), (str(source), True))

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


if __name__ == "__main__":
    unittest.main()
