"""What a Trial may allow, and which commands each tool stands for."""

from collections.abc import Collection

from stormgate.match.commands import Command
from stormgate.modes.defense import commands
from stormgate.modes.defense.specs import DefenseSpec

# Each element is a tool of its own name too.
TOOLS = ("conduits", "upgrades", "zap", "links", "overload", "hammer", "purge", "advanced")
BUILDING = ("conduits", "hammer")

# Any one of a command's tools will do. Those with none belong to runs alone.
_NEEDS: dict[type[Command], tuple[str, ...]] = {
    commands.PlaceConduit: ("conduits",),
    commands.PlaceHammer: ("hammer",),
    commands.MoveConduit: BUILDING,
    commands.SellConduit: BUILDING,
    commands.UpgradeConduit: ("upgrades",),
    commands.UpgradeMany: ("upgrades",),
    commands.CreateLink: ("links",),
    commands.RemoveLink: ("links",),
    commands.Zap: ("zap",),
    commands.Overload: ("overload",),
    commands.PurgeEnergy: ("purge",),
    commands.ChooseAdvanced: ("advanced",),
    commands.Purify: (),
    commands.Overcharge: (),
    commands.SetAutoOvercharge: (),
    commands.BuyPerk: (),
    commands.Prestige: (),
}


def known_tools(spec: DefenseSpec) -> tuple[str, ...]:
    return (*TOOLS, *spec.arsenal.elements)


def allows(tools: Collection[str], command: Command) -> bool:
    if isinstance(command, commands.BuyElement | commands.Attune):
        return command.element in tools if command.element else any(tool not in TOOLS for tool in tools)
    needs = _NEEDS.get(type(command))
    return needs is None or any(tool in tools for tool in needs)
