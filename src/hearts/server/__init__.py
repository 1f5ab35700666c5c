"""The web server: identity, routes, the socket, running tables and their limits."""
