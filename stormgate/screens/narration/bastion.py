"""Tells a Bastion: what is coming and where, what is in danger, and what each step has done."""

from collections import Counter
from collections.abc import Iterable

from stormgate.combat.units import ticks
from stormgate.modes.bastion import events, grid, plans
from stormgate.modes.bastion.state import Fall
from stormgate.screens.bastion import describe, glance
from stormgate.screens.bastion.guidance.hints import HintBubble
from stormgate.screens.bastion.screen import BastionScreen
from stormgate.screens.hud.announcer import BANNER
from stormgate.screens.narration.agenda import Agenda, Rank, sentences
from stormgate.screens.narration.bastion_cursor import CellCommentary
from stormgate.screens.narration.commentary import TurnCommentary
from stormgate.screens.narration.purse import PurseCommentary

# A flurry is told this long before its first enemy.
_NOTICE = ticks(3)
# In cells above the board: from there down, an enemy that nothing will stop is called out.
_LOW = 2


class BastionCommentary(TurnCommentary):
    _retold = ("leak", "gust", "pay", BANNER)

    def __init__(self, screen: BastionScreen, agenda: Agenda) -> None:
        self._session = session = screen.session
        self._run, self._state = session.run, session.state
        super().__init__(session, screen.hud.announcer, agenda)
        self._cells = CellCommentary(session, agenda)
        self._purse = PurseCommentary(session, agenda, lambda: {"gold": self._state.gold}, "bastion.stat")
        self._tick = -1
        # What has been told: the last flurry, the marks of barrages, and the columns that are about to leak.
        self._flurry: object = None
        self._marks: set[int] = set()
        self._leaking: set[int] = set()
        self._petrified: set[int] = set()
        self._slowed = False

    def summary(self) -> str:
        run, state, fighting = self._run, self._state, self._session.fighting
        health = self._say("health", hp=state.health, most=run.most_health)
        if fighting:
            left = self._text(
                "speech.fighting", wave=state.wave, count=len(state.falls) + len(run.world.enemies)
            )
            ready = self._say("overload_ready") if state.fight.charge == 1 else ""
            return sentences(self._paused(), left, health, self._out(), ready)
        stage = self._say(
            "next",
            encounter=plans.stage(run, state.wave + 1).encounter,
            wave=state.wave + 1,
            waves=sum(state.lengths),
        )
        coming = self._telegraph(), self._open(glance.coming(run))
        return sentences(stage, health, self._purse.all(), self._pieces(), *coming, self._errand())

    def repeat(self) -> None:
        super().repeat()
        self._cells.repeat()

    def update(self) -> None:
        super().update()
        session = self._session
        self._tell_toasts()
        self._tell_hint(HintBubble)
        if session.modal or session.services.shell.covered or session.match.outcome:
            self._cells.repeat()
            return
        self._tell_pace()
        self._cells.update()
        if session.fighting and session.match.tick != self._tick:
            self._tick = session.match.tick
            self._tell_flurry()
            self._tell_marks()
            self._tell_leaks()
            self._tell_pieces()
        self._tell_gate()
        self._purse.update(session.fighting)

    def _listen(self) -> None:
        subscribe = self._session.match.bus.subscribe
        subscribe(events.PiecePlaced, self._on_placed)
        subscribe(
            events.PieceGained, lambda event: self._answer("gained", piece=self._cells.title(event.piece))
        )
        subscribe(events.PieceStowed, lambda _: self._answer("stowed"))
        subscribe(events.PieceSold, lambda event: self._answer("sold", gold=event.gold))
        subscribe(events.PieceChanged, self._on_changed)
        subscribe(events.BoonChosen, lambda event: self._answer("boon", boon=self._name("boon", event.boon)))
        subscribe(events.MarketRestocked, self._on_restocked)
        subscribe(events.WaveStarted, self._on_wave)
        subscribe(events.WaveComplete, self._on_held)
        subscribe(
            events.PieceDarkened, lambda event: self._warn("dark", piece=self._cells.title(event.piece))
        )
        subscribe(events.Dodged, lambda _: self._agenda.post("dodged", self._say("dodged"), Rank.POLITE))
        subscribe(events.GustWarned, self._on_gust)
        subscribe(events.OverloadReady, lambda _: self._warn("overload_ready", Rank.NEWS))
        subscribe(events.GateDamaged, self._on_gate_hit)
        subscribe(events.GateDestroyed, lambda _: self._end("speech.fallen"))
        subscribe(events.ScenarioWon, lambda _: self._end("bastion.speech.won"))

    def _gate_left(self) -> str:
        column = self._state.breaches[-1].column + 1
        return self._say("gate_hit", column=column, hp=self._state.health)

    def _name(self, section: str, id_: str) -> str:
        return describe.name(self._text, section, id_)

    def _warn(self, key: str, rank: Rank = Rank.URGENT, /, **values: object) -> None:
        self._agenda.post(key, self._say(key, **values), rank)

    # A break

    def _pieces(self) -> str:
        tray = self._text.listed(map(self._cells.title, self._run.tray))
        standing = self._say("standing", count=len(self._run.spots))
        return sentences(standing, self._say("tray", pieces=tray) if tray else "")

    def _telegraph(self) -> str:
        flurries = sorted({fall.flurry for fall in self._state.falls})
        said = [self._group([fall for fall in self._state.falls if fall.flurry == each]) for each in flurries]
        order = (self._say("then" if number else "first", group=group) for number, group in enumerate(said))
        return sentences(*order)

    def _group(self, falls: list[Fall]) -> str:
        kinds = Counter(fall.kind for fall in falls).most_common()
        foes = self._text.listed(
            self._say("foes", count=count, kind=self._name("enemy", kind)) for kind, count in kinds
        )
        return self._say("group", columns=self._cells.columns(fall.column for fall in falls), foes=foes)

    def _open(self, enemies: Counter[int]) -> str:
        open_ = glance.unguarded(self._run, enemies)
        return self._say("open", columns=self._cells.columns(open_)) if open_ else ""

    def _errand(self) -> str:
        state = self._state
        return (
            self._say("boon_waits" if state.boon_offer else "draft_waits")
            if state.boon_offer or state.draft
            else ""
        )

    def _on_placed(self, event: events.PiecePlaced) -> None:
        # One that is put down as it is taken has never been in the tray.
        self._agenda.withdraw("gained")
        run, cells = self._run, glance.cells_of(self._run, [event.piece])
        said = [self._say("placed", place=self._cells.place(cells))] if cells else []
        if cells and not self._session.fighting:
            said += self._cells.synergies(run.network.edges[event.piece]), self._open(glance.coming(run))
        self._agenda.post("placed", sentences(*said), Rank.ANSWER)

    def _on_changed(self, event: events.PieceChanged) -> None:
        piece = self._state.pieces[event.piece]
        traits = self._text.listed(self._name("trait", each) for each in piece.traits)
        words = self._say("changed", piece=self._cells.title(event.piece), level=piece.level)
        self._agenda.post("changed", sentences(words, traits), Rank.ANSWER)

    def _on_restocked(self, _: object) -> None:
        wares = (describe.offer(self._text, self._run.spec, each).name for each in self._state.market if each)
        self._answer("market", wares=self._text.listed(wares))

    def _on_held(self, event: events.WaveComplete) -> None:
        """It waits for as long as it must, since the first offer is read out at once."""
        for topic in ("flurry", "leak", "dark", "overload_ready"):
            self._agenda.withdraw(topic)
        if not self._session.match.outcome:
            fate = "breached" if event.breaches else "held"
            result = self._say(fate, wave=event.wave, gold=event.gold, hp=self._state.health)
            self._agenda.post("telegraph", sentences(result, self._telegraph()), Rank.NEWS, lasting=True)

    # A wave

    def _out(self) -> str:
        out = glance.falling(self._run)
        return sentences(self._say("out", columns=self._cells.columns(out)), self._open(out)) if out else ""

    def _on_wave(self, event: events.WaveStarted) -> None:
        self._agenda.withdraw("telegraph")
        self._warn("wave", wave=event.wave, count=len(self._state.falls))

    def _on_gust(self, event: events.GustWarned) -> None:
        self._answer("gust_left" if event.columns < 0 else "gust_right", count=abs(event.columns))

    def _tell_flurry(self) -> None:
        state = self._state
        if not state.falls or state.falls[0].tick > state.fight.ticks + _NOTICE:
            return
        if self._flurry != (flurry := (state.wave, state.falls[0].flurry)):
            self._flurry = flurry
            columns = Counter(fall.column for fall in state.falls if fall.flurry == flurry[1])
            words = sentences(self._say("flurry", columns=self._cells.columns(columns)), self._open(columns))
            self._agenda.post("flurry", words, Rank.URGENT)

    def _tell_marks(self) -> None:
        """They cut in on everything, since there are only a few seconds to act in."""
        marks = glance.marks(self._run)
        fresh, self._marks = (
            [mark for mark in marks if mark.id not in self._marks],
            {mark.id for mark in marks},
        )
        owners = self._run.network.owners
        if lances := [mark.cell[0] for mark in fresh if mark.falls]:
            self._answer("lance", columns=self._cells.columns(lances))
        if hit := [mark.cell for mark in fresh if not mark.falls and mark.cell in owners]:
            self._answer("shot", piece=self._cells.title(owners[hit[0]]), place=self._cells.place(hit[:1]))

    def _tell_leaks(self) -> None:
        leaking = set(self._about_to_leak())
        if fresh := leaking - self._leaking:
            self._warn("leak", columns=self._cells.columns(fresh))
        self._leaking = leaking

    def _about_to_leak(self) -> Iterable[int]:
        """The columns of low enemies with no piece left beneath them that could stop them."""
        run, world = self._run, self._run.world
        if not len(world.enemies):
            return
        out, low = glance.dark(run), (run.spec.board.rows + _LOW) * grid.CELL
        walls = [cell for cell, owner in run.network.owners.items() if owner not in out]
        heights, solid = world.enemy_points()[1].tolist(), world.solid[world.enemies.kind].tolist()
        for column, height, stoppable in zip(world.enemies.route.tolist(), heights, solid, strict=True):
            beneath = (across == column and row * grid.CELL < height for across, row in walls)
            if height < low and not (stoppable and any(beneath)):
                yield column

    def _tell_pieces(self) -> None:
        session, petrified = self._session, set(glance.petrified(self._run))
        for piece in petrified - self._petrified:
            self._warn("petrified", piece=self._cells.title(piece))
        if self._slowed and session.hand and not session.slowed:
            self._warn("meter_empty")
        self._petrified, self._slowed = petrified, session.slowed
