messages:
  note.album_caption: This card is only for the photo with the caption. If the other photos are other receipts, send each one by itself.
  note.album_part: This photo came with others. If they show the same purchase, confirm only one card.
  refusal.picture_too_large: That picture has more than {1} megapixels. Send a smaller copy, or a screenshot of it.
  refusal.model_context: That is more than the model can read at once. Whoever runs the bot can give the model a larger context. You can still type an entry like `groceries 42.10`.
