import pytest

from keepword.business.setup import Setup, apply_setup
from keepword.errors import KeepwordError
from keepword.inbox.posts import Posts
from keepword.inbox.tables import EventRow
from keepword.messages.tables import Chat, MessageRow
from keepword.worker.chats import process_chat
from tests.payloads import DANA, OWNER, TOM, green_message

POISON = "this one breaks the engine"


class Engine:
    """The real one, with `before` run on each batch."""

    batch_size = 100

    def __init__(self, real, before):
        self.real, self.before = real, before

    def propose(self, batch, *others):
        self.before(batch)
        return self.real.propose(batch, *others)


@pytest.fixture
def before_reading(desk, engine):
    return lambda before: setattr(desk.app, "local_engine", Engine(engine, before))


def test_a_burst_is_read_after_a_quiet_time_but_not_put_off_for_ever(desk, before_reading):
    desk.connect()
    desk.app.settings.quiet_seconds, batches = 12, []
    before_reading(lambda batch: batches.append(len(batch)))
    for _ in range(5):
        desk.they_say("hello")
    assert batches == [4]
    desk.work(seconds=12)
    assert batches == [4, 1]


def test_a_message_that_comes_during_a_reading_is_read_too(desk, before_reading):
    desk.connect()
    late = ["sent it"]

    def arrive(_):
        if late:
            desk.post("green-api", green_message(DANA, late.pop(), desk.tick()))
            desk.work("events")

    before_reading(arrive)
    desk.they_say("I'll send the deed tomorrow")
    assert desk.brief() == [("Dana", "done")]


def test_two_readings_of_one_chat_at_once_count_once(desk, before_reading):
    desk.connect()
    again = [True]
    before_reading(lambda _: again and again.pop() and process_chat(desk.app, 1, lambda: None))
    desk.they_say("I'll send the deed tomorrow")
    assert [len(item.sources) for item in desk.items()] == [1]


@pytest.mark.parametrize("error", [ValueError(POISON), KeepwordError("The model failed with status 500.")])
def test_a_poison_message_is_parked_after_three_tries_and_delays_nobody(desk, before_reading, keepword, caplog, error):
    fake, broken = desk.connect(), [True]

    def choke(batch):
        if broken and any(message.text == POISON for message in batch):
            raise error

    before_reading(choke)
    lines = ["I'll send the deed tomorrow", "hello", POISON, "sent the deed"]
    desk.deliver(
        "green-api",
        *(green_message(DANA, line, desk.tick()) for line in lines),
        green_message(TOM, "I'll pay tomorrow", desk.now, name="Tom"),
    )
    assert ("Tom", "waiting") in desk.brief()
    for _ in range(6):
        desk.work(seconds=5)
    assert sorted(desk.brief()) == [("Dana", "done"), ("Tom", "waiting")]
    assert ("parked" in keepword("status").out, "set aside" in fake.texts_to(OWNER)[0]) == (True, True)
    assert ("could not be read" in caplog.text, POISON in caplog.text) == (True, False)
    broken.clear()
    keepword("retry")
    desk.work(minutes=1)
    assert not any(row.unread or row.failures for row in desk.rows(MessageRow))


def test_an_engine_that_is_away_parks_nothing_and_the_owner_hears(desk, before_reading):
    fake, away = desk.connect(), [True]

    def fail(_):
        if away:
            raise KeepwordError("The model could not be reached.")

    before_reading(fail)
    desk.they_say("I'll send the deed tomorrow")
    for _ in range(5):
        desk.work(minutes=1)
    assert "could not be reached" in fake.texts_to(OWNER)[0]
    away.clear()
    desk.work(minutes=5)
    assert desk.brief() == [("Dana", "waiting")]


def test_an_event_that_breaks_is_set_aside_and_its_batch_goes_on(desk, monkeypatch):
    desk.connect()
    store = Posts.store

    def choke(self, chat, sender, posted, *others, **options):
        assert posted.content.text != POISON
        return store(self, chat, sender, posted, *others, **options)

    monkeypatch.setattr(Posts, "store", choke)
    desk.deliver("green-api", *(green_message(DANA, line, desk.tick()) for line in ("one", POISON, "two")))
    assert desk.texts() == ["one", "two"]
    for _ in range(2):
        desk.work(seconds=2)
    assert [(event.due_at, event.problem[:14]) for event in desk.rows(EventRow)] == [(None, "AssertionError")]


def test_one_businesss_backlog_leaves_room_for_another(desk):
    with desk.app.database.writing() as session:
        other = apply_setup(session, Setup(name="Other", timezone="UTC"))
        session.add_all(Chat(business_id=desk.business.id, name="busy", due_at=desk.now) for _ in range(50))
        session.add(quiet := Chat(business_id=other.id, name="quiet", due_at=desk.tick()))
    with desk.app.database.reading() as session:
        offered = list(desk.lanes["chats"].pending(session, desk.now))
    assert quiet.id in offered
    assert len(offered) < desk.lanes["chats"].width
