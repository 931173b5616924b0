"""The filters that ship: a BiLSTM over word pieces, with a floor under every brand."""
