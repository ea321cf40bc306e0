"""A reception turn against one encoder call, and the LLM requests that a turn takes: `python -m benchmarks.turns`."""

import time
from datetime import timedelta
from pathlib import Path
from statistics import mean, median, quantiles

from benchmarks.report import report
from keepword.app import App
from keepword.bookings import diary
from keepword.bookings.availability import Availability
from keepword.business.setup import Setup
from keepword.evals.desks import scratch_desk
from keepword.evals.reception import Customer, simulate
from keepword.files.yaml import read_yaml
from keepword.settings import Settings
from tests.fakes.openai import Calls, FakeOpenAi, Says

FOLDER = Path("corpus/dev/reception/dental")


def fill_diary(desk):
    """Half an hour in every hour and a half of the coming month."""
    business, today = desk.business, desk.now.date()
    with desk.app.database.writing(business.id) as session:
        free = Availability(session, business, business.profile.services[0], desk.now)
        for number, slot in enumerate(list(free.between(today, today + timedelta(30)))[::6]):
            who = diary.Customer(name="Somebody", phone=None)
            diary.book(
                session, business, business.profile.services[0].id, slot, who, desk.now, key=str(number), origin="file"
            )


def talk(desk):
    """Every dev customer and question. Returns each turn with its seconds, commit included."""
    timed, say = [], desk.say

    def timing(caller, text):
        desk.app.whole_encoder.states_of.cache_clear()
        began = time.perf_counter()
        turn = say(caller, text)
        timed.append((turn, time.perf_counter() - began))
        return turn

    desk.say = timing
    for file in sorted(FOLDER.glob("customers-*.yaml")):
        for customer in read_yaml(file, list[Customer]):
            simulate(desk, customer, desk.stranger())
    for row in (FOLDER / "questions.tsv").read_text("utf-8").splitlines():
        desk.say(desk.stranger(), row.split("\t")[2])
    desk.say = say
    return timed


def wasteful_model(fake):
    """Looks something up in every turn before it speaks, although it has been given the answer."""

    def script(document):
        if fake.requests[-1].json["messages"][-1]["role"] == "tool":
            return Says(next(iter(document["knowledge"]), "?"))
        return Calls("get_business_info", question=document["customer_says"])

    return script


def main():
    app = App(Settings(model="local"))
    with scratch_desk(app, read_yaml(FOLDER / "business.yaml", Setup)) as desk:
        fill_diary(desk)
        desk.say(desk.stranger(), "is there parking?")
        timed = talk(desk)
        calls = []
        for turn, _ in timed:
            began = time.perf_counter()
            next(app.whole_encoder.states([turn.input]))
            calls.append(time.perf_counter() - began)
    with scratch_desk(app, read_yaml(FOLDER / "business.yaml", Setup)) as desk, FakeOpenAi() as fake:
        fake.use_in(desk.app)
        fake.script = wasteful_model(fake)
        requests = mean(turn.requests for turn, _ in talk(desk))
    slow, call = quantiles([seconds for _, seconds in timed], n=20)[-1], median(calls)
    report(
        (
            f"a turn's p95: {1000 * slow:.0f} ms, {slow / call:.1f} encoder calls of {1000 * call:.1f} ms (at most 10)",
            slow <= 10 * call,
        ),
        (f"LLM requests a turn, with a model that always calls a tool: {requests:.2f} (at most 2)", requests <= 2),
    )


if __name__ == "__main__":
    main()
