"""Mistakes, questions and drills on an event's calendar."""
