// Keeps #waiting-count current on every page.
