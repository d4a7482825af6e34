from tests.fuzz.fuzzing import tried


def pytest_terminal_summary(terminalreporter):
    if tried:
        for name, count in [*tried.items(), ("inputs in all", tried.total())]:
            terminalreporter.write_line(f"{count:8,} {name}")
