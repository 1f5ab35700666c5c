"""What the server counts, in Prometheus's terms. No label names a room, a player or a card."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5)


class Metrics:
    """One server's instruments. They always count; `--metrics` publishes them."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.tables = Gauge("hearts_tables", "Tables held in memory.", registry=registry)
        self.sockets = Gauge("hearts_sockets", "Open table sockets.", registry=registry)
        self.lag = Gauge(
            "hearts_loop_lag_seconds", "Recent delay in the event loop.", registry=registry
        )
        self.replies = Histogram(
            "hearts_reply_seconds",
            "From a command's arrival to its acknowledgement, computers and commit included.",
            buckets=_SECONDS,
            registry=registry,
        )
        self.effort = Histogram(
            "hearts_search_effort",
            "The share of full search that each expert decision or hint got.",
            ["purpose"],
            buckets=(0, 0.25, 0.5, 0.99),
            registry=registry,
        )
        self.search_delay = Histogram(
            "hearts_search_delay_seconds",
            "What each search lost to waiting for a thread, a core or the event loop.",
            buckets=_SECONDS,
            registry=registry,
        )
        self.refusals = Counter(
            "hearts_refusals", "Refused commands and new tables.", ["code"], registry=registry
        )
        self.faults = Counter(
            "hearts_faults", "Faults that the server worked around.", ["kind"], registry=registry
        )
