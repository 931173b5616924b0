"""Training, exporting and measuring the ensemble of Scheffler et al. 2018."""
