"""A Trial's battle: as it begins, or as it was saved."""

from functools import partial

import msgspec

from stormgate.combat.routes import Routes
from stormgate.combat.snapshot import MissingContent, require
from stormgate.combat.world import World
from stormgate.content.phrase import Phrase
from stormgate.match.bus import EventBus
from stormgate.match.saved import SavedMatch
from stormgate.modes.defense import conduits, links
from stormgate.modes.defense.legacy import Legacy
from stormgate.modes.defense.progress_specs import DifficultySpec
from stormgate.modes.defense.restore import SavedBattle, rebuild
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import CHARGE, ENERGY, RESONANCE, Holdings, Orbs
from stormgate.modes.defense.trials.battle import TrialBattle, TrialState
from stormgate.modes.defense.trials.specs import StandingSpec
from stormgate.modes.defense.trials.trial import Trial


class _SavedTrial(SavedBattle, frozen=True):
    defense: TrialState


def new_battle(trial: Trial, bus: EventBus) -> TrialBattle:
    """It takes nothing from the profile or the seed, and announces nothing."""
    spec, purse = trial.spec, trial.file.purse
    state = TrialState(
        {ENERGY: purse.energy, CHARGE: purse.charge, RESONANCE: 0},
        spec.map.gate.hp,
        holdings=Holdings(elements=list(dict.fromkeys(purse.elements))),
        unlocked=[tool for tool in trial.tools if tool in spec.progression.unlocks],
    )
    world = World(spec.combat, Routes([line.path for line in trial.board.lines]))
    battle = _battle(trial, bus, state, world, Orbs())
    built = {
        site: _build(battle, site, each or StandingSpec()) for site, each in trial.file.map.conduits.items()
    }
    for one, other in trial.file.map.links:
        ends = built[one], built[other]
        world.add_link(ends[0], ends[1], **links.link_columns(battle, *ends))
    # A Circuit that stands already quickens its Conduits.
    conduits.refresh_all(battle)
    return battle


def saved_battle(trial: Trial, run: SavedMatch, bus: EventBus) -> TrialBattle:
    """Raises MissingContent, or ValueError for what no match could have come to."""
    saved = msgspec.convert(run.state, _SavedTrial, str_keys=True)
    state = saved.defense
    require(not (state.in_overflow or state.corruption), "a Trial has no Corruption")
    require(state.legacy == Legacy() and "prestige" not in state.unlocked, "a Trial has no perks or prestige")
    # Its waves name its lines, and its solution its junctions.
    if saved.board != trial.board or state.waves_done >= len(trial.waves):
        raise MissingContent(Phrase("lacking.same_trial", name=trial.id))
    return rebuild(trial.spec, run, saved, partial(_battle, trial, bus, state))


def _battle(trial: Trial, bus: EventBus, state: TrialState, world: World, orbs: Orbs) -> TrialBattle:
    """Whatever the setup's difficulty, a Trial is the same for everyone."""
    return TrialBattle(
        trial.spec, trial.board, state, world, orbs, bus, DifficultySpec(), trial.waves, trial=trial
    )


def _build(battle: TrialBattle, site: str, standing: StandingSpec) -> int:
    conduit = conduits.plain_conduit(battle.trial.sites[site])
    conduit.element, conduit.hammer = standing.element, standing.hammer
    conduit.levels = {stat: getattr(standing, stat) for stat in UPGRADE_STATS}
    conduits.build(battle, conduit)
    return conduit.id
