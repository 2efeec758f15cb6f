"""Puts the picture of a wave together. It has a clock of its own, which slow motion slows."""

from stormgate.modes.bastion import moving
from stormgate.render.effects import Effects
from stormgate.render.paced_scene import PacedScene
from stormgate.render.scene import Scene
from stormgate.render.specs import SpriteSpec, parts_of
from stormgate.screens.bastion.field.fight_blows import BlowView
from stormgate.screens.bastion.field.fight_cover import Cover
from stormgate.screens.bastion.field.fight_foes import FoeView
from stormgate.screens.bastion.field.fight_gusts import GustView
from stormgate.screens.bastion.field.fight_labels import Labels
from stormgate.screens.bastion.field.fight_look import FIGHT_LOOK, FightLook
from stormgate.screens.bastion.field.fight_news import FightNews
from stormgate.screens.bastion.field.fight_perils import mark_perils
from stormgate.screens.bastion.field.fight_shots import ShotView
from stormgate.screens.bastion.field.fight_strips import Strips
from stormgate.screens.bastion.field.fight_threats import ThreatView
from stormgate.screens.bastion.session import Session
from stormgate.screens.fights.numbers import FightNumbers
from stormgate.screens.fights.scale import bar_unit, haste


class FightView:
    def __init__(self, whole: Scene, session: Session) -> None:
        self._look = look = session.services.library.spec(FIGHT_LOOK, FightLook)
        self._session = session
        self.scene = scene = PacedScene(whole)
        self.effects = effects = Effects(scene, look.effects.values())
        self._shots = ShotView(scene, session, look, effects)
        # From the back: effects, numbers, warnings' haloes and lines, enemies, marks and words, bars.
        self._numbers = FightNumbers(scene, session)
        self._lines = Strips(scene, "effects", parts_of(look.warnings, SpriteSpec))
        self._threats = ThreatView(scene, session, look.warnings, self._lines)
        for sheet in self._lines.sheets.values():
            scene.raise_over_effects(sheet.batch)
        self._gusts = GustView(session, look.warnings.gust, self._lines)
        self._labels = Labels(scene, session.run.world.arena.half_width)
        self._cover = Cover(session.run)
        self.foes = FoeView(scene, session, look)
        self._blows = BlowView(session, look, effects, self._numbers, self.foes)
        self._news = FightNews(scene, session, look, effects, self._numbers, self.foes)

    def draw(self, seconds: float, jumped: bool = False) -> None:
        """`jumped`: the match is at another moment, and what differs is simply there."""
        session, run = self._session, self._session.run
        speed, unit, tick = haste(session), bar_unit(session), run.world.tick + session.clock.blend
        self.scene.advance(moving.pace(run))
        self.effects.speed = speed
        self._numbers.adapt(speed, unit)
        if jumped:
            for part in (self.foes, self._blows, self._news):
                part.forget()
        self._shots.draw(speed)
        self.foes.draw(tick, self._gusts.drift(tick), self._threats.windups(tick), speed, unit)
        self._warn(tick, unit)
        self._news.draw()
        self._blows.draw()
        self.scene.update()
        self.foes.finish()

    def _warn(self, tick: float, unit: float) -> None:
        run, seen = self._session.run, self.foes.seen
        if self._session.fighting:
            self._cover.follow()
            mark_perils(run, self._look.warnings.peril, seen, self._cover, self._lines)
            self._gusts.draw(tick, seen, self._labels)
        self._threats.draw(tick, self.foes, self._cover, self._labels)
        self._lines.show()
        self._labels.show(unit)
