"""Writes the present format's missing fixtures: `python -m tests.storage.make_fixtures`.

Once a format has been released, its files stand for players' saves and must never be written again.
"""

import json
from pathlib import Path

from msgspec.structs import astuple

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.modes.bastion.commands import Lift
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.storage import export, save_format

FIXTURES = Path(__file__).with_name("fixtures")
# A second run, so that the profile and the legendary Conduit are in it too.
SETUP = Setup(
    "defense",
    7,
    {
        "resonance": 12,
        "prestiges": 1,
        "legendary.fire": 1,
        "perk.mastery.fire": 1,
        "perk.ley_line_expansion": 1,
    },
    "calm",
)
WAVE, EXPEDITION_WAVE, BASTION_WAVE = 20, 7, 6


def facts(match):
    """What a player would miss. No retuning changes it, as it would a hash."""
    state, world = match.battle.state, match.battle.world
    enemies = world.enemies
    return {
        "run": [
            match.setup.seed,
            match.setup.difficulty,
            match.tick,
            match.wave,
            state.phase,
            len(match.log),
        ],
        "grants": match.grants(),
        "meters": [state.balances, state.gate_hp, state.corruption],
        "holdings": [state.holdings.elements, state.holdings.advanced],
        "counts": [len(world.links), len(world.shots), len(match.battle.orbs), len(state.arrivals)],
        "conduits": [
            [
                *match.battle.point_of(conduit),
                conduit.element,
                conduit.legendary,
                sum(conduit.levels.values()),
            ]
            for conduit in state.conduits.values()
        ],
        "enemies": [
            [
                world.kinds[kind],
                hp,
                progress,
                sorted(world.status_names[slot] for slot in stacks.nonzero()[0]),
            ]
            for kind, hp, progress, stacks in zip(
                enemies.kind,
                enemies.hp.tolist(),
                enemies.progress.tolist(),
                enemies.status_stacks,
                strict=True,
            )
        ],
    }


def expedition_facts(match):
    state = match.run.state
    land, piles = state.land, state.deck
    return {
        "run": [
            match.setup.seed,
            match.tick,
            state.round,
            state.phase,
            len(match.log),
            len(match.run.world.enemies),
        ],
        "grants": match.grants(),
        "meters": [state.resources, state.lives, state.level, state.xp, state.elements],
        "piles": [
            [piles.cards[card].kind for card in pile] for pile in (piles.draw, piles.hand, piles.discard)
        ],
        "land": [
            sorted(land.road),
            sorted(land.terrain),
            sorted(land.buildings),
            sorted(land.sites),
            sum(land.fog),
        ],
        "towers": [[at, tower.kind, tower.level] for at, tower in sorted(land.towers.items())],
    }


def bastion_facts(match):
    state, world = match.run.state, match.run.world
    return {
        "run": [match.setup.seed, match.tick, state.wave, state.phase, len(match.log), list(state.lengths)],
        "grants": match.grants(),
        "meters": [state.health, state.gold, state.level, state.xp, state.fight.lifted, len(state.falls)],
        "gifts": [*state.types, *state.perks, *state.boons],
        "pieces": [
            [id_, piece.shape, piece.type, *piece.traits, piece.spot and list(astuple(piece.spot))]
            for id_, piece in sorted(state.pieces.items())
        ],
        "enemies": [world.kinds[kind] for kind in world.enemies.kind],
        "threats": [world.kinds[kind] for kind in world.threats.kind],
    }


def write_bastion(stem):
    match = BASTION.start(Library(), Setup("bastion", 1, {"best_wave": 12, "encounters": 1}), EventBus())
    world = match.run.world
    while not (match.wave >= BASTION_WAVE and len(world.enemies) >= 3 and len(world.threats)):
        assert not match.outcome, f"the expert lost in wave {match.wave}; choose another seed"
        play_tick(match, BASTION.bots["expert"])
    match.submit(Lift(min(match.run.spots)))
    _write(stem, match, bastion_facts(match))


def write_expedition(stem):
    match = EXPEDITION.start(Library(), Setup("expedition", 1, {"won.calm": 1}), EventBus())
    while not (match.wave >= EXPEDITION_WAVE and len(match.run.world.enemies) >= 3):
        assert not match.outcome, f"the expert lost in wave {match.wave}; choose another seed"
        play_tick(match, EXPEDITION.bots["expert"])
    _write(stem, match, expedition_facts(match))


def write_defense(stem):
    match = DEFENSE.start(Library(), SETUP, EventBus())
    world = match.battle.world
    while not (
        match.wave >= WAVE and len(world.enemies) >= 5 and len(world.shots) and len(match.battle.orbs)
    ):
        assert not match.outcome, f"the expert lost in wave {match.wave}; choose another seed"
        play_tick(match, DEFENSE.bots["expert"])
    _write(stem, match, facts(match))
    stem.with_suffix(".txt").write_text(export.to_text(save_format.NOTHING.after(match)) + "\n")


def _write(stem, match, known):
    stem.with_suffix(".json").write_bytes(save_format.encode(save_format.NOTHING.after(match)))
    stem.with_suffix(".facts.json").write_text(json.dumps(known) + "\n")


def main():
    for name, write in (
        ("format", write_defense),
        ("expedition", write_expedition),
        ("bastion", write_bastion),
    ):
        stem = FIXTURES / f"{name}-{save_format.VERSION}"
        if not stem.with_suffix(".json").exists():
            write(stem)


if __name__ == "__main__":
    main()
