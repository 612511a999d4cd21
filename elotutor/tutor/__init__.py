"""Questions, the typical mistakes in answering them, their marking, and exams. No widgets."""
