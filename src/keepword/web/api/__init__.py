"""The JSON API. The pages are filled by calling these same functions, and their forms post to them."""

from keepword.web.api import (
    access,
    commitments,
    contacts,
    diary,
    exports,
    inbox,
    knowledge,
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
        access,
        simulator,
    )
]
