"""How a mode's modules say which commands they judge and carry out."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Generic, TypeVar, TypeVarTuple

from stormgate.content.errors import UserError
from stormgate.content.spelling import did_you_mean
from stormgate.match.commands import Command, Verdict, refuse

Parts = TypeVar("Parts")
More = TypeVarTuple("More")


@dataclass(frozen=True)
class Rule(Generic[Parts, *More]):
    """Both get the parts of the match and the command. A mode may give `apply` more."""

    check: Callable[[Parts, Any], Verdict]
    apply: Callable[[Parts, Any, *More], None]
    # For a mode whose Undo does not find that out for itself.
    undoable: bool = False


class RuleBook(Generic[Parts, *More]):
    """The `RULES` of those modules."""

    def __init__(self, *modules: ModuleType) -> None:
        self._rules: dict[type[Command], Rule[Parts, *More]] = {
            kind: rule for module in modules for kind, rule in module.RULES.items()
        }
        self.commands = tuple(self._rules)

    def __getitem__(self, command: Command) -> Rule[Parts, *More]:
        return self._rules[type(command)]

    def check(self, parts: Parts, command: Command) -> Verdict:
        rule = self._rules.get(type(command))
        return rule.check(parts, command) if rule else refuse("unknown_command")


def require_difficulty(name: str, known: Collection[str], noun: str = "difficulty") -> None:
    if name not in known:
        raise UserError(f"there is no {noun} '{name}'{did_you_mean(name, known)}")
