"""How the stand-in model draws a chart: the first number, summed by the first date or label."""

import re

from bot.sandbox.model.calls import ModelCall, Say


def chart(call: ModelCall, source: str, asked: str) -> Say:
    """For a channel, it takes the latest table that was shared there, or else the channel's own messages."""
    done, results = dict(call.called), "\n".join(call.tool_results)
    if source.startswith("#") and "read_channel" not in done:
        return Say(calls=[("read_channel", {"channel": source})])
    source = [source, *re.findall(r"\[file (\w+): [^,]+\.(?:xlsx|csv)", results)][-1]
    table = f'"{source.lstrip("#")}"'
    if "query_tables" not in done:
        return Say(calls=[("query_tables", {"sources": [source], "sql": f"FROM {table} LIMIT 3"})])
    described = "".join(re.findall(r"^Table .*", results, re.M)[:1])
    if "draw_chart" in done or not described:
        said = re.findall(r"^(?:\w+ chart: |Error: |Note: ).*", call.tool_results[-1], re.M)
        return Say("\n".join(f"- {line}" for line in said))
    dates = re.findall(r'("[^"]+") (?:DATE|TIMESTAMP)', described)
    labels = re.findall(r'("[^"]+") VARCHAR', described)
    numbers = [] if source.startswith("#") else re.findall(r'("[^"]+") (?:BIGINT|DECIMAL|DOUBLE)', described)
    x, y = [*dates, *labels, '"x"'][0], [*numbers, '"rows"'][0]
    amount = f"sum({y})" if numbers else "count(*)"
    period = "month" if "month" in asked.lower() else "day"
    across = f"date_trunc('{period}', {x})::DATE" if dates else x
    series = [each for each in labels if dates and each.strip('"').lower() in asked.lower()]
    sql = f"SELECT {across} AS {x}, {amount} AS {y} FROM {table} GROUP BY 1 ORDER BY 1"
    if series and numbers:
        rows = f"SELECT {across} AS {period}, {series[0]}, {y} FROM {table}"
        sql = f"PIVOT ({rows}) ON {series[0]} USING {amount} GROUP BY {period} ORDER BY 1"
    title = f"{y} by {period if dates else x.lower()}".replace('"', "").capitalize()
    kind = "line" if dates and numbers else "bar"
    return Say(calls=[("draw_chart", {"sources": [source], "sql": sql, "kind": kind, "title": title})])
