"""Fills in transcripts from a released program: record.py TREE TREE/build/gridstep tests/release/VERSION/*/*.txt

For a new release, make a folder with its gridstep.h and caller.c, and transcripts of the commands that are new in it.
"""
import sys
from pathlib import Path

from transcript import play, read

tree, program, *transcripts = (Path(word).resolve() for word in sys.argv[1:])
for path in transcripts:
    comment, entries = read(path)
    played = (f"$ {command}\n{play(command, path.parents[1], program, tree)}" for command, _ in entries)
    path.write_text(comment + "".join(played), encoding="utf-8")
