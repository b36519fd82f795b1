"""The page's side of reading a picture. The reader itself runs in the worker."""
