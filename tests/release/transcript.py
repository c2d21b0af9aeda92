"""A transcript is a text file of `$ command` lines, each followed by what it printed and, unless 0, its `[status]`.

Commands run in bash, in an empty folder, with the functions of functions.sh. Text above the first is a comment.
"""
import os
import re
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def read(path):
    """The comment, and the pairs of a command and its output."""
    comment, *parts = re.split(r"^\$ (.*)\n", path.read_text(encoding="utf-8"), flags=re.M)
    return comment, list(zip(parts[::2], parts[1::2]))


def play(command, release, program, tree):
    """What a command prints with this program, which was built from this source tree."""
    with tempfile.TemporaryDirectory(prefix="gridstep-") as folder:
        env = {**os.environ, "LC_ALL": "C", "PATH": f"{program.parent}:{os.environ['PATH']}", "HOME": folder,
               "BASH_ENV": HERE / "functions.sh", "RELEASE": release, "BUILD": program.parent, "TREE": tree}
        env.pop("COLUMNS", None)
        done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, env=env, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=900)
    return done.stdout.decode() + (f"[{done.returncode}]\n" if done.returncode else "")
