"""An Expedition on screen, and what the player is doing with it. Input writes here; views and panels read."""

import math
from collections.abc import Collection
from enum import Enum, auto

from stormgate.content.spec import Point
from stormgate.modes.expedition import previews
from stormgate.modes.expedition.commands import (
    Choose,
    Decline,
    EndTurn,
    HoldCard,
    NextRound,
    PlayCard,
    Redraw,
    Undo,
    Visit,
)
from stormgate.modes.expedition.hexes import SIZE, Hex
from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.modes.expedition.previews import Preview
from stormgate.modes.expedition.state import Choice, Phase, Topic
from stormgate.screens.expedition.camera import MapCamera
from stormgate.screens.expedition.controls import MODE, ControlsSpec, expedition_bindings
from stormgate.screens.expedition.layout import Layout
from stormgate.screens.prompts import Prompts
from stormgate.screens.screen import Services
from stormgate.screens.turn_session import TurnSession
from stormgate.ui.rect import Rect

# A hex whose middle is nearer than this to the edge of the map hardly shows.
_SLIVER = 8
_BOSS_HEADROOM = 3 * SIZE
_NO_HEXES: frozenset[Hex] = frozenset()


class Dialog(Enum):
    """Those of the screen. The rules' own are `state.choices`."""

    HELP = auto()
    DECK = auto()
    RECIPES = auto()
    SUMMARY = auto()  # of a run that goes on


def card_control(card: int) -> str:
    """The name of a card's control in the hand."""
    return f"card {card}"


def option_control(option: int) -> str:
    return f"option {option}"


class Session(TurnSession[ExpeditionMatch]):
    controls: ControlsSpec

    def __init__(
        self, services: Services, match: ExpeditionMatch, watching: bool = False, foot: float = 0
    ) -> None:
        """`foot` is a band along the bottom that the layout keeps free."""
        super().__init__(services, match, Prompts(services, MODE, expedition_bindings(services)), watching)
        self.run = match.run
        self.state = match.run.state
        self.controls = services.library.spec("expedition/controls", ControlsSpec)
        self.layout = Layout(services.interface.canvas, foot)
        self.camera = MapCamera(services.stage, self.run.grid, self.layout)
        self.take_in_road(at_once=True)
        # Whether the open choice has been put aside for a look at the map.
        self.peeking = False
        self.inspecting = False
        # Which of the things on the field the inspector is on, counted round and round.
        self.inspected = 0

        # The card that is being aimed, and whether a held button carries it.
        self.held_card: int | None = None
        self.dragging = False
        # The hex under the mouse, or the one that the keys or the pad are on.
        self.cursor: Hex | None = None
        self.selected: Hex | None = None
        # The hexes that a panel wants lit. The steering leaves it alone.
        self.spotlight: tuple[Hex, ...] = ()
        # The hex that a hint is about, and where its bubble lies.
        self.hinted: Hex | None = None
        self._targets: tuple[object, frozenset[Hex]] = None, _NO_HEXES
        self._preview: tuple[object, Preview | None] = None, None

    @property
    def fighting(self) -> bool:
        return self.state.phase is Phase.MONSTER

    @property
    def field_rect(self) -> Rect:
        return self.layout.field

    @property
    def choice(self) -> Choice | None:
        """The one that the player must answer now."""
        return self.state.choices[0] if self.state.choices and not self.watching else None

    @property
    def picking(self) -> bool:
        """Whether the open choice is answered on the map."""
        return self.choice is not None and self.choice.topic is Topic.TARGET

    @property
    def aiming(self) -> object:
        """It changes whenever a hex is wanted for something else."""
        return self.held_card, self.picking and self.choice

    @property
    def interrupted(self) -> bool:
        return super().interrupted or self.choice is not None

    @property
    def targets(self) -> frozenset[Hex]:
        """Where the held card can go, or the hexes among which a choice on the map lies."""
        if self.choice and self.picking:
            return frozenset(option.at for option in self.choice.options if option.at is not None)
        if self.held_card is None:
            return _NO_HEXES
        if self._targets[0] != (basis := self._basis()):
            self._targets = basis, frozenset(previews.targets(self.run, self.held_card))
        return self._targets[1]

    @property
    def preview(self) -> Preview | None:
        """Of the held card at the cursor. It is the same object for as long as nothing has changed."""
        if self.held_card is None or self.cursor is None:
            return None
        if self._preview[0] != (basis := (self._basis(), self.cursor)):
            self._preview = basis, previews.preview(self.run, self.held_card, self.cursor)
        return self._preview[1]

    def situation(self) -> tuple[object, ...]:
        state = self.state
        return *super().situation(), state.phase, state.round, state.lives, len(state.choices), self.selected

    def resize(self) -> None:
        self.layout = Layout(self.services.interface.canvas, self.layout.foot.height)
        self.camera.resize(self.layout)

    # The map

    def point_of(self, place: Hex) -> Point:
        return self.run.grid.points[place]

    def canvas_point(self, place: Hex) -> Point:
        return self.camera.to_canvas(self.point_of(place))

    def look_at(self, place: Hex) -> None:
        self.camera.glide_to(self.point_of(place))

    def in_view(self, place: Hex, margin: float = _SLIVER) -> bool:
        point, layout = self.canvas_point(place), self.layout
        above_hand = layout.field._replace(height=layout.free.height).inset(margin)
        panels = (
            each for each in self.services.interface.controls if not (each.is_backdrop or each.name == "hint")
        )
        return above_hand.contains(point) and not any(each.is_under(point) for each in panels)

    def bring_into_view(self, places: Collection[Hex]) -> None:
        """If none of them shows, the map moves as little as it must to show one."""
        if not places or any(map(self.in_view, places)):
            return
        free = self.layout.free
        inner = free.inset(min(self.controls.cursor_margin, free.height / 4))
        x, y = min(map(self.canvas_point, places), key=lambda point: math.dist(point, inner.nearest(point)))
        (goal_x, goal_y), (middle_x, middle_y) = inner.nearest((x, y)), free.centre
        self.camera.glide_to(self.camera.to_field((middle_x + x - goal_x, middle_y + y - goal_y)))

    def take_in_road(self, at_once: bool = False) -> None:
        land = self.run.land
        points = [self.point_of(place) for place in (land.base, *land.road)]
        if self.state.round and self.state.round % self.run.spec.progress.boss_every == 0:
            # The boss stands tall, and his bar hangs over the top of the map.
            points += [(x, y + _BOSS_HEADROOM) for x, y in points]
        self.camera.take_in(points, at_once)

    def face_the_wave(self) -> None:
        """A view that the player chose stays, as long as any of the road shows in it."""
        land = self.run.land
        if self.camera.steered:
            shows = any(map(self.in_view, land.road))
        else:
            whole = SIZE * self.camera.scale
            shows = all(self.in_view(place, whole) for place in (land.base, *land.road))
        if not shows:
            self.take_in_road()

    def select(self, place: Hex | None) -> None:
        if place is not None:
            self.services.sound.play("select")
        self.selected = place

    def visit(self, place: Hex, control: str | None = None) -> bool:
        return self.attempt(Visit(place), control)

    # Cards

    def take_card(self, card: int) -> None:
        """What a click on a card does. One that can go nowhere stays down, and says why."""
        if card == self.held_card:
            self.put_back()
        elif (verdict := previews.playable(self.run, card)).allowed and not self.watching:
            self.lift(card)
        else:
            self.put_back()
            self.react(verdict, card_control(card))

    def lift(self, card: int) -> None:
        self.held_card, self.selected, self.refusal = card, None, None
        self.services.sound.play("select")

    def put_back(self) -> bool:
        """Returns whether a card was being aimed."""
        held, self.held_card, self.dragging = self.held_card, None, False
        return held is not None

    def play_card(self, place: Hex) -> bool:
        """The held one."""
        card = self.held_card
        if card is None:
            return False
        played = self.attempt(PlayCard(card, place), card_control(card))
        if played:
            self.put_back()
        elif self.refusal:
            self.refusal = self.refusal._replace(at=self.canvas_point(place))
        return played

    def toggle_hold(self, card: int) -> bool:
        return self.attempt(HoldCard(card, card not in self.state.deck.held), card_control(card))

    def redraw(self) -> None:
        self.attempt(Redraw(), "redraw")

    def undo(self) -> None:
        self.attempt(Undo(), "undo")

    # Turns and choices

    def end_turn(self) -> None:
        """Calls the wave, or goes on from one that has been cleared."""
        cleared = self.state.phase is Phase.CLEARED
        if self.attempt(NextRound(), "next round") if cleared else self.attempt(EndTurn(), "end turn"):
            self.clock.paused = False
            self.put_back()
            if not cleared:
                self.face_the_wave()

    def choose(self, option: int) -> None:
        self.attempt(Choose(option), option_control(option))

    def decline(self) -> None:
        self.attempt(Decline(), "choice decline")

    def toggle_peek(self) -> None:
        self.peeking = not self.peeking and self.choice is not None and not self.picking
        self.services.interface.focus.name = None

    # Dialogs

    def stop_looking(self) -> bool:
        """Closes the selected hex's card, or else the inspector. Returns whether either was open."""
        if self.selected is not None:
            self.select(None)
        elif self.inspecting:
            self.toggle_inspector()
        else:
            return False
        return True

    def toggle_inspector(self) -> None:
        self.inspecting = not self.inspecting
        self.services.sound.play("tab")

    def _basis(self) -> tuple[object, ...]:
        """All that decides what the held card would do."""
        state = self.state
        return self.held_card, len(self.match.log), state.phase, len(state.choices), *state.resources.values()
