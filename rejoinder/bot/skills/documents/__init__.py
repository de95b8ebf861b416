"""The skills that answer from documents and news: `reading` and `evidence`."""
