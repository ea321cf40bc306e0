from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from keepword.db.base import Base


class Heartbeat(Base):
    """Of a running worker, which serves every business. The time is the database's, so that hosts need not agree."""

    __tablename__ = "heartbeats"

    worker: Mapped[str] = mapped_column(primary_key=True)
    seen_at: Mapped[datetime]
