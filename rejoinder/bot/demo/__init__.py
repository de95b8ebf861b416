"""The sample shop's knowledge."""

from pathlib import Path

SHOP_FAQ = Path(__file__).with_name("shop.yaml")
