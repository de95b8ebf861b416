"""Past conversations: reading them, taking customers' details out of them, and storing them."""
