"""Every problem's lessons: the files, and what `explain` makes of them."""
import re
import unicodedata
import unittest

from support import HANGUL, PROBLEMS, ROOT, output

HEADINGS = {"en": ["Rules", "Input", "Output", "Step", "Method", "Traps"],
            "ko": ["규칙", "입력", "출력", "단계", "풀이", "주의할 점"]}
LESSONS = [(problem, language) for problem in PROBLEMS for language in HEADINGS]


def source(problem, language):
    return (ROOT / "src" / "problems" / problem / f"lesson.{language}.md").read_text(encoding="utf-8")


def sections(problem, language):
    _, *parts = re.split(r"^## (.*)\n", source(problem, language), flags=re.M)
    return dict(zip(parts[::2], parts[1::2]))


def letters(text):
    return re.sub(r"\W", "", text)


def columns(line):
    return sum(2 if unicodedata.east_asian_width(character) == "W" else 1 for character in line)


class Lessons(unittest.TestCase):
    def test_explain_shows_every_section_in_its_language(self):
        for problem, language in LESSONS:
            with self.subTest(problem=problem, language=language):
                self.assertEqual(list(sections(problem, language)), HEADINGS[language])
                for form in [], ["--markdown"]:
                    shown = letters(output("explain", problem, "--lang", language, *form))
                    for text in sections(problem, language).values():
                        self.assertRegex(text, HANGUL if language == "ko" else "[a-z]")
                        self.assertIn(letters(text), shown)
                    self.assertEqual(bool(re.search(HANGUL, shown)), language == "ko")

    def test_lines_fit_120_columns(self):
        for lesson in LESSONS:
            self.assertEqual([line for line in source(*lesson).splitlines() if columns(line) > 120], [], lesson)


if __name__ == "__main__":
    unittest.main()
