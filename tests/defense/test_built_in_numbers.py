"""Balancing may change what `pinned/` holds. The other numbers are the design's own."""

from functools import reduce

import msgspec
import pytest
import yaml

from stormgate.content.library import Library
from stormgate.modes.defense.specs import DefenseSpec
from tests.defense.scenario import PINNED

DESIGN = """
map:
  {width: 900, height: 500, gate: {radius: 24}, lines: {wake_on_waves: [1, 2, 3]}, expansions: {per_line: 2}}
arsenal:
  conduit:
    {damage: 15, range: 80, rate: 1, shot_speed: 300, limit: 30, move_price: 10, refund: 0.5,
     price: {base: 25, step: 5, most: 175}}
  upgrades:
    damage: {price: 15, growth: 1.2, levels: 10, gain: 0.1}
    range: {price: 20, growth: 1.2, levels: 8, gain: 0.1}
    speed: {price: 25, growth: 1.25, levels: 5, gain: 0.15}
  link: {price: {base: 15, step: 2}, limit: 10, damage_per_second: 10}
  zap: {price: 5, cooldown_seconds: 3, damage: 50}
  overload: {price: 50, cooldown_seconds: 30, damage: 100, radius: 150}
  elements:
    fire: {price: 25, damage: 1.5, range: 0.8}
    air: {price: 25, damage: 0.85, range: 1.4}
    earth: {price: 25, damage: 1, range: 1}
    void: {price: 40, damage: 1, range: 1}
  advanced: {choices: [piercing, splash, chain, frost], price: 50, respec_price: 50}
combat:
  enemies:
    spawn: {speed: 40, arrival_seconds: 0.15}
    wraith: {speed: 80, arrival_seconds: 0.2, blink: {every_seconds: 3, distance: 200}}
    titan: {speed: 20, arrival_seconds: 0.5,
            brood: {count: 2, at_health: [0.75, 0.5, 0.25], cooldown_seconds: 5}}
  statuses:
    rallied: {damage_dealt: 1.5}
    mired: {speed: 0.7}
    marked: {damage_taken: 1.2, damage_dealt: 0.8}
    chilled: {speed: 0.8, max_stacks: 2}
  impacts: {piercing: {most: 1}, splash: {share: 0.3}, chain: {share: 0.2, most: 2}}
waves:
  count: {base: 5, growth: 1.15}
  hp_growth: 0.12
  reward_growth: 0.15
  boss_every: 10
  enemies:
    spawn: {hp: 100, reward: 5, share: 0.7}
    wraith: {hp: 60, reward: 15, charge: 3, share: 0.2, from_wave: 12, from_corruption: 50}
    titan: {hp: 500, reward: 100, resonance_per_level: 2, from_wave: 18, from_corruption: 75}
  timing: {spawn_gap_seconds: 0.5, countdown_seconds: 3}
  perfect: {forgiven_leaks: 1, forgiven_until_wave: 3}
  overflow:
    {enemies: {wraith: 20, titan: 3}, pack_size: 20,
     resonance: {base: 10, growth: 0.5, most: 50}}
  stuck: {after_seconds: 120}
  mercy: {corruption: 95, extra_seconds: 10}
currencies:
  energy: {start: 50, wave_bonus: 25}
  charge: {start: 10, cap: 100, zap_kill: 3, link: 5, overload_hit: 1, perfect_wave: 15}
  resonance: {waves_per_point: 5}
  corruption:
    {cap: 100, spawn: 0.5, wave: 5, leak: 15,
     overload_miss: {below_hits: 3, gain: 5}, overload_cleanse: {from_hits: 5, loss: 5},
     thresholds: [{level: 50, hp_bonus: 0.2}, {level: 75, hp_bonus: 0.5}, {level: 100, hp_bonus: 1}]}
  purify: {price: 50, cleanses: 10}
  purge: {price: 100, charge: 10, above: 200, cooldown_seconds: 60}
  overcharge: {needs: 80, leaves: 20, resonance: 1}
  orb: {pop_seconds: 0.2, speed: 150, lifetime_seconds: 8}
  crystal: {collects_after_seconds: 5, click_radius: 40}
prestige:
  reward: {per_perfect_wave: 0.5, per_overflow: 10, first_time: 10}
  acceleration: {energy: 60, charge: 15, energy_gain: 0.2, unlocks: [links]}
  legendary: {impact_from_mastery: 5}
  mastery: {prices: [1, 2, 4, 6, 10], values: [0.1, 0.2, 0.35, 0.5, 0.75]}
  perks:
    energy_affinity: {prices: [3, 5, 8], values: [0.1, 0.2, 0.35]}
    ley_line_expansion: {prices: [5, 5, 5, 5, 5]}
    charge_reserve: {prices: [4, 4], values: [10, 20]}
    link_mastery: {prices: [6], values: [2]}
difficulties:
  storm: {hp: 1, hp_per_wave: 0, gate_damage: 1}
"""


def leaves(tree, path=()):
    if not isinstance(tree, dict):
        return {path: tree}
    return {leaf: value for key in tree for leaf, value in leaves(tree[key], (*path, key)).items()}


@pytest.fixture(scope="module")
def design():
    return leaves(yaml.safe_load(DESIGN))


def test_the_built_in_data_holds_the_designs_own_numbers(design):
    built_in = msgspec.json.decode(msgspec.json.encode(DefenseSpec.load(Library())))
    assert {path: reduce(dict.get, path, built_in) for path in design} == design


def test_the_pinned_pack_hides_none_of_them_from_the_rule_tests(design):
    pinned = leaves({file.stem: yaml.safe_load(file.read_text()) for file in PINNED.rglob("*.yaml")})
    assert pinned
    assert pinned.keys() & design.keys() == set()
