from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.support.databases"]

# The same examples on every run, and no time limits that a busy machine could miss.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")
