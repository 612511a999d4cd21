"""What is remembered of a learner, and what is worked out from it."""
