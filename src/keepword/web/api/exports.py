from typing import Annotated, Literal

from fastapi import APIRouter, Form, UploadFile

from keepword.inbox.exports import read_exports, senders_in
from keepword.messages.tables import Chat
from keepword.messages.unread import chats_with_unread, count_unread, schedule
from keepword.web.api.uploads import saved
from keepword.web.caller import Json, Owner
from keepword.worker.heartbeats import living

router = APIRouter(tags=["commitments"])


@router.post("/exports/senders")
def list_senders(_: Owner, file: UploadFile) -> Json:
    """The names in a chat export, of which one is the owner's. It stores nothing."""
    with saved(file) as path:
        senders, is_in_doubt = senders_in(path)
    return {"senders": senders, "needs_date_order": is_in_doubt}


@router.post("/exports")
def import_export(
    me: Owner,
    file: UploadFile,
    own_name: Annotated[str, Form(max_length=300)],
    date_order: Annotated[Literal["dmy", "mdy", "ymd"] | None, Form()] = None,
) -> Json:
    """Stores the messages that are new. A worker then reads them."""
    notes: list[str] = []
    with saved(file) as path:
        exports = read_exports(
            [path], me=[own_name], zone=me.business.calendar.zone, order=date_order, note=notes.append
        )
    [imported] = me.app.store(me.business, exports)
    with me.writing() as session:
        for chat_id in chats_with_unread(session, me.business.id):
            schedule(session.get_one(Chat, chat_id), me.now)
    return vars(imported) | {"notes": [note.replace(str(path), path.name) for note in notes]} | reading_progress(me)


@router.get("/exports/progress")
def reading_progress(me: Owner) -> Json:
    with me.reading() as session:
        return {"unread": count_unread(session, me.business.id), "has_worker": bool(living(session))}
