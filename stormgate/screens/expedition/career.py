"""What the profile has earned, and has yet to, in the words of the new-run page."""

from collections.abc import Iterator

from stormgate.content.text import Text
from stormgate.modes.expedition import unlocks
from stormgate.modes.expedition.specs import ExpeditionSpec, TierSpec, UnlockSpec
from stormgate.screens.expedition.symbols import card_symbol
from stormgate.screens.game import Difficulty, Grants, Unlock
from stormgate.screens.menus.runs import difficulty_name
from stormgate.screens.screen import Services
from stormgate.ui import numbers
from stormgate.ui.painter import Tip


def tiers(services: Services, mode: str, grants: Grants) -> Iterator[Difficulty]:
    text, spec = services.text, ExpeditionSpec.load(services.library)
    for name, tier in spec.tiers.items():
        locked, note = not unlocks.tier_open(spec, grants, name), ""
        if locked and tier.after:
            note = text("expedition.career.tier_locked", tier=difficulty_name(text, mode, tier.after))
        elif grants.get(unlocks.WON + name):
            note = text("expedition.career.tier_won")
        yield Difficulty(name, _about(text, spec, tier), note, locked)


def _about(text: Text, spec: ExpeditionSpec, tier: TierSpec) -> str:
    factors = {"health": tier.hp, "number": tier.monsters}
    lines = [
        text(f"expedition.career.tier_{key}", change=numbers.change(factor))
        for key, factor in factors.items()
        if factor != 1
    ]
    lives = text("expedition.career.tier_lives", lives=max(round(spec.progress.lives * tier.lives), 1))
    return "\n".join([lives, *(lines or [text("expedition.career.tier_plain")])])


def cards(services: Services, grants: Grants) -> Iterator[Unlock]:
    text, library = services.text, services.library
    spec = ExpeditionSpec.load(library)
    earned = unlocks.cards(spec, grants)
    for name, unlock in spec.progress.unlocks.items():
        key, locked = f"expedition.card.{unlock.card}", unlock.card not in earned
        title, look = text(key) if key in text else unlock.card, card_symbol(library, spec, unlock.card)
        note = _needs(text, unlock, grants) if locked else text("expedition.career.card_open")
        tip = Tip(
            title, text("expedition.career.card_locked_tip" if locked else "expedition.career.card_tip")
        )
        yield Unlock(name, title, look.icon, look.color, note, locked, tip)


def _needs(text: Text, unlock: UnlockSpec, grants: Grants) -> str:
    needs = {
        "wins": (unlocks.wins(grants), unlock.wins),
        "quests": (unlocks.quests_done(grants), unlock.quests),
    }
    return "\n".join(
        text(f"expedition.career.needs_{key}", done=done, goal=goal)
        for key, (done, goal) in needs.items()
        if done < goal
    )
