"""What the controls strip says: the gestures of the mouse, or the keys that matter where the player is."""

from stormgate.modes.defense.commands import SellConduit
from stormgate.modes.defense.trials.battle import NOT_IN_TRIAL
from stormgate.screens.defense.session import Purpose, Session
from stormgate.screens.defense.targets import Kind
from stormgate.screens.prompts import WAYS, Prompt
from stormgate.ui.legends import Legend

# The text's key, its icon, and the tool that it needs.
_GESTURES = (
    ("build", "conduit", "conduits"),
    ("zap", "zap", "zap"),
    ("link", "link", "links"),
    ("overload", "overload", "overload"),
    ("menu", "move", "conduits"),
)
_PLACING = (("place", "hammer"), ("put_away", "unlink"))
_NEVER_LOCKED = ("conduits", "zap")
_USES = {
    Kind.JUNCTION: "build",
    Kind.CONDUIT: "select",
    Kind.LINK: "options",
    Kind.ENEMY: "zap",
    Kind.CRYSTAL: "collect",
    Kind.GATE: "overload",
}


def legends(session: Session) -> list[Legend]:
    """The most needed first, since a narrow strip drops the last."""
    if not session.by_mouse:
        return session.prompts.legends(_prompts(session))
    text, battle = session.text, session.battle
    if session.placing:
        gestures = [
            Legend(text(f"strip.{key}"), (), icon, text(f"strip.{key}_how")) for key, icon in _PLACING
        ]
        return gestures + session.prompts.legends([("several", "shift"), ("let_go", "cancel")])
    unlocked = battle.state.unlocked
    gestures = [
        Legend(text(f"strip.{key}"), (), icon, text(f"strip.{key}_how"), tool in (*unlocked, *_NEVER_LOCKED))
        for key, icon, tool in _GESTURES
        if not battle.barred(tool, None)
    ]
    keys = [("pause", "pause"), ("call_wave", "call_wave"), ("cursor", WAYS), *_hammer(session)]
    return gestures + session.prompts.legends(keys)


def reminders(session: Session) -> list[Legend]:
    """For the page that greets a new player."""
    panel = "previous_tab next_tab" if session.prompts.side == "pad" else "panel"
    steering = [("cursor", WAYS), *[("panel", panel), ("zap", "zap")] * (not session.by_mouse)]
    rest = [(name, name) for name in ("pause", "call_wave", "codex", "help")]
    return session.prompts.legends([*steering, *rest, ("menu", "cancel")])


def _prompts(session: Session) -> list[Prompt]:
    on_pad = session.prompts.side == "pad"
    back, tabs = "back" if on_pad else "cancel", "previous_tab next_tab"
    if session.menu:
        return [("press", "use"), ("let_go", back), ("steer", WAYS)]
    if session.placing:
        return [("hammer_here", "use"), ("let_go", back), ("steer", WAYS), ("several", "shift")]
    if session.carry:
        here = "link_here" if session.carry.purpose is Purpose.LINK else "move_here"
        return [(here, "use"), ("let_go", back), ("steer", WAYS)]
    time = [("call_wave", "call_wave")] * (not session.battle.fighting) + [("pause", "pause")]
    if session.services.interface.focus.name:
        onward = [("tabs", tabs), ("onward", "panel")]
        return [("press", "use"), ("field", back), *onward, ("steer", WAYS), ("all", "shift"), *time]
    return [
        *_on_the_field(session),
        ("panel", tabs if on_pad else "panel"),
        *_powers(session),
        ("cursor", WAYS),
        *time,
        ("deselect", back) if session.selected else ("menu", "cancel"),
        ("speed", "slower faster"),
    ]


def _on_the_field(session: Session) -> list[Prompt]:
    aim = session.aim
    if aim is None or (target := aim.target) is None:
        return []
    if target.kind is Kind.CONDUIT:
        select = [("select", "use")] * (target.id != session.selected_id)
        link = [("link", "link")] * ("links" in session.battle.state.unlocked)
        fixed = session.match.check(SellConduit(target.id)).reason == NOT_IN_TRIAL
        return [*select, ("options", "options"), *link, *[("move", "move"), ("sell", "sell")] * (not fixed)]
    use = [(_USES[target.kind], "use")] * (aim.verdict.reason != NOT_IN_TRIAL)
    if target.kind is Kind.JUNCTION and _hammer(session):
        return [*use, ("hammer", "hammer" if session.prompts.badge("hammer") else "options")]
    return [*use, *[("unlink", "sell")] * (target.kind is Kind.LINK)]


def _hammer(session: Session) -> list[Prompt]:
    return [("hammer", "hammer")] * ("hammer" in session.battle.state.unlocked)


def _powers(session: Session) -> list[Prompt]:
    if not session.battle.fighting:
        return []
    kind = session.aim.target.kind if session.aim and session.aim.target else None
    overload = "overload" in session.battle.state.unlocked and kind is not Kind.GATE
    zap = [("zap", "zap")] * (kind is not Kind.ENEMY and not session.battle.barred("zap", None))
    return [*zap, ("next_enemy", "next_enemy"), *[("overload", "overload")] * overload]
