"""What the profile has earned, and has yet to, in the words of the new-run page."""

from collections.abc import Iterator

from stormgate.modes.bastion import unlocks
from stormgate.modes.bastion.specs import BastionSpec, Goal
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.symbols import symbol
from stormgate.screens.description import Description
from stormgate.screens.game import Difficulty, Grants, Unlock
from stormgate.screens.screen import Services
from stormgate.ui.painter import Tip


def scenarios(services: Services, grants: Grants) -> Iterator[Difficulty]:
    text, spec = services.text, BastionSpec.load(services.library)
    for name, scenario in spec.scenarios.items():
        locked, note = not unlocks.scenario_open(spec, grants, name), ""
        if locked and scenario.after:
            note = text("bastion.career.locked", scenario=describe.name(text, "scenario", scenario.after))
        elif grants.get(unlocks.WON + name):
            note = text("bastion.career.won")
        yield Difficulty(name, "\n".join(describe.scenario(text, spec, name).lines), note, locked)


def shelves(services: Services, grants: Grants) -> dict[str, list[Unlock]]:
    text, spec = services.text, BastionSpec.load(services.library)

    def unlock(section: str, id_: str, said: Description, goal: Goal) -> Unlock:
        look, done = symbol(services.library, section, id_), unlocks.reached(grants, goal)
        locked, task = done < goal.least, describe.goal(text, goal)
        standing = text(f"bastion.career.{section}_{'locked' if locked else 'open'}")
        best = text("bastion.career.best", task=task, done=done) if locked else ""
        tip = Tip(said.name, "\n".join(filter(None, (said.body, standing, best))))
        note = task if locked else said.gist or standing
        progress = (done, goal.least) if locked else None
        return Unlock(f"{section} {id_}", said.name, look.icon, look.color, note, locked, tip, progress)

    types, perks = spec.progress.unlocks.items(), spec.progress.perks.items()
    return {
        "types": [unlock("type", id_, describe.block_type(text, spec, id_), goal) for id_, goal in types],
        "perks": [unlock("perk", id_, describe.perk(text, spec, id_), perk.needs) for id_, perk in perks],
    }
