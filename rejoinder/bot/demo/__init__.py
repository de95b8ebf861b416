"""The sample shop's knowledge, and a question for each way in which the bot can reply."""

from pathlib import Path

SHOP_FAQ = Path(__file__).with_name("shop.yaml")

QUESTIONS = {
    "Where is my parcel?": "the FAQ",
    "My new wok smells when I heat it up": "past chats",
    "How much water does the K2 kettle hold?": "the manual",
    "How do I descale the kettle?": "the manual's steps",
    "Is the Portland store closed?": "the news",
    "newsletter": "did you mean",
    "How much water does the K3 kettle hold?": "a person",
}
