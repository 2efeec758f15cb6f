"""One draw call for rows that several owners keep. A draw costs more than joining them does."""

from stormgate.render import instances
from stormgate.render.batch import Body
from stormgate.render.instances import NOTHING, Rows


class SharedBatch:
    def __init__(self, batch: Body) -> None:
        self.batch = batch
        self.changed = False
        self._shares: list[Share] = []

    def share(self) -> "Share":
        self._shares.append(Share(self))
        return self._shares[-1]

    def update(self) -> None:
        if self.changed:
            self.changed = False
            parts = [share.rows for share in self._shares if len(share.rows)]
            self.batch.show(parts[0] if len(parts) == 1 else instances.joined(parts))


class Share:
    """What it is shown is drawn from the next `update` on."""

    def __init__(self, whole: SharedBatch) -> None:
        self.path = whole.batch.path
        self.rows = NOTHING
        self._whole = whole

    def show(self, rows: Rows) -> None:
        self.rows, self._whole.changed = rows, True
