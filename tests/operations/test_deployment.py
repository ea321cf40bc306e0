import re
import tomllib
from pathlib import Path

import yaml
from typer.main import get_command

from keepword.cli import cli
from keepword.settings import Settings

ROOT = Path(__file__).parents[2]
NAMES = {f"KEEPWORD_{name.upper()}".replace("KEEPWORD_DATABASE", "DATABASE"): name for name in Settings.model_fields}
OF_OTHERS = {"POSTGRES_PASSWORD", "PGPASSWORD", "OTEL_EXPORTER_OTLP_ENDPOINT"}


def read(name):
    return (ROOT / name).read_text("utf-8")


def test_the_example_and_the_docs_name_every_setting_with_its_default(monkeypatch):
    listed = dict(re.findall(r"(?m)^(?:# )?([A-Z_]+)=(.*)$", read(".env.example")))
    assert listed.keys() - OF_OTHERS == NAMES.keys()
    assert [name for name in NAMES if f"`{name}`" not in read("docs/configuration.md")] == []
    usual = Settings()
    for name in listed.keys() & NAMES.keys() - {"KEEPWORD_HOME", "KEEPWORD_CACHE"}:
        monkeypatch.setenv(name, listed[name])
    assert Settings() == usual.model_copy(update={"encoder_folder": None})


def test_the_deployment_files_name_real_commands_and_settings():
    services, (render,) = (
        yaml.safe_load(read("compose.yaml"))["services"],
        yaml.safe_load(read("render.yaml"))["services"],
    )
    image = yaml.safe_load(re.findall(r"(?m)^CMD (.*)", read("Dockerfile"))[0])
    for _, name, *options in (image, services["web"]["command"], services["worker"]["command"]):
        get_command(cli).commands[name].make_context(name, options)
    assert {*services["web"]["environment"], *(one["key"] for one in render["envVars"])} <= NAMES.keys() | OF_OTHERS
    assert render["healthCheckPath"] == tomllib.loads(read("railway.toml"))["deploy"]["healthcheckPath"] == "/ready"
    assert re.findall(r"(?m)^USER (.*)", read("Dockerfile"))[-1] not in ("0", "root")
