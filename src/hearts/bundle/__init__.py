"""The files that a browser needs in order to play with no server."""
