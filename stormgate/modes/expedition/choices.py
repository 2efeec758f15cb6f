"""Answering the first open choice."""

from collections.abc import Callable

from msgspec.structs import replace

from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.expedition import (
    deck,
    draft,
    effects,
    events,
    forge,
    offers,
    purse,
    rewards,
    rounds,
    sites,
)
from stormgate.modes.expedition.commands import Choose, Decline
from stormgate.modes.expedition.run import Rule, Run
from stormgate.modes.expedition.state import Choice, Option, Topic


def _check_choose(run: Run, command: Choose) -> Verdict:
    if not run.state.choices:
        return refuse("nothing_to_choose")
    choice = run.state.choices[0]
    if command.option not in range(len(choice.options)):
        return refuse("no_such_option")
    option = choice.options[command.option]
    # One that has to be answered takes even an option that has come to do nothing.
    if (
        choice.may_decline
        and choice.topic is not Topic.RESEARCH
        and not (use := effects.check(run, option.effects)).allowed
    ):
        return use
    return purse.affords(run, option.cost)


def _choose(run: Run, command: Choose) -> None:
    choice = run.state.choices.pop(0)
    option = choice.options[command.option]
    run.bus.emit(events.ChoiceMade(choice.topic.value, choice.subject, option.name))
    purse.pay(run, option.cost, "choice")
    _ANSWERS.get(choice.topic, _plain)(run, choice, option)


def _check_decline(run: Run, _: Decline) -> Verdict:
    if not run.state.choices:
        return refuse("nothing_to_choose")
    return FREE if run.state.choices[0].may_decline else refuse("must_choose")


def _decline(run: Run, _: Decline) -> None:
    choice = run.state.choices.pop(0)
    run.bus.emit(events.ChoiceMade(choice.topic.value, choice.subject, None))


def _plain(run: Run, _: Choice, option: Option) -> None:
    effects.apply(run, option.effects)


def _drafted(run: Run, _: Choice, option: Option) -> None:
    draft.take(run, option)
    if not draft.go_on(run):
        rounds.begin_round(run)


def _bought(run: Run, choice: Choice, option: Option) -> None:
    effects.apply(run, option.effects)
    left = tuple(other for other in choice.options if other is not option)
    offers.offer(run, replace(choice, options=left))
    if choice.at is not None:
        land = run.land
        (land.sites.get(choice.at) or land.buildings[choice.at]).stock = [other.name for other in left]
        if not left and choice.at in land.sites:
            sites.spend(run, choice.at)


def _used_site(run: Run, choice: Choice, option: Option) -> None:
    if choice.at is not None:
        (sites.remove if option == sites.TEAR_DOWN else sites.spend)(run, choice.at)
    effects.apply(run, option.effects)


def _began_research(run: Run, choice: Choice, option: Option) -> None:
    if choice.at is not None:
        forge.begin(run, choice.at, option.name)


def _won(run: Run, _: Choice, option: Option) -> None:
    if option.name == rewards.RETIRE:
        rounds.retire(run)


_ANSWERS: dict[Topic, Callable[[Run, Choice, Option], None]] = {
    Topic.DRAFT: _drafted,
    Topic.SHOP: _bought,
    Topic.SITE: _used_site,
    Topic.RESEARCH: _began_research,
    Topic.THIN: lambda run, _, option: deck.exhaust(run, int(option.name)),
    Topic.TARGET: lambda run, _, option: effects.apply_aimed(run, option.effects[0]),
    Topic.BOSS: lambda run, _, option: setattr(run.state, "boss", option.name),
    Topic.VICTORY: _won,
}
RULES = {Choose: Rule(_check_choose, _choose), Decline: Rule(_check_decline, _decline)}
