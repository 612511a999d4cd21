"""One module for each lesson, named like its notebook, with a `panel` and `questions`."""
