"""How much search a crowd can be given. It is told the time, and reads no clock."""

import math

from hearts.tables.searcher import Purpose

LEAST_EFFORT = 0.1
"""A search for less holds the interpreter lock as long, and a crowd has too little of that."""
REPLY_SECONDS = 0.11
"""In a crowd, all the searches that one command sets off must end within this."""
# What the average search may lose to waiting for a thread, a core or the event loop: so many
# seconds, and this share of its own length.
_DELAY_SECONDS = 0.006
_DELAY_SHARE = 0.4
_GAIN = 0.004
_LOWEST_SHARE = 0.004
_HINT_FAVOUR = 2
_QUEUE_PER_THREAD = 5
_ROOM = 4
"""A search gets full effort only with time left for this many average ones, as the dearest cost."""
_DEMAND_SECONDS = 2.0
# In shares of the threads' time that full search for everyone would take.
_CROWD = 0.1
_NO_SPARE = 0.25


class Pacer:
    """A few tables get full search, however long it takes. A crowd shares what is left over."""

    def __init__(self, threads: int) -> None:
        self._threads = threads
        self._share = 1.0
        self._saved = {"move": 0.0, "hint": 0.0}
        self._full_cost = 0.012
        self._asked = 0.0
        self._asked_at = 0.0

    def grant(self, purpose: Purpose, queue: int, now: float) -> float:
        """The most effort that a search may have, if asked for while `queue` others wait."""
        self._asked, self._asked_at = self._recently_asked(now) + 1, now
        if self._demand(now) < _CROWD:
            self._share = 1.0
        # The share follows the average delay, which is too slow to stop a sudden queue.
        if purpose == "move" and queue >= _QUEUE_PER_THREAD * self._threads:
            return 0.0
        share = min(1.0, self._share * (_HINT_FAVOUR if purpose == "hint" else 1))
        if share >= LEAST_EFFORT:
            return share
        # Shares too small to use are saved up, so some searches always run and report their delay.
        searched, self._saved[purpose] = divmod(self._saved[purpose] + share, LEAST_EFFORT)
        return searched * LEAST_EFFORT

    def trim(self, effort: float, waited: float, now: float) -> float:
        """As much of `effort` as fits in a reply for which someone has already waited so long."""
        if self._demand(now) < _CROWD:
            return effort
        fits = (REPLY_SECONDS - waited) / (_ROOM * self._full_cost)
        return min(effort, fits) if fits >= LEAST_EFFORT else 0.0

    def learn(self, effort: float, cpu: float, delay: float) -> None:
        """Take in the seconds that a search worked, and those that it waited."""
        allowed = _DELAY_SECONDS + _DELAY_SHARE * effort * self._full_cost
        # Capped, so that one long pause does not pass for overload.
        slack = 1 - min(delay / allowed, 4)
        self._share = min(1.0, max(_LOWEST_SHARE, self._share * math.exp(_GAIN * slack)))
        # A small search is mostly overhead, and says little of a full one.
        if effort >= 0.5:
            self._full_cost += (cpu / effort - self._full_cost) / 64

    def has_spare(self, now: float) -> bool:
        """Whether work that nobody is waiting for would take no search from a table."""
        return self._demand(now) < _NO_SPARE

    def _recently_asked(self, now: float) -> float:
        return self._asked * math.exp(min(0, self._asked_at - now) / _DEMAND_SECONDS)

    def _demand(self, now: float) -> float:
        return self._recently_asked(now) / _DEMAND_SECONDS * self._full_cost / self._threads
