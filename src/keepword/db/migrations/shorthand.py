"""What migrations share. Released ones depend on it, so what it builds must never change."""

from typing import Any

import sqlalchemy as sa
from alembic import op

MOMENT = sa.DateTime(timezone=True)
WHOLE = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def create_table(
    name: str, required: dict[Any, str], optional: dict[Any, str], unique: str = "", index: str = ""
) -> None:
    """Columns are listed by type; `column>table` is a foreign key, and with `>>` the row goes with the other.

    A plus joins the columns of an index.
    """
    parts: list[Any] = [sa.Column("id", WHOLE), sa.PrimaryKeyConstraint("id", name=f"pk_{name}")]
    for nullable, by_kind in ((False, {WHOLE: "business_id>businesses"}), (False, required), (True, optional)):
        for kind, columns in by_kind.items():
            for column, _, target in (one.partition(">") for one in columns.split()):
                ondelete = "CASCADE" if target.startswith(">") else None
                keys = (
                    [sa.ForeignKey(f"{target.lstrip('>')}.id", name=f"fk_{name}_{column}", ondelete=ondelete)]
                    if target
                    else []
                )
                parts.append(sa.Column(column, kind, *keys, nullable=nullable))
    parts += [sa.UniqueConstraint(*one.split("+"), name=f"uq_{name}_{one.replace('+', '_')}") for one in unique.split()]
    op.create_table(name, *parts, sqlite_autoincrement=True)
    for one in index.split():
        op.create_index(f"ix_{name}_{one.replace('+', '_')}", name, one.split("+"))
