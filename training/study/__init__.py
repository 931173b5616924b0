"""The experiment of Wich et al. 2020, section 3.4, and the page that reports it."""
