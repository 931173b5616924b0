import numpy as np
import pytest

from training.export.agreement import ExportError, check_agreement

SAMPLES = [[1.0], [1.0, 2.0, 3.0]]
SUMS = np.array([1.0, 6.0])


def sums(samples):
    return np.array([sum(sample) for sample in samples])


def test_a_faithful_export_passes_with_its_deviation():
    assert check_agreement(SUMS + 4e-6, sums, SAMPLES) == pytest.approx(4e-6)


@pytest.mark.parametrize(
    ("exported", "cause"),
    [
        (lambda samples: sums(samples) + 2e-5, "2.0e-05 off"),
        (lambda samples: sums(samples) * np.nan, "nan off"),
        (lambda samples: sums(samples)[:, None], "has shape"),
        (lambda samples: sums(samples) + (len(samples) > 1), "in one batch"),
        (lambda samples: sums(samples) + (len(samples) == 1), "alone"),
    ],
)
def test_any_other_fails(exported, cause):
    with pytest.raises(ExportError, match=cause):
        check_agreement(SUMS, exported, SAMPLES)
