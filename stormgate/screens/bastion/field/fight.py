from stormgate.render.scene import Scene
from stormgate.screens.bastion.session import Session


class FightView:
    def __init__(self, scene: Scene, session: Session) -> None: ...

    def draw(self, seconds: float, jumped: bool) -> None: ...
