"""Fills the console's templates, in the user's language and the business's time."""

import tomllib
from datetime import date, datetime
from functools import cache, partial
from importlib.resources import files
from operator import or_
from typing import Any
from zlib import crc32

from babel.dates import format_date, format_skeleton
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from keepword.texts import locale_of


@cache
def translations(language: str) -> dict[str, str]:
    """By their English words, which are in the templates."""
    catalogue = files("keepword.texts").joinpath("console", f"{language}.toml")
    return tomllib.loads(catalogue.read_text("utf-8"))


@cache
def static_file(name: str) -> str:
    return files(__package__).joinpath("static", name).read_text("utf-8")


def _translated(language: str, words: str, /, **values: object) -> str:
    known = translations(language).get(words, words)
    return known.format(**values) if values else known


def _labels(language: str, group: str) -> dict[str, str]:
    return {
        key.partition(".")[2]: words for key, words in translations(language).items() if key.startswith(f"{group}.")
    }


def _moment(written: str | date) -> datetime:
    return datetime.fromisoformat(str(written))


def _day(language: str, written: str | date, skeleton: str = "MMMEd") -> str:
    return format_skeleton(skeleton, _moment(written).replace(tzinfo=None), locale=locale_of(language))


def _when(language: str, written: str | date) -> str:
    """A day, with its time if it has one, and its year if that is far off."""
    is_far = abs((_moment(written).date() - datetime.now().date()).days) > 300  # noqa: DTZ005
    return _day(language, written, "yMMMd" if is_far else "MMMEd") + f", {_moment(written):%H:%M}" * (
        len(str(written)) > len("2027-03-01")
    )


@cache
def _environment(language: str) -> Environment:
    loader = PackageLoader(__package__)
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals |= {
        "_": partial(_translated, language),
        "labels": partial(_labels, language),
        "named": lambda names: {name: name for name in names},
        "staff_names": lambda profile: {one.id: one.name or one.id for one in profile.staff},
        "service_names": lambda profile: {one.id: one.name_in(language) for one in profile.services},
        "language": language,
        "static": lambda name: f"/static/{name}?{crc32(static_file(name).encode())}",
        # The login page is the only one that is open, so it cannot fetch its style.
        "style": Markup(static_file("console.css")),
    }
    environment.filters |= {
        "day": partial(_day, language),
        "when": partial(_when, language),
        "clock": lambda written: f"{_moment(written):%H:%M}",
        "weekday": lambda number: format_date(date(2024, 1, 1 + number), "EEEE", locale=locale_of(language)),
        "number": "{:,}".format,
        "merged": or_,
    }
    return environment


def render(
    request: Request, template: str, status: int = 200, *, language: str | None = None, **values: Any
) -> HTMLResponse:
    me = getattr(request.state, "caller", None)
    page = _environment(language or (me.user.language if me else "en")).get_template(f"{template}.html")

    def link(**changes: object) -> str:
        """This page, with other parameters."""
        url = request.url.remove_query_params([*changes, "offset"])
        url = url.include_query_params(**{name: value for name, value in changes.items() if value not in (None, "")})
        return f"?{url.query}"

    return HTMLResponse(
        page.render(me=me, path=request.url.path, link=link, demo=request.app.state.demo, **values), status
    )
