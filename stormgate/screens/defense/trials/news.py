"""Says so at once when a star is lost or made safe in a fight, where the eye is on the field."""

from functools import partial

from stormgate.modes.defense.trials import words
from stormgate.modes.defense.trials.conditions import MEASURES, Standing, State, Trend
from stormgate.modes.defense.trials.match import TrialMatch
from stormgate.screens.defense.session import Session
from stormgate.ui.toasts import Toast, ToastQueue


class StarNews:
    def __init__(self, session: Session, match: TrialMatch, toasts: ToastQueue) -> None:
        self._session = session
        self._match = match
        self._toasts = toasts
        self._stamp: object = None
        self._states = [star.state for star in match.stars()]

    def update(self) -> None:
        match = self._match
        if not match.battle.fighting or self._stamp == (stamp := self._session.stamp()):
            return
        self._stamp = stamp
        for number, star in enumerate(match.stars()):
            was, self._states[number] = self._states[number], star.state
            # One that can come and go would never stop being news.
            if star.state is not was and MEASURES[star.condition.measure].trend is not Trend.VARIES:
                self._toasts.post(partial(self._write, number, star), urgent=True)

    def _write(self, number: int, star: Standing) -> Toast:
        session, colors, met = self._session, self._session.kit.theme.colors, star.state is State.MET
        icon, color = ("star", colors.energy) if met else ("empty_star", colors.danger)
        title = session.text("trials.star_met" if met else "trials.star_lost")
        return Toast(
            f"star {number}", icon, color, title, words.condition(star.condition, session.services.text)
        )
