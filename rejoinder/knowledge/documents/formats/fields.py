"""The keys under which a JSON record or Markdown front matter gives a document's fields."""

from collections.abc import Mapping
from typing import Any

from rejoinder.knowledge.importers.fields import spelling

# In order of preference.
_KEYS = {
    "title": "title headline heading subject name",
    "text": "text content body markdown contenttext articlebody fulltext pagecontent article",
    "html": "html contenthtml bodyhtml",
    "summary": "description summary",
    "url": "url link canonicalurl canonical permalink htmlurl weburl sourceurl href uri source",
    "date": "date published publishedat datepublished publisheddate publishdate publicationdate pubdate "
    "updated updatedat lastmod modified created createdat datetime timestamp",
    "id": "id guid uuid docid documentid articleid",
}


def fields_of(record: Mapping[Any, Any]) -> dict[str, str]:
    """Those that are filled, as written."""
    values = {}
    for key, value in record.items():
        if isinstance(value, list) and all(isinstance(part, str) for part in value):
            value = "\n\n".join(value)
        if isinstance(value, str) and value.strip():
            values[spelling(str(key))] = value
    keys = {name: next(filter(values.__contains__, keys.split()), None) for name, keys in _KEYS.items()}
    return {name: values[key] for name, key in keys.items() if key}
