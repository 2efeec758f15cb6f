"""Puts the checks together."""

import traceback
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from panda3d.core import GraphicsOutput

from stormgate.audit import kinds, strays, translations, wording
from stormgate.audit.artwork import artwork_mistakes
from stormgate.audit.asked_keys import unanswered_keys
from stormgate.audit.examiner import Examiner
from stormgate.audit.idle_entries import idle_entries
from stormgate.audit.lost_sounds import lost_sounds
from stormgate.audit.programs import shader_mistakes
from stormgate.audit.sounds import sound_mistakes
from stormgate.content import manifest
from stormgate.content.catalogue import DEFAULT_LANGUAGE, entries_in, languages, read_entries
from stormgate.content.errors import Mistake, Origin, UserError, mistakes_in
from stormgate.content.library import Library, built_in_root

# It gives mistakes, or raises them.
Step = Callable[[], Iterable[Mistake]]

_FEW_SEEDS, _MANY_SEEDS = 3, 30


def every_mistake(library: Library, window: GraphicsOutput | None) -> list[Mistake]:
    """Without a window, shaders are read but not compiled."""
    found = gathered(
        library,
        *_data_steps(library),
        *_rule_steps(library, _MANY_SEEDS),
        *_file_steps(library, window, thorough=True),
        *(partial(check, library) for each in kinds.EXAMINERS for check in each.thorough_checks),
        *(partial(_read, manifest.read_manifest, pack) for pack in library.packs),
        # These go by what the others have read.
        *_text_steps(library),
        partial(strays.stray_files, library),
        partial(lost_sounds, library),
    )
    # One that is not even whole has been reported as such.
    known = {mistake.origin for mistake in found}
    idle = [each for each in gathered(library, partial(idle_entries, library)) if each.origin not in known]
    return _in_order(found + idle)


def fatal_mistakes(library: Library, window: GraphicsOutput | None = None) -> list[Mistake]:
    """Those that could stop the game. For speed, what no pack has touched is taken on trust."""
    steps = *_data_steps(library), *_rule_steps(library, _FEW_SEEDS), *_file_steps(library, window, False)
    return gathered(library, *steps)


def data_mistakes(library: Library) -> list[Mistake]:
    return gathered(library, *_data_steps(library))


def rule_mistakes(library: Library) -> list[Mistake]:
    """The `data_mistakes`, and numbers that leave no game to play."""
    return gathered(library, *_data_steps(library), *_rule_steps(library, _FEW_SEEDS))


def gathered(library: Library, *steps: Step) -> list[Mistake]:
    """Takes every step, so that one broken file does not hide the next."""
    found: list[Mistake] = []
    top = library.packs[-1] if library.packs else built_in_root()
    for step in steps:
        try:
            found.extend(step())
        except UserError as error:
            found += mistakes_in(error, str(top))
        except Exception as error:  # a pack may hold anything, and what trips a check would trip the game
            place = traceback.extract_tb(error.__traceback__)[-1]
            cause = f"{type(error).__name__}: {error}, in {Path(place.filename).name}:{place.lineno}"
            found.append(Mistake(Origin(top, 1), f"something here would stop the game ({cause})"))
    return _in_order(found)


def _data_steps(library: Library) -> Iterator[Step]:
    yield from (partial(_read, read, library) for each in kinds.EXAMINERS for read in each.readers)
    yield from (partial(_read, library.spec, name, kind) for name, kind in kinds.specs().items())
    yield from (partial(_read, read_entries, library, language) for language in languages(library))


def _text_steps(library: Library) -> Iterator[Step]:
    checks = (
        wording.text_mistakes,
        wording.form_mistakes,
        translations.mark_mistakes,
        translations.glyph_mistakes,
    )
    yield from (partial(check, library) for check in checks)
    game = Library()
    yield partial(translations.untranslated, game)
    yield lambda: unanswered_keys(Path(__file__).parents[1], entries_in(game, DEFAULT_LANGUAGE))


def _rule_steps(library: Library, seeds: int) -> Iterator[Step]:
    for examiner in kinds.EXAMINERS:
        yield from (partial(check, library) for check in examiner.checks)
        yield partial(_map_mistakes, library, examiner, seeds)


def _map_mistakes(library: Library, examiner: Examiner, seeds: int) -> Iterable[Mistake]:
    """The game's own map has tests, so only a checkout in which it was edited needs even one seed."""
    if examiner.maps is None:
        return ()
    changed = library.is_in_a_pack(f"data/{examiner.mode.name}/map.yaml")
    return examiner.maps(library, seeds if changed else int(seeds > _FEW_SEEDS))


def _file_steps(library: Library, window: GraphicsOutput | None, thorough: bool) -> Iterator[Step]:
    yield partial(strays.unsafe_files, library)
    yield partial(artwork_mistakes, library, thorough)
    yield partial(shader_mistakes, library, window, thorough)
    yield partial(sound_mistakes, library, packs_only=not thorough)


def _read(read: Callable[..., object], *arguments: object) -> list[Mistake]:
    read(*arguments)
    return []


def _in_order(mistakes: Iterable[Mistake]) -> list[Mistake]:
    return sorted(dict.fromkeys(mistakes), key=lambda mistake: mistake.origin)
