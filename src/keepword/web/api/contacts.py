from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from fastapi import APIRouter, Response, UploadFile
from fastapi.responses import JSONResponse
from pydantic import Field
from sqlalchemy import select

from keepword.backoffice.contact_files import import_contacts, save_contacts
from keepword.backoffice.roster import Entry, Roster
from keepword.backoffice.tool import Name
from keepword.bookings.diary import is_of
from keepword.bookings.tables import Booking
from keepword.commitments.item import COMMITTED
from keepword.commitments.tables import Commitment
from keepword.contacts import ContactKind, labels
from keepword.contacts.directory import addresses_of, contacts_at
from keepword.contacts.tables import Contact, Tag
from keepword.errors import KeepwordError, Taken
from keepword.inbox.merging import rename_contact
from keepword.language.phones import looks_like_phone, typed_phone
from keepword.messages.tables import Chat
from keepword.privacy.erasing import erase
from keepword.privacy.exporting import export
from keepword.privacy.person import find_person
from keepword.web.api import commitments, diary
from keepword.web.api.uploads import saved
from keepword.web.caller import Body, Id, Json, Line, Me, Owner, Page, Paged, Search, holds

router = APIRouter(tags=["contacts"])
_HISTORY = 20


class NewContact(Body):
    name: Line
    phone: Line


class Changes(Body):
    """`tags` replaces them all. `attributes` sets those that it names, and an empty value removes one."""

    name: Line | None = None
    kind: ContactKind | None = None
    tags: Annotated[list[Name], Field(max_length=50)] | None = None
    attributes: Annotated[
        dict[Name, Annotated[str, Field(max_length=labels.LONGEST_VALUE)] | None], Field(max_length=100)
    ] = {}


@router.get("/contacts")
def list_contacts(me: Me, paging: Paged, q: Search = "", tag: Search = "", kind: commitments.Kind = "") -> Page:
    """`q` is a part of a name or of a phone number."""
    query = select(Contact.id).where(me.contacts).order_by(Contact.name, Contact.id)
    if digits := "".join(filter(str.isdecimal, q)).lstrip("0") if looks_like_phone(q) or q.isdecimal() else "":
        query = query.where(Contact.phone.contains(digits))
    elif q:
        query = query.where(holds(Contact.name, q))
    if tag:
        query = query.where(
            select(Tag.id).where(Tag.contact_id == Contact.id, Tag.key == labels.label_key(tag)).exists()
        )
    with me.reading() as session:
        rows = paging.rows(session, query.filter_by(kind=kind) if kind else query)
        found = {one["id"]: one for one in labels.described(session, Contact.id.in_([row.id for row in rows]))}
    return paging.page(rows, found.__getitem__)


@router.post("/contacts")
def add_contact(me: Me, given: NewContact) -> Json:
    phone = typed_phone(given.phone, me.business.phone_country)
    with me.writing() as session:
        if contacts_at(session, me.business.id, [phone]):
            raise Taken("A contact has that number already.")
        Roster(session, me.business.id, names_are_saved=True).store(session, [Entry(phone, given.name)])
        if not (added := contacts_at(session, me.business.id, [phone])):
            raise KeepwordError(
                "That person was erased at their request. They become a contact again when they write or book."
            )
    return get_contact(me, added[phone].id)


@router.post("/contacts/import")
def import_file(me: Owner, file: UploadFile) -> Json:
    """CSV or xlsx."""
    with saved(file) as path:
        stored, rejected = import_contacts(me.app.database, me.business, path, me.user.login, me.now, lambda _: None)
    counts = {name: getattr(stored, name) for name in ("added", "changed", "unchanged")}
    return counts | {"rejected": [{"line": line, "reason": reason} for line, reason in rejected]}


@router.get("/contacts/export", response_class=Response)
def export_file(me: Me, kind: Literal["csv", "xlsx"] = "csv") -> Response:
    with TemporaryDirectory() as folder, me.reading() as session:
        save_contacts(session, me.business.id, path := Path(folder, f"contacts.{kind}"), me.contacts)
        headers = {"Content-Disposition": f'attachment; filename="{path.name}"'}
        return Response(path.read_bytes(), media_type="application/octet-stream", headers=headers)


@router.get("/contacts/{number}")
def get_contact(me: Me, number: Id) -> Json:
    """With their chats, and their latest bookings and commitments."""
    with me.reading() as session:
        me.one(session, Contact, number, me.contacts)
        theirs = select(Booking).where(is_of(me.business.id, addresses_of(session, number)))
        booked = session.scalars(theirs.order_by(Booking.starts_at.desc()).limit(_HISTORY)).all()
        items = select(Commitment).where(Commitment.contact_id == number).order_by(Commitment.id.desc())
        items = items.where(me.commitments, Commitment.status.in_(COMMITTED))
        chats = session.scalars(select(Chat).filter_by(contact_id=number).where(me.chats))
        return labels.described(session, Contact.id == number)[0] | {
            "chats": [
                {"id": one.id, "name": one.name, "private": one.private, "last_at": me.local(one.last_at)}
                for one in chats
            ],
            "bookings": [diary.described(me, one) for one in booked],
            "commitments": [commitments.described(me, one) for one in session.scalars(items.limit(_HISTORY))],
        }


@router.patch("/contacts/{number}")
def change_contact(me: Me, number: Id, given: Changes) -> Json:
    with me.writing() as session:
        contact = me.one(session, Contact, number, me.contacts)
        [known] = labels.described(session, Contact.id == number)

        def do(tool: str, **arguments: object) -> None:
            me.app.back_office.do(
                session, me.business, me.asker, tool, {"whatsapp_number": f"#{number}", **arguments}, me.now
            )

        had, wanted = (
            {labels.label_key(tag): tag for tag in tags}
            for tags in (known["tags"], known["tags"] if given.tags is None else given.tags)
        )
        for key in had.keys() ^ wanted.keys():
            do("remove_contact_tag", tag=had[key]) if key in had else do("add_contact_tag", tag=wanted[key])
        if changed := {
            name: value or ""
            for name, value in given.attributes.items()
            if (value or "") != known["attributes"].get(name, "")
        }:
            do("update_contact_attributes", attributes=changed)
        if given.name and given.name != contact.name:
            rename_contact(session, contact, given.name)
            contact.name_is_saved = True
        if given.kind and given.kind != contact.kind:
            contact.kind, contact.kind_set_by_owner = given.kind, True
    return get_contact(me, number)


@router.get("/contacts/{number}/data")
def export_person(me: Owner, number: Id) -> JSONResponse:
    """Everything that is stored about them."""
    with me.reading() as session:
        data = export(
            session, me.business, find_person(session, me.business, f"#{me.one(session, Contact, number).id}")
        )
    return JSONResponse(data, headers={"Content-Disposition": f'attachment; filename="contact-{number}.json"'})


@router.delete("/contacts/{number}/data")
def erase_person(me: Owner, number: Id) -> Json:
    """It cannot be undone. Returns how many of each thing went."""
    with me.writing() as session:
        person = find_person(session, me.business, f"#{me.one(session, Contact, number).id}")
        counts = erase(session, me.business, person, me.now)
    me.app.database.forget_deleted()
    return dict(counts)
