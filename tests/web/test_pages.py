import re
from importlib.resources import files
from string import Formatter

import pytest

from keepword.web.rendering import translations
from tests.console import everything_readable, fill, ok

HOSTILE = "\"'><img src=x onerror=alert(1)>{{7*7}}"


def test_what_people_wrote_stays_text_on_every_page_in_each_language(shop):
    owner = fill(shop, HOSTILE)
    ok(owner.patch("/api/contacts/1", json={"name": HOSTILE, "tags": [HOSTILE], "attributes": {HOSTILE: HOSTILE}}))
    ok(owner.patch("/api/settings", json={"name": HOSTILE, "staff": [{"id": HOSTILE, "name": HOSTILE}]}))
    paths, showing = [path for path in everything_readable(shop) if not path.startswith(("/api", "/static"))], set()
    for language, direction in (("en", "ltr"), ("he", "rtl")):
        ok(owner.patch("/api/me", json={"language": language}))
        for path in paths:
            page = owner.get(path)
            assert page.status_code in (200, 404), path
            assert f'lang="{language}" dir="{direction}"' in page.text
            assert "<img src=x" not in page.text, path
            assert not re.search(r'(src|href)="(https?:)?//', page.text), path
            assert "default-src 'self'" in page.headers["Content-Security-Policy"]
            showing |= {path.split("/")[1]} if page.text.count("&lt;img src=x") > 1 else set()
    assert showing >= {"", "inbox", "contacts", "diary", "tickets", "knowledge", "conversations", "skills"}


def test_every_text_of_the_templates_is_in_hebrew_with_the_same_values():
    folder = files("keepword.web") / "templates"
    sources = "".join(
        one.read_text("utf-8") for one in (*folder.iterdir(), *(folder / "settings").iterdir()) if one.is_file()
    )
    used = {found[2] for found in re.finditer(r"""\b_\((["'])((?:(?!\1).)+)\1[,)]""", sources)}
    hebrew = translations("he")
    assert (used | translations("en").keys()) - hebrew.keys() == set()

    def values(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    assert [words for words in used if values(words) != values(hebrew[words])] == []


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_missing_page_says_so_within_the_console(shop):
    page = fill(shop).get("/commitments/999")
    assert (page.status_code, "Not found" in page.text, "Sign out" in page.text) == (404, True, True)
