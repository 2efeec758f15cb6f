"""A made-up language with no Latin letter in it, in which any English on screen stands out."""

import re
import string

import yaml

from stormgate.content.catalogue import PLACEHOLDER, entries_in
from stormgate.content.library import Library

CODE = "xx"
_LETTERS = "".join(map(chr, range(0x430, 0x430 + 26)))
_DISGUISE = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_MARKS = {"plural": "n != 1", "point": "·", "thousands": "'", "comma": "; "}
# A word, a number with English marks, or an English list. A single letter is a key's.
ENGLISH = re.compile(r"[A-Za-z]{2}|\d[.,]\d|\d ?[%sM]|, ")


def catalogue():
    """Every English entry, disguised, as one file's text."""
    sections = {}
    for key, entry in entries_in(Library(), "en").items():
        section, _, name = key.partition(".")
        sections.setdefault(section, {})[name] = _disguised(entry.text)
    sections["language"] |= _MARKS
    return yaml.dump(sections, Dumper=yaml.CSafeDumper, allow_unicode=True, width=2000)


def english_in(player, but=()):
    """The words that hold some, once the names in `but` are taken out."""
    names = "|".join(map(re.escape, sorted(but, key=len, reverse=True))) or "$^"
    return {each for each in words_of(player) if ENGLISH.search(re.sub(names, "", each))}


def words_of(player):
    """What is on screen, and what each control would show under the mouse or say aloud."""
    interface = player.app.services.interface
    tips = (words for control in interface.controls for words in control.tip or ())
    # In speech a comma is a pause, in any language.
    spoken = (words for control in interface.controls for words in control.label.split(", "))
    return {*tips, *spoken, *(caption.text for caption in interface.captions)}


def _disguised(words):
    def part(found):
        if found[1] is None:
            return found[0].translate(_DISGUISE | {ord("%"): "‰", ord(","): ";", ord("."): "·"})
        name, bar, forms = found[0].partition("|")
        return name + bar + forms.translate(_DISGUISE)

    return re.sub(f"{PLACEHOLDER.pattern}|.", part, words)
