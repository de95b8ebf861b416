"""Skills, the router, conversations, and the ways to reach them."""
