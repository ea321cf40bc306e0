"""The stored databases of releases. `python -m tests.stored` adds today's, with invented data."""

import gzip
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from keepword.app import App
from keepword.operations.backups import back_up, stored_tables
from keepword.settings import Settings
from tests.clinic import MIA
from tests.console import fill
from tests.payloads import cloud_message, green_file
from tests.shop import Shop

FOLDER = Path(__file__).parent / "db" / "released"
KEY = "the key of the released databases, and no secret"


def every_row(database):
    def plain(value):
        return value.tolist() if hasattr(value, "tolist") else value

    with database.reading() as session:
        return {
            table.name: [
                {name: plain(value) for name, value in row.items()}
                for row in session.execute(table.select().order_by(table.c.id)).mappings()
            ]
            for table in stored_tables()
        }


def raw_rows(file, columns=None):
    """By table: its columns, and its rows as SQLite holds them."""
    with closing(sqlite3.connect(file)) as connection:
        listed = (
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT IN ('alembic_version', 'sqlite_sequence')"
        )
        found = {}
        for table, names in (columns or {name: None for (name,) in connection.execute(listed)}).items():
            wanted = ", ".join(f'"{name}"' for name in names) if names else "*"
            cursor = connection.execute(f"SELECT {wanted} FROM {table} ORDER BY rowid")
            found[table] = ([one[0] for one in cursor.description], cursor.fetchall())
    return found


def main():
    with tempfile.TemporaryDirectory() as home, App(Settings(home=home, secret_key=KEY)) as app, Shop(app) as shop:
        fill(shop)
        green = shop.connect()
        green.files["scan"] = bytes(range(256))
        shop.they_say(green_file("image", f"{green.url}/files/scan"))
        for line in ("A check-up tomorrow at 10 please", "Mia Example", "yes"):
            shop.deliver("cloud-api", cloud_message(MIA, line, shop.tick()))
        back_up(app.database, file := Path(home, "copy"))
        with (FOLDER / f"{app.database.version()}.db.gz").open("xb") as stored:
            stored.write(gzip.compress(file.read_bytes(), mtime=0))


if __name__ == "__main__":
    main()
