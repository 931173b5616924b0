"""The filters: their protocol, kinds, folders and catalogue. Serving them is `app.scoring`."""
