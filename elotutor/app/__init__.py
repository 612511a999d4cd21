"""The command, the launcher, the learner's copy of the course, and the static site."""
