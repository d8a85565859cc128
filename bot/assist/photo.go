package assist

import (
	"errors"
	"net/http"
	"slices"

	"tuppence/agent/llm"
	"tuppence/bot/correct"
	"tuppence/bot/phrase"
	"tuppence/bot/session"
	"tuppence/gate/action"
	"tuppence/models"
)

// maxRequestWords tells "receipt" or "add this receipt" from talk that happens to mention one.
const maxRequestWords = 4

// WantsPhoto reports whether a member's photo is for the bot: it is addressed to it, or its caption calls it a receipt or reports a payment.
func WantsPhoto(t *session.Turn, caption string) bool {
	if t.Addressed() {
		return true
	}
	words := models.Words(caption)
	saysReceipt := slices.ContainsFunc(words, func(word string) bool { return t.View.Lists("words.receipt", word) })
	return (saysReceipt && len(words) <= maxRequestWords) || t.Words().Entries(caption).Verdict != phrase.Chatter
}

// readPhoto makes a card from a photo's caption or, if the phrase reader cannot read one, from the picture. The card keeps the picture.
func (a Assistant) readPhoto(t *session.Turn, caption string) (session.Step, error) {
	reading := t.Words().Entries(caption)
	switch {
	case reading.Verdict == phrase.Faulty:
		return nil, reading.Fault
	case reading.Verdict == phrase.Entries:
		offer := session.Offer{Action: action.NewAdd(reading.Drafts...)}
		if file, err := downloadPhoto(t); err != nil {
			t.Remark(models.NewMessage("note.no_picture"))
		} else {
			offer.Picture = file
		}
		return correct.OfferOrRevise(t, offer)
	case !a.HasModel():
		return nil, models.Refuse("no_vision")
	}
	t.Request.Origin = models.FromPhoto
	file, err := downloadPhoto(t)
	if err != nil {
		return nil, err
	}
	photo, err := llm.NewImage(file)
	if errors.Is(err, llm.ErrTooManyPixels) {
		return nil, models.Refuse("picture_too_large", models.NumberArg(llm.MaxMegapixels))
	} else if err != nil {
		return nil, models.Refuse("bad_picture")
	}
	m := &modelTurn{Turn: t, assistant: a, said: caption, photo: photo, picture: file}
	return m.converse()
}

// downloadPhoto fetches the message's photo. Every failure is a refusal.
func downloadPhoto(t *session.Turn) ([]byte, error) {
	data, err := downloadMedia(t)
	if err != nil {
		return nil, err
	}
	mediaType := http.DetectContentType(data)
	if !slices.Contains([]string{"image/jpeg", "image/png", "image/webp"}, mediaType) {
		return nil, models.Refuse("bad_picture")
	}
	return data, nil
}
