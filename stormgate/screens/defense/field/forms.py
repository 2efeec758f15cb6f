"""Which entry of the look's `enemies` draws each enemy, by its kind, its size and its luck."""

import numpy as np

from stormgate.combat.specs import CombatSpec
from stormgate.combat.table import Ints
from stormgate.screens.defense.field.look import DefenseLook

_LUCKS = 61


def luck_of(enemy: int) -> int:
    """Not its id, since those of a column of enemies may all be even."""
    return enemy % _LUCKS * 23 % _LUCKS


class Forms:
    """They are numbered from the largest down, which is the order of drawing: no giant hides its minions."""

    def __init__(self, spec: CombatSpec, look: DefenseLook) -> None:
        self._largest = max(len(enemy.merged) for enemy in spec.enemies.values())
        sizes, lucks = range(self._largest + 1), [luck_of(enemy) for enemy in range(_LUCKS)]
        names = [
            (kind, look.form(kind, min(size, len(enemy.merged)), luck))
            for kind, enemy in spec.enemies.items()
            for size in sizes
            for luck in lucks
        ]
        forms = sorted(dict.fromkeys(names), key=lambda form: -look.enemy(form[1]).sprite.size)
        self._table = np.array([forms.index(name) for name in names]).reshape(-1, len(sizes), _LUCKS)
        self._kinds = list(spec.enemies)
        self._asked: tuple[bytes, ...] = ()
        self._forms: Ints = np.zeros(0, np.int64)
        self.looks = [look.enemy(name) for _, name in forms]
        self.specs = [spec.enemies[kind] for kind, _ in forms]
        # All down to the smallest that a merge makes, or else the largest alone.
        merged = (index for index, (kind, name) in enumerate(forms) if name in look.enemy(kind).merged)
        self.giants = max(merged, default=0) + 1

    def of(self, kinds: Ints, parts: Ints, ids: Ints) -> Ints:
        """Worked out again only when they change."""
        if (asked := (ids.tobytes(), kinds.tobytes(), parts.tobytes())) != self._asked:
            self._asked = asked
            self._forms = self._table[kinds, np.minimum(parts - 1, self._largest), ids % _LUCKS]
        return self._forms

    def of_one(self, kind: str, size: int, enemy: int) -> int:
        return int(self._table[self._kinds.index(kind), size, enemy % _LUCKS])
