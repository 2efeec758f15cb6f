"""Turns the run's events into toasts, banners and a glow at the field's edges."""

from functools import partial

from stormgate.modes.bastion import events, unlocks
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.modes.bastion.unlocks import Grants
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.panels.base import Voice
from stormgate.screens.bastion.session import Session
from stormgate.screens.hud.announcer import BANNER, TurnAnnouncer, Words
from stormgate.ui.symbols import Symbol

# What a wave or a break has told, and the next no longer wants.
_OF_A_BREAK, _OF_A_WAVE = ("pay", "encounter", "level", "synergy", "row"), (BANNER, "leak", "gust", "boss")


def opened_by(spec: BastionSpec, before: Grants, after: Grants) -> list[tuple[str, str]]:
    """What the later records open and the earlier did not, each with its section."""

    def opened(grants: Grants) -> list[tuple[str, str]]:
        return [
            *(("scenario", name) for name in spec.scenarios if unlocks.scenario_open(spec, grants, name)),
            *(("type", name) for name in unlocks.types(spec, grants)),
            *(("perk", name) for name in unlocks.perks(spec, grants)),
        ]

    had = opened(before)
    return [each for each in opened(after) if each not in had]


class Announcer(TurnAnnouncer[Voice]):
    def __init__(self, session: Session) -> None:
        super().__init__(Voice(session))
        self._session, self._spec, self._state = session, session.run.spec, session.state
        self._note_records()
        # Those that have been told of. Trying a piece here and there forms them again and again.
        self._known = set(session.run.network.synergies)
        # The boss that has fallen in this wave.
        self._beaten: str | None = None
        subscribe = session.match.bus.subscribe
        subscribe(events.WaveStarted, self._on_wave)
        subscribe(events.WaveComplete, self._on_wave_complete)
        subscribe(events.EncounterComplete, self._on_encounter)
        subscribe(events.LevelReached, self._on_level)
        subscribe(events.BoonChosen, lambda _: self.toasts.withdraw("level"))
        subscribe(events.SynergyFormed, self._on_synergy)
        subscribe(events.RowArmed, self._on_row)
        subscribe(events.EnemySpawned, self._on_spawn)
        subscribe(events.EnemyKilled, self._on_kill)
        subscribe(events.GustWarned, self._on_gust)
        subscribe(events.GateDamaged, self._on_leak)

    @property
    def _most_toasts(self) -> int:
        """In a break they lie on the rift, and a second would cover a flurry."""
        return 2 if self._session.fighting and not self._session.layout.compact else 1

    def update(self, seconds: float) -> None:
        if self._state.records != self._records:
            self._tell_unlocks()
        super().update(seconds)

    def forget(self) -> None:
        super().forget()
        self._beaten = None
        self._known = set(self._session.run.network.synergies)
        self._note_records()

    def _note_records(self) -> None:
        self._records, self._grants = dict(self._state.records), self._session.match.grants()

    def _tell_unlocks(self) -> None:
        voice, before = self._voice, self._grants
        self._note_records()
        if self._session.watching or self._session.match.practice:
            return
        for section, name in opened_by(self._spec, before, self._grants):
            about, look = partial(voice.say, f"news.unlocked_{section}"), voice.symbol(section, name)
            self._toast(f"unlock {name}", look, "unlock", self._named(section, name), about, long=True)

    def _named(self, section: str, name: str) -> Words:
        return partial(self._voice.name, section, name)

    def _news(self, key: str, **values: object) -> Words:
        return partial(self._voice.say, f"news.{key}", **values)

    def _alarm(self, look: Symbol, key: str, topic: str, **values: object) -> None:
        """It cannot wait its turn."""
        for other in _OF_A_WAVE:
            if other != topic:
                self.warnings.withdraw(other)
        self._banner(look, key, topic, **values)

    def _on_wave(self, event: events.WaveStarted) -> None:
        for topic in _OF_A_BREAK:
            self.toasts.withdraw(topic)
        self._banner(self._voice.symbol("run", "wave"), "wave", wave=event.wave)

    def _on_wave_complete(self, event: events.WaveComplete) -> None:
        for topic in _OF_A_WAVE:
            self.warnings.withdraw(topic)
        self.toasts.withdraw("boss")
        whole, fate = self._session.kit.whole, "breached" if event.breaches else "held"
        cost = sum(breach.damage for breach in self._state.breaches if breach.wave == event.wave)
        pay = self._news(f"{fate}_pay", gold=whole(event.gold), xp=whole(event.xp), health=cost)
        if boss := self._beaten:
            look, name = Symbol("legendary", self._colors.energy), self._named("enemy", boss)
            self._toast(
                "pay",
                look,
                "milestone",
                lambda: self._voice.say("news.beaten", name=name()),
                pay,
                long=True,
                first=True,
            )
        else:
            look = (
                Symbol("shield", self._colors.charge)
                if event.breaches
                else Symbol("star", self._colors.success)
            )
            self._toast("pay", look, "wave_over", self._news(fate, wave=event.wave), pay)
        self._beaten = None

    def _on_encounter(self, event: events.EncounterComplete) -> None:
        title = self._news("encounter", encounter=event.encounter)
        about = self._news("mended" if event.mended else "whole", health=event.mended)
        self._toast(
            "encounter",
            Symbol("legendary", self._colors.energy),
            "milestone",
            title,
            about,
            long=True,
            first=True,
        )

    def _on_level(self, event: events.LevelReached) -> None:
        title = partial(self._voice.say, "level", level=event.level)
        self._toast("level", self._voice.symbol("run", "xp"), "level", title, self._news("boon_waits"))

    def _on_synergy(self, event: events.SynergyFormed) -> None:
        name = event.synergy
        if name in self._known:
            return
        self._known.add(name)

        def about() -> str:
            words = describe.synergy(self._text, self._spec, name, 1, 1 + self._session.run.favour("synergy"))
            return self._voice.say("news.each_edge", types=words.sort, bonus=words.gist)

        self._toast(
            "synergy", self._voice.symbol("synergy", name), "synergy", self._named("synergy", name), about
        )

    def _on_row(self, _: events.RowArmed) -> None:
        look, title = self._voice.symbol("run", "row"), self._named("power", "row_beam")
        self._toast("row", look, "row", title, self._news("row_fires"))

    def _on_spawn(self, event: events.EnemySpawned) -> None:
        kind, state = event.type, self._state
        # One who got through and was thrown back is no news.
        if not event.boss or any(each.kind == kind and each.wave == state.wave for each in state.breaches):
            return

        def rule() -> str:
            return describe.enemy(self._text, self._spec, kind).lines[0]

        self.warnings.withdraw(BANNER)
        self._toast(
            "boss", self._voice.symbol("enemy", kind), "boss", self._named("enemy", kind), rule, long=True
        )
        self._flash(self._colors.warning)

    def _on_kill(self, event: events.EnemyKilled) -> None:
        if event.boss:
            self._beaten = event.type
            self.toasts.withdraw("boss")
            self._alarm(Symbol("legendary", self._colors.energy), "boss_falls", "boss")
            self._flash(self._colors.energy)

    def _on_gust(self, event: events.GustWarned) -> None:
        way = "right" if event.columns > 0 else "left"
        look = Symbol(way, self._voice.symbol("run", "gust").color)
        self._alarm(look, f"gust_{way}", "gust", count=abs(event.columns))

    def _on_leak(self, event: events.GateDamaged) -> None:
        self._alarm(self._voice.symbol("run", "health"), "leak", "leak", count=event.hp)
        # Orange, because a flash must never be a saturated red.
        self._flash(self._colors.warning)
