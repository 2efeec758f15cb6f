"""Which figures are on the map, and how far each has risen out of it or sunk back."""

from collections.abc import Iterable

from stormgate.modes.expedition.hexes import Hex
from stormgate.screens.expedition.field.structures_figures import Figure, census, figures_of, ghost_of
from stormgate.screens.expedition.field.structures_look import WorksLook
from stormgate.screens.expedition.field.structures_news import StructureNews
from stormgate.screens.expedition.session import Session


class Roll:
    def __init__(self, session: Session, look: WorksLook, news: StructureNews) -> None:
        self.standing: dict[Hex, Figure] = {}
        # Whether any is still rising or sinking.
        self.moving = False
        self._session = session
        self._look = look
        self._news = news
        self._census: object = None
        self._props: dict[Hex, Figure] = {}
        self._ghost: Figure | None = None
        self._preview: object = None
        # By hex and name, since a tower that is transformed sinks while its successor rises.
        self._risen: dict[tuple[Hex, str], tuple[Figure, float]] = {}

    def display(self, figures: Iterable[Figure]) -> None:
        """Stands them on the map, though the state has no such things."""
        self._props, self._census = {figure.at: figure for figure in figures}, None

    def update(self, seconds: float, jumped: bool) -> bool:
        """Returns whether the figures are others than they were."""
        sudden = jumped or self._census is None
        changed = self._follow(sudden) | self._follow_ghost()
        if self.moving:
            at_once = sudden or self._session.services.stage.calm
            changed |= self._rise(1.0 if at_once else seconds / self._look.rising_seconds)
        self._news.tell(self.standing, sudden)
        return changed

    def figures(self) -> list[Figure]:
        """From the back to the front. A ghost takes the place of the tower that it would raise."""
        ghost, points = self._ghost, self._session.run.grid.points
        figures = [figure for figure, _ in self._risen.values() if not ghost or figure.at != ghost.at]
        return sorted([*figures, ghost] if ghost else figures, key=lambda one: -points[one.at][1])

    def risen(self, figure: Figure) -> float:
        return 1.0 if figure.ghost else self._risen[figure.at, figure.name][1]

    def _follow(self, sudden: bool) -> bool:
        run, glimpses = self._session.run, self._news.glimpses(sudden)
        if (counted := (census(run.land), glimpses)) == self._census:
            return False
        before, self._census = self.standing, counted
        self.standing = glimpses | figures_of(run, self._look) | self._props
        if not sudden:
            self._news.compare(before, self.standing)
        for figure in self.standing.values():
            key = figure.at, figure.name
            self._risen[key] = figure, self._risen.get(key, (figure, 0.0))[1]
        self.moving = True
        return True

    def _follow_ghost(self) -> bool:
        if (preview := self._session.preview) is self._preview:
            return False
        before, self._ghost, self._preview = self._ghost, ghost_of(self._session, self._look), preview
        return self._ghost != before

    def _rise(self, step: float) -> bool:
        """Returns whether something has sunk out of sight."""
        count, self.moving = len(self._risen), False
        for key, (figure, risen) in list(self._risen.items()):
            if self.standing.get(figure.at) is figure:
                self._risen[key] = figure, min(risen + step, 1.0)
                self.moving |= risen + step < 1
            elif risen > step:
                self._risen[key], self.moving = (figure, risen - step), True
            else:
                del self._risen[key]
        return len(self._risen) < count
