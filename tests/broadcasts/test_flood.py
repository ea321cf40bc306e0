from tests.flood import flood


def test_nobody_gets_two_and_a_reply_passes_a_call_that_hangs(home):
    """A small run of `python -m tests.flood`."""
    tally = flood(home, "wati", 700)
    assert (tally.got_two, tally.lost, tally.sent_before_reply) == (0, 0, 200)
    assert 0 < tally.unknown <= tally.most_unknown
