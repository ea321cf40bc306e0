"""`keepword call`."""

import re
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from keepword.cli.options import AsJson, BusinessName, NumberId, open_business
from keepword.cli.terminal import as_json, say_lines, tell
from keepword.errors import KeepwordError

if TYPE_CHECKING:
    from keepword.app import App


def call(
    turns: Annotated[list[str], typer.Argument(metavar="TURN...", help="Each a WAV file, words to speak, or a key.")],
    phone: Annotated[str, typer.Option(metavar="NUMBER", help="The caller ID, or anonymous.")] = "anonymous",
    out: Annotated[Path, typer.Option(metavar="FILE", help="Both sides, as a stereo WAV file.")] = Path("call.wav"),
    url: Annotated[str, typer.Option(help="Where `keepword serve` listens.")] = "http://127.0.0.1:8000",
    language: Annotated[str, typer.Option(help="Of the words to speak, with KEEPWORD_VOICE.")] = "en",
    number: NumberId = None,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Phone reception as Twilio would, through a running server. Its bookings and callbacks are real."""
    if not find_spec("pipecat"):
        raise KeepwordError('Calls need the extra: pip install "keepword[voice]".')
    from sqlalchemy import select

    from keepword.business.connections import one_connection
    from keepword.channels import TWILIO
    from keepword.language.phones import typed_phone
    from keepword.phone.dialler import Dialler
    from keepword.reception.conversations import as_full_json
    from keepword.reception.tables import Call, Turn

    with open_business(business) as (app, owner):
        with app.database.reading() as session:
            called = one_connection(session, owner.id, number, [TWILIO])
        if not (app.settings.public_url and called.token):
            raise KeepwordError("Set KEEPWORD_PUBLIC_URL, here and for the server; it may be the server's own address.")
        script = [_speech(app, one, language) for one in turns]
        shown = phone if phone == "anonymous" else typed_phone(phone, owner.phone_country)
        dialler = Dialler(
            url.rstrip("/"),
            app.settings.public_url,
            app.vault.open(called.token),
            called.number,
            shown,
            note=tell,
        )
        with out.open("wb") as file:
            dialler.call(iter(script))
            file.write(dialler.recording)
        with app.database.reading() as session:
            own = select(Turn).join(Call, Call.conversation_id == Turn.conversation_id).where(Call.sid == dialler.sid)
            taken = session.scalars(own.order_by(Turn.id)).all()
    for turn in taken:
        if json:
            print(as_json(as_full_json(turn, owner)))
        else:
            say_lines(turn.input, "> ")
            say_lines(turn.output, "  ")
    tell(f"Both sides are in {out}.")


def _speech(app: "App", turn: str, language: str) -> bytes | str:
    import soundfile

    from keepword.speech.speaking import resampled

    if re.fullmatch(r"[\d*#]", turn):
        return turn
    if turn.lower().endswith(".wav"):
        try:
            with Path(turn).open("rb") as file:
                samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
        except soundfile.LibsndfileError as error:
            raise KeepwordError(f"{turn} is not a WAV file.") from error
        return resampled(samples.mean(axis=1), rate)
    if not (app.speaker and language in app.speaker.languages):
        raise KeepwordError(f"KEEPWORD_VOICE has no voice for {language}; name one, or give WAV files.")
    return app.speaker(turn, language)
