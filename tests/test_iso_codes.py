from tests.iso_codes import TABLE, table


def test_the_table_of_codes_is_current():
    assert TABLE.read_text("ascii") == table(), "run python -m tests.iso_codes"
