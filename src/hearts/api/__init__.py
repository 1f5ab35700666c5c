"""What a page can ask for, defined once for a server and for a browser with no server.

A route is a coroutine from a `Call` and a message to a message. Nothing here knows how they travel.
"""
