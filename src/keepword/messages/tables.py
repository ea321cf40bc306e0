from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base, BusinessId, Id
from keepword.messages.message import Kind, Message


class Chat(Base):
    __tablename__ = "chats"
    __table_args__ = (Index(None, "business_id", "name"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    name: Mapped[str]
    private: Mapped[bool] = mapped_column(default=True)
    # The other person, unless this is a group.
    contact_id: Mapped[int | None] = mapped_column(ForeignKey("contacts.id"))
    # Raised by every change to the chat's messages or items, so that a reading can tell that it is out of date.
    revision: Mapped[int] = mapped_column(default=0)
    # Set when a message that was read has changed, or an older one has arrived.
    read_again: Mapped[bool] = mapped_column(default=False)


class MessageRow(Base):
    __tablename__ = "messages"
    __table_args__ = (Index(None, "chat_id", "unread", "ordered_at"), Index(None, "business_id", "at"))

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    chat_id: Mapped[int] = mapped_column(ForeignKey("chats.id"))
    contact_id: Mapped[int | None] = mapped_column(ForeignKey("contacts.id"), index=True)
    at: Mapped[datetime]
    # Like `at`, but never stepping backwards as phones' clocks do. Messages are read in this order, then by id.
    ordered_at: Mapped[datetime]
    # The minute that an export's clock showed, by which a later export is matched whatever zone it is given.
    exported_minute: Mapped[int | None]
    sender: Mapped[str | None]
    outgoing: Mapped[bool]
    kind: Mapped[str]
    text: Mapped[str | None]
    detail: Mapped[str | None]
    edited: Mapped[bool]
    unread: Mapped[bool]

    def as_message(self) -> Message:
        return Message(
            id=self.id,
            at=self.at,
            sender=self.sender,
            outgoing=self.outgoing,
            kind=Kind(self.kind),
            text=self.text,
            detail=self.detail,
            edited=self.edited,
        )
