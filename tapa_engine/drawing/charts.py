"""A small bar chart, for effort or time along a solve."""

from collections.abc import Collection, Sequence

WIDTH, HEIGHT = 300, 32


def bar_chart(values: Sequence[float], picked: Collection[int] = ()) -> str:
    """A bar for each value, as SVG. Those that are `picked` by number stand out."""
    step, top = WIDTH / len(values), max(values) or 1
    bars = []
    for number, value in enumerate(values):
        height = 1 + (HEIGHT - 1) * value / top
        kind = ' class="picked"' if number in picked else ""
        bars.append(
            f'<rect{kind} x="{number * step:.1f}" y="{HEIGHT - height:.1f}" '
            f'width="{0.8 * step:.1f}" height="{height:.1f}"/>'
        )
    return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="none">{"".join(bars)}</svg>'
