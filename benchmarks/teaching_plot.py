"""Draws coverage and wrong against the handoffs taught, as SVG."""

import math
from collections.abc import Mapping

from rejoinder.bot.replay.metrics import Metrics

_LEFT, _RIGHT, _TOP, _BOTTOM = 55, 530, 45, 310
_FONT = 'font-family="sans-serif" font-size="12"'
_COLOURS = {"coverage": "#2450c8", "wrong": "#b3261e"}


def plot(results: Mapping[int, Metrics], budget: float) -> str:
    last = max(results)
    tenths = math.ceil(max(getattr(each, name).high for each in results.values() for name in _COLOURS) * 10)

    def x(handoffs: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * handoffs / last, 1)

    def y(share: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * share * 10 / tenths, 1)

    def text(left: float, top: float, label: object, anchor: str = "middle", colour: str = "#444") -> str:
        return f'<text x="{left}" y="{top}" text-anchor="{anchor}" fill="{colour}">{label}</text>'

    title = "Coverage and wrong answers on banking77, with 95% intervals"
    parts = [
        f"<title>{title}</title>",
        '<rect width="640" height="360" fill="#fff"/>',
        text(_LEFT, 24, title, "start"),
    ]
    for tenth in range(tenths + 1):
        parts.append(f'<path d="M{_LEFT} {y(tenth / 10)}H{_RIGHT}" stroke="#e2e5eb"/>')
        parts.append(text(_LEFT - 8, y(tenth / 10) + 4, f"{tenth * 10}%", "end"))
    parts += [text(x(handoffs), _BOTTOM + 18, handoffs) for handoffs in results]
    parts.append(
        text(x(last // 2), _BOTTOM + 40, f"Handoffs taught. The dashed line is the {budget:.0%} budget.")
    )
    parts.append(f'<path d="M{_LEFT} {y(budget)}H{_RIGHT}" stroke="#444" stroke-dasharray="5 4"/>')
    for name, colour in _COLOURS.items():
        shares = [(x(handoffs), getattr(each, name)) for handoffs, each in results.items()]
        band = [f"{at},{y(share.high)}" for at, share in shares] + [
            f"{at},{y(s.low)}" for at, s in shares[::-1]
        ]
        line = " ".join(f"{at},{y(share.value or 0)}" for at, share in shares)
        parts.append(f'<polygon points="{" ".join(band)}" fill="{colour}" opacity="0.15"/>')
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2.5"/>')
        final = shares[-1][1].value or 0
        parts.append(text(_RIGHT + 6, y(final) + 4, f"{name} {final:.1%}", "start", colour))
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" {_FONT}>'
    return "\n".join([opening, *parts, "</svg>\n"])
