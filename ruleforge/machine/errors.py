"""What can go wrong during play."""

from ruleforge.machine.ops import Fault


class IllegalMove(ValueError):
    """A move was refused, and the state is untouched. `rule` names the rule broken, if one was."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


class RuleError(Exception):
    """A rule failed during play, so this game cannot go on."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault
        self.rule = fault.rule.name
        self.file = fault.place.file
        self.line = fault.place.line

    def __str__(self) -> str:
        fault = self.fault
        return f"{fault.place}: in `{fault.rule.name}` ({fault.rule.section}): {fault.message}"
