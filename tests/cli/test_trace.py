"""trace: JSON Lines that other programs build on."""
import json
import unittest

from sampling import exhaustive
from support import ENDLESS_DICE, FIRST_FOUR, memory_cap, output, started, trace

HEADERS = {"bomb": ["N", "M"], "dice": ["N", "M", "K"], "shark": ["N"], "tornado": ["N"]}
FACTS = {
    "bomb": {"count", "corner", "terms"},
    "dice": {"rolled", "bounced", "die", "number", "region", "score", "heading"},
    "shark": {"from", "distance", "fish", "tied", "size", "meals"},
    "tornado": {"heading", "pile", "shares", "alpha", "lost"},
}
GAIN = {"bomb": "count", "dice": "score", "shark": "distance", "tornado": "lost"}


def numbers_in(text):
    return [list(map(int, line.split())) for line in text.splitlines()]


def places(steps):
    return [(step["row"], step["col"]) for step in steps]


class Trace(unittest.TestCase):
    def test_from_the_input_to_the_answer(self):
        for problem in FIRST_FOUR:
            for seed in range(1, 6):
                with self.subTest(problem=problem, seed=seed):
                    self.check_run(problem, output("gen", problem, "--seed", seed, "--size", 7))

    def check_run(self, problem, text):
        header, *grid = numbers_in(text)
        start, steps, end = trace(problem, input=text)
        self.assertEqual(start, {"type": "start", "version": 1, "problem": problem, "grid": grid,
                                 **dict(zip(HEADERS[problem], header))})
        total = 0
        for number, step in enumerate(steps, 1):
            total += step[GAIN[problem]]
            self.assertEqual(set(step), {"step", "row", "col", "total"} | FACTS[problem])
            self.assertEqual((step["step"], step["total"]), (number, total))
        answer = numbers_in(output("solve", problem, input=text))
        self.assertEqual(end, {"type": "end", "steps": len(steps), "total": total,
                               "answer": answer if problem == "bomb" else answer[0][0]})

    def test_tornado_spirals_and_keeps_its_sand(self):
        _, steps, _ = trace("tornado", input="3\n0 0 0\n199 0 0\n0 0 0\n")
        self.assertEqual(places(steps), [(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)])
        self.assertEqual((steps[0]["heading"], steps[0]["pile"], steps[0]["alpha"]), ("west", 199, 118))
        self.assertIn([1, -2, 5, 9], steps[0]["shares"])
        for step in steps:
            self.assertEqual(step["alpha"] + sum(share[3] for share in step["shares"]), step["pile"])

    def test_bomb_visits_the_centres_row_by_row(self):
        _, steps, end = trace("bomb", "--example")
        self.assertEqual(places(steps), [(row, col) for row in range(1, 5) for col in range(1, 5)])
        for step in steps:
            self.assertEqual(step["count"], end["answer"][step["row"]][step["col"]])

    def test_shark_breaks_a_tie_and_grows(self):
        _, steps, _ = trace("shark", input="3\n0 0 1\n0 9 0\n1 0 0\n")
        self.assertEqual(places(steps), [(0, 2), (2, 0)])
        self.assertEqual([(step["tied"], step["size"], step["meals"]) for step in steps], [(2, 2, 1), (1, 3, 0)])

    def test_die_tips_and_bounces(self):
        _, (first, second), _ = trace("dice", input="2 2 2\n1 3\n1 1\n")
        self.assertEqual(first["die"], {"top": 4, "bottom": 3, "north": 2, "east": 1, "south": 5, "west": 6})
        self.assertEqual((first["bounced"], second["bounced"], second["rolled"]), (False, True, "west"))

    def test_run_without_steps(self):
        self.assertEqual(trace("shark", input="1\n9\n")[1:], ([], {"type": "end", "steps": 0, "total": 0, "answer": 0}))

    def test_endless_run_streams_more_than_its_memory(self):
        with started("trace", "dice", preexec_fn=memory_cap(64)) as process:
            process.stdin.write(ENDLESS_DICE.encode())
            process.stdin.close()
            self.assertEqual(json.loads(process.stdout.readline())["K"], str(10**18))
            lines = sum(process.stdout.read(1 << 20).count(b"\n") for _ in range(96))
            process.stdout.readline()
            step = json.loads(process.stdout.readline())
            self.assertEqual((step["step"], step["total"]), (lines + 2, 36 * (lines + 2)))

    def test_numbers_that_a_double_would_round_are_strings(self):
        for rolls, written in (2**53 - 1, 2**53 - 1), (2**53 + 1, str(2**53 + 1)):
            with started("trace", "dice") as process:
                process.stdin.write(f"2 2 {rolls}\n1 1\n1 1\n".encode())
                process.stdin.close()
                self.assertEqual(json.loads(process.stdout.readline())["K"], written)

    @exhaustive
    def test_totals_past_2_to_the_53_are_strings(self):
        side = 2049  # the least with more than 2^22 cells, of 2^31 bombs each
        with started("trace", "bomb") as process:
            process.stdin.writelines([b"%d 1\n" % side] + [b"-2147483648 " * side + b"\n"] * side)
            process.stdin.close()
            last_step = next(line for line in process.stdout if line.startswith(b'{"step":%d,' % side**2))
            self.assertEqual(json.loads(last_step)["total"], str(side**2 * 2**31))
            self.assertIn(b'"total":"%d"' % (side**2 * 2**31), process.stdout.read(200))


if __name__ == "__main__":
    unittest.main()
