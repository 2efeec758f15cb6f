"""The opening draft."""

from stormgate.modes.expedition import deck, offers
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.specs import CardSpec, DraftStep
from stormgate.modes.expedition.state import Choice, Option, Topic

ESSENCE = "essence"


def pick_of(card: CardSpec) -> str:
    """The step of the draft that can offer it."""
    return ESSENCE if card.elements else card.category


def steps_done(run: Run) -> int:
    left = len(run.state.deck.cards)
    for number, step in enumerate(run.spec.deck.draft):
        if left <= 0:
            return number
        left -= step.copies
    return len(run.spec.deck.draft)


def go_on(run: Run) -> bool:
    """Offers the next pick. Returns whether there is one."""
    for step in run.spec.deck.draft[steps_done(run) :]:
        options = tuple(offers.free_card(kind, step.copies) for kind in _among(run, step))
        if len(options) > 1:
            offers.offer(run, Choice(Topic.DRAFT, step.pick, options))
            return True
        take(run, options[0])
    return False


def take(run: Run, option: Option) -> None:
    """An element tower counts as its element's first mine."""
    for _ in range(option.effects[0].amount):
        deck.gain(run, option.name)
    parts = run.spec.deck.cards[option.name].elements
    for element in parts:
        run.state.elements[element] = max(run.state.elements.get(element, 0), parts.count(element))


def _among(run: Run, step: DraftStep) -> list[str]:
    specs, taken = run.spec.deck.cards, {card.kind for card in run.state.deck.cards}
    further = (kind for kind in run.state.unlocked if pick_of(specs[kind]) == step.pick)
    kinds = list(dict.fromkeys((*step.among, *further)))
    return [kind for kind in kinds if kind not in taken] or kinds
