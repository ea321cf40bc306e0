"""Chromium on a real `keepword serve`."""

import os
import shutil
from pathlib import Path

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
AXE = Path(os.environ.get("AXE_CORE", "node_modules/axe-core/axe.min.js"))


def why_not():
    if not CHROMIUM:
        return "Chromium is not installed; put it on the PATH, or name it in CHROMIUM"
    return None if AXE.is_file() else "axe-core is not installed; name its axe.min.js in AXE_CORE"


def fill_in(place, **values):
    """By their labels, with _ for a space."""
    for label, value in values.items():
        field = place.get_by_label(label.replace("_", " ")).first
        field.select_option(label=value) if field.evaluate("field => field.options") else field.fill(value)


def press(place, name):
    place.get_by_role("button", name=name, exact=True).first.click()


def submit_dialog(page, opener, **values):
    press(page, opener)
    fill_in(dialog := page.locator("dialog[open]"), **values)
    with page.expect_response(lambda response: response.request.method != "GET"):
        dialog.locator("button.main").click()


def serious_faults(page):
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    faults = [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")]
    return faults + ["wider than the screen"] * page.evaluate("document.documentElement.scrollWidth > innerWidth")
