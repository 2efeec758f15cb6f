"""Stages Expeditions for tests."""

import math
from functools import cache

import msgspec

from stormgate.combat.snapshot import save_world
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.match.saved import SavedMatch
from stormgate.modes.expedition import deck, fog, placing, roads
from stormgate.modes.expedition.commands import Choose, Decline, EndTurn, NextRound, PlayCard
from stormgate.modes.expedition.hexes import DIRECTIONS
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.modes.expedition.state import RESOURCES, Land, Phase, Secrets, Site

LIBRARY = Library()
SPEC = ExpeditionSpec.load(LIBRARY)


def fresh(seed=1, library=LIBRARY, bus=None, **setup):
    """At the draft."""
    return EXPEDITION.start(library, Setup(EXPEDITION.name, seed, **setup), bus or EventBus())


def drafted(seed=1, library=LIBRARY, bus=None, **setup):
    match = fresh(seed, library, bus, **setup)
    while match.run.state.phase is Phase.DRAFT:
        do(match, Choose(0))
    return match


def staged(library=LIBRARY, bus=None, road=4, sight=5, purse=1000, round_=1, **setup):
    """A turn on bare land with nothing hidden: the base at the centre, and the road running east."""
    match = drafted(1, library, bus, **setup)
    state, grid = match.run.state, match.run.grid
    laid = {at(match, step + 1, 0): at(match, step, 0) for step in range(road)}
    state.land = Land(
        grid.centre, [grid.distance(each, grid.centre) > sight for each in grid.hexes], road=laid
    )
    state.secrets, state.quests, state.resources = Secrets(), {}, dict.fromkeys(RESOURCES, purse)
    state.round = round_
    match.settle_land()
    return match


def at(match, q, r):
    grid = match.run.grid
    return grid.moved(grid.centre, (q, r))


def cells(match, *axials):
    return tuple(at(match, *each) for each in axials)


def beside(match, place):
    return [match.run.grid.moved(place, way) for way in DIRECTIONS]


def do(match, *commands):
    for command in commands:
        verdict = match.submit(command)
        assert verdict.allowed, (command, verdict)


def give(match, kind):
    """A new card in the hand. Returns its id."""
    piles = match.run.state.deck
    if len(piles.hand) >= match.run.spec.deck.largest_hand:
        piles.discard.append(piles.hand.pop(0))
    deck.gain(match.run, kind)
    match.bus.drain()
    return len(piles.cards) - 1


def play(match, kind, *places):
    """By the rules, and at its price."""
    for place in places:
        do(match, PlayCard(give(match, kind), place))


def put(match, kind, *places, level=1, element=None):
    """Terrain, a tower, a building or a point of interest, free and unchecked."""
    run = match.run
    for place in places:
        if kind in run.spec.encounters.sites:
            (run.state.secrets if run.land.fog[place] else run.land).sites[place] = Site(
                kind, element, run.state.round
            )
        elif run.land.fog[place]:
            run.state.secrets.terrain[place] = kind
        else:
            placing.alter(run, run.land, kind, place)
            if run.spec.deck.cards[kind].category == "tower":
                run.land.towers[place].level = level
    match.settle_land()


def uncover(match, site):
    """Hides one at the edge of a staged land, and plays a card that finds it. Returns its hex."""
    land, edge, hidden = match.run.land, at(match, -5, 0), at(match, -6, 0)
    land.fog[hidden] = True
    land.terrain.pop(edge, None)
    put(match, site, hidden)
    play(match, "swamp", edge)
    return hidden


def hear(match, *kinds):
    heard = []
    match.bus.observe(lambda event: heard.append(event) if not kinds or isinstance(event, kinds) else None)
    return heard


def fight_wave(match):
    do(match, EndTurn())
    while match.run.state.phase is Phase.MONSTER:
        match.step()


def pass_wave(match):
    """As if nobody had come."""
    do(match, EndTurn())
    match.run.state.fight.arrivals.clear()
    match.step()


def pass_round(match, rounds=1):
    """With no monsters. Whatever is asked on the way is declined, or else gets its first answer."""
    for _ in range(rounds):
        dismiss(match)
        pass_wave(match)
        dismiss(match)
        do(match, NextRound())


def dismiss(match):
    while choices := match.run.state.choices:
        do(match, Decline() if choices[0].may_decline else Choose(0))


def offered(match):
    return [option.name for option in match.run.state.choices[0].options]


def choose(match, name):
    do(match, Choose(offered(match).index(name)))


def position(match):
    """All of the run but its clock and its undo steps."""
    parts = match.run.state, save_world(match.run.world), match.chance.state()
    return msgspec.json.encode(msgspec.to_builtins(parts, str_keys=True), order="sorted")


def refusal(match, command):
    """Its reason, having checked that it changed nothing."""
    before, heard = match.hash(), hear(match)
    reason = match.submit(command).reason
    assert (match.hash(), heard) == (before, []), command
    return reason


def holdings(match):
    state = match.run.state
    return state.resources | {"lives": state.lives}


def gains(match, action, *arguments):
    """What calling that with the match does to the resources and the lives."""
    before = holdings(match)
    action(match, *arguments)
    return {name: now - before[name] for name, now in holdings(match).items() if now != before[name]}


def scaled(option, round_, effect=0):
    """A tuned amount, as it should be in that round."""
    spec = option.effects[effect]
    return math.floor(spec.amount + spec.per_round * round_)


def price_in(option, round_):
    return option.cost["gold"] + option.cost_per_round["gold"] * round_


def kinds_in(match, pile):
    piles = match.run.state.deck
    cards = deck.live_cards(piles) if pile == "deck" else getattr(piles, pile)
    return [piles.cards[card].kind for card in cards]


def reloaded(match, library=LIBRARY, bus=None):
    return EXPEDITION.resume(library, SavedMatch.of(match), bus or EventBus())


def late_run(bus=None, clear_sky=False):
    """The expert's run on seed 1, at the start of the boss's round, with his element still to choose."""
    match = EXPEDITION.resume(LIBRARY, _before_the_boss(), bus or EventBus())
    if clear_sky:
        run = match.run
        kinds, secrets = run.spec.encounters.sites, run.state.secrets
        secrets.sites = {
            place: site
            for place, site in secrets.sites.items()
            if kinds[site.kind].trigger not in ("found", "event")
        }
        fog.lift(run, fog.hidden_around(run, roads.open_ends(run.land), 2 * run.grid.radius))
        match.settle_land()
    return match


@cache
def _before_the_boss():
    match = fresh()
    state = match.run.state
    while state.round < match.run.spec.progress.boss_every:
        state.lives = max(state.lives, 12)
        play_tick(match, EXPEDITION.bots["expert"])
    return SavedMatch.of(match)
