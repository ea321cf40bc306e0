"""Every tool, by the built-in skill that it belongs to. Each module is one skill."""

from types import ModuleType

from keepword.backoffice.tool import Tool
from keepword.backoffice.tools import (
    bookings,
    commitments,
    contacts,
    knowledge,
    messaging,
    operators,
    templates,
    tickets,
)


def _tools_in(module: ModuleType) -> dict[str, Tool]:
    return {name: one for name, one in vars(module).items() if isinstance(one, Tool)}


BY_SKILL = {
    module.__name__.rpartition(".")[2]: _tools_in(module)
    for module in (contacts, messaging, templates, operators, tickets, commitments, bookings)
}
ALWAYS_THERE = _tools_in(knowledge)
TOOLS = {name: one for tools in (*BY_SKILL.values(), ALWAYS_THERE) for name, one in tools.items()}
