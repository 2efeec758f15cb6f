"""What any network of Links would do among the Conduits that stand, with its attunements and Circuits."""

import numpy as np

from stormgate.combat.table import Floats, Ints
from stormgate.modes.defense.bots.appraisal import Appraisal
from stormgate.modes.defense.bots.fronts import LINKS
from stormgate.modes.defense.bots.survey import Triangles


class Wiring:
    """A network is a list of gaps, padded with `NO_GAP`."""

    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal = appraisal
        outlook, guns = appraisal.outlook, appraisal.guns
        first, second = appraisal.row_at[outlook.survey.gaps.ends].T
        damage = outlook.link_damage(guns)
        # By gap, and good only where both ends are built.
        self._hit = outlook.gap_hit * (damage[first] + damage[second])
        self._attunement = outlook.yields.of_pair[guns.element[first], guns.element[second]]
        corners, sides = outlook.survey.triangles
        built = (appraisal.row_at[corners] >= 0).all(axis=1)
        # With rows for corners.
        self.triangles = Triangles(appraisal.row_at[corners[built]], sides[built])
        faster, slower = (
            appraisal.refit(guns._replace(in_circuit=np.full_like(guns.make, flag))) for flag in (1, 0)
        )
        self._boost = faster - slower
        self._standing = self._effect(appraisal.link_gaps[None])

    def change(self, networks: Ints) -> Floats:
        """If each took the place of the one that stands."""
        return self._effect(networks) - self._standing

    def closing(self, triangles: Ints) -> Floats:
        """What each would add as a Circuit, besides the work of its Links."""
        corners, sides = (column[triangles] for column in self.triangles)
        fresh = self._appraisal.guns.in_circuit[corners] == 0
        effect: Floats = (self._boost[corners] * fresh[..., None, None]).sum(axis=1)
        effect[:, LINKS] += self._appraisal.outlook.gap_eruption[sides].sum(axis=1)
        return effect

    def _effect(self, networks: Ints) -> Floats:
        outlook, passes, hit = self._appraisal.outlook, self._appraisal.passes[networks], self._hit[networks]
        effect = outlook.yields.effect(self._attunement[networks], hit, passes)
        effect[:, LINKS] += (hit[..., None] * passes).sum(axis=1) / outlook.fronts.hp

        linked = np.zeros((len(networks), len(self._hit)), np.bool_)
        np.put_along_axis(linked, networks, True, axis=1)
        corners, sides = self.triangles
        network, triangle = np.nonzero(linked[:, sides].all(axis=2))
        np.add.at(effect[:, LINKS], network, outlook.gap_eruption[sides[triangle]].sum(axis=1))
        wired = np.zeros((len(networks), len(self._boost)), np.bool_)
        wired[network[:, None], corners[triangle]] = True
        network, row = wired.nonzero()
        np.add.at(effect, network, self._boost[row])
        return effect
