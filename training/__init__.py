"""Self-play training for the engine's networks. Run it with `python -m training`."""
