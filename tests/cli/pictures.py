"""What the tests of `show` share."""
import re
from xml.etree import ElementTree

from PIL import Image, ImageSequence

LANGUAGES = ("en", "ko")
SVG = "{http://www.w3.org/2000/svg}"


def steps_in(frames):
    return [int(step.replace(",", "")) for step in re.findall(r"\| Step ([\d,]+) of", frames)]


def words_in(svg):
    return " ".join("".join(text.itertext()) for text in ElementTree.parse(svg).iter(SVG + "text"))


def pixels_of(path):
    with Image.open(path) as image:
        return image.convert("RGB")


def frames_of(path):
    with Image.open(path) as image:
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(image)]
