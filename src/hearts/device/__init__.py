"""The game with no server: the same routes and tables, in a browser's worker.

`web/src/offline/worker.ts` is its only caller.
"""
