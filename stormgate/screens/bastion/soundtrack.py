from stormgate.screens.bastion.session import Session


class Soundtrack:
    def __init__(self, session: Session) -> None: ...
