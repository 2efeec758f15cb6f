"""The draft and the market of each break."""

from stormgate.match.commands import Price, Verdict, refuse
from stormgate.modes.bastion import building, events, purse, wares
from stormgate.modes.bastion.commands import Buy, Reroll, SkipDraft, TakeDraft
from stormgate.modes.bastion.run import Rule, Run
from stormgate.modes.bastion.state import GOLD, Offer


def open_break(run: Run) -> None:
    """All places of the draft but the last hold pieces."""
    state, progress, stream = run.state, run.spec.progress, run.chance["draft"]
    last = stream.weighted({ware: rules.draft_weight for ware, rules in progress.wares.items()})
    kinds = [*["piece"] * (progress.offered - 1), last if state.wave else "piece"]
    state.draft = [
        wares.deal(run, "piece", stream, wares.next_shape(run))
        if ware == "piece"
        else wares.deal(run, last, stream)
        for ware in kinds
    ]
    state.rerolls = 0
    _stock(run)


def reroll_price(run: Run) -> int:
    first, dearer = run.spec.progress.reroll
    return first + dearer * run.state.rerolls


def _stock(run: Run) -> None:
    progress, stream = run.spec.progress, run.chance["market"]
    weights = {ware: rules.weight for ware, rules in progress.wares.items()}
    # One of each ware first, for as long as there are stalls and wares.
    left, stalls = {ware: weight for ware, weight in weights.items() if weight}, list[Offer | None]()
    for _ in range(progress.stalls):
        ware = stream.weighted(left or weights)
        left.pop(ware, None)
        stalls.append(wares.deal(run, ware, stream))
    run.state.market = stalls


def _check_take(run: Run, command: TakeDraft) -> Verdict:
    if not (verdict := building.in_a_break(run)).allowed:
        return verdict
    if command.offer not in range(len(run.state.draft)):
        return refuse("not_on_offer")
    return wares.check(run, run.state.draft[command.offer], command.piece)


def _take(run: Run, command: TakeDraft) -> None:
    offer, run.state.draft = run.state.draft[command.offer], []
    wares.apply(run, offer, command.piece)


def _check_skip(run: Run, _: SkipDraft) -> Verdict:
    return Verdict(Price(GOLD, -run.spec.progress.skip_gold)) if run.state.draft else refuse("not_on_offer")


def _skip(run: Run, _: SkipDraft) -> None:
    run.state.draft = []
    purse.change(run, run.spec.progress.skip_gold, "skip")


def _check_buy(run: Run, command: Buy) -> Verdict:
    if not (verdict := building.in_a_break(run)).allowed:
        return verdict
    stalls = run.state.market
    if command.stall not in range(len(stalls)) or (offer := stalls[command.stall]) is None:
        return refuse("not_on_offer")
    verdict = wares.check(run, offer, command.piece)
    return purse.affords(run, wares.price(run, offer, command.piece)) if verdict.allowed else verdict


def _buy(run: Run, command: Buy) -> None:
    if offer := run.state.market[command.stall]:
        run.state.market[command.stall] = None
        purse.change(run, -wares.price(run, offer, command.piece), "purchase")
        wares.apply(run, offer, command.piece)


def _check_reroll(run: Run, _: Reroll) -> Verdict:
    verdict = building.in_a_break(run)
    return purse.affords(run, reroll_price(run)) if verdict.allowed else verdict


def _reroll(run: Run, _: Reroll) -> None:
    purse.change(run, -reroll_price(run), "reroll")
    run.state.rerolls += 1
    _stock(run)
    run.bus.emit(events.MarketRestocked())


RULES = {
    TakeDraft: Rule(_check_take, _take),
    SkipDraft: Rule(_check_skip, _skip),
    Buy: Rule(_check_buy, _buy),
    Reroll: Rule(_check_reroll, _reroll),
}
