import csv
import io

import openpyxl
import pytest

from keepword.backoffice import contact_files
from keepword.contacts.directory import contact_named
from keepword.errors import KeepwordError
from tests.shop import CONTACTS, IVO, NOA

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
MILA = "+38970111222"


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


@on_sqlite
@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.csv",
            "Клиенти\r\n\r\nNAME;Phone No;TAGS;City\r\nМила Ристова;070/111-222;VIP, b2b;Битола\r\n;;;\r\n".encode(
                "cp1251"
            ),
        ),
        (
            "a.txt",
            "First name\tLast name\tMobile\tTags\tCITY\nМила\tРистова\t00389 70 111 222\tvip;b2b\tБитола\n".encode(
                "utf-16"
            ),
        ),
        (
            "a.csv",
            "\ufeffsep=;\nName;CountryCode;Phone;Tags;city\n Мила  Ристова ;389;70111222;vip|b2b;Битола".encode(),
        ),
        (
            "a.xlsx",
            workbook(
                ["Our clients"], [], ["Name", "phone", "Tags", "city"], ["Мила Ристова", 70111222, "vip, b2b", "Битола"]
            ),
        ),
    ],
    ids=range(4),
)
def test_a_file_is_read_as_people_save_it(shop, name, content):
    stored, rejected = shop.load(content, name)
    mila = shop.contacts()[MILA]
    assert (stored.added, rejected) == (1, [])
    assert (mila["name"], mila["tags"], mila["attributes"]) == ("Мила Ристова", ["vip", "b2b"], {"city": "Битола"})


def test_importing_again_changes_only_what_is_new_and_removes_nothing(shop):
    before = shop.contacts()
    assert (shop.load(CONTACTS)[0].unchanged, shop.contacts()) == (6, before)
    assert shop.load(f"phone,tags,city,plan,opted out\n{IVO},gold,,basic,yes\n")[0].changed == 1
    shop.load(f"phone,opted out\n{IVO},no\n")
    ivo = shop.contacts()[IVO]
    assert (ivo["name"], ivo["tags"], ivo["opted_out"]) == ("Ivo Example", ["vip", "new", "gold"], True)
    assert (ivo["attributes"]["city"], ivo["attributes"]["plan"]) == ("Skopje", "basic")


@on_sqlite
def test_bad_rows_are_named_by_line_and_the_rest_stored(shop, keepword, tmp_path):
    rows = [
        '"Mila\nRistova",070111222',
        "Nobody,",
        "Short,12",
        "Excel,3.89701E+10",
        "Other,+38970111222",
        "A,B,070111333",
    ]
    (tmp_path / "a.csv").write_text("\n".join(["name,phone", *rows]))
    result = keepword("contacts", "import", tmp_path / "a.csv", "--json").json
    assert (result["added"], [one["line"] for one in result["rejected"]]) == (1, [4, 5, 6, 7, 8])
    assert "format its column as text" in result["rejected"][2]["reason"]


@on_sqlite
@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "name,city\nA,B\n", "no header row"),
        ("a.csv", f'name,phone\n"Mila,{MILA}\nLeo,070111333\n', "line 2: a quotation mark"),
        ("a.xlsx", "name,phone\n", "not an xlsx"),
        ("a.csv", "phone\n070111222\n070111333\n070111444\n", "limit of 2 rows"),
    ],
)
def test_a_file_that_cannot_be_read_stores_nothing(shop, monkeypatch, name, content, cause):
    monkeypatch.setattr(contact_files, "MOST_ROWS", 2)
    with pytest.raises(KeepwordError, match=cause):
        shop.load(content, name)
    assert len(shop.contacts()) == 6


@on_sqlite
def test_someone_known_from_an_export_gets_their_number_and_a_merge_keeps_labels(shop, keepword):
    with shop.writing() as session:
        known = contact_named(session, shop.business.id, "Mila Ristova")
    shop.load(f"name,phone\nMila Ristova,{MILA}\n")
    assert shop.contacts()[MILA]["id"] == known.id
    assert keepword("contacts", "merge", NOA, IVO, "--json").json[0]["tags"] == ["vip", "new"]


@on_sqlite
@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_a_saved_formula_stays_text_and_comes_back_the_same(shop, keepword, tmp_path, name):
    shop.load(f"name,phone,=note\n=1+1,{MILA},@SUM(A1)\n")
    keepword("contacts", "save", tmp_path / name)
    if name.endswith("xlsx"):
        assert {
            cell.data_type for row in openpyxl.load_workbook(tmp_path / name).active for cell in row if cell.value
        } == {"s"}
    else:
        cells = [cell for row in csv.reader((tmp_path / name).read_text("utf-8-sig").splitlines()) for cell in row]
        assert ("'=1+1" in cells, any(cell.startswith(("=", "+", "@")) for cell in cells)) == (True, False)
    assert shop.load((tmp_path / name).read_bytes(), name)[0].unchanged == 7


@on_sqlite
def test_any_mark_opts_out_even_on_a_row_that_is_rejected(shop):
    shop.load(f"name,phone,opted out\nIvo,{IVO},12 May\nNoa,{NOA},no\nMila,{MILA},\nHer son,{MILA},STOP\n")
    assert [phone for phone, one in sorted(shop.contacts().items()) if one["opted_out"]] == [IVO, MILA]


@on_sqlite
def test_a_surname_joins_the_name_and_a_patients_number_is_no_phone(shop):
    rows = f"7,Mila,Petrova,389,{MILA[1:]}\n70111333,Bo,Nobody,389,\n"
    _, rejected = shop.load(f"Number,Name,Surname,Country code,Phone\n{rows}")
    assert (shop.contacts()[MILA]["name"], rejected) == ("Mila Petrova", [(3, "It has no phone number.")])


@on_sqlite
def test_a_stray_quotation_mark_cannot_swallow_rows(shop):
    with pytest.raises(KeepwordError, match="line 2: a quotation mark"):
        shop.load(f'name,phone\n"Mila,{MILA}\nBo,070111333\n"Cy",070111444\n')
