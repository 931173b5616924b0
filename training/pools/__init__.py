"""The left, right and neutral pools of Wich et al. 2020, sections 3.1 to 3.3."""
