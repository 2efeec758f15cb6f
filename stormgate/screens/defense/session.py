"""A match on screen, and what the player is doing with it. Input writes here; the field and panels read."""

from enum import Enum, auto
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.match.commands import FREE, Command, Verdict
from stormgate.modes.defense.commands import CallWave
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.state import Conduit
from stormgate.screens.defense.actions import defense_bindings
from stormgate.screens.defense.clearings import Clearings
from stormgate.screens.defense.controls import ControlsSpec
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.layout import REPLAY_DECK, Layout
from stormgate.screens.defense.sight import Sight
from stormgate.screens.defense.tabs import Tab, Tabs
from stormgate.screens.defense.targets import Target
from stormgate.screens.match_session import MatchSession
from stormgate.screens.prompts import Prompts
from stormgate.screens.screen import Services
from stormgate.screens.sightings import sight_enemies
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import NEVER

_TICKS_A_STAMP = 8


class Purpose(Enum):
    DRAG = auto()  # links or moves, by where it is dropped
    MOVE = auto()
    LINK = auto()


class Dialog(Enum):
    HELP = auto()
    SUMMARY = auto()  # of a run that goes on
    VICTORY = auto()
    PRESTIGE = auto()
    BRIEFING = auto()  # of a Trial


class Carry(NamedTuple):
    conduit: int
    purpose: Purpose


class Aim(NamedTuple):
    """What a click or a drop would do now. The previews show exactly this."""

    point: Point
    target: Target | None = None
    command: Command | None = None
    verdict: Verdict = FREE


class Session(MatchSession[DefenseMatch]):
    def __init__(self, services: Services, match: DefenseMatch, watching: bool = False) -> None:
        super().__init__(
            services, match, Prompts(services, DEFENSE.name, defense_bindings(services)), watching
        )
        self.battle = match.battle
        self.controls = services.library.spec("defense/controls", ControlsSpec)
        self.look = services.library.spec("look/defense", DefenseLook)
        self.tabs = Tabs(self.battle, self.kit.theme.seconds.news_dot)
        self.resize()
        self.sight = Sight(services, match)
        self.sightings = sight_enemies(self.battle.world, 0.0)
        self.dialog = None if watching or services.settings.values.how_to_play_seen else Dialog.HELP
        # When the Gate fell, the Overflow was beaten or the player prestiged.
        self.climax_at = self.now
        self.dialog_at = NEVER
        # The element that the prestige panel has on offer.
        self.legend: str | None = None

        self.aim: Aim | None = None
        # The last command from the field, for as long as the mouse stays on its target.
        self.just_done: Command | None = None
        self.carry: Carry | None = None
        # Whether the Hammer is in hand, to be built on the next junction that is chosen.
        self.placing = False
        self.menu: Target | None = None
        self.selected_id: int | None = None
        # What the selected Conduit's range would be, after the purchase under the mouse.
        self.range_preview: float | None = None

    @property
    def speeds(self) -> tuple[float, ...]:
        return self.controls.speeds

    @property
    def field_rect(self) -> Rect:
        return self.layout.field

    @property
    def selected(self) -> Conduit | None:
        return None if self.selected_id is None else self.battle.state.conduits.get(self.selected_id)

    @property
    def preview(self) -> Aim | None:
        """The aim, unless all it has to say is that what was just done cannot be done again."""
        aim = self.aim
        return None if aim and aim.command == self.just_done and not aim.verdict.allowed else aim

    @property
    def interrupted(self) -> bool:
        """Whether a dialog is up, or on its way."""
        return self.dialog is not None or self.services.shell.covered or self.match.outcome is not None

    @property
    def climax_over(self) -> bool:
        return self.now - self.climax_at >= self.controls.defeat_seconds

    def begin_climax(self, _: object = None) -> None:
        """The field has the stage for a moment. It can handle an event."""
        self.climax_at, self.dialog = self.now, None

    def skip_climax(self) -> None:
        """Straight to the summary of an ending that has been seen already. A run that goes on was won."""
        self.climax_at, self.dialog = NEVER, None if self.match.outcome else Dialog.VICTORY

    def stamp(self) -> tuple[object, ...]:
        """It changes whenever anything on a card could; in a running fight, about four times a second."""
        tick = self.match.tick
        return self.situation(), tick if self.clock.paused or self.interrupted else tick // _TICKS_A_STAMP

    def situation(self) -> tuple[object, ...]:
        """The stamp, but for what merely runs on in a fight."""
        state, match = self.battle.state, self.match
        # In a fight the purse changes on nearly every tick, and cards cannot be rebuilt that often.
        still = self.clock.paused or self.interrupted or not self.battle.fighting
        return (
            len(match.log),
            tuple(state.balances.values()) if still else (),
            state.phase,
            state.waves_done,
            (state.gate_hp, state.corruption) if still else (),
            self.selected_id,
            self.reacted_at,
            self.kit.scientific,
            self.text.language,
            self.prompts.revision,
        )

    def resize(self) -> None:
        canvas, field = self.services.interface.canvas, self.battle.spec.map
        self.layout = (
            Layout(canvas, field, collapsed=True, bar=REPLAY_DECK)
            if self.watching
            else Layout(canvas, field, self.tabs.collapsed)
        )
        self.services.stage.frame(self.layout.view(), self.layout.uncovered())
        self.clearings = Clearings(self.battle, self.layout)

    def select(self, conduit: int) -> None:
        self.selected_id = conduit
        self.services.sound.play("select")
        # The one tab that has no room for the selection.
        if self.tabs.current is Tab.MASTERY:
            self.tabs.current = Tab.CONDUITS

    def open_tab(self, tab: Tab) -> None:
        self.tabs.current = tab
        self.services.sound.play("tab")
        if self.tabs.collapsed:
            self.toggle_panel()

    def toggle_panel(self) -> None:
        self.tabs.collapsed = not self.tabs.collapsed
        self.services.sound.play("tab")
        self.resize()
        self.services.interface.repaint()

    def pick_up(self, conduit: int, purpose: Purpose) -> None:
        self.carry, self.selected_id, self.menu = Carry(conduit, purpose), conduit, None
        self.refusal, self.placing = None, False
        self.services.sound.play("select")

    def call_wave(self) -> None:
        if self.attempt(CallWave()):
            self.clock.paused = False

    def open_dialog(self, dialog: Dialog) -> None:
        if dialog is Dialog.PRESTIGE and self.match.practice:
            self.complain(self.text("refusal.practice"))
        elif not self.match.outcome or (dialog is Dialog.PRESTIGE and self.match.at_stake):
            self.dialog, self.dialog_at, self.refusal = dialog, self.now, None
            self.services.sound.play("dialog_open")
            self.services.interface.focus.name = None
            self.services.input.muffle_double_click()

    def close_dialog(self) -> None:
        if self.dialog is Dialog.HELP:
            self.services.settings.change(how_to_play_seen=True)
        self.dialog = self.services.interface.focus.name = None
        self.services.sound.play("dialog_close")
        self.services.input.muffle_double_click()
