"""Judges packs for a game that is starting. The checks are imported late, since most players have no pack."""

from panda3d.core import GraphicsOutput

from stormgate.content.errors import ContentError, Mistake
from stormgate.content.library import Library


def objections(library: Library, window: GraphicsOutput | None = None) -> list[Mistake]:
    from stormgate.audit.findings import fatal_mistakes

    return fatal_mistakes(library, window)


def require_playable(library: Library) -> None:
    """Before the window opens, so that a pack's mistakes come together and not one screen at a time."""
    if library.packs:
        from stormgate.audit.findings import rule_mistakes

        if mistakes := rule_mistakes(library):
            raise ContentError(mistakes)
