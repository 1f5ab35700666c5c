"""Finished play: reviews, grading, progress, practice and exports.

Everything here starts from a record of a deal that is over, so all four hands may be shown.
Grades and practice positions are still worked out from one seat's view alone.
"""
