from benchmarks import migration, queue


def test_the_benchmarks_run(backend, request, word_filters, monkeypatch, capsys):
    monkeypatch.setenv("GRAUZONE_FILTERS_DIR", str(word_filters))
    postgres = request.getfixturevalue("postgres").url("postgres") if backend == "postgresql" else None

    queue.main(small=10, total=40, rounds=1, postgres=postgres)
    migration.main(size=10, postgres=postgres)

    output = capsys.readouterr().out
    assert "| among 4 sites, 40 |" in output
    assert "10 comments migrated" in output
