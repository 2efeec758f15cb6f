"""Turns the match's verdict on a command into the state of a card."""

from stormgate.content.spec import Color
from stormgate.match.commands import Price, Verdict
from stormgate.modes.defense.trials.battle import NOT_IN_TRIAL
from stormgate.screens.defense.session import Session
from stormgate.ui.cards import Card, Standing
from stormgate.ui.painter import Tip
from stormgate.ui.widgets import Progress

_STANDINGS = {
    "max_level": Standing.MAXED,
    "already_chosen": Standing.ACTIVE,
    "needs_prestige": Standing.LOCKED,
    NOT_IN_TRIAL: Standing.LOCKED,
}


def standing(verdict: Verdict) -> Standing:
    reason = verdict.reason
    if reason is None:
        return Standing.READY
    if reason.endswith("_locked"):
        return Standing.LOCKED
    return _STANDINGS.get(reason) or (Standing.SHORT if "missing" in verdict.details else Standing.WAITING)


def status(session: Session, verdict: Verdict) -> str:
    """A refusal in a word or two."""
    key = f"status.{verdict.reason}"
    if "seconds" in verdict.details:
        key = "status.recharging"
    return session.text(key if key in session.text else "status.waiting", **verdict.details)


def wave_progress(session: Session, wave: int) -> Progress:
    done = session.battle.state.waves_done
    return Progress(done, wave, session.text("progress.waves", value=done, most=wave))


def progress(session: Session, verdict: Verdict) -> Progress | None:
    """Towards whatever holds it back, where that can be counted."""
    state, details = session.battle.state, {key: int(str(value)) for key, value in verdict.details.items()}
    if "wave" in details:
        return wave_progress(session, details["wave"])
    if "prestiges" in details:
        value, most = state.legacy.prestiges, details["prestiges"]
        return Progress(value, most, session.text("progress.prestiges", value=value, most=most))
    if "missing" in details and verdict.reason:
        value = state.balances[verdict.reason.removeprefix("needs_")]
        most = value + details["missing"]
        return Progress(
            value, most, session.text("hud.of", value=session.kit.whole(value), most=session.kit.whole(most))
        )
    return None


def cost_line(session: Session, price: Price) -> str:
    key = "tip.refund" if price.amount < 0 else "tip.cost"
    return session.text(
        key, amount=session.kit.whole(abs(price.amount)), currency=session.text(f"currency.{price.currency}")
    )


def tip(session: Session, title: str, verdict: Verdict, *lines: str) -> Tip:
    """Those lines, then the price, then why it is refused."""
    cost = cost_line(session, verdict.price) if verdict.price else ""
    reason = session.reason(verdict) if standing(verdict) not in (Standing.MAXED, Standing.ACTIVE) else ""
    return Tip(title, "\n".join(filter(None, (*lines, cost))), reason)


def offer(
    session: Session,
    name: str,
    verdict: Verdict,
    look: tuple[str, Color],
    title: str,
    lines: tuple[str, ...],
    about: Tip,
    *,
    verb: str = "buy",
    level: tuple[int, int] | None = None,
) -> Card:
    """`look` is the icon and its colour."""
    state = standing(verdict)
    note = (
        session.text(f"verb.{verb}")
        if state in (Standing.READY, Standing.SHORT)
        else status(session, verdict)
    )
    return Card(
        name,
        *look,
        title,
        lines,
        about,
        state,
        note,
        verdict.price,
        progress(session, verdict),
        level,
        session.reaction(name),
    )
