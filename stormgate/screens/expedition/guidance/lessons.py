"""What a new player has to learn: when each lesson applies, where it points, what shows it is learnt."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from stormgate.modes.expedition import events, previews, purse, recipes, roads, sites
from stormgate.modes.expedition.commands import HoldCard, Redraw, Undo, Visit
from stormgate.modes.expedition.fight import events as fight_events
from stormgate.modes.expedition.fight.towers import tower_stats
from stormgate.modes.expedition.fight.waves import coming
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import Phase, Topic
from stormgate.screens.expedition.guidance.aim_words import road_in_range
from stormgate.screens.expedition.panels.hud_places import speed_places
from stormgate.screens.expedition.session import Session, card_control, option_control
from stormgate.screens.tutor import Lesson

PREFIX = "expedition-"


class Spot(NamedTuple):
    at: Hex
    # Whether the lesson's card has been taken up, which has words of its own.
    aiming: bool = False


# A spot, or the name of a control; None while the lesson does not apply.
Aim = Spot | str | None
# How good a hex is for a kind of card. At 0 it would not teach the lesson.
_Merit = Callable[[Run, str, Hex], float]


def _planning(session: Session, from_round: int = 1) -> bool:
    state = session.state
    return state.phase is Phase.PLAYER and not state.choices and state.round >= from_round


def _idle(session: Session, from_round: int = 1) -> bool:
    return _planning(session, from_round) and session.held_card is None


def _card(category: str, merit: _Merit, session: Session) -> Aim:
    """First at the card and, once it is taken up, at a good hex for it."""
    run, deck, held = session.run, session.state.deck, session.held_card
    for card in (deck.hand if held is None else [held]) if _planning(session) else ():
        kind = deck.cards[card].kind
        if run.spec.deck.cards[kind].category == category and previews.playable(run, card).allowed:
            score, place = max((merit(run, kind, place), place) for place in previews.targets(run, card))
            if score > 0:
                return card_control(card) if held is None else Spot(place, aiming=True)
    return None


def _by_the_road(run: Run, kind: str, place: Hex) -> float:
    """Away from its open ends, which need room to grow."""
    if place in run.land.towers or place in run.grid.around(roads.open_ends(run.land)):
        return 0
    return road_in_range(run, place, tower_stats(run, place, kind, 1).range)


def _on_a_tower(run: Run, _: str, place: Hex) -> float:
    return place in run.land.towers


def _under_a_tower(run: Run, kind: str, place: Hex) -> float:
    return place in run.land.towers and bool(run.spec.land.terrains[kind].towers)


def _for_a_building(run: Run, kind: str, place: Hex) -> float:
    deck, cards = run.state.deck, run.spec.deck.cards
    buildings = (cards[deck.cards[card].kind] for card in (*deck.hand, *deck.discard))
    taken = {*run.land.towers, *run.land.buildings, *run.land.sites}
    free = {terrain for at, terrain in run.land.terrain.items() if at not in taken}
    wanted = any(
        spec.category == "building"
        and kind in spec.ground
        and not spec.beside
        and free.isdisjoint(spec.ground)
        for spec in buildings
    )
    clear = place not in run.land.towers and place not in run.grid.around(run.land.road)
    return wanted and clear and 1 / run.grid.distance(place, run.land.base)


def _under_fire(run: Run, kind: str, place: Hex) -> float:
    """Long, with as much of it in the towers' range as can be, and else bending towards one."""
    after, laid = previews.imagined(run, kind, place)
    towers = run.land.towers
    reached = 0
    for at, tower in towers.items():
        reach = tower_stats(run, at, tower.kind, tower.level).range
        reached += road_in_range(after, at, reach) - road_in_range(run, at, reach)
    nearest = min((run.grid.distance(place, at) for at in towers), default=1)
    return len(laid) + reached + 1 / (1 + nearest) + (place not in run.land.terrain) / 100


def _near_home(run: Run, _: str, place: Hex) -> float:
    return 1 / run.grid.distance(place, run.land.base)


def _for_a_recipe(run: Run, kind: str, place: Hex) -> float:
    terrain = run.land.terrain
    if sum(terrain.get(other) == kind for other in run.grid.within(place, 2)) < 2:
        return 0
    return len(recipes.claimed(run, terrain | {place: kind})) > len(run.land.claims)


def _draft(session: Session) -> Aim:
    first = session.choice and session.choice.topic is Topic.DRAFT and not session.state.deck.cards
    return option_control(0) if first else None


def _site(session: Session, source: bool) -> Aim:
    run = session.run
    places = sites.visitable(run) if _idle(session) else []
    for place in sorted(places, key=session.in_view, reverse=True):
        site = run.land.sites.get(place)
        if not (site and bool(site.element) == source and session.match.check(Visit(place)).allowed):
            continue
        if not source or purse.affords(run, sites.mine_option(run, place).cost).allowed:
            return Spot(place)
    return None


def _hold(session: Session) -> Aim:
    """For a card that would otherwise be lost to the turn."""
    for card in session.state.deck.hand if _idle(session, 2) else ():
        if session.match.check(HoldCard(card)).allowed and not previews.playable(session.run, card).allowed:
            return card_control(card)
    return None


def _redraw(session: Session) -> Aim:
    if not (_idle(session, 3) and session.match.check(Redraw()).allowed):
        return None
    deck, cards = session.state.deck, session.run.spec.deck.cards
    return None if any(cards[deck.cards[card].kind].category == "tower" for card in deck.hand) else "redraw"


def _undo(session: Session) -> Aim:
    return "undo" if _idle(session, 2) and session.match.check(Undo()).allowed else None


def _stealth(session: Session) -> Aim:
    run = session.run
    if not _idle(session) or any(
        run.spec.towers.towers[one.kind].reveals for one in run.land.towers.values()
    ):
        return None
    plan, kinds = coming(run), run.spec.combat.enemies
    return "wave" if plan.eclipse or any(kinds[group.kind].stealthy for group in plan.groups) else None


def _boss(session: Session) -> Aim:
    """Early enough to build for him."""
    return "wave" if _idle(session, session.run.spec.progress.boss_every - 1) else None


def _in_a_wave(session: Session, from_round: int) -> bool:
    state = session.state
    return state.phase is Phase.MONSTER and state.round >= from_round and session.held_card is None


def _look(session: Session) -> Aim:
    return Spot(roads.open_ends(session.run.land)[0]) if _in_a_wave(session, 2) else None


def _speed(session: Session) -> Aim:
    return "pause" if _in_a_wave(session, 1) and session.clock.speed == 1 else None


def _codex(session: Session) -> Aim:
    """A narrow top bar has only the menu."""
    if not _in_a_wave(session, 4):
        return None
    return "open menu" if speed_places(session).only_menu else "open codex"


LESSONS = {
    "draft": Lesson(_draft, events.ChoiceMade),
    "tower": Lesson(partial(_card, "tower", _by_the_road), events.TowerBuilt),
    "stealth": Lesson(_stealth),
    "boss": Lesson(_boss, events.QuestCompleted, lambda event: event.quest == "boss"),
    "stack": Lesson(partial(_card, "tower", _on_a_tower), events.TowerRaised),
    "terrain": Lesson(partial(_card, "terrain", _under_a_tower)),
    "path": Lesson(partial(_card, "path", _under_fire), events.RoadLaid),
    "building": Lesson(partial(_card, "building", _near_home), events.BuildingBuilt),
    "ground": Lesson(partial(_card, "terrain", _for_a_building), events.BuildingBuilt),
    "recipe": Lesson(partial(_card, "terrain", _for_a_recipe), events.RecipeFormed),
    "mine": Lesson(partial(_site, source=True), events.ElementRaised, lambda event: event.at is not None),
    "place": Lesson(
        partial(_site, source=False), events.ChoiceOffered, lambda event: event.topic in ("site", "shop")
    ),
    "end_turn": Lesson(lambda session: "end turn" if _idle(session) else None, fight_events.WaveStarted),
    "speed": Lesson(_speed),
    "look": Lesson(_look),
    "undo": Lesson(_undo, events.StepUndone),
    "hold": Lesson(_hold, events.CardHeld),
    "redraw": Lesson(_redraw),
    "deck": Lesson(lambda session: "pile draw" if _in_a_wave(session, 3) else None),
    "codex": Lesson(_codex),
}
# They ask for no deed, or for one that is not always wise, so having read them is enough.
ASIDES = ("stealth", "boss", "mine", "place", "speed", "look", "undo", "hold", "redraw", "deck", "codex")
