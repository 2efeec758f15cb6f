"""Turns the run's events into toasts, banners and a glow at the map's edges."""

from functools import partial

from stormgate.modes.expedition import events, quests, unlocks
from stormgate.modes.expedition.effects import at_round
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.panels import flocks
from stormgate.screens.expedition.panels.base import Voice
from stormgate.screens.expedition.session import Session
from stormgate.screens.hud.announcer import BANNER, TurnAnnouncer, Words
from stormgate.ui.symbols import Symbol


def opened_by(voice: Voice, before: unlocks.Grants, after: unlocks.Grants) -> list[tuple[str, str]]:
    """The cards and tiers that the later records open and the earlier did not, each with its section."""
    spec, had = voice.spec, unlocks.cards(voice.spec, before)
    tiers = (
        tier
        for tier in spec.tiers
        if unlocks.tier_open(spec, after, tier) > unlocks.tier_open(spec, before, tier)
    )
    return [("card", kind) for kind in unlocks.cards(spec, after) if kind not in had] + [
        ("tier", tier) for tier in tiers
    ]


class Announcer(TurnAnnouncer[Voice]):
    def __init__(self, session: Session) -> None:
        super().__init__(Voice(session))
        self._session = session
        self._spec, self._state = session.run.spec, session.state
        self._grants = session.match.grants()
        # The caches that have just been found, whose contents follow.
        self._caches: dict[Hex | None, str] = {}
        subscribe = session.match.bus.subscribe
        subscribe(events.RoundStarted, self._on_round)
        subscribe(fight_events.WaveStarted, self._on_wave)
        subscribe(fight_events.WaveComplete, self._on_wave_complete)
        subscribe(fight_events.EnemySpawned, self._on_spawn)
        subscribe(fight_events.EnemyKilled, self._on_kill)
        subscribe(events.GateDamaged, self._on_leak)
        subscribe(events.RecipeFormed, self._on_recipe)
        subscribe(events.RecipeBroken, lambda event: self.toasts.withdraw(f"recipe {event.recipe}"))
        subscribe(events.SiteFound, self._on_site)
        subscribe(events.ResourceChanged, self._on_gain)
        subscribe(events.ResearchFinished, self._on_research)
        subscribe(events.ElementRaised, self._on_element)
        subscribe(events.QuestCompleted, self._on_quest)
        subscribe(events.LevelGained, self._on_level)
        subscribe(events.StepUndone, self._on_undo)

    @property
    def _most_toasts(self) -> int:
        return 1 if self._session.layout.compact else self._session.kit.theme.toasts_at_once

    def forget(self) -> None:
        super().forget()
        self._grants = self._session.match.grants()

    def _named(self, section: str, name: str) -> Words:
        return partial(self._voice.name, section, name)

    def _on_round(self, event: events.RoundStarted) -> None:
        if event.round % self._spec.progress.boss_every == self._spec.progress.boss_every - 1:
            self._banner(self._voice.symbol("boss"), "boss_next", round=event.round)
        else:
            self._banner(Symbol("cards", self._colors.charge), "round", round=event.round)

    def _on_wave(self, event: fight_events.WaveStarted) -> None:
        self._banner(Symbol("wave", self._colors.danger), "wave", wave=event.wave)

    def _on_wave_complete(self, event: fight_events.WaveComplete) -> None:
        for topic in (BANNER, "leak", "boss"):
            self.warnings.withdraw(topic)
        # A player has been asked about these by the time that the map shows again.
        if self._session.watching:
            self._banner(Symbol("done", self._colors.success), "cleared", wave=event.wave)
        else:
            self.toasts.withdraw("level")
            self.toasts.withdraw("boss")

    def _on_spawn(self, event: fight_events.EnemySpawned) -> None:
        voice, kind = self._voice, event.type
        name, look = (
            partial(flocks.monster_name, voice, kind, event.elite),
            flocks.monster_symbol(voice, kind, event.elite),
        )
        if event.boss:
            self._toast("boss", look, "boss", name, partial(flocks.counter, voice, kind), long=True)
            self._flash(self._colors.warning)
        elif event.elite:
            self._banner(look, "elite", "boss", name=name)

    def _on_kill(self, event: fight_events.EnemyKilled) -> None:
        if event.boss:
            self.toasts.withdraw("boss")
            self._banner(Symbol("legendary", self._colors.energy), "boss_falls", "boss")
            self._flash(self._colors.energy)

    def _on_leak(self, event: events.GateDamaged) -> None:
        self.warnings.withdraw(BANNER)
        if event.damage:
            self._banner(Symbol("lives", self._colors.danger), "leak", "leak", count=event.lives)
            # Orange, because a flash must never be a saturated red.
            self._flash(self._colors.warning)
        else:
            self._banner(self._voice.symbol("fortification"), "absorbed", "leak")

    def _on_recipe(self, event: events.RecipeFormed) -> None:
        kind = event.recipe

        def about() -> str:
            return describe.recipe(self._text, self._spec, kind).body

        self._toast(f"recipe {kind}", self._voice.symbol(kind), "recipe", self._named("recipe", kind), about)

    def _on_site(self, event: events.SiteFound) -> None:
        spec, voice = self._spec.encounters.sites[event.kind], self._voice
        if spec.trigger == "found":
            self._caches[event.at] = event.kind
        elif spec.monsters_per_round:
            about = partial(voice.say, "news.spawner", percent=spec.monsters_per_round)
            self._toast(
                "spawner",
                voice.symbol(event.kind),
                "found",
                self._named("site", event.kind),
                about,
                long=True,
            )

    def _on_gain(self, event: events.ResourceChanged) -> None:
        if kind := self._caches.pop(event.at, None):
            gain = partial(describe.amount, self._text, event.resource, event.change, "+")
            self._toast(
                f"cache {event.at}", self._voice.symbol(kind), "found", self._named("site", kind), gain
            )

    def _on_research(self, event: events.ResearchFinished) -> None:
        about = partial(project_effects, self._voice, event.project)
        self._toast(
            f"research {event.project}",
            self._voice.symbol("research"),
            "research",
            self._named("project", event.project),
            about,
            long=True,
        )

    def _on_element(self, event: events.ElementRaised) -> None:
        if self._state.phase is not Phase.DRAFT and self._state.round:
            values = {"element": self._named("element", event.element), "level": event.level}
            title = partial(self._worded, "expedition.hud.element_level", values)
            self._toast(f"element {event.element}", self._voice.symbol(event.element), "element", title, str)

    def _on_quest(self, event: events.QuestCompleted) -> None:
        voice = self._voice
        pays = partial(voice.say, "news.won" if event.quest == quests.BOSS else "news.reward_waits")
        self._toast(
            f"quest {event.quest}", voice.symbol("quest"), "quest", self._named("quest", event.quest), pays
        )
        before, self._grants = self._grants, self._session.match.grants()
        if self._session.watching or self._session.match.practice:
            return
        for section, name in opened_by(voice, before, self._grants):
            about = partial(voice.say, f"news.unlocked_{section}")
            self._toast(
                f"unlock {name}",
                voice.symbol("unlock"),
                "unlock",
                self._named(section, name),
                about,
                long=True,
            )

    def _on_level(self, event: events.LevelGained) -> None:
        say = self._voice.say
        self._toast(
            "level",
            self._voice.symbol("xp"),
            "level",
            partial(say, "level", level=event.level),
            partial(say, "news.reward_waits"),
        )

    def _on_undo(self, _: events.StepUndone) -> None:
        """What was announced may no longer be so."""
        state, voice = self._state, self._voice
        before, self._grants = self._grants, self._session.match.grants()
        stale = [
            f"recipe {kind}"
            for kind in self._spec.land.recipes.keys() - {claim.recipe for claim in state.land.claims}
        ]
        stale += [f"quest {name}" for name, done in state.quests.items() if not done]
        stale += [f"element {name}" for name in self._spec.map.elements]
        stale += [f"unlock {name}" for _, name in opened_by(voice, self._grants, before)]
        for topic in stale + ["level"] * (not state.rewards_owed):
            self.toasts.withdraw(topic)


def project_effects(voice: Voice, project: str) -> str:
    effects = at_round(voice.spec.progress.research[project].effects, voice.state.round)
    return " ".join(describe.effect(voice.text, voice.spec, effect) for effect in effects)
