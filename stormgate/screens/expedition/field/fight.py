"""Puts the picture of the Monster phase together."""

from stormgate.render.effects import Effects
from stormgate.render.scene import Scene
from stormgate.render.specs import EffectSpec, parts_of
from stormgate.screens.expedition.field.blows import BlowView
from stormgate.screens.expedition.field.fight_look import FIGHT_LOOK, FightLook
from stormgate.screens.expedition.field.fight_news import FightNews
from stormgate.screens.expedition.field.monsters import MonsterView
from stormgate.screens.expedition.field.shots import ShotView
from stormgate.screens.expedition.session import Session
from stormgate.screens.fights.numbers import FightNumbers
from stormgate.screens.fights.scale import bar_unit, haste


class FightView:
    def __init__(self, scene: Scene, session: Session) -> None:
        look = session.services.library.spec(FIGHT_LOOK, FightLook)
        self._session = session
        self.effects = effects = Effects(scene, parts_of(look, EffectSpec))
        self._shots = ShotView(scene, session, look)
        self._monsters = MonsterView(scene, session, look)
        self._numbers = FightNumbers(scene, session)
        self._blows = BlowView(session, look, effects, self._numbers, self._monsters)
        self._news = FightNews(session, look, effects, self._numbers)

    def draw(self, seconds: float, jumped: bool = False) -> None:
        """`jumped`: the match is at another moment, and what differs is simply there."""
        speed, unit = haste(self._session), bar_unit(self._session)
        self.effects.speed = speed
        self._numbers.adapt(speed, unit)
        if jumped:
            for part in (self._monsters, self._blows, self._news):
                part.forget()
        self._shots.draw(speed)
        self._monsters.draw(speed, unit)
        self._news.draw()
        self._blows.draw()
