"""The staff console. A page is a module with `routes(console)`, listed in `pages.py`."""
