from training.student.vocabulary import parts_of_pieces


def test_pieces_share_parts_where_they_share_letters():
    parts = parts_of_pieces(["gutmenschen", "gutmenschentum", "##menschen", "ofen", "!"])
    with_first = (parts @ parts.T).toarray()[0]
    assert with_first[0] > with_first[1] > with_first[2] > with_first[3] == with_first[4] == 0
    assert parts.sum(axis=1).min() == 1
