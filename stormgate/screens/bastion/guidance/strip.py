"""The row of prompts that says what the mouse, the keys or the pad do where the player is."""

from typing import NamedTuple

from stormgate.screens.bastion.session import Session
from stormgate.screens.prompts import WAYS, Prompt
from stormgate.ui.legends import Legend, paint_pill
from stormgate.ui.painter import Painter
from stormgate.ui.panel import Panel

SECTION = "bastion.prompt"
TURN = "turn_left turn_right"
# What stands for the keys in a prompt for the mouse, and its icon.
_GESTURES = {"click": "pin", "drag": "move", "release": "pin", "right": "redraw", "wheel": "redraw"}
_ICONS = {"overload": "pillar", "put_back": "undo"}


def prompts(session: Session) -> list[Prompt]:
    """The most needed first, since a narrow strip drops the last."""
    return _for_the_mouse(session) if session.by_mouse else _for_the_cursor(session)


def _for_the_mouse(session: Session) -> list[Prompt]:
    if session.hand:
        put_down = "put_down", "release" if session.dragging else "click"
        return [put_down, ("turn", "wheel"), ("turn", TURN), ("put_back", "cancel"), *_ways_out(session)]
    if session.mutation:
        return [("apply", "click"), ("put_back", "right")]
    if session.aiming_overload:
        return [("fire", "click"), ("put_back", "right")]
    if session.fighting:
        deeds = [] if session.clock.paused else [("lift", "drag"), ("overload", "right")]
        return [*deeds, *_time(session), ("help", "help")]
    rest = [("reroll", "reroll"), ("codex", "codex"), ("help", "help")]
    return [("move", "drag"), ("turn", "right"), *_time(session), *rest]


def _for_the_cursor(session: Session) -> list[Prompt]:
    back = "back" if session.prompts.side == "pad" else "cancel"
    if session.services.interface.focus.name:
        return [("press", "use"), ("steer", WAYS), ("board", "panel"), *_time(session), ("help", "help")]
    if session.hand:
        onward = "safe_place" if session.fighting else "free_place", "next_piece"
        placing = [("put_down", "use"), ("turn", TURN), onward, ("put_back", back)]
        return [*placing, *_ways_out(session), ("cursor", WAYS)]
    if session.mutation or session.aiming_overload:
        using = [("apply", "use"), ("next_piece", "next_piece")] if session.mutation else [("fire", "use")]
        return [*using, ("put_back", back), ("cursor", WAYS)]
    on_a_piece, onward = session.pointed is not None, ("next_piece", "next_piece")
    if session.fighting:
        deeds = [] if session.clock.paused else [*[("lift", "use")] * on_a_piece, ("overload", "overload")]
        return [*deeds, onward, *_time(session), ("cursor", WAYS)]
    deeds = [("take_up", "use"), ("turn", TURN)] * on_a_piece
    return [*deeds, ("panels", "panel"), *_time(session), onward, ("cursor", WAYS), ("help", "help")]


def _ways_out(session: Session) -> list[Prompt]:
    """For a piece in hand that is not to go on the board."""
    if session.fighting or session.hand is None:
        return []
    return [("stow", "stow"), *[("sell", "sell")] * (session.hand.stall is None)]


def _time(session: Session) -> list[Prompt]:
    if not session.fighting:
        return [] if session.state.draft or session.state.boon_offer else [("call_wave", "call_wave")]
    speeds = " ".join(f"speed_{number + 1}" for number in range(len(session.speeds)))
    pause = "resume" if session.clock.paused else "pause"
    return [(pause, "call_wave"), ("speed", "slower faster" if session.prompts.side == "pad" else speeds)]


def legends(session: Session, wanted: list[Prompt]) -> list[Legend]:
    text, found = session.text, []
    for key, how in wanted:
        if how in _GESTURES:
            icon = _ICONS.get(key, _GESTURES[how])
            found.append(Legend(text(f"{SECTION}.{key}"), (), icon, text(f"bastion.gesture.{how}")))
        else:
            found += session.prompts.legends([(key, how)], SECTION)
    return found


class _Strip(NamedTuple):
    prompts: tuple[Prompt, ...]
    revision: int


class PromptStrip(Panel[_Strip]):
    docked = True

    def __init__(self, session: Session) -> None:
        self._session = session

    def model(self) -> _Strip | None:
        session = self._session
        if session.modal or session.match.outcome:
            return None
        return _Strip(tuple(prompts(session)), session.prompts.revision)

    def paint(self, painter: Painter, model: _Strip) -> None:
        strip = self._session.layout.strip
        paint_pill(
            painter,
            strip.inset(4, min((strip.height - 20) / 2, 1)),
            legends(self._session, list(model.prompts)),
        )
