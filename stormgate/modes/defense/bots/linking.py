"""How the expert makes Links and closes Circuits, and trades poor Links for better once it has all it may."""

from typing import NamedTuple

import numpy as np

from stormgate.combat.table import Bools, Floats, Ints
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.bots.appraisal import Appraisal, Offer
from stormgate.modes.defense.bots.survey import NO_GAP
from stormgate.modes.defense.bots.wiring import Wiring
from stormgate.modes.defense.commands import CreateLink, RemoveLink
from stormgate.modes.defense.links import link_price
from stormgate.modes.defense.perks import link_limit

# A trade costs Charge, so it must take away this share of the danger.
_LEAST_GAIN = 0.02
# It works out in full only this many of the best new Links, the best Circuits and the poorest old Links.
_SHORTLIST = 6
_SIDES = 3


class Project(NamedTuple):
    """It goes a Link at a time, and is found again at each step: by then it has less left to pay."""

    new: list[int]  # gaps
    dropped: list[int]  # Links, by their place in the appraisal
    worth: float = 0.0


def best_link_change(battle: Battle, appraisal: Appraisal) -> Offer | None:
    if not (project := best_project(battle, appraisal)):
        return None
    worth = project.worth / len(project.new) / max(link_price(battle).amount, 1)
    if len(appraisal.link_ids) >= link_limit(battle):
        return Offer(worth, RemoveLink(appraisal.link_ids[project.dropped[0]]))
    first, second = appraisal.row_at[appraisal.outlook.survey.gaps.ends[project.new[0]]]
    return Offer(worth, CreateLink(appraisal.ids[first], appraisal.ids[second]))


def best_project(battle: Battle, appraisal: Appraisal) -> Project | None:
    room = link_limit(battle) - len(appraisal.link_ids)
    # A trade leaves a hole for a moment, so it waits for the break.
    if not link_limit(battle) or room < 0 or (not room and battle.fighting) or not appraisal.ids:
        return None
    rows = appraisal.row_at[appraisal.outlook.survey.gaps.ends]
    free = (_spare_ends(battle, appraisal)[rows].all(axis=1) & ~appraisal.gap_taken).nonzero()[0]
    if not len(free):
        return None
    wiring = Wiring(appraisal)
    projects = _shortlist(battle, appraisal, wiring, free, room)
    worth = appraisal.worth(wiring.change(_networks(appraisal, projects)))
    worth -= _LEAST_GAIN * np.array([len(project.dropped) for project in projects])
    # While there is room Charge is what is scarce, and after that places.
    best = (worth / [len(project.new) if room > 1 else 1 for project in projects]).argmax()
    return projects[best]._replace(worth=worth[best]) if worth[best] > 0 else None


def _shortlist(battle: Battle, appraisal: Appraisal, wiring: Wiring, free: Ints, room: int) -> list[Project]:
    standing = appraisal.link_gaps
    with_one = np.column_stack([np.tile(standing, (len(free), 1)), free])
    gains = appraisal.outlook.fronts.nothing(len(appraisal.gap_taken))
    gains[free] = wiring.change(with_one)
    best = free[_highest(appraisal.worth(gains[free]))].tolist()
    less_one = np.where(np.eye(len(standing), dtype=np.bool_), NO_GAP, standing)
    poorest = _highest(appraisal.worth(wiring.change(less_one))).tolist() if room < _SIDES else []
    if room:
        projects = [Project([gap], []) for gap in best[:1]]
    else:
        projects = [Project([gap], [link]) for gap in best for link in poorest]

    corners, sides = wiring.triangles
    missing = ~appraisal.gap_taken[sides]
    counts = missing.sum(axis=1)
    # A corner needs an end for each missing side but the one that it faces.
    fits = (_spare_ends(battle, appraisal)[corners] >= counts[:, None] - missing).all(axis=1)
    able = (fits & (counts > 1) & ((counts <= room) | (room <= 1 and not battle.fighting))).nonzero()[0]
    rough = appraisal.worth(gains[sides[able]].sum(axis=1) + wiring.closing(able)) / counts[able]
    for triangle in able[_highest(rough)]:
        new = sides[triangle][missing[triangle]].tolist()
        dropped = [link for link in poorest if standing[link] not in sides[triangle]][
            : max(len(new) - room, 0)
        ]
        if len(new) <= room + len(dropped):
            projects.append(Project(new, dropped))
    return projects


def _highest(worth: Floats) -> Ints:
    return (-worth).argsort(kind="stable")[:_SHORTLIST]


def _networks(appraisal: Appraisal, projects: list[Project]) -> Ints:
    standing = len(appraisal.link_gaps)
    networks = np.full((len(projects), standing + _SIDES), NO_GAP, np.int64)
    networks[:, :standing] = appraisal.link_gaps
    for network, (new, dropped, _) in zip(networks, projects, strict=True):
        network[dropped], network[standing : standing + len(new)] = NO_GAP, new
    return networks


def prospects(battle: Battle, appraisal: Appraisal, link_damage: float) -> tuple[Floats, Ints]:
    """By junction: what the best Link from a Conduit there would add, and the row of its other end.

    At the limit, that is less the poorest Link, which it would replace. Attunements are left out.
    """
    outlook, count = appraisal.outlook, len(appraisal.row_at)
    effects, partners = outlook.fronts.nothing(count), np.full(count, -1, np.int64)
    ends = outlook.survey.gaps.ends
    others = appraisal.row_at[ends[:, ::-1]]
    useful: Bools = outlook.gap_crossings.any(axis=1) & ~appraisal.gap_taken
    gap, side = (
        (_spare_ends(battle, appraisal)[others] > 0) & useful[:, None] & (appraisal.row_at[ends] < 0)
    ).nonzero()
    if not len(gap) or not link_limit(battle):
        return effects, partners
    junction, other = ends[gap, side], others[gap, side]
    gained = appraisal.crossings(gap, outlook.link_damage(appraisal.guns)[other] + link_damage)
    if len(appraisal.link_ids) >= link_limit(battle):
        standing = appraisal.crossings(appraisal.link_gaps, appraisal.link_damage)
        gained -= standing[appraisal.worth(-standing).argmax()]
    worth = appraisal.worth(gained)
    order = np.lexsort((-worth, junction))
    best = order[np.unique(junction[order], return_index=True)[1]]
    best = best[worth[best] > _LEAST_GAIN]
    effects[junction[best]], partners[junction[best]] = gained[best], other[best]
    return effects, partners


def _spare_ends(battle: Battle, appraisal: Appraisal) -> Ints:
    """How many more Links each row may hold. The extra last one answers for an empty junction."""
    return np.append(np.maximum(battle.spec.arsenal.link.per_conduit - appraisal.link_counts, 0), 0)
