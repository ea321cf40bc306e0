"""The JSON API. The pages are filled by calling these same functions, and their forms post to them."""

from keepword.web.api import (
    access,
    chat_rules,
    commitments,
    contacts,
    diary,
    exports,
    inbox,
    knowledge,
    numbers,
    office,
    settings,
    simulator,
    skills,
    today,
)

ROUTERS = [
    module.router
    for module in (
        today,
        commitments,
        exports,
        inbox,
        diary,
        contacts,
        office,
        skills,
        knowledge,
        settings,
        numbers,
        chat_rules,
        access,
        simulator,
    )
]
