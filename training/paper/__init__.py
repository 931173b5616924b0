"""The BiLSTM of Wich et al. 2020: its training and its export."""
