"""What the environment configures."""

from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path, user_data_path
from pydantic import AliasChoices, Field, NonNegativeFloat, PositiveFloat, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="KEEPWORD_", env_ignore_empty=True, validate_by_name=True)

    home: Path = Field(default_factory=lambda: user_data_path("keepword", appauthor=False))
    cache: Path = Field(default_factory=lambda: user_cache_path("keepword", appauthor=False))
    encoder_folder: Path | None = None
    knowledge_folder: Path | None = None
    database_url: SecretStr | None = Field(None, validation_alias=AliasChoices("KEEPWORD_DATABASE_URL", "DATABASE_URL"))
    secret_key: SecretStr | None = None
    public_url: str | None = None
    quiet_seconds: NonNegativeFloat = 3
    media_limit_mb: NonNegativeFloat = 25
    speech: str | None = None
    speech_url: str | None = None
    speech_key: SecretStr | None = None
    voice: str | None = None
    voice_url: str | None = None
    voice_key: SecretStr | None = None
    model: str = "local"
    model_url: str | None = None
    model_key: SecretStr | None = None
    extraction_prompt: Path | None = None
    model_timeout: PositiveFloat = 60
    chats_at_once: int = Field(8, ge=1, le=64)
    metrics_token: SecretStr | None = None
    log_format: Literal["text", "json"] = "text"

    @field_validator("home", "cache", "encoder_folder", "knowledge_folder", "extraction_prompt")
    @classmethod
    def _expand_home(cls, path: Path | None) -> Path | None:
        return path and path.expanduser()

    @field_validator("public_url")
    @classmethod
    def _without_last_slash(cls, url: str | None) -> str | None:
        return url and url.rstrip("/")

    def link(self, path: str, otherwise: str = "https://YOUR-ADDRESS") -> str:
        return (self.public_url or otherwise.rstrip("/")) + path

    @property
    def database_file(self) -> Path:
        return self.home / "keepword.db"
