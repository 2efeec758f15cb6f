"""Chooses the hint that a new player needs, and holds the fight for the first barrage."""

from stormgate.modes.bastion.commands import Buy, Drop, SkipDraft, TakeDraft
from stormgate.screens.bastion import glance
from stormgate.screens.bastion.guidance.lessons import ASIDES, FOE, PREFIX, Aim, lessons
from stormgate.screens.bastion.session import Session
from stormgate.screens.turn_tutor import TurnTutor

# In a wave the lessons are asked once in so many ticks, and an aside is used up so many times as fast.
_TICKS_A_LOOK, _HASTE = 4, 4
# What these point at comes and goes with the enemies, and they must not flicker with it.
_LINGERING = ("block", "gust", "move", "focus", "overload")
_PROOFS = {TakeDraft: "draft", SkipDraft: "draft", Buy: "market"}


class Teacher(TurnTutor):
    _pressing = (FOE, "block", "gust", "petrified", "focus", "dark", "market")

    def __init__(self, session: Session) -> None:
        taught = lessons(session.run.spec)
        super().__init__(
            session, taught, {*ASIDES, *(name for name in taught if name.startswith(FOE))}, PREFIX
        )
        self._session = session
        self._commands = len(session.match.log)
        self._chosen_in: object = None

    @property
    def aim(self) -> Aim | None:
        return self.lesson.aim if self.lesson and isinstance(self.lesson.aim, Aim) else None

    def update(self, seconds: float) -> None:
        session = self._session
        self._read_the_log()
        super().update(seconds * (_HASTE if session.fighting and self._shows_an_aside else 1))
        aim = self.aim
        session.hinted = aim.cells if aim and not session.interrupted else ()
        session.held = bool(aim and self.lesson and self.lesson.name == "dodge" and not aim.aiming)

    @property
    def _turn(self) -> object:
        return self._session.state.wave, self._session.state.phase

    @property
    def _followed(self) -> str | None:
        hand = self._session.hand
        return "turn" if hand and hand.turns != (hand.piece.spot.turns if hand.piece.spot else 0) else None

    def _read_the_log(self) -> None:
        run, log = self._session.run, self._session.match.log
        for _, command in log[self._commands :] if self.enabled else ():
            if name := _PROOFS.get(type(command)):
                self._learn(name)
            elif isinstance(command, Drop) and command.spot and self._session.fighting:
                self._learn("move")
                # Before the shot lands, or another might hold the fight again.
                if run.state.fight.evaded and glance.struck(run).isdisjoint(run.network.owners):
                    self._learn("dodge")
        self._commands = len(log)

    def _time_runs(self) -> bool:
        """A break waits for the player, and so does a hint there that asks for a deed."""
        session = self._session
        return session.running if session.fighting else self._shows_an_aside and not session.interrupted

    def _situation(self) -> object:
        session = self._session
        look = session.match.tick // _TICKS_A_LOOK if session.fighting else None
        held = session.hand, session.mutation
        return self._step, held, look, session.by_mouse, self._settings.values.hints_seen

    def _choose_hint(self) -> None:
        shown, aim, turn = self.lesson, self.aim, self._chosen_in
        super()._choose_hint()
        self._chosen_in = self._turn
        if self.lesson or not (shown and aim) or aim.aiming or turn != self._turn:
            return
        if shown.name in _LINGERING and not (self._had_time_to_read or self._knows(shown.name)):
            self.lesson = shown
