"""The panels of the top bar, for a match that is played or watched."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from stormgate.modes.defense.state import RESONANCE
from stormgate.screens.defense.panels import hud
from stormgate.screens.defense.panels.counter import Counter
from stormgate.screens.defense.panels.hud_places import speed_places
from stormgate.screens.defense.session import Session
from stormgate.screens.speed_controls import SpeedControls
from stormgate.ui.panel import Panel


def top_bar(session: Session, of_a_trial: Sequence[Panel[Any]]) -> list[Panel[Any]]:
    """A Trial's own take the place of Resonance, Corruption and Purify."""
    return [
        *(Counter(session, currency) for currency in session.battle.state.balances if currency != RESONANCE),
        *(
            of_a_trial
            or (Counter(session, RESONANCE), hud.CorruptionMeter(session), hud.PurifyButton(session))
        ),
        hud.GateMeter(session),
        hud.WaveCounter(session),
        SpeedControls(session, partial(speed_places, session), partial(_about_speed, session)),
    ]


def _about_speed(session: Session) -> str:
    return session.text(
        "hud.speed_tip", **{name: session.prompts.label(name) for name in ("slower", "faster")}
    )
