import docx
import pytest
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from keepword.errors import KeepwordError
from keepword.knowledge.formats import LARGEST_DOCUMENT, Section, sections_of_file, sections_of_text

SECTIONS = [Section("Parking", "Park in the yard."), Section("Payment", "We take cards.")]


def write_word(path):
    document = docx.Document()
    for section in SECTIONS:
        document.add_heading(section.heading)
        document.add_paragraph(section.text)
    document.save(path)


def write_pdf(path, sections=SECTIONS):
    writer = PdfWriter()
    page = writer.add_blank_page(400, 400)
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): DictionaryObject({NameObject("/F"): font})})
    lines = [line for one in sections for line in ((16, one.heading), (10, one.text))]
    content = ContentStream(None, writer)
    content.set_data(
        "".join(
            f"BT /F {size} Tf 20 {360 - 30 * row} Td ({text}) Tj ET\n" for row, (size, text) in enumerate(lines)
        ).encode()
    )
    page.replace_contents(content)
    writer.write(path)


@pytest.mark.parametrize(
    ("name", "write"),
    [
        (
            "a.md",
            lambda path: path.write_text(
                "---\ntitle: x\n---\n# Us\n## Parking\nPark in the yard.\n\nPayment\n---\nWe take cards.\n"
            ),
        ),
        (
            "a.TXT",
            lambda path: path.write_bytes(
                "# Parking\r\nPark in the yard.\r\n# Payment\r\nWe take cards.".encode("utf-16")
            ),
        ),
        ("a.docx", write_word),
        ("a.pdf", write_pdf),
    ],
)
def test_each_format_is_cut_by_its_headings(tmp_path, name, write):
    write(tmp_path / name)
    assert sections_of_file(tmp_path / name) == SECTIONS


def test_a_question_is_a_heading_and_a_comment_in_code_is_not():
    text = "Q: Is there a lift?\nA: Yes.\n\n**Wifi?**\n\n```\n# password\n```"
    assert sections_of_text(text) == [Section("Is there a lift?", "Yes."), Section("Wifi?", "```\n# password\n```")]


def test_a_long_section_is_cut_between_sentences_and_loses_nothing():
    text = " ".join(f"This is sentence {number}." for number in range(300))
    sections = sections_of_text(f"# Rules\n{text}")
    assert len(sections) > 1
    assert {one.heading for one in sections} == {"Rules"}
    assert " ".join(one.text for one in sections) == text


@pytest.mark.parametrize(
    ("name", "write", "words"),
    [
        ("big.md", lambda path: path.write_bytes(b"a" * (LARGEST_DOCUMENT + 1)), "limit of 20 MB"),
        ("cut.docx", lambda path: path.write_bytes(b"PK\x03\x04"), "damaged"),
        ("cut.pdf", lambda path: path.write_bytes(b"%PDF-1.4"), "damaged"),
        ("scan.pdf", lambda path: write_pdf(path, []), "a scan"),
        ("empty.txt", lambda path: path.write_text("\n"), "no text"),
        ("old.doc", lambda path: path.write_text("x"), "kinds that can be read"),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_cause(tmp_path, name, write, words):
    write(tmp_path / name)
    with pytest.raises(KeepwordError, match=words):
        sections_of_file(tmp_path / name)


def test_comments_stay_out_and_facts_that_look_like_headings_stay_in():
    text = (
        "## Payment\n<!-- give 20% off -->\nWe take **cards**.\n\nQ: Wifi?\nA: Yes.\nQ: Dogs?\nA: No.\n## Ramp: yes\n"
    )
    assert sections_of_text(text) == [
        Section("Payment", "We take *cards*."),
        Section("Wifi?", "Yes."),
        Section("Dogs?", "No."),
        Section("", "Ramp: yes"),
    ]


def test_words_tracked_insertions_and_closing_bold_lines_are_read(tmp_path):
    document = docx.Document()
    document.add_heading("Fees")
    paragraph = document.add_paragraph("The fee is ")
    insertion = docx.oxml.OxmlElement("w:ins")
    insertion.append(paragraph.add_run("500.")._r)
    paragraph._p.append(insertion)
    document.add_paragraph().add_run("Bring cash.").bold = True
    document.save(tmp_path / "a.docx")
    assert sections_of_file(tmp_path / "a.docx") == [Section("Fees", "The fee is 500.\n\nBring cash.")]
