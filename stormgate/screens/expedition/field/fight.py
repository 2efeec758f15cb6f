"""Puts the picture of the Monster phase together."""

from stormgate.render.effects import Effects
from stormgate.render.scene import Scene
from stormgate.render.specs import EffectSpec, parts_of
from stormgate.screens.expedition.field.blows import BlowView
from stormgate.screens.expedition.field.fight_look import FIGHT_LOOK, FightLook
from stormgate.screens.expedition.field.fight_news import FightNews
from stormgate.screens.expedition.field.fight_numbers import FightNumbers
from stormgate.screens.expedition.field.monsters import MonsterView
from stormgate.screens.expedition.field.shots import ShotView
from stormgate.screens.expedition.session import Session

# Zoomed in, bars and numbers grow by this power of the zoom. Zoomed out, numbers keep their size.
_GROWTH = 0.3


class FightView:
    def __init__(self, scene: Scene, session: Session) -> None:
        look = session.services.library.spec(FIGHT_LOOK, FightLook)
        self._session = session
        self.effects = effects = Effects(scene, parts_of(look, EffectSpec))
        self._shots = ShotView(scene, session, look)
        self._monsters = MonsterView(scene, session, look)
        self._numbers = FightNumbers(scene, session, look.numbers)
        self._blows = BlowView(session, look, effects, self._numbers, self._monsters)
        self._news = FightNews(session, look, effects, self._numbers)

    def draw(self, seconds: float, jumped: bool = False) -> None:
        """`jumped`: the match is at another moment, and what differs is simply there."""
        session = self._session
        services = session.services
        speed = max(session.clock.speed * services.settings.values.animation_speed, 1.0)
        span = services.stage.camera.view.width / services.interface.canvas.width
        unit = max(span, span ** (1 - _GROWTH))
        self.effects.speed = speed
        self._numbers.adapt(speed, unit)
        if jumped:
            for part in (self._monsters, self._blows, self._news):
                part.forget()
        self._shots.draw(speed)
        self._monsters.draw(speed, unit)
        self._news.draw()
        self._blows.draw()
