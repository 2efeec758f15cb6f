"""The Defense screen: joins a match to its field, its panels and the player's hands."""

from stormgate.match.mode import Bot, play_tick
from stormgate.modes.defense.match import DefenseMatch
from stormgate.screens.defense.announcer import Announcer
from stormgate.screens.defense.field.view import FieldView
from stormgate.screens.defense.guide import Guide
from stormgate.screens.defense.panels.stack import build_panels
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.sightings import sight_enemies
from stormgate.screens.defense.steering import Steering
from stormgate.screens.screen import Services


class DefenseScreen:
    def __init__(self, services: Services, match: DefenseMatch, paused: bool = False) -> None:
        self.session = session = Session(services, match)
        session.clock.paused = paused
        self.guide = Guide(session)
        self.announcer = Announcer(session)
        self.field = FieldView(session, self.guide)
        self._bot: Bot[DefenseMatch] | None = None
        self._services = services
        self._steering = Steering(session)
        services.interface.show(build_panels(session, self.guide, self.announcer))
        services.stage.frame(session.layout.view())

    def hand_over(self, bot: Bot[DefenseMatch]) -> None:
        """Lets a bot play in the player's place. It needs no hints and no pauses."""
        self._bot = bot
        self.guide.enabled = False

    def read_input(self) -> None:
        self._steering.read()

    def simulate(self, seconds: float) -> None:
        session = self.session
        if session.interrupted:
            return
        for _ in range(session.clock.advance(seconds)):
            if self._bot:
                play_tick(session.match, self._bot)
            else:
                session.match.step()
            self.guide.after_tick()
            if session.clock.paused or session.interrupted:
                break

    def draw(self, seconds: float) -> None:
        session = self.session
        session.sightings = sight_enemies(session.battle.world, session.clock.blend)
        if not session.interrupted:
            self.guide.update(seconds)
            self.announcer.toasts.update(seconds, hurry=session.clock.speed > 1 and not session.clock.paused)
        self.field.draw(seconds)

    def suspend(self) -> None:
        self._steering.let_go()

    def open_help(self) -> None:
        self.session.open_help()

    def resize(self) -> None:
        self.session.resize()
        self._services.stage.frame(self.session.layout.view())

    def close(self) -> None:
        self.session.match.close()
        self.field.close()
