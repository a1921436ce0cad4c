"""Reads a game as people write it: in a chat, a notebook or a spreadsheet. No Django here."""
