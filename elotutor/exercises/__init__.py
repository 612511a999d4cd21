"""Questions, the typical mistakes in answering them, and their marking. No widgets here."""
