"""Finished play: reviews, grading, progress and exports.

Everything here starts from a record of a deal that is over, so all four hands may be shown.
Grades are still worked out from one seat's view alone.
"""
