"""Running labelled traffic through the router, offline."""
