"""The regulations: FIDE's tables, the rule sets, and a folder for each subject.

In a subject, `arithmetic` holds the sums and no wording; `result` holds the public function, its
result and the steps that explain it. docs/reading-the-core.md gives a reading order.
"""
