"""The best player that we could write. Each move is the one that it thinks gains most."""

from collections.abc import Iterator
from functools import partial

from stormgate.combat.units import ticks
from stormgate.match.chance import Stream
from stormgate.match.commands import Command
from stormgate.modes.expedition import effects, placing, purse, sites
from stormgate.modes.expedition.bots import opinions
from stormgate.modes.expedition.bots.appraisal import Appraisal
from stormgate.modes.expedition.bots.casual import answers, move_along, needs_a_tower, visited
from stormgate.modes.expedition.bots.plays import best_play
from stormgate.modes.expedition.commands import Choose, PlayCard, Redraw, Visit
from stormgate.modes.expedition.draft import ESSENCE
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.modes.expedition.state import GOLD, Amounts, Choice, Phase, Topic

# Slow enough for its replays to be followed.
_THINKING_TICKS = ticks(0.5)
_DRAFT = ("plain", "forest", "arrow", "woodcutter")
# How much of a card's cost it counts: what is not spent by the boss is worth nothing.
_THRIFT = 0.6


def expert(match: ExpeditionMatch) -> Iterator[Command]:
    run = match.run
    if match.tick % _THINKING_TICKS:
        return
    if run.state.choices:
        yield _answer(match, run.state.choices[0])
    elif run.state.phase is Phase.PLAYER and (move := _move(match, Appraisal(run))):
        yield move
    else:
        yield from move_along(run)


def expert_any_draft(match: ExpeditionMatch) -> Iterator[Command]:
    """Leaves the draft and the boss to chance, which shows what each pick is worth."""
    choices = match.run.state.choices
    for command in expert(match):
        by_chance = choices and choices[0].topic in (Topic.DRAFT, Topic.BOSS)
        yield Stream(match.setup.seed, f"bot {match.tick}").choice(answers(match)) if by_chance else command


def _answer(match: ExpeditionMatch, choice: Choice) -> Command:
    if choice.topic is Topic.DRAFT:
        return Choose(_draft(match, choice))
    view = Appraisal(match.run)

    def worth(answer: Command) -> float:
        return (
            opinions.worth(view, choice, choice.options[answer.option]) if isinstance(answer, Choose) else 0.0
        )

    return max(answers(match), key=worth)


def _draft(match: ExpeditionMatch, choice: Choice) -> int:
    """Its element is the one whose source it can see, and otherwise any."""
    run, names = match.run, [option.name for option in choice.options]
    if choice.subject != ESSENCE:
        best = max(names, key=partial(opinions.card_worth, Appraisal(run)))
        return names.index(next((name for name in _DRAFT if name in names), best))
    seen = {site.element for site in run.land.sites.values()}
    fitting = [name for name in names if seen.intersection(run.spec.deck.cards[name].elements)]
    return names.index(Stream(run.seed, "bot").choice(fitting or names))


def _move(match: ExpeditionMatch, view: Appraisal) -> Command | None:
    run, piles = match.run, match.run.state.deck
    if needs_a_tower(match):
        return Redraw()
    moves: list[tuple[float, Command]] = []
    saving: Amounts = {}
    been = visited(match)
    for at in sites.visitable(run):
        if match.check(Visit(at)).allowed and at not in been:
            gain, cost = _visit(view, at)
            if purse.affords(run, cost).allowed and (run.land.towers or not cost):
                moves.append((gain, Visit(at)))
            elif gain > view.resources(cost) and _safe(view):
                saving = {name: amount - view.income[name] for name, amount in cost.items()}
    for kind, card in {piles.cards[card].kind: card for card in piles.hand}.items():
        cost = purse.amounts(run.spec.deck.cards[kind].cost)
        spare = all(
            run.state.resources[name] - amount >= saving.get(name, 0) for name, amount in cost.items()
        )
        if spare and placing.check_card(run, card).allowed and (best := best_play(view, kind)):
            moves.append((best[0] - _THRIFT * view.resources(cost), PlayCard(card, best[1])))
    worthwhile = [move for move in moves if move[0] > 0]
    urgent = [move for move in worthwhile if _before_a_redraw(match, *move)]
    # A redraw comes last, since it throws the rest away.
    if not (urgent or saving) and match.check(Redraw()).allowed and (gain := _redraw(view)) > 0:
        worthwhile.append((gain, Redraw()))
    return max(urgent or worthwhile, key=lambda move: move[0])[1] if worthwhile else None


def _safe(view: Appraisal) -> bool:
    """Whether it can afford to put something by: it has towers, and the last wave did not get past them."""
    tally = view.run.state.fight.tally
    return tally is not None and not tally.leaks and len(view.run.land.towers) > 1


def _before_a_redraw(match: ExpeditionMatch, gain: float, move: Command) -> bool:
    """A card that gains less than a redraw's fee is better traded in."""
    return not isinstance(move, PlayCard) or gain >= match.run.spec.deck.redraw_fee / 2


def _visit(view: Appraisal, at: Hex) -> tuple[float, Amounts]:
    """The gain and the cost of the best thing there. A shop has to be looked into."""
    choice = sites.known_choice(view.run, at)
    if choice is None:
        return 1.0, {}
    useful = [
        option
        for option in choice.options
        if choice.topic is Topic.RESEARCH or effects.check(view.run, option.effects).allowed
    ]
    rated = [(opinions.worth(view, choice, option), option.cost) for option in useful]
    return max(rated, key=lambda each: each[0], default=(0.0, {}))


def _redraw(view: Appraisal) -> float:
    """It knows which cards are in each pile, but not their order."""
    run, piles = view.run, view.run.state.deck
    fee, specs, count = run.spec.deck.redraw_fee, run.spec.deck.cards, len(piles.hand)
    from_draw = min(count / max(len(piles.draw), 1), 1.0)
    from_discard = min(max(count - len(piles.draw), 0) / max(len(piles.discard), 1), 1.0)
    expected = -float(fee)
    for pile, chance in ((piles.draw, from_draw), (piles.discard, from_discard)):
        for kind in sorted(piles.cards[card].kind for card in pile) if chance else ():
            cost = purse.amounts(specs[kind].cost)
            paid = purse.affords(run, cost | {GOLD: cost.get(GOLD, 0) + fee}).allowed
            if paid and specs[kind].category in ("tower", "path") and (best := best_play(view, kind)):
                expected += chance * max(best[0] - _THRIFT * view.resources(cost), 0.0)
    return expected
