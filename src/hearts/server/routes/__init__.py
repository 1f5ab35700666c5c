"""The HTTP and socket routes. Those under /api are private to the bundled client."""
