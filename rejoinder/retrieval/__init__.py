"""Finding candidates by their words and by their meaning."""
