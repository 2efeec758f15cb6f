"""The columns of everything that fights."""

from enum import IntEnum

import numpy as np

from stormgate.combat.table import Bools, Floats, Ints, Table, bools, floats, ints

NOBODY = -1
NO_STATUS = -1
NO_EFFECT = -1
NEVER = 2**62


class Priority(IntEnum):
    FIRST = 0
    LAST = 1
    NEAREST = 2
    STRONGEST = 3
    WEAKEST = 4


class Fighters(Table):
    """What enemies and towers share: health, and one slot for each status."""

    hp: Floats = floats(np.inf)
    max_hp: Floats = floats(np.inf)
    status_until: Ints = ints(-NEVER, wide=True)
    status_stacks: Ints = ints(wide=True)
    # The sum of the statuses, kept so that no phase has to work it out.
    speed_factor: Floats = floats(1.0)
    taken_factor: Floats = floats(1.0)
    dealt_factor: Floats = floats(1.0)
    stunned: Bools = bools()


class Enemies(Fighters):
    kind: Ints = ints()
    route: Ints = ints()
    progress: Ints = ints()
    previous_progress: Ints = ints()
    stride: Floats = floats()  # steps a tick
    desperation: Floats = floats()
    arrives_at: Ints = ints()
    blinks_at: Ints = ints(NEVER)
    attacks_at: Ints = ints(NEVER)
    broods_at: Ints = ints(NEVER)
    broods_released: Ints = ints()
    # Steps that it has yet to be pushed or dragged, and how many a tick. Meanwhile it does not walk.
    shove: Ints = ints()
    shove_stride: Ints = ints(1)
    # One bit for each Link effect that works only once, and has.
    effects_met: Ints = ints()
    # From when a pound can repeat a Link's hit on it.
    repeats_at: Ints = ints()
    # How many have merged into it, itself included.
    parts: Ints = ints(1)


class Towers(Fighters):
    x: Floats = floats()
    y: Floats = floats()
    range: Floats = floats()
    damage: Floats = floats()
    rate: Floats = floats()  # shots a second
    shot_speed: Floats = floats()
    shot_status: Ints = ints(NO_STATUS)
    # Whether it looks first among those that lack its shots' status.
    spreads_status: Bools = bools()
    # One bit for each of the spec's impacts.
    impacts: Ints = ints()
    priority: Ints = ints(Priority.FIRST)
    # Falls by `rate` each tick from TICK_RATE; the remainder carries over, so odd rates are exact.
    reload: Floats = floats()
    # In place of a shot, its damage and status go to all in range.
    pounds: Bools = bools()


class Shots(Table):
    tower: Ints = ints()
    target: Ints = ints()
    x: Floats = floats()
    y: Floats = floats()
    previous_x: Floats = floats()
    previous_y: Floats = floats()
    aim_x: Floats = floats()
    aim_y: Floats = floats()
    stride: Floats = floats()  # pixels a tick
    damage: Floats = floats()
    status: Ints = ints(NO_STATUS)
    impacts: Ints = ints()


class Links(Table):
    first: Ints = ints()
    second: Ints = ints()
    half_width: Floats = floats()
    damage_per_second: Floats = floats()
    crossing_damage: Floats = floats()
    effect: Ints = ints(NO_EFFECT)


class Lingering(Table):
    """What a Link's hit leaves behind. All rows of a table act together, a few times a second."""

    link: Ints = ints()
    damage: Floats = floats()  # of that hit
    pulses_at: Ints = ints()


class Doses(Lingering):
    """How hard a status burns or bursts. Few enemies have one, so it is no column of theirs."""

    target: Ints = ints()
    status: Ints = ints()


class Pools(Lingering):
    effect: Ints = ints()
    x: Floats = floats()
    y: Floats = floats()
    radius: Floats = floats()
    born: Ints = ints()
    until: Ints = ints()
