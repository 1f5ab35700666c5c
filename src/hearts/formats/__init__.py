"""Cards, positions, records and saved games as text and JSON.

Readers take what people type and save, and refuse the rest with a `HeartsError` that names the
card, field or line. Writers give one exact spelling.
"""
